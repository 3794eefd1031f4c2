"""The search the other way round: slips in the reference's working, to see which of them gives a student's number."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

import numpy as np

from autograder.diagnosis.edits import Draft
from autograder.diagnosis.expression_edits import SIGNS, Scope, alike, expression_edits
from autograder.diagnosis.relations import ORDINALS
from autograder.model.exercise import Declared, Exercise
from autograder.model.source_code import definition, source_of

_LONGEST_QUOTE = 30  # so that a piece of the working is named, and the working is not given away
_ENTRIES = ORDINALS[:3]
_PLUMBING = ("float", "array", "asarray", "ravel", "len", "zeros", "range", "list")


@dataclass(frozen=True)
class WorkingSlip:
    words: str  # follows "One way to get exactly this:"
    is_common: bool
    working: Declared
    least_digits: int  # that an answer must have for a match to mean something


def _scaled(values: Any, index: int, factor: float) -> np.ndarray:
    copy = np.array(values, dtype=float)
    copy[index] *= factor
    return copy


def _inverse(matrix: np.ndarray, is_swapped: bool = True, corners: int = -1, cross: int | None = -1) -> np.ndarray:
    """By the rule for 2 × 2, or by a garbled one."""
    (a, b), (c, d) = matrix
    first, last = (d, a) if is_swapped else (a, d)
    return np.array([[first, corners * b], [corners * c, last]]) / (a * d + cross * b * c if cross else 1)


def _square(matrix: Any) -> Any:
    return matrix if np.ndim(matrix) == 2 and len(matrix) == len(matrix[0]) else np.full((1, 1), np.nan)


def _several(values: Any) -> Any:
    return values if np.size(values) > 1 else np.nan


def _term(formula: Any, index: int, factor: int) -> Any:
    return formula + (factor - 1) * formula.as_ordered_terms()[index]


_HELPERS = {each.__name__: each for each in (_scaled, _inverse, _square, _several, _term)} | {"np": np}


@cache
def slips_in(exercise: Exercise, given: tuple[str, ...]) -> list[WorkingSlip]:
    """`given` names the student's own numbers."""
    source = source_of(exercise.body)
    draft = Draft(definition(source.header(), source.body()))
    function: Any = ast.parse(draft.source).body[0]
    names = [*(name for name in exercise.parameters if name != "given")]
    names += [f"given.{name}" for name in given if "given" in exercise.parameters]
    targets = (each for node in ast.walk(function) if isinstance(node, ast.Assign) for each in node.targets)
    names += [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
    slips = []
    for statement in function.body:
        target = statement.targets[0] if isinstance(statement, ast.Assign) else None
        stage = (
            f", in working out the {target.id.replace('_', ' ')}"
            if isinstance(target, ast.Name) and len(target.id) > 2
            else ""
        )
        # What a slip does in every pass of a loop is little like what a person does in a table.
        is_a_loop = isinstance(statement, ast.For | ast.While)
        for node in ast.walk(statement):
            for text, words, is_common in _slips(draft, node, list(dict.fromkeys(names))):
                made: dict[str, Any] = exercise.body.__globals__ | _HELPERS
                exec(draft.with_text_of(draft.replacing(node, text, "")), made)
                digits = 6 if is_a_loop else 2 if is_common else 3
                told = in_plain_words(words + stage, exercise)
                slips.append(WorkingSlip(told, is_common, Declared(made[function.name]), digits))
    return slips


def in_plain_words(words: str, exercise: Exercise) -> str:
    """Students have never seen the reference's own variables: `new_loss` is told as the new loss."""
    names = (each for each in ast.walk(source_of(exercise.body).node) if isinstance(each, ast.Name))
    for name in {each.id for each in names if isinstance(each.ctx, ast.Store) and len(each.id) > 2}:
        plain = name.replace("_", " ")
        words = re.sub(rf"\b{name}\b", plain, words.replace(f"`{name}`", f"the {plain}"))
    return words


def quoted(code: str, otherwise: str = "one term") -> str:
    code = re.sub(r"(?<![\w.])[A-Z]+\b", lambda name: name[0].lower(), code)  # the author's constants are in capitals
    short = code.replace("given.", "").replace("np.", "").replace(" @ ", "·")
    # A helper that students have never seen, or a conversion that has no place on paper.
    is_authors_own = re.search(r"(?<![\w.])\w+_\w+\(|\b(array|asarray|ravel|float|xreplace)\(", code)
    return f"`{short}`" if len(short) <= _LONGEST_QUOTE and not is_authors_own else otherwise


def _slips(draft: Draft, node: ast.AST, names: list[str]) -> Iterator[tuple[str, str, bool]]:
    """The code in its place, what that is in words, and whether people often do it."""
    match node:
        case ast.BinOp():
            yield from _of_operation(draft, node)
        case ast.UnaryOp(ast.USub(), operand):
            yield draft.text(operand), f"the minus before {quoted(draft.text(operand))} is lost", True
        case ast.Call(ast.Attribute(ast.Name("np"), "dot"), [left, right]):
            yield from _of_dot_product(draft.term(left), draft.term(right))
        case ast.Call(ast.Attribute(attr="solve"), [matrix, vector]):
            yield from _of_equations(draft.term(matrix), draft.term(vector))
        case ast.Call(ast.Attribute(formula, "xreplace" | "subs" as put), [point]):
            name = quoted(draft.text(formula), "the formula")
            for index, (factor, fate) in product(range(9), ((-1, "gets the wrong sign"), (0, "is left out"))):
                code = f"_term({draft.text(formula)}, {index}, {factor}).{put}({draft.text(point)})"
                yield code, f"one term of {name} {fate} when the numbers are put in", not isinstance(formula, ast.Call)
        case ast.Subscript(whole, ast.Name(rows), ast.Load()):
            name = quoted(draft.text(whole), "the data")
            code = f"{draft.term(whole)}[:len({rows})]"
            yield code, f"the first entries of {name} are taken, and not those of the chosen rows", True
            for shift in "+-":
                yield f"{draft.term(whole)}[{rows} {shift} 1]", f"a neighbouring row of {name} is taken", False
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(name) as called, args=arguments) if (
            name not in _PLUMBING
        ):
            if len(arguments) == 1:
                yield draft.text(arguments[0]), f"`{name}` is left out", True
                yield from _of_call(draft, node, name)
            for other in alike(name):
                code = draft.text(called).removesuffix(name) + other + draft.text(node).removeprefix(draft.text(called))
                yield code, f"`{other}` is taken in place of `{name}`", False
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) if (own := draft.text(node)) in names:
            # One single number in place of another gives what many slips do, so those are left to `worked_back`.
            for other in names:
                yield f"_several({other})", f"{quoted(other)} is used in place of {quoted(own)}", False
            yield f"{own}[::-1]", f"the entries of {quoted(own)} are swapped in one place", False
            yield f"np.transpose({own})", f"the rows of {quoted(own)} are taken for its columns", False
            yield f"np.abs({own})", f"the signs in {quoted(own)} are ignored in one place", False
            yield f"{own} / np.linalg.norm(_several({own}))", f"{quoted(own)} is scaled to the length 1", False
            yield f"{own} ** 2", f"{quoted(own)} is squared where it should not be", False
    if isinstance(node, ast.Call | ast.BinOp | ast.Name) and not isinstance(getattr(node, "ctx", None), ast.Store):
        name = quoted(draft.text(node), "a value")
        yield from (
            (f"np.round({draft.text(node)}, {places})", f"{name} is rounded on the way", False) for places in (1, 2)
        )


