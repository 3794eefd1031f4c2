"""What must hold before a class is graded."""

import shutil
from pathlib import Path

from nbgrader.api import Gradebook, Student

from autograder.course.course import CONFIG_FILE, Course
from autograder.course.registration import generate_release, registered_cells
from autograder.course.waivers import load_waivers
from autograder.errors import CourseError
from autograder.grading.worker_messages import WorkerSettings
from autograder.model.editions import Edition
from autograder.model.manifest import Manifest
from autograder.model.table import assignment_key, load_table
from autograder.sandbox.confine import why_unavailable


def worker_settings(course: Course, gradebook: Gradebook, manifest: Manifest, scratch: Path) -> WorkerSettings:
    assignment = manifest.assignment
    authored, release = course.authored(assignment), course.release(assignment)
    if not course.settings.unconfined and (reason := why_unavailable()):
        raise CourseError(
            f"Students' code cannot be confined here: {reason}. "
            f"To run it unconfined, set c.Autograder.unconfined = True in {CONFIG_FILE}."
        )
    key = assignment_key(course.settings.salt, assignment)
    if Edition(key, load_table(authored)).stamp != manifest.edition:
        raise CourseError(
            f"The salt or the variants of {assignment} are not those in release/. If students have it, "
            f"put the old ones back; if not, run `autograder build {assignment}`."
        )
    points = {cell.grade_id: cell.points for cell in manifest.notebook.cells if cell.grade_id}
    if registered_cells(gradebook, assignment) != points:
        shutil.copytree(course.source(assignment), scratch / "source" / assignment)
        generate_release(course, assignment, scratch, register=True)
        gradebook.db.expire_all()

    aliases: dict[str, list[str]] = {student: [] for student in course.submitters(assignment)}
    for student, *others in gradebook.db.query(Student.id, Student.email, Student.lms_user_id):
        aliases[student] = [each for each in others if each]
    return WorkerSettings(
        manifest=manifest,
        root=str(course.root),
        authored=str(authored),
        helper=(release / f"{manifest.helper}.py").read_text("utf-8"),
        key=key,
        limits=course.limits,
        confined=not course.settings.unconfined,
        aliases=aliases,
        waived=load_waivers(authored, manifest.exercises),
        scratch=str(scratch),
    )
