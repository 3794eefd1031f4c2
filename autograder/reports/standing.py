"""What the gradebook holds for each submission: automatic marks, and all that a person or a deadline changed."""

from dataclasses import dataclass, field
from datetime import datetime

from nbgrader.api import BaseCell, Comment, Grade, MissingEntry, Student, SubmittedAssignment, SubmittedNotebook

from autograder.course.course import Course
from autograder.course.deadlines import seconds_late


@dataclass(frozen=True)
class Points:
    """One graded cell's row."""

    auto: float | None
    manual: float | None
    extra: float
    out_of: float
    flagged: bool

    @property
    def score(self) -> float | None:
        """As nbgrader adds it up, except that no mark is not 0."""
        base = self.auto if self.manual is None else self.manual
        return None if base is None else base + self.extra


@dataclass(frozen=True)
class Standing:
    name: str
    handed_in: datetime | None
    seconds_late: float
    penalty: float
    points: dict[str, Points] = field(default_factory=dict)  # by graded cell
    comments: dict[str, str] = field(default_factory=dict)  # by answer cell

    @property
    def unmarked(self) -> list[str]:
        return [cell for cell, points in self.points.items() if points.score is None]

    @property
    def flagged(self) -> list[str]:
        return [cell for cell, points in self.points.items() if points.flagged]

    @property
    def out_of(self) -> float:
        return sum(points.out_of for points in self.points.values())

    @property
    def earned(self) -> float:
        return sum(points.score or 0 for points in self.points.values())

    @property
    def score(self) -> float | None:
        """After the penalty. An ungraded submission has none until a person has marked each of its exercises."""
        if any(cell.startswith("test_") for cell in self.unmarked):
            return None
        return max(0.0, self.earned - self.penalty)


def read_standings(course: Course, assignment: str) -> dict[str, Standing]:
    """By student ID. Three queries for the class, where nbgrader's objects would take several a cell."""
    with course.gradebook() as gradebook:
        try:
            notebook = gradebook.find_notebook(assignment, assignment)
        except MissingEntry:
            return {}
        due, query = notebook.assignment.duedate, gradebook.db.query
        ours = SubmittedNotebook.notebook_id == notebook.id
        cells = dict(query(BaseCell.id, BaseCell.name).filter(BaseCell.notebook_id == notebook.id).all())
        out_of = {cell.id: cell.max_score for cell in notebook.grade_cells}

        standings, by_notebook = {}, {}
        submissions = query(
            SubmittedNotebook.id,
            SubmittedNotebook.late_submission_penalty,
            SubmittedAssignment.student_id,
            SubmittedAssignment.timestamp,
            SubmittedAssignment.extension,
            Student.first_name,
            Student.last_name,
        ).filter(
            ours,
            SubmittedAssignment.id == SubmittedNotebook.assignment_id,
            Student.id == SubmittedAssignment.student_id,
        )
        for key, penalty, student, timestamp, extension, *names in submissions:
            late = seconds_late(timestamp, due, extension)
            standing = Standing(" ".join(filter(None, names)), timestamp, late, penalty or 0)
            standings[student] = by_notebook[key] = standing

        scores = (Grade.auto_score, Grade.manual_score, Grade.extra_credit, Grade.needs_manual_grade)
        grades = query(Grade.notebook_id, Grade.cell_id, *scores).filter(Grade.cell_id.in_(out_of))
        for key, cell, auto, manual, extra, flagged in grades:
            if key in by_notebook:
                by_notebook[key].points[cells[cell]] = Points(auto, manual, extra or 0, out_of[cell], flagged)
        comments = query(Comment.notebook_id, Comment.cell_id, Comment.manual_comment)
        for key, cell, comment in comments.filter(Comment.cell_id.in_(cells), Comment.manual_comment != ""):
            if key in by_notebook:
                by_notebook[key].comments[cells[cell]] = comment
        return standings
