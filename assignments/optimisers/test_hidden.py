import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    STEPS_MISCOUNTED,
    Callback,
    edit,
    far_out,
    gives,
    ledge,
    mistakes,
    on_the_way,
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
    return lambda rng: [(*bowl(rng, d), *setting) for d, setting in enumerate(settings, 2)]


def slow_runs(rho, *settings):
    """On over level ground, and past a saddle at the rate `rho`."""
    return lambda rng: [(*ledge(rng), 1.5, 10, *settings), (*saddle(rng)[1:], rho, LONG_RUN, *settings)]


def far_runs(*setting):
    return lambda rng: [(*far_out(rng), *setting)]


STALE_GRADIENT = mistakes(
    gradient_not_recomputed=gives(lambda right_with, gradient, w: right_with(gradient=lambda _: gradient(w)))
    >> "Every step uses the gradient at the start. Call `gradient` inside the loop, on the current `w`."
)
SHARES_SWAPPED = mistakes(
    shares_swapped=gives(lambda right_with, beta: right_with(beta=1 - beta))
    >> "β and 1 − β have changed places. β is the share of its old value that is kept from step to step."
)
LOOP_SLIPS = stepped_uphill, STALE_GRADIENT, STEPS_MISCOUNTED, stopped_early

OWN_MOMENTUM_SLIPS = mistakes(
    state_reset=edit("given.beta * first_v + ", "")
    >> "These are two steps of plain descent. The second velocity also holds β times the first.",
    gradient_damped=edit("= 2", "= (1 - given.beta) * 2", "+ 2", "+ (1 - given.beta) * 2")
    >> "You scaled the gradient by 1 − β. In this lesson's momentum the whole gradient is added to β·v.",
    nesterov_form=edit("* new_w", "* (new_w - given.beta * given.rho * first_v)")
    >> "You took the second gradient at a point further ahead, as Nesterov does. Take it where the first step ended.",
    gradient_not_recomputed=edit("* new_w", "* given.w")
    >> "You used the first gradient twice. The second step needs the gradient at the point where the first ended.",
    lost_factor_2=edit("= 2 *", "=", "+ 2 *", "+")
    >> "Your gradients are half their true size: they lack the factor 2 from w², or are halved.",
    stepped_uphill=edit("given.w -", "given.w +", "new_w -", "new_w +")
    >> "You stepped uphill. The velocity is a sum of gradients, so ρ·v is subtracted.",
    one_step_only=edit(" - given.rho * second_v", "")
    >> "These are the weights after the first step. Take the second as well.",
    velocity_never_fades=edit("given.beta * ", "")
    >> "You kept the whole of the first velocity. Multiply it by β before you add the second gradient.",
    velocity_for_weights=edit("new_w - given.rho * ", "")
    >> "This is the second velocity. Subtract ρ times it from the weights that the first step reached.",
)


@pytest.mark.points(2)
def test_own_momentum(check):
    check(OWN_MOMENTUM_SLIPS)


@pytest.mark.points(1)
def test_top_speed(check):
    check(
        rho_left_out=edit("given.rho * ", "") >> "This is the velocity v. The weight moves by ρ times that.",
        state_reset=edit(" / (1 - given.beta)", "")
        >> "This is the first step's length. The velocity goes on growing until β·v + g is v again.",
        divided_by_beta=edit("(1 - given.beta)", "given.beta")
        >> "You divided by β. Gather the two terms in v on one side of v = β·v + g, and see what multiplies v.",
        sign_lost=gives(lambda right: -right)
        >> "The weight does move to the left, but the question asks how far: a positive number.",
        speed_up_not_distance=edit("given.rho * given.slope", "1")
        >> "This is how many times longer the step is than a plain one. Multiply it by the length of a plain step.",
    )


