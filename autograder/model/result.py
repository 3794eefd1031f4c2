"""What grading a submission comes to: plain, immutable data."""

from typing import Any, Literal

from msgspec import Struct

Status = Literal["graded", "review", "ungraded"]
Verdict = Literal["right", "follow-through", "mistake", "wrong", "blank", "error", "timeout", "unmarked"]


class Mark(Struct, frozen=True, omit_defaults=True):
    """One exercise's outcome. `message`, `answer` and `failing_input` can hold a student's own text."""

    score: float | None  # None if it is unmarked
    max_score: float
    verdict: Verdict
    mistake: str | None = None
    message: str = ""  # for the student: plain text, with `code` in backticks
    answer: str = ""  # their value, or what their function gave for `failing_input`
    failing_input: str = ""
    values: tuple[float, ...] = ()  # a by-hand answer of the right form, flattened, for pictures
    reread: str = ""  # the heading of a section of the lesson
    likeness: str = ""  # for the instructor only: how an unrecognised answer relates to the right one
    waived: bool = False
    symptom: str = ""  # likewise, but one that answers with quite different causes share
    missing_module: str = ""  # why it is unmarked, if an install could settle it. The student chose the name


class Result(Struct, frozen=True):
    """The automatic marks of one submission, before manual scores and late penalties."""

    student: str
    status: Status
    score: float | None
    max_score: float
    notes: tuple[str, ...] = ()  # every repair and concern
    concerns: tuple[str, ...] = ()  # the notes that ask for a person's attention
    exercises: dict[str, Mark] = {}
    typed_id: str = ""  # the notebook's own `student_id`
    numbers_of: str = ""  # the ID whose numbers were marked
    given: dict[str, Any] | None = None  # those numbers, as a row of the table. None in results from 0.1.0

    @classmethod
    def ungraded(cls, student: str, max_score: float, cause: str) -> "Result":
        return cls(student, "ungraded", None, max_score, notes=(cause,), concerns=(cause,))

    def public(self) -> dict[str, Any]:
        """The object that `autograder grade --json` prints."""
        whole, marks = _fields(self, "student", "status", "score", "max_score"), self.exercises.items()
        exercises = {name: _fields(mark, "score", "max_score", "verdict", "mistake") for name, mark in marks}
        return whole | {"notes": list(self.notes), "exercises": exercises}


def _fields(record: Struct, *names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}
