from itertools import count, islice

import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    Callback,
    far_out,
    ledge,
    mistake,
    numbers,
    on_the_way,
    rho_left_out,
    saddle,
    small_numbers,
    stepped_uphill,
    stopped_early,
)

from .solution import descend

GRADIENT = "3. The gradient of the loss"


def datasets(rng):
    """Weights, samples and targets, with errors of unequal sizes."""
    for n, d in ((3, 2), (5, 3), (3, 4)):
        w, X = small_numbers(rng, d), small_numbers(rng, n, d)
        yield w, X, (X @ w + rng.permutation([2.6, -1.3, 0.7, -3.1, 1.9][:n])).round(1)


def other_sizes(rng):
    """One sample, one feature, and many large numbers."""
    for n, d, scale in ((1, 3, 1), (4, 1, 1), (40, 12, 1000)):
        yield small_numbers(rng, d), scale * small_numbers(rng, n, d), scale * small_numbers(rng, n)


@mistake
def activation_left_out(w, X):
    """These are the weighted sums Xw. The neuron's output is the activation of each of them."""
    return X @ w


@mistake
def activation_before_weights(w, X, activation):
    """You apply the activation to the inputs. It comes last: weigh the inputs, add them up, then activate."""
    return activation(X) @ w


@mistake
def activation_before_sum(w, X, activation):
    """You apply the activation to each product. Add a row's products up first, then activate the sum."""
    return activation(X * w).sum(axis=1)


@mistake
def elementwise_product(w, X, activation):
    """`X * w` multiplies entry by entry and adds nothing up. The matrix product is written with `@`."""
    return activation(X * w)


@mistake
def activation_fixed(w, X):
    """Your neuron always uses tanh. Call the function that is passed in as `activation`."""
    return np.tanh(X @ w)


@mistake
def axis_left_out(w, X, activation):
    """You add up the products of all the samples together. Each row has its own sum: `axis=1`, or use `@`."""
    return activation(np.sum(X * w))


def neurons(rng):
    relu = Callback(lambda z: np.maximum(z, 0), "lambda z: np.maximum(z, 0)")
    activations = Callback(np.tanh, "np.tanh"), relu, Callback(lambda z: 3 * z + 1, "lambda z: 3 * z + 1")
    for (w, X, _), activation in zip(datasets(rng), activations, strict=True):
        yield w, X, activation


@pytest.mark.points(1)
def test_predict(check):
    mistakes = activation_left_out, activation_before_weights, activation_before_sum, elementwise_product
    check("predict", *mistakes, activation_fixed, axis_left_out, cases=neurons, tell_apart=True)
    check("predict", cases=lambda rng: [(w, X, Callback(np.abs, "np.abs")) for w, X, _ in other_sizes(rng)])


@mistake(name="sign_lost")
def errors_reversed(right):
    """These are target minus prediction. Here an error is prediction minus target: positive if the line is too high."""
    return -right


@mistake
def targets_left_out(given):
    """These are the predictions. Take each one's target away."""
    return given.X @ given.w


@mistake
def bias_left_out(right, given):
    """Your predictions lack the intercept. The first weight multiplies the column of ones, so it is in every one."""
    return right - given.w[0]


@mistake
def weights_swapped(given):
    """You swapped the weights. The first goes with the column of ones, and the second is the line's slope."""
    return given.X @ given.w[::-1] - given.y


@mistake(name="sign_lost")
def errors_never_negative(right):
    """These are the sizes of the errors. Keep their signs: an error is negative where the line is too low."""
    return abs(right)


@mistake
def squared_too_early(right):
    """These are the squared errors. Give the errors themselves, with their signs; the loss squares them later."""
    return right**2


@pytest.mark.points(1)
def test_own_errors(check):
    signs = errors_reversed, errors_never_negative, squared_too_early
    check("own_errors", *signs, targets_left_out, bias_left_out, weights_swapped)


@mistake(name="summed_not_averaged")
def own_sum(right, given):
    """This is the sum of the squared errors. The loss is their mean."""
    return right * len(given.X)


@mistake
def loss_halved(right):
    """This is half the loss. Some books put ½ in front of the mean squared error; this course does not."""
    return right / 2


@mistake(name="not_squared")
def own_mean_size(own_errors):
    """This is the mean size of the errors. Square each one before you average."""
    return np.mean(abs(own_errors))


