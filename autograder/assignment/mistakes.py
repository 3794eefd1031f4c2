"""What test_hidden.py declares: the wrong answers that learners give."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, overload

from autograder.assignment.exercises import Body, Declared
from autograder.errors import CourseError


@dataclass(eq=False)
class Mistake(Declared):
    spot: Declared | None = None
    reread: str = ""


@overload
def mistake(body: Body, /) -> Mistake: ...
@overload
def mistake(*, name: str = "", spot: Body | None = None, reread: str = "") -> Callable[[Body], Mistake]: ...
def mistake(body: Body | None = None, /, *, name: str = "", spot: Body | None = None, reread: str = "") -> Any:
    """The body computes the wrong answer, and its docstring is what the student reads.

    Its parameters are taken by name from `right`, `right_with`, `given`, the exercise's own parameters and other
    exercises. `spot` is a predicate that may also take `answer`, for a mistake with many outcomes.
    """

    def declare(body: Body) -> Mistake:
        declared = Mistake(body, Declared(spot) if spot else None, reread)
        declared.name = name or declared.name
        if not declared.text:
            raise CourseError(f"The mistake {declared.name} needs a docstring: it is what the student reads.")
        return declared

    return declare(body) if body else declare
