"""The numbers, checks and pictures of perceptron. Generated: do not edit."""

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


_POINTS = np.array([[1, 2], [2.5, 1], [-0.5, 2.5], [2, -0.5], [-2, 1], [-1, -1.5], [1, -2.5], [-2.5, -0.5]])
_LABELS = np.array([1, 1, 1, 1, -1, -1, -1, -1])


def _plane(axes: Any, w: np.ndarray, points: np.ndarray, labels: np.ndarray, reach: float = 3.6) -> None:
    """Samples, on a plane tinted by what w predicts. A third weight is the bias."""
    grid = np.meshgrid(*[np.linspace(-reach, reach, 3)] * 2)
    scores = w[0] * grid[0] + w[1] * grid[1] + w[2:].sum()
    if scores.any():
        top = np.abs(scores).max() + 1
        axes.contourf(*grid, scores, levels=[-top, 0, top], colors=[ORANGE, BLUE], alpha=0.13)
    if scores.min() < 0 < scores.max():
        axes.contour(*grid, scores, levels=[0], colors=GREY)
    for label, marker, colour in ((1, "o", BLUE), (-1, "s", ORANGE)):
        axes.plot(*points[labels == label].T, marker, color=colour, label=f"$y = {label:+d}$")
    axes.set(xlim=(-reach, reach), ylim=(-reach, reach), xlabel="$x_1$", ylabel="$x_2$", aspect="equal")


def _weights_arrow(axes: Any, w: np.ndarray, name: str = "$w$") -> None:
    arrow(axes, (0, 0), w)
    axes.annotate(name, w, xytext=(4, 2), textcoords="offset points", color=RED, size=12)


def _legend_beside(axes: Any) -> None:
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_classifier() -> None:
    axes, w = new_axes(width=5.6), np.array([2.0, -1.0])
    _plane(axes, w, np.array([[2, 1], [-1, 2], [-1, 0], [1, 2]]), np.array([1, -1, 1, -1]))
    _weights_arrow(axes, w)
    for place, name in {(2, 1): "A", (-1, 2): "B", (-1, 0): "C", (1, 2): "D"}.items():
        axes.annotate(name, place, xytext=(-14, 3), textcoords="offset points")
    axes.set_title("$w$ points to the side that it calls $+1$")
    _legend_beside(axes)
    plt.show()


def _along_a_line(axes: Any, loss: Callable[[np.ndarray], Any], title: str, colour: str) -> None:
    first = np.linspace(-3, 4, 701) + 0.001
    axes.plot(first, [float(numbers(loss(np.array([each, 1.0]))).item()) for each in first], color=colour)
    axes.set(xlabel="$w_1$, with $w_2 = 1$", ylabel="loss", title=title)


def _hard_loss(axes: Any) -> None:
    _along_a_line(axes, lambda w: np.count_nonzero(np.sign(_POINTS @ w) != _LABELS), "The hard loss: no slope", GREY)


def draw_hard_loss() -> None:
    _hard_loss(new_axes(height=3.2))
    plt.show()


def draw_losses(perceptron_loss: Callable[..., Any]) -> None:
    left, right = new_axes(2, 4.4, 3.2)
    _hard_loss(left)
    _along_a_line(right, lambda w: perceptron_loss(w, _POINTS.copy(), _LABELS.copy()), "Your perceptron loss", BLUE)
    plt.show()


def draw_update(perceptron_step: Callable[..., Any]) -> None:
    w, x = np.array([2.0, -1.0]), np.array([-1.0, 3.0])
    after = numbers(perceptron_step(w.copy(), x.copy(), 1, 1.0))
    titles = "Before: the sample is on the wrong side", "After your step, with ρ = 1"
    for axes, weights, title in zip(new_axes(2, 4.2, 3.8), (w, after), titles, strict=True):
        _plane(axes, weights, x[None], np.array([1]))
        _weights_arrow(axes, weights)
        axes.annotate("label $+1$", x, xytext=(-54, -4), textcoords="offset points", color=BLUE)
        axes.set_title(title)
    plt.show()


