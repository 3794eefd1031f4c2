import numpy as np
import pytest

from autograder.api import mistake, small_numbers

from .solution import s

EQUIVALENT_MUTANTS = {
    "min_max": {"return (X - low) / np.where(high == low, 2, high - low)": "a constant column is 0 over any divisor"}
}


@mistake
def ratio_upside_down(right):
    """This is old divided by new. The ratio asked for is new divided by old: does a larger feature make it larger?"""
    return 1 / right


@mistake
def scale_ignored():
    """The units do matter. Put s·x in place of x in the formula for this derivative, and see what comes out."""
    return 1


@mistake
def scale_counted_twice():
    """At w = 0 every prediction is 0, so the errors do not depend on s. Where else does the feature appear?"""
    return s**2


@mistake
def number_put_in(right):
    """This is the ratio for s = 100, which was only an example. Give it for any s, as an expression in `s`."""
    return right.subs(s, 100)


@pytest.mark.points(1)
def test_gradient_ratio(check):
    check("gradient_ratio", scale_counted_twice, ratio_upside_down, scale_ignored, number_put_in)


@mistake
def scale_counted_once():
    """Each of the two differentiations brings the feature out of the bracket once. You counted only one of them."""
    return s


@mistake
def factor_2_kept():
    """The constant in front of the curvature is there before and after the scaling, so it cancels in the ratio."""
    return 2 * s**2


@mistake
def differentiated_by_s():
    """You seem to have differentiated by s. The derivatives are by the weight; s is a constant."""
    return 2 * s


@pytest.mark.points(1)
def test_curvature_ratio(check):
    factors = scale_counted_once, factor_2_kept, differentiated_by_s
    check("curvature_ratio", *factors, ratio_upside_down, scale_ignored, number_put_in)


@mistake
def lost_factor_2(right):
    """Your rate is twice too large. The Hessian has a factor 2 of its own, from the square in the loss."""
    return 2 * right


@mistake
def best_rate_not_the_limit(right):
    """Your rate is half the limit: it lands on the ravine's floor at once. When does the miss start to grow?"""
    return right / 2


@mistake
def summed_not_averaged(right, X):
    """This is the limit for the summed squared error. The loss is a mean, so its Hessian is divided by N."""
    return right / len(X)


@mistake
def divided_by_d(right, X):
    """You divide the Hessian by the number of features. The mean is over the samples, the rows of `X`."""
    return right * X.shape[1] / X.shape[0]


@mistake
def constant_left_out(right, X):
    """You take the eigenvalues of XᵀX alone. The Hessian has the factor 2/N in front."""
    return right * 2 / len(X)


def all_rates(X):
    return len(X) / np.linalg.eigvalsh(X.T @ X)


@mistake
def one_rate_for_each_direction(X):
    """You return a limit for each direction. One ρ serves them all, so return the one that is reached first."""
    return all_rates(X)


@mistake
def smallest_eigenvalue(X):
    """You used the smallest eigenvalue. It is the steepest direction that diverges first."""
    return all_rates(X).max()


@mistake
def diagonal_only(X):
    """You used the largest entry of the Hessian. The steepest direction need not be an axis: it takes eigenvalues."""
    return len(X) / (X.T @ X).max()


@mistake(spot=lambda answer, X: np.size(answer) == 1 and np.isclose(answer, all_rates(X)).any())
def eigenvalues_not_sorted(X):
    """You take an eigenvalue by its place, but `eig` and `eigvals` return them in no fixed order. Take the largest."""
    return len(X) / np.linalg.eigvals(X.T @ X)[0].real


@mistake
def curvature_returned(right):
    """This is the largest curvature. What is asked for is the learning rate that it allows."""
    return 2 / right


def has_clear_top(X):
    """Whether the largest eigenvalue stands clear of the others and of the diagonal."""
    sizes = np.linalg.eigvalsh(X.T @ X)
    return sizes[0] > 0.2 and sizes[-1] > 1.5 * sizes[-2] and sizes[-1] > 1.1 * (X.T @ X).max()


def designs(rng):
    """`np.linalg.eig` lists the largest eigenvalue first in one, second in the next, and not last in the third."""
    for n, d, place in ((3, 2, 0), (5, 2, 1), (4, 3, 0)):
        X = small_numbers(rng, n, d)
        while not has_clear_top(X) or np.linalg.eigvals(X.T @ X).argmax() != place:
            X = small_numbers(rng, n, d)
        yield (X,)


