"""Runs the generated notebook and helper in this process, and marks what they define."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from typing import Any

import matplotlib.pyplot as plt
from nbformat import NotebookNode

from autograder.errors import CourseError
from autograder.marking.graders import Graders
from autograder.marking.marker import Marker
from autograder.marking.work import TrustedWork
from autograder.model.variant import Variant


def verify_notebook(notebook: NotebookNode, graders: Graders, variant: Variant) -> None:
    name = graders.assignment.name
    plt.switch_backend("agg")
    namespace: dict[str, Any] = {"__name__": "__main__", "__builtins__": __builtins__, "display": print}
    answers = {}
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        before, marks = dict(namespace), cell.metadata.get("nbgrader", {})
        with _running(name, f"the cell {marks.get('grade_id') or repr(cell.source.splitlines()[0])}"):
            exec(cell.source, namespace)
        defined = [key for key, value in namespace.items() if key not in before or before[key] is not value]
        if cell.id in graders.points:
            answers[cell.id] = namespace[cell.id]
        elif defined and cell.id not in ("student", "setup"):
            raise CourseError(
                f"{name}: a lesson or check cell defines {defined[0]}, but grading skips such cells. "
                "Move the code into a function in pictures.py."
            )
    for exercise, mark in Marker(graders, variant, TrustedWork(answers), "0").mark_all().items():
        if mark.verdict != "right":
            raise CourseError(f"{name}: in the source notebook, {exercise} is marked {mark.verdict}. {mark.message}")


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