VELOCITY_SLIPS = mistakes(
    state_reset=edit("beta * v + ", "")
    >> "This is plain descent: the velocity forgets every earlier step. Each step must build on the last one's v.",
    gradient_damped=edit("gradient(w)", "(1 - beta) * gradient(w)")
    >> "You scale the gradient by 1 − β, as in a running mean. Here the whole gradient is added to β·v.",
    nesterov_form=[
        edit("gradient(w)", "gradient(w - rho * beta * v)")
        >> "This is Nesterov's form, which takes the gradient at a point further ahead. Take it at `w` itself.",
        edit("rho * v", "rho * (gradient(w) + beta * v)")
        >> "This is Nesterov's form, which steps along g + β·v with the new v. Step along the new v alone.",
    ],
    old_velocity_used=edit("v = beta", "old_v, v = v, beta", "rho * v", "rho * old_v")
    >> "You move with the velocity of the step before. Update `v` first, and then `w`.",
    rho_applied_twice=edit("gradient(w)", "rho * gradient(w)")
    >> "ρ is applied twice: once as the gradient enters the velocity, and again in the step. Once is enough.",
    velocity_never_fades=edit("beta * ", "")
    >> "The argument `beta` has no effect on your result. The old velocity is multiplied by it in every step.",
    beta_on_the_gradient=edit("beta * v + ", "v + beta * ")
    >> "You multiply the gradient by β, and keep the whole velocity. It is the old velocity that is multiplied by β.",
)


@pytest.mark.points(3)
def test_momentum(check):
    cases = runs((0.1, 3, 0.8), (0.05, 5, 0.6), (0.2, 6, 0.9))
    check(VELOCITY_SLIPS, rho_left_out, SHARES_SWAPPED, LOOP_SLIPS, cases=cases)
    check(stopped_early, cases=slow_runs(0.1, 0.5))
    check(cases=far_runs(0.05, 3, 0.99))


def mean_of_the_first_points(answer, gradient, w, rho, steps):
    """Their total may be divided by their number or by `steps`, or be filled up with the last of them."""
    path = [w]
    for _ in range(steps):
        path.append(path[-1] - rho * gradient(path[-1]))
    points = np.array(path[1:])
    totals, counts = points.cumsum(axis=0), np.arange(1, steps + 1)[:, None]
    means = totals / counts, totals / (counts + 1), totals / steps, (totals + (steps - counts) * points) / steps
    return on_the_way(answer, np.vstack([w, *means]))


MEAN_SLIPS = mistakes(
    start_included=[
        edit("np.zeros(len(w))", "w", "/ steps", "/ (steps + 1)")
        >> "Your mean includes the starting point. It should cover only the points that the steps reach.",
        edit("np.zeros(len(w))", "w") >> "Your total includes the starting point. Begin it at zero.",
    ],
    added_before_the_step=edit("\n    total = total + w", "", "w = w", "total = total + w\n    w = w")
    >> "You record each point before stepping, so the start is in your mean and the last point is not.",
    last_point_only=edit("total / steps", "w")
    >> "This is the last point, not the mean. If you keep a list, note that `w -= …` changes the arrays already in it.",
    one_step_short=edit("range(steps)", "range(1, steps)")
    >> "Your total lacks the last point. There are `steps` points to add up, one after each step.",
    sum_not_mean=edit(" / steps", "") >> "This is the sum of the points. Divide it by their number.",
    divided_by_one_too_many=edit("/ steps", "/ (steps + 1)")
    >> "You divide by `steps + 1`. Without the start, there are `steps` points.",
    wrong_axis=[
        gives(lambda right: np.mean(right))
        >> "You averaged all the entries into one number. Each weight has its own mean, taken over the points.",
        edit("np.zeros(len(w))", "[]", "total + w", "[*total, w]", "total / steps", "np.mean(total, axis=1)")
        >> "You averaged the entries of each point. Average each weight over the points: use `axis=0`.",
    ],
)
CUT_SHORT = gives(lambda right_with, steps: right_with(steps=min(steps, 100)), spot=mean_of_the_first_points)


@pytest.mark.points(2)
def test_averaged(check):
    check(MEAN_SLIPS, stepped_uphill, rho_left_out, STALE_GRADIENT, cases=runs((0.1, 3), (0.25, 5), (0.3, 1)))
    check(stopped_early=CUT_SHORT >> stopped_early.text, cases=slow_runs(0.2))
    check(cases=far_runs(0.1, 3))


