"""Each submission's Result, kept beside its notebook in autograded/: the gradebook has no place for it."""

import hashlib

import msgspec

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.model.result import Result
from autograder.notebook.folder import digest

RESULT_FILE = "result.json"


class Basis(msgspec.Struct, frozen=True):
    """Digests of all that a result depends on. Each is None in a result from 0.1.0."""

    engine: str | None = None
    work: str | None = None
    time: str | None = None
    assignment: str | None = None
    settings: str | None = None
    identity: str | None = None


class Stored(msgspec.Struct, frozen=True):
    result: Result
    basis: Basis = Basis()
    try_again: bool = False  # what kept it from being marked may be gone by the next run
    unanswered_written: list[str] = []
    earlier_scores: dict[str, float | None] = {}  # by part: manual scores that were given for earlier work
    format: int = 1


def work_digest(course: Course, assignment: str, student: str) -> str:
    """Empty if the folder cannot be read."""
    return digest(course.submitted(assignment, student), course.limits)


def assignment_digest(course: Course, assignment: str) -> str:
    """Of the author's files, the waivers and the released notebook. Upgrading this package outdates no score."""
    paths = [*sorted(course.authored(assignment).glob("[!.]*")), course.release(assignment) / f"{assignment}.ipynb"]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths if path.is_file())).hexdigest()


def load_stored(course: Course, assignment: str, student: str) -> Stored | None:
    try:
        content = (course.autograded(assignment, student) / RESULT_FILE).read_bytes()
        return msgspec.json.decode(content, type=Stored)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def save_stored(course: Course, assignment: str, stored: Stored) -> None:
    folder = course.autograded(assignment, stored.result.student)
    write_whole(folder / RESULT_FILE, msgspec.json.encode(stored))


def load_results(course: Course, assignment: str) -> dict[str, Result]:
    """The results of everyone who has been graded, by student ID."""
    stored = {student: load_stored(course, assignment, student) for student in course.submitters(assignment)}
    return {student: each.result for student, each in stored.items() if each}
