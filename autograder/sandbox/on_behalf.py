"""A reference that a student's code calls runs unconfined, on arguments of the student's choosing, such as a path.

Meanwhile this process may open only what the student's own could.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

MayRead = Callable[[Path], bool]
_REFUSED = {f"os.{each}" for each in ("exec", "posix_spawn", "remove", "rename", "rmdir", "system", "truncate")}
_REFUSED |= {"socket.__new__", "subprocess.Popen"}
_in_force: list[MayRead | None] = [None]


def _audit(event: str, details: tuple[Any, ...]) -> None:
    if (may_read := _in_force[-1]) is None or not (event == "open" or event in _REFUSED):
        return
    with reading_only(None):
        path, _, flags = details if event == "open" else (0, 0, 0)
        if isinstance(path, int) or flags & os.O_ACCMODE or not may_read(Path(os.fsdecode(path)).resolve()):
            raise PermissionError("a function that the grader lends cannot use that file, or the network")


@cache
def _start() -> None:
    sys.addaudithook(_audit)


class reading_only:
    """None lifts the rule. A class, since it is entered thousands of times a submission."""

    def __init__(self, may_read: MayRead | None) -> None:
        self._may_read = may_read

    def __enter__(self) -> None:
        if self._may_read:
            _start()
        _in_force.append(self._may_read)

    def __exit__(self, *_: object) -> None:
        _in_force.pop()
