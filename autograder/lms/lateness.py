"""The time that goes into timestamp.txt: the earliest that fits what the LMS says.

A zip's own times are never used. Current Moodle and Canvas give every file the time of the download.
"""

from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from autograder.course.files import write_whole
from autograder.errors import CourseError
from autograder.notebook.folder import TIMESTAMP_FILE


def time_zone(name: str) -> ZoneInfo:
    if name in ("EST", "MST"):
        raise CourseError(f"{name} has no summer time. Use a name such as America/New_York or America/Denver.")
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise CourseError(f"{name!r} is not a time zone. Use a name such as Europe/Paris or UTC.") from None


def just_late(due: datetime | None, stamped: datetime | None) -> datetime | None:
    """For Canvas's LATE. An earlier stamp stands: the flag may refer to a due date that has since moved."""
    return min(filter(None, (due and due + timedelta(seconds=1), stamped)), default=None)


def write_stamp(folder: Path, stamp: datetime | None) -> None:
    if stamp:
        write_whole(folder / TIMESTAMP_FILE, f"{stamp:%Y-%m-%d %H:%M:%S.%f} UTC".encode())
    else:
        (folder / TIMESTAMP_FILE).unlink(missing_ok=True)
