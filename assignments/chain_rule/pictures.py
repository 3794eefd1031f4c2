"""Pictures of slopes, paths and linear approximations."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import sympy as sp

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, new_axes

_BESIDE = {"loc": "upper left", "bbox_to_anchor": (1.02, 1), "frameon": False}


def _evaluated(formula: Any, **values: Any) -> Any:
    """Symbols are matched by name, in case the student made their own."""
    formula = sp.sympify(np.ravel(formula)[0])
    symbols = list(formula.free_symbols)
    return sp.lambdify(symbols, formula)(*(values[symbol.name] for symbol in symbols))


def draw_tangents(derivative: Any, given: Given) -> None:
    axes, bottom = new_axes(width=6.4, height=3.6), given.a / given.b
    w, reach = bottom + np.linspace(-2, 2, 200), np.array([-0.45, 0.45])
    axes.plot(w, (given.a - given.b * w) ** 2, color=BLUE, label="your loss")
    for at in bottom + np.array([-1.4, 0.3, 1.4]):
        height = (given.a - given.b * at) ** 2
        [line] = axes.plot(at + reach, height + _evaluated(derivative, w=at) * reach, color=RED)
        axes.plot(at, height, "o", color=RED)
    line.set_label("lines with your slope")
    axes.set(xlabel="$w$", ylabel="$L(w)$", title="Each line should touch the curve, not cross it")
    axes.legend(**_BESIDE)
    plt.show()


def draw_two_paths() -> None:
    axes = new_axes(width=5.4, height=2.7)
    places = {"w": (0, 0), "u": (2, 1), "v": (2, -1), "L": (4, 0)}
    links = {"wu": "du/dw", "uL": r"\partial L/\partial u", "wv": "dv/dw", "vL": r"\partial L/\partial v"}
    for link, slope in links.items():
        start, end = link[0], link[1]
        colour, side = (BLUE, 1) if "u" in link else (RED, -1)
        style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 17, "shrinkB": 17}
        axes.annotate("", places[end], places[start], arrowprops=style)
        axes.text(0.8 if start == "w" else 3.2, 0.85 * side, f"${slope}$", color=colour, size=13, ha="center")
    for name, place in places.items():
        axes.plot(*place, "o", markersize=30, color="white", markeredgecolor=GREY)
        axes.text(*place, f"${name}$", size=15, ha="center", va="center")
    axes.set(xlim=(-0.4, 4.4), ylim=(-1.4, 1.4), title="Multiply along each path, then add the paths")
    axes.axis("off")
    plt.show()


def _ring(axes: Any, mapping: Callable[[Any], Any], point: Any, matrix: np.ndarray, radius: float) -> None:
    """Where a ring of nudges truly goes, and where a matrix says that it goes."""
    angles = np.linspace(0, 2 * np.pi, 121)
    nudges = radius * np.array([np.cos(angles), np.sin(angles)])
    truth = mapping(point[:, None] + nudges) - mapping(point[:, None])
    for moved, colour, width, label in (
        (truth, BLUE, 5, "true change"),
        (matrix @ nudges, ORANGE, 2, "the Jacobian's prediction"),
    ):
        axes.plot(*moved, color=colour, linewidth=width, label=label)
        for index, marker in ((0, "o"), (30, "s")):
            axes.plot(
                *np.outer(moved[:, index], [0, 1]),
                marker + "-",
                color=colour,
                markevery=[1],
                markersize=3 + 2 * width,
                linewidth=width / 2,
            )
    axes.set(xticks=[], yticks=[], xlabel="output 1", ylabel="output 2")


def draw_zoom() -> None:
    """The worked example's map, from closer and closer."""

    def example(w: np.ndarray) -> np.ndarray:
        return np.array([(w[0] + w[1]) * w[0] ** 2, w[0] * w[1] - 2 * w[0] ** 2])

    for axes, radius in zip(new_axes(3, 3.6, 3.0), (1.0, 0.3, 0.03), strict=True):
        _ring(axes, example, np.array([1, 3]), np.array([[9, 1], [-1, 1]]), radius)
        axes.set_title(f"nudges of length {radius:g}")
    axes.figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    plt.show()


