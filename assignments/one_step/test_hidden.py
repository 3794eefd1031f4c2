import numpy as np
import pytest
import sympy as sp

from autograder.api import mistake, small_numbers

from .solution import RHO, X, w1, w2, x1, x2

CHAIN_RULE = "2. The gradient, by the chain rule"


@mistake(reread=CHAIN_RULE)
def lost_factor_2(right):
    """Your gradient is half its true size: a factor 2 is lost. What is the derivative of u²?"""
    return right / 2


@mistake(reread=CHAIN_RULE)
def sign_lost(right):
    """Both signs are the wrong way round. The bracket is y − w·x, so its derivative carries a minus sign."""
    return -right


@mistake(reread=CHAIN_RULE)
def sign_and_factor_2_lost(right):
    """Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket."""
    return -right / 2


@mistake(reread=CHAIN_RULE)
def inner_derivative_left_out():
    """You differentiated the square but not what is inside it. Multiply by the bracket's own derivative."""
    return [2 * (1 - 2 * w1 + w2)] * 2


@mistake
def second_input_sign():
    """The second input is −1, so w·x = 2w₁ − w₂ and the bracket is 1 − 2w₁ + w₂. Check the sign of w₂."""
    return [-4 * (1 - 2 * w1 - w2), -2 * (1 - 2 * w1 - w2)]


@pytest.mark.points(2)
def test_partials(check):
    check("partials", lost_factor_2, sign_lost, inner_derivative_left_out, sign_and_factor_2_lost, second_input_sign)


@pytest.mark.points(1)
def test_gradient_at_zero(check):
    check("gradient_at_zero", lost_factor_2, sign_lost, sign_and_factor_2_lost)


@mistake(name="lost_factor_2", reread=CHAIN_RULE)
def half_step(right):
    """Your step is half as long as it should be: the factor 2 from differentiating the square is lost."""
    return right / 2


@mistake
def stepped_uphill(right):
    """You stepped uphill. The gradient points to higher loss, so it is subtracted: w − ρ·∇L."""
    return -right


@mistake
def rho_left_out(right):
    """You took the whole gradient as the step. Multiply it by the learning rate ρ first."""
    return right / RHO


@pytest.mark.points(2)
def test_w_next(check):
    check("w_next", half_step, stepped_uphill, rho_left_out)


@mistake
def prediction_not_loss():
    """0 is the prediction w·x at the start. The loss is the squared distance of that prediction from the target."""
    return 0


@pytest.mark.points(1)
def test_loss_before(check):
    check("loss_before", prediction_not_loss)


@mistake(name="lost_factor_2", reread=CHAIN_RULE)
def loss_after_half_step(w_next):
    """This is the loss after a step half as long as the true one: the gradient's factor 2 is lost."""
    return (1 - w_next / 2 @ X) ** 2


@mistake(name="stepped_uphill")
def loss_after_uphill(w_next):
    """This is the loss after a step uphill. The gradient is subtracted, and the loss should fall."""
    return (1 + w_next @ X) ** 2


@pytest.mark.points(1)
def test_loss_after(check):
    check("loss_after", loss_after_half_step, loss_after_uphill)


@mistake(name="lost_factor_2", reread=CHAIN_RULE)
def own_half_step(right, given):
    """Your step is half as long as it should be: the factor 2 from differentiating the square is lost."""
    return (given.w + right) / 2


@mistake(name="stepped_uphill")
def own_uphill(right, given):
    """You stepped uphill. The gradient points to higher loss, so it is subtracted: w − ρ·∇L."""
    return 2 * given.w - right


@mistake(name="rho_left_out")
def own_rho_left_out(right, given):
    """You took the whole gradient as the step. Multiply it by the learning rate ρ first."""
    return given.w + (right - given.w) / given.rho


@mistake
def start_left_out(right, given):
    """This is the step alone. Part B does not start from 0, so add the step to `given.w`."""
    return right - given.w


@mistake
def part_a_reused(w_next):
    """These are Part A's weights. Part B uses your own numbers, the ones in `given`."""
    return w_next


@pytest.mark.points(2)
def test_own_w_next(check):
    check("own_w_next", own_half_step, own_uphill, own_rho_left_out, start_left_out, part_a_reused)


@mistake(name="lost_factor_2", reread=CHAIN_RULE)
def own_loss_after_half_step(given, own_w_next):
    """This is the loss after a step half as long as the true one: the gradient's factor 2 is lost."""
    return (given.y - (given.w + own_w_next) / 2 @ given.x) ** 2


