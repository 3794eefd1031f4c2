"""Small changes to whole statements: one dropped, moved, added or of another sort."""

import ast
import builtins
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeGuard

from autograder.diagnosis.edits import Draft, Edit, tokens
from autograder.diagnosis.expression_edits import OTHER_SIGNS, SIGNS, Scope

_LOOPS = (ast.For, ast.While)
_EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue)
_IN_PLACE = ("append", "extend", "insert", "remove", "sort", "reverse", "shuffle", "add", "update", "fill")


def block_edits(draft: Draft, block: list[ast.stmt], owner: ast.AST, scope: Scope) -> Iterator[Edit]:
    for statement in block:
        replacements = _replacements(draft, statement, scope)
        yield from (
            draft.replacing(statement, *each) for each in replacements if each[0] != "pass" or not _is_guard(owner)
        )
        if _is_guard(statement):
            yield draft.replacing(statement.test, "True", "condition", 1.4)
            yield draft.replacing(statement.test, "False", "special_case", 1.4)
    if any(draft.margin(each) is None or draft.text(each).startswith("elif") for each in block):
        return
    yield from _moves(draft, block, owner)
    yield from _renamings(draft, block, scope)
    yield from _start_values(draft, block, scope) if isinstance(owner, ast.FunctionDef) else ()
    last = block[-1]
    if isinstance(owner, ast.FunctionDef):
        results = [*scope.variables, *(f"len({each})" for each in scope.parameters), "0", "True", "False", "[]", "()"]
        if isinstance(last, ast.Assign):
            yield draft.replacing(last, f"return {draft.text(last.value)}", "no_return", 2)
        if not isinstance(last, ast.Return):
            yield from (added_after(draft, last, f"return {each}", "no_return", 1.2) for each in results)
        first = next((each for each in block if not is_remark(each)), last)
        for name in scope.parameters if not scope.is_numeric else ():
            for result in ("0", "[]", "()", "False", "True", "None"):
                guard = f"if len({name}) == 0:\n    return {result}"
                yield added_before(draft, first, guard, "empty", 2)._replace(quote=name)
    elif isinstance(owner, ast.If) and not isinstance(last, ast.Return | ast.Break):
        yield added_after(draft, last, "break", "stop", 1.8)
    elif isinstance(owner, ast.While):
        tested = [each.id for each in ast.walk(owner.test) if isinstance(each, ast.Name)]
        # Every other edit of a loop that never ends is dear to try.
        cost = 0 if _stored_in(owner).isdisjoint(tested) else 1.5
        for name in (each for each in tested if each in scope.variables):
            yield from (added_after(draft, last, f"{name} {sign}= 1", "missing_step", cost) for sign in "+-")


def _is_guard(node: ast.AST) -> TypeGuard[ast.If]:
    """If its one statement should always run, or never, then the fault is in the condition."""
    return isinstance(node, ast.If) and len(node.body) == 1 and not node.orelse


