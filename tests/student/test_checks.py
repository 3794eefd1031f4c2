"""Checks and pictures end in a sentence, and the sentence is true."""

import ast
import inspect
from collections import defaultdict

import numpy as np
import pytest

from autograder.simulation.answers import STYLES
from tests.student.desk import STUDENT, Desk
from tests.support import ASSIGNMENTS, answer_key

pytestmark = pytest.mark.filterwarnings("error")
RESULTS = ["None", "...", "'some text'", "np.ones((7, 3, 2))", "[[1.0], [2.0, 3.0], 4.0]", "{'a': 1}", "float('nan')"]


def broken_answers(desk, name, exercise):
    if not exercise.is_called:
        yield f"del {name}"
        yield from (f"{name} = {each}" for each in (*RESULTS, "print", "(1 / 0 for _ in 'ab')"))
        return
    header = f"def {name}({', '.join(exercise.parameters)}):\n    "
    yield from (desk.cells[name], f"del {name}", f"{name} = None", f"def {name}():\n    return 1")
    yield from (f"{header}return {each}" for each in RESULTS)
    yield from (f"{header}raise {each}" for each in ("KeyError(3)", "SystemExit", "KeyboardInterrupt"))


def assert_is_short(said):
    assert len(said.splitlines()) <= 12 and "Traceback" not in said and "_helper" not in said, said


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_broken_answer_is_named_by_its_check_and_its_pictures(assignment):
    desk = Desk(assignment)
    for name, exercise in answer_key(assignment).exercises.items():
        right = desk.names[name]
        for code in broken_answers(desk, name, exercise):
            desk.names[name] = right
            said = desk.check(name, code)
            assert said.startswith("✗") and name in said and "✓" not in said, (code, said)
            assert_is_short(said)
            for said in desk.pictures_of(name):
                assert "✗" not in said or f"uses your `{name}`. Mend that first" in said, (code, said)
                assert_is_short(said)
        desk.names[name] = right


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_catalogued_mistake_ends_in_a_sentence_and_a_wrong_value_gets_no_tick(assignment):
    desk, key = Desk(assignment), answer_key(assignment)
    for name in key.exercises:
        right = desk.names[name]
        for mistake in key.mistakes[name]:
            said = desk.check(name, key.mistaken(name, STUDENT, mistake))
            # To stop early is wrong only on a long, slow descent, which is no example to work by hand.
            assert "✓" not in said or mistake.name == "stopped_early", (name, mistake.name, said)
            assert_is_short(said)
            for said in desk.pictures_of(name):
                assert_is_short(said)
        desk.names[name] = right


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_right_answers_in_every_style_pass_with_nothing_on_stderr(assignment):
    """Validate fails a check that raises or that writes to stderr, and `Desk.run` would show either."""
    desk, key = Desk(assignment), answer_key(assignment)
    for name in key.exercises:
        for code in (*(key.right(name, STUDENT, style) for style in range(STYLES)), key.reference(name)):
            said = desk.check(name, code)
            assert said[0] in "✓○" and "✗" not in said and "Careful" not in said, said
            assert key.exercises[name].is_called or "✗" not in "".join(desk.pictures_of(name))


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_the_examples_vary_every_size_and_setting(assignment):
    """So that a size or a rate that is typed in, as in `np.zeros(2)`, cannot pass."""
    desk, seen = Desk(assignment), defaultdict(set)
    for name, exercise in answer_key(assignment).exercises.items():

        def watched(*arguments, exercise=exercise):
            for parameter, each in inspect.signature(exercise.body).bind(*arguments).arguments.items():
                facts = each.shape if isinstance(each, np.ndarray) else [each] * isinstance(each, int | float)
                for axis, fact in enumerate(facts):
                    seen[exercise.name, parameter, axis].add(fact)
            return exercise(*arguments)

        if exercise.is_called and not exercise.is_a_class:
            desk.names[name] = watched
            desk.check(name)
    assert seen and [place for place, facts in seen.items() if len(facts) < 2] == []


