from itertools import count, islice

import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    Callback,
    edit,
    far_out,
    gives,
    ledge,
    mistakes,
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
MEAN_SIZE = "This is the mean size of the errors. Square each one before you average."
WRONG_NORM = "You divide by the sum of the sizes of the entries. A length is the root of the sum of their squares."
HALVED = "This is half the loss. The sum of the squares is divided by the number of samples alone, with no ½."
SUMMED = "You add up over the samples but do not divide by their number, N. The loss is a mean."
DIVIDED_BY_D = "You divide by the number of features. The mean is over the samples, which are the rows of `X`."
LOST_FACTOR_2 = "Your gradient is half its true size: it lacks the factor 2 from e², or is halved somewhere."
DOWNHILL = "Your gradient points downhill. Check the order in the error: prediction minus target."
SLOPE_SIGN = "The sign is wrong. A slope is negative where the loss falls along v, and positive where it rises."


def datasets(rng):
    """Weights, samples and targets, with errors of unequal sizes."""
    for n, d in ((3, 2), (5, 3), (3, 4)):
        w, X = small_numbers(rng, d), small_numbers(rng, n, d)
        yield w, X, (X @ w + rng.permutation([2.6, -1.3, 0.7, -3.1, 1.9][:n])).round(1)


def other_sizes(rng):
    """One sample, one feature, and many large numbers."""
    for n, d, scale in ((1, 3, 1), (4, 1, 1), (40, 12, 1000)):
        yield small_numbers(rng, d), scale * small_numbers(rng, n, d), scale * small_numbers(rng, n)


def neurons(rng):
    relu = Callback(lambda z: np.maximum(z, 0), "lambda z: np.maximum(z, 0)")
    activations = Callback(np.tanh, "np.tanh"), relu, Callback(lambda z: 3 * z + 1, "lambda z: 3 * z + 1")
    for (w, X, _), activation in zip(datasets(rng), activations, strict=True):
        yield w, X, activation


@pytest.mark.points(1)
def test_predict(check):
    check(
        activation_left_out=edit("activation(X @ w)", "X @ w")
        >> "These are the weighted sums Xw. The neuron's output is the activation of each of them.",
        activation_before_weights=edit("X @ w)", "X) @ w")
        >> "You apply the activation to the inputs. It comes last: weigh the inputs, add them up, then activate.",
        activation_before_sum=edit("X @ w)", "X * w).sum(axis=1)")
        >> "You apply the activation to each product. Add a row's products up first, then activate the sum.",
        elementwise_product=edit("@", "*")
        >> "`X * w` multiplies entry by entry and adds nothing up. The matrix product is written with `@`.",
        activation_fixed=edit("activation", "np.tanh")
        >> "Your neuron always uses tanh. Call the function that is passed in as `activation`.",
        axis_left_out=edit("X @ w", "np.sum(X * w)")
        >> "You add up the products of all the samples together. Each row has its own sum: `axis=1`, or use `@`.",
        cases=neurons,
        tell_apart=True,
    )
    check(cases=lambda rng: [(w, X, Callback(np.abs, "np.abs")) for w, X, _ in other_sizes(rng)])


@pytest.mark.points(1)
def test_own_errors(check):
    check(
        sign_lost=[
            gives(lambda right: -right) >> "These are target minus prediction. "
            "Here an error is prediction minus target: positive if the line is too high.",
            gives(lambda right: abs(right))
            >> "These are the sizes of the errors. Keep their signs: an error is negative where the line is too low.",
        ],
        squared_too_early=gives(lambda right: right**2)
        >> "These are the squared errors. Give the errors themselves, with their signs; the loss squares them later.",
        targets_left_out=edit(" - given.y", "") >> "These are the predictions. Take each one's target away.",
        bias_left_out=edit("given.X @ given.w", "given.X[:, 1] * given.w[1]") >> "Your predictions lack the intercept. "
        "The first weight multiplies the column of ones, so it is in every one.",
        weights_swapped=edit("given.w", "given.w[::-1]")
        >> "You swapped the weights. The first goes with the column of ones, and the second is the line's slope.",
    )


@pytest.mark.points(1)
def test_own_mse(check):
    check(
        summed_not_averaged=edit("mean", "sum") >> "This is the sum of the squared errors. The loss is their mean.",
        loss_halved=gives(lambda right: right / 2) >> HALVED,
        not_squared=edit("own_errors**2", "abs(own_errors)") >> MEAN_SIZE,
        squared_after_the_mean=edit("**2)", ") ** 2")
        >> "You averaged and then squared, so errors of opposite sign cancelled. Square each error first.",
        squares_keep_their_sign=edit("**2", " * abs(own_errors)")
        >> "A negative error has a positive square. In Python `-3**2` is −9: write `(-3)**2`.",
    )


