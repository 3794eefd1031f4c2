"""The numbers, checks and pictures of sgd. Generated: do not edit."""

from __future__ import annotations

import hashlib
import inspect
import json
import math
import matplotlib.pyplot as plt
import mpmath
import numpy as np
import operator
import random
import re
import sympy as sp
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from numbers import Number
from types import SimpleNamespace
from typing import Any


# For each symbol's name: an interval (low, high), or a list of the only values it takes.
Domain = Mapping[str, tuple[float, float] | list[float]]

SAMPLE_POINTS = 8
_mp = mpmath.mp.clone()
_mp.dps = 40


class FormError(Exception):
    """An answer is not the kind of thing that was asked for."""

    def __init__(self, sentence: str, **gaps: object) -> None:
        self.sentence, self.gaps = sentence, gaps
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


@dataclass(frozen=True)
class Rule:
    """What counts as the same answer."""

    atol: float = 1e-7
    rtol: float = 1e-6
    unordered: bool = False
    over: Domain = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Reading:
    """An answer made regular: an array of floats or of expressions, a text, or parts of unequal shape."""

    content: Any
    samples: np.ndarray | None = None  # of an array: its shape, then one column a sample point
    symbols: frozenset[str] = frozenset()

    @property
    def shape(self) -> tuple[int, ...] | None:
        return None if self.samples is None else self.samples.shape[:-1]


def _entries(answer: Any) -> Any:
    """An array of floats or sympy expressions, or a list of such where shapes differ."""
    if isinstance(answer, np.ndarray) and answer.dtype.kind in "fiu":
        return np.asarray(answer, dtype=float)
    if answer is None or answer is Ellipsis:
        raise FormError("{subject} is `{it}`. Is a `return` missing, or did you `print` the result instead?", it=answer)
    if isinstance(answer, bool | np.bool_ | sp.logic.boolalg.BooleanAtom):
        raise FormError("{subject} is `True` or `False`, not a number.")
    if isinstance(answer, str):
        raise FormError("{subject} is text. Take the quotes away.")
    if isinstance(answer, np.ndarray | sp.MatrixBase | sp.NDimArray):
        return _entries(answer.tolist())
    if isinstance(answer, sp.Poly):
        return _entries(answer.as_expr())
    if isinstance(answer, sp.Expr):
        return np.array(answer, dtype=object)
    if isinstance(answer, Number):
        try:
            return np.array(real_part(complex(answer)))  # type: ignore[call-overload]
        except OverflowError:
            return np.array(math.inf)
    if isinstance(answer, Mapping) and answer and all(isinstance(key, sp.Symbol) for key in answer):
        return _entries([answer[key] for key in sorted(answer, key=lambda symbol: symbol.name)])
    if hasattr(type(answer), "__array__"):  # a pandas Series, say
        return _entries(np.asarray(answer))
    if isinstance(answer, Collection | Iterator) and not isinstance(answer, Mapping | bytes | bytearray):
        parts = [_entries(each) for each in answer]
        if any(isinstance(part, list) for part in parts):
            return parts
        if {part.shape for part in parts} == {(), (1,)}:
            parts = [part.reshape(()) for part in parts]
        if len({part.shape for part in parts}) <= 1:
            return np.stack(parts) if parts else np.zeros(0)
        return parts
    kind = "function" if callable(answer) else getattr(answer, "type_name", type(answer).__name__)
    raise FormError("{subject} is a `{kind}`. It should be made of numbers or sympy expressions.", kind=kind)


def _reading(entries: Any, over: Domain) -> Reading:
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


def read(answer: Any, rule: Rule) -> Reading:
    return Reading(answer) if isinstance(answer, str) else _reading(_entries(answer), rule.over)


def numbers(answer: Any) -> np.ndarray:
    """An answer as an array of floats, with a column or row vector flattened."""
    entries = _entries(answer)
    reading = _reading(entries, {})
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


