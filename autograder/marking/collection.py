"""How pytest collects test_hidden.py, and which exercise and points each test stands for."""

from functools import cached_property
from types import ModuleType
from typing import Any

import pytest

from autograder.assignment.exercises import Exercise
from autograder.assignment.loading import Assignment
from autograder.errors import CourseError

LOADED = pytest.StashKey[Assignment]()


class HiddenGraders(pytest.Module):
    @cached_property
    def assignment(self) -> Assignment:
        return self.config.stash.get(LOADED, None) or Assignment(self.path.parent)

    def _getobj(self) -> ModuleType:
        return self.assignment.graders


def exercise_of(test: Any) -> Exercise:
    assignment = test.parent.assignment
    names = [name for name in assignment.exercises if f"{test.originalname}_".startswith(f"test_{name}_")]
    if not names:
        raise CourseError(f"{assignment.name}: {test.name} is not named after an exercise of solution.py.")
    return assignment.exercises[max(names, key=len)]


def points_of(test: Any) -> float:
    mark = test.get_closest_marker("points")
    if not (mark and mark.args and isinstance(mark.args[0], int | float) and mark.args[0] > 0):
        raise CourseError(f"{test.parent.assignment.name}: {test.name} needs @pytest.mark.points(n), with n above 0.")
    return float(mark.args[0])