@mistake(name="stepped_uphill")
def own_loss_after_uphill(given, own_w_next):
    """This is the loss after a step uphill. The gradient is subtracted, and the loss should fall."""
    return (given.y - (2 * given.w - own_w_next) @ given.x) ** 2


@mistake(name="rho_left_out")
def own_loss_without_rho(given, own_w_next):
    """This is the loss after a step of the whole gradient. Multiply the gradient by ρ first."""
    return (given.y - (given.w + (own_w_next - given.w) / given.rho) @ given.x) ** 2


@mistake
def not_squared(given, own_w_next):
    """This is the residual y − w·x. The loss is its square."""
    return given.y - own_w_next @ given.x


@mistake
def loss_at_the_start(given):
    """This is the loss before the step. Put the new weights into L."""
    return (given.y - given.w @ given.x) ** 2


@mistake(name="part_a_reused")
def part_a_loss_reused(loss_after):
    """0 was Part A's loss, where ρ happened to be just right. With your own numbers some loss is left."""
    return loss_after


@pytest.mark.points(1)
def test_own_loss_after(check):
    check(
        "own_loss_after",
        own_loss_after_half_step,
        own_loss_after_uphill,
        own_loss_without_rho,
        not_squared,
        loss_at_the_start,
        part_a_loss_reused,
    )


@mistake(name="lost_factor_2", reread=CHAIN_RULE)
def rate_doubled(right):
    """This rate is twice too large. It fits a gradient that has lost the factor 2 from the square."""
    return 2 * right


@mistake
def norm_not_squared():
    """The step moves the prediction by a multiple of x·x. That is the length of x squared, with no root."""
    return 1 / (2 * sp.sqrt(x1**2 + x2**2))


@mistake(name="sign_lost")
def rate_negative(right):
    """A learning rate is positive. The gradient has a minus sign and is subtracted: the two cancel."""
    return -right


@pytest.mark.points(2)
def test_exact_rate(check):
    check("exact_rate", rate_doubled, norm_not_squared, rate_negative)


@mistake(name="lost_factor_2", reread=CHAIN_RULE)
def step_halved(w, x, y, rho):
    """Your step is half as long as it should be: the factor 2 from differentiating the square is lost."""
    return w + rho * (y - w @ x) * x


@mistake(name="stepped_uphill")
def step_uphill(w, x, y, rho):
    """You stepped uphill. The gradient points to higher loss, so it is subtracted: w − ρ·∇L."""
    return w - 2 * rho * (y - w @ x) * x


@mistake(name="rho_left_out")
def step_without_rho(w, x, y):
    """You took the whole gradient as the step. Multiply it by the learning rate ρ first."""
    return w + 2 * (y - w @ x) * x


@mistake
def updated_in_turn(w, x, y, rho):
    """Each weight's update already sees the ones changed before it. Work out the whole gradient, then move."""
    w = np.array(w, dtype=float)
    for j in range(len(w)):
        w[j] += 2 * rho * (y - w @ x) * x[j]
    return w


@mistake
def elementwise_product(w, x, y, rho):
    """`w * x` multiplies entry by entry. The prediction is one number, their sum: `w @ x`."""
    return w + 2 * rho * (y - w * x) * x


@mistake(name="start_left_out")
def only_the_step(w, x, y, rho):
    """You return the step alone. Add it to `w`, and return the new weights."""
    return 2 * rho * (y - w @ x) * x


STEP_MISTAKES = step_halved, step_uphill, step_without_rho, updated_in_turn, elementwise_product, only_the_step


def steps_in(*dimensions):
    def cases(rng):
        for d, rho, residual in zip(dimensions, (0.1, 0.03, 0.25), (1.5, -2.5, 0.7), strict=False):
            w, x = small_numbers(rng, d), small_numbers(rng, d)
            yield w, x, round(w @ x + residual, 1), rho

    return cases


@pytest.mark.points(2)
def test_gradient_step(check):
    check("gradient_step", *STEP_MISTAKES, cases=steps_in(2, 2))


@pytest.mark.points(1)
def test_gradient_step_in_any_dimension(check):
    check("gradient_step", *STEP_MISTAKES, cases=steps_in(3, 5, 1))
    check("gradient_step", cases=lambda rng: [(*100 * small_numbers(rng, 2, 12), 50_000.0, 0.001)])
