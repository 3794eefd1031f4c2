"""Follow-through rewards work, and only work: searched for in every assignment."""

import random
from contextlib import suppress

import numpy as np
import pytest
import sympy as sp

from autograder.errors import GraderError
from autograder.grading.whole_class import grade_class
from autograder.marking.graders import with_graders
from autograder.marking.marker import Marker
from autograder.marking.work import TrustedWork
from autograder.model.variant import plain
from autograder.student.forms import read, same
from tests.support import ASSIGNMENTS, TestCourse, answer_key, right_answers

FOLLOWS = "follow-through"


def by_hand(assignment):
    return {
        name: each
        for name, each in answer_key(assignment).exercises.items()
        if not (each.is_called or each.rule.options)
    }


def built_on(assignment):
    return [name for name in by_hand(assignment) if any(name in e.parameters for e in by_hand(assignment).values())]


CHAINED = [each for each in ASSIGNMENTS if built_on(each)]


def marks(assignment, sheets):
    """Of each variant and its answers, in one session. The functions are blank, and left out."""

    def mark(graders, variant, answers):
        marker = Marker(graders, variant, TrustedWork(answers), "0")
        for name, exercise in by_hand(assignment).items():
            marker.marks[name] = exercise.mark(marker)
        return marker.marks

    return with_graders(answer_key(assignment).assignment, lambda graders: [mark(graders, *each) for each in sheets])


def worked_out(variant, exercise, answers):
    """The reference's own step, from these earlier answers."""
    with suppress(GraderError):
        known = {name: plain(read(answers[name], exercise.rule)) for name in exercise.parameters if name in answers}
        return plain(variant.evaluate(exercise.name, exercise, known))
    return None


def cheap(chance, variant, name, answers):
    right = variant.right(name)
    size = right.content.size
    if right.symbols:
        symbols = [sp.Symbol(each) for each in sorted(right.symbols)]
        recipes = [lambda s: s, lambda s: -s, lambda s: s + 1e-6, lambda s: s + 1, lambda s: s * symbols[0]]
        return np.reshape([chance.choice(recipes)(chance.choice(symbols)) for _ in range(size)], right.shape)
    at_hand = [np.asarray(each) for key, each in (vars(variant.given) | answers).items() if key != "batches"]
    at_hand += [line for each in at_hand if each.ndim == 2 for line in (*each, *each.T)]
    copies = [each for each in at_hand if each.size == size and each.dtype != object]
    tiny = chance.choice([1e-9, 1e-6, 1e-4, 1e-3, 1e-2])
    recipes = [
        np.zeros(size),
        np.ones(size),
        np.full(size, tiny),
        np.array([chance.choice([0, 1, -1, tiny]) for _ in range(size)]),
    ]
    recipes += [np.eye(size)[chance.randrange(size)] * each for each in (tiny, 1, 1e9)]
    recipes += [chance.choice(copies) * chance.choice([1, -1]) + chance.choice([0, tiny])] * 4 if copies else []
    return np.reshape(chance.choice(recipes), right.shape)


def is_a_named_mistake(assignment, variant, name, answer):
    rule = by_hand(assignment)[name].rule
    known = (variant.mistaken(name, each) for each in answer_key(assignment).mistakes[name])
    return any(same(read(answer, rule), each, rule) for each in (variant.right(name), *known))


@pytest.mark.parametrize("assignment", CHAINED)
def test_no_cheap_recipe_buys_a_later_mark(assignment):
    """Each later answer is a recipe too, or is just what the recipes before it lead to."""
    chance, sheets = random.Random(assignment), []
    for number in range(150):
        variant, answers, by_chance = answer_key(assignment).variant(f"sim{number}"), {}, False
        for name, exercise in by_hand(assignment).items():
            follows = set(exercise.parameters) & set(answers) and chance.random() < 0.7
            answer = worked_out(variant, exercise, answers) if follows else None
            answer = cheap(chance, variant, name, answers) if answer is None else answer
            # Where a recipe lands on the right answer or a known slip, nobody could tell it from one.
            by_chance |= name in built_on(assignment) and is_a_named_mistake(assignment, variant, name, answer)
            answers[name] = answer
        sheets += [] if by_chance else [(variant, answers)]
    assert len(sheets) > 100
    for (_, answers), found in zip(sheets, marks(assignment, sheets), strict=True):
        assert [name for name, mark in found.items() if mark.verdict == FOLLOWS] == [], answers


def assert_each_costs_once(assignment, slips):
    sheets = []
    for variant, slipped, answer in slips:
        answers = {}
        for name, exercise in by_hand(assignment).items():
            answers[name] = answer if name == slipped else worked_out(variant, exercise, answers)
        sheets.append((variant, {name: each for name, each in answers.items() if each is not None}))
    for (_, slipped, _), (_, answers), found in zip(slips, sheets, marks(assignment, sheets), strict=True):
        assert [name for name in answers if found[name].score < found[name].max_score] == [slipped], answers


