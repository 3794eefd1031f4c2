"""A wrong earlier answer costs once, also where the later one shares slices or objects with it."""

import pytest

from autograder.build.build import build_unverified
from tests.support import TestCourse

SOLUTION = """
import numpy as np
from autograder.api import class_, function

@function(unproved="a test")
def halves(theta):
    return theta[:2], theta[2:]

@function(unproved="a test")
def descend(model, steps):
    for _ in range(steps):
        model.w -= 0.25 * model.gradient()
    return model.w

@class_(unproved="a test")
class Gauge:
    def __init__(self, row):
        self.row = row

    def total(self):
        return sum(self.row)

@function(unproved="a test")
def gap(theta):
    return 2 * (theta[:2] - theta[2:])

@function(unproved="a test")
def fit(start):
    return start / 4

@function(unproved="a test")
def doubled(X):
    return 2 * X[1].sum()
"""
GRADERS = """
import numpy as np
import pytest
from autograder.api import use
from .solution import Gauge, descend

@use
def descended():
    model = type("Model", (), {"w": np.array([4.0, 8.0]), "gradient": lambda self: self.w})()
    return descend(model, 2)

@use
def gauged():
    return Gauge(np.array([2.0, 5.0])).total()

@pytest.mark.points(1)
def test_halves(check): check(cases=[(np.arange(4.0),)])
@pytest.mark.points(1)
def test_descend(check): check(use=descended)
@pytest.mark.points(1)
def test_Gauge(check): check(use=gauged)
@pytest.mark.points(1)
def test_gap(check): check(cases=[(np.array([1.0, 5.0, 4.0, 3.0]),)])
@pytest.mark.points(1)
def test_fit(check): check(cases=[(np.array([3.0, 7.0]),)])
@pytest.mark.points(1)
def test_doubled(check): check(cases=[(np.arange(6.0).reshape(2, 3),)])
"""
EXAMPLES = {
    "halves": "halves(np.ones(4))",
    "descend": "descend(type('M', (), {'w': 1.0, 'gradient': lambda self: 1.0})(), 1)",
    "Gauge": "Gauge([1, 2]).total()",
    "gap": "gap(np.arange(4.0))",
    "fit": "fit(np.ones(2))",
    "doubled": "doubled(np.eye(2))",
}
WRONG = {
    "halves": "def halves(theta):\n    return theta[2:], theta[:2]",
    "descend": "def descend(m, steps):\n    for _ in range(steps):\n        m.w += m.gradient() / 4\n    return m.w",
    "Gauge": "class Gauge:\n    def __init__(self, row): self.row = row\n    def total(self): return max(self.row)",
}
LATER = {
    "gap": "def gap(theta):\n    a, b = halves(theta)\n    theta *= 2\n    return a - b",
    "fit": "class Bowl:\n    def __init__(self, w): self.w = w\n    def gradient(self): return 2 * self.w\n"
    "def fit(start):\n    descend(bowl := Bowl(start), 2)\n    return bowl.w",
    "doubled": "def doubled(X):\n    gauge = Gauge(X[1])\n    before = gauge.total()\n"
    "    X *= 3\n    return gauge.total() - before",
}
# A named tuple arrives as a plain one.
RECORD = """from collections import namedtuple
def fit(start):
    class Bowl(namedtuple("Bowl", "array")):
        w = property(lambda self: self.array, lambda self, w: None)
        def gradient(self): return 2 * self.w
    return descend(Bowl(start), 2)"""
SLIPS = {name: code.replace("*= ", "*= 1 + ").replace("2 * self", "3 * self") for name, code in LATER.items()}


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("standing_in"))
    (folder := course.root / "assignments/sheet").mkdir(parents=True)
    parts = (f"{{{{ exercise({n!r}, 'A') }}}}\n\n{{{{ answer({n!r}, example={e!r}) }}}}" for n, e in EXAMPLES.items())
    (folder / "template.md").write_text("\n\n".join(["# A sheet", "{{ setup() }}", *parts]))
    (folder / "solution.py").write_text(SOLUTION)
    (folder / "test_hidden.py").write_text(GRADERS)
    build_unverified(course.open(), ["sheet"])
    answers = {
        "carries_on": WRONG | LATER,
        "slips_again": WRONG | SLIPS,
        "record": {"descend": WRONG["descend"], "fit": RECORD},
        "own_slip": {"descend": WRONG["descend"].replace("+=", "-="), "fit": SLIPS["fit"]},
    }
    return course.marks("sheet", answers)


def test_right_answers_follow_through(marks):
    assert marks["carries_on"] == dict.fromkeys(WRONG, ("wrong", 0)) | dict.fromkeys(LATER, ("follow-through", 1))


def test_a_slip_of_its_own_costs_again(marks):
    assert marks["slips_again"]["gap"] == marks["slips_again"]["doubled"] == ("wrong", 0)
    assert marks["own_slip"] == {"descend": ("right", 1), "fit": ("wrong", 0)}


def test_a_failure_that_may_be_the_stand_ins_is_left_to_a_person(marks):
    assert marks["record"]["fit"] == marks["slips_again"]["fit"] == ("unmarked", None)
