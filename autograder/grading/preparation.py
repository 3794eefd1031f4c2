"""What must hold before a class is graded, and what its marks depend on."""

import hashlib
import shutil
from pathlib import Path

import msgspec
from nbgrader.api import Gradebook, Student

from autograder.assignment.editions import EARLIER_FOLDER, Edition, edition_in
from autograder.assignment.table import assignment_key, load_table
from autograder.course.course import CONFIG_FILE, Course
from autograder.course.registration import generate_release, registered_cells
from autograder.course.waivers import load_waivers
from autograder.errors import CourseError
from autograder.grading.order import Briefing
from autograder.intake.blueprint import Blueprint, helper_name
from autograder.sandbox.confine import why_unavailable
from autograder.sandbox.readable import PACKAGE


def released_blueprint(course: Course, assignment: str) -> Blueprint:
    course.authored(assignment)
    try:
        return Blueprint.read(course.release(assignment), assignment)
    except (OSError, msgspec.DecodeError):
        raise CourseError(f"{assignment} has no released notebook. Run `autograder build {assignment}`.") from None


def has_numbers(helper: Path, key: str, rows: list[dict[str, object]]) -> bool:
    """Whether a generated helper hands out these rows by this key."""
    return helper.exists() and edition_in(helper.read_text("utf-8")) == Edition(key, rows)


def brief(course: Course, gradebook: Gradebook, blueprint: Blueprint, scratch: Path) -> Briefing:
    assignment = blueprint.assignment
    authored, release = course.authored(assignment), course.release(assignment)
    if not course.settings.unconfined and (reason := why_unavailable()):
        raise CourseError(
            f"Students' code cannot be confined here: {reason}. "
            f"To run it unconfined, set c.Autograder.unconfined = True in {CONFIG_FILE}."
        )
    key = assignment_key(course.settings.salt, assignment)
    if not has_numbers(release / f"{helper_name(assignment)}.py", key, load_table(authored)):
        raise CourseError(
            f"The salt or the variants of {assignment} are not those in release/. If students have it, "
            f"put the old ones back; if not, run `autograder build {assignment}`."
        )
    points = {cell.grade_id: cell.points for cell in blueprint.cells if cell.grade_id}
    if registered_cells(gradebook, assignment) != points:
        shutil.copytree(course.source(assignment), scratch / "source" / assignment)
        generate_release(course, assignment, scratch, register=True)
        gradebook.db.expire_all()

    aliases: dict[str, list[str]] = {student: [] for student in course.submitters(assignment)}
    for student, *others in gradebook.db.query(Student.id, Student.email, Student.lms_user_id):
        aliases[student] = [each for each in others if each]
    return Briefing(
        assignment=assignment,
        root=str(course.root),
        authored=str(authored),
        release=str(release),
        key=key,
        limits=course.limits,
        confined=not course.settings.unconfined,
        aliases=aliases,
        waived=load_waivers(authored, blueprint.exercises),
        scratch=str(scratch),
    )


def graders_digest(briefing: Briefing) -> str:
    """Changes with the assignment, its release, the settings, or this package's marking code."""
    whole = hashlib.sha256(msgspec.json.encode([briefing.key, briefing.limits, briefing.waived, briefing.confined]))
    engine = [PACKAGE / part for part in ("assignment", "grading", "intake", "marking", "sandbox", "student")]
    for folder in (Path(briefing.authored), Path(briefing.authored, EARLIER_FOLDER), Path(briefing.release), *engine):
        for path in sorted(folder.glob("[!.]*")):
            if path.is_file():
                whole.update(hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest()
