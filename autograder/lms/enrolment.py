"""Brings the roster in line with what a download and its sheet say."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from nbgrader.api import Gradebook, Student

from autograder.errors import CourseError
from autograder.lms.download import Upload
from autograder.lms.interface import Account, spellings, squashed
from autograder.lms.matching import NOBODY, Matches
from autograder.lms.records import Links
from autograder.student.givens import plain_id

Accounts = Mapping[str, Account]  # by id


def pin(
    chosen: Mapping[str, str], accounts: Accounts, roster: Sequence[Student], links: Links, assignment: str
) -> None:
    """The instructor's own matches, which replace any earlier link of the account or the student."""
    students = {student.id for student in roster}
    for account_id, student_id in chosen.items():
        if account_id not in accounts:
            raise CourseError(f"--match: nobody in this download has the id {account_id!r}.")
        if student_id not in students:
            raise CourseError(
                f"--match: {student_id!r} is not on the roster. `nbgrader db student add {student_id}` adds them."
            )
        account = accounts[account_id]
        scope = account.key(assignment).removesuffix(account_id)
        for key in [key for key, linked in links.students.items() if linked == student_id and key.startswith(scope)]:
            del links.students[key]
        links.students[account.key(assignment)] = student_id
        for other in roster:
            if account.is_lasting and other.lms_user_id == account_id and other.id != student_id:
                other.lms_user_id = None


def add_strangers(gradebook: Gradebook, accounts: Accounts, matches: Matches, anyway: bool) -> list[Student]:
    """While someone on the roster is unaccounted for, a stranger could be that person."""
    roster = gradebook.students
    if not anyway and {student.id for student in roster} - set(matches.students.values()):
        return []
    strangers = [each for each in accounts.values() if matches.doubts.get(each.id) == NOBODY and _possible_ids(each)]
    taken = {plain_id(each) for student in roster for each in (student.id, student.email, student.lms_user_id) if each}
    wanted = Counter(each for account in strangers for each in set(_possible_ids(account)))
    enrolled = []
    for account in strangers:
        if free := [each for each in _possible_ids(account) if wanted[each] == 1 and each not in taken]:
            enrolled.append(Student(id=free[0]))
            matches.students[account.id] = free[0]
            del matches.doubts[account.id]
    gradebook.db.add_all(enrolled)
    return enrolled


def _possible_ids(account: Account) -> list[str]:
    """Best first: what a student would type when asked for their ID."""
    handle = account.login or account.email
    choices = [handle.partition("@")[0], handle, account.number, account.id if account.is_lasting else ""]
    return list(filter(None, (re.sub(r"[^\w.@-]", "_", plain_id(each)).lstrip(".-@")[:100] for each in choices)))


def possible_groups(
    uploads: Collection[Upload],
    accounts: Accounts,
    chosen: Collection[str],
    matches: Matches,
    roster: Sequence[Student],
    links: Links,
) -> set[Account]:
    """Canvas gives a group's upload one member's id, so only that student's very name shows that it is theirs alone.

    A name that is merely like theirs shows nothing, as groups are named after their members. Nor does theirs with
    the first name first, which Canvas writes only in a zip of groups.
    """
    students, found = {student.id: student for student in roster}, set[Account]()
    has_groups = any(upload.receipt.group for upload in uploads)
    for account in (upload.receipt.account for upload in uploads if not upload.receipt.group):
        if not (account.is_lasting and account.id in matches.students):
            continue
        student, listed = students[matches.students[account.id]], accounts[account.id]
        known = spellings(student.first_name or "", student.last_name or "", has_groups)
        if listed is not account:
            known |= {squashed(listed.name), *spellings(*listed.first_and_last_name, has_groups)}
        if account.id in chosen:
            _keep_name(links, student.id, account)
        elif squashed(account.name) not in known.union(links.names.get(student.id, ())):
            found.add(account)
    return found


def remember(
    accounts: Accounts,
    matches: Matches,
    roster: Sequence[Student],
    links: Links,
    assignment: str,
    may_be_groups: Collection[Account],
) -> None:
    """Fill the roster's empty fields, which a notebook's `student_id` is compared with. Nothing is overwritten."""
    students = {student.id: student for student in roster}
    for account in (each for each in accounts.values() if each.id in matches.students):
        student = students[matches.students[account.id]]
        student.email = student.email or account.email or None
        student.lms_user_id = student.lms_user_id or (account.id if account.is_lasting else account.number) or None
        if not (student.first_name or student.last_name) and (account.email or account.login or account.number):
            student.first_name, student.last_name = account.first_and_last_name
        # A match by name is not kept: a sheet, or a namesake who joins the roster, may yet overturn it.
        if account.id not in matches.by_name:
            links.students[account.key(assignment)] = student.id
            if account not in may_be_groups:
                _keep_name(links, student.id, account)


def _keep_name(links: Links, student: str, account: Account) -> None:
    if name := squashed(account.name):
        links.names[student] = sorted({*links.names.get(student, ()), name})
