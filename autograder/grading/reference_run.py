"""The instructor's own solution of an ordinary assignment, run in the sandbox before any student's."""

import math
import shlex
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from autograder.errors import CourseError
from autograder.grading.cell_marks import CellMarker, share_earned
from autograder.grading.cell_runner import DIED, TIMED_OUT, CellRunner, Spent
from autograder.grading.worker_messages import WorkerSettings
from autograder.libraries import PACKAGES
from autograder.limits import MB, Limits
from autograder.model.manifest import Manifest, Notebook, Part
from autograder.notebook.align import Slot
from autograder.notebook.cells import Cell
from autograder.notebook.executed import line_of
from autograder.notebook.statements import compiled
from autograder.sandbox.fork_protocol import Failure, Libraries, Ran

_MOST_MODULES = 20
_LIMITS = (TIMED_OUT, DIED, "MemoryError")
NBGRADERS_SECONDS, WITHOUT_A_TIMEOUT = 30, 600


def _stock_remedy(assignment: str) -> str:
    return f'add "{assignment}" to c.Autograder.ordinary_assignments, and stock nbgrader grades it unconfined'


def refuse_other_languages(manifest: Manifest) -> None:
    for notebook in manifest.notebooks:
        metadata = notebook.frame["metadata"]
        language = metadata.get("kernelspec", {}).get("language") or metadata.get("language_info", {}).get("name")
        if language and not language.lower().startswith("python"):
            raise CourseError(
                f"Nobody was graded. {notebook.name}.ipynb has a kernel for {language}, and only Python runs in the "
                f"sandbox. To go on, {_stock_remedy(manifest.assignment)}."
            )


def libraries_of(manifest: Manifest) -> Libraries:
    assert manifest.ordinary
    paths = [PurePosixPath(name) for name in manifest.ordinary.files if name.endswith(".py")]
    local = {path.parts[0].removesuffix(".py") for path in paths}
    code = [cell.master for notebook in manifest.notebooks for cell in notebook.cells if cell.is_code]
    code += [
        Path(manifest.ordinary.files[str(path)]).read_text("utf-8", errors="replace") for path in paths[:_MOST_MODULES]
    ]
    imported = dict.fromkeys(name for each in code for name in sorted(compiled(each).imports))
    # A test may ask whether the student has imported a library.
    preload = [] if any("sys.modules" in each for each in code) else imported
    return Libraries([name for name in preload if name.partition(".")[0] not in local], sorted(local))


