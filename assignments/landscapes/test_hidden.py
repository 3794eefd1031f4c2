import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    STEPS_MISCOUNTED,
    Callback,
    edit,
    far_out,
    gives,
    mistake,
    mistakes,
    saddle,
    small_numbers,
    stepped_uphill,
    stopped_early,
)

AT_THE_THRESHOLD = "It differs only for an eigenvalue of exactly 1e-9 in size, where rounding decides."
EQUIVALENT_MUTANTS = {
    "classify": {
        "up, down = (eigenvalues > 1e-09, eigenvalues <= -1e-09)": AT_THE_THRESHOLD,
        "up, down = (eigenvalues >= 1e-09, eigenvalues < -1e-09)": AT_THE_THRESHOLD,
    }
}


def all_among(points, others):
    points, others = np.reshape(points, (-1, 2)), np.reshape(others, (-1, 2))
    return len(points) > 0 and all(np.isclose(others, each).all(axis=1).any() for each in points)


def same_w1(answer, right):
    return np.shape(answer) == right.shape and np.allclose(sorted(answer[:, 0]), right[:, 0])


@pytest.mark.points(3)
def test_critical_points(check):
    check(
        zero_root_lost=edit("ground_roots())", "ground_roots()) if root != 0")
        >> "Your points are right, but one is missing. Every factor of an equation gives one, even a plain w₁.",
        point_missing=gives(
            lambda right: right[:1],
            spot=lambda answer, right: all_among(answer, right) and not all_among(right, answer),
        )
        >> "Your points are right, but there are more. "
        "A product is zero when any of its factors is, and saddles count.",
        extra_point=gives(
            lambda right: np.vstack([right, [right[0, 0], right[1, 1]]]),
            spot=lambda answer, right: all_among(right, answer) and np.size(answer) > np.size(right),
        )
        >> "You have all the critical points, and more. List each once, and check that both slopes are zero at each.",
        coordinates_swapped=gives(lambda right: right[:, ::-1])
        >> "Each point has its two numbers the wrong way round. Write w₁ first.",
        second_coordinate_wrong=edit("root, line", "root, -line", spot=same_w1)
        >> "Your values of w₁ are right. Put each back into ∂L/∂w₂ = 0 for its w₂, and mind the signs.",
        roots_negated=gives(lambda right: -right, spot=lambda answer, right: same_w1(-answer, right))
        >> "Your values of w₁ have the wrong signs. A factor (w₁ + 5) is zero at w₁ = −5.",
    )


@pytest.mark.points(1)
def test_lowest_loss(check):
    check(
        local_minimum=edit("min", "sorted", "(-1, 2)))", "(-1, 2)))[1]")
        >> "This is the loss at one of the critical points, but another is lower. Work out the loss at each of them.",
        highest_chosen=edit("min", "max") >> "This is the highest of the losses at the critical points. "
        "Of negative numbers, the largest in size is lowest.",
    )


@pytest.mark.points(2)
def test_loss_hessian(check):
    check(
        mixed_derivatives_left_out=gives(lambda right: right * np.eye(2, dtype=int))
        >> "Your matrix has zeros off its diagonal. "
        "The term in w₁·w₂ survives being differentiated once by each weight.",
        mixed_derivatives_halved=gives(lambda right: right / np.array([[1, 2], [2, 1]]))
        >> "The entries off the diagonal are half their size. Each is the whole derivative of ∂L/∂w₁ by w₂.",
        mixed_derivatives_doubled=gives(lambda right: right * np.array([[1, 2], [2, 1]]))
        >> "The entries off the diagonal are twice their size. Each is the derivative of ∂L/∂w₁ by w₂, taken once.",
        weights_swapped=gives(lambda right: right[::-1, ::-1])
        >> "The diagonal is the wrong way round. The first row and the first column belong to w₁.",
    )


def sizes(rng, count):
    return rng.integers(20, 30, count) / 10


def two_weights(rng):
    a, c = sizes(rng, 2)
    for sign in (1, -1):
        yield (sign * np.array([[a, -1.5], [-1.5, c]]),)
        # A saddle whose entries all have one sign.
        yield (sign * np.array([[a, 3.5], [3.5, c]]),)


SIGN_SLIPS = mistakes(
    diagonal_only=edit("linalg.eigvalsh", "diag")
    >> "Your answers follow the signs on the diagonal. Those are the curvatures along the axes only: use eigenvalues.",
    entries_not_eigenvalues=edit("linalg.eigvalsh", "ravel")
    >> "Your answers follow the signs of the entries of H. What counts is the signs of its eigenvalues.",
    minimum_and_maximum_swapped=edit("minimum", "maximum", "maximum", "minimum")
    >> "Minimum and maximum have changed places. Positive curvature bends the loss upward, like w².",
    determinant_only=gives(lambda H: "minimum" if np.linalg.det(H) > 0 else "saddle")
    >> "You call a maximum a minimum. At a minimum, each eigenvalue must be positive, taken one by one.",
    negative_counted_as_zero=edit("(H)", "(H).clip(0)")
    >> "You count every negative eigenvalue as zero. It is the absolute value that must be below 1e-9.",
)


