"""Where `autograder collect` keeps its records, and the part of them that bears on a score."""

from pathlib import Path

import msgspec

from autograder.course.course import Course
from autograder.course.files import load_record

_LMS_FOLDER = ".lms"  # in submitted/, where nbgrader's searches pass over it


class _Receipt(msgspec.Struct):
    flagged_late: bool = False


def records_folder(course: Course, assignment: str) -> Path:
    return course.submitted(assignment, _LMS_FOLDER)


def receipts_file(course: Course, assignment: str) -> Path:
    return records_folder(course, assignment) / "receipts.json"


def links_file(course: Course) -> Path:
    return course.root / course.directories.submitted_directory / _LMS_FOLDER / "links.json"


def unmatched_folder(course: Course, assignment: str) -> Path:
    return records_folder(course, assignment) / "unmatched"


def flagged_late(course: Course, assignment: str) -> set[str]:
    """The students whose work Canvas called LATE."""
    receipts = load_record(receipts_file(course, assignment), dict[str, _Receipt], "collect")
    return {student for student, receipt in receipts.items() if receipt.flagged_late}
