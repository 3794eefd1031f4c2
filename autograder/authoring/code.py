"""Derives notebook code from an author's Python: solutions, stubs, and mistakes that run on their own."""

import ast
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from autograder.assignment import common_mistakes
from autograder.assignment.exercises import Declared, Exercise
from autograder.assignment.loading import Assignment
from autograder.errors import CourseError

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"


def indented(code: str) -> str:
    return textwrap.indent(code, "    ")


@dataclass(frozen=True)
class _Definition:
    node: ast.stmt
    lines: list[str]  # of its file

    def body(self) -> str:
        """A function's statements and comments, without its docstring."""
        assert isinstance(self.node, ast.FunctionDef)
        first = self.node.body[0]
        start = (first.end_lineno or 0) if ast.get_docstring(self.node) else first.lineno - 1
        while not ast.get_docstring(self.node) and self.lines[start - 1].lstrip().startswith("#"):
            start -= 1
        return textwrap.dedent("\n".join(self.lines[start : self.node.end_lineno])).strip("\n")

    def header(self, name: str = "") -> str:
        assert isinstance(self.node, ast.FunctionDef)
        arguments = ast.parse(f"def f({ast.unparse(self.node.args)}): ...").body[0]
        for each in ast.walk(arguments):
            if isinstance(each, ast.arg):
                each.annotation = None
        assert isinstance(arguments, ast.FunctionDef)
        return f"def {name or self.node.name}({ast.unparse(arguments.args)}):"

    def code(self, name: str = "") -> str:
        if isinstance(self.node, ast.FunctionDef):
            return f"{self.header(name)}\n{indented(self.body())}"
        return "\n".join(self.lines[self.node.lineno - 1 : self.node.end_lineno])

    def free_names(self) -> list[str]:
        parts = self.node.body if isinstance(self.node, ast.FunctionDef) else [self.node]
        names = [each for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)]
        own = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        own |= {each.arg for each in ast.walk(self.node) if isinstance(each, ast.arg)}
        return [each.id for each in names if each.id not in own]


class Definitions:
    """The top-level definitions of solution.py and test_hidden.py."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._solution = _definitions_in(assignment.folder / "solution.py")
        self._all = self._solution | _definitions_in(assignment.folder / "test_hidden.py")
        self._all = _definitions_in(Path(common_mistakes.__file__)) | self._all
        self._provided = {"np", "sp", "plt", "given", *(symbol.name for symbol in assignment.symbols)}

    def answer_cell(self, exercise: Exercise, hint: str = "") -> str:
        """The source notebook's cell. Whatever else the body needs from solution.py is copied into it."""
        definition = self._solution[exercise.name]
        support = self._support([definition], self._solution, {*self._provided, *self.assignment.exercises})
        if exercise.kind == "function":
            text = ast.get_docstring(definition.node) if isinstance(definition.node, ast.FunctionDef) else ""
            docstring = [f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'] if text else []
            inside = "\n".join([*docstring, BEGIN, *support, definition.body(), END])
            return f"{definition.header()}\n{indented(inside)}"
        comments = [f"# {line}" for line in (*textwrap.wrap(exercise.text, 90), hint) if line]
        return "\n".join([*comments, BEGIN, *support, _as_assignment(exercise.name, definition.body()), END])

    def standalone(self, exercise: Exercise, mistake: Declared | None = None) -> str:
        """A function exercise, right or with a mistake, as one `def` that needs only the set-up cell."""
        reference = self._solution[exercise.name]
        if mistake is None:
            support = self._support([reference], self._solution, {*self._provided, exercise.name})
            return f"{reference.header()}\n" + indented("\n".join([*support, reference.body()]))
        wrong = self._all[mistake.body.__name__]
        asked_for = [self._all[name] for name in mistake.parameters if name in self.assignment.exercises]
        lines = self._support([wrong, *asked_for], self._all, self._provided) + [each.code() for each in asked_for]
        if {"right", "right_with"} & set(mistake.parameters):
            lines += [*self._support([reference], self._solution, self._provided), reference.code("correctly")]
            arguments = ", ".join(f"{name}={name}" for name in exercise.parameters)
            lines += ["import functools", f"right_with = functools.partial(correctly, {arguments})"]
            lines += ["right = right_with()"] if "right" in mistake.parameters else []
        return f"{reference.header()}\n" + indented("\n".join([*dict.fromkeys(lines), wrong.body()]))

    def _support(self, users: Iterable[_Definition], among: dict[str, _Definition], at_hand: set[str]) -> list[str]:
        """The code of all that `users` refer to, each piece after what it needs."""
        seen, pieces = set(at_hand), []

        def visit(user: _Definition) -> None:
            for name in user.free_names():
                if name in among and name not in seen:
                    seen.add(name)
                    visit(among[name])
                    pieces.append(among[name].code())

        for user in users:
            visit(user)
        return list(dict.fromkeys(pieces))


def _definitions_in(path: Path) -> dict[str, _Definition]:
    source, found = path.read_text("utf-8-sig"), dict[str, _Definition]()
    for node in ast.parse(source).body:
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
        found |= dict.fromkeys(names, _Definition(node, source.splitlines()))
    return found


def _as_assignment(name: str, body: str) -> str:
    tree = ast.parse(body)
    last = tree.body[-1]
    if not isinstance(last, ast.Return):
        raise CourseError(f"{name} in solution.py must end in a `return`, and have no other.")
    lines = body.splitlines()
    lines[last.lineno - 1] = lines[last.lineno - 1].replace("return", f"{name} =", 1)
    return "\n".join(lines)


def without_markers(cell: str) -> str:
    return "\n".join(line for line in cell.splitlines() if line.strip() not in (BEGIN, END))
