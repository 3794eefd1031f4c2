"""The linear_regression assignment, against other libraries and against answers as learners type them."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

from assignments.linear_regression import solution
from assignments.linear_regression.test_hidden import dependent_columns
from tests.support import TestCourse


@pytest.fixture
def data():
    rng = np.random.default_rng(0)
    return rng.normal(size=3), rng.normal(size=(12, 3)), rng.normal(size=12)


def test_loss_and_gradient_agree_with_scikit_learn_and_scipy(data):
    w, X, y = data
    assert solution.mse(w, X, y) == pytest.approx(mean_squared_error(y, X @ w))
    measured = approx_fprime(w, lambda at: mean_squared_error(y, X @ at))
    assert solution.mse_gradient(w, X, y) == pytest.approx(measured, abs=1e-5)


@pytest.mark.parametrize("rows, columns", [(12, [0, 1, 2]), (12, [0, 1, 0]), (2, [0, 1, 2])])
def test_least_squares_agrees_with_scikit_learn(data, rows, columns):
    X, y = data[1][:rows, columns], data[2][:rows]
    assert solution.least_squares(X, y) == pytest.approx(LinearRegression(fit_intercept=False).fit(X, y).coef_)


def test_rounding_never_decides_between_right_ways_to_least_squares():
    for seed in range(300):
        for X, y in dependent_columns(np.random.default_rng(seed)):
            right = pytest.approx(solution.least_squares(X, y))
            assert np.linalg.lstsq(X, y, rcond=-1)[0] == right
            assert np.linalg.pinv(X.T @ X) @ X.T @ y == right


def test_both_descents_reach_scikit_learns_fit(data):
    w, X, y = data
    best = LinearRegression(fit_intercept=False).fit(X, y).coef_
    loss, gradient = lambda at: solution.mse(at, X, y), lambda at: solution.mse_gradient(at, X, y)
    assert solution.descend(gradient, w, 0.1, 1000)[-1] == pytest.approx(best)
    assert solution.careful_descent(loss, gradient, w, 50, 1000) == pytest.approx(best, abs=1e-5)


LOOPS = {
    "predict": "def predict(w, X, activation):\n    return [activation(sum(a * b for a, b in zip(w, x))) for x in X]",
    "own_errors": "own_errors = [given.w[0] + given.w[1] * x - t for (_, x), t in zip(given.X, given.y)]",
    "own_mse": "own_mse = sum(e * e for e in own_errors) / 4",
    "mse": "def mse(w, X, y):\n    return sum((t - np.dot(x, w)) ** 2 for x, t in zip(X, y)) / len(y)",
    "own_gradient": "own_gradient = (sum(own_errors) / 2, np.dot(own_errors, given.X[:, 1]) / 2)",
    "mse_gradient": """
def mse_gradient(w, X, y):
    g = [0] * len(w)
    for x, t in zip(X, y):
        for j in range(len(w)):
            g[j] -= 2 * (t - x @ w) * x[j] / len(y)
    return g""",
    "own_slope": "own_slope = np.dot(own_gradient, given.v) / 5",
    "directional_derivative": "def directional_derivative(g, v):\n    v /= sum(v * v) ** 0.5\n    return sum(g * v)",
    "steepest_direction": "import math\ndef steepest_direction(g):\n    return (-a / math.hypot(*g) for a in g)",
    "descend": """
def descend(gradient, w, rho, steps):
    yield list(w)
    for _ in range(steps):
        w -= rho * gradient(list(w))
        yield list(w)""",
    "careful_descent": """
def careful_descent(loss, gradient, w, rho, steps):
    best = loss(w)
    for _ in range(steps):
        before = w.copy()
        w -= rho * gradient(w)
        if loss(w) >= best:
            w, rho = before, 0.5 * rho
        else:
            best = loss(w)
    return w""",
    "least_squares": "def least_squares(X, y):\n    return np.linalg.pinv(X.T @ X) @ X.T @ y",
}
REUSE = LOOPS | {
    "predict": "def predict(w, X, activation):\n    return np.vectorize(activation)(X.dot(w))",
    "mse": "def mse(w, X, y):\n    return np.linalg.norm(y - predict(w, X, lambda z: z)) ** 2 / y.size",
    "mse_gradient": "def mse_gradient(w, X, y):\n    return np.mean(2 * (X @ w - y)[:, None] * X, axis=0)",
    "directional_derivative": "def directional_derivative(g, v):\n    return -g @ steepest_direction(v)",
    "steepest_direction": "def steepest_direction(g):\n    return -g / np.sqrt(g @ g)",
    "descend": """
def descend(gradient, w, rho, steps):
    path = np.tile(w, (steps + 1, 1))
    for k in range(steps):
        path[k + 1] = path[k] - rho * gradient(path[k])
    return path""",
    "careful_descent": """
