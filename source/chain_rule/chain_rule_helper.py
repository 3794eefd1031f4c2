"""The numbers, checks and pictures of chain_rule. Generated: do not edit."""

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


_BESIDE = {"loc": "upper left", "bbox_to_anchor": (1.02, 1), "frameon": False}


def _evaluated(formula: Any, **values: Any) -> Any:
    """Symbols are matched by name, in case the student made their own."""
    formula = sp.sympify(np.ravel(formula)[0])
    symbols = list(formula.free_symbols)
    return sp.lambdify(symbols, formula)(*(values[symbol.name] for symbol in symbols))


def draw_tangents(derivative: Any, given: Given) -> None:
    axes, bottom = new_axes(width=6.4, height=3.6), given.a / given.b
    w, reach = bottom + np.linspace(-2, 2, 200), np.array([-0.45, 0.45])
    axes.plot(w, (given.a - given.b * w) ** 2, color=BLUE, label="your loss")
    for at in bottom + np.array([-1.4, 0.3, 1.4]):
        height = (given.a - given.b * at) ** 2
        [line] = axes.plot(at + reach, height + _evaluated(derivative, w=at) * reach, color=RED)
        axes.plot(at, height, "o", color=RED)
    line.set_label("lines with your slope")
    axes.set(xlabel="$w$", ylabel="$L(w)$", title="Each line should touch the curve, not cross it")
    axes.legend(**_BESIDE)
    plt.show()


def draw_two_paths() -> None:
    axes = new_axes(width=5.4, height=2.7)
    places = {"w": (0, 0), "u": (2, 1), "v": (2, -1), "L": (4, 0)}
    links = {"wu": "du/dw", "uL": r"\partial L/\partial u", "wv": "dv/dw", "vL": r"\partial L/\partial v"}
    for link, slope in links.items():
        start, end = link[0], link[1]
        colour, side = (BLUE, 1) if "u" in link else (RED, -1)
        style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 17, "shrinkB": 17}
        axes.annotate("", places[end], places[start], arrowprops=style)
        axes.text(0.8 if start == "w" else 3.2, 0.85 * side, f"${slope}$", color=colour, size=13, ha="center")
    for name, place in places.items():
        axes.plot(*place, "o", markersize=30, color="white", markeredgecolor=GREY)
        axes.text(*place, f"${name}$", size=15, ha="center", va="center")
    axes.set(xlim=(-0.4, 4.4), ylim=(-1.4, 1.4), title="Multiply along each path, then add the paths")
    axes.axis("off")
    plt.show()


def _ring(axes: Any, mapping: Callable[[Any], Any], point: Any, matrix: np.ndarray, radius: float) -> None:
    """Where a ring of nudges truly goes, and where a matrix says that it goes."""
    angles = np.linspace(0, 2 * np.pi, 121)
    nudges = radius * np.array([np.cos(angles), np.sin(angles)])
    truth = mapping(point[:, None] + nudges) - mapping(point[:, None])
    for moved, colour, width, label in (
        (truth, BLUE, 5, "true change"),
        (matrix @ nudges, ORANGE, 2, "the Jacobian's prediction"),
    ):
        axes.plot(*moved, color=colour, linewidth=width, label=label)
        for index, marker in ((0, "o"), (30, "s")):
            axes.plot(
                *np.outer(moved[:, index], [0, 1]),
                marker + "-",
                color=colour,
                markevery=[1],
                markersize=3 + 2 * width,
                linewidth=width / 2,
            )
    axes.set(xticks=[], yticks=[], xlabel="output 1", ylabel="output 2")


def draw_zoom() -> None:
    """The worked example's map, from closer and closer."""

    def example(w: np.ndarray) -> np.ndarray:
        return np.array([(w[0] + w[1]) * w[0] ** 2, w[0] * w[1] - 2 * w[0] ** 2])

    for axes, radius in zip(new_axes(3, 3.6, 3.0), (1.0, 0.3, 0.03), strict=True):
        _ring(axes, example, np.array([1, 3]), np.array([[9, 1], [-1, 1]]), radius)
        axes.set_title(f"nudges of length {radius:g}")
    axes.figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    plt.show()


def explain_jacobian(answer: np.ndarray, given: Given) -> None:
    def composed(w: np.ndarray) -> np.ndarray:
        u1, u2, u3 = (_evaluated(entry, w1=w[0], w2=w[1]) for entry in given.g)
        return np.array([_evaluated(entry, u1=u1, u2=u2, u3=u3) for entry in given.f])

    # Only how the miss shrinks is drawn. The true change, as in `_ring`, would show the Jacobian's columns.
    axes, lengths, point = new_axes(width=6.4, height=3.8), np.logspace(-1, -5, 9), given.point[:, None]
    for j, (style, colour, size) in enumerate((("o-", BLUE, 10), ("s-", ORANGE, 5))):
        nudges = np.outer(np.eye(2)[j], lengths)
        misses = np.linalg.norm(composed(point + nudges) - composed(point) - answer.reshape(2, 2) @ nudges, axis=0)
        shares = misses / lengths
        axes.loglog(lengths, shares / shares[0], style, color=colour, markersize=size, label=f"your column {j + 1}")
    axes.set(xlabel="length of the nudge", ylabel="miss ÷ length", xlim=(0.2, 5e-6), ylim=(1e-5, 100), yticks=[])
    axes.yaxis.minorticks_off()
    axes.set_title("A right column keeps falling; a wrong one levels off")
    axes.legend(**_BESIDE)


def draw_jacobian(jacobian: Any, given: Given) -> None:
    explain_jacobian(numbers(jacobian), given)
    plt.show()


def explain_quotient(answer: np.ndarray, given: Given) -> None:
    (left, right), w = new_axes(2, 4.4, 3.4), given.w0 + given.h * np.linspace(-0.5, 1.5, 101)
    loss, dots = (given.a - given.b * w) ** 2, [25, 75]
    line = loss[25] + answer.item() * (w - given.w0)
    # Over so short a run the curve looks straight, and a near miss shows only with the line taken away.
    for axes, base in ((left, 0), (right, line)):
        axes.plot(w, loss - base, color=BLUE, label="your loss")
        axes.plot(w, line - base, color=RED, label="a line with your slope")
        axes.plot(w[dots], (loss - base)[dots], "o", color="black")
        axes.set_xticks(w[dots], ["$w_0$", "$w_0 + h$"])
    left.set(yticks=[], ylabel="$L(w)$", title="The line should pass through both dots")
    right.set(yticks=[], ylabel="height above your line", title="The gap between them, magnified")
    left.legend(frameon=False)


def draw_quotient(quotient: Any, given: Given) -> None:
    explain_quotient(numbers(quotient), given)
    plt.show()


def draw_errors(numeric_gradient: Callable[..., Any]) -> None:
    """How far the student's function is from the slope of exp at 1, which is e."""
    axes, nudges = new_axes(width=6), np.logspace(-14, 0, 57)
    slopes = np.array([numbers(numeric_gradient(lambda w: np.exp(w[0]), np.ones(1), h)).item() for h in nudges])
    axes.loglog(nudges, np.abs(slopes - np.e), "o-", color=BLUE, markersize=3)
    axes.text(0.2, 0.9, "too small:\nrounding", color=GREY, va="top", transform=axes.transAxes)
    axes.text(0.6, 0.9, "too large:\nthe curve bends", color=GREY, va="top", transform=axes.transAxes)
    axes.set(xlabel="$h$", ylabel="error", title="Your numeric_gradient on $e^w$ at $w = 1$")
    plt.show()