def same(answer: Reading, expected: Reading, rule: Rule) -> bool:
    if isinstance(expected.content, str):
        return isinstance(answer.content, str) and answer.content.strip().lower() == expected.content.lower()
    if expected.samples is None:
        parts = answer.content if isinstance(answer.content, list) else []
        return len(parts) == len(expected.content) and all(
            same(part, wanted, rule) for part, wanted in zip(parts, expected.content, strict=True)
        )
    shape = expected.samples.shape[:-1]
    if answer.samples is None or not fits(answer.shape, shape):
        return False
    samples = answer.samples.reshape(*shape, answer.samples.shape[-1])
    if not rule.unordered:
        return _close(samples, expected.samples, rule)
    # As many rows as expected, and each expected row among them: its rows are distinct.
    return all(any(_close(row, wanted, rule) for row in samples) for wanted in expected.samples)


@dataclass(frozen=True)
class Form:
    """What may be told of the right answer without giving it away."""

    shape: tuple[int, ...] | None
    symbols: tuple[str, ...] = ()
    text: bool = False
    any_rows: bool = False

    @classmethod
    def of(cls, right: Reading, rule: Rule) -> "Form":
        shape = right.shape[1:] if rule.unordered and right.shape else right.shape
        return cls(shape, tuple(sorted(right.symbols)), isinstance(right.content, str), rule.unordered)

    def __str__(self) -> str:
        if self.text or self.shape is None:
            return "a text in quotes" if self.text else "several arrays"
        noun, tail = ("expression", " in " + ", ".join(self.symbols)) if self.symbols else ("number", "")
        each = _shape_in_words(self.shape, noun) + tail
        return f"a list in which each item is {each}" if self.any_rows else each


def _shape_in_words(shape: tuple[int, ...], noun: str) -> str:
    if shape in ((), (1,)):
        return f"one {noun}"
    return f"{shape[0]} {noun}s" if len(shape) == 1 else f"an array of shape {shape}"


