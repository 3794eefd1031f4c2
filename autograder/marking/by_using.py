"""Judges an answer by what comes of using it: a `@use` takes the place of the call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

from autograder.errors import GraderError
from autograder.marking.attempt import Attempt, Inputs
from autograder.marking.by_calling import judge_by_calling
from autograder.model.mistakes import Mistake
from autograder.model.use import Use
from autograder.student.forms import objects_named


@dataclass(kw_only=True)
class Using(Attempt):
    """The same attempt, seen as one at a function that has the use's parameters."""

    use: Use

    @classmethod
    def of(cls, attempt: Attempt, use: object) -> "Using":
        name, assignment = attempt.exercise.name, attempt.variant.assignment
        if not isinstance(use, Use) or id(use) not in map(id, vars(assignment.graders).values()):
            raise GraderError(f"A test of {name} needs a function with @use above it, at the top level of its file.")
        if [each for each in assignment.exercises if each in use.names][-1] != name:
            raise GraderError(f"{use.name} is in a test of {name}, so it must name that and no later exercise.")
        seen = replace(attempt.exercise, body=_with_parameters(use, partial(use.on, {})))
        seen.name = name
        shared = {each.name: getattr(attempt, each.name) for each in fields(attempt)}
        return replace(cls(**shared, use=use), exercise=seen)

    def as_call(self, arguments: Sequence[Any]) -> str:
        return self.use.as_cell(arguments)

    def as_seen(self, mistake: Mistake) -> Mistake:
        answers = {self.exercise.name: self.variant.answer(self.exercise.name, mistake)}
        body = _with_parameters(self.use, lambda *arguments: objects_named(self.use.on(answers, *arguments)))
        return replace(mistake, body=body, code=body.__code__)

    def call(self, arguments: Sequence[Any], as_given: Sequence[Any]) -> Any:
        return objects_named(super().call([self.use, *arguments], as_given))


def _with_parameters(use: Use, function: Callable[..., Any]) -> Callable[..., Any]:
    """References and mistakes are passed their arguments by name."""
    names = ", ".join(use.parameters)
    named: Callable[..., Any] = eval(f"lambda {names}: _run({names})", {"_run": function})
    named.__name__ = use.name
    return named


def judge_by_using(attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
    using = Using.of(attempt, inputs.use)
    cases = inputs.cases if using.use.parameters else [()]
    judge_by_calling(using, list(map(using.as_seen, mistakes)), replace(inputs, cases=cases), None)
