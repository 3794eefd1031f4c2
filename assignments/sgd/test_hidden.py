from itertools import pairwise

import numpy as np
import pytest

from autograder.api import LONG_RUN, Stream, mistake, on_the_way, rho_left_out, small_numbers, stepped_uphill


@mistake(name="last_batch_dropped")
def short_batch_not_counted(given):
    """You left out the short batch at the end of each epoch. It is kept, and makes an update like any other."""
    return given.epochs * (given.n // given.size)


@mistake(spot=lambda answer, given: abs(answer - given.epochs * given.n / given.size) < 1)
def rounded_too_late(given):
    """Batches do not run on into the next epoch. Count the whole batches of one epoch first, and then multiply."""
    return np.ceil(given.epochs * given.n / given.size)


@mistake
def one_epoch_only(right, given):
    """This is the number of updates in one epoch. There are `given.epochs` of them."""
    return right / given.epochs


@mistake(name="one_step_a_sample")
def samples_counted(given):
    """This counts the samples seen. A whole batch makes only one update."""
    return given.epochs * given.n


@pytest.mark.points(1)
def test_updates(check):
    check("updates", short_batch_not_counted, rounded_too_late, one_epoch_only, samples_counted)


def cut(order, size):
    return [order[start : start + size] for start in range(0, len(order), size)]


@mistake
def last_batch_dropped(n, size, rng):
    """The samples left over after the full batches are missing. They form a short last batch."""
    return cut(rng.permutation(n)[: n - n % size], size)


@mistake
def drawn_with_replacement(n, size, rng):
    """Some samples come twice, and others never. Shuffle all the indices once, and cut that one order into batches."""
    return cut(rng.integers(n, size=n), size)


@mistake
def empty_batch(n, size, rng):
    """One of your batches is empty. When `size` divides `n`, nothing is left over and there is no short batch."""
    order = rng.permutation(n)
    return [order[k * size : (k + 1) * size] for k in range(n // size + 1)]


@mistake
def counted_from_1(n, size, rng):
    """Your indices run from 1 to n. The rows of an array are numbered from 0 to n − 1."""
    return cut(rng.permutation(n) + 1, size)


@mistake
def wrong_batch_sizes(n, size, rng):
    """Each batch should hold `size` indices, and only the last may hold fewer. `np.array_split` cuts otherwise."""
    return np.array_split(rng.permutation(n), -(-n // size))


@mistake
def not_shuffled(n, size):
    """Your batches are runs of neighbouring rows. Shuffle all the indices first, and only then cut them up."""
    return cut(np.arange(n), size)


@mistake
def same_batches_every_epoch(n, size):
    """A batch comes back in every epoch. Shuffle all the indices with the `rng` passed in, and set no seed yourself."""
    return cut(np.random.default_rng(0).permutation(n), size)


@mistake
def rng_ignored(n, size):
    """Two generators with the same seed give you different batches. Take all your randomness from `rng`."""
    return cut(np.random.default_rng().permutation(n), size)


def epoch_of(student, n, size, seed):
    """The student's batches as lists of whole numbers."""
    batches = [list(batch) for batch in student.minibatches(n, size, np.random.default_rng(seed))]
    assert all(np.issubdtype(type(index), np.integer) for batch in batches for index in batch)
    return batches


@pytest.mark.points(2)
def test_minibatches(student, expect, rng):
    """The result should be a list of batches, each an array of integers, that hold every index from 0 to n − 1 once."""
    # Sixty draws with replacement are all different once in 1e25 times.
    for n, size in ((10, 4), (60, 6), (3, 5), (7, 3), (4, 1), (1, 1), (1100, 260), (301, 2)):
        batches = epoch_of(student, n, size, rng.integers(2**32))
        indices, sizes = sorted(index for batch in batches for index in batch), [len(batch) for batch in batches]
        expect(indices != list(range(1, n + 1)), counted_from_1)
        assert set(indices) <= set(range(n))
        expect(n % size == 0 or sizes != [size] * (n // size), last_batch_dropped)
        expect(len(set(indices)) == len(indices), drawn_with_replacement)
        assert len(indices) == n
        expect(all(sizes), empty_batch)
        in_order = cut(list(range(n)), size)
        sizes_fit = sizes == [len(batch) for batch in in_order]
        # Shuffling whole batches, not indices, moves the short one too.
        expect(sizes_fit or sorted(map(sorted, batches)) != in_order, not_shuffled)
        expect(sizes_fit, wrong_batch_sizes)


@pytest.mark.points(1)
def test_minibatches_are_shuffled(student, expect, rng):
    """Each epoch should be a list of arrays of indices, shuffled anew by `rng`."""
    # A fair shuffle breaks one of these conditions less than once in 1e12 times. Order within a batch is free.
    seeds = rng.choice(2**32, 3, replace=False)
    epochs = [[frozenset(batch) for batch in epoch_of(student, 65, 6, seed)] for seed in seeds]
    used = [index for epoch in epochs for batch in epoch for index in batch]
    assert len(used) >= 150 and set(used) <= set(range(66))
    neighbours = sum(b == a + 1 for epoch in epochs for batch in epoch for a, b in pairwise(sorted(batch)))
    expect(neighbours < 100, not_shuffled)
    expect(not set(epochs[0]).intersection(*epochs[1:]), same_batches_every_epoch)
    expect([frozenset(batch) for batch in epoch_of(student, 65, 6, seeds[0])] == epochs[0], rng_ignored)


def gradient_on(rows, w, X, y):
    return 2 * X[rows].T @ (X[rows] @ w - y[rows]) / len(rows)


@mistake(name="divided_by_n")
def first_divided_by_n(right, given):
    """You divided by all five samples. A batch's loss is the mean over that batch alone."""
    return given.w + (right - given.w) * 4 / 5


@mistake(name="summed_not_averaged")
def first_summed(right, given):
    """You added up the batch's gradients. Its loss is a mean, so divide by the size of the batch."""
    return given.w + (right - given.w) * 4


@mistake(name="lost_factor_2")
def first_halved(right, given):
    """Your step is half as long as it should be: the factor 2 from differentiating the square is lost."""
    return (given.w + right) / 2


@mistake(name="stepped_uphill")
def first_uphill(right, given):
    """You stepped uphill. The error is prediction minus target, and the gradient is subtracted."""
    return 2 * given.w - right


@mistake(name="rho_left_out")
def first_without_rho(right, given):
    """You took the whole gradient as the step. Multiply it by the learning rate ρ first."""
    return given.w + (right - given.w) / given.rho


@mistake(name="batches_ignored")
def first_on_all_rows(given):
    """This is a step on all five samples. Use only the rows listed in `given.batches[0]`."""
    return given.w - given.rho * gradient_on(np.arange(5), given.w, given.X, given.y)


@mistake(name="rows_in_order")
def first_on_the_top_rows(given):
    """You used the top four rows. The batch is the rows listed in `given.batches[0]`, counted from 0."""
    return given.w - given.rho * gradient_on(np.arange(4), given.w, given.X, given.y)


@pytest.mark.points(1)
def test_own_w_first(check):
    scale = first_divided_by_n, first_summed, first_halved, first_uphill, first_without_rho
    check("own_w_first", *scale, first_on_all_rows, first_on_the_top_rows)


@mistake(name="divided_by_n")
def second_divided_by_n(right, own_w_first):
    """You divided by all five samples. A batch's loss is the mean over that batch alone."""
    return own_w_first + (right - own_w_first) / 5


@mistake(name="divided_by_full_size")
def second_divided_by_4(right, own_w_first):
    """You divided by 4, the size of a full batch. How many samples does this batch hold?"""
    return own_w_first + (right - own_w_first) / 4


@mistake(name="lost_factor_2")
def second_halved(right, own_w_first):
    """Your step is half as long as it should be: the factor 2 from differentiating the square is lost."""
    return (own_w_first + right) / 2


@mistake(name="stepped_uphill")
def second_uphill(right, own_w_first):
    """You stepped uphill. The error is prediction minus target, and the gradient is subtracted."""
    return 2 * own_w_first - right


@mistake(name="gradient_at_the_start")
def second_with_old_error(given, own_w_first):
    """You worked out the error with `given.w`. The weights have moved since: use those after the first step."""
    return own_w_first - given.rho * gradient_on(given.batches[1], given.w, given.X, given.y)


@mistake(name="restarted_each_batch")
def second_from_the_start(given):
    """You took this step from `given.w`. It starts where the first step ended."""
    return given.w - given.rho * gradient_on(given.batches[1], given.w, given.X, given.y)


@pytest.mark.points(1)
def test_own_w_second(check):
    scale = second_divided_by_n, second_divided_by_4, second_halved, second_uphill
    check("own_w_second", *scale, second_with_old_error, second_from_the_start)


def epoch_with(rate_for, w, X, y, batches):
    for batch in batches:
        w = w - rate_for(batch) * gradient_on(batch, w, X, y)
    return w


@mistake
def divided_by_n(w, X, y, rho, batches):
    """You divide by N, the size of the whole dataset. A batch's loss is the mean over that batch alone."""
    return epoch_with(lambda batch: rho * len(batch) / len(X), w, X, y, batches)


@mistake
def summed_not_averaged(w, X, y, rho, batches):
    """You add up the batch's gradients. Its loss is a mean, so divide by the size of the batch."""
    return epoch_with(lambda batch: rho * len(batch), w, X, y, batches)


@mistake
def divided_by_batch_count(w, X, y, rho, batches):
    """You divide by the number of batches. Divide by the number of samples in the batch at hand."""
    return epoch_with(lambda batch: rho * len(batch) / len(batches), w, X, y, batches)


@mistake
def divided_by_full_size(w, X, y, rho, batches):
    """You divide the short last batch by the size of a full one. Divide each batch by its own size."""
    return epoch_with(lambda batch: rho * len(batch) / len(batches[0]), w, X, y, batches)


@mistake
def lost_factor_2(right_with, rho):
    """Your steps are half as long as they should be: the factor 2 from differentiating the square is lost."""
    return right_with(rho=rho / 2)


@mistake
def batches_ignored(right_with, X, batches):
    """Each of your steps uses all the samples. Use only the batch's rows, of both `X` and `y`."""
    return right_with(batches=[np.arange(len(X))] * len(batches))


@mistake
def gradient_at_the_start(w, X, y, rho, batches):
    """All your gradients are taken at the starting weights. Move after each batch, and take the next one from there."""
    return w - rho * sum(gradient_on(batch, w, X, y) for batch in batches)


@mistake
def first_batch_only(right_with, batches):
    """You stop after the first batch. Is your `return` inside the loop?"""
    return right_with(batches=batches[:1])


@mistake
def restarted_each_batch(right_with, batches):
    """Only the last batch has any effect, because every step starts from the first `w`. Carry the new weights on."""
    return right_with(batches=batches[-1:])


@mistake
def one_step_a_sample(right_with, batches):
    """You take a step for every sample. A batch makes one step, with the mean of its gradients."""
    return right_with(batches=np.concatenate(batches)[:, None])


@mistake
def constant_left_out(w, X, y, rho, batches):
    """You step by the sum of error times input. Multiply it by the square's 2, and divide by the batch's size."""
    return epoch_with(lambda batch: rho * len(batch) / 2, w, X, y, batches)


@mistake
def rows_in_order(right_with, X, batches):
    """You cut the rows into batches in their own order. Use the rows that each batch lists: `X[batch]`."""
    return right_with(batches=cut(np.arange(len(X)), len(batches[0])))


@mistake(name="last_batch_dropped")
def short_batch_skipped(right_with, batches):
    """You skip the short last batch. It makes a step like any other."""
    return right_with(batches=[batch for batch in batches if len(batch) == len(batches[0])])


def online_path(samples, w, rho, decay):
    yield w
    for t, (x, y) in enumerate(samples):
        yield (w := w - rho / (1 + decay * t) * 2 * (x @ w - y) * x)


def epoch_path(w, X, y, rho, batches):
    yield w
    for batch in batches:
        yield (w := w - rho * gradient_on(batch, w, X, y))


@mistake(spot=lambda answer, w, X, y, rho, batches: on_the_way(answer, epoch_path(w, X, y, rho, batches)))
def stopped_early(right_with, batches):
    """Your loop ends too soon. One small step says nothing about the next: take a step on every batch."""
    return right_with(batches=batches[:2])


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
    scale = divided_by_n, summed_not_averaged, divided_by_batch_count, lost_factor_2, stepped_uphill, rho_left_out
    loop = batches_ignored, gradient_at_the_start, first_batch_only, restarted_each_batch, one_step_a_sample
    cases = epochs_of((6, 2, 3, 0.1), (4, 3, 1, 0.03), (6, 3, 2, 0.05))
    check("sgd_epoch", *scale, constant_left_out, *loop, rows_in_order, stopped_early, cases=cases, tell_apart=True)


@pytest.mark.points(1)
def test_sgd_epoch_with_a_short_batch(check, rng):
    cases = epochs_of((5, 2, 3, 0.1), (7, 3, 3, 0.04))
    mistakes = divided_by_full_size, short_batch_skipped, rows_in_order, stopped_early
    check("sgd_epoch", *mistakes, cases=cases, tell_apart=True)
    for w, X, y in lulls(rng):
        check("sgd_epoch", stopped_early, cases=[(w, X, y, 0.05, cut(np.arange(len(X)), 1))])
    check("sgd_epoch", cases=[(*large_dataset(rng), 1e-8, cut(rng.permutation(24), 13))])


def singles(w, X, y):
    return 2 * (X @ w - y)[:, None] * X


def spread(gradients, centre):
    return np.sum((gradients - centre) ** 2) / len(gradients)


@mistake(name="lost_factor_2")
def noise_quartered(right):
    """Your result is a quarter of the true one. Each gradient has lost its factor 2, and the distances are squared."""
    return right / 4


@mistake(name="summed_not_averaged")
def noise_summed(right, X):
    """You add up the squared distances. The noise is their mean over the samples."""
    return right * len(X)


@mistake
def features_averaged_too(right, X):
    """You average over the weights as well. A squared distance is a sum over them; only the samples are averaged."""
    return right / X.shape[1]


@mistake
def ddof_1(right, X):
    """You divide by N − 1. The noise is a plain mean: divide by N."""
    return right * len(X) / (len(X) - 1)


@mistake
def not_squared(w, X, y):
    """This is the mean distance. Square each distance before you average."""
    gradients = singles(w, X, y)
    return np.linalg.norm(gradients - gradients.mean(axis=0), axis=1).mean()


@mistake
def root_taken(right):
    """This is the root of the noise. The noise is the mean of the squared distances, with no root."""
    return np.sqrt(right)


@mistake
def not_centred(w, X, y):
    """You measure each sample's gradient from 0. Measure its distance from the full gradient."""
    return spread(singles(w, X, y), 0)


@mistake(name="divided_by_n")
def singles_divided_by_n(w, X, y):
    """You divide one sample's gradient by N. That sample is a batch of size 1; only the full gradient is a mean."""
    return spread(singles(w, X, y) / len(X), singles(w, X, y).mean(axis=0))


@mistake
def full_gradient_summed(w, X, y):
    """Your full gradient is the sum of the samples' gradients. It is their mean."""
    return spread(singles(w, X, y), singles(w, X, y).sum(axis=0))


@mistake
def axis_left_out(w, X, y):
    """Your full gradient is one number, the mean of all the entries. Average over the samples only: `axis=0`."""
    return spread(singles(w, X, y), singles(w, X, y).mean())


@mistake(name="axis_left_out")
def variance_of_all_entries(w, X, y):
    """This is the variance of all the entries together. Take each weight's own, with `axis=0`, and add them up."""
    return singles(w, X, y).var()


@mistake
def weights_not_added(w, X, y):
    """You return one number for each weight. A squared distance adds them up, so the noise is one number."""
    return singles(w, X, y).var(axis=0)


@mistake
def divided_by_d(right, X):
    """You add up over the samples and average over the weights. It is the other way round."""
    return right * X.shape[0] / X.shape[1]


def datasets(rng):
    for n, d in ((3, 2), (5, 3), (3, 5)):
        yield dataset(rng, n, d)


@pytest.mark.points(2)
def test_gradient_noise(check):
    scale = noise_quartered, noise_summed, features_averaged_too, ddof_1, not_squared, root_taken
    centre = not_centred, singles_divided_by_n, full_gradient_summed
    axes = axis_left_out, variance_of_all_entries, weights_not_added, divided_by_d
    check("gradient_noise", *scale, *centre, *axes, cases=datasets, tell_apart=True)
    check("gradient_noise", cases=lambda rng: [large_dataset(rng)])


def fit_with(rate_at, samples, w):
    for t, (x, y) in enumerate(samples):
        w = w - rate_at(t) * 2 * (x @ w - y) * x
    return w


@mistake
def first_sample_only(samples, w, rho):
    """You stop after the first sample. Is your `return` inside the loop?"""
    return fit_with(lambda t: rho * (t == 0), samples, w)


@mistake(name="counted_from_1")
def t_from_1(samples, w, rho, decay):
    """Your first step is already slowed down. Count t from 0, so that it has the full rate ρ."""
    return fit_with(lambda t: rho / (1 + decay * (t + 1)), samples, w)


@mistake
def decay_left_out(right_with):
    """Your rate never falls. Is `decay` used, and does t go up after each sample?"""
    return right_with(decay=0)


@mistake
def decay_compounded(samples, w, rho, decay):
    """You overwrite `rho`, so each step divides a rate that was divided before. Work each rate out from the first ρ."""
    return fit_with(lambda t: rho / np.prod(1 + decay * np.arange(t + 1)), samples, w)


@mistake(name="decay_compounded")
def decay_compounded_after_the_step(samples, w, rho, decay):
    """You overwrite `rho` after each step, so the divisions pile up. Work each rate out from the first ρ."""
    return fit_with(lambda t: rho / np.prod(1 + decay * np.arange(t)), samples, w)


@mistake
def decay_exponential(samples, w, rho, decay):
    """You divide by 1 + decay again at every step. The divisor is 1 + decay·t, which grows much more slowly."""
    return fit_with(lambda t: rho / (1 + decay) ** t, samples, w)


@mistake
def brackets_left_out(samples, w, rho, decay):
    """Your rate grows: `rho / 1 + decay * t` divides by 1 alone. Put the whole divisor in brackets."""
    return fit_with(lambda t: rho + decay * t, samples, w)


@mistake
def stream_read_twice(samples, w, rho, decay):
    """Your function works on a list, but makes no step on a stream. A stream can be read only once: use one loop."""
    count = sum(1 for _ in samples)
    return fit_with(lambda t: rho / (1 + decay * t) * (t < count), samples, w)


@mistake(
    name="stopped_early",
    spot=lambda answer, samples, w, rho, decay: on_the_way(answer, online_path(samples, w, rho, decay)),
)
def stream_left_early(samples, w, rho, decay):
    """Your loop ends too soon. One small step says nothing about the next: take a step on every sample."""
    return fit_with(lambda t: rho / (1 + decay * t) * (t < 2), samples, w)


def arriving(container, *decays):
    def cases(rng):
        for (n, d, rho), decay in zip(((3, 2, 0.1), (5, 3, 0.04)), decays, strict=True):
            w, X, y = dataset(rng, n, d)
            yield container(zip(X, y.tolist(), strict=True)), w, rho, decay

    return cases


@pytest.mark.points(1)
def test_online_fit(check, rng):
    mistakes = lost_factor_2, stepped_uphill, rho_left_out, first_sample_only, stream_left_early
    check("online_fit", *mistakes, cases=arriving(list, 0.0, 0.0))
    for w, X, y in lulls(rng):
        check("online_fit", stream_left_early, cases=[(list(zip(X, y.tolist(), strict=True)), w, 0.05, 0.0)])


@pytest.mark.points(1)
def test_online_fit_with_decay(check, rng):
    compounded = decay_compounded, decay_compounded_after_the_step, decay_exponential
    check("online_fit", t_from_1, decay_left_out, *compounded, brackets_left_out, cases=arriving(list, 0.5, 0.2))
    w, X, y = large_dataset(rng)  # on which a tiny rate makes long steps
    check("online_fit", stream_left_early, cases=[(list(zip(X, y.tolist(), strict=True)), w, 1e-8, 0.5)])


# No decay here, so that a slip in the rate costs only one point.
@pytest.mark.points(1)
def test_online_fit_on_a_stream(check):
    check("online_fit", stream_read_twice, cases=arriving(Stream, 0.0, 0.0))
