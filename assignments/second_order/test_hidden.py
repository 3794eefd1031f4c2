import numpy as np
import pytest

from autograder import api
from autograder.api import Callback, edit, gives, mistakes, on_the_way, small_numbers

from .solution import conjugate_gradient

NO_ROOT = "You are off by a factor ‖g‖. The rate has gᵀg above the line, with no root, and is meant for g itself."


def bowl_matrix(rng, d):
    """Symmetric, with no zero entry, and positive definite because its diagonal dominates."""
    upper = np.triu(rng.choice([-0.9, -0.6, -0.4, 0.3, 0.5, 0.8], (d, d)), 1)
    coupling = upper + upper.T
    return (coupling + np.diag(abs(coupling).sum(axis=1) + rng.permutation(d) * 1.5 + 0.6)).round(1)


def unfinished(rng, d, steps):
    """A quadratic whose gradient stays well away from zero for so many steps: no 0/0, and no early stop."""
    while True:
        A, b, w = bowl_matrix(rng, d), 3 * small_numbers(rng, d), small_numbers(rng, d)
        if abs(A @ w - b).min() > 0.2 and all(
            np.linalg.norm(A @ conjugate_gradient(A, b, w, t) - b) > 0.05 for t in range(1, steps + 1)
        ):
            return A, b.round(2), w


def large_bowl(rng):
    return bowl_matrix(rng, 12), 10_000 * small_numbers(rng, 12), 10_000 * small_numbers(rng, 12)


@pytest.mark.points(1)
def test_own_gradient(check):
    check(
        b_left_out=edit(" - given.b", "") >> "This is Aw alone. The term −bᵀw has a gradient too.",
        b_added=edit("- given.b", "+ given.b")
        >> "You added b. It enters the loss with a minus sign, and keeps that sign in the gradient.",
        sign_lost=gives(lambda right: -right) >> "This is b − Aw, which points downhill. The gradient points uphill.",
        half_kept=edit("given.w", "given.w / 2")
        >> "You kept the ½. It cancels against the 2 that comes from differentiating a square.",
        half_lost=edit("given.A", "2 * given.A")
        >> "You have 2Aw. Differentiating wᵀAw does give that, but the loss has a ½ in front of it.",
    )


@pytest.mark.points(2)
def test_own_rate(check):
    check(
        ratio_upside_down=gives(lambda right: 1 / right)
        >> "The fraction is upside down. More curvature should give a shorter step, so A belongs below the line.",
        norm_not_squared=edit("np.dot(own_gradient, own_gradient)", "np.linalg.norm(own_gradient)") >> NO_ROOT,
        diagonal_only=edit("given.A @", "np.diag(given.A) *")
        >> "Your gᵀAg uses only the diagonal of A. Work out the vector Ag first, then its dot product with g.",
        half_kept=gives(lambda right: 2 * right)
        >> "Your rate is twice the best one. The ½ in front of ρ² goes when you differentiate.",
        sign_lost=gives(lambda right: -right) >> "The rate is positive: the minus sign is already in the step w − ρg.",
    )


STEP_SLIPS = mistakes(
    stepped_uphill=edit("return w -", "return w +")
    >> "Your step has the right length but goes uphill. Check the signs of the gradient and of the step.",
    start_left_out=edit("return w - ", "return -")
    >> "You return the step alone. Return the new weights, which are `w` after that step.",
)
B_SLIPS = mistakes(
    b_added=gives(lambda right_with, b: right_with(b=-b))
    >> "Your gradient adds b. It enters the loss with a minus sign, and keeps that sign in the gradient.",
    b_left_out=gives(lambda right_with, b: right_with(b=0 * b))
    >> "Your gradient is Aw alone. The term −bᵀw has a gradient too.",
)
SOLVED = mistakes(
    solved_outright=gives(lambda A, b: np.linalg.solve(A, b))
    >> "This is the minimum itself. The exercise asks where the method is after its steps, which is short of that."
)
RATE_SLIPS = mistakes(
    rate_returned=edit("return w -", "return", " * g", "")
    >> "You return the rate. Take the step with it, and return the new weights.",
    ratio_upside_down=edit("(g @ g) / (g @ A @ g)", "(g @ A @ g) / (g @ g)")
    >> "Your rate is upside down. More curvature should give a shorter step, so A belongs below the line.",
    norm_not_squared=edit("(g @ g)", "np.linalg.norm(g)") >> NO_ROOT,
    elementwise_product=edit("g @ g", "g * g", "g @ A @ g", "g * (A @ g)")
    >> "`g * g` multiplies entry by entry. The rate is one number, made of dot products: use `@`.",
    half_kept=edit("(g @ g)", "2 * (g @ g)")
    >> "Your step is twice the best one, and gains nothing. The ½ in front of ρ² goes when you differentiate.",
    brackets_left_out=edit("(g @ g) / (g @ A @ g)", "(g @ g / g @ A @ g)")
    >> "Python reads `g @ g / g @ A @ g` from left to right. Put brackets around all that is below the line.",
)


