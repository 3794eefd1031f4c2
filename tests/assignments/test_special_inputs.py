"""Wrong answers that are right on most inputs lose marks for every student."""

import numpy as np
import pytest

from autograder.marking.graders import with_graders
from tests.support import answer_key


def scaled_by_the_signed_maximum(g):
    scaled = g / (g.max() or 1)
    return -scaled / np.linalg.norm(scaled)


def counted_after_transposing(X):
    X = X.T if len(X) < X.shape[1] else X
    return len(X) / np.linalg.eigvalsh(X.T @ X).max()


def restarts(is_better):
    def best_of_restarts(loss, gradient, starts, rho, steps):
        best, losses = None, []
        for w in starts:
            for _ in range(steps):
                w = w - rho * gradient(w)
            best = w if not losses or is_better(loss(w), losses) else best
            losses.append(loss(w))
        return best

    return best_of_restarts


@pytest.mark.parametrize(
    ("assignment", "name", "answer", "loses"),
    [
        ("linear_regression", "steepest_direction", scaled_by_the_signed_maximum, True),
        ("scaling", "largest_rate", counted_after_transposing, True),
        ("landscapes", "best_of_restarts", restarts(lambda loss, before: loss < before[-1]), True),
        ("landscapes", "best_of_restarts", restarts(lambda loss, before: not min(before) or loss < min(before)), True),
        ("landscapes", "best_of_restarts", restarts(lambda loss, before: loss < min(before)), False),
    ],
)
def test_an_answer_that_fails_on_a_special_input(assignment, name, answer, loses):
    key = answer_key(assignment)
    attempts = with_graders(
        key.assignment,
        lambda graders: [graders.try_answer(key.variant("s"), name, {name: answer}, seed) for seed in range(8)],
    )
    assert {bool(each.shortfall) for each in attempts} == {loses}
