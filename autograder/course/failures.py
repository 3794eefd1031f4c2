"""Failures that need no traceback, because the instructor can mend them: bad input, a locked gradebook, a full disk."""

import logging
import sys

from nbgrader.api import InvalidEntry, app_log
from sqlalchemy.exc import OperationalError

from autograder.errors import CourseError, GraderError


def one_line(error: BaseException) -> str:
    """Empty for anything else, which is a fault of the program."""
    if isinstance(error, InvalidEntry) and error.__context__:
        error = error.__context__  # nbgrader raises this for any write that fails
    if isinstance(error, OperationalError):
        cause = " ".join(str(error.orig).split())
        advice = " Close whatever else has it open, and try again." if "locked" in cause else ""
        return f"The gradebook cannot be used: {cause}.{advice}"
    return str(error) if isinstance(error, CourseError | GraderError | OSError) else ""


def omit_gradebook_tracebacks() -> None:
    """nbgrader logs one before it raises the error that `one_line` tells."""
    app_log.addFilter(_is_not_told_later)


def _is_not_told_later(record: logging.LogRecord) -> bool:
    return not (record.module == "api" and isinstance(sys.exception(), OperationalError))
