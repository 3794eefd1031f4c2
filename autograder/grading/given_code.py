"""Which of the lesson's own cells grading runs, and where."""

from collections.abc import Collection
from dataclasses import replace

from autograder.model.manifest import CourseCell, Manifest
from autograder.notebook.cells import Cell
from autograder.notebook.recognise import Placed, Recognised
from autograder.notebook.statements import Code, compiled


def with_given_code(notebook: Recognised, manifest: Manifest, asked: Collection[str]) -> list[Placed]:
    """The notebook's cells. Given ones have code if the student's code needs them, or tests have `asked` for it."""
    order = {cell: number for number, cell in enumerate(manifest.notebook.cells)}
    if not any(cell.is_given for cell in order):
        return notebook.cells
    wanted = set(asked).union(*(_mentions(each.code) for each in notebook.cells if each.code))
    needed = _needed(manifest, wanted)
    present = {each.original.source for each in notebook.cells if each.untouched and each.original}
    missing = [cell for cell in needed if cell.source not in present]
    places = {placed: order[manifest.notebook.by_grade_id[name]] for name, placed in notebook.answer_cells.items()}
    cells, remade = [], set[str]()
    for placed in notebook.cells:
        place = places.get(placed, order[placed.original] if placed.original else -1)
        while missing and order[missing[0]] < place:
            cell = missing.pop(0)
            # A cell that the student has edited is theirs, and has run already.
            if not _changes(needed[cell]) or not _changes(needed[cell]) <= remade:
                cells.append(Placed(Cell(True, cell.source), cell, True, needed[cell], cell.source))
        if placed.untouched and placed.original and (code := needed.get(placed.original)):
            placed = replace(placed, code=code, source=placed.original.source)
        elif placed.code:
            remade = set() if placed in places else remade | _changes(placed.code)
        cells.append(placed)
    return cells


def _changes(code: Code) -> set[str]:
    return {name for statement in code.statements for name in statement.changes}


def _mentions(code: Code) -> set[str]:
    return {name for statement in code.statements for name in statement.mentions}


def _needed(manifest: Manifest, wanted: set[str]) -> dict[CourseCell, Code]:
    """In order, and without the lines that only call the helper's checks and pictures."""
    setup = compiled(manifest.notebook.by_grade_id["setup"].source).statements
    helpers = {name for each in setup if manifest.helper in each.imports for name in each.binds}
    codes = {}
    for cell in (each for each in manifest.notebook.cells if each.is_given):
        code = compiled(cell.source)
        kept = tuple(each for each in code.statements if each.changes or not each.mentions & helpers)
        codes[cell] = replace(code, statements=kept)
    made = {name for code in codes.values() for each in code.statements if not each.is_import for name in each.binds}
    needed: set[CourseCell] = set()
    # A call may change whatever it is passed.
    while more := {
        cell
        for cell, code in codes.items()
        if cell not in needed and wanted & (_changes(code) | (_mentions(code) & made))
    }:
        needed |= more
        wanted = wanted.union(*(_mentions(codes[cell]) for cell in more))
    return {cell: code for cell, code in codes.items() if cell in needed}
