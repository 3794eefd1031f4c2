"""What an LMS's adapter provides: an Account, for the names in its zip, and a Sheet, for its CSV."""

import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping
from datetime import datetime, tzinfo
from pathlib import Path
from typing import ClassVar, NamedTuple

import msgspec

from autograder.errors import CourseError
from autograder.lms.table import Table

# Letters that Unicode does not split into a base and an accent.
_UNSPLIT = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


class Account(msgspec.Struct, frozen=True, tag_field="lms"):
    """A person as an LMS names them. Receipts store it, with the LMS's name as the tag."""

    id: str
    name: str = ""
    email: str = ""
    login: str = ""
    number: str = ""  # the institution's

    lms: ClassVar[str]
    sheet_name: ClassVar[str]
    has_times: ClassVar[bool]  # whether the sheet says when work came. If not, the zip flags what is late

    @classmethod
    def read_name(cls, path: str, released_names: Collection[str]) -> "ZipName | None":
        """None unless this LMS names a file of its zip so."""
        raise NotImplementedError

    def feedback_name(self, file: str, attachment: int) -> str | None:
        """The name in a zip by which the LMS hands `file` to this person. None if it has no way to."""
        raise NotImplementedError

    @property
    def is_lasting(self) -> bool:
        """Whether `id` is the same in every assignment."""
        return False

    @property
    def is_anonymous(self) -> bool:
        """Whether the sheet has this person under another id."""
        return False

    def key(self, assignment: str) -> str:
        return f"{self.lms}/{self.id}" if self.is_lasting else f"{self.lms}/{assignment}/{self.id}"

    @property
    def first_and_last_name(self) -> tuple[str, str]:
        if "," in self.name:
            last, _, first = self.name.partition(",")
        else:
            first, _, last = self.name.rpartition(" ")
        return first.strip(), last.strip()

    def __str__(self) -> str:
        return f"{self.name} ({self.lms} {self.id})".strip()


class ZipName(NamedTuple):
    account: Account
    file: str  # empty for text or a link typed into the LMS
    attachment: int = 0  # where uploads are numbered in order
    flagged_late: bool = False


class Team(NamedTuple):
    """A group that has handed in."""

    name: str
    members: list[Account]
    uploads: list[str]  # the ids under which the zip has its work
    is_by_member: bool = False  # each has a copy of their own there, and gets feedback of their own


class GradeColumn(NamedTuple):
    place: int
    maximum: float | None  # None if the sheet does not say


class Times(NamedTuple):
    """On the sheet's own clock."""

    handed_in: datetime | None = None
    extended_to: datetime | None = None
    called_late: bool = False


class Sheet(ABC):
    lms: ClassVar[str]
    not_to_grade: ClassVar[Collection[str]] = ()  # what a grade's cell may say to keep a score out
    excused: ClassVar[str] = ""  # what it says of someone who is excused
    skips_above_maximum: ClassVar[bool] = False

    def __init__(self, table: Table, people: list[tuple[Account, list[str]]]) -> None:
        if twice := [each for each, count in Counter(account.id for account, _ in people).items() if count > 1]:
            raise CourseError(f"{table.path} has two rows for {self.lms}'s id {twice[0]}. Delete one.")
        self.table, self.rows = table, dict(people)

    @classmethod
    @abstractmethod
    def recognises(cls, table: Table) -> bool: ...

    @abstractmethod
    def grade_column(self, assignment: str, title: str | None) -> GradeColumn: ...

    @abstractmethod
    def write(self, path: Path, column: GradeColumn, grades: Mapping[Account, float]) -> None:
        """A copy to upload, in which every other grade stays as it was."""

    def is_about(self, zipped: Mapping[str, Account]) -> bool:
        """Whether an id of the zip means the same person here."""
        return True

    def teams(self, zipped: Mapping[str, Account]) -> list[Team]:
        """Empty unless the zip is that of a group assignment."""
        return []

    def times(self, ids: Collection[str], zone: tzinfo, due: datetime | None) -> dict[str, Times]:
        return {}


def squashed(name: str) -> str:
    """Letters and digits only, without case or accents."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_UNSPLIT)
    # Vowel signs of Indic scripts are marks too, but tell names apart.
    return "".join(each for each in letters if each.isalnum() or unicodedata.category(each) == "Mc")


def spellings(first: str, last: str, any_order: bool = True) -> set[str]:
    """How a file's name may give this person, with or without accented letters: in any order, or last name first."""
    found, words = set(), f"{first} {last}".split()
    # Moodle gives a name whole, so the last name may begin at any word.
    starts = range(1 if first and last and not any_order else 0, len(words))
    for name in ("".join(words[start:] + words[:start]) for start in starts):
        whole = squashed(name)
        ascii_only = squashed(unicodedata.normalize("NFC", name).encode("ascii", "ignore").decode())
        found |= {whole, ascii_only} if 2 * len(ascii_only) > len(whole) else {whole}
    return found - {""}
