import numpy as np
import pytest

from autograder.api import Callback, mistake, small_numbers

from .solution import adadelta, adagrad, adam, averaged, momentum, rmsprop

# Too small to matter wherever it stands, so that a misplaced ε costs only the point for ε.
TINY = 1e-12


def bowl(rng, d):
    """A gradient and a start at which its entries are of both signs, and 2 to 4 in size."""
    w = small_numbers(rng, d)
    slopes = (2 + abs(small_numbers(rng, d))) * np.resize([1, -1], d)
    a = rng.integers(11, 20, d) / 10
    if d == 2:  # The weights are kept apart, so that one's nan does not hide which mistake the other shows.
        b = (a * w - slopes).round(1)
        return Callback(lambda w: a * w - b, f"lambda w: np.array({a.tolist()}) * w - {b.tolist()}"), w
    A = np.diag(a) + 0.4 * (np.eye(d, k=1) + np.eye(d, k=-1))
    b = (A @ w - slopes).round(1)
    return Callback(lambda w: A @ w - b, f"lambda w: np.array({A.tolist()}) @ w - {b.tolist()}"), w


def runs(*settings):
    """Each setting holds the arguments that follow `w`."""

    def cases(rng):
        for d, setting in enumerate(settings, 2):
            yield *bowl(rng, d), *setting

    return cases


def two_steps(given, keep, share=1, look_ahead=0):
    first_v = share * 2 * given.a * given.w
    first_w = given.w - given.rho * first_v
    g = 2 * given.a * (first_w - look_ahead * given.rho * first_v)
    return first_w - given.rho * (keep * first_v + share * g)


@mistake(name="state_reset")
def own_plain_descent(given):
    """These are two steps of plain descent. The second velocity also holds β times the first."""
    return two_steps(given, keep=0)


@mistake(name="gradient_damped")
def own_damped(given):
    """You scaled the gradient by 1 − β. In this lesson's momentum the whole gradient is added to β·v."""
    return two_steps(given, given.beta, share=1 - given.beta)


@mistake(name="nesterov_form")
def own_nesterov(given):
    """You took the second gradient at a point further ahead, as Nesterov does. Take it where the first step ended."""
    return two_steps(given, given.beta, look_ahead=given.beta)


@mistake(name="gradient_not_recomputed")
def own_old_gradient(given):
    """You used the first gradient twice. The second step needs the gradient at the point where the first ended."""
    return given.w - given.rho * (2 + given.beta) * 2 * given.a * given.w


@mistake(name="lost_factor_2")
def own_half_gradient(given):
    """Your gradients are half their true size. What is the derivative of a·w²?"""
    return two_steps(given, given.beta, share=0.5)


@mistake(name="stepped_uphill")
def own_uphill(given):
    """You stepped uphill. The velocity is a sum of gradients, so ρ·v is subtracted."""
    return two_steps(given, given.beta, share=-1)


@mistake(name="one_step_only")
def own_one_step(given):
    """These are the weights after the first step. Take the second as well."""
    return given.w - given.rho * 2 * given.a * given.w


@pytest.mark.points(2)
def test_own_momentum(check):
    mistakes = own_plain_descent, own_damped, own_nesterov, own_old_gradient, own_half_gradient, own_uphill
    check("own_momentum", *mistakes, own_one_step)


@mistake(name="rho_left_out")
def velocity_not_move(right, given):
    """This is the velocity v. The weight moves by ρ times that."""
    return right / given.rho


@mistake(name="state_reset")
def plain_speed(given):
    """This is the first step's length. The velocity goes on growing until β·v + g is v again."""
    return given.rho * given.slope


@mistake
def divided_by_beta(given):
    """You divided by β. Gather the two terms in v on one side of v = β·v + g, and see what multiplies v."""
    return given.rho * given.slope / given.beta


@mistake(name="sign_lost")
def negative_length(right):
    """The weight does move to the left, but the question asks how far: a positive number."""
    return -right


@pytest.mark.points(1)
def test_top_speed(check):
    check("top_speed", velocity_not_move, plain_speed, divided_by_beta, negative_length)


