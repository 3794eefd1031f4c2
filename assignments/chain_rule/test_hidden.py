import numpy as np
import pytest
import sympy as sp

from autograder.api import Callback, mistake, small_numbers

from .solution import u1, u2, u3, w, w1, w2


@mistake
def lost_factor_2(right):
    """Your derivative is half its true size: a factor 2 is lost. What is the derivative of u²?"""
    return right / 2


@mistake
def sign_lost(right):
    """The sign is the wrong way round. The bracket has a minus sign in it, and so has its derivative."""
    return -right


@mistake
def sign_and_factor_2_lost(right):
    """Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket."""
    return -right / 2


@mistake
def inner_derivative_left_out(given):
    """You differentiated the square but not what is inside it. Multiply by the bracket's own derivative."""
    return 2 * (given.a - given.b * w)


@mistake(name="inner_derivative_left_out")
def only_the_inner_sign(given):
    """You kept the bracket's minus sign but not the number beside it. How fast does a − b·w change with w?"""
    return -2 * (given.a - given.b * w)


@mistake
def inner_not_differentiated(right):
    """There is a factor w too many. The slope of b·w is b: the w goes when you differentiate."""
    return right * w


@mistake
def bracket_lost(given):
    """The bracket itself has gone. The derivative of u² is 2u, and u is the whole bracket."""
    return -2 * given.b


@pytest.mark.points(2)
def test_derivative(check):
    check(
        "derivative",
        lost_factor_2,
        inner_derivative_left_out,
        sign_lost,
        sign_and_factor_2_lost,
        only_the_inner_sign,
        inner_not_differentiated,
        bracket_lost,
    )


@mistake(name="one_path_followed")
def only_through_u(given):
    """This is the path through u alone. w also reaches L through v, and the two contributions add."""
    return given.v * given.u.diff(w)


@mistake(name="one_path_followed")
def only_through_v(given):
    """This is the path through v alone. w also reaches L through u, and the two contributions add."""
    return given.u * given.v.diff(w)


@mistake
def derivatives_multiplied(given):
    """You multiplied du/dw by dv/dw, which lie on different paths. Multiply along each path, then add the paths."""
    return given.u.diff(w) * given.v.diff(w)


@mistake
def outer_derivatives_left_out(given):
    """du/dw + dv/dw is the derivative of u + v. Each path has a second link: ∂L/∂u on one, ∂L/∂v on the other."""
    return given.u.diff(w) + given.v.diff(w)


@mistake
def partials_swapped(given):
    """You took u for ∂L/∂u, and v for ∂L/∂v. When only u moves in u·v, the slope is the factor that is held still."""
    return given.u * given.u.diff(w) + given.v * given.v.diff(w)


@pytest.mark.points(2)
def test_paths(check):
    check("paths", only_through_u, derivatives_multiplied, only_through_v, outer_derivatives_left_out, partials_swapped)


@mistake
def transposed(right):
    """Your matrix is the transpose of the Jacobian. There is a row for each output and a column for each input."""
    return right.T


def contains(answer, *names):
    return any(symbol.name in names for entry in np.ravel(answer) for symbol in getattr(entry, "free_symbols", ()))


@mistake(spot=lambda answer: contains(answer, "u1", "u2", "u3"))
def left_in_terms_of_u(given):
    """Df is still in terms of u. It belongs at the place where g sends your point: work out u = g(point) first."""
    at_point = {w1: sp.Integer(given.point[0]), w2: sp.Integer(given.point[1])}
    Df = np.array([[entry.diff(by) for by in (u1, u2, u3)] for entry in given.f])
    return Df @ np.array([[entry.diff(by).xreplace(at_point) for by in (w1, w2)] for entry in given.g])


@pytest.mark.points(3)
def test_jacobian(check):
    check("jacobian", transposed, left_in_terms_of_u)


@mistake
def exact_derivative(given):
    """This is the exact slope at w₀, which a central difference also gives here. Use L(w₀ + h) and L(w₀) only."""
    return -2 * given.b * (given.a - given.b * given.w0)


@mistake
def not_divided_by_h(right, given):
    """This is the rise of the loss. A slope is rise over run: divide by h."""
    return right * given.h


@mistake
def nudged_backwards(right, given):
    """This is the slope between w₀ − h and w₀. Nudge forwards, to w₀ + h, and mind the minus sign in the bracket."""
    return right - 2 * given.b**2 * given.h


