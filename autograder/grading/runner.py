"""Runs a program's steps in the sandbox. When a step costs the process, a new one replays the rest."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from autograder.errors import GraderError
from autograder.grading.failures import Fatal
from autograder.grading.program import Program, Step
from autograder.limits import OutOfTime, cpu_guard
from autograder.sandbox.fork_protocol import TOO_MUCH_OUTPUT
from autograder.sandbox.process import Child, Sandbox, TimeUp
from autograder.sandbox.rpc import Closed, Hangup, RemoteError

_QUICK_SECONDS = 0.25
# A library may have to be compiled as it loads, which is no measure of the student's code.
_STEPS_A_LIBRARY = 8


class Runner:
    def __init__(self, sandbox: Sandbox, program: Program, files: Mapping[str, Path]) -> None:
        self.sandbox, self.program, self.files = sandbox, program, files
        self.limits = sandbox.limits
        self.outcomes: dict[Step, Any] = {}  # a value, a RemoteError or a Fatal
        self.out_of_time = False
        self._child: Child | None = None
        self._has_run: set[Step] = set()  # the first of each list of steps that this child has been through
        self._spent_before = 0.0
        self._quick: set[Step] = set()

    def run_cells(self) -> list[Step]:
        """Returns the steps that were run again at the end."""
        self.ensure(self.program.steps)
        for step in self.program.setup_steps:
            if isinstance(failure := self.outcomes.get(step), RemoteError | Fatal):
                raise GraderError(f"The set-up cell fails in the sandbox: {failure}")
        undefined = [step for step, outcome in self.outcomes.items() if getattr(outcome, "kind", "") == "NameError"]
        closing = self.program.finish(undefined)
        if self._child and not self._run(closing):
            self.ensure(self.program.steps)
        return closing

    def ensure(self, steps: list[Step]) -> Child | None:
        """The child, with the program and then these steps run in it; None once the submission's time is used up."""
        while self._left() > 0 and steps[0] not in self._has_run:
            due = steps if self._child else self.program.steps
            self._child = self._child or self.sandbox.start(self.files)
            self._child.data = self.program.data
            if self._run([self._lighter(step) for step in due if self._should_run(step)]):
                self._has_run.add(due[0])
        self.out_of_time |= self._left() <= 0
        return None if self.out_of_time else self._child

    def request(self, after: list[Step], service: str, *arguments: Any) -> Any:
        child = self.ensure(after)
        return self._outcome(child.post(service, arguments), self.limits.step_seconds) if child else self.over_budget()

    def over_budget(self) -> Fatal:
        return Fatal(f"used up the {self.limits.submission_seconds:g} seconds that a whole notebook has", True, False)

    def close(self, hung_up: bool = False) -> str:
        child, self._child, self._has_run = self._child, None, set()
        self._spent_before += child.spent if child else 0
        printed_too_much = child and child.stop(hung_up) == TOO_MUCH_OUTPUT
        return f"printed more than {self.limits.output_mb:g} MB" if printed_too_much else ""

    def _left(self) -> float:
        return self.limits.submission_seconds - self._spent_before - (self._child.spent if self._child else 0)

    def _lighter(self, step: Step) -> Step:
        """A library that cost a process is withheld from the next."""
        return replace(step, service="withhold") if isinstance(self.outcomes.get(step), Fatal) else step

    def _should_run(self, step: Step) -> bool:
        if isinstance(self.outcomes.get(step), Fatal):
            return step.service == "load"
        if step in self._quick or not step.statement or step.statement.changes & self.program.needed:
            return True
        # Code that no answer seems to need gets an eighth of the time, so it cannot starve the answers.
        return self._left() > self.limits.submission_seconds * 7 / 8

    def _run(self, steps: list[Step]) -> bool:
        """Returns whether the process came through."""
        child = self._child
        assert child
        tickets = (child.post(step.service, step.arguments) for step in steps)
        # Sent all at once, unless a step may call back: the next would then be taken for a call within that call.
        calls_back = any(step.service == "bind" for step in steps)
        for step, ticket in zip(steps, tickets if calls_back else list(tickets), strict=True):
            if not self._should_run(step):
                self.close()
                return False
            spent, seconds = child.spent, self.limits.step_seconds * (_STEPS_A_LIBRARY if step.service == "load" else 1)
            self.outcomes[step] = self._outcome(ticket, seconds)
            if self._child is None:
                return False
            if child.spent - spent < _QUICK_SECONDS:
                self._quick.add(step)
        return True

    def _outcome(self, ticket: int, seconds: float) -> Any:
        assert self._child
        allowed = min(seconds, self._left())
        self._child.allow(allowed)
        try:
            # Callbacks and stand-ins run here, on arguments that the student chooses.
            with cpu_guard(seconds):
                return self._child.reply_to(ticket)
        except OutOfTime:
            self._spent_before += seconds
            self.close()
            return Fatal(f"was still running after {seconds:.3g} seconds", True)
        except RemoteError as error:
            if error.kind != "MemoryError":
                return replace(error, text=error.text.replace(str(self.sandbox.scratch), "."))
            self.close()  # whatever filled the memory may still be held
            return Fatal(f"needed more than {self.limits.memory_mb} MB of memory")
        except Hangup as hangup:
            told_by_exit_code = self.close(isinstance(hangup, Closed))
            if isinstance(hangup, TimeUp) and allowed < seconds:
                return self.over_budget()
            return Fatal(told_by_exit_code or str(hangup), isinstance(hangup, TimeUp))
