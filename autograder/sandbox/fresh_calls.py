"""Calls like those that an ordinary assignment's tests make, with what the instructor's solution gives for them.

A few asserts are easily passed by the wrong edit. All this runs confined: to the grader, the calls are opaque bytes.
"""

import copy
import pickle
import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from types import FunctionType
from typing import Any

import numpy as np

_TRIES, _MOST_RECORDED, _LARGEST = 40, 30, 20_000
Guard = Callable[[], AbstractContextManager[None]]


def recorded(namespace: dict[str, Any], names: list[str], run_tests: Callable[[], object]) -> dict[str, list[Any]]:
    """By function, the arguments that the tests themselves call it with."""
    calls: dict[str, list[Any]] = {name: [] for name in names if isinstance(namespace.get(name), FunctionType)}
    originals = {name: namespace[name] for name in calls}

    def watched(name: str) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            with suppress(Exception):
                if not options and len(calls[name]) < _MOST_RECORDED and len(pickle.dumps(arguments)) < _LARGEST:
                    calls[name].append(copy.deepcopy(arguments))
            namespace.update(originals)
            try:
                return originals[name](*arguments, **options)
            finally:
                namespace.update(watchers)

        return call

    watchers = {name: watched(name) for name in calls}
    namespace.update(watchers)
    run_tests()
    namespace.update(originals)
    return calls


def varied(namespace: dict[str, Any], calls: dict[str, list[Any]], guard: Guard) -> bytes:
    """Only those on which the solution works, and gives the same twice."""
    chance, found = random.Random(0), []
    for name, seen in calls.items():
        for arguments in _variations(seen, chance) if seen else ():
            with suppress(BaseException):
                result, again = (_outcome(namespace[name], arguments, guard) for _ in range(2))
                if _agree(result, again) and len(content := pickle.dumps((name, arguments, result))) < _LARGEST:
                    found.append(content)
    return pickle.dumps(list(dict.fromkeys(found)))


def agreement(namespace: dict[str, Any], calls: bytes, guard: Guard) -> float:
    """The share of them for which the functions that are now in the namespace give the same."""
    agreed, each_call = 0, pickle.loads(calls)
    for content in each_call:
        agrees, arguments = False, [None]
        with suppress(BaseException):
            name, arguments, result = pickle.loads(content)
            agrees = _agree(_outcome(namespace[name], arguments, guard), result)
        # A task may rule out some lists in words alone, but hardly a number between two that it tests.
        if not agrees and all(isinstance(each, int | float) for each in arguments):
            return 0
        agreed += agrees
    return agreed / len(each_call) if each_call else 1


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...], guard: Guard) -> Any:
    passed = copy.deepcopy(arguments)
    with guard():
        result = function(*passed)
    return passed if result is None else result


def _variations(seen: list[Any], chance: random.Random) -> Iterator[tuple[Any, ...]]:
    are_numbers = all(isinstance(each, int | float) for call in seen for each in call)
    for _ in range(_TRIES * (1 + 4 * are_numbers)):
        call = chance.choice(seen)
        columns = [[each[at] for each in seen if len(each) == len(call)] for at in range(len(call))]
        yield tuple(_another(own, column, chance) for own, column in zip(call, columns, strict=True))


def _another(value: Any, column: list[Any], chance: random.Random) -> Any:
    """What the task may take for granted is kept: order, sign, range and items."""
    if isinstance(value, np.ndarray):
        is_fixed = not value.ndim or _all_sorted(column)
        return value if is_fixed else value[chance.sample(range(len(value)), len(value))]
    if type(value) in (list, tuple) and len(value) > 1:
        items = [each for each in value if chance.random() < 0.8] or list(value)
        return type(value)(items if _all_sorted(column) else chance.sample(items, len(items)))
    if isinstance(value, str) and " " in value:
        words = value.split(" ")
        return " ".join(chance.choices(words, k=len(words)))
    if all(type(each) is int for each in column) and chance.random() < 0.5:
        return chance.randint(min(column), max(column))
    return chance.choice(column)


def _all_sorted(column: list[Any]) -> bool:
    with suppress(TypeError, ValueError):
        return all(list(each) == sorted(each) for each in column)
    return False


def _agree(one: Any, other: Any) -> bool:
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_agree, one, other))
    if isinstance(other, float | np.ndarray | np.number):
        return np.shape(one) == np.shape(other) and np.allclose(one, other, rtol=1e-4, equal_nan=True)
    return bool(one == other)
