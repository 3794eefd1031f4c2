"""All inputs are whole numbers, halves or quarters. Floats hold these exactly, so a tie is a tie in any style."""

from itertools import product

import numpy as np
import pytest

from autograder.api import LONG_RUN, mistake, on_the_way, rho_left_out

TIES = "1. A line that decides"
EQUIVALENT_MUTANTS = {
    "perceptron_step": {"return w + rho / y * x if y * np.dot(w, x) <= 0 else w": "y is ±1, so 1/y is y"},
}
GRIDS = {d: np.array([x for x in product(range(-3, 4), repeat=d) if any(x)], dtype=float) for d in (2, 3)}


def samples(rng, d, margins):
    """(w, X, y) with exactly these margins, and labels that alternate."""
    w = rng.choice([0.5, 1.0, 1.5], d, replace=False) * rng.choice([-1, 1], d)
    y, scores = np.resize([1, -1], len(margins)), GRIDS[d] @ w
    return w, np.array([rng.choice(GRIDS[d][scores == score]) for score in y * margins]), y


@mistake(reread="2. Why not count the errors?")
def errors_counted(w, X, y):
    """You count the misclassified samples, which is the hard loss. Each should cost as much as it is wrong by."""
    return np.sum(y * (X @ w) <= 0)


@mistake
def max_left_out(w, X, y):
    """The samples that are right lower your total. They should cost 0: take max(0, …) of each sample's term."""
    return np.sum(-y * (X @ w))


@mistake
def mean_not_sum(right, X):
    """You took the mean over the samples. The losses in this assignment are sums, and so are their gradients."""
    return right / len(X)


@mistake(name="mean_not_sum")
def mean_of_the_misclassified(right, w, X, y):
    """You took the mean over the misclassified samples. Add their terms up, and do not divide."""
    return right / max(1, np.sum(y * (X @ w) <= 0))


@mistake(name="sign_lost")
def right_samples_charged(right_with, y):
    """You charge the samples that are right. A sample costs something when its margin is negative."""
    return right_with(y=-y)


@mistake(name="sign_lost")
def loss_negative(right):
    """Your loss is negative: you add up the negative margins themselves. Each costs minus its margin."""
    return -right


@mistake
def max_of_the_sum(right_with, X, y):
    """You add first and take the max afterwards, so right samples pay for wrong ones. Take it for each sample."""
    return right_with(X=(y @ X)[None], y=np.ones(1))


@mistake
def label_left_out(right_with, y):
    """You use the score ⟨w, x⟩ without the label. Whether a score is wrong depends on y: use the margin."""
    return right_with(y=np.abs(y))


@mistake
def largest_not_sum(w, X, y):
    """This is the cost of the worst sample alone. `np.max` picks one entry: use `np.maximum`, and then add up."""
    return np.max(-y * (X @ w))


LOSS_MISTAKES = (
    errors_counted,
    max_left_out,
    mean_not_sum,
    right_samples_charged,
    loss_negative,
    max_of_the_sum,
    label_left_out,
    mean_of_the_misclassified,
    largest_not_sum,
)


def mixed_margins(rng):
    """Wrong, barely right and safely right, under both labels, and no tie."""
    yield samples(rng, 2, [-rng.choice([2, 2.5, 3]), 0.5, 2, -0.5])
    yield samples(rng, 3, [0.5, -rng.choice([1, 2, 3]), -1.5, 2.5, 1])


def with_a_perfect_fit(rng):
    yield from mixed_margins(rng)
    yield samples(rng, 3, [1.5, 2, 3, 2.5])


def other_sizes(rng):
    """Many large samples whose margins are odd, so never a tie, and margins that are tiny but no tie."""
    X = 2000.0 * rng.integers(-3, 4, (40, 12))
    X[:, 0] += 1
    yield rng.choice([-1.0, 1.0], 12), X, rng.choice([-1, 1], 40)
    w, X, y = samples(rng, 2, [0.5, -1, 1.5])
    yield w / 2**20, X, y


@pytest.mark.points(2)
def test_perceptron_loss(check):
    check("perceptron_loss", *LOSS_MISTAKES, cases=with_a_perfect_fit, tell_apart=True)
    check("perceptron_loss", cases=other_sizes)


@mistake
def all_samples_summed(w, X, y):
    """You sum over all the samples. One that is right lies on the flat part of the loss, and adds nothing."""
    return -y @ X


@mistake
def sign_lost(right):
    """The sign is the wrong way round. A misclassified sample costs minus its margin, and the minus stays."""
    return -right


