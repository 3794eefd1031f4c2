"""The numbers, checks and pictures of autodiff. Generated: do not edit."""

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


def _layers(inputs: list[list[int]]) -> tuple[list[list[Any]], dict[tuple[int, int], list[Any]]]:
    """What stands in each layer, and each arrow's way. An arrow has a place of its own in a layer that it passes."""
    depths: list[int] = []
    for sources in inputs:
        depths.append(1 + max((depths[each] for each in sources), default=-1))
    for node in (node for node, sources in enumerate(inputs) if not sources):  # it stands just before its first use
        depths[node] = min((depths[at] for at, sources in enumerate(inputs) if node in sources), default=1) - 1
    layers: list[list[Any]] = [[n for n, at in enumerate(depths) if at == depth] for depth in range(max(depths) + 1)]
    ways = {}
    for node, sources in enumerate(inputs):
        for count, source in enumerate(sources):
            passed = [(source, depth) for depth in range(depths[source] + 1, depths[node])]
            ways[node, count] = [source, *passed, node]
            for each in passed:
                layers[each[1]] += [] if each in layers[each[1]] else [each]
    steps = {step for way in ways.values() for step in zip(way, way[1:], strict=False)}  # noqa: RUF007
    for before, layer in zip(layers, layers[1:], strict=False):  # noqa: RUF007
        pulls = {each: [at for at, source in enumerate(before) if (source, each) in steps] for each in layer}
        layer.sort(key={each: np.mean(at or [len(before)]) for each, at in pulls.items()}.__getitem__)
    return layers, ways


def _named_graph(labels: list[str], inputs: list[list[int]], values: Any, gradients: Any, title: str) -> None:
    """From left to right, or downwards if it is too long for that. Lengths are in inches. A number may be None."""
    layers, ways = _layers(inputs)
    box = np.array([max(1.35, 0.095 * max(map(len, labels)) + 0.2), 0.78])
    along, across = (np.array([1, 0]), np.array([0, -1]))[:: 1 if len(layers) <= 6 else -1]
    length, breadth = abs(box @ along), abs(box @ across)
    places = {}
    for depth, layer in enumerate(layers):
        room = np.array([breadth + 0.25 if isinstance(each, int) else 0.35 for each in layer])
        for each, offset in zip(layer, room.cumsum() - room / 2 - room.sum() / 2, strict=True):
            places[each] = along * depth * (length + 0.55) + across * offset
    low, high = np.min([*places.values()], 0) - box / 2 - 0.1, np.max([*places.values()], 0) + box / 2 + 0.1
    axes = new_axes(width=max(high[0] - low[0], 4) + 0.1, height=high[1] - low[1] + 0.45)
    for node, (label, value, gradient) in enumerate(zip(labels, values, gradients, strict=True)):
        axes.add_patch(plt.Rectangle(places[node] - box / 2, *box, facecolor="white", edgecolor=GREY))
        axes.text(*places[node] + (0, 0.23), label, ha="center", va="center", size=11)
        for words, number, colour, drop in (("", value, BLUE, 0), ("grad ", gradient, RED, 0.22)):
            text = "" if number is None else f"{words}{number + 0.0:.5g}".replace("-", "−")
            axes.text(*places[node] - (0, drop), text, ha="center", va="center", color=colour)
    for (node, count), way in ways.items():
        points = [places[each] + along * side * length / 2 for each in way for side in (-1, 1)][1:-1]
        if len(set(inputs[node])) < len(inputs[node]):  # two arrows from one node
            points[-1] = points[-1] + across * (count - 0.5) * 0.35
        axes.plot(*np.transpose(points[:-1]), color=GREY, linewidth=1.5)
        style = {"arrowstyle": "-|>", "color": GREY, "linewidth": 1.5, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", points[-1], points[-2], arrowprops=style)
    axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), title=title, aspect="equal")
    axes.axis("off")


def draw_worked_example() -> None:
    labels = ["x", "y", "t = x + y", "q = t³", "r = t · y", "L = q · r"]
    inputs = [[], [], [0, 1], [2], [2, 1], [3, 4]]
    title = "Values go forward along the arrows, and gradients come back"
    _named_graph(labels, inputs, [3, -1, 2, 8, -2, -16], [-32, -16, -32, -2, 8, 1], title)
    plt.show()


def _own_graph(given: Given, values: Any, gradients: Any, title: str) -> None:
    """The values of u, v, s and L, and the gradients of s, v, u, a, b and c."""
    ds, dv, du, da, db, dc = gradients
    labels = ["a", "b", "c", "u = a · b", "v = u + c", "s = v²", "L = u · s"]
    inputs = [[], [], [], [0, 1], [3, 2], [4], [3, 5]]
    start = None if ds is None else 1
    _named_graph(labels, inputs, [given.a, given.b, given.c, *values], [da, db, dc, du, dv, ds, start], title)


def draw_own_graph(given: Given) -> None:
    _own_graph(given, [None] * 4, [None] * 6, "Your graph")
    plt.show()


def explain_own_values(answer: np.ndarray, given: Given) -> None:
    _own_graph(given, answer, [None] * 6, "Each of your values should follow from the ones that point to it")


def explain_own_gradients(answer: np.ndarray, given: Given) -> None:
    _own_graph(given, [None] * 4, answer, "Your gradients: a node gets one share for each arrow that leaves it")


def draw_own_trace(own_values: Any, own_gradients: Any, given: Given) -> None:
    _own_graph(given, numbers(own_values), numbers(own_gradients), "Your graph, as you worked it by hand")
    plt.show()


def draw_own_pass(Scalar: Any, given: Given) -> None:
    a, b, c = Scalar(given.a), Scalar(given.b), Scalar(given.c)
    u = a * b
    v = u + c
    s = v**2
    loss = u * s
    loss.backward()
    values, gradients = [each.value for each in (u, v, s, loss)], [each.grad for each in (s, v, u, a, b, c)]
    _own_graph(given, numbers(values), numbers(gradients), "Your graph, as your Scalar works it")
    plt.show()


def _traced(sign: str, operation: Callable[..., Any], is_reflected: bool = False) -> Callable[..., Any]:
    def method(*operands: Any) -> Any:
        operands = operands[::-1] if is_reflected else operands
        inputs = [each for each in operands if isinstance(each, _Traced)]
        result = operation(*(each.scalar if isinstance(each, _Traced) else each for each in operands))
        names = [each.name if isinstance(each, _Traced) else f"{getattr(each, 'value', each):g}" for each in operands]
        name = f"n{sum(bool(each.inputs) for each in inputs[0].nodes) + 1}"
        return _Traced(result, name, f"{name} = {sign.format(*names)}", inputs, inputs[0].nodes)

    return method


class _Traced:
    """Notes what is done with a Scalar, so that a graph can be drawn however the class keeps its own."""

    def __init__(self, scalar: Any, name: str, label: str, inputs: list[Any], nodes: list[Any]) -> None:
        self.scalar, self.name, self.label, self.inputs, self.nodes = scalar, name, label, inputs, nodes
        nodes.append(self)

    __add__, __radd__ = (_traced("{} + {}", operator.add, each) for each in (False, True))
    __sub__, __rsub__ = (_traced("{} − {}", operator.sub, each) for each in (False, True))
    __mul__, __rmul__ = (_traced("{} · {}", operator.mul, each) for each in (False, True))
    __truediv__, __rtruediv__ = (_traced("{} / {}", operator.truediv, each) for each in (False, True))
    __pow__, __neg__ = _traced("{} ** {}", operator.pow), _traced("−{}", operator.neg)
    __rpow__ = _traced("{} ** {}", operator.pow, True)

    def __getattr__(self, name: str) -> Any:
        """Whatever else the class has, such as `exp` or a `sin` of the student's own."""
        if not callable(found := getattr(self.scalar, name)):
            return found

        def called(*others: Any) -> Any:
            sign = f"{name} " + ", ".join(["{}"] * (1 + len(others)))
            return _traced(sign, lambda scalar, *rest: getattr(scalar, name)(*rest))(self, *others)

        return called


_Traced.__name__ = "Scalar"  # what it is to a student, in Python's error messages


def draw_graph(Scalar: Any, formula: Callable[..., Any], **inputs: float) -> None:
    """The graph of a formula, with the values and the gradients that this class finds."""
    nodes: list[_Traced] = []
    result = formula(**{name: _Traced(Scalar(each), name, name, [], nodes) for name, each in inputs.items()})
    if not isinstance(result, _Traced):
        raise NotYet("The formula should give one Scalar, made from its inputs without taking their `.value`.")
    result.scalar.backward()
    values, gradients = numbers([[each.scalar.value, each.scalar.grad] for each in nodes]).reshape(-1, 2).T
    links = [[nodes.index(source) for source in each.inputs] for each in nodes]
    _named_graph([each.label for each in nodes], links, values, gradients, "The formula, as your Scalar works it")
    plt.show()


def draw_first_step(Scalar: Any, train: Callable[..., Any], squared_error: Callable[..., Any]) -> None:
    x, weights = np.array([2.0, -1.0]), [Scalar(0.0), Scalar(0.0)]
    train(lambda w: squared_error(w, x, 1.0), weights, 0.1, 1)
    axes, end = new_axes(width=5.2, height=4.2), numbers([each.value for each in weights])
    contours(axes, lambda w: (1 - w @ x) ** 2, (-0.3, 0.9), (-0.65, 0.35))
    axes.plot([-0.3, 0.9], [-1.6, 0.8], "--", color=GREY, label="where the loss is 0")
    axes.plot(0, 0, "o", color="black")
    arrow(axes, (0, 0), end)
    axes.set(aspect="equal", title=f"Your step ends at ({end[0]:.4g}, {end[1]:.4g})".replace("-", "−"))
    axes.legend(loc="lower right")
    plt.show()


def draw_slopes(Scalar: Any, cross_entropy: Callable[..., Any]) -> None:
    axes, logits, fine = new_axes(width=7, height=3.6), np.linspace(-5, 5, 21), np.linspace(-5, 5, 200)
    for label, colour in ((0, ORANGE), (1, BLUE)):
        scalars = [Scalar(each) for each in logits]
        for z in scalars:
            cross_entropy(z, label).backward()
        axes.plot(fine, 1 / (1 + np.exp(-fine)) - label, color=colour, label=f"$p - y$ for $y = {label}$")
        axes.plot(logits, numbers([z.grad for z in scalars]), "o", color=colour, label=f"your z.grad for $y = {label}$")
    axes.set(xlabel="the logit $z$", ylabel="slope of the loss", title="Your dots should lie on the curves")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def _samples(axes: Any, X: np.ndarray, y: np.ndarray) -> None:
    for label, colour, marker in ((0, ORANGE, "s"), (1, BLUE, "o")):
        axes.plot(*X[y == label, :2].T, marker, color=colour, markeredgecolor="white", label=f"label {label}")
    axes.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal", xlim=(-2.5, 2.5), ylim=(-2.5, 2.5))
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_samples(X: np.ndarray, y: np.ndarray) -> None:
    axes = new_axes(width=5.2, height=3.8)
    _samples(axes, X, y)
    axes.set_title("No line has the labels on its two sides")
    plt.show()


