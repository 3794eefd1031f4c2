"""Works out what each of a student's cells is, by its content first and its labels second."""

import re
from collections import Counter
from dataclasses import dataclass, field

from autograder.model.manifest import CourseCell, Manifest, squeezed
from autograder.notebook.cells import Cell, safe_text, unfenced
from autograder.notebook.course_cells import course_code, is_course_text
from autograder.notebook.statements import Code, compiled

_HELPER_IMPORT = re.compile(r"^from (\w+)_helper import", re.MULTILINE)
_LONGEST_ANSWER_AS_TEXT = 20_000
_MOST_PIECES = 4


@dataclass(eq=False)
class Placed:
    cell: Cell
    original: CourseCell | None  # the released cell that this is, or once was
    untouched: bool
    code: Code | None = None  # if it is to be run
    source: str = ""  # of that code


@dataclass
class Recognised:
    cells: list[Placed]
    answer_cells: dict[str, Placed] = field(default_factory=dict)
    typed_id: str | None = ""  # None if only running the notebook can tell
    numbers_shown: str = ""  # in the saved output of the set-up cell
    notes: list[str] = field(default_factory=list)
    foreign_to: str = ""  # the other assignment that its set-up names
    belongs: bool = True

    @property
    def carries_helper(self) -> bool:
        return any(placed.cell.tells_of_carrier for placed in self.cells)

    @property
    def answers(self) -> dict[str, str]:
        return {name: squeezed(placed.source) for name, placed in self.answer_cells.items()}


def recognise(cells: list[Cell], manifest: Manifest) -> Recognised:
    notebook = Recognised([])
    for cell in cells:
        notebook.cells.append(_place(cell, manifest))
        _mend_split(notebook, manifest)
    if any(
        _is(p, "setup") and p.untouched and squeezed(p.cell.source) not in manifest.notebook.by_text
        for p in notebook.cells
    ):
        for placed in notebook.cells:
            placed.untouched |= placed.original is None and is_course_text(placed.cell, manifest)
    for part in manifest.exercises.values():
        _find_answer(notebook, part.name, part.graded_cell)
    notebook.typed_id, notebook.numbers_shown = _typed_id(notebook.cells), _numbers_shown(notebook.cells)
    _note_damage(notebook, manifest)

    named = {name for cell in cells if cell.is_code for name in _HELPER_IMPORT.findall(cell.source)}
    labelled = {p.original.grade_id for p in notebook.cells if p.original and p.original.role == "answer"}
    found = len(labelled | set(notebook.answer_cells))
    setups = [cell for cell in cells if cell.is_code and "numbers_for(" in cell.source]
    others = sorted(named - {manifest.assignment}) if setups else []
    # Two assignments may share an exercise's name, but not most of them.
    if not any(manifest.helper in cell.source for cell in setups):
        notebook.belongs = 2 * found > len(manifest.exercises) or (bool(notebook.answer_cells) and not others)
    notebook.foreign_to = others[0] if others else ""
    return notebook


def _place(cell: Cell, manifest: Manifest) -> Placed:
    original = manifest.notebook.by_text.get(squeezed(cell.source)) or course_code(cell, manifest)
    if original:
        return Placed(cell, original, untouched=True)
    original = next(
        (manifest.notebook.by_grade_id[each] for each in cell.labels if each in manifest.notebook.by_grade_id), None
    )
    if original and original.role == "written":
        return Placed(cell, original, untouched=squeezed(cell.source) == squeezed(original.source))
    if original and original.role == "check" and cell.is_as_released:
        return Placed(cell, original, untouched=True)
    # An earlier build's set-up cell still runs if it provides something that today's does not.
    placed = Placed(cell, original, untouched=bool(original and cell.is_as_released))
    if cell.is_code or (original and original.role in ("answer", "student")):
        _read_as_code(placed)
    return placed


def _mend_split(notebook: Recognised, manifest: Manifest) -> None:
    """Join the last cell to those above it, if it is the end of a statement that they begin."""
    last = notebook.cells[-1].code
    for count in range(2, _MOST_PIECES + 1) if last and last.syntax_error else ():
        pieces = notebook.cells[-count:]
        if len(pieces) < count or not (pieces[0].code and pieces[0].cell.is_code):
            return
        source = "\n".join(each.source for each in pieces)
        if not compiled(source).syntax_error:
            labels = tuple(label for each in pieces for label in each.cell.labels)
            notebook.cells[-count:] = [_place(Cell(True, source, labels), manifest)]
            notebook.notes.append(f"{count} cells that were split inside a statement were joined again.")
            return


