"""Loads a course's code without leaving it on the path, or its first version in the process."""

import linecache
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

AUTHORS_PACKAGE = "_assignment_"  # how the name of each module that an author wrote starts
USE_FILE = "<use>"  # in a traceback, the file of a hidden test's steps with objects


def load_module(name: str, source: str | bytes, file: str = "") -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__, module.__package__ = file or f"{name}.py", name.rpartition(".")[0]
    linecache.checkcache(module.__file__)
    exec(compile(source, module.__file__, "exec"), vars(module))
    return module


@contextmanager
def importing_from(root: Path) -> Iterator[None]:
    """nbgrader finds plugins in the course's folder. Only meanwhile: a grading process must not inherit the path."""
    sys.path.insert(0, str(root))
    try:
        yield
    finally:
        sys.path.remove(str(root))