@pytest.mark.parametrize("assignment", CHAINED)
def test_every_named_mistake_carried_forward_costs_once(assignment):
    key, slips = answer_key(assignment), []
    for name in built_on(assignment):
        for variant in (key.variant(f"sim{n}") for n in range(12 if key.assignment.uses_given(name) else 1)):
            slips += [(variant, name, variant.answer(name, mistake)) for mistake in key.mistakes[name]]
    assert_each_costs_once(assignment, slips)


@pytest.mark.parametrize("assignment", CHAINED)
def test_so_does_a_slip_that_has_no_name(assignment):
    slips = []
    for name in built_on(assignment):
        for variant in (answer_key(assignment).variant(f"sim{n}") for n in range(4)):
            right = np.array(variant.answer(name))
            one_entry_off = right.copy()
            one_entry_off.flat[-1] = one_entry_off.flat[-1] * 1.7 + 0.3
            slips += [(variant, name, slip) for slip in (right * 0.1, right * 3, one_entry_off)]
    assert_each_costs_once(assignment, slips)


@pytest.mark.parametrize(
    ("assignment", "answers"),
    [
        ("linear_regression", "own_errors=[1e-9,0,0,0]; own_mse=0; own_gradient=[1e-9,0]; own_slope=0"),
        ("second_order", "own_gradient=[0.0001,0]; own_rate=1/given.A[0,0]; own_newton=given.w"),
    ],
)
def test_numbers_that_need_no_work_earn_nothing(assignment, answers):
    variant = answer_key(assignment).variant("s1")
    exec(answers, {"given": variant.given}, typed := {})
    assert sum(mark.score for mark in marks(assignment, [(variant, typed)])[0].values()) == 0


@pytest.mark.parametrize(
    ("assignment", "name", "made_up", "later"),
    [
        ("linear_regression", "own_errors", "[3, 3, 3, 3]", "own_mse own_gradient own_slope"),
        ("linear_regression", "own_errors", "[2, -2, 2, -2]", "own_mse own_gradient own_slope"),
        ("linear_regression", "own_errors", "[2, 0, 0, 0]", "own_mse own_gradient own_slope"),
        ("linear_regression", "own_gradient", "[-given.v[1], given.v[0]]", "own_slope"),
        ("second_order", "own_gradient", "2 * given.A[:, 0]", "own_newton"),
        ("second_order", "own_gradient", "-3 * given.A[:, 1]", "own_newton"),
    ],
)
def test_numbers_made_up_to_ease_a_step_buy_nothing(assignment, name, made_up, later):
    sheets = []
    for variant in (answer_key(assignment).variant(f"sim{n}") for n in range(60)):
        answers = {name: np.array(eval(made_up, {"given": variant.given}), dtype=float)}
        right = variant.answer(name)
        # With one entry off, or as a known slip, nobody could tell it from honest work.
        if (answers[name] != right).sum() > 1 and not is_a_named_mistake(assignment, variant, name, answers[name]):
            for each in later.split():
                answers[each] = worked_out(variant, by_hand(assignment)[each], answers)
            sheets += [(variant, answers)] if np.linalg.matrix_rank([answers[name], right]) == 2 else []
    assert len(sheets) > 30
    for found in marks(assignment, sheets):
        verdicts = [found[each].verdict for each in later.split()]
        assert FOLLOWS not in verdicts or "mistake" in verdicts, found  # a later answer may land on a known slip too


def test_one_wrong_entry_costs_once_even_if_the_next_step_then_gives_zero():
    variants = (answer_key("linear_regression").variant(f"sim{n}") for n in range(20))
    firsts = [(each, each.answer("own_gradient")[0], each.given.v) for each in variants]
    slips = [(each, "own_gradient", [first, -first * v[0] / v[1]]) for each, first, v in firsts if abs(first) > 1]
    assert len(slips) > 10
    assert_each_costs_once("linear_regression", slips)


def test_so_does_one_wrong_entry_in_what_an_earlier_slip_leads_to():
    key, sheets = answer_key("linear_regression"), []
    for variant in (key.variant(f"sim{n}") for n in range(20)):
        answers = {"own_errors": variant.answer("own_errors", key.mistakes["own_errors"][0])}
        first, v = worked_out(variant, key.exercises["own_gradient"], answers)[0], variant.given.v
        answers |= {"own_gradient": [first, -first * v[0] / v[1]], "own_slope": 0}
        sheets += [(variant, answers)] * bool(abs(first) > 1)
    assert len(sheets) > 10
    assert {each["own_slope"].verdict for each in marks("linear_regression", sheets)} == {FOLLOWS}


