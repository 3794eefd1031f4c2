"""All inputs are whole numbers, halves or quarters. Floats hold these exactly, so a tie is a tie in any style."""

from itertools import product

import numpy as np
import pytest

from autograder.api import LONG_RUN, edit, gives, mistakes, on_the_way, rho_left_out

TIES = "1. A line that decides"
EQUIVALENT_MUTANTS = {
    "perceptron_step": {"return w + rho / y * x if y * np.dot(w, x) <= 0 else w": "y is ±1, so 1/y is y"},
}
GRIDS = {d: np.array([x for x in product(range(-3, 4), repeat=d) if any(x)], dtype=float) for d in (2, 3)}

BY_SCORE = "You call a sample misclassified when its score is at most 0. That holds only for label +1: test the margin."
TIE_PLUS = "You take a score of 0 to predict +1. A tie is misclassified whatever its label: test the margin instead."
TIE_MINUS = "You take a score of 0 to predict −1. A tie is misclassified whatever its label: test the margin instead."


def samples(rng, d, margins):
    """(w, X, y) with exactly these margins, and labels that alternate."""
    w = rng.choice([0.5, 1.0, 1.5], d, replace=False) * rng.choice([-1, 1], d)
    y, scores = np.resize([1, -1], len(margins)), GRIDS[d] @ w
    return w, np.array([rng.choice(GRIDS[d][scores == score]) for score in y * margins]), y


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


MEAN_OF_ALL = gives(lambda right, X: right / len(X)) >> (
    "You took the mean over the samples. The losses in this assignment are sums, and so are their gradients."
)
MEAN_OF_THE_WRONG = gives(lambda right, w, X, y: right / max(1, np.sum(y * (X @ w) <= 0))) >> (
    "You took the mean over the misclassified samples. Add their terms up, and do not divide."
)
MARGIN_SLIPS = mistakes(
    max_of_the_sum=edit("y * (X @ w)", "np.sum(y * (X @ w))")
    >> "You add first and take the max afterwards, so right samples pay for wrong ones. Take it for each sample.",
    label_left_out=edit("y * ", "")
    >> "You use the score ⟨w, x⟩ without the label. Whether a score is wrong depends on y: use the margin.",
)
LOSS_SLIPS = mistakes(
    errors_counted=edit("np.maximum(0, -y * (X @ w))", "(y * (X @ w) <= 0)", reread="2. Why not count the errors?")
    >> "You count the misclassified samples, which is the hard loss. Each should cost as much as it is wrong by.",
    max_left_out=edit("np.maximum(0, ", "(")
    >> "The samples that are right lower your total. They should cost 0: take max(0, …) of each sample's term.",
    mean_not_sum=[MEAN_OF_ALL, MEAN_OF_THE_WRONG],
    sign_lost=[
        edit("-y", "y")
        >> "You charge the samples that are right. A sample costs something when its margin is negative.",
        edit("maximum(0, -y", "minimum(0, y")
        >> "Your loss is negative: you add up the negative margins themselves. Each costs minus its margin.",
    ],
    largest_not_sum=edit("maximum(0, ", "max(", ".sum()", "")
    >> "This is the cost of the worst sample alone. `np.max` picks one entry: use `np.maximum`, and then add up.",
)


@pytest.mark.points(2)
def test_perceptron_loss(check):
    check(LOSS_SLIPS, MARGIN_SLIPS, cases=with_a_perfect_fit, tell_apart=True)
    check(cases=other_sizes)


GRADIENT_SLIPS = mistakes(
    all_samples_summed=edit("y[misclassified] @ X[misclassified]", "y @ X")
    >> "You sum over all the samples. One that is right lies on the flat part of the loss, and adds nothing.",
    sign_lost=edit("-y", "y")
    >> "The sign is the wrong way round. A misclassified sample costs minus its margin, and the minus stays.",
    mean_not_sum=[MEAN_OF_ALL, MEAN_OF_THE_WRONG],
    label_left_out=edit("y[misclassified] @ X[misclassified]", "X[misclassified].sum(axis=0)")
    >> "You add up the misclassified inputs without their labels. Differentiating the margin leaves a factor y.",
    condition_reversed=edit("<=", ">")
    >> "You sum over the samples that are right. Misclassified means that the margin is at most 0.",
    score_for_margin=edit("y * ", "") >> BY_SCORE,
)


