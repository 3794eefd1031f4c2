import numpy as np
import pytest
import sympy as sp

from autograder.api import edit, gives, mistake, mistakes, small_numbers

from .solution import RHO, w1, w2, x1, x2

CHAIN_RULE = "2. The gradient, by the chain rule"
HALF_STEP = "Your step is half as long as it should be: it lacks the factor 2 from the square, or is halved."
UPHILL = "You stepped uphill. The gradient points to higher loss, so it is subtracted: w − ρ·∇L."
NO_RHO = "You took the whole gradient as the step. Multiply it by the learning rate ρ first."
LOSS_AFTER_HALF = "This is the loss after a step half as long as the true one. Check first the gradient's factor 2."
LOSS_AFTER_UPHILL = "This is the loss after a step uphill. The gradient is subtracted, and the loss should fall."

GRADIENT_SLIPS = mistakes(
    lost_factor_2=gives(lambda right: right / 2, reread=CHAIN_RULE)
    >> "Your gradient is half its true size: it lacks the factor 2 from u², or is halved somewhere.",
    sign_lost=gives(lambda right: -right, reread=CHAIN_RULE)
    >> "Both signs are the wrong way round. The bracket is y − w·x, so its derivative carries a minus sign.",
    sign_and_factor_2_lost=gives(lambda right: -right / 2, reread=CHAIN_RULE)
    >> "Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket.",
)


@pytest.mark.points(2)
def test_partials(check):
    check(
        GRADIENT_SLIPS,
        inner_derivative_left_out=gives(lambda: [2 * (1 - 2 * w1 + w2)] * 2, reread=CHAIN_RULE)
        >> "You differentiated the square but not what is inside it. Multiply by the bracket's own derivative.",
        second_input_sign=gives(lambda: [-4 * (1 - 2 * w1 - w2), -2 * (1 - 2 * w1 - w2)])
        >> "The second input is −1, so w·x = 2w₁ − w₂ and the bracket is 1 − 2w₁ + w₂. Check the sign of w₂.",
    )


@pytest.mark.points(1)
def test_gradient_at_zero(check):
    check(GRADIENT_SLIPS)


@pytest.mark.points(2)
def test_w_next(check):
    check(
        lost_factor_2=gives(lambda right: right / 2, reread=CHAIN_RULE) >> HALF_STEP,
        stepped_uphill=gives(lambda right: -right) >> UPHILL,
        rho_left_out=gives(lambda right: right / RHO) >> NO_RHO,
    )


@pytest.mark.points(1)
def test_loss_before(check):
    check(
        prediction_not_loss=gives(lambda: 0)
        >> "The loss is not 0. It is the squared distance from the prediction w·x, which is 0, to the target."
    )


@pytest.mark.points(1)
def test_loss_after(check):
    check(
        lost_factor_2=edit("w_next", "w_next / 2", reread=CHAIN_RULE) >> LOSS_AFTER_HALF,
        stepped_uphill=edit("Y -", "Y +") >> LOSS_AFTER_UPHILL,
    )


STEP_SLIPS = mistakes(
    lost_factor_2=edit("2 * ", "", reread=CHAIN_RULE) >> HALF_STEP,
    stepped_uphill=edit("w +", "w -") >> UPHILL,
)


@pytest.mark.points(2)
def test_own_w_next(check):
    check(
        STEP_SLIPS,
        rho_left_out=edit("given.rho * ", "") >> NO_RHO,
        start_left_out=edit("given.w + ", "")
        >> "This is the step alone. Part B does not start from 0, so add the step to `given.w`.",
        part_a_reused=gives(lambda w_next: w_next)
        >> "These are Part A's weights. Part B uses your own numbers, the ones in `given`.",
    )


@pytest.mark.points(1)
def test_own_loss_after(check):
    check(
        lost_factor_2=edit("own_w_next", "(given.w + own_w_next) / 2", reread=CHAIN_RULE) >> LOSS_AFTER_HALF,
        stepped_uphill=edit("own_w_next", "(2 * given.w - own_w_next)") >> LOSS_AFTER_UPHILL,
        rho_left_out=edit("own_w_next", "(given.w + (own_w_next - given.w) / given.rho)")
        >> "This is the loss after a step of the whole gradient. Multiply the gradient by ρ first.",
        not_squared=edit(" ** 2", "") >> "This is the residual y − w·x. The loss is its square.",
        loss_at_the_start=edit("own_w_next", "given.w")
        >> "This is the loss before the step. Put the new weights into L.",
        part_a_reused=gives(lambda loss_after: loss_after)
        >> "Unlike in Part A, your own numbers leave some loss. Work out y − w·x, and square all of it.",
    )


@pytest.mark.points(2)
def test_exact_rate(check):
    check(
        lost_factor_2=gives(lambda right: 2 * right, reread=CHAIN_RULE)
        >> "This rate is twice too large. It lacks the gradient's factor 2, or does not bring the miss to 0.",
        norm_not_squared=gives(lambda: 1 / (2 * sp.sqrt(x1**2 + x2**2)))
        >> "The step moves the prediction by a multiple of x·x. That is the length of x squared, with no root.",
        sign_lost=gives(lambda right: -right)
        >> "A learning rate is positive. The gradient has a minus sign and is subtracted: the two cancel.",
    )


@mistake
def updated_in_turn(w, x, y, rho):
    """Each weight's update already sees the ones changed before it. Work out the whole gradient, then move."""
    w = np.array(w, dtype=float)
    for j in range(len(w)):
        w[j] += 2 * rho * (y - w @ x) * x[j]
    return w


FUNCTION_SLIPS = mistakes(
    STEP_SLIPS,
    updated_in_turn,
    rho_left_out=edit("rho * ", "") >> NO_RHO,
    elementwise_product=edit("w @ x", "w * x")
    >> "`w * x` multiplies entry by entry. The prediction is one number, their sum: `w @ x`.",
    start_left_out=edit("w + ", "") >> "You return the step alone. Add it to `w`, and return the new weights.",
)


def steps_in(*dimensions):
    def cases(rng):
        for d, rho, residual in zip(dimensions, (0.1, 0.03, 0.25), (1.5, -2.5, 0.7), strict=False):
            w, x = small_numbers(rng, d), small_numbers(rng, d)
            yield w, x, round(w @ x + residual, 1), rho

    return cases


@pytest.mark.points(2)
def test_gradient_step(check):
    check(FUNCTION_SLIPS, cases=steps_in(2, 2))


@pytest.mark.points(1)
def test_gradient_step_in_any_dimension(check):
    check(FUNCTION_SLIPS, cases=steps_in(3, 5, 1))
    check(cases=lambda rng: [(*100 * small_numbers(rng, 2, 12), 50_000.0, 0.001)])
