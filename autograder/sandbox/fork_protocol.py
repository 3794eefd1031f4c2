"""What the grader tells the fork server."""

import struct

from msgspec import Struct

from autograder.limits import Limits

START, STOP = b"s", b"k"
NUMBER = struct.Struct("!i")

# One thread a process and one order for sets: the workers fill the cores, and marks repeat exactly.
REPEATABLE = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


class SandboxSettings(Struct, frozen=True):
    scratch: str
    hidden: list[str]  # never readable, even if inside the Python installation
    modules: dict[str, str]  # public code to have imported, by name
    limits: Limits
    confined: bool
