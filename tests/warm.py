"""Spares a grading run the three seconds in which its worker and its fork server import their libraries.

Both run their real `main` in a process of their own, with real confinement, but as forks of the test's process.
So do the processes of a build. They know whatever the test knows: a test of what students can see, or of starting up,
is marked `cold`, or runs its command `afresh`.
"""

import gc
import importlib
import multiprocessing
import os
import pkgutil
import subprocess
import sys
import traceback
import warnings
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

import autograder
from autograder.build import build
from autograder.cli import main as cli
from autograder.diagnosis import worker as tutors_worker
from autograder.grading import pool, worker
from autograder.grading.outdated import engine_digest
from autograder.pages import drawing, render
from autograder.sandbox import fork_server, process
from tests.support import REPO

_FORK = multiprocessing.get_context("fork")
_MODULES = {each.__name__: each for each in (worker, tutors_worker, fork_server)}


def warm_up():
    """Once, what each of a thousand forks would otherwise import, compile or work out for itself."""
    for module in pkgutil.walk_packages(autograder.__path__, "autograder."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    fork_server.warm_sympy_up()
    engine_digest(), engine_digest(parts=("diagnosis",))
    for name in render._TEMPLATES.list_templates():
        render._TEMPLATES.get_template(name)
    render.code("x = 1"), render.lesson_text("# A\n\n*b* $x^2$\n\n| a |\n|-|"), render.prose("a $x$", {})
    CliRunner().invoke(cli.app, ["--version"])
    helper = (REPO / "release/one_step/one_step_helper.py").read_bytes()
    drawing.draw(helper, "explain_w_next", (0.4, -0.2), {}, REPO)


def _forked(command, *, env, pass_fds, **options):
    *_, module, descriptor = command

    def in_place_of_exec():
        try:
            gc.freeze()  # or an object of the test's could close a descriptor that has since been reused
            gc.enable()
            os.closerange(3, int(descriptor))
            os.closerange(int(descriptor) + 1, 4096)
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
def warm_starts():
    with pytest.MonkeyPatch.context() as patch:
        for module in (pool, process):
            patch.setattr(module, "subprocess", SimpleNamespace(**vars(subprocess) | {"Popen": _forked}))
        patch.setattr(build, "multiprocessing", SimpleNamespace(get_context=lambda _: _FORK))
        yield
