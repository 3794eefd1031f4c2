"""The trusted side of objects. When a reference stands in for a student's class, its objects stay here.

The student's code gets a number for each, and may ask for its public attributes, its methods and its operators.
"""

import copy
import sys
from collections.abc import Callable, Collection, Sequence
from functools import cache
from inspect import isfunction
from itertools import chain, repeat
from traceback import walk_stack
from typing import Any

import numpy as np

from autograder.modules import AUTHORS_PACKAGE

_ARITHMETIC = "add sub mul matmul truediv floordiv mod pow and or xor"
_OTHERS = "neg pos abs invert eq ne lt le gt ge hash bool float int index call repr str"
_OTHERS += " len iter reversed contains getitem setitem delitem"
OPERATORS = {f"__{side}{name}__" for name in _ARITHMETIC.split() for side in ("", "r", "i")}
OPERATORS |= {f"__{name}__" for name in _OTHERS.split()}


def class_of(thing: Any) -> type:
    return thing if isinstance(thing, type) else type(thing)


def is_authors(thing: Any) -> bool:
    return str(class_of(thing).__module__).startswith(AUTHORS_PACKAGE)


def is_only_a_reference_running() -> bool:
    """Since the student's code last called. A test must never take the word of a student's object for anything."""
    authors = set[str]()
    for frame, _ in walk_stack(sys._getframe()):
        module = frame.f_globals.get("__name__", "")
        if (module, frame.f_code.co_name) == ("autograder.sandbox.rpc", "_serve"):
            return authors == {"solution"}
        if module.startswith(AUTHORS_PACKAGE):
            authors.add(module.rpartition(".")[2])
    return False


def _members(kind: type) -> dict[str, Any]:
    """Only what the author wrote: a base class from a library may offer anything."""
    return {name: each for base in reversed(kind.__mro__) if is_authors(base) for name, each in vars(base).items()}


@cache
def methods_of(kind: type) -> tuple[str, ...]:
    names = (name for name, each in _members(kind).items() if isfunction(each))
    return tuple(name for name in names if name in OPERATORS or not name.startswith("_"))


def _require(holds: bool, thing: Any, name: Any) -> None:
    if not holds:
        raise AttributeError(f"'{class_of(thing).__name__}' object has no attribute {name!r}")


def _is_public(thing: Any, name: Any) -> bool:
    return is_authors(thing) and isinstance(name, str) and not name.startswith("_")


def _get(thing: Any, name: Any) -> Any:
    is_own = _is_public(thing, name) and (name in _members(class_of(thing)) or name in getattr(thing, "__dict__", ()))
    _require(is_own, thing, name)
    return getattr(thing, name)


def _set(thing: Any, name: Any, value: Any) -> bool:
    """Never on a class, which the next student meets too. False for a name that means nothing to the reference."""
    _require(_is_public(thing, name) and not isinstance(thing, type), thing, name)
    members = _members(type(thing))
    is_used = any(isfunction(each) and name in each.__code__.co_names for each in members.values())
    is_known = is_used or name in members or name in getattr(thing, "__dict__", ())
    if is_known:
        setattr(thing, name, value)
    return is_known


def _ask(thing: Any, name: Any, /, *args: Any, **kwargs: Any) -> Any:
    is_object = is_authors(thing) and not isinstance(thing, type)
    _require(is_object and isinstance(name, str) and name in methods_of(class_of(thing)), thing, name)
    return _members(type(thing))[name](thing, *args, **kwargs)


def _copier() -> Callable[[Any, bool], Any]:
    """For one copy, in which an object that is met twice is copied once."""
    made: dict[int, Any] = {}

    def copied(thing: Any, is_deep: bool) -> Any:
        _require(is_authors(thing), thing, "__copy__")
        return copy.deepcopy(thing, made) if is_deep else copy.copy(thing)

    return copied


def with_arrays(
    function: Callable[..., Any], parameters: Sequence[str] = (), but_for: Collection[str] = ()
) -> Callable[..., Any]:
    """An author's function may count on arrays, whatever sequence of numbers the student passes."""

    def numeric(name: str, argument: Any) -> Any:
        is_numbers = isinstance(argument, list | tuple) and all(isinstance(each, int | float) for each in argument)
        return np.array(argument) if is_numbers and name not in but_for else argument

    return lambda *args, **kwargs: function(
        *map(numeric, chain(parameters, repeat("")), args),
        **{name: numeric(name, each) for name, each in kwargs.items()},
    )


SERVICES: dict[str, Callable[..., Any]] = {"get": _get, "set": _set, "ask": _ask, "copier": _copier}
