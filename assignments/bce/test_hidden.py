import numpy as np
import pytest

from autograder.api import (
    LONG_RUN,
    mistake,
    on_the_way,
    one_step_only,
    one_step_short,
    one_step_too_many,
    rho_left_out,
    small_numbers,
    stepped_uphill,
)

from .solution import bce_gradient, p, sigmoid, y

SIGMOID = "1. From a score to a probability"
CHAIN_RULE = "3. The great cancellation"


@mistake
def exponent_sign(z):
    """Your curve falls where it should rise: large logits get small probabilities. Check the sign inside `exp`."""
    return 1 / (1 + np.exp(z))


@mistake
def brackets_missing(z):
    """Your values are above 1. Python divides before it adds, so the whole denominator needs brackets."""
    return 1 + np.exp(-z)


def logits(rng):
    yield (np.abs(small_numbers(rng, 2)) * [1, -1],)
    yield (np.append(small_numbers(rng, 2), [0, 6.5, -6.5]),)


@pytest.mark.points(1)
def test_sigmoid(check):
    check("sigmoid", exponent_sign, brackets_missing, cases=logits)


@mistake(name="sign_lost")
def slope_negative(right):
    """Your slope is negative, but σ rises. There are two minus signs: one from the power −1, one from exp(−z)."""
    return -right


@mistake
def inner_derivative_left_out():
    """You differentiated the power −1 but not the bracket inside it. Multiply by the derivative of 1 + exp(−z)."""
    return -(p**2)


@mistake(name="inner_derivative_left_out")
def only_the_inner_sign():
    """You took −1 for the derivative of 1 + exp(−z). The exp(−z) stays as a factor: say it in terms of p."""
    return p**2


@pytest.mark.points(1)
def test_sigmoid_slope(check):
    check("sigmoid_slope", slope_negative, inner_derivative_left_out, only_the_inner_sign)


@mistake
def inner_sign_lost():
    """Your second term has the wrong sign. In log(1 − p) the inside is 1 − p, which has a derivative of its own."""
    return -y / p - (1 - y) / (1 - p)


@mistake(name="sign_lost")
def leading_minus_lost(right):
    """The sign is the wrong way round. The loss has a minus sign in front, which applies to both terms."""
    return -right


@mistake(name="sign_lost")
def both_signs_lost():
    """Your first term has the wrong sign. Follow two minus signs: the one in front, and the one inside log(1 − p)."""
    return y / p + (1 - y) / (1 - p)


@mistake(name="second_term_left_out")
def only_the_first_term():
    """This covers only the label 1. Differentiate the term with log(1 − p) too."""
    return -y / p


@mistake
def derivative_by_z():
    """This is the derivative by z, which comes next. Here p itself is the variable: differentiate the logarithms."""
    return p - y


@pytest.mark.points(2)
def test_dloss_dp(check):
    check("dloss_dp", inner_sign_lost, leading_minus_lost, both_signs_lost, only_the_first_term, derivative_by_z)


@mistake(name="sign_lost")
def error_reversed(right):
    """The sign is the wrong way round. Try y = 1: raising z should lower the loss, so the slope is negative."""
    return -right


@mistake(name="sigmoid_slope_kept")
def slope_not_cancelled(right):
    """The sigmoid's slope is still a factor, as it is for the squared error. Here it cancels the denominators."""
    return right * p * (1 - p)


@mistake(name="sigmoid_slope_kept")
def squared_error_slope(right):
    """This is the worked example's result, for the squared error. Start from your own `dloss_dp`, for cross-entropy."""
    return 2 * right * p * (1 - p)


@mistake
def sigmoid_slope_left_out(dloss_dp):
    """This is the derivative by p. To go on from p to z, multiply by the slope of the sigmoid."""
    return dloss_dp


@pytest.mark.points(2)
def test_dloss_dz(check):
    check("dloss_dz", error_reversed, slope_not_cancelled, sigmoid_slope_left_out, squared_error_slope)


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


@mistake
def sum_not_mean(right, X):
    """You took the sum over the samples. The loss in this assignment is their mean."""
    return right * len(X)


@mistake(name="sign_lost")
def loss_negative(right):
    """Your loss is negative. The log of a probability is below 0, which is why the loss has a minus sign in front."""
    return -right


@mistake
def second_term_left_out(w, X, y):
    """The samples with label 0 cost nothing in your loss. They need the term with log(1 − p)."""
    return -np.mean(y * np.log(sigmoid(X @ w)))


