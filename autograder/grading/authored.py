"""From a submitted folder to a Result, for an assignment that is written in assignments/."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from autograder.errors import CourseError
from autograder.grading.confined_work import ConfinedWork
from autograder.grading.examiner import Examiner
from autograder.grading.numbers_seen import Editions, typed_id
from autograder.grading.program import Program
from autograder.grading.runner import Runner
from autograder.grading.worker_messages import Graded, WorkerSettings
from autograder.marking.graders import Graders, with_graders
from autograder.marking.marker import Marker
from autograder.model.assignment import Assignment
from autograder.model.editions import Edition, earlier_editions
from autograder.model.result import Mark, Result
from autograder.model.table import Row, load_table
from autograder.model.variant import Variant
from autograder.notebook.identity import Identity, Roster
from autograder.notebook.rebuild import rebuild, unanswered_written
from autograder.notebook.submission import Submission, read_submission
from autograder.student.givens import plain_id


def public_modules(settings: WorkerSettings) -> dict[str, str]:
    """What the sandbox loads once for the whole class. A library that it lacks leaves answers unmarked."""
    libraries = "".join(f"try: import {each}\nexcept ImportError: pass\n" for each in settings.manifest.libraries)
    return {"_libraries": libraries, settings.manifest.helper: settings.helper}


class AuthoredExaminer(Examiner[Submission]):
    def __init__(self, settings: WorkerSettings) -> None:
        super().__init__(settings, public_modules(settings), None)

    def when_ready(self, then: Callable[[], None]) -> None:
        with_graders(Assignment(Path(self.settings.authored)), partial(self._prepare, then))

    def _prepare(self, then: Callable[[], None], graders: Graders) -> None:
        settings, assignment = self.settings, graders.assignment
        self.graders, self.roster = graders, Roster(settings.aliases, settings.groups, settings.group_size)
        current = Edition(settings.key, self._rows())
        self.editions = Editions(assignment, [current, *earlier_editions(assignment.folder)])
        if graders.points != {name: part.points for name, part in self.manifest.exercises.items()}:
            name = assignment.name
            raise CourseError(f"The exercises or points of {name} have changed. Run `autograder build {name}`.")
        then()

    def _rows(self) -> list[Row]:
        return load_table(Path(self.settings.authored))

    def _read(self, folder: Path) -> Submission:
        return read_submission(folder, self.manifest, self.settings.helper, self.settings.limits, self.unzipped)

    def _graded(self, submission: Submission, result: Result) -> Graded:
        manifest, notebook = self.manifest, submission.notebook
        blanks = unanswered_written(manifest, notebook) if result.status == "graded" else []
        return Graded(result, {manifest.notebook.name: rebuild(manifest, notebook, result)}, blanks)

    def _result(self, student: str, submission: Submission) -> Result:
        typed = typed_id(submission, self.manifest.helper, self.graders.assignment, self.sandbox)
        identity = self.roster.identify(student, typed)
        variants, doubt = self.editions.seen(submission, typed or student, identity.numbers_of)
        results = [self._marked_on(variant, student, submission, identity, doubt) for variant in variants]
        return replace(max(results, key=_fit), typed_id=typed)

    @contextmanager
    def marking(self, variant: Variant, student: str, submission: Submission, numbers_of: str) -> Iterator[Marker]:
        """With the notebook run, and its process kept."""
        program = Program(submission, self.manifest, self.graders.assignment, numbers_of, variant.row)
        runner, seed = Runner(self.sandbox, program, submission.files), f"{self.settings.key}:{plain_id(student)}"
        with closing(runner):
            yield Marker(self.graders, variant, ConfinedWork(runner), seed, self.settings.limits.step_seconds)

    def _marked_on(
        self, variant: Variant, student: str, submission: Submission, identity: Identity, doubt: str
    ) -> Result:
        settings = self.settings
        with self.marking(variant, student, submission, identity.numbers_of) as marker:
            marks = {name: self._finished(name, mark, doubt) for name, mark in marker.mark_all().items()}
        work = marker.work
        assert isinstance(work, ConfinedWork)
        notes = [*submission.notes, *work.stopped_cells()[:10], *marker.notes]
        concerns = [*submission.concerns]
        if identity.note:
            (concerns if identity.is_concern else notes).append(identity.note)
        if work.runner.out_of_time:
            concerns.append(f"The notebook used up its {settings.limits.submission_seconds:g} seconds.")
        return replace(self._summed(student, marks, notes, concerns), numbers_of=identity.numbers_of, given=variant.row)

    def _finished(self, name: str, mark: Mark, doubt: str) -> Mark:
        if doubt and mark.verdict in ("wrong", "mistake") and self.graders.assignment.uses_given(name):
            message = f"{doubt}, so it is not sure which numbers you worked on."
            mark = Mark(None, mark.max_score, "unmarked", message=message, answer=mark.answer)
        if mark.score is not None and mark.score < mark.max_score and not mark.reread:
            mark = replace(mark, reread=self.manifest.parts[name].section)
        return mark


def _fit(result: Result) -> tuple[float, int]:
    """How well a submission goes with the numbers that it was marked on."""
    return result.score or 0, sum(mark.verdict == "mistake" for mark in result.exercises.values())
