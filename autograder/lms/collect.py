"""Turns an LMS download into submitted/STUDENT/ID/. Everything is read and checked before anything is written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from nbgrader.api import Gradebook, SubmittedAssignment

from autograder.archive import checked_members
from autograder.course.course import Course
from autograder.course.deadlines import read_stamp, seconds_late
from autograder.course.extensions import load_extensions, save_extension
from autograder.course.times import in_utc
from autograder.errors import CourseError
from autograder.lms import enrolment, lateness
from autograder.lms.accounts import Account, Lms, spellings, squashed
from autograder.lms.assignments import due_date, refuse_unknown, registered
from autograder.lms.download import Upload, sort_download
from autograder.lms.matching import Matches, match_accounts
from autograder.lms.moodle_times import wall_time
from autograder.lms.records import Receipt, load_links, load_receipts, save_links, save_receipts
from autograder.lms.sheets import MoodleSheet, Sheet, read_sheet
from autograder.lms.submission_folders import SubmissionFolders


@dataclass
class Collected:
    lms: Lms
    due: datetime | None
    zone: ZoneInfo | None
    strays: list[str]
    enrolled: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    untimed: list[str] = field(default_factory=list)  # may be late, but have no timestamp.txt
    unmatched: dict[Account, str] = field(default_factory=dict)  # with the reason
    notes: list[tuple[str, str]] = field(default_factory=list)  # a student, and what to know of them


def collect(
    course: Course,
    assignment: str,
    archive: Path,
    *,
    sheet: Path | None = None,
    timezone: str | None = None,
    match: Mapping[str, str] | None = None,
    enrol: bool = False,
    replace: bool = False,
) -> Collected:
    refuse_unknown(course, assignment)
    if enrol and not sheet:
        raise CourseError("--enrol needs --sheet: a zip does not say enough about a person.")
    zone = lateness.time_zone(timezone) if timezone else None
    listed = read_sheet(sheet) if sheet else None
    with checked_members(archive, course.limits) as members:
        download = sort_download(members, {path.name for path in course.release(assignment).glob("*")})
        uploads = download.uploads
        accounts = _accounts(uploads, listed)
        with course.exclusive(), course.gradebook() as gradebook:
            outcome = Collected(uploads[0].account.lms, due_date(gradebook, assignment), zone, download.strays)
            receipts = _receipts(uploads, listed, zone, outcome.due)
            run = _Run(course, assignment, gradebook, outcome, replace)
            matches = run.identify(accounts, match or {}, may_enrol=listed is not None, enrol_anyway=enrol)
            run.take_back_misfiled(matches)
            try:
                for upload, receipt in zip(uploads, receipts, strict=True):
                    run.receive(upload, receipt, matches, upload.account.id in (match or {}))
            finally:
                save_receipts(course, assignment, run.receipts)
                gradebook.db.commit()
    if zone and isinstance(listed, MoodleSheet):
        _compare_with_moodle(outcome, run.receipts, listed.called_late())
    return outcome


def _compare_with_moodle(outcome: Collected, receipts: dict[str, Receipt], called_late: set[str]) -> None:
    """Moodle has judged lateness too. Where the two differ, a zone or a date is wrong."""
    for student in (*outcome.new, *outcome.replaced, *outcome.unchanged) if outcome.due else ():
        if (is_late := student in outcome.late) != (receipts[student].account.id in called_late):
            verdicts = "Late here, but not in Moodle" if is_late else "Late in Moodle, but not here"
            outcome.notes.append((student, f"{verdicts}. Check --timezone, the due date and any extension."))


def _accounts(uploads: list[Upload], sheet: Sheet | None) -> list[Account]:
    """Everyone in the zip or the sheet, as fully as either describes them."""
    zipped = {upload.account.id: upload.account for upload in uploads}
    if sheet is None:
        return list(zipped.values())
    listed = {person.account.id: person.account for person in sheet.people}
    if sheet.lms != uploads[0].account.lms:
        raise CourseError(f"The zip is from {uploads[0].account.lms}, but {sheet.table.path} is from {sheet.lms}.")
    if sheet.lms == "Moodle":
        shared = [(zipped[each], listed[each]) for each in zipped if each in listed]
        # A group's zip has group ids where participant ids would be.
        if not shared or 2 * sum(_same_name(*pair) for pair in shared) < len(shared):
            raise CourseError(
                f"{sheet.table.path} does not list the people of this zip. "
                "Is it another assignment's worksheet, or a group assignment?"
            )
    return list((zipped | listed).values())


def _same_name(zipped: Account, listed: Account) -> bool:
    name = squashed(zipped.name)
    has_names = listed.name and (listed.email or listed.login or listed.number)
    return not has_names or any(each in name for each in spellings(*listed.first_and_last_name))


def _receipts(uploads: list[Upload], sheet: Sheet | None, zone: ZoneInfo | None, due: datetime | None) -> list[Receipt]:
    receipts = [
        Receipt(each.account, each.digest, each.zipped_at, each.attachment, each.flagged_late) for each in uploads
    ]
    if zone:
        if not isinstance(sheet, MoodleSheet):
            raise CourseError("--timezone is for the times in Moodle's grading worksheet, given with --sheet.")
        times, extensions, own_due_dates = sheet.submission_times(), sheet.extensions(), sheet.own_due_dates()
        overrides = [_time_of(receipt.account, own_due_dates, sheet) for receipt in receipts]
        usual = due or min((in_utc(each, zone) for each in overrides if each), default=datetime.max)
        for receipt, override in zip(receipts, overrides, strict=True):
            receipt.wall_time = _time_of(receipt.account, times, sheet)
            receipt.extended_to = _time_of(receipt.account, extensions, sheet)
            if override and not receipt.extended_to and in_utc(override, zone) > usual:
                receipt.extended_to = override
    return receipts


def _time_of(account: Account, written: dict[str, str], sheet: MoodleSheet) -> datetime | None:
    if account.id not in written:
        return None
    if (time := wall_time(written[account.id])) is None:
        raise CourseError(
            f"{sheet.table.path}: the time {written[account.id][:80]!r} of {account} has no single reading. "
            "Write it as 2026-10-05 15:04, or use the worksheet as it was downloaded, if need be in English."
        )
    return time


class _Run:
    def __init__(self, course: Course, assignment: str, gradebook: Gradebook, outcome: Collected, force: bool) -> None:
        self.course, self.assignment, self.gradebook = course, assignment, gradebook
        self.outcome, self.force = outcome, force
        self.folders, self.receipts = SubmissionFolders(course, assignment), load_receipts(course, assignment)
        self.extensions = load_extensions(course, gradebook, assignment)

    @cached_property
    def _graded(self) -> dict[str, SubmittedAssignment]:
        entry = registered(self.gradebook, self.assignment)
        return {each.student_id: each for each in (entry.submissions if entry else ())}

    def identify(
        self, accounts: list[Account], chosen: Mapping[str, str], may_enrol: bool, enrol_anyway: bool
    ) -> Matches:
        roster, links = self.gradebook.students, load_links(self.course)
        enrolment.pin(chosen, accounts, roster, links, self.assignment)
        matches = match_accounts(accounts, roster, links, self.assignment)
        enrolled = enrolment.enrol(self.gradebook, accounts, matches, enrol_anyway) if may_enrol else []
        self.outcome.enrolled = [student.id for student in enrolled]
        enrolment.remember(accounts, matches, roster + enrolled, links, self.assignment)
        self.gradebook.db.commit()
        save_links(self.course, links)
        return matches

    def take_back_misfiled(self, matches: Matches) -> None:
        """A corrected match must not leave a student with a classmate's work, or its marks."""
        for student, receipt in list(self.receipts.items()):
            owner = matches.students.get(receipt.account.id, student)
            if owner != student and receipt.account.lms == self.outcome.lms:
                self.folders.take_back(student)
                if self._graded.pop(student, None):
                    self.gradebook.remove_submission(self.assignment, student)
                del self.receipts[student]
                self.outcome.notes.append((student, f"Their folder held {owner}'s work. It and its marks are removed."))

    def receive(self, upload: Upload, receipt: Receipt, matches: Matches, is_chosen: bool) -> None:
        student = matches.students.get(upload.account.id, "")
        if doubt := matches.doubts.get(upload.account.id) or self._obstacle(student, upload, is_chosen):
            self.folders.keep_unmatched(upload)
            self.outcome.unmatched[upload.account] = doubt
            return
        folder = self.course.submitted(self.assignment, student)
        known = self.receipts.get(student) if folder.is_dir() else None
        is_same = known is not None and known.digest == receipt.digest
        if known and not self.force and (reason := _why_not_newer(upload, receipt, known)):
            self.outcome.unchanged.append(student)
            upload.notes += [] if is_same else [f"{reason}, so their folder stays as it was. --replace overrules that."]
        else:
            if is_same:
                self.outcome.unchanged.append(student)
            else:
                (self.outcome.replaced if folder.exists() else self.outcome.new).append(student)
                self.folders.hand_in(student, upload)
                if known and receipt.wall_time and receipt.wall_time == known.wall_time:
                    upload.notes.append("Their files changed but their time did not. Is the worksheet out of date?")
            self._stamp(student, upload, receipt, known if is_same else None)
            self.receipts[student] = receipt
            self.folders.clear_unmatched(student, upload)
        self.outcome.notes += [(student, note) for note in upload.notes]
        self._count_lateness(student, folder)

    def _obstacle(self, student: str, upload: Upload, is_chosen: bool) -> str:
        if "/" in student or student.startswith("."):
            return f"is {student!r}, which cannot be a folder's name"
        known = self.receipts.get(student)
        if known and known.account.id != upload.account.id and not (is_chosen or self.force):
            return (
                f"fits {student}, whose work came from {known.account.lms} {known.account.id}. "
                "Is this another assignment's zip? If the earlier one was, add --replace"
            )
        return ""

    def _stamp(self, student: str, upload: Upload, receipt: Receipt, same_files: Receipt | None) -> None:
        folder, due, zone = self.course.submitted(self.assignment, student), self.outcome.due, self.outcome.zone
        if same_files and same_files.account.lms == "Moodle" and not receipt.wall_time:
            receipt.wall_time, receipt.extended_to = same_files.wall_time, same_files.extended_to
            return
        if same_files and not self.force:
            _keep_the_earlier_time(upload, receipt, same_files)
        stamp, before = None, read_stamp(self.course, folder)
        if receipt.flagged_late:
            stamp = lateness.just_late(due, None if self.force else before)
            if due and stamp and stamp <= due:
                upload.notes.append("LATE in Canvas, but the due date has moved since. --replace counts it as late.")
        elif receipt.is_within_extension:
            upload.notes.append("On time by their extension in Moodle.")
        elif receipt.wall_time and zone:
            stamp = in_utc(receipt.wall_time, zone)
            if receipt.extended_to:
                upload.notes.append(self._extend(student, in_utc(receipt.extended_to, zone)))
        elif same_files and not same_files.flagged_late:
            return  # any time that they have is the instructor's own entry
        if stamp != before:
            lateness.write_stamp(folder, stamp)
        if stamp is None and student in self._graded:
            self._graded[student].timestamp = None  # grading would fall back on this one

    def _extend(self, student: str, until: datetime) -> str:
        """A penalty by the day must count from the end of the extension. Returns a note."""
        if not (due := self.outcome.due):
            return "Past their extension in Moodle. For it to count, set the due date and collect again."
        if until - due > (timedelta() if self.force else self.extensions.get(student, timedelta())):
            self.extensions[student] = until - due
            if self.assignment not in self.course.assignment_ids():
                self.gradebook.update_or_create_submission(self.assignment, student)  # all that stock grading reads
            save_extension(self.course, self.gradebook, self.assignment, student, until - due)
        end = due + self.extensions.get(student, timedelta())
        return f"Past their extension in Moodle. Lateness counts from {end:%Y-%m-%d %H:%M} UTC."

    def _count_lateness(self, student: str, folder: Path) -> None:
        stamp, due, receipt = read_stamp(self.course, folder), self.outcome.due, self.receipts[student]
        if seconds_late(stamp, due, self.extensions.get(student)):
            self.outcome.late.append(student)
        elif not stamp and (receipt.flagged_late or receipt.lacks_time):
            self.outcome.untimed.append(student)


def _keep_the_earlier_time(upload: Upload, receipt: Receipt, same_files: Receipt) -> None:
    """Handing in the same files again makes nobody late."""
    if receipt.flagged_late and not same_files.flagged_late:
        receipt.flagged_late = False
        upload.notes.append("Canvas now says LATE of files that it had on time. --replace counts them as late.")
    if receipt.wall_time and same_files.wall_time:
        receipt.wall_time = min(receipt.wall_time, same_files.wall_time)


def _why_not_newer(upload: Upload, receipt: Receipt, known: Receipt) -> str:
    if receipt.account.id != known.account.id:
        return ""
    if not upload.files and receipt.digest != known.digest:
        return "This download has no file of theirs"
    if receipt.attachment != known.attachment:
        is_older = receipt.attachment < known.attachment
    elif receipt.digest == known.digest:
        is_older = False
    else:
        earlier_time = bool(receipt.wall_time and known.wall_time and receipt.wall_time < known.wall_time)
        is_older = earlier_time or receipt.zipped_at < known.zipped_at
    return "This download is older than what was collected" if is_older else ""
