"""The numbers, checks and pictures of sgd. Generated: do not edit."""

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


Answer = Callable[..., Any]
Data = tuple[np.ndarray, np.ndarray]

POINTS, START, SUM_RATE = 200, (9.0, 14.0), 0.001
RAW_X = np.arange(POINTS) / 4
LINE_LABELS = ("intercept", "slope")


def _measured(x: np.ndarray, rng: np.random.Generator) -> Data:
    y = 0.2 * x + 3 + rng.uniform(-1, 1, len(x)) * rng.uniform(2, 8, len(x))
    return np.column_stack([np.ones(len(x)), x / RAW_X[-1]]), y


def _data(seed: int = 0) -> Data:
    return _measured(RAW_X, np.random.default_rng(seed))


def _cost(w: Any, data: Data) -> float:
    """The summed squared error."""
    return float(np.sum((data[0] @ w - data[1]) ** 2))


def _best(data: Data) -> np.ndarray:
    return np.polyfit(data[0][:, 1], data[1], 1)[::-1]


def _steps(
    minibatches: Answer, sgd_epoch: Answer, data: Data, size: int, seed: int = 0, start: Any = START
) -> Iterator[np.ndarray]:
    """The weights at the start and after each update, without end."""
    w, rng = np.array(start, dtype=float), np.random.default_rng(seed)
    yield w
    while batches := [np.array(list(batch)) for batch in minibatches(POINTS, size, rng)]:
        for batch in batches:
            # A step on a batch's sum is a step on its mean, at a rate that is larger by the batch's size.
            w = numbers(sgd_epoch(w.copy(), *data, SUM_RATE * len(batch), [batch]))
            yield w


def _first(steps: Iterator[np.ndarray], updates: int) -> np.ndarray:
    return np.array(list(islice(steps, updates + 1)))


def _landscape(axes: Any, data: Data, x_range: Any = (-1, 10), y_range: Any = (7.5, 15)) -> None:
    contours(axes, lambda w: _cost(w, data), x_range, y_range, LINE_LABELS)
    axes.plot(*_best(data), "*", color=GREEN, markersize=14, markeredgecolor="white", zorder=6)


@no_traceback
def check_epoch(minibatches: Answer) -> None:
    def epoch(seed: int) -> list[list[int]]:
        return [np.array(list(batch)).tolist() for batch in minibatches(30, 5, np.random.default_rng(seed))]

    batches, other = epoch(0), epoch(1)
    call = f"minibatches(30, 5, np.random.default_rng(0)) gives {batches}.\n "
    if sorted(index for batch in batches for index in batch) != list(range(30)) or len(batches) != 6:
        raise NotYet(f"{call} There should be six batches, with each index from 0 to 29 exactly once.")
    if not all(isinstance(index, int) for batch in batches for index in batch):
        raise NotYet(f"{call} Indices must be integers.")
    if sorted(map(sorted, batches)) == sorted(map(sorted, other)):
        raise NotYet(f"{call} Another seed puts the same samples together. Shuffle with `rng` before you cut.")
    if list(map(sorted, batches)) != list(map(sorted, epoch(0))):
        raise NotYet(f"{call} The same seed then gives other batches. Take all your randomness from `rng`.")
    print("✓ Every index comes once, and the order comes from `rng`.")


@no_traceback
def check_batch_step(sgd_epoch: Answer) -> None:
    (X, y), rows = _data(), np.array([7, 150, 42])

    def step(w: np.ndarray) -> np.ndarray:
        """At the rate 1, a step is the gradient itself."""
        return w - numbers(sgd_epoch(w.copy(), X.copy(), y.copy(), 1.0, [rows]))

    check_gradient(step, of=lambda w: _cost(w, (X[rows], y[rows])) / len(rows), at=START)


def draw_data() -> None:
    axes, data = new_axes(width=7, height=3.6), _data()
    axes.plot(data[0][:, 1], data[1], "o", color=GREY, markersize=3)
    for w, colour, label in ((START, RED, "our starting guess"), (_best(data), GREEN, "the best line")):
        axes.axline((0, w[0]), slope=w[1], color=colour, linewidth=2, label=label)
    axes.set(xlabel="$x$, scaled to [0, 1]", ylabel="$y$", title="200 noisy points", ylim=(-5, 25))
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def draw_batches(minibatches: Answer) -> None:
    axes, rng, colours = new_axes(width=8, height=2.3), np.random.default_rng(0), (BLUE, ORANGE, GREEN, PURPLE)
    for epoch in range(3):
        for number, batch in enumerate(minibatches(18, 5, rng)):
            for row in batch:
                axes.plot(row, epoch + 1, "s", color=colours[number % 4], markersize=19)
                axes.text(row, epoch + 1, str(number + 1), ha="center", va="center", color="white", weight="bold")
    axes.set(title="Which of your batches each of 18 rows is in, at size 5", xlabel="row", ylabel="epoch")
    axes.set(xticks=range(18), yticks=[1, 2, 3], ylim=(3.6, 0.4))
    plt.show()


def _step_picture(axes: Any, given: Given, batch: int, start: np.ndarray, end: np.ndarray) -> None:
    rows, reach = given.batches[batch], max(0.3, 1.5 * abs(end - start).max())
    data = given.X[rows], given.y[rows]
    contours(axes, lambda w: _cost(w, data), *[(each - reach, each + reach) for each in start])
    axes.plot(*start, "o", color="black", zorder=5)
    arrow(axes, start, end)
    axes.set(title=f"Your step on the loss of batch {rows}", aspect=1)


def draw_own_steps(first: Any, second: Any, given: Given) -> None:
    left, right = new_axes(2, 4.4)
    _step_picture(left, given, 0, given.w, numbers(first))
    _step_picture(right, given, 1, numbers(first), numbers(second))
    plt.show()


def draw_paths(minibatches: Answer, sgd_epoch: Answer) -> None:
    data, epochs = _data(), 100
    kinds = (("Batch", POINTS, RED), ("Mini-batch", 20, ORANGE), ("Stochastic", 1, PURPLE))
    figure, (whole, close) = plt.subplots(2, 3, figsize=(11, 6.4), layout="constrained")
    for above, below, (name, size, colour) in zip(whole, close, kinds, strict=True):
        per_epoch = POINTS // size
        path = _first(_steps(minibatches, sgd_epoch, data, size), epochs * per_epoch)
        _landscape(above, data)
        above.plot(*path.T, ".-" if size > 1 else "-", color=colour, linewidth=1.2, markersize=4)
        above.plot(*START, "o", color="black")
        above.set_title(f"{name}: size {size}, {len(path) - 1:,} updates")
        end, last = path[-1], path[-1 - 5 * per_epoch :]
        below.plot(*last.T, ".-" if size > 1 else "-", color=colour, linewidth=0.8)
        below.set(xlim=(end[0] - 0.18, end[0] + 0.18), ylim=(end[1] - 0.11, end[1] + 0.11))
        below.set(title="the last five epochs, magnified", xlabel="intercept", ylabel="slope")
        below.spines[["top", "right"]].set_visible(False)
    figure.suptitle(f"{epochs} epochs each. The star is the pseudo-inverse's solution")
    plt.show()


def draw_noise(minibatches: Answer, sgd_epoch: Answer, gradient_noise: Answer) -> None:
    data, w, rng = _data(), np.array([5.0, 11.0]), np.random.default_rng(0)
    cloud, graph = new_axes(2, 4.9, 3.9)

    def gradients(size: int, epochs: int) -> np.ndarray:
        """At the rate 1, a step is the gradient itself."""
        batches = [np.array(list(batch)) for _ in range(epochs) for batch in minibatches(POINTS, size, rng)]
        return np.array([w - numbers(sgd_epoch(w.copy(), *data, 1.0, [batch])) for batch in batches])

    [full], singles, sizes = gradients(POINTS, 1), gradients(1, 1), np.array([1, 2, 5, 10, 20, 40])
    cloud.plot(*singles.T, ".", color=SKY, label="one sample")
    cloud.plot(*gradients(20, 5).T, ".", color=ORANGE, label="a batch of 20")
    cloud.plot(*full, "o", color="white", markeredgecolor="black", markersize=11, label="the full gradient")
    cloud.plot(*singles.mean(axis=0), "+", color="black", markersize=9, label="mean of the single samples")
    cloud.set(title="Gradients at one and the same $w$", xlabel="by the intercept", ylabel="by the slope")
    cloud.legend(frameon=False)
    noise = numbers(gradient_noise(w.copy(), *_data())).item()
    measured = [np.mean([np.linalg.norm(g - full) ** 2 for g in gradients(size, size)]) for size in sizes.tolist()]
    graph.loglog(sizes, noise / sizes, color=BLUE, label="your gradient_noise ÷ size")
    graph.loglog(sizes, measured, "o", color=RED, label="measured on your batches")
    graph.set(title="Larger batches are quieter", xlabel="batch size", ylabel="mean squared distance")
    graph.set_xticks(sizes, list(map(str, sizes)))
    graph.legend(frameon=False)
    plt.show()


def draw_estimates() -> None:
    axes, rng, w = new_axes(width=7, height=3.4), np.random.default_rng(0), np.array([3.0, 10.0])

    def mean_loss(n: int) -> float:
        return _cost(w, _measured(rng.uniform(0, RAW_X[-1], n), rng)) / n

    for n, colour in ((20, SKY), (200, BLUE)):
        losses = [mean_loss(n) for _ in range(500)]
        axes.hist(losses, np.linspace(2, 20, 55), color=colour, alpha=0.7, label=f"on {n} points")
    axes.axvline(mean_loss(200_000), color=RED, label="on 200,000 new points")
    axes.set(title="The MSE of one fixed line, on 500 datasets of each size", xlabel="MSE", ylabel="datasets")
    axes.legend(frameon=False)
    plt.show()


def _until_quiet(steps: Iterator[np.ndarray], data: Data) -> tuple[int, np.ndarray]:
    """The first update that changes the cost by less than 0.1, and the weights after it."""
    w, count = next(steps), 0
    for new in islice(steps, 3000):
        change, w, count = _cost(new, data) - _cost(w, data), new, count + 1
        if not abs(change) >= 0.1:
            break
    return count, w


def draw_stopping(minibatches: Answer, sgd_epoch: Answer) -> None:
    data, (plane, graph) = _data(), new_axes(2, 4.9, 3.9)
    _landscape(plane, data)
    plane.plot(*START, "o", color="black")
    for size, runs, style, colour, label in ((1, 30, "o", PURPLE, "SGD, 30 shuffles"), (POINTS, 1, "D", RED, "batch")):
        stops = [_until_quiet(_steps(minibatches, sgd_epoch, data, size, seed), data) for seed in range(runs)]
        plane.plot(*np.array([w for _, w in stops]).T, style, color=colour, markersize=5, label=label, zorder=7)
        excess = [_cost(w, data) - _cost(_best(data), data) for _, w in stops]
        graph.loglog([count * size / POINTS for count, _ in stops], excess, style, color=colour, label=label)
    plane.set_title("Where the rule stops")
    plane.legend(loc="lower right")
    graph.set(title="When, and how far from done", xlabel="epochs before the stop", ylabel="cost above the minimum")
    plt.show()


def draw_chance(minibatches: Answer, sgd_epoch: Answer) -> None:
    rng, data, runs = np.random.default_rng(0), _data(), range(6)
    sources: dict[str, list[tuple[Data, int, Any]]] = {
        "Another start": [(data, 0, rng.uniform((0, 8), (8, 14))) for _ in runs],
        "Other data": [(_data(seed), 0, START) for seed in runs],
        "Another order": [(data, seed, START) for seed in runs],
    }
    for axes, (title, plans) in zip(new_axes(3, 3.7, 3.5), sources.items(), strict=True):
        paths = [_first(_steps(minibatches, sgd_epoch, each, 50, seed, w), 600) for each, seed, w in plans]
        for path, colour in zip(paths, (BLUE, ORANGE, GREEN, RED, PURPLE, SKY), strict=True):
            axes.plot(*path.T, color=colour, linewidth=0.9)
            axes.plot(*path[-1], "o", color=colour, markeredgecolor="black", zorder=5)
        spread = np.ptp([path[-1, 1] for path in paths])
        axes.set(title=f"{title}\nfinal slopes {spread:.2g} apart", xlabel="intercept", ylabel="slope")
        axes.set(xlim=(-0.5, 10), ylim=(6.5, 15))
    plt.show()


def draw_decay(online_fit: Answer) -> None:
    axes, rng = new_axes(width=7.6, height=3.8), np.random.default_rng(0)
    X, y = _measured(rng.uniform(0, RAW_X[-1], 1200), rng)
    counts = range(1, 1200, 40)
    for decay, colour, label in ((0.0, RED, "restless"), (0.02, BLUE, "settles"), (2.0, ORANGE, "stalls")):
        ends = [online_fit(zip(X[:n].copy(), y[:n], strict=True), np.zeros(2), 0.2, decay) for n in counts]
        axes.plot(counts, [numbers(end)[1] for end in ends], color=colour, label=f"decay = {decay:g}: {label}")
    axes.axhline(0.2 * RAW_X[-1], color=GREY, linestyle="--", label="the true slope")
    axes.set(title="Your online_fit, from w = 0 with ρ = 0.2", xlabel="samples seen", ylabel="slope")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def explain_own_w_first(answer: np.ndarray, given: Given) -> None:
    _step_picture(new_axes(width=4.8), given, 0, given.w, answer)


