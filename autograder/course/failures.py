"""Failures that need no traceback, because the instructor can mend them: bad input, a locked gradebook, a full disk."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nbgrader.api import InvalidEntry, app_log
from nbgrader.converters import BaseConverter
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


@contextmanager
def in_one_line(stop: Callable[[str], object]) -> Iterator[None]:
    """`stop` tells the line, and raises."""
    try:
        yield
    except Exception as error:
        if line := one_line(error):
            stop(line)
        raise


@contextmanager
def stopping(converter: BaseConverter) -> Iterator[None]:
    """Also guards the converter's later steps, where it would answer with a traceback and delete its output."""

    def stop(line: str) -> None:
        converter.log.error("%s", line)  # Formgrader shows the log
        raise SystemExit(1) from None

    for step in ("init_assignment", "convert_single_notebook"):
        setattr(converter, step, in_one_line(stop)(getattr(converter, step)))
    with in_one_line(stop):
        yield


def omit_gradebook_tracebacks() -> None:
    """nbgrader logs one before it raises the error that `one_line` tells."""
    app_log.addFilter(_is_not_told_later)


def _is_not_told_later(record: logging.LogRecord) -> bool:
    return not (record.module == "api" and isinstance(sys.exception(), OperationalError))