@mistake(name="wrong_log_base")
def log_base_10(right):
    """You used the logarithm to base 10. The loss uses the natural one, `np.log`."""
    return right / np.log(10)


@mistake(name="wrong_log_base")
def log_base_2(right):
    """You used the logarithm to base 2. The loss uses the natural one, `np.log`."""
    return right / np.log(2)


@mistake
def divided_by_d(right, X):
    """You divide by the number of features. A mean divides by the number of samples, the rows of `X`."""
    return right * len(X) / X.shape[1]


@mistake
def labels_swapped(right_with, y):
    """Your loss rewards the wrong label. p is the probability of label 1, so log p goes with y = 1."""
    return right_with(y=1 - y)


@mistake
def minus_on_one_term(w, X, y):
    """The minus sign reaches only your first term. Both logarithms need it: check your brackets."""
    return np.mean(-y * np.log(sigmoid(X @ w)) + (1 - y) * np.log(sigmoid(-X @ w)))


@mistake(name="sigmoid_left_out")
def log_of_the_logit(w, X, y):
    """You get `nan`, the log of a negative number. Is `X @ w` standing in for p? It needs the sigmoid first."""
    with np.errstate(invalid="ignore"):
        return -np.mean(y * np.log(X @ w) + (1 - y) * np.log(1 - X @ w))


@pytest.mark.points(2)
def test_bce_loss(check):
    check(
        "bce_loss",
        sum_not_mean,
        loss_negative,
        second_term_left_out,
        log_base_10,
        log_base_2,
        divided_by_d,
        labels_swapped,
        minus_on_one_term,
        log_of_the_logit,
        cases=datasets,
    )
    check("bce_loss", cases=large_dataset)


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


@mistake(spot=lambda answer, right: np.isclose(answer, [right.mean(), right.sum()], rtol=1e-4).any() and answer > 0)
def not_elementwise(right):
    """You return one number for all the samples. This function returns an array, with one loss for each."""
    return right.mean()


@mistake(name="labels_swapped")
def stable_labels_swapped(right_with, y):
    """Your loss rewards the wrong label. A large positive logit should cost little when y = 1, and much when y = 0."""
    return right_with(y=1 - y)


@mistake
def shift_not_added_back(right, z):
    """Your loss is too low wherever z is positive. What you take out of the exponents must be added outside the log."""
    return right - np.maximum(z, 0)


@mistake
def one_not_shifted(z, y):
    """You take the largest exponent out of exp(z), but not out of the 1. That is exp(0), and must be shifted too."""
    return np.maximum(z, 0) + np.log1p(np.exp(np.minimum(z, 0))) - y * z


@mistake
def log_left_out(z, y):
    """This is the perceptron's loss. With the largest exponent taken out, a logarithm is still left to add."""
    return np.maximum(z, 0) - y * z


def ordinary_logits(rng):
    yield np.abs(small_numbers(rng, 4)) * [1, -1, 1, -1], np.array([1, 1, 0, 0])
    yield np.array([0, 4.5, -4.5]), np.array([rng.integers(2), 1, 0])


def extreme_logits(rng):
    # Each case has an ordinary logit too: max(z, 0) − yz alone is right at the extremes.
    yield np.array([1000, -1000, 1000, -1000, *small_numbers(rng, 1)]), np.array([1, 1, 0, 0, 1])
    # Here exp does not overflow yet, but 1 − p has already lost its digits.
    near, far = rng.integers(34, 37), rng.integers(50, 700)
    yield np.array([near, -near, far, -far, *small_numbers(rng, 1)]), np.array([0, 1, 0, 1, 0])


@pytest.mark.points(1)
def test_stable_bce(check):
    mistakes = (
        not_elementwise,
        loss_negative,
        stable_labels_swapped,
        shift_not_added_back,
        one_not_shifted,
        log_left_out,
    )
    check("stable_bce", *mistakes, cases=ordinary_logits)


@pytest.mark.points(2)
def test_stable_bce_at_the_extremes(check):
    check("stable_bce", inf_or_nan, p_clipped, cases=extreme_logits)


@mistake(name="sign_lost", reread=CHAIN_RULE)
def gradient_reversed(right):
    """The sign is the wrong way round: this points downhill, and a gradient points uphill. Check p against y."""
    return -right