def explain_jacobian(answer: np.ndarray, given: Given) -> None:
    def composed(w: np.ndarray) -> np.ndarray:
        u1, u2, u3 = (_evaluated(entry, w1=w[0], w2=w[1]) for entry in given.g)
        return np.array([_evaluated(entry, u1=u1, u2=u2, u3=u3) for entry in given.f])

    # Only how the miss shrinks is drawn. The true change, as in `_ring`, would show the Jacobian's columns.
    axes, lengths, point = new_axes(width=6.4, height=3.8), np.logspace(-1, -5, 9), given.point[:, None]
    for j, (style, colour, size) in enumerate((("o-", BLUE, 10), ("s-", ORANGE, 5))):
        nudges = np.outer(np.eye(2)[j], lengths)
        misses = np.linalg.norm(composed(point + nudges) - composed(point) - answer.reshape(2, 2) @ nudges, axis=0)
        shares = misses / lengths
        axes.loglog(lengths, shares / shares[0], style, color=colour, markersize=size, label=f"your column {j + 1}")
    axes.set(xlabel="length of the nudge", ylabel="miss ÷ length", xlim=(0.2, 5e-6), ylim=(1e-5, 100), yticks=[])
    axes.yaxis.minorticks_off()
    axes.set_title("A right column keeps falling; a wrong one levels off")
    axes.legend(**_BESIDE)


def draw_jacobian(jacobian: Any, given: Given) -> None:
    explain_jacobian(numbers(jacobian), given)
    plt.show()


def explain_quotient(answer: np.ndarray, given: Given) -> None:
    (left, right), w = new_axes(2, 4.4, 3.4), given.w0 + given.h * np.linspace(-0.5, 1.5, 101)
    loss, dots = (given.a - given.b * w) ** 2, [25, 75]
    line = loss[25] + answer.item() * (w - given.w0)
    # Over so short a run the curve looks straight, and a near miss shows only with the line taken away.
    for axes, base in ((left, 0), (right, line)):
        axes.plot(w, loss - base, color=BLUE, label="your loss")
        axes.plot(w, line - base, color=RED, label="a line with your slope")
        axes.plot(w[dots], (loss - base)[dots], "o", color="black")
        axes.set_xticks(w[dots], ["$w_0$", "$w_0 + h$"])
    left.set(yticks=[], ylabel="$L(w)$", title="The line should pass through both dots")
    right.set(yticks=[], ylabel="height above your line", title="The gap between them, magnified")
    left.legend(frameon=False)


def draw_quotient(quotient: Any, given: Given) -> None:
    explain_quotient(numbers(quotient), given)
    plt.show()


def draw_errors(numeric_gradient: Callable[..., Any]) -> None:
    """How far the student's function is from the slope of exp at 1, which is e."""
    axes, nudges = new_axes(width=6), np.logspace(-14, 0, 57)
    slopes = np.array([numbers(numeric_gradient(lambda w: np.exp(w[0]), np.ones(1), h)).item() for h in nudges])
    axes.loglog(nudges, np.abs(slopes - np.e), "o-", color=BLUE, markersize=3)
    axes.text(0.2, 0.9, "too small:\nrounding", color=GREY, va="top", transform=axes.transAxes)
    axes.text(0.6, 0.9, "too large:\nthe curve bends", color=GREY, va="top", transform=axes.transAxes)
    axes.set(xlabel="$h$", ylabel="error", title="Your numeric_gradient on $e^w$ at $w = 1$")
    plt.show()


def draw_training(backward: Callable[..., Any]) -> None:
    """A network of six tanh units learns a wave, with the student's gradient."""
    t, v = np.linspace(-3, 3, 15), np.array([1.0, -1.0] * 3)
    inputs, targets = np.column_stack([t, np.ones_like(t)]), np.sin(1.5 * t)
    W = np.column_stack([[0.5, 0.3, -0.4, 0.6, 0.2, 0.5], [0.2, -0.9, 0.3, 1.1, -0.4, 0.1]])
    axes, fine = new_axes(width=7, height=3.6), np.linspace(-3, 3, 200)
    colours = {0: GREY, 10: ORANGE, 400: GREEN}
    for step in range(401):
        if step in colours:
            outputs = v @ np.tanh(W @ [fine, np.ones_like(fine)])
            axes.plot(fine, outputs, color=colours[step], label=f"after {step} steps")
        gradients = [numbers(backward(W.copy(), v.copy(), x.copy(), y)) for x, y in zip(inputs, targets, strict=True)]
        W = W - 0.08 * np.mean(gradients, axis=0)
    axes.plot(t, targets, "o", color="black", label="samples")
    axes.set(xlabel="$t$", ylabel="output", title="A network trained with your backward")
    axes.legend(**_BESIDE)
    plt.show()
