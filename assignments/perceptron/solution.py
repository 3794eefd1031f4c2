"""The perceptron: Rosenblatt's rule is stochastic gradient descent on Σ max(0, −y⟨w, x⟩)."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, function, proof, symbol_array, value, variants


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    X, rho = rng.integers(-3, 4, (5, 2)), rng.choice([0.5, 0.25])
    y, w, margins = np.sign(X @ rng.normal(size=2)).astype(int), np.zeros(2), []
    for x, label in zip(X, y, strict=True):
        margins.append(np.sign(label * (w @ x)))
        w = perceptron_step(w, x, label, rho)
    # After the first sample come a miss, a tie and a hit. The pass ends with all five right, which the picture shows.
    if set(margins[1:]) != {-1, 0, 1} or min(y * (X @ w)) <= 0 or abs(y.sum()) > 1 or len(np.unique(X, axis=0)) < 5:
        return None
    return {"X": X, "y": y, "rho": rho}


@function
def perceptron_loss(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The sum over the samples of max(0, -margin)."""
    return np.maximum(0, -y * (X @ w)).sum()


@function
def perceptron_gradient(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gradient of perceptron_loss by w. A tie counts as misclassified."""
    misclassified = y * (X @ w) <= 0
    return -y[misclassified] @ X[misclassified]


@function
def perceptron_step(w: np.ndarray, x: np.ndarray, y: int, rho: float) -> np.ndarray:
    """The weights after one step of SGD on the single sample (x, y)."""
    return w + rho * y * x if y * np.dot(w, x) <= 0 else w


@value
def own_weights(given: Given) -> np.ndarray:
    weights = np.zeros(2)
    for row, label in zip(given.X, given.y, strict=True):
        if label * (weights @ row) <= 0:
            weights = weights + given.rho * label * row
    return weights


@function
def train_perceptron(X: np.ndarray, y: np.ndarray, rho: float, epochs: int) -> np.ndarray:
    """The weights after that many passes over the rows of X, in order, from w = 0."""
    w = np.zeros(X.shape[1])
    for _ in range(epochs):
        for i in range(len(X)):
            w = perceptron_step(w, X[i], y[i], rho)
    return w


@function
def hinge_loss(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The sum over the samples of max(0, 1 - margin)."""
    return np.maximum(0, 1 - y * (X @ w)).sum()


def exact_loss(w: np.ndarray, X: np.ndarray, y: np.ndarray, wanted_margin: int) -> sp.Expr:
    return sum(sp.Max(0, wanted_margin - exact(y[i]) * exact(w).dot(exact(X[i]))) for i in range(len(X)))


@cache
def general_gradient(d: int) -> tuple[list[sp.Symbol], sp.Matrix]:
    w, x, y = symbol_array("w", d), symbol_array("x", d), sp.Symbol("y", real=True)
    gradient = w.applyfunc(sp.Max(0, -y * w.dot(x)).diff)
    # At the kink sympy takes half the slope. The lesson takes all of it.
    return [*w, *x, y], gradient.replace(sp.Heaviside, lambda argument, *_: sp.Heaviside(argument, 1))


def sympys_gradient(w: sp.Matrix, x: np.ndarray, y: int) -> sp.Matrix:
    symbols, gradient = general_gradient(len(x))
    return gradient.xreplace(dict(zip(symbols, [*w, *map(exact, x), exact(y)], strict=True)))


def sympys_sgd(w: sp.Matrix, X: np.ndarray, y: np.ndarray, rho: float, epochs: int) -> sp.Matrix:
    for x, label in list(zip(X, y, strict=True)) * epochs:
        w = w - exact(rho) * sympys_gradient(w, x, label)
    return w


@proof
def the_functions_in_exact_arithmetic(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    w, X, y = rng.choice([-1.5, -0.5, 0.5, 1], 3), rng.integers(-3, 4, (8, 3)), rng.choice([-1, 1], 8)
    X[0] = 2 * w[1], -2 * w[0], 0  # a tie
    gradients = [sympys_gradient(exact(w), x, label) for x, label in zip(X, y, strict=True)]
    yield perceptron_loss(w, X, y), exact_loss(w, X, y, 0)
    yield hinge_loss(w, X, y), exact_loss(w, X, y, 1)
    yield perceptron_gradient(w, X, y), sum(gradients, sp.zeros(3, 1))
    for x, label, gradient in zip(X, y, gradients, strict=True):
        yield perceptron_step(w, x, label, 0.25), exact(w) - gradient / 4
    yield train_perceptron(X, y, 0.5, 3), sympys_sgd(sp.zeros(3, 1), X, y, 0.5, 3)


@proof
def own_pass_is_sgd(given: Given, own_weights: np.ndarray) -> tuple[Any, Any]:
    return own_weights, sympys_sgd(sp.zeros(2, 1), given.X, given.y, given.rho, 1)


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_weights.steps
def own_weights_steps(given: Given) -> Iterator[tuple[str, Any]]:
    weights = np.zeros(2)
    for number, (row, label) in enumerate(zip(given.X, given.y, strict=True), 1):
        margin = label * (weights @ row)
        weights = perceptron_step(weights, row, label, given.rho)
        verdict = "is right, so w stays at" if margin > 0 else "counts as misclassified, so w moves to"
        yield f"Sample {number} has the margin {margin + 0:g}. It {verdict}", weights
