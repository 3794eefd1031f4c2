"""Lists a submitted folder. Links are never followed, and nothing is changed."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from autograder.limits import MB, Limits

# Written by the exchange or by `autograder collect`, not by the student.
TIMESTAMP_FILE, SECRET_FILE = "timestamp.txt", "submission_secret.txt"
_CLUTTER = {".ipynb_checkpoints", "__MACOSX", "__pycache__", ".git", ".venv", ".DS_Store"}
_MAX_DEPTH = 12


class Unreadable(Exception):
    """A submission cannot be graded. The message is the cause, for the student and the instructor."""


@dataclass(frozen=True)
class Listing:
    files: dict[str, Path]  # by their path inside the folder, in order
    links: list[str]


def list_folder(folder: Path, limits: Limits) -> Listing:
    if folder.is_symlink():
        raise Unreadable("The submission's folder is a link, and links are not followed.")
    files, links, size, entries = {}, [], 0, 0
    pending = [(str(folder), "")]
    while pending:
        directory, prefix = pending.pop()
        try:
            found = list(os.scandir(directory))
        except OSError as error:
            raise Unreadable(f"The submission's folder cannot be read: {error.strerror}.") from None
        for entry in found:
            if entry.name in _CLUTTER or entry.name.startswith("._"):
                continue
            entries += 1
            if entry.is_symlink():
                links.append(prefix + entry.name)
            elif entry.is_dir() and prefix.count("/") < _MAX_DEPTH:
                pending.append((entry.path, f"{prefix}{entry.name}/"))
            elif entry.is_file():
                files[prefix + entry.name] = Path(entry.path)
                size += entry.stat().st_size
        if entries > limits.folder_files:
            raise Unreadable(f"The submission has more than {limits.folder_files} files, the limit `folder_files`.")
        if size > limits.folder_mb * MB:
            raise Unreadable(f"The submission is larger than {limits.folder_mb:g} MB, the limit `folder_mb`.")
    return Listing(dict(sorted(files.items())), sorted(links))


def digest(folder: Path, limits: Limits) -> str:
    """Changes whenever anything that the student handed in does. Empty if the folder cannot be read."""
    whole = hashlib.sha256()
    try:
        listing = list_folder(folder, limits)
        for name, path in listing.files.items():
            if name not in (TIMESTAMP_FILE, SECRET_FILE):
                whole.update(os.fsencode(name) + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    except (Unreadable, OSError):
        return ""
    whole.update(os.fsencode("\0".join(listing.links)))
    return whole.hexdigest()


def small_file(path: Path) -> str:
    with suppress(OSError):
        if path.is_file() and not path.is_symlink() and not path.parent.is_symlink():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(1000)
    return ""


def printable(name: str) -> str:
    """A file's name, which need not be valid UTF-8, for a message."""
    return os.fsencode(name).decode(errors="replace")[:120]
