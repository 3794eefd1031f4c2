"""Takes an assignment's scores out of the course: as a plain CSV or in the LMS's sheet, with or without feedback."""

import io
import logging
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from nbgrader.api import Assignment, Gradebook

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.results import is_marked_here
from autograder.course.scores import NO_SUBMISSION, Score, grading_command, read_scores
from autograder.errors import CourseError
from autograder.lms.download import read_sheet
from autograder.lms.interface import Account, Sheet
from autograder.lms.matching import match_accounts
from autograder.lms.moodle import DEFAULT_GROUP, MoodleAccount
from autograder.lms.records import Receipt, load_links, load_receipts
from autograder.lms.table import write_table
from autograder.pages.feedback import write_pages

COLUMNS = ["student_id", "last_name", "first_name", "email", "score", "max_score", "late_penalty", "note"]


def export(
    course: Course,
    assignment: str,
    sheet: Path | None = None,
    column: str | None = None,
    output: Path | None = None,
    feedback: bool = False,
    missing_as_zero: bool = False,
) -> "Export":
    if column and not sheet:
        raise CourseError("--column names a column of Canvas's gradebook, given with --sheet.")
    listed = read_sheet(sheet) if sheet else None
    output = output or course.root / f"grades-{assignment}{f'-{listed.lms.lower()}' if listed else ''}.csv"
    if sheet and output.exists() and output.samefile(sheet):
        raise CourseError(f"That would overwrite {sheet}. Name another file with --output.")
    with course.exclusive(), course.gradebook() as gradebook:
        entry = gradebook.db.query(Assignment).filter_by(name=assignment).one_or_none()
        if entry is None or not entry.notebooks or not (entry.num_submissions or course.submitters(assignment)):
            command = grading_command(course, assignment)
            raise CourseError(f"Nothing of {assignment} has been graded. Collect it, then run {command}.")
        scores = read_scores(course, gradebook, assignment, missing_as_zero=missing_as_zero)
        run = Export(course, assignment, output, scores, load_receipts(course, assignment))
        pages = run.zip_feedback() if feedback else None  # first, so that nothing is written if it is refused
        if listed:
            run.fill(listed, column, gradebook, entry.max_score)
        else:
            write_table(output, COLUMNS, (_plain_row(score, entry.max_score) for score in scores.values()))
            run.written = [student for student, score in scores.items() if score.final is not None]
        if pages:
            run.feedback_path.parent.mkdir(exist_ok=True)
            write_whole(run.feedback_path, pages)
        untimed = {student for student, receipt in run.receipts.items() if entry.duedate and receipt.lacks_time}
        run.untimed = [student for student, score in scores.items() if student in untimed and not score.timestamp]
    return run


def _plain_row(score: Score, out_of: float) -> list[object]:
    note = score.why_not_final or ("flagged for review" if score.flagged else "")
    penalty = None if score.final is None else float(score.penalty)
    return [score.student, score.last_name, score.first_name, score.email, score.final, out_of, penalty, note]


