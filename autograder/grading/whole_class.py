"""Grades a class. Workers only compute; this process alone writes.

Each batch is written in one order: the notebooks, the gradebook, then the stored results. A submission
counts as done only at that last step, so whatever a killed run left unfinished is simply graded again.
"""

import logging
import os
import secrets
import shutil
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import compress
from pathlib import Path

from msgspec.structs import replace
from nbgrader.api import Gradebook, MissingEntry

from autograder.course.course import Course
from autograder.course.deadlines import submitted_at
from autograder.course.files import write_whole
from autograder.course.gradebook import Change, Entry, Recorder
from autograder.course.groups import Groups
from autograder.course.results import (
    ALONE,
    EXPLANATIONS_FILE,
    RESULT_FILE,
    Basis,
    Place,
    Stored,
    assignment_digest,
    is_archived,
    load_stored,
    save_stored,
    work_digest,
)
from autograder.course.same_work import content_digest
from autograder.course.scores import Score, read_scores
from autograder.course.set_aside import SetAside, changes_work
from autograder.grading.group_results import placed, without_concern
from autograder.grading.outdated import digest_of, engine_digest, why_outdated
from autograder.grading.pool import run_in_parallel
from autograder.grading.preparation import worker_settings
from autograder.grading.worker_messages import Graded, Task, WorkerSettings
from autograder.model.editions import earlier_editions
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.notebook.executed import unworked
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE, printable, small_file
from autograder.notebook.identity import Identity, Roster

BATCH_SIZE, BATCH_SECONDS = 200, 1.0
Progress = Callable[[int, int], None]


@dataclass
class Summary:
    results: dict[str, Result]  # everyone's, also the unchanged
    scores: dict[str, Score]
    graded: list[str]  # in this run
    reasons: Counter[str]  # why, for how many of them
    changes: list[Change]
    due: datetime | None


def grade_class(
    course: Course,
    assignment: str,
    students: list[str] | None = None,
    *,
    force: bool = False,
    jobs: int | None = None,
    progress: Progress = lambda done, total: None,
    log: logging.Logger | None = None,
) -> Summary:
    manifest = course.manifest(assignment)
    with course.exclusive() as scratch, course.gradebook() as gradebook:
        settings = worker_settings(course, gradebook, manifest, scratch)
        recorder = Recorder(course, gradebook, manifest, settings.waived)
        groups = Groups(course, gradebook, assignment)
        aside = SetAside(course, gradebook, manifest)
        run = _Run(course, manifest, settings, recorder, aside, log or logging.getLogger(__name__), groups)
        if run.places or groups.were_shared:
            read_scores(course, gradebook, assignment, ())  # shares manual scores, before any is taken for outdated
        tasks = run.outdated(course.submitters(assignment) if students is None else students, force)
        progress(0, len(tasks))
        with closing(run_in_parallel("autograder.grading.worker", settings, tasks, jobs)) as finished:
            for done, (task, graded) in enumerate(finished, 1):
                run.accept(task, graded if isinstance(graded, Graded) else None)
                progress(done, len(tasks))
        run.commit()
        run.share(groups.places(), gradebook)
        scores = read_scores(course, gradebook, assignment, run.results)
        due = gradebook.find_assignment(assignment).duedate
    changes = recorder.changes + [
        Change(student, "late penalty", before, scores[student].penalty)
        for student, before in recorder.penalties_before.items()
        if scores[student].is_current and abs(before - scores[student].penalty) > 1e-6
    ]
    changes.sort(key=lambda change: change.student)
    return Summary(
        dict(sorted(run.results.items())), scores, sorted(run.graded), Counter(run.graded.values()), changes, due
    )


