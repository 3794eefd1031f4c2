"""The fixtures that test_hidden.py may ask for."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
import pytest

from autograder.assignment.inputs import Stream, fresh
from autograder.assignment.mistakes import Mistake
from autograder.assignment.table import load_table
from autograder.assignment.variant import Variant
from autograder.errors import GraderError
from autograder.marking.attempt import Attempt, named
from autograder.marking.by_hand import judge_by_hand
from autograder.marking.collection import exercise_of
from autograder.marking.functions import Case, judge_function, telling_cases
from autograder.marking.work import Shortfall, TrustedWork
from autograder.student.givens import Given

ATTEMPT = pytest.StashKey[Attempt]()
LAST_CALL = pytest.StashKey[str]()
Cases = Callable[[np.random.Generator], Iterable[Case]] | Iterable[Case]


def _attempt(test: Any) -> Attempt:
    if ATTEMPT not in test.stash:  # under plain `pytest`, the reference is what is tested
        assignment, exercise = test.parent.assignment, exercise_of(test)
        variant = Variant(assignment, load_table(assignment.folder)[0])
        work = TrustedWork({exercise.name: variant.answer(exercise.name)})
        test.stash[ATTEMPT] = Attempt(exercise, variant, work, seed="pytest")
    return test.stash[ATTEMPT]


@pytest.fixture
def check(request: pytest.FixtureRequest) -> Callable[..., None]:
    """Compare an answer with the reference, and name its mistake. `keeps` lists parameters to be left unchanged."""
    attempt = _attempt(request.node)

    def check(name: str, *mistakes: Mistake, cases: Cases = (), keeps: str = "", tell_apart: bool = False) -> None:
        attempt.require(name)
        attempt.mistakes.update(dict.fromkeys(mistakes))
        if attempt.exercise.kind != "function":
            return judge_by_hand(attempt, mistakes)
        rng = attempt.rng(request.node.name)

        def draw() -> list[Case]:
            return list(cases(rng) if callable(cases) else cases)

        drawn = telling_cases(attempt, mistakes, draw) if tell_apart else draw()
        return judge_function(attempt, mistakes, drawn, keeps.split())

    return check


class Student:
    """The student's answer as an attribute. Only plain data comes back."""

    def __init__(self, test: Any) -> None:
        self._test = test

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        attempt = _attempt(self._test)
        attempt.require(name)
        if attempt.exercise.kind != "function":
            return attempt.value()

        def call(*arguments: Any) -> Any:
            self._test.stash[LAST_CALL] = text = attempt.as_call(arguments)
            passed = [fresh(each) if isinstance(each, Stream) else each for each in arguments]
            result = attempt.call(passed, arguments)
            if result is None:
                message = "The result is `None`. Is a `return` missing?"
                raise Shortfall("wrong", message, failing_input=text, likeness="wrong form")
            return list(result) if isinstance(result, Iterator) else result

        return call


@pytest.fixture
def student(request: pytest.FixtureRequest) -> Student:
    return Student(request.node)


@pytest.fixture
def expect(request: pytest.FixtureRequest) -> Callable[[Any, Mistake], None]:
    """An `assert` that names the mistake which breaks it."""
    attempt = _attempt(request.node)

    def expect(holds: Any, otherwise: Mistake) -> None:
        if not isinstance(otherwise, Mistake):
            raise GraderError("expect() takes a condition and a @mistake.")
        attempt.mistakes[otherwise] = None
        if not holds:
            shortfall = named(otherwise)
            shortfall.failing_input = request.node.stash.get(LAST_CALL, "")
            raise shortfall

    return expect


@pytest.fixture
def given(request: pytest.FixtureRequest) -> Given:
    return _attempt(request.node).variant.own_given()


@pytest.fixture
def rng(request: pytest.FixtureRequest) -> np.random.Generator:
    """Seeded by the student and the test."""
    return _attempt(request.node).rng(request.node.name)