@mistake(reread=CHAIN_RULE)
def sigmoid_slope_kept(w, X, y):
    """The sigmoid's slope is still a factor, as it is for the squared error. For cross-entropy it has cancelled."""
    return X.T @ ((sigmoid(X @ w) - y) * sigmoid(X @ w) * sigmoid(-X @ w)) / len(X)


@mistake(name="sigmoid_slope_kept", reread=CHAIN_RULE)
def squared_error_gradient(w, X, y):
    """This is the gradient of the squared error. For cross-entropy, the sigmoid's slope cancels and there is no 2."""
    return 2 * sigmoid_slope_kept(w, X, y)


@mistake
def sigmoid_left_out(w, X, y):
    """You compare the label with the logit z. Turn the logit into a probability first."""
    return X.T @ (X @ w - y) / len(X)


@mistake
def p_rounded(w, X, y):
    """You round p to 0 or 1, which gives the perceptron's gradient. Keep the probability as it is."""
    return X.T @ ((X @ w > 0) - y) / len(X)


def large_features(rng):
    """Every sample pulls each weight the same way, so no entry of the gradient is what is left of a cancellation."""
    labels = np.resize([1, 0, 0], 40)
    yield small_numbers(rng, 12) / 50_000, 10_000 * abs(small_numbers(rng, 40, 12)) * (2 * labels[:, None] - 1), labels


@pytest.mark.points(3)
def test_bce_gradient(check):
    mistakes = gradient_reversed, sum_not_mean, divided_by_d, sigmoid_slope_kept, sigmoid_left_out, p_rounded
    check("bce_gradient", *mistakes, squared_error_gradient, cases=datasets)
    check("bce_gradient", cases=large_features)


@mistake(name="stepped_uphill")
def own_stepped_uphill(right, given):
    """You stepped uphill. The gradient points to higher loss, so it is subtracted: w − ρ·∇L."""
    return 2 * given.w - right


@mistake
def x_left_out(right, given):
    """Both weights moved by the same amount. The last link, from z to a weight, multiplies by that weight's input."""
    return given.w + (right - given.w) / given.x


@mistake(name="rho_left_out")
def own_rho_left_out(right, given):
    """You took the whole gradient as the step. Multiply it by the learning rate ρ first."""
    return given.w + (right - given.w) / given.rho


@mistake(name="sigmoid_slope_kept", reread=CHAIN_RULE)
def own_slope_kept(right, given):
    """Your step is too short by the factor p(1 − p). For cross-entropy the sigmoid's slope has cancelled."""
    return given.w + (right - given.w) * sigmoid(given.w @ given.x) * sigmoid(-given.w @ given.x)


@mistake(name="exponent_sign", reread=SIGMOID)
def own_exponent_sign(given):
    """Your p is 1 minus the true one. Check the sign inside exp: a positive logit gives a p above ½."""
    return given.w + given.rho * (given.y - sigmoid(-given.w @ given.x)) * given.x


@mistake(name="sigmoid_left_out")
def own_without_sigmoid(given):
    """You compare the label with the logit z. Turn the logit into a probability first."""
    return given.w + given.rho * (given.y - given.w @ given.x) * given.x


@mistake
def gradient_not_step(right, given):
    """This is the gradient. One thing is left to do: multiply it by ρ, and subtract that from `given.w`."""
    return (given.w - right) / given.rho


@mistake(spot=lambda answer, right: np.abs(answer - right).max() < 0.006)
def rounded_too_far(right):
    """You are close, but not to 3 decimals. Keep four decimals of p on the way, and give three in the answer."""
    return np.round(right, 2)


@pytest.mark.points(2)
def test_own_w_next(check):
    mistakes = own_stepped_uphill, x_left_out, own_rho_left_out, own_slope_kept, own_exponent_sign, own_without_sigmoid
    check("own_w_next", *mistakes, gradient_not_step, rounded_too_far)


@mistake
def p_computed_once(right_with, steps):
    """Every step of yours uses the probabilities at w = 0. They change with w: work them out inside the loop."""
    return steps * right_with(steps=1)


@mistake(name="sum_not_mean")
def training_on_the_sum(right_with, X, rho):
    """Your steps are N times too long. The loss is the mean over the samples, and so is its gradient."""
    return right_with(rho=rho * len(X))


