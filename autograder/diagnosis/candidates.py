"""Every edit worth trying on a cell, the likeliest first. The instructor's solution lends pieces, and a direction."""

import ast
import copy
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations
from typing import Any

from autograder.diagnosis.edits import Draft, Edit, parsed, tokens
from autograder.diagnosis.expression_edits import Scope, expression_edits
from autograder.diagnosis.statement_edits import added_after, added_before, block_edits, is_remark

_IMPORTS = {"math": "import math", "np": "import numpy as np", "numpy": "import numpy", "sympy": "import sympy"}
_BRACKETS = frozenset("()")
_MOST_VARIABLES, _MOST_MAPPINGS, _LONGEST_LOAN = 14, 12, 30


class Candidates:
    def __init__(self, solution: str, at_hand: tuple[str, ...] = (), is_symbolic: bool = False) -> None:
        """`at_hand` names what a cell can use outside any function."""
        self._solution, self._at_hand, self._is_symbolic = parsed(solution) or ast.Module([], []), at_hand, is_symbolic
        self._functions = {each.name: each for each in ast.walk(self._solution) if isinstance(each, ast.FunctionDef)}
        calls = [each.func for each in ast.walk(self._solution) if isinstance(each, ast.Call)]
        self._methods = tuple(sorted({ast.unparse(each) for each in calls if isinstance(each, ast.Attribute)}))
        dotted = (each for each in ast.walk(self._solution) if isinstance(each, ast.Attribute))
        self._attributes = tuple(sorted({each.attr for each in dotted if isinstance(each.ctx, ast.Store)}))
        self._called = tuple(sorted({each.id for each in calls if isinstance(each, ast.Name)} - {"range", "print"}))
        results = (each for node in ast.walk(self._solution) if isinstance(node, ast.Return) for each in ast.walk(node))
        self._texts = tuple(
            sorted({each.value for each in results if isinstance(each, ast.Constant) and isinstance(each.value, str)})
        )
        self._is_numeric = bool({"np", "@"} & set(tokens(solution)))
        self._pairs = _pairs(ast.unparse(self._solution), _roles(self._solution))

    def of(self, draft: Draft, dearest: float = math.inf) -> list[Edit]:
        if not (tree := parsed(draft.source)):
            return []
        roles, content = _roles(tree), draft.content
        own, known = _pairs(draft.source, roles), dict[tuple[int, int], set[tuple[str, str]]]()

        reads = Counter(dict.fromkeys(roles, 0))
        reads.update(each.id for each in _names(tree) if isinstance(each.ctx, ast.Load) and each.id in roles)

        def weighed(edit: Edit) -> Edit:
            """An edit is likelier if it makes the code more like the solution."""
            start, end = content.rfind(b"\n", 0, edit.start) + 1, (content + b"\n").find(b"\n", edit.end)
            if (start, end) not in known:
                known[start, end] = _pairs(content[start:end].decode(), roles) & self._pairs
            after = _pairs(
                f"{content[start : edit.start].decode()} {edit.text} {content[edit.end : end].decode()}", roles
            )
            gain = (
                len(after & self._pairs - own) - len(known[start, end] - after) / 2 - len(after - self._pairs - own) / 4
            )
            gain = max(-3, min(3, gain)) + 3 * _tidiness(content[edit.start : edit.end].decode(), edit.text, reads)
            # A change further up can often make up for a fault, and would then be taken for it.
            return edit._replace(cost=edit.cost - gain / 5 - edit.start / len(content) / 4, is_foreign=gain < 0)

        edits = [*self._edits(draft, tree, tree), *_imports(draft, tree), *_carets(draft)]
        edits = [weighed(edit) for edit in edits if edit.line not in draft.added and edit.cost <= dearest]
        return sorted([*edits, *_everywhere(draft, edits, reads)], key=lambda edit: (edit.cost, edit))

    def _edits(self, draft: Draft, owner: Any, tree: ast.Module) -> Iterator[Edit]:
        """Of the module's own statements, or of a function's; and then of the functions inside."""
        scope, pending = self._scope(draft, owner, tree), [owner]
        read = {each.id for each in _names(owner) if isinstance(each.ctx, ast.Load)}
        for node in pending:
            for block in _blocks(node):
                yield from block_edits(draft, block, node, scope) if node is not tree or self._at_hand else ()
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.FunctionDef):
                    yield from self._edits(draft, child, tree)
                elif not (isinstance(child, ast.JoinedStr | ast.arguments) or _only_shows(child, node is tree)):
                    pending.append(child)
                    if isinstance(child, ast.expr) and isinstance(getattr(child, "ctx", ast.Load()), ast.Load):
                        yield from expression_edits(draft, child, node, scope)
                    elif isinstance(child, ast.Name) and child.id not in read and isinstance(node, ast.stmt):
                        yield from (draft.replacing(child, name, "name", 1.6) for name in scope.variables)
        if model := self._functions.get(getattr(owner, "name", "")):
            yield from _loans(draft, owner, model)

    def _scope(self, draft: Draft, owner: Any, tree: ast.Module) -> Scope:
        parameters, statements = _parameters(owner), owner.body
        if owner is tree:
            statements = [each for each in statements if not isinstance(each, ast.FunctionDef | ast.ClassDef)]
        else:
            outer = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef) and owner in each.body)
            parameters += [name for each in outer for name in _parameters(each)]
        variables = dict.fromkeys([*parameters, *_stored(*statements), *(self._at_hand if owner is tree else ())])
        is_numeric = not self._is_symbolic and (self._is_numeric or "np." in draft.source)
        model = self._functions.get(getattr(owner, "name", ""))
        theirs = dict(zip(_parameters(model), parameters, strict=False))
        functions = tuple(theirs.get(name, name) for name in self._called)
        return Scope(
            tuple(variables)[:_MOST_VARIABLES],
            tuple(parameters),
            functions,
            is_numeric,
            self._is_symbolic,
            self._texts,
            self._methods,
            self._attributes,
        )


