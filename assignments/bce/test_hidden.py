import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    STEPS_MISCOUNTED,
    edit,
    gives,
    mistake,
    mistakes,
    on_the_way,
    rho_left_out,
    small_numbers,
    stepped_uphill,
    stopped_early,
)

from .solution import bce_gradient, p, sigmoid, y

SIGMOID = "1. From a score to a probability"
CHAIN_RULE = "3. The great cancellation"
NO_SIGMOID = "You compare the label with the logit z. Turn the logit into a probability first."
SUMMED = "You took the sum over the samples. The loss in this assignment is their mean."
DIVIDED_BY_D = "You divide by the number of features. A mean divides by the number of samples, the rows of `X`."
NEGATIVE = (
    "Your loss is negative. The log of a probability is below 0, which is why the loss has a minus sign in front."
)


def logits(rng):
    yield (np.abs(small_numbers(rng, 2)) * [1, -1],)
    yield (np.append(small_numbers(rng, 2), [0, 6.5, -6.5]),)


@pytest.mark.points(1)
def test_sigmoid(check):
    check(
        exponent_sign=edit("-", "")
        >> "Your curve falls where it should rise: large logits get small probabilities. Check the sign inside `exp`.",
        brackets_missing=edit("(1 + np.exp(-np.asarray(z)))", "1 + np.exp(-np.asarray(z))")
        >> "Your values are above 1. Python divides before it adds, so the whole denominator needs brackets.",
        cases=logits,
    )


@pytest.mark.points(1)
def test_sigmoid_slope(check):
    check(
        sign_lost=gives(lambda right: -right)
        >> "Your slope is negative, but σ rises. There are two minus signs: one from the power −1, one from exp(−z).",
        inner_derivative_left_out=[
            gives(lambda: -(p**2)) >> "You differentiated the power −1 but not the bracket inside it. "
            "Multiply by the derivative of 1 + exp(−z).",
            gives(lambda: p**2)
            >> "You took −1 for the derivative of 1 + exp(−z). The exp(−z) stays as a factor: say it in terms of p.",
        ],
    )


@pytest.mark.points(2)
def test_dloss_dp(check):
    check(
        inner_sign_lost=edit("+", "-")
        >> "Your second term has the wrong sign. It meets two minus signs: the one in front, and the one inside 1 − p.",
        sign_lost=[
            gives(lambda right: -right)
            >> "The sign is the wrong way round. The loss has a minus sign in front, which applies to both terms.",
            edit("-y", "y") >> "Your first term has the wrong sign. "
            "Follow two minus signs: the one in front, and the one inside log(1 − p).",
        ],
        second_term_left_out=edit(" + (1 - y) / (1 - p)", "")
        >> "This covers only the label 1. Differentiate the term with log(1 − p) too.",
        derivative_by_z=gives(lambda: p - y) >> "This is the derivative by z, which comes next. "
        "Here p itself is the variable: differentiate the logarithms.",
    )


@pytest.mark.points(2)
def test_dloss_dz(check):
    check(
        sign_lost=gives(lambda right: -right)
        >> "The sign is the wrong way round. Try y = 1: raising z should lower the loss, so the slope is negative.",
        sigmoid_slope_kept=gives(lambda right: right * p * (1 - p))
        >> "The sigmoid's slope is still a factor, as it is for the squared error. Here it cancels the denominators.",
        sigmoid_slope_left_out=edit(" * sigmoid_slope", "")
        >> "This is the derivative by p. To go on from p to z, multiply by the slope of the sigmoid.",
        also=mistakes(
            sigmoid_slope_kept=gives(lambda right: 2 * right * p * (1 - p))
            >> "This is the worked example's result, for the squared error. "
            "Start from your own `dloss_dp`, for cross-entropy."
        ),
    )


def labelled(rng, n, d):
    """(w, X, y) with logits 0.3 to 3 in size. The least sure sample is right, and the next two are wrong.

    So in a set of three the errors outweigh the rest: the gradient is not 0, and swapping the labels shows.
    """
    X = np.zeros(0)
    while len(X) < n:
        w, X = small_numbers(rng, d), small_numbers(rng, 4 * n, d)
        X = X[(np.abs(X @ w) > 0.3) & (np.abs(X @ w) < 3)][:n]
    X = X[np.argsort(np.abs(X @ w))]
    X *= (np.sign(X @ w) * np.resize([1, -1], n))[:, None]
    return w, X, np.resize([1, 1, 0, 0, 0], n)


