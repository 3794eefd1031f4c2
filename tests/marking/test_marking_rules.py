"""Named mistakes, follow-through and partial credit, through the sandbox."""

import pytest

from autograder.grading.whole_class import grade_class
from tests.support import TestCourse, answer_key, right_answers

FOLLOWS = "follow-through"
HALF_PARTIALS = "partials = [-2 * (1 - 2*w1 + w2), 1 - 2*w1 + w2]"
TWO_DIMENSIONS = "def gradient_step(w, x, y, rho):\n    return w + 2 * rho * (y - w[0]*x[0] - w[1]*x[1]) * x"
LOSS = "def bce_loss(w, X, y):\n    p = sigmoid(X @ w)\n    return -np.{}(y * np.log(p) + (1 - y) * np.log(1 - p))"
GRADIENT = "def bce_gradient(w, X, y):\n    return X.T @ (sigmoid(X @ w) - y) / len(y)"
TRAIN = """\
def train_logistic(X, y, rho, steps):
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w -= rho * bce_gradient(w, X, y)
    return w"""
BUILT_ON_SIGMOID = {"bce_loss": LOSS.format("mean"), "bce_gradient": GRADIENT, "train_logistic": TRAIN}
ALL_FOLLOW = dict.fromkeys(BUILT_ON_SIGMOID, FOLLOWS)
OWN_STEP = "own_w_next = given.w {} given.rho * (given.y - sigmoid(given.w @ given.x)) * given.x"
CALLS_GRADIENT = "own_w_next = given.w - given.rho * bce_gradient(given.w, given.x[None], np.array([given.y]))"
BY_HAND = "np.round(given.w {} given.rho * (given.y - 1 / (1 + np.exp({}given.w @ given.x))) * given.x, 3)"
MIRRORED = "def sigmoid(z):\n    return 1 / (1 + np.exp(z))"


def values(**answers):
    return {name: f"{name} = {answer}" for name, answer in answers.items()}


