"""The bounds that a submission is graded within."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from msgspec import Struct

MB = 2**20


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """Each field can be set in nbgrader_config.py: `c.Autograder.limits = {"step_seconds": 10}`."""

    step_seconds: float = 5  # computing or sleeping, in one top-level statement or one call
    submission_seconds: float = 120  # the same, over the whole submission
    wall_seconds: float = 300  # by the clock, in one step: only an overloaded machine gets here
    memory_mb: int = 1024  # on top of what Python and the libraries take
    output_mb: float = 10  # printed in one step
    scratch_mb: int = 64  # written to files
    scratch_files: int = 500  # and folders
    answer_entries: int = 100_000  # numbers in one answer
    notebook_mb: float = 50
    code_mb: float = 1  # of a notebook's code cells together
    code_lines: int = 20_000
    folder_mb: float = 200  # of a submission's files together
    folder_files: int = 2000
    archive_mb: float = 4096  # of an LMS download, unpacked
    archive_files: int = 100_000

    @property
    def largest_file(self) -> int:
        """In bytes, in the scratch folder."""
        return self.scratch_mb * MB // 4


class OutOfTime(BaseException):
    """Not an Exception, so that no handler on the way out swallows it."""


def _expire(signal_number: int, frame: object) -> None:
    raise OutOfTime


@cache
def _heed_the_timer() -> None:
    """Once: setting a handler takes longer than most of what is guarded."""
    signal.signal(signal.SIGPROF, _expire)


@contextmanager
def cpu_guard(seconds: float) -> Iterator[None]:
    """Bound trusted code that works on a student's data. For the main thread only."""
    _heed_the_timer()
    outer = signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, *outer)
