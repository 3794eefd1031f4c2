"""A course folder, as nbgrader's own configuration lays it out."""

import difflib
import fcntl
import glob
import logging
import os
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import tzinfo
from functools import cached_property
from pathlib import Path

import msgspec
from dateutil.tz import gettz
from nbgrader.api import Gradebook
from nbgrader.apps import NbGrader
from nbgrader.coursedir import CourseDirectory
from sqlalchemy.exc import DatabaseError
from traitlets import TraitError
from traitlets.config import Config

from autograder.course.failures import omit_gradebook_tracebacks
from autograder.course.ordinary_source import is_ordinary, read_source
from autograder.course.settings import Autograder
from autograder.errors import CourseError
from autograder.model.manifest import Manifest, read_manifest
from autograder.modules import importing_from

CONFIG_FILE = "nbgrader_config.py"
SCRATCH_PREFIX = "autograder-scratch-"


def _folders_like(pattern: Path) -> list[str]:
    """What stands in place of the null character, in each folder that exists."""
    before, _, after = str(pattern).partition("\0")
    name_in = re.compile(f"{re.escape(before)}(.+){re.escape(after)}", re.DOTALL)
    folders = filter(os.path.isdir, glob.glob(f"{glob.escape(before)}*{glob.escape(after)}"))
    return sorted(match[1] for match in map(name_in.fullmatch, folders) if match)


