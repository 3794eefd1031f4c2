import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    Callback,
    far_out,
    ledge,
    mistake,
    on_the_way,
    one_step_only,
    one_step_short,
    one_step_too_many,
    rho_left_out,
    saddle,
    small_numbers,
    stepped_uphill,
    stopped_early,
)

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


def check_every_step(check, name, rho, *settings, early=stopped_early):
    """Past a saddle at the rate `rho`, and on over level ground."""

    def cases(rng):
        yield *ledge(rng), 1.5, 10, *settings
        yield *saddle(rng)[1:], rho, LONG_RUN, *settings

    check(name, early, cases=cases)


def far_runs(*setting):
    return lambda rng: [(*far_out(rng), *setting)]


@mistake
def gradient_not_recomputed(right_with, gradient, w):
    """Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`."""
    return right_with(gradient=lambda _: gradient(w))


@mistake
def shares_swapped(right_with, beta):
    """β and 1 − β have changed places. β is the share of its old value that is kept from step to step."""
    return right_with(beta=1 - beta)


@mistake
def eps_left_out(right_with):
    """The argument `eps` has no effect on your result. Add it to the root that you divide by."""
    return right_with(eps=0)


def drifting(right_with, gradient, steps, drift):
    """With no ε below the line, and `drift` added to the weights after each step."""
    earlier = iter(range(steps))
    return right_with(gradient=lambda w: gradient(w + next(earlier) * drift), eps=0) + steps * drift


@mistake
def eps_outside_fraction(right_with, gradient, steps, eps):
    """You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε)."""
    return drifting(right_with, gradient, steps, eps)


@mistake(name="eps_outside_fraction")
def eps_added_to_the_move(right_with, gradient, steps, eps):
    """You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε)."""
    return drifting(right_with, gradient, steps, -eps)


@mistake(name="gradient_not_squared", spot=lambda answer: np.isnan(answer).any())
def root_of_a_negative(right, gradient, w):
    """Your result holds `nan`, most likely the root of a negative mean or sum. A square is `g**2`, not `g` or `g*2`."""
    return np.where(gradient(w) < 0, np.nan, right)


LOOP_SLIPS = stepped_uphill, gradient_not_recomputed, one_step_only, one_step_short, one_step_too_many, stopped_early
EPS_SLIPS = eps_left_out, eps_outside_fraction, eps_added_to_the_move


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


@mistake(name="velocity_never_fades")
def own_no_friction(given):
    """You kept the whole of the first velocity. Multiply it by β before you add the second gradient."""
    return two_steps(given, keep=1)


@mistake
def velocity_for_weights(right, given):
    """This is the second velocity. Subtract ρ times it from the weights that the first step reached."""
    return (given.w - given.rho * 2 * given.a * given.w - right) / given.rho


@pytest.mark.points(2)
def test_own_momentum(check):
    forms = own_plain_descent, own_damped, own_nesterov, own_old_gradient, own_half_gradient, own_uphill
    check("own_momentum", *forms, own_one_step, own_no_friction, velocity_for_weights)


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


@mistake
def speed_up_not_distance(given):
    """This is how many times longer the step is than a plain one. Multiply it by the length of a plain step."""
    return 1 / (1 - given.beta)


@pytest.mark.points(1)
def test_top_speed(check):
    check("top_speed", velocity_not_move, plain_speed, divided_by_beta, negative_length, speed_up_not_distance)


@mistake(name="state_reset")
def momentum_reset(right_with):
    """This is plain descent: the velocity forgets every earlier step. Set it to zero once, before the loop."""
    return right_with(beta=0)


@mistake(name="gradient_damped")
def momentum_damped(right_with, rho, beta):
    """You scale the gradient by 1 − β, as in a running mean. Here the whole gradient is added to β·v."""
    return right_with(rho=rho * (1 - beta))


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
def rho_applied_twice(right_with, rho):
    """ρ is applied twice: once as the gradient enters the velocity, and again in the step. Once is enough."""
    return right_with(rho=rho**2)


@mistake
def velocity_never_fades(right_with):
    """The argument `beta` has no effect on your result. The old velocity is multiplied by it in every step."""
    return right_with(beta=1)


