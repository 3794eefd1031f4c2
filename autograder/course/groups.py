"""Whose work each student is marked on.

A group comes from the instructor, else from the LMS, else from the IDs in a notebook. A notebook can give its marks
to a partner who handed in nothing. It can never take a classmate's marks, or replace their work.
"""

import shlex
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from nbgrader.api import Gradebook, Student

from autograder.course.course import Course
from autograder.course.deadlines import read_stamp
from autograder.course.decisions import Group, deciding, load_decisions
from autograder.course.group_marks import shared_file
from autograder.course.lms_folder import lms_groups
from autograder.course.results import Place, load_stored, work_digest
from autograder.course.same_work import content_digest, untouched_digest
from autograder.errors import CourseError
from autograder.notebook.folder import some
from autograder.notebook.identity import Roster


@dataclass(frozen=True)
class Handed:
    """One folder in submitted/."""

    digest: str
    at: datetime | None = None
    typed_id: str | None = ""  # None until grading has read it


class Groups:
    def __init__(self, course: Course, gradebook: Gradebook, assignment: str) -> None:
        self._course, self._gradebook, self._assignment = course, gradebook, assignment
        decisions = load_decisions(course, assignment)
        self.decided = {student for group in decisions.groups for student in group.members}  # by the instructor
        from_lms = (sorted(members - self.decided) for members in lms_groups(course, assignment))
        self.declared = [*decisions.groups, *(Group(members) for members in from_lms if members)]
        self.size = decisions.group_size
        self.unread: list[str] = []  # whose notebook may yet name a partner

    @property
    def were_shared(self) -> bool:
        """Whether marks were shared when the scores were last read, though the groups may be gone since."""
        return shared_file(self._course, self._assignment).exists()

    def aliases(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {student: [] for student in self._course.submitters(self._assignment)}
        for student, *others in self._gradebook.db.query(Student.id, Student.email, Student.lms_user_id):
            found[student] = [each for each in others if each]
        return found

    def places(self) -> dict[str, Place]:
        """As the folders now stand. Whoever simply works alone has none."""
        if not self.declared and self.size == 1:
            return {}
        course, assignment = self._course, self._assignment
        digests = {student: work_digest(course, assignment, student) for student in course.submitters(assignment)}
        graded = filter(None, (load_stored(course, assignment, student) for student in digests))
        read = (stored for stored in graded if stored.result.status != "ungraded")
        typed = {key: each.result.typed_id for each in read for key in (each.basis.work, each.content) if key}
        contents = {student: content_digest(course, assignment, student) for student in digests}
        # A partner submits the untouched assignment in order to fetch the feedback. That is no version of the work.
        untouched = untouched_digest(course, assignment) or None
        handed = {
            student: Handed(
                contents[student] or student,
                read_stamp(course, course.submitted(assignment, student)),
                typed.get(digest, typed.get(contents[student])),
            )
            for student, digest in digests.items()
            if contents[student] != untouched
        }
        undeclared = handed.keys() - {student for group in self.declared for student in group.members}
        self.unread = sorted(each for each in undeclared if self.size > 1 and handed[each].typed_id is None)
        roster = Roster(self.aliases(), [group.members for group in self.declared], self.size)
        return place_everyone(handed, self.declared, roster, self.decided)


def declare_group(
    course: Course, assignment: str, members: list[str], work_of: str, size: int | None, undo: bool
) -> None:
    """It takes its members out of any group that they were in."""
    if size and size > 1 and assignment not in course.assignment_ids():
        raise CourseError(f"{assignment} has no `student_id` for students to name a group in. Name its members here.")
    if work_of and work_of not in set(members).intersection(course.submitters(assignment)):
        raise CourseError(f"--work-of names a member of the group who handed in, which {work_of!r} is not.")
    with deciding(course, assignment, *members) as (decisions, _):
        decisions.group_size = size or decisions.group_size
        untouched = [group for group in decisions.groups if set(members).isdisjoint(group.members)]
        if undo and untouched == decisions.groups:
            raise CourseError("--undo takes a member of a group that this command made.")
        if undo:
            decisions.groups = untouched
        elif members:
            left = ((sorted(set(each.members) - set(members)), each.work_of) for each in decisions.groups)
            decisions.groups = [Group(rest, holder if holder in rest else "") for rest, holder in left if rest]
            decisions.groups.append(Group(members, work_of))


def settling_command(assignment: str, members: Sequence[str]) -> str:
    command = shlex.join(["autograder", "group", assignment, *members])
    return f"`{command}` settles it (name all who worked together, with `--work-of` if their versions differ)"


def place_everyone(
    handed: Mapping[str, Handed], declared: Sequence[Group], roster: Roster, decided: Collection[str] = ()
) -> dict[str, Place]:
    """Of those in `declared`, the instructor has placed the `decided`, so what their notebooks say no longer counts."""
    placing = _Placing(handed)
    for group in declared:
        placing.declare(group)
    placing.follow_notebooks(roster, {student: group for group in declared for student in group.members}, decided)
    places = dict(placing.held)
    for holder, members in placing.members.items():
        concerns = tuple(sorted({each for member in members for each in placing.concerns[member]}))
        if concerns or len(members) > 1:
            places |= dict.fromkeys(members, Place(tuple(sorted(members)), holder, concerns))
    return places


def _held(why: str, submitter: str) -> Place:
    return Place(concerns=(why,), depends_on=submitter)


class _Placing:
    def __init__(self, handed: Mapping[str, Handed]) -> None:
        # The first to hand in holds the work, so that a partner's later copy makes nobody late.
        self.handed = dict(sorted(handed.items(), key=lambda each: (each[1].at or datetime.min, each[0])))
        self._rank = {student: rank for rank, student in enumerate(self.handed)}
        self.members: dict[str, list[str]] = {}  # by the one whose folder is marked
        self.concerns: dict[str, list[str]] = defaultdict(list)
        self.held: dict[str, Place] = {}  # those with no folder and no sure group

    def declare(self, group: Group) -> None:
        versions = defaultdict(list)
        for student in sorted(self.handed.keys() & group.members, key=self._rank.__getitem__):
            versions[self.handed[student].digest].append(student)
        holders = [group.work_of] if group.work_of in self.handed else [each[0] for each in versions.values()]
        if len(holders) == 1:
            self.members[holders[0]] = group.members
        elif holders:
            why = f"{some(sorted(holders))} are in one group, but handed in different work."
            for students in versions.values():
                self.members[students[0]] = students
                self.concerns[students[0]].append(f"{why} Each is marked on their own.")
            self.held |= dict.fromkeys(set(group.members) - self.handed.keys(), _held(why, holders[0]))

    def follow_notebooks(self, roster: Roster, declared: Mapping[str, Group], decided: Collection[str]) -> None:
        claims: dict[str, tuple[str, ...]] = {}  # by holder
        holder_of: dict[tuple[tuple[str, ...], str], str] = {}
        for student, work in self.handed.items():
            identity = roster.identify(student, work.typed_id or "")
            if (
                identity.is_concern
                and student not in decided
                and len(named := roster.named(work.typed_id or "")[0]) > 1
            ):
                why = f"The notebook of `{student}` names them, but not as a group that counts."
                self.held |= dict.fromkeys(named - self.handed.keys() - declared.keys(), _held(why, student))
            if student not in declared:
                holder = holder_of.setdefault((identity.group, work.digest), student) if identity.group else student
                self.members.setdefault(holder, []).append(student)
                claims[holder] = identity.group
        claimants = defaultdict(list)
        for holder, group in claims.items():
            for partner in set(group) - set(self.members[holder]):
                claimants[partner].append(holder)
        for partner, holders in claimants.items():
            if partner in decided and len(declared[partner].members) == 1:
                continue  # the instructor has said that they were not part of it
            if partner in declared:
                why = f"`{partner}` is named in the notebook of {some(holders)}, but is listed in another group."
            elif partner in self.handed:
                why = f"`{partner}` is named in the notebook of {some(holders)}, but handed in other work."
                self.concerns[partner].append(why)
            elif len(holders) > 1:
                why = f"`{partner}` is named in several notebooks: those of {some(holders)}."
                self.held[partner] = _held(why, holders[0])
            else:
                self.members[holders[0]].append(partner)
                continue
            for holder in holders:
                self.concerns[holder].append(why)