@mistake(name="label_left_out")
def gradient_without_label(w, X, y):
    """You add up the misclassified inputs without their labels. Differentiating the margin leaves a factor y."""
    return -X[y * (X @ w) <= 0].sum(axis=0)


@mistake
def score_for_margin(w, X, y):
    """You call a sample misclassified when its score is at most 0. That holds only for label +1: test the margin."""
    return -(y * (X @ w <= 0)) @ X


@mistake
def condition_reversed(w, X, y):
    """You sum over the samples that are right. Misclassified means that the margin is at most 0."""
    return -(y * (y * (X @ w) > 0)) @ X


@mistake(reread=TIES)
def ties_skipped(w, X, y):
    """A sample with margin exactly 0 is left out. A tie counts as misclassified: compare with `<=`."""
    return -(y * (y * (X @ w) < 0)) @ X


@mistake(name="ties_skipped", reread=TIES)
def tie_taken_for_plus(w, X, y):
    """You take a score of 0 to predict +1. A tie is misclassified whatever its label: test the margin instead."""
    return -(y * (np.where(X @ w >= 0, 1, -1) != y)) @ X


@mistake(name="ties_skipped", reread=TIES)
def tie_taken_for_minus(w, X, y):
    """You take a score of 0 to predict −1. A tie is misclassified whatever its label: test the margin instead."""
    return -(y * (np.where(X @ w > 0, 1, -1) != y)) @ X


GRADIENT_MISTAKES = (
    all_samples_summed,
    sign_lost,
    mean_not_sum,
    gradient_without_label,
    condition_reversed,
    mean_of_the_misclassified,
    score_for_margin,
)
TIE_MISTAKES = ties_skipped, tie_taken_for_plus, tie_taken_for_minus


def ties_and_a_perfect_fit(rng):
    yield samples(rng, 2, [0, -1, 1.5])
    yield samples(rng, 3, [2, 0, -0.5, 0.5])
    yield samples(rng, 2, [0.5, 2, 1])


@pytest.mark.points(2)
def test_perceptron_gradient(check):
    check("perceptron_gradient", *GRADIENT_MISTAKES, cases=mixed_margins, tell_apart=True)
    check("perceptron_gradient", cases=other_sizes)


@pytest.mark.points(1)
def test_perceptron_gradient_at_the_edges(check):
    check("perceptron_gradient", *TIE_MISTAKES, cases=ties_and_a_perfect_fit)


@mistake
def updates_when_right(w, x, y, rho):
    """You also move the weights when the sample is right. Its gradient is 0 then, so return `w` as it is."""
    return w + rho * y * x


@mistake
def stepped_uphill(right_with, rho):
    """Your step makes the margin worse. The gradient has a minus sign and is subtracted: the two cancel."""
    return right_with(rho=-rho)


@mistake
def step_doubled(right_with, rho):
    """Your step is twice too long. With labels ±1, y minus the prediction is ±2; the gradient has only y."""
    return right_with(rho=2 * rho)


@mistake(name="label_left_out")
def step_without_label(right, w, y):
    """You move toward x whatever its label. A sample with label −1 should push the weights away from itself."""
    return w + y * (right - w)


@mistake(name="condition_reversed")
def step_only_when_right(w, x, y, rho):
    """You move the weights when the sample is right, and not when it is wrong. Turn the comparison round."""
    return w + rho * y * x * (y * (w @ x) > 0)


@mistake(name="score_for_margin")
def step_on_the_score(w, x, y, rho):
    """You call a sample misclassified when its score is at most 0. That holds only for label +1: test the margin."""
    return w + rho * y * x * (w @ x <= 0)


@mistake(name="ties_skipped", reread=TIES)
def step_skips_ties(w, x, y, rho):
    """Nothing happens when the margin is exactly 0. A tie counts as misclassified: compare with `<=`."""
    return w + rho * y * x * (y * (w @ x) < 0)


@mistake(name="ties_skipped", reread=TIES)
def step_takes_tie_for_plus(w, x, y, rho):
    """You take a score of 0 to predict +1. A tie is misclassified whatever its label: test the margin instead."""
    return w + rho * y * x * ((w @ x >= 0) != (y > 0))


@mistake(name="ties_skipped", reread=TIES)
def step_takes_tie_for_minus(w, x, y, rho):
    """You take a score of 0 to predict −1. A tie is misclassified whatever its label: test the margin instead."""
    return w + rho * y * x * ((w @ x > 0) != (y > 0))


