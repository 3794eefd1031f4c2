"""Where `autograder collect` keeps its records, and the part of them that bears on a score."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path

import msgspec

from autograder.course.course import Course
from autograder.course.decisions import load_decisions
from autograder.course.files import load_record

_LMS_FOLDER = ".lms"  # in submitted/, where nbgrader's searches pass over it


class _Account(msgspec.Struct):
    name: str = ""


class _Receipt(msgspec.Struct):
    account: _Account = msgspec.field(default_factory=_Account)
    flagged_late: bool = False
    flag_stamp: datetime | None = None
    group: str = ""
    may_be_group: bool = False


def records_folder(course: Course, assignment: str) -> Path:
    return course.submitted(assignment, _LMS_FOLDER)


def receipts_file(course: Course, assignment: str) -> Path:
    return records_folder(course, assignment) / "receipts.json"


def links_file(course: Course) -> Path:
    return course.root / course.directories.submitted_directory / _LMS_FOLDER / "links.json"


def unmatched_folder(course: Course, assignment: str) -> Path:
    return records_folder(course, assignment) / "unmatched"


def _receipts(course: Course, assignment: str) -> dict[str, _Receipt]:
    return load_record(receipts_file(course, assignment), dict[str, _Receipt], "collect")


def flagged_late(course: Course, assignment: str) -> dict[str, datetime | None]:
    """The students whose work Canvas called LATE, with the time that `collect` put in place of the true one."""
    return {student: each.flag_stamp for student, each in _receipts(course, assignment).items() if each.flagged_late}


def lms_groups(course: Course, assignment: str) -> list[set[str]]:
    members = defaultdict(set)
    for student, receipt in _receipts(course, assignment).items():
        members[receipt.group].add(student)
    return [each for group, each in members.items() if group]


def possible_group_work(course: Course, assignment: str) -> dict[str, str]:
    """The students whose work may have partners that nobody has named, with what Canvas's zip called it."""
    placed = {student for group in load_decisions(course, assignment).groups for student in group.members}
    receipts = _receipts(course, assignment).items()
    return {student: each.account.name for student, each in receipts if each.may_be_group and student not in placed}
