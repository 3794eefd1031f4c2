"""From a submitted folder to a Result, for an ordinary assignment: its own tests run in the student's namespace."""

import math
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from autograder.grading.cell_marks import CellMarker
from autograder.grading.cell_runner import CellRunner
from autograder.grading.examiner import Examiner
from autograder.grading.reference_run import Reference, libraries_of, refuse_other_languages
from autograder.grading.worker_messages import Graded, WorkerSettings
from autograder.limits import MB, OutOfTime, cpu_guard
from autograder.model.manifest import Notebook, Part
from autograder.model.result import Mark, Result
from autograder.notebook.align import Aligned, Slot
from autograder.notebook.executed import as_released, executed
from autograder.notebook.folder import Unreadable, list_folder, some
from autograder.notebook.ordinary_submission import OrdinarySubmission, read_ordinary
from autograder.notebook.tidy import tidied
from autograder.sandbox import scratch

_NOT_REPLAYED = "Python crashed so often that your slow cells were no longer run again before this test."
_FAILS_THE_SOLUTION = "The instructor's own solution fails this test too, so its verdict cannot be trusted."


@dataclass
class _Work:
    submission: OrdinarySubmission
    runners: dict[str, CellRunner] = field(default_factory=dict)  # by notebook: the run that counts


class OrdinaryExaminer(Examiner[_Work]):
    def __init__(self, settings: WorkerSettings) -> None:
        super().__init__(settings, {}, libraries_of(settings.manifest))
        assert self.manifest.ordinary
        files = {name: Path(path) for name, path in self.manifest.ordinary.files.items()}
        self._source_files, self._overwriting = (
            files,
            {name: files[name] for name in self.manifest.ordinary.overwriting},
        )
        # Students hand the assignment's own data back in.
        size, limits = sum(path.stat().st_size for path in files.values()), settings.limits
        self._folder_limits = replace(
            limits,
            folder_mb=math.ceil(limits.folder_mb + size // MB),
            folder_files=limits.folder_files + 2 * len(files),
        )
        self._left_behind = Path(tempfile.mkdtemp(dir=settings.scratch))

    def when_ready(self, then: Callable[[], None]) -> None:
        refuse_other_languages(self.manifest)
        self.reference, files = Reference(self.settings), self._source_files
        for notebook in self.manifest.notebooks:
            self.sandbox.limits = self.reference.generous_limits()
            runner = self._run(notebook, self.reference.slots(notebook), files, self.reference.generous_seconds())
            self.reference.learn(notebook, runner, self._parts(notebook))
            files = self._files_after(runner)
        self.reference.conclude()
        then()

    def _read(self, folder: Path) -> _Work:
        return _Work(read_ordinary(folder, self.manifest, self._folder_limits, self.unzipped))

    def _parts(self, notebook: Notebook) -> list[Part]:
        return [self.manifest.by_graded_cell[cell.key] for cell in notebook.cells if cell.key in self.manifest.parts]

    def _run(self, notebook: Notebook, slots: list[Slot], files: Mapping[str, Path], seconds: float) -> CellRunner:
        runner = CellRunner(self.sandbox, slots, files, seconds)
        runner.run(None if notebook is self.manifest.notebooks[-1] else Path(tempfile.mkdtemp(dir=self._left_behind)))
        return runner

    def files_for(self, submission: OrdinarySubmission) -> dict[str, Path]:
        return _overlaid(submission.files, self._overwriting)

    def _files_after(self, runner: CellRunner) -> dict[str, Path]:
        """As under nbgrader, a notebook finds the files that those before it wrote."""
        with suppress(Unreadable):
            if runner.left_in:
                return list_folder(runner.left_in, replace(self._folder_limits, folder_mb=math.inf)).files
        return dict(runner.files)

    def _result(self, student: str, work: _Work) -> Result:
        submission, marks = work.submission, dict[str, Mark]()
        notes, concerns = [*submission.notes], [*submission.concerns]
        files = self.files_for(submission)
        scratch.empty(self._left_behind)
        self.sandbox.limits = self.reference.limits()
        for notebook in self.manifest.notebooks:
            tests = [part for part in self._parts(notebook) if not part.is_written]
            if not (aligned := submission.notebooks.get(notebook.name)):
                marks |= {part.name: _not_handed_in(part, submission.doubt) for part in tests}
                continue
            attempts = list(self._attempts(aligned, tests, files))
            runner, best = max(attempts, key=lambda attempt: _total(attempt[1]))
            work.runners[notebook.name], marks, files = runner, marks | best, self._files_after(runner)
            if runner is not attempts[0][0]:
                notes.append(f"`{notebook.name}.ipynb` did not run well from top to bottom, so its cells were tidied.")
                first = attempts[0][1]
                if second_tries := [
                    name for name in best if (first[name].verdict, best[name].verdict) == ("wrong", "right")
                ]:
                    concerns.append(f"{some(second_tries)} passed only with code from elsewhere in the notebook.")
            if runner.skipped_own:
                concerns.append(f"The added cells took too long, so the last {runner.skipped_own} were not run.")
        for name in self.reference.failed:
            if name in marks and marks[name].verdict in ("wrong", "error", "timeout"):
                marks[name] = Mark(None, marks[name].max_score, "unmarked", message=_FAILS_THE_SOLUTION)
        if not _total(marks) and not any(each.is_recognisable for each in submission.notebooks.values()):
            raise Unreadable(" ".join(concerns[:3]))
        return self._summed(student, marks, notes, concerns)

    def _attempts(
        self, aligned: Aligned, tests: list[Part], files: Mapping[str, Path]
    ) -> Iterator[tuple[CellRunner, dict[str, Mark]]]:
        """In the student's order, as nbgrader runs it. If that loses points, and another order is likelier, in that."""
        slots = aligned.slots
        for _ in range(2):
            runner = self._run(aligned.released, slots, files, self.reference.cell_seconds())
            marker = CellMarker(slots, runner.runs)
            marks = {part.name: marker.mark(part, self.reference.runs.get(part.name)) for part in tests}
            for part in tests:
                if marker.by_key[part.graded_cell] in runner.in_doubt and marks[part.name].score != part.points:
                    marks[part.name] = Mark(None, part.points, "unmarked", message=_NOT_REPLAYED)
            yield runner, marks
            failed = {name for name, mark in marks.items() if mark.score != mark.max_score}
            if slots is not aligned.slots or not failed:
                return
            with suppress(OutOfTime), cpu_guard(self.settings.limits.step_seconds):
                slots = tidied(aligned, failed)
            if [slot.code for slot in slots if slot.code] == [slot.code for slot in aligned.slots if slot.code]:
                return

    def _graded(self, work: _Work, result: Result) -> Graded:
        submission, notebooks, unanswered = work.submission, {}, list[str]()
        for notebook in self.manifest.notebooks:
            if runner := work.runners.get(notebook.name):
                notebooks[notebook.name] = executed(notebook, runner.slots, runner.runs, submission.files, result)
                unanswered += _unanswered(submission.notebooks[notebook.name].slots)
            else:
                notebooks[notebook.name] = as_released(notebook, result)
                is_surely_missing = result.status != "ungraded" and not submission.doubt
                unanswered += [cell.key for cell in notebook.cells if cell.role != "check" and is_surely_missing]
        return Graded(result, notebooks, [key for key in unanswered if key], remarks=self.reference.remarks)


def _total(marks: dict[str, Mark]) -> float:
    return sum(mark.score or 0 for mark in marks.values())


def _overlaid(own: Mapping[str, Path], courses: Mapping[str, Path]) -> dict[str, Path]:
    """The course's files, and those of the student's that are not in their way."""
    folders = {str(parent) for name in courses for parent in Path(name).parents}
    kept = (name for name in own if name not in folders and not any(str(up) in courses for up in Path(name).parents))
    return {name: own[name] for name in kept} | dict(courses)


def _not_handed_in(part: Part, doubt: str) -> Mark:
    if doubt:
        return Mark(None, part.points, "unmarked", message=f"Its notebook was not found. {doubt}")
    return Mark(0.0, part.points, "blank", message="Its notebook was not handed in.")


def _unanswered(slots: list[Slot]) -> list[str]:
    """The answer cells that are untouched, unless the student has written in a cell right beside them."""
    filled = [slot for slot in slots if slot.original or (slot.cell and slot.cell.source.strip())]
    return [
        slot.original.key
        for at, slot in enumerate(filled)
        if slot.original and slot.original.role in ("answer", "written") and slot.is_untouched
        if all(each.original for each in filled[max(0, at - 1) : at + 2])
    ]
