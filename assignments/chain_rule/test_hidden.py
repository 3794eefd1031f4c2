import numpy as np
import pytest

from autograder.api import Callback, edit, gives, mistake, mistakes, small_numbers

from .solution import w

SQUARE_SLIPS = mistakes(
    lost_factor_2=gives(lambda right: right / 2)
    >> "Your derivative is half its true size: it lacks the factor 2 from u², or is halved somewhere.",
    sign_lost=gives(lambda right: -right)
    >> "The sign is the wrong way round. The bracket has a minus sign in it, and so has its derivative.",
    sign_and_factor_2_lost=gives(lambda right: -right / 2)
    >> "Two things are missing: the factor 2 from the square, and the minus sign from inside the bracket.",
)


@pytest.mark.points(2)
def test_derivative(check):
    check(
        SQUARE_SLIPS,
        inner_derivative_left_out=[
            edit("-2 * given.b", "2")
            >> "You differentiated the square but not what is inside it. Multiply by the bracket's own derivative.",
            edit("-2 * given.b", "-2")
            >> "You kept the bracket's minus sign but not the number beside it. How fast does a − b·w change with w?",
        ],
        inner_not_differentiated=gives(lambda right: right * w)
        >> "There is a factor w too many. The slope of b·w is b: the w goes when you differentiate.",
        bracket_lost=edit(" * (given.a - given.b * w)", "")
        >> "The bracket itself has gone. The derivative of u² is 2u, and u is the whole bracket.",
    )


@pytest.mark.points(2)
def test_paths(check):
    check(
        one_path_followed=[
            edit(" + given.u * given.v.diff(w)", "")
            >> "This is the path through u alone. w also reaches L through v, and the two contributions add.",
            edit("given.v * given.u.diff(w) + ", "")
            >> "This is the path through v alone. w also reaches L through u, and the two contributions add.",
        ],
        derivatives_multiplied=edit("given.v * ", "", " + given.u", "")
        >> "You multiplied du/dw by dv/dw, which lie on different paths. Multiply along each path, then add the paths.",
        outer_derivatives_left_out=edit("given.v * ", "", "given.u * ", "")
        >> "du/dw + dv/dw is the derivative of u + v. Each path has a second link: ∂L/∂u on one, ∂L/∂v on the other.",
        partials_swapped=edit("given.v *", "given.u *", "given.u *", "given.v *")
        >> "You took u for ∂L/∂u, and v for ∂L/∂v. "
        "When only u moves in u·v, the slope is the factor that is held still.",
    )


def holds_a_u(answer):
    symbols = [symbol for entry in np.ravel(answer) for symbol in getattr(entry, "free_symbols", ())]
    return any(symbol.name in ("u1", "u2", "u3") for symbol in symbols)


@pytest.mark.points(3)
def test_jacobian(check):
    check(
        transposed=gives(lambda right: right.T)
        >> "Your matrix is the transpose of the Jacobian. There is a row for each output and a column for each input.",
        left_in_terms_of_u=edit(".xreplace(at_g)", "", "Df, dtype=float", "Df", "Dg, dtype=float", "Dg", spot=holds_a_u)
        >> "Df is still in terms of u. It belongs at the place where g sends your point: work out u = g(point) first.",
    )


@pytest.mark.points(1)
def test_quotient(check):
    check(
        exact_derivative=gives(lambda right, given: right - given.b**2 * given.h)
        >> "This is the exact slope at w₀, which a central difference also gives here. Use L(w₀ + h) and L(w₀) only.",
        not_divided_by_h=gives(lambda right, given: right * given.h)
        >> "This is the rise of the loss. A slope is rise over run: divide by h.",
        nudged_backwards=edit("+ given.h", "- given.h", "new_loss - old_loss", "old_loss - new_loss")
        >> "This is the slope between w₀ − h and w₀. "
        "Nudge forwards, to w₀ + h, and mind the minus sign in the bracket.",
        sign_lost=gives(lambda right: -right)
        >> "The sign is the wrong way round. The rise is the new loss minus the old one.",
        divided_by_2h=gives(lambda right: right / 2)
        >> "This is half the quotient. The points w₀ and w₀ + h are h apart, not 2h.",
    )


@mistake
def nudge_not_undone(f, w, h):
    """Each coordinate stays nudged while you measure the next. Every measurement must start from the original `w`."""
    w, slopes = np.array(w, dtype=float), []
    for nudge in h * np.eye(len(w)):
        slopes.append((f(w + nudge) - f(w - nudge)) / (2 * h))
        w -= nudge
    return slopes


