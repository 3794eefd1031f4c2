"""Judges a value or an expression."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from autograder.errors import GraderError
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.attempt import Attempt, named, unrecognised
from autograder.marking.follow_through import Slip, is_trivial
from autograder.marking.work import Shortfall
from autograder.model.exercise import Declared
from autograder.model.mistakes import Mistake
from autograder.model.variant import Variant, plain
from autograder.student.faults import Form, form_fault, shown
from autograder.student.forms import Reading, read, same
from autograder.student.formulas import FormError


def judge_by_hand(attempt: Attempt, mistakes: Sequence[Mistake], advice: str) -> None:
    exercise, variant = attempt.exercise, attempt.variant
    name, rule = exercise.name, exercise.rule
    right = variant.right(name)
    try:
        answer = read(attempt.value(), rule)
    except FormError as fault:
        raise Shortfall.of_form(fault.about("Your answer")) from None
    if not form_fault(answer, Form.of(right, rule)):
        attempt.answer, attempt.reading = shown(answer), answer
    if same(answer, right, rule):
        return

    consequences = list(_consequences(attempt)) if attempt.reading else []
    follows_from = [earlier for earlier, consequence in consequences if same(answer, consequence, rule)]
    for earlier in follows_from:
        slips = [attempt.slips[name] for name in earlier]
        is_known = all(slip.is_known for slip in slips)
        if is_known or (all(each.took_work for each in slips) and not is_trivial(answer, [s.reading for s in slips])):
            attempt.built_on, attempt.slip = list(earlier), Slip(took_work=True, is_known=is_known, reading=answer)
            return
    if follows_from:
        attempt.slip = Slip(took_work=False, reading=answer)

    for mistake in mistakes:
        if same(answer, variant.mistaken(name, mistake), rule):
            attempt.slip = (
                Slip(took_work=True, is_known=True, reading=answer) if np.any(answer.samples) else attempt.slip
            )
            raise named(mistake, answer)
    if follows_from:
        names = " and ".join(f"`{each}`" for each in follows_from[0])
        message = f"This is what your {names} leads to, but that leaves this step too easy to earn its points."
        raise Shortfall("wrong", message, answer=attempt.answer, likeness="follows from a trivial answer")
    for earlier, consequence in consequences:
        for mistake in mistakes if all(attempt.slips[each].took_work for each in earlier) else ():
            outcome = _on_students_data(attempt, mistake, {**earlier, "right": plain(consequence)})
            if outcome and same(answer, outcome, rule):
                raise named(mistake, answer)
    for mistake in mistakes:
        if spots(variant, mistake, {"answer": plain(answer), "right": plain(right)}):
            raise named(mistake, answer)
    raise unrecognised(answer, right, rule, "Your answer", advice)


def spots(variant: Variant, mistake: Mistake, known: dict[str, Any]) -> bool:
    """A predicate that trips over a malformed answer has not spotted it; `build` shows that it can work."""
    with suppress(GraderError, ValueError):
        return bool(mistake.spot and variant.call(Declared(mistake.spot), known))
    return False


def _consequences(attempt: Attempt) -> Iterator[tuple[dict[str, Any], Reading]]:
    """What this answer would be, from each choice of the student's own earlier slips."""
    names = [name for name in attempt.exercise.parameters if name in attempt.slips]
    for count in range(len(names), 0, -1):
        for chosen in combinations(names, count):
            earlier = {name: _shaped_like(attempt.slips[name].reading, attempt.variant.right(name)) for name in chosen}
            if consequence := _on_students_data(attempt, attempt.exercise, earlier):
                yield earlier, consequence


def _shaped_like(answer: Reading, right: Reading) -> Any:
    if right.shape is None or answer.content.size != right.content.size or answer.samples is None:
        return plain(answer)
    return plain(replace(answer, content=answer.content.reshape(right.shape), samples=right.samples))


def _on_students_data(attempt: Attempt, declared: Declared | Mistake, known: dict[str, Any]) -> Reading | None:
    """None where the student's earlier answer is one that the next step cannot be taken from."""
    with suppress(GraderError, OutOfTime), cpu_guard(attempt.seconds):
        return attempt.variant.evaluate(attempt.exercise.name, declared, known)
    return None
