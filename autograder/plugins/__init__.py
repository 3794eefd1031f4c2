"""The classes that nbgrader_config.py names. Importing any of them mends two things in all of nbgrader's commands."""

import glob
import os
import sys
from pathlib import Path
from types import SimpleNamespace, TracebackType

from nbgrader import utils
from nbgrader.apps import api
from nbgrader.converters import base
from nbgrader.exchange.default import collect, exchange, fetch_feedback, release_feedback
from nbgrader.exchange.default import list as listing

from autograder.course.failures import one_line


def _glob(pattern: str) -> list[str]:
    """nbgrader globs with whole paths unescaped, so it finds nothing in a folder such as `ML [2026]`."""
    folders = (str(each) for each in (Path(pattern), *Path(pattern).parents))
    start = next((each for each in folders if pattern.startswith(each) and os.path.isdir(each)), "")
    return glob.glob(glob.escape(start) + pattern.removeprefix(start))


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """For the commands that open the gradebook before they call a plugin."""
    if line := one_line(error):
        print(f"nbgrader: {line}", file=sys.stderr)
    else:
        _usual_report(kind, error, trace)


_usual_report, sys.excepthook = sys.excepthook, _report
for _module in (api, base, collect, exchange, fetch_feedback, listing, release_feedback, utils):
    _module.glob = SimpleNamespace(glob=_glob)
