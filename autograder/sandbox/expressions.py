"""Sympy expressions as trees of plain data."""

import itertools
import math
from collections.abc import Callable, Container
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.functions.elementary.piecewise import ExprCondPair

MAX_DEPTH = 60
MAX_NODES = 3000
MAX_EXPONENT = 10_000
MAX_DIGITS = 300

Spend = Callable[[int, int], None]

_ALLOWED = """
    Add Mul Pow Max Min Abs sign re im conjugate exp log sin cos tan sec csc cot asin acos atan atan2
    sinh cosh tanh sech csch coth asinh acosh atanh floor ceiling erf Heaviside KroneckerDelta Piecewise
"""
_OPERATIONS = {name: getattr(sp, name) for name in _ALLOWED.split()}
_RELATIONS = {each.__name__: each for each in (sp.Eq, sp.Ne, sp.Lt, sp.Le, sp.Gt, sp.Ge)}
_CONNECTIVES = {each.__name__: each for each in (sp.And, sp.Or, sp.Not, sp.ITE)}
_ARITY: dict[str, Container[int]] = {
    **dict.fromkeys(("Add", "Mul"), range(2, MAX_NODES)),
    **dict.fromkeys(("Max", "Min", "And", "Or", "Piecewise"), range(1, 20)),
    **{name: [2] for name in ("Pow", "atan2", "Heaviside", "KroneckerDelta", "ExprCondPair", *_RELATIONS)},
    "ITE": [3],
}
_TRUTHS = {type(each).__name__: each for each in (sp.true, sp.false)}
_CONSTANTS = {type(each).__name__: each for each in (sp.pi, sp.E, sp.I, sp.oo, -sp.oo, sp.zoo, sp.nan)}
# A node's cost against the budget of entries: evaluating it takes far longer than comparing a float.
_NODE_COST = 20


class ProtocolError(Exception):
    """The other side sent what no honest peer would."""


class TooBig(Exception):
    """An honest answer that is past what may cross. The message says how."""


class Unsupported(Exception):
    """An expression that may be right, but holds something that cannot be evaluated. The message is its name."""


def tree_of(expression: Any, spend: Spend) -> Any:
    nodes = itertools.count()

    def tree(node: Any, depth: int) -> Any:
        spend(_NODE_COST, 0)
        if depth > MAX_DEPTH or next(nodes) > MAX_NODES:
            raise TooBig("the expression is too deep or too long")
        kind = type(node).__name__
        if node.is_Symbol and hasattr(node, "name"):
            return ["Symbol", node.name[:80]]
        if node.is_Rational and max(abs(node.p), node.q) < 10**MAX_DIGITS:
            return ["Rational", str(node.p), str(node.q)]
        if node.is_Rational or node.is_Float:
            return float(node)
        if kind in _CONSTANTS or kind in _TRUTHS:
            return [kind]
        if kind == "Pow" and node.exp.is_Number and node.exp.is_finite and abs(node.exp) > MAX_EXPONENT:
            raise TooBig(f"it has an exponent above {MAX_EXPONENT:,}")
        if isinstance(node, AppliedUndef):
            raise TooBig(f"it uses `{kind[:80]}`, a function that has no formula")
        if (kind in _OPERATIONS or kind in _ARITY or kind in _CONNECTIVES) and len(node.args) in _ARITY.get(kind, [1]):
            return [kind, *(tree(argument, depth + 1) for argument in node.args)]
        # An unevaluated Derivative or Sum, or an exotic number.
        worked_out = node.doit()
        if worked_out == node and node.is_number:
            worked_out = node.evalf(20)
        if worked_out == node:
            raise Unsupported(kind[:80])
        return tree(worked_out, depth + 1)

    return tree(expression, 0)


def expression_from(tree: Any, spend: Spend, depth: int = 0) -> Any:
    spend(_NODE_COST, 0)
    if depth > MAX_DEPTH:
        raise ProtocolError("too deep")
    match tree:
        case float():
            return sp.Float(tree) if math.isfinite(tree) else sp.nan
        case ["Symbol", str(name)] if len(name) <= 80:
            return sp.Symbol(name)
        case ["Rational", str(above), str(below)] if max(len(above), len(below)) <= MAX_DIGITS + 1:
            return sp.Rational(int(above), int(below))
        case [str(kind)] if kind in _CONSTANTS:
            return _CONSTANTS[kind]
        case ["Piecewise", *pieces] if len(pieces) in _ARITY["Piecewise"]:
            return sp.Expr.__new__(sp.Piecewise, *(_piece_from(each, spend, depth + 1) for each in pieces))
        case [str(kind), *branches] if kind in _OPERATIONS and len(branches) in _ARITY.get(kind, [1]):
            arguments = [expression_from(branch, spend, depth + 1) for branch in branches]
            if kind == "Pow" and arguments[1].is_Number and abs(float(arguments[1])) > MAX_EXPONENT:
                raise ProtocolError("exponent too large")
            if kind in ("Add", "Mul", "Pow"):
                return _OPERATIONS[kind](*arguments, evaluate=False)
            return _unevaluated(_OPERATIONS[kind], arguments)
    raise ProtocolError("not an expression")


def _piece_from(tree: Any, spend: Spend, depth: int) -> Any:
    match tree:
        case ["ExprCondPair", value, condition]:
            parts = [expression_from(value, spend, depth + 1), _condition_from(condition, spend, depth + 1)]
            return _unevaluated(ExprCondPair, parts)
    raise ProtocolError("not a piece")


def _condition_from(tree: Any, spend: Spend, depth: int) -> Any:
    spend(_NODE_COST, 0)
    match tree:
        case [str(kind)] if kind in _TRUTHS:
            return _TRUTHS[kind]
        case [str(kind), left, right] if kind in _RELATIONS:
            return _unevaluated(_RELATIONS[kind], [expression_from(side, spend, depth + 1) for side in (left, right)])
        case [str(kind), *parts] if kind in _CONNECTIVES and len(parts) in _ARITY.get(kind, [1]) and depth < MAX_DEPTH:
            return _unevaluated(_CONNECTIVES[kind], [_condition_from(each, spend, depth + 1) for each in parts])
    raise ProtocolError("not a condition")


def _unevaluated(kind: type, arguments: list[Any]) -> Any:
    """Even with evaluate=False some constructors, such as Max, work their arguments out."""
    node = sp.Basic.__new__(kind, *arguments)
    if kind in (sp.Max, sp.Min, sp.And, sp.Or):
        node._argset = frozenset(arguments)
    return node
