"""Marks a whole set of answers: which state of each counts, and what carries forward."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.assignment.exercises import Exercise
from autograder.assignment.variant import Variant
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.attempt import Attempt
from autograder.marking.follow_through import Slip, takes_work
from autograder.marking.graders import Graders, Outcome
from autograder.marking.work import View, Work
from autograder.result import Mark
from autograder.student.faults import typing_slip
from autograder.student.forms import Reading

# Between tries with the same score, the feedback of the one that got furthest is shown.
_PROGRESS = {"blank": 0, "timeout": 1, "error": 1, "wrong": 2, "mistake": 2}

Try = tuple[Attempt, Outcome]


@dataclass
class Marker:
    graders: Graders
    variant: Variant
    work: Work
    seed: str
    seconds: float = 5

    marks: dict[str, Mark] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    _readings: dict[str, Reading] = field(default_factory=dict)  # the by-hand answers of the right form
    _slips: dict[str, Slip] = field(default_factory=dict)
    _worked_on: set[str] = field(default_factory=set)  # the functions that are more than a gesture
    _known_slips: set[str] = field(default_factory=set)  # those of them that have a named mistake

    def mark_all(self) -> dict[str, Mark]:
        for name, exercise in self.graders.assignment.exercises.items():
            is_function = exercise.kind == "function"
            self.marks[name] = self._mark_function(exercise) if is_function else self._mark_by_hand(exercise)
        return self.marks

    def _mark_function(self, exercise: Exercise) -> Mark:
        """It is right if it is so with the student's earlier functions, or with the references in their place."""
        called = self._used_by(exercise)
        faulty = [name for name in called if self.marks[name].verdict != "right"]
        verdicts = {self.marks[name].verdict for name in faulty}
        choices = [[], faulty, called]
        if verdicts & {"blank", "timeout", "unmarked"}:  # calling those would only show their trouble again
            choices = [faulty, called] if "unmarked" in verdicts else [faulty, called, []]
        attempt, outcome = self._best(self._tries(exercise, choices))
        if outcome.score or (outcome.shortfall and outcome.shortfall.took_work):
            self._worked_on.add(exercise.name)
            self._known_slips |= {exercise.name} if outcome.shortfall and outcome.shortfall.mistake else set()
        return self._as_mark(attempt, outcome, self._slipped(attempt.view.stand_ins))

    def _mark_by_hand(self, exercise: Exercise) -> Mark:
        tries = self._tries(exercise, [[]])
        for attempt, outcome in tries:
            self._remember(attempt, outcome)
        attempt, outcome = self._best(tries)
        mark = self._as_mark(attempt, outcome, attempt.built_on)
        if not outcome.shortfall or mark.verdict == "blank":
            return mark
        used = self._used_by(exercise)
        # A value worked out with stand-ins can earn the points, but is never shown or built on: it is ours.
        if used and self._shows_work(attempt, used) and not self._tries(exercise, [used])[-1][1].shortfall:
            return self._as_mark(attempt, Outcome(mark.max_score, None), self._slipped(used))
        for name in (*exercise.parameters, *used):
            if name in self.marks and self.marks[name].verdict == "unmarked" and mark.verdict != "unmarked":
                message = f"It builds on `{name}`, which could not be marked."
                return replace(self.marks[name], max_score=mark.max_score, message=message, answer=mark.answer)
        return mark

    def _used_by(self, exercise: Exercise) -> list[str]:
        """The earlier answers that its code uses, and that a reference may stand in for."""
        exercises, uses = self.graders.assignment.exercises, self.work.uses(exercise.name)
        return [
            name
            for name, mark in self.marks.items()
            if name in uses and (exercises[name].kind == "function" or mark.verdict == "unmarked")
        ]

    def _slipped(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.marks[name].verdict not in ("right", "unmarked")]

    def _shows_work(self, attempt: Attempt, used: list[str]) -> bool:
        """Whether a value that calls the student's own functions is more than what a gesture at them returned."""
        slipped = self._slipped(used)
        if not self._worked_on.issuperset(slipped):
            return False
        faulty = [name for name in slipped if self.marks[name].verdict != "follow-through"]
        seen = self._slips.get(attempt.exercise.name)
        return self._known_slips.issuperset(faulty) or bool(seen and seen.took_work)

    def _tries(self, exercise: Exercise, choices: list[list[str]]) -> list[Try]:
        """Up to the first that earns everything. Each choice names the answers that references stand in for."""
        tries = []
        for view in self._views(exercise, choices):
            attempt = Attempt(exercise, self.variant, self.work, self.seed, view, self._slips, self.seconds)
            outcome = self.graders.run(attempt)
            if outcome.shortfall and outcome.shortfall.verdict != "unmarked":
                obstacle = self.work.obstacle(exercise.name, view)
                outcome = Outcome(0, obstacle) if obstacle else outcome
            tries.append((attempt, outcome))
            if outcome.shortfall is None:
                break
        return tries

    def _views(self, exercise: Exercise, choices: list[list[str]]) -> Iterator[View]:
        for names in dict.fromkeys(map(tuple, choices)):
            stand_ins = {name: self.variant.answer(name) for name in names}
            yield View(False, stand_ins)
            if self.work.revised(exercise.name):
                yield View(True, stand_ins)

    def _best(self, tries: list[Try]) -> Try:
        attempt, outcome = max(tries, key=_merit)
        if attempt.view.at_end and outcome.score > 0:
            self.notes.append(f"`{attempt.exercise.name}` was marked as it stands at the end of the notebook.")
        return attempt, outcome

    def _remember(self, attempt: Attempt, outcome: Outcome) -> None:
        """Keep an answer that is not the right one for later exercises to build on."""
        exercise, answer = attempt.exercise, attempt.reading
        if answer is None or answer.samples is None:
            return
        if outcome.shortfall or attempt.built_on:
            self._slips.setdefault(exercise.name, attempt.slip or Slip(answer, self._takes_work(exercise, answer)))
        self._readings[exercise.name] = answer

    def _takes_work(self, exercise: Exercise, answer: Reading) -> bool:
        earlier = [name for name in self._readings if name != exercise.name]
        at_hand = [*vars(self.variant.given).values(), *map(self._readings.get, earlier)]
        at_hand += map(self.variant.right, earlier)
        with suppress(Exception, OutOfTime), cpu_guard(self.seconds):  # sympy, on whatever the student built
            return takes_work(answer, self.variant.right(exercise.name), at_hand, exercise.rule.unordered)
        return False

    def _as_mark(self, attempt: Attempt, outcome: Outcome, built_on: list[str]) -> Mark:
        name, reading, lost = attempt.exercise.name, attempt.reading, outcome.shortfall
        points = self.graders.points[name]
        is_numbers = reading is not None and reading.shape is not None and not reading.symbols
        values = tuple(reading.content.ravel()[:100].tolist()) if reading and is_numbers else ()
        if lost and lost.verdict == "unmarked":
            return Mark(None, points, "unmarked", message=lost.message, missing_module=lost.missing_module)
        if lost:
            slip = typing_slip(self.work.source(name)) if lost.verdict in ("wrong", "error") else ""
            return Mark(
                outcome.score, points, lost.verdict, lost.mistake, f"{lost.message} {slip}".strip(),
                lost.answer, lost.failing_input, values, lost.reread, lost.likeness,
            )  # fmt: skip
        if built_on:
            names = " and ".join(f"`{each}`" for each in built_on)
            message = f"This step is right. It builds on your {names}, and an earlier slip costs only once."
            return Mark(points, points, "follow-through", message=message, answer=attempt.answer, values=values)
        return Mark(points, points, "right", message="Right.", answer=attempt.answer, values=values)


def _merit(tried: Try) -> tuple[bool, bool, float, int, bool]:
    """Full marks come first. Then what cannot be judged, since it might be worth them."""
    attempt, outcome = tried
    verdict = outcome.shortfall.verdict if outcome.shortfall else ""
    # With earlier functions put right, a diagnosis is about this function alone.
    return not verdict, verdict == "unmarked", outcome.score, _PROGRESS.get(verdict, 0), bool(attempt.view.stand_ins)
