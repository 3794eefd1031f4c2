"""Runs source code as a module, afresh: an import would keep the first version for the life of the process."""

import linecache
import sys
from types import ModuleType


def load_module(name: str, source: str | bytes, file: str = "") -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__, module.__package__ = file or f"{name}.py", name.rpartition(".")[0]
    linecache.checkcache(module.__file__)
    exec(compile(source, module.__file__, "exec"), vars(module))
    return module
