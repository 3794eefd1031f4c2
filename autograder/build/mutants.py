"""Measures the hidden graders: changes each reference function in one place, and marks the result."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import sympy as sp

from autograder.build.recorded import Recorded
from autograder.marking.attempt import Attempt
from autograder.marking.graders import Graders, with_graders
from autograder.marking.work import TrustedWork
from autograder.model.assignment import Assignment
from autograder.model.source_code import without_markers
from autograder.model.table import load_table
from autograder.model.variant import Variant

_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_PAIRS = [("sum", "mean"), ("min", "max"), ("minimum", "maximum"), ("argmin", "argmax"), ("any", "all")]
_PAIRS += [("zeros", "ones"), ("zeros_like", "ones_like"), ("std", "var")]
_OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_REMOVABLE_CALLS = ("abs", "sqrt", "exp", "log", "tanh")


@dataclass(frozen=True)
class Mutant:
    exercise: str
    line: str  # the changed line
    survives_for: int  # the number of students' inputs on which it earns full marks
    equivalent_because: str  # from EQUIVALENT_MUTANTS in test_hidden.py


def grade_mutants(folder: Path, students: int) -> list[Mutant]:
    return with_graders(Assignment(folder), lambda graders: _marked_mutants(graders, students))


def _marked_mutants(graders: Graders, students: int) -> list[Mutant]:
    assignment = graders.assignment
    variant = Variant(assignment, load_table(assignment.folder)[0])
    equivalent: dict[str, dict[str, str]] = getattr(assignment.graders, "EQUIVALENT_MUTANTS", {})
    functions = {name: each for name, each in assignment.exercises.items() if each.is_called}
    mutants = []
    for name, exercise in functions.items():
        tree = ast.parse(without_markers(exercise.solution_cell(variant)))
        lines = ast.unparse(tree).splitlines()
        recorded = [Recorded(graders, variant, exercise, seed) for seed in range(students)]
        for code in dict.fromkeys(map(ast.unparse, _mutated(tree))):
            changed = next((new.strip() for old, new in zip(lines, code.splitlines(), strict=True) if old != new), "")
            if not changed:
                continue
            namespace: dict[str, Any] = {"np": np, "sp": sp, **functions}
            exec(code, namespace)
            survivals = 0
            for seed in range(students):
                attempt = Attempt(exercise, variant, TrustedWork(namespace), str(seed), seconds=1)
                with np.errstate(all="ignore"):
                    lost = recorded[seed].shortfall(namespace, attempt.seconds) if seed else None
                    lost = lost or graders.run(attempt).shortfall
                survivals += lost is None
                if lost and lost.fatal:  # it never ends, for anyone
                    break
            mutants.append(Mutant(name, changed, survivals, equivalent.get(name, {}).get(changed, "")))
    return mutants


def _mutated(tree: ast.Module) -> Iterator[ast.Module]:
    for node in ast.walk(tree):
        for replacement in _replacements(node):
            yield copy.deepcopy(tree, memo={id(node): replacement})  # the memo says what the copy of `node` is


def _changed(node: ast.AST, **fields: Any) -> ast.AST:
    twin = copy.deepcopy(node)
    vars(twin).update(fields)
    return twin


def _replacements(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            swapped = [_changed(node, op=other()) for other in _OPERATORS.get(type(op), [])]
            return swapped + ([node.left, node.right] if isinstance(node, ast.BinOp) else [])
        case ast.Compare(ops=[op]):
            return [_changed(node, ops=[other()]) for other in _OPERATORS.get(type(op), [])]
        case ast.UnaryOp(operand=operand):
            return [operand]
        case ast.Constant(value=bool(flag)):
            return [ast.Constant(not flag)]
        case ast.Constant(value=int(number)):
            return [ast.Constant(number + 1), ast.Constant(number - 1)]
        case ast.Constant(value=float(number)):
            return [ast.Constant(each) for each in ((number * 2, number / 2) if number else (1.0, -1.0))]
        case ast.Attribute(value=matrix, attr="T"):
            return [matrix]
        case ast.Attribute(attr=name) if name in _OPPOSITES:
            return [_changed(node, attr=_OPPOSITES[name])]
        case ast.Name(id="min" | "max" | "any" | "all" as name):
            return [_changed(node, id=_OPPOSITES[name])]
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), args=[argument]) if name in _REMOVABLE_CALLS:
            return [argument]
        case ast.Call(keywords=keywords) if any(each.arg == "axis" for each in keywords):
            return [_changed(node, keywords=[each for each in keywords if each.arg != "axis"])]
        case ast.Return(value=ast.expr() as result):
            return [ast.Return(ast.UnaryOp(ast.USub(), result))]
    return []
