"""The numbers, checks and pictures of chain_rule. Generated: do not edit."""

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
    'derivative': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {}}, 'form': ((), ('w',), False, False)},
    'paths': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {}}, 'form': ((), ('w',), False, False)},
    'jacobian': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2, 2), (), False, False)},
    'quotient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((), (), False, False)},
    'numeric_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'numeric_gradient(lambda w: w[0] ** 2 * w[1] ** 3, np.array([1.5, 2.0]), 0.1)', 'expected': [24.0, 27.0225], 'mistakes': [('This is the one-sided quotient. A central difference nudges both ways, to w + h and to w − h.', [24.8, 28.3725]), ('One of your two points is `w` itself. If you add h and then subtract h, you are only back where you began.', [12.4, 14.18625]), ('This is the one-sided quotient, taken backwards. A central difference nudges both ways, to w + h and to w − h.', [23.2, 25.6725]), ('Your gradient is twice its true size. How far apart are w − h and w + h?', [48.0, 54.045]), ('`w + h` moves every coordinate at once. A partial derivative moves one and holds the others still.', 51.3226), ('`w + h` moves every coordinate at once, so all your entries are equal. Entry j moves only `w[j]`.', [51.3226, 51.3226]), ('Python reads `/ 2 * h` as "halve, then multiply by h". Put brackets round the whole denominator.', [0.24, 0.270225]), ('Each coordinate stays nudged while you measure the next. Every measurement must start from the original `w`.', [24.0, 23.5396]), ('Your vector of nudges keeps its earlier entries, so several coordinates move. Make a new one for each entry.', [24.0, 51.3226]), ('Every entry is 0, so your two points are one array. `up = w` is a second name for `w`, not a copy of it.', [0.0, 0.0]), ('This is the slope for a tiny nudge of your own. Use the `h` that is passed in, however large it is.', [24.0, 27.0])]}, {'call': 'numeric_gradient(lambda w: w[0] ** 2 * w[1] ** 3 / 5, np.array([3, 2]), 0.1)', 'expected': [9.6, 21.618], 'mistakes': [('It works on floats but not on integers. `w.copy()` and `np.zeros_like(w)` then hold integers too, and cut the fraction off whatever is stored in them. Make your arrays float.', [9.0, 21.0]), ('It works on floats but not on integers. A copy of `w` then holds integers too, and cuts the fraction off `w[j] + h`. Make your arrays float.', [40.0, 63.0]), ('It works on floats but not on integers. `np.zeros_like(w)` then holds integers too, so an h stored in it becomes 0. Make your arrays float.', [0.0, 0.0])]}]},
    'backward': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'backward(np.array([[0.5, -0.5, 1.0], [1.0, 0.5, -0.5]]), np.array([2.0, -1.5]), np.array([1.0, 2.0, 1.5]), 3.0)', 'expected': [[-4.618436245, -9.236872489, -6.927654367], [2.312780901, 4.625561802, 3.469171351]], 'mistakes': [('Your derivative is half its true size: a factor 2 is lost. What is the derivative of u²?', [[-2.309218122, -4.618436245, -3.463827184], [1.15639045, 2.312780901, 1.734585676]]), ('The sign is the wrong way round. The bracket has a minus sign in it, and so has its derivative.', [[4.618436245, 9.236872489, 6.927654367], [-2.312780901, -4.625561802, -3.469171351]]), ('Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket.', [[2.309218122, 4.618436245, 3.463827184], [-1.15639045, -2.312780901, -1.734585676]]), ('The link from z to a = tanh(z) is missing. Going back through tanh multiplies by its slope.', [[-10.99694859, -21.99389718, -16.49542289], [8.247711444, 16.49542289, 12.37156717]]), ('The link from a to s = v·a is missing. By how much does s change when one entry of a does?', [[-2.309218122, -4.618436245, -3.463827184], [-1.541853934, -3.083707868, -2.312780901]]), ('Your matrix is transposed. Entry (i, j) belongs to `W[i, j]`: check the order in the outer product.', [[-4.618436245, 2.312780901], [-9.236872489, 4.625561802], [-6.927654367, 3.469171351]]), ('The slope of tanh is 1 − tanh(z)². You put a in place of z, but a has been through tanh already.', [[-6.464190582, -12.92838116, -9.696285873], [4.319021065, 8.638042131, 6.478531598]]), ('You took 1 − z² for the slope of tanh. What is squared there is its output, not its input.', [[0.0, 0.0, 0.0], [-4.639337687, -9.278675375, -6.959006531]]), ('You took 1 − tanh(z) for the slope of tanh. The tanh in it is squared.', [[-2.621736811, -5.243473622, -3.932605217], [1.251312759, 2.502625518, 1.876969138]]), ('This is the derivative of the output s. Go back from the loss: the first factor is ∂L/∂s.', [[0.8399486832, 1.679897366, 1.259923025], [-0.4206222993, -0.8412445985, -0.6309334489]]), ('This is ∂L/∂z, one number for each row of W. The last link, from z to a weight, multiplies by an entry of x.', [-4.618436245, 2.312780901])]}]},
}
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
_lesson = Lesson('775c67567e99dd609002ba27acd4e9cf', _ROWS, _EXERCISES)
check, numbers_for = _lesson.check, _lesson.numbers_for
