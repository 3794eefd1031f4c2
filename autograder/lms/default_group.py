"""Moodle's default group before 4.1, whose folders are like any other group's: GROUP-FULL NAME, one a member.

Only its name marks it, and that is in the instructor's language. So the instructor is asked.
"""

import re
from collections.abc import Collection, Mapping

from autograder.errors import CourseError
from autograder.lms.download import Upload
from autograder.lms.interface import Team
from autograder.lms.moodle import DEFAULT_GROUP, MoodleAccount, MoodleSheet, is_member_folder

NONE = "none"
# As in "Lab 4" or "Team B". No translation of "Default group" counts.
_COUNTED = re.compile(r"\d|\b[A-Z]$")


def names_of_default_group(said: str | None, known: Mapping[str, bool]) -> set[str]:
    """What the instructor says now counts over what they said before."""
    return {DEFAULT_GROUP.name, *([said] if said else filter(known.get, known))} - {NONE}


def pop_default_group(uploads: dict[str, Upload], names: Collection[str]) -> Upload | None:
    """Its one submission, of which each member's folder holds a copy."""
    found = uploads.pop(DEFAULT_GROUP.id, None)
    for key, upload in list(uploads.items()):
        account = upload.receipt.account
        if isinstance(account, MoodleAccount) and any(is_member_folder(account, name) for name in names):
            found = uploads.pop(key)
            found.receipt.account = DEFAULT_GROUP
    return found


def require_real_groups(teams: list[Team], sheet: MoodleSheet, known: Mapping[str, bool]) -> None:
    """For a zip in which no default group was found."""
    unsure = [each.name for each in teams if each.is_by_member and known.get(each.name) is not False]
    if not sheet.is_in_english and (unsure := sorted(name for name in unsure if not _COUNTED.search(name))):
        raise CourseError(
            "Moodle puts all who are in no group into a default group, and this zip does not show if that is one of "
            f"{', '.join(map(repr, unsure))}. Add --default-group NAME, or --default-group {NONE} if all are real."
        )
