"""Writes automatic marks into nbgrader's gradebook, many at a time. It never touches what a person entered."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace
from nbgrader import api
from sqlalchemy import Table, bindparam, insert, select, update

from autograder.course.course import Course
from autograder.course.extensions import load_extensions
from autograder.course.results import Stored
from autograder.model.manifest import Manifest, cell_key

_STUDENT, _SUBMISSION, _NOTEBOOK, _GRADE, _COMMENT = (
    model.__table__ for model in (api.Student, api.SubmittedAssignment, api.SubmittedNotebook, api.Grade, api.Comment)
)


@dataclass(frozen=True)
class Entry:
    stored: Stored
    timestamp: datetime | None
    is_new_work: bool = False
    has_new_concerns: bool = False


@dataclass(frozen=True)
class Change:
    """A number in the gradebook that a regrade moved."""

    student: str
    what: str  # an exercise, or "late penalty"
    before: float | None
    after: float | None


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


class Recorder:
    def __init__(self, course: Course, gradebook: api.Gradebook, manifest: Manifest, waived: Collection[str]) -> None:
        self.session, self._parts, assignment = gradebook.db, manifest.parts, manifest.assignment
        self.changes: list[Change] = []
        self.penalties_before: dict[str, float] = {}  # of those who had been graded before
        self._newcomers: set[str] = set()
        entry = gradebook.find_assignment(assignment)
        self._assignment_id = entry.id
        # By notebook, the ids of its cells.
        self._grade_cells: dict[str, dict[str, str]] = {}
        self._solution_cells: dict[str, dict[str, str]] = {}
        for notebook in entry.notebooks:
            key = partial(cell_key, notebook.name, notebooks=len(manifest.notebooks))
            graded, answered = (
                (*cells, *notebook.task_cells) for cells in (notebook.grade_cells, notebook.solution_cells)
            )
            self._grade_cells[notebook.id] = {manifest.by_graded_cell[key(cell.name)].name: cell.id for cell in graded}
            self._solution_cells[notebook.id] = {key(cell.name): cell.id for cell in answered}
        self._waived = {name: manifest.parts[name].points for name in waived}
        self._extensions = load_extensions(course, gradebook, assignment)
        self.session.commit()

    def record(self, entries: Sequence[Entry]) -> list[Stored]:
        """One transaction, which changes nothing if it is repeated. Returns what is to be stored for each entry."""
        students = [entry.stored.result.student for entry in entries]
        known = set(self.session.scalars(select(_STUDENT.c.id).where(_STUDENT.c.id.in_(students))))
        submissions = self._rows(_SUBMISSION, "student_id", students, "assignment_id", [self._assignment_id])
        notebooks = self._rows(
            _NOTEBOOK, "assignment_id", [row.id for row in submissions.values()], "notebook_id", [*self._grade_cells]
        )
        notebook_ids = [row.id for row in notebooks.values()]
        grades, comments = (
            self._rows(
                table, "notebook_id", notebook_ids, "cell_id", [c for each in cells.values() for c in each.values()]
            )
            for table, cells in ((_GRADE, self._grade_cells), (_COMMENT, self._solution_cells))
        )
        writes, to_store = _Writes(), []
        for entry in entries:
            student = entry.stored.result.student
            if student not in known:
                writes.inserts[_STUDENT].append({"id": student})
            submission = submissions.get((student, self._assignment_id))
            # As in nbgrader, a time that the instructor entered stands if the submission has none.
            timestamp = entry.timestamp or (submission.timestamp if submission else None)
            keys = {"assignment_id": self._assignment_id, "student_id": student}
            keys["extension"] = self._extensions.get(student)
            submission_id = writes.put(_SUBMISSION, submission, keys, timestamp=timestamp)
            rows = {each: notebooks.get((submission_id, each)) for each in self._grade_cells}
            if not submission:
                self._newcomers.add(student)
            penalties = [row.late_submission_penalty or 0 for row in rows.values() if row]
            if penalties and student not in self._newcomers:
                self.penalties_before[student] = sum(penalties)
            earlier_scores: dict[str, float | None] = {}
            for each, row in rows.items():
                row_id = writes.put(_NOTEBOOK, row, {"assignment_id": submission_id, "notebook_id": each})
                earlier_scores |= self._put_grades(writes, entry, row_id, self._grade_cells[each], grades)
                _put_comments(writes, entry.stored, row_id, self._solution_cells[each], comments)
            to_store.append(replace(entry.stored, earlier_scores=earlier_scores))
        writes.send(self.session)
        self.session.commit()
        return to_store

    def _rows(self, table: Table, first: str, firsts: list[str], second: str, seconds: list[str]) -> dict[Any, Any]:
        """By the values of two columns. Naming both lets the database use nbgrader's only index on a table."""
        query = select(table).where(table.c[second].in_(seconds), table.c[first].in_(firsts))
        return {(getattr(row, first), getattr(row, second)): row for row in self.session.execute(query)}

    def _put_grades(
        self, writes: _Writes, entry: Entry, notebook_id: str, cells: dict[str, str], grades: dict[Any, Any]
    ) -> dict[str, float | None]:
        """Returns the manual scores that were given for earlier work."""
        stored, result, earlier_scores = entry.stored, entry.stored.result, {}
        marks = {name: mark.score for name, mark in result.exercises.items()}
        autos = dict.fromkeys(stored.unanswered_written, 0.0) | marks | self._waived
        # Formgrader clears flags one cell at a time, so a submission to review has one: where a mark lacks, or first.
        review_cell = min(marks, key=lambda name: autos[name] is not None, default=None)
        for name, cell_id in cells.items():
            row, auto = grades.get((notebook_id, cell_id)), autos.get(name)
            moved = row is not None and row.auto_score != auto
            flag = auto is None and (row is None or row.manual_score is None)
            if row and (row.manual_score is not None or row.extra_credit):
                # What a person entered stays, but is flagged if it was given for other work or other marks.
                flag = flag or row.needs_manual_grade or moved or entry.is_new_work
                waits = row.needs_manual_grade and (name, row.manual_score) in stored.earlier_scores.items()
                if entry.is_new_work or waits:
                    earlier_scores[name] = row.manual_score
            if result.status == "review" and name == review_cell:
                flag = flag or not row or row.needs_manual_grade or entry.is_new_work or entry.has_new_concerns
            keys = {"notebook_id": notebook_id, "cell_id": cell_id}
            writes.put(_GRADE, row, keys, auto_score=auto, needs_manual_grade=flag)
            if row and moved and not self._parts[name].is_written:
                self.changes.append(Change(result.student, name, row.auto_score, auto))
        return earlier_scores


def _put_comments(
    writes: _Writes, stored: Stored, notebook_id: str, cells: dict[str, str], rows: dict[Any, Any]
) -> None:
    for name, cell_id in cells.items():
        mark = stored.result.exercises.get(name)
        is_blank = mark.verdict == "blank" if mark else name in stored.unanswered_written
        keys = {"notebook_id": notebook_id, "cell_id": cell_id}
        writes.put(_COMMENT, rows.get((notebook_id, cell_id)), keys, auto_comment="No response." if is_blank else None)
