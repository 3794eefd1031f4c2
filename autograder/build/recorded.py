"""What an exercise's tests hand to `check` on one occasion, kept to try many wrong answers on.

Up to where a test reaches the answer by itself, that is the same for all answers. To run pytest and to draw the
cases again for each would take half of a build's time.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pytest import MonkeyPatch

from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.attempt import Attempt, Inputs
from autograder.marking.graders import Graders
from autograder.marking.work import Shortfall, TrustedWork, View
from autograder.model.exercise import Exercise
from autograder.model.mistakes import Mistake
from autograder.model.variant import Variant


class _Watched(TrustedWork):
    is_in_a_check = was_reached_otherwise = False

    def value(self, name: str, view: View) -> Any:
        self.was_reached_otherwise |= not self.is_in_a_check
        return super().value(name, view)


class Recorded:
    """Runs the tests on the reference."""

    def __init__(self, graders: Graders, variant: Variant, exercise: Exercise, seed: int) -> None:
        self._checks: list[tuple[Sequence[Mistake], Inputs]] = []
        work, judge = _Watched({exercise.name: variant.answer(exercise.name)}), exercise.judge

        def recording(attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
            earlier, work.is_in_a_check = len(attempt.called), True
            judge(attempt, mistakes, inputs)
            work.is_in_a_check = False
            if not work.was_reached_otherwise:
                cases = [each.case for each in attempt.called[earlier:]]
                self._checks.append((mistakes, replace(inputs, cases=cases, tell_apart=False)))

        with MonkeyPatch.context() as patch:
            patch.setitem(vars(exercise), "judge", recording)
            self.reference = graders.run(Attempt(exercise, variant, work, str(seed)))

    def shortfall(self, answers: Mapping[str, Any], seconds: float = Attempt.seconds) -> Shortfall | None:
        """The first that the tests would find. None if it takes the tests themselves to say."""
        reference = self.reference
        attempt = Attempt(reference.exercise, reference.variant, TrustedWork(answers), reference.seed, seconds=seconds)
        with suppress(Exception, OutOfTime), cpu_guard(seconds):
            try:
                for check in self._checks:
                    attempt.exercise.judge(attempt, *check)
            except Shortfall as lost:
                return lost
        return None