@pytest.mark.points(2)
def test_own_adagrad(check):
    check(
        state_reset=edit("given.g1**2 + ", "")
        >> "In the second step you divided by the second gradient's size alone. s holds the squares of both gradients.",
        root_left_out=edit("g1 / np.sqrt", "g1 / ", "g2 / np.sqrt", "g2 / ")
        >> "You divided by s itself. Divide by its square root.",
        final_sum_used_twice=edit("(given.g1**2)", "(given.g1**2 + given.g2**2)")
        >> "You used the final s in both steps. In the first step, s holds only the square of the first gradient.",
        stepped_uphill=edit("given.w -", "given.w +")
        >> "You stepped uphill. Each weight moves against the sign of its own gradient.",
        one_step_only=edit(" + second_move", "")
        >> "These are the weights after the first step. Take the second as well, with `given.g2`.",
        roots_added=edit("np.sqrt(given.g1**2 + given.g2**2)", "(abs(given.g1) + abs(given.g2))")
        >> "You divided by the sum of the two gradients' sizes. Add their squares first, and then take one root.",
    )


NOT_SQUARED = "You average the gradients themselves, so s can be negative and its root `nan`. Average their squares."
NO_ROOT = "You divide by s itself. Divide by its square root, which has the size of a gradient."
# List these after an exercise's own mistakes that give `nan`, which say more.
SQUARE_SLIPS = mistakes(
    gradient_not_squared=[
        edit("g**2", "abs(g)")
        >> "Your s is built from the gradients' sizes, `abs(g)`. It should be built from their squares.",
        gives(
            lambda right, gradient, w: np.where(gradient(w) < 0, np.nan, right),
            spot=lambda answer: np.isnan(answer).any(),
        )
        >> "Your result holds `nan`, as from the root of a negative number. "
        "What stands under a root must be built from squares.",
    ],
    one_rate_for_all=edit("g**2", "(g @ g)")
    >> "Your s is one number for all the weights. Each weight has its own: square entry by entry, with no sum or `@`.",
)
EPS_SLIPS = mistakes(
    eps_left_out=edit(" + eps", "")
    >> "The argument `eps` has no effect on your result. Add it to the root that you divide by.",
    eps_outside_fraction=[
        edit(" + eps)", ") + eps")
        >> "You add ε to the new weights. It belongs below the line, so it needs brackets: divide by (root + ε).",
        edit(" + eps)", ") - eps")
        >> "You add ε to the whole move. It belongs below the line, so it needs brackets: divide by (root + ε).",
    ],
)


def eps_inside_root(method):
    sentence = f"Your ε is under the square root. In {method} it is added after the root is taken."
    return mistakes(eps_inside_root=edit(") + eps", " + eps)") >> sentence)


@pytest.mark.points(2)
def test_adagrad(check):
    check(
        state_reset=edit("s + ", "")
        >> "Your s holds only the latest squared gradient. It starts at zero only once, and gathers all of them.",
        gradient_not_squared=edit("g**2", "g")
        >> "You add up the gradients themselves, so s can be negative and its root `nan`. Add up their squares.",
        root_left_out=edit("np.sqrt(s)", "s") >> NO_ROOT,
        also=(SQUARE_SLIPS, rho_left_out, LOOP_SLIPS),
        cases=runs((0.1, 3, TINY), (0.4, 5, TINY)),
    )


@pytest.mark.points(1)
def test_adagrad_with_a_large_eps(check):
    check(eps_inside_root("Adagrad"), EPS_SLIPS, cases=runs((0.2, 3, 0.3), (0.5, 4, 0.1)))
    check(stopped_early, cases=slow_runs(0.2, 1.0))
    check(cases=far_runs(2000.0, 3, 0.1))