@pytest.mark.points(3)
def test_largest_rate(check):
    scale = lost_factor_2, best_rate_not_the_limit, summed_not_averaged, divided_by_d, curvature_returned
    directions = smallest_eigenvalue, diagonal_only, eigenvalues_not_sorted, one_rate_for_each_direction
    check("largest_rate", *scale, constant_left_out, *directions, cases=designs)
    check("largest_rate", cases=lambda rng: [(unit * abs(small_numbers(rng, 40, 12)),) for unit in (0.001, 10)])


@mistake(
    name="test_data_included", spot=lambda answer, given: abs(answer - np.mean([*given.train, *given.test])) < 0.05
)
def own_mean_of_both(given):
    """You included the test values. The statistics come from the training set alone."""
    return np.mean([*given.train, *given.test])


@mistake(name="summed_not_averaged")
def own_sum(given):
    """This is the sum. Divide it by the number of values."""
    return given.train.sum()


@mistake
def median_not_mean(given):
    """This is the median, the middle value. The mean is the sum divided by the number of values."""
    return np.median(given.train)


@pytest.mark.points(1)
def test_own_mean(check):
    check("own_mean", own_sum, median_not_mean, own_mean_of_both)


@mistake(name="root_left_out")
def own_variance(right):
    """This is the variance. The standard deviation is its square root."""
    return right**2


@mistake(name="ddof_1", spot=lambda answer, right: abs(answer - right * np.sqrt(5 / 4)) < 0.05)
def own_ddof_1(right):
    """You divided by N − 1, as some calculators do. Here the squared distances are averaged: divide by N."""
    return right * np.sqrt(5 / 4)


@mistake(name="not_squared")
def own_mean_distance(given):
    """This is the mean distance from the mean. Square the distances, average them, and then take the root."""
    return np.mean(abs(given.train - given.train.mean()))


@mistake(name="summed_not_averaged", spot=lambda answer, right: abs(answer - right * np.sqrt(5)) < 0.05)
def own_root_of_sum(right):
    """You took the root of the sum of the squares. Divide by the number of values first."""
    return right * np.sqrt(5)


@pytest.mark.points(1)
def test_own_deviation(check):
    check("own_deviation", own_variance, own_ddof_1, own_mean_distance, own_root_of_sum)


@mistake(name="scaled_by_its_own_statistics")
def own_test_statistics(given):
    """You scaled the test values by their own mean and deviation. Use those of the training set."""
    return (given.test - given.test.mean()) / given.test.std()


@mistake(name="root_left_out")
def own_divided_by_variance(right, own_deviation):
    """You divided by the variance. Divide by the standard deviation."""
    return right / own_deviation


@mistake(name="only_centred")
def own_only_centred(given, own_mean):
    """You took the mean away, but did not divide by the standard deviation."""
    return given.test - own_mean


@mistake(name="not_centred")
def own_not_centred(given, own_deviation):
    """You divided by the standard deviation, but did not take the mean away first."""
    return given.test / own_deviation


@mistake
def sign_lost(right):
    """The signs are the wrong way round. A value above the mean should come out positive."""
    return -right


@pytest.mark.points(1)
def test_own_scaled(check):
    check("own_scaled", own_test_statistics, own_divided_by_variance, own_only_centred, own_not_centred, sign_lost)


def table(rng, n, d):
    """Columns far apart, the first with a deviation below 1 and the rest above; no row or column is constant."""
    while True:
        X = small_numbers(rng, n, d).round(1) * [0.5, 10, 3, 4][:d] + [2, 50, -9, 20][:d]
        spread = X.std(axis=0)
        if 0.3 < spread[0] < 0.9 and all(spread[1:] > 1.2) and abs(X - X.mean(axis=0)).min() > 0.02:
            return X


def large_table(rng, n):
    """Twelve columns in units from 0.1 to 10,000."""
    ranks = np.column_stack([rng.permutation(n) for _ in range(12)])
    return (ranks + small_numbers(rng, n, 12)) * np.logspace(-1, 4, 12).round(1)


def with_constant_column(rng, X):
    """Halves are exact in binary, so the computed deviation is exactly 0, however it is computed."""
    return np.insert(X, rng.integers(X.shape[1] + 1), rng.choice([-3.5, 2.5, 4.0, 7.0]), axis=1)


def scaled(train, test, centre, spread):
    return (train - centre) / spread, (test - centre) / spread


def across(statistics, X):
    """The rows' statistics without `keepdims`: in a square table, numpy lines them up with the columns."""
    return np.resize(statistics, X.shape[1])


