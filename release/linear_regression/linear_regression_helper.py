"""The numbers, checks and pictures of linear_regression. Generated: do not edit."""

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
import timeit
import traceback
import unicodedata
import warnings
from collections import ChainMap, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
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


Answer = Callable[..., Any]

# Invented data: the length of ten taxi rides, and their fares.
RIDE_KM = np.array([0.4, 0.7, 0.9, 1.2, 1.5, 1.7, 2.1, 2.4, 2.6, 3.0])
RIDE_FARES = np.array([4.1, 3.9, 5.3, 5.0, 6.5, 6.0, 7.6, 7.3, 8.6, 8.9])
RIDES = np.column_stack([np.ones(10), RIDE_KM])
FIRST_GUESS = np.array([0.0, 0.5])
LINE_LABELS = ("intercept $w_1$", "slope $w_2$")


def _on_rides(function: Answer) -> Callable[[Any], Any]:
    """A student's function of (w, X, y) as a function of w. It gets copies, since it may change them."""
    return lambda w: numbers(function(np.array(w, dtype=float), RIDES.copy(), RIDE_FARES.copy()))[()]


def _scatter_rides(axes: Any) -> None:
    axes.plot(RIDE_KM, RIDE_FARES, "o", color="black", zorder=5)
    axes.set(xlabel="distance (km)", ylabel="fare (€)")


def _ride_contours(axes: Any, mse: Answer) -> None:
    contours(axes, lambda w: _on_rides(mse)(w).item(), (-2, 6), (-1.5, 6.5), LINE_LABELS)
    axes.set_aspect("equal")


def draw_rides() -> None:
    axes = new_axes(height=3.4)
    _scatter_rides(axes)
    axes.set(title="Ten taxi rides. What does a ride of 2 km cost?", xlim=(0, 3.2), ylim=(0, 10))
    plt.show()


def draw_neurons(predict: Answer) -> None:
    x = np.linspace(-3, 3, 121)
    activations: dict[str, Answer] = {"identity": lambda z: z, "tanh": np.tanh, "ReLU": lambda z: np.maximum(z, 0)}
    for axes, (name, activation) in zip(new_axes(3, 3.2, 2.7), activations.items(), strict=True):
        axes.axhline(0, color=GREY, linewidth=0.6)
        axes.plot(x, numbers(predict(np.array([0.5, 1.0]), np.column_stack([x**0, x]), activation)), color=BLUE)
        axes.set(title=name, xlabel="input $x$", ylabel="your prediction", ylim=(-2.7, 3.7))
    plt.show()


def _errors_picture(errors: Any, given: Given) -> None:
    axes, x, errors = new_axes(width=6.6, height=3.8), given.X[:, 1], numbers(errors)
    # The model's own line is not drawn, as the errors could be read off it.
    ends = given.y + errors
    axes.plot(x[[0, -1]], ends[[0, -1]], "--", color=BLUE, label="a ruler, laid on your\nfirst and last prediction")
    axes.plot(x, given.y, "o", color="black", label="targets", zorder=5)
    axes.vlines(x, given.y, ends, color=RED, linewidth=2, label="your errors")
    axes.plot(x, ends, "_", color=RED, markersize=12)
    axes.set(title="Your errors should all end on one straight line", xlabel="input $x$", ylabel="$y$", xticks=x)
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_errors(errors: Any, given: Given) -> None:
    _errors_picture(errors, given)
    plt.show()


def draw_lines_and_loss(mse: Answer) -> None:
    data, weights = new_axes(2, 4.6)
    _scatter_rides(data)
    _ride_contours(weights, mse)
    for w, colour in (((0.0, 0.5), RED), ((0.0, 3.5), ORANGE), ((3.0, 2.0), GREEN)):
        data.axline((0, w[0]), slope=w[1], color=colour, label=f"your loss: {_on_rides(mse)(w).item():.2f}")
        weights.plot(*w, "o", color=colour, markersize=9)
    data.set(title="Three lines…", ylim=(0, 12))
    data.legend(frameon=False, loc="upper left")
    weights.set_title("…are three points on your loss")
    plt.show()


def _gradient_picture(gradient: Any, given: Given) -> None:
    axes, g, reach = new_axes(width=5.2, height=4.4), numbers(gradient), 1.5
    # The distance from the predictions to the targets has the same contours as the loss.
    ranges = [(each - reach, each + reach) for each in given.w]
    contours(axes, lambda w: math.dist(np.polyval(w[::-1], given.X[:, 1]), given.y), ranges[0], ranges[1], LINE_LABELS)
    axes.plot(*given.w, "o", color="black", zorder=5)
    if g.any():
        arrow(axes, given.w, given.w + g / math.hypot(*g))
    axes.set(title="The direction of your gradient. It should cross\nthe contours squarely, into the dark", aspect=1)


def draw_gradient(gradient: Any, given: Given) -> None:
    _gradient_picture(gradient, given)
    plt.show()


