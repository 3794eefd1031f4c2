"""Moodle: the names in its zip, and its grading worksheet. An id is a participant's, in one assignment only."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime, tzinfo
from pathlib import Path

from autograder.course.times import in_utc, wall_time
from autograder.errors import CourseError
from autograder.lms.interface import Account, GradeColumn, Sheet, Team, Times, ZipName, spellings, squashed
from autograder.lms.table import EMAIL, Table, cells, number, write_table

# The leftmost name and id are taken: what follows them is the student's to choose, and could name a classmate.
_ZIP_NAME = re.compile(
    r"(?:[^/]*/)*?(?P<name>(?:(?!_\d+_)[^/])*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_?/|_)(?P<file>.+)",
    re.DOTALL | re.ASCII,
)
_PARTICIPANT = re.compile(r"[^0-9]+([0-9]+)")
_TIME_OR_NEVER = re.compile(r"(?![\s\S]{100})(?:'?-|.*\d{4}.*\d\s?[:.h]\s?\d\d.*|.*\d:\d\d.*)")  # never long
_BETWEEN_STATES = re.compile(r"(?<!\S)[-–](?!\S)|\n")
# The only other numbers in a status are the one or two of a duration, such as "2 days 3 hours late".
_DATED = re.compile(r"\d{4}|\d:\d\d|\d\D+\d+\D+\d|(?i:extension)")
_LABEL = re.compile(r"^\D*[:：]")


class MoodleAccount(Account, frozen=True, tag="Moodle"):
    lms, sheet_name, has_times = "Moodle", "grading worksheet", True

    @classmethod
    def read_name(cls, path: str, released_names: Collection[str]) -> ZipName | None:
        if not (parts := _ZIP_NAME.fullmatch(path)):
            return None
        account = cls(parts["id"], parts["name"]) if parts["id"] else DEFAULT_GROUP  # since 4.1, it alone has no id
        return ZipName(account, parts["file"] if parts["plugin"] == "file" else "")

    def feedback_name(self, file: str, attachment: int) -> str:
        # Moodle splits the name at underscores, and ignores a file that starts with a dot or a tilde.
        name = re.sub(r"[_\s]", " ", self.name).lstrip(".~ ") or "Participant"
        return f"{name}_{self.id}_assignsubmission_file_{file}"


# All who are in no group, or in several, share its one submission. Nothing says which of them handed it in.
DEFAULT_GROUP = MoodleAccount("0", "Default group")


class MoodleSheet(Sheet):
    """Headers are in the instructor's language, so a column with no English header is found by place and shape.

    Moodle's order is: identifier, name, identity fields, status, ..., grade, maximum, [workflow state,]
    whether the grade can be changed, the submission's time, ...
    """

    lms, skips_above_maximum = MoodleAccount.lms, True

    def __init__(self, table: Table) -> None:
        self._maximum = _maximum_column(table)
        columns = range(2, self._maximum or len(table.header))
        with_emails = (at for at in columns if any(table.column(at)) and table.holds(at, EMAIL.fullmatch))
        email = table.find("Email address") or next(with_emails, None)
        # Only the user name and the ID number come between the name and the address.
        between = {table.holds(index, _is_number): index for index in range(2, email or 0)}
        login, id_number = table.find("Username") or between.get(False), table.find("ID number") or between.get(True)
        name = None if table.find("Status") == 1 else 1  # hidden while marking is anonymous
        people = (name, email, login, id_number)
        super().__init__(
            table, [(MoodleAccount(_participant(table, row), *cells(row, *people)), row) for row in table.rows]
        )

    @classmethod
    def recognises(cls, table: Table) -> bool:
        if _PARTICIPANT.fullmatch(table.header[0]) or not _PARTICIPANT.fullmatch(table.rows[0][0].strip()):
            return False
        # Any list whose first column reads s1, s2, ... has come this far.
        has_times = any(_holds_times(table, index) for index in range(1, len(table.header)))
        return has_times or _maximum_column(table) is not None or table.find("Identifier") == 0

    @property
    def is_in_english(self) -> bool:
        return self.table.find("Identifier") == 0 and bool(self.table.find("Group"))

    def is_about(self, zipped: Mapping[str, Account]) -> bool:
        agree = [_same_name(zipped[each.id], each) for each in self.rows if each.id in zipped]
        return bool(agree) and 2 * sum(agree) >= len(agree)

    def teams(self, zipped: Mapping[str, Account]) -> list[Team]:
        """The column of groups is the one that the zip's names go with."""
        titled = self.table.find("Group")
        columns = [titled] if titled else range(2, (self._maximum or len(self.table.header)) - 1)
        teams = max((self._teams_in(index, zipped) for index in columns), key=_uploads_in, default=[])
        if not teams or (not titled and 2 * _uploads_in(teams) < len(zipped)):
            teams = []
        # A group's folder that no team claims must not pass for the own work of the participant with its number.
        strange = zipped.keys() - {key for team in teams for key in team.uploads}
        by_member = {each.id for each in self.rows if each.id in zipped and _follows_a_group(zipped[each.id], each)}
        if strange and (teams or strange == by_member):
            raise CourseError(
                f"{self.table.path} does not say who is in the group {zipped[min(strange)].name!r}. Download the "
                "worksheet with the zip and in its language, and give no two groups the same name."
            )
        return teams

    def _teams_in(self, column: int, zipped: Mapping[str, Account]) -> list[Team]:
        """Moodle names a folder GROUP_groupid since 4.1, and before that had one GROUP-NAME_participant a member."""
        members, by_name = defaultdict(list), defaultdict(list)
        for account, row in self.rows.items():
            members[row[column].strip()].append(account)
        for account in zipped.values():
            by_name[_as_folder(account.name)].append(account.id)
        alike = Counter(map(_as_folder, members))
        whole, by_member = [], []
        for name, accounts in ((name, accounts) for name, accounts in members.items() if _as_folder(name)):
            if len(ids := by_name[_as_folder(name)]) == 1 and alike[_as_folder(name)] == 1:
                whole.append(Team(name, accounts, ids))
            own = (zipped[each.id] for each in accounts if each.id in zipped)
            if ids := [each.id for each in own if is_member_folder(each, name)]:
                by_member.append(Team(name, accounts, ids, is_by_member=True))
        return max(whole, by_member, key=_uploads_in)

    def grade_column(self, assignment: str, title: str | None) -> GradeColumn:
        if title:
            raise CourseError("--column is for Canvas. A Moodle worksheet has one grade column.")
        if self._maximum is None:
            raise CourseError(
                f"{self.table.path} has no grade column followed by a maximum grade. "
                "In Moodle, set the assignment's grade type to Point and download the worksheet again."
            )
        maxima = {self.table.maximum(cell) for cell in self.table.column(self._maximum)}
        if len(maxima) > 1:
            raise CourseError(f"{self.table.path} has more than one maximum grade. Download it again.")
        index = self.table.find("Grade") or self._maximum - 1
        if not self.table.holds(index, _is_number):
            raise CourseError(f"{self.table.path}: the column {self.table.header[index]!r} does not hold grades.")
        return GradeColumn(index, maxima.pop())

    def write(self, path: Path, column: GradeColumn, grades: Mapping[Account, float]) -> None:
        """Moodle's upload expects commas. It reads a decimal point in every language, and a comma only in some."""
        for account, row in self.rows.items():
            if account in grades:
                row[column.place] = f"{grades[account]:.2f}"
            elif (earlier := number(row[column.place])) is not None:
                row[column.place] = f"{earlier:.10g}"
        write_table(path, self.table.header, self.table.rows)

    def times(self, ids: Collection[str], zone: tzinfo, due: datetime | None) -> dict[str, Times]:
        """An override of the due date counts as an extension if it is later than the usual one."""
        submitted = self.table.find("Last modified (submission)") or _time_after(self.table, self._maximum)
        if submitted is None:
            raise CourseError(f"{self.table.path} has no column with the submissions' times. Leave out --timezone.")
        rows, own_due = {account: row for account, row in self.rows.items() if account.id in ids}, self._due_column()
        overrides = {each: self._time(each, row[own_due]) for each, row in rows.items()} if own_due else {}
        usual = due or min((in_utc(each, zone) for each in overrides.values() if each), default=datetime.max)
        later = {account: each for account, each in overrides.items() if each and in_utc(each, zone) > usual}
        found = {}
        for account, row in rows.items():
            # Whatever in a status looks like a date is an extension, readable or not. A duration is how late it was.
            states, ending = _states(self._status(row))
            handed_in, extension = self._time(account, row[submitted]), _LABEL.sub("", ending).strip() or ending
            is_late = bool(re.search(r"\d", "".join(states)))
            found[account.id] = Times(handed_in, self._time(account, extension) or later.get(account), is_late)
        return found

    def _time(self, account: Account, cell: str) -> datetime | None:
        if (time := wall_time(cell)) is None and cell.strip().strip("'-"):
            raise CourseError(
                f"{self.table.path}: the time {cell.strip()[:80]!r} of {account} has no single reading. "
                "Write it as 2026-10-05 15:04, or use the worksheet as it was downloaded, if need be in English."
            )
        return time

    def _due_column(self) -> int | None:
        """With user or group overrides, the status is followed by the start, due and cut-off."""
        dates = {index for index in range(2, (self._maximum or 0) - 1) if self.table.holds(index, _is_only_a_time)}
        runs = (at for at in sorted(dates) if {at - 1, at + 1} <= dates and at - 2 not in dates)
        return self.table.find("Due date") or next((at for at in runs if any(self.table.column(at))), None)

    def _status(self, row: list[str]) -> str:
        if index := self.table.find("Status"):
            return row[index]
        # In another language: the last cell before the grade in which words are followed by a duration or a time.
        for cell in reversed(row[1 : (self._maximum or 1) - 1]):
            parts, ending = _states(cell)
            is_timed = len(re.findall(r"\d+", ending)) > 2 if ending else re.search(r"\d ?[^\W\d]", "".join(parts[1:]))
            if parts and is_timed and not re.search(r"\d", parts[0]):
                return cell
        return ""


