"""Pictures of ravines and of scaled data. All the scaling is done by the student's own functions."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import CenteredNorm

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, contours, new_axes

Answer = Callable[..., Any]


def _people() -> tuple[np.ndarray, np.ndarray]:
    """Invented heights (m), incomes (€) and prices paid for a bicycle (€), each less its average."""
    draws = np.random.default_rng(4).normal(size=(60, 3))
    height, income, luck = (draws - draws.mean(axis=0)).T
    return np.column_stack([0.1 * height, 12_000 * income]), 90 * height + 120 * income + 30 * luck


def _loss(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """All the data here are centred, so the loss is the variance of what the model leaves unexplained."""
    return float(np.var(y - X @ w))


def _bowl(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The data's variance along each axis of the bowl, those axes as rows, and the minimum's place on each."""
    covariance = np.cov(X.T, y, ddof=0)
    variances, axes = np.linalg.eigh(covariance[:-1, :-1])
    return variances, axes.T, covariance[-1, :-1] @ axes / variances


def _walk(X: np.ndarray, y: np.ndarray, rho: float, steps: int) -> np.ndarray:
    """The path from 0 in closed form: along each axis, every step multiplies the miss by the same factor."""
    variances, axes, minimum = _bowl(X, y)
    return (1 - (1 - 2 * rho * variances) ** np.arange(steps + 1)[:, None]) * minimum @ axes


def _draw_walk(axes: Any, X: np.ndarray, y: np.ndarray, path: np.ndarray, heights: tuple[float, float]) -> None:
    _, directions, minimum = _bowl(X, y)
    best = minimum @ directions
    across, up = (-0.4 * best[0], 2 * best[0]), (heights[0] * best[1], heights[1] * best[1])
    contours(axes, lambda w: _loss(w, X, y), across, up, ("weight of height", "weight of income"))
    axes.plot(*path.T, "o-", color=RED, markersize=3.5, linewidth=1, label="descent")
    axes.plot(0, 0, "o", color="black", label="start")
    axes.plot(*best, "*", color=GREEN, markersize=14, label="minimum")


def draw_people() -> None:
    axes, (X, _) = new_axes(width=5.6, height=3.4), _people()
    axes.plot(X[:, 0] + 1.72, X[:, 1] + 42_000, "o", color=BLUE, markersize=4)
    axes.set(xlabel="height (m)", ylabel="income (€ a year)", title="Sixty customers. Look at the numbers on the axes")
    plt.show()


def draw_limit(largest_rate: Answer) -> None:
    axes, (X, y) = new_axes(width=6.6, height=3.6), _people()
    limit = numbers(largest_rate(X.copy())).item()
    for share, colour in ((1.02, RED), (1.0, GREY), (0.98, BLUE)):
        axes.semilogy(
            [_loss(w, X, y) for w in _walk(X, y, share * limit, 50)], color=colour, label=f"{share:.0%} of it"
        )
    axes.set(title=f"Your largest rate for the customers: {limit:.2g}", xlabel="step", ylabel="loss")
    axes.legend(frameon=False)
    plt.show()


def _scaled_picture(scaled: Any, given: Given) -> None:
    """Two scaled values fix the whole scaling, which is a straight line."""
    axes, line = new_axes(width=7.4, height=3.6), np.polyfit(given.test, numbers(scaled), 1)
    train = np.polyval(line, given.train)
    axes.axhspan(-1, 1, color=GREEN, alpha=0.12, linewidth=0, label="0 ± 1")
    axes.axline((given.test[0], numbers(scaled)[0]), slope=line[0], color=GREY, linewidth=0.8, label="your scaling")
    axes.plot(given.test, numbers(scaled), "D", color=RED, label="your test values")
    axes.plot(given.train, train, "o", color=BLUE, label="the training values")
    # Their mean and deviation are not printed: under any known scaling, these would tell the unscaled ones.
    title = "The training values should balance around 0,\nand spread about as far as the band"
    axes.set(title=title, xlabel="value", ylabel="scaled value")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_scaled(scaled: Any, given: Given) -> None:
    _scaled_picture(scaled, given)
    plt.show()


def draw_ravine(standardise: Answer, largest_rate: Answer) -> None:
    raw, y = _people()
    scaled = numbers(next(iter(standardise(raw.copy(), raw[:2].copy()))))
    before, after, race = new_axes(3, 3.9, 3.8)
    # The raw picture is squeezed far less than its units ask for, or its contours would be parallel lines.
    for axes, X, heights, name, colour in (
        (before, raw, (-2.5, 4.5), "metres and euros", ORANGE),
        (after, scaled, (-0.2, 2.0), "standardised", BLUE),
    ):
        rho = 0.75 * numbers(largest_rate(X.copy())).item()
        path = _walk(X, y, rho, 15)
        _draw_walk(axes, X, y, path, heights)
        axes.set_title(f"{name.capitalize()}: ρ = {rho:.2g}")
        race.semilogy([_loss(w, X, y) for w in path], "o-", color=colour, markersize=3.5, label=name)
    before.legend(loc="upper right")
    race.set(title="The loss", xlabel="step", xticks=range(0, 16, 5))
    race.legend(frameon=False, loc="center right")
    plt.show()


def draw_outlier(standardise: Answer, min_max: Answer) -> None:
    incomes = _people()[0][:, 1:] + 42_000
    sets = {"sixty customers": incomes, "and one millionaire": np.vstack([incomes, [1e6]])}
    left, right = new_axes(2, 4.8, 2.4)
    for row, (X, colour) in enumerate(zip(sets.values(), (BLUE, ORANGE), strict=True)):
        for axes, values in ((left, min_max(X.copy())), (right, next(iter(standardise(X.copy(), X[:2].copy()))))):
            axes.plot(numbers(values), [-row] * len(X), "|", color=colour, markersize=18)
    left.set(title="Incomes after your min_max", yticks=[0, -1], yticklabels=list(sets), ylim=(-1.6, 0.6))
    right.set(title="Incomes after your standardise", yticks=[], ylim=(-1.6, 0.6))
    plt.show()


def draw_norms(batch_norm: Answer, layer_norm: Answer) -> None:
    H = np.random.default_rng(1).normal(size=(6, 4)) * [1, 3, 0.5, 2] + [0, 6, -4, 1]
    H[2] += 5
    panels = {"H": H, "your batch_norm": batch_norm(H.copy(), 1e-5), "your layer_norm": layer_norm(H.copy(), 1e-5)}
    for axes, (title, values) in zip(new_axes(3, 3.3, 3.7), panels.items(), strict=True):
        values = numbers(values)
        axes.imshow(values, cmap="RdBu_r", norm=CenteredNorm(halfrange=1.8 * abs(values).max()), aspect="auto")
        for (i, j), each in np.ndenumerate(values):
            axes.text(j, i, f"{round(each, 1) + 0:.1f}", ha="center", va="center")
        axes.set(title=title, xlabel="feature", ylabel="sample", xticks=range(4))
    plt.show()


def explain_own_scaled(answer: np.ndarray, given: Given) -> None:
    _scaled_picture(answer, given)
