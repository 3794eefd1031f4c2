"""Extensions. nbgrader keeps one on a submission's row, and Formgrader takes any row for work that was handed in.

So an extension is also noted in a file, from which grading copies it when it makes the row.
"""

from datetime import datetime, timedelta
from pathlib import Path

from nbgrader.api import Assignment, Gradebook, SubmittedAssignment

from autograder.course.course import Course
from autograder.course.decisions import require_student
from autograder.course.files import load_record, save_record
from autograder.course.registration import registered_cells
from autograder.errors import CourseError


def grant_extension(course: Course, assignment: str, student: str, extension: timedelta) -> datetime:
    """Replaces any earlier extension, and returns the student's own due date."""
    course.require(assignment)
    with course.exclusive(), course.gradebook() as gradebook:
        entry = gradebook.find_assignment(assignment) if registered_cells(gradebook, assignment) else None
        if entry is None or entry.duedate is None:
            raise CourseError(
                f"{assignment} has no due date to extend. Build it, then set one: "
                f'autograder due {assignment} "2030-01-10 23:59 UTC"'
            )
        require_student(course, gradebook, assignment, student)
        save_extension(course, gradebook, assignment, student, extension)
        return entry.duedate + extension


def save_extension(course: Course, gradebook: Gradebook, assignment: str, student: str, extension: timedelta) -> None:
    save_record(_file(course, assignment), _noted(course, assignment) | {student: extension})
    keys = {"assignment_id": gradebook.find_assignment(assignment).id, "student_id": student}
    gradebook.db.query(SubmittedAssignment).filter_by(**keys).update({"extension": extension or None})
    gradebook.db.commit()


def load_extensions(course: Course, gradebook: Gradebook, assignment: str) -> dict[str, timedelta]:
    """By student ID. Once there is a row, it decides."""
    rows = gradebook.db.query(SubmittedAssignment.student_id, SubmittedAssignment.extension).filter(
        SubmittedAssignment.assignment_id == Assignment.id, Assignment.name == assignment
    )
    return {student: each for student, each in (_noted(course, assignment) | dict(rows.all())).items() if each}


def _noted(course: Course, assignment: str) -> dict[str, timedelta]:
    return load_record(_file(course, assignment), dict[str, timedelta], "extend")


def _file(course: Course, assignment: str) -> Path:
    return course.submitted(assignment, ".extensions") / "extensions.json"