@mistake
def beta_on_the_gradient(right_with, rho, beta):
    """You multiply the gradient by β, and keep the whole velocity. It is the old velocity that is multiplied by β."""
    return right_with(rho=rho * beta, beta=1)


@pytest.mark.points(3)
def test_momentum(check):
    forms = momentum_reset, momentum_damped, momentum_looking_ahead, momentum_stepping_ahead, old_velocity_used
    factors = rho_applied_twice, rho_left_out, velocity_never_fades, beta_on_the_gradient, shares_swapped
    check("momentum", *forms, *factors, *LOOP_SLIPS, cases=runs((0.1, 3, 0.8), (0.05, 5, 0.6), (0.2, 6, 0.9)))
    check_every_step(check, "momentum", 0.1, 0.5)
    check("momentum", cases=far_runs(0.05, 3, 0.99))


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


@mistake(name="wrong_axis")
def mean_of_each_point(gradient, w, rho, steps):
    """You averaged the entries of each point. Average each weight over the points: use `axis=0`."""
    return plain_path(gradient, w, rho, steps)[1:].mean(axis=1)


@mistake
def divided_by_one_too_many(right, steps):
    """You divide by `steps + 1`. Without the start, there are `steps` points."""
    return right * steps / (steps + 1)


@mistake(name="one_step_short")
def last_point_missing(gradient, w, rho, steps):
    """Your total lacks the last point. `range` leaves out its end, so `range(1, steps)` is one step short."""
    return plain_path(gradient, w, rho, steps)[1:-1].sum(axis=0) / steps


def mean_of_the_first_points(answer, gradient, w, rho, steps):
    """Their total may be divided by their number or by `steps`, or be filled up with the last of them."""
    points = plain_path(gradient, w, rho, steps)[1:]
    totals, counts = points.cumsum(axis=0), np.arange(1, steps + 1)[:, None]
    means = totals / counts, totals / (counts + 1), totals / steps, (totals + (steps - counts) * points) / steps
    return on_the_way(answer, np.vstack([w, *means]))


@mistake(name="stopped_early", spot=mean_of_the_first_points)
def average_cut_short(right_with, steps):
    """Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many."""
    return right_with(steps=min(steps, 100))


@pytest.mark.points(2)
def test_averaged(check):
    ranges = start_included, total_starts_at_w, added_before_the_step, last_point_only, last_point_missing
    means = sum_not_mean, divided_by_one_too_many, wrong_axis, mean_of_each_point
    moves = stepped_uphill, rho_left_out, gradient_not_recomputed
    check("averaged", *ranges, *means, *moves, cases=runs((0.1, 3), (0.25, 5), (0.3, 1)))
    check_every_step(check, "averaged", 0.2, early=average_cut_short)
    check("averaged", cases=far_runs(0.1, 3))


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


@mistake
def roots_added(given):
    """You divided by the sum of the two gradients' sizes. Add their squares first, and then take one root."""
    return given.w - given.rho * (np.sign(given.g1) + given.g2 / (abs(given.g1) + abs(given.g2)))


@pytest.mark.points(2)
def test_own_adagrad(check):
    sums = own_sum_forgotten, own_no_root, final_sum_used_twice
    check("own_adagrad", *sums, own_adagrad_uphill, own_adagrad_one_step, roots_added)


def scaled(gradient, w, rho, steps, eps, keep=1, share=1, square=np.square, root=np.sqrt):
    """Adagrad, or with `keep` and `share` RMSprop. The parts that go wrong can be replaced."""
    s = 0
    for _ in range(steps):
        g = gradient(w)
        s = keep * s + share * square(g)
        w = w - rho * g / (root(s) + eps)
    return w


@mistake(name="state_reset")
def adagrad_reset(gradient, w, rho, steps, eps):
    """Your s holds only the latest squared gradient. Set it to zero once, before the loop, and add to it."""
    return scaled(gradient, w, rho, steps, eps, keep=0)


@mistake(name="gradient_not_squared")
def adagrad_not_squared(gradient, w, rho, steps, eps):
    """You add up the gradients themselves, so s can be negative and its root `nan`. Add up their squares."""
    return scaled(gradient, w, rho, steps, eps, square=lambda g: g)


