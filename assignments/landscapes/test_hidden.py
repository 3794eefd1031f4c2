import numpy as np
import pytest

from autograder.api import Callback, mistake, small_numbers

from .solution import best_of_restarts, loss_slice, w1, w2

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


@pytest.mark.points(3)
def test_critical_points(check):
    check("critical_points", zero_root_lost, point_missing, extra_point, coordinates_swapped, second_coordinate_wrong)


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
def weights_swapped(right):
    """The diagonal is the wrong way round. The first row and the first column belong to w₁."""
    return right[::-1, ::-1]


@pytest.mark.points(2)
def test_loss_hessian(check):
    check("loss_hessian", mixed_derivatives_left_out, mixed_derivatives_halved, weights_swapped)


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


def with_zeros(rng):
    """Each zero eigenvalue has a row of zeros, so it is exact."""
    a, b = sizes(rng, 2)
    return [(np.diag([a, 0]),), (np.diag([0, -b]),), (np.array([[0, a, 0], [a, 0, 0], [0, 0, 0]]),)]


def near_zero(rng):
    [a] = sizes(rng, 1)
    return [(sign * np.diag([a, tiny]),) for tiny in (7e-10, 1.5e-9) for sign in (1, -1)]


@pytest.mark.points(1)
def test_classify(check):
    mistakes = diagonal_only, entries_not_eigenvalues, minimum_and_maximum_swapped, determinant_only
    check("classify", *mistakes, cases=two_weights)


@pytest.mark.points(1)
def test_classify_in_any_dimension(check):
    check("classify", two_weight_rule, two_eigenvalues_only, cases=more_weights)


@pytest.mark.points(1)
def test_classify_with_zero_eigenvalues(check):
    check("classify", zero_hides_saddle, never_undecided, zero_ignored, cases=with_zeros)
    # No curvature at all: "none is negative" must not pass for a minimum.
    check("classify", cases=[(np.zeros((2, 2)),)])


@pytest.mark.points(1)
def test_classify_near_zero(check):
    check("classify", no_tolerance, tolerance_too_wide, cases=near_zero)


def descents(gradient, starts, rho, steps):
    """Shape (starts, steps + 1, d)."""
    paths = [[start] for start in starts]
    for path in paths:
        for _ in range(steps):
            path.append(path[-1] - rho * gradient(path[-1]))
    return np.array(paths)


@mistake
def first_start_only(loss, gradient, starts, rho, steps):
    """You return the end of the first descent, whichever is best. Is the `return` inside the loop?"""
    return best_of_restarts(loss, gradient, starts[:1], rho, steps)


@mistake
def last_start_only(loss, gradient, starts, rho, steps):
    """You return the end of the last descent, whichever is best. When an end is better, keep both it and its loss."""
    return best_of_restarts(loss, gradient, starts[-1:], rho, steps)


@mistake(name="highest_chosen")
def worst_end(loss, gradient, starts, rho, steps):
    """You return the end point with the highest loss. The best is the lowest."""
    return max(descents(gradient, starts, rho, steps)[:, -1], key=loss)


@mistake
def chosen_before_descent(loss, gradient, starts, rho, steps):
    """You choose by the loss at the starts. A high start may lead to a deep valley: compare the end points."""
    return best_of_restarts(loss, gradient, [min(starts, key=loss)], rho, steps)


@mistake
def start_returned(loss, gradient, starts, rho, steps):
    """You return the start of the best descent. Return the point where it ends."""
    return min(descents(gradient, starts, rho, steps), key=lambda path: loss(path[-1]))[0]


@mistake
def loss_returned(right, loss):
    """You return the lowest loss. Return the weights that have it."""
    return loss(right)


@mistake
def one_step_only(loss, gradient, starts, rho):
    """Each of your descents takes a single step. It should take `steps` of them."""
    return best_of_restarts(loss, gradient, starts, rho, 1)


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
    """The start in row `place` wins clearly, though it is not the lowest start, and is still moving at the end."""
    while True:
        (loss, gradient), starts = wells(rng, d, offset), (0.6 * small_numbers(rng, 4, d)).round(2)
        paths = descents(gradient, starts, rho, steps)
        losses = np.array([[loss(w) for w in path] for path in paths])
        best, second, *_, worst = np.argsort(losses[:, -1])
        clear = losses[second, -1] - losses[best, -1] > 0.01 and losses[:, 0].argmin() not in (best, worst)
        moving = abs(paths[best, -1] - paths[best, -2]).max() > 0.01
        rises = losses[:, 1:].min() < losses[best, -1] - 0.01 if overshoots else (np.diff(losses) > -1e-3).any()
        if clear and moving and rises == overshoots:
            return loss, gradient, np.roll(starts, place - best, axis=0), rho, steps


def contests(rng):
    # Losses of both signs, so that no finite "best so far" near 0 will do to begin with.
    yield contest(rng, 2, 0.05, 3, place=1, offset=2)
    yield contest(rng, 3, 0.04, 5, place=0, offset=-9)
    yield contest(rng, 2, 0.08, 3, place=3, offset=150)


@pytest.mark.points(2)
def test_best_of_restarts(check):
    choices = first_start_only, last_start_only, worst_end, chosen_before_descent
    check("best_of_restarts", *choices, start_returned, loss_returned, one_step_only, cases=contests)


@pytest.mark.points(1)
def test_best_of_restarts_when_steps_overshoot(check):
    def cases(rng):
        yield contest(rng, 2, 0.28, 4, place=2, offset=1, overshoots=True)

    check("best_of_restarts", lowest_on_the_way, cases=cases)


@mistake
def transposed(right):
    """Your matrix is transposed: `d1` goes with the row index i. (`np.meshgrid` needs `indexing="ij"` for that.)"""
    return right.T


@mistake
def centre_left_out(loss, w, d1, d2, grid):
    """Your slice goes through the origin. It should go through `w`."""
    return loss_slice(loss, 0 * w, d1, d2, grid)


@mistake
def indices_for_grid(loss, w, d1, d2, grid):
    """You move by the indices i and j. Move by the numbers `grid[i]` and `grid[j]`."""
    return loss_slice(loss, w, d1, d2, np.arange(len(grid)))


@mistake
def directions_normalised(loss, w, d1, d2, grid):
    """You scale the directions to length 1. Use them as they are passed in."""
    return loss_slice(loss, w, d1 / np.linalg.norm(d1), d2 / np.linalg.norm(d2), grid)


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


def plane(rng, d, grid):
    """The slice is far from symmetric, and the grid is uneven and off centre."""
    while True:
        x, w, d1, d2 = small_numbers(rng, 4, d)
        text = f"lambda w: (w @ {x.tolist()} - 1) ** 2 + w @ w"
        case = Callback(lambda w, x=x: float((x @ w - 1) ** 2 + np.dot(w, w)), text), w, d1, d2, np.array(grid)
        table = loss_slice(*case)
        if abs(table - table.T).max() > 0.1:
            return case


@pytest.mark.points(3)
def test_loss_slice(check):
    points = centre_left_out, indices_for_grid, directions_normalised, moves_accumulate
    layouts = transposed, rows_shared, flat_list

    def cases(rng):
        yield plane(rng, 3, [-0.5, 0.8])
        yield plane(rng, 2, [-1.0, 0.0, 0.4])
        yield plane(rng, 5, [-0.6, -0.1, 0.3, 1.2])

    check("loss_slice", *points, *layouts, cases=cases)
