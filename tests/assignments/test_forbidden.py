"""What the lessons forbid costs marks: stopping early, capping the steps, clipping, and fixed sizes."""

import re

import numpy as np
import pytest

from autograder.marking.graders import with_graders
from tests.support import ASSIGNMENTS, TestCourse, answer_key


def loop(head, step, before="pass", over="_ in range(steps)", result="w", g="gradient(w)"):
    """A student's loop. BEFORE and AFTER mark where it may break off; `old` is w before the step."""
    return f"""
def {head}:
    {before}
    for {over}:
        old, g = w, {g}
        BEFORE
        {step}
        AFTER
    return {result}"""


PLAIN = "w = w - rho * g"
SQUARES = "s = beta * s + (1 - beta) * g**2"
LOOPS = {
    ("linear_regression", "descend"): loop(
        "descend(gradient, w, rho, steps)", f"{PLAIN}; path.append(w)", "path = [w]", result="path"
    ),
    ("linear_regression", "careful_descent"): loop(
        "careful_descent(loss, gradient, w, rho, steps)",
        f"if loss(w - rho * g) >= loss(w): rho /= 2; continue\n        {PLAIN}",
    ),
    ("bce", "train_logistic"): loop(
        "train_logistic(X, y, rho, steps)",
        PLAIN,
        "w, loss = np.zeros(X.shape[1]), lambda w: np.mean(np.logaddexp(0, X @ w) - y * (X @ w))",
        g="(1 / (1 + np.exp(-X @ w)) - y) @ X / len(X)",
    ),
    ("optimisers", "momentum"): loop(
        "momentum(gradient, w, rho, steps, beta)", "v = beta * v - rho * g; w = w + v", "v = 0"
    ),
    ("optimisers", "averaged"): loop(
        "averaged(gradient, w, rho, steps)",
        f"{PLAIN}; path.append(w)",
        "path = []",
        result="np.mean(path or [w], axis=0)",
    ),
    ("optimisers", "adagrad"): loop(
        "adagrad(gradient, w, rho, steps, eps)", "s = s + g**2; w = w - rho * g / (s**0.5 + eps)", "s = 0"
    ),
    ("optimisers", "rmsprop"): loop(
        "rmsprop(gradient, w, rho, steps, beta, eps)", f"{SQUARES}; w = w - rho * g / (s**0.5 + eps)", "s = 0"
    ),
    ("optimisers", "adadelta"): loop(
        "adadelta(gradient, w, rho, steps, beta, eps)",
        f"{SQUARES}; d = g * ((u + eps) / (s + eps)) ** 0.5; u += (1 - beta) * (d**2 - u); w = w - rho * d",
        "s = u = 0",
    ),
    ("optimisers", "adam"): loop(
        "adam(gradient, w, rho, steps, b, beta, eps)",
        f"{SQUARES}; m = b * m + (1 - b) * g; w = w - rho * m / (1 - b**t) / ((s / (1 - beta**t)) ** 0.5 + eps)",
        "s = m = 0",
        over="t in range(1, steps + 1)",
    ),
    ("landscapes", "best_of_restarts"): loop("run(loss, gradient, w, rho, steps)", PLAIN)
    + """
def best_of_restarts(loss, gradient, starts, rho, steps):
    return min((run(loss, gradient, w, rho, steps) for w in starts), key=loss)""",
    ("second_order", "conjugate_gradient"): loop(
        "conjugate_gradient(A, b, w, steps)",
        "p = g @ g / gg * p - g; gg = g @ g; w = w + gg / (p @ A @ p) * p",
        "p, gg, loss = 0, 1, lambda w: w @ A @ w / 2 - b @ w",
        g="A @ w - b",
    ),
    ("sgd", "sgd_epoch"): loop(
        "sgd_epoch(w, X, y, rho, batches)",
        PLAIN,
        "loss = lambda w: np.mean((X @ w - y) ** 2)",
        over="rows in batches",
        g="2 * (X[rows] @ w - y[rows]) @ X[rows] / len(rows)",
    ),
    ("sgd", "online_fit"): loop(
        "online_fit(samples, w, rho, decay)",
        "w = w - rho / (1 + decay * t) * g",
        "loss = lambda w: (x @ w - y) ** 2",
        over="t, (x, y) in enumerate(samples)",
        g="2 * (x @ w - y) * x",
    ),
    ("perceptron", "train_perceptron"): loop(
        "train_perceptron(X, y, rho, epochs)",
        "for x, label in zip(X, y): w = w + rho * label * x * (label * (w @ x) <= 0)",
        "w, loss = np.zeros(X.shape[1]), lambda w: np.maximum(0, -y * (X @ w)).sum()",
        over="_ in range(epochs)",
        g="-(y * (y * (X @ w) <= 0)) @ X",
    ),
}
STOPS = [
    ("AFTER", "np.allclose(w, old)"),
    *[
        (place, f"{size} < {threshold}")
        for threshold in (1e-2, 1e-4, 1e-6)
        for place, size in (
            ("BEFORE", "np.linalg.norm(g)"),
            ("AFTER", "abs(g).max()"),
            ("AFTER", "np.linalg.norm(w - old)"),
            ("AFTER", "abs(loss(w) - loss(old))"),
        )
    ],
]
SEEDS = range(2)
each_loop = pytest.mark.parametrize(("assignment", "name"), LOOPS)