def _of_call(draft: Draft, node: ast.Call, name: str) -> Iterator[tuple[str, str, bool]]:
    function, argument, inner = draft.text(node.func), draft.term(node.args[0]), node.args[0]
    if name == "norm":
        yield f"np.sum(np.abs({argument}))", "a length is taken to be the sum of the entries' sizes", True
        yield f"{draft.text(node)} ** 2", "the root is left out of a length", True
    if name in ("sum", "mean"):
        yield f"{function}({argument}[:-1])", f"the last item is left out of the {name}", False
    if isinstance(inner, ast.BinOp) and (sign := SIGNS.get(type(inner.op))):
        left, right = draft.term(inner.left), draft.term(inner.right)
        yield f"{function}({left}) {sign} {function}({right})", f"`{name}` is taken of each part separately", True
        yield f"{function}({left}) {sign} {right}", f"`{name}` is taken of the first part only", False
    if isinstance(inner, ast.Call) and draft.text(inner.func).endswith("mean") and inner.args:
        items = draft.text(inner.args[0])
        yield f"{function}(np.sum({items})) / len({items})", f"`{name}` is taken before the division", True


def _of_operation(draft: Draft, node: ast.BinOp) -> Iterator[tuple[str, str, bool]]:
    left, right = draft.term(node.left), draft.term(node.right)
    noun = "one term" if isinstance(node.op, ast.Add | ast.Sub) else "one factor"
    first, second = (quoted(draft.text(each), noun) for each in (node.left, node.right))
    for edit in expression_edits(draft, node, node, Scope((), (), (), is_numeric=False)):
        yield from [(edit.text, "brackets are set wrongly, or left out", False)] * (edit.kind == "brackets")
    match node.op:
        case ast.Add() | ast.Sub():
            is_sum = isinstance(node.op, ast.Add)
            yield f"{left} {'-' if is_sum else '+'} {right}", f"{second} is taken with the wrong sign", True
            yield (
                f"{right} - {left}",
                f"{first} is taken with the wrong sign" if is_sum else "a subtraction is done the wrong way round",
                True,
            )
            yield f"{left} + 0 * {right}", f"you leave out {second}", True
            yield f"0 * {left} {'+' if is_sum else '-'} {right}", f"you leave out {first}", True
            for factor, size in ((0.5, "half"), (2, "twice")):
                words = f"what is {'added' if is_sum else 'subtracted'} comes out {size} as large as it should"
                yield f"{left} {'+' if is_sum else '-'} {factor} * {right}", words, False
            for index, ordinal in enumerate(_ENTRIES):
                code = f"{left} {'+' if is_sum else '-'} _scaled({right}, {index}, -1)"
                yield code, f"the {ordinal} entry of {second} has the wrong sign", True
            yield f"{left} {'+' if is_sum else '-'} {right}[::-1]", f"the entries of {second} are swapped", False
            yield from _of_misplaced_factors(draft, node)
        case ast.Mult():
            if second != noun:
                yield left, f"you do not multiply by {second}", True
            if first != noun and not isinstance(node.left, ast.BinOp):
                yield right, f"you do not multiply by {first}", True
            yield f"{left} / {right}", f"you divide by {second} instead of multiplying", False
            yield f"{left} * {right} * {right}", f"{second} is multiplied in twice", False
        case ast.Div():
            yield left, f"the division by {second} is left out", True
            yield f"{left} * {right}", f"you multiply by {second} instead of dividing", True
            yield f"{right} / {left}", "a fraction is upside down", False
        case ast.Pow():
            yield left, f"the power of {first} is left out", True
            yield f"{left} * {right}", f"{first} is multiplied by {second} instead of raised to that power", False
            for index, ordinal in enumerate(ORDINALS):
                yield f"_scaled({draft.text(node)}, {index}, -1)", f"the {ordinal} square is given a minus sign", True
            if isinstance(inner := node.left, ast.BinOp) and (sign := SIGNS.get(type(inner.op))):
                apart = f"{draft.term(inner.left)} ** {right} {sign} {draft.term(inner.right)} ** {right}"
                yield apart, "a bracket is raised to a power term by term", True
        case ast.MatMult():
            yield from _of_dot_product(left, right)


