"""The numbers, checks and pictures of second_order. Generated: do not edit."""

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


Method = Callable[..., Any]
VALLEY = Given(A=np.array([[3.0, -4.0], [-4.0, 8.0]]), b=np.array([-1.0, 4.0]), w=np.array([-3.0, -1.9]))


def _height(problem: Given, w: np.ndarray) -> float:
    return float(w @ problem.A @ w / 2 - problem.b @ w)


def _repeated(step: Method, start: np.ndarray, times: int) -> np.ndarray:
    path = [start]
    for _ in range(times):
        path.append(numbers(step(path[-1].copy())))
    return np.array(path)


def _steepest_path(line_search_step: Method, problem: Given, steps: int) -> np.ndarray:
    return _repeated(lambda w: line_search_step(problem.A.copy(), problem.b.copy(), w), problem.w, steps)


def _conjugate_path(conjugate_gradient: Method, problem: Given, steps: int) -> np.ndarray:
    ends = [conjugate_gradient(problem.A.copy(), problem.b.copy(), problem.w.copy(), t + 1) for t in range(steps)]
    return np.array([problem.w, *map(numbers, ends)])


def _draw_valley(axes: Any) -> None:
    contours(axes, lambda w: _height(VALLEY, w), (-3.5, 2), (-2.3, 1.8))
    axes.plot(1, 1, "*", color="black", markersize=12, zorder=5)
    axes.set_aspect("equal")


def draw_line_search() -> None:
    axes, rho = new_axes(width=6, height=3.4), np.linspace(0, 0.75, 100)
    axes.plot(rho, 0.5 - 5 * rho + 9 * rho**2, color=BLUE)
    axes.plot(5 / 18, 0.5 - 25 / 36, "o", color=RED)
    axes.annotate("the best rate, 5/18", (5 / 18, -0.05), ha="center", color=RED)
    axes.axhline(0.5, color=GREY, linestyle=":")
    axes.annotate("the loss before the step", (5 / 18, 0.55), ha="center", color=GREY)
    axes.set(xlabel="rate ρ", ylabel=r"$L(w - \rho g)$", title="The worked example's loss along the line")
    plt.show()


def draw_zigzag(line_search_step: Method) -> None:
    axes = new_axes()
    _draw_valley(axes)
    axes.plot(*_steepest_path(line_search_step, VALLEY, 12).T, ".-", color=RED)
    axes.set_title("Twelve of your steps, each as good as it can be")
    plt.show()


def explain_own_newton(answer: np.ndarray, given: Given) -> None:
    """The loss along the student's own move, which shows whether it ends at the bottom but not where that is."""
    axes, shares = new_axes(width=6, height=3.4), np.linspace(-0.3, 2, 100)
    axes.plot(shares, [_height(given, given.w + share * (answer - given.w)) for share in shares], color=BLUE)
    ends = (0, _height(given, given.w)), (1, _height(given, answer))
    arrow(axes, *ends)
    axes.plot(*ends[0], "o", color="black")
    axes.plot(*ends[1], "o", color=RED)
    axes.set_xticks([0, 1], ["start", "your answer"])
    axes.set(ylabel="loss", title="Your loss, along the line of your step")


def draw_own_newton(end: Any, given: Given) -> None:
    explain_own_newton(numbers(end), given)
    plt.show()


def draw_newton(newton_step: Method) -> None:
    """On a sum of three exponentials, whose minimum is known."""
    rows, bottom = np.array([[1.0, 3.0], [1.0, -3.0], [-1.0, 0.0]]), np.array([-np.log(2) / 2, 0])

    def gradient(w: np.ndarray) -> np.ndarray:
        return np.exp(rows @ w) @ rows

    def hessian(w: np.ndarray) -> np.ndarray:
        return rows.T * np.exp(rows @ w) @ rows

    start, (left, right) = np.array([-1.8, 0.9]), new_axes(2, 5, 3.6)
    contours(left, lambda w: np.log(np.exp(rows @ w).sum()), (-2.2, 0.6), (-0.5, 1.1))
    for step, colour, label in (
        (lambda w: w - 0.05 * gradient(w), GREY, "gradient descent, ρ = 0.05"),
        (lambda w: newton_step(gradient, hessian, w), RED, "your Newton steps"),
    ):
        path = _repeated(step, start, 8)
        left.plot(*path.T, ".-", color=colour)
        right.semilogy(np.linalg.norm(path - bottom, axis=1).clip(1e-16), ".-", color=colour, label=label)
    left.plot(*bottom, "*", color="black", markersize=12)
    left.set_title("Eight steps on a loss that is not quadratic")
    right.set(xlabel="step", ylabel="distance from the minimum", title="Near the end, the correct digits double")
    right.legend(frameon=False)
    plt.show()


