"""Whose numbers a notebook shows, and how its typed answers stand to the student's own."""

import ast
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal

import numpy as np

from autograder.copies.work import Typed
from autograder.course.course import Course
from autograder.errors import GraderError
from autograder.marking.graders import with_graders
from autograder.model.assignment import Assignment
from autograder.model.editions import Edition, earlier_editions
from autograder.model.manifest import squeezed
from autograder.model.table import assignment_key, load_table
from autograder.model.variant import Variant, Variants
from autograder.notebook.cells import Cell, safe_text
from autograder.student.forms import Reading
from autograder.student.givens import given_from

_CONTAINERS = {"array", "asarray", "Matrix", "tuple", "list", "float"}


class Numbers:
    def __init__(self, course: Course, name: str) -> None:
        self._assignment = assignment = Assignment(course.authored(name))
        current = Edition(assignment_key(course.settings.salt, name), load_table(assignment.folder))
        self._editions = [current, *earlier_editions(assignment.folder)]
        self._variants = [Variants(assignment, each.rows) for each in self._editions]
        self._printed = {squeezed(repr(given_from(row))) for each in self._editions for row in each.rows}
        self._mistakes = with_graders(assignment, lambda graders: graders.mistakes_of(self._variants[0][0]))
        self.rows = len(current.rows)

    def variants_of(self, ids: Iterable[str]) -> list[Variant]:
        """Any that these IDs have ever given. The first is the first ID's of today."""
        editions = list(zip(self._editions, self._variants, strict=True))
        return [variants[edition.row_of(each)] for each in ids for edition, variants in editions]

    def foreign(self, cells: Iterable[Cell], own: list[Variant]) -> str:
        shown = [text for cell in cells for text in _outputs(cell) if text in self._printed]
        return next((text for text in shown if all(text != printed(variant) for variant in own)), "")

    def typed(self, answers: dict[str, str], own: list[Variant]) -> dict[str, Typed]:
        found = {name: _typed_numbers(name, source) for name, source in answers.items()}
        return {
            name: Typed(numbers, self._verdict(name, numbers, own), self._assignment.uses_given(name))
            for name, numbers in found.items()
            if numbers and name in self._mistakes and not self._assignment.exercises[name].is_called
        }

    def _verdict(
        self, name: str, numbers: tuple[float, ...], own: list[Variant]
    ) -> Literal["right", "mistake", "wrong"]:
        if any(_is_near(numbers, variant.right(name)) for variant in own):
            return "right"
        for variant in own:
            for mistake in self._mistakes[name]:
                with suppress(GraderError):
                    if _is_near(numbers, variant.mistaken(name, mistake)):
                        return "mistake"
        return "wrong"


def printed(variant: Variant) -> str:
    return squeezed(repr(variant.given))


def _outputs(cell: Cell) -> Iterator[str]:
    for output in cell.outputs if isinstance(cell.outputs, list) else ():
        match output:
            case {"data": {"text/plain": text}} | {"text": text}:
                yield squeezed(safe_text(text))


def _is_near(numbers: tuple[float, ...], answer: Reading) -> bool:
    """Rounded or in another order, it is still their own answer. So is any answer that is not plain numbers."""
    if answer.samples is None or answer.symbols:
        return True
    wanted = np.sort(answer.samples[..., 0], axis=None)
    return len(numbers) == len(wanted) and bool(np.allclose(sorted(numbers), wanted, rtol=0.01, atol=0.005))


def _typed_numbers(name: str, source: str) -> tuple[float, ...]:
    unreadable = suppress(SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError)
    with unreadable, warnings.catch_warnings(action="ignore"):
        for node in reversed(ast.parse(source).body):
            match node:
                case ast.Assign([ast.Name(target)], value) if target == name:
                    return tuple(_numbers_in(value))
    return ()


def _numbers_in(node: ast.expr) -> list[float]:
    match node:
        case ast.Constant(int(number) | float(number)):
            return [float(number)]
        case ast.UnaryOp(ast.USub(), operand):
            return [-each for each in _numbers_in(operand)]
        case ast.BinOp(top, ast.Div(), bottom) | ast.Call(ast.Attribute(attr="Rational"), [top, bottom]):
            [above], [below] = _numbers_in(top), _numbers_in(bottom)
            return [above / below]
        case ast.List(entries) | ast.Tuple(entries):
            return [number for each in entries for number in _numbers_in(each)]
        case ast.Call(ast.Attribute(attr=called) | ast.Name(called), [entries]) if called in _CONTAINERS:
            return _numbers_in(entries)
    raise ValueError("It is not written out in numbers.")
