"""What `collect` remembers. It lives in submitted/.lms/, which nbgrader's searches pass over."""

from datetime import datetime
from pathlib import Path

import msgspec

from autograder.course.course import Course
from autograder.course.files import load_record, save_record
from autograder.course.lms_folder import LMS_FOLDER, receipts_file
from autograder.lms.accounts import Account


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


def shown(course: Course, path: Path) -> Path:
    """For a message."""
    return path.relative_to(course.root) if path.is_relative_to(course.root) else path


def load_receipts(course: Course, assignment: str) -> dict[str, Receipt]:
    return load_record(receipts_file(course, assignment), dict[str, Receipt], "collect")


def save_receipts(course: Course, assignment: str, receipts: dict[str, Receipt]) -> None:
    save_record(receipts_file(course, assignment), receipts)


def load_links(course: Course) -> Links:
    return load_record(_links_file(course), Links, "collect")


def save_links(course: Course, links: Links) -> None:
    save_record(_links_file(course), links)


def _links_file(course: Course) -> Path:
    return course.root / course.directories.submitted_directory / LMS_FOLDER / "links.json"
