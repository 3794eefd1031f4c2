"""A function that the student writes."""

import pkgutil
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from autograder.errors import CourseError
from autograder.libraries import PACKAGES
from autograder.marking.attempt import Attempt, Inputs
from autograder.marking.by_calling import judge_by_calling
from autograder.marking.by_using import judge_by_using
from autograder.marking.follow_through import Slip
from autograder.marking.marker import Marker
from autograder.marking.work import Shortfall
from autograder.model.exercise import Body, Declared, Exercise
from autograder.model.inputs import Stream, fresh
from autograder.model.mistakes import Mistake
from autograder.model.result import Mark
from autograder.model.source_code import BEGIN, END, free_names, returns_something, source_of
from autograder.model.variant import Variant, Variants, stored_answer
from autograder.student.examples import example_result
from autograder.student.forbidden import full_name, without_in_words
from autograder.student.forms import Rule, objects_named, read, same


@dataclass(eq=False)
class Function(Exercise):
    follows: Declared | None = None  # the same result, from its arguments and the formulas that the student derived

    is_called = True

    @property
    def builds_on(self) -> tuple[str, ...]:
        return tuple(name for name in self.follows.parameters if name not in self.parameters) if self.follows else ()

    def notice(self) -> str:
        return f"Write `{self.name}` **without** {without_in_words(self.without)}." if self.without else ""

    def answer(self, variant: Variant, mistake: Mistake | None = None) -> Any:
        def mistaken(*args: Any, **kwargs: Any) -> Any:
            assert mistake
            known = dict(zip(self.parameters, args, strict=False)) | kwargs
            right_with = variant.right_with(self.name, dict(known))
            known |= {"right": right_with()} if "right" in mistake.parameters else {}
            return variant.call(mistake, known | {"right_with": right_with})

        return mistaken if mistake else self

    def solution_cell(self, variant: Variant, provided: Collection[str] = ()) -> str:
        source = source_of(self.body)
        cell = source.whole() if BEGIN in source.body() else source.whole([BEGIN], [END])
        return source.with_support(cell, {*variant.assignment.notebook_names, *provided})

    def visible_check(
        self, variant: Variant, table: Variants, examples: list[str], mistakes: list[Mistake]
    ) -> dict[str, Any]:
        """A student who makes a mistake that fails one example never sees the next."""
        assignment, rule, public = variant.assignment.name, self.rule, []
        if not examples:
            raise CourseError(f'{assignment}: answer("{self.name}") needs example="{self.name}(…)", for its check.')
        unseen = mistakes
        for example in examples:
            try:
                expected, *outcomes = (read(self._result_of(example, variant, each), rule) for each in (None, *unseen))
            except Exception as error:
                raise CourseError(f"{assignment}: the example of {self.name} fails: {error!r}") from None
            if expected.content is None and len(examples) == 1:
                raise CourseError(f"{assignment}: the example of {self.name} gives None, as an empty function does.")
            wrong = {m: each for m, each in zip(unseen, outcomes, strict=True) if not same(each, expected, rule)}
            # Two mistakes that agree on the example cannot be told apart by it.
            named = [
                (mistake.text, stored_answer(outcome))
                for mistake, outcome in wrong.items()
                if not any(other.text != mistake.text and same(outcome, wrong[other], rule) for other in wrong)
            ]
            public.append({"call": example, "expected": stored_answer(expected), "mistakes": named})
            unseen = [each for each in unseen if each not in wrong]
        if mistakes and not any(each["mistakes"] for each in public):
            raise CourseError(f"{assignment}: the example of {self.name} shows none of its mistakes.")
        return {"examples": public, "without": self.without, "is_a_class": self.is_a_class}

    def _result_of(self, example: str, variant: Variant, mistake: Mistake | None) -> Any:
        known = vars(variant.assignment.solution)
        names = {name: fresh(known[name]) for name in free_names(example) if name in known}
        result = example_result(example, names | {self.name: self.answer(variant, mistake)})
        return objects_named(result) if mistake else result

    def judge(self, attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
        if inputs.use:
            judge_by_using(attempt, mistakes, inputs)
        else:
            judge_by_calling(attempt, mistakes, inputs, self.follows)

    def for_a_test(self, attempt: Attempt) -> Any:
        def call(*arguments: Any) -> Any:
            attempt.last_call = attempt.as_call(arguments)
            as_given = fresh(arguments)
            result = attempt.call([fresh(each) if isinstance(each, Stream) else each for each in arguments], arguments)
            # A reference that only works in place is not run, which a test's callback would notice.
            if result is None and returns_something(self.body) and self(*as_given) is not None:
                raise Shortfall.of_form("The result is `None`. Is a `return` missing?", failing_input=attempt.last_call)
            return list(result) if isinstance(result, Iterator) else result

        return call

    def mark(self, marker: Marker) -> Mark:
        """It is right if it is so with the student's earlier functions, or with the references in their place."""
        called = marker.used_by(self)
        faulty = [name for name in called if marker.marks[name].verdict != "right"]
        verdicts = {marker.marks[name].verdict for name in faulty}
        choices = [[], faulty, called]
        if verdicts & {"blank", "timeout", "unmarked"}:  # calling those would only show their trouble again
            choices = [faulty, called] if "unmarked" in verdicts else [faulty, called, []]
        best = marker.best(attempts := marker.attempts(self, choices))
        if (lost := best.shortfall) and lost.verdict != "unmarked":
            marker.slips[self.name] = Slip(bool(best.score or lost.took_work), is_known=bool(lost.mistake))
        mark = marker.mark_of(marker.telling(attempts, best), [*best.built_on, *marker.slipped(best.view.stand_ins)])
        return marker.unless_it_may_follow(mark, self.builds_on)


def forbidden(without: str | Sequence[str]) -> tuple[str, ...]:
    """A name that is mistyped would forbid nothing. A well-known library need not be installed."""
    names = tuple(without.replace(",", " ").split() if isinstance(without, str) else without)
    for name in (each for each in names if each not in PACKAGES):
        try:
            pkgutil.resolve_name(full_name(name))
        except (ImportError, AttributeError, ValueError):
            raise CourseError(f"without= names {name}, and there is no such function or library here.") from None
    return names


def function(
    body: Body | None = None,
    /,
    *,
    tolerance: float | None = None,
    follows: Body | None = None,
    without: str | Sequence[str] = (),
    unproved: str = "",
) -> Any:
    """A function that the student writes. Its docstring goes into the stub."""
    rule, declared = Rule() if tolerance is None else Rule(tolerance, tolerance), Declared(follows) if follows else None
    return Function.declared(body, rule, follows=declared, without=forbidden(without), unproved=unproved)
