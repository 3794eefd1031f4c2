"""Runs whole cells in the confined process, as Jupyter's kernel would. Nothing here is trusted."""

import builtins
import io
import linecache
import os
import re
import signal
import socket
import sys
import traceback
from contextlib import nullcontext
from functools import partial
from types import FrameType
from typing import Any

import msgspec
from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import StdinNotImplementedError
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.pylabtools import print_figure
from IPython.utils.text import SList
from matplotlib.figure import Figure
from traitlets.config import Config

from autograder.limits import MB, Limits
from autograder.sandbox.fork_protocol import NO_ROOM, Failure, Obstacle, Ran
from autograder.sandbox.rpc import Peer
from autograder.sandbox.trials import CellTrials

_SHOWN = ["text/plain", "image/png", "image/jpeg"]
_MOST_TEXT, _MOST_PICTURES, _MOST_OUTPUTS = 20_000, 4 * MB, 100  # of one cell
# Commands that only show something, or install what is then either there or missed by name.
_HARMLESS = re.compile(
    r"(ls|dir|pwd|cat|head|tail|wc|echo|date|which|whoami|tree|nvidia-smi|[^>;&]*(pip3?|conda|--version))\b[^>;&]*"
)


class _Record:
    """Of the cell that is running."""

    def __init__(self, number: int = -1, is_locked: bool = False) -> None:
        self.number, self.is_locked, self.has_name = number, is_locked, False
        self.ran = Ran()
        self.text_room, self.picture_room = _MOST_TEXT, _MOST_PICTURES

    def write(self, text: str) -> None:
        outputs, shown = self.ran.outputs, _plain(text[: max(0, self.text_room)])
        self.text_room -= len(text)
        if shown and outputs and outputs[-1][0] == "text/plain":
            outputs[-1] = ("text/plain", outputs[-1][1] + shown)
        elif shown:
            outputs.append(("text/plain", shown))

    def show(self, bundle: dict[str, Any]) -> None:
        kind = next((each for each in _SHOWN[1:] if isinstance(bundle.get(each), str)), None)
        if kind is None:
            self.write(f"{bundle['text/plain']}\n" if "text/plain" in bundle else "")
        elif len(bundle[kind]) < self.picture_room and len(self.ran.outputs) < _MOST_OUTPUTS:
            self.picture_room -= len(bundle[kind])
            self.ran.outputs.append((kind, _plain(bundle[kind])))


def _plain(text: str) -> str:
    return text.encode(errors="replace").decode()


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, shell: "Shell", name: str) -> None:
        self.shell, self.name = shell, name

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text)}")
        record = self.shell.record
        if record.text_room > 0:
            record.write(text)
        if self.name == "stderr" and record.is_locked and self._is_from_the_course(sys._getframe()):
            record.ran.complaint = _plain(record.ran.complaint + text)[-2000:]
        return len(text)

    def _is_from_the_course(self, frame: FrameType | None) -> bool:
        """Whether a test says this itself: not the student's code, a progress bar or a library's warning."""
        is_warning = False
        while frame and (module := str(frame.f_globals.get("__name__")).partition(".")[0]) != "tqdm":
            if cell := self.shell.cells.get(frame.f_code.co_filename):
                return cell[1] and (
                    not is_warning or "warn(" in linecache.getline(frame.f_code.co_filename, frame.f_lineno)
                )
            is_warning |= module.endswith("warnings")
            frame = frame.f_back
        return False


class _Results(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: dict[str, Any], md_dict: Any = None) -> None:
        record = self.shell.record
        record.ran.result = record.ran.result or _plain(str(format_dict.get("text/plain", ""))[:100])
        record.show(format_dict)


class _Displays(DisplayPublisher):
    def publish(self, data: dict[str, Any], *arguments: Any, **options: Any) -> None:
        self.shell.record.show(data)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.record.ran.outputs.clear()
        self.shell.record.text_room, self.shell.record.picture_room = _MOST_TEXT, _MOST_PICTURES


class _Compiler(CachingCompiler):
    """Notes which cell each piece of code is from."""

    def cache(self, *arguments: Any, **options: Any) -> str:
        name, shell = super().cache(*arguments, **options), Shell.instance()
        # Code that a magic runs has other line numbers than its cell.
        shell.cells[name] = (-1 if shell.record.has_name else shell.record.number, shell.record.is_locked)
        shell.record.has_name = True
        return str(name)