@mistake(name="one_rate_for_all")
def adagrad_one_rate(gradient, w, rho, steps, eps):
    """Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`."""
    return scaled(gradient, w, rho, steps, eps, square=lambda g: g @ g)


@mistake(name="root_left_out")
def adagrad_no_root(gradient, w, rho, steps, eps):
    """You divide by s itself. Divide by its square root, which has the size of a gradient."""
    return scaled(gradient, w, rho, steps, eps, root=lambda s: s)


@mistake(name="eps_inside_root")
def adagrad_eps_inside(gradient, w, rho, steps, eps):
    """Your ε is under the square root. In Adagrad it is added after the root is taken."""
    return scaled(gradient, w, rho, steps, 0, root=lambda s: np.sqrt(s + eps))


@mistake(name="gradient_not_squared")
def adagrad_of_sizes(gradient, w, rho, steps, eps):
    """Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares."""
    return scaled(gradient, w, rho, steps, eps, square=abs)


@pytest.mark.points(2)
def test_adagrad(check):
    squares = adagrad_reset, adagrad_not_squared, adagrad_of_sizes, root_of_a_negative, adagrad_one_rate
    moves = adagrad_no_root, rho_left_out, *LOOP_SLIPS
    check("adagrad", *squares, *moves, cases=runs((0.1, 3, TINY), (0.4, 5, TINY)))


@pytest.mark.points(1)
def test_adagrad_with_a_large_eps(check):
    check("adagrad", adagrad_eps_inside, *EPS_SLIPS, cases=runs((0.2, 3, 0.3), (0.5, 4, 0.1)))
    check_every_step(check, "adagrad", 0.2, 1.0)
    check("adagrad", cases=far_runs(2000.0, 3, 0.1))


@mistake(name="state_reset")
def rmsprop_reset(gradient, w, rho, steps, beta, eps):
    """Your s forgets every earlier step. Set it to zero once, before the loop, and keep β·s from step to step."""
    return scaled(gradient, w, rho, steps, eps, keep=0, share=1 - beta)


@mistake(name="gradient_not_squared")
def rmsprop_not_squared(gradient, w, rho, steps, beta, eps):
    """You average the gradients themselves, so s can be negative and its root `nan`. Average their squares."""
    return scaled(gradient, w, rho, steps, eps, beta, 1 - beta, square=lambda g: g)


@mistake(name="one_rate_for_all")
def rmsprop_one_rate(gradient, w, rho, steps, beta, eps):
    """Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`."""
    return scaled(gradient, w, rho, steps, eps, beta, 1 - beta, square=lambda g: g @ g)


@mistake(name="root_left_out")
def rmsprop_no_root(gradient, w, rho, steps, beta, eps):
    """You divide by s itself. Divide by its square root, which has the size of a gradient."""
    return scaled(gradient, w, rho, steps, eps, beta, 1 - beta, root=lambda s: s)


@mistake(name="share_left_out")
def rmsprop_whole_square(gradient, w, rho, steps, beta, eps):
    """You add the whole of g² to β·s. In a running mean the two shares add up to 1."""
    return scaled(gradient, w, rho, steps, eps, keep=beta)


@mistake
def old_squares_never_fade(gradient, w, rho, steps, beta, eps):
    """Your s only grows, as Adagrad's does. The old s is multiplied by β before the new share is added."""
    return scaled(gradient, w, rho, steps, eps, share=1 - beta)


@mistake(name="eps_inside_root")
def rmsprop_eps_inside(gradient, w, rho, steps, beta, eps):
    """Your ε is under the square root. In RMSprop it is added after the root is taken."""
    return scaled(gradient, w, rho, steps, 0, beta, 1 - beta, root=lambda s: np.sqrt(s + eps))


@mistake(name="gradient_not_squared")
def rmsprop_of_sizes(gradient, w, rho, steps, beta, eps):
    """Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares."""
    return scaled(gradient, w, rho, steps, eps, beta, 1 - beta, square=abs)


@mistake(name="old_squares_never_fade")
def still_adagrad(gradient, w, rho, steps, eps):
    """This is Adagrad: `beta` has no effect on your result. Keep β·s, and add (1 − β)·g²."""
    return scaled(gradient, w, rho, steps, eps)


