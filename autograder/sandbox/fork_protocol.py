"""What the grader tells the fork server, and what a kernel tells the grader."""

import struct
from typing import Literal

from msgspec import Struct

START, STOP = b"s", b"k"  # the child's limits follow START
TOO_MUCH_OUTPUT, NO_ROOM = 86, 87  # exit codes
NUMBER = struct.Struct("!i")

# One thread a process and one order for sets: the workers fill the cores, and marks repeat exactly.
REPEATABLE = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


Obstacle = Literal["", "MissingModule", "Refused", "Skipped"]


class Libraries(Struct, frozen=True):
    """Of an ordinary assignment."""

    preload: list[str]
    local: list[str]  # modules among its files


class SandboxSettings(Struct, frozen=True):
    scratch: str
    hidden: list[str]  # never readable, even if inside the Python installation
    modules: dict[str, str]  # public code to have imported, by name
    confined: bool
    libraries: Libraries | None  # with these, each child is a kernel


class Failure(Struct):
    kind: str
    text: str
    lines: list[tuple[int, int]] = []  # cell and line, from the outside in
    obstacle: Obstacle = ""
    detail: str = ""  # of the obstacle


class Ran(Struct):
    """What a cell did."""

    outputs: list[tuple[str, str]] = []  # media type and content
    failure: Failure | None = None
    result: str = ""  # how the value of its last line is shown
    complaint: str = ""  # what a test itself wrote to stderr
    skipped: str = ""  # a shell command of which later code might need the effect
