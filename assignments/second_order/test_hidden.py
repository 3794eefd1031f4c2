import numpy as np
import pytest

from autograder.api import (
    Callback,
    mistake,
    on_the_way,
    one_step_only,
    one_step_short,
    one_step_too_many,
    small_numbers,
)

from .solution import conjugate_gradient, newton_step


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


@mistake
def b_left_out(given):
    """This is Aw alone. The term −bᵀw has a gradient too."""
    return given.A @ given.w


@mistake
def b_added(given):
    """You added b. It enters the loss with a minus sign, and keeps that sign in the gradient."""
    return given.A @ given.w + given.b


@mistake
def sign_lost(right):
    """This is b − Aw, which points downhill. The gradient points uphill."""
    return -right


@mistake
def half_kept(given):
    """You kept the ½. It cancels against the 2 that comes from differentiating a square."""
    return given.A @ given.w / 2 - given.b


@mistake
def half_lost(given):
    """You have 2Aw. Differentiating wᵀAw does give that, but the loss has a ½ in front of it."""
    return 2 * given.A @ given.w - given.b


@pytest.mark.points(1)
def test_own_gradient(check):
    check("own_gradient", b_left_out, b_added, sign_lost, half_kept, half_lost)


@mistake(name="ratio_upside_down")
def own_rate_upside_down(right):
    """The fraction is upside down. More curvature should give a shorter step, so A belongs below the line."""
    return 1 / right


@mistake(name="norm_not_squared")
def own_rate_with_norm(right, own_gradient):
    """Above the line you have the length of g. gᵀg is that length squared, with no root."""
    return right / np.linalg.norm(own_gradient)


@mistake(name="diagonal_only")
def own_rate_from_diagonal(given, own_gradient):
    """Your gᵀAg uses only the diagonal of A. Work out the vector Ag first, then its dot product with g."""
    return own_gradient @ own_gradient / (np.diag(given.A) @ own_gradient**2)


@mistake(name="half_kept")
def own_rate_doubled(right):
    """Your rate is twice the best one. The ½ in front of ρ² goes when you differentiate."""
    return 2 * right


@mistake(name="sign_lost")
def own_rate_negative(right):
    """The rate is positive: the minus sign is already in the step w − ρg."""
    return -right


@pytest.mark.points(2)
def test_own_rate(check):
    mistakes = own_rate_upside_down, own_rate_with_norm, own_rate_from_diagonal, own_rate_doubled, own_rate_negative
    check("own_rate", *mistakes)


@mistake
def stepped_uphill(right, w):
    """Your step has the right length but goes uphill. Check the signs of the gradient and of the step."""
    return 2 * w - right


@mistake
def start_left_out(right, w):
    """You return the step alone. Return the new weights, which are `w` after that step."""
    return right - w


@mistake
def rate_returned(A, b, w):
    """You return the rate. Take the step with it, and return the new weights."""
    g = A @ w - b
    return (g @ g) / (g @ A @ g)


@mistake
def ratio_upside_down(A, b, w):
    """Your rate is upside down. More curvature should give a shorter step, so A belongs below the line."""
    g = A @ w - b
    return w - (g @ A @ g) / (g @ g) * g


@mistake
def norm_not_squared(A, b, w):
    """Above the line you have the length of g. gᵀg is that length squared, with no root."""
    g = A @ w - b
    return w - np.linalg.norm(g) / (g @ A @ g) * g


@mistake(name="elementwise_product")
def rate_for_each_weight(A, b, w):
    """`g * g` multiplies entry by entry. The rate is one number, made of dot products: use `@`."""
    g = A @ w - b
    return w - (g * g) / (g * (A @ g)) * g


@mistake(name="b_added")
def step_with_b_added(right_with, b):
    """Your gradient adds b. It enters the loss with a minus sign, and keeps that sign in the gradient."""
    return right_with(b=-b)


@mistake(name="b_left_out")
def step_without_b(right_with, b):
    """Your gradient is Aw alone. The term −bᵀw has a gradient too."""
    return right_with(b=0 * b)


@mistake(name="half_kept")
def step_doubled(right, w):
    """Your step is twice the best one, and gains nothing. The ½ in front of ρ² goes when you differentiate."""
    return 2 * right - w


@mistake
def brackets_left_out(A, b, w):
    """Python reads `g @ g / g @ A @ g` from left to right. Put brackets around all that is below the line."""
    g = A @ w - b
    return w - (g @ g / g @ A @ g) * g


@mistake
def solved_outright(A, b):
    """This is the minimum itself. The exercise asks where the method is after its steps, which is short of that."""
    return np.linalg.solve(A, b)


def other_scales(rng):
    """The best rate is tiny on a steep bowl, and far above 1 on a flat one."""
    A, b, w = large_bowl(rng)
    return [(scale * A, scale * b, w) for scale in (1000, 0.0001)]