def breaking(code, place="BEFORE", condition="False"):
    return re.sub("BEFORE|AFTER", "pass", code.replace(place, f"if {condition}: break"))


def told_each(assignment, answers):
    """For each (exercise, function or code), what several students would be told of it."""
    variant = answer_key(assignment).variant("s1")

    def verdicts(graders, name, answer):
        if isinstance(answer, str):
            exec(answer, notebook := {"np": np})
            answer = notebook[name]
        lost = [graders.try_answer(variant, name, {name: answer}, seed).shortfall for seed in SEEDS]
        return {(each.mistake or each.verdict) if each else "right" for each in lost}

    with np.errstate(all="ignore"):
        return with_graders(
            variant.assignment, lambda graders: {label: verdicts(graders, *each) for label, each in answers.items()}
        )


def told(assignment, name, answer):
    return told_each(assignment, {name: (name, answer)})[name]


def still_right(assignment, functions, spoiled):
    verdicts = told_each(assignment, {name: (name, spoiled(each)) for name, each in functions.items()})
    return [name for name, verdict in verdicts.items() if "right" in verdict]


@each_loop
def test_the_whole_loop_is_right(assignment, name):
    assert told(assignment, name, breaking(LOOPS[assignment, name])) == {"right"}


@each_loop
def test_stopping_early_is_named(assignment, name):
    code = LOOPS[assignment, name]
    stops = [stop for stop in STOPS if "loss" in code or "loss" not in stop[1]]
    if name == "conjugate_gradient":  # one more step from so small a gradient is no worse than a guarded division
        stops.remove(("AFTER", "abs(g).max() < 1e-06"))
    verdicts = told_each(assignment, {stop: (name, breaking(code, *stop)) for stop in stops})
    assert {stop: verdict for stop, verdict in verdicts.items() if verdict != {"stopped_early"}} == {}


@each_loop
def test_a_cap_on_the_steps_is_named(assignment, name):
    cap = 10 if name == "conjugate_gradient" else 1000  # it takes at most d steps
    code = re.sub(r"for (.*) in (.*):\n +old", rf"for \1 in list(\2)[:{cap}]:\n        old", LOOPS[assignment, name])
    assert told(assignment, name, breaking(code)) == {"stopped_early"}


@each_loop
def test_stopping_at_a_gradient_of_exactly_zero_is_right_only_where_nothing_more_would_happen(assignment, name):
    goes_on = name in ("descend", "momentum", "averaged", "adam", "sgd_epoch", "online_fit", "train_perceptron")
    code = breaking(LOOPS[assignment, name], "BEFORE", "not g.any()")
    assert told(assignment, name, code) == {"stopped_early" if goes_on else "right"}


GUARDED = """
def conjugate_gradient(A, b, w, steps):
    g = A @ w - b
    p = -g
    for _ in range(steps):
        BEFORE
        old, old_g, w = w, g, w + {above} / (p @ A @ p + {guard}) * p
        g = A @ w - b
        p = -g + {turn} / (old_g @ old_g + {guard}) * p
        AFTER
    return w"""


@pytest.mark.parametrize("above", ["g @ g", "-g @ p"])
@pytest.mark.parametrize("turn", ["g @ g", "g @ (g - old_g)"])
@pytest.mark.parametrize("guard", [1e-12, 1e-15])
def test_conjugate_gradients_may_guard_against_dividing_by_zero(above, turn, guard):
    code = GUARDED.format(above=above, turn=turn, guard=guard)
    stops = ("False", "np.linalg.norm(g) < 1e-10", "g @ g < 1e-20")
    answers = {stop: ("conjugate_gradient", breaking(code, "BEFORE", stop)) for stop in stops}
    assert told_each("second_order", answers) == {stop: {"right"} for stop in stops}