@pytest.mark.points(1)
def test_classify(check):
    check(SIGN_SLIPS, cases=two_weights)


@mistake
def two_weight_rule(right_with, H):
    """Your test works for two weights, but not for more. The sign of each eigenvalue counts, however many."""
    if abs(np.linalg.det(H)) < 1e-9:
        return "undecided"
    return "saddle" if np.linalg.det(H) < 0 else right_with(H=H[:1, :1])


def more_weights(rng):
    a, b, c = sizes(rng, 3)
    bowl = np.diag([a, b, c]) + 0.5
    yield (bowl,)
    yield (-bowl,)
    # Only the last weight gives this saddle away, and the next has a positive determinant and diagonal.
    yield (np.array([[a, 0.5, 0], [0.5, b, 0], [0, 0, -c]]),)
    yield (4 - np.diag([a, b, c]),)


@pytest.mark.points(1)
def test_classify_in_any_dimension(check):
    check(
        two_weight_rule,
        two_eigenvalues_only=edit("(H)", "(H)[:2]")
        >> "Your answers follow the two lowest eigenvalues. With more weights there are more, and each one counts.",
        cases=more_weights,
    )
    # Twelve weights whose curvatures are so unlike that only the last, and smallest, decides.
    check(cases=lambda rng: [(np.diag([*1000 * sizes(rng, 11), last]),) for last in (0.001, -0.001)])


def with_zeros(rng):
    """Each zero eigenvalue has a row of zeros, so it is exact."""
    a, b = sizes(rng, 2)
    return [(np.diag([a, 0]),), (np.diag([0, -b]),), (np.array([[0, a, 0], [a, 0, 0], [0, 0, 0]]),)]


@pytest.mark.points(1)
def test_classify_with_zero_eigenvalues(check):
    check(
        zero_hides_saddle=edit("down.any()", "down.any() and (up | down).all()")
        >> 'You answer "undecided" as soon as one eigenvalue is zero. '
        "With both signs among the others, it is a saddle.",
        never_undecided=edit("undecided", "saddle")
        >> "You call everything a saddle that is not a minimum or a maximum. A saddle needs eigenvalues of both signs.",
        zero_ignored=edit("up.all()", "not down.any()", "down.all()", "not up.any()")
        >> "You pass over eigenvalues that are zero. Along such a direction the loss may yet rise or fall.",
        zero_counted_as_negative=edit("<= -1e-9", "< 1e-9")
        >> "You count an eigenvalue of zero as negative. A negative one is at or below −1e-9: mind that minus sign.",
        cases=with_zeros,
    )
    # No curvature at all: "none is negative" must not pass for a minimum.
    check(cases=[(np.zeros((2, 2)),)])


def near_zero(rng):
    [a] = sizes(rng, 1)
    return [(sign * np.diag([a, tiny]),) for tiny in (7e-10, -7e-10, 1.5e-9, -1.5e-9) for sign in (1, -1)]


@pytest.mark.points(1)
def test_classify_near_zero(check):
    check(
        no_tolerance=[
            edit(">= 1e-9", "> 1e-13", "<= -1e-9", "< -1e-13") >> "You take a tiny eigenvalue at its word. "
            "One below 1e-9 in size may be rounding error, and counts as zero.",
            edit("up.any() and down.any()", "eigenvalues[0] < 0 < eigenvalues[-1]")
            >> "Your test for a saddle takes a tiny eigenvalue at its word. "
            "There too, one below 1e-9 in size counts as zero.",
        ],
        tolerance_too_wide=edit(">= 1e-9", "> 1e-8", "<= -1e-9", "< -1e-8") >> "You count too much as zero. "
        "The line is at 1e-9; `np.isclose` draws it at 1e-8 unless it is told otherwise.",
        cases=near_zero,
    )


def descents(gradient, starts, rho, steps):
    """Shape (starts, steps + 1, d)."""
    paths = [[start] for start in starts]
    for path in paths:
        for _ in range(steps):
            path.append(path[-1] - rho * gradient(path[-1]))
    return np.array(paths)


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


