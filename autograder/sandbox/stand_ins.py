"""Classes whose objects pass everything on to ones that the other side has lent."""

import builtins
import copy
from collections.abc import Callable
from inspect import isfunction
from typing import Any

from autograder.sandbox.rpc import Peer, RemoteError


def _asked(peer: Peer, target: int | str, *args: Any, **kwargs: Any) -> Any:
    """Python's own protocols go by the class of an error."""
    try:
        return peer.call(target, args, kwargs, shares=True)
    except RemoteError as error:
        if error.kind in ("AttributeError", "IndexError", "KeyError", "TypeError", "ValueError", "ZeroDivisionError"):
            raise getattr(builtins, error.kind)(error.text) from None
        raise


def _attribute(thing: Any, name: str) -> Any:
    if name.startswith("_") or (not isinstance(thing, type) and "_number" not in vars(thing)):
        raise AttributeError(f"This object has no attribute {name!r}")
    return _asked(thing._peer, "get", thing, name)


class _StandInClass(type):
    __getattr__ = _attribute


class StandIn(metaclass=_StandInClass):
    """A class has the number of the class that it stands for, and an object that of its object."""

    _peer: Peer
    _number: int
    _objects: dict[int, "StandIn"]

    __getattr__ = _attribute

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._number = _asked(self._peer, type(self)._number, *args, **kwargs)._number
        self._objects[self._number] = self

    def __setattr__(self, name: str, value: Any) -> None:
        """What the student's code keeps on an object for its own ends stays here."""
        is_own = name.startswith("_") or name in vars(self) or "_number" not in vars(self)
        if is_own or not _asked(self._peer, "set", self, name, value):
            vars(self)[name] = value

    def __copy__(self) -> Any:
        return self._copy(_asked(self._peer, "copier")(self, False), lambda own: own)

    def __deepcopy__(self, made: dict[Any, Any]) -> Any:
        made[StandIn] = copier = made.get(StandIn) or _asked(self._peer, "copier")
        made[id(self)] = other = copier(self, True)
        return self._copy(other, lambda own: copy.deepcopy(own, made))

    def _copy(self, other: Any, copied: Callable[[Any], Any]) -> Any:
        """With what the student's code has kept on it, and of the student's subclass if this is."""
        vars(other).update({name: copied(each) for name, each in vars(self).items() if name != "_number"})
        other.__class__ = type(self)
        return other


def _passed_on(name: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: _asked(self._peer, "ask", self, name, *args, **kwargs)


class StandIns:
    """Each thing that is lent has one stand-in, so that `is` and sets work as they would."""

    def __init__(self, peer: Peer) -> None:
        self._peer, self._made = peer, dict[int, Any]()

    def __len__(self) -> int:
        return len(self._made)

    def of(self, number: int, class_number: int, name: str, methods: str) -> Any:
        if class_number not in self._made:
            members = {"_peer": self._peer, "_number": class_number, "_objects": self._made}
            self._made[class_number] = _StandInClass(
                name, (StandIn,), members | {m: _passed_on(m) for m in methods.split()}
            )
        if number not in self._made:
            self._made[number] = object.__new__(self._made[class_number])
            self._made[number]._number = number
        return self._made[number]


def number_of(thing: Any) -> int | None:
    return vars(thing).get("_number") if isinstance(thing, StandIn | _StandInClass) else None


def keep_additions(stand_in: Any, own: Any) -> None:
    """The methods that a student has added to their class, such as `zero_grad`, go on working."""
    if isinstance(stand_in, _StandInClass) and isinstance(own, type):
        for name, each in vars(own).items():
            if isfunction(each) and name not in (*vars(stand_in), *vars(StandIn)):
                setattr(stand_in, name, each)
