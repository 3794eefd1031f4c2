"""What counts as using a forbidden thing. The visible check and the sandbox share this code."""

from contextlib import nullcontext
from functools import partial

import numpy as np
import pytest

from autograder.student.forbidden import Forbidden, is_in_notebook, refusing

USES = [
    ("np.exp", "g = np.exp\nf = lambda x: g(x)"),
    ("np.exp", "def f(x):\n    from numpy import exp as e\n    return e(x)"),
    ("np.exp", "f = lambda x: getattr(np, 'exp')(x)"),
    ("np.exp", "table = {'e': np.exp}\nf = lambda x: table['e'](x)"),
    ("np.exp", "def f(x, g=np.exp):\n    return list(map(g, x))"),
    ("np.exp", "f = np.exp"),
    ("np.linalg.norm", "f = np.linalg.norm"),
    ("np.linalg.norm", "import functools\nf = functools.partial(np.linalg.norm, ord=1)"),
    ("np.mean", "f = lambda x: np.apply_along_axis(np.mean, 0, x)"),
    ("np.mean", "f = lambda x: eval('np.me' + 'an(x)')"),
    ("np.dot", "class A:\n    times = staticmethod(np.dot)\nf = lambda x: A.times(x, x)"),
    (
        "np.dot",
        "class A:\n    times = staticmethod(np.dot)\n    def go(self, x):\n        return self.times(x, x)\nf = A().go",
    ),
    ("np.ndarray.mean", "f = lambda x: (2 * x).mean()"),
    ("np.linalg", "from numpy.linalg import norm\nf = lambda x: norm(x)"),
    ("scipy", "from scipy.special import expit as e\nf = lambda x: e(x)"),
    ("sorted", "f = lambda x: [sorted(x) for _ in 'a']"),
    ("fractions.Fraction", "from fractions import Fraction as F\nf = lambda x: F(1, 2)"),
]
DOES_NOT = [
    ("np.exp", "exp = lambda x: np.e**x\nf = lambda x: exp(x)  # np.exp"),
    ("np.linalg.svd", "f = lambda x: np.linalg.pinv(x[None])"),
    ("np.mean", "f = lambda x: x.mean()"),
    ("sum", "def f(x):\n    sum = 0\n    for each in x:\n        sum += each\n    return sum"),
    ("scipy", "import scipy.special\nother = lambda x: scipy.special.expit(x)\nf = lambda x: np.tanh(x)"),
    ("torch", "f = lambda x: np.linalg.norm(x)"),
]


@pytest.mark.parametrize(("name", "code"), USES + DOES_NOT)
def test_a_use_is_found_under_any_name_and_nothing_else_is(name, code):
    exec(code, notebook := {"np": np})
    outcome = pytest.raises(Forbidden, match=name) if (name, code) in USES else nullcontext()
    with outcome, refusing([name], partial(is_in_notebook, notebook), notebook["f"]):
        notebook["f"](np.ones(2))
