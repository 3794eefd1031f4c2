"""Stochastic, mini-batch and online descent on the mean squared error."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, function, proof, small_numbers, symbol_array, value, variants

Pairs = Iterator[tuple[Any, Any]]


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    n, size, epochs = 50 * rng.integers(5, 40), rng.choice([16, 30, 32, 40, 60, 64]), rng.integers(3, 13)
    X = np.column_stack([np.ones(5, dtype=int), rng.choice([-3, -2, -1, 1, 2, 3], 5, replace=False)])
    w, errors = rng.choice([-2, -1, 1, 2], 2), rng.choice([-3, -2, -1, 1, 2, 3], 5)
    last = rng.integers(4)
    first = np.delete(np.arange(5), last)
    totals = errors[first] @ X[first]
    # Even totals keep the weights to one decimal after the first step, and to two after the second.
    if n % size == 0 or not totals.all() or (totals % 2).any() or abs(totals).max() > 10:
        return None
    numbers = {"X": X, "y": X @ w - errors, "w": w, "rho": 0.1, "batches": [first.tolist(), [int(last)]]}
    return {"n": n, "size": size, "epochs": epochs} | numbers


@value
def updates(given: Given) -> int:
    return given.epochs * math.ceil(given.n / given.size)


@function
def minibatches(n: int, size: int, rng: np.random.Generator) -> list[np.ndarray]:
    """One shuffled epoch: a list of arrays of row indices, each of this size but for a short last one."""
    order = rng.permutation(n)
    return [order[start : start + size] for start in range(0, n, size)]


@value
def own_w_first(given: Given) -> np.ndarray:
    rows = given.batches[0]
    return given.w - given.rho * 2 * given.X[rows].T @ (given.X[rows] @ given.w - given.y[rows]) / len(rows)


@value
def own_w_second(given: Given, own_w_first: np.ndarray) -> np.ndarray:
    [row] = given.batches[1]
    return own_w_first - given.rho * 2 * (given.X[row] @ own_w_first - given.y[row]) * given.X[row]


@function
def sgd_epoch(w: np.ndarray, X: np.ndarray, y: np.ndarray, rho: float, batches: list[np.ndarray]) -> np.ndarray:
    """The weights after one step on each batch's mean squared error, in the order given."""
    for batch in batches:
        w = w - rho * 2 * X[batch].T @ (X[batch] @ w - y[batch]) / len(batch)
    return w


@function
def gradient_noise(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The mean, over the samples, of the squared distance from one sample's gradient to the full gradient."""
    gradients = 2 * (X @ w - y)[:, None] * X
    return np.sum((gradients - gradients.mean(axis=0)) ** 2) / len(X)


@function
def online_fit(samples: Iterable[tuple[np.ndarray, float]], w: np.ndarray, rho: float, decay: float) -> np.ndarray:
    """The weights after one step on each (x, y) in turn. Step t = 0, 1, ... has the rate rho / (1 + decay * t)."""
    for t, (x, y) in enumerate(samples):
        w = w - rho / (1 + decay * t) * 2 * (x @ w - y) * x
    return w


def loss_on(rows: Iterable[int], w: sp.Matrix, X: sp.Matrix, y: sp.Matrix) -> sp.Expr:
    squares = [(X.row(i).dot(w) - y[i]) ** 2 for i in rows]
    return sp.Add(*squares) / len(squares)


def sympys_step(start: sp.Matrix, rows: Iterable[int], X: sp.Matrix, y: sp.Matrix, rho: sp.Expr) -> sp.Matrix:
    w = symbol_array("v", len(start))
    return start - rho * loss_on(rows, w, X, y).diff(w).xreplace(dict(zip(w, start, strict=True)))


@cache
def general_step(n: int) -> tuple[list[sp.Symbol], sp.Matrix]:
    """A step on n samples of two features, derived once, since it is needed for every variant."""
    w, X, y, rho = symbol_array("w", 2), symbol_array("x", n, 2), symbol_array("y", n), sp.Symbol("rho")
    return [*w, *X, *y, rho], sympys_step(w, range(n), X, y, rho)


@proof
def by_hand(given: Given, updates: float, own_w_first: np.ndarray, own_w_second: np.ndarray) -> Pairs:
    yield updates, sum(1 for _ in range(given.epochs) for _ in range(0, given.n, given.size))
    w = exact(given.w)
    for ours, rows in zip((own_w_first, own_w_second), given.batches, strict=True):
        symbols, step = general_step(len(rows))
        numbers = [*w, *map(sp.Integer, [*given.X[rows].flat, *given.y[rows]]), exact(given.rho)]
        w = step.xreplace(dict(zip(symbols, numbers, strict=True)))
        yield ours, w


@proof
def an_epoch_is_a_partition(rng: np.random.Generator) -> Pairs:
    for n, size in ((10, 4), (12, 3), (3, 5), (4, 1)):
        batches, (full, rest) = minibatches(n, size, rng), divmod(n, size)
        yield np.sort(np.concatenate(batches)), list(range(n))
        yield [len(batch) for batch in batches], [size] * full + [rest] * (rest > 0)


@proof
def epochs_and_streams_take_sympys_steps(rng: np.random.Generator) -> Pairs:
    start, X, y = small_numbers(rng, 3), small_numbers(rng, 5, 3), small_numbers(rng, 5)
    w, batches = exact(start), [np.array([3, 0, 4]), np.array([2, 1])]
    for batch in batches:
        w = sympys_step(w, batch.tolist(), exact(X), exact(y), exact(0.1))
    yield sgd_epoch(start, X, y, 0.1, batches), w
    w = exact(start)
    for row, denominator in enumerate((10, 15, 20, 25, 30)):
        w = sympys_step(w, [row], exact(X), exact(y), sp.Rational(1, denominator))
    yield online_fit(zip(X, y, strict=True), start, 0.1, 0.5), w


@proof
def noise_is_the_spread_of_an_unbiased_estimate() -> Pairs:
    w, X, y = symbol_array("w", 2), symbol_array("x", 3, 2), symbol_array("y", 3)
    full, singles = loss_on(range(3), w, X, y).diff(w), [loss_on([i], w, X, y).diff(w) for i in range(3)]
    yield sum(singles, sp.zeros(2, 1)) / 3, full
    yield gradient_noise(np.ravel(w), np.array(X), np.ravel(y)), sum((g - full).dot(g - full) for g in singles) / 3


# The worked steps of practice. Students get the words and the values, and none of this code.
@updates.steps
def updates_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "The full batches in an epoch", given.n // given.size
    yield "The samples left over for a short batch", given.n % given.size
    yield "The updates in an epoch", math.ceil(given.n / given.size)


@own_w_first.steps
def own_w_first_steps(given: Given) -> Iterator[tuple[str, Any]]:
    X, y = given.X[given.batches[0]], given.y[given.batches[0]]
    errors = X @ given.w - y
    yield "The predictions for the batch's rows", X @ given.w
    yield "Their errors", errors
    yield "Each sample's gradient", 2 * errors[:, None] * X
    yield "The mean of these, of which ρ times is taken away from w", 2 * errors @ X / len(X)


@own_w_second.steps
def own_w_second_steps(given: Given, own_w_first: np.ndarray) -> Iterator[tuple[str, Any]]:
    [row] = given.batches[1]
    error = given.X[row] @ own_w_first - given.y[row]
    yield "The weights after the first batch", own_w_first
    yield "Their error on the last sample", error
    yield "Its gradient, of which ρ times is taken away from those weights", 2 * error * given.X[row]