MSE_SLIPS = mistakes(
    summed_not_averaged=edit("mean", "sum") >> SUMMED,
    loss_halved=edit("** 2)", "** 2) / 2") >> HALVED,
    divided_by_d=edit("mean", "sum", "** 2)", "** 2) / len(w)") >> DIVIDED_BY_D,
    divided_by_all_entries=edit("mean", "sum", "** 2)", "** 2) / X.size")
    >> "You divide by N·d, which is `X.size`. There is one error for each sample, so divide by N, `len(X)`.",
    root_taken=edit("** 2)", "** 2) ** 0.5") >> "This is the root of the mean squared error. The loss has no root.",
    not_squared=[
        edit(" ** 2", "")
        >> "The errors are not squared, so those of opposite sign cancel. Square each one before you average.",
        edit("(X @ w - y) ** 2", "abs(X @ w - y)") >> MEAN_SIZE,
        edit("mean((X @ w - y) ** 2)", "linalg.norm(X @ w - y) / len(X)")
        >> "You divide the length of the vector of errors by N. The sum of their squares is that length squared.",
    ],
    squared_after_the_mean=edit(" ** 2)", ") ** 2")
    >> "You average and then square, so errors of opposite sign cancel. Check your brackets.",
    mean_left_out=edit("np.mean", "")
    >> "These are the squared errors, one for each sample. The loss is one number: their mean.",
    column_minus_row=edit("y", "y[:, None]")
    >> "You compare every prediction with every target: shapes (N, 1) and (N,) give N × N errors. Keep both flat.",
)


@pytest.mark.points(2)
def test_mse(check):
    check(MSE_SLIPS, cases=datasets, tell_apart=True)
    check(cases=other_sizes)


@pytest.mark.points(2)
def test_own_gradient(check):
    check(
        lost_factor_2=edit("2 * ", "", reread=GRADIENT) >> LOST_FACTOR_2,
        sign_lost=edit("2", "-2", reread=GRADIENT) >> DOWNHILL,
        summed_not_averaged=edit(" / len(given.X)", "")
        >> "This is the gradient of the summed squared error. The loss is a mean, so its gradient is one too.",
        constant_left_out=edit("2 * ", "", " / len(given.X)", "") >> "You have the sums of error times input. "
        "Check the constant in front: it comes from the square and the mean.",
        inner_derivative_left_out=gives(lambda right: [right[0], right[0]], reread=GRADIENT)
        >> "Both your entries are the intercept's. "
        "For the second weight, each error is multiplied by that sample's input.",
    )


GRADIENT_SLIPS = mistakes(
    lost_factor_2=edit("2 * ", "", reread=GRADIENT) >> LOST_FACTOR_2,
    gradient_doubled=edit("2", "4")
    >> "Your gradient is twice its true size. Differentiating e² gives one factor 2, and there is no other.",
    sign_lost=edit("2", "-2", reread=GRADIENT) >> DOWNHILL,
    summed_not_averaged=edit(" / len(X)", "") >> SUMMED,
    divided_by_d=edit("len(X)", "len(w)") >> DIVIDED_BY_D,
    constant_left_out=edit("2 * ", "", " / len(X)", "")
    >> "You have the sums of error times input. The constant in front, from the square and the mean, is missing.",
    inner_derivative_left_out=edit("X.T @ ", "np.sum")
    >> "You differentiated the square but not the error inside it. Each weight has its own partial derivative.",
    example_copied=edit("2", "4", "y)", "y) ** 3")
    >> "This is the worked example's gradient, of the mean fourth power. Redo its second step for e².",
    errors_still_squared=edit("y)", "y) ** 2")
    >> "Your errors are still squared. Differentiating e² brings the 2 down, and lowers the power by one.",
    features_averaged_too=gives(lambda right: np.mean(right))
    >> "You return one number, the mean of the partial derivatives. Average over the samples only: `axis=0`.",
    last_sample_only=edit("X.T @ (X @ w - y)", "X[-1] * (X[-1] @ w - y[-1])")
    >> "Only the last sample counts in your result. Each sample's share must be added to those before it.",
    averaged_before_multiplying=edit("X.T @ ", "X.mean(axis=0) * np.sum")
    >> "You multiply the mean error by the mean input. Multiply each error by its own sample first, then average.",
)