def datasets(rng):
    yield labelled(rng, 3, 2)
    yield labelled(rng, 5, 3)


def large_dataset(rng):
    """Many samples and large features, with ordinary logits."""
    w, X, labels = labelled(rng, 40, 12)
    yield w / 10_000, X * 10_000, labels


@pytest.mark.points(2)
def test_bce_loss(check):
    check(
        sum_not_mean=edit("mean", "sum") >> SUMMED,
        sign_lost=edit("-np.mean", "np.mean") >> NEGATIVE,
        second_term_left_out=edit(" + (1 - y) * np.log(1 - p)", "")
        >> "The samples with label 0 cost nothing in your loss. They need the term with log(1 − p).",
        wrong_log_base=[
            edit("log(p)", "log10(p)", "log(1 - p)", "log10(1 - p)")
            >> "You used the logarithm to base 10. The loss uses the natural one, `np.log`.",
            edit("log(p)", "log2(p)", "log(1 - p)", "log2(1 - p)")
            >> "You used the logarithm to base 2. The loss uses the natural one, `np.log`.",
        ],
        divided_by_d=edit("mean", "sum", "log(1 - p))", "log(1 - p)) / len(w)") >> DIVIDED_BY_D,
        labels_swapped=edit("(p)", "(1 - p)", "(1 - p)", "(p)")
        >> "Your loss rewards the wrong label. p is the probability of label 1, so log p goes with y = 1.",
        minus_on_one_term=edit("-np.mean(y", "np.mean(-y")
        >> "The minus sign reaches only your first term. Both logarithms need it: check your brackets.",
        sigmoid_left_out=edit("sigmoid(X @ w)", "X @ w")
        >> "You get `nan`, as from the log of a negative number. p, the sigmoid of `X @ w`, lies between 0 and 1.",
        cases=datasets,
    )
    check(cases=large_dataset)


def mean_or_sum(answer, right):
    return np.isclose(answer, [right.mean(), right.sum()], rtol=1e-4).any() and answer > 0


def ordinary_logits(rng):
    yield np.abs(small_numbers(rng, 4)) * [1, -1, 1, -1], np.array([1, 1, 0, 0])
    yield np.array([0, 4.5, -4.5]), np.array([rng.integers(2), 1, 0])


STABLE_SLIPS = mistakes(
    not_elementwise=gives(lambda right: right.mean(), spot=mean_or_sum)
    >> "You return one number for all the samples. This function returns an array, with one loss for each.",
    sign_lost=gives(lambda right: -right) >> NEGATIVE,
    labels_swapped=edit("y", "(1 - y)")
    >> "Your loss rewards the wrong label. A large positive logit should cost little when y = 1, and much when y = 0.",
    shift_not_added_back=edit("np.maximum(z, 0) + ", "")
    >> "Your loss is too low wherever z is positive. What you take out of the exponents must be added outside the log.",
    one_not_shifted=edit("-np.abs(z)", "np.minimum(z, 0)")
    >> "You take the largest exponent out of exp(z), but not out of the 1. That is exp(0), and must be shifted too.",
    log_left_out=edit(" + np.log1p(np.exp(-np.abs(z)))", "")
    >> "This is the perceptron's loss. With the largest exponent taken out, a logarithm is still left to add.",
)


@pytest.mark.points(1)
def test_stable_bce(check):
    check(STABLE_SLIPS, cases=ordinary_logits)


@mistake(spot=lambda answer: not np.isfinite(answer).all())
def inf_or_nan(z, y):
    """Large logits give `inf` or `nan`: an `exp` overflows, or p is rounded to 0 or 1 before its log is taken.
    Work from z, and take `exp` only of numbers that are not positive."""
    return -y * np.log(sigmoid(z)) - (1 - y) * np.log(1 - sigmoid(z))


def capped(answer, right, z):
    """Right where the logit is small, and nowhere too high."""
    return np.all(np.where(np.abs(z) < 10, np.abs(answer - right) < 0.01, answer < right + 1))


@mistake(spot=capped)
def p_clipped(z, y):
    """Your loss stops growing at large logits, as it does if you clip p or z, or add an epsilon. That hides the
    overflow but gives the wrong number. Rewrite the loss in terms of z instead."""
    clipped = np.clip(sigmoid(z), 1e-15, 1 - 1e-15)
    return -y * np.log(clipped) - (1 - y) * np.log(1 - clipped)


