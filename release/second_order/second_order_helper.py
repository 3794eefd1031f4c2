"""The numbers, checks and pictures of second_order. Generated: do not edit."""

from __future__ import annotations

import ast
import builtins
import copy
import dis
import functools
import hashlib
import importlib
import inspect
import io
import json
import linecache
import math
import matplotlib.pyplot as plt
import mpmath
import numpy as np
import operator
import os
import pkgutil
import random
import re
import sympy as sp
import sys
import textwrap
import traceback
import unicodedata
import warnings
from collections import ChainMap, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from numbers import Number, Real
from types import CodeType, FrameType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple


# For each symbol's name: an interval (low, high), or a list of the only values it takes.
Domain = Mapping[str, tuple[float, float] | list[float]]

SAMPLE_POINTS = 8
_mp = mpmath.mp.clone()
_mp.dps = 40


class FormError(Exception):
    """An answer is not the kind of thing that was asked for."""

    def __init__(self, sentence: str, cause: str | None = "wrong_form", **gaps: object) -> None:
        self.sentence, self.cause, self.gaps = sentence, cause, gaps
        super().__init__(self.about("It"))

    def about(self, subject: str) -> str:
        return self.sentence.format(subject=subject, **self.gaps)


def _moderate(exponent: Any) -> Any:
    if abs(exponent) > 10_000:
        raise OverflowError
    return exponent


def _exponential(name: str) -> Callable[[Any], Any]:
    return lambda x: getattr(_mp, name)(_moderate(x))


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "Add": lambda *terms: _mp.fsum(terms),
    "Mul": lambda *factors: _mp.fprod(factors),
    "Pow": lambda base, exponent: _mp.power(base, _moderate(exponent)),
    "Abs": abs,
    "Max": lambda *values: max(values),
    "Min": lambda *values: min(values),
    "conjugate": _mp.conj,
    "ceiling": _mp.ceil,
    "Heaviside": lambda x, at_zero=0.5: at_zero if x == 0 else int(x > 0),
    "KroneckerDelta": lambda i, j: int(i == j),
    **{name: getattr(_mp, name) for name in ("log", "sign", "re", "im", "floor", "atan2")},
    **{name: getattr(_mp, name) for name in ("atan", "asin", "acos", "atanh", "asinh", "acosh")},
    **{name: _exponential(name) for name in ("exp", "sin", "cos", "tan", "sec", "csc", "cot", "erf")},
    **{name: _exponential(name) for name in ("sinh", "cosh", "tanh", "sech", "csch", "coth")},
    # The conditions of a Piecewise.
    "Equality": operator.eq,
    "StrictLessThan": operator.lt,
    "LessThan": operator.le,
    "Not": operator.not_,
    "Unequality": operator.ne,
    "StrictGreaterThan": operator.gt,
    "GreaterThan": operator.ge,
    "And": lambda *conditions: all(conditions),
    "Or": lambda *conditions: any(conditions),
    "ITE": lambda condition, then, otherwise: then if condition else otherwise,
}
_CONSTANTS = {"Pi": +_mp.pi, "Exp1": +_mp.e, "ImaginaryUnit": _mp.j, "BooleanTrue": 1, "BooleanFalse": 0}


def _evaluate(expression: Any, point: Callable[[str], float]) -> Any:
    kind = type(expression).__name__
    if expression.is_Symbol:
        return _mp.mpf(point(expression.name))
    if expression.is_Rational:
        return _mp.mpf(expression.p) / expression.q
    if expression.is_Float:
        return _mp.mpf(float(expression))
    if not expression.args:
        return _CONSTANTS.get(kind, _mp.nan)
    if kind == "Piecewise":
        pieces = (piece.args for piece in expression.args)
        return next((_evaluate(value, point) for value, holds in pieces if _evaluate(holds, point)), _mp.nan)
    if isinstance(expression, sp.NDimArray | sp.MatrixBase):
        raise FormError("{subject} has a whole array inside a sympy function. On arrays use numpy's, such as `np.exp`.")
    if kind not in _OPERATIONS:
        raise FormError("{subject} uses `{kind}`. Write it with arithmetic and functions such as `sp.exp`.", kind=kind)
    value = _OPERATIONS[kind](*(_evaluate(argument, point) for argument in expression.args))
    if not isinstance(value, int) and _mp.mag(value) > 1000:
        raise OverflowError
    return value


def real_part(number: complex) -> float:
    """The number without the imaginary dust that rounding leaves; nan if it is truly complex."""
    return number.real if abs(number.imag) <= 1e-12 * max(1.0, abs(number.real)) else math.nan


def value_at(expression: sp.Basic, point: Callable[[str], float]) -> float:
    try:
        return real_part(complex(_evaluate(expression, point)))
    except (ArithmeticError, TypeError, ValueError):
        return math.nan


@cache
def _fractions(symbol: str) -> list[float]:
    """One point from each of several equal strata of (0, 1), in an order of the symbol's own."""
    draw = random.Random(symbol).random
    return sorted(((stratum + draw()) / SAMPLE_POINTS for stratum in range(SAMPLE_POINTS)), key=lambda _: draw())


def sample_point(domain: Domain, index: int) -> Callable[[str], float]:
    def coordinate(symbol: str) -> float:
        span, fraction = domain.get(symbol, (-3.0, 3.0)), _fractions(symbol)[index]
        if isinstance(span, list):
            return span[int(fraction * len(span))]
        return span[0] + fraction * (span[1] - span[0])

    return coordinate


UNNAMED_ROWS = "(the index)"  # as a column of a table; it passes for one of any name


@dataclass(frozen=True)
class Rule:
    """What counts as the same answer."""

    atol: float = 1e-7
    rtol: float = 1e-6
    unordered: bool = False
    over: Domain = field(default_factory=dict)
    options: str = ""  # the letters of a choice
    several: bool = False  # of them may be chosen


@dataclass(frozen=True, eq=False)
class Reading:
    """An answer made regular: an array of floats or expressions, a text, a truth, None, or a list or dict of parts."""

    content: Any
    samples: np.ndarray | None = None  # of an array: its shape, then one column a sample point
    symbols: frozenset[str] = frozenset()
    named: dict[Any, "Reading"] | None = None  # a dict's parts, a DataFrame's columns, or a Series' entries
    table: Any = None  # the DataFrame or Series that it was read from
    is_set: bool = False
    parts: list["Reading"] | None = None  # of a list or tuple with tables or sets in it, which have rules of their own

    @property
    def shape(self) -> tuple[int, ...] | None:
        return None if self.samples is None else self.samples.shape[:-1]


def _entries(answer: Any, over: Domain) -> Any:
    """An array of floats or sympy expressions, a Reading of anything else, or a list of such where they differ."""
    if isinstance(answer, np.ndarray) and answer.dtype.kind in "fiu":
        return np.asarray(answer, dtype=float)
    if answer is None:
        return Reading(None)
    if answer is Ellipsis:
        raise FormError("{subject} is still `...`. Put your own answer in its place.")
    if isinstance(answer, bool | np.bool_ | sp.logic.boolalg.BooleanAtom):
        return Reading(bool(answer))
    if isinstance(answer, str):
        return Reading(answer if isinstance(answer, Held) else str(answer))
    if isinstance(answer, np.ndarray | sp.MatrixBase | sp.NDimArray):
        return _entries(answer.tolist(), over)
    if isinstance(answer, sp.Poly):
        return _entries(answer.as_expr(), over)
    if isinstance(answer, sp.Expr):
        return np.array(answer, dtype=object)
    if isinstance(answer, Number):
        try:
            return np.array(real_part(complex(answer)))  # type: ignore[call-overload]
        except OverflowError:
            return np.array(math.inf)
    if isinstance(answer, Mapping) and answer and all(isinstance(key, sp.Symbol) for key in answer):
        return _entries([answer[key] for key in sorted(answer, key=lambda symbol: symbol.name)], over)
    if isinstance(answer, Mapping):
        named = {_label(key): _read(each, over) for key, each in answer.items()}
        return Reading(named, named=named)
    if hasattr(type(answer), "__array__"):  # a pandas Series, say
        return _entries(np.asarray(answer), over)
    if isinstance(answer, set | frozenset):  # its own order differs from run to run
        return _entries(sorted(answer, key=lambda each: (each if isinstance(each, Real) else 0, str(each))), over)
    if isinstance(answer, Collection | Iterator) and not isinstance(answer, bytes | bytearray):
        parts = [_entries(each, over) for each in answer]
        if any(isinstance(part, list | Reading) for part in parts):
            return parts
        if {part.shape for part in parts} == {(), (1,)}:
            parts = [part.reshape(()) for part in parts]
        if len({part.shape for part in parts}) <= 1:
            return np.stack(parts) if parts else np.zeros(0)
        return parts
    raise FormError(
        "{subject} is a `{kind}`. It should be made of numbers or sympy expressions.", kind=_kind_of(answer)
    )


class Held(str):
    """The text that stands for an object in a result, so that the result can be shown, and known for a mistake's."""


def objects_named(result: Any) -> Any:
    """What steps with objects gave, with each object that is left in it as a text. No reference's result has one."""
    if isinstance(result, np.ndarray) and result.dtype == object:
        return objects_named(result.tolist())
    if isinstance(result, list | tuple):
        return (list if isinstance(result, list) else tuple)(map(objects_named, result))
    if isinstance(result, dict):
        return {key: objects_named(each) for key, each in result.items()}
    is_data = isinstance(result, Number | Collection | Iterator | np.generic | sp.Basic | sp.MatrixBase | None)
    return result if is_data or result is Ellipsis else Held(f"<{_kind_of(result)}>")


def _kind_of(thing: Any) -> str:
    return "function" if callable(thing) else getattr(thing, "type_name", type(thing).__name__)


def _reading(entries: Any, over: Domain) -> Reading:
    if isinstance(entries, Reading):
        return entries
    if isinstance(entries, list):
        return Reading([_reading(part, over) for part in entries])
    if entries.dtype != object:
        return Reading(entries, entries[..., None])
    expressions = [each if isinstance(each, sp.Basic) else sp.Float(each) for each in entries.flat]
    symbols = frozenset(symbol.name for each in expressions for symbol in each.free_symbols)
    points = [sample_point(over, index) for index in range(SAMPLE_POINTS if symbols else 1)]
    samples = np.array([[value_at(each, point) for point in points] for each in expressions])
    samples = samples.reshape(*entries.shape, len(points))
    content = np.array(expressions, dtype=object).reshape(entries.shape) if symbols else samples[..., 0]
    return Reading(content, samples, symbols)


def _label(key: Any) -> Any:
    """So that `np.int64(1)`, `1.0` and `1` are one key, and are shown alike."""
    key = key.item() if isinstance(key, np.generic) else key
    return int(key) if isinstance(key, float) and key.is_integer() else key


def is_table(answer: Any) -> bool:
    """A DataFrame or a Series, told without importing pandas."""
    return type(answer).__name__ in ("DataFrame", "Series") and hasattr(answer, "iloc")


def _read(answer: Any, over: Domain) -> Reading:
    if not is_table(answer):
        reading = _reading(_entries(answer, over), over)
        if isinstance(answer, list | tuple) and any(is_table(x) or isinstance(x, set | frozenset) for x in answer):
            return replace(reading, parts=[_read(each, over) for each in answer])
        return replace(reading, is_set=True) if isinstance(answer, set | frozenset) else reading
    # pandas turns one mark for a missing entry into another. A whole column of None comes of a missing `return`.
    is_gap = (missing := np.asarray(answer.isna(), bool)) & ~missing.all(axis=0)
    table = answer.astype(object).mask(is_gap, np.nan) if is_gap.any() else answer
    reading = _reading(_entries(table, over), over)
    # Labels of rows that say something count as one more column, however the student has placed them.
    says_something = any(answer.index.names) or answer.index.dtype.kind not in "iu"
    if answer.ndim == 2 and says_something:
        table = (table.rename_axis(UNNAMED_ROWS) if answer.index.names == [None] else table).reset_index(
            allow_duplicates=True
        )
    named = {_label(label): _reading(_entries(each, over), over) for label, each in table.items()}
    return replace(reading, named=named if len(named) == table.shape[-1] else None, table=answer)


def _chosen(answer: Any, rule: Rule) -> Reading:
    """A letter, or a list of letters in order, however they were typed."""
    texts = list(answer) if isinstance(answer, list | tuple | set | np.ndarray) else [answer]
    example = '`"A, B"`' if rule.several else '`"A"`'
    if not all(isinstance(each, str) for each in texts):
        raise FormError("{subject} should name an option by its letter, in quotes, as in {example}.", example=example)
    letters = sorted(set(re.sub(r"\b(AND|OPTIONS?)\b|[\W_]", "", " ".join(texts).upper())))
    if not set(letters) <= set(rule.options):
        sentence = "{subject} should hold only letters from A to {last}, as in {example}."
        raise FormError(sentence, last=rule.options[-1], example=example)
    if not rule.several and len(letters) != 1:
        raise FormError("{subject} should be just one letter, as in {example}.", example=example)
    return Reading([Reading(each) for each in letters] if rule.several else letters[0])


def read(answer: Any, rule: Rule) -> Reading:
    return _chosen(answer, rule) if rule.options else _read(answer, rule.over)


def leaves(reading: Reading) -> Iterator[Reading]:
    """The arrays, texts, truths and Nones that it is made of. A dict's come in the order of their keys."""
    content = reading.content
    if isinstance(content, list | dict):
        for part in content if isinstance(content, list) else (content[key] for key in sorted(content, key=str)):
            yield from leaves(part)
    else:
        yield reading


def object_in(reading: Reading) -> FormError | None:
    held = next((each.content for each in leaves(reading) if isinstance(each.content, Held)), None)
    sentence = (
        "The last line of the test gives a whole `{kind}` in a place where plain data, such as a number, belongs."
    )
    return FormError(sentence, kind=held[1:-1]) if held else None


def holds_none(reading: Reading) -> bool:
    return any(each.content is None for each in leaves(reading))


def _has_stray_none(answer: Reading, right: Reading | None) -> bool:
    theirs, ours = answer.content, right.content if right else ()
    if isinstance(theirs, dict) and isinstance(ours, dict):
        return any(_has_stray_none(each, ours.get(key)) for key, each in theirs.items())
    if isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        return any(map(_has_stray_none, theirs, ours))
    return ours is not None if theirs is None else holds_none(answer) and not (right and holds_none(right))


def none_in(answer: Reading, right: Reading | None = None) -> FormError | None:
    """If it has a `None` where the right answer has something else."""
    sentence = (
        "{subject} {has}. Is a `return` missing, or did you `print` the result instead? "
        "Did you keep what a method such as `shuffle` or `sort` gives, which works in place?"
    )
    has = "is `None`" if answer.content is None else "has a `None` in it"
    return FormError(sentence, cause="no_return", has=has) if _has_stray_none(answer, right) else None


def not_numbers(reading: Reading) -> FormError | None:
    if fault := object_in(reading) or none_in(reading):
        return fault
    if isinstance(reading.content, dict):
        return FormError("{subject} is a `dict`. It should be made of numbers or sympy expressions.")
    for leaf in leaves(reading):
        if isinstance(leaf.content, bool):
            return FormError("{subject} is `True` or `False`, not a number.")
        if isinstance(leaf.content, str):
            return FormError("{subject} is text. Take the quotes away.")
    return None


def numbers(answer: Any) -> np.ndarray:
    """An answer as an array of floats, with a column or row vector flattened."""
    reading = _reading(_entries(answer, {}), {})
    if fault := not_numbers(reading):
        raise fault
    if reading.shape is None or reading.symbols:
        raise FormError("{subject} is not a plain array of numbers.")
    return reading.content.ravel() if len(reading.shape) == 2 and 1 in reading.shape else reading.content


def fits(shape: tuple[int, ...] | None, wanted: tuple[int, ...]) -> bool:
    """Axes of length 1 are free, so a column passes for a vector. Nothing is ever broadcast."""
    if shape is None or (len(wanted) >= 2 and len(shape) == len(wanted)):
        return shape == wanted
    return [n for n in shape if n != 1] == [n for n in wanted if n != 1]


def _close(answer: np.ndarray, expected: np.ndarray, rule: Rule) -> bool:
    with np.errstate(all="ignore"):
        near = np.abs(answer - expected) <= rule.atol + rule.rtol * np.abs(expected)
    finite = np.isfinite(expected)
    if finite.all():
        return bool(near.all())
    return bool(np.where(finite, near, (answer == expected) | np.isnan(answer) & np.isnan(expected)).all())


def parts_of(reading: Reading) -> list[Reading] | None:
    """A list's parts, or an array's rows."""
    if reading.shape and reading.samples is not None:
        rows = enumerate(reading.samples)
        return [Reading(reading.content[index, ...], samples, reading.symbols) for index, samples in rows]
    return reading.content if isinstance(reading.content, list) else None


def truth_of(reading: Reading) -> bool | None:
    """Where a truth is asked for, 1 and 0 pass for it."""
    if (parts := parts_of(reading)) is not None:
        return truth_of(parts[0]) if len(parts) == 1 else None
    is_truth = isinstance(reading.content, bool) or (reading.shape == () and reading.content.item() in (0, 1))
    return bool(reading.content) if is_truth else None


def _same_parts(parts: list[Reading] | None, expected: list[Reading], rule: Rule) -> bool:
    if parts is None or len(parts) != len(expected):
        return False
    if not rule.unordered:
        return all(same(part, wanted, rule) for part, wanted in zip(parts, expected, strict=True))
    left, inner = list(parts), replace(rule, unordered=False)
    for wanted in expected:
        if (found := next((part for part in left if same(part, wanted, inner)), None)) is None:
            return False
        left.remove(found)
    return True


def _same_by_name(answer: dict[Any, Reading], expected: Reading, rule: Rule) -> bool:
    def rows(columns: dict[Any, Reading]) -> list[Reading]:
        return [Reading(list(row)) for row in zip(*(parts_of(columns[key]) or () for key in named), strict=False)]

    named = expected.named or {}
    odd = answer.keys() ^ named.keys()
    if len(odd) == 2 and len(answer) == len(named) and UNNAMED_ROWS in odd:
        answer = {next(iter(odd & named.keys())) if key in odd else key: each for key, each in answer.items()}
    if answer.keys() != named.keys():
        return False
    if rule.unordered and getattr(expected.table, "ndim", 0) == 2:
        return len({len(parts_of(each) or ()) for each in answer.values()}) == 1 and _same_parts(
            rows(answer), rows(named), rule
        )
    return all(same(answer[key], wanted, rule) for key, wanted in named.items())


def same(answer: Reading, expected: Reading, rule: Rule) -> bool:
    rule = replace(rule, unordered=True) if expected.is_set else rule
    if expected.parts:
        return _same_parts(answer.parts or parts_of(answer), expected.parts, rule)
    if answer.named is not None and expected.named is not None:
        axes = {getattr(each.table, "ndim", 0) for each in (answer, expected)}
        if 0 in axes or axes == {2} or (axes == {1} and rule.unordered):
            return _same_by_name(answer.named, expected, rule)
        # Two Series: the order counts, and so do labels, unless they only number the rows.
        if axes == {1} and expected.table.index.dtype.kind not in "iu" and list(answer.named) != list(expected.named):
            return False
    if expected.content is None:
        return answer.content is None
    if isinstance(expected.content, str):
        return isinstance(answer.content, str) and answer.content.strip().lower() == expected.content.strip().lower()
    if isinstance(expected.content, bool):
        return truth_of(answer) == expected.content
    if expected.samples is None:
        return isinstance(expected.content, list) and _same_parts(parts_of(answer), expected.content, rule)
    shape = expected.samples.shape[:-1]
    if answer.samples is None or not fits(answer.shape, shape):
        return False
    samples = answer.samples.reshape(*shape, answer.samples.shape[-1])
    if rule.unordered and shape:
        # Sorted, so that of two rows that are nearly alike neither takes the other's match.
        rows = (sorted(each, key=lambda row: row.ravel().tolist()) for each in (samples, expected.samples))
        theirs, ours = ([Reading(row[..., 0], row) for row in each] for each in rows)
        return _same_parts(theirs, ours, rule)
    return _close(samples, expected.samples, rule)


_KINDS = {
    "numbers": "several arrays",
    "text": "a text in quotes",
    "truth": "`True` or `False`",
    "none": "`None`",
    "list": "a list",
    "series": "a Series",
    "dict": "a dict with the keys {keys}",
    "table": "a DataFrame with the columns {keys}",
    "letter": "the letter of one option, in quotes",
    "letters": "the letters of all the options that hold, in quotes",
}


