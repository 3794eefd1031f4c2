"""Descent with a memory: momentum, averaging and the adaptive methods, in the forms that torch.optim documents."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, function, numeric, proof, small_numbers, symbol_array, value, variants

Gradient = Callable[[np.ndarray], np.ndarray]


@variants
def draw(rng: np.random.Generator) -> dict[str, Any]:
    # Sides of a 3-4-5 triangle, so that Adagrad's roots are whole.
    sizes = np.column_stack([rng.permutation([3, 4]), rng.permutation([30, 40])])
    g1, g2 = sizes * rng.choice([-1, 1], (2, 2))
    return {
        "a": np.array([rng.choice([1, 2]), rng.choice([3, 4])]),
        "w": rng.choice([-3, -2, -1, 1, 2, 3], 2, replace=False),
        "rho": 0.1,
        "beta": rng.choice([0.6, 0.8, 0.9]),
        "slope": rng.choice([2, 3, 6, 7, 8]),
        "g1": g1,
        "g2": g2,
    }


@value
def own_momentum(given: Given) -> np.ndarray:
    first_v = 2 * given.a * given.w
    new_w = given.w - given.rho * first_v
    second_v = given.beta * first_v + 2 * given.a * new_w
    return new_w - given.rho * second_v


@value
def top_speed(given: Given) -> float:
    return given.rho * given.slope / (1 - given.beta)


@function
def momentum(gradient: Gradient, w: np.ndarray, rho: float, steps: int, beta: float) -> np.ndarray:
    """The weights after `steps` steps of descent with momentum."""
    v = np.zeros(len(w))
    for _ in range(steps):
        v = beta * v + gradient(w)
        w = w - rho * v
    return w


@function
def averaged(gradient: Gradient, w: np.ndarray, rho: float, steps: int) -> np.ndarray:
    """The mean of the points that plain descent reaches in steps 1, ..., `steps`."""
    total = np.zeros(len(w))
    for _ in range(steps):
        w = w - rho * gradient(w)
        total = total + w
    return total / steps


@value
def own_adagrad(given: Given) -> np.ndarray:
    first_move = given.g1 / np.sqrt(given.g1**2)
    second_move = given.g2 / np.sqrt(given.g1**2 + given.g2**2)
    return given.w - given.rho * (first_move + second_move)


@function
def adagrad(gradient: Gradient, w: np.ndarray, rho: float, steps: int, eps: float) -> np.ndarray:
    """The weights after `steps` steps of Adagrad."""
    s = np.zeros(len(w))
    for _ in range(steps):
        g = gradient(w)
        s = s + g**2
        w = w - rho * g / (np.sqrt(s) + eps)
    return w


@function
def rmsprop(gradient: Gradient, w: np.ndarray, rho: float, steps: int, beta: float, eps: float) -> np.ndarray:
    """The weights after `steps` steps of RMSprop."""
    s = np.zeros(len(w))
    for _ in range(steps):
        g = gradient(w)
        s = beta * s + (1 - beta) * g**2
        w = w - rho * g / (np.sqrt(s) + eps)
    return w


@function
def adadelta(gradient: Gradient, w: np.ndarray, rho: float, steps: int, beta: float, eps: float) -> np.ndarray:
    """The weights after `steps` steps of Adadelta."""
    s, u = np.zeros(len(w)), np.zeros(len(w))
    for _ in range(steps):
        g = gradient(w)
        s = beta * s + (1 - beta) * g**2
        delta = np.sqrt(u + eps) / np.sqrt(s + eps) * g
        u = beta * u + (1 - beta) * delta**2
        w = w - rho * delta
    return w


@function
def adam(
    gradient: Gradient, w: np.ndarray, rho: float, steps: int, beta1: float, beta2: float, eps: float
) -> np.ndarray:
    """The weights after `steps` steps of Adam."""
    m, s = np.zeros(len(w)), np.zeros(len(w))
    for t in range(1, steps + 1):
        g = gradient(w)
        m = beta1 * m + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * g**2
        m_hat, s_hat = m / (1 - beta1**t), s / (1 - beta2**t)
        w = w - rho * m_hat / (np.sqrt(s_hat) + eps)
    return w


# The proofs keep no running state: each move is a closed form in the whole history of one weight's slopes.
W = symbol_array("w", 3)
SLOPES = (W[0] ** 4 / 4 + (W[0] - 2 * W[1]) ** 2 + sp.log(1 + sp.exp(W[1] + W[2])) + W[2] ** 2).diff(W)
RHO, BETA, BETA2, EPS = (sp.Rational(each) for each in ("0.1", "0.7", "0.9", "0.3"))
STEPS = 4
History = list[sp.Expr]


def faded(history: History, beta: sp.Expr) -> sp.Expr:
    return sum(beta**age * each for age, each in enumerate(reversed(history)))


def weighted_mean(history: History, beta: sp.Expr) -> sp.Expr:
    return faded(history, beta) / faded([1] * len(history), beta)


def squares(history: History) -> History:
    return [each**2 for each in history]


def sympys_descent(start: np.ndarray, move: Callable[[History], sp.Expr]) -> sp.Matrix:
    """To 30 digits."""
    point, gradients = exact(start), []
    for _ in range(STEPS):
        gradients.append(SLOPES.xreplace(dict(zip(W, point, strict=True))).evalf(30))
        point -= RHO * sp.Matrix([move(list(history)) for history in zip(*gradients, strict=True)]).evalf(30)
    return point


@proof
def two_steps_of_a_heavy_ball(given: Given, own_momentum: np.ndarray) -> Iterator[tuple[Any, Any]]:
    """Momentum without a velocity: a plain step, plus beta times the last move."""
    rho, beta, w = exact(given.rho), exact(given.beta), W[0]
    for ours, a, start in zip(own_momentum, exact(given.a), exact(given.w), strict=True):
        plain_step = w - rho * sp.diff(a * w**2, w)
        first = plain_step.xreplace({w: start})
        yield ours, plain_step.xreplace({w: first}) + beta * (first - start)


@proof
def the_top_speed_is_the_limit(given: Given, top_speed: float) -> tuple[Any, Any]:
    """The move is a contraction, so it tends to its one fixed point."""
    return top_speed, exact(given.beta) * exact(top_speed) + exact(given.rho) * exact(given.slope)


@proof
def two_steps_of_adagrad(given: Given, own_adagrad: np.ndarray) -> Iterator[tuple[Any, Any]]:
    for ours, start, g1, g2 in zip(own_adagrad, *map(exact, (given.w, given.g1, given.g2)), strict=True):
        yield ours, start - exact(given.rho) * (sp.sign(g1) + g2 / abs(g1 + sp.I * g2))


@proof
def the_average_on_a_quadratic_is_a_geometric_series() -> tuple[Any, Any]:
    A, start = sp.Matrix([[3, 1], [1, 2]]), sp.Matrix([2, -1])
    w = symbol_array("w", 2)
    gradient, shrink = numeric((w.dot(A * w) / 2).diff(w), w), sp.eye(2) - RHO * A
    series = (RHO * A).inv() * (shrink - shrink ** (STEPS + 1))
    return averaged(gradient, np.array([2.0, -1.0]), float(RHO), STEPS), series * start / STEPS


@proof
def each_move_is_a_sum_over_the_past(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    def adadeltas_move(g: History) -> sp.Expr:
        moves = [adadeltas_move(g[:t]) for t in range(1, len(g))]
        above, below = ((1 - BETA) * faded(squares(each), BETA) + EPS for each in (moves, g))
        return g[-1] * sp.sqrt(above / below)

    def adams_move(g: History) -> sp.Expr:
        return weighted_mean(g, BETA) / (sp.sqrt(weighted_mean(squares(g), BETA2)) + EPS)

    start = small_numbers(rng, 3)
    run, beta, beta2, eps = (numeric(SLOPES, W), start, float(RHO), STEPS), float(BETA), float(BETA2), float(EPS)
    yield momentum(*run, beta), sympys_descent(start, lambda g: faded(g, BETA))
    yield adagrad(*run, eps), sympys_descent(start, lambda g: g[-1] / (sp.Matrix(g).norm() + EPS))
    yield (
        rmsprop(*run, beta, eps),
        sympys_descent(start, lambda g: g[-1] / (sp.sqrt((1 - BETA) * faded(squares(g), BETA)) + EPS)),
    )
    yield adadelta(*run, beta, eps), sympys_descent(start, adadeltas_move)
    yield adam(*run, beta, beta2, eps), sympys_descent(start, adams_move)


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_momentum.steps
def own_momentum_steps(given: Given) -> Iterator[tuple[str, Any]]:
    first = 2 * given.a * given.w
    middle = given.w - given.rho * first
    yield "The gradient at the start, which is also the first velocity", first
    yield "The weights after the first step", middle
    yield "The gradient there", 2 * given.a * middle
    yield "What is kept of the first velocity", given.beta * first
    yield "The second velocity", given.beta * first + 2 * given.a * middle


@top_speed.steps
def top_speed_steps(given: Given) -> Iterator[tuple[str, Any]]:
    yield "The share of the velocity that each step loses", 1 - given.beta
    yield "The velocity at which the gradient just makes up for that loss", given.slope / (1 - given.beta)


@own_adagrad.steps
def own_adagrad_steps(given: Given) -> Iterator[tuple[str, Any]]:
    first, total = given.rho * np.sign(given.g1), given.g1**2 + given.g2**2
    yield "s in the first step", given.g1**2
    yield "The weights after the first step", given.w - first
    yield "s in the second step", total
    yield "Its root", np.sqrt(total)
    yield "The second move, which is taken away from the weights", given.rho * given.g2 / np.sqrt(total)
