import numpy as np
import pytest
from scipy import special
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from assignments.bce import solution
from tests.support import TestCourse, class_of, not_right


def of_p(name, result):
    return f"def {name}(w, X, y):\n    p = 1 / (1 + np.exp(-X @ w))\n    return {result}"


def stable(result, p="1 / (1 + np.exp(-z))"):
    return f"def stable_bce(z, y):\n    p = {p}\n    return {result}"


def own_step(change):
    return f"""
chance = round(1 / (1 + np.exp(-given.w @ given.x)), 3)
own_w_next = np.round(given.w {change}, 3)"""


def training(before="pass", inside="p = 1 / (1 + np.exp(-X @ w))", sign="-"):
    return f"""
def train_logistic(X, y, rho, steps):
    w = np.zeros(X.shape[1])
    {before}
    for _ in range(steps):
        {inside}
        w {sign}= rho * (p - y) @ X / len(y)
    return w"""


def softmax(result, shift="z.max()"):
    return f"""
def softmax_gradient(z, k):
    z -= {shift}
    p, hot = np.exp(z) / np.sum(np.exp(z)), np.arange(len(z)) == k
    return {result}"""


TEXTBOOK = "-(y * np.log(p) + (1 - y) * np.log(1 - p))"
WITH_EPSILON = "-(y * np.log(p + 1e-7) + (1 - y) * np.log(1 - p + 1e-7))"

RIGHT = {
    "loops": {
        "sigmoid": "import math\ndef sigmoid(z):\n    return [math.exp(t) / (1 + math.exp(t)) for t in z]",
        "sigmoid_slope": "sigmoid_slope = p**2 * (1 / p - 1)",
        "dloss_dp": "dloss_dp = (p - y) / (p - p**2.0)",
        "dloss_dz": "dloss_dz = -y * (1 - p) + (1 - y) * p",
        "bce_loss": """
def bce_loss(w, X, y):
    return -sum(math.log(p if label else 1 - p) for p, label in zip(sigmoid(X @ w), y)) / len(y)""",
        "stable_bce": """
def stable_bce(z, y):
    against = [-t if label == 1 else t for t, label in zip(z, y)]
    return [t if t > 30 else math.log(1 + math.exp(t)) for t in against]""",
        "bce_gradient": """
def bce_gradient(w, X, y):
    p = sigmoid(X @ w)
    return [sum((p[i] - y[i]) * X[i][j] for i in range(len(y))) / len(y) for j in range(len(w))]""",
        "own_w_next": own_step("- given.rho * (chance - given.y) * given.x"),
        "train_logistic": """
def train_logistic(X, y, rho, steps):
    w = [0] * len(X[0])
    for _ in range(steps):
        w = [old - rho * slope for old, slope in zip(w, bce_gradient(w, X, y))]
    return w""",
        "softmax_gradient": """
def softmax_gradient(z, k):
    total = max(z) + math.log(sum(math.exp(t - max(z)) for t in z))
    return [math.exp(t - total) - (j == k) for j, t in enumerate(z)]""",
    },
    "arrays": {
        "sigmoid": "def sigmoid(z):\n    return 0.5 + 0.5 * np.tanh(z / 2)",
        "dloss_dp": "dloss_dp = 1 / (1 - y - p)",  # equal for both labels, though not between them
        "bce_loss": of_p("bce_loss", f"np.mean({WITH_EPSILON})"),
        "stable_bce": stable("y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z)"),
        "bce_gradient": of_p("bce_gradient", "((p - y) / (p * (1 - p) + 1e-8) * p * (1 - p) * X.T).mean(axis=1)"),
        "train_logistic": training(),
        "softmax_gradient": softmax("p - hot"),
    },
}

