"""Deciding a mark, on a tiny assignment and answers that are simply handed over."""

import numpy as np
import pytest
import sympy as sp

from autograder.errors import GraderError
from autograder.marking.follow_through import is_trivial, takes_work
from autograder.marking.graders import with_graders
from autograder.marking.marker import Marker
from autograder.marking.work import Shortfall, TrustedWork
from autograder.model.assignment import Assignment
from autograder.model.variant import Variant
from autograder.student.forms import Rule, read

SOLUTION = """
from autograder.api import function, value

@value
def slope(given):
    return 6 * given.a

@value
def moved(slope):
    return 50 - slope

@function
def double(x):
    return 2 * x

@function
def quadruple(x):
    return 4 * x

@value
def tripled():
    return 27
"""
GRADERS = '''
import pytest
from autograder.api import edit, gives, mistakes

@pytest.mark.points(1)
def test_slope(check):
    check("slope", *mistakes(halved=gives(lambda right: right / 2) >> "Half is missing."))

@pytest.mark.points(2)
def test_moved(check):
    check("moved", *mistakes(uphill=edit("-", "+") >> "Subtract."))

@pytest.mark.points(2)
def test_double(check):
    check("double", *mistakes(squared=edit("2 * x", "x * x") >> "Not the square."), cases=[(3.0,), (7.0,)])

@pytest.mark.points(1)
def test_double_below_zero(student):
    """It should work below zero."""
    assert student.double(-4) == -8

@pytest.mark.points(1)
def test_quadruple(check):
    check("quadruple", cases=[(3.0,), (7.0,)])

@pytest.mark.points(1)
def test_tripled(check):
    check("tripled")
'''
FOLLOWS = "follow-through"
UNMARKED = Shortfall("unmarked", "It needs a library.")


class FakeWork(TrustedWork):
    """An answer in `uses` is a function of the earlier answer that it uses. A Shortfall is raised."""

    def __init__(self, answers, at_end=(), uses=(), obstacles=(), in_doubt=()):
        self.in_doubt = in_doubt
        self.answers, self.at_end, self.used, self.obstacles = answers, dict(at_end), dict(uses), dict(obstacles)

    def value(self, name, view):
        answer = TrustedWork(self.answers | (self.at_end if view.at_end else {}) | view.stand_ins).value(name, view)
        if isinstance(answer, Exception):
            raise answer
        return answer(self.value(self.used[name], view)) if name in self.used else answer

    def obstacle(self, name, view):
        return self.obstacles.get(name)

    def is_in_doubt(self, name, view):
        return name in self.in_doubt

    def revised(self, name):
        return name in self.at_end

    def uses(self, name):
        return frozenset([self.used[name]] if name in self.used else [])


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    (folder / "solution.py").write_text(SOLUTION)
    (folder / "test_hidden.py").write_text(GRADERS)
    variant = Variant(Assignment(folder), {"a": 3})

    def mark(graders, work):
        marker = Marker(graders, variant, work, "0")
        marker.mark_all()
        return marker

    return lambda *args, **kwargs: with_graders(variant.assignment, lambda it: mark(it, FakeWork(*args, **kwargs)))


def outcome(marker, name):
    mark = marker.marks[name]
    return mark.mistake or mark.verdict, mark.score


@pytest.mark.parametrize(
    ("answers", "slope", "moved"),
    [
        ({"slope": 18, "moved": 32}, ("right", 1), ("right", 2)),
        ({}, ("blank", 0), ("blank", 0)),
        ({"slope": 9, "moved": 41}, ("halved", 0), (FOLLOWS, 2)),
        ({"slope": 13, "moved": 37}, ("wrong", 0), (FOLLOWS, 2)),
        ({"slope": 13, "moved": 32}, ("wrong", 0), ("right", 2)),
        ({"slope": 13, "moved": 63}, ("wrong", 0), ("uphill", 0)),
        ({"slope": 18, "moved": 41}, ("right", 1), ("wrong", 0)),
        ({"slope": 0, "moved": 50}, ("wrong", 0), ("wrong", 0)),
        ({"slope": 3, "moved": 47}, ("wrong", 0), ("wrong", 0)),  # a copy of given.a
        ({"slope": [13, 13], "moved": 37}, ("wrong", 0), ("wrong", 0)),
        ({"slope": UNMARKED, "moved": 32}, ("unmarked", None), ("right", 2)),
        ({"slope": UNMARKED, "moved": 41}, ("unmarked", None), ("unmarked", None)),
        ({"slope": UNMARKED}, ("unmarked", None), ("blank", 0)),
    ],
)
def test_a_value_and_the_one_that_builds_on_it(marked, answers, slope, moved):
    marker = marked(answers)
    assert (outcome(marker, "slope"), outcome(marker, "moved")) == (slope, moved)


