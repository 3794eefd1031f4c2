import runpy

import numpy as np
import pytest
from sklearn.linear_model import Perceptron
from sklearn.metrics import hinge_loss

from assignments.perceptron import solution
from tests.support import REPO, TestCourse, class_of, not_right


def one_pass(updates="y * (w @ x) <= 0", rho="given.rho"):
    return f"""
w = np.zeros(2)
for x, y in zip(given.X, given.y):
    if {updates}:
        w += {rho} * y * x
own_weights = list(w)"""


def step(updates="y * (w @ x) <= 0", change="+ rho * y * x"):
    return f"def perceptron_step(w, x, y, rho):\n    return w {change} if {updates} else w"


def training(updates="y[i] * (w @ X[i]) <= 0", epochs="epochs"):
    return f"""
def train_perceptron(X, y, rho, epochs):
    w = np.zeros(X.shape[1])
    for _ in range({epochs}):
        for i in range(len(y)):
            if {updates}:
                w += rho * y[i] * X[i]
    return w"""


def of_margins(name, result):
    return f"def {name}(w, X, y):\n    m = y * (X @ w)\n    return {result}"


RIGHT = {
    "loops": {
        "perceptron_loss": """
def perceptron_loss(w, X, y):
    return sum(max(0, -label * sum(a * b for a, b in zip(w, x))) for x, label in zip(X, y))""",
        "perceptron_gradient": """
def perceptron_gradient(w, X, y):
    g = [0] * len(w)
    for x, label in zip(X, y):
        if np.sign(np.dot(w, x)) != label:
            g = [entry - label * each for entry, each in zip(g, x)]
    return g""",
        "perceptron_step": """
def perceptron_step(w, x, y, rho):
    if not y * w.dot(x) > 0:
        for j in range(len(w)):
            w[j] += rho * y * x[j]
    return w""",
        "own_weights": one_pass(),
        "train_perceptron": """
def train_perceptron(X, y, rho, epochs):
    w = np.zeros_like(X[0])
    for _ in range(epochs):
        before = w.copy()
        for x, label in zip(X, y):
            perceptron_step(w, x, label, rho)
        if (w == before).all():
            break
    return w.tolist()""",
        "hinge_loss": of_margins("hinge_loss", "sum(1 - each for each in m if each < 1)"),
    },
    "arrays": {
        "perceptron_loss": of_margins("perceptron_loss", "(np.abs(m) - m).sum() / 2"),
        "perceptron_gradient": of_margins("perceptron_gradient", "-(X * y[:, None])[m <= 0].sum(axis=0)"),
        "perceptron_step": step("True", "- rho * perceptron_gradient(w, x[None], np.array([y]))"),
        "train_perceptron": training("np.sign(X[i] @ w) != y[i]"),
        "hinge_loss": of_margins("hinge_loss", "np.clip(1 - m, 0, None).sum()"),
    },
}

BATCH = """
def train_perceptron(X, y, rho, epochs):
    w = np.zeros(X.shape[1])
    for _ in range(epochs):
        wrong = y * (X @ w) <= 0
        w += rho * X[wrong].T @ y[wrong]
    return w"""

