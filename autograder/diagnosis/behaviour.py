"""What is sure of a function that no edit mends, from how it behaves on more inputs."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.diagnosis.function_judge import FunctionJudge, expected, is_right
from autograder.diagnosis.relations import ratio_of, times
from autograder.marking.attempt import Called
from autograder.model.result import Explanation


def by_behaviour(judge: FunctionJudge) -> Explanation | None:
    return _by_its_memory(judge) or _by_a_factor(judge) or _after_one_pass(judge)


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
    for called in judge.failed[:1]:
        for at, name in enumerate(called.attempt.exercise.parameters):
            if type(called.case[at]) is not int or not re.search(rf"range\([^)]*\b{name}\b", judge.solution):
                continue
            cases = [called._replace(case=(*called.case[:at], count, *called.case[at + 1 :])) for count in range(1, 4)]
            shorter = [each._replace(right=right) for each in cases if (right := expected(each))]
            agrees = list(map(is_right, shorter, judge.results_of(shorter)))
            if len(agrees) == len(cases) and agrees[0] and not all(agrees):
                count = agrees.index(False) + 1
                message = (
                    f"On the input that we tried, your result is right with `{name}={count - 1}`, and goes wrong with "
                    f"`{name}={count}`. Look at what one pass of the loop hands on to the next, and what is returned."
                )
                return Explanation("later_pass", message, change="right at first, wrong in a later pass")
    return None
