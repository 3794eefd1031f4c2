"""The numbers, checks and pictures of bce. Generated: do not edit."""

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
from matplotlib.colors import LinearSegmentedColormap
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


def draw_sigmoid(sigmoid: Callable[..., Any]) -> None:
    axes, z = new_axes(width=6, height=3.2), np.linspace(-7, 7, 141)
    axes.plot([-7, 0, 0, 7], [0, 0, 1, 1], ":", color=GREY, label="the perceptron's verdict")
    axes.plot(z, numbers(sigmoid(z.copy())), color=BLUE, label="your sigmoid")
    axes.set(xlabel="logit $z$", ylabel="$p$", title="A step with a slope")
    axes.legend(frameon=False)
    plt.show()


def draw_surprise() -> None:
    axes, chance = new_axes(width=6, height=3.2), np.linspace(0.008, 1, 300)
    axes.plot(chance, -np.log(chance), color=BLUE)
    for at, words in ((0.01, "sure, and wrong"), (0.5, "a coin toss"), (0.9, "fairly sure, and right")):
        axes.plot(at, -np.log(at), "o", color=RED)
        offset = (8, -3) if at < 0.1 else (-50 * at, 10)
        axes.annotate(words, (at, -np.log(at)), xytext=offset, textcoords="offset points")
    axes.set(xlabel="the probability given to the true label", ylabel="loss", title="The loss measures surprise")
    plt.show()


def draw_stability(bce_loss: Callable[..., Any], stable_bce: Callable[..., Any]) -> None:
    axes, z = new_axes(width=6, height=3.4), np.linspace(-10, 60, 281)
    with np.errstate(all="ignore"):
        stable = numbers(stable_bce(z.copy(), np.zeros(len(z), dtype=int)))
        textbook = np.array([_loss_or_inf(bce_loss, each) for each in z])
    axes.plot(z, textbook, color=ORANGE, linewidth=6, label="your bce_loss")
    axes.plot(z, stable, color=BLUE, label="your stable_bce")
    if (lost := z[~np.isfinite(textbook)]).size:
        axes.axvspan(lost[0], z[-1], color=ORANGE, alpha=0.13, label="bce_loss is not finite")
    axes.set(xlabel="logit $z$", ylabel="loss", title="One sample with label 0")
    axes.legend(frameon=False, loc="upper left")
    plt.show()


def _loss_or_inf(bce_loss: Callable[..., Any], logit: float) -> float:
    try:
        return numbers(bce_loss(np.array([logit]), np.ones((1, 1)), np.array([0]))).item()
    except ValueError:  # math.log(0) raises, where np.log(0) is −inf
        return np.inf


def explain_own_w_next(answer: np.ndarray, given: Given) -> None:
    axes, reach = new_axes(width=6, height=4.2), max(1.6 * np.abs(answer - given.w).max(), 0.1)
    # The loss is shaded by the logit, which has the same contours and the same way down.
    contours(axes, lambda w: (1 - 2 * given.y) * (w @ given.x), *[(each - reach, each + reach) for each in given.w])
    arrow(axes, given.w, answer)
    axes.plot(*given.w, "o", color="black", label="start", zorder=5)
    axes.plot(*answer, "o", color=RED, label="after your step")
    axes.set(title="Your step. The darker, the higher the loss", aspect="equal")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_own_step(own_w_next: Any, given: Given) -> None:
    explain_own_w_next(numbers(own_w_next), given)
    plt.show()


