import numpy as np
import pytest
import sympy as sp
from numpy.linalg import det

from autograder.descent import one_step_only, one_step_short, stepped_uphill
from autograder.diagnosis.by_hand import ByHand
from autograder.diagnosis.pairs import told_of_pair
from autograder.diagnosis.relations import of_numbers
from autograder.model.table import load_table
from autograder.model.variant import Variants
from autograder.student.forms import Rule, read, same
from tests.support import answer_key

w1, w2, x1, x2 = sp.symbols("w1 w2 x1 x2")


def told(assignment, name, answer, row=0, own=None):
    """What the student reads, whether or not marking has named a mistake."""
    key = answer_key(assignment)
    exercise, table = key.exercises[name], Variants(key.assignment, load_table(key.assignment.folder))
    variant = table[row]
    reading = read(answer(variant.given) if callable(answer) else answer, exercise.rule)
    by_hand = ByHand(exercise, variant, [table[each] for each in range(4)], reading, own or {})
    for mistake in key.mistakes[name]:
        if same(reading, variant.mistaken(name, mistake), exercise.rule):
            return by_hand.beside(mistake)
    return by_hand.explanation(key.mistakes[name])


@pytest.mark.parametrize(
    ("answer", "right", "cause", "words"),
    [
        ([0.04, -0.02], [0.4, -0.2], "decimal_point", "0.1 times"),
        ([-0.2, 0.4], [0.4, -0.2], "order", "another order"),
        ([0.4, 0.2], [0.4, -0.2], "signs", "the second entry"),
        ([0.4, 7.0], [0.4, -0.2], "entry", "the second entry"),
        ([[1, 3], [2, 4]], [[1, 2], [3, 4]], "order", "transposed"),
        ([[1, 2], [3, 9]], [[1, 2], [3, 4]], "entry", "row 2, column 2"),
        (0.33, 1 / 3, "rounding", "as if rounded"),
        (2.25, 1.5, "relation", "the square"),
        (4.5, 1.5, "factor", "3 times"),
        (566, 616, "carry", "a round number"),
    ],
)
def test_relations(answer, right, cause, words):
    found = of_numbers(read(answer, Rule()), read(right, Rule()), Rule())
    assert found.cause == cause
    assert words in found.message


def test_numbers_at_random_are_given_no_cause():
    rng = np.random.default_rng(0)
    assert not any(told("one_step", "own_w_next", rng.uniform(-3, 3, 2).round(3), row) for row in range(20))


def newton_unswapped(given):
    inverse = given.A * [[1, -1], [-1, 1]] / det(given.A)
    return np.round(given.w - inverse @ (given.A @ given.w - given.b), 3)


def momentum(given, beta=None, second_step_from=None):
    first = 2 * given.a * given.w
    middle = given.w - given.rho * first
    return (middle if second_step_from is None else second_step_from) - given.rho * (
        (beta or given.beta) * first + 2 * given.a * middle
    )


@pytest.mark.parametrize(
    ("assignment", "name", "answer", "words"),
    [
        (
            "optimisers",
            "own_momentum",
            lambda given: momentum(given, second_step_from=given.w),
            "`w` is used in place of the new w",
        ),
        ("optimisers", "own_momentum", lambda given: momentum(given, beta=0.7), "`beta` is taken as 0.7"),
        (
            "optimisers",
            "top_speed",
            lambda given: round(given.rho * given.slope / (1 + given.beta), 4),
            "`beta` is taken with the wrong sign",
        ),
        ("second_order", "own_newton", newton_unswapped, "the two diagonal entries do not change places"),
        ("scaling", "own_mean", lambda given: (given.train.sum() + 10) / 5, "the sum is taken as"),
    ],
)
def test_the_step_at_which_the_working_went_astray(assignment, name, answer, words):
    found = [told(assignment, name, answer, row) for row in range(5)]
    assert sum(words in getattr(each, "message", "") for each in found) >= 3


def test_a_slip_of_sign_in_one_product_is_never_simply_called_something_else():
    def slipped(given):
        return given.w + 2 * given.rho * (given.y - given.w @ (given.x * [1, -1])) * given.x

    found = [told("one_step", "own_w_next", slipped, row) for row in range(40)]
    assert {each.cause for each in found if each} <= {"working", "several", "signs", "entry", "factor"}
    assert sum(bool(each) and "product in `w·x` has the wrong sign" in each.message for each in found) >= 25


def test_a_formula_is_told_apart_on_other_numbers_and_a_typed_number_is_not_taken_for_proof():
    key = answer_key("one_step")
    exercise, table = key.exercises["own_w_next"], Variants(key.assignment, load_table(key.assignment.folder))
    mistakes, others = key.mistakes["own_w_next"], [table[each] for each in range(4)]
    uphill = next(each for each in mistakes if each.name == "stepped_uphill")

    def by_hand(formula, row):
        def on(variant):
            return read(formula(variant.given), exercise.rule)

        return ByHand(exercise, table[row], others, on(table[row]), {}, [(each, on(each)) for each in others])

    def slipped(given):
        return given.w + 2 * given.rho * (given.y - given.w @ (given.x * [1, -1])) * given.x

    alike = (by_hand(slipped, row) for row in range(80))
    unlucky = next(each for each in alike if same(each.answer, each.variant.mistaken(exercise.name, uphill), Rule()))
    assert not unlucky.is_always(uphill)
    assert "second product in `w·x` has the wrong sign" in unlucky.of_formula(mistakes, None).message
    really = by_hand(lambda given: given.w - 2 * given.rho * (given.y - given.w @ given.x) * given.x, 0)
    assert really.of_formula(mistakes, None).cause == "stepped_uphill"
    assert "by your result alone" in told("one_step", "w_next", [-0.4, 0.2]).message


def test_a_second_slip_is_measured_from_the_students_own_earlier_answer():
    found = told("one_step", "w_next", [-0.1, 0.3], own={"gradient_at_zero": np.array([-3.0, 1.0])})
    assert found.cause == "order"
    assert "your own `gradient_at_zero`" in found.message


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        (
            "partials",
            [-4 * (1 - 2 * w1 + w2), 2 * (1 - 2 * w1) + w2],
            ["second entry", "term in `w2`", "At w1 = 2, w2 = 3"],
        ),
        ("partials", [-12 * (1 - 2 * w1 + w2), 6 * (1 - 2 * w1 + w2)], ["3 times"]),
        ("exact_rate", 1 / (2 * (x1 + x2) ** 2), ["denominator", "`x1*x2` does not belong"]),
    ],
)
def test_formulas(name, answer, words):
    message = told("one_step", name, answer).message
    assert all(each in message for each in words), message


@pytest.mark.parametrize(("assignment", "name"), [("linear_regression", "own_mse"), ("optimisers", "top_speed")])
def test_a_number_of_one_digit_is_never_traced_to_a_slip_in_the_working(assignment, name):
    found = (told(assignment, name, digit, row) for digit in range(1, 10) for row in range(4))
    assert not any("to get exactly this" in each.message for each in found if each)


def test_two_mistakes_that_fit_in_one_order_only_are_no_pair():
    assert told_of_pair([(stepped_uphill, one_step_short)] * 2)
    assert not told_of_pair([(one_step_only, one_step_short)])
