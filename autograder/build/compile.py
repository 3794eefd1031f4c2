"""Verifies one assignment and generates its files, in memory."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import nbformat

from autograder.build.carrier import carrier_cell
from autograder.build.files import carried
from autograder.build.helper import Helper
from autograder.build.practice import draw_practice
from autograder.build.template import SOURCE_ID, Template
from autograder.build.verify_graders import draw_table, verify_graders
from autograder.build.verify_notebook import verify_notebook
from autograder.build.verify_proofs import verify_proofs
from autograder.errors import CourseError, GraderError
from autograder.marking.graders import Graders, with_graders
from autograder.model.assignment import Assignment
from autograder.model.editions import Edition
from autograder.model.files import content_digest
from autograder.model.manifest import OURS, helper_name
from autograder.model.mistakes import Mistake
from autograder.model.table import TABLE_FILE, Row, load_table
from autograder.model.variant import Variants
from autograder.student.givens import row_of


@dataclass(frozen=True)
class Compiled:
    assignment: str
    rows: list[Row]
    files: dict[str, bytes]  # for source/ID
    cell_ids: set[str]
    points: float
    equalities: int
    mistakes: dict[tuple[str, str], int]  # by exercise and name: the variants on which it does not stand apart
    remarks: list[str]  # what else its author should know
    kept_back: list[str]  # files


def check_id(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,49}", name):
        raise CourseError(f"{name!r} cannot be an assignment's id: use a letter, then up to 49 letters, digits or _.")


def compile_assignment(folder: Path, key: str, redraw: bool = False, verify: bool = True) -> Compiled:
    """Without `verify`, the compiled is only good for comparing with the files that are there."""
    check_id(folder.name)
    try:
        return with_graders(Assignment(folder), lambda graders: _compile(graders, key, redraw, verify))
    except GraderError as failure:
        raise CourseError(f"{folder.name}: {failure}") from None


def _compile(graders: Graders, key: str, redraw: bool, verify: bool) -> Compiled:
    name, folder = graders.assignment.name, graders.assignment.folder
    if not graders.points:
        raise CourseError(f"{name}: solution.py declares no exercise.")
    rows = draw_table(graders) if redraw or not (folder / TABLE_FILE).exists() else load_table(folder)
    if len({json.dumps(row) for row in rows}) < len(rows) or not rows:
        raise CourseError(f"{name}: the rows of {TABLE_FILE} are not distinct.")
    variants = Variants(graders.assignment, rows)
    equalities, unproved = verify_proofs(variants) if verify else (0, {})
    overlaps = verify_graders(graders, variants) if verify else {}

    variant = variants[row_of(key, SOURCE_ID, len(rows))]
    mistakes = graders.mistakes_of(variant)
    practice = draw_practice(variants, mistakes)
    helper, template = Helper(variant), Template(variant, graders.points, practice)
    notebook = template.notebook(helper.names, helper.pictures_source)
    digests = {file: content_digest(content) for file, content in template.files.items()}
    facts = {"edition": Edition(key, rows).stamp, "files": digests, "libraries": template.libraries}
    notebook.metadata[OURS] = {fact: each for fact, each in facts.items() if each}
    _check_headings(name, notebook, [mistake for each in mistakes.values() for mistake in each])
    helper_source = helper.source(key, variants, template, mistakes, practice)
    setup = next(at for at, cell in enumerate(notebook.cells) if cell.id == "setup")
    packed = dict.fromkeys(template.files) | carried(template.files)
    notebook.cells.insert(setup, carrier_cell(helper_name(name), helper_source, packed, template.libraries))
    if verify:
        verify_notebook(name, notebook, helper_source, template.files)
    files = {f"{name}.ipynb": nbformat.writes(notebook) + "\n", f"{helper_name(name)}.py": helper_source}
    marks = [cell.metadata.nbgrader for cell in notebook.cells if "nbgrader" in cell.metadata]
    return Compiled(
        name,
        rows,
        {file: text.encode() for file, text in files.items()} | template.files,
        {each.grade_id for each in marks},
        sum(each.get("points", 0) for each in marks),
        equalities,
        overlaps,
        [
            *(f"{exercise} is unproved: {why.rstrip('.')}." for exercise, why in unproved.items()),
            *(
                f"{file} goes to students {'inside' if packed[file] is not None else 'beside'} the notebook."
                for file in packed
            ),
            *(f"{file} is kept from students: no code or link in the lesson names it." for file in template.kept_back),
        ],
        template.kept_back,
    )


def _check_headings(name: str, notebook: nbformat.NotebookNode, mistakes: list[Mistake]) -> None:
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    headings = re.findall(r"^#+ +(.+)", text, re.MULTILINE)
    for mistake in mistakes:
        if mistake.reread and mistake.reread not in headings:
            raise CourseError(f"{name}: {mistake.name} says to reread {mistake.reread!r}, which is not a heading.")