@mistake
def stepped_for_each_sample(X, y, rho, steps):
    """You step after each sample, as the perceptron does. Here one step uses the mean gradient of all the samples."""
    w = np.zeros(X.shape[1])
    for x, label in list(zip(X, y, strict=True)) * steps:
        w = w + rho * (label - sigmoid(w @ x)) * x
    return w


def training_path(X, y, rho, steps):
    path = [np.zeros(X.shape[1])]
    for _ in range(steps):
        path.append(path[-1] - rho * bce_gradient(path[-1], X, y))
    return path


@mistake(spot=lambda answer, X, y, rho, steps: on_the_way(answer, training_path(X, y, rho, steps)))
def stopped_early(right_with, steps):
    """Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many."""
    return right_with(steps=min(steps, 2))


def creeping(unit):
    """Three samples settle the weights' sum at once. The fourth then moves their difference, by tiny steps."""
    X = unit * np.array([[1, 1], [1, 1], [1, 1], [1.3e-6, -1.3e-6]])
    return [(X, np.array([1, 1, 0, 1]), 3 / unit**2, LONG_RUN)]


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
    check(
        "train_logistic",
        stepped_uphill,
        p_computed_once,
        training_on_the_sum,
        rho_left_out,
        one_step_only,
        one_step_short,
        one_step_too_many,
        stepped_for_each_sample,
        stopped_early,
        cases=training_sets,
    )
    check("train_logistic", stopped_early, cases=creeping(1))
    check("train_logistic", stopped_early, cases=creeping(0.02))  # a smaller gradient still
    check("train_logistic", stopped_early, cases=lambda rng: [(*next(training_sets(rng))[:2], 0.01, LONG_RUN)])
    check("train_logistic", cases=large_steps)


@mistake(name="sign_lost")
def softmax_reversed(right):
    """The sign is the wrong way round. Raising the true class's logit lowers the loss, so that entry is negative."""
    return -right


@mistake
def index_subtracted(right, k):
    """You subtract the number k from every entry. k only says which class is true: use its one-hot vector."""
    return right + np.eye(len(right))[k] - k


@mistake
def one_hot_left_out(right, k):
    """These are the probabilities themselves. The loss has a second term, which depends on the true class."""
    return right + np.eye(len(right))[k]


@mistake
def one_subtracted_everywhere(right, k):
    """You subtract 1 from every entry. The loss's second term has only the true class's logit in it."""
    return right + np.eye(len(right))[k] - 1


@mistake
def counted_from_1(right_with, k):
    """You take the class before k for the true one. Classes are counted from 0, as Python does."""
    return right_with(k=k - 1)


@mistake
def sigmoid_for_softmax(z, k):
    """You take the sigmoid of each logit by itself. Softmax shares one denominator, so that the p's add up to 1."""
    return sigmoid(z) - np.eye(len(z))[k]


@mistake(spot=lambda answer: not np.isfinite(answer).all())
def overflow(z, k):
    """Extreme logits give `nan`: `exp` overflows, or every term rounds to 0. Shift them so that the largest is 0."""
    return np.exp(z) / np.exp(z).sum() - np.eye(len(z))[k]


@mistake
def logits_clipped(z, k):
    """Clipping makes different logits equal, and so changes the probabilities. Shift them all by one amount instead."""
    powers = np.exp(np.clip(z, -500, 500))
    return powers / powers.sum() - np.eye(len(z))[k]


def classes(rng):
    yield small_numbers(rng, 3), 2
    yield small_numbers(rng, 4), 0
    yield small_numbers(rng, 5), 3


def extreme_classes(rng):
    gaps = rng.choice([0.5, 1.0, 1.5, 2.5], 2, replace=False)
    # The mean, the median, both ends and the true class are all far below the largest, so none will do as the shift.
    yield np.array([-1000, 1000 - gaps[0], -1000, 1000, -1000]), 2
    yield np.array([-1000, *(gaps - 1000)]), 2


@pytest.mark.points(2)
def test_softmax_gradient(check):
    mistakes = softmax_reversed, index_subtracted, one_hot_left_out, counted_from_1, sigmoid_for_softmax
    check("softmax_gradient", *mistakes, one_subtracted_everywhere, cases=classes)
    check("softmax_gradient", cases=lambda rng: [(small_numbers(rng, 12), 11)])


@pytest.mark.points(1)
def test_softmax_gradient_at_the_extremes(check):
    check("softmax_gradient", overflow, logits_clipped, cases=extreme_classes)
