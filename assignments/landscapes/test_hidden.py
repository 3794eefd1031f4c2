import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    Callback,
    far_out,
    mistake,
    one_step_only,
    one_step_short,
    one_step_too_many,
    saddle,
    small_numbers,
    stepped_uphill,
    stopped_early,
)

from .solution import w1, w2

AT_THE_THRESHOLD = "It differs only for an eigenvalue of exactly 1e-9 in size, where rounding decides."
EQUIVALENT_MUTANTS = {
    "classify": {
        "up, down = (eigenvalues > 1e-09, eigenvalues <= -1e-09)": AT_THE_THRESHOLD,
        "up, down = (eigenvalues >= 1e-09, eigenvalues < -1e-09)": AT_THE_THRESHOLD,
    }
}


def all_among(points, others):
    others = np.reshape(others, (-1, 2))
    return np.size(points) > 0 and all(
        np.isclose(others, each).all(axis=1).any() for each in np.reshape(points, (-1, 2))
    )


@mistake
def zero_root_lost(right):
    """Your points are right, but one is missing. Did you divide an equation by w₁? That loses a solution."""
    return right[right[:, 0] != 0]


@mistake(spot=lambda answer, right: all_among(answer, right) and not all_among(right, answer))
def point_missing(right):
    """Your points are right, but there are more. A product is zero when any of its factors is, and saddles count."""
    return right[:1]


@mistake(spot=lambda answer, right: all_among(right, answer) and np.size(answer) > np.size(right))
def extra_point(right):
    """You have all the critical points, and more. List each once, and check that both slopes are zero at each."""
    return np.vstack([right, [right[0, 0], right[1, 1]]])


@mistake
def coordinates_swapped(right):
    """Each point has its two numbers the wrong way round. Write w₁ first."""
    return right[:, ::-1]


@mistake(spot=lambda answer, right: np.shape(answer) == right.shape and np.allclose(sorted(answer[:, 0]), right[:, 0]))
def second_coordinate_wrong(right):
    """Your values of w₁ are right. Put each back into ∂L/∂w₂ = 0 for its w₂, and mind the signs."""
    return right * [1, -1]


@mistake(spot=lambda answer, right: np.shape(answer) == right.shape and np.allclose(sorted(-answer[:, 0]), right[:, 0]))
def roots_negated(right):
    """Your values of w₁ have the wrong signs. A factor (w₁ + 5) is zero at w₁ = −5."""
    return -right


@pytest.mark.points(3)
def test_critical_points(check):
    counts = zero_root_lost, point_missing, extra_point
    check("critical_points", *counts, coordinates_swapped, second_coordinate_wrong, roots_negated)


def heights(given, points):
    return sorted(float(given.loss.xreplace({w1: a, w2: b})) for a, b in np.reshape(points, (-1, 2)))


@mistake
def local_minimum(given, critical_points):
    """This is the loss at one of the critical points, but another is lower. Work out the loss at each of them."""
    return heights(given, critical_points)[1]


@mistake
def highest_chosen(given, critical_points):
    """This is the highest of the losses at the critical points. Of negative numbers, the largest in size is lowest."""
    return heights(given, critical_points)[-1]


@pytest.mark.points(1)
def test_lowest_loss(check):
    check("lowest_loss", local_minimum, highest_chosen)


@mistake
def mixed_derivatives_left_out(right):
    """Your matrix has zeros off its diagonal. The term in w₁·w₂ survives being differentiated once by each weight."""
    return right * np.eye(2, dtype=int)


@mistake
def mixed_derivatives_halved(right):
    """The entries off the diagonal are half their size. Each is the whole derivative of ∂L/∂w₁ by w₂."""
    return right / np.array([[1, 2], [2, 1]])


@mistake
def mixed_derivatives_doubled(right):
    """The entries off the diagonal are twice their size. Each is the derivative of ∂L/∂w₁ by w₂, taken once."""
    return right * np.array([[1, 2], [2, 1]])


