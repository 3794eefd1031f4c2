"""nbgrader globs with whole paths unescaped, so it finds nothing in a folder such as `ML [2026]`."""

import glob
import os
from pathlib import Path
from types import SimpleNamespace

from nbgrader import utils
from nbgrader.apps import api
from nbgrader.converters import base
from nbgrader.exchange.default import collect, exchange, fetch_feedback, release_feedback
from nbgrader.exchange.default import list as listing


def _glob(pattern: str) -> list[str]:
    """The start of the pattern that names an existing folder is taken as it stands."""
    folders = (str(each) for each in (Path(pattern), *Path(pattern).parents))
    start = next((each for each in folders if pattern.startswith(each) and os.path.isdir(each)), "")
    return glob.glob(glob.escape(start) + pattern.removeprefix(start))


def mend_globbing() -> None:
    for module in (api, base, collect, exchange, fetch_feedback, listing, release_feedback, utils):
        module.glob = SimpleNamespace(glob=_glob)
