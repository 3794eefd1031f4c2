"""A by-hand answer whose cell holds the working, and not just its result. One edit there may lead to the right one."""

import ast
from collections.abc import Callable
from contextlib import suppress

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.edits import parsed, without_magics
from autograder.diagnosis.relations import digits_of
from autograder.diagnosis.search import TRIAL, Judge, Mend, find_mend
from autograder.grading.confined_work import ConfinedWork
from autograder.marking.work import View
from autograder.model.exercise import Exercise
from autograder.model.variant import Variant
from autograder.notebook.statements import compiled
from autograder.student.forms import Reading, read, same
from autograder.student.formulas import FormError, sample_point

_FUEL, _TRIALS = 20_000, 200
_TELLING_DIGITS, _COMMON_SLIP = 3, 1.1
_WITH_SYMPY = 5  # a trial costs this many times as much


class _ValueJudge(Judge):
    """A formula is screened with numbers in place of its symbols, if the cell allows it."""

    def __init__(self, exercise: Exercise, right: Reading, confined: ConfinedWork, source: str) -> None:
        self._exercise, self._right, self._confined = exercise, right, confined
        # The cell has been run once already, and a draft must not build on that.
        self._forget = "".join(f"globals().pop({name!r}, None)\n" for name in sorted(compiled(source).answers))
        self._numbers, self._at_numbers, self._cost = "", right, _WITH_SYMPY if right.symbols else 1
        if right.symbols and right.samples is not None:
            point = sample_point(exercise.rule.over, 0)
            numbers = "".join(f"{name} = {float(point(name))!r}\n" for name in sorted(right.symbols))
            if (own := self._value(numbers + source)) and not own.symbols:
                self._numbers, self._at_numbers, self._cost = numbers, read(right.samples[..., 0], exercise.rule), 1

    def progress(self, source: str) -> float:
        self.work += TRIAL * self._cost
        return self._gives(self._numbers + source, self._at_numbers)

    def verify(self, source: str) -> bool:
        return self._gives(source, self._right)

    def _gives(self, source: str, right: Reading) -> bool:
        return bool((value := self._value(source)) and same(value, right, self._exercise.rule))

    def _value(self, source: str) -> Reading | None:
        name = self._exercise.name
        self._confined.ask(name, View(), "redraft", (self._forget + source).encode(), _FUEL)
        with suppress(FormError):
            return read(self._confined.ask(name, View(), "read", name), self._exercise.rule)
        return None


def mend_of_cell(exercise: Exercise, variant: Variant, source: str, work: Callable[[], ConfinedWork]) -> Mend | None:
    """There are no fresh inputs to try it on, so it counts only if chance is unlikely, and no other line would do."""
    source, right = without_magics(source), variant.right(exercise.name)
    tree = parsed(source)
    if not (tree and right.samples is not None and any(isinstance(each, ast.BinOp) for each in ast.walk(tree))):
        return None
    if not right.symbols and digits_of(right.samples) < 2:  # too many edits end at 0, 1 or 2
        return None
    earlier = [name for name in exercise.builds_on if name != "given"]
    given = [f"given.{name}" for name in variant.row if "given" in exercise.builds_on]
    candidates = Candidates(
        exercise.solution_cell(variant), (*sorted(right.symbols), *earlier, *given), bool(right.symbols)
    )
    mend = find_mend(source, candidates, _ValueJudge(exercise, right, work(), source), _TRIALS * TRIAL, depth=1)
    is_telling = bool(right.symbols) or digits_of(right.samples) > _TELLING_DIGITS
    return mend if mend and not mend.rival and (is_telling or mend.draft.cost <= _COMMON_SLIP) else None