@mistake
def weights_swapped(right):
    """The diagonal is the wrong way round. The first row and the first column belong to w₁."""
    return right[::-1, ::-1]


@pytest.mark.points(2)
def test_loss_hessian(check):
    mixed = mixed_derivatives_left_out, mixed_derivatives_halved, mixed_derivatives_doubled
    check("loss_hessian", *mixed, weights_swapped)


def by_signs(values, zero=1e-9):
    signs = {int(np.sign(each)) * (abs(each) > zero) for each in np.ravel(values)}
    if {-1, 1} <= signs:
        return "saddle"
    return "undecided" if 0 in signs else "minimum" if 1 in signs else "maximum"


@mistake
def diagonal_only(H):
    """Your answers follow the signs on the diagonal. Those are the curvatures along the axes only: use eigenvalues."""
    return by_signs(np.diag(H))


@mistake
def entries_not_eigenvalues(H):
    """Your answers follow the signs of the entries of H. What counts is the signs of its eigenvalues."""
    return by_signs(H)


@mistake
def minimum_and_maximum_swapped(H):
    """Minimum and maximum have changed places. Positive curvature bends the loss upward, like w²."""
    return by_signs(-np.linalg.eigvalsh(H))


@mistake
def determinant_only(H):
    """You call a maximum a minimum. Do you go by the determinant? Two negative eigenvalues have a positive product."""
    return "minimum" if np.linalg.det(H) > 0 else "saddle"


@mistake
def two_weight_rule(H):
    """Your test works for two weights, but not for more. The determinant's sign is not enough: use every eigenvalue."""
    if abs(np.linalg.det(H)) < 1e-9:
        return "undecided"
    return "saddle" if np.linalg.det(H) < 0 else by_signs(H[0, 0])


@mistake
def two_eigenvalues_only(H):
    """Your answers follow the two lowest eigenvalues. With more weights there are more, and each one counts."""
    return by_signs(np.linalg.eigvalsh(H)[:2])


@mistake
def zero_hides_saddle(H):
    """You answer "undecided" as soon as one eigenvalue is zero. With both signs among the others, it is a saddle."""
    eigenvalues = np.linalg.eigvalsh(H)
    return "undecided" if abs(eigenvalues).min() < 1e-9 else by_signs(eigenvalues)


@mistake
def never_undecided(right):
    """You call everything a saddle that is not a minimum or a maximum. A saddle needs eigenvalues of both signs."""
    return "saddle" if right == "undecided" else right


@mistake
def zero_ignored(H):
    """You pass over eigenvalues that are zero. Along such a direction the loss may yet rise or fall."""
    eigenvalues = np.linalg.eigvalsh(H)
    return by_signs(eigenvalues[abs(eigenvalues) > 1e-9])


@mistake
def no_tolerance(H):
    """You take a tiny eigenvalue at its word. One below 1e-9 in size may be rounding error, and counts as zero."""
    return by_signs(np.linalg.eigvalsh(H), zero=1e-13)


@mistake
def tolerance_too_wide(H):
    """You count too much as zero. The line is at 1e-9; `np.isclose` draws it at 1e-8 unless it is told otherwise."""
    return by_signs(np.linalg.eigvalsh(H), zero=1e-8)


@mistake(name="no_tolerance")
def saddle_without_tolerance(H):
    """Your test for a saddle takes a tiny eigenvalue at its word. There too, one below 1e-9 in size counts as zero."""
    eigenvalues = np.linalg.eigvalsh(H)
    return "saddle" if eigenvalues[0] < 0 < eigenvalues[-1] else by_signs(eigenvalues)


@mistake
def negative_counted_as_zero(H):
    """You count every negative eigenvalue as zero. It is the absolute value that must be below 1e-9."""
    return by_signs(np.linalg.eigvalsh(H).clip(0))


@mistake
def zero_counted_as_negative(H):
    """You count an eigenvalue of zero as negative. A negative one is at or below −1e-9: mind that minus sign."""
    return by_signs(np.where(np.linalg.eigvalsh(H) < 1e-9, -1, 1))


