"""What must hold before a class is graded."""

from pathlib import Path

from msgspec.structs import replace
from nbgrader.api import Gradebook

from autograder.course.course import CONFIG_FILE, Course
from autograder.course.groups import Groups
from autograder.course.registration import register
from autograder.course.waivers import load_waivers
from autograder.errors import CourseError
from autograder.grading.worker_messages import WorkerSettings
from autograder.model.editions import Edition
from autograder.model.files import content_digest
from autograder.model.manifest import Manifest
from autograder.model.table import assignment_key, load_table
from autograder.sandbox.confine import why_unavailable


def worker_settings(course: Course, gradebook: Gradebook, manifest: Manifest, scratch: Path) -> WorkerSettings:
    settings = assignment_settings(course, manifest, scratch)
    register(course, gradebook, manifest, scratch)
    groups = Groups(course, gradebook, manifest.assignment)
    declared = [each.members for each in groups.declared]
    return replace(settings, aliases=groups.aliases(), groups=declared, group_size=groups.size)


def assignment_settings(course: Course, manifest: Manifest, scratch: Path) -> WorkerSettings:
    """All but who is in the class."""
    assignment = manifest.assignment
    if not course.settings.unconfined and (reason := why_unavailable()):
        raise CourseError(
            f"Students' code cannot be confined here: {reason}. "
            f"To run it unconfined, set c.Autograder.unconfined = True in {CONFIG_FILE}."
        )
    authored, helper, key = course.source(assignment), "", ""
    if not manifest.ordinary:
        authored, key = course.authored(assignment), assignment_key(course.settings.salt, assignment)
        helper = (course.release(assignment) / f"{manifest.helper}.py").read_text("utf-8")
        if Edition(key, load_table(authored)).stamp != manifest.edition:
            raise CourseError(
                f"The salt or the variants of {assignment} are not those in release/. If students have it, "
                f"put the old ones back; if not, run `autograder build {assignment}`."
            )
        for name, digest in manifest.digests.items():
            copies = (authored / name, Path(manifest.files[name]))
            if not all(each.is_file() and content_digest(each.read_bytes()) == digest for each in copies):
                raise CourseError(
                    f"{name} is not as it was built. Put it back, or run `autograder build {assignment}`."
                )
    return WorkerSettings(
        manifest=manifest,
        root=str(course.root),
        authored=str(authored),
        helper=helper,
        key=key,
        limits=course.limits,
        confined=not course.settings.unconfined,
        aliases={},
        waived=load_waivers(course, manifest),
        scratch=str(scratch),
    )
