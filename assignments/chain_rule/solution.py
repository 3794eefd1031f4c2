"""The chain rule: along one path, over several, as a product of Jacobians, and backwards through a network."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, expression, function, numeric, proof, symbol_array, value, variants

SYMBOLS = w, w1, w2, u1, u2, u3 = sp.symbols("w w1 w2 u1 u2 u3")


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    a, b, w0, h = rng.integers(2, 10), rng.integers(3, 7), rng.choice([-1, 1, 2, 3]), rng.choice([0.1, 0.2])
    c, point = rng.choice([-3, -2, 2, 3], 8).tolist(), rng.choice([-2, -1, 1, 2], 2, replace=False)
    if not 2 <= abs(a - b * w0) <= 7:
        return None
    g = [w1 * w2, w1**2 + c[0] * w2, c[1] * w1 - w2]
    f = [u1 * u2 + c[2] * u3, c[3] * u1 + u2 * u3]
    matrix = jacobian(Given(f=f, g=g, point=point))
    # Small entries for the hand, and a matrix far from singular for the picture.
    if not (matrix.all() and np.abs(matrix).max() <= 25 and np.linalg.cond(matrix) < 5):
        return None
    u, v = c[4] * w**2 + c[5], w**3 + c[6] * w + c[7]
    return {"a": a, "b": b, "u": u, "v": v, "g": g, "f": f, "point": point, "w0": w0, "h": h}


@expression
def derivative(given: Given) -> sp.Expr:
    return -2 * given.b * (given.a - given.b * w)


@expression
def paths(given: Given) -> sp.Expr:
    return given.v * given.u.diff(w) + given.u * given.v.diff(w)


@value
def jacobian(given: Given) -> np.ndarray:
    at_point = {w1: sp.Integer(given.point[0]), w2: sp.Integer(given.point[1])}
    u = np.array([entry.xreplace(at_point) for entry in given.g], dtype=float)
    at_g = dict(zip((u1, u2, u3), map(sp.Float, u), strict=True))
    Dg = [[entry.diff(by).xreplace(at_point) for by in (w1, w2)] for entry in given.g]
    Df = [[entry.diff(by).xreplace(at_g) for by in (u1, u2, u3)] for entry in given.f]
    return np.array(Df, dtype=float) @ np.array(Dg, dtype=float)


@value
def quotient(given: Given) -> float:
    old_loss = (given.a - given.b * given.w0) ** 2
    new_loss = (given.a - given.b * (given.w0 + given.h)) ** 2
    return float((new_loss - old_loss) / given.h)


@function
def numeric_gradient(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
    """The gradient of f at w, by central differences with the nudge h."""
    return np.array([(f(w + nudge) - f(w - nudge)) / (2 * h) for nudge in h * np.eye(len(w))])


@function
def backward(W: np.ndarray, v: np.ndarray, x: np.ndarray, y: float) -> np.ndarray:
    """∂L/∂W for L = (y - v·tanh(Wx))², an array of the same shape as W."""
    a = np.tanh(W @ x)
    dL_ds = -2 * (y - v @ a)
    dL_dz = dL_ds * v * (1 - a**2)
    return np.outer(dL_dz, x)


@proof
def one_variable(given: Given, derivative: sp.Expr, paths: sp.Expr, quotient: float) -> Iterator[tuple[Any, Any]]:
    loss, w0, h = sp.Poly(given.a - given.b * w, w) ** 2, exact(given.w0), exact(given.h)
    yield derivative, loss.diff().as_expr()
    yield paths, (sp.Poly(given.u, w) * sp.Poly(given.v, w)).diff().as_expr()
    yield quotient, (loss(w0 + h) - loss(w0)) / h


@proof
def compose_then_differentiate(given: Given, jacobian: np.ndarray) -> tuple[Any, Any]:
    inner = dict(zip((u1, u2, u3), given.g, strict=True))
    composed = [sp.Poly(entry.xreplace(inner), w1, w2) for entry in given.f]
    return jacobian, [[entry.diff(by)(*given.point.tolist()) for by in (w1, w2)] for entry in composed]


@proof
def central_differences_of_a_cubic(rng: np.random.Generator) -> tuple[Any, Any]:
    """By Taylor's theorem they are exactly f′ + h²·f‴/6."""
    t, at, h = symbol_array("t", 3), rng.integers(-4, 5, 3), 0.25
    cubic = (t.dot(rng.integers(1, 4, 3).tolist()) - 1) ** 3 + t[0] * t[1] ** 2
    taylor = sp.Matrix([cubic.diff(each) + exact(h) ** 2 * cubic.diff(each, 3) / 6 for each in t])
    return numeric_gradient(numeric(cubic, t), at, h), taylor.subs(dict(zip(t, at.tolist(), strict=True)))


@proof
def backward_is_sympys_gradient(rng: np.random.Generator) -> tuple[Any, Any]:
    W, at = symbol_array("W", 3, 2), rng.normal(size=(3, 2))
    v, x, y = rng.normal(size=3), rng.normal(size=2), rng.normal()
    loss = (exact(y) - exact(v).dot((W * exact(x)).applyfunc(sp.tanh))) ** 2
    return backward(at, v, x, y), numeric(W.applyfunc(loss.diff), W)(at)


# The worked steps of practice. Students get the words and the values, and none of this code.
@derivative.steps
def derivative_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "The inside u", given.a - given.b * w
    yield "The outer derivative, of the square by u", 2 * (given.a - given.b * w)
    yield "The inner derivative du/dw, by which that is multiplied", -given.b


@paths.steps
def paths_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "du/dw", given.u.diff(w)
    yield "dv/dw", given.v.diff(w)
    yield "The path through u, ∂L/∂u times du/dw", given.v * given.u.diff(w)
    yield "The path through v, which is added to it", given.u * given.v.diff(w)


@jacobian.steps
def jacobian_steps(given: Given) -> Iterator[tuple[str, Any]]:
    g, f = sp.Matrix(given.g), sp.Matrix(given.f)
    at_point = dict(zip((w1, w2), map(sp.Integer, given.point), strict=True))
    at_g = dict(zip((u1, u2, u3), g.xreplace(at_point), strict=True))
    yield "Where g sends the point, u", list(at_g.values())
    yield "Dg, with a row for each output of g", g.jacobian([w1, w2])
    yield "Dg at the point", g.jacobian([w1, w2]).xreplace(at_point)
    yield "Df", f.jacobian([u1, u2, u3])
    yield "Df at u, which goes on the left of the product", f.jacobian([u1, u2, u3]).xreplace(at_g)


@quotient.steps
def quotient_steps(given: Given) -> Iterator[tuple[str, Any]]:
    before, after = ((given.a - given.b * at) ** 2 for at in (given.w0, given.w0 + given.h))
    yield "The loss at w₀", before
    yield "The loss at w₀ + h", after
    yield "The rise, which is then divided by h", after - before