@mistake
def mean_added_to_itself(gradient, w, rho, steps, beta, eps):
    """Your s grows by a factor 1 + β in every step. Did you write `s +=`? The new mean replaces the old one."""
    return scaled(gradient, w, rho, steps, eps, 1 + beta, 1 - beta)


@pytest.mark.points(2)
def test_rmsprop(check):
    squares = rmsprop_reset, rmsprop_not_squared, rmsprop_of_sizes, root_of_a_negative, rmsprop_one_rate
    shares = shares_swapped, rmsprop_whole_square, old_squares_never_fade, still_adagrad, mean_added_to_itself
    moves = rmsprop_no_root, rho_left_out, *LOOP_SLIPS
    check("rmsprop", *squares, *shares, *moves, cases=runs((0.05, 3, 0.9, TINY), (0.1, 5, 0.7, TINY)))


@pytest.mark.points(1)
def test_rmsprop_with_a_large_eps(check):
    cases = runs((0.2, 3, 0.8, 0.3), (0.1, 4, 0.6, 0.1))
    check("rmsprop", rmsprop_eps_inside, *EPS_SLIPS, cases=cases)
    check_every_step(check, "rmsprop", 0.2, 0.8, 1.0)
    check("rmsprop", cases=far_runs(200.0, 3, 0.99, 0.1))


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
def adadelta_reset(right_with, w, steps):
    """Your s and u forget every earlier step. Set them to zero once, before the loop."""
    for _ in range(steps):
        w = right_with(w=w, steps=1)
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


@mistake
def rho_inside_the_mean(gradient, w, rho, steps, beta, eps):
    """Your u averages (ρ·Δ)². It should average Δ²: ρ comes in only when the weights move."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_move=lambda delta: (rho * delta) ** 2)


@mistake(name="eps_outside_root")
def eps_outside_lower_root(gradient, w, rho, steps, beta, eps):
    """Below the line you add ε after the root, as in RMSprop. In Adadelta it stands under both roots."""
    return adadelta_with(gradient, w, rho, steps, beta, lambda u, s: np.sqrt(u + eps) / (np.sqrt(s) + eps))


@mistake(name="eps_outside_root")
def eps_outside_upper_root(gradient, w, rho, steps, beta, eps):
    """Above the line you add ε after the root. In Adadelta it stands under both roots."""
    return adadelta_with(gradient, w, rho, steps, beta, lambda u, s: (np.sqrt(u) + eps) / np.sqrt(s + eps))


@mistake(name="eps_left_out", spot=lambda answer, w: np.allclose(answer, w, rtol=0, atol=0.03))
def barely_moves(right_with):
    """Your weights barely move. ε sets the size of the first move: use the argument `eps`, not a tiny constant."""
    return right_with(eps=1e-8)


@mistake(name="gradient_not_squared")
def adadelta_of_sizes(gradient, w, rho, steps, beta, eps):
    """Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_gradient=abs)


@mistake(name="one_rate_for_all")
def adadelta_one_rate(gradient, w, rho, steps, beta, eps):
    """Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`."""
    return adadelta_with(gradient, w, rho, steps, beta, root_ratio(eps), of_gradient=lambda g: g @ g)


@mistake(name="root_left_out")
def adadelta_no_roots(gradient, w, rho, steps, beta, eps):
    """You divide u + ε by s + ε. Both are means of squares, so take the root of each."""
    return adadelta_with(gradient, w, rho, steps, beta, lambda u, s: (u + eps) / (s + eps))


@pytest.mark.points(2)
def test_adadelta(check):
    squares = adadelta_not_squared, adadelta_of_sizes, move_not_squared, root_of_a_negative, adadelta_one_rate
    means = adadelta_reset, moves_not_remembered, shares_swapped
    epsilons = eps_outside_root, eps_outside_lower_root, eps_outside_upper_root, never_moves, barely_moves
    moves = ratio_upside_down, adadelta_no_roots, *LOOP_SLIPS
    check("adadelta", *squares, *means, *epsilons, *moves, cases=runs((1.0, 3, 0.9, 0.01), (1.0, 5, 0.7, 0.03)))