def _quartic_gradient_by_loops(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> list[float]:
    """The worked example's gradient: another loss than the exercise's, at the same cost."""
    N, d = X.shape
    g = [0.0] * d
    for i in range(N):
        error = -y[i]
        for j in range(d):
            error += w[j] * X[i, j]
        factor = 4 * error**3 / N
        for j in range(d):
            g[j] += factor * X[i, j]
    return g


def time_gradients(mse_gradient: Answer) -> None:
    rng = np.random.default_rng(0)
    print(f"{'N':>6} {'d':>4} {'plain loops':>14} {'yours':>13}")
    for n, d in ((500, 10), (2000, 10), (2000, 40)):
        data = rng.normal(size=d), rng.normal(size=(n, d)), rng.normal(size=n)
        loops, yours = (
            1000 * min(timeit.repeat(partial(function, *data), number=1, repeat=3))
            for function in (_quartic_gradient_by_loops, mse_gradient)
        )
        print(f"{n:>6} {d:>4} {loops:>11.2f} ms {yours:>10.3f} ms   {loops / yours:.0f} times as fast")


def draw_compass(directional_derivative: Answer, steepest_direction: Answer) -> None:
    plane, graph = new_axes(2, 4.6, 3.9)
    g, degrees = np.array([2.0, 1.0]), np.linspace(0, 360, 73)
    contours(plane, lambda w: math.exp(0.3 * (2 * w[0] + w[1])), (-2.5, 2.5), (-2.5, 2.5))
    down = numbers(steepest_direction(g.copy()))
    for end, colour, label in ((g, "black", "$g$"), (down, RED, "your steepest\ndirection")):
        arrow(plane, (0, 0), end, colour)
        plane.annotate(label, end * (1 + 0.8 / max(1, end @ end)), color=colour, ha="center", va="top")
    plane.add_patch(plt.Circle((0, 0), 1, fill=False, color=GREY, linestyle=":"))
    plane.set(title="All directions of length 1", aspect=1)
    turns = np.radians(degrees) + math.atan2(g[1], g[0])
    slopes = [numbers(directional_derivative(g.copy(), 3 * np.array([np.cos(t), np.sin(t)]))).item() for t in turns]
    graph.axhline(0, color=GREY, linewidth=0.6)
    graph.plot(degrees, slopes, color=BLUE)
    angle = math.degrees(math.atan2(down[1], down[0]) - math.atan2(g[1], g[0])) % 360
    graph.plot(angle, numbers(directional_derivative(g.copy(), down.copy())).item(), "o", color=RED)
    graph.set(title="Your slope in each of them", xlabel="angle α from $g$ (degrees)", xticks=range(0, 361, 90))
    graph.set_ylabel("slope")
    plt.show()


def draw_rates(descend: Answer, mse: Answer, mse_gradient: Answer) -> None:
    rates = {0.004: "too small", 0.2: "overshoots, yet converges", 0.24: "too large"}
    for axes, (rho, verdict) in zip(new_axes(3, 3.6, 3.9), rates.items(), strict=True):
        path = numbers(descend(_on_rides(mse_gradient), FIRST_GUESS.copy(), rho, 30))
        _ride_contours(axes, mse)
        # A path that leaves the picture is cut there, or it would cover it in stripes.
        inside = np.logical_and.accumulate(abs(path[:, 1] - 2.5) < 4)
        axes.plot(*path[: inside.sum() + 2].T, "o-", color=RED, markersize=3, linewidth=0.9)
        axes.plot(*path[0], "o", color="black")
        axes.set_title(f"ρ = {rho}: {verdict}\nfinal loss {_on_rides(mse)(path[-1]).item():,.2f}")
    plt.show()


def draw_careful(careful_descent: Answer, descend: Answer, mse: Answer, mse_gradient: Answer) -> None:
    axes, loss, gradient, steps = new_axes(width=6.2, height=3.6), _on_rides(mse), _on_rides(mse_gradient), 30
    plain = numbers(descend(gradient, FIRST_GUESS.copy(), 1.6, steps))
    careful = [numbers(careful_descent(loss, gradient, FIRST_GUESS.copy(), 1.6, k)) for k in range(steps + 1)]
    axes.semilogy([loss(w) for w in plain], "o-", color=RED, markersize=4, label="your descend")
    axes.semilogy([loss(w) for w in careful], "o-", color=BLUE, markersize=4, label="your careful_descent")
    axes.set(title="Both start with ρ = 1.6, far too large", xlabel="step", ylabel="loss", ylim=(0.05, 1e7))
    axes.legend(frameon=False)
    plt.show()


def draw_fit(least_squares: Answer, descend: Answer, mse_gradient: Answer) -> None:
    axes = new_axes(width=6.6)
    _scatter_rides(axes)
    path = numbers(descend(_on_rides(mse_gradient), FIRST_GUESS.copy(), 0.05, 200))
    for steps, shade in ((0, 0.3), (1, 0.45), (10, 0.65), (200, 0.9)):
        colour = plt.get_cmap("Blues")(shade)
        axes.axline((0, path[steps, 0]), slope=path[steps, 1], color=colour, label=f"descent, step {steps}")
    best = numbers(least_squares(RIDES.copy(), RIDE_FARES.copy()))
    axes.axline((0, best[0]), slope=best[1], color=ORANGE, linestyle="--", linewidth=2, label="your least_squares")
    axes.set(title=f"€{best[0]:.2f} to get in, and €{best[1]:.2f} a kilometre", ylim=(0, 10))
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def explain_own_errors(answer: np.ndarray, given: Given) -> None:
    _errors_picture(answer, given)


def explain_own_gradient(answer: np.ndarray, given: Given) -> None:
    _gradient_picture(answer, given)


nan, inf = np.nan, np.inf
_EXERCISES = {
    'predict': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'predict(np.array([0.5, -1.0]), np.array([[1.0, 2.0], [1.0, -1.0], [1.0, 0.25]]), np.abs)', 'expected': [1.5, 1.5, 0.25], 'mistakes': [("These are the weighted sums Xw. The neuron's output is the activation of each of them.", [-1.5, 1.5, 0.25]), ('You apply the activation to the inputs. It comes last: weigh the inputs, add them up, then activate.', [-1.5, -0.5, 0.25]), ("You apply the activation to each product. Add a row's products up first, then activate the sum.", [2.5, 1.5, 0.75]), ('`X * w` multiplies entry by entry and adds nothing up. The matrix product is written with `@`.', [[0.5, 2.0], [0.5, 1.0], [0.5, 0.25]]), ('Your neuron always uses tanh. Call the function that is passed in as `activation`.', [-0.9051482536, 0.9051482536, 0.2449186624]), ('You add up the products of all the samples together. Each row has its own sum: `axis=1`, or use `@`.', 0.25)]}, {'call': 'predict(np.array([0.5, -1.0, 1.5]), np.array([[1.0, 0.5, -1.0], [-2.0, 2.0, 1.0]]), np.square)', 'expected': [2.25, 2.25], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['predict']},
    'own_errors': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((4,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'own_mse': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'mse': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'mse(np.array([1.0, 2.0]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([2.0, 1.0, 3.0]))', 'expected': 7.0, 'mistakes': [('You add up over the samples but do not divide by their number, N. The loss is a mean.', 21.0), ('You divide by the number of features. The mean is over the samples, which are the rows of `X`.', 10.5), ('This is the root of the mean squared error. The loss has no root.', 2.645751311), ('The errors are not squared, so those of opposite sign cancel. Square each one before you average.', 1.666666667), ('This is the mean size of the errors. Square each one before you average.', 2.333333333), ('You divide the length of the vector of errors by N. The sum of their squares is that length squared.', 1.527525232), ('You average and then square, so errors of opposite sign cancel. Check your brackets.', 2.777777778), ('These are the squared errors, one for each sample. The loss is one number: their mean.', [1.0, 4.0, 16.0]), ('You compare every prediction with every target: shapes (N, 1) and (N,) give N × N errors. Keep both flat.', 9.666666667)]}, {'call': 'mse(np.array([0.5, -1.0, 1.5]), np.array([[1.0, 0.5, -1.0], [-2.0, 2.0, 1.0]]), np.array([1.0, 2.0]))', 'expected': 9.25, 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['mse']},
    'own_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'mse_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'mse_gradient(np.array([1.0, 2.0]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([2.0, 1.0, 3.0]))', 'expected': [3.333333333, 9.333333333], 'mistakes': [('Your gradient is half its true size: it lacks the factor 2 from e², or is halved somewhere.', [1.666666667, 4.666666667]), ('Your gradient is twice its true size. Differentiating e² gives one factor 2, and there is no other.', [6.666666667, 18.66666667]), ('Your gradient points downhill. Check the order in the error: prediction minus target.', [-3.333333333, -9.333333333]), ('You add up over the samples but do not divide by their number, N. The loss is a mean.', [10.0, 28.0]), ('You differentiated the square but not the error inside it. Each weight has its own partial derivative.', 3.333333333), ("This is the worked example's gradient, of the mean fourth power. Redo its second step for e².", [94.66666667, 266.6666667]), ('Your errors are still squared. Differentiating e² brings the 2 down, and lowers the power by one.', [14.0, 34.66666667]), ('You return one number, the mean of the partial derivatives. Average over the samples only: `axis=0`.', 6.333333333), ("Only the last sample counts in your result. Each sample's share must be added to those before it.", [2.666666667, 8.0]), ('You multiply the mean error by the mean input. Multiply each error by its own sample first, then average.', [3.333333333, 4.444444444])]}, {'call': 'mse_gradient(np.array([0.5, -1.0, 1.5]), np.array([[1.0, 0.5, -1.0], [-2.0, 2.0, 1.0]]), np.array([1.0, 2.0]))', 'expected': [4.5, -8.25, -1.0], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': 'check_gradient(lambda w: mse_gradient(w, RIDES.copy(), RIDE_FARES.copy()), of=lambda w: mse(w, RIDES.copy(), RIDE_FARES.copy()), at=[1, 0.5])', 'sees': ['mse', 'mse_gradient']},
    'own_slope': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'directional_derivative': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'directional_derivative(np.array([2.0, -3.0]), np.array([5.0, 12.0]))', 'expected': -2.0, 'mistakes': [('Your slope doubles when `v` does, though the direction is the same. It should be per unit of distance.', -26.0), ('You divide by the squared length of `v`. The length has a root in it.', -0.1538461538), ('You divide by the length of the gradient. It is the direction, `v`, whose length should not matter.', -7.211102551), ('This is cos α alone: you divide by both lengths. A steeper gradient should give a steeper slope.', -0.5547001962), ('You divide by the sum of the sizes of the entries. A length is the root of the sum of their squares.', -1.529411765), ('`len(v)` counts the entries of `v`. Its length as an arrow is `np.linalg.norm(v)`.', -13.0), ('`g * v` multiplies entry by entry. A dot product adds the products up, to one number: `g @ v`.', [0.7692307692, -2.769230769])]}, {'call': 'directional_derivative(np.array([1.0, 2.0, 2.0]), np.array([0.0, 0.3, 0.4]))', 'expected': 2.8, 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['directional_derivative']},
    'steepest_direction': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'steepest_direction(np.array([2.0, -3.0, 6.0]))', 'expected': [-0.2857142857, 0.4285714286, -0.8571428571], 'mistakes': [('This is the steepest way up. Which angle α makes ‖g‖·cos α lowest?', [0.2857142857, -0.4285714286, 0.8571428571]), ('This is the gradient itself. It points the steepest way up, and its length need not be 1.', [2.0, -3.0, 6.0]), ('The direction is right, but its length should be 1.', [-2.0, 3.0, -6.0]), ('You divide by the squared length of `g`, so the result does not have length 1. The length has a root in it.', [-0.04081632653, 0.0612244898, -0.1224489796]), ('You scale each entry to ±1 on its own, which turns the vector. Divide them all by one number, its length.', [-1.0, 1.0, -1.0]), ('You divide by the sum of the sizes of the entries. A length is the root of the sum of their squares.', [-0.1818181818, 0.2727272727, -0.5454545455]), ('`len(g)` counts the entries of `g`. Its length as an arrow is `np.linalg.norm(g)`.', [-0.6666666667, 1.0, -2.0])]}, {'call': 'steepest_direction(np.array([-0.5, 1.2]))', 'expected': [0.3846153846, -0.9230769231], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['steepest_direction']},
    'descend': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'descend(lambda w: 2 * w + w[::-1], np.array([4.0, 2.0]), 0.25, 2)', 'expected': [[4.0, 2.0], [1.5, 0.0], [0.75, -0.375]], 'mistakes': [('Every row of your path is the last one. `w -= …` changes one array, which the list holds again and again.', [[0.75, -0.375], [0.75, -0.375], [0.75, -0.375]]), ('After the start, every row is the last one. `w -= …` changes one array: store a copy of it at each step.', [[4.0, 2.0], [0.75, -0.375], [0.75, -0.375]]), ('The first row is not the start: you stored `w` itself, and then changed it in place. Store a copy.', [[0.75, -0.375], [1.5, 0.0], [0.75, -0.375]]), ('Your path lacks its first row, the starting point. With it there are `steps + 1` rows.', [[1.5, 0.0], [0.75, -0.375]]), ('Your path begins after the first step, and takes one step too many. Row 0 is the start itself.', [[1.5, 0.0], [0.75, -0.375], [0.46875, -0.375]]), ('Your path lacks its last row. The start is not a step, so there are `steps + 1` rows.', [[4.0, 2.0], [1.5, 0.0]]), ('You return only the last point. Return all the points on the way, one to a row.', [0.75, -0.375]), ("Each weight's update already sees the ones changed before it. Work out the whole gradient, then move.", [[4.0, 2.0], [1.5, 0.625], [0.59375, 0.1640625]]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [[4.0, 2.0], [6.5, 4.0], [10.75, 7.625]]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [[4.0, 2.0], [-6.0, -6.0], [12.0, 12.0]]), ('All your steps use the gradient at the start. It changes as `w` moves, so work it out again at each step.', [[4.0, 2.0], [1.5, 0.0], [-1.0, -2.0]]), ('Every step sets off from the start again. Store the new point in `w`, as well as in the path.', [[4.0, 2.0], [1.5, 0.0], [1.5, 0.0]]), ('All your steps have the length ρ. Descent uses the gradient as it is, not shortened to length 1.', [[4.0, 2.0], [3.804782798, 1.843826238], [3.608857105, 1.68854223]])]}, {'call': 'descend(lambda w: w, np.array([0.5, -1.0, 1.5]), 0.5, 3)', 'expected': [[0.5, -1.0, 1.5], [0.25, -0.5, 0.75], [0.125, -0.25, 0.375], [0.0625, -0.125, 0.1875]], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['descend']},
    'careful_descent': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'careful_descent(lambda w: w[0]**2 + 5 * w[1]**2, lambda w: np.array([2, 10]) * w, np.array([8.0, 0.25]), 0.375, 6)', 'expected': [0.3051757812, -0.4029998779], 'mistakes': [('You halve ρ after a bad step, but keep the step. Throw it away: `w` stays where it was.', [0.07629394531, 1.108249664]), ('This is plain descent: every step is kept, and ρ never changes. Compare the loss before and after each step.', [0.001953125, 108.1275024]), ('You return the starting point. A trial must go downhill, and be kept in `w` if it lowers the loss.', [8.0, 0.25]), ('After a good step you go back to the first ρ. Once halved, it stays halved.', [0.78125, -0.5263671875]), ('You compare each step with the loss at the start. Compare it with the loss where you are now.', [0.1220703125, -1.266571045])]}, {'call': 'careful_descent(lambda w: w[0]**2, lambda w: 2 * w, np.array([3.0]), 4.0, 5)', 'expected': [0.0], 'mistakes': [('You remember the loss of a step that you threw away, and compare the next with it. Use the loss at `w`.', [9.0]), ('After a bad step you always use half the first ρ. Halve the current one, so that it can go on shrinking.', [3.0]), ('A step that leaves the loss as it was gets into your result. Only a lower loss counts as progress.', [-3.0])]}, {'call': 'careful_descent(lambda w: w[0]**2, lambda w: 2 * w, np.array([3.0]), 3.0, 2)', 'expected': [3.0], 'mistakes': [('You always keep the first step. It may stay only if it ends below the loss at the start.', [-15.0]), ('You return the last trial point, even when it was thrown away. Return `w`, the last point that you moved to.', [-6.0])]}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['careful_descent']},
    'least_squares': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'least_squares(np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 4.0]]), np.array([4.0, 9.0, 12.0]))', 'expected': [2.5, 2.5], 'mistakes': [('Xᵀy is the right-hand side of the normal equations. They still have to be solved for w.', [25.0, 70.0]), ('`A ** -1` and `1 / A` take the reciprocal of each entry. That is not the inverse of the matrix.', [18.33333333, 6.904761905]), ('This is the pseudo-inverse itself. Apply it to the targets.', [[1.0, 0.5, -0.5], [-0.2857142857, -0.07142857143, 0.3571428571]]), ('`np.linalg.lstsq` returns four things. The weights are the first.', [[2.5, 2.5], [3.5], 2.0, [4.837535969, 0.7734634762]]), ('You add a column of ones. If the model has a bias, `X` holds that column already.', [1.25, 1.25, 2.5])]}, {'call': 'least_squares(np.array([[1.0, 2.0], [2.0, 4.0], [3.0, 6.0]]), np.array([4.0, 12.0, 14.0]))', 'expected': [1.0, 2.0], 'mistakes': [('Your weights do minimise the loss, but so do shorter ones. Where there are several, return the shortest.', [1.4, 1.8])]}, {'call': 'least_squares(np.array([[1.0, 0.5, -1.0], [0.0, 2.0, 1.0], [-1.5, 1.0, 0.5], [2.0, -1.0, 1.0]]), np.array([1.0, 2.0, 0.0, 3.0]))', 'expected': [1.211825488, 0.6727898967, 0.9305396096], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['least_squares']},
}
_PRACTICE = json.loads('{"own_errors":{"messages":["These are target minus prediction. Here an error is prediction minus target: positive if the line is too high.","These are the sizes of the errors. Keep their signs: an error is negative where the line is too low.","These are the squared errors. Give the errors themselves, with their signs; the loss squares them later.","These are the predictions. Take each one\'s target away.","Your predictions lack the intercept. The first weight multiplies the column of ones, so it is in every one.","You swapped the weights. The first goes with the column of ones, and the second is the line\'s slope."],"problems":[{"given":{"X":{"array":[[1,-1],[1,0],[1,3],[1,4]]},"y":{"array":[-3,0,12,11]},"w":{"array":[2,3]}},"answer":[2.0,2.0,-1.0,3.0],"mistakes":[[0,[-2.0,-2.0,1.0,-3.0]],[1,[2.0,2.0,1.0,3.0]],[2,[4.0,4.0,1.0,9.0]],[3,[-1.0,2.0,11.0,14.0]],[4,[0.0,0.0,-3.0,1.0]],[5,[4.0,3.0,-3.0,0.0]]],"steps":[["Each row\'s input times the second weight",[-3.0,0.0,9.0,12.0]],["With the first weight added, the predictions, from which the targets are taken",[-1.0,2.0,11.0,14.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[1,1,-6,-7]},"w":{"array":[2,-2]}},"answer":[1.0,-1.0,2.0,1.0],"mistakes":[[0,[-1.0,1.0,-2.0,-1.0]],[1,[1.0,1.0,2.0,1.0]],[2,[1.0,1.0,4.0,1.0]],[3,[2.0,0.0,-4.0,-6.0]],[4,[-1.0,-3.0,0.0,-1.0]],[5,[-3.0,-1.0,10.0,13.0]]],"steps":[["Each row\'s input times the second weight",[0.0,-2.0,-6.0,-8.0]],["With the first weight added, the predictions, from which the targets are taken",[2.0,0.0,-4.0,-6.0]]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[-1,0,-5,-5]},"w":{"array":[1,-1]}},"answer":[3.0,-1.0,3.0,2.0],"mistakes":[[0,[-3.0,1.0,-3.0,-2.0]],[1,[3.0,1.0,3.0,2.0]],[2,[9.0,1.0,9.0,4.0]],[3,[2.0,-1.0,-2.0,-3.0]],[4,[2.0,-2.0,2.0,1.0]],[5,[-1.0,1.0,7.0,8.0]]],"steps":[["Each row\'s input times the second weight",[1.0,-2.0,-3.0,-4.0]],["With the first weight added, the predictions, from which the targets are taken",[2.0,-1.0,-2.0,-3.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-2,-4,5,10]},"w":{"array":[1,2]}},"answer":[-1.0,3.0,-2.0,-1.0],"mistakes":[[0,[1.0,-3.0,2.0,1.0]],[1,[1.0,3.0,2.0,1.0]],[2,[1.0,9.0,4.0,1.0]],[3,[-3.0,-1.0,3.0,9.0]],[4,[-2.0,2.0,-3.0,-2.0]],[5,[2.0,5.0,-2.0,-4.0]]],"steps":[["Each row\'s input times the second weight",[-4.0,-2.0,2.0,8.0]],["With the first weight added, the predictions, from which the targets are taken",[-3.0,-1.0,3.0,9.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[2,4,6,11]},"w":{"array":[3,2]}},"answer":[-1.0,-1.0,1.0,-2.0],"mistakes":[[0,[1.0,1.0,-1.0,2.0]],[1,[1.0,1.0,1.0,2.0]],[2,[1.0,1.0,1.0,4.0]],[3,[1.0,3.0,7.0,9.0]],[4,[-4.0,-4.0,-2.0,-5.0]],[5,[-3.0,-2.0,2.0,0.0]]],"steps":[["Each row\'s input times the second weight",[-2.0,0.0,4.0,6.0]],["With the first weight added, the predictions, from which the targets are taken",[1.0,3.0,7.0,9.0]]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[-2,5,4,9]},"w":{"array":[3,1]}},"answer":[3.0,-1.0,2.0,-2.0],"mistakes":[[0,[-3.0,1.0,-2.0,2.0]],[1,[3.0,1.0,2.0,2.0]],[2,[9.0,1.0,4.0,4.0]],[3,[1.0,4.0,6.0,7.0]],[4,[0.0,-4.0,-1.0,-5.0]],[5,[-3.0,-1.0,6.0,4.0]]],"steps":[["Each row\'s input times the second weight",[-2.0,1.0,3.0,4.0]],["With the first weight added, the predictions, from which the targets are taken",[1.0,4.0,6.0,7.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[5,-1,-5,-4]},"w":{"array":[2,-2]}},"answer":[1.0,3.0,3.0,-2.0],"mistakes":[[0,[-1.0,-3.0,-3.0,2.0]],[1,[1.0,3.0,3.0,2.0]],[2,[1.0,9.0,9.0,4.0]],[3,[6.0,2.0,-2.0,-6.0]],[4,[-1.0,1.0,1.0,-4.0]],[5,[-11.0,-1.0,7.0,10.0]]],"steps":[["Each row\'s input times the second weight",[4.0,0.0,-4.0,-8.0]],["With the first weight added, the predictions, from which the targets are taken",[6.0,2.0,-2.0,-6.0]]]},{"given":{"X":{"array":[[1,-2],[1,2],[1,3],[1,4]]},"y":{"array":[-2,7,4,7]},"w":{"array":[2,1]}},"answer":[2.0,-3.0,1.0,-1.0],"mistakes":[[0,[-2.0,3.0,-1.0,1.0]],[1,[2.0,3.0,1.0,1.0]],[2,[4.0,9.0,1.0,1.0]],[3,[0.0,4.0,5.0,6.0]],[4,[0.0,-5.0,-1.0,-3.0]],[5,[-1.0,-2.0,3.0,2.0]]],"steps":[["Each row\'s input times the second weight",[-2.0,2.0,3.0,4.0]],["With the first weight added, the predictions, from which the targets are taken",[0.0,4.0,5.0,6.0]]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[3,-6,-4,-12]},"w":{"array":[-1,-2]}},"answer":[-2.0,1.0,-3.0,3.0],"mistakes":[[0,[2.0,-1.0,3.0,-3.0]],[1,[2.0,1.0,3.0,3.0]],[2,[4.0,1.0,9.0,9.0]],[3,[1.0,-5.0,-7.0,-9.0]],[4,[-1.0,2.0,-2.0,4.0]],[5,[-4.0,2.0,-1.0,6.0]]],"steps":[["Each row\'s input times the second weight",[2.0,-4.0,-6.0,-8.0]],["With the first weight added, the predictions, from which the targets are taken",[1.0,-5.0,-7.0,-9.0]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[4,2,10,14]},"w":{"array":[3,2]}},"answer":[-3.0,3.0,-1.0,-3.0],"mistakes":[[0,[3.0,-3.0,1.0,3.0]],[1,[3.0,3.0,1.0,3.0]],[2,[9.0,9.0,1.0,9.0]],[3,[1.0,5.0,9.0,11.0]],[4,[-6.0,0.0,-4.0,-6.0]],[5,[-5.0,3.0,1.0,0.0]]],"steps":[["Each row\'s input times the second weight",[-2.0,2.0,6.0,8.0]],["With the first weight added, the predictions, from which the targets are taken",[1.0,5.0,9.0,11.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[1,-3,-6,-5]},"w":{"array":[-2,-1]}},"answer":[-2.0,1.0,3.0,1.0],"mistakes":[[0,[2.0,-1.0,-3.0,-1.0]],[1,[2.0,1.0,3.0,1.0]],[2,[4.0,1.0,9.0,1.0]],[3,[-1.0,-2.0,-3.0,-4.0]],[4,[0.0,3.0,5.0,3.0]],[5,[0.0,2.0,3.0,0.0]]],"steps":[["Each row\'s input times the second weight",[1.0,0.0,-1.0,-2.0]],["With the first weight added, the predictions, from which the targets are taken",[-1.0,-2.0,-3.0,-4.0]]]},{"given":{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[-3,3,-1,0]},"w":{"array":[-2,1]}},"answer":[2.0,-3.0,2.0,2.0],"mistakes":[[0,[-2.0,3.0,-2.0,-2.0]],[1,[2.0,3.0,2.0,2.0]],[2,[4.0,9.0,4.0,4.0]],[3,[-1.0,0.0,1.0,2.0]],[4,[4.0,-1.0,4.0,4.0]],[5,[2.0,-6.0,-4.0,-7.0]]],"steps":[["Each row\'s input times the second weight",[1.0,2.0,3.0,4.0]],["With the first weight added, the predictions, from which the targets are taken",[-1.0,0.0,1.0,2.0]]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,-5,-3,-5]},"w":{"array":[1,-2]}},"answer":[1.0,2.0,-2.0,-2.0],"mistakes":[[0,[-1.0,-2.0,2.0,2.0]],[1,[1.0,2.0,2.0,2.0]],[2,[1.0,4.0,4.0,4.0]],[3,[1.0,-3.0,-5.0,-7.0]],[4,[0.0,1.0,-3.0,-3.0]],[5,[-2.0,5.0,4.0,7.0]]],"steps":[["Each row\'s input times the second weight",[0.0,-4.0,-6.0,-8.0]],["With the first weight added, the predictions, from which the targets are taken",[1.0,-3.0,-5.0,-7.0]]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,-6,-8,-5]},"w":{"array":[-2,-1]}},"answer":[-2.0,2.0,3.0,-1.0],"mistakes":[[0,[2.0,-2.0,-3.0,1.0]],[1,[2.0,2.0,3.0,1.0]],[2,[4.0,4.0,9.0,1.0]],[3,[-2.0,-4.0,-5.0,-6.0]],[4,[0.0,4.0,5.0,1.0]],[5,[-1.0,1.0,1.0,-4.0]]],"steps":[["Each row\'s input times the second weight",[0.0,-2.0,-3.0,-4.0]],["With the first weight added, the predictions, from which the targets are taken",[-2.0,-4.0,-5.0,-6.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[0,-1,-4,-1]},"w":{"array":[1,-1]}},"answer":[3.0,2.0,2.0,-2.0],"mistakes":[[0,[-3.0,-2.0,-2.0,2.0]],[1,[3.0,2.0,2.0,2.0]],[2,[9.0,4.0,4.0,4.0]],[3,[3.0,1.0,-2.0,-3.0]],[4,[2.0,1.0,1.0,-3.0]],[5,[-3.0,0.0,6.0,4.0]]],"steps":[["Each row\'s input times the second weight",[2.0,0.0,-3.0,-4.0]],["With the first weight added, the predictions, from which the targets are taken",[3.0,1.0,-2.0,-3.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[1,-2,1,-1]},"w":{"array":[3,-2]}},"answer":[2.0,3.0,-2.0,-2.0],"mistakes":[[0,[-2.0,-3.0,2.0,2.0]],[1,[2.0,3.0,2.0,2.0]],[2,[4.0,9.0,4.0,4.0]],[3,[3.0,1.0,-1.0,-3.0]],[4,[-1.0,0.0,-5.0,-5.0]],[5,[-3.0,3.0,3.0,8.0]]],"steps":[["Each row\'s input times the second weight",[0.0,-2.0,-4.0,-6.0]],["With the first weight added, the predictions, from which the targets are taken",[3.0,1.0,-1.0,-3.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[5,6,2,4]},"w":{"array":[3,1]}},"answer":[-3.0,-3.0,2.0,1.0],"mistakes":[[0,[3.0,3.0,-2.0,-1.0]],[1,[3.0,3.0,2.0,1.0]],[2,[9.0,9.0,4.0,1.0]],[3,[2.0,3.0,4.0,5.0]],[4,[-6.0,-6.0,-1.0,-2.0]],[5,[-7.0,-5.0,2.0,3.0]]],"steps":[["Each row\'s input times the second weight",[-1.0,0.0,1.0,2.0]],["With the first weight added, the predictions, from which the targets are taken",[2.0,3.0,4.0,5.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[6,4,0,-2]},"w":{"array":[3,-1]}},"answer":[-2.0,-1.0,2.0,2.0],"mistakes":[[0,[2.0,1.0,-2.0,-2.0]],[1,[2.0,1.0,2.0,2.0]],[2,[4.0,1.0,4.0,4.0]],[3,[4.0,3.0,2.0,0.0]],[4,[-5.0,-4.0,-1.0,-1.0]],[5,[-10.0,-5.0,2.0,10.0]]],"steps":[["Each row\'s input times the second weight",[1.0,0.0,-1.0,-3.0]],["With the first weight added, the predictions, from which the targets are taken",[4.0,3.0,2.0,0.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[-6,-4,0,6]},"w":{"array":[-2,3]}},"answer":[-2.0,-1.0,1.0,-2.0],"mistakes":[[0,[2.0,1.0,-1.0,2.0]],[1,[2.0,1.0,1.0,2.0]],[2,[4.0,1.0,1.0,4.0]],[3,[-8.0,-5.0,1.0,4.0]],[4,[0.0,1.0,3.0,0.0]],[5,[13.0,9.0,1.0,-7.0]]],"steps":[["Each row\'s input times the second weight",[-6.0,-3.0,3.0,6.0]],["With the first weight added, the predictions, from which the targets are taken",[-8.0,-5.0,1.0,4.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-1,5,3,5]},"w":{"array":[3,1]}},"answer":[2.0,-3.0,1.0,2.0],"mistakes":[[0,[-2.0,3.0,-1.0,-2.0]],[1,[2.0,3.0,1.0,2.0]],[2,[4.0,9.0,1.0,4.0]],[3,[1.0,2.0,4.0,7.0]],[4,[-1.0,-6.0,-2.0,-1.0]],[5,[-4.0,-7.0,1.0,8.0]]],"steps":[["Each row\'s input times the second weight",[-2.0,-1.0,1.0,4.0]],["With the first weight added, the predictions, from which the targets are taken",[1.0,2.0,4.0,7.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-1,2,4,9]},"w":{"array":[1,2]}},"answer":[-2.0,-3.0,1.0,-2.0],"mistakes":[[0,[2.0,3.0,-1.0,2.0]],[1,[2.0,3.0,1.0,2.0]],[2,[4.0,9.0,1.0,4.0]],[3,[-3.0,-1.0,5.0,7.0]],[4,[-3.0,-4.0,0.0,-3.0]],[5,[1.0,-1.0,0.0,-4.0]]],"steps":[["Each row\'s input times the second weight",[-4.0,-2.0,4.0,6.0]],["With the first weight added, the predictions, from which the targets are taken",[-3.0,-1.0,5.0,7.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[0,3,-3,1]},"w":{"array":[2,-1]}},"answer":[3.0,-1.0,3.0,-2.0],"mistakes":[[0,[-3.0,1.0,-3.0,2.0]],[1,[3.0,1.0,3.0,2.0]],[2,[9.0,1.0,9.0,4.0]],[3,[3.0,2.0,0.0,-1.0]],[4,[1.0,-3.0,1.0,-4.0]],[5,[-3.0,-4.0,6.0,4.0]]],"steps":[["Each row\'s input times the second weight",[1.0,0.0,-2.0,-3.0]],["With the first weight added, the predictions, from which the targets are taken",[3.0,2.0,0.0,-1.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[-3,-2,-1,7]},"w":{"array":[-2,2]}},"answer":[1.0,2.0,3.0,-3.0],"mistakes":[[0,[-1.0,-2.0,-3.0,3.0]],[1,[1.0,2.0,3.0,3.0]],[2,[1.0,4.0,9.0,9.0]],[3,[-2.0,0.0,2.0,4.0]],[4,[3.0,4.0,5.0,-1.0]],[5,[5.0,2.0,-1.0,-11.0]]],"steps":[["Each row\'s input times the second weight",[0.0,2.0,4.0,6.0]],["With the first weight added, the predictions, from which the targets are taken",[-2.0,0.0,2.0,4.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[2,-1,-3,-7]},"w":{"array":[-2,-1]}},"answer":[-2.0,-1.0,-1.0,1.0],"mistakes":[[0,[2.0,1.0,1.0,-1.0]],[1,[2.0,1.0,1.0,1.0]],[2,[4.0,1.0,1.0,1.0]],[3,[0.0,-2.0,-4.0,-6.0]],[4,[0.0,1.0,1.0,3.0]],[5,[1.0,0.0,-2.0,-2.0]]],"steps":[["Each row\'s input times the second weight",[2.0,0.0,-2.0,-4.0]],["With the first weight added, the predictions, from which the targets are taken",[0.0,-2.0,-4.0,-6.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,4]]},"y":{"array":[-3,2,5,13]},"w":{"array":[3,2]}},"answer":[2.0,-1.0,2.0,-2.0],"mistakes":[[0,[-2.0,1.0,-2.0,2.0]],[1,[2.0,1.0,2.0,2.0]],[2,[4.0,1.0,4.0,4.0]],[3,[-1.0,1.0,7.0,11.0]],[4,[-1.0,-4.0,-1.0,-5.0]],[5,[-1.0,-3.0,3.0,1.0]]],"steps":[["Each row\'s input times the second weight",[-4.0,-2.0,4.0,8.0]],["With the first weight added, the predictions, from which the targets are taken",[-1.0,1.0,7.0,11.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[-3,2,-3,-1]},"w":{"array":[-1,1]}},"answer":[1.0,-3.0,3.0,3.0],"mistakes":[[0,[-1.0,3.0,-3.0,-3.0]],[1,[1.0,3.0,3.0,3.0]],[2,[1.0,9.0,9.0,9.0]],[3,[-2.0,-1.0,0.0,2.0]],[4,[2.0,-2.0,4.0,4.0]],[5,[5.0,-1.0,3.0,-1.0]]],"steps":[["Each row\'s input times the second weight",[-1.0,0.0,1.0,3.0]],["With the first weight added, the predictions, from which the targets are taken",[-2.0,-1.0,0.0,2.0]]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[1,2,9,9]},"w":{"array":[-2,3]}},"answer":[-3.0,2.0,-2.0,1.0],"mistakes":[[0,[3.0,-2.0,2.0,-1.0]],[1,[3.0,2.0,2.0,1.0]],[2,[9.0,4.0,4.0,1.0]],[3,[-2.0,4.0,7.0,10.0]],[4,[-1.0,4.0,0.0,3.0]],[5,[2.0,-3.0,-12.0,-14.0]]],"steps":[["Each row\'s input times the second weight",[0.0,6.0,9.0,12.0]],["With the first weight added, the predictions, from which the targets are taken",[-2.0,4.0,7.0,10.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[2,4,-1,-4]},"w":{"array":[-1,-2]}},"answer":[1.0,-3.0,-2.0,-1.0],"mistakes":[[0,[-1.0,3.0,2.0,1.0]],[1,[1.0,3.0,2.0,1.0]],[2,[1.0,9.0,4.0,1.0]],[3,[3.0,1.0,-3.0,-5.0]],[4,[2.0,-2.0,-1.0,0.0]],[5,[-2.0,-5.0,-2.0,0.0]]],"steps":[["Each row\'s input times the second weight",[4.0,2.0,-2.0,-4.0]],["With the first weight added, the predictions, from which the targets are taken",[3.0,1.0,-3.0,-5.0]]]},{"given":{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[6,8,12,10]},"w":{"array":[1,3]}},"answer":[-2.0,-1.0,-2.0,3.0],"mistakes":[[0,[2.0,1.0,2.0,-3.0]],[1,[2.0,1.0,2.0,3.0]],[2,[4.0,1.0,4.0,9.0]],[3,[4.0,7.0,10.0,13.0]],[4,[-3.0,-2.0,-3.0,2.0]],[5,[-2.0,-3.0,-6.0,-3.0]]],"steps":[["Each row\'s input times the second weight",[3.0,6.0,9.0,12.0]],["With the first weight added, the predictions, from which the targets are taken",[4.0,7.0,10.0,13.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[5,-2,-3,-3]},"w":{"array":[1,-1]}},"answer":[-2.0,3.0,3.0,1.0],"mistakes":[[0,[2.0,-3.0,-3.0,-1.0]],[1,[2.0,3.0,3.0,1.0]],[2,[4.0,9.0,9.0,1.0]],[3,[3.0,1.0,0.0,-2.0]],[4,[-3.0,2.0,2.0,0.0]],[5,[-8.0,1.0,3.0,5.0]]],"steps":[["Each row\'s input times the second weight",[2.0,0.0,-1.0,-3.0]],["With the first weight added, the predictions, from which the targets are taken",[3.0,1.0,0.0,-2.0]]]}]},"own_mse":{"messages":["This is the sum of the squared errors. The loss is their mean.","This is half the loss. The sum of the squares is divided by the number of samples alone, with no ½.","This is the mean size of the errors. Square each one before you average.","You averaged and then squared, so errors of opposite sign cancelled. Square each error first.","A negative error has a positive square. In Python `-3**2` is −9: write `(-3)**2`."],"problems":[{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[3,4,6,5]},"w":{"array":[3,1]}},"answer":4.0,"mistakes":[[0,16.0],[1,2.0],[2,2.0],[3,1.0],[4,-2.0]],"steps":[["The errors",[-2.0,-2.0,-2.0,2.0]],["Their squares",[4.0,4.0,4.0,4.0]],["The sum of these, which is then shared among the samples",16.0]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[-2,0,6,4]},"w":{"array":[3,2]}},"answer":3.0,"mistakes":[[0,12.0],[1,1.5],[2,1.5],[3,1.0],[4,2.5]],"steps":[["The errors",[1.0,1.0,-1.0,3.0]],["Their squares",[1.0,1.0,1.0,9.0]],["The sum of these, which is then shared among the samples",12.0]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,4]]},"y":{"array":[4,-2,-2,-10]},"w":{"array":[-1,-2]}},"answer":3.0,"mistakes":[[0,12.0],[1,1.5],[2,1.5],[3,0.25],[4,-2.0]],"steps":[["The errors",[-3.0,1.0,-1.0,1.0]],["Their squares",[9.0,1.0,1.0,1.0]],["The sum of these, which is then shared among the samples",12.0]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,2],[1,3]]},"y":{"array":[1,0,-5,-4]},"w":{"array":[-2,-1]}},"answer":3.0,"mistakes":[[0,12.0],[1,1.5],[2,1.5],[3,1.0],[4,-2.5]],"steps":[["The errors",[-1.0,-3.0,1.0,-1.0]],["Their squares",[1.0,9.0,1.0,1.0]],["The sum of these, which is then shared among the samples",12.0]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[6,1,4,0]},"w":{"array":[3,-1]}},"answer":3.0,"mistakes":[[0,12.0],[1,1.5],[2,1.5],[3,1.0],[4,-2.5]],"steps":[["The errors",[-1.0,1.0,-3.0,-1.0]],["Their squares",[1.0,1.0,9.0,1.0]],["The sum of these, which is then shared among the samples",12.0]]},{"given":{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[2,2,-12,-14]},"w":{"array":[2,-2]}},"answer":33.0,"mistakes":[[0,132.0],[1,16.5],[2,4.5],[3,12.25],[4,31.0]],"steps":[["The errors",[0.0,-2.0,8.0,8.0]],["Their squares",[0.0,4.0,64.0,64.0]],["The sum of these, which is then shared among the samples",132.0]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[-2,0,-10,-10]},"w":{"array":[1,-1]}},"answer":32.5,"mistakes":[[0,130.0],[1,16.25],[2,5.0],[3,20.25],[4,32.0]],"steps":[["The errors",[4.0,-1.0,8.0,7.0]],["Their squares",[16.0,1.0,64.0,49.0]],["The sum of these, which is then shared among the samples",130.0]]},{"given":{"X":{"array":[[1,-4],[1,-2],[1,2],[1,8]]},"y":{"array":[-2,-4,5,10]},"w":{"array":[1,2]}},"answer":18.75,"mistakes":[[0,75.0],[1,9.375],[2,3.25],[3,0.5625],[4,6.25]],"steps":[["The errors",[-5.0,1.0,0.0,7.0]],["Their squares",[25.0,1.0,0.0,49.0]],["The sum of these, which is then shared among the samples",75.0]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,4],[1,6]]},"y":{"array":[2,4,6,11]},"w":{"array":[3,2]}},"answer":12.75,"mistakes":[[0,51.0],[1,6.375],[2,3.25],[3,1.5625],[4,7.75]],"steps":[["The errors",[-3.0,-1.0,5.0,4.0]],["Their squares",[9.0,1.0,25.0,16.0]],["The sum of these, which is then shared among the samples",51.0]]},{"given":{"X":{"array":[[1,-4],[1,2],[1,4],[1,8]]},"y":{"array":[3,0,2,9]},"w":{"array":[2,1]}},"answer":14.5,"mistakes":[[0,58.0],[1,7.25],[2,3.5],[3,1.0],[4,2.0]],"steps":[["The errors",[-5.0,4.0,4.0,1.0]],["Their squares",[25.0,16.0,16.0,1.0]],["The sum of these, which is then shared among the samples",58.0]]},{"given":{"X":{"array":[[1,-4],[1,0],[1,4],[1,8]]},"y":{"array":[5,-1,-5,-4]},"w":{"array":[2,-2]}},"answer":33.75,"mistakes":[[0,135.0],[1,16.875],[2,4.75],[3,0.5625],[4,-16.75]],"steps":[["The errors",[5.0,3.0,-1.0,-10.0]],["Their squares",[25.0,9.0,1.0,100.0]],["The sum of these, which is then shared among the samples",135.0]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[3,-6,-4,-12]},"w":{"array":[-2,-4]}},"answer":38.25,"mistakes":[[0,153.0],[1,19.125],[2,5.25],[3,27.5625],[4,-38.25]],"steps":[["The errors",[-1.0,-4.0,-10.0,-6.0]],["Their squares",[1.0,16.0,100.0,36.0]],["The sum of these, which is then shared among the samples",153.0]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[8,4,20,28]},"w":{"array":[3,2]}},"answer":115.0,"mistakes":[[0,460.0],[1,57.5],[2,9.0],[3,72.25],[4,-114.5]],"steps":[["The errors",[-7.0,1.0,-11.0,-17.0]],["Their squares",[49.0,1.0,121.0,289.0]],["The sum of these, which is then shared among the samples",460.0]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[1,-3,-6,-5]},"w":{"array":[-4,-2]}},"answer":4.75,"mistakes":[[0,19.0],[1,2.375],[2,1.75],[3,3.0625],[4,-4.75]],"steps":[["The errors",[-3.0,-1.0,0.0,-3.0]],["Their squares",[9.0,1.0,0.0,9.0]],["The sum of these, which is then shared among the samples",19.0]]},{"given":{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[-6,6,-2,0]},"w":{"array":[-2,1]}},"answer":18.5,"mistakes":[[0,74.0],[1,9.25],[2,4.0],[3,1.0],[4,0.5]],"steps":[["The errors",[5.0,-6.0,3.0,2.0]],["Their squares",[25.0,36.0,9.0,4.0]],["The sum of these, which is then shared among the samples",74.0]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,4]]},"y":{"array":[3,4,3,8]},"w":{"array":[4,2]}},"answer":13.5,"mistakes":[[0,54.0],[1,6.75],[2,3.5],[3,1.0],[4,7.0]],"steps":[["The errors",[-3.0,-2.0,5.0,4.0]],["Their squares",[9.0,4.0,25.0,16.0]],["The sum of these, which is then shared among the samples",54.0]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,-6,-8,-5]},"w":{"array":[-4,-2]}},"answer":18.25,"mistakes":[[0,73.0],[1,9.125],[2,3.75],[3,14.0625],[4,-18.25]],"steps":[["The errors",[-4.0,-2.0,-2.0,-7.0]],["Their squares",[16.0,4.0,4.0,49.0]],["The sum of these, which is then shared among the samples",73.0]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[0,-2,-8,-2]},"w":{"array":[1,-1]}},"answer":13.75,"mistakes":[[0,55.0],[1,6.875],[2,3.25],[3,7.5625],[4,13.25]],"steps":[["The errors",[3.0,3.0,6.0,-1.0]],["Their squares",[9.0,9.0,36.0,1.0]],["The sum of these, which is then shared among the samples",55.0]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[10,12,4,8]},"w":{"array":[3,1]}},"answer":38.5,"mistakes":[[0,154.0],[1,19.25],[2,5.0],[3,25.0],[4,-38.5]],"steps":[["The errors",[-8.0,-9.0,0.0,-3.0]],["Their squares",[64.0,81.0,0.0,9.0]],["The sum of these, which is then shared among the samples",154.0]]},{"given":{"X":{"array":[[1,-4],[1,-2],[1,2],[1,4]]},"y":{"array":[-6,-4,0,6]},"w":{"array":[-2,3]}},"answer":28.0,"mistakes":[[0,112.0],[1,14.0],[2,5.0],[3,1.0],[4,-12.0]],"steps":[["The errors",[-8.0,-4.0,4.0,4.0]],["Their squares",[64.0,16.0,16.0,16.0]],["The sum of these, which is then shared among the samples",112.0]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-1,5,3,5]},"w":{"array":[6,2]}},"answer":29.0,"mistakes":[[0,116.0],[1,14.5],[2,4.5],[3,16.0],[4,28.5]],"steps":[["The errors",[3.0,-1.0,5.0,9.0]],["Their squares",[9.0,1.0,25.0,81.0]],["The sum of these, which is then shared among the samples",116.0]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-1,2,4,9]},"w":{"array":[2,4]}},"answer":25.5,"mistakes":[[0,102.0],[1,12.75],[2,5.0],[3,0.25],[4,5.0]],"steps":[["The errors",[-5.0,-4.0,6.0,5.0]],["Their squares",[25.0,16.0,36.0,25.0]],["The sum of these, which is then shared among the samples",102.0]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,4],[1,6]]},"y":{"array":[0,3,-3,1]},"w":{"array":[2,-1]}},"answer":10.75,"mistakes":[[0,43.0],[1,5.375],[2,2.75],[3,0.0625],[4,-2.25]],"steps":[["The errors",[4.0,-1.0,1.0,-5.0]],["Their squares",[16.0,1.0,1.0,25.0]],["The sum of these, which is then shared among the samples",43.0]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-14,-4,-4,16]},"w":{"array":[-1,2]}},"answer":57.0,"mistakes":[[0,228.0],[1,28.5],[2,6.5],[3,1.0],[4,-3.5]],"steps":[["The errors",[9.0,1.0,5.0,-11.0]],["Their squares",[81.0,1.0,25.0,121.0]],["The sum of these, which is then shared among the samples",228.0]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[4,-2,-6,-14]},"w":{"array":[-2,-1]}},"answer":21.0,"mistakes":[[0,84.0],[1,10.5],[2,3.5],[3,2.25],[4,13.0]],"steps":[["The errors",[-4.0,0.0,2.0,8.0]],["Their squares",[16.0,0.0,4.0,64.0]],["The sum of these, which is then shared among the samples",84.0]]},{"given":{"X":{"array":[[1,-4],[1,-2],[1,4],[1,8]]},"y":{"array":[-3,2,5,13]},"w":{"array":[3,2]}},"answer":21.25,"mistakes":[[0,85.0],[1,10.625],[2,4.25],[3,3.0625],[4,14.75]],"steps":[["The errors",[-2.0,-3.0,6.0,6.0]],["Their squares",[4.0,9.0,36.0,36.0]],["The sum of these, which is then shared among the samples",85.0]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[1,2,9,9]},"w":{"array":[-4,6]}},"answer":51.75,"mistakes":[[0,207.0],[1,25.875],[2,6.75],[3,18.0625],[4,39.25]],"steps":[["The errors",[-5.0,6.0,5.0,11.0]],["Their squares",[25.0,36.0,25.0,121.0]],["The sum of these, which is then shared among the samples",207.0]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[2,4,-1,-4]},"w":{"array":[-2,-4]}},"answer":20.25,"mistakes":[[0,81.0],[1,10.125],[2,4.25],[3,5.0625],[4,-12.25]],"steps":[["The errors",[4.0,-2.0,-5.0,-6.0]],["Their squares",[16.0,4.0,25.0,36.0]],["The sum of these, which is then shared among the samples",81.0]]},{"given":{"X":{"array":[[1,-4],[1,0],[1,2],[1,6]]},"y":{"array":[5,-2,-3,-3]},"w":{"array":[1,-1]}},"answer":4.25,"mistakes":[[0,17.0],[1,2.125],[2,1.75],[3,0.5625],[4,2.25]],"steps":[["The errors",[0.0,3.0,2.0,-2.0]],["Their squares",[0.0,9.0,4.0,4.0]],["The sum of these, which is then shared among the samples",17.0]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[-3,-4,-1,3]},"w":{"array":[-4,2]}},"answer":9.75,"mistakes":[[0,39.0],[1,4.875],[2,2.75],[3,0.0625],[4,-2.75]],"steps":[["The errors",[-5.0,2.0,3.0,1.0]],["Their squares",[25.0,4.0,9.0,1.0]],["The sum of these, which is then shared among the samples",39.0]]}]},"own_gradient":{"messages":["Your gradient is half its true size: it lacks the factor 2 from e², or is halved somewhere.","Your gradient points downhill. Check the order in the error: prediction minus target.","This is the gradient of the summed squared error. The loss is a mean, so its gradient is one too.","You have the sums of error times input. Check the constant in front: it comes from the square and the mean.","Both your entries are the intercept\'s. For the second weight, each error is multiplied by that sample\'s input."],"problems":[{"given":{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[1,1,-6,-7]},"w":{"array":[2,-2]}},"answer":[1.5,4.5],"mistakes":[[0,[0.75,2.25]],[1,[-1.5,-4.5]],[2,[6.0,18.0]],[3,[3.0,9.0]],[4,[1.5,1.5]]],"steps":[["The errors",[1.0,-1.0,2.0,1.0]],["The slope of each squared error, by its prediction",[2.0,-2.0,4.0,2.0]],["Each sample\'s gradient, that slope times its row",[[2.0,0.0],[-2.0,-2.0],[4.0,12.0],[2.0,8.0]]],["The sum of these, which is then shared among the samples",[6.0,18.0]]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[-1,0,-5,-5]},"w":{"array":[1,-1]}},"answer":[3.5,6.0],"mistakes":[[0,[1.75,3.0]],[1,[-3.5,-6.0]],[2,[14.0,24.0]],[3,[7.0,12.0]],[4,[3.5,3.5]]],"steps":[["The errors",[3.0,-1.0,3.0,2.0]],["The slope of each squared error, by its prediction",[6.0,-2.0,6.0,4.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-6.0],[-2.0,-4.0],[6.0,18.0],[4.0,16.0]]],["The sum of these, which is then shared among the samples",[14.0,24.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[5,-1,-5,-4]},"w":{"array":[2,-2]}},"answer":[2.5,-2.0],"mistakes":[[0,[1.25,-1.0]],[1,[-2.5,2.0]],[2,[10.0,-8.0]],[3,[5.0,-4.0]],[4,[2.5,2.5]]],"steps":[["The errors",[1.0,3.0,3.0,-2.0]],["The slope of each squared error, by its prediction",[2.0,6.0,6.0,-4.0]],["Each sample\'s gradient, that slope times its row",[[2.0,-4.0],[6.0,0.0],[6.0,12.0],[-4.0,-16.0]]],["The sum of these, which is then shared among the samples",[10.0,-8.0]]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[3,-6,-4,-12]},"w":{"array":[-1,-2]}},"answer":[-0.5,3.5],"mistakes":[[0,[-0.25,1.75]],[1,[0.5,-3.5]],[2,[-2.0,14.0]],[3,[-1.0,7.0]],[4,[-0.5,-0.5]]],"steps":[["The errors",[-2.0,1.0,-3.0,3.0]],["The slope of each squared error, by its prediction",[-4.0,2.0,-6.0,6.0]],["Each sample\'s gradient, that slope times its row",[[-4.0,4.0],[2.0,4.0],[-6.0,-18.0],[6.0,24.0]]],["The sum of these, which is then shared among the samples",[-2.0,14.0]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[4,2,10,14]},"w":{"array":[3,2]}},"answer":[-2.0,-4.5],"mistakes":[[0,[-1.0,-2.25]],[1,[2.0,4.5]],[2,[-8.0,-18.0]],[3,[-4.0,-9.0]],[4,[-2.0,-2.0]]],"steps":[["The errors",[-3.0,3.0,-1.0,-3.0]],["The slope of each squared error, by its prediction",[-6.0,6.0,-2.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[-6.0,6.0],[6.0,6.0],[-2.0,-6.0],[-6.0,-24.0]]],["The sum of these, which is then shared among the samples",[-8.0,-18.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[1,-3,-6,-5]},"w":{"array":[-2,-1]}},"answer":[1.5,3.5],"mistakes":[[0,[0.75,1.75]],[1,[-1.5,-3.5]],[2,[6.0,14.0]],[3,[3.0,7.0]],[4,[1.5,1.5]]],"steps":[["The errors",[-2.0,1.0,3.0,1.0]],["The slope of each squared error, by its prediction",[-4.0,2.0,6.0,2.0]],["Each sample\'s gradient, that slope times its row",[[-4.0,4.0],[2.0,0.0],[6.0,6.0],[2.0,4.0]]],["The sum of these, which is then shared among the samples",[6.0,14.0]]]},{"given":{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[-3,3,-1,0]},"w":{"array":[-2,1]}},"answer":[1.5,5.0],"mistakes":[[0,[0.75,2.5]],[1,[-1.5,-5.0]],[2,[6.0,20.0]],[3,[3.0,10.0]],[4,[1.5,1.5]]],"steps":[["The errors",[2.0,-3.0,2.0,2.0]],["The slope of each squared error, by its prediction",[4.0,-6.0,4.0,4.0]],["Each sample\'s gradient, that slope times its row",[[4.0,4.0],[-6.0,-12.0],[4.0,12.0],[4.0,16.0]]],["The sum of these, which is then shared among the samples",[6.0,20.0]]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,-6,-8,-5]},"w":{"array":[-2,-1]}},"answer":[1.0,4.5],"mistakes":[[0,[0.5,2.25]],[1,[-1.0,-4.5]],[2,[4.0,18.0]],[3,[2.0,9.0]],[4,[1.0,1.0]]],"steps":[["The errors",[-2.0,2.0,3.0,-1.0]],["The slope of each squared error, by its prediction",[-4.0,4.0,6.0,-2.0]],["Each sample\'s gradient, that slope times its row",[[-4.0,0.0],[4.0,8.0],[6.0,18.0],[-2.0,-8.0]]],["The sum of these, which is then shared among the samples",[4.0,18.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[0,-1,-4,-1]},"w":{"array":[1,-1]}},"answer":[2.5,-4.0],"mistakes":[[0,[1.25,-2.0]],[1,[-2.5,4.0]],[2,[10.0,-16.0]],[3,[5.0,-8.0]],[4,[2.5,2.5]]],"steps":[["The errors",[3.0,2.0,2.0,-2.0]],["The slope of each squared error, by its prediction",[6.0,4.0,4.0,-4.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-12.0],[4.0,0.0],[4.0,12.0],[-4.0,-16.0]]],["The sum of these, which is then shared among the samples",[10.0,-16.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[5,6,2,4]},"w":{"array":[3,1]}},"answer":[-1.5,3.5],"mistakes":[[0,[-0.75,1.75]],[1,[1.5,-3.5]],[2,[-6.0,14.0]],[3,[-3.0,7.0]],[4,[-1.5,-1.5]]],"steps":[["The errors",[-3.0,-3.0,2.0,1.0]],["The slope of each squared error, by its prediction",[-6.0,-6.0,4.0,2.0]],["Each sample\'s gradient, that slope times its row",[[-6.0,6.0],[-6.0,0.0],[4.0,4.0],[2.0,4.0]]],["The sum of these, which is then shared among the samples",[-6.0,14.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-1,2,4,9]},"w":{"array":[1,2]}},"answer":[-3.0,1.5],"mistakes":[[0,[-1.5,0.75]],[1,[3.0,-1.5]],[2,[-12.0,6.0]],[3,[-6.0,3.0]],[4,[-3.0,-3.0]]],"steps":[["The errors",[-2.0,-3.0,1.0,-2.0]],["The slope of each squared error, by its prediction",[-4.0,-6.0,2.0,-4.0]],["Each sample\'s gradient, that slope times its row",[[-4.0,8.0],[-6.0,6.0],[2.0,4.0],[-4.0,-12.0]]],["The sum of these, which is then shared among the samples",[-12.0,6.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[-3,-2,-1,7]},"w":{"array":[-2,2]}},"answer":[1.5,-0.5],"mistakes":[[0,[0.75,-0.25]],[1,[-1.5,0.5]],[2,[6.0,-2.0]],[3,[3.0,-1.0]],[4,[1.5,1.5]]],"steps":[["The errors",[1.0,2.0,3.0,-3.0]],["The slope of each squared error, by its prediction",[2.0,4.0,6.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[2.0,0.0],[4.0,4.0],[6.0,12.0],[-6.0,-18.0]]],["The sum of these, which is then shared among the samples",[6.0,-2.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[-3,2,-3,-1]},"w":{"array":[-1,1]}},"answer":[2.0,5.5],"mistakes":[[0,[1.0,2.75]],[1,[-2.0,-5.5]],[2,[8.0,22.0]],[3,[4.0,11.0]],[4,[2.0,2.0]]],"steps":[["The errors",[1.0,-3.0,3.0,3.0]],["The slope of each squared error, by its prediction",[2.0,-6.0,6.0,6.0]],["Each sample\'s gradient, that slope times its row",[[2.0,-2.0],[-6.0,0.0],[6.0,6.0],[6.0,18.0]]],["The sum of these, which is then shared among the samples",[8.0,22.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[2,4,-1,-4]},"w":{"array":[-1,-2]}},"answer":[-2.5,-1.5],"mistakes":[[0,[-1.25,-0.75]],[1,[2.5,1.5]],[2,[-10.0,-6.0]],[3,[-5.0,-3.0]],[4,[-2.5,-2.5]]],"steps":[["The errors",[1.0,-3.0,-2.0,-1.0]],["The slope of each squared error, by its prediction",[2.0,-6.0,-4.0,-2.0]],["Each sample\'s gradient, that slope times its row",[[2.0,-4.0],[-6.0,6.0],[-4.0,-4.0],[-2.0,-4.0]]],["The sum of these, which is then shared among the samples",[-10.0,-6.0]]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[-3,-4,-1,3]},"w":{"array":[-2,1]}},"answer":[1.5,3.5],"mistakes":[[0,[0.75,1.75]],[1,[-1.5,-3.5]],[2,[6.0,14.0]],[3,[3.0,7.0]],[4,[1.5,1.5]]],"steps":[["The errors",[-1.0,3.0,2.0,-1.0]],["The slope of each squared error, by its prediction",[-2.0,6.0,4.0,-2.0]],["Each sample\'s gradient, that slope times its row",[[-2.0,4.0],[6.0,6.0],[4.0,12.0],[-2.0,-8.0]]],["The sum of these, which is then shared among the samples",[6.0,14.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[3,4,2,-1]},"w":{"array":[2,-2]}},"answer":[-1.0,-5.0],"mistakes":[[0,[-0.5,-2.5]],[1,[1.0,5.0]],[2,[-4.0,-20.0]],[3,[-2.0,-10.0]],[4,[-1.0,-1.0]]],"steps":[["The errors",[3.0,-2.0,-2.0,-1.0]],["The slope of each squared error, by its prediction",[6.0,-4.0,-4.0,-2.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-12.0],[-4.0,0.0],[-4.0,-4.0],[-2.0,-4.0]]],["The sum of these, which is then shared among the samples",[-4.0,-20.0]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[-4,0,4,10]},"w":{"array":[1,2]}},"answer":[4.0,2.5],"mistakes":[[0,[2.0,1.25]],[1,[-4.0,-2.5]],[2,[16.0,10.0]],[3,[8.0,5.0]],[4,[4.0,4.0]]],"steps":[["The errors",[3.0,3.0,3.0,-1.0]],["The slope of each squared error, by its prediction",[6.0,6.0,6.0,-2.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-6.0],[6.0,6.0],[6.0,18.0],[-2.0,-8.0]]],["The sum of these, which is then shared among the samples",[16.0,10.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[2,2,-2,0]},"w":{"array":[3,-2]}},"answer":[1.0,-5.0],"mistakes":[[0,[0.5,-2.5]],[1,[-1.0,5.0]],[2,[4.0,-20.0]],[3,[2.0,-10.0]],[4,[1.0,1.0]]],"steps":[["The errors",[3.0,1.0,1.0,-3.0]],["The slope of each squared error, by its prediction",[6.0,2.0,2.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-6.0],[2.0,0.0],[2.0,4.0],[-6.0,-18.0]]],["The sum of these, which is then shared among the samples",[4.0,-20.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[2,3,1,7]},"w":{"array":[-1,2]}},"answer":[-2.5,-2.0],"mistakes":[[0,[-1.25,-1.0]],[1,[2.5,2.0]],[2,[-10.0,-8.0]],[3,[-5.0,-4.0]],[4,[-2.5,-2.5]]],"steps":[["The errors",[-3.0,-2.0,2.0,-2.0]],["The slope of each squared error, by its prediction",[-6.0,-4.0,4.0,-4.0]],["Each sample\'s gradient, that slope times its row",[[-6.0,0.0],[-4.0,-4.0],[4.0,8.0],[-4.0,-12.0]]],["The sum of these, which is then shared among the samples",[-10.0,-8.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,3],[1,4]]},"y":{"array":[-7,-4,1,7]},"w":{"array":[-2,2]}},"answer":[3.5,1.0],"mistakes":[[0,[1.75,0.5]],[1,[-3.5,-1.0]],[2,[14.0,4.0]],[3,[7.0,2.0]],[4,[3.5,3.5]]],"steps":[["The errors",[3.0,2.0,3.0,-1.0]],["The slope of each squared error, by its prediction",[6.0,4.0,6.0,-2.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-6.0],[4.0,0.0],[6.0,18.0],[-2.0,-8.0]]],["The sum of these, which is then shared among the samples",[14.0,4.0]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[0,-2,-2,1]},"w":{"array":[2,-1]}},"answer":[2.5,-4.0],"mistakes":[[0,[1.25,-2.0]],[1,[-2.5,4.0]],[2,[10.0,-16.0]],[3,[5.0,-8.0]],[4,[2.5,2.5]]],"steps":[["The errors",[3.0,3.0,2.0,-3.0]],["The slope of each squared error, by its prediction",[6.0,6.0,4.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-6.0],[6.0,6.0],[4.0,8.0],[-6.0,-24.0]]],["The sum of these, which is then shared among the samples",[10.0,-16.0]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[6,3,-3,-2]},"w":{"array":[2,-1]}},"answer":[-0.5,5.0],"mistakes":[[0,[-0.25,2.5]],[1,[0.5,-5.0]],[2,[-2.0,20.0]],[3,[-1.0,10.0]],[4,[-0.5,-0.5]]],"steps":[["The errors",[-3.0,-2.0,3.0,1.0]],["The slope of each squared error, by its prediction",[-6.0,-4.0,6.0,2.0]],["Each sample\'s gradient, that slope times its row",[[-6.0,6.0],[-4.0,-4.0],[6.0,12.0],[2.0,6.0]]],["The sum of these, which is then shared among the samples",[-2.0,20.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,4]]},"y":{"array":[-1,2,2,9]},"w":{"array":[3,1]}},"answer":[2.0,-4.5],"mistakes":[[0,[1.0,-2.25]],[1,[-2.0,4.5]],[2,[8.0,-18.0]],[3,[4.0,-9.0]],[4,[2.0,2.0]]],"steps":[["The errors",[3.0,1.0,2.0,-2.0]],["The slope of each squared error, by its prediction",[6.0,2.0,4.0,-4.0]],["Each sample\'s gradient, that slope times its row",[[6.0,-6.0],[2.0,0.0],[4.0,4.0],[-4.0,-16.0]]],["The sum of these, which is then shared among the samples",[8.0,-18.0]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[-9,2,4,4]},"w":{"array":[-1,3]}},"answer":[-1.0,-2.0],"mistakes":[[0,[-0.5,-1.0]],[1,[1.0,2.0]],[2,[-4.0,-8.0]],[3,[-2.0,-4.0]],[4,[-1.0,-1.0]]],"steps":[["The errors",[2.0,-3.0,-2.0,1.0]],["The slope of each squared error, by its prediction",[4.0,-6.0,-4.0,2.0]],["Each sample\'s gradient, that slope times its row",[[4.0,-8.0],[-6.0,0.0],[-4.0,-4.0],[2.0,4.0]]],["The sum of these, which is then shared among the samples",[-4.0,-8.0]]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[2,3,-3,1]},"w":{"array":[2,-1]}},"answer":[-0.5,-6.0],"mistakes":[[0,[-0.25,-3.0]],[1,[0.5,6.0]],[2,[-2.0,-24.0]],[3,[-1.0,-12.0]],[4,[-0.5,-0.5]]],"steps":[["The errors",[2.0,-2.0,2.0,-3.0]],["The slope of each squared error, by its prediction",[4.0,-4.0,4.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[4.0,-8.0],[-4.0,-4.0],[4.0,12.0],[-6.0,-24.0]]],["The sum of these, which is then shared among the samples",[-2.0,-24.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[3,2,6,8]},"w":{"array":[2,1]}},"answer":[-1.5,-5.0],"mistakes":[[0,[-0.75,-2.5]],[1,[1.5,5.0]],[2,[-6.0,-20.0]],[3,[-3.0,-10.0]],[4,[-1.5,-1.5]]],"steps":[["The errors",[-1.0,1.0,-1.0,-2.0]],["The slope of each squared error, by its prediction",[-2.0,2.0,-2.0,-4.0]],["Each sample\'s gradient, that slope times its row",[[-2.0,0.0],[2.0,2.0],[-2.0,-6.0],[-4.0,-16.0]]],["The sum of these, which is then shared among the samples",[-6.0,-20.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[7,1,-2,-7]},"w":{"array":[1,-2]}},"answer":[1.5,4.5],"mistakes":[[0,[0.75,2.25]],[1,[-1.5,-4.5]],[2,[6.0,18.0]],[3,[3.0,9.0]],[4,[1.5,1.5]]],"steps":[["The errors",[-2.0,2.0,1.0,2.0]],["The slope of each squared error, by its prediction",[-4.0,4.0,2.0,4.0]],["Each sample\'s gradient, that slope times its row",[[-4.0,8.0],[4.0,-4.0],[2.0,2.0],[4.0,12.0]]],["The sum of these, which is then shared among the samples",[6.0,18.0]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[4,3,8,12]},"w":{"array":[3,2]}},"answer":[-1.5,-4.5],"mistakes":[[0,[-0.75,-2.25]],[1,[1.5,4.5]],[2,[-6.0,-18.0]],[3,[-3.0,-9.0]],[4,[-1.5,-1.5]]],"steps":[["The errors",[-1.0,2.0,-1.0,-3.0]],["The slope of each squared error, by its prediction",[-2.0,4.0,-2.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[-2.0,0.0],[4.0,4.0],[-2.0,-4.0],[-6.0,-18.0]]],["The sum of these, which is then shared among the samples",[-6.0,-18.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[3,-1,3,-7]},"w":{"array":[2,-2]}},"answer":[2.0,2.5],"mistakes":[[0,[1.0,1.25]],[1,[-2.0,-2.5]],[2,[8.0,10.0]],[3,[4.0,5.0]],[4,[2.0,2.0]]],"steps":[["The errors",[1.0,3.0,-3.0,3.0]],["The slope of each squared error, by its prediction",[2.0,6.0,-6.0,6.0]],["Each sample\'s gradient, that slope times its row",[[2.0,-2.0],[6.0,0.0],[-6.0,-6.0],[6.0,18.0]]],["The sum of these, which is then shared among the samples",[8.0,10.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[-7,-1,0,13]},"w":{"array":[1,3]}},"answer":[-0.5,-6.0],"mistakes":[[0,[-0.25,-3.0]],[1,[0.5,6.0]],[2,[-2.0,-24.0]],[3,[-1.0,-12.0]],[4,[-0.5,-0.5]]],"steps":[["The errors",[2.0,-1.0,1.0,-3.0]],["The slope of each squared error, by its prediction",[4.0,-2.0,2.0,-6.0]],["Each sample\'s gradient, that slope times its row",[[4.0,-8.0],[-2.0,2.0],[2.0,0.0],[-6.0,-18.0]]],["The sum of these, which is then shared among the samples",[-2.0,-24.0]]]}]},"own_slope":{"messages":["This is the rise along the whole of `given.v`. A slope is the rise per unit of distance.","You divided by the squared length of `given.v`. The length has a root in it.","The sign is wrong. A slope is negative where the loss falls along v, and positive where it rises."],"problems":[{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[-1,0,-5,-5]},"w":{"array":[1,-1]},"v":{"array":[-4,3]}},"answer":0.8,"mistakes":[[0,4.0],[1,0.16],[2,-0.8]],"steps":[["The gradient",[3.5,6.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,0.6]],["What each weight adds to the slope",[-2.8,3.6]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[2,4,6,11]},"w":{"array":[3,2]},"v":{"array":[-4,-3]}},"answer":2.1,"mistakes":[[0,10.5],[1,0.42],[2,-2.1]],"steps":[["The gradient",[-1.5,-1.5]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,-0.6]],["What each weight adds to the slope",[1.2,0.9]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[5,-1,-5,-4]},"w":{"array":[2,-2]},"v":{"array":[-4,3]}},"answer":-3.2,"mistakes":[[0,-16.0],[1,-0.64],[2,3.2]],"steps":[["The gradient",[2.5,-2.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,0.6]],["What each weight adds to the slope",[-2.0,-1.2]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[-3,2,-3,-1]},"w":{"array":[-1,1]},"v":{"array":[3,-4]}},"answer":-3.2,"mistakes":[[0,-16.0],[1,-0.64],[2,3.2]],"steps":[["The gradient",[2.0,5.5]],["The length of v",5.0],["The direction of v, with length 1",[0.6,-0.8]],["What each weight adds to the slope",[1.2,-4.4]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[-4,0,4,10]},"w":{"array":[1,2]},"v":{"array":[-3,-4]}},"answer":-4.4,"mistakes":[[0,-22.0],[1,-0.88],[2,4.4]],"steps":[["The gradient",[4.0,2.5]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[-2.4,-2.0]]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[2,3,-3,1]},"w":{"array":[2,-1]},"v":{"array":[4,-3]}},"answer":3.2,"mistakes":[[0,16.0],[1,0.64],[2,-3.2]],"steps":[["The gradient",[-0.5,-6.0]],["The length of v",5.0],["The direction of v, with length 1",[0.8,-0.6]],["What each weight adds to the slope",[-0.4,3.6]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[3,-1,3,-7]},"w":{"array":[2,-2]},"v":{"array":[-3,4]}},"answer":0.8,"mistakes":[[0,4.0],[1,0.16],[2,-0.8]],"steps":[["The gradient",[2.0,2.5]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,0.8]],["What each weight adds to the slope",[-1.2,2.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[-7,-1,0,13]},"w":{"array":[1,3]},"v":{"array":[3,4]}},"answer":-5.1,"mistakes":[[0,-25.5],[1,-1.02],[2,5.1]],"steps":[["The gradient",[-0.5,-6.0]],["The length of v",5.0],["The direction of v, with length 1",[0.6,0.8]],["What each weight adds to the slope",[-0.3,-4.8]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-4,-5,-1,5]},"w":{"array":[-2,2]},"v":{"array":[4,3]}},"answer":2.8,"mistakes":[[0,14.0],[1,0.56],[2,-2.8]],"steps":[["The gradient",[0.5,4.0]],["The length of v",5.0],["The direction of v, with length 1",[0.8,0.6]],["What each weight adds to the slope",[0.4,2.4]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[3,4,6,5]},"w":{"array":[3,1]},"v":{"array":[4,3]}},"answer":2.0,"mistakes":[[0,10.0],[1,0.4],[2,-2.0]],"steps":[["The gradient",[-2.0,6.0]],["The length of v",5.0],["The direction of v, with length 1",[0.8,0.6]],["What each weight adds to the slope",[-1.6,3.6]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-5,-1,0,3]},"w":{"array":[-2,2]},"v":{"array":[-3,-4]}},"answer":-4.5,"mistakes":[[0,-22.5],[1,-0.9],[2,4.5]],"steps":[["The gradient",[-0.5,6.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[0.3,-4.8]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[-5,-5,0,-2]},"w":{"array":[-2,1]},"v":{"array":[-3,4]}},"answer":0.6,"mistakes":[[0,3.0],[1,0.12],[2,-0.6]],"steps":[["The gradient",[3.0,3.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,0.8]],["What each weight adds to the slope",[-1.8,2.4]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,0],[1,4]]},"y":{"array":[8,3,5,-8]},"w":{"array":[3,-2]},"v":{"array":[3,-4]}},"answer":-4.2,"mistakes":[[0,-21.0],[1,-0.84],[2,4.2]],"steps":[["The gradient",[1.0,6.0]],["The length of v",5.0],["The direction of v, with length 1",[0.6,-0.8]],["What each weight adds to the slope",[0.6,-4.8]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[-2,-1,5,15]},"w":{"array":[2,3]},"v":{"array":[-4,-3]}},"answer":-3.0,"mistakes":[[0,-15.0],[1,-0.6],[2,3.0]],"steps":[["The gradient",[1.5,3.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,-0.6]],["What each weight adds to the slope",[-1.2,-1.8]]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,2],[1,3]]},"y":{"array":[1,0,-5,-4]},"w":{"array":[-2,-1]},"v":{"array":[-3,-4]}},"answer":2.0,"mistakes":[[0,10.0],[1,0.4],[2,-2.0]],"steps":[["The gradient",[-2.0,-1.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[1.2,0.8]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-5,-4,2,8]},"w":{"array":[1,2]},"v":{"array":[-3,-4]}},"answer":2.1,"mistakes":[[0,10.5],[1,0.42],[2,-2.1]],"steps":[["The gradient",[2.5,-4.5]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[-1.5,3.6]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[1,1,-6,-7]},"w":{"array":[4,-4]},"v":{"array":[-3,4]}},"answer":-9.3,"mistakes":[[0,-46.5],[1,-1.86],[2,9.3]],"steps":[["The gradient",[-2.5,-13.5]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,0.8]],["What each weight adds to the slope",[1.5,-10.8]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-4,-8,10,20]},"w":{"array":[1,2]},"v":{"array":[-4,3]}},"answer":-14.0,"mistakes":[[0,-70.0],[1,-2.8],[2,14.0]],"steps":[["The gradient",[-5.0,-30.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,0.6]],["What each weight adds to the slope",[4.0,-18.0]]]},{"given":{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[4,8,12,22]},"w":{"array":[3,2]},"v":{"array":[-4,-3]}},"answer":24.2,"mistakes":[[0,121.0],[1,4.84],[2,-24.2]],"steps":[["The gradient",[-13.0,-23.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,-0.6]],["What each weight adds to the slope",[10.4,13.8]]]},{"given":{"X":{"array":[[1,-4],[1,2],[1,6],[1,8]]},"y":{"array":[-2,5,4,9]},"w":{"array":[3,1]},"v":{"array":[-3,-4]}},"answer":-19.2,"mistakes":[[0,-96.0],[1,-3.84],[2,19.2]],"steps":[["The gradient",[4.0,21.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[-2.4,-16.8]]]},{"given":{"X":{"array":[[1,-4],[1,2],[1,4],[1,8]]},"y":{"array":[3,0,2,9]},"w":{"array":[2,1]},"v":{"array":[3,-4]}},"answer":-19.6,"mistakes":[[0,-98.0],[1,-3.92],[2,19.6]],"steps":[["The gradient",[2.0,26.0]],["The length of v",5.0],["The direction of v, with length 1",[0.6,-0.8]],["What each weight adds to the slope",[1.2,-20.8]]]},{"given":{"X":{"array":[[1,-4],[1,0],[1,4],[1,8]]},"y":{"array":[5,-1,-5,-4]},"w":{"array":[2,-2]},"v":{"array":[-4,3]}},"answer":-30.0,"mistakes":[[0,-150.0],[1,-6.0],[2,30.0]],"steps":[["The gradient",[-1.5,-52.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,0.6]],["What each weight adds to the slope",[1.2,-31.2]]]},{"given":{"X":{"array":[[1,-4],[1,4],[1,6],[1,8]]},"y":{"array":[-2,7,4,7]},"w":{"array":[2,1]},"v":{"array":[-3,-4]}},"answer":-19.4,"mistakes":[[0,-97.0],[1,-3.88],[2,19.4]],"steps":[["The gradient",[3.0,22.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[-1.8,-17.6]]]},{"given":{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[4,2,10,14]},"w":{"array":[6,4]},"v":{"array":[-3,-4]}},"answer":-33.0,"mistakes":[[0,-165.0],[1,-6.6],[2,33.0]],"steps":[["The gradient",[11.0,33.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.6,-0.8]],["What each weight adds to the slope",[-6.6,-26.4]]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,-5,-3,-5]},"w":{"array":[2,-4]},"v":{"array":[-4,3]}},"answer":-11.7,"mistakes":[[0,-58.5],[1,-2.34],[2,11.7]],"steps":[["The gradient",[-7.5,-29.5]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,0.6]],["What each weight adds to the slope",[6.0,-17.7]]]},{"given":{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,-6,-8,-5]},"w":{"array":[-4,-2]},"v":{"array":[-4,-3]}},"answer":17.4,"mistakes":[[0,87.0],[1,3.48],[2,-17.4]],"steps":[["The gradient",[-7.5,-19.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,-0.6]],["What each weight adds to the slope",[6.0,11.4]]]},{"given":{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[1,-2,1,-1]},"w":{"array":[6,-4]},"v":{"array":[4,3]}},"answer":-4.7,"mistakes":[[0,-23.5],[1,-0.94],[2,4.7]],"steps":[["The gradient",[0.5,-8.5]],["The length of v",5.0],["The direction of v, with length 1",[0.8,0.6]],["What each weight adds to the slope",[0.4,-5.1]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[-12,-8,0,12]},"w":{"array":[-2,3]},"v":{"array":[3,-4]}},"answer":10.4,"mistakes":[[0,52.0],[1,2.08],[2,-10.4]],"steps":[["The gradient",[0.0,-13.0]],["The length of v",5.0],["The direction of v, with length 1",[0.6,-0.8]],["What each weight adds to the slope",[0.0,10.4]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-1,2,4,9]},"w":{"array":[2,4]},"v":{"array":[4,3]}},"answer":13.1,"mistakes":[[0,65.5],[1,2.62],[2,-13.1]],"steps":[["The gradient",[1.0,20.5]],["The length of v",5.0],["The direction of v, with length 1",[0.8,0.6]],["What each weight adds to the slope",[0.8,12.3]]]},{"given":{"X":{"array":[[1,-2],[1,0],[1,4],[1,6]]},"y":{"array":[0,3,-3,1]},"w":{"array":[2,-1]},"v":{"array":[-4,3]}},"answer":-9.8,"mistakes":[[0,-49.0],[1,-1.96],[2,9.8]],"steps":[["The gradient",[-0.5,-17.0]],["The length of v",5.0],["The direction of v, with length 1",[-0.8,0.6]],["What each weight adds to the slope",[0.4,-10.2]]]}]}}')
_ROWS = json.loads(r"""[
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[-5,1,4,8]},"w":{"array":[-1,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[3,3,7,4]},"w":{"array":[2,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[3,-3,0,-7]},"w":{"array":[2,-2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[-7,1,-2,-2]},"w":{"array":[-2,1]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[4,3,3,-3]},"w":{"array":[1,-1]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[4,2,-6,-8]},"w":{"array":[-1,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[-4,-3,6,6]},"w":{"array":[-1,2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[0,4,-5,-10]},"w":{"array":[-1,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[2,0,1,7]},"w":{"array":[3,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[3,4,1,9]},"w":{"array":[3,1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[-5,-1,10,9]},"w":{"array":[-2,3]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[-3,-1,2,7]},"w":{"array":[2,3]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-7,-1,1,13]},"w":{"array":[1,3]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-5,-6,3,14]},"w":{"array":[-1,3]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[5,3,-5,0]},"w":{"array":[1,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,2],[1,3],[1,4]]},"y":{"array":[-3,3,3,1]},"w":{"array":[-2,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[2,3,5,1]},"w":{"array":[2,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[4,2,4,9]},"w":{"array":[3,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[-1,3,1,-4]},"w":{"array":[1,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[0,2,0,-8]},"w":{"array":[-1,-2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[2,2,-1,3]},"w":{"array":[2,-1]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[0,-2,2,-3]},"w":{"array":[2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[-1,0,8,4]},"w":{"array":[2,1]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[-2,-2,-3,-1]},"w":{"array":[-1,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[7,1,3,3]},"w":{"array":[2,-1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[1,2,-1,3]},"w":{"array":[3,-1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-1],[1,1],[1,3],[1,4]]},"y":{"array":[2,4,14,11]},"w":{"array":[2,3]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,2],[1,3],[1,4]]},"y":{"array":[0,3,5,12]},"w":{"array":[1,2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-2,-3,4,17]},"w":{"array":[2,3]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[-9,4,6,9]},"w":{"array":[-2,3]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,3],[1,4]]},"y":{"array":[2,-1,4,4]},"w":{"array":[2,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[-4,4,11,10]},"w":{"array":[2,3]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[1,3,-3,0]},"w":{"array":[2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[-5,-2,4,2]},"w":{"array":[-1,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[9,2,2,-6]},"w":{"array":[3,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,3]]},"y":{"array":[-1,3,11,13]},"w":{"array":[2,3]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,3],[1,4]]},"y":{"array":[8,1,-3,1]},"w":{"array":[3,-1]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[4,4,6,-1]},"w":{"array":[3,-2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[-5,-7,-7,-5]},"w":{"array":[-2,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[1,6,10,8]},"w":{"array":[-1,3]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[2,5,3,3]},"w":{"array":[2,1]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[4,3,-1,1]},"w":{"array":[2,-1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[9,1,0,-8]},"w":{"array":[2,-2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[0,6,9,5]},"w":{"array":[3,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[1,0,-4,0]},"w":{"array":[3,-2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[1,5,8,3]},"w":{"array":[2,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,3],[1,4]]},"y":{"array":[4,6,-1,-8]},"w":{"array":[2,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[-8,-2,0,3]},"w":{"array":[-1,3]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[-1,-3,3,6]},"w":{"array":[-1,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[-4,1,10,10]},"w":{"array":[-1,3]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[0,6,10,10]},"w":{"array":[3,2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[2,0,-8,-4]},"w":{"array":[1,-2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[-2,2,3,-1]},"w":{"array":[-1,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-2,2,2,9]},"w":{"array":[3,2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[-4,-1,1,0]},"w":{"array":[-2,2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[1,-2,5,4]},"w":{"array":[-1,1]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[-4,0,2,5]},"w":{"array":[-1,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[5,4,12,13]},"w":{"array":[3,2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[-1,0,3,8]},"w":{"array":[2,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[5,6,-1,-6]},"w":{"array":[2,-2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,2],[1,3],[1,4]]},"y":{"array":[-6,5,9,8]},"w":{"array":[-2,3]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[7,5,0,-8]},"w":{"array":[2,-2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[-6,-2,1,3]},"w":{"array":[-1,2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[0,-3,-4,-1]},"w":{"array":[1,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[0,2,2,8]},"w":{"array":[2,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[0,0,-4,-11]},"w":{"array":[-1,-2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[-2,4,7,3]},"w":{"array":[2,1]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[0,6,2,8]},"w":{"array":[3,1]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,2],[1,4]]},"y":{"array":[-4,3,6,12]},"w":{"array":[3,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[1,3,-1,-2]},"w":{"array":[1,-1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[3,2,10,10]},"w":{"array":[-1,3]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[-3,-2,-8,-4]},"w":{"array":[-1,-2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[1,-7,-3,-8]},"w":{"array":[-2,-1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[5,-2,-4,-11]},"w":{"array":[-1,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[4,2,-4,-3]},"w":{"array":[2,-1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-4,-5,1,13]},"w":{"array":[1,3]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-8,-2,1,6]},"w":{"array":[-1,3]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[-10,-5,4,4]},"w":{"array":[-2,3]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[-4,-6,-2,5]},"w":{"array":[-2,2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[7,1,4,-3]},"w":{"array":[3,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,4]]},"y":{"array":[-6,-1,-3,-1]},"w":{"array":[-2,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-1,0,-2,4]},"w":{"array":[-1,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[1,-2,0,-6]},"w":{"array":[1,-1]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[2,4,-4,-8]},"w":{"array":[-1,-2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,4]]},"y":{"array":[-2,-6,-4,9]},"w":{"array":[-1,2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[1,-3,-1,-5]},"w":{"array":[-2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[2,5,3,-3]},"w":{"array":[3,-1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[-2,-5,-7,-4]},"w":{"array":[1,-2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[-4,1,-2,6]},"w":{"array":[-1,2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-4,-2,4,10]},"w":{"array":[3,2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[0,7,4,12]},"w":{"array":[1,2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,3]]},"y":{"array":[-2,5,7,8]},"w":{"array":[3,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,3]]},"y":{"array":[-2,6,3,4]},"w":{"array":[1,2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[-9,1,1,8]},"w":{"array":[-1,3]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[-1,-6,-8,-6]},"w":{"array":[-1,-2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[3,4,2,-3]},"w":{"array":[1,-2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,4]]},"y":{"array":[-4,-2,4,7]},"w":{"array":[-2,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[7,4,3,-5]},"w":{"array":[2,-2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[4,-1,-4,-3]},"w":{"array":[1,-1]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[-2,3,9,8]},"w":{"array":[1,3]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,3]]},"y":{"array":[-2,0,6,4]},"w":{"array":[1,2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[-5,2,3,7]},"w":{"array":[2,3]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,4]]},"y":{"array":[4,2,2,8]},"w":{"array":[2,1]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[3,1,9,14]},"w":{"array":[1,3]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[4,3,8,4]},"w":{"array":[3,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[1,-2,-6,-12]},"w":{"array":[-1,-2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[4,6,4,12]},"w":{"array":[3,2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[5,-1,1,-4]},"w":{"array":[2,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[-2,-2,0,-1]},"w":{"array":[-2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,2],[1,3],[1,4]]},"y":{"array":[7,-2,2,-3]},"w":{"array":[2,-1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[9,-1,-2,-4]},"w":{"array":[2,-2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[8,3,2,0]},"w":{"array":[3,-2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,2],[1,4]]},"y":{"array":[7,0,0,-10]},"w":{"array":[1,-2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[-3,1,-1,7]},"w":{"array":[-1,3]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,2],[1,4]]},"y":{"array":[-6,-2,6,5]},"w":{"array":[-1,2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[2,-1,2,-6]},"w":{"array":[1,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[-6,-1,2,13]},"w":{"array":[-2,3]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,2]]},"y":{"array":[4,5,2,0]},"w":{"array":[1,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[5,0,4,9]},"w":{"array":[3,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[-6,-4,-2,3]},"w":{"array":[-2,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[2,0,4,-2]},"w":{"array":[2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[-6,1,8,8]},"w":{"array":[-1,3]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[9,5,2,-2]},"w":{"array":[3,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,3]]},"y":{"array":[2,1,6,9]},"w":{"array":[3,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,3]]},"y":{"array":[-4,2,1,4]},"w":{"array":[1,2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[-3,1,7,4]},"w":{"array":[-2,3]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[2,4,2,8]},"w":{"array":[2,1]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[-1,0,-5,-4]},"w":{"array":[-2,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,4]]},"y":{"array":[8,-1,2,-8]},"w":{"array":[2,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[6,3,0,-8]},"w":{"array":[2,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,4]]},"y":{"array":[1,2,-3,-10]},"w":{"array":[-1,-2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[5,0,3,9]},"w":{"array":[3,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[-1,-2,-2,-7]},"w":{"array":[-2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[1,6,10,17]},"w":{"array":[2,3]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[4,3,-2,0]},"w":{"array":[2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,2],[1,3],[1,4]]},"y":{"array":[-2,2,4,0]},"w":{"array":[-2,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[-2,1,4,2]},"w":{"array":[-2,2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,0],[1,1],[1,3],[1,4]]},"y":{"array":[-4,-4,-9,-8]},"w":{"array":[-1,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[6,0,0,-4]},"w":{"array":[1,-1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[4,6,-3,-6]},"w":{"array":[3,-2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[-2,-1,7,9]},"w":{"array":[1,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[4,0,3,9]},"w":{"array":[3,1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[-2,3,1,6]},"w":{"array":[2,1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[8,1,0,-3]},"w":{"array":[3,-2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,2],[1,3]]},"y":{"array":[-6,0,4,-1]},"w":{"array":[-1,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[-1,2,0,5]},"w":{"array":[-2,2]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[2,5,5,2]},"w":{"array":[2,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[-5,6,8,6]},"w":{"array":[1,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[-4,-5,-3,-5]},"w":{"array":[1,-2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[3,1,-5,-6]},"w":{"array":[1,-2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[-9,-4,7,6]},"w":{"array":[-2,3]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[2,2,-5,-4]},"w":{"array":[3,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,4]]},"y":{"array":[0,2,2,12]},"w":{"array":[1,2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,4]]},"y":{"array":[-1,2,6,6]},"w":{"array":[3,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[6,-1,-1,-3]},"w":{"array":[2,-2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[-3,3,7,3]},"w":{"array":[-2,2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[-1,1,1,8]},"w":{"array":[-2,2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[-2,1,6,7]},"w":{"array":[1,2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,3],[1,4]]},"y":{"array":[7,2,-2,2]},"w":{"array":[3,-1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,1],[1,2]]},"y":{"array":[-6,5,8,6]},"w":{"array":[2,3]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,4]]},"y":{"array":[-3,2,-2,5]},"w":{"array":[-1,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[-4,1,-2,5]},"w":{"array":[-2,1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[4,6,4,13]},"w":{"array":[-2,3]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[1,0,3,-3]},"w":{"array":[1,-1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[5,3,7,3]},"w":{"array":[3,1]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,2]]},"y":{"array":[0,5,0,-2]},"w":{"array":[1,-1]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[-4,-5,2,9]},"w":{"array":[-1,3]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[-1,2,3,8]},"w":{"array":[3,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,3]]},"y":{"array":[-4,-2,2,7]},"w":{"array":[-1,3]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[-8,0,-1,2]},"w":{"array":[-2,2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[-1,0,6,8]},"w":{"array":[-1,2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,0,-7,-5]},"w":{"array":[1,-2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[-2,5,4,8]},"w":{"array":[-1,2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,4]]},"y":{"array":[6,1,0,1]},"w":{"array":[3,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,3],[1,4]]},"y":{"array":[-8,-2,3,9]},"w":{"array":[-2,2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[-5,5,9,11]},"w":{"array":[1,3]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,2]]},"y":{"array":[0,1,-2,4]},"w":{"array":[-1,1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[-1,2,10,8]},"w":{"array":[1,2]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-1],[1,2],[1,3],[1,4]]},"y":{"array":[1,0,-3,-9]},"w":{"array":[2,-2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[1,-1,-2,0]},"w":{"array":[2,-1]},"v":{"array":[4,3]}},
{"X":{"array":[[1,1],[1,2],[1,3],[1,4]]},"y":{"array":[4,4,11,9]},"w":{"array":[3,2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[-3,4,9,9]},"w":{"array":[1,3]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,4]]},"y":{"array":[-1,8,4,10]},"w":{"array":[3,2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,2]]},"y":{"array":[-8,1,-1,10]},"w":{"array":[1,3]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,0],[1,1],[1,2],[1,3]]},"y":{"array":[-4,0,5,6]},"w":{"array":[-1,2]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,1],[1,2],[1,4]]},"y":{"array":[-8,3,4,4]},"w":{"array":[-2,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,-2],[1,1],[1,3],[1,4]]},"y":{"array":[1,-3,1,-5]},"w":{"array":[1,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,0],[1,1]]},"y":{"array":[6,2,5,2]},"w":{"array":[2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,4]]},"y":{"array":[0,1,8,8]},"w":{"array":[3,2]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[2,5,10,9]},"w":{"array":[3,2]},"v":{"array":[-4,3]}},
{"X":{"array":[[1,0],[1,2],[1,3],[1,4]]},"y":{"array":[0,4,-2,-4]},"w":{"array":[3,-1]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-2],[1,-1],[1,3],[1,4]]},"y":{"array":[0,4,-1,-6]},"w":{"array":[1,-1]},"v":{"array":[3,4]}},
{"X":{"array":[[1,-1],[1,1],[1,2],[1,3]]},"y":{"array":[1,0,7,9]},"w":{"array":[1,2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,-1],[1,2],[1,4]]},"y":{"array":[-3,-3,0,8]},"w":{"array":[-2,2]},"v":{"array":[4,3]}},
{"X":{"array":[[1,-2],[1,0],[1,3],[1,4]]},"y":{"array":[4,2,-1,-7]},"w":{"array":[3,-2]},"v":{"array":[-3,4]}},
{"X":{"array":[[1,-2],[1,0],[1,2],[1,3]]},"y":{"array":[5,4,-3,0]},"w":{"array":[2,-1]},"v":{"array":[3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,4]]},"y":{"array":[6,2,-1,-2]},"w":{"array":[3,-2]},"v":{"array":[4,-3]}},
{"X":{"array":[[1,-1],[1,0],[1,2],[1,3]]},"y":{"array":[-2,5,2,2]},"w":{"array":[2,1]},"v":{"array":[-3,-4]}},
{"X":{"array":[[1,-1],[1,0],[1,1],[1,3]]},"y":{"array":[0,3,3,-2]},"w":{"array":[2,-1]},"v":{"array":[-4,-3]}},
{"X":{"array":[[1,-2],[1,-1],[1,1],[1,2]]},"y":{"array":[3,2,0,-2]},"w":{"array":[1,-2]},"v":{"array":[-4,3]}}
]""")
_lesson = Lesson('b2db22a95c2f8c8148bbc328e5d5a62b', _ROWS, _EXERCISES, _PRACTICE, [], [])
check, numbers_for = _lesson.check, _lesson.numbers_for
needs, practise = _lesson.needs, _lesson.practise
draw_rides = _lesson.guarded(draw_rides)
draw_neurons = _lesson.guarded(draw_neurons)
draw_errors = _lesson.guarded(draw_errors)
draw_lines_and_loss = _lesson.guarded(draw_lines_and_loss)
draw_gradient = _lesson.guarded(draw_gradient)
time_gradients = _lesson.guarded(time_gradients)
draw_compass = _lesson.guarded(draw_compass)
draw_rates = _lesson.guarded(draw_rates)
draw_careful = _lesson.guarded(draw_careful)
draw_fit = _lesson.guarded(draw_fit)