@dataclass(frozen=True)
class Form:
    """What may be told of the right answer without giving it away."""

    shape: tuple[int, ...] | None
    symbols: tuple[str, ...] = ()
    kind: str = "numbers"  # or a key of _KINDS
    any_rows: bool = False
    keys: tuple[str, ...] = ()  # of a dict, or the columns of a table
    holds_none: bool = False

    @classmethod
    def of(cls, right: Reading, rule: Rule) -> "Form":
        kind = {str: "text", bool: "truth", dict: "dict", type(None): "none"}.get(type(right.content), "numbers")
        if rule.options:
            kind = "letters" if rule.several else "letter"
        elif right.table is not None:
            kind = "table" if right.table.ndim == 2 else "series"
        elif isinstance(right.content, list) and not_numbers(right):
            kind = "list"
        if kind != "numbers":
            keys = list(right.named or ()) if kind in ("dict", "table") else []
            if kind == "dict":  # the reference's order may be a ranking
                keys.sort(key=lambda key: (0, key) if isinstance(key, int | float) else (1, repr(key)))
            return cls(None, kind=kind, keys=tuple(map(repr, keys)), holds_none=holds_none(right))
        shape = right.shape[1:] if rule.unordered and right.shape else right.shape
        return cls(shape, tuple(sorted(right.symbols)), kind, rule.unordered)

    def __str__(self) -> str:
        if self.shape is None:
            return _KINDS[self.kind].format(keys=", ".join(self.keys[:12]) + ", …" * (len(self.keys) > 12))
        noun, tail = ("expression", " in " + ", ".join(self.symbols)) if self.symbols else ("number", "")
        each = _shape_in_words(self.shape, noun) + tail
        return f"a list in which each item is {each}" if self.any_rows else each


def _shape_in_words(shape: tuple[int, ...], noun: str) -> str:
    if shape in ((), (1,)):
        return f"one {noun}"
    return f"{shape[0]} {noun}s" if len(shape) == 1 else f"an array of shape {shape}"


def _is_of_kind(answer: Reading, form: Form) -> bool:
    if form.kind == "none":
        return answer.content is None
    if form.kind in ("dict", "table") and answer.named is not None:
        odd = set(form.keys) ^ set(map(repr, answer.named))
        return not odd or (len(odd) == 2 and len(form.keys) == len(answer.named) and repr(UNNAMED_ROWS) in odd)
    if form.kind in ("list", "letters", "series", "table"):
        return parts_of(answer) is not None or (form.kind == "series" and answer.named is not None)
    return truth_of(answer) is not None if form.kind == "truth" else form.kind != "dict" and type(answer.content) is str


