"""The right answers, for a course that sets `show_answers`."""

from dataclasses import dataclass
from itertools import dropwhile

from autograder.assignment.loading import Assignment
from autograder.assignment.table import assignment_key, load_table
from autograder.assignment.variant import Variants
from autograder.authoring.code import without_markers
from autograder.course.course import Course
from autograder.errors import CourseError
from autograder.grading.preparation import has_numbers
from autograder.intake.blueprint import Blueprint, helper_name
from autograder.student.faults import shown
from autograder.student.givens import row_of


@dataclass(frozen=True)
class Solution:
    source: str  # code, or a written question's model answer
    value: str = ""


class Solutions:
    def __init__(self, course: Course, assignment: str) -> None:
        authored = course.authored(assignment)
        self._key, rows = assignment_key(course.settings.salt, assignment), load_table(authored)
        if not has_numbers(course.release(assignment) / f"{helper_name(assignment)}.py", self._key, rows):
            raise CourseError(f"The salt or the variants of {assignment} are not those that students were given.")
        self._variants = Variants(Assignment(authored), rows)
        self._cells = Blueprint.read(course.source(assignment), assignment).by_grade_id

    def of(self, name: str, student: str) -> Solution:
        source = without_markers(self._cells[name].source)
        exercise = self._variants.assignment.exercises.get(name)
        if exercise is None or exercise.kind == "function":
            return Solution(source)
        variant = self._variants[row_of(self._key, student, len(self._variants))]
        without_hints = "\n".join(dropwhile(lambda line: line.startswith("#"), source.splitlines()))
        return Solution(without_hints, shown(variant.right(name)))
