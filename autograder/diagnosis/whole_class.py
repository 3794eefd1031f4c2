"""Explains a class, on all cores. What is found is kept beside each result, and holds as long as that does."""

import logging
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder.course.course import SCRATCH_PREFIX, Course
from autograder.course.files import write_whole
from autograder.course.results import EXPLANATIONS_FILE, load_stored, work_digest
from autograder.errors import CourseError
from autograder.grading.outdated import digest_of, engine_digest
from autograder.grading.pool import run_in_parallel
from autograder.grading.preparation import assignment_settings
from autograder.grading.whole_class import Progress
from autograder.grading.worker_messages import Explained, Task
from autograder.model.result import Explanation, Result


class _Kept(msgspec.Struct, frozen=True):
    basis: str
    explanations: dict[str, Explanation]


def explained(
    course: Course,
    assignment: str,
    results: Iterable[Result],
    log: logging.Logger,
    jobs: int | None = None,
    progress: Progress = lambda done, total: None,
) -> dict[str, Result]:
    """By student, these results with their explanations. If the search cannot run, they are as marking left them."""
    found, bases = {result.student: result for result in results}, {}
    tasks, members = dict[str, Task](), defaultdict[str, list[str]](list)  # by whose work it is
    for student, result in found.items():
        is_faulty = any(mark.is_faulty for mark in result.exercises.values())
        if not (stored := is_faulty and load_stored(course, assignment, student)):
            continue
        bases[student] = digest_of(stored.basis, result, engine_digest(parts=("diagnosis",)))
        holder = stored.place.work_of or student
        if (kept := _load(_file(course, assignment, student))) and kept.basis == bases[student]:
            found[student] = result.with_explanations(kept.explanations)
        elif stored.basis.work == work_digest(course, assignment, holder):
            tasks[holder] = Task(holder, str(course.submitted(assignment, holder)), replace(result, student=holder))
            members[holder].append(student)
    searched = _searched(course, assignment, list(tasks.values()), jobs, log) if tasks else ()
    for done, (holder, reply) in enumerate(searched, 1):
        progress(done, len(tasks))
        if reply.trouble:
            log.warning("Not all of %s's answers could be explained:\n%s", holder, reply.trouble)
        for student in members[holder]:
            found[student] = found[student].with_explanations(reply.explanations)
            if not reply.trouble:
                content = msgspec.json.encode(_Kept(bases[student], reply.explanations))
                write_whole(_file(course, assignment, student), content)
    return found


def _searched(
    course: Course, assignment: str, tasks: list[Task], jobs: int | None, log: logging.Logger
) -> Iterator[tuple[str, Explained]]:
    try:
        with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
            settings = assignment_settings(course, course.manifest(assignment), Path(scratch))
            with closing(run_in_parallel("autograder.diagnosis.worker", settings, tasks, jobs)) as finished:
                for task, reply in finished:
                    yield task.student, reply if isinstance(reply, Explained) else Explained({}, "Its process died.")
    except CourseError as error:
        log.warning("Wrong answers are told only what marking found. %s", error)


def _file(course: Course, assignment: str, student: str) -> Path:
    return course.autograded(assignment, student) / EXPLANATIONS_FILE


def _load(file: Path) -> _Kept | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=_Kept)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
