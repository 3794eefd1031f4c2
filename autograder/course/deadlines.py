"""When work was handed in, how late that is, and what it costs. Grading, exports and pages must agree on these."""

import re
from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from nbgrader.api import Assignment, Gradebook
from nbgrader.preprocessors import AssignLatePenalties
from nbgrader.utils import temp_attrs
from traitlets.config import Config

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.times import Written, in_utc, written_time, zone_of
from autograder.errors import CourseError
from autograder.modules import importing_from
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE, small_file

_ZONE_LAST = re.compile(r"(.*?) ?([A-Za-z]+|[+-]\d+)")


def submitted_at(course: Course, folder: Path) -> datetime | None:
    """In UTC. Raises ValueError, with the cause as whole sentences, if the timestamp file has no single reading."""
    if not (text := small_file(folder / TIMESTAMP_FILE).strip()):
        return None
    try:
        return stamp_time(course, text, by_exchange=(folder / SECRET_FILE).exists())
    except ValueError as error:
        raise ValueError(f"`{TIMESTAMP_FILE}` cannot be read, so lateness is unknown. {error}") from None


def read_stamp(course: Course, folder: Path) -> datetime | None:
    try:
        return submitted_at(course, folder)
    except ValueError:
        return None  # grading reports a file that holds no time


def write_stamp(folder: Path, stamp: datetime | None) -> None:
    if stamp:
        write_whole(folder / TIMESTAMP_FILE, f"{stamp:%Y-%m-%d %H:%M:%S.%f} UTC".encode())
    else:
        (folder / TIMESTAMP_FILE).unlink(missing_ok=True)


def true_times(course: Course) -> AbstractContextManager[Any]:
    """Makes nbgrader's own loops go by the true time of a stamp, whatever its zone."""
    return temp_attrs(course.directories, get_existing_timestamp=lambda folder: read_stamp(course, Path(folder)))


def stamp_time(course: Course, text: str, by_exchange: bool) -> datetime:
    home = course.timezone
    layout, has_zone = re.subn(r" ?%[Zz]$", "", course.config.Exchange.get("timestamp_format", "%Z"))
    written = None
    with suppress(ValueError):
        if not has_zone:
            return in_utc(datetime.strptime(text, layout), home or UTC)
        if parts := _ZONE_LAST.fullmatch(text):
            written = Written(datetime.strptime(parts[1], layout), parts[2])
    written = written or written_time(text)
    if not written.zone:
        return written.wall  # nbgrader's own way to write UTC
    if by_exchange and home and written.zone in ("UTC", "GMT") and home.tzname(written.wall) == written.zone:
        return in_utc(written.wall, home)  # set to "UTC+3", the exchange calls that zone's time UTC
    try:
        return in_utc(written.wall, zone_of(written, home))
    except ValueError as error:
        raise ValueError(f"{error} c.Exchange.timezone must name the zone that the exchange stamps in.") from None


def due_date(gradebook: Gradebook, assignment: str) -> datetime | None:
    return gradebook.db.query(Assignment.duedate).filter_by(name=assignment).scalar()


def seconds_late(handed_in: datetime | None, due: datetime | None, extension: timedelta | None) -> float:
    if handed_in is None or due is None:
        return 0.0
    return max(0.0, (handed_in - due - (extension or timedelta())).total_seconds())


class LatePenalties:
    """The course's nbgrader plugin, with its answer kept between 0 and the score, as nbgrader keeps it."""

    def __init__(self, course: Course) -> None:
        self._course = course

    @cached_property
    def _plugin(self) -> Any:
        # An exporter adds that section, with an option that nbgrader's preprocessors warn of.
        config = Config({name: each for name, each in self._course.config.items() if name != "NbConvertBase"})
        penalties = AssignLatePenalties(config=config)
        penalties.init_plugin()
        return penalties.plugin_inst

    def of(self, student: str, score: float, seconds: float) -> float | None:
        if not seconds:
            return None
        try:
            with importing_from(self._course.root):
                penalty = self._plugin.late_submission_penalty(student, score, seconds)
            return None if penalty is None else max(0.0, min(float(penalty), score))
        except Exception as error:
            raise CourseError(f"The late-penalty plugin fails for {student}: {error!r}") from error
