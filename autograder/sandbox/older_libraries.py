"""A student's numpy or SciPy may be older than the grader's, and accept what the grader's no longer does."""

import ctypes
import inspect
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from traceback import walk_tb
from types import ModuleType
from typing import Any

import numpy as np

# numpy announces most of what it has removed. These are the exceptions; anything else that it lacks is mistyped.
_GONE_FROM_NUMPY = re.compile(
    r"was removed (in|from)|was a deprecated alias|keyword argument '(newshape|interpolation)'|Unable to avoid copy"
    r"|'numpy[\w.]*'( object)? has no attribute '(trapz|in1d|product|cumproduct|math|asscalar|msort|ptp|tostring)'"
)
# These announce nothing, so a mistyped name cannot be told from a removed one.
_SILENT = ("scipy", "sklearn", "pandas")
_NO_SUCH_KEYWORD = re.compile(r"(\w+)[\w.]*\(\) got an unexpected keyword argument '(\w*)")
_IMMUTABLE_TYPE = 1 << 8
_FLAGS_OFFSET = object.__basicsize__ + 19 * ctypes.sizeof(ctypes.c_void_p)  # of `tp_flags` in a PyTypeObject


def may_have_been_removed(error: BaseException) -> bool:
    match error:
        case AttributeError(obj=ModuleType() as owner) if owner.__name__.startswith(_SILENT):
            return True
        case TypeError() if (call := _NO_SUCH_KEYWORD.match(str(error))) and not _is_numpys(error, *call.groups()):
            if any(_defines(name, call[1]) for name in list(sys.modules) if name.startswith(_SILENT)):
                return True
    return isinstance(error, AttributeError | TypeError | ValueError) and bool(_GONE_FROM_NUMPY.search(str(error)))


def _is_numpys(error: BaseException, function: str, keyword: str) -> bool:
    """The error does not say whose `mean` it is. But the code may name numpy alone, or nearly an option of numpy's."""
    *_, (frame, _line) = walk_tb(error.__traceback__)
    names = frame.f_code.co_names
    named = [each for name in names if (each := frame.f_globals.get(name)) is not None]
    homes = [str(getattr(each, "__name__" if isinstance(each, ModuleType) else "__module__", "")) for each in named]
    if function in vars(np) and "numpy" in homes and not any(each.startswith(_SILENT) for each in (*names, *homes)):
        return True
    with suppress(KeyError, TypeError, ValueError):
        return bool(get_close_matches(keyword, inspect.signature(vars(np)[function]).parameters, cutoff=0.8))
    return False


def _defines(module: str, name: str) -> bool:
    found = getattr(sys.modules[module], "__dict__", {}).get(name)
    return str(getattr(found, "__module__", "")).startswith(_SILENT)


def let_one_entry_be_a_number() -> None:
    """As before numpy 2.4: `float(y.T @ s)` and `math.sqrt(e.T @ e)` work on an array of one entry.

    The error for that is the same as for `math.exp` of a whole vector, which is wrong on any numpy, so it cannot be
    sorted out afterwards. Python lets only a mutable type be given a method, hence the flag.
    """

    def lenient(convert: Callable[[np.ndarray], Any]) -> Callable[[np.ndarray], Any]:
        return lambda array: convert(np.asarray(array).reshape(()) if array.size == 1 else array)

    flags = ctypes.c_ulong.from_address(id(np.ndarray) + _FLAGS_OFFSET)
    assert flags.value == np.ndarray.__flags__
    flags.value &= ~_IMMUTABLE_TYPE
    for method in ("__float__", "__int__"):
        setattr(np.ndarray, method, lenient(getattr(np.ndarray, method)))
    flags.value |= _IMMUTABLE_TYPE
