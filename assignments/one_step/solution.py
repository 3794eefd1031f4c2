"""One step of gradient descent on one sample, with the loss L(w) = (y − w·x)²."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, expression, function, proof, symbol_array, value, variants

SYMBOLS = w1, w2, x1, x2 = sp.symbols("w1 w2 x1 x2")

# Part A is the same for everyone.
X, Y, START, RHO = np.array([2, -1]), 1, np.array([0, 0]), 0.1


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    x, w = rng.choice([-3, -2, -1, 1, 2, 3], 2, replace=False), rng.choice([-2, -1, 1, 2], 2)
    y, rho = rng.choice([-3, -2, -1, 2, 3, 4]), rng.choice([0.02, 0.05])
    residual, shrinkage = y - w @ x, 1 - 2 * rho * (x @ x)
    # The step lowers the loss but does not end at 0, which is Part A's answer.
    if not (2 <= abs(residual) <= 5 and 0.1 < abs(shrinkage) < 0.9 and abs(x[0]) != abs(x[1])):
        return None
    return {"x": x, "y": y, "w": w, "rho": rho}


@expression
def partials() -> list[sp.Expr]:
    return [-4 * (1 - 2 * w1 + w2), 2 * (1 - 2 * w1 + w2)]


@value
def gradient_at_zero(partials: np.ndarray) -> np.ndarray:
    return np.array([float(partial.subs({w1: 0, w2: 0})) for partial in partials])


@value
def w_next(gradient_at_zero: np.ndarray) -> np.ndarray:
    return START - RHO * np.array(gradient_at_zero)


@value
def loss_before() -> float:
    return float((Y - START @ X) ** 2)


@value
def loss_after(w_next: np.ndarray) -> float:
    return float((Y - w_next @ X) ** 2)


@value
def own_w_next(given: Given) -> np.ndarray:
    return given.w + 2 * given.rho * (given.y - given.w @ given.x) * given.x


@value
def own_loss_after(given: Given, own_w_next: np.ndarray) -> float:
    return float((given.y - own_w_next @ given.x) ** 2)


@expression
def exact_rate() -> sp.Expr:
    return 1 / (2 * (x1**2 + x2**2))


@function
def gradient_step(w: np.ndarray, x: np.ndarray, y: float, rho: float) -> np.ndarray:
    """The weights after one step of gradient descent on L(w) = (y - w·x)²."""
    return w + 2 * rho * (y - w @ x) * x


W = sp.Matrix([w1, w2])


def squared_error(w: sp.Matrix, x: sp.Matrix, y: sp.Expr) -> sp.Expr:
    return (y - w.dot(x)) ** 2


def sympys_step(start: sp.Matrix, x: sp.Matrix, y: sp.Expr, rho: sp.Expr) -> sp.Matrix:
    w = symbol_array("v", len(start))
    return start - rho * squared_error(w, x, y).diff(w).xreplace(dict(zip(w, start, strict=True)))


@proof
def part_a(
    partials: np.ndarray, gradient_at_zero: np.ndarray, w_next: np.ndarray, loss_before: float, loss_after: float
) -> Iterator[tuple[Any, Any]]:
    x, y, start = exact(X), exact(Y), exact(START)
    gradient, end = squared_error(W, x, y).diff(W), sympys_step(start, x, y, exact(RHO))
    yield partials, gradient
    yield gradient_at_zero, gradient.subs({w1: 0, w2: 0})
    yield w_next, end
    yield loss_before, squared_error(start, x, y)
    yield loss_after, squared_error(end, x, y)


@proof
def part_b(given: Given, own_w_next: np.ndarray, own_loss_after: float) -> Iterator[tuple[Any, Any]]:
    x, y = exact(given.x), exact(given.y)
    end = sympys_step(exact(given.w), x, y, exact(given.rho))
    yield own_w_next, end
    yield own_loss_after, squared_error(end, x, y)


@proof
def exact_rate_lands_on_the_minimum(exact_rate: sp.Expr) -> tuple[Any, Any]:
    x, y = sp.Matrix([x1, x2]), sp.Symbol("y")
    return squared_error(sympys_step(W, x, y, exact_rate), x, y), 0


@proof
def the_step_in_any_dimension() -> Iterator[tuple[Any, Any]]:
    y, rho = sp.symbols("y rho")
    for d in (1, 2, 4):
        w, x = symbol_array("w", d), symbol_array("x", d)
        yield gradient_step(np.ravel(w), np.ravel(x), y, rho), sympys_step(w, x, y, rho)


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_w_next.steps
def own_w_next_steps(given: Given) -> Iterator[tuple[str, Any]]:
    residual = given.y - given.w @ given.x
    yield "The prediction w·x", given.w @ given.x
    yield "The residual u, the target less the prediction", residual
    yield "The outer derivative, of the square by u", 2 * residual
    yield "The inner derivatives, of u by each weight", -given.x
    yield "The gradient, outer times inner", -2 * residual * given.x
    yield "The move, which is ρ times the gradient and is taken away from w", -2 * given.rho * residual * given.x


@own_loss_after.steps
def own_loss_after_steps(given: Given, own_w_next: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The weights after the step", own_w_next
    yield "The prediction with those weights", own_w_next @ given.x
    yield "The new residual, which is then squared", given.y - own_w_next @ given.x
