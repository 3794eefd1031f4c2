"""A class that the student writes. Its objects stay in their process, where a `@use` puts them to work."""

from collections.abc import Sequence
from inspect import isfunction
from typing import Any

from autograder.errors import GraderError
from autograder.kinds.function import Function, forbidden
from autograder.marking.attempt import Attempt, Inputs
from autograder.marking.by_using import judge_by_using
from autograder.model.exercise import EXERCISE_OF_A_CLASS, Body
from autograder.model.mistakes import Mistake
from autograder.model.variant import Variant
from autograder.student.forms import Rule


class Class(Function):
    is_a_class = True

    @classmethod
    def declared(cls, body: Body | None, rule: Rule, **options: Any) -> Any:
        """The name stays that of the class, for `isinstance` and for subclasses."""
        declared = super().declared(body, rule, **options)
        if body:
            setattr(body, EXERCISE_OF_A_CLASS, declared)
        return body or declared

    def sources_of_results(self) -> tuple[Any, list[str]]:
        return self.body, [name for name, each in vars(self.body).items() if isfunction(each)]

    def answer(self, variant: Variant, mistake: Mistake | None = None) -> Any:
        if mistake and not mistake.edits:
            raise GraderError(f"The mistake {mistake.name} is of a class, so it must be an edit().")
        return mistake.body if mistake else self.body

    def judge(self, attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
        judge_by_using(attempt, mistakes, inputs)

    def for_a_test(self, attempt: Attempt) -> Any:
        raise GraderError(f"Objects of {self.name} stay with the student. Put the steps in a @use: student(use, …).")


def class_(
    body: Body | None = None,
    /,
    *,
    tolerance: float | None = None,
    without: str | Sequence[str] = (),
    unproved: str = "",
) -> Any:
    """A class that the student writes. Its stub has the methods, with their docstrings."""
    rule = Rule() if tolerance is None else Rule(tolerance, tolerance)
    return Class.declared(body, rule, without=forbidden(without), unproved=unproved)