def draw_conjugate(conjugate_gradient: Method, line_search_step: Method) -> None:
    large = Given(A=np.diag(np.linspace(1, 100, 30)), b=np.zeros(30), w=np.ones(30))
    left, right = new_axes(2, 5, 3.8)
    _draw_valley(left)
    for path_of, method, steps, colour, label in (
        (_steepest_path, line_search_step, 12, GREY, "steepest descent"),
        (_conjugate_path, conjugate_gradient, 2, RED, "conjugate gradients"),
    ):
        left.plot(*path_of(method, VALLEY, steps).T, ".-", color=colour)
        right.semilogy(np.linalg.norm(path_of(method, large, 30), axis=1), ".-", color=colour, label=label)
    left.set_title("Two weights: two steps")
    right.set(xlabel="step", ylabel="distance from the minimum", title="Thirty weights")
    right.legend(frameon=False)
    plt.show()


def _banana(w: np.ndarray) -> float:
    return float((1 - w[0]) ** 2 + 20 * (w[1] - w[0] ** 2) ** 2)


def _banana_gradient(w: np.ndarray) -> np.ndarray:
    return np.array([2 * (w[0] - 1), 0]) + 40 * (w[1] - w[0] ** 2) * np.array([-2 * w[0], 1])


def _quasi_newton_path(update: Method, steps: int) -> np.ndarray:
    path, H = [np.array([-1.2, 0.6])], np.eye(2)
    for _ in range(steps):
        w, g = path[-1], _banana_gradient(path[-1])
        moves = (-H @ g / 2**halvings for halvings in range(40))
        s = next((move for move in moves if _banana(w + move) < _banana(w) + 0.3 * g @ move), np.zeros(2))
        y = _banana_gradient(w + s) - g
        if y @ s > 1e-12:
            H = numbers(update(H.copy(), s.copy(), y))
        path.append(w + s)
    return np.array(path)


def draw_bfgs(bfgs_update: Method) -> None:
    left, right = new_axes(2, 5, 3.8)
    contours(left, lambda w: np.sqrt(_banana(w)), (-1.5, 1.5), (-0.4, 1.5))
    for update, colour, label in ((bfgs_update, RED, "with your update"), (lambda H, s, y: H, GREY, "H left at I")):
        path = _quasi_newton_path(update, 25)
        left.plot(*path.T, ".-", color=colour)
        right.semilogy([max(_banana(w), 1e-16) for w in path], ".-", color=colour, label=label)
    left.plot(1, 1, "*", color="black", markersize=12)
    left.set_title("25 steps in a curved valley")
    right.set(xlabel="step", ylabel="loss", title="Both use only gradients")
    right.legend(frameon=False)
    plt.show()


def draw_costs(samples: int = 10_000) -> None:
    axes, d = new_axes(width=6.4, height=3.6), np.logspace(1, 9, 50)
    axes.loglog(d, d**3, color=RED, label="one solve, $d^3$")
    axes.loglog(d, samples * d, color=GREEN, label=f"one gradient step, $Nd$ with $N$ = {samples:,}")
    for seconds, name in ((1, "a second"), (3.15e7, "a year")):
        axes.axhline(1e12 * seconds, color=ORANGE, linestyle=":")
        axes.annotate(name, (10, 2e12 * seconds), color=GREY)
    axes.set(xlabel="number of weights $d$", ylabel="operations", title="At $10^{12}$ operations a second")
    axes.legend(frameon=False, loc="upper left")
    plt.show()