class Reference:
    """What the solution shows of each test, and what it needs. Students get that with room to spare."""

    def __init__(self, settings: WorkerSettings) -> None:
        assert settings.manifest.ordinary
        self._settings, self._spent = settings, Spent()
        timeout = settings.manifest.ordinary.timeout
        self._timeout = WITHOUT_A_TIMEOUT if timeout and timeout < 0 else timeout
        self.runs: dict[str, Ran] = {}  # by test, if the solution passes it
        self.failed: dict[str, str] = {}  # by test that it fails: the cell, the cause and the remedy
        self._held_up: list[str] = []  # those that it fails for what the sandbox lacks
        self.remarks: list[str] = []

    def slots(self, notebook: Notebook) -> list[Slot]:
        tags = (cell.stored["metadata"].get("tags", []) for cell in notebook.cells)
        return [
            Slot(cell, Cell(cell.is_code, cell.master, is_skipped="skip-execution" in own))
            for cell, own in zip(notebook.cells, tags, strict=True)
        ]

    def generous_seconds(self) -> float:
        return max(4 * (self._timeout or NBGRADERS_SECONDS), 120)

    def generous_limits(self) -> Limits:
        return self._limits(Spent(self.generous_seconds(), 4096 * MB, 10_000, 1024 * MB), self.generous_seconds())

    def cell_seconds(self) -> float:
        if self._timeout:
            return max(self._timeout, 1.5 * self._spent.seconds)
        return max(NBGRADERS_SECONDS, 4 * self._spent.seconds)

    def limits(self) -> Limits:
        return self._limits(self._spent, self.cell_seconds())

    def _limits(self, spent: Spent, cell_seconds: float) -> Limits:
        limits, cells = self._settings.limits, max(len(each.cells) for each in self._settings.manifest.notebooks)
        return replace(
            limits,
            submission_seconds=(cells + 20) * (cell_seconds + 2),  # never reached: each cell has its own limit
            memory_mb=max(limits.memory_mb, math.ceil(2 * spent.memory / MB)),
            scratch_mb=max(limits.scratch_mb, math.ceil(8 * spent.written / MB)),
            scratch_files=max(limits.scratch_files, 2 * spent.files),
        )

    def learn(self, notebook: Notebook, runner: CellRunner, parts: list[Part]) -> None:
        self._spent = Spent(*map(max, vars(self._spent).values(), vars(runner.spent).values()))
        marker = CellMarker(runner.slots, runner.runs, is_reference=True)
        for part in parts:
            ran, failure = marker.ran(part.graded_cell), None
            if part.is_written:
                failure = next((each for each in marker.failures_behind(part) if each.obstacle), None)
            elif share := share_earned(ran, ran, part.points):
                self.runs[part.name] = ran
                if share < 1:
                    self.remarks.append(
                        f"Your solution earns {ran.result} of {part.points:g} points in {part.name}: as in nbgrader, "
                        "a number on a test's last line is its score. If it is not meant so, end that line with `;`."
                    )
            else:
                failure = self._why_it_fails(marker, part)
            if failure and part.points:
                self.failed[part.name] = self._refusal(notebook, runner, part, failure)
                self._held_up += [part.name] if failure.obstacle or failure.kind in _LIMITS else []
        if not self.failed and (lack := _first_obstacle(runner)):
            place = _place(runner, lack)
            self.remarks.append(f"In {notebook.name}.ipynb, {place} fails here, but no test needs it: {lack.text}")

    def conclude(self) -> None:
        """Raises CourseError if nobody is to be graded. A few stale tests do not keep the others from being marked."""
        failed = [name for name in self.failed if name not in self._settings.waived]
        held_up = [name for name in failed if name in self._held_up]
        tests = sum(bool(part.points) for part in self._settings.manifest.exercises.values())
        if held_up or (failed and 2 * len(failed) >= tests):
            first = (held_up or failed)[0]
            others = ", ".join(name for name in failed if name != first)
            raise CourseError(f"Nobody was graded. {self.failed[first]}" + f"\nIt also fails {others}." * bool(others))
        self.remarks += [f"{self.failed[name]}\n  Until then, an answer that fails it has no mark." for name in failed]

    def _why_it_fails(self, marker: CellMarker, part: Part) -> Failure | None:
        """None if only because the source has no solution."""
        test, ran = marker.by_key[part.graded_cell], marker.ran(part.graded_cell)
        above = [slot for slot in marker.slots[: marker.slots.index(test) + 1] if slot in marker.runs]
        failures = [failure for slot in above if (failure := marker.runs[slot].failure)]
        # An earlier cell may have been cut short without any name going missing.
        if ours := [each for each in failures if each.obstacle or each.kind in _LIMITS]:
            return next((each for each in marker.failures_behind(part) if each in ours), ours[0])
        is_unsolved = any(marker.by_key[key].is_untouched for key in part.answer_cells)
        if is_unsolved or any(each.kind == "NotImplementedError" for each in failures):
            return None
        if not ran.failure:
            return Failure("the test says", ran.complaint.strip().rpartition("\n")[2])
        return marker.failures_behind(part)[-1] if ran.failure.kind == "NameError" else ran.failure

    def _refusal(self, notebook: Notebook, runner: CellRunner, part: Part, failure: Failure) -> str:
        name, cause = (
            self._settings.manifest.assignment,
            f"{failure.kind}: {failure.text[:300]}".split("\n")[0].rstrip(": ."),
        )
        remedy = f"Mend source/{name}"
        if failure.obstacle == "MissingModule":
            remedy = f"Install it where autograder runs (pip install {PACKAGES.get(failure.detail, failure.detail)})"
        elif failure.obstacle == "Skipped":
            cause += f". The sandbox runs no shell command, so it skipped {failure.detail}"
            remedy = f"Do that in Python, or put its result in source/{name}"
        elif failure.obstacle:
            cause += ". The sandbox has no network, sockets (which asyncio needs), other processes or outside files"
            remedy = f"Do without that, or put the data in source/{name}"
        elif failure.kind == TIMED_OUT:
            remedy = "Raise c.Execute.timeout"
        elif failure.kind in (DIED, "MemoryError"):
            remedy += ", or raise c.Autograder.limits"
        waive = shlex.join(["autograder", "waive", name, part.name])
        waiver = "" if part.is_written else f"; or run `{waive}`"
        return (
            f"Your own solution fails `{part.graded_cell}` in the sandbox.\n"
            f"  Cell: in {notebook.name}.ipynb, {_place(runner, failure)}\n"
            f"  Cause: {cause}.\n"
            f"  Remedy: {remedy}{waiver}; or {_stock_remedy(name)}."
        )


def _first_obstacle(runner: CellRunner) -> Failure | None:
    return next((ran.failure for ran in runner.runs.values() if ran.failure and ran.failure.obstacle), None)


def _place(runner: CellRunner, failure: Failure) -> str:
    slot = next((slot for slot, ran in runner.runs.items() if ran.failure is failure), None)
    if not (slot and slot.original):
        return "that test"
    cell = f"`{slot.original.grade_id}`" if slot.original.grade_id else f"cell {runner.slots.index(slot) + 1}"
    line = line_of(runner.slots, *failure.lines[-1]) if failure.lines else ""
    return f"{cell} (at `{line}`)" if line else cell
