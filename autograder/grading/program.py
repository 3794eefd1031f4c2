"""Turns a recognised notebook into the steps that the sandbox runs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from autograder.grading.given_code import with_given_code
from autograder.model.assignment import Assignment
from autograder.model.manifest import Manifest
from autograder.notebook.recognise import Placed, Recognised
from autograder.notebook.statements import Statement, compiled, dependencies
from autograder.notebook.submission import Submission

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
    def __init__(
        self, submission: Submission, manifest: Manifest, assignment: Assignment, student_id: str, row: dict[str, Any]
    ) -> None:
        """Whatever ID the notebook asks with, it gets the numbers of `row`."""
        self.notebook: Recognised = submission.notebook
        self.assignment = assignment
        self.data = {(assignment.folder / name).resolve() for name in manifest.files}  # the references' copies
        # The engine is no library that a student has and the grader lacks.
        own_modules = {name.partition("/")[0].removesuffix(".py") for name in submission.files} | {"autograder"}
        self.cells = with_given_code(self.notebook, manifest, set().union(*assignment.used_with.values()))
        codes = [placed.code for placed in self.cells if placed.code]
        libraries = {name for code in codes for name in code.imports if name.partition(".")[0] not in own_modules}
        self._reads_outputs = any(code.reads_outputs for code in codes)

        self.loads = {name: Step("load", (name,)) for name in sorted(libraries)[:100]}
        self.steps = list(self.loads.values())
        additions = [each.code for each in submission.added_to_helper]
        self.steps.append(Step("prepare_helper", (manifest.helper, row, self.notebook.carries_helper, *additions)))
        statements = compiled(f"student_id = {student_id!r}").statements
        statements += compiled(manifest.notebook.by_grade_id["setup"].source).statements
        # Its last line only shows the numbers.
        self._setup = [each for each in statements if each.binds]
        self.provided = frozenset[str]().union(*(each.binds for each in self._setup))
        self._first = len(self.steps)
        self._set_up()
        self.setup_steps = self.steps[self._first - 1 :]

        self.reads: dict[str, Step] = {}
        self._marked_at: dict[str, int] = {}
        self._changed: set[str] = set()
        for placed in self.cells:
            self._add_cell(placed)
        self._mentions: dict[str, set[str]] = defaultdict(set, {k: set(v) for k, v in assignment.used_with.items()})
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
        keeps_output = placed.code and self._reads_outputs and not placed.untouched
        code = compiled(placed.source, placed.cell.number) if keeps_output else placed.code
        for statement in code.statements if code else ():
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
            if not self.assignment.exercises[name].is_called:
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
            if self.assignment.exercises[name].needs_symbols:
                symbols += [symbol.name for symbol in self.assignment.symbols if symbol.name in self._changed]
        if builtins or symbols:
            self.steps.append(Step("unshadow", (builtins, symbols)))

    def _statements(self, start: int = 0) -> list[Statement]:
        return [step.statement for step in self.steps[start:] if step.statement]

    def uses(self, *names: str) -> frozenset[str]:
        return dependencies(names, self._mentions)

    def revised(self, name: str) -> bool:
        if name not in self._marked_at:
            return True  # it may still be defined in a way that cannot be seen, such as `from helper import *`
        watched = {name, "*", *(self.uses(name) if self.assignment.exercises[name].is_called else ())}
        return any(each.changes & watched for each in self._statements(self._marked_at[name]))

    def finish(self, met_an_undefined_name: list[Step]) -> list[Step]:
        """Adds and returns the last steps: those worth running again now that the cells below them have run."""
        unsuccessful = set(met_an_undefined_name)

        def is_superseded(step: Step) -> bool:
            assert step.statement
            later = [each for each in self.steps[self.steps.index(step) + 1 :] if each not in unsuccessful]
            return any(each.statement and each.statement.binds & step.statement.binds for each in later)

        wanted = [step for step in met_an_undefined_name if step.statement and step.statement.changes & self.needed]
        closing = [*(replace(step) for step in wanted[:100] if not is_superseded(step)), Step("snapshot", (END,))]
        self.steps += closing
        return closing

    def leading_to(self, name: str, at_end: bool) -> list[Step]:
        return self.steps[self._first : None if at_end else self._marked_at.get(name, 0)]

    def rerun(self, steps: Iterable[Step], name: str, stand_ins: Mapping[str, Any], label: str) -> list[Step]:
        """Of these steps, those that make an answer, afresh and with the stand-ins in place of the student's own."""
        wanted = {name, "*", *self.uses(name)} - stand_ins.keys()
        again = [Step("restore", ("start",)), Step("bind", (dict(stand_ins),))]
        for step in steps:
            if step.statement.changes & wanted if step.statement else step.service not in ("snapshot", "read"):
                again.append(replace(step))
                if step.statement and step.statement.binds & {"*", *stand_ins}:
                    again.append(replace(again[1]))
        return [*again, Step("snapshot", (label,))]