@mistake(name="sign_lost")
def subtracted_the_other_way(right):
    """The sign is the wrong way round. The rise is the new loss minus the old one."""
    return -right


@mistake
def divided_by_2h(right):
    """This is half the quotient. The points w₀ and w₀ + h are h apart, not 2h."""
    return right / 2


@pytest.mark.points(1)
def test_quotient(check):
    check("quotient", exact_derivative, not_divided_by_h, nudged_backwards, subtracted_the_other_way, divided_by_2h)


@mistake
def one_sided(f, w, h):
    """This is the one-sided quotient. A central difference nudges both ways, to w + h and to w − h."""
    return [(f(w + nudge) - f(w)) / h for nudge in h * np.eye(len(w))]


@mistake(name="one_sided")
def one_sided_backwards(f, w, h):
    """This is the one-sided quotient, taken backwards. A central difference nudges both ways, to w + h and to w − h."""
    return [(f(w) - f(w - nudge)) / h for nudge in h * np.eye(len(w))]


@mistake(name="one_sided")
def one_sided_over_2h(f, w, h):
    """One of your two points is `w` itself. If you add h and then subtract h, you are only back where you began."""
    return [(f(w + nudge) - f(w)) / (2 * h) for nudge in h * np.eye(len(w))]


@mistake
def divided_by_h(right):
    """Your gradient is twice its true size. How far apart are w − h and w + h?"""
    return 2 * right


@mistake
def multiplied_by_h(right, h):
    """Python reads `/ 2 * h` as "halve, then multiply by h". Put brackets round the whole denominator."""
    return right * h**2


@mistake
def all_moved_at_once(f, w, h):
    """`w + h` moves every coordinate at once. A partial derivative moves one and holds the others still."""
    return (f(w + h) - f(w - h)) / (2 * h)


@mistake(name="all_moved_at_once")
def all_moved_for_each_entry(f, w, h):
    """`w + h` moves every coordinate at once, so all your entries are equal. Entry j moves only `w[j]`."""
    return np.full(len(w), (f(w + h) - f(w - h)) / (2 * h))


@mistake
def nudge_not_undone(f, w, h):
    """Each coordinate stays nudged while you measure the next. Every measurement must start from the original `w`."""
    w, slopes = np.array(w, dtype=float), []
    for nudge in h * np.eye(len(w)):
        slopes.append((f(w + nudge) - f(w - nudge)) / (2 * h))
        w -= nudge
    return slopes


@mistake(name="nudge_not_undone")
def nudges_pile_up(f, w, h):
    """Your vector of nudges keeps its earlier entries, so several coordinates move. Make a new one for each entry."""
    return [(f(w + nudge) - f(w - nudge)) / (2 * h) for nudge in h * np.tri(len(w))]


@mistake
def h_ignored(right_with):
    """This is the slope for a tiny nudge of your own. Use the `h` that is passed in, however large it is."""
    return right_with(h=1e-5)


@mistake
def copy_forgotten(w):
    """Every entry is 0, so your two points are one array. `up = w` is a second name for `w`, not a copy of it."""
    return np.zeros(len(w))


# Told only to those who passed on floats, so any failure on integers is this one.
@mistake(spot=lambda w: w.dtype.kind == "i")
def truncated_to_integers(right, w):
    """It works on floats but not on integers. `w.copy()` and `np.zeros_like(w)` then hold integers too, and cut
    the fraction off whatever is stored in them. Make your arrays float."""
    return right.astype(w.dtype)


@mistake(name="truncated_to_integers")
def points_truncated(f, w, h):
    """It works on floats but not on integers. A copy of `w` then holds integers too, and cuts the fraction off
    `w[j] + h`. Make your arrays float."""
    return [(f((w + e).astype(w.dtype)) - f((w - e).astype(w.dtype))) / (2 * h) for e in h * np.eye(len(w))]


@mistake(name="truncated_to_integers")
def nudge_truncated(right, w):
    """It works on floats but not on integers. `np.zeros_like(w)` then holds integers too, so an h stored in it
    becomes 0. Make your arrays float."""
    return np.zeros(len(w)) if w.dtype.kind == "i" else right


DIFFERENCE_MISTAKES = (
    one_sided,
    divided_by_h,
    all_moved_at_once,
    multiplied_by_h,
    all_moved_for_each_entry,
    one_sided_over_2h,
    nudge_not_undone,
    copy_forgotten,
    one_sided_backwards,
    nudges_pile_up,
    h_ignored,
)