@pytest.mark.points(3)
def test_mse_gradient(check):
    check(GRADIENT_SLIPS, cases=datasets, tell_apart=True)
    check(cases=other_sizes)


@pytest.mark.points(1)
def test_own_slope(check):
    check(
        not_normalised=edit(" / np.linalg.norm(given.v)", "")
        >> "This is the rise along the whole of `given.v`. A slope is the rise per unit of distance.",
        norm_squared=edit("norm(given.v)", "norm(given.v) ** 2")
        >> "You divided by the squared length of `given.v`. The length has a root in it.",
        sign_lost=gives(lambda right: -right) >> SLOPE_SIGN,
    )


@pytest.mark.points(1)
def test_directional_derivative(check):
    stretches = (2, 3), (3, 0.2), (4, 1)  # One `v` is long, and one is short.
    check(
        not_normalised=edit(" / np.linalg.norm(v)", "")
        >> "Your slope doubles when `v` does, though the direction is the same. It should be per unit of distance.",
        norm_squared=edit("np.linalg.norm(v)", "(v @ v)")
        >> "You divide by the squared length of `v`. The length has a root in it.",
        wrong_vector_normalised=edit("norm(v)", "norm(g)")
        >> "You divide by the length of the gradient. It is the direction, `v`, whose length should not matter.",
        cosine_only=edit("norm(v)", "norm(v) / np.linalg.norm(g)")
        >> "This is cos α alone: you divide by both lengths. A steeper gradient should give a steeper slope.",
        wrong_norm=edit("np.linalg.norm(v)", "abs(v).sum()") >> WRONG_NORM,
        entries_counted=edit("np.linalg.norm", "len")
        >> "`len(v)` counts the entries of `v`. Its length as an arrow is `np.linalg.norm(v)`.",
        sign_lost=[
            edit("g", "-g") >> SLOPE_SIGN,
            edit("g @ v", "abs(g @ v)")
            >> "Your slope is never negative. Keep the sign: it tells uphill from downhill.",
        ],
        elementwise_product=edit("@", "*")
        >> "`g * v` multiplies entry by entry. A dot product adds the products up, to one number: `g @ v`.",
        cases=lambda rng: [(small_numbers(rng, d), small_numbers(rng, d) * stretch) for d, stretch in stretches],
        tell_apart=True,
    )
    check(cases=lambda rng: [tuple(10_000 * small_numbers(rng, 2, 12))])


def gradients(rng):
    yield (rng.permutation([1, -1]) * abs(small_numbers(rng, 2)) * 8,)
    yield (small_numbers(rng, 3) / 4,)
    yield (np.insert(small_numbers(rng, 3), 1, 0.0),)


@pytest.mark.points(1)
def test_steepest_direction(check):
    check(
        points_uphill=[
            edit("-g", "g") >> "This is the steepest way up. Which angle α makes ‖g‖·cos α lowest?",
            gives(lambda g: g)
            >> "This is the gradient itself. It points the steepest way up, and its length need not be 1.",
        ],
        not_normalised=edit(" / np.linalg.norm(g)", "") >> "The direction is right, but its length should be 1.",
        norm_squared=edit("np.linalg.norm(g)", "(g @ g)")
        >> "You divide by the squared length of `g`, so the result does not have length 1. "
        "The length has a root in it.",
        signs_only=edit("g / np.linalg.norm(g)", "np.sign(g)")
        >> "You scale each entry to ±1 on its own, which turns the vector. Divide them all by one number, its length.",
        wrong_norm=edit("np.linalg.norm(g)", "abs(g).sum()") >> WRONG_NORM,
        entries_counted=edit("np.linalg.norm", "len")
        >> "`len(g)` counts the entries of `g`. Its length as an arrow is `np.linalg.norm(g)`.",
        cases=gradients,
    )
    check(cases=lambda rng: [(10_000 * small_numbers(rng, 12),), (-abs(small_numbers(rng, 3)),)])


def one_point_repeated(answer, w, steps):
    """Wherever the loop stores and however often it runs, all rows are one point, which has left the start."""
    rows = np.reshape(answer, (-1, len(w)))
    return len(rows) >= steps and np.allclose(rows, rows[-1]) and not np.allclose(rows[-1], w)


