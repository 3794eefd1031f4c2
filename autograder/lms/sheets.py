"""Finds the people and the grade column in Moodle's grading worksheet or Canvas's gradebook export."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import CourseError
from autograder.lms.accounts import Account, Lms, squashed
from autograder.lms.table import Table, is_ambiguous, number, read_table

_PARTICIPANT = re.compile(r"[^0-9]+([0-9]+)")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_TIME_OR_NEVER = re.compile(r"'?-|.*\d{4}.*\d\s?[:.h]\s?\d\d.*|.*\d:\d\d.*")
_BETWEEN_STATES = re.compile(r"(?<!\S)[-–](?!\S)|\n")
# The only other numbers in a status are the one or two of a duration, such as "2 days 3 hours late".
_DATED = re.compile(r"\d{4}|\d:\d\d|\d\D+\d+\D+\d|(?i:extension)")
_LABEL = re.compile(r"\D*[:：]")
_CANVAS_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*(\((?P<id>\d+)\))?", re.DOTALL)


@dataclass(frozen=True)
class GradeColumn:
    index: int
    maximum: float | None  # None if the sheet does not say


@dataclass(frozen=True)
class Person:
    account: Account
    row: list[str]


class MoodleSheet:
    """Headers are in the instructor's language, so a column with no English header is found by place and shape.

    Moodle's order is: identifier, name, identity fields, status, ..., grade, maximum, [workflow state,]
    whether the grade can be changed, the submission's time, ...
    """

    lms: Lms = "Moodle"

    def __init__(self, table: Table) -> None:
        self.table = table
        self._maximum = table.find("Maximum grade") or self._maximum_by_shape()
        columns = range(2, self._maximum or len(table.header))
        email = table.find("Email address") or next(filter(self._holds_emails, columns), None)
        # Only the user name and the ID number come between the name and the address.
        between = {self._holds_numbers(index): index for index in range(2, email or 0)}
        login, id_number = table.find("Username") or between.get(False), table.find("ID number") or between.get(True)
        name = None if table.find("Status") == 1 else 1  # hidden while marking is anonymous
        self.people = [
            Person(Account("Moodle", _participant(table, row[0]), *_cells(row, name, email, login, id_number)), row)
            for row in table.rows
        ]

    @property
    def is_recognised(self) -> bool:
        has_times = any(map(self._holds_times, range(1, len(self.table.header))))
        return has_times or self._maximum is not None or self.table.find("Identifier") == 0

    def grade_column(self, assignment: str, title: str | None) -> GradeColumn:
        if title:
            raise CourseError("--column is for Canvas. A Moodle worksheet has one grade column.")
        if self._maximum is None:
            raise CourseError(
                f"{self.table.path} has no grade column followed by a maximum grade. "
                "In Moodle, set the assignment's grade type to Point and download the worksheet again."
            )
        maxima = {_maximum(self.table, cell) for cell in self.table.column(self._maximum)}
        if len(maxima) > 1:
            raise CourseError(f"{self.table.path} has more than one maximum grade. Download it again.")
        index = self.table.find("Grade") or self._maximum - 1
        if not self._holds_numbers(index):
            raise CourseError(f"{self.table.path}: the column {self.table.header[index]!r} does not hold grades.")
        return GradeColumn(index, maxima.pop())

    def submission_times(self) -> dict[str, str]:
        """By participant id, as Moodle wrote them."""
        index = self.table.find("Last modified (submission)") or self._time_after(self._maximum)
        if index is None:
            raise CourseError(f"{self.table.path} has no column with the submissions' times. Leave out --timezone.")
        cells = {person.account.id: person.row[index].strip() for person in self.people}
        return {participant: cell for participant, cell in cells.items() if cell.strip("'-")}

    def extensions(self) -> dict[str, str]:
        """By participant id. Whatever in a status looks like a date is one, readable or not."""
        found = {}
        for person in self.people:
            if ending := _states(self._status(person.row))[1]:
                label = _LABEL.match(ending)
                found[person.account.id] = ending[label.end() if label else 0 :].strip() or ending
        return found

    def own_due_dates(self) -> dict[str, str]:
        """By participant id. With user or group overrides, the status is followed by the start, due and cut-off."""
        between = range(2, (self._maximum or 0) - 1)
        dates = [index for index in between if self._holds_only_dates(index)]
        runs = (at for at in dates if {at - 1, at + 1} <= {*dates} and at - 2 not in dates)
        index = self.table.find("Due date") or next((at for at in runs if any(self.table.column(at))), None)
        cells = {person.account.id: person.row[index].strip() for person in self.people} if index else {}
        return {participant: cell for participant, cell in cells.items() if cell.strip("'-")}

    def called_late(self) -> set[str]:
        """The participant ids whose status holds a duration, which for work handed in is how late it was."""
        states = {person.account.id: _states(self._status(person.row))[0] for person in self.people}
        return {participant for participant, parts in states.items() if re.search(r"\d", "".join(parts))}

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

    def _holds_only_dates(self, index: int) -> bool:
        cells = [cell for cell in self.table.column(index) if cell]
        return all(len(cell) < 100 and _TIME_OR_NEVER.fullmatch(cell) and not _states(cell)[0] for cell in cells)

    def _maximum_by_shape(self) -> int | None:
        for index in reversed(range(2, len(self.table.header))):
            values = set(map(number, self.table.column(index)))
            if len(values) == 1 and values.pop() and self._holds_numbers(index - 1) and self._time_after(index):
                return index
        return None

    def _time_after(self, maximum: int | None) -> int | None:
        columns = range(maximum + 2, min(maximum + 4, len(self.table.header))) if maximum else ()
        return next(filter(self._holds_times, columns), None)

    def _holds_times(self, index: int) -> bool:
        return all(len(cell) < 100 and _TIME_OR_NEVER.fullmatch(cell) for cell in self.table.column(index))

    def _holds_numbers(self, index: int) -> bool:
        return all(number(cell) is not None for cell in self.table.column(index) if cell)

    def _holds_emails(self, index: int) -> bool:
        cells = [cell for cell in self.table.column(index) if cell]
        return bool(cells) and all(map(_EMAIL.fullmatch, cells))


class CanvasSheet:
    lms: Lms = "Canvas"

    def __init__(self, table: Table) -> None:
        self.table = table
        self._points = next((row for row in table.rows if row[0].strip() == "Points Possible"), None)
        self.people = []
        columns = [table.find(title) for title in ("ID", "SIS Login ID", "SIS User ID", "FirstName")]
        for row in table.rows:
            user, login, sis_id, first_name = _cells(row, *columns)
            if row is self._points or not (user or row[0].strip()):
                continue
            if not (user.isascii() and user.isdigit()):
                raise CourseError(f"{table.path}: {row[0][:60]!r} has the ID {user[:30]!r}, which is not Canvas's.")
            name = f"{row[0].strip()}, {first_name}" if first_name else row[0].strip()
            email = login if _EMAIL.fullmatch(login) else ""
            self.people.append(Person(Account("Canvas", user, name, email, login, sis_id), row))

    def grade_column(self, assignment: str, title: str | None) -> GradeColumn:
        """One that is there already: Canvas makes a new assignment of any header that it does not know."""
        header, wanted = self.table.header, squashed(title or assignment)
        after_names = (self.table.find("Section") or self.table.find("ID") or 0) + 1
        assignments, named = [], []
        for index in range(after_names, len(header)):
            parts = _CANVAS_ASSIGNMENT.fullmatch(header[index].strip())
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
        return GradeColumn(named[0], _maximum(self.table, self._points[named[0]]) if self._points else None)


Sheet = MoodleSheet | CanvasSheet


def read_sheet(path: Path) -> Sheet:
    table = read_table(path)
    sheet: Sheet
    if 0 in (table.find("Student"), table.find("LastName")) and table.find("ID"):
        sheet = CanvasSheet(table)
    elif _PARTICIPANT.fullmatch(table.header[0]) or not _PARTICIPANT.fullmatch(table.rows[0][0].strip()):
        raise _unknown(table)
    else:
        sheet = MoodleSheet(table)
        # Any list whose first column reads s1, s2, ... has come this far.
        if not sheet.is_recognised:
            raise _unknown(table)
    if twice := [each for each, count in Counter(each.account.id for each in sheet.people).items() if count > 1]:
        raise CourseError(f"{path} has two rows for {sheet.lms}'s id {twice[0]}. Delete one.")
    return sheet


def _states(status: str) -> tuple[list[str], str]:
    """What a status says before any date, and the rest. Moodle joins the parts with dashes; some are empty."""
    parts = [part.strip() for part in _BETWEEN_STATES.split(status[-1000:]) if part.strip()]
    first = next((at for at, part in enumerate(parts) if _DATED.search(part)), len(parts))
    return parts[:first], " ".join(parts[first:])


def _unknown(table: Table) -> CourseError:
    return CourseError(
        f"{table.path} is neither Moodle's grading worksheet nor Canvas's gradebook export: "
        f"its header starts {', '.join(table.header[:3])[:80]!r}."
    )


def _cells(row: list[str], *columns: int | None) -> list[str]:
    return ["" if index is None else row[index].strip() for index in columns]


def _participant(table: Table, identifier: str) -> str:
    if match := _PARTICIPANT.fullmatch(identifier.strip()):
        return match[1]
    raise CourseError(f"{table.path}: {identifier[:60]!r} is not an identifier such as 'Participant 123'.")


def _maximum(table: Table, cell: str) -> float:
    if is_ambiguous(cell):
        raise CourseError(f"{table.path}: the maximum {cell!r} can be read two ways. Write it without a separator.")
    if (value := number(cell)) is None or value <= 0:
        raise CourseError(f"{table.path}: the assignment's maximum is {cell!r}. It must be a plain number above 0.")
    return value