@mistake(name="squared_after_the_mean")
def own_square_of_mean(own_errors):
    """You averaged and then squared, so errors of opposite sign cancelled. Square each error first."""
    return np.mean(own_errors) ** 2


@mistake
def squares_keep_their_sign(own_errors):
    """A negative error has a positive square. In Python `-3**2` is −9: write `(-3)**2`."""
    return np.mean(own_errors * abs(own_errors))


@pytest.mark.points(1)
def test_own_mse(check):
    check("own_mse", own_sum, loss_halved, own_mean_size, own_square_of_mean, squares_keep_their_sign)


@mistake
def summed_not_averaged(right, X):
    """You add up over the samples but do not divide by their number, N. The loss is a mean."""
    return right * len(X)


@mistake
def divided_by_d(right, X):
    """You divide by the number of features. The mean is over the samples, which are the rows of `X`."""
    return right * X.shape[0] / X.shape[1]


@mistake
def root_taken(right):
    """This is the root of the mean squared error. The loss has no root."""
    return np.sqrt(right)


@mistake
def not_squared(w, X, y):
    """The errors are not squared, so those of opposite sign cancel. Square each one before you average."""
    return np.mean(X @ w - y)


@mistake(name="not_squared")
def mean_size(w, X, y):
    """This is the mean size of the errors. Square each one before you average."""
    return np.mean(abs(X @ w - y))


@mistake
def squared_after_the_mean(w, X, y):
    """You average and then square, so errors of opposite sign cancel. Check your brackets."""
    return np.mean(X @ w - y) ** 2


@mistake(name="not_squared")
def length_not_squared(w, X, y):
    """You divide the length of the vector of errors by N. The sum of their squares is that length squared."""
    return np.linalg.norm(X @ w - y) / len(X)


@mistake
def divided_by_all_entries(right, X):
    """You divide by N·d, which is `X.size`. There is one error for each sample, so divide by N, `len(X)`."""
    return right / X.shape[1]


@mistake
def mean_left_out(w, X, y):
    """These are the squared errors, one for each sample. The loss is one number: their mean."""
    return (X @ w - y) ** 2


@mistake
def column_minus_row(w, X, y):
    """You compare every prediction with every target: shapes (N, 1) and (N,) give N × N errors. Keep both flat."""
    return np.mean((X @ w - y[:, None]) ** 2)


@pytest.mark.points(2)
def test_mse(check):
    scale = summed_not_averaged, loss_halved, divided_by_d, divided_by_all_entries
    squares = root_taken, not_squared, mean_size, length_not_squared, squared_after_the_mean
    check("mse", *scale, *squares, mean_left_out, column_minus_row, cases=datasets, tell_apart=True)
    check("mse", cases=other_sizes)


@mistake(reread=GRADIENT)
def lost_factor_2(right):
    """Your gradient is half its true size: a factor 2 is lost. What is the derivative of e²?"""
    return right / 2


@mistake(reread=GRADIENT)
def sign_lost(right):
    """Your gradient points downhill. Check the order in the error: prediction minus target."""
    return -right


@mistake(name="summed_not_averaged")
def own_gradient_summed(right, given):
    """This is the gradient of the summed squared error. The loss is a mean, so its gradient is one too."""
    return right * len(given.X)


@mistake(name="constant_left_out")
def own_constant_left_out(right, given):
    """You have the sums of error times input. Check the constant in front: it comes from the square and the mean."""
    return right * len(given.X) / 2


@mistake(name="inner_derivative_left_out", reread=GRADIENT)
def own_inputs_left_out(right):
    """Both your entries are the intercept's. For the second weight, each error is multiplied by that sample's input."""
    return [right[0], right[0]]


@pytest.mark.points(2)
def test_own_gradient(check):
    check("own_gradient", lost_factor_2, sign_lost, own_gradient_summed, own_constant_left_out, own_inputs_left_out)


@mistake
def constant_left_out(w, X, y):
    """You have the sums of error times input. The constant in front, from the square and the mean, is missing."""
    return X.T @ (X @ w - y)


@mistake
def inner_derivative_left_out(w, X, y):
    """You differentiated the square but not the error inside it. Each weight has its own partial derivative."""
    return 2 * np.mean(X @ w - y)


