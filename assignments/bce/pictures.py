"""Pictures of probabilities, of cross-entropy and of its relatives."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, arrow, contours, new_axes


def draw_sigmoid(sigmoid: Callable[..., Any]) -> None:
    axes, z = new_axes(width=6, height=3.2), np.linspace(-7, 7, 141)
    axes.plot([-7, 0, 0, 7], [0, 0, 1, 1], ":", color=GREY, label="the perceptron's verdict")
    axes.plot(z, numbers(sigmoid(z.copy())), color=BLUE, label="your sigmoid")
    axes.set(xlabel="logit $z$", ylabel="$p$", title="A step with a slope")
    axes.legend(frameon=False)
    plt.show()


def draw_surprise() -> None:
    axes, chance = new_axes(width=6, height=3.2), np.linspace(0.008, 1, 300)
    axes.plot(chance, -np.log(chance), color=BLUE)
    for at, words in ((0.01, "sure, and wrong"), (0.5, "a coin toss"), (0.9, "fairly sure, and right")):
        axes.plot(at, -np.log(at), "o", color=RED)
        offset = (8, -3) if at < 0.1 else (-50 * at, 10)
        axes.annotate(words, (at, -np.log(at)), xytext=offset, textcoords="offset points")
    axes.set(xlabel="the probability given to the true label", ylabel="loss", title="The loss measures surprise")
    plt.show()


def draw_stability(bce_loss: Callable[..., Any], stable_bce: Callable[..., Any]) -> None:
    axes, z = new_axes(width=6, height=3.4), np.linspace(-10, 60, 281)
    with np.errstate(all="ignore"):
        stable = numbers(stable_bce(z.copy(), np.zeros(len(z), dtype=int)))
        textbook = np.array([_loss_or_inf(bce_loss, each) for each in z])
    axes.plot(z, textbook, color=ORANGE, linewidth=6, label="your bce_loss")
    axes.plot(z, stable, color=BLUE, label="your stable_bce")
    if (lost := z[~np.isfinite(textbook)]).size:
        axes.axvspan(lost[0], z[-1], color=ORANGE, alpha=0.13, label="bce_loss is not finite")
    axes.set(xlabel="logit $z$", ylabel="loss", title="One sample with label 0")
    axes.legend(frameon=False, loc="upper left")
    plt.show()


def _loss_or_inf(bce_loss: Callable[..., Any], logit: float) -> float:
    try:
        return numbers(bce_loss(np.array([logit]), np.ones((1, 1)), np.array([0]))).item()
    except ValueError:  # math.log(0) raises, where np.log(0) is −inf
        return np.inf


def explain_own_w_next(answer: np.ndarray, given: Given) -> None:
    axes, reach = new_axes(width=6, height=4.2), max(1.6 * np.abs(answer - given.w).max(), 0.1)
    # The loss is shaded by the logit, which has the same contours and the same way down.
    contours(axes, lambda w: (1 - 2 * given.y) * (w @ given.x), *[(each - reach, each + reach) for each in given.w])
    arrow(axes, given.w, answer)
    axes.plot(*given.w, "o", color="black", label="start", zorder=5)
    axes.plot(*answer, "o", color=RED, label="after your step")
    axes.set(title="Your step. The darker, the higher the loss", aspect="equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_own_step(own_w_next: Any, given: Given) -> None:
    explain_own_w_next(numbers(own_w_next), given)
    plt.show()


def draw_training(train_logistic: Callable[..., Any], sigmoid: Callable[..., Any]) -> None:
    """Two overlapping clouds, and the probabilities that the student's model gives."""
    y = np.arange(60) % 2
    points = np.random.default_rng(3).normal(size=(60, 2)) * [1.3, 0.8] + np.where(y[:, None], [1.6, 1.3], [-0.6, -0.2])
    X, grid = np.column_stack([points, np.ones(60)]), np.meshgrid(np.linspace(-4.5, 5, 50), np.linspace(-3, 4, 50))
    tints = LinearSegmentedColormap.from_list("labels", [ORANGE, "white", BLUE])
    panels = new_axes(3, 3.8, 3.2)
    for axes, steps in zip(panels, (1, 10, 300), strict=True):
        w = numbers(train_logistic(X.copy(), y.copy(), 0.5, steps))
        p = numbers(sigmoid((w[0] * grid[0] + w[1] * grid[1] + w[2]).ravel())).reshape(grid[0].shape)
        shades = axes.contourf(*grid, p, levels=np.linspace(0, 1, 11), cmap=tints, alpha=0.45)
        for label, marker, colour in ((1, "o", BLUE), (0, "s", ORANGE)):
            axes.plot(
                *points[y == label].T,
                marker,
                color=colour,
                markeredgecolor="black",
                markeredgewidth=0.4,
                markersize=5,
                label=f"$y = {label}$",
            )
        axes.set(title=f"After {steps} step{'s' * (steps > 1)}", xlabel="$x_1$", ylabel="$x_2$")
    panels[0].legend(loc="lower left")
    axes.figure.colorbar(shades, ax=panels, label="$p$")
    plt.show()


def draw_pushes(softmax_gradient: Callable[..., Any]) -> None:
    z, names = np.array([2.0, 1.0, 0.2, -1.0]), ["cat", "dog (true)", "fox", "owl"]
    left, right = new_axes(2, 4.2, 3.0)
    left.bar(names, z, color=GREY)
    left.set_title("The logits")
    pushes = -numbers(softmax_gradient(z.copy(), 1))
    right.bar(names, pushes, color=[GREEN if push > 0 else RED for push in pushes])
    right.set_title("Which way your gradient moves them")
    for axes in (left, right):
        axes.axhline(0, color="black", linewidth=0.8)
    plt.show()


def draw_family(stable_bce: Callable[..., Any], sigmoid: Callable[..., Any]) -> None:
    """The three losses of a sample with label 1, and how steep each is."""
    (left, right), z = new_axes(2, 4.8, 3.5), np.linspace(-4, 4, 161)
    for kink, name, colour, style in ((0, "perceptron", GREY, "-"), (1, "hinge", ORANGE, "--")):
        left.plot([-4, kink, 4], [4 + kink, 0, 0], style, color=colour, label=name)
        right.plot([-4, kink, kink, 4], [1, 1, 0, 0], style, color=colour)
    left.plot(z, numbers(stable_bce(z.copy(), np.ones(len(z), dtype=int))), color=BLUE, label="your cross-entropy")
    right.plot(z, numbers(sigmoid(-z)), color=BLUE)
    left.set(xlabel="logit $z$", title="The loss of a sample with label 1")
    right.set(xlabel="logit $z$", title="How hard it pushes the weights")
    left.legend(frameon=False)
    plt.show()
