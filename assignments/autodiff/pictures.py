"""Pictures of graphs with their gradients, and of what they can learn."""

import operator
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.checks import NotYet
from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREY, ORANGE, RED, arrow, contours, new_axes


def _layers(inputs: list[list[int]]) -> tuple[list[list[Any]], dict[tuple[int, int], list[Any]]]:
    """What stands in each layer, and each arrow's way. An arrow has a place of its own in a layer that it passes."""
    depths: list[int] = []
    for sources in inputs:
        depths.append(1 + max((depths[each] for each in sources), default=-1))
    for node in (node for node, sources in enumerate(inputs) if not sources):  # it stands just before its first use
        depths[node] = min((depths[at] for at, sources in enumerate(inputs) if node in sources), default=1) - 1
    layers: list[list[Any]] = [[n for n, at in enumerate(depths) if at == depth] for depth in range(max(depths) + 1)]
    ways = {}
    for node, sources in enumerate(inputs):
        for count, source in enumerate(sources):
            passed = [(source, depth) for depth in range(depths[source] + 1, depths[node])]
            ways[node, count] = [source, *passed, node]
            for each in passed:
                layers[each[1]] += [] if each in layers[each[1]] else [each]
    steps = {step for way in ways.values() for step in zip(way, way[1:], strict=False)}  # noqa: RUF007
    for before, layer in zip(layers, layers[1:], strict=False):  # noqa: RUF007
        pulls = {each: [at for at, source in enumerate(before) if (source, each) in steps] for each in layer}
        layer.sort(key={each: np.mean(at or [len(before)]) for each, at in pulls.items()}.__getitem__)
    return layers, ways


def _named_graph(labels: list[str], inputs: list[list[int]], values: Any, gradients: Any, title: str) -> None:
    """From left to right, or downwards if it is too long for that. Lengths are in inches. A number may be None."""
    layers, ways = _layers(inputs)
    box = np.array([max(1.35, 0.095 * max(map(len, labels)) + 0.2), 0.78])
    along, across = (np.array([1, 0]), np.array([0, -1]))[:: 1 if len(layers) <= 6 else -1]
    length, breadth = abs(box @ along), abs(box @ across)
    places = {}
    for depth, layer in enumerate(layers):
        room = np.array([breadth + 0.25 if isinstance(each, int) else 0.35 for each in layer])
        for each, offset in zip(layer, room.cumsum() - room / 2 - room.sum() / 2, strict=True):
            places[each] = along * depth * (length + 0.55) + across * offset
    low, high = np.min([*places.values()], 0) - box / 2 - 0.1, np.max([*places.values()], 0) + box / 2 + 0.1
    axes = new_axes(width=max(high[0] - low[0], 4) + 0.1, height=high[1] - low[1] + 0.45)
    for node, (label, value, gradient) in enumerate(zip(labels, values, gradients, strict=True)):
        axes.add_patch(plt.Rectangle(places[node] - box / 2, *box, facecolor="white", edgecolor=GREY))
        axes.text(*places[node] + (0, 0.23), label, ha="center", va="center", size=11)
        for words, number, colour, drop in (("", value, BLUE, 0), ("grad ", gradient, RED, 0.22)):
            text = "" if number is None else f"{words}{number + 0.0:.5g}".replace("-", "−")
            axes.text(*places[node] - (0, drop), text, ha="center", va="center", color=colour)
    for (node, count), way in ways.items():
        points = [places[each] + along * side * length / 2 for each in way for side in (-1, 1)][1:-1]
        if len(set(inputs[node])) < len(inputs[node]):  # two arrows from one node
            points[-1] = points[-1] + across * (count - 0.5) * 0.35
        axes.plot(*np.transpose(points[:-1]), color=GREY, linewidth=1.5)
        style = {"arrowstyle": "-|>", "color": GREY, "linewidth": 1.5, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", points[-1], points[-2], arrowprops=style)
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), title=title, aspect="equal")
    axes.axis("off")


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
        names = [each.name if isinstance(each, _Traced) else f"{getattr(each, 'value', each):g}" for each in operands]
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
    __rpow__ = _traced("{} ** {}", operator.pow, True)

    def __getattr__(self, name: str) -> Any:
        """Whatever else the class has, such as `exp` or a `sin` of the student's own."""
        if not callable(found := getattr(self.scalar, name)):
            return found

        def called(*others: Any) -> Any:
            sign = f"{name} " + ", ".join(["{}"] * (1 + len(others)))
            return _traced(sign, lambda scalar, *rest: getattr(scalar, name)(*rest))(self, *others)

        return called


_Traced.__name__ = "Scalar"  # what it is to a student, in Python's error messages


def draw_graph(Scalar: Any, formula: Callable[..., Any], **inputs: float) -> None:
    """The graph of a formula, with the values and the gradients that this class finds."""
    nodes: list[_Traced] = []
    result = formula(**{name: _Traced(Scalar(each), name, name, [], nodes) for name, each in inputs.items()})
    if not isinstance(result, _Traced):
        raise NotYet("The formula should give one Scalar, made from its inputs without taking their `.value`.")
    result.scalar.backward()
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
    for first, second, bias in numbers([each.value for each in weights[: size * hidden]]).reshape(hidden, size):
        nearest = -bias * np.array([first, second]) / (first**2 + second**2)
        right.axline(nearest, nearest + np.array([-second, first]), color=GREY, linestyle="--", linewidth=1)
    _samples(right, X, y)
    hits = sum((logit(weights, x).value > 0) == label for x, label in zip(X, y, strict=True))
    right.set_title(f"{hits} of {len(X)} samples are on their own side")
    plt.show()
