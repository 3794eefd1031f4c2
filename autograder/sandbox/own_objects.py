"""The confined side of a student's own objects. They stay here, and a reference asks for their parts."""

import copy
from collections.abc import Callable
from typing import Any

from autograder.sandbox.lending import OPERATORS
from autograder.sandbox.rpc import Borrowed
from autograder.sandbox.stand_ins import StandIn

# What these define is the same to a reference as to the student's own function: data, or something to call.
_ORDINARY = {"builtins", "collections", "fractions", "functools", "itertools", "numpy", "pandas", "sympy"}


def is_own(thing: Any) -> bool:
    is_ordinary = str(type(thing).__module__).partition(".")[0] in _ORDINARY
    return not (is_ordinary or isinstance(thing, type | Borrowed | StandIn))


def operators_of(kind: type) -> str:
    return " ".join(name for name in OPERATORS if any(vars(base).get(name) for base in kind.__mro__[:-1]))


def _set(thing: Any, name: str, value: Any) -> bool:
    setattr(thing, name, value)
    return True


def _copier() -> Callable[[Any, bool], Any]:
    made: dict[int, Any] = {}
    return lambda thing, is_deep: copy.deepcopy(thing, made) if is_deep else copy.copy(thing)


SERVICES: dict[str, Callable[..., Any]] = {
    "get": getattr,
    "set": _set,
    "ask": lambda thing, name, /, *args, **kwargs: getattr(thing, name)(*args, **kwargs),
    "copier": _copier,
}
