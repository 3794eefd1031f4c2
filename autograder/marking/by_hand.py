"""Judges a value or an expression."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from autograder.errors import GraderError
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.attempt import Attempt, named, unrecognised
from autograder.marking.follow_through import Slip, is_near, is_trivial, vanishes
from autograder.marking.work import Shortfall, View
from autograder.model.exercise import Declared
from autograder.model.mistakes import Mistake
from autograder.model.variant import Variant, plain
from autograder.student.faults import Form, form_fault, shown
from autograder.student.forms import Reading, Rule, is_table, none_in, read, same
from autograder.student.formulas import FormError


def judge_by_hand(attempt: Attempt, mistakes: Sequence[Mistake], advice: str) -> None:
    exercise, variant = attempt.exercise, attempt.variant
    name, rule = exercise.name, exercise.rule
    right = variant.right(name)
    try:
        answer = read(attempt.value(), rule)
    except FormError as fault:
        raise Shortfall.of_form(fault.about("Your answer"), cause=fault.cause) from None
    if not form_fault(answer, Form.of(right, rule)):
        attempt.answer, attempt.reading = shown(answer), answer
    if same(answer, right, rule):
        return

    consequences = list(_consequences(attempt)) if attempt.reading else []
    follows_from = [earlier for earlier, consequence in consequences if same(answer, consequence, rule)]
    for earlier in follows_from:
        slips = [attempt.slips[name] for name in earlier]
        is_known, are_near = all(each.is_known for each in slips), all(each.is_near for each in slips)
        if is_known or not _needs_no_work(attempt, answer, earlier):
            attempt.built_on, attempt.slip = list(earlier), Slip(True, is_known, are_near, answer)
            return
    if follows_from:
        attempt.slip = Slip(took_work=False, reading=answer)

    attempt.is_near_own = any(
        all(each.is_known or (each.took_work and each.is_near) for each in map(attempt.slips.__getitem__, earlier))
        and is_near(answer, consequence, rule.unordered)
        for earlier, consequence in consequences
        if answer.samples is not None
    )

    for mistake in mistakes:
        if same(answer, variant.mistaken(name, mistake), rule):
            attempt.slip = (
                Slip(took_work=True, is_known=True, reading=answer) if np.any(answer.samples) else attempt.slip
            )
            raise named(mistake, answer)
    if follows_from:
        names = " and ".join(f"`{each}`" for each in follows_from[0])
        message = f"This is what your {names} leads to, but that leaves this step too easy to earn its points."
        likeness = "follows from a trivial answer"
        raise Shortfall("wrong", message, answer=attempt.answer, likeness=likeness, cause="earlier_answer")
    for earlier, consequence in consequences:
        for mistake in mistakes if all(attempt.slips[each].took_work for each in earlier) else ():
            outcome = on_students_data(attempt, mistake, {**earlier, "right": plain(consequence)})
            if outcome and same(answer, outcome, rule):
                raise named(mistake, answer)
    if stray := none_in(answer, right):
        raise Shortfall.of_form(stray.about("Your answer"), cause=stray.cause)
    for mistake in mistakes:
        if spots(variant, mistake, {"answer": plain(answer), "right": plain(right)}):
            raise named(mistake, answer)
    raise unrecognised(answer, right, rule, advice, attempt.work.source(name))


def spots(variant: Variant, mistake: Mistake, known: dict[str, Any]) -> bool:
    """A predicate that trips over a malformed answer has not spotted it; `build` shows that it can work."""
    with suppress(GraderError, ValueError):
        return bool(mistake.spot and variant.call(Declared(mistake.spot), known))
    return False


def own_answers(attempt: Attempt) -> Iterator[dict[str, Any]]:
    """Each choice of the student's own earlier slips that this answer may be built on."""
    own = {}
    for name in attempt.exercise.builds_on:
        if (slip := attempt.slips.get(name)) and slip.reading:
            own[name] = _shaped_like(slip.reading, attempt.variant.right(name))
        elif slip and slip.took_work:
            own[name] = partial(_own_function, attempt, name)
    for count in range(len(own), 0, -1):
        yield from map(dict, combinations(own.items(), count))


def _own_function(attempt: Attempt, name: str, *arguments: Any) -> Any:
    return plain(read(attempt.work.call(name, View(), arguments), Rule()))


def _consequences(attempt: Attempt) -> Iterator[tuple[dict[str, Any], Reading]]:
    for earlier in own_answers(attempt):
        if consequence := on_students_data(attempt, attempt.exercise, earlier):
            yield earlier, consequence


def _needs_no_work(attempt: Attempt, answer: Reading, earlier: dict[str, Any]) -> bool:
    slips, given = [attempt.slips[name] for name in earlier], vars(attempt.variant.given).values()
    if not all(each.took_work for each in slips) or is_trivial(answer, [each.reading for each in slips], given):
        return True
    zeros = {name: _zeroed(each) for name, each in earlier.items() if not attempt.slips[name].is_near}
    from_zeros = on_students_data(attempt, attempt.exercise, earlier | zeros) if zeros else None
    return bool(from_zeros and vanishes(answer, attempt.variant.right(attempt.exercise.name), from_zeros))


def _zeroed(answer: Any) -> Any:
    if isinstance(answer, dict):
        return {key: _zeroed(each) for key, each in answer.items()}
    if isinstance(answer, list):
        return list(map(_zeroed, answer))
    if is_table(answer):
        return answer.map(_zeroed).infer_objects()
    return answer if isinstance(answer, str | bool | None) else 0 * answer


def _shaped_like(answer: Reading, right: Reading) -> Any:
    if right.shape is None or answer.content.size != right.content.size or answer.samples is None:
        return plain(answer)
    return plain(replace(answer, content=answer.content.reshape(right.shape), samples=right.samples))


def on_students_data(attempt: Attempt, declared: Declared | Mistake, known: dict[str, Any]) -> Reading | None:
    """None where the student's earlier answer is one that the next step cannot be taken from."""
    with suppress(GraderError, OutOfTime), cpu_guard(attempt.seconds):
        return attempt.variant.evaluate(attempt.exercise.name, declared, known)
    return None
