"""What runs in the confined process. Nothing here is trusted: the student's code can change all of it."""

import builtins
import io
import json
import marshal
import os
import pkgutil
import re
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from traceback import walk_tb
from types import ModuleType
from typing import Any

import numpy as np
import sympy as sp

from autograder.limits import MB, Limits
from autograder.modules import USE_FILE
from autograder.sandbox.codec import Encoder
from autograder.sandbox.fork_protocol import TOO_MUCH_OUTPUT
from autograder.sandbox.older_libraries import may_have_been_removed
from autograder.sandbox.own_objects import SERVICES, is_own, operators_of
from autograder.sandbox.parcels import unpacked
from autograder.sandbox.rpc import Borrowed, Peer, RemoteError
from autograder.sandbox.stand_ins import StandIns, keep_additions, number_of
from autograder.sandbox.trials import Fuel
from autograder.sandbox.twins import fingerprint
from autograder.sandbox.values_seen import ValuesSeen

CELL_PREFIX = "<cell "
_SERVICES = "execute attempt load withhold prepare_helper unshadow unpatch snapshot read restore bind redraft"
_UNPATCHED = [(vars(module), dict(vars(module))) for module in (builtins, np)]


class Undefined(Exception):
    """The notebook has no such name."""


class NotAFunction(Exception):
    pass


class _Sink(io.TextIOBase):
    """Takes what is printed and only counts it."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.room = 0.0

    def write(self, text: str) -> int:
        self.room -= len(text)
        if self.room < 0:
            os._exit(TOO_MUCH_OUTPUT)  # an exception could be caught
        return len(text)


class _Sharing(Encoder):
    def encode(self, value: Any, depth: int = 0) -> Any:
        """Whether it is lent or goes as plain data, an object of the student's does not keep its class."""
        if self.twins and is_own(value):
            self.twins.doubt()
        return super().encode(value, depth)