def sizes(rng, count):
    return rng.integers(20, 30, count) / 10


def two_weights(rng):
    a, c = sizes(rng, 2)
    for sign in (1, -1):
        yield (sign * np.array([[a, -1.5], [-1.5, c]]),)
        # A saddle whose entries all have one sign.
        yield (sign * np.array([[a, 3.5], [3.5, c]]),)


def more_weights(rng):
    a, b, c = sizes(rng, 3)
    bowl = np.diag([a, b, c]) + 0.5
    yield (bowl,)
    yield (-bowl,)
    # Only the last weight gives this saddle away, and the next has a positive determinant and diagonal.
    yield (np.array([[a, 0.5, 0], [0.5, b, 0], [0, 0, -c]]),)
    yield (4 - np.diag([a, b, c]),)


def many_weights(rng):
    """Twelve weights whose curvatures are so unlike that only the last, and smallest, decides."""
    for last in (0.001, -0.001):
        yield (np.diag([*1000 * sizes(rng, 11), last]),)


def with_zeros(rng):
    """Each zero eigenvalue has a row of zeros, so it is exact."""
    a, b = sizes(rng, 2)
    return [(np.diag([a, 0]),), (np.diag([0, -b]),), (np.array([[0, a, 0], [a, 0, 0], [0, 0, 0]]),)]


def near_zero(rng):
    [a] = sizes(rng, 1)
    return [(sign * np.diag([a, tiny]),) for tiny in (7e-10, -7e-10, 1.5e-9, -1.5e-9) for sign in (1, -1)]


@pytest.mark.points(1)
def test_classify(check):
    mistakes = diagonal_only, entries_not_eigenvalues, minimum_and_maximum_swapped, determinant_only
    check("classify", *mistakes, negative_counted_as_zero, cases=two_weights)


@pytest.mark.points(1)
def test_classify_in_any_dimension(check):
    check("classify", two_weight_rule, two_eigenvalues_only, cases=more_weights)
    check("classify", cases=many_weights)


@pytest.mark.points(1)
def test_classify_with_zero_eigenvalues(check):
    check("classify", zero_hides_saddle, never_undecided, zero_ignored, zero_counted_as_negative, cases=with_zeros)
    # No curvature at all: "none is negative" must not pass for a minimum.
    check("classify", cases=[(np.zeros((2, 2)),)])


@pytest.mark.points(1)
def test_classify_near_zero(check):
    check("classify", no_tolerance, saddle_without_tolerance, tolerance_too_wide, cases=near_zero)


def descents(gradient, starts, rho, steps):
    """Shape (starts, steps + 1, d)."""
    paths = [[start] for start in starts]
    for path in paths:
        for _ in range(steps):
            path.append(path[-1] - rho * gradient(path[-1]))
    return np.array(paths)


@mistake
def first_start_only(right_with, starts):
    """You return the end of the first descent, whichever is best. Is the `return` inside the loop?"""
    return right_with(starts=starts[:1])


@mistake
def last_start_only(right_with, starts):
    """You return the end of the last descent, whichever is best. When an end is better, keep both it and its loss."""
    return right_with(starts=starts[-1:])


@mistake(name="highest_chosen")
def worst_end(right_with, loss):
    """You return the end point with the highest loss. The best is the lowest."""
    return right_with(loss=lambda w: -loss(w))


@mistake
def chosen_before_descent(right_with, loss, starts):
    """You choose by the loss at the starts. A high start may lead to a deep valley: compare the end points."""
    return right_with(starts=[min(starts, key=loss)])


@mistake
def start_returned(loss, gradient, starts, rho, steps):
    """You return the start of the best descent. Return the point where it ends."""
    return min(descents(gradient, starts, rho, steps), key=lambda path: loss(path[-1]))[0]


@mistake
def loss_returned(right, loss):
    """You return the lowest loss. Return the weights that have it."""
    return loss(right)