def other_scales(rng):
    """The best rate is tiny on a steep bowl, and far above 1 on a flat one."""
    A, b, w = large_bowl(rng)
    return [(scale * A, scale * b, w) for scale in (1000, 0.0001)]


@pytest.mark.points(2)
def test_line_search_step(check):
    check(RATE_SLIPS, STEP_SLIPS, B_SLIPS, SOLVED, cases=lambda rng: [unfinished(rng, d, 1) for d in (2, 3, 4)])
    check(cases=other_scales)


@pytest.mark.points(2)
def test_own_newton(check):
    p = "np.linalg.solve(given.A, own_gradient)"
    check(
        stepped_uphill=edit("given.w -", "given.w +")
        >> "You moved the right distance the wrong way. The solution of Ap = g is subtracted from w.",
        start_left_out=[
            edit("given.w - ", "-") >> "This is the move alone. The question asks for the weights after it.",
            edit("given.w - ", "") >> "This equals p, the solution of Ap = g, and so also w − A⁻¹b. "
            "For the new weights, solve with the gradient g on the right, and subtract the result from `given.w`.",
        ],
        hessian_not_inverted=edit(p, "given.A @ own_gradient")
        >> "You multiplied the gradient by A. Newton's method divides by the curvature: solve Ap = g.",
        diagonal_only=edit(p, "own_gradient / np.diag(given.A)")
        >> "You divided each slope by its diagonal entry of A. The other entries count too: "
        "solve both equations together.",
        determinant_left_out=edit(p, f"np.linalg.det(given.A) * {p}")
        >> "Your step is det A times too long. The inverse of a 2×2 matrix has a division by the determinant in front.",
        line_search_for_newton=edit(p, "own_rate(given, own_gradient) * own_gradient")
        >> "This is the step of steepest descent: the lowest point on one line only. Newton's step solves Ap = g.",
    )


def quartic(rng, d):
    """Not a quadratic, so it matters where the Hessian is taken, and one step does not reach the minimum."""
    A, w = bowl_matrix(rng, d), small_numbers(rng, d)
    b = (A @ w + w**3 - (2 + abs(small_numbers(rng, d))) * np.sign(w)).round(1)
    matrix = f"np.array({A.tolist()})"
    return (
        Callback(lambda w: A @ w + np.power(w, 3) - b, f"lambda w: {matrix} @ w + w**3 - {b.tolist()}"),
        Callback(lambda w: A + np.diag(3 * np.square(w)), f"lambda w: {matrix} + np.diag(3 * w**2)"),
        w,
    )


def far_from_the_bottom(rng):
    A, b, w = large_bowl(rng)
    matrix = f"np.array({A.tolist()})"
    gradient = Callback(lambda w: A @ w - b, f"lambda w: {matrix} @ w - {b.round().tolist()}")
    yield gradient, Callback(lambda w: A.copy(), f"lambda w: {matrix}"), w


@pytest.mark.points(2)
def test_newton_step(check):
    p = "np.linalg.solve(hessian(w), gradient(w))"
    check(
        STEP_SLIPS,
        start_left_out=edit("w - ", "")
        >> "You return p, the solution of the linear system. Return the new weights, w − p.",
        run_to_the_end=edit(f"return w - {p}", f"for _ in range(30):\n    w = w - {p}\nreturn w")
        >> "This is the minimum, which takes several of Newton's steps to reach. Take only one.",
        hessian_not_inverted=edit(p, "hessian(w) @ gradient(w)")
        >> "You multiply the gradient by the Hessian. Newton's method divides by the curvature: solve a linear system.",
        inverted_entry_by_entry=[
            edit(p, "(1 / hessian(w)) @ gradient(w)")
            >> "`1 / H` and `H ** -1` invert each entry, which is not the inverse of the matrix. "
            "Use `np.linalg.solve`.",
            edit(p, "gradient(w) / hessian(w)")
            >> "`g / H` divides entry by entry, and gives a matrix. To divide by a matrix is to solve a linear system.",
        ],
        elementwise_product=edit(p, "np.linalg.inv(hessian(w)) * gradient(w)")
        >> "`*` multiplies entry by entry, and gives a matrix here. A matrix times a vector is `@`.",
        diagonal_only=edit(p, "gradient(w) / np.diag(hessian(w))")
        >> "You use only the Hessian's diagonal. The other entries say how the weights interact, and they count too.",
        cases=lambda rng: [quartic(rng, d) for d in (2, 3, 4)],
    )
    check(cases=far_from_the_bottom)