SIGMOID, LOSS, GRADIENT = "def sigmoid(z):\n    ", "def bce_loss(w, X, y):\n    ", "def bce_gradient(w, X, y):\n    "


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (GRADIENT + "p = sigmoid(X @ w)\n    return X @ (p - y)", "`.T` missing, or is the order wrong? `X` has the"),
        (GRADIENT + "return np.dot(X, sigmoid(X @ w) - y)", "(3,2) and (3,) have no dot product"),
        (GRADIENT + "return X * (sigmoid(X @ w) - y)", "cannot be combined entry by entry"),
        (GRADIENT + "y -= sigmoid(X @ w)", "whole numbers cannot take fractions"),
        (GRADIENT + "return w[2]", "no entry 2 among 2"),
        (SIGMOID + "import math\n    return 1 / (1 + math.exp(-z))", "functions of `math` take single numbers"),
        (SIGMOID + "return 1 / (1 + exp(-z))", "`exp` is not defined"),
        (SIGMOID + "return z(1 - z)", "`*` missing"),
        (SIGMOID + "return 1 / [1 + each for each in z]", "a whole list"),
        (SIGMOID + "return np.exp(p)", "`p` is the notebook's symbol"),
        ("def stable_bce(z, y):\n    return max(0, z)", "`np.maximum`"),
        ("def train_logistic(X, y, rho, steps):\n    return {}[steps]", "Python says: KeyError"),
    ],
)
def test_an_error_is_explained_at_the_students_line(code, cause):
    said = Desk("bce").check(ast.parse(code).body[0].name, code)
    assert cause in said
    assert f"line {len(code.splitlines())} of your cell" in said and code.splitlines()[-1].strip() in said


def test_a_tick_is_only_for_what_was_tested():
    desk = Desk("one_step")
    assert desk.check("w_next", "w_next = [99, 99]").startswith("○ w_next = [99, 99] has the right form")
    assert "✓ It agrees with the slope" in desk.check("partials")


@pytest.mark.parametrize("loss", ["raise NotImplementedError()", "return np.mean(y * np.log(sigmoid(X @ w)))"])
def test_a_right_answer_is_not_blamed_for_the_one_that_it_is_compared_with(loss):
    said = Desk("bce").check("bce_gradient", LOSS + loss)
    assert "✗" not in said and "not compared with your `bce_loss`" in said


def test_a_function_is_not_blamed_for_the_one_that_it_calls():
    desk = Desk("bce")
    desk.run(answer_key("bce").reference("bce_gradient") + "\n" + answer_key("bce").reference("train_logistic"))
    said = desk.check("train_logistic", SIGMOID + "return 1 / (1 + np.exp(z))")
    assert said.startswith("✗ `train_logistic` uses your `sigmoid`. Mend that first")


def test_an_error_in_a_right_function_points_to_its_caller_too():
    said = Desk("bce").check("train_logistic", "def train_logistic(X, *_):\n    return bce_gradient([0], X, _[0])")
    assert "what `train_logistic` passes on, in line 2: return bce_gradient([0]" in said


def test_a_formula_is_read_however_it_is_wrapped_and_a_failure_names_its_case():
    desk = Desk("bce")
    for code in ("[-y/p + (1-y)/(1-p)]", "(-y/p + (1-y)/(1-p)).subs(y, sp.Symbol('y', real=True))"):
        assert desk.check("dloss_dp", f"dloss_dp = {code}").count("✓") == 2
    said = desk.check("dloss_dp", "dloss_dp = -y/p - (1-y)/(1-p)")
    assert "✓" not in said and "for the label y = 0" in said


def test_sympy_on_an_array_is_sent_to_numpy():
    said = Desk("bce").check("sigmoid", SIGMOID + "return 1 / (1 + sp.exp(-z))")
    assert "`np.exp`" in said and "`sp.exp`" not in said


def test_a_warning_does_not_fail_a_right_answer():
    code = "def stable_bce(z, y):\n    return np.where(z > 30, z, np.log1p(np.exp(z))) - y * z"
    assert "✗" not in Desk("bce").check("stable_bce", code)


def test_given_is_not_changed_through_another_name_and_an_outright_change_is_noticed():
    desk = Desk("bce")
    before = repr(desk.names["given"])
    assert "Careful" not in desk.check("own_w_next", "w = given.w\nw -= 1")
    assert repr(desk.names["given"]) == before
    assert "Run the set-up cell again" in desk.check("own_w_next", "given.w -= 1")