def is_member_folder(zipped: Account, group: str) -> bool:
    return _as_folder(zipped.name).startswith(f"{_as_folder(group)}-")


def _follows_a_group(zipped: Account, listed: Account) -> bool:
    return bool(listed.name) and _as_folder(zipped.name).endswith(f"-{_as_folder(listed.name)}")


def _uploads_in(teams: list[Team]) -> int:
    return sum(len(team.uploads) for team in teams)


def _as_folder(name: str) -> str:
    """Without what Moodle drops from a folder's name, or a spreadsheet puts before a cell."""
    return re.sub(r"""[\s_&<>"`|':\\/*?]|amp;""", "", unicodedata.normalize("NFC", name)).casefold()


def _maximum_column(table: Table) -> int | None:
    def has_its_shape(index: int) -> bool:
        values = set(map(number, table.column(index)))
        return bool(
            len(values) == 1 and values.pop() and table.holds(index - 1, _is_number) and _time_after(table, index)
        )

    return table.find("Maximum grade") or next(filter(has_its_shape, reversed(range(2, len(table.header)))), None)


def _time_after(table: Table, maximum: int | None) -> int | None:
    columns = range(maximum + 2, min(maximum + 4, len(table.header))) if maximum else ()
    return next((index for index in columns if _holds_times(table, index)), None)


def _holds_times(table: Table, index: int) -> bool:
    return all(map(_TIME_OR_NEVER.fullmatch, table.column(index)))


def _is_number(cell: str) -> bool:
    return number(cell) is not None


def _is_only_a_time(cell: str) -> bool:
    return bool(_TIME_OR_NEVER.fullmatch(cell)) and not _states(cell)[0]


def _states(status: str) -> tuple[list[str], str]:
    """What a status says before any date, and the rest. Moodle joins the parts with dashes; some are empty."""
    parts = [part.strip() for part in _BETWEEN_STATES.split(status[-1000:]) if part.strip()]
    first = next((at for at, part in enumerate(parts) if _DATED.search(part)), len(parts))
    return parts[:first], " ".join(parts[first:])


def _same_name(zipped: Account, listed: Account) -> bool:
    name = squashed(zipped.name)
    has_names = listed.name and (listed.email or listed.login or listed.number)
    return not has_names or any(each in name for each in spellings(*listed.first_and_last_name))


def _participant(table: Table, row: list[str]) -> str:
    if match := _PARTICIPANT.fullmatch(row[0].strip()):
        return match[1]
    raise CourseError(f"{table.path}: {row[0][:60]!r} is not an identifier such as 'Participant 123'.")
