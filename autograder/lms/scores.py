"""Each student's final score, from the gradebook. A score that is not final is None, with the reason."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from nbgrader.api import Assignment, Grade, Gradebook, Student, SubmittedAssignment, SubmittedNotebook
from sqlalchemy import and_, case, func, select

from autograder.course.course import Course
from autograder.course.deadlines import LatePenalties, read_stamp, seconds_late
from autograder.course.results import RESULT_FILE, load_stored
from autograder.lms.assignments import grading_command
from autograder.lms.records import load_receipts, shown, unmatched_folder

NO_SUBMISSION = "no submission"


@dataclass(frozen=True)
class Score:
    student: str
    last_name: str | None
    first_name: str | None
    email: str | None
    timestamp: datetime | None = None
    raw: float | None = None
    penalty: float | None = None
    why_empty: str = ""
    is_flagged: bool = False  # it counts, but waits for a look in Formgrader

    @property
    def final(self) -> float | None:
        return None if self.raw is None else max(0.0, _tidy(self.raw - (self.penalty or 0)))


def final_scores(course: Course, gradebook: Gradebook, assignment: Assignment, missing_as_zero: bool) -> list[Score]:
    """For everyone on the roster or with a folder, in a few queries whatever the size of the class."""
    totals, submitters = _totals(gradebook, assignment), set(course.submitters(assignment.name))
    check = _Check(course, assignment)
    roster = gradebook.db.execute(select(Student.id, Student.last_name, Student.first_name, Student.email))
    people = dict.fromkeys(submitters, (None, None, None)) | {row.id: tuple(row[1:]) for row in roster}
    unmatched = unmatched_folder(course, assignment.name)
    has_unmatched = any(unmatched.glob("[!.]*"))
    scores = []
    for student, (last, first, email) in sorted(people.items()):
        total = totals.get(student)
        outcome: dict[str, Any]
        if student in submitters or check.was_handed_in(student, total):
            outcome = {"timestamp": total.timestamp if total else None}
            if reason := check.why_not_final(student, total, student in submitters):
                outcome |= {"why_empty": reason}
            elif total:
                outcome |= {"raw": _tidy(total.raw), "penalty": _tidy(total.penalty), "is_flagged": bool(total.flags)}
        elif total and check.is_extended_past_now(total):
            outcome = {"why_empty": f"{NO_SUBMISSION} yet, and their extension is still running"}
        elif has_unmatched:
            outcome = {"why_empty": f"{NO_SUBMISSION}, unless one in {shown(course, unmatched)} is theirs"}
        else:
            outcome = {"raw": 0.0, "penalty": 0.0} if missing_as_zero else {"why_empty": NO_SUBMISSION}
        scores.append(Score(student, last, first, email, **outcome))
    return scores


def _tidy(points: float) -> float:
    return round(float(points), 9)  # 0.1 + 0.2 is 0.3 on a transcript


def _totals(gradebook: Gradebook, assignment: Assignment) -> dict[str, Any]:
    is_unmarked = and_(Grade.auto_score.is_(None), Grade.manual_score.is_(None))
    notebooks = (
        select(
            SubmittedNotebook.assignment_id.label("submission"),
            func.max(SubmittedNotebook.late_submission_penalty).label("penalty"),
            func.sum(Grade.score).label("raw"),
            func.sum(case((is_unmarked, 1), else_=0)).label("unmarked"),
            func.sum(case((is_unmarked, 0), else_=1)).label("marked"),
            func.sum(case((Grade.needs_manual_grade, 1), else_=0)).label("flags"),
        )
        .join(Grade, Grade.notebook_id == SubmittedNotebook.id)
        .where(SubmittedNotebook.notebook_id.in_([notebook.id for notebook in assignment.notebooks]))
        .group_by(SubmittedNotebook.id, SubmittedNotebook.assignment_id)
        .subquery()
    )
    keys = (SubmittedAssignment.student_id, SubmittedAssignment.timestamp, SubmittedAssignment.extension)
    summed = ("raw", "penalty", "unmarked", "marked", "flags")
    sums = (func.coalesce(func.sum(notebooks.c[name]), 0).label(name) for name in summed)
    query = (
        select(*keys, *sums, func.count(notebooks.c.submission).label("notebooks"))
        .outerjoin(notebooks, notebooks.c.submission == SubmittedAssignment.id)
        .where(SubmittedAssignment.assignment_id == assignment.id)
        .group_by(*keys)
    )
    return {row.student_id: row for row in gradebook.db.execute(query)}


class _Check:
    """Whether the gradebook's total is the last word on a submission."""

    def __init__(self, course: Course, assignment: Assignment) -> None:
        self.course, self.name, self.due = course, assignment.name, assignment.duedate
        self.penalties = LatePenalties(course)
        self.is_ours = self.name in course.assignment_ids()
        self.run_grading = f"run {grading_command(course, self.name)}"
        self.flagged_late = {student for student, each in load_receipts(course, self.name).items() if each.flagged_late}

    def was_handed_in(self, student: str, total: Any) -> bool:
        """An extension is kept on a submission's row, which is then there before any work is."""
        return total is not None and bool(not total.extension or total.marked or self._is_graded(student))

    def is_extended_past_now(self, total: Any) -> bool:
        return bool(self.due and self.due + total.extension > datetime.now(UTC).replace(tzinfo=None))

    def why_not_final(self, student: str, total: Any, has_folder: bool) -> str:
        if total is None or not total.notebooks or (has_folder and not self._is_graded(student)):
            return f"not graded yet: {self.run_grading}"
        if has_folder and read_stamp(self.course, self.course.submitted(self.name, student)) not in (
            None,
            total.timestamp,
        ):
            return f"the submission or its time changed after grading: {self.run_grading}"
        if total.unmarked:
            stored = load_stored(self.course, self.name, student)
            if stored and stored.result.status == "ungraded":
                return f"ungraded: {' '.join(stored.result.concerns)}"
            return "an answer is still to be marked in Formgrader"
        if self.due and student in self.flagged_late and total.timestamp is None:
            return "LATE in Canvas, but collected before the due date was set: collect and grade again"
        if self.due and self.is_ours and abs(self._penalty_today(student, total) - total.penalty) > 1e-6:
            return f"the late penalty no longer fits the due date or the marks: {self.run_grading}"
        return ""

    def _is_graded(self, student: str) -> bool:
        folder = self.course.autograded(self.name, student)
        return (folder / RESULT_FILE if self.is_ours else folder).exists()

    def _penalty_today(self, student: str, total: Any) -> float:
        return self.penalties.of(student, total.raw, seconds_late(total.timestamp, self.due, total.extension)) or 0.0