@mistake
def features_averaged_too(right):
    """You return one number, the mean of the partial derivatives. Average over the samples only: `axis=0`."""
    return np.mean(right)


@mistake
def last_sample_only(w, X, y):
    """Only the last sample counts in your result. Does your loop say `=` where it should say `+=`?"""
    return 2 * (X[-1] @ w - y[-1]) * X[-1] / len(X)


@mistake
def example_copied(w, X, y):
    """This is the worked example's gradient, of the mean fourth power. Redo its second step for e²."""
    return 4 * X.T @ (X @ w - y) ** 3 / len(X)


@mistake
def gradient_doubled(right):
    """Your gradient is twice its true size. The worked example's 4 came from e⁴. What comes from e²?"""
    return 2 * right


@mistake
def errors_still_squared(w, X, y):
    """Your errors are still squared. Differentiating e² brings the 2 down, and lowers the power by one."""
    return 2 * X.T @ (X @ w - y) ** 2 / len(X)


@mistake
def averaged_before_multiplying(w, X, y):
    """You multiply the mean error by the mean input. Multiply each error by its own sample first, then average."""
    return 2 * np.mean(X @ w - y) * X.mean(axis=0)


@pytest.mark.points(3)
def test_mse_gradient(check):
    scale = lost_factor_2, gradient_doubled, sign_lost, summed_not_averaged, divided_by_d, constant_left_out
    chain = inner_derivative_left_out, example_copied, errors_still_squared
    means = features_averaged_too, last_sample_only, averaged_before_multiplying
    check("mse_gradient", *scale, *chain, *means, cases=datasets, tell_apart=True)
    check("mse_gradient", cases=other_sizes)


@mistake(name="not_normalised")
def own_not_normalised(right):
    """This is the rise along the whole of `given.v`. A slope is the rise per unit of distance."""
    return right * 5


@mistake(name="norm_squared")
def own_norm_squared(right):
    """You divided by the squared length of `given.v`. The length has a root in it."""
    return right / 5


@mistake(name="sign_lost")
def slope_sign_lost(right):
    """The sign is wrong. A slope is negative where the loss falls along v, and positive where it rises."""
    return -right


@pytest.mark.points(1)
def test_own_slope(check):
    check("own_slope", own_not_normalised, own_norm_squared, slope_sign_lost)


@mistake
def not_normalised(g, v):
    """Your slope doubles when `v` does, though the direction is the same. It should be per unit of distance."""
    return g @ v


@mistake
def norm_squared(g, v):
    """You divide by the squared length of `v`. The length has a root in it."""
    return g @ v / (v @ v)


@mistake
def wrong_vector_normalised(g, v):
    """You divide by the length of the gradient. It is the direction, `v`, whose length should not matter."""
    return g @ v / np.linalg.norm(g)


@mistake
def cosine_only(right, g):
    """This is cos α alone: you divide by both lengths. A steeper gradient should give a steeper slope."""
    return right / np.linalg.norm(g)


@mistake(name="sign_lost")
def slope_never_negative(right):
    """Your slope is never negative. Keep the sign: it tells uphill from downhill."""
    return abs(right)


@mistake
def wrong_norm(g, v):
    """You divide by the sum of the sizes of the entries. A length is the root of the sum of their squares."""
    return g @ v / abs(v).sum()


@mistake
def entries_counted(g, v):
    """`len(v)` counts the entries of `v`. Its length as an arrow is `np.linalg.norm(v)`."""
    return g @ v / len(v)


@mistake(name="elementwise_product")
def products_not_added(g, v):
    """`g * v` multiplies entry by entry. A dot product adds the products up, to one number: `g @ v`."""
    return g * v / np.linalg.norm(v)


def directions(rng):
    """One `v` is long, and one is short."""
    for d, stretch in ((2, 3), (3, 0.2), (4, 1)):
        yield small_numbers(rng, d), small_numbers(rng, d) * stretch


@pytest.mark.points(1)
def test_directional_derivative(check):
    lengths = not_normalised, norm_squared, wrong_vector_normalised, cosine_only, wrong_norm, entries_counted
    products = slope_sign_lost, slope_never_negative, products_not_added
    check("directional_derivative", *lengths, *products, cases=directions, tell_apart=True)
    check("directional_derivative", cases=lambda rng: [tuple(10_000 * small_numbers(rng, 2, 12))])


