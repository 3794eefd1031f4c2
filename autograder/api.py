"""Everything that solution.py and test_hidden.py import. docs/authoring.md explains it."""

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
    "proof",
    "small_numbers",
    "symbol_array",
    "value",
    "variants",
]
