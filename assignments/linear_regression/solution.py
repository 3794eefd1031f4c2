"""Linear regression by gradient descent on the mean squared error, and in closed form."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, function, numeric, proof, small_numbers, symbol_array, value, variants

Field = Callable[[np.ndarray], Any]
Pairs = Iterator[tuple[Any, Any]]


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    X = np.column_stack([np.ones(4, dtype=int), np.sort(rng.choice(np.arange(-2, 5), 4, replace=False))])
    w, misses = rng.choice([-2, -1, 1, 2, 3], 2, replace=False), rng.choice([-3, -2, -1, 1, 2, 3], 4)
    # A length of 5 keeps the slope a short decimal.
    v = rng.permutation([3, 4]) * rng.choice([-1, 1], 2)
    totals = X.T @ misses
    if not (totals.all() and totals @ v and abs(totals).max() <= 12 and misses.min() < 0 < misses.max()):
        return None
    return {"X": X, "y": X @ w - misses, "w": w, "v": v}


@function
def predict(w: np.ndarray, X: np.ndarray, activation: Field) -> np.ndarray:
    """The neuron's output for each row of X: N numbers."""
    return activation(X @ w)


@value
def own_errors(given: Given) -> np.ndarray:
    return given.X @ given.w - given.y


@value
def own_mse(own_errors: np.ndarray) -> float:
    return float(np.mean(own_errors**2))


