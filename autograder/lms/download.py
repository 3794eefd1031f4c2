"""Reads what was downloaded, by the adapter that recognises it: a zip as uploads, and a CSV as a sheet."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from autograder.archive import Member
from autograder.errors import CourseError
from autograder.lms.canvas import CanvasAccount, CanvasSheet
from autograder.lms.interface import Sheet
from autograder.lms.moodle import MoodleAccount, MoodleSheet
from autograder.lms.records import Receipt
from autograder.lms.table import read_table
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE

_MAX_NAME_BYTES, _MAX_PATH_BYTES = 255, 1000


@dataclass
class Upload:
    """What one account handed in."""

    receipt: Receipt
    files: dict[str, Member] = field(default_factory=dict)
    superseded: dict[str, Member] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_sheet(path: Path) -> Sheet:
    table = read_table(path)
    for sheet in (CanvasSheet, MoodleSheet):
        if sheet.recognises(table):
            return sheet(table)
    raise CourseError(
        f"{table.path} is neither Moodle's grading worksheet nor Canvas's gradebook export: "
        f"its header starts {', '.join(table.header[:3])[:80]!r}."
    )


def read_uploads(members: list[Member], released_names: Collection[str]) -> tuple[dict[str, Upload], list[str]]:
    """The uploads by account id, and the files that are named for nobody."""
    members = [each for each in members if not _is_clutter(each.path)]
    for lms in (MoodleAccount, CanvasAccount):  # in this order, since Canvas's pattern fits Moodle's flat names too
        names: dict[str, Any] = {each.path: lms.read_name(each.path, released_names) for each in members}
        if owned := [(names[each.path], each) for each in members if names[each.path]]:
            break
    else:
        found = f"its first file is {members[0].path[:200]!r}" if members else "it has no files"
        raise CourseError(f"This zip is not a Moodle or Canvas download of submissions: {found}.")
    uploads: dict[str, Upload] = {}
    for name, member in sorted(owned, key=lambda pair: (pair[0].attachment, pair[1].zipped_at)):
        upload = uploads.setdefault(name.account.id, Upload(Receipt(name.account, digest="", zipped_at="")))
        upload.receipt.attachment, upload.receipt.flagged_late = name.attachment, name.flagged_late
        upload.receipt.zipped_at = max(upload.receipt.zipped_at, member.zipped_at)
        if name.file:
            _add(upload, name.file, member)
    for upload in uploads.values():
        contents = sorted((file, member.digest) for file, member in upload.files.items())
        upload.receipt.digest = hashlib.sha256(repr(contents).encode()).hexdigest()[:16]
    return uploads, [each.path for each in members if not names[each.path]]


def _is_clutter(path: str) -> bool:
    parts = path.split("/")
    return "__MACOSX" in parts or parts[-1] in (".DS_Store", "Thumbs.db") or parts[-1].startswith("._")


def _add(upload: Upload, name: str, member: Member) -> None:
    path = PurePosixPath(name.lstrip("/"))
    if path.parts and path.parts[0].casefold() in (TIMESTAMP_FILE, SECRET_FILE):
        upload.notes.append(f"Their own {path.parts[0]} was left out.")
    elif not _can_be_written(path):
        upload.notes.append(f"{name[:80]!r} was left out: no file can have that name.")
    else:
        if (earlier := upload.files.get(str(path))) and earlier.digest != member.digest:
            upload.superseded[str(path)] = earlier
            upload.notes.append(f"The download has {path.name} more than once. The latest was taken.")
        upload.files[str(path)] = member


def _can_be_written(path: PurePosixPath) -> bool:
    parts_fit = all(part != ".." and len(part.encode()) <= _MAX_NAME_BYTES for part in path.parts)
    return bool(path.parts) and parts_fit and len(str(path).encode()) <= _MAX_PATH_BYTES
