"""Reads a notebook file into cells. Its metadata is a hint at most."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from autograder.limits import MB, Limits
from autograder.model.manifest import CARRIER_HINT, CARRIER_ID, text_of
from autograder.notebook.folder import Unreadable, printable

_NOTEBOOK_START = re.compile(
    rb'(\xef\xbb\xbf)?\s*\{\s*"(cells"\s*:\s*\[|nbformat|metadata"\s*:\s*\{\s*"(kernel|colab|lang))'
)
# The packed helper: by its text, since cells lose their ids and get merged. Also if reformatted, or cut short.
_CARRIED = re.compile(
    r"""^# ?@title Run this cell, but do not edit it.*|^exec\(\s*__import__\(\s*.bz2.\)"""
    r"""([\s\S]{0,99}?b64decode\(\s*.[\w+/=]*+.[\s,)]*\{\}[\s,]*\)|.*)""",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Cell:
    is_code: bool
    source: str
    labels: tuple[str, ...] = ()  # its grade_id and its id
    outputs: Any = field(default_factory=list)
    attachments: Any = None
    number: int = 0  # as Jupyter counted it when it was last run
    is_skipped: bool = False  # by the tag that nbgrader heeds
    is_as_released: bool | None = None  # of a locked cell, by nbgrader's checksum; None if it has none
    tells_of_carrier: bool = False


def is_notebook(path: Path) -> bool:
    """By its name, or by how it starts: browsers and mail programs rename a notebook as they save it."""
    if ".ipynb" in path.name.lower() and not path.name.lower().endswith((".zip", ".html", ".pdf", ".py")):
        return True
    with suppress(OSError), path.open("rb") as file:
        return bool(_NOTEBOOK_START.match(file.read(200)))
    return False


def read_notebook(path: Path, limits: Limits) -> tuple[list[Cell], str]:
    """Its cells, and the stamp of its edition if it has one."""
    name = f"`{printable(path.name)}`"
    try:
        if path.stat().st_size > limits.notebook_mb * MB:
            raise Unreadable(f"{name} is larger than {limits.notebook_mb:g} MB, the limit `notebook_mb`.")
        content = path.read_bytes()
    except OSError as error:
        raise Unreadable(f"{name} cannot be read: {error.strerror}.") from None
    if not content.strip():
        raise Unreadable(f"{name} is an empty file.")
    try:
        notebook = json.loads(content)
    except UnicodeDecodeError:
        raise Unreadable(f"{name} is not a notebook: {_what_it_is(content, 'it is not UTF-8 text')}.") from None
    except (ValueError, RecursionError):
        damaged = "its JSON is cut off or damaged"
        raise Unreadable(f"{name} is not a notebook: {_what_it_is(content, damaged)}.") from None
    match notebook:
        case {"cells": list(stored)}:
            pass
        case {"worksheets": [{"cells": list(stored)}, *_]}:  # nbformat 3
            pass
        case _:
            raise Unreadable(f"{name} is not a notebook: it has no cells.")
    cells = [_cell(each) for each in stored if isinstance(each, dict)]
    code = "\n".join(cell.source for cell in cells if cell.is_code)
    if len(code) > limits.code_mb * MB:
        raise Unreadable(f"{name} has more than {limits.code_mb:g} MB of code, the limit `code_mb`.")
    if len(cells) + code.count("\n") + code.count(";") > limits.code_lines:
        raise Unreadable(f"{name} has more than {limits.code_lines} lines of code, the limit `code_lines`.")
    match notebook:
        case {"metadata": {"autograder": {"edition": str(stamp)}}}:
            return cells, stamp
    return cells, ""


def _what_it_is(content: bytes, otherwise: str) -> str:
    kinds = {b"%PDF": "it is a PDF", b"PK\3\4": "it is a zip archive", b"<": "it is a web page"}
    return next((kind for start, kind in kinds.items() if content.lstrip().startswith(start)), otherwise)


def safe_text(source: Any) -> str:
    """JSON can hold half a surrogate pair, which no encoder takes."""
    lines = source if isinstance(source, list) else [source]
    return text_of([line for line in lines if isinstance(line, str)]).encode(errors="replace").decode()


def unfenced(markdown: str) -> str:
    return re.sub(r"(?m)^[ \t]*(```|~~~).*$", "", markdown)


def _cell(stored: dict[str, Any]) -> Cell:
    labels = []
    match stored:
        case {"metadata": {"nbgrader": {"grade_id": str(grade_id)}}}:
            labels.append(grade_id)
    if isinstance(stored.get("id"), str):
        labels.append(stored["id"])
    source = safe_text(stored.get("source", stored.get("input")))
    count = stored.get("execution_count")
    number = count if type(count) is int and 0 < count < 10**9 else 0
    is_code = stored.get("cell_type") == "code"
    tags = stored["metadata"].get("tags") if isinstance(stored.get("metadata"), dict) else None
    is_skipped = isinstance(tags, list) and "skip-execution" in tags
    own = _CARRIED.sub("", source) if "bz2" in source or "@title" in source else source
    carries = own != source or CARRIER_ID in labels or CARRIER_HINT in source
    outputs, attachments, is_intact = stored.get("outputs"), stored.get("attachments"), _is_as_released(stored, source)
    return Cell(is_code, own, tuple(labels), outputs, attachments, number, is_skipped, is_intact, carries)


def _is_as_released(stored: dict[str, Any], source: str) -> bool | None:
    """Whichever build released it. A student who forges this only keeps their own cell from being run."""
    match stored:
        case {"metadata": {"nbgrader": {"checksum": str(checksum), "locked": True, "solution": False} as marks}}:
            points = marks.get("points", "")
            facts = [source, stored.get("cell_type"), marks.get("grade"), False, True, marks.get("grade_id"), points]
            # JavaScript saves 2.0 as 2.
            text = "".join(map(str, facts)) + ".0" * isinstance(points, int)
            return hashlib.md5(text.encode(errors="replace"), usedforsecurity=False).hexdigest() == checksum
    return None
