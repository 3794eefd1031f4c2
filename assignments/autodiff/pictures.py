"""Pictures of graphs with their gradients, and of what they can learn."""

import operator
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREY, ORANGE, RED, arrow, contours, new_axes


def _graph(nodes: list[tuple[str, list[int], Any, Any]], title: str) -> None:
    """A node is its label, the positions of its inputs, its value and its gradient. Either number may be None."""
    columns: list[int] = []
    for _, inputs, _, _ in nodes:
        columns.append(1 + max((columns[each] for each in inputs), default=-1))
    for index in (
        index for index, node in enumerate(nodes) if not node[1]
    ):  # an input stands just before its first use
        columns[index] = min((columns[at] for at, node in enumerate(nodes) if index in node[1]), default=1) - 1
    places = []
    for index, column in enumerate(columns):
        mates = sorted((at for at in range(len(nodes)) if columns[at] == column), key=lambda at: not nodes[at][1])
        places.append((column, (len(mates) - 1) / 2 - mates.index(index)))
    top = max(map(columns.count, columns)) / 2
    axes = new_axes(width=min(2.1 * (max(columns) + 1), 13), height=2.3 * top + 1.3)
    boxes = []
    for (label, _, value, gradient), (x, y) in zip(nodes, places, strict=True):
        frame = {"boxstyle": "round,pad=0.4", "facecolor": "white", "edgecolor": GREY}
        boxes.append(axes.text(x, y, f"{label}\n\n", ha="center", va="center", size=11, bbox=frame, linespacing=1.3))
        for words, number, colour, drop in (("", value, BLUE, 0), ("grad ", gradient, RED, -14)):
            text = "" if number is None else f"{words}{number + 0.0:.5g}".replace("-", "−")
            axes.annotate(text, (x, y), (0, drop), textcoords="offset points", ha="center", va="center", color=colour)
    for index, (_, inputs, _, _) in enumerate(nodes):
        for count, each in enumerate(inputs):
            skips, is_repeat = columns[index] - columns[each] > 1, each in inputs[:count]
            bend = (0.35 if places[each][1] < 0 else -0.35) if skips or is_repeat else 0
            style = {"arrowstyle": "-|>", "color": GREY, "linewidth": 1.5, "connectionstyle": f"arc3,rad={bend}"}
            ends = {"patchA": boxes[each].get_bbox_patch(), "patchB": boxes[index].get_bbox_patch()}
            axes.annotate("", places[index], places[each], arrowprops=style | ends)
    axes.set(xlim=(-0.5, max(columns) + 0.5), ylim=(-top - 0.1, top + 0.45), title=title)
    axes.axis("off")


def _named_graph(labels: list[str], inputs: list[list[int]], values: Any, gradients: Any, title: str) -> None:
    _graph(list(zip((f"{each:^19}" for each in labels), inputs, values, gradients, strict=True)), title)


def draw_worked_example() -> None:
    labels = ["x", "y", "t = x + y", "q = t³", "r = t · y", "L = q · r"]
    inputs = [[], [], [0, 1], [2], [2, 1], [3, 4]]
    title = "Values go forward along the arrows, and gradients come back"
    _named_graph(labels, inputs, [3, -1, 2, 8, -2, -16], [-32, -16, -32, -2, 8, 1], title)
    plt.show()


def _own_graph(given: Given, values: Any, gradients: Any, title: str) -> None:
    """The values of u, v, s and L, and the gradients of s, v, u, a, b and c."""
    ds, dv, du, da, db, dc = gradients
    labels = ["a", "b", "c", "u = a · b", "v = u + c", "s = v²", "L = u · s"]
    inputs = [[], [], [], [0, 1], [3, 2], [4], [3, 5]]
    start = None if ds is None else 1
    _named_graph(labels, inputs, [given.a, given.b, given.c, *values], [da, db, dc, du, dv, ds, start], title)


def draw_own_graph(given: Given) -> None:
    _own_graph(given, [None] * 4, [None] * 6, "Your graph")
    plt.show()


def explain_own_values(answer: np.ndarray, given: Given) -> None:
    _own_graph(given, answer, [None] * 6, "Each of your values should follow from the ones that point to it")


def explain_own_gradients(answer: np.ndarray, given: Given) -> None:
    _own_graph(given, [None] * 4, answer, "Your gradients: a node gets one share for each arrow that leaves it")


def draw_own_trace(own_values: Any, own_gradients: Any, given: Given) -> None:
    _own_graph(given, numbers(own_values), numbers(own_gradients), "Your graph, as you worked it by hand")
    plt.show()


def draw_own_pass(Scalar: Any, given: Given) -> None:
    a, b, c = Scalar(given.a), Scalar(given.b), Scalar(given.c)
    u = a * b
    v = u + c
    s = v**2
    loss = u * s
    loss.backward()
    values, gradients = [each.value for each in (u, v, s, loss)], [each.grad for each in (s, v, u, a, b, c)]
    _own_graph(given, numbers(values), numbers(gradients), "Your graph, as your Scalar works it")
    plt.show()


def _traced(sign: str, operation: Callable[..., Any], is_reflected: bool = False) -> Callable[..., Any]:
    def method(*operands: Any) -> Any:
        operands = operands[::-1] if is_reflected else operands
        inputs = [each for each in operands if isinstance(each, _Traced)]
        result = operation(*(each.scalar if isinstance(each, _Traced) else each for each in operands))
        names = [each.name if isinstance(each, _Traced) else f"{each:g}" for each in operands]
        name = f"n{sum(bool(each.inputs) for each in inputs[0].nodes) + 1}"
        return _Traced(result, name, f"{name} = {sign.format(*names)}", inputs, inputs[0].nodes)

    return method


