"""Pictures of valleys, saddles and plateaus, and of a small network's loss."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import sympy as sp

from autograder.student.checks import NotYet
from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, contours, new_axes

Answer = Callable[..., Any]
LAYERS = ((6, 2), (6, 7), (1, 7))  # a row for each neuron: its weights, and then its bias


def _two_valleys(w: Any) -> Any:
    return (w**2 - 1) ** 2 - 0.6 * w


def draw_convexity() -> None:
    w, ends = np.linspace(-1.6, 1.7, 200), np.array([-1.1, 1.2])
    shapes = {"Convex: no chord dips below": lambda w: (w - 0.3) ** 2, "Not convex: this chord does": _two_valleys}
    for axes, (title, loss) in zip(new_axes(2, 4.6, 3.2), shapes.items(), strict=True):
        axes.plot(w, loss(w), color=BLUE)
        axes.plot(ends, loss(ends), "o--", color=RED)
        axes.set(xlabel="$w$", ylabel="$L(w)$", title=title)
    plt.show()


def draw_kinds() -> None:
    x, y = np.meshgrid(np.linspace(-1, 1, 25), np.linspace(-1, 1, 25))
    kinds = {"minimum: $w_1^2 + w_2^2$": (1, 1), "maximum: $-w_1^2 - w_2^2$": (-1, -1)}
    kinds["saddle: $w_1^2 - w_2^2$"] = (1, -1)
    _, panels = plt.subplots(1, 3, figsize=(10, 3.3), subplot_kw={"projection": "3d", "computed_zorder": False})
    for axes, (title, (a, b)) in zip(panels, kinds.items(), strict=True):
        axes.plot_surface(x, y, a * x**2 + b * y**2, cmap="Blues", vmin=-3, vmax=3, edgecolor="white", linewidth=0.2)
        axes.scatter(0, 0, 0, color=RED, s=40)
        axes.set(title=title, xticks=[], yticks=[], zticks=[])
    plt.show()


def explain_critical_points(answer: np.ndarray, given: Given) -> None:
    """Close-ups only: a map of the whole loss would show where the points are."""
    points, loss = answer[: len(answer) // 2 * 2].reshape(-1, 2)[:5], sp.lambdify(sp.symbols("w1 w2"), given.loss)
    for axes, (a, b) in zip(np.ravel(new_axes(max(len(points), 1), 3.2, 3.1)), points, strict=False):
        xs, ys = np.linspace(a - 0.1, a + 0.1, 60), np.linspace(b - 0.4, b + 0.4, 60)
        heights = loss(*np.meshgrid(xs, ys))
        axes.contourf(xs, ys, heights, 14, cmap="Blues", alpha=0.7)
        axes.contour(xs, ys, heights, 14, colors="white", linewidths=0.6, linestyles="solid")
        axes.plot(a, b, "o", color=RED)
        axes.set(xlabel="$w_1$", ylabel="$w_2$", title=f"around ({a:g}, {b:g})", xticks=[a - 0.1, a, a + 0.1])


def draw_close_ups(points: Any, given: Given) -> None:
    explain_critical_points(numbers(points).ravel(), given)
    plt.show()


def name_points(classify: Answer, hessian: Any, points: Any) -> None:
    for a, b in numbers(points).reshape(-1, 2):
        H = np.array(sp.Matrix(hessian).subs({"w1": a, "w2": b}), dtype=float)
        if not isinstance(kind := classify(H.copy()), str):
            raise NotYet("`classify` should return a text.")
        print(f"At ({a:g}, {b:g}) your Hessian is {H.tolist()}: {kind}")


def draw_plateau() -> None:
    def loss(w: np.ndarray) -> float:
        return w[0] ** 2 + (w[1] ** 2 - 1) ** 2

    path, (left, right) = [np.array([1.4, 1e-5])], new_axes(2, 4.8, 3.5)
    for _ in range(100):
        a, b = path[-1]
        path.append(np.array([0.9 * a, b * (1.2 - 0.2 * b**2)]))
    contours(left, loss, (-1.5, 1.5), (-1.4, 1.4))
    left.plot(*np.transpose(path), ".-", color=RED)
    left.set_title("Descent runs up to a saddle, then turns")
    right.plot([loss(w) for w in path], color=RED)
    right.annotate("finished?", (35, 1.1), ha="center", color=GREY)
    right.set(xlabel="step", ylabel="loss", title="All that you would see of it")
    plt.show()


def draw_restarts(best_of_restarts: Answer) -> None:
    def loss(w: Any) -> float:
        return _two_valleys(w[0]) + _two_valleys(w[1]) + 0.3 * w[1]

    def gradient(w: Any) -> np.ndarray:
        return 4 * (np.power(w, 3) - w) - [0.6, 0.3]

    starts = np.array([[-1.5, 0.3], [-0.4, -0.3], [0.3, -1.5], [0.1, 0.2], [-0.5, 1.5], [1.5, -0.4], [-1.4, -1.5]])
    axes = new_axes(width=6.6, height=4.4)
    contours(axes, loss, (-1.7, 1.7), (-1.7, 1.7))
    for start in starts:
        ends = [numbers(best_of_restarts(loss, gradient, np.array([start]), 0.03, t)) for t in range(1, 41)]
        axes.plot(*np.transpose([start, *ends]), "-s", color=GREY, markevery=[-1])
    axes.plot(*starts.T, "o", color="black", label="starts")
    axes.plot([], [], "s", color=GREY, label="ends")
    best = numbers(best_of_restarts(loss, gradient, starts.copy(), 0.03, 40))
    axes.plot(*best, "*", color=RED, markersize=16, label="your choice")
    axes.set(title="Seven starts, four valleys", aspect="equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def draw_shaking() -> None:
    """Each sample tilts the loss its own way, and the tilts cancel in the mean."""
    rng, steps, (left, right) = np.random.default_rng(3), 1500, new_axes(2, 4.8, 3.6)
    tilts = np.column_stack([np.zeros(steps), rng.choice(np.linspace(-5, 5, 21), (steps, 20))])
    paths = [np.full(21, -1.3)]
    for rho, tilt in zip(np.linspace(0.05, 0, steps), tilts, strict=True):
        paths.append(paths[-1] - rho * (4 * paths[-1] ** 3 - 4 * paths[-1] - 0.6 + tilt))
    batch, *noisy = np.transpose(paths)
    w, ends = np.linspace(-1.6, 1.7, 200), paths[-1][1:]
    left.plot(w, _two_valleys(w), color=BLUE)
    left.plot(-1.3, _two_valleys(-1.3), "o", color="black", label="start")
    left.plot(ends, _two_valleys(ends), "o", color=ORANGE, label="20 runs of SGD end")
    left.plot(batch[-1], _two_valleys(batch[-1]), "x", color=GREEN, markersize=11, mew=3, label="batch descent ends")
    left.set(xlabel="$w$", ylabel="loss", title=f"{(ends > 0).sum()} of 20 noisy runs end in the deep valley")
    left.legend(frameon=False, loc="upper center")
    right.plot(noisy[0], color=ORANGE, linewidth=0.6, label="one run of SGD")
    right.plot(batch, color=GREEN, linewidth=2, label="batch descent")
    right.set(xlabel="step", ylabel="$w$", title="The rate falls to zero, and the noise with it")
    right.legend(frameon=False, loc="center right")
    plt.show()


def _network(w: Any, inputs: np.ndarray) -> np.ndarray:
    signal, rest = inputs[None, :], np.asarray(w)
    for neurons, width in LAYERS:
        layer, rest = rest[: neurons * width].reshape(neurons, width), rest[neurons * width :]
        total = layer[:, :-1] @ signal + layer[:, -1:]
        signal = np.tanh(total)
    return total[0]


def draw_network_slice(loss_slice: Answer, seed: int = 1) -> None:
    rng, inputs = np.random.default_rng(0), np.linspace(-2, 2, 30)
    layers = [rng.normal(0, 1.2, shape) for shape in LAYERS]
    w = np.concatenate([layer.ravel() for layer in layers])
    # The targets are the network's own outputs, so w is a global minimum without any training.
    targets, rng = _network(w, inputs), np.random.default_rng(seed)

    def direction() -> np.ndarray:
        rows = [(rng.normal(size=len(neuron)), np.linalg.norm(neuron)) for layer in layers for neuron in layer]
        return np.concatenate([row * length / np.linalg.norm(row) for row, length in rows])

    def loss(w: Any) -> float:
        return float(np.mean((_network(w, inputs) - targets) ** 2))

    grid = np.linspace(-1.5, 1.5, 41)
    heights = np.log1p(numbers(loss_slice(loss, w, direction(), direction(), grid.copy())))
    figure = plt.figure(figsize=(10, 4.2), layout="constrained")
    left, right = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2, projection="3d")
    figure.colorbar(left.contourf(grid, grid, heights.T, 16, cmap="Blues"), label="log(1 + loss)")
    left.plot(0, 0, "*", color=RED, markersize=12)
    left.set(xlabel="along $d_1$", ylabel="along $d_2$", title=f"A slice through {len(w)} dimensions", aspect="equal")
    right.plot_surface(*np.meshgrid(grid, grid), heights.T, cmap="Blues", edgecolor=GREY, linewidth=0.15)
    right.set(xlabel="along $d_1$", ylabel="along $d_2$", xticks=[-1, 0, 1], yticks=[-1, 0, 1], zticks=[])
    right.view_init(elev=45)
    plt.show()