def _tidiness(old: str, new: str, reads: Counter[str]) -> int:
    """A variable that is never used was probably meant to be, and one that is used was too."""
    before, after = tokens(old), set(tokens(new))
    is_taken_up = any(reads.get(name) == 0 for name in after.difference(before))
    return is_taken_up - any(reads.get(name) == before.count(name) for name in set(before) - after)


def _everywhere(draft: Draft, edits: list[Edit], reads: Counter[str]) -> Iterator[Edit]:
    """A slip is often made again wherever the same thing is written."""
    alike = defaultdict[object, dict[int, Edit]](dict)
    for edit in edits:
        is_small = edit.cost < 2.1 and edit.kind not in ("factor", "power")  # these would only rescale an input
        if is_small and edit.start < edit.end and "\n" not in edit.text + edit.quote:
            old = tokens(draft.content[edit.start : edit.end].decode())
            sign_before = draft.content[: edit.start].rstrip()[-1:]
            alike[old, edit.text][edit.start] = alike[old, edit.text, sign_before][edit.start] = edit
            if edit.kind in ("extra", "discarded", "times", "operator", "comparison", "product", "option"):
                had, has = Counter(old), Counter(tokens(edit.text))
                change = frozenset(had - has) - _BRACKETS, frozenset(has - had) - _BRACKETS
                alike[change, edit.kind == "option" and "axis" in had][edit.start] = edit
    groups = [[each[start] for start in sorted(each)] for each in alike.values() if len(each) > 1]
    # A variable is often right where it is first used, and used again where its successor is meant.
    for same in groups + [each[1:] for each in groups if len(each) > 2 and each[0].kind == "name"]:
        if any(a.end > b.start for a, b in pairwise(same)):
            continue
        first, *others = same
        text = first.text + "".join(draft.content[a.end : b.start].decode() + b.text for a, b in pairwise(same))
        also, before = tuple(each.line for each in others), draft.content[first.start : same[-1].end].decode()
        cost = max(each.cost for each in same) + 0.6 - min(0, _tidiness(before, text, reads))
        yield first._replace(end=same[-1].end, text=text, cost=cost, also=also)


def _only_shows(node: ast.AST, is_top_level: bool) -> bool:
    if isinstance(node, ast.Expr):
        return is_remark(node) or ast.unparse(node).startswith(("print(", "plt.")) or is_top_level
    return isinstance(node, ast.Assert | ast.Raise) or (isinstance(node, ast.Slice) and node.step is not None)


def _blocks(node: ast.AST) -> list[list[ast.stmt]]:
    blocks = (getattr(node, name, None) for name in ("body", "orelse"))
    return [each for each in blocks if isinstance(each, list) and each]


def _parameters(function: Any) -> list[str]:
    return [each.arg for each in function.args.args] if isinstance(function, ast.FunctionDef) else []


def _names(*nodes: ast.AST) -> list[ast.Name]:
    return [each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)]


def _stored(*nodes: ast.AST) -> list[str]:
    return list(dict.fromkeys(each.id for each in _names(*nodes) if isinstance(each.ctx, ast.Store)))


def _roles(tree: ast.Module) -> dict[str, str]:
    """What stands for each name when two people's code is compared."""
    roles = dict.fromkeys(_stored(tree), "<variable>")
    for function in ast.walk(tree):
        roles |= {name: f"<parameter {number}>" for number, name in enumerate(_parameters(function))}
    return roles


def _pairs(code: str, roles: dict[str, str]) -> set[tuple[str, str]]:
    return set(pairwise([roles.get(each, each) for each in tokens(code) if each not in _BRACKETS]))


def _imports(draft: Draft, tree: ast.Module) -> Iterator[Edit]:
    for name in _names(tree):
        if name.id in _IMPORTS and _IMPORTS[name.id] not in draft.source:
            yield Edit(0, 0, f"{_IMPORTS[name.id]}\n", "import", 0, name.id, name.lineno)