class _Traced:
    """Notes what is done with a Scalar, so that a graph can be drawn however the class keeps its own."""

    def __init__(self, scalar: Any, name: str, label: str, inputs: list[Any], nodes: list[Any]) -> None:
        self.scalar, self.name, self.label, self.inputs, self.nodes = scalar, name, label, inputs, nodes
        nodes.append(self)

    __add__, __radd__ = (_traced("{} + {}", operator.add, each) for each in (False, True))
    __sub__, __rsub__ = (_traced("{} − {}", operator.sub, each) for each in (False, True))
    __mul__, __rmul__ = (_traced("{} · {}", operator.mul, each) for each in (False, True))
    __truediv__, __rtruediv__ = (_traced("{} / {}", operator.truediv, each) for each in (False, True))
    __pow__, __neg__ = _traced("{} ** {}", operator.pow), _traced("−{}", operator.neg)
    exp, log, tanh = (_traced(each + " {}", operator.methodcaller(each)) for each in ("exp", "log", "tanh"))


def draw_graph(Scalar: Any, formula: Callable[..., Any], **inputs: float) -> None:
    """The graph of any formula, with the values and the gradients that this class finds."""
    nodes: list[_Traced] = []
    formula(**{name: _Traced(Scalar(each), name, name, [], nodes) for name, each in inputs.items()}).scalar.backward()
    values, gradients = numbers([[each.scalar.value, each.scalar.grad] for each in nodes]).reshape(-1, 2).T
    links = [[nodes.index(source) for source in each.inputs] for each in nodes]
    _named_graph([each.label for each in nodes], links, values, gradients, "The formula, as your Scalar works it")
    plt.show()


def draw_first_step(Scalar: Any, train: Callable[..., Any], squared_error: Callable[..., Any]) -> None:
    x, weights = np.array([2.0, -1.0]), [Scalar(0.0), Scalar(0.0)]
    train(lambda w: squared_error(w, x, 1.0), weights, 0.1, 1)
    axes, end = new_axes(width=5.2, height=4.2), numbers([each.value for each in weights])
    contours(axes, lambda w: (1 - w @ x) ** 2, (-0.3, 0.9), (-0.65, 0.35))
    axes.plot([-0.3, 0.9], [-1.6, 0.8], "--", color=GREY, label="where the loss is 0")
    axes.plot(0, 0, "o", color="black")
    arrow(axes, (0, 0), end)
    axes.set(aspect="equal", title=f"Your step ends at ({end[0]:.4g}, {end[1]:.4g})".replace("-", "−"))
    axes.legend(loc="lower right")
    plt.show()


def draw_slopes(Scalar: Any, cross_entropy: Callable[..., Any]) -> None:
    axes, logits, fine = new_axes(width=7, height=3.6), np.linspace(-5, 5, 21), np.linspace(-5, 5, 200)
    for label, colour in ((0, ORANGE), (1, BLUE)):
        scalars = [Scalar(each) for each in logits]
        for z in scalars:
            cross_entropy(z, label).backward()
        axes.plot(fine, 1 / (1 + np.exp(-fine)) - label, color=colour, label=f"$p - y$ for $y = {label}$")
        axes.plot(logits, numbers([z.grad for z in scalars]), "o", color=colour, label=f"your z.grad for $y = {label}$")
    axes.set(xlabel="the logit $z$", ylabel="slope of the loss", title="Your dots should lie on the curves")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def _samples(axes: Any, X: np.ndarray, y: np.ndarray) -> None:
    for label, colour, marker in ((0, ORANGE, "s"), (1, BLUE, "o")):
        axes.plot(*X[y == label, :2].T, marker, color=colour, markeredgecolor="white", label=f"label {label}")
    axes.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal", xlim=(-2.5, 2.5), ylim=(-2.5, 2.5))
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_samples(X: np.ndarray, y: np.ndarray) -> None:
    axes = new_axes(width=5.2, height=3.8)
    _samples(axes, X, y)
    axes.set_title("No line has the labels on its two sides")
    plt.show()


def draw_learning(
    Scalar: Any, train: Any, cross_entropy: Any, network: Any, X: Any, y: Any, hidden: int, rho: float, steps: int
) -> None:
    size = X.shape[1]

    def logit(w: list[Any], x: np.ndarray) -> Any:
        return network([w[size * i : size * (i + 1)] for i in range(hidden)], w[size * hidden :], x)

    def mean_loss(w: list[Any]) -> Any:
        return sum(cross_entropy(logit(w, x), int(label)) for x, label in zip(X, y, strict=True)) / len(X)

    weights = [Scalar(each) for each in np.random.default_rng(0).normal(size=(size + 1) * hidden)]
    losses = numbers(train(mean_loss, weights, rho, steps))
    (left, right), grid = new_axes(2, 4.8, 3.8), np.linspace(-2.5, 2.5, 26)
    left.plot(losses, color=BLUE)
    left.set(xlabel="step", ylabel="mean cross-entropy", ylim=(0, None), title="The loss")
    logits = numbers([[logit(weights, np.array([x1, x2, 1.0])).value for x1 in grid] for x2 in grid])
    right.contourf(grid, grid, logits, levels=[-1e9, 0, 1e9], colors=[ORANGE, BLUE], alpha=0.2)
    _samples(right, X, y)
    hits = sum((logit(weights, x).value > 0) == label for x, label in zip(X, y, strict=True))
    right.set_title(f"{hits} of {len(X)} samples are on their own side")
    plt.show()
