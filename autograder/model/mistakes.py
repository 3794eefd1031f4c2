"""What test_hidden.py declares: the wrong answers that learners give."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from types import CodeType
from typing import Any

from autograder.errors import CourseError, GraderError
from autograder.model.exercise import Body, Declared, Exercise
from autograder.model.source_code import edited_function


@dataclass(frozen=True)
class Mistake:
    """A test may make its mistakes anew each time that it runs: equal ones are the same mistake."""

    body: Body = field(compare=False)  # computes the wrong answer, from parameters that are filled in by name
    code: CodeType | tuple[str, ...]  # the body's, or else the edits: old, new, old, new, …
    spot: Body | None = field(default=None, compare=False)
    reread: str = ""
    text: str = ""
    name: str = ""

    @property
    def edits(self) -> tuple[str, ...]:
        return self.code if isinstance(self.code, tuple) else ()

    @property
    def parameters(self) -> tuple[str, ...]:
        return self.body.__code__.co_varnames[: self.body.__code__.co_argcount]

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.body(*args, **kwargs)

    def __rshift__(self, text: str) -> "Mistake":
        """The sentence that the student reads."""
        return Mistake(self.body, self.code, self.spot, self.reread, text, self.name)

    def made_in(self, exercise: Exercise) -> "Mistake":
        if not (self.name and self.text):
            raise GraderError(f'A mistake of {exercise.name} needs a name and a sentence: name=edit(…) >> "…".')
        return replace(self, body=_edited(exercise, self.name, self.edits)) if self.edits else self


@cache
def _edited(exercise: Exercise, name: str, edits: tuple[str, ...]) -> Body:
    try:
        return edited_function(exercise.body, edits)
    except (ValueError, SyntaxError) as error:
        raise GraderError(f"The mistake {name} does not fit {exercise.name}: {error}.") from None


def edit(*old_and_new: str, spot: Body | None = None, reread: str = "") -> Mistake:
    """The reference with a piece of its source replaced, or several. Each piece must be there exactly once."""
    if not old_and_new or len(old_and_new) % 2:
        raise GraderError("edit() takes pairs of texts: the old one, then the new one.")
    return Mistake(lambda: None, old_and_new, spot, reread)


def gives(body: Body, *, spot: Body | None = None, reread: str = "") -> Mistake:
    """The wrong answer, from `right`, `right_with`, `given`, the exercise's own parameters or other exercises.

    `spot` is a predicate that may also take `answer`, for a mistake with many outcomes.
    """
    return Mistake(body, body.__code__, spot, reread)


def mistakes(*named: Any, **by_name: Any) -> tuple[Mistake, ...]:
    """Gathers mistakes and groups of them, in order. A keyword names one, or a list of several."""
    renamed = (replace(each, name=name) for name, some in by_name.items() for each in _flattened([some]))
    return *_flattened(named), *renamed


def _flattened(groups: Iterable[Any]) -> Iterator[Mistake]:
    for each in groups:
        if isinstance(each, list | tuple):
            yield from _flattened(each)
        elif isinstance(each, Mistake):
            yield each
        else:
            raise GraderError(f"{each!r} is not a mistake: make one with edit(), gives() or @mistake.")


def mistake(body: Body | None = None, /, *, name: str = "", spot: Body | None = None, reread: str = "") -> Any:
    """As `gives`, for a mistake that needs a body of its own. Its docstring is what the student reads."""

    def declare(body: Body) -> Mistake:
        declared = Declared(body)
        if not declared.text:
            raise CourseError(f"The mistake {declared.name} needs a docstring: it is what the student reads.")
        return Mistake(body, body.__code__, spot, reread, declared.text, name or declared.name)

    return declare(body) if body else declare
