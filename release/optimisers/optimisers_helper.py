"""The numbers, checks and pictures of optimisers. Generated: do not edit."""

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
    'own_momentum': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'top_speed': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((), (), False, False)},
    'momentum': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'momentum(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.1, 3, 0.7)', 'expected': [1.108, 0.098], 'mistakes': [('This is plain descent: the velocity forgets every earlier step. Set it to zero once, before the loop.', [1.458, -0.343]), ('You scale the gradient by 1 − β, as in a running mean. Here the whole gradient is added to β·v.', [1.714466, -0.594811]), ("This is Nesterov's form, which takes the gradient at a point further ahead. Take it at `w` itself.", [1.15182, -0.06517]), ("This is Nesterov's form, which steps along g + β·v with the new v. Step along the new v alone.", [0.912294, 0.129311]), ('You move with the velocity of the step before. Update `v` first, and then `w`.', [1.46, -0.19]), ('ρ is applied twice: once as the gradient enters the velocity, and again in the step. Once is enough.', [1.903078, -0.857233]), ('The argument `beta` has no effect on your result. The old velocity is multiplied by it in every step.', [0.898, 0.377]), ('You multiply the gradient by β, and keep the whole velocity. It is the old velocity that is multiplied by β.', [1.208314, 0.048761]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.98, 1.07]), ('β and 1 − β have changed places. β is the share of its old value that is kept from step to step.', [1.332, -0.19]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [3.068, -2.89]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.022, 0.467]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [1.8, -0.7]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [0.7368, 0.3332])]}]},
    'averaged': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'averaged(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.1, 3)', 'expected': [1.626, -0.511], 'mistakes': [('Your mean includes the starting point. It should cover only the points that the steps reach.', [1.7195, -0.63325]), ('Your total includes the starting point. Begin it at zero.', [2.292666667, -0.8443333333]), ('You record each point before stepping, so the start is in your mean and the last point is not.', [1.806666667, -0.73]), ('This is the last point, not the mean. If you keep a list, note that `w -= …` changes the arrays already in it.', [1.458, -0.343]), ('Your total lacks the last point. `range` leaves out its end, so `range(1, steps)` is one step short.', [1.14, -0.3966666667]), ('This is the sum of the points. Divide it by their number.', [4.878, -1.533]), ('You divide by `steps + 1`. Without the start, there are `steps` points.', [1.2195, -0.38325]), ('You averaged all the entries into one number. Each weight has its own mean: use `axis=0`.', 0.5575), ('You averaged the entries of each point. Average each weight over the points: use `axis=0`.', [0.55, 0.565, 0.5575]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.427333333, -1.729]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [0.0, 2.0]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.6, -0.4])]}]},
    'own_adagrad': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'adagrad': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'adagrad(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.2, 3, 0.1)', 'expected': [1.577616356, -0.5921788177], 'mistakes': [('Your s holds only the latest squared gradient. Set it to zero once, before the loop, and add to it.', [1.431625548, -0.4246826111]), ('You add up the gradients themselves, so s can be negative and its root `nan`. Add up their squares.', [1.434763415, nan]), ('You divide by s itself. Divide by its square root, which has the size of a gradient.', [1.819918307, -0.8787211505]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [1.434763415, -0.3869665763]), ('Your result holds `nan`, most likely the root of a negative mean or sum. A square is `g**2`, not `g` or `g*2`.', [1.577616356, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.750625044, -0.6574013963]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [0.3557345894, -3.458869e-05]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.453820079, -1.47221667]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.560701467, -0.554997041]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [1.80952381, -0.8064516129]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [1.491116915, -0.5183704487]), ('Your ε is under the square root. In Adagrad it is added after the root is taken.', [1.564598387, -0.5833486155]), ('The argument `eps` has no effect on your result. Add it to the root that you divide by.', [1.560912363, -0.5817983536]), ('You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.850348119, -0.3114173723]), ('You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.27272247, -0.8579378257])]}]},
    'rmsprop': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'rmsprop(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.1, 3, 0.8, 0.1)', 'expected': [1.531209751, -0.5424061584], 'mistakes': [('Your s forgets every earlier step. Set it to zero once, before the loop, and keep β·s from step to step.', [1.403805922, -0.3890996301]), ('You average the gradients themselves, so s can be negative and its root `nan`. Average their squares.', [1.387018109, nan]), ('You add the whole of g² to β·s. In a running mean the two shares add up to 1.', [1.774820982, -0.776204876]), ("Your s only grows, as Adagrad's does. The old s is multiplied by β before the new share is added.", [1.551110403, -0.56297314]), ('This is Adagrad: `beta` has no effect on your result. Keep β·s, and add (1 − β)·g².', [1.784421243, -0.7861006521]), ('Your s grows by a factor 1 + β in every step. Did you write `s +=`? The new mean replaces the old one.', [1.60522127, -0.6162170687]), ('You divide by s itself. Divide by its square root, which has the size of a gradient.', [1.548981348, -0.6838435607]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [1.387018109, -0.3380938637]), ('Your result holds `nan`, most likely the root of a negative mean or sum. A square is `g**2`, not `g` or `g*2`.', [1.531209751, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.715027652, -0.6141484242]), ('β and 1 − β have changed places. β is the share of its old value that is kept from step to step.', [1.704167282, -0.70217231]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.00028159412, 0.3028057783]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.505104031, -1.533477912]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.511444991, -0.497378971]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [1.798879192, -0.7919037788]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [1.423019527, -0.4504350528]), ('Your ε is under the square root. In RMSprop it is added after the root is taken.', [1.509844545, -0.5249018107]), ('The argument `eps` has no effect on your result. Add it to the root that you divide by.', [1.488426639, -0.5155440839]), ('You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.776744956, -0.2514297836]), ('You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.201736914, -0.7878169563])]}]},
    'adadelta': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'adadelta(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.5, 3, 0.8, 0.1)', 'expected': [1.064388979, -0.1830755784], 'mistakes': [('You average the gradients themselves, so s can be negative and its root `nan`. Average their squares.', [0.7098333732, nan]), ('Your u averages the moves Δ themselves. Like s, it is a mean of squares.', [0.9857834007, nan]), ('Your s and u forget every earlier step. Set them to zero once, before the loop.', [1.0284454, -0.0375104755]), ('Your u stays at zero. After working out Δ, bring its square into u for the next step.', [1.247884308, -0.3082592702]), ('You add ε after taking the roots. Adadelta is the exception: its ε stands under both of them.', [1.600481248, -0.6030523322]), ('Below the line you add ε after the root, as in RMSprop. In Adadelta it stands under both roots.', [1.116903719, -0.2139943193]), ('Above the line you add ε after the root. In Adadelta it stands under both roots.', [1.572846645, -0.5800848724]), ('Your weights never move. u starts at zero, so without ε in the numerator every Δ is zero. Is `w` updated?', [2.0, -1.0]), ('Your weights barely move. ε sets the size of the first move: use the argument `eps`, not a tiny constant.', [1.999648235, -0.999648245]), ('The fraction is upside down. Past moves (u) go above the line, and past gradients (s) below.', [-0.6595465789, 1.688114126]), ('You divide u + ε by s + ε. Both are means of squares, so take the root of each.', [1.762299218, -0.837730112]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [0.7098333732, 0.00192641591]), ('Your result holds `nan`, most likely the root of a negative mean or sum. A square is `g**2`, not `g` or `g*2`.', [1.064388979, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.482184172, -0.3252123188]), ('β and 1 − β have changed places. β is the share of its old value that is kept from step to step.', [1.356496045, -0.3707976903]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [3.128103592, -2.226602913]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [0.9542211107, 0.08130993097]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [1.666666667, -0.6558763992]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [0.8222402249, -0.08192179539]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [0.4071537711, -0.00042499374]), ('Your u averages (ρ·Δ)². It should average Δ²: ρ comes in only when the weights move.', [1.199121081, -0.272709749])]}]},
    'adam': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'adam(lambda w: np.array([1.0, 3.0]) * w, np.array([2.0, -1.0]), 0.2, 3, 0.7, 0.9, 0.1)', 'expected': [1.435371115, -0.4361175884], 'mistakes': [('You step with m and s as they are. They start at zero and are too small at first: correct them before use.', [1.404877056, -0.3952454237]), ('You correct m, but step with s as it is. It starts at zero too, and has a correction of its own.', [0.7483209267, 0.1628328209]), ('You correct s, but step with m as it is. It starts at zero too, and has a correction of its own.', [1.72195533, -0.7189926687]), ('You store the corrected values in m and s, so the next step corrects them again. Give them names of their own.', [1.531637495, -0.536148177]), ('You divide by 1 − β in every step. The correction fades: β is raised to the number of the step, t.', [1.322633556, -0.3291509565]), ('You raise β to the power `steps` in every step. The power is t, the number of the step that you are in.', [1.500780167, -0.4977332792]), ('Every entry is `nan`. Is 1 − βᵗ zero or negative? Count t from 1, not 0, and write `beta**t`, not `beta*t`.', [nan, nan]), ('Your first step corrects with β², so your t is one too large. The first step is t = 1.', [1.494336865, -0.4917110449]), ('You correct both means with `beta1`. s was built with `beta2`, so it is corrected with that.', [1.111216014, -0.127602295]), ('Your s averages the gradients themselves, so it can be negative and its root `nan`. Average their squares.', [1.245956097, nan]), ('You divide by the corrected s itself. Divide by its square root, which has the size of a gradient.', [1.701166291, -0.7963823752]), ('Your m and s forget every earlier step. Set them to zero once, before the loop.', [1.52207097, -0.5143425517]), ('The two βs have changed places: `beta1` belongs to the gradients, and `beta2` to their squares.', [1.426679219, -0.4163945761]), ("You add the whole of g to β₁·m, as in momentum. Adam's m is a running mean: the two shares add up to 1.", [0.2226175551, 0.4527359277]), ("Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.", [1.245956097, -0.1397113503]), ('Your result holds `nan`, most likely the root of a negative mean or sum. A square is `g**2`, not `g` or `g*2`.', [1.435371115, nan]), ('Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.', [1.665513321, -0.533233846]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.453985957, 0.5295316727]), ('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.575831294, -1.587140438]), ('Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`.', [1.428571429, -0.4193548387]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [1.80952381, -0.8064516129]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [1.254119022, -0.2680293135]), ('Your ε is under the square root. In Adam it is added after the root is taken.', [1.414029797, -0.419932518]), ('The argument `eps` has no effect on your result. Add it to the root that you divide by.', [1.406015434, -0.4160604333]), ('You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.702596176, -0.13220885]), ('You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).', [1.110456351, -0.7059917331]), ('You add ε to the root of the uncorrected s, so it is rescaled too. Correct s, take the root, then add ε.', [1.47241808, -0.461965401])]}]},
}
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
_lesson = Lesson('e447215aaa4a5449289e319e9336f31e', _ROWS, _EXERCISES)
check, numbers_for = _lesson.check, _lesson.numbers_for
