"""Lets nbgrader's commands end in one line where this package's do."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import TracebackType
from typing import Any

from nbgrader.converters import BaseConverter

from autograder.course.failures import one_line


@contextmanager
def stopping(converter: BaseConverter) -> Iterator[None]:
    """Formgrader shows the log. A converter answers any Exception with a traceback, and by deleting its output."""
    try:
        yield
    except Exception as error:
        if not (line := one_line(error)):
            raise
        converter.log.error("%s", line)
        raise SystemExit(1) from None


def stop_in_one_line(converter: BaseConverter) -> None:
    for step in ("init_assignment", "convert_single_notebook"):
        setattr(converter, step, stopping(converter)(getattr(converter, step)))


def _report(usual: Callable[..., Any], kind: type, error: BaseException, trace: TracebackType | None) -> None:
    if line := one_line(error):
        print(f"nbgrader: {line}", file=sys.stderr)
    else:
        usual(kind, error, trace)


def report_in_one_line() -> None:
    """For the commands that open the gradebook before they call a plugin."""
    sys.excepthook = partial(_report, sys.excepthook)
