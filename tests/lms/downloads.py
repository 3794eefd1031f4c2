"""Simulated Moodle and Canvas downloads, laid out as the two projects' source writes them."""

import csv
import json
import re
import zipfile
from dataclasses import dataclass, field
from datetime import datetime

from babel.dates import format_datetime

DOWNLOADED_AT = datetime(2026, 11, 20, 9, 0)

_MOODLE = {
    "en": (
        "Identifier|Full name|Email address|Status|Grade|Maximum Grade|Grade can be changed|"
        "Last modified (submission)|Last modified (grade)|Feedback comments",
        ("Participant ", "Submitted for grading", "Yes", "EEEE, d MMMM y, h:mm a"),
    ),
    "fr": (
        "Identifiant|Nom complet|Adresse de courriel|Statut|Note|Note maximale|La note peut être modifiée|"
        "Dernière modification (travail remis)|Dernière modification (note)|Feedback par commentaires",
        ("Participant", "Remis pour évaluation", "Oui", "EEEE d MMMM y, HH:mm"),
    ),
    "ja": (
        "ID|フルネーム|メールアドレス|ステータス|評点|最大評点|評点の変更可|"
        "最終更新日時 (提出)|最終更新日時 (評定)|コメント",
        ("参加者", "評定のために提出済み", "Yes", "y年 MM月 d日(EEEE) HH:mm"),
    ),
}


@dataclass(frozen=True)
class Person:
    first: str
    last: str
    login: str  # also the ID under which `collect --sheet` enrols them
    canvas_id: int

    @property
    def email(self):
        return f"{self.login}@example.edu"

    @property
    def name(self):
        return f"{self.first} {self.last}"


@dataclass(frozen=True)
class Handin:
    """A row of a sheet and, if it has files, a part of a zip."""

    person: Person
    files: dict = field(default_factory=dict)  # name: a notebook's dict, text or bytes
    at: datetime | None = None  # Moodle: on the instructor's clock
    late: bool = False  # Canvas
    grade: str = ""  # already in the sheet
    extended_to: datetime | None = None  # Moodle
    status: str = ""  # Moodle: in place of the usual one


def simulated(number, first="Élève"):
    return Person(first, f"Simulée {number}", f"sim{number}", 7000 + number)


def participant_id(person, first_id=100):
    """Pass another `first_id` for each assignment, as Moodle numbers people afresh in each."""
    return first_id + person.canvas_id % 1000


def write_zip(path, entries, at=DOWNLOADED_AT):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in entries.items():
            info = zipfile.ZipInfo(name, at.timetuple()[:6])
            archive.writestr(info, json.dumps(content) if isinstance(content, dict) else content, zipfile.ZIP_DEFLATED)
    return path


def write_csv(path, rows, delimiter=",", encoding="utf-8"):
    with open(path, "w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return path


def read_csv(path, delimiter=","):
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def roster_csv(path, people):
    """For `nbgrader db student import`."""
    rows = [[person.login, person.first, person.last, person.email] for person in people]
    return write_csv(path, [["id", "first_name", "last_name", "email"], *rows])


def moodle_zip(path, handins, first_id=100, separator="/", at=DOWNLOADED_AT):
    """`separator` is "/" as in Moodle 4.1, "_/" as in earlier versions, or "_" for a download without folders."""
    entries = {}
    for each in handins:
        prefix = f"{each.person.name}_{participant_id(each.person, first_id)}_assignsubmission_file{separator}"
        entries |= {prefix + name: content for name, content in each.files.items()}
    return write_zip(path, entries, at)


def moodle_sheet(path, handins, first_id=100, maximum=100, language="en", delimiter=",", encoding="utf-8-sig"):
    header, (word, status, yes, pattern) = _MOODLE[language]
    top = f"{maximum:.2f}".replace(".", "," if language == "fr" or delimiter == ";" else ".")
    rows = [header.split("|")]
    for each in handins:
        identifier = f"{word}{participant_id(each.person, first_id)}"
        time = format_datetime(each.at, pattern, locale=language) if each.at else "-"
        until = (
            f" - Extension: {format_datetime(each.extended_to, pattern, locale=language)}" if each.extended_to else ""
        )
        who = [identifier, each.person.name, each.person.email]
        rows.append([*who, each.status or f"{status}{until} -  - ", each.grade, top, yes, time, "-", ""])
    return write_csv(path, rows, delimiter, encoding)


def canvas_zip(path, handins, first_attachment=50_000, anonymous=False, at=DOWNLOADED_AT):
    """Pass a higher `first_attachment` for a later download with resubmissions."""
    entries = {}
    for each in handins:
        person, late = each.person, "LATE_" if each.late else ""
        name = re.sub(r"\W", "", person.last + person.first).lower()
        prefix = f"{late}anon_x{person.canvas_id}" if anonymous else f"{name}_{late}{person.canvas_id}"
        for offset, (file, content) in enumerate(each.files.items()):
            entries[f"{prefix}_{first_attachment + person.canvas_id % 1000 * 10 + offset}_{file}"] = content
    return write_zip(path, entries, at)


def canvas_sheet(path, handins, title="One step", maximum=100, delimiter=",", encoding="utf-8"):
    """The assignment's column is headed f"{title} (901)"."""
    point = "," if delimiter == ";" else "."
    rows = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (900)", f"{title} (901)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", "", ""],
        ["    Points Possible", "", "", "", "", f"5{point}00", f"{maximum:.2f}".replace(".", point), "(read only)"],
    ]
    for each in handins:
        person = each.person
        who = [f"{person.last}, {person.first}", person.canvas_id, f"N{person.canvas_id}", person.email, "Section A"]
        rows.append([*who, f"4{point}50", each.grade, f"90{point}00"])
    return write_csv(path, rows, delimiter, encoding)


def with_groups(sheet, groups):
    """Puts the column of groups into a Moodle worksheet, after the status."""
    with open(sheet, newline="", encoding="utf-8-sig") as file:
        rows = list(csv.reader(file))
    titles = ["Group" if rows[0][0] == "Identifier" else "Groupe", *groups]
    return write_csv(sheet, [[*row[:4], group, *row[4:]] for row, group in zip(rows, titles, strict=True)])


def canvas_groups(path, groups):
    """The CSV of a group set. `groups` holds each person's."""
    header = ["name", "canvas_user_id", "user_id", "login_id", "sections", "group_name", "canvas_group_id", "group_id"]
    rows = [[each.name, each.canvas_id, "", each.email, "A", group, "", ""] for each, group in groups.items()]
    return write_csv(path, [header, *rows])
