"""Reverse-mode automatic differentiation: by hand, as a class, and then in the course's own losses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, choice, class_, exact, function, numeric, proof, symbol_array, value, variants


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    a, b = rng.choice(np.arange(2, 8), 2, replace=False) * rng.choice([-1, 1], 2)
    c = rng.integers(2, 8) * rng.choice([-1, 1]) - a * b
    return {"a": a, "b": b, "c": c} if abs(a * b) <= 30 and abs(c) > 1 else None


@value
def own_values(given: Given) -> np.ndarray:
    u = given.a * given.b
    v = u + given.c
    s = v**2
    return np.array([u, v, s, u * s])


@value
def own_gradients(given: Given, own_values: np.ndarray) -> np.ndarray:
    u, v, s = own_values[:3]
    ds = u
    dv = ds * 2 * v
    du = s + dv
    return np.array([ds, dv, du, du * given.b, du * given.a, dv])


@choice("$L,\\ u,\\ s,\\ v$", "$u,\\ v,\\ s,\\ L$", "$L,\\ s,\\ v,\\ u$", "$L,\\ s,\\ u,\\ v$")
def safe_order() -> str:
    return "C"


def as_scalar(number: Any) -> Scalar:
    """A plain number becomes a Scalar with no links."""
    return number if isinstance(number, Scalar) else Scalar(number)


@class_
class Scalar:
    """A number that remembers how it was made."""

    def __init__(self, value: float, links: Sequence[tuple[Scalar, float]] = ()) -> None:
        self.value = float(value)
        self.grad = 0.0
        self.links = links  # a pair (input, local slope) for each input

    def __add__(self, other: Any) -> Scalar:
        other = as_scalar(other)
        ### BEGIN SOLUTION
        return Scalar(self.value + other.value, [(self, 1.0), (other, 1.0)])
        ### END SOLUTION

    def __mul__(self, other: Any) -> Scalar:
        other = as_scalar(other)
        ### BEGIN SOLUTION
        return Scalar(self.value * other.value, [(self, other.value), (other, self.value)])
        ### END SOLUTION

    def __pow__(self, n: float) -> Scalar:
        """n is a plain number."""
        ### BEGIN SOLUTION
        return Scalar(self.value**n, [(self, n * self.value ** (n - 1))])
        ### END SOLUTION

    def exp(self) -> Scalar:
        ### BEGIN SOLUTION
        power = np.exp(self.value)
        return Scalar(power, [(self, power)])
        ### END SOLUTION

    def log(self) -> Scalar:
        ### BEGIN SOLUTION
        return Scalar(np.log(self.value), [(self, 1 / self.value)])
        ### END SOLUTION

    def tanh(self) -> Scalar:
        ### BEGIN SOLUTION
        squashed = np.tanh(self.value)
        return Scalar(squashed, [(self, 1 - squashed**2)])
        ### END SOLUTION

    def backward(self) -> None:
        """Set self.grad to 1, and add d(self)/d(node) to the grad of every node that self was made from."""
        ### BEGIN SOLUTION
        order, seen = [], set()

        def visit(node: Scalar) -> None:
            if node not in seen:
                seen.add(node)
                for source, _ in node.links:
                    visit(source)
                order.append(node)

        visit(self)
        self.grad = 1.0
        for node in reversed(order):
            for source, slope in node.links:
                source.grad += node.grad * slope
        ### END SOLUTION

    # The rest is made of your +, * and **, so it needs no slopes of its own.
    def __radd__(self, other: float) -> Scalar:
        return self + other

    def __rmul__(self, other: float) -> Scalar:
        return self * other

    def __neg__(self) -> Scalar:
        return self * -1

    def __sub__(self, other: Any) -> Scalar:
        return self + -other

    def __rsub__(self, other: float) -> Scalar:
        return -self + other

    def __truediv__(self, other: Any) -> Scalar:
        return self * as_scalar(other) ** -1

    def __rtruediv__(self, other: float) -> Scalar:
        return self**-1 * other

    def __repr__(self) -> str:
        return f"Scalar({self.value:g}, grad={self.grad:g})"


@function
def train(loss: Callable[[list[Scalar]], Scalar], weights: list[Scalar], rho: float, steps: int) -> list[float]:
    """Move the weights by gradient descent. Return the loss's value before each step."""
    losses = []
    for _ in range(steps):
        for weight in weights:
            weight.grad = 0.0
        out = loss(weights)
        out.backward()
        for weight in weights:
            weight.value -= rho * weight.grad
        losses.append(out.value)
    return losses


