"""The trusted side: starts children, watches what they spend, and ends them."""

import os
import shutil
import signal
import site
import socket
import subprocess
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import psutil

from autograder.errors import GraderError
from autograder.limits import MB, Limits
from autograder.sandbox import scratch
from autograder.sandbox.expressions import ProtocolError
from autograder.sandbox.fork_protocol import (
    LOAD,
    MODULES_FILE,
    NUMBER,
    REPEATABLE,
    START,
    STOP,
    Libraries,
    SandboxSettings,
    python_running,
)
from autograder.sandbox.lasting import is_lasting
from autograder.sandbox.lending import (
    OPERATORS,
    SERVICES,
    class_of,
    is_authors,
    is_only_a_reference_running,
    methods_of,
    with_arrays,
)
from autograder.sandbox.on_behalf import reading_only
from autograder.sandbox.parcels import ExactEncoder
from autograder.sandbox.readable import readable
from autograder.sandbox.rpc import Hangup, Peer
from autograder.sandbox.stand_ins import StandIns, number_of
from autograder.sandbox.twins import Twins

TICK = 0.05
MAX_THREADS = 64
MAX_FOLDER_DEPTH = 20

_INHERITED = ("HOME", "PYTHONPATH", "LD_LIBRARY_PATH", "MPLCONFIGDIR", "XDG_CACHE_HOME", "OPENBLAS_CORETYPE")


class SandboxFailure(GraderError):
    """The machine's fault, not the submission's."""


class TimeUp(Hangup):
    pass


class _NotData(AttributeError, TypeError):
    """Either, so that `hasattr` and numpy take the object for one that can do nothing."""


class Sandbox:
    """Holds one child at a time, in a scratch folder that is emptied in between."""

    def __init__(
        self,
        folder: Path,
        limits: Limits,
        modules: Mapping[str, str],
        hidden: Sequence[Path],
        confined: bool,
        libraries: Libraries | None = None,
    ) -> None:
        self.limits, self.scratch = limits, folder.resolve() / "work"
        self._hidden = hidden
        self.scratch.mkdir(parents=True)
        self._control, theirs = socket.socketpair()
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | REPEATABLE
        environment |= {"PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1", "PATH": f"{os.defpath}:/sbin"}
        environment |= {"PYTHONUSERBASE": site.getuserbase(), "TMPDIR": str(folder)}
        with theirs:
            self.server = subprocess.Popen(
                python_running("autograder.sandbox.fork_server", theirs.fileno()),
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=environment,
                cwd=folder,
            )
        settings = SandboxSettings(
            str(self.scratch), [str(each) for each in hidden], dict(modules), confined, libraries
        )
        assert self.server.stdin
        with self.server.stdin as pipe:
            pipe.write(msgspec.msgpack.encode(settings))
        self._ready = False
        self.messages = self.doubts = 0  # from all its children

    @cached_property
    def libraries_at(self) -> set[Path]:
        return set(readable(self._hidden)[0])

    def _wait_until_ready(self) -> None:
        if not self._ready:
            self._number()
            self._ready = True

    def load(self, modules: Mapping[str, str]) -> None:
        """More public code, so that one sandbox can serve several assignments."""
        self._wait_until_ready()
        self.scratch.with_name(MODULES_FILE).write_bytes(msgspec.msgpack.encode(modules))
        with suppress(OSError):
            self._control.sendall(LOAD)
        self._number()

    def start(self, files: Mapping[str, Path]) -> "Child":
        self._wait_until_ready()
        for name, original in files.items():
            (self.scratch / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, self.scratch / name)
        ours, theirs = socket.socketpair()
        with theirs, suppress(OSError):
            socket.send_fds(self._control, [START + msgspec.msgpack.encode(self.limits)], [theirs.fileno()])
        child = Child(self, ours, self._number())
        try:
            child.call("snapshot", ["start"])
        except Hangup as failure:
            raise SandboxFailure("a confined process could not be started") from failure
        return child

    def stop(self, leave_files_in: Path | None = None) -> int:
        """End the child, and return its exit code."""
        with suppress(OSError):
            self._control.sendall(STOP)
        exit_code = self._number()
        if leave_files_in:
            for entry in self.scratch.iterdir():
                entry.rename(leave_files_in / entry.name)
        scratch.empty(self.scratch)
        return exit_code

    def close(self) -> None:
        self._control.close()
        if not self._ready:  # else it first ends its child, so that none is left an orphan
            self.server.kill()
        self.server.wait()

    def _number(self) -> int:
        with suppress(OSError):
            if len(reply := self._control.recv(NUMBER.size, socket.MSG_WAITALL)) == NUMBER.size:
                return int(NUMBER.unpack(reply)[0])
        raise SandboxFailure("the sandbox's fork server has stopped")


