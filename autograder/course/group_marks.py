"""Gives a whole group what a person entered in Formgrader for any one member.

The gradebook does not say which entry is the latest, so each is compared with what it was when last shared.
"""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nbgrader import api
from sqlalchemy import update

from autograder.course.course import Course
from autograder.course.decisions import decisions_folder, load_decisions
from autograder.course.files import load_record, save_record
from autograder.course.results import load_stored

_Entry = tuple[float | str | None, ...]
_COLUMNS = {api.Grade: ("manual_score", "extra_credit", "needs_manual_grade"), api.Comment: ("manual_comment",)}


def share_entries(
    course: Course, gradebook: api.Gradebook, assignment: str, students: Iterable[str], parts: dict[str, str]
) -> dict[str, list[str]]:
    """`parts` names each cell's id. Returns, by student, those that were entered differently for two members."""
    found = {student: load_stored(course, assignment, student) for student in students}
    members = {student: stored for student, stored in found.items() if stored and len(stored.place.members) > 1}
    if not members:
        return {}
    decisions, before = load_decisions(course, assignment), _last_shared(course, assignment)
    shared, clashes = dict[str, _Entry](), defaultdict[str, list[str]](list)
    for model, columns in _COLUMNS.items():
        cells, waiting, entries = defaultdict(list), set(), dict[str, _Entry]()
        for row_id, student, cell, *entry in _rows(gradebook, model, columns, parts):
            stored = members.get(student)
            if stored and not (model is api.Grade and decisions.own_mark(stored, parts[cell])):
                cells[stored.place.work_of, stored.basis.work, cell].append((row_id, student))
                entries[row_id] = tuple(entry)
                if model is api.Grade and entry[2] and (parts[cell], entry[0]) in stored.earlier_scores.items():
                    waiting.add(row_id)  # it was given for other work, so it is not passed on
        updates = []
        for (_, _, cell), rows in cells.items():
            latest = _latest({row: entries[row] for row, _ in rows if row not in waiting}, before)
            for row, student in rows:
                if len(latest) == 1:
                    shared[row] = latest[0]
                    if entries[row] != latest[0]:
                        updates.append({"id": row, **dict(zip(columns, latest[0], strict=True))})
                else:
                    shared |= {row: before[row]} if row in before else {}
                    clashes[student] += [parts[cell]] if latest and model is api.Grade else []
        if updates:
            gradebook.db.execute(update(model), updates)
    gradebook.db.commit()
    if shared != before:
        save_record(shared_file(course, assignment), shared)
    return clashes


def forget_shared(course: Course, assignment: str, rows: set[str]) -> None:
    """These rows are now for other work, so that a change in them is nobody's entry."""
    if rows & (before := _last_shared(course, assignment)).keys():
        save_record(shared_file(course, assignment), {row: each for row, each in before.items() if row not in rows})


def shared_file(course: Course, assignment: str) -> Path:
    return decisions_folder(course, assignment) / "shared.json"


def _last_shared(course: Course, assignment: str) -> dict[str, _Entry]:
    return load_record(shared_file(course, assignment), dict[str, tuple[bool | float | str | None, ...]], "export")


def _rows(gradebook: api.Gradebook, model: Any, columns: tuple[str, ...], cells: Iterable[str]) -> list[Any]:
    submission, notebook = api.SubmittedAssignment, api.SubmittedNotebook
    rows = gradebook.db.query(model.id, submission.student_id, model.cell_id, *(getattr(model, c) for c in columns))
    rows = rows.filter(model.notebook_id == notebook.id, notebook.assignment_id == submission.id)
    return list(rows.filter(model.cell_id.in_(list(cells))))


def _latest(entries: dict[str, _Entry], before: dict[str, _Entry]) -> list[_Entry]:
    """More than one if they disagree. A newcomer to the group has a say only where something is entered."""
    known = [entry for row, entry in entries.items() if row in before]
    edited = [
        entry
        for row, entry in entries.items()
        if (entry != before[row] if row in before else any(each not in (None, "") for each in entry[:2]))
    ]
    # Of two that differ only in Formgrader's flag, the one that has been looked at stands.
    flagged_first = sorted(edited or known or entries.values(), key=lambda entry: entry[2:], reverse=True)
    return list({entry[:2]: entry for entry in flagged_first}.values())
