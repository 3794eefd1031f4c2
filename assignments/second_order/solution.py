"""Methods that use curvature, on the quadratic L(w) = ½wᵀAw − bᵀw and beyond."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, function, numeric, proof, small_numbers, symbol_array, value, variants

OfWeights = Callable[[np.ndarray], np.ndarray]


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    (first, second), coupling = rng.choice([2, 3, 4, 5], 2, replace=False), rng.choice([-2, -1, 1, 2])
    A = np.array([[first, coupling], [coupling, second]])
    w, bottom = rng.choice([-3, -2, -1, 1, 2, 3], (2, 2))
    g, b = A @ (w - bottom), A @ bottom
    if not (g.all() and b.all() and (w != bottom).all() and abs(g).max() <= 6 and abs(b).max() <= 12):
        return None
    # The line search must not end at the minimum, and A's corners must move its rate by far more than rounding does.
    if g[0] * (A @ g)[1] == g[1] * (A @ g)[0] or abs(2 * coupling * g[0] * g[1]) < 0.1 * (g @ A @ g):
        return None
    n, d = rng.choice([20_000, 50_000, 100_000]), rng.choice([2000, 3000, 4000, 6000])
    return {"A": A, "b": b, "w": w, "n": n, "d": d}


@value
def own_gradient(given: Given) -> np.ndarray:
    return given.A @ given.w - given.b


@value(decimals=3)
def own_rate(given: Given, own_gradient: np.ndarray) -> float:
    return float(np.dot(own_gradient, own_gradient) / np.dot(own_gradient, given.A @ own_gradient))


@function
def line_search_step(A: np.ndarray, b: np.ndarray, w: np.ndarray) -> np.ndarray:
    """The weights after one step of steepest descent, at the rate that lowers the quadratic most."""
    g = A @ w - b
    return w - (g @ g) / (g @ A @ g) * g


@value(decimals=3)
def own_newton(given: Given, own_gradient: np.ndarray) -> np.ndarray:
    return given.w - np.linalg.solve(given.A, own_gradient)


@function
def newton_step(gradient: OfWeights, hessian: OfWeights, w: np.ndarray) -> np.ndarray:
    """The weights after one step of Newton's method."""
    return w - np.linalg.solve(hessian(w), gradient(w))


@value
def steps_per_solve(given: Given) -> float:
    return given.d**3 / (given.n * given.d)


@function
def conjugate_gradient(A: np.ndarray, b: np.ndarray, w: np.ndarray, steps: int) -> np.ndarray:
    """The weights after `steps` steps of conjugate gradients on the quadratic."""
    g = A @ w - b
    p = -g
    for _ in range(steps):
        w = w - (g @ p) / (p @ A @ p) * p
        old_g, g = g, A @ w - b
        p = -g + (g @ g) / (old_g @ old_g) * p
    return w