@mistake(name="state_reset")
def momentum_reset(gradient, w, rho, steps):
    """This is plain descent: the velocity forgets every earlier step. Set it to zero once, before the loop."""
    return momentum(gradient, w, rho, steps, 0)


@mistake(name="gradient_damped")
def momentum_damped(gradient, w, rho, steps, beta):
    """You scale the gradient by 1 − β, as in a running mean. Here the whole gradient is added to β·v."""
    return momentum(gradient, w, rho * (1 - beta), steps, beta)


@mistake(name="nesterov_form")
def momentum_looking_ahead(gradient, w, rho, steps, beta):
    """This is Nesterov's form, which takes the gradient at a point further ahead. Take it at `w` itself."""
    v = 0
    for _ in range(steps):
        v = beta * v + gradient(w - rho * beta * v)
        w = w - rho * v
    return w


@mistake(name="nesterov_form")
def momentum_stepping_ahead(gradient, w, rho, steps, beta):
    """This is Nesterov's form, which steps along g + β·v with the new v. Step along the new v alone."""
    v = 0
    for _ in range(steps):
        g = gradient(w)
        v = beta * v + g
        w = w - rho * (g + beta * v)
    return w


@mistake
def old_velocity_used(gradient, w, rho, steps, beta):
    """You move with the velocity of the step before. Update `v` first, and then `w`."""
    v = 0
    for _ in range(steps):
        w, v = w - rho * v, beta * v + gradient(w)
    return w


@mistake
def rho_applied_twice(gradient, w, rho, steps, beta):
    """ρ is applied twice: once as the gradient enters the velocity, and again in the step. Once is enough."""
    return momentum(gradient, w, rho**2, steps, beta)


@mistake(name="stepped_uphill")
def momentum_uphill(gradient, w, rho, steps, beta):
    """You step uphill. If gradients are added to the velocity, the velocity is subtracted from `w`."""
    return momentum(gradient, w, -rho, steps, beta)


@mistake(name="gradient_not_recomputed")
def momentum_old_gradient(gradient, w, rho, steps, beta):
    """Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`."""
    return momentum(lambda _: gradient(w), w, rho, steps, beta)


@pytest.mark.points(3)
def test_momentum(check):
    forms = momentum_reset, momentum_damped, momentum_looking_ahead, momentum_stepping_ahead
    slips = old_velocity_used, rho_applied_twice, momentum_uphill, momentum_old_gradient
    check("momentum", *forms, *slips, cases=runs((0.1, 3, 0.8), (0.05, 5, 0.6), (0.2, 6, 0.9)))


def plain_path(gradient, w, rho, steps):
    path = [w]
    for _ in range(steps):
        path.append(path[-1] - rho * gradient(path[-1]))
    return np.array(path)


@mistake
def start_included(gradient, w, rho, steps):
    """Your mean includes the starting point. It should cover only the points that the steps reach."""
    return plain_path(gradient, w, rho, steps).mean(axis=0)


@mistake(name="start_included")
def total_starts_at_w(gradient, w, rho, steps):
    """Your total includes the starting point. Begin it at zero."""
    return plain_path(gradient, w, rho, steps).sum(axis=0) / steps


@mistake
def added_before_the_step(gradient, w, rho, steps):
    """You record each point before stepping, so the start is in your mean and the last point is not."""
    return plain_path(gradient, w, rho, steps)[:-1].mean(axis=0)


@mistake
def last_point_only(gradient, w, rho, steps):
    """This is the last point, not the mean. If you keep a list, note that `w -= …` changes the arrays already in it."""
    return plain_path(gradient, w, rho, steps)[-1]


@mistake
def sum_not_mean(right, steps):
    """This is the sum of the points. Divide it by their number."""
    return right * steps


@mistake
def wrong_axis(right):
    """You averaged all the entries into one number. Each weight has its own mean: use `axis=0`."""
    return np.mean(right)


@mistake(name="stepped_uphill")
def averaged_uphill(gradient, w, rho, steps):
    """You step uphill. The gradient points to higher loss, so it is subtracted."""
    return averaged(gradient, w, -rho, steps)


@pytest.mark.points(2)
def test_averaged(check):
    ranges = start_included, total_starts_at_w, added_before_the_step, last_point_only
    check("averaged", *ranges, sum_not_mean, wrong_axis, averaged_uphill, cases=runs((0.1, 3), (0.25, 5), (0.3, 1)))