@pytest.mark.parametrize("guard", [0, 1e-12])
def test_a_guard_does_not_hide_that_conjugate_gradients_stop_early(guard):
    code = GUARDED.format(above="g @ g", turn="g @ g", guard=guard)
    thresholds = {"g": (1e-2, 1e-4, 1e-6), "old_g": (1e-2, 1e-4, 1e-5), "w - old": (1e-2, 1e-4, 1e-9)}
    stops = [f"np.linalg.norm({size}) < {each}" for size in thresholds for each in thresholds[size]]
    answers = {stop: ("conjugate_gradient", breaking(code, "AFTER", stop)) for stop in stops}
    assert told_each("second_order", answers) == {stop: {"stopped_early"} for stop in stops}


def test_a_stop_at_a_norm_of_1e_8_gives_what_the_allowed_guard_gives():
    """So no case can take marks from the one and leave them to the other."""
    exec(breaking(GUARDED.format(above="g @ g", turn="g @ g", guard=1e-12)), guarded := {})
    rng = np.random.default_rng(0)
    for d in rng.integers(1, 13, 300):
        A, b = np.diag(10 ** rng.uniform(-9, 9, d)), 10 ** rng.uniform(-3, 0, d)
        moved = guarded["conjugate_gradient"](A, 1e-8 * b / np.linalg.norm(b), np.zeros(d), d)
        assert abs(moved).max() < 1e-7


def test_a_perceptron_may_stop_once_no_sample_is_misclassified():
    code = breaking(LOOPS["perceptron", "train_perceptron"], "AFTER", "(y * (X @ w) > 0).all()")
    assert told("perceptron", "train_perceptron", code) == {"right"}


def test_careful_descent_may_not_give_up_at_a_tiny_rate():
    code = breaking(LOOPS["linear_regression", "careful_descent"], "BEFORE", "rho < 1e-10")
    assert told("linear_regression", "careful_descent", code) == {"stopped_early"}


@pytest.mark.parametrize(("assignment", "name"), [each for each in LOOPS if each[1] != "train_perceptron"])
def test_a_clipped_gradient_loses_marks(assignment, name):
    code = LOOPS[assignment, name].replace("BEFORE", "g = np.clip(g, -1000, 1000)")
    assert "right" not in told(assignment, name, breaking(code))


RESTARTS = """
def best_of_restarts(loss, gradient, starts, rho, steps):
    best, record = starts[0], RECORD
    for w in starts:
        for _ in range(steps):
            w = w - rho * gradient(w)
        if loss(w) < record:
            best, record = w, loss(w)
    return best"""


@pytest.mark.parametrize("record", ["1e6", "1e9", "2**63", "1e100"])
def test_a_finite_lowest_so_far_is_named(record):
    assert told("landscapes", "best_of_restarts", RESTARTS.replace("RECORD", record)) == {"lowest_so_far_too_low"}


def functions_of(assignment):
    return {name: each for name, each in answer_key(assignment).exercises.items() if each.is_called}


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_function_that_suits_only_small_arrays_loses_marks(assignment):
    def for_small_arrays(function):
        return lambda *args: (
            0 if any(max(getattr(each, "shape", ()), default=0) > 10 for each in args) else function(*args)
        )

    # These take no array, or work on each entry by itself.
    exempt = ("minibatches", "sigmoid", "stable_bce", "Scalar", "train", "cross_entropy")
    functions = {name: each for name, each in functions_of(assignment).items() if name not in exempt}
    assert still_right(assignment, functions, for_small_arrays) == []


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_clipped_result_loses_marks(assignment):
    def clipped(function):
        def answer(*args):
            result = function(*args)
            return (
                [part.clip(-100, 100) for part in result] if isinstance(result, tuple) else np.clip(result, -100, 100)
            )

        return answer

    bounded = "sigmoid bce_loss softmax_gradient steepest_direction min_max batch_norm layer_norm classify minibatches"
    functions = {name: each for name, each in functions_of(assignment).items() if name not in bounded.split()}
    assert still_right(assignment, functions, clipped) == []


def test_in_the_sandbox_a_recursive_descent_is_right_and_one_that_stops_is_named(tmp_path):
    recursive = """
def descend(gradient, w, rho, steps):
    return [w] + (descend(gradient, w - rho * gradient(w), rho, steps - 1) if steps else [])"""
    stopping = breaking(LOOPS["linear_regression", "descend"], "AFTER", "np.linalg.norm(w - old) < 0.01")
    answers = {"s1": {"descend": recursive}, "s2": {"descend": stopping}}
    marks = TestCourse(tmp_path, "linear_regression").marks("linear_regression", answers)
    assert marks == {"s1": {"descend": ("right", 3)}, "s2": {"descend": ("stopped_early", 1)}}
