"""Pictures of one step on the contours of (y − w·x)²."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, arrow, contours, new_axes

PART_A = Given(x=np.array([2, -1]), y=1, w=np.array([0, 0]))


def _valley(axes: Any, sample: Given, points: np.ndarray) -> None:
    """The contours around some points, and the line on which the loss is 0."""
    x, y, start = sample.x, sample.y, sample.w
    foot = start + (y - start @ x) / (x @ x) * x
    corners = np.vstack([points, start, foot])
    centre, reach = (corners.min(0) + corners.max(0)) / 2, 0.9 * np.ptp(corners, axis=0).max()
    contours(axes, lambda w: (y - w @ x) ** 2, *[(each - reach, each + reach) for each in centre])
    # Drawn through a point far along the line, so that the picture does not give the nearest one away.
    along = np.array([-x[1], x[0]])
    axes.axline(foot + 9 * along, foot - 7 * along, color=GREEN, linestyle="--", label="loss 0")
    axes.plot(*start, "o", color="black", label="start", zorder=5)
    axes.set_aspect("equal")


def _step_picture(end: Any, sample: Given, title: str) -> None:
    axes, end = new_axes(width=5.6, height=4.4), numbers(end)
    _valley(axes, sample, end)
    arrow(axes, sample.w, end)
    axes.plot(*end, "o", color=RED, label="after the step")
    axes.set_title(title)
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_worked_example() -> None:
    axes, w = new_axes(width=6), np.linspace(-0.6, 2.6, 200)
    axes.plot(w, (w - 2) ** 4 / 16 + (w - 2) ** 2 / 2, color=BLUE, label="a loss")
    axes.plot([-0.5, 0.6], [3 + 4 * 0.5, 3 - 4 * 0.6], "--", color=GREY, label="its tangent at the start")
    axes.plot([0, 0.8], [3, 0.8496], "o", color=RED)
    arrow(axes, (0, 3), (0.8, 3))
    axes.plot([0.8, 0.8], [3, 0.8496], ":", color=RED)
    axes.annotate(r"the step, $-\rho\,L'(w)$", (0.15, 3.2), color=RED)
    axes.set(xlabel="$w$", ylabel="$L(w)$", title="The slope is negative, so the step goes right")
    axes.legend(frameon=False)
    plt.show()


def draw_step(end: Any, given: Given = PART_A) -> None:
    _step_picture(end, given, "Your step")
    plt.show()


def draw_rates(gradient_step: Callable[..., Any]) -> None:
    """Eight of the student's steps on Part A's loss, at three rates."""
    rates = {0.02: "too small", 0.16: "overshoots, yet converges", 0.21: "diverges"}
    for axes, (rho, verdict), colour in zip(new_axes(3, 3.6, 3.3), rates.items(), (BLUE, ORANGE, RED), strict=True):
        path = [np.zeros(2)]
        for _ in range(8):
            path.append(numbers(gradient_step(path[-1].copy(), np.array([2.0, -1.0]), 1.0, rho)))
        axes.axhline(0, color=GREEN, linestyle="--")
        axes.plot(1 - np.array(path) @ PART_A.x, "o-", color=colour)
        axes.set(title=f"ρ = {rho}: {verdict}", xlabel="step", ylabel=r"residual $1 - w \cdot x$", ylim=(-2.3, 2.3))
    plt.show()


def explain_w_next(answer: np.ndarray, given: Given) -> None:
    _step_picture(answer, PART_A, "Your step, on the contours of the loss")


def explain_own_w_next(answer: np.ndarray, given: Given) -> None:
    _step_picture(answer, given, "Your step, on the contours of your loss")
