"""The stored table of variants: givens only, one row a line."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
import sympy as sp

from autograder.errors import CourseError, GraderError

TABLE_FILE = "variants.json"
Row = dict[str, Any]


class _Table(msgspec.Struct):
    format: Literal[1]
    rows: list[Row]


def assignment_key(salt: str, assignment: str) -> str:
    """What the student's helper holds in place of the course's salt."""
    return hashlib.sha256(f"{salt}:{assignment}".encode()).hexdigest()[:32]


def row_from(numbers: dict[str, Any]) -> Row:
    def stored(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            return {"array": value.tolist()}
        if isinstance(value, sp.Basic):
            return {"sympy": str(value)}
        if isinstance(value, list | tuple):
            return [stored(each) for each in value]
        if isinstance(value, dict):
            return {"dict": [[stored(key), stored(each)] for key, each in value.items()]}
        if not isinstance(value, np.generic | int | float | str | None):
            raise GraderError(f"@variants gives a {type(value).__name__}. Use numbers, text, arrays, lists or dicts.")
        return value.item() if isinstance(value, np.generic) else value

    return {name: stored(value) for name, value in numbers.items()}


def rows_as_text(rows: list[Row]) -> str:
    return "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]"


def table_bytes(rows: list[Row]) -> bytes:
    return f'{{"format": 1, "rows": {rows_as_text(rows)}}}\n'.encode()


def load_table(folder: Path) -> list[Row]:
    try:
        return msgspec.json.decode((folder / TABLE_FILE).read_text("utf-8-sig"), type=_Table).rows
    except FileNotFoundError:
        raise CourseError(f"{folder.name} has no {TABLE_FILE} yet. Run `autograder build {folder.name}`.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise CourseError(f"{folder.name}: {TABLE_FILE} is damaged ({error}). Restore it from a backup.") from None
