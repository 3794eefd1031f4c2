"""Reads a zip that nobody vouches for."""

import hashlib
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import CourseError
from autograder.limits import MB, Limits

_OUTSIDE = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")
_ENCRYPTED = 0x1
# zipfile inflates these a piece at a time. It puts no bound on bzip2 or LZMA, which no LMS writes.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@dataclass(frozen=True)
class Member:
    """A file of the archive, which has been read to its end."""

    path: str
    digest: str
    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    @property
    def zipped_at(self) -> str:
        """Sorts by time. A zip's time has no zone, and need not be a valid `datetime`."""
        return "{:04}-{:02}-{:02} {:02}:{:02}:{:02}".format(*self.info.date_time)

    def write(self, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        with self.archive.open(self.info) as content, target.open("xb") as file:
            shutil.copyfileobj(content, file)


@contextmanager
def checked_members(path: Path, limits: Limits, names: str = "utf-8") -> Iterator[list[Member]]:
    """Refuses the whole archive, having written nothing, if any of it is unsafe or damaged.

    `names` is the encoding of the names for which the archive gives none.
    """
    if not path.is_file():
        what = "is a folder: give the zip as it was downloaded" if path.is_dir() else "does not exist"
        raise CourseError(f"{path} {what}.")
    try:
        archive = zipfile.ZipFile(path, metadata_encoding=names)
    except UnicodeDecodeError:
        raise CourseError(f"The names in {path} are not UTF-8. Give the zip as it was downloaded.") from None
    except (zipfile.BadZipFile, NotImplementedError):
        raise CourseError(f"{path} is not a zip file, or its download did not finish.") from None
    with archive:
        if fault := _fault(archive.infolist(), limits):
            raise CourseError(f"{path} is refused: {fault}.")
        yield [_read(archive, info) for info in archive.infolist() if not _path(info).endswith("/")]


def _path(info: zipfile.ZipInfo) -> str:
    return info.filename.replace("\\", "/")


def _fault(infos: list[zipfile.ZipInfo], limits: Limits) -> str:
    if len(infos) > limits.archive_files:
        return f"it has more than {limits.archive_files} files, the limit `archive_files`"
    if sum(info.file_size for info in infos) > limits.archive_mb * MB:
        return f"it unpacks to more than {limits.archive_mb:g} MB, the limit `archive_mb`"
    for info in infos:
        name = repr(info.filename[:200])
        if _OUTSIDE.search(_path(info)):
            return f"{name} is an unsafe path"
        if stat.S_IFMT(info.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            return f"{name} is a link or a special file"
        if info.flag_bits & _ENCRYPTED or info.compress_type not in _BOUNDED_METHODS:
            return f"{name} is encrypted, or compressed as no LMS does it"
    return ""


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    # zipfile stops at the declared size and checks the CRC there, so an understated size is caught, not inflated.
    try:
        with archive.open(info) as content:
            digest = hashlib.file_digest(content, "sha256")  # type: ignore[call-overload]
    except _DAMAGE:
        raise CourseError(f"{archive.filename} is damaged at {info.filename[:200]!r}. Download it again.") from None
    return Member(_path(info), digest.hexdigest(), archive, info)
