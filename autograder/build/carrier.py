"""The folded cell in which a notebook carries its helper, so that it runs alone."""

import base64
import bz2

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from autograder.model.manifest import CARRIER_ID

# Any Python 3 can read this much, so that an old one gets as far as the sentence.
_LOADER = """\
import sys, types

class OldPython(Exception):
    def _render_traceback_(self):
        return [str(self)]

if sys.version_info < (3, 10):
    raise OldPython("This notebook needs Python 3.10 or later, and this is Python %d.%d." % sys.version_info[:2])
module = types.ModuleType({name!r})
sys.modules[module.__name__] = module
exec(compile({source!r}, "<" + module.__name__ + ">", "exec"), vars(module))
"""
_CELL = """\
#@title Run this cell, but do not edit it: it holds the checks, pictures and practice, packed.
exec(__import__("bz2").decompress(__import__("base64").b64decode("{packed}")), {{}})"""


def carrier_cell(name: str, source: str) -> NotebookNode:
    """Not an nbgrader cell, since none can be added once there are marks."""
    # Unlike zlib, whose forks differ, bzip2 gives the same bytes on every machine.
    packed = base64.b64encode(bz2.compress(_LOADER.format(name=name, source=source).encode())).decode()
    # JupyterLab and VS Code fold by `source_hidden`; Colab by `cellView` and the `#@title`.
    folded = {"jupyter": {"source_hidden": True}, "cellView": "form", "editable": False, "deletable": False}
    return new_code_cell(_CELL.format(packed=packed), id=CARRIER_ID, metadata=folded)
