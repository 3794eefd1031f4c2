"""The released notebook: what every submission is recognised by, and rebuilt on."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec

Role = Literal["lesson", "student", "setup", "answer", "check", "written"]


def helper_name(assignment: str) -> str:
    return f"{assignment}_helper"


def text_of(source: str | list[str]) -> str:
    return (source if isinstance(source, str) else "".join(source)).replace("\r\n", "\n")


def squeezed(source: str) -> str:
    """Editors and converters change white space at the ends of lines."""
    return "\n".join(line.rstrip() for line in source.strip().splitlines())


@dataclass(frozen=True, eq=False)
class CourseCell:
    role: Role
    grade_id: str
    source: str
    section: str  # the heading of the part of the lesson that it is in
    stored: dict[str, Any]  # the cell as the notebook file has it

    @property
    def points(self) -> float:
        return float(self.stored["metadata"].get("nbgrader", {}).get("points", 0))


class Blueprint:
    def __init__(self, assignment: str, notebook: dict[str, Any]) -> None:
        self.assignment, self.notebook = assignment, notebook
        self.cells: list[CourseCell] = []
        section = ""
        for cell in notebook["cells"]:
            source, marks = text_of(cell["source"]), cell["metadata"].get("nbgrader", {})
            if cell["cell_type"] == "markdown":
                section = [section, *re.findall(r"^## +(.+)", source, re.MULTILINE)][-1]
            self.cells.append(CourseCell(_role(marks), marks.get("grade_id", ""), source, section, cell))
        self.by_grade_id = {cell.grade_id: cell for cell in self.cells if cell.grade_id}
        self.by_text = {squeezed(cell.source): cell for cell in self.cells if cell.role != "written"}
        self.exercises = [cell.grade_id for cell in self.cells if cell.role == "answer"]

    @classmethod
    def read(cls, release: Path, assignment: str) -> "Blueprint":
        return cls(assignment, msgspec.json.decode((release / f"{assignment}.ipynb").read_bytes()))

    @cached_property
    def points(self) -> dict[str, float]:
        return {name: self.by_grade_id[f"test_{name}"].points for name in self.exercises}

    @cached_property
    def max_score(self) -> float:
        return round(sum(self.points.values()), 6)


def _role(marks: dict[str, Any]) -> Role:
    if marks.get("grade_id") in ("student", "setup"):
        return "student" if marks["grade_id"] == "student" else "setup"
    if marks.get("solution"):
        return "written" if marks.get("grade") else "answer"
    return "check" if marks.get("grade") else "lesson"
