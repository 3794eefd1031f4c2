import numpy as np
import pytest
from scipy.differentiate import jacobian as scipys_jacobian
from scipy.optimize import approx_fprime, rosen, rosen_der

from assignments.chain_rule import solution
from tests.support import TestCourse, class_of, not_right

RIGHT = {
    "by_hand": {
        "derivative": "derivative = 2 * given.b**2 * w - 2.0 * given.a * given.b",
        "paths": "paths = sp.expand(sp.diff(given.u * given.v, w))",
        "jacobian": """
composed = sp.Matrix(given.f).subs(dict(zip([u1, u2, u3], given.g)))
jacobian = composed.jacobian([w1, w2]).subs({w1: given.point[0], w2: given.point[1]})""",
        "quotient": """
L = lambda t: (given.a - given.b * t) ** 2
quotient = round((L(given.w0 + given.h) - L(given.w0)) / given.h, 2)""",
        "numeric_gradient": """
def numeric_gradient(f, w, h):
    slopes = []
    for j in range(len(w)):
        up, down = list(w), list(w)
        up[j] += h
        down[j] -= h
        slopes.append((f(np.array(up)) - f(np.array(down))) / 2 / h)
    return slopes""",
        "backward": """
import math
def backward(W, v, x, y):
    z = [sum(a * b for a, b in zip(row, x)) for row in W]
    s = sum(vi * math.tanh(zi) for vi, zi in zip(v, z))
    return [[2 * (s - y) * vi / math.cosh(zi) ** 2 * xj for xj in x] for vi, zi in zip(v, z)]""",
    },
    "in_place": {
        "numeric_gradient": """
def numeric_gradient(f, w, h):
    w = np.asarray(w, dtype=float)
    g = np.empty_like(w)
    for j in range(w.size):
        w[j] += h
        up = f(w)
        w[j] -= 2 * h
        g[j] = (up - f(w)) / (2 * h)
        w[j] += h
    return g""",
        "backward": """
def backward(W, v, x, y):
    a = np.tanh(W.dot(x))
    return 2 * (a.dot(v) - y) * np.diag(1 - a * a) @ v.reshape(-1, 1) @ x.reshape(1, -1)""",
    },
}


def differences(
    start, nudge="up[j] += h; down[j] -= h", result="(f(up) - f(down)) / (2 * h)", zeros="np.zeros(len(w))"
):
    return f"""
def numeric_gradient(f, w, h):
    g = {zeros}
    for j in range(len(w)):
        up, down = {start}, {start}
        {nudge}
        g[j] = {result}
    return g"""


def network(result):
    return f"def backward(W, v, x, y):\n    a = np.tanh(W @ x)\n    r = y - v @ a\n    return {result}"


JACOBIANS = """
at = {w1: given.point[0], w2: given.point[1]}
Dg, Df = sp.Matrix(given.g).jacobian([w1, w2]), sp.Matrix(given.f).jacobian([u1, u2, u3])
"""
FLOATS = "w.astype(float)"

