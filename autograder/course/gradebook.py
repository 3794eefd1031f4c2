"""Writes automatic marks into nbgrader's gradebook, many at a time. It never touches what a person entered."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from nbgrader import api
from sqlalchemy import Table, bindparam, insert, select, update

from autograder.course.course import Course
from autograder.course.deadlines import LatePenalties, seconds_late
from autograder.result import Result

_STUDENT, _SUBMISSION, _NOTEBOOK, _GRADE, _COMMENT = (
    model.__table__ for model in (api.Student, api.SubmittedAssignment, api.SubmittedNotebook, api.Grade, api.Comment)
)


@dataclass(frozen=True)
class Entry:
    result: Result
    timestamp: datetime | None
    unanswered_written: Collection[str]
    is_new: bool  # a result that the instructor has not seen raises its flags again


@dataclass(frozen=True)
class Change:
    """A number in the gradebook that a regrade moved."""

    student: str
    what: str  # an exercise, or "late penalty"
    before: float | None
    after: float | None


@dataclass(frozen=True)
class Lateness:
    seconds: float
    penalty: float


class _Writes:
    """Rows gathered by table, to be sent in a few statements."""

    def __init__(self) -> None:
        self.inserts: dict[Table, list[dict[str, Any]]] = {
            table: [] for table in (_STUDENT, _SUBMISSION, _NOTEBOOK, _GRADE, _COMMENT)
        }
        self.updates: dict[Table, list[dict[str, Any]]] = defaultdict(list)

    def put(self, table: Table, existing: Any, keys: dict[str, Any], **values: Any) -> str:
        """Insert a row, or bring the existing one up to date. Returns its id."""
        if existing is None:
            self.inserts[table].append(row := {"id": api.new_uuid(), **keys, **values})
            return str(row["id"])
        if any(getattr(existing, column) != value for column, value in values.items()):
            self.updates[table].append({"row_id": existing.id, **values})
        return str(existing.id)

    def send(self, session: Any) -> None:
        for table, rows in self.inserts.items():
            if rows:
                session.execute(insert(table), rows)
        for table, rows in self.updates.items():
            session.execute(update(table).where(table.c.id == bindparam("row_id")), rows)


class Ledger:
    def __init__(self, course: Course, gradebook: api.Gradebook, assignment: str, review_cell: str) -> None:
        self.session = gradebook.db
        self.changes: list[Change] = []
        self.late: dict[str, Lateness] = {}
        notebook = gradebook.find_notebook(assignment, assignment)
        self._notebook_id, self._assignment_id = notebook.id, notebook.assignment_id
        self._due = notebook.assignment.duedate
        self._grade_cells = {cell.name: cell.id for cell in notebook.grade_cells}
        self._solution_cells = {cell.name: cell.id for cell in notebook.solution_cells}
        # Formgrader clears flags one cell at a time, so a submission to review has only one.
        self._review_cell = review_cell
        self._penalties = LatePenalties(course)
        self.session.commit()

    def record(self, entries: Sequence[Entry]) -> None:
        """One transaction. Recording the same entries again changes nothing."""
        students = [entry.result.student for entry in entries]
        known = set(self.session.scalars(select(_STUDENT.c.id).where(_STUDENT.c.id.in_(students))))
        of_assignment = _SUBMISSION.c.assignment_id == self._assignment_id
        submissions = self._rows(_SUBMISSION, "student_id", students, of_assignment)
        of_notebook = _NOTEBOOK.c.notebook_id == self._notebook_id
        notebooks = self._rows(_NOTEBOOK, "assignment_id", [row.id for row in submissions.values()], of_notebook)
        notebook_ids = [row.id for row in notebooks.values()]
        grades, comments = (
            self._cell_rows(table, notebook_ids, list(cells.values()))
            for table, cells in ((_GRADE, self._grade_cells), (_COMMENT, self._solution_cells))
        )
        writes = _Writes()
        for entry in entries:
            student = entry.result.student
            if student not in known:
                writes.inserts[_STUDENT].append({"id": student})
            submission = submissions.get(student)
            # As in nbgrader, a time that the instructor entered stands if the submission has none.
            timestamp = entry.timestamp or (submission.timestamp if submission else None)
            keys = {"assignment_id": self._assignment_id, "student_id": student}
            submission_id = writes.put(_SUBMISSION, submission, keys, timestamp=timestamp)
            notebook = notebooks.get(submission_id)
            notebook_id = notebook.id if notebook else api.new_uuid()
            score = self._put_grades(writes, entry, notebook_id, grades)
            self._put_comments(writes, entry, notebook_id, comments)
            penalty = self._penalty(student, score, timestamp, submission)
            keys = {"id": notebook_id, "assignment_id": submission_id, "notebook_id": self._notebook_id}
            writes.put(_NOTEBOOK, notebook, keys, late_submission_penalty=penalty)
            if notebook and (notebook.late_submission_penalty or 0) != (penalty or 0):
                self.changes.append(
                    Change(student, "late penalty", notebook.late_submission_penalty or 0, penalty or 0)
                )
        writes.send(self.session)
        self.session.commit()

    def _rows(self, table: Table, column: str, among: list[str], condition: Any) -> dict[str, Any]:
        rows = self.session.execute(select(table).where(condition, table.c[column].in_(among)))
        return {getattr(row, column): row for row in rows}

    def _cell_rows(self, table: Table, notebooks: list[str], cells: list[str]) -> dict[tuple[str, str], Any]:
        # Naming both columns lets the database use nbgrader's only index on this table.
        query = select(table).where(table.c.cell_id.in_(cells), table.c.notebook_id.in_(notebooks))
        return {(row.notebook_id, row.cell_id): row for row in self.session.execute(query)}

    def _put_grades(self, writes: _Writes, entry: Entry, notebook_id: str, grades: dict[Any, Any]) -> float:
        """Returns the notebook's score as nbgrader adds it up."""
        result, total = entry.result, 0.0
        for name, cell_id in self._grade_cells.items():
            row, exercise = grades.get((notebook_id, cell_id)), name.removeprefix("test_")
            mark = result.exercises.get(exercise) if name.startswith("test_") else None
            auto = mark.score if mark else 0.0 if name in entry.unanswered_written else None
            manual = row.manual_score if row else None
            moved = row is not None and row.auto_score != auto
            if row and not moved and not entry.is_new:
                flag = row.needs_manual_grade
            elif manual is None:
                flag = auto is None or (result.status == "review" and name == self._review_cell)
            else:
                flag = True  # the manual score stands, but was given for other work or other marks
            keys = {"notebook_id": notebook_id, "cell_id": cell_id}
            writes.put(_GRADE, row, keys, auto_score=auto, needs_manual_grade=flag)
            if row and moved and name.startswith("test_"):
                self.changes.append(Change(result.student, exercise, row.auto_score, auto))
            if (counted := auto if manual is None else manual) is not None:
                total += counted + ((row.extra_credit or 0) if row else 0)
        return total

    def _put_comments(self, writes: _Writes, entry: Entry, notebook_id: str, comments: dict[Any, Any]) -> None:
        for name, cell_id in self._solution_cells.items():
            mark = entry.result.exercises.get(name)
            is_blank = mark.verdict == "blank" if mark else name in entry.unanswered_written
            keys = {"notebook_id": notebook_id, "cell_id": cell_id}
            row = comments.get((notebook_id, cell_id))
            writes.put(_COMMENT, row, keys, auto_comment="No response." if is_blank else None)

    def _penalty(self, student: str, score: float, timestamp: datetime | None, submission: Any) -> float | None:
        seconds = seconds_late(timestamp, self._due, submission.extension if submission else None)
        penalty = self._penalties.of(student, score, seconds)
        if seconds:
            self.late[student] = Lateness(seconds, penalty or 0.0)
        return penalty
