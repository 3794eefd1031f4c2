"""The right answers, for a course that sets `show_answers`."""

from dataclasses import dataclass
from itertools import dropwhile

from autograder.assignment.loading import Assignment
from autograder.assignment.source_code import without_markers
from autograder.assignment.table import assignment_key, load_table
from autograder.assignment.variant import Variant
from autograder.course.course import Course
from autograder.errors import CourseError
from autograder.grading.preparation import has_numbers
from autograder.intake.blueprint import Blueprint, helper_name
from autograder.result import Result
from autograder.student.faults import shown
from autograder.student.givens import row_of


@dataclass(frozen=True)
class Solution:
    source: str  # code, or a written question's model answer
    value: str = ""


class Solutions:
    def __init__(self, course: Course, assignment: str) -> None:
        self._assignment = Assignment(course.authored(assignment))
        self._key, self._rows = assignment_key(course.settings.salt, assignment), load_table(self._assignment.folder)
        helper = course.release(assignment) / f"{helper_name(assignment)}.py"
        self._is_as_released = has_numbers(helper, self._key, self._rows)
        self._variants: dict[str, Variant] = {}
        self._cells = Blueprint.read(course.source(assignment), assignment).by_grade_id

    def of(self, name: str, result: Result) -> Solution:
        source = without_markers(self._cells[name].source)
        exercise = self._assignment.exercises.get(name)
        if exercise is None or exercise.is_called:
            return Solution(source)
        without_hints = "\n".join(dropwhile(lambda line: line.startswith("#"), source.splitlines()))
        return Solution(without_hints, shown(self._variant(result).right(name)))

    def _variant(self, result: Result) -> Variant:
        if (row := result.given) is None:
            if not self._is_as_released:
                name = self._assignment.folder.name
                raise CourseError(f"The salt or the variants of {name} are not those that students were given.")
            row = self._rows[row_of(self._key, result.numbers_of, len(self._rows))]
        return self._variants.setdefault(repr(row), Variant(self._assignment, row))