@function
def squared_error(w: list[Scalar], x: np.ndarray, y: float) -> Any:
    """(y - w·x)², as a Scalar."""
    error = y - sum(w[j] * x[j] for j in range(len(w)))
    return error**2


@function
def cross_entropy(z: Scalar, y: int) -> Scalar:
    """The binary cross-entropy of the logit z for the label y, as a Scalar."""
    p = 1 / (1 + (-z).exp())
    return -(y * p.log() + (1 - y) * (1 - p).log())


@function
def network(W: list[Any], v: list[Scalar], x: np.ndarray) -> Any:
    """The logit v·tanh(Wx), as a Scalar."""
    sums = [sum(row[j] * x[j] for j in range(len(x))) for row in W]
    return sum(v[i] * sums[i].tanh() for i in range(len(v)))


@choice(
    "One backward pass gives the slope of the loss in all the weights.",
    "Its gradients are estimates, which get better as a nudge $h$ gets smaller.",
    "It must hold on to what the forward pass worked out, until the backward pass has used it.",
    "With twice as many weights, it needs twice as many backward passes.",
    "It works out a formula for the derivative, and then puts the numbers in.",
    several=True,
)
def true_claims() -> str:
    return "A, C"


# Each node's gradient is the derivative of L, written in that node and in what does not depend on it.
A, B, C, U, V, S = sp.symbols("a b c u v s")
LOSS = A * B * (A * B + C) ** 2
FORWARD = sp.Tuple(A * B, A * B + C, (A * B + C) ** 2, LOSS)
BACKWARD = sp.Tuple((U * S).diff(S), (U * V**2).diff(V), (U * (U + C) ** 2).diff(U), *map(LOSS.diff, (A, B, C)))


@proof
def the_trace_is_sympys(given: Given, own_values: np.ndarray, own_gradients: np.ndarray) -> Iterator[tuple[Any, Any]]:
    inputs = {A: sp.Integer(given.a), B: sp.Integer(given.b), C: sp.Integer(given.c)}
    values = FORWARD.xreplace(inputs)
    yield own_values, values
    yield own_gradients, BACKWARD.xreplace(inputs | {U: values[0], V: values[1]})


def applied(name: str, node: Any) -> Any:
    return getattr(sp, name)(node) if isinstance(node, sp.Expr) else getattr(node, name)()


# Each takes two earlier nodes, Scalars or sympy expressions alike, and is defined for all their values.
OPERATIONS: list[Callable[[Any, Any], Any]] = [
    lambda p, q: 2 + p + q,
    lambda p, q: p * q,
    lambda p, q: 3 * p - q,
    lambda p, q: 1 - p**3 / 4,
    lambda p, q: p / (q**2 + 1),
    lambda p, q: 2 / (p**2 + 1) ** 0.5,
    lambda p, q: applied("exp", -(p**2)),
    lambda p, q: applied("log", p**2 + 2),
    lambda p, q: applied("tanh", p),
]


def random_expression(seed: Any, leaves: Sequence[Any]) -> Any:
    """Each operation takes the newest node and any earlier one, so many nodes are used twice."""
    rng, nodes = np.random.default_rng(seed), list(leaves)
    for index in rng.integers(len(OPERATIONS), size=4):
        nodes.append(OPERATIONS[index](nodes[-1], nodes[rng.integers(len(nodes))]))
    return nodes[-1] * nodes[-3] + nodes[0]


def scalars(numbers: Any) -> list[Scalar]:
    return [Scalar(each) for each in np.ravel(numbers)]


def by_backward(out: Scalar, leaves: list[Scalar]) -> list[float]:
    out.backward()
    return [out.value, *(leaf.grad for leaf in leaves)]


