"""What a worker does for either kind of assignment, when it explains instead of grading."""

import shutil
import traceback
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.grading.examiner import Examiner
from autograder.grading.worker_messages import Explained, Task
from autograder.limits import OutOfTime, cpu_guard
from autograder.model.result import Explanation, Result
from autograder.notebook.folder import Unreadable
from autograder.sandbox.process import SandboxFailure

SECONDS = 30  # for one answer. The search counts its own work, and ends long before on any ordinary input


class Tutor(Examiner[Any]):
    _trouble = ""

    @abstractmethod
    def explanations(self, result: Result, folder: Path) -> Iterator[tuple[str, Explanation | None]]: ...

    def answer(self, task: Task) -> Explained:
        assert task.result
        self._trouble = ""
        try:
            found = {name: each for name, each in self.explanations(task.result, Path(task.folder)) if each}
        except Unreadable as cause:
            found, self._trouble = {}, str(cause)
        shutil.rmtree(self.unzipped, ignore_errors=True)
        return Explained(found, self._trouble)

    def bounded(self, explain: Callable[[], Explanation | None], interrupt: Callable[[], None]) -> Explanation | None:
        """Whatever goes wrong with one answer, the others are still explained."""
        try:
            with cpu_guard(SECONDS):
                return explain()
        except (OutOfTime, RecursionError):
            interrupt()
        except Exception:
            self._trouble = traceback.format_exc()
            with suppress(SandboxFailure):
                interrupt()
            self._replace_sandbox()
        return None
