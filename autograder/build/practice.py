"""Works out the practice problems. Students get numbers and sentences, and nothing that computes an answer."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np
import sympy as sp

from autograder.build.verify_proofs import is_proved_on
from autograder.errors import CourseError, GraderError
from autograder.model.assignment import Assignment, where_it_failed
from autograder.model.editions import earlier_editions
from autograder.model.exercise import Exercise
from autograder.model.mistakes import Mistake
from autograder.model.table import TABLE_FILE, Row, load_table, row_from
from autograder.model.variant import Variant, Variants, stored_answer
from autograder.student.faults import Form
from autograder.student.forms import Reading, Rule, leaves, read, same
from autograder.student.formulas import FormError
from autograder.student.givens import Given

PROBLEMS = 30
_DRAWS, _MOST_TRIES = 120, 20_000
# Where the author's own draws run out: how many of the givens are changed, and by which factors.
_STRETCHES = ((1, [2]), (2, [2]), (2, [2, 5]), (3, [2, 5, 10]))


def draw_practice(variants: Variants, mistakes: Mapping[str, list[Mistake]]) -> dict[str, Any]:
    """By exercise, for those on the student's own numbers."""
    assignment = variants.assignment
    own = [each for name, each in assignment.exercises.items() if _is_by_hand_on_givens(assignment, name)]
    if not (own and assignment.draw):
        return {}
    graded = _Graded(variants)
    drawn, practice = _fresh_draws(assignment, graded), {}
    for exercise in own:
        if chosen := list(islice(_candidates(exercise, mistakes[exercise.name], drawn, graded), PROBLEMS)):
            practice[exercise.name] = _problems(exercise, chosen, mistakes[exercise.name])
    return practice


def _is_by_hand_on_givens(assignment: Assignment, name: str) -> bool:
    return name != "given" and assignment.uses_given(name) and not assignment.exercises[name].is_called


class _Graded:
    """All the answers that anybody is marked on. If practice avoided only a student's own, the gap would show it."""

    def __init__(self, variants: Variants) -> None:
        assignment = variants.assignment
        # A table that is being redrawn is about to become an earlier edition.
        outgoing = load_table(assignment.folder) if (assignment.folder / TABLE_FILE).exists() else []
        earlier = [row for edition in earlier_editions(assignment.folder) for row in edition.rows]
        self.rows = {json.dumps(row): variants[index] for index, row in enumerate(variants.rows)}
        others = {text: row for row in (*earlier, *outgoing) if (text := json.dumps(row)) not in self.rows}
        self.rows = {text: Variant(assignment, row) for text, row in others.items()} | self.rows
        self._answers: dict[str, tuple[list[Reading], np.ndarray]] = {}

    def has(self, exercise: Exercise, answer: Reading) -> bool:
        if exercise.name not in self._answers:
            rights = []
            for variant in self.rows.values():
                with suppress(GraderError):  # an earlier edition may have had other givens
                    rights.append(variant.right(exercise.name))
            self._answers[exercise.name] = rights, np.array([_total(each) for each in rights])
        rights, totals = self._answers[exercise.name]
        # Only answers with about the same total can be the same, and comparing all would take seconds.
        size = sum(each.samples.size for each in leaves(answer) if each.samples is not None)
        near = np.isclose(totals, _total(answer), 10 * exercise.rule.rtol, size * exercise.rule.atol + 1e-6)
        return any(same(answer, rights[index], exercise.rule) for index in np.flatnonzero(near))


def _total(answer: Reading) -> float:
    return float(sum(np.abs(each.samples).mean(axis=-1).sum() for each in leaves(answer) if each.samples is not None))


def _fresh_draws(assignment: Assignment, graded: _Graded) -> list[Variant]:
    """The same ones in every build."""
    assert assignment.draw
    rng, nothing_given, rows = np.random.default_rng(0), Variant(assignment, {}), dict[str, Row]()
    repeats = 0
    for _ in range(_MOST_TRIES):
        if numbers := nothing_given.call(assignment.draw, {assignment.draw.parameters[0]: rng}):
            text = json.dumps(row := row_from(numbers))
            if text in rows or text in graded.rows:
                repeats += 1
            else:
                rows[text] = row
        if len(rows) == _DRAWS or repeats > 4 * _DRAWS:
            break
    return [Variant(assignment, row) for row in rows.values()]


def _chain(assignment: Assignment, exercise: Exercise) -> list[Exercise]:
    """An exercise, after those on the student's numbers that it builds on."""
    earlier = [assignment.exercises[name] for name in exercise.builds_on if _is_by_hand_on_givens(assignment, name)]
    return list(dict.fromkeys([*(each for other in earlier for each in _chain(assignment, other)), exercise]))


def _givens_used(variant: Variant, chain: list[Exercise], mistakes: Sequence[Mistake] = ()) -> list[str]:
    asked = set[str]()

    class Watched(Given):
        def __getattribute__(self, name: str) -> Any:
            asked.add(name)
            return super().__getattribute__(name)

    readers: list[Exercise | Mistake] = [*chain, *mistakes]
    for each in readers:
        with suppress(GraderError):
            variant.call(each, {"given": Watched(**vars(variant.own_given())), "right": variant.answer(chain[-1].name)})
    return [name for name in variant.row if asked & {name, "__dict__"}]


