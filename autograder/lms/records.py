"""What `collect` remembers. It lives in submitted/.lms/, which nbgrader's searches pass over."""

from datetime import datetime

import msgspec

from autograder.course.course import Course
from autograder.course.files import load_record
from autograder.course.lms_folder import links_file, receipts_file
from autograder.lms.canvas import CanvasAccount
from autograder.lms.moodle import MoodleAccount


class Receipt(msgspec.Struct):
    """Where a student's folder came from."""

    account: MoodleAccount | CanvasAccount
    digest: str
    zipped_at: str
    attachment: int = 0
    flagged_late: bool = False
    wall_time: datetime | None = None  # in the worksheet's zone, so that a wrong --timezone can be corrected
    extended_to: datetime | None = None  # in the same zone
    flag_stamp: datetime | None = None  # what stands in for the time of work that is only known to be late
    group: str = ""  # its name, where the work is a group's
    group_account: MoodleAccount | CanvasAccount | None = None  # under which one upload serves all its members
    may_be_group: bool = False  # Canvas has it under a name that is not known as the student's

    @property
    def is_within_extension(self) -> bool:
        return bool(self.wall_time and self.extended_to and self.wall_time <= self.extended_to)

    @property
    def is_read_by_group(self) -> bool:
        """Whether feedback on it goes to all members, as any in Canvas does."""
        return bool(self.group_account or self.may_be_group or (self.group and isinstance(self.account, CanvasAccount)))

    @property
    def lacks_time(self) -> bool:
        return self.account.has_times and self.wall_time is None


class Links(msgspec.Struct, omit_defaults=True):
    """Who is who, where the gradebook has no field for it."""

    students: dict[str, str] = {}  # by Account.key
    names: dict[str, list[str]] = {}  # what the LMS calls each student
    is_default_group: dict[str, bool] = {}  # what the instructor has said of Moodle's groups, by name


def load_receipts(course: Course, assignment: str) -> dict[str, Receipt]:
    return load_record(receipts_file(course, assignment), dict[str, Receipt], "collect")


def load_links(course: Course) -> Links:
    return load_record(links_file(course), Links, "collect")
