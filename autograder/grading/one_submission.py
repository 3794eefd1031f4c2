"""The core: from a submitted folder to a Result."""

import shutil
import tempfile
import traceback
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from autograder.errors import CourseError
from autograder.grading.confined_work import ConfinedWork
from autograder.grading.numbers_seen import Editions, typed_id
from autograder.grading.program import Program
from autograder.grading.runner import Runner
from autograder.grading.worker_messages import Graded, WorkerSettings
from autograder.limits import OutOfTime, cpu_guard
from autograder.marking.graders import Graders
from autograder.marking.marker import Marker
from autograder.model.editions import Edition, earlier_editions
from autograder.model.result import Mark, Result
from autograder.model.table import load_table
from autograder.model.variant import Variant
from autograder.notebook.folder import Unreadable
from autograder.notebook.identity import Identity, Roster
from autograder.notebook.rebuild import rebuild, unanswered_written
from autograder.notebook.submission import Submission, read_submission
from autograder.sandbox.process import Sandbox, SandboxFailure
from autograder.student.givens import plain_id


class Examiner:
    """Grades any number of submissions of one assignment, each in a process of its own."""

    def __init__(self, settings: WorkerSettings) -> None:
        self.settings, self.manifest = settings, settings.manifest
        self.unzipped = Path(tempfile.mkdtemp(dir=settings.scratch), "unzipped")
        self.sandbox = self._new_sandbox()  # first, so that it loads its libraries meanwhile

    def prepare(self, graders: Graders) -> None:
        settings, assignment = self.settings, graders.assignment
        self.graders, self.roster = graders, Roster(settings.aliases)
        current = Edition(settings.key, load_table(assignment.folder))
        self.editions = Editions(assignment, [current, *earlier_editions(assignment.folder)])
        if graders.points != {name: part.points for name, part in self.manifest.exercises.items()}:
            name = assignment.name
            raise CourseError(f"The exercises or points of {name} have changed. Run `autograder build {name}`.")

    def _new_sandbox(self) -> Sandbox:
        settings, modules = self.settings, {self.manifest.helper: self.settings.helper}
        folder = Path(tempfile.mkdtemp(dir=settings.scratch))
        hidden = [Path(settings.root), Path(settings.authored)]
        return Sandbox(folder, settings.limits, modules, hidden, settings.confined)

    def _replace_sandbox(self) -> None:
        self.close()
        self.sandbox = self._new_sandbox()

    def close(self) -> None:
        self.sandbox.close()

    def grade(self, student: str, folder: Path) -> Graded:
        submission, trouble = None, ""
        try:
            submission = self._read(folder)
            try:
                result = self._result(student, submission)
            except SandboxFailure:
                self._replace_sandbox()
                result = self._result(student, submission)
        except Unreadable as cause:
            result = Result.ungraded(student, self.manifest.max_score, str(cause))
        except Exception as error:
            trouble, why = traceback.format_exc(), "a grader has a bug"
            if isinstance(error, SandboxFailure | OSError):
                why = getattr(error, "strerror", None) or str(error)
                self._replace_sandbox()
            note = f"Grading failed on the instructor's side: {why}. The log has the details."
            result = Result.ungraded(student, self.manifest.max_score, note)
        shutil.rmtree(self.unzipped, ignore_errors=True)
        notebook = submission.notebook if submission else None
        blanks = unanswered_written(self.manifest, notebook) if notebook and result.status == "graded" else []
        with suppress(OutOfTime), cpu_guard(4 * self.settings.limits.step_seconds):  # it renders the student's text
            return Graded(result, rebuild(self.manifest, notebook, result), blanks, trouble)
        return Graded(result, rebuild(self.manifest, None, result), blanks, trouble)

    def _read(self, folder: Path) -> Submission:
        seconds = 4 * self.settings.limits.step_seconds
        try:
            with cpu_guard(seconds):
                return read_submission(folder, self.manifest, self.settings.helper, self.settings.limits, self.unzipped)
        except OutOfTime:
            raise Unreadable(f"Reading the submission's notebooks takes more than {seconds:g} seconds.") from None

    def _result(self, student: str, submission: Submission) -> Result:
        typed = typed_id(submission, self.manifest.helper, self.graders.assignment, self.sandbox)
        identity = self.roster.identify(student, typed)
        variants, doubt = self.editions.seen(submission, typed or student, identity.numbers_of)
        results = [self._marked_on(variant, student, submission, identity, doubt) for variant in variants]
        return replace(max(results, key=_fit), typed_id=typed)

    def _marked_on(
        self, variant: Variant, student: str, submission: Submission, identity: Identity, doubt: str
    ) -> Result:
        settings = self.settings
        program = Program(submission, self.manifest, self.graders.assignment, identity.numbers_of, variant.row)
        runner, seed = Runner(self.sandbox, program, submission.files), f"{settings.key}:{plain_id(student)}"
        try:
            work = ConfinedWork(runner)
            marker = Marker(self.graders, variant, work, seed, settings.limits.step_seconds)
            marks = {name: self._finished(name, mark, doubt) for name, mark in marker.mark_all().items()}
        finally:
            runner.close()

        notes = [*submission.notes, *work.stopped_cells()[:10], *marker.notes]
        concerns = [*submission.concerns, *_unmarked_notes(marks)]
        if identity.note:
            (concerns if identity.is_concern else notes).append(identity.note)
        if runner.out_of_time:
            concerns.append(f"The notebook used up its {settings.limits.submission_seconds:g} seconds.")
        notes += [f"`{name}` is waived: everyone has its points." for name, mark in marks.items() if mark.waived]
        return Result(
            student,
            "review" if concerns else "graded",
            round(sum(mark.score or 0.0 for mark in marks.values()), 6),
            self.manifest.max_score,
            (*concerns, *notes),
            tuple(concerns),
            marks,
            numbers_of=identity.numbers_of,
            given=variant.row,
        )

    def _finished(self, name: str, mark: Mark, doubt: str) -> Mark:
        if doubt and mark.verdict in ("wrong", "mistake") and self.graders.assignment.uses_given(name):
            message = f"{doubt}, so it is not sure which numbers you worked on."
            mark = Mark(None, mark.max_score, "unmarked", message=message, answer=mark.answer)
        if mark.score is not None and mark.score < mark.max_score and not mark.reread:
            mark = replace(mark, reread=self.manifest.parts[name].section)
        return replace(mark, score=mark.max_score, waived=True) if name in self.settings.waived else mark


def _fit(result: Result) -> tuple[float, int]:
    """How well a submission goes with the numbers that it was marked on."""
    return result.score or 0, sum(mark.verdict == "mistake" for mark in result.exercises.values())


def _unmarked_notes(marks: dict[str, Mark]) -> list[str]:
    by_cause = defaultdict(list)
    for name, mark in marks.items():
        if mark.score is None:
            by_cause[mark.message].append(f"`{name}`")
    return [f"Not marked automatically: {', '.join(names)}. {cause}" for cause, names in by_cause.items()]
