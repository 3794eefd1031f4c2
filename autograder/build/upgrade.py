"""`autograder upgrade`: brings mended stock lessons to a course, each one whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from autograder.build import stock
from autograder.build.build import compile_all, install, is_out, stale_folders
from autograder.build.compile import Compiled
from autograder.course.course import Course
from autograder.course.files import write_files
from autograder.course.ordinary_source import is_ordinary
from autograder.errors import CourseError, GraderError
from autograder.kinds.value import Value
from autograder.model.assignment import Assignment
from autograder.model.manifest import read_manifest
from autograder.model.table import TABLE_FILE, assignment_key, load_table
from autograder.model.variant import Variants
from autograder.student.forms import same

State = Literal["upgraded", "added", "current", "left", "new", "absent"]


@dataclass(frozen=True)
class Outcome:
    assignment: str
    state: State
    changed: tuple[str, ...] = ()  # files
    kept: tuple[str, ...] = ()  # files that the instructor has edited, added or deleted
    why_left: str = ""


class _Left(Exception):
    """Why an assignment stays as it is."""


def upgrade(course: Course, take: list[str]) -> Iterator[Outcome]:
    """`take` names assignments to add, or to upgrade although their questions or numbers have changed."""
    stock.require_stock(take)
    record = stock.load_stock_record(course)
    for name in stock.stock_ids():
        got = record.assignments.get(name)
        if name not in course.assignment_ids() and name not in take:
            outcome = Outcome(name, "absent" if got else "new")
        else:
            try:
                outcome = _upgrade_one(course, name, got or stock.Version(), name in take)
            except _Left as why:
                outcome = Outcome(name, "left", why_left=str(why))
        if outcome.state not in ("left", "absent"):
            record.assignments[name] = _version_after(course, outcome, got or stock.Version())
            stock.save_stock_record(course, record)  # last, so that the next run finishes a killed one
        yield outcome


def _version_after(course: Course, outcome: Outcome, got: stock.Version) -> stock.Version:
    version = stock.todays_version(course, outcome.assignment)
    files = version.files
    if TABLE_FILE in got.files and TABLE_FILE not in outcome.changed:
        files = files | {TABLE_FILE: got.files[TABLE_FILE]}
    # Without a build, what lies in source/ may be the instructor's work.
    return stock.Version(files, version.built if outcome.state in ("upgraded", "added") else got.built)


def _upgrade_one(course: Course, name: str, got: stock.Version, is_taken: bool) -> Outcome:
    folder, files = course.root / "assignments" / name, stock.stock_files(name)
    is_added = name not in course.assignment_ids()
    if is_added and is_ordinary(course.source(name)):
        raise _Left(f"source/{name} is an assignment of your own.")
    before, may_ask_otherwise = stock.lesson_files(folder), is_taken and not is_out(course, name)
    own, new = stock.digests(before), stock.digests(files)
    old = {each: digest for each, digest in got.files.items() if each in own or not is_taken}
    edited = tuple(each for each in sorted({*old, *own}) if own.get(each) not in (old.get(each), new.get(each)))
    mended = [each for each in sorted({*old, *new}) if new.get(each) != old.get(each)]
    if TABLE_FILE in own and (TABLE_FILE in edited or not may_ask_otherwise):
        mended = [each for each in mended if each != TABLE_FILE]
    if clashes := [each for each in mended if each in edited]:
        theirs = stock.STOCK / "assignments" / name
        raise _Left(f"you have edited {', '.join(clashes)}, and the stock lesson has changed there too: see {theirs}")
    changes = {each: files.get(each) for each in mended if own.get(each) != new.get(each)}
    if not mended or (not changes and _is_as_built(course, name)):
        return Outcome(name, "current", kept=edited)
    built = stock.built_digest(course.source(name), course.release(name))
    if built not in ("", got.built) and not is_added and not _is_as_built(course, name):
        raise _Left(
            f"source/{name} or release/{name} is not as a build left it. Move any edits there to assignments/{name}, "
            f"run `autograder build {name}`, which overwrites both, and upgrade again."
        )

    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, name)
        write_files(draft, before | changes)
        compiled = _verified(course, draft, may_ask_otherwise)
        with course.exclusive() as stage:
            if stock.lesson_files(folder) != before:
                raise _Left("its files changed during the upgrade. Run it again.")
            try:
                with _undone_on_failure(folder, course.source(name), course.release(name)):
                    write_files(folder, changes)
                    install(course, [compiled], stage)
            except CourseError as error:
                raise _Left(str(error)) from None
    return Outcome(name, "added" if is_added else "upgraded", tuple(changes), edited)


def _is_as_built(course: Course, name: str) -> bool:
    try:
        return not stale_folders(course, [name])
    except CourseError:
        return False


def _verified(course: Course, draft: Path, may_ask_otherwise: bool) -> Compiled:
    name = draft.name
    advice = f" If you have not handed it out, run `autograder upgrade --take {name}`."
    advice = "" if may_ask_otherwise or is_out(course, name) else advice
    try:
        [compiled] = compile_all(course, [(draft, assignment_key(course.settings.salt, name))])
        other = [] if may_ask_otherwise else _other_points(course, draft, compiled) or _other_answers(course, draft)
    except (CourseError, GraderError) as error:
        raise _Left(f"the new lesson does not build with your files and numbers. {error}{advice}") from None
    if other:
        raise _Left(f"the new lesson has other answers or points for {', '.join(other)}.{advice}")
    return compiled


def _other_points(course: Course, draft: Path, compiled: Compiled) -> list[str]:
    """Also the parts that are new or gone."""
    name, built = draft.name, draft.with_name(f"{draft.name}-built")
    if not (course.release(name) / f"{name}.ipynb").exists():
        return []
    write_files(built, compiled.files)
    old, new = (
        {(each.name, each.points) for each in manifest.parts.values()}
        for manifest in (course.manifest(name), read_manifest(built, name))
    )
    return sorted({part for part, _ in old ^ new})


def _other_answers(course: Course, draft: Path) -> list[str]:
    """A lesson's text has numbers too. Were they changed, a notebook that is out would be marked on unseen ones."""
    if not (course.root / "assignments" / draft.name / TABLE_FILE).exists():
        return []
    old, new = (Variants(Assignment(folder), load_table(draft)) for folder in (course.authored(draft.name), draft))
    return [
        name
        for name, each in new.assignment.exercises.items()
        if isinstance(each, Value)
        and name in old.assignment.exercises
        and not all(same(old[row].right(name), new[row].right(name), each.rule) for row in range(len(new)))
    ]


@contextmanager
def _undone_on_failure(*folders: Path) -> Iterator[None]:
    before = {folder: stock.lesson_files(folder) for folder in folders}
    missing = [folder for folder in folders if not folder.exists()]
    try:
        yield
    except BaseException:
        for folder in missing:
            shutil.rmtree(folder, ignore_errors=True)
        for folder, files in before.items():
            now = stock.lesson_files(folder)
            write_files(folder, {name: files.get(name) for name in {*files, *now} if now.get(name) != files.get(name)})
        raise
