"""Spares a grading run the three seconds in which its worker and its fork server import their libraries.

Both run their real `main` in a process of their own, with real confinement. The fork server comes from nursery.py.
A worker is a fork of the test's process, and so are the processes of a build. A test of starting up is marked `cold`,
or runs its command `afresh`.
"""

import ast
import atexit
import gc
import importlib
import json
import multiprocessing
import os
import pkgutil
import signal
import socket
import subprocess
import sys
import traceback
import warnings
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import pairwise
from types import SimpleNamespace

import pytest
from jsonschema import Draft4Validator
from nbformat.validator import get_validator
from nbgrader import api
from sqlalchemy import create_engine
from typer.testing import CliRunner

import autograder
from autograder.build import build
from autograder.cli import main as cli
from autograder.diagnosis import worker as tutors_worker
from autograder.grading import pool, worker
from autograder.grading.outdated import engine_digest
from autograder.model.manifest import read_manifest
from autograder.pages import drawing, pictures, render
from autograder.sandbox import fork_server, process
from autograder.sandbox.fork_protocol import REPEATABLE
from tests.support import REPO

_FORK = multiprocessing.get_context("fork")
_MODULES = {each.__name__: each for each in (worker, tutors_worker, fork_server)}


def warm_up():
    """Once, what each of a thousand forks would otherwise import, compile or work out for itself."""
    gc.set_threshold(50_000)  # parsing one page or helper would set off a hundred collections
    _nursery()
    _check_each_schema_once()
    _compile_each_query_once()
    for module in pkgutil.walk_packages(autograder.__path__, "autograder."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    fork_server.warm_sympy_up()
    engine_digest(), engine_digest(parts=("diagnosis",))
    for name in render._TEMPLATES.list_templates():
        render._TEMPLATES.get_template(name)
    render.code("x = 1"), render.lesson_text("# A\n\n*b* $x^2$\n\n| a |\n|-|"), render.prose("a $x$", {})
    CliRunner().invoke(cli.app, ["grade", "--jobs", "none"])  # typer loads pydantic to read an option
    for minor in (4, 5):
        get_validator(4, minor)
    read_manifest(REPO / "release/one_step", "one_step")
    pictures.ast = SimpleNamespace(**vars(ast) | {"parse": cache(ast.parse)})  # of a helper, for each set of pages
    helper = (REPO / "release/one_step/one_step_helper.py").read_bytes()
    pictures.ast.parse(helper)
    drawing.draw(helper, "explain_w_next", (0.4, -0.2), {}, REPO)


def _check_each_schema_once():
    """With every cell that it validates, nbgrader has its own schema validated too."""
    check = Draft4Validator.check_schema
    check_text = cache(lambda text: check(json.loads(text)))
    Draft4Validator.check_schema = staticmethod(lambda schema: check_text(json.dumps(schema)))


def _compile_each_query_once():
    """SQLAlchemy keeps compiled queries by engine and dialect, and every Gradebook makes its own."""
    dialects, compiled = {}, {}

    def engine_for(url, **options):
        engine = create_engine(url, execution_options={"compiled_cache": compiled}, **options)
        engine.dialect = dialects.setdefault(type(engine.dialect), engine.dialect)
        return engine

    api.create_engine = engine_for


@cache
def _nursery():
    """The socket on which it takes requests."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        nursery = subprocess.Popen(
            [sys.executable, "-P", REPO / "tests/nursery.py", str(theirs.fileno())],
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            env=os.environ | REPEATABLE | {"PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"},
        )
    atexit.register(lambda: (ours.shutdown(socket.SHUT_WR), nursery.wait()))
    return ours


class _FromTheNursery:
    """As much of a Popen as a Sandbox uses. The server holds the other end of the lifeline until it ends."""

    def __init__(self, command, *, env, cwd, pass_fds, **options):
        (stdin, ours), (self._lifeline, theirs) = os.pipe(), os.pipe()
        socket.send_fds(_nursery(), [json.dumps([str(cwd), env]).encode()], [*pass_fds, stdin, 2, theirs])
        os.close(stdin)
        os.close(theirs)
        self.stdin, self.pid = os.fdopen(ours, "wb"), int(os.read(self._lifeline, 20))

    def kill(self):
        with suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        if self._lifeline:
            os.read(self._lifeline, 1)
            self._lifeline = os.close(self._lifeline)


def _forked(command, *, env, pass_fds, **options):
    *_, module, descriptor = command

    def in_place_of_exec():
        try:
            gc.freeze()  # or an object of the test's could close a descriptor that has since been reused
            gc.disable()
            for kept, next_kept in pairwise(sorted([2, int(descriptor), _nursery().fileno(), 4096])):
                os.closerange(kept + 1, next_kept)
            os.environ.clear()
            os.environ.update(env)
            sys.argv = [module, descriptor]
            sys.stdin, sys.stdout, sys.stderr = map(partial(open, closefd=False), range(3), "rww")
            importlib.reload(warnings)  # pytest records them, where a new process would print them
            _MODULES[module].main()
        except BaseException:
            os.write(2, traceback.format_exc().encode())
        os._exit(1)

    return subprocess.Popen(command, pass_fds=pass_fds, preexec_fn=in_place_of_exec, restore_signals=False, **options)


@contextmanager
def warm_starts(as_children=False):
    """With `as_children`, a fork server is its worker's child, as it is for a user."""
    with pytest.MonkeyPatch.context() as patch:
        for module, start in ((pool, _forked), (process, _forked if as_children else _FromTheNursery)):
            patch.setattr(module, "subprocess", SimpleNamespace(**vars(subprocess) | {"Popen": start}))
        patch.setattr(build, "multiprocessing", SimpleNamespace(get_context=lambda _: _FORK))
        yield
