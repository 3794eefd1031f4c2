"""Building blocks for the hidden inputs of function exercises."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

# More steps than a loop's own cap is likely to allow, and few enough for a recursive answer.
LONG_RUN = 520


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


def saddle(rng: np.random.Generator) -> tuple[Callback, Callback, np.ndarray]:
    """A loss, its gradient and a start. At the rate 0.2 descent all but stops, and is moving again after LONG_RUN."""
    bottom, side = small_numbers(rng, 2).tolist()
    return (
        Callback(lambda w: (w[0] - bottom) ** 2 - w[1] ** 2 / 8, f"lambda w: (w[0] - {bottom})**2 - w[1]**2 / 8"),
        Callback(
            lambda w: np.array([2 * (w[0] - bottom), -w[1] / 4]),
            f"lambda w: np.array([2 * (w[0] - {bottom}), -w[1] / 4])",
        ),
        # The second weight is tiny, not a tiny way from another number, so it keeps all its digits.
        np.array([bottom + 1, side * 1e-11]),
    )


def ledge(rng: np.random.Generator) -> tuple[Callback, np.ndarray]:
    """A gradient and a start. Two steps at the rate 1.5 reach level ground, where the gradient is exactly 0."""
    edge = small_numbers(rng, 2)
    text = f"lambda w: np.clip(w - {edge.tolist()}, 0, 0.5)"
    return Callback(lambda w: np.clip(w - edge, 0, 0.5), text), edge + 1.125


def far_out(rng: np.random.Generator) -> tuple[Callback, np.ndarray]:
    """A gradient and a start of twelve weights, both in the thousands, where clipping and fixed sizes show."""
    return Callback(lambda w: np.multiply(w, 2), "lambda w: 2 * w"), 10_000 * small_numbers(rng, 12)


class Stream:
    """Reaches the student's function as a generator: it has no length and can be read only once."""

    def __init__(self, items: Iterable[Any]) -> None:
        self.items = list(items)


def fresh(argument: Any) -> Any:
    """A copy for one call, so that no call sees what another did to its arguments."""
    if isinstance(argument, np.ndarray):
        return argument.copy()
    if isinstance(argument, Stream):
        return (item for item in fresh(argument.items))
    if isinstance(argument, list | tuple):
        return type(argument)(map(fresh, argument))
    return copy.deepcopy(argument) if isinstance(argument, np.random.Generator | dict) else argument


def as_code(argument: Any) -> str:
    """An argument as a student would type it."""
    if isinstance(argument, np.ndarray):
        return f"np.array({as_code(argument.tolist())})"
    if isinstance(argument, Stream):
        return f"iter({as_code(argument.items)})"
    if isinstance(argument, list):
        return f"[{', '.join(map(as_code, argument))}]"
    if isinstance(argument, tuple):
        return f"({', '.join(map(as_code, argument))}{',' * (len(argument) == 1)})"
    if isinstance(argument, Callback):
        return argument.text
    if isinstance(argument, np.random.Generator):
        return f"np.random.default_rng({getattr(argument.bit_generator.seed_seq, 'entropy', '')})"
    if callable(argument):
        return f"np.{argument.__name__}" if isinstance(argument, np.ufunc) else "<a function>"
    if isinstance(argument, float):
        return repr(float(f"{argument:.12g}"))
    return repr(argument.item() if isinstance(argument, np.generic) else argument)
