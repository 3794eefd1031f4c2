"""A clean interpreter that has loaded the libraries, and forks one child a submission.

It never sees a solution, a test or a student's code, so no child inherits either.
"""

import gc
import importlib
import os
import random
import resource
import shutil
import signal
import socket
import sys
import tempfile
import threading
import warnings
from contextlib import suppress
from functools import cache
from itertools import count
from multiprocessing.context import BaseContext
from pathlib import Path
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import msgspec
import numpy as np
import psutil
import sympy as sp
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from autograder.limits import MB, Limits
from autograder.modules import load_module
from autograder.sandbox.child import Notebook
from autograder.sandbox.confine import Confinement, die_with_parent
from autograder.sandbox.fork_protocol import LOAD, MODULES_FILE, NUMBER, START, Libraries, SandboxSettings
from autograder.sandbox.huge_pages import use_huge_pages
from autograder.sandbox.kernel import Kernel, Shell
from autograder.sandbox.older_libraries import let_one_entry_be_a_number

OPEN_FILES, A_KERNELS_OPEN_FILES = 32, 256
_A_LARGE_CLASS = 100  # children: huge pages take about as long to make as they save in so many forks


class _Shell(InteractiveShell):
    """There is no screen and no system shell, and neither is an error."""

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        return None, "agg"

    def system(self, command: str) -> None:
        pass


def _do_without_refused_calls() -> None:
    """Where the standard library asks in passing for what the sandbox refuses, and a lone process does not need."""
    shutil.copymode = shutil.copystat = lambda *paths, **options: None
    # A pool of threads takes a lock that could be shared between processes.
    BaseContext.Lock = lambda self: threading.Lock()  # type: ignore[method-assign, assignment, return-value]


def _load(modules: dict[str, str]) -> None:
    for name, source in modules.items():
        load_module(name, source)


@cache
def warm_sympy_up() -> None:
    a, b = sp.symbols("a b")
    sample = (1 - 2 * a + 0.5 * b) ** 2 / (1 + sp.exp(-a)) + sp.log(b)
    sp.Matrix([sample]).jacobian([a, b]).subs({a: 0, b: 1}).evalf()
    sp.simplify(sp.sympify("a*(1 - a)/a"))
    sp.solve(a**2 - 1, a)
    sp.lambdify(a, a + 1)


def _prepare(settings: SandboxSettings) -> dict[str, Any]:
    """Do once what would otherwise be imported or cached anew in every child."""
    plt.switch_backend("agg")
    warnings.simplefilter("ignore")
    config = Config({"HistoryManager": {"enabled": False}})
    shell = _Shell.instance(config=config, ipython_dir=str(Path(settings.scratch).parent))
    _load(settings.modules)
    warm_sympy_up()
    let_one_entry_be_a_number()
    np.linalg.lstsq(np.eye(2), np.ones(2))
    # Last on the path, so that a stray numpy.py or random.py shadows nothing.
    sys.path.append(settings.scratch)
    return shell.user_ns


def _prepare_kernel(scratch: str, libraries: Libraries) -> None:
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"
    shell = Shell.made_in(str(Path(scratch).parent))
    for name in libraries.preload:
        with suppress(Exception):  # then so will the cell's own import
            importlib.import_module(name)
    if "matplotlib" in {name.partition(".")[0] for name in libraries.preload}:
        shell.run_cell("__import__('matplotlib.pyplot').pyplot.plot([0, 1]);", silent=True)
    # A course may have a module of this package's name, or of a library's that is loaded here.
    for name in [each for each in sys.modules if each.partition(".")[0] in ("autograder", *libraries.local)]:
        if name.partition(".")[0] not in sys.stdlib_module_names:
            del sys.modules[name]
    # Where Jupyter's kernel has its folder.
    sys.path.insert(next((at for at, each in enumerate(sys.path) if each.endswith("-packages")), len(sys.path)), "")