@mistake
def gradient_not_recomputed(right_with, rho, steps):
    """Every step uses the gradient at the start. Call `gradient` inside the loop, on the current point."""
    return right_with(rho=rho * steps, steps=1)


@mistake(spot=lambda answer, right, loss: np.shape(answer) == right.shape and loss(answer) < loss(right) - 0.005)
def lowest_on_the_way(loss, gradient, starts, rho, steps):
    """Your point is not where a descent ends. Take every step, even if the loss rises, and compare only the ends."""
    return min(np.vstack(descents(gradient, starts, rho, steps)[:, 1:]), key=loss)


def wells(rng, d, offset):
    """A valley near each corner of a cube, at different depths."""
    tilt = (small_numbers(rng, d) / 8).round(2)

    def loss(w):
        return float(np.sum((np.square(w) - 1) ** 2) + (tilt @ w - 1) ** 2 + offset)

    def gradient(w):
        return 4 * (np.power(w, 3) - w) + 2 * (tilt @ w - 1) * tilt

    miss = f"(w @ {tilt.tolist()} - 1)"
    return (
        Callback(loss, f"lambda w: np.sum((w**2 - 1) ** 2) + {miss} ** 2 + {offset}"),
        Callback(gradient, f"lambda w: 4 * (w**3 - w) + 2 * {miss} * np.array({tilt.tolist()})"),
    )


def contest(rng, d, rho, steps, place, offset, overshoots=False):
    """The start in row `place` wins clearly, and is still moving at the end, so that every step shows."""
    while True:
        (loss, gradient), starts = wells(rng, d, offset), (0.6 * small_numbers(rng, 4, d)).round(2)
        paths = descents(gradient, starts, rho, steps)
        losses = np.array([[loss(w) for w in path] for path in paths])
        best, second, *_ = np.argsort(losses[:, -1])
        clear = losses[second, -1] - losses[best, -1] > 0.01
        moving = abs(paths[best, -1] - paths[best, -2]).max() > 0.01
        if overshoots:  # Both the start that will come first and a point on the way are lower than every end.
            suits = max(losses[best - place, 0], losses[:, 1:].min()) < losses[best, -1] - 0.01
        else:
            suits = (np.diff(losses) < -1e-3).all() and (np.diff(losses[best]) < -0.01).all()
        if clear and moving and suits:
            return loss, gradient, np.roll(starts, place - best, axis=0), rho, steps


def contests(rng):
    # Losses of both signs, so that a "best so far" near 0 will not do to begin with.
    yield contest(rng, 2, 0.05, 3, place=1, offset=2)
    yield contest(rng, 3, 0.04, 5, place=0, offset=-9)
    yield contest(rng, 2, 0.08, 3, place=3, offset=150)


@pytest.mark.points(2)
def test_best_of_restarts(check):
    choices = first_start_only, last_start_only, worst_end, chosen_before_descent
    steps = one_step_only, one_step_short, one_step_too_many, stopped_early, stepped_uphill, gradient_not_recomputed
    check("best_of_restarts", *choices, start_returned, loss_returned, *steps, cases=contests, tell_apart=True)


def is_no_end(answer, starts):
    return not np.any(answer) or any(np.array_equal(answer, start) for start in starts)


@mistake(spot=is_no_end)
def lowest_so_far_too_low(right, loss, starts):
    """With losses this large, no end beats the "lowest so far" that you begin with. Begin it at `np.inf`."""
    return right if loss(right) < 1e9 else starts[0]


def past_a_saddle(rng):
    loss, gradient, start = saddle(rng)
    yield loss, gradient, np.array([start * [1, -0.5], start]), 0.2, LONG_RUN


def in_other_units(rng, unit):
    """The same descents, on a loss that is `unit` times as large."""
    loss, gradient, starts, rho, steps = contest(rng, 2, 0.05, 3, place=2, offset=2)

    def scaled(callback):
        return Callback(lambda w: unit * callback(w), f"lambda w: {unit} * ({callback.text.partition(': ')[2]})")

    return scaled(loss), scaled(gradient), starts, rho / unit, steps


