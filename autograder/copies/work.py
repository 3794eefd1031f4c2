"""What is compared of a submission, and what is found: plain data."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

OTHER_CELLS = ""
Kind = Literal["numbers", "reference", "answers", "code", "comments", "names", "wrong-answer", "history"]


@dataclass(frozen=True)
class Typed:
    """A by-hand answer that is written out in numbers, and how it stands to the student's own `given`."""

    numbers: tuple[float, ...]
    verdict: Literal["right", "mistake", "wrong"]
    uses_given: bool


@dataclass(eq=False)
class Work:
    student: str
    code: dict[str, str]  # by the key of its answer cell, or OTHER_CELLS
    written: dict[str, str] = field(default_factory=dict)
    checks: dict[str, str] = field(default_factory=dict)  # the test cells that are not as released
    runs: tuple[int, ...] = ()  # the numbers that Jupyter gave to the cells as they were run
    partners: frozenset[str] = frozenset()
    numbers: str = ""  # their own, as the notebook prints them
    foreign_numbers: str = ""  # another row of the table, if that is what the saved outputs show
    typed: dict[str, Typed] = field(default_factory=dict)


class Excerpt(Struct, frozen=True):
    student: str | None  # None for the reference solution
    text: str


class Evidence(Struct, frozen=True):
    kind: Kind
    where: str  # an answer's cell, or empty
    what: str
    excerpts: list[Excerpt]


class Group(Struct, frozen=True):
    students: list[str]
    evidence: list[Evidence]
