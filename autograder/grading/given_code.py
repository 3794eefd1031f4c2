"""Which of the lesson's own cells grading runs, and where."""

from collections.abc import Collection
from dataclasses import replace

from autograder.model.manifest import CourseCell, Manifest
from autograder.notebook.cells import Cell
from autograder.notebook.recognise import Placed, Recognised
from autograder.notebook.statements import Code, Statement, compiled


def with_given_code(notebook: Recognised, manifest: Manifest, asked: Collection[str]) -> list[Placed]:
    """The notebook's cells. Given ones have code if the student's code needs them, or tests have `asked` for it."""
    order = {cell: number for number, cell in enumerate(manifest.notebook.cells)}
    own = [statement for each in notebook.cells if each.code for statement in each.code.statements]
    if not (needed := _needed(_given(manifest, own), set(asked).union(*(each.mentions for each in own)))):
        return notebook.cells
    present = {each.original.source for each in notebook.cells if each.untouched and each.original}
    missing = [cell for cell in needed if cell.is_given and cell.source not in present]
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


def _given(manifest: Manifest, own: list[Statement]) -> dict[CourseCell, Code]:
    """In order, without the lines that only call the helper's checks and pictures.

    An untouched stub gives its helpers. It gives its class only to a student who completes that from another cell.
    """
    setup = compiled(manifest.notebook.by_grade_id["setup"].source).statements
    helpers = {name for each in setup if manifest.helper in each.imports for name in each.binds}
    completed = {name for each in own for name in each.changes} - {name for each in own for name in each.binds}
    unanswered = manifest.exercises.keys() - completed

    def is_run(statement: Statement, cell: CourseCell) -> bool:
        is_stub = cell.role == "answer" and (not statement.changes or statement.binds & unanswered)
        return not is_stub and bool(statement.changes or not statement.mentions & helpers)

    codes = {cell: compiled(cell.source) for cell in manifest.notebook.cells if cell.is_given or cell.role == "answer"}
    return {
        cell: replace(code, statements=tuple(each for each in code.statements if is_run(each, cell)))
        for cell, code in codes.items()
    }


def _needed(codes: dict[CourseCell, Code], wanted: set[str]) -> dict[CourseCell, Code]:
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
