"""What grading a submission takes in any kind of assignment: a sandbox, and a result whatever goes wrong."""

import shutil
import tempfile
import traceback
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from msgspec.structs import replace

from autograder.grading.worker_messages import Explained, Graded, Task, WorkerSettings
from autograder.limits import OutOfTime, cpu_guard
from autograder.model.result import Mark, Result
from autograder.notebook.executed import unworked
from autograder.notebook.folder import Unreadable
from autograder.sandbox.fork_protocol import Libraries
from autograder.sandbox.process import Sandbox, SandboxFailure

_Work = TypeVar("_Work")


class Examiner(ABC, Generic[_Work]):
    """Grades any number of submissions of one assignment, each in a process of its own."""

    def __init__(self, settings: WorkerSettings, modules: Mapping[str, str], libraries: Libraries | None) -> None:
        self.settings, self.manifest = settings, settings.manifest
        self._modules, self._libraries = modules, libraries
        self.unzipped = Path(tempfile.mkdtemp(dir=settings.scratch), "unzipped")
        self.sandbox = self._new_sandbox()  # first, so that it loads its libraries meanwhile

    @abstractmethod
    def when_ready(self, then: Callable[[], None]) -> None:
        """Raises CourseError if nobody can be graded. Submissions are graded inside `then`."""

    @abstractmethod
    def _read(self, folder: Path) -> _Work: ...

    @abstractmethod
    def _result(self, student: str, work: _Work) -> Result: ...

    @abstractmethod
    def _graded(self, work: _Work, result: Result) -> Graded: ...

    def _new_sandbox(self) -> Sandbox:
        settings = self.settings
        folder, hidden = Path(tempfile.mkdtemp(dir=settings.scratch)), [Path(settings.root), Path(settings.authored)]
        return Sandbox(folder, settings.limits, self._modules, hidden, settings.confined, self._libraries)

    def _replace_sandbox(self) -> None:
        self.close()
        self.sandbox = self._new_sandbox()

    def close(self) -> None:
        self.sandbox.close()

    def answer(self, task: Task) -> Graded | Explained:
        return self.grade(task.student, Path(task.folder))

    def grade(self, student: str, folder: Path) -> Graded:
        work, trouble, seconds = None, "", 4 * self.settings.limits.step_seconds
        try:
            work = self._read_in_time(folder, seconds)
            try:
                result = self._result(student, work)
            except SandboxFailure:
                self._replace_sandbox()
                result = self._result(student, work)
        except Unreadable as cause:
            result = Result.ungraded(student, self.manifest.max_score, str(cause))
        except Exception as error:
            trouble, why = traceback.format_exc(), "a grader has a bug"
            if isinstance(error, SandboxFailure | OSError):
                why = getattr(error, "strerror", None) or str(error)
                self._replace_sandbox()
            note = f"Grading failed on the instructor's side: {why}. The log has the details."
            result = Result.ungraded(student, self.manifest.max_score, note)
        graded = None
        with suppress(OutOfTime), cpu_guard(seconds):  # it renders the student's text
            graded = self._graded(work, result) if work else None
        shutil.rmtree(self.unzipped, ignore_errors=True)
        return replace(graded or Graded(result, unworked(self.manifest, result)), trouble=trouble)

    def _read_in_time(self, folder: Path, seconds: float) -> _Work:
        try:
            with cpu_guard(seconds):
                return self._read(folder)
        except OutOfTime:
            raise Unreadable(f"Reading the submission's notebooks takes more than {seconds:g} seconds.") from None

    def _summed(self, student: str, marks: dict[str, Mark], notes: Sequence[str], concerns: Sequence[str]) -> Result:
        waived = [name for name in marks if name in self.settings.waived]
        marks |= {name: replace(marks[name], score=marks[name].max_score, waived=True) for name in waived}
        concerns = [*concerns, *_unmarked_notes(marks)]
        return Result(
            student,
            "review" if concerns else "graded",
            round(sum(mark.score or 0.0 for mark in marks.values()), 6),
            self.manifest.max_score,
            (*concerns, *notes, *(f"`{name}` is waived: everyone has its points." for name in waived)),
            tuple(concerns),
            marks,
        )


def _unmarked_notes(marks: dict[str, Mark]) -> list[str]:
    by_cause = defaultdict(list)
    for name, mark in marks.items():
        if mark.score is None:
            by_cause[mark.message].append(f"`{name}`")
    return [f"Not marked automatically: {', '.join(names)}. {cause}" for cause, names in by_cause.items()]
