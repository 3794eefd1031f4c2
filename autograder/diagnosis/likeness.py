"""The numbers that a draft works out on its way, beside those that the solution does."""

from collections.abc import Iterable

import numpy as np

_WHOLE = 0.2  # whole numbers often agree by chance
Numbers = frozenset[complex]


def numbers_in(noted: object) -> Numbers:
    """Of what the sandbox has sent. A size counts apart from its sign, and the number with its sign is imaginary."""
    if not (isinstance(noted, np.ndarray) and noted.ndim == 1 and noted.dtype.kind == "f"):
        return frozenset()
    numbers = noted[np.isfinite(noted) & (np.abs(noted) > 1e-9)]
    return frozenset({*np.abs(numbers).tolist(), *(1j * numbers).tolist()})


def likeness(seen: Numbers, wanted: Numbers) -> float:
    """From 0 to 1. What the solution has and the draft lacks weighs most."""
    return _weight(seen & wanted) / (_weight(wanted) + _weight(seen - wanted) / 4 or 1)


def _weight(numbers: Iterable[complex]) -> float:
    return round(sum(_WHOLE if float(abs(each)).is_integer() else 1 for each in numbers), 3)
