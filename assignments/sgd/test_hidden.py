from itertools import accumulate, pairwise

import numpy as np
import pytest

from autograder.api import LONG_RUN, Stream, edit, mistakes, on_the_way, rho_left_out, small_numbers, stepped_uphill

from .solution import sgd_epoch


@pytest.mark.points(1)
def test_updates(check):
    check(
        last_batch_dropped=edit("math.ceil(given.n / given.size)", "(given.n // given.size)")
        >> "You left out the short batch at the end of each epoch. It is kept, and makes an update like any other.",
        rounded_too_late=edit(
            "given.epochs * math.ceil(",
            "math.ceil(given.epochs * ",
            spot=lambda answer, given: abs(answer - given.epochs * given.n / given.size) < 1,
        )
        >> "This is too few: every epoch ends in its own short batch. Count one epoch's batches, and then multiply.",
        one_epoch_only=edit("given.epochs * ", "")
        >> "This is the number of updates in one epoch. There are `given.epochs` of them.",
        one_step_a_sample=edit("math.ceil(given.n / given.size)", "given.n")
        >> "This counts the samples seen. A whole batch makes only one update.",
    )


def cut(order, size):
    return [order[start : start + size] for start in range(0, len(order), size)]


def epoch_of(student, n, size, seed):
    """The student's batches as lists of whole numbers."""
    batches = [list(batch) for batch in student.minibatches(n, size, np.random.default_rng(seed))]
    assert all(np.issubdtype(type(index), np.integer) for batch in batches for index in batch)
    return batches


CUTTING = "[order[start : start + size] for start in range(0, n, size)]"
FROM_1 = edit("permutation(n)", "permutation(n) + 1") >> (
    "Your indices run from 1 to n. The rows of an array are numbered from 0 to n − 1."
)
DROPPED = edit("0, n,", "0, n - size + 1,") >> (
    "The samples left over after the full batches are missing. They form a short last batch."
)
REPLACED = edit("permutation(n)", "integers(n, size=n)") >> (
    "Some samples come twice, and others never. Shuffle all the indices once, and cut that one order into batches."
)
EMPTY = edit("0, n,", "0, n + 1,") >> (
    "One of your batches is empty. When `size` divides `n`, nothing is left over and there is no short batch."
)
IN_ORDER = edit("rng.permutation", "np.arange") >> (
    "Your batches are runs of neighbouring rows. Shuffle all the indices first, and only then cut them up."
)
EVENED = edit(CUTTING, "np.array_split(order, -(-n // size))") >> (
    "Each batch should hold `size` indices, and only the last may hold fewer. `np.array_split` cuts otherwise."
)
OWN_SEED = edit("rng", "np.random.default_rng(0)") >> (
    "A batch comes back in every epoch. Shuffle all the indices with the `rng` passed in, and set no seed yourself."
)
NO_SEED = edit("rng", "np.random.default_rng()") >> (
    "Two generators with the same seed give you different batches. Take all your randomness from `rng`."
)