class Course:
    def __init__(self, directories: CourseDirectory, config: Config) -> None:
        self.directories = directories
        self.config = config
        self.root = Path(directories.root)
        self.settings = Autograder(config=config)
        self.limits = self.settings.checked_limits()

    @classmethod
    def open(cls, root: Path = Path()) -> "Course":
        """The course in a folder, configured as the `nbgrader` command would be there."""
        root = root.resolve()
        # A plain nbgrader course may have no config. One with assignments of ours has its salt there.
        is_plain = (root / "source").is_dir() and not any(root.glob("assignments/*/template.md"))
        if not (root / CONFIG_FILE).is_file() and not is_plain:
            raise CourseError(f"{root} is not a course: it has no {CONFIG_FILE}. `autograder init DIR` makes one.")
        config = Config({"CourseDirectory": {"root": str(root)}})
        app = NbGrader(log=logging.Logger(__name__, logging.ERROR))
        search_path = [str(root), *app.config_file_paths]
        try:
            layers = NbGrader._load_config_files(Path(CONFIG_FILE).stem, search_path, raise_config_file_errors=True)
            with importing_from(root):
                for layer, _ in layers:
                    config.merge(layer)
            app._load_config(config)  # which renames the settings of older nbgraders
        except Exception as error:
            raise CourseError(f"{CONFIG_FILE} does not load: {type(error).__name__}: {error}") from None
        try:
            return cls(CourseDirectory(config=config), config)
        except TraitError as error:
            raise CourseError(f"{CONFIG_FILE}: {error}") from None

    @cached_property
    def timezone(self) -> tzinfo | None:
        """The zone that the exchange stamps in, read as nbgrader reads it. None if the config names none."""
        name = self.config.Exchange.get("timezone")
        if name and not gettz(name):
            raise CourseError(f"c.Exchange.timezone in {CONFIG_FILE}: {name!r} is not a time zone.")
        return gettz(name) if name else None

    def assignment_ids(self) -> list[str]:
        """Those that are written in assignments/."""
        return sorted(path.parent.name for path in self.root.glob("assignments/*/template.md"))

    def confined_ids(self) -> list[str]:
        """All that this package grades: those, and the ordinary ones that are not left to stock nbgrader."""
        others = set(_folders_like(self.source("\0"))) - set(self.settings.ordinary_assignments)
        return sorted({*self.assignment_ids(), *(each for each in others if is_ordinary(self.source(each)))})

    def require(self, assignment: str, or_stock: bool = False) -> None:
        """Refuses an id that this package does not grade."""
        known, is_stock = self.confined_ids(), assignment in self.settings.ordinary_assignments
        if assignment in known or (is_stock and or_stock):
            return
        if is_stock:
            raise CourseError(
                f"{assignment!r} is in c.Autograder.ordinary_assignments: use nbgrader's own commands for it, "
                "or take it off that list."
            )
        close = difflib.get_close_matches(assignment, known, n=1)
        hint = f"Did you mean {close[0]!r}?" if close else f"This course has: {', '.join(known) or 'none'}."
        raise CourseError(f"There is no assignment {assignment!r}. {hint}")

    def authored(self, assignment: str) -> Path:
        """The folder of an assignment's template, solution and graders. Refuses any other id."""
        if assignment not in self.assignment_ids():
            self.require(assignment, or_stock=True)
            raise CourseError(f"{assignment!r} is an ordinary assignment: it is not written in assignments/.")
        return self.root / "assignments" / assignment

    def manifest(self, assignment: str) -> Manifest:
        if assignment not in self.assignment_ids():
            self.require(assignment)
            return read_source(self, assignment)
        try:
            return read_manifest(self.release(assignment), assignment)
        except (OSError, msgspec.DecodeError):
            raise CourseError(f"{assignment} has no released notebook. Run `autograder build {assignment}`.") from None

    def source(self, assignment: str) -> Path:
        return self._folder(self.directories.source_directory, ".", assignment)

    def release(self, assignment: str) -> Path:
        return self._folder(self.directories.release_directory, ".", assignment)

    def submitted(self, assignment: str, student: str) -> Path:
        return self._folder(self.directories.submitted_directory, student, assignment)

    def autograded(self, assignment: str, student: str) -> Path:
        return self._folder(self.directories.autograded_directory, student, assignment)

    def feedback(self, assignment: str, student: str) -> Path:
        return self._folder(self.directories.feedback_directory, student, assignment)

    def _folder(self, step: str, student: str, assignment: str) -> Path:
        return Path(self.directories.format_path(step, student, assignment))

    def submitters(self, assignment: str) -> list[str]:
        """Everyone with a folder for this assignment under submitted/."""
        return _folders_like(self.submitted(assignment, "\0"))

    def graded(self, assignment: str) -> list[str]:
        """The same under autograded/, where each member of a group has one."""
        return _folders_like(self.autograded(assignment, "\0"))

    def gradebook(self) -> Gradebook:
        # A new gradebook runs `alembic`, which is not on PATH unless the venv is active.
        scripts, path = sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)
        if scripts not in path.split(os.pathsep):
            os.environ["PATH"] = os.pathsep.join([scripts, path])
        omit_gradebook_tracebacks()
        try:
            return Gradebook(self.directories.db_url, self.directories.course_id)
        except DatabaseError as error:
            raise CourseError(f"The gradebook cannot be opened: {error.orig}.") from None

    @contextmanager
    def exclusive(self) -> Iterator[Path]:
        """Wait until no other run is changing the course. Yields a scratch folder, removed afterwards."""
        with self._shared_with_group(), open(self.root / ".autograder.lock", "a+") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                print("Waiting for another run in this course to finish…", file=sys.stderr)
                fcntl.flock(lock, fcntl.LOCK_EX)
            # The lock file names the scratch folder, so that the next run can clear up after a killed one.
            lock.seek(0)
            if (leftover := Path(lock.read())).name.startswith(SCRATCH_PREFIX):
                shutil.rmtree(leftover, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
                lock.truncate(0)
                lock.write(scratch)
                lock.flush()
                yield Path(scratch)

    @contextmanager
    def _shared_with_group(self) -> Iterator[None]:
        """With nbgrader's `groupshared`, the other instructors can change what is written meanwhile."""
        umask = os.umask(0o002) if self.directories.groupshared else None
        try:
            yield
        finally:
            if umask is not None:
                os.umask(umask)
