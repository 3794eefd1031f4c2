"""Exercises whose points everyone gets: one name a line in waived.txt."""

from pathlib import Path

from autograder.course.course import Course
from autograder.errors import CourseError
from autograder.model.manifest import Manifest

WAIVER_FILE = "waived.txt"


def _file(course: Course, manifest: Manifest) -> Path:
    """Not in source/, all of which goes to students."""
    name = manifest.assignment
    return (course.submitted(name, ".waivers") if manifest.ordinary else course.authored(name)) / WAIVER_FILE


def load_waivers(course: Course, manifest: Manifest) -> list[str]:
    path = _file(course, manifest)
    lines = map(str.strip, path.read_text("utf-8-sig", errors="replace").splitlines() if path.exists() else [])
    names = [name for line in lines for name in ([line] if line in manifest.exercises else line.split())]
    if unknown := [name for name in names if name not in manifest.exercises]:
        raise CourseError(f"{path.parent.name}/{WAIVER_FILE} names {unknown[0]!r}, which is not one of its exercises.")
    return names


def set_waiver(course: Course, manifest: Manifest, name: str, waived: bool) -> None:
    if name not in manifest.exercises:
        raise CourseError(f"{manifest.assignment} has no exercise {name!r}. It has: {', '.join(manifest.exercises)}.")
    path, names = _file(course, manifest), set(load_waivers(course, manifest)) - {name} | ({name} if waived else set())
    if names:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"{each}\n" for each in sorted(names)), "utf-8")
    else:
        path.unlink(missing_ok=True)
