"""The optimiser references against torch.optim. It needs PyTorch, so pytest runs it only when it is named."""

import numpy as np
import pytest
import torch

from assignments.optimisers import solution

RHO, STEPS = 0.05, 25


@pytest.fixture(params=range(3))
def problem(request):
    """A loss that is not quadratic, and a start."""
    rng = np.random.default_rng(request.param)
    X, y = torch.tensor(rng.normal(size=(7, 4))), torch.tensor(rng.normal(size=7))
    return lambda w: ((torch.tanh(X @ w) - y) ** 2).mean(), rng.normal(size=4)


@pytest.fixture(params=[1e-8, 0.3])
def eps(request):
    return request.param


def ours(reference, problem, *settings):
    loss, start = problem
    return reference(lambda w: torch.func.grad(loss)(torch.tensor(w)).numpy(), start, RHO, STEPS, *settings)


def stepped(optimiser_class, problem, **settings):
    loss, start = problem
    w = torch.tensor(start, requires_grad=True)
    optimiser = optimiser_class([w], lr=RHO, **settings)
    for _ in range(STEPS):
        optimiser.zero_grad()
        loss(w).backward()
        optimiser.step()
    return w, optimiser


def torchs(optimiser_class, problem, **settings):
    w, _ = stepped(optimiser_class, problem, **settings)
    return pytest.approx(w.detach().numpy(), rel=1e-9)


def test_momentum(problem):
    assert ours(solution.momentum, problem, 0.8) == torchs(torch.optim.SGD, problem, momentum=0.8)


def test_averaged(problem):
    # With these settings ASGD has a constant rate and averages from the first step. It keeps its rates in float32.
    w, optimiser = stepped(torch.optim.ASGD, problem, lambd=0, t0=-1)
    assert ours(solution.averaged, problem) == pytest.approx(optimiser.state[w]["ax"].numpy(), abs=1e-6)


def test_adagrad(problem, eps):
    assert ours(solution.adagrad, problem, eps) == torchs(torch.optim.Adagrad, problem, eps=eps)


def test_rmsprop(problem, eps):
    assert ours(solution.rmsprop, problem, 0.8, eps) == torchs(torch.optim.RMSprop, problem, alpha=0.8, eps=eps)


def test_adadelta(problem, eps):
    assert ours(solution.adadelta, problem, 0.8, eps) == torchs(torch.optim.Adadelta, problem, rho=0.8, eps=eps)


def test_adam(problem, eps):
    assert ours(solution.adam, problem, 0.8, 0.95, eps) == torchs(torch.optim.Adam, problem, betas=(0.8, 0.95), eps=eps)
