import numpy as np
import pytest

from autograder.api import edit, gives, mistakes, small_numbers

EQUIVALENT_MUTANTS = {
    "min_max": {"return (X - low) / np.where(high == low, 2, high - low)": "a constant column is 0 over any divisor"}
}

RATIO_SLIPS = mistakes(
    ratio_upside_down=edit("s", "(1 / s)")
    >> "This is 1 over the right ratio, which is this derivative with s·x in place of x, over the same with x.",
    scale_ignored=edit("s", "1")
    >> "The units do matter. Work out this derivative, by the weight, with s·x in place of x, and compare.",
    number_put_in=edit("s", "100")
    >> "This is the ratio for s = 100, which was only an example. Give it for any s, as an expression in `s`.",
)


@pytest.mark.points(1)
def test_gradient_ratio(check):
    check(
        scale_counted_twice=edit("s", "s**2")
        >> "At w = 0 every prediction is 0, so the errors do not depend on s. Where else does the feature appear?",
        also=RATIO_SLIPS,
    )


@pytest.mark.points(1)
def test_curvature_ratio(check):
    check(
        scale_counted_once=edit("s**2", "s")
        >> "Each of the two differentiations brings the feature out of the bracket once. You counted only one of them.",
        factor_2_kept=edit("s**2", "2 * s**2")
        >> "The constant in front of the curvature is there before and after the scaling, so it cancels in the ratio.",
        differentiated_by_s=edit("s**2", "2 * s")
        >> "This is 2·s. Two factors of s multiply, and a power is `**`. Nothing is differentiated by s, a constant.",
        also=RATIO_SLIPS,
    )


def is_one_of_the_limits(answer, X):
    return np.size(answer) == 1 and np.isclose(answer, len(X) / np.linalg.eigvalsh(X.T @ X)).any()


RATE_SLIPS = mistakes(
    lost_factor_2=edit("2 * ", "")
    >> "Your rate is twice too large. The Hessian has a factor 2 of its own, from the square in the loss.",
    best_rate_not_the_limit=edit("2 /", "1 /")
    >> "Your rate is half the limit: it lands on the ravine's floor at once. When does the miss start to grow?",
    summed_not_averaged=edit(" / len(X)", "")
    >> "This is the limit for the summed squared error. The loss is a mean, so its Hessian is divided by N.",
    divided_by_d=edit("len(X)", "X.shape[1]")
    >> "You divide the Hessian by the number of features. The mean is over the samples, the rows of `X`.",
    curvature_returned=edit("2 / ", "")
    >> "This is the largest curvature. What is asked for is the learning rate that it allows.",
    constant_left_out=edit("2 * ", "", " / len(X)", "")
    >> "You take the eigenvalues of XᵀX alone. The Hessian has the factor 2/N in front.",
    smallest_eigenvalue=edit("max", "min")
    >> "You used the smallest eigenvalue. It is the steepest direction that diverges first.",
    diagonal_only=edit("np.linalg.eigvalsh(hessian)", "hessian")
    >> "You used the largest entry of the Hessian. The steepest direction need not be an axis: it takes eigenvalues.",
    eigenvalues_not_sorted=edit("eigvalsh", "eigvals", ".max()", "[0].real", spot=is_one_of_the_limits)
    >> "Your limit comes from an eigenvalue that is not the largest. They need not come sorted: take the largest.",
    one_rate_for_each_direction=edit(".max()", "")
    >> "You return a limit for each direction. One ρ serves them all, so return the one that is reached first.",
)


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
    check(RATE_SLIPS, cases=designs)
    check(cases=lambda rng: [(unit * abs(small_numbers(rng, n, 12)),) for unit, n in ((0.001, 40), (10, 40), (1, 3))])


@pytest.mark.points(1)
def test_own_mean(check):
    check(
        summed_not_averaged=edit("mean", "sum") >> "This is the sum. Divide it by the number of values.",
        median_not_mean=edit("mean", "median")
        >> "This is the median, the middle value. The mean is the sum divided by the number of values.",
        test_data_included=edit(
            "given.train",
            "[*given.train, *given.test]",
            spot=lambda answer, given: abs(answer - np.mean([*given.train, *given.test])) < 0.05,
        )
        >> "You included the test values. The statistics come from the training set alone.",
    )


