"""What a student's call must not change, because the next call or the next student meets it too."""

import gc
import sys
from collections.abc import Iterable
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

from autograder.modules import AUTHORS_PACKAGE
from autograder.sandbox.lending import is_authors


def _whole(thing: Any) -> Any:
    return _whole(thing.base) if isinstance(thing, np.ndarray) and thing.base is not None else thing


def _parts(thing: Any) -> list[Any]:
    if isinstance(thing, FunctionType):
        return [thing.__closure__, thing.__defaults__, thing.__kwdefaults__, vars(thing)]
    if isinstance(thing, type):
        return list(vars(thing).values()) if is_authors(thing) else []
    if isinstance(thing, np.ndarray):
        return [thing.base, *(thing.flat if thing.dtype == object else ())]
    return [] if isinstance(thing, ModuleType | FrameType | CodeType) else gc.get_referents(thing)


def _reaches(roots: Iterable[Any], target: Any, through_objects: bool) -> bool:
    seen, pending = dict[int, Any](), list(roots)
    for each in pending:
        if each is target:
            return True
        if id(each) not in seen and (through_objects or not is_authors(each)):
            seen[id(each)] = each
            pending += _parts(each)
    return False


def is_lasting(thing: Any, callbacks: Iterable[Any]) -> bool:
    """Whether an author's module or class holds it, or a test's callback does other than through an object."""
    modules = [vars(each) for name, each in list(sys.modules.items()) if name.startswith(AUTHORS_PACKAGE)]
    names = (each for module in modules for name, each in module.items() if not name.startswith("__"))
    return _reaches(names, _whole(thing), True) or _reaches(callbacks, _whole(thing), False)