def other_sizes(rng):
    """One start, and twelve of which the last is the best."""
    (gradient, start), loss = far_out(rng), Callback(lambda w: np.dot(w, w), "lambda w: w @ w")
    yield loss, gradient, start[None], 0.1, 2
    yield loss, gradient, np.outer(np.arange(12, 0, -1), small_numbers(rng, 1)), 0.1, 2


@pytest.mark.points(1)
def test_best_of_restarts_when_steps_overshoot(check):
    name = "best_of_restarts"
    check(name, stopped_early, cases=past_a_saddle)
    check(name, lowest_on_the_way, cases=lambda rng: [contest(rng, 2, 0.28, 4, place=2, offset=2, overshoots=True)])
    check(name, lowest_so_far_too_low, cases=lambda rng: [in_other_units(rng, 1e150)])
    check(name, cases=lambda rng: [in_other_units(rng, 1e-12), *other_sizes(rng)])


@mistake
def transposed(right):
    """Your matrix is transposed: `d1` goes with the row index i. (`np.meshgrid` needs `indexing="ij"` for that.)"""
    return right.T


@mistake
def centre_left_out(right_with, w):
    """Your slice goes through the origin. It should go through `w`."""
    return right_with(w=0 * w)


@mistake
def indices_for_grid(right_with, grid):
    """You move by the indices i and j. Move by the numbers `grid[i]` and `grid[j]`."""
    return right_with(grid=np.arange(len(grid)))


@mistake
def directions_normalised(right_with, d1, d2):
    """You scale the directions to length 1. Use them as they are passed in."""
    return right_with(d1=d1 / np.linalg.norm(d1), d2=d2 / np.linalg.norm(d2))


@mistake
def moves_accumulate(loss, w, d1, d2, grid):
    """Each point starts from the one before, because you change `w`. Build every point from the original `w`."""
    moves = np.cumsum([a * d1 + b * d2 for a in grid for b in grid], axis=0)
    return np.reshape([loss(w + move) for move in moves], (len(grid), len(grid)))


@mistake
def rows_shared(right):
    """All your rows are the last one. `[[0] * n] * n` holds one list n times: make each row anew."""
    return [right[-1]] * len(right)


@mistake
def flat_list(right):
    """The numbers are right, but in one long row. Make a row for each i."""
    return np.ravel(right)


@mistake
def one_direction_twice(right_with, d1):
    """You move along `d1` twice. The column index j goes with `d2`."""
    return right_with(d2=d1)


@mistake
def one_index_twice(right):
    """Each of your rows holds one number throughout. `d2` is multiplied by `grid[j]`, not `grid[i]`."""
    return np.diag(right)[:, None] * np.ones(len(right))


@mistake
def truncated_to_integers(right):
    """Your losses are cut to whole numbers. An array of integers does that: make yours with `np.zeros((n, n))`."""
    return np.trunc(right)


def plane(rng, d, grid):
    x, w, d1, d2 = small_numbers(rng, 4, d)
    text = f"lambda w: (w @ {x.tolist()} - 1) ** 2 + w @ w"
    return Callback(lambda w: float((x @ w - 1) ** 2 + np.dot(w, w)), text), w, d1, d2, np.array(grid)


def planes(rng):
    """The grids are uneven and off centre."""
    return plane(rng, 3, [-0.5, 0.8]), plane(rng, 2, [-1.0, 0.0, 0.4]), plane(rng, 5, [-0.6, -0.1, 0.3, 1.2])


@pytest.mark.points(3)
def test_loss_slice(check):
    points = centre_left_out, indices_for_grid, directions_normalised, moves_accumulate, one_direction_twice
    layouts = transposed, rows_shared, flat_list, one_index_twice, truncated_to_integers
    check("loss_slice", *points, *layouts, cases=planes, tell_apart=True)
    check("loss_slice", cases=lambda rng: [plane(rng, 12, np.arange(-5, 7) * 20.5)])
