"""Values as plain data. Decoding builds things from an allow-list and evaluates nothing."""

import itertools
import math
import numbers
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import sympy as sp

from autograder.sandbox.expressions import ProtocolError, TooBig, expression_from, tree_of
from autograder.sandbox.twins import Twins, is_changeable, is_table

MAX_DEPTH = 20
BYTES_PER_ENTRY = 40
DTYPES = {"b": "|b1", "i": "<i8", "u": "<i8", "f": "<f8", "c": "<c16"}
_NUMBER_TYPES = (float, bool, type(None))
_SCALAR_TYPES = {*_NUMBER_TYPES, int, str}


@dataclass(frozen=True, eq=False)
class Opaque:
    """Stands for an object that is not data. It equals nothing."""

    type_name: str


class Handles(Protocol):
    """Functions stay in their own process, and cross as numbers. So do objects, to and from a reference."""

    def lend(self, thing: Any, shares: bool) -> list[Any] | None:
        """None for what is not lent."""

    def stand_in(self, number: int, class_number: int, name: str, methods: str, shares: bool) -> Any: ...

    def resolve(self, tag: str, number: int, shares: bool) -> Callable[..., Any]: ...

    def unpack(self, content: bytes, apart: list[Any]) -> Any: ...


class _Budget:
    def __init__(self, handles: Handles, entries: int, twins: Twins | None = None) -> None:
        """With `twins`, what can be changed in place is shared. Without, it is copied."""
        self.handles, self.limit, self.left, self.twins = handles, entries, entries, twins

    def spend(self, entries: int, depth: int) -> None:
        self.left -= entries
        if self.left < 0 or depth > MAX_DEPTH:
            if self.twins:
                self.twins.doubt()
            raise TooBig(f"it has more than {self.limit:,} entries" if self.left < 0 else "it is nested too deeply")


class Encoder(_Budget):
    def encode(self, value: Any, depth: int = 0) -> Any:
        content = self._content(value, depth)
        if not (self.twins and is_changeable(value)):
            return content
        place = self.twins.place_of(value)
        return ["view", *place, content] if place else ["shared", *self.twins.sent(value), content]

    def _content(self, value: Any, depth: int) -> Any:
        self.spend(1, depth)
        if type(value) in _NUMBER_TYPES:
            return value
        if isinstance(value, np.ndarray):
            return self._array(value, depth)
        if isinstance(value, np.generic):
            return self.encode(float(value) if isinstance(value, np.floating) else value.item(), depth + 1)
        if isinstance(value, str):
            return str(value[:2000]).encode(errors="replace").decode()
        if isinstance(value, int):
            return int(value) if abs(value) < 2**63 else float(value) if abs(value) < 2**1023 else math.inf
        if isinstance(value, list | tuple | sp.Tuple):
            return self._items("list" if isinstance(value, list) else "tuple", value, depth)
        if isinstance(value, sp.Basic | sp.MatrixBase | sp.NDimArray):
            return self._symbolic(value, depth)
        if isinstance(value, numbers.Number):
            number = complex(value)  # type: ignore[call-overload]
            return ["complex", number.real, number.imag] if number.imag else number.real
        if isinstance(value, Mapping):
            return self._items("dict", value.items(), depth)
        if isinstance(value, slice) and self.twins:
            return self._items("slice", (value.start, value.stop, value.step), depth)
        if isinstance(value, Iterator):
            return self._items("stream", value, depth)
        if isinstance(value, np.random.Generator) and isinstance(value.bit_generator, np.random.PCG64):
            state: Any = value.bit_generator.state
            return ["rng", *(hex(n) for n in (*state["state"].values(), state["has_uint32"], state["uinteger"]))]
        if self.handles and (handle := self.handles.lend(value, bool(self.twins))):
            return handle
        if is_table(value):
            return self._table(value, depth)
        if hasattr(type(value), "__array__"):
            return self._content(np.asarray(value), depth + 1)
        if isinstance(value, set | frozenset):
            return self._items("set", value, depth)
        if isinstance(value, Collection) and not isinstance(value, bytes | bytearray):
            return self._items("list", value, depth)
        return ["..."] if value is Ellipsis else ["opaque", type(value).__name__[:80]]

    def _items(self, tag: str, items: Any, depth: int) -> list[Any]:
        return [tag, [self.encode(each, depth + 1) for each in itertools.islice(items, self.limit + 1)]]

    def _table(self, table: Any, depth: int) -> list[Any]:
        pairs = table.items() if table.ndim == 2 else [(table.name, table)]
        columns = [(label, each.to_numpy(None if each.dtype.kind in DTYPES else object)) for label, each in pairs]
        index = table.index.to_numpy() if table.index.dtype.kind in DTYPES else table.index.tolist()
        twins, self.twins = self.twins, None  # a table is shared whole
        content = self.encode((list(table.index.names), index, columns), depth + 1)
        self.twins = twins
        return ["table", table.ndim, content]

    def _array(self, array: np.ndarray, depth: int) -> Any:
        self.spend(array.size or max(array.shape), depth)
        dtype = DTYPES.get(array.dtype.kind)
        if dtype is None:
            return self._content(array.tolist(), depth + 1)
        return ["array", dtype, array.shape, np.asarray(array, dtype=dtype).tobytes()]

    def _symbolic(self, value: Any, depth: int) -> Any:
        if isinstance(value, sp.MatrixExpr | sp.Derivative) and not isinstance(value, sp.MatrixBase):
            value = value.doit()
            value = value.as_explicit() if isinstance(value, sp.MatrixExpr) else value
        if isinstance(value, sp.MatrixBase | sp.NDimArray):
            return self._content(value.tolist(), depth + 1)
        if isinstance(value, sp.FiniteSet):
            return self._items("list", value.args, depth)
        if isinstance(value, sp.Poly):
            value = value.as_expr()
        if not isinstance(value, sp.Expr):
            return ["opaque", type(value).__name__[:80]]
        return ["expression", tree_of(value, self.spend)]


