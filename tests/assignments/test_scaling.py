"""The scaling assignment, against other libraries and against answers as learners type them."""

import numpy as np
import pytest
from scipy.linalg import svdvals
from scipy.stats import zscore
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from assignments.scaling import solution
from autograder.marking.graders import with_graders
from tests.support import TestCourse, answer_key


@pytest.fixture
def X():
    return np.random.default_rng(0).normal(size=(9, 3)) * [0.1, 30, 1] + [2, 0, -5]


@pytest.mark.parametrize("constant", [0.1, 4.0])
def test_scalers_agree_with_scikit_learn(X, constant):
    train, test = np.column_stack([X[:3], [constant] * 3]), np.column_stack([X[3:], np.arange(6)])
    scaler = StandardScaler().fit(train)
    for ours, data in zip(solution.standardise(train, test), (train, test), strict=True):
        assert ours == pytest.approx(scaler.transform(data))
    assert solution.min_max(train) == pytest.approx(MinMaxScaler().fit_transform(train))


def test_norms_without_eps_agree_with_scipy(X):
    assert solution.batch_norm(X, 0) == pytest.approx(zscore(X, axis=0))
    assert solution.layer_norm(X, 0) == pytest.approx(zscore(X, axis=1))


@pytest.mark.parametrize("share, diverges", [(0.999, False), (1.001, True)])
def test_the_largest_rate_is_where_descent_starts_to_diverge(X, share, diverges):
    limit, w = solution.largest_rate(X), np.ones(3)
    assert limit == pytest.approx(len(X) / svdvals(X)[0] ** 2)
    for _ in range(3000):
        w -= share * limit * 2 * X.T @ X @ w / len(X)
    assert (np.linalg.norm(X @ w) > np.linalg.norm(X @ np.ones(3))) == diverges


LOOPS = {
    "gradient_ratio": "gradient_ratio = (-2 * s * 3) / (-2 * 3)",
    "curvature_ratio": "curvature_ratio = s * s",
    "largest_rate": """
def largest_rate(X):
    H = sum(2 * np.outer(x, x) for x in X) / len(X)
    return 2 / max(np.linalg.eig(H)[0])""",
    "own_mean": "own_mean = sum(given.train) / 5",
    "own_deviation": "own_deviation = (sum((x - own_mean) ** 2 for x in given.train) / 5) ** 0.5",
    "own_scaled": "own_scaled = [(x - own_mean) / own_deviation for x in given.test]",
    "standardise": """
def standardise(train, test):
    for j in range(train.shape[1]):
        m, sd = np.mean(train[:, j]), np.std(train[:, j])
        for table in (train, test):
            table[:, j] -= m
            if sd != 0:
                table[:, j] /= sd
    return [train, test]""",
    "min_max": """
def min_max(X):
    return [[(x - min(c)) / (max(c) - min(c)) if len(set(c)) > 1 else 0 for x, c in zip(row, X.T)] for row in X]""",
    "batch_norm": """
def batch_norm(H, eps):
    H -= sum(H) / len(H)
    H /= (sum(H * H) / len(H) + eps) ** 0.5
    return H""",
    "layer_norm": "def layer_norm(H, eps):\n    return ((h - h.mean()) / np.sqrt(h.var() + eps) for h in H)",
}
ARRAYS = LOOPS | {
    "curvature_ratio": "curvature_ratio = gradient_ratio ** 2.0",
    "largest_rate": "def largest_rate(X):\n    return len(X) / np.linalg.norm(X, 2) ** 2",
    "standardise": """
def standardise(train, test):
    sd = np.sqrt((train ** 2).mean(0) - train.mean(0) ** 2)
    sd[sd < 1e-8] = 1
    return ((table - train.mean(0)) / sd for table in (train, test))""",
    "min_max": "def min_max(X):\n    return np.nan_to_num((X - X.min(0)) / np.ptp(X, axis=0))",
    "layer_norm": "def layer_norm(H, eps):\n    return batch_norm(H.T, eps).T",
}
# For each exercise: the code, then its mistake's name or else its verdict, and its score.
HASTY = {
    "gradient_ratio": ("gradient_ratio = s**2", "scale_counted_twice", 0),
    "curvature_ratio": ("curvature_ratio = s", "scale_counted_once", 0),
    "largest_rate": (
        "def largest_rate(X):\n    return 2 / np.linalg.eig(2 * X.T @ X / len(X))[0][0]",
        "eigenvalues_not_sorted",
        0,
    ),
    "own_mean": (LOOPS["own_mean"], "right", 1),
    "own_deviation": ("own_deviation = round(np.std(given.train, ddof=1), 2)", "ddof_1", 0),
    "own_scaled": ("own_scaled = np.round((given.test - own_mean) / own_deviation, 2)", "follow-through", 1),
    "standardise": (
        """
def standardise(train, test):
    def z(A):
        return (A - A.mean(0)) / np.where(A.std(0) > 0, A.std(0), 1)
    return z(train), z(test)""",
        "scaled_by_its_own_statistics",
        0,
    ),
    "min_max": ("def min_max(X):\n    return (X - X.min(0)) / (X.max(0) - X.min(0))", "divided_by_zero", 2),
    "batch_norm": ("def batch_norm(H, eps):\n    return (H - H.mean(0)) / (H.std(0) + eps)", "eps_outside_the_root", 1),
    "layer_norm": (ARRAYS["layer_norm"], "follow-through", 2),
}
MUDDLED = {
    "largest_rate": (
        "def largest_rate(X):\n    return 2 / np.linalg.eigvalsh(X.T @ X / len(X))[-1]",
        "lost_factor_2",
        0,
    ),
    "standardise": (
        """
def standardise(train, test):
    m, sd = train.mean(0), train.std(0) + 1e-8
    return (train - m) / sd, (test - m) / sd""",
        "tiny_divisor",
        3,
    ),
    "min_max": ("def min_max(X):\n    return (X - X.min()) / (X.max() - X.min())", "axis_left_out", 0),
    "batch_norm": ("def batch_norm(H, eps):\n    return (H - H.mean(0)) / np.sqrt(H.var(0) + 1e-5)", "eps_left_out", 1),
    "layer_norm": (
        "def layer_norm(H, eps):\n    return (H - H.mean(1)) / np.sqrt(H.var(1) + eps)",
        "keepdims_left_out",
        0,
    ),
}
# But for the first two, these raise an error on any table that is not square.
SIDEWAYS = {
    "curvature_ratio": ("curvature_ratio = 100**2", "number_put_in", 0),
    "largest_rate": (MUDDLED["largest_rate"][0].replace("[-1]", " / 2"), "one_rate_for_each_direction", 0),
    "standardise": (MUDDLED["standardise"][0].replace("(0)", "(1)"), "wrong_axis", 0),
    "min_max": (HASTY["min_max"][0].replace("(0)", "(1)"), "wrong_axis", 0),
    "batch_norm": (HASTY["batch_norm"][0].replace("(0)", "(1)"), "wrong_axis", 0),
}