def steps_at(*margins):
    def cases(rng):
        for d, rho, pair in zip((2, 3), (0.5, 0.25), margins, strict=True):
            w, X, y = samples(rng, d, pair)
            yield from ((w, x, int(label), rho) for x, label in zip(X, y, strict=True))

    return cases


@pytest.mark.points(2)
def test_perceptron_step(check):
    check(
        "perceptron_step",
        updates_when_right,
        stepped_uphill,
        rho_left_out,
        step_doubled,
        step_without_label,
        step_only_when_right,
        step_on_the_score,
        cases=steps_at([-2.5, 0.5], [0.5, -0.5]),
    )
    check("perceptron_step", cases=lambda rng: [(w, X[0], s, 0.5) for w, X, _ in other_sizes(rng) for s in (1, -1)])


@pytest.mark.points(1)
def test_perceptron_step_on_a_tie(check):
    mistakes = step_skips_ties, step_takes_tie_for_plus, step_takes_tie_for_minus
    check("perceptron_step", *mistakes, cases=steps_at([0, 0], [2]))


def sgd(X, y, rho, epochs, updates=lambda margin, label, w: margin <= 0):
    """Training, with a choice of when to update."""
    w = np.zeros(X.shape[1])
    for x, label in list(zip(X, y, strict=True)) * epochs:
        if updates(label * (w @ x), label, w):
            w = w + rho * label * x
    return w


@mistake
def batch_step(given):
    """Every sample has moved your weights, as in one batch step from 0. Judge each sample with the weights that the
    one before it left, and pass over those that are right."""
    return given.rho * given.y @ given.X


@mistake(name="batch_step")
def mean_batch_step(given):
    """This is one batch step, on the mean of all the samples. Take a step after each sample that is misclassified."""
    return given.rho * given.y @ given.X / len(given.X)


@mistake(name="ties_skipped", reread=TIES)
def never_left_zero():
    """Your weights never left 0. There every margin is 0, and a tie counts as misclassified."""
    return [0, 0]


@mistake(name="ties_skipped", reread=TIES)
def own_later_tie_skipped(given):
    """After the first sample, another has a margin of exactly 0. That is a tie too, and it moves the weights."""
    return sgd(given.X, given.y, given.rho, 1, lambda margin, label, w: margin < 0 or not w.any())


@mistake(name="stepped_uphill")
def own_uphill(given):
    """Your steps make the margins worse. The gradient has a minus sign and is subtracted: the two cancel."""
    return sgd(given.X, given.y, -given.rho, 1)


@mistake(name="sign_lost")
def own_negated(right):
    """Both signs are the wrong way round. A step goes toward a sample with label +1, and away from one with −1."""
    return -right


@mistake(name="rho_left_out")
def own_without_rho(right, given):
    """These are the weights for ρ = 1. Multiply each step by `given.rho`."""
    return right / given.rho


@pytest.mark.points(2)
def test_own_weights(check):
    check(
        "own_weights",
        batch_step,
        own_later_tie_skipped,
        never_left_zero,
        own_without_rho,
        own_uphill,
        own_negated,
        mean_batch_step,
    )


@mistake
def one_epoch_only(right_with):
    """These are the weights after one pass. Is the `return`, or the start at 0, inside the loop over the epochs?"""
    return right_with(epochs=1)


@mistake
def batch_updates(X, y, rho, epochs):
    """You take one step an epoch, on all the samples together. Step after each sample, so that the next sees it."""
    w = np.zeros(X.shape[1])
    for _ in range(epochs):
        w = w + rho * (y * (y * (X @ w) <= 0)) @ X
    return w


@mistake(name="batch_updates")
def mean_batch_updates(X, y, rho, epochs):
    """You take one step an epoch, on the mean of all the samples. Step after each sample, so that the next sees it."""
    return batch_updates(X, y, rho, epochs) / len(X)


@mistake(name="updates_when_right")
def training_always_updates(X, y, rho, epochs):
    """Every sample moves your weights, also one that is right. Step only when the margin is at most 0."""
    return epochs * rho * y @ X


@mistake(name="ties_skipped", reread=TIES)
def training_never_starts(X):
    """Your weights never leave 0. There every margin is 0, and a tie must update. Do you keep each step's result?"""
    return np.zeros(X.shape[1])


@mistake(name="ties_skipped", reread=TIES)
def later_ties_skipped(X, y, rho, epochs):
    """You update at w = 0, but not on a later margin of exactly 0. Every tie counts as misclassified."""
    return sgd(X, y, rho, epochs, lambda margin, label, w: margin < 0 or not w.any())