def ties_and_a_perfect_fit(rng):
    yield samples(rng, 2, [0, -1, 1.5])
    yield samples(rng, 3, [2, 0, -0.5, 0.5])
    yield samples(rng, 2, [0.5, 2, 1])


@pytest.mark.points(2)
def test_perceptron_gradient(check):
    check(GRADIENT_SLIPS, cases=mixed_margins, tell_apart=True)
    check(cases=other_sizes)


@pytest.mark.points(1)
def test_perceptron_gradient_at_the_edges(check):
    slips = [
        edit("<=", "<", reread=TIES)
        >> "A sample with margin exactly 0 is left out. A tie counts as misclassified: compare with `<=`.",
        edit("y * (X @ w) <= 0", "np.where(X @ w >= 0, 1, -1) != y", reread=TIES) >> TIE_PLUS,
        edit("y * (X @ w) <= 0", "np.where(X @ w > 0, 1, -1) != y", reread=TIES) >> TIE_MINUS,
    ]
    check(ties_skipped=slips, cases=ties_and_a_perfect_fit)


UPHILL = gives(lambda right_with, rho: right_with(rho=-rho)) >> (
    "Your step makes the margin worse. The gradient has a minus sign and is subtracted: the two cancel."
)
STEP_SLIPS = mistakes(
    updates_when_right=edit(" if y * np.dot(w, x) <= 0 else w", "")
    >> "You also move the weights when the sample is right. Its gradient is 0 then, so return `w` as it is.",
    stepped_uphill=UPHILL,
    rho_left_out=rho_left_out,
    step_doubled=edit("rho", "2 * rho")
    >> "Your step is twice too long. The gradient has only y: no 2 from a square, nor from y minus a prediction.",
    label_left_out=edit("y * x", "x")
    >> "You move toward x whatever its label. A sample with label −1 should push the weights away from itself.",
    condition_reversed=edit("<=", ">")
    >> "You move the weights when the sample is right, and not when it is wrong. Turn the comparison round.",
    score_for_margin=edit("if y * ", "if ") >> BY_SCORE,
)


def steps_at(*margins):
    def cases(rng):
        for d, rho, pair in zip((2, 3), (0.5, 0.25), margins, strict=True):
            w, X, y = samples(rng, d, pair)
            yield from ((w, x, int(label), rho) for x, label in zip(X, y, strict=True))

    return cases


@pytest.mark.points(2)
def test_perceptron_step(check):
    check(STEP_SLIPS, cases=steps_at([-2.5, 0.5], [0.5, -0.5]))
    check(cases=lambda rng: [(w, X[0], s, 0.5) for w, X, _ in other_sizes(rng) for s in (1, -1)])


@pytest.mark.points(1)
def test_perceptron_step_on_a_tie(check):
    slips = [
        edit("<=", "<", reread=TIES)
        >> "Nothing happens when the margin is exactly 0. A tie counts as misclassified: compare with `<=`.",
        edit("y * np.dot(w, x) <= 0", "(np.dot(w, x) >= 0) != (y > 0)", reread=TIES) >> TIE_PLUS,
        edit("y * np.dot(w, x) <= 0", "(np.dot(w, x) > 0) != (y > 0)", reread=TIES) >> TIE_MINUS,
    ]
    check(ties_skipped=slips, cases=steps_at([0, 0], [2]))


PASS_SLIPS = mistakes(
    batch_step=gives(lambda given: given.rho * given.y @ given.X)
    >> "Every sample has moved your weights, as in one batch step from 0. "
    "Judge each sample with the weights that the one before it left, and pass over those that are right.",
    ties_skipped=[
        edit("<= 0", "< 0 or not weights.any()", reread=TIES)
        >> "After the first sample, another has a margin of exactly 0. That is a tie too, and it moves the weights.",
        edit("<=", "<", reread=TIES)
        >> "Your weights are still 0. The first sample must move them: its margin is 0, which counts as misclassified.",
    ],
    rho_left_out=edit("given.rho * ", "") >> "These are the weights for ρ = 1. Each step is `given.rho`·y·x, no more.",
    stepped_uphill=edit("weights +", "weights -")
    >> "Your steps go the wrong way. Each must raise its sample's margin, whichever label that has.",
    sign_lost=gives(lambda right: -right)
    >> "Both signs are the wrong way round. A step goes toward a sample with label +1, and away from one with −1.",
)


