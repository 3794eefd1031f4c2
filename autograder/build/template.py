"""Fills template.md with Jinja, and turns it into nbgrader's source notebook."""

import ast
import re
import textwrap
import traceback
from collections.abc import Collection
from itertools import chain
from typing import Any

import jinja2
import jupytext
import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from autograder.build.files import carried, links_in, named_files, paths_in, with_images
from autograder.build.needed_libraries import needed_libraries
from autograder.errors import CourseError
from autograder.model.exercise import Body
from autograder.model.manifest import CARRIER_HINT, HOW_TO_TITLE, OURS, helper_name
from autograder.model.source_code import BEGIN, END, defines, free_names, joined, source_of
from autograder.model.variant import Variant
from autograder.notebook.statements import compiled
from autograder.student.cell_watch import libraries_in_words

SOURCE_ID = "instructor"

_PLACEHOLDER = "#cells:"
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_STOCK_GRADING_EARNS_NOTHING = """\
### BEGIN HIDDEN TESTS
if __import__("os").environ.get("NBGRADER_EXECUTION") == "autograde":
    raise RuntimeError("This assignment is marked through the course's nbgrader_config.py.")
### END HIDDEN TESTS"""
_HOW_TO = """\
{title} Type your student ID between the quotes below, and run the three cells down to the \
set-up: they give you your own numbers, as `given`. The folded one holds the checks and pictures, so {needs}.

- In each answer cell, replace the line `raise NotImplementedError()` with your answer, under the name asked for.
- The cell after it is a check. **✓** marks a test that passed, **✗** something to mend, and **○** what was *not* \
tested, such as the value of a number that you worked out by hand.{practice}
- **Validate** runs these same checks and no others. Its "Success" says that nothing is missing or broken, not that \
your answers are right. Marks come from other tests, after you hand in.
- Any equal form of an answer is right, and a slip that you carry forward correctly costs only once.
- Use {libraries} only, and add cells of your own wherever you like. Before you hand in, restart the \
kernel, run all cells, and save."""
_HOW_TO_PRACTISE = """
- A **practice** cell asks the same question on other numbers, and tells you at once whether you are right. It earns \
no marks, and you may use it as often as you like."""
_PRACTICE_CELL = """\
# Practice, not marked. Change `problem` for other numbers, and set `steps=True` to see the working.
practise("{name}", problem=1, answer=..., steps=False)"""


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

    def __init__(self, variant: Variant, points: dict[str, float], practised: Collection[str]) -> None:
        self.assignment, self.variant, self.points = variant.assignment, variant, points
        self.examples: dict[str, list[str]] = {}
        self.also: dict[str, str] = {}
        self.shown_with: set[str] = set()  # the names that the lesson's own cells use
        self._practised = practised
        self._generated: list[list[NotebookNode]] = []
        self._questions: dict[str, dict[str, str]] = {}  # by the heading's line
        self._written: dict[str, float] = {}
        self._headings: list[tuple[list[str], str]] = []  # the answers under each, and its title
        self._given_code: dict[int, list[str]] = {}  # by the id() of the cell: the definitions that it shows
        self._provided: set[str] = set()  # the names that given code defines
        self.libraries: list[str] = []
        self.files: dict[str, bytes] = {}  # those that go to students
        self.kept_back: list[str] = []
        self._is_set_up = False
        self._how_to = new_markdown_cell()

    def setup(self) -> str:
        student = _cell(new_code_cell(f'student_id = "{SOURCE_ID}"'), "student", solution=True)
        return self._place([self._how_to, student, _cell(new_code_cell(), "setup")])

    def exercise(self, names: str, title: str) -> str:
        self._headings.append((names.split(), title))
        return f"\1{len(self._headings) - 1}\1"  # a written answer's points are not known yet

    def _heading(self, number: int) -> str:
        (names, title), points = self._headings[number], self.points | self._written
        if unknown := [name for name in names if name not in points]:
            raise CourseError(
                f"{self.assignment.name}: template.md has a heading for {unknown[0]!r}, "
                "which is neither an exercise of solution.py nor a written answer."
            )
        label = f"{number + 1}: {title}"
        heading = f"### Exercise {label} ({_in_words(sum(map(points.__getitem__, names)))})"
        self._questions[heading] = {"title": f"Exercise {label}", "label": label}
        return heading

    def given_code(self, names: str) -> str:
        for name in names.split():
            if name in self.points or not defines(self._some_reference, name):
                raise CourseError(
                    f"given_code() shows what solution.py defines beside its exercises, and not {name!r}."
                )
        self._given_code[id(cell := new_code_cell())] = names.split()
        return self._place([cell])

    @property
    def _some_reference(self) -> Body:
        return next(iter(self.assignment.exercises.values())).body

    def answer(self, name: str, example: str | list[str] = "", also: str = "") -> str:
        exercise = self.assignment.exercises[self._known(name)]
        examples = [example] if isinstance(example, str) and example else example
        self.examples[name] = [textwrap.dedent(each).strip() for each in examples]
        if examples and not exercise.is_called:
            raise CourseError(f"only a function or a class can have an example, and {name} is neither.")
        self.also[name], check = also, f'check("{name}")\n{_STOCK_GRADING_EARNS_NOTHING}'
        answer = _cell(new_code_cell(), name, solution=True)
        practice = [new_code_cell(_PRACTICE_CELL.format(name=name))] if name in self._practised else []
        cells = [answer, _cell(new_code_cell(check), f"test_{name}", points=self.points[name]), *practice]
        return (f"\n{notice}\n" if (notice := exercise.notice()) else "") + self._place(cells)

    def written(self, name: str, points: float, model_answer: str) -> str:
        if not name.isidentifier() or name.startswith("test_") or not name.isascii():
            raise CourseError(f'written("{name}") needs a name like a Python variable\'s, not starting with test_.')
        self._written[name] = points
        cell = new_markdown_cell(f"{BEGIN}\n{model_answer}\n{END}")
        return self._place([_cell(cell, name, solution=True, points=float(points))])

    def _known(self, name: str) -> str:
        if name not in self.points:
            raise CourseError(f"solution.py has no exercise {name!r}.")
        return name

    def _place(self, cells: list[NotebookNode]) -> str:
        self._generated.append(cells)
        return f"\n```python\n{_PLACEHOLDER}{len(self._generated) - 1}\n```\n"

    def notebook(self, helper_names: set[str], pictures: str) -> NotebookNode:
        """`helper_names` are what the helper offers; the set-up cell imports those that are used."""
        cells: list[NotebookNode] = []
        for cell in jupytext.reads(self._filled(), "md").cells:
            if cell.cell_type == "code" and cell.source.startswith(_PLACEHOLDER):
                cells += map(self._with_source, self._generated[int(cell.source.removeprefix(_PLACEHOLDER))])
            elif cell.cell_type == "code":
                cells.append(self._lesson_cell(cell.source))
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
        self._gather_what_goes_with(cells, pictures)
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

    def seen_by_check(self, name: str) -> list[str]:
        """The answers and given names that an exercise's examples and `also` use."""
        used = set[str]().union(*map(self._names_in, [*self.examples[name], self.also[name]]))
        return sorted(used & {*self.points, *self._provided})

    def _with_source(self, cell: NotebookNode) -> NotebookNode:
        """Only now is it known what the cells above have defined."""
        if cell.id in self.points and cell.cell_type == "code":
            cell.source = self.assignment.exercises[cell.id].solution_cell(self.variant, self._provided)
        elif names := self._given_code.get(id(cell)):
            at_hand = (self.assignment.notebook_names | self._provided) - set(names)
            code = joined(source_of(self._some_reference).support("\n".join(names), at_hand, whole=True))
            return self._lesson_cell(code)
        self._is_set_up |= cell.id == "setup"
        return cell

    def _gather_what_goes_with(self, cells: list[NotebookNode], pictures: str) -> None:
        assignment, checks = self.assignment, [*self.also.values(), *chain(*self.examples.values())]
        codes = [*(cell.source for cell in cells if cell.cell_type == "code"), *checks, pictures]
        codes += ["import pandas" for each in checks if "pd" in self._names_in(each)]
        self.libraries, texts = needed_libraries(assignment, codes), [c for c in cells if c.cell_type == "markdown"]
        paths = [path for each in codes for path in paths_in(each)]
        named = named_files(assignment, [*paths, *(link for cell in texts for link in links_in(cell.source))])
        self.kept_back = [name for name in assignment.files if name not in named]
        for cell in texts:
            cell.source = with_images(cell.source, assignment)
        self.files = named_files(assignment, [*paths, *(link for cell in texts for link in links_in(cell.source))])
        large = ", ".join(f"`{name}`" for name in sorted(self.files.keys() - carried(self.files)))
        self._how_to.source = _HOW_TO.format(
            title=HOW_TO_TITLE,
            needs=f"you need only this file and, beside it, {large}" if large else "this file is all that you need",
            practice=_HOW_TO_PRACTISE if self._practised else "",
            libraries=libraries_in_words(self.libraries),
        )

    def _filled(self) -> str:
        # `{#` is common in LaTeX, so Jinja's comments are written `{## … ##}`.
        jinja = jinja2.Environment(
            undefined=jinja2.StrictUndefined, comment_start_string="{##", comment_end_string="##}"
        )
        public: list[Any] = [self.setup, self.exercise, self.answer, self.written, self.given_code]
        calls = {each.__name__: each for each in public}
        try:
            template = jinja.from_string((self.assignment.folder / "template.md").read_text("utf-8-sig"))
            text = template.render(**calls, total_points="\0")
        except Exception as error:
            frames = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == "<template>"]
            line = getattr(error, "lineno", None) or (frames[-1] if frames else None)
            place = f", line {line}" if line else ""
            raise CourseError(f"{self.assignment.name}: template.md{place}: {error}") from None
        text = re.sub("\1([0-9]+)\1", lambda found: self._heading(int(found[1])), text)
        return text.replace("\0", _in_words(sum(self.points.values()) + sum(self._written.values())))

    def _names_in(self, code: str) -> set[str]:
        try:
            return {each.id for each in ast.walk(ast.parse(code)) if isinstance(each, ast.Name)}
        except SyntaxError as error:
            raise CourseError(f"{self.assignment.name}: a code cell has an error: {error.text!r}") from None

    def _lesson_cell(self, code: str) -> NotebookNode:
        """One that defines something, or is passed what such a cell defined, is given code."""
        self.shown_with |= (names := self._names_in(code))
        statements, assignment = compiled(code).statements, self.assignment
        own = {name for each in statements if not each.is_import for name in each.binds}
        if taken := own & {"student_id", *assignment.notebook_names}:
            raise CourseError(
                f"{assignment.name}: a cell of template.md defines {min(taken)}, which is the notebook's."
            )
        self._provided |= {name for each in statements for name in each.binds} - assignment.notebook_names
        # Python would stop at an answer that is not there before any picture could say so.
        at_once = [each for each in ast.parse(code).body if not isinstance(each, ast.FunctionDef)]
        used = free_names(ast.unparse(ast.Module(at_once, [])))
        answers = [f'"{name}"' for name in self.points if name in used]
        cell = new_code_cell(f"needs({', '.join(answers)})\n{code}" if answers else code)
        if any(each.binds for each in statements) or names & self._provided:
            if not self._is_set_up:
                raise CourseError(f"{assignment.name}: in template.md, code that defines something goes below setup().")
            cell.metadata[OURS] = {"given": True}
        return cell

    def _setup_code(self, cells: list[NotebookNode], helper_names: set[str]) -> str:
        codes = [*(cell.source for cell in cells if cell.cell_type == "code"), *self.also.values()]
        used = {"numbers_for"}.union(*map(self._names_in, codes))
        names = sorted(used & helper_names - {"np", "sp", "plt", *self.points, *self._provided})
        imported = ", ".join(names)
        if len(imported) >= 60:
            imported = "(\n" + textwrap.indent(textwrap.fill(imported, 90), "    ") + ",\n)"
        lines = ["import matplotlib.pyplot as plt", "import numpy as np", "import sympy as sp", ""]
        lines += [CARRIER_HINT, f"from {helper_name(self.assignment.name)} import {imported}", ""]
        if symbols := [symbol.name for symbol in self.assignment.symbols]:
            lines.append(f'{", ".join(symbols)} = sp.symbols("{" ".join(symbols)}")')
        return "\n".join([*lines, "given = numbers_for(student_id)", "given"])
