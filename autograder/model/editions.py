"""Which numbers an assignment was handed out with. A redraw or a new salt starts a new edition."""

import hashlib
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from autograder.errors import CourseError
from autograder.model.table import Row, rows_as_text
from autograder.student.givens import row_of

EARLIER_FOLDER = "earlier_numbers"
_IN_A_HELPER = re.compile(r'^_ROWS = json\.loads\(r"""(\[\n.*?\n\])"""\)\n_lesson = Lesson\(.(\w+)', re.M | re.S)


class Edition(msgspec.Struct, frozen=True):
    key: str  # with a student's ID, picks their row
    rows: list[Row]
    format: int = 1

    @property
    def stamp(self) -> str:
        """A short name for it, which the released notebook carries."""
        return hashlib.sha256(f"{self.key}{rows_as_text(self.rows)}".encode()).hexdigest()[:12]

    def row_of(self, student_id: str) -> int:
        return row_of(self.key, student_id, len(self.rows))


def edition_in(helper: str) -> Edition | None:
    """What a generated helper hands out, read from its text."""
    if found := _IN_A_HELPER.search(helper.replace("\r\n", "\n")):
        with suppress(msgspec.DecodeError, RecursionError):
            return Edition(found[2], msgspec.json.decode(found[1], type=list[Row]))
    return None


@lru_cache(maxsize=8)
def stamp_of(helper: str) -> str:
    return edition.stamp if (edition := edition_in(helper)) else ""


def earlier_editions(authored: Path) -> list[Edition]:
    """Those that a build has replaced. Nothing tells whether they had been uploaded somewhere by then."""
    editions = []
    for path in sorted((authored / EARLIER_FOLDER).glob("*.json")):
        try:
            editions.append(msgspec.json.decode(path.read_bytes(), type=Edition))
        except msgspec.DecodeError as error:
            raise CourseError(f"{path} is damaged ({error}). Restore it from a backup.") from None
    return editions
