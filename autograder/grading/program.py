"""Turns a recognised notebook into the steps that the sandbox runs."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from autograder.assignment.loading import Assignment
from autograder.intake.blueprint import Blueprint
from autograder.intake.recognise import Placed, Recognised
from autograder.intake.statements import Statement, compiled

END = "<end>"


@dataclass(frozen=True, eq=False)
class Step:
    service: str
    arguments: tuple[Any, ...]
    statement: Statement | None = None  # if it is the student's code
    cell: Placed | None = None


def _execute(statement: Statement, cell: Placed | None = None) -> Step:
    return Step("execute", (statement.code,), statement if cell else None, cell)


class Program:
    def __init__(self, notebook: Recognised, blueprint: Blueprint, assignment: Assignment, numbers_of: str) -> None:
        self.notebook, self.assignment = notebook, assignment
        self.steps: list[Step] = []
        self.reads: dict[str, Step] = {}
        self._marked_at: dict[str, int] = {}
        source = f"student_id = {numbers_of!r}\n"
        statements = compiled(source).statements + compiled(blueprint.by_grade_id["setup"].source).statements
        # Its last line only shows the numbers.
        self._setup = [each for each in statements if each.binds]
        self._set_up()
        self.setup_steps = list(self.steps)

        self._changed: set[str] = set()
        for placed in notebook.cells:
            self._add_cell(placed)
        self._mentions: dict[str, set[str]] = defaultdict(set)
        for statement in self._statements():
            for name in statement.changes:
                self._mentions[name] |= statement.mentions
        self.needed = frozenset({"*", *assignment.exercises}).union(*map(self.uses, assignment.exercises))

    def _set_up(self) -> None:
        self.steps += map(_execute, self._setup)
        self._set_up_is_fresh = True

    def _add_cell(self, placed: Placed) -> None:
        names = [name for name, cell in self.notebook.answer_cells.items() if cell is placed]
        if names:
            self._unshadow(placed, names)
        for statement in placed.code.statements if placed.code else ():
            # A copy of an exercise's stub must not undo the answer.
            if not (statement.is_stub and statement.binds <= self.assignment.exercises.keys()):
                self.steps.append(_execute(statement, placed))
                if statement.changes - statement.binds or "setattr" in statement.mentions:
                    self.steps.append(Step("unpatch", ()))
                self._changed |= statement.changes
                self._set_up_is_fresh &= statement.binds == {"student_id"}
        if placed.original and placed.original.role == "setup" and not self._set_up_is_fresh:
            self._set_up()
        for name in names:
            self.steps.append(Step("snapshot", (name,)))
            self._marked_at[name] = len(self.steps)
            if self.assignment.exercises[name].kind != "function":
                # Read at once: a later cell may change the object in place.
                self.reads[name] = Step("read", (name, name))
                self.steps.append(self.reads[name])

    def _unshadow(self, placed: Placed, names: list[str]) -> None:
        called = {name for each in self.notebook.cells if each.code for name in each.code.called_builtins}
        mentioned = {name for each in placed.code.statements for name in each.mentions} if placed.code else set()
        used_as_data = mentioned - placed.code.called_builtins if placed.code else set()
        builtins = sorted((called & self._changed) - used_as_data)
        symbols = []
        for name in names:
            if self.assignment.exercises[name].kind == "expression":
                symbols += [symbol.name for symbol in self.assignment.symbols if symbol.name in self._changed]
        if builtins or symbols:
            self.steps.append(Step("unshadow", (builtins, symbols)))

    def _statements(self, start: int = 0) -> list[Statement]:
        return [step.statement for step in self.steps[start:] if step.statement]

    def uses(self, name: str) -> frozenset[str]:
        found, pending = set[str](), [name]
        while pending:
            new = self._mentions.get(pending.pop(), set()) - found
            found |= new
            pending += new
        return frozenset(found)

    def revised(self, name: str) -> bool:
        if name not in self._marked_at:
            return True  # it may still be defined in a way that cannot be seen, such as `from helper import *`
        is_function = self.assignment.exercises[name].kind == "function"
        watched = {name, "*", *(self.uses(name) if is_function else ())}
        return any(each.changes & watched for each in self._statements(self._marked_at[name]))

    def worth_retrying(self, failed: list[Step]) -> list[Step]:
        """Of steps that met an undefined name, those to run again once the cells below them have run."""
        unsuccessful = set(failed)

        def is_superseded(step: Step) -> bool:
            assert step.statement
            later = [each for each in self.steps[self.steps.index(step) + 1 :] if each not in unsuccessful]
            return any(each.statement and each.statement.binds & step.statement.binds for each in later)

        wanted = [step for step in failed if step.statement and step.statement.changes & self.needed]
        return [Step(s.service, s.arguments, s.statement, s.cell) for s in wanted[:100] if not is_superseded(s)]