def _read_as_code(placed: Placed) -> None:
    source = placed.cell.source if placed.cell.is_code else unfenced(placed.cell.source)
    if placed.cell.is_code or len(source) < _LONGEST_ANSWER_AS_TEXT:
        placed.source, placed.code = source, compiled(source)


def _is(placed: Placed, grade_id: str) -> bool:
    return placed.original is not None and placed.original.grade_id == grade_id


def _find_answer(notebook: Recognised, name: str, check_cell: str) -> None:
    def sets_out(placed: Placed, code: Code) -> bool:
        return name in code.answers or bool(code.syntax_error and placed.cell.is_code and _is(placed, name))

    def defining() -> list[Placed]:
        found = [placed for placed in notebook.cells if placed.code and sets_out(placed, placed.code)]
        # Prose in a text cell can look like an assignment, and never hides an answer in code.
        runnable = [each for each in found if each.cell.is_code or (each.code and not each.code.syntax_error)]
        return runnable or found

    if not defining():
        for placed in notebook.cells:
            is_prose = placed.code is None and placed.original is None
            if is_prose and name in placed.cell.source and len(placed.cell.source) < _LONGEST_ANSWER_AS_TEXT:
                _read_as_code(placed)
                if not placed.code or placed.code.syntax_error or name not in placed.code.answers:
                    placed.code = None
    candidates = defining()
    labelled = [placed for placed in candidates if _is(placed, name)]
    if not candidates:
        return
    # The one in its place is the last before its check. A copy further down is tried with the end of the notebook.
    candidates = labelled or candidates
    check = next((i for i, placed in enumerate(notebook.cells) if _is(placed, check_cell)), 0)
    chosen = next((placed for placed in reversed(notebook.cells[:check]) if placed in candidates), candidates[0])
    if len(labelled) > 1:
        notebook.notes.append(f"The cell of `{name}` is there {len(labelled)} times; the one in its place counts.")
    elif not labelled:
        notebook.notes.append(f"`{name}` was found by its name, in a cell not marked as its answer cell.")
    if not chosen.cell.is_code:
        notebook.notes.append(f"The answer to `{name}` was in a text cell, and was run as code.")
    notebook.answer_cells[name] = chosen


def _typed_id(cells: list[Placed]) -> str | None:
    """The ID, where it is typed once as a plain text or number, and nothing else asks for numbers."""
    statements = [each for placed in cells if placed.code for each in placed.code.statements]
    typed = {each.constant for each in statements if "student_id" in each.binds}
    if len(typed) > 1 or None in typed or any("numbers_for" in each.mentions for each in statements):
        return None
    return clean_id(next(iter(typed), "") or "")


def clean_id(typed: str) -> str:
    return typed.strip().encode(errors="replace").decode()[:200]


def _numbers_shown(cells: list[Placed]) -> str:
    """Of several set-up cells, the one that was run last."""
    setups = sorted((placed.cell for placed in cells if _is(placed, "setup")), key=lambda cell: cell.number)
    for output in setups[-1].outputs if setups and isinstance(setups[-1].outputs, list) else ():
        match output:
            case {"data": {"text/plain": text}} if safe_text(text).startswith("given."):
                return safe_text(text)
    return ""


def _note_damage(notebook: Recognised, manifest: Manifest) -> None:
    intact = Counter(placed.original for placed in notebook.cells if placed.untouched)
    locked = [cell for cell in manifest.notebook.cells if cell.role in ("setup", "check")]
    if restored := [f"`{cell.grade_id}`" for cell in locked if not intact[cell]]:
        notebook.notes.append(f"These cells were missing or edited, and were restored: {', '.join(restored)}.")
    if repeated := [f"`{cell.grade_id}`" for cell in locked if intact[cell] > 1]:
        notebook.notes.append(f"These cells were duplicated, and count once: {', '.join(repeated)}.")
