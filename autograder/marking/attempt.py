"""One try at marking one exercise: what its tests are given, and what they find."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from autograder.errors import GraderError
from autograder.marking.follow_through import Slip
from autograder.marking.work import Shortfall, View, Work
from autograder.model.exercise import Exercise
from autograder.model.inputs import as_code
from autograder.model.mistakes import Mistake
from autograder.model.variant import Variant
from autograder.student.faults import Form, form_fault, shown
from autograder.student.forbidden import Forbidden, breach_in_words, refusing
from autograder.student.forms import Reading, Rule

Case = tuple[Any, ...]
Cases = Callable[[np.random.Generator], Iterable[Case]] | Iterable[Case]


@dataclass(frozen=True)
class Inputs:
    """What one test calls a function with."""

    test: str
    cases: Cases
    keeps: Sequence[str]  # the parameters that must be left as they were
    tell_apart: bool  # draw again until each mistake has a result of its own
    use: Any = None  # takes the arguments in the function's place


@dataclass
class Attempt:
    exercise: Exercise
    variant: Variant
    work: Work
    seed: str
    view: View = field(default_factory=View)
    slips: Mapping[str, Slip] = field(default_factory=dict)  # the earlier answers that are not right
    seconds: float = 5  # for the reference to work on those

    score: float = 0.0
    shortfall: Shortfall | None = None
    last_call: str = ""  # by the test that is running
    built_on: list[str] = field(default_factory=list)  # the slips that it follows from
    slip: Slip | None = None  # what this answer is to later ones, if judging it has shown that
    is_near_own: bool = False  # whether it is one slip away from what such earlier answers lead to
    reading: Reading | None = None  # a by-hand answer, if it has the right form
    answer: str = ""  # as it is shown
    mistakes: dict[Mistake, None] = field(default_factory=dict)  # those the tests name, in order
    called: list["Called"] = field(default_factory=list)  # by `check`

    def rng(self, test: str) -> np.random.Generator:
        digest = hashlib.sha256(f"{self.seed}:{test}".encode(errors="replace")).digest()
        return np.random.default_rng(int.from_bytes(digest[:8], "big"))

    def knows(self, mistakes: Iterable[Mistake]) -> list[Mistake]:
        known = [each.made_in(self.exercise) for each in mistakes]
        self.mistakes.update(dict.fromkeys(known))
        return known

    def as_seen(self, mistake: Mistake) -> Mistake:
        """As a function of a case."""
        return mistake

    def require(self, name: str) -> None:
        if name != self.exercise.name:
            raise GraderError(f"A test of {self.exercise.name} asks for {name}. Name it test_{name}_….")

    def as_call(self, arguments: Sequence[Any]) -> str:
        pairs = zip(self.exercise.parameters, arguments, strict=False)
        return f"{self.exercise.name}({', '.join(f'{name}={as_code(each)}' for name, each in pairs)})"

    def value(self) -> Any:
        with _never_the_students_fault():
            return self.work.value(self.exercise.name, self.view)

    def call(self, arguments: Sequence[Any], as_given: Sequence[Any]) -> Any:
        try:
            with _never_the_students_fault(), _keeping_the_rules(self.exercise):
                return self.work.call(self.exercise.name, self.view, arguments)
        except Shortfall as shortfall:
            if shortfall.verdict != "blank":
                shortfall.failing_input = self.as_call(as_given)
            raise


class Called(NamedTuple):
    attempt: Attempt
    case: Case
    right: Reading


@contextmanager
def _keeping_the_rules(exercise: Exercise) -> Iterator[None]:
    """The sandbox watches the student's code. Here it is the references, which may be standing in for some of that."""
    try:
        with refusing(exercise.without, lambda frame: frame.f_globals.get("__name__", "").endswith(".solution")):
            yield
    except Forbidden as breach:
        raise Shortfall("mistake", breach_in_words(exercise.name, breach), "forbidden_call", took_work=True) from None


@contextmanager
def _never_the_students_fault() -> Iterator[None]:
    """A failure to reach an answer must not pass for a test that the answer failed."""
    try:
        yield
    except (Shortfall, GraderError):
        raise
    except Exception as error:
        raise GraderError(f"The answer could not be reached: {error!r}") from error


def named(mistake: Mistake, answer: Reading | None = None) -> Shortfall:
    text = shown(answer) if answer else ""
    return Shortfall("mistake", mistake.text, mistake.name, answer=text, reread=mistake.reread)


def unrecognised(answer: Reading, right: Reading, rule: Rule, advice: str, cell: str | None = None) -> Shortfall:
    """`cell` is the source of a by-hand answer."""
    typed = cell is not None
    if fault := form_fault(answer, Form.of(right, rule), bool(re.search(r"\d,\d", cell or ""))):
        return Shortfall.of_form(
            fault.about("Your answer" if typed else "The result"), shown(answer), cause=fault.cause
        )
    shortfall = Shortfall("wrong", advice, answer=shown(answer))
    if answer.samples is not None and right.samples is not None and answer.samples.size == right.samples.size:
        theirs, truth = answer.samples.ravel(), right.samples.ravel()
        shortfall.likeness = _relation(theirs, truth)
        shortfall.symptom = "some entries right" if np.isclose(theirs, truth).any() else ""
    return shortfall


def _relation(theirs: np.ndarray, truth: np.ndarray) -> str:
    """One that holds whatever the student's numbers are."""
    if not theirs.any():
        return "zero"
    with np.errstate(all="ignore"):
        factor = theirs @ truth / (truth @ truth)
        if np.allclose(theirs, factor * truth, rtol=1e-4):
            return "nearly right, as if rounded" if abs(factor - 1) < 0.02 else f"{factor:.3g} × the right answer"
    if np.allclose(np.abs(theirs), np.abs(truth)):
        return "right but for some signs"
    return "the right entries in another order" if np.allclose(np.sort(theirs), np.sort(truth)) else ""