class Decoder(_Budget):
    def decode(self, data: Any, depth: int = 0) -> Any:
        """Raises ProtocolError, and nothing else, for data that no Encoder wrote."""
        try:
            return self._value(data, depth)
        except (ValueError, TypeError, LookupError, ArithmeticError, RuntimeError, ImportError, TooBig) as error:
            raise ProtocolError(type(error).__name__) from error

    def _value(self, data: Any, depth: int) -> Any:
        self.spend(1, depth)
        if type(data) in _SCALAR_TYPES:
            return data
        match data:
            case ["shared", int(number), bool(has_changed), content] if self.twins:
                return self.twins.received(number, has_changed, self._value(content, depth))
            case ["view", int(number), int(start), list(strides), content] if self.twins:
                return self.twins.view_at(number, start, strides, self._value(content, depth))
            case ["slice", [_, _, _] as items] if self.twins:
                return slice(*(self._value(each, depth + 1) for each in items))
            case ["array", str(dtype), list(shape), bytes(content)] if dtype in DTYPES.values():
                return self._array(dtype, shape, content, depth)
            case [("list" | "tuple" | "set" | "dict" | "stream") as tag, list(items)]:
                return _container(tag, [self._value(each, depth + 1) for each in items])
            case ["table", 1 | 2 as axes, content]:
                return _table(axes, *self._value(content, depth + 1))
            case ["expression", tree]:
                return expression_from(tree, self.spend)
            case ["complex", float(real), float(imaginary)]:
                return complex(real, imaginary)
            case ["rng", str(state), str(increment), str(has_spare), str(spare)]:
                bits = np.random.PCG64(int(state, 16))  # this seed is what `spawn` draws on
                bits.state = {
                    "bit_generator": "PCG64",
                    "state": {"state": int(state, 16), "inc": int(increment, 16)},
                    "has_uint32": int(has_spare, 16),
                    "uinteger": int(spare, 16),
                }
                return np.random.Generator(bits)
            case [("mine" | "yours") as tag, int(number)]:
                return self.handles.resolve(tag, number, bool(self.twins))
            case ["object", int(number), int(class_number), str(name), str(methods)]:
                return self.handles.stand_in(number, class_number, name, methods, bool(self.twins))
            case ["parcel", bytes(content), list(apart)]:
                return self.handles.unpack(content, [self._value(each, depth + 1) for each in apart])
            case ["..."]:
                return Ellipsis
            case ["opaque", str(type_name)]:
                if self.twins:
                    self.twins.doubt()
                return Opaque(type_name[:80])
        raise ProtocolError("not a value")

    def _array(self, dtype: str, shape: list[Any], content: bytes, depth: int) -> np.ndarray:
        entries = 1
        for length in shape:
            if len(shape) > 8 or type(length) is not int or length < 0:
                raise ProtocolError("not a shape")
            entries *= length or 1  # an empty array can have long axes too
        self.spend(entries, depth)
        return np.frombuffer(content, dtype).reshape(shape).copy()


def _container(tag: str, items: list[Any]) -> Any:
    if tag == "stream":
        return (item for item in items)
    if tag == "dict":
        if not all(isinstance(item, tuple) for item in items):
            raise ProtocolError("not a pair")
        return dict(items)
    return {"tuple": tuple, "set": set, "list": list}[tag](items)


def _is_label(value: Any) -> bool:
    parts = value if isinstance(value, tuple) else [value]
    return all(isinstance(each, str | int | float | Opaque | None) for each in parts)


def _table(axes: int, names: Any, labels: Any, columns: Any) -> Any:
    """pandas is given only flat lists of scalars and flat arrays, so it has nothing to call or to expand."""
    columns = [(label, entries) for label, entries in columns]
    for each in (names, labels, [label for label, _ in columns], *(entries for _, entries in columns)):
        if not (each.ndim == 1 if isinstance(each, np.ndarray) else type(each) is list and all(map(_is_label, each))):
            raise ProtocolError("not a column")
    if any(len(entries) != len(labels) for _, entries in columns) or (axes == 1 and len(columns) != 1):
        raise ProtocolError("not a table")
    import pandas as pd

    index = pd.Index(labels).set_names(names) if len(labels) else None
    if axes == 1:
        return pd.Series(columns[0][1], index, name=columns[0][0])
    frame = pd.DataFrame({number: entries for number, (_, entries) in enumerate(columns)}, index)
    return frame.set_axis(pd.Index([label for label, _ in columns]), axis=1)
