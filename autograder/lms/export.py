"""Takes an assignment's scores out of the course: as a plain CSV or in the LMS's sheet, with or without feedback."""

from dataclasses import dataclass, field
from pathlib import Path

from nbgrader.api import Gradebook

from autograder.course.course import Course
from autograder.course.scores import Score, grading_command, read_scores
from autograder.errors import CourseError
from autograder.lms.accounts import Account
from autograder.lms.assignments import refuse_unknown, registered
from autograder.lms.feedback_zip import FeedbackZip, plan_feedback_zip
from autograder.lms.filling import fill
from autograder.lms.matching import match_accounts
from autograder.lms.records import load_links, load_receipts
from autograder.lms.sheets import Sheet, read_sheet
from autograder.lms.table import write_table

COLUMNS = ["student_id", "last_name", "first_name", "email", "score", "max_score", "late_penalty", "note"]


@dataclass
class Exported:
    path: Path
    scores: list[Score]
    feedback: FeedbackZip | None
    written: list[str] = field(default_factory=list)
    scale: str = ""  # the sheet's column and maximum, in words
    unmatched: dict[Account, str] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)
    untimed: list[str] = field(default_factory=list)


def export(
    course: Course,
    assignment: str,
    *,
    sheet: Path | None = None,
    column: str | None = None,
    output: Path | None = None,
    feedback: bool = False,
    missing_as_zero: bool = False,
) -> Exported:
    refuse_unknown(course, assignment)
    if column and not sheet:
        raise CourseError("--column names a column of Canvas's gradebook, given with --sheet.")
    listed = read_sheet(sheet) if sheet else None
    output = output or course.root / f"grades-{assignment}{f'-{listed.lms.lower()}' if listed else ''}.csv"
    if sheet and output.exists() and output.samefile(sheet):
        raise CourseError(f"That would overwrite {sheet}. Name another file with --output.")
    with course.exclusive(), course.gradebook() as gradebook:
        entry = registered(gradebook, assignment)
        if entry is None or not entry.notebooks or not (entry.num_submissions or course.submitters(assignment)):
            command = grading_command(course, assignment)
            raise CourseError(f"Nothing of {assignment} has been graded. Collect it, then run {command}.")
        scores = list(read_scores(course, gradebook, assignment, missing_as_zero=missing_as_zero).values())
        outcome = Exported(output, scores, plan_feedback_zip(course, assignment, scores) if feedback else None)
        if listed:
            _fill_sheet(outcome, course, gradebook, assignment, listed, column, entry.max_score)
        else:
            write_table(output, COLUMNS, (_plain_row(score, entry.max_score) for score in scores))
            outcome.written = [score.student for score in scores if score.final is not None]
        if outcome.feedback:
            outcome.feedback.write()
        receipts = load_receipts(course, assignment) if entry.duedate else {}
        untimed = {student for student, receipt in receipts.items() if receipt.lacks_time}
        outcome.untimed = [score.student for score in scores if score.student in untimed and not score.timestamp]
    return outcome


def _plain_row(score: Score, out_of: float) -> list[object]:
    note = score.why_not_final or ("flagged for review" if score.flagged else "")
    penalty = None if score.final is None else float(score.penalty)
    return [score.student, score.last_name, score.first_name, score.email, score.final, out_of, penalty, note]


def _fill_sheet(
    outcome: Exported,
    course: Course,
    gradebook: Gradebook,
    assignment: str,
    sheet: Sheet,
    title: str | None,
    out_of: float,
) -> None:
    column = sheet.grade_column(assignment, title)
    if out_of <= 0:
        raise CourseError(f"{assignment} is worth no points, so its scores cannot be scaled to the sheet.")
    students = _students_of(outcome, course, gradebook, assignment, sheet)
    by_student = {score.student: score for score in outcome.scores}
    scores = {account: by_student[student] for account, student in students.items()}
    filled = fill(sheet, column, scores, out_of, outcome.path)
    outcome.written, outcome.notes = filled.students, filled.notes
    in_sheet = set(students.values())
    for score in outcome.scores:
        if score.final and score.student not in in_sheet:
            outcome.notes.append((score.student, f"Scored {score.final:g}, but no row of the sheet is theirs."))
    scale = f"scaled from {out_of:g} to {column.maximum:g}" if column.maximum else "unscaled: the sheet has no maximum"
    outcome.scale = f"Column {sheet.table.header[column.index]!r}, {scale}."


def _students_of(
    outcome: Exported, course: Course, gradebook: Gradebook, assignment: str, sheet: Sheet
) -> dict[str, str]:
    """By account id. A score goes only to the account that handed in the work."""
    accounts = [person.account for person in sheet.people]
    matches = match_accounts(accounts, gradebook.students, load_links(course), assignment)
    came_from = {
        student: receipt.account.id
        for student, receipt in load_receipts(course, assignment).items()
        if receipt.account.lms == sheet.lms and (sheet.lms == "Moodle" or receipt.account.is_lasting)
    }
    if came_from and not set(came_from.values()) & {account.id for account in accounts}:
        raise CourseError(f"{sheet.table.path} lists nobody who handed in {assignment}. Is it another assignment's?")
    students = {}
    for account in accounts:
        student = matches.students.get(account.id)
        if student is None:
            outcome.unmatched[account] = matches.doubts[account.id]
        elif came_from.get(student, account.id) != account.id:
            outcome.unmatched[account] = f"fits {student}, whose work came from {sheet.lms} {came_from[student]}"
        else:
            students[account.id] = student
    if not students:
        raise CourseError(f"Nobody in {sheet.table.path} is on the roster. `autograder collect --sheet` links them.")
    return students
