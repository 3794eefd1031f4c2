"""When work was handed in, how late that is, and what it costs. Grading, exports and pages must agree on these."""

from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from nbgrader.preprocessors import AssignLatePenalties
from nbgrader.utils import parse_utc
from traitlets.config import Config

from autograder.errors import CourseError
from autograder.intake.folder import TIMESTAMP_FILE, small_file


def submitted_at(folder: Path) -> datetime | None:
    """Raises ValueError if the folder's timestamp file holds something other than a time."""
    text = small_file(folder / TIMESTAMP_FILE).strip()
    try:
        return parse_utc(text) if text else None
    except (OverflowError, TypeError, OSError) as error:
        raise ValueError(text) from error


def read_stamp(folder: Path) -> datetime | None:
    try:
        return submitted_at(folder)
    except ValueError:
        return None  # grading reports a file that holds no time


def seconds_late(handed_in: datetime | None, due: datetime | None, extension: timedelta | None) -> float:
    if handed_in is None or due is None:
        return 0.0
    return max(0.0, (handed_in - due - (extension or timedelta())).total_seconds())


class LatePenalties:
    """The course's nbgrader plugin, with its answer kept between 0 and the score, as nbgrader keeps it."""

    def __init__(self, config: Config) -> None:
        self._config = config

    @cached_property
    def _plugin(self) -> Any:
        penalties = AssignLatePenalties(config=self._config)
        penalties.init_plugin()
        return penalties.plugin_inst

    def of(self, student: str, score: float, seconds: float) -> float | None:
        if not seconds:
            return None
        try:
            penalty = self._plugin.late_submission_penalty(student, score, seconds)
        except Exception as error:
            raise CourseError(f"The late-penalty plugin fails for {student}: {error!r}") from error
        return None if penalty is None else max(0.0, min(float(penalty), score))
