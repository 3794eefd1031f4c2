"""Decides which student of the roster each LMS account is. Where two readings exist, it takes neither."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from nbgrader.api import Student

from autograder.lms.interface import Account, spellings, squashed
from autograder.lms.records import Links
from autograder.student.givens import plain_id

NOBODY = "nobody on the roster fits"


@dataclass
class Matches:
    """Each field is by the account's id."""

    students: dict[str, str] = field(default_factory=dict)
    by_name: set[str] = field(default_factory=set)
    doubts: dict[str, str] = field(default_factory=dict)  # why there is no match


def match_accounts(accounts: Collection[Account], roster: Sequence[Student], links: Links, assignment: str) -> Matches:
    """In order of trust: a link made earlier, an address or id, and last a name."""
    index, matches = _Index(roster, links), Matches()
    linked = {account: {links.students.get(account.key(assignment), "")} & set(index.students) for account in accounts}
    _settle(matches, linked)
    _settle(matches, {account: index.by_identifier(account) for account in _open(accounts, matches)})
    roster_has_canvas_ids = any(account.is_lasting and account.id in index.lms_ids for account in accounts)
    taken, named = set(matches.students.values()), {}
    for account in _open(accounts, matches):
        namesakes = index.by_name(account) - taken
        named[account] = {each for each in namesakes if not index.is_another(each, account, roster_has_canvas_ids)}
        if namesakes and not named[account]:
            matches.doubts[account.id] = f"{_either(namesakes)} has this name, but another e-mail address or LMS id"
    _settle(matches, named)
    matches.by_name = {account.id for account in named if account.id in matches.students}
    matches.doubts |= {account.id: NOBODY for account in _open(accounts, matches)}
    return matches


def _open(accounts: Collection[Account], matches: Matches) -> list[Account]:
    return [each for each in accounts if each.id not in matches.students and each.id not in matches.doubts]


def _settle(matches: Matches, candidates: dict[Account, set[str]]) -> None:
    """Match an account that fits one student only, whom no other account fits."""
    claims = defaultdict(set, {student: {account} for account, student in matches.students.items()})
    for account, students in candidates.items():
        for student in students:
            claims[student].add(account.id)
    for account, students in candidates.items():
        if len(students) > 1:
            matches.doubts[account.id] = f"could be {_either(students)}"
        elif students and (rivals := claims[min(students)] - {account.id}):
            matches.doubts[account.id] = f"could be {min(students)}, but so could {account.lms} {_either(rivals)}"
        elif students:
            matches.students[account.id] = min(students)


def _either(names: set[str]) -> str:
    return " or ".join(sorted(names)[:5])


class _Index:
    def __init__(self, roster: Sequence[Student], links: Links) -> None:
        self.students = {student.id: student for student in roster}
        self.lms_ids: dict[str, set[str]] = defaultdict(set)
        self._identifiers: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        self._nameless: dict[str, set[str]] = defaultdict(set)
        for student in roster:
            for identifier in filter(None, (student.id, student.email, student.lms_user_id)):
                self._identifiers[plain_id(identifier)].add(student.id)
            if student.lms_user_id:
                self.lms_ids[student.lms_user_id.strip()].add(student.id)
            names = spellings(student.first_name or "", student.last_name or "")
            for name in names | set(links.names.get(student.id, ())):
                self._names[name].add(student.id)
            if not names:
                self._nameless[plain_id(student.id)].add(student.id)

    def by_identifier(self, account: Account) -> set[str]:
        identifiers = map(plain_id, filter(None, (account.email, account.login, account.number)))
        found = {student for each in identifiers for student in self._identifiers.get(each, ())}
        # Moodle's participant id is never looked up: it can equal someone else's user id.
        if account.is_lasting and (owners := self.lms_ids.get(account.id)):
            # Nor need a roster's lms_user_id be Canvas's, so a name that points elsewhere raises a doubt.
            namesakes = self.by_name(account)
            found |= owners if owners & (namesakes | found) else owners | namesakes
        return found

    def by_name(self, account: Account) -> set[str]:
        """For a roster of bare IDs, the start of an address or Canvas's id stands in for a name."""
        bare = (account.email.partition("@")[0], account.name, account.id if account.is_lasting else "")
        nameless = {student for each in bare for student in self._nameless.get(plain_id(each), ())}
        return self._names.get(squashed(account.name)) or nameless

    def is_another(self, student_id: str, account: Account, roster_has_canvas_ids: bool) -> bool:
        student = self.students[student_id]
        other_address = account.email and student.email and plain_id(account.email) != plain_id(student.email)
        return bool(other_address or (roster_has_canvas_ids and student.lms_user_id))
