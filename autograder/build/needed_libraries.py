"""The libraries that an assignment needs beyond the course's three."""

import importlib.util
from collections.abc import Iterable

from autograder.errors import CourseError
from autograder.libraries import PACKAGES
from autograder.model.assignment import Assignment
from autograder.model.manifest import helper_name
from autograder.notebook.statements import compiled
from autograder.student.cell_watch import LISTED_LIBRARIES


def needed_libraries(assignment: Assignment, codes: Iterable[str]) -> list[str]:
    """Those that solution.py lists, and those that the notebook's code imports, by the name that is imported."""
    listed, modules = assignment.libraries, {package: module for module, package in PACKAGES.items()}
    if isinstance(listed, str) or not all(isinstance(each, str) for each in listed):
        raise CourseError(f'{assignment.name}: LIBRARIES in solution.py should be a list, such as ["pandas"].')
    names = [
        *(modules.get(each, each) for each in listed),
        *(name for each in codes for name in compiled(each).imports),
    ]
    own = {
        helper_name(assignment.name),
        "autograder",
        *(each.split("/")[0].removesuffix(".py") for each in assignment.files),
    }
    libraries = sorted({each.partition(".")[0] for each in names} - LISTED_LIBRARIES - own)
    for name in libraries:
        if not (name.isidentifier() and importlib.util.find_spec(name)):
            raise CourseError(f"{assignment.name} needs the library {name}, which is not installed here.")
    return libraries