# Each student's departures from the right answers, and every verdict that is then not "right".
ONE_STEP = {
    "half_step": (values(w_next=(0.2, -0.1)), {"w_next": "lost_factor_2"}),
    "carried_forward": (
        {"partials": HALF_PARTIALS, **values(gradient_at_zero=(-2, 1), w_next=(0.2, -0.1), loss_after=0.25)},
        {"partials": "lost_factor_2", "gradient_at_zero": FOLLOWS, "w_next": FOLLOWS, "loss_after": FOLLOWS},
    ),
    "carried_from_a_column": (
        values(gradient_at_zero="sp.Matrix([7, 3])", w_next=(-0.7, -0.3)),
        {"gradient_at_zero": "wrong", "w_next": FOLLOWS},
    ),
    "a_second_slip": (
        values(gradient_at_zero=(7, 3), w_next=(0.7, 0.3)),
        {"gradient_at_zero": "wrong", "w_next": "stepped_uphill"},
    ),
    "not_carried_from_anywhere": (values(loss_after=0.25), {"loss_after": "lost_factor_2"}),
    "from_a_blank": (
        {"gradient_at_zero": "", **values(w_next=(0.2, -0.1))},
        {"gradient_at_zero": "blank", "w_next": "lost_factor_2"},
    ),
    "from_zero": (
        values(gradient_at_zero=(0, 0), w_next=(0, 0), loss_after=1),
        {"gradient_at_zero": "wrong", "w_next": "wrong", "loss_after": "wrong"},
    ),
    "from_a_copy": (values(w_next=(-4, 2), loss_after=121), {"w_next": "wrong", "loss_after": "wrong"}),
    "from_the_given_start": (
        values(own_w_next="given.w", own_loss_after="(given.y - given.w @ given.x) ** 2"),
        {"own_w_next": "wrong", "own_loss_after": "loss_at_the_start"},
    ),
    "from_constants": (
        values(partials=[5, 3], gradient_at_zero=[5, 3]),
        {"partials": "wrong", "gradient_at_zero": "wrong"},
    ),
    "from_bare_symbols": (
        values(partials="[w1 + 1e-6, w2]", gradient_at_zero=[1e-6, 0], w_next=[0, 0]),
        {"partials": "wrong", "gradient_at_zero": "wrong", "w_next": "wrong"},
    ),
    "partly_right": ({"gradient_step": TWO_DIMENSIONS}, {"gradient_step": "error"}),
}
BCE = {
    "wrong_sigmoid": ({"sigmoid": MIRRORED, **BUILT_ON_SIGMOID}, {"sigmoid": "mistake", **ALL_FOLLOW}),
    "wrong_sigmoid_and_a_sum": (
        {"sigmoid": MIRRORED, "bce_loss": LOSS.format("sum")},
        {"sigmoid": "mistake", "bce_loss": "mistake"},
    ),
    "hanging_sigmoid": (
        {"sigmoid": "def sigmoid(z):\n    while True: pass", **BUILT_ON_SIGMOID},
        {"sigmoid": "timeout", **ALL_FOLLOW},
    ),
    "value_from_a_wrong_function": (
        {"sigmoid": MIRRORED, "own_w_next": OWN_STEP.format("+")},
        {"sigmoid": "mistake", "own_w_next": FOLLOWS},
    ),
    "value_with_a_slip_of_its_own": (
        {"sigmoid": MIRRORED, "own_w_next": OWN_STEP.format("+ 7 *")},
        {"sigmoid": "mistake", "own_w_next": "wrong"},
    ),
    "blank_sigmoid": (
        {"sigmoid": "def sigmoid(z):\n    raise NotImplementedError()", "bce_loss": LOSS.format("mean")},
        {"sigmoid": "blank", "bce_loss": FOLLOWS},
    ),
    "sigmoid_of_another_form": (
        {"sigmoid": "def sigmoid(z):\n    return list(1 / (1 + np.exp(-z)))", **BUILT_ON_SIGMOID},
        {},
    ),
    "value_from_a_gesture": (
        {"bce_gradient": "def bce_gradient(w, X, y):\n    return 0", "own_w_next": CALLS_GRADIENT},
        {"bce_gradient": "wrong", "own_w_next": "wrong"},
    ),
    "value_from_a_wrong_function_in_a_cell_above": (
        {
            "bce_gradient": f"{GRADIENT} * 3\ng = bce_gradient(given.w, given.x[None], np.array([given.y]))",
            "own_w_next": "own_w_next = given.w - given.rho * g",
        },
        {"bce_gradient": "wrong", "own_w_next": FOLLOWS},
    ),
    "sign_carried_from_a_formula": (
        {
            **values(dloss_dp="y / p - (1 - y) / (1 - p)", dloss_dz="y - p", own_w_next=BY_HAND.format("-", "-")),
            "bce_gradient": GRADIENT.replace("X.T", "-X.T"),
            "train_logistic": TRAIN.replace("bce_gradient(w, X, y)", "X.T @ (y - sigmoid(X @ w)) / len(y)"),
        },
        {"dloss_dp": "mistake"} | dict.fromkeys(["dloss_dz", "bce_gradient", "own_w_next", "train_logistic"], FOLLOWS),
    ),
    "unnamed_slip_carried_from_a_formula": (
        {**values(dloss_dz="3 * (p - y)"), "bce_gradient": f"{GRADIENT} * 3", "train_logistic": TRAIN},
        {"dloss_dz": "wrong", "bce_gradient": FOLLOWS, "train_logistic": FOLLOWS},
    ),
    "another_slip_than_the_formula_has": (
        {**values(dloss_dz="y - p"), "bce_gradient": f"{GRADIENT} * 3"},
        {"dloss_dz": "mistake", "bce_gradient": "wrong"},
    ),
    "function_from_a_bare_symbol": (
        {**values(dloss_dz="p"), "bce_gradient": GRADIENT.replace(" - y", "")},
        {"dloss_dz": "wrong", "bce_gradient": "wrong"},
    ),
    "function_from_an_unmarked_formula": (
        {"dloss_dz": "from not_installed import dloss_dz", "bce_gradient": f"{GRADIENT} * 3"},
        {"dloss_dz": "unmarked", "bce_gradient": "unmarked"},
    ),
    "no_step_from_a_faint_formula": (
        values(dloss_dz="(p + y) * (p * (1 - p))**4", own_w_next="given.w"),
        {"dloss_dz": "wrong", "own_w_next": "wrong"},
    ),
    "by_hand_from_a_wrong_function": (
        {"sigmoid": MIRRORED, **values(own_w_next=BY_HAND.format("+", ""))},
        {"sigmoid": "mistake", "own_w_next": FOLLOWS},
    ),
    "function_that_leaves_its_work_to_a_later_blank": (
        {"bce_loss": "def bce_loss(w, X, y):\n    return stable_bce(X @ w, y).mean()", "stable_bce": ""},
        {"bce_loss": "error", "stable_bce": "blank"},
    ),
    "bare_symbols": (
        values(sigmoid_slope="p", dloss_dp="y", dloss_dz="p * y"),
        {"sigmoid_slope": "wrong", "dloss_dp": "wrong", "dloss_dz": "wrong"},
    ),
}
CALLS_A_LATER_ONE = values(
    own_gradient="mse_gradient(given.w, given.X, given.y)", own_slope="directional_derivative(own_gradient, given.v)"
)
LINEAR_REGRESSION = {
    "value_from_a_later_function": (
        {"mse_gradient": "def mse_gradient(w, X, y):\n    return X.T @ (X @ w - y) / len(y)", **CALLS_A_LATER_ONE},
        {"mse_gradient": "mistake", "own_gradient": FOLLOWS, "own_slope": FOLLOWS},
    ),
    "plain_value_from_a_function_that_took_work": (
        {"mse_gradient": "def mse_gradient(w, X, y):\n    return X.T @ (X @ w - y) * (np.arange(len(w)) > 0)"}
        | CALLS_A_LATER_ONE,
        {"mse_gradient": "wrong", "own_gradient": FOLLOWS, "own_slope": FOLLOWS},
    ),
    "value_from_a_later_gesture": (
        {"mse_gradient": "def mse_gradient(w, X, y):\n    return 0 * w", **CALLS_A_LATER_ONE},
        {"mse_gradient": "wrong", "own_gradient": "wrong", "own_slope": "wrong"},
    ),
}