def _carets(draft: Draft) -> Iterator[Edit]:
    """By the text, since `^` binds otherwise than a power does."""
    if lines := [number for number, line in enumerate(draft.source.split("\n"), 1) if "^" in tokens(line)]:
        yield Edit(0, len(draft.content), draft.source.replace("^", "**"), "notation", 0, "^", lines[0], (*lines[1:],))


def _pieces(function: ast.FunctionDef) -> Iterator[tuple[str, ast.expr]]:
    """Its expressions, each with the part that it plays."""
    for node in (each for statement in function.body for each in ast.walk(statement)):
        match node:
            case ast.If(test=piece) | ast.While(test=piece) | ast.IfExp(test=piece):
                yield "condition", piece
            case ast.For(iter=piece):
                yield "loop", piece
            case ast.Return(value=ast.expr() as piece) | ast.Assign(value=piece) | ast.AugAssign(value=piece):
                yield "value", piece
            case ast.BinOp(left=left, right=right):
                yield from (("value", each) for each in (left, right) if not isinstance(each, ast.Name | ast.Constant))


def _locals_in(piece: ast.AST, model: ast.FunctionDef) -> set[str]:
    """A comprehension brings its own."""
    loops = (each.target for each in ast.walk(piece) if isinstance(each, ast.comprehension))
    return {each.id for each in _names(piece)} & set(_stored(model)) - {*_parameters(model), *_stored(*loops)}


def _in_their_names(piece: ast.AST, model: ast.FunctionDef, function: ast.FunctionDef) -> Iterator[str]:
    """A piece of the solution, with each choice of the student's variables for its own."""
    known = dict(zip(_parameters(model), _parameters(function), strict=False))
    free = sorted(_locals_in(piece, model))
    theirs = sorted(set(_stored(function)) - set(known.values()), key=lambda name: (name not in free, name))
    for choice in islice(permutations(theirs, len(free)), _MOST_MAPPINGS):
        twin, mapping = copy.deepcopy(piece), known | dict(zip(free, choice, strict=True))
        for name in _names(twin):
            name.id = mapping.get(name.id, name.id)
        yield ast.unparse(twin)


def _is_small_change(old: Sequence[str], new: Sequence[str], variables: set[str], is_whole: bool) -> bool:
    """To put the solution in place of the student's work explains nothing."""
    kept = sum((Counter(old) & Counter(new)).values())
    builds_on_theirs = variables.isdisjoint(old) or not variables.isdisjoint(set(old) & set(new))
    return builds_on_theirs and max(len(old), len(new)) - kept <= max(6 * (not is_whole), kept / 2)


def _loans(draft: Draft, function: ast.FunctionDef, model: ast.FunctionDef) -> Iterator[Edit]:
    variables = set(_stored(function)) - set(_parameters(function))
    lines = [each for each in ast.walk(function) if isinstance(each, ast.Assign | ast.AugAssign | ast.Return)]
    # A line's whole value may give way, if the lines around it still do their work. That tells the line at least.
    needs = {line.value: {each.id for each in _names(line)} & variables - set(_stored(line)) for line in lines}
    own = [(part, each, tokens(draft.text(each))) for part, each in _pieces(function)]
    results = [each.value for each in ast.walk(model) if isinstance(each, ast.Return)]
    for part, piece in _pieces(model):
        is_whole = piece in results and not _locals_in(piece, model)
        for text in _in_their_names(piece, model, function):
            new, kind = tokens(text), "expression" if part == "value" else part
            for each, old in ((each, old) for own_part, each, old in own if own_part == part):
                if kind == "condition" or _is_small_change(old, new, variables, is_whole):
                    yield draft.replacing(each, text, kind, 3 + len(old) / 50)
                elif len(lines) > 2 and not is_whole and needs.get(each, {""}) <= set(new):
                    yield draft.replacing(each, text, kind, 3.8)
    blocks = [block for node in ast.walk(function) for block in _blocks(node)]
    places = [
        each for block in blocks for each in block if draft.margin(each) and not draft.text(each).startswith("elif")
    ]
    for statement in (each for node in ast.walk(model) for block in _blocks(node) for each in block):
        is_step = isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr | ast.If) and not is_remark(statement)
        # A `return` of the solution's would answer in place of the student's code.
        is_step &= not any(isinstance(each, ast.Return) and _names(each) for each in ast.walk(statement))
        for text in _in_their_names(statement, model, function) if is_step else ():
            # Nor may it set anew what the student has worked out, which would hide the line at fault.
            names, _, value = map(tokens, text.partition(" = ") if isinstance(statement, ast.Assign) else ("", "", ""))
            if len(tokens(text)) <= _LONGEST_LOAN and ("[" in names or not variables & {*names} - {*value}):
                for place in places:
                    yield added_before(draft, place, text, "missing_step", 3.4)
                    if any(place is block[-1] for block in blocks):
                        yield added_after(draft, place, text, "missing_step", 3.4)
