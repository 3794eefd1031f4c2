"""`autograder build`: nothing in the course changes until every assignment asked for has passed."""

import multiprocessing
import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from nbgrader.exchange.default import Exchange

from autograder.build.collector import collect_seldom
from autograder.build.compile import Compiled, compile_assignment
from autograder.build.verify_release import shared_sandbox, verify_release
from autograder.course.course import CONFIG_FILE, Course
from autograder.course.files import write_files, write_whole
from autograder.course.registration import generate_release, registered_cells
from autograder.errors import CourseError
from autograder.grading.pool import all_cores
from autograder.model.editions import EARLIER_FOLDER, Edition, edition_in
from autograder.model.manifest import OURS, helper_name
from autograder.model.table import TABLE_FILE, assignment_key, table_bytes
from autograder.sandbox.fork_protocol import REPEATABLE

Verified = Callable[[Compiled], None]


def build(
    course: Course, assignments: Sequence[str], redraw: bool = False, verified: Verified = lambda _: None
) -> None:
    if redraw and (out := [name for name in assignments if is_out(course, name)]):
        raise CourseError(f"{out[0]} is out with students, so its numbers cannot be redrawn.")
    compiled = compile_all(course, _orders(course, assignments), redraw, verified)
    with course.exclusive() as stage:
        install(course, compiled, stage, redraw)


def build_unverified(course: Course, assignments: Sequence[str]) -> None:
    """For the demo, whose course is stock and is thrown away."""
    compiled = [compile_assignment(*order, verify=False) for order in _orders(course, assignments)]
    with course.exclusive() as stage:
        install(course, compiled, stage)


def install(course: Course, compiled: list[Compiled], stage: Path, redraw: bool = False) -> None:
    """The caller holds the course's lock."""
    for each in compiled:
        _refuse_if_students_would_suffer(course, each)
        _install(each.files, stage / "source" / each.assignment)
    course.gradebook().close()  # creates it, also where nbgrader alone could not
    for each in compiled:
        release = generate_release(course, each.assignment, stage, register=True)
        table = course.authored(each.assignment) / TABLE_FILE
        _keep_outgoing_numbers(course, each)
        if redraw or not table.exists():
            write_whole(table, table_bytes(each.rows))
        _install(each.files, course.source(each.assignment))
        _install(_files_in(release), course.release(each.assignment))


def stale_folders(course: Course, assignments: Sequence[str]) -> list[Path]:
    """The folders under source/ and release/ that a build would change."""
    stale, compiled = [], [compile_assignment(*order, verify=False) for order in _orders(course, assignments)]
    with course.exclusive() as stage:
        for each in compiled:
            release = _stage(course, each, stage)
            wanted = {course.source(each.assignment): each.files, course.release(each.assignment): _files_in(release)}
            stale += [folder for folder, files in wanted.items() if _files_in(folder) != files]
    return stale


def _orders(course: Course, assignments: Sequence[str]) -> list[tuple[Path, str]]:
    if not course.settings.salt:
        raise CourseError(f"Set c.Autograder.salt in {CONFIG_FILE} to a random text first.")
    return [(course.authored(name), assignment_key(course.settings.salt, name)) for name in assignments]


def compile_all(
    course: Course, orders: list[tuple[Path, str]], redraw: bool = False, verified: Verified = lambda _: None
) -> list[Compiled]:
    os.environ.update(REPEATABLE)
    compiled = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(shared_sandbox(course, Path(scratch, "sandbox"))) as sandbox,
        ProcessPoolExecutor(all_cores(), multiprocessing.get_context("spawn"), collect_seldom) as pool,
    ):
        try:
            for order, future in [(order, pool.submit(compile_assignment, *order, redraw)) for order in orders]:
                compiled.append(each := future.result())
                verify_release(course, sandbox, *order, each, _stage(course, each, Path(scratch)))
                verified(each)
        finally:
            pool.shutdown(cancel_futures=True)
    return compiled


def _stage(course: Course, each: Compiled, stage: Path) -> Path:
    _install(each.files, stage / "source" / each.assignment)
    return generate_release(course, each.assignment, stage, register=False)


def is_out(course: Course, assignment: str) -> bool:
    exchange = Exchange(coursedir=course.directories, config=course.config)
    outbound = Path(exchange.root, course.directories.course_id, "outbound", assignment)
    return os.path.exists(outbound) or bool(course.submitters(assignment)) or bool(_graded_cells(course, assignment))


def _graded_cells(course: Course, assignment: str) -> set[str]:
    """The ids of the notebook's cells, if the gradebook has marks for it."""
    url = course.directories.db_url
    if url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists():
        return set()
    with course.gradebook() as gradebook:
        cells = registered_cells(gradebook, assignment).get(assignment)
        return set(cells) if cells and gradebook.find_assignment(assignment).num_submissions else set()


def _refuse_if_students_would_suffer(course: Course, each: Compiled) -> None:
    name = each.assignment
    if (graded := _graded_cells(course, name)) and graded != each.cell_ids:
        raise CourseError(
            f"{name} has been graded, so nbgrader cannot add or remove its cells "
            f"({', '.join(sorted(graded ^ each.cell_ids))}). `autograder waive` gives everyone an exercise's points."
        )
    if _outgoing_numbers(course, each) and is_out(course, name):
        raise CourseError(
            f"{name} is out with students, and this build would change their numbers. "
            f"Put back the old c.Autograder.salt and assignments/{name}/{TABLE_FILE}."
        )


def _outgoing_numbers(course: Course, each: Compiled) -> Edition | None:
    """The edition that this build would replace."""
    name = each.assignment
    helpers = [folder / f"{helper_name(name)}.py" for folder in (course.release(name), course.source(name))]
    built = next((edition_in(path.read_text("utf-8")) for path in helpers if path.exists()), None)
    return None if built == Edition(assignment_key(course.settings.salt, name), each.rows) else built


def _keep_outgoing_numbers(course: Course, each: Compiled) -> None:
    """release/ may have gone to students by a way that cannot be seen from here."""
    if outgoing := _outgoing_numbers(course, each):
        folder = course.authored(each.assignment) / EARLIER_FOLDER
        folder.mkdir(exist_ok=True)
        write_whole(folder / f"{outgoing.stamp}.json", msgspec.json.encode(outgoing))


def _files_in(folder: Path) -> dict[str, bytes]:
    """Of its subfolders, only the files that a build put there."""
    names = [path.name for path in folder.glob("*")]
    with suppress(OSError, msgspec.DecodeError, LookupError):
        names += msgspec.json.decode((folder / f"{folder.name}.ipynb").read_bytes())["metadata"][OURS]["files"]
    return {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}


def _install(files: dict[str, bytes], folder: Path) -> None:
    present = _files_in(folder)
    write_files(folder, {name: files.get(name) for name in (*present, *files) if present.get(name) != files.get(name)})
    shutil.rmtree(folder / "__pycache__", ignore_errors=True)