@pytest.mark.points(2)
def test_line_search_step(check):
    rates = rate_returned, ratio_upside_down, norm_not_squared, rate_for_each_weight, step_doubled, brackets_left_out
    others = stepped_uphill, start_left_out, step_with_b_added, step_without_b, solved_outright
    check("line_search_step", *rates, *others, cases=lambda rng: [unfinished(rng, d, 1) for d in (2, 3, 4)])
    check("line_search_step", cases=other_scales)


@mistake(name="stepped_uphill")
def own_newton_uphill(right, given):
    """You moved the right distance the wrong way. The solution of Ap = g is subtracted from w."""
    return 2 * given.w - right


@mistake(name="start_left_out")
def own_newton_step_alone(right, given):
    """This is the move alone. The question asks for the weights after it."""
    return right - given.w


@mistake(name="start_left_out")
def own_newton_p_alone(right, given):
    """This is p, the solution of Ap = g. Subtract it from `given.w` to get the new weights."""
    return given.w - right


@mistake(name="hessian_not_inverted")
def own_newton_multiplied(given, own_gradient):
    """You multiplied the gradient by A. Newton's method divides by the curvature: solve Ap = g."""
    return given.w - given.A @ own_gradient


@mistake(name="diagonal_only")
def own_newton_from_diagonal(given, own_gradient):
    """You divided each slope by its diagonal entry of A. The other entries count too: solve both equations together."""
    return given.w - own_gradient / np.diag(given.A)


@mistake
def determinant_left_out(right, given):
    """Your step is det A times too long. The inverse of a 2×2 matrix has a division by the determinant in front."""
    return given.w + np.linalg.det(given.A) * (right - given.w)


@mistake
def line_search_for_newton(given, own_gradient):
    """This is the step of steepest descent: the lowest point on one line only. Newton's step solves Ap = g."""
    g = own_gradient
    return given.w - (g @ g) / (g @ given.A @ g) * g


@pytest.mark.points(2)
def test_own_newton(check):
    moves = own_newton_uphill, own_newton_step_alone, own_newton_p_alone
    solves = own_newton_multiplied, own_newton_from_diagonal, determinant_left_out, line_search_for_newton
    check("own_newton", *moves, *solves)


@mistake(name="start_left_out")
def p_returned(right, w):
    """You return p, the solution of the linear system. Return the new weights, w − p."""
    return w - right


@mistake
def hessian_not_inverted(gradient, hessian, w):
    """You multiply the gradient by the Hessian. Newton's method divides by the curvature: solve a linear system."""
    return w - hessian(w) @ gradient(w)


@mistake
def inverted_entry_by_entry(gradient, hessian, w):
    """`1 / H` and `H ** -1` invert each entry, which is not the inverse of the matrix. Use `np.linalg.solve`."""
    return w - (1 / hessian(w)) @ gradient(w)


@mistake(name="inverted_entry_by_entry")
def divided_by_the_matrix(gradient, hessian, w):
    """`g / H` divides entry by entry, and gives a matrix. To divide by a matrix is to solve a linear system."""
    return w - gradient(w) / hessian(w)


@mistake(name="elementwise_product")
def inverse_times_entrywise(gradient, hessian, w):
    """`*` multiplies entry by entry, and gives a matrix here. A matrix times a vector is `@`."""
    return w - np.linalg.inv(hessian(w)) * gradient(w)


@mistake
def diagonal_only(gradient, hessian, w):
    """You use only the Hessian's diagonal. The other entries say how the weights interact, and they count too."""
    return w - gradient(w) / np.diag(hessian(w))


@mistake
def run_to_the_end(gradient, hessian, w):
    """This is the minimum, which takes several of Newton's steps to reach. Take only one."""
    for _ in range(30):
        w = newton_step(gradient, hessian, w)
    return w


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
    moves = stepped_uphill, start_left_out, p_returned, run_to_the_end
    inverses = hessian_not_inverted, inverted_entry_by_entry, divided_by_the_matrix, inverse_times_entrywise
    check("newton_step", *moves, *inverses, diagonal_only, cases=lambda rng: [quartic(rng, d) for d in (2, 3, 4)])
    check("newton_step", cases=far_from_the_bottom)


@mistake(name="ratio_upside_down")
def solves_per_step(right):
    """This is the share of a solve that one gradient step pays for. The question asks the other way round."""
    return 1 / right


@mistake
def solve_not_cubic(given):
    """You counted d² for the solve, which is only the number of entries in the Hessian. Solving takes d³."""
    return given.d / given.n


@mistake
def weights_not_counted(given):
    """You counted N for a gradient step. Each of the N samples has d entries to go through."""
    return given.d**3 / given.n


@pytest.mark.points(1)
def test_steps_per_solve(check):
    check("steps_per_solve", solves_per_step, solve_not_cubic, weights_not_counted)