def explain_own_weights(answer: np.ndarray, given: Given) -> None:
    axes = new_axes(width=5.6)
    _plane(axes, answer, given.X, given.y)
    if answer.any():
        _weights_arrow(axes, 1.5 * answer / np.linalg.norm(answer), "")
    for number, x in enumerate(given.X, 1):
        axes.annotate(str(number), x, xytext=(-13, 3), textcoords="offset points")
    axes.set_title("Your boundary, and the direction of your $w$" if answer.any() else "$w = 0$ has no boundary")
    _legend_beside(axes)


def draw_own_weights(own_weights: Any, given: Given) -> None:
    explain_own_weights(numbers(own_weights), given)
    plt.show()


def draw_epochs(train_perceptron: Callable[..., Any]) -> None:
    """Training with a bias on samples that a line separates, and on the same with two labels flipped."""
    points = np.array([(a, b) for a in range(-3, 4) for b in range(-3, 4) if abs(2 * a + 3 * b - 4) > 1], dtype=float)
    X, clean = np.column_stack([points, np.ones(len(points))]), np.sign(points @ [2, 3] - 4).astype(int)
    noisy = np.where(np.isin(np.arange(len(X)), [8, 33]), -clean, clean)
    first, last, errors = new_axes(3, 3.7, 3.5)
    epochs = range(1, 21)
    for y, name, colour in ((noisy, "two labels flipped", RED), (clean, "separable", GREEN)):
        history = [numbers(train_perceptron(X.copy(), y.copy(), 1.0, count)) for count in epochs]
        counts = [np.count_nonzero(np.sign(X @ w) != y) for w in history]
        errors.plot(epochs, counts, "o-", color=colour, label=name, markersize=4)
    for axes, w, title in ((first, history[0], "After 1 epoch"), (last, history[-1], "After 20 epochs")):
        _plane(axes, w, points, clean)
        axes.set_title(title)
    errors.set(xlabel="epochs", title="Samples misclassified", xticks=[1, 5, 10, 15, 20])
    errors.margins(y=0.3)
    errors.set_ylim(bottom=-0.5)
    errors.yaxis.get_major_locator().set_params(integer=True)
    errors.legend(frameon=False, loc="upper right")
    plt.show()


