"""What a student's score is, and whether it is final. Whatever shows or exports a score asks here."""

import os
import re
import shlex
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

from nbgrader import api
from sqlalchemy import select, update

from autograder.course.course import Course
from autograder.course.deadlines import LatePenalties, seconds_late, submitted_at
from autograder.course.decisions import load_decisions
from autograder.course.extensions import load_extensions
from autograder.course.group_marks import share_entries
from autograder.course.groups import Groups, settling_command
from autograder.course.late_rule import WHOLE_COURSE, load_late_rules, rule_for
from autograder.course.lms_folder import flagged_late, possible_group_work, unmatched_folder
from autograder.course.results import (
    ALONE,
    Stored,
    assignment_digest,
    is_archived,
    is_marked_here,
    load_stored,
    unstored,
    work_digest,
)
from autograder.course.waivers import load_waivers
from autograder.model.editions import earlier_editions
from autograder.model.manifest import cell_key
from autograder.model.result import Result
from autograder.notebook.folder import some
from autograder.notebook.identity import Roster

NO_SUBMISSION, EXCUSED = "no submission", "excused"
_UNMARKED_NOTE = re.compile(r"(Not marked automatically: )((?:`[^`]+`(?:, )?)+)(\. .*)", re.DOTALL)


@dataclass(frozen=True)
class Points:
    """Of one part."""

    auto: float | None
    manual: float | None
    extra: float
    out_of: float
    flagged: bool
    is_written: bool
    waived: bool = False
    for_earlier_work: bool = False  # what a person entered waits to be saved again
    reason: str = ""  # why the mark was changed, for the student
    row: str = ""  # its id in the gradebook

    @property
    def score(self) -> float | None:
        """As nbgrader adds it up, except that no mark is not 0, and that no manual score undercuts a waiver."""
        if self.waived:
            return max(self.out_of, self.manual or 0) + self.extra
        base = self.auto if self.manual is None else self.manual
        return None if base is None or self.for_earlier_work else base + self.extra

    @property
    def by_hand(self) -> bool:
        """Whether a person's score counts in place of another, or of none."""
        return self.score is not None and not self.waived and self.manual not in (None, self.auto)


@dataclass
class Score:
    student: str
    last_name: str | None = None
    first_name: str | None = None
    email: str | None = None
    handed_in: bool = False
    is_current: bool = False  # graded as the work and the assignment now stand. If not, it has no marks to show
    result: Result | None = None  # stock nbgrader leaves none
    timestamp: datetime | None = None
    seconds_late: float = 0
    lateness_doubt: str = ""
    penalty: float = 0
    points: dict[str, Points] = field(default_factory=dict)  # by part
    comments: dict[str, str] = field(default_factory=dict)  # by answer cell
    why_not_final: str = ""
    excused: bool = False  # so that they have no score, whatever marks there are
    group: tuple[str, ...] = ()  # all who share these marks
    clash: str = ""  # between the manual scores of two of them
    has_own_mark: bool = False  # which the rest of their group does not share
    assignment: str = ""
    group_remedy: str = ""  # the command for a flag that is about who worked together

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.first_name, self.last_name)))

    @property
    def unmarked(self) -> list[str]:
        return [name for name, points in self.points.items() if points.score is None]

    @property
    def flagged(self) -> list[str]:
        return [name for name, points in self.points.items() if points.flagged]

    @property
    def unmarked_exercises(self) -> list[str]:
        return [name for name in self.unmarked if not self.points[name].is_written]

    @property
    def is_ungraded(self) -> bool:
        """It could not be marked automatically, and a person has not yet marked every exercise."""
        return bool(self.result and self.result.status == "ungraded" and self.unmarked_exercises)

    @property
    def is_under_review(self) -> bool:
        is_flagged = any(not self.points[name].is_written for name in self.flagged)
        return bool(self.result and self.result.status == "review" and is_flagged)

    @property
    def why_open(self) -> str:
        """Empty if it is settled. A flagged score is exported, but may change."""
        if self.excused:
            return ""
        return self.why_not_final or ("flagged for review" if self.is_under_review else "")

    def still_true(self, notes: Iterable[str]) -> list[str]:
        """The result's notes, less what they say of exercises that a person has marked since."""
        kept = []
        for note in notes:
            if not (match := _UNMARKED_NOTE.fullmatch(note)):
                kept.append(note)
            elif names := [name for name in match[2].split(", ") if name.strip("`") in self.unmarked]:
                kept.append(match[1] + ", ".join(names) + match[3])
        return kept

    @property
    def out_of(self) -> float:
        return sum(points.out_of for points in self.points.values())

    @property
    def earned(self) -> float:
        return _tidy(sum(points.score or 0 for points in self.points.values()))

    @property
    def so_far(self) -> float | None:
        """The marks that there are, less the penalty."""
        has_marks = len(self.unmarked) < len(self.points) and not self.is_ungraded
        return max(0.0, _tidy(self.earned - self.penalty)) if has_marks or not self.why_not_final else None

    @property
    def final(self) -> float | None:
        return None if self.why_not_final else self.so_far

    @property
    def is_pending(self) -> bool:
        return self.final is None and not self.excused