def searches(A, b, w, steps, turn):
    """Exact line searches. `turn` makes the next direction from all the gradients so far and the last direction."""
    gradients = [A @ w - b]
    p = -gradients[0]
    for _ in range(steps):
        w = w - (gradients[-1] @ p) / (p @ A @ p) * p
        gradients.append(A @ w - b)
        p = turn(gradients, p)
    return w


def squared_ratio(above, below):
    return (above @ above) / (below @ below)


@mistake
def direction_forgotten(A, b, w, steps):
    """This is steepest descent: every direction is just −g. Add β times the direction before."""
    return searches(A, b, w, steps, lambda g, p: -g[-1])


@mistake
def beta_upside_down(A, b, w, steps):
    """Your β is upside down. The new gradient goes above the line, and the old one below."""
    return searches(A, b, w, steps, lambda g, p: -g[-1] + squared_ratio(g[-2], g[-1]) * p)


@mistake
def beta_subtracted(A, b, w, steps):
    """The old direction enters with the wrong sign. Only the gradient is subtracted; β·p is added."""
    return searches(A, b, w, steps, lambda g, p: -g[-1] - squared_ratio(g[-1], g[-2]) * p)


@mistake
def old_gradient_overwritten(A, b, w, steps):
    """Your β is always 1: the old gradient is gone by the time you divide by it. Save it, or gᵀg, beforehand."""
    return searches(A, b, w, steps, lambda g, p: -g[-1] + p)


@mistake(name="norm_not_squared")
def beta_of_norms(A, b, w, steps):
    """Your β is the ratio of the two gradients' lengths. It should be the ratio of their squared lengths."""
    return searches(A, b, w, steps, lambda g, p: -g[-1] + np.sqrt(squared_ratio(g[-1], g[-2])) * p)


@mistake(name="stepped_uphill", spot=lambda answer, A, b, w: (answer - w) @ (A @ (answer + w) / 2 - b) > 0)
def searches_uphill(right, w):
    """You end at a higher loss than you start from. Check the signs: p begins as −g, α is positive, α·p is added."""
    return 2 * w - right


@mistake
def started_from_zero(right_with, w):
    """You start from zero, as many textbooks do. Start from the `w` that is passed in."""
    return right_with(w=0 * w)


@mistake
def old_gradient_for_direction(A, b, w, steps):
    """Two steps are right, but not three. You add β times the last downhill gradient; add β times the last p."""
    return searches(A, b, w, steps, lambda g, p: -g[-1] - squared_ratio(g[-1], g[-2]) * g[-2])


@mistake
def first_gradient_kept(A, b, w, steps):
    """Two steps are right, but not three. Your β always divides by the very first gradient: renew it in each step."""
    return searches(A, b, w, steps, lambda g, p: -g[-1] + squared_ratio(g[-1], g[0]) * p)


@mistake(name="first_gradient_kept")
def gradient_never_renewed(A, b, w, steps):
    """Two steps are right, but not three. Your g stays the very first gradient: end each step with g ← g_new."""
    g = A @ w - b
    p = -g
    for _ in range(steps):
        w = w - (g @ p) / (p @ A @ p) * p
        p = b - A @ w + squared_ratio(A @ w - b, g) * p
    return w


def is_short_of_the_end(answer, A, b, w, steps):
    return on_the_way(answer, [conjugate_gradient(A, b, w, t) for t in range(steps)])


@mistake(spot=is_short_of_the_end)
def stopped_early(right_with, steps):
    """Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many."""
    return right_with(steps=min(steps, 2))


def flat_valleys(rng):
    """After one step the gradient is tiny, with far to go. In the second valley that first step is tiny too."""
    for across in (1, 1e-10):
        yield np.diag([1, 1e-4]), np.array([across, 1e-10]) * (1 + abs(small_numbers(rng, 2))), np.zeros(2), 2


def chain(rng):
    """Each step reaches one more weight, so that twelve steps all count, and rounding does not grow."""
    A = 2 * np.eye(14) - np.eye(14, k=1) - np.eye(14, k=-1)
    yield A, 10_000 * small_numbers(rng, 1) * np.eye(14)[0], np.zeros(14), 12


def short_of_the_minimum(*sizes):
    return lambda rng: [(*unfinished(rng, d, steps), steps) for d, steps in sizes]


@pytest.mark.points(2)
def test_conjugate_gradient(check):
    betas = direction_forgotten, beta_upside_down, beta_subtracted, old_gradient_overwritten, beta_of_norms
    counts = solved_outright, one_step_short, one_step_too_many, one_step_only, stopped_early
    others = started_from_zero, step_with_b_added, step_without_b, searches_uphill
    check("conjugate_gradient", *betas, *counts, *others, cases=short_of_the_minimum((3, 2), (4, 2), (4, 1)))