@pytest.mark.points(2)
def test_rmsprop(check):
    check(
        state_reset=edit("beta * s + ", "")
        >> "Your s forgets every earlier step. It starts at zero only once, and keeps β·s from step to step.",
        gradient_not_squared=edit("g**2", "g") >> NOT_SQUARED,
        share_left_out=edit("(1 - beta) * ", "")
        >> "You add the whole of g² to β·s. In a running mean the two shares add up to 1.",
        old_squares_never_fade=[
            edit("beta * s", "s")
            >> "Your s only grows, as Adagrad's does. The old s is multiplied by β before the new share is added.",
            edit("beta * s + (1 - beta) *", "s +")
            >> "This is Adagrad: `beta` has no effect on your result. Keep β·s, and add (1 − β)·g².",
        ],
        mean_added_to_itself=edit("s = beta", "s += beta")
        >> "Your s grows by a factor 1 + β in every step. The new mean replaces the old one, and is not added to it.",
        root_left_out=edit("np.sqrt(s)", "s") >> NO_ROOT,
        also=(SQUARE_SLIPS, SHARES_SWAPPED, rho_left_out, LOOP_SLIPS),
        cases=runs((0.05, 3, 0.9, TINY), (0.1, 5, 0.7, TINY)),
    )


@pytest.mark.points(1)
def test_rmsprop_with_a_large_eps(check):
    check(eps_inside_root("RMSprop"), EPS_SLIPS, cases=runs((0.2, 3, 0.8, 0.3), (0.1, 4, 0.6, 0.1)))
    check(stopped_early, cases=slow_runs(0.2, 0.8, 1.0))
    check(cases=far_runs(200.0, 3, 0.99, 0.1))


def barely_moves(answer, w):
    return np.allclose(answer, w, rtol=0, atol=0.03)


ABOVE, BELOW = "np.sqrt(u + eps)", "np.sqrt(s + eps)"
ADADELTA_SLIPS = mistakes(
    gradient_not_squared=edit("g**2", "g") >> NOT_SQUARED,
    move_not_squared=edit("delta**2", "delta")
    >> "Your u averages the moves Δ themselves. Like s, it is a mean of squares.",
    state_reset=edit("g = ", "s = u = 0\n    g = ")
    >> "Your s and u forget every earlier step. They start at zero only once, and are carried on.",
    moves_not_remembered=edit(" + (1 - beta) * delta**2", "")
    >> "Your u stays at zero. After working out Δ, bring its square into u for the next step.",
    eps_outside_root=[
        edit(ABOVE, "(np.sqrt(u) + eps)", BELOW, "(np.sqrt(s) + eps)")
        >> "You add ε after taking the roots. Adadelta is the exception: its ε stands under both of them.",
        edit(BELOW, "(np.sqrt(s) + eps)")
        >> "Below the line you add ε after the root, as in RMSprop. In Adadelta it stands under both roots.",
        edit(ABOVE, "(np.sqrt(u) + eps)")
        >> "Above the line you add ε after the root. In Adadelta it stands under both roots.",
    ],
    never_moves=edit("u + eps", "u")
    >> "Your weights never move. Each Δ must reach `w`, and needs the ε above the line, since u starts at zero.",
    eps_left_out=edit("u + eps", "u + 1e-8", "s + eps", "s + 1e-8", spot=barely_moves)
    >> "Your weights barely move. The size of the first move must come from the argument `eps`, under both roots.",
    ratio_upside_down=edit(ABOVE, BELOW, BELOW, ABOVE)
    >> "The fraction is upside down. Past moves (u) go above the line, and past gradients (s) below.",
    root_left_out=edit(ABOVE, "(u + eps)", BELOW, "(s + eps)")
    >> "You divide u + ε by s + ε. Both are means of squares, so take the root of each.",
)


@pytest.mark.points(2)
def test_adadelta(check):
    cases = runs((1.0, 3, 0.9, 0.01), (1.0, 5, 0.7, 0.03))
    check(ADADELTA_SLIPS, SQUARE_SLIPS, SHARES_SWAPPED, LOOP_SLIPS, cases=cases)


