"""Exercises whose points everyone gets: one name a line in assignments/ID/waived.txt."""

from collections.abc import Collection
from pathlib import Path

from autograder.errors import CourseError

WAIVER_FILE = "waived.txt"


def load_waivers(authored: Path, exercises: Collection[str]) -> list[str]:
    path = authored / WAIVER_FILE
    names = path.read_text("utf-8-sig", errors="replace").split() if path.exists() else []
    if unknown := [name for name in names if name not in exercises]:
        raise CourseError(f"{authored.name}/{WAIVER_FILE} names {unknown[0]!r}, which is not one of its exercises.")
    return names


def set_waiver(authored: Path, exercises: Collection[str], name: str, waived: bool) -> None:
    if name not in exercises:
        raise CourseError(f"{authored.name} has no exercise {name!r}. It has: {', '.join(exercises)}.")
    names = set(load_waivers(authored, exercises)) - {name} | ({name} if waived else set())
    if names:
        (authored / WAIVER_FILE).write_text("".join(f"{each}\n" for each in sorted(names)), "utf-8")
    else:
        (authored / WAIVER_FILE).unlink(missing_ok=True)
