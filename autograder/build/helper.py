"""Writes the one module that students get. The notebook carries it, and the course keeps a trusted copy."""

import ast
import dataclasses
import importlib.resources
import json
from collections.abc import Mapping
from typing import Any

from autograder.build.template import Template
from autograder.errors import CourseError
from autograder.model.mistakes import Mistake
from autograder.model.table import rows_as_text
from autograder.model.variant import Variant, Variants

PICTURES_FILE = "pictures.py"
_SHARED = (
    "formulas",
    "forms",
    "faults",
    "exceptions",
    "givens",
    "examples",
    "forbidden",
    "checks",
    "cell_watch",
    "practice",
    "lesson",
    "plots",
)


class Helper:
    """The modules of `autograder.student` and the assignment's pictures, joined, and then its public data."""

    def __init__(self, variant: Variant) -> None:
        self.variant, self.assignment = variant, variant.assignment
        package = importlib.resources.files("autograder.student")
        self.names = {"check", "needs", "numbers_for", "practise"}
        self._imports: dict[str, set[str]] = {"": {"json"}}
        self._parts = [self._joined((package / f"{name}.py").read_text("utf-8")) for name in _SHARED]
        self._pictures: list[str] = []
        self.pictures_source = ""
        if (pictures := self.assignment.folder / PICTURES_FILE).exists():
            self.pictures_source = pictures.read_text("utf-8-sig")
            self._parts.append(self._joined(self.pictures_source))
            self._pictures = [
                node.name for node in ast.parse(self._parts[-1]).body if isinstance(node, ast.FunctionDef)
            ]

    def _joined(self, source: str) -> str:
        """A module's code without its imports, which are gathered."""
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            raise CourseError(f"{self.assignment.name}: {PICTURES_FILE}, line {error.lineno}: {error.msg}") from None
        dropped, defined = set[int](), set()
        for node in tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._gather(node)
            if isinstance(node, ast.Import | ast.ImportFrom) or (node is tree.body[0] and ast.get_docstring(tree)):
                dropped |= set(range(node.lineno - 1, node.end_lineno or 0))
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                defined.add(node.name)
            else:
                stored = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
                defined |= {each.id for each in stored if isinstance(each.ctx, ast.Store) and each.id.isupper()}
        if clashes := defined & self.names:
            raise CourseError(f"{self.assignment.name}: rename {min(clashes)} in {PICTURES_FILE}; the helper has one.")
        self.names |= defined
        return "\n".join(line for number, line in enumerate(source.splitlines()) if number not in dropped).strip()

    def _gather(self, node: ast.Import | ast.ImportFrom) -> None:
        module = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else ""
        if module.startswith("autograder.student."):
            return
        if any(each.startswith((".", "autograder")) for each in (module, *(alias.name for alias in node.names))):
            raise CourseError(
                f"{self.assignment.name}: {PICTURES_FILE} goes to students, so it cannot have `{ast.unparse(node)}`."
            )
        self._imports.setdefault(module, set()).update(map(ast.unparse, node.names))

    def source(
        self,
        key: str,
        variants: Variants,
        template: Template,
        mistakes: Mapping[str, list[Mistake]],
        practice: Mapping[str, Any],
    ) -> str:
        imports = [f"import {name}" for name in sorted(self._imports[""])]
        imports += [f"from {m} import {', '.join(sorted(names))}" for m, names in sorted(self._imports.items()) if m]
        public, rows = "", variants.rows
        for name, exercise in self.assignment.exercises.items():
            check = exercise.visible_check(self.variant, variants, template.examples[name], mistakes[name]) | {
                "also": template.also[name],
                "sees": template.seen_by_check(name),
            }
            public += f"    {name!r}: { ({'rule': dataclasses.asdict(exercise.rule)} | check)!r},\n"
        symbols = [symbol.name for symbol in self.assignment.symbols]
        guards = [f"{name} = _lesson.guarded({name})\n" for name in self._pictures if name in template.shown_with]
        return "\n\n\n".join(
            [
                f'"""The numbers, checks and pictures of {self.assignment.name}. Generated: do not edit."""\n\n'
                + "from __future__ import annotations\n\n"
                + "\n".join(imports),
                *self._parts,
                f"nan, inf = np.nan, np.inf\n_EXERCISES = {{\n{public}}}\n"
                f"_PRACTICE = json.loads({json.dumps(practice, ensure_ascii=False, separators=(',', ':'))!r})\n"
                f'_ROWS = json.loads(r"""{rows_as_text(rows)}""")\n'
                f"_lesson = Lesson({key!r}, _ROWS, _EXERCISES, _PRACTICE, {symbols!r}, {template.libraries!r})\n"
                "check, numbers_for = _lesson.check, _lesson.numbers_for\n"
                "needs, practise = _lesson.needs, _lesson.practise\n" + "".join(guards),
            ]
        )