def _tidy(points: float) -> float:
    return round(float(points), 9)  # 0.1 + 0.2 is 0.3 on a transcript


def grading_command(course: Course, assignment: str) -> str:
    if assignment in course.confined_ids():
        return f"`autograder grade {assignment}`"
    return f"`nbgrader autograde {assignment} --force`"


def read_scores(
    course: Course,
    gradebook: api.Gradebook,
    assignment: str,
    students: Collection[str] | None = None,
    missing_as_zero: bool = False,
) -> dict[str, Score]:
    """By student ID; by default for everyone on the roster or with a folder.

    Penalties follow from today's due date and marks, and the gradebook's column of them is brought in step.
    """
    sheet = _Sheet(course, gradebook, assignment, missing_as_zero)
    roster = select(api.Student.id, api.Student.last_name, api.Student.first_name, api.Student.email)
    people = {student: Score(student) for student in (*sheet.submitters, *sheet.places)}
    people |= {row.id: Score(*row) for row in gradebook.db.execute(roster)}
    scores = {student: people[student] for student in sorted(people if students is None else people.keys() & students)}
    for score in scores.values():
        sheet.fill(score)
        if score.excused:
            score.why_not_final, score.lateness_doubt = EXCUSED, ""
    if sheet.new_penalties:
        gradebook.db.execute(update(api.SubmittedNotebook), sheet.new_penalties)
    gradebook.db.commit()
    return scores


