"""Brings the gradebook's list of students in line with a class list. Nobody is removed."""

from collections import defaultdict
from pathlib import Path

from nbgrader.api import Student

from autograder.course.course import Course
from autograder.errors import CourseError
from autograder.lms.class_list import Person, read_class_list
from autograder.lms.summaries import some_of
from autograder.student.givens import plain_id

_FIELDS = {
    "id": "ID",
    "first": "first name",
    "last": "last name",
    "name": "name",
    "email": "e-mail",
    "number": "other ID",
}


def import_roster(course: Course, path: Path, id_column: str | None = None) -> list[str]:
    """Returns what to tell the instructor."""
    listed, added, changed = read_class_list(path, id_column), [], []
    with course.exclusive(), course.gradebook() as gradebook:
        roster = {student.id: student for student in gradebook.students}
        known = _already_there(path, listed.people, list(roster.values()))
        for person in listed.people:
            student = roster[known[person]] if person in known else Student(id=person.id)
            before = _facts(student)
            student.first_name = person.first or student.first_name
            student.last_name = person.last or student.last_name
            student.email = person.email or student.email
            # It may hold Canvas's id, by which downloads are matched.
            other_id = person.number if plain_id(person.id) == plain_id(student.id) else person.id
            student.lms_user_id = student.lms_user_id or other_id or None
            if person not in known:
                gradebook.db.add(student)
                added.append(person.id)
            elif _facts(student) != before:
                changed.append(student.id)
        gradebook.db.commit()
    unchanged = len(listed.people) - len(added) - len(changed)
    lines = [
        f"Roster: {len(added)} added, {len(changed)} updated, {unchanged} unchanged.",
        f"Read {', '.join(f'the {_FIELDS[key]} from {title!r}' for key, title in listed.titles.items())}.",
    ]
    lines += [f"{title}: {some_of(each)}." for title, each in (("Added", added), ("Updated", changed)) if each]
    if kept := [f"{person.id} is {student}" for person, student in known.items() if person.id != student]:
        lines.append(f"Already on the roster under another ID, which stays: {some_of(kept)}.")
    if absent := sorted(roster.keys() - known.values()):
        lines.append(f"Not in the file, and kept: {some_of(absent)}. `nbgrader db student remove ID` removes one.")
    return lines


def _facts(student: Student) -> tuple[str | None, ...]:
    return student.first_name, student.last_name, student.email, student.lms_user_id


def _already_there(path: Path, people: list[Person], roster: list[Student]) -> dict[Person, str]:
    """So that nobody has two IDs, with marks under one and 0 under the other."""
    owners, addresses = defaultdict(set), {student.id: plain_id(student.email or "") for student in roster}
    for student in roster:
        for alias in filter(None, (student.id, student.email, student.lms_user_id)):
            # Excel drops the zeros that a number starts with.
            owners[_key(alias)].add(student.id)
    known: dict[Person, str] = {}
    taken: dict[str, Person] = {}
    for person in people:
        fits = {each for alias in (person.id, person.email, person.number) if alias for each in owners[_key(alias)]}
        fits = {person.id} if person.id in addresses else fits
        if len(fits) > 1:
            raise CourseError(
                f"{path}: {person.id} could be {' or '.join(sorted(fits))} on the roster. Nothing was changed."
            )
        for student in fits:
            # One person's student number may be another's id in the LMS.
            is_by_number = _key(student) not in (_key(person.id), person.number and _key(person.number))
            if is_by_number and person.email and addresses[student] not in ("", plain_id(person.email)):
                raise CourseError(
                    f"{path}: {person.id} has the other ID of {student}, but another address. If they are one person, "
                    f"write {student} as the ID. If not, run `nbgrader db student add {person.id}` first."
                )
            if taken.setdefault(student, person) != person:
                raise CourseError(f"{path}: both {taken[student].id} and {person.id} fit {student} on the roster.")
            known[person] = student
    return known


def _key(alias: str) -> str:
    return alias.lstrip("0") if alias.isdigit() else plain_id(alias)