@function
def bfgs_update(H: np.ndarray, s: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The new estimate of the inverse Hessian, after a step s that changed the gradient by y."""
    c = y @ s
    V = np.eye(len(s)) - np.outer(s, y) / c
    return V @ H @ V.T + np.outer(s, s) / c


def quadratic(A: sp.Matrix, b: sp.Matrix, w: sp.Matrix) -> sp.Expr:
    return w.dot(A * w) / 2 - b.dot(w)


def gradient_at(A: sp.Matrix, b: sp.Matrix, point: sp.Matrix) -> sp.Matrix:
    w = symbol_array("w", len(point))
    loss = sp.Poly(quadratic(A, b, w), *w)
    return sp.Matrix([loss.diff(each)(*point) for each in w])


def lowest_point(A: sp.Matrix, b: sp.Matrix, start: sp.Matrix, directions: sp.Matrix) -> sp.Matrix:
    """Of all the points that can be reached from `start` along the columns of `directions`."""
    amounts = symbol_array("t", directions.cols)
    loss = sp.Poly(quadratic(A, b, start + directions * amounts), *amounts)
    system = sp.linear_eq_to_matrix([loss.diff(each).as_expr() for each in amounts], list(amounts))
    return start + directions * system[0].LUsolve(system[1])


def positive_definite(rng: np.random.Generator, d: int) -> np.ndarray:
    root = rng.integers(-2, 3, (d, d))
    return root @ root.T + np.diag(np.arange(1.0, d + 1))


@proof
def by_hand(
    given: Given, own_gradient: np.ndarray, own_rate: float, own_newton: np.ndarray
) -> Iterator[tuple[Any, Any]]:
    w = symbol_array("w", 2)
    loss = sp.Poly(quadratic(exact(given.A), exact(given.b), w), *w)

    def slopes(point: np.ndarray) -> sp.Matrix:
        return sp.Matrix([loss.diff(each)(*exact(point)) for each in w])

    yield own_gradient, slopes(given.w)
    # The loss is convex, so it is lowest where it is level: along the line, and in all directions.
    yield slopes(given.w - own_rate * own_gradient).dot(slopes(given.w)), 0
    yield slopes(own_newton), [0, 0]


@proof
def the_steps_cost_one_solve(given: Given, steps_per_solve: float) -> tuple[Any, Any]:
    return steps_per_solve * given.n * given.d, exact(given.d) ** 3


@proof
def each_point_is_the_lowest_in_its_krylov_space(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    problem = A, b, w = positive_definite(rng, 4), small_numbers(rng, 4), small_numbers(rng, 4)
    exactly = exact(A), exact(b), exact(w)
    krylov = sp.Matrix.hstack(*(exact(A) ** power * gradient_at(*exactly) for power in range(4)))
    yield line_search_step(*problem), lowest_point(*exactly, krylov[:, :1])
    for steps in range(1, 5):
        yield conjugate_gradient(*problem, steps), lowest_point(*exactly, krylov[:, :steps])


@proof
def newton_goes_to_the_bottom_of_the_taylor_polynomial(rng: np.random.Generator) -> tuple[Any, Any]:
    w, move, t, start = symbol_array("w", 2), symbol_array("p", 2), sp.Symbol("t"), small_numbers(rng, 2)
    loss = w[0] ** 4 + (w[0] - 2 * w[1]) ** 4 + w.dot(w) + w[0] * w[1]
    along = sp.expand(loss.xreplace(dict(zip(w, exact(start) + t * move, strict=True))))
    taylor = sum(along.coeff(t, power) for power in range(3))
    [best] = sp.linsolve([sp.diff(taylor, each) for each in move], list(move))
    ours = newton_step(numeric(loss.diff(w), w), numeric(sp.hessian(loss, list(w)), w), start)
    return ours, exact(start) + sp.Matrix(best)


@proof
def bfgs_fits_the_step_and_keeps_the_rest(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    """Symmetric, true to the secant equation, and unchanged at right angles to s: only one matrix is all three."""
    H, s = positive_definite(rng, 3), small_numbers(rng, 3)
    y = positive_definite(rng, 3) @ s
    new, across = exact(bfgs_update(H, s, y)), sp.Matrix.hstack(*exact(s).T.nullspace())
    yield new, new.T
    yield new * exact(y), exact(s)
    yield across.T * new * across, across.T * exact(H) * across


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_gradient.steps
def own_gradient_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "Aw, from which b is then taken", given.A @ given.w


@own_rate.steps
def own_rate_steps(given: Given, own_gradient: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The gradient g", own_gradient
    yield "How fast the loss falls at first along the line, gᵀg", own_gradient @ own_gradient
    yield "Ag", given.A @ own_gradient
    yield "How fast that fall wears off, gᵀAg", own_gradient @ given.A @ own_gradient


@own_newton.steps
def own_newton_steps(given: Given, own_gradient: np.ndarray) -> Iterator[tuple[str, Any]]:
    yield "The gradient g", own_gradient
    yield "The determinant of A", round(np.linalg.det(given.A))
    yield "The solution p of Ap = g, which is taken away from w", np.linalg.solve(given.A, own_gradient)


@steps_per_solve.steps
def steps_per_solve_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "The operations of one solve", given.d**3
    yield "The operations of one gradient step", given.n * given.d
