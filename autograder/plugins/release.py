"""A step of `nbgrader generate_assignment`, and of Formgrader's Generate."""

import fnmatch
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbgrader.api import Assignment
from nbgrader.converters import GenerateAssignment
from nbgrader.preprocessors import NbGraderPreprocessor

from autograder.build.build import stale_folders
from autograder.course.course import Course
from autograder.course.failures import stopping
from autograder.errors import CourseError

_THIS_STEP = f"{__name__}.BlankStudentId"


class BlankStudentId(NbGraderPreprocessor):
    """The source notebook needs an ID to run. nbgrader would put its usual stub there; students get a blank."""

    def __init__(self, **options: Any) -> None:
        """nbgrader makes its steps before it deletes release/ID, so this is the moment to refuse."""
        super().__init__(**options)
        if isinstance(converter := getattr(self.parent, "parent", None), GenerateAssignment):
            _keep_one_step(converter)
            with stopping(converter):
                _refuse_unless_ready(converter)

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        cells = {cell.get("id"): cell for cell in nb.cells}
        if "student" in cells and "setup" in cells and "numbers_for(student_id)" in cells["setup"].source:
            cells["student"].source = 'student_id = ""'
        return nb, resources


class _Steps(list[Any]):
    def insert(self, index: Any, step: Any) -> None:
        if step not in self:
            super().insert(index, step)


def _keep_one_step(converter: GenerateAssignment) -> None:
    """Formgrader reads the config again for each request, and each reading inserts this step once more."""
    steps = converter.preprocessors
    if steps.count(_THIS_STEP) > 1:
        # In place, because nbgrader is going through this list.
        steps[:] = [step for at, step in enumerate(steps) if step != _THIS_STEP or at == steps.index(step)]
        owner = converter
        while owner := owner.parent:
            owner.config.GenerateAssignment.preprocessors = _Steps(steps)


def _refuse_unless_ready(converter: GenerateAssignment) -> None:
    course = Course(converter.coursedir, converter.config)
    # A build's staging folder has no assignments/.
    for name in fnmatch.filter(course.assignment_ids(), converter.coursedir.assignment_id.rstrip("/")):
        if not converter.no_database:
            with course.gradebook() as gradebook:
                gradebook.db.query(Assignment).filter_by(name=name).update({"name": name})  # fails if it is locked
        if course.source(name) in stale_folders(course, [name]):
            stale = f"source/{name} is stale: it is not what assignments/{name} gives. Run `autograder build {name}`."
            if max(_times(course.authored(name))) > min(_times(course.source(name)), default=0):
                raise CourseError(stale)
            converter.log.warning("%s", stale)  # no newer lesson is lost: this package was updated, or source/ edited


def _times(folder: Path) -> list[float]:
    return [path.stat().st_mtime for path in folder.glob("*.*") if path.suffix != ".txt"]
