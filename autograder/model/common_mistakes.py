"""Mistakes that any descent can have. Each serves every function exercise with the parameters that it names."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from autograder.model.mistakes import mistake

Reference = Callable[..., Any]


@mistake
def stepped_uphill(right_with: Reference, rho: float) -> Any:
    """You step uphill. The gradient points to higher loss, so it is subtracted."""
    return right_with(rho=-rho)


@mistake
def rho_left_out(right_with: Reference) -> Any:
    """The argument `rho` has no effect on your result. Every move of the weights is multiplied by it."""
    return right_with(rho=1)


@mistake
def one_step_only(right_with: Reference) -> Any:
    """This is the result of a single step. Is your `return`, or the start, inside the loop?"""
    return right_with(steps=1)


@mistake
def one_step_short(right_with: Reference, steps: int) -> Any:
    """You take one step too few. `range` leaves out its end, so `range(1, steps)` is one short."""
    return right_with(steps=steps - 1)


@mistake
def one_step_too_many(right_with: Reference, steps: int) -> Any:
    """You take one step too many. Count how often your loop runs when `steps` is 1."""
    return right_with(steps=steps + 1)


def on_the_way(answer: Any, path: Iterable[Any]) -> bool:
    """Whether the answer is a point of the path. To return the start of a brisk walk is not to stop early."""
    points = np.array(list(path), dtype=float)
    if len(points) > 1 and np.abs(points[1] - points[0]).max() > 0.01:
        points = points[1:]
    if np.size(answer) != points.shape[1]:
        return False
    return bool(np.isclose(points, np.ravel(answer), rtol=1e-6, atol=1e-7).all(axis=1).any())


def _at_a_point_visited(answer: Any, right_with: Reference, gradient: Reference) -> bool:
    visited = []

    def watched(w: np.ndarray) -> Any:
        visited.append(w.copy())
        return gradient(w)

    right_with(gradient=watched)
    return on_the_way(answer, visited)


@mistake(spot=_at_a_point_visited)
def stopped_early(right_with: Reference, steps: int) -> Any:
    """Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many."""
    return right_with(steps=min(steps, 2))