class Shell(InteractiveShell):
    """There is no screen and no system shell, and neither is an error."""

    record = _Record()
    cells: dict[str, tuple[int, bool]]  # by file name: the cell's number, and whether it is locked
    display_formatter: Any

    @classmethod
    def made_in(cls, folder: str) -> "Shell":
        config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"display_page": True}})
        parts = {"displayhook_class": _Results, "display_pub_class": _Displays, "compiler_class": _Compiler}
        shell = cls.instance(config=config, ipython_dir=folder, **parts)
        shell.cells = {}
        shell.display_formatter.active_types = _SHOWN
        shell.events.register("post_execute", shell._draw_bitmaps)
        shell.enable_matplotlib()
        return shell

    def _draw_bitmaps(self) -> None:
        """Also where a notebook asks for SVG, which a page cannot show safely."""
        png = self.display_formatter.formatters["image/png"]
        if Figure not in png:
            png.for_type(Figure, partial(print_figure, fmt="png", base64=True))

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def enable_matplotlib(self, gui: str | None = None) -> Any:
        return super().enable_matplotlib("inline")

    def system(self, command: str) -> None:
        if not _HARMLESS.fullmatch(command.strip()):
            self.record.ran.skipped = _plain(command.strip()[:200])
        self.record.write("(Shell commands are not run in grading.)\n")

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        self.record.ran.skipped = _plain(cmd.strip()[:200])
        return SList() if split else ""

    def ask_exit(self) -> None:
        pass

    def showtraceback(self, exc_tuple: Any = None, *arguments: Any, **options: Any) -> None:
        """IPython's own takes longer than all the cells of a light notebook."""
        if (error := (exc_tuple or sys.exc_info())[1]) is not None:
            self.record.ran.failure = self.record.ran.failure or self._failure(error)

    def showsyntaxerror(self, *arguments: Any, **options: Any) -> None:
        self.showtraceback()

    def _format_exception_for_storage(self, *arguments: Any, **options: Any) -> dict[str, Any]:
        return {}

    def _tee(self, channel: str) -> Any:
        return nullcontext()

    def _failure(self, error: BaseException) -> Failure:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        try:
            text = str(error)
        except Exception:
            text = ""
        if isinstance(error, SyntaxError) and error.filename in self.cells:
            places, text = [*places, (str(error.filename), error.lineno or 0)], str(error.msg)
        lines = [(self.cells[name][0], line or 0) for name, line in places if name in self.cells]
        kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
        return Failure(kind[:80], _plain(text[:1000]), lines[:10] + lines[10:][-10:], *self._obstacle(error))

    def _obstacle(self, error: BaseException | None, depth: int = 0) -> tuple[Obstacle, str]:
        """What the sandbox lacks or refuses, also where a library has wrapped that in an error of its own."""
        match error:
            case ModuleNotFoundError(name=str(name)) if "." not in name:
                return "MissingModule", _plain(name[:80])
            case PermissionError() | socket.gaierror():
                return "Refused", _plain(str(error)[:300])
            case BaseException() if depth < 10 and not isinstance(error, AssertionError):
                return self._obstacle(error.__cause__ or error.__context__, depth + 1)
        return "", ""


def _no_input(prompt: object = "") -> str:
    raise StdinNotImplementedError("nobody is there to type an answer to input() in grading")


class Kernel(Peer):
    reportable = BaseException

    def __init__(self, connection: socket.socket, limits: Limits) -> None:
        super().__init__(connection, limits.answer_entries)
        self.shell, self.is_running = Shell.instance(), False
        self.services = {"run": self.run, "snapshot": lambda label: None}
        trials = CellTrials(self.shell)
        self.services |= {
            name: getattr(trials, name) for name in ("prepare_trials", "trial", "fresh_calls", "agreement")
        }
        sys.stdout, sys.stderr = _Stream(self.shell, "stdout"), _Stream(self.shell, "stderr")
        sys.breakpointhook = lambda *arguments, **options: None  # as in a kernel with no debugger attached
        signal.signal(signal.SIGINT, self._interrupt)

    def _interrupt(self, number: int, frame: object) -> None:
        if self.is_running:
            raise KeyboardInterrupt

    def run(self, source: bytes, number: int, is_locked: bool) -> Ran:
        shell, builtins.input = self.shell, _no_input
        record = shell.record = _Record(number, is_locked)
        try:
            self.is_running = True
            outcome = shell.run_cell(source.decode(), store_history=True)
            self.is_running = False
            outcome.raise_error()
        except BaseException:
            self.is_running = False
            shell.showtraceback()
        if record.ran.failure and record.ran.failure.kind == "MemoryError":
            _end_unless_there_is_room()
        return record.ran

    def invoke(self, function: Any, args: list[Any], kwargs: dict[str, Any]) -> Any:
        return function(*args)

    def encoded(self, result: Any, shares: bool) -> Any:
        return msgspec.to_builtins(result)


def _end_unless_there_is_room() -> None:
    """The notebook may still hold what filled the memory. A new process does without that cell."""
    try:
        bytes(128 * MB)
    except MemoryError:
        os._exit(NO_ROOM)
