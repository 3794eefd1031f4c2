"""What solution.py declares: exercises, proofs and the drawing of variants."""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from autograder.errors import CourseError
from autograder.student.forms import Reading, Rule

if TYPE_CHECKING:
    from autograder.marking.attempt import Attempt, Inputs
    from autograder.marking.marker import Marker
    from autograder.model.mistakes import Mistake
    from autograder.model.result import Mark
    from autograder.model.variant import Variant, Variants

Body = Callable[..., Any]
EXERCISE_OF_A_CLASS = "__exercise__"  # a class stays itself when it is declared, and has this attribute


@dataclass(eq=False)
class Declared:
    """An author's function whose parameters are filled in by name."""

    body: Body

    def __post_init__(self) -> None:
        self.name = self.body.__name__
        self.text = " ".join((self.body.__doc__ or "").split())
        self.parameters = tuple(inspect.signature(self.body).parameters)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.body(*args, **kwargs)


@dataclass(eq=False)
class Exercise(Declared, ABC):
    """The body is the reference. Each kind in `autograder.kinds` says how it is stubbed, checked and marked."""

    rule: Rule
    unproved: str = ""  # why it has no proof, in the author's words
    without: tuple[str, ...] = ()  # the functions and libraries that it forbids

    is_called: ClassVar[bool] = False  # so that later cells bear on it, and its reference can stand in for it
    is_a_class: ClassVar[bool] = False
    needs_symbols: ClassVar[bool] = False
    mistakes_may_be_right: ClassVar[bool] = False  # on some students' numbers

    @classmethod
    def declared(cls, body: Body | None, rule: Rule, **options: Any) -> Any:
        """For a decorator that may be written with options or without."""
        if body and isinstance(body, type) != cls.is_a_class:
            raise CourseError(f"{body.__name__}: @class_ is for a class, and the other declarations for a `def`.")
        return cls(body, rule, **options) if body else partial(cls.declared, rule=rule, **options)

    @property
    def builds_on(self) -> tuple[str, ...]:
        """`given`, and the earlier exercises from whose answers it is worked out."""
        return ()

    def value_on(self, variant: Variant, mistake: Mistake | None = None) -> Reading | None:
        """The right or mistaken answer, if it is one that can be written down."""
        return None

    def notice(self) -> str:
        """Markdown that the lesson shows above its answer cell."""
        return ""

    def working(self, variant: Variant) -> list[tuple[str, Any]]:
        """For practice: what is found on the way to that answer, in words and values and never as code."""
        return []

    def sources_of_results(self) -> tuple[Any, list[str]]:
        """An object, and those of its functions through which the reference's results come."""
        return self, ["body"]

    @abstractmethod
    def answer(self, variant: Variant, mistake: Mistake | None = None) -> Any:
        """What a student who is right, or who makes that mistake, would bind to the name."""

    @abstractmethod
    def solution_cell(self, variant: Variant, provided: Collection[str] = ()) -> str:
        """The source notebook's cell, from which nbgrader cuts the stub. Given code has `provided` some names."""

    @abstractmethod
    def visible_check(
        self, variant: Variant, table: Variants, examples: list[str], mistakes: list[Mistake]
    ) -> dict[str, Any]:
        """What the student's helper needs in order to check it."""

    @abstractmethod
    def judge(self, attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
        """The `check` fixture. Raises a Shortfall unless the answer earns the test's points."""

    @abstractmethod
    def for_a_test(self, attempt: Attempt) -> Any:
        """The answer as the `student` fixture hands it over."""

    @abstractmethod
    def mark(self, marker: Marker) -> Mark: ...


class Proof(Declared):
    """`@proof`: returns or yields pairs that must be equal, a reference answer and sympy's own derivation."""


class Draw(Declared):
    """`@variants`: draws one student's numbers from a generator, or returns None to throw an unpleasant draw away."""


proof, variants = Proof, Draw
