"""A question with lettered options, of which one holds, or several."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from autograder.errors import CourseError, GraderError
from autograder.kinds.value import Value
from autograder.marking.attempt import Attempt, Inputs
from autograder.model.mistakes import Mistake, gives
from autograder.student.forms import Rule


@dataclass(eq=False)
class Choice(Value):
    options: tuple[str, ...] = ()

    advice = "Each option that you chose holds, but so does one that you left out."
    mistakes_may_be_right = True

    def notice(self) -> str:
        lettered = zip(self.rule.options, self.options, strict=True)
        request = "Choose **all** that hold." if self.rule.several else "Choose **one**."
        return "\n".join([request, "", *(f"- **({letter})** {text}" for letter, text in lettered)])

    def judge(self, attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
        right = self.answer(attempt.variant)
        told = [self.answer(attempt.variant, each) for each in mistakes]
        for letter in self.rule.options:
            if letter not in right and _picked(letter, right) not in told:
                raise GraderError(f'The wrong option {letter} needs its sentence: name=picks("{letter}") >> "…".')
        super().judge(attempt, mistakes, inputs)


def _picked(letter: str, right: str | list[str]) -> str | list[str]:
    return letter if isinstance(right, str) else sorted({letter} ^ set(right))


def picks(letter: str, *, reread: str = "") -> Mistake:
    """The mistake of choosing that option. Where several may be chosen and it holds, that of leaving it out."""
    letter = letter.upper()

    def is_among(answer: Any, right: Any) -> bool:
        return (letter in answer) != (letter in right) and not isinstance(right, str)

    # A mistake is known by its code, so each letter needs code of its own.
    return gives(eval(f"lambda right: _picked({letter!r}, right)"), spot=is_among, reread=reread)


def choice(*options: str, several: bool = False, unproved: str = "it is a choice") -> Any:
    """The options are lettered from A. The body returns the right letter, or with `several` all the right ones."""
    if not (2 <= len(options) <= len(ascii_uppercase) and all(isinstance(each, str) for each in options)):
        raise CourseError('@choice takes the texts of its options, as in @choice("It falls.", "It rises.").')
    rule = Rule(options=ascii_uppercase[: len(options)], several=several)
    return Choice.declared(None, rule, options=options, unproved=unproved)