RESTART_SLIPS = mistakes(
    first_start_only=edit("starts", "starts[:1]")
    >> "You return the end of the first descent, whichever is best. Compare the ends of all of them.",
    last_start_only=edit("starts", "starts[-1:]")
    >> "You return the end of the last descent, whichever is best. When an end is better, keep both it and its loss.",
    highest_chosen=edit("min", "max") >> "You return the end point with the highest loss. The best is the lowest.",
    chosen_before_descent=edit("starts", "[min(starts, key=loss)]")
    >> "You choose by the loss at the starts. A high start may lead to a deep valley: compare the end points.",
    start_returned=edit("min(ends, key=loss)", "starts[np.argmin([loss(w) for w in ends])]")
    >> "You return the start of the best descent. Return the point where it ends.",
    loss_returned=edit("ends, key=loss", "loss(w) for w in ends")
    >> "You return the lowest loss. Return the weights that have it.",
)


@pytest.mark.points(2)
def test_best_of_restarts(check):
    steps = STEPS_MISCOUNTED, stopped_early, stepped_uphill
    check(
        RESTART_SLIPS,
        steps,
        gradient_not_recomputed=edit("starts:", "starts:\n    slope = gradient(w)", "gradient(w)", "slope")
        >> "Every step uses the gradient at the start. Call `gradient` inside the loop, on the current point.",
        cases=contests,
        tell_apart=True,
    )


def below_every_end(answer, right, loss):
    return np.shape(answer) == right.shape and loss(answer) < loss(right) - 0.005


def is_no_end(answer, starts):
    return not np.any(answer) or any(np.array_equal(answer, start) for start in starts)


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
    check(stopped_early, cases=past_a_saddle)
    bowl = Callback(lambda w: np.dot(w, w), "lambda w: w @ w"), Callback(lambda w: 2 * w, "lambda w: 2 * w")
    check(cases=[(*bowl, np.array([[0.0, 0], [3, 2], [1, 2]]), 0.1, 2)])  # the best is 0, and the last is second
    check(
        lowest_on_the_way=edit("ends.append", "    ends.append", spot=below_every_end)
        >> "Your point is not where a descent ends. "
        "Take every step, even if the loss rises, and compare only the ends.",
        cases=lambda rng: [contest(rng, 2, 0.28, 4, place=2, offset=2, overshoots=True)],
    )
    check(
        lowest_so_far_too_low=gives(
            lambda right, loss, starts: right if loss(right) < 1e9 else starts[0], spot=is_no_end
        )
        >> 'With losses this large, no end beats the "lowest so far" that you begin with. Begin it at `np.inf`.',
        cases=lambda rng: [in_other_units(rng, 1e150)],
    )
    check(cases=lambda rng: [in_other_units(rng, 1e-12), *other_sizes(rng)])


def plane(rng, d, grid):
    x, w, d1, d2 = small_numbers(rng, 4, d)
    text = f"lambda w: (w @ {x.tolist()} - 1) ** 2 + w @ w"
    return Callback(lambda w: float((x @ w - 1) ** 2 + np.dot(w, w)), text), w, d1, d2, np.array(grid)


def planes(rng):
    """The grids are uneven and off centre."""
    return plane(rng, 3, [-0.5, 0.8]), plane(rng, 2, [-1.0, 0.0, 0.4]), plane(rng, 5, [-0.6, -0.1, 0.3, 1.2])


@pytest.mark.points(3)
def test_loss_slice(check):
    check(
        centre_left_out=edit("w + ", "") >> "Your slice goes through the origin. It should go through `w`.",
        indices_for_grid=edit("b in grid", "b in range(len(grid))", "a in grid", "a in range(len(grid))")
        >> "You move by the indices i and j. Move by the numbers `grid[i]` and `grid[j]`.",
        directions_normalised=edit("d1", "d1 / np.linalg.norm(d1)", "d2", "d2 / np.linalg.norm(d2)")
        >> "You scale the directions to length 1. Use them as they are passed in.",
        moves_accumulate=edit("w +", "w := w +")
        >> "Each point starts from the one before, because you change `w`. Build every point from the original `w`.",
        one_direction_twice=edit("d2", "d1") >> "You move along `d1` twice. The column index j goes with `d2`.",
        transposed=edit("d1", "d2", "d2", "d1")
        >> 'Your matrix is transposed: `d1` goes with the row index i. (`np.meshgrid` needs `indexing="ij"` for that.)',
        rows_shared=gives(lambda right: [right[-1]] * len(right))
        >> "All your rows are the last one. `[[0] * n] * n` holds one list n times: make each row anew.",
        flat_list=gives(lambda right: np.ravel(right))
        >> "The numbers are right, but in one long row. Make a row for each i.",
        one_index_twice=edit("b * d2", "a * d2")
        >> "Each of your rows holds one number throughout. `d2` is multiplied by `grid[j]`, not `grid[i]`.",
        truncated_to_integers=edit("grid])", "grid], dtype=int)")
        >> "Your losses are cut to whole numbers. An array of integers does that: make yours with `np.zeros((n, n))`.",
        cases=planes,
        tell_apart=True,
    )
    check(cases=lambda rng: [plane(rng, 12, np.arange(-5, 7) * 20.5)])
