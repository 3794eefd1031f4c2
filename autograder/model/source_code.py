"""An author's Python as text: to be copied into a notebook, or edited into a mistake."""

import ast
import linecache
import re
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeGuard

from autograder.errors import CourseError

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
_DECLARATION = re.compile(r"@(\w+\.)*(function|class_|use)\b")  # of autograder.api
_GAP = re.compile(rf"^( *){BEGIN} *\n(.*?)^ *{END} *$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Source:
    """A function, a class or a top-level statement, of a file."""

    node: Any
    text: str  # of the whole file

    def header(self, name: str = "") -> str:
        plain: Any = ast.parse(f"def f({ast.unparse(self.node.args)}): ...").body[0]
        for each in ast.walk(plain):
            if isinstance(each, ast.arg):
                each.annotation = None
        return f"def {name or self.node.name}({ast.unparse(plain.args)}):"

    def body(self) -> str:
        """Its statements and comments, without the docstring. Of a class, all of its text."""
        if isinstance(self.node, ast.Lambda):
            return f"return {ast.unparse(self.node.body)}"
        if isinstance(self.node, ast.ClassDef):
            return self.whole()
        lines, first = self.text.splitlines(), self.node.body[0]
        if first.lineno == self.node.lineno:
            return "\n".join(map(ast.unparse, self.node.body))
        start = first.end_lineno if ast.get_docstring(self.node) else first.lineno - 1
        while not ast.get_docstring(self.node) and lines[start - 1].lstrip().startswith("#"):
            start -= 1
        return textwrap.dedent("\n".join(lines[start : self._end(lines)])).strip("\n")

    def _end(self, lines: list[str]) -> int:
        """To Python a closing marker is a comment after the block."""
        below = next((at for at in range(self.node.end_lineno, len(lines)) if lines[at].strip()), None)
        is_closing = below is not None and lines[below].strip() == END
        is_inside = below is not None and lines[below].startswith(" " * (self.node.col_offset + 1))
        return below + 1 if below and is_closing and is_inside else int(self.node.end_lineno)

    def code(self, name: str = "") -> str:
        if isinstance(self.node, ast.FunctionDef):
            return definition(self.header(name), self.body())
        return self.whole()

    def whole(self, opening: Sequence[str] = (), closing: Sequence[str] = ()) -> str:
        """As students get it: with its docstrings, but no annotations. Each body comes between those lines."""
        node, lines = self.node, self.text.splitlines()
        decorators = [f"@{ast.unparse(each)}" for each in getattr(node, "decorator_list", ())]
        decorators = [each for each in decorators if not _DECLARATION.match(each)]
        if isinstance(node, ast.FunctionDef):
            text = ast.get_docstring(node)
            docstring = [f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'] if text else []
            return "\n".join([*decorators, definition(self.header(), *docstring, *opening, self.body(), *closing)])
        own, members = lines[: self._end(lines)], node.body if isinstance(node, ast.ClassDef) else []
        # A private method is no part of what is asked, so it lies inside the gap of the method above it.
        joins = [_is_method(a) and _is_method(b) and bool(re.match("_(?!_)", b.name)) for a, b in pairwise(members)]
        for index, member in reversed(list(enumerate(members))):
            if _is_method(member):
                method, is_joined, is_open = Source(member, self.text), [False, *joins][index], [*joins, False][index]
                text = method.whole(() if is_joined else opening, () if is_open else closing)
                first = min([member.lineno, *(each.lineno for each in member.decorator_list)]) - 1
                own[first : method._end(lines)] = textwrap.indent(text, " " * member.col_offset).splitlines()
        return "\n".join([*decorators, *own[node.lineno - 1 :]])

    def support(
        self, code: str, at_hand: Iterable[str], elsewhere: Sequence["Source"] = (), whole: bool = False
    ) -> list[str]:
        """The top-level definitions that `code` needs from this file, or else from others, each after its own needs."""
        among = {name: each for file in (*elsewhere, self) for name, each in _top_level(file.text).items()}
        seen, pieces = set(at_hand), []

        def visit(code: str) -> None:
            for name in free_names(code):
                if name in among and name not in seen:
                    seen.add(name)
                    for each in among[name]:
                        visit(text := each.whole() if whole else each.code())
                        pieces.append(text)

        visit(code)
        return list(dict.fromkeys(pieces))

    def with_support(self, cell: str, at_hand: Collection[str]) -> str:
        """What the gaps of an answer cell need goes inside them, and what the rest needs goes above it."""
        stub = _GAP.sub(r"\1pass", cell)
        if BEGIN in stub or END in stub or any(BEGIN in gap for _, gap in _GAP.findall(cell)) or not _parses(stub):
            raise CourseError(f"In {self.node.name}, each {BEGIN} needs its {END}, with whole statements between them.")
        given = self.support(stub, at_hand, whole=True)
        at_hand = {*at_hand, *(name for each in given for node in ast.parse(each).body for name in _defined_by(node))}
        needed = free_names(cell)

        def filled(gap: re.Match[str]) -> str:
            names = [name for name in needed if re.search(rf"(?<![\w.]){name}\b", gap[2])]
            pieces = [textwrap.indent(each, gap[1]) for each in self.support("\n".join(names), at_hand)]
            return "\n".join([gap[1] + BEGIN, *pieces, gap[0].partition("\n")[2]])

        return "\n\n\n".join([*filter(None, [joined(given)]), _GAP.sub(filled, cell)])


def joined(pieces: Iterable[str]) -> str:
    """Top-level statements, with room around each definition."""
    spaced = (f"\n\n{each}\n\n" if re.match("@|def |class ", each) else each for each in pieces)
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(spaced)).strip()


def _is_method(node: ast.AST) -> TypeGuard[ast.FunctionDef]:
    return isinstance(node, ast.FunctionDef)


def _parses(code: str) -> bool:
    with suppress(SyntaxError):
        return bool(ast.parse(code))
    return False


def source_of(function: Callable[..., Any]) -> Source:
    if isinstance(function, type):
        text = "".join(linecache.getlines(sys.modules[function.__module__].__file__ or ""))
        return _top_level(text)[function.__name__][0]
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
    if isinstance(function, type):
        # Its methods and its helpers must meet the edited class under that name, so they are all made anew.
        made |= vars(sys.modules[function.__module__])
        code = edited(source.body(), edits)
        helpers = [each for each in source.support(code, [function.__name__]) if function.__name__ in free_names(each)]
        exec("\n".join([*helpers, code]), made)
        return made[function.__name__]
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


def returns_something(function: Callable[..., Any]) -> bool:
    nodes = ast.walk(source_of(function).node)
    return any(isinstance(each, ast.Return | ast.Yield | ast.YieldFrom) and each.value for each in nodes)


def without_markers(cell: str) -> str:
    return "\n".join(line for line in cell.splitlines() if line.strip() not in (BEGIN, END))


def free_names(code: str) -> list[str]:
    nodes = list(ast.walk(ast.parse(code)))
    own = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    own |= {each.arg for each in nodes if isinstance(each, ast.arg)}
    return [each.id for each in nodes if isinstance(each, ast.Name) and each.id not in own]


def defines(function: Callable[..., Any], name: str) -> bool:
    """Whether the file that the function is in has a top-level definition of that name."""
    return name in _top_level(source_of(function).text)


@lru_cache(maxsize=64)
def _functions(text: str) -> dict[int, list[Any]]:
    """By the line on which Python says that each starts."""
    found: dict[int, list[Any]] = {}
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            found.setdefault([*getattr(node, "decorator_list", ()), node][0].lineno, []).append(node)
    return found


def _defined_by(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Assign() | ast.AnnAssign():
            return [
                each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
            ]
        case ast.ImportFrom(module="autograder.api"):
            return []  # a notebook cannot import these
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases, level=0):
            return [alias.asname or alias.name.partition(".")[0] for alias in aliases]
    return []


def _carried_on_by(node: ast.stmt) -> list[str]:
    """The names whose earlier value it changes: `data = data.dropna()`, `data["x"] = 0`, `data.sort()`."""
    match node:
        case (
            ast.AugAssign(target=ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)))
            | ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name)) | ast.Attribute(value=ast.Name(id=name))])
            | ast.Expr(ast.Call(ast.Attribute(value=ast.Name(id=name))))
        ):
            return [name]
        case ast.Assign(value=value):
            return [name for name in _defined_by(node) if name in free_names(ast.unparse(value))]
        case ast.Import():
            return _defined_by(node)
    return []


@lru_cache(maxsize=64)
def _top_level(text: str) -> dict[str, list[Source]]:
    """By name, the statements that make it."""
    found = dict[str, list[Source]]()
    for node in ast.parse(text).body:
        carried = {name: [*found[name], Source(node, text)] for name in _carried_on_by(node) if name in found}
        found |= {name: [Source(node, text)] for name in _defined_by(node)} | carried
    return found