@function
def mse(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The mean squared error of the weights w on the samples X with the targets y."""
    return np.mean((X @ w - y) ** 2)


@value
def own_gradient(given: Given, own_errors: np.ndarray) -> np.ndarray:
    return 2 * given.X.T @ own_errors / len(given.X)


@function
def mse_gradient(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gradient of the mean squared error at w: d numbers."""
    return 2 * X.T @ (X @ w - y) / len(X)


@value
def own_slope(given: Given, own_gradient: np.ndarray) -> float:
    return float(own_gradient @ given.v / np.linalg.norm(given.v))


@function
def directional_derivative(g: np.ndarray, v: np.ndarray) -> float:
    """The slope, per unit of distance, in the direction of v, where the gradient is g."""
    return g @ v / np.linalg.norm(v)


@function
def steepest_direction(g: np.ndarray) -> np.ndarray:
    """The vector of length 1 along which the loss falls fastest, where the gradient is g."""
    return -g / np.linalg.norm(g)


@function
def descend(gradient: Field, w: np.ndarray, rho: float, steps: int) -> np.ndarray:
    """The path of gradient descent, shape (steps + 1, d): the start, then w after each step."""
    path = [w]
    for _ in range(steps):
        w = w - rho * gradient(w)
        path.append(w)
    return np.array(path)


@function
def careful_descent(loss: Field, gradient: Field, w: np.ndarray, rho: float, steps: int) -> np.ndarray:
    """The final w. A step that does not lower the loss is thrown away, halves rho, and counts as a step."""
    for _ in range(steps):
        trial = w - rho * gradient(w)
        if loss(trial) < loss(w):
            w = trial
        else:
            rho = rho / 2
    return w


@function
def least_squares(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The weights with the lowest mean squared error; the shortest such vector if there are several."""
    return np.linalg.pinv(X) @ y


def loss_by_definition(w: sp.Matrix, X: sp.Matrix, y: sp.Matrix) -> sp.Expr:
    return sum((X.row(i).dot(w) - y[i]) ** 2 for i in range(X.rows)) / sp.Integer(X.rows)


def slope_along(loss: sp.Expr, w: sp.Matrix, v: sp.Matrix) -> sp.Expr:
    """The derivative by the distance t walked from w toward v."""
    t = sp.Symbol("t", real=True)
    return loss.xreplace(dict(zip(w, w + t * v / v.norm(), strict=True))).diff(t).subs(t, 0)


def put_in(formula: Any, symbols: Any, numbers: Any) -> Any:
    return formula.xreplace(dict(zip(symbols, numbers, strict=True)))


@cache
def by_hand_in_general() -> tuple[list[sp.Symbol], sp.Tuple]:
    """Derived once, since it is needed for every variant."""
    X, y, w, v = symbol_array("x", 4, 2), symbol_array("y", 4), symbol_array("w", 2), symbol_array("v", 2)
    loss, errors = loss_by_definition(w, X, y), [X.row(i).dot(w) - y[i] for i in range(4)]
    return [*X, *y, *w, *v], sp.Tuple(tuple(errors), loss, tuple(loss.diff(w)), slope_along(loss, w, v))


@proof
def by_hand(given: Given, own_errors: np.ndarray, own_mse: float, own_gradient: np.ndarray, own_slope: float) -> Pairs:
    symbols, formulas = by_hand_in_general()
    numbers = [sp.Integer(each) for each in (*given.X.flat, *given.y, *given.w, *given.v)]
    yield from zip((own_errors, own_mse, own_gradient, own_slope), put_in(formulas, symbols, numbers), strict=True)


@proof
def the_model_its_loss_and_the_gradient() -> Pairs:
    f = sp.Function("f")
    for n, d in ((3, 2), (2, 3)):
        w, X, y = symbol_array("w", d), symbol_array("x", n, d), symbol_array("y", n)
        loss = loss_by_definition(w, X, y)
        yield predict(np.ravel(w), np.array(X), np.vectorize(f)), [f(X.row(i).dot(w)) for i in range(n)]
        yield mse(np.ravel(w), np.array(X), np.ravel(y)), loss
        yield mse_gradient(np.ravel(w), np.array(X), np.ravel(y)), loss.diff(w)


@proof
def slopes_are_derivatives_along_a_line(rng: np.random.Generator) -> Pairs:
    w, at, v = symbol_array("w", 3), small_numbers(rng, 3), small_numbers(rng, 3)
    loss = w[0] ** 2 * w[1] + w[2] ** 3 - w[0] * w[2]
    g = numeric(loss.diff(w), w)(at)
    yield directional_derivative(g, v), put_in(slope_along(loss, w, exact(v)), w, exact(at))
    # By Cauchy–Schwarz, only one unit vector has the slope −‖g‖, and none has a lower one.
    downhill = exact(steepest_direction(g))
    yield downhill.norm(), 1
    yield put_in(slope_along(loss, w, downhill), w, exact(at)), -exact(g).norm()


@proof
def the_path_has_the_closed_form(rng: np.random.Generator) -> tuple[Any, Any]:
    w, X, y, start = symbol_array("w", 2), exact(small_numbers(rng, 3, 2)), exact(small_numbers(rng, 3)), [1.5, -0.5]
    loss, best = loss_by_definition(w, X, y), X.pinv() * y
    # On a quadratic, each step multiplies the way to the minimum by the same matrix.
    shrink = sp.eye(2) - sp.hessian(loss, list(w)) / 10
    path = descend(numeric(loss.diff(w), w), np.array(start), 0.1, 4)
    return path, [best + shrink**k * (exact(start) - best) for k in range(5)]


@proof
def careful_descent_halves_until_the_loss_falls() -> Pairs:
    # On w², a step multiplies w by 1 − 2ρ. From ρ = 3 the rates 3 and 3/2 fail and 3/4 holds; ρ = 1 is a tie.
    w = symbol_array("w", 1)
    loss, gradient = numeric(w.dot(w), w), numeric(w.dot(w).diff(w), w)
    for steps in range(6):
        yield careful_descent(loss, gradient, np.array([5.0]), 3, steps), 5 * sp.Rational(-1, 2) ** max(0, steps - 2)
    yield careful_descent(loss, gradient, np.array([5.0]), 1, 1), 5
    yield careful_descent(loss, gradient, np.array([5.0]), 1, 2), 0


@proof
def least_squares_is_the_shortest_minimiser(rng: np.random.Generator) -> Pairs:
    w, tall = symbol_array("w", 3), rng.integers(-5, 6, (5, 3))
    for X in (tall, tall[:2], tall[:, [0, 1, 0]] * [1, 1, 2]):
        y = small_numbers(rng, len(X))
        # The gradient is 0, and no part of w lies in a direction that the predictions do not feel.
        gradient = loss_by_definition(w, exact(X), exact(y)).diff(w)
        [solution] = sp.linsolve([*gradient, *(w.dot(unfelt) for unfelt in exact(X).nullspace())], list(w))
        yield least_squares(X.astype(float), y), solution


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_errors.steps
def own_errors_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "Each row's input times the second weight", given.X[:, 1] * given.w[1]
    yield "With the first weight added, the predictions, from which the targets are taken", given.X @ given.w


@own_mse.steps
def own_mse_steps(own_errors: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The errors", own_errors
    yield "Their squares", own_errors**2
    yield "The sum of these, which is then shared among the samples", np.sum(own_errors**2)


@own_gradient.steps
def own_gradient_steps(given: Given, own_errors: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The errors", own_errors
    yield "The slope of each squared error, by its prediction", 2 * own_errors
    yield "Each sample's gradient, that slope times its row", 2 * own_errors[:, None] * given.X
    yield "The sum of these, which is then shared among the samples", 2 * own_errors @ given.X


@own_slope.steps
def own_slope_steps(given: Given, own_gradient: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The gradient", own_gradient
    yield "The length of v", np.linalg.norm(given.v)
    yield "The direction of v, with length 1", given.v / np.linalg.norm(given.v)
    yield "What each weight adds to the slope", own_gradient * given.v / np.linalg.norm(given.v)