def form_fault(answer: Reading, form: Form) -> FormError | None:
    def fault(sentence: str, **gaps: object) -> FormError:
        return FormError(sentence, form=form, **gaps)

    if isinstance(answer.content, str) != form.text:
        return fault("{subject} should be {form}." if form.text else "{subject} is text. Take the quotes away.")
    if form.shape is None:
        return None
    if answer.samples is None or answer.shape is None:
        return fault("{subject} has parts of different shapes, but should be {form}.")
    wanted = form.shape
    if form.any_rows:
        wanted = (max(1, int(np.prod(answer.shape)) // int(np.prod(wanted))), *wanted)
    if not fits(answer.shape, wanted):
        found, size = _shape_in_words(answer.shape, "expression" if answer.symbols else "number"), int(np.prod(wanted))
        whole = np.array_equal(answer.samples, answer.samples.round())
        comma = whole and len(answer.shape) == 1 and size < answer.shape[0] <= 2 * size
        hint = " Did you type a decimal comma? Python needs a point: `1.5`, not `1,5`." if comma else ""
        return fault("{subject} is {found}, but should be {form}." + hint, found=found)
    if strangers := [f"`{name}`" for name in sorted(answer.symbols - set(form.symbols))]:
        return fault("{subject} still contains {names}, but should be {form}.", names=", ".join(strangers[:5]))
    if form.symbols and not answer.symbols:
        return fault("{subject} has no symbol in it, but should be {form}. Did you give a symbol's name to a number?")
    if not np.isfinite(answer.samples).all():
        return fault("{subject} contains `nan` or `inf`, or a number too large to work with.")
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
        return "Did you type a decimal comma? Python needs a point: `1.05`, not `1,05`."
    return ""


def shown(reading: Reading) -> str:
    """An answer as a short text."""

    def text(content: object) -> str:
        if isinstance(content, Reading):
            array = content.content
            return text(array[:20].tolist() if content.shape else array.item() if content.shape == () else array)
        if isinstance(content, list):
            return "[" + ", ".join(map(text, content[:20])) + (", …]" if len(content) > 20 else "]")
        if isinstance(content, sp.Basic):
            # Putting terms in order would evaluate them.
            return re.sub(r"(\.\d+?)0+\b", r"\1", sp.sstr(content, order="none"))
        return f"{content + 0.0:.7g}" if isinstance(content, float) else repr(content)

    whole = text(reading)
    return whole if len(whole) <= 400 else whole[:400] + "…"


class Given(SimpleNamespace):
    """A student's own numbers."""

    def __repr__(self) -> str:
        def text(value: Any) -> str:
            return str(value.tolist() if isinstance(value, np.ndarray) else value)

        return "\n".join(f"given.{name} = {text(value)}" for name, value in vars(self).items())


def plain_id(student_id: object) -> str:
    return unicodedata.normalize("NFC", str(student_id)).strip().casefold()


def row_of(key: str, student_id: object, rows: int) -> int:
    digest = hashlib.sha256(f"{key}:{plain_id(student_id)}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:8], "big") % rows


def given_from(row: dict[str, Any]) -> Given:
    def restored(stored: Any) -> Any:
        if isinstance(stored, list):
            return [restored(each) for each in stored]
        if isinstance(stored, dict):
            return np.array(stored["array"]) if "array" in stored else sp.sympify(stored["sympy"])
        return stored

    return Given(**{name: restored(stored) for name, stored in row.items()})


class NotYet(AssertionError):
    """A check's complaint."""

    def _render_traceback_(self) -> list[str]:
        # Jupyter shows this in place of a traceback through the helper.
        return [f"✗ {self}"]


class Lesson:
    """One assignment's public data: the table of numbers, and each exercise's form or example."""

    def __init__(self, key: str, rows: list[dict[str, Any]], exercises: dict[str, Any]) -> None:
        self.key, self.rows, self.exercises = key, rows, exercises

    def numbers_for(self, student_id: object) -> Given:
        if not str(student_id).strip():
            raise NotYet(
                'Type your student ID between the quotes in the cell above, as in student_id = "ab123". '
                "Run that cell, then this one again."
            )
        return given_from(self.rows[row_of(self.key, student_id, len(self.rows))])

    def check(self, name: str) -> None:
        notebook = sys._getframe(1).f_globals
        public = self.exercises[name]
        defines = re.compile(rf"^(def +{name}\b|{name}\s*=)", re.MULTILINE)
        # `_ih` is IPython's list of the cells run so far, also those that failed.
        cells = [cell for cell in notebook.get("_ih", []) if defines.search(cell)]
        slip = typing_slip(cells[-1]) if cells else ""
        try:
            if name not in notebook:
                raise NotYet(f"`{name}` is not defined yet. Complete the cell above and run it without an error.")
            rule = Rule(**public["rule"])
            if "examples" in public:
                passed = [_try_example(name, notebook[name], example, rule) for example in public["examples"]]
                report = "\n✓ ".join(passed) + " Marking uses other inputs too."
            else:
                report = _check_form(name, notebook[name], Form(*public["form"]), rule)
        except FormError as fault:
            subject = f"The result of `{name}`" if "examples" in public else f"`{name}`"
            raise NotYet(f"{fault.about(subject)} {slip}".strip()) from None
        except NotYet as complaint:
            raise NotYet(f"{complaint} {slip}".strip()) from None
        except Exception as error:
            if slip:
                raise NotYet(f"`{name}` stops with {error!r}. {slip}") from None
            raise
        print(f"✓ {report}" + (f"\n  Careful: {slip}" if slip else ""))


def _check_form(name: str, answer: Any, form: Form, rule: Rule) -> str:
    reading = read(_worked_out(answer), rule)
    if fault := form_fault(reading, form):
        raise fault
    return f"{name} = {shown(reading)} has the right form: {form}. Its value is marked after you hand in."


def _worked_out(answer: Any) -> Any:
    if isinstance(answer, list | tuple):
        return [_worked_out(each) for each in answer]
    return answer.doit() if isinstance(answer, sp.Basic | sp.MatrixBase) else answer


def _try_example(name: str, function: Any, public: dict[str, Any], rule: Rule) -> str:
    example = public["call"]
    if not callable(function):
        raise NotYet(f"`{name}` should be a function. Keep the `def` line as it was.")
    try:
        got = read(eval(example, {"np": np, name: function}), rule)
    except NotImplementedError:
        raise NotYet(f"`{name}`, or a function that it calls, still has its `raise NotImplementedError()`.") from None
    expected = read(public["expected"], rule)
    if same(got, expected, rule):
        return f"{example}\n  gives {shown(got)}, as it should."
    known = [message for message, output in public["mistakes"] if same(got, read(output, rule), rule)]
    fault = form_fault(got, Form.of(expected, rule))
    hint = known[0] if known else fault.about("The result") if fault else ""
    raise NotYet(f"{example}\n  gives {shown(got)}, but should give {shown(expected)}.\n  {hint}".strip())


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


def check_slope(answer: Any, of: Callable[..., float], by: str = "") -> None:
    """Compare expressions with the measured slopes of `of`, whose parameters are named as the symbols."""
    names = list(inspect.signature(of).parameters)
    expressions = [sp.sympify(each) for each in np.ravel(read(_worked_out(answer), Rule()).content)]
    # Several points, because at one of them the slope may be 0 whatever the factor in front.
    for index in range(3):
        point = defaultdict(lambda: np.nan, {n: round(sample_point({n: (0.1, 0.9)}, index)(n), 2) for n in names})
        slopes = dict(zip(names, _measured_slopes(lambda at: of(*at), np.array([*point.values()])), strict=True))
        claimed = np.array([value_at(each, point.__getitem__) for each in expressions])
        where = "at " + ", ".join(f"{name} = {point[name]}" for name in names)
        # The measured slope is not told: a few of its values give a simple formula away.
        _compare_slopes(claimed, np.array([slopes[name] for name in by.split() or names]), where, tell=False)
    print("✓ It agrees with the slope measured numerically at three points.")


def check_gradient(gradient: Callable[[np.ndarray], Any], of: Callable[[np.ndarray], Any], at: Any) -> None:
    """Compare a gradient function with the measured slopes of the loss `of`."""
    at = np.array(at, dtype=float)
    try:
        _compare_slopes(numbers(gradient(at.copy())), _measured_slopes(of, at), f"at {at.tolist()}", tell=True)
    except FormError as fault:
        raise NotYet(fault.about("The result")) from None
    print(f"✓ It agrees with the slope measured numerically at {at.tolist()}.")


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
    heights = np.array([[float(loss(np.array([x, y]))) for x in xs] for y in ys])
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
    'updates': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((), (), False, False)},
    'minibatches': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': '[len(batch) for batch in minibatches(10, 4, np.random.default_rng(0))]', 'expected': [4.0, 4.0, 2.0], 'mistakes': [('The samples left over after the full batches are missing. They form a short last batch.', [4.0, 4.0]), ('Each batch should hold `size` indices, and only the last may hold fewer. `np.array_split` cuts otherwise.', [4.0, 3.0, 3.0])]}, {'call': '[len(batch) for batch in minibatches(8, 4, np.random.default_rng(0))]', 'expected': [4.0, 4.0], 'mistakes': [('One of your batches is empty. When `size` divides `n`, nothing is left over and there is no short batch.', [4.0, 4.0, 0.0])]}, {'call': '[len(batch) for batch in minibatches(3, 5, np.random.default_rng(0))]', 'expected': [3.0], 'mistakes': []}]},
    'own_w_first': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'own_w_second': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'sgd_epoch': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'sgd_epoch(np.array([1.0]), np.array([[1.0], [2.0], [3.0], [1.0], [2.0]]), np.array([3.0, 1.0, 2.0, 0.0, 4.0]), 0.05, [np.array([2, 0, 3]), np.array([4, 1])])', 'expected': [1.06], 'mistakes': [('Your steps are half as long as they should be: the factor 2 from differentiating the square is lost.', [1.023333333]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [0.9933333333]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [12.33333333]), ("You divide by N, the size of the whole dataset. A batch's loss is the mean over that batch alone.", [1.0064]), ("You add up the batch's gradients. Its loss is a mean, so divide by the size of the batch.", [1.16]), ("Each of your steps uses all the samples. Use only the batch's rows, of both `X` and `y`.", [1.0]), ('All your gradients are taken at the starting weights. Move after each batch, and take the next one from there.', [1.033333333]), ('Only the last batch has any effect, because every step starts from the first `w`. Carry the new weights on.', [1.1]), ('You take a step for every sample. A batch makes one step, with the mean of its gradients.', [0.98132]), ('You cut the rows into batches in their own order. Use the rows that each batch lists: `X[batch]`.', [1.075]), ('You divide the short last batch by the size of a full one. Divide each batch by its own size.', [1.017777778])]}]},
    'gradient_noise': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'gradient_noise(np.array([1.0, 2.0]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([2.0, 1.0, 3.0]))', 'expected': 127.1111111, 'mistakes': [('Your result is a quarter of the true one. Each gradient has lost its factor 2, and the distances are squared.', 31.77777778), ('You add up the squared distances. The noise is their mean over the samples.', 381.3333333), ('You average over the weights as well. A squared distance is a sum over them; only the samples are averaged.', 63.55555556), ('This is the mean distance. Square each distance before you average.', 10.50523689), ('This is the root of the noise. The noise is the mean of the squared distances, with no root.', 11.27435635), ("You measure each sample's gradient from 0. Measure its distance from the full gradient.", 225.3333333), ("You divide one sample's gradient by N. That sample is a batch of size 1; only the full gradient is a mean.", 57.77777778), ("Your full gradient is the sum of the samples' gradients. It is their mean.", 520.0), ('Your full gradient is one number, the mean of all the entries. Average over the samples only: `axis=0`.', 145.1111111), ("This is the variance of all the entries together. Take each weight's own, with `axis=0`, and add them up.", 72.55555556), ('You return one number for each weight. A squared distance adds them up, so the noise is one number.', [16.88888889, 110.2222222])]}]},
    'online_fit': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'online_fit([(np.array([1.0, 2.0]), 4.0), (np.array([1.0, -1.0]), 2.0), (np.array([1.0, 1.0]), 3.0)], np.array([1.0, 0.5]), 0.15, 0.5)', 'expected': [1.975, 1.235], 'mistakes': [('Your steps are half as long as they should be: the factor 2 from differentiating the square is lost.', [1.525, 0.965]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [-0.275, -1.015]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [1.833333333, -9.333333333]), ('You stop after the first sample. Is your `return` inside the loop?', [1.6, 1.7]), ('Your loop ends too soon. One small step says nothing about the next: take a step on every sample.', [2.02, 1.28]), ('Your first step is already slowed down. Count t from 0, so that it has the full rate ρ.', [1.721, 1.051]), ('Your rate never falls. Is `decay` used, and does t go up after each sample?', [2.14, 0.98]), ('You overwrite `rho`, so each step divides a rate that was divided before. Work each rate out from the first ρ.', [1.99, 1.25]), ('You overwrite `rho` after each step, so the divisions pile up. Work each rate out from the first ρ.', [2.17, 1.01]), ('You divide by 1 + decay again at every step. The divisor is 1 + decay·t, which grows much more slowly.', [1.98, 1.24]), ('Your rate grows: `rho / 1 + decay * t` divides by 1 alone. Put the whole divisor in brackets.', [3.64, -1.72])]}, {'call': 'online_fit(iter([(np.array([1.0]), 4.0), (np.array([1.0]), 8.0)]), np.array([0.0]), 0.5, 1.0)', 'expected': [6.0], 'mistakes': [('Your function works on a list, but makes no step on a stream. A stream can be read only once: use one loop.', [0.0])]}]},
}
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
_lesson = Lesson('7f9acc07df6437bfe723c3881a0e2fcb', _ROWS, _EXERCISES)
check, numbers_for = _lesson.check, _lesson.numbers_for