@mistake
def points_uphill(right):
    """This is the steepest way up. Which angle α makes ‖g‖·cos α lowest?"""
    return -right


@mistake(name="not_normalised")
def direction_not_normalised(g):
    """The direction is right, but its length should be 1."""
    return -g


@mistake(name="norm_squared")
def direction_norm_squared(g):
    """You divide by the squared length of `g`, so the result does not have length 1. The length has a root in it."""
    return -g / (g @ g)


@mistake
def signs_only(g):
    """You scale each entry to ±1 on its own, which turns the vector. Divide them all by one number, its length."""
    return -np.sign(g)


@mistake(name="wrong_norm")
def direction_wrong_norm(g):
    """You divide by the sum of the sizes of the entries. A length is the root of the sum of their squares."""
    return -g / abs(g).sum()


@mistake(name="entries_counted")
def direction_entries_counted(g):
    """`len(g)` counts the entries of `g`. Its length as an arrow is `np.linalg.norm(g)`."""
    return -g / len(g)


@mistake(name="points_uphill")
def gradient_returned(g):
    """This is the gradient itself. It points the steepest way up, and its length need not be 1."""
    return g


def gradients(rng):
    yield (rng.permutation([1, -1]) * abs(small_numbers(rng, 2)) * 8,)
    yield (small_numbers(rng, 3) / 4,)
    yield (np.insert(small_numbers(rng, 3), 1, 0.0),)


@pytest.mark.points(1)
def test_steepest_direction(check):
    lengths = direction_not_normalised, direction_norm_squared, signs_only, direction_wrong_norm
    check("steepest_direction", points_uphill, gradient_returned, *lengths, direction_entries_counted, cases=gradients)
    check("steepest_direction", cases=lambda rng: [(10_000 * small_numbers(rng, 12),)])


def one_point_repeated(answer, w, steps):
    """Wherever the loop stores and however often it runs, all rows are one point, which has left the start."""
    rows = np.reshape(answer, (-1, len(w)))
    return len(rows) >= steps and np.allclose(rows, rows[-1]) and not np.allclose(rows[-1], w)


@mistake(spot=one_point_repeated)
def same_array_stored(right):
    """Every row of your path is the last one. `w -= …` changes one array, which the list holds again and again."""
    return [right[-1]] * len(right)


@mistake(name="same_array_stored")
def same_array_after_the_start(right):
    """After the start, every row is the last one. `w -= …` changes one array: store a copy of it at each step."""
    return [right[0]] + [right[-1]] * (len(right) - 1)


@mistake(name="same_array_stored")
def start_overwritten(right):
    """The first row is not the start: you stored `w` itself, and then changed it in place. Store a copy."""
    return [right[-1], *right[1:]]


@mistake
def updated_in_turn(gradient, w, rho, steps):
    """Each weight's update already sees the ones changed before it. Work out the whole gradient, then move."""
    path = [w.copy()]
    for _ in range(steps):
        for j in range(len(w)):
            w[j] -= rho * gradient(w)[j]
        path.append(w.copy())
    return path


@mistake
def start_left_out(right):
    """Your path lacks its first row, the starting point. With it there are `steps + 1` rows."""
    return right[1:]


@mistake
def one_step_short(right):
    """Your path lacks its last row. The start is not a step, so there are `steps + 1` rows."""
    return right[:-1]


@mistake
def path_not_kept(right):
    """You return only the last point. Return all the points on the way, one to a row."""
    return right[-1]


@mistake
def gradient_computed_once(right_with, gradient, w):
    """All your steps use the gradient at the start. It changes as `w` moves, so work it out again at each step."""
    return right_with(gradient=lambda at: gradient(w))


@mistake
def step_not_kept(right):
    """Every step sets off from the start again. Store the new point in `w`, as well as in the path."""
    return [right[0]] + [right[1]] * (len(right) - 1)


@mistake(name="start_left_out")
def path_one_step_ahead(right_with, steps):
    """Your path begins after the first step, and takes one step too many. Row 0 is the start itself."""
    return right_with(steps=steps + 1)[1:]


@mistake
def gradient_normalised(right_with, gradient):
    """All your steps have the length ρ. Descent uses the gradient as it is, not shortened to length 1."""
    return right_with(gradient=lambda at: gradient(at) / np.linalg.norm(gradient(at)))