def draw_hinge(perceptron_loss: Callable[..., Any], hinge_loss: Callable[..., Any]) -> None:
    axes, margins = new_axes(width=6, height=3.6), np.linspace(-2, 2.5, 46)
    axes.plot([-2, 0, 0, 2.5], [1, 1, 0, 0], ":", color=GREY, label="hard loss")
    for loss, name, colour in ((perceptron_loss, "your perceptron loss", BLUE), (hinge_loss, "your hinge loss", RED)):
        costs = [numbers(loss(np.array([margin]), np.ones((1, 1)), np.array([1]))).item() for margin in margins]
        axes.plot(margins, costs, color=colour, label=name)
    axes.set(xlabel=r"margin $y \langle w, x \rangle$", ylabel="loss", title="What one sample costs")
    axes.legend(frameon=False)
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'perceptron_loss': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'perceptron_loss(np.array([1.0, -0.5]), np.array([[1.0, 3.0], [2.0, -2.0], [4.0, -1.0], [-1.0, -3.0]]), np.array([1, -1, 1, 1]))', 'expected': 3.5, 'mistakes': [('You count the misclassified samples, which is the hard loss. Each should cost as much as it is wrong by.', 2.0), ("The samples that are right lower your total. They should cost 0: take max(0, …) of each sample's term.", -1.5), ('You took the mean over the samples. The losses in this assignment are sums, and so are their gradients.', 0.875), ('You took the mean over the misclassified samples. Add their terms up, and do not divide.', 1.75), ('You charge the samples that are right. A sample costs something when its margin is negative.', 5.0), ('Your loss is negative: you add up the negative margins themselves. Each costs minus its margin.', -3.5), ('This is the cost of the worst sample alone. `np.max` picks one entry: use `np.maximum`, and then add up.', 3.0), ('You add first and take the max afterwards, so right samples pay for wrong ones. Take it for each sample.', 0.0), ('You use the score ⟨w, x⟩ without the label. Whether a score is wrong depends on y: use the margin.', 0.5)]}]},
    'perceptron_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'perceptron_gradient(np.array([1.0, -0.5]), np.array([[1.0, 3.0], [2.0, -2.0], [3.0, 2.0], [-1.0, 4.0]]), np.array([1, -1, 1, -1]))', 'expected': [1.0, -5.0], 'mistakes': [('You sum over all the samples. One that is right lies on the flat part of the loss, and adds nothing.', [-3.0, -3.0]), ('The sign is the wrong way round. A misclassified sample costs minus its margin, and the minus stays.', [-1.0, 5.0]), ('You took the mean over the samples. The losses in this assignment are sums, and so are their gradients.', [0.25, -1.25]), ('You took the mean over the misclassified samples. Add their terms up, and do not divide.', [0.5, -2.5]), ('You add up the misclassified inputs without their labels. Differentiating the margin leaves a factor y.', [-3.0, -1.0]), ('You sum over the samples that are right. Misclassified means that the margin is at most 0.', [-4.0, 2.0]), ('You call a sample misclassified when its score is at most 0. That holds only for label +1: test the margin.', [-2.0, 1.0])]}, {'call': 'perceptron_gradient(np.array([1.0, -0.5]), np.array([[1.0, 2.0], [-2.0, -4.0], [3.0, 2.0]]), np.array([1, -1, 1]))', 'expected': [-3.0, -6.0], 'mistakes': [('A sample with margin exactly 0 is left out. A tie counts as misclassified: compare with `<=`.', [0.0, 0.0]), ('You take a score of 0 to predict +1. A tie is misclassified whatever its label: test the margin instead.', [-2.0, -4.0]), ('You take a score of 0 to predict −1. A tie is misclassified whatever its label: test the margin instead.', [-1.0, -2.0])]}, {'call': 'perceptron_gradient(np.array([1.0, -0.5]), np.array([[3.0, 2.0]]), np.array([1]))', 'expected': [0.0, 0.0], 'mistakes': []}]},
    'perceptron_step': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'perceptron_step(np.array([1.0, -0.5]), np.array([1.0, 3.0]), 1, 0.25)', 'expected': [1.25, 0.25], 'mistakes': [('Your step makes the margin worse. The gradient has a minus sign and is subtracted: the two cancel.', [0.75, -1.25]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [2.0, 2.5]), ('Your step is twice too long. With labels ±1, y minus the prediction is ±2; the gradient has only y.', [1.5, 1.0]), ('You move the weights when the sample is right, and not when it is wrong. Turn the comparison round.', [1.0, -0.5])]}, {'call': '[perceptron_step(np.array([1.0, -0.5]), np.array([1.0, x2]), y, 0.25) for x2 in (1, 2) for y in (1, -1)]', 'expected': [[1.0, -0.5], [0.75, -0.75], [1.25, 0.0], [0.75, -1.0]], 'mistakes': [('You also move the weights when the sample is right. Its gradient is 0 then, so return `w` as it is.', [[1.25, -0.25], [0.75, -0.75], [1.25, 0.0], [0.75, -1.0]]), ('You move toward x whatever its label. A sample with label −1 should push the weights away from itself.', [[1.0, -0.5], [1.25, -0.25], [1.25, 0.0], [1.25, 0.0]]), ('You call a sample misclassified when its score is at most 0. That holds only for label +1: test the margin.', [[1.0, -0.5], [1.0, -0.5], [1.25, 0.0], [0.75, -1.0]]), ('Nothing happens when the margin is exactly 0. A tie counts as misclassified: compare with `<=`.', [[1.0, -0.5], [0.75, -0.75], [1.0, -0.5], [1.0, -0.5]]), ('You take a score of 0 to predict +1. A tie is misclassified whatever its label: test the margin instead.', [[1.0, -0.5], [0.75, -0.75], [1.0, -0.5], [0.75, -1.0]]), ('You take a score of 0 to predict −1. A tie is misclassified whatever its label: test the margin instead.', [[1.0, -0.5], [0.75, -0.75], [1.25, 0.0], [1.0, -0.5]])]}]},
    'own_weights': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'train_perceptron': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'train_perceptron(np.array([[1.0, 2.0], [2.0, 1.0], [-1.0, 1.0], [3.0, 3.0]]), np.array([1, -1, 1, 1]), 0.5, 3)', 'expected': [0.5, 2.5], 'mistakes': [('These are the weights after one pass. Is the `return`, or the start at 0, inside the loop over the epochs?', [1.0, 2.0]), ('You take one step an epoch, on all the samples together. Step after each sample, so that the next sees it.', [-1.5, 1.5]), ('You take one step an epoch, on the mean of all the samples. Step after each sample, so that the next sees it.', [-0.375, 0.375]), ('Your step makes the margin worse. The gradient has a minus sign and is subtracted: the two cancel.', [-4.5, -9.0]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [1.0, 5.0]), ("Your weights never leave 0. There every margin is 0, and a tie must update. Do you keep each step's result?", [0.0, 0.0]), ('You make one pass too many. Count how often your outer loop runs when `epochs` is 1.', [-0.5, 2.0]), ('Every sample moves your weights, also one that is right. Step only when the margin is at most 0.', [1.5, 7.5])]}]},
    'hinge_loss': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'hinge_loss(np.array([1.0, -0.5]), np.array([[1.0, 3.0], [2.0, -2.0], [4.0, -1.0], [-1.0, -3.0]]), np.array([1, -1, 1, 1]))', 'expected': 6.0, 'mistakes': [('This is the perceptron loss. The hinge loss goes on charging a sample until its margin reaches 1.', 3.5), ('You took the mean over the samples. The losses in this assignment are sums, and so are their gradients.', 1.5), ('You charge only the misclassified samples. One that is right, but by a margin below 1, costs something too.', 5.5), ("Samples with a margin above 1 lower your total. They should cost 0: take max(0, …) of each sample's term.", 2.5), ('Your loss grows with the margin. A larger margin is better, so it is subtracted.', 7.5), ('You add first and take the max afterwards, so right samples pay for wrong ones. Take it for each sample.', 0.0), ('You use the score ⟨w, x⟩ without the label. Whether a score is wrong depends on y: use the margin.', 2.0)]}]},
}
_ROWS = json.loads(r"""[
{"X":{"array":[[0,2],[2,2],[-3,0],[0,1],[1,-3]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[3,3],[-3,0],[1,0],[3,2],[1,-2]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-2,3],[1,-2],[3,2],[0,-2],[-3,1]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.5},
{"X":{"array":[[-1,2],[3,0],[0,1],[-2,-2],[0,-2]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[-3,1],[1,3],[-3,-1],[-3,-2],[-2,2]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,1],[1,3],[2,-1],[2,-3],[2,2]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.25},
{"X":{"array":[[0,-3],[1,3],[0,-1],[3,0],[2,-1]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[0,-2],[-2,-3],[-3,-3],[3,-3],[1,-2]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-3,2],[-2,1],[1,-2],[-2,-3],[-3,0]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[3,-3],[-2,-1],[1,-1],[0,-1],[2,3]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[1,-2],[1,2],[-2,-1],[1,1],[-2,0]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.5},
{"X":{"array":[[-3,2],[-1,3],[3,-2],[-2,-3],[0,-2]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,-1],[0,-2],[1,-3],[-2,3],[3,3]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.5},
{"X":{"array":[[1,-3],[-2,-1],[1,2],[-1,0],[2,0]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-3,-2],[0,2],[0,-3],[1,1],[1,-3]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.5},
{"X":{"array":[[-2,-3],[3,-3],[-3,1],[2,0],[0,1]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.5},
{"X":{"array":[[-1,1],[3,2],[-1,-3],[-3,2],[-1,-1]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[-3,1],[-1,3],[1,-2],[3,3],[-1,0]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[-3,2],[2,3],[0,3],[0,-1],[3,1]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,2],[2,-3],[-2,-2],[0,-3],[-1,0]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.5},
{"X":{"array":[[-3,-2],[1,3],[-3,1],[1,-2],[0,1]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[2,-3],[3,-3],[-1,-1],[-2,-3],[0,3]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[-3,-3],[1,-3],[0,-1],[2,-1],[3,3]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[3,2],[1,0],[-1,2],[3,-3],[-1,-3]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-1,1],[-2,-3],[-2,-2],[3,1],[2,-3]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-3,-3],[2,-3],[0,-1],[-1,-1],[2,-2]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-1,-1],[-3,1],[0,1],[0,-3],[3,3]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,2],[1,0],[0,2],[-2,1],[0,-1]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[2,2],[-3,3],[1,-3],[2,1],[-1,-3]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,0],[1,-2],[-3,-2],[2,0],[-1,1]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[0,1],[3,-1],[3,1],[0,-3],[-3,1]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.25},
{"X":{"array":[[-1,1],[3,-1],[3,1],[1,3],[-2,2]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[0,3],[-1,-3],[-1,0],[3,-1],[2,-2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.5},
{"X":{"array":[[0,-1],[-2,3],[1,1],[0,-2],[2,2]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,-2],[3,2],[3,0],[-3,0],[1,1]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[3,-1],[3,3],[-2,3],[-1,0],[1,-3]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.5},
{"X":{"array":[[2,3],[-2,3],[0,2],[2,0],[-3,3]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,2],[2,3],[-1,-3],[3,-2],[2,0]]},"y":{"array":[1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[3,-1],[-3,2],[-2,3],[-1,-2],[-3,-2]]},"y":{"array":[-1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[-2,0],[0,3],[-1,3],[2,-2],[1,2]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-1],[0,-1],[0,3],[-3,0],[1,2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,3],[-1,0],[3,3],[1,-3],[0,1]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.25},
{"X":{"array":[[-2,-1],[-1,3],[3,2],[2,3],[2,1]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[0,3],[-3,-2],[2,0],[-2,3],[0,1]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,-2],[-3,0],[3,-2],[2,2],[-1,0]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-1],[2,1],[-2,-3],[0,1],[0,-2]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[1,-3],[-3,-3],[2,-3],[0,2],[2,-1]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[-1,-1],[1,1],[-3,-3],[-3,3],[-3,0]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[1,1],[-1,2],[-3,0],[-1,-1],[1,2]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.5},
{"X":{"array":[[3,-1],[3,1],[0,-1],[-3,1],[0,1]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,1],[-3,-2],[-1,2],[2,-2],[2,0]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[3,1],[3,-3],[3,3],[-3,0],[2,-3]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[2,-1],[-3,1],[-1,-2],[-2,-1],[-2,0]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-1,-3],[3,-1],[0,-2],[-2,-2],[-1,3]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-1,1],[3,0],[-2,-2],[-1,-1],[0,-2]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-1,-2],[3,2],[0,1],[0,3],[2,1]]},"y":{"array":[-1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-2,2],[3,0],[3,-3],[3,3],[2,0]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[0,2],[3,-2],[1,3],[-2,-3],[0,-1]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.5},
{"X":{"array":[[1,-3],[-1,-1],[1,1],[-2,-3],[-2,1]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[3,1],[-3,3],[-3,0],[-2,1],[1,-2]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[1,-2],[-3,-1],[-2,-1],[-3,2],[3,2]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[0,-3],[-2,-3],[-1,3],[0,-1],[3,-3]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[0,-2],[-1,2],[-3,0],[0,-3],[-2,1]]},"y":{"array":[-1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[0,-2],[1,-1],[-3,-1],[1,-3],[3,3]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-3],[-1,-1],[-2,-2],[0,3],[2,1]]},"y":{"array":[-1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[3,-1],[0,1],[3,-3],[0,-2],[-3,-2]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[3,-3],[2,2],[2,0],[-3,-2],[-2,2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.5},
{"X":{"array":[[-2,2],[1,0],[2,1],[1,-1],[-3,-1]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.5},
{"X":{"array":[[1,2],[0,-3],[3,-2],[0,2],[1,-2]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[3,-1],[0,3],[-3,-2],[1,3],[-1,0]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.5},
{"X":{"array":[[1,3],[0,-1],[-2,2],[-2,0],[3,1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,3],[3,-2],[0,2],[1,3],[0,-1]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[3,2],[1,-1],[3,-2],[0,-1],[0,3]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[1,-2],[0,-3],[3,-3],[-2,2],[1,3]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[0,-3],[3,-3],[-2,2],[0,2],[1,2]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[0,-1],[-3,3],[2,1],[2,-2],[0,1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-1,2],[3,2],[-3,0],[-2,-2],[1,-1]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.25},
{"X":{"array":[[2,-2],[0,1],[-1,-1],[-3,0],[2,0]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[-1,-1],[0,3],[-2,1],[2,1],[-3,0]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.25},
{"X":{"array":[[0,-3],[1,-2],[-3,2],[-1,0],[-2,-1]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[1,-3],[1,-2],[-1,0],[2,0],[2,2]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-3],[-2,-3],[-2,-1],[3,3],[0,-2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.25},
{"X":{"array":[[2,3],[-1,3],[1,-3],[-1,-2],[0,-1]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[-2,-3],[-3,3],[0,2],[1,-3],[3,1]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[1,0],[-1,2],[-3,-3],[0,-2],[-3,0]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[-1,-2],[-2,3],[-2,1],[-1,2],[2,0]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[2,-1],[-2,-3],[-2,2],[1,2],[-3,0]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[2,-3],[-1,-2],[2,1],[1,0],[0,-3]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[2,-1],[-1,-2],[-1,2],[3,2],[-3,-3]]},"y":{"array":[-1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,-1],[-3,1],[0,-3],[-2,1],[-2,-2]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-1,-3],[3,-3],[2,-2],[3,1],[0,-1]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,1],[-3,-3],[1,-1],[1,-3],[-2,-2]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[0,3],[-2,0],[-1,2],[-1,1],[0,2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[1,3],[-3,1],[1,-1],[-3,-1],[2,-2]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[-2,3],[2,3],[0,1],[2,2],[-2,-2]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.25},
{"X":{"array":[[0,-3],[3,-3],[-3,1],[0,2],[-3,3]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[3,-3],[1,3],[0,-1],[0,-2],[3,3]]},"y":{"array":[1,1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[1,-2],[3,0],[1,1],[-1,-2],[-2,3]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[3,3],[0,-2],[-2,0],[1,-3],[-1,0]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,3],[-1,-3],[1,1],[0,1],[3,-3]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[0,-3],[0,1],[2,3],[-2,0],[2,-2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,-2],[-3,-1],[2,1],[0,2],[0,-1]]},"y":{"array":[-1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[3,2],[3,3],[-3,3],[-1,-2],[3,0]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.5},
{"X":{"array":[[1,2],[-3,2],[2,-3],[3,-2],[0,-1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[0,2],[3,-1],[1,-3],[-2,-2],[2,2]]},"y":{"array":[1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-2,0],[1,-1],[0,3],[-3,0],[2,-2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.5},
{"X":{"array":[[2,0],[2,-3],[-2,-2],[-1,0],[1,3]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-1],[0,-3],[1,-2],[2,-2],[0,-1]]},"y":{"array":[-1,1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[2,-2],[2,0],[-3,-3],[-1,2],[0,-1]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[0,1],[-3,1],[0,-3],[3,2],[2,3]]},"y":{"array":[-1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[1,1],[3,1],[-2,1],[-1,-3],[-2,-1]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[0,3],[-2,1],[3,0],[3,3],[-1,1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,2],[-3,-1],[1,0],[-3,-2],[0,1]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[2,-2],[1,1],[-3,0],[2,0],[0,-2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,-3],[-1,-3],[1,1],[0,-3],[3,1]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[3,-2],[-1,-1],[2,1],[2,-2],[1,0]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[-2,-2],[2,1],[3,3],[-2,1],[1,0]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,1],[2,2],[-1,0],[0,-2],[1,-1]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[-1,-3],[-2,3],[-3,1],[-2,-2],[-3,-1]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-2],[0,-2],[-2,-3],[-3,-2],[0,1]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[1,-3],[-3,-1],[-2,3],[-1,-3],[3,-3]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[3,-3],[-2,0],[-2,-2],[0,-3],[2,-1]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-2,-3],[-3,2],[1,1],[-2,3],[-1,2]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.25},
{"X":{"array":[[2,0],[0,3],[1,1],[-3,1],[3,0]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[0,-2],[-2,-3],[-1,-1],[1,-1],[1,-2]]},"y":{"array":[-1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[3,3],[2,-3],[0,3],[-3,-3],[1,-2]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[1,-3],[-2,0],[-3,1],[1,1],[3,2]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[-1,-1],[-2,0],[0,3],[2,1],[1,-3]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[-1,1],[3,1],[-1,-2],[1,3],[2,-2]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,-2],[-3,-3],[1,3],[-3,0],[-2,2]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[-1,2],[-3,-2],[3,-1],[1,0],[0,2]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[2,-3],[2,1],[-3,-1],[-2,-3],[1,0]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[0,-2],[3,-2],[-2,2],[2,-2],[0,-1]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[3,0],[2,0],[-3,3],[-1,0],[0,-3]]},"y":{"array":[-1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-3,3],[2,3],[0,-2],[-1,0],[-3,-1]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.5},
{"X":{"array":[[2,2],[-2,-3],[3,-3],[-1,-3],[0,3]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[0,-1],[2,0],[-2,-1],[0,2],[-1,1]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[3,-1],[-1,-3],[2,0],[-2,3],[-1,-1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-1,-1],[-1,-3],[-1,1],[1,3],[3,0]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[1,3],[-2,1],[1,-2],[0,1],[-1,1]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.5},
{"X":{"array":[[-1,-2],[1,1],[-3,2],[2,-2],[0,-2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[2,3],[-1,0],[3,-1],[2,0],[-3,2]]},"y":{"array":[1,1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[0,-1],[-3,3],[2,1],[-1,2],[0,3]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-2,3],[-1,2],[3,2],[1,3],[0,2]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.5},
{"X":{"array":[[1,0],[-3,3],[0,3],[-2,-1],[3,2]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.5},
{"X":{"array":[[2,2],[-3,3],[-3,-2],[0,3],[-1,-2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,0],[1,-1],[0,-3],[1,1],[-1,2]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,-2],[2,3],[1,-2],[-3,-3],[3,1]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-2,3],[-1,3],[1,0],[-1,0],[-3,0]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[0,-1],[-3,0],[3,0],[0,-3],[1,2]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[-3,-1],[0,1],[-3,-2],[0,-1],[2,2]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[2,-2],[3,-3],[-3,-3],[-2,3],[-2,0]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[-2,3],[1,0],[2,-2],[3,-3],[3,1]]},"y":{"array":[1,1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[-1,0],[2,2],[-1,2],[1,-3],[1,0]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[3,1],[2,-1],[1,-3],[3,-2],[0,-3]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,-2],[3,3],[3,0],[2,3],[1,-3]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[3,-1],[0,1],[0,-2],[2,-1],[-3,-2]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[1,-2],[-1,0],[3,3],[1,0],[1,-3]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-3,2],[2,1],[-2,2],[2,3],[0,-2]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[-3,-3],[0,1],[-2,0],[2,-2],[3,-1]]},"y":{"array":[-1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[-2,-3],[2,-1],[1,-1],[-2,3],[-3,0]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[-2,2],[0,-3],[-3,1],[-3,-3],[-3,0]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-3,0],[-3,1],[0,-1],[-2,-2],[-2,0]]},"y":{"array":[1,1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[-2,-1],[-1,1],[1,-3],[-2,1],[3,2]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[-1,-2],[-2,3],[2,-3],[1,3],[-2,-1]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.25},
{"X":{"array":[[0,3],[-3,1],[3,-3],[-3,0],[1,0]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[1,-3],[2,0],[-3,-3],[3,-1],[2,-3]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[2,-2],[-2,-2],[-2,3],[3,1],[2,-1]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.25},
{"X":{"array":[[2,-1],[2,0],[0,1],[-2,1],[0,-3]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[-1,-1],[-2,0],[3,2],[3,-3],[3,-2]]},"y":{"array":[1,-1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-1,0],[-3,2],[1,1],[3,0],[-1,-3]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[2,0],[3,2],[-2,1],[1,3],[-3,-3]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.5},
{"X":{"array":[[2,-2],[1,2],[-1,-1],[-2,-1],[0,-1]]},"y":{"array":[-1,-1,1,1,1]},"rho":0.25},
{"X":{"array":[[-1,-1],[-2,1],[-3,-3],[-3,3],[2,1]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[-3,-3],[-1,1],[-1,2],[3,-2],[-3,0]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.25},
{"X":{"array":[[3,2],[-2,2],[0,2],[3,1],[0,-1]]},"y":{"array":[-1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[0,3],[-1,-1],[3,-3],[3,1],[0,-2]]},"y":{"array":[-1,1,-1,-1,1]},"rho":0.5},
{"X":{"array":[[-1,3],[-3,-3],[3,-1],[0,3],[1,1]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[1,-3],[3,-3],[-3,3],[-1,-1],[0,1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[0,-3],[2,-2],[3,0],[-2,-3],[-2,1]]},"y":{"array":[1,1,-1,1,-1]},"rho":0.25},
{"X":{"array":[[1,-3],[1,0],[-1,0],[3,-1],[2,-1]]},"y":{"array":[-1,1,-1,1,1]},"rho":0.25},
{"X":{"array":[[3,3],[-2,-2],[-2,2],[3,0],[2,2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[0,1],[2,-1],[0,-3],[-2,-2],[-3,-2]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.5},
{"X":{"array":[[0,-2],[-3,0],[-2,-2],[-2,3],[3,-2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-3,3],[-2,-3],[-3,-2],[-3,-1],[3,0]]},"y":{"array":[1,-1,-1,-1,1]},"rho":0.25},
{"X":{"array":[[1,1],[-3,-2],[2,-2],[0,-2],[2,-3]]},"y":{"array":[-1,1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[3,2],[3,-3],[2,2],[2,0],[-3,1]]},"y":{"array":[1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[3,-1],[-3,-3],[-1,-3],[-1,3],[-3,0]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[1,2],[2,-1],[-2,1],[1,-1],[2,1]]},"y":{"array":[1,-1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[2,1],[-3,-1],[0,3],[-1,-1],[3,3]]},"y":{"array":[-1,1,1,1,-1]},"rho":0.25},
{"X":{"array":[[-3,0],[2,0],[2,1],[0,1],[-1,-2]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.25},
{"X":{"array":[[2,-1],[2,1],[-2,3],[0,-2],[-2,0]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.25},
{"X":{"array":[[2,-2],[3,3],[1,-2],[1,3],[-1,-1]]},"y":{"array":[-1,-1,1,-1,1]},"rho":0.5},
{"X":{"array":[[3,3],[2,0],[-2,2],[-1,2],[0,-2]]},"y":{"array":[-1,-1,1,1,-1]},"rho":0.5},
{"X":{"array":[[-1,-2],[3,0],[1,1],[-1,0],[2,2]]},"y":{"array":[1,1,-1,-1,-1]},"rho":0.25},
{"X":{"array":[[-3,-1],[1,2],[3,3],[3,-2],[1,0]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.5},
{"X":{"array":[[2,-2],[-1,1],[-2,-1],[2,0],[0,-2]]},"y":{"array":[1,-1,1,-1,1]},"rho":0.25},
{"X":{"array":[[-1,-2],[-2,1],[-1,2],[3,3],[0,3]]},"y":{"array":[-1,1,1,-1,1]},"rho":0.25},
{"X":{"array":[[2,0],[0,-3],[2,2],[-1,-2],[-2,2]]},"y":{"array":[1,1,1,-1,-1]},"rho":0.5},
{"X":{"array":[[1,-1],[-2,1],[3,3],[3,0],[-1,2]]},"y":{"array":[1,-1,-1,1,-1]},"rho":0.25}
]""")
_lesson = Lesson('5f80f963f4258e2720e82ed8166a2108', _ROWS, _EXERCISES)
check, numbers_for = _lesson.check, _lesson.numbers_for
