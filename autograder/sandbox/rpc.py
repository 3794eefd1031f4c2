"""Calls in both directions over one socket. The grader and the child each hold one end."""

import select
import socket
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from autograder.sandbox.codec import BYTES_PER_ENTRY, Decoder, Encoder
from autograder.sandbox.expressions import ProtocolError
from autograder.sandbox.twins import Twins

_LENGTH = struct.Struct("!I")
_MAX_NESTING = 8


class Hangup(BaseException):
    """The conversation is over. Not an Exception, so that it passes through a callback's handlers."""


class Closed(Hangup):
    pass


@dataclass(eq=False)
class RemoteError(Exception):
    """An exception on the other side, with its last place in the student's cell that was asked."""

    kind: str
    text: str
    cell: str = ""
    line: int = 0
    function: str = ""
    shapes: str = ""  # of the arrays there, a line each: "X (5, 3)"
    inside: str = ""  # the function from elsewhere that this line calls, if it was raised in there

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}" if self.text else self.kind


@dataclass(frozen=True)
class Borrowed:
    """A function that lives on the other side."""

    peer: "Peer"
    number: int
    shares: bool = False  # whether the arguments and the result become twins, as for all that stands in for an answer
    here: Callable[..., Any] | None = None  # a copy on this side, which spares the messages

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.here(*args, **kwargs) if self.here else self.peer.call(self.number, args, kwargs, self.shares)

    def __repr__(self) -> str:
        return "<function>"


Borrowed.__name__ = Borrowed.__qualname__ = "function"  # what it is to a student, in Python's error messages