def _candidates(
    exercise: Exercise, mistakes: list[Mistake], drawn: list[Variant], graded: _Graded
) -> Iterator[tuple[Variant, Row]]:
    """Numbers on which no step has anybody's graded answer, and the part of them that the exercise needs."""
    bases = drawn or list(graded.rows.values())[-_DRAWS:]
    assignment, rng, seen = bases[0].assignment, np.random.default_rng(0), set[str]()
    chain = _chain(assignment, exercise)
    used, form = _givens_used(bases[0], chain), Form.of(bases[0].right(exercise.name), exercise.rule)
    for count, factors in ((0, []), *_STRETCHES):
        for base in islice(bases * _DRAWS, _DRAWS if count else len(bases)):
            numbers = vars(base.own_given())
            for name in rng.choice(used, count) if used else ():
                numbers[name] = _stretched(numbers[name], int(rng.choice(factors)), rng)
            variant = Variant(assignment, row_from(numbers)) if count else base
            if (text := json.dumps([variant.row[name] for name in used])) in seen:
                continue
            seen.add(text)
            with suppress(GraderError):
                if any(graded.has(each, variant.right(each.name)) for each in chain):
                    continue
                if _is_instructive(exercise, variant, form, mistakes) and (
                    not count or is_proved_on(variant, exercise.name)
                ):
                    yield variant, {name: variant.row[name] for name in _givens_used(variant, chain, mistakes)}


def _is_instructive(exercise: Exercise, variant: Variant, form: Form, mistakes: list[Mistake]) -> bool:
    """Whether the answer is of the usual form, and no mistake would be told that it is right."""
    right = variant.right(exercise.name)
    outcomes = filter(None, (_outcome(variant, exercise.name, each) for each in mistakes))
    is_sound = Form.of(right, exercise.rule) == form and np.isfinite(_total(right))
    return is_sound and not any(same(each, right, exercise.rule) for each in outcomes)


def _stretched(value: Any, factor: int, rng: np.random.Generator) -> Any:
    """Another given of the same kind. Labels, a column of ones and lists of indices stay as they are."""
    if isinstance(value, sp.Expr) and value.free_symbols:
        symbol, shift = min(value.free_symbols, key=str), int(rng.choice([-1, 1]))
        return sp.expand(value.xreplace({symbol: symbol + shift})) + int(rng.integers(-9, 10)) * factor
    if isinstance(value, np.ndarray) and value.dtype.kind in "if" and np.abs(value).max(initial=0) > 1:
        return np.where(np.ptp(value, axis=0) > 0, value * factor, value)
    if isinstance(value, int | float) and abs(value) > 1:
        return value * factor
    return value / factor if isinstance(value, float) and factor > 2 else value  # a rate only shrinks, and late


def _problems(exercise: Exercise, chosen: list[tuple[Variant, Row]], mistakes: list[Mistake]) -> dict[str, Any]:
    """No mistake or step may tell the answer to an exercise that is the same for all students."""
    name, variants = exercise.name, [variant for variant, _ in chosen]
    shared = _shared_answers(variants[0])
    formulas = [
        _bare(each["sympy"]) for each in shared if isinstance(each, dict) and not each.get("sympy", "0").isalnum()
    ]
    outcomes = {each: [_outcome(variant, name, each) for variant in variants] for each in mistakes}
    # A mistake that is the same on all numbers is usually such an answer, used again.
    told = [m for m in mistakes if _varies(outcomes[m]) and not any(each in _bare(m.text) for each in formulas)]
    workings = [_working(exercise, variant) for variant in variants]
    telling = [step for step in workings[0] if step[1] in shared and all(step in each for each in workings)]
    messages, problems = list(dict.fromkeys(each.text for each in told)), []
    for index, (variant, row) in enumerate(chosen):
        named = [[messages.index(each.text), stored_answer(wrong)] for each in told if (wrong := outcomes[each][index])]
        steps = [step for step in workings[index] if step not in telling]
        problems.append({"given": row, "answer": stored_answer(variant.right(name)), "mistakes": named, "steps": steps})
    return {"messages": messages, "problems": problems}


def _outcome(variant: Variant, name: str, mistake: Mistake) -> Reading | None:
    with suppress(GraderError):
        return outcome if np.isfinite(_total(outcome := variant.mistaken(name, mistake))) else None
    return None


def _varies(outcomes: list[Reading | None]) -> bool:
    return len({json.dumps(stored_answer(each)) for each in outcomes if each}) > 1


def _working(exercise: Exercise, variant: Variant) -> list[tuple[str, Any]]:
    try:
        steps = [(str(words), value) for words, value in exercise.working(variant)]
    except Exception as error:
        cause = where_it_failed(error, variant.assignment.folder)
        raise CourseError(f"{variant.assignment.name}: the steps of {exercise.name} fail. {cause}") from None
    found = []
    for words, value in (step for step in steps if step[1] is not None):
        with suppress(FormError):  # a local name of the reference may hold anything
            found.append((words, stored_answer(read(value, Rule()))))
    return found


def _bare(text: str) -> str:
    return re.sub(r"[\s*·^]", "", text).translate(str.maketrans("−₁₂₃²³", "-12323"))


def _shared_answers(variant: Variant) -> list[Any]:
    """The graded values and formulas that are the same for everyone, whole and entry by entry."""
    assignment = variant.assignment
    answers = [each.value_on(variant) for name, each in assignment.exercises.items() if not assignment.uses_given(name)]
    entries = [entry for each in answers if each and each.shape for entry in each.content.ravel().tolist()]
    return [stored_answer(each) for each in (*filter(None, answers), *entries)]
