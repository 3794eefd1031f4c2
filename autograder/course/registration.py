"""Has nbgrader turn source/ into release/, and enter the assignment's cells in the gradebook."""

import logging
import shutil
from pathlib import Path

from nbgrader.api import Assignment, Gradebook, Notebook
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.utils import capture_log

from autograder.course.course import Course
from autograder.course.ordinary_source import read_source
from autograder.errors import CourseError
from autograder.model.manifest import Manifest


def generate_release(course: Course, assignment: str, stage: Path, register: bool) -> Path:
    """From `stage`/source/ID. nbgrader deletes a release that fails, so it never works on the real one."""
    directories = CourseDirectory(
        root=str(stage),
        assignment_id=assignment,
        course_id=course.directories.course_id,
        db_url=course.directories.db_url,
    )
    log = logging.Logger(__name__, logging.ERROR)
    converter = GenerateAssignment(coursedir=directories, config=course.config.copy(), log=log)
    converter.force, converter.no_database = True, not register
    if not register:
        converter.preprocessors = [
            each for each in converter.preprocessors if getattr(each, "__name__", "") != "SaveCells"
        ]
    outcome = capture_log(converter)
    if not outcome["success"]:
        cause = outcome.get("log") or outcome["error"]
        raise CourseError(f"nbgrader could not generate {assignment}: {cause.strip()}")
    return stage / "release" / assignment


def registered_cells(gradebook: Gradebook, assignment: str) -> dict[str, dict[str, float]]:
    """By notebook, the points of each nbgrader cell. nbgrader enters these last, so a registration cut short shows."""
    cells = {}
    for notebook in gradebook.db.query(Notebook).join(Assignment).filter(Assignment.name == assignment):
        points = {cell.name: cell.max_score for cell in (*notebook.grade_cells, *notebook.task_cells)}
        cells[notebook.name] = {cell.name: points.get(cell.name, 0.0) for cell in notebook.source_cells}
    return cells


def register(course: Course, gradebook: Gradebook, manifest: Manifest, scratch: Path) -> None:
    """Brings the gradebook's cells in line with the assignment's. release/ stays as it is."""
    assignment, registered = manifest.assignment, registered_cells(gradebook, manifest.assignment)
    cells = {each.name: {name: cell.points for name, cell in each.by_grade_id.items()} for each in manifest.notebooks}
    if registered == cells:
        return
    if not manifest.ordinary:
        shutil.copytree(course.source(assignment), scratch / "source" / assignment)
        generate_release(course, assignment, scratch, register=True)
    elif gradebook.update_or_create_assignment(assignment).num_submissions and set(registered) not in (
        set(),
        set(cells),
    ):
        odd = min(registered.keys() ^ cells.keys())
        raise CourseError(f"{assignment} has been graded, so nbgrader cannot add or remove the notebook {odd}.ipynb.")
    else:
        for gone in registered.keys() - cells.keys():
            gradebook.remove_notebook(gone, assignment)
        gradebook.db.commit()
        read_source(course, assignment, register=True)
    gradebook.db.expire_all()
