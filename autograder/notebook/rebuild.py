"""The notebook for autograded/: the instructor's cells, the student's work, and outputs from the Result."""

from collections import defaultdict
from typing import Any

import msgspec

from autograder.model.manifest import CourseCell, Manifest
from autograder.model.result import Mark, Result
from autograder.notebook.recognise import Placed, Recognised
from autograder.notebook.sanitise import safe_attachments, safe_outputs, text_cell_source

# A cell's metadata has this key if the cell is the student's own addition.
OWN_CELL = "students_own"


def rebuild(manifest: Manifest, notebook: Recognised | None, result: Result) -> bytes:
    notebook = notebook or Recognised([])
    filling = _fillings(manifest, notebook)
    home: dict[Placed, CourseCell] = {}
    for original, placed in filling.items():
        home.setdefault(placed, original)

    own: dict[CourseCell | None, list[dict[str, Any]]] = defaultdict(list)
    previous = None
    for number, placed in enumerate(notebook.cells):
        if placed in home or placed.untouched:
            previous = home.get(placed, placed.original or previous)
        elif placed.cell.source.strip():
            own[previous].append({"id": f"own-{number}", "metadata": {OWN_CELL: True}, **_content(placed)})

    cells = [summary_cell(result), *own[None]]
    for original in manifest.notebook.cells:
        cell = original.stored
        if original.role == "check":
            mark = result.exercises.get(manifest.by_graded_cell[original.grade_id].name)
            cell = cell | {"outputs": _outputs(mark)}
        elif original in filling:
            placed = filling[original]
            cell = cell | _content(placed, as_code=cell["cell_type"] == "code")
            if home[placed] is not original:
                cell |= {"source": f"# Answered in the cell of {home[placed].grade_id}.", "outputs": []}
        cells += [cell, *own[original]]
    return msgspec.json.encode(manifest.notebook.frame | {"cells": cells})


def _fillings(manifest: Manifest, notebook: Recognised) -> dict[CourseCell, Placed]:
    """The student's cell that takes the place of each released one."""
    filling = {}
    for placed in notebook.cells:
        original = placed.original
        if original and original.role in ("student", "written", "answer") and not placed.untouched:
            if placed not in notebook.answer_cells.values():
                filling[original] = placed
        elif original and original.role == "lesson" and placed.cell.outputs:
            filling[original] = placed
    return filling | {manifest.notebook.by_grade_id[name]: placed for name, placed in notebook.answer_cells.items()}


def _content(placed: Placed, as_code: bool | None = None) -> dict[str, Any]:
    cell = placed.cell
    if cell.is_code if as_code is None else as_code:
        return code_cell(placed.source or cell.source, safe_outputs(cell.outputs))
    attachments = safe_attachments(cell.attachments)
    return {"cell_type": "markdown", "source": text_cell_source(cell.source, attachments), "attachments": attachments}


def code_cell(source: str, outputs: list[dict[str, Any]]) -> dict[str, Any]:
    return {"cell_type": "code", "source": source, "execution_count": None, "outputs": outputs}


def _printed(text: str) -> dict[str, Any]:
    return {"output_type": "stream", "name": "stdout", "text": text.replace("\x1b", "") + "\n"}


def _outputs(mark: Mark | None) -> list[dict[str, Any]]:
    """The last output is the score, in the form from which nbgrader itself would read it."""
    text = "Not graded."
    if mark:
        verdict = f"{mark.verdict} ({mark.mistake})" if mark.mistake else mark.verdict
        earned = "–" if mark.score is None else f"{mark.score:g}"
        lines = [f"{earned} / {mark.max_score:g}, {verdict}", mark.message, mark.failing_input]
        text = "\n".join(filter(None, [*lines, mark.answer and f"Answer: {mark.answer}"]))
    score = {"text/plain": repr((mark and mark.score) or 0.0)}
    return [_printed(text), {"output_type": "execute_result", "execution_count": None, "metadata": {}, "data": score}]


def summary_cell(result: Result) -> dict[str, Any]:
    """An output, not Markdown: notes quote file names and IDs that the student chose."""
    score = "no score" if result.score is None else f"{result.score:g} / {result.max_score:g}"
    text = "\n".join([f"{result.status}: {score}", *(f"- {note}" for note in result.notes)])
    return {"id": "autograder-summary", "metadata": {}, **code_cell("# Automatic marking", [_printed(text)])}


def unanswered_written(manifest: Manifest, notebook: Recognised) -> list[str]:
    """Written questions that are surely blank: any text of the student's own might be an answer."""
    edited = [placed for placed in notebook.cells if not placed.untouched and placed.cell.source.strip()]
    if any(placed.original is None for placed in edited):
        return []
    answered = {placed.original for placed in edited}
    return [cell.grade_id for cell in manifest.notebook.cells if cell.role == "written" and cell not in answered]