class Child(Peer):
    """Time is charged while the child computes or sleeps, never while it waits for a busy machine."""

    def __init__(self, sandbox: Sandbox, connection: socket.socket, pid: int) -> None:
        super().__init__(connection, sandbox.limits.answer_entries)
        self.sandbox, self.limits, self.pid = sandbox, sandbox.limits, pid
        self.spent = self._slept = 0.0
        self.services, self.twins = SERVICES, Twins(1, self.doubt, self._may_change)
        self._stand_ins = StandIns(self)
        self._changeable, self._callbacks = dict[int, Any](), dict[int, Any]()  # by id
        self.data: Collection[Path] = ()  # the files that a lent function may read, beside the libraries
        self._handed_in = scratch.usage(sandbox.scratch, MAX_FOLDER_DEPTH)
        self._next_tick = time.monotonic() + TICK
        self.allow(self.limits.step_seconds)

    def lend(self, thing: Any, shares: bool) -> list[Any] | None:
        if (number := number_of(thing)) and thing._peer is self:
            return ["yours", number]
        if not is_authors(thing):
            if callable(thing) and not shares:
                self._callbacks[id(thing)] = thing
            return super().lend(thing, shares)
        kind = class_of(thing)
        return ["object", self.number_for(thing), self.number_for(kind), kind.__name__, " ".join(methods_of(kind))]

    def stand_in(self, number: int, class_number: int, name: str, methods: str, shares: bool) -> Any:
        """For an object of the student's, which a reference may be passed. It is never an answer."""
        if not shares or len(self._stand_ins) > self.max_entries:
            raise ProtocolError("not data")
        return self._stand_ins.of(number, class_number, "object", " ".join(OPERATORS.intersection(methods.split())))

    def call(
        self, target: int | str, args: Sequence[Any], kwargs: Mapping[str, Any] | None = None, shares: bool = False
    ) -> Any:
        if shares and isinstance(target, str) and not is_only_a_reference_running():
            raise _NotData("an object of your own is not data")
        return super().call(target, args, kwargs, shares)

    def doubt(self) -> None:
        self.sandbox.doubts += 1

    def _may_change(self, thing: Any) -> bool:
        if id(thing) not in self._changeable and not is_lasting(thing, self._callbacks.values()):
            self._changeable[id(thing)] = thing
        return id(thing) in self._changeable

    def encoder(self, for_arguments: bool, shares: bool) -> ExactEncoder:
        return ExactEncoder(self, self.max_entries, self.twins if shares else None, strict=for_arguments)

    def as_callback(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return with_arrays(function)

    def invoke(self, function: Callable[..., Any], args: list[Any], kwargs: dict[str, Any]) -> Any:
        with reading_only(self._may_read), np.errstate(all="ignore"):
            return function(*args, **kwargs)

    def encoded(self, result: Any, shares: bool) -> Any:
        with reading_only(self._may_read):  # a generator does its work only now
            return super().encoded(result, shares)

    def _may_read(self, path: Path) -> bool:
        return path in self.data or not self.sandbox.libraries_at.isdisjoint([path, *path.parents])

    def allow(self, seconds: float) -> None:
        """Begin a step."""
        self._allowed, self._spent_before = seconds, self.spent
        self._wall_deadline = time.monotonic() + max(self.limits.wall_seconds, 2 * seconds)

    def _receive(self) -> Any:
        self.sandbox.messages += 1
        return super()._receive()

    def wait(self) -> None:
        while True:
            ready = self.ready(max(0.0, self._next_tick - time.monotonic()))
            if time.monotonic() >= self._next_tick:
                with suppress(psutil.NoSuchProcess), reading_only(None):  # its closed socket will say so
                    self._inspect(psutil.Process(self.pid), idle=not ready)
                self._next_tick = time.monotonic() + TICK
            if ready:
                return

    def _inspect(self, process: psutil.Process, idle: bool) -> None:
        status = process.status()
        # A child whose main thread has exited is a zombie, whose files cannot be seen, while its other threads go on.
        if status == psutil.STATUS_ZOMBIE and process.num_threads() > 1:
            raise Hangup("ended its Python process")
        if idle and status == psutil.STATUS_SLEEPING and not self.ready(0):
            self._slept += TICK
        self.spent = self._slept + sum(process.cpu_times()[:2])
        if self.spent - self._spent_before > self._allowed:
            raise TimeUp(f"was still running after {self._allowed:.3g} seconds")
        if time.monotonic() > self._wall_deadline:
            raise SandboxFailure(f"the machine gave it too little CPU time in {self.limits.wall_seconds:g} seconds")
        if process.num_threads() > MAX_THREADS:
            raise Hangup(f"started more than {MAX_THREADS} threads")
        if self.spent < TICK / 2:  # it has mostly waited for a busy machine, and cannot have written much yet
            return
        # It is held still, or it could move its files away from the count.
        process.suspend()
        try:
            self._inspect_files()
        finally:
            if status != psutil.STATUS_STOPPED:
                process.resume()

    def _inspect_files(self) -> None:
        folder, limits, before = self.sandbox.scratch, self.limits, self._handed_in
        now = scratch.usage(folder, MAX_FOLDER_DEPTH)
        written = now.size - before.size + scratch.deleted_but_held(self.pid, folder, limits.largest_file)
        if written > limits.scratch_mb * MB or now.entries - before.entries > limits.scratch_files:
            raise Hangup(f"wrote more than {limits.scratch_mb} MB or {limits.scratch_files} files and folders")
        if now.depth > MAX_FOLDER_DEPTH:
            raise Hangup(f"nested folders more than {MAX_FOLDER_DEPTH} deep")

    def growth(self) -> tuple[int, int, int]:
        """Since its start: the peak of its memory, the number of its files, and their bytes."""
        now, before = scratch.usage(self.sandbox.scratch, MAX_FOLDER_DEPTH), self._handed_in
        memory = _memory(self.pid, "VmPeak") - _memory(self.sandbox.server.pid, "VmSize")
        return memory, now.entries - before.entries, now.size - before.size

    def stop(self, hung_up: bool = False, leave_files_in: Path | None = None) -> int:
        """End the child, and return its exit code."""
        was_dead = hung_up and self._dies_soon()
        self.connection.close()
        exit_code = self.sandbox.stop(leave_files_in)
        # A confined process cannot send that signal, not even to itself.
        if was_dead and exit_code == -signal.SIGKILL:
            raise SandboxFailure("its process was killed from outside, perhaps for lack of memory")
        return exit_code

    def _dies_soon(self) -> bool:
        """A dying process closes its socket a moment before it is dead."""
        with suppress(psutil.NoSuchProcess):
            for _ in range(100):
                if psutil.Process(self.pid).status() == psutil.STATUS_ZOMBIE:
                    return True
                time.sleep(0.005)
        return False


def _memory(pid: int, field: str) -> int:
    """In bytes; 0 where the system does not say."""
    with suppress(OSError, IndexError):
        return 1024 * int(Path(f"/proc/{pid}/status").read_text(errors="replace").split(f"\n{field}:")[1].split()[0])
    return 0