nan, inf = np.nan, np.inf
_EXERCISES = {
    'updates': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'minibatches': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': '[len(batch) for batch in minibatches(10, 4, np.random.default_rng(0))]', 'expected': [4.0, 4.0, 2.0], 'mistakes': [('The samples left over after the full batches are missing. They form a short last batch.', [4.0, 4.0]), ('Each batch should hold `size` indices, and only the last may hold fewer. `np.array_split` cuts otherwise.', [4.0, 3.0, 3.0])]}, {'call': '[len(batch) for batch in minibatches(8, 4, np.random.default_rng(0))]', 'expected': [4.0, 4.0], 'mistakes': [('One of your batches is empty. When `size` divides `n`, nothing is left over and there is no short batch.', [4.0, 4.0, 0.0])]}, {'call': '[len(batch) for batch in minibatches(3, 5, np.random.default_rng(0))]', 'expected': [3.0], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': 'check_epoch(minibatches)', 'sees': ['minibatches']},
    'own_w_first': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'own_w_second': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'sgd_epoch': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'sgd_epoch(np.array([1.0]), np.array([[1.0], [2.0], [3.0], [1.0], [2.0]]), np.array([3.0, 1.0, 2.0, 0.0, 4.0]), 0.05, [np.array([2, 0, 3]), np.array([4, 1])])', 'expected': [1.06], 'mistakes': [("Your steps are half as long as they should be: they lack the square's factor 2, or are halved.", [1.023333333]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [0.9933333333]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [12.33333333]), ("You divide by N, the size of the whole dataset. A batch's loss is the mean over that batch alone.", [1.0064]), ("You add up the batch's gradients. Its loss is a mean, so divide by the size of the batch.", [1.16]), ("Each of your steps uses all the samples. Use only the batch's rows, of both `X` and `y`.", [1.0]), ('All your gradients are taken at the starting weights. Move after each batch, and take the next one from there.', [1.033333333]), ('Only the last batch has any effect, because every step starts from the first `w`. Carry the new weights on.', [1.1]), ('You take a step for every sample. A batch makes one step, with the mean of its gradients.', [0.98132]), ('You cut the rows into batches in their own order. Use the rows that each batch lists: `X[batch]`.', [1.075]), ('You divide the short last batch by the size of a full one. Divide each batch by its own size.', [1.017777778])]}, {'call': 'sgd_epoch(np.array([0.5, -1.0, 1.5]), np.array([[1.0, 0.5, -1.0], [0.0, 2.0, 1.0], [-1.5, 1.0, 0.5], [2.0, -1.0, 1.0]]), np.array([1.0, 2.0, 0.0, 3.0]), 0.1, [np.array([3]), np.array([0, 2]), np.array([1])])', 'expected': [0.4575, 0.1875, 1.625], 'mistakes': [('Your loop ends too soon. One small step says nothing about the next: take a step on every batch.', [0.4575, -0.7075, 1.1775])]}], 'without': (), 'is_a_class': False, 'also': 'check_batch_step(sgd_epoch)', 'sees': ['sgd_epoch']},
    'gradient_noise': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'gradient_noise(np.array([1.0, 2.0]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([2.0, 1.0, 3.0]))', 'expected': 127.1111111, 'mistakes': [('Your result is a quarter of the true one. Each gradient has lost its factor 2, and the distances are squared.', 31.77777778), ('You add up the squared distances. The noise is their mean over the samples.', 381.3333333), ('You average over the weights as well. A squared distance is a sum over them; only the samples are averaged.', 63.55555556), ('This is the mean distance. Square each distance before you average.', 10.50523689), ('This is the root of the noise. The noise is the mean of the squared distances, with no root.', 11.27435635), ("You measure each sample's gradient from 0. Measure its distance from the full gradient.", 225.3333333), ("You divide one sample's gradient by N. That sample is a batch of size 1; only the full gradient is a mean.", 57.77777778), ("Your full gradient is the sum of the samples' gradients. It is their mean.", 520.0), ('Your full gradient is one number, the mean of all the entries. Average over the samples only: `axis=0`.', 145.1111111), ("This is the variance of all the entries together. Take each weight's own, with `axis=0`, and add them up.", 72.55555556), ('You return one number for each weight. A squared distance adds them up, so the noise is one number.', [16.88888889, 110.2222222])]}, {'call': 'gradient_noise(np.array([0.5, -1.0, 1.5]), np.array([[1.0, 0.5, -1.0], [-2.0, 2.0, 1.0]]), np.array([1.0, 2.0]))', 'expected': 159.3125, 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['gradient_noise']},
    'online_fit': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'online_fit([(np.array([1.0, 2.0]), 4.0), (np.array([1.0, -1.0]), 2.0), (np.array([1.0, 1.0]), 3.0)], np.array([1.0, 0.5]), 0.15, 0.5)', 'expected': [1.975, 1.235], 'mistakes': [("Your steps are half as long as they should be: they lack the square's factor 2, or are halved.", [1.525, 0.965]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [-0.275, -1.015]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [1.833333333, -9.333333333]), ('Only the first sample has any effect. Each one must make its step.', [1.6, 1.7]), ('Your loop ends too soon. One small step says nothing about the next: take a step on every sample.', [2.02, 1.28]), ('Your first step is already slowed down. Count t from 0, so that it has the full rate ρ.', [1.721, 1.051]), ('Your rate never falls. It is divided by 1 + decay·t, with t going up by 1.', [2.14, 0.98]), ('You overwrite `rho`, so each step divides a rate that was divided before. Work each rate out from the first ρ.', [1.99, 1.25]), ('You overwrite `rho` after each step, so the divisions pile up. Work each rate out from the first ρ.', [2.17, 1.01]), ('You divide by 1 + decay again at every step. The divisor is 1 + decay·t, which grows much more slowly.', [1.98, 1.24]), ('Your rate grows: `rho / 1 + decay * t` divides by 1 alone. Put the whole divisor in brackets.', [3.64, -1.72])]}, {'call': 'online_fit(iter([(np.array([1.0]), 4.0), (np.array([1.0]), 8.0)]), np.array([0.0]), 0.5, 1.0)', 'expected': [6.0], 'mistakes': [('Your function works on a list, but makes no step on a stream. A stream can be read only once: use one loop.', [0.0])]}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['online_fit']},
}
_PRACTICE = json.loads('{"updates":{"messages":["You left out the short batch at the end of each epoch. It is kept, and makes an update like any other.","This is too few: every epoch ends in its own short batch. Count one epoch\'s batches, and then multiply.","This is the number of updates in one epoch. There are `given.epochs` of them.","This counts the samples seen. A whole batch makes only one update."],"problems":[{"given":{"n":1350,"size":32,"epochs":5},"answer":215.0,"mistakes":[[0,210.0],[1,211.0],[2,43.0],[3,6750.0]],"steps":[["The full batches in an epoch",42.0],["The samples left over for a short batch",6.0],["The updates in an epoch",43.0]]},{"given":{"n":1650,"size":40,"epochs":11},"answer":462.0,"mistakes":[[0,451.0],[1,454.0],[2,42.0],[3,18150.0]],"steps":[["The full batches in an epoch",41.0],["The samples left over for a short batch",10.0],["The updates in an epoch",42.0]]},{"given":{"n":350,"size":40,"epochs":5},"answer":45.0,"mistakes":[[0,40.0],[1,44.0],[2,9.0],[3,1750.0]],"steps":[["The full batches in an epoch",8.0],["The samples left over for a short batch",30.0],["The updates in an epoch",9.0]]},{"given":{"n":1050,"size":32,"epochs":7},"answer":231.0,"mistakes":[[0,224.0],[1,230.0],[2,33.0],[3,7350.0]],"steps":[["The full batches in an epoch",32.0],["The samples left over for a short batch",26.0],["The updates in an epoch",33.0]]},{"given":{"n":1350,"size":32,"epochs":8},"answer":344.0,"mistakes":[[0,336.0],[1,338.0],[2,43.0],[3,10800.0]],"steps":[["The full batches in an epoch",42.0],["The samples left over for a short batch",6.0],["The updates in an epoch",43.0]]},{"given":{"n":1550,"size":64,"epochs":3},"answer":75.0,"mistakes":[[0,72.0],[1,73.0],[2,25.0],[3,4650.0]],"steps":[["The full batches in an epoch",24.0],["The samples left over for a short batch",14.0],["The updates in an epoch",25.0]]},{"given":{"n":1550,"size":32,"epochs":7},"answer":343.0,"mistakes":[[0,336.0],[1,340.0],[2,49.0],[3,10850.0]],"steps":[["The full batches in an epoch",48.0],["The samples left over for a short batch",14.0],["The updates in an epoch",49.0]]},{"given":{"n":1500,"size":16,"epochs":8},"answer":752.0,"mistakes":[[0,744.0],[1,750.0],[2,94.0],[3,12000.0]],"steps":[["The full batches in an epoch",93.0],["The samples left over for a short batch",12.0],["The updates in an epoch",94.0]]},{"given":{"n":850,"size":40,"epochs":3},"answer":66.0,"mistakes":[[0,63.0],[1,64.0],[2,22.0],[3,2550.0]],"steps":[["The full batches in an epoch",21.0],["The samples left over for a short batch",10.0],["The updates in an epoch",22.0]]},{"given":{"n":1850,"size":30,"epochs":11},"answer":682.0,"mistakes":[[0,671.0],[1,679.0],[2,62.0],[3,20350.0]],"steps":[["The full batches in an epoch",61.0],["The samples left over for a short batch",20.0],["The updates in an epoch",62.0]]},{"given":{"n":1650,"size":16,"epochs":11},"answer":1144.0,"mistakes":[[0,1133.0],[1,1135.0],[2,104.0],[3,18150.0]],"steps":[["The full batches in an epoch",103.0],["The samples left over for a short batch",2.0],["The updates in an epoch",104.0]]},{"given":{"n":1850,"size":40,"epochs":3},"answer":141.0,"mistakes":[[0,138.0],[1,139.0],[2,47.0],[3,5550.0]],"steps":[["The full batches in an epoch",46.0],["The samples left over for a short batch",10.0],["The updates in an epoch",47.0]]},{"given":{"n":1800,"size":32,"epochs":7},"answer":399.0,"mistakes":[[0,392.0],[1,394.0],[2,57.0],[3,12600.0]],"steps":[["The full batches in an epoch",56.0],["The samples left over for a short batch",8.0],["The updates in an epoch",57.0]]},{"given":{"n":250,"size":30,"epochs":5},"answer":45.0,"mistakes":[[0,40.0],[1,42.0],[2,9.0],[3,1250.0]],"steps":[["The full batches in an epoch",8.0],["The samples left over for a short batch",10.0],["The updates in an epoch",9.0]]},{"given":{"n":1650,"size":16,"epochs":9},"answer":936.0,"mistakes":[[0,927.0],[1,929.0],[2,104.0],[3,14850.0]],"steps":[["The full batches in an epoch",103.0],["The samples left over for a short batch",2.0],["The updates in an epoch",104.0]]},{"given":{"n":1800,"size":16,"epochs":5},"answer":565.0,"mistakes":[[0,560.0],[1,563.0],[2,113.0],[3,9000.0]],"steps":[["The full batches in an epoch",112.0],["The samples left over for a short batch",8.0],["The updates in an epoch",113.0]]},{"given":{"n":1000,"size":60,"epochs":9},"answer":153.0,"mistakes":[[0,144.0],[1,150.0],[2,17.0],[3,9000.0]],"steps":[["The full batches in an epoch",16.0],["The samples left over for a short batch",40.0],["The updates in an epoch",17.0]]},{"given":{"n":600,"size":16,"epochs":10},"answer":380.0,"mistakes":[[0,370.0],[1,375.0],[2,38.0],[3,6000.0]],"steps":[["The full batches in an epoch",37.0],["The samples left over for a short batch",8.0],["The updates in an epoch",38.0]]},{"given":{"n":1300,"size":64,"epochs":7},"answer":147.0,"mistakes":[[0,140.0],[1,143.0],[2,21.0],[3,9100.0]],"steps":[["The full batches in an epoch",20.0],["The samples left over for a short batch",20.0],["The updates in an epoch",21.0]]},{"given":{"n":1450,"size":32,"epochs":8},"answer":368.0,"mistakes":[[0,360.0],[1,363.0],[2,46.0],[3,11600.0]],"steps":[["The full batches in an epoch",45.0],["The samples left over for a short batch",10.0],["The updates in an epoch",46.0]]},{"given":{"n":1550,"size":60,"epochs":10},"answer":260.0,"mistakes":[[0,250.0],[1,259.0],[2,26.0],[3,15500.0]],"steps":[["The full batches in an epoch",25.0],["The samples left over for a short batch",50.0],["The updates in an epoch",26.0]]},{"given":{"n":600,"size":16,"epochs":11},"answer":418.0,"mistakes":[[0,407.0],[1,413.0],[2,38.0],[3,6600.0]],"steps":[["The full batches in an epoch",37.0],["The samples left over for a short batch",8.0],["The updates in an epoch",38.0]]},{"given":{"n":1750,"size":32,"epochs":7},"answer":385.0,"mistakes":[[0,378.0],[1,383.0],[2,55.0],[3,12250.0]],"steps":[["The full batches in an epoch",54.0],["The samples left over for a short batch",22.0],["The updates in an epoch",55.0]]},{"given":{"n":1100,"size":30,"epochs":10},"answer":370.0,"mistakes":[[0,360.0],[1,367.0],[2,37.0],[3,11000.0]],"steps":[["The full batches in an epoch",36.0],["The samples left over for a short batch",20.0],["The updates in an epoch",37.0]]},{"given":{"n":1300,"size":16,"epochs":12},"answer":984.0,"mistakes":[[0,972.0],[1,975.0],[2,82.0],[3,15600.0]],"steps":[["The full batches in an epoch",81.0],["The samples left over for a short batch",4.0],["The updates in an epoch",82.0]]},{"given":{"n":400,"size":32,"epochs":9},"answer":117.0,"mistakes":[[0,108.0],[1,113.0],[2,13.0],[3,3600.0]],"steps":[["The full batches in an epoch",12.0],["The samples left over for a short batch",16.0],["The updates in an epoch",13.0]]},{"given":{"n":750,"size":40,"epochs":12},"answer":228.0,"mistakes":[[0,216.0],[1,225.0],[2,19.0],[3,9000.0]],"steps":[["The full batches in an epoch",18.0],["The samples left over for a short batch",30.0],["The updates in an epoch",19.0]]},{"given":{"n":1450,"size":64,"epochs":6},"answer":138.0,"mistakes":[[0,132.0],[1,136.0],[2,23.0],[3,8700.0]],"steps":[["The full batches in an epoch",22.0],["The samples left over for a short batch",42.0],["The updates in an epoch",23.0]]},{"given":{"n":1150,"size":40,"epochs":12},"answer":348.0,"mistakes":[[0,336.0],[1,345.0],[2,29.0],[3,13800.0]],"steps":[["The full batches in an epoch",28.0],["The samples left over for a short batch",30.0],["The updates in an epoch",29.0]]},{"given":{"n":450,"size":64,"epochs":4},"answer":32.0,"mistakes":[[0,28.0],[1,29.0],[2,8.0],[3,1800.0]],"steps":[["The full batches in an epoch",7.0],["The samples left over for a short batch",2.0],["The updates in an epoch",8.0]]}]},"own_w_first":{"messages":["Your step is half as long as it should be: it lacks the factor 2 from the square, or is halved.","You stepped uphill. The error is prediction minus target, and the gradient is subtracted.","You divided by all five samples. A batch\'s loss is the mean over that batch alone.","You added up the batch\'s gradients. Its loss is a mean, so divide by the size of the batch.","You took the whole gradient as the step. Multiply it by the learning rate ρ first.","This is a step on all five samples. Use only the rows listed in `given.batches[0]`.","You used the top four rows. The batch is the rows listed in `given.batches[0]`, counted from 0."],"problems":[{"given":{"X":{"array":[[1,3],[1,-3],[1,2],[1,1],[1,-1]]},"y":{"array":[3,-10,4,-1,-6]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.5,2.2],"mistakes":[[0,[-1.25,2.1]],[1,[-0.5,1.8]],[2,[-1.4,2.16]],[3,[-3.0,2.8]],[4,[-6.0,4.0]],[5,[-1.36,2.24]],[6,[-1.3,2.15]]],"steps":[["The predictions for the batch\'s rows",[5.0,-7.0,1.0,-3.0]],["Their errors",[2.0,3.0,2.0,3.0]],["Each sample\'s gradient",[[4.0,12.0],[6.0,-18.0],[4.0,4.0],[6.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[5.0,-2.0]]]},{"given":{"X":{"array":[[1,1],[1,-3],[1,3],[1,-1],[1,2]]},"y":{"array":[-2,3,-3,5,-2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[1.8,-1.3],"mistakes":[[0,[1.9,-1.15]],[1,[2.2,-0.7]],[2,[1.84,-1.24]],[3,[1.2,-2.2]],[4,[0.0,-4.0]],[5,[1.72,-1.36]],[6,[1.75,-1.25]]],"steps":[["The predictions for the batch\'s rows",[5.0,-1.0,3.0,0.0]],["Their errors",[2.0,2.0,-2.0,2.0]],["Each sample\'s gradient",[[4.0,-12.0],[4.0,12.0],[-4.0,4.0],[4.0,8.0]]],["The mean of these, of which ρ times is taken away from w",[2.0,3.0]]]},{"given":{"X":{"array":[[1,3],[1,1],[1,-3],[1,-1],[1,2]]},"y":{"array":[6,2,-5,-1,0]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.7,1.5],"mistakes":[[0,[-1.85,1.75]],[1,[-2.3,2.5]],[2,[-1.76,1.6]],[3,[-0.8,0.0]],[4,[1.0,-3.0]],[5,[-1.68,1.68]],[6,[-1.5,1.8]]],"steps":[["The predictions for the batch\'s rows",[4.0,-8.0,-4.0,2.0]],["Their errors",[-2.0,-3.0,-3.0,2.0]],["Each sample\'s gradient",[[-4.0,-12.0],[-6.0,18.0],[-6.0,6.0],[4.0,8.0]]],["The mean of these, of which ρ times is taken away from w",[-3.0,5.0]]]},{"given":{"X":{"array":[[1,3],[1,-2],[1,-3],[1,-1],[1,1]]},"y":{"array":[3,-6,-9,-6,0]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.4,2.1],"mistakes":[[0,[-1.2,2.05]],[1,[-0.6,1.9]],[2,[-1.32,2.08]],[3,[-2.6,2.4]],[4,[-5.0,3.0]],[5,[-1.36,2.16]],[6,[-1.4,2.25]]],"steps":[["The predictions for the batch\'s rows",[5.0,-7.0,-3.0,1.0]],["Their errors",[2.0,2.0,3.0,1.0]],["Each sample\'s gradient",[[4.0,12.0],[4.0,-12.0],[6.0,-6.0],[2.0,2.0]]],["The mean of these, of which ρ times is taken away from w",[4.0,-1.0]]]},{"given":{"X":{"array":[[1,1],[1,2],[1,-2],[1,-3],[1,3]]},"y":{"array":[-1,-4,4,9,-7]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[1.6,-2.5],"mistakes":[[0,[1.8,-2.25]],[1,[2.4,-1.5]],[2,[1.68,-2.4]],[3,[0.4,-4.0]],[4,[-2.0,-7.0]],[5,[1.72,-2.52]],[6,[1.8,-2.2]]],"steps":[["The predictions for the batch\'s rows",[0.0,-2.0,6.0,-4.0]],["Their errors",[1.0,2.0,2.0,3.0]],["Each sample\'s gradient",[[2.0,2.0],[4.0,8.0],[4.0,-8.0],[6.0,18.0]]],["The mean of these, of which ρ times is taken away from w",[4.0,5.0]]]},{"given":{"X":{"array":[[1,1],[1,3],[1,-2],[1,-3],[1,-1]]},"y":{"array":[-1,-1,-4,-7,-5]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.5,1.1],"mistakes":[[0,[-1.25,1.05]],[1,[-0.5,0.9]],[2,[-1.4,1.08]],[3,[-3.0,1.4]],[4,[-6.0,2.0]],[5,[-1.44,1.16]],[6,[-1.4,1.05]]],"steps":[["The predictions for the batch\'s rows",[0.0,2.0,-4.0,-2.0]],["Their errors",[1.0,3.0,3.0,3.0]],["Each sample\'s gradient",[[2.0,2.0],[6.0,18.0],[6.0,-18.0],[6.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[5.0,-1.0]]]},{"given":{"X":{"array":[[1,3],[1,1],[1,-1],[1,-3],[1,2]]},"y":{"array":[7,-1,-6,-6,0]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.9,1.9],"mistakes":[[0,[-1.95,1.95]],[1,[-2.1,2.1]],[2,[-1.92,1.92]],[3,[-1.6,1.6]],[4,[-1.0,1.0]],[5,[-2.0,2.0]],[6,[-1.9,2.2]]],"steps":[["The predictions for the batch\'s rows",[4.0,0.0,-8.0,2.0]],["Their errors",[-3.0,1.0,-2.0,2.0]],["Each sample\'s gradient",[[-6.0,-18.0],[2.0,2.0],[-4.0,12.0],[4.0,8.0]]],["The mean of these, of which ρ times is taken away from w",[-1.0,1.0]]]},{"given":{"X":{"array":[[1,2],[1,-1],[1,-3],[1,3],[1,1]]},"y":{"array":[-3,2,4,-8,-5]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.1,-1.9],"mistakes":[[0,[-1.05,-1.95]],[1,[-0.9,-2.1]],[2,[-1.08,-1.92]],[3,[-1.4,-1.6]],[4,[-2.0,-1.0]],[5,[-1.04,-1.96]],[6,[-0.95,-1.85]]],"steps":[["The predictions for the batch\'s rows",[-5.0,5.0,-7.0,-3.0]],["Their errors",[-2.0,1.0,1.0,2.0]],["Each sample\'s gradient",[[-4.0,-8.0],[2.0,-6.0],[2.0,6.0],[4.0,4.0]]],["The mean of these, of which ρ times is taken away from w",[1.0,-1.0]]]},{"given":{"X":{"array":[[1,-1],[1,3],[1,-2],[1,2],[1,1]]},"y":{"array":[-3,7,-4,4,-1]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[0.6,1.4],"mistakes":[[0,[0.8,1.2]],[1,[1.4,0.6]],[2,[0.68,1.32]],[3,[-0.6,2.6]],[4,[-3.0,5.0]],[5,[0.8,1.68]],[6,[0.9,2.0]]],"steps":[["The predictions for the batch\'s rows",[0.0,-1.0,3.0,2.0]],["Their errors",[3.0,3.0,-1.0,3.0]],["Each sample\'s gradient",[[6.0,-6.0],[6.0,-12.0],[-2.0,-4.0],[6.0,6.0]]],["The mean of these, of which ρ times is taken away from w",[4.0,-4.0]]]},{"given":{"X":{"array":[[1,-2],[1,2],[1,3],[1,-1],[1,-3]]},"y":{"array":[-9,3,3,-1,-9]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[-2.2,2.4],"mistakes":[[0,[-2.1,2.2]],[1,[-1.8,1.6]],[2,[-2.16,2.32]],[3,[-2.8,3.6]],[4,[-4.0,6.0]],[5,[-2.04,2.2]],[6,[-2.0,2.1]]],"steps":[["The predictions for the batch\'s rows",[-6.0,2.0,4.0,-8.0]],["Their errors",[3.0,-1.0,1.0,1.0]],["Each sample\'s gradient",[[6.0,-12.0],[-2.0,-4.0],[2.0,6.0],[2.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[2.0,-4.0]]]},{"given":{"X":{"array":[[1,-3],[1,-1],[1,1],[1,2],[1,-2]]},"y":{"array":[-6,-1,-2,5,-7]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.1,2.1],"mistakes":[[0,[-1.05,2.05]],[1,[-0.9,1.9]],[2,[-1.08,2.08]],[3,[-1.4,2.4]],[4,[-2.0,3.0]],[5,[-1.0,2.0]],[6,[-0.9,1.8]]],"steps":[["The predictions for the batch\'s rows",[-7.0,1.0,3.0,-5.0]],["Their errors",[-1.0,3.0,-2.0,2.0]],["Each sample\'s gradient",[[-2.0,6.0],[6.0,6.0],[-4.0,-8.0],[4.0,-8.0]]],["The mean of these, of which ρ times is taken away from w",[1.0,-1.0]]]},{"given":{"X":{"array":[[1,2],[1,-3],[1,-1],[1,-2],[1,3]]},"y":{"array":[-2,10,6,2,-4]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[1.1,-1.6],"mistakes":[[0,[1.05,-1.8]],[1,[0.9,-2.4]],[2,[1.08,-1.68]],[3,[1.4,-0.4]],[4,[2.0,2.0]],[5,[1.2,-2.04]],[6,[1.2,-2.2]]],"steps":[["The predictions for the batch\'s rows",[-3.0,3.0,5.0,-5.0]],["Their errors",[-1.0,-3.0,3.0,-1.0]],["Each sample\'s gradient",[[-2.0,-4.0],[-6.0,6.0],[6.0,-12.0],[-2.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[-1.0,-4.0]]]},{"given":{"X":{"array":[[1,-3],[1,-2],[1,3],[1,2],[1,-1]]},"y":{"array":[7,5,-7,1,7]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[2.1,-2.2],"mistakes":[[0,[2.05,-2.1]],[1,[1.9,-1.8]],[2,[2.08,-2.16]],[3,[2.4,-2.8]],[4,[3.0,-4.0]],[5,[2.04,-2.04]],[6,[1.9,-1.9]]],"steps":[["The predictions for the batch\'s rows",[6.0,-4.0,-2.0,4.0]],["Their errors",[1.0,3.0,-3.0,-3.0]],["Each sample\'s gradient",[[2.0,-4.0],[6.0,18.0],[-6.0,-12.0],[-6.0,6.0]]],["The mean of these, of which ρ times is taken away from w",[-1.0,2.0]]]},{"given":{"X":{"array":[[1,3],[1,-2],[1,1],[1,2],[1,-3]]},"y":{"array":[0,5,2,1,2]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[1.2,-0.6],"mistakes":[[0,[1.1,-0.8]],[1,[0.8,-1.4]],[2,[1.16,-0.68]],[3,[1.8,0.6]],[4,[3.0,3.0]],[5,[1.24,-0.44]],[6,[1.4,-0.6]]],"steps":[["The predictions for the batch\'s rows",[3.0,0.0,-1.0,4.0]],["Their errors",[-2.0,-2.0,-2.0,2.0]],["Each sample\'s gradient",[[-4.0,8.0],[-4.0,-4.0],[-4.0,-8.0],[4.0,-12.0]]],["The mean of these, of which ρ times is taken away from w",[-2.0,-4.0]]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,-3],[1,1]]},"y":{"array":[2,2,8,-4,5]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[2.2,1.3],"mistakes":[[0,[2.1,1.15]],[1,[1.8,0.7]],[2,[2.16,1.24]],[3,[2.8,2.2]],[4,[4.0,4.0]],[5,[2.04,1.6]],[6,[1.95,1.65]]],"steps":[["The predictions for the batch\'s rows",[1.0,4.0,5.0,3.0]],["Their errors",[-1.0,2.0,-3.0,-2.0]],["Each sample\'s gradient",[[-2.0,2.0],[4.0,8.0],[-6.0,-18.0],[-4.0,-4.0]]],["The mean of these, of which ρ times is taken away from w",[-2.0,-3.0]]]},{"given":{"X":{"array":[[1,3],[1,-1],[1,1],[1,2],[1,-2]]},"y":{"array":[-8,1,-4,-6,3]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[0.5,-2.3],"mistakes":[[0,[0.75,-2.15]],[1,[1.5,-1.7]],[2,[0.6,-2.24]],[3,[-1.0,-3.2]],[4,[-4.0,-5.0]],[5,[0.48,-2.48]],[6,[0.45,-2.8]]],"steps":[["The predictions for the batch\'s rows",[-5.0,3.0,-1.0,5.0]],["Their errors",[3.0,2.0,3.0,2.0]],["Each sample\'s gradient",[[6.0,18.0],[4.0,-4.0],[6.0,6.0],[4.0,-8.0]]],["The mean of these, of which ρ times is taken away from w",[5.0,3.0]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,-3],[1,3]]},"y":{"array":[5,0,3,7,0]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[2.1,-0.5],"mistakes":[[0,[2.05,-0.75]],[1,[1.9,-1.5]],[2,[2.08,-0.6]],[3,[2.4,1.0]],[4,[3.0,4.0]],[5,[2.16,-0.84]],[6,[2.15,-0.95]]],"steps":[["The predictions for the batch\'s rows",[4.0,3.0,0.0,-1.0]],["Their errors",[-1.0,3.0,-3.0,-1.0]],["Each sample\'s gradient",[[-2.0,4.0],[6.0,-6.0],[-6.0,-12.0],[-2.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[-1.0,-5.0]]]},{"given":{"X":{"array":[[1,2],[1,-1],[1,3],[1,-2],[1,-3]]},"y":{"array":[-1,-3,-8,-3,0]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-2.2,-0.7],"mistakes":[[0,[-2.1,-0.85]],[1,[-1.8,-1.3]],[2,[-2.16,-0.76]],[3,[-2.8,0.2]],[4,[-4.0,2.0]],[5,[-2.24,-0.68]],[6,[-2.25,-0.75]]],"steps":[["The predictions for the batch\'s rows",[-4.0,-5.0,0.0,1.0]],["Their errors",[-3.0,3.0,3.0,1.0]],["Each sample\'s gradient",[[-6.0,-12.0],[6.0,18.0],[6.0,-12.0],[2.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[2.0,-3.0]]]},{"given":{"X":{"array":[[1,1],[1,-2],[1,3],[1,2],[1,-1]]},"y":{"array":[6,1,5,9,-1]},"w":{"array":[2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[2.1,1.6],"mistakes":[[0,[2.05,1.8]],[1,[1.9,2.4]],[2,[2.08,1.68]],[3,[2.4,0.4]],[4,[3.0,-2.0]],[5,[2.16,1.76]],[6,[2.25,1.65]]],"steps":[["The predictions for the batch\'s rows",[-2.0,8.0,6.0,0.0]],["Their errors",[-3.0,3.0,-3.0,1.0]],["Each sample\'s gradient",[[-6.0,12.0],[6.0,18.0],[-6.0,-12.0],[2.0,-2.0]]],["The mean of these, of which ρ times is taken away from w",[-1.0,4.0]]]},{"given":{"X":{"array":[[1,-3],[1,3],[1,2],[1,1],[1,-2]]},"y":{"array":[2,-4,-4,2,2]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[0.6,-1.2],"mistakes":[[0,[0.8,-1.1]],[1,[1.4,-0.8]],[2,[0.68,-1.16]],[3,[-0.6,-1.8]],[4,[-3.0,-3.0]],[5,[0.76,-1.08]],[6,[0.75,-1.2]]],"steps":[["The predictions for the batch\'s rows",[4.0,-2.0,-1.0,3.0]],["Their errors",[2.0,2.0,3.0,1.0]],["Each sample\'s gradient",[[4.0,-12.0],[4.0,12.0],[6.0,12.0],[2.0,-4.0]]],["The mean of these, of which ρ times is taken away from w",[4.0,2.0]]]},{"given":{"X":{"array":[[1,-2],[1,-3],[1,2],[1,-1],[1,3]]},"y":{"array":[6,4,-8,3,-5]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-0.8,-2.4],"mistakes":[[0,[-0.9,-2.2]],[1,[-1.2,-1.6]],[2,[-0.84,-2.32]],[3,[-0.2,-3.6]],[4,[1.0,-6.0]],[5,[-0.88,-2.2]],[6,[-0.95,-2.55]]],"steps":[["The predictions for the batch\'s rows",[3.0,-5.0,1.0,-7.0]],["Their errors",[-3.0,3.0,-2.0,-2.0]],["Each sample\'s gradient",[[-6.0,12.0],[6.0,12.0],[-4.0,4.0],[-4.0,-12.0]]],["The mean of these, of which ρ times is taken away from w",[-2.0,4.0]]]},{"given":{"X":{"array":[[1,-3],[1,-2],[1,2],[1,-1],[1,1]]},"y":{"array":[2,5,-5,-2,-2]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[-1.8,-1.8],"mistakes":[[0,[-1.9,-1.9]],[1,[-2.2,-2.2]],[2,[-1.84,-1.84]],[3,[-1.2,-1.2]],[4,[0.0,0.0]],[5,[-1.92,-1.76]],[6,[-2.0,-1.8]]],"steps":[["The predictions for the batch\'s rows",[4.0,2.0,-6.0,-4.0]],["Their errors",[2.0,-3.0,-1.0,-2.0]],["Each sample\'s gradient",[[4.0,-12.0],[-6.0,12.0],[-2.0,-4.0],[-4.0,-4.0]]],["The mean of these, of which ρ times is taken away from w",[-2.0,-2.0]]]},{"given":{"X":{"array":[[1,-3],[1,-1],[1,2],[1,-2],[1,3]]},"y":{"array":[-7,-4,2,-1,-1]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.3,0.9],"mistakes":[[0,[-1.15,0.95]],[1,[-0.7,1.1]],[2,[-1.24,0.92]],[3,[-2.2,0.6]],[4,[-4.0,0.0]],[5,[-1.2,1.0]],[6,[-1.1,1.45]]],"steps":[["The predictions for the batch\'s rows",[-4.0,-2.0,-3.0,2.0]],["Their errors",[3.0,2.0,-2.0,3.0]],["Each sample\'s gradient",[[6.0,-18.0],[4.0,-4.0],[-4.0,8.0],[6.0,18.0]]],["The mean of these, of which ρ times is taken away from w",[3.0,1.0]]]},{"given":{"X":{"array":[[1,1],[1,-2],[1,-1],[1,3],[1,-3]]},"y":{"array":[-3,2,3,-3,1]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-0.9,-0.9],"mistakes":[[0,[-0.95,-0.95]],[1,[-1.1,-1.1]],[2,[-0.92,-0.92]],[3,[-0.6,-0.6]],[4,[0.0,0.0]],[5,[-0.88,-1.0]],[6,[-0.8,-1.15]]],"steps":[["The predictions for the batch\'s rows",[-2.0,0.0,-4.0,2.0]],["Their errors",[1.0,-3.0,-1.0,1.0]],["Each sample\'s gradient",[[2.0,2.0],[-6.0,6.0],[-2.0,-6.0],[2.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[-1.0,-1.0]]]},{"given":{"X":{"array":[[1,2],[1,1],[1,-1],[1,-3],[1,3]]},"y":{"array":[-2,1,-6,-2,4]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.7,0.9],"mistakes":[[0,[-1.85,0.95]],[1,[-2.3,1.1]],[2,[-1.76,0.92]],[3,[-0.8,0.6]],[4,[1.0,0.0]],[5,[-1.88,1.04]],[6,[-2.0,0.6]]],"steps":[["The predictions for the batch\'s rows",[0.0,-1.0,-5.0,1.0]],["Their errors",[2.0,-2.0,-3.0,-3.0]],["Each sample\'s gradient",[[4.0,8.0],[-4.0,-4.0],[-6.0,18.0],[-6.0,-18.0]]],["The mean of these, of which ρ times is taken away from w",[-3.0,1.0]]]},{"given":{"X":{"array":[[1,-3],[1,1],[1,2],[1,3],[1,-1]]},"y":{"array":[4,-1,-4,-1,2]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-0.6,-0.9],"mistakes":[[0,[-0.8,-0.95]],[1,[-1.4,-1.1]],[2,[-0.68,-0.92]],[3,[0.6,-0.6]],[4,[3.0,0.0]],[5,[-0.72,-1.0]],[6,[-0.75,-0.9]]],"steps":[["The predictions for the batch\'s rows",[2.0,-2.0,-4.0,0.0]],["Their errors",[-2.0,-1.0,-3.0,-2.0]],["Each sample\'s gradient",[[-4.0,12.0],[-2.0,-2.0],[-6.0,-18.0],[-4.0,4.0]]],["The mean of these, of which ρ times is taken away from w",[-4.0,-1.0]]]},{"given":{"X":{"array":[[1,-2],[1,-3],[1,3],[1,-1],[1,1]]},"y":{"array":[5,8,-6,0,0]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[-0.7,-2.1],"mistakes":[[0,[-0.85,-2.05]],[1,[-1.3,-1.9]],[2,[-0.76,-2.08]],[3,[0.2,-2.4]],[4,[2.0,-3.0]],[5,[-0.68,-2.24]],[6,[-0.75,-2.45]]],"steps":[["The predictions for the batch\'s rows",[5.0,-7.0,1.0,-3.0]],["Their errors",[-3.0,-1.0,1.0,-3.0]],["Each sample\'s gradient",[[-6.0,18.0],[-2.0,-6.0],[2.0,-2.0],[-6.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[-3.0,1.0]]]},{"given":{"X":{"array":[[1,-3],[1,3],[1,-2],[1,-1],[1,1]]},"y":{"array":[10,-4,8,4,2]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[1.4,-2.2],"mistakes":[[0,[1.2,-2.1]],[1,[0.6,-1.8]],[2,[1.32,-2.16]],[3,[2.6,-2.8]],[4,[5.0,-4.0]],[5,[1.44,-2.4]],[6,[1.4,-2.65]]],"steps":[["The predictions for the batch\'s rows",[7.0,-5.0,3.0,-1.0]],["Their errors",[-3.0,-1.0,-1.0,-3.0]],["Each sample\'s gradient",[[-6.0,18.0],[-2.0,-6.0],[-2.0,2.0],[-6.0,-6.0]]],["The mean of these, of which ρ times is taken away from w",[-4.0,2.0]]]},{"given":{"X":{"array":[[1,-1],[1,-2],[1,3],[1,-3],[1,2]]},"y":{"array":[0,5,-3,4,-1]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[1.8,-0.9],"mistakes":[[0,[1.9,-0.95]],[1,[2.2,-1.1]],[2,[1.84,-0.92]],[3,[1.2,-0.6]],[4,[0.0,0.0]],[5,[1.76,-1.16]],[6,[1.75,-1.1]]],"steps":[["The predictions for the batch\'s rows",[3.0,4.0,5.0,0.0]],["Their errors",[3.0,-1.0,1.0,1.0]],["Each sample\'s gradient",[[6.0,-6.0],[-2.0,4.0],[2.0,-6.0],[2.0,4.0]]],["The mean of these, of which ρ times is taken away from w",[2.0,-1.0]]]},{"given":{"X":{"array":[[1,-2],[1,1],[1,3],[1,-3],[1,-1]]},"y":{"array":[0,5,10,-6,1]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[2.3,2.1],"mistakes":[[0,[2.15,2.05]],[1,[1.7,1.9]],[2,[2.24,2.08]],[3,[3.2,2.4]],[4,[5.0,3.0]],[5,[2.16,2.32]],[6,[2.15,2.45]]],"steps":[["The predictions for the batch\'s rows",[-2.0,4.0,8.0,0.0]],["Their errors",[-2.0,-1.0,-2.0,-1.0]],["Each sample\'s gradient",[[-4.0,8.0],[-2.0,-2.0],[-4.0,-12.0],[-2.0,2.0]]],["The mean of these, of which ρ times is taken away from w",[-3.0,-1.0]]]}]},"own_w_second":{"messages":["Your step is half as long as it should be: it lacks the factor 2 from the square, or is halved.","You stepped uphill. The error is prediction minus target, and the gradient is subtracted.","You divided by all five samples. A batch\'s loss is the mean over that batch alone.","You divided by 4, the size of a full batch. How many samples does this batch hold?","You worked out the error with `given.w`. The weights have moved since: use those after the first step.","You took this step from `given.w`. It starts where the first step ended."],"problems":[{"given":{"X":{"array":[[1,3],[1,-3],[1,2],[1,1],[1,-1]]},"y":{"array":[3,-10,4,-1,-6]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.28,2.64],"mistakes":[[0,[-1.39,2.42]],[1,[-1.72,1.76]],[2,[-1.456,2.288]],[3,[-1.445,2.31]],[4,[-1.3,2.6]],[5,[-0.8,2.4]]],"steps":[["The weights after the first batch",[-1.5,2.2]],["Their error on the last sample",-1.1],["Its gradient, of which ρ times is taken away from those weights",[-2.2,-4.4]]]},{"given":{"X":{"array":[[1,1],[1,-3],[1,3],[1,-1],[1,2]]},"y":{"array":[-2,3,-3,5,-2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[1.3,-1.8],"mistakes":[[0,[1.55,-1.55]],[1,[2.3,-0.8]],[2,[1.7,-1.4]],[3,[1.675,-1.425]],[4,[1.2,-1.9]],[5,[1.4,-1.6]]],"steps":[["The weights after the first batch",[1.8,-1.3]],["Their error on the last sample",2.5],["Its gradient, of which ρ times is taken away from those weights",[5.0,5.0]]]},{"given":{"X":{"array":[[1,3],[1,1],[1,-3],[1,-1],[1,2]]},"y":{"array":[6,2,-5,-1,0]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.26,1.94],"mistakes":[[0,[-1.48,1.72]],[1,[-2.14,1.06]],[2,[-1.612,1.588]],[3,[-1.59,1.61]],[4,[-1.3,1.9]],[5,[-1.6,2.4]]],"steps":[["The weights after the first batch",[-1.7,1.5]],["Their error on the last sample",-2.2],["Its gradient, of which ρ times is taken away from those weights",[-4.4,-4.4]]]},{"given":{"X":{"array":[[1,3],[1,-2],[1,-3],[1,-1],[1,1]]},"y":{"array":[3,-6,-9,-6,0]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.48,2.26],"mistakes":[[0,[-1.44,2.18]],[1,[-1.32,1.94]],[2,[-1.416,2.132]],[3,[-1.42,2.14]],[4,[-1.6,2.5]],[5,[-1.2,2.4]]],"steps":[["The weights after the first batch",[-1.4,2.1]],["Their error on the last sample",0.4],["Its gradient, of which ρ times is taken away from those weights",[0.8,-1.6]]]},{"given":{"X":{"array":[[1,1],[1,2],[1,-2],[1,-3],[1,3]]},"y":{"array":[-1,-4,4,9,-7]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[1.58,-2.44],"mistakes":[[0,[1.59,-2.47]],[1,[1.62,-2.56]],[2,[1.596,-2.488]],[3,[1.595,-2.485]],[4,[1.8,-3.1]],[5,[2.2,-2.6]]],"steps":[["The weights after the first batch",[1.6,-2.5]],["Their error on the last sample",0.1],["Its gradient, of which ρ times is taken away from those weights",[0.2,-0.6]]]},{"given":{"X":{"array":[[1,1],[1,3],[1,-2],[1,-3],[1,-1]]},"y":{"array":[-1,-1,-4,-7,-5]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.56,1.22],"mistakes":[[0,[-1.53,1.16]],[1,[-1.44,0.98]],[2,[-1.512,1.124]],[3,[-1.515,1.13]],[4,[-1.7,1.5]],[5,[-1.2,1.4]]],"steps":[["The weights after the first batch",[-1.5,1.1]],["Their error on the last sample",0.3],["Its gradient, of which ρ times is taken away from those weights",[0.6,-1.2]]]},{"given":{"X":{"array":[[1,3],[1,1],[1,-1],[1,-3],[1,2]]},"y":{"array":[7,-1,-6,-6,0]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-2.34,2.34],"mistakes":[[0,[-2.12,2.12]],[1,[-1.46,1.46]],[2,[-1.988,1.988]],[3,[-2.01,2.01]],[4,[-2.3,2.3]],[5,[-2.4,2.4]]],"steps":[["The weights after the first batch",[-1.9,1.9]],["Their error on the last sample",2.2],["Its gradient, of which ρ times is taken away from those weights",[4.4,-4.4]]]},{"given":{"X":{"array":[[1,2],[1,-1],[1,-3],[1,3],[1,1]]},"y":{"array":[-3,2,4,-8,-5]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-0.86,-2.14],"mistakes":[[0,[-0.98,-2.02]],[1,[-1.34,-1.66]],[2,[-1.052,-1.948]],[3,[-1.04,-1.96]],[4,[-0.9,-2.1]],[5,[-0.8,-2.2]]],"steps":[["The weights after the first batch",[-1.1,-1.9]],["Their error on the last sample",-1.2],["Its gradient, of which ρ times is taken away from those weights",[-2.4,2.4]]]},{"given":{"X":{"array":[[1,-1],[1,3],[1,-2],[1,2],[1,1]]},"y":{"array":[-3,7,-4,4,-1]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[1.04,2.72],"mistakes":[[0,[0.82,2.06]],[1,[0.16,0.08]],[2,[0.688,1.664]],[3,[0.71,1.73]],[4,[1.2,3.2]],[5,[1.6,2.8]]],"steps":[["The weights after the first batch",[0.6,1.4]],["Their error on the last sample",-2.2],["Its gradient, of which ρ times is taken away from those weights",[-4.4,-13.2]]]},{"given":{"X":{"array":[[1,-2],[1,2],[1,3],[1,-1],[1,-3]]},"y":{"array":[-9,3,3,-1,-9]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[-1.48,1.68],"mistakes":[[0,[-1.84,2.04]],[1,[-2.92,3.12]],[2,[-2.056,2.256]],[3,[-2.02,2.22]],[4,[-1.6,1.8]],[5,[-1.4,1.4]]],"steps":[["The weights after the first batch",[-2.2,2.4]],["Their error on the last sample",-3.6],["Its gradient, of which ρ times is taken away from those weights",[-7.2,7.2]]]},{"given":{"X":{"array":[[1,-3],[1,-1],[1,1],[1,2],[1,-2]]},"y":{"array":[-6,-1,-2,5,-7]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-0.66,1.66],"mistakes":[[0,[-0.88,1.88]],[1,[-1.54,2.54]],[2,[-1.012,2.012]],[3,[-0.99,1.99]],[4,[-0.7,1.7]],[5,[-0.6,1.6]]],"steps":[["The weights after the first batch",[-1.1,2.1]],["Their error on the last sample",-2.2],["Its gradient, of which ρ times is taken away from those weights",[-4.4,4.4]]]},{"given":{"X":{"array":[[1,2],[1,-3],[1,-1],[1,-2],[1,3]]},"y":{"array":[-2,10,6,2,-4]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[1.92,-4.06],"mistakes":[[0,[1.51,-2.83]],[1,[0.28,0.86]],[2,[1.264,-2.092]],[3,[1.305,-2.215]],[4,[1.7,-3.4]],[5,[1.6,-3.8]]],"steps":[["The weights after the first batch",[1.1,-1.6]],["Their error on the last sample",-4.1],["Its gradient, of which ρ times is taken away from those weights",[-8.2,24.6]]]},{"given":{"X":{"array":[[1,-3],[1,-2],[1,3],[1,2],[1,-1]]},"y":{"array":[7,5,-7,1,7]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[1.76,-1.18],"mistakes":[[0,[1.93,-1.69]],[1,[2.44,-3.22]],[2,[2.032,-1.996]],[3,[2.015,-1.945]],[4,[1.9,-1.6]],[5,[1.8,-1.4]]],"steps":[["The weights after the first batch",[2.1,-2.2]],["Their error on the last sample",1.7],["Its gradient, of which ρ times is taken away from those weights",[3.4,-10.2]]]},{"given":{"X":{"array":[[1,3],[1,-2],[1,1],[1,2],[1,-3]]},"y":{"array":[0,5,2,1,2]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[1.32,-0.24],"mistakes":[[0,[1.26,-0.42]],[1,[1.08,-0.96]],[2,[1.224,-0.528]],[3,[1.23,-0.51]],[4,[1.6,0.6]],[5,[1.4,0.2]]],"steps":[["The weights after the first batch",[1.2,-0.6]],["Their error on the last sample",-0.6],["Its gradient, of which ρ times is taken away from those weights",[-1.2,-3.6]]]},{"given":{"X":{"array":[[1,-1],[1,2],[1,3],[1,-3],[1,1]]},"y":{"array":[2,2,8,-4,5]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[1.74,2.68],"mistakes":[[0,[1.97,1.99]],[1,[2.66,-0.08]],[2,[2.108,1.576]],[3,[2.085,1.645]],[4,[1.6,3.1]],[5,[1.4,2.8]]],"steps":[["The weights after the first batch",[2.2,1.3]],["Their error on the last sample",2.3],["Its gradient, of which ρ times is taken away from those weights",[4.6,-13.8]]]},{"given":{"X":{"array":[[1,3],[1,-1],[1,1],[1,2],[1,-2]]},"y":{"array":[-8,1,-4,-6,3]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[0.12,-3.06],"mistakes":[[0,[0.31,-2.68]],[1,[0.88,-1.54]],[2,[0.424,-2.452]],[3,[0.405,-2.49]],[4,[-0.1,-3.5]],[5,[0.4,-3.2]]],"steps":[["The weights after the first batch",[0.5,-2.3]],["Their error on the last sample",1.9],["Its gradient, of which ρ times is taken away from those weights",[3.8,7.6]]]},{"given":{"X":{"array":[[1,-2],[1,-1],[1,2],[1,-3],[1,3]]},"y":{"array":[5,0,3,7,0]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[2.78,-2.54],"mistakes":[[0,[2.44,-1.52]],[1,[1.42,1.54]],[2,[2.236,-0.908]],[3,[2.27,-1.01]],[4,[2.5,-1.7]],[5,[2.4,-2.2]]],"steps":[["The weights after the first batch",[2.1,-0.5]],["Their error on the last sample",-3.4],["Its gradient, of which ρ times is taken away from those weights",[-6.8,20.4]]]},{"given":{"X":{"array":[[1,2],[1,-1],[1,3],[1,-2],[1,-3]]},"y":{"array":[-1,-3,-8,-3,0]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-2.5,-0.4],"mistakes":[[0,[-2.35,-0.55]],[1,[-1.9,-1.0]],[2,[-2.26,-0.64]],[3,[-2.275,-0.625]],[4,[-2.6,-0.3]],[5,[-2.4,-0.6]]],"steps":[["The weights after the first batch",[-2.2,-0.7]],["Their error on the last sample",1.5],["Its gradient, of which ρ times is taken away from those weights",[3.0,-3.0]]]},{"given":{"X":{"array":[[1,1],[1,-2],[1,3],[1,2],[1,-1]]},"y":{"array":[6,1,5,9,-1]},"w":{"array":[2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[2.56,2.06],"mistakes":[[0,[2.33,1.83]],[1,[1.64,1.14]],[2,[2.192,1.692]],[3,[2.215,1.715]],[4,[2.5,2.0]],[5,[2.4,2.4]]],"steps":[["The weights after the first batch",[2.1,1.6]],["Their error on the last sample",-2.3],["Its gradient, of which ρ times is taken away from those weights",[-4.6,-4.6]]]},{"given":{"X":{"array":[[1,-3],[1,3],[1,2],[1,1],[1,-2]]},"y":{"array":[2,-4,-4,2,2]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},"answer":[1.12,-0.68],"mistakes":[[0,[0.86,-0.94]],[1,[0.08,-1.72]],[2,[0.704,-1.096]],[3,[0.73,-1.07]],[4,[1.0,-0.8]],[5,[1.4,-0.6]]],"steps":[["The weights after the first batch",[0.6,-1.2]],["Their error on the last sample",-2.6],["Its gradient, of which ρ times is taken away from those weights",[-5.2,-5.2]]]},{"given":{"X":{"array":[[1,-2],[1,-3],[1,2],[1,-1],[1,3]]},"y":{"array":[6,4,-8,3,-5]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-1.28,-0.96],"mistakes":[[0,[-1.04,-1.68]],[1,[-0.32,-3.84]],[2,[-0.896,-2.112]],[3,[-0.92,-2.04]],[4,[-1.0,-1.8]],[5,[-1.2,-1.4]]],"steps":[["The weights after the first batch",[-0.8,-2.4]],["Their error on the last sample",2.4],["Its gradient, of which ρ times is taken away from those weights",[4.8,-14.4]]]},{"given":{"X":{"array":[[1,-3],[1,-1],[1,2],[1,-2],[1,3]]},"y":{"array":[-7,-4,2,-1,-1]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-1.0,1.5],"mistakes":[[0,[-1.15,1.2]],[1,[-1.6,0.3]],[2,[-1.24,1.02]],[3,[-1.225,1.05]],[4,[-1.1,1.3]],[5,[-0.8,1.4]]],"steps":[["The weights after the first batch",[-1.3,0.9]],["Their error on the last sample",-1.5],["Its gradient, of which ρ times is taken away from those weights",[-3.0,-6.0]]]},{"given":{"X":{"array":[[1,1],[1,-2],[1,-1],[1,3],[1,-3]]},"y":{"array":[-3,2,3,-3,1]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-0.68,-1.34],"mistakes":[[0,[-0.79,-1.12]],[1,[-1.12,-0.46]],[2,[-0.856,-0.988]],[3,[-0.845,-1.01]],[4,[-0.7,-1.3]],[5,[-0.8,-1.4]]],"steps":[["The weights after the first batch",[-0.9,-0.9]],["Their error on the last sample",-1.1],["Its gradient, of which ρ times is taken away from those weights",[-2.2,4.4]]]},{"given":{"X":{"array":[[1,2],[1,1],[1,-1],[1,-3],[1,3]]},"y":{"array":[-2,1,-6,-2,4]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-2.38,1.58],"mistakes":[[0,[-2.04,1.24]],[1,[-1.02,0.22]],[2,[-1.836,1.036]],[3,[-1.87,1.07]],[4,[-2.3,1.5]],[5,[-2.6,1.6]]],"steps":[["The weights after the first batch",[-1.7,0.9]],["Their error on the last sample",3.4],["Its gradient, of which ρ times is taken away from those weights",[6.8,-6.8]]]},{"given":{"X":{"array":[[1,-3],[1,1],[1,2],[1,3],[1,-1]]},"y":{"array":[4,-1,-4,-1,2]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[-0.92,-1.54],"mistakes":[[0,[-0.76,-1.22]],[1,[-0.28,-0.26]],[2,[-0.664,-1.028]],[3,[-0.68,-1.06]],[4,[-0.8,-1.3]],[5,[-1.2,-1.4]]],"steps":[["The weights after the first batch",[-0.6,-0.9]],["Their error on the last sample",1.6],["Its gradient, of which ρ times is taken away from those weights",[3.2,6.4]]]},{"given":{"X":{"array":[[1,-2],[1,-3],[1,3],[1,-1],[1,1]]},"y":{"array":[5,8,-6,0,0]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},"answer":[-0.4,-2.7],"mistakes":[[0,[-0.55,-2.4]],[1,[-1.0,-1.5]],[2,[-0.64,-2.22]],[3,[-0.625,-2.25]],[4,[-0.3,-2.9]],[5,[-0.6,-2.8]]],"steps":[["The weights after the first batch",[-0.7,-2.1]],["Their error on the last sample",-1.5],["Its gradient, of which ρ times is taken away from those weights",[-3.0,6.0]]]},{"given":{"X":{"array":[[1,-3],[1,3],[1,-2],[1,-1],[1,1]]},"y":{"array":[10,-4,8,4,2]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[1.84,-3.08],"mistakes":[[0,[1.62,-2.64]],[1,[0.96,-1.32]],[2,[1.488,-2.376]],[3,[1.51,-2.42]],[4,[2.0,-3.4]],[5,[1.6,-3.2]]],"steps":[["The weights after the first batch",[1.4,-2.2]],["Their error on the last sample",-2.2],["Its gradient, of which ρ times is taken away from those weights",[-4.4,8.8]]]},{"given":{"X":{"array":[[1,-1],[1,-2],[1,3],[1,-3],[1,2]]},"y":{"array":[0,5,-3,4,-1]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[1.38,-2.16],"mistakes":[[0,[1.59,-1.53]],[1,[2.22,0.36]],[2,[1.716,-1.152]],[3,[1.695,-1.215]],[4,[1.4,-2.1]],[5,[1.6,-2.2]]],"steps":[["The weights after the first batch",[1.8,-0.9]],["Their error on the last sample",2.1],["Its gradient, of which ρ times is taken away from those weights",[4.2,12.6]]]},{"given":{"X":{"array":[[1,2],[1,-3],[1,-2],[1,-1],[1,3]]},"y":{"array":[1,-7,-3,-5,3]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},"answer":[-2.08,1.94],"mistakes":[[0,[-1.99,1.67]],[1,[-1.72,0.86]],[2,[-1.936,1.508]],[3,[-1.945,1.535]],[4,[-2.3,2.6]],[5,[-2.4,2.2]]],"steps":[["The weights after the first batch",[-1.9,1.4]],["Their error on the last sample",0.9],["Its gradient, of which ρ times is taken away from those weights",[1.8,-5.4]]]},{"given":{"X":{"array":[[1,-2],[1,-3],[1,3],[1,-1],[1,1]]},"y":{"array":[-2,-3,8,-2,0]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},"answer":[1.9,2.7],"mistakes":[[0,[1.7,2.1]],[1,[1.1,0.3]],[2,[1.58,1.74]],[3,[1.6,1.8]],[4,[2.1,3.3]],[5,[2.6,2.8]]],"steps":[["The weights after the first batch",[1.5,1.5]],["Their error on the last sample",-2.0],["Its gradient, of which ρ times is taken away from those weights",[-4.0,-12.0]]]}]}}')
_ROWS = json.loads(r"""[
{"n":1050,"size":32,"epochs":6,"X":{"array":[[1,3],[1,-3],[1,1],[1,-2],[1,-1]]},"y":{"array":[2,-4,2,-1,-2]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1600,"size":60,"epochs":4,"X":{"array":[[1,1],[1,-3],[1,2],[1,-1],[1,3]]},"y":{"array":[-2,3,-2,6,-4]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1250,"size":32,"epochs":10,"X":{"array":[[1,-1],[1,-2],[1,3],[1,-3],[1,1]]},"y":{"array":[3,-1,10,-5,6]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1600,"size":60,"epochs":11,"X":{"array":[[1,2],[1,1],[1,3],[1,-2],[1,-3]]},"y":{"array":[-2,-1,0,-2,-6]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":600,"size":32,"epochs":10,"X":{"array":[[1,1],[1,3],[1,-1],[1,-3],[1,2]]},"y":{"array":[-3,0,-4,-7,-2]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1050,"size":64,"epochs":12,"X":{"array":[[1,3],[1,-2],[1,2],[1,-3],[1,1]]},"y":{"array":[-2,6,2,7,4]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":800,"size":60,"epochs":6,"X":{"array":[[1,1],[1,-3],[1,2],[1,3],[1,-2]]},"y":{"array":[-6,2,-5,-10,4]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":900,"size":32,"epochs":4,"X":{"array":[[1,-2],[1,1],[1,-1],[1,2],[1,-3]]},"y":{"array":[3,-3,1,-5,5]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":900,"size":40,"epochs":12,"X":{"array":[[1,3],[1,1],[1,2],[1,-2],[1,-3]]},"y":{"array":[2,-1,0,-8,-11]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":300,"size":40,"epochs":7,"X":{"array":[[1,2],[1,-1],[1,-2],[1,-3],[1,3]]},"y":{"array":[1,-1,5,5,-4]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":900,"size":16,"epochs":10,"X":{"array":[[1,-2],[1,2],[1,3],[1,-3],[1,1]]},"y":{"array":[0,-1,1,-5,-2]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1100,"size":40,"epochs":12,"X":{"array":[[1,2],[1,1],[1,-2],[1,-1],[1,3]]},"y":{"array":[-8,0,0,2,-10]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1550,"size":30,"epochs":10,"X":{"array":[[1,-2],[1,-1],[1,2],[1,1],[1,-3]]},"y":{"array":[3,0,-7,-2,-2]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1950,"size":40,"epochs":8,"X":{"array":[[1,3],[1,-3],[1,-2],[1,-1],[1,2]]},"y":{"array":[6,-6,-7,-1,5]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":650,"size":64,"epochs":9,"X":{"array":[[1,-3],[1,-1],[1,2],[1,1],[1,-2]]},"y":{"array":[9,3,-4,2,8]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1750,"size":16,"epochs":9,"X":{"array":[[1,-1],[1,1],[1,-2],[1,2],[1,-3]]},"y":{"array":[2,-1,1,-7,7]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":800,"size":64,"epochs":4,"X":{"array":[[1,-2],[1,3],[1,-3],[1,1],[1,-1]]},"y":{"array":[3,-7,2,-5,-2]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1750,"size":60,"epochs":3,"X":{"array":[[1,-2],[1,-3],[1,3],[1,-1],[1,1]]},"y":{"array":[6,8,-2,5,1]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1750,"size":40,"epochs":9,"X":{"array":[[1,-1],[1,-3],[1,3],[1,-2],[1,2]]},"y":{"array":[-1,1,-6,4,0]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1500,"size":16,"epochs":6,"X":{"array":[[1,3],[1,2],[1,-3],[1,-1],[1,1]]},"y":{"array":[-1,-1,-3,-5,-2]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":500,"size":16,"epochs":4,"X":{"array":[[1,-1],[1,1],[1,2],[1,3],[1,-2]]},"y":{"array":[-2,-5,-8,-9,4]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":950,"size":32,"epochs":4,"X":{"array":[[1,2],[1,-2],[1,1],[1,3],[1,-1]]},"y":{"array":[3,-3,0,-1,0]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1700,"size":60,"epochs":8,"X":{"array":[[1,-2],[1,2],[1,3],[1,-3],[1,1]]},"y":{"array":[4,-3,-7,6,3]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":800,"size":30,"epochs":3,"X":{"array":[[1,1],[1,2],[1,3],[1,-1],[1,-2]]},"y":{"array":[-3,0,0,-4,-2]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":850,"size":16,"epochs":5,"X":{"array":[[1,-2],[1,-3],[1,3],[1,2],[1,-1]]},"y":{"array":[1,3,-8,-2,-2]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1750,"size":40,"epochs":4,"X":{"array":[[1,2],[1,3],[1,-2],[1,-3],[1,1]]},"y":{"array":[-5,-5,7,9,3]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1100,"size":60,"epochs":4,"X":{"array":[[1,-2],[1,-1],[1,3],[1,-3],[1,2]]},"y":{"array":[3,6,1,6,-2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":650,"size":30,"epochs":5,"X":{"array":[[1,2],[1,1],[1,-3],[1,3],[1,-2]]},"y":{"array":[-8,-2,2,-10,4]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1450,"size":40,"epochs":11,"X":{"array":[[1,-1],[1,2],[1,1],[1,3],[1,-3]]},"y":{"array":[-4,-5,-2,-7,-1]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1400,"size":30,"epochs":5,"X":{"array":[[1,3],[1,1],[1,-3],[1,-2],[1,-1]]},"y":{"array":[-4,2,2,2,5]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1450,"size":60,"epochs":4,"X":{"array":[[1,-3],[1,1],[1,2],[1,-1],[1,3]]},"y":{"array":[9,-2,0,5,-4]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1450,"size":40,"epochs":4,"X":{"array":[[1,1],[1,3],[1,-3],[1,-1],[1,2]]},"y":{"array":[1,-1,-3,-2,2]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1600,"size":60,"epochs":9,"X":{"array":[[1,-1],[1,2],[1,-3],[1,1],[1,-2]]},"y":{"array":[4,-2,8,1,8]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":300,"size":64,"epochs":10,"X":{"array":[[1,3],[1,1],[1,-1],[1,2],[1,-3]]},"y":{"array":[6,3,-2,1,-4]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1050,"size":32,"epochs":12,"X":{"array":[[1,-3],[1,-2],[1,-1],[1,3],[1,1]]},"y":{"array":[2,-2,3,4,0]},"w":{"array":[2,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1900,"size":64,"epochs":10,"X":{"array":[[1,-3],[1,2],[1,-2],[1,1],[1,3]]},"y":{"array":[-2,5,-3,5,3]},"w":{"array":[2,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":250,"size":60,"epochs":5,"X":{"array":[[1,-2],[1,2],[1,-1],[1,-3],[1,3]]},"y":{"array":[-4,0,-4,-10,4]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1800,"size":64,"epochs":4,"X":{"array":[[1,-1],[1,3],[1,2],[1,-3],[1,1]]},"y":{"array":[-2,2,-2,-8,1]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1050,"size":32,"epochs":6,"X":{"array":[[1,1],[1,-2],[1,-3],[1,-1],[1,2]]},"y":{"array":[-1,8,5,1,-4]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1350,"size":32,"epochs":12,"X":{"array":[[1,1],[1,-1],[1,-3],[1,-2],[1,2]]},"y":{"array":[3,-1,-8,-6,6]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1550,"size":40,"epochs":12,"X":{"array":[[1,1],[1,-3],[1,-2],[1,3],[1,2]]},"y":{"array":[-2,5,5,-7,-4]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1300,"size":64,"epochs":9,"X":{"array":[[1,-3],[1,2],[1,1],[1,-2],[1,3]]},"y":{"array":[-4,1,0,-4,7]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1700,"size":32,"epochs":6,"X":{"array":[[1,-1],[1,3],[1,-3],[1,1],[1,-2]]},"y":{"array":[2,1,-3,5,-3]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1800,"size":16,"epochs":9,"X":{"array":[[1,1],[1,-1],[1,3],[1,2],[1,-2]]},"y":{"array":[0,0,-2,-1,-7]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1050,"size":60,"epochs":4,"X":{"array":[[1,3],[1,-1],[1,1],[1,-2],[1,2]]},"y":{"array":[6,-6,-2,-4,0]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":950,"size":16,"epochs":6,"X":{"array":[[1,1],[1,2],[1,-2],[1,-1],[1,-3]]},"y":{"array":[4,4,1,-1,-3]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":300,"size":64,"epochs":4,"X":{"array":[[1,-2],[1,2],[1,-3],[1,-1],[1,3]]},"y":{"array":[4,0,9,0,-3]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1650,"size":64,"epochs":12,"X":{"array":[[1,-2],[1,1],[1,-3],[1,-1],[1,2]]},"y":{"array":[1,0,1,4,7]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":300,"size":40,"epochs":3,"X":{"array":[[1,-2],[1,1],[1,-1],[1,-3],[1,3]]},"y":{"array":[-6,-2,0,-3,3]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1100,"size":40,"epochs":10,"X":{"array":[[1,2],[1,-3],[1,-1],[1,3],[1,-2]]},"y":{"array":[-1,6,4,-4,3]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":550,"size":30,"epochs":11,"X":{"array":[[1,-1],[1,-2],[1,-3],[1,1],[1,2]]},"y":{"array":[-2,-2,-8,-2,6]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1150,"size":30,"epochs":8,"X":{"array":[[1,2],[1,-3],[1,-2],[1,3],[1,-1]]},"y":{"array":[-6,-2,-2,-7,-2]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":500,"size":32,"epochs":4,"X":{"array":[[1,2],[1,3],[1,1],[1,-1],[1,-3]]},"y":{"array":[-6,-3,-6,2,0]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":600,"size":64,"epochs":4,"X":{"array":[[1,-2],[1,-1],[1,3],[1,-3],[1,2]]},"y":{"array":[3,6,-7,11,-1]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":900,"size":40,"epochs":4,"X":{"array":[[1,2],[1,-1],[1,-2],[1,3],[1,1]]},"y":{"array":[0,6,4,-3,-3]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1700,"size":40,"epochs":6,"X":{"array":[[1,-3],[1,-1],[1,1],[1,3],[1,-2]]},"y":{"array":[-6,-7,3,3,-8]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":750,"size":60,"epochs":7,"X":{"array":[[1,1],[1,2],[1,-3],[1,-1],[1,-2]]},"y":{"array":[0,0,-6,-6,-4]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1550,"size":40,"epochs":9,"X":{"array":[[1,3],[1,-1],[1,2],[1,-2],[1,1]]},"y":{"array":[4,0,1,-7,3]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1900,"size":16,"epochs":6,"X":{"array":[[1,-1],[1,3],[1,-3],[1,-2],[1,1]]},"y":{"array":[-2,3,-4,2,1]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1750,"size":30,"epochs":7,"X":{"array":[[1,-3],[1,1],[1,-1],[1,-2],[1,3]]},"y":{"array":[-9,-3,-3,-8,2]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":700,"size":30,"epochs":3,"X":{"array":[[1,-1],[1,1],[1,-3],[1,2],[1,-2]]},"y":{"array":[3,5,-7,9,1]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":400,"size":30,"epochs":7,"X":{"array":[[1,-1],[1,-2],[1,1],[1,3],[1,-3]]},"y":{"array":[4,7,-2,0,4]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":700,"size":40,"epochs":8,"X":{"array":[[1,2],[1,-1],[1,-2],[1,1],[1,3]]},"y":{"array":[1,-2,-1,2,6]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":700,"size":60,"epochs":7,"X":{"array":[[1,3],[1,-2],[1,-3],[1,1],[1,2]]},"y":{"array":[1,0,3,2,-3]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1300,"size":16,"epochs":3,"X":{"array":[[1,2],[1,3],[1,-1],[1,1],[1,-3]]},"y":{"array":[-8,-7,-2,-1,6]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":800,"size":30,"epochs":8,"X":{"array":[[1,1],[1,-1],[1,3],[1,2],[1,-2]]},"y":{"array":[1,5,-7,-5,3]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":400,"size":64,"epochs":11,"X":{"array":[[1,-3],[1,3],[1,2],[1,1],[1,-2]]},"y":{"array":[3,0,-3,1,1]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1900,"size":40,"epochs":9,"X":{"array":[[1,-3],[1,2],[1,1],[1,-1],[1,3]]},"y":{"array":[-4,1,0,-1,3]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1500,"size":64,"epochs":10,"X":{"array":[[1,1],[1,-3],[1,-2],[1,2],[1,3]]},"y":{"array":[-5,6,1,-2,-8]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":850,"size":60,"epochs":10,"X":{"array":[[1,3],[1,-3],[1,-2],[1,-1],[1,2]]},"y":{"array":[0,6,6,0,0]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1300,"size":16,"epochs":8,"X":{"array":[[1,1],[1,-1],[1,2],[1,-3],[1,3]]},"y":{"array":[-1,2,4,-5,6]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1700,"size":16,"epochs":11,"X":{"array":[[1,-2],[1,-3],[1,2],[1,-1],[1,1]]},"y":{"array":[-7,-11,1,-1,1]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1700,"size":16,"epochs":4,"X":{"array":[[1,-1],[1,-2],[1,3],[1,1],[1,2]]},"y":{"array":[-3,0,1,-1,2]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":750,"size":64,"epochs":5,"X":{"array":[[1,1],[1,-3],[1,-1],[1,-2],[1,3]]},"y":{"array":[-2,4,2,2,-4]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":300,"size":64,"epochs":8,"X":{"array":[[1,-2],[1,3],[1,1],[1,-1],[1,-3]]},"y":{"array":[2,-3,-1,4,2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1400,"size":32,"epochs":5,"X":{"array":[[1,2],[1,-2],[1,3],[1,-3],[1,1]]},"y":{"array":[8,-4,11,-1,2]},"w":{"array":[2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1500,"size":64,"epochs":6,"X":{"array":[[1,2],[1,-1],[1,3],[1,-2],[1,1]]},"y":{"array":[-1,7,-7,5,-3]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1100,"size":32,"epochs":4,"X":{"array":[[1,3],[1,2],[1,-1],[1,1],[1,-3]]},"y":{"array":[3,-2,-6,2,-3]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":550,"size":32,"epochs":7,"X":{"array":[[1,2],[1,1],[1,3],[1,-2],[1,-3]]},"y":{"array":[-7,-4,-6,-1,-2]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1650,"size":32,"epochs":6,"X":{"array":[[1,2],[1,-1],[1,-2],[1,-3],[1,3]]},"y":{"array":[3,-5,-1,-6,-1]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":250,"size":16,"epochs":11,"X":{"array":[[1,-3],[1,1],[1,-1],[1,2],[1,3]]},"y":{"array":[-4,0,-6,-2,4]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1500,"size":40,"epochs":7,"X":{"array":[[1,3],[1,-1],[1,-3],[1,-2],[1,1]]},"y":{"array":[7,-3,-4,1,1]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1000,"size":60,"epochs":7,"X":{"array":[[1,-2],[1,3],[1,-1],[1,1],[1,2]]},"y":{"array":[-3,9,3,5,7]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1250,"size":64,"epochs":4,"X":{"array":[[1,3],[1,-3],[1,-2],[1,1],[1,-1]]},"y":{"array":[0,-2,-5,2,0]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1900,"size":40,"epochs":8,"X":{"array":[[1,-2],[1,-1],[1,-3],[1,3],[1,2]]},"y":{"array":[-4,-4,-2,0,0]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":800,"size":64,"epochs":7,"X":{"array":[[1,-3],[1,3],[1,1],[1,-2],[1,-1]]},"y":{"array":[-3,1,-2,-4,-4]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":500,"size":16,"epochs":11,"X":{"array":[[1,3],[1,2],[1,-3],[1,-1],[1,-2]]},"y":{"array":[-2,-5,7,1,5]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1900,"size":64,"epochs":6,"X":{"array":[[1,2],[1,-2],[1,3],[1,-1],[1,-3]]},"y":{"array":[-1,7,-7,6,7]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":250,"size":40,"epochs":3,"X":{"array":[[1,-2],[1,2],[1,1],[1,-3],[1,-1]]},"y":{"array":[-4,8,3,-5,2]},"w":{"array":[2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1700,"size":16,"epochs":4,"X":{"array":[[1,-1],[1,3],[1,1],[1,-3],[1,2]]},"y":{"array":[3,1,-2,5,1]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":900,"size":32,"epochs":6,"X":{"array":[[1,-2],[1,3],[1,2],[1,1],[1,-3]]},"y":{"array":[0,-4,-6,0,8]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1450,"size":60,"epochs":9,"X":{"array":[[1,-1],[1,-2],[1,2],[1,-3],[1,1]]},"y":{"array":[1,3,-2,6,-2]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1300,"size":60,"epochs":10,"X":{"array":[[1,-1],[1,-2],[1,1],[1,3],[1,-3]]},"y":{"array":[3,-4,1,9,-6]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":650,"size":16,"epochs":4,"X":{"array":[[1,-1],[1,2],[1,-2],[1,3],[1,-3]]},"y":{"array":[5,-3,5,0,3]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1400,"size":16,"epochs":7,"X":{"array":[[1,-3],[1,2],[1,-1],[1,1],[1,-2]]},"y":{"array":[-5,5,-3,3,-7]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":300,"size":32,"epochs":11,"X":{"array":[[1,1],[1,-2],[1,3],[1,-1],[1,2]]},"y":{"array":[1,6,-3,1,-2]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1900,"size":30,"epochs":3,"X":{"array":[[1,3],[1,2],[1,1],[1,-1],[1,-2]]},"y":{"array":[2,4,0,0,-8]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1550,"size":60,"epochs":11,"X":{"array":[[1,2],[1,3],[1,1],[1,-1],[1,-3]]},"y":{"array":[5,3,-1,-3,-9]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1750,"size":64,"epochs":6,"X":{"array":[[1,1],[1,-3],[1,3],[1,-2],[1,-1]]},"y":{"array":[3,-5,3,-2,-1]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1950,"size":64,"epochs":4,"X":{"array":[[1,-1],[1,-3],[1,-2],[1,1],[1,3]]},"y":{"array":[-6,-5,-6,4,7]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":850,"size":30,"epochs":11,"X":{"array":[[1,2],[1,3],[1,-1],[1,-3],[1,-2]]},"y":{"array":[3,5,-2,-11,-3]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":800,"size":64,"epochs":7,"X":{"array":[[1,3],[1,-2],[1,1],[1,2],[1,-1]]},"y":{"array":[0,5,-1,2,4]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1250,"size":40,"epochs":9,"X":{"array":[[1,1],[1,2],[1,-2],[1,3],[1,-3]]},"y":{"array":[-5,-2,6,-8,7]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1500,"size":40,"epochs":5,"X":{"array":[[1,3],[1,1],[1,-2],[1,2],[1,-1]]},"y":{"array":[-5,3,5,-5,1]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":650,"size":64,"epochs":7,"X":{"array":[[1,-1],[1,2],[1,3],[1,-3],[1,1]]},"y":{"array":[5,0,-2,6,-3]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1950,"size":64,"epochs":10,"X":{"array":[[1,3],[1,-1],[1,-2],[1,-3],[1,2]]},"y":{"array":[-5,3,7,11,1]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1900,"size":16,"epochs":6,"X":{"array":[[1,-2],[1,1],[1,-1],[1,-3],[1,2]]},"y":{"array":[-4,4,-4,-2,4]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1750,"size":16,"epochs":3,"X":{"array":[[1,-3],[1,3],[1,-1],[1,-2],[1,2]]},"y":{"array":[5,-1,1,0,-2]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":600,"size":64,"epochs":8,"X":{"array":[[1,3],[1,-3],[1,-2],[1,-1],[1,2]]},"y":{"array":[-3,5,-2,-3,-2]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1400,"size":32,"epochs":6,"X":{"array":[[1,-1],[1,2],[1,1],[1,-2],[1,3]]},"y":{"array":[-4,0,-1,-2,1]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":250,"size":60,"epochs":3,"X":{"array":[[1,3],[1,1],[1,-1],[1,-2],[1,-3]]},"y":{"array":[-3,-2,4,1,3]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":850,"size":32,"epochs":8,"X":{"array":[[1,3],[1,2],[1,-3],[1,1],[1,-1]]},"y":{"array":[-6,-5,8,2,1]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1000,"size":16,"epochs":11,"X":{"array":[[1,3],[1,2],[1,-1],[1,1],[1,-3]]},"y":{"array":[-3,0,4,2,5]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1700,"size":64,"epochs":9,"X":{"array":[[1,3],[1,-1],[1,2],[1,1],[1,-2]]},"y":{"array":[-2,1,-2,2,2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1300,"size":30,"epochs":4,"X":{"array":[[1,-1],[1,3],[1,1],[1,-3],[1,-2]]},"y":{"array":[3,-4,-1,5,1]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1050,"size":40,"epochs":3,"X":{"array":[[1,-3],[1,-1],[1,2],[1,-2],[1,3]]},"y":{"array":[-6,-2,4,-4,6]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":500,"size":16,"epochs":10,"X":{"array":[[1,2],[1,-1],[1,1],[1,3],[1,-2]]},"y":{"array":[7,-3,1,9,-5]},"w":{"array":[1,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1850,"size":40,"epochs":12,"X":{"array":[[1,-3],[1,3],[1,-1],[1,2],[1,-2]]},"y":{"array":[8,-6,2,-4,2]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1750,"size":30,"epochs":12,"X":{"array":[[1,1],[1,-1],[1,3],[1,-2],[1,2]]},"y":{"array":[2,0,7,-3,6]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":300,"size":32,"epochs":6,"X":{"array":[[1,3],[1,-3],[1,1],[1,2],[1,-2]]},"y":{"array":[3,1,2,7,-1]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1300,"size":40,"epochs":5,"X":{"array":[[1,1],[1,3],[1,-2],[1,-1],[1,2]]},"y":{"array":[0,2,-3,-5,5]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1700,"size":32,"epochs":11,"X":{"array":[[1,3],[1,-1],[1,-3],[1,2],[1,-2]]},"y":{"array":[-6,4,6,-4,2]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1400,"size":30,"epochs":6,"X":{"array":[[1,2],[1,-3],[1,1],[1,-2],[1,-1]]},"y":{"array":[2,-2,2,-2,-2]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1100,"size":64,"epochs":8,"X":{"array":[[1,-3],[1,1],[1,2],[1,-2],[1,3]]},"y":{"array":[-10,-1,1,-3,6]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1750,"size":40,"epochs":8,"X":{"array":[[1,1],[1,-1],[1,-3],[1,-2],[1,3]]},"y":{"array":[5,1,0,-3,6]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":750,"size":60,"epochs":6,"X":{"array":[[1,2],[1,-3],[1,-1],[1,1],[1,-2]]},"y":{"array":[2,-1,-2,5,2]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":600,"size":64,"epochs":11,"X":{"array":[[1,-2],[1,3],[1,-3],[1,-1],[1,2]]},"y":{"array":[-1,8,-8,-2,3]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":900,"size":40,"epochs":3,"X":{"array":[[1,2],[1,3],[1,-3],[1,1],[1,-1]]},"y":{"array":[-2,-2,-8,0,-1]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1700,"size":30,"epochs":9,"X":{"array":[[1,-2],[1,2],[1,-3],[1,-1],[1,3]]},"y":{"array":[7,-2,4,1,0]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1550,"size":40,"epochs":10,"X":{"array":[[1,-1],[1,-2],[1,-3],[1,2],[1,1]]},"y":{"array":[1,8,11,0,-1]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1650,"size":60,"epochs":3,"X":{"array":[[1,-3],[1,2],[1,1],[1,-2],[1,-1]]},"y":{"array":[-6,-3,-2,-3,-6]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":250,"size":30,"epochs":9,"X":{"array":[[1,3],[1,2],[1,1],[1,-1],[1,-2]]},"y":{"array":[-2,-2,-4,1,2]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":750,"size":40,"epochs":7,"X":{"array":[[1,-1],[1,-3],[1,2],[1,1],[1,3]]},"y":{"array":[-4,-6,3,0,4]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":750,"size":64,"epochs":4,"X":{"array":[[1,-1],[1,-3],[1,1],[1,-2],[1,3]]},"y":{"array":[-5,-2,2,-6,3]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":900,"size":16,"epochs":6,"X":{"array":[[1,-3],[1,1],[1,-1],[1,-2],[1,2]]},"y":{"array":[11,1,3,7,-1]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1450,"size":16,"epochs":6,"X":{"array":[[1,-2],[1,1],[1,3],[1,-3],[1,2]]},"y":{"array":[-3,-1,7,-11,-1]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1300,"size":64,"epochs":3,"X":{"array":[[1,2],[1,-2],[1,-3],[1,3],[1,-1]]},"y":{"array":[4,-4,-5,7,-1]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":500,"size":30,"epochs":12,"X":{"array":[[1,1],[1,-1],[1,-2],[1,2],[1,3]]},"y":{"array":[-2,2,3,-7,-2]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1350,"size":40,"epochs":10,"X":{"array":[[1,1],[1,-2],[1,-3],[1,-1],[1,2]]},"y":{"array":[2,4,6,4,-2]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":350,"size":40,"epochs":7,"X":{"array":[[1,1],[1,-2],[1,-1],[1,-3],[1,2]]},"y":{"array":[1,-2,-3,-7,7]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1100,"size":16,"epochs":12,"X":{"array":[[1,1],[1,-3],[1,-2],[1,3],[1,-1]]},"y":{"array":[-2,-9,-4,2,-5]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1300,"size":16,"epochs":5,"X":{"array":[[1,-3],[1,-2],[1,2],[1,-1],[1,3]]},"y":{"array":[6,3,-1,5,-3]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":250,"size":16,"epochs":7,"X":{"array":[[1,-1],[1,2],[1,-3],[1,3],[1,-2]]},"y":{"array":[-4,4,-6,5,0]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1250,"size":32,"epochs":4,"X":{"array":[[1,-3],[1,2],[1,3],[1,-2],[1,-1]]},"y":{"array":[0,6,2,0,2]},"w":{"array":[1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":700,"size":40,"epochs":10,"X":{"array":[[1,1],[1,-3],[1,3],[1,-1],[1,-2]]},"y":{"array":[-3,0,-5,-1,3]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1000,"size":16,"epochs":4,"X":{"array":[[1,2],[1,1],[1,-1],[1,3],[1,-2]]},"y":{"array":[-2,-1,5,0,4]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1400,"size":30,"epochs":11,"X":{"array":[[1,-1],[1,1],[1,3],[1,2],[1,-2]]},"y":{"array":[1,3,-5,-1,5]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":650,"size":30,"epochs":9,"X":{"array":[[1,2],[1,1],[1,-1],[1,3],[1,-3]]},"y":{"array":[1,3,-4,4,-5]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1200,"size":64,"epochs":6,"X":{"array":[[1,-1],[1,3],[1,2],[1,1],[1,-3]]},"y":{"array":[1,-2,0,-3,10]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":500,"size":16,"epochs":9,"X":{"array":[[1,-3],[1,1],[1,-2],[1,3],[1,2]]},"y":{"array":[-3,5,3,3,3]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":750,"size":64,"epochs":5,"X":{"array":[[1,-3],[1,-1],[1,2],[1,1],[1,-2]]},"y":{"array":[-3,-5,3,-4,-1]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":500,"size":16,"epochs":10,"X":{"array":[[1,-1],[1,-2],[1,1],[1,-3],[1,2]]},"y":{"array":[-5,-8,-2,-6,0]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":350,"size":60,"epochs":6,"X":{"array":[[1,-1],[1,-3],[1,-2],[1,1],[1,2]]},"y":{"array":[6,8,6,2,2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":700,"size":30,"epochs":7,"X":{"array":[[1,3],[1,1],[1,2],[1,-2],[1,-1]]},"y":{"array":[-9,-3,-9,3,-1]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":450,"size":40,"epochs":12,"X":{"array":[[1,2],[1,-3],[1,-2],[1,-1],[1,3]]},"y":{"array":[-4,6,5,3,-9]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1500,"size":32,"epochs":12,"X":{"array":[[1,2],[1,1],[1,-2],[1,-1],[1,3]]},"y":{"array":[-2,-5,2,2,-2]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":350,"size":60,"epochs":10,"X":{"array":[[1,-1],[1,1],[1,3],[1,-2],[1,-3]]},"y":{"array":[5,0,-3,3,9]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1950,"size":60,"epochs":4,"X":{"array":[[1,3],[1,1],[1,2],[1,-1],[1,-3]]},"y":{"array":[-1,-1,-1,-3,5]},"w":{"array":[-1,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":750,"size":64,"epochs":5,"X":{"array":[[1,-1],[1,3],[1,-3],[1,2],[1,1]]},"y":{"array":[3,10,-6,8,7]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":950,"size":30,"epochs":10,"X":{"array":[[1,-2],[1,3],[1,-1],[1,-3],[1,1]]},"y":{"array":[-3,7,0,1,6]},"w":{"array":[2,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":250,"size":40,"epochs":10,"X":{"array":[[1,-3],[1,2],[1,-2],[1,1],[1,-1]]},"y":{"array":[7,-5,7,-3,3]},"w":{"array":[2,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1750,"size":30,"epochs":6,"X":{"array":[[1,2],[1,1],[1,-1],[1,-3],[1,-2]]},"y":{"array":[-4,0,4,7,0]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1400,"size":60,"epochs":11,"X":{"array":[[1,2],[1,-1],[1,3],[1,-2],[1,-3]]},"y":{"array":[4,-3,1,-2,-5]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1650,"size":60,"epochs":9,"X":{"array":[[1,-3],[1,-2],[1,1],[1,3],[1,-1]]},"y":{"array":[3,5,-1,-10,3]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1250,"size":60,"epochs":8,"X":{"array":[[1,1],[1,2],[1,-3],[1,3],[1,-1]]},"y":{"array":[2,0,7,0,3]},"w":{"array":[1,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1300,"size":60,"epochs":7,"X":{"array":[[1,-1],[1,-2],[1,2],[1,3],[1,1]]},"y":{"array":[-6,-5,3,3,2]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1450,"size":60,"epochs":12,"X":{"array":[[1,-1],[1,3],[1,-3],[1,-2],[1,1]]},"y":{"array":[-2,7,1,-2,0]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1950,"size":60,"epochs":10,"X":{"array":[[1,1],[1,-2],[1,2],[1,-1],[1,3]]},"y":{"array":[3,-3,5,-6,5]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1450,"size":32,"epochs":5,"X":{"array":[[1,-2],[1,2],[1,-1],[1,3],[1,1]]},"y":{"array":[2,4,-1,1,1]},"w":{"array":[1,1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":600,"size":16,"epochs":7,"X":{"array":[[1,3],[1,-3],[1,1],[1,2],[1,-2]]},"y":{"array":[-2,8,1,-6,7]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1100,"size":64,"epochs":11,"X":{"array":[[1,1],[1,2],[1,-1],[1,-2],[1,3]]},"y":{"array":[-2,4,-2,-8,2]},"w":{"array":[-1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":750,"size":32,"epochs":5,"X":{"array":[[1,2],[1,1],[1,-1],[1,3],[1,-2]]},"y":{"array":[4,-3,-1,-1,-2]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":950,"size":32,"epochs":5,"X":{"array":[[1,1],[1,3],[1,2],[1,-2],[1,-3]]},"y":{"array":[4,10,6,0,-8]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1550,"size":60,"epochs":8,"X":{"array":[[1,2],[1,-3],[1,1],[1,-1],[1,3]]},"y":{"array":[2,4,0,5,1]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1350,"size":64,"epochs":4,"X":{"array":[[1,-1],[1,-3],[1,3],[1,2],[1,1]]},"y":{"array":[0,3,-3,-6,-6]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1050,"size":64,"epochs":10,"X":{"array":[[1,2],[1,1],[1,-2],[1,-3],[1,3]]},"y":{"array":[8,0,-4,-4,4]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":700,"size":30,"epochs":12,"X":{"array":[[1,-2],[1,-3],[1,3],[1,2],[1,-1]]},"y":{"array":[4,1,-7,-4,-3]},"w":{"array":[-2,-2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1850,"size":16,"epochs":5,"X":{"array":[[1,1],[1,-1],[1,2],[1,-2],[1,-3]]},"y":{"array":[2,3,1,2,-2]},"w":{"array":[2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1000,"size":64,"epochs":6,"X":{"array":[[1,3],[1,-2],[1,-3],[1,1],[1,2]]},"y":{"array":[5,-3,-7,6,4]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":1000,"size":16,"epochs":6,"X":{"array":[[1,3],[1,-3],[1,1],[1,-1],[1,-2]]},"y":{"array":[7,0,6,-1,2]},"w":{"array":[2,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1250,"size":30,"epochs":6,"X":{"array":[[1,-3],[1,-2],[1,2],[1,1],[1,-1]]},"y":{"array":[-7,-6,4,6,1]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":750,"size":40,"epochs":9,"X":{"array":[[1,-2],[1,-1],[1,1],[1,-3],[1,2]]},"y":{"array":[3,-2,0,3,-1]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1350,"size":60,"epochs":3,"X":{"array":[[1,-2],[1,-1],[1,-3],[1,3],[1,2]]},"y":{"array":[1,2,4,-6,-5]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":400,"size":60,"epochs":8,"X":{"array":[[1,3],[1,-3],[1,2],[1,1],[1,-2]]},"y":{"array":[-8,4,-6,0,2]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1300,"size":60,"epochs":10,"X":{"array":[[1,3],[1,1],[1,2],[1,-3],[1,-1]]},"y":{"array":[6,2,8,-3,-1]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1250,"size":64,"epochs":5,"X":{"array":[[1,1],[1,-3],[1,-2],[1,2],[1,-1]]},"y":{"array":[2,8,7,2,5]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1000,"size":32,"epochs":6,"X":{"array":[[1,3],[1,-3],[1,-2],[1,2],[1,1]]},"y":{"array":[-10,2,5,-4,-1]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1150,"size":16,"epochs":12,"X":{"array":[[1,-2],[1,-1],[1,2],[1,-3],[1,1]]},"y":{"array":[-6,-1,3,-8,-4]},"w":{"array":[-2,1]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":700,"size":30,"epochs":10,"X":{"array":[[1,1],[1,-2],[1,-1],[1,2],[1,-3]]},"y":{"array":[2,-4,1,7,-7]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":800,"size":30,"epochs":10,"X":{"array":[[1,-2],[1,2],[1,-3],[1,3],[1,-1]]},"y":{"array":[-5,3,-5,1,0]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":250,"size":32,"epochs":10,"X":{"array":[[1,2],[1,1],[1,-1],[1,-3],[1,3]]},"y":{"array":[-2,1,-4,-6,1]},"w":{"array":[-1,1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":900,"size":64,"epochs":9,"X":{"array":[[1,-1],[1,-2],[1,2],[1,-3],[1,3]]},"y":{"array":[2,6,-6,5,-3]},"w":{"array":[1,-2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1700,"size":60,"epochs":5,"X":{"array":[[1,-2],[1,2],[1,-1],[1,-3],[1,1]]},"y":{"array":[6,-4,0,4,-4]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":1650,"size":64,"epochs":8,"X":{"array":[[1,3],[1,-3],[1,2],[1,-1],[1,1]]},"y":{"array":[4,-4,6,-3,5]},"w":{"array":[1,2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":650,"size":60,"epochs":10,"X":{"array":[[1,1],[1,3],[1,-1],[1,2],[1,-2]]},"y":{"array":[0,-6,-1,-6,5]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,2,4],[3]]},
{"n":1100,"size":16,"epochs":8,"X":{"array":[[1,-2],[1,1],[1,-1],[1,2],[1,-3]]},"y":{"array":[-2,0,2,-2,3]},"w":{"array":[-2,-1]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":650,"size":60,"epochs":9,"X":{"array":[[1,1],[1,-2],[1,2],[1,-1],[1,-3]]},"y":{"array":[-2,-5,-1,-7,-11]},"w":{"array":[-2,2]},"rho":0.1,"batches":[[1,2,3,4],[0]]},
{"n":1150,"size":30,"epochs":6,"X":{"array":[[1,3],[1,-1],[1,-2],[1,1],[1,-3]]},"y":{"array":[-8,2,5,0,6]},"w":{"array":[-1,-2]},"rho":0.1,"batches":[[0,1,3,4],[2]]},
{"n":500,"size":16,"epochs":11,"X":{"array":[[1,-2],[1,-1],[1,2],[1,3],[1,1]]},"y":{"array":[5,2,3,2,-2]},"w":{"array":[2,-1]},"rho":0.1,"batches":[[0,2,3,4],[1]]},
{"n":300,"size":40,"epochs":8,"X":{"array":[[1,-1],[1,-2],[1,3],[1,2],[1,-3]]},"y":{"array":[-1,-4,5,8,-6]},"w":{"array":[2,2]},"rho":0.1,"batches":[[0,2,3,4],[1]]}
]""")
_lesson = Lesson('7f9acc07df6437bfe723c3881a0e2fcb', _ROWS, _EXERCISES, _PRACTICE, [], [])
check, numbers_for = _lesson.check, _lesson.numbers_for
needs, practise = _lesson.needs, _lesson.practise
draw_data = _lesson.guarded(draw_data)
draw_batches = _lesson.guarded(draw_batches)
draw_own_steps = _lesson.guarded(draw_own_steps)
draw_paths = _lesson.guarded(draw_paths)
draw_noise = _lesson.guarded(draw_noise)
draw_estimates = _lesson.guarded(draw_estimates)
draw_stopping = _lesson.guarded(draw_stopping)
draw_chance = _lesson.guarded(draw_chance)
draw_decay = _lesson.guarded(draw_decay)
