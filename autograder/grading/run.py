"""Grades a class. Workers only compute; this process alone writes.

Each batch is written in one order: the notebooks, the gradebook, then the stored results. A submission
counts as done only at that last step, so whatever a killed run left unfinished is simply graded again.
"""

import hashlib
import logging
import os
import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from autograder.course.course import Course
from autograder.course.deadlines import read_stamp, submitted_at
from autograder.course.files import write_whole
from autograder.course.gradebook import Change, Entry, Lateness, Ledger
from autograder.course.results import RESULT_FILE, Stored, load_stored, save_stored
from autograder.grading.order import Briefing, Graded, Task
from autograder.grading.pool import all_cores, grade_in_parallel
from autograder.grading.preparation import brief, graders_digest, released_blueprint
from autograder.intake.blueprint import Blueprint
from autograder.intake.folder import SECRET_FILE, TIMESTAMP_FILE, digest, printable, small_file
from autograder.intake.identity import Roster
from autograder.intake.rebuild import rebuild
from autograder.result import Result

BATCH_SIZE, BATCH_SECONDS = 200, 1.0
FEW_SUBMISSIONS = 4  # fewer are not worth the start of one more worker
Progress = Callable[[int, int], None]


@dataclass
class Summary:
    results: dict[str, Result] = field(default_factory=dict)  # everyone's, also the unchanged
    graded: list[str] = field(default_factory=list)  # in this run
    changes: list[Change] = field(default_factory=list)
    late: dict[str, Lateness] = field(default_factory=dict)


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
    blueprint = released_blueprint(course, assignment)
    with course.exclusive() as scratch, course.gradebook() as gradebook:
        briefing = brief(course, gradebook, blueprint, scratch)
        ledger = Ledger(course, gradebook, assignment, review_cell=f"test_{blueprint.exercises[0]}")
        run = _Run(course, blueprint, briefing, ledger, log or logging.getLogger(__name__))
        tasks = run.outdated(course.submitters(assignment) if students is None else students, force)
        progress(0, len(tasks))
        jobs = jobs or min(all_cores(), 1 + len(tasks) // FEW_SUBMISSIONS)
        with closing(grade_in_parallel(briefing, tasks, jobs)) as finished:
            for done, (task, graded) in enumerate(finished, 1):
                run.accept(task, graded)
                progress(done, len(tasks))
        run.commit()
    changes = sorted(ledger.changes, key=lambda change: change.student)
    return Summary(dict(sorted(run.results.items())), sorted(task.student for task in tasks), changes, ledger.late)


class _Run:
    def __init__(
        self, course: Course, blueprint: Blueprint, briefing: Briefing, ledger: Ledger, log: logging.Logger
    ) -> None:
        self.course, self.blueprint, self.ledger, self.log = course, blueprint, ledger, log
        self.assignment = blueprint.assignment
        self.roster, self.graders = Roster(briefing.aliases), graders_digest(briefing)
        self.results: dict[str, Result] = {}
        self._digests: dict[str, str] = {}
        self._entries: list[Entry] = []
        self._unsaved: list[Stored] = []
        self._committed_at = time.monotonic()

    def outdated(self, students: list[str], force: bool) -> list[Task]:
        """The tasks to do. For everyone else the gradebook is brought in line, with today's deadline."""
        tasks = []
        for student in students:
            folder = self.course.submitted(self.assignment, student)
            if printable(student) != student:
                self.log.warning("Skipped %r: a student ID is valid UTF-8 of at most 120 characters.", student)
                continue
            self._digests[student] = digest(folder, self.course.limits)
            stored = None if force else load_stored(self.course, self.assignment, student)
            notebook = self.course.autograded(self.assignment, student) / f"{self.assignment}.ipynb"
            if (
                stored
                and stored.fingerprint
                and stored.fingerprint == self._fingerprint(stored.result)
                and notebook.exists()
            ):
                self._enter(
                    Entry(stored.result, read_stamp(self.course, folder), stored.unanswered_written, is_new=False)
                )
            else:
                tasks.append(Task(student, str(folder)))
        return tasks

    def _fingerprint(self, result: Result) -> str:
        handed_in = self._digests.get(result.student)
        identity = self.roster.identify(result.student, result.typed_id)
        return hashlib.sha256(f"{self.graders}{handed_in}{identity}".encode()).hexdigest() if handed_in else ""

    def accept(self, task: Task, graded: Graded | None) -> None:
        student, folder = task.student, Path(task.folder)
        if graded is None:
            cause = "The grading process died twice on this submission."
            result = Result.ungraded(student, self.blueprint.max_score, cause)
            graded = Graded(result, rebuild(self.blueprint, None, result), trouble=cause)
        if graded.trouble:
            self.log.error("Could not grade %s:\n%s", student, graded.trouble)
        result, timestamp = graded.result, None
        try:
            timestamp = submitted_at(self.course, folder)
        except ValueError:
            result = _with_concern(result, f"`{TIMESTAMP_FILE}` does not hold a time, so lateness is unknown.")
        stored = Stored(result, "" if graded.trouble else self._fingerprint(result), graded.unanswered_written)
        previous = load_stored(self.course, self.assignment, student)
        notebook_changed = self._write_folder(student, graded.notebook, timestamp)
        is_new = (
            previous is None
            or previous.result != result
            or (previous.fingerprint != stored.fingerprint and notebook_changed)
        )
        if is_new or notebook_changed:
            # Or the old marks could still be released.
            shutil.rmtree(self.course.feedback(self.assignment, student), ignore_errors=True)
        self._unsaved.append(stored)
        self._enter(Entry(result, timestamp, graded.unanswered_written, is_new))

    def _write_folder(self, student: str, notebook: bytes, timestamp: datetime | None) -> bool:
        """Returns whether the notebook differs from the one that was there."""
        submitted = self.course.submitted(self.assignment, student)
        folder = self.course.autograded(self.assignment, student)
        folder.mkdir(parents=True, exist_ok=True)
        # nbgrader's release_feedback needs both of these, and an LMS supplies neither.
        secret = small_file(submitted / SECRET_FILE) or small_file(folder / SECRET_FILE) or secrets.token_hex(64)
        stamp = small_file(submitted / TIMESTAMP_FILE) if timestamp else ""
        files = {f"{self.assignment}.ipynb": notebook, SECRET_FILE: secret.encode(), TIMESTAMP_FILE: stamp.encode()}
        present = set(os.listdir(folder))
        for stray in present - {*files, RESULT_FILE}:
            if not (folder / stray).is_dir():
                (folder / stray).unlink()
        changed = [
            name for name, content in files.items() if name not in present or (folder / name).read_bytes() != content
        ]
        for name in changed:
            write_whole(folder / name, files[name])
        return f"{self.assignment}.ipynb" in changed

    def _enter(self, entry: Entry) -> None:
        self.results[entry.result.student] = entry.result
        self._entries.append(entry)
        if len(self._entries) >= BATCH_SIZE or time.monotonic() - self._committed_at > BATCH_SECONDS:
            self.commit()

    def commit(self) -> None:
        if self._entries:
            self.ledger.record(self._entries)
        for stored in self._unsaved:
            save_stored(self.course, self.assignment, stored)
        self._entries, self._unsaved, self._committed_at = [], [], time.monotonic()


def _with_concern(result: Result, concern: str) -> Result:
    status = "ungraded" if result.status == "ungraded" else "review"
    return replace(result, status=status, notes=(*result.notes, concern), concerns=(*result.concerns, concern))
