"""An edit can reach the right result by another road than the student's. Then its place is sure, but not its kind."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from autograder.diagnosis.edits import MAKING_UP, Draft, Edit, parsed

# Right code is full of these where it could do without.
_CONVERSION = re.compile(r"(\w+\.)?(float|int|list|tuple|array|asarray|copy|ravel|squeeze|round|simplify|expand)")
_CUTS = ("extra", "surplus")  # that a piece can go is so, whatever else would do
_VAGUE = (*_CUTS, "expression", "part")
_FAMILIES = {"order": "sign", "name": "names"}
_SOMEWHERE_IN = ("sign", "factor", "brackets", "names", "constant")  # their words hold of a longer piece too


def without_guesses(original: str, draft: Draft, passes: Callable[[Draft], bool]) -> Draft:
    """An edit that leaves code idle, as `z / z` or `x * 1` would, has only switched something off."""

    def told(edit: Edit) -> Edit:
        is_idle = any(passes(draft.after(cut)) for cut in _cuts(draft, edit))
        return edit._replace(kind="unsure", quote=original.split("\n")[edit.line - 1].strip()) if is_idle else edit

    return replace(draft, edits=tuple(map(told, draft.edits)))


def _cuts(draft: Draft, edit: Edit) -> Iterator[Edit]:
    """Ways to do without what the edit has brought, or without an operation around it."""
    text = edit.text.encode()
    found = (each.start() for each in re.finditer(re.escape(text), draft.content))
    start = min(found, key=lambda at: abs(at - edit.start), default=None)
    if start is None or "\n" in edit.text or edit.text == "pass":
        return
    for node in _around(draft, start + _is_a_value(edit), start + len(text) - _is_a_value(edit)):
        match node:
            case ast.Assign() | ast.AugAssign() | ast.Expr() if edit.kind not in _CUTS:
                parts = ["pass"]
            case ast.BinOp(left, _, right):
                parts = [draft.term(left), draft.term(right), "0", "1"]
            case ast.Call(function, arguments) if not _CONVERSION.fullmatch(draft.text(function)):
                parts = [*map(draft.text, arguments), "0", "1"]
            case ast.Compare():
                parts = ["False", "True"]
            case _:
                parts = []
        yield from (draft.replacing(node, each, "extra") for each in parts)


def as_one(original: Draft, best: Draft, others: Sequence[Draft]) -> Draft:
    """Where other edits of the same line do as well, only what they have in common is told."""
    edit, rivals = best.edits[0], [each.edits[0] for each in others if each.edits[0].kind not in _VAGUE]
    family = _FAMILIES.get(edit.kind, edit.kind)
    alike = [each for each in rivals if _FAMILIES.get(each.kind, each.kind) == family]
    is_in_doubt = edit.kind in (*MAKING_UP, "name", "type") and alike != rivals
    edits = [edit, *(rivals if is_in_doubt else alike)]
    around = _around(original, min(each.start for each in edits), max(each.end for each in edits))
    values = [original.text(each) for each in around if isinstance(each, ast.expr)]
    if not values or edit.kind in _CUTS or not (is_in_doubt or any(each.quote != edit.quote for each in edits)):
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
