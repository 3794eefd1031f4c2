"""Adds a term's scores up for each student. The scores themselves come from `scores.py`."""

from dataclasses import dataclass
from datetime import UTC, datetime

from nbgrader.api import Gradebook

from autograder.course.course import CONFIG_FILE, Course
from autograder.course.decisions import load_decisions
from autograder.course.scores import Score, read_scores
from autograder.errors import CourseError


@dataclass(frozen=True)
class Column:
    assignment: str
    out_of: float
    due: datetime | None


@dataclass(frozen=True)
class Cell:
    column: Column
    score: Score
    excuse: str = ""  # the reason for it

    @property
    def points(self) -> float | None:
        """None if it adds nothing, to the total or to what that is out of."""
        return None if self.score.excused else self.score.so_far

    @property
    def out_of(self) -> float:
        """What is still to be marked is not yet lost."""
        waiting = sum(self.score.points[name].out_of for name in self.score.unmarked)
        return 0 if self.points is None else self.column.out_of - waiting

    @property
    def is_missing(self) -> bool:
        return not self.score.handed_in and self.score.final is not None

    @property
    def why_open(self) -> str:
        """Empty if it is settled."""
        return self.score.why_open

    @property
    def bounds(self) -> tuple[float, float]:
        """The least and the most that it can come to."""
        score, points = self.score, self.points or 0
        if not self.why_open:
            return points, points
        if score.lateness_doubt or score.clash or score.is_under_review or self.points is None:
            return 0, max(points, self.column.out_of)
        return points, points + self.column.out_of - self.out_of


@dataclass(frozen=True)
class Row:
    cells: list[Cell]
    threshold: float | None

    @property
    def person(self) -> Score:
        return self.cells[0].score

    @property
    def total(self) -> float:
        return round(sum(cell.points or 0.0 for cell in self.cells), 9)

    @property
    def out_of(self) -> float:
        return round(float(sum(cell.out_of for cell in self.cells)), 9)

    @property
    def percentage(self) -> float | None:
        """To two decimals, but never rounded up to the threshold."""
        if not self.out_of:
            return None
        exact = round(100 * self.total / self.out_of, 9)
        shown = round(exact + 1e-10, 2)
        return round(shown - 0.01, 2) if self.threshold is not None and exact < self.threshold <= shown else shown

    @property
    def is_final(self) -> bool:
        return not any(cell.why_open for cell in self.cells)

    @property
    def threshold_met(self) -> str:
        """Yes or no only if nothing that is still open can change it."""
        whole = sum(cell.column.out_of for cell in self.cells if not cell.score.excused)
        if self.threshold is None or not whole:
            return ""
        least, most = (round(100 * sum(cell.bounds[end] for cell in self.cells) / whole, 9) for end in (0, 1))
        return "yes" if least >= self.threshold else "no" if most < self.threshold else "not yet known"


@dataclass(frozen=True)
class Term:
    columns: list[Column]  # by due date
    rows: list[Row]
    threshold: float | None
    left_out: list[str]  # the assignments that have not begun, or are not for credit


def read_term(course: Course, threshold: float | None = None) -> Term:
    threshold = course.settings.threshold if threshold is None else threshold
    with course.exclusive(), course.gradebook() as gradebook:
        columns, left_out = _columns(course, gradebook)
        scores = [read_scores(course, gradebook, each.assignment, missing_as_zero=True) for each in columns]
    cells: dict[str, list[Cell]] = {student: [] for student in sorted(set().union(*scores))}
    for column, found in zip(columns, scores, strict=True):
        excuses = load_decisions(course, column.assignment).excused
        for student, row in cells.items():
            score = found.get(student) or Score(student, why_not_final="not on the roster until their work is graded")
            if score.final is not None and not any(each.handed_in for each in found.values()):
                score.why_not_final = "nothing has been collected"
            row.append(Cell(column, score, excuses.get(student, "")))
    return Term(columns, [Row(row, threshold) for row in cells.values()], threshold, left_out)


def _columns(course: Course, gradebook: Gradebook) -> tuple[list[Column], list[str]]:
    """An assignment counts once somebody has handed it in, or its due date has passed."""
    entries, now = {each.name: each for each in gradebook.assignments}, datetime.now(UTC).replace(tzinfo=None)
    confined, not_for_credit = course.confined_ids(), course.settings.not_for_credit
    # Deleting an assignment does not take it out of the gradebook.
    taught = {*confined, *course.settings.ordinary_assignments, *(n for n, e in entries.items() if e.num_submissions)}
    if unknown := set(not_for_credit) - taught:
        raise CourseError(f"c.Autograder.not_for_credit in {CONFIG_FILE}: there is no assignment {min(unknown)!r}.")
    columns = []
    for name in taught - set(not_for_credit):
        entry = entries.get(name)
        due = entry.duedate if entry else None
        if course.submitters(name) or (entry and entry.num_submissions) or (due and due <= now):
            out_of = entry.max_score if entry else 0
            if name in confined and not (entry and entry.notebooks):
                out_of = sum(part.points for part in course.manifest(name).parts.values())
            columns.append(Column(name, round(float(out_of), 9), due))
    if not columns:
        raise CourseError("No assignment for credit has been handed in or is past its due date.")
    columns.sort(key=lambda column: (column.due or datetime.max, column.assignment))
    return columns, sorted(taught - {column.assignment for column in columns})