def breaks_off(answer, right):
    """The path starts right, and then ends, or is filled up with one row."""
    rows = np.reshape(answer, (-1, right.shape[1]))[: len(right)]
    agree = np.isclose(rows, right[: len(rows)], rtol=1e-6, atol=1e-7).all(axis=1)
    rest = rows[np.logical_and.accumulate(agree).sum() :]
    return agree[0] and np.size(answer) <= right.size and (not rest.any() or on_the_way(rest[-1], right[:-1]))


@mistake(name="stopped_early", spot=breaks_off)
def path_cut_short(right):
    """Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many."""
    return right[:100]


def descents(rng):
    """Each partial derivative depends on another weight too, so the order of the updates shows."""
    for d, rho, steps in ((2, 0.1, 3), (3, 0.04, 5), (1, 0.15, 1)):
        c = int(rng.integers(11, 16))
        gradient = Callback(lambda w, c=c: 3 * w + np.flip(w) - c, f"lambda w: 3 * w + np.flip(w) - {c}")
        yield gradient, small_numbers(rng, d), rho, steps


@pytest.mark.points(2)
def test_descend(check):
    stored = same_array_stored, same_array_after_the_start, start_overwritten
    rows = start_left_out, path_one_step_ahead, one_step_short, path_not_kept
    moves = updated_in_turn, stepped_uphill, rho_left_out, gradient_computed_once, step_not_kept, gradient_normalised
    check("descend", *stored, *rows, *moves, cases=descents)
    check("descend", path_cut_short, cases=lambda rng: [(*ledge(rng), 1.5, 4), (*saddle(rng)[1:], 0.2, LONG_RUN)])
    check("descend", cases=lambda rng: [(*far_out(rng), 0.3, 2)])


@pytest.mark.points(1)
def test_descend_ends_in_the_right_place(student, rng):
    """The last row of the path should be `w` after all the steps."""
    for gradient, w, rho, steps in descents(rng):
        end = descend(gradient, w, rho, steps)[-1]
        path = numbers(student.descend(gradient, w.copy(), rho, steps))
        assert path.ravel()[-len(w) :] == pytest.approx(end, rel=1e-6, abs=1e-7)


@mistake
def bad_step_kept(loss, gradient, w, rho, steps):
    """You halve ρ after a bad step, but keep the step. Throw it away: `w` stays where it was."""
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w, rho = trial, rho if loss(trial) < loss(w) else rho / 2
    return w


@mistake
def stuck_at_first_bad_step(loss, gradient, w, rho, steps):
    """Your descent gets no further than its first bad step. Halve ρ there, and carry on with the halved ρ."""
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w = trial if loss(trial) < loss(w) else w
    return w


@mistake
def bad_step_not_counted(loss, gradient, w, rho, steps):
    """You try again until a step works, and count only that one. A step that is thrown away counts too."""
    for _ in range(steps):
        while loss(w - rho * gradient(w)) >= loss(w) and rho > 1e-9:
            rho = rho / 2
        w = w - rho * gradient(w)
    return w


@mistake
def rho_restored(loss, gradient, w, rho, steps):
    """After a good step you go back to the first ρ. Once halved, it stays halved."""
    rate = rho
    for _ in range(steps):
        trial = w - rate * gradient(w)
        w, rate = (trial, rho) if loss(trial) < loss(w) else (w, rate / 2)
    return w


@mistake
def compared_with_the_start(loss, gradient, w, rho, steps):
    """You compare each step with the loss at the start. Compare it with the loss where you are now."""
    first = loss(w)
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w, rho = (trial, rho) if loss(trial) < first else (w, rho / 2)
    return w


@mistake
def compared_with_a_bad_step(loss, gradient, w, rho, steps):
    """You remember the loss of a step that you threw away, and compare the next with it. Use the loss at `w`."""
    last = loss(w)
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w, rho = (trial, rho) if loss(trial) < last else (w, rho / 2)
        last = loss(trial)
    return w


@mistake
def halved_every_step(loss, gradient, w, rho, steps):
    """You halve ρ after good steps too. Only a step that is thrown away halves it."""
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w, rho = trial if loss(trial) < loss(w) else w, rho / 2
    return w


@mistake
def trial_is_the_same_array(gradient, w, rho, steps):
    """Every step is kept, and ρ always halves. After `a = w`, both names mean one array, and `-=` moves both."""
    for step in range(steps):
        w = w - rho / 2**step * gradient(w)
    return w


