"""Marks a whole set of answers: which state of each counts, and what later ones need to know of it."""

from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.marking.attempt import Attempt
from autograder.marking.follow_through import Slip
from autograder.marking.graders import Graders
from autograder.marking.work import Shortfall, View, Work
from autograder.model.exercise import Exercise
from autograder.model.result import Mark
from autograder.model.variant import Variant
from autograder.student.faults import typing_slip
from autograder.student.forms import Reading

# Between attempts with the same score, the feedback of the one that got furthest is shown.
_PROGRESS = {"blank": 0, "timeout": 1, "error": 1, "wrong": 2, "mistake": 2}
_FAULTY = _PROGRESS.keys() - {"blank"}


@dataclass
class Marker:
    graders: Graders
    variant: Variant
    work: Work
    seed: str
    seconds: float = 5

    marks: dict[str, Mark] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    readings: dict[str, Reading] = field(default_factory=dict)  # the by-hand answers that have the right form
    slips: dict[str, Slip] = field(default_factory=dict)

    def mark_all(self) -> dict[str, Mark]:
        for name in self._exercises:
            self._mark(name)
        return {name: self.marks[name] for name in self._exercises}

    @property
    def _exercises(self) -> dict[str, Exercise]:
        return self.graders.assignment.exercises

    def _mark(self, name: str) -> None:
        if name not in self.marks:
            for each in self._called_by(self._exercises[name]):
                self._mark(each)
            self.marks[name] = self._exercises[name].mark(self)

    def _called_by(self, exercise: Exercise) -> list[str]:
        """A value may call any function. A function could leave all its work to the reference of a later one."""
        names, uses = list(self._exercises), self.work.uses(exercise.name)
        names = names[: names.index(exercise.name)] if exercise.is_called else names
        return [name for name in names if name in uses and self._exercises[name].is_called]

    def used_by(self, exercise: Exercise) -> list[str]:
        """The other answers that its code uses, and that a reference may stand in for."""
        called, uses = self._called_by(exercise), self.work.uses(exercise.name)
        return [
            name for name, mark in self.marks.items() if name in called or (name in uses and mark.verdict == "unmarked")
        ]

    def unless_it_may_follow(self, mark: Mark, builds_on: Collection[str]) -> Mark:
        """An answer that is not right might follow from one that could not be marked."""
        for name, earlier in self.marks.items():
            if name in builds_on and earlier.verdict == "unmarked" and mark.verdict in _FAULTY:
                message = f"It builds on `{name}`, which could not be marked."
                return replace(earlier, max_score=mark.max_score, message=message, answer=mark.answer)
        return mark

    def slipped(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.marks[name].verdict not in ("right", "unmarked")]

    def attempts(self, exercise: Exercise, choices: list[list[str]]) -> list[Attempt]:
        """Up to the first that earns everything. Each choice names the answers that references stand in for."""
        attempts = []
        for names in dict.fromkeys(map(tuple, choices)):
            for at_end in (False, True) if self.work.revised(exercise.name) else (False,):
                view = View(at_end, {name: self.variant.answer(name) for name in names})
                attempt = Attempt(exercise, self.variant, self.work, self.seed, view, self.slips, self.seconds)
                attempts.append(self.graders.run(attempt))
                if not attempt.shortfall:
                    return attempts
                if attempt.shortfall.verdict != "unmarked" and (obstacle := self._obstacle(exercise.name, view)):
                    attempt.score, attempt.shortfall = 0, obstacle
        return attempts

    def _obstacle(self, name: str, view: View) -> Shortfall | None:
        """Where all that is stood in for is right, the student's own code has had a fair try."""
        faulty = " and ".join(f"`{each}`" for each in view.stand_ins if self.marks[each].verdict != "right")
        obstacle = self.work.obstacle(name, view)
        if obstacle or not (faulty and self.work.is_in_doubt(name, view)):
            return obstacle
        return Shortfall(
            "unmarked",
            f"It uses {faulty}. The course's version cannot fully take the place of yours, "
            "because of the objects or arrays that your code shares with it.",
        )

    def best(self, attempts: list[Attempt]) -> Attempt:
        best = max(attempts, key=_merit)
        if best.view.at_end and best.score > 0:
            self.notes.append(f"`{best.exercise.name}` was marked as it stands at the end of the notebook.")
        return best

    def telling(self, attempts: list[Attempt], best: Attempt) -> Attempt:
        """The best score, with the fault that is this answer's own: two slips may partly cancel."""
        if not best.shortfall or best.shortfall.verdict == "unmarked":
            return best
        alike = (each for each in attempts if each.view.at_end == best.view.at_end)
        told = copy(max([best, *alike], key=_clarity))
        told.score = best.score
        return told

    def mark_of(self, attempt: Attempt, built_on: list[str]) -> Mark:
        name, reading, lost = attempt.exercise.name, attempt.reading, attempt.shortfall
        points = self.graders.points[name]
        is_numbers = reading is not None and reading.shape is not None and not reading.symbols
        values = tuple(reading.content.ravel()[:100].tolist()) if reading and is_numbers else ()
        if lost and lost.verdict == "unmarked":
            return Mark(None, points, "unmarked", message=lost.message, missing_module=lost.missing_module)
        if lost:
            slip = typing_slip(self.work.source(name)) if lost.verdict in ("wrong", "error") else ""
            return Mark(
                attempt.score, points, lost.verdict, lost.mistake, f"{lost.message} {slip}".strip(),
                lost.answer, lost.failing_input, values, lost.reread, lost.likeness, symptom=lost.symptom,
                cause=lost.cause or ("typing_slip" if slip else None), lines=lost.lines,
                stood_in=tuple(each for each in attempt.view.stand_ins if self.marks[each].verdict != "right"),
            )  # fmt: skip
        if built_on:
            names = " and ".join(f"`{each}`" for each in built_on)
            message = f"This step is right. It builds on your {names}, and an earlier slip costs only once."
            return Mark(points, points, "follow-through", message=message, answer=attempt.answer, values=values)
        return Mark(points, points, "right", message="Right.", answer=attempt.answer, values=values)


def _merit(attempt: Attempt) -> tuple[bool, bool, float, tuple[int, bool, bool]]:
    """Full marks come first. Then what cannot be judged, since it might be worth them."""
    verdict = attempt.shortfall.verdict if attempt.shortfall else ""
    return not verdict, verdict == "unmarked", attempt.score, _clarity(attempt)


def _clarity(attempt: Attempt) -> tuple[int, bool, bool]:
    """With earlier functions put right, a diagnosis is about this function alone. A later one may only seem blank."""
    verdict, cause = (attempt.shortfall.verdict, attempt.shortfall.cause) if attempt.shortfall else ("", None)
    return _PROGRESS.get(verdict, 0), bool(attempt.view.stand_ins), cause != "uses_a_blank"
