"""The optimisers against SciPy's linear filters, and a small class through the real grader."""

import numpy as np
import pytest
from scipy.signal import lfilter

from assignments.optimisers import solution
from tests.support import TestCourse, answer_key


def test_the_memories_are_scipys_linear_filters():
    """With gradients that do not depend on w, each memory is a first-order filter of them."""
    g, start, t = np.random.default_rng(0).normal(size=(6, 3)), np.array([1.0, -2.0, 0.5]), np.arange(1, 7)[:, None]

    def faded(signal, beta):
        return lfilter([1], [1, -beta], signal, axis=0)

    def total_move(optimiser, *settings):
        script = iter(g)
        return (start - optimiser(lambda _: next(script), start, 0.1, len(g), *settings)) / 0.1

    m, s = 0.2 * faded(g, 0.8) / (1 - 0.8**t), 0.1 * faded(g**2, 0.9)
    assert total_move(solution.momentum, 0.8) == pytest.approx(faded(g, 0.8).sum(0))
    assert total_move(solution.averaged) == pytest.approx(faded(g, 1).mean(0))
    assert total_move(solution.adagrad, 0.3) == pytest.approx((g / (faded(g**2, 1) ** 0.5 + 0.3)).sum(0))
    assert total_move(solution.rmsprop, 0.9, 0.3) == pytest.approx((g / (s**0.5 + 0.3)).sum(0))
    assert total_move(solution.adam, 0.8, 0.9, 0.3) == pytest.approx((m / ((s / (1 - 0.9**t)) ** 0.5 + 0.3)).sum(0))


IN_PLACE = {
    "own_momentum": """
pos, vel = given.w.astype(float), 0
for _ in range(2):
    vel = given.beta * vel - given.rho * 2 * given.a * pos
    pos += vel
own_momentum = pos.round(4)""",
    "top_speed": "top_speed = sum(given.rho * given.slope * given.beta**k for k in range(500))",
    "own_adagrad": "own_adagrad = tuple(given.w - 0.1 * np.sign(given.g1) - 0.1 * given.g2 / [5, 50])",
    "momentum": """
def momentum(gradient, w, rho, steps, beta):
    v = np.zeros_like(w)
    for _ in range(steps):
        v *= beta
        v -= rho * gradient(w)
        w += v
    return w""",
    "averaged": """
def averaged(gradient, w, rho, steps):
    mean = 0
    for t in range(steps):
        w -= rho * gradient(w)
        mean += (w - mean) / (t + 1)
    return mean""",
    "adagrad": """
def adagrad(gradient, w, rho, steps, eps):
    s = 0
    for _ in range(steps):
        s += gradient(w) * gradient(w)
        w -= rho / (eps + s**0.5) * gradient(w)
    return w""",
    "rmsprop": """
def rmsprop(gradient, w, rho, steps, beta, eps):
    s = 0
    for _ in range(steps):
        g = gradient(w)
        s += (1 - beta) * (g * g - s)
        g /= np.sqrt(s) + eps
        w -= rho * g
    return w""",
    "adadelta": """
def adadelta(gradient, w, rho, steps, beta, eps):
    s = u = move = 0
    for _ in range(steps):
        g = gradient(w)
        u = beta * u + (1 - beta) * move**2
        s = beta * s + (1 - beta) * g**2
        move = -g * np.sqrt((u + eps) / (s + eps))
        w += rho * move
    return w""",
    "adam": """
def adam(gradient, w, rho, steps, beta1, beta2, eps):
    m = v = 0
    for i in range(steps):
        g = gradient(w)
        m, v = beta1 * m + (1 - beta1) * g, beta2 * v + (1 - beta2) * g * g
        root = np.sqrt(1 - beta2 ** (i + 1))
        w -= rho * root / (1 - beta1 ** (i + 1)) * m / (np.sqrt(v) + eps * root)
    return w""",
}
WITH_LISTS = {
    "momentum": """
def momentum(grad, x, lr, n, mu):
    before, now = list(x), list(x)
    for _ in range(n):
        before, now = now, [a - lr * g + mu * (a - b) for a, b, g in zip(now, before, grad(now))]
    return now""",
    "averaged": """
def averaged(gradient, w, rho, steps):
    path = [list(w)]
    while len(path) <= steps:
        path.append([a - rho * g for a, g in zip(path[-1], gradient(path[-1]))])
    return [sum(column) / steps for column in zip(*path[1:])]""",
    "adagrad": """
import math
def adagrad(gradient, w, rho, steps, eps):
    past = []
    for _ in range(steps):
        past.append(gradient(w))
        w = tuple(w[j] - rho * past[-1][j] / (math.hypot(*[g[j] for g in past]) + eps) for j in range(len(w)))
    return w""",
}
RIGHT = {"r1": IN_PLACE, "r2": WITH_LISTS}


def slip(name, right, wrong):
    assert right in IN_PLACE[name]
    return IN_PLACE[name].replace(right, wrong)


