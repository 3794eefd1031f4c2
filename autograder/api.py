"""Everything that solution.py and test_hidden.py import. docs/authoring.md explains it."""

from autograder.assignment.common_mistakes import (
    one_step_only,
    one_step_short,
    one_step_too_many,
    rho_left_out,
    stepped_uphill,
)
from autograder.assignment.exact import exact, numeric, symbol_array
from autograder.assignment.exercises import expression, function, proof, value, variants
from autograder.assignment.inputs import Callback, Stream, small_numbers
from autograder.assignment.mistakes import mistake
from autograder.student.forms import numbers
from autograder.student.givens import Given

__all__ = [
    "Callback",
    "Given",
    "Stream",
    "exact",
    "expression",
    "function",
    "mistake",
    "numbers",
    "numeric",
    "one_step_only",
    "one_step_short",
    "one_step_too_many",
    "proof",
    "rho_left_out",
    "small_numbers",
    "stepped_uphill",
    "symbol_array",
    "value",
    "variants",
]
