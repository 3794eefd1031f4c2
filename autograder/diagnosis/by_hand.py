"""Explains a value or an expression. A match with a few digits may be chance, so it says where several slips fit."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import structs

from autograder.diagnosis.backwards import worked_back
from autograder.diagnosis.mend import Mend
from autograder.diagnosis.pairs import Outcome, outcome_of, pairs_of, told_of_pair
from autograder.diagnosis.relations import digits_of, of_formulas, of_numbers, wrong_entries
from autograder.diagnosis.working import WorkingSlip, slips_in
from autograder.model.exercise import Declared, Exercise
from autograder.model.mistakes import Mistake
from autograder.model.result import Explanation
from autograder.model.source_code import source_of
from autograder.model.variant import Variant
from autograder.student.faults import Form, form_fault
from autograder.student.forms import Reading, Rule, read, same
from autograder.student.formulas import FormError

_TELLING_DIGITS = 3
_SEE = "See whether your working does that; your slip may be another."
_BY_THE_RESULT = "(This goes by your result alone: another slip can give the same.)"


@dataclass
class ByHand:
    exercise: Exercise
    variant: Variant
    others: Sequence[Variant]
    answer: Reading
    own: Mapping[str, Any]  # the student's earlier answers that are not right
    elsewhere: Sequence[tuple[Variant, Reading]] = ()  # what the student's cell gives on other numbers
    shows_working: bool = False  # then a value that is not in it cannot be the slip

    def is_always(self, last: Declared | Mistake, first: Mistake | None = None) -> bool:
        """Whether the cell is a formula that does just that, on other numbers too."""
        rows = [*self.elsewhere, *[(self.variant, self.answer)] * (not self.own)]
        found = ((outcome_of(each, self.exercise, last, first)({}), value) for each, value in rows)
        is_same = (outcome and same(value, outcome, self.exercise.rule) for outcome, value in found)
        return len(self.elsewhere) > 1 and all(is_same)

    def of_formula(self, mistakes: Sequence[Mistake], mend: Mend | None) -> Explanation | None:
        """On several sets of numbers nothing agrees by chance, so this is told as a fact."""
        named = next((Explanation(m.name, m.text, mistakes=(m.name,)) for m in mistakes if self.is_always(m)), None)
        pairs = pairs_of(self.exercise, mistakes)
        if named := named or told_of_pair([each.pair for each in pairs if self.is_always(each.last, each.first)]):
            return mend.added_to(named) if mend else named
        if mend and len(mend.draft.edits) == 1:
            return mend.explanation()
        slips = slips_in(self.exercise, tuple(self.variant.row)) if self.elsewhere else []
        # A loop that only looks at signs does the same after many a rare slip.
        rare = [] if mend or _has_a_loop(self.exercise) else [each for each in slips if not each.is_common]
        likeliest = [each for each in slips if each.is_common] + rare
        if slip := next((each for each in likeliest if self.is_always(each.working)), None):
            message = f"On other numbers too, your cell gives what one gets if {slip.words}."
            found = Explanation("working", message, change=slip.words)
            return mend.added_to(found) if mend else found
        return mend.explanation() if mend else None

    def beside(self, mistake: Mistake) -> Explanation | None:
        """A number does not show how it came about, least of all if another common slip gives the same."""
        if self.answer.samples is None or self.answer.symbols:
            return None
        # On numbers that are the same for everyone, the build has told the mistakes apart.
        slips = self._slips({}, only_common=True) if self.variant.assignment.uses_given(self.exercise.name) else ()
        others = (each.words for each in slips if self._differ(each.working, mistake))
        rivals = self._stops_short() if _has_a_loop(self.exercise) else others
        if not (rival := next(rivals, None)):
            return Explanation(mistake.name, f"{mistake.text} {_BY_THE_RESULT}", sentence=mistake.text)
        lead = "On your numbers, two different slips give this answer, and we cannot tell which you made."
        return Explanation("several", f"{lead} One: {mistake.text} The other: {rival}.")

    def explanation(self, mistakes: Sequence[Mistake]) -> Explanation | None:
        for known in (self.own, {}) if self.own else ({},):
            right = self._outcome(self.exercise)(known)
            if right and (found := self._against(right, known, mistakes)):
                names = " and ".join(f"`{name}`" for name in known)
                note = f" (This compares with what your own {names} leads to.)" if known else ""
                return structs.replace(found, message=found.message + note)
        return None

    def _against(self, right: Reading, known: Mapping[str, Any], mistakes: Sequence[Mistake]) -> Explanation | None:
        rule, answer = self.exercise.rule, self.answer
        if right.samples is None or answer.samples is None or same(answer, right, rule):
            return None
        if rule.unordered:
            return self._rows(right)
        if answer.content.size != right.content.size:
            return None
        pairs = pairs_of(self.exercise, mistakes)
        pair = told_of_pair([each.pair for each in pairs if self._is(self._outcome(each.last, each.first)(known))])
        if right.symbols or answer.symbols:
            return pair or of_formulas(answer, right, rule)
        sure = of_numbers(read(answer.content.reshape(right.content.shape), rule), right, rule)
        if self.elsewhere:  # a formula that no slip matches on other numbers can match one here only by chance
            return sure
        if sure and sure.cause in ("order", "rounding", "decimal_point", "arithmetic", "carry"):
            return sure
        digits, ways = digits_of(wrong_entries(answer, right)), list(self._ways(known))
        # There are so many pairs that one of them gives almost any single number.
        is_telling = answer.content.size > 1 and digits >= _TELLING_DIGITS
        if pair and is_telling and not ways and (not sure or sure.cause == "factor"):
            return structs.replace(pair, message=f"{pair.message} {_BY_THE_RESULT}")
        if ways:
            is_telling = len(ways) <= 2 and all(digits >= each.least_digits for each in ways)
            told = [each.words for each in ways]
            return _as_guesses(told, " or ".join(told), sure) if is_telling else sure
        # In a loop, one value or another can be made to give any result.
        is_enough = sure and (sure.cause != "factor" or answer.content.size > 1)
        if is_enough or self.shows_working or _has_a_loop(self.exercise):
            return sure
        found = worked_back(self.exercise, answer, digits, lambda each: self._outcome(each)(known), self._is)
        told = [each.words for each in found]
        return _as_guesses(told, "one value on the way", sure) if 0 < len(told) <= 3 else sure

    def _ways(self, known: Mapping[str, Any]) -> Iterator[WorkingSlip]:
        """Each different slip that gives the answer. The rarer ones count only if no common one does."""
        slips, distinct = list(self._slips(known)), list[WorkingSlip]()
        for slip in [each for each in slips if each.is_common] or slips:
            if all(self._differ(slip.working, other.working) and slip.words != other.words for other in distinct):
                distinct.append(slip)
                yield slip

    def _stops_short(self) -> Iterator[str]:
        for words, value in self.exercise.working(self.variant):
            with suppress(FormError):
                if self._is(read(value, self.exercise.rule)) and not words.startswith("`"):
                    yield f"the working ends too soon, at the step “{words} …”"

    def _slips(self, known: Mapping[str, Any], only_common: bool = False) -> Iterator[WorkingSlip]:
        slips = (each for each in slips_in(self.exercise, tuple(self.variant.row)) if each.is_common or not only_common)
        return (each for each in slips if self._is(self._outcome(each.working)(known)))

    def _differ(self, one: Declared | Mistake, other: Declared | Mistake) -> bool:
        for variant in self.others:
            first, second = (outcome_of(variant, self.exercise, each)({}) for each in (one, other))
            if first and second and not same(first, second, self.exercise.rule):
                return True
        return False

    def _outcome(self, last: Declared | Mistake, first: Mistake | None = None) -> Outcome:
        return outcome_of(self.variant, self.exercise, last, first)

    def _is(self, outcome: Reading | None) -> bool:
        return bool(outcome and same(self.answer, outcome, self._rule))

    @cached_property
    def _rule(self) -> Rule:
        """An answer with many digits may have been rounded at the last."""
        rule, numbers = self.exercise.rule, self.answer.content
        if self.answer.samples is None or self.answer.symbols or max(map(digits_of, numbers.flat)) < _TELLING_DIGITS:
            return rule
        places = next((each for each in range(7) if np.allclose(numbers, numbers.round(each), 0, 1e-12)), 9)
        return replace(rule, atol=max(rule.atol, 0.51 * 10.0**-places)) if places > 1 else rule

    def _rows(self, right: Reading) -> Explanation | None:
        """Of an answer whose order does not count."""
        rule, wanted = self.exercise.rule, right.content.reshape(len(right.content), -1)
        if right.symbols or self.answer.symbols or self.answer.content.size % wanted.shape[1]:
            return None
        theirs = self.answer.content.reshape(-1, wanted.shape[1])
        matches = np.isclose(theirs[:, None], wanted, rule.rtol, rule.atol).all(axis=2)
        strangers, missing = theirs[~matches.any(axis=1)], int((~matches.any(axis=0)).sum())
        if not matches.any():
            return of_numbers(read(theirs, rule), read(wanted, rule), rule) if theirs.shape == wanted.shape else None
        told = [f"`{each.squeeze().tolist()}` does not belong in the list." for each in strangers[:3]]
        told += ["The list is not complete."] * bool(missing > len(strangers))
        return Explanation(
            "entry",
            " ".join(["Part of this is right.", *(told or ["An item is there twice."])]),
            change="an incomplete or partly wrong list",
        )


def _as_guesses(ways: list[str], change: str, sure: Explanation | None) -> Explanation:
    """Other slips than ours can always give the same number, so this is never told as a fact about the student."""
    lead, cause = ("One way", "working") if len(ways) == 1 else ("Ways", "several")
    message = f"{lead} to get exactly this: {'; or '.join(ways)}. {_SEE}"
    return Explanation(cause, f"{sure.message} {message}" if sure else message, change=change)


def _has_a_loop(exercise: Exercise) -> bool:
    """Elsewhere, to stop short is itself among the listed mistakes."""
    return any(isinstance(each, ast.For | ast.While) for each in source_of(exercise.body).node.body)


def in_form(value: Any, exercise: Exercise, variant: Variant) -> Reading | None:
    with suppress(FormError):
        answer = read(value, exercise.rule)
        return None if form_fault(answer, Form.of(variant.right(exercise.name), exercise.rule)) else answer
    return None
