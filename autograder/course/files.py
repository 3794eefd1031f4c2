"""Writes that a killed run cannot leave half done, and small records in JSON."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec

from autograder.errors import CourseError

_Record = TypeVar("_Record")


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None  # a full disk's own error names no file


def write_files(folder: Path, files: Mapping[str, bytes | None]) -> None:
    """None deletes a file."""
    for name, content in files.items():
        if content is None:
            (folder / name).unlink(missing_ok=True)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, content)


def load_record(path: Path, kind: type[_Record], command: str) -> _Record:
    """Empty if there is no file. `command` is the one that writes it."""
    try:
        return msgspec.json.decode(path.read_bytes() if path.exists() else b"{}", type=kind)
    except msgspec.DecodeError as error:
        raise CourseError(f"{path} is damaged ({error}). Delete it and {command} again.") from None


def save_record(path: Path, record: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, msgspec.json.format(msgspec.json.encode(record)))
