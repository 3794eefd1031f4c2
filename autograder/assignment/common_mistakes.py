"""Mistakes that any descent can have. Each serves every function exercise with the parameters that it names."""

from collections.abc import Callable
from typing import Any

from autograder.assignment.mistakes import mistake

Reference = Callable[..., Any]


@mistake
def stepped_uphill(right_with: Reference, rho: float) -> Any:
    """You step uphill. The gradient points to higher loss, so it is subtracted."""
    return right_with(rho=-rho)


@mistake
def rho_left_out(right_with: Reference) -> Any:
    """The argument `rho` has no effect on your result. Every move of the weights is multiplied by it."""
    return right_with(rho=1)


@mistake
def one_step_only(right_with: Reference) -> Any:
    """This is the result of a single step. Is your `return`, or the start, inside the loop?"""
    return right_with(steps=1)


@mistake
def one_step_short(right_with: Reference, steps: int) -> Any:
    """You take one step too few. `range` leaves out its end, so `range(1, steps)` is one short."""
    return right_with(steps=steps - 1)


@mistake
def one_step_too_many(right_with: Reference, steps: int) -> Any:
    """You take one step too many. Count how often your loop runs when `steps` is 1."""
    return right_with(steps=steps + 1)