# For each exercise: an answer, the name of its mistake, and the points that it keeps.
WRONG = {
    "derivative": [
        ("derivative = -given.b * (given.a - given.b * w)", "lost_factor_2", 0),
        ("derivative = 2 * (given.a - given.b * w)", "inner_derivative_left_out", 0),
        ("derivative = 2 * given.b * (given.a - given.b * w)", "sign_lost", 0),
        ("derivative = -2 * given.b * w * (given.a - given.b * w)", "inner_not_differentiated", 0),
    ],
    "paths": [
        ("paths = sp.diff(given.u, w) * given.v", "one_path_followed", 0),
        ("paths = sp.diff(given.u, w) * sp.diff(given.v, w)", "derivatives_multiplied", 0),
        ("paths = given.u * sp.diff(given.u, w) + given.v * sp.diff(given.v, w)", "partials_swapped", 0),
    ],
    "jacobian": [
        (JACOBIANS + "jacobian = (Df * Dg).subs(dict(zip([u1, u2, u3], given.g))).subs(at).T", "transposed", 0),
        (JACOBIANS + "jacobian = (Df * Dg).subs(at)", "left_in_terms_of_u", 0),
        (JACOBIANS + "jacobian = Df * Dg", "left_in_terms_of_u", 0),
    ],
    "quotient": [
        ("quotient = 2 * given.b * (given.b * given.w0 - given.a)", "exact_derivative", 0),
        (
            "quotient = (given.a - given.b * (given.w0 + given.h)) ** 2 - (given.a - given.b * given.w0) ** 2",
            "not_divided_by_h",
            0,
        ),
    ],
    "numeric_gradient": [
        (differences(FLOATS, result="(f(up) - f(w)) / h"), "one_sided", 0),
        (differences(FLOATS, result="(f(up) - f(down)) / h"), "divided_by_h", 0),
        (differences(FLOATS, result="(f(up) - f(down)) / 2*h"), "multiplied_by_h", 0),
        (differences(FLOATS, nudge="up += h; down -= h"), "all_moved_at_once", 0),
        (differences("w"), "copy_forgotten", 0),
        (differences("w.copy()"), "truncated_to_integers", 3),
        (differences(FLOATS, zeros="np.zeros_like(w)"), "truncated_to_integers", 3),
        (differences(FLOATS).replace("return g", "w[-1] += 1\n    return g"), "argument_changed", 2),
        (differences(FLOATS, result="(f(w) - f(down)) / h"), "one_sided", 0),
        (differences(FLOATS, nudge="h = 1e-6; up[j] += h; down[j] -= h"), "h_ignored", 0),
        (differences(FLOATS, nudge="e = np.zeros_like(w); e[j] = h; up += e; down -= e"), "truncated_to_integers", 3),
    ],
    "backward": [
        (network("np.outer(-2 * r * v, x)"), "tanh_slope_left_out", 0),
        (network("np.outer(-r * v * (1 - a**2), x)"), "lost_factor_2", 0),
        (network("np.outer(2 * r * v * (1 - a**2), x)"), "sign_lost", 0),
        (network("np.outer(x, -2 * r * v * (1 - a**2))"), "transposed", 0),
        (network("np.outer(-2 * r * v * (1 - a), x)"), "slope_not_squared", 0),
        (network("np.outer(v * (1 - a**2), x)"), "loss_link_left_out", 0),
        (network("-2 * r * v * (1 - a**2)"), "x_left_out", 0),
    ],
}


def test_numeric_gradient_finds_the_gradient_of_rosenbrocks_function():
    at = np.array([1.3, -0.7, 0.8, 1.9])
    assert solution.numeric_gradient(rosen, at, 1e-5) == pytest.approx(rosen_der(at), rel=1e-7)


def test_backward_agrees_with_scipy():
    rng = np.random.default_rng(0)
    W, v, x = rng.normal(size=(4, 3)), rng.normal(size=4), rng.normal(size=3)
    measured = approx_fprime(W.ravel(), lambda flat: (0.7 - v @ np.tanh(flat.reshape(4, 3) @ x)) ** 2)
    assert solution.backward(W, v, x, 0.7).ravel() == pytest.approx(measured, abs=1e-5)


def test_jacobian_agrees_with_scipy():
    _, w1, w2, u1, u2, u3 = solution.SYMBOLS
    given = solution.Given(g=[w1 + w2, w1**2, w1 * w2], f=[u1 * u2, u3 - 2 * u2], point=np.array([1, 3]))
    measured = scipys_jacobian(lambda w: np.array([(w[0] + w[1]) * w[0] ** 2, w[0] * w[1] - 2 * w[0] ** 2]), [1.0, 3.0])
    assert solution.jacobian(given) == pytest.approx(measured.df)


def test_right_answers_in_any_style_earn_full_marks(tmp_path):
    assert not_right(TestCourse(tmp_path, "chain_rule").marks("chain_rule", RIGHT)) == {}


def test_slips_are_named(tmp_path):
    answers, expected = class_of(WRONG)
    assert TestCourse(tmp_path, "chain_rule").marks("chain_rule", answers) == expected
