"""Why the units of the features decide how fast descent can go, and how to put them on one scale."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, expression, function, proof, small_numbers, symbol_array, value, variants

SYMBOLS = (s,) = [sp.Symbol("s")]

Pairs = Iterator[tuple[Any, Any]]


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    mean, deviation = rng.integers(14, 41), rng.choice([2, 4, 6])
    # Of many sets of five whole numbers that add up to 0, keep one with exactly this deviation.
    tries = rng.integers(-2 * deviation, 2 * deviation + 1, (200, 4))
    tries = np.column_stack([tries, -tries.sum(axis=1)])
    fitting = tries[(tries**2).sum(axis=1) == 5 * deviation**2]
    if not len(fitting):
        return None
    halves = rng.permutation([rng.choice([-5, -3, -1]), rng.choice([1, 3, 4, 5])])
    return {"train": mean + fitting[0], "test": mean + halves * deviation // 2}


@expression(over={s: (0.2, 5)})
def gradient_ratio() -> sp.Expr:
    return s


@expression(over={s: (0.2, 5)})
def curvature_ratio() -> sp.Expr:
    return s**2


@function
def largest_rate(X: np.ndarray) -> float:
    """The learning rate above which descent on the mean squared error diverges."""
    hessian = 2 * X.T @ X / len(X)
    return 2 / np.linalg.eigvalsh(hessian).max()


@value
def own_mean(given: Given) -> float:
    return float(np.mean(given.train))


@value(decimals=2)
def own_deviation(given: Given, own_mean: float) -> float:
    return float(np.sqrt(np.mean((given.train - own_mean) ** 2)))


@value(decimals=2)
def own_scaled(given: Given, own_mean: float, own_deviation: float) -> np.ndarray:
    return (given.test - own_mean) / own_deviation


@function
def standardise(train: np.ndarray, test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pair (train, test), each column scaled by the training set's mean and standard deviation."""
    mean = train.mean(axis=0)
    # Rounding can leave a constant column a deviation of 1e-17, but its range is exactly 0.
    deviation = np.where(np.ptp(train, axis=0) == 0, 1, train.std(axis=0))
    return (train - mean) / deviation, (test - mean) / deviation


@function
def min_max(X: np.ndarray) -> np.ndarray:
    """X with each column stretched to run from 0 to 1. A constant column becomes 0."""
    low, high = X.min(axis=0), X.max(axis=0)
    return (X - low) / np.where(high == low, 1, high - low)


@function
def batch_norm(H: np.ndarray, eps: float) -> np.ndarray:
    """H with each feature normalised over the samples."""
    return (H - H.mean(axis=0)) / np.sqrt(H.var(axis=0) + eps)


@function
def layer_norm(H: np.ndarray, eps: float) -> np.ndarray:
    """H with each sample normalised over its features."""
    return (H - H.mean(axis=1, keepdims=True)) / np.sqrt(H.var(axis=1, keepdims=True) + eps)


def mean_squared_error(w: sp.Matrix, X: sp.Matrix, y: sp.Matrix) -> sp.Expr:
    return sum((X.row(i).dot(w) - y[i]) ** 2 for i in range(X.rows)) / sp.Integer(X.rows)


def moments(values: sp.Matrix) -> tuple[sp.Expr, sp.Expr]:
    """The mean and the variance, the latter as the mean square less the squared mean."""
    mean = sum(values) / len(values)
    return mean, values.dot(values) / len(values) - mean**2


def normalised(values: sp.Matrix, by: sp.Matrix, eps: Any = 0) -> sp.Matrix:
    mean, variance = moments(by)
    return values.applyfunc(lambda each: (each - mean) / (sp.sqrt(variance + eps) or 1))


@proof
def ratios_are_sympys(gradient_ratio: sp.Expr, curvature_ratio: sp.Expr) -> Pairs:
    w, X, y = symbol_array("w", 2), symbol_array("x", 3, 2), symbol_array("y", 3)
    before, after = mean_squared_error(w, X, y), mean_squared_error(w, X * sp.diag(s, 1), y)
    yield gradient_ratio, (after.diff(w[0]) / before.diff(w[0])).subs(dict.fromkeys(w, 0))
    yield curvature_ratio, after.diff(w[0], 2) / before.diff(w[0], 2)


@proof
def at_the_largest_rate_descent_bounces_for_ever(rng: np.random.Generator) -> Pairs:
    for n, d in ((3, 2), (5, 3)):
        w, X = symbol_array("w", d), small_numbers(rng, n, d)
        loss = mean_squared_error(w, exact(X), symbol_array("y", n))
        step = w - exact(largest_rate(X)) * loss.diff(w)
        # A step multiplies the miss by this matrix. Its lowest eigenvalue passes −1 as the rate grows.
        yield sp.real_roots(step.jacobian(w).charpoly().as_expr())[0].evalf(20), -1


@proof
def by_hand(given: Given, own_mean: float, own_deviation: float, own_scaled: np.ndarray) -> Pairs:
    mean, variance = moments(exact(given.train))
    yield own_mean, mean
    yield own_deviation, sp.sqrt(variance)
    yield own_scaled, normalised(exact(given.test), by=exact(given.train))


@proof
def columns_are_scaled_as_in_exact_arithmetic(rng: np.random.Generator) -> Pairs:
    # The constant 0.1 is one whose computed deviation is not 0.
    train, test = np.column_stack([small_numbers(rng, 3, 2), [0.1] * 3]), small_numbers(rng, 2, 3)
    for ours, data in zip(standardise(train, test), (train, test), strict=True):
        for j in range(3):
            yield ours[:, j], normalised(exact(data[:, j]), by=exact(train[:, j]))
    for j in range(2):
        column, x = exact(train[:, j]), sp.Symbol("x")
        line = sp.interpolate([(min(column), 0), (max(column), 1)], x)
        yield min_max(train)[:, j], [line.subs(x, each) for each in column]
    yield min_max(train)[:, 2], [0, 0, 0]


@proof
def norms_are_as_in_exact_arithmetic(rng: np.random.Generator) -> Pairs:
    H, eps = small_numbers(rng, 4, 3), 0.3
    for j, column in enumerate(map(exact, H.T)):
        yield batch_norm(H, eps)[:, j], normalised(column, column, exact(eps))
    for i, row in enumerate(map(exact, H)):
        yield layer_norm(H, eps)[i], normalised(row, row, exact(eps))


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_mean.steps
def own_mean_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "The sum of the training values, which is then divided by their number", given.train.sum()


@own_deviation.steps
def own_deviation_steps(given: Given, own_mean: float) -> Iterator[tuple[str, Any]]:
    yield "The mean", own_mean
    yield "Each value's distance from it", given.train - own_mean
    yield "Their squares", (given.train - own_mean) ** 2
    yield "The mean of the squares, whose root is then taken", np.var(given.train)


@own_scaled.steps
def own_scaled_steps(given: Given, own_mean: float, own_deviation: float) -> Iterator[tuple[str, Any]]:
    yield "The mean of the training values", own_mean
    yield "Their standard deviation", own_deviation
    yield "The test values' distances from that mean, which are then counted in deviations", given.test - own_mean