def form_fault(answer: Reading, form: Form, typed: bool = True) -> FormError | None:
    """`typed` is false of what cannot have a decimal comma in it, such as what a function returned."""

    def fault(sentence: str, **gaps: object) -> FormError:
        return FormError(sentence, "wrong_form", form=form, **gaps)

    if stray := object_in(answer) or (None if form.holds_none else none_in(answer)):
        return stray
    if form.kind != "numbers":
        return None if _is_of_kind(answer, form) else fault("{subject} should be {form}.")
    if other_kind := not_numbers(answer):
        return other_kind
    if form.shape is None:
        return None
    if answer.samples is None or answer.shape is None:
        return fault("{subject} has parts of different shapes, but should be {form}.")
    wanted = form.shape
    if form.any_rows:
        wanted = (max(1, int(np.prod(answer.shape)) // int(np.prod(wanted))), *wanted)
    if not fits(answer.shape, wanted):
        found, size = _shape_in_words(answer.shape, "expression" if answer.symbols else "number"), int(np.prod(wanted))
        whole = typed and not form.symbols and np.array_equal(answer.samples, answer.samples.round())
        comma = whole and not form.any_rows and len(answer.shape) == 1 and size < answer.shape[0] <= 2 * size
        hint = " Did you type a decimal comma? Python needs a point: `1.5`, not `1,5`." if comma else ""
        return fault("{subject} is {found}, but should be {form}." + hint, found=found)
    if strangers := [f"`{name}`" for name in sorted(answer.symbols - set(form.symbols))]:
        return fault("{subject} still contains {names}, but should be {form}.", names=", ".join(strangers[:5]))
    if form.symbols and not answer.symbols:
        return fault("{subject} has no symbol in it, but should be {form}.")
    if not np.isfinite(answer.samples).all():
        return FormError("{subject} contains `nan` or `inf`, or a number too large to work with.", cause=None)
    return None


_COMMENTS_AND_STRINGS = re.compile(r"#.*|'''[\s\S]*?'''|\"\"\"[\s\S]*?\"\"\"|'.*?'|\".*?\"")
_PASTED = {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "²": "**2", "³": "**3"}


def typing_slip(source: str) -> str:
    """A sentence on mathematical notation in a cell that Python reads otherwise, or ""."""
    code = _COMMENTS_AND_STRINGS.sub("", source)
    for pasted, typed in _PASTED.items():
        if pasted in code:
            return f"Your cell has a pasted `{pasted}`, which Python cannot read: type `{typed}` instead."
    if "\xa0" in code:
        return "Your cell has a pasted space that Python cannot read. Type its spaces again."
    if "^" in code:
        return "In Python `^` is not a power: write `**`."
    if re.search(r"(?<![\w.])\d+,0\d", code):
        return "Did you type a decimal comma, or one between thousands? Python needs `1.05` and `50000`."
    return ""


def unquoted_choice(kind: str, text: str, options: str) -> str:
    """A sentence, if the error comes of typing the letters of options as a name, or ""."""
    found = re.match(r"name '([A-Za-z]+)' is not defined", text) if kind == "NameError" else None
    if not (found and set(found[1].upper()) <= set(options)):
        return ""
    return f'Put your choice in quotes, as in `"{found[1]}"`. Without them, Python takes `{found[1]}` for a variable.'


def shown(reading: Reading) -> str:
    """An answer as a short text."""

    def text(content: object) -> str:
        if isinstance(content, Reading) and content.table is not None and content.named:
            return text(content.named)
        if isinstance(content, dict):
            return "{" + ", ".join(f"{key!r}: {text(each)}" for key, each in list(content.items())[:20]) + "}"
        if isinstance(content, Reading):
            array = content.content
            return text(array[:20].tolist() if content.shape else array.item() if content.shape == () else array)
        if isinstance(content, list):
            return "[" + ", ".join(map(text, content[:20])) + (", …]" if len(content) > 20 else "]")
        if isinstance(content, sp.Basic):
            # Putting terms in order would evaluate them.
            return re.sub(r"(\.\d+?)0+\b", r"\1", sp.sstr(content, order="none"))
        if isinstance(content, Held):
            return content
        return f"{content + 0.0:.7g}" if isinstance(content, float) else repr(content)

    whole = text(reading)
    return whole if len(whole) <= 400 else whole[:400] + "…"


# The cause, a pattern, and a sentence whose gaps its groups fill. The first that is found in "Kind: text" counts.
# A sentence that does not say what to change has no cause.
_MEANINGS = [
    (None, r"^NotImplementedError", "It is not written yet: replace `raise NotImplementedError()` with your answer."),
    (None, r"^KeyboardInterrupt", "It was interrupted. If it was taking too long, look for a loop that never ends."),
    ("endless_recursion", r"^RecursionError", "A function calls itself without end. It needs a case that stops it."),
    ("exit_for_return", r"^SystemExit", "It asks Python to exit. Use `return` to leave a function."),
    (None, r"^ZeroDivisionError", "It divides by zero."),
    ("overflow", r"^OverflowError: math range", "An exponent is too large for a float. Keep large ones out of `exp`."),
    (None, r"^OverflowError", "A number grows too large for a float."),
    (
        "missing_library",
        r"^ModuleNotFoundError: No module named '(?P<name>[\w.]+)'",
        "There is no library `{name}` here. The lesson says which ones the course needs.",
    ),
    (
        "undefined_name",
        r"^NameError: name '(?P<name>\w+)'",
        "`{name}` is not defined. Check its spelling, and that it is set or imported before this line runs.",
    ),
    (
        "used_before_set",
        r"^UnboundLocalError.*?'(?P<name>\w+)'",
        "`{name}` is used before the function has given it a value.",
    ),
    (
        "shape_mismatch",
        r"matmul: .*\(size (?P<right>\d+) is different from (?P<left>\d+)\)",
        "The two sides of `@` do not fit: the left has rows of length {left}, and the right has columns of length "
        "{right}. Is a `.T` missing, or is the order wrong?",
    ),
    (
        "shape_mismatch",
        r"matmul: .*does not have enough dimensions|operand type\(s\) for @",
        "`@` needs an array on each side. To multiply by a single number, use `*`.",
    ),
    (
        "shape_mismatch",
        r"(shapes|Matrix size mismatch:) (?P<left>\(.*?\)) (and|\*) (?P<right>\(.*?\))( not aligned|\.?$)",
        "Arrays of the shapes {left} and {right} have no dot product. Is a `.T` missing, or is the order wrong?",
    ),
    (
        "shape_mismatch",
        r"broadcast together with shapes (?P<left>\(.*?\)) (?P<right>\(.*?\))",
        "Arrays of the shapes {left} and {right} cannot be combined entry by entry. "
        "Counted from the right, their sizes must be equal or 1. Depending on what you meant, `v[:, None]` makes "
        "a vector a column, `@` is the matrix product, and `len(v)` takes a size from the input.",
    ),
    (
        "shape_mismatch",
        r"(could not broadcast input array|non-broadcastable output|setting an array element with a sequence)",
        "An array is put where one of another shape, or a single number, belongs.",
    ),
    (
        "shape_mismatch",
        r"axis (?P<axis>-?\d+) is out of bounds for array of dimension (?P<count>\d+)",
        "There is no axis {axis} in a {count}-dimensional array. Axes are counted from 0.",
    ),
    (
        "shape_mismatch",
        r"array is (?P<count>\d+)-dimensional, but (?P<used>\d+) were indexed",
        "A {count}-dimensional array is given {used} positions in brackets. It takes one for each dimension.",
    ),
    (
        "array_for_number",
        r"arrays can be converted to (Python scalars|a scalar index)",
        "A whole array is given where a single number is needed. `float`, `int`, `range` and the functions of `math` "
        "take single numbers; numpy's functions take arrays.",
    ),
    (
        "array_for_number",
        r"truth value of an array",
        "`if`, `and`, `or`, `max` and `min` need single numbers, and were given an array. "
        "`np.where`, `np.maximum` and `np.minimum` work entry by entry; `.all()` and `.any()` give one verdict.",
    ),
    (
        "symbol_for_number",
        r"ufunc does not support argument \d+ of type \w+ which has no callable (?P<name>\w+) method",
        "`np.{name}` was given something other than plain numbers. A formula in symbols needs `sp.{name}`; a function "
        "that works on numbers must have no symbol in it.",
    ),
    (
        "symbol_for_number",
        r"(?i)cannot convert (expression|symbols) to (float|int)|cannot determine truth value of Relational",
        "A formula with a symbol in it is used where a number is needed. Is a name still one of the set-up cell's "
        "symbols, or did `math` or `np` get a symbol where `sp` is needed?",
    ),
    (
        "whole_numbers_in_place",
        r"Cannot cast ufunc .* to dtype\('int",
        "An array of whole numbers cannot take fractions in place. Write `w = w - …` instead of `w -= …`.",
    ),
    (
        "index_out_of_range",
        r"index (?P<index>-?\d+) is out of bounds for axis \d+ with size (?P<size>\d+)",
        "There is no entry {index} among {size}. Counting starts at 0, and sizes should come from the input.",
    ),
    (
        "index_out_of_range",
        r"(?P<kind>list|tuple|string) (assignment )?index out of range",
        "The {kind} has no item at that position. The last is at its length minus 1, and an empty one has none.",
    ),
    (
        "none_used",
        r"'NoneType'",
        "Something here is `None`. That is what a function without a `return` gives, and also a method that works "
        "in place, such as `append`, `shuffle` or `sort`.",
    ),
    ("placeholder_left", r"'ellipsis'", "Something here is still `...`. Put your own code in its place."),
    (
        "function_not_called",
        r"'(function|method|builtin_function_or_method|numpy\.ufunc)'",
        "A function is used as if it were its result. Call it, with its arguments in round brackets.",
    ),
    (
        "not_a_function",
        r"'(Add|Mul|Pow|Symbol)' object is not callable",
        "A formula is called like a function. Is a `*` missing before the bracket? To put numbers in, use `.subs`.",
    ),
    (
        "not_a_function",
        r"'(?P<kind>[\w.]+)' object is not callable",
        "A value of the type `{kind}` is called like a function. Is a `*` missing before the bracket, are square "
        "brackets meant, or has a function's name been given to something else?",
    ),
    (
        "wrong_type",
        r"""can only concatenate (?P<kind>list|tuple) \(not "(?P<other>[\w.]+)"\)""",
        "`+` joins a {kind} only to another {kind}, and here gets a `{other}`. To add an item, put it into a {kind} "
        "of its own first; for arithmetic on every entry, use an array.",
    ),
    (
        "list_for_array",
        r"can't multiply sequence|operand type.*'(list|tuple)'",
        "Arithmetic does not work on a whole list or tuple. Take its items one by one, or make it an array first.",
    ),
    (
        "wrong_arguments",
        r"got an unexpected keyword argument '(?P<name>\w+)'",
        "The function that is called here has no argument named `{name}`. Check its spelling.",
    ),
    (
        "wrong_arguments",
        r"(?P<name>\w+)\(\) (takes .*argument|missing \d+ required|got multiple)",
        "`{name}` is called with other arguments than it takes. Compare the call with its help or its `def` line, "
        "which for an exercise must stay as it was given.",
    ),
    (
        "wrong_arguments",
        r"\(\) (takes .*argument|missing \d+ required|got multiple)",
        "A function is called with other arguments than it takes.",
    ),
    (
        "function_not_called",
        r"0-dimensional array given",
        "A matrix is needed here. If you have a function that gives one, call it first.",
    ),
    ("caret_for_power", r"bitwise_xor|operand type\(s\) for \^", "`^` is for bits, and does not work on these."),
    (
        "typing_slip",
        r"invalid decimal literal",
        "A number runs into what follows it. Every product needs its `*`, as in `2*w`.",
    ),
    (
        "stream_for_list",
        r"(iterator|generator|zip)' (has no len|object is not subscriptable)",
        "A stream has no length and no positions. Go through it once, with a `for` loop.",
    ),
    (
        "number_for_sequence",
        r"'(int|float|bool|numpy\.\w+\d)' (object is not (iterable|subscriptable)|has no len)"
        r"|invalid index to scalar|non-iterable (int|float|numpy\.\w+\d) object",
        "A single number is used as if it held several items: with a position in brackets, in `len`, or in a loop. "
        "To count up to a number, loop over `range` of it.",
    ),
    (
        "list_for_array",
        r"list indices must be integers or slices, not tuple",
        "A list is followed by several items in square brackets. Is a comma missing between two rows? "
        "To take an entry by row and column, it has to be an array.",
    ),
    (
        "not_a_whole_number",
        r"(?P<kind>list|tuple) indices must be integers or slices, not (Symbol|str)",
        "A {kind} has numbered positions only. To look things up by name, it has to be a dict.",
    ),
    ("array_as_key", r"unhashable type", "A list or an array cannot be a key of a dict, or in a set. A tuple can."),
    (
        "not_a_whole_number",
        r"object cannot be interpreted as an integer|indices must be integers|only integers, slices",
        "A count or a position must be a whole number, and here is something else. "
        "`//` divides to a whole number, and a loop can run over a collection itself.",
    ),
    (
        "unpacking",
        r"(too many|not enough) values to unpack",
        "The number of names on the left is not the number of values that they are given.",
    ),
    (
        "tuple_changed",
        r"'tuple' object (does not support item|has no attribute '(append|extend|insert|pop|remove|sort|reverse)')",
        "A tuple cannot be changed. Work on a list of its items, or build a new tuple.",
    ),
    (
        "no_such_attribute",
        r"^AttributeError: (module )?'(?P<kind>[\w.]+)' (object )?has no attribute '(?P<name>\w+)'",
        "`{kind}` has no `{name}`. Check the spelling, and what stands before the dot.",
    ),
    (
        "shape_mismatch",
        r"must be square|Array must be at least two-dimensional",
        "A square matrix is needed here, and this is none. Check what you pass, and in which order.",
    ),
    (
        "wrong_arguments",
        r"Cannot interpret .* as a data type",
        "numpy takes an argument here for a type. Check the brackets.",
    ),
    (
        "number_for_sequence",
        r"cannot unpack non-iterable|object is not iterable",
        "One thing is used as if it held several, in a loop or on the right of `=`. See where it was made.",
    ),
    (None, r"Singular matrix", "The matrix has no inverse."),
    (None, r"math domain error", "A logarithm or a root is taken of a number that has none."),
]
# Of the other causes, the line to change is often above the one that fails.
SHOWN_WHERE_MADE = {"undefined_name", "function_not_called", "no_such_attribute", "caret_for_power", "wrong_arguments"}


class Meaning(NamedTuple):
    cause: str | None
    sentence: str
    quoted: tuple[str, ...]  # what the sentence takes from the exception's text


def meaning_of(kind: str, text: str) -> Meaning:
    """From the name of an exception's class, and its message."""
    said = f"{kind}: {' '.join(text.split())[:300]}".rstrip(": ")
    said = re.sub(r"\b\w*Given'", "given'", said)  # its class is not the student's business
    for cause, pattern, sentence in _MEANINGS:
        if found := re.search(pattern, said):
            return Meaning(cause, sentence.format(**found.groupdict()), tuple(found.groupdict().values()))
    return Meaning(None, f"Python says: {said.rstrip('.')}.", (said,))


def shapes_in_words(kind: str, line: str, shapes: Mapping[str, object]) -> str:
    """Of the arrays that the line names, if the error may be about shapes."""
    names = dict.fromkeys(
        re.findall(r"(?<![\w.])\w+", line) if kind in ("ValueError", "IndexError", "AxisError") else ()
    )
    return " ".join(f"`{name}` has the shape {shapes[name]}." for name in names if name in shapes)


class Given(SimpleNamespace):
    """A student's own numbers."""

    def __repr__(self) -> str:
        def text(value: Any) -> str:
            return str(value.tolist() if isinstance(value, np.ndarray) else value)

        return "\n".join(f"given.{name} = {text(value)}" for name, value in vars(self).items())


class KeptGiven(Given):
    """Hands out copies, so that `w = given.w` followed by `w -= …` leaves the numbers as they were."""

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        return copy.deepcopy(value) if isinstance(value, np.ndarray | list | dict) else value


def plain_id(student_id: object) -> str:
    return unicodedata.normalize("NFC", str(student_id)).strip().casefold()


def row_of(key: str, student_id: object, rows: int) -> int:
    digest = hashlib.sha256(f"{key}:{plain_id(student_id)}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:8], "big") % rows


def _hashable(key: Any) -> Any:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key


def restored(stored: Any) -> Any:
    """A given or an answer, from the plain data in which the build has stored it."""
    match stored:
        case list():
            return [restored(each) for each in stored]
        case {"array": entries}:
            return np.array(entries)
        case {"sympy": text}:
            return sp.sympify(text, {name: sp.Symbol(name) for name in stored.get("symbols", ())})
        case {"set": members}:
            return set(map(_hashable, members))
        case {"dict": pairs}:
            return {_hashable(key): restored(each) for key, each in pairs}
        case {"rows": rows, "index": labels, "names": names, "columns": columns}:
            pd = importlib.import_module("pandas")
            index = pd.Index(list(map(_hashable, labels))).set_names(names)
            return pd.Series(rows, index) if columns is None else pd.DataFrame(rows, index, list(_hashable(columns)))
    return stored


def given_from(row: dict[str, Any]) -> Given:
    return Given(**{name: restored(stored) for name, stored in row.items()})


def kept_given_from(row: dict[str, Any]) -> Given:
    return KeptGiven(**vars(given_from(row)))


EXAMPLE_FILE = "<example>"


def example_result(example: str, names: dict[str, Any]) -> Any:
    """An example is an expression, or some statements and then one."""
    *steps, last = ast.parse(example).body
    if not isinstance(last, ast.Expr):
        raise SyntaxError("the last line must be an expression")
    uses_pandas = any(
        isinstance(each, ast.Name) and each.id == "pd" for step in (*steps, last) for each in ast.walk(step)
    )
    scope = {"np": np} | ({"pd": importlib.import_module("pandas")} if uses_pandas else {}) | names
    exec(compile(ast.Module(steps, []), EXAMPLE_FILE, "exec"), scope)
    return eval(compile(ast.Expression(last.value), EXAMPLE_FILE, "eval"), scope)


def _maker(node: ast.expr, script: ast.Module) -> str:
    """The function, method or class whose result this is, if the script shows that."""
    if isinstance(node, ast.Name):
        names = [each for each in ast.walk(script) if isinstance(each, ast.Name) and each.id == node.id]
        set_at = [each for each in names if isinstance(each.ctx, ast.Store) and each.lineno < node.lineno]
        steps = (each for each in ast.walk(script) if isinstance(each, ast.Assign) and each.targets == set_at)
        return next((_maker(each.value, script) for each in steps), "")
    called = getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""
    return "" if called == "eval" else called


def misuse_in_words(script: str, line: int, kind: str, text: str) -> str:
    """For an error in a line of the course's that works with the student's results. Its spelling is not at fault."""
    lead = f"The test stops in its own line `{script.splitlines()[line - 1].strip().removeprefix('return ')[:160]}`."
    lacking = re.match(r"'([\w.]+)' object has no attribute '(\w+)'", text) if kind == "AttributeError" else None
    if not lacking:
        cause, why, _ = meaning_of(kind, text)
        why = why if cause in ("none_used", "wrong_arguments") else f"Python says: {kind}: {text.rstrip('.')}."
        return f"{lead} What your code gives it there is not what the exercise asks for. {why}"
    tree, (owner, wanted) = ast.parse(script), lacking.groups()
    asked = [each for each in ast.walk(tree) if isinstance(each, ast.Attribute) and each.attr == wanted]
    makers = {_maker(each.value, tree) for each in asked if each.lineno <= line <= (each.end_lineno or 0)}
    maker = makers.pop() if len(makers) == 1 else ""
    if maker == owner:
        return f"{lead} It needs `.{wanted}`, which your `{owner}` does not have."
    lead += f" It needs `.{wanted}` of what {f'`{maker}`' if maker else 'your code'} returned"
    if owner == "NoneType":
        return f"{lead}, and that is `None`. Is a `return` missing?"
    if re.fullmatch(r"(numpy\.)?(float|int)\d*", owner):
        return f"{lead}, and that is a plain number, which has none."
    return f"{lead}, and that `{owner}` has none."


_SHORT_NAMES = {"np": "numpy", "sp": "sympy", "pd": "pandas", "plt": "matplotlib.pyplot"}


class Forbidden(Exception):
    """Its message is the name, as the lesson gives it."""


def without_in_words(names: Sequence[str]) -> str:
    *others, last = (f"`{each}`" for each in names)
    return f"{', '.join(others)} or {last}" if others else last


def breach_in_words(exercise: str, breach: object) -> str:
    return f"`{exercise}` is to be written without `{breach}`, and your code uses it, perhaps under another name."


def full_name(name: str) -> str:
    root, dot, rest = name.partition(".")
    return f"builtins.{name}" if hasattr(builtins, root) else _SHORT_NAMES.get(root, root) + dot + rest


def is_in_notebook(notebook: dict[str, Any], frame: FrameType) -> bool:
    """Or in a module of the student's own, beside it."""
    file = frame.f_code.co_filename
    is_installed = "-packages" in file or file.startswith(os.path.dirname(os.__file__))
    return frame.f_globals is notebook or (file.startswith(os.getcwd() + os.sep) and not is_installed)


def _named_by(frame: FrameType) -> Iterator[Any]:
    """What its names stand for. A call of `np.exp` or the like leaves no other trace."""
    scope, code = ChainMap(frame.f_locals, frame.f_globals, frame.f_builtins), frame.f_code
    texts = [each for each in code.co_consts if isinstance(each, str)] if "getattr" in code.co_names else []
    thing: Any = None
    for step in (each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"):
        if step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            thing = inspect.getattr_static(thing, step.argval, None)
        elif "LOAD_" in step.opname and "CONST" not in step.opname:
            among = scope if step.opname in ("LOAD_GLOBAL", "LOAD_NAME") else scope.maps[0]
            *earlier, thing = map(among.get, step.argval if isinstance(step.argval, tuple) else [step.argval])
            yield from earlier
        else:
            thing = None
        yield thing
        if isinstance(thing, ModuleType):
            yield from map(vars(thing).get, texts)


def _behind(thing: Any) -> Iterator[Any]:
    """A thing, and those that it only wraps or holds."""
    held = thing.values() if type(thing) is dict else thing if type(thing) in (list, tuple) else ()
    for each in (thing, *islice(held, 50)):
        wrappers = {functools.partial: "func", staticmethod: "__func__", np.vectorize: "pyfunc"}
        yield getattr(each, wrappers[type(each)]) if type(each) in wrappers else each


def _homes_of(thing: Any) -> list[str]:
    """The modules that it is from. A ufunc may not say."""
    if inspect.ismodule(thing):
        return [thing.__name__]
    if not isinstance(thing, np.ufunc):
        return [str(getattr(thing, "__module__", ""))]
    modules = {"numpy": np} if vars(np).get(thing.__name__) is thing else dict(sys.modules)
    return [name for name, each in modules.items() if getattr(each, "__dict__", {}).get(thing.__name__) is thing]


def _is_used(name: str, things: list[Any], called: dict[CodeType, str]) -> bool:
    name = full_name(name)
    if name.partition(".")[0] not in sys.modules:
        return False
    with suppress(ImportError, AttributeError):
        target = pkgutil.resolve_name(name)
        if isinstance(target, ModuleType):
            homes = (*(home for each in things for home in _homes_of(each)), *called.values())
            return any(f"{home}.".startswith(f"{name}.") for home in homes)
        functions = vars(target).values() if isinstance(target, type) else [inspect.unwrap(target)]
        method = target.__qualname__ if inspect.ismethoddescriptor(target) else ""
        return any(getattr(each, "__code__", None) in called for each in functions) or any(
            each is target or (inspect.isbuiltin(each) and each.__qualname__ == method) for each in things
        )
    return False


@contextmanager
def refusing(names: Sequence[str], is_own: Callable[[FrameType], bool], answer: Any = None) -> Iterator[None]:
    """Raises Forbidden if the answer is one, or if own code that runs meanwhile names or calls one.

    What a library does inside is its own affair.
    """
    things, called, seen, owned = dict[int, Any](), dict[CodeType, str](), set[Any](), dict[CodeType, bool]()

    def own(frame: FrameType | None) -> bool:
        if frame is not None and frame.f_code not in owned:
            owned[frame.f_code] = is_own(frame)
        return frame is not None and owned[frame.f_code]

    def notice(frame: FrameType, event: str, function: Any) -> None:
        if not own(frame):
            if event == "call" and own(frame.f_back):
                called[frame.f_code] = frame.f_globals.get("__name__", "")
        elif (occasion := (frame.f_code, event, function.__qualname__ if event == "c_call" else "")) not in seen:
            seen.add(occasion)
            found = [function] if event == "c_call" else _named_by(frame) if event in ("call", "return") else ()
            note(found)

    def note(found: Iterable[Any]) -> None:
        reached = (one for each in found for one in _behind(each))
        things.update({id(each): each for each in reached if inspect.ismodule(each) or callable(each)})

    if not names:
        yield
        return
    note([answer])
    before = sys.getprofile()
    sys.setprofile(notice)
    try:
        yield
    finally:
        sys.setprofile(before)
        if breach := next((name for name in names if _is_used(name, list(things.values()), called)), ""):
            raise Forbidden(breach)


class NotYet(AssertionError):
    """A check's complaint."""

    def _render_traceback_(self) -> list[str]:
        # Jupyter shows this in place of a traceback through the helper.
        return [f"✗ {self}"]


@contextmanager
def in_a_sentence(notebook: dict[str, Any], subject: str, lead: str = "") -> Iterator[None]:
    """Turns any error into a complaint. Warnings are held back, because Validate takes one for a failure."""
    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"), redirect_stderr(io.StringIO()):
            warnings.simplefilter("ignore")
            yield
    except NotYet:
        raise
    except FormError as fault:
        raise NotYet(f"{lead}{fault.about(subject)}") from fault
    except BaseException as error:
        why = failure_in_words(error, notebook) or meaning_of(type(error).__name__, str(error)).sentence
        raise NotYet(f"{lead}{why}") from error


def no_traceback(function: Callable[..., Any]) -> Callable[..., Any]:
    """For what a cell may call, with any arguments. To `function`, that cell is then two frames up."""

    @functools.wraps(function)
    def called(*args: Any, **kwargs: Any) -> Any:
        notebook = sys._getframe(1).f_globals
        if notebook.get("__name__") == __name__:  # the helper's own call, which is guarded further out
            return function(*args, **kwargs)
        try:
            inspect.signature(function).bind(*args, **kwargs)
        except TypeError as error:
            raise NotYet(f"`{function.__name__}` cannot be called like this: {error}.") from None
        with in_a_sentence(notebook, f"What `{function.__name__}` got"):
            return function(*args, **kwargs)

    return called


def worked_out(answer: Any) -> Any:
    if isinstance(answer, list | tuple):
        return [worked_out(each) for each in answer]
    return answer.doit() if isinstance(answer, sp.Basic | sp.MatrixBase) else answer


def read_in_form(answer: Any, form: Form, rule: Rule) -> Reading:
    reading = read(worked_out(answer), rule)
    if fault := form_fault(reading, form):
        raise fault
    return reading


def as_listed(example: dict[str, Any]) -> str:
    """Its code, to stand after a ✓ or a ✗."""
    return str(example["call"]).replace("\n", "\n  ")


def judge_example(result: Any, example: dict[str, Any], rule: Rule) -> str:
    """What to say if a function's result is the one expected."""
    got, expected = read(result, rule), read(restored(example["expected"]), rule)
    if same(got, expected, rule):
        return f"{as_listed(example)}\n  gives {shown(got)}, as it should."
    known = [message for message, output in example["mistakes"] if same(got, read(restored(output), rule), rule)]
    fault = none_in(got, expected) or form_fault(got, Form.of(expected, rule), typed=False)
    hint = known[0] if known else fault.about("The result") if fault else ""
    raise NotYet(f"{as_listed(example)}\n  gives {shown(got)}, but should give {shown(expected)}.\n  {hint}".strip())


def _compare_slopes(claimed: np.ndarray, measured: np.ndarray, where: str, tell: bool) -> None:
    def is_times(factor: float) -> bool:
        return claimed.size == measured.size and np.allclose(claimed.ravel(), factor * measured.ravel(), 1e-4, 1e-6)

    if is_times(1):
        return
    hints = {
        -1: "The sign is the wrong way round.",
        0.5: "Yours is half of that: has a factor 2 gone missing?",
        -0.5: "Check the sign, and look for a missing factor 2.",
        2: "Yours is twice that.",
    }
    hint = next((text for factor, text in hints.items() if is_times(factor)), "")
    slope, yours = (shown(Reading(each, each[..., None])) for each in (measured.squeeze(), claimed.squeeze()))
    verdict = f"is {slope}, but yours is {yours}" if tell else f"differs from yours, which is {yours}"
    raise NotYet(f"The slope measured numerically {where} {verdict}. {hint}".strip())


def _measured_slopes(loss: Callable[[np.ndarray], Any], at: np.ndarray) -> np.ndarray:
    # A five-point stencil: accurate enough that only the student's error shows.
    def slope(nudge: np.ndarray) -> float:
        values = [numbers(loss(at + k * 1e-4 * nudge)).item() for k in (-2, -1, 1, 2)]
        return float(np.dot([1, -8, 8, -1], values) / 12e-4)

    return np.array([slope(nudge.reshape(at.shape)) for nudge in np.eye(at.size)])


@no_traceback
def check_slope(answer: Any, of: Callable[..., float], by: str = "", case: str = "") -> None:
    """Compare expressions with the measured slopes of `of`, whose parameters are named as the symbols."""
    names, case = list(inspect.signature(of).parameters), f"for {case} " if case else ""
    expressions = [sp.sympify(each) for each in np.ravel(read(worked_out(answer), Rule()).content)]
    # Several points, because at one of them the slope may be 0 whatever the factor in front.
    for index in range(3):
        point = defaultdict(lambda: np.nan, {n: round(sample_point({n: (0.1, 0.9)}, index)(n), 2) for n in names})
        slopes = dict(zip(names, _measured_slopes(lambda at: of(*at), np.array([*point.values()])), strict=True))
        claimed = np.array([value_at(each, point.__getitem__) for each in expressions])
        where = f"{case}at " + ", ".join(f"{name} = {point[name]}" for name in names)
        # The measured slope is not told: a few of its values give a simple formula away.
        _compare_slopes(claimed, np.array([slopes[name] for name in by.split() or names]), where, tell=False)
    print(f"✓ It agrees with the slope measured numerically {case}at three points.")


@no_traceback
def check_gradient(gradient: Callable[[np.ndarray], Any], of: Callable[[np.ndarray], Any], at: Any) -> None:
    """Compare a gradient function with the measured slopes of the loss `of`."""
    at = np.array(at, dtype=float)
    try:
        _compare_slopes(numbers(gradient(at.copy())), _measured_slopes(of, at), f"at {at.tolist()}", tell=True)
    except FormError as fault:
        raise NotYet(fault.about("The result")) from None
    print(f"✓ It agrees with the slope measured numerically at {at.tolist()}.")


# What the course asks for, and what comes with that.
LISTED_LIBRARIES = {"numpy", "sympy", "matplotlib", "mpl_toolkits", "mpmath", "IPython", *sys.stdlib_module_names}


def _symbol_in_function(code: CodeType, notebook: dict[str, Any]) -> str:
    for step in dis.get_instructions(code):
        if step.opname == "LOAD_GLOBAL" and isinstance(notebook.get(step.argval), sp.Symbol):
            return (
                f"`{step.argval}` is the notebook's symbol here, not a number. If this function works on numbers, "
                f"work `{step.argval}` out from its arguments first."
            )
    return ""


def failure_in_words(error: BaseException, notebook: dict[str, Any]) -> str:
    """The student's line at which their code stopped, and why. Empty if it was not their code."""
    kind = type(error).__name__
    why = meaning_of(kind, str(error.msg if isinstance(error, SyntaxError) else error)).sentence
    if isinstance(error, SyntaxError):
        return f"Line {error.lineno} is not valid Python:\n      {(error.text or '').strip()}\n  {why}"
    own = [each for each in traceback.walk_tb(error.__traceback__) if each[0].f_globals is notebook]
    if not own:
        return ""
    frame, number = own[-1]
    if re.search(r"has no callable \w+ method|(?i:cannot convert (expression|symbols))", str(error)):
        why = _symbol_in_function(frame.f_code, notebook) or why
    line, function = linecache.getline(frame.f_code.co_filename, number).strip(), frame.f_code.co_name
    shapes = {name: each.shape for name, each in frame.f_locals.items() if isinstance(each, np.ndarray)}
    lines = [
        f"It stops at line {number} of your cell" + (f", in `{function}`:" if function.isidentifier() else ":"),
        line and f"    {line}",
        f"{why} {shapes_in_words(kind, line, shapes)}".strip(),
    ]
    if (caller := own[0][0].f_code).co_name != function and caller.co_name.isidentifier():
        call = linecache.getline(caller.co_filename, own[0][1]).strip()
        lines.append(f"Look also at what `{caller.co_name}` passes on, in line {own[0][1]}: {call}")
    return "\n  ".join(filter(None, lines))


def libraries_in_words(listed: Collection[str]) -> str:
    *others, last = "numpy", "sympy", "matplotlib", *listed
    return f"{', '.join(others)} and {last}"


def _unlisted_import(source: str, listed: Collection[str]) -> str:
    for module in (each.split(".")[0] for each in _imported_by(source)):
        if (
            module not in {*LISTED_LIBRARIES, *listed}
            and module != __name__
            and not any(map(os.path.exists, (f"{module}.py", module)))
        ):
            return (
                f"Your cell imports `{module}`, and this assignment lists only {libraries_in_words(listed)}. If the "
                "grader does not have it, an answer that needs it cannot be marked until your instructor steps in."
            )
    return ""


def _statements_of(source: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError):
        return ast.parse(source).body
    return []


def _imported_by(source: str) -> Iterable[str]:
    for node in (node for statement in _statements_of(source) for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _sets_name(source: str, name: str) -> bool:
    """By its text, because a cell that Python cannot read has set out to do so too."""
    return bool(
        re.search(rf"^((def|class) +{name}\b|(\w+ *, *)*{name}\s*(, *\w+ *)*(:[^=\n]*)?=(?!=))", source, re.MULTILINE)
    )


class CellWatch:
    """What it knows is by exercise, and of the last cell that set out to answer it."""

    def __init__(
        self,
        exercises: Mapping[str, str],  # with the letters of their options, if they are choices
        formulas: Collection[str],
        symbols: Collection[str],
        libraries: Collection[str],
    ) -> None:
        self._exercises, self._formulas, self._symbols, self._libraries = exercises, formulas, symbols, libraries
        self.failures: dict[str, str] = {}  # where it stopped short of the answer
        self.slips: dict[str, str] = {}
        self.imports: dict[str, str] = {}

    def start(self, shell: Any) -> None:
        """`shell` is IPython's."""
        self._shell = shell
        for event, callback in (("pre_run_cell", self._before_cell), ("post_run_cell", self._after_cell)):
            # The set-up cell, and the cell that makes this module, may have been run before.
            for earlier in list(shell.events.callbacks[event]):
                if getattr(earlier, "__qualname__", "") == callback.__qualname__:
                    shell.events.unregister(event, earlier)
            shell.events.register(event, callback)

    def _before_cell(self, info: Any) -> None:
        """As in grading, a formula gets its symbols back from scratch work such as `p = 0.73`."""
        notebook = self._shell.user_ns
        if any(_sets_name(info.raw_cell, name) for name in self._formulas):
            lost = [name for name in self._symbols if not getattr(notebook.get(name), "free_symbols", None)]
            notebook.update({name: sp.Symbol(name) for name in lost})

    def _after_cell(self, result: Any) -> None:
        if result is None or result.info is None:
            return
        source, notebook = result.info.raw_cell, self._shell.user_ns
        with suppress(Exception):  # the cell has shown that error already
            source = self._shell.transform_cell(source)
        error = result.error_before_exec or result.error_in_exec
        if unlisted := _unlisted_import(source, self._libraries):
            print(f"Careful: {unlisted}")
        lines = [n for frame, n in traceback.walk_tb(error and error.__traceback__) if frame.f_globals is notebook]
        done = "\n".join(ast.unparse(s) for s in _statements_of(source) if lines and (s.end_lineno or 0) < lines[0])
        for name in self._exercises:
            is_garbled = result.error_before_exec and (
                f"# {name} = " in source or f"def {name}" in source or f"class {name}" in source
            )
            if _sets_name(source, name) or is_garbled:
                self.slips[name], self.imports[name] = typing_slip(source), unlisted
                stopped_short = error and not _sets_name(done, name)
                self.failures[name] = self._why(name, error) if stopped_short else ""

    def _why(self, name: str, error: BaseException) -> str:
        unquoted = unquoted_choice(type(error).__name__, str(error), self._exercises[name])
        return unquoted or failure_in_words(error, self._shell.user_ns) or f"{error!r}"


def _stored_answer(stored: Any, rule: Rule) -> Reading:
    return read(restored(stored), rule)


def _stored_text(stored: Any) -> str:
    if isinstance(stored, list):
        return f"[{', '.join(map(_stored_text, stored))}]"
    if isinstance(stored, dict):
        return stored.get("sympy") or shown(_stored_answer(stored, Rule()))
    return f"{stored:.12g}" if isinstance(stored, float) else repr(stored)


def practice_report(name: str, practice: dict[str, Any], rule: Rule, number: Any, answer: Any, steps: Any) -> str:
    problems = practice["problems"]
    if not isinstance(number, int | np.integer) or number < 1:
        return "✗ `problem` should be a whole number, 1 or more."
    index = (number - 1) % len(problems)
    problem, again = problems[index], ", once more" if number > len(problems) else ""
    lines = [
        f"Practice problem {index + 1} of {len(problems)}{again}. Work out `{name}` as if your numbers were",
        textwrap.indent(repr(given_from(problem["given"])), "    "),
    ]
    right = _stored_answer(problem["answer"], rule)
    if answer is not ... and answer is not None:
        lines.append(_practice_verdict(answer, right, problem["mistakes"], practice["messages"], rule, number))
    elif not steps:
        lines.append("○ Type your result in place of the dots in `answer=...`, and run this cell again.")
    if steps:
        worked = enumerate([*problem["steps"], ("The answer", problem["answer"])], 1)
        lines += ["Worked steps:", *(f"  {n}. {words}: {_stored_text(each)}" for n, (words, each) in worked)]
    return "\n".join(lines)


def _practice_verdict(answer: Any, right: Reading, wrong: list[Any], texts: list[str], rule: Rule, number: Any) -> str:
    try:
        got = read(worked_out(answer), rule)
    except FormError as unreadable:
        return f"✗ {unreadable.about('Your answer')}"
    if same(got, right, rule):
        return f"✓ {shown(got)} is right. For other numbers, set `problem={number + 1}` and `answer=...`."
    for index, outcome in wrong:
        if same(got, _stored_answer(outcome, rule), rule):
            return f"✗ {shown(got)} is not right. {texts[index]}"
    if fault := form_fault(got, Form.of(right, rule)):
        return f"✗ {fault.about('Your answer')}"
    is_close = same(got, right, Rule(10 * rule.atol, 0.01, rule.unordered, rule.over))
    hint = "It is close: did you round too early?" if is_close else "Try again, or set `steps=True` to see how."
    return f"✗ {shown(got)} is not right. {hint}"


_NO_STUDENT_ID = (
    'Type your student ID between the quotes near the top, as in student_id = "ab123". '
    "Run that cell, then the set-up cell below it."
)


@contextmanager
def _shown_if_drawable() -> Iterator[None]:
    """Jupyter prints the traceback of a figure that fails as it is shown, so each is tried before that."""
    before, show, asked = set(plt.get_fignums()), plt.show, []
    plt.show = lambda *args, **options: asked.append(True)
    try:
        yield
        # Grading and the build show nothing, and need not pay for this.
        for number in set(plt.get_fignums()) - before if plt.get_backend().lower() != "agg" else ():
            plt.figure(number).draw_without_rendering()
    except BaseException:
        for number in set(plt.get_fignums()) - before:
            plt.close(number)
        raise
    finally:
        plt.show = show
    if asked:
        show()


def _global_names(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_global_names(each) for each in code.co_consts if isinstance(each, CodeType)))


def _require_name(function: str, name: object, names: Collection[str], lead: str = "") -> None:
    if not (isinstance(name, str) and name in names):
        example = f', as in {function}("{next(iter(names))}")' if names else ""
        raise NotYet(f"{lead}`{function}` takes the name of an exercise in quotes{example}.")


def _example_result(call: str, name: str, public: dict[str, Any], notebook: dict[str, Any]) -> Any:
    """Where the example's own expression fails on what the function returned, the fault is one of form."""
    returned: list[Any] = []

    def watched(*args: Any, **kwargs: Any) -> Any:
        returned.clear()
        returned.append(notebook[name](*args, **kwargs))
        return returned[-1]

    names = {each: notebook[each] for each in public["sees"] if each in notebook}
    names = {
        key: each.copy() if isinstance(each, np.ndarray) or is_table(each) else each for key, each in names.items()
    }
    try:
        with refusing(public["without"], functools.partial(is_in_notebook, notebook), notebook[name]):
            result = example_result(call, names if public["is_a_class"] else names | {name: watched})
            result = list(islice(result, 100_000)) if isinstance(result, Iterator) else result
            return result if returned and result is returned[-1] else objects_named(result)
    except Forbidden as breach:
        raise NotYet(breach_in_words(name, breach)) from None
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == EXAMPLE_FILE]
        if failure_in_words(error, notebook) or not (returned or (public["is_a_class"] and lines)):
            raise
        if lines and (public["is_a_class"] or "\n" in call):
            raise FormError(
                "{said}", said=misuse_in_words(call, lines[-1], type(error).__name__, str(error))
            ) from error
        if returned[-1] is None:
            raise none_in(Reading(None)) or error from error
        got = "a stream" if isinstance(returned[-1], Iterator) else shown(read(returned[-1], Rule()))
        sentence = (
            "{subject} has the wrong form for this example: `{name}` returned {got}. Reread what it should return."
        )
        raise FormError(sentence, name=name, got=got) from error


class Lesson:
    """One assignment's public data: the table of numbers, each exercise's form or examples, and the practice."""

    def __init__(
        self,
        key: str,
        rows: list[Any],
        exercises: dict[str, Any],
        practice: dict[str, Any],
        symbols: list[str],
        libraries: list[str],
    ) -> None:
        self.key, self.rows, self.exercises, self.practice, self.symbols = key, rows, exercises, practice, symbols
        formulas = [name for name, each in exercises.items() if each.get("symbolic")]
        options = {name: each["rule"]["options"] for name, each in exercises.items()}
        self._watch = CellWatch(options, formulas, symbols, libraries)
        self._row: dict[str, Any] | None = None  # the one that was last handed out

    @no_traceback
    def numbers_for(self, student_id: object) -> Given:
        if get_shell := sys._getframe(2).f_globals.get("get_ipython"):
            self._watch.start(get_shell())
        if not str(student_id).strip():
            raise NotYet(_NO_STUDENT_ID)
        self._row = self._row_for(student_id)
        return kept_given_from(self._row)

    def _row_for(self, student_id: object) -> dict[str, Any]:
        return self.rows[row_of(self.key, student_id, len(self.rows))]

    @no_traceback
    def check(self, name: str) -> None:
        """Try an answer. A ✓ is for what was tested and passed, and a ○ for what was not tested."""
        notebook = sys._getframe(2).f_globals
        _require_name("check", name, self.exercises)
        if "student_id" in notebook and "given" not in notebook:
            raise NotYet(_NO_STUDENT_ID)
        with in_a_sentence(notebook, "`given`"):
            notes = [self._watch.slips.get(name), self._watch.imports.get(name), self._changed_numbers(notebook)]
        careful = "".join(f"\n  Careful: {note}" for note in notes if note)
        try:
            report = self._report(name, notebook)
        except NotYet as complaint:
            # Its result says nothing about a function whose ingredient is wrong.
            if faulty := self._first_faulty(self._called_by(name, notebook), notebook):
                raise NotYet(f"`{name}` uses your `{faulty[0]}`. Mend that first:\n  {faulty[1]}") from None
            raise NotYet(f"{complaint}{careful}") from complaint.__cause__
        print(report + careful)

    @no_traceback
    def needs(self, *names: str) -> None:
        """Stop a cell of the lesson that would use answers which are not there yet."""
        notebook = sys._getframe(2).f_globals
        if "student_id" in notebook and "given" not in notebook:
            raise NotYet(_NO_STUDENT_ID)
        for name in names:
            _require_name("needs", name, self.exercises)
            try:
                self._require_answer(name, notebook)
                if "form" in self.exercises[name]:
                    self._in_form(name, notebook)
            except NotYet as complaint:
                raise NotYet(f"This cell uses your `{name}`. Mend that first:\n  {complaint}") from None

    @no_traceback
    def practise(self, name: str, problem: int = 1, answer: Any = ..., steps: bool = False) -> None:
        """Pose an exercise on numbers that are nobody's, judge an answer to that, and show the steps if asked."""
        notebook = sys._getframe(2).f_globals
        offer = f"There is practice for {', '.join(map(repr, self.practice)) or 'no exercise'}. "
        _require_name("practise", name, self.practice, offer)
        public = self.exercises[name]
        with in_a_sentence(notebook, "Your answer"):
            print(practice_report(name, self.practice[name], Rule(**public["rule"]), problem, answer, steps))
        for each in Form(*public["form"]).symbols:
            if each in notebook and not isinstance(notebook[each], sp.Symbol):
                print(f'  Careful: `{each}` is no longer a symbol. To get it back, run `{each} = sp.Symbol("{each}")`.')

    def guarded(self, picture: Callable[..., Any]) -> Callable[..., Any]:
        """The picture, but saying which exercise to mend where it cannot be drawn."""

        @functools.wraps(picture)
        def drawn(*args: Any, **kwargs: Any) -> Any:
            notebook = sys._getframe(1).f_globals
            if notebook is globals():
                return picture(*args, **kwargs)
            try:
                with in_a_sentence(notebook, "What it got"), _shown_if_drawable():
                    return picture(*args, **kwargs)
            except NotYet as complaint:
                passed = [id(each) for each in (*args, *kwargs.values())]
                names = [name for name in self.exercises if name in notebook and id(notebook[name]) in passed]
                used = set(names).union(*(self._called_by(name, notebook) for name in names))
                if faulty := self._first_faulty(used, notebook):
                    raise NotYet(f"This picture uses your `{faulty[0]}`. Mend that first:\n  {faulty[1]}") from None
                if "given" in notebook and id(notebook["given"]) in passed and (why := self._changed_numbers(notebook)):
                    raise NotYet(f"This picture cannot be drawn. {why}") from None
                source = " and ".join(f"your `{name}`" for name in names) or "what it was given"
                raise NotYet(f"This picture cannot be drawn from {source}.\n  {complaint}") from complaint.__cause__

        return drawn

    def _require_answer(self, name: str, notebook: dict[str, Any]) -> None:
        if failure := self._watch.failures.get(name):
            state = "still holds an older answer" if name in notebook else "is not defined yet"
            raise NotYet(f"`{name}` {state}, because its cell did not run through.\n  {failure}")
        if name not in notebook:
            raise NotYet(f"`{name}` is not defined yet. Complete its cell, and run it without an error.")

    def _in_form(self, name: str, notebook: dict[str, Any]) -> Reading:
        public = self.exercises[name]
        with in_a_sentence(notebook, f"`{name}`"):
            return read_in_form(notebook[name], Form(*public["form"]), Rule(**public["rule"]))

    def _report(self, name: str, notebook: dict[str, Any]) -> str:
        self._require_answer(name, notebook)
        public, answer = self.exercises[name], notebook[name]
        if "form" in public:
            reading, form = self._in_form(name, notebook), Form(*public["form"])
            report = f"○ {name} = {shown(reading)} has the right form: {form}."
            if not public["also"]:
                return f"{report}\n  Whether it is right is not tested here. It is marked after you hand in."
            if form.symbols and form.shape == ():  # a lone formula, however it was wrapped
                formula = reading.content.item()
                answer = formula.xreplace({each: sp.Symbol(each.name) for each in formula.free_symbols})
        elif not callable(answer):
            kind, keyword = ("class", "class") if public["is_a_class"] else ("function", "def")
            raise NotYet(f"`{name}` should be a {kind}. Keep the `{keyword}` line as it was.")
        else:
            report = ""
            for passed, example in enumerate(public["examples"]):
                try:
                    with in_a_sentence(notebook, "The result", lead=f"{as_listed(example)}\n  "):
                        result = _example_result(example["call"], name, public, notebook)
                        report += f"✓ {judge_example(result, example, Rule(**public['rule']))}\n"
                except NotYet as complaint:
                    if not (passed and public["is_a_class"]):  # which is written a part at a time
                        raise
                    progress = f"This is test {passed + 1} of {len(public['examples'])}. All before it pass."
                    raise NotYet(f"{complaint}\n  {progress}") from complaint.__cause__
            report = f"{report.rstrip()} Marking uses other inputs too."
        return f"{report}\n{self._further_tests(name, answer, notebook)}".rstrip()

    def _further_tests(self, name: str, answer: Any, notebook: dict[str, Any]) -> str:
        """The author's own lines. Of the notebook they see the answers, and nothing that scratch work has changed."""
        code = compile(self.exercises[name]["also"], "<check>", "exec")
        others = [each for each in self.exercises if each != name and each in _global_names(code)]
        earlier = list(self.exercises)[: list(self.exercises).index(name)]
        if faulty := self._first_faulty(set(others) & set(earlier), notebook):
            return f"○ It was not compared with your `{faulty[0]}`, which does not pass its own check yet."
        scope = globals() | {each: sp.Symbol(each) for each in self.symbols}
        scope |= {
            each: notebook[each]
            for each in ("student_id", "given", "display", *self.exercises[name]["sees"])
            if each in notebook
        }
        scope |= {name: answer} | ({} if self._row is None else {"given": kept_given_from(self._row)})
        try:
            with in_a_sentence(notebook, "The result"), redirect_stdout(io.StringIO()) as printed:
                exec(code, scope)
        except NotYet as complaint:
            either = f"\n  This test also uses your `{others[0]}`, so the slip may be in either." if others else ""
            raise NotYet(f"{complaint}{either}") from complaint.__cause__
        return printed.getvalue()

    def _first_faulty(self, names: set[str], notebook: dict[str, Any]) -> tuple[str, NotYet] | None:
        """Of these exercises, the first that does not pass its check, and why."""
        for name in (each for each in self.exercises if each in names):
            try:
                with redirect_stdout(io.StringIO()):
                    self._report(name, notebook)
            except NotYet as complaint:
                return name, complaint
        return None

    def _called_by(self, name: str, notebook: dict[str, Any]) -> set[str]:
        """The earlier exercises that an answer or its examples use, also through other functions of the student's."""
        examples = [compile(each["call"], "<example>", "exec") for each in self.exercises[name].get("examples", ())]
        found, pending = set[str]().union(*map(_global_names, examples)), [name]
        while pending:
            thing: Any = notebook.get(pending.pop())
            for function in vars(thing).values() if isinstance(thing, type) else [thing]:
                is_own = getattr(function, "__globals__", None) is notebook
                new = _global_names(function.__code__) - found if is_own else set()
                found, pending = found | new, [*pending, *new]
        return found.intersection(list(self.exercises)[: list(self.exercises).index(name)])

    def _changed_numbers(self, notebook: dict[str, Any]) -> str:
        typed = str(notebook.get("student_id", "")).strip()
        if not typed:
            return ""
        now = vars(notebook["given"]) if hasattr(notebook["given"], "__dict__") else {}
        own = vars(kept_given_from(self._row_for(typed)))
        if repr(own) == repr({name: now.get(name) for name in own}):
            return ""
        return "`given` no longer holds the numbers of your `student_id`. Run the set-up cell again."


# The Okabe–Ito palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY = (
    "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#666666",
)  # fmt: skip


def new_axes(columns: int = 1, width: float = 5.6, height: float = 4.0) -> Any:
    """One Axes, or an array of them side by side."""
    figure, axes = plt.subplots(1, columns, figsize=(width * columns, height), layout="constrained")
    for each in figure.axes:
        each.spines[["top", "right"]].set_visible(False)
    return axes


def contours(
    axes: Any,
    loss: Callable[[np.ndarray], float],
    x_range: Sequence[float],
    y_range: Sequence[float],
    labels: Sequence[str] = ("$w_1$", "$w_2$"),
) -> None:
    """Shade a loss of two weights: the darker, the higher."""
    xs, ys = np.linspace(x_range[0], x_range[1], 70), np.linspace(y_range[0], y_range[1], 70)
    heights = np.array([[float(loss(point)) for point in row] for row in np.dstack(np.meshgrid(xs, ys))])
    # Levels crowd toward the bottom, where descent spends its time.
    levels = heights.min() + np.ptp(heights) * np.linspace(0, 1, 13) ** 2
    shades = plt.get_cmap("Blues")(np.linspace(0.0, 0.55, len(levels) - 1))
    axes.contourf(xs, ys, heights, levels=levels, colors=shades)
    axes.contour(xs, ys, heights, levels=levels[1:], colors="white", linewidths=0.6)
    axes.set(xlabel=labels[0], ylabel=labels[1], xlim=x_range, ylim=y_range)


def arrow(axes: Any, start: Any, end: Any, colour: str = RED) -> None:
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 0, "shrinkB": 3}
    axes.annotate("", xy=tuple(end), xytext=tuple(start), arrowprops=style)


Method = Callable[..., Any]
VALLEY = Given(A=np.array([[3.0, -4.0], [-4.0, 8.0]]), b=np.array([-1.0, 4.0]), w=np.array([-3.0, -1.9]))


def _height(problem: Given, w: np.ndarray) -> float:
    return float(w @ problem.A @ w / 2 - problem.b @ w)


def _repeated(step: Method, start: np.ndarray, times: int) -> np.ndarray:
    path = [start]
    for _ in range(times):
        path.append(numbers(step(path[-1].copy())))
    return np.array(path)


def _steepest_path(line_search_step: Method, problem: Given, steps: int) -> np.ndarray:
    return _repeated(lambda w: line_search_step(problem.A.copy(), problem.b.copy(), w), problem.w, steps)


def _conjugate_path(conjugate_gradient: Method, problem: Given, steps: int) -> np.ndarray:
    ends = [conjugate_gradient(problem.A.copy(), problem.b.copy(), problem.w.copy(), t + 1) for t in range(steps)]
    return np.array([problem.w, *map(numbers, ends)])


def _draw_valley(axes: Any) -> None:
    contours(axes, lambda w: _height(VALLEY, w), (-3.5, 2), (-2.3, 1.8))
    axes.plot(1, 1, "*", color="black", markersize=12, zorder=5)
    axes.set_aspect("equal")


def draw_line_search() -> None:
    axes, rho = new_axes(width=6, height=3.4), np.linspace(0, 0.75, 100)
    axes.plot(rho, 0.5 - 5 * rho + 9 * rho**2, color=BLUE)
    axes.plot(5 / 18, 0.5 - 25 / 36, "o", color=RED)
    axes.annotate("the best rate, 5/18", (5 / 18, -0.05), ha="center", color=RED)
    axes.axhline(0.5, color=GREY, linestyle=":")
    axes.annotate("the loss before the step", (5 / 18, 0.55), ha="center", color=GREY)
    axes.set(xlabel="rate ρ", ylabel=r"$L(w - \rho g)$", title="The worked example's loss along the line")
    plt.show()


def draw_zigzag(line_search_step: Method) -> None:
    axes = new_axes()
    _draw_valley(axes)
    axes.plot(*_steepest_path(line_search_step, VALLEY, 12).T, ".-", color=RED)
    axes.set_title("Twelve of your steps, each as good as it can be")
    plt.show()


def explain_own_newton(answer: np.ndarray, given: Given) -> None:
    """The loss along the student's own move, which shows whether it ends at the bottom but not where that is."""
    axes, shares = new_axes(width=6, height=3.4), np.linspace(-0.3, 2, 100)
    axes.plot(shares, [_height(given, given.w + share * (answer - given.w)) for share in shares], color=BLUE)
    ends = (0, _height(given, given.w)), (1, _height(given, answer))
    arrow(axes, *ends)
    axes.plot(*ends[0], "o", color="black")
    axes.plot(*ends[1], "o", color=RED)
    axes.set_xticks([0, 1], ["start", "your answer"])
    axes.set(ylabel="loss", title="Your loss, along the line of your step")


def draw_own_newton(end: Any, given: Given) -> None:
    explain_own_newton(numbers(end), given)
    plt.show()


def draw_newton(newton_step: Method) -> None:
    """On a sum of three exponentials, whose minimum is known."""
    rows, bottom = np.array([[1.0, 3.0], [1.0, -3.0], [-1.0, 0.0]]), np.array([-np.log(2) / 2, 0])

    def gradient(w: np.ndarray) -> np.ndarray:
        return np.exp(rows @ w) @ rows

    def hessian(w: np.ndarray) -> np.ndarray:
        return rows.T * np.exp(rows @ w) @ rows

    start, (left, right) = np.array([-1.8, 0.9]), new_axes(2, 5, 3.6)
    contours(left, lambda w: np.log(np.exp(rows @ w).sum()), (-2.2, 0.6), (-0.5, 1.1))
    for step, colour, label in (
        (lambda w: w - 0.05 * gradient(w), GREY, "gradient descent, ρ = 0.05"),
        (lambda w: newton_step(gradient, hessian, w), RED, "your Newton steps"),
    ):
        path = _repeated(step, start, 8)
        left.plot(*path.T, ".-", color=colour)
        right.semilogy(np.linalg.norm(path - bottom, axis=1).clip(1e-16), ".-", color=colour, label=label)
    left.plot(*bottom, "*", color="black", markersize=12)
    left.set_title("Eight steps on a loss that is not quadratic")
    right.set(xlabel="step", ylabel="distance from the minimum", title="Near the end, the correct digits double")
    right.legend(frameon=False)
    plt.show()


def draw_conjugate(conjugate_gradient: Method, line_search_step: Method) -> None:
    large = Given(A=np.diag(np.linspace(1, 100, 30)), b=np.zeros(30), w=np.ones(30))
    left, right = new_axes(2, 5, 3.8)
    _draw_valley(left)
    for path_of, method, steps, colour, label in (
        (_steepest_path, line_search_step, 12, GREY, "steepest descent"),
        (_conjugate_path, conjugate_gradient, 2, RED, "conjugate gradients"),
    ):
        left.plot(*path_of(method, VALLEY, steps).T, ".-", color=colour)
        right.semilogy(np.linalg.norm(path_of(method, large, 30), axis=1), ".-", color=colour, label=label)
    left.set_title("Two weights: two steps")
    right.set(xlabel="step", ylabel="distance from the minimum", title="Thirty weights")
    right.legend(frameon=False)
    plt.show()


def _banana(w: np.ndarray) -> float:
    return float((1 - w[0]) ** 2 + 20 * (w[1] - w[0] ** 2) ** 2)


def _banana_gradient(w: np.ndarray) -> np.ndarray:
    return np.array([2 * (w[0] - 1), 0]) + 40 * (w[1] - w[0] ** 2) * np.array([-2 * w[0], 1])


def _quasi_newton_path(update: Method, steps: int) -> np.ndarray:
    path, H = [np.array([-1.2, 0.6])], np.eye(2)
    for _ in range(steps):
        w, g = path[-1], _banana_gradient(path[-1])
        moves = (-H @ g / 2**halvings for halvings in range(40))
        s = next((move for move in moves if _banana(w + move) < _banana(w) + 0.3 * g @ move), np.zeros(2))
        y = _banana_gradient(w + s) - g
        if y @ s > 1e-12:
            H = numbers(update(H.copy(), s.copy(), y))
        path.append(w + s)
    return np.array(path)


def draw_bfgs(bfgs_update: Method) -> None:
    left, right = new_axes(2, 5, 3.8)
    contours(left, lambda w: np.sqrt(_banana(w)), (-1.5, 1.5), (-0.4, 1.5))
    for update, colour, label in ((bfgs_update, RED, "with your update"), (lambda H, s, y: H, GREY, "H left at I")):
        path = _quasi_newton_path(update, 25)
        left.plot(*path.T, ".-", color=colour)
        right.semilogy([max(_banana(w), 1e-16) for w in path], ".-", color=colour, label=label)
    left.plot(1, 1, "*", color="black", markersize=12)
    left.set_title("25 steps in a curved valley")
    right.set(xlabel="step", ylabel="loss", title="Both use only gradients")
    right.legend(frameon=False)
    plt.show()


def draw_costs(samples: int = 10_000) -> None:
    axes, d = new_axes(width=6.4, height=3.6), np.logspace(1, 9, 50)
    axes.loglog(d, d**3, color=RED, label="one solve, $d^3$")
    axes.loglog(d, samples * d, color=GREEN, label=f"one gradient step, $Nd$ with $N$ = {samples:,}")
    for seconds, name in ((1, "a second"), (3.15e7, "a year")):
        axes.axhline(1e12 * seconds, color=ORANGE, linestyle=":")
        axes.annotate(name, (10, 2e12 * seconds), color=GREY)
    axes.set(xlabel="number of weights $d$", ylabel="operations", title="At $10^{12}$ operations a second")
    axes.legend(frameon=False, loc="upper left")
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'own_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'own_rate': {'rule': {'atol': 0.001, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'line_search_step': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'line_search_step(np.array([[4.0, 1.0], [1.0, 2.0]]), np.array([1.0, 3.0]), np.array([2.0, -1.0]))', 'expected': [-0.1428571429, 0.07142857143], 'mistakes': [('You return the rate. Take the step with it, and return the new weights.', 0.3571428571), ('Your rate is upside down. More curvature should give a shorter step, so A belongs below the line.', [-14.8, 7.4]), ('You are off by a factor ‖g‖. The rate has gᵀg above the line, with no root, and is meant for g itself.', [1.680561718, -0.8402808588]), ('`g * g` multiplies entry by entry. The rate is one number, made of dot products: use `@`.', [0.2857142857, -inf]), ('Your step is twice the best one, and gains nothing. The ½ in front of ρ² goes when you differentiate.', [-2.285714286, 1.142857143]), ('Python reads `g @ g / g @ A @ g` from left to right. Put brackets around all that is below the line.', [-943.0, 471.5]), ('Your step has the right length but goes uphill. Check the signs of the gradient and of the step.', [4.142857143, -2.071428571]), ('You return the step alone. Return the new weights, which are `w` after that step.', [-2.142857143, 1.071428571]), ('Your gradient adds b. It enters the loss with a minus sign, and keeps that sign in the gradient.', [0.1863354037, -1.680124224]), ('Your gradient is Aw alone. The term −bᵀw has a gradient too.', [0.25, -1.0]), ('This is the minimum itself. The exercise asks where the method is after its steps, which is short of that.', [-0.1428571429, 1.571428571])]}, {'call': 'line_search_step(np.diag([1.0, 2.0, 4.0]), np.ones(3), np.array([0.5, -1.0, 1.5]))', 'expected': [0.644820296, -0.1310782241, 0.05179704017], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['line_search_step']},
    'own_newton': {'rule': {'atol': 0.001, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'newton_step': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'newton_step(lambda w: np.power(w, 3) + np.sum(w), lambda w: np.diag(3 * np.square(w)) + 1, np.array([1.0, 2.0]))', 'expected': [0.1960784314, 1.215686275], 'mistakes': [('Your step has the right length but goes uphill. Check the signs of the gradient and of the step.', [1.803921569, 2.784313725]), ('You return the step alone. Return the new weights, which are `w` after that step.', [-0.8039215686, -0.7843137255]), ('You return p, the solution of the linear system. Return the new weights, w − p.', [0.8039215686, 0.7843137255]), ("This is the minimum, which takes several of Newton's steps to reach. Take only one.", [-8.75083e-06, 8.75083e-06]), ("You multiply the gradient by the Hessian. Newton's method divides by the curvature: solve a linear system.", [-26.0, -145.0]), ('`1 / H` and `H ** -1` invert each entry, which is not the inverse of the matrix. Use `np.linalg.solve`.', [-11.0, -2.846153846]), ('`g / H` divides entry by entry, and gives a matrix. To divide by a matrix is to solve a linear system.', [[0.0, -9.0], [-3.0, 1.153846154]]), ('`*` multiplies entry by entry, and gives a matrix here. A matrix times a vector is `@`.', [[-0.01960784314, 2.215686275], [1.078431373, 1.137254902]]), ("You use only the Hessian's diagonal. The other entries say how the weights interact, and they count too.", [0.0, 1.153846154])]}, {'call': 'newton_step(lambda w: np.power(w, 3), lambda w: np.diag(3 * np.square(w)), np.array([0.5, -1.0, 1.5]))', 'expected': [0.3333333333, -0.6666666667, 1.0], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['newton_step']},
    'steps_per_solve': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'conjugate_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'conjugate_gradient(np.diag([1.0, 2.0, 5.0, 9.0, 3.0]) + 0.5, np.ones(5), np.array([2.0, -1.0, 1.0, 0.5, -2.0]), 3)', 'expected': [0.6725653479, 0.2385741485, 0.2143547878, 0.00768129171, 0.2184630556], 'mistakes': [('This is steepest descent: every direction is just −g. Add β times the direction before.', [1.197781569, 0.00817335928, 0.03820724674, -0.1329084014, 0.06175217478]), ('Your β is upside down. The new gradient goes above the line, and the old one below.', [1.622822585, -0.1882672617, -0.1866932068, -0.4660817122, -0.04352953654]), ('The old direction enters with the wrong sign. Only the gradient is subtracted; β·p is added.', [1.452603329, -0.1409416731, 0.01238980672, -0.1767338994, -0.1128898824]), ('Your β is always 1: the old gradient is gone by the time you divide by it. Save it, or gᵀg, beforehand.', [1.442961831, 0.0901664509, -0.3011975806, -0.2173808606, 0.4670340881]), ("Your β is the ratio of the two gradients' lengths. It should be the ratio of their squared lengths.", [1.360303941, 0.1173975232, -0.1579495168, 0.04299220752, 0.4185688107]), ('This is the minimum itself. The exercise asks where the method is after its steps, which is short of that.', [0.4825737265, 0.2412868633, 0.09651474531, 0.05361930295, 0.1608579088]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [0.4833673633, 0.2444006488, 0.09613720211, 0.05347646495, 0.1594149282]), ('This is the result of a single step. Take all `steps` of them, each from where the last one ended.', [1.706937294, -0.3552620474, 0.00358680057, -0.3791881171, -0.4174613891]), ('Your gradient adds b. It enters the loss with a minus sign, and keeps that sign in the gradient.', [0.01716801112, -0.3237139966, -0.01775543551, -0.1351304112, 0.05373660913]), ('Your gradient is Aw alone. The term −bᵀw has a gradient too.', [0.3946075445, -0.05077722367, 0.1190194088, -0.07220079919, 0.1365414308]), ('You start from zero, as many textbooks do. Start from the `w` that is passed in.', [0.3972679768, 0.2883587863, 0.07541061518, 0.0569649886, 0.1984128291]), ('You end at a higher loss than you start from. Each step must go downhill: p begins as −g, α is positive, α·p is added.', [3.327434652, -2.238574149, 1.785645212, 0.9923187083, -4.218463056]), ('Two steps are right, but not three. You add β times the last downhill gradient; add β times the last p.', [0.7426036189, 0.1817539406, 0.2584441837, 0.06546658242, 0.1160156224]), ('Two steps are right, but not three. Your β always divides by the very first gradient: renew it in each step.', [0.8540421279, 0.1210603747, 0.1845026155, -0.08404810675, 0.07859302814]), ('Two steps are right, but not three. Your g stays the very first gradient: end each step with g ← g_new.', [1.32767865, 0.00764062944, 0.00324259328, 0.02249684615, 0.1239566221])]}, {'call': 'conjugate_gradient(np.diag([1.0, 2.0, 4.0]), np.ones(3), np.array([0.5, -1.0, 1.5]), 2)', 'expected': [0.8182919443, 0.522713507, 0.2522713507], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['conjugate_gradient']},
    'bfgs_update': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'bfgs_update(np.array([[2.0, 0.5], [0.5, 1.0]]), np.array([1.0, -1.0]), np.array([3.0, 1.0]))', 'expected': [[1.5, -3.5], [-3.5, 9.5]], 'mistakes': [('s and y have changed places: your matrix turns s into y. The inverse Hessian turns y into s.', [[6.5, 3.5], [3.5, 2.5]]), ("This is BFGS's update for the Hessian itself. `H` stands for its inverse, which has a formula of its own.", [[5.375, 2.375], [2.375, 1.375]]), ("This is the older DFP update. It fits the secant equation too, but is another matrix than BFGS's.", [[0.5795454545, -0.7386363636], [-0.7386363636, 1.215909091]]), ('Your matrix turns y into zero. The last term, which makes it turn y into s, is missing.', [[1.0, -3.0], [-3.0, 9.0]]), ('You multiply by c = yᵀs where the formula divides by it.', [[66.0, -81.5], [-81.5, 101.0]]), ('The argument `H` has no effect on your result. It stands between the two brackets.', [[1.0, -2.0], [-2.0, 5.0]]), ('The two factors around H have changed places. The one with s·yᵀ stands on the left.', [[2.5, 1.5], [1.5, 2.5]]), ('You have the same factor on both sides of H, so the result is not symmetric. The right one is transposed.', [[0.0, -1.0], [1.0, 2.0]]), ('You have the factor with y·sᵀ on both sides of H, so the result is not symmetric. The left one has s·yᵀ.', [[0.0, 1.0], [-1.0, 2.0]]), ('Your I is 1 in every entry. The identity matrix has ones on its diagonal only: `np.eye(len(s))`.', [[1.0, -2.0], [-2.0, 19.0]]), ('For flat arrays `.T` does nothing, so `s @ y.T` is one number. The matrix s·yᵀ is `np.outer(s, y)`.', [[2.0, 1.5], [1.5, 3.0]]), ('Your last term is one number, because `s @ s.T` is a dot product. The matrix s·sᵀ is `np.outer(s, s)`.', [[2.0, -2.0], [-2.0, 10.0]]), ('`*` multiplies matrices entry by entry. The matrix product is `@`.', [[1.0, -0.875], [-0.875, 2.75]]), ('For flat arrays `.T` does nothing, so `s * y.T` is a vector. The matrix s·yᵀ is `np.outer(s, y)`.', [[0.5, 0.5], [0.5, 0.5]])]}, {'call': 'bfgs_update(np.diag([1.0, 2.0, 3.0]), np.array([1.0, 0.0, 1.0]), np.array([3.0, 1.0, -1.0]))', 'expected': [[2.0, -1.0, 4.0], [-1.0, 2.0, -1.0], [4.0, -1.0, 10.0]], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['bfgs_update']},
}
_PRACTICE = json.loads('{"own_gradient":{"messages":["This is Aw alone. The term −bᵀw has a gradient too.","You added b. It enters the loss with a minus sign, and keeps that sign in the gradient.","This is b − Aw, which points downhill. The gradient points uphill.","You kept the ½. It cancels against the 2 that comes from differentiating a square.","You have 2Aw. Differentiating wᵀAw does give that, but the loss has a ½ in front of it."],"problems":[{"given":{"A":{"array":[[4,1],[1,3]]},"b":{"array":[10,8]},"w":{"array":[3,1]}},"answer":[3.0,-2.0],"mistakes":[[0,[13.0,6.0]],[1,[23.0,14.0]],[2,[-3.0,2.0]],[3,[-3.5,-5.0]],[4,[16.0,4.0]]],"steps":[["Aw, from which b is then taken",[13.0,6.0]]]},{"given":{"A":{"array":[[5,1],[1,3]]},"b":{"array":[-12,6]},"w":{"array":[-2,1]}},"answer":[3.0,-5.0],"mistakes":[[0,[-9.0,1.0]],[1,[-21.0,7.0]],[2,[-3.0,5.0]],[3,[7.5,-5.5]],[4,[-6.0,-4.0]]],"steps":[["Aw, from which b is then taken",[-9.0,1.0]]]},{"given":{"A":{"array":[[3,1],[1,2]]},"b":{"array":[-4,-3]},"w":{"array":[-2,1]}},"answer":[-1.0,3.0],"mistakes":[[0,[-5.0,0.0]],[1,[-9.0,-3.0]],[2,[1.0,-3.0]],[3,[1.5,3.0]],[4,[-6.0,3.0]]],"steps":[["Aw, from which b is then taken",[-5.0,0.0]]]},{"given":{"A":{"array":[[4,2],[2,2]]},"b":{"array":[-6,-4]},"w":{"array":[-3,2]}},"answer":[-2.0,2.0],"mistakes":[[0,[-8.0,-2.0]],[1,[-14.0,-6.0]],[2,[2.0,-2.0]],[3,[2.0,3.0]],[4,[-10.0,0.0]]],"steps":[["Aw, from which b is then taken",[-8.0,-2.0]]]},{"given":{"A":{"array":[[5,-1],[-1,3]]},"b":{"array":[-8,10]},"w":{"array":[-2,1]}},"answer":[-3.0,-5.0],"mistakes":[[0,[-11.0,5.0]],[1,[-19.0,15.0]],[2,[3.0,5.0]],[3,[2.5,-7.5]],[4,[-14.0,0.0]]],"steps":[["Aw, from which b is then taken",[-11.0,5.0]]]},{"given":{"A":{"array":[[4,2],[2,3]]},"b":{"array":[-6,-5]},"w":{"array":[-2,-2]}},"answer":[-6.0,-5.0],"mistakes":[[0,[-12.0,-10.0]],[1,[-18.0,-15.0]],[2,[6.0,5.0]],[3,[0.0,0.0]],[4,[-18.0,-15.0]]],"steps":[["Aw, from which b is then taken",[-12.0,-10.0]]]},{"given":{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-7,-7]},"w":{"array":[-1,-2]}},"answer":[3.0,-2.0],"mistakes":[[0,[-4.0,-9.0]],[1,[-11.0,-16.0]],[2,[-3.0,2.0]],[3,[5.0,2.5]],[4,[-1.0,-11.0]]],"steps":[["Aw, from which b is then taken",[-4.0,-9.0]]]},{"given":{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[11,-1]},"w":{"array":[2,-2]}},"answer":[-1.0,-5.0],"mistakes":[[0,[10.0,-6.0]],[1,[21.0,-7.0]],[2,[1.0,5.0]],[3,[-6.0,-2.0]],[4,[9.0,-11.0]]],"steps":[["Aw, from which b is then taken",[10.0,-6.0]]]},{"given":{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[8,-6]},"w":{"array":[2,-3]}},"answer":[6.0,-4.0],"mistakes":[[0,[14.0,-10.0]],[1,[22.0,-16.0]],[2,[-6.0,4.0]],[3,[-1.0,1.0]],[4,[20.0,-14.0]]],"steps":[["Aw, from which b is then taken",[14.0,-10.0]]]},{"given":{"A":{"array":[[3,1],[1,2]]},"b":{"array":[2,-1]},"w":{"array":[-1,2]}},"answer":[-3.0,4.0],"mistakes":[[0,[-1.0,3.0]],[1,[1.0,2.0]],[2,[3.0,-4.0]],[3,[-2.5,2.5]],[4,[-4.0,7.0]]],"steps":[["Aw, from which b is then taken",[-1.0,3.0]]]},{"given":{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-6,10]},"w":{"array":[-1,1]}},"answer":[3.0,-5.0],"mistakes":[[0,[-3.0,5.0]],[1,[-9.0,15.0]],[2,[-3.0,5.0]],[3,[4.5,-7.5]],[4,[0.0,0.0]]],"steps":[["Aw, from which b is then taken",[-3.0,5.0]]]},{"given":{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[6,-3]},"w":{"array":[2,-2]}},"answer":[6.0,-3.0],"mistakes":[[0,[12.0,-6.0]],[1,[18.0,-9.0]],[2,[-6.0,3.0]],[3,[0.0,0.0]],[4,[18.0,-9.0]]],"steps":[["Aw, from which b is then taken",[12.0,-6.0]]]},{"given":{"A":{"array":[[3,2],[2,4]]},"b":{"array":[-2,4]},"w":{"array":[2,-1]}},"answer":[6.0,-4.0],"mistakes":[[0,[4.0,0.0]],[1,[2.0,4.0]],[2,[-6.0,4.0]],[3,[4.0,-4.0]],[4,[10.0,-4.0]]],"steps":[["Aw, from which b is then taken",[4.0,0.0]]]},{"given":{"A":{"array":[[2,1],[1,5]]},"b":{"array":[-6,-12]},"w":{"array":[1,-3]}},"answer":[5.0,-2.0],"mistakes":[[0,[-1.0,-14.0]],[1,[-7.0,-26.0]],[2,[-5.0,2.0]],[3,[5.5,5.0]],[4,[4.0,-16.0]]],"steps":[["Aw, from which b is then taken",[-1.0,-14.0]]]},{"given":{"A":{"array":[[5,2],[2,4]]},"b":{"array":[1,-6]},"w":{"array":[2,-3]}},"answer":[3.0,-2.0],"mistakes":[[0,[4.0,-8.0]],[1,[5.0,-14.0]],[2,[-3.0,2.0]],[3,[1.0,2.0]],[4,[7.0,-10.0]]],"steps":[["Aw, from which b is then taken",[4.0,-8.0]]]},{"given":{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-11,8]},"w":{"array":[-3,2]}},"answer":[-3.0,-1.0],"mistakes":[[0,[-14.0,7.0]],[1,[-25.0,15.0]],[2,[3.0,1.0]],[3,[4.0,-4.5]],[4,[-17.0,6.0]]],"steps":[["Aw, from which b is then taken",[-14.0,7.0]]]},{"given":{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-8,-11]},"w":{"array":[-2,-3]}},"answer":[1.0,-3.0],"mistakes":[[0,[-7.0,-14.0]],[1,[-15.0,-25.0]],[2,[-1.0,3.0]],[3,[4.5,4.0]],[4,[-6.0,-17.0]]],"steps":[["Aw, from which b is then taken",[-7.0,-14.0]]]},{"given":{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[11,-4]},"w":{"array":[3,-2]}},"answer":[6.0,-3.0],"mistakes":[[0,[17.0,-7.0]],[1,[28.0,-11.0]],[2,[-6.0,3.0]],[3,[-2.5,0.5]],[4,[23.0,-10.0]]],"steps":[["Aw, from which b is then taken",[17.0,-7.0]]]},{"given":{"A":{"array":[[5,-2],[-2,4]]},"b":{"array":[-4,-8]},"w":{"array":[-1,-1]}},"answer":[1.0,6.0],"mistakes":[[0,[-3.0,-2.0]],[1,[-7.0,-10.0]],[2,[-1.0,-6.0]],[3,[2.5,7.0]],[4,[-2.0,4.0]]],"steps":[["Aw, from which b is then taken",[-3.0,-2.0]]]},{"given":{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[1,2]},"w":{"array":[-2,-2]}},"answer":[-3.0,-6.0],"mistakes":[[0,[-2.0,-4.0]],[1,[-1.0,-2.0]],[2,[3.0,6.0]],[3,[-2.0,-4.0]],[4,[-5.0,-10.0]]],"steps":[["Aw, from which b is then taken",[-2.0,-4.0]]]},{"given":{"A":{"array":[[4,1],[1,2]]},"b":{"array":[5,3]},"w":{"array":[2,-2]}},"answer":[1.0,-5.0],"mistakes":[[0,[6.0,-2.0]],[1,[11.0,1.0]],[2,[-1.0,5.0]],[3,[-2.0,-4.0]],[4,[7.0,-7.0]]],"steps":[["Aw, from which b is then taken",[6.0,-2.0]]]},{"given":{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-10,3]},"w":{"array":[-2,1]}},"answer":[3.0,-2.0],"mistakes":[[0,[-7.0,1.0]],[1,[-17.0,4.0]],[2,[-3.0,2.0]],[3,[6.5,-2.5]],[4,[-4.0,-1.0]]],"steps":[["Aw, from which b is then taken",[-7.0,1.0]]]},{"given":{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[3,1]},"w":{"array":[-1,-2]}},"answer":[-3.0,-6.0],"mistakes":[[0,[0.0,-5.0]],[1,[3.0,-4.0]],[2,[3.0,6.0]],[3,[-3.0,-3.5]],[4,[-3.0,-11.0]]],"steps":[["Aw, from which b is then taken",[0.0,-5.0]]]},{"given":{"A":{"array":[[4,1],[1,5]]},"b":{"array":[-6,8]},"w":{"array":[-1,1]}},"answer":[3.0,-4.0],"mistakes":[[0,[-3.0,4.0]],[1,[-9.0,12.0]],[2,[-3.0,4.0]],[3,[4.5,-6.0]],[4,[0.0,0.0]]],"steps":[["Aw, from which b is then taken",[-3.0,4.0]]]},{"given":{"A":{"array":[[4,1],[1,3]]},"b":{"array":[20,16]},"w":{"array":[3,1]}},"answer":[-7.0,-10.0],"mistakes":[[0,[13.0,6.0]],[1,[33.0,22.0]],[2,[7.0,10.0]],[3,[-13.5,-13.0]],[4,[6.0,-4.0]]],"steps":[["Aw, from which b is then taken",[13.0,6.0]]]},{"given":{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-14,-8]},"w":{"array":[-2,2]}},"answer":[12.0,8.0],"mistakes":[[0,[-2.0,0.0]],[1,[-16.0,-8.0]],[2,[-12.0,-8.0]],[3,[13.0,8.0]],[4,[10.0,8.0]]],"steps":[["Aw, from which b is then taken",[-2.0,0.0]]]},{"given":{"A":{"array":[[10,2],[2,8]]},"b":{"array":[12,10]},"w":{"array":[1,3]}},"answer":[4.0,16.0],"mistakes":[[0,[16.0,26.0]],[1,[28.0,36.0]],[2,[-4.0,-16.0]],[3,[-4.0,3.0]],[4,[20.0,42.0]]],"steps":[["Aw, from which b is then taken",[16.0,26.0]]]},{"given":{"A":{"array":[[6,4],[4,8]]},"b":{"array":[-2,4]},"w":{"array":[-1,3]}},"answer":[8.0,16.0],"mistakes":[[0,[6.0,20.0]],[1,[4.0,24.0]],[2,[-8.0,-16.0]],[3,[5.0,6.0]],[4,[14.0,36.0]]],"steps":[["Aw, from which b is then taken",[6.0,20.0]]]},{"given":{"A":{"array":[[4,2],[2,8]]},"b":{"array":[5,-1]},"w":{"array":[1,1]}},"answer":[1.0,11.0],"mistakes":[[0,[6.0,10.0]],[1,[11.0,9.0]],[2,[-1.0,-11.0]],[3,[-2.0,6.0]],[4,[7.0,21.0]]],"steps":[["Aw, from which b is then taken",[6.0,10.0]]]},{"given":{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[6,-5]},"w":{"array":[-2,-6]}},"answer":[-2.0,-9.0],"mistakes":[[0,[4.0,-14.0]],[1,[10.0,-19.0]],[2,[2.0,9.0]],[3,[-4.0,-2.0]],[4,[2.0,-23.0]]],"steps":[["Aw, from which b is then taken",[4.0,-14.0]]]}]},"own_rate":{"messages":["The fraction is upside down. More curvature should give a shorter step, so A belongs below the line.","You are off by a factor ‖g‖. The rate has gᵀg above the line, with no root, and is meant for g itself.","Your gᵀAg uses only the diagonal of A. Work out the vector Ag first, then its dot product with g.","Your rate is twice the best one. The ½ in front of ρ² goes when you differentiate.","The rate is positive: the minus sign is already in the step w − ρg."],"problems":[{"given":{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[8,-6]},"w":{"array":[2,-3]}},"answer":0.1911764706,"mistakes":[[0,5.230769231],[1,0.02651140644],[2,0.2954545455],[3,0.3823529412],[4,-0.1911764706]],"steps":[["The gradient g",[6.0,-4.0]],["How fast the loss falls at first along the line, gᵀg",52.0],["Ag",[32.0,-20.0]],["How fast that fall wears off, gᵀAg",272.0]]},{"given":{"A":{"array":[[3,1],[1,2]]},"b":{"array":[2,-1]},"w":{"array":[-1,2]}},"answer":0.7142857143,"mistakes":[[0,1.4],[1,0.1428571429],[2,0.4237288136],[3,1.428571429],[4,-0.7142857143]],"steps":[["The gradient g",[-3.0,4.0]],["How fast the loss falls at first along the line, gᵀg",25.0],["Ag",[-5.0,5.0]],["How fast that fall wears off, gᵀAg",35.0]]},{"given":{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-14,-8]},"w":{"array":[-2,2]}},"answer":0.2203389831,"mistakes":[[0,4.538461538],[1,0.01527775964],[2,0.3714285714],[3,0.4406779661],[4,-0.2203389831]],"steps":[["The gradient g",[12.0,8.0]],["How fast the loss falls at first along the line, gᵀg",208.0],["Ag",[52.0,40.0]],["How fast that fall wears off, gᵀAg",944.0]]},{"given":{"A":{"array":[[10,2],[2,8]]},"b":{"array":[12,10]},"w":{"array":[1,3]}},"answer":0.1103896104,"mistakes":[[0,9.058823529],[1,0.00669335329],[2,0.1231884058],[3,0.2207792208],[4,-0.1103896104]],"steps":[["The gradient g",[4.0,16.0]],["How fast the loss falls at first along the line, gᵀg",272.0],["Ag",[72.0,136.0]],["How fast that fall wears off, gᵀAg",2464.0]]},{"given":{"A":{"array":[[6,4],[4,8]]},"b":{"array":[-2,4]},"w":{"array":[-1,3]}},"answer":0.09259259259,"mistakes":[[0,10.8],[1,0.00517608328],[2,0.1315789474],[3,0.1851851852],[4,-0.09259259259]],"steps":[["The gradient g",[8.0,16.0]],["How fast the loss falls at first along the line, gᵀg",320.0],["Ag",[112.0,160.0]],["How fast that fall wears off, gᵀAg",3456.0]]},{"given":{"A":{"array":[[4,2],[2,8]]},"b":{"array":[5,-1]},"w":{"array":[1,1]}},"answer":0.1200787402,"mistakes":[[0,8.327868852],[1,0.01087141832],[2,0.1255144033],[3,0.2401574803],[4,-0.1200787402]],"steps":[["The gradient g",[1.0,11.0]],["How fast the loss falls at first along the line, gᵀg",122.0],["Ag",[26.0,90.0]],["How fast that fall wears off, gᵀAg",1016.0]]},{"given":{"A":{"array":[[3,1],[1,2]]},"b":{"array":[24,18]},"w":{"array":[2,1]}},"answer":0.2795389049,"mistakes":[[0,3.577319588],[1,0.01269320781],[2,0.3852263701],[3,0.5590778098],[4,-0.2795389049]],"steps":[["The gradient g",[-17.0,-14.0]],["How fast the loss falls at first along the line, gᵀg",485.0],["Ag",[-65.0,-45.0]],["How fast that fall wears off, gᵀAg",1735.0]]},{"given":{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-2,-16]},"w":{"array":[-1,-1]}},"answer":0.3536585366,"mistakes":[[0,2.827586207],[1,0.02936974288],[2,0.3341013825],[3,0.7073170732],[4,-0.3536585366]],"steps":[["The gradient g",[-1.0,12.0]],["How fast the loss falls at first along the line, gᵀg",145.0],["Ag",[10.0,35.0]],["How fast that fall wears off, gᵀAg",410.0]]},{"given":{"A":{"array":[[2,1],[1,5]]},"b":{"array":[1,-4]},"w":{"array":[6,-4]}},"answer":0.3253275109,"mistakes":[[0,3.073825503],[1,0.02665186816],[2,0.2491638796],[3,0.6506550218],[4,-0.3253275109]],"steps":[["The gradient g",[7.0,-10.0]],["How fast the loss falls at first along the line, gᵀg",149.0],["Ag",[4.0,-43.0]],["How fast that fall wears off, gᵀAg",458.0]]},{"given":{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[4,10]},"w":{"array":[-1,-1]}},"answer":0.646090535,"mistakes":[[0,1.547770701],[1,0.05156363821],[2,0.3096646943],[3,1.29218107],[4,-0.646090535]],"steps":[["The gradient g",[-6.0,-11.0]],["How fast the loss falls at first along the line, gᵀg",157.0],["Ag",[-2.0,-21.0]],["How fast that fall wears off, gᵀAg",243.0]]},{"given":{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[-4,11]},"w":{"array":[-4,6]}},"answer":0.1903177005,"mistakes":[[0,5.254372019],[1,0.00758846366],[2,0.2210896309],[3,0.3806354009],[4,-0.1903177005]],"steps":[["The gradient g",[-10.0,23.0]],["How fast the loss falls at first along the line, gᵀg",629.0],["Ag",[-43.0,125.0]],["How fast that fall wears off, gᵀAg",3305.0]]},{"given":{"A":{"array":[[6,2],[2,4]]},"b":{"array":[-11,-7]},"w":{"array":[-2,-1]}},"answer":0.1428571429,"mistakes":[[0,7.0],[1,0.04517539515],[2,0.1724137931],[3,0.2857142857],[4,-0.1428571429]],"steps":[["The gradient g",[-3.0,-1.0]],["How fast the loss falls at first along the line, gᵀg",10.0],["Ag",[-20.0,-10.0]],["How fast that fall wears off, gᵀAg",70.0]]},{"given":{"A":{"array":[[8,4],[4,6]]},"b":{"array":[-6,-5]},"w":{"array":[-2,-2]}},"answer":0.08997050147,"mistakes":[[0,11.1147541],[1,0.00383984743],[2,0.1392694064],[3,0.1799410029],[4,-0.08997050147]],"steps":[["The gradient g",[-18.0,-15.0]],["How fast the loss falls at first along the line, gᵀg",549.0],["Ag",[-204.0,-162.0]],["How fast that fall wears off, gᵀAg",6102.0]]},{"given":{"A":{"array":[[10,-2],[-2,4]]},"b":{"array":[-8,-2]},"w":{"array":[-3,-3]}},"answer":0.1148648649,"mistakes":[[0,8.705882353],[1,0.00696470545],[2,0.1036585366],[3,0.2297297297],[4,-0.1148648649]],"steps":[["The gradient g",[-16.0,-4.0]],["How fast the loss falls at first along the line, gᵀg",272.0],["Ag",[-152.0,16.0]],["How fast that fall wears off, gᵀAg",2368.0]]},{"given":{"A":{"array":[[8,-4],[-4,4]]},"b":{"array":[8,-6]},"w":{"array":[2,-3]}},"answer":0.09575835476,"mistakes":[[0,10.44295302],[1,0.00392241504],[2,0.1495983936],[3,0.1915167095],[4,-0.09575835476]],"steps":[["The gradient g",[20.0,-14.0]],["How fast the loss falls at first along the line, gᵀg",596.0],["Ag",[216.0,-136.0]],["How fast that fall wears off, gᵀAg",6224.0]]},{"given":{"A":{"array":[[3,1],[1,2]]},"b":{"array":[2,-1]},"w":{"array":[-2,4]}},"answer":0.7222222222,"mistakes":[[0,1.384615385],[1,0.08958064165],[2,0.4452054795],[3,1.444444444],[4,-0.7222222222]],"steps":[["The gradient g",[-4.0,7.0]],["How fast the loss falls at first along the line, gᵀg",65.0],["Ag",[-5.0,10.0]],["How fast that fall wears off, gᵀAg",90.0]]},{"given":{"A":{"array":[[10,2],[2,8]]},"b":{"array":[9,-2]},"w":{"array":[3,-2]}},"answer":0.1235129461,"mistakes":[[0,8.09631728],[1,0.0065739308],[2,0.1037624927],[3,0.2470258922],[4,-0.1235129461]],"steps":[["The gradient g",[17.0,-8.0]],["How fast the loss falls at first along the line, gᵀg",353.0],["Ag",[154.0,-30.0]],["How fast that fall wears off, gᵀAg",2858.0]]},{"given":{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-14,20]},"w":{"array":[-2,1]}},"answer":0.1851851852,"mistakes":[[0,5.4],[1,0.01380288875],[2,0.2631578947],[3,0.3703703704],[4,-0.1851851852]],"steps":[["The gradient g",[6.0,-12.0]],["How fast the loss falls at first along the line, gᵀg",180.0],["Ag",[42.0,-60.0]],["How fast that fall wears off, gᵀAg",972.0]]},{"given":{"A":{"array":[[8,-2],[-2,6]]},"b":{"array":[9,-5]},"w":{"array":[3,1]}},"answer":0.1561996779,"mistakes":[[0,6.402061856],[1,0.01121448331],[2,0.1291611185],[3,0.3123993559],[4,-0.1561996779]],"steps":[["The gradient g",[13.0,5.0]],["How fast the loss falls at first along the line, gᵀg",194.0],["Ag",[94.0,4.0]],["How fast that fall wears off, gᵀAg",1242.0]]},{"given":{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[8,-12]},"w":{"array":[6,-2]}},"answer":0.1724137931,"mistakes":[[0,5.8],[1,0.00771057923],[2,0.2380952381],[3,0.3448275862],[4,-0.1724137931]],"steps":[["The gradient g",[20.0,-10.0]],["How fast the loss falls at first along the line, gᵀg",500.0],["Ag",[100.0,-90.0]],["How fast that fall wears off, gᵀAg",2900.0]]},{"given":{"A":{"array":[[8,-2],[-2,4]]},"b":{"array":[-11,8]},"w":{"array":[-3,2]}},"answer":0.1134776536,"mistakes":[[0,8.812307692],[1,0.00629460767],[2,0.1323289902],[3,0.2269553073],[4,-0.1134776536]],"steps":[["The gradient g",[-17.0,6.0]],["How fast the loss falls at first along the line, gᵀg",325.0],["Ag",[-148.0,58.0]],["How fast that fall wears off, gᵀAg",2864.0]]},{"given":{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-16,-22]},"w":{"array":[-2,-3]}},"answer":0.2580071174,"mistakes":[[0,3.875862069],[1,0.02142632487],[2,0.3468899522],[3,0.5160142349],[4,-0.2580071174]],"steps":[["The gradient g",[9.0,8.0]],["How fast the loss falls at first along the line, gᵀg",145.0],["Ag",[26.0,41.0]],["How fast that fall wears off, gᵀAg",562.0]]},{"given":{"A":{"array":[[2,1],[1,5]]},"b":{"array":[4,11]},"w":{"array":[-2,6]}},"answer":0.2115523466,"mistakes":[[0,4.726962457],[1,0.01235902005],[2,0.201651755],[3,0.4231046931],[4,-0.2115523466]],"steps":[["The gradient g",[-2.0,17.0]],["How fast the loss falls at first along the line, gᵀg",293.0],["Ag",[13.0,83.0]],["How fast that fall wears off, gᵀAg",1385.0]]},{"given":{"A":{"array":[[3,2],[2,4]]},"b":{"array":[-1,-6]},"w":{"array":[4,-2]}},"answer":0.1940298507,"mistakes":[[0,5.153846154],[1,0.01793806605],[2,0.3023255814],[3,0.3880597015],[4,-0.1940298507]],"steps":[["The gradient g",[9.0,6.0]],["How fast the loss falls at first along the line, gᵀg",117.0],["Ag",[39.0,42.0]],["How fast that fall wears off, gᵀAg",603.0]]},{"given":{"A":{"array":[[6,-2],[-2,4]]},"b":{"array":[6,-7]},"w":{"array":[3,-1]}},"answer":0.1485507246,"mistakes":[[0,6.731707317],[1,0.01037523265],[2,0.1691419142],[3,0.2971014493],[4,-0.1485507246]],"steps":[["The gradient g",[14.0,-3.0]],["How fast the loss falls at first along the line, gᵀg",205.0],["Ag",[90.0,-40.0]],["How fast that fall wears off, gᵀAg",1380.0]]},{"given":{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[22,-8]},"w":{"array":[3,-2]}},"answer":0.1897810219,"mistakes":[[0,5.269230769],[1,0.03721912054],[2,0.2047244094],[3,0.3795620438],[4,-0.1897810219]],"steps":[["The gradient g",[-5.0,1.0]],["How fast the loss falls at first along the line, gᵀg",26.0],["Ag",[-26.0,7.0]],["How fast that fall wears off, gᵀAg",137.0]]},{"given":{"A":{"array":[[8,-2],[-2,4]]},"b":{"array":[-5,3]},"w":{"array":[-3,-3]}},"answer":0.2069536424,"mistakes":[[0,4.832],[1,0.0130888976],[2,0.1491646778],[3,0.4139072848],[4,-0.2069536424]],"steps":[["The gradient g",[-13.0,-9.0]],["How fast the loss falls at first along the line, gᵀg",250.0],["Ag",[-86.0,-10.0]],["How fast that fall wears off, gᵀAg",1208.0]]},{"given":{"A":{"array":[[4,-4],[-4,6]]},"b":{"array":[-2,1]},"w":{"array":[-1,1]}},"answer":0.1101694915,"mistakes":[[0,9.076923077],[1,0.01018517309],[2,0.1857142857],[3,0.2203389831],[4,-0.1101694915]],"steps":[["The gradient g",[-6.0,9.0]],["How fast the loss falls at first along the line, gᵀg",117.0],["Ag",[-60.0,78.0]],["How fast that fall wears off, gᵀAg",1062.0]]},{"given":{"A":{"array":[[2,1],[1,3]]},"b":{"array":[1,-2]},"w":{"array":[-6,4]}},"answer":0.6904761905,"mistakes":[[0,1.448275862],[1,0.05734092657],[2,0.4096045198],[3,1.380952381],[4,-0.6904761905]],"steps":[["The gradient g",[-9.0,8.0]],["How fast the loss falls at first along the line, gᵀg",145.0],["Ag",[-10.0,15.0]],["How fast that fall wears off, gᵀAg",210.0]]},{"given":{"A":{"array":[[2,1],[1,3]]},"b":{"array":[2,-14]},"w":{"array":[1,-2]}},"answer":0.3953488372,"mistakes":[[0,2.529411765],[1,0.04288160213],[2,0.3386454183],[3,0.7906976744],[4,-0.3953488372]],"steps":[["The gradient g",[-2.0,9.0]],["How fast the loss falls at first along the line, gᵀg",85.0],["Ag",[5.0,25.0]],["How fast that fall wears off, gᵀAg",215.0]]}]},"own_newton":{"messages":["You moved the right distance the wrong way. The solution of Ap = g is subtracted from w.","This is the move alone. The question asks for the weights after it.","This equals p, the solution of Ap = g, and so also w − A⁻¹b. For the new weights, solve with the gradient g on the right, and subtract the result from `given.w`.","You multiplied the gradient by A. Newton\'s method divides by the curvature: solve Ap = g.","You divided each slope by its diagonal entry of A. The other entries count too: solve both equations together.","Your step is det A times too long. The inverse of a 2×2 matrix has a division by the determinant in front.","This is the step of steepest descent: the lowest point on one line only. Newton\'s step solves Ap = g."],"problems":[{"given":{"A":{"array":[[4,1],[1,3]]},"b":{"array":[20,16]},"w":{"array":[3,1]}},"answer":[4.0,4.0],"mistakes":[[0,[2.0,-2.0]],[1,[1.0,3.0]],[2,[-1.0,-3.0]],[3,[41.0,38.0]],[4,[4.75,4.333333333]],[5,[14.0,34.0]],[6,[4.639937107,3.342767296]]],"steps":[["The gradient g",[-7.0,-10.0]],["The determinant of A",11.0],["The solution p of Ap = g, which is taken away from w",[-1.0,-3.0]]]},{"given":{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-14,-8]},"w":{"array":[-2,2]}},"answer":[-6.0,2.0],"mistakes":[[0,[2.0,2.0]],[1,[-4.0,0.0]],[2,[4.0,0.0]],[3,[-54.0,-38.0]],[4,[-6.0,-2.0]],[5,[-10.0,2.0]],[6,[-4.644067797,0.2372881356]]],"steps":[["The gradient g",[12.0,8.0]],["The determinant of A",2.0],["The solution p of Ap = g, which is taken away from w",[4.0,0.0]]]},{"given":{"A":{"array":[[4,2],[2,8]]},"b":{"array":[5,-1]},"w":{"array":[1,1]}},"answer":[1.5,-0.5],"mistakes":[[0,[0.5,2.5]],[1,[0.5,-1.5]],[2,[-0.5,1.5]],[3,[-25.0,-89.0]],[4,[0.75,-0.375]],[5,[15.0,-41.0]],[6,[0.8799212598,-0.3208661417]]],"steps":[["The gradient g",[1.0,11.0]],["The determinant of A",28.0],["The solution p of Ap = g, which is taken away from w",[-0.5,1.5]]]},{"given":{"A":{"array":[[3,1],[1,2]]},"b":{"array":[24,18]},"w":{"array":[2,1]}},"answer":[6.0,6.0],"mistakes":[[0,[-2.0,-4.0]],[1,[4.0,5.0]],[2,[-4.0,-5.0]],[3,[67.0,46.0]],[4,[7.666666667,8.0]],[5,[22.0,26.0]],[6,[6.752161383,4.913544669]]],"steps":[["The gradient g",[-17.0,-14.0]],["The determinant of A",5.0],["The solution p of Ap = g, which is taken away from w",[-4.0,-5.0]]]},{"given":{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-2,-16]},"w":{"array":[-1,-1]}},"answer":[2.0,-6.0],"mistakes":[[0,[-4.0,4.0]],[1,[3.0,-5.0]],[2,[-3.0,5.0]],[3,[-11.0,-36.0]],[4,[-0.5,-5.0]],[5,[14.0,-26.0]],[6,[-0.6463414634,-5.243902439]]],"steps":[["The gradient g",[-1.0,12.0]],["The determinant of A",5.0],["The solution p of Ap = g, which is taken away from w",[-3.0,5.0]]]},{"given":{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[4,10]},"w":{"array":[-1,-1]}},"answer":[4.0,6.0],"mistakes":[[0,[-6.0,-8.0]],[1,[5.0,7.0]],[2,[-5.0,-7.0]],[3,[1.0,20.0]],[4,[0.5,2.666666667]],[5,[39.0,55.0]],[6,[2.87654321,6.106995885]]],"steps":[["The gradient g",[-6.0,-11.0]],["The determinant of A",8.0],["The solution p of Ap = g, which is taken away from w",[-5.0,-7.0]]]},{"given":{"A":{"array":[[2,2],[2,3]]},"b":{"array":[16,18]},"w":{"array":[-1,3]}},"answer":[6.0,2.0],"mistakes":[[0,[-8.0,4.0]],[1,[7.0,-1.0]],[2,[-7.0,1.0]],[3,[45.0,60.0]],[4,[5.0,6.666666667]],[5,[13.0,1.0]],[6,[1.697201018,5.472434266]]],"steps":[["The gradient g",[-12.0,-11.0]],["The determinant of A",2.0],["The solution p of Ap = g, which is taken away from w",[-7.0,1.0]]]},{"given":{"A":{"array":[[4,-4],[-4,6]]},"b":{"array":[-10,12]},"w":{"array":[1,3]}},"answer":[-1.5,1.0],"mistakes":[[0,[3.5,5.0]],[1,[-2.5,-2.0]],[2,[2.5,2.0]],[3,[1.0,-1.0]],[4,[0.5,2.666666667]],[5,[-19.0,-13.0]],[6,[-1.0,1.0]]],"steps":[["The gradient g",[2.0,2.0]],["The determinant of A",8.0],["The solution p of Ap = g, which is taken away from w",[2.5,2.0]]]},{"given":{"A":{"array":[[6,2],[2,4]]},"b":{"array":[-11,-7]},"w":{"array":[-2,-1]}},"answer":[-1.5,-1.0],"mistakes":[[0,[-2.5,-1.0]],[1,[0.5,0.0]],[2,[-0.5,0.0]],[3,[18.0,9.0]],[4,[-1.5,-0.75]],[5,[8.0,-1.0]],[6,[-1.571428571,-0.8571428571]]],"steps":[["The gradient g",[-3.0,-1.0]],["The determinant of A",20.0],["The solution p of Ap = g, which is taken away from w",[-0.5,0.0]]]},{"given":{"A":{"array":[[6,-4],[-4,4]]},"b":{"array":[-5,4]},"w":{"array":[1,2]}},"answer":[-0.5,0.5],"mistakes":[[0,[2.5,3.5]],[1,[-1.5,-1.5]],[2,[1.5,1.5]],[3,[-17.0,14.0]],[4,[0.5,2.0]],[5,[-11.0,-10.0]],[6,[0.5,2.0]]],"steps":[["The gradient g",[3.0,0.0]],["The determinant of A",8.0],["The solution p of Ap = g, which is taken away from w",[1.5,1.5]]]},{"given":{"A":{"array":[[8,4],[4,6]]},"b":{"array":[-6,-5]},"w":{"array":[-2,-2]}},"answer":[-0.5,-0.5],"mistakes":[[0,[-3.5,-3.5]],[1,[1.5,1.5]],[2,[-1.5,-1.5]],[3,[202.0,160.0]],[4,[0.25,0.5]],[5,[46.0,46.0]],[6,[-0.3805309735,-0.6504424779]]],"steps":[["The gradient g",[-18.0,-15.0]],["The determinant of A",32.0],["The solution p of Ap = g, which is taken away from w",[-1.5,-1.5]]]},{"given":{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[22,-2]},"w":{"array":[2,-2]}},"answer":[6.0,2.0],"mistakes":[[0,[-2.0,-6.0]],[1,[4.0,4.0]],[2,[-4.0,-4.0]],[3,[46.0,-6.0]],[4,[5.0,0.0]],[5,[30.0,26.0]],[6,[5.75,-0.75]]],"steps":[["The gradient g",[-12.0,-4.0]],["The determinant of A",7.0],["The solution p of Ap = g, which is taken away from w",[-4.0,-4.0]]]},{"given":{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-6,-12]},"w":{"array":[-1,-1]}},"answer":[-6.0,-6.0],"mistakes":[[0,[4.0,4.0]],[1,[-5.0,-5.0]],[2,[5.0,5.0]],[3,[4.0,-31.0]],[4,[-2.666666667,-3.5]],[5,[-41.0,-41.0]],[6,[-3.272727273,-5.545454545]]],"steps":[["The gradient g",[5.0,10.0]],["The determinant of A",8.0],["The solution p of Ap = g, which is taken away from w",[5.0,5.0]]]},{"given":{"A":{"array":[[8,-4],[-4,6]]},"b":{"array":[6,-5]},"w":{"array":[-1,-2]}},"answer":[0.5,-0.5],"mistakes":[[0,[-2.5,-3.5]],[1,[1.5,1.5]],[2,[-1.5,-1.5]],[3,[35.0,-8.0]],[4,[-0.25,-1.5]],[5,[47.0,46.0]],[6,[0.3636363636,-1.318181818]]],"steps":[["The gradient g",[-6.0,-3.0]],["The determinant of A",32.0],["The solution p of Ap = g, which is taken away from w",[-1.5,-1.5]]]},{"given":{"A":{"array":[[8,-4],[-4,4]]},"b":{"array":[8,-6]},"w":{"array":[2,-3]}},"answer":[0.5,-1.0],"mistakes":[[0,[3.5,-5.0]],[1,[-1.5,2.0]],[2,[1.5,-2.0]],[3,[-214.0,133.0]],[4,[-0.5,0.5]],[5,[-22.0,29.0]],[6,[0.08483290488,-1.659383033]]],"steps":[["The gradient g",[20.0,-14.0]],["The determinant of A",16.0],["The solution p of Ap = g, which is taken away from w",[1.5,-2.0]]]},{"given":{"A":{"array":[[2,2],[2,4]]},"b":{"array":[12,16]},"w":{"array":[-1,2]}},"answer":[4.0,2.0],"mistakes":[[0,[-6.0,2.0]],[1,[5.0,0.0]],[2,[-5.0,0.0]],[3,[39.0,62.0]],[4,[4.0,4.5]],[5,[19.0,2.0]],[6,[1.0,4.0]]],"steps":[["The gradient g",[-10.0,-10.0]],["The determinant of A",4.0],["The solution p of Ap = g, which is taken away from w",[-5.0,0.0]]]},{"given":{"A":{"array":[[10,2],[2,8]]},"b":{"array":[9,-2]},"w":{"array":[3,-2]}},"answer":[1.0,-0.5],"mistakes":[[0,[5.0,-3.5]],[1,[-2.0,1.5]],[2,[2.0,-1.5]],[3,[-151.0,28.0]],[4,[1.3,-1.0]],[5,[-149.0,112.0]],[6,[0.900279916,-1.011896431]]],"steps":[["The gradient g",[17.0,-8.0]],["The determinant of A",76.0],["The solution p of Ap = g, which is taken away from w",[2.0,-1.5]]]},{"given":{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-14,20]},"w":{"array":[-2,1]}},"answer":[-2.0,4.0],"mistakes":[[0,[-2.0,-2.0]],[1,[0.0,3.0]],[2,[0.0,-3.0]],[3,[-44.0,61.0]],[4,[-4.0,4.0]],[5,[-2.0,25.0]],[6,[-3.111111111,3.222222222]]],"steps":[["The gradient g",[6.0,-12.0]],["The determinant of A",8.0],["The solution p of Ap = g, which is taken away from w",[0.0,-3.0]]]},{"given":{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[22,-16]},"w":{"array":[1,-1]}},"answer":[4.0,-6.0],"mistakes":[[0,[-2.0,4.0]],[1,[3.0,-5.0]],[2,[-3.0,5.0]],[3,[82.0,-44.0]],[4,[5.25,-7.5]],[5,[22.0,-36.0]],[6,[5.021694215,-4.075413223]]],"steps":[["The gradient g",[-17.0,13.0]],["The determinant of A",7.0],["The solution p of Ap = g, which is taken away from w",[-3.0,5.0]]]},{"given":{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-16,14]},"w":{"array":[-2,2]}},"answer":[-2.0,6.0],"mistakes":[[0,[-2.0,-2.0]],[1,[0.0,4.0]],[2,[0.0,-4.0]],[3,[-30.0,22.0]],[4,[-2.8,6.0]],[5,[-2.0,38.0]],[6,[-3.176470588,4.352941176]]],"steps":[["The gradient g",[4.0,-8.0]],["The determinant of A",9.0],["The solution p of Ap = g, which is taken away from w",[0.0,-4.0]]]},{"given":{"A":{"array":[[3,1],[1,4]]},"b":{"array":[14,-10]},"w":{"array":[2,-3]}},"answer":[6.0,-4.0],"mistakes":[[0,[-2.0,-2.0]],[1,[4.0,-1.0]],[2,[-4.0,1.0]],[3,[35.0,8.0]],[4,[5.666666667,-3.0]],[5,[46.0,-14.0]],[6,[5.666666667,-3.0]]],"steps":[["The gradient g",[-11.0,0.0]],["The determinant of A",11.0],["The solution p of Ap = g, which is taken away from w",[-4.0,1.0]]]},{"given":{"A":{"array":[[8,-2],[-2,6]]},"b":{"array":[9,-5]},"w":{"array":[3,1]}},"answer":[1.0,-0.5],"mistakes":[[0,[5.0,2.5]],[1,[-2.0,-1.5]],[2,[2.0,1.5]],[3,[-91.0,-3.0]],[4,[1.375,0.1666666667]],[5,[-85.0,-65.0]],[6,[0.9694041868,0.2190016103]]],"steps":[["The gradient g",[13.0,5.0]],["The determinant of A",44.0],["The solution p of Ap = g, which is taken away from w",[2.0,1.5]]]},{"given":{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[12,4]},"w":{"array":[3,3]}},"answer":[4.0,4.0],"mistakes":[[0,[2.0,2.0]],[1,[1.0,1.0]],[2,[-1.0,-1.0]],[3,[16.0,0.0]],[4,[3.6,3.333333333]],[5,[14.0,14.0]],[6,[3.833333333,3.277777778]]],"steps":[["The gradient g",[-3.0,-1.0]],["The determinant of A",11.0],["The solution p of Ap = g, which is taken away from w",[-1.0,-1.0]]]},{"given":{"A":{"array":[[2,2],[2,4]]},"b":{"array":[4,16]},"w":{"array":[2,2]}},"answer":[-4.0,6.0],"mistakes":[[0,[8.0,-2.0]],[1,[-6.0,4.0]],[2,[6.0,-4.0]],[3,[2.0,10.0]],[4,[0.0,3.0]],[5,[-22.0,18.0]],[6,[-2.0,6.0]]],"steps":[["The gradient g",[4.0,-4.0]],["The determinant of A",4.0],["The solution p of Ap = g, which is taken away from w",[6.0,-4.0]]]},{"given":{"A":{"array":[[8,-2],[-2,4]]},"b":{"array":[-11,8]},"w":{"array":[-3,2]}},"answer":[-1.0,1.5],"mistakes":[[0,[-5.0,2.5]],[1,[2.0,-0.5]],[2,[-2.0,0.5]],[3,[145.0,-56.0]],[4,[-0.875,0.5]],[5,[53.0,-12.0]],[6,[-1.070879888,1.319134078]]],"steps":[["The gradient g",[-17.0,6.0]],["The determinant of A",28.0],["The solution p of Ap = g, which is taken away from w",[-2.0,0.5]]]},{"given":{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-10,22]},"w":{"array":[-2,1]}},"answer":[-2.0,4.0],"mistakes":[[0,[-2.0,-2.0]],[1,[0.0,3.0]],[2,[0.0,-3.0]],[3,[-26.0,79.0]],[4,[-3.0,4.0]],[5,[-2.0,43.0]],[6,[-2.565217391,3.826086957]]],"steps":[["The gradient g",[3.0,-15.0]],["The determinant of A",14.0],["The solution p of Ap = g, which is taken away from w",[0.0,-3.0]]]},{"given":{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-16,-22]},"w":{"array":[-2,-3]}},"answer":[-6.0,-4.0],"mistakes":[[0,[2.0,-2.0]],[1,[-4.0,-1.0]],[2,[4.0,1.0]],[3,[-28.0,-44.0]],[4,[-6.5,-5.0]],[5,[-30.0,-10.0]],[6,[-4.322064057,-5.06405694]]],"steps":[["The gradient g",[9.0,8.0]],["The determinant of A",7.0],["The solution p of Ap = g, which is taken away from w",[4.0,1.0]]]},{"given":{"A":{"array":[[6,-2],[-2,4]]},"b":{"array":[6,-7]},"w":{"array":[3,-1]}},"answer":[0.5,-1.5],"mistakes":[[0,[5.5,-0.5]],[1,[-2.5,-0.5]],[2,[2.5,0.5]],[3,[-87.0,39.0]],[4,[0.6666666667,-0.25]],[5,[-47.0,-11.0]],[6,[0.9202898551,-0.5543478261]]],"steps":[["The gradient g",[14.0,-3.0]],["The determinant of A",20.0],["The solution p of Ap = g, which is taken away from w",[2.5,0.5]]]},{"given":{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-14,-8]},"w":{"array":[-2,-2]}},"answer":[-6.0,2.0],"mistakes":[[0,[2.0,-6.0]],[1,[-4.0,4.0]],[2,[4.0,-4.0]],[3,[-14.0,-10.0]],[4,[-3.333333333,-2.0]],[5,[-10.0,6.0]],[6,[-3.333333333,-2.0]]],"steps":[["The gradient g",[4.0,0.0]],["The determinant of A",2.0],["The solution p of Ap = g, which is taken away from w",[4.0,-4.0]]]},{"given":{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[22,-8]},"w":{"array":[3,-2]}},"answer":[4.0,-2.0],"mistakes":[[0,[2.0,-2.0]],[1,[1.0,0.0]],[2,[-1.0,0.0]],[3,[29.0,-9.0]],[4,[4.0,-2.5]],[5,[12.0,-2.0]],[6,[3.948905109,-2.189781022]]],"steps":[["The gradient g",[-5.0,1.0]],["The determinant of A",9.0],["The solution p of Ap = g, which is taken away from w",[-1.0,0.0]]]}]},"steps_per_solve":{"messages":["This is the share of a solve that one gradient step pays for. The question asks the other way round.","This is d times too small. A solve takes d³, not only the Hessian\'s d² entries, and a gradient step N·d.","You counted N for a gradient step. Each of the N samples has d entries to go through."],"problems":[{"given":{"n":20000,"d":8000},"answer":3200.0,"mistakes":[[0,0.0003125],[1,0.4],[2,25600000.0]],"steps":[["The operations of one solve",512000000000.0],["The operations of one gradient step",160000000.0]]},{"given":{"n":40000,"d":6000},"answer":900.0,"mistakes":[[0,0.00111111111],[1,0.15],[2,5400000.0]],"steps":[["The operations of one solve",216000000000.0],["The operations of one gradient step",240000000.0]]},{"given":{"n":200000,"d":3000},"answer":45.0,"mistakes":[[0,0.02222222222],[1,0.015],[2,135000.0]],"steps":[["The operations of one solve",27000000000.0],["The operations of one gradient step",600000000.0]]},{"given":{"n":20000,"d":12000},"answer":7200.0,"mistakes":[[0,0.00013888889],[1,0.6],[2,86400000.0]],"steps":[["The operations of one solve",1728000000000.0],["The operations of one gradient step",240000000.0]]},{"given":{"n":50000,"d":12000},"answer":2880.0,"mistakes":[[0,0.00034722222],[1,0.24],[2,34560000.0]],"steps":[["The operations of one solve",1728000000000.0],["The operations of one gradient step",600000000.0]]},{"given":{"n":100000,"d":8000},"answer":640.0,"mistakes":[[0,0.0015625],[1,0.08],[2,5120000.0]],"steps":[["The operations of one solve",512000000000.0],["The operations of one gradient step",800000000.0]]},{"given":{"n":50000,"d":8000},"answer":1280.0,"mistakes":[[0,0.00078125],[1,0.16],[2,10240000.0]],"steps":[["The operations of one solve",512000000000.0],["The operations of one gradient step",400000000.0]]},{"given":{"n":40000,"d":2000},"answer":100.0,"mistakes":[[0,0.01],[1,0.05],[2,200000.0]],"steps":[["The operations of one solve",8000000000.0],["The operations of one gradient step",80000000.0]]},{"given":{"n":100000,"d":12000},"answer":1440.0,"mistakes":[[0,0.00069444444],[1,0.12],[2,17280000.0]],"steps":[["The operations of one solve",1728000000000.0],["The operations of one gradient step",1200000000.0]]},{"given":{"n":40000,"d":3000},"answer":225.0,"mistakes":[[0,0.00444444444],[1,0.075],[2,675000.0]],"steps":[["The operations of one solve",27000000000.0],["The operations of one gradient step",120000000.0]]},{"given":{"n":40000,"d":4000},"answer":400.0,"mistakes":[[0,0.0025],[1,0.1],[2,1600000.0]],"steps":[["The operations of one solve",64000000000.0],["The operations of one gradient step",160000000.0]]},{"given":{"n":200000,"d":2000},"answer":20.0,"mistakes":[[0,0.05],[1,0.01],[2,40000.0]],"steps":[["The operations of one solve",8000000000.0],["The operations of one gradient step",400000000.0]]},{"given":{"n":40000,"d":8000},"answer":1600.0,"mistakes":[[0,0.000625],[1,0.2],[2,12800000.0]],"steps":[["The operations of one solve",512000000000.0],["The operations of one gradient step",320000000.0]]},{"given":{"n":20000,"d":24000},"answer":28800.0,"mistakes":[[0,3.472222e-05],[1,1.2],[2,691200000.0]],"steps":[["The operations of one solve",13824000000000.0],["The operations of one gradient step",480000000.0]]},{"given":{"n":40000,"d":12000},"answer":3600.0,"mistakes":[[0,0.00027777778],[1,0.3],[2,43200000.0]],"steps":[["The operations of one solve",1728000000000.0],["The operations of one gradient step",480000000.0]]},{"given":{"n":20000,"d":16000},"answer":12800.0,"mistakes":[[0,7.8125e-05],[1,0.8],[2,204800000.0]],"steps":[["The operations of one solve",4096000000000.0],["The operations of one gradient step",320000000.0]]},{"given":{"n":400000,"d":2000},"answer":10.0,"mistakes":[[0,0.1],[1,0.005],[2,20000.0]],"steps":[["The operations of one solve",8000000000.0],["The operations of one gradient step",800000000.0]]},{"given":{"n":80000,"d":2000},"answer":50.0,"mistakes":[[0,0.02],[1,0.025],[2,100000.0]],"steps":[["The operations of one solve",8000000000.0],["The operations of one gradient step",160000000.0]]},{"given":{"n":50000,"d":24000},"answer":11520.0,"mistakes":[[0,8.680556e-05],[1,0.48],[2,276480000.0]],"steps":[["The operations of one solve",13824000000000.0],["The operations of one gradient step",1200000000.0]]},{"given":{"n":400000,"d":3000},"answer":22.5,"mistakes":[[0,0.04444444444],[1,0.0075],[2,67500.0]],"steps":[["The operations of one solve",27000000000.0],["The operations of one gradient step",1200000000.0]]},{"given":{"n":100000,"d":24000},"answer":5760.0,"mistakes":[[0,0.00017361111],[1,0.24],[2,138240000.0]],"steps":[["The operations of one solve",13824000000000.0],["The operations of one gradient step",2400000000.0]]},{"given":{"n":100000,"d":16000},"answer":2560.0,"mistakes":[[0,0.000390625],[1,0.16],[2,40960000.0]],"steps":[["The operations of one solve",4096000000000.0],["The operations of one gradient step",1600000000.0]]},{"given":{"n":50000,"d":16000},"answer":5120.0,"mistakes":[[0,0.0001953125],[1,0.32],[2,81920000.0]],"steps":[["The operations of one solve",4096000000000.0],["The operations of one gradient step",800000000.0]]},{"given":{"n":50000,"d":30000},"answer":18000.0,"mistakes":[[0,5.555556e-05],[1,0.6],[2,540000000.0]],"steps":[["The operations of one solve",27000000000000.0],["The operations of one gradient step",1500000000.0]]},{"given":{"n":500000,"d":4000},"answer":32.0,"mistakes":[[0,0.03125],[1,0.008],[2,128000.0]],"steps":[["The operations of one solve",64000000000.0],["The operations of one gradient step",2000000000.0]]},{"given":{"n":250000,"d":15000},"answer":900.0,"mistakes":[[0,0.00111111111],[1,0.06],[2,13500000.0]],"steps":[["The operations of one solve",3375000000000.0],["The operations of one gradient step",3750000000.0]]},{"given":{"n":100000,"d":100000},"answer":100000.0,"mistakes":[[0,1e-05],[1,1.0],[2,10000000000.0]],"steps":[["The operations of one solve",1000000000000000.0],["The operations of one gradient step",10000000000.0]]},{"given":{"n":100000,"d":30000},"answer":9000.0,"mistakes":[[0,0.00011111111],[1,0.3],[2,270000000.0]],"steps":[["The operations of one solve",27000000000000.0],["The operations of one gradient step",3000000000.0]]},{"given":{"n":1250000,"d":4000},"answer":12.8,"mistakes":[[0,0.078125],[1,0.0032],[2,51200.0]],"steps":[["The operations of one solve",64000000000.0],["The operations of one gradient step",5000000000.0]]},{"given":{"n":20000,"d":150000},"answer":1125000.0,"mistakes":[[0,8.8889e-07],[1,7.5],[2,168750000000.0]],"steps":[["The operations of one solve",3375000000000000.0],["The operations of one gradient step",3000000000.0]]}]}}')
_ROWS = json.loads(r"""[
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[1,-8]},"w":{"array":[-3,-3]},"n":100000,"d":2000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-2,-6]},"w":{"array":[-3,-1]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[3,5]},"w":{"array":[-1,2]},"n":20000,"d":3000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[2,-1]},"w":{"array":[-1,2]},"n":50000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[4,-2]},"w":{"array":[1,-3]},"n":100000,"d":2000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-6,4]},"w":{"array":[1,2]},"n":100000,"d":3000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[-3,-10]},"w":{"array":[2,-2]},"n":20000,"d":3000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-3,-2]},"w":{"array":[-3,-2]},"n":50000,"d":6000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[5,-5]},"w":{"array":[3,2]},"n":50000,"d":4000},
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[-3,-9]},"w":{"array":[-1,-1]},"n":50000,"d":6000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[11,-2]},"w":{"array":[2,-1]},"n":100000,"d":4000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[-4,-6]},"w":{"array":[-2,1]},"n":20000,"d":3000},
{"A":{"array":[[5,1],[1,3]]},"b":{"array":[-7,-7]},"w":{"array":[-2,-3]},"n":50000,"d":3000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-1,-2]},"w":{"array":[-1,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[10,-8]},"w":{"array":[2,-2]},"n":20000,"d":4000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-7,7]},"w":{"array":[-3,2]},"n":100000,"d":2000},
{"A":{"array":[[5,2],[2,2]]},"b":{"array":[-12,-6]},"w":{"array":[-3,3]},"n":100000,"d":3000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-10,8]},"w":{"array":[-2,-1]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,2]]},"b":{"array":[6,2]},"w":{"array":[1,3]},"n":20000,"d":2000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[-7,5]},"w":{"array":[-3,-2]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,5]]},"b":{"array":[2,-3]},"w":{"array":[3,-3]},"n":20000,"d":6000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[7,4]},"w":{"array":[1,-1]},"n":20000,"d":3000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[5,-7]},"w":{"array":[3,-2]},"n":100000,"d":3000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[4,2]},"w":{"array":[-1,1]},"n":100000,"d":4000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[-10,7]},"w":{"array":[-3,2]},"n":100000,"d":2000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-7,7]},"w":{"array":[-3,2]},"n":100000,"d":3000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-10,6]},"w":{"array":[-3,3]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[6,8]},"w":{"array":[3,1]},"n":50000,"d":2000},
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[-7,1]},"w":{"array":[-1,1]},"n":100000,"d":2000},
{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-11,4]},"w":{"array":[-1,2]},"n":100000,"d":6000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-10,-3]},"w":{"array":[-2,-3]},"n":50000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[7,-1]},"w":{"array":[1,2]},"n":100000,"d":3000},
{"A":{"array":[[5,-1],[-1,3]]},"b":{"array":[12,-8]},"w":{"array":[3,-1]},"n":20000,"d":2000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-11,8]},"w":{"array":[-1,1]},"n":50000,"d":3000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[2,-4]},"w":{"array":[-1,1]},"n":50000,"d":6000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-7,-6]},"w":{"array":[-2,-3]},"n":20000,"d":2000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-4,-7]},"w":{"array":[-2,1]},"n":20000,"d":3000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[2,4]},"w":{"array":[1,1]},"n":20000,"d":6000},
{"A":{"array":[[2,2],[2,5]]},"b":{"array":[-2,-11]},"w":{"array":[-1,-2]},"n":50000,"d":2000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[5,6]},"w":{"array":[-1,3]},"n":20000,"d":6000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-5,3]},"w":{"array":[1,3]},"n":20000,"d":6000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-7,-4]},"w":{"array":[-2,-1]},"n":50000,"d":3000},
{"A":{"array":[[4,2],[2,2]]},"b":{"array":[10,6]},"w":{"array":[3,-3]},"n":20000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[3,-4]},"w":{"array":[1,-2]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[3,4]},"w":{"array":[-3,3]},"n":20000,"d":4000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-6,4]},"w":{"array":[-2,-2]},"n":50000,"d":4000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[-2,1]},"w":{"array":[3,2]},"n":20000,"d":4000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[3,-1]},"w":{"array":[2,1]},"n":100000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[1,-2]},"w":{"array":[2,3]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[-5,7]},"w":{"array":[-1,2]},"n":50000,"d":2000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[3,-4]},"w":{"array":[-2,-2]},"n":100000,"d":4000},
{"A":{"array":[[5,1],[1,3]]},"b":{"array":[3,-5]},"w":{"array":[2,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-10,-8]},"w":{"array":[-1,-2]},"n":100000,"d":3000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[2,4]},"w":{"array":[3,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[5,6]},"w":{"array":[3,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[1,-7]},"w":{"array":[-1,-1]},"n":50000,"d":3000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[2,3]},"w":{"array":[-1,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[-2,1]},"w":{"array":[1,-1]},"n":50000,"d":4000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-9,-5]},"w":{"array":[-3,-2]},"n":50000,"d":6000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[4,-9]},"w":{"array":[-2,-3]},"n":50000,"d":4000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-6,4]},"w":{"array":[-3,3]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[3,-1]},"w":{"array":[-1,2]},"n":100000,"d":6000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[2,1]},"w":{"array":[3,2]},"n":20000,"d":6000},
{"A":{"array":[[5,1],[1,3]]},"b":{"array":[-8,4]},"w":{"array":[-3,1]},"n":100000,"d":2000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[1,-3]},"w":{"array":[3,-3]},"n":100000,"d":2000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[-11,2]},"w":{"array":[-1,1]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-3,6]},"w":{"array":[-1,1]},"n":50000,"d":6000},
{"A":{"array":[[5,-1],[-1,4]]},"b":{"array":[-2,-11]},"w":{"array":[-2,-2]},"n":20000,"d":4000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-5,6]},"w":{"array":[2,3]},"n":20000,"d":2000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[1,4]},"w":{"array":[3,2]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[8,6]},"w":{"array":[1,3]},"n":50000,"d":3000},
{"A":{"array":[[5,2],[2,3]]},"b":{"array":[6,-2]},"w":{"array":[3,-3]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[1,8]},"w":{"array":[-2,2]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[-2,-7]},"w":{"array":[2,-2]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[3,3]},"w":{"array":[3,2]},"n":50000,"d":3000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[-2,3]},"w":{"array":[-3,2]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[1,-2]},"w":{"array":[-3,2]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[5,10]},"w":{"array":[3,1]},"n":20000,"d":4000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[7,-2]},"w":{"array":[2,2]},"n":50000,"d":6000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-2,-4]},"w":{"array":[-1,1]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[2,-1]},"w":{"array":[-2,-1]},"n":100000,"d":2000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[-4,5]},"w":{"array":[-2,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[1,2]},"w":{"array":[-3,3]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-7,7]},"w":{"array":[-1,2]},"n":20000,"d":6000},
{"A":{"array":[[4,1],[1,5]]},"b":{"array":[6,-8]},"w":{"array":[3,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[9,-8]},"w":{"array":[2,-1]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[9,-8]},"w":{"array":[3,-2]},"n":50000,"d":4000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-4,-5]},"w":{"array":[-1,-3]},"n":50000,"d":4000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-8,-10]},"w":{"array":[1,-3]},"n":100000,"d":2000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-1,-11]},"w":{"array":[-1,-2]},"n":50000,"d":3000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[3,-5]},"w":{"array":[3,1]},"n":20000,"d":4000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[4,6]},"w":{"array":[-3,2]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[-3,-1]},"w":{"array":[2,1]},"n":100000,"d":3000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[-1,7]},"w":{"array":[-3,3]},"n":100000,"d":6000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[-8,-10]},"w":{"array":[-2,-3]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[4,-7]},"w":{"array":[2,-1]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[1,-2]},"w":{"array":[-3,2]},"n":50000,"d":3000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-5,-10]},"w":{"array":[-2,-2]},"n":50000,"d":4000},
{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[-6,-9]},"w":{"array":[-1,-1]},"n":20000,"d":3000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[6,5]},"w":{"array":[2,3]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[3,6]},"w":{"array":[-1,1]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-5,-2]},"w":{"array":[-1,1]},"n":100000,"d":6000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-5,7]},"w":{"array":[-3,2]},"n":50000,"d":3000},
{"A":{"array":[[2,1],[1,5]]},"b":{"array":[2,-8]},"w":{"array":[3,-1]},"n":50000,"d":6000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[7,-4]},"w":{"array":[1,-3]},"n":20000,"d":6000},
{"A":{"array":[[3,-1],[-1,4]]},"b":{"array":[-10,7]},"w":{"array":[-1,3]},"n":50000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-1,7]},"w":{"array":[-3,2]},"n":100000,"d":3000},
{"A":{"array":[[5,1],[1,2]]},"b":{"array":[3,-3]},"w":{"array":[2,-3]},"n":100000,"d":2000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-4,-7]},"w":{"array":[-3,-3]},"n":100000,"d":6000},
{"A":{"array":[[5,-2],[-2,4]]},"b":{"array":[-12,8]},"w":{"array":[-3,-1]},"n":100000,"d":4000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[1,8]},"w":{"array":[-1,1]},"n":50000,"d":2000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[-9,6]},"w":{"array":[-2,-1]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,5]]},"b":{"array":[-2,-1]},"w":{"array":[3,2]},"n":20000,"d":3000},
{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-12,-3]},"w":{"array":[-1,1]},"n":20000,"d":6000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[-5,-9]},"w":{"array":[-2,-3]},"n":100000,"d":3000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-4,3]},"w":{"array":[1,-1]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-2,-4]},"w":{"array":[-1,-3]},"n":20000,"d":2000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[6,7]},"w":{"array":[3,2]},"n":50000,"d":6000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-2,-1]},"w":{"array":[-1,-1]},"n":50000,"d":6000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[-8,9]},"w":{"array":[-2,3]},"n":50000,"d":4000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[10,8]},"w":{"array":[3,3]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-1,-2]},"w":{"array":[-1,3]},"n":100000,"d":3000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-5,-4]},"w":{"array":[-1,-2]},"n":50000,"d":3000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[2,-1]},"w":{"array":[-2,3]},"n":100000,"d":2000},
{"A":{"array":[[2,-2],[-2,4]]},"b":{"array":[-4,2]},"w":{"array":[2,2]},"n":100000,"d":6000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[10,-1]},"w":{"array":[1,1]},"n":50000,"d":2000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[11,1]},"w":{"array":[2,-2]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[1,-2]},"w":{"array":[1,3]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[-6,12]},"w":{"array":[-3,1]},"n":20000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[-4,-3]},"w":{"array":[-3,3]},"n":50000,"d":2000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[6,-7]},"w":{"array":[3,-2]},"n":20000,"d":6000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[10,-6]},"w":{"array":[3,3]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[-10,-3]},"w":{"array":[-2,2]},"n":20000,"d":6000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[-8,8]},"w":{"array":[-3,1]},"n":100000,"d":3000},
{"A":{"array":[[5,2],[2,4]]},"b":{"array":[-4,8]},"w":{"array":[-1,1]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[-1,-6]},"w":{"array":[-2,1]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[-1,2]},"w":{"array":[-3,-3]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,4]]},"b":{"array":[2,2]},"w":{"array":[-1,-1]},"n":20000,"d":6000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[7,-1]},"w":{"array":[1,1]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[-1,8]},"w":{"array":[3,2]},"n":20000,"d":4000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[8,1]},"w":{"array":[2,-2]},"n":50000,"d":3000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[2,8]},"w":{"array":[3,3]},"n":20000,"d":4000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[-2,-8]},"w":{"array":[-1,-2]},"n":100000,"d":4000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[2,-4]},"w":{"array":[2,-1]},"n":20000,"d":2000},
{"A":{"array":[[5,1],[1,2]]},"b":{"array":[-4,1]},"w":{"array":[-2,3]},"n":20000,"d":4000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[6,2]},"w":{"array":[3,3]},"n":50000,"d":4000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-10,8]},"w":{"array":[-3,3]},"n":20000,"d":2000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-10,8]},"w":{"array":[-3,3]},"n":50000,"d":2000},
{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[8,4]},"w":{"array":[1,1]},"n":50000,"d":6000},
{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-6,3]},"w":{"array":[-2,-2]},"n":100000,"d":2000},
{"A":{"array":[[5,-1],[-1,4]]},"b":{"array":[2,11]},"w":{"array":[2,2]},"n":50000,"d":4000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-5,6]},"w":{"array":[-3,-1]},"n":100000,"d":2000},
{"A":{"array":[[4,2],[2,5]]},"b":{"array":[2,-3]},"w":{"array":[3,-3]},"n":100000,"d":4000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-3,-5]},"w":{"array":[2,-3]},"n":20000,"d":6000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[5,-6]},"w":{"array":[-1,-2]},"n":20000,"d":6000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-4,-2]},"w":{"array":[-1,-3]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[6,-7]},"w":{"array":[3,-2]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[6,-3]},"w":{"array":[1,-1]},"n":20000,"d":2000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-5,-11]},"w":{"array":[1,-3]},"n":20000,"d":2000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-4,-6]},"w":{"array":[1,-2]},"n":50000,"d":6000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[-3,-4]},"w":{"array":[-1,-1]},"n":20000,"d":6000},
{"A":{"array":[[2,-2],[-2,4]]},"b":{"array":[-2,8]},"w":{"array":[-3,1]},"n":50000,"d":4000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[-4,-2]},"w":{"array":[-3,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-7,-4]},"w":{"array":[-2,2]},"n":100000,"d":6000},
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[-4,-1]},"w":{"array":[-3,-2]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[-3,-1]},"w":{"array":[1,2]},"n":100000,"d":6000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-8,12]},"w":{"array":[-3,3]},"n":50000,"d":3000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[7,2]},"w":{"array":[1,1]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[8,8]},"w":{"array":[-1,3]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,5]]},"b":{"array":[-2,3]},"w":{"array":[-3,3]},"n":50000,"d":2000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[9,3]},"w":{"array":[2,1]},"n":50000,"d":6000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[8,-2]},"w":{"array":[1,-2]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-7,7]},"w":{"array":[-1,2]},"n":50000,"d":2000},
{"A":{"array":[[4,2],[2,2]]},"b":{"array":[-10,-8]},"w":{"array":[-2,1]},"n":100000,"d":6000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[7,-5]},"w":{"array":[2,-1]},"n":50000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[1,2]},"w":{"array":[-1,2]},"n":100000,"d":4000},
{"A":{"array":[[2,1],[1,5]]},"b":{"array":[1,-4]},"w":{"array":[3,-2]},"n":100000,"d":6000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-4,8]},"w":{"array":[-3,1]},"n":20000,"d":4000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[1,-8]},"w":{"array":[-3,-2]},"n":20000,"d":4000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[11,-2]},"w":{"array":[2,-2]},"n":50000,"d":6000},
{"A":{"array":[[4,-1],[-1,5]]},"b":{"array":[-10,-7]},"w":{"array":[-2,-1]},"n":100000,"d":3000},
{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[-6,-9]},"w":{"array":[-1,-2]},"n":20000,"d":3000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[6,8]},"w":{"array":[3,-1]},"n":50000,"d":6000},
{"A":{"array":[[3,2],[2,5]]},"b":{"array":[-11,-11]},"w":{"array":[-1,-2]},"n":50000,"d":6000},
{"A":{"array":[[5,2],[2,4]]},"b":{"array":[-6,4]},"w":{"array":[-3,3]},"n":100000,"d":6000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-10,4]},"w":{"array":[-2,2]},"n":100000,"d":2000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[5,-6]},"w":{"array":[2,1]},"n":100000,"d":4000},
{"A":{"array":[[3,-1],[-1,4]]},"b":{"array":[-10,7]},"w":{"array":[-1,2]},"n":50000,"d":3000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[2,1]},"w":{"array":[2,3]},"n":50000,"d":4000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-7,10]},"w":{"array":[-2,2]},"n":100000,"d":3000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-8,12]},"w":{"array":[-1,3]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[1,-3]},"w":{"array":[-2,1]},"n":20000,"d":4000},
{"A":{"array":[[5,1],[1,2]]},"b":{"array":[8,-2]},"w":{"array":[3,-1]},"n":100000,"d":4000},
{"A":{"array":[[2,-2],[-2,5]]},"b":{"array":[6,-12]},"w":{"array":[-3,-3]},"n":100000,"d":3000},
{"A":{"array":[[5,2],[2,2]]},"b":{"array":[-1,2]},"w":{"array":[2,-3]},"n":100000,"d":4000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-8,6]},"w":{"array":[-2,-2]},"n":100000,"d":6000},
{"A":{"array":[[5,2],[2,3]]},"b":{"array":[3,-1]},"w":{"array":[-1,2]},"n":50000,"d":4000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[9,3]},"w":{"array":[2,1]},"n":100000,"d":6000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[-6,7]},"w":{"array":[-3,-1]},"n":20000,"d":2000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[6,-5]},"w":{"array":[3,2]},"n":20000,"d":2000}
]""")
_lesson = Lesson('6e2d0daef3e5c184dac6b4a62057615a', _ROWS, _EXERCISES, _PRACTICE, [], [])
check, numbers_for = _lesson.check, _lesson.numbers_for
needs, practise = _lesson.needs, _lesson.practise
draw_line_search = _lesson.guarded(draw_line_search)
draw_zigzag = _lesson.guarded(draw_zigzag)
draw_own_newton = _lesson.guarded(draw_own_newton)
draw_newton = _lesson.guarded(draw_newton)
draw_conjugate = _lesson.guarded(draw_conjugate)
draw_bfgs = _lesson.guarded(draw_bfgs)
draw_costs = _lesson.guarded(draw_costs)
