"""An ordinary assignment's notebook for autograded/: its cells as they were run, with their outputs."""

import base64
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec

from autograder.limits import MB
from autograder.model.manifest import Manifest, Notebook
from autograder.model.result import Result
from autograder.notebook.align import Slot
from autograder.notebook.rebuild import OWN_CELL, code_cell, rebuild, summary_cell
from autograder.notebook.sanitise import safe_attachments, safe_outputs, shown_text, text_cell_source
from autograder.sandbox.fork_protocol import Ran

_PICTURE = re.compile(r"\]\(([^()\s]+\.(png|jpe?g))", re.IGNORECASE)
_MOST_PICTURES = 5  # of one cell


def executed(
    released: Notebook, slots: list[Slot], runs: Mapping[Slot, Ran], files: Mapping[str, Path], result: Result
) -> bytes:
    cells = [summary_cell(result)]
    for number, slot in enumerate(slots):
        original, source = slot.original, slot.cell.source if slot.cell else ""
        if not original and not source.strip():
            continue
        cell = original.stored if original else {"metadata": {OWN_CELL: True}}
        frame = {"id": f"cell-{number}", "metadata": cell["metadata"]}
        if slot.is_code:
            source = slot.code or (original.source if original and not slot.cell else source)
            outputs = _outputs(runs[slot], slots) if slot in runs else []
            cells.append(frame | code_cell(source, outputs))
        elif original and (slot.is_locked or slot.is_untouched):
            # A task's mark scheme is for whoever marks it.
            has_scheme = original.role == "task" and original.master != original.source
            cells.append(cell | frame | ({"source": original.master} if has_scheme else {}))
        else:
            pictures = safe_attachments(slot.cell and slot.cell.attachments) | _pictures_in(source, files)
            text = text_cell_source(source, pictures)
            cells.append(frame | {"cell_type": "markdown", "source": text, "attachments": pictures})
    return msgspec.json.encode(released.frame | {"cells": cells})


def as_released(released: Notebook, result: Result) -> bytes:
    return executed(released, [Slot(cell, None) for cell in released.cells], {}, {}, result)


def unworked(manifest: Manifest, result: Result) -> dict[str, bytes]:
    """The notebooks, of either kind of assignment, for a submission of which nothing can be shown."""
    if not manifest.ordinary:
        return {manifest.notebook.name: rebuild(manifest, None, result)}
    return {each.name: as_released(each, result) for each in manifest.notebooks}


def _pictures_in(markdown: str, files: Mapping[str, Path]) -> dict[str, dict[str, str]]:
    """Those that an answer shows from a file beside it."""
    pictures = {}
    for link, ending in _PICTURE.findall(markdown)[:_MOST_PICTURES]:
        path = files.get(unquote(link).removeprefix("./"))
        if path and path.stat().st_size < 4 * MB:
            kind = "image/png" if ending.lower() == "png" else "image/jpeg"
            pictures[unquote(link)] = {kind: base64.b64encode(path.read_bytes()).decode()}
    return pictures


def _outputs(ran: Ran, slots: list[Slot]) -> list[dict[str, Any]]:
    outputs = [each for kind, content in ran.outputs for each in safe_outputs([{"data": {kind: content}}])]
    if failure := ran.failure:
        kind, text = shown_text(failure.kind), shown_text(failure.text)
        lines = [f"line {line}: {code}" for at, line in failure.lines if (code := line_of(slots, at, line))]
        traceback = [*map(shown_text, lines), f"{kind}: {text}".rstrip(": ")]
        outputs.append({"output_type": "error", "ename": kind, "evalue": text, "traceback": traceback})
    return outputs


def line_of(slots: list[Slot], cell: int, line: int) -> str:
    """IPython counts from a cell's first line that is not blank."""
    lines = re.sub(r"\A\s*\n", "", slots[cell].code).split("\n") if 0 <= cell < len(slots) else []
    return lines[line - 1].strip()[:160] if 0 < line <= len(lines) else ""
