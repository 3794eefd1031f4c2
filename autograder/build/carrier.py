"""The folded cell in which a notebook carries its helper and its data, so that it runs alone."""

import base64
import bz2
from collections.abc import Mapping, Sequence

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from autograder.libraries import PACKAGES
from autograder.model.manifest import CARRIER_ID

# Any Python 3 can read this much, so that an old one gets as far as the sentence.
_LOADER = """\
import importlib.util, pathlib, sys, types

class CannotRun(Exception):
    def _render_traceback_(self):
        return [str(self)]

if sys.version_info < (3, 10):
    raise CannotRun("This notebook needs Python 3.10 or later, and this is Python %d.%d." % sys.version_info[:2])
for library in {libraries!r}:
    if importlib.util.find_spec(library[0]) is None:
        raise CannotRun("This notebook needs `%s`. Run `%%pip install %s` in a cell, then this cell again." % library)
module = types.ModuleType({name!r})
sys.modules[module.__name__] = module
exec(compile({source!r}, "<" + module.__name__ + ">", "exec"), vars(module))
for name, content in {files!r}.items():
    path = pathlib.Path(name)
    if content is None and not path.is_file():
        raise CannotRun("This notebook needs the file `%s`, which came with it. Put it in %s." % (name, path.cwd()))
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        elif content is not None and path.read_bytes().splitlines() != content.splitlines():
            print("Careful: marking uses another `%s` than yours. Move yours away, and run this cell again." % name)
    except OSError as error:
        raise CannotRun("`%s` cannot be put beside this notebook: %s." % (name, error.strerror))
"""
_CELL = """\
#@title Run this cell, but do not edit it: it holds the checks, pictures and practice, packed.
exec(__import__("bz2").decompress(__import__("base64").b64decode("{packed}")), {{}})"""


def carrier_cell(name: str, source: str, files: Mapping[str, bytes | None], libraries: Sequence[str]) -> NotebookNode:
    """Not an nbgrader cell, since none can be added once there are marks. A file that is None is too large for it."""
    packages = [(each, PACKAGES.get(each, each)) for each in libraries]
    loader = _LOADER.format(name=name, source=source, files=dict(files), libraries=packages)
    # Unlike zlib, whose forks differ, bzip2 gives the same bytes on every machine.
    packed = base64.b64encode(bz2.compress(loader.encode())).decode()
    # JupyterLab and VS Code fold by `source_hidden`; Colab by `cellView` and the `#@title`.
    folded = {"jupyter": {"source_hidden": True}, "cellView": "form", "editable": False, "deletable": False}
    return new_code_cell(_CELL.format(packed=packed), id=CARRIER_ID, metadata=folded)
