"""Canvas: the names in its zip, and its gradebook export. An id is a user's, or an anonymous one."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from autograder.errors import CourseError
from autograder.lms.interface import Account, GradeColumn, Sheet, Team, ZipName, spellings, squashed
from autograder.lms.table import EMAIL, Table, cells, number, read_table, write_table

# The leftmost id is taken: what follows it is the student's to choose, and could name a classmate.
_FILE = r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
_ZIP_NAMES = [
    re.compile(r"(?P<name>)(?P<late>LATE_)?(?P<id>anon_[A-Za-z0-9]{1,20})" + _FILE, re.DOTALL | re.ASCII),
    re.compile(r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>\d{1,20})" + _FILE, re.DOTALL | re.ASCII),
]
_RESUBMITTED = re.compile(r"-\d+(?=\.(ipynb|py)$)", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*(\((?P<id>\d+)\))?", re.DOTALL)


class CanvasAccount(Account, frozen=True, tag="Canvas"):
    lms, sheet_name, has_times = "Canvas", "gradebook export", False

    @classmethod
    def read_name(cls, path: str, released_names: Collection[str]) -> ZipName | None:
        if not (parts := next(filter(None, (each.fullmatch(path.rpartition("/")[2]) for each in _ZIP_NAMES)), None)):
            return None
        # Canvas renames a second helper.py to helper-1.py, which the notebook could not import.
        file = parts["file"] if parts["file"] in released_names else _RESUBMITTED.sub("", parts["file"] or "")
        return ZipName(cls(parts["id"], parts["name"]), file, int(parts["attachment"] or 0), bool(parts["late"]))

    def feedback_name(self, file: str, attachment: int) -> str | None:
        name = squashed(self.name)  # Canvas splits it at underscores, and takes digits for an id
        prefix = f"{name if name and not name.isdigit() else 'student'}_" if self.is_lasting else ""
        return f"{prefix}{self.id}_{attachment}_{file}" if attachment else None

    @property
    def is_lasting(self) -> bool:
        return self.id.isdigit()

    @property
    def is_anonymous(self) -> bool:
        return not self.is_lasting


class CanvasSheet(Sheet):
    lms, not_to_grade = CanvasAccount.lms, ("EX", "N/A")  # excused, and not assigned
    excused = "EX"

    def __init__(self, table: Table) -> None:
        # With the names blanked, the points are in the row that has a number but no ID.
        unnamed = (row for row in table.rows if not any(cells(row, 0, table.find("ID"))) and any(map(number, row)))
        self._points = next((row for row in table.rows if row[0].strip() == "Points Possible"), next(unnamed, None))
        people: list[tuple[Account, list[str]]] = []
        columns = [table.find(title) for title in ("ID", "SIS Login ID", "SIS User ID", "FirstName")]
        for row in table.rows:
            user, login, sis_id, first_name = cells(row, *columns)
            if row is self._points or not (user or row[0].strip()):
                continue
            name = f"{row[0].strip()}, {first_name}" if first_name else row[0].strip()
            people.append((_account(table.path, user, name, login, sis_id), row))
        super().__init__(table, people)

    @classmethod
    def recognises(cls, table: Table) -> bool:
        return 0 in (table.find("Student"), table.find("LastName")) and bool(table.find("ID"))

    def grade_column(self, assignment: str, title: str | None) -> GradeColumn:
        """One that is there already: Canvas makes a new assignment of any header that it does not know."""
        header, wanted = self.table.header, squashed(title or assignment)
        after_names = (self.table.find("Section") or self.table.find("ID") or 0) + 1
        assignments, named = [], []
        for index in range(after_names, len(header)):
            parts = _ASSIGNMENT.fullmatch(header[index].strip())
            has_points = self._points is not None and number(self._points[index]) is not None
            if parts and (has_points or parts["id"]):
                assignments.append(index)
                named += [index] if wanted in (squashed(parts[0]), squashed(parts["title"]), parts["id"]) else []
        if len(named) != 1:
            choices = ", ".join(repr(header[index]) for index in named or assignments) or "none"
            raise CourseError(
                f"{self.table.path} has {'several columns' if named else 'no column'} for {title or assignment!r}. "
                f"Name one with --column. Its assignments: {choices}."
            )
        return GradeColumn(named[0], self.table.maximum(self._points[named[0]]) if self._points else None)

    def write(self, path: Path, column: GradeColumn, grades: Mapping[Account, float]) -> None:
        for account, grade in grades.items():
            self.rows[account][column.place] = f"{grade:.2f}".replace(".", "," if self.table.delimiter == ";" else ".")
        write_table(path, self.table.header, self.table.rows, self.table.delimiter)


def _account(path: Path, user: str, name: str, login: str, sis_id: str) -> CanvasAccount:
    if not (user.isascii() and user.isdigit()):
        raise CourseError(f"{path}: {name[:60]!r} has the ID {user[:30]!r}, which is not Canvas's.")
    return CanvasAccount(user, name, login if EMAIL.fullmatch(login) else "", login, sis_id)


def read_teams(path: Path, zipped: Mapping[str, Account]) -> list[Team]:
    """From the CSV of a group set. The zip has each group's work under the id of one member."""
    table, members = read_table(path), defaultdict(list)
    columns = [table.find(title) for title in ("group_name", "canvas_user_id", "name", "login_id", "user_id")]
    if None in columns[:2]:
        raise CourseError(f"{path} is not Canvas's list of a group set: it needs group_name and canvas_user_id.")
    group_of: dict[str, str] = {}
    for group, user, name, login, sis_id in (cells(row, *columns) for row in table.rows):
        account = _account(path, user, name, login, sis_id)
        if group and user not in group_of:
            members[group].append(account)
        if group and group_of.setdefault(user, group) != group:
            raise CourseError(f"{path} has {name or user} in both {group_of[user]!r} and {group!r}.")
    teams = []
    for group, accounts in members.items():
        for each in (each for each in accounts if each.id in zipped):
            name = zipped[each.id].name
            if squashed(name) not in {squashed(group), *spellings(group, ""), *spellings(*each.first_and_last_name)}:
                raise CourseError(
                    f"{path} has {each} in {group!r}, but the zip has their work under {name!r}. "
                    "Download the list of this assignment's group set with the zip."
                )
        if ids := [each.id for each in accounts if each.id in zipped]:
            teams.append(Team(group, list(accounts), ids, is_by_member=len(ids) > 1))
    if not teams:
        raise CourseError(f"Nobody in this zip is in a group of {path}. Is it another group set's?")
    return teams