def test_a_step_of_the_wrong_length_can_be_built_on_whatever_loss_it_leads_to():
    key, sheets = answer_key("one_step"), []
    for variant in (key.variant(f"sim{n}") for n in range(20)):
        given = variant.given
        # With this rate, the loss happens to be that at (0, 0).
        rate = (2 * given.y - given.w @ given.x) / (given.x @ given.x)
        w = given.w + rate * given.x
        sheets += [(variant, {"own_w_next": w, "own_loss_after": given.y**2})] * bool(abs(rate * given.y) > 0.2)
    verdicts = [each["own_loss_after"].verdict for each in marks("one_step", sheets)]
    assert verdicts.count(FOLLOWS) > 0.7 * len(sheets) > 7


# Right functions, and the earlier ones that they call.
CALLERS = {
    "bce": {"bce_loss": None, "bce_gradient": None, "train_logistic": None},
    "perceptron": {"train_perceptron": None},
    "linear_regression": {
        "mse": "def mse(w, X, y):\n    return np.mean((-y - -predict(w, X, lambda z: z)) ** 2)",
        "mse_gradient": "def mse_gradient(w, X, y, f=predict):\n"
        "    return 2 * (f(w, X, lambda z: z) - y).dot(X) / len(y)",
    },
    "scaling": {"layer_norm": "by_column = batch_norm\nlayer_norm = lambda H, eps: by_column(H.T, eps).T"},
    "optimisers": {
        "averaged": "def averaged(gradient, w, rho, steps):\n"
        "    return sum((w := 1 * momentum(gradient, w.copy(), rho, 1, 0)) for _ in range(steps)) / steps"
    },
}
CALLED = {
    "bce": ["sigmoid", "bce_gradient"],
    "perceptron": ["perceptron_step"],
    "linear_regression": ["predict"],
    "scaling": ["batch_norm"],
    "optimisers": ["momentum"],
}


def states_of(key, name):
    exercise = key.exercises[name]
    head = f"def {name}({', '.join(exercise.parameters)}):\n    "
    bodies = ["raise NotImplementedError()", "return 0", f"return {exercise.parameters[0]}", "1 / 0", "import gone"]
    forms = ["np.asarray(result).tolist()", "tuple(result)", "sp.Matrix(result)"]
    in_form = f"{key.right(name, 's1')}\ndef {name}(*a, f={name}):\n    result = f(*a)\n    return "
    wrong = [key.mistaken(name, "s1", key.mistakes[name][0]), key.wrong(name, "s1")]
    return ["", "def (", *(head + each for each in bodies), *(in_form + each for each in forms), *wrong]


@pytest.mark.parametrize("assignment", CALLERS)
def test_a_right_function_earns_all_whatever_it_calls(assignment, tmp_path):
    key, chance = answer_key(assignment), random.Random(assignment)
    course = TestCourse(tmp_path, assignment).entered(assignment)
    callers = {name: code or key.reference(name) for name, code in CALLERS[assignment].items()}
    first, *others = CALLED[assignment]
    expected = {}
    for number, state in enumerate(states_of(key, first)):
        changed = {first: state} | {name: chance.choice(states_of(key, name)) for name in others if number % 2}
        course.submit(assignment, f"sim{number}", callers | changed)
        expected[f"sim{number}"] = {name: key.points[name] for name in callers if name not in changed}
    results = grade_class(course.open(), assignment, jobs=1).results
    assert {s: {name: results[s].exercises[name].score for name in each} for s, each in expected.items()} == expected


def test_a_value_earns_nothing_from_a_function_that_took_no_work(tmp_path):
    key, course = answer_key("bce"), TestCourse(tmp_path, "bce").entered("bce")
    callers = {
        "sigmoid": "own_w_next = given.w + given.rho * (given.y - sigmoid(given.w @ given.x)) * given.x",
        "bce_gradient": "own_w_next = given.w - given.rho * bce_gradient(given.w, given.x[None], np.array([given.y]))",
    }
    expected = {}
    for name, caller in callers.items():
        parameters = key.exercises[name].parameters
        returns = ["0", "0.5", "1e-9", parameters[0], f"-{parameters[0]}", f"np.ones_like({parameters[0]})", "1 / 0"]
        bodies = ["raise NotImplementedError()", *(f"return {each}" for each in returns)]
        functions = {f"def {name}({', '.join(parameters)}):\n    {body}": 0 for body in bodies}
        functions |= {key.mistaken(name, "s1", each): key.points["own_w_next"] for each in key.mistakes[name]}
        if name == "sigmoid":  # a real attempt, which works on one number and stops at an array
            functions["import math\ndef sigmoid(z):\n    return 1 / (1 + math.exp(z))"] = key.points["own_w_next"]
        for code, score in functions.items():
            student = f"sim{len(expected)}"
            course.submit("bce", student, right_answers("bce", student) | {name: code, "own_w_next": caller})
            expected[student] = (code, score)
    results = grade_class(course.open(), "bce", jobs=1).results
    assert {s: (code, results[s].exercises["own_w_next"].score) for s, (code, _) in expected.items()} == expected
