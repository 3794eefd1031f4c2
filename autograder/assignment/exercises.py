"""What solution.py declares: exercises, proofs and the drawing of variants."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, overload

import numpy as np
import sympy as sp

from autograder.student.forms import Rule

Body = Callable[..., Any]


@dataclass(eq=False)
class Declared:
    """An author's function whose parameters are filled in by name."""

    body: Body

    def __post_init__(self) -> None:
        self.name = self.body.__name__
        self.text = " ".join((self.body.__doc__ or "").split())
        self.parameters = tuple(inspect.signature(self.body).parameters)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.body(*args, **kwargs)


@dataclass(eq=False)
class Exercise(Declared):
    kind: Literal["value", "expression", "function"]
    rule: Rule


class Proof(Declared):
    pass


class Draw(Declared):
    pass


@overload
def value(body: Body, /) -> Exercise: ...
@overload
def value(*, decimals: int | None = None, unordered: bool = False) -> Callable[[Body], Exercise]: ...
def value(body: Body | None = None, /, *, decimals: int | None = None, unordered: bool = False) -> Any:
    """A number, vector or matrix. With `decimals`, one unit in the last place is forgiven."""
    atol = Rule.atol if decimals is None else 10.0**-decimals
    return _declare(body, "value", Rule(atol=atol, unordered=unordered))


@overload
def expression(body: Body, /) -> Exercise: ...
@overload
def expression(*, over: Mapping[sp.Symbol, Any]) -> Callable[[Body], Exercise]: ...
def expression(body: Body | None = None, /, *, over: Mapping[sp.Symbol, Any] | None = None) -> Any:
    """One sympy expression or several. `over` gives a symbol an interval (low, high) or a list of values."""
    domain = {symbol.name: span for symbol, span in (over or {}).items()}
    return _declare(body, "expression", Rule(atol=1e-9, rtol=1e-9, over=domain))


@overload
def function(body: Body, /) -> Exercise: ...
@overload
def function(*, tolerance: float) -> Callable[[Body], Exercise]: ...
def function(body: Body | None = None, /, *, tolerance: float | None = None) -> Any:
    """A function that the student writes. Its docstring goes into the stub."""
    return _declare(body, "function", Rule() if tolerance is None else Rule(tolerance, tolerance))


def _declare(body: Body | None, kind: Any, rule: Rule) -> Any:
    return Exercise(body, kind, rule) if body else lambda body: Exercise(body, kind, rule)


def proof(body: Body) -> Proof:
    """Returns or yields pairs that must be equal: a reference answer, and sympy's own derivation."""
    return Proof(body)


def variants(body: Callable[[np.random.Generator], dict[str, Any] | None]) -> Draw:
    """Draws one student's numbers, or returns None to throw an unpleasant draw away."""
    return Draw(body)
