"""The sgd assignment, against other libraries and against answers as learners type them."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.linear_model import SGDRegressor
from sklearn.utils import gen_batches

from assignments.sgd import solution
from tests.support import TestCourse


@pytest.fixture
def data():
    rng = np.random.default_rng(0)
    return rng.normal(size=3), rng.normal(size=(12, 3)), rng.normal(size=12)


def scikit_learns_epoch(w, X, y, rho, **schedule):
    # Its squared error has a factor ½, so its rate is twice ours.
    model = SGDRegressor(penalty=None, fit_intercept=False, shuffle=False, max_iter=1, tol=None, eta0=2 * rho)
    return model.set_params(**schedule).fit(X, y, coef_init=w.copy()).coef_


def test_single_sample_batches_agree_with_scikit_learn(data):
    w, X, y = data
    order = np.random.default_rng(1).permutation(12)
    theirs = scikit_learns_epoch(w, X[order], y[order], 0.05, learning_rate="constant")
    assert solution.sgd_epoch(w, X, y, 0.05, order[:, None]) == pytest.approx(theirs)


def test_online_fit_agrees_with_scikit_learn(data):
    w, X, y = data
    # Its rate is eta0 / t from t = 1, which is ours with a decay of 1.
    theirs = scikit_learns_epoch(w, X, y, 0.1, learning_rate="invscaling", power_t=1)
    assert solution.online_fit(zip(X, y, strict=True), w, 0.1, 1) == pytest.approx(theirs)


@pytest.mark.parametrize("n, size", [(10, 4), (12, 3), (3, 5)])
def test_batch_sizes_agree_with_scikit_learn(n, size):
    ours = solution.minibatches(n, size, np.random.default_rng(0))
    assert [len(batch) for batch in ours] == [batch.stop - batch.start for batch in gen_batches(n, size)]


def test_noise_is_the_total_variance_of_scipys_gradients(data):
    w, X, y = data
    gradients = approx_fprime(w, lambda at: (X @ at - y) ** 2)
    assert solution.gradient_noise(w, X, y) == pytest.approx(np.trace(np.cov(gradients.T, ddof=0)), rel=1e-5)


def minibatches(*lines):
    return "def minibatches(n, size, rng):\n" + "\n".join(f"    {line}" for line in lines)


CUT = "return [order[i : i + size] for i in range(0, n, size)]"
LOOPS = {
    "updates": "updates = (given.n // given.size + 1) * given.epochs",
    "minibatches": minibatches(
        "order = list(range(n))", "rng.shuffle(order)", "while order:", "    yield order[:size]", "    del order[:size]"
    ),
    "own_w_first": """
def one(i, w):
    return 2 * (given.X[i] @ w - given.y[i]) * given.X[i]
own_w_first = given.w - 0.1 * sum(one(i, given.w) for i in given.batches[0]) / 4""",
    "own_w_second": "own_w_second = list(own_w_first - 0.1 * one(given.batches[1][0], own_w_first))",
    "sgd_epoch": """
def sgd_epoch(w, X, y, rho, batches):
    for batch in batches:
        w += rho * sum(2 * (y[i] - X[i] @ w) * X[i] for i in batch) / batch.size
    return w""",
    "gradient_noise": """
def gradient_noise(w, X, y):
    gs = [2 * (x @ w - t) * x for x, t in zip(X, y)]
    return np.mean([np.linalg.norm(g - sum(gs) / len(gs)) ** 2 for g in gs])""",
    "online_fit": """
def online_fit(samples, w, rho, decay):
    t = 0
    for x, y in samples:
        w -= 2 * rho * (np.dot(w, x) - y) * x / (1 + decay * t)
        t += 1
    return list(w)""",
}
ARRAYS = LOOPS | {
    "minibatches": minibatches("return np.split(np.argsort(rng.random(n)), range(size, n, size))"),
    "sgd_epoch": """
def sgd_epoch(w, X, y, rho, batches):
    for b in batches:
        w = w - 2 * rho * np.mean((X[b] @ w - y[b]) * X[b].T, axis=1)
    return w""",
    "gradient_noise": "def gradient_noise(w, X, y):\n    return 4 * np.var(X.T * (X @ w - y), axis=1).sum()",
    "online_fit": """
