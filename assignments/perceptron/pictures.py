"""Pictures of linear classifiers and their losses."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, arrow, new_axes

_POINTS = np.array([[1, 2], [2.5, 1], [-0.5, 2.5], [2, -0.5], [-2, 1], [-1, -1.5], [1, -2.5], [-2.5, -0.5]])
_LABELS = np.array([1, 1, 1, 1, -1, -1, -1, -1])


def _plane(axes: Any, w: np.ndarray, points: np.ndarray, labels: np.ndarray, reach: float = 3.6) -> None:
    """Samples, on a plane tinted by what w predicts. A third weight is the bias."""
    grid = np.meshgrid(*[np.linspace(-reach, reach, 3)] * 2)
    scores = w[0] * grid[0] + w[1] * grid[1] + w[2:].sum()
    if scores.any():
        top = np.abs(scores).max() + 1
        axes.contourf(*grid, scores, levels=[-top, 0, top], colors=[ORANGE, BLUE], alpha=0.13)
    if scores.min() < 0 < scores.max():
        axes.contour(*grid, scores, levels=[0], colors=GREY)
    for label, marker, colour in ((1, "o", BLUE), (-1, "s", ORANGE)):
        axes.plot(*points[labels == label].T, marker, color=colour, label=f"$y = {label:+d}$")
    axes.set(xlim=(-reach, reach), ylim=(-reach, reach), xlabel="$x_1$", ylabel="$x_2$", aspect="equal")


def _weights_arrow(axes: Any, w: np.ndarray, name: str = "$w$") -> None:
    arrow(axes, (0, 0), w)
    axes.annotate(name, w, xytext=(4, 2), textcoords="offset points", color=RED, size=12)


def _legend_beside(axes: Any) -> None:
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_classifier() -> None:
    axes, w = new_axes(width=5.6), np.array([2.0, -1.0])
    _plane(axes, w, np.array([[2, 1], [-1, 2], [-1, 0], [1, 2]]), np.array([1, -1, 1, -1]))
    _weights_arrow(axes, w)
    for place, name in {(2, 1): "A", (-1, 2): "B", (-1, 0): "C", (1, 2): "D"}.items():
        axes.annotate(name, place, xytext=(-14, 3), textcoords="offset points")
    axes.set_title("$w$ points to the side that it calls $+1$")
    _legend_beside(axes)
    plt.show()


def _along_a_line(axes: Any, loss: Callable[[np.ndarray], Any], title: str, colour: str) -> None:
    first = np.linspace(-3, 4, 701) + 0.001
    axes.plot(first, [float(numbers(loss(np.array([each, 1.0]))).item()) for each in first], color=colour)
    axes.set(xlabel="$w_1$, with $w_2 = 1$", ylabel="loss", title=title)


def _hard_loss(axes: Any) -> None:
    _along_a_line(axes, lambda w: np.count_nonzero(np.sign(_POINTS @ w) != _LABELS), "The hard loss: no slope", GREY)


def draw_hard_loss() -> None:
    _hard_loss(new_axes(height=3.2))
    plt.show()


def draw_losses(perceptron_loss: Callable[..., Any]) -> None:
    left, right = new_axes(2, 4.4, 3.2)
    _hard_loss(left)
    _along_a_line(right, lambda w: perceptron_loss(w, _POINTS.copy(), _LABELS.copy()), "Your perceptron loss", BLUE)
    plt.show()


def draw_update(perceptron_step: Callable[..., Any]) -> None:
    w, x = np.array([2.0, -1.0]), np.array([-1.0, 3.0])
    after = numbers(perceptron_step(w.copy(), x.copy(), 1, 1.0))
    titles = "Before: the sample is on the wrong side", "After your step, with ρ = 1"
    for axes, weights, title in zip(new_axes(2, 4.2, 3.8), (w, after), titles, strict=True):
        _plane(axes, weights, x[None], np.array([1]))
        _weights_arrow(axes, weights)
        axes.annotate("label $+1$", x, xytext=(-54, -4), textcoords="offset points", color=BLUE)
        axes.set_title(title)
    plt.show()


def explain_own_weights(answer: np.ndarray, given: Given) -> None:
    axes = new_axes(width=5.6)
    _plane(axes, answer, given.X, given.y)
    if answer.any():
        _weights_arrow(axes, 1.5 * answer / np.linalg.norm(answer), "")
    for number, x in enumerate(given.X, 1):
        axes.annotate(str(number), x, xytext=(-13, 3), textcoords="offset points")
    axes.set_title("Your boundary, and the direction of your $w$" if answer.any() else "$w = 0$ has no boundary")
    _legend_beside(axes)


def draw_own_weights(own_weights: Any, given: Given) -> None:
    explain_own_weights(numbers(own_weights), given)
    plt.show()


def draw_epochs(train_perceptron: Callable[..., Any]) -> None:
    """Training with a bias on samples that a line separates, and on the same with two labels flipped."""
    points = np.array([(a, b) for a in range(-3, 4) for b in range(-3, 4) if abs(2 * a + 3 * b - 4) > 1], dtype=float)
    X, clean = np.column_stack([points, np.ones(len(points))]), np.sign(points @ [2, 3] - 4).astype(int)
    noisy = np.where(np.isin(np.arange(len(X)), [8, 33]), -clean, clean)
    first, last, errors = new_axes(3, 3.7, 3.5)
    epochs = range(1, 21)
    for y, name, colour in ((noisy, "two labels flipped", RED), (clean, "separable", GREEN)):
        history = [numbers(train_perceptron(X.copy(), y.copy(), 1.0, count)) for count in epochs]
        counts = [np.count_nonzero(np.sign(X @ w) != y) for w in history]
        errors.plot(epochs, counts, "o-", color=colour, label=name, markersize=4)
    for axes, w, title in ((first, history[0], "After 1 epoch"), (last, history[-1], "After 20 epochs")):
        _plane(axes, w, points, clean)
        axes.set_title(title)
    errors.set(xlabel="epochs", title="Samples misclassified", xticks=[1, 5, 10, 15, 20])
    errors.margins(y=0.3)
    errors.set_ylim(bottom=-0.5)
    errors.yaxis.get_major_locator().set_params(integer=True)
    errors.legend(frameon=False, loc="upper right")
    plt.show()


def draw_hinge(perceptron_loss: Callable[..., Any], hinge_loss: Callable[..., Any]) -> None:
    axes, margins = new_axes(width=6, height=3.6), np.linspace(-2, 2.5, 46)
    axes.plot([-2, 0, 0, 2.5], [1, 1, 0, 0], ":", color=GREY, label="hard loss")
    for loss, name, colour in ((perceptron_loss, "your perceptron loss", BLUE), (hinge_loss, "your hinge loss", RED)):
        costs = [numbers(loss(np.array([margin]), np.ones((1, 1)), np.array([1]))).item() for margin in margins]
        axes.plot(margins, costs, color=colour, label=name)
    axes.set(xlabel=r"margin $y \langle w, x \rangle$", ylabel="loss", title="What one sample costs")
    axes.legend(frameon=False)
    plt.show()
