"""Whatever is done to a class, in whatever order, every view shows the score that a small model expects."""

import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import pytest

from autograder.course.extensions import grant_extension
from autograder.course.waivers import set_waiver
from tests.course.views import NOT_GRADED_YET, final, final_scores, set_due, shown, so_far
from tests.pages.pages import ID, set_grade
from tests.support import TestCourse, right_answers

POINTS = {"partials": 2, "loss_before": 1, "exact_rate": 2}  # the other exercises stay blank
START = datetime(2001, 1, 1)
PENALTY = """
from nbgrader.plugins import BasePlugin
class QuarterADay(BasePlugin):
    def late_submission_penalty(self, student_id, score, total_seconds_late):
        return score * total_seconds_late / 86400 / 4
c.AssignLatePenalties.plugin_class = QuarterADay
"""


@dataclass
class Student:
    work: tuple = ()  # the exercises that are right, and the day
    graded: tuple = ()  # the work and the waivers at the last grading
    extension: int = 0
    manual: dict = field(default_factory=dict)
    for_earlier_work: set = field(default_factory=set)

    def expected(self, waived, due):
        if self.graded != (self.work, waived):
            return NOT_GRADED_YET
        right, day = self.work
        marks = {name: POINTS[name] for name in right} | self.manual
        marks |= dict.fromkeys(self.for_earlier_work, 0) | {name: POINTS[name] for name in waived}
        score = sum(marks.values()) * (1 - min(4, max(0, day - due - self.extension)) / 4)
        return so_far(score) if self.for_earlier_work - waived else final(score)


class Term:
    def __init__(self, folder, seed):
        self.course, self.chance = TestCourse(folder, ID, config=PENALTY).entered(ID), random.Random(seed)
        self.students, self.waived = {name: Student() for name in ("sim1", "sim2", "sim3")}, frozenset()
        self.change_due_date()
        for name, student in self.students.items():
            self.hand_in(name, student)
        self.grade()

    def hand_in(self, name, student):
        right, day = frozenset(self.chance.sample(list(POINTS), self.chance.randint(1, 3))), self.chance.randint(0, 4)
        student.work = right, day
        answers = {each: right_answers(ID, name)[each] for each in right}
        self.course.submit(ID, name, answers, timestamp=f"{START + timedelta(day)} UTC")

    def mark(self, name, student):
        exercise = self.chance.choice(sorted(student.for_earlier_work or POINTS))
        score = self.chance.choice([None, 0, 0, 0.5, 1])
        set_grade(self.course, name, f"test_{exercise}", manual_score=score)
        student.manual = {each: it for each, it in (student.manual | {exercise: score}).items() if it is not None}
        student.for_earlier_work.discard(exercise)

    def extend(self, name, student):
        student.extension = self.chance.randint(0, 2)
        grant_extension(self.course.open(), ID, name, timedelta(student.extension))

    def change_due_date(self, *_):
        self.due = self.chance.randint(0, 3)
        set_due(self.course, START + timedelta(self.due))

    def waive(self, *_):
        exercise = self.chance.choice(list(POINTS))
        self.waived ^= {exercise}
        course = self.course.open()
        set_waiver(course, course.manifest(ID), exercise, exercise in self.waived)

    def grade(self, *_):
        printed = final_scores(self.course)
        for student in self.students.values():
            if student.graded and student.graded[0][0] != student.work[0]:
                student.for_earlier_work = set(student.manual)
            student.graded = student.work, self.waived
        assert printed == {name: views[2] for name, views in self.expected().items()}

    def expected(self):
        return {name: student.expected(self.waived, self.due) for name, student in self.students.items()}


@pytest.mark.parametrize("seed", [1, 2])
def test_every_view_agrees_with_the_model_after_each_step(tmp_path, seed):
    term, seen = Term(tmp_path, seed), set()
    steps = (
        [term.mark] * 9 + [term.grade] * 4 + [term.hand_in] * 3 + [term.waive, term.extend, term.change_due_date] * 2
    )
    for step in [*term.chance.sample(steps, len(steps)), term.grade]:
        step(*term.chance.choice(list(term.students.items())))
        expected = term.expected()
        if set(expected.values()) == {NOT_GRADED_YET}:
            expected = dict.fromkeys(expected, (None, None, None))  # the report refuses
        assert shown(term.course) == expected, step.__name__
        if all(page for page, _, _ in expected.values()):
            term.grade()  # has nothing to grade, and only prints
        seen |= {"outdated" if not page else "so far" if it is None else "final" for page, _, it in expected.values()}
    assert seen == {"outdated", "so far", "final"}