def test_a_class_is_graded_as_a_teacher_would(tmp_path):
    right = {"loops": LOOPS, "arrays": ARRAYS}
    cases = {"hasty": HASTY, "muddled": MUDDLED} | {"sideways": SIDEWAYS}
    answers = {student: {name: case[0] for name, case in own.items()} for student, own in cases.items()}

    marks = TestCourse(tmp_path, "scaling").marks("scaling", right | answers)

    for student, own in right.items():
        assert {name: verdict for name, (verdict, _) in marks[student].items()} == dict.fromkeys(own, "right")
    for student, own in cases.items():
        assert marks[student] == {name: case[1:] for name, case in own.items()}


@pytest.mark.parametrize(("name", "axis"), [("batch_norm", 0), ("layer_norm", 1)])
def test_a_small_variance_may_not_be_taken_for_none(name, axis):
    def guarded(H, eps):
        variance = H.var(axis, keepdims=True)
        return (H - H.mean(axis, keepdims=True)) / np.sqrt(np.where(variance < eps, 1, variance) + eps)

    key = answer_key("scaling")
    attempt = with_graders(
        key.assignment, lambda graders: graders.try_answer(key.variant("s"), name, {name: guarded}, 0)
    )
    assert attempt.score == 1


def test_a_loop_that_ends_at_a_constant_column_loses_for_every_student():
    def min_max(X):
        out = np.zeros(X.shape)
        for at, column in enumerate(X.T):
            if not np.ptp(column):
                break
            out[:, at] = (column - column.min()) / np.ptp(column)
        return out

    key, answers = answer_key("scaling"), {"min_max": min_max}
    attempts = with_graders(
        key.assignment,
        lambda graders: [graders.try_answer(key.variant("s"), "min_max", answers, seed) for seed in range(20)],
    )
    assert all(each.shortfall for each in attempts)
