"""A student's notebook, alive in the sandbox. When a step costs the process, a new one replays the rest."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from autograder.errors import GraderError
from autograder.grading.program import END, Program, Step
from autograder.intake.statements import file_name
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.work import Shortfall, View, blank
from autograder.sandbox.peer import Closed, Hangup, RemoteError
from autograder.sandbox.process import Child, Sandbox, TimeUp

_ADDRESS = re.compile(r" at 0x[0-9a-f]+")
_QUICK_SECONDS = 0.25


@dataclass(frozen=True)
class _Fatal:
    """A step after which its process could not be kept."""

    what: str  # completes "Your code …"
    timed_out: bool = False

    def shortfall(self) -> Shortfall:
        if self.timed_out:
            return Shortfall("timeout", f"Your code {self.what}. Is there a loop that never ends?", fatal=True)
        return Shortfall("error", f"Your code {self.what}.", likeness=self.what, fatal=True)


class ConfinedWork:
    def __init__(self, sandbox: Sandbox, program: Program, files: Mapping[str, Path]) -> None:
        self.sandbox, self.program, self.files = sandbox, program, files
        self.limits = sandbox.limits
        self.out_of_time = False
        self._child: Child | None = None
        self._spent_before = 0.0
        self._outcomes: dict[Step, Any] = {}
        self._steps = list(program.steps)
        self._quick: set[Step] = set()
        self._retried: set[str] = set()

    def run_cells(self) -> None:
        self._alive()
        for step in self.program.setup_steps:
            if isinstance(failure := self._outcomes.get(step), RemoteError | _Fatal):
                raise GraderError(f"The set-up cell fails in the sandbox: {failure}")
        undefined = [step for step, outcome in self._outcomes.items() if getattr(outcome, "kind", "") == "NameError"]
        retries = self.program.worth_retrying(undefined)
        self._retried = {name for step in retries if step.statement for name in step.statement.changes}
        closing = [*retries, Step("snapshot", (END,))]
        self._steps += closing
        if self._child and not self._run(closing):
            self._alive()

    def stopped_cells(self) -> list[str]:
        """A note for each statement outside the answer cells that had to be stopped."""
        answer_cells = self.program.notebook.answer_cells.values()
        return [
            f"The cell that starts `{step.cell.source.strip().splitlines()[0][:60]}` {outcome.what}, and was stopped."
            for step, outcome in self._outcomes.items()
            if isinstance(outcome, _Fatal) and step.cell and step.cell not in answer_cells
        ]

    def close(self, hung_up: bool = False) -> str:
        child, self._child = self._child, None
        self._spent_before += child.spent if child else 0
        return child.stop(hung_up) if child else ""

    def value(self, name: str, view: View) -> Any:
        if view.stand_ins and name in self.program.reads:
            request = (name, dict(view.stand_ins), *(step.arguments[0] for step in self._own_steps(name)))
            return self._unwrapped(name, self._request("rework", request))
        if view.at_end:
            outcome = self._request("read", (END, name))
        elif name in self.program.reads:
            outcome = self._outcomes.get(self.program.reads[name], self._over_budget())
        else:
            raise blank(name)
        # A name that its own cell failed to set may hold an older cell's scratch value.
        if not view.at_end and (failure := self._failure_to_define(name, only_binding=True)):
            raise failure
        return self._unwrapped(name, outcome)

    def call(self, name: str, view: View, arguments: Sequence[Any]) -> Any:
        if not view.at_end and name not in self.program.notebook.answer_cells:
            raise blank(name)
        request = (END if view.at_end else name, name, list(arguments), dict(view.stand_ins or {}))
        match self._unwrapped(name, self._request("call", request)):
            case (result, dict(changed)):
                for index, argument in enumerate(arguments):
                    _write_back(argument, changed.get(index))
                return result
        raise _Fatal("interfered with the grader's connection").shortfall()

    def revised(self, name: str) -> bool:
        return self.program.revised(name) or bool(self._retried & {name, *self.program.uses(name)})

    def uses(self, name: str) -> frozenset[str]:
        return self.program.uses(name)

    def source(self, name: str) -> str:
        placed = self.program.notebook.answer_cells.get(name)
        return placed.source if placed else ""

    def _left(self) -> float:
        return self.limits.submission_seconds - self._spent_before - (self._child.spent if self._child else 0)

    def _over_budget(self) -> _Fatal:
        return _Fatal(f"used up the {self.limits.submission_seconds:g} seconds that a whole notebook has", True)

    def _alive(self) -> Child | None:
        """The child, with every cell run in it; None once the submission's time is used up."""
        while self._child is None and self._left() > 0:
            self._child = self.sandbox.start(self.files)
            self._run([step for step in self._steps if self._should_run(step)])
        self.out_of_time |= self._left() <= 0
        return None if self.out_of_time else self._child

    def _should_run(self, step: Step) -> bool:
        if isinstance(self._outcomes.get(step), _Fatal):
            return False
        if step in self._quick or not step.statement or step.statement.changes & self.program.needed:
            return True
        # Code that no answer seems to need gets an eighth of the time, so it cannot starve the answers.
        return self._left() > self.limits.submission_seconds * 7 / 8

    def _run(self, steps: list[Step]) -> bool:
        """Returns whether the process came through."""
        child = self._child
        assert child
        tickets = [child.post(step.service, step.arguments) for step in steps]
        for step, ticket in zip(steps, tickets, strict=True):
            if not self._should_run(step):
                self.close()
                return False
            spent = child.spent
            self._outcomes[step] = self._outcome(ticket)
            if self._child is None:
                return False
            if child.spent - spent < _QUICK_SECONDS:
                self._quick.add(step)
        return True

    def _request(self, service: str, arguments: tuple[Any, ...]) -> Any:
        child = self._alive()
        if child is None:
            return self._over_budget()
        try:
            # Callbacks and stand-ins run here, on arguments that the student chooses.
            with cpu_guard(self.limits.step_seconds):
                return self._outcome(child.post(service, arguments))
        except OutOfTime:
            self._spent_before += self.limits.step_seconds
            self.close()
            return _Fatal(f"was still running after {self.limits.step_seconds:.3g} seconds", True)
        finally:
            child.recall_loans()

    def _outcome(self, ticket: int) -> Any:
        """A step's value, its RemoteError, or what was fatal about it."""
        assert self._child
        self._child.allow(min(self.limits.step_seconds, self._left()))
        try:
            return self._child.reply_to(ticket)
        except RemoteError as error:
            if error.kind != "MemoryError":
                return error
            self.close()  # whatever filled the memory may still be held
            return _Fatal(f"needed more than {self.limits.memory_mb} MB of memory")
        except Hangup as hangup:
            told_by_exit_code = self.close(isinstance(hangup, Closed))
            return _Fatal(told_by_exit_code or str(hangup), isinstance(hangup, TimeUp))

    def _unwrapped(self, name: str, outcome: Any) -> Any:
        if isinstance(outcome, _Fatal):
            raise outcome.shortfall()
        if not isinstance(outcome, RemoteError):
            return outcome
        if outcome.kind == "Undefined" and not outcome.cell:
            raise self._failure_to_define(name) or blank(name)
        raise self._explained(name, outcome)

    def _own_steps(self, name: str) -> list[Step]:
        return [step for step in self.program.steps if step.cell is self.program.notebook.answer_cells[name]]

    def _failure_to_define(self, name: str, only_binding: bool = False) -> Shortfall | None:
        placed = self.program.notebook.answer_cells.get(name)
        if placed is None or placed.code is None:
            return None
        if placed.code.syntax_error:
            return Shortfall(
                "error", f"Python cannot read your cell. {placed.code.syntax_error}.", likeness="SyntaxError"
            )
        steps = self._own_steps(name)
        failed = [step for step in steps if isinstance(self._outcomes.get(step), RemoteError | _Fatal)]
        binding = [step for step in steps if step.statement and name in step.statement.binds]
        if not failed or (
            only_binding and not (all(step in failed for step in binding) and _binds_only(binding, name))
        ):
            return None
        first = self._outcomes[failed[0]]
        return first.shortfall() if isinstance(first, _Fatal) else self._explained(name, first)

    def _explained(self, name: str, error: RemoteError) -> Shortfall:
        text = _ADDRESS.sub("", error.text).replace(str(self.sandbox.scratch), ".")
        if error.kind == "TooBig" and not error.cell:
            return Shortfall("wrong", f"Your answer cannot be marked: {text}.", likeness="wrong form")
        if error.kind == "NotAFunction" and not error.cell:
            return Shortfall("wrong", f"`{name}` should be a function, but is a `{text}`.", likeness="wrong form")
        if error.kind == "NotImplementedError" and error.function == name:
            return Shortfall("blank", f"`{name}` still stops at `raise NotImplementedError()`.")
        missing = re.fullmatch(r"name '(\w+)' is not defined", text)
        if missing and missing[1] in self.program.assignment.exercises and missing[1] != name:
            return Shortfall("error", f"`{name}` uses `{missing[1]}`, which has no answer.", likeness="uses a blank")
        message = f"Your code stops with {error.kind}: {text}".rstrip(": .") + "."
        for placed in self.program.notebook.cells:
            lines = placed.source.splitlines()
            if placed.code and file_name(placed.source) == error.cell and 0 < error.line <= len(lines):
                message += f" The line is `{lines[error.line - 1].strip()[:160]}`."
                break
        return Shortfall("error", message, likeness=error.kind)


def _binds_only(steps: list[Step], name: str) -> bool:
    return all(step.statement and step.statement.binds == {name} for step in steps)


def _write_back(argument: Any, changed: Any) -> None:
    if isinstance(argument, np.random.Generator) and isinstance(changed, np.random.Generator):
        argument.bit_generator.state = changed.bit_generator.state
    arrays = isinstance(argument, np.ndarray) and isinstance(changed, np.ndarray)
    if arrays and (changed.shape, changed.dtype.kind) == (argument.shape, argument.dtype.kind):
        argument[...] = changed
