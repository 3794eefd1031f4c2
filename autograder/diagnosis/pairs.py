"""Two named mistakes, made at once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

from autograder.errors import GraderError
from autograder.model.exercise import Declared, Exercise
from autograder.model.inputs import fresh
from autograder.model.mistakes import Mistake
from autograder.model.result import BETWEEN_SENTENCES, Explanation
from autograder.model.source_code import edited, source_of
from autograder.model.variant import Variant, plain
from autograder.student.forms import Reading

Pair = tuple[Mistake, Mistake]
# What a pair gives, from the arguments or earlier answers by name. None where it gives nothing.
Outcome = Callable[[Mapping[str, Any]], Reading | None]


class Both(NamedTuple):
    """Two mistakes, in the order in which the author lists them, and how to make them at once."""

    pair: Pair
    last: Mistake
    first: Mistake | None = None  # if `last` starts from its result


def pairs_of(exercise: Exercise, mistakes: Sequence[Mistake]) -> Iterator[Both]:
    """Two edits of the reference are both made. A mistake that starts from the right answer starts from the other's."""
    for (at, first), (other, second) in permutations(enumerate(mistakes), 2):
        pair = (first, second) if at < other else (second, first)
        if first.name == second.name:
            continue
        if _starts_from_right(second):
            yield Both(pair, second, first)
        elif first.edits and second.edits and at < other and (both := _merged(exercise, first, second)):
            yield Both(pair, both)


def _starts_from_right(mistake: Mistake) -> bool:
    return not mistake.edits and not {"right", "right_with"}.isdisjoint(mistake.parameters)


@cache
def _merged(exercise: Exercise, first: Mistake, second: Mistake) -> Mistake | None:
    """Unless their edits overlap."""
    body, edits = source_of(exercise.body).body(), first.edits + second.edits
    with suppress(GraderError, ValueError):
        if edited(edited(body, first.edits), second.edits) == edited(body, edits):
            return replace(first, code=edits).made_in(exercise)
    return None


def outcome_of(variant: Variant, exercise: Exercise, last: Declared | Mistake, first: Mistake | None = None) -> Outcome:
    def result(declared: Declared | Mistake, known: Mapping[str, Any], base: Declared | Mistake) -> Reading:
        def right_with(**changes: Any) -> Any:
            return plain(result(base, {**known, **changes}, exercise))

        arguments = {name: fresh(each) for name, each in known.items()} | {"right_with": right_with}
        arguments |= {"right": right_with()} if "right" in declared.parameters else {}
        return variant.evaluate(exercise.name, declared, arguments)

    def outcome(known: Mapping[str, Any]) -> Reading | None:
        with suppress(GraderError):
            return result(last, known, first or exercise)
        return None

    return outcome


def told_of_pair(found: list[Pair]) -> Explanation | None:
    """Only if no other two mistakes fit."""
    if len({(first.name, second.name) for first, second in found}) != 1:
        return None
    first, second = found[0]
    # If they fit in one order only, they are not two slips apart: "one step only", less one step, is no step at all.
    if _starts_from_right(first) and _starts_from_right(second) and found.count(found[0]) == 1:
        return None
    message = f"Two slips together give your result. The first, taken alone: {first.text} The second: {second.text}"
    names, sentences = (first.name, second.name), f"{first.text}{BETWEEN_SENTENCES}{second.text}"
    return Explanation("+".join(names), message, mistakes=names, sentence=sentences)
