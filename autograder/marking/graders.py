"""One pytest session, collected once and run for any number of submissions."""

import os
from dataclasses import dataclass, replace
from typing import Any

import pytest
from _pytest.config import _prepareconfig

from autograder.assignment.loading import Assignment, where_it_failed
from autograder.errors import CourseError, GraderError
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking import fixtures, plugin
from autograder.marking.attempt import Attempt
from autograder.marking.collection import LOADED, HiddenGraders, exercise_of, points_of
from autograder.marking.fixtures import ATTEMPT, LAST_CALL
from autograder.marking.work import Shortfall, TrustedWork, View
from autograder.student.formulas import FormError

# Each of these costs time in every test, or takes over the process's output or signals.
_UNWANTED_PLUGINS = (
    "cacheprovider capture debugging doctest faulthandler junitxml logging setuponly setupplan "
    "stepwise subtests terminal threadexception unittest unraisableexception warnings"
)


@dataclass(frozen=True)
class Outcome:
    score: float
    shortfall: Shortfall | None  # of the first test that failed


class Graders:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._tests: dict[str, list[tuple[Any, float]]] = {name: [] for name in assignment.exercises}
        for test in self._collect():
            self._tests[exercise_of(test).name].append((test, points_of(test)))
        if untested := [name for name, tests in self._tests.items() if not tests]:
            raise CourseError(f"{assignment.name}: test_hidden.py has no test for {', '.join(untested)}.")
        self.points = {name: round(sum(points for _, points in tests), 6) for name, tests in self._tests.items()}

    def _collect(self) -> list[Any]:
        folder = str(self.assignment.folder)
        arguments = ["-c", os.devnull, "--rootdir", folder, "--noconftest"]
        arguments += ["--assert=plain", "--disable-plugin-autoload"]
        arguments += [f"-pno:{name}" for name in _UNWANTED_PLUGINS.split()]
        # A PYTEST_ADDOPTS of "-k something" would otherwise change marks.
        options = os.environ.pop("PYTEST_ADDOPTS", None)
        config = _prepareconfig(arguments, [plugin, fixtures])
        if options is not None:
            os.environ["PYTEST_ADDOPTS"] = options
        config.stash[LOADED] = self.assignment
        config._do_configure()
        session = pytest.Session.from_config(config)
        config.hook.pytest_sessionstart(session=session)
        # Not by an argument: pytest reads a `[` in a path as the start of a test's parameters.
        module = HiddenGraders.from_parent(session, path=self.assignment.folder / "test_hidden.py")
        return list(session.genitems(module))

    def run(self, attempt: Attempt) -> Outcome:
        score, first = 0.0, None
        for test, points in self._tests[attempt.exercise.name]:
            shortfall = self._run_test(test, attempt)
            if shortfall is None:
                score += points
                continue
            if shortfall.verdict == "unmarked":
                return Outcome(0, shortfall)
            first = first or shortfall
            if shortfall.fatal or shortfall.verdict == "blank":
                break
        return Outcome(round(score, 6), first)

    def _run_test(self, test: Any, attempt: Attempt) -> Shortfall | None:
        failure = _failure_of(test, attempt)
        if failure is None or isinstance(failure, Shortfall):
            return failure
        if isinstance(failure, GraderError):
            raise failure
        # A plain assertion, or code that tripped over the answer. It is the student's only if the reference passes.
        failing_input = test.stash[LAST_CALL]
        name = attempt.exercise.name
        reference = TrustedWork({name: attempt.variant.answer(name)})
        bug = _failure_of(test, replace(attempt, work=reference, view=View()))
        if "student" not in test.fixturenames and not isinstance(failure, OutOfTime | MemoryError):
            bug = failure  # `check` raises nothing else on a student's account
        if bug:
            raise GraderError(f"{test.name} fails. {where_it_failed(bug, self.assignment.folder)}") from bug
        if isinstance(failure, OutOfTime | MemoryError):
            return Shortfall("wrong", "Your answer is too costly to work out.", likeness="too costly", fatal=True)
        if isinstance(failure, FormError):
            return Shortfall("wrong", f"The result {failure}", failing_input=failing_input, likeness="wrong form")
        message = " ".join((test.function.__doc__ or "The result is not right.").split())
        return Shortfall("wrong", message, failing_input=failing_input, likeness=f"fails {test.name}")


def _failure_of(test: Any, attempt: Attempt) -> BaseException | None:
    """pytest's run of one test, less the report, whose traceback nobody may see."""
    test.stash[ATTEMPT], test.stash[LAST_CALL] = attempt, ""
    test._initrequest()
    hooks = test.config.hook
    try:
        hooks.pytest_runtest_setup(item=test)
        # Even to print a student's expression, sympy may start on a power with a billion digits.
        with cpu_guard(attempt.seconds):
            test.runtest()
    except (Exception, OutOfTime, pytest.fail.Exception, pytest.skip.Exception) as failure:
        return failure
    finally:
        # The next item being the test's own module keeps the module's fixtures alive.
        hooks.pytest_runtest_teardown(item=test, nextitem=test.parent)
    return None
