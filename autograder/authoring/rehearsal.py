"""Runs the generated notebook and helper in this process, and marks what they define."""

import contextlib
import io
import sys
import warnings
from types import ModuleType
from typing import Any

import matplotlib.pyplot as plt
from nbformat import NotebookNode

from autograder.assignment.variant import Variant
from autograder.errors import CourseError
from autograder.intake.blueprint import helper_name
from autograder.marking.graders import Graders
from autograder.marking.marker import Marker
from autograder.marking.work import TrustedWork


def rehearse(notebook: NotebookNode, helper_source: str, graders: Graders, variant: Variant) -> None:
    name = graders.assignment.name
    plt.switch_backend("agg")
    namespace: dict[str, Any] = {"__name__": "__main__", "__builtins__": __builtins__, "display": print}
    answers = {}
    sys.modules[helper_name(name)] = helper = ModuleType(helper_name(name))
    _run(name, helper_source, vars(helper), "the helper")
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        before, marks = dict(namespace), cell.metadata.get("nbgrader", {})
        _run(name, cell.source, namespace, f"the cell {marks.get('grade_id') or repr(cell.source.splitlines()[0])}")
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


def _run(assignment: str, code: str, namespace: dict[str, Any], what: str) -> None:
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            exec(compile(code, what, "exec"), namespace)
    except Exception as error:
        raise CourseError(
            f"{assignment}: {what} fails in the source notebook: {type(error).__name__}: {error}"
        ) from None
    finally:
        plt.close("all")