@mistake(name="state_reset")
def own_sum_forgotten(given):
    """In the second step you divided by the second gradient's size alone. s holds the squares of both gradients."""
    return given.w - given.rho * (np.sign(given.g1) + np.sign(given.g2))


@mistake(name="root_left_out")
def own_no_root(given):
    """You divided by s itself. Divide by its square root."""
    return given.w - given.rho * (1 / given.g1 + given.g2 / (given.g1**2 + given.g2**2))


@mistake
def final_sum_used_twice(given):
    """You used the final s in both steps. In the first step, s holds only the square of the first gradient."""
    return given.w - given.rho * (given.g1 + given.g2) / np.hypot(given.g1, given.g2)


@mistake(name="stepped_uphill")
def own_adagrad_uphill(right, given):
    """You stepped uphill. Each weight moves against the sign of its own gradient."""
    return 2 * given.w - right


@mistake(name="one_step_only")
def own_adagrad_one_step(given):
    """These are the weights after the first step. Take the second as well, with `given.g2`."""
    return given.w - given.rho * np.sign(given.g1)


@pytest.mark.points(2)
def test_own_adagrad(check):
    check("own_adagrad", own_sum_forgotten, own_no_root, final_sum_used_twice, own_adagrad_uphill, own_adagrad_one_step)


def scaled(gradient, w, rho, steps, keep, add, divisor):
    """Adagrad and RMSprop, with the parts that go wrong left open."""
    s = 0
    for _ in range(steps):
        g = gradient(w)
        s = keep * s + add(g)
        w = w - rho * g / divisor(s)
    return w


@mistake(name="state_reset")
def adagrad_reset(gradient, w, rho, steps, eps):
    """Your s holds only the latest squared gradient. Set it to zero once, before the loop, and add to it."""
    return scaled(gradient, w, rho, steps, 0, np.square, lambda s: np.sqrt(s) + eps)


@mistake(name="gradient_not_squared")
def adagrad_not_squared(gradient, w, rho, steps, eps):
    """You add up the gradients themselves, so s can be negative and its root `nan`. Add up their squares."""
    return scaled(gradient, w, rho, steps, 1, lambda g: g, lambda s: np.sqrt(s) + eps)


@mistake(name="one_rate_for_all")
def adagrad_one_rate(gradient, w, rho, steps, eps):
    """Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`."""
    return scaled(gradient, w, rho, steps, 1, lambda g: g @ g, lambda s: np.sqrt(s) + eps)


@mistake(name="root_left_out")
def adagrad_no_root(gradient, w, rho, steps, eps):
    """You divide by s itself. Divide by its square root, which has the size of a gradient."""
    return scaled(gradient, w, rho, steps, 1, np.square, lambda s: s + eps)


@mistake(name="stepped_uphill")
def adagrad_uphill(gradient, w, rho, steps, eps):
    """You step uphill. The scaled gradient still points to higher loss, so it is subtracted."""
    return adagrad(gradient, w, -rho, steps, eps)


@mistake(name="eps_inside_root")
def adagrad_eps_inside(gradient, w, rho, steps, eps):
    """Your ε is under the square root. In Adagrad it is added after the root is taken."""
    return scaled(gradient, w, rho, steps, 1, np.square, lambda s: np.sqrt(s + eps))


@mistake(name="eps_left_out")
def adagrad_no_eps(gradient, w, rho, steps):
    """The argument `eps` has no effect on your result. Add it to the root that you divide by."""
    return adagrad(gradient, w, rho, steps, 0)


@pytest.mark.points(2)
def test_adagrad(check):
    mistakes = adagrad_reset, adagrad_not_squared, adagrad_one_rate, adagrad_no_root, adagrad_uphill
    check("adagrad", *mistakes, cases=runs((0.1, 3, TINY), (0.4, 5, TINY)))


@pytest.mark.points(1)
def test_adagrad_with_a_large_eps(check):
    check("adagrad", adagrad_eps_inside, adagrad_no_eps, cases=runs((0.2, 3, 0.3), (0.5, 4, 0.1)))