class Peer:
    def __init__(self, connection: socket.socket, max_entries: int) -> None:
        connection.setblocking(False)
        self.connection, self.max_entries = connection, max_entries
        self.services: Mapping[str, Callable[..., Any]] = {}
        self.twins, self._has_doubt = Twins(-1, self.doubt), False
        self._changes, self._let_go = list[Any](), list[int]()
        self._lent: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}  # by the id of what is lent
        self._tickets = self._nesting = 0
        self._incoming, self._outgoing = bytearray(), bytearray()
        self._poller = select.poll()
        self._poller.register(connection)

    def lend(self, thing: Any, shares: bool) -> list[Any] | None:
        if isinstance(thing, Borrowed) and thing.peer is self:
            return ["yours", thing.number]
        return ["mine", self.number_for(thing)] if callable(thing) else None

    def number_for(self, thing: Any) -> int:
        number = self._numbers.setdefault(id(thing), len(self._numbers) + 1)
        self._lent[number] = thing
        return number

    def stand_in(self, number: int, class_number: int, name: str, methods: str, shares: bool) -> Any:
        raise ProtocolError("objects are not taken here")

    def doubt(self) -> None:
        """Something has crossed that may behave otherwise on the other side. The next message says so."""
        self._has_doubt = True

    def unpack(self, content: bytes, apart: list[Any]) -> Any:
        raise ProtocolError("parcels go the other way only")

    def encoder(self, for_arguments: bool, shares: bool) -> Encoder:
        return Encoder(self, self.max_entries, self.twins if shares else None)

    def _decoder(self, shares: bool) -> Decoder:
        return Decoder(self, self.max_entries, self.twins if shares else None)

    def resolve(self, tag: str, number: int, shares: bool) -> Callable[..., Any]:
        if tag == "mine":
            return Borrowed(self, number, shares)
        if number not in self._lent:
            raise ProtocolError("not a handle")
        return self._lent[number]

    def post(
        self, target: int | str, args: Sequence[Any], kwargs: Mapping[str, Any] | None = None, shares: bool = False
    ) -> int:
        """Queue a call, and return the ticket to wait for. Replies come in order."""
        self._tell_news()
        encoder = self.encoder(True, shares)
        packed = [each if isinstance(each, bytes) else encoder.encode(each) for each in args]
        named = {name: encoder.encode(each) for name, each in (kwargs or {}).items()}
        self._tickets += 1
        self._queue(["share" if shares else "call", self._tickets, target, packed, named])
        return self._tickets

    def call(
        self, target: int | str, args: Sequence[Any], kwargs: Mapping[str, Any] | None = None, shares: bool = False
    ) -> Any:
        return self.reply_to(self.post(target, args, kwargs, shares), shares=shares)

    def reply_to(self, ticket: int | None, as_sent: bool = False, shares: bool = False) -> Any:
        """Serve the other side's calls until the reply comes. With no ticket, serve for ever."""
        while True:
            try:
                match self._after_news():
                    case [("call" | "share") as kind, int(theirs), int() | str() as target, list(args), dict(kwargs)]:
                        self._serve(theirs, target, args, kwargs, kind == "share")
                    case ["return", int(number), data] if number == ticket:
                        return data if as_sent else self._decoder(shares).decode(data)
                    case ["raise", int(number), str(kind), str(text), *place] if number == ticket:
                        raise RemoteError(kind[:80], text[:300], *_place(place))
                    case _:
                        raise ProtocolError("not a message")
            except ProtocolError:
                raise Hangup("interfered with the grader's connection") from None

    def _tell_news(self) -> None:
        """They go with the next message."""
        changes, let_go = self.twins.news(lambda thing: self.encoded(thing, True))
        self._changes += changes
        self._let_go += let_go

    def _after_news(self) -> Any:
        match self._receive():
            case ["news", list(changes), list(let_go), doubt, message] if all(type(each) is int for each in let_go):
                if doubt:
                    self.doubt()
                for each in changes:
                    self._decoder(True).decode(each)
                self.twins.forget(let_go)
                return message
            case message:
                return message

    def _serve(self, ticket: int, target: int | str, args: list[Any], kwargs: dict[Any, Any], shares: bool) -> None:
        function = self.services.get(target) if isinstance(target, str) else self._lent.get(target)
        if function is None or self._nesting >= _MAX_NESTING:
            raise ProtocolError("not a function")
        decoder = self._decoder(shares)
        arguments = [each if isinstance(each, bytes) else decoder.decode(each) for each in args]
        keywords = {name: decoder.decode(each) for name, each in kwargs.items()}
        self._nesting += 1
        try:
            try:
                result = self.invoke(function if shares else self.as_callback(function), arguments, keywords)
            finally:
                del arguments, keywords  # or they would count as held
                self._tell_news()
            reply = ["return", ticket, self.encoded(result, shares)]
        except self.reportable as error:
            reply = ["raise", ticket, *self.describe(error)]
        finally:
            self._nesting -= 1
        self._queue(reply)
        self._flush()

    reportable: type[BaseException] = Exception

    def as_callback(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return function

    def invoke(self, function: Callable[..., Any], args: list[Any], kwargs: dict[str, Any]) -> Any:
        return function(*args, **kwargs)

    def encoded(self, result: Any, shares: bool) -> Any:
        return self.encoder(False, shares).encode(result)

    def describe(self, error: BaseException) -> list[Any]:
        kind, text = (error.kind, error.text) if isinstance(error, RemoteError) else (type(error).__name__, str(error))
        return [kind, text[:300].encode(errors="replace").decode()]

    def wait(self) -> None:
        """Block until the socket is ready."""
        self.ready(None)

    def ready(self, seconds: float | None) -> bool:
        self._poller.modify(self.connection, select.POLLIN | (select.POLLOUT if self._outgoing else 0))
        return bool(self._poller.poll(None if seconds is None else seconds * 1000))

    def _queue(self, message: list[Any]) -> None:
        if self._changes or self._let_go or self._has_doubt:
            message = ["news", self._changes, self._let_go, self._has_doubt, message]
            self._changes, self._let_go, self._has_doubt = [], [], False
        body = msgspec.msgpack.encode(message)
        self._outgoing += _LENGTH.pack(len(body)) + body

    def _flush(self) -> None:
        try:
            if self._outgoing:
                del self._outgoing[: self.connection.send(self._outgoing)]
        except BlockingIOError:
            pass
        except OSError:
            self._outgoing.clear()  # what the other side said before it died is still to be read

    def _receive(self) -> Any:
        limit = self.max_entries * BYTES_PER_ENTRY + 2**22
        while True:
            if len(self._outgoing) > 4 * limit:
                raise ProtocolError("replies are not read")
            if len(self._incoming) >= _LENGTH.size:
                end = _LENGTH.size + _LENGTH.unpack_from(self._incoming)[0]
                if end > limit:
                    raise ProtocolError("too long")
                if len(self._incoming) >= end:
                    body = self._incoming[_LENGTH.size : end]
                    del self._incoming[:end]
                    return _unpack(body)
            self._flush()
            self.wait()
            try:
                received = self.connection.recv(2**16)
            except BlockingIOError:
                continue
            except OSError:
                received = b""
            if not received:
                raise Closed("ended its Python process")
            self._incoming += received


def _place(told: list[Any]) -> list[Any]:
    match told:
        case [str(cell), int(line), str(function), str(shapes), str(inside)]:
            return [cell[:40], line, function[:80], shapes[:1000], inside[:80]]
    return []


def _unpack(body: bytearray) -> Any:
    try:
        return msgspec.msgpack.decode(body)
    except (ValueError, TypeError, OverflowError, RecursionError, msgspec.DecodeError) as error:
        raise ProtocolError("not msgpack") from error
