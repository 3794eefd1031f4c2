"""Judges a function by what it computes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import combinations
from typing import Any

import numpy as np

from autograder.errors import GraderError
from autograder.marking.attempt import Attempt, Called, Case, Inputs, named, unrecognised
from autograder.marking.by_hand import on_students_data, own_answers, spots
from autograder.marking.follow_through import is_trivial, takes_work
from autograder.marking.work import Shortfall
from autograder.model.exercise import Declared, Exercise
from autograder.model.inputs import fresh
from autograder.model.mistakes import Mistake
from autograder.model.source_code import returns_something
from autograder.model.variant import plain
from autograder.student.forms import Reading, Rule, none_in, read, same
from autograder.student.formulas import FormError

_ADVICE = "The result is not right for the input shown. Work that input by hand, and compare step by step."
MAX_DRAWS = 300


@dataclass
class _Call:
    case: Case
    answer: Reading
    right: Reading
    changed: list[str]  # the parameters that were to be left as they were, and were not


def judge_by_calling(attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs, follows: Declared | None) -> None:
    exercise, rng = attempt.exercise, attempt.rng(inputs.test)

    def draw() -> list[Case]:
        return list(inputs.cases(rng) if callable(inputs.cases) else inputs.cases)

    cases = _telling_cases(attempt, mistakes, draw) if inputs.tell_apart else draw()
    if not cases or any(not isinstance(c, tuple) or len(c) != len(exercise.parameters) for c in cases):
        raise GraderError(f"{exercise.name} needs cases, each a tuple ({', '.join(exercise.parameters)}).")
    calls = [_try(attempt, case, inputs.keeps) for case in cases]
    attempt.called += [Called(attempt, call.case, call.right) for call in calls]
    if calls[0].right.content is None and not returns_something((inputs.use or exercise).body):
        raise GraderError(f"{exercise.body.__name__} has no `return`, so `check` has nothing to compare.")
    failed = [call for call in calls if not same(call.answer, call.right, exercise.rule)]
    if failed and not (follows and _follows_through(attempt, follows, calls)):
        smallest = min(failed, key=lambda call: sum(each.size for each in call.case if isinstance(each, np.ndarray)))
        mistake = _diagnosis(attempt, mistakes, calls, failed)
        for call in () if mistake else failed:
            if stray := none_in(call.answer, call.right):
                raise Shortfall.of_form(stray.about("The result"), "", attempt.as_call(call.case), stray.cause)
        shortfall = (
            named(mistake, smallest.answer)
            if mistake
            else unrecognised(smallest.answer, smallest.right, exercise.rule, _ADVICE)
        )
        shortfall.failing_input = attempt.as_call(smallest.case)
        shortfall.took_work = _computes(calls)
        raise shortfall
    for call in calls:
        if call.changed:
            message = (
                f"The result is right, but your function changes the caller's `{call.changed[0]}`. Work on a copy."
            )
            raise Shortfall("mistake", message, "argument_changed", "", attempt.as_call(call.case), took_work=True)


def _follows_through(attempt: Attempt, follows: Declared, calls: list[_Call]) -> bool:
    """Whether it does just what the student's own earlier formulas say."""

    def agrees(call: _Call, earlier: dict[str, Any]) -> bool:
        consequence = on_students_data(attempt, follows, _by_name(attempt, call.case) | earlier)
        return bool(consequence and same(call.answer, consequence, attempt.exercise.rule))

    if all(is_trivial(call.answer, [None], call.case) for call in calls):
        return False
    for earlier in own_answers(attempt):
        if all(attempt.slips[name].took_work for name in earlier) and all(agrees(call, earlier) for call in calls):
            attempt.built_on = list(earlier)
            return True
    return False


def _computes(calls: list[_Call]) -> bool:
    """Whether the results are more than a constant, or an argument handed back."""
    is_constant = len(calls) > 1 and all(same(each.answer, calls[0].answer, Rule()) for each in calls[1:])
    return not is_constant and any(takes_work(each.answer, each.right, each.case) for each in calls)


def _by_name(attempt: Attempt, case: Case) -> dict[str, Any]:
    return {name: fresh(each) for name, each in zip(attempt.exercise.parameters, case, strict=True)}


