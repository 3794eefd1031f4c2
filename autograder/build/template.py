"""Fills template.md with Jinja, and turns it into nbgrader's source notebook."""

import ast
import re
import traceback
from typing import Any

import jinja2
import jupytext
import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from autograder.errors import CourseError
from autograder.model.manifest import OURS, helper_name
from autograder.model.source_code import BEGIN, END
from autograder.model.variant import Variant

SOURCE_ID = "instructor"

_PLACEHOLDER = "#cells:"
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_STOCK_GRADING_EARNS_NOTHING = """\
### BEGIN HIDDEN TESTS
if __import__("os").environ.get("NBGRADER_EXECUTION") == "autograde":
    raise RuntimeError("This assignment is marked through the course's nbgrader_config.py.")
### END HIDDEN TESTS"""
_HOW_TO = """\
**How this notebook works.** Type your student ID between the quotes below, and run that cell and the \
next: they give you your own numbers, as `given`. Keep `{helper}.py` in the same folder as this notebook.

- In each answer cell, replace the line `raise NotImplementedError()` with your answer, under the name asked for.
- The cell after it is a check: it looks at the form of your answer, or tries a public example. \
Marks come from other tests, after you hand in.
- Any equal form of an answer is right, and a slip that you carry forward correctly costs only once.
- Add cells of your own wherever you like. Before you hand in, restart the kernel, run all cells, and save."""


def _cell(cell: NotebookNode, grade_id: str, solution: bool = False, points: float | None = None) -> NotebookNode:
    cell.id = grade_id
    cell.metadata["nbgrader"] = {
        "grade": points is not None,
        "grade_id": grade_id,
        "locked": not solution,
        "schema_version": 3,
        "solution": solution,
        "task": False,
    } | ({} if points is None else {"points": points})
    return cell


def _in_words(points: float) -> str:
    return f"{points:g} point{'s' * (points != 1)}"