def extreme_logits(rng):
    # Each case has an ordinary logit too: max(z, 0) − yz alone is right at the extremes.
    yield np.array([1000, -1000, 1000, -1000, *small_numbers(rng, 1)]), np.array([1, 1, 0, 0, 1])
    # Here exp does not overflow yet, but 1 − p has already lost its digits.
    near, far = rng.integers(34, 37), rng.integers(50, 700)
    yield np.array([near, -near, far, -far, *small_numbers(rng, 1)]), np.array([0, 1, 0, 1, 0])


@pytest.mark.points(2)
def test_stable_bce_at_the_extremes(check):
    check(inf_or_nan, p_clipped, cases=extreme_logits)


def large_features(rng):
    """Every sample pulls each weight the same way, so no entry of the gradient is what is left of a cancellation."""
    labels = np.resize([1, 0, 0], 40)
    yield small_numbers(rng, 12) / 50_000, 10_000 * abs(small_numbers(rng, 40, 12)) * (2 * labels[:, None] - 1), labels


@pytest.mark.points(3)
def test_bce_gradient(check):
    times_slope = "(sigmoid(np.dot(X, w)) - y)", "((sigmoid(X @ w) - y) * sigmoid(X @ w) * sigmoid(-X @ w))"
    check(
        sign_lost=edit("return ", "return -", reread=CHAIN_RULE)
        >> "The sign is the wrong way round: this points downhill, and a gradient points uphill. Check p against y.",
        sum_not_mean=edit(" / len(X)", "") >> SUMMED,
        divided_by_d=edit("len(X)", "len(w)") >> DIVIDED_BY_D,
        sigmoid_slope_kept=edit(*times_slope, reread=CHAIN_RULE)
        >> "The sigmoid's slope is still a factor, as it is for the squared error. For cross-entropy it has cancelled.",
        sigmoid_left_out=edit("sigmoid(np.dot(X, w))", "X @ w") >> NO_SIGMOID,
        p_rounded=edit("sigmoid(np.dot(X, w))", "(X @ w > 0)")
        >> "You round p to 0 or 1, which gives the perceptron's gradient. Keep the probability as it is.",
        also=mistakes(
            sigmoid_slope_kept=edit(*times_slope, "return", "return 2 *", reread=CHAIN_RULE)
            >> "This is the gradient of the squared error. "
            "For cross-entropy, the sigmoid's slope cancels and there is no 2."
        ),
        cases=datasets,
    )
    check(cases=large_features)


@pytest.mark.points(2)
def test_own_w_next(check):
    check(
        stepped_uphill=edit("given.w -", "given.w +")
        >> "You stepped uphill. The gradient points to higher loss, so it is subtracted: w − ρ·∇L.",
        x_left_out=edit(" * given.x", "") >> "Both weights moved by the same amount. "
        "The last link, from z to a weight, multiplies by that weight's input.",
        rho_left_out=edit("given.rho * ", "")
        >> "You took the whole gradient as the step. Multiply it by the learning rate ρ first.",
        sigmoid_slope_kept=edit("* given.x", "* probability * (1 - probability) * given.x", reread=CHAIN_RULE)
        >> "Your step is too short by one factor, the sigmoid's slope. For cross-entropy that has cancelled.",
        exponent_sign=edit("[given.w", "[-given.w", reread=SIGMOID)
        >> "Your p is 1 minus the true one. Check the sign inside exp: a positive logit gives a p above ½.",
        sigmoid_left_out=edit("sigmoid(", "(") >> NO_SIGMOID,
        gradient_not_step=edit("given.w - given.rho * ", "")
        >> "This is the gradient. One thing is left to do: multiply it by ρ, and subtract that from `given.w`.",
        rounded_too_far=gives(
            lambda right: np.round(right, 2), spot=lambda answer, right: np.abs(answer - right).max() < 0.006
        )
        >> "You are close, but not to 3 decimals. Keep four decimals of p on the way, and give three in the answer.",
    )


def on_the_training_path(answer, X, y, rho, steps):
    path = [np.zeros(X.shape[1])]
    for _ in range(steps):
        path.append(path[-1] - rho * bce_gradient(path[-1], X, y))
    return on_the_way(answer, path)