def check_square_first(check, name, *mistakes, square, cases):
    """A wrong axis often raises on other shapes, but gives a result on a square table, where it can be named."""
    check(name, *mistakes, cases=square)
    check(name, *mistakes, cases=cases)


def z_scores(X, axis, ddof=0):
    return (X - X.mean(axis=axis, keepdims=True)) / X.std(axis=axis, keepdims=True, ddof=ddof)


# With one test row, a student's own deviation is 0, and they may or may not have guarded against that.
@mistake(spot=lambda answer, right: np.allclose(answer[0], right[0]) and np.allclose(answer[1].mean(axis=0), 0))
def scaled_by_its_own_statistics(train, test):
    """You scale the test set by its own statistics. Both sets are scaled by those of the training set."""
    return z_scores(train, 0), z_scores(test, 0)


@mistake(name="test_data_included")
def statistics_of_both(train, test):
    """Your mean and deviation come from both sets together. The test set must have no say in them."""
    both = np.vstack([train, test])
    return scaled(train, test, both.mean(axis=0), both.std(axis=0))


@mistake(name="wrong_axis", spot=lambda answer, train: np.allclose(answer[0], z_scores(train, 1)))
def rows_standardised(train, test):
    """You standardise each row. A feature is a column, so its statistics are taken down the rows: `axis=0`."""
    return z_scores(train, 1), z_scores(test, 1)


@mistake(name="wrong_axis")
def statistics_of_the_rows(train, test):
    """`axis=1` gives one number for each row. A feature is a column, so its statistics need `axis=0`."""
    return scaled(train, test, across(train.mean(axis=1), train), across(train.std(axis=1), train))


@mistake
def brackets_left_out(train, test):
    """`x - mean / deviation` divides the mean alone. Put the difference in brackets."""
    return scaled(train, test, train.mean(axis=0) / train.std(axis=0), 1)


@mistake(name="axis_left_out")
def one_mean_for_all(train, test):
    """You use one mean and one deviation for the whole table. Each column needs its own: `axis=0`."""
    return scaled(train, test, train.mean(), train.std())


@mistake(name="ddof_1")
def sample_deviation(train, test):
    """Your variance divides by N − 1. Here it divides by N, as numpy's `std` does unless told otherwise."""
    return scaled(train, test, train.mean(axis=0), train.std(axis=0, ddof=1))


@mistake(name="root_left_out")
def divided_by_variance(train, test):
    """You divide by the variance. Divide by its root, the standard deviation."""
    return scaled(train, test, train.mean(axis=0), train.var(axis=0))


@mistake(name="not_centred")
def only_divided(train, test):
    """You divide by the deviation, but do not take the mean away first."""
    return scaled(train, test, 0, train.std(axis=0))


@mistake
def second_set_not_scaled(right, test):
    """The test set comes back as it was. Are its statistics taken from a `train` that you have already scaled?"""
    return right[0], test


@mistake
def pair_swapped(right):
    """The two results are in the wrong order. Return the training set first."""
    return right[1], right[0]


@mistake
def one_set_returned(right):
    """You return the training set alone. Return both, as a pair: `return a, b`."""
    return right[0]


@mistake(name="divided_by_zero", spot=lambda answer: not all(np.isfinite(part).all() for part in answer))
def zero_deviation(train, test):
    """A constant column has the deviation 0, and dividing by it gives `nan` or `inf`. Such a column is only centred."""
    return scaled(train, test, train.mean(axis=0), train.std(axis=0))


@mistake(spot=lambda answer: 100 < abs(answer[1]).max() < np.inf)
def tiny_divisor(train, test):
    """You divide a constant column by a tiny number, so a test value that differs becomes huge. Only centre it."""
    return scaled(train, test, train.mean(axis=0), train.std(axis=0) + 1e-12)


@mistake
def constant_column_zeroed(right, train):
    """You set a constant column to 0 in the test set too. Centre it: test values that differ keep their difference."""
    return right[0], right[1] * (np.ptp(train, axis=0) > 0)


@mistake(name="constant_column_untouched")
def constant_not_centred(right, train):
    """You leave a constant column as it was. It is not divided, but its mean is still taken away."""
    constant = train[0] * (np.ptp(train, axis=0) == 0)
    return right[0] + constant, right[1] + constant


@mistake
def no_column_divided(right, train, test):
    """One constant column stops you from dividing any column. Decide for each column on its own."""
    return right if np.ptp(train, axis=0).all() else scaled(train, test, train.mean(axis=0), 1)


