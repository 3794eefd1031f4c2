"""The same answers as an ordinary nbgrader assignment: assert cells, no plots, default settings."""

import json
import runpy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from autograder.course.course import Course
from autograder.model.inputs import as_code
from autograder.simulation.answers import AnswerKey
from autograder.simulation.notebooks import filled, save

# The cheapest asserts that will do: sp.simplify, the usual choice, would slow the baseline down.
_ASSERTS = {
    "value": "assert np.allclose(np.ravel(np.array({name}, dtype=float)), expected['{name}'], atol=1e-3)",
    "expression": "assert np.allclose([float(e.subs(point)) for e in sp.flatten([{name}])], expected['{name}'])",
    "function": "assert np.allclose({call}, {expected})",
}


def write_source(course: Course, key: AnswerKey, root: Path) -> None:
    name = key.assignment.name
    public = runpy.run_path(str(course.release(name) / f"{name}_helper.py"))["_EXERCISES"]
    notebook = json.loads((course.source(name) / f"{name}.ipynb").read_bytes())
    cells = [c for c in notebook["cells"] if c["cell_type"] == "markdown" or "nbgrader" in c["metadata"]]
    symbols = ", ".join(symbol.name for symbol in key.assignment.symbols)
    for cell in cells:
        exercise = key.exercises.get(cell["id"].removeprefix("test_"))
        if cell["id"] == "setup":
            cell["source"] = f"import sympy as sp\n{symbols} = sp.symbols('{symbols}')\npoint = {_point(key)}"
        elif cell["id"] == "student":
            cell["source"] = _first_cell(key, "instructor")
        elif exercise and cell["id"].startswith("test_"):
            example = public[exercise.name].get("examples", [{}])[0]
            cell["source"] = _ASSERTS[type(exercise).__name__.lower()].format(name=exercise.name, **example)
    save(notebook | {"cells": cells}, root / "source" / name / f"{name}.ipynb")


def _point(key: AnswerKey) -> dict[Any, float]:
    return {symbol: 0.3 + 0.1 * index for index, symbol in enumerate(key.assignment.symbols)}


def _first_cell(key: AnswerKey, student: str) -> str:
    """Stock nbgrader has no variants, so each student's numbers and right values travel in their first cell."""
    variant = key.variant(student)
    expected = {
        each.name: [
            float(e.subs(_point(key)) if each.needs_symbols else e) for e in np.ravel(variant.answer(each.name))
        ]
        for each in key.exercises.values()
        if not each.is_called
    }
    given = ", ".join(f"{field}={as_code(value)}" for field, value in vars(variant.given).items())
    return f"import types\nimport numpy as np\ngiven = types.SimpleNamespace({given})\nexpected = {expected}"


def submit(key: AnswerKey, root: Path, student: str, answers: Mapping[str, str]) -> None:
    name, first = key.assignment.name, _first_cell(key, student)
    notebook = filled(root / "release" / name / f"{name}.ipynb", student, {**answers, "student": first})
    save(notebook, root / "submitted" / student / name / f"{name}.ipynb")
