"""Marks a whole set of answers: which state of each counts, and what carries forward."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from autograder.assignment.exercises import Exercise
from autograder.assignment.variant import Variant
from autograder.marking.attempt import Attempt
from autograder.marking.graders import Graders, Outcome
from autograder.marking.work import View, Work
from autograder.result import Mark
from autograder.student.faults import typing_slip
from autograder.student.forms import Reading, read, same
from autograder.student.formulas import FormError

# Between tries with the same score, the feedback of the one that got furthest is shown.
_PROGRESS = {"blank": 0, "timeout": 1, "error": 1, "wrong": 2, "mistake": 2}


@dataclass
class Marker:
    graders: Graders
    variant: Variant
    work: Work
    seed: str
    seconds: float = 5

    marks: dict[str, Mark] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    _answers: dict[str, Reading] = field(default_factory=dict)
    _carried: dict[str, Reading] = field(default_factory=dict)

    def mark_all(self) -> dict[str, Mark]:
        for exercise in self.graders.assignment.exercises.values():
            self.marks[exercise.name] = self.mark(exercise)
        return self.marks

    def mark(self, exercise: Exercise) -> Mark:
        tries: list[tuple[Attempt, Outcome]] = []
        for view in self._views(exercise):
            attempt = Attempt(exercise, self.variant, self.work, self.seed, view, self._carried, self.seconds)
            tries.append((attempt, self.graders.run(attempt)))
            if tries[-1][1].shortfall is None:
                break
        if exercise.kind != "function":
            tries = _as_the_student_has_it(tries)
            self._remember(exercise, tries)
        attempt, outcome = max(tries, key=_merit)
        if attempt.view.at_end and outcome.score > 0:
            self.notes.append(f"`{exercise.name}` was marked as it stands at the end of the notebook.")
        return self._as_mark(attempt, outcome)

    def _views(self, exercise: Exercise) -> Iterator[View]:
        name, exercises = exercise.name, self.graders.assignment.exercises
        faulty = {
            earlier: mark.verdict
            for earlier, mark in self.marks.items()
            if exercises[earlier].kind == "function"
            and mark.verdict not in ("right", "blank")
            and earlier in self.work.uses(name)
        }
        choices = [None, {earlier: exercises[earlier] for earlier in faulty}] if faulty else [None]
        if "timeout" in faulty.values() and exercise.kind == "function":
            choices.reverse()  # or the earlier function's hang would be sat through again
        for stand_ins in choices:
            yield View(False, stand_ins)
            if self.work.revised(name) and (exercise.kind == "function" or not stand_ins):
                yield View(True, stand_ins)

    def _remember(self, exercise: Exercise, tries: list[tuple[Attempt, Outcome]]) -> None:
        """Keep an answer that is not the right one for later exercises to build on."""
        for attempt, outcome in tries:
            answer = attempt.reading
            if answer is None or answer.samples is None:
                continue
            off_track = outcome.shortfall is not None or attempt.followed_through
            explained = attempt.followed_through or bool(outcome.shortfall and outcome.shortfall.mistake)
            if off_track and answer.samples.any() and not self._is_copy(exercise, answer, explained):
                self._carried.setdefault(exercise.name, answer)
            self._answers[exercise.name] = answer

    def _is_copy(self, exercise: Exercise, answer: Reading, explained: bool) -> bool:
        originals = [each for name, each in self._answers.items() if name != exercise.name]
        originals += [self.variant.right(name) for name in self._answers if name != exercise.name]
        if not explained:  # an honest slip may land on one of the given numbers by chance
            for value in vars(self.variant.given).values():
                with suppress(FormError):
                    originals.append(read(value, exercise.rule))
        return any(same(answer, original, exercise.rule) for original in originals)

    def _as_mark(self, attempt: Attempt, outcome: Outcome) -> Mark:
        name, reading, lost = attempt.exercise.name, attempt.reading, outcome.shortfall
        points = self.graders.points[name]
        is_numbers = reading is not None and reading.shape is not None and not reading.symbols
        values = tuple(reading.content.ravel()[:100].tolist()) if reading and is_numbers else ()
        if lost:
            slip = typing_slip(self.work.source(name)) if lost.verdict in ("wrong", "error") else ""
            return Mark(
                outcome.score, points, lost.verdict, lost.mistake, f"{lost.message} {slip}".strip(),
                lost.answer, lost.failing_input, values, lost.reread, lost.likeness,
            )  # fmt: skip
        if attempt.followed_through or attempt.view.stand_ins:
            earlier = attempt.view.stand_ins or [p for p in attempt.exercise.parameters if p in self._carried]
            names = " and ".join(f"`{each}`" for each in earlier)
            message = f"This step is right. It builds on your {names}, and an earlier slip costs only once."
            return Mark(points, points, "follow-through", message=message, answer=attempt.answer, values=values)
        return Mark(points, points, "right", message="Right.", answer=attempt.answer, values=values)


def _as_the_student_has_it(tries: list[tuple[Attempt, Outcome]]) -> list[tuple[Attempt, Outcome]]:
    """A value worked out with stand-ins can earn the points, but is never shown or built on: it is ours."""
    (first, _), (last, outcome) = tries[0], tries[-1]
    if not last.view.stand_ins:
        return tries
    reworked = replace(last, reading=first.reading, answer=first.answer, followed_through=True)
    return tries[:-1] + ([] if outcome.shortfall else [(reworked, outcome)])


def _merit(tried: tuple[Attempt, Outcome]) -> tuple[float, int, bool]:
    attempt, outcome = tried
    progress = _PROGRESS[outcome.shortfall.verdict] if outcome.shortfall else len(_PROGRESS)
    # With earlier functions put right, a diagnosis is about this function alone.
    return outcome.score, progress, bool(attempt.view.stand_ins)
