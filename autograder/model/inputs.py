"""Building blocks for the hidden inputs of function exercises."""

import copy
import re
from collections.abc import Callable, Iterable, MutableSequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.modules import AUTHORS_PACKAGE
from autograder.student.forms import is_table

_CHANGEABLE = (np.random.Generator, np.random.RandomState, dict, set, MutableSequence)


def small_numbers(rng: np.random.Generator, *shape: int) -> np.ndarray:
    """Readable floats of both signs, 0.15 to 1.95 in size: never 0, ±1 or whole."""
    return (rng.integers(0, 19, shape) * 10 + 15) / 100 * (rng.integers(0, 2, shape) * 2 - 1)


@dataclass(frozen=True)
class Callback:
    """A function passed to the student's, with the text that stands for it in a failing input."""

    function: Callable[..., Any]
    text: str

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


class Stream:
    """Reaches the student's function as a generator: it has no length and can be read only once."""

    def __init__(self, items: Iterable[Any]) -> None:
        self.items = list(items)


def fresh(argument: Any) -> Any:
    """A copy for one call, so that no call sees what another did to its arguments."""
    if isinstance(argument, np.ndarray) or is_table(argument):
        return argument.copy()
    if isinstance(argument, Stream):
        return (item for item in fresh(argument.items))
    if isinstance(argument, list | tuple):
        return getattr(argument, "_make", type(argument))(map(fresh, argument))
    is_authors = type(argument).__module__.startswith(AUTHORS_PACKAGE)
    return copy.deepcopy(argument) if is_authors or isinstance(argument, _CHANGEABLE) else argument


def as_code(argument: Any) -> str:
    """An argument as a student would type it."""
    if isinstance(argument, np.ndarray):
        is_implied = argument.dtype in (float, int, bool, complex) or argument.dtype.kind in "US"
        return f"np.array({as_code(argument.tolist())}{'' if is_implied else f', dtype={str(argument.dtype)!r}'})"
    if isinstance(argument, Stream):
        return f"iter({as_code(argument.items)})"
    if isinstance(argument, list):
        return f"[{', '.join(map(as_code, argument))}]"
    if isinstance(argument, tuple) and hasattr(argument, "_fields"):
        return f"{type(argument).__name__}({', '.join(map(as_code, argument))})"
    if isinstance(argument, tuple):
        return f"({', '.join(map(as_code, argument))}{',' * (len(argument) == 1)})"
    if isinstance(argument, dict):
        return "{" + ", ".join(f"{as_code(key)}: {as_code(each)}" for key, each in argument.items()) + "}"
    if is_table(argument):
        content, index = argument.to_dict("list") if argument.ndim == 2 else argument.tolist(), argument.index.tolist()
        labels = "" if index == list(range(len(index))) else f", index={as_code(index)}"
        labels = f", index=pd.Index({as_code(index)}, name={name!r})" if (name := argument.index.name) else labels
        return f"pd.{type(argument).__name__}({as_code(content)}{labels}){_conversion(argument)}"
    if isinstance(argument, Callback):
        return argument.text
    if isinstance(argument, np.random.Generator):
        return f"np.random.default_rng({getattr(argument.bit_generator.seed_seq, 'entropy', '')})"
    if callable(argument):
        return f"np.{argument.__name__}" if isinstance(argument, np.ufunc) else "<a function>"
    if isinstance(argument, float):
        return re.sub("nan|inf", r"np.\g<0>", repr(float(f"{argument:.12g}")))
    return repr(argument.item() if isinstance(argument, np.generic) else argument)


def _conversion(table: Any) -> str:
    """To the types of its columns, where their entries do not imply those."""
    types = table.dtypes.items() if table.ndim == 2 else [(None, table.dtype)]
    odd = {label: str(each) for label, each in types if str(each) not in ("float64", "int64", "bool", "object", "str")}
    return f".astype({as_code(odd if table.ndim == 2 else odd[None])})" if odd else ""
