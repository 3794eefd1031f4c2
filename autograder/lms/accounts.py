"""A person as an LMS names them, and the spellings under which two names are the same."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

Lms = Literal["Moodle", "Canvas"]
# Letters that Unicode does not split into a base and an accent.
_UNSPLIT = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


@dataclass(frozen=True)
class Account:
    lms: Lms
    id: str  # Moodle's participant id, or Canvas's user id or anonymous id
    name: str = ""
    email: str = ""
    login: str = ""
    number: str = ""  # the institution's: Moodle's ID number, Canvas's SIS User ID

    @property
    def is_lasting(self) -> bool:
        """Whether `id` is the same in every assignment."""
        return self.lms == "Canvas" and self.id.isdigit()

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


def squashed(name: str) -> str:
    """Letters and digits only, without case or accents."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_UNSPLIT)
    # Vowel signs of Indic scripts are marks too, but tell names apart.
    return "".join(each for each in letters if each.isalnum() or unicodedata.category(each) == "Mc")


def spellings(first: str, last: str) -> set[str]:
    """How a file's name may give this person: in either order, and with accented letters left out."""
    found, words = set(), f"{first} {last}".split()
    # Moodle gives a name whole, so the last name may begin at any word.
    for name in ("".join(words[start:] + words[:start]) for start in range(len(words))):
        whole = squashed(name)
        ascii_only = squashed(unicodedata.normalize("NFC", name).encode("ascii", "ignore").decode())
        found |= {whole, ascii_only} if 2 * len(ascii_only) > len(whole) else {whole}
    return found - {""}
