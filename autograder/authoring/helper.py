"""Writes the one module that goes to students beside the notebook."""

import ast
import dataclasses
import importlib.resources
from collections.abc import Mapping
from typing import Any

import numpy as np

from autograder.assignment.mistakes import Mistake
from autograder.assignment.table import Row, rows_as_text
from autograder.assignment.variant import Variant
from autograder.errors import CourseError
from autograder.student.faults import Form
from autograder.student.forms import Reading, Rule, read, same

PICTURES_FILE = "pictures.py"
_SHARED = ("formulas", "forms", "faults", "givens", "checks", "plots")


class Helper:
    """The modules of `autograder.student` and the assignment's pictures, joined, and then its public data."""

    def __init__(self, variant: Variant) -> None:
        self.variant, self.assignment = variant, variant.assignment
        package = importlib.resources.files("autograder.student")
        self.names = {"check", "numbers_for"}
        self._imports: dict[str, set[str]] = {"": {"json"}}
        self._parts = [self._joined((package / f"{name}.py").read_text("utf-8")) for name in _SHARED]
        if (pictures := self.assignment.folder / PICTURES_FILE).exists():
            self._parts.append(self._joined(pictures.read_text("utf-8-sig")))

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
        self, key: str, rows: list[Row], examples: Mapping[str, list[str]], mistakes: Mapping[str, list[Mistake]]
    ) -> str:
        imports = [f"import {name}" for name in sorted(self._imports[""])]
        imports += [f"from {m} import {', '.join(sorted(names))}" for m, names in sorted(self._imports.items()) if m]
        public = "".join(
            f"    {name!r}: {self._public(name, examples.get(name, []), mistakes[name])!r},\n"
            for name in self.assignment.exercises
        )
        return "\n\n\n".join(
            [
                f'"""The numbers, checks and pictures of {self.assignment.name}. Generated: do not edit."""\n\n'
                + "from __future__ import annotations\n\n"
                + "\n".join(imports),
                *self._parts,
                f"nan, inf = np.nan, np.inf\n_EXERCISES = {{\n{public}}}\n"
                f'_ROWS = json.loads(r"""{rows_as_text(rows)}""")\n'
                f"_lesson = Lesson({key!r}, _ROWS, _EXERCISES)\n"
                "check, numbers_for = _lesson.check, _lesson.numbers_for\n",
            ]
        )

    def _public(self, name: str, examples: list[str], mistakes: list[Mistake]) -> dict[str, Any]:
        rule = self.assignment.exercises[name].rule
        public: dict[str, Any] = {"rule": dataclasses.asdict(rule)}
        if not examples:
            return public | {"form": dataclasses.astuple(Form.of(self.variant.right(name), rule))}
        unseen = list(mistakes)
        public["examples"] = [self._example(name, example, unseen, rule) for example in examples]
        if mistakes and not any(each["mistakes"] for each in public["examples"]):
            raise CourseError(f"{self.assignment.name}: the example of {name} shows none of its mistakes.")
        return public

    def _example(self, name: str, example: str, mistakes: list[Mistake], rule: Rule) -> dict[str, Any]:
        """Takes out of `mistakes` those that fail here, since a student who makes one never sees the next example."""
        try:
            expected = self._outcome(name, example, None, rule)
            outcomes = [(mistake.text, self._outcome(name, example, mistake, rule)) for mistake in mistakes]
        except Exception as error:
            raise CourseError(f"{self.assignment.name}: the example of {name} fails: {error!r}") from None
        mistakes[:] = [
            each for each, (_, outcome) in zip(mistakes, outcomes, strict=True) if same(outcome, expected, rule)
        ]
        # Two mistakes that agree on the example cannot be told apart by it.
        named = [
            (text, _stored(outcome))
            for text, outcome in outcomes
            if not same(outcome, expected, rule)
            and not any(other != text and same(outcome, theirs, rule) for other, theirs in outcomes)
        ]
        return {"call": example, "expected": _stored(expected), "mistakes": named}

    def _outcome(self, name: str, example: str, mistake: Mistake | None, rule: Rule) -> Reading:
        return read(eval(example, {"np": np, name: self.variant.answer(name, mistake)}), rule)


def _stored(outcome: Any) -> Any:
    """Rounded, so that the helper is the same file whichever processor built it."""
    if isinstance(outcome, Reading):
        return _stored(outcome.content if outcome.samples is None else outcome.content.tolist())
    if isinstance(outcome, list):
        return [_stored(each) for each in outcome]
    return round(float(f"{outcome:.10g}"), 11) + 0.0 if isinstance(outcome, float) else outcome