@pytest.mark.points(2)
def test_conjugate_gradient_for_more_steps(check):
    # Up to the third step the first two mistakes come out the same whichever formulas for α and β are used.
    cases = short_of_the_minimum((4, 3), (5, 3))
    directions = old_gradient_for_direction, first_gradient_kept, gradient_never_renewed
    check("conjugate_gradient", *directions, stopped_early, cases=cases)
    for cases in (short_of_the_minimum((6, 4)), flat_valleys, chain):
        check("conjugate_gradient", stopped_early, cases=cases)


@mistake
def s_and_y_swapped(right_with, s, y):
    """s and y have changed places: your matrix turns s into y. The inverse Hessian turns y into s."""
    return right_with(s=y, y=s)


@mistake
def hessian_updated(H, s, y):
    """This is BFGS's update for the Hessian itself. `H` stands for its inverse, which has a formula of its own."""
    return H - np.outer(H @ s, H @ s) / (s @ H @ s) + np.outer(y, y) / (y @ s)


@mistake
def dfp_update(H, s, y):
    """This is the older DFP update. It fits the secant equation too, but is another matrix than BFGS's."""
    return H - np.outer(H @ y, H @ y) / (y @ H @ y) + np.outer(s, s) / (y @ s)


@mistake
def factors_swapped(H, s, y):
    """The two factors around H have changed places. The one with s·yᵀ stands on the left."""
    V = np.eye(len(s)) - np.outer(s, y) / (y @ s)
    return V.T @ H @ V + np.outer(s, s) / (y @ s)


@mistake
def transpose_left_out(H, s, y):
    """You have the same factor on both sides of H, so the result is not symmetric. The right one is transposed."""
    V = np.eye(len(s)) - np.outer(s, y) / (y @ s)
    return V @ H @ V + np.outer(s, s) / (y @ s)


@mistake
def inner_for_outer(H, s, y):
    """For flat arrays `.T` does nothing, so `s @ y.T` is one number. The matrix s·yᵀ is `np.outer(s, y)`."""
    V = np.eye(len(s)) - 1
    return V @ H @ V + (s @ s) / (y @ s)


@mistake(name="elementwise_product")
def factors_entrywise(H, s, y):
    """`*` multiplies matrices entry by entry. The matrix product is `@`."""
    V = np.eye(len(s)) - np.outer(s, y) / (y @ s)
    return V * H * V.T + np.outer(s, s) / (y @ s)


@mistake
def last_term_left_out(right, s, y):
    """Your matrix turns y into zero. The last term, which makes it turn y into s, is missing."""
    return right - np.outer(s, s) / (y @ s)


@mistake
def multiplied_by_c(H, s, y):
    """You multiply by c = yᵀs where the formula divides by it."""
    V = np.eye(len(s)) - np.outer(s, y) * (y @ s)
    return V @ H @ V.T + np.outer(s, s) * (y @ s)


@mistake(name="transpose_left_out")
def right_factor_twice(H, s, y):
    """You have the factor with y·sᵀ on both sides of H, so the result is not symmetric. The left one has s·yᵀ."""
    V = np.eye(len(s)) - np.outer(y, s) / (y @ s)
    return V @ H @ V + np.outer(s, s) / (y @ s)


@mistake(name="inner_for_outer")
def last_term_a_number(right, s, y):
    """Your last term is one number, because `s @ s.T` is a dot product. The matrix s·sᵀ is `np.outer(s, s)`."""
    return right + (s @ s - np.outer(s, s)) / (y @ s)


@mistake(name="elementwise_product")
def entrywise_for_outer(H, s, y):
    """For flat arrays `.T` does nothing, so `s * y.T` is a vector. The matrix s·yᵀ is `np.outer(s, y)`."""
    V = np.eye(len(s)) - s * y / (y @ s)
    return V @ H @ V + s * s / (y @ s)


@mistake
def ones_for_identity(H, s, y):
    """Your I is 1 in every entry. The identity matrix has ones on its diagonal only: `np.eye(len(s))`."""
    V = 1 - np.outer(s, y) / (y @ s)
    return V @ H @ V.T + np.outer(s, s) / (y @ s)


@mistake
def old_estimate_left_out(right_with, s):
    """The argument `H` has no effect on your result. It stands between the two brackets."""
    return right_with(H=np.eye(len(s)))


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
    formulas = s_and_y_swapped, hessian_updated, dfp_update, last_term_left_out, multiplied_by_c, old_estimate_left_out
    factors = factors_swapped, transpose_left_out, right_factor_twice, ones_for_identity
    products = inner_for_outer, last_term_a_number, factors_entrywise, entrywise_for_outer
    check("bfgs_update", *formulas, *factors, *products, cases=secant_pairs, tell_apart=True)
    check("bfgs_update", cases=other_units)
