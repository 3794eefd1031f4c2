"""What a person entered belongs to the work that it is about, but the gradebook has one row for each student.

So while a student is marked on a partner's work, the entries for their own are kept here. Those for a partner's work
stay with that partner.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from nbgrader import api

from autograder.course.course import Course
from autograder.course.decisions import decisions_folder, load_decisions
from autograder.course.files import load_record, save_record
from autograder.course.group_marks import forget_shared
from autograder.course.results import Stored, load_stored
from autograder.course.same_work import content_digest
from autograder.model.manifest import Manifest, cell_key


class _Grade(Struct, frozen=True):
    manual: float | None
    extra: float | None
    auto: float | None
    flagged: bool


class _Entries(Struct, frozen=True):
    content: str
    grades: dict[str, _Grade]  # by part
    comments: dict[str, str]  # by cell
    earlier_scores: dict[str, float | None]


def changes_work(before: Stored | None, now: Stored) -> bool:
    """Whether the student is now marked on another's work, or no longer. A resubmission is neither."""
    if before is None:
        return not now.is_own
    if before == now or before.content == now.content != "":
        return False
    if before.is_own and now.is_own:
        # An LMS gives each member a copy, so there only the partners show a move to another group.
        old, new = (set(each.place.members) - {now.result.student} for each in (before, now))
        return bool(old and new and old.isdisjoint(new))
    return before.is_own or now.is_own or before.place.work_of != now.place.work_of


class SetAside:
    """Grading calls `leave`, records the marks, calls `arrive`, stores the results, and calls `tidy`.

    A run that is killed in between can repeat each step.
    """

    def __init__(self, course: Course, gradebook: api.Gradebook, manifest: Manifest) -> None:
        self._course, self._db, self._manifest = course, gradebook.db, manifest
        self._assignment = manifest.assignment
        self._path = decisions_folder(course, self._assignment) / "set_aside.json"
        self._kept = load_record(self._path, dict[str, _Entries], "enter those marks")

    def left_behind(self, student: str, holder: str) -> list[str]:
        """The parts with entries that will not count once the student is marked on `holder`'s work."""
        before = load_stored(self._course, self._assignment, student)
        if ((before and before.place.work_of) or student) == holder:
            return []
        entries = self._entries(student, before)
        is_same = entries.content == content_digest(self._course, self._assignment, holder)
        return [] if is_same else sorted({*entries.grades, *entries.comments})

    def leave(self, student: str, before: Stored | None) -> None:
        entries = self._entries(student, before)
        if (before is None or before.is_own) and (entries.grades or entries.comments):
            self._kept.setdefault(student, entries)
            save_record(self._path, self._kept)
        grades, comments = dict(self._rows(api.Grade, student)), dict(self._rows(api.Comment, student))
        forget_shared(self._course, self._assignment, {row.id for row in (*grades.values(), *comments.values())})
        for row in grades.values():
            row.manual_score, row.extra_credit, row.needs_manual_grade = None, None, False
        for row in comments.values():
            row.manual_comment = None
        self._db.commit()

    def arrive(self, before: Stored | None, now: Stored) -> Stored:
        """Enters what there is for this work. What a group has in common follows when the scores are next read."""
        student, decisions = now.result.student, load_decisions(self._course, self._assignment)
        kept, earlier_scores = self._kept.get(student), dict[str, float | None]()
        if not kept or not now.is_own or (before and before.is_own):
            kept = _Entries(now.content, {}, {}, {})
        for part, row in self._rows(api.Grade, student):
            is_review_flag = row.needs_manual_grade and row.auto_score is not None
            if grade := kept.grades.get(part):
                row.manual_score, row.extra_credit = grade.manual, grade.extra
                if kept.content != now.content or (grade.flagged and part in kept.earlier_scores):
                    earlier_scores[part] = grade.manual
                is_outdated = part in earlier_scores or grade.auto != row.auto_score
                row.needs_manual_grade = is_review_flag or grade.flagged or is_outdated
            elif (own := decisions.own_mark(now, part)) and own.content == now.content:
                row.manual_score, row.needs_manual_grade = own.points, is_review_flag
        for cell, row in self._rows(api.Comment, student):
            row.manual_comment = kept.comments.get(cell)
        self._db.commit()
        return replace(now, earlier_scores=earlier_scores)

    def tidy(self, stored: list[Stored]) -> None:
        if back := self._kept.keys() & {each.result.student for each in stored if each.is_own}:
            self._kept = {student: each for student, each in self._kept.items() if student not in back}
            save_record(self._path, self._kept)

    def _entries(self, student: str, stored: Stored | None) -> _Entries:
        grades = {
            part: _Grade(row.manual_score, row.extra_credit, row.auto_score, row.needs_manual_grade)
            for part, row in self._rows(api.Grade, student)
            if row.manual_score is not None or row.extra_credit
        }
        comments = {cell: row.manual_comment for cell, row in self._rows(api.Comment, student) if row.manual_comment}
        content = (stored and stored.content) or content_digest(self._course, self._assignment, student)
        return _Entries(content, grades, comments, stored.earlier_scores if stored else {})

    def _rows(self, model: Any, student: str) -> Iterator[tuple[str, Any]]:
        """A grade by its part's name, and a comment by its cell's."""
        rows = self._db.query(model).join(api.SubmittedNotebook).join(api.SubmittedAssignment).join(api.Assignment)
        for row in rows.filter(api.SubmittedAssignment.student_id == student, api.Assignment.name == self._assignment):
            key = cell_key(row.notebook.name, row.name, len(self._manifest.notebooks))
            part = self._manifest.by_graded_cell.get(key) if model is api.Grade else None
            yield part.name if part else key, row