# For each exercise: an answer, the name of its mistake, and the points that it keeps.
WRONG = {
    "sigmoid": [("def sigmoid(z):\n    return 1 / (1 + np.exp(z))", "exponent_sign", 0)],
    "sigmoid_slope": [("sigmoid_slope = p * (p - 1)", "sign_lost", 0)],
    "dloss_dp": [
        ("dloss_dp = -(y / p + (1 - y) / (1 - p))", "inner_sign_lost", 0),
        ("dloss_dp = y / p - (1 - y) / (1 - p)", "sign_lost", 0),
    ],
    "dloss_dz": [
        ("dloss_dz = y - p", "sign_lost", 0),
        ("dloss_dz = (p - y) * p * (1 - p)", "sigmoid_slope_kept", 0),
        ("dloss_dz = -2 * (y - p) * p * (1 - p)", "sigmoid_slope_kept", 0),
    ],
    "bce_loss": [
        (of_p("bce_loss", f"np.sum({WITH_EPSILON})"), "sum_not_mean", 0),
        (of_p("bce_loss", f"np.mean({TEXTBOOK[1:]})"), "sign_lost", 0),
        (of_p("bce_loss", "-np.mean(y * np.log(p))"), "second_term_left_out", 0),
        (of_p("bce_loss", f"np.mean({TEXTBOOK.replace('log', 'log10')})"), "wrong_log_base", 0),
        (of_p("bce_loss", f"np.mean({TEXTBOOK.replace('log', 'log2')})"), "wrong_log_base", 0),
    ],
    "stable_bce": [
        (stable(TEXTBOOK), "inf_or_nan", 1),
        (stable("np.log(1 + np.exp(z)) - y * z"), "inf_or_nan", 1),
        (stable(WITH_EPSILON), "p_clipped", 1),
        (stable(TEXTBOOK, p="np.clip(1 / (1 + np.exp(-z)), 1e-12, 1 - 1e-12)"), "p_clipped", 1),
        (stable("np.sum(np.logaddexp(0, z) - y * z)"), "not_elementwise", 0),
        (stable("np.log(1 + np.exp(np.minimum(z, 700))) - y * z"), "p_clipped", 1),
        (stable("p + np.log(1 + np.exp(z - p)) - y * z", p="np.maximum(z, 0)"), "one_not_shifted", 0),
    ],
    "bce_gradient": [
        (of_p("bce_gradient", "X.T @ (y - p) / len(y)"), "sign_lost", 0),
        (of_p("bce_gradient", "X.T @ (p - y)"), "sum_not_mean", 0),
        (of_p("bce_gradient", "X.T @ (p - y) / len(w)"), "divided_by_d", 0),
        (of_p("bce_gradient", "X.T @ ((p - y) * p * (1 - p)) / len(y)"), "sigmoid_slope_kept", 0),
        (of_p("bce_gradient", "X.T @ (X @ w - y) / len(y)"), "sigmoid_left_out", 0),
        (of_p("bce_gradient", "X.T @ (np.round(p) - y) / len(y)"), "p_rounded", 0),
        (of_p("bce_gradient", "-2 * X.T @ ((y - p) * p * (1 - p)) / len(y)"), "sigmoid_slope_kept", 0),
    ],
    "own_w_next": [
        (own_step("+ given.rho * (chance - given.y) * given.x"), "stepped_uphill", 0),
        (own_step("- given.rho * (chance - given.y)"), "x_left_out", 0),
        (own_step("- given.rho * (chance - given.y) * given.x + 0.004"), "rounded_too_far", 0),
    ],
    "train_logistic": [
        (training(sign="+"), "stepped_uphill", 0),
        (training(before="p = 1 / (1 + np.exp(-X @ w))", inside="pass"), "p_computed_once", 0),
        (training().replace("range(steps)", "range(steps + 1)"), "one_step_too_many", 0),
    ],
    "softmax_gradient": [
        (softmax("hot - p"), "sign_lost", 0),
        (softmax("p - k"), "index_subtracted", 0),
        (softmax("p - hot", shift="0"), "overflow", 2),
        (softmax("p - hot", shift="z[k]"), "overflow", 2),
        (softmax("p - hot", shift="z.mean()"), "overflow", 2),
        (softmax("p - hot", shift="z[0]"), "overflow", 2),
        (softmax("p - hot", shift="z[-1]"), "overflow", 2),
        (softmax("p - 1"), "one_subtracted_everywhere", 0),
    ],
}


def test_logistic_regression_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.normal(size=(40, 2)), np.ones(40)])
    y = (X @ [1, -1, 0.5] + rng.logistic(size=40) > 0).astype(int)
    theirs = LogisticRegression(C=np.inf, fit_intercept=False, tol=1e-10).fit(X, y)
    w = solution.train_logistic(X, y, 1.0, 1000)
    assert w == pytest.approx(theirs.coef_[0], abs=1e-5)
    assert solution.bce_loss(w, X, y) == pytest.approx(log_loss(y, theirs.predict_proba(X)))
    assert solution.bce_gradient(theirs.coef_[0], X, y) == pytest.approx(0, abs=1e-6)


def test_the_elementwise_references_agree_with_scipy():
    z = np.array([-1000, -710, -36, -1.5, 0, 0.3, 36, 710, 999, 1000])
    assert solution.sigmoid(z[2:]) == pytest.approx(special.expit(z[2:]))
    assert solution.stable_bce(z, np.ones(10)) == pytest.approx(-special.log_expit(z))
    assert solution.stable_bce(z, np.zeros(10)) == pytest.approx(-special.log_expit(-z))
    assert solution.softmax_gradient(z, 3) == pytest.approx(special.softmax(z) - (np.arange(10) == 3))


def test_right_answers_in_any_style_earn_full_marks(tmp_path):
    assert not_right(TestCourse(tmp_path, "bce").marks("bce", RIGHT)) == {}


def test_slips_are_named(tmp_path):
    # Beside a wrong slope or dloss_dp, a wrong dloss_dz could be follow-through.
    answers, expected = class_of(WRONG, lambda name, number: f"{'alone' if name == 'dloss_dz' else 'slip'}{number}")
    assert TestCourse(tmp_path, "bce").marks("bce", answers) == expected


def test_a_slip_carried_forward_costs_only_once(tmp_path):
    answers = {
        "sigmoid": "def sigmoid(z):\n    return 1 / (1 + np.exp(z))",
        "sigmoid_slope": "sigmoid_slope = p - p**2",
        "dloss_dp": "dloss_dp = y / p - (1 - y) / (1 - p)",
        "dloss_dz": "dloss_dz = y - p",
        "bce_gradient": "def bce_gradient(w, X, y):\n    return (sigmoid(X @ w) - y) @ X / len(X)",
    }
    marks = TestCourse(tmp_path, "bce").marks("bce", {"carried": answers})["carried"]
    assert [marks["dloss_dz"], marks["bce_gradient"]] == [("follow-through", 2), ("follow-through", 3)]
