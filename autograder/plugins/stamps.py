"""Makes nbgrader's own loops go by the true time of a stamp, whatever its zone."""

import os
import re
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from nbgrader.exchange.default import ExchangeCollect
from nbgrader.utils import temp_attrs

from autograder.course.course import Course
from autograder.course.deadlines import read_stamp, stamp_time
from autograder.course.times import written_time


def true_times(course: Course) -> AbstractContextManager[Any]:
    return temp_attrs(course.directories, get_existing_timestamp=lambda folder: read_stamp(course, Path(folder)))


class CollectByTrueTime(ExchangeCollect):
    """nbgrader picks the latest submission, or the last before the due date, by a stamp that it may misread.

    It also cuts STUDENT+ASSIGNMENT+STAMP+RANDOM in the wrong places if the stamp ends in a zone such as +03.
    """

    def init_src(self) -> None:
        self._course = Course(self.coursedir, self.config)
        super().init_src()

    def copy_files(self) -> None:
        with true_times(self._course):
            super().copy_files()

    def _path_to_record(self, path: str) -> dict[str, Any]:
        name = os.path.basename(path)
        if not (parts := re.fullmatch(r"(.+?)\+[^+]+\+([^+]*\d\d:\d\d[^+]*(?:\+\d{2}:?\d{0,2})?)(?:\+[^+]+)?", name)):
            return super()._path_to_record(path)
        try:
            timestamp = stamp_time(self._course, parts[2], by_exchange=True)
        except ValueError as error:
            self.log.warning("The time of %r cannot be read, so it may not be the one to collect. %s", name, error)
            timestamp = datetime.min
            with suppress(ValueError):
                timestamp = written_time(parts[2]).wall  # this still orders one student's submissions
        return {"username": parts[1], "filename": name, "timestamp": timestamp}
