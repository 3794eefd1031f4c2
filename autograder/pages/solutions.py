"""The right answers, for a course that sets `show_answers`."""

from dataclasses import dataclass
from itertools import dropwhile

from autograder.course.course import Course
from autograder.model.assignment import Assignment
from autograder.model.manifest import Manifest, read_manifest
from autograder.model.source_code import without_markers
from autograder.model.table import row_from
from autograder.model.variant import Variant
from autograder.student.faults import shown
from autograder.student.givens import Given


@dataclass(frozen=True)
class Solution:
    source: str  # code, or a written question's model answer
    value: str = ""


class Solutions:
    def __init__(self, course: Course, manifest: Manifest) -> None:
        self._assignment = Assignment(course.authored(manifest.assignment))
        self._cells = read_manifest(course.source(manifest.assignment), manifest.assignment).notebook.by_grade_id
        self._variants: dict[str, Variant] = {}

    def of(self, name: str, given: Given) -> Solution:
        source, row = without_markers(self._cells[name].source), row_from(vars(given))
        variant = self._variants.setdefault(repr(row), Variant(self._assignment, row))
        exercise = self._assignment.exercises.get(name)
        if not (right := exercise and exercise.value_on(variant)):
            return Solution(source)
        return Solution("\n".join(dropwhile(lambda line: line.startswith("#"), source.splitlines())), shown(right))
