"""Runs a notebook's cells in the sandbox. A hang or a dead process costs one cell: a new process replays the rest."""

import os
import signal
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from autograder.limits import MB
from autograder.notebook.align import Slot
from autograder.sandbox.fork_protocol import NO_ROOM, Failure, Ran
from autograder.sandbox.process import Child, Sandbox, TimeUp
from autograder.sandbox.rpc import Closed, Hangup, RemoteError

TIMED_OUT, DIED = "CellTimeoutError", "DeadKernelError"  # nbgrader's names for these
_BRIEF_SECONDS = 1.0  # to stop after an interrupt, and for a cell that is expected to hang
_FULL_CHANCES, _BRIEF_CHANCES = 2, 20  # for cells that the student added to hang or die
_REPLAY_BUDGET = 10  # times a cell's limit; then the student's slow cells are left out of replays
_MOST_OUTPUT = 30 * MB


@dataclass
class Spent:
    """The most that a cell or a process took."""

    seconds: float = 0
    memory: int = 0
    files: int = 0
    written: int = 0


class CellRunner:
    def __init__(self, sandbox: Sandbox, slots: list[Slot], files: Mapping[str, Path], cell_seconds: float) -> None:
        self.sandbox, self.slots, self.files, self.cell_seconds = sandbox, slots, files, cell_seconds
        self.runs: dict[Slot, Ran] = {}
        self.spent, self.skipped_own = Spent(), 0
        self.in_doubt: set[Slot] = set()  # run after a replay that left out cells which had worked
        self._child: Child | None = None
        self._fatal: set[Slot] = set()
        self._slow: set[Slot] = set()  # of the student's cells
        self._replay_seconds = 0.0
        self._own_seconds, self._own_troubles, self._output = 0.0, 0, 0

    def run(self, leave_files_in: Path | None = None) -> None:
        self.left_in = leave_files_in
        try:
            self.run_cells()
            if leave_files_in or self._child:
                child = self.ready()
                self.spent.memory, self.spent.files, self.spent.written = child.growth()
        finally:
            self.stop(leave_files_in=leave_files_in)

    def run_cells(self) -> None:
        for number, slot in enumerate(self.slots):
            if slot.code.strip():
                self._first_run(number, slot)

    def _first_run(self, number: int, slot: Slot) -> None:
        """However many cells a student adds, they cannot hold up the class."""
        is_own, seconds = slot.original is None, self.cell_seconds
        if is_own and (self._own_troubles >= _BRIEF_CHANCES or self._own_seconds > 10 * seconds):
            self.skipped_own += 1
            return
        child = self.ready()
        before = child.spent
        ran = self._run(number, _BRIEF_SECONDS if is_own and self._own_troubles >= _FULL_CHANCES else seconds)
        self.spent.seconds = max(self.spent.seconds, child.spent - before)
        if child.spent - before > _BRIEF_SECONDS and not (slot.is_locked or slot.is_untouched):
            self._slow.add(slot)
        if is_own:
            self._own_seconds += child.spent - before
            self._own_troubles += bool(ran.failure and ran.failure.kind in (TIMED_OUT, DIED))
        if ran.failure:
            folder = str(self.sandbox.scratch)  # which differs from run to run
            ran.failure.text, ran.failure.detail = (
                t.replace(folder, ".") for t in (ran.failure.text, ran.failure.detail)
            )
        self._output += sum(len(content) for _, content in ran.outputs)
        self.runs[slot] = ran if self._output < _MOST_OUTPUT else msgspec.structs.replace(ran, outputs=[])

    def ready(self) -> Child:
        """A process that has been through all the cells so far, but for those that cost one, or too much time."""
        while self._child is None:
            if self._replay_seconds > _REPLAY_BUDGET * self.cell_seconds and self._slow - self._fatal:
                self.in_doubt |= {slot for slot in self.slots if slot not in self.runs}
                self._fatal |= self._slow
            child = self._child = self.sandbox.start(self.files)
            for number, slot in enumerate(self.slots):
                if self._child and slot in self.runs and slot not in self._fatal:
                    failure = self.runs[slot].failure
                    self._run(number, _BRIEF_SECONDS if failure and failure.kind == TIMED_OUT else self.cell_seconds)
            self._replay_seconds += child.spent
        return self._child

    def _run(self, number: int, seconds: float) -> Ran:
        child, slot, too_long = self._child, self.slots[number], None
        assert child
        ticket = child.post("run", (slot.code.encode(errors="replace"), number, slot.is_locked))
        try:
            try:
                child.allow(seconds)
                return msgspec.convert(child.reply_to(ticket, as_sent=True), Ran)
            except TimeUp as time_up:
                # As in Jupyter, what the cell has defined so far stays.
                too_long = str(time_up)
                with suppress(ProcessLookupError):
                    os.kill(child.pid, signal.SIGINT)
                child.allow(_BRIEF_SECONDS)
                ran = msgspec.convert(child.reply_to(ticket, as_sent=True), Ran)
                return Ran(ran.outputs, Failure(TIMED_OUT, too_long, ran.failure.lines if ran.failure else []))
        except (Hangup, RemoteError, msgspec.ValidationError) as end:
            self._fatal.add(slot)
            exit_code = self.stop(isinstance(end, Closed))
            what = str(end) if isinstance(end, Hangup) else "interfered with the grader's connection"
            if exit_code == NO_ROOM or getattr(end, "kind", "") == "MemoryError":
                what = f"needed more than {child.limits.memory_mb} MB of memory"
            return Ran(failure=Failure(TIMED_OUT, too_long) if too_long else Failure(DIED, what))

    def stop(self, hung_up: bool = False, leave_files_in: Path | None = None) -> int:
        child, self._child = self._child, None
        return child.stop(hung_up, leave_files_in) if child else 0
