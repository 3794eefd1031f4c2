"""Sends `nbgrader autograde`, and Formgrader's button, through this package's grading.

nbgrader's loop cannot be configured far enough: before any hook runs, it has given up on a folder with no
notebook at its top, and it then follows links and deletes results on failure. So naming `ConfinedGrading`
in the config, which imports this module, replaces the start of that loop. Should the import fail, nbgrader
stops instead of grading unconfined.
"""

import fnmatch
from collections.abc import Callable, Iterable
from contextlib import chdir

from nbconvert.exporters import NotebookExporter
from nbgrader.converters import Autograde, BaseConverter, NbGraderException
from nbgrader.utils import temp_attrs

from autograder.course.course import Course
from autograder.course.deadlines import read_stamp, true_times
from autograder.course.failures import one_line
from autograder.errors import CourseError
from autograder.grading.whole_class import grade_class
from autograder.pages.terminal import change_lines, install_lines, status_lines


class ConfinedGrading(NotebookExporter):
    """For what is left to stock nbgrader, this is nbgrader's own exporter."""


def _start(converter: Autograde) -> None:
    if not issubclass(converter.exporter_class, ConfinedGrading):
        BaseConverter.start(converter)
        return
    try:
        course = Course(converter.coursedir, converter.config)
        for assignment in _assignments(course, converter.coursedir.assignment_id):
            if assignment in course.confined_ids():
                _grade(converter, course, assignment)
            else:
                with temp_attrs(converter.coursedir, assignment_id=assignment), true_times(course):
                    BaseConverter.start(converter)
    except Exception as error:
        if not (line := one_line(error)):
            raise
        converter.log.error("%s", line)
        raise NbGraderException(line) from None


def _assignments(course: Course, pattern: str) -> list[str]:
    known = sorted({*course.confined_ids(), *course.settings.ordinary_assignments})
    if matching := fnmatch.filter(known, pattern.rstrip("/")):
        return [each for each in matching if course.submitters(each)] or matching
    course.require(pattern)
    return []


def _grade(converter: Autograde, course: Course, assignment: str) -> None:
    directories, log = converter.coursedir, converter.log
    if not fnmatch.filter([each.name for each in course.manifest(assignment).notebooks], directories.notebook_id):
        raise CourseError(f"--notebook {directories.notebook_id!r} does not match a notebook of {assignment}.")
    if converter.config.Execute.get("enabled") is False:
        log.warning("--no-execute does not apply to %s: saved outputs earn no marks.", assignment)
    everyone, pattern = course.submitters(assignment), directories.student_id
    students = [pattern] if pattern in everyone else fnmatch.filter(everyone, pattern)
    students = [each for each in students if each not in directories.student_id_exclude.split(",")]
    if not students:
        raise CourseError(f"There is no submission in {course.submitted(assignment, pattern)}.")
    if not converter.create_student:
        with course.gradebook() as gradebook:
            if strangers := set(students) - {student.id for student in gradebook.students}:
                raise CourseError(f"No student with ID {min(strangers)!r} exists in the database.")
    fresh = [each for each in students if converter.force or _is_fresh(course, assignment, each)]
    _run_hook(converter, converter.run_pre_convert_hook, course, assignment, fresh)
    summary = grade_class(course, assignment, students, force=converter.force, log=log)
    _run_hook(converter, converter.run_post_convert_hook, course, assignment, sorted({*fresh, *summary.graded}))
    for line in [*status_lines(summary), *change_lines(summary), *install_lines(summary)]:
        log.warning("%s", line)
    for why, count in summary.reasons.most_common():
        log.info("%d marked now: %s.", count, why)
    log.info("%s: graded %d of %d submissions.", assignment, len(summary.graded), len(summary.results))


def _is_fresh(course: Course, assignment: str, student: str) -> bool:
    """nbgrader's rule, so that a hook which edits a submission does so once."""
    submitted, graded = course.submitted(assignment, student), course.autograded(assignment, student)
    return not graded.exists() or read_stamp(course, submitted) != read_stamp(course, graded)


def _run_hook(
    converter: Autograde, hook: Callable[[], None], course: Course, assignment: str, students: Iterable[str]
) -> None:
    for student in students:
        converter.notebooks = sorted(map(str, course.submitted(assignment, student).glob("*.ipynb")))
        with temp_attrs(converter.coursedir, assignment_id=assignment, student_id=student), chdir(course.root):
            hook()


Autograde.start = _start