class Notebook(Peer):
    """Serves the grader's requests on one namespace."""

    reportable = BaseException

    def __init__(self, connection: socket.socket, namespace: dict[str, Any], limits: Limits) -> None:
        super().__init__(connection, limits.answer_entries)
        self.namespace, self.limits = namespace, limits
        self.snapshots: dict[str, dict[str, Any]] = {}
        self.before_drafts: dict[str, dict[str, Any]] = {}
        self.fuel, self.values = Fuel(), ValuesSeen("")
        self.restored: str | None = None
        self.withheld: set[str] = set()
        self.helper: ModuleType | None = None
        self.services = SERVICES | {name: getattr(self, name) for name in _SERVICES.split()}
        self.services |= {
            "call": self.call_function,
            "rework": self.rework,
            "numbers": lambda _: self.values.numbers(),
        }
        self.stand_ins = StandIns(self)
        self.sink = sys.stdout = sys.stderr = _Sink()
        sys.setrecursionlimit(3000)  # a loop may be written as a recursion, and the tests' longest runs pass 1,000

    def lend(self, thing: Any, shares: bool) -> list[Any] | None:
        if number := number_of(thing):
            return ["yours", number]
        if shares and is_own(thing) and not hasattr(kind := type(thing), "__array__"):
            return ["object", self.number_for(thing), self.number_for(kind), "", operators_of(kind)]
        return super().lend(thing, shares)

    def stand_in(self, number: int, class_number: int, name: str, methods: str, shares: bool) -> Any:
        return self.stand_ins.of(number, class_number, name, methods)

    def encoder(self, for_arguments: bool, shares: bool) -> Encoder:
        return _Sharing(self, self.max_entries, self.twins) if shares else super().encoder(for_arguments, shares)

    def unpack(self, content: bytes, apart: list[Any]) -> Any:
        return unpacked(content, apart, self.namespace)

    def bind(self, stand_ins: dict[str, Any]) -> None:
        for name, each in stand_ins.items():
            self.namespace[name] = replace(each, shares=True) if isinstance(each, Borrowed) else each
            keep_additions(each, self.snapshots.get(name, {}).get(name))

    def execute(self, code: bytes) -> None:
        self.restored = None
        exec(marshal.loads(code), self.namespace)

    def attempt(self, *statements: bytes) -> None:
        _run_each(statements, self.namespace)

    def load(self, module: str) -> None:
        """Ahead of the cells, so that no statement or call is charged for it. If it fails, so will their import."""
        pkgutil.resolve_name(module)

    def withhold(self, module: str) -> None:
        self.withheld.add(module)
        sys.modules[module] = None  # type: ignore[assignment]

    def prepare_helper(self, name: str, row: dict[str, Any], is_carried: bool, *additions: bytes) -> None:
        """`given` behaves as it did for the student: only a carried helper keeps it from changes in place."""
        self.helper = sys.modules[name]
        names = vars(self.helper)
        self.given_from = (is_carried and names.get("kept_given_from")) or names["given_from"]
        names["numbers_for"] = lambda student_id: self.given_from(row)
        _run_each(additions, names)

    def unshadow(self, called_builtins: list[str], symbols: list[str]) -> None:
        """Undo scratch work such as `sum = 0` or `w1 = 0.4` where the next cell needs the original."""
        for name in called_builtins:
            if not callable(self.namespace.get(name, getattr(builtins, name))):
                del self.namespace[name]
        for name in symbols:
            if not getattr(self.namespace.get(name), "free_symbols", None):
                self.namespace[name] = sp.Symbol(name)

    def unpatch(self) -> None:
        """So that a patch to numpy or the builtins in one cell cannot break the answers below it."""
        for names, originals in _UNPATCHED:
            names.update(originals)

    def snapshot(self, label: str) -> None:
        self.snapshots[label] = dict(self.namespace)

    def read(self, label: str, name: str) -> Any:
        if name not in self.snapshots[label]:
            raise Undefined
        return self.snapshots[label][name]

    def restore(self, label: str) -> None:
        if label != self.restored:
            self.namespace.clear()
            self.namespace.update(self.snapshots[label])
            self.restored = label

    def redraft(self, label: str, source: bytes, fuel: int, noted: str, names: Any = ()) -> int:
        """Runs an edited cell on top of a snapshot, in place of the last. Returns how much work that one took."""
        used = self.fuel.settle(fuel)
        self.snapshots[label], self.restored = self.before_drafts.setdefault(label, self.snapshots[label]), None
        self.restore(label)
        self.namespace.update(names)
        self.values = ValuesSeen(noted)
        self.fuel.run(source, self.namespace, self.values if noted else None)
        self.snapshot(label)
        return used

    def rework(self, label: str, source: bytes, fuel: int, noted: str, names: dict[str, Any], answer: str) -> Any:
        """What an edited cell makes of other earlier answers, and of another `given`, which comes as JSON."""
        names["given"] = self.given_from(json.loads(names["given"]))
        self.redraft(label, source, fuel, noted, names)
        return self.read(label, answer)

    def call_function(self, label: str, name: str, arguments: list[Any], without: list[str], *use: Any) -> Any:
        """The result, and those arguments that the call changed. A use is called in the function's place."""
        function = self.read(label, name)
        if not callable(function):
            raise NotAFunction(type(function).__name__)
        self.restore(label)
        before = [fingerprint(each) for each in arguments]
        # numpy's errors are ignored, whatever scratch work has set since.
        with np.errstate(all="ignore"), self._refusing(without, function), self.fuel.burning():
            result = (self._use(*use) if use else function)(*arguments)
            if without and isinstance(result, Iterator):
                result = iter(list(islice(result, self.max_entries + 1)))
        changed = {
            index: each
            for index, (each, content) in enumerate(zip(arguments, before, strict=True))
            if content and fingerprint(each) not in (content, None)
        }
        return result, changed

    def _use(self, name: str, names: list[str], data: dict[str, Any], code: bytes) -> Any:
        scope = {each: self.namespace[each] for each in names if each in self.namespace} | data
        exec(marshal.loads(code), scope)
        return scope[name]

    def _refusing(self, without: list[str], answer: Any) -> Any:
        """By the helper's code, so that the mark agrees with the visible check."""
        helper: Any = self.helper
        if not without:  # an older helper has no such function
            return nullcontext()
        return helper.refusing(without, partial(helper.is_in_notebook, self.namespace), answer)

    def invoke(self, function: Callable[..., Any], args: list[Any], kwargs: dict[str, Any]) -> Any:
        self.sink.room = self.limits.output_mb * MB
        return function(*args, **kwargs)

    def describe(self, error: BaseException) -> list[Any]:
        try:
            kind, text = super().describe(error)
        except Exception:
            kind, text = type(error).__name__, ""
        if isinstance(error, MemoryError):
            kind = "MemoryError"
        elif obstacle := self._obstacle(error):
            kind, text = obstacle[0], obstacle[1][:300].encode(errors="replace").decode()
        return [kind, text, *_place_of(error)]

    def _obstacle(self, error: BaseException | None, depth: int = 0) -> tuple[str, str] | None:
        """What the sandbox lacks or refuses, also where a library has wrapped that in an error of its own."""
        match error:
            case ModuleNotFoundError(name=str(name)) if name in self.withheld:
                return "TooHeavy", name
            case ModuleNotFoundError(name=str(name)) if "." not in name:
                return "MissingModule", name
            case ImportError():
                return "MissingName", re.sub(r" \(.*", "", str(error).partition("\n")[0])
            case AttributeError(obj=owner) if owner is self.helper:
                return "MissingName", str(error)
            case Exception() if may_have_been_removed(error):
                return "MissingName", str(error).partition("\n")[0]
            case PermissionError() | socket.gaierror():
                return "Refused", str(error)
            case BaseException() if depth < 10:
                return self._obstacle(error.__cause__ or error.__context__, depth + 1)
        return None


def _place_of(error: BaseException) -> list[Any]:
    """The last line of the cell in which the call began: what that line calls elsewhere may well be right."""
    frames = [each for each in walk_tb(error.__traceback__) if each[0].f_code.co_filename.startswith(CELL_PREFIX)]
    if not frames:
        return _line_of_a_use(error)
    own = [frame.f_code.co_filename == frames[0][0].f_code.co_filename for frame, _ in frames]
    *_, last = (number for number, is_own in enumerate(own) if is_own)
    (frame, line), inside = frames[last], [each.f_code.co_name for each, _ in frames[last + 1 :]]
    arrays = [f"{name} {each.shape}" for name, each in frame.f_locals.items() if type(each) is np.ndarray]
    files = [each.f_code.co_filename for each, _ in walk_tb(error.__traceback__)]
    in_a_use = USE_FILE in files[files.index(frame.f_code.co_filename) :] and files[-1] != frame.f_code.co_filename
    called = "?" if in_a_use or isinstance(error, RemoteError) else ""  # a function of the grader's
    return [frame.f_code.co_filename, line or 0, frame.f_code.co_name, "\n".join(arrays[:50]), [*inside, called][0]]


def _line_of_a_use(error: BaseException) -> list[Any]:
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == USE_FILE]
    return [USE_FILE, lines[-1] or 0, "", "", ""] if lines else []


def _run_each(statements: Sequence[bytes], namespace: dict[str, Any]) -> None:
    for code in statements:
        with suppress(Exception, SystemExit):
            exec(marshal.loads(code), namespace)