@mistake(name="ties_skipped", reread=TIES)
def training_takes_tie_for_plus(X, y, rho, epochs):
    """You take a score of 0 to predict +1. A tie is misclassified whatever its label: test the margin instead."""
    return sgd(X, y, rho, epochs, lambda margin, label, w: margin < 0 or (margin == 0 and label < 0))


@mistake(name="ties_skipped", reread=TIES)
def training_takes_tie_for_minus(X, y, rho, epochs):
    """You take a score of 0 to predict −1. A tie is misclassified whatever its label: test the margin instead."""
    return sgd(X, y, rho, epochs, lambda margin, label, w: margin < 0 or (margin == 0 and label > 0))


@mistake(name="epochs_miscounted")
def one_epoch_short(right_with, epochs):
    """You make one pass too few. `range(n)` runs n times, and `range(1, n)` once less."""
    return right_with(epochs=epochs - 1)


@mistake(name="epochs_miscounted")
def one_epoch_over(right_with, epochs):
    """You make one pass too many. Count how often your outer loop runs when `epochs` is 1."""
    return right_with(epochs=epochs + 1)


def training_path(X, y, rho, epochs):
    path = [np.zeros(X.shape[1])]
    for x, label in list(zip(X, y, strict=True)) * epochs:
        path.append(path[-1] + rho * label * x * (label * (path[-1] @ x) <= 0))
    return path


@mistake(spot=lambda answer, X, y, rho, epochs: on_the_way(answer, training_path(X, y, rho, epochs)))
def stopped_early(right_with, epochs):
    """Your loop ends too soon. While any sample is misclassified, make every pass, however little it gains."""
    return right_with(epochs=min(epochs, 2))


TRAINING_MISTAKES = (
    one_epoch_only,
    batch_updates,
    training_never_starts,
    stepped_uphill,
    rho_left_out,
    training_takes_tie_for_plus,
    training_takes_tie_for_minus,
    later_ties_skipped,
    one_epoch_short,
    one_epoch_over,
    mean_batch_updates,
    training_always_updates,
    stopped_early,
)


def training_sets(rng):
    for n, d, rho, epochs, first in ((4, 2, 0.5, 3, 1), (5, 3, 0.25, 4, -1), (7, 3, 1.0, 2, 1)):
        X, y = rng.choice(GRIDS[d], n, replace=False), np.resize([first, -first], n)
        # The last sample is the first with the other label, so that no w gets all of them right.
        X[-1], y[-1] = X[0], -first
        yield X, y, rho, epochs


def barely_separable(rng):
    """The two samples undo each other's steps but for a sliver, which adds up. One of them is a tie at each pass."""
    yield np.array([[1, 0], [1, 2.0**-27]]), rng.permutation([1, -1]), 1.0, LONG_RUN
    # At w = 0 these three gradients add up to 0, yet a pass moves the weights.
    yield np.array([[1.0], [1.0], [2.0]]), np.array([1, 1, -1]), 2.0**-10, 1


@pytest.mark.points(3)
def test_train_perceptron(check):
    check("train_perceptron", *TRAINING_MISTAKES, cases=training_sets, tell_apart=True)
    check("train_perceptron", stopped_early, cases=barely_separable)
    check("train_perceptron", cases=lambda rng: [(*next(other_sizes(rng))[1:], 0.5, 2)])


@mistake
def margin_left_out(w, X, y):
    """This is the perceptron loss. The hinge loss goes on charging a sample until its margin reaches 1."""
    return np.sum(np.maximum(0, -y * (X @ w)))


@mistake
def only_misclassified_charged(w, X, y):
    """You charge only the misclassified samples. One that is right, but by a margin below 1, costs something too."""
    return np.sum((1 - y * (X @ w)) * (y * (X @ w) <= 0))


@mistake(name="max_left_out")
def hinge_without_max(w, X, y):
    """Samples with a margin above 1 lower your total. They should cost 0: take max(0, …) of each sample's term."""
    return np.sum(1 - y * (X @ w))


@mistake(name="sign_lost")
def hinge_rising(right_with, y):
    """Your loss grows with the margin. A larger margin is better, so it is subtracted."""
    return right_with(y=-y)


HINGE_MISTAKES = (
    margin_left_out,
    mean_not_sum,
    only_misclassified_charged,
    hinge_without_max,
    hinge_rising,
    label_left_out,
    max_of_the_sum,
)


@pytest.mark.points(2)
def test_hinge_loss(check):
    check("hinge_loss", *HINGE_MISTAKES, cases=with_a_perfect_fit, tell_apart=True)
    check("hinge_loss", cases=other_sizes)