def _stored_in(statement: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(statement) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def _start_values(draft: Draft, body: list[ast.stmt], scope: Scope) -> Iterator[Edit]:
    """For a variable that is first set inside a loop or a branch."""
    known = set(scope.parameters)
    for statement in body:
        new = _stored_in(statement) - known
        known |= new
        for name in sorted(new) if isinstance(statement, (*_LOOPS, ast.If)) else ():
            for value in ("0", "[]", *scope.parameters):
                yield added_before(draft, statement, f"{name} = {value}", "unset", 2)._replace(quote=name)


def _renamings(draft: Draft, block: list[ast.stmt], scope: Scope) -> Iterator[Edit]:
    """A new value under a name that is still needed for an argument or a function."""
    for at, statement in enumerate(block):
        match statement:
            case ast.Assign(targets=[target]):
                own, reach = target, block[at + 1 :]
            case ast.For(target=target):
                own, reach = target, statement.body
            case _:
                continue
        read = tokens(draft.text(statement.value)) if isinstance(statement, ast.Assign) else ()
        is_sure = bool(_stored_in(own) & {*scope.parameters, *dir(builtins)})
        taken = _stored_in(own) & {*scope.parameters, *dir(builtins), *read}
        nodes = [each for part in (own, *reach) for each in ast.walk(part)]
        called = [each.func for each in nodes if isinstance(each, ast.Call)]
        uses = [each for each in nodes if isinstance(each, ast.Name) and each.id in taken and each not in called]
        if uses:
            ends = sorted(draft.span(each)[1] for each in uses)
            text = "_2".join(["", *(draft.content[a:b].decode() for a, b in pairwise(ends)), ""])
            yield Edit(
                ends[0], ends[-1], text, "hides", 0.7 if is_sure else 1.6, ", ".join(sorted(taken)), statement.lineno
            )


def is_remark(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def added_after(draft: Draft, statement: ast.stmt, code: str, kind: str, cost: float) -> Edit:
    end, text = draft.span(statement)[1], f"\n{code}".replace("\n", f"\n{draft.margin(statement)}")
    last_line = draft.text(statement).rpartition("\n")[2].strip()
    return Edit(end, end, text, kind, cost, last_line, statement.end_lineno or statement.lineno)


def added_before(draft: Draft, statement: ast.stmt, code: str, kind: str, cost: float) -> Edit:
    start, text = draft.span(statement)[0], f"{code}\n".replace("\n", f"\n{draft.margin(statement)}")
    return Edit(start, start, text, kind, cost, draft.text(statement), statement.lineno)


def _replacements(draft: Draft, statement: ast.stmt, scope: Scope) -> Iterator[tuple]:
    text, term = draft.text, draft.term
    if not (
        is_remark(statement) or isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)
    ):
        yield "pass", "extra", 2 if hasattr(statement, "body") else 1.5
    match statement:
        case ast.AugAssign(target=target, op=op, value=value) if type(op) in SIGNS:
            name, sign = text(target), SIGNS[type(op)]
            for other in OTHER_SIGNS.get(sign, "").split()[: 1 if text(value) == "1" else 2]:
                yield f"{name} {other}= {text(value)}", "sign" if {sign, other} == {"+", "-"} else "operator", 1
            yield f"{name} = {name} {sign} {term(value)}", "in_place", 1
            yield f"{name} = {text(value)}", "accumulates", 1.2
            yield f"{name}.append({text(value)})", "operator", 1.8
        case ast.Assign(targets=[first, second], value=value):
            yield f"{text(first)}, {text(second)} = {term(value)}, {term(value)}", "copy", 0, second
        case ast.Assign(targets=[target], value=value):
            signs = ("or", "and") if isinstance(value, ast.Compare) else "+-*"
            yield from ((f"{text(target)} = {text(target)} {sign} {term(value)}", "overwrites", 1.3) for sign in signs)
            if isinstance(target, ast.Name) and scope.is_numeric:
                for index in (each for each in scope.variables if f"[{each}]" in text(value)):
                    yield f"{target.id}[{index}] = {text(value)}", "entry", 1.5, target
            if isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Name):
                yield f"{term(target.value)}.append({text(value)})", "grows", 1.5, target
            if isinstance(value, ast.Call) and getattr(value.func, "attr", "") in _IN_PLACE:
                yield text(value), "gives_none", 0.6, value
        case ast.Expr(value=ast.Call(func=ast.Name("print"), args=[*_, shown])):
            yield f"return {text(shown)}", "printed", 1
        case ast.Expr(value=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            yield f"{text(left)} = {text(right)}", "operator", 1
        case ast.Expr(value=value) if not is_remark(statement):
            yield from [(f"{text(value)}()", "uncalled", 0.8)] * isinstance(value, ast.Name | ast.Attribute)
            yield f"return {text(value)}", "discarded", 1.2
            yield from ((f"{name} = {text(value)}", "discarded", 1.3) for name in scope.variables)
        case ast.Return(value=ast.expr() as value):
            yield from ((each, "keyword", 2) for each in ("continue", "break"))
            yield from ((f"{name} = {text(value)}", "keyword", 2.2) for name in scope.variables)
        case ast.For(target=ast.Tuple(elts=[first, *others]) as names) if len(others) > 1:
            grouped = f"{text(first)}, ({', '.join(map(text, others))})"
            yield text(statement).replace(text(names), grouped, 1), "brackets", 1, names
        case ast.Return():
            yield from ((f"return {name}", "no_return", 1.2) for name in scope.variables)
        case ast.Break() | ast.Continue():
            yield from ((each, "keyword", 1.3) for each in ("continue", "break"))
            yield from ((f"return {name}", "keyword", 2) for name in scope.variables)
    if isinstance(statement, ast.Return | ast.Assign) and isinstance(call := statement.value, ast.Call):
        margin = draft.margin(statement)
        if isinstance(call.func, ast.Attribute) and call.func.attr in _IN_PLACE and margin is not None:
            lead = text(statement).removesuffix(text(call))
            yield f"{text(call)}\n{margin}{lead}{text(call.func.value)}", "gives_none", 1.2, call


def _indented(draft: Draft, statement: ast.stmt, margin: str) -> str:
    """Its text, to follow that margin."""
    return draft.text(statement).replace(f"\n{draft.margin(statement)}", f"\n{margin}")


def _moves(draft: Draft, block: list[ast.stmt], owner: ast.AST) -> Iterator[Edit]:
    def moving(moved: ast.stmt, first: ast.stmt, last: ast.stmt, text: str, kind: str, cost: float = 1.3) -> Edit:
        return Edit(draft.span(first)[0], draft.span(last)[1], text, kind, cost, draft.text(moved), moved.lineno)

    def without(whole: ast.stmt, part: ast.stmt) -> str:
        (start, end), (cut, rest) = draft.span(whole), draft.span(part)
        return (draft.content[start:cut] + b"pass" + draft.content[rest:end]).decode()

    margin = draft.margin(block[0]) or ""
    for at, statement in enumerate(block):
        text, start = draft.text(statement), draft.span(statement)[0]
        if keyword := re.match(r"if|while", text) if isinstance(statement, ast.If | ast.While) else None:
            for other in {"if", "elif", "while"} - {keyword[0]}:
                yield Edit(start, start + keyword.end(), other, "keyword", 2, keyword[0], statement.lineno)
        for inner in _endings(draft, statement):
            moved = f"{without(statement, inner)}\n{margin}{_indented(draft, inner, margin)}"
            if not (_is_guard(statement) and inner is statement.body[0]):
                yield moving(inner, statement, statement, moved, "too_deep", 1.1)
        yield from _several_moved(draft, statement, block[at + 1 :]) if isinstance(statement, _LOOPS) else ()
        for inner in statement.body if isinstance(statement, _LOOPS) else ():
            if isinstance(inner, ast.Assign | ast.Expr) and draft.margin(inner):
                moved = f"{_indented(draft, inner, margin)}\n{margin}{without(statement, inner)}"
                yield moving(inner, statement, statement, moved, "inside")
        if at + 1 == len(block) or is_remark(statement):
            continue
        following = block[at + 1]
        if not isinstance(following, ast.Return):
            yield moving(statement, statement, following, f"{draft.text(following)}\n{margin}{text}", "sequence", 1.5)
        if isinstance(statement, ast.Assign | ast.Return) and statement.value and draft.text(following)[0] in "+-":
            begin, rest = draft.span(statement.value)[0], draft.text(following)
            joined = f"({draft.text(statement.value)}\n{margin}{rest})"
            yield Edit(begin, draft.span(following)[1], joined, "continued", 0, rest, following.lineno)
        for inner in _endings(draft, statement):
            deeper = draft.margin(inner) or ""
            moved = f"{text}\n{deeper}{_indented(draft, following, deeper)}"
            if inner.end_lineno == statement.end_lineno and not isinstance(inner, _EXITS):
                yield moving(following, statement, following, moved, "outside")
        # What is worked out once, before a loop, may belong at the start of each pass.
        for later in (each for each in block[at + 1 :] if isinstance(each, _LOOPS) and draft.margin(each.body[0])):
            deeper, (end, body) = (
                draft.margin(later.body[0]) or "",
                (draft.span(statement)[1], draft.span(later.body[0])[0]),
            )
            moved = f"pass{draft.content[end:body].decode()}{_indented(draft, statement, deeper)}\n{deeper}"
            yield Edit(start, body, moved, "outside", 1.3, text, statement.lineno)


def _several_moved(draft: Draft, loop: ast.For | ast.While, below: list[ast.stmt]) -> Iterator[Edit]:
    """The end of a loop's body out of it, or what follows the loop into it."""
    outer, inner = draft.margin(loop), draft.margin(loop.body[-1])
    runs = [(loop.body[at:], outer, "too_deep") for at in range(1, len(loop.body) - 1)]
    runs += [(below[:count], inner, "outside") for count in range(2, len(below) + 1)]
    for run, margin, kind in runs if inner and not loop.orelse else ():
        start, end = draft.span(run[0])[0] - len(draft.margin(run[0]) or ""), draft.span(run[-1])[1]
        text = "\n".join(f"{margin}{_indented(draft, each, margin or '')}" for each in run)
        yield Edit(start, end, text, kind, 1.5, draft.text(run[0]), run[0].lineno, tuple(s.lineno for s in run[1:]))


def _endings(draft: Draft, statement: ast.stmt) -> Iterator[ast.stmt]:
    """The last statement of each block inside it, at any depth."""
    if isinstance(statement, (*_LOOPS, ast.If)):
        for block in filter(None, (statement.body, statement.orelse)):
            if draft.margin(block[-1]) and not draft.text(block[-1]).startswith("elif"):
                yield block[-1]
            yield from _endings(draft, block[-1])
