"""Whose numbers a submission is marked on, and whom its `student_id` names."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from autograder.student.givens import plain_id

_WORD = re.compile(r"""[^\s,;&+/|'"()\[\]]+""")  # a list or a tuple arrives as its text


@dataclass(frozen=True)
class Identity:
    numbers_of: str
    note: str = ""
    is_concern: bool = False
    group: tuple[str, ...] = ()  # that the notebook may claim to be the work of


class Roster:
    def __init__(
        self, aliases: Mapping[str, Iterable[str]], groups: Iterable[Collection[str]] = (), group_size: int = 1
    ) -> None:
        """`aliases` holds each student's e-mail address and LMS id. `groups` are the instructor's or the LMS's."""
        self._owners: dict[str, set[str]] = defaultdict(set)
        for student, others in aliases.items():
            for alias in (student, *others):
                self._owners[plain_id(alias)].add(student)
        self._group_of = {student: set(group) for group in groups for student in group}
        self._group_size = group_size

    def identify(self, student: str, typed_id: str) -> Identity:
        if not typed_id:
            return Identity(student, "`student_id` was blank, so the submitter's own numbers were used.")
        if plain_id(typed_id) == plain_id(student):
            return Identity(student)
        owners = self._owners.get(plain_id(typed_id), set())
        typed = f"`student_id` is `{typed_id}`"
        if student in owners:
            return Identity(typed_id, f"{typed}, the submitter's e-mail or LMS id. Its numbers were used.")
        if owners & self._group_of.get(student, set()):
            return Identity(typed_id)
        if owners:
            return Identity(student, f"{typed}, another student's. The submitter's own numbers were used.", True)
        named, unknown = self.named(typed_id)
        if named and len(named) + len(unknown) > 1:
            return self._of_several(student, typed_id, named, unknown)
        return Identity(typed_id, f"{typed}, which nobody on the roster has. Its numbers were used.", True)

    def named(self, typed_id: str) -> tuple[set[str], list[str]]:
        """The students in a list of IDs, and the words that are not one student's."""
        words = {word: self._owners.get(plain_id(word), set()) for word in _WORD.findall(typed_id)}
        unknown = [word for word, owners in words.items() if len(owners) != 1 and word.lower() != "and"]
        return {min(owners) for owners in words.values() if len(owners) == 1}, unknown

    def _of_several(self, student: str, typed_id: str, named: set[str], unknown: list[str]) -> Identity:
        """The helper draws one set of numbers from the whole text, so those are the numbers that they saw."""
        group, typed = self._group_of.get(student), f"`student_id` is `{typed_id}`"
        if unknown:
            fault = f"and nobody on the roster has `{unknown[0]}`"
        elif not named & (group or {student}):
            return Identity(student, f"{typed}, without the submitter. The submitter's own numbers were used.", True)
        elif group and not named <= group:
            fault = f"but `{min(named - group)}` is not in the submitter's group"
        elif group:
            return Identity(typed_id)
        elif len(named) <= self._group_size:
            return Identity(typed_id, group=tuple(sorted(named)))
        elif self._group_size == 1:
            fault = "but this assignment is not for groups"
        else:
            fault = f"but a group has at most {self._group_size} members"
        return Identity(typed_id, f"{typed}, {fault}. Its numbers were used, and it adds nobody to the marks.", True)