@pytest.mark.points(2)
def test_own_weights(check):
    check(
        PASS_SLIPS,
        batch_step=gives(lambda given: given.rho * given.y @ given.X / len(given.X)) >> "This is one batch step, "
        "on the mean of all the samples. Take a step after each sample that is misclassified.",
    )


STEP = "perceptron_step(w, X[i], y[i], rho)"
PASS = f"for i in range(len(X)):\n        w = {STEP}"
BATCH_STEP = "w = w + rho * (y * (y * (X @ w) <= 0)) @ X"
TRAINING_SLIPS = mistakes(
    one_epoch_only=edit("return", "    return")
    >> "These are the weights after one pass. Each epoch must go through all the samples, from where the last ended.",
    batch_updates=[
        edit(PASS, BATCH_STEP)
        >> "You take one step an epoch, on all the samples together. Step after each sample, so that the next sees it.",
        # Dividing each step by N would round, and a tie could be lost.
        edit(PASS, BATCH_STEP, "return w", "return w / len(X)") >> "You take one step an epoch, "
        "on the mean of all the samples. Step after each sample, so that the next sees it.",
    ],
    stepped_uphill=UPHILL,
    rho_left_out=rho_left_out,
    ties_skipped=[
        edit(f"w = {STEP}", STEP, reread=TIES) >> "Your weights never leave 0. The first sample must move them, "
        "since its margin is 0, and each step's result must be kept.",
        edit(STEP, f"{STEP} if w @ X[i] != 0 or y[i] < 0 else w", reread=TIES) >> TIE_PLUS,
        edit(STEP, f"{STEP} if w @ X[i] != 0 or y[i] > 0 else w", reread=TIES) >> TIE_MINUS,
        edit(STEP, f"{STEP} if w @ X[i] != 0 or not w.any() else w", reread=TIES)
        >> "You update at w = 0, but not on a later margin of exactly 0. Every tie counts as misclassified.",
    ],
    epochs_miscounted=[
        edit("epochs", "1, epochs")
        >> "You make one pass too few. Count how often your outer loop runs when `epochs` is 1.",
        edit("epochs", "epochs + 1")
        >> "You make one pass too many. Count how often your outer loop runs when `epochs` is 1.",
    ],
    updates_when_right=edit(STEP, "w + rho * y[i] * X[i]")
    >> "Every sample moves your weights, also one that is right. Step only when the margin is at most 0.",
)


def stops_on_the_way(answer, X, y, rho, epochs):
    path = [np.zeros(X.shape[1])]
    for x, label in list(zip(X, y, strict=True)) * epochs:
        path.append(path[-1] + rho * label * x * (label * (path[-1] @ x) <= 0))
    return on_the_way(answer, path)


CUT_SHORT = edit("epochs", "min(epochs, 2)", spot=stops_on_the_way) >> (
    "A loop ends too soon. While any sample is misclassified, make every pass, each over all the rows."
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
    check(TRAINING_SLIPS, stopped_early=CUT_SHORT, cases=training_sets, tell_apart=True)
    check(stopped_early=CUT_SHORT, cases=barely_separable)
    check(cases=lambda rng: [(*next(other_sizes(rng))[1:], 0.5, 2)])


HINGE_SLIPS = mistakes(
    margin_left_out=edit("1 - y", "-y")
    >> "This is the perceptron loss. The hinge loss goes on charging a sample until its margin reaches 1.",
    mean_not_sum=MEAN_OF_ALL,
    only_misclassified_charged=edit(".sum()", "[y * (X @ w) <= 0].sum()")
    >> "You charge only the misclassified samples. One that is right, but by a margin below 1, costs something too.",
    max_left_out=edit("np.maximum(0, ", "(")
    >> "Samples with a margin above 1 lower your total. They should cost 0: take max(0, …) of each sample's term.",
    sign_lost=edit("1 -", "1 +") >> "Your loss grows with the margin. A larger margin is better, so it is subtracted.",
)


@pytest.mark.points(2)
def test_hinge_loss(check):
    check(HINGE_SLIPS, MARGIN_SLIPS, cases=with_a_perfect_fit, tell_apart=True)
    check(cases=other_sizes)