@pytest.mark.points(1)
def test_own_deviation(check):
    check(
        root_left_out=edit("np.sqrt", "") >> "This is the variance. The standard deviation is its square root.",
        ddof_1=edit("** 2)", "** 2) * 5 / 4", spot=lambda answer, right: abs(answer - right * np.sqrt(5 / 4)) < 0.05)
        >> "You divided by N − 1, as some calculators do. Here the squared distances are averaged: divide by N.",
        not_squared=gives(lambda given: np.mean(abs(given.train - given.train.mean())))
        >> "This is the mean distance from the mean. Square the distances, average them, and then take the root.",
        summed_not_averaged=edit("mean", "sum", spot=lambda answer, right: abs(answer - right * np.sqrt(5)) < 0.05)
        >> "You took the root of the sum of the squares. Divide by the number of values first.",
    )


@pytest.mark.points(1)
def test_own_scaled(check):
    check(
        scaled_by_its_own_statistics=edit("own_mean", "given.test.mean()", "own_deviation", "given.test.std()")
        >> "You scaled the test values by their own mean and deviation. Use those of the training set.",
        root_left_out=edit("own_deviation", "own_deviation**2")
        >> "You divided by the variance. Divide by the standard deviation.",
        only_centred=edit(" / own_deviation", "")
        >> "You took the mean away, but did not divide by the standard deviation.",
        not_centred=edit(" - own_mean", "")
        >> "You divided by the standard deviation, but did not take the mean away first.",
        sign_lost=gives(lambda right: -right)
        >> "The signs are the wrong way round. A value above the mean should come out positive.",
    )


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


# Rows, other columns and its place: first, last and between, since a loop may treat what follows it otherwise.
CONSTANT_COLUMNS = (3, 1, 0), (3, 1, 1), (4, 2, 1)


def with_constant_column(rng, X, at):
    """Halves are exact in binary, so the computed deviation is exactly 0, however it is computed."""
    return np.insert(X, at, rng.choice([-3.5, 2.5, 4.0, 7.0]), axis=1)


def across(statistics, X):
    """The rows' statistics without `keepdims`: in a square table, numpy lines them up with the columns."""
    return np.resize(statistics, X.shape[1])


def check_square_first(check, slips, square, cases):
    """A wrong axis often raises on other shapes, but gives a result on a square table, where it can be named."""
    check(slips, cases=square)
    check(slips, cases=cases)


def row_scores(X):
    return (X - X.mean(axis=1, keepdims=True)) / X.std(axis=1, keepdims=True)


def scaled_by_rows(X, train):
    return (X - across(train.mean(axis=1), train)) / across(train.std(axis=1), train)


STANDARDISE_SLIPS = mistakes(
    scaled_by_its_own_statistics=edit(
        "(test - mean) / deviation",
        "(test - test.mean(axis=0)) / test.std(axis=0)",
        # With one test row, a student's own deviation is 0, and they may or may not have guarded against that.
        spot=lambda answer, right: np.allclose(answer[0], right[0]) and np.allclose(answer[1].mean(axis=0), 0),
    )
    >> "You scale the test set by its own statistics. Both sets are scaled by those of the training set.",
    test_data_included=edit("mean = train", "both = np.vstack([train, test])\nmean = both", "train.std", "both.std")
    >> "Your mean and deviation come from both sets together. The test set must have no say in them.",
    second_set_not_scaled=edit("(test - mean) / deviation", "test")
    >> "The test set comes back as it was. It needs the mean and deviation that `train` had before it was scaled.",
    pair_swapped=edit("(train -", "(test -", "(test -", "(train -")
    >> "The two results are in the wrong order. Return the training set first.",
    one_set_returned=edit(", (test - mean) / deviation", "")
    >> "You return the training set alone. Return both, as a pair: `return a, b`.",
    wrong_axis=[
        gives(
            lambda train, test: (row_scores(train), row_scores(test)),
            spot=lambda answer, train: np.allclose(answer[0], row_scores(train)),
        )
        >> "You standardise each row. A feature is a column, so its statistics are taken down the rows: `axis=0`.",
        gives(lambda train, test: (scaled_by_rows(train, train), scaled_by_rows(test, train)))
        >> "`axis=1` gives one number for each row. A feature is a column, so its statistics need `axis=0`.",
    ],
    axis_left_out=edit("mean(axis=0)", "mean()", "std(axis=0)", "std()")
    >> "You use one mean and one deviation for the whole table. Each column needs its own: `axis=0`.",
    ddof_1=edit("std(axis=0)", "std(axis=0, ddof=1)")
    >> "Your variance divides by N − 1. Here it divides by N, as numpy's `std` does unless told otherwise.",
    root_left_out=edit("std", "var") >> "You divide by the variance. Divide by its root, the standard deviation.",
    not_centred=edit("(train - mean)", "train", "(test - mean)", "test")
    >> "You divide by the deviation, but do not take the mean away first.",
    brackets_left_out=edit("(train - mean)", "train - mean", "(test - mean)", "test - mean")
    >> "`x - mean / deviation` divides the mean alone. Put the difference in brackets.",
)
GUARD = "np.where(np.ptp(train, axis=0) == 0, 1, train.std(axis=0))"
CONSTANT_COLUMN_SLIPS = mistakes(
    divided_by_zero=edit(GUARD, "train.std(axis=0)", spot=lambda answer: not all(np.isfinite(a).all() for a in answer))
    >> "A constant column has the deviation 0, and dividing by it gives `nan` or `inf`. Such a column is only centred.",
    tiny_divisor=edit(GUARD, "train.std(axis=0) + 1e-12", spot=lambda answer: 100 < abs(answer[1]).max() < np.inf)
    >> "You divide a constant column by a tiny number, so a test value that differs becomes huge. Only centre it.",
    constant_column_zeroed=edit("== 0, 1", "== 0, np.inf")
    >> "You set a constant column to 0 in the test set too. Centre it: test values that differ keep their difference.",
    constant_column_untouched=edit("train.mean(axis=0)", "np.where(np.ptp(train, axis=0) == 0, 0, train.mean(axis=0))")
    >> "You leave a constant column as it was. It is not divided, but its mean is still taken away.",
    no_column_divided=edit("np.ptp(train, axis=0) == 0", "any(np.ptp(train, axis=0) == 0)")
    >> "One constant column stops you from dividing any column. Decide for each column on its own.",
)