# Cubic, so that the size of h shows, and with a product, so that a nudge left in place does.
CUBIC = Callback(
    lambda w: np.sum(np.power(w, 3)) / 4 + np.prod(w),
    "lambda w: np.sum(np.power(w, 3)) / 4 + np.prod(w)",
)


def float_points(rng):
    yield CUBIC, small_numbers(rng, 2), 0.1
    yield CUBIC, small_numbers(rng, 3), 0.02


def other_sizes(rng):
    yield CUBIC, small_numbers(rng, 1), 0.3
    yield CUBIC, small_numbers(rng, 12), 0.1
    yield CUBIC, 100 * small_numbers(rng, 2), 4.0


def integer_point(rng):
    yield CUBIC, rng.choice([-3, -2, -1, 1, 2, 3], 3, replace=False), 0.1


@pytest.mark.points(2)
def test_numeric_gradient(check):
    check("numeric_gradient", *DIFFERENCE_MISTAKES, cases=float_points)
    check("numeric_gradient", cases=other_sizes)


@pytest.mark.points(1)
def test_numeric_gradient_leaves_w_alone(check):
    check("numeric_gradient", cases=float_points, keeps="w")


@pytest.mark.points(1)
def test_numeric_gradient_takes_integers(check):
    check("numeric_gradient", truncated_to_integers, points_truncated, nudge_truncated, cases=integer_point, keeps="w")


@mistake
def tanh_slope_left_out(W, v, x, y):
    """The link from z to a = tanh(z) is missing. Going back through tanh multiplies by its slope."""
    return np.outer(-2 * (y - v @ np.tanh(W @ x)) * v, x)


@mistake
def tanh_applied_twice(W, v, x, y):
    """The slope of tanh is 1 − tanh(z)². You put a in place of z, but a has been through tanh already."""
    a = np.tanh(W @ x)
    return np.outer(-2 * (y - v @ a) * v * (1 - np.tanh(a) ** 2), x)


@mistake
def slope_from_z(W, v, x, y):
    """You took 1 − z² for the slope of tanh. What is squared there is its output, not its input."""
    return np.outer(-2 * (y - v @ np.tanh(W @ x)) * v * (1 - (W @ x) ** 2), x)


@mistake
def v_left_out(right, v):
    """The link from a to s = v·a is missing. By how much does s change when one entry of a does?"""
    return right / v[:, None]


@mistake(name="transposed")
def gradient_transposed(right):
    """Your matrix is transposed. Entry (i, j) belongs to `W[i, j]`: check the order in the outer product."""
    return right.T


@mistake
def slope_not_squared(right, W, x):
    """You took 1 − tanh(z) for the slope of tanh. The tanh in it is squared."""
    return right / (1 + np.tanh(W @ x))[:, None]


@mistake
def loss_link_left_out(W, v, x):
    """This is the derivative of the output s. Go back from the loss: the first factor is ∂L/∂s."""
    return np.outer(v * (1 - np.tanh(W @ x) ** 2), x)


@mistake
def x_left_out(right, x):
    """This is ∂L/∂z, one number for each row of W. The last link, from z to a weight, multiplies by an entry of x."""
    return right[:, 0] / x[0]


def networks(rng):
    for m, d, residual in ((2, 3, 1.5), (3, 2, -0.7), (2, 2, 2.5)):
        z = np.zeros(1)
        # Where tanh is neither straight nor flat, so that its slope shows.
        while not np.all((np.abs(z) > 0.4) & (np.abs(z) < 1.8)):
            W, x = small_numbers(rng, m, d), small_numbers(rng, d)
            z = W @ x
        v = small_numbers(rng, m)
        yield W, v, x, round(v @ np.tanh(z) + residual, 1)


def large_network(rng):
    yield small_numbers(rng, 12, 11) / 10, 10 * small_numbers(rng, 12), small_numbers(rng, 11), 500.0


@pytest.mark.points(4)
def test_backward(check):
    check(
        "backward",
        tanh_slope_left_out,
        lost_factor_2,
        sign_lost,
        sign_and_factor_2_lost,
        v_left_out,
        gradient_transposed,
        tanh_applied_twice,
        slope_from_z,
        slope_not_squared,
        loss_link_left_out,
        x_left_out,
        cases=networks,
    )
    check("backward", cases=large_network)