@pytest.mark.points(1)
def test_steps_per_solve(check):
    check(
        ratio_upside_down=gives(lambda right: 1 / right)
        >> "This is the share of a solve that one gradient step pays for. The question asks the other way round.",
        solve_not_cubic=edit("**3", "**2")
        >> "This is d times too small. A solve takes d³, not only the Hessian's d² entries, and a gradient step N·d.",
        weights_not_counted=edit(" * given.d)", ")")
        >> "You counted N for a gradient step. Each of the N samples has d entries to go through.",
    )


def falls_short(answer, A, b, w, steps):
    return on_the_way(answer, [conjugate_gradient(A, b, w, t) for t in range(steps)])


def ends_higher(answer, A, b, w):
    return (answer - w) @ (A @ (answer + w) / 2 - b) > 0


BETA = "(g @ g) / (old_g @ old_g)"
BETA_SLIPS = mistakes(
    direction_forgotten=edit(f" + {BETA} * p", "")
    >> "This is steepest descent: every direction is just −g. Add β times the direction before.",
    beta_upside_down=edit(BETA, "(old_g @ old_g) / (g @ g)")
    >> "Your β is upside down. The new gradient goes above the line, and the old one below.",
    beta_subtracted=edit("-g +", "-g -")
    >> "The old direction enters with the wrong sign. Only the gradient is subtracted; β·p is added.",
    old_gradient_overwritten=edit("old_g @ old_g", "g @ g")
    >> "Your β is always 1: the old gradient is gone by the time you divide by it. Save it, or gᵀg, beforehand.",
    norm_not_squared=edit(BETA, f"np.sqrt({BETA})")
    >> "Your β is the ratio of the two gradients' lengths. It should be the ratio of their squared lengths.",
)
STOPPED_EARLY = mistakes(stopped_early=edit("steps", "min(steps, 2)", spot=falls_short) >> api.stopped_early.text)


def tiny_steps(rng):
    """A stop after the first step shows. Adding 1e-12 to a denominator moves no weight by the tolerance, 1e-7."""
    size, start = 1 + abs(small_numbers(rng, 1)) / 20, np.zeros(2)
    # The second gradient is just under 1e-6. Much lower, and a guard would change more than a stop.
    yield np.diag([1.0, 5.0]), size * [1, 2.2e-7], start, 2
    yield np.diag([10.0, 5.0]), size * [6e-6, 6e-6], start, 2  # both gradients are under 1e-5
    yield np.diag([1e9, 1e5]), size * [0.3, 0.3], start, 2  # the gradients are large, but the first step is under 1e-9


def chain(rng):
    """Each step reaches one more weight, so that twelve steps all count, and rounding does not grow."""
    A = 2 * np.eye(14) - np.eye(14, k=1) - np.eye(14, k=-1)
    yield A, 10_000 * small_numbers(rng, 1) * np.eye(14)[0], np.zeros(14), 12


def short_of_the_minimum(*sizes):
    return lambda rng: [(*unfinished(rng, d, steps), steps) for d, steps in sizes]


@pytest.mark.points(2)
def test_conjugate_gradient(check):
    counts = SOLVED, api.one_step_short, api.one_step_too_many, api.one_step_only, STOPPED_EARLY
    check(
        BETA_SLIPS,
        counts,
        B_SLIPS,
        started_from_zero=gives(lambda right_with, w: right_with(w=0 * w))
        >> "You start from zero, as many textbooks do. Start from the `w` that is passed in.",
        stepped_uphill=gives(lambda right, w: 2 * w - right, spot=ends_higher)
        >> "You end at a higher loss than you start from. Each step must go downhill: "
        "p begins as −g, α is positive, α·p is added.",
        cases=short_of_the_minimum((3, 2), (4, 2), (4, 1)),
    )


