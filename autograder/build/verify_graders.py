"""Tries the hidden graders on the reference, on a blank and on each mistake, and draws the variants."""

import json
from collections import Counter
from typing import Any

import numpy as np

from autograder.build.recorded import Recorded
from autograder.errors import CourseError, GraderError
from autograder.marking.graders import Graders
from autograder.model.exercise import Exercise
from autograder.model.mistakes import Mistake
from autograder.model.table import Row, row_from
from autograder.model.variant import Variant, Variants
from autograder.student.forms import Reading, same

VARIANTS = 200
MAX_DRAWS = 100_000
# Hidden inputs differ between students, so functions are tried on several students' inputs.
FUNCTION_SEEDS = 10


def _stands_apart(variant: Variant, exercise: Exercise, mistake: Mistake, mistakes: list[Mistake]) -> bool:
    """Whether its answer differs from the right one, and from those of the mistakes listed before it."""
    if exercise.value_on(variant) is None:
        return True  # its tests have to show that
    name, earlier = exercise.name, mistakes[: mistakes.index(mistake)]
    others = [variant.right(name), *(variant.mistaken(name, m) for m in earlier if m.name != mistake.name)]
    return not any(same(variant.mistaken(name, mistake), other, exercise.rule) for other in others)


def verify_graders(graders: Graders, variants: Variants) -> dict[tuple[str, str], int]:
    """Returns, for each exercise and mistake, on how many variants it cannot be told from another answer."""
    assignment, hidden_on = graders.assignment, dict[tuple[str, str], int]()
    for name, exercise in assignment.exercises.items():
        if assignment.uses_given(name):
            occasions = [(row, 0, f"on variant {row}") for row in range(len(variants))]
        else:
            seeds = range(FUNCTION_SEEDS if exercise.is_called else 1)
            occasions = [(0, seed, f"with seed {seed}" if seed else "on every variant") for seed in seeds]
        place, overlaps = occasions[0][2], Counter[Mistake]()
        try:
            mistakes = list(graders.try_answer(variants[0], name, {name: variants[0].answer(name)}).mistakes)
            if graders.try_answer(variants[0], name, {}).score:
                raise GraderError("A blank answer earns points.")
            for number, (row, seed, place) in enumerate(occasions):  # noqa: B007
                overlaps.update(_verify_once(graders, variants[row], exercise, mistakes, seed, is_first=not number))
            for mistake, count in overlaps.items():
                if count == len(occasions):
                    raise GraderError(f"The mistake {mistake.name} gives the right answer, or another mistake's.")
        except GraderError as failure:
            raise CourseError(f"{assignment.name}: {name} is refused {place}. {failure}") from None
        hidden_on |= {
            (name, mistake.name): overlaps[mistake] * (not exercise.mistakes_may_be_right) for mistake in mistakes
        }
    return hidden_on


def _verify_once(
    graders: Graders, variant: Variant, exercise: Exercise, mistakes: list[Mistake], seed: int, is_first: bool
) -> list[Mistake]:
    """On the first occasion, each mistake goes through all the tests."""
    name, overlapping, recorded = exercise.name, [], Recorded(graders, variant, exercise, seed)
    if lost := recorded.reference.shortfall:
        raise GraderError(f"The reference does not earn full marks: {lost}")
    for mistake in mistakes:
        if not _stands_apart(variant, exercise, mistake, mistakes):
            overlapping.append(mistake)
            continue
        lost = None if is_first else recorded.shortfall({name: variant.answer(name, mistake)})
        if not (lost and lost.mistake == mistake.name):
            lost = graders.try_answer(variant, name, {name: variant.answer(name, mistake)}, seed).shortfall
        if lost is None:
            raise GraderError(f"The mistake {mistake.name} earns full marks.")
        if lost.mistake != mistake.name:
            raise GraderError(f"The mistake {mistake.name} is not told its name, but {lost.mistake or ''} {lost}")
    return overlapping


def draw_table(graders: Graders) -> list[Row]:
    """Distinct rows on which every mistake stands apart."""
    assignment, rng = graders.assignment, np.random.default_rng()
    if assignment.draw is None:
        return [{}]
    own = [exercise for name, exercise in assignment.exercises.items() if assignment.uses_given(name)]
    own = [exercise for exercise in own if not exercise.mistakes_may_be_right]
    rows: dict[str, Row] = {}
    mistakes: dict[str, list[Mistake]] = {}
    common: dict[Any, Reading] = {}
    nothing_given, obstacle = Variant(assignment, {}), "too few of the draws are distinct and pleasant"
    clashes = 0
    for _ in range(MAX_DRAWS):
        numbers = nothing_given.call(assignment.draw, {assignment.draw.parameters[0]: rng})
        if numbers is None or (text := json.dumps(row := row_from(numbers))) in rows:
            continue
        variant = Variant(assignment, row, common)
        if own and not mistakes:
            mistakes = graders.mistakes_of(variant, [exercise.name for exercise in own])
        pairs = ((exercise, mistake) for exercise in own for mistake in mistakes[exercise.name])
        clash = next(((e, m) for e, m in pairs if not _stands_apart(variant, e, m, mistakes[e.name])), None)
        if clash:
            obstacle = f"in {clash[0].name}, the mistake {clash[1].name} does not stand apart"
            clashes += 1
            if clashes > 50 * len(rows) + 200:
                break
            continue
        rows[text] = row
        if len(rows) == VARIANTS:
            return list(rows.values())
    raise CourseError(f"{assignment.name}: {VARIANTS} variants could not be drawn: {obstacle}.")
