"""Sorts the files of a Moodle or Canvas download by who handed them in."""

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from autograder.archive import Member
from autograder.errors import CourseError
from autograder.lms.accounts import Account
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE

# Both take the leftmost id: what follows it is the student's to choose, and could name a classmate.
_MOODLE = re.compile(
    r"(?:[^/]*/)*?(?P<name>(?:(?!_\d+_)[^/])*)_(?P<id>\d+)_assignsubmission_(?P<plugin>[a-z]+)(?:_?/|_)(?P<file>.+)",
    re.DOTALL | re.ASCII,
)
_CANVAS_FILE = r"_(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
_CANVAS = [
    re.compile(r"(?P<name>)(?P<late>LATE_)?(?P<id>anon_[A-Za-z0-9]{1,20})" + _CANVAS_FILE, re.DOTALL | re.ASCII),
    re.compile(r"(?P<name>.*?)_(?P<late>LATE_|late_)?(?P<id>\d{1,20})" + _CANVAS_FILE, re.DOTALL | re.ASCII),
]
_RESUBMITTED = re.compile(r"-\d+(?=\.(ipynb|py)$)", re.IGNORECASE)
_MAX_NAME_BYTES, _MAX_PATH_BYTES = 255, 1000


@dataclass
class Upload:
    """What one account handed in."""

    account: Account
    files: dict[str, Member] = field(default_factory=dict)
    superseded: dict[str, Member] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    zipped_at: str = ""
    attachment: int = 0  # Canvas numbers uploads in order; this is the latest
    flagged_late: bool = False

    @property
    def digest(self) -> str:
        contents = sorted((name, member.digest) for name, member in self.files.items())
        return hashlib.sha256(repr(contents).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Download:
    uploads: list[Upload]
    strays: list[str]  # files that are named for nobody


def sort_download(members: list[Member], released_names: Collection[str]) -> Download:
    members = [each for each in members if not _is_clutter(each.path)]
    moodle = [(match, each) for each in members if (match := _MOODLE.fullmatch(each.path))]
    canvas = [] if moodle else [(match, each) for each in members if (match := _canvas_match(each.path))]
    if not moodle and not canvas:
        found = f"its first file is {members[0].path[:200]!r}" if members else "it has no files"
        raise CourseError(f"This zip is not a Moodle or Canvas download of submissions: {found}.")

    uploads: dict[str, Upload] = {}
    for match, member in sorted(moodle, key=lambda pair: pair[1].zipped_at):
        upload = uploads.setdefault(match["id"], Upload(Account("Moodle", match["id"], match["name"])))
        _add(upload, match["file"] if match["plugin"] == "file" else "", member)
    for match, member in sorted(canvas, key=lambda pair: int(pair[0]["attachment"] or 0)):
        upload = uploads.setdefault(match["id"], Upload(Account("Canvas", match["id"], match["name"])))
        upload.attachment, upload.flagged_late = int(match["attachment"] or 0), bool(match["late"])
        name = match["file"] or ""
        # Canvas renames a second helper.py to helper-1.py, which the notebook could not import.
        _add(upload, name if name in released_names else _RESUBMITTED.sub("", name), member)
    owned = {member.path for _, member in moodle + canvas}
    return Download(list(uploads.values()), [each.path for each in members if each.path not in owned])


def _is_clutter(path: str) -> bool:
    parts = path.split("/")
    return "__MACOSX" in parts or parts[-1] in (".DS_Store", "Thumbs.db") or parts[-1].startswith("._")


def _canvas_match(path: str) -> re.Match[str] | None:
    name = path.rpartition("/")[2]
    return next(filter(None, (pattern.fullmatch(name) for pattern in _CANVAS)), None)


def _add(upload: Upload, name: str, member: Member) -> None:
    """`name` is empty for text or a link typed into the LMS."""
    upload.zipped_at = max(upload.zipped_at, member.zipped_at)
    if not name:
        return
    path = PurePosixPath(name.lstrip("/"))
    if path.parts and path.parts[0].casefold() in (TIMESTAMP_FILE, SECRET_FILE):
        upload.notes.append(f"Their own {path.parts[0]} was left out.")
    elif not _can_be_written(path):
        upload.notes.append(f"{name[:80]!r} was left out: no file can have that name.")
    else:
        if earlier := upload.files.get(str(path)):
            upload.superseded[str(path)] = earlier
            upload.notes.append(f"The download has {path.name} more than once. The latest was taken.")
        upload.files[str(path)] = member


def _can_be_written(path: PurePosixPath) -> bool:
    short = len(str(path).encode()) <= _MAX_PATH_BYTES and all(
        len(part.encode()) <= _MAX_NAME_BYTES for part in path.parts
    )
    return bool(path.parts) and ".." not in path.parts and short