@pytest.mark.points(1)
def test_adadelta_at_other_rates(check):
    check(
        rho_left_out,
        rho_inside_the_mean=edit("delta**2", "(rho * delta) ** 2")
        >> "Your u averages (ρ·Δ)². It should average Δ²: ρ comes in only when the weights move.",
        cases=runs((0.5, 3, 0.8, 0.1), (1.5, 4, 0.6, 0.02)),
    )
    check(stopped_early, cases=slow_runs(0.2, 0.8, 1.0))
    check(cases=far_runs(500.0, 3, 0.99, 0.1))


ADAM_SLIPS = mistakes(
    no_bias_correction=[
        edit(" / (1 - beta1**t)", "", " / (1 - beta2**t)", "")
        >> "You step with m and s as they are. They start at zero and are too small at first: correct them before use.",
        edit(" / (1 - beta2**t)", "")
        >> "You correct m, but step with s as it is. It starts at zero too, and has a correction of its own.",
        edit(" / (1 - beta1**t)", "")
        >> "You correct s, but step with m as it is. It starts at zero too, and has a correction of its own.",
    ],
    correction_written_back=edit("m_hat, s_hat", "m, s", "* m_hat", "* m", "(s_hat)", "(s)")
    >> "You store the corrected values in m and s, so the next step corrects them again. Give them names of their own.",
    power_left_out=edit("beta1**t", "beta1", "beta2**t", "beta2")
    >> "You divide by 1 − β in every step. The correction fades: β is raised to the number of the step, t.",
    power_is_steps=edit("beta1**t", "beta1**steps", "beta2**t", "beta2**steps")
    >> "You raise β to the power `steps` in every step. The power is t, the number of the step that you are in.",
    steps_counted_from_zero=edit("1, steps + 1", "steps")
    >> "Every entry is `nan`, as from 0/0 or a negative root. s and 1 − βᵗ must be above 0, so t counts from 1.",
    steps_counted_from_two=edit("1, steps + 1", "2, steps + 2")
    >> "Your first step corrects with β², so your t is one too large. The first step is t = 1.",
    one_correction_for_both=edit("beta2**t", "beta1**t")
    >> "You correct both means with `beta1`. s was built with `beta2`, so it is corrected with that.",
    gradient_not_squared=edit("g**2", "g")
    >> "Your s averages the gradients themselves, so it can be negative and its root `nan`. Average their squares.",
    root_left_out=edit("np.sqrt(s_hat)", "s_hat")
    >> "You divide by the corrected s itself. Divide by its square root, which has the size of a gradient.",
    state_reset=edit("g = ", "m = s = 0\n    g = ")
    >> "Your m and s forget every earlier step. They start at zero only once, and are carried on.",
    betas_swapped=gives(lambda right_with, beta1, beta2: right_with(beta1=beta2, beta2=beta1))
    >> "The two βs have changed places: `beta1` belongs to the gradients, and `beta2` to their squares.",
    share_left_out=edit("(1 - beta1) * ", "")
    >> "You add the whole of g to β₁·m, as in momentum. Adam's m is a running mean: the two shares add up to 1.",
)


@pytest.mark.points(3)
def test_adam(check):
    cases = runs((0.2, 3, 0.8, 0.9, TINY), (0.3, 5, 0.6, 0.95, TINY))
    check(ADAM_SLIPS, SQUARE_SLIPS, rho_left_out, LOOP_SLIPS, cases=cases)


@pytest.mark.points(1)
def test_adam_with_a_large_eps(check):
    check(
        eps_inside_root("Adam"),
        EPS_SLIPS,
        eps_before_correction=edit("(np.sqrt(s_hat) + eps)", "(np.sqrt(s) + eps) * np.sqrt(1 - beta2**t)")
        >> "You add ε to the root of the uncorrected s, so it is rescaled too. Correct s, take the root, then add ε.",
        cases=runs((0.2, 3, 0.7, 0.9, 0.3), (0.4, 4, 0.9, 0.8, 0.1)),
    )
    check(stopped_early, cases=slow_runs(0.4, 0.5, 0.9, 2.0))
    check(cases=far_runs(2000.0, 3, 0.9, 0.999, 0.1))