def square_split(rng):
    yield table(rng, 3, 3), table(rng, 3, 3)


def splits(rng):
    for n, m, d in ((3, 2, 2), (5, 2, 3), (4, 1, 3)):
        yield table(rng, n, d), table(rng, 3, d)[:m]


def splits_with_a_constant(rng):
    for n, d in ((3, 1), (4, 2)):
        train = with_constant_column(rng, table(rng, n, d))
        yield train, train[:2] + small_numbers(rng, 2, d + 1)


@pytest.mark.points(3)
def test_standardise(check):
    sets = scaled_by_its_own_statistics, statistics_of_both, second_set_not_scaled, pair_swapped, one_set_returned
    axes = rows_standardised, statistics_of_the_rows, one_mean_for_all
    formula = sample_deviation, divided_by_variance, only_divided, brackets_left_out
    check_square_first(check, "standardise", *sets, *axes, *formula, square=square_split, cases=splits)
    # Test values may lie far outside the training set's.
    check("standardise", cases=lambda rng: [(large_table(rng, 15), 1000 * large_table(rng, 20))])


@pytest.mark.points(1)
def test_standardise_with_a_constant_column(check):
    mistakes = zero_deviation, tiny_divisor, constant_column_zeroed, constant_not_centred, no_column_divided
    check("standardise", *mistakes, cases=splits_with_a_constant)


@mistake(name="axis_left_out")
def one_range_for_all(X):
    """You use the smallest and largest value of the whole table. Each column needs its own: `axis=0`."""
    return (X - X.min()) / np.ptp(X)


@mistake(name="wrong_axis")
def rows_stretched(X):
    """You stretch each row. A feature is a column, so its extremes are taken down the rows: `axis=0`."""
    return (X - X.min(axis=1, keepdims=True)) / np.ptp(X, axis=1, keepdims=True)


@mistake(name="wrong_axis")
def extremes_of_the_rows(X):
    """`axis=1` gives one number for each row. A feature is a column, so its extremes need `axis=0`."""
    return (X - across(X.min(axis=1), X)) / across(np.ptp(X, axis=1), X)


@mistake(name="not_shifted")
def share_of_the_maximum(X):
    """You only divide by the maximum, so your columns do not start at 0. Shift them first, then divide by the range."""
    return X / X.max(axis=0)


@mistake
def divided_by_the_maximum(X):
    """You divide by the old maximum. After the shift, the column's largest value is its range."""
    return (X - X.min(axis=0)) / X.max(axis=0)


@mistake
def not_shifted(X):
    """Your columns have the right width but do not start at 0. Shift them first."""
    return X / np.ptp(X, axis=0)


@mistake
def mean_subtracted(X):
    """You take the mean away, so some values are negative. Which value should become 0?"""
    return (X - X.mean(axis=0)) / np.ptp(X, axis=0)


@mistake(name="divided_by_zero")
def zero_range(X):
    """A constant column has the range 0, and 0/0 is `nan`. Such a column should become 0."""
    return (X - X.min(axis=0)) / np.ptp(X, axis=0)


@mistake
def constant_column_untouched(right, X):
    """You leave a constant column as it was. It should become 0."""
    return np.where(np.ptp(X, axis=0) == 0, X, right)


def square_table(rng):
    yield (table(rng, 3, 3),)


def tables(rng):
    yield (table(rng, 3, 2),)
    # A range below 1 must be stretched, just as a wide one is shrunk.
    yield (np.column_stack([table(rng, 5, 3), rng.permutation([0.1, 0.2, 0.4, 0.7, 0.8])]),)


def tables_with_a_constant(rng):
    yield (with_constant_column(rng, table(rng, 3, 1)),)
    yield (with_constant_column(rng, table(rng, 4, 2)),)


@pytest.mark.points(2)
def test_min_max(check):
    axes = one_range_for_all, rows_stretched, extremes_of_the_rows
    formula = divided_by_the_maximum, share_of_the_maximum, not_shifted, mean_subtracted
    check_square_first(check, "min_max", *axes, *formula, square=square_table, cases=tables)
    check("min_max", cases=lambda rng: [(large_table(rng, 15),)])


@pytest.mark.points(1)
def test_min_max_with_a_constant_column(check):
    check("min_max", zero_range, constant_column_untouched, cases=tables_with_a_constant)


def moments(H, right):
    """The centred values and their variance, along the axis that the right answer is centred on."""
    axis = 0 if np.allclose(right.mean(axis=0), 0) else 1
    return H - H.mean(axis=axis, keepdims=True), H.var(axis=axis, keepdims=True)