class Template:
    """Its public methods are what template.md can call."""

    def __init__(self, variant: Variant, points: dict[str, float]) -> None:
        self.assignment, self.variant, self.points = variant.assignment, variant, points
        self.examples: dict[str, list[str]] = {}
        self._generated: list[list[NotebookNode]] = []
        self._questions: dict[str, dict[str, str]] = {}  # by the heading's line
        self._written_points = 0.0

    def setup(self) -> str:
        how_to = new_markdown_cell(_HOW_TO.format(helper=helper_name(self.assignment.name)))
        student = _cell(new_code_cell(f'student_id = "{SOURCE_ID}"'), "student", solution=True)
        return self._place([how_to, student, _cell(new_code_cell(), "setup")])

    def exercise(self, names: str, title: str) -> str:
        points = sum(self.points[self._known(name)] for name in names.split())
        label = f"{len(self._questions) + 1}: {title}"
        heading = f"### Exercise {label} ({_in_words(points)})"
        self._questions[heading] = {"title": f"Exercise {label}", "label": label}
        return heading

    def answer(self, name: str, example: str | list[str] = "", also: str = "") -> str:
        exercise = self.assignment.exercises[self._known(name)]
        self.examples[name] = [example] if isinstance(example, str) and example else list(example)
        check = "\n".join(filter(None, [f'check("{name}")', also, _STOCK_GRADING_EARNS_NOTHING]))
        answer = _cell(new_code_cell(exercise.solution_cell(self.variant)), name, solution=True)
        return self._place([answer, _cell(new_code_cell(check), f"test_{name}", points=self.points[name])])

    def written(self, name: str, points: float, model_answer: str) -> str:
        if not name.isidentifier() or name.startswith("test_") or not name.isascii():
            raise CourseError(f'written("{name}") needs a name like a Python variable\'s, not starting with test_.')
        self._written_points += points
        cell = new_markdown_cell(f"{BEGIN}\n{model_answer}\n{END}")
        return self._place([_cell(cell, name, solution=True, points=float(points))])

    def _known(self, name: str) -> str:
        if name not in self.points:
            raise CourseError(f"solution.py has no exercise {name!r}.")
        return name

    def _place(self, cells: list[NotebookNode]) -> str:
        self._generated.append(cells)
        return f"\n```python\n{_PLACEHOLDER}{len(self._generated) - 1}\n```\n"

    def notebook(self, helper_names: set[str]) -> NotebookNode:
        """`helper_names` are what the helper offers; the set-up cell imports those that are used."""
        cells: list[NotebookNode] = []
        for cell in jupytext.reads(self._filled(), "md").cells:
            if cell.cell_type == "code" and cell.source.startswith(_PLACEHOLDER):
                cells += self._generated[int(cell.source.removeprefix(_PLACEHOLDER))]
            elif cell.cell_type == "code":
                cells.append(new_code_cell(cell.source))
            else:
                parts = re.split(r"\n\n(?=#{2,3} )", cell.source)
                cells += [new_markdown_cell(part.strip()) for part in parts if part.strip()]
        ids = [cell.id for cell in cells if "nbgrader" in cell.metadata]
        answers = [each for each in ids if each in self.points]
        if answers != list(self.points) or ids[:2] != ["student", "setup"] or len(set(ids)) < len(ids):
            raise CourseError(
                f"{self.assignment.name}: template.md must call setup() once, then answer() once for each "
                f"exercise, in solution.py's order: {', '.join(self.points)}."
            )
        for number, cell in enumerate(cells):
            if "nbgrader" not in cell.metadata:
                cell.id = f"lesson-{number}"
                if question := self._questions.get(cell.source.partition("\n")[0]):
                    cell.metadata[OURS] = question
            elif cell.id == "setup":
                cell.source = self._setup_code(cells, helper_names)
        notebook = new_notebook(cells=cells, metadata={"kernelspec": _KERNEL, "language_info": {"name": "python"}})
        nbformat.validate(notebook)
        return notebook

    def _filled(self) -> str:
        # `{#` is common in LaTeX, so Jinja's comments are written `{## … ##}`.
        jinja = jinja2.Environment(
            undefined=jinja2.StrictUndefined, comment_start_string="{##", comment_end_string="##}"
        )
        calls: dict[str, Any] = {each.__name__: each for each in (self.setup, self.exercise, self.answer, self.written)}
        try:
            template = jinja.from_string((self.assignment.folder / "template.md").read_text("utf-8-sig"))
            text = template.render(**calls, total_points="\0")
        except Exception as error:
            frames = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == "<template>"]
            line = getattr(error, "lineno", None) or (frames[-1] if frames else None)
            place = f", line {line}" if line else ""
            raise CourseError(f"{self.assignment.name}: template.md{place}: {error}") from None
        return text.replace("\0", _in_words(sum(self.points.values()) + self._written_points))

    def _setup_code(self, cells: list[NotebookNode], helper_names: set[str]) -> str:
        used = {"numbers_for"}
        for cell in cells:
            if cell.cell_type == "code":
                try:
                    used |= {each.id for each in ast.walk(ast.parse(cell.source)) if isinstance(each, ast.Name)}
                except SyntaxError as error:
                    raise CourseError(f"{self.assignment.name}: a code cell has an error: {error.text!r}") from None
        names = sorted(used & helper_names - {"np", "sp", "plt", *self.points})
        imported = (
            ", ".join(names) if len(", ".join(names)) < 60 else "(\n" + "".join(f"    {n},\n" for n in names) + ")"
        )
        lines = ["import matplotlib.pyplot as plt", "import numpy as np", "import sympy as sp", ""]
        lines += [f"from {helper_name(self.assignment.name)} import {imported}", ""]
        if symbols := [symbol.name for symbol in self.assignment.symbols]:
            lines.append(f'{", ".join(symbols)} = sp.symbols("{" ".join(symbols)}")')
        return "\n".join([*lines, "given = numbers_for(student_id)", "given"])