@mistake(name="state_reset")
def rmsprop_reset(gradient, w, rho, steps, beta, eps):
    """Your s forgets every earlier step. Set it to zero once, before the loop, and keep β·s from step to step."""
    return scaled(gradient, w, rho, steps, 0, lambda g: (1 - beta) * g**2, lambda s: np.sqrt(s) + eps)


@mistake(name="gradient_not_squared")
def rmsprop_not_squared(gradient, w, rho, steps, beta, eps):
    """You average the gradients themselves, so s can be negative and its root `nan`. Average their squares."""
    return scaled(gradient, w, rho, steps, beta, lambda g: (1 - beta) * g, lambda s: np.sqrt(s) + eps)


@mistake(name="one_rate_for_all")
def rmsprop_one_rate(gradient, w, rho, steps, beta, eps):
    """Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`."""
    return scaled(gradient, w, rho, steps, beta, lambda g: (1 - beta) * g @ g, lambda s: np.sqrt(s) + eps)


@mistake(name="root_left_out")
def rmsprop_no_root(gradient, w, rho, steps, beta, eps):
    """You divide by s itself. Divide by its square root, which has the size of a gradient."""
    return scaled(gradient, w, rho, steps, beta, lambda g: (1 - beta) * g**2, lambda s: s + eps)


@mistake(name="shares_swapped")
def rmsprop_swapped(gradient, w, rho, steps, beta, eps):
    """β and 1 − β have changed places. β is the share of the old s that is kept."""
    return rmsprop(gradient, w, rho, steps, 1 - beta, eps)


@mistake(name="share_left_out")
def rmsprop_whole_square(gradient, w, rho, steps, beta, eps):
    """You add the whole of g² to β·s. In a running mean the two shares add up to 1."""
    return scaled(gradient, w, rho, steps, beta, np.square, lambda s: np.sqrt(s) + eps)


@mistake
def old_squares_never_fade(gradient, w, rho, steps, beta, eps):
    """Your s only grows, as Adagrad's does. The old s is multiplied by β before the new share is added."""
    return scaled(gradient, w, rho, steps, 1, lambda g: (1 - beta) * g**2, lambda s: np.sqrt(s) + eps)


@mistake(name="stepped_uphill")
def rmsprop_uphill(gradient, w, rho, steps, beta, eps):
    """You step uphill. The scaled gradient still points to higher loss, so it is subtracted."""
    return rmsprop(gradient, w, -rho, steps, beta, eps)


@mistake(name="eps_inside_root")
def rmsprop_eps_inside(gradient, w, rho, steps, beta, eps):
    """Your ε is under the square root. In RMSprop it is added after the root is taken."""
    return scaled(gradient, w, rho, steps, beta, lambda g: (1 - beta) * g**2, lambda s: np.sqrt(s + eps))


@mistake(name="eps_left_out")
def rmsprop_no_eps(gradient, w, rho, steps, beta):
    """The argument `eps` has no effect on your result. Add it to the root that you divide by."""
    return rmsprop(gradient, w, rho, steps, beta, 0)


@pytest.mark.points(2)
def test_rmsprop(check):
    squares = rmsprop_reset, rmsprop_not_squared, rmsprop_one_rate, rmsprop_no_root
    shares = rmsprop_swapped, rmsprop_whole_square, old_squares_never_fade
    check("rmsprop", *squares, *shares, rmsprop_uphill, cases=runs((0.05, 3, 0.9, TINY), (0.1, 5, 0.7, TINY)))


@pytest.mark.points(1)
def test_rmsprop_with_a_large_eps(check):
    check("rmsprop", rmsprop_eps_inside, rmsprop_no_eps, cases=runs((0.2, 3, 0.8, 0.3), (0.1, 4, 0.6, 0.1)))


def adadelta_with(gradient, w, rho, steps, beta, ratio, of_gradient=np.square, of_move=np.square):
    s = u = 0
    for _ in range(steps):
        g = gradient(w)
        s = beta * s + (1 - beta) * of_gradient(g)
        delta = ratio(u, s) * g
        u = beta * u + (1 - beta) * of_move(delta)
        w = w - rho * delta
    return w


def root_ratio(eps):
    return lambda u, s: np.sqrt(u + eps) / np.sqrt(s + eps)