@mistake
def axis_left_out(H, eps):
    """You use one mean and one variance for the whole of `H`. Say along which `axis` they are taken."""
    return (H - H.mean()) / np.sqrt(H.var() + eps)


@mistake(name="wrong_axis")
def batch_wrong_axis(right_with, H):
    """You normalise each row, which is layer norm. Batch norm takes each column's statistics, over the samples."""
    return right_with(H=H.T).T


@mistake(name="wrong_axis")
def layer_wrong_axis(right_with, H):
    """You normalise each column, which is batch norm. Layer norm takes each row's statistics, over the features."""
    return right_with(H=H.T).T


@mistake(name="wrong_axis")
def batch_statistics_of_the_rows(H, eps):
    """`axis=1` gives one number for each row. Batch norm takes each column's statistics: `axis=0`."""
    return (H - across(H.mean(axis=1), H)) / np.sqrt(across(H.var(axis=1), H) + eps)


@mistake
def keepdims_left_out(H, eps):
    """Your rows' means and variances are lined up with the columns. Give both the shape (N, 1): `keepdims=True`."""
    return (H - across(H.mean(axis=1), H)) / np.sqrt(across(H.var(axis=1), H) + eps)


@mistake
def left_transposed(right):
    """Your result has a sample in each column. If you transposed `H`, transpose the result back."""
    return right.T


@mistake
def ddof_1(right, H, eps):
    """Your variance divides by the number of values less 1. Divide by their number, as numpy's `var` does."""
    centred, variance = moments(H, right)
    count = H.size / variance.size
    return centred / np.sqrt(variance * count / (count - 1) + eps)


@mistake
def root_left_out(right, H, eps):
    """You divide by the variance itself. Take the square root."""
    centred, variance = moments(H, right)
    return centred / (variance + eps)


@mistake
def root_taken_twice(right, H, eps):
    """You put the standard deviation under the root, but it is a root already. The variance goes there."""
    centred, variance = moments(H, right)
    return centred / np.sqrt(np.sqrt(variance) + eps)


@mistake
def eps_outside_the_root(right, H, eps):
    """You add ε to the standard deviation. It is added to the variance, inside the root."""
    centred, variance = moments(H, right)
    return centred / (np.sqrt(variance) + eps)


@mistake(spot=lambda answer, right_with: np.allclose(answer, right_with(eps=0), atol=1e-3))
def eps_left_out(right_with):
    """Your result does not depend on `eps`. Add the one that is passed in to the variance, inside the root."""
    return right_with(eps=0)


def activations(scale, *plans):
    """No row or column is nearly constant, or even a tiny ε would show."""

    def cases(rng):
        for n, d, eps in plans:
            H = 2 * small_numbers(rng, n, d)
            while min(H.var(axis=0).min(), H.var(axis=1).min()) < 0.3:
                H = 2 * small_numbers(rng, n, d)
            yield scale * H, eps

    return cases


def check_norm(check, name, *axes):
    """ε is too small to show here, so a misplaced or hard-coded ε costs only the other test's point."""
    mistakes = *axes, axis_left_out, ddof_1, root_left_out, root_taken_twice
    square, others = activations(10, (3, 3, 1e-8)), activations(10, (3, 4, 1e-8), (5, 3, 1e-7))
    check_square_first(check, name, *mistakes, square=square, cases=others)
    # The outlier is five deviations out in its row and in its column.
    check(name, cases=lambda rng: [(1000 * small_numbers(rng, 30, 28) + np.pad([[1e6]], ((29, 0), (27, 0))), 1e-8)])


def check_eps(check, name):
    check(name, eps_outside_the_root, eps_left_out, cases=activations(1, (3, 4, 0.5), (5, 3, 0.1)))
    # Equal values need no special case: ε keeps the divisor from 0.
    check(name, cases=[(np.array([[2.5, 2.5, 2.5], [2.5, 1.0, 5.0]]), 0.5)])


@pytest.mark.points(1)
def test_batch_norm(check):
    check_norm(check, "batch_norm", batch_wrong_axis, batch_statistics_of_the_rows)


@pytest.mark.points(1)
def test_batch_norm_with_a_large_eps(check):
    check_eps(check, "batch_norm")


@pytest.mark.points(1)
def test_layer_norm(check):
    check_norm(check, "layer_norm", layer_wrong_axis, keepdims_left_out, left_transposed)


@pytest.mark.points(1)
def test_layer_norm_with_a_large_eps(check):
    check_eps(check, "layer_norm")
