"""Lists, arrays and the like that are on both sides at once. What one side changes in place, the other then does too.

Only one side runs at a time, so it is enough that each message brings the changes since the last.
"""

import operator
import pickle
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import numpy as np

from autograder.sandbox.expressions import TooBig

_CONTAINERS = (list, dict, set, deque)
_CHANGEABLE = (np.ndarray, *_CONTAINERS, np.random.Generator)


def is_table(thing: Any) -> bool:
    return type(thing).__name__ in ("DataFrame", "Series") and hasattr(thing, "iloc")


def is_changeable(thing: Any) -> bool:
    return isinstance(thing, _CHANGEABLE) or is_table(thing)


def members(thing: Any) -> list[Any] | None:
    """What a container holds directly."""
    if isinstance(thing, np.ndarray):
        return list(thing.flat) if thing.dtype == object else None
    if isinstance(thing, dict):
        return [*thing, *thing.values()]
    return list(thing) if isinstance(thing, (*_CONTAINERS, tuple)) else None


def fingerprint(thing: Any) -> bytes | None:
    """Of what can be changed in place. It is only ever compared, never loaded."""
    if isinstance(thing, np.ndarray):
        return thing.tobytes()
    if is_changeable(thing):
        with suppress(Exception):  # it holds a stream or a borrowed function
            return pickle.dumps(thing)
    return None


def write_back(thing: Any, changed: Any) -> None:
    """Gives it the content of a copy that was changed on the other side."""
    if isinstance(thing, np.random.Generator) and isinstance(changed, np.random.Generator):
        thing.bit_generator.state = changed.bit_generator.state
    elif isinstance(thing, np.ndarray) and isinstance(changed, np.ndarray | list):
        with suppress(ValueError, TypeError, OverflowError):  # text and objects come back as lists
            thing[...] = np.array(changed, thing.dtype).reshape(thing.shape)
    elif isinstance(thing, dict | set) and isinstance(changed, dict if isinstance(thing, dict) else set):
        thing.clear()
        thing.update(changed)
    elif isinstance(thing, list | deque) and isinstance(changed, list | deque):
        thing.clear()
        thing.extend(changed)
    elif type(changed) is type(thing) and is_table(thing):
        thing.__init__(changed)


class _Twin:
    def __init__(self, number: int, thing: Any) -> None:
        self.number, self.thing = number, thing
        self.remember()

    def remember(self) -> None:
        self._members = members(self.thing)
        self._print = fingerprint(self.thing) if self._members is None else None

    def has_changed(self) -> bool:
        """A member that can be changed is a twin of its own."""
        if self._members is None:
            return fingerprint(self.thing) != self._print
        # This is asked of each twin with each message, and most are lists.
        now = self.thing if type(self.thing) is list else members(self.thing) or []
        return len(now) != len(self._members) or not all(map(operator.is_, now, self._members))

    def is_held(self) -> bool:
        """By anything else on this side. A view that the grader has handed out is held through its array."""
        if sys.getrefcount(self.thing) > 2:
            return True
        is_view = self.number > 0 and isinstance(self.thing, np.ndarray) and isinstance(self.thing.base, np.ndarray)
        return is_view and sys.getrefcount(self.thing.base) > 2


class Twins:
    """The grader numbers its things from 1 upwards, and the child from -1 downwards."""

    def __init__(self, step: int, may_change: Callable[[Any], bool] = lambda thing: True) -> None:
        self._numbers, self._may_change = count(step, step), may_change
        self._by_number: dict[int, _Twin] = {}
        self._by_id: dict[int, _Twin] = {}

    def sent(self, thing: Any) -> tuple[int, bool]:
        """Its number, and whether it has changed since the other side last heard of it."""
        twin = self._by_id.get(id(thing)) or self._add(next(self._numbers), thing)
        if has_changed := twin.has_changed():
            twin.remember()
        return twin.number, has_changed

    def received(self, number: int, has_changed: bool, content: Any) -> Any:
        if not (twin := self._by_number.get(number)):
            if is_changeable(content) and id(content) not in self._by_id:
                self._add(number, content)
            return content
        if has_changed and content is not twin.thing and (not twin.is_held() or self._may_change(twin.thing)):
            write_back(twin.thing, content)
            twin.remember()
        return twin.thing

    def news(self, encode: Callable[[Any], Any]) -> tuple[list[Any], list[int]]:
        """What has changed here, and the numbers of what this side has let go."""
        changes, let_go = [], []
        for twin in [each for each in self._by_id.values() if each.has_changed() or not each.is_held()]:
            try:
                changes += [encode(twin.thing)] if twin.has_changed() else []
                let_go += [] if twin.is_held() else [twin.number]
            except TooBig:
                let_go.append(twin.number)
        self.forget(let_go)
        return changes, let_go

    def forget(self, numbers: list[int]) -> None:
        for twin in filter(None, (self._by_number.pop(each, None) for each in numbers)):
            del self._by_id[id(twin.thing)]

    def _add(self, number: int, thing: Any) -> _Twin:
        self.forget([number])
        twin = self._by_number[number] = self._by_id[id(thing)] = _Twin(number, thing)
        return twin
