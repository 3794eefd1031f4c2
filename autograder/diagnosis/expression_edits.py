"""Small changes to one expression, of the kinds that mend what learners write."""

import ast
import builtins
import difflib
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations

import numpy as np
import sympy as sp

from autograder.diagnosis.edits import Draft, Edit, tokens

SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
SIGNS |= {ast.Pow: "**", ast.MatMult: "@", ast.BitXor: "^", ast.BitAnd: "&", ast.BitOr: "|"}
SIGNS |= {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
SIGNS |= {ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not"}
OTHER_SIGNS = {"+": "- *", "-": "+ /", "*": "/ @ + **", "/": "* // -", "//": "/ %", "%": "// /", "**": "*", "@": "*"}
OTHER_SIGNS |= {"^": "**", "&": "|", "|": "&"}
_COMPARISONS = [("<", "<=", ">", ">=", "==", "!="), ("in", "not in", "=="), ("is", "is not", "==", "!=")]
# Functions and methods that are taken for one another.
_ALIKE = (
    "sum mean; min max; minimum maximum; argmin argmax; min argmin; max argmax; max maximum; min minimum; any all; "
    "zeros ones empty; zeros_like ones_like; std var; log log10 log2 log1p; exp log; sqrt square; sin cos; tan tanh; "
    "dot outer multiply; floor ceil round; append extend; pop remove; sort reverse; sorted reversed; len sum; "
    "list tuple set; int float; lower upper; keys values items; eigvals eigvalsh; shape size; hstack vstack; "
    "inv pinv; eye ones; index count; shuffle permutation; abs sign; "
    "mean median; sum cumsum; zip enumerate; ln log; length len"
)
_MODULES = {name: tuple(dir(module)) for name, module in (("np", np), ("sp", sp), ("math", math))}
_METHODS = (*dir(list), *dir(str), *dir(dict), *dir(np.ndarray))
_GROUPS = [each.split() for each in _ALIKE.split(";")]
_OPTIONS: tuple[str, ...] = (
    "axis=0",
    "axis=1",
    "keepdims=True",
    "reverse=True",
    "dtype=float",
    "ddof=0",
    "replace=False",
)
_OPTIONS += ("key=lambda each: each[0]", "key=lambda each: each[1]", "key=abs")
_OPTION_NAMES = tuple(each.partition("=")[0] for each in _OPTIONS)
_WRAPPERS = [("unapplied", "abs({})"), ("type", "list({})"), ("type", "tuple({})"), ("unapplied", "len({})")]
_WRAPPERS += [("whole", "int({})")]
_NUMPY_WRAPPERS = [("total", "np.sum({})"), ("total", "np.mean({})"), ("total", "np.sum({}, axis=0)")]
_NUMPY_WRAPPERS += [("total", "np.mean({}, axis=0)"), ("power", "np.sqrt({})"), ("type", "np.array({}, dtype=float)")]
_NUMPY_WRAPPERS += [("unapplied", "np.exp({})"), ("unapplied", "np.log({})"), ("unapplied", "np.linalg.norm({})")]
_FACTORS = [("sign", 1.5, "-{}"), ("factor", 1.5, "2 * {}"), ("factor", 2, "{} / 2"), ("power", 2, "{} ** 2")]


@dataclass(frozen=True)
class Scope:
    """What an edit may bring in."""

    variables: tuple[str, ...]
    parameters: tuple[str, ...]
    functions: tuple[str, ...]  # that the solution calls, and the student's code could
    is_numeric: bool  # numpy is at hand
    is_symbolic: bool = False
    texts: tuple[str, ...] = ()  # of the solution
    methods: tuple[str, ...] = ()  # what the solution calls with a dot in it: `np.tanh`, `X.min`
    attributes: tuple[str, ...] = ()  # what it sets on an object: `value`, `grad`


def alike(name: str) -> list[str]:
    others = (other for group in _GROUPS if name in group for other in group)
    return [each for each in dict.fromkeys(others) if each not in (name, "empty")]  # which is not the same at every run


def expression_edits(draft: Draft, node: ast.expr, parent: ast.AST, scope: Scope) -> Iterator[Edit]:
    yield from _spellings(draft, node, scope)
    if isinstance(parent, ast.comprehension) and node in parent.ifs:
        yield draft.replacing(node, "True", "filter", 1.3)
    is_called = isinstance(parent, ast.Call) and parent.func is node
    if is_called or isinstance(node, ast.Attribute):
        yield from _of_function(draft, node, parent, scope)
    if isinstance(node, ast.Starred):
        yield draft.replacing(node, draft.text(node.value), "extra", 1.2, "*")
    if is_called or isinstance(node, ast.Slice | ast.Starred):
        return
    for text, kind, cost, *quoted in _replacements(draft, node, parent, scope):
        yield draft.replacing(node, text, kind, cost, *quoted)
    is_module = isinstance(node, ast.Name) and node.id not in scope.variables and isinstance(parent, ast.Attribute)
    if not is_module and not isinstance(node, ast.Compare | ast.BoolOp | ast.Lambda):
        for text, kind, cost in _additions(draft, node, parent, scope):
            yield draft.replacing(node, text, kind, cost)


@lru_cache(4096)
def _spelt_like(name: str, known: tuple[str, ...]) -> list[str]:
    return [] if name in known else difflib.get_close_matches(name, known, cutoff=0.7)


def _spellings(draft: Draft, node: ast.expr, scope: Scope) -> Iterator[Edit]:
    match node:
        case ast.Name(name) if name not in scope.variables and name not in _MODULES:
            known = (*scope.variables, *scope.functions, *dir(builtins))
            yield from (draft.replacing(node, each, "spelling") for each in _spelt_like(name, known))
        case ast.Call(keywords=options):
            for option in (each for each in options if each.arg):
                near = _spelt_like(str(option.arg), _OPTION_NAMES)
                told = ("spelling", 0.8) if near else ("option_name", 1.3)
                for each in () if option.arg in _OPTION_NAMES else near or dict.fromkeys(_OPTION_NAMES):
                    yield draft.replacing(option, f"{each}={draft.text(option.value)}", *told, option.arg)
        case ast.Attribute(value=owner, attr=name):
            known = _MODULES.get(draft.text(owner), _METHODS)
            yield from (
                draft.replacing(node, f"{draft.term(owner)}.{each}", "spelling") for each in _spelt_like(name, known)
            )


def _of_function(draft: Draft, node: ast.expr, parent: ast.AST, scope: Scope) -> Iterator[Edit]:
    match node:
        case ast.Attribute(value=ast.Name("math" | "np" | "sp" as module), attr=name):
            other = "sp" if scope.is_symbolic else "np"
            if module != other:
                yield draft.replacing(node, f"{other}.{name}", "scalar_function" if other == "np" else "function")
        case ast.Name(name) if scope.is_numeric or scope.is_symbolic:
            module, by_entry = "sp" if scope.is_symbolic else "np", {"max": "maximum", "min": "minimum"}.get(name)
            yield draft.replacing(node, f"{module}.{by_entry or name}", "scalar_function" if by_entry else "function")
    match node:
        case ast.Attribute(value=owner, attr=name):
            if draft.text(owner) == "np" and not hasattr(np, name):
                yield from (draft.replacing(node, f"np.{each}.{name}", "function") for each in ("linalg", "random"))
            yield from (draft.replacing(node, f"{draft.term(owner)}.{each}", "function") for each in alike(name))
            for other in scope.methods if isinstance(parent, ast.Call) else ():
                is_numpys = draft.text(owner) == "np" and re.fullmatch(r"np[.\w]+", other)
                text = other if is_numpys else f"{draft.term(owner)}.{other.rpartition('.')[2]}"
                yield draft.replacing(node, text, "function", 1.7 if is_numpys else 2.2)
            if not (isinstance(parent, ast.Call) and parent.func is node) and name not in scope.attributes:
                yield from (
                    draft.replacing(node, f"{draft.term(owner)}.{each}", "attribute") for each in scope.attributes
                )
            if not isinstance(parent, ast.Call | ast.Attribute) and name not in ("T", "shape"):
                yield draft.replacing(node, f"{draft.text(node)}()", "uncalled", 1.5)
        case ast.Name(name):
            yield from (draft.replacing(node, each, "function") for each in alike(name))
            cost = 1 if name in scope.functions or not hasattr(builtins, name) else 2.2
            yield from (draft.replacing(node, each, "function", cost) for each in scope.functions if each != name)


def _replacements(draft: Draft, node: ast.expr, parent: ast.AST, scope: Scope) -> Iterator[tuple]:
    """Each is a text, a kind and a cost, and perhaps another node to quote."""
    term, text = draft.term, draft.text
    around = parent if isinstance(parent, ast.expr) else node
    match node:
        case ast.BinOp():
            yield from _of_operation(draft, node)
            if isinstance(node.left, ast.Name) and text(node.left) == text(node.right):
                yield from ((f"{each} {SIGNS.get(type(node.op))} {each}", "names", 1.3) for each in scope.variables)
        case ast.SetComp() | ast.Set():
            yield f"[{text(node)[1:-1]}]", "set", 1
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            group = next(each for each in _COMPARISONS if SIGNS[type(op)] in each)
            sign = SIGNS[type(op)]
            # Between floats, `!=` in place of `<` would only make the test always hold.
            signs = group[:4] if scope.is_numeric and sign in group[:4] and "<" in group else group
            yield from ((f"{term(left)} {other} {term(right)}", "comparison", 1) for other in signs if other != sign)
            yield from ((f"{term(left)}[{at}] {sign} {term(right)}[{at}]", "part", 1.8) for at in (0, 1))
            if isinstance(left, ast.Subscript) and isinstance(right, ast.Subscript):
                yield f"{term(left.value)} {sign} {term(right.value)}", "part", 1.8
        case ast.Compare(left=left, ops=[first, second], comparators=[middle, right]):
            for one, other in ((a, b) for a in ("<", "<=") for b in ("<", "<=")):
                cost = (one != SIGNS[type(first)]) + (other != SIGNS[type(second)])
                yield f"{term(left)} {one} {term(middle)} {other} {term(right)}", "comparison", cost
        case ast.BoolOp(op=op, values=values):
            yield (" or " if isinstance(op, ast.And) else " and ").join(map(term, values)), "operator", 1
            yield from ((text(each), "condition", 1.5) for each in values)
        case ast.UnaryOp(op=op, operand=operand):
            yield text(operand), "condition" if isinstance(op, ast.Not) else "sign", 1
        case ast.Constant(bool(flag)):
            yield repr(not flag), "constant", 1, around
        case ast.Constant(0 | 1 | -1 as axis) if isinstance(parent, ast.keyword):
            yield str(1 - axis), "constant", 0.3, parent
        case ast.Constant(str()) if scope.texts:
            yield from ((repr(each), "constant", 1.2) for each in scope.texts)
        case ast.Constant(int(number) | float(number)):
            others = [number + 1, number - 1, 0, 1, -number, 2 * number, 1 / number if number else -1]
            others += [number * 10, number / 10] if isinstance(number, float) else []
            for rank, value in enumerate(others):
                yield f"{value:.12g}", "sign" if rank == 4 else "constant", 1.2 + rank / 10, around
            yield from [("2", "constant", 1.4, around)] * (isinstance(getattr(parent, "op", 0), ast.Pow))
            yield from [("None", "constant", 2, around)] * isinstance(parent, ast.Call)
            if isinstance(parent, ast.Assign | ast.Tuple):
                yield from ((f"{sign}float('inf')", "start", 1.8, parent) for sign in "+-")
            yield from ((name, "constant", 2, around) for name in scope.variables)
            yield from ((f"len({name})", "constant", 2, around) for name in scope.variables)
            yield from ((f"np.zeros(len({name}))", "type", 2) for name in scope.parameters if scope.is_numeric)
        case ast.Constant(None | str()) | ast.List(elts=[]) | ast.Tuple(elts=[]):
            yield from ((each, "expression", 1.5) for each in ("0", "[]", "()", "None", "True", "False"))
            yield from ((name, "expression", 2) for name in scope.variables)
        case ast.Name(name) if name in scope.variables or not isinstance(parent, ast.Attribute):
            is_repeated = tokens(draft.source.split("\n")[node.lineno - 1]).count(name) > 1 and around is not node
            told = ("names", 1.3, around) if is_repeated else ("name", 1.3 if name in scope.variables else 0.5)
            yield from ((other, *told) for other in scope.variables)
            yield from [("0", "name", 1.9)] * (isinstance(parent, ast.Assign) and name in scope.parameters)
            is_a_divisor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Div) and parent.right is node
            if is_a_divisor or (isinstance(parent, ast.Call) and text(parent.func) == "range"):
                yield from ((f"len({each})", "name", 1.9) for each in scope.variables)
            if not scope.is_numeric and name not in scope.parameters:
                yield from ((f"{each}[{name}]", "position", 2) for each in scope.parameters)
            yield from ((f"{name}({each})", "uncalled", 2) for each in scope.variables if name in scope.functions)
            yield from ((f"{name}[{each}]", "part", 2.6) for each in scope.variables if each not in scope.parameters)
        case ast.Attribute(value=matrix, attr="T"):
            yield text(matrix), "transpose", 1
        case ast.Attribute(value=whole, attr="size") if text(whole) != "given":
            yield f"len({text(whole)})", "count", 0.7
        case ast.Attribute(value=ast.Name("given")):
            yield from ((other, "name", 1.3) for other in scope.variables)
        case ast.Call():
            yield from _of_call(draft, node, scope)
        case ast.Subscript(value=whole, slice=part):
            yield text(whole), "extra", 1.5, part
            if isinstance(part, ast.Slice):
                yield from ((f"{term(whole)}[{each}]", "expression", 2) for each in _slices(draft, part))
                own = [each for each in scope.variables if each in tokens(text(part))]
                yield from ((f"{term(whole)}[{each}]", "part", 1.6) for each in own)
            else:
                yield from ((each, "expression", 2) for each in (text(part), "1"))
                yield from ((each, "expression", 2.2) for each in scope.variables if each not in scope.parameters)
                yield f"{term(whole)}({text(part)})", "brackets", 1.5
        case ast.Tuple(elts=items) | ast.List(elts=items) if len(items) <= 4:
            is_unpacked = isinstance(parent, ast.Assign) and isinstance(parent.targets[0], ast.Tuple)
            pattern, other = ("[{}]", "({},)") if isinstance(node, ast.List) else ("{},", "[{}]")
            yield from (
                (pattern.format(", ".join(map(text, each))), "arguments", 1 + is_unpacked) for each in _swaps(items)
            )
            yield other.format(", ".join(map(text, items))), "type", 1.5
            yield from (
                (pattern.format(", ".join(text(o) for o in items if o is not each)), "extra", 1.5, each)
                for each in items
            )
            yield from ((text(a), "extra", 1.2, b) for a, b in permutations(items, 2) if len(items) == 2)
            yield from ((text(each), "type" if len(items) == 1 else "expression", 2) for each in items)
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            yield f"{term(otherwise)} if {term(test)} else {term(body)}", "condition", 1


def _slices(draft: Draft, part: ast.Slice) -> list[str]:
    low, high = (draft.text(each) if each else "" for each in (part.lower, part.upper))
    return [f"{high}:{low}", f"{low}:", f":{high}", f"{low}:{low} + {high}" if low and high else f"1:{high}"]


def _swaps(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for first, second in combinations(range(len(items)), 2):
        yield [items[{first: second, second: first}.get(at, at)] for at in range(len(items))]


def _of_operation(draft: Draft, node: ast.BinOp) -> Iterator[tuple]:
    term, sign = draft.term, SIGNS.get(type(node.op), "")
    left, right = term(node.left), term(node.right)
    for rank, other in enumerate(OTHER_SIGNS.get(sign, "").split()[: 1 if right == "1" else None]):
        kind = "sign" if {sign, other} == {"+", "-"} else "product" if {sign, other} == {"*", "@"} else "operator"
        yield f"{left} {other} {right}", kind, 1 + (rank and other != "@") / 2
    if sign in ("*", "@"):
        yield f"np.outer({left}, {right})", "operator", 2
    if sign in ("-", "/", "@", "**", "%", "+"):
        yield f"{right} {sign} {left}", "order", 1.1
    for kept, dropped in ((left, node.right), (right, node.left)):
        is_short = isinstance(dropped, ast.Constant | ast.Name)
        yield (
            kept,
            "surplus" if is_short else "extra",
            1.1 if isinstance(dropped, ast.Constant) else 1.4,
            node if is_short else dropped,
        )
    inner, above = node.left, "{}"
    while isinstance(inner, ast.BinOp):  # the bracket may open at any term that ends the left side
        above = above.replace("{}", f"({term(inner.left)} {SIGNS.get(type(inner.op))} {{}})")
        for second in {sign, "*" if sign == "/" and isinstance(inner.op, ast.Div) else sign}:
            yield (
                above.replace("{}", f"({term(inner.right)} {second} {right})"),
                "brackets",
                1.7 if {sign, SIGNS.get(type(inner.op))} <= {"+", "-"} else 1.2,
            )
        inner = inner.right
    inner = node.left
    while isinstance(inner, ast.BinOp) and isinstance(inner := inner.left, ast.BinOp) and sign in ("*", "@"):
        below = draft.content[draft.span(inner.right)[0] : draft.span(node)[1]].decode()
        yield from [(f"{term(inner.left)} / ({below})", "brackets", 1.3)] * isinstance(inner.op, ast.Div)
    if sign == "**" and right == "(-1)":
        yield f"np.linalg.inv({left})", "operator", 1.5
    if isinstance(call := node.right, ast.Call) and len(call.args) == 1 and not call.keywords:
        yield f"{draft.text(call.func)}({left} {sign} {term(call.args[0])})", "brackets", 1.3
    if isinstance(inner := node.right, ast.BinOp) and f"{sign} {term(inner.left)}" != "* 1":
        yield f"({left} {sign} {term(inner.left)}) {SIGNS.get(type(inner.op))} {term(inner.right)}", "brackets", 1.2
    if isinstance(node.left, ast.UnaryOp):
        yield f"-({term(node.left.operand)} {sign} {right})", "brackets", 1.2
    if isinstance(call := node.left, ast.Call) and call.args:
        others = map(draft.text, [*call.args[1:], *call.keywords])
        yield (
            f"{draft.text(call.func)}({', '.join([f'{term(call.args[0])} {sign} {right}', *others])})",
            "brackets",
            1.3,
        )
    if isinstance(node.left, ast.List):
        yield f"np.array({draft.text(node)})", "type", 1.3
    for product, other, pattern in ((node.left, right, "{0} {1} {2}"), (node.right, left, "{2} {1} {0}")):
        if sign in "+-" and isinstance(product, ast.BinOp) and isinstance(product.op, ast.Mult):
            yield pattern.format(term(product.right), sign, f"{term(product.left)} * {other}"), "misplaced", 1.7
    if sign == "*" and isinstance(node.left, ast.List) and len(node.left.elts) == 1:
        yield f"[{draft.text(node.left.elts[0])} for _ in range({right})]", "rows", 0.5


def _of_call(draft: Draft, node: ast.Call, scope: Scope) -> Iterator[tuple]:
    text, function = draft.text, draft.text(node.func)
    arguments, options = [*map(text, node.args)], [*map(text, node.keywords)]

    def call(*parts: str) -> str:
        return f"{function}({', '.join(parts)})"

    orders = permutations(node.args) if len(node.args) == 3 else _swaps(node.args[:7])
    yield from ((call(*map(text, each), *options), "arguments", 1.1) for each in orders)
    for at, each in enumerate(arguments + options):
        others = (arguments + options)[:at] + (arguments + options)[at + 1 :]
        yield call(*others), "extra", 1.5, [*node.args, *node.keywords][at]
        yield from [(each, "extra", 1.4, node.func)] * (at < len(arguments))
    yield from ((call(*arguments, *options, each), "option", 1.6) for each in _OPTIONS)
    yield from ((call(*arguments, each, *options), "argument", 2.5) for each in scope.variables)
    if len(arguments) == 2 and arguments[0] == arguments[1]:
        yield from ((call(each, each, *options), "names", 1.3) for each in scope.variables)
    if isinstance(node.func, ast.Name) and function in scope.functions:
        yield from ((call(each, *arguments, *options), "argument", 2.5) for each in scope.variables)
    if len(arguments) == 1 and isinstance(node.args[0], ast.List | ast.Tuple):
        yield call(*map(text, node.args[0].elts), *options), "brackets", 1.3
    if arguments and isinstance(node.args[-1], ast.Lambda):
        yield call(*arguments[:-1], f"key={arguments[-1]}", *options), "option", 1
    if function == "np.array" and not options and re.fullmatch(r"[][\d\s,-]+(\*.*)?", "".join(arguments)):
        yield call(*arguments, "dtype=float"), "integers", 0.8
    if function.endswith(".dot") and len(sides := [getattr(node.func, "value", node), *node.args][-2:]) == 2:
        yield " * ".join(map(draft.term, sides)), "product", 1
    if isinstance(node.func, ast.Attribute) and not arguments + options:
        yield function, "called", 1.5
    if function == "len":
        yield from ((each, "count", 1.8) for each in scope.parameters)
    if isinstance(node.func, ast.Attribute) and node.func.attr != "copy":  # to share an array only hides a fault
        yield text(node.func.value), "extra", 1.5, f".{node.func.attr}"
    if function == "len" and arguments and scope.is_numeric:
        yield f"{draft.term(node.args[0])}.shape[1]", "size", 1
    if len(arguments) > 1:
        yield call(f"({', '.join(arguments)})", *options), "brackets", 1.2
    if len(arguments) == 1:
        yield f"{function}[{arguments[0]}]", "brackets", 1.2
        yield f"{draft.term(node.func)} * ({arguments[0]})", "times", 1.2
        if isinstance(inner := node.args[0], ast.BinOp) and type(inner.op) in SIGNS:
            yield (
                f"{call(text(inner.left), *options)} {SIGNS[type(inner.op)]} {draft.term(inner.right)}",
                "brackets",
                1.3,
            )
    if function == "range" and len(arguments) == 1:
        yield call("1", f"{draft.term(node.args[0])} + 1"), "off_by_one", 1.2
        yield call("1", *arguments), "off_by_one", 1.4
    if function == "range" and len(arguments) == 2:
        yield call(*(f"{draft.term(each)} - 1" for each in node.args)), "off_by_one", 1.4


def _additions(draft: Draft, node: ast.expr, parent: ast.AST, scope: Scope) -> Iterator[tuple[str, str, float]]:
    term = draft.term(node)
    text = term if isinstance(node, ast.Tuple) else draft.text(node)
    if isinstance(parent, ast.If | ast.While):
        yield f"not {term}", "condition", 1.2
        return
    if isinstance(parent, ast.For | ast.comprehension):
        yield from ((each.format(text), "loop", 1.5) for each in ("range({})", "range(len({}))", "enumerate({})"))
        if isinstance(node, ast.List | ast.Tuple):
            yield from ((f"{each}(*{text})", "loop", 1.3) for each in ("range", "zip", "list"))
        yield from (
            (f"list({text})", "copy", 1.3),
            (f"{term}[::-1]", "expression", 2),
            (f"{term}[1:]", "off_by_one", 2),
        )
    if isinstance(node, ast.Constant) or (
        isinstance(parent, ast.For | ast.comprehension) and isinstance(node, ast.Call)
    ):
        return
    if not text.startswith("np."):
        yield from ((f"{term} {sign} 1", "off_by_one", 1.7) for sign in "+-")
    else:
        yield from ((f"{term} {sign} 1", "term", 2.4) for sign in "+-")
    yield from ((pattern.format(text), kind, 2.2 + scope.is_numeric / 2) for kind, pattern in _WRAPPERS)
    yield from [(f"[{text}]", "type", 2), (f"{text},", "type", 1.8)] * (not scope.is_numeric)
    yield f"{term}[0]", "one_part", 2.3
    if isinstance(parent, ast.Return):
        yield from ((f"{each}[{text}]", "position", 2.2) for each in scope.variables)
        yield from (
            (pair, "incomplete", 2) for each in scope.variables for pair in (f"{each}, {term}", f"{term}, {each}")
        )
    yield from (
        (f"{term}[1]", "one_part", 2.3),
        (f"{term}[-1]", "part", 1.5 if isinstance(parent, ast.Return) else 2.3),
        (f"{term}[::-1]", "expression", 2.3),
    )
    if isinstance(node, ast.Name | ast.Subscript) and not isinstance(parent, ast.BinOp | ast.Compare):
        yield f"{term}.copy()", "copy", 1.3
    if isinstance(node, ast.List | ast.Tuple | ast.ListComp) and scope.is_numeric:
        yield f"np.array({text})", "type", 1.5
        yield from ((pattern.format(text), kind, 2) for kind, pattern in _NUMPY_WRAPPERS if kind == "total")
        return
    if not (scope.is_numeric or scope.is_symbolic or isinstance(node, ast.BinOp)):
        return
    if isinstance(parent, ast.Subscript | ast.Attribute) and parent.value is node:  # the same is tried around that
        yield from [(f"{term}.T", "transpose", 1.7), (f"{term}[:, None]", "column", 2)] * scope.is_numeric
        return
    # Where a value is only given another name, a factor would make up for one that is missing further down.
    is_renamed = isinstance(node, ast.Name | ast.Attribute) and isinstance(parent, ast.Assign | ast.Tuple)
    yield from ((pattern.format(term), kind, cost + is_renamed) for kind, cost, pattern in _FACTORS)
    if scope.is_numeric:
        is_a_factor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.MatMult)
        yield from ((f"{term}.T", "transpose", 1.2 if is_a_factor else 1.7), (f"{term}[:, None]", "column", 2))
        by_entry = (each for each in scope.methods if getattr(getattr(np, each[3:], None), "nin", 0) == 1)
        yield from ((f"{each}({text})", "unapplied", 1.9) for each in by_entry)
        yield from ((pattern.format(text), kind, 2) for kind, pattern in _NUMPY_WRAPPERS)
    yield from ((f"{function}({text})", "unapplied", 2) for function in scope.functions)
    # A factor anywhere in a product is the same as one around it.
    if not (isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mult | ast.MatMult)):
        for name in scope.variables:
            yield from ((f"{name} * {term}", "factor", 2.4), (f"{term} / {name}", "factor", 2.5))
            yield from ((f"{name} + {term}", "term", 2.7), (f"{term} - {name}", "term", 2.7))
            yield from ((f"{name} - {term}", "term", 2.8), (f"(1 - {name}) * {term}", "factor", 2.8))
        for sign, cost in (("/", 1.9), ("*", 2.2)):
            yield from ((f"{term} {sign} len({name})", "factor", cost) for name in scope.parameters)