def draw_training(backward: Callable[..., Any]) -> None:
    """A network of six tanh units learns a wave, with the student's gradient."""
    t, v = np.linspace(-3, 3, 15), np.array([1.0, -1.0] * 3)
    inputs, targets = np.column_stack([t, np.ones_like(t)]), np.sin(1.5 * t)
    W = np.column_stack([[0.5, 0.3, -0.4, 0.6, 0.2, 0.5], [0.2, -0.9, 0.3, 1.1, -0.4, 0.1]])
    axes, fine = new_axes(width=7, height=3.6), np.linspace(-3, 3, 200)
    colours = {0: GREY, 10: ORANGE, 400: GREEN}
    for step in range(401):
        if step in colours:
            outputs = v @ np.tanh(W @ [fine, np.ones_like(fine)])
            axes.plot(fine, outputs, color=colours[step], label=f"after {step} steps")
        gradients = [numbers(backward(W.copy(), v.copy(), x.copy(), y)) for x, y in zip(inputs, targets, strict=True)]
        W = W - 0.08 * np.mean(gradients, axis=0)
    axes.plot(t, targets, "o", color="black", label="samples")
    axes.set(xlabel="$t$", ylabel="output", title="A network trained with your backward")
    axes.legend(**_BESIDE)
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'derivative': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), ('w',), 'numbers', False, (), False), 'symbolic': True, 'also': 'check_slope(derivative, of=lambda w: (given.a - given.b * w) ** 2)', 'sees': ['derivative']},
    'paths': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), ('w',), 'numbers', False, (), False), 'symbolic': True, 'also': 'check_slope(paths, of=lambda w: (given.u * given.v).subs("w", w))', 'sees': ['paths']},
    'jacobian': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((2, 2), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'quotient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'form': ((), (), 'numbers', False, (), False), 'symbolic': False, 'also': '', 'sees': []},
    'numeric_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'numeric_gradient(lambda w: w[0] ** 2 * w[1] ** 3, np.array([1.5, 2.0]), 0.1)', 'expected': [24.0, 27.0225], 'mistakes': [('This is the one-sided quotient. A central difference nudges both ways, to w + h and to w − h.', [24.8, 28.3725]), ('One of your two points is `w` itself. They must lie h above it and h below it, and so 2h apart.', [12.4, 14.18625]), ('This is the one-sided quotient, taken backwards. A central difference nudges both ways, to w + h and to w − h.', [23.2, 25.6725]), ('Your gradient is twice its true size. How far apart are w − h and w + h?', [48.0, 54.045]), ('You move every coordinate at once. A partial derivative moves one and holds the others still.', 51.3226), ('You move every coordinate at once, so all your entries are equal. Entry j moves only `w[j]`.', [51.3226, 51.3226]), ('Python reads `/ 2 * h` as "halve, then multiply by h". Put brackets round the whole denominator.', [0.24, 0.270225]), ('Each coordinate stays nudged while you measure the next. Every measurement must start from the original `w`.', [24.0, 23.5396]), ('Your vector of nudges keeps its earlier entries, so several coordinates move. Make a new one for each entry.', [24.0, 51.3226]), ('Every entry is 0. The two points must differ (`up = w` makes no copy), and each slope must be stored.', [0.0, 0.0]), ('This is the slope for a tiny nudge of your own. Use the `h` that is passed in, however large it is.', [24.0, 27.0])]}, {'call': 'numeric_gradient(lambda w: w[0] ** 2 * w[1] ** 3 / 5, np.array([3, 2]), 0.1)', 'expected': [9.6, 21.618], 'mistakes': [('It works on floats but not on integers. `w.copy()` and `np.zeros_like(w)` then hold integers too, and cut the fraction off whatever is stored in them. Make your arrays float.', [9.0, 21.0]), ('It works on floats but not on integers. A copy of `w` then holds integers too, and cuts the fraction off `w[j] + h`. Make your arrays float.', [40.0, 63.0]), ('It works on floats but not on integers. `np.zeros_like(w)` then holds integers too, so an h stored in it becomes 0. Make your arrays float.', [0.0, 0.0])]}, {'call': 'numeric_gradient(lambda w: w[0] * w[1] ** 3 + w[2], np.array([0.5, -1.0, 1.5]), 0.5)', 'expected': [-1.0, 1.625, 1.0], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': '', 'sees': ['numeric_gradient']},
    'backward': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}, 'options': '', 'several': False}, 'examples': [{'call': 'backward(np.array([[0.5, -0.5, 1.0], [1.0, 0.5, -0.5]]), np.array([2.0, -1.5]), np.array([1.0, 2.0, 1.5]), 3.0)', 'expected': [[-4.618436245, -9.236872489, -6.927654367], [2.312780901, 4.625561802, 3.469171351]], 'mistakes': [('Your derivative is half its true size: it lacks the factor 2 from u², or is halved somewhere.', [[-2.309218122, -4.618436245, -3.463827184], [1.15639045, 2.312780901, 1.734585676]]), ('The sign is the wrong way round. The bracket has a minus sign in it, and so has its derivative.', [[4.618436245, 9.236872489, 6.927654367], [-2.312780901, -4.625561802, -3.469171351]]), ('Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket.', [[2.309218122, 4.618436245, 3.463827184], [-1.15639045, -2.312780901, -1.734585676]]), ('The link from z to a = tanh(z) is missing. Going back through tanh multiplies by its slope.', [[-10.99694859, -21.99389718, -16.49542289], [8.247711444, 16.49542289, 12.37156717]]), ('The link from a to s = v·a is missing. By how much does s change when one entry of a does?', [[-2.309218122, -4.618436245, -3.463827184], [-1.541853934, -3.083707868, -2.312780901]]), ('Your matrix is transposed. Entry (i, j) belongs to `W[i, j]`: check the order in the outer product.', [[-4.618436245, 2.312780901], [-9.236872489, 4.625561802], [-6.927654367, 3.469171351]]), ('The slope of tanh is 1 − tanh(z)². You put a in place of z, but a has been through tanh already.', [[-6.464190582, -12.92838116, -9.696285873], [4.319021065, 8.638042131, 6.478531598]]), ('You took 1 − z² for the slope of tanh. What is squared there is its output, not its input.', [[0.0, 0.0, 0.0], [-4.639337687, -9.278675375, -6.959006531]]), ('You took 1 − tanh(z) for the slope of tanh. The tanh in it is squared.', [[-2.621736811, -5.243473622, -3.932605217], [1.251312759, 2.502625518, 1.876969138]]), ('This is the derivative of the output s. Go back from the loss: the first factor is ∂L/∂s.', [[0.8399486832, 1.679897366, 1.259923025], [-0.4206222993, -0.8412445985, -0.6309334489]]), ('This is ∂L/∂z, one number for each row of W. The last link, from z to a weight, multiplies by an entry of x.', [-4.618436245, 2.312780901])]}, {'call': 'backward(np.array([[0.5, -1.0], [1.0, 0.5], [-0.5, 0.25]]), np.array([0.5, -1.0, 1.5]), np.array([1.0, -0.5]), -1.0)', 'expected': [[-0.03622339926, 0.01811169963], [0.1029127915, -0.05145639575], [-0.179166483, 0.08958324152]], 'mistakes': []}], 'without': (), 'is_a_class': False, 'also': 'check_gradient(\n    lambda W: backward(W, np.array([0.5, 2.0]), np.array([1.0, -2.0]), 1.0),\n    of=lambda W: (1 - np.dot([0.5, 2], np.tanh(W @ [1, -2]))) ** 2,\n    at=[[0.3, -0.2], [0.1, 0.4]],\n)', 'sees': ['backward']},
}
_PRACTICE = json.loads('{"derivative":{"messages":["Your derivative is half its true size: it lacks the factor 2 from u², or is halved somewhere.","The sign is the wrong way round. The bracket has a minus sign in it, and so has its derivative.","Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket.","You differentiated the square but not what is inside it. Multiply by the bracket\'s own derivative.","You kept the bracket\'s minus sign but not the number beside it. How fast does a − b·w change with w?","There is a factor w too many. The slope of b·w is b: the w goes when you differentiate.","The bracket itself has gone. The derivative of u² is 2u, and u is the whole bracket."],"problems":[{"given":{"a":3,"b":6},"answer":{"sympy":"72*w - 36","symbols":["w"]},"mistakes":[[0,{"sympy":"36*w - 18","symbols":["w"]}],[1,{"sympy":"36 - 72*w","symbols":["w"]}],[2,{"sympy":"18 - 36*w","symbols":["w"]}],[3,{"sympy":"6 - 12*w","symbols":["w"]}],[4,{"sympy":"12*w - 6","symbols":["w"]}],[5,{"sympy":"w*(72*w - 36)","symbols":["w"]}],[6,-12.0]],"steps":[["The inside u",{"sympy":"3 - 6*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"6 - 12*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-6.0]]},{"given":{"a":7,"b":10},"answer":{"sympy":"200*w - 140","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 70","symbols":["w"]}],[1,{"sympy":"140 - 200*w","symbols":["w"]}],[2,{"sympy":"70 - 100*w","symbols":["w"]}],[3,{"sympy":"14 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 14","symbols":["w"]}],[5,{"sympy":"w*(200*w - 140)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"7 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"14 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":8,"b":10},"answer":{"sympy":"200*w - 160","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 80","symbols":["w"]}],[1,{"sympy":"160 - 200*w","symbols":["w"]}],[2,{"sympy":"80 - 100*w","symbols":["w"]}],[3,{"sympy":"16 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 16","symbols":["w"]}],[5,{"sympy":"w*(200*w - 160)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"8 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"16 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":18,"b":6},"answer":{"sympy":"72*w - 216","symbols":["w"]},"mistakes":[[0,{"sympy":"36*w - 108","symbols":["w"]}],[1,{"sympy":"216 - 72*w","symbols":["w"]}],[2,{"sympy":"108 - 36*w","symbols":["w"]}],[3,{"sympy":"36 - 12*w","symbols":["w"]}],[4,{"sympy":"12*w - 36","symbols":["w"]}],[5,{"sympy":"w*(72*w - 216)","symbols":["w"]}],[6,-12.0]],"steps":[["The inside u",{"sympy":"18 - 6*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"36 - 12*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-6.0]]},{"given":{"a":16,"b":5},"answer":{"sympy":"50*w - 160","symbols":["w"]},"mistakes":[[0,{"sympy":"25*w - 80","symbols":["w"]}],[1,{"sympy":"160 - 50*w","symbols":["w"]}],[2,{"sympy":"80 - 25*w","symbols":["w"]}],[3,{"sympy":"32 - 10*w","symbols":["w"]}],[4,{"sympy":"10*w - 32","symbols":["w"]}],[5,{"sympy":"w*(50*w - 160)","symbols":["w"]}],[6,-10.0]],"steps":[["The inside u",{"sympy":"16 - 5*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"32 - 10*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-5.0]]},{"given":{"a":18,"b":3},"answer":{"sympy":"18*w - 108","symbols":["w"]},"mistakes":[[0,{"sympy":"9*w - 54","symbols":["w"]}],[1,{"sympy":"108 - 18*w","symbols":["w"]}],[2,{"sympy":"54 - 9*w","symbols":["w"]}],[3,{"sympy":"36 - 6*w","symbols":["w"]}],[4,{"sympy":"6*w - 36","symbols":["w"]}],[5,{"sympy":"w*(18*w - 108)","symbols":["w"]}],[6,-6.0]],"steps":[["The inside u",{"sympy":"18 - 3*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"36 - 6*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-3.0]]},{"given":{"a":14,"b":4},"answer":{"sympy":"32*w - 112","symbols":["w"]},"mistakes":[[0,{"sympy":"16*w - 56","symbols":["w"]}],[1,{"sympy":"112 - 32*w","symbols":["w"]}],[2,{"sympy":"56 - 16*w","symbols":["w"]}],[3,{"sympy":"28 - 8*w","symbols":["w"]}],[4,{"sympy":"8*w - 28","symbols":["w"]}],[5,{"sympy":"w*(32*w - 112)","symbols":["w"]}],[6,-8.0]],"steps":[["The inside u",{"sympy":"14 - 4*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"28 - 8*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-4.0]]},{"given":{"a":10,"b":4},"answer":{"sympy":"32*w - 80","symbols":["w"]},"mistakes":[[0,{"sympy":"16*w - 40","symbols":["w"]}],[1,{"sympy":"80 - 32*w","symbols":["w"]}],[2,{"sympy":"40 - 16*w","symbols":["w"]}],[3,{"sympy":"20 - 8*w","symbols":["w"]}],[4,{"sympy":"8*w - 20","symbols":["w"]}],[5,{"sympy":"w*(32*w - 80)","symbols":["w"]}],[6,-8.0]],"steps":[["The inside u",{"sympy":"10 - 4*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"20 - 8*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-4.0]]},{"given":{"a":6,"b":8},"answer":{"sympy":"128*w - 96","symbols":["w"]},"mistakes":[[0,{"sympy":"64*w - 48","symbols":["w"]}],[1,{"sympy":"96 - 128*w","symbols":["w"]}],[2,{"sympy":"48 - 64*w","symbols":["w"]}],[3,{"sympy":"12 - 16*w","symbols":["w"]}],[4,{"sympy":"16*w - 12","symbols":["w"]}],[5,{"sympy":"w*(128*w - 96)","symbols":["w"]}],[6,-16.0]],"steps":[["The inside u",{"sympy":"6 - 8*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"12 - 16*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-8.0]]},{"given":{"a":8,"b":8},"answer":{"sympy":"128*w - 128","symbols":["w"]},"mistakes":[[0,{"sympy":"64*w - 64","symbols":["w"]}],[1,{"sympy":"128 - 128*w","symbols":["w"]}],[2,{"sympy":"64 - 64*w","symbols":["w"]}],[3,{"sympy":"16 - 16*w","symbols":["w"]}],[4,{"sympy":"16*w - 16","symbols":["w"]}],[5,{"sympy":"w*(128*w - 128)","symbols":["w"]}],[6,-16.0]],"steps":[["The inside u",{"sympy":"8 - 8*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"16 - 16*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-8.0]]},{"given":{"a":3,"b":8},"answer":{"sympy":"128*w - 48","symbols":["w"]},"mistakes":[[0,{"sympy":"64*w - 24","symbols":["w"]}],[1,{"sympy":"48 - 128*w","symbols":["w"]}],[2,{"sympy":"24 - 64*w","symbols":["w"]}],[3,{"sympy":"6 - 16*w","symbols":["w"]}],[4,{"sympy":"16*w - 6","symbols":["w"]}],[5,{"sympy":"w*(128*w - 48)","symbols":["w"]}],[6,-16.0]],"steps":[["The inside u",{"sympy":"3 - 8*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"6 - 16*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-8.0]]},{"given":{"a":3,"b":10},"answer":{"sympy":"200*w - 60","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 30","symbols":["w"]}],[1,{"sympy":"60 - 200*w","symbols":["w"]}],[2,{"sympy":"30 - 100*w","symbols":["w"]}],[3,{"sympy":"6 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 6","symbols":["w"]}],[5,{"sympy":"w*(200*w - 60)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"3 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"6 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":4,"b":10},"answer":{"sympy":"200*w - 80","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 40","symbols":["w"]}],[1,{"sympy":"80 - 200*w","symbols":["w"]}],[2,{"sympy":"40 - 100*w","symbols":["w"]}],[3,{"sympy":"8 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 8","symbols":["w"]}],[5,{"sympy":"w*(200*w - 80)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"4 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"8 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":14,"b":3},"answer":{"sympy":"18*w - 84","symbols":["w"]},"mistakes":[[0,{"sympy":"9*w - 42","symbols":["w"]}],[1,{"sympy":"84 - 18*w","symbols":["w"]}],[2,{"sympy":"42 - 9*w","symbols":["w"]}],[3,{"sympy":"28 - 6*w","symbols":["w"]}],[4,{"sympy":"6*w - 28","symbols":["w"]}],[5,{"sympy":"w*(18*w - 84)","symbols":["w"]}],[6,-6.0]],"steps":[["The inside u",{"sympy":"14 - 3*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"28 - 6*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-3.0]]},{"given":{"a":6,"b":10},"answer":{"sympy":"200*w - 120","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 60","symbols":["w"]}],[1,{"sympy":"120 - 200*w","symbols":["w"]}],[2,{"sympy":"60 - 100*w","symbols":["w"]}],[3,{"sympy":"12 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 12","symbols":["w"]}],[5,{"sympy":"w*(200*w - 120)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"6 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"12 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":5,"b":8},"answer":{"sympy":"128*w - 80","symbols":["w"]},"mistakes":[[0,{"sympy":"64*w - 40","symbols":["w"]}],[1,{"sympy":"80 - 128*w","symbols":["w"]}],[2,{"sympy":"40 - 64*w","symbols":["w"]}],[3,{"sympy":"10 - 16*w","symbols":["w"]}],[4,{"sympy":"16*w - 10","symbols":["w"]}],[5,{"sympy":"w*(128*w - 80)","symbols":["w"]}],[6,-16.0]],"steps":[["The inside u",{"sympy":"5 - 8*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"10 - 16*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-8.0]]},{"given":{"a":2,"b":12},"answer":{"sympy":"288*w - 48","symbols":["w"]},"mistakes":[[0,{"sympy":"144*w - 24","symbols":["w"]}],[1,{"sympy":"48 - 288*w","symbols":["w"]}],[2,{"sympy":"24 - 144*w","symbols":["w"]}],[3,{"sympy":"4 - 24*w","symbols":["w"]}],[4,{"sympy":"24*w - 4","symbols":["w"]}],[5,{"sympy":"w*(288*w - 48)","symbols":["w"]}],[6,-24.0]],"steps":[["The inside u",{"sympy":"2 - 12*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"4 - 24*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-12.0]]},{"given":{"a":4,"b":6},"answer":{"sympy":"72*w - 48","symbols":["w"]},"mistakes":[[0,{"sympy":"36*w - 24","symbols":["w"]}],[1,{"sympy":"48 - 72*w","symbols":["w"]}],[2,{"sympy":"24 - 36*w","symbols":["w"]}],[3,{"sympy":"8 - 12*w","symbols":["w"]}],[4,{"sympy":"12*w - 8","symbols":["w"]}],[5,{"sympy":"w*(72*w - 48)","symbols":["w"]}],[6,-12.0]],"steps":[["The inside u",{"sympy":"4 - 6*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"8 - 12*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-6.0]]},{"given":{"a":5,"b":10},"answer":{"sympy":"200*w - 100","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 50","symbols":["w"]}],[1,{"sympy":"100 - 200*w","symbols":["w"]}],[2,{"sympy":"50 - 100*w","symbols":["w"]}],[3,{"sympy":"10 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 10","symbols":["w"]}],[5,{"sympy":"w*(200*w - 100)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"5 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"10 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":16,"b":6},"answer":{"sympy":"72*w - 192","symbols":["w"]},"mistakes":[[0,{"sympy":"36*w - 96","symbols":["w"]}],[1,{"sympy":"192 - 72*w","symbols":["w"]}],[2,{"sympy":"96 - 36*w","symbols":["w"]}],[3,{"sympy":"32 - 12*w","symbols":["w"]}],[4,{"sympy":"12*w - 32","symbols":["w"]}],[5,{"sympy":"w*(72*w - 192)","symbols":["w"]}],[6,-12.0]],"steps":[["The inside u",{"sympy":"16 - 6*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"32 - 12*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-6.0]]},{"given":{"a":2,"b":10},"answer":{"sympy":"200*w - 40","symbols":["w"]},"mistakes":[[0,{"sympy":"100*w - 20","symbols":["w"]}],[1,{"sympy":"40 - 200*w","symbols":["w"]}],[2,{"sympy":"20 - 100*w","symbols":["w"]}],[3,{"sympy":"4 - 20*w","symbols":["w"]}],[4,{"sympy":"20*w - 4","symbols":["w"]}],[5,{"sympy":"w*(200*w - 40)","symbols":["w"]}],[6,-20.0]],"steps":[["The inside u",{"sympy":"2 - 10*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"4 - 20*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-10.0]]},{"given":{"a":14,"b":5},"answer":{"sympy":"50*w - 140","symbols":["w"]},"mistakes":[[0,{"sympy":"25*w - 70","symbols":["w"]}],[1,{"sympy":"140 - 50*w","symbols":["w"]}],[2,{"sympy":"70 - 25*w","symbols":["w"]}],[3,{"sympy":"28 - 10*w","symbols":["w"]}],[4,{"sympy":"10*w - 28","symbols":["w"]}],[5,{"sympy":"w*(50*w - 140)","symbols":["w"]}],[6,-10.0]],"steps":[["The inside u",{"sympy":"14 - 5*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"28 - 10*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-5.0]]},{"given":{"a":9,"b":8},"answer":{"sympy":"128*w - 144","symbols":["w"]},"mistakes":[[0,{"sympy":"64*w - 72","symbols":["w"]}],[1,{"sympy":"144 - 128*w","symbols":["w"]}],[2,{"sympy":"72 - 64*w","symbols":["w"]}],[3,{"sympy":"18 - 16*w","symbols":["w"]}],[4,{"sympy":"16*w - 18","symbols":["w"]}],[5,{"sympy":"w*(128*w - 144)","symbols":["w"]}],[6,-16.0]],"steps":[["The inside u",{"sympy":"9 - 8*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"18 - 16*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-8.0]]},{"given":{"a":10,"b":5},"answer":{"sympy":"50*w - 100","symbols":["w"]},"mistakes":[[0,{"sympy":"25*w - 50","symbols":["w"]}],[1,{"sympy":"100 - 50*w","symbols":["w"]}],[2,{"sympy":"50 - 25*w","symbols":["w"]}],[3,{"sympy":"20 - 10*w","symbols":["w"]}],[4,{"sympy":"10*w - 20","symbols":["w"]}],[5,{"sympy":"w*(50*w - 100)","symbols":["w"]}],[6,-10.0]],"steps":[["The inside u",{"sympy":"10 - 5*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"20 - 10*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-5.0]]},{"given":{"a":12,"b":4},"answer":{"sympy":"32*w - 96","symbols":["w"]},"mistakes":[[0,{"sympy":"16*w - 48","symbols":["w"]}],[1,{"sympy":"96 - 32*w","symbols":["w"]}],[2,{"sympy":"48 - 16*w","symbols":["w"]}],[3,{"sympy":"24 - 8*w","symbols":["w"]}],[4,{"sympy":"8*w - 24","symbols":["w"]}],[5,{"sympy":"w*(32*w - 96)","symbols":["w"]}],[6,-8.0]],"steps":[["The inside u",{"sympy":"12 - 4*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"24 - 8*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-4.0]]},{"given":{"a":16,"b":3},"answer":{"sympy":"18*w - 96","symbols":["w"]},"mistakes":[[0,{"sympy":"9*w - 48","symbols":["w"]}],[1,{"sympy":"96 - 18*w","symbols":["w"]}],[2,{"sympy":"48 - 9*w","symbols":["w"]}],[3,{"sympy":"32 - 6*w","symbols":["w"]}],[4,{"sympy":"6*w - 32","symbols":["w"]}],[5,{"sympy":"w*(18*w - 96)","symbols":["w"]}],[6,-6.0]],"steps":[["The inside u",{"sympy":"16 - 3*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"32 - 6*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-3.0]]},{"given":{"a":3,"b":12},"answer":{"sympy":"288*w - 72","symbols":["w"]},"mistakes":[[0,{"sympy":"144*w - 36","symbols":["w"]}],[1,{"sympy":"72 - 288*w","symbols":["w"]}],[2,{"sympy":"36 - 144*w","symbols":["w"]}],[3,{"sympy":"6 - 24*w","symbols":["w"]}],[4,{"sympy":"24*w - 6","symbols":["w"]}],[5,{"sympy":"w*(288*w - 72)","symbols":["w"]}],[6,-24.0]],"steps":[["The inside u",{"sympy":"3 - 12*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"6 - 24*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-12.0]]},{"given":{"a":7,"b":12},"answer":{"sympy":"288*w - 168","symbols":["w"]},"mistakes":[[0,{"sympy":"144*w - 84","symbols":["w"]}],[1,{"sympy":"168 - 288*w","symbols":["w"]}],[2,{"sympy":"84 - 144*w","symbols":["w"]}],[3,{"sympy":"14 - 24*w","symbols":["w"]}],[4,{"sympy":"24*w - 14","symbols":["w"]}],[5,{"sympy":"w*(288*w - 168)","symbols":["w"]}],[6,-24.0]],"steps":[["The inside u",{"sympy":"7 - 12*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"14 - 24*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-12.0]]},{"given":{"a":16,"b":4},"answer":{"sympy":"32*w - 128","symbols":["w"]},"mistakes":[[0,{"sympy":"16*w - 64","symbols":["w"]}],[1,{"sympy":"128 - 32*w","symbols":["w"]}],[2,{"sympy":"64 - 16*w","symbols":["w"]}],[3,{"sympy":"32 - 8*w","symbols":["w"]}],[4,{"sympy":"8*w - 32","symbols":["w"]}],[5,{"sympy":"w*(32*w - 128)","symbols":["w"]}],[6,-8.0]],"steps":[["The inside u",{"sympy":"16 - 4*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"32 - 8*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-4.0]]},{"given":{"a":2,"b":8},"answer":{"sympy":"128*w - 32","symbols":["w"]},"mistakes":[[0,{"sympy":"64*w - 16","symbols":["w"]}],[1,{"sympy":"32 - 128*w","symbols":["w"]}],[2,{"sympy":"16 - 64*w","symbols":["w"]}],[3,{"sympy":"4 - 16*w","symbols":["w"]}],[4,{"sympy":"16*w - 4","symbols":["w"]}],[5,{"sympy":"w*(128*w - 32)","symbols":["w"]}],[6,-16.0]],"steps":[["The inside u",{"sympy":"2 - 8*w","symbols":["w"]}],["The outer derivative, of the square by u",{"sympy":"4 - 16*w","symbols":["w"]}],["The inner derivative du/dw, by which that is multiplied",-8.0]]}]},"paths":{"messages":["This is the path through u alone. w also reaches L through v, and the two contributions add.","This is the path through v alone. w also reaches L through u, and the two contributions add.","You multiplied du/dw by dv/dw, which lie on different paths. Multiply along each path, then add the paths.","du/dw + dv/dw is the derivative of u + v. Each path has a second link: ∂L/∂u on one, ∂L/∂v on the other.","You took u for ∂L/∂u, and v for ∂L/∂v. When only u moves in u·v, the slope is the factor that is held still."],"problems":[{"given":{"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 3*w - 2"}},"answer":{"sympy":"6*w*(w**3 + 3*w - 2) + (3*w**2 + 3)**2","symbols":["w"]},"mistakes":[[0,{"sympy":"6*w*(w**3 + 3*w - 2)","symbols":["w"]}],[1,{"sympy":"(3*w**2 + 3)**2","symbols":["w"]}],[2,{"sympy":"6*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 6*w + 3","symbols":["w"]}],[4,{"sympy":"6*w*(3*w**2 + 3) + (3*w**2 + 3)*(w**3 + 3*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"6*w*(w**3 + 3*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3*w**2 + 3)**2","symbols":["w"]}]]},{"given":{"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 2*w - 2"}},"answer":{"sympy":"6*w*(w**3 - 2*w - 2) + (3*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"6*w*(w**3 - 2*w - 2)","symbols":["w"]}],[1,{"sympy":"(3*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"6*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 6*w - 2","symbols":["w"]}],[4,{"sympy":"6*w*(3*w**2 + 2) + (3*w**2 - 2)*(w**3 - 2*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"6*w*(w**3 - 2*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 + 3*w + 3"}},"answer":{"sympy":"-6*w*(w**3 + 3*w + 3) + (3 - 3*w**2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-6*w*(w**3 + 3*w + 3)","symbols":["w"]}],[1,{"sympy":"(3 - 3*w**2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"-6*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 6*w + 3","symbols":["w"]}],[4,{"sympy":"-6*w*(3 - 3*w**2) + (3*w**2 + 3)*(w**3 + 3*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-6*w*(w**3 + 3*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3 - 3*w**2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 3*w + 3"}},"answer":{"sympy":"-4*w*(w**3 + 3*w + 3) + (2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 3*w + 3)","symbols":["w"]}],[1,{"sympy":"(2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 3","symbols":["w"]}],[4,{"sympy":"-4*w*(2 - 2*w**2) + (3*w**2 + 3)*(w**3 + 3*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 3*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 3"}},"answer":{"sympy":"4*w*(w**3 - 2*w + 3) + (2*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 - 2*w + 3)","symbols":["w"]}],[1,{"sympy":"(2*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w - 2","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 - 2) + (3*w**2 - 2)*(w**3 - 2*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 - 2*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 + 3*w + 3"}},"answer":{"sympy":"-4*w*(w**3 + 3*w + 3) + (3 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 3*w + 3)","symbols":["w"]}],[1,{"sympy":"(3 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 3","symbols":["w"]}],[4,{"sympy":"-4*w*(3 - 2*w**2) + (3*w**2 + 3)*(w**3 + 3*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 3*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 3"}},"answer":{"sympy":"-4*w*(w**3 + 2*w - 3) + (-2*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 2*w - 3)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 2","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 2) + (3*w**2 + 2)*(w**3 + 2*w - 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 2*w - 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 3*w + 2"}},"answer":{"sympy":"-4*w*(w**3 + 3*w + 2) + (2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 3*w + 2)","symbols":["w"]}],[1,{"sympy":"(2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 3","symbols":["w"]}],[4,{"sympy":"-4*w*(2 - 2*w**2) + (3*w**2 + 3)*(w**3 + 3*w + 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 3*w + 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 2*w + 3"}},"answer":{"sympy":"4*w*(w**3 + 2*w + 3) + (2*w**2 + 3)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 + 2*w + 3)","symbols":["w"]}],[1,{"sympy":"(2*w**2 + 3)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w + 2","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 + 3) + (3*w**2 + 2)*(w**3 + 2*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 + 2*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 + 3)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 - 2*w + 3"}},"answer":{"sympy":"-4*w*(w**3 - 2*w + 3) + (3 - 2*w**2)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 - 2*w + 3)","symbols":["w"]}],[1,{"sympy":"(3 - 2*w**2)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w - 2","symbols":["w"]}],[4,{"sympy":"-4*w*(3 - 2*w**2) + (3*w**2 - 2)*(w**3 - 2*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 - 2*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3 - 2*w**2)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 3"}},"answer":{"sympy":"-4*w*(w**3 - 3*w - 3) + (-2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 - 3*w - 3)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 - 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w - 3","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 3) + (3*w**2 - 3)*(w**3 - 3*w - 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 - 3*w - 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 + 2*w + 3"}},"answer":{"sympy":"-6*w*(w**3 + 2*w + 3) + (3 - 3*w**2)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-6*w*(w**3 + 2*w + 3)","symbols":["w"]}],[1,{"sympy":"(3 - 3*w**2)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"-6*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 6*w + 2","symbols":["w"]}],[4,{"sympy":"-6*w*(3 - 3*w**2) + (3*w**2 + 2)*(w**3 + 2*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-6*w*(w**3 + 2*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3 - 3*w**2)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 3*w - 2"}},"answer":{"sympy":"4*w*(w**3 - 3*w - 2) + (2*w**2 + 2)*(3*w**2 - 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 - 3*w - 2)","symbols":["w"]}],[1,{"sympy":"(2*w**2 + 2)*(3*w**2 - 3)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 - 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w - 3","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 + 2) + (3*w**2 - 3)*(w**3 - 3*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 - 3*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 + 2)*(3*w**2 - 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 2"}},"answer":{"sympy":"4*w*(w**3 - 3*w - 2) + (2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 - 3*w - 2)","symbols":["w"]}],[1,{"sympy":"(2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 - 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w - 3","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 - 3) + (3*w**2 - 3)*(w**3 - 3*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 - 3*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 3"}},"answer":{"sympy":"6*w*(w**3 - 3*w + 3) + (3*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"6*w*(w**3 - 3*w + 3)","symbols":["w"]}],[1,{"sympy":"(3*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"6*w*(3*w**2 - 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 6*w - 3","symbols":["w"]}],[4,{"sympy":"6*w*(3*w**2 - 2) + (3*w**2 - 3)*(w**3 - 3*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"6*w*(w**3 - 3*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 2"}},"answer":{"sympy":"-4*w*(w**3 + 2*w - 2) + (-2*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 2*w - 2)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 2","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 2) + (3*w**2 + 2)*(w**3 + 2*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 2*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 2)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w - 2"}},"answer":{"sympy":"4*w*(w**3 + 2*w - 2) + (2*w**2 + 2)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 + 2*w - 2)","symbols":["w"]}],[1,{"sympy":"(2*w**2 + 2)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w + 2","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 + 2) + (3*w**2 + 2)*(w**3 + 2*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 + 2*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 + 2)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 3"}},"answer":{"sympy":"-4*w*(w**3 - 2*w + 3) + (-2*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 - 2*w + 3)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w - 2","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 2) + (3*w**2 - 2)*(w**3 - 2*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 - 2*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 - 2*w + 3"}},"answer":{"sympy":"6*w*(w**3 - 2*w + 3) + (3*w**2 - 2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"6*w*(w**3 - 2*w + 3)","symbols":["w"]}],[1,{"sympy":"(3*w**2 - 2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"6*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 6*w - 2","symbols":["w"]}],[4,{"sympy":"6*w*(3*w**2 + 3) + (3*w**2 - 2)*(w**3 - 2*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"6*w*(w**3 - 2*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3*w**2 - 2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 2*w + 2"}},"answer":{"sympy":"-4*w*(w**3 - 2*w + 2) + (-2*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 - 2*w + 2)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w - 2","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 3) + (3*w**2 - 2)*(w**3 - 2*w + 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 - 2*w + 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 3*w - 2"}},"answer":{"sympy":"-4*w*(w**3 + 3*w - 2) + (2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 3*w - 2)","symbols":["w"]}],[1,{"sympy":"(2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 3","symbols":["w"]}],[4,{"sympy":"-4*w*(2 - 2*w**2) + (3*w**2 + 3)*(w**3 + 3*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 3*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2 - 2*w**2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 - 2*w - 2"}},"answer":{"sympy":"4*w*(w**3 - 2*w - 2) + (2*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 - 2*w - 2)","symbols":["w"]}],[1,{"sympy":"(2*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w - 2","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 - 3) + (3*w**2 - 2)*(w**3 - 2*w - 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 - 2*w - 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 3"}},"answer":{"sympy":"-6*w*(w**3 - 2*w - 3) + (-3*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-6*w*(w**3 - 2*w - 3)","symbols":["w"]}],[1,{"sympy":"(-3*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"-6*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 6*w - 2","symbols":["w"]}],[4,{"sympy":"-6*w*(-3*w**2 - 2) + (3*w**2 - 2)*(w**3 - 2*w - 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-6*w*(w**3 - 2*w - 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-3*w**2 - 2)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 2"}},"answer":{"sympy":"-4*w*(w**3 + 2*w + 2) + (-2*w**2 - 3)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 2*w + 2)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 3)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 2","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 3) + (3*w**2 + 2)*(w**3 + 2*w + 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 2*w + 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 3)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 3"}},"answer":{"sympy":"-4*w*(w**3 + 3*w - 3) + (-2*w**2 - 2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 + 3*w - 3)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w + 3","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 2) + (3*w**2 + 3)*(w**3 + 3*w - 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 + 3*w - 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 3*w - 3"}},"answer":{"sympy":"4*w*(w**3 + 3*w - 3) + (2*w**2 + 2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 + 3*w - 3)","symbols":["w"]}],[1,{"sympy":"(2*w**2 + 2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w + 3","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 + 2) + (3*w**2 + 3)*(w**3 + 3*w - 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 + 3*w - 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 + 2)*(3*w**2 + 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 3"}},"answer":{"sympy":"-4*w*(w**3 - 3*w + 3) + (-2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"-4*w*(w**3 - 3*w + 3)","symbols":["w"]}],[1,{"sympy":"(-2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]}],[2,{"sympy":"-4*w*(3*w**2 - 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 4*w - 3","symbols":["w"]}],[4,{"sympy":"-4*w*(-2*w**2 - 3) + (3*w**2 - 3)*(w**3 - 3*w + 3)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-4*w*(w**3 - 3*w + 3)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-2*w**2 - 3)*(3*w**2 - 3)","symbols":["w"]}]]},{"given":{"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 2*w + 2"}},"answer":{"sympy":"-6*w*(w**3 - 2*w + 2) + (-3*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"-6*w*(w**3 - 2*w + 2)","symbols":["w"]}],[1,{"sympy":"(-3*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}],[2,{"sympy":"-6*w*(3*w**2 - 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 - 6*w - 2","symbols":["w"]}],[4,{"sympy":"-6*w*(-3*w**2 - 3) + (3*w**2 - 2)*(w**3 - 2*w + 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"-6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 - 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"-6*w*(w**3 - 2*w + 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(-3*w**2 - 3)*(3*w**2 - 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 2*w + 2"}},"answer":{"sympy":"4*w*(w**3 + 2*w + 2) + (2*w**2 + 3)*(3*w**2 + 2)","symbols":["w"]},"mistakes":[[0,{"sympy":"4*w*(w**3 + 2*w + 2)","symbols":["w"]}],[1,{"sympy":"(2*w**2 + 3)*(3*w**2 + 2)","symbols":["w"]}],[2,{"sympy":"4*w*(3*w**2 + 2)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 4*w + 2","symbols":["w"]}],[4,{"sympy":"4*w*(2*w**2 + 3) + (3*w**2 + 2)*(w**3 + 2*w + 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"4*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 2","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"4*w*(w**3 + 2*w + 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(2*w**2 + 3)*(3*w**2 + 2)","symbols":["w"]}]]},{"given":{"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 3*w + 2"}},"answer":{"sympy":"6*w*(w**3 + 3*w + 2) + (3*w**2 + 2)*(3*w**2 + 3)","symbols":["w"]},"mistakes":[[0,{"sympy":"6*w*(w**3 + 3*w + 2)","symbols":["w"]}],[1,{"sympy":"(3*w**2 + 2)*(3*w**2 + 3)","symbols":["w"]}],[2,{"sympy":"6*w*(3*w**2 + 3)","symbols":["w"]}],[3,{"sympy":"3*w**2 + 6*w + 3","symbols":["w"]}],[4,{"sympy":"6*w*(3*w**2 + 2) + (3*w**2 + 3)*(w**3 + 3*w + 2)","symbols":["w"]}]],"steps":[["du/dw",{"sympy":"6*w","symbols":["w"]}],["dv/dw",{"sympy":"3*w**2 + 3","symbols":["w"]}],["The path through u, ∂L/∂u times du/dw",{"sympy":"6*w*(w**3 + 3*w + 2)","symbols":["w"]}],["The path through v, which is added to it",{"sympy":"(3*w**2 + 2)*(3*w**2 + 3)","symbols":["w"]}]]}]},"jacobian":{"messages":["Your matrix is the transpose of the Jacobian. There is a row for each output and a column for each input.","Df is still in terms of u. It belongs at the place where g sends your point: work out u = g(point) first."],"problems":[{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,2]}},"answer":[[8.0,11.0],[13.0,-5.0]],"mistakes":[[0,[[8.0,13.0],[11.0,-5.0]]],[1,[[{"sympy":"2*u1 + 2*u2 - 6","symbols":["u1","u2"]},{"sympy":"2*u1 + u2 + 2","symbols":["u1","u2"]}],[{"sympy":"3*u2 + 2*u3 - 4","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,5.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[3.0,-1.0]]],["Dg at the point",[[2.0,1.0],[2.0,2.0],[3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-2.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[5.0,2.0,-2.0],[-2.0,1.0,5.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]}},"answer":[[12.0,-15.0],[-19.0,-6.0]],"mistakes":[[0,[[12.0,-19.0],[-15.0,-6.0]]],[1,[[{"sympy":"-2*u1 + 2*u2 - 6","symbols":["u1","u2"]},{"sympy":"3*u1 - u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-3*u2 - 2*u3 + 4","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,7.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[-3.0,-1.0]]],["Dg at the point",[[2.0,-1.0],[-2.0,3.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[7.0,-2.0,2.0],[2.0,1.0,7.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]}},"answer":[[15.0,14.0],[-1.0,17.0]],"mistakes":[[0,[[15.0,-1.0],[14.0,17.0]]],[1,[[{"sympy":"-2*u1 - 2*u2 + 9","symbols":["u1","u2"]},{"sympy":"3*u1 - u2 + 3","symbols":["u1","u2"]}],[{"sympy":"-3*u2 - 2*u3 - 6","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,-5.0,5.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[-3.0,-1.0]]],["Dg at the point",[[-2.0,-1.0],[-2.0,3.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-5.0,2.0,-3.0],[3.0,5.0,-5.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,1]}},"answer":[[-8.0,6.0],[3.0,11.0]],"mistakes":[[0,[[-8.0,3.0],[6.0,11.0]]],[1,[[{"sympy":"-2*u1 + u2 - 9","symbols":["u1","u2"]},{"sympy":"-2*u1 - u2 + 3","symbols":["u1","u2"]}],[{"sympy":"3*u2 - 2*u3 - 2","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 + 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,-1.0,-4.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[3.0,-1.0]]],["Dg at the point",[[1.0,-1.0],[-2.0,-2.0],[3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-1.0,-1.0,-3.0],[-2.0,-4.0,-1.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]}},"answer":[[-7.0,4.0],[-7.0,10.0]],"mistakes":[[0,[[-7.0,-7.0],[4.0,10.0]]],[1,[[{"sympy":"-2*u1 - 2*u2 - 9","symbols":["u1","u2"]},{"sympy":"2*u1 - u2 - 3","symbols":["u1","u2"]}],[{"sympy":"-3*u2 - 2*u3 - 6","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,-3.0,5.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[-3.0,-1.0]]],["Dg at the point",[[-2.0,-1.0],[-2.0,2.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-3.0,2.0,3.0],[3.0,5.0,-3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]}},"answer":[[5.0,-6.0],[6.0,5.0]],"mistakes":[[0,[[5.0,6.0],[-6.0,5.0]]],[1,[[{"sympy":"2*u1 - u2 + 6","symbols":["u1","u2"]},{"sympy":"2*u1 + u2 - 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 + 2*u3 + 2","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,-1.0,3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[2.0,-1.0]]],["Dg at the point",[[-1.0,1.0],[2.0,2.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-1.0,-1.0,3.0],[-2.0,3.0,-1.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,1]}},"answer":[[9.0,-3.0],[-6.0,-3.0]],"mistakes":[[0,[[9.0,-6.0],[-3.0,-3.0]]],[1,[[{"sympy":"-2*u1 + u2 + 4","symbols":["u1","u2"]},{"sympy":"2*u1 - u2 + 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 - 2*u3 + 2","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,3.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[-2.0,-1.0]]],["Dg at the point",[[1.0,-1.0],[-2.0,2.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-2.0],[2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[3.0,-1.0,-2.0],[2.0,1.0,3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]}},"answer":[[-2.0,9.0],[-7.0,-4.0]],"mistakes":[[0,[[-2.0,-7.0],[9.0,-4.0]]],[1,[[{"sympy":"2*u1 - u2 + 4","symbols":["u1","u2"]},{"sympy":"-3*u1 + u2 + 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 + 2*u3 + 3","symbols":["u2","u3"]},{"sympy":"-u2 - 3*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,4.0,-1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-3.0],[-2.0,-1.0]]],["Dg at the point",[[-1.0,1.0],[2.0,-3.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-2.0],[-3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[4.0,-1.0,-2.0],[-3.0,-1.0,4.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]}},"answer":[[-10.0,9.0],[14.0,3.0]],"mistakes":[[0,[[-10.0,14.0],[9.0,3.0]]],[1,[[{"sympy":"-2*u1 + 2*u2 - 4","symbols":["u1","u2"]},{"sympy":"-3*u1 - u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 - 2*u3 + 4","symbols":["u2","u3"]},{"sympy":"-u2 - 3*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,-5.0,0.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-3.0],[-2.0,-1.0]]],["Dg at the point",[[2.0,-1.0],[-2.0,-3.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-5.0,-2.0,2.0],[2.0,0.0,-5.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]}},"answer":[[5.0,12.0],[11.0,-6.0]],"mistakes":[[0,[[5.0,11.0],[12.0,-6.0]]],[1,[[{"sympy":"2*u1 + 2*u2 - 9","symbols":["u1","u2"]},{"sympy":"2*u1 + u2 + 3","symbols":["u1","u2"]}],[{"sympy":"3*u2 + 2*u3 - 6","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,5.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[3.0,-1.0]]],["Dg at the point",[[2.0,1.0],[2.0,2.0],[3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[-3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[5.0,2.0,-3.0],[-3.0,1.0,5.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]}},"answer":[[-11.0,4.0],[3.0,3.0]],"mistakes":[[0,[[-11.0,3.0],[4.0,3.0]]],[1,[[{"sympy":"-2*u1 + 2*u2 - 9","symbols":["u1","u2"]},{"sympy":"-2*u1 - u2 - 3","symbols":["u1","u2"]}],[{"sympy":"-3*u2 - 2*u3 - 4","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 + 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,-3.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[-3.0,-1.0]]],["Dg at the point",[[2.0,-1.0],[-2.0,-2.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-3.0,-2.0,3.0],[-2.0,1.0,-3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]}},"answer":[[-20.0,6.0],[-4.0,-8.0]],"mistakes":[[0,[[-20.0,-4.0],[6.0,-8.0]]],[1,[[{"sympy":"2*u1 - 2*u2 - 6","symbols":["u1","u2"]},{"sympy":"-2*u1 + u2 - 3","symbols":["u1","u2"]}],[{"sympy":"-2*u2 + 2*u3 + 6","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,5.0,0.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[-2.0,-1.0]]],["Dg at the point",[[-2.0,1.0],[2.0,-2.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[-3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[5.0,-2.0,3.0],[-3.0,0.0,5.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]}},"answer":[[14.0,-15.0],[-18.0,-5.0]],"mistakes":[[0,[[14.0,-18.0],[-15.0,-5.0]]],[1,[[{"sympy":"-2*u1 + 2*u2 - 4","symbols":["u1","u2"]},{"sympy":"3*u1 - u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 - 2*u3 - 4","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 + 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,7.0,0.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[-2.0,-1.0]]],["Dg at the point",[[2.0,-1.0],[-2.0,3.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[7.0,-2.0,2.0],[-2.0,0.0,7.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,1]}},"answer":[[1.0,-7.0],[-11.0,2.0]],"mistakes":[[0,[[1.0,-11.0],[-7.0,2.0]]],[1,[[{"sympy":"-2*u1 + u2 - 4","symbols":["u1","u2"]},{"sympy":"2*u1 - u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 - 2*u3 - 3","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 + 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,3.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[-2.0,-1.0]]],["Dg at the point",[[1.0,-1.0],[-2.0,2.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[-3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[3.0,-1.0,2.0],[-3.0,1.0,3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]}},"answer":[[11.0,10.0],[-7.0,10.0]],"mistakes":[[0,[[11.0,-7.0],[10.0,10.0]]],[1,[[{"sympy":"-2*u1 - 2*u2 + 9","symbols":["u1","u2"]},{"sympy":"2*u1 - u2 + 3","symbols":["u1","u2"]}],[{"sympy":"-3*u2 - 2*u3 - 6","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,-3.0,5.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[-3.0,-1.0]]],["Dg at the point",[[-2.0,-1.0],[-2.0,2.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-3.0,2.0,-3.0],[3.0,5.0,-3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,-1]}},"answer":[[-15.0,7.0],[12.0,-14.0]],"mistakes":[[0,[[-15.0,12.0],[7.0,-14.0]]],[1,[[{"sympy":"-4*u1 - u2 - 6","symbols":["u1","u2"]},{"sympy":"3*u1 - 2*u2 + 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 - 4*u3 - 2","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 - 4","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,1.0,-3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[2.0,-1.0]]],["Dg at the point",[[-1.0,-2.0],[-4.0,3.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[1.0,2.0,-3.0],[2.0,-3.0,1.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]}},"answer":[[-15.0,14.0],[-1.0,18.0]],"mistakes":[[0,[[-15.0,-1.0],[14.0,18.0]]],[1,[[{"sympy":"-2*u1 + 2*u2 - 9","symbols":["u1","u2"]},{"sympy":"-3*u1 - u2 + 3","symbols":["u1","u2"]}],[{"sympy":"3*u2 - 2*u3 + 4","symbols":["u2","u3"]},{"sympy":"-u2 - 3*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,-5.0,-5.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-3.0],[3.0,-1.0]]],["Dg at the point",[[2.0,-1.0],[-2.0,-3.0],[3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-5.0,-2.0,-3.0],[2.0,-5.0,-5.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,2]}},"answer":[[16.0,18.0],[2.0,-10.0]],"mistakes":[[0,[[16.0,2.0],[18.0,-10.0]]],[1,[[{"sympy":"-4*u1 + 2*u2 + 4","symbols":["u1","u2"]},{"sympy":"-3*u1 - 2*u2 + 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 - 4*u3 + 6","symbols":["u2","u3"]},{"sympy":"-u2 - 3*u3 - 6","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-4.0,-2.0,2.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-3.0],[-2.0,-1.0]]],["Dg at the point",[[2.0,-2.0],[-4.0,-3.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-2.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-2.0,-4.0,-2.0],[3.0,2.0,-2.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]}},"answer":[[12.0,16.0],[20.0,-4.0]],"mistakes":[[0,[[12.0,20.0],[16.0,-4.0]]],[1,[[{"sympy":"2*u1 + 2*u2 - 6","symbols":["u1","u2"]},{"sympy":"3*u1 + u2 + 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 + 2*u3 + 6","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 + 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,7.0,0.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[2.0,-1.0]]],["Dg at the point",[[2.0,1.0],[2.0,3.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[7.0,2.0,-3.0],[3.0,0.0,7.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]}},"answer":[[-15.0,7.0],[11.0,-16.0]],"mistakes":[[0,[[-15.0,11.0],[7.0,-16.0]]],[1,[[{"sympy":"-4*u1 - u2 - 6","symbols":["u1","u2"]},{"sympy":"3*u1 - 2*u2 + 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 - 4*u3 - 3","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 - 6","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,1.0,-3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[2.0,-1.0]]],["Dg at the point",[[-1.0,-2.0],[-4.0,3.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[1.0,2.0,-3.0],[3.0,-3.0,1.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]}},"answer":[[-21.0,-17.0],[23.0,-4.0]],"mistakes":[[0,[[-21.0,23.0],[-17.0,-4.0]]],[1,[[{"sympy":"-4*u1 - u2 - 6","symbols":["u1","u2"]},{"sympy":"-3*u1 - 2*u2 + 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 - 4*u3 - 3","symbols":["u2","u3"]},{"sympy":"-u2 - 3*u3 - 6","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,7.0,-3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-3.0],[2.0,-1.0]]],["Dg at the point",[[-1.0,-2.0],[-4.0,-3.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[7.0,2.0,-3.0],[3.0,-3.0,7.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]}},"answer":[[-20.0,-13.0],[21.0,-6.0]],"mistakes":[[0,[[-20.0,21.0],[-13.0,-6.0]]],[1,[[{"sympy":"-4*u1 - u2 - 6","symbols":["u1","u2"]},{"sympy":"-2*u1 - 2*u2 + 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 - 4*u3 - 3","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 - 6","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,6.0,-3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[2.0,-1.0]]],["Dg at the point",[[-1.0,-2.0],[-4.0,-2.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[6.0,2.0,-3.0],[3.0,-3.0,6.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-1]}},"answer":[[6.0,-8.0],[-1.0,14.0]],"mistakes":[[0,[[6.0,-1.0],[-8.0,14.0]]],[1,[[{"sympy":"2*u1 - u2 + 6","symbols":["u1","u2"]},{"sympy":"3*u1 + u2 - 3","symbols":["u1","u2"]}],[{"sympy":"2*u2 + 2*u3 - 3","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 + 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,-2.0,3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[2.0,-1.0]]],["Dg at the point",[[-1.0,1.0],[2.0,3.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-2.0,-1.0,3.0],[3.0,3.0,-2.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]}},"answer":[[-11.0,-10.0],[-7.0,10.0]],"mistakes":[[0,[[-11.0,-7.0],[-10.0,10.0]]],[1,[[{"sympy":"2*u1 + 2*u2 - 9","symbols":["u1","u2"]},{"sympy":"-2*u1 + u2 - 3","symbols":["u1","u2"]}],[{"sympy":"-3*u2 + 2*u3 - 6","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 - 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,-3.0,-5.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[-3.0,-1.0]]],["Dg at the point",[[2.0,1.0],[2.0,-2.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[-3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-3.0,2.0,3.0],[-3.0,-5.0,-3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,1]}},"answer":[[2.0,-9.0],[-12.0,1.0]],"mistakes":[[0,[[2.0,-12.0],[-9.0,1.0]]],[1,[[{"sympy":"-2*u1 + u2 - 4","symbols":["u1","u2"]},{"sympy":"3*u1 - u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 - 2*u3 - 2","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 + 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,4.0,1.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[-2.0,-1.0]]],["Dg at the point",[[1.0,-1.0],[-2.0,3.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[4.0,-1.0,2.0],[-2.0,1.0,4.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]}},"answer":[[-8.0,-9.0],[5.0,16.0]],"mistakes":[[0,[[-8.0,5.0],[-9.0,16.0]]],[1,[[{"sympy":"2*u1 + 2*u2 - 6","symbols":["u1","u2"]},{"sympy":"-2*u1 + u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-3*u2 + 2*u3 + 6","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 + 3","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,-3.0,-5.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[-3.0,-1.0]]],["Dg at the point",[[2.0,1.0],[2.0,-2.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-3.0,2.0,2.0],[3.0,-5.0,-3.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,1]}},"answer":[[14.0,-2.0],[13.0,-14.0]],"mistakes":[[0,[[14.0,13.0],[-2.0,-14.0]]],[1,[[{"sympy":"4*u1 + u2 + 4","symbols":["u1","u2"]},{"sympy":"-2*u1 + 2*u2 - 2","symbols":["u1","u2"]}],[{"sympy":"2*u2 + 4*u3 - 3","symbols":["u2","u3"]},{"sympy":"-u2 - 2*u3 - 6","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[2.0,2.0,3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},-2.0],[2.0,-1.0]]],["Dg at the point",[[1.0,2.0],[4.0,-2.0],[2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[-3.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[2.0,2.0,2.0],[-3.0,3.0,2.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,-1]}},"answer":[[-15.0,-7.0],[-12.0,-14.0]],"mistakes":[[0,[[-15.0,-12.0],[-7.0,-14.0]]],[1,[[{"sympy":"4*u1 - u2 - 6","symbols":["u1","u2"]},{"sympy":"3*u1 + 2*u2 - 3","symbols":["u1","u2"]}],[{"sympy":"-2*u2 + 4*u3 + 2","symbols":["u2","u3"]},{"sympy":"-u2 + 3*u3 - 4","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-2.0,1.0,-3.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},3.0],[-2.0,-1.0]]],["Dg at the point",[[-1.0,2.0],[4.0,3.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},3.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[1.0,-2.0,3.0],[-2.0,-3.0,1.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]}},"answer":[[5.0,-1.0],[1.0,-5.0]],"mistakes":[[0,[[5.0,1.0],[-1.0,-5.0]]],[1,[[{"sympy":"2*u1 - u2 + 6","symbols":["u1","u2"]},{"sympy":"2*u1 + u2 + 2","symbols":["u1","u2"]}],[{"sympy":"-3*u2 + 2*u3 + 2","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 2","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-1.0,-1.0,-2.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[-3.0,-1.0]]],["Dg at the point",[[-1.0,1.0],[2.0,2.0],[-3.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},-2.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[-1.0,-1.0,-2.0],[-2.0,-2.0,-1.0]]]]},{"given":{"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,-2]}},"answer":[[-20.0,-10.0],[-4.0,-8.0]],"mistakes":[[0,[[-20.0,-4.0],[-10.0,-8.0]]],[1,[[{"sympy":"4*u1 - 2*u2 - 4","symbols":["u1","u2"]},{"sympy":"2*u1 + 2*u2 - 2","symbols":["u1","u2"]}],[{"sympy":"-2*u2 + 4*u3 + 4","symbols":["u2","u3"]},{"sympy":"-u2 + 2*u3 - 4","symbols":["u2","u3"]}]]]],"steps":[["Where g sends the point, u",[-4.0,0.0,-2.0]],["Dg, with a row for each output of g",[[{"sympy":"w2","symbols":["w2"]},{"sympy":"w1","symbols":["w1"]}],[{"sympy":"2*w1","symbols":["w1"]},2.0],[-2.0,-1.0]]],["Dg at the point",[[-2.0,2.0],[4.0,2.0],[-2.0,-1.0]]],["Df",[[{"sympy":"u2","symbols":["u2"]},{"sympy":"u1","symbols":["u1"]},2.0],[-2.0,{"sympy":"u3","symbols":["u3"]},{"sympy":"u2","symbols":["u2"]}]]],["Df at u, which goes on the left of the product",[[0.0,-4.0,2.0],[-2.0,-2.0,0.0]]]]}]},"quotient":{"messages":["This is the exact slope at w₀, which a central difference also gives here. Use L(w₀ + h) and L(w₀) only.","This is the rise of the loss. A slope is rise over run: divide by h.","This is the slope between w₀ − h and w₀. Nudge forwards, to w₀ + h, and mind the minus sign in the bracket.","The sign is the wrong way round. The rise is the new loss minus the old one.","This is half the quotient. The points w₀ and w₀ + h are h apart, not 2h."],"problems":[{"given":{"a":2,"b":4,"w0":2,"h":0.1},"answer":49.6,"mistakes":[[0,48.0],[1,4.96],[2,46.4],[3,-49.6],[4,24.8]],"steps":[["The loss at w₀",36.0],["The loss at w₀ + h",40.96],["The rise, which is then divided by h",4.96]]},{"given":{"a":3,"b":3,"w0":3,"h":0.1},"answer":36.9,"mistakes":[[0,36.0],[1,3.69],[2,35.1],[3,-36.9],[4,18.45]],"steps":[["The loss at w₀",36.0],["The loss at w₀ + h",39.69],["The rise, which is then divided by h",3.69]]},{"given":{"a":7,"b":5,"w0":1,"h":0.2},"answer":-15.0,"mistakes":[[0,-20.0],[1,-3.0],[2,-25.0],[3,15.0],[4,-7.5]],"steps":[["The loss at w₀",4.0],["The loss at w₀ + h",1.0],["The rise, which is then divided by h",-3.0]]},{"given":{"a":4,"b":3,"w0":3,"h":0.2},"answer":31.8,"mistakes":[[0,30.0],[1,6.36],[2,28.2],[3,-31.8],[4,15.9]],"steps":[["The loss at w₀",25.0],["The loss at w₀ + h",31.36],["The rise, which is then divided by h",6.36]]},{"given":{"a":5,"b":6,"w0":2,"h":0.2},"answer":91.2,"mistakes":[[0,84.0],[1,18.24],[2,76.8],[3,-91.2],[4,45.6]],"steps":[["The loss at w₀",49.0],["The loss at w₀ + h",67.24],["The rise, which is then divided by h",18.24]]},{"given":{"a":5,"b":4,"w0":3,"h":0.1},"answer":57.6,"mistakes":[[0,56.0],[1,5.76],[2,54.4],[3,-57.6],[4,28.8]],"steps":[["The loss at w₀",49.0],["The loss at w₀ + h",54.76],["The rise, which is then divided by h",5.76]]},{"given":{"a":6,"b":4,"w0":3,"h":0.1},"answer":49.6,"mistakes":[[0,48.0],[1,4.96],[2,46.4],[3,-49.6],[4,24.8]],"steps":[["The loss at w₀",36.0],["The loss at w₀ + h",40.96],["The rise, which is then divided by h",4.96]]},{"given":{"a":6,"b":6,"w0":2,"h":0.2},"answer":79.2,"mistakes":[[0,72.0],[1,15.84],[2,64.8],[3,-79.2],[4,39.6]],"steps":[["The loss at w₀",36.0],["The loss at w₀ + h",51.84],["The rise, which is then divided by h",15.84]]},{"given":{"a":9,"b":6,"w0":1,"h":0.1},"answer":-32.4,"mistakes":[[0,-36.0],[1,-3.24],[2,-39.6],[3,32.4],[4,-16.2]],"steps":[["The loss at w₀",9.0],["The loss at w₀ + h",5.76],["The rise, which is then divided by h",-3.24]]},{"given":{"a":8,"b":5,"w0":4,"h":0.1},"answer":122.5,"mistakes":[[0,120.0],[1,12.25],[2,117.5],[3,-122.5],[4,61.25]],"steps":[["The loss at w₀",144.0],["The loss at w₀ + h",156.25],["The rise, which is then divided by h",12.25]]},{"given":{"a":6,"b":3,"w0":6,"h":0.1},"answer":72.9,"mistakes":[[0,72.0],[1,7.29],[2,71.1],[3,-72.9],[4,36.45]],"steps":[["The loss at w₀",144.0],["The loss at w₀ + h",151.29],["The rise, which is then divided by h",7.29]]},{"given":{"a":9,"b":12,"w0":2,"h":0.2},"answer":388.8,"mistakes":[[0,360.0],[1,77.76],[2,331.2],[3,-388.8],[4,194.4]],"steps":[["The loss at w₀",225.0],["The loss at w₀ + h",302.76],["The rise, which is then divided by h",77.76]]},{"given":{"a":8,"b":10,"w0":3,"h":0.1},"answer":450.0,"mistakes":[[0,440.0],[1,45.0],[2,430.0],[3,-450.0],[4,225.0]],"steps":[["The loss at w₀",484.0],["The loss at w₀ + h",529.0],["The rise, which is then divided by h",45.0]]},{"given":{"a":16,"b":5,"w0":2,"h":0.1},"answer":-57.5,"mistakes":[[0,-60.0],[1,-5.75],[2,-62.5],[3,57.5],[4,-28.75]],"steps":[["The loss at w₀",36.0],["The loss at w₀ + h",30.25],["The rise, which is then divided by h",-5.75]]},{"given":{"a":18,"b":3,"w0":2,"h":0.1},"answer":-71.1,"mistakes":[[0,-72.0],[1,-7.11],[2,-72.9],[3,71.1],[4,-35.55]],"steps":[["The loss at w₀",144.0],["The loss at w₀ + h",136.89],["The rise, which is then divided by h",-7.11]]},{"given":{"a":3,"b":4,"w0":4,"h":0.1},"answer":105.6,"mistakes":[[0,104.0],[1,10.56],[2,102.4],[3,-105.6],[4,52.8]],"steps":[["The loss at w₀",169.0],["The loss at w₀ + h",179.56],["The rise, which is then divided by h",10.56]]},{"given":{"a":2,"b":3,"w0":6,"h":0.2},"answer":97.8,"mistakes":[[0,96.0],[1,19.56],[2,94.2],[3,-97.8],[4,48.9]],"steps":[["The loss at w₀",256.0],["The loss at w₀ + h",275.56],["The rise, which is then divided by h",19.56]]},{"given":{"a":4,"b":5,"w0":4,"h":0.1},"answer":162.5,"mistakes":[[0,160.0],[1,16.25],[2,157.5],[3,-162.5],[4,81.25]],"steps":[["The loss at w₀",256.0],["The loss at w₀ + h",272.25],["The rise, which is then divided by h",16.25]]},{"given":{"a":7,"b":6,"w0":1,"h":0.2},"answer":-4.8,"mistakes":[[0,-12.0],[1,-0.96],[2,-19.2],[3,4.8],[4,-2.4]],"steps":[["The loss at w₀",1.0],["The loss at w₀ + h",0.04],["The rise, which is then divided by h",-0.96]]},{"given":{"a":5,"b":4,"w0":4,"h":0.2},"answer":91.2,"mistakes":[[0,88.0],[1,18.24],[2,84.8],[3,-91.2],[4,45.6]],"steps":[["The loss at w₀",121.0],["The loss at w₀ + h",139.24],["The rise, which is then divided by h",18.24]]},{"given":{"a":18,"b":6,"w0":2,"h":0.1},"answer":-68.4,"mistakes":[[0,-72.0],[1,-6.84],[2,-75.6],[3,68.4],[4,-34.2]],"steps":[["The loss at w₀",36.0],["The loss at w₀ + h",29.16],["The rise, which is then divided by h",-6.84]]},{"given":{"a":2,"b":8,"w0":2,"h":0.1},"answer":230.4,"mistakes":[[0,224.0],[1,23.04],[2,217.6],[3,-230.4],[4,115.2]],"steps":[["The loss at w₀",196.0],["The loss at w₀ + h",219.04],["The rise, which is then divided by h",23.04]]},{"given":{"a":3,"b":3,"w0":6,"h":0.1},"answer":90.9,"mistakes":[[0,90.0],[1,9.09],[2,89.1],[3,-90.9],[4,45.45]],"steps":[["The loss at w₀",225.0],["The loss at w₀ + h",234.09],["The rise, which is then divided by h",9.09]]},{"given":{"a":16,"b":6,"w0":2,"h":0.1},"answer":-44.4,"mistakes":[[0,-48.0],[1,-4.44],[2,-51.6],[3,44.4],[4,-22.2]],"steps":[["The loss at w₀",16.0],["The loss at w₀ + h",11.56],["The rise, which is then divided by h",-4.44]]},{"given":{"a":10,"b":5,"w0":2,"h":0.2},"answer":5.0,"mistakes":[[0,0.0],[1,1.0],[2,-5.0],[3,-5.0],[4,2.5]],"steps":[["The loss at w₀",0.0],["The loss at w₀ + h",1.0],["The rise, which is then divided by h",1.0]]},{"given":{"a":7,"b":10,"w0":1,"h":0.2},"answer":80.0,"mistakes":[[0,60.0],[1,16.0],[2,40.0],[3,-80.0],[4,40.0]],"steps":[["The loss at w₀",9.0],["The loss at w₀ + h",25.0],["The rise, which is then divided by h",16.0]]},{"given":{"a":8,"b":10,"w0":2,"h":0.1},"answer":250.0,"mistakes":[[0,240.0],[1,25.0],[2,230.0],[3,-250.0],[4,125.0]],"steps":[["The loss at w₀",144.0],["The loss at w₀ + h",169.0],["The rise, which is then divided by h",25.0]]},{"given":{"a":4,"b":8,"w0":2,"h":0.1},"answer":198.4,"mistakes":[[0,192.0],[1,19.84],[2,185.6],[3,-198.4],[4,99.2]],"steps":[["The loss at w₀",144.0],["The loss at w₀ + h",163.84],["The rise, which is then divided by h",19.84]]},{"given":{"a":2,"b":8,"w0":-1,"h":0.1},"answer":-153.6,"mistakes":[[0,-160.0],[1,-15.36],[2,-166.4],[3,153.6],[4,-76.8]],"steps":[["The loss at w₀",100.0],["The loss at w₀ + h",84.64],["The rise, which is then divided by h",-15.36]]},{"given":{"a":16,"b":5,"w0":1,"h":0.1},"answer":-107.5,"mistakes":[[0,-110.0],[1,-10.75],[2,-112.5],[3,107.5],[4,-53.75]],"steps":[["The loss at w₀",121.0],["The loss at w₀ + h",110.25],["The rise, which is then divided by h",-10.75]]}]}}')
_ROWS = json.loads(r"""[
{"a":3,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":-1,"h":0.2},
{"a":6,"b":3,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":3,"h":0.2},
{"a":5,"b":4,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":2,"h":0.1},
{"a":8,"b":6,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.2},
{"a":4,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":-1,"h":0.2},
{"a":6,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":1,"h":0.1},
{"a":5,"b":5,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":9,"b":6,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":6,"b":6,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.1},
{"a":8,"b":5,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":1,"h":0.1},
{"a":4,"b":5,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":2,"h":0.1},
{"a":3,"b":4,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":-1,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":2,"h":0.2},
{"a":3,"b":5,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":8,"b":6,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.2},
{"a":9,"b":5,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":2,"h":0.1},
{"a":9,"b":4,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":1,"h":0.1},
{"a":5,"b":4,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":2,"h":0.1},
{"a":3,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":-1,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.2},
{"a":6,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":1,"h":0.2},
{"a":6,"b":3,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":3,"h":0.2},
{"a":6,"b":5,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":2,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.1},
{"a":9,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":1,"h":0.1},
{"a":5,"b":4,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":9,"b":6,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":1,"h":0.2},
{"a":4,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":3,"h":0.1},
{"a":9,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.2},
{"a":3,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":-1,"h":0.2},
{"a":2,"b":3,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":-1,"h":0.1},
{"a":2,"b":4,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":1,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":-1,"h":0.1},
{"a":7,"b":4,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":8,"b":4,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":3,"h":0.1},
{"a":7,"b":4,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":3,"h":0.2},
{"a":7,"b":5,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":7,"b":4,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":3,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":3,"h":0.2},
{"a":8,"b":3,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":4,"b":5,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":2,"h":0.1},
{"a":7,"b":5,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":7,"b":4,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":3,"h":0.1},
{"a":3,"b":5,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":7,"b":5,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":2,"b":5,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":8,"b":5,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.1},
{"a":8,"b":5,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":2,"h":0.1},
{"a":5,"b":3,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.1},
{"a":7,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":1,"h":0.2},
{"a":5,"b":3,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.2},
{"a":4,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.2},
{"a":8,"b":5,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":2,"h":0.2},
{"a":2,"b":3,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":-1,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":-1,"h":0.1},
{"a":3,"b":5,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":1,"h":0.1},
{"a":6,"b":3,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":3,"h":0.2},
{"a":5,"b":4,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":3,"h":0.2},
{"a":6,"b":4,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":3,"h":0.2},
{"a":9,"b":5,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":3,"h":0.2},
{"a":4,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":2,"h":0.1},
{"a":2,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":-1,"h":0.2},
{"a":2,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":-1,"h":0.2},
{"a":5,"b":3,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":4,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":2,"h":0.1},
{"a":7,"b":4,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":3,"h":0.2},
{"a":7,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.2},
{"a":8,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":9,"b":3,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":1,"h":0.1},
{"a":8,"b":3,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":3,"h":0.1},
{"a":6,"b":3,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.2},
{"a":5,"b":4,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":3,"h":0.2},
{"a":2,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":-1,"h":0.1},
{"a":3,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":-1,"h":0.2},
{"a":2,"b":6,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":1,"h":0.2},
{"a":8,"b":5,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.2},
{"a":9,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":1,"h":0.1},
{"a":9,"b":6,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":1,"h":0.2},
{"a":4,"b":5,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":4,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":2,"h":0.1},
{"a":9,"b":5,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":5,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":-1,"h":0.1},
{"a":2,"b":4,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":-1,"h":0.2},
{"a":9,"b":6,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1},
{"a":3,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":-1,"h":0.1},
{"a":5,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":3,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":-1,"h":0.1},
{"a":3,"b":3,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":-1,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":1,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":1,"h":0.2},
{"a":8,"b":3,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":1,"h":0.2},
{"a":5,"b":4,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.1},
{"a":8,"b":5,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":1,"h":0.2},
{"a":2,"b":5,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":-1,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":2,"h":0.2},
{"a":7,"b":6,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":4,"b":3,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":-1,"h":0.2},
{"a":9,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":3,"b":5,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":6,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":3,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":3,"h":0.2},
{"a":2,"b":5,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":1,"h":0.1},
{"a":9,"b":3,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":1,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":3,"h":0.1},
{"a":5,"b":4,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.2},
{"a":9,"b":4,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":1,"h":0.1},
{"a":3,"b":5,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":2,"h":0.1},
{"a":6,"b":3,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.1},
{"a":3,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1},
{"a":7,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":2,"b":6,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":8,"b":4,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":3,"h":0.1},
{"a":5,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":5,"b":3,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":9,"b":4,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.2},
{"a":7,"b":6,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1},
{"a":5,"b":4,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":3,"h":0.2},
{"a":7,"b":5,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":2,"h":0.1},
{"a":7,"b":3,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":3,"h":0.2},
{"a":5,"b":6,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1},
{"a":8,"b":6,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.1},
{"a":8,"b":6,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":2,"h":0.2},
{"a":6,"b":4,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":-1,"h":0.2},
{"a":4,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":7,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":3,"h":0.1},
{"a":8,"b":6,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,-1]},"w0":1,"h":0.1},
{"a":9,"b":5,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":9,"b":3,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":2,"h":0.2},
{"a":7,"b":5,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1},
{"a":3,"b":5,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.1},
{"a":5,"b":3,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.1},
{"a":2,"b":4,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":2,"b":4,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":-1,"h":0.2},
{"a":2,"b":5,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":-1,"h":0.1},
{"a":6,"b":5,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":7,"b":4,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":3,"h":0.2},
{"a":5,"b":3,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.2},
{"a":9,"b":6,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":2,"b":4,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.2},
{"a":2,"b":6,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":1,"h":0.2},
{"a":6,"b":3,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.1},
{"a":2,"b":6,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[2,1]},"w0":1,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":3,"h":0.2},
{"a":7,"b":3,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.1},
{"a":2,"b":6,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":1,"h":0.1},
{"a":8,"b":5,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":2,"h":0.1},
{"a":3,"b":4,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.2},
{"a":7,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.2},
{"a":3,"b":4,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1},
{"a":4,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":-1,"h":0.2},
{"a":6,"b":4,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":2,"h":0.1},
{"a":6,"b":5,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.1},
{"a":5,"b":3,"u":{"sympy":"3 - 2*w**2"},"v":{"sympy":"w**3 - 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.2},
{"a":3,"b":5,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.1},
{"a":8,"b":3,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":2,"h":0.1},
{"a":5,"b":4,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":3,"h":0.2},
{"a":2,"b":5,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":-1,"h":0.1},
{"a":3,"b":3,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":2,"h":0.2},
{"a":7,"b":3,"u":{"sympy":"-3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":1,"h":0.1},
{"a":6,"b":6,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":2,"h":0.1},
{"a":8,"b":3,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.1},
{"a":7,"b":5,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":1,"h":0.1},
{"a":7,"b":5,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":2,"h":0.2},
{"a":8,"b":5,"u":{"sympy":"3*w**2 - 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":1,"h":0.2},
{"a":3,"b":4,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":-1,"h":0.1},
{"a":8,"b":3,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 - 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":1,"h":0.1},
{"a":8,"b":5,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":2,"h":0.2},
{"a":2,"b":4,"u":{"sympy":"-2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":1,"h":0.1},
{"a":2,"b":5,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":5,"b":5,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 - 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-2,2]},"w0":2,"h":0.2},
{"a":7,"b":4,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":1,"h":0.2},
{"a":8,"b":6,"u":{"sympy":"3 - 3*w**2"},"v":{"sympy":"w**3 - 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":1,"h":0.2},
{"a":4,"b":4,"u":{"sympy":"3*w**2 + 2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":9,"b":4,"u":{"sympy":"2*w**2 - 2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":1,"h":0.1},
{"a":8,"b":6,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 - 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.2},
{"a":8,"b":5,"u":{"sympy":"-3*w**2 - 2"},"v":{"sympy":"w**3 + 3*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":2,"h":0.1},
{"a":4,"b":4,"u":{"sympy":"2*w**2 + 2"},"v":{"sympy":"w**3 + 2*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,1]},"w0":2,"h":0.2},
{"a":8,"b":5,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 + 3*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-2]},"w0":2,"h":0.2},
{"a":3,"b":3,"u":{"sympy":"3*w**2 + 3"},"v":{"sympy":"w**3 + 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[-1,-2]},"w0":-1,"h":0.1},
{"a":2,"b":5,"u":{"sympy":"2*w**2 - 3"},"v":{"sympy":"w**3 + 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 - 2*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[-2,1]},"w0":-1,"h":0.2},
{"a":9,"b":6,"u":{"sympy":"2 - 2*w**2"},"v":{"sympy":"w**3 + 2*w + 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"2*w1 - w2"}],"f":[{"sympy":"u1*u2 - 3*u3"},{"sympy":"3*u1 + u2*u3"}],"point":{"array":[1,2]},"w0":1,"h":0.2},
{"a":2,"b":5,"u":{"sympy":"-2*w**2 - 2"},"v":{"sympy":"w**3 + 3*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-3*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[-1,2]},"w0":1,"h":0.1},
{"a":6,"b":4,"u":{"sympy":"2 - 3*w**2"},"v":{"sympy":"w**3 - 2*w - 2"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[1,-2]},"w0":2,"h":0.1},
{"a":4,"b":3,"u":{"sympy":"3*w**2 - 2"},"v":{"sympy":"w**3 + 2*w + 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 - 3*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 2*u3"},{"sympy":"-3*u1 + u2*u3"}],"point":{"array":[2,-1]},"w0":-1,"h":0.1},
{"a":2,"b":3,"u":{"sympy":"2*w**2 + 3"},"v":{"sympy":"w**3 - 3*w - 3"},"g":[{"sympy":"w1*w2"},{"sympy":"w1**2 + 2*w2"},{"sympy":"-2*w1 - w2"}],"f":[{"sympy":"u1*u2 + 3*u3"},{"sympy":"-2*u1 + u2*u3"}],"point":{"array":[1,-1]},"w0":2,"h":0.1}
]""")
_lesson = Lesson('775c67567e99dd609002ba27acd4e9cf', _ROWS, _EXERCISES, _PRACTICE, ['w', 'w1', 'w2', 'u1', 'u2', 'u3'], [])
check, numbers_for = _lesson.check, _lesson.numbers_for
needs, practise = _lesson.needs, _lesson.practise
draw_tangents = _lesson.guarded(draw_tangents)
draw_two_paths = _lesson.guarded(draw_two_paths)
draw_zoom = _lesson.guarded(draw_zoom)
draw_jacobian = _lesson.guarded(draw_jacobian)
draw_quotient = _lesson.guarded(draw_quotient)
draw_errors = _lesson.guarded(draw_errors)
draw_training = _lesson.guarded(draw_training)
