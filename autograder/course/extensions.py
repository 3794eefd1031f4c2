"""nbgrader's gradebook keeps extensions, but has no command to grant one."""

from datetime import datetime, timedelta

from nbgrader.api import MissingEntry

from autograder.course.course import Course
from autograder.course.registration import registered_cells
from autograder.errors import CourseError


def grant_extension(course: Course, assignment: str, student: str, extension: timedelta) -> datetime:
    """Replaces any earlier extension, and returns the student's own due date."""
    course.authored(assignment)
    with course.exclusive(), course.gradebook() as gradebook:
        due = gradebook.find_assignment(assignment).duedate if registered_cells(gradebook, assignment) else None
        if due is None:
            raise CourseError(
                f"{assignment} has no due date to extend. Build it, then set one: "
                f'nbgrader db assignment add {assignment} --duedate="2030-01-10 23:59 UTC"'
            )
        if student in course.submitters(assignment):
            gradebook.update_or_create_student(student)
        try:
            submission = gradebook.update_or_create_submission(assignment, gradebook.find_student(student).id)
        except MissingEntry:
            raise CourseError(f"Nobody on the roster has the ID {student!r}.") from None
        submission.extension = extension or None
        gradebook.db.commit()
        return due + extension
