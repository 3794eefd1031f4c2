"""A late penalty by the day, for the course or for one assignment."""

import math
from pathlib import Path

from msgspec import Struct

from autograder.course.course import Course
from autograder.course.decisions import DECISIONS_FOLDER
from autograder.course.files import load_record, save_record

WHOLE_COURSE = ""


class LateRule(Struct, frozen=True):
    percent: float  # of the assignment's full points, for each day or part of one since the due date
    grace_hours: float = 0

    def penalty(self, earned: float, out_of: float, seconds_late: float) -> float:
        days = math.ceil(seconds_late / 86400) if seconds_late > round(self.grace_hours * 3600, 6) else 0
        return max(0.0, min(earned, days * self.percent * out_of / 100))


def _file(course: Course) -> Path:
    return course.root / DECISIONS_FOLDER / "late.json"


def load_late_rules(course: Course) -> dict[str, LateRule | None]:
    """By assignment. None where a rule was taken back."""
    return load_record(_file(course), dict[str, LateRule | None], "set the penalty")


def rule_for(rules: dict[str, LateRule | None], assignment: str) -> LateRule | None:
    return rules.get(assignment) or rules.get(WHOLE_COURSE)


def save_late_rule(course: Course, assignment: str, rule: LateRule | None) -> None:
    save_record(_file(course), load_late_rules(course) | {assignment: rule})
