"""Whose numbers a submission is marked on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from autograder.student.givens import plain_id


@dataclass(frozen=True)
class Identity:
    numbers_of: str
    note: str = ""
    is_concern: bool = False


class Roster:
    def __init__(self, aliases: Mapping[str, Iterable[str]]) -> None:
        """`aliases` holds each student's e-mail address and LMS id, by student ID."""
        self._owners: dict[str, set[str]] = defaultdict(set)
        for student, others in aliases.items():
            for alias in (student, *others):
                self._owners[plain_id(alias)].add(student)

    def identify(self, student: str, typed_id: str) -> Identity:
        if not typed_id:
            return Identity(student, "`student_id` was blank, so the submitter's own numbers were used.")
        if plain_id(typed_id) == plain_id(student):
            return Identity(student)
        owners = self._owners.get(plain_id(typed_id), set())
        typed = f"`student_id` is `{typed_id}`"
        if student in owners:
            return Identity(typed_id, f"{typed}, the submitter's e-mail or LMS id. Its numbers were used.")
        if owners:
            return Identity(student, f"{typed}, another student's. The submitter's own numbers were used.", True)
        return Identity(typed_id, f"{typed}, which nobody on the roster has. Its numbers were used.", True)