def draw_training(train_logistic: Callable[..., Any], sigmoid: Callable[..., Any]) -> None:
    """Two overlapping clouds, and the probabilities that the student's model gives."""
    y = np.arange(60) % 2
    points = np.random.default_rng(3).normal(size=(60, 2)) * [1.3, 0.8] + np.where(y[:, None], [1.6, 1.3], [-0.6, -0.2])
    X, grid = np.column_stack([points, np.ones(60)]), np.meshgrid(np.linspace(-4.5, 5, 50), np.linspace(-3, 4, 50))
    tints = LinearSegmentedColormap.from_list("labels", [ORANGE, "white", BLUE])
    panels = new_axes(3, 3.8, 3.2)
    for axes, steps in zip(panels, (1, 10, 300), strict=True):
        w = numbers(train_logistic(X.copy(), y.copy(), 0.5, steps))
        p = numbers(sigmoid((w[0] * grid[0] + w[1] * grid[1] + w[2]).ravel())).reshape(grid[0].shape)
        shades = axes.contourf(*grid, p, levels=np.linspace(0, 1, 11), cmap=tints, alpha=0.45)
        for label, marker, colour in ((1, "o", BLUE), (0, "s", ORANGE)):
            axes.plot(
                *points[y == label].T,
                marker,
                color=colour,
                markeredgecolor="black",
                markeredgewidth=0.4,
                markersize=5,
                label=f"$y = {label}$",
            )
        axes.set(title=f"After {steps} step{'s' * (steps > 1)}", xlabel="$x_1$", ylabel="$x_2$")
    panels[0].legend(loc="lower left")
    axes.figure.colorbar(shades, ax=panels, label="$p$")
    plt.show()


def draw_pushes(softmax_gradient: Callable[..., Any]) -> None:
    z, names = np.array([2.0, 1.0, 0.2, -1.0]), ["cat", "dog (true)", "fox", "owl"]
    left, right = new_axes(2, 4.2, 3.0)
    left.bar(names, z, color=GREY)
    left.set_title("The logits")
    pushes = -numbers(softmax_gradient(z.copy(), 1))
    right.bar(names, pushes, color=[GREEN if push > 0 else RED for push in pushes])
    right.set_title("Which way your gradient moves them")
    for axes in (left, right):
        axes.axhline(0, color="black", linewidth=0.8)
    plt.show()


