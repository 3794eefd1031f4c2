"""One pytest session, collected once and run for any number of submissions."""

import os
import warnings
from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from typing import Any, TypeVar

import pytest

from autograder.errors import CourseError, GraderError
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking import fixtures, plugin
from autograder.marking.attempt import Attempt
from autograder.marking.fixtures import ATTEMPT, HiddenTests, exercise_of, points_of
from autograder.marking.work import Shortfall, TrustedWork, View
from autograder.model.assignment import Assignment, where_it_failed
from autograder.model.mistakes import Mistake
from autograder.model.variant import Variant
from autograder.student.formulas import FormError

# Each of these costs time in every test, or takes over the process's output or signals.
_UNWANTED_PLUGINS = (
    "cacheprovider capture debugging doctest faulthandler junitxml logging setuponly setupplan skipping "
    "stepwise subtests terminal threadexception unittest unraisableexception warnings"
)
_Made = TypeVar("_Made")


def with_graders(assignment: Assignment, work: Callable[["Graders"], _Made]) -> _Made:
    """The graders last as long as pytest's session, so `work` is done in the place of its loop over the tests."""
    graders = Graders(assignment, work)
    arguments = ["-c", os.devnull, "--noconftest", "--assert=plain", "--disable-plugin-autoload"]
    arguments += ["--rootdir", str(assignment.folder), *(f"-pno:{name}" for name in _UNWANTED_PLUGINS.split())]
    with pytest.MonkeyPatch.context() as environment, assignment.at_home():
        environment.delenv("PYTEST_ADDOPTS", raising=False)
        # Mistakes, spoiled references and stand-ins overflow and divide by zero, as they are meant to.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            pytest.main(arguments, [plugin, fixtures, graders])
    if graders.failure:
        raise graders.failure
    return graders.made


class Graders:
    def __init__(self, assignment: Assignment, work: Callable[["Graders"], Any]) -> None:
        self.assignment, self._work = assignment, work
        self.points: dict[str, float] = {}
        self.made: Any = None
        self.failure: BaseException | None = GraderError("pytest did not start.")
        self._tests: dict[str, list[tuple[Any, float]]] = {name: [] for name in assignment.exercises}
        self._raised: BaseException | None = None

    def run(self, attempt: Attempt) -> Attempt:
        """Gives the attempt its score, and the shortfall of the first test that fails."""
        for test, points in self._tests[attempt.exercise.name]:
            shortfall = self._shortfall(test, attempt)
            if shortfall is None:
                attempt.score = round(attempt.score + points, 6)
                continue
            if attempt.shortfall is None or shortfall.verdict == "unmarked":
                attempt.shortfall = shortfall
            if shortfall.fatal or shortfall.verdict in ("blank", "unmarked"):
                break
        return attempt

    def try_answer(self, variant: Variant, name: str, answers: dict[str, Any], seed: int = 0) -> Attempt:
        """An author's own answer, in this process."""
        return self.run(Attempt(self.assignment.exercises[name], variant, TrustedWork(answers), str(seed)))

    def mistakes_of(self, variant: Variant, only: Iterable[str] = ()) -> dict[str, list[Mistake]]:
        """Those that each exercise's tests name, found by running them on the reference."""
        answers = {name: variant.answer(name) for name in self.points}
        return {name: list(self.try_answer(variant, name, answers).mistakes) for name in only or answers}

    def _shortfall(self, test: Any, attempt: Attempt) -> Shortfall | None:
        failure = self._failure(test, attempt)
        if failure is None or isinstance(failure, Shortfall):
            return failure
        if isinstance(failure, GraderError):
            raise failure
        # A plain assertion, or code that tripped over the answer. It is the student's only if the reference passes.
        name, too_costly = attempt.exercise.name, isinstance(failure, OutOfTime | MemoryError)
        bug = self._failure(test, replace(attempt, work=TrustedWork({name: attempt.variant.answer(name)}), view=View()))
        if "student" not in test.fixturenames and not too_costly:
            bug = failure  # `check` raises nothing else on a student's account
        if bug:
            raise GraderError(f"{test.name} fails. {where_it_failed(bug, self.assignment.folder)}") from bug
        if too_costly:
            return Shortfall("wrong", "Your answer is too costly to work out.", symptom="too costly", fatal=True)
        if isinstance(failure, FormError):
            return Shortfall.of_form(failure.about("The result"), "", attempt.last_call, failure.cause)
        message = " ".join((test.function.__doc__ or "The result is not right.").split())
        return Shortfall("wrong", message, failing_input=attempt.last_call, symptom=f"fails {test.name}")

    def _failure(self, test: Any, attempt: Attempt) -> BaseException | None:
        test.stash[ATTEMPT], attempt.last_call, self._raised = attempt, "", None
        # With another test said to be next, the module's fixtures are kept.
        other = next((each for each in test.session.items if each is not test), None)
        test.config.hook.pytest_runtest_protocol(item=test, nextitem=other)
        return self._raised

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> bool:
        """Left to the loop, where an error is ours to report. pytest would also misread a `[` in the path."""
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        try:
            self._collect(session)
            self.made, self.failure = self._work(self), None
        except BaseException as failure:
            self.failure = failure
        return True

    def _collect(self, session: pytest.Session) -> None:
        path = self.assignment.folder / "test_hidden.py"
        module = HiddenTests.from_parent(session, path=path, assignment=self.assignment)
        session.items = [each for each in module.collect() if isinstance(each, pytest.Item)]
        for test in session.items:
            self._tests[exercise_of(test).name].append((test, points_of(test)))
        if untested := [name for name, tests in self._tests.items() if not tests]:
            raise CourseError(f"{self.assignment.name}: test_hidden.py has no test for {', '.join(untested)}.")
        self.points = {name: round(sum(points for _, points in tests), 6) for name, tests in self._tests.items()}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        # Even to print a student's expression, sympy may start on a power with a billion digits.
        with cpu_guard(item.stash[ATTEMPT].seconds):
            return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> pytest.TestReport:
        """Without the traceback, which is slow to write and which nobody may see."""
        self._raised = self._raised or (call.excinfo.value if call.excinfo else None)
        return pytest.TestReport("", ("", 0, ""), {}, "failed" if call.excinfo else "passed", None, call.when)