# Up to the third step the first two come out the same whichever formulas for α and β are used.
THIRD_STEP_SLIPS = mistakes(
    old_gradient_for_direction=edit(f"{BETA} * p", f"{BETA} * -old_g")
    >> "Two steps are right, but not three. You add β times the last downhill gradient; add β times the last p.",
    first_gradient_kept=[
        edit("p = -g\n", "p, old_g = -g, g\n", "old_g, g = g,", "g =")
        >> "Two steps are right, but not three. Your β always divides by the very first gradient: "
        "renew it in each step.",
        edit("old_g, g = g,", "g_new =", f"-g + {BETA}", "-g_new + (g_new @ g_new) / (g @ g)")
        >> "Two steps are right, but not three. Your g stays the very first gradient: end each step with g ← g_new.",
    ],
)


@pytest.mark.points(2)
def test_conjugate_gradient_for_more_steps(check):
    check(THIRD_STEP_SLIPS, STOPPED_EARLY, cases=short_of_the_minimum((4, 3), (5, 3)))
    for cases in (short_of_the_minimum((6, 4)), tiny_steps, chain):
        check(STOPPED_EARLY, cases=cases)


BFGS_SLIPS = mistakes(
    s_and_y_swapped=gives(lambda right_with, s, y: right_with(s=y, y=s))
    >> "s and y have changed places: your matrix turns s into y. The inverse Hessian turns y into s.",
    hessian_updated=edit("V @ H @ V.T", "H - np.outer(H @ s, H @ s) / (s @ H @ s)", "(s, s)", "(y, y)")
    >> "This is BFGS's update for the Hessian itself. `H` stands for its inverse, which has a formula of its own.",
    dfp_update=edit("V @ H @ V.T", "H - np.outer(H @ y, H @ y) / (y @ H @ y)")
    >> "This is the older DFP update. It fits the secant equation too, but is another matrix than BFGS's.",
    last_term_left_out=edit(" + np.outer(s, s) / c", "")
    >> "Your matrix turns y into zero. The last term, which makes it turn y into s, is missing.",
    multiplied_by_c=edit("y) / c", "y) * c", "s) / c", "s) * c")
    >> "You multiply by c = yᵀs where the formula divides by it.",
    old_estimate_left_out=edit("H @ ", "")
    >> "The argument `H` has no effect on your result. It stands between the two brackets.",
    factors_swapped=edit("V @ H @ V.T", "V.T @ H @ V")
    >> "The two factors around H have changed places. The one with s·yᵀ stands on the left.",
    transpose_left_out=[
        edit("V.T", "V")
        >> "You have the same factor on both sides of H, so the result is not symmetric. The right one is transposed.",
        edit("V @ H", "V.T @ H")
        >> "You have the factor with y·sᵀ on both sides of H, so the result is not symmetric. The left one has s·yᵀ.",
    ],
    ones_for_identity=edit("np.eye(len(s))", "1")
    >> "Your I is 1 in every entry. The identity matrix has ones on its diagonal only: `np.eye(len(s))`.",
    inner_for_outer=[
        edit("np.outer(s, y)", "s @ y.T", "np.outer(s, s)", "s @ s.T")
        >> "For flat arrays `.T` does nothing, so `s @ y.T` is one number. The matrix s·yᵀ is `np.outer(s, y)`.",
        edit("np.outer(s, s)", "s @ s.T")
        >> "Your last term is one number, because `s @ s.T` is a dot product. The matrix s·sᵀ is `np.outer(s, s)`.",
    ],
    elementwise_product=[
        edit("@ H @", "* H *") >> "`*` multiplies matrices entry by entry. The matrix product is `@`.",
        edit("np.outer(s, y)", "s * y.T", "np.outer(s, s)", "s * s.T", "V.T", "V")
        >> "For flat arrays `.T` does nothing, so `s * y.T` is a vector. The matrix s·yᵀ is `np.outer(s, y)`.",
    ],
)


def secant_pairs(rng):
    for d in (2, 3, 4):
        H, s = bowl_matrix(rng, d), small_numbers(rng, d)
        # A step on another bowl, so that yᵀs is positive.
        yield H, s, (bowl_matrix(rng, d) @ s).round(2)


def other_units(rng):
    """Twelve weights. A flat bowl has a large inverse."""
    H, s = bowl_matrix(rng, 12), small_numbers(rng, 12)
    yield 1000 * H, s, (bowl_matrix(rng, 12) @ s).round(2) / 1000


@pytest.mark.points(3)
def test_bfgs_update(check):
    check(BFGS_SLIPS, cases=secant_pairs, tell_apart=True)
    check(cases=other_units)
