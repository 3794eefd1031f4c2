"""Tells whether two folders hold the same work, however their notebooks were saved."""

import hashlib
import os
from pathlib import Path
from typing import Any

import msgspec

from autograder.course.course import Course
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE, Unreadable, list_folder


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str]
    attachments: Any = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def content_digest(course: Course, assignment: str, student: str) -> str:
    """Of what the notebooks' cells say, and of the other files. Empty if the folder cannot be read."""
    return _digest(course, course.submitted(assignment, student))


def untouched_digest(course: Course, assignment: str) -> str:
    """That of a submission which is just what was handed out."""
    return _digest(course, course.release(assignment))


def _digest(course: Course, folder: Path) -> str:
    try:
        files = list_folder(folder, course.limits).files
        contents = (_content(name, path) for name, path in files.items() if name not in (TIMESTAMP_FILE, SECRET_FILE))
        return hashlib.sha256(b"".join(sorted(hashlib.sha256(each).digest() for each in contents))).hexdigest()
    except (Unreadable, OSError):
        return ""


def _content(name: str, path: Path) -> bytes:
    raw = path.read_bytes()
    try:
        cells = msgspec.json.decode(raw, type=_Notebook).cells if name.endswith(".ipynb") else None
        if cells is not None:
            said = [(cell.cell_type, "".join(cell.source).rstrip(), cell.attachments or None) for cell in cells]
            return msgspec.json.encode([each for each in said if each[1]], order="sorted")
    except (msgspec.DecodeError, ValueError, RecursionError):
        pass  # a damaged notebook is compared as any other file
    return os.fsencode(name) + b"\0" + raw
