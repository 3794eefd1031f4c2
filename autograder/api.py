"""Everything that solution.py and test_hidden.py import. docs/authoring.md explains it."""

from autograder.descent import (
    LONG_RUN,
    STEPS_MISCOUNTED,
    far_out,
    ledge,
    on_the_way,
    one_step_only,
    one_step_short,
    one_step_too_many,
    rho_left_out,
    saddle,
    stepped_uphill,
    stopped_early,
)
from autograder.kinds.choice import choice, picks
from autograder.kinds.class_ import class_
from autograder.kinds.function import function
from autograder.kinds.value import expression, value
from autograder.model.exact import exact, numeric, symbol_array
from autograder.model.exercise import proof, variants
from autograder.model.inputs import Callback, Stream, small_numbers
from autograder.model.mistakes import edit, gives, mistake, mistakes
from autograder.model.use import use
from autograder.student.forms import numbers
from autograder.student.givens import Given