@pytest.mark.points(2)
def test_minibatches(student, expect, rng):
    """The result should be a list of batches, each an array of integers, that hold every index from 0 to n − 1 once."""
    # Sixty draws with replacement are all different once in 1e25 times.
    for n, size in ((10, 4), (60, 6), (3, 5), (7, 3), (4, 1), (1, 1), (1100, 260), (301, 2)):
        batches = epoch_of(student, n, size, rng.integers(2**32))
        indices, sizes = sorted(index for batch in batches for index in batch), [len(batch) for batch in batches]
        expect(indices != list(range(1, n + 1)), counted_from_1=FROM_1)
        assert set(indices) <= set(range(n))
        expect(n % size == 0 or sizes != [size] * (n // size), last_batch_dropped=DROPPED)
        expect(len(set(indices)) == len(indices), drawn_with_replacement=REPLACED)
        assert len(indices) == n
        expect(all(sizes), empty_batch=EMPTY)
        in_order = cut(list(range(n)), size)
        sizes_fit = sizes == [len(batch) for batch in in_order]
        # Shuffling whole batches, not indices, moves the short one too.
        expect(sizes_fit or sorted(map(sorted, batches)) != in_order, not_shuffled=IN_ORDER)
        expect(sizes_fit, wrong_batch_sizes=EVENED)


@pytest.mark.points(1)
def test_minibatches_are_shuffled(student, expect, rng):
    """Each epoch should be a list of arrays of indices, shuffled anew by `rng`."""
    # A fair shuffle breaks one of these conditions less than once in 1e12 times. Order within a batch is free.
    seeds = rng.choice(2**32, 3, replace=False)
    epochs = [[frozenset(batch) for batch in epoch_of(student, 65, 6, seed)] for seed in seeds]
    used = [index for epoch in epochs for batch in epoch for index in batch]
    assert len(used) >= 150 and set(used) <= set(range(66))
    neighbours = sum(b == a + 1 for epoch in epochs for batch in epoch for a, b in pairwise(sorted(batch)))
    expect(neighbours < 100, not_shuffled=IN_ORDER)
    expect(not set(epochs[0]).intersection(*epochs[1:]), same_batches_every_epoch=OWN_SEED)
    expect([frozenset(batch) for batch in epoch_of(student, 65, 6, seeds[0])] == epochs[0], rng_ignored=NO_SEED)


BY_ALL_FIVE = "You divided by all five samples. A batch's loss is the mean over that batch alone."
STEP_SLIPS = mistakes(
    lost_factor_2=edit("2 * ", "")
    >> "Your step is half as long as it should be: it lacks the factor 2 from the square, or is halved.",
    stepped_uphill=edit("- given.rho", "+ given.rho")
    >> "You stepped uphill. The error is prediction minus target, and the gradient is subtracted.",
)


@pytest.mark.points(1)
def test_own_w_first(check):
    check(
        STEP_SLIPS,
        divided_by_n=edit("len(rows)", "5") >> BY_ALL_FIVE,
        summed_not_averaged=edit(" / len(rows)", "")
        >> "You added up the batch's gradients. Its loss is a mean, so divide by the size of the batch.",
        rho_left_out=edit("given.rho * ", "")
        >> "You took the whole gradient as the step. Multiply it by the learning rate ρ first.",
        batches_ignored=edit("given.batches[0]", "np.arange(5)")
        >> "This is a step on all five samples. Use only the rows listed in `given.batches[0]`.",
        rows_in_order=edit("given.batches[0]", "np.arange(4)")
        >> "You used the top four rows. The batch is the rows listed in `given.batches[0]`, counted from 0.",
    )


@pytest.mark.points(1)
def test_own_w_second(check):
    check(
        STEP_SLIPS,
        divided_by_n=edit("* 2", "* 2 / 5") >> BY_ALL_FIVE,
        divided_by_full_size=edit("* 2", "* 2 / 4")
        >> "You divided by 4, the size of a full batch. How many samples does this batch hold?",
        gradient_at_the_start=edit("@ own_w_first", "@ given.w")
        >> "You worked out the error with `given.w`. The weights have moved since: use those after the first step.",
        restarted_each_batch=edit("return own_w_first", "return given.w", "@ own_w_first", "@ given.w")
        >> "You took this step from `given.w`. It starts where the first step ended.",
    )


def stops_within_the_epoch(answer, w, X, y, rho, batches):
    return on_the_way(answer, accumulate(batches, lambda w, batch: sgd_epoch(w, X, y, rho, [batch]), initial=w))


HALF_STEPS = mistakes(
    lost_factor_2=edit("2 * ", "")
    >> "Your steps are half as long as they should be: they lack the square's factor 2, or are halved."
)
EPOCH_SLIPS = mistakes(
    divided_by_n=edit("len(batch)", "len(X)")
    >> "You divide by N, the size of the whole dataset. A batch's loss is the mean over that batch alone.",
    summed_not_averaged=edit(" / len(batch)", "")
    >> "You add up the batch's gradients. Its loss is a mean, so divide by the size of the batch.",
    divided_by_batch_count=edit("len(batch)", "len(batches)")
    >> "You divide by the number of batches. Divide by the number of samples in the batch at hand.",
    constant_left_out=edit("2 * ", "", " / len(batch)", "")
    >> "You step by the sum of error times input. Multiply it by the square's 2, and divide by the batch's size.",
    batches_ignored=edit("batches", "[np.arange(len(X))] * len(batches)")
    >> "Each of your steps uses all the samples. Use only the batch's rows, of both `X` and `y`.",
    gradient_at_the_start=edit("for", "start = w\nfor", "@ w", "@ start")
    >> "All your gradients are taken at the starting weights. Move after each batch, and take the next one from there.",
    first_batch_only=edit("return", "    return")
    >> "Only the first batch has any effect. Every batch must make its step.",
    restarted_each_batch=edit("w = w", "moved = w", "return w", "return moved")
    >> "Only the last batch has any effect, because every step starts from the first `w`. Carry the new weights on.",
    one_step_a_sample=edit("batches", "np.concatenate(batches)[:, None]")
    >> "You take a step for every sample. A batch makes one step, with the mean of its gradients.",
)
SHORT_BATCH_SLIPS = mistakes(
    divided_by_full_size=edit("len(batch)", "len(batches[0])")
    >> "You divide the short last batch by the size of a full one. Divide each batch by its own size.",
    last_batch_dropped=edit("batches", "[rows for rows in batches if len(rows) == len(batches[0])]")
    >> "You skip the short last batch. It makes a step like any other.",
)
ROWS_IN_ORDER = mistakes(
    rows_in_order=edit("batches", "np.split(np.arange(len(X)), np.cumsum([len(rows) for rows in batches[:-1]]))")
    >> "You cut the rows into batches in their own order. Use the rows that each batch lists: `X[batch]`."
)
EPOCH_CUT_SHORT = mistakes(
    stopped_early=edit("batches", "batches[:2]", spot=stops_within_the_epoch)
    >> "Your loop ends too soon. One small step says nothing about the next: take a step on every batch."
)


def dataset(rng, n, d):
    """Weights, samples and targets. Every error is at least 1 in size, so every sample leaves a mark."""
    w, X = small_numbers(rng, d), small_numbers(rng, n, d)
    errors = rng.choice(np.arange(11, 40), n, replace=False) / 10 * np.resize([1, -1], n)
    return w, X, (X @ w - errors).round(1)


def lulls(rng):
    """Data on which a loop may think that it is done. The long set comes last, as it is tedious to read."""
    # The first sample moves the first weight, the next twelve fit the second exactly, and the last moves both.
    w, X, y = dataset(rng, 14, 2)
    X[0], y[0], X[1:-1], y[1:-1] = [1, 0], w[0] + 2, [0, 1], w[1]
    yield w, X, y
    w, X, y = dataset(rng, 4, 2)
    yield w / 10_000, X, y / 10_000
    yield small_numbers(rng, 1), small_numbers(rng, LONG_RUN, 1), small_numbers(rng, LONG_RUN)


def large_dataset(rng):
    w, X, y = dataset(rng, 24, 12)
    return 10_000 * w, 1000 * X, 10_000_000 * y


def epochs_of(*plans):
    def cases(rng):
        for n, d, size, rho in plans:
            yield *dataset(rng, n, d), rho, cut(rng.permutation(n), size)

    return cases


@pytest.mark.points(2)
def test_sgd_epoch(check):
    slips = HALF_STEPS, stepped_uphill, rho_left_out, EPOCH_SLIPS, ROWS_IN_ORDER, EPOCH_CUT_SHORT
    check(slips, cases=epochs_of((6, 2, 3, 0.1), (4, 3, 1, 0.03), (6, 3, 2, 0.05)), tell_apart=True)


@pytest.mark.points(1)
def test_sgd_epoch_with_a_short_batch(check, rng):
    cases = epochs_of((5, 2, 3, 0.1), (7, 3, 3, 0.04))
    check(SHORT_BATCH_SLIPS, ROWS_IN_ORDER, EPOCH_CUT_SHORT, cases=cases, tell_apart=True)
    for w, X, y in lulls(rng):
        check(EPOCH_CUT_SHORT, cases=[(w, X, y, 0.05, cut(np.arange(len(X)), 1))])
    check(cases=[(*large_dataset(rng), 1e-8, cut(rng.permutation(24), 13))])


NOISE_SLIPS = mistakes(
    lost_factor_2=edit("2 * ", "")
    >> "Your result is a quarter of the true one. Each gradient has lost its factor 2, and the distances are squared.",
    summed_not_averaged=edit(" / len(X)", "")
    >> "You add up the squared distances. The noise is their mean over the samples.",
    features_averaged_too=edit("sum", "mean", " / len(X)", "")
    >> "You average over the weights as well. A squared distance is a sum over them; only the samples are averaged.",
    ddof_1=edit("len(X)", "(len(X) - 1)") >> "You divide by N − 1. The noise is a plain mean: divide by N.",
    not_squared=edit("sum", "linalg.norm", " ** 2)", ", axis=1).sum()")
    >> "This is the mean distance. Square each distance before you average.",
    root_taken=edit("np.sum", "np.sqrt(np.sum", "len(X)", "len(X))")
    >> "This is the root of the noise. The noise is the mean of the squared distances, with no root.",
    not_centred=edit(" - gradients.mean(axis=0)", "")
    >> "You measure each sample's gradient from 0. Measure its distance from the full gradient.",
    divided_by_n=edit("gradients -", "gradients / len(X) -")
    >> "You divide one sample's gradient by N. That sample is a batch of size 1; only the full gradient is a mean.",
    full_gradient_summed=edit("mean", "sum")
    >> "Your full gradient is the sum of the samples' gradients. It is their mean.",
    axis_left_out=[
        edit("axis=0", "")
        >> "Your full gradient is one number, the mean of all the entries. Average over the samples only: `axis=0`.",
        edit("axis=0", "", "len(X)", "X.size")
        >> "This is the variance of all the entries together. Take each weight's own, with `axis=0`, and add them up.",
    ],
    weights_not_added=edit("** 2", "** 2, axis=0")
    >> "You return one number for each weight. A squared distance adds them up, so the noise is one number.",
    divided_by_d=edit("len(X)", "X.shape[1]")
    >> "You add up over the samples and average over the weights. It is the other way round.",
)


@pytest.mark.points(2)
def test_gradient_noise(check):
    check(NOISE_SLIPS, cases=lambda rng: [dataset(rng, n, d) for n, d in ((3, 2), (5, 3), (3, 5))], tell_apart=True)
    check(cases=lambda rng: [large_dataset(rng)])


def stops_within_the_stream(answer, samples, w, rho, decay):
    path = [w]
    for t, (x, y) in enumerate(samples):
        path.append(w := w - rho / (1 + decay * t) * 2 * (x @ w - y) * x)
    return on_the_way(answer, path)


STREAM_CUT_SHORT = mistakes(
    stopped_early=edit("samples", "list(samples)[:2]", spot=stops_within_the_stream)
    >> "Your loop ends too soon. One small step says nothing about the next: take a step on every sample."
)
DECAY_SLIPS = mistakes(
    counted_from_1=edit("samples", "samples, 1")
    >> "Your first step is already slowed down. Count t from 0, so that it has the full rate ρ.",
    decay_left_out=edit(" / (1 + decay * t)", "")
    >> "Your rate never falls. It is divided by 1 + decay·t, with t going up by 1.",
    decay_compounded=[
        edit(" / (1 + decay * t)", "", "w = w", "rho /= 1 + decay * t\n    w = w") >> "You overwrite `rho`, "
        "so each step divides a rate that was divided before. Work each rate out from the first ρ.",
        edit(" / (1 + decay * t)", "", "return", "    rho /= 1 + decay * t\nreturn")
        >> "You overwrite `rho` after each step, so the divisions pile up. Work each rate out from the first ρ.",
    ],
    decay_exponential=edit("decay * t)", "decay) ** t")
    >> "You divide by 1 + decay again at every step. The divisor is 1 + decay·t, which grows much more slowly.",
    brackets_left_out=edit("rho / (1", "(rho / 1")
    >> "Your rate grows: `rho / 1 + decay * t` divides by 1 alone. Put the whole divisor in brackets.",
)


def arriving(container, *decays):
    def cases(rng):
        for (n, d, rho), decay in zip(((3, 2, 0.1), (5, 3, 0.04)), decays, strict=True):
            w, X, y = dataset(rng, n, d)
            yield container(zip(X, y.tolist(), strict=True)), w, rho, decay

    return cases


@pytest.mark.points(1)
def test_online_fit(check, rng):
    check(
        HALF_STEPS,
        stepped_uphill,
        rho_left_out,
        first_sample_only=edit("return", "    return")
        >> "Only the first sample has any effect. Each one must make its step.",
        also=STREAM_CUT_SHORT,
        cases=arriving(list, 0.0, 0.0),
    )
    for w, X, y in lulls(rng):
        check(STREAM_CUT_SHORT, cases=[(list(zip(X, y.tolist(), strict=True)), w, 0.05, 0.0)])


@pytest.mark.points(1)
def test_online_fit_with_decay(check, rng):
    check(DECAY_SLIPS, cases=arriving(list, 0.5, 0.2))
    w, X, y = large_dataset(rng)  # on which a tiny rate makes long steps
    check(STREAM_CUT_SHORT, cases=[(list(zip(X, y.tolist(), strict=True)), w, 1e-8, 0.5)])


# No decay here, so that a slip in the rate costs only one point.
@pytest.mark.points(1)
def test_online_fit_on_a_stream(check):
    check(
        stream_read_twice=edit("for", "count = len(list(samples))\nfor") >> "Your function works on a list, "
        "but makes no step on a stream. A stream can be read only once: use one loop.",
        cases=arriving(Stream, 0.0, 0.0),
    )
