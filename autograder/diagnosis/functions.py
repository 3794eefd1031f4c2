"""Explains a function that is not right: by an edit that mends it, by two named mistakes, or by what is sure."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.function_judge import FunctionJudge, is_right
from autograder.diagnosis.pairs import outcome_of, pairs_of, told_of_pair
from autograder.diagnosis.relations import ratio_of, times
from autograder.diagnosis.search import BRIEF, BUDGET, find_mend
from autograder.marking.attempt import Called
from autograder.model.mistakes import Mistake
from autograder.model.result import Explanation, Mark
from autograder.student.forms import Reading

_SMALL_EDIT = 2  # a dearer one explains less well than two named mistakes do


def explain_function(judge: FunctionJudge, mark: Mark, candidates: Candidates) -> Explanation | None:
    if not judge.failed and judge.progress(judge.source) == 1:
        return None  # it fails only by chance, so any edit would seem to mend it
    named = _named(judge, mark.mistake)
    if mark.mistake and not (named and len(named.mistakes) == 2):
        # A name that does not give all of the student's results was only spotted, or tells only part.
        mend = find_mend(judge.source, candidates, judge, *((BRIEF, 1) if named else (BUDGET // 2, 2)))
        if mend and len(mend.draft.edits) > 1:
            return mend.explanation()
        return mend.added_to(Explanation(mark.mistake, mark.message)) if mend else None
    mend = find_mend(judge.source, candidates, judge, BUDGET // 4 if named else BUDGET)
    if mend and not (named and (len(mend.draft.edits) > 1 or mend.draft.cost > _SMALL_EDIT)):
        return mend.explanation(mark.lead)
    if named:
        return mend.added_to(named) if mend else named
    found = _by_its_memory(judge) or _by_a_factor(judge) or _after_one_pass(judge)
    return replace(found, message=f"{mark.lead} {found.message}".strip()) if found else None


def _expected(called: Called, last: Mistake | None = None, first: Mistake | None = None) -> Reading | None:
    """Of the reference, with these mistakes in it."""
    attempt, exercise = called.attempt, called.attempt.exercise
    outcome = outcome_of(
        attempt.variant, exercise, attempt.as_seen(last) if last else exercise, first and attempt.as_seen(first)
    )
    return outcome(dict(zip(exercise.parameters, called.case, strict=True)))


def _named(judge: FunctionJudge, one: str | None) -> Explanation | None:
    """On the inputs of all the tests. `one` is the mistake that the first test to fail has named."""
    if not judge.failed or None in judge.results:
        return None

    def fits(last: Mistake, first: Mistake | None = None) -> bool:
        outcomes = (
            (each, _expected(each, last, first), got) for each, got in zip(judge.calls, judge.results, strict=True)
        )
        return all(right and is_right(each._replace(right=right), got) for each, right, got in outcomes)

    if single := next(filter(fits, judge.mistakes), None):
        return Explanation(single.name, single.text, mistakes=(single.name,))
    pairs = (
        each for each in pairs_of(judge.attempt.exercise, judge.mistakes) if one in (None, *(m.name for m in each.pair))
    )
    return told_of_pair([each.pair for each in pairs if fits(each.last, each.first)])


def _by_its_memory(judge: FunctionJudge) -> Explanation | None:
    first, *again = judge.results_of(judge.calls[:1] * 2) or [None]
    if not first or is_right(judge.calls[0]._replace(right=first), again[0]):
        return None
    message = (
        "Called twice on the same input, your code does not give the same result. Look for something that lasts from "
        "call to call, such as a list made outside the function or as a default argument, or for random numbers."
    )
    return Explanation("not_repeatable", message, change="another result at each call")


def _by_a_factor(judge: FunctionJudge) -> Explanation | None:
    ratios = [
        (got and ratio_of(got, each.right)) or np.nan for each, got in zip(judge.calls, judge.results, strict=True)
    ]
    if len(ratios) < 2 or np.isnan(ratios).any() or np.allclose(ratios, 1, rtol=1e-3):
        return None
    for factor, values in [(times(ratios[0]), ratios[0]), *_quantities(judge.calls)]:
        if np.allclose(ratios, values, rtol=1e-4, atol=0):
            message = f"On every input, your result is {factor} the right one. Look for that factor."
            return Explanation("factor", message, change=f"{factor} the right result")
    return None


def _quantities(calls: list[Called]) -> Iterator[tuple[str, Any]]:
    arguments = [dict(zip(each.attempt.exercise.parameters, each.case, strict=True)) for each in calls]
    for name in arguments[0]:
        values: list[Any] = [each.get(name) for each in arguments]
        is_sized = all(isinstance(each, np.ndarray) and each.ndim and len(each) for each in values)
        if is_sized or all(isinstance(each, int | float) and each for each in values):
            text, sizes = (f"len({name})", np.array([*map(len, values)])) if is_sized else (name, np.array(values))
            yield from ((f"`{text}` times", sizes), (f"`1 / {text}` times", 1 / sizes))


def _after_one_pass(judge: FunctionJudge) -> Explanation | None:
    """For a loop over a count: the pass in which it leaves the right path, unless that is the first."""
    solution = judge.attempt.exercise.solution_cell(judge.attempt.variant)
    for called in judge.calls[:1]:
        for at, name in enumerate(called.attempt.exercise.parameters):
            if type(called.case[at]) is not int or not re.search(rf"range\([^)]*\b{name}\b", solution):
                continue
            cases = [called._replace(case=(*called.case[:at], count, *called.case[at + 1 :])) for count in range(1, 5)]
            shorter = [each._replace(right=right) for each in cases if (right := _expected(each))]
            agrees = list(map(is_right, shorter, judge.results_of(shorter)))
            if len(agrees) == len(cases) and agrees[0] and not all(agrees):
                count = agrees.index(False) + 1
                message = (
                    f"On the input that we tried, your result is right with `{name}={count - 1}`, and goes wrong with "
                    f"`{name}={count}`. Look at what one pass of the loop hands on to the next, and what is returned."
                )
                return Explanation("later_pass", message, change="right at first, wrong in a later pass")
    return None