def grade(root, assignment, students, config=""):
    course = TestCourse(root, assignment, config=config).entered(assignment)
    for student, (answers, _) in students.items():
        course.submit(assignment, student, right_answers(assignment, student) | answers)
    return grade_class(course.open(), assignment, jobs=1).results


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return grade(tmp_path_factory.mktemp("course"), "one_step", ONE_STEP)


@pytest.mark.parametrize("student", ONE_STEP)
def test_by_hand_answers(results, student):
    marks = results[student].exercises
    assert {n: m.mistake or m.verdict for n, m in marks.items() if m.verdict != "right"} == ONE_STEP[student][1]


def test_a_slip_costs_once_and_is_named(results):
    points = answer_key("one_step").points
    assert results["carried_forward"].score == sum(points.values()) - points["partials"]
    assert "factor 2" in results["half_step"].exercises["w_next"].message


def test_partial_credit_comes_with_a_failing_input(results):
    mark = results["partly_right"].exercises["gradient_step"]
    assert (mark.score, mark.max_score) == (2, 3)
    assert mark.failing_input.startswith("gradient_step(w=np.array([")


@pytest.mark.parametrize(("assignment", "students"), [("bce", BCE), ("linear_regression", LINEAR_REGRESSION)])
def test_functions_follow_through(tmp_path, assignment, students):
    results = grade(tmp_path, assignment, students, 'c.Autograder.limits = {"step_seconds": 1}')
    for student, (_, expected) in students.items():
        marks = results[student].exercises
        assert list(marks) == list(answer_key(assignment).exercises)
        assert {name: mark.verdict for name, mark in marks.items() if mark.verdict != "right"} == expected, student
        assert all(mark.score == mark.max_score for mark in marks.values() if mark.verdict == FOLLOWS)