@mistake(name="state_reset")
def adadelta_reset(gradient, w, rho, steps, beta, eps):
    """Your s and u forget every earlier step. Set them to zero once, before the loop."""
    for _ in range(steps):
        w = adadelta(gradient, w, rho, 1, beta, eps)
    return w


@mistake(name="gradient_not_squared")
def adadelta_not_squared(gradient, w, rho, steps, beta, eps):
    """You average the gradients themselves, so s can be negative and its root `nan`. Average their squares."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_gradient=lambda g: g)


@mistake
def move_not_squared(gradient, w, rho, steps, beta, eps):
    """Your u averages the moves Δ themselves. Like s, it is a mean of squares."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_move=lambda delta: delta)


@mistake
def moves_not_remembered(gradient, w, rho, steps, beta, eps):
    """Your u stays at zero. After working out Δ, bring its square into u for the next step."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_move=np.zeros_like)


@mistake
def eps_outside_root(gradient, w, rho, steps, beta, eps):
    """You add ε after taking the roots. Adadelta is the exception: its ε stands under both of them."""
    return adadelta_with(gradient, w, rho, steps, beta, lambda u, s: (np.sqrt(u) + eps) / (np.sqrt(s) + eps))


@mistake
def never_moves(w):
    """Your weights never move. u starts at zero, so without ε in the numerator every Δ is zero. Is `w` updated?"""
    return w


@mistake
def ratio_upside_down(gradient, w, rho, steps, beta, eps):
    """The fraction is upside down. Past moves (u) go above the line, and past gradients (s) below."""
    return adadelta_with(gradient, w, rho, steps, beta, lambda u, s: np.sqrt(s + eps) / np.sqrt(u + eps))


@mistake(name="shares_swapped")
def adadelta_swapped(gradient, w, rho, steps, beta, eps):
    """β and 1 − β have changed places. β is the share of the old s, and of the old u, that is kept."""
    return adadelta(gradient, w, rho, steps, 1 - beta, eps)


@mistake(name="stepped_uphill")
def adadelta_uphill(gradient, w, rho, steps, beta, eps):
    """You step uphill. Δ has the sign of the gradient, so it is subtracted."""
    return adadelta(gradient, w, -rho, steps, beta, eps)


@mistake(name="rho_left_out")
def adadelta_no_rho(gradient, w, steps, beta, eps):
    """The argument `rho` has no effect on your result. The weights move by ρ·Δ."""
    return adadelta(gradient, w, 1, steps, beta, eps)


@mistake
def rho_inside_the_mean(gradient, w, rho, steps, beta, eps):
    """Your u averages (ρ·Δ)². It should average Δ²: ρ comes in only when the weights move."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_move=lambda delta: (rho * delta) ** 2)


@pytest.mark.points(2)
def test_adadelta(check):
    means = adadelta_reset, adadelta_not_squared, move_not_squared, moves_not_remembered, adadelta_swapped
    moves = eps_outside_root, never_moves, ratio_upside_down, adadelta_uphill
    check("adadelta", *means, *moves, cases=runs((1.0, 3, 0.9, 0.01), (1.0, 5, 0.7, 0.03)))


@pytest.mark.points(1)
def test_adadelta_at_other_rates(check):
    check("adadelta", adadelta_no_rho, rho_inside_the_mean, cases=runs((0.5, 3, 0.8, 0.1), (1.5, 4, 0.6, 0.02)))


def adam_with(gradient, w, rho, steps, beta1, beta2, move, of_gradient=np.square, keep=1):
    """`move` takes the two means, and the two numbers that correct them."""
    m = s = 0
    for t in range(1, steps + 1):
        g = gradient(w)
        m = keep * beta1 * m + (1 - beta1) * g
        s = keep * beta2 * s + (1 - beta2) * of_gradient(g)
        w = w - rho * move(m, s, 1 - beta1**t, 1 - beta2**t)
    return w


def corrected(eps):
    return lambda m, s, c1, c2: m / c1 / (np.sqrt(s / c2) + eps)


