"""What `collect` remembers. It lives in submitted/.lms/, which nbgrader's searches pass over."""

from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.errors import CourseError
from autograder.lms.accounts import Account

_FOLDER = ".lms"
_Record = TypeVar("_Record")


class Receipt(msgspec.Struct):
    """Where a student's folder came from."""

    account: Account
    digest: str
    zipped_at: str
    attachment: int = 0
    flagged_late: bool = False
    wall_time: datetime | None = None  # in the worksheet's zone, so that a wrong --timezone can be corrected
    extended_to: datetime | None = None  # in the same zone

    @property
    def is_within_extension(self) -> bool:
        return bool(self.wall_time and self.extended_to and self.wall_time <= self.extended_to)

    @property
    def lacks_time(self) -> bool:
        return self.account.lms == "Moodle" and self.wall_time is None


class Links(msgspec.Struct):
    """Who is who, where the gradebook has no field for it."""

    students: dict[str, str] = {}  # by Account.key
    names: dict[str, list[str]] = {}  # what the LMS calls each student


def records_folder(course: Course, assignment: str) -> Path:
    return course.submitted(assignment, _FOLDER)


def unmatched_folder(course: Course, assignment: str) -> Path:
    return records_folder(course, assignment) / "unmatched"


def shown(course: Course, path: Path) -> Path:
    """For a message."""
    return path.relative_to(course.root) if path.is_relative_to(course.root) else path


def load_receipts(course: Course, assignment: str) -> dict[str, Receipt]:
    return _load(records_folder(course, assignment) / "receipts.json", dict[str, Receipt])


def save_receipts(course: Course, assignment: str, receipts: dict[str, Receipt]) -> None:
    _save(records_folder(course, assignment) / "receipts.json", receipts)


def load_links(course: Course) -> Links:
    return _load(_links_file(course), Links)


def save_links(course: Course, links: Links) -> None:
    _save(_links_file(course), links)


def _links_file(course: Course) -> Path:
    return course.root / course.directories.submitted_directory / _FOLDER / "links.json"


def _load(path: Path, kind: type[_Record]) -> _Record:
    try:
        return msgspec.json.decode(path.read_bytes() if path.exists() else b"{}", type=kind)
    except msgspec.DecodeError as error:
        raise CourseError(f"{path} is damaged ({error}). Delete it and collect again.") from None


def _save(path: Path, record: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, msgspec.json.format(msgspec.json.encode(record)))