class _Run:
    def __init__(
        self,
        course: Course,
        manifest: Manifest,
        settings: WorkerSettings,
        recorder: Recorder,
        aside: SetAside,
        log: logging.Logger,
        groups: Groups,
    ) -> None:
        self.course, self.manifest, self.recorder, self.log = course, manifest, recorder, log
        self.assignment = manifest.assignment
        self.roster, self.places = Roster(settings.aliases, settings.groups, settings.group_size), groups.places()
        self.aside, self.decided = aside, groups.decided
        self.graded: dict[str, str] = {}  # with the reason
        self.results: dict[str, Result] = {}
        earlier = [each.stamp for each in earlier_editions(Path(settings.authored))]
        self._common_basis = Basis(
            engine=engine_digest(),
            assignment=assignment_digest(course, manifest),
            settings=digest_of(settings.helper, earlier, settings.limits, settings.confined),
        )
        # Both are read before grading, so that work which arrives meanwhile is not taken for graded.
        self._work_digests: dict[str, str] = {}
        self._stamps: dict[str, tuple[datetime | None, str]] = {}
        self._entries: list[tuple[Entry, Stored | None]] = []  # each with what is on disk
        self._placed_before: list[str] = []
        self._committed_at, self._remarks = time.monotonic(), set[str]()

    def outdated(self, students: list[str], force: bool) -> list[Task]:
        """The tasks to do. For everyone else the gradebook is brought in line."""
        tasks = []
        for student in dict.fromkeys(map(self._holder, students)):
            if printable(student) != student:
                self.log.warning("Skipped %r: a student ID is valid UTF-8 of at most 120 characters.", student)
                continue
            self._read_folder(student)
            stored = self._whole_result(student)
            basis = self._basis(student, stored.result if stored else None)
            if why := "you asked for it" if force else why_outdated(stored, basis):
                self.graded[student] = why
                tasks.append(Task(student, str(self.course.submitted(self.assignment, student))))
            elif stored:
                self._placed_before += [student] * (stored.place != ALONE)
                self._enter(Entry(stored, self._stamps[student][0]), stored)
        return tasks

    def _holder(self, student: str) -> str:
        return self.places.get(student, ALONE).work_of or student

    def _read_folder(self, student: str) -> None:
        holder = self._holder(student)
        self._work_digests[student] = work_digest(self.course, self.assignment, holder)
        try:
            self._stamps[student] = submitted_at(self.course, self.course.submitted(self.assignment, holder)), ""
        except ValueError as cause:
            self._stamps[student] = None, str(cause)

    def _notebooks(self, student: str) -> dict[str, Path]:
        folder = self.course.autograded(self.assignment, student)
        return {each.name: folder / f"{each.name}.ipynb" for each in self.manifest.notebooks}

    def _whole_result(self, student: str) -> Stored | None:
        is_there = all(path.exists() for path in self._notebooks(student).values())
        return load_stored(self.course, self.assignment, student) if is_there else None

    def share(self, places: dict[str, Place], gradebook: Gradebook) -> None:
        """Gives each member the marks of their group's work. Only now is it known whom the notebooks name."""
        course, assignment = self.course, self.assignment
        before, self.places = self.places, places
        submitters = set(course.submitters(assignment))
        without_work = set(course.graded(assignment)) - submitters
        for student in sorted({*places, *before, *without_work, *self._placed_before}):
            place, own = places.get(student, ALONE), self._whole_result(student)
            if own and not place.work_of and is_archived(course, assignment, student, own):
                continue
            if student in without_work and not place.work_of:
                # Not while the work that they shared is still to be graded again.
                if own and (holder := own.place.work_of) and (holder in self.results or holder not in submitters):
                    self._withdraw(student, gradebook)
            elif source := self._whole_result(self._holder(student)):
                self._take_over(student, source, own)
        self.commit()

    def _take_over(self, student: str, source: Stored, own: Stored | None) -> None:
        holder, place = self._holder(student), self.places.get(student, ALONE)
        if holder not in self.results:
            return  # it was not part of this run
        self._work_digests[student], self._stamps[student] = self._work_digests[holder], self._stamps[holder]
        result = placed(source.result, student, place, source.place)
        is_own = student == holder or content_digest(self.course, self.assignment, student) == source.content != ""
        stored = replace(source, result=result, place=place, basis=self._basis(student, result), is_own=is_own)
        is_as_stored = own and own == replace(stored, earlier_scores=own.earlier_scores)
        if not own or not is_as_stored or (student != holder and holder in self.graded):
            self.graded.setdefault(student, self.graded.get(holder, "their group changed"))
            self._store(stored, {name: path.read_bytes() for name, path in self._notebooks(holder).items()})
        elif student != holder:
            self._enter(Entry(own, self._stamps[student][0]), own)

    def _withdraw(self, student: str, gradebook: Gradebook) -> None:
        """Their marks were those of a group that they are no longer in."""
        with suppress(MissingEntry):
            gradebook.remove_submission(self.assignment, student)
        for folder in (self.course.feedback, self.course.autograded):
            shutil.rmtree(folder(self.assignment, student), ignore_errors=True)
        self.log.warning("%s is no longer in a group that handed in, so their marks are removed.", student)

    def _basis(self, student: str, result: Result | None) -> Basis:
        secret = small_file(self.course.submitted(self.assignment, student) / SECRET_FILE)
        return replace(
            self._common_basis,
            work=self._work_digests[student],
            time=digest_of(self._stamps[student], secret),
            identity=digest_of(result and self._identity(student, result.typed_id)),
        )

    def _identity(self, student: str, typed_id: str) -> Identity:
        """Once the instructor has said who worked together, a notebook that names others is no concern."""
        identity = self.roster.identify(student, typed_id)
        is_settled = student in self.decided and len(self.roster.named(typed_id)[0]) > 1
        return Identity(identity.numbers_of, identity.note) if is_settled else identity

    def accept(self, task: Task, graded: Graded | None) -> None:
        student = task.student
        if graded is None:
            cause = "The grading process died twice on this submission."
            result = Result.ungraded(student, self.manifest.max_score, cause)
            graded = Graded(result, unworked(self.manifest, result), trouble=cause)
        if graded.trouble:
            self.log.error("Could not grade %s:\n%s", student, graded.trouble)
        for remark in (each for each in graded.remarks if each not in self._remarks):
            self._remarks.add(remark)
            self.log.warning("%s", remark)
        place, unreadable = self.places.get(student, ALONE), self._stamps[student][1]
        result, identity = graded.result, self._identity(student, graded.result.typed_id)
        if not identity.is_concern:
            result = without_concern(result, identity.note)
        result = placed(_with_concern(result, unreadable) if unreadable else result, student, place)
        stored = Stored(
            result,
            self._basis(student, result),
            try_again=bool(graded.trouble) or any(mark.score is None for mark in result.exercises.values()),
            unanswered_written=graded.unanswered_written,
            place=place,
            content=content_digest(self.course, self.assignment, student),
        )
        self._store(stored, graded.notebooks)

    def _store(self, stored: Stored, notebooks: dict[str, bytes]) -> None:
        result, student = stored.result, stored.result.student
        previous, timestamp = load_stored(self.course, self.assignment, student), self._stamps[student][0]
        stored = replace(stored, earlier_scores=previous.earlier_scores if previous else {})
        is_resaved = previous is not None and previous.content == stored.content != ""
        is_new_work = not is_resaved and self._is_other_work(student, previous)
        has_new_concerns = previous is None or previous.result.concerns != result.concerns
        if self._write_folder(student, notebooks, timestamp) or previous is None or previous.result != result:
            shutil.rmtree(self.course.feedback(self.assignment, student), ignore_errors=True)
        self._enter(Entry(stored, timestamp, is_new_work, has_new_concerns), previous)

    def _is_other_work(self, student: str, previous: Stored | None) -> bool:
        if not previous and not (self.manifest.ordinary and self.course.autograded(self.assignment, student).exists()):
            return True
        if previous and (previous.basis.work or (previous.basis.work == "" and self._work_digests[student])):
            return previous.basis.work != self._work_digests[student]
        # Of marks from 0.1.0 or stock nbgrader, and of an unreadable folder, only the time says what work it was.
        before, now = (
            small_file(folder(self.assignment, student) / TIMESTAMP_FILE)
            for folder in (self.course.autograded, self.course.submitted)
        )
        return before not in ("", now)

    def _write_folder(self, student: str, notebooks: dict[str, bytes], timestamp: datetime | None) -> bool:
        """Returns whether a notebook differs from the one that was there."""
        submitted = self.course.submitted(self.assignment, student)
        folder = self.course.autograded(self.assignment, student)
        folder.mkdir(parents=True, exist_ok=True)
        # nbgrader's release_feedback needs both of these, and an LMS supplies neither.
        secret = small_file(submitted / SECRET_FILE) or small_file(folder / SECRET_FILE) or secrets.token_hex(64)
        stamp = small_file(self.course.submitted(self.assignment, self._holder(student)) / TIMESTAMP_FILE)
        files = {f"{name}.ipynb": content for name, content in notebooks.items()}
        files |= {SECRET_FILE: secret.encode(), TIMESTAMP_FILE: stamp.encode() if timestamp else b""}
        present = set(os.listdir(folder))
        for stray in present - {*files, RESULT_FILE, EXPLANATIONS_FILE}:
            if not (folder / stray).is_dir():
                (folder / stray).unlink()
        changed = [
            name for name, content in files.items() if name not in present or (folder / name).read_bytes() != content
        ]
        for name in changed:
            write_whole(folder / name, files[name])
        return any(name.endswith(".ipynb") for name in changed)

    def _enter(self, entry: Entry, on_disk: Stored | None) -> None:
        self.results[entry.stored.result.student] = entry.stored.result
        self._entries.append((entry, on_disk))
        if len(self._entries) >= BATCH_SIZE or time.monotonic() - self._committed_at > BATCH_SECONDS:
            self.commit()

    def commit(self) -> None:
        moves = [changes_work(on_disk, entry.stored) for entry, on_disk in self._entries]
        for entry, on_disk in compress(self._entries, moves):
            self.aside.leave(entry.stored.result.student, on_disk)
        recorded = self.recorder.record([entry for entry, _ in self._entries])
        for entered, (_, on_disk), has_moved in zip(recorded, self._entries, moves, strict=True):
            stored = self.aside.arrive(on_disk, entered) if has_moved else entered
            if stored != on_disk:
                save_stored(self.course, self.assignment, stored)
        self.aside.tidy(recorded)
        self._entries, self._committed_at = [], time.monotonic()


def _with_concern(result: Result, concern: str) -> Result:
    status = "ungraded" if result.status == "ungraded" else "review"
    return replace(result, status=status, notes=(*result.notes, concern), concerns=(*result.concerns, concern))
