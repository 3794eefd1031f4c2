"""Screens drafts of a function or a class on the tests' own inputs. The tests themselves have the last word."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from autograder.diagnosis.edits import without_magics
from autograder.diagnosis.likeness import Numbers, numbers_in
from autograder.diagnosis.pairs import outcome_of
from autograder.diagnosis.search import BUDGET, TRIAL, Judge
from autograder.grading.confined_work import ConfinedWork
from autograder.marking.attempt import Attempt, Called
from autograder.marking.graders import Graders
from autograder.marking.work import Shortfall, TrustedWork, Work
from autograder.model.inputs import Stream, fresh
from autograder.model.mistakes import Mistake
from autograder.student.forms import Reading, none_in, read, same
from autograder.student.formulas import FormError

_FUEL = 1000  # lines for the first call, which is small; the sandbox allows more for each later one
_FRESH_DRAWS, _SMALL = 2, 30


class FunctionJudge(Judge):
    def __init__(self, graders: Graders, attempt: Attempt, work: ConfinedWork) -> None:
        self._graders, self.attempt, self._confined, name = graders, attempt, work, attempt.exercise.name
        self._messages = work.runner.sandbox.messages  # each call, and each call back, counts as a trial
        self.source = without_magics(work.source(name))
        reference = self._run_tests(attempt.seed, TrustedWork({name: attempt.variant.answer(name)}))
        self.mistakes, self.calls = (
            list(reference.mistakes),
            sorted(reference.called, key=lambda each: _size(each.case)),
        )
        for each in self.calls:
            each.attempt.work = work
        self.results = self.results_of(self.calls)
        self.failed = [each for each, got in zip(self.calls, self.results, strict=True) if not is_right(each, got)]
        # Most drafts fail where the student's code does, or else on the smallest call.
        small = [each for each in self.failed if _size(each.case) <= _SMALL]
        first = (*small[:1], *self.calls[:1], *self.failed[:1])
        self._screen = list({id(each): each for each in (*first, *self.calls)}.values())
        # The smallest inputs are whole numbers, on which much agrees by chance.
        telling = (each for each in small if each.right.samples is not None and np.any(each.right.samples * 8 % 1))
        self._probes = list(islice(chain(telling, reversed(small), self.failed, self.calls), 1))
        self.solution = attempt.exercise.solution_cell(attempt.variant)

    def results_of(self, calls: Iterable[Called], draft: str = "") -> list[Reading | None]:
        """Of a draft, or of the student's code as it is, up to the first that gives none."""
        self._install(draft or self.source, 2 * _FUEL)
        results = list[Reading | None]()
        for each in calls:
            results.append(self._result(each) if None not in results else None)
        self._install(self.source, _FUEL)  # settles the account, so that no search is charged for this
        return results

    def progress(self, source: str) -> float:
        self._install(source, _FUEL)
        for number, each in enumerate(self._screen):
            if not is_right(each, got := self._result(each)):
                return (number + _nearness(got, each.right)) / (len(self._screen) + 1)
        if self.failed:
            return 1
        # Its fault shows only in a test that does more than compare results.
        self._install(source, 100 * _FUEL)
        attempt = self._run_tests(self.attempt.seed, self._confined)
        return 1 if not attempt.shortfall else 0.9 * attempt.score / self._graders.points[attempt.exercise.name]

    def numbers(self, source: str) -> Numbers:
        self._install(source, 3 * _FUEL, noted="f")
        all(map(self._result, self._probes))
        return numbers_in(self._confined.ask(self.attempt.exercise.name, self.attempt.view, "numbers"))

    def verify(self, source: str) -> bool:
        self._install(source, 0)
        seeds = [self.attempt.seed, *(f"{self.attempt.seed}:{draw}" for draw in range(_FRESH_DRAWS))]
        return not any(self._run_tests(seed, self._confined).shortfall for seed in seeds)

    def _run_tests(self, seed: str, work: Work) -> Attempt:
        return self._graders.run(replace(self.attempt, work=work, seed=seed, mistakes={}, called=[]))

    def _install(self, source: str, fuel: int, noted: str = "") -> None:
        name, view = self.attempt.exercise.name, self.attempt.view
        lines = self._confined.ask(name, view, "redraft", source.encode(), fuel, noted)
        before, self._messages = self._messages, self._confined.runner.sandbox.messages
        self.work += TRIAL * (self._messages - before) + (max(0, lines) if isinstance(lines, int) else BUDGET // 10)

    def _result(self, called: Called) -> Reading | None:
        self.work += min(_size(called.case), 100 * TRIAL)
        try:
            got = read(called.attempt.call(fresh(called.case), called.case), called.attempt.exercise.rule)
            return None if none_in(got, called.right) else got
        except Shortfall as shortfall:
            self.work += shortfall.fatal * BUDGET // 10
        except FormError:
            pass
        return None


def expected(called: Called, last: Mistake | None = None, first: Mistake | None = None) -> Reading | None:
    """Of the reference, with these mistakes in it."""
    attempt, exercise = called.attempt, called.attempt.exercise
    outcome = outcome_of(
        attempt.variant, exercise, attempt.as_seen(last) if last else exercise, first and attempt.as_seen(first)
    )
    return outcome(dict(zip(exercise.parameters, called.case, strict=True)))


def is_right(called: Called, got: Reading | None) -> bool:
    return bool(got and same(got, called.right, called.attempt.exercise.rule))


def _size(argument: object) -> int:
    """How much there is to send, and how many steps to take."""
    if isinstance(argument, Stream):
        return _size(argument.items)
    if isinstance(argument, list | tuple):
        return sum(map(_size, argument)) + 5 * len(argument)
    return abs(argument) if type(argument) is int else int(getattr(argument, "size", 0))


def _nearness(got: Reading | None, right: Reading) -> float:
    """No error is a start. Then come the right shape, and a result that is related to the right one."""
    if got is None or got.samples is None or right.samples is None or got.samples.size != right.samples.size:
        return 0 if got is None else 0.2
    theirs, truth = np.abs(got.samples.ravel()), np.abs(right.samples.ravel())
    with np.errstate(all="ignore"):
        ratios = theirs / truth
        is_related = (abs(ratios - 1) < 1e-6).any() or (theirs.size > 1 and np.ptp(ratios) < 1e-6 < ratios[0])
    return 0.8 if is_related else 0.5