class _Server:
    def __init__(self, settings: SandboxSettings) -> None:
        self.settings = settings
        hidden = [Path(each) for each in settings.hidden]
        self.confinement = Confinement(Path(settings.scratch), hidden) if settings.confined else None
        if settings.libraries:
            _prepare_kernel(settings.scratch, settings.libraries)
        self.namespace = {} if settings.libraries else _prepare(settings)
        _do_without_refused_calls()
        np.random.seed(0)
        gc.freeze()
        gc.enable()
        self.size = psutil.Process().memory_info().vms
        tempfile.tempdir = settings.scratch
        os.environ.clear()
        os.environ.update(HOME=settings.scratch, TMPDIR=settings.scratch)
        if settings.libraries:
            os.environ.update(NBGRADER_EXECUTION="autograde", JOBLIB_MULTIPROCESSING="0", PATH=os.defpath)

    def serve(self, control: socket.socket) -> None:
        """Start a child, then end it at the next order, or when the grader is gone."""
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        # The descriptor that lists the folder is in the list, and closed by the time it is looked at.
        self.inherited = [fd for fd in map(int, os.listdir("/dev/fd")) if fd > 2 and os.path.exists(f"/dev/fd/{fd}")]
        control.sendall(NUMBER.pack(0))
        for orders in count():
            order, descriptors, _, _ = socket.recv_fds(control, 4096, 1)
            if order == LOAD:
                _load(msgspec.msgpack.decode(Path(self.settings.scratch).with_name(MODULES_FILE).read_bytes()))
                self.size = psutil.Process().memory_info().vms
                control.sendall(NUMBER.pack(0))
                continue
            if order[:1] != START:
                return
            if self.confinement:
                self.confinement.before_fork()
                if orders == _A_LARGE_CLASS:
                    use_huge_pages()
            pid = os.fork()
            if pid == 0:
                self._become_child(descriptors[0], msgspec.msgpack.decode(order[1:], type=Limits))
            os.close(descriptors[0])
            # Held open, it stays the file that the child has allowed itself to read.
            maps = os.open(f"/proc/{pid}/maps", os.O_PATH) if self.confinement else os.dup(self.nowhere)
            try:
                control.sendall(NUMBER.pack(pid))
                control.recv(1)
            finally:
                os.close(maps)
                os.kill(pid, signal.SIGKILL)
                status = os.waitpid(pid, 0)[1]
            control.sendall(NUMBER.pack(os.waitstatus_to_exitcode(status)))

    def _become_child(self, descriptor: int, limits: Limits) -> NoReturn:
        try:
            die_with_parent()
            os.chdir(self.settings.scratch)
            is_kernel = self.settings.libraries is not None
            rlimits = {
                resource.RLIMIT_AS: self.size + limits.memory_mb * MB,
                resource.RLIMIT_FSIZE: limits.largest_file,
                resource.RLIMIT_NOFILE: A_KERNELS_OPEN_FILES if is_kernel else OPEN_FILES,
                resource.RLIMIT_CORE: 0,
                resource.RLIMIT_CPU: int(limits.submission_seconds) + 10,
            }
            for kind, limit in rlimits.items():
                with suppress(ValueError):  # the limit in force is lower already, or macOS has no such limit
                    resource.setrlimit(kind, (limit, limit))
            connection = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM, 0, descriptor)
            notebook = Kernel(connection, limits) if is_kernel else Notebook(connection, self.namespace, limits)
            if self.confinement:
                self.confinement.enter()
            for standard in range(3):
                os.dup2(self.nowhere, standard)
            for other in self.inherited:
                os.closerange(other, other + 1)  # matplotlib has closed its fonts already
            random.seed(0)
            notebook.reply_to(None)
        finally:
            os._exit(1)


def main() -> None:
    die_with_parent()
    server = _Server(msgspec.msgpack.decode(sys.stdin.buffer.read(), type=SandboxSettings))
    with suppress(ConnectionError):
        server.serve(socket.socket(fileno=int(sys.argv[1])))
    os._exit(0)