def breaks_off(answer, right):
    """The path starts right, and then ends, or is filled up with one row."""
    rows = np.reshape(answer, (-1, right.shape[1]))[: len(right)]
    agree = np.isclose(rows, right[: len(rows)], rtol=1e-6, atol=1e-7).all(axis=1)
    rest = rows[np.logical_and.accumulate(agree).sum() :]
    return agree[0] and np.size(answer) <= right.size and (not rest.any() or on_the_way(rest[-1], right[:-1]))


PATH_SLIPS = mistakes(
    same_array_stored=[
        edit("w = w -", "w -=", spot=one_point_repeated)
        >> "Every row of your path is the last one. `w -= …` changes one array, which the list holds again and again.",
        edit("w = w -", "w -=", "[w]", "[w.copy()]")
        >> "After the start, every row is the last one. `w -= …` changes one array: store a copy of it at each step.",
        edit("w = w -", "w -=", "append(w)", "append(w.copy())")
        >> "The first row is not the start: you stored `w` itself, and then changed it in place. Store a copy.",
    ],
    start_left_out=[
        edit("[w]", "[]") >> "Your path lacks its first row, the starting point. With it there are `steps + 1` rows.",
        edit("[w]", "[]", "steps", "steps + 1")
        >> "Your path begins after the first step, and takes one step too many. Row 0 is the start itself.",
    ],
    one_step_short=edit("steps", "steps - 1")
    >> "Your path lacks its last row. The start is not a step, so there are `steps + 1` rows.",
    path_not_kept=edit("np.array(path)", "w")
    >> "You return only the last point. Return all the points on the way, one to a row.",
    updated_in_turn=edit(
        "w = w -", "w = w.copy()\n    for j in range(len(w)):\n        w[j] -=", "gradient(w)", "gradient(w)[j]"
    )
    >> "Each weight's update already sees the ones changed before it. Work out the whole gradient, then move.",
    stepped_uphill=stepped_uphill,
    rho_left_out=rho_left_out,
    gradient_computed_once=edit("gradient(w)", "gradient(path[0])")
    >> "All your steps use the gradient at the start. It changes as `w` moves, so work it out again at each step.",
    step_not_kept=edit("w = w", "new = w", "append(w)", "append(new)")
    >> "Every step sets off from the start again. Store the new point in `w`, as well as in the path.",
    gradient_normalised=edit("gradient(w)", "gradient(w) / np.linalg.norm(gradient(w))")
    >> "All your steps have the length ρ. Descent uses the gradient as it is, not shortened to length 1.",
)


def descents(rng):
    """Each partial derivative depends on another weight too, so the order of the updates shows."""
    for d, rho, steps in ((2, 0.1, 3), (3, 0.04, 5), (1, 0.15, 1)):
        c = int(rng.integers(11, 16))
        gradient = Callback(lambda w, c=c: 3 * w + np.flip(w) - c, f"lambda w: 3 * w + np.flip(w) - {c}")
        yield gradient, small_numbers(rng, d), rho, steps


@pytest.mark.points(2)
def test_descend(check):
    cut_short = edit("steps", "min(steps, 99)", spot=breaks_off) >> stopped_early.text
    check(PATH_SLIPS, cases=descents)
    check(stopped_early=cut_short, cases=lambda rng: [(*ledge(rng), 1.5, 4), (*saddle(rng)[1:], 0.2, LONG_RUN)])
    check(cases=lambda rng: [(*far_out(rng), 0.3, 2)])


@pytest.mark.points(1)
def test_descend_ends_in_the_right_place(student, rng):
    """The last row of the path should be `w` after all the steps."""
    for gradient, w, rho, steps in descents(rng):
        end = descend(gradient, w, rho, steps)[-1]
        path = numbers(student.descend(gradient, w.copy(), rho, steps))
        assert path.ravel()[-len(w) :] == pytest.approx(end, rel=1e-6, abs=1e-7)


