"""Between numpy's floats and sympy's exact arithmetic, for proofs."""

from collections.abc import Callable
from typing import Any

import numpy as np
import sympy as sp


def exact(value: Any) -> Any:
    """A number as the Rational that it was written as; an array as a Matrix of such, a vector as a column."""
    if np.ndim(value) == 0:
        return sp.Rational(repr(float(value)))
    return sp.Matrix(np.vectorize(exact, otypes=[object])(value).tolist())


def symbol_array(name: str, *shape: int) -> sp.Matrix:
    """A column or matrix of general real symbols."""
    return sp.Matrix(sp.symarray(name, shape, real=True).tolist())


def numeric(formula: Any, symbols: sp.Matrix) -> Callable[[Any], np.ndarray]:
    """A formula in `symbols` as a numpy function of one array. A column comes back as a vector."""
    compiled = sp.lambdify(list(symbols), formula)
    is_column = getattr(formula, "cols", 0) == 1
    return lambda at: np.array(compiled(*np.ravel(at)), dtype=float)[np.s_[:, 0] if is_column else ()]
