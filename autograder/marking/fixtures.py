"""test_hidden.py as pytest sees it: which exercise each test is for, and the fixtures that it may ask for."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any

import numpy as np
import pytest

from autograder.errors import CourseError
from autograder.marking.attempt import Attempt, Cases, Inputs, named
from autograder.marking.by_using import Using
from autograder.marking.work import TrustedWork
from autograder.model.assignment import Assignment
from autograder.model.exercise import Exercise
from autograder.model.inputs import fresh
from autograder.model.mistakes import Mistake, mistakes
from autograder.model.table import TABLE_FILE, Row, load_table, row_from
from autograder.model.variant import Variant
from autograder.student.givens import Given

ATTEMPT = pytest.StashKey[Attempt]()
_test: Any = None  # that is running. The `request` fixture would say too, but is made anew each time, and slowly


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item: pytest.Item) -> None:
    global _test
    _test = item


class HiddenTests(pytest.Module):
    def __init__(self, assignment: Assignment | None = None, **details: Any) -> None:
        super().__init__(**details)
        self._loaded = assignment

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        self.assignment = self._loaded or Assignment(self.path.parent)
        self.obj = self.assignment.graders
        return super().collect()

    def setup(self) -> None:
        stack = ExitStack()
        stack.enter_context(self.assignment.at_home())
        self.addfinalizer(stack.close)


def exercise_of(test: Any) -> Exercise:
    assignment = test.parent.assignment
    names = [name for name in assignment.exercises if f"{test.originalname}_".startswith(f"test_{name}_")]
    if not names:
        raise CourseError(f"{assignment.name}: {test.name} is not named after an exercise of solution.py.")
    return assignment.exercises[max(names, key=len)]


def points_of(test: Any) -> float:
    mark = test.get_closest_marker("points")
    if not (mark and mark.args and isinstance(mark.args[0], int | float) and mark.args[0] > 0):
        raise CourseError(f"{test.parent.assignment.name}: {test.name} needs @pytest.mark.points(n), with n above 0.")
    return float(mark.args[0])


def _any_row(assignment: Assignment) -> Row:
    """Before the first build there is no table."""
    if (assignment.folder / TABLE_FILE).exists():
        return load_table(assignment.folder)[0]
    if not (draw := assignment.draw):
        return {}
    rng = np.random.default_rng(0)
    for _ in range(100_000):
        if (numbers := draw(rng)) is not None:
            return row_from(numbers)
    pytest.exit(f"{assignment.name}: @variants discards every draw.")


def _attempt(test: Any) -> Attempt:
    if ATTEMPT not in test.stash:  # under plain `pytest`, the reference is what is tested
        assignment, exercise = test.parent.assignment, exercise_of(test)
        variant = Variant(assignment, _any_row(assignment))
        work = TrustedWork({exercise.name: variant.answer(exercise.name)})
        test.stash[ATTEMPT] = Attempt(exercise, variant, work, seed="pytest")
    return test.stash[ATTEMPT]


@pytest.fixture
def check() -> Callable[..., None]:
    """Compare the test's answer with the reference, and name its mistake. Any other keyword names a mistake."""
    attempt, test = _attempt(_test), _test.name

    def check(
        *listed: Any,
        cases: Cases = (),
        keeps: str = "",
        tell_apart: bool = False,
        use: Any = None,
        also: Any = (),
        **by_name: Any,
    ) -> None:
        if listed and isinstance(listed[0], str):
            attempt.require(listed[0])
            listed = listed[1:]
        known = attempt.knows(mistakes(*listed, **by_name) + mistakes(also))
        attempt.exercise.judge(attempt, known, Inputs(test, cases, keeps.split(), tell_apart, use))

    return check


class Student:
    """The student's answer as an attribute. Only plain data comes back."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def __call__(self, use: Any, *arguments: Any) -> Any:
        """What a `@use` returns with the student's answer."""
        using = Using.of(self._attempt, use)
        self._attempt.last_call = using.as_call(arguments)
        return using.call(list(map(fresh, arguments)), arguments)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self._attempt.require(name)
        return self._attempt.exercise.for_a_test(self._attempt)


@pytest.fixture
def student() -> Student:
    return Student(_attempt(_test))


@pytest.fixture
def expect() -> Callable[..., None]:
    """An `assert` that names the mistake which breaks it."""
    attempt = _attempt(_test)

    def expect(holds: Any, *otherwise: Mistake, **by_name: Mistake) -> None:
        [mistake] = attempt.knows(mistakes(*otherwise, **by_name))
        if not holds:
            shortfall = named(mistake)
            shortfall.failing_input = attempt.last_call
            raise shortfall

    return expect


@pytest.fixture
def given() -> Given:
    return _attempt(_test).variant.own_given()


@pytest.fixture
def rng() -> np.random.Generator:
    """Seeded by the student and the test."""
    return _attempt(_test).rng(_test.name)
