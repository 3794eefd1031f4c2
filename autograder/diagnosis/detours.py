"""An edit can reach the right result by another road than the student's. Then its place is sure, but not its kind."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from autograder.diagnosis.edits import CUTS, MAKING_UP, Draft, Edit, parsed, tokens

# Right code is full of these where it could do without.
_CONVERSION = re.compile(r"float|int|list|tuple|\w*array|copy|ravel|flatten|squeeze|item|round|simplify|expand|zeros.*")
_VAGUE = (*CUTS, "expression", "part")
_BRINGING = {*MAKING_UP, "constant", "names", "expression", "part", "one_part", "whole"} - {"total"}
_MOVES = ("too_deep", "outside", "inside", "sequence")
_COMMON_SLIP = 1.35
_FAMILIES = {"order": "sign", "name": "names"}
_SOMEWHERE_IN = ("sign", "factor", "brackets", "names", "constant")  # their words hold of a longer piece too


def without_guesses(original: str, draft: Draft, passes: Callable[[Draft], bool]) -> Draft:
    """An edit that leaves code idle, as `z / z` or `x * 1` would, has only switched something off."""

    def told(edit: Edit) -> Edit:
        is_idle = any(passes(draft.after(cut)) for cut in _cuts(draft, edit))
        return _line_alone(original, edit) if is_idle else edit

    return replace(draft, edits=tuple(map(told, draft.edits)))


def without_long_shots(original: str, draft: Draft) -> Draft:
    """Of the many edits that bring in something which the solution lacks, one may pass by an algebraic accident."""

    def told(edit: Edit) -> Edit:
        is_a_long_shot = edit.is_foreign and edit.cost > _COMMON_SLIP and edit.kind in _BRINGING
        return _line_alone(original, edit) if is_a_long_shot else edit

    return replace(draft, edits=tuple(map(told, draft.edits)))


def _line_alone(original: str, edit: Edit) -> Edit:
    return edit._replace(kind="unsure", quote=original.split("\n")[edit.line - 1].strip())


def _cuts(draft: Draft, edit: Edit) -> Iterator[Edit]:
    """Ways to do without what the edit has brought, or without an operation around it."""
    text = edit.text.encode()
    found = (each.start() for each in re.finditer(re.escape(text), draft.content))
    start = min(found, key=lambda at: abs(at - edit.start), default=None)
    if start is None or edit.text == "pass":
        return
    if "\n" in edit.text:  # a line that is moved may overwrite what a faulty one has worked out
        for line in ast.walk(parsed(draft.source) or ast.Pass()) if edit.kind in _MOVES else ():
            if isinstance(line, ast.Assign) and start <= draft.span(line)[0] < start + len(text):
                yield draft.replacing(line, "pass", "extra")
        return
    start, end = start + _is_a_value(edit), start + len(text) - _is_a_value(edit)

    def is_touched(node: ast.expr) -> bool:
        return draft.span(node)[0] < end and start < draft.span(node)[1]

    around: list[ast.AST] = list(_around(draft, start, end))
    for node in around + (list(ast.walk(around[-1]))[1:] if around and edit.kind == "brackets" else []):
        match node:
            case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Continue() if edit.kind not in CUTS:
                parts = ["pass"]
            case ast.BinOp(left, _, right):
                sides = ((left, right), (right, left))
                parts = [*_constants(draft, node), *(draft.term(kept) for kept, cut in sides if is_touched(cut))]
            case ast.Call(function, arguments) if not _CONVERSION.fullmatch(draft.text(function).split(".")[-1]):
                owner = [function.value] if isinstance(function, ast.Attribute) else []
                parts = [*_constants(draft, node), *map(draft.text, arguments + owner)]
            case ast.If(test) if is_touched(test) and edit.kind != "special_case":
                node, parts = test, ["False"]
            case ast.Compare():
                parts = ["False", "True"]
            case _:
                parts = []
        yield from (draft.replacing(node, each, "extra") for each in parts)


def _constants(draft: Draft, node: ast.expr) -> tuple[str, str]:
    """0 and 1, in its shape."""
    return f"{draft.term(node)} * 0", f"{draft.term(node)} * 0 + 1"


def at_the_source(original: Draft, draft: Draft) -> Draft:
    """If a variable is of no more use once another takes its place, the fault is in the value that it was given."""
    tree = parsed(original.source) or ast.Module([], [])

    def told(edit: Edit) -> Edit:
        line = original.source.split("\n")[edit.line - 1]
        if edit.kind != "name" or edit.also or (line.strip().startswith("return") and len(draft.edits) == 1):
            return edit
        functions = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))
        scope = next((each for each in functions if each.lineno <= edit.line <= (each.end_lineno or 0)), tree)
        names = [each for each in ast.walk(scope) if isinstance(each, ast.Name) and each.id == edit.quote]
        targets = [each.targets[0] for each in ast.walk(scope) if isinstance(each, ast.Assign)]
        set_at = [each.lineno for each in names if each in targets]
        before, after = (tokens(each.source).count(edit.quote) for each in (original, draft))
        is_unused = len(names) == 2 and after < before
        return edit._replace(kind="value", line=set_at[0]) if is_unused and len(set_at) == 1 else edit

    edits = list(map(told, draft.edits))
    # A factor that is put in beside it only rebuilds that value.
    used_in = {old.line for old, new in zip(draft.edits, edits, strict=True) if old is not new}
    kept = (each for each in edits if each.line not in used_in or each.kind not in MAKING_UP)
    return replace(draft, edits=tuple(kept))


def likeliest_of(passing: Sequence[Draft]) -> Draft:
    """Of single edits that do equally well, the cheapest first."""
    first = passing[0]
    # To take out what is too much is more direct than to undo it.
    others = (each for each in passing if each.lines != first.lines or first.edits[0].kind in MAKING_UP)
    cuts = (each for each in others if each.edits[0].kind in CUTS and _is_a_value(first.edits[0]))
    kind = (first if first.edits[0].kind in CUTS else next(cuts, first)).edits[0].kind
    # To regroup is more direct still, as it keeps all that the student wrote.
    kind = "brackets" if kind in CUTS and any(each.edits[0].kind == "brackets" for each in passing) else kind
    # A change further up can make up for a fault, and one further down seldom can.
    return max(
        (each for each in passing if each.edits[0].kind == kind), key=lambda each: (-len(each.lines), each.lines)
    )


def is_a_rival(other: Draft, best: Draft) -> bool:
    """In another line, and not only a way to make up for the fault."""
    kind = other.edits[0].kind
    return best.lines[0] not in other.lines and (kind not in MAKING_UP or kind in ("total", best.edits[0].kind))


def as_one(original: Draft, best: Draft, others: Sequence[Draft]) -> Draft:
    """Where other edits of the same line do as well, only what they have in common is told."""
    edit, rivals = best.edits[0], [each.edits[0] for each in others if each.edits[0].kind not in _VAGUE]
    family = _FAMILIES.get(edit.kind, edit.kind)
    alike = [each for each in rivals if _FAMILIES.get(each.kind, each.kind) == family]
    is_in_doubt = edit.kind in (*MAKING_UP, "name", "type", "function") and alike != rivals
    edits = [edit, *(rivals if is_in_doubt else alike)]
    around = _around(original, min(each.start for each in edits), max(each.end for each in edits))
    values = [original.text(each) for each in around if isinstance(each, ast.expr)]
    if not values or edit.kind in CUTS or not (is_in_doubt or any(each.quote != edit.quote for each in edits)):
        return best
    kind = family if family in _SOMEWHERE_IN and not is_in_doubt else "expression"
    quote = max(values[-1], *(each.quote for each in edits), key=len)
    return replace(best, edits=(edit._replace(kind=kind, quote=quote),))


def _is_a_value(edit: Edit) -> bool:
    """And not a statement. Values are put in with brackets around them."""
    return edit.text.startswith("(")


def _around(draft: Draft, start: int, end: int) -> Iterator[ast.expr | ast.stmt]:
    for node in ast.walk(parsed(draft.source) or ast.Pass()):
        if isinstance(node, ast.expr | ast.stmt) and draft.span(node)[0] <= start and end <= draft.span(node)[1]:
            yield node