def creeping(unit, sliver, steps):
    """Three samples settle the weights' sum at once. The fourth then moves their difference, by tiny steps."""
    X = unit * np.array([[1, 1], [1, 1], [1, 1], [sliver, -sliver]])
    return [(X, np.array([1, 1, 0, 1]), 3 / unit**2, steps)]


def large_steps(rng):
    _, X, labels = next(large_features(rng))
    yield X, labels, 1e-5, 1
    yield X / 1e7, labels, 1e6, 3


def training_sets(rng):
    # The first feature has the label's sign, so that every step is far longer than the tolerance.
    X, labels = small_numbers(rng, 3, 2), rng.permutation([0, 1, 1])
    X[:, 0] = rng.choice([0.75, 1.25, 1.5], 3) * (2 * labels - 1)
    yield X, labels, 0.5, 3
    yield *labelled(rng, 5, 3)[1:], 0.3, 6


@pytest.mark.points(2)
def test_train_logistic(check):
    cut_short = edit("steps", "min(steps, 2)", spot=on_the_training_path) >> stopped_early.text
    each_sample = "for x, label in zip(X, y):\n        w = w + rho * (label - sigmoid(w @ x)) * x"
    check(
        (stepped_uphill, rho_left_out, STEPS_MISCOUNTED),
        p_computed_once=edit("(w, X", "(np.zeros_like(w), X")
        >> "Every step of yours uses the probabilities at w = 0. They change with w: work them out inside the loop.",
        sum_not_mean=edit("rho", "rho * len(X)")
        >> "Your steps are N times too long. The loss is the mean over the samples, and so is its gradient.",
        stepped_for_each_sample=edit("w = w - rho * bce_gradient(w, X, y)", each_sample)
        >> "You step after each sample, as the perceptron does. "
        "Here one step uses the mean gradient of all the samples.",
        stopped_early=cut_short,
        cases=training_sets,
    )
    check(stopped_early=cut_short, cases=creeping(1, 1.3e-6, LONG_RUN // 2))
    check(stopped_early=cut_short, cases=creeping(0.002, 1.3e-5, LONG_RUN))  # a smaller gradient still
    check(cases=large_steps)


@pytest.mark.points(2)
def test_softmax_gradient(check):
    check(
        sign_lost=gives(lambda right: -right) >> "The sign is the wrong way round. "
        "Raising the true class's logit lowers the loss, so that entry is negative.",
        index_subtracted=edit("np.eye(len(z))[k]", "k")
        >> "You subtract the number k from every entry. k only says which class is true: use its one-hot vector.",
        one_hot_left_out=edit(" - np.eye(len(z))[k]", "")
        >> "These are the probabilities themselves. The loss has a second term, which depends on the true class.",
        counted_from_1=edit("k", "k - 1")
        >> "You take the class before k for the true one. Classes are counted from 0, as Python does.",
        sigmoid_for_softmax=edit("powers / powers.sum()", "sigmoid(z)")
        >> "You take the sigmoid of each logit by itself. Softmax shares one denominator, so that the p's add up to 1.",
        one_subtracted_everywhere=edit("np.eye(len(z))[k]", "1")
        >> "You subtract 1 from every entry. The loss's second term has only the true class's logit in it.",
        cases=lambda rng: [(small_numbers(rng, 3), 2), (small_numbers(rng, 4), 0), (small_numbers(rng, 5), 3)],
    )
    check(cases=lambda rng: [(small_numbers(rng, 12), 11)])


def extreme_classes(rng):
    gaps = rng.choice([0.5, 1.0, 1.5, 2.5], 2, replace=False)
    # The mean, the median, both ends and the true class are all far below the largest, so none will do as the shift.
    yield np.array([-1000, 1000 - gaps[0], -1000, 1000, -1000]), 2
    yield np.array([-1000, *(gaps - 1000)]), 2


EXTREME_SLIPS = mistakes(
    overflow=edit(" - z.max()", "", spot=lambda answer: not np.isfinite(answer).all())
    >> "Extreme logits give `nan`: `exp` overflows, or every term rounds to 0. Shift them so that the largest is 0.",
    logits_clipped=edit("z - z.max()", "np.clip(z, -500, 500)")
    >> "Clipping makes different logits equal, and so changes the probabilities. Shift them all by one amount instead.",
)


@pytest.mark.points(1)
def test_softmax_gradient_at_the_extremes(check):
    check(EXTREME_SLIPS, cases=extreme_classes)