def draw_family(stable_bce: Callable[..., Any], sigmoid: Callable[..., Any]) -> None:
    """The three losses of a sample with label 1, and how steep each is."""
    (left, right), z = new_axes(2, 4.8, 3.5), np.linspace(-4, 4, 161)
    for kink, name, colour, style in ((0, "perceptron", GREY, "-"), (1, "hinge", ORANGE, "--")):
        left.plot([-4, kink, 4], [4 + kink, 0, 0], style, color=colour, label=name)
        right.plot([-4, kink, kink, 4], [1, 1, 0, 0], style, color=colour)
    left.plot(z, numbers(stable_bce(z.copy(), np.ones(len(z), dtype=int))), color=BLUE, label="your cross-entropy")
    right.plot(z, numbers(sigmoid(-z)), color=BLUE)
    left.set(xlabel="logit $z$", title="The loss of a sample with label 1")
    right.set(xlabel="logit $z$", title="How hard it pushes the weights")
    left.legend(frameon=False)
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'sigmoid': {'rule': {'atol': 0.0001, 'rtol': 0.0001, 'unordered': False, 'over': {}}, 'examples': [{'call': 'sigmoid(np.array([-2.0, 0.0, 1.0]))', 'expected': [0.119202922, 0.5, 0.7310585786], 'mistakes': [('Your curve falls where it should rise: large logits get small probabilities. Check the sign inside `exp`.', [0.880797078, 0.5, 0.2689414214]), ('Your values are above 1. Python divides before it adds, so the whole denominator needs brackets.', [8.389056099, 2.0, 1.367879441])]}]},
    'sigmoid_slope': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {'p': (0.05, 0.95), 'y': [0, 1]}}, 'form': ((), ('p',), False, False)},
    'dloss_dp': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {'p': (0.05, 0.95), 'y': [0, 1]}}, 'form': ((), ('p', 'y'), False, False)},
    'dloss_dz': {'rule': {'atol': 1e-09, 'rtol': 1e-09, 'unordered': False, 'over': {'p': (0.05, 0.95), 'y': [0, 1]}}, 'form': ((), ('p', 'y'), False, False)},
    'bce_loss': {'rule': {'atol': 0.0001, 'rtol': 0.0001, 'unordered': False, 'over': {}}, 'examples': [{'call': 'bce_loss(np.array([0.5, -1.0]), np.array([[1.0, 2.0], [2.0, -1.0], [3.0, 1.0]]), np.array([1, 1, 0]))', 'expected': 0.9341394244, 'mistakes': [('You took the sum over the samples. The loss in this assignment is their mean.', 2.802418273), ('Your loss is negative. The log of a probability is below 0, which is why the loss has a minus sign in front.', -0.9341394244), ('The samples with label 0 cost nothing in your loss. They need the term with log(1 − p).', 0.6094470963), ('You used the logarithm to base 10. The loss uses the natural one, `np.log`.', 0.4056915973), ('You used the logarithm to base 2. The loss uses the natural one, `np.log`.', 1.347678315), ('You divide by the number of features. A mean divides by the number of samples, the rows of `X`.', 1.401209137), ('The minus sign reaches only your first term. Both logarithms need it: check your brackets.', 0.2847547683), ('You get `nan`, the log of a negative number. Is `X @ w` standing in for p? It needs the sigmoid first.', nan)]}]},
    'stable_bce': {'rule': {'atol': 0.0001, 'rtol': 0.0001, 'unordered': False, 'over': {}}, 'examples': [{'call': 'stable_bce(np.array([0.5, -2.0, 1.5]), np.array([1, 0, 0]))', 'expected': [0.4740769842, 0.126928011, 1.701413278], 'mistakes': [('You return one number for all the samples. This function returns an array, with one loss for each.', 0.7674727577), ('Your loss is negative. The log of a probability is below 0, which is why the loss has a minus sign in front.', [-0.4740769842, -0.126928011, -1.701413278]), ('Your loss rewards the wrong label. A large positive logit should cost little when y = 1, and much when y = 0.', [0.9740769842, 2.126928011, 0.201413278]), ('Your loss is too low wherever z is positive. What you take out of the exponents must be added outside the log.', [-0.02592301582, 0.126928011, 0.201413278]), ('You take the largest exponent out of exp(z), but not out of the 1. That is exp(0), and must be shifted too.', [0.6931471806, 0.126928011, 2.193147181]), ("This is the perceptron's loss. With the largest exponent taken out, a logarithm is still left to add.", [0.0, 0.0, 1.5])]}, {'call': 'stable_bce(np.array([0.5, 1000.0]), np.array([1, 0]))', 'expected': [0.4740769842, 1000.0], 'mistakes': [('Large logits give `inf` or `nan`: an `exp` overflows, or p is rounded to 0 or 1 before its log is taken. Work from z, and take `exp` only of numbers that are not positive.', [0.4740769842, inf]), ('Your loss stops growing at large logits, as it does if you clip p or z, or add an epsilon. That hides the overflow but gives the wrong number. Rewrite the loss in terms of z instead.', [0.4740769842, 34.53957599])]}, {'call': 'stable_bce(np.array([1000.0, -1000.0, -1000.0]), np.array([1, 1, 0]))', 'expected': [0.0, 1000.0, 0.0], 'mistakes': []}]},
    'bce_gradient': {'rule': {'atol': 0.0001, 'rtol': 0.0001, 'unordered': False, 'over': {}}, 'examples': [{'call': 'bce_gradient(np.array([0.5, -1.0]), np.array([[1.0, 2.0], [2.0, -1.0], [3.0, 1.0]]), np.array([1, 1, 0]))', 'expected': [0.2704658911, -0.2978288997], 'mistakes': [('The sign is the wrong way round: this points downhill, and a gradient points uphill. Check p against y.', [-0.2704658911, 0.2978288997]), ('You took the sum over the samples. The loss in this assignment is their mean.', [0.8113976734, -0.8934866992]), ('You divide by the number of features. A mean divides by the number of samples, the rows of `X`.', [0.4056988367, -0.4467433496]), ("The sigmoid's slope is still a factor, as it is for the squared error. For cross-entropy it has cancelled.", [0.09729044794, -0.02836028972]), ('You compare the label with the logit z. Turn the logit into a probability first.', [0.3333333333, -1.833333333]), ("You round p to 0 or 1, which gives the perceptron's gradient. Keep the probability as it is.", [0.6666666667, -0.3333333333]), ("This is the gradient of the squared error. For cross-entropy, the sigmoid's slope cancels and there is no 2.", [0.1945808959, -0.05672057944])]}]},
    'own_w_next': {'rule': {'atol': 0.001, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'train_logistic': {'rule': {'atol': 0.0001, 'rtol': 0.0001, 'unordered': False, 'over': {}}, 'examples': [{'call': 'train_logistic(np.array([[1.0, 2.0], [2.0, -1.0], [3.0, 1.0]]), np.array([1, 0, 0]), 0.5, 4)', 'expected': [-0.6977774, 0.6108988081], 'mistakes': [('You step uphill. The gradient points to higher loss, so it is subtracted.', [2.248649507, -0.6052187375]), ('The argument `rho` has no effect on your result. Every move of the weights is multiplied by it.', [-0.97259817, 1.051852821]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [-0.3333333333, 0.1666666667]), ('You take one step too few. `range` leaves out its end, so `range(1, steps)` is one short.', [-0.61327581, 0.4816245213]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [-0.7678310326, 0.723780834]), ('Every step of yours uses the probabilities at w = 0. They change with w: work them out inside the loop.', [-1.333333333, 0.6666666667]), ('Your steps are N times too long. The loss is the mean over the samples, and so is its gradient.', [-1.182288432, 1.376691325]), ('You step after each sample, as the perceptron does. Here one step uses the mean gradient of all the samples.', [-1.320076336, 1.387590765]), ('Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many.', [-0.5024505967, 0.3333333333])]}]},
    'softmax_gradient': {'rule': {'atol': 0.0001, 'rtol': 0.0001, 'unordered': False, 'over': {}}, 'examples': [{'call': 'softmax_gradient(np.array([0.5, -1.0, 2.0]), 2)', 'expected': [0.1752903921, 0.03911257327, -0.2144029654], 'mistakes': [("The sign is the wrong way round. Raising the true class's logit lowers the loss, so that entry is negative.", [-0.1752903921, -0.03911257327, 0.2144029654]), ('You subtract the number k from every entry. k only says which class is true: use its one-hot vector.', [-1.824709608, -1.960887427, -1.214402965]), ('These are the probabilities themselves. The loss has a second term, which depends on the true class.', [0.1752903921, 0.03911257327, 0.7855970346]), ('You take the class before k for the true one. Classes are counted from 0, as Python does.', [0.1752903921, -0.9608874267, 0.7855970346]), ("You take the sigmoid of each logit by itself. Softmax shares one denominator, so that the p's add up to 1.", [0.6224593312, 0.2689414214, -0.119202922]), ("You subtract 1 from every entry. The loss's second term has only the true class's logit in it.", [-0.8247096079, -0.9608874267, -0.2144029654])]}, {'call': 'softmax_gradient(np.array([-998.0, -1000.0, -999.0]), 2)', 'expected': [0.6652409558, 0.09003057317, -0.7552715289], 'mistakes': [('Extreme logits give `nan`: `exp` overflows, or every term rounds to 0. Shift them so that the largest is 0.', [nan, nan, nan]), ('Clipping makes different logits equal, and so changes the probabilities. Shift them all by one amount instead.', [0.3333333333, 0.3333333333, -0.6666666667])]}, {'call': 'softmax_gradient(np.array([-1000.0, 1000.0, -1000.0]), 0)', 'expected': [-1.0, 1.0, 0.0], 'mistakes': []}]},
}
_ROWS = json.loads(r"""[
{"x":{"array":[2,3]},"y":1,"w":{"array":[1.0,-1.0]},"rho":0.1},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[-1.5,-0.5]},"rho":0.2},
{"x":{"array":[3,-2]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.1},
{"x":{"array":[-3,2]},"y":0,"w":{"array":[0.5,1.5]},"rho":0.3},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.3},
{"x":{"array":[-1,3]},"y":1,"w":{"array":[-1.5,-1.0]},"rho":0.1},
{"x":{"array":[-1,-3]},"y":0,"w":{"array":[0.5,-0.5]},"rho":0.3},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[-1.0,-1.0]},"rho":0.3},
{"x":{"array":[2,3]},"y":1,"w":{"array":[0.5,-1.0]},"rho":0.1},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.1},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[-0.5,-0.5]},"rho":0.2},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[0.5,1.0]},"rho":0.1},
{"x":{"array":[3,-3]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.3},
{"x":{"array":[3,-2]},"y":0,"w":{"array":[1.0,0.5]},"rho":0.2},
{"x":{"array":[-3,2]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.3},
{"x":{"array":[-2,-3]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.1},
{"x":{"array":[-3,-1]},"y":0,"w":{"array":[0.5,-1.0]},"rho":0.1},
{"x":{"array":[2,-1]},"y":0,"w":{"array":[0.5,0.5]},"rho":0.1},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[0.5,0.5]},"rho":0.1},
{"x":{"array":[-3,-2]},"y":0,"w":{"array":[-1.0,0.5]},"rho":0.1},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[-1.5,0.5]},"rho":0.3},
{"x":{"array":[2,-2]},"y":0,"w":{"array":[0.5,-0.5]},"rho":0.3},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.1},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[1.0,1.5]},"rho":0.3},
{"x":{"array":[-2,-3]},"y":1,"w":{"array":[-1.5,1.5]},"rho":0.1},
{"x":{"array":[2,-3]},"y":1,"w":{"array":[-1.5,-0.5]},"rho":0.1},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[-1.0,-1.0]},"rho":0.2},
{"x":{"array":[-1,3]},"y":0,"w":{"array":[1.0,0.5]},"rho":0.3},
{"x":{"array":[-2,-3]},"y":0,"w":{"array":[1.5,-1.5]},"rho":0.1},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-0.5,1.0]},"rho":0.1},
{"x":{"array":[2,-3]},"y":0,"w":{"array":[-1.5,-1.5]},"rho":0.3},
{"x":{"array":[-1,2]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[2,-3]},"y":0,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[3,-3]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.1},
{"x":{"array":[2,-1]},"y":0,"w":{"array":[1.5,1.5]},"rho":0.1},
{"x":{"array":[-3,3]},"y":1,"w":{"array":[-1.0,-1.5]},"rho":0.1},
{"x":{"array":[3,2]},"y":0,"w":{"array":[1.0,-1.0]},"rho":0.2},
{"x":{"array":[-2,2]},"y":0,"w":{"array":[-1.5,-0.5]},"rho":0.1},
{"x":{"array":[2,-2]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.3},
{"x":{"array":[-2,-3]},"y":0,"w":{"array":[-1.0,0.5]},"rho":0.1},
{"x":{"array":[-1,-3]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.2},
{"x":{"array":[2,-2]},"y":0,"w":{"array":[-1.5,-1.0]},"rho":0.1},
{"x":{"array":[-1,2]},"y":0,"w":{"array":[0.5,1.0]},"rho":0.3},
{"x":{"array":[-3,-2]},"y":0,"w":{"array":[-0.5,0.5]},"rho":0.2},
{"x":{"array":[3,-1]},"y":0,"w":{"array":[1.0,1.0]},"rho":0.1},
{"x":{"array":[-1,3]},"y":0,"w":{"array":[0.5,0.5]},"rho":0.3},
{"x":{"array":[-2,-1]},"y":0,"w":{"array":[-0.5,-0.5]},"rho":0.3},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[0.5,1.0]},"rho":0.1},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[0.5,-0.5]},"rho":0.2},
{"x":{"array":[3,2]},"y":1,"w":{"array":[0.5,-0.5]},"rho":0.3},
{"x":{"array":[-3,-2]},"y":1,"w":{"array":[-0.5,1.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[1.0,0.5]},"rho":0.2},
{"x":{"array":[2,3]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.1},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-1.0,-1.0]},"rho":0.2},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[-1.0,-1.5]},"rho":0.1},
{"x":{"array":[-2,-1]},"y":0,"w":{"array":[-0.5,-0.5]},"rho":0.2},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[1.0,0.5]},"rho":0.2},
{"x":{"array":[-2,-3]},"y":1,"w":{"array":[1.5,-0.5]},"rho":0.1},
{"x":{"array":[-3,-1]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.3},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.3},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[-1.0,-0.5]},"rho":0.3},
{"x":{"array":[-3,-2]},"y":0,"w":{"array":[0.5,-0.5]},"rho":0.2},
{"x":{"array":[-2,2]},"y":0,"w":{"array":[-0.5,0.5]},"rho":0.2},
{"x":{"array":[3,-2]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.2},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[0.5,-1.5]},"rho":0.1},
{"x":{"array":[-1,3]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[-0.5,1.0]},"rho":0.2},
{"x":{"array":[-3,-1]},"y":0,"w":{"array":[-0.5,0.5]},"rho":0.1},
{"x":{"array":[-3,2]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.1},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.1},
{"x":{"array":[3,-1]},"y":0,"w":{"array":[0.5,1.0]},"rho":0.3},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[1.5,1.0]},"rho":0.1},
{"x":{"array":[-3,2]},"y":1,"w":{"array":[1.0,0.5]},"rho":0.1},
{"x":{"array":[2,-1]},"y":0,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[-1.5,0.5]},"rho":0.1},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[1.0,-1.0]},"rho":0.1},
{"x":{"array":[-3,2]},"y":0,"w":{"array":[-1.5,-1.5]},"rho":0.1},
{"x":{"array":[-1,3]},"y":0,"w":{"array":[-1.0,-0.5]},"rho":0.3},
{"x":{"array":[-3,2]},"y":1,"w":{"array":[-0.5,-0.5]},"rho":0.1},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[-3,-2]},"y":1,"w":{"array":[-0.5,1.5]},"rho":0.1},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[-0.5,-0.5]},"rho":0.1},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[1.0,1.0]},"rho":0.1},
{"x":{"array":[3,2]},"y":1,"w":{"array":[-0.5,1.0]},"rho":0.2},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[1.5,1.0]},"rho":0.3},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[-1.5,-0.5]},"rho":0.3},
{"x":{"array":[3,2]},"y":1,"w":{"array":[-1.0,1.0]},"rho":0.3},
{"x":{"array":[-3,2]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[-1.0,-1.0]},"rho":0.1},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[1.0,-1.0]},"rho":0.2},
{"x":{"array":[2,3]},"y":0,"w":{"array":[1.0,-0.5]},"rho":0.1},
{"x":{"array":[2,-3]},"y":1,"w":{"array":[-1.0,-1.0]},"rho":0.3},
{"x":{"array":[-3,2]},"y":0,"w":{"array":[-1.5,-1.5]},"rho":0.3},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[-0.5,-0.5]},"rho":0.2},
{"x":{"array":[-2,-1]},"y":0,"w":{"array":[1.0,-1.0]},"rho":0.3},
{"x":{"array":[-3,-1]},"y":1,"w":{"array":[1.0,-1.0]},"rho":0.3},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[-0.5,1.5]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[-1.5,1.5]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[1.5,-1.0]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[-0.5,0.5]},"rho":0.2},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[1.0,1.5]},"rho":0.3},
{"x":{"array":[-3,-1]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.2},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[1.5,1.5]},"rho":0.2},
{"x":{"array":[2,3]},"y":0,"w":{"array":[-0.5,1.0]},"rho":0.1},
{"x":{"array":[-1,3]},"y":0,"w":{"array":[1.0,0.5]},"rho":0.1},
{"x":{"array":[-3,-2]},"y":0,"w":{"array":[-1.0,1.0]},"rho":0.3},
{"x":{"array":[-1,2]},"y":1,"w":{"array":[-1.5,-1.5]},"rho":0.2},
{"x":{"array":[3,2]},"y":0,"w":{"array":[-1.0,1.0]},"rho":0.1},
{"x":{"array":[3,2]},"y":0,"w":{"array":[-0.5,1.5]},"rho":0.2},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.1},
{"x":{"array":[-2,2]},"y":0,"w":{"array":[-1.0,-1.5]},"rho":0.2},
{"x":{"array":[-2,3]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.1},
{"x":{"array":[3,-2]},"y":0,"w":{"array":[-0.5,-1.5]},"rho":0.1},
{"x":{"array":[3,2]},"y":1,"w":{"array":[-1.0,0.5]},"rho":0.2},
{"x":{"array":[-3,-2]},"y":1,"w":{"array":[1.5,-1.5]},"rho":0.2},
{"x":{"array":[3,-1]},"y":0,"w":{"array":[1.0,1.0]},"rho":0.3},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[-1.5,-1.5]},"rho":0.1},
{"x":{"array":[-1,2]},"y":1,"w":{"array":[1.5,1.0]},"rho":0.2},
{"x":{"array":[2,3]},"y":0,"w":{"array":[1.0,-1.0]},"rho":0.1},
{"x":{"array":[3,2]},"y":1,"w":{"array":[0.5,-1.5]},"rho":0.2},
{"x":{"array":[3,2]},"y":1,"w":{"array":[-0.5,1.0]},"rho":0.3},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[-0.5,-0.5]},"rho":0.2},
{"x":{"array":[-1,-3]},"y":1,"w":{"array":[-1.0,0.5]},"rho":0.2},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[0.5,1.0]},"rho":0.3},
{"x":{"array":[3,-1]},"y":0,"w":{"array":[0.5,-0.5]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[1.0,0.5]},"rho":0.2},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[-1.0,-1.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[0.5,-0.5]},"rho":0.2},
{"x":{"array":[-1,3]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.1},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[-0.5,-0.5]},"rho":0.1},
{"x":{"array":[-2,-3]},"y":0,"w":{"array":[-1.5,0.5]},"rho":0.1},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[1.5,-1.0]},"rho":0.3},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[-1.5,-1.0]},"rho":0.1},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[-0.5,-1.5]},"rho":0.3},
{"x":{"array":[2,-3]},"y":0,"w":{"array":[-1.0,-1.0]},"rho":0.2},
{"x":{"array":[2,3]},"y":0,"w":{"array":[-1.0,0.5]},"rho":0.3},
{"x":{"array":[3,-3]},"y":1,"w":{"array":[0.5,1.0]},"rho":0.3},
{"x":{"array":[-1,3]},"y":0,"w":{"array":[0.5,0.5]},"rho":0.1},
{"x":{"array":[-2,3]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.3},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-1.5,-1.0]},"rho":0.3},
{"x":{"array":[-1,-3]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":0,"w":{"array":[1.5,1.0]},"rho":0.3},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[1.5,1.5]},"rho":0.1},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.1},
{"x":{"array":[2,-1]},"y":0,"w":{"array":[1.0,0.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[1.0,1.5]},"rho":0.3},
{"x":{"array":[3,2]},"y":0,"w":{"array":[1.0,-1.0]},"rho":0.3},
{"x":{"array":[3,2]},"y":0,"w":{"array":[1.0,-0.5]},"rho":0.3},
{"x":{"array":[-1,3]},"y":0,"w":{"array":[-0.5,-0.5]},"rho":0.2},
{"x":{"array":[-2,-3]},"y":1,"w":{"array":[-1.5,1.5]},"rho":0.3},
{"x":{"array":[-3,-2]},"y":1,"w":{"array":[0.5,-1.0]},"rho":0.1},
{"x":{"array":[-3,2]},"y":1,"w":{"array":[-0.5,-1.5]},"rho":0.1},
{"x":{"array":[-2,-3]},"y":1,"w":{"array":[0.5,-0.5]},"rho":0.3},
{"x":{"array":[3,2]},"y":0,"w":{"array":[0.5,-1.0]},"rho":0.2},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-0.5,1.0]},"rho":0.2},
{"x":{"array":[3,-1]},"y":1,"w":{"array":[-0.5,-1.0]},"rho":0.3},
{"x":{"array":[-1,3]},"y":1,"w":{"array":[-1.0,-1.0]},"rho":0.3},
{"x":{"array":[-1,-3]},"y":1,"w":{"array":[-1.0,1.0]},"rho":0.3},
{"x":{"array":[3,-3]},"y":0,"w":{"array":[-1.0,-1.5]},"rho":0.3},
{"x":{"array":[-1,-2]},"y":1,"w":{"array":[1.5,-0.5]},"rho":0.2},
{"x":{"array":[-2,3]},"y":0,"w":{"array":[-1.0,-1.0]},"rho":0.1},
{"x":{"array":[-1,2]},"y":0,"w":{"array":[-1.5,-0.5]},"rho":0.2},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[0.5,0.5]},"rho":0.2},
{"x":{"array":[-3,3]},"y":0,"w":{"array":[-1.0,-0.5]},"rho":0.3},
{"x":{"array":[2,3]},"y":1,"w":{"array":[-1.5,0.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":0,"w":{"array":[-1.5,-0.5]},"rho":0.3},
{"x":{"array":[2,-2]},"y":0,"w":{"array":[-0.5,-1.0]},"rho":0.2},
{"x":{"array":[2,3]},"y":1,"w":{"array":[-1.0,1.0]},"rho":0.2},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.1},
{"x":{"array":[-1,2]},"y":1,"w":{"array":[-1.5,-1.5]},"rho":0.1},
{"x":{"array":[-2,-1]},"y":0,"w":{"array":[-1.0,1.5]},"rho":0.2},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[-0.5,-1.0]},"rho":0.3},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[1.5,1.0]},"rho":0.1},
{"x":{"array":[3,2]},"y":1,"w":{"array":[-0.5,0.5]},"rho":0.1},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[1.0,0.5]},"rho":0.1},
{"x":{"array":[2,3]},"y":0,"w":{"array":[-1.5,1.5]},"rho":0.2},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[-1.5,-1.0]},"rho":0.1},
{"x":{"array":[2,-3]},"y":1,"w":{"array":[1.5,1.5]},"rho":0.1},
{"x":{"array":[2,-2]},"y":1,"w":{"array":[-1.0,-0.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":1,"w":{"array":[-0.5,-1.5]},"rho":0.2},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[1.0,-1.5]},"rho":0.1},
{"x":{"array":[2,3]},"y":0,"w":{"array":[-1.0,0.5]},"rho":0.1},
{"x":{"array":[-2,-1]},"y":0,"w":{"array":[-1.5,1.0]},"rho":0.1},
{"x":{"array":[3,-2]},"y":1,"w":{"array":[-1.5,-1.5]},"rho":0.3},
{"x":{"array":[-2,-3]},"y":0,"w":{"array":[1.0,-0.5]},"rho":0.3},
{"x":{"array":[-2,2]},"y":0,"w":{"array":[-1.5,-1.0]},"rho":0.2},
{"x":{"array":[-1,2]},"y":1,"w":{"array":[-1.0,-1.0]},"rho":0.1},
{"x":{"array":[-2,-1]},"y":1,"w":{"array":[-0.5,1.5]},"rho":0.1},
{"x":{"array":[2,3]},"y":0,"w":{"array":[-0.5,1.0]},"rho":0.3},
{"x":{"array":[2,-3]},"y":1,"w":{"array":[1.0,0.5]},"rho":0.3},
{"x":{"array":[-3,2]},"y":1,"w":{"array":[-0.5,-0.5]},"rho":0.2},
{"x":{"array":[-1,2]},"y":0,"w":{"array":[-0.5,0.5]},"rho":0.3},
{"x":{"array":[-1,2]},"y":1,"w":{"array":[-1.5,-0.5]},"rho":0.2},
{"x":{"array":[-1,-2]},"y":0,"w":{"array":[-1.5,1.0]},"rho":0.2},
{"x":{"array":[-2,-3]},"y":1,"w":{"array":[1.0,-1.0]},"rho":0.3},
{"x":{"array":[-1,2]},"y":0,"w":{"array":[1.0,1.5]},"rho":0.1},
{"x":{"array":[-1,2]},"y":0,"w":{"array":[1.0,1.5]},"rho":0.3},
{"x":{"array":[2,3]},"y":1,"w":{"array":[1.0,-1.0]},"rho":0.3},
{"x":{"array":[2,-1]},"y":1,"w":{"array":[-1.5,-1.5]},"rho":0.2}
]""")
_lesson = Lesson('bf3cec3d83cd10df792b330a09198148', _ROWS, _EXERCISES)
check, numbers_for = _lesson.check, _lesson.numbers_for