def _for_mistakes(attempt: Attempt, case: Case, right: Reading) -> dict[str, Any]:
    arguments = dict(zip(attempt.exercise.parameters, case, strict=True))
    right_with = attempt.variant.right_with(attempt.exercise.name, arguments)
    return _by_name(attempt, case) | {"right": plain(right), "right_with": right_with}


def _telling_cases(attempt: Attempt, mistakes: Sequence[Mistake], draw: Callable[[], list[Case]]) -> list[Case]:
    """Cases drawn again until no two of the reference and the mistakes agree on all of them."""
    exercise, variant = attempt.exercise, attempt.variant
    for _ in range(MAX_DRAWS):
        cases = draw()
        rights = [variant.evaluate(exercise.name, exercise, _by_name(attempt, case)) for case in cases]
        outcomes = [rights] + [
            [
                variant.evaluate(exercise.name, each, _for_mistakes(attempt, *pair))
                for pair in zip(cases, rights, strict=True)
            ]
            for each in mistakes
        ]
        pairs = combinations(outcomes, 2)
        if not any(all(same(a, b, exercise.rule) for a, b in zip(*pair, strict=True)) for pair in pairs):
            return cases
    raise GraderError(f"In {MAX_DRAWS} draws, no cases of {exercise.name} tell all its mistakes apart.")


@dataclass(frozen=True)
class _Question:
    """Two are equal if they put the same numbers to the same exercise."""

    exercise: Exercise
    numbers: tuple[Any, ...]
    answer: Callable[[], Reading] = field(compare=False)


@lru_cache(maxsize=256)
def _remembered(question: _Question) -> Reading:
    return question.answer()


def _right_on(attempt: Attempt, case: Case) -> Reading:
    """The longest runs are the same for every student, and each attempt at an exercise has the same cases."""
    exercise = attempt.exercise
    answer = partial(attempt.variant.evaluate, exercise.name, exercise, _by_name(attempt, case))
    numbers = tuple(map(_as_key, case))
    return _remembered(_Question(exercise, numbers, answer)) if all(numbers) else answer()


def _as_key(argument: Any) -> Any:
    """None for all but plain numbers, and arrays of them that are small enough to keep."""
    if type(argument) is np.ndarray and argument.dtype.kind in "biuf" and argument.size < 10_000:
        return argument.dtype, argument.shape, argument.tobytes()
    return repr(argument) if type(argument) in (int, float) else None


def _try(attempt: Attempt, case: Case, keeps: Sequence[str]) -> _Call:
    exercise, right = attempt.exercise, _right_on(attempt, case)
    if right.samples is not None and not np.isfinite(right.samples).all():
        raise GraderError(f"The reference gives nan or inf for {attempt.as_call(case)}.")
    passed = _by_name(attempt, case)
    try:
        answer = read(attempt.call(list(passed.values()), case), exercise.rule)
    except FormError as fault:
        raise Shortfall.of_form(fault.about("The result"), "", attempt.as_call(case), fault.cause) from None
    before = dict(zip(exercise.parameters, case, strict=True))
    return _Call(case, answer, right, [name for name in keeps if not _is_kept(passed[name], before[name])])


def _is_kept(now: Any, before: Any) -> bool:
    rule = Rule(atol=1e-12, rtol=0)  # adding h and taking it away again may move the last bit
    original = read(before, rule)
    try:
        return same(read(now, rule), original, rule)
    except FormError:
        return False


def _diagnosis(
    attempt: Attempt, mistakes: Sequence[Mistake], calls: list[_Call], failed: list[_Call]
) -> Mistake | None:
    """The mistake that gives the student's result on every input, or else one spotted in every wrong result."""
    exercise, variant = attempt.exercise, attempt.variant

    def known(call: _Call) -> dict[str, Any]:
        return _for_mistakes(attempt, call.case, call.right) | {"answer": plain(call.answer)}

    def explains(mistake: Mistake, call: _Call) -> bool:
        return same(call.answer, variant.evaluate(exercise.name, mistake, known(call)), exercise.rule)

    for mistake in mistakes:
        if all(explains(mistake, call) for call in calls):
            return mistake
    if any(none_in(call.answer, call.right) for call in failed):
        return None
    return next((m for m in mistakes if m.spot and all(spots(variant, m, known(t)) for t in failed)), None)