@pytest.mark.points(1)
def test_adadelta_at_other_rates(check):
    check("adadelta", rho_left_out, rho_inside_the_mean, cases=runs((0.5, 3, 0.8, 0.1), (1.5, 4, 0.6, 0.02)))
    check_every_step(check, "adadelta", 0.2, 0.8, 1.0)
    check("adadelta", cases=far_runs(500.0, 3, 0.99, 0.1))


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
    """Every entry is `nan`. Is 1 − βᵗ zero or negative? Count t from 1, not 0, and write `beta**t`, not `beta*t`."""
    return np.full(len(w), np.nan)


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
def betas_swapped(right_with, beta1, beta2):
    """The two βs have changed places: `beta1` belongs to the gradients, and `beta2` to their squares."""
    return right_with(beta1=beta2, beta2=beta1)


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


@mistake(name="no_bias_correction")
def only_m_corrected(gradient, w, rho, steps, beta1, beta2, eps):
    """You correct m, but step with s as it is. It starts at zero too, and has a correction of its own."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: m / c1 / (np.sqrt(s) + eps))


@mistake(name="no_bias_correction")
def only_s_corrected(gradient, w, rho, steps, beta1, beta2, eps):
    """You correct s, but step with m as it is. It starts at zero too, and has a correction of its own."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: m / (np.sqrt(s / c2) + eps))


@mistake
def power_is_steps(gradient, w, rho, steps, beta1, beta2, eps):
    """You raise β to the power `steps` in every step. The power is t, the number of the step that you are in."""
    move, last = corrected(eps), (1 - beta1**steps, 1 - beta2**steps)
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: move(m, s, *last))


@mistake
def steps_counted_from_two(gradient, w, rho, steps, beta1, beta2, eps):
    """Your first step corrects with β², so your t is one too large. The first step is t = 1."""
    move = corrected(eps)
    return adam_with(
        gradient,
        w,
        rho,
        steps,
        beta1,
        beta2,
        lambda m, s, c1, c2: move(m, s, 1 - beta1 * (1 - c1), 1 - beta2 * (1 - c2)),
    )


@mistake
def one_correction_for_both(gradient, w, rho, steps, beta1, beta2, eps):
    """You correct both means with `beta1`. s was built with `beta2`, so it is corrected with that."""
    move = corrected(eps)
    return adam_with(gradient, w, rho, steps, beta1, beta2, lambda m, s, c1, c2: move(m, s, c1, c1))


@mistake(name="gradient_not_squared")
def adam_of_sizes(gradient, w, rho, steps, beta1, beta2, eps):
    """Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, corrected(eps), of_gradient=abs)


@mistake(name="one_rate_for_all")
def adam_one_rate(gradient, w, rho, steps, beta1, beta2, eps):
    """Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`."""
    return adam_with(gradient, w, rho, steps, beta1, beta2, corrected(eps), of_gradient=lambda g: g @ g)


@mistake(name="share_left_out")
def adam_whole_gradient(right_with, rho, beta1):
    """You add the whole of g to β₁·m, as in momentum. Adam's m is a running mean: the two shares add up to 1."""
    return right_with(rho=rho / (1 - beta1))


@pytest.mark.points(3)
def test_adam(check):
    corrections = no_bias_correction, only_m_corrected, only_s_corrected, correction_written_back
    powers = power_left_out, power_is_steps, steps_counted_from_zero, steps_counted_from_two, one_correction_for_both
    squares = adam_not_squared, adam_of_sizes, root_of_a_negative, adam_one_rate, adam_no_root
    others = adam_reset, betas_swapped, adam_whole_gradient, rho_left_out, *LOOP_SLIPS
    cases = runs((0.2, 3, 0.8, 0.9, TINY), (0.3, 5, 0.6, 0.95, TINY))
    check("adam", *corrections, *powers, *squares, *others, cases=cases)


@pytest.mark.points(1)
def test_adam_with_a_large_eps(check):
    cases = runs((0.2, 3, 0.7, 0.9, 0.3), (0.4, 4, 0.9, 0.8, 0.1))
    check("adam", adam_eps_inside, eps_before_correction, *EPS_SLIPS, cases=cases)
    check_every_step(check, "adam", 0.4, 0.5, 0.9, 2.0)
    check("adam", cases=far_runs(2000.0, 3, 0.9, 0.999, 0.1))