def careful_descent(loss, gradient, w, rho, steps):
    if steps == 0:
        return w
    new = descend(gradient, w, rho, 1)[1]
    better = loss(new) < loss(w)
    return careful_descent(loss, gradient, new if better else w, rho if better else rho / 2, steps - 1)""",
    "least_squares": "def least_squares(X, y):\n    return np.linalg.lstsq(X, y, rcond=None)[0]",
}
# For each exercise: the code, then its mistake's name or else its verdict, and its score.
HASTY = {
    "predict": ("def predict(w, X, activation):\n    return X @ w", "activation_left_out", 0),
    "own_errors": ("own_errors = given.y - given.X @ given.w", "sign_lost", 0),
    "own_mse": ("own_mse = sum(own_errors ** 2)", "summed_not_averaged", 0),
    "mse": ("def mse(w, X, y):\n    return np.sum((X @ w - y) ** 2) / len(w)", "divided_by_d", 0),
    "own_gradient": ("own_gradient = given.X.T @ own_errors / 2", "follow-through", 2),
    "mse_gradient": ("def mse_gradient(w, X, y):\n    return X.T @ (X @ w - y) / len(y)", "lost_factor_2", 0),
    "directional_derivative": ("def directional_derivative(g, v):\n    return np.dot(g, v)", "not_normalised", 0),
    "steepest_direction": ("def steepest_direction(g):\n    return g / np.linalg.norm(g)", "points_uphill", 0),
    "descend": (
        """
def descend(gradient, w, rho, steps):
    path = [w]
    for i in range(steps):
        w -= rho * gradient(w)
        path.append(w)
    return np.array(path)""",
        "same_array_stored",
        1,
    ),
    "careful_descent": (
        """
def careful_descent(loss, gradient, w, rho, steps):
    for i in range(steps):
        new = w - rho * gradient(w)
        if loss(new) > loss(w):
            rho /= 2
        else:
            w = new
    return w""",
        "tie_accepted",
        3,
    ),
    "least_squares": ("def least_squares(X, y):\n    return np.linalg.lstsq(X, y)", "whole_tuple_returned", 0),
}
MUDDLED = {
    "predict": ("def predict(w, X, activation):\n    return activation(X) @ w + 1", "wrong", 0),
    "mse": (REUSE["mse"], "follow-through", 2),
    "mse_gradient": ("def mse_gradient(w, X, y):\n    return 2 * X.T @ (y - X @ w) / len(y)", "sign_lost", 0),
    "descend": (
        """
def descend(gradient, w, rho, steps):
    path = [w.copy()]
    for i in range(steps):
        for j in range(len(w)):
            w[j] = w[j] - rho * gradient(w)[j]
        path.append(w.copy())
    return path""",
        "updated_in_turn",
        0,
    ),
    "careful_descent": (
        """
def careful_descent(loss, gradient, w, rho, steps):
    for i in range(steps):
        old = w
        w -= rho * gradient(w)
        if not loss(w) < loss(old):
            w, rho = old, rho / 2
    return w""",
        "trial_is_the_same_array",
        0,
    ),
    "least_squares": (
        """
def least_squares(X, y):
    w, keep = np.zeros(X.shape[1]), []
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, keep + [j]]) > len(keep):
            keep.append(j)
    w[keep] = np.linalg.solve(X[:, keep].T @ X[:, keep], X[:, keep].T @ y)
    return w""",
        "not_least_norm",
        2,
    ),
}
COPYING = {
    "own_errors": ("own_errors = abs(given.X @ given.w - given.y)", "sign_lost", 0),
    "mse": ("def mse(w, X, y):\n    return np.mean((X @ w.reshape(-1, 1) - y) ** 2)", "column_minus_row", 0),
    "mse_gradient": ("def mse_gradient(w, X, y):\n    return 4 / len(y) * X.T @ (X @ w - y) ** 3", "example_copied", 0),
    "directional_derivative": ("def directional_derivative(g, v):\n    return g @ v / len(v)", "entries_counted", 0),
    "descend": (
        """
def descend(gradient, w, rho, steps):
    path = []
    for i in range(steps + 1):
        path.append(w)
        w -= rho * gradient(w)
    return path""",
        "same_array_stored",
        0,
    ),
    "careful_descent": (
        LOOPS["careful_descent"].replace("best = loss(w)", "best = np.inf", 1),
        "first_step_unchecked",
        0,
    ),
}
FORGETFUL = {
    "descend": (
        "def descend(gradient, w, rho, steps):\n    return [w] + [w - rho * gradient(w) for _ in range(steps)]",
        "step_not_kept",
        0,
    ),
    "careful_descent": (
        HASTY["careful_descent"][0].replace(">", ">=").replace("return w", "return new"),
        "trial_returned",
        3,
    ),
}


def test_a_class_is_graded_as_a_teacher_would(tmp_path):
    right = {"loops": LOOPS, "reuse": REUSE}
    cases = {"hasty": HASTY, "muddled": MUDDLED} | {"copying": COPYING, "forgetful": FORGETFUL}
    answers = {student: {name: case[0] for name, case in own.items()} for student, own in cases.items()}

    marks = TestCourse(tmp_path, "linear_regression").marks("linear_regression", right | answers)

    for student, own in right.items():
        assert {name: verdict for name, (verdict, _) in marks[student].items()} == dict.fromkeys(own, "right")
    for student, own in cases.items():
        assert marks[student] == {name: case[1:] for name, case in own.items()}
