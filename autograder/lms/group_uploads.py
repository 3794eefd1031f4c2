"""Turns a group's upload into one for each member."""

import copy
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from autograder.lms.download import Upload
from autograder.lms.interface import Account, Team


def for_each_member(uploads: Mapping[str, Upload], teams: list[Team]) -> dict[str, Upload]:
    """By account id. What no team claims stays as it is."""
    claimed = {key for team in teams for key in team.uploads}
    found = {key: upload for key, upload in uploads.items() if key not in claimed}
    for team in teams:
        for member in team.members:
            upload = uploads[member.id if team.is_by_member and member.id in team.uploads else team.uploads[0]]
            receipt = copy.copy(upload.receipt)
            receipt.account, receipt.group = member, team.name  # type: ignore[assignment]
            receipt.group_account = None if team.is_by_member else upload.receipt.account
            found[member.id] = replace(upload, receipt=receipt, notes=[*upload.notes])
    return found


def sharing_an_attachment(uploads: Mapping[str, Upload]) -> list[Team]:
    """Where Canvas grades a group's members one by one, its zip has the same upload under each name."""
    accounts: dict[int, list[Account]] = defaultdict(list)
    for upload in uploads.values():
        accounts[upload.receipt.attachment].append(upload.receipt.account)
    shared = (members for attachment, members in accounts.items() if attachment and len(members) > 1)
    return [Team(f"with {members[0].id}", members, [members[0].id]) for members in shared]
