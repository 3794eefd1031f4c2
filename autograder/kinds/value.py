"""Answers that are worked out by hand: numbers, and formulas."""

import ast
import textwrap
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple
from typing import Any

import numpy as np
import sympy as sp

from autograder.errors import CourseError
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.attempt import Attempt, Inputs
from autograder.marking.by_hand import judge_by_hand
from autograder.marking.follow_through import Slip, is_near, takes_work
from autograder.marking.marker import Marker
from autograder.model.exercise import Body, Declared, Exercise
from autograder.model.mistakes import Mistake
from autograder.model.result import Mark
from autograder.model.source_code import BEGIN, END, named_results, source_of
from autograder.model.variant import Variant, Variants, plain
from autograder.student.faults import Form
from autograder.student.forms import Reading, Rule, holds_none, leaves, read


class Value(Exercise):
    advice = "This is not the right value. Work it out again with this exercise's numbers, one step at a time."
    _steps: Declared | None = None

    @property
    def builds_on(self) -> tuple[str, ...]:
        return self.parameters

    def value_on(self, variant: Variant, mistake: Mistake | None = None) -> Reading:
        return variant.mistaken(self.name, mistake) if mistake else variant.right(self.name)

    def answer(self, variant: Variant, mistake: Mistake | None = None) -> Any:
        return plain(self.value_on(variant, mistake))

    def solution_cell(self, variant: Variant, provided: Collection[str] = ()) -> str:
        source, form = source_of(self.body), Form.of(self.value_on(variant), self.rule)
        last, lines = ast.parse(source.body()).body[-1], source.body().splitlines()
        if not isinstance(last, ast.Return):
            raise CourseError(f"{self.name} in solution.py must end in a `return`, and have no other.")
        lines[last.lineno - 1] = lines[last.lineno - 1].replace("return", f"{self.name} =", 1)
        pattern = _dots((2, *form.shape) if form.any_rows else form.shape) if form.shape else "..."
        hints = [*textwrap.wrap(self.text, 90), f"{self.name} = {pattern}    ({form})"]
        lines = lines if BEGIN in source.body() else [BEGIN, *lines, END]
        cell = source.with_support("\n".join(lines), {*variant.assignment.notebook_names, *provided})
        return "\n".join([*(f"# {line}" for line in hints), cell])

    def visible_check(
        self, variant: Variant, table: Variants, examples: list[str], mistakes: list[Mistake]
    ) -> dict[str, Any]:
        # It may hold None on some students' numbers only.
        with_none = filter(holds_none, (table[row].right(self.name) for row in range(len(table))))
        return {
            "form": astuple(Form.of(next(with_none, self.value_on(variant)), self.rule)),
            "symbolic": self.needs_symbols,
        }

    def steps(self, body: Body) -> Body:
        """Declares the worked steps of practice: a function that yields pairs of some words and a value."""
        self._steps = Declared(body)
        return body

    def working(self, variant: Variant) -> list[tuple[str, Any]]:
        if self._steps:
            return list(variant.call(self._steps, {}))
        earlier = [name for name in self.parameters if name != "given" and variant.assignment.uses_given(name)]
        arguments = [variant.own_given() if name == "given" else variant.answer(name) for name in self.parameters]
        found = {name: variant.answer(name) for name in earlier} | named_results(self.body, arguments)
        return [(f"`{name}`", each) for name, each in found.items()]

    def judge(self, attempt: Attempt, mistakes: Sequence[Mistake], inputs: Inputs) -> None:
        judge_by_hand(attempt, mistakes, self.advice)

    def for_a_test(self, attempt: Attempt) -> Any:
        return attempt.value()

    def mark(self, marker: Marker) -> Mark:
        attempts = marker.attempts(self, [[]])
        for each in attempts:
            self._remember(marker, each)
        best = marker.best(attempts)
        mark, used = marker.mark_of(best, best.built_on), marker.used_by(self)
        if not best.shortfall or mark.verdict == "blank":
            return mark
        # A value worked out with stand-ins can earn the points, but is never shown or built on: it is ours.
        again = marker.attempts(self, [used]) if used and self._shows_work(marker, used) else []
        for lost in (each.shortfall for each in reversed(again)):
            if not lost or lost.verdict == "unmarked":
                best.shortfall = lost
                return marker.mark_of(best, marker.slipped(used))
        return marker.unless_it_may_follow(mark, [*self.builds_on, *used])

    def _remember(self, marker: Marker, attempt: Attempt) -> None:
        """For later exercises to build on, and to be told from copies."""
        answer, variant = attempt.reading, marker.variant
        if answer is None:
            return
        if (attempt.shortfall or attempt.built_on) and self.name not in marker.slips:
            earlier = [name for name in marker.readings if name != self.name]
            at_hand = [*vars(variant.given).values(), *map(marker.readings.get, earlier), *map(variant.right, earlier)]
            with suppress(Exception, OutOfTime), cpu_guard(marker.seconds):  # sympy, on whatever the student built
                marker.slips[self.name] = attempt.slip or self._slip(attempt, answer, at_hand)
        marker.readings[self.name] = answer

    def _slip(self, attempt: Attempt, answer: Reading, at_hand: list[Any]) -> Slip:
        """An answer with parts is as rich as the numbers in it. One with none can be built on if it has a name."""
        if answer.samples is None and attempt.shortfall and attempt.shortfall.mistake:
            return Slip(True, True, reading=answer)
        theirs, right, unordered = (
            _numbers_in(answer),
            _numbers_in(attempt.variant.right(self.name)),
            self.rule.unordered,
        )
        near = attempt.is_near_own or is_near(theirs, right, unordered, self._start(attempt.variant))
        return Slip(takes_work(theirs, right, at_hand, unordered), False, near, answer)

    def _start(self, variant: Variant) -> Any:
        """The given numbers from which the reference takes a step, as in `return given.w - rho * gradient`."""
        match source_of(self.body).node.body[-1]:
            case ast.Return(ast.BinOp(ast.Attribute(ast.Name("given"), name), ast.Add() | ast.Sub())):
                start = np.asarray(getattr(variant.given, name))
                return start if start.dtype.kind in "fi" else 0
        return 0

    def _shows_work(self, marker: Marker, used: list[str]) -> bool:
        """Whether a value that calls the student's own functions is more than what a gesture at them returned."""
        own = marker.slips.get(self.name)
        # A function that stops with an error on the hidden inputs has only this value to show its work by.
        return all(
            (slip.took_work and (slip.is_known or self.name in marker.readings))
            or (marker.marks[name].verdict == "error" and own is not None and own.took_work)
            for name in used
            if (slip := marker.slips.get(name))
        )


