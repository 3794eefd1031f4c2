"""Evaluates sympy expressions at high precision, in bounded time, matching symbols by name."""

import math
import operator
import random
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import mpmath
import sympy as sp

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