def _of_misplaced_factors(draft: Draft, node: ast.BinOp) -> Iterator[tuple[str, str, bool]]:
    """In a sum of two terms, a product's factor that lands on the other term, or on both."""
    for term, other in ((node.left, node.right), (node.right, node.left)):
        for factor in _factors(term) if isinstance(term, ast.BinOp) and isinstance(term.op, ast.Mult) else ():
            name, own = draft.term(factor), draft.term(term)
            for code, words in ((f"{own} / {name}", "the other term instead"), (own, "both terms")):
                sides = [code, f"{name} * {draft.term(other)}"][:: 1 if term is node.left else -1]
                yield f" {SIGNS[type(node.op)]} ".join(sides), f"{quoted(name, 'a factor')} multiplies {words}", False


def _factors(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp):
        return [*_factors(node.left), *_factors(node.right)] if isinstance(node.op, ast.Mult) else []
    return [node]


def _of_dot_product(left: str, right: str) -> Iterator[tuple[str, str, bool]]:
    name = quoted(f"{left} @ {right}", "a dot product")
    yield f"np.diag(np.diag({left})) @ {right}", f"only the diagonal of {quoted(left, 'the matrix')} is used", True
    for half in ("triu", "tril"):
        words = f"only one side of the diagonal of {quoted(left, 'the matrix')} is counted"
        yield f"np.{half}(_square({left})) @ {right}", words, True
    for index, ordinal in enumerate(_ENTRIES):
        yield f"{left} @ _scaled({right}, {index}, -1)", f"the {ordinal} product in {name} has the wrong sign", True
        yield f"{left} @ _scaled({right}, {index}, 0)", f"the {ordinal} product in {name} is left out", False


def _of_equations(matrix: str, vector: str) -> Iterator[tuple[str, str, bool]]:
    name = quoted(matrix, "the matrix")
    yield f"{matrix} @ {vector}", f"you multiply by {name} instead of its inverse", True
    yield f"{vector} / np.diag({matrix})", f"only the diagonal of {name} is used", True
    for option, words in (
        ("is_swapped=False", "the two diagonal entries do not change places"),
        ("corners=1", "the entries off the diagonal keep their signs"),
        ("cross=1", "the determinant's two products are added"),
        ("cross=None", "the division by the determinant is left out"),
    ):
        yield f"_inverse({matrix}, {option}) @ {vector}", f"in the inverse of {name}, {words}", True
