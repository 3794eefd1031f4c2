"""What `collect` and `export` need to know of an assignment, this package's or an ordinary one."""

from datetime import datetime

from nbgrader.api import Assignment, Gradebook

from autograder.course.course import Course


def refuse_unknown(course: Course, assignment: str) -> None:
    if assignment not in course.settings.ordinary_assignments:
        course.authored(assignment)


def registered(gradebook: Gradebook, assignment: str) -> Assignment | None:
    return gradebook.db.query(Assignment).filter_by(name=assignment).one_or_none()


def due_date(gradebook: Gradebook, assignment: str) -> datetime | None:
    return entry.duedate if (entry := registered(gradebook, assignment)) else None