@mistake
def loss_never_checked(descend, gradient, w, rho, steps):
    """This is plain descent: every step is kept, and ρ never changes. Compare the loss before and after each step."""
    return descend(gradient, w, rho, steps)[-1]


@mistake
def never_moves(w):
    """You return the starting point. Is the trial step uphill, or is a good step never stored in `w`?"""
    return w


@mistake
def tie_accepted(loss, gradient, w, rho, steps):
    """You keep a step that leaves the loss as it was, and so bounce for ever. Only a lower loss counts as progress."""
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w, rho = (trial, rho) if loss(trial) <= loss(w) else (w, rho / 2)
    return w


@mistake
def trial_returned(loss, gradient, w, rho, steps):
    """You return the last trial point, even when it was thrown away. Return `w`, the last point that you moved to."""
    trial = w
    for _ in range(steps):
        trial = w - rho * gradient(w)
        w, rho = (trial, rho) if loss(trial) < loss(w) else (w, rho / 2)
    return trial


@mistake
def first_step_unchecked(right_with, gradient, w, rho, steps):
    """You always keep the first step. Is your best loss infinite at first? It should be the loss at the start."""
    return right_with(w=w - rho * gradient(w), steps=steps - 1)


@mistake
def halved_only_once(loss, gradient, w, rho, steps):
    """After a bad step you always use half the first ρ. Halve the current one, so that it can go on shrinking."""
    rate = rho
    for _ in range(steps):
        trial = w - rate * gradient(w)
        w, rate = (trial, rate) if loss(trial) < loss(w) else (w, rho / 2)
    return w


@mistake
def retried_unchecked(loss, gradient, w, rho, steps):
    """After a bad trial you move at once, with the halved ρ. Stay where you are: the next trial is the next step."""
    for _ in range(steps):
        rho = rho if loss(w - rho * gradient(w)) < loss(w) else rho / 2
        w = w - rho * gradient(w)
    return w


def bowl(steepness, bottom):
    a, c = np.array(steepness), np.array(bottom)
    offset = f"(w - np.array({c.tolist()}))"
    return (
        Callback(lambda w: a @ (w - c) ** 2, f"lambda w: np.array({steepness}) @ {offset}**2"),
        Callback(lambda w: 2 * a * (w - c), f"lambda w: 2 * np.array({steepness}) * {offset}"),
    )


def ravines(rng):
    """Only the place and the scale are drawn, so every student meets the same good and bad steps, none near a tie."""
    for steepness, offset, rho, steps in (
        ([1, 4], [2, 0.125], 0.4, 5),  # good, bad though below the starting loss, then good
        ([1, 2, 3], [1, -1, 0.5], 1.2, 4),  # bad, less bad, then good
        ([2, 1], [1, -2], 0.1, 3),  # all good
    ):
        bottom, scale = small_numbers(rng, len(offset)), rng.choice([-2, -1, 1, 2])
        yield *bowl(steepness, bottom), bottom + scale * np.array(offset), rho, steps


def slow_progress(rng):
    yield *saddle(rng), 0.2, LONG_RUN
    # Beside a hilltop, the loss changes by a tiny share of itself, yet by thousands of times its rounding.
    hill = Callback(lambda w: 1000 - np.dot(w, w), "lambda w: 1000 - w @ w")
    yield hill, Callback(lambda w: np.multiply(w, -2), "lambda w: -2 * w"), small_numbers(rng, 12) / 10_000, 0.25, 30
    # So steep that ρ is halved forty times before a step holds.
    yield *bowl([3 * 2**38], [0.5]), 0.5 + abs(small_numbers(rng, 1)), 1.0, 43


def ties(rng):
    """At ρ = 1 a step lands on the mirror image of the start. Quarters keep the two losses exactly equal."""
    for rho, steps in ((1.0, 1), (1.0, 2), (2.0, 4)):
        bottom = rng.integers(1, 9, 2) / 4
        yield *bowl([1, 1], bottom), bottom + rng.integers(1, 9, 2) / 4, rho, steps


