"""nbgrader's exchange, where its own behaviour would leak a file or lose a page."""

import os
import shutil
from typing import Any

from nbgrader.exchange.default import ExchangeCollect, ExchangeReleaseFeedback
from nbgrader.utils import ignore_patterns, notebook_hash

from autograder.course.course import Course
from autograder.intake.folder import SECRET_FILE


class CollectWithoutLinks(ExchangeCollect):
    """nbgrader copies a link's target with the instructor's rights: a solution, or a classmate's work."""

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


class ReleaseFeedback(ExchangeReleaseFeedback):
    """A student's `fetch_feedback` looks for a page under the name that they gave their notebook."""

    def copy_files(self) -> None:
        super().copy_files()
        course = Course(self.coursedir, self.config)
        assignment = self.coursedir.assignment_id
        for student in course.submitters(assignment) if assignment in course.assignment_ids() else ():
            secret_file = course.feedback(assignment, student) / SECRET_FILE
            secret = secret_file.read_text("utf-8") if secret_file.exists() else ""

            def page(notebook: str, secret: str = secret) -> str:
                return os.path.join(self.dest_path, f"{notebook_hash(secret=secret, notebook_id=notebook)}.html")

            names = [path.stem for path in course.submitted(assignment, student).glob("*.ipynb")]
            if secret and names and assignment not in names and os.path.exists(page(assignment)):
                shutil.copy(page(assignment), page(min(names).encode(errors="replace").decode()))
