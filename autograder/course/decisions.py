"""What the instructor has decided about an assignment, where nbgrader's gradebook has no place for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from nbgrader.api import Gradebook, Student

from autograder.course.course import Course
from autograder.course.files import load_record, save_record
from autograder.course.results import Stored
from autograder.errors import CourseError

DECISIONS_FOLDER = "decisions"  # not in submitted/, which may be archived while the marks stand


class Entered(Struct, frozen=True):
    """What a row of the gradebook holds from a person."""

    manual: float | None
    flagged: bool


class ChangedMark(Struct, frozen=True):
    """One decision about one work. The gradebook has it as a manual score while a student is marked on that work."""

    part: str
    points: float
    reason: str
    work_of: str
    content: str
    before: dict[str, Entered]  # whom it is for, each with what it took the place of
    alone: bool = False  # not for the rest of the student's group

    def is_for(self, student: str, work_of: str, content: str) -> bool:
        return student in self.before and (self.work_of == work_of or self.content == content != "")


class Group(Struct, frozen=True):
    members: list[str]
    work_of: str = ""  # whose submission counts, if they differ


class Decisions(Struct):
    excused: dict[str, str] = {}  # with the reason
    changes: list[ChangedMark] = []  # oldest first
    groups: list[Group] = []
    group_size: int = 1  # how many a notebook's `student_id` may name
    format: int = 1

    def changes_for(self, stored: Stored, part: str) -> list[ChangedMark]:
        """Those for this student and work. The last counts: their own, or else the latest."""
        student = stored.result.student
        key = student, stored.place.work_of or student, stored.content
        return sorted((each for each in self.changes if each.part == part and each.is_for(*key)), key=lambda c: c.alone)

    def own_mark(self, stored: Stored, part: str) -> ChangedMark | None:
        return next((each for each in reversed(self.changes_for(stored, part)) if each.alone), None)


def decisions_folder(course: Course, assignment: str) -> Path:
    return course.root / DECISIONS_FOLDER / assignment


def load_decisions(course: Course, assignment: str) -> Decisions:
    return load_record(decisions_folder(course, assignment) / "decisions.json", Decisions, "enter them")


@contextmanager
def deciding(course: Course, assignment: str, *students: str) -> Iterator[tuple[Decisions, Gradebook]]:
    """Saves the decisions at the end. Refuses a student whom the course does not know."""
    with course.exclusive(), course.gradebook() as gradebook:
        for student in students:
            require_student(course, gradebook, assignment, student)
        decisions = load_decisions(course, assignment)
        yield decisions, gradebook
        save_record(decisions_folder(course, assignment) / "decisions.json", decisions)
        gradebook.db.commit()


def require_student(course: Course, gradebook: Gradebook, assignment: str, student: str) -> None:
    if student not in course.submitters(assignment) and not gradebook.db.get(Student, student):
        raise CourseError(f"Nobody on the roster has the ID {student!r}.")