def by_sympy(formula: sp.Expr, symbols: Any, at: Any) -> list[sp.Expr]:
    point = {symbol: sp.Float(each, 30) for symbol, each in zip(symbols, np.ravel(at), strict=True)}
    return [each.xreplace(point) for each in (formula, *map(formula.diff, symbols))]


@proof
def backward_is_sympys_derivative(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    symbols = sp.symbols("t:3")
    for seed in rng.integers(10**6, size=5):
        leaves = scalars(at := rng.uniform(-1.5, 1.5, 3))
        ours = by_backward(random_expression(seed, leaves), leaves)
        yield ours, by_sympy(formula := random_expression(seed, symbols), symbols, at)
    # A second graph on the same leaves adds its gradient to that of the first.
    yield by_backward(leaves[0] * leaves[1], leaves)[1:], by_sympy(formula + symbols[0] * symbols[1], symbols, at)[1:]


@proof
def the_losses_are_sympys(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    w, z, x = symbol_array("w", 3), sp.Symbol("z"), rng.normal(size=3).round(2)
    leaves = scalars(at := rng.normal(size=3))
    yield by_backward(squared_error(leaves, x, 0.7), leaves), by_sympy((exact(0.7) - w.dot(exact(x))) ** 2, w, at)
    for y in (0, 1):
        p, leaves = sp.exp(z) / (1 + sp.exp(z)), scalars(at[y])
        ours = by_backward(cross_entropy(leaves[0], y), leaves)
        yield ours, by_sympy(-sp.log(p if y else 1 - p), [z], at[y])
        yield ours[1], (p - y).subs(z, at[y])


@proof
def the_network_is_sympys(rng: np.random.Generator) -> tuple[Any, Any]:
    W, v, x = symbol_array("W", 2, 3), symbol_array("v", 2), rng.normal(size=3).round(2)
    leaves = scalars(at := rng.normal(size=8))
    ours = by_backward(network([leaves[:3], leaves[3:6]], leaves[6:], x), leaves)
    return ours, by_sympy(v.dot((W * exact(x)).applyfunc(sp.tanh)), [*W, *v], at)


@proof
def training_descends(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    t, seed = symbol_array("t", 2), rng.integers(10**6)
    formula, weights = random_expression(seed, list(t)), scalars(at := rng.uniform(-1, 1, 2))
    gradient, path = numeric(t.applyfunc(formula.diff), t), [at]
    for _ in range(3):
        path.append(path[-1] - 0.05 * gradient(path[-1]))
    yield train(lambda w: random_expression(seed, w), weights, 0.05, 3), list(map(numeric(formula, t), path[:3]))
    yield [each.value for each in weights], path[3]


@proof
def the_courses_first_step() -> tuple[Any, Any]:
    t, weights = symbol_array("t", 2), scalars([0, 0])
    train(lambda w: squared_error(w, np.array([2.0, -1.0]), 1.0), weights, 0.1, 1)
    step = -t.applyfunc(((1 - 2 * t[0] + t[1]) ** 2).diff) / 10
    return [each.value for each in weights], step.subs(dict.fromkeys(t, 0))


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_values.steps
def own_values_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "The product u", given.a * given.b
    yield "The sum v, which is then squared", given.a * given.b + given.c


@own_gradients.steps
def own_gradients_steps(given: Given, own_values: np.ndarray) -> Iterator[tuple[str, Any]]:
    u, v, s = own_values[:3]
    dv = u * 2 * v
    yield "Forward: u, v, s and L", own_values
    yield "L passes on its 1. Its local slopes are the shares of s and of u", [u, s]
    yield "The gradient of s, and its local slope for v", [u, 2 * v]
    yield "Their product is the gradient of v", dv
    yield "v passes that on unchanged, to c and to u. So u has two shares", [s, dv]
    yield "Their sum is the gradient of u", s + dv
    yield "The local slopes of u, for a and for b", [given.b, given.a]
    yield (
        "Each of them times the gradient of u gives the gradients of a and b",
        [(s + dv) * given.b, (s + dv) * given.a],
    )
