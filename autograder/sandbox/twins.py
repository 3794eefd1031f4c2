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
from typing import Any, TypeGuard

import numpy as np

from autograder.sandbox.expressions import ProtocolError, TooBig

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


def _is_dense(thing: Any) -> TypeGuard[np.ndarray]:
    """Numbers that lie in memory in the order in which they are sent."""
    return type(thing) is np.ndarray and thing.dtype.kind in "biufc" and thing.flags.c_contiguous and thing.size > 0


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
        """By anything else on this side. A view is held through its array."""
        if sys.getrefcount(self.thing) > 2:
            return True
        is_view = isinstance(self.thing, np.ndarray) and isinstance(self.thing.base, np.ndarray)
        return is_view and sys.getrefcount(self.thing.base) > 2


class Twins:
    """The grader numbers its things from 1 upwards, and the child from -1 downwards.

    `doubt` is called where the two sides may no longer behave as one program would.
    """

    def __init__(
        self, step: int, doubt: Callable[[], None], may_change: Callable[[Any], bool] = lambda _: True
    ) -> None:
        self._numbers, self.doubt, self._may_change = count(step, step), doubt, may_change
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
        if has_changed and content is not twin.thing:
            may_change = not twin.is_held() or self._may_change(twin.thing)
            if may_change:
                write_back(twin.thing, content)
                twin.remember()
            if not may_change or self._overlaps_another(twin.thing):
                self.doubt()
        return twin.thing

    def _overlaps_another(self, thing: Any) -> bool:
        """On the other side, those two are separate arrays."""
        arrays = (each.thing for each in self._by_id.values() if isinstance(each.thing, np.ndarray))
        return isinstance(thing, np.ndarray) and any(
            each is not thing and np.may_share_memory(each, thing) for each in arrays
        )

    def place_of(self, thing: Any) -> list[Any] | None:
        """For a view of a twin: that one's number, and the view's start and strides, in entries."""
        whole = self._by_id.get(id(thing.base)) if type(thing) is np.ndarray and _is_dense(thing.base) else None
        if not (whole and thing.size and thing.dtype == whole.thing.dtype) or id(thing) in self._by_id:
            return None
        start = thing.__array_interface__["data"][0] - whole.thing.__array_interface__["data"][0]
        return [whole.number, start // thing.itemsize, [each // thing.itemsize for each in thing.strides]]

    def view_at(self, number: int, start: int, strides: list[Any], content: Any) -> Any:
        """The same view of this side's array."""
        whole = twin.thing if (twin := self._by_number.get(number)) else None
        if not (_is_dense(whole) and isinstance(content, np.ndarray) and self._may_change(whole)):
            self.doubt()
            return content
        reaches = [operator.index(each) * (length - 1) for each, length in zip(strides, content.shape, strict=True)]
        first, last = start + sum(min(0, each) for each in reaches), start + sum(max(0, each) for each in reaches)
        if not 0 <= first <= last < whole.size:  # numpy's own check can overflow
            raise ProtocolError("not a view")
        size = whole.itemsize
        return np.ndarray(content.shape, whole.dtype, whole, start * size, [each * size for each in strides])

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
