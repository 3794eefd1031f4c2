"""Pictures of line searches, Newton's method, conjugate gradients and BFGS."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, arrow, contours, new_axes

Method = Callable[..., Any]
VALLEY = Given(A=np.array([[3.0, -4.0], [-4.0, 8.0]]), b=np.array([-1.0, 4.0]), w=np.array([-3.0, -1.9]))


def _height(problem: Given, w: np.ndarray) -> float:
    return float(w @ problem.A @ w / 2 - problem.b @ w)


def _repeated(step: Method, start: np.ndarray, times: int) -> np.ndarray:
    path = [start]
    for _ in range(times):
        path.append(numbers(step(path[-1].copy())))
    return np.array(path)


def _steepest_path(line_search_step: Method, problem: Given, steps: int) -> np.ndarray:
    return _repeated(lambda w: line_search_step(problem.A.copy(), problem.b.copy(), w), problem.w, steps)


def _conjugate_path(conjugate_gradient: Method, problem: Given, steps: int) -> np.ndarray:
    ends = [conjugate_gradient(problem.A.copy(), problem.b.copy(), problem.w.copy(), t + 1) for t in range(steps)]
    return np.array([problem.w, *map(numbers, ends)])


def _draw_valley(axes: Any) -> None:
    contours(axes, lambda w: _height(VALLEY, w), (-3.5, 2), (-2.3, 1.8))
    axes.plot(1, 1, "*", color="black", markersize=12, zorder=5)
    axes.set_aspect("equal")


def draw_line_search() -> None:
    axes, rho = new_axes(width=6, height=3.4), np.linspace(0, 0.75, 100)
    axes.plot(rho, 0.5 - 5 * rho + 9 * rho**2, color=BLUE)
    axes.plot(5 / 18, 0.5 - 25 / 36, "o", color=RED)
    axes.annotate("the best rate, 5/18", (5 / 18, -0.05), ha="center", color=RED)
    axes.axhline(0.5, color=GREY, linestyle=":")
    axes.annotate("the loss before the step", (5 / 18, 0.55), ha="center", color=GREY)
    axes.set(xlabel="rate ρ", ylabel=r"$L(w - \rho g)$", title="The worked example's loss along the line")
    plt.show()


def draw_zigzag(line_search_step: Method) -> None:
    axes = new_axes()
    _draw_valley(axes)
    axes.plot(*_steepest_path(line_search_step, VALLEY, 12).T, ".-", color=RED)
    axes.set_title("Twelve of your steps, each as good as it can be")
    plt.show()


def explain_own_newton(answer: np.ndarray, given: Given) -> None:
    """The loss along the student's own move, which shows whether it ends at the bottom but not where that is."""
    axes, shares = new_axes(width=6, height=3.4), np.linspace(-0.3, 2, 100)
    axes.plot(shares, [_height(given, given.w + share * (answer - given.w)) for share in shares], color=BLUE)
    ends = (0, _height(given, given.w)), (1, _height(given, answer))
    arrow(axes, *ends)
    axes.plot(*ends[0], "o", color="black")
    axes.plot(*ends[1], "o", color=RED)
    axes.set_xticks([0, 1], ["start", "your answer"])
    axes.set(ylabel="loss", title="Your loss, along the line of your step")


def draw_own_newton(end: Any, given: Given) -> None:
    explain_own_newton(numbers(end), given)
    plt.show()


def draw_newton(newton_step: Method) -> None:
    """On a sum of three exponentials, whose minimum is known."""
    rows, bottom = np.array([[1.0, 3.0], [1.0, -3.0], [-1.0, 0.0]]), np.array([-np.log(2) / 2, 0])

    def gradient(w: np.ndarray) -> np.ndarray:
        return np.exp(rows @ w) @ rows

    def hessian(w: np.ndarray) -> np.ndarray:
        return rows.T * np.exp(rows @ w) @ rows

    start, (left, right) = np.array([-1.8, 0.9]), new_axes(2, 5, 3.6)
    contours(left, lambda w: np.log(np.exp(rows @ w).sum()), (-2.2, 0.6), (-0.5, 1.1))
    for step, colour, label in (
        (lambda w: w - 0.05 * gradient(w), GREY, "gradient descent, ρ = 0.05"),
        (lambda w: newton_step(gradient, hessian, w), RED, "your Newton steps"),
    ):
        path = _repeated(step, start, 8)
        left.plot(*path.T, ".-", color=colour)
        right.semilogy(np.linalg.norm(path - bottom, axis=1).clip(1e-16), ".-", color=colour, label=label)
    left.plot(*bottom, "*", color="black", markersize=12)
    left.set_title("Eight steps on a loss that is not quadratic")
    right.set(xlabel="step", ylabel="distance from the minimum", title="Near the end, the correct digits double")
    right.legend(frameon=False)
    plt.show()


