"""Lists a submitted folder. Links are never followed, and nothing is changed."""

import errno
import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from autograder.archive import checked_members
from autograder.errors import CourseError
from autograder.limits import MB, Limits

# Written by the exchange or by `autograder collect`, not by the student.
TIMESTAMP_FILE, SECRET_FILE = "timestamp.txt", "submission_secret.txt"
_CLUTTER = {".ipynb_checkpoints", "__MACOSX", "__pycache__", ".git", ".venv", ".DS_Store"}
_MAX_DEPTH = 12
_AGAIN = " Download it again."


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


def unzipped(listing: Listing, limits: Limits, spare: Path) -> tuple[Listing, list[str]]:
    """Adds what each zip holds, as a folder of the zip's name, within one budget. Also returns why any was left."""
    files, left = dict(listing.files), []
    room = replace(limits, archive_mb=limits.folder_mb, archive_files=limits.folder_files)
    for number, name in enumerate(each for each in listing.files if each.lower().endswith(".zip")):
        try:
            with checked_members(files[name], room, names="cp437") as members:
                size = sum(member.info.file_size for member in members) / MB
                room = replace(room, archive_mb=room.archive_mb - size, archive_files=room.archive_files - len(members))
                (spare / str(number)).mkdir(parents=True)
                for member in (each for each in members if each.path.count("/") < _MAX_DEPTH):
                    member.write(spare / str(number) / member.path)
        except (CourseError, OSError) as error:
            if getattr(error, "errno", None) == errno.ENOSPC:
                raise
            cause = str(error).replace(str(files[name]), "It").replace("`archive_", "`folder_").removesuffix(_AGAIN)
            left.append(f"`{printable(name)}` cannot be unpacked. {getattr(error, 'strerror', None) or cause}")
            continue
        files |= {f"{name}/{inner}": path for inner, path in list_folder(spare / str(number), limits).files.items()}
    return Listing(files, listing.links), left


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


def beside(notebook: str, files: dict[str, Path]) -> dict[str, Path]:
    """The files in a notebook's folder, by their path from it."""
    home = PurePosixPath(notebook).parent
    # A zip that lies beside the notebook is there as it was handed in, not unpacked.
    files = {name: path for name, path in files.items() if not _is_in_a_zip(name, home, files)}
    return {
        str(PurePosixPath(name).relative_to(home)): path
        for name, path in files.items()
        if path.name not in (TIMESTAMP_FILE, SECRET_FILE) and home in PurePosixPath(name).parents
    }


def _is_in_a_zip(name: str, home: PurePosixPath, files: dict[str, Path]) -> bool:
    return any(str(parent) in files and not home.is_relative_to(parent) for parent in PurePosixPath(name).parents)


def some(names: list[str]) -> str:
    return ", ".join(f"`{printable(name)}`" for name in names[:5]) + (" and more" if len(names) > 5 else "")


def no_notebook(listing: Listing) -> str:
    handed_in = [name for name in listing.files if name not in (TIMESTAMP_FILE, SECRET_FILE)]
    links = f" Links are not followed: {some(listing.links)}." if listing.links else ""
    if not handed_in:
        return f"The submission is empty: it has no notebook.{links}"
    return f"The submission has no notebook (.ipynb), only {some(handed_in)}.{links}"