@mistake
def no_bias_correction(gradient, w, rho, steps, beta1, beta2, eps):
    """You step with m and s as they are. They start at zero and are too small at first: correct them before use."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: m / (np.sqrt(s) + eps))


@mistake
def correction_written_back(gradient, w, rho, steps, beta1, beta2, eps):
    """You store the corrected values in m and s, so the next step corrects them again. Give them names of their own."""
    m = s = 0
    for t in range(1, steps + 1):
        g = gradient(w)
        m = (beta1 * m + (1 - beta1) * g) / (1 - beta1**t)
        s = (beta2 * s + (1 - beta2) * g**2) / (1 - beta2**t)
        w = w - rho * m / (np.sqrt(s) + eps)
    return w


@mistake
def power_left_out(gradient, w, rho, steps, beta1, beta2, eps):
    """You divide by 1 − β in every step. The correction fades: β is raised to the number of the step, t."""
    move = corrected(eps)
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: move(m, s, 1 - beta1, 1 - beta2))


@mistake
def steps_counted_from_zero(w):
    """Every entry is `nan`. Is your first step t = 0? Then 1 − βᵗ is zero, and you divide by it. Count from 1."""
    return np.full(len(w), np.nan)


@mistake
def one_step_short(gradient, w, rho, steps, beta1, beta2, eps):
    """You take one step too few. t should run from 1 up to and including `steps`; `range` leaves out its end."""
    return adam(gradient, w, rho, steps - 1, beta1, beta2, eps)


@mistake(name="state_reset")
def adam_reset(gradient, w, rho, steps, beta1, beta2, eps):
    """Your m and s forget every earlier step. Set them to zero once, before the loop."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, corrected(eps), keep=0)


@mistake(name="gradient_not_squared")
def adam_not_squared(gradient, w, rho, steps, beta1, beta2, eps):
    """Your s averages the gradients themselves, so it can be negative and its root `nan`. Average their squares."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, corrected(eps), of_gradient=lambda g: g)


@mistake(name="root_left_out")
def adam_no_root(gradient, w, rho, steps, beta1, beta2, eps):
    """You divide by the corrected s itself. Divide by its square root, which has the size of a gradient."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: m / c1 / (s / c2 + eps))


@mistake
def betas_swapped(gradient, w, rho, steps, beta1, beta2, eps):
    """The two βs have changed places: `beta1` belongs to the gradients, and `beta2` to their squares."""
    return adam(gradient, w, rho, steps, beta2, beta1, eps)


@mistake(name="stepped_uphill")
def adam_uphill(gradient, w, rho, steps, beta1, beta2, eps):
    """You step uphill. A mean of gradients points to higher loss, so it is subtracted."""
    return adam(gradient, w, -rho, steps, beta1, beta2, eps)


@mistake(name="eps_inside_root")
def adam_eps_inside(gradient, w, rho, steps, beta1, beta2, eps):
    """Your ε is under the square root. In Adam it is added after the root is taken."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: m / c1 / np.sqrt(s / c2 + eps))


@mistake
def eps_before_correction(gradient, w, rho, steps, beta1, beta2, eps):
    """You add ε to the root of the uncorrected s, so it is rescaled too. Correct s, take the root, then add ε."""
    return adam_with(
        gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: m / c1 * np.sqrt(c2) / (np.sqrt(s) + eps)
    )


@mistake(name="eps_left_out")
def adam_no_eps(gradient, w, rho, steps, beta1, beta2):
    """The argument `eps` has no effect on your result. Add it to the root that you divide by."""
    return adam(gradient, w, rho, steps, beta1, beta2, 0)


@pytest.mark.points(3)
def test_adam(check):
    corrections = no_bias_correction, correction_written_back, power_left_out, steps_counted_from_zero, one_step_short
    means = adam_reset, adam_not_squared, adam_no_root, betas_swapped, adam_uphill
    check("adam", *corrections, *means, cases=runs((0.2, 3, 0.8, 0.9, TINY), (0.3, 5, 0.6, 0.95, TINY)))


@pytest.mark.points(1)
def test_adam_with_a_large_eps(check):
    cases = runs((0.2, 3, 0.7, 0.9, 0.3), (0.4, 4, 0.9, 0.8, 0.1))
    check("adam", adam_eps_inside, eps_before_correction, adam_no_eps, cases=cases)