@pytest.mark.parametrize(
    ("double", "expected", "says", "call"),
    [
        (lambda x: x + x, ("right", 3), "Right.", ""),
        (lambda x: x**2, ("squared", 0), "Not the square.", "double(x=3.0)"),
        (lambda x: 2 * abs(x), ("wrong", 2), "It should work below zero.", "double(x=-4)"),
        (lambda x: None, ("wrong", 0), "`return`", "double(x=3.0)"),
        (lambda x: 2 * x + 0 / (x - 7), ("error", 1), "ZeroDivisionError", "double(x=7.0)"),
        (Shortfall("timeout", "Too slow.", fatal=True), ("timeout", 0), "Too slow.", "double(x=3.0)"),
    ],
)
def test_a_function_earns_each_test_that_it_passes_and_is_told_of_the_first_it_fails(
    marked, double, expected, says, call
):
    marker = marked({"double": double})
    assert (outcome(marker, "double"), marker.marks["double"].failing_input) == (expected, call)
    assert says in marker.marks["double"].message


@pytest.mark.parametrize(
    ("double", "caller", "value"),
    [
        ({"double": lambda x: 2 * x}, ("right", 1), ("right", 1)),
        ({"double": lambda x: x * x}, (FOLLOWS, 1), (FOLLOWS, 1)),
        ({"double": lambda x: 0}, (FOLLOWS, 1), ("wrong", 0)),
        ({"double": UNMARKED}, ("right", 1), ("right", 1)),
    ],
)
def test_a_reference_stands_in_for_a_function_but_a_value_needs_one_that_took_work(marked, double, caller, value):
    callers = {"quadruple": lambda double: lambda x: double(double(x)), "tripled": lambda double: double(9) + 9}
    marker = marked(double | callers, uses=dict.fromkeys(callers, "double"))
    assert (outcome(marker, "quadruple"), outcome(marker, "tripled")) == (caller, value)


@pytest.mark.parametrize(("double", "verdict"), [(lambda x: x * x, "unmarked"), (lambda x: x + x, "wrong")])
def test_doubt_about_a_stand_in_counts_only_if_it_was_needed(marked, double, verdict):
    callers = {"quadruple": lambda double: double, "tripled": lambda double: double(9) + 10}
    marker = marked({"double": double} | callers, uses=dict.fromkeys(callers, "double"), in_doubt=callers)
    assert [marker.marks[name].verdict for name in callers] == [verdict, verdict]


def test_a_stand_in_does_not_mend_the_callers_own_slip(marked):
    marker = marked({"double": lambda x: x * x, "quadruple": lambda double: double}, uses={"quadruple": "double"})
    assert outcome(marker, "quadruple") == ("wrong", 0)


@pytest.mark.parametrize(
    ("in_place", "at_end", "expected", "is_noted"),
    [
        (18, 5, ("right", 1), False),
        (5, 18, ("right", 1), True),
        (9, Shortfall("error", "It fails."), ("halved", 0), False),
        (Shortfall("error", "It fails."), 9, ("halved", 0), False),
        (9, UNMARKED, ("unmarked", None), False),
        (UNMARKED, 18, ("right", 1), True),
    ],
)
def test_the_better_of_an_answers_two_states_counts(marked, in_place, at_end, expected, is_noted):
    marker = marked({"slope": in_place}, at_end={"slope": at_end})
    assert (outcome(marker, "slope"), bool(marker.notes)) == (expected, is_noted)


@pytest.mark.parametrize(("answer", "expected"), [(18, ("right", 1)), (9, ("unmarked", None))])
def test_an_obstacle_leaves_only_a_failing_answer_unmarked(marked, answer, expected):
    assert outcome(marked({"slope": answer}, obstacles={"slope": UNMARKED}), "slope") == expected


def test_a_failure_to_reach_the_answer_is_no_mark(marked):
    with pytest.raises(GraderError, match="could not be reached"):
        marked({"slope": OSError()})


def reading(answer):
    return read(answer, Rule())


a, b = sp.symbols("a b")


@pytest.mark.parametrize(
    ("answer", "right", "took_work"),
    [
        ([4, -7], [4, 6], True),
        ([0.4, 0.6], [4, 6], True),
        ([0, 1], [4, 6], False),
        ([1e-6, 1.001], [4, 6], False),
        ([5, 5], [4, 6], False),
        ([1e9, 2e9], [4, 6], False),
        ([-2, -3.001], [4, 7], False),  # a row of what was given
        ([2, 8], [4, 7], False),  # a column
        (a * (1 + a), a * (1 - a), True),
        (2 * a * b, a * (1 - b), False),
        (a + 0.5, a * (1 - a), False),
    ],
)
def test_a_slip_is_as_rich_as_the_right_answer(answer, right, took_work):
    assert takes_work(reading(answer), reading(right), [np.array([[2, 3], [8, 9]])]) == took_work


@pytest.mark.parametrize(
    ("consequence", "earlier", "trivial"),
    [
        ([-4, -7], [4, 7], True),
        ([3, 9], [4, 7], False),
        ([0, 1], [4, 7], False),
        ([0, 1], [a * (2 + b), 1 + a * b], True),
        (a * b, a * (2 + b), True),
    ],
)
def test_a_step_that_could_be_written_down_without_taking_it_is_trivial(consequence, earlier, trivial):
    assert is_trivial(reading(consequence), [reading(earlier)]) == trivial