TEXTBOOK_ADAM = """
def adam(gradient, w, rho, steps, beta1, beta2, eps):
    m, s = np.zeros_like(w), np.zeros_like(w)
    for t in {}:
        g = gradient(w)
        m = beta1 * m + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * {}
        {}
    return w"""
CORRECTED = "w = w - rho * (m / (1 - beta1**t)) / (np.sqrt(s / (1 - beta2**t)) + eps)"
WRITTEN_BACK = "m /= 1 - beta1**t; s /= 1 - beta2**t; w = w - rho * m / (np.sqrt(s) + eps)"
FROM_ONE = "range(1, steps + 1)"

# For each student and exercise: the answer, the mistake it is told, and the points it keeps.
WRONG = {
    "w1": {
        "own_momentum": (slip("own_momentum", "given.beta * vel", "0"), "state_reset", 0),
        "top_speed": ("top_speed = given.slope / (1 - given.beta)", "rho_left_out", 0),
        "momentum": (slip("momentum", "v *= beta", "v = np.zeros_like(w)"), "state_reset", 0),
        "averaged": (
            "def averaged(gradient, w, rho, steps):\n    seen = []\n    for _ in range(steps):\n"
            "        w -= rho * gradient(w)\n        seen.append(w)\n    return np.mean(seen, axis=0)",
            "last_point_only",
            0,
        ),
        "adagrad": (slip("adagrad", "(eps + s**0.5)", "(eps + s) ** 0.5"), "eps_inside_root", 2),
        "rmsprop": (slip("rmsprop", "g * g", "g"), "gradient_not_squared", 0),
        "adadelta": (slip("adadelta", "rho * move", "move"), "rho_left_out", 2),
        "adam": (TEXTBOOK_ADAM.format(FROM_ONE, "g**2", WRITTEN_BACK), "correction_written_back", 0),
    },
    "w2": {
        "momentum": (slip("momentum", "gradient(w)", "gradient(w + v)"), "nesterov_form", 0),
        "adagrad": (slip("adagrad", "s += gradient(w) *", "s += gradient(w) @"), "one_rate_for_all", 0),
        "rmsprop": (slip("rmsprop", "+ eps", "+ 1e-8"), "eps_left_out", 2),
        "adadelta": (
            slip("adadelta", "np.sqrt((u + eps) / (s + eps))", "(u**0.5 + eps) / (s**0.5 + eps)"),
            "eps_outside_root",
            0,
        ),
        "adam": (TEXTBOOK_ADAM.format("range(steps)", "g**2", CORRECTED), "steps_counted_from_zero", 0),
    },
    "w3": {
        "momentum": (slip("momentum", "rho * gradient", "rho * (1 - beta) * gradient"), "gradient_damped", 0),
        "adam": (TEXTBOOK_ADAM.format(FROM_ONE, "g**2", "w -= rho * m / (s**0.5 + eps)"), "no_bias_correction", 0),
    },
    "w4": {"adam": (TEXTBOOK_ADAM.format(FROM_ONE, "g", CORRECTED), "gradient_not_squared", 0)},
    "w5": {"adam": (slip("adam", "eps * root", "eps"), "eps_before_correction", 3)},
    "w6": {
        "top_speed": ("top_speed = 1 / (1 - given.beta)", "speed_up_not_distance", 0),
        "momentum": (slip("momentum", "range(steps)", "range(1, steps)"), "one_step_short", 0),
        "adagrad": (slip("adagrad", "gradient(w) * gradient(w)", "abs(gradient(w))"), "gradient_not_squared", 0),
        "rmsprop": (slip("rmsprop", "g * g", "g * 2"), "gradient_not_squared", 0),
        "adadelta": (
            slip("adadelta", "np.sqrt((u + eps) / (s + eps))", "(u + eps) ** 0.5 / (s**0.5 + eps)"),
            "eps_outside_root",
            0,
        ),
        "adam": (slip("adam", "np.sqrt(1 - beta2 ** (i + 1))", "1"), "no_bias_correction", 0),
    },
    "w7": {
        "adagrad": (
            slip("adagrad", "(eps + s**0.5) * gradient(w)", "s**0.5 * gradient(w) + eps"),
            "eps_outside_fraction",
            2,
        ),
        "rmsprop": (slip("rmsprop", "    return", "        return"), "one_step_only", 0),
        "adadelta": (slip("adadelta", "+ eps", "+ 1e-6"), "eps_left_out", 0),
        "adam": (slip("adam", " / (1 - beta1 ** (i + 1))", ""), "no_bias_correction", 0),
    },
}


def test_a_class_is_graded(tmp_path):
    wrong = {student: {name: code for name, (code, _, _) in each.items()} for student, each in WRONG.items()}
    marks = TestCourse(tmp_path, "optimisers").marks("optimisers", RIGHT | wrong)

    points = answer_key("optimisers").points
    for student, answers in RIGHT.items():
        assert marks[student] == {name: ("right", points[name]) for name in answers}
    for student, answers in WRONG.items():
        assert marks[student] == {name: (mistake, score) for name, (_, mistake, score) in answers.items()}
