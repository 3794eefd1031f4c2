"""Reads an answer in whatever form it was typed, and compares it with another."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from numbers import Number, Real
from typing import Any

import numpy as np
import sympy as sp

from autograder.student.formulas import SAMPLE_POINTS, Domain, FormError, real_part, sample_point, value_at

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
