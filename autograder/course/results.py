"""Each submission's Result, kept beside its notebook in autograded/: the gradebook has no place for it."""

import hashlib

import msgspec

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.intake.folder import digest
from autograder.result import Result

RESULT_FILE = "result.json"


class Stored(msgspec.Struct, frozen=True):
    result: Result
    fingerprint: str  # of everything that the result depends on; empty if it is to be tried again
    unanswered_written: list[str] = []
    format: int = 1
    # What was graded, and by what. Both are None in results from 0.1.0.
    work_digest: str | None = None
    assignment_digest: str | None = None
    earlier_scores: dict[str, float | None] = {}  # by cell: manual scores that were given for earlier work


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
