"""Splits a cell into compiled statements, and notes which names each one touches. Nothing is run."""

import __future__

import ast
import builtins
import marshal
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any

_BUILTINS = frozenset(name for name, each in vars(builtins).items() if callable(each))
# Magics that only wrap code. Unwrapped, its definitions can be seen.
_WRAPPERS = re.compile(r"\A\s*%%(time|timeit|capture|prun)\b.*|^([ \t]*)%time[ \t]+", re.MULTILINE)
# Magics that only take time, or wipe what other cells did.
_SKIPPED = re.compile(r"^([ \t]*)%(?:timeit|reset)\b.*", re.MULTILINE)
_ASSIGNMENT = re.compile(r"^[ \t]*(?:(?:def|class)[ \t]+(\w+)|(\w+)[ \t]*=(?!=))", re.MULTILINE)
_OUTPUT = re.compile(r"\b(_{1,3}|_\d+|Out)\b")


@dataclass(frozen=True)
class Statement:
    code: bytes
    binds: frozenset[str]
    changes: frozenset[str]  # those, and the names whose objects it may alter
    mentions: frozenset[str]
    is_stub: bool  # nbgrader's `raise NotImplementedError()`, or a function of nothing else
    is_import: bool
    imports: frozenset[str]  # the modules, also where it catches their failure
    constant: str | None  # the text or number that it assigns


@dataclass(frozen=True)
class Code:
    statements: tuple[Statement, ...] = ()
    answers: frozenset[str] = frozenset()  # the names that it sets out to define
    called_builtins: frozenset[str] = frozenset()
    syntax_error: str = ""
    imports: frozenset[str] = frozenset()  # the modules that it may import, also inside functions
    reads_outputs: bool = False  # of earlier cells, as `_` or `Out[3]`
    unreadable_line: int | None = None


@lru_cache(maxsize=512)
def compiled(source: str, output_number: int | None = None) -> Code:
    """With a number, a last expression is kept as Jupyter keeps a cell's output.

    The code's file name carries a hash of the source, so that an error leads back to its cell.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = _parsed(source)
            nodes = [part for node in tree.body for part in _one_import_each(node)]
            if output_number is not None and nodes and not source.rstrip().endswith(";"):
                nodes[-1] = _keeping_output(nodes[-1], output_number)
            statements = tuple(_statement(node, file_name(source)) for node in nodes)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{error.msg} (line {error.lineno})" if isinstance(error, SyntaxError) else "the cell cannot be read"
        names = frozenset(function or name for function, name in _ASSIGNMENT.findall(source))
        return Code(answers=names, syntax_error=f"SyntaxError: {text}", unreadable_line=getattr(error, "lineno", None))
    answers = frozenset().union(*(each.binds for each in statements if not each.is_stub))
    mentioned = _BUILTINS.intersection(frozenset().union(*(each.mentions for each in statements)))
    called = frozenset(name for name in mentioned if re.search(rf"(?<![\w.]){name} *\(", source))
    imports = frozenset(_modules(tree) if "import" in source else ())
    reads_outputs = bool(_OUTPUT.search(source)) and any(
        isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and _OUTPUT.fullmatch(node.id)
        for node in ast.walk(tree)
    )
    return Code(statements, answers, called, "", imports, reads_outputs)


def dependencies(names: Iterable[str], mentions: Mapping[str, set[str]]) -> frozenset[str]:
    """All that these names may depend on, given what the statements that change each name mention."""
    found, pending = set[str](), list(names)
    while pending:
        new = mentions.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return frozenset(found)


def file_name(source: str) -> str:
    return f"<cell {hash(source):x}>"


def _parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        unwrapped = _SKIPPED.sub(r"\1pass", _WRAPPERS.sub(lambda match: match[2] or "", source))
        # IPython rereads the cell for each magic in it.
        if len(unwrapped) > 100_000:
            raise
        try:
            python = TransformerManager().transform_cell(unwrapped)
        except Exception:
            python = unwrapped
        return ast.parse(python)


def _one_import_each(node: ast.stmt) -> list[ast.stmt]:
    """So that a missing name costs only what uses it."""
    match node:
        case ast.Import(names=names):
            return [ast.copy_location(ast.Import([each]), node) for each in names]
        case ast.ImportFrom(module=module, names=names, level=level):
            return [ast.copy_location(ast.ImportFrom(module, [each], level), node) for each in names]
    return [node]


def _keeping_output(node: ast.stmt, number: int) -> ast.stmt:
    if not isinstance(node, ast.Expr):
        return node
    template = f"if (_output := ...) is not None: ___, __, _ = __, _, _output; Out[{number}] = _{number} = _output"
    keeping: Any = ast.parse(template).body[0]
    keeping.test.left.value = node.value
    return keeping


def _modules(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                yield from (each.name for each in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                yield from (module, *(f"{module}.{each.name}" for each in names))


def _statement(node: ast.stmt, file: str) -> Statement:
    # Statements are compiled apart, so a `from __future__ import annotations` above would not reach this one.
    code = compile(ast.Module([node], []), file, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
    binds, alters = set[str](), set[str]()
    _note_names(node, binds, alters)
    constant = None
    match node:
        case (
            ast.Assign(value=ast.Constant(str() | int() as value))
            | ast.AnnAssign(value=ast.Constant(str() | int() as value))
        ):
            constant = str(value)
    return Statement(
        code=marshal.dumps(code),
        binds=frozenset(binds),
        changes=frozenset(binds | alters),
        mentions=frozenset(names_in(code)),
        is_stub=_is_stub(node),
        is_import=isinstance(node, ast.Import | ast.ImportFrom),
        imports=frozenset(_modules(node)),
        constant=constant,
    )


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


def _note_names(node: ast.AST, binds: set[str], alters: set[str]) -> None:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            binds.add(name)
            return
        case ast.Lambda() | ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
            binds.add(name)
        case ast.alias(name=name, asname=alias):
            binds.add(alias or name.partition(".")[0])
        case (
            ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
            | ast.Attribute(value=ast.Name(id=name), ctx=ast.Store())
            | ast.Expr(ast.Call(ast.Attribute(value=ast.Name(id=name))))
        ):
            alters.add(name)
    for child in ast.iter_child_nodes(node):
        _note_names(child, binds, alters)


def _is_stub(node: ast.stmt) -> bool:
    match node:
        case ast.Raise(exc=ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
        case ast.FunctionDef(body=body):
            return all(map(_is_filler, body))
        case ast.ClassDef(body=body):
            return any(map(_is_stub, body)) and all(_is_filler(each) or _is_stub(each) for each in body)
        case ast.Assign(value=ast.Constant(value)):
            return value is Ellipsis
    return False


def _is_filler(node: ast.stmt) -> bool:
    is_remark = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_remark or isinstance(node, ast.Pass) or (isinstance(node, ast.Raise) and _is_stub(node))