@dataclass
class Export:
    """One run of `export`, and what came of it."""

    course: Course
    assignment: str
    path: Path
    scores: dict[str, Score]
    receipts: dict[str, Receipt]
    written: list[str] = field(default_factory=list)
    scale: str = ""  # the sheet's column and maximum, in words
    unmatched: dict[Account, str] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)
    untimed: list[str] = field(default_factory=list)
    zipped: list[str] = field(default_factory=list)
    pages: set[str] = field(default_factory=set)  # their names in the zip. A group may have one for all
    not_zipped: dict[str, str] = field(default_factory=dict)  # with the reason

    @property
    def feedback_path(self) -> Path:
        return self.course.root / "reports" / f"{self.assignment}-feedback.zip"

    def fill(self, sheet: Sheet, title: str | None, gradebook: Gradebook, out_of: float) -> None:
        """Without a final score a cell stays as it was: an upload of an empty one can erase a grade."""
        column = place, maximum = sheet.grade_column(self.assignment, title)
        if out_of <= 0:
            raise CourseError(f"{self.assignment} is worth no points, so its scores cannot be scaled to the sheet.")
        students, grades = self._students_of(sheet, gradebook), {}
        for account, student in students.items():
            final, cell = self.scores[student].final, sheet.rows[account][place].strip()
            if final is not None and cell.upper() not in sheet.not_to_grade:
                grade = final * (maximum / out_of if maximum else 1)
                if sheet.skips_above_maximum and maximum and round(grade, 2) > maximum:
                    self.notes.append((student, f"{grade:.2f} was cut to the maximum, or {sheet.lms} would skip it."))
                    grade = maximum
                grades[account] = grade
                self.written.append(student)
            elif self.scores[student].excused and sheet.excused:
                sheet.rows[account][place] = sheet.excused
            elif cell and cell.upper() == sheet.excused:
                how = f"`autograder excuse {self.assignment} {student}`"
                self.notes.append((student, f"The sheet's {cell} stays. For the term's table, run {how} too."))
            elif cell:
                self.notes.append((student, f"The sheet's {cell} stays."))
        sheet.write(self.path, column, grades)
        for student in sorted(self.scores.keys() - students.values()):
            if final := self.scores[student].final:
                self.notes.append((student, f"Scored {final:g}, but no row of the sheet is theirs."))
        scale = f"scaled from {out_of:g} to {maximum:g}" if maximum else "unscaled: the sheet has no maximum"
        self.scale = f"Column {sheet.table.header[place]!r}, {scale}."

    def _students_of(self, sheet: Sheet, gradebook: Gradebook) -> dict[Account, str]:
        """A score goes only to the account that handed in the work."""
        path, assignment = sheet.table.path, self.assignment
        matches = match_accounts(sheet.rows, gradebook.students, load_links(self.course), assignment)
        came_from = {
            student: receipt.account.id
            for student, receipt in self.receipts.items()
            if receipt.account.lms == sheet.lms and not receipt.account.is_anonymous
        }
        if came_from and not set(came_from.values()) & {account.id for account in sheet.rows}:
            raise CourseError(f"{path} lists nobody who handed in {assignment}. Is it another assignment's?")
        students = {}
        for account in sheet.rows:
            if (student := matches.students.get(account.id)) is None:
                self.unmatched[account] = matches.doubts[account.id]
            elif came_from.get(student, account.id) != account.id:
                self.unmatched[account] = f"fits {student}, whose work came from {sheet.lms} {came_from[student]}"
            else:
                students[account] = student
        if not students:
            raise CourseError(f"Nobody in {path} is on the roster. `autograder collect --sheet` links them.")
        return students

    def _participants(self) -> dict[str, Account]:
        """Moodle also takes feedback for a partner who handed in nothing, if a worksheet has given their id."""
        if any(receipt.group_account for receipt in self.receipts.values()):
            return {}  # it would take their id for a group's
        scope, links = MoodleAccount("").key(self.assignment), load_links(self.course).students
        return {each: MoodleAccount(key.removeprefix(scope)) for key, each in links.items() if key.startswith(scope)}

    def zip_feedback(self) -> bytes:
        """Makes the pages afresh, from the scores that are exported with them."""
        course, assignment, content = self.course, self.assignment, io.BytesIO()
        if not self.receipts:
            raise CourseError(
                f"--feedback names the pages after the LMS's download. Run `autograder collect {assignment}`."
            )
        scores = {student: score for student, score in self.scores.items() if score.handed_in}
        notebook = assignment
        if is_marked_here(course, assignment):
            notebook = course.manifest(assignment).notebook.name
            write_pages(course, assignment, scores.values(), logging.getLogger(__name__))
        accounts = self._participants()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for student, score in scores.items():
                page, receipt = course.feedback(assignment, student) / f"{notebook}.html", self.receipts.get(student)
                account = (receipt.group_account or receipt.account) if receipt else accounts.get(student)
                attachment = receipt.attachment if receipt else 0
                name = account and account.feedback_name(f"{assignment}_feedback.html", attachment)
                if not score.is_current:
                    self.not_zipped[student] = score.why_not_final
                elif not page.is_file() or page.is_symlink():
                    self.not_zipped[student] = f"no page: run `nbgrader generate_feedback {assignment}`"
                elif not name:
                    self.not_zipped[student] = "handed in no file through the LMS"
                elif account == DEFAULT_GROUP or (
                    receipt and receipt.is_read_by_group and (score.excused or score.has_own_mark)
                ):
                    self.not_zipped[student] = f"their page is theirs alone, and the group would see it: send {page}"
                else:
                    if name not in self.pages:
                        archive.write(page, name)
                    self.pages.add(name)
                    self.zipped.append(student)
        if not self.zipped:
            why = min(self.not_zipped.values(), default=NO_SUBMISSION)
            raise CourseError(f"There are no feedback pages to zip: {why}.")
        return content.getvalue()
