"""An author's Python as text: to be copied into a notebook, or edited into a mistake."""

import ast
import linecache
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"


@dataclass(frozen=True)
class Source:
    """A function, or a top-level statement, of a file."""

    node: Any
    text: str  # of the whole file

    def header(self, name: str = "") -> str:
        plain: Any = ast.parse(f"def f({ast.unparse(self.node.args)}): ...").body[0]
        for each in ast.walk(plain):
            if isinstance(each, ast.arg):
                each.annotation = None
        return f"def {name or self.node.name}({ast.unparse(plain.args)}):"

    def body(self) -> str:
        """Its statements and comments, without the docstring."""
        if isinstance(self.node, ast.Lambda):
            return f"return {ast.unparse(self.node.body)}"
        lines, first = self.text.splitlines(), self.node.body[0]
        start = first.end_lineno if ast.get_docstring(self.node) else first.lineno - 1
        while not ast.get_docstring(self.node) and lines[start - 1].lstrip().startswith("#"):
            start -= 1
        return textwrap.dedent("\n".join(lines[start : self.node.end_lineno])).strip("\n")

    def code(self, name: str = "") -> str:
        if isinstance(self.node, ast.FunctionDef):
            return definition(self.header(name), self.body())
        return "\n".join(self.text.splitlines()[self.node.lineno - 1 : self.node.end_lineno])

    def support(self, code: str, at_hand: Iterable[str], elsewhere: Sequence["Source"] = ()) -> list[str]:
        """The top-level definitions that `code` needs from this file, or else from others, each after its own needs."""
        among = {name: each for file in (*elsewhere, self) for name, each in _top_level(file.text).items()}
        seen, pieces = set(at_hand), []

        def visit(code: str) -> None:
            for name in _free_names(code):
                if name in among and name not in seen:
                    seen.add(name)
                    visit(among[name].code())
                    pieces.append(among[name].code())

        visit(code)
        return list(dict.fromkeys(pieces))


def source_of(function: Callable[..., Any]) -> Source:
    code = function.__code__
    text = "".join(linecache.getlines(code.co_filename))
    found = _functions(text)[code.co_firstlineno]
    # Of several lambdas that start on one line, the innermost that holds the function's last instruction.
    line, _, column, _ = [each for each in code.co_positions() if each[2]][-1] if len(found) > 1 else (0, 0, 0, 0)
    holding = [n for n in found if (n.lineno, n.col_offset) < (line, column) <= (n.end_lineno, n.end_col_offset)]
    return Source((holding or found)[-1], text)


def definition(header: str, *statements: str) -> str:
    return f"{header}\n" + textwrap.indent("\n".join(statements), "    ")


def edited(body: str, edits: Sequence[str]) -> str:
    """A name is matched whole, so `s` is not found in `steps`. All the pieces are looked for in the original."""
    places = []
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        before, after = (r"(?<!\w)" * old[0].isalnum(), r"(?!\w)" * old[-1].isalnum())
        found = list(re.finditer(before + re.escape(old) + after, body))
        if len(found) != 1:
            raise ValueError(f"{old!r} is there {len(found)} times")
        places.append((*found[0].span(), new))
    for start, end, new in sorted(places, reverse=True):
        body = body[:start] + new + body[end:]
    return body


def edited_function(function: Callable[..., Any], edits: Sequence[str]) -> Callable[..., Any]:
    source, made = source_of(function), dict[str, Any]()
    exec(definition(source.header(), edited(source.body(), edits)), function.__globals__, made)
    return made[source.node.name]


def named_results(function: Callable[..., Any], arguments: Sequence[Any]) -> dict[str, Any]:
    """The values of the names that a function sets once, outside any loop or branch."""
    source = source_of(function)
    *statements, _ = ast.parse(source.body()).body
    stored = [n.id for s in statements for n in ast.walk(s) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    plain = [ast.unparse(each.targets[0]) for each in statements if isinstance(each, ast.Assign)]
    names = function.__globals__ | dict(zip(function.__code__.co_varnames, arguments, strict=False))
    exec(compile(ast.Module(statements, []), "<steps>", "exec"), names)
    return {name: names[name] for name in plain if stored.count(name) == 1}


def without_markers(cell: str) -> str:
    return "\n".join(line for line in cell.splitlines() if line.strip() not in (BEGIN, END))


def _free_names(code: str) -> list[str]:
    nodes = list(ast.walk(ast.parse(code)))
    own = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    own |= {each.arg for each in nodes if isinstance(each, ast.arg)}
    return [each.id for each in nodes if isinstance(each, ast.Name) and each.id not in own]


@lru_cache(maxsize=64)
def _functions(text: str) -> dict[int, list[Any]]:
    """By the line on which Python says that each starts."""
    found: dict[int, list[Any]] = {}
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            found.setdefault([*getattr(node, "decorator_list", ()), node][0].lineno, []).append(node)
    return found


@lru_cache(maxsize=64)
def _top_level(text: str) -> dict[str, Source]:
    found = dict[str, Source]()
    for node in ast.parse(text).body:
        match node:
            case ast.FunctionDef(name=name):
                names = [name]
            case ast.Assign() | ast.AnnAssign():
                stored = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
                names = [each.id for each in stored if isinstance(each.ctx, ast.Store)]
            case ast.ImportFrom(module="autograder.api"):
                names = []  # a notebook cannot import these
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases, level=0):
                names = [alias.asname or alias.name for alias in aliases]
            case _:
                names = []
        found |= dict.fromkeys(names, Source(node, text))
    return found
