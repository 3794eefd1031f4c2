"""What grading a submission comes to: plain, immutable data."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

Status = Literal["graded", "review", "ungraded"]
Verdict = Literal["right", "follow-through", "mistake", "wrong", "blank", "error", "timeout", "unmarked"]

BETWEEN_SENTENCES = "\f"  # those of two mistakes that are made at once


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
    stood_in: tuple[str, ...] = ()  # the earlier answers, not right, whose references `failing_input` was run with
    # As in an Explanation, which may take their place.
    cause: str | None = None
    lines: tuple[int, ...] = ()
    mended: str = ""
    change: str = ""
    cell: str = ""
    mistakes: tuple[str, ...] = ()
    sentence: str = ""

    @property
    def is_faulty(self) -> bool:
        return self.verdict in ("mistake", "wrong", "error", "timeout")

    @property
    def named(self) -> list[str]:
        """The author's mistakes in it: none, one or two."""
        by_marking = [self.mistake] if self.mistake and self.cause in (None, self.mistake) else []
        return list(self.mistakes) or by_marking

    @property
    def lead(self) -> str:
        """The message, unless it is only the general advice that an explanation replaces."""
        return self.message if self.cause or self.verdict != "wrong" else ""

    @property
    def why(self) -> str | None:
        return self.cause or self.mistake


class Explanation(Struct, frozen=True, omit_defaults=True):
    """Why an answer is not right, as the search after marking finds it."""

    cause: str  # a stable name for what the message says to change
    message: str
    lines: tuple[int, ...] = ()  # those to change, counted from 1 in the answer cell
    mended: str = ""  # the change itself, which only `show_answers` shows
    change: str = ""  # for the instructor: what kind of change that is
    cell: str = ""  # the key of the answer cell, in an ordinary assignment
    mistakes: tuple[str, ...] = ()  # the author's, where marking could not name them
    sentence: str = ""  # for the instructor: the author's alone, where `message` adds something for this student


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

    def with_explanations(self, found: dict[str, Explanation]) -> "Result":
        told = {name: replace(self.exercises[name], **asdict(each)) for name, each in found.items()}
        return replace(self, exercises=self.exercises | told)

    def public(self) -> dict[str, Any]:
        """The object that `autograder grade --json` prints."""
        whole = _fields(self, "student", "status", "score", "max_score")
        exercises = {
            name: _fields(mark, "score", "max_score", "verdict", "mistake", "message")
            | {"cause": mark.why, "lines": list(mark.lines)}
            for name, mark in self.exercises.items()
        }
        return whole | {"notes": list(self.notes), "exercises": exercises}


def _fields(record: Struct, *names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}
