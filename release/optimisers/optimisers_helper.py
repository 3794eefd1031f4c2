"""The numbers, checks and pictures of optimisers. Generated: do not edit."""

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


Optimiser = Callable[..., Any]
CURVATURES, RAVINE_START, PLAIN_RATE = np.array([1.0, 50.0]), np.array([-5.0, 1.0]), 0.036


def _ravine(w: Any) -> Any:
    return np.square(w) @ CURVATURES / 2


def _plain_path(rho: float, steps: int) -> np.ndarray:
    return RAVINE_START * (1 - rho * CURVATURES) ** np.arange(steps + 1)[:, None]


def _path_of(optimiser: Optimiser, rho: float, steps: int, *settings: float) -> np.ndarray:
    """An optimiser returns only its last point, so it is run once for each length."""
    ends = [optimiser(lambda w: CURVATURES * w, RAVINE_START.copy(), rho, t, *settings) for t in range(1, steps + 1)]
    return np.array([RAVINE_START, *map(numbers, ends)])


def _draw_path(axes: Any, path: np.ndarray, colour: str, title: str) -> None:
    contours(axes, _ravine, (-5.5, 2.6), (-1.3, 1.3))
    axes.plot(*path.T, ".-", color=colour, linewidth=1, markersize=4)
    axes.plot(0, 0, "*", color="black", markersize=10)
    axes.set_title(title)


def draw_ravine() -> None:
    for axes, rho, verdict in zip(new_axes(2, 5, 3), (0.01, 0.039), ("crawls", "zigzags"), strict=True):
        _draw_path(axes, _plain_path(rho, 30), RED, f"30 steps at ρ = {rho}: it {verdict}")
    plt.show()


def draw_own_momentum(end: Any, given: Given) -> None:
    explain_own_momentum(numbers(end), given)
    plt.show()


