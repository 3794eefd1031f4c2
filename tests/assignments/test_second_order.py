"""The second-order methods against SciPy's, and a small class through the real grader."""

import numpy as np
import pytest
from scipy.optimize import BFGS, minimize_scalar
from scipy.sparse.linalg import cg

from assignments.second_order import solution
from tests.support import TestCourse, answer_key


@pytest.fixture(params=[2, 5, 8])
def bowl(request):
    d = request.param
    rng = np.random.default_rng(d)
    root = rng.normal(size=(d, d))
    return root @ root.T + np.eye(d), rng.normal(size=d), rng.normal(size=d)


def test_the_line_search_is_scipys(bowl):
    A, b, w = bowl
    g = A @ w - b
    rate = minimize_scalar(lambda rho: (w - rho * g) @ (A @ (w - rho * g) / 2 - b)).x
    assert solution.line_search_step(A, b, w) == pytest.approx(w - rate * g, abs=1e-6)


def test_every_conjugate_gradient_iterate_is_scipys(bowl):
    A, b, w = bowl
    for steps in range(1, len(w) + 1):
        scipys, _ = cg(A, b, x0=w, maxiter=steps, rtol=0)
        assert solution.conjugate_gradient(A, b, w, steps) == pytest.approx(scipys, abs=1e-8)


def test_the_bfgs_update_is_scipys(bowl):
    A, s, _ = bowl
    H = np.diag(np.arange(1.0, len(s) + 1)) + 0.5
    scipys = BFGS(init_scale=H)
    scipys.initialize(len(s), "inv_hess")
    scipys.update(s, A @ s)
    assert solution.bfgs_update(H, s, A @ s) == pytest.approx(scipys.get_matrix())


TEXTBOOK = {
    "own_gradient": "own_gradient = sp.Matrix(given.A) * sp.Matrix(given.w) - sp.Matrix(given.b)",
    "own_rate": "g = given.A @ given.w - given.b\nown_rate = round(g @ g / (g @ given.A @ g), 3)",
    "own_newton": "own_newton = [round(each) for each in np.linalg.inv(given.A) @ given.b]",
    "steps_per_solve": "steps_per_solve = given.d**3 // (given.n * given.d)",
    "line_search_step": """
def line_search_step(A, b, w):
    r = b - A.dot(w)
    w += r.dot(r) / r.dot(A.dot(r)) * r
    return w""",
    "newton_step": """
def newton_step(gradient, hessian, w):
    w -= np.linalg.inv(hessian(w)) @ gradient(w)
    return w""",
    "conjugate_gradient": """
def conjugate_gradient(A, b, w, steps):
    r = b - A @ w
    p, old = r.copy(), r @ r
    for _ in range(steps):
        alpha = old / (p @ A @ p)
        w += alpha * p
        r -= alpha * (A @ p)
        new = r @ r
        if new == 0:
            break
        p = r + new / old * p
        old = new
    return w""",
    "bfgs_update": """
def bfgs_update(H, s, y):
    k, I = 1 / np.dot(y, s), np.identity(len(s))
    return (I - k * np.outer(s, y)) @ H @ (I - k * np.outer(y, s)) + k * np.outer(s, s)""",
}
OTHERWISE = {
    "line_search_step": """
def line_search_step(A, b, w):
    n = range(len(w))
    g = [sum(A[i][j] * w[j] for j in n) - b[i] for i in n]
    rho = sum(x * x for x in g) / sum(g[i] * A[i][j] * g[j] for i in n for j in n)
    return [w[i] - rho * g[i] for i in n]""",
    "newton_step": """
def newton_step(gradient, hessian, w):
    lower = np.linalg.cholesky(hessian(list(w)))
    return w[:, None] - np.linalg.solve(lower.T, np.linalg.solve(lower, gradient(tuple(w))[:, None]))""",
    "conjugate_gradient": """
def conjugate_gradient(A, b, w, steps):
    d = before = None
    for _ in range(steps):
        g = A @ w - b
        d = g if d is None else g + g @ (g - before) / (before @ before) * d
        w, before = w - (g @ d) / (d @ A @ d) * d, g
    return list(w)""",
    "bfgs_update": """
def bfgs_update(H, s, y):
    B = np.linalg.inv(H)
    s, y = s.reshape(-1, 1), y.reshape(-1, 1)
    return np.linalg.inv(B + y @ y.T / (y.T @ s) - B @ s @ s.T @ B / (s.T @ B @ s)).tolist()""",
}
RIGHT = {"r1": TEXTBOOK, "r2": OTHERWISE}


def slip(name, right, wrong):
    assert right in TEXTBOOK[name]
    return TEXTBOOK[name].replace(right, wrong)


# For each student and exercise: the answer, the mistake it is told, and the points it keeps.
WRONG = {
    "w1": {
        "own_rate": (
            slip("own_rate", "g @ g / (g @ given.A @ g)", "g @ given.A @ g / (g @ g)"),
            "ratio_upside_down",
            0,
        ),
        "steps_per_solve": ("steps_per_solve = given.d**3 / given.n", "weights_not_counted", 0),
        "line_search_step": (slip("line_search_step", "w +=", "w -="), "stepped_uphill", 0),
        "newton_step": (
            slip("newton_step", "np.linalg.inv(hessian(w))", "hessian(w) ** -1"),
            "inverted_entry_by_entry",
            0,
        ),
        "conjugate_gradient": (slip("conjugate_gradient", "r + new / old * p", "r.copy()"), "direction_forgotten", 0),
        "bfgs_update": (slip("bfgs_update", ") @ H @ (", ") * H * ("), "elementwise_product", 0),
    },
    "w2": {
        "newton_step": (slip("newton_step", "np.linalg.inv", ""), "hessian_not_inverted", 0),
        "conjugate_gradient": (slip("conjugate_gradient", "new / old", "old / new"), "beta_upside_down", 0),
        "bfgs_update": (slip("bfgs_update", "np.outer", "np.dot"), "inner_for_outer", 0),
    },
    "w3": {
        "conjugate_gradient": (
            OTHERWISE["conjugate_gradient"].replace("(before @ before) * d", "(before @ before) * before"),
            "old_gradient_for_direction",
            2,
        ),
        "bfgs_update": (slip("bfgs_update", "np.outer(y, s)", "np.outer(s, y)"), "transpose_left_out", 0),
    },
    "w4": {
        "line_search_step": (slip("line_search_step", "b - A", "-A"), "b_left_out", 0),
        "conjugate_gradient": (slip("conjugate_gradient", "w +=", "w -="), "stepped_uphill", 0),
        "bfgs_update": (slip("bfgs_update", "np.outer(s, y)", "np.outer(y, s)"), "transpose_left_out", 0),
    },
}
CARRIED = {
    "own_gradient": "own_gradient = given.A @ given.w + given.b",
    "own_newton": "own_newton = (given.w - np.linalg.inv(given.A) @ own_gradient).round(3)",
}


def test_a_class_is_graded(tmp_path):
    wrong = {student: {name: code for name, (code, _, _) in each.items()} for student, each in WRONG.items()}
    marks = TestCourse(tmp_path, "second_order").marks("second_order", RIGHT | wrong | {"carried": CARRIED})

    points = answer_key("second_order").points
    for student, answers in RIGHT.items():
        assert marks[student] == {name: ("right", points[name]) for name in answers}
    for student, answers in WRONG.items():
        assert marks[student] == {name: (mistake, score) for name, (_, mistake, score) in answers.items()}
    assert marks["carried"] == {"own_gradient": ("b_added", 0), "own_newton": ("follow-through", 2)}
