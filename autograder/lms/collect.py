"""Turns an LMS download into submitted/STUDENT/ID/. Everything is read and checked before anything is written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from nbgrader.api import Gradebook

from autograder.archive import checked_members
from autograder.course.course import Course
from autograder.course.deadlines import due_date, read_stamp, seconds_late, write_stamp
from autograder.course.extensions import load_extensions, save_extension
from autograder.course.files import save_record
from autograder.course.lms_folder import links_file, receipts_file, unmatched_folder
from autograder.course.times import in_utc, time_zone
from autograder.errors import CourseError
from autograder.lms.canvas import CanvasAccount, read_teams
from autograder.lms.default_group import NONE, names_of_default_group, pop_default_group, require_real_groups
from autograder.lms.download import Upload, read_sheet, read_uploads
from autograder.lms.enrolment import Accounts, add_strangers, pin, possible_groups, remember
from autograder.lms.group_uploads import for_each_member, sharing_an_attachment
from autograder.lms.interface import Account, Sheet, Team, Times, squashed
from autograder.lms.matching import Matches, match_accounts
from autograder.lms.moodle import DEFAULT_GROUP, MoodleSheet
from autograder.lms.records import Receipt, load_links, load_receipts
from autograder.lms.submission_folders import SubmissionFolders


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
    groups: Path | None = None,
    default_group: str | None = None,
) -> "Collection":
    if enrol and not sheet:
        raise CourseError("--enrol needs --sheet: a zip does not say enough about a person.")
    zone, listed = time_zone(timezone) if timezone else None, read_sheet(sheet) if sheet else None
    with checked_members(archive, course.limits) as members:
        uploads, strays = read_uploads(members, {path.name for path in course.source(assignment).glob("*")})
        as_zipped = {key: upload.receipt.account for key, upload in uploads.items()}
        lms = type(next(iter(as_zipped.values())))
        if listed and listed.lms != lms.lms:
            raise CourseError(f"The zip is from {lms.lms}, but {listed.table.path} is from {listed.lms}.")
        answers = load_links(course).is_default_group
        default_names = names_of_default_group(default_group, answers)
        ownerless, chosen = pop_default_group(uploads, default_names), dict(match or {})
        if default_group not in (None, NONE) and not ownerless:
            raise CourseError(f"--default-group: no folder of this zip is that of a Moodle group {default_group!r}.")
        owners = chosen.pop(DEFAULT_GROUP.id, "") if ownerless else ""
        teams = _teams(course, assignment, uploads, listed, groups, bool(ownerless)) if uploads else []
        if default_group:
            answers |= {team.name: False for team in teams} | ({default_group: True} if default_group != NONE else {})
        elif isinstance(listed, MoodleSheet) and not ownerless:
            require_real_groups(teams, listed, answers)
        uploads = for_each_member(uploads, teams)
        zipped = {key: upload.receipt.account for key, upload in uploads.items()}
        accounts = zipped | (_listed_accounts(listed, zipped) if listed else {})
        if zone and not (listed and lms.has_times):
            raise CourseError("--timezone is for the times in Moodle's grading worksheet, given with --sheet.")
        with course.exclusive(), course.gradebook() as gradebook:
            run = Collection(course, assignment, gradebook, lms, zone, replace, strays)
            times = listed.times(accounts if ownerless else zipped, zone, run.due) if listed and zone else {}
            run.links.is_default_group = answers
            matches = run.identify(uploads, accounts, chosen, may_enrol=listed is not None, enrol_anyway=enrol)
            if ownerless:
                known = {student: accounts[key] for key, student in matches.students.items()}
                uploads |= run.from_default_group(ownerless, owners, known, uploads)
            run.take_back_misfiled(matches)
            try:
                run.take_back_ownerless(default_names)
                run.take_back_from_leavers(uploads.values())
                for key, upload in uploads.items():
                    run.receive(upload, times.get(key, Times()), matches, key in chosen)
            finally:
                if run.receipts != load_receipts(course, assignment):
                    save_record(receipts_file(course, assignment), run.receipts)
                gradebook.db.commit()
    return run


def _teams(
    course: Course,
    assignment: str,
    uploads: Mapping[str, Upload],
    sheet: Sheet | None,
    groups: Path | None,
    has_default_group: bool,
) -> list[Team]:
    zipped = {key: upload.receipt.account for key, upload in uploads.items()}
    first = next(iter(zipped.values()))
    if groups and not isinstance(first, CanvasAccount):
        raise CourseError("--groups is for Canvas. Moodle's worksheet, given with --sheet, says who is in which group.")
    teams = read_teams(groups, zipped) if groups else sharing_an_attachment(uploads)
    teams = teams or (sheet.teams(zipped) if sheet else [])
    had_groups = any(
        each.group and each.account.lms == first.lms for each in load_receipts(course, assignment).values()
    )
    has_default_group = has_default_group or (unmatched_folder(course, assignment) / DEFAULT_GROUP.id).exists()
    if not teams and (had_groups or (first.has_times and has_default_group)):
        option = "--sheet, the grading worksheet" if first.has_times else "--groups, the CSV of the group set"
        cause = f"{assignment} was collected in groups" if had_groups else f"The zip's {first.name!r} is a group"
        raise CourseError(f"{cause}. So that every member gets the marks, add {option}.")
    return teams


def _listed_accounts(sheet: Sheet, zipped: Accounts) -> dict[str, Account]:
    if zipped and not sheet.is_about(zipped):
        raise CourseError(
            f"{sheet.table.path} does not list the people of this zip. Is it another assignment's worksheet?"
        )
    return {account.id: account for account in sheet.rows}


@dataclass
class Collection:
    """One run of `collect`, and what came of it."""

    course: Course
    assignment: str
    gradebook: Gradebook
    source: type[Account]
    zone: ZoneInfo | None
    replace: bool
    strays: list[str]
    enrolled: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    late: list[str] = field(default_factory=list)
    untimed: list[str] = field(default_factory=list)  # may be late, but have no timestamp.txt
    unmatched: dict[Account, str] = field(default_factory=dict)  # with the reason
    notes: list[tuple[str, str]] = field(default_factory=list)  # a student, and what to know of them

    def __post_init__(self) -> None:
        course, gradebook, assignment = self.course, self.gradebook, self.assignment
        self.folders, self.receipts = SubmissionFolders(course, assignment), load_receipts(course, assignment)
        self.due, self.extensions = due_date(gradebook, assignment), load_extensions(course, gradebook, assignment)
        self.links = load_links(course)
        self._graded = {each.student_id: each for each in gradebook.assignment_submissions(assignment)}

    def identify(
        self,
        uploads: Mapping[str, Upload],
        accounts: Accounts,
        chosen: Mapping[str, str],
        may_enrol: bool,
        enrol_anyway: bool,
    ) -> Matches:
        roster, links = self.gradebook.students, self.links
        pin(chosen, accounts, roster, links, self.assignment)
        matches = match_accounts(accounts.values(), roster, links, self.assignment)
        enrolled = add_strangers(self.gradebook, accounts, matches, enrol_anyway) if may_enrol else []
        self.enrolled = [student.id for student in enrolled]
        may_be_groups = possible_groups(uploads.values(), accounts, chosen, matches, roster + enrolled, links)
        for account in may_be_groups:
            uploads[account.id].receipt.may_be_group = True
        remember(accounts, matches, roster + enrolled, links, self.assignment, may_be_groups)
        self.gradebook.db.commit()
        save_record(links_file(self.course), links)
        return matches

    def from_default_group(
        self, upload: Upload, chosen: str, accounts: Mapping[str, Account], others: Mapping[str, Upload]
    ) -> dict[str, Upload]:
        """For those whom the instructor has named for these very files, since a classmate may have replaced them."""
        name = f"{DEFAULT_GROUP.name} ({upload.receipt.digest[:8]})"
        members = list[Account](each.account for each in self.receipts.values() if each.group == name and not chosen)
        for student in filter(None, map(str.strip, chosen.split(","))):
            if student not in accounts:
                raise CourseError(f"--match: {student!r} is not in the worksheet, which --sheet must give.")
            if accounts[student].id in others:
                raise CourseError(f"--match: {student} has other work in this download.")
            members.append(accounts[student])
        members = [each for each in members if each in accounts.values() and each.id not in others]
        if not members:
            self.folders.keep_unmatched(upload)
            self.unmatched[DEFAULT_GROUP] = (
                "all who are in no group share this one submission, and Moodle does not say who handed it in. Look at "
                f"it, and name them with --sheet and --match {DEFAULT_GROUP.id}=STUDENT (commas between partners)"
            )
        return for_each_member({DEFAULT_GROUP.id: upload}, [Team(name, members, [DEFAULT_GROUP.id])])

    def take_back_misfiled(self, matches: Matches) -> None:
        """A corrected match must not leave a student with a classmate's work, or its marks."""
        for student, receipt in list(self.receipts.items()):
            owner = matches.students.get(receipt.account.id, student)
            if owner != student and receipt.account.lms == self.source.lms:
                self._take_back(student, f"Their folder held {owner}'s work.")

    def take_back_ownerless(self, default_names: Iterable[str]) -> None:
        """Nor may anyone keep the work of a default group that was taken for a real one."""
        names = set(map(squashed, default_names)) - {""}
        for student, receipt in list(self.receipts.items()):
            if receipt.account.has_times and squashed(receipt.group) in names:
                self._take_back(student, f"Their folder held the work of {receipt.group}, which may not be theirs.")

    def take_back_from_leavers(self, uploads: Iterable[Upload]) -> None:
        """Nor does anyone keep the work of a group that they have left."""
        receipts = [upload.receipt for upload in uploads]
        groups, accounts = {each.group for each in receipts} - {""}, {each.account.id for each in receipts}
        for student, receipt in list(self.receipts.items()):
            if receipt.group in groups and receipt.account.id not in accounts:
                self._take_back(student, f"Their folder held the work of {receipt.group}, which they have left.")
        # Without the sheet, a group's files were taken for a stranger's.
        for account in {each.group_account for each in receipts if each.group_account}:
            self.folders.clear_unmatched(f"group {account.id}", account.id, {each.digest for each in receipts})

    def _take_back(self, student: str, cause: str) -> None:
        self.folders.take_back(student)
        if self._graded.pop(student, None):
            self.gradebook.remove_submission(self.assignment, student)
        del self.receipts[student]
        self.notes.append((student, f"{cause} It and its marks are removed."))

    def receive(self, upload: Upload, times: Times, matches: Matches, is_chosen: bool) -> None:
        receipt, account = upload.receipt, upload.receipt.account
        receipt.wall_time, receipt.extended_to = times.handed_in, times.extended_to
        student = matches.students.get(account.id, "")
        if doubt := matches.doubts.get(account.id) or self._obstacle(student, account, is_chosen):
            self.folders.keep_unmatched(upload)
            self.unmatched[account] = doubt
            return
        folder = self.course.submitted(self.assignment, student)
        known = self.receipts.get(student) if folder.is_dir() else None
        is_same = known is not None and known.digest == receipt.digest
        if known and not self.replace and (reason := _why_not_newer(upload, known)):
            self.unchanged.append(student)
            upload.notes += [] if is_same else [f"{reason}, so their folder stays as it was. --replace overrules that."]
        else:
            if is_same:
                self.unchanged.append(student)
            else:
                (self.replaced if folder.exists() else self.new).append(student)
                self.folders.hand_in(student, upload)
                if known and receipt.wall_time and receipt.wall_time == known.wall_time:
                    upload.notes.append("Their files changed but their time did not. Is the worksheet out of date?")
            self._stamp(student, upload, known if is_same else None)
            self.receipts[student] = receipt
            self.folders.clear_unmatched(student, account.id, {receipt.digest})
        self.notes += [(student, note) for note in upload.notes]
        self._count_lateness(student, folder, times.called_late)

    def _obstacle(self, student: str, account: Account, is_chosen: bool) -> str:
        if "/" in student or student.startswith("."):
            return f"is {student!r}, which cannot be a folder's name"
        known = self.receipts.get(student)
        if known and known.account.id != account.id and not (is_chosen or self.replace):
            return (
                f"fits {student}, whose work came from {known.account.lms} {known.account.id}. "
                "Is this another assignment's zip? If the earlier one was, add --replace"
            )
        return ""

    def _stamp(self, student: str, upload: Upload, same_files: Receipt | None) -> None:
        """The earliest time that fits what the LMS says. Never a zip's own, which is that of the download."""
        receipt, lms = upload.receipt, self.source.lms
        folder, due, zone = self.course.submitted(self.assignment, student), self.due, self.zone
        if same_files and same_files.account.has_times and not receipt.wall_time:
            receipt.wall_time, receipt.extended_to = same_files.wall_time, same_files.extended_to
            return
        if same_files and not self.replace:
            _keep_the_earlier_time(upload, same_files)
        stamp, before = None, read_stamp(self.course, folder)
        if receipt.flagged_late and same_files and not self.replace and _has_true_time(same_files, before):
            receipt.flag_stamp = same_files.flag_stamp
            return
        if receipt.flagged_late:
            # An earlier stamp stands: the flag may refer to a due date that has since moved.
            stamps = (due and due + timedelta(seconds=1), None if self.replace else before)
            stamp = receipt.flag_stamp = min(filter(None, stamps), default=None)
            if due and stamp and stamp <= due:
                upload.notes.append(f"LATE in {lms}, but the due date has moved since. --replace counts it as late.")
        elif receipt.is_within_extension:
            upload.notes.append(f"On time by their extension in {lms}.")
        elif receipt.wall_time and zone:
            stamp = in_utc(receipt.wall_time, zone)
            if receipt.extended_to:
                upload.notes.append(self._extend(student, in_utc(receipt.extended_to, zone)))
        elif same_files and not same_files.flagged_late:
            return  # any time that they have is the instructor's own entry
        if stamp != before:
            write_stamp(folder, stamp)
        if stamp is None and student in self._graded:
            self._graded[student].timestamp = None  # grading would fall back on this one

    def _extend(self, student: str, until: datetime) -> str:
        """A penalty by the day must count from the end of the extension. Returns a note."""
        past = f"Past their extension in {self.source.lms}."
        if not (due := self.due):
            return f"{past} For it to count, set the due date and collect again."
        if until - due > (timedelta() if self.replace else self.extensions.get(student, timedelta())):
            self.extensions[student] = until - due
            if self.assignment not in self.course.assignment_ids():
                self.gradebook.update_or_create_submission(self.assignment, student)  # all that stock grading reads
            save_extension(self.course, self.gradebook, self.assignment, student, until - due)
        end = due + self.extensions.get(student, timedelta())
        return f"{past} Lateness counts from {end:%Y-%m-%d %H:%M} UTC."

    def _count_lateness(self, student: str, folder: Path, called_late: bool) -> None:
        stamp, due, receipt = read_stamp(self.course, folder), self.due, self.receipts[student]
        if is_late := bool(seconds_late(stamp, due, self.extensions.get(student))):
            self.late.append(student)
        elif not stamp and (receipt.flagged_late or receipt.lacks_time):
            self.untimed.append(student)
        if self.zone and due and is_late != called_late:  # then a zone or a date is wrong
            lms = self.source.lms
            verdicts = f"Late here, but not in {lms}" if is_late else f"Late in {lms}, but not here"
            self.notes.append((student, f"{verdicts}. Check --timezone, the due date and any extension."))


def _has_true_time(receipt: Receipt, stamp: datetime | None) -> bool:
    """Whether the instructor has entered one, in place of what stood for Canvas's flag."""
    return receipt.flagged_late and receipt.flag_stamp is not None and stamp not in (None, receipt.flag_stamp)


def _keep_the_earlier_time(upload: Upload, same_files: Receipt) -> None:
    """Handing in the same files again makes nobody late."""
    receipt, lms = upload.receipt, upload.receipt.account.lms
    if receipt.flagged_late and not same_files.flagged_late:
        receipt.flagged_late = False
        upload.notes.append(f"{lms} now says LATE of files that it had on time. --replace counts them as late.")
    if receipt.wall_time and same_files.wall_time:
        receipt.wall_time = min(receipt.wall_time, same_files.wall_time)


def _why_not_newer(upload: Upload, known: Receipt) -> str:
    receipt = upload.receipt
    if receipt.account.id != known.account.id or receipt.group != known.group:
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
