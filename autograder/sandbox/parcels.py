"""What the grader sends arrives as the type that it had. It may go as a pickle, which only the confined side loads."""

import io
import pickle
from collections import namedtuple
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from numbers import Number
from typing import Any

import numpy as np
import sympy as sp

from autograder.errors import GraderError
from autograder.modules import AUTHORS_PACKAGE
from autograder.sandbox.codec import BYTES_PER_ENTRY, DTYPES, Encoder, Handles
from autograder.sandbox.lending import with_arrays
from autograder.sandbox.twins import Twins, is_changeable, is_table, members

_PLAIN = (float, bool, type(None), list, tuple, dict, set)
_BUILT_IN = {*_PLAIN, int, str, bytes}
_DATA = Number | str | bytes | list | tuple | dict | set | frozenset | np.ndarray


class Portable:
    """A function whose text is all there is to it, and no secret. The confined side makes its own from that."""

    function: Any
    text: str


def _is_ours(value: Any) -> bool:
    """Its code is not on the other side, and its insides must not get there."""
    return str(getattr(value, "__module__", "")).startswith((AUTHORS_PACKAGE, "autograder."))


def _is_record(value: Any) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_fields")


def _is_formula(value: Any) -> bool:
    return isinstance(value, sp.Expr) and not isinstance(value, sp.MatrixBase)


def _crosses_whole(value: Any) -> bool:
    """As plain data, or as a handle."""
    if type(value) in _PLAIN:
        return True
    if type(value) is int:
        return abs(value) < 2**63
    if type(value) is str:
        return len(value) <= 2000 and value.isascii()
    if type(value) is np.ndarray:
        return value.dtype.str in DTYPES.values()
    if isinstance(value, np.random.Generator):
        return isinstance(value.bit_generator, np.random.PCG64)
    is_lent = callable(value) or (_is_ours(value) and not isinstance(value, _DATA))
    return is_lent or isinstance(value, Iterator) or _is_formula(value)


class _Packer(pickle.Pickler):
    def __init__(self, content: io.BytesIO, shared: set[int]) -> None:
        super().__init__(content, 4)
        self._shared = shared  # by their ids
        self.apart: list[Any] = []

    def persistent_id(self, part: Any) -> Any:
        if type(part) in _BUILT_IN and id(part) not in self._shared:
            return None
        if isinstance(part, Portable):
            self.apart.append(part.function)
            return len(self.apart) - 1, part.text
        if _is_record(part):
            return type(part).__name__, part._fields, tuple(part)
        if _is_ours(part) and isinstance(part, _DATA):
            raise pickle.PicklingError
        if _is_ours(part) or _is_formula(part) or id(part) in self._shared:
            self.apart.append(part)
            return len(self.apart) - 1
        return None


class ExactEncoder(Encoder):
    """What cannot keep its type is refused if `strict`, and otherwise goes as the nearest plain data."""

    def __init__(self, handles: Handles, entries: int, twins: Twins | None, strict: bool) -> None:
        super().__init__(handles, entries, twins)
        self.strict = strict

    def _content(self, value: Any, depth: int) -> Any:
        if _crosses_whole(value) and not isinstance(value, Portable):
            return super()._content(value, depth)
        try:
            return self._parcel(value, depth)
        except (pickle.PicklingError, TypeError, AttributeError):
            if not self.strict:
                return super()._content(value, depth)
            kind = type(value).__name__
            raise GraderError(f"An argument holds a {kind}, which cannot reach the student's code as one.") from None

    def _parcel(self, value: Any, depth: int) -> list[Any]:
        shared = {id(each) for each in (self.twins and members(value)) or () if is_changeable(each)}
        packer = _Packer(content := io.BytesIO(), shared)
        packer.dump(value)
        entries = value.size if isinstance(value, np.ndarray) or is_table(value) else 0
        self.spend(max(entries, 1 + content.tell() // BYTES_PER_ENTRY), depth)
        return ["parcel", content.getvalue(), [self.encode(each, depth + 1) for each in packer.apart]]


@cache
def _record_class(name: str, fields: tuple[str, ...]) -> Any:
    return namedtuple(name, fields, rename=True)


class _Unpacker(pickle.Unpickler):
    apart: list[Any]
    notebook: Mapping[str, Any]

    def persistent_load(self, key: Any) -> Any:
        if isinstance(key, int):
            return self.apart[key]
        if len(key) == 2:
            return replace(self.apart[key[0]], here=with_arrays(eval(key[1], {"np": np})))
        name, fields, items = key
        is_given = isinstance(own := self.notebook.get(name), type) and getattr(own, "_fields", None) == fields
        return (self.notebook[name] if is_given else _record_class(name, fields))._make(items)


def unpacked(content: bytes, apart: list[Any], notebook: Mapping[str, Any]) -> Any:
    """For the confined side only. A named tuple is of the notebook's class, if given code has defined that."""
    unpacker = _Unpacker(io.BytesIO(content))
    unpacker.apart, unpacker.notebook = apart, notebook
    return unpacker.load()
