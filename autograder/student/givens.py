"""Which numbers a student gets."""

import copy
import hashlib
import importlib
import unicodedata
from types import SimpleNamespace
from typing import Any

import numpy as np
import sympy as sp


class Given(SimpleNamespace):
    """A student's own numbers."""

    def __repr__(self) -> str:
        def text(value: Any) -> str:
            return str(value.tolist() if isinstance(value, np.ndarray) else value)

        return "\n".join(f"given.{name} = {text(value)}" for name, value in vars(self).items())


class KeptGiven(Given):
    """Hands out copies, so that `w = given.w` followed by `w -= …` leaves the numbers as they were."""

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        return copy.deepcopy(value) if isinstance(value, np.ndarray | list | dict) else value


def plain_id(student_id: object) -> str:
    return unicodedata.normalize("NFC", str(student_id)).strip().casefold()


def row_of(key: str, student_id: object, rows: int) -> int:
    digest = hashlib.sha256(f"{key}:{plain_id(student_id)}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:8], "big") % rows


def _hashable(key: Any) -> Any:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key


def restored(stored: Any) -> Any:
    """A given or an answer, from the plain data in which the build has stored it."""
    match stored:
        case list():
            return [restored(each) for each in stored]
        case {"array": entries}:
            return np.array(entries)
        case {"sympy": text}:
            return sp.sympify(text, {name: sp.Symbol(name) for name in stored.get("symbols", ())})
        case {"set": members}:
            return set(map(_hashable, members))
        case {"dict": pairs}:
            return {_hashable(key): restored(each) for key, each in pairs}
        case {"rows": rows, "index": labels, "names": names, "columns": columns}:
            pd = importlib.import_module("pandas")
            index = pd.Index(list(map(_hashable, labels))).set_names(names)
            return pd.Series(rows, index) if columns is None else pd.DataFrame(rows, index, list(_hashable(columns)))
    return stored


def given_from(row: dict[str, Any]) -> Given:
    return Given(**{name: restored(stored) for name, stored in row.items()})


def kept_given_from(row: dict[str, Any]) -> Given:
    return KeptGiven(**vars(given_from(row)))