@pytest.mark.points(3)
def test_careful_descent(check):
    bad_steps = bad_step_kept, stuck_at_first_bad_step, bad_step_not_counted, loss_never_checked, never_moves
    memory = rho_restored, halved_every_step, compared_with_the_start, compared_with_a_bad_step, trial_is_the_same_array
    unchecked = first_step_unchecked, retried_unchecked
    check("careful_descent", *bad_steps, *memory, *unchecked, halved_only_once, stopped_early, cases=ravines)
    check("careful_descent", stopped_early, cases=slow_progress)
    check("careful_descent", cases=lambda rng: [(*bowl([1] * 12, [0] * 12), far_out(rng)[1], 0.3, 2)])


@pytest.mark.points(1)
def test_careful_descent_at_a_tie(check):
    check("careful_descent", tie_accepted, trial_returned, cases=ties)


@mistake
def inverse_left_out(X, y):
    """Xᵀy is the right-hand side of the normal equations. They still have to be solved for w."""
    return X.T @ y


@mistake
def inverted_entry_by_entry(X, y):
    """`A ** -1` and `1 / A` take the reciprocal of each entry. That is not the inverse of the matrix."""
    return (X.T @ X) ** -1.0 @ X.T @ y


@mistake(name="targets_left_out")
def pseudo_inverse_alone(X):
    """This is the pseudo-inverse itself. Apply it to the targets."""
    return np.linalg.pinv(X)


@mistake
def whole_tuple_returned(X, y):
    """`np.linalg.lstsq` returns four things. The weights are the first."""
    return np.linalg.lstsq(X, y)


@mistake
def bias_added(X, y):
    """You add a column of ones. If the model has a bias, `X` holds that column already."""
    return np.linalg.pinv(np.column_stack([np.ones(len(X)), X])) @ y


@mistake(spot=lambda answer, right, X: np.allclose(X @ answer, X @ right))
def not_least_norm(right, X):
    """Your weights do minimise the loss, but so do shorter ones. Where there are several, return the shortest."""
    return right + (np.eye(X.shape[1]) - np.linalg.pinv(X) @ X).sum(axis=1)


def system(rng, n, mixing):
    """Columns mixed from independent ones, well conditioned, and targets that leave no weight near 0."""
    while True:
        X, y = rng.choice([-3.0, -2.0, -1.0, 1.0, 2.0, 3.0], (n, len(mixing))) @ mixing, 4 * small_numbers(rng, n)
        sizes = np.linalg.svd(X)[1][: len(mixing)]
        if sizes[-1] > sizes[0] / 10 and abs(np.linalg.pinv(X) @ y).min() > 0.05:
            return X, y


def clearly_singular(rng, n, mixing):
    """Of several systems, the one whose zero singular values rounding disturbs least, far below any cut-off."""

    def disturbance(case):
        X, rank = case[0], min(n, len(mixing))
        spectra = [np.linalg.svd(matrix)[1] for matrix in (X, X.T @ X, X @ X.T)]
        return max(sizes[rank:].sum() / sizes[0] for sizes in spectra)

    def suits_the_tightest_cut_off(case):
        # `rcond=-1`, which was lstsq's default before numpy 2, cuts at about 1e-16.
        sizes = np.linalg.lstsq(*case, rcond=-1)[3]
        return sizes[len(mixing) :].sum() < 5e-17 * sizes[0]

    systems = filter(suits_the_tightest_cut_off, (system(rng, n, mixing) for _ in count()))
    return min(islice(systems, 4), key=disturbance)


def independent_columns(rng):
    yield system(rng, 3, np.eye(2))
    yield system(rng, 5, np.eye(3))


def large_system(rng):
    yield np.vstack([3 * np.eye(12), small_numbers(rng, 8, 12)]), 10_000 * small_numbers(rng, 20)


def dependent_columns(rng):
    yield clearly_singular(rng, 3, [[1, 2]])
    yield clearly_singular(rng, 4, [[1, 0, 1], [0, 1, 1]])
    yield clearly_singular(rng, 2, np.eye(4))


@pytest.mark.points(2)
def test_least_squares(check):
    mistakes = inverse_left_out, inverted_entry_by_entry, pseudo_inverse_alone, whole_tuple_returned, bias_added
    check("least_squares", *mistakes, cases=independent_columns)
    check("least_squares", cases=large_system)


@pytest.mark.points(1)
def test_least_squares_with_dependent_columns(check):
    check("least_squares", not_least_norm, cases=dependent_columns)