def splits(rng):
    for n, m, d in ((3, 2, 2), (5, 2, 3), (4, 1, 3)):
        yield table(rng, n, d), table(rng, 3, d)[:m]


def splits_with_a_constant(rng):
    for n, d, at in CONSTANT_COLUMNS:
        train = with_constant_column(rng, table(rng, n, d), at)
        yield train, train[:2] + small_numbers(rng, 2, d + 1)


@pytest.mark.points(3)
def test_standardise(check):
    check_square_first(check, STANDARDISE_SLIPS, lambda rng: [(table(rng, 3, 3), table(rng, 3, 3))], splits)
    # Test values may lie far outside the training set's.
    check(cases=lambda rng: [(large_table(rng, 15), 1000 * large_table(rng, 20))])


@pytest.mark.points(1)
def test_standardise_with_a_constant_column(check):
    check(CONSTANT_COLUMN_SLIPS, cases=splits_with_a_constant)


MIN_MAX_SLIPS = mistakes(
    axis_left_out=edit("min(axis=0)", "min()", "max(axis=0)", "max()")
    >> "You use the smallest and largest value of the whole table. Each column needs its own: `axis=0`.",
    wrong_axis=[
        edit("min(axis=0)", "min(axis=1, keepdims=True)", "max(axis=0)", "max(axis=1, keepdims=True)")
        >> "You stretch each row. A feature is a column, so its extremes are taken down the rows: `axis=0`.",
        gives(lambda X: (X - across(X.min(axis=1), X)) / across(np.ptp(X, axis=1), X))
        >> "`axis=1` gives one number for each row. A feature is a column, so its extremes need `axis=0`.",
    ],
    divided_by_the_maximum=edit("high - low", "high")
    >> "You divide by the old maximum. After the shift, the column's largest value is its range.",
    not_shifted=[
        edit("(X - low)", "X", "high - low", "high") >> "You only divide by the maximum, "
        "so your columns do not start at 0. Shift them first, then divide by the range.",
        edit("(X - low)", "X") >> "Your columns have the right width but do not start at 0. Shift them first.",
    ],
    mean_subtracted=edit("X - low", "X - X.mean(axis=0)")
    >> "You take the mean away, so some values are negative. Which value should become 0?",
)


def tables(rng):
    yield (table(rng, 3, 2),)
    # A range below 1 must be stretched, just as a wide one is shrunk.
    yield (np.column_stack([table(rng, 5, 3), rng.permutation([0.1, 0.2, 0.4, 0.7, 0.8])]),)


@pytest.mark.points(2)
def test_min_max(check):
    check_square_first(check, MIN_MAX_SLIPS, lambda rng: [(table(rng, 3, 3),)], tables)
    check(cases=lambda rng: [(large_table(rng, 15),)])