def explain_own_momentum(answer: np.ndarray, given: Given) -> None:
    axes, plain = new_axes(width=6.4), given.w * (1 - 2 * given.rho * given.a) ** np.arange(3)[:, None]
    reach = 1.2 * np.abs([given.w, answer]).max()
    contours(axes, lambda w: given.a @ w**2, (-reach, reach), (-reach, reach))
    axes.plot(*plain.T, "o--", color=GREY, label="two plain steps")
    axes.plot(*given.w, "o", color="black", label="start")
    axes.plot(0, 0, "*", color="black", markersize=10, label="minimum")
    arrow(axes, plain[1], answer)
    axes.plot(*answer, "o", color=RED, label="your answer")
    axes.set(title="The second step, with and without momentum", aspect="equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_momentum(momentum: Optimiser) -> None:
    for axes, beta in zip(new_axes(3, 3.7, 3), (0.0, 0.75, 0.95), strict=True):
        _draw_path(axes, _path_of(momentum, 0.02, 30, beta), RED, f"β = {beta:g}")
    plt.show()


def draw_averaging(averaged: Optimiser) -> None:
    rng, visited = np.random.default_rng(2), []

    def noisy_gradient(w: Any) -> np.ndarray:
        visited.append(np.array(w, dtype=float))
        return visited[-1] * [1, 2] + rng.normal(0, 1.2, 2)

    mean, axes = numbers(averaged(noisy_gradient, np.array([-1.8, 1.4]), 0.3, 200)), new_axes(width=6.8)
    contours(axes, lambda w: w**2 @ [1, 2], (-2, 2), (-1.6, 1.6))
    axes.plot(*np.transpose(visited), ".-", color=GREY, linewidth=0.4, markersize=3, label="200 noisy steps")
    axes.plot(0, 0, "*", color="black", markersize=14, label="minimum")
    axes.plot(*mean, "o", color=RED, markeredgecolor="white", label="your average")
    axes.set_title("The steps never settle, but their mean does")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def draw_bias(beta: float = 0.9) -> None:
    axes, t = new_axes(width=6, height=3.2), np.arange(1, 41)
    axes.axhline(1, color=GREY, linestyle="--", label="the gradient, always 1")
    axes.plot(t, 1 - beta**t, ".", color=BLUE, label=f"its running mean, β = {beta}")
    axes.set(xlabel="step $t$", ylim=(0, 1.1), title="A running mean that starts at zero is too small at first")
    axes.legend(frameon=False, loc="lower right")
    plt.show()


def draw_race(
    momentum: Optimiser,
    averaged: Optimiser,
    adagrad: Optimiser,
    rmsprop: Optimiser,
    adadelta: Optimiser,
    adam: Optimiser,
    steps: int = 80,
) -> None:
    entrants: dict[str, tuple[Any, ...]] = {
        "momentum": (momentum, RED, 0.02, 0.75),
        "averaged": (averaged, GREY, PLAIN_RATE),
        "Adagrad": (adagrad, GREEN, 1.2, 1e-8),
        "RMSprop": (rmsprop, ORANGE, 0.15, 0.9, 1e-8),
        "Adadelta": (adadelta, PURPLE, 1.0, 0.9, 2e-3),
        "Adam": (adam, BLUE, 0.3, 0.8, 0.99, 1e-8),
    }
    _, panels = plt.subplots(2, 3, figsize=(11, 5.2), layout="constrained", sharex=True, sharey=True)
    losses = new_axes(width=7.5, height=3.8)
    losses.semilogy(_ravine(_plain_path(PLAIN_RATE, steps)), "--", color="black", label="plain descent")
    for axes, (name, (optimiser, colour, rho, *settings)) in zip(panels.flat, entrants.items(), strict=True):
        try:
            path = _path_of(optimiser, rho, steps, *settings)
        except NotImplementedError:
            axes.set_title(f"{name}: not written yet")
            continue
        _draw_path(axes, path, colour, f"{name}, ρ = {rho:g}")
        axes.label_outer()
        losses.semilogy(_ravine(path), color=colour, label=name)
    losses.set(xlabel="step", ylabel="loss", ylim=(1e-8, 100), title="The same race, by loss")
    losses.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'own_momentum': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'top_speed': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'momentum': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'momentum(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.1, 3, 0.7)', 'expected': [1.108, 0.098], 'mistakes': [("This is plain descent: the velocity forgets every earlier step. Each step must build on the last one's v.", [1.458, -0.343]), ('You scale the gradient by 1 − β, as in a running mean. Here the whole gradient is added to β·v.', [1.714466, -0.594811]), ("This is Nesterov's form, which takes the gradient at a point further ahead. Take it at `w` itself.", [1.15182, -0.06517]), ("This is Nesterov's form, which steps along g + β·v with the new v. Step along the new v alone.", [0.912294, 0.129311]), ('You move with the velocity of the step before. Update `v` first, and then `w`.', [1.46, -0.19]), ('ρ is applied twice: once as the gradient enters the velocity, and again in the step. Once is enough.', [1.903078, -0.857233]), ('The argument `beta` has no effect on your result. The old velocity is multiplied by it in every step.', [0.898, 0.377]), ('You multiply the gradient by β, and keep the whole velocity. It is the old velocity that is multiplied by β.', [1.208314, 0.048761]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.98, 1.07]), ('β and 1 − β have changed places. β is the share of its old value that is kept from step to step.', [1.332, -0.19]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [3.068, -2.89]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.022, 0.467]), ('This is the result of a single step. Take all `steps` of them, each from where the last one ended.', [1.8, -0.7]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [0.7368, 0.3332])]}, {'call': 'momentum(lambda w: np.array([2.0, 1.0, 0.5]) * w, np.array([1.0, -2.0, 3.0]), 0.2, 4, 0.5)', 'expected': [-0.2164, -0.2452, 1.4388], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['momentum']},
    'averaged': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'averaged(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.1, 3)', 'expected': [1.626, -0.511], 'mistakes': [('Your mean includes the starting point. It should cover only the points that the steps reach.', [1.7195, -0.63325]), ('Your total includes the starting point. Begin it at zero.', [2.292666667, -0.8443333333]), ('You record each point before stepping, so the start is in your mean and the last point is not.', [1.806666667, -0.73]), ('This is the last point, not the mean. If you keep a list, note that `w -= …` changes the arrays already in it.', [1.458, -0.343]), ('Your total lacks the last point. There are `steps` points to add up, one after each step.', [1.14, -0.3966666667]), ('This is the sum of the points. Divide it by their number.', [4.878, -1.533]), ('You divide by `steps + 1`. Without the start, there are `steps` points.', [1.2195, -0.38325]), ('You averaged all the entries into one number. Each weight has its own mean, taken over the points.', 0.5575), ('You averaged the entries of each point. Average each weight over the points: use `axis=0`.', [0.55, 0.565, 0.5575]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.427333333, -1.729]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [0.0, 2.0]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.6, -0.4])]}, {'call': 'averaged(lambda w: np.array([2.0, 1.0, 0.5]) * w, np.array([1.0, -2.0, 3.0]), 0.2, 4)', 'expected': [0.3264, -1.1808, 2.321325], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['averaged']},
    'own_adagrad': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'adagrad': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'adagrad(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.2, 3, 0.1)', 'expected': [1.577616356, -0.5921788177], 'mistakes': [('Your s holds only the latest squared gradient. It starts at zero only once, and gathers all of them.', [1.431625548, -0.4246826111]), ('You add up the gradients themselves, so s can be negative and its root `nan`. Add up their squares.', [1.434763415, nan]), ('You divide by s itself. Divide by its square root, which has the size of a gradient.', [1.819918307, -0.8787211505]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [1.434763415, -0.3869665763]), ('Your result holds `nan`, as from the root of a negative number. What stands under a root must be built from squares.', [1.577616356, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.750625044, -0.6574013963]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [0.3557345894, -3.458869e-05]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.453820079, -1.47221667]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.560701467, -0.554997041]), ('This is the result of a single step. Take all `steps` of them, each from where the last one ended.', [1.80952381, -0.8064516129]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [1.491116915, -0.5183704487]), ('Your ε is under the square root. In Adagrad it is added after the root is taken.', [1.564598387, -0.5833486155]), ('The argument `eps` has no effect on your result. Add it to the root that you divide by.', [1.560912363, -0.5817983536]), ('You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.850348119, -0.3114173723]), ('You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.27272247, -0.8579378257])]}, {'call': 'adagrad(lambda w: np.array([2.0, 1.0, 0.5]) * w, np.array([1.0, -2.0, 3.0]), 0.5, 4, 0.2)', 'expected': [0.1223593142, -0.8897013197, 1.846278118], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['adagrad']},
    'rmsprop': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'rmsprop(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.1, 3, 0.8, 0.1)', 'expected': [1.531209751, -0.5424061584], 'mistakes': [('Your s forgets every earlier step. It starts at zero only once, and keeps β·s from step to step.', [1.403805922, -0.3890996301]), ('You average the gradients themselves, so s can be negative and its root `nan`. Average their squares.', [1.387018109, nan]), ('You add the whole of g² to β·s. In a running mean the two shares add up to 1.', [1.774820982, -0.776204876]), ("Your s only grows, as Adagrad's does. The old s is multiplied by β before the new share is added.", [1.551110403, -0.56297314]), ('This is Adagrad: `beta` has no effect on your result. Keep β·s, and add (1 − β)·g².', [1.784421243, -0.7861006521]), ('Your s grows by a factor 1 + β in every step. The new mean replaces the old one, and is not added to it.', [1.60522127, -0.6162170687]), ('You divide by s itself. Divide by its square root, which has the size of a gradient.', [1.548981348, -0.6838435607]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [1.387018109, -0.3380938637]), ('Your result holds `nan`, as from the root of a negative number. What stands under a root must be built from squares.', [1.531209751, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.715027652, -0.6141484242]), ('β and 1 − β have changed places. β is the share of its old value that is kept from step to step.', [1.704167282, -0.70217231]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.00028159412, 0.3028057783]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.505104031, -1.533477912]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.511444991, -0.497378971]), ('This is the result of a single step. Take all `steps` of them, each from where the last one ended.', [1.798879192, -0.7919037788]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [1.423019527, -0.4504350528]), ('Your ε is under the square root. In RMSprop it is added after the root is taken.', [1.509844545, -0.5249018107]), ('The argument `eps` has no effect on your result. Add it to the root that you divide by.', [1.488426639, -0.5155440839]), ('You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.776744956, -0.2514297836]), ('You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.201736914, -0.7878169563])]}, {'call': 'rmsprop(lambda w: np.array([2.0, 1.0, 0.5]) * w, np.array([1.0, -2.0, 3.0]), 0.2, 4, 0.5, 0.2)', 'expected': [0.2906668736, -1.21689028, 2.22527264], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['rmsprop']},
    'adadelta': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'adadelta(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.5, 3, 0.8, 0.1)', 'expected': [1.064388979, -0.1830755784], 'mistakes': [('You average the gradients themselves, so s can be negative and its root `nan`. Average their squares.', [0.7098333732, nan]), ('Your u averages the moves Δ themselves. Like s, it is a mean of squares.', [0.9857834007, nan]), ('Your s and u forget every earlier step. They start at zero only once, and are carried on.', [1.0284454, -0.0375104755]), ('Your u stays at zero. After working out Δ, bring its square into u for the next step.', [1.247884308, -0.3082592702]), ('You add ε after taking the roots. Adadelta is the exception: its ε stands under both of them.', [1.600481248, -0.6030523322]), ('Below the line you add ε after the root, as in RMSprop. In Adadelta it stands under both roots.', [1.116903719, -0.2139943193]), ('Above the line you add ε after the root. In Adadelta it stands under both roots.', [1.572846645, -0.5800848724]), ('Your weights never move. Each Δ must reach `w`, and needs the ε above the line, since u starts at zero.', [2.0, -1.0]), ('Your weights barely move. The size of the first move must come from the argument `eps`, under both roots.', [1.999648235, -0.999648245]), ('The fraction is upside down. Past moves (u) go above the line, and past gradients (s) below.', [-0.6595465789, 1.688114126]), ('You divide u + ε by s + ε. Both are means of squares, so take the root of each.', [1.762299218, -0.837730112]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [0.7098333732, 0.00192641591]), ('Your result holds `nan`, as from the root of a negative number. What stands under a root must be built from squares.', [1.064388979, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.482184172, -0.3252123188]), ('β and 1 − β have changed places. β is the share of its old value that is kept from step to step.', [1.356496045, -0.3707976903]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [3.128103592, -2.226602913]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [0.9542211107, 0.08130993097]), ('This is the result of a single step. Take all `steps` of them, each from where the last one ended.', [1.666666667, -0.6558763992]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [0.8222402249, -0.08192179539]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [0.4071537711, -0.00042499374]), ('Your u averages (ρ·Δ)². It should average Δ²: ρ comes in only when the weights move.', [1.199121081, -0.272709749])]}, {'call': 'adadelta(lambda w: np.array([2.0, 1.0, 0.5]) * w, np.array([1.0, -2.0, 3.0]), 0.8, 4, 0.5, 0.2)', 'expected': [0.00047318903, -0.2973287076, 1.139916094], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['adadelta']},
    'adam': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'adam(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.2, 3, 0.7, 0.9, 0.1)', 'expected': [1.435371115, -0.4361175884], 'mistakes': [('You step with m and s as they are. They start at zero and are too small at first: correct them before use.', [1.404877056, -0.3952454237]), ('You correct m, but step with s as it is. It starts at zero too, and has a correction of its own.', [0.7483209267, 0.1628328209]), ('You correct s, but step with m as it is. It starts at zero too, and has a correction of its own.', [1.72195533, -0.7189926687]), ('You store the corrected values in m and s, so the next step corrects them again. Give them names of their own.', [1.531637495, -0.536148177]), ('You divide by 1 − β in every step. The correction fades: β is raised to the number of the step, t.', [1.322633556, -0.3291509565]), ('You raise β to the power `steps` in every step. The power is t, the number of the step that you are in.', [1.500780167, -0.4977332792]), ('Every entry is `nan`, as from 0/0 or a negative root. s and 1 − βᵗ must be above 0, so t counts from 1.', [nan, nan]), ('Your first step corrects with β², so your t is one too large. The first step is t = 1.', [1.494336865, -0.4917110449]), ('You correct both means with `beta1`. s was built with `beta2`, so it is corrected with that.', [1.111216014, -0.127602295]), ('Your s averages the gradients themselves, so it can be negative and its root `nan`. Average their squares.', [1.245956097, nan]), ('You divide by the corrected s itself. Divide by its square root, which has the size of a gradient.', [1.701166291, -0.7963823752]), ('Your m and s forget every earlier step. They start at zero only once, and are carried on.', [1.52207097, -0.5143425517]), ('The two βs have changed places: `beta1` belongs to the gradients, and `beta2` to their squares.', [1.426679219, -0.4163945761]), ("You add the whole of g to β₁·m, as in momentum. Adam's m is a running mean: the two shares add up to 1.", [0.2226175551, 0.4527359277]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [1.245956097, -0.1397113503]), ('Your result holds `nan`, as from the root of a negative number. What stands under a root must be built from squares.', [1.435371115, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.665513321, -0.533233846]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.453985957, 0.5295316727]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.575831294, -1.587140438]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.428571429, -0.4193548387]), ('This is the result of a single step. Take all `steps` of them, each from where the last one ended.', [1.80952381, -0.8064516129]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [1.254119022, -0.2680293135]), ('Your ε is under the square root. In Adam it is added after the root is taken.', [1.414029797, -0.419932518]), ('The argument `eps` has no effect on your result. Add it to the root that you divide by.', [1.406015434, -0.4160604333]), ('You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.702596176, -0.13220885]), ('You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.110456351, -0.7059917331]), ('You add ε to the root of the uncorrected s, so it is rescaled too. Correct s, take the root, then add ε.', [1.47241808, -0.461965401])]}, {'call': 'adam(lambda w: np.array([2.0, 1.0, 0.5]) * w, np.array([1.0, -2.0, 3.0]), 0.1, 4, 0.5, 0.8, 0.2)', 'expected': [0.6482838885, -1.641790167, 2.650600852], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['adam']},
}
_PRACTICE = json.loads('{"own_momentum":{"messages":["These are two steps of plain descent. The second velocity also holds β times the first.","You scaled the gradient by 1 − β. In this lesson\'s momentum the whole gradient is added to β·v.","You took the second gradient at a point further ahead, as Nesterov does. Take it where the first step ended.","You used the first gradient twice. The second step needs the gradient at the point where the first ended.","Your gradients are half their true size: they lack the factor 2 from w², or are halved.","You stepped uphill. The velocity is a sum of gradients, so ρ·v is subtracted.","These are the weights after the first step. Take the second as well.","You kept the whole of the first velocity. Multiply it by β before you add the second gradient.","This is the second velocity. Subtract ρ times it from the weights that the first step reached."],"problems":[{"given":{"a":{"array":[1,4]},"w":{"array":[1,-3]},"rho":0.1,"beta":0.6},"answer":[0.52,1.32],"mistakes":[[0,[0.64,-0.12]],[1,[0.7984,-0.8112]],[2,[0.544,0.168]],[3,[0.48,3.24]],[4,[0.75,-0.36]],[5,[1.56,-11.16]],[6,[0.8,-0.6]],[7,[0.44,2.28]],[8,[2.8,-19.2]]],"steps":[["The gradient at the start, which is also the first velocity",[2.0,-24.0]],["The weights after the first step",[0.8,-0.6]],["The gradient there",[1.6,-4.8]],["What is kept of the first velocity",[1.2,-14.4]],["The second velocity",[2.8,-19.2]]]},{"given":{"a":{"array":[2,4]},"w":{"array":[2,3]},"rho":0.1,"beta":0.8},"answer":[0.08,-1.8],"mistakes":[[0,[0.72,0.12]],[1,[1.5648,1.7328]],[2,[0.336,-0.264]],[3,[-0.24,-3.72]],[4,[0.96,0.12]],[5,[4.56,11.64]],[6,[1.2,0.6]],[7,[-0.08,-2.28]],[8,[11.2,24.0]]],"steps":[["The gradient at the start, which is also the first velocity",[8.0,24.0]],["The weights after the first step",[1.2,0.6]],["The gradient there",[4.8,4.8]],["What is kept of the first velocity",[6.4,19.2]],["The second velocity",[11.2,24.0]]]},{"given":{"a":{"array":[2,4]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.8},"answer":[-0.04,-1.8],"mistakes":[[0,[-0.36,0.12]],[1,[-0.7824,1.7328]],[2,[-0.168,-0.264]],[3,[0.12,-3.72]],[4,[-0.48,0.12]],[5,[-2.28,11.64]],[6,[-0.6,0.6]],[7,[0.04,-2.28]],[8,[-5.6,24.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-4.0,24.0]],["The weights after the first step",[-0.6,0.6]],["The gradient there",[-2.4,4.8]],["What is kept of the first velocity",[-3.2,19.2]],["The second velocity",[-5.6,24.0]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.6},"answer":[1.04,0.2],"mistakes":[[0,[1.28,-0.16]],[1,[1.5968,-0.4336]],[2,[1.088,-0.016]],[3,[0.96,0.56]],[4,[1.5,-0.31]],[5,[3.12,-2.92]],[6,[1.6,-0.4]],[7,[0.88,0.44]],[8,[5.6,-6.0]]],"steps":[["The gradient at the start, which is also the first velocity",[4.0,-6.0]],["The weights after the first step",[1.6,-0.4]],["The gradient there",[3.2,-2.4]],["What is kept of the first velocity",[2.4,-3.6]],["The second velocity",[5.6,-6.0]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.9},"answer":[-1.38,-0.68],"mistakes":[[0,[-1.92,0.04]],[1,[-2.8272,0.7744]],[2,[-1.488,-0.104]],[3,[-1.26,-1.32]],[4,[-2.16,0.0]],[5,[-4.86,3.96]],[6,[-2.4,0.2]],[7,[-1.32,-0.76]],[8,[-10.2,8.8]]],"steps":[["The gradient at the start, which is also the first velocity",[-6.0,8.0]],["The weights after the first step",[-2.4,0.2]],["The gradient there",[-4.8,1.6]],["What is kept of the first velocity",[-5.4,7.2]],["The second velocity",[-10.2,8.8]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[1,-3]},"rho":0.1,"beta":0.8},"answer":[0.48,0.96],"mistakes":[[0,[0.64,-0.48]],[1,[0.8896,-2.0352]],[2,[0.512,0.096]],[3,[0.44,2.04]],[4,[0.73,-0.75]],[5,[1.6,-9.12]],[6,[0.8,-1.2]],[7,[0.44,1.32]],[8,[3.2,-21.6]]],"steps":[["The gradient at the start, which is also the first velocity",[2.0,-18.0]],["The weights after the first step",[0.8,-1.2]],["The gradient there",[1.6,-7.2]],["What is kept of the first velocity",[1.6,-14.4]],["The second velocity",[3.2,-21.6]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.9},"answer":[0.46,0.38],"mistakes":[[0,[0.64,-0.16]],[1,[0.9424,-0.8296]],[2,[0.496,0.056]],[3,[0.42,0.74]],[4,[0.72,-0.22]],[5,[1.62,-3.1]],[6,[0.8,-0.4]],[7,[0.44,0.44]],[8,[3.4,-7.8]]],"steps":[["The gradient at the start, which is also the first velocity",[2.0,-6.0]],["The weights after the first step",[0.8,-0.4]],["The gradient there",[1.6,-2.4]],["What is kept of the first velocity",[1.8,-5.4]],["The second velocity",[3.4,-7.8]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[1,-3]},"rho":0.1,"beta":0.9},"answer":[0.46,1.14],"mistakes":[[0,[0.64,-0.48]],[1,[0.9424,-2.4888]],[2,[0.496,0.168]],[3,[0.42,2.22]],[4,[0.72,-0.66]],[5,[1.62,-9.3]],[6,[0.8,-1.2]],[7,[0.44,1.32]],[8,[3.4,-23.4]]],"steps":[["The gradient at the start, which is also the first velocity",[2.0,-18.0]],["The weights after the first step",[0.8,-1.2]],["The gradient there",[1.6,-7.2]],["What is kept of the first velocity",[1.8,-16.2]],["The second velocity",[3.4,-23.4]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.8},"answer":[-0.96,0.6],"mistakes":[[0,[-1.28,-0.04]],[1,[-1.7792,-0.5776]],[2,[-1.024,0.088]],[3,[-0.88,1.24]],[4,[-1.46,-0.04]],[5,[-3.2,-3.88]],[6,[-1.6,-0.2]],[7,[-0.88,0.76]],[8,[-6.4,-8.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-4.0,-8.0]],["The weights after the first step",[-1.6,-0.2]],["The gradient there",[-3.2,-1.6]],["What is kept of the first velocity",[-3.2,-6.4]],["The second velocity",[-6.4,-8.0]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.6},"answer":[-0.52,0.4],"mistakes":[[0,[-0.64,-0.32]],[1,[-0.7984,-0.8672]],[2,[-0.544,-0.032]],[3,[-0.48,1.12]],[4,[-0.75,-0.62]],[5,[-1.56,-5.84]],[6,[-0.8,-0.8]],[7,[-0.44,0.88]],[8,[-2.8,-12.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-2.0,-12.0]],["The weights after the first step",[-0.8,-0.8]],["The gradient there",[-1.6,-4.8]],["What is kept of the first velocity",[-1.2,-7.2]],["The second velocity",[-2.8,-12.0]]]},{"given":{"a":{"array":[2,3]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.8},"answer":[-0.04,-0.64],"mistakes":[[0,[-0.36,0.32]],[1,[-0.7824,1.3568]],[2,[-0.168,-0.064]],[3,[0.12,-1.36]],[4,[-0.48,0.5]],[5,[-2.28,6.08]],[6,[-0.6,0.8]],[7,[0.04,-0.88]],[8,[-5.6,14.4]]],"steps":[["The gradient at the start, which is also the first velocity",[-4.0,12.0]],["The weights after the first step",[-0.6,0.8]],["The gradient there",[-2.4,4.8]],["What is kept of the first velocity",[-3.2,9.6]],["The second velocity",[-5.6,14.4]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.8},"answer":[1.44,0.32],"mistakes":[[0,[1.92,-0.16]],[1,[2.6688,-0.6784]],[2,[1.536,0.032]],[3,[1.32,0.68]],[4,[2.19,-0.25]],[5,[4.8,-3.04]],[6,[2.4,-0.4]],[7,[1.32,0.44]],[8,[9.6,-7.2]]],"steps":[["The gradient at the start, which is also the first velocity",[6.0,-6.0]],["The weights after the first step",[2.4,-0.4]],["The gradient there",[4.8,-2.4]],["What is kept of the first velocity",[4.8,-4.8]],["The second velocity",[9.6,-7.2]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.8},"answer":[-0.96,-0.6],"mistakes":[[0,[-1.28,0.04]],[1,[-1.7792,0.5776]],[2,[-1.024,-0.088]],[3,[-0.88,-1.24]],[4,[-1.46,0.04]],[5,[-3.2,3.88]],[6,[-1.6,0.2]],[7,[-0.88,-0.76]],[8,[-6.4,8.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-4.0,8.0]],["The weights after the first step",[-1.6,0.2]],["The gradient there",[-3.2,1.6]],["What is kept of the first velocity",[-3.2,6.4]],["The second velocity",[-6.4,8.0]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.9},"answer":[0.92,2.04],"mistakes":[[0,[1.28,-0.12]],[1,[1.8848,-2.3232]],[2,[0.992,0.312]],[3,[0.84,3.96]],[4,[1.44,0.0]],[5,[3.24,-11.88]],[6,[1.6,-0.6]],[7,[0.88,2.28]],[8,[6.8,-26.4]]],"steps":[["The gradient at the start, which is also the first velocity",[4.0,-24.0]],["The weights after the first step",[1.6,-0.6]],["The gradient there",[3.2,-4.8]],["What is kept of the first velocity",[3.6,-21.6]],["The second velocity",[6.8,-26.4]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.9},"answer":[0.92,0.68],"mistakes":[[0,[1.28,-0.04]],[1,[1.8848,-0.7744]],[2,[0.992,0.104]],[3,[0.84,1.32]],[4,[1.44,0.0]],[5,[3.24,-3.96]],[6,[1.6,-0.2]],[7,[0.88,0.76]],[8,[6.8,-8.8]]],"steps":[["The gradient at the start, which is also the first velocity",[4.0,-8.0]],["The weights after the first step",[1.6,-0.2]],["The gradient there",[3.2,-1.6]],["What is kept of the first velocity",[3.6,-7.2]],["The second velocity",[6.8,-8.8]]]},{"given":{"a":{"array":[2,4]},"w":{"array":[-3,2]},"rho":0.1,"beta":0.6},"answer":[-0.36,-0.88],"mistakes":[[0,[-1.08,0.08]],[1,[-1.8288,0.5408]],[2,[-0.648,-0.112]],[3,[0.12,-2.16]],[4,[-1.56,0.24]],[5,[-6.6,7.44]],[6,[-1.8,0.4]],[7,[0.12,-1.52]],[8,[-14.4,12.8]]],"steps":[["The gradient at the start, which is also the first velocity",[-12.0,16.0]],["The weights after the first step",[-1.8,0.4]],["The gradient there",[-7.2,3.2]],["What is kept of the first velocity",[-7.2,9.6]],["The second velocity",[-14.4,12.8]]]},{"given":{"a":{"array":[2,3]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.8},"answer":[-0.04,-0.96],"mistakes":[[0,[-0.36,0.48]],[1,[-0.7824,2.0352]],[2,[-0.168,-0.096]],[3,[0.12,-2.04]],[4,[-0.48,0.75]],[5,[-2.28,9.12]],[6,[-0.6,1.2]],[7,[0.04,-1.32]],[8,[-5.6,21.6]]],"steps":[["The gradient at the start, which is also the first velocity",[-4.0,18.0]],["The weights after the first step",[-0.6,1.2]],["The gradient there",[-2.4,7.2]],["What is kept of the first velocity",[-3.2,14.4]],["The second velocity",[-5.6,21.6]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.6},"answer":[0.52,0.4],"mistakes":[[0,[0.64,-0.32]],[1,[0.7984,-0.8672]],[2,[0.544,-0.032]],[3,[0.48,1.12]],[4,[0.75,-0.62]],[5,[1.56,-5.84]],[6,[0.8,-0.8]],[7,[0.44,0.88]],[8,[2.8,-12.0]]],"steps":[["The gradient at the start, which is also the first velocity",[2.0,-12.0]],["The weights after the first step",[0.8,-0.8]],["The gradient there",[1.6,-4.8]],["What is kept of the first velocity",[1.2,-7.2]],["The second velocity",[2.8,-12.0]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.9},"answer":[-0.46,2.04],"mistakes":[[0,[-0.64,-0.12]],[1,[-0.9424,-2.3232]],[2,[-0.496,0.312]],[3,[-0.42,3.96]],[4,[-0.72,0.0]],[5,[-1.62,-11.88]],[6,[-0.8,-0.6]],[7,[-0.44,2.28]],[8,[-3.4,-26.4]]],"steps":[["The gradient at the start, which is also the first velocity",[-2.0,-24.0]],["The weights after the first step",[-0.8,-0.6]],["The gradient there",[-1.6,-4.8]],["What is kept of the first velocity",[-1.8,-21.6]],["The second velocity",[-3.4,-26.4]]]},{"given":{"a":{"array":[2,3]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.6},"answer":[-0.24,0.2],"mistakes":[[0,[-0.72,-0.16]],[1,[-1.2192,-0.4336]],[2,[-0.432,-0.016]],[3,[0.08,0.56]],[4,[-1.04,-0.31]],[5,[-4.4,-2.92]],[6,[-1.2,-0.4]],[7,[0.08,0.44]],[8,[-9.6,-6.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-8.0,-6.0]],["The weights after the first step",[-1.2,-0.4]],["The gradient there",[-4.8,-2.4]],["What is kept of the first velocity",[-4.8,-3.6]],["The second velocity",[-9.6,-6.0]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[-3,2]},"rho":0.1,"beta":0.8},"answer":[-1.44,-0.64],"mistakes":[[0,[-1.92,0.32]],[1,[-2.6688,1.3568]],[2,[-1.536,-0.064]],[3,[-1.32,-1.36]],[4,[-2.19,0.5]],[5,[-4.8,6.08]],[6,[-2.4,0.8]],[7,[-1.32,-0.88]],[8,[-9.6,14.4]]],"steps":[["The gradient at the start, which is also the first velocity",[-6.0,12.0]],["The weights after the first step",[-2.4,0.8]],["The gradient there",[-4.8,4.8]],["What is kept of the first velocity",[-4.8,9.6]],["The second velocity",[-9.6,14.4]]]},{"given":{"a":{"array":[2,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.6},"answer":[0.24,0.4],"mistakes":[[0,[0.72,-0.32]],[1,[1.2192,-0.8672]],[2,[0.432,-0.032]],[3,[-0.08,1.12]],[4,[1.04,-0.62]],[5,[4.4,-5.84]],[6,[1.2,-0.8]],[7,[-0.08,0.88]],[8,[9.6,-12.0]]],"steps":[["The gradient at the start, which is also the first velocity",[8.0,-12.0]],["The weights after the first step",[1.2,-0.8]],["The gradient there",[4.8,-4.8]],["What is kept of the first velocity",[4.8,-7.2]],["The second velocity",[9.6,-12.0]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.9},"answer":[0.46,0.76],"mistakes":[[0,[0.64,-0.32]],[1,[0.9424,-1.6592]],[2,[0.496,0.112]],[3,[0.42,1.48]],[4,[0.72,-0.44]],[5,[1.62,-6.2]],[6,[0.8,-0.8]],[7,[0.44,0.88]],[8,[3.4,-15.6]]],"steps":[["The gradient at the start, which is also the first velocity",[2.0,-12.0]],["The weights after the first step",[0.8,-0.8]],["The gradient there",[1.6,-4.8]],["What is kept of the first velocity",[1.8,-10.8]],["The second velocity",[3.4,-15.6]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.6},"answer":[1.04,0.88],"mistakes":[[0,[1.28,-0.08]],[1,[1.5968,-0.5408]],[2,[1.088,0.112]],[3,[0.96,2.16]],[4,[1.5,-0.24]],[5,[3.12,-7.44]],[6,[1.6,-0.4]],[7,[0.88,1.52]],[8,[5.6,-12.8]]],"steps":[["The gradient at the start, which is also the first velocity",[4.0,-16.0]],["The weights after the first step",[1.6,-0.4]],["The gradient there",[3.2,-3.2]],["What is kept of the first velocity",[2.4,-9.6]],["The second velocity",[5.6,-12.8]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.8},"answer":[-0.48,-1.2],"mistakes":[[0,[-0.64,0.08]],[1,[-0.8896,1.1552]],[2,[-0.512,-0.176]],[3,[-0.44,-2.48]],[4,[-0.73,0.08]],[5,[-1.6,7.76]],[6,[-0.8,0.4]],[7,[-0.44,-1.52]],[8,[-3.2,16.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-2.0,16.0]],["The weights after the first step",[-0.8,0.4]],["The gradient there",[-1.6,3.2]],["What is kept of the first velocity",[-1.6,12.8]],["The second velocity",[-3.2,16.0]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.6},"answer":[-0.52,-0.6],"mistakes":[[0,[-0.64,0.48]],[1,[-0.7984,1.3008]],[2,[-0.544,0.048]],[3,[-0.48,-1.68]],[4,[-0.75,0.93]],[5,[-1.56,8.76]],[6,[-0.8,1.2]],[7,[-0.44,-1.32]],[8,[-2.8,18.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-2.0,18.0]],["The weights after the first step",[-0.8,1.2]],["The gradient there",[-1.6,7.2]],["What is kept of the first velocity",[-1.2,10.8]],["The second velocity",[-2.8,18.0]]]},{"given":{"a":{"array":[2,3]},"w":{"array":[1,-3]},"rho":0.1,"beta":0.6},"answer":[0.12,0.6],"mistakes":[[0,[0.36,-0.48]],[1,[0.6096,-1.3008]],[2,[0.216,-0.048]],[3,[-0.04,1.68]],[4,[0.52,-0.93]],[5,[2.2,-8.76]],[6,[0.6,-1.2]],[7,[-0.04,1.32]],[8,[4.8,-18.0]]],"steps":[["The gradient at the start, which is also the first velocity",[4.0,-18.0]],["The weights after the first step",[0.6,-1.2]],["The gradient there",[2.4,-7.2]],["What is kept of the first velocity",[2.4,-10.8]],["The second velocity",[4.8,-18.0]]]},{"given":{"a":{"array":[1,4]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.6},"answer":[1.04,0.44],"mistakes":[[0,[1.28,-0.04]],[1,[1.5968,-0.2704]],[2,[1.088,0.056]],[3,[0.96,1.08]],[4,[1.5,-0.12]],[5,[3.12,-3.72]],[6,[1.6,-0.2]],[7,[0.88,0.76]],[8,[5.6,-6.4]]],"steps":[["The gradient at the start, which is also the first velocity",[4.0,-8.0]],["The weights after the first step",[1.6,-0.2]],["The gradient there",[3.2,-1.6]],["What is kept of the first velocity",[2.4,-4.8]],["The second velocity",[5.6,-6.4]]]},{"given":{"a":{"array":[2,4]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.8},"answer":[-0.04,-1.2],"mistakes":[[0,[-0.36,0.08]],[1,[-0.7824,1.1552]],[2,[-0.168,-0.176]],[3,[0.12,-2.48]],[4,[-0.48,0.08]],[5,[-2.28,7.76]],[6,[-0.6,0.4]],[7,[0.04,-1.52]],[8,[-5.6,16.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-4.0,16.0]],["The weights after the first step",[-0.6,0.4]],["The gradient there",[-2.4,3.2]],["What is kept of the first velocity",[-3.2,12.8]],["The second velocity",[-5.6,16.0]]]},{"given":{"a":{"array":[1,3]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.6},"answer":[-1.56,-0.2],"mistakes":[[0,[-1.92,0.16]],[1,[-2.3952,0.4336]],[2,[-1.632,0.016]],[3,[-1.44,-0.56]],[4,[-2.25,0.31]],[5,[-4.68,2.92]],[6,[-2.4,0.4]],[7,[-1.32,-0.44]],[8,[-8.4,6.0]]],"steps":[["The gradient at the start, which is also the first velocity",[-6.0,6.0]],["The weights after the first step",[-2.4,0.4]],["The gradient there",[-4.8,2.4]],["What is kept of the first velocity",[-3.6,3.6]],["The second velocity",[-8.4,6.0]]]}]},"top_speed":{"messages":["This is the velocity v. The weight moves by ρ times that.","This is the first step\'s length. The velocity goes on growing until β·v + g is v again.","You divided by β. Gather the two terms in v on one side of v = β·v + g, and see what multiplies v.","The weight does move to the left, but the question asks how far: a positive number.","This is how many times longer the step is than a plain one. Multiply it by the length of a plain step."],"problems":[{"given":{"rho":0.1,"beta":0.9,"slope":12},"answer":12.0,"mistakes":[[0,120.0],[1,1.2],[2,1.333333333],[3,-12.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",120.0]]},{"given":{"rho":0.1,"beta":0.9,"slope":16},"answer":16.0,"mistakes":[[0,160.0],[1,1.6],[2,1.777777778],[3,-16.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",160.0]]},{"given":{"rho":0.1,"beta":0.9,"slope":14},"answer":14.0,"mistakes":[[0,140.0],[1,1.4],[2,1.555555556],[3,-14.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",140.0]]},{"given":{"rho":0.1,"beta":0.8,"slope":32},"answer":16.0,"mistakes":[[0,160.0],[1,3.2],[2,4.0],[3,-16.0],[4,5.0]],"steps":[["The share of the velocity that each step loses",0.2],["The velocity at which the gradient just makes up for that loss",160.0]]},{"given":{"rho":0.1,"beta":0.8,"slope":24},"answer":12.0,"mistakes":[[0,120.0],[1,2.4],[2,3.0],[3,-12.0],[4,5.0]],"steps":[["The share of the velocity that each step loses",0.2],["The velocity at which the gradient just makes up for that loss",120.0]]},{"given":{"rho":0.1,"beta":0.9,"slope":28},"answer":28.0,"mistakes":[[0,280.0],[1,2.8],[2,3.111111111],[3,-28.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",280.0]]},{"given":{"rho":0.1,"beta":0.8,"slope":28},"answer":14.0,"mistakes":[[0,140.0],[1,2.8],[2,3.5],[3,-14.0],[4,5.0]],"steps":[["The share of the velocity that each step loses",0.2],["The velocity at which the gradient just makes up for that loss",140.0]]},{"given":{"rho":0.1,"beta":0.18,"slope":12},"answer":1.463414634,"mistakes":[[0,14.63414634],[1,1.2],[2,6.666666667],[3,-1.463414634],[4,1.219512195]],"steps":[["The share of the velocity that each step loses",0.82],["The velocity at which the gradient just makes up for that loss",14.63414634]]},{"given":{"rho":0.02,"beta":0.8,"slope":8},"answer":0.8,"mistakes":[[0,40.0],[1,0.16],[2,0.2],[3,-0.8],[4,5.0]],"steps":[["The share of the velocity that each step loses",0.2],["The velocity at which the gradient just makes up for that loss",40.0]]},{"given":{"rho":0.02,"beta":0.6,"slope":12},"answer":0.6,"mistakes":[[0,30.0],[1,0.24],[2,0.4],[3,-0.6],[4,2.5]],"steps":[["The share of the velocity that each step loses",0.4],["The velocity at which the gradient just makes up for that loss",30.0]]},{"given":{"rho":0.1,"beta":0.18,"slope":15},"answer":1.829268293,"mistakes":[[0,18.29268293],[1,1.5],[2,8.333333333],[3,-1.829268293],[4,1.219512195]],"steps":[["The share of the velocity that each step loses",0.82],["The velocity at which the gradient just makes up for that loss",18.29268293]]},{"given":{"rho":0.1,"beta":0.032,"slope":8},"answer":0.826446281,"mistakes":[[0,8.26446281],[1,0.8],[2,25.0],[3,-0.826446281],[4,1.033057851]],"steps":[["The share of the velocity that each step loses",0.968],["The velocity at which the gradient just makes up for that loss",8.26446281]]},{"given":{"rho":0.1,"beta":0.6,"slope":15},"answer":3.75,"mistakes":[[0,37.5],[1,1.5],[2,2.5],[3,-3.75],[4,2.5]],"steps":[["The share of the velocity that each step loses",0.4],["The velocity at which the gradient just makes up for that loss",37.5]]},{"given":{"rho":0.02,"beta":0.18,"slope":7},"answer":0.1707317073,"mistakes":[[0,8.536585366],[1,0.14],[2,0.7777777778],[3,-0.1707317073],[4,1.219512195]],"steps":[["The share of the velocity that each step loses",0.82],["The velocity at which the gradient just makes up for that loss",8.536585366]]},{"given":{"rho":0.1,"beta":0.9,"slope":75},"answer":75.0,"mistakes":[[0,750.0],[1,7.5],[2,8.333333333],[3,-75.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",750.0]]},{"given":{"rho":0.1,"beta":0.8,"slope":35},"answer":17.5,"mistakes":[[0,175.0],[1,3.5],[2,4.375],[3,-17.5],[4,5.0]],"steps":[["The share of the velocity that each step loses",0.2],["The velocity at which the gradient just makes up for that loss",175.0]]},{"given":{"rho":0.1,"beta":0.16,"slope":16},"answer":1.904761905,"mistakes":[[0,19.04761905],[1,1.6],[2,10.0],[3,-1.904761905],[4,1.19047619]],"steps":[["The share of the velocity that each step loses",0.84],["The velocity at which the gradient just makes up for that loss",19.04761905]]},{"given":{"rho":0.1,"beta":0.036,"slope":2},"answer":0.2074688797,"mistakes":[[0,2.074688797],[1,0.2],[2,5.555555556],[3,-0.2074688797],[4,1.037344398]],"steps":[["The share of the velocity that each step loses",0.964],["The velocity at which the gradient just makes up for that loss",2.074688797]]},{"given":{"rho":0.1,"beta":0.9,"slope":32},"answer":32.0,"mistakes":[[0,320.0],[1,3.2],[2,3.555555556],[3,-32.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",320.0]]},{"given":{"rho":0.1,"beta":0.024,"slope":6},"answer":0.6147540984,"mistakes":[[0,6.147540984],[1,0.6],[2,25.0],[3,-0.6147540984],[4,1.024590164]],"steps":[["The share of the velocity that each step loses",0.976],["The velocity at which the gradient just makes up for that loss",6.147540984]]},{"given":{"rho":0.02,"beta":0.6,"slope":8},"answer":0.4,"mistakes":[[0,20.0],[1,0.16],[2,0.2666666667],[3,-0.4],[4,2.5]],"steps":[["The share of the velocity that each step loses",0.4],["The velocity at which the gradient just makes up for that loss",20.0]]},{"given":{"rho":0.1,"beta":0.9,"slope":15},"answer":15.0,"mistakes":[[0,150.0],[1,1.5],[2,1.666666667],[3,-15.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",150.0]]},{"given":{"rho":0.02,"beta":0.9,"slope":3},"answer":0.6,"mistakes":[[0,30.0],[1,0.06],[2,0.06666666667],[3,-0.6],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",30.0]]},{"given":{"rho":0.004,"beta":0.9,"slope":6},"answer":0.24,"mistakes":[[0,60.0],[1,0.024],[2,0.02666666667],[3,-0.24],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",60.0]]},{"given":{"rho":0.1,"beta":0.16,"slope":40},"answer":4.761904762,"mistakes":[[0,47.61904762],[1,4.0],[2,25.0],[3,-4.761904762],[4,1.19047619]],"steps":[["The share of the velocity that each step loses",0.84],["The velocity at which the gradient just makes up for that loss",47.61904762]]},{"given":{"rho":0.02,"beta":0.6,"slope":7},"answer":0.35,"mistakes":[[0,17.5],[1,0.14],[2,0.2333333333],[3,-0.35],[4,2.5]],"steps":[["The share of the velocity that each step loses",0.4],["The velocity at which the gradient just makes up for that loss",17.5]]},{"given":{"rho":0.02,"beta":0.6,"slope":4},"answer":0.2,"mistakes":[[0,10.0],[1,0.08],[2,0.1333333333],[3,-0.2],[4,2.5]],"steps":[["The share of the velocity that each step loses",0.4],["The velocity at which the gradient just makes up for that loss",10.0]]},{"given":{"rho":0.1,"beta":0.9,"slope":30},"answer":30.0,"mistakes":[[0,300.0],[1,3.0],[2,3.333333333],[3,-30.0],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",300.0]]},{"given":{"rho":0.1,"beta":0.18,"slope":16},"answer":1.951219512,"mistakes":[[0,19.51219512],[1,1.6],[2,8.888888889],[3,-1.951219512],[4,1.219512195]],"steps":[["The share of the velocity that each step loses",0.82],["The velocity at which the gradient just makes up for that loss",19.51219512]]},{"given":{"rho":0.02,"beta":0.9,"slope":7},"answer":1.4,"mistakes":[[0,70.0],[1,0.14],[2,0.1555555556],[3,-1.4],[4,10.0]],"steps":[["The share of the velocity that each step loses",0.1],["The velocity at which the gradient just makes up for that loss",70.0]]}]},"own_adagrad":{"messages":["In the second step you divided by the second gradient\'s size alone. s holds the squares of both gradients.","You divided by s itself. Divide by its square root.","You used the final s in both steps. In the first step, s holds only the square of the first gradient.","You stepped uphill. Each weight moves against the sign of its own gradient.","These are the weights after the first step. Take the second as well, with `given.g2`.","You divided by the sum of the two gradients\' sizes. Add their squares first, and then take one root."],"problems":[{"given":{"w":{"array":[-3,2]},"rho":0.1,"g1":{"array":[3,-30]},"g2":{"array":[-4,-40]}},"answer":[-3.02,2.18],"mistakes":[[0,[-3.0,2.2]],[1,[-3.017333333,2.004933333]],[2,[-2.98,2.14]],[3,[-2.98,1.82]],[4,[-3.1,2.1]],[5,[-3.042857143,2.157142857]]],"steps":[["s in the first step",[9.0,900.0]],["The weights after the first step",[-3.1,2.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.08,-0.08]]]},{"given":{"w":{"array":[3,2]},"rho":0.1,"g1":{"array":[3,30]},"g2":{"array":[4,40]}},"answer":[2.82,1.82],"mistakes":[[0,[2.8,1.8]],[1,[2.950666667,1.995066667]],[2,[2.86,1.86]],[3,[3.18,2.18]],[4,[2.9,1.9]],[5,[2.842857143,1.842857143]]],"steps":[["s in the first step",[9.0,900.0]],["The weights after the first step",[2.9,1.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,0.08]]]},{"given":{"w":{"array":[1,-3]},"rho":0.1,"g1":{"array":[3,30]},"g2":{"array":[4,-40]}},"answer":[0.82,-3.02],"mistakes":[[0,[0.8,-3.0]],[1,[0.9506666667,-3.001733333]],[2,[0.86,-2.98]],[3,[1.18,-2.98]],[4,[0.9,-3.1]],[5,[0.8428571429,-3.042857143]]],"steps":[["s in the first step",[9.0,900.0]],["The weights after the first step",[0.9,-3.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,-0.08]]]},{"given":{"w":{"array":[1,-2]},"rho":0.1,"g1":{"array":[-3,-40]},"g2":{"array":[-4,-30]}},"answer":[1.18,-1.84],"mistakes":[[0,[1.2,-1.8]],[1,[1.049333333,-1.9963]],[2,[1.14,-1.86]],[3,[0.82,-2.16]],[4,[1.1,-1.9]],[5,[1.157142857,-1.857142857]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[1.1,-1.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.08,-0.06]]]},{"given":{"w":{"array":[2,3]},"rho":0.1,"g1":{"array":[4,30]},"g2":{"array":[-3,40]}},"answer":[1.96,2.82],"mistakes":[[0,[2.0,2.8]],[1,[1.987,2.995066667]],[2,[1.98,2.86]],[3,[2.04,3.18]],[4,[1.9,2.9]],[5,[1.942857143,2.842857143]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[1.9,2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.06,0.08]]]},{"given":{"w":{"array":[-1,2]},"rho":0.1,"g1":{"array":[4,30]},"g2":{"array":[3,-40]}},"answer":[-1.16,1.98],"mistakes":[[0,[-1.2,2.0]],[1,[-1.037,1.998266667]],[2,[-1.14,2.02]],[3,[-0.84,2.02]],[4,[-1.1,1.9]],[5,[-1.142857143,1.957142857]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[-1.1,1.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,-0.08]]]},{"given":{"w":{"array":[-1,3]},"rho":0.1,"g1":{"array":[4,40]},"g2":{"array":[-3,-30]}},"answer":[-1.04,2.96],"mistakes":[[0,[-1.0,3.0]],[1,[-1.013,2.9987]],[2,[-1.02,2.98]],[3,[-0.96,3.04]],[4,[-1.1,2.9]],[5,[-1.057142857,2.942857143]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[-1.1,2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.06,-0.06]]]},{"given":{"w":{"array":[2,-1]},"rho":0.1,"g1":{"array":[-4,30]},"g2":{"array":[3,-40]}},"answer":[2.04,-1.02],"mistakes":[[0,[2.0,-1.0]],[1,[2.013,-1.001733333]],[2,[2.02,-0.98]],[3,[1.96,-0.98]],[4,[2.1,-1.1]],[5,[2.057142857,-1.042857143]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[2.1,-1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,-0.08]]]},{"given":{"w":{"array":[2,-1]},"rho":0.1,"g1":{"array":[-4,-40]},"g2":{"array":[3,-30]}},"answer":[2.04,-0.84],"mistakes":[[0,[2.0,-0.8]],[1,[2.013,-0.9963]],[2,[2.02,-0.86]],[3,[1.96,-1.16]],[4,[2.1,-0.9]],[5,[2.057142857,-0.8571428571]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[2.1,-0.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,-0.06]]]},{"given":{"w":{"array":[1,-3]},"rho":0.1,"g1":{"array":[4,-30]},"g2":{"array":[3,40]}},"answer":[0.84,-2.98],"mistakes":[[0,[0.8,-3.0]],[1,[0.963,-2.998266667]],[2,[0.86,-3.02]],[3,[1.16,-3.02]],[4,[0.9,-2.9]],[5,[0.8571428571,-2.957142857]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[0.9,-2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,0.08]]]},{"given":{"w":{"array":[-1,3]},"rho":0.1,"g1":{"array":[-3,-40]},"g2":{"array":[4,-30]}},"answer":[-0.98,3.16],"mistakes":[[0,[-1.0,3.2]],[1,[-0.9826666667,3.0037]],[2,[-1.02,3.14]],[3,[-1.02,2.84]],[4,[-0.9,3.1]],[5,[-0.9571428571,3.142857143]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[-0.9,3.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,-0.06]]]},{"given":{"w":{"array":[1,-1]},"rho":0.1,"g1":{"array":[-3,-30]},"g2":{"array":[4,40]}},"answer":[1.02,-0.98],"mistakes":[[0,[1.0,-1.0]],[1,[1.017333333,-0.9982666667]],[2,[0.98,-1.02]],[3,[0.98,-1.02]],[4,[1.1,-0.9]],[5,[1.042857143,-0.9571428571]]],"steps":[["s in the first step",[9.0,900.0]],["The weights after the first step",[1.1,-0.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,0.08]]]},{"given":{"w":{"array":[-3,3]},"rho":0.1,"g1":{"array":[4,30]},"g2":{"array":[3,40]}},"answer":[-3.16,2.82],"mistakes":[[0,[-3.2,2.8]],[1,[-3.037,2.995066667]],[2,[-3.14,2.86]],[3,[-2.84,3.18]],[4,[-3.1,2.9]],[5,[-3.142857143,2.842857143]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[-3.1,2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,0.08]]]},{"given":{"w":{"array":[3,2]},"rho":0.1,"g1":{"array":[3,-40]},"g2":{"array":[-4,30]}},"answer":[2.98,2.04],"mistakes":[[0,[3.0,2.0]],[1,[2.982666667,2.0013]],[2,[3.02,2.02]],[3,[3.02,1.96]],[4,[2.9,2.1]],[5,[2.957142857,2.057142857]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[2.9,2.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.08,0.06]]]},{"given":{"w":{"array":[-2,3]},"rho":0.1,"g1":{"array":[4,-40]},"g2":{"array":[3,-30]}},"answer":[-2.16,3.16],"mistakes":[[0,[-2.2,3.2]],[1,[-2.037,3.0037]],[2,[-2.14,3.14]],[3,[-1.84,2.84]],[4,[-2.1,3.1]],[5,[-2.142857143,3.142857143]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[-2.1,3.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,-0.06]]]},{"given":{"w":{"array":[1,-3]},"rho":0.1,"g1":{"array":[-3,30]},"g2":{"array":[4,-40]}},"answer":[1.02,-3.02],"mistakes":[[0,[1.0,-3.0]],[1,[1.017333333,-3.001733333]],[2,[0.98,-2.98]],[3,[0.98,-2.98]],[4,[1.1,-3.1]],[5,[1.042857143,-3.042857143]]],"steps":[["s in the first step",[9.0,900.0]],["The weights after the first step",[1.1,-3.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,-0.08]]]},{"given":{"w":{"array":[1,-3]},"rho":0.1,"g1":{"array":[-3,40]},"g2":{"array":[4,-30]}},"answer":[1.02,-3.04],"mistakes":[[0,[1.0,-3.0]],[1,[1.017333333,-3.0013]],[2,[0.98,-3.02]],[3,[0.98,-2.96]],[4,[1.1,-3.1]],[5,[1.042857143,-3.057142857]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[1.1,-3.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,-0.06]]]},{"given":{"w":{"array":[-2,-1]},"rho":0.1,"g1":{"array":[-3,40]},"g2":{"array":[4,-30]}},"answer":[-1.98,-1.04],"mistakes":[[0,[-2.0,-1.0]],[1,[-1.982666667,-1.0013]],[2,[-2.02,-1.02]],[3,[-2.02,-0.96]],[4,[-1.9,-1.1]],[5,[-1.957142857,-1.057142857]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[-1.9,-1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,-0.06]]]},{"given":{"w":{"array":[-3,-2]},"rho":0.1,"g1":{"array":[-3,-40]},"g2":{"array":[-4,-30]}},"answer":[-2.82,-1.84],"mistakes":[[0,[-2.8,-1.8]],[1,[-2.950666667,-1.9963]],[2,[-2.86,-1.86]],[3,[-3.18,-2.16]],[4,[-2.9,-1.9]],[5,[-2.842857143,-1.857142857]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[-2.9,-1.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.08,-0.06]]]},{"given":{"w":{"array":[-2,-1]},"rho":0.1,"g1":{"array":[4,40]},"g2":{"array":[3,30]}},"answer":[-2.16,-1.16],"mistakes":[[0,[-2.2,-1.2]],[1,[-2.037,-1.0037]],[2,[-2.14,-1.14]],[3,[-1.84,-0.84]],[4,[-2.1,-1.1]],[5,[-2.142857143,-1.142857143]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[-2.1,-1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,0.06]]]},{"given":{"w":{"array":[-1,-2]},"rho":0.1,"g1":{"array":[4,40]},"g2":{"array":[3,30]}},"answer":[-1.16,-2.16],"mistakes":[[0,[-1.2,-2.2]],[1,[-1.037,-2.0037]],[2,[-1.14,-2.14]],[3,[-0.84,-1.84]],[4,[-1.1,-2.1]],[5,[-1.142857143,-2.142857143]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[-1.1,-2.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,0.06]]]},{"given":{"w":{"array":[3,1]},"rho":0.1,"g1":{"array":[-4,-30]},"g2":{"array":[-3,-40]}},"answer":[3.16,1.18],"mistakes":[[0,[3.2,1.2]],[1,[3.037,1.004933333]],[2,[3.14,1.14]],[3,[2.84,0.82]],[4,[3.1,1.1]],[5,[3.142857143,1.157142857]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[3.1,1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.06,-0.08]]]},{"given":{"w":{"array":[3,-1]},"rho":0.1,"g1":{"array":[3,-40]},"g2":{"array":[-4,30]}},"answer":[2.98,-0.96],"mistakes":[[0,[3.0,-1.0]],[1,[2.982666667,-0.9987]],[2,[3.02,-0.98]],[3,[3.02,-1.04]],[4,[2.9,-0.9]],[5,[2.957142857,-0.9428571429]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[2.9,-0.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.08,0.06]]]},{"given":{"w":{"array":[-2,1]},"rho":0.1,"g1":{"array":[4,40]},"g2":{"array":[3,-30]}},"answer":[-2.16,0.96],"mistakes":[[0,[-2.2,1.0]],[1,[-2.037,0.9987]],[2,[-2.14,0.98]],[3,[-1.84,1.04]],[4,[-2.1,0.9]],[5,[-2.142857143,0.9428571429]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[-2.1,0.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,-0.06]]]},{"given":{"w":{"array":[-2,-3]},"rho":0.1,"g1":{"array":[3,-30]},"g2":{"array":[4,40]}},"answer":[-2.18,-2.98],"mistakes":[[0,[-2.2,-3.0]],[1,[-2.049333333,-2.998266667]],[2,[-2.14,-3.02]],[3,[-1.82,-3.02]],[4,[-2.1,-2.9]],[5,[-2.157142857,-2.957142857]]],"steps":[["s in the first step",[9.0,900.0]],["The weights after the first step",[-2.1,-2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.08,0.08]]]},{"given":{"w":{"array":[1,3]},"rho":0.1,"g1":{"array":[4,40]},"g2":{"array":[3,30]}},"answer":[0.84,2.84],"mistakes":[[0,[0.8,2.8]],[1,[0.963,2.9963]],[2,[0.86,2.86]],[3,[1.16,3.16]],[4,[0.9,2.9]],[5,[0.8571428571,2.857142857]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[0.9,2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,0.06]]]},{"given":{"w":{"array":[1,-1]},"rho":0.1,"g1":{"array":[-3,40]},"g2":{"array":[-4,30]}},"answer":[1.18,-1.16],"mistakes":[[0,[1.2,-1.2]],[1,[1.049333333,-1.0037]],[2,[1.14,-1.14]],[3,[0.82,-0.84]],[4,[1.1,-1.1]],[5,[1.157142857,-1.142857143]]],"steps":[["s in the first step",[9.0,1600.0]],["The weights after the first step",[1.1,-1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.08,0.06]]]},{"given":{"w":{"array":[-2,-1]},"rho":0.1,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},"answer":[-2.04,-1.16],"mistakes":[[0,[-2.0,-1.2]],[1,[-2.013,-1.0037]],[2,[-2.02,-1.14]],[3,[-1.96,-0.84]],[4,[-2.1,-1.1]],[5,[-2.057142857,-1.142857143]]],"steps":[["s in the first step",[16.0,1600.0]],["The weights after the first step",[-2.1,-1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.06,0.06]]]},{"given":{"w":{"array":[-1,1]},"rho":0.1,"g1":{"array":[-4,-30]},"g2":{"array":[3,40]}},"answer":[-0.96,1.02],"mistakes":[[0,[-1.0,1.0]],[1,[-0.987,1.001733333]],[2,[-0.98,0.98]],[3,[-1.04,0.98]],[4,[-0.9,1.1]],[5,[-0.9428571429,1.042857143]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[-0.9,1.1]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[0.06,0.08]]]},{"given":{"w":{"array":[1,3]},"rho":0.1,"g1":{"array":[4,30]},"g2":{"array":[-3,40]}},"answer":[0.96,2.82],"mistakes":[[0,[1.0,2.8]],[1,[0.987,2.995066667]],[2,[0.98,2.86]],[3,[1.04,3.18]],[4,[0.9,2.9]],[5,[0.9428571429,2.842857143]]],"steps":[["s in the first step",[16.0,900.0]],["The weights after the first step",[0.9,2.9]],["s in the second step",[25.0,2500.0]],["Its root",[5.0,50.0]],["The second move, which is taken away from the weights",[-0.06,0.08]]]}]}}')
_ROWS = json.loads(r"""[
{"a":{"array":[2,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[2,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[1,4]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[-4,30]},"g2":{"array":[3,40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[2,1]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[-4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-2,-3]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-3,30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[1,4]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[4,-40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[3,2]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[-3,-40]},"g2":{"array":[-4,30]}},
{"a":{"array":[1,3]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-4,30]},"g2":{"array":[-3,40]}},
{"a":{"array":[2,3]},"w":{"array":[-2,-3]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[-4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[3,40]},"g2":{"array":[4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[2,1]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-3,-30]},"g2":{"array":[-4,40]}},
{"a":{"array":[2,3]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[4,-30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,4]},"w":{"array":[2,1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[3,-30]},"g2":{"array":[4,40]}},
{"a":{"array":[2,4]},"w":{"array":[3,1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,4]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-3,-30]},"g2":{"array":[-4,40]}},
{"a":{"array":[1,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[-4,-30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[-3,-30]},"g2":{"array":[-4,40]}},
{"a":{"array":[1,3]},"w":{"array":[3,-3]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[4,-30]},"g2":{"array":[3,40]}},
{"a":{"array":[2,3]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[3,1]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[2,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[-2,3]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[4,30]},"g2":{"array":[-3,40]}},
{"a":{"array":[2,4]},"w":{"array":[-2,3]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[2,4]},"w":{"array":[2,1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[3,30]},"g2":{"array":[4,-40]}},
{"a":{"array":[1,4]},"w":{"array":[1,2]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-3,-40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,3]},"w":{"array":[1,3]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[-4,30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[-4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[1,3]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[4,-40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[3,-30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[2,3]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[-3,-40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,3]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[-4,40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,4]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[3,-40]},"g2":{"array":[4,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[4,30]},"g2":{"array":[3,40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[3,30]},"g2":{"array":[4,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-2,-3]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-3,40]},"g2":{"array":[4,-30]}},
{"a":{"array":[2,3]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,40]},"g2":{"array":[3,-30]}},
{"a":{"array":[2,4]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,3]},"w":{"array":[1,2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[1,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[3,-40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[1,3]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[-3,-40]},"g2":{"array":[-4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[3,-30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[1,3]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,4]},"w":{"array":[3,1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[2,4]},"w":{"array":[1,3]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[-4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-2,3]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[-4,30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,3]},"w":{"array":[2,1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-4,40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,4]},"w":{"array":[1,-3]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[3,-30]},"g2":{"array":[4,40]}},
{"a":{"array":[1,4]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[4,30]},"g2":{"array":[3,40]}},
{"a":{"array":[2,4]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[-3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[-4,-30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-4,-30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[2,3]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-3,40]},"g2":{"array":[-4,30]}},
{"a":{"array":[1,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[2,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[1,3]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-3,-40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[2,4]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,3]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-4,-40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[1,-3]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[4,40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,3]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[3,2]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[-4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[-4,40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-4,-30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[2,4]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-3,-1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,4]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,4]},"w":{"array":[3,-3]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[-3,40]},"g2":{"array":[-4,30]}},
{"a":{"array":[2,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-2,-3]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[-4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[-4,30]},"g2":{"array":[3,40]}},
{"a":{"array":[2,3]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[3,-40]},"g2":{"array":[4,-30]}},
{"a":{"array":[2,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[4,-30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[1,3]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[3,-40]},"g2":{"array":[-4,30]}},
{"a":{"array":[2,4]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[3,-40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[3,1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[2,3]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[4,-30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[-3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[2,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[-4,30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[3,-2]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[3,-30]},"g2":{"array":[4,40]}},
{"a":{"array":[2,4]},"w":{"array":[3,-2]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[4,-30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[4,30]},"g2":{"array":[3,40]}},
{"a":{"array":[1,3]},"w":{"array":[-2,-3]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-3,40]},"g2":{"array":[4,-30]}},
{"a":{"array":[1,4]},"w":{"array":[-2,3]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-3,-40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,3]},"w":{"array":[3,1]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[-3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,4]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[1,4]},"w":{"array":[3,-2]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[3,-40]},"g2":{"array":[-4,30]}},
{"a":{"array":[2,4]},"w":{"array":[2,3]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[4,-30]},"g2":{"array":[3,40]}},
{"a":{"array":[2,4]},"w":{"array":[3,-2]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[3,30]},"g2":{"array":[4,-40]}},
{"a":{"array":[1,3]},"w":{"array":[3,-3]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[-3,-40]},"g2":{"array":[-4,30]}},
{"a":{"array":[2,3]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[3,-30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[1,4]},"w":{"array":[3,2]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-3,40]},"g2":{"array":[4,-30]}},
{"a":{"array":[1,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[-3,-40]},"g2":{"array":[4,-30]}},
{"a":{"array":[1,3]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[-4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[2,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,3]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[1,3]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,3]},"w":{"array":[-1,-3]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[1,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-2,1]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[-3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,4]},"w":{"array":[-3,2]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[-3,40]},"g2":{"array":[4,-30]}},
{"a":{"array":[2,3]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[-4,-30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[2,4]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[-4,40]},"g2":{"array":[3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[3,30]},"g2":{"array":[4,-40]}},
{"a":{"array":[2,3]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[-3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,3]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-1,2]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[3,-40]},"g2":{"array":[-4,30]}},
{"a":{"array":[2,4]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-3,-40]},"g2":{"array":[4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[-4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,4]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[4,40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[3,-40]},"g2":{"array":[4,-30]}},
{"a":{"array":[2,3]},"w":{"array":[2,1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[2,4]},"w":{"array":[2,-1]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,3]},"w":{"array":[2,-2]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,3]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[3,-30]},"g2":{"array":[4,40]}},
{"a":{"array":[2,4]},"w":{"array":[1,2]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[-3,30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[1,4]},"w":{"array":[3,-3]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[4,30]},"g2":{"array":[-3,40]}},
{"a":{"array":[2,4]},"w":{"array":[3,1]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,3]},"w":{"array":[-2,-3]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.6,"slope":3,"g1":{"array":[4,30]},"g2":{"array":[3,-40]}},
{"a":{"array":[1,3]},"w":{"array":[3,-3]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[1,3]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-3,-30]},"g2":{"array":[-4,40]}},
{"a":{"array":[2,3]},"w":{"array":[1,3]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[3,40]},"g2":{"array":[-4,30]}},
{"a":{"array":[2,4]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[4,-30]},"g2":{"array":[-3,40]}},
{"a":{"array":[1,3]},"w":{"array":[3,1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[4,-30]},"g2":{"array":[-3,40]}},
{"a":{"array":[2,3]},"w":{"array":[3,2]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[-3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[1,3]},"w":{"array":[-2,3]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[3,30]},"g2":{"array":[-4,40]}},
{"a":{"array":[2,4]},"w":{"array":[2,-3]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[-4,-30]},"g2":{"array":[3,-40]}},
{"a":{"array":[2,3]},"w":{"array":[-2,2]},"rho":0.1,"beta":0.9,"slope":8,"g1":{"array":[-4,-40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[-3,1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[-4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.8,"slope":2,"g1":{"array":[3,-40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-4,-40]},"g2":{"array":[3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.8,"slope":6,"g1":{"array":[-4,-30]},"g2":{"array":[3,40]}},
{"a":{"array":[2,3]},"w":{"array":[1,-1]},"rho":0.1,"beta":0.6,"slope":8,"g1":{"array":[4,40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.8,"slope":7,"g1":{"array":[-4,-30]},"g2":{"array":[-3,-40]}},
{"a":{"array":[1,4]},"w":{"array":[-3,3]},"rho":0.1,"beta":0.8,"slope":8,"g1":{"array":[-4,30]},"g2":{"array":[3,40]}},
{"a":{"array":[2,3]},"w":{"array":[3,-3]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,3]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.6,"slope":7,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[2,4]},"w":{"array":[-1,-2]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[-3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[2,4]},"w":{"array":[-3,-2]},"rho":0.1,"beta":0.6,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[1,3]},"w":{"array":[-3,2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[4,40]},"g2":{"array":[3,-30]}},
{"a":{"array":[1,3]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[4,40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[1,-2]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[3,40]},"g2":{"array":[4,30]}},
{"a":{"array":[2,3]},"w":{"array":[2,3]},"rho":0.1,"beta":0.6,"slope":2,"g1":{"array":[3,-30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[1,4]},"w":{"array":[-1,3]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,3]},"w":{"array":[1,3]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[3,30]},"g2":{"array":[4,40]}},
{"a":{"array":[1,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-4,-40]},"g2":{"array":[-3,-30]}},
{"a":{"array":[1,4]},"w":{"array":[3,-1]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[3,40]},"g2":{"array":[-4,-30]}},
{"a":{"array":[1,3]},"w":{"array":[3,1]},"rho":0.1,"beta":0.8,"slope":3,"g1":{"array":[4,40]},"g2":{"array":[-3,30]}},
{"a":{"array":[2,4]},"w":{"array":[-2,-1]},"rho":0.1,"beta":0.9,"slope":3,"g1":{"array":[-3,30]},"g2":{"array":[-4,-40]}},
{"a":{"array":[1,3]},"w":{"array":[3,2]},"rho":0.1,"beta":0.9,"slope":6,"g1":{"array":[-4,-40]},"g2":{"array":[-3,30]}},
{"a":{"array":[1,3]},"w":{"array":[-1,1]},"rho":0.1,"beta":0.9,"slope":7,"g1":{"array":[4,40]},"g2":{"array":[3,30]}},
{"a":{"array":[1,4]},"w":{"array":[-3,-1]},"rho":0.1,"beta":0.9,"slope":2,"g1":{"array":[-4,30]},"g2":{"array":[3,40]}}
]""")
_lesson = Lesson('e447215aaa4a5449289e319e9336f31e', _ROWS, _EXERCISES, _PRACTICE, [], [])
check, numbers_for = _lesson.check, _lesson.numbers_for
needs, practise = _lesson.needs, _lesson.practise
draw_ravine = _lesson.guarded(draw_ravine)
draw_own_momentum = _lesson.guarded(draw_own_momentum)
draw_momentum = _lesson.guarded(draw_momentum)
draw_averaging = _lesson.guarded(draw_averaging)
draw_bias = _lesson.guarded(draw_bias)
draw_race = _lesson.guarded(draw_race)
