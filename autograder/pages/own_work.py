"""What a student wrote, read back from the notebook in autograded/."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec

from autograder.course.course import Course
from autograder.model.manifest import Manifest, squeezed, text_of
from autograder.notebook.rebuild import OWN_CELL
from autograder.notebook.sanitise import markdown_of

ELSEWHERE = ""


@dataclass(frozen=True)
class OwnCell:
    source: str
    is_code: bool
    attachments: dict[str, dict[str, str]]


def read_own_work(course: Course, assignment: str, student: str, manifest: Manifest) -> dict[str, list[OwnCell]]:
    """Each answer cell that was filled in, and the cells added right after it. Other additions are ELSEWHERE."""
    path = course.autograded(assignment, student) / f"{assignment}.ipynb"
    work, place = defaultdict(list), ELSEWHERE
    for cell in msgspec.json.decode(path.read_bytes())["cells"]:
        grade_id = cell["metadata"].get("nbgrader", {}).get("grade_id", "")
        if OWN_CELL in cell["metadata"]:
            work[place].append(_own_cell(cell, stub=""))
        elif part := manifest.parts.get(grade_id):
            place = part.name
            if squeezed(text_of(cell["source"])) not in ("", squeezed(part.stub)):
                work[place].append(_own_cell(cell, part.stub))
        elif grade_id not in manifest.by_graded_cell:
            place = ELSEWHERE
    return dict(work)


def _own_cell(cell: dict[str, Any], stub: str) -> OwnCell:
    instructions = {line.strip() for line in stub.splitlines() if line.lstrip().startswith("#")}
    lines = [line for line in markdown_of(text_of(cell["source"])).split("\n") if line.strip() not in instructions]
    return OwnCell("\n".join(lines), cell["cell_type"] == "code", cell.get("attachments", {}))