nan, inf = np.nan, np.inf
_EXERCISES = {
    'own_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'own_rate': {'rule': {'atol': 0.001, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((), (), False, False)},
    'line_search_step': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'line_search_step(np.array([[4.0, 1.0], [1.0, 2.0]]), np.array([1.0, 3.0]), np.array([2.0, -1.0]))', 'expected': [-0.1428571429, 0.07142857143], 'mistakes': [('You return the rate. Take the step with it, and return the new weights.', 0.3571428571), ('Your rate is upside down. More curvature should give a shorter step, so A belongs below the line.', [-14.8, 7.4]), ('Above the line you have the length of g. gᵀg is that length squared, with no root.', [1.680561718, -0.8402808588]), ('`g * g` multiplies entry by entry. The rate is one number, made of dot products: use `@`.', [0.2857142857, -inf]), ('Your step is twice the best one, and gains nothing. The ½ in front of ρ² goes when you differentiate.', [-2.285714286, 1.142857143]), ('Python reads `g @ g / g @ A @ g` from left to right. Put brackets around all that is below the line.', [-943.0, 471.5]), ('Your step has the right length but goes uphill. Check the signs of the gradient and of the step.', [4.142857143, -2.071428571]), ('You return the step alone. Return the new weights, which are `w` after that step.', [-2.142857143, 1.071428571]), ('Your gradient adds b. It enters the loss with a minus sign, and keeps that sign in the gradient.', [0.1863354037, -1.680124224]), ('Your gradient is Aw alone. The term −bᵀw has a gradient too.', [0.25, -1.0]), ('This is the minimum itself. The exercise asks where the method is after its steps, which is short of that.', [-0.1428571429, 1.571428571])]}]},
    'own_newton': {'rule': {'atol': 0.001, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((2,), (), False, False)},
    'newton_step': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'newton_step(lambda w: np.power(w, 3) + np.sum(w), lambda w: np.diag(3 * np.square(w)) + 1, np.array([1.0, 2.0]))', 'expected': [0.1960784314, 1.215686275], 'mistakes': [('Your step has the right length but goes uphill. Check the signs of the gradient and of the step.', [1.803921569, 2.784313725]), ('You return the step alone. Return the new weights, which are `w` after that step.', [-0.8039215686, -0.7843137255]), ('You return p, the solution of the linear system. Return the new weights, w − p.', [0.8039215686, 0.7843137255]), ("This is the minimum, which takes several of Newton's steps to reach. Take only one.", [-8.75083e-06, 8.75083e-06]), ("You multiply the gradient by the Hessian. Newton's method divides by the curvature: solve a linear system.", [-26.0, -145.0]), ('`1 / H` and `H ** -1` invert each entry, which is not the inverse of the matrix. Use `np.linalg.solve`.', [-11.0, -2.846153846]), ('`g / H` divides entry by entry, and gives a matrix. To divide by a matrix is to solve a linear system.', [[0.0, -9.0], [-3.0, 1.153846154]]), ('`*` multiplies entry by entry, and gives a matrix here. A matrix times a vector is `@`.', [[-0.01960784314, 2.215686275], [1.078431373, 1.137254902]]), ("You use only the Hessian's diagonal. The other entries say how the weights interact, and they count too.", [0.0, 1.153846154])]}]},
    'steps_per_solve': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'form': ((), (), False, False)},
    'conjugate_gradient': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'conjugate_gradient(np.diag([1.0, 2.0, 5.0, 9.0, 3.0]) + 0.5, np.ones(5), np.array([2.0, -1.0, 1.0, 0.5, -2.0]), 3)', 'expected': [0.6725653479, 0.2385741485, 0.2143547878, 0.00768129171, 0.2184630556], 'mistakes': [('This is steepest descent: every direction is just −g. Add β times the direction before.', [1.197781569, 0.00817335928, 0.03820724674, -0.1329084014, 0.06175217478]), ('Your β is upside down. The new gradient goes above the line, and the old one below.', [1.622822585, -0.1882672617, -0.1866932068, -0.4660817122, -0.04352953654]), ('The old direction enters with the wrong sign. Only the gradient is subtracted; β·p is added.', [1.452603329, -0.1409416731, 0.01238980672, -0.1767338994, -0.1128898824]), ('Your β is always 1: the old gradient is gone by the time you divide by it. Save it, or gᵀg, beforehand.', [1.442961831, 0.0901664509, -0.3011975806, -0.2173808606, 0.4670340881]), ("Your β is the ratio of the two gradients' lengths. It should be the ratio of their squared lengths.", [1.360303941, 0.1173975232, -0.1579495168, 0.04299220752, 0.4185688107]), ('This is the minimum itself. The exercise asks where the method is after its steps, which is short of that.', [0.4825737265, 0.2412868633, 0.09651474531, 0.05361930295, 0.1608579088]), ('You take one step too many. Count how often your loop runs when `steps` is 1.', [0.4833673633, 0.2444006488, 0.09613720211, 0.05347646495, 0.1594149282]), ('This is the result of a single step. Is your `return`, or the start, inside the loop?', [1.706937294, -0.3552620474, 0.00358680057, -0.3791881171, -0.4174613891]), ('Your gradient adds b. It enters the loss with a minus sign, and keeps that sign in the gradient.', [0.01716801112, -0.3237139966, -0.01775543551, -0.1351304112, 0.05373660913]), ('Your gradient is Aw alone. The term −bᵀw has a gradient too.', [0.3946075445, -0.05077722367, 0.1190194088, -0.07220079919, 0.1365414308]), ('You start from zero, as many textbooks do. Start from the `w` that is passed in.', [0.3972679768, 0.2883587863, 0.07541061518, 0.0569649886, 0.1984128291]), ('You end at a higher loss than you start from. Check the signs: p begins as −g, α is positive, α·p is added.', [3.327434652, -2.238574149, 1.785645212, 0.9923187083, -4.218463056]), ('Two steps are right, but not three. You add β times the last downhill gradient; add β times the last p.', [0.7426036189, 0.1817539406, 0.2584441837, 0.06546658242, 0.1160156224]), ('Two steps are right, but not three. Your β always divides by the very first gradient: renew it in each step.', [0.8540421279, 0.1210603747, 0.1845026155, -0.08404810675, 0.07859302814]), ('Two steps are right, but not three. Your g stays the very first gradient: end each step with g ← g_new.', [1.32767865, 0.00764062944, 0.00324259328, 0.02249684615, 0.1239566221])]}]},
    'bfgs_update': {'rule': {'atol': 1e-07, 'rtol': 1e-06, 'unordered': False, 'over': {}}, 'examples': [{'call': 'bfgs_update(np.array([[2.0, 0.5], [0.5, 1.0]]), np.array([1.0, -1.0]), np.array([3.0, 1.0]))', 'expected': [[1.5, -3.5], [-3.5, 9.5]], 'mistakes': [('s and y have changed places: your matrix turns s into y. The inverse Hessian turns y into s.', [[6.5, 3.5], [3.5, 2.5]]), ("This is BFGS's update for the Hessian itself. `H` stands for its inverse, which has a formula of its own.", [[5.375, 2.375], [2.375, 1.375]]), ("This is the older DFP update. It fits the secant equation too, but is another matrix than BFGS's.", [[0.5795454545, -0.7386363636], [-0.7386363636, 1.215909091]]), ('Your matrix turns y into zero. The last term, which makes it turn y into s, is missing.', [[1.0, -3.0], [-3.0, 9.0]]), ('You multiply by c = yᵀs where the formula divides by it.', [[66.0, -81.5], [-81.5, 101.0]]), ('The argument `H` has no effect on your result. It stands between the two brackets.', [[1.0, -2.0], [-2.0, 5.0]]), ('The two factors around H have changed places. The one with s·yᵀ stands on the left.', [[2.5, 1.5], [1.5, 2.5]]), ('You have the same factor on both sides of H, so the result is not symmetric. The right one is transposed.', [[0.0, -1.0], [1.0, 2.0]]), ('You have the factor with y·sᵀ on both sides of H, so the result is not symmetric. The left one has s·yᵀ.', [[0.0, 1.0], [-1.0, 2.0]]), ('Your I is 1 in every entry. The identity matrix has ones on its diagonal only: `np.eye(len(s))`.', [[1.0, -2.0], [-2.0, 19.0]]), ('For flat arrays `.T` does nothing, so `s @ y.T` is one number. The matrix s·yᵀ is `np.outer(s, y)`.', [[2.0, 1.5], [1.5, 3.0]]), ('Your last term is one number, because `s @ s.T` is a dot product. The matrix s·sᵀ is `np.outer(s, s)`.', [[2.0, -2.0], [-2.0, 10.0]]), ('`*` multiplies matrices entry by entry. The matrix product is `@`.', [[1.0, -0.875], [-0.875, 2.75]]), ('For flat arrays `.T` does nothing, so `s * y.T` is a vector. The matrix s·yᵀ is `np.outer(s, y)`.', [[0.5, 0.5], [0.5, 0.5]])]}, {'call': 'bfgs_update(np.diag([1.0, 2.0, 3.0]), np.array([1.0, 0.0, 1.0]), np.array([3.0, 1.0, -1.0]))', 'expected': [[2.0, -1.0, 4.0], [-1.0, 2.0, -1.0], [4.0, -1.0, 10.0]], 'mistakes': []}]},
}
_ROWS = json.loads(r"""[
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[1,-8]},"w":{"array":[-3,-3]},"n":100000,"d":2000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-2,-6]},"w":{"array":[-3,-1]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[3,5]},"w":{"array":[-1,2]},"n":20000,"d":3000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[2,-1]},"w":{"array":[-1,2]},"n":50000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[4,-2]},"w":{"array":[1,-3]},"n":100000,"d":2000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-6,4]},"w":{"array":[1,2]},"n":100000,"d":3000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[-3,-10]},"w":{"array":[2,-2]},"n":20000,"d":3000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-3,-2]},"w":{"array":[-3,-2]},"n":50000,"d":6000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[5,-5]},"w":{"array":[3,2]},"n":50000,"d":4000},
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[-3,-9]},"w":{"array":[-1,-1]},"n":50000,"d":6000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[11,-2]},"w":{"array":[2,-1]},"n":100000,"d":4000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[-4,-6]},"w":{"array":[-2,1]},"n":20000,"d":3000},
{"A":{"array":[[5,1],[1,3]]},"b":{"array":[-7,-7]},"w":{"array":[-2,-3]},"n":50000,"d":3000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-1,-2]},"w":{"array":[-1,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[10,-8]},"w":{"array":[2,-2]},"n":20000,"d":4000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-7,7]},"w":{"array":[-3,2]},"n":100000,"d":2000},
{"A":{"array":[[5,2],[2,2]]},"b":{"array":[-12,-6]},"w":{"array":[-3,3]},"n":100000,"d":3000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-10,8]},"w":{"array":[-2,-1]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,2]]},"b":{"array":[6,2]},"w":{"array":[1,3]},"n":20000,"d":2000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[-7,5]},"w":{"array":[-3,-2]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,5]]},"b":{"array":[2,-3]},"w":{"array":[3,-3]},"n":20000,"d":6000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[7,4]},"w":{"array":[1,-1]},"n":20000,"d":3000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[5,-7]},"w":{"array":[3,-2]},"n":100000,"d":3000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[4,2]},"w":{"array":[-1,1]},"n":100000,"d":4000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[-10,7]},"w":{"array":[-3,2]},"n":100000,"d":2000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-7,7]},"w":{"array":[-3,2]},"n":100000,"d":3000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-10,6]},"w":{"array":[-3,3]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[6,8]},"w":{"array":[3,1]},"n":50000,"d":2000},
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[-7,1]},"w":{"array":[-1,1]},"n":100000,"d":2000},
{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-11,4]},"w":{"array":[-1,2]},"n":100000,"d":6000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-10,-3]},"w":{"array":[-2,-3]},"n":50000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[7,-1]},"w":{"array":[1,2]},"n":100000,"d":3000},
{"A":{"array":[[5,-1],[-1,3]]},"b":{"array":[12,-8]},"w":{"array":[3,-1]},"n":20000,"d":2000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-11,8]},"w":{"array":[-1,1]},"n":50000,"d":3000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[2,-4]},"w":{"array":[-1,1]},"n":50000,"d":6000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-7,-6]},"w":{"array":[-2,-3]},"n":20000,"d":2000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-4,-7]},"w":{"array":[-2,1]},"n":20000,"d":3000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[2,4]},"w":{"array":[1,1]},"n":20000,"d":6000},
{"A":{"array":[[2,2],[2,5]]},"b":{"array":[-2,-11]},"w":{"array":[-1,-2]},"n":50000,"d":2000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[5,6]},"w":{"array":[-1,3]},"n":20000,"d":6000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-5,3]},"w":{"array":[1,3]},"n":20000,"d":6000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-7,-4]},"w":{"array":[-2,-1]},"n":50000,"d":3000},
{"A":{"array":[[4,2],[2,2]]},"b":{"array":[10,6]},"w":{"array":[3,-3]},"n":20000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[3,-4]},"w":{"array":[1,-2]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[3,4]},"w":{"array":[-3,3]},"n":20000,"d":4000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-6,4]},"w":{"array":[-2,-2]},"n":50000,"d":4000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[-2,1]},"w":{"array":[3,2]},"n":20000,"d":4000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[3,-1]},"w":{"array":[2,1]},"n":100000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[1,-2]},"w":{"array":[2,3]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[-5,7]},"w":{"array":[-1,2]},"n":50000,"d":2000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[3,-4]},"w":{"array":[-2,-2]},"n":100000,"d":4000},
{"A":{"array":[[5,1],[1,3]]},"b":{"array":[3,-5]},"w":{"array":[2,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-10,-8]},"w":{"array":[-1,-2]},"n":100000,"d":3000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[2,4]},"w":{"array":[3,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[5,6]},"w":{"array":[3,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[1,-7]},"w":{"array":[-1,-1]},"n":50000,"d":3000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[2,3]},"w":{"array":[-1,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[-2,1]},"w":{"array":[1,-1]},"n":50000,"d":4000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-9,-5]},"w":{"array":[-3,-2]},"n":50000,"d":6000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[4,-9]},"w":{"array":[-2,-3]},"n":50000,"d":4000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-6,4]},"w":{"array":[-3,3]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[3,-1]},"w":{"array":[-1,2]},"n":100000,"d":6000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[2,1]},"w":{"array":[3,2]},"n":20000,"d":6000},
{"A":{"array":[[5,1],[1,3]]},"b":{"array":[-8,4]},"w":{"array":[-3,1]},"n":100000,"d":2000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[1,-3]},"w":{"array":[3,-3]},"n":100000,"d":2000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[-11,2]},"w":{"array":[-1,1]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-3,6]},"w":{"array":[-1,1]},"n":50000,"d":6000},
{"A":{"array":[[5,-1],[-1,4]]},"b":{"array":[-2,-11]},"w":{"array":[-2,-2]},"n":20000,"d":4000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-5,6]},"w":{"array":[2,3]},"n":20000,"d":2000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[1,4]},"w":{"array":[3,2]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[8,6]},"w":{"array":[1,3]},"n":50000,"d":3000},
{"A":{"array":[[5,2],[2,3]]},"b":{"array":[6,-2]},"w":{"array":[3,-3]},"n":20000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[1,8]},"w":{"array":[-2,2]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[-2,-7]},"w":{"array":[2,-2]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[3,3]},"w":{"array":[3,2]},"n":50000,"d":3000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[-2,3]},"w":{"array":[-3,2]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[1,-2]},"w":{"array":[-3,2]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[5,10]},"w":{"array":[3,1]},"n":20000,"d":4000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[7,-2]},"w":{"array":[2,2]},"n":50000,"d":6000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-2,-4]},"w":{"array":[-1,1]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[2,-1]},"w":{"array":[-2,-1]},"n":100000,"d":2000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[-4,5]},"w":{"array":[-2,-1]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[1,2]},"w":{"array":[-3,3]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-7,7]},"w":{"array":[-1,2]},"n":20000,"d":6000},
{"A":{"array":[[4,1],[1,5]]},"b":{"array":[6,-8]},"w":{"array":[3,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[9,-8]},"w":{"array":[2,-1]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[9,-8]},"w":{"array":[3,-2]},"n":50000,"d":4000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-4,-5]},"w":{"array":[-1,-3]},"n":50000,"d":4000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-8,-10]},"w":{"array":[1,-3]},"n":100000,"d":2000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-1,-11]},"w":{"array":[-1,-2]},"n":50000,"d":3000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[3,-5]},"w":{"array":[3,1]},"n":20000,"d":4000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[4,6]},"w":{"array":[-3,2]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[-3,-1]},"w":{"array":[2,1]},"n":100000,"d":3000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[-1,7]},"w":{"array":[-3,3]},"n":100000,"d":6000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[-8,-10]},"w":{"array":[-2,-3]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[4,-7]},"w":{"array":[2,-1]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[1,-2]},"w":{"array":[-3,2]},"n":50000,"d":3000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-5,-10]},"w":{"array":[-2,-2]},"n":50000,"d":4000},
{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[-6,-9]},"w":{"array":[-1,-1]},"n":20000,"d":3000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[6,5]},"w":{"array":[2,3]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[3,6]},"w":{"array":[-1,1]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-5,-2]},"w":{"array":[-1,1]},"n":100000,"d":6000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[-5,7]},"w":{"array":[-3,2]},"n":50000,"d":3000},
{"A":{"array":[[2,1],[1,5]]},"b":{"array":[2,-8]},"w":{"array":[3,-1]},"n":50000,"d":6000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[7,-4]},"w":{"array":[1,-3]},"n":20000,"d":6000},
{"A":{"array":[[3,-1],[-1,4]]},"b":{"array":[-10,7]},"w":{"array":[-1,3]},"n":50000,"d":4000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-1,7]},"w":{"array":[-3,2]},"n":100000,"d":3000},
{"A":{"array":[[5,1],[1,2]]},"b":{"array":[3,-3]},"w":{"array":[2,-3]},"n":100000,"d":2000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-4,-7]},"w":{"array":[-3,-3]},"n":100000,"d":6000},
{"A":{"array":[[5,-2],[-2,4]]},"b":{"array":[-12,8]},"w":{"array":[-3,-1]},"n":100000,"d":4000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[1,8]},"w":{"array":[-1,1]},"n":50000,"d":2000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[-9,6]},"w":{"array":[-2,-1]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,5]]},"b":{"array":[-2,-1]},"w":{"array":[3,2]},"n":20000,"d":3000},
{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-12,-3]},"w":{"array":[-1,1]},"n":20000,"d":6000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[-5,-9]},"w":{"array":[-2,-3]},"n":100000,"d":3000},
{"A":{"array":[[2,1],[1,3]]},"b":{"array":[-4,3]},"w":{"array":[1,-1]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-2,-4]},"w":{"array":[-1,-3]},"n":20000,"d":2000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[6,7]},"w":{"array":[3,2]},"n":50000,"d":6000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[-2,-1]},"w":{"array":[-1,-1]},"n":50000,"d":6000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[-8,9]},"w":{"array":[-2,3]},"n":50000,"d":4000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[10,8]},"w":{"array":[3,3]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-1,-2]},"w":{"array":[-1,3]},"n":100000,"d":3000},
{"A":{"array":[[4,-1],[-1,2]]},"b":{"array":[-5,-4]},"w":{"array":[-1,-2]},"n":50000,"d":3000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[2,-1]},"w":{"array":[-2,3]},"n":100000,"d":2000},
{"A":{"array":[[2,-2],[-2,4]]},"b":{"array":[-4,2]},"w":{"array":[2,2]},"n":100000,"d":6000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[10,-1]},"w":{"array":[1,1]},"n":50000,"d":2000},
{"A":{"array":[[4,1],[1,2]]},"b":{"array":[11,1]},"w":{"array":[2,-2]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[1,-2]},"w":{"array":[1,3]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[-6,12]},"w":{"array":[-3,1]},"n":20000,"d":3000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[-4,-3]},"w":{"array":[-3,3]},"n":50000,"d":2000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[6,-7]},"w":{"array":[3,-2]},"n":20000,"d":6000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[10,-6]},"w":{"array":[3,3]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[-10,-3]},"w":{"array":[-2,2]},"n":20000,"d":6000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[-8,8]},"w":{"array":[-3,1]},"n":100000,"d":3000},
{"A":{"array":[[5,2],[2,4]]},"b":{"array":[-4,8]},"w":{"array":[-1,1]},"n":100000,"d":2000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[-1,-6]},"w":{"array":[-2,1]},"n":50000,"d":3000},
{"A":{"array":[[3,-2],[-2,2]]},"b":{"array":[-1,2]},"w":{"array":[-3,-3]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,4]]},"b":{"array":[2,2]},"w":{"array":[-1,-1]},"n":20000,"d":6000},
{"A":{"array":[[4,1],[1,3]]},"b":{"array":[7,-1]},"w":{"array":[1,1]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[-1,8]},"w":{"array":[3,2]},"n":20000,"d":4000},
{"A":{"array":[[3,1],[1,2]]},"b":{"array":[8,1]},"w":{"array":[2,-2]},"n":50000,"d":3000},
{"A":{"array":[[2,-1],[-1,5]]},"b":{"array":[2,8]},"w":{"array":[3,3]},"n":20000,"d":4000},
{"A":{"array":[[2,2],[2,4]]},"b":{"array":[-2,-8]},"w":{"array":[-1,-2]},"n":100000,"d":4000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[2,-4]},"w":{"array":[2,-1]},"n":20000,"d":2000},
{"A":{"array":[[5,1],[1,2]]},"b":{"array":[-4,1]},"w":{"array":[-2,3]},"n":20000,"d":4000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[6,2]},"w":{"array":[3,3]},"n":50000,"d":4000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-10,8]},"w":{"array":[-3,3]},"n":20000,"d":2000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-10,8]},"w":{"array":[-3,3]},"n":50000,"d":2000},
{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[8,4]},"w":{"array":[1,1]},"n":50000,"d":6000},
{"A":{"array":[[5,-1],[-1,2]]},"b":{"array":[-6,3]},"w":{"array":[-2,-2]},"n":100000,"d":2000},
{"A":{"array":[[5,-1],[-1,4]]},"b":{"array":[2,11]},"w":{"array":[2,2]},"n":50000,"d":4000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[-5,6]},"w":{"array":[-3,-1]},"n":100000,"d":2000},
{"A":{"array":[[4,2],[2,5]]},"b":{"array":[2,-3]},"w":{"array":[3,-3]},"n":100000,"d":4000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[-3,-5]},"w":{"array":[2,-3]},"n":20000,"d":6000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[5,-6]},"w":{"array":[-1,-2]},"n":20000,"d":6000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-4,-2]},"w":{"array":[-1,-3]},"n":20000,"d":3000},
{"A":{"array":[[2,-2],[-2,3]]},"b":{"array":[6,-7]},"w":{"array":[3,-2]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,3]]},"b":{"array":[6,-3]},"w":{"array":[1,-1]},"n":20000,"d":2000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-5,-11]},"w":{"array":[1,-3]},"n":20000,"d":2000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-4,-6]},"w":{"array":[1,-2]},"n":50000,"d":6000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[-3,-4]},"w":{"array":[-1,-1]},"n":20000,"d":6000},
{"A":{"array":[[2,-2],[-2,4]]},"b":{"array":[-2,8]},"w":{"array":[-3,1]},"n":50000,"d":4000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[-4,-2]},"w":{"array":[-3,-1]},"n":50000,"d":4000},
{"A":{"array":[[3,2],[2,2]]},"b":{"array":[-7,-4]},"w":{"array":[-2,2]},"n":100000,"d":6000},
{"A":{"array":[[3,-2],[-2,5]]},"b":{"array":[-4,-1]},"w":{"array":[-3,-2]},"n":100000,"d":6000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[-3,-1]},"w":{"array":[1,2]},"n":100000,"d":6000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-8,12]},"w":{"array":[-3,3]},"n":50000,"d":3000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[7,2]},"w":{"array":[1,1]},"n":100000,"d":4000},
{"A":{"array":[[3,2],[2,4]]},"b":{"array":[8,8]},"w":{"array":[-1,3]},"n":100000,"d":4000},
{"A":{"array":[[4,2],[2,5]]},"b":{"array":[-2,3]},"w":{"array":[-3,3]},"n":50000,"d":2000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[9,3]},"w":{"array":[2,1]},"n":50000,"d":6000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[8,-2]},"w":{"array":[1,-2]},"n":100000,"d":3000},
{"A":{"array":[[2,-1],[-1,4]]},"b":{"array":[-7,7]},"w":{"array":[-1,2]},"n":50000,"d":2000},
{"A":{"array":[[4,2],[2,2]]},"b":{"array":[-10,-8]},"w":{"array":[-2,1]},"n":100000,"d":6000},
{"A":{"array":[[3,1],[1,4]]},"b":{"array":[7,-5]},"w":{"array":[2,-1]},"n":50000,"d":3000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[1,2]},"w":{"array":[-1,2]},"n":100000,"d":4000},
{"A":{"array":[[2,1],[1,5]]},"b":{"array":[1,-4]},"w":{"array":[3,-2]},"n":100000,"d":6000},
{"A":{"array":[[3,1],[1,5]]},"b":{"array":[-4,8]},"w":{"array":[-3,1]},"n":20000,"d":4000},
{"A":{"array":[[2,-1],[-1,3]]},"b":{"array":[1,-8]},"w":{"array":[-3,-2]},"n":20000,"d":4000},
{"A":{"array":[[5,-2],[-2,2]]},"b":{"array":[11,-2]},"w":{"array":[2,-2]},"n":50000,"d":6000},
{"A":{"array":[[4,-1],[-1,5]]},"b":{"array":[-10,-7]},"w":{"array":[-2,-1]},"n":100000,"d":3000},
{"A":{"array":[[4,-2],[-2,5]]},"b":{"array":[-6,-9]},"w":{"array":[-1,-2]},"n":20000,"d":3000},
{"A":{"array":[[2,2],[2,3]]},"b":{"array":[6,8]},"w":{"array":[3,-1]},"n":50000,"d":6000},
{"A":{"array":[[3,2],[2,5]]},"b":{"array":[-11,-11]},"w":{"array":[-1,-2]},"n":50000,"d":6000},
{"A":{"array":[[5,2],[2,4]]},"b":{"array":[-6,4]},"w":{"array":[-3,3]},"n":100000,"d":6000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-10,4]},"w":{"array":[-2,2]},"n":100000,"d":2000},
{"A":{"array":[[3,-2],[-2,4]]},"b":{"array":[5,-6]},"w":{"array":[2,1]},"n":100000,"d":4000},
{"A":{"array":[[3,-1],[-1,4]]},"b":{"array":[-10,7]},"w":{"array":[-1,2]},"n":50000,"d":3000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[2,1]},"w":{"array":[2,3]},"n":50000,"d":4000},
{"A":{"array":[[4,-1],[-1,3]]},"b":{"array":[-7,10]},"w":{"array":[-2,2]},"n":100000,"d":3000},
{"A":{"array":[[3,-1],[-1,5]]},"b":{"array":[-8,12]},"w":{"array":[-1,3]},"n":50000,"d":6000},
{"A":{"array":[[2,1],[1,4]]},"b":{"array":[1,-3]},"w":{"array":[-2,1]},"n":20000,"d":4000},
{"A":{"array":[[5,1],[1,2]]},"b":{"array":[8,-2]},"w":{"array":[3,-1]},"n":100000,"d":4000},
{"A":{"array":[[2,-2],[-2,5]]},"b":{"array":[6,-12]},"w":{"array":[-3,-3]},"n":100000,"d":3000},
{"A":{"array":[[5,2],[2,2]]},"b":{"array":[-1,2]},"w":{"array":[2,-3]},"n":100000,"d":4000},
{"A":{"array":[[4,-2],[-2,2]]},"b":{"array":[-8,6]},"w":{"array":[-2,-2]},"n":100000,"d":6000},
{"A":{"array":[[5,2],[2,3]]},"b":{"array":[3,-1]},"w":{"array":[-1,2]},"n":50000,"d":4000},
{"A":{"array":[[5,-2],[-2,3]]},"b":{"array":[9,3]},"w":{"array":[2,1]},"n":100000,"d":6000},
{"A":{"array":[[3,-1],[-1,2]]},"b":{"array":[-6,7]},"w":{"array":[-3,-1]},"n":20000,"d":2000},
{"A":{"array":[[4,-2],[-2,3]]},"b":{"array":[6,-5]},"w":{"array":[3,2]},"n":20000,"d":2000}
]""")
_lesson = Lesson('6e2d0daef3e5c184dac6b4a62057615a', _ROWS, _EXERCISES)
check, numbers_for = _lesson.check, _lesson.numbers_for