def draw_learning(
    Scalar: Any, train: Any, cross_entropy: Any, network: Any, X: Any, y: Any, hidden: int, rho: float, steps: int
) -> None:
    size = X.shape[1]

    def logit(w: list[Any], x: np.ndarray) -> Any:
        return network([w[size * i : size * (i + 1)] for i in range(hidden)], w[size * hidden :], x)

    def mean_loss(w: list[Any]) -> Any:
        return sum(cross_entropy(logit(w, x), int(label)) for x, label in zip(X, y, strict=True)) / len(X)

    weights = [Scalar(each) for each in np.random.default_rng(0).normal(size=(size + 1) * hidden)]
    losses = numbers(train(mean_loss, weights, rho, steps))
    (left, right), grid = new_axes(2, 4.8, 3.8), np.linspace(-2.5, 2.5, 26)
    left.plot(losses, color=BLUE)
    left.set(xlabel="step", ylabel="mean cross-entropy", ylim=(0, None), title="The loss")
    logits = numbers([[logit(weights, np.array([x1, x2, 1.0])).value for x1 in grid] for x2 in grid])
    right.contourf(grid, grid, logits, levels=[-1e9, 0, 1e9], colors=[ORANGE, BLUE], alpha=0.2)
    for first, second, bias in numbers([each.value for each in weights[: size * hidden]]).reshape(hidden, size):
        nearest = -bias * np.array([first, second]) / (first**2 + second**2)
        right.axline(nearest, nearest + np.array([-second, first]), color=GREY, linestyle="--", linewidth=1)
    _samples(right, X, y)
    hits = sum((logit(weights, x).value > 0) == label for x, label in zip(X, y, strict=True))
    right.set_title(f"{hits} of {len(X)} samples are on their own side")
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'own_values': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((4,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'own_gradients': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((6,), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'safe_order': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': 'ABCD', 'several': False}, 'form': (None, (), 'letter', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'Scalar': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': '(Scalar(3.0) + Scalar(-2.0)).value', 'expected': 1.0, 'mistakes': []}, {'call': '(Scalar(3.0) * Scalar(-2.0)).value', 'expected': -6.0, 'mistakes': []}, {'call': '(Scalar(3.0) ** 2).value', 'expected': 9.0, 'mistakes': []}, {'call': 'Scalar(2.0).exp().value', 'expected': 7.389056099, 'mistakes': []}, {'call': 'Scalar(2.0).log().value', 'expected': 0.6931471806, 'mistakes': [('`log` is the natural logarithm, `np.log`.', 0.3010299957)]}, {'call': 'Scalar(2.0).tanh().value', 'expected': 0.9640275801, 'mistakes': []}, {'call': 'a, b = Scalar(3.0), Scalar(-2.0)\n((a * b + 4) * 5).backward()\na.grad, b.grad', 'expected': [-10.0, 15.0], 'mistakes': [('In a·b, the local slope for a is the other factor, b. You have given each factor its own value.', [-6.0, 4.0]), ('Your `grad` has become a Scalar, because a local slope is one. In a link only the input is a Scalar: the slope is a plain number, so take its `.value`.', ['<Scalar>', '<Scalar>']), ("A sum's local slopes are not its inputs' values. How far does a + b move when a moves by 1?", [60.0, -90.0]), ('An input gets only the local slope. Its share is that slope times the `grad` of the node that uses it.', [-2.0, 3.0])]}, {'call': 'a, b = Scalar(2.0), Scalar(4.0)\n(a**3 - 8 / b).backward()\na.grad, b.grad', 'expected': [12.0, 0.5], 'mistakes': [('The slope of aⁿ lacks its factor in front: the exponent comes down.', [4.0, -0.5]), ('In the slope of aⁿ, the exponent goes down by one.', [24.0, 2.0])]}, {'call': 'a = Scalar(0.5)\n(a.exp() * 3).backward()\na.grad', 'expected': 4.946163812, 'mistakes': [('The slope of `exp` is its own result, not its input.', 1.5)]}, {'call': 'a = Scalar(2.0)\n(a.log() * 3).backward()\na.grad', 'expected': 1.5, 'mistakes': [('The slope of `log` is 1 over its input, not over its result.', 4.328085123)]}, {'call': 'a = Scalar(1.5)\n(a.tanh() * 3).backward()\na.grad', 'expected': 0.5421199168, 'mistakes': [('You took 1 − a² for the slope of `tanh`. What is squared there is its result, not its input.', -3.75), ('You took 1 − tanh(a) for the slope of `tanh`. The tanh in it is squared.', 0.2845552391)]}, {'call': 'a = Scalar(3.0)\n(a * a + a).backward()  # a is used three times\na.grad', 'expected': 7.0, 'mistakes': [('A share of a gradient is lost. That happens if `grad` is set and not added to, if one of two links to the same node is dropped, or if `backward` takes two nodes with equal values for one.', 3.0)]}, {'call': 'a = Scalar(3.0)\nu = a * 2\n(u * (u + 1) + (u + 2) * u).backward()  # u must wait for all its users\na.grad, u.grad', 'expected': [54.0, 27.0], 'mistakes': [('A node passed its gradient on before all of it had arrived. List each node after its inputs, and go through that list from its end.', [14.0, 27.0]), ('Your gradients are too large: a node that is used twice passes its gradient on twice. Put each node on the list only once, and let it pass on only when all its shares are in.', [152.0, 27.0])]}, {'call': 'a = Scalar(3.0)\n(a * 2).backward()\n(a * 5).backward()  # adds to what the first pass left\na.grad', 'expected': 7.0, 'mistakes': [("Your `backward` wipes what an earlier pass left in `grad`. Add to that: clearing is the caller's job.", 5.0)]}], 'without': (), 'is_a_class': True, 'also': '', 'sees': ['Scalar']},
    'train': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'w = [Scalar(1.0)]\nlosses = train(lambda w: w[0] ** 2, w, 0.25, 3)\nw[0].value, losses', 'expected': [0.125, [1.0, 0.25, 0.0625]], 'mistakes': [("From the second step on, each `grad` still holds the earlier steps' gradients, because `backward` adds. Set every weight's `grad` to 0 in every step.", [-0.875, [1.0, 0.25, 0.0625]]), ("The weights never move. Each step must call `backward()`, and then change each weight's own `value` by the `grad` that this has left in it.", [1.0, [1.0, 1.0, 1.0]]), ("Your weights are right, but your list holds the Scalars themselves. Note down each loss's `.value`.", [0.125, ['<Scalar>', '<Scalar>', '<Scalar>']]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [3.375, [1.0, 2.25, 5.0625]]), ('The argument `rho` has no effect. Every move is multiplied by it.', [-1.0, [1.0, 1.0, 1.0]]), ('Your weights are right, but each loss is the one after its step. Note it down before the step.', [0.125, [0.25, 0.0625, 0.015625]]), ('The loss never changes. A graph holds the numbers that it was built with: call `loss` again in every step.', [-0.5, [1.0, 1.0, 1.0]]), ('You take one step too few. Count how often your loop runs when `steps` is 1.', [0.25, [1.0, 0.25]])]}, {'call': 'w = [Scalar(1.0), Scalar(-2.0)]\nlosses = train(lambda w: (w[0] * w[1] - 1) ** 2, w, 0.05, 2)\nw[0].value, w[1].value, losses', 'expected': [0.1144, -1.6328, [9.0, 2.8224]], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['Scalar', 'train']},
    'squared_error': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'w = [Scalar(0.5), Scalar(-1.0)]\nloss = squared_error(w, np.array([1.0, 2.0]), 1.5)\nloss.backward()\nloss.value, w[0].grad, w[1].grad', 'expected': [9.0, -6.0, -12.0], 'mistakes': [('The value is right, but no gradient gets back to the weights. Taking `.value` gives a plain number, which remembers nothing. Calculate with the Scalars themselves.', [9.0, 0.0, 0.0]), ('There is no factor ½ in this loss.', [4.5, -3.0, -6.0]), ('This is the error itself. The loss is its square.', [3.0, -1.0, -2.0]), ('The error is y minus the prediction, and you have added them.', [0.0, 0.0, 0.0])]}, {'call': 'w = [Scalar(1.0), Scalar(2.0), Scalar(-1.0)]\nsquared_error(w, np.array([3.0, 0.5, 1.0]), -1.0).value', 'expected': 16.0, 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['Scalar', 'squared_error']},
    'cross_entropy': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'z = Scalar(0.5)\nloss = cross_entropy(z, 1)\nloss.backward()\nloss.value, z.grad', 'expected': [0.4740769842, -0.3775406688], 'mistakes': [('The value is right, but no gradient gets back to z. Taking `.value` gives a plain number, which remembers nothing. Calculate with the Scalars themselves.', [0.4740769842, 0.0]), ('Your loss is negative. The logarithm of a probability is, hence the minus in front.', [-0.4740769842, 0.3775406688]), ('This is the loss for the other label. Check the minus sign in the sigmoid, and which term goes with y.', [0.9740769842, 0.6224593312])]}, {'call': 'z = Scalar(2.0)\nloss = cross_entropy(z, 0)\nloss.backward()\nloss.value, z.grad', 'expected': [2.126928011, 0.880797078], 'mistakes': [('For the label 0 your loss is always 0. That label costs −log(1 − p).', [0.0, 0.0]), ('For the label 0 your loss is negative. The minus sign in front belongs to both terms.', [-2.126928011, -0.880797078])]}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['Scalar', 'cross_entropy']},
    'network': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'W, v = [[Scalar(0.5), Scalar(-1.0)]], [Scalar(2.0)]\nz = network(W, v, np.array([1.0, 1.5]))\nz.backward()\nz.value, W[0][0].grad, v[0].grad', 'expected': [-1.523188312, 0.8399486832, -0.761594156], 'mistakes': [('Your hidden units are not squashed by `tanh`, so the network could only ever draw a line.', [-2.0, 2.0, -1.0]), ('You squash each product by itself. A hidden unit first adds up its products, and squashes the sum.', [-0.8860621928, 1.572895466, -0.4430310964]), ('The output is a logit, and may be any number. Only the hidden units go through `tanh`.', [-0.909251674, 0.1455306792, -0.1319548646]), ('The value is right, but no gradient gets back to W. Taking `.value` gives a plain number, which remembers nothing. Calculate with the Scalars themselves.', [-1.523188312, 0.0, -0.761594156])]}, {'call': 'W = [[Scalar(0.5), Scalar(-1.0), Scalar(0.2)], [Scalar(1.0), Scalar(0.3), Scalar(-0.5)]]\nnetwork(W, [Scalar(1.5), Scalar(-2.0)], np.array([1.0, -0.5, 2.0])).value', 'expected': 1.62579754, 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['Scalar', 'network']},
    'true_claims': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': 'ABCDE', 'several': True}, 'form': (None, (), 'letters', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
}
_PRACTICE = json.loads('{"own_values":{"messages":["Your s is negative, and no square is. In Python `-3**2` is −9: put brackets round a negative number.","Your s is 2v, which is its slope. Its value is v times v.","L is u times s. Follow the long arrow: it starts at u, not at v."],"problems":[{"given":{"a":-6,"b":-5,"c":-32},"answer":[30.0,-2.0,4.0,120.0],"mistakes":[[0,[30.0,-2.0,-4.0,-120.0]],[1,[30.0,-2.0,-4.0,-120.0]],[2,[30.0,-2.0,4.0,-8.0]]],"steps":[["The product u",30.0],["The sum v, which is then squared",-2.0]]},{"given":{"a":-7,"b":3,"c":14},"answer":[-21.0,-7.0,49.0,-1029.0],"mistakes":[[0,[-21.0,-7.0,-49.0,1029.0]],[1,[-21.0,-7.0,-14.0,294.0]],[2,[-21.0,-7.0,49.0,-343.0]]],"steps":[["The product u",-21.0],["The sum v, which is then squared",-7.0]]},{"given":{"a":5,"b":6,"c":-33},"answer":[30.0,-3.0,9.0,270.0],"mistakes":[[0,[30.0,-3.0,-9.0,-270.0]],[1,[30.0,-3.0,-6.0,-180.0]],[2,[30.0,-3.0,9.0,-27.0]]],"steps":[["The product u",30.0],["The sum v, which is then squared",-3.0]]},{"given":{"a":3,"b":6,"c":-20},"answer":[18.0,-2.0,4.0,72.0],"mistakes":[[0,[18.0,-2.0,-4.0,-72.0]],[1,[18.0,-2.0,-4.0,-72.0]],[2,[18.0,-2.0,4.0,-8.0]]],"steps":[["The product u",18.0],["The sum v, which is then squared",-2.0]]},{"given":{"a":2,"b":-6,"c":7},"answer":[-12.0,-5.0,25.0,-300.0],"mistakes":[[0,[-12.0,-5.0,-25.0,300.0]],[1,[-12.0,-5.0,-10.0,120.0]],[2,[-12.0,-5.0,25.0,-125.0]]],"steps":[["The product u",-12.0],["The sum v, which is then squared",-5.0]]},{"given":{"a":-4,"b":5,"c":23},"answer":[-20.0,3.0,9.0,-180.0],"mistakes":[[0,[-20.0,3.0,-9.0,180.0]],[1,[-20.0,3.0,6.0,-120.0]],[2,[-20.0,3.0,9.0,27.0]]],"steps":[["The product u",-20.0],["The sum v, which is then squared",3.0]]},{"given":{"a":7,"b":-3,"c":17},"answer":[-21.0,-4.0,16.0,-336.0],"mistakes":[[0,[-21.0,-4.0,-16.0,336.0]],[1,[-21.0,-4.0,-8.0,168.0]],[2,[-21.0,-4.0,16.0,-64.0]]],"steps":[["The product u",-21.0],["The sum v, which is then squared",-4.0]]},{"given":{"a":-3,"b":7,"c":14},"answer":[-21.0,-7.0,49.0,-1029.0],"mistakes":[[0,[-21.0,-7.0,-49.0,1029.0]],[1,[-21.0,-7.0,-14.0,294.0]],[2,[-21.0,-7.0,49.0,-343.0]]],"steps":[["The product u",-21.0],["The sum v, which is then squared",-7.0]]},{"given":{"a":-2,"b":6,"c":7},"answer":[-12.0,-5.0,25.0,-300.0],"mistakes":[[0,[-12.0,-5.0,-25.0,300.0]],[1,[-12.0,-5.0,-10.0,120.0]],[2,[-12.0,-5.0,25.0,-125.0]]],"steps":[["The product u",-12.0],["The sum v, which is then squared",-5.0]]},{"given":{"a":-5,"b":-2,"c":-6},"answer":[10.0,4.0,16.0,160.0],"mistakes":[[0,[10.0,4.0,-16.0,-160.0]],[1,[10.0,4.0,8.0,80.0]],[2,[10.0,4.0,16.0,64.0]]],"steps":[["The product u",10.0],["The sum v, which is then squared",4.0]]},{"given":{"a":-5,"b":-2,"c":-14},"answer":[10.0,-4.0,16.0,160.0],"mistakes":[[0,[10.0,-4.0,-16.0,-160.0]],[1,[10.0,-4.0,-8.0,-80.0]],[2,[10.0,-4.0,16.0,-64.0]]],"steps":[["The product u",10.0],["The sum v, which is then squared",-4.0]]},{"given":{"a":-4,"b":6,"c":18},"answer":[-24.0,-6.0,36.0,-864.0],"mistakes":[[0,[-24.0,-6.0,-36.0,864.0]],[1,[-24.0,-6.0,-12.0,288.0]],[2,[-24.0,-6.0,36.0,-216.0]]],"steps":[["The product u",-24.0],["The sum v, which is then squared",-6.0]]},{"given":{"a":4,"b":3,"c":-5},"answer":[12.0,7.0,49.0,588.0],"mistakes":[[0,[12.0,7.0,-49.0,-588.0]],[1,[12.0,7.0,14.0,168.0]],[2,[12.0,7.0,49.0,343.0]]],"steps":[["The product u",12.0],["The sum v, which is then squared",7.0]]},{"given":{"a":-7,"b":-4,"c":-21},"answer":[28.0,7.0,49.0,1372.0],"mistakes":[[0,[28.0,7.0,-49.0,-1372.0]],[1,[28.0,7.0,14.0,392.0]],[2,[28.0,7.0,49.0,343.0]]],"steps":[["The product u",28.0],["The sum v, which is then squared",7.0]]},{"given":{"a":3,"b":-6,"c":16},"answer":[-18.0,-2.0,4.0,-72.0],"mistakes":[[0,[-18.0,-2.0,-4.0,72.0]],[1,[-18.0,-2.0,-4.0,72.0]],[2,[-18.0,-2.0,4.0,-8.0]]],"steps":[["The product u",-18.0],["The sum v, which is then squared",-2.0]]},{"given":{"a":6,"b":4,"c":-27},"answer":[24.0,-3.0,9.0,216.0],"mistakes":[[0,[24.0,-3.0,-9.0,-216.0]],[1,[24.0,-3.0,-6.0,-144.0]],[2,[24.0,-3.0,9.0,-27.0]]],"steps":[["The product u",24.0],["The sum v, which is then squared",-3.0]]},{"given":{"a":-6,"b":-5,"c":-36},"answer":[30.0,-6.0,36.0,1080.0],"mistakes":[[0,[30.0,-6.0,-36.0,-1080.0]],[1,[30.0,-6.0,-12.0,-360.0]],[2,[30.0,-6.0,36.0,-216.0]]],"steps":[["The product u",30.0],["The sum v, which is then squared",-6.0]]},{"given":{"a":-2,"b":4,"c":5},"answer":[-8.0,-3.0,9.0,-72.0],"mistakes":[[0,[-8.0,-3.0,-9.0,72.0]],[1,[-8.0,-3.0,-6.0,48.0]],[2,[-8.0,-3.0,9.0,-27.0]]],"steps":[["The product u",-8.0],["The sum v, which is then squared",-3.0]]},{"given":{"a":-7,"b":-3,"c":-23},"answer":[21.0,-2.0,4.0,84.0],"mistakes":[[0,[21.0,-2.0,-4.0,-84.0]],[1,[21.0,-2.0,-4.0,-84.0]],[2,[21.0,-2.0,4.0,-8.0]]],"steps":[["The product u",21.0],["The sum v, which is then squared",-2.0]]},{"given":{"a":4,"b":5,"c":-22},"answer":[20.0,-2.0,4.0,80.0],"mistakes":[[0,[20.0,-2.0,-4.0,-80.0]],[1,[20.0,-2.0,-4.0,-80.0]],[2,[20.0,-2.0,4.0,-8.0]]],"steps":[["The product u",20.0],["The sum v, which is then squared",-2.0]]},{"given":{"a":-7,"b":4,"c":25},"answer":[-28.0,-3.0,9.0,-252.0],"mistakes":[[0,[-28.0,-3.0,-9.0,252.0]],[1,[-28.0,-3.0,-6.0,168.0]],[2,[-28.0,-3.0,9.0,-27.0]]],"steps":[["The product u",-28.0],["The sum v, which is then squared",-3.0]]},{"given":{"a":2,"b":-5,"c":13},"answer":[-10.0,3.0,9.0,-90.0],"mistakes":[[0,[-10.0,3.0,-9.0,90.0]],[1,[-10.0,3.0,6.0,-60.0]],[2,[-10.0,3.0,9.0,27.0]]],"steps":[["The product u",-10.0],["The sum v, which is then squared",3.0]]},{"given":{"a":6,"b":2,"c":-9},"answer":[12.0,3.0,9.0,108.0],"mistakes":[[0,[12.0,3.0,-9.0,-108.0]],[1,[12.0,3.0,6.0,72.0]],[2,[12.0,3.0,9.0,27.0]]],"steps":[["The product u",12.0],["The sum v, which is then squared",3.0]]},{"given":{"a":3,"b":-2,"c":11},"answer":[-6.0,5.0,25.0,-150.0],"mistakes":[[0,[-6.0,5.0,-25.0,150.0]],[1,[-6.0,5.0,10.0,-60.0]],[2,[-6.0,5.0,25.0,125.0]]],"steps":[["The product u",-6.0],["The sum v, which is then squared",5.0]]},{"given":{"a":-7,"b":-4,"c":-25},"answer":[28.0,3.0,9.0,252.0],"mistakes":[[0,[28.0,3.0,-9.0,-252.0]],[1,[28.0,3.0,6.0,168.0]],[2,[28.0,3.0,9.0,27.0]]],"steps":[["The product u",28.0],["The sum v, which is then squared",3.0]]},{"given":{"a":-3,"b":-2,"c":-11},"answer":[6.0,-5.0,25.0,150.0],"mistakes":[[0,[6.0,-5.0,-25.0,-150.0]],[1,[6.0,-5.0,-10.0,-60.0]],[2,[6.0,-5.0,25.0,-125.0]]],"steps":[["The product u",6.0],["The sum v, which is then squared",-5.0]]},{"given":{"a":2,"b":-5,"c":4},"answer":[-10.0,-6.0,36.0,-360.0],"mistakes":[[0,[-10.0,-6.0,-36.0,360.0]],[1,[-10.0,-6.0,-12.0,120.0]],[2,[-10.0,-6.0,36.0,-216.0]]],"steps":[["The product u",-10.0],["The sum v, which is then squared",-6.0]]},{"given":{"a":7,"b":-2,"c":19},"answer":[-14.0,5.0,25.0,-350.0],"mistakes":[[0,[-14.0,5.0,-25.0,350.0]],[1,[-14.0,5.0,10.0,-140.0]],[2,[-14.0,5.0,25.0,125.0]]],"steps":[["The product u",-14.0],["The sum v, which is then squared",5.0]]},{"given":{"a":-5,"b":2,"c":8},"answer":[-10.0,-2.0,4.0,-40.0],"mistakes":[[0,[-10.0,-2.0,-4.0,40.0]],[1,[-10.0,-2.0,-4.0,40.0]],[2,[-10.0,-2.0,4.0,-8.0]]],"steps":[["The product u",-10.0],["The sum v, which is then squared",-2.0]]},{"given":{"a":-2,"b":-5,"c":-16},"answer":[10.0,-6.0,36.0,360.0],"mistakes":[[0,[10.0,-6.0,-36.0,-360.0]],[1,[10.0,-6.0,-12.0,-120.0]],[2,[10.0,-6.0,36.0,-216.0]]],"steps":[["The product u",10.0],["The sum v, which is then squared",-6.0]]}]},"own_gradients":{"messages":["Your u holds only what came from v. It had a share from L already: add the new share to that.","Your u holds only what came straight from L. It is used by v too, and shares add.","u passed its gradient on to a and b before the share from v had arrived. A node waits for all its users.","The two shares of u lie on different paths, so they are added.","In u = a·b, the local slope for a is the other factor, b. You have given each factor its own value.","In L = u·s, the local slope for s is the other factor, u. In yours, u and s have changed places.","The local slope of s = v² is 2v: the exponent comes down as a factor.","Your gradient of v is only the local slope. Multiply it by the gradient of s.","Your gradients of a and b are only the local slopes. Multiply them by the gradient of u."],"problems":[{"given":{"a":-6,"b":-5,"c":-32},"answer":[30.0,-120.0,-116.0,580.0,696.0,-120.0],"mistakes":[[0,[30.0,-120.0,-120.0,600.0,720.0,-120.0]],[1,[30.0,-120.0,4.0,-20.0,-24.0,-120.0]],[2,[30.0,-120.0,-116.0,-20.0,-24.0,-120.0]],[3,[30.0,-120.0,-480.0,2400.0,2880.0,-120.0]],[4,[30.0,-120.0,-116.0,696.0,580.0,-120.0]],[5,[4.0,-16.0,14.0,-70.0,-84.0,-16.0]],[6,[30.0,-60.0,-56.0,280.0,336.0,-60.0]],[7,[30.0,-4.0,0.0,0.0,0.0,-4.0]],[8,[30.0,-120.0,-116.0,-5.0,-6.0,-120.0]]],"steps":[["Forward: u, v, s and L",[30.0,-2.0,4.0,120.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[30.0,4.0]],["The gradient of s, and its local slope for v",[30.0,-4.0]],["Their product is the gradient of v",-120.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,-120.0]],["Their sum is the gradient of u",-116.0],["The local slopes of u, for a and for b",[-5.0,-6.0]],["Each of them times the gradient of u gives the gradients of a and b",[580.0,696.0]]]},{"given":{"a":-7,"b":3,"c":14},"answer":[-21.0,294.0,343.0,1029.0,-2401.0,294.0],"mistakes":[[0,[-21.0,294.0,294.0,882.0,-2058.0,294.0]],[1,[-21.0,294.0,49.0,147.0,-343.0,294.0]],[2,[-21.0,294.0,343.0,147.0,-343.0,294.0]],[3,[-21.0,294.0,14406.0,43218.0,-100842.0,294.0]],[4,[-21.0,294.0,343.0,-2401.0,1029.0,294.0]],[5,[49.0,-686.0,-707.0,-2121.0,4949.0,-686.0]],[6,[-21.0,147.0,196.0,588.0,-1372.0,147.0]],[7,[-21.0,-14.0,35.0,105.0,-245.0,-14.0]],[8,[-21.0,294.0,343.0,3.0,-7.0,294.0]]],"steps":[["Forward: u, v, s and L",[-21.0,-7.0,49.0,-1029.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-21.0,49.0]],["The gradient of s, and its local slope for v",[-21.0,-14.0]],["Their product is the gradient of v",294.0],["v passes that on unchanged, to c and to u. So u has two shares",[49.0,294.0]],["Their sum is the gradient of u",343.0],["The local slopes of u, for a and for b",[3.0,-7.0]],["Each of them times the gradient of u gives the gradients of a and b",[1029.0,-2401.0]]]},{"given":{"a":5,"b":6,"c":-33},"answer":[30.0,-180.0,-171.0,-1026.0,-855.0,-180.0],"mistakes":[[0,[30.0,-180.0,-180.0,-1080.0,-900.0,-180.0]],[1,[30.0,-180.0,9.0,54.0,45.0,-180.0]],[2,[30.0,-180.0,-171.0,54.0,45.0,-180.0]],[3,[30.0,-180.0,-1620.0,-9720.0,-8100.0,-180.0]],[4,[30.0,-180.0,-171.0,-855.0,-1026.0,-180.0]],[5,[9.0,-54.0,-24.0,-144.0,-120.0,-54.0]],[6,[30.0,-90.0,-81.0,-486.0,-405.0,-90.0]],[7,[30.0,-6.0,3.0,18.0,15.0,-6.0]],[8,[30.0,-180.0,-171.0,6.0,5.0,-180.0]]],"steps":[["Forward: u, v, s and L",[30.0,-3.0,9.0,270.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[30.0,9.0]],["The gradient of s, and its local slope for v",[30.0,-6.0]],["Their product is the gradient of v",-180.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,-180.0]],["Their sum is the gradient of u",-171.0],["The local slopes of u, for a and for b",[6.0,5.0]],["Each of them times the gradient of u gives the gradients of a and b",[-1026.0,-855.0]]]},{"given":{"a":3,"b":6,"c":-20},"answer":[18.0,-72.0,-68.0,-408.0,-204.0,-72.0],"mistakes":[[0,[18.0,-72.0,-72.0,-432.0,-216.0,-72.0]],[1,[18.0,-72.0,4.0,24.0,12.0,-72.0]],[2,[18.0,-72.0,-68.0,24.0,12.0,-72.0]],[3,[18.0,-72.0,-288.0,-1728.0,-864.0,-72.0]],[4,[18.0,-72.0,-68.0,-204.0,-408.0,-72.0]],[5,[4.0,-16.0,2.0,12.0,6.0,-16.0]],[6,[18.0,-36.0,-32.0,-192.0,-96.0,-36.0]],[7,[18.0,-4.0,0.0,0.0,0.0,-4.0]],[8,[18.0,-72.0,-68.0,6.0,3.0,-72.0]]],"steps":[["Forward: u, v, s and L",[18.0,-2.0,4.0,72.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[18.0,4.0]],["The gradient of s, and its local slope for v",[18.0,-4.0]],["Their product is the gradient of v",-72.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,-72.0]],["Their sum is the gradient of u",-68.0],["The local slopes of u, for a and for b",[6.0,3.0]],["Each of them times the gradient of u gives the gradients of a and b",[-408.0,-204.0]]]},{"given":{"a":2,"b":-6,"c":7},"answer":[-12.0,120.0,145.0,-870.0,290.0,120.0],"mistakes":[[0,[-12.0,120.0,120.0,-720.0,240.0,120.0]],[1,[-12.0,120.0,25.0,-150.0,50.0,120.0]],[2,[-12.0,120.0,145.0,-150.0,50.0,120.0]],[3,[-12.0,120.0,3000.0,-18000.0,6000.0,120.0]],[4,[-12.0,120.0,145.0,290.0,-870.0,120.0]],[5,[25.0,-250.0,-262.0,1572.0,-524.0,-250.0]],[6,[-12.0,60.0,85.0,-510.0,170.0,60.0]],[7,[-12.0,-10.0,15.0,-90.0,30.0,-10.0]],[8,[-12.0,120.0,145.0,-6.0,2.0,120.0]]],"steps":[["Forward: u, v, s and L",[-12.0,-5.0,25.0,-300.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-12.0,25.0]],["The gradient of s, and its local slope for v",[-12.0,-10.0]],["Their product is the gradient of v",120.0],["v passes that on unchanged, to c and to u. So u has two shares",[25.0,120.0]],["Their sum is the gradient of u",145.0],["The local slopes of u, for a and for b",[-6.0,2.0]],["Each of them times the gradient of u gives the gradients of a and b",[-870.0,290.0]]]},{"given":{"a":-4,"b":5,"c":23},"answer":[-20.0,-120.0,-111.0,-555.0,444.0,-120.0],"mistakes":[[0,[-20.0,-120.0,-120.0,-600.0,480.0,-120.0]],[1,[-20.0,-120.0,9.0,45.0,-36.0,-120.0]],[2,[-20.0,-120.0,-111.0,45.0,-36.0,-120.0]],[3,[-20.0,-120.0,-1080.0,-5400.0,4320.0,-120.0]],[4,[-20.0,-120.0,-111.0,444.0,-555.0,-120.0]],[5,[9.0,54.0,34.0,170.0,-136.0,54.0]],[6,[-20.0,-60.0,-51.0,-255.0,204.0,-60.0]],[7,[-20.0,6.0,15.0,75.0,-60.0,6.0]],[8,[-20.0,-120.0,-111.0,5.0,-4.0,-120.0]]],"steps":[["Forward: u, v, s and L",[-20.0,3.0,9.0,-180.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-20.0,9.0]],["The gradient of s, and its local slope for v",[-20.0,6.0]],["Their product is the gradient of v",-120.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,-120.0]],["Their sum is the gradient of u",-111.0],["The local slopes of u, for a and for b",[5.0,-4.0]],["Each of them times the gradient of u gives the gradients of a and b",[-555.0,444.0]]]},{"given":{"a":7,"b":-3,"c":17},"answer":[-21.0,168.0,184.0,-552.0,1288.0,168.0],"mistakes":[[0,[-21.0,168.0,168.0,-504.0,1176.0,168.0]],[1,[-21.0,168.0,16.0,-48.0,112.0,168.0]],[2,[-21.0,168.0,184.0,-48.0,112.0,168.0]],[3,[-21.0,168.0,2688.0,-8064.0,18816.0,168.0]],[4,[-21.0,168.0,184.0,1288.0,-552.0,168.0]],[5,[16.0,-128.0,-149.0,447.0,-1043.0,-128.0]],[6,[-21.0,84.0,100.0,-300.0,700.0,84.0]],[7,[-21.0,-8.0,8.0,-24.0,56.0,-8.0]],[8,[-21.0,168.0,184.0,-3.0,7.0,168.0]]],"steps":[["Forward: u, v, s and L",[-21.0,-4.0,16.0,-336.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-21.0,16.0]],["The gradient of s, and its local slope for v",[-21.0,-8.0]],["Their product is the gradient of v",168.0],["v passes that on unchanged, to c and to u. So u has two shares",[16.0,168.0]],["Their sum is the gradient of u",184.0],["The local slopes of u, for a and for b",[-3.0,7.0]],["Each of them times the gradient of u gives the gradients of a and b",[-552.0,1288.0]]]},{"given":{"a":-3,"b":7,"c":14},"answer":[-21.0,294.0,343.0,2401.0,-1029.0,294.0],"mistakes":[[0,[-21.0,294.0,294.0,2058.0,-882.0,294.0]],[1,[-21.0,294.0,49.0,343.0,-147.0,294.0]],[2,[-21.0,294.0,343.0,343.0,-147.0,294.0]],[3,[-21.0,294.0,14406.0,100842.0,-43218.0,294.0]],[4,[-21.0,294.0,343.0,-1029.0,2401.0,294.0]],[5,[49.0,-686.0,-707.0,-4949.0,2121.0,-686.0]],[6,[-21.0,147.0,196.0,1372.0,-588.0,147.0]],[7,[-21.0,-14.0,35.0,245.0,-105.0,-14.0]],[8,[-21.0,294.0,343.0,7.0,-3.0,294.0]]],"steps":[["Forward: u, v, s and L",[-21.0,-7.0,49.0,-1029.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-21.0,49.0]],["The gradient of s, and its local slope for v",[-21.0,-14.0]],["Their product is the gradient of v",294.0],["v passes that on unchanged, to c and to u. So u has two shares",[49.0,294.0]],["Their sum is the gradient of u",343.0],["The local slopes of u, for a and for b",[7.0,-3.0]],["Each of them times the gradient of u gives the gradients of a and b",[2401.0,-1029.0]]]},{"given":{"a":-2,"b":6,"c":7},"answer":[-12.0,120.0,145.0,870.0,-290.0,120.0],"mistakes":[[0,[-12.0,120.0,120.0,720.0,-240.0,120.0]],[1,[-12.0,120.0,25.0,150.0,-50.0,120.0]],[2,[-12.0,120.0,145.0,150.0,-50.0,120.0]],[3,[-12.0,120.0,3000.0,18000.0,-6000.0,120.0]],[4,[-12.0,120.0,145.0,-290.0,870.0,120.0]],[5,[25.0,-250.0,-262.0,-1572.0,524.0,-250.0]],[6,[-12.0,60.0,85.0,510.0,-170.0,60.0]],[7,[-12.0,-10.0,15.0,90.0,-30.0,-10.0]],[8,[-12.0,120.0,145.0,6.0,-2.0,120.0]]],"steps":[["Forward: u, v, s and L",[-12.0,-5.0,25.0,-300.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-12.0,25.0]],["The gradient of s, and its local slope for v",[-12.0,-10.0]],["Their product is the gradient of v",120.0],["v passes that on unchanged, to c and to u. So u has two shares",[25.0,120.0]],["Their sum is the gradient of u",145.0],["The local slopes of u, for a and for b",[6.0,-2.0]],["Each of them times the gradient of u gives the gradients of a and b",[870.0,-290.0]]]},{"given":{"a":-5,"b":-2,"c":-6},"answer":[10.0,80.0,96.0,-192.0,-480.0,80.0],"mistakes":[[0,[10.0,80.0,80.0,-160.0,-400.0,80.0]],[1,[10.0,80.0,16.0,-32.0,-80.0,80.0]],[2,[10.0,80.0,96.0,-32.0,-80.0,80.0]],[3,[10.0,80.0,1280.0,-2560.0,-6400.0,80.0]],[4,[10.0,80.0,96.0,-480.0,-192.0,80.0]],[5,[16.0,128.0,138.0,-276.0,-690.0,128.0]],[6,[10.0,40.0,56.0,-112.0,-280.0,40.0]],[7,[10.0,8.0,24.0,-48.0,-120.0,8.0]],[8,[10.0,80.0,96.0,-2.0,-5.0,80.0]]],"steps":[["Forward: u, v, s and L",[10.0,4.0,16.0,160.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[10.0,16.0]],["The gradient of s, and its local slope for v",[10.0,8.0]],["Their product is the gradient of v",80.0],["v passes that on unchanged, to c and to u. So u has two shares",[16.0,80.0]],["Their sum is the gradient of u",96.0],["The local slopes of u, for a and for b",[-2.0,-5.0]],["Each of them times the gradient of u gives the gradients of a and b",[-192.0,-480.0]]]},{"given":{"a":-7,"b":-3,"c":-19},"answer":[21.0,84.0,88.0,-264.0,-616.0,84.0],"mistakes":[[0,[21.0,84.0,84.0,-252.0,-588.0,84.0]],[1,[21.0,84.0,4.0,-12.0,-28.0,84.0]],[2,[21.0,84.0,88.0,-12.0,-28.0,84.0]],[3,[21.0,84.0,336.0,-1008.0,-2352.0,84.0]],[4,[21.0,84.0,88.0,-616.0,-264.0,84.0]],[5,[4.0,16.0,37.0,-111.0,-259.0,16.0]],[6,[21.0,42.0,46.0,-138.0,-322.0,42.0]],[7,[21.0,4.0,8.0,-24.0,-56.0,4.0]],[8,[21.0,84.0,88.0,-3.0,-7.0,84.0]]],"steps":[["Forward: u, v, s and L",[21.0,2.0,4.0,84.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[21.0,4.0]],["The gradient of s, and its local slope for v",[21.0,4.0]],["Their product is the gradient of v",84.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,84.0]],["Their sum is the gradient of u",88.0],["The local slopes of u, for a and for b",[-3.0,-7.0]],["Each of them times the gradient of u gives the gradients of a and b",[-264.0,-616.0]]]},{"given":{"a":-5,"b":-2,"c":-14},"answer":[10.0,-80.0,-64.0,128.0,320.0,-80.0],"mistakes":[[0,[10.0,-80.0,-80.0,160.0,400.0,-80.0]],[1,[10.0,-80.0,16.0,-32.0,-80.0,-80.0]],[2,[10.0,-80.0,-64.0,-32.0,-80.0,-80.0]],[3,[10.0,-80.0,-1280.0,2560.0,6400.0,-80.0]],[4,[10.0,-80.0,-64.0,320.0,128.0,-80.0]],[5,[16.0,-128.0,-118.0,236.0,590.0,-128.0]],[6,[10.0,-40.0,-24.0,48.0,120.0,-40.0]],[7,[10.0,-8.0,8.0,-16.0,-40.0,-8.0]],[8,[10.0,-80.0,-64.0,-2.0,-5.0,-80.0]]],"steps":[["Forward: u, v, s and L",[10.0,-4.0,16.0,160.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[10.0,16.0]],["The gradient of s, and its local slope for v",[10.0,-8.0]],["Their product is the gradient of v",-80.0],["v passes that on unchanged, to c and to u. So u has two shares",[16.0,-80.0]],["Their sum is the gradient of u",-64.0],["The local slopes of u, for a and for b",[-2.0,-5.0]],["Each of them times the gradient of u gives the gradients of a and b",[128.0,320.0]]]},{"given":{"a":-4,"b":6,"c":18},"answer":[-24.0,288.0,324.0,1944.0,-1296.0,288.0],"mistakes":[[0,[-24.0,288.0,288.0,1728.0,-1152.0,288.0]],[1,[-24.0,288.0,36.0,216.0,-144.0,288.0]],[2,[-24.0,288.0,324.0,216.0,-144.0,288.0]],[3,[-24.0,288.0,10368.0,62208.0,-41472.0,288.0]],[4,[-24.0,288.0,324.0,-1296.0,1944.0,288.0]],[5,[36.0,-432.0,-456.0,-2736.0,1824.0,-432.0]],[6,[-24.0,144.0,180.0,1080.0,-720.0,144.0]],[7,[-24.0,-12.0,24.0,144.0,-96.0,-12.0]],[8,[-24.0,288.0,324.0,6.0,-4.0,288.0]]],"steps":[["Forward: u, v, s and L",[-24.0,-6.0,36.0,-864.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-24.0,36.0]],["The gradient of s, and its local slope for v",[-24.0,-12.0]],["Their product is the gradient of v",288.0],["v passes that on unchanged, to c and to u. So u has two shares",[36.0,288.0]],["Their sum is the gradient of u",324.0],["The local slopes of u, for a and for b",[6.0,-4.0]],["Each of them times the gradient of u gives the gradients of a and b",[1944.0,-1296.0]]]},{"given":{"a":4,"b":3,"c":-5},"answer":[12.0,168.0,217.0,651.0,868.0,168.0],"mistakes":[[0,[12.0,168.0,168.0,504.0,672.0,168.0]],[1,[12.0,168.0,49.0,147.0,196.0,168.0]],[2,[12.0,168.0,217.0,147.0,196.0,168.0]],[3,[12.0,168.0,8232.0,24696.0,32928.0,168.0]],[4,[12.0,168.0,217.0,868.0,651.0,168.0]],[5,[49.0,686.0,698.0,2094.0,2792.0,686.0]],[6,[12.0,84.0,133.0,399.0,532.0,84.0]],[7,[12.0,14.0,63.0,189.0,252.0,14.0]],[8,[12.0,168.0,217.0,3.0,4.0,168.0]]],"steps":[["Forward: u, v, s and L",[12.0,7.0,49.0,588.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[12.0,49.0]],["The gradient of s, and its local slope for v",[12.0,14.0]],["Their product is the gradient of v",168.0],["v passes that on unchanged, to c and to u. So u has two shares",[49.0,168.0]],["Their sum is the gradient of u",217.0],["The local slopes of u, for a and for b",[3.0,4.0]],["Each of them times the gradient of u gives the gradients of a and b",[651.0,868.0]]]},{"given":{"a":-7,"b":-4,"c":-21},"answer":[28.0,392.0,441.0,-1764.0,-3087.0,392.0],"mistakes":[[0,[28.0,392.0,392.0,-1568.0,-2744.0,392.0]],[1,[28.0,392.0,49.0,-196.0,-343.0,392.0]],[2,[28.0,392.0,441.0,-196.0,-343.0,392.0]],[3,[28.0,392.0,19208.0,-76832.0,-134456.0,392.0]],[4,[28.0,392.0,441.0,-3087.0,-1764.0,392.0]],[5,[49.0,686.0,714.0,-2856.0,-4998.0,686.0]],[6,[28.0,196.0,245.0,-980.0,-1715.0,196.0]],[7,[28.0,14.0,63.0,-252.0,-441.0,14.0]],[8,[28.0,392.0,441.0,-4.0,-7.0,392.0]]],"steps":[["Forward: u, v, s and L",[28.0,7.0,49.0,1372.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[28.0,49.0]],["The gradient of s, and its local slope for v",[28.0,14.0]],["Their product is the gradient of v",392.0],["v passes that on unchanged, to c and to u. So u has two shares",[49.0,392.0]],["Their sum is the gradient of u",441.0],["The local slopes of u, for a and for b",[-4.0,-7.0]],["Each of them times the gradient of u gives the gradients of a and b",[-1764.0,-3087.0]]]},{"given":{"a":3,"b":4,"c":-10},"answer":[12.0,48.0,52.0,208.0,156.0,48.0],"mistakes":[[0,[12.0,48.0,48.0,192.0,144.0,48.0]],[1,[12.0,48.0,4.0,16.0,12.0,48.0]],[2,[12.0,48.0,52.0,16.0,12.0,48.0]],[3,[12.0,48.0,192.0,768.0,576.0,48.0]],[4,[12.0,48.0,52.0,156.0,208.0,48.0]],[5,[4.0,16.0,28.0,112.0,84.0,16.0]],[6,[12.0,24.0,28.0,112.0,84.0,24.0]],[7,[12.0,4.0,8.0,32.0,24.0,4.0]],[8,[12.0,48.0,52.0,4.0,3.0,48.0]]],"steps":[["Forward: u, v, s and L",[12.0,2.0,4.0,48.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[12.0,4.0]],["The gradient of s, and its local slope for v",[12.0,4.0]],["Their product is the gradient of v",48.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,48.0]],["Their sum is the gradient of u",52.0],["The local slopes of u, for a and for b",[4.0,3.0]],["Each of them times the gradient of u gives the gradients of a and b",[208.0,156.0]]]},{"given":{"a":-3,"b":7,"c":23},"answer":[-21.0,-84.0,-80.0,-560.0,240.0,-84.0],"mistakes":[[0,[-21.0,-84.0,-84.0,-588.0,252.0,-84.0]],[1,[-21.0,-84.0,4.0,28.0,-12.0,-84.0]],[2,[-21.0,-84.0,-80.0,28.0,-12.0,-84.0]],[3,[-21.0,-84.0,-336.0,-2352.0,1008.0,-84.0]],[4,[-21.0,-84.0,-80.0,240.0,-560.0,-84.0]],[5,[4.0,16.0,-5.0,-35.0,15.0,16.0]],[6,[-21.0,-42.0,-38.0,-266.0,114.0,-42.0]],[7,[-21.0,4.0,8.0,56.0,-24.0,4.0]],[8,[-21.0,-84.0,-80.0,7.0,-3.0,-84.0]]],"steps":[["Forward: u, v, s and L",[-21.0,2.0,4.0,-84.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-21.0,4.0]],["The gradient of s, and its local slope for v",[-21.0,4.0]],["Their product is the gradient of v",-84.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,-84.0]],["Their sum is the gradient of u",-80.0],["The local slopes of u, for a and for b",[7.0,-3.0]],["Each of them times the gradient of u gives the gradients of a and b",[-560.0,240.0]]]},{"given":{"a":3,"b":-6,"c":16},"answer":[-18.0,72.0,76.0,-456.0,228.0,72.0],"mistakes":[[0,[-18.0,72.0,72.0,-432.0,216.0,72.0]],[1,[-18.0,72.0,4.0,-24.0,12.0,72.0]],[2,[-18.0,72.0,76.0,-24.0,12.0,72.0]],[3,[-18.0,72.0,288.0,-1728.0,864.0,72.0]],[4,[-18.0,72.0,76.0,228.0,-456.0,72.0]],[5,[4.0,-16.0,-34.0,204.0,-102.0,-16.0]],[6,[-18.0,36.0,40.0,-240.0,120.0,36.0]],[7,[-18.0,-4.0,0.0,0.0,0.0,-4.0]],[8,[-18.0,72.0,76.0,-6.0,3.0,72.0]]],"steps":[["Forward: u, v, s and L",[-18.0,-2.0,4.0,-72.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-18.0,4.0]],["The gradient of s, and its local slope for v",[-18.0,-4.0]],["Their product is the gradient of v",72.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,72.0]],["Their sum is the gradient of u",76.0],["The local slopes of u, for a and for b",[-6.0,3.0]],["Each of them times the gradient of u gives the gradients of a and b",[-456.0,228.0]]]},{"given":{"a":-2,"b":-3,"c":-4},"answer":[6.0,24.0,28.0,-84.0,-56.0,24.0],"mistakes":[[0,[6.0,24.0,24.0,-72.0,-48.0,24.0]],[1,[6.0,24.0,4.0,-12.0,-8.0,24.0]],[2,[6.0,24.0,28.0,-12.0,-8.0,24.0]],[3,[6.0,24.0,96.0,-288.0,-192.0,24.0]],[4,[6.0,24.0,28.0,-56.0,-84.0,24.0]],[5,[4.0,16.0,22.0,-66.0,-44.0,16.0]],[6,[6.0,12.0,16.0,-48.0,-32.0,12.0]],[7,[6.0,4.0,8.0,-24.0,-16.0,4.0]],[8,[6.0,24.0,28.0,-3.0,-2.0,24.0]]],"steps":[["Forward: u, v, s and L",[6.0,2.0,4.0,24.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[6.0,4.0]],["The gradient of s, and its local slope for v",[6.0,4.0]],["Their product is the gradient of v",24.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,24.0]],["Their sum is the gradient of u",28.0],["The local slopes of u, for a and for b",[-3.0,-2.0]],["Each of them times the gradient of u gives the gradients of a and b",[-84.0,-56.0]]]},{"given":{"a":6,"b":4,"c":-27},"answer":[24.0,-144.0,-135.0,-540.0,-810.0,-144.0],"mistakes":[[0,[24.0,-144.0,-144.0,-576.0,-864.0,-144.0]],[1,[24.0,-144.0,9.0,36.0,54.0,-144.0]],[2,[24.0,-144.0,-135.0,36.0,54.0,-144.0]],[3,[24.0,-144.0,-1296.0,-5184.0,-7776.0,-144.0]],[4,[24.0,-144.0,-135.0,-810.0,-540.0,-144.0]],[5,[9.0,-54.0,-30.0,-120.0,-180.0,-54.0]],[6,[24.0,-72.0,-63.0,-252.0,-378.0,-72.0]],[7,[24.0,-6.0,3.0,12.0,18.0,-6.0]],[8,[24.0,-144.0,-135.0,4.0,6.0,-144.0]]],"steps":[["Forward: u, v, s and L",[24.0,-3.0,9.0,216.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[24.0,9.0]],["The gradient of s, and its local slope for v",[24.0,-6.0]],["Their product is the gradient of v",-144.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,-144.0]],["Their sum is the gradient of u",-135.0],["The local slopes of u, for a and for b",[4.0,6.0]],["Each of them times the gradient of u gives the gradients of a and b",[-540.0,-810.0]]]},{"given":{"a":-6,"b":-5,"c":-36},"answer":[30.0,-360.0,-324.0,1620.0,1944.0,-360.0],"mistakes":[[0,[30.0,-360.0,-360.0,1800.0,2160.0,-360.0]],[1,[30.0,-360.0,36.0,-180.0,-216.0,-360.0]],[2,[30.0,-360.0,-324.0,-180.0,-216.0,-360.0]],[3,[30.0,-360.0,-12960.0,64800.0,77760.0,-360.0]],[4,[30.0,-360.0,-324.0,1944.0,1620.0,-360.0]],[5,[36.0,-432.0,-402.0,2010.0,2412.0,-432.0]],[6,[30.0,-180.0,-144.0,720.0,864.0,-180.0]],[7,[30.0,-12.0,24.0,-120.0,-144.0,-12.0]],[8,[30.0,-360.0,-324.0,-5.0,-6.0,-360.0]]],"steps":[["Forward: u, v, s and L",[30.0,-6.0,36.0,1080.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[30.0,36.0]],["The gradient of s, and its local slope for v",[30.0,-12.0]],["Their product is the gradient of v",-360.0],["v passes that on unchanged, to c and to u. So u has two shares",[36.0,-360.0]],["Their sum is the gradient of u",-324.0],["The local slopes of u, for a and for b",[-5.0,-6.0]],["Each of them times the gradient of u gives the gradients of a and b",[1620.0,1944.0]]]},{"given":{"a":-2,"b":4,"c":5},"answer":[-8.0,48.0,57.0,228.0,-114.0,48.0],"mistakes":[[0,[-8.0,48.0,48.0,192.0,-96.0,48.0]],[1,[-8.0,48.0,9.0,36.0,-18.0,48.0]],[2,[-8.0,48.0,57.0,36.0,-18.0,48.0]],[3,[-8.0,48.0,432.0,1728.0,-864.0,48.0]],[4,[-8.0,48.0,57.0,-114.0,228.0,48.0]],[5,[9.0,-54.0,-62.0,-248.0,124.0,-54.0]],[6,[-8.0,24.0,33.0,132.0,-66.0,24.0]],[7,[-8.0,-6.0,3.0,12.0,-6.0,-6.0]],[8,[-8.0,48.0,57.0,4.0,-2.0,48.0]]],"steps":[["Forward: u, v, s and L",[-8.0,-3.0,9.0,-72.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-8.0,9.0]],["The gradient of s, and its local slope for v",[-8.0,-6.0]],["Their product is the gradient of v",48.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,48.0]],["Their sum is the gradient of u",57.0],["The local slopes of u, for a and for b",[4.0,-2.0]],["Each of them times the gradient of u gives the gradients of a and b",[228.0,-114.0]]]},{"given":{"a":-7,"b":-3,"c":-23},"answer":[21.0,-84.0,-80.0,240.0,560.0,-84.0],"mistakes":[[0,[21.0,-84.0,-84.0,252.0,588.0,-84.0]],[1,[21.0,-84.0,4.0,-12.0,-28.0,-84.0]],[2,[21.0,-84.0,-80.0,-12.0,-28.0,-84.0]],[3,[21.0,-84.0,-336.0,1008.0,2352.0,-84.0]],[4,[21.0,-84.0,-80.0,560.0,240.0,-84.0]],[5,[4.0,-16.0,5.0,-15.0,-35.0,-16.0]],[6,[21.0,-42.0,-38.0,114.0,266.0,-42.0]],[7,[21.0,-4.0,0.0,0.0,0.0,-4.0]],[8,[21.0,-84.0,-80.0,-3.0,-7.0,-84.0]]],"steps":[["Forward: u, v, s and L",[21.0,-2.0,4.0,84.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[21.0,4.0]],["The gradient of s, and its local slope for v",[21.0,-4.0]],["Their product is the gradient of v",-84.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,-84.0]],["Their sum is the gradient of u",-80.0],["The local slopes of u, for a and for b",[-3.0,-7.0]],["Each of them times the gradient of u gives the gradients of a and b",[240.0,560.0]]]},{"given":{"a":4,"b":5,"c":-22},"answer":[20.0,-80.0,-76.0,-380.0,-304.0,-80.0],"mistakes":[[0,[20.0,-80.0,-80.0,-400.0,-320.0,-80.0]],[1,[20.0,-80.0,4.0,20.0,16.0,-80.0]],[2,[20.0,-80.0,-76.0,20.0,16.0,-80.0]],[3,[20.0,-80.0,-320.0,-1600.0,-1280.0,-80.0]],[4,[20.0,-80.0,-76.0,-304.0,-380.0,-80.0]],[5,[4.0,-16.0,4.0,20.0,16.0,-16.0]],[6,[20.0,-40.0,-36.0,-180.0,-144.0,-40.0]],[7,[20.0,-4.0,0.0,0.0,0.0,-4.0]],[8,[20.0,-80.0,-76.0,5.0,4.0,-80.0]]],"steps":[["Forward: u, v, s and L",[20.0,-2.0,4.0,80.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[20.0,4.0]],["The gradient of s, and its local slope for v",[20.0,-4.0]],["Their product is the gradient of v",-80.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,-80.0]],["Their sum is the gradient of u",-76.0],["The local slopes of u, for a and for b",[5.0,4.0]],["Each of them times the gradient of u gives the gradients of a and b",[-380.0,-304.0]]]},{"given":{"a":-7,"b":4,"c":25},"answer":[-28.0,168.0,177.0,708.0,-1239.0,168.0],"mistakes":[[0,[-28.0,168.0,168.0,672.0,-1176.0,168.0]],[1,[-28.0,168.0,9.0,36.0,-63.0,168.0]],[2,[-28.0,168.0,177.0,36.0,-63.0,168.0]],[3,[-28.0,168.0,1512.0,6048.0,-10584.0,168.0]],[4,[-28.0,168.0,177.0,-1239.0,708.0,168.0]],[5,[9.0,-54.0,-82.0,-328.0,574.0,-54.0]],[6,[-28.0,84.0,93.0,372.0,-651.0,84.0]],[7,[-28.0,-6.0,3.0,12.0,-21.0,-6.0]],[8,[-28.0,168.0,177.0,4.0,-7.0,168.0]]],"steps":[["Forward: u, v, s and L",[-28.0,-3.0,9.0,-252.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-28.0,9.0]],["The gradient of s, and its local slope for v",[-28.0,-6.0]],["Their product is the gradient of v",168.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,168.0]],["Their sum is the gradient of u",177.0],["The local slopes of u, for a and for b",[4.0,-7.0]],["Each of them times the gradient of u gives the gradients of a and b",[708.0,-1239.0]]]},{"given":{"a":2,"b":-5,"c":13},"answer":[-10.0,-60.0,-51.0,255.0,-102.0,-60.0],"mistakes":[[0,[-10.0,-60.0,-60.0,300.0,-120.0,-60.0]],[1,[-10.0,-60.0,9.0,-45.0,18.0,-60.0]],[2,[-10.0,-60.0,-51.0,-45.0,18.0,-60.0]],[3,[-10.0,-60.0,-540.0,2700.0,-1080.0,-60.0]],[4,[-10.0,-60.0,-51.0,-102.0,255.0,-60.0]],[5,[9.0,54.0,44.0,-220.0,88.0,54.0]],[6,[-10.0,-30.0,-21.0,105.0,-42.0,-30.0]],[7,[-10.0,6.0,15.0,-75.0,30.0,6.0]],[8,[-10.0,-60.0,-51.0,-5.0,2.0,-60.0]]],"steps":[["Forward: u, v, s and L",[-10.0,3.0,9.0,-90.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-10.0,9.0]],["The gradient of s, and its local slope for v",[-10.0,6.0]],["Their product is the gradient of v",-60.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,-60.0]],["Their sum is the gradient of u",-51.0],["The local slopes of u, for a and for b",[-5.0,2.0]],["Each of them times the gradient of u gives the gradients of a and b",[255.0,-102.0]]]},{"given":{"a":6,"b":2,"c":-9},"answer":[12.0,72.0,81.0,162.0,486.0,72.0],"mistakes":[[0,[12.0,72.0,72.0,144.0,432.0,72.0]],[1,[12.0,72.0,9.0,18.0,54.0,72.0]],[2,[12.0,72.0,81.0,18.0,54.0,72.0]],[3,[12.0,72.0,648.0,1296.0,3888.0,72.0]],[4,[12.0,72.0,81.0,486.0,162.0,72.0]],[5,[9.0,54.0,66.0,132.0,396.0,54.0]],[6,[12.0,36.0,45.0,90.0,270.0,36.0]],[7,[12.0,6.0,15.0,30.0,90.0,6.0]],[8,[12.0,72.0,81.0,2.0,6.0,72.0]]],"steps":[["Forward: u, v, s and L",[12.0,3.0,9.0,108.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[12.0,9.0]],["The gradient of s, and its local slope for v",[12.0,6.0]],["Their product is the gradient of v",72.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,72.0]],["Their sum is the gradient of u",81.0],["The local slopes of u, for a and for b",[2.0,6.0]],["Each of them times the gradient of u gives the gradients of a and b",[162.0,486.0]]]},{"given":{"a":6,"b":-5,"c":32},"answer":[-30.0,-120.0,-116.0,580.0,-696.0,-120.0],"mistakes":[[0,[-30.0,-120.0,-120.0,600.0,-720.0,-120.0]],[1,[-30.0,-120.0,4.0,-20.0,24.0,-120.0]],[2,[-30.0,-120.0,-116.0,-20.0,24.0,-120.0]],[3,[-30.0,-120.0,-480.0,2400.0,-2880.0,-120.0]],[4,[-30.0,-120.0,-116.0,-696.0,580.0,-120.0]],[5,[4.0,16.0,-14.0,70.0,-84.0,16.0]],[6,[-30.0,-60.0,-56.0,280.0,-336.0,-60.0]],[7,[-30.0,4.0,8.0,-40.0,48.0,4.0]],[8,[-30.0,-120.0,-116.0,-5.0,6.0,-120.0]]],"steps":[["Forward: u, v, s and L",[-30.0,2.0,4.0,-120.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-30.0,4.0]],["The gradient of s, and its local slope for v",[-30.0,4.0]],["Their product is the gradient of v",-120.0],["v passes that on unchanged, to c and to u. So u has two shares",[4.0,-120.0]],["Their sum is the gradient of u",-116.0],["The local slopes of u, for a and for b",[-5.0,6.0]],["Each of them times the gradient of u gives the gradients of a and b",[580.0,-696.0]]]},{"given":{"a":3,"b":-2,"c":11},"answer":[-6.0,-60.0,-35.0,70.0,-105.0,-60.0],"mistakes":[[0,[-6.0,-60.0,-60.0,120.0,-180.0,-60.0]],[1,[-6.0,-60.0,25.0,-50.0,75.0,-60.0]],[2,[-6.0,-60.0,-35.0,-50.0,75.0,-60.0]],[3,[-6.0,-60.0,-1500.0,3000.0,-4500.0,-60.0]],[4,[-6.0,-60.0,-35.0,-105.0,70.0,-60.0]],[5,[25.0,250.0,244.0,-488.0,732.0,250.0]],[6,[-6.0,-30.0,-5.0,10.0,-15.0,-30.0]],[7,[-6.0,10.0,35.0,-70.0,105.0,10.0]],[8,[-6.0,-60.0,-35.0,-2.0,3.0,-60.0]]],"steps":[["Forward: u, v, s and L",[-6.0,5.0,25.0,-150.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[-6.0,25.0]],["The gradient of s, and its local slope for v",[-6.0,10.0]],["Their product is the gradient of v",-60.0],["v passes that on unchanged, to c and to u. So u has two shares",[25.0,-60.0]],["Their sum is the gradient of u",-35.0],["The local slopes of u, for a and for b",[-2.0,3.0]],["Each of them times the gradient of u gives the gradients of a and b",[70.0,-105.0]]]},{"given":{"a":-7,"b":-4,"c":-25},"answer":[28.0,168.0,177.0,-708.0,-1239.0,168.0],"mistakes":[[0,[28.0,168.0,168.0,-672.0,-1176.0,168.0]],[1,[28.0,168.0,9.0,-36.0,-63.0,168.0]],[2,[28.0,168.0,177.0,-36.0,-63.0,168.0]],[3,[28.0,168.0,1512.0,-6048.0,-10584.0,168.0]],[4,[28.0,168.0,177.0,-1239.0,-708.0,168.0]],[5,[9.0,54.0,82.0,-328.0,-574.0,54.0]],[6,[28.0,84.0,93.0,-372.0,-651.0,84.0]],[7,[28.0,6.0,15.0,-60.0,-105.0,6.0]],[8,[28.0,168.0,177.0,-4.0,-7.0,168.0]]],"steps":[["Forward: u, v, s and L",[28.0,3.0,9.0,252.0]],["L passes on its 1. Its local slopes are the shares of s and of u",[28.0,9.0]],["The gradient of s, and its local slope for v",[28.0,6.0]],["Their product is the gradient of v",168.0],["v passes that on unchanged, to c and to u. So u has two shares",[9.0,168.0]],["Their sum is the gradient of u",177.0],["The local slopes of u, for a and for b",[-4.0,-7.0]],["Each of them times the gradient of u gives the gradients of a and b",[-708.0,-1239.0]]]}]}}')
_ROWS = json.loads(r"""[
{"a":5,"b":-2,"c":15},
{"a":3,"b":-7,"c":26},
{"a":3,"b":5,"c":-9},
{"a":-6,"b":-5,"c":-23},
{"a":-3,"b":-4,"c":-15},
{"a":-7,"b":-2,"c":-18},
{"a":-7,"b":3,"c":24},
{"a":4,"b":7,"c":-24},
{"a":7,"b":-3,"c":18},
{"a":3,"b":-5,"c":11},
{"a":-6,"b":-2,"c":-16},
{"a":-5,"b":3,"c":12},
{"a":4,"b":3,"c":-8},
{"a":-3,"b":-4,"c":-18},
{"a":6,"b":4,"c":-31},
{"a":4,"b":5,"c":-27},
{"a":-6,"b":-3,"c":-22},
{"a":-5,"b":4,"c":25},
{"a":-4,"b":5,"c":26},
{"a":-7,"b":2,"c":20},
{"a":5,"b":-6,"c":36},
{"a":-7,"b":-4,"c":-23},
{"a":4,"b":-5,"c":27},
{"a":-2,"b":5,"c":15},
{"a":-4,"b":-7,"c":-22},
{"a":2,"b":-6,"c":6},
{"a":-7,"b":-2,"c":-8},
{"a":-2,"b":-4,"c":-12},
{"a":-4,"b":-7,"c":-31},
{"a":4,"b":-3,"c":17},
{"a":6,"b":4,"c":-19},
{"a":3,"b":-5,"c":22},
{"a":5,"b":-4,"c":14},
{"a":7,"b":3,"c":-28},
{"a":2,"b":4,"c":-15},
{"a":-7,"b":-4,"c":-22},
{"a":-3,"b":2,"c":3},
{"a":-6,"b":-4,"c":-30},
{"a":2,"b":-6,"c":17},
{"a":5,"b":-3,"c":21},
{"a":-7,"b":3,"c":16},
{"a":-7,"b":3,"c":28},
{"a":6,"b":3,"c":-21},
{"a":-2,"b":-7,"c":-17},
{"a":-4,"b":-5,"c":-13},
{"a":3,"b":7,"c":-16},
{"a":6,"b":5,"c":-23},
{"a":4,"b":5,"c":-24},
{"a":-3,"b":4,"c":8},
{"a":4,"b":3,"c":-15},
{"a":6,"b":-2,"c":18},
{"a":-3,"b":2,"c":10},
{"a":-3,"b":7,"c":15},
{"a":-3,"b":-7,"c":-28},
{"a":-7,"b":4,"c":22},
{"a":6,"b":2,"c":-8},
{"a":-3,"b":5,"c":21},
{"a":-2,"b":-5,"c":-15},
{"a":4,"b":3,"c":-7},
{"a":6,"b":-3,"c":11},
{"a":6,"b":-2,"c":5},
{"a":-4,"b":2,"c":14},
{"a":3,"b":-4,"c":6},
{"a":2,"b":-6,"c":16},
{"a":2,"b":-5,"c":3},
{"a":5,"b":2,"c":-7},
{"a":-3,"b":6,"c":21},
{"a":4,"b":5,"c":-14},
{"a":-4,"b":3,"c":5},
{"a":-3,"b":-6,"c":-13},
{"a":5,"b":-2,"c":17},
{"a":-2,"b":7,"c":10},
{"a":-6,"b":2,"c":5},
{"a":6,"b":-5,"c":34},
{"a":7,"b":-2,"c":10},
{"a":7,"b":3,"c":-18},
{"a":-6,"b":-4,"c":-20},
{"a":6,"b":3,"c":-24},
{"a":6,"b":4,"c":-21},
{"a":6,"b":3,"c":-15},
{"a":3,"b":2,"c":-10},
{"a":7,"b":4,"c":-31},
{"a":5,"b":3,"c":-8},
{"a":-5,"b":4,"c":17},
{"a":-7,"b":-4,"c":-33},
{"a":5,"b":6,"c":-25},
{"a":-5,"b":2,"c":3},
{"a":-4,"b":-6,"c":-17},
{"a":-5,"b":6,"c":26},
{"a":-3,"b":-5,"c":-21},
{"a":7,"b":4,"c":-24},
{"a":6,"b":5,"c":-24},
{"a":3,"b":4,"c":-15},
{"a":2,"b":7,"c":-11},
{"a":5,"b":-3,"c":12},
{"a":-3,"b":-2,"c":-10},
{"a":-6,"b":5,"c":25},
{"a":-6,"b":5,"c":26},
{"a":7,"b":2,"c":-18},
{"a":4,"b":7,"c":-23},
{"a":-2,"b":-3,"c":-9},
{"a":-3,"b":6,"c":12},
{"a":3,"b":2,"c":-12},
{"a":-7,"b":2,"c":10},
{"a":3,"b":-6,"c":23},
{"a":6,"b":2,"c":-15},
{"a":-6,"b":2,"c":9},
{"a":-5,"b":3,"c":10},
{"a":-4,"b":5,"c":24},
{"a":-2,"b":-6,"c":-6},
{"a":3,"b":-7,"c":25},
{"a":7,"b":4,"c":-33},
{"a":6,"b":-3,"c":13},
{"a":-3,"b":4,"c":19},
{"a":-2,"b":7,"c":9},
{"a":-5,"b":-2,"c":-15},
{"a":4,"b":2,"c":-2},
{"a":-2,"b":7,"c":11},
{"a":5,"b":2,"c":-15},
{"a":2,"b":-4,"c":4},
{"a":3,"b":-4,"c":8},
{"a":3,"b":5,"c":-11},
{"a":4,"b":-7,"c":32},
{"a":4,"b":-6,"c":28},
{"a":-2,"b":3,"c":2},
{"a":2,"b":6,"c":-17},
{"a":-5,"b":6,"c":25},
{"a":2,"b":-4,"c":11},
{"a":6,"b":5,"c":-37},
{"a":-3,"b":-5,"c":-22},
{"a":5,"b":-3,"c":20},
{"a":-6,"b":4,"c":30},
{"a":4,"b":-5,"c":25},
{"a":-4,"b":7,"c":23},
{"a":-2,"b":-5,"c":-13},
{"a":4,"b":-6,"c":27},
{"a":-4,"b":-2,"c":-15},
{"a":6,"b":-3,"c":25},
{"a":4,"b":-5,"c":13},
{"a":-6,"b":-2,"c":-17},
{"a":4,"b":6,"c":-21},
{"a":3,"b":7,"c":-26},
{"a":-4,"b":2,"c":3},
{"a":3,"b":7,"c":-14},
{"a":7,"b":2,"c":-19},
{"a":4,"b":6,"c":-18},
{"a":6,"b":-4,"c":30},
{"a":2,"b":4,"c":-4},
{"a":-6,"b":-2,"c":-18},
{"a":-2,"b":6,"c":6},
{"a":-2,"b":7,"c":7},
{"a":7,"b":-4,"c":33},
{"a":2,"b":4,"c":-12},
{"a":-4,"b":3,"c":18},
{"a":7,"b":-3,"c":28},
{"a":3,"b":7,"c":-25},
{"a":-3,"b":-7,"c":-25},
{"a":4,"b":5,"c":-23},
{"a":4,"b":2,"c":-5},
{"a":6,"b":3,"c":-11},
{"a":5,"b":3,"c":-18},
{"a":2,"b":5,"c":-4},
{"a":6,"b":-3,"c":23},
{"a":4,"b":-7,"c":34},
{"a":3,"b":7,"c":-24},
{"a":6,"b":-2,"c":19},
{"a":5,"b":-6,"c":23},
{"a":-3,"b":5,"c":20},
{"a":6,"b":5,"c":-27},
{"a":7,"b":4,"c":-34},
{"a":2,"b":-5,"c":16},
{"a":4,"b":-5,"c":14},
{"a":2,"b":-5,"c":15},
{"a":7,"b":2,"c":-9},
{"a":7,"b":4,"c":-35},
{"a":6,"b":-4,"c":20},
{"a":2,"b":7,"c":-9},
{"a":5,"b":6,"c":-24},
{"a":-2,"b":5,"c":5},
{"a":3,"b":2,"c":-3},
{"a":4,"b":-5,"c":16},
{"a":3,"b":6,"c":-11},
{"a":-4,"b":-7,"c":-35},
{"a":-2,"b":7,"c":8},
{"a":-7,"b":4,"c":21},
{"a":-5,"b":4,"c":16},
{"a":-2,"b":-4,"c":-14},
{"a":-4,"b":-5,"c":-27},
{"a":-3,"b":-6,"c":-21},
{"a":-7,"b":4,"c":35},
{"a":-6,"b":-3,"c":-14},
{"a":6,"b":-5,"c":33},
{"a":5,"b":6,"c":-26},
{"a":-7,"b":-2,"c":-11},
{"a":-4,"b":-3,"c":-8},
{"a":-6,"b":-3,"c":-21},
{"a":2,"b":6,"c":-16},
{"a":6,"b":-5,"c":26},
{"a":-6,"b":-3,"c":-12},
{"a":2,"b":6,"c":-8}
]""")
_lesson = Lesson('1bacc882c71c96ec00a4f802a5eda998', _ROWS, _EXERCISES, _PRACTICE, [], [])
check, numbers_for = _lesson.check, _lesson.numbers_for
needs, practise = _lesson.needs, _lesson.practise
draw_worked_example = _lesson.guarded(draw_worked_example)
draw_own_graph = _lesson.guarded(draw_own_graph)
draw_own_trace = _lesson.guarded(draw_own_trace)
draw_own_pass = _lesson.guarded(draw_own_pass)
draw_graph = _lesson.guarded(draw_graph)
draw_first_step = _lesson.guarded(draw_first_step)
draw_slopes = _lesson.guarded(draw_slopes)
draw_samples = _lesson.guarded(draw_samples)
draw_learning = _lesson.guarded(draw_learning)
