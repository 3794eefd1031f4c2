"""Losses with more than one valley: their critical points, restarts and slices."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, expression, function, numeric, proof, small_numbers, value, variants

SYMBOLS = w1, w2 = sp.symbols("w1 w2")

Loss = Callable[[np.ndarray], Any]
Gradient = Callable[[np.ndarray], np.ndarray]


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    """Two valleys and a pass, at w1 = 0, r and s on the line w2 = k·w1 + c. There are no complex solutions."""
    r, s = rng.choice([-3, -2, -1, 1, 2, 3], 2, replace=False).tolist()
    k, c = int(rng.choice([-2, -1, 1, 2])), int(rng.choice([-3, -2, -1, 1, 2, 3]))
    left, middle, right = sorted([0, r, s])
    if middle - left == right - middle:  # the valleys would be equally deep
        return None
    wells = 3 * w1**4 - 4 * (r + s) * w1**3 + 6 * r * s * w1**2
    return {"loss": sp.expand(wells + (w2 - k * w1 - c) ** 2 - c**2)}


@value(unordered=True)
def critical_points(given: Given) -> list[list[sp.Expr]]:
    # The slope by w2 is 2·w2 plus terms in w1, so it is zero on this line.
    line = w2 - given.loss.diff(w2) / 2
    cubic = sp.Poly(given.loss.diff(w1).xreplace({w2: line}), w1)
    return [[root, line.xreplace({w1: root})] for root in sorted(cubic.ground_roots())]


@value
def lowest_loss(given: Given, critical_points: np.ndarray) -> float:
    return min(float(given.loss.xreplace({w1: a, w2: b})) for a, b in np.reshape(critical_points, (-1, 2)))


@expression
def loss_hessian(given: Given) -> list[list[sp.Expr]]:
    return [[given.loss.diff(first).diff(second) for second in (w1, w2)] for first in (w1, w2)]


@function
def classify(H: np.ndarray) -> str:
    """What a critical point with the Hessian H is: "minimum", "maximum", "saddle" or "undecided"."""
    eigenvalues = np.linalg.eigvalsh(H)
    up, down = eigenvalues >= 1e-9, eigenvalues <= -1e-9
    if up.any() and down.any():
        return "saddle"
    if up.all():
        return "minimum"
    return "maximum" if down.all() else "undecided"


@function
def best_of_restarts(loss: Loss, gradient: Gradient, starts: np.ndarray, rho: float, steps: int) -> np.ndarray:
    """Of the points where descent from each row of `starts` ends, the one with the lowest loss."""
    ends = []
    for w in starts:
        for _ in range(steps):
            w = w - rho * gradient(w)
        ends.append(w)
    return min(ends, key=loss)


@function
def loss_slice(loss: Loss, w: np.ndarray, d1: np.ndarray, d2: np.ndarray, grid: np.ndarray) -> np.ndarray:
    """The matrix whose entry [i, j] is the loss at w + grid[i]·d1 + grid[j]·d2."""
    return np.array([[loss(w + a * d1 + b * d2) for b in grid] for a in grid])


W = sp.Matrix([w1, w2])
HILLS = (w1**2 - 1) ** 2 + (w2**2 - 1) ** 2 + w1 * w2 / 2 + w1 / 3


def at(formula: Any, point: sp.Matrix) -> Any:
    return formula.xreplace(dict(zip(W, point, strict=True)))


@proof
def by_hand(
    given: Given, critical_points: np.ndarray, lowest_loss: float, loss_hessian: np.ndarray
) -> Iterator[tuple[Any, Any]]:
    loss = sp.Poly(given.loss, w1, w2)
    zeros = sorted(sp.solve_poly_system([loss.diff(w1), loss.diff(w2)], w1, w2))
    yield critical_points, zeros
    yield lowest_loss, min(loss(*zero) for zero in zeros)
    yield loss_hessian, [[loss.diff(first, second).as_expr() for second in W] for first in W]


@proof
def the_kinds_are_sympys_definiteness() -> Iterator[tuple[Any, Any]]:
    matrices: list[Any] = [[[a, b], [b, c]] for a, b, c in product((-2, 0, 2), (0, 1, 2), (-2, 0, 2))]
    matrices += [np.diag(diagonal) + 1 for diagonal in product((-4, 0, 3), repeat=3)]
    for entries in matrices:
        H = exact(entries)
        kinds = {
            "minimum": H.is_positive_definite,
            "maximum": H.is_negative_definite,
            "undecided": H.is_positive_semidefinite or H.is_negative_semidefinite,
            "saddle": True,
        }
        yield classify(np.array(entries, dtype=float)), next(kind for kind, holds in kinds.items() if holds)


@proof
def the_best_end_is_lowest_in_exact_arithmetic(rng: np.random.Generator) -> tuple[Any, Any]:
    starts, step = small_numbers(rng, 4, 2), W - HILLS.diff(W) / 20
    three_steps = at(step, at(step, step))
    ends = {at(HILLS, end): end for end in (at(three_steps, exact(start)) for start in starts)}
    return best_of_restarts(numeric(HILLS, W), numeric(HILLS.diff(W), W), starts, 0.05, 3), ends[min(ends)]


@proof
def the_slice_is_the_loss_on_a_plane(rng: np.random.Generator) -> tuple[Any, Any]:
    (w, d1, d2), grid = small_numbers(rng, 3, 2), small_numbers(rng, 3)
    on_plane = at(HILLS, exact(w) + exact(np.column_stack([d1, d2])) * W)
    table = [[at(on_plane, exact([a, b])) for b in grid] for a in grid]
    return loss_slice(numeric(HILLS, W), w, d1, d2, grid), table


# The worked steps of practice. Students get the words and the values, and none of this code.
@critical_points.steps
def critical_points_steps(given: Given) -> Iterator[tuple[str, Any]]:
    line = w2 - given.loss.diff(w2) / 2
    yield "∂L/∂w₁", given.loss.diff(w1)
    yield "∂L/∂w₂", given.loss.diff(w2)
    yield "The second is zero where w₂ is", line
    yield "With that put in, ∂L/∂w₁", sp.factor(given.loss.diff(w1).xreplace({w2: line}))


@lowest_loss.steps
def lowest_loss_steps(given: Given, critical_points: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The critical points", critical_points
    yield "The loss at each of them", [given.loss.xreplace({w1: a, w2: b}) for a, b in critical_points]


@loss_hessian.steps
def loss_hessian_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "∂L/∂w₁, whose two derivatives are the first row", given.loss.diff(w1)
    yield "∂L/∂w₂, whose two derivatives are the second row", given.loss.diff(w2)
