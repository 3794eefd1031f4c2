"""Experiments on one noisy line. Every batch and every step comes from the student's own functions."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.checks import NotYet, check_gradient, no_traceback
from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, PURPLE, RED, SKY, arrow, contours, new_axes

Answer = Callable[..., Any]
Data = tuple[np.ndarray, np.ndarray]

POINTS, START, SUM_RATE = 200, (9.0, 14.0), 0.001
RAW_X = np.arange(POINTS) / 4
LINE_LABELS = ("intercept", "slope")


def _measured(x: np.ndarray, rng: np.random.Generator) -> Data:
    y = 0.2 * x + 3 + rng.uniform(-1, 1, len(x)) * rng.uniform(2, 8, len(x))
    return np.column_stack([np.ones(len(x)), x / RAW_X[-1]]), y


def _data(seed: int = 0) -> Data:
    return _measured(RAW_X, np.random.default_rng(seed))


def _cost(w: Any, data: Data) -> float:
    """The summed squared error."""
    return float(np.sum((data[0] @ w - data[1]) ** 2))


def _best(data: Data) -> np.ndarray:
    return np.polyfit(data[0][:, 1], data[1], 1)[::-1]


def _steps(
    minibatches: Answer, sgd_epoch: Answer, data: Data, size: int, seed: int = 0, start: Any = START
) -> Iterator[np.ndarray]:
    """The weights at the start and after each update, without end."""
    w, rng = np.array(start, dtype=float), np.random.default_rng(seed)
    yield w
    while batches := [np.array(list(batch)) for batch in minibatches(POINTS, size, rng)]:
        for batch in batches:
            # A step on a batch's sum is a step on its mean, at a rate that is larger by the batch's size.
            w = numbers(sgd_epoch(w.copy(), *data, SUM_RATE * len(batch), [batch]))
            yield w


def _first(steps: Iterator[np.ndarray], updates: int) -> np.ndarray:
    return np.array(list(islice(steps, updates + 1)))


def _landscape(axes: Any, data: Data, x_range: Any = (-1, 10), y_range: Any = (7.5, 15)) -> None:
    contours(axes, lambda w: _cost(w, data), x_range, y_range, LINE_LABELS)
    axes.plot(*_best(data), "*", color=GREEN, markersize=14, markeredgecolor="white", zorder=6)


@no_traceback
def check_epoch(minibatches: Answer) -> None:
    def epoch(seed: int) -> list[list[int]]:
        return [np.array(list(batch)).tolist() for batch in minibatches(30, 5, np.random.default_rng(seed))]

    batches, other = epoch(0), epoch(1)
    call = f"minibatches(30, 5, np.random.default_rng(0)) gives {batches}.\n "
    if sorted(index for batch in batches for index in batch) != list(range(30)) or len(batches) != 6:
        raise NotYet(f"{call} There should be six batches, with each index from 0 to 29 exactly once.")
    if not all(isinstance(index, int) for batch in batches for index in batch):
        raise NotYet(f"{call} Indices must be integers.")
    if sorted(map(sorted, batches)) == sorted(map(sorted, other)):
        raise NotYet(f"{call} Another seed puts the same samples together. Shuffle with `rng` before you cut.")
    if list(map(sorted, batches)) != list(map(sorted, epoch(0))):
        raise NotYet(f"{call} The same seed then gives other batches. Take all your randomness from `rng`.")
    print("✓ Every index comes once, and the order comes from `rng`.")


@no_traceback
def check_batch_step(sgd_epoch: Answer) -> None:
    (X, y), rows = _data(), np.array([7, 150, 42])

    def step(w: np.ndarray) -> np.ndarray:
        """At the rate 1, a step is the gradient itself."""
        return w - numbers(sgd_epoch(w.copy(), X.copy(), y.copy(), 1.0, [rows]))

    check_gradient(step, of=lambda w: _cost(w, (X[rows], y[rows])) / len(rows), at=START)


def draw_data() -> None:
    axes, data = new_axes(width=7, height=3.6), _data()
    axes.plot(data[0][:, 1], data[1], "o", color=GREY, markersize=3)
    for w, colour, label in ((START, RED, "our starting guess"), (_best(data), GREEN, "the best line")):
        axes.axline((0, w[0]), slope=w[1], color=colour, linewidth=2, label=label)
    axes.set(xlabel="$x$, scaled to [0, 1]", ylabel="$y$", title="200 noisy points", ylim=(-5, 25))
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def draw_batches(minibatches: Answer) -> None:
    axes, rng, colours = new_axes(width=8, height=2.3), np.random.default_rng(0), (BLUE, ORANGE, GREEN, PURPLE)
    for epoch in range(3):
        for number, batch in enumerate(minibatches(18, 5, rng)):
            for row in batch:
                axes.plot(row, epoch + 1, "s", color=colours[number % 4], markersize=19)
                axes.text(row, epoch + 1, str(number + 1), ha="center", va="center", color="white", weight="bold")
    axes.set(title="Which of your batches each of 18 rows is in, at size 5", xlabel="row", ylabel="epoch")
    axes.set(xticks=range(18), yticks=[1, 2, 3], ylim=(3.6, 0.4))
    plt.show()


def _step_picture(axes: Any, given: Given, batch: int, start: np.ndarray, end: np.ndarray) -> None:
    rows, reach = given.batches[batch], max(0.3, 1.5 * abs(end - start).max())
    data = given.X[rows], given.y[rows]
    contours(axes, lambda w: _cost(w, data), *[(each - reach, each + reach) for each in start])
    axes.plot(*start, "o", color="black", zorder=5)
    arrow(axes, start, end)
    axes.set(title=f"Your step on the loss of batch {rows}", aspect=1)


def draw_own_steps(first: Any, second: Any, given: Given) -> None:
    left, right = new_axes(2, 4.4)
    _step_picture(left, given, 0, given.w, numbers(first))
    _step_picture(right, given, 1, numbers(first), numbers(second))
    plt.show()


def draw_paths(minibatches: Answer, sgd_epoch: Answer) -> None:
    data, epochs = _data(), 100
    kinds = (("Batch", POINTS, RED), ("Mini-batch", 20, ORANGE), ("Stochastic", 1, PURPLE))
    figure, (whole, close) = plt.subplots(2, 3, figsize=(11, 6.4), layout="constrained")
    for above, below, (name, size, colour) in zip(whole, close, kinds, strict=True):
        per_epoch = POINTS // size
        path = _first(_steps(minibatches, sgd_epoch, data, size), epochs * per_epoch)
        _landscape(above, data)
        above.plot(*path.T, ".-" if size > 1 else "-", color=colour, linewidth=1.2, markersize=4)
        above.plot(*START, "o", color="black")
        above.set_title(f"{name}: size {size}, {len(path) - 1:,} updates")
        end, last = path[-1], path[-1 - 5 * per_epoch :]
        below.plot(*last.T, ".-" if size > 1 else "-", color=colour, linewidth=0.8)
        below.set(xlim=(end[0] - 0.18, end[0] + 0.18), ylim=(end[1] - 0.11, end[1] + 0.11))
        below.set(title="the last five epochs, magnified", xlabel="intercept", ylabel="slope")
        below.spines[["top", "right"]].set_visible(False)
    figure.suptitle(f"{epochs} epochs each. The star is the pseudo-inverse's solution")
    plt.show()


def draw_noise(minibatches: Answer, sgd_epoch: Answer, gradient_noise: Answer) -> None:
    data, w, rng = _data(), np.array([5.0, 11.0]), np.random.default_rng(0)
    cloud, graph = new_axes(2, 4.9, 3.9)

    def gradients(size: int, epochs: int) -> np.ndarray:
        """At the rate 1, a step is the gradient itself."""
        batches = [np.array(list(batch)) for _ in range(epochs) for batch in minibatches(POINTS, size, rng)]
        return np.array([w - numbers(sgd_epoch(w.copy(), *data, 1.0, [batch])) for batch in batches])

    [full], singles, sizes = gradients(POINTS, 1), gradients(1, 1), np.array([1, 2, 5, 10, 20, 40])
    cloud.plot(*singles.T, ".", color=SKY, label="one sample")
    cloud.plot(*gradients(20, 5).T, ".", color=ORANGE, label="a batch of 20")
    cloud.plot(*full, "o", color="white", markeredgecolor="black", markersize=11, label="the full gradient")
    cloud.plot(*singles.mean(axis=0), "+", color="black", markersize=9, label="mean of the single samples")
    cloud.set(title="Gradients at one and the same $w$", xlabel="by the intercept", ylabel="by the slope")
    cloud.legend(frameon=False)
    noise = numbers(gradient_noise(w.copy(), *_data())).item()
    measured = [np.mean([np.linalg.norm(g - full) ** 2 for g in gradients(size, size)]) for size in sizes.tolist()]
    graph.loglog(sizes, noise / sizes, color=BLUE, label="your gradient_noise ÷ size")
    graph.loglog(sizes, measured, "o", color=RED, label="measured on your batches")
    graph.set(title="Larger batches are quieter", xlabel="batch size", ylabel="mean squared distance")
    graph.set_xticks(sizes, list(map(str, sizes)))
    graph.legend(frameon=False)
    plt.show()


def draw_estimates() -> None:
    axes, rng, w = new_axes(width=7, height=3.4), np.random.default_rng(0), np.array([3.0, 10.0])

    def mean_loss(n: int) -> float:
        return _cost(w, _measured(rng.uniform(0, RAW_X[-1], n), rng)) / n

    for n, colour in ((20, SKY), (200, BLUE)):
        losses = [mean_loss(n) for _ in range(500)]
        axes.hist(losses, np.linspace(2, 20, 55), color=colour, alpha=0.7, label=f"on {n} points")
    axes.axvline(mean_loss(200_000), color=RED, label="on 200,000 new points")
    axes.set(title="The MSE of one fixed line, on 500 datasets of each size", xlabel="MSE", ylabel="datasets")
    axes.legend(frameon=False)
    plt.show()


def _until_quiet(steps: Iterator[np.ndarray], data: Data) -> tuple[int, np.ndarray]:
    """The first update that changes the cost by less than 0.1, and the weights after it."""
    w, count = next(steps), 0
    for new in islice(steps, 3000):
        change, w, count = _cost(new, data) - _cost(w, data), new, count + 1
        if not abs(change) >= 0.1:
            break
    return count, w


def draw_stopping(minibatches: Answer, sgd_epoch: Answer) -> None:
    data, (plane, graph) = _data(), new_axes(2, 4.9, 3.9)
    _landscape(plane, data)
    plane.plot(*START, "o", color="black")
    for size, runs, style, colour, label in ((1, 30, "o", PURPLE, "SGD, 30 shuffles"), (POINTS, 1, "D", RED, "batch")):
        stops = [_until_quiet(_steps(minibatches, sgd_epoch, data, size, seed), data) for seed in range(runs)]
        plane.plot(*np.array([w for _, w in stops]).T, style, color=colour, markersize=5, label=label, zorder=7)
        excess = [_cost(w, data) - _cost(_best(data), data) for _, w in stops]
        graph.loglog([count * size / POINTS for count, _ in stops], excess, style, color=colour, label=label)
    plane.set_title("Where the rule stops")
    plane.legend(loc="lower right")
    graph.set(title="When, and how far from done", xlabel="epochs before the stop", ylabel="cost above the minimum")
    plt.show()


def draw_chance(minibatches: Answer, sgd_epoch: Answer) -> None:
    rng, data, runs = np.random.default_rng(0), _data(), range(6)
    sources: dict[str, list[tuple[Data, int, Any]]] = {
        "Another start": [(data, 0, rng.uniform((0, 8), (8, 14))) for _ in runs],
        "Other data": [(_data(seed), 0, START) for seed in runs],
        "Another order": [(data, seed, START) for seed in runs],
    }
    for axes, (title, plans) in zip(new_axes(3, 3.7, 3.5), sources.items(), strict=True):
        paths = [_first(_steps(minibatches, sgd_epoch, each, 50, seed, w), 600) for each, seed, w in plans]
        for path, colour in zip(paths, (BLUE, ORANGE, GREEN, RED, PURPLE, SKY), strict=True):
            axes.plot(*path.T, color=colour, linewidth=0.9)
            axes.plot(*path[-1], "o", color=colour, markeredgecolor="black", zorder=5)
        spread = np.ptp([path[-1, 1] for path in paths])
        axes.set(title=f"{title}\nfinal slopes {spread:.2g} apart", xlabel="intercept", ylabel="slope")
        axes.set(xlim=(-0.5, 10), ylim=(6.5, 15))
    plt.show()


def draw_decay(online_fit: Answer) -> None:
    axes, rng = new_axes(width=7.6, height=3.8), np.random.default_rng(0)
    X, y = _measured(rng.uniform(0, RAW_X[-1], 1200), rng)
    counts = range(1, 1200, 40)
    for decay, colour, label in ((0.0, RED, "restless"), (0.02, BLUE, "settles"), (2.0, ORANGE, "stalls")):
        ends = [online_fit(zip(X[:n].copy(), y[:n], strict=True), np.zeros(2), 0.2, decay) for n in counts]
        axes.plot(counts, [numbers(end)[1] for end in ends], color=colour, label=f"decay = {decay:g}: {label}")
    axes.axhline(0.2 * RAW_X[-1], color=GREY, linestyle="--", label="the true slope")
    axes.set(title="Your online_fit, from w = 0 with ρ = 0.2", xlabel="samples seen", ylabel="slope")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def explain_own_w_first(answer: np.ndarray, given: Given) -> None:
    _step_picture(new_axes(width=4.8), given, 0, given.w, answer)
