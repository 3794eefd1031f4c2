"""Has nbgrader turn source/ into release/, and enter the assignment's cells in the gradebook."""

import logging
from pathlib import Path

from nbgrader.api import Gradebook, MissingEntry
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.utils import capture_log

from autograder.course.course import Course
from autograder.errors import CourseError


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


def registered_cells(gradebook: Gradebook, assignment: str) -> dict[str, float]:
    """The points of each nbgrader cell, by id. nbgrader enters these last, so a registration cut short shows."""
    try:
        notebook = gradebook.find_notebook(assignment, assignment)
    except MissingEntry:
        return {}
    points = {cell.name: cell.max_score for cell in notebook.grade_cells}
    return {cell.name: points.get(cell.name, 0.0) for cell in notebook.source_cells}
