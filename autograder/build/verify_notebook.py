"""Runs the generated notebook in this process, as a student with the right answers would, with its checks."""

import contextlib
import io
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from nbformat import NotebookNode

from autograder.course.files import write_files
from autograder.errors import CourseError
from autograder.model.manifest import helper_name
from autograder.modules import importing_from, load_module


def verify_notebook(name: str, notebook: NotebookNode, helper: str, files: dict[str, bytes]) -> None:
    plt.switch_backend("agg")
    namespace: dict[str, Any] = {"__name__": "__main__", "__builtins__": __builtins__, "display": print}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), importing_from(Path(folder)):
        if files:
            with _running(name, "pictures.py, which may read files only inside its functions,"):
                load_module(helper_name(name), helper)
        write_files(Path(folder), files)
        for cell in (each for each in notebook.cells if each.cell_type == "code"):
            grade_id = cell.metadata.get("nbgrader", {}).get("grade_id")
            with _running(name, f"the cell {grade_id or repr(cell.source.splitlines()[0])}"):
                exec(cell.source, namespace)


@contextlib.contextmanager
def _running(assignment: str, what: str) -> Iterator[None]:
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        said = " ".join(f"{type(error).__name__}: {error}".split())
        cause = f" ({error.__cause__!r})" if error.__cause__ else ""
        raise CourseError(f"{assignment}: {what} fails in the source notebook: {said}{cause}") from None
    finally:
        plt.close("all")