def draw_conjugate(conjugate_gradient: Method, line_search_step: Method) -> None:
    large = Given(A=np.diag(np.linspace(1, 100, 30)), b=np.zeros(30), w=np.ones(30))
    left, right = new_axes(2, 5, 3.8)
    _draw_valley(left)
    for path_of, method, steps, colour, label in (
        (_steepest_path, line_search_step, 12, GREY, "steepest descent"),
        (_conjugate_path, conjugate_gradient, 2, RED, "conjugate gradients"),
    ):
        left.plot(*path_of(method, VALLEY, steps).T, ".-", color=colour)
        right.semilogy(np.linalg.norm(path_of(method, large, 30), axis=1), ".-", color=colour, label=label)
    left.set_title("Two weights: two steps")
    right.set(xlabel="step", ylabel="distance from the minimum", title="Thirty weights")
    right.legend(frameon=False)
    plt.show()


def _banana(w: np.ndarray) -> float:
    return float((1 - w[0]) ** 2 + 20 * (w[1] - w[0] ** 2) ** 2)


def _banana_gradient(w: np.ndarray) -> np.ndarray:
    return np.array([2 * (w[0] - 1), 0]) + 40 * (w[1] - w[0] ** 2) * np.array([-2 * w[0], 1])


def _quasi_newton_path(update: Method, steps: int) -> np.ndarray:
    path, H = [np.array([-1.2, 0.6])], np.eye(2)
    for _ in range(steps):
        w, g = path[-1], _banana_gradient(path[-1])
        moves = (-H @ g / 2**halvings for halvings in range(40))
        s = next((move for move in moves if _banana(w + move) < _banana(w) + 0.3 * g @ move), np.zeros(2))
        y = _banana_gradient(w + s) - g
        if y @ s > 1e-12:
            H = numbers(update(H.copy(), s.copy(), y))
        path.append(w + s)
    return np.array(path)


def draw_bfgs(bfgs_update: Method) -> None:
    left, right = new_axes(2, 5, 3.8)
    contours(left, lambda w: np.sqrt(_banana(w)), (-1.5, 1.5), (-0.4, 1.5))
    for update, colour, label in ((bfgs_update, RED, "with your update"), (lambda H, s, y: H, GREY, "H left at I")):
        path = _quasi_newton_path(update, 25)
        left.plot(*path.T, ".-", color=colour)
        right.semilogy([max(_banana(w), 1e-16) for w in path], ".-", color=colour, label=label)
    left.plot(1, 1, "*", color="black", markersize=12)
    left.set_title("25 steps in a curved valley")
    right.set(xlabel="step", ylabel="loss", title="Both use only gradients")
    right.legend(frameon=False)
    plt.show()


def draw_costs(samples: int = 10_000) -> None:
    axes, d = new_axes(width=6.4, height=3.6), np.logspace(1, 9, 50)
    axes.loglog(d, d**3, color=RED, label="one solve, $d^3$")
    axes.loglog(d, samples * d, color=GREEN, label=f"one gradient step, $Nd$ with $N$ = {samples:,}")
    for seconds, name in ((1, "a second"), (3.15e7, "a year")):
        axes.axhline(1e12 * seconds, color=ORANGE, linestyle=":")
        axes.annotate(name, (10, 2e12 * seconds), color=GREY)
    axes.set(xlabel="number of weights $d$", ylabel="operations", title="At $10^{12}$ operations a second")
    axes.legend(frameon=False, loc="upper left")
    plt.show()