CAREFUL_SLIPS = mistakes(
    bad_step_kept=edit("rho = rho / 2", "w, rho = trial, rho / 2")
    >> "You halve ρ after a bad step, but keep the step. Throw it away: `w` stays where it was.",
    stuck_at_first_bad_step=edit("rho = rho / 2", "break")
    >> "Your descent gets no further than its first bad step. Halve ρ there, and carry on with the halved ρ.",
    bad_step_not_counted=edit(
        "trial =", "while loss(w - rho * gradient(w)) >= loss(w) and rho > 1e-9:\n        rho = rho / 2\n    trial ="
    )
    >> "You try again until a step works, and count only that one. A step that is thrown away counts too.",
    loss_never_checked=edit("loss(trial) < loss(w)", "True")
    >> "This is plain descent: every step is kept, and ρ never changes. Compare the loss before and after each step.",
    never_moves=gives(lambda w: w)
    >> "You return the starting point. A trial must go downhill, and be kept in `w` if it lowers the loss.",
    rho_restored=edit("for", "first = rho\nfor", "w = trial", "w, rho = trial, first")
    >> "After a good step you go back to the first ρ. Once halved, it stays halved.",
    halved_every_step=edit("else:\n        rho", "rho")
    >> "You halve ρ after good steps too. Only a step that is thrown away halves it.",
    compared_with_the_start=edit("for", "first = loss(w)\nfor", "loss(w)", "first")
    >> "You compare each step with the loss at the start. Compare it with the loss where you are now.",
    compared_with_a_bad_step=edit("for", "last = loss(w)\nfor", "loss(w)", "last", "/ 2", "/ 2\n    last = loss(trial)")
    >> "You remember the loss of a step that you threw away, and compare the next with it. Use the loss at `w`.",
    trial_is_the_same_array=edit("trial = w -", "trial = w\n    trial -=")
    >> "Every step is kept, and ρ always halves. After `a = w`, both names mean one array, and `-=` moves both.",
    first_step_unchecked=edit("_", "step", "if", "if step == 0 or")
    >> "You always keep the first step. It may stay only if it ends below the loss at the start.",
    retried_unchecked=edit("rho / 2", "rho / 2\n        w = w - rho * gradient(w)")
    >> "After a bad trial you move at once, with the halved ρ. Stay where you are: the next trial is the next step.",
    halved_only_once=edit("for", "first = rho\nfor", "rho / 2", "first / 2")
    >> "After a bad step you always use half the first ρ. Halve the current one, so that it can go on shrinking.",
)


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
    check(CAREFUL_SLIPS, stopped_early, cases=ravines)
    check(stopped_early, cases=slow_progress)
    check(cases=lambda rng: [(*bowl([1] * 12, [0] * 12), far_out(rng)[1], 0.3, 2)])


@pytest.mark.points(1)
def test_careful_descent_at_a_tie(check):
    check(
        tie_accepted=edit("<", "<=") >> "A step that leaves the loss as it was gets into your result. "
        "Only a lower loss counts as progress.",
        trial_returned=edit("return w", "return trial")
        >> "You return the last trial point, even when it was thrown away. "
        "Return `w`, the last point that you moved to.",
        cases=ties,
    )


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


def dependent_columns(rng):
    yield clearly_singular(rng, 3, [[1, 2]])
    yield clearly_singular(rng, 4, [[1, 0, 1], [0, 1, 1]])
    yield clearly_singular(rng, 2, np.eye(4))


@pytest.mark.points(2)
def test_least_squares(check):
    check(
        inverse_left_out=edit("np.linalg.pinv(X)", "X.T")
        >> "Xᵀy is the right-hand side of the normal equations. They still have to be solved for w.",
        inverted_entry_by_entry=edit("np.linalg.pinv(X)", "(X.T @ X) ** -1.0 @ X.T")
        >> "`A ** -1` and `1 / A` take the reciprocal of each entry. That is not the inverse of the matrix.",
        targets_left_out=edit(" @ y", "") >> "This is the pseudo-inverse itself. Apply it to the targets.",
        whole_tuple_returned=edit("pinv(X) @ y", "lstsq(X, y)")
        >> "`np.linalg.lstsq` returns four things. The weights are the first.",
        bias_added=edit("X", "np.column_stack([np.ones(len(X)), X])")
        >> "You add a column of ones. If the model has a bias, `X` holds that column already.",
        cases=lambda rng: [system(rng, 3, np.eye(2)), system(rng, 5, np.eye(3))],
    )
    check(cases=lambda rng: [(np.vstack([3 * np.eye(12), small_numbers(rng, 8, 12)]), 10_000 * small_numbers(rng, 20))])


@pytest.mark.points(1)
def test_least_squares_with_dependent_columns(check):
    check(
        not_least_norm=gives(
            lambda right, X: right + (np.eye(X.shape[1]) - np.linalg.pinv(X) @ X).sum(axis=1),
            spot=lambda answer, right, X: np.allclose(X @ answer, X @ right),
        )
        >> "Your weights do minimise the loss, but so do shorter ones. Where there are several, return the shortest.",
        cases=dependent_columns,
    )