def online_fit(samples, w, rho, decay):
    for t, (x, y) in enumerate(list(samples)):
        w = sgd_epoch(w, np.array([x]), np.array([y]), rho / (1 + decay * t), [np.array([0])])
    return w""",
}
# For each exercise: the code, then its mistake's name or else its verdict, and its score.
HASTY = {
    "updates": ("updates = given.n / given.size * given.epochs", "rounded_too_late", 0),
    "minibatches": (
        minibatches("order = rng.permutation(n)", "return order[: n // size * size].reshape(-1, size)"),
        "last_batch_dropped",
        1,
    ),
    "own_w_first": (LOOPS["own_w_first"].replace("/ 4", "/ 5"), "divided_by_n", 0),
    "own_w_second": (LOOPS["own_w_second"], "follow-through", 1),
    "sgd_epoch": (LOOPS["sgd_epoch"].replace("batch.size", "len(y)"), "divided_by_n", 0),
    "gradient_noise": (ARRAYS["gradient_noise"].replace("sum()", "mean()"), "features_averaged_too", 0),
    "online_fit": (LOOPS["online_fit"].replace("t = 0", "t = 1"), "counted_from_1", 2),
}
MUDDLED = {
    "minibatches": (minibatches("order = rng.choice(n, n)", CUT), "drawn_with_replacement", 1),
    "sgd_epoch": (LOOPS["sgd_epoch"].replace("batch.size", "batches[0].size"), "divided_by_full_size", 2),
    "online_fit": (
        """
def online_fit(samples, w, rho, decay):
    for t in range(len(samples)):
        x, y = samples[t]
        w = w - rho / (1 + decay * t) * 2 * (w @ x - y) * x
    return w""",
        "error",
        2,
    ),
}
SHUFFLES = {
    "choice": (minibatches("order = rng.choice(n, n, replace=False)", CUT), "right", 3),
    "spawn": (minibatches("order = rng.spawn(1)[0].permutation(n)", CUT), "right", 3),
    "whole": (
        minibatches("batches = np.split(np.arange(n), range(size, n, size))", "rng.shuffle(batches)", "return batches"),
        "not_shuffled",
        0,
    ),
    "labels": (
        minibatches(
            "labels = rng.permutation(np.arange(n) // size)",
            "return [np.flatnonzero(labels == k) for k in np.unique(labels)]",
        ),
        "right",
        3,
    ),
    "unshuffled": (minibatches("order = np.arange(n)", CUT), "not_shuffled", 2),
    "inside": (
        minibatches("return [rng.permutation(range(i, min(i + size, n))) for i in range(0, n, size)]"),
        "not_shuffled",
        2,
    ),
    "seeded": (minibatches("order = np.random.default_rng(42).permutation(n)", CUT), "same_batches_every_epoch", 2),
    "global": (minibatches("order = np.random.permutation(n)", CUT), "rng_ignored", 2),
    "flat": (minibatches("return rng.permutation(n)"), "wrong", 0),
}
CARELESS = {
    "sgd_epoch": (
        LOOPS["sgd_epoch"].replace("w +=", "if batch.size == batches[0].size: w +="),
        "last_batch_dropped",
        2,
    ),
    "gradient_noise": (ARRAYS["gradient_noise"].replace(", axis=1", ""), "axis_left_out", 0),
    "online_fit": (
        LOOPS["online_fit"].replace(" / (1 + decay * t)", "\n        rho /= 1 + decay * t"),
        "decay_compounded",
        2,
    ),
}


def test_a_class_is_graded_as_a_teacher_would(tmp_path):
    right = {"loops": LOOPS, "arrays": ARRAYS}
    cases = {"hasty": HASTY, "muddled": MUDDLED} | {"careless": CARELESS}
    cases |= {student: {"minibatches": case} for student, case in SHUFFLES.items()}
    answers = {student: {name: case[0] for name, case in own.items()} for student, own in cases.items()}

    marks = TestCourse(tmp_path, "sgd").marks("sgd", right | answers)

    for student, own in right.items():
        assert {name: verdict for name, (verdict, _) in marks[student].items()} == dict.fromkeys(own, "right")
    for student, own in cases.items():
        assert marks[student] == {name: case[1:] for name, case in own.items()}
