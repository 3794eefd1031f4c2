"""What the course's descents share: mistakes, each for any function with the parameters that it names, and inputs."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from autograder.model.inputs import Callback, small_numbers
from autograder.model.mistakes import gives, mistake, mistakes
from autograder.sandbox.parcels import Portable

Reference = Callable[..., Any]
# More steps than a cap of 1,000 allows. The sandbox lets a recursive answer go that deep.
LONG_RUN = 1030

stepped_uphill, rho_left_out = mistakes(
    stepped_uphill=gives(lambda right_with, rho: right_with(rho=-rho))
    >> "You step uphill. The gradient points to higher loss, so it is subtracted.",
    rho_left_out=gives(lambda right_with: right_with(rho=1))
    >> "The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.",
)
one_step_only, one_step_short, one_step_too_many = STEPS_MISCOUNTED = mistakes(
    one_step_only=gives(lambda right_with: right_with(steps=1))
    >> "This is the result of a single step. Take all `steps` of them, each from where the last one ended.",
    one_step_short=gives(lambda right_with, steps: right_with(steps=steps - 1))
    >> "You take one step too few. Count how often your loop runs when `steps` is 1.",
    one_step_too_many=gives(lambda right_with, steps: right_with(steps=steps + 1))
    >> "You take one step too many. Count how often your loop runs when `steps` is 1.",
)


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


class _Formula(Callback, Portable):
    """For long runs, where a message for each call would take most of the time."""

    def __init__(self, text: str) -> None:
        super().__init__(eval(text, {"np": np}), text)


def saddle(rng: np.random.Generator) -> tuple[Callback, Callback, np.ndarray]:
    """A loss, its gradient and a start. At the rate 0.2 descent all but stops, and is moving again after LONG_RUN."""
    bottom, side = small_numbers(rng, 2).tolist()
    return (
        _Formula(f"lambda w: (w[0] - {bottom})**2 - w[1]**2 / 8"),
        _Formula(f"lambda w: np.array([2 * (w[0] - {bottom}), -w[1] / 4])"),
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
