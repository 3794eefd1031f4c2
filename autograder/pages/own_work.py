"""What a student wrote, read back from the notebook in autograded/."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec

from autograder.course.course import Course
from autograder.model.manifest import Manifest, Part, squeezed, text_of
from autograder.notebook.rebuild import OWN_CELL
from autograder.notebook.sanitise import markdown_of

ELSEWHERE = ""


@dataclass(frozen=True)
class OwnCell:
    source: str
    is_code: bool
    attachments: dict[str, dict[str, str]]
    key: str  # if it is an answer cell
    numbers: tuple[int, ...]  # that its lines have in the notebook


def read_own_work(course: Course, assignment: str, student: str, manifest: Manifest) -> dict[str, list[OwnCell]]:
    """By key, each answer cell that was filled in, with the cells added right after it. Others are ELSEWHERE."""
    work, marked = defaultdict(list), {key for part in manifest.parts.values() for key in part.answer_cells}
    for notebook in manifest.notebooks:
        path, place = course.autograded(assignment, student) / f"{notebook.name}.ipynb", ELSEWHERE
        for cell in msgspec.json.decode(path.read_bytes())["cells"]:
            original = notebook.by_grade_id.get(cell["metadata"].get("nbgrader", {}).get("grade_id", ""))
            if OWN_CELL in cell["metadata"]:
                work[place].append(_own_cell(cell, "", stub=""))
            elif original and original.role in ("answer", "written"):
                place = original.key if original.key in marked else ELSEWHERE
                if squeezed(text_of(cell["source"])) not in ("", squeezed(original.source)):
                    work[place].append(_own_cell(cell, original.key, original.source))
            elif not original or original.role != "check":
                place = original.key if original and original.role == "task" else ELSEWHERE
    return dict(work)


def cells_of(part: Part, work: dict[str, list[OwnCell]]) -> list[OwnCell]:
    return [cell for key in part.answer_cells or [part.name] for cell in work.get(key, [])]


def _own_cell(cell: dict[str, Any], key: str, stub: str) -> OwnCell:
    instructions = {line.strip() for line in stub.splitlines() if line.lstrip().startswith("#")}
    numbered = enumerate(markdown_of(text_of(cell["source"])).split("\n"), 1)
    lines = {number: line for number, line in numbered if line.strip() not in instructions}
    return OwnCell("\n".join(lines.values()), cell["cell_type"] == "code", cell.get("attachments", {}), key, (*lines,))
