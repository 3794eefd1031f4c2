"""The trusted side of objects. When a reference stands in for a student's class, its objects stay here.

The student's code gets a number for each, and may ask for its public attributes, its methods and its operators.
"""

from collections.abc import Callable
from functools import cache
from inspect import isfunction
from typing import Any

from autograder.modules import AUTHORS_PACKAGE

_ARITHMETIC = "add sub mul matmul truediv floordiv mod pow and or xor"
_OTHERS = "neg pos abs invert eq ne lt le gt ge hash bool float int index len iter contains getitem setitem call repr"
_OPERATORS = {f"__{side}{name}__" for name in _ARITHMETIC.split() for side in ("", "r", "i")}
_OPERATORS |= {f"__{name}__" for name in _OTHERS.split()}


def class_of(thing: Any) -> type:
    return thing if isinstance(thing, type) else type(thing)


def is_authors(thing: Any) -> bool:
    return str(class_of(thing).__module__).startswith(AUTHORS_PACKAGE)


def _members(kind: type) -> dict[str, Any]:
    """Only what the author wrote: a base class from a library may offer anything."""
    return {name: each for base in reversed(kind.__mro__) if is_authors(base) for name, each in vars(base).items()}


@cache
def methods_of(kind: type) -> tuple[str, ...]:
    names = (name for name, each in _members(kind).items() if isfunction(each))
    return tuple(name for name in names if name in _OPERATORS or not name.startswith("_"))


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
    is_known = name in members or any(isfunction(each) and name in each.__code__.co_names for each in members.values())
    if is_known:
        setattr(thing, name, value)
    return is_known


def _ask(thing: Any, name: Any, /, *args: Any, **kwargs: Any) -> Any:
    is_object = is_authors(thing) and not isinstance(thing, type)
    _require(is_object and isinstance(name, str) and name in methods_of(class_of(thing)), thing, name)
    return _members(type(thing))[name](thing, *args, **kwargs)


SERVICES: dict[str, Callable[..., Any]] = {"get": _get, "set": _set, "ask": _ask}
