"""A by-hand answer whose cell holds the working, and not just its result.

If that is a formula in `given`, other students' numbers are fresh inputs for it, as they are for a function.
"""

import ast
import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from typing import Any

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.edits import parsed, tokens, without_magics
from autograder.diagnosis.likeness import Numbers, numbers_in
from autograder.diagnosis.mend import Mend
from autograder.diagnosis.relations import digits_in
from autograder.diagnosis.search import BRIEF, TRIAL, Judge, find_mend
from autograder.grading.confined_work import ConfinedWork
from autograder.marking.work import View
from autograder.model.exercise import Exercise
from autograder.model.variant import Variant
from autograder.notebook.statements import compiled
from autograder.student.forms import Reading, read, same
from autograder.student.formulas import FormError, sample_point

_FUEL, _TRIALS, _TRIALS_OF_A_FORMULA = 50_000, 200, 4000
_TELLING_DIGITS, _COMMON_SLIP = 3, 1.1
_NUMBER = re.compile(r"-?[\d.]+")
_WITH_SYMPY = 10  # a trial costs this many times as much


class WorkedCell(Judge):
    def __init__(
        self, exercise: Exercise, variant: Variant, others: list[Variant], source: str, work: Callable[[], ConfinedWork]
    ) -> None:
        self._exercise, self._variant, self._others, self._confined = exercise, variant, others, work
        self._source, self._right = without_magics(source), variant.right(exercise.name)
        self._must_hold_on: list[Variant] = []
        exercises = variant.assignment.exercises
        above = list(exercises)[: list(exercises).index(exercise.name)]
        is_at_hand = (name for name, each in exercises.items() if name in above or each.is_called)
        self._earlier = [name for name in is_at_hand if name in tokens(self._source)]

    @cached_property
    def elsewhere(self) -> list[tuple[Variant, Reading]]:
        """What it gives on other numbers, and with the right earlier answers for those. Nothing if it is no formula."""
        names = {"given", *self._earlier} & set(tokens(self._source))
        if not any(map(self._variant.assignment.uses_given, names)):
            return []
        return [(each, value) for each in self._others if (value := self._value(self._source, each))]

    @property
    def has_typed_numbers(self) -> bool:
        """Then it is no formula for other students, even if it reads `given` too."""
        lists = (each.elts for each in ast.walk(parsed(self._source) or ast.Pass()) if isinstance(each, ast.List))
        return any(len(each) > 1 and all(_NUMBER.fullmatch(ast.unparse(item)) for item in each) for each in lists)

    @property
    def is_arithmetic(self) -> bool:
        return any(isinstance(each, ast.BinOp) for each in ast.walk(parsed(self._source) or ast.Pass()))

    def right_but_for(self, faulty: Collection[str]) -> list[str]:
        """Those answers that it uses, if it is right with the references in their place."""
        used = [name for name in self._earlier if name in faulty]
        return used if used and self.verify(self._source) else []

    def mend(self, is_named: bool = False) -> Mend | None:
        """A named mistake lacks only its line, which a brief search mostly finds."""
        right, is_arithmetic = self._right, self.is_arithmetic
        if right.samples is None or not (is_arithmetic or self.elsewhere):
            return None
        self.solution, builds_on = self._exercise.solution_cell(self._variant), self._exercise.builds_on
        earlier = [name for name in builds_on if name != "given"]
        given = [f"given.{name}" for name in self._variant.row if "given" in builds_on]
        candidates = Candidates(self.solution, (*sorted(right.symbols), *earlier, *given), bool(right.symbols))
        if (progress := self.progress(self._source)) == 1:
            return None
        if self.elsewhere:
            self._must_hold_on = self._others
            depth = 1 if self.has_typed_numbers else 2  # or the second edit would only put `given` in their place
            if is_named and (mend := find_mend(self._source, candidates, self, BRIEF, depth=1)):
                return mend
            if mend := find_mend(self._source, candidates, self, _TRIALS_OF_A_FORMULA * TRIAL, depth):
                # Five sets of round numbers are few, and two odd edits may fit them by chance.
                return None if len(mend.draft.edits) > 1 and mend.draft.is_unsure else mend
            self._must_hold_on = []
        # With no fresh inputs, a mend counts only if chance is unlikely, and no other line would do.
        own = self._value(self._source, self._variant)
        digits = digits_in(own, right) if own and own.samples is not None and not own.symbols else 0
        digits *= bool(right.samples.any())  # many edits end at 0
        is_telling = bool(right.symbols) or digits > _TELLING_DIGITS or not progress
        if not (is_telling or (is_arithmetic and digits > 1 and not self.elsewhere)):
            return None
        mend = find_mend(self._source, candidates, self, _TRIALS * TRIAL, depth=1)
        if not mend or mend.rival or mend.draft.is_unsure or not (is_telling or mend.draft.cost <= _COMMON_SLIP):
            return None
        # A formula's mend that fails on other numbers is luck, unless the student's own are typed in.
        return mend if not self.elsewhere or self.has_typed_numbers or mend.draft.edits[0].kind == "constant" else None

    def progress(self, source: str) -> float:
        numbers, right = self._screen
        self.work += TRIAL * (_WITH_SYMPY if right.symbols else 1)
        if not (value := self._value(numbers + source, self._variant)):
            return 0
        if not same(value, right, self._exercise.rule):
            return 0.5
        # At one point, many a wrong formula has the right value.
        variants = [*self._must_hold_on, *[self._variant] * bool(numbers)]
        return 1 if all(self._is_right(source, each) for each in variants) else 0.5

    def numbers(self, source: str) -> Numbers:
        if self._right.symbols:
            return frozenset()
        self._value(source, self._variant, noted="fi")
        return numbers_in(self._confined().ask(self._exercise.name, View(), "numbers"))

    def verify(self, source: str) -> bool:
        return self._is_right(source, self._variant)

    @cached_property
    def _screen(self) -> tuple[str, Reading]:
        """Code that puts numbers in place of a formula's symbols, if the cell allows it, and the right answer then."""
        right, rule = self._right, self._exercise.rule
        if right.symbols and right.samples is not None and not self._earlier:
            point = sample_point(rule.over, 0)
            numbers = "".join(f"{name} = {float(point(name))!r}\n" for name in sorted(right.symbols))
            if (own := self._value(numbers + self._source, self._variant)) and not own.symbols:
                return numbers, read(right.samples[..., 0], rule)
        return "", right

    def _is_right(self, source: str, variant: Variant) -> bool:
        value = self._value(source, variant)
        return bool(value and same(value, variant.right(self._exercise.name), self._exercise.rule))

    @cached_property
    def _forget(self) -> str:
        """The cell has been run once already, and a draft must not build on that."""
        return "".join(f"globals().pop({name!r}, None)\n" for name in sorted(compiled(self._source).answers))

    def _value(self, source: str, variant: Variant, noted: str = "") -> Reading | None:
        name, confined = self._exercise.name, self._confined()
        names: dict[str, Any] = {each: variant.answer(each) for each in self._earlier}
        names["given"] = json.dumps(variant.row)  # anew each time, since a draft may have written into it
        value = confined.ask(name, View(), "rework", (self._forget + source).encode(), _FUEL, noted, names, name)
        with suppress(FormError):
            return read(value, self._exercise.rule)
        return None
