"""Tells a slip, which later answers may build on, from an answer that took no work and makes them trivial."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp

from autograder.student.forms import Reading, Rule, read
from autograder.student.formulas import FormError

# A slip of one decimal place is within these multiples of the right size.
_TOO_SMALL, _TOO_LARGE = 1 / 20, 1000
# A nudge of this size does not make a copy, a 0 or a 1 into something else.
_NUDGE = 0.011


@dataclass(frozen=True)
class Slip:
    """An earlier answer that is not right."""

    took_work: bool  # so that later answers may build on it
    is_known: bool = False  # a named mistake, or what follows from one, however plain it looks
    is_near: bool = True  # unless it is numbers that bear no relation to the right ones
    reading: Any = None  # of a by-hand answer


def takes_work(answer: Reading, right: Reading, at_hand: Iterable[Any], unordered: bool = False) -> bool:
    """Whether a wrong answer is as rich as the right one. `at_hand` is what it could have been copied from."""
    if answer.samples is None or right.samples is None:
        return False
    if any(_is_copy(answer.samples, each) for each in _originals(at_hand)):
        return False
    if answer.symbols:
        return 2 * sum(map(_is_bare, answer.content.flat)) < answer.content.size
    theirs, truth = np.abs(answer.samples.ravel()), np.abs(right.samples.ravel())
    if theirs.size == truth.size and not unordered:
        agrees, expected = np.isclose(theirs, truth, rtol=1e-3, atol=0), np.maximum(truth, truth.max() / 4)
    else:
        agrees, expected = np.isclose(theirs[:, None], truth, rtol=1e-3, atol=0).any(axis=1), truth.max()
    plain = _is_plain(theirs) | (theirs > _TOO_LARGE * expected)
    if plain.all() or (_is_one_number(theirs) and not is_near(answer, right, unordered)):
        return False
    if (agrees & ~plain).any() or (theirs.size == truth.size > 1 and _is_multiple(theirs, truth)):
        return True
    empty = ~agrees & ((theirs < _TOO_SMALL * expected) | (theirs > _TOO_LARGE * expected))
    return bool(2 * empty.sum() < theirs.size and (theirs.size == 1 or np.ptp(theirs) > _NUDGE))


def is_near(answer: Reading, right: Reading, unordered: bool, start: Any = 0) -> bool:
    """Whether one slip explains these numbers. Formulas and sets pass.

    One entry is off, or all by one factor, or the step to them from `start` is.
    """
    if answer.samples is None or right.samples is None or answer.symbols or unordered:
        return True
    theirs, truth = answer.samples.ravel(), right.samples.ravel()
    if theirs.size != truth.size:
        return False
    origin = np.ravel(start) if np.size(start) == truth.size else 0
    is_scaled = _is_multiple(theirs, truth) or _is_multiple(theirs - origin, truth - origin)
    return bool((~np.isclose(theirs, truth, rtol=1e-3, atol=0)).sum() <= 1) or is_scaled


def vanishes(consequence: Reading, right: Reading, from_zeros: Reading) -> bool:
    """Whether half of a step or more comes out as it would from zeros, where the right one does not."""
    theirs, truth, idle = consequence.samples, right.samples, from_zeros.samples
    if theirs is None or truth is None or idle is None or not theirs.size == truth.size == idle.size:
        return False
    gone = np.isclose(theirs.ravel(), idle.ravel()) & ~np.isclose(truth.ravel(), idle.ravel())
    return bool(2 * gone.sum() >= gone.size)


def is_trivial(consequence: Reading, earlier: list[Reading | None], given: Iterable[Any] = ()) -> bool:
    """Whether a step from these earlier answers ends where it could be written down without taking it.

    None stands for a function.
    """
    samples = consequence.samples
    if samples is None:
        return False
    if any(each and each.samples is not None and _is_copy(samples, each.samples) for each in earlier):
        return True
    if consequence.symbols:
        return all(map(_is_bare, consequence.content.flat))
    if all(each and not each.symbols for each in earlier):
        return False
    # A formula or a function can look rich, and still give nothing new where it is asked.
    return bool(_is_plain(np.abs(samples)).all()) or any(_is_copy(samples, each) for each in _originals(given))


def _is_plain(sizes: np.ndarray) -> np.ndarray:
    return (sizes < _NUDGE) | (np.abs(sizes - 1) < _NUDGE)


def _is_one_number(sizes: np.ndarray) -> bool:
    """Repeated, or among zeros: (3, 3, 3, 3), (2, 0, 0, 0)."""
    return sizes.size > 1 and bool(((sizes < _NUDGE) | np.isclose(sizes, sizes.max(), rtol=_NUDGE)).all())


def _is_multiple(theirs: np.ndarray, truth: np.ndarray) -> bool:
    return bool(truth.all()) and np.allclose(theirs * truth[0], truth * theirs[0], rtol=1e-3, atol=0)


def _originals(at_hand: Iterable[Any]) -> Iterator[np.ndarray]:
    """Each thing as samples, and the rows and columns of a matrix."""
    for each in at_hand:
        if isinstance(each, Iterator):  # reading it would use it up
            continue
        with suppress(FormError):
            samples = (each if isinstance(each, Reading) else read(each, Rule())).samples
            if samples is not None:
                yield samples
                yield from (*samples, *samples.swapaxes(0, 1)) if samples.ndim > 2 else ()


def _is_copy(samples: np.ndarray, original: np.ndarray) -> bool:
    return samples.size == original.size and any(
        np.allclose(samples.ravel(), sign * original.ravel(), rtol=0, atol=_NUDGE) for sign in (1, -1)
    )


def _is_bare(expression: Any) -> bool:
    """A constant, a product of symbols, or a symbol plus a constant: `3`, `2*p*y`, `w1 + 0.5`."""
    terms = [each for each in sp.Add.make_args(sp.expand(expression.doit())) if abs(each.as_coeff_Mul()[0]) > _NUDGE]
    varying = [each for each in terms if each.free_symbols]
    if len(varying) != 1:
        return not varying
    return not varying[0].has(sp.Add) if len(terms) == 1 else varying[0].is_Symbol
