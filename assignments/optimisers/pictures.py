"""Pictures of the student's optimisers in a ravine."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, PURPLE, RED, arrow, contours, new_axes

Optimiser = Callable[..., Any]
CURVATURES, RAVINE_START, PLAIN_RATE = np.array([1.0, 50.0]), np.array([-5.0, 1.0]), 0.036


def _ravine(w: Any) -> Any:
    return np.square(w) @ CURVATURES / 2


def _plain_path(rho: float, steps: int) -> np.ndarray:
    return RAVINE_START * (1 - rho * CURVATURES) ** np.arange(steps + 1)[:, None]


def _path_of(optimiser: Optimiser, rho: float, steps: int, *settings: float) -> np.ndarray:
    """An optimiser returns only its last point, so it is run once for each length."""
    ends = [optimiser(lambda w: CURVATURES * w, RAVINE_START.copy(), rho, t, *settings) for t in range(1, steps + 1)]
    return np.array([RAVINE_START, *map(numbers, ends)])


def _draw_path(axes: Any, path: np.ndarray, colour: str, title: str) -> None:
    contours(axes, _ravine, (-5.5, 2.6), (-1.3, 1.3))
    axes.plot(*path.T, ".-", color=colour, linewidth=1, markersize=4)
    axes.plot(0, 0, "*", color="black", markersize=10)
    axes.set_title(title)


def draw_ravine() -> None:
    for axes, rho, verdict in zip(new_axes(2, 5, 3), (0.01, 0.039), ("crawls", "zigzags"), strict=True):
        _draw_path(axes, _plain_path(rho, 30), RED, f"30 steps at ρ = {rho}: it {verdict}")
    plt.show()


def draw_own_momentum(end: Any, given: Given) -> None:
    explain_own_momentum(numbers(end), given)
    plt.show()


def explain_own_momentum(answer: np.ndarray, given: Given) -> None:
    axes, plain = new_axes(width=6.4), given.w * (1 - 2 * given.rho * given.a) ** np.arange(3)[:, None]
    reach = 1.2 * np.abs([given.w, answer]).max()
    contours(axes, lambda w: given.a @ w**2, (-reach, reach), (-reach, reach))
    axes.plot(*plain.T, "o--", color=GREY, label="two plain steps")
    axes.plot(*given.w, "o", color="black", label="start")
    axes.plot(0, 0, "*", color="black", markersize=10, label="minimum")
    arrow(axes, plain[1], answer)
    axes.plot(*answer, "o", color=RED, label="your answer")
    axes.set(title="The second step, with and without momentum", aspect="equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_momentum(momentum: Optimiser) -> None:
    for axes, beta in zip(new_axes(3, 3.7, 3), (0.0, 0.75, 0.95), strict=True):
        _draw_path(axes, _path_of(momentum, 0.02, 30, beta), RED, f"β = {beta:g}")
    plt.show()


def draw_averaging(averaged: Optimiser) -> None:
    rng, visited = np.random.default_rng(2), []

    def noisy_gradient(w: Any) -> np.ndarray:
        visited.append(np.array(w, dtype=float))
        return visited[-1] * [1, 2] + rng.normal(0, 1.2, 2)

    mean, axes = numbers(averaged(noisy_gradient, np.array([-1.8, 1.4]), 0.3, 200)), new_axes(width=6.8)
    contours(axes, lambda w: w**2 @ [1, 2], (-2, 2), (-1.6, 1.6))
    axes.plot(*np.transpose(visited), ".-", color=GREY, linewidth=0.4, markersize=3, label="200 noisy steps")
    axes.plot(0, 0, "*", color="black", markersize=14, label="minimum")
    axes.plot(*mean, "o", color=RED, markeredgecolor="white", label="your average")
    axes.set_title("The steps never settle, but their mean does")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def draw_bias(beta: float = 0.9) -> None:
    axes, t = new_axes(width=6, height=3.2), np.arange(1, 41)
    axes.axhline(1, color=GREY, linestyle="--", label="the gradient, always 1")
    axes.plot(t, 1 - beta**t, ".", color=BLUE, label=f"its running mean, β = {beta}")
    axes.set(xlabel="step $t$", ylim=(0, 1.1), title="A running mean that starts at zero is too small at first")
    axes.legend(frameon=False, loc="lower right")
    plt.show()


def draw_race(
    momentum: Optimiser,
    averaged: Optimiser,
    adagrad: Optimiser,
    rmsprop: Optimiser,
    adadelta: Optimiser,
    adam: Optimiser,
    steps: int = 80,
) -> None:
    entrants: dict[str, tuple[Any, ...]] = {
        "momentum": (momentum, RED, 0.02, 0.75),
        "averaged": (averaged, GREY, PLAIN_RATE),
        "Adagrad": (adagrad, GREEN, 1.2, 1e-8),
        "RMSprop": (rmsprop, ORANGE, 0.15, 0.9, 1e-8),
        "Adadelta": (adadelta, PURPLE, 1.0, 0.9, 2e-3),
        "Adam": (adam, BLUE, 0.3, 0.8, 0.99, 1e-8),
    }
    _, panels = plt.subplots(2, 3, figsize=(11, 5.2), layout="constrained", sharex=True, sharey=True)
    losses = new_axes(width=7.5, height=3.8)
    losses.semilogy(_ravine(_plain_path(PLAIN_RATE, steps)), "--", color="black", label="plain descent")
    for axes, (name, (optimiser, colour, rho, *settings)) in zip(panels.flat, entrants.items(), strict=True):
        try:
            path = _path_of(optimiser, rho, steps, *settings)
        except NotImplementedError:
            axes.set_title(f"{name}: not written yet")
            continue
        _draw_path(axes, path, colour, f"{name}, ρ = {rho:g}")
        axes.label_outer()
        losses.semilogy(_ravine(path), color=colour, label=name)
    losses.set(xlabel="step", ylabel="loss", ylim=(1e-8, 100), title="The same race, by loss")
    losses.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()
