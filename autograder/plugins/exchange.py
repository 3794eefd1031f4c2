"""nbgrader's exchange, where its own behaviour would leak a file, lose a page or release an untrue one.

A course's config names these classes, and so hides any exchange that the site's config names, such as ngshare.
Each class therefore looks the site's up, and builds on it.
"""

import fnmatch
import os
import re
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_config_path
from nbgrader.apps import NbGrader
from nbgrader.exchange import ExchangeFactory, abc
from nbgrader.exchange.default import ExchangeCollect, ExchangeReleaseFeedback
from nbgrader.utils import ignore_patterns, notebook_hash

from autograder.course.course import Course
from autograder.course.deadlines import stamp_time, true_times
from autograder.course.failures import in_one_line
from autograder.course.results import is_marked_here, load_stored
from autograder.course.scores import read_scores
from autograder.course.times import written_time
from autograder.errors import CourseError
from autograder.notebook.folder import SECRET_FILE, some
from autograder.pages.feedback import write_pages


def _sites_class(step: str) -> type:
    """What `c.ExchangeFactory.STEP` would be without the course's config, which may be linked among the site's."""
    factory = ExchangeFactory()
    for name in ("jupyter_config", "nbgrader_config"):
        for layer, _ in NbGrader._load_config_files(name, jupyter_config_path(), raise_config_file_errors=True):
            named = layer.ExchangeFactory.get(step)
            if named and __name__ not in str(named):
                setattr(factory, step, named)
    return getattr(factory, step)


class CollectWithoutLinks(ExchangeCollect):
    """nbgrader copies a link's target with the instructor's rights: a solution, or a classmate's work."""

    def __new__(cls, *args: Any, **options: Any) -> Any:
        site = _sites_class("collect")
        if not issubclass(site, ExchangeCollect):
            return site(*args, **options)  # it copies from no folder that students can write to
        return super().__new__(type(cls.__name__, (cls, site), {}), *args, **options)

    def init_src(self) -> None:
        self._course = Course(self.coursedir, self.config)
        super().init_src()

    def copy_files(self) -> None:
        with true_times(self._course):
            super().copy_files()

    def _path_to_record(self, path: str) -> dict[str, Any]:
        """nbgrader may misread the stamp, and cuts STUDENT+ASSIGNMENT+STAMP+RANDOM wrongly at a zone such as +03."""
        name = os.path.basename(path)
        if not (parts := re.fullmatch(r"(.+?)\+[^+]+\+([^+]*\d\d:\d\d[^+]*(?:\+\d{2}:?\d{0,2})?)(?:\+[^+]+)?", name)):
            return super()._path_to_record(path)
        try:
            timestamp = stamp_time(self._course, parts[2], by_exchange=True)
        except ValueError as error:
            self.log.warning("The time of %r cannot be read, so it may not be the one to collect. %s", name, error)
            timestamp = datetime.min
            with suppress(ValueError):
                timestamp = written_time(parts[2]).wall  # this still orders one student's submissions
        return {"username": parts[1], "filename": name, "timestamp": timestamp}

    def do_copy(self, src: str, dest: str, log: Any = None) -> None:
        directories = self.coursedir
        configured = ignore_patterns(directories.ignore, directories.include, directories.max_file_size, self.log)

        def left_out(folder: str, names: list[str]) -> list[str]:
            paths = {name: os.path.join(folder, name) for name in names}
            odd = [n for n, p in paths.items() if os.path.islink(p) or not (os.path.isfile(p) or os.path.isdir(p))]
            for name in odd:
                self.log.warning("Left out %r: it is a link or a special file.", paths[name])
            return odd + configured(folder, [name for name in names if name not in odd])

        # One student's folder must not stop the rest from being collected; grading names what is wrong with it.
        os.makedirs(dest, exist_ok=True)
        if os.path.islink(src):
            self.log.warning("Left out %r: it is a link.", src)
            return
        try:
            # `symlinks` keeps a link that appears during the copy from being followed.
            shutil.copytree(src, dest, symlinks=True, ignore=left_out, dirs_exist_ok=True)
        except OSError as error:
            self.log.error("Could not copy all of %r: %s", src, error)
        if directories.groupshared:
            # The copy has the student's own modes.
            for path in [Path(dest), *Path(dest).rglob("*")]:
                if not path.is_symlink():
                    path.chmod(path.stat().st_mode & 0o777 | (0o2770 if path.is_dir() else 0o660))


class _FreshPages(abc.ExchangeReleaseFeedback):
    """Makes the pages as they are released, so that each is true at that moment."""

    def start(self) -> None:
        with in_one_line(self.fail), (course := Course(self.coursedir, self.config)).exclusive():
            for assignment in fnmatch.filter(course.confined_ids(), self.coursedir.assignment_id):
                if is_marked_here(course, assignment):
                    self._write_pages(course, assignment)
            super().start()

    def _write_pages(self, course: Course, assignment: str) -> None:
        pattern, excluded = self.coursedir.student_id or "*", self.coursedir.student_id_exclude.split(",")
        with course.gradebook() as gradebook:
            everyone = {*course.submitters(assignment), *(student.id for student in gradebook.students)}
            students = {pattern} if pattern in everyone else set(fnmatch.filter(everyone, pattern))
            scores = read_scores(course, gradebook, assignment, students - set(excluded)).values()
        write_pages(course, assignment, scores, self.log)
        outdated = [score for score in scores if score.handed_in and not score.is_current]
        for score in outdated:
            self.log.warning("No page for %r: %s.", score.student, score.why_not_final)
        if outdated and not any(score.is_current for score in scores):
            raise CourseError(f"No page of {assignment} was released.")


class ReleaseFeedback(_FreshPages, ExchangeReleaseFeedback):
    """A student's `fetch_feedback` looks for a page under the name of each notebook that they handed in.

    Assignment List offers the feedback only if every one of them has a page, even an Untitled.ipynb.
    """

    def __new__(cls, *args: Any, **options: Any) -> Any:
        site = _sites_class("release_feedback")
        if not issubclass(site, ExchangeReleaseFeedback):
            return type(cls.__name__, (_FreshPages, site), {})(*args, **options)
        return super().__new__(type(cls.__name__, (cls, site), {}), *args, **options)

    def copy_files(self) -> None:
        super().copy_files()
        course = Course(self.coursedir, self.config)
        assignment = self.coursedir.assignment_id
        if not is_marked_here(course, assignment):
            return
        released = [each.name for each in course.manifest(assignment).notebooks]
        submitters = course.submitters(assignment)
        without_work = (load_stored(course, assignment, each) for each in {*course.graded(assignment)} - {*submitters})
        if partners := sorted(each.result.student for each in without_work if each and not each.is_own):
            self.log.warning(
                "%s submitted nothing, and nbgrader lets only those fetch a page who did. Send them theirs from %s/, "
                "or have them submit the untouched assignment, and collect, grade and release again.",
                *(some(partners), self.coursedir.feedback_directory),
            )
        for student in submitters:
            secret_file = course.feedback(assignment, student) / SECRET_FILE
            secret = secret_file.read_text("utf-8") if secret_file.exists() else ""

            def page(notebook: str, secret: str = secret) -> str:
                return os.path.join(self.dest_path, f"{notebook_hash(secret=secret, notebook_id=notebook)}.html")

            names = {path.stem for path in course.submitted(assignment, student).glob("*.ipynb")}
            for name in names - set(released) if secret and os.path.exists(page(released[0])) else ():
                shutil.copy(page(released[0]), page(name.encode(errors="replace").decode()))