DIFFERENCE_SLIPS = mistakes(
    one_sided=[
        edit("w - nudge", "w", "(2 * h)", "h")
        >> "This is the one-sided quotient. A central difference nudges both ways, to w + h and to w − h.",
        edit("w - nudge", "w")
        >> "One of your two points is `w` itself. They must lie h above it and h below it, and so 2h apart.",
        edit("w + nudge", "w", "(2 * h)", "h") >> "This is the one-sided quotient, taken backwards. "
        "A central difference nudges both ways, to w + h and to w − h.",
    ],
    divided_by_h=edit("(2 * h)", "h") >> "Your gradient is twice its true size. How far apart are w − h and w + h?",
    all_moved_at_once=[
        gives(lambda f, w, h: (f(w + h) - f(w - h)) / (2 * h))
        >> "You move every coordinate at once. A partial derivative moves one and holds the others still.",
        edit("w + nudge", "w + h", "w - nudge", "w - h")
        >> "You move every coordinate at once, so all your entries are equal. Entry j moves only `w[j]`.",
    ],
    multiplied_by_h=edit("(2 * h)", "2 * h")
    >> 'Python reads `/ 2 * h` as "halve, then multiply by h". Put brackets round the whole denominator.',
    nudge_not_undone=[
        nudge_not_undone,
        edit("np.eye", "np.tri") >> "Your vector of nudges keeps its earlier entries, so several coordinates move. "
        "Make a new one for each entry.",
    ],
    copy_forgotten=gives(lambda w: np.zeros(len(w)))
    >> "Every entry is 0. The two points must differ (`up = w` makes no copy), and each slope must be stored.",
    h_ignored=gives(lambda right_with: right_with(h=1e-5))
    >> "This is the slope for a tiny nudge of your own. Use the `h` that is passed in, however large it is.",
)
INTEGER_SLIPS = [
    # Told only to those who passed on floats, so any failure on integers is this one.
    gives(lambda right, w: right.astype(w.dtype), spot=lambda w: w.dtype.kind == "i")
    >> "It works on floats but not on integers. `w.copy()` and `np.zeros_like(w)` then hold integers too, "
    "and cut the fraction off whatever is stored in them. Make your arrays float.",
    edit("w + nudge", "(w + nudge).astype(w.dtype)", "w - nudge", "(w - nudge).astype(w.dtype)")
    >> "It works on floats but not on integers. "
    "A copy of `w` then holds integers too, and cuts the fraction off `w[j] + h`. Make your arrays float.",
    edit("h * np.eye(len(w))", "(h * np.eye(len(w))).astype(w.dtype)") >> "It works on floats but not on integers. "
    "`np.zeros_like(w)` then holds integers too, so an h stored in it becomes 0. Make your arrays float.",
]

# Cubic, so that the size of h shows, and with a product, so that a nudge left in place does.
CUBIC = Callback(lambda w: np.sum(np.power(w, 3)) / 4 + np.prod(w), "lambda w: np.sum(np.power(w, 3)) / 4 + np.prod(w)")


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
    check(DIFFERENCE_SLIPS, cases=float_points)
    check(cases=other_sizes)


@pytest.mark.points(1)
def test_numeric_gradient_leaves_w_alone(check):
    check(cases=float_points, keeps="w")


@pytest.mark.points(1)
def test_numeric_gradient_takes_integers(check):
    check(truncated_to_integers=INTEGER_SLIPS, cases=integer_point, keeps="w")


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
        SQUARE_SLIPS,
        tanh_slope_left_out=edit(" * (1 - a**2)", "")
        >> "The link from z to a = tanh(z) is missing. Going back through tanh multiplies by its slope.",
        v_left_out=edit(" * v", "")
        >> "The link from a to s = v·a is missing. By how much does s change when one entry of a does?",
        transposed=edit("dL_dz, x", "x, dL_dz")
        >> "Your matrix is transposed. Entry (i, j) belongs to `W[i, j]`: check the order in the outer product.",
        tanh_applied_twice=edit("a**2", "np.tanh(a) ** 2")
        >> "The slope of tanh is 1 − tanh(z)². You put a in place of z, but a has been through tanh already.",
        slope_from_z=edit("a**2", "(W @ x) ** 2")
        >> "You took 1 − z² for the slope of tanh. What is squared there is its output, not its input.",
        slope_not_squared=edit("a**2", "a") >> "You took 1 − tanh(z) for the slope of tanh. The tanh in it is squared.",
        loss_link_left_out=edit("dL_ds * ", "")
        >> "This is the derivative of the output s. Go back from the loss: the first factor is ∂L/∂s.",
        x_left_out=edit("np.outer(dL_dz, x)", "dL_dz") >> "This is ∂L/∂z, one number for each row of W. "
        "The last link, from z to a weight, multiplies by an entry of x.",
        cases=networks,
    )
    check(cases=large_network)