@pytest.mark.points(1)
def test_min_max_with_a_constant_column(check):
    check(
        divided_by_zero=edit("np.where(high == low, 1, high - low)", "(high - low)")
        >> "A constant column has the range 0, and 0/0 is `nan`. Such a column should become 0.",
        constant_column_untouched=edit("X - low", "X - np.where(high == low, 0, low)")
        >> "You leave a constant column as it was. It should become 0.",
        cases=lambda rng: [(with_constant_column(rng, table(rng, n, d), at),) for n, d, at in CONSTANT_COLUMNS],
    )


TRANSPOSED = gives(lambda right_with, H: right_with(H=H.T).T)
ROWS_ACROSS = gives(lambda H, eps: (H - across(H.mean(axis=1), H)) / np.sqrt(across(H.var(axis=1), H) + eps))
BATCH_SLIPS = mistakes(
    wrong_axis=[
        TRANSPOSED
        >> "You normalise each row, which is layer norm. Batch norm takes each column's statistics, over the samples.",
        ROWS_ACROSS >> "`axis=1` gives one number for each row. Batch norm takes each column's statistics: `axis=0`.",
    ]
)
LAYER_SLIPS = mistakes(
    wrong_axis=TRANSPOSED
    >> "You normalise each column, which is batch norm. Layer norm takes each row's statistics, over the features.",
    keepdims_left_out=ROWS_ACROSS
    >> "Your rows' means and variances are lined up with the columns. Give both the shape (N, 1): `keepdims=True`.",
    left_transposed=gives(lambda right: right.T)
    >> "Your result has a sample in each column. If you transposed `H`, transpose the result back.",
)
NORM_SLIPS = mistakes(
    axis_left_out=gives(lambda H, eps: (H - H.mean()) / np.sqrt(H.var() + eps))
    >> "You use one mean and one variance for the whole of `H`. Say along which `axis` they are taken.",
    ddof_1=edit(") + eps", ", ddof=1) + eps")
    >> "Your variance divides by the number of values less 1. Divide by their number, as numpy's `var` does.",
    root_left_out=edit("np.sqrt", "") >> "You divide by the variance itself. Take the square root.",
    root_taken_twice=edit("var", "std")
    >> "You put the standard deviation under the root, but it is a root already. The variance goes there.",
)
EPS_SLIPS = mistakes(
    eps_outside_the_root=edit("np.sqrt(H.var", "(H.std")
    >> "You add ε to the standard deviation. It is added to the variance, inside the root.",
    eps_left_out=edit(" + eps", "", spot=lambda answer, right_with: np.allclose(answer, right_with(eps=0), atol=1e-3))
    >> "Your result does not depend on `eps`. Add the one that is passed in to the variance, inside the root.",
)


def activations(scale, *plans):
    """No row or column is nearly constant, or even a tiny ε would show."""

    def cases(rng):
        for n, d, eps in plans:
            H = 2 * small_numbers(rng, n, d)
            while min(H.var(axis=0).min(), H.var(axis=1).min()) < 0.3:
                H = 2 * small_numbers(rng, n, d)
            yield scale * H, eps

    return cases


def check_norm(check, axis_slips):
    """ε is too small to show here, so a misplaced or hard-coded ε costs only the other test's point."""
    square, others = activations(10, (3, 3, 1e-8)), activations(10, (3, 4, 1e-8), (5, 3, 1e-7))
    check_square_first(check, axis_slips + NORM_SLIPS, square, others)
    # The outlier is five deviations out in its row and in its column.
    check(cases=lambda rng: [(1000 * small_numbers(rng, 30, 28) + np.pad([[1e6]], ((29, 0), (27, 0))), 1e-8)])


def check_eps(check):
    check(EPS_SLIPS, cases=activations(1, (3, 4, 0.5), (5, 3, 0.1)))
    # Equal or nearly equal values need no special case: ε keeps the divisor from 0.
    check(cases=[(np.array([[5, 5, 5, 5], [5, 2, 10, 6], [5, 6, 4, 4]]) / 2, 0.5)])


@pytest.mark.points(1)
def test_batch_norm(check):
    check_norm(check, BATCH_SLIPS)


@pytest.mark.points(1)
def test_batch_norm_with_a_large_eps(check):
    check_eps(check)


@pytest.mark.points(1)
def test_layer_norm(check):
    check_norm(check, LAYER_SLIPS)


@pytest.mark.points(1)
def test_layer_norm_with_a_large_eps(check):
    check_eps(check)
