"""Everything that solution.py and test_hidden.py import. docs/authoring.md explains it."""

from autograder.kinds.function import function
from autograder.kinds.value import expression, value
from autograder.model.common_mistakes import (
    on_the_way,
    one_step_only,
    one_step_short,
    one_step_too_many,
    rho_left_out,
    stepped_uphill,
    stopped_early,
)
from autograder.model.exact import exact, numeric, symbol_array
from autograder.model.exercise import proof, variants
from autograder.model.inputs import LONG_RUN, Callback, Stream, far_out, ledge, saddle, small_numbers
from autograder.model.mistakes import edit, gives, mistake, mistakes
from autograder.student.forms import numbers
from autograder.student.givens import Given

__all__ = [
    "LONG_RUN",
    "Callback",
    "Given",
    "Stream",
    "edit",
    "exact",
    "expression",
    "far_out",
    "function",
    "gives",
    "ledge",
    "mistake",
    "mistakes",
    "numbers",
    "numeric",
    "on_the_way",
    "one_step_only",
    "one_step_short",
    "one_step_too_many",
    "proof",
    "rho_left_out",
    "saddle",
    "small_numbers",
    "stepped_uphill",
    "stopped_early",
    "symbol_array",
    "value",
    "variants",
]