class Expression(Value):
    advice = "This is not equal to the right expression. Put numbers into each line of your working."
    needs_symbols = True


def _numbers_in(reading: Reading) -> Reading:
    arrays = [each.content.ravel() for each in leaves(reading) if each.samples is not None]
    return read(np.concatenate(arrays), Rule()) if arrays and reading.samples is None else reading


def _dots(shape: tuple[int, ...]) -> str:
    return "[" + ", ".join([_dots(shape[1:])] * min(shape[0], 4)) + "]" if shape else "..."


def value(
    body: Body | None = None,
    /,
    *,
    decimals: int | None = None,
    unordered: bool = False,
    without: Any = None,
    unproved: str = "",
) -> Any:
    """Numbers, text, truths, or a list, dict or table of them. With `decimals`, one in the last place is forgiven."""
    if without:
        raise CourseError("without= is for a function or a class: a value's digits could be typed in from anywhere.")
    rule = Rule(atol=Rule.atol if decimals is None else 10.0**-decimals, unordered=unordered)
    return Value.declared(body, rule, unproved=unproved)


def expression(body: Body | None = None, /, *, over: Mapping[sp.Symbol, Any] | None = None, unproved: str = "") -> Any:
    """One sympy expression or several. `over` gives a symbol an interval (low, high) or a list of values."""
    rule = Rule(atol=1e-9, rtol=1e-9, over={symbol.name: span for symbol, span in (over or {}).items()})
    return Expression.declared(body, rule, unproved=unproved)