# For each exercise: an answer, the name of its mistake, and the points that it keeps.
WRONG = {
    "perceptron_loss": [
        (of_margins("perceptron_loss", "np.sum(np.sign(X @ w) != y)"), "errors_counted", 0),
        (of_margins("perceptron_loss", "-m.sum()"), "max_left_out", 0),
        (of_margins("perceptron_loss", "np.maximum(0, -m).mean()"), "mean_not_sum", 0),
        (of_margins("perceptron_loss", "np.max(-m, 0)"), "largest_not_sum", 0),
    ],
    "perceptron_gradient": [
        (of_margins("perceptron_gradient", "-X.T @ y"), "all_samples_summed", 0),
        (of_margins("perceptron_gradient", "X[m <= 0].T @ y[m <= 0]"), "sign_lost", 0),
        (of_margins("perceptron_gradient", "-X[m < 0].T @ y[m < 0]"), "ties_skipped", 2),
        (of_margins("perceptron_gradient", "-(X.T * y)[:, m <= 0].mean(axis=1)"), "mean_not_sum", 0),
    ],
    "perceptron_step": [
        (step("True"), "updates_when_right", 0),
        (step("y * (w @ x) < 0"), "ties_skipped", 2),
        (step("(1 if w @ x >= 0 else -1) != y"), "ties_skipped", 2),
        (step(change="- rho * y * x"), "stepped_uphill", 0),
        (step(change="+ y * x"), "rho_left_out", 0),
        (step("w @ x <= 0"), "score_for_margin", 1),
    ],
    "own_weights": [
        (one_pass("True"), "batch_step", 0),
        (one_pass("y * (w @ x) < 0"), "ties_skipped", 0),
        (one_pass(rho="1"), "rho_left_out", 0),
    ],
    "train_perceptron": [
        (training(epochs="1"), "one_epoch_only", 0),
        (BATCH, "batch_updates", 0),
        (BATCH.replace("rho *", "rho / len(X) *"), "batch_updates", 0),
        (training("True"), "updates_when_right", 0),
        (training("y[i] * (w @ X[i]) < 0"), "ties_skipped", 0),
        (training("(1 if w @ X[i] > 0 else -1) != y[i]"), "ties_skipped", 0),
    ],
    "hinge_loss": [
        (of_margins("hinge_loss", "np.maximum(0, -m).sum()"), "margin_left_out", 0),
        (of_margins("hinge_loss", "np.maximum(0, 1 - m).mean()"), "mean_not_sum", 0),
        (of_margins("hinge_loss", "np.maximum(0, 1 - X @ w).sum()"), "label_left_out", 0),
        (of_margins("hinge_loss", "max(0, 1 - m.sum())"), "max_of_the_sum", 0),
    ],
}


@pytest.mark.parametrize("seed", range(5))
def test_the_references_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(-3, 4, (12, 3)).astype(float), rng.permutation([1, -1] * 6)
    theirs = Perceptron(fit_intercept=False, shuffle=False, tol=None, max_iter=4, eta0=0.25).fit(X, y)
    w = solution.train_perceptron(X, y, 0.25, 4)
    assert w.tolist() == theirs.coef_[0].tolist()
    assert solution.hinge_loss(w, X, y) == pytest.approx(len(X) * hinge_loss(y, X @ w))
    # Adding y to a score raises its margin by 1, which turns the hinge loss into the perceptron's.
    assert solution.perceptron_loss(w, X, y) == pytest.approx(len(X) * hinge_loss(y, X @ w + y))


def test_right_answers_in_any_style_earn_full_marks(tmp_path):
    assert not_right(TestCourse(tmp_path, "perceptron").marks("perceptron", RIGHT)) == {}


def test_slips_are_named(tmp_path):
    answers, expected = class_of(WRONG)
    assert TestCourse(tmp_path, "perceptron").marks("perceptron", answers) == expected


def test_a_wrong_step_costs_only_once(tmp_path):
    answers = {
        "perceptron_step": step("y * (w @ x) < 0"),
        "train_perceptron": training("True").replace("+= rho * y[i] * X[i]", "= perceptron_step(w, X[i], y[i], rho)"),
    }
    marks = TestCourse(tmp_path, "perceptron").marks("perceptron", {"carried": answers})["carried"]
    assert marks == {"perceptron_step": ("ties_skipped", 2), "train_perceptron": ("follow-through", 3)}


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        (step(change="- rho * y * x"), "makes the margin worse"),
        (step("True"), "also move the weights when the sample is right"),
        (step("y * (w @ x) < 0"), "A tie counts as misclassified"),
        (step(change="+ rho * x"), "whatever its label"),
    ],
)
def test_the_visible_check_names_a_wrong_step(code, hint):
    notebook = runpy.run_path(str(REPO / "release/perceptron/perceptron_helper.py"))
    with pytest.raises(AssertionError, match=hint):
        exec(f"{code}\ncheck('perceptron_step')", notebook)
