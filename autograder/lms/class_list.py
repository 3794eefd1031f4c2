"""Reads a class list as a spreadsheet saves it."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from autograder.errors import CourseError
from autograder.lms.interface import Account, squashed
from autograder.lms.table import EMAIL, numbered_rows, read_text
from autograder.student.givens import plain_id

# Without case, accents, spaces or punctuation. In each, the first that the file has is taken.
_TITLES = {
    "login": "username login loginid sisloginid loginname userlogin netid uid benutzername anmeldename nomdutilisateur",
    "id": "studentid id userid",
    "number": "lmsuserid canvasuserid canvasid idnumber studentnumber studentno studentnr studentidnumber sisuserid "
    "sid matriculationnumber matricnumber matricno matrikelnummer matrikelnr matricule matricula numeroetudiant "
    "registrationnumber regno rollnumber rollno",
    "email": "email emailaddress mail studentemail emailid emailadresse courriel adressedecourriel correo",
    "first": "firstname firstnames first givenname givennames forename forenames vorname prenom",
    "last": "lastname last surname familyname nachname familienname nomdefamille apellido apellidos",
    "name": "fullname name studentname student nom nombre",
}
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+|\d+[.,]0+|\d{1,3}([,. \xa0\u202f]\d{3})+([.,]\d+)?|#[A-Z/0]*[!?]?#*")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_NO_STUDENT = ("points possible", "total", "average")  # how a row of figures starts
_TITLE_ROWS = 20


@dataclass(frozen=True)
class Person:
    id: str
    first: str = ""
    last: str = ""
    email: str = ""
    number: str = ""  # another ID that they may type


@dataclass(frozen=True)
class ClassList:
    people: list[Person]
    titles: dict[str, str]  # of the columns that were read


def read_class_list(path: Path, id_column: str | None = None) -> ClassList:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", read_text(path)))
    delimiter, start, header = _header(path, text, id_column)
    columns, people = _columns(path, header, id_column), dict[str, tuple[int, Person]]()
    for line, row in numbered_rows(path, text, delimiter):
        if line <= start or row == header or row[0].strip().casefold() in _NO_STUDENT:
            continue
        if "".join(row[len(header) :]).strip():
            raise CourseError(f"{path}, line {line}: it has more cells than the header. Is a name's comma unquoted?")
        fields = {key: " ".join(row[at].split()) for key, at in columns.items() if at < len(row)}
        if not any(fields.values()):
            continue
        try:
            person = _person(fields)
        except ValueError as cause:
            raise CourseError(f"{path}, line {line}: {cause}") from None
        first_line, first = people.setdefault(plain_id(person.id), (line, person))
        if first != person:
            raise CourseError(f"{path}, lines {first_line} and {line}: two different rows have the ID {person.id!r}.")
    if not people:
        raise CourseError(f"{path} lists nobody.")
    listed = [person for _, person in people.values()]
    addresses = Counter(plain_id(person.email) for person in listed if person.email)
    if twice := [address for address, count in addresses.items() if count > 1]:
        raise CourseError(f"{path}: two students have the address {twice[0]}.")
    if columns["id"] == columns.get("email"):  # as `collect --sheet` enrols them
        starts = Counter(plain_id(person.id).partition("@")[0] for person in listed)
        listed = [replace(p, id=s) if starts[s := plain_id(p.id).partition("@")[0]] == 1 else p for p in listed]
    return ClassList(listed, {key: header[at].strip() for key, at in columns.items()})


def _header(path: Path, text: str, id_column: str | None) -> tuple[str, int, list[str]]:
    """The row, by either separator, with the most titles that are known. A heading may stand above it."""
    known, rows = {*" ".join(_TITLES.values()).split(), squashed(id_column or "id")}, []
    for delimiter in ",;\t":
        with suppress(CourseError):  # quotes make sense with the right separator only
            for line, row in islice(numbered_rows(path, text, delimiter), _TITLE_ROWS):
                titles = [squashed(cell) for cell in row if not re.search("[,;\t]", cell)]
                rows.append((sum(title in known for title in titles), -line, len(row), delimiter, row))
    if not rows:
        list(numbered_rows(path, text, ","))
        raise CourseError(f"{path} is empty.")
    count, line, _, delimiter, header = max(rows, key=lambda each: each[:3])
    if not count:
        raise CourseError(
            f"{path} has no header such as id,first_name,last_name,email, separated by commas or semicolons. "
            f"It starts with {text.strip().splitlines()[0][:60]!r}."
        )
    return delimiter, -line, header


def _columns(path: Path, header: list[str], id_column: str | None) -> dict[str, int]:
    titles = [squashed(each) for each in header]
    chosen = {key: next((each for each in known.split() if each in titles), "") for key, known in _TITLES.items()}
    if id_column and squashed(id_column) not in titles:
        raise CourseError(f"{path} has no column {id_column!r}. Its columns: {', '.join(filter(None, header))}.")
    # The exchange knows a student by their login, and a number beside it is what they may type instead.
    ids = [each for each in (squashed(id_column or ""), chosen.pop("login"), chosen["id"], chosen["number"]) if each]
    chosen["id"] = next(iter(ids), chosen["email"])
    chosen["number"] = next((each for each in ids if each != chosen["id"]), "")
    if "lmsuserid" in titles:
        chosen["number"] = "lmsuserid"
    if not chosen["id"]:
        raise CourseError(
            f"{path} has no column of IDs or e-mail addresses. Name one with --id-column. "
            f"Its columns: {', '.join(filter(None, header))}."
        )
    if chosen["first"] and not chosen["last"]:
        chosen["last"] = chosen["name"]  # beside a first name, "Name" is the last
    if chosen["last"] or chosen["name"] == chosen["id"]:
        chosen["name"] = ""
    if twice := [title for title in chosen.values() if title and titles.count(title) > 1]:
        raise CourseError(f"{path} has two columns {header[titles.index(twice[0])].strip()!r}. Delete one.")
    return {key: titles.index(title) for key, title in chosen.items() if title}


def _person(fields: dict[str, str]) -> Person:
    """Raises ValueError, with the cause."""
    student, number, email = (fields.get(key, "").removeprefix("'") for key in ("id", "number", "email"))
    first, last = fields.get("first", ""), fields.get("last", "")
    if "name" in fields:
        first, last = Account("", fields["name"]).first_and_last_name
    if not student:
        raise ValueError(
            f"{' '.join(filter(None, fields.values()))[:60]!r} has no ID. Give them one, or delete the row."
        )
    if email and not EMAIL.fullmatch(email):
        raise ValueError(f"{email[:60]!r} is not an e-mail address.")
    if spoilt := next(filter(_ROUNDED.fullmatch, (student, number)), None):
        raise ValueError(
            f"the spreadsheet has turned an ID into {spoilt!r}. Format that column as text, and retype it."
        )
    # It names a folder, and nbgrader's exchange splits at a plus.
    if not re.fullmatch(r"\w[\w.@'-]{0,99}", student):
        raise ValueError(f"{student[:60]!r} cannot be an ID, which is letters, digits and . _ - @ with no space.")
    return Person(student, first, last, email, number)
