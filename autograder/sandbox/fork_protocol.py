"""What the grader tells the fork server, and what a kernel tells the grader."""

import struct
import sys
from typing import Annotated, Literal

from msgspec import Meta, Struct

START, STOP, LOAD = b"s", b"k", b"l"  # the child's limits follow START
MODULES_FILE = "modules"  # beside the scratch folder: what LOAD is to load
TOO_MUCH_OUTPUT, NO_ROOM = 86, 87  # exit codes
NUMBER = struct.Struct("!i")

# One thread a process and one order for sets: the workers fill the cores, and marks repeat exactly.
REPEATABLE = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
_MAIN = "import gc, importlib, sys; gc.disable(); importlib.import_module(sys.argv.pop(1)).main()"


def python_running(module: str, descriptor: int) -> list[str]:
    """Its `main` turns the collector back on. While libraries load, that would take a fifth of the time for nothing."""
    return [sys.executable, "-P", "-c", _MAIN, module, str(descriptor)]


Brief = Annotated[str, Meta(max_length=2000)]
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
    kind: Brief
    text: Brief
    lines: Annotated[list[tuple[int, int]], Meta(max_length=20)] = []  # cell and line, from the outside in
    obstacle: Obstacle = ""
    detail: Brief = ""  # of the obstacle


class Ran(Struct):
    """What a cell did."""

    outputs: Annotated[list[tuple[str, str]], Meta(max_length=300)] = []  # media type and content
    failure: Failure | None = None
    result: Brief = ""  # how the value of its last line is shown
    complaint: Brief = ""  # what a test itself wrote to stderr
    skipped: Brief = ""  # a shell command of which later code might need the effect