class _Sheet:
    """An assignment's rows. A few queries for the class, where nbgrader's objects would take several a cell."""

    def __init__(self, course: Course, gradebook: api.Gradebook, assignment: str, missing_as_zero: bool) -> None:
        self.course, self.assignment, self.missing_as_zero = course, assignment, missing_as_zero
        self.new_penalties: list[dict[str, Any]] = []
        query = gradebook.db.query
        self.due = query(api.Assignment.duedate).filter_by(name=assignment).scalar()
        notebooks = query(api.Notebook).join(api.Assignment).filter(api.Assignment.name == assignment).all()
        self.submitters = set(course.submitters(assignment))
        self.is_ours = is_marked_here(course, assignment)
        manifest = course.manifest(assignment) if self.is_ours and notebooks else None
        exercises = {part.graded_cell: name for name, part in manifest.exercises.items()} if manifest else {}
        cells, out_of = dict[str, str](), dict[str, float]()
        self.notebook_of: dict[str, str] = {}
        for notebook in notebooks:
            graded = [*notebook.grade_cells, *notebook.task_cells]
            for cell in (*graded, *notebook.solution_cells):
                key = cell_key(notebook.name, cell.name, len(notebooks))
                cells[cell.id] = exercises.get(key, key)
                self.notebook_of[cells[cell.id]] = notebook.id
            out_of |= {cell.id: cell.max_score for cell in graded}

        self.decisions, self.groups = load_decisions(course, assignment), Groups(course, gradebook, assignment)
        self.changed_parts = defaultdict(set)
        for change in self.decisions.changes:
            for student in change.before:
                self.changed_parts[student].add(change.part)
        self.declared = {student for group in self.groups.declared for student in group.members}
        self.places = self.groups.places() if self.is_ours else {}
        sharing = course.graded(assignment) if self.places or self.groups.were_shared else ()
        self.clashes = share_entries(course, gradebook, assignment, sharing, cells)

        submission, submitted = api.SubmittedAssignment, api.SubmittedNotebook
        rows = query(submitted.id, submitted.late_submission_penalty, submission.student_id, submission.timestamp)
        rows = rows.add_columns(submitted.notebook_id)
        rows = rows.filter(submitted.assignment_id == submission.id, submitted.notebook_id.in_(n.id for n in notebooks))
        self.rows, owner = defaultdict(list), {}
        for row in rows:
            self.rows[row.student_id].append(row)
            owner[row.id] = row.student_id
        self.points: dict[str, dict[str, Points]] = defaultdict(dict)
        grade, comment = api.Grade, api.Comment
        columns = (grade.auto_score, grade.manual_score, grade.extra_credit, grade.needs_manual_grade)
        grades = query(grade.id, grade.notebook_id, grade.cell_id, *columns).filter(grade.cell_id.in_(out_of))
        for row_id, key, cell, auto, manual, extra, flagged in grades:
            if key in owner:
                is_written = cells[cell] not in exercises.values()
                points = Points(auto, manual, extra or 0, out_of[cell], flagged, is_written, row=row_id)
                self.points[owner[key]][cells[cell]] = points
        self.comments: dict[str, dict[str, str]] = defaultdict(dict)
        comments = query(comment.notebook_id, comment.cell_id, comment.manual_comment)
        for key, cell, text in comments.filter(comment.cell_id.in_(cells), comment.manual_comment != ""):
            if key in owner:
                self.comments[owner[key]][cells[cell]] = text

        self.extensions = load_extensions(course, gradebook, assignment)
        self.flagged_late, self.penalties = flagged_late(course, assignment), LatePenalties(course)
        self.possible_groups = possible_group_work(course, assignment)
        rules = load_late_rules(course)
        self.late_rule = rule_for(rules, assignment)
        # What stock nbgrader graded keeps the penalty that it gave, unless a rule has ever taken its place.
        self.sets_penalties = self.is_ours or bool(rules.keys() & {assignment, WHOLE_COURSE})
        self.run_grading = f"run {grading_command(course, assignment)}"
        self.digest = assignment_digest(course, manifest) if manifest else None
        self.has_new_numbers = bool(manifest and manifest.helper and earlier_editions(course.authored(assignment)))
        self.waived = load_waivers(course, manifest) if manifest else []

    def fill(self, score: Score) -> None:
        student, score.assignment = score.student, self.assignment
        rows, cells = self.rows[student], self.points[student]
        # 0.1.0 made a row for an extension, before there was any work.
        has_marks = any(points.score is not None for points in cells.values())
        was_graded = rows and (has_marks or self.course.autograded(self.assignment, student).exists())
        place = self.places.get(student, ALONE)
        score.handed_in = student in self.submitters or bool(was_graded or place.work_of)
        score.excused = student in self.decisions.excused
        if not score.handed_in:
            score.why_not_final = self._why_missing(student)
            return
        score.timestamp = rows[0].timestamp if rows else None
        stored = load_stored(self.course, self.assignment, student) if self.is_ours else None
        score.why_not_final = self._why_outdated(score, stored)
        if score.why_not_final:
            return
        score.is_current, score.points, score.comments = True, cells, self.comments[student]
        score.result = stored.result if stored else None
        score.group = stored.place.members if stored and len(stored.place.members) > 1 else ()
        if place.concerns or (score.result and self._names_a_false_group(score.result)):
            score.group_remedy = settling_command(self.assignment, score.group or [student])
        for cell in cells.keys() & self.changed_parts.get(student, ()):
            for change in self.decisions.changes_for(stored or unstored(student), cell):
                if cells[cell].manual == change.points:
                    cells[cell] = replace(cells[cell], reason=change.reason)
            score.has_own_mark |= bool(stored and self.decisions.own_mark(stored, cell))
        for cell in cells.keys() & self.waived:
            cells[cell] = replace(cells[cell], waived=True)
        for cell, manual in stored.earlier_scores.items() if stored else ():
            if cell in cells and cells[cell].flagged and cells[cell].manual == manual:
                cells[cell] = replace(cells[cell], for_earlier_work=True)
        self._fill_lateness(score, rows)
        if parts := self.clashes.get(student):
            score.clash = f"members of the group have different manual scores for `{parts[0]}`: make them agree"
        score.why_not_final = _why_unmarked(score) or score.lateness_doubt or score.clash

    @cached_property
    def _roster(self) -> Roster:
        return Roster(self.groups.aliases())

    def _names_a_false_group(self, result: Result) -> bool:
        is_of_id = any(each.startswith("`student_id`") for each in result.concerns)
        return is_of_id and len(self._roster.named(result.typed_id)[0]) > 1

    def _why_missing(self, student: str) -> str:
        now, unmatched = datetime.now(UTC).replace(tzinfo=None), unmatched_folder(self.course, self.assignment)
        if self.due and student in self.extensions and self.due + self.extensions[student] > now:
            return f"{NO_SUBMISSION} yet, and their extension is still running"
        if self.due and self.due > now:
            return f"{NO_SUBMISSION} yet, and it is not due"
        if place := self.places.get(student):
            return f"{place.concerns[0]} {settling_command(self.assignment, [place.depends_on])}"
        if unread := self.groups.unread:
            return (
                f"{NO_SUBMISSION}, unless they are in a group with {some(unread)}, whose notebook has not been read: "
                f"grade it, or {settling_command(self.assignment, unread[:1])}"
            )
        if any(unmatched.glob("[!.]*")):
            return f"{NO_SUBMISSION}, unless one in {os.path.relpath(unmatched, self.course.root)} is theirs"
        if holder := min(self.possible_groups, default=""):
            return (
                f"{NO_SUBMISSION}, unless Canvas's {self.possible_groups[holder]!r} is a group that they are in: "
                f"collect with --groups if it is, and else with --sheet or --match for `{holder}`"
            )
        return "" if self.missing_as_zero else NO_SUBMISSION

    def _why_outdated(self, score: Score, stored: Stored | None) -> str:
        """Also notes it if the submission's time cannot be read."""
        course, assignment, student = self.course, self.assignment, score.student
        place = self.places.get(student, ALONE)
        if self.rows[student] and not place.work_of and is_archived(course, assignment, student, stored):
            return ""
        if not self.rows[student] or not (stored if self.is_ours else course.autograded(assignment, student).exists()):
            return f"not graded yet: {self.run_grading}"
        if stored and stored.place != place:
            return f"not graded yet, since their group or its work changed: {self.run_grading}"
        holder = place.work_of or student
        try:
            has_new_time = submitted_at(course, course.submitted(assignment, holder)) not in (None, score.timestamp)
        except ValueError as cause:
            has_new_time, score.timestamp = False, None
            score.lateness_doubt = str(cause) if self.due else ""
        if has_new_time or (stored and stored.basis.work not in (None, work_digest(course, assignment, holder))):
            return f"not graded yet, since the submission or its time changed: {self.run_grading}"
        if stored and self._has_changed_since(stored):
            return f"not graded yet, since the assignment or its waivers changed: {self.run_grading}"
        return ""

    def _has_changed_since(self, stored: Stored) -> bool:
        if stored.basis.assignment is not None:
            return stored.basis.assignment != self.digest
        # A result from 0.1.0 tells only its waivers and points, and that it predates any change of numbers.
        cells = self.points[stored.result.student]
        return self.has_new_numbers or any(
            mark.waived != (name in self.waived) or mark.max_score != getattr(cells.get(name), "out_of", None)
            for name, mark in stored.result.exercises.items()
        )

    def _fill_lateness(self, score: Score, rows: list[Any]) -> None:
        # A group is late, or on time, as one.
        extension = max(self.extensions.get(each, timedelta()) for each in score.group or [score.student])
        score.seconds_late = 0 if score.excused else seconds_late(score.timestamp, self.due, extension)
        score.lateness_doubt = self._doubt_of_flag(score) or score.lateness_doubt or self._doubt_of_extension(score)
        rule, to_take = self.late_rule, 0.0
        if rule and not score.lateness_doubt:
            to_take = rule.penalty(score.earned, score.out_of, score.seconds_late)
        for row in rows:
            penalty = row.late_submission_penalty
            if self.sets_penalties:
                # As in nbgrader, each notebook has a penalty of its own.
                own = (each for name, each in score.points.items() if self.notebook_of[name] == row.notebook_id)
                earned = _tidy(sum(each.score or 0 for each in own))
                if rule:
                    penalty = _tidy(min(earned, to_take - score.penalty)) or None
                else:
                    penalty = self.penalties.of(score.student, earned, score.seconds_late)
                if _tidy(penalty or 0) != _tidy(row.late_submission_penalty or 0):
                    self.new_penalties.append({"id": row.id, "late_submission_penalty": penalty})
            score.penalty = _tidy(score.penalty + (penalty or 0))

    def _doubt_of_extension(self, score: Score) -> str:
        """Naming a classmate in a notebook must not be a way to get their extension."""
        if not score.group or score.excused or score.student in self.declared:
            return ""
        extensions = {each: self.extensions.get(each, timedelta()) for each in score.group}
        late = {seconds_late(score.timestamp, self.due, each) for each in extensions.values()}
        if self.late_rule:
            costs = {self.late_rule.penalty(score.out_of, score.out_of, each) for each in late}
        else:
            costs = {self.penalties.of(score.student, score.out_of, each) or 0 for each in late}
        if len(costs) == 1:
            return ""
        group, holder = f"autograder group {self.assignment}", self.places.get(score.student, ALONE).work_of
        return (
            f"only a notebook says that `{max(extensions, key=extensions.__getitem__)}`, who has an extension, is in "
            f"this group: `{group} {shlex.join(score.group)}` lets it count for all, and "
            f"`{group} {shlex.quote(holder or score.student)}` parts them"
        )

    def _doubt_of_flag(self, score: Score) -> str:
        holder = self.places.get(score.student, ALONE).work_of or score.student
        if not self.due or holder not in self.flagged_late:
            return ""
        if score.timestamp is None:
            return "LATE in Canvas, but collected before the due date was set: collect and grade again"
        is_made_up = score.timestamp in (self.flagged_late[holder], self.due + timedelta(seconds=1))
        if is_made_up and score.seconds_late and self.late_rule and self.late_rule.percent:
            command = f"autograder received {self.assignment} STUDENT WHEN"
            return f"LATE in Canvas, which does not say by how many days: enter the time with `{command}`"
        return ""


def _why_unmarked(score: Score) -> str:
    if score.result and score.is_ungraded:
        return f"ungraded: {' '.join(score.result.concerns)}"
    if any(score.points[cell].for_earlier_work for cell in score.unmarked):
        return "a manual score was given for earlier work: save it again in Formgrader, or change it"
    if score.result and (names := score.unmarked_exercises):
        return f"{', '.join(f'`{name}`' for name in names)} could not be marked automatically"
    return "an answer is still to be marked in Formgrader" if score.unmarked else ""
