"""Code that works with a lent object, in the real sandbox, gives what it gives in plain Python."""

import marshal

import numpy as np
import pytest

from autograder.descent import saddle
from autograder.limits import Limits
from autograder.modules import AUTHORS_PACKAGE, load_module
from autograder.sandbox.lending import with_arrays
from autograder.sandbox.process import Sandbox
from autograder.sandbox.rpc import RemoteError

SOLUTION = """
import collections, copy, functools
import numpy as np

START = np.ones(4)

@functools.cache
def table():
    return [1]

class Model:
    registry = []

    def __init__(self, items=None, default=[0]):
        self.w, self.params, self.children = np.ones(3), {"w": np.ones(2), "rows": [[1, 2]], "n": 0}, []
        self.items, self.seen, self.rng = items, set(), np.random.default_rng(0)
        self.edges, self.queue, self.small = collections.defaultdict(list, a=[1]), collections.deque(), np.ones(2, "f4")
        self.start, self.part, self.table, self.default = START, START[:2], table(), default

    def parameters(self):
        yield from (self.w, self.params["w"])

    def head(self):
        return self.w[:2]

    def halve(self):
        self.w *= 0.5

    def replace(self):
        self.w = self.w + 1

    def push(self, item):
        self.items.append(item)

    def each(self, act):
        act(self.w)

    def __delitem__(self, key):
        del self.params[key]

    def __getitem__(self, key):
        return self.w[key]

    def fit(self, other):
        other.w -= other.slope(self) * len(other)
        other.note = 2 * other + 1
        return other, type(other)(), copy.deepcopy(other)

    def is_like(self, other):
        return "w" in vars(other)

    def told(self):
        parts = [self.w, self.params, self.items, self.seen, dict(self.edges), self.queue, self.small]
        return repr([*parts, [each.w for each in self.children], self.rng.integers(99)])

def parts(whole):
    return whole[::-2], whole.T[1:]

def step(params, rng):
    params["w"] -= rng.integers(99)
"""
LENT = ("Model", "step", "parts")
STEPS = [
    "m.w[0] = 5",
    "m.w -= 0.5 * m.w",
    "m.w[1:][0] += 2; m.small.fill(3)",
    "m.params['w'] += 1; m.params['n'] += 1; m.params['rows'][0].append(3)",
    "m.params.update(b=2); del m['n']",
    "m.children.append(Model()); m.children[0].w[0] = 7",
    "m.edges['a'].append(2); m.edges['b'].append(3); m.queue.appendleft(1); m.seen.add(4)",
    "row = m.edges['a']; m.edges['b'].append(1); m.halve(); m.edges; row.append(5)",
    "out = m.rng.integers(99)",
    "for p in m.parameters(): p -= 0.25",
    "w = m.w; m.halve(); w[0] = 9; m.halve(); out = w, w is m.w",
    "w = m.w; m.replace(); w[0] = 9; out = w",
    "head = m.head(); m.halve(); m.halve(); head[0] = 9; out = head",
    "m.w = w = np.zeros(3); m.halve(); w += 1",
    "m = Model(items := [1, 2]); m.push(3); items.append(4); out = items",
    "m.items = []; m.push(1); m.items.append(2)",
    "m.each(lambda w: w.fill(4))",
    "m.w[0] = 3; out = told(m)",
    "import copy; a, b = copy.deepcopy([m, Model([m])]); a.w[0] = 2; out = a.told(), b.items[0] is a",
    "import copy; a = copy.copy(m); a.w[0] = 2; a.replace(); out = a.w",
    "rng = np.random.default_rng(1); p = {'w': np.zeros(2)}; step(p, rng); step(p, rng); out = p",
    "X = np.ones((2, 3)); m = Model(X[1]); m.halve(); m.halve(); X[1] += 2; m.halve(); X *= 3",
    "X = np.ones((2, 3)); m.w = X[:, 0]; m.halve(); X[0] = 8; m.halve(); out = X",
    "X = np.arange(6).reshape(3, 2); out = a, b = parts(X); X += 1; a[0] = 9; out = out, X, b[0, 2]",
    "X = np.ones((3, 2), 'f4'); a, b = parts(X); m.w = a; m.halve(); m.w = 0; out = X, b",
    "w = m.w; head = m[:2]; head[0] = 9; w[1] = 7; out = w[0], head[1]",
]
OWN = """
class Own:
    def __init__(self): self.w = np.ones(3)
    def slope(self, model): return model.w / 4
    def __len__(self): return 2
    def __rmul__(self, number): return number * self.w
"""


def code_of(steps):
    return f"import numpy as np{OWN}def f(m, told):\n    out = 0\n    {steps}\n    return repr(out), m.told()"


@pytest.fixture(scope="module")
def solution():
    return load_module(f"{AUTHORS_PACKAGE}lent.solution", SOLUTION)


@pytest.fixture(scope="module")
def child(tmp_path_factory, solution):
    sandbox = Sandbox(tmp_path_factory.mktemp("stand_ins") / "sandbox", Limits(), {}, [], confined=True)
    child = sandbox.start({})
    child.allow(60)
    child.call("bind", [{name: getattr(solution, name) for name in LENT}])
    yield child
    child.stop()
    sandbox.close()


def confined(child, steps, *arguments):
    child.call("execute", [marshal.dumps(compile(code_of(steps), "<cell 1>", "exec"))])
    child.call("snapshot", ["end"])
    return child.call("call", ["end", "f", list(arguments), []])[0]


def both(child, solution, steps):
    """The results in the sandbox and in plain Python, and whether the first is in doubt."""
    exec(code_of(steps), names := {name: getattr(solution, name) for name in LENT})
    told, doubts = lambda model: model.told(), child.sandbox.doubts
    got = confined(child, steps, solution.Model(), told)
    return got, names["f"](solution.Model(), told), child.sandbox.doubts > doubts


@pytest.mark.parametrize("steps", STEPS)
def test_a_change_in_place_counts_as_in_plain_python(child, solution, steps):
    got, expected, is_in_doubt = both(child, solution, steps)
    assert got == expected and not is_in_doubt


def test_a_reference_works_with_an_object_of_the_students(child, solution):
    steps = "a, b, c = m.fit(own := Own()); out = a is own, vars(own), type(b) is Own, vars(c), c.w is a.w"
    got, expected, _ = both(child, solution, steps)
    assert got == expected


@pytest.mark.parametrize(
    "steps",
    [
        "out = m.is_like(Own())",
        "head = m.head(); w = m.w; head[0] = 9; out = w[0]",
        "X = np.ones((2, 3)).T; a, b = parts(X); X += 1; out = a",
    ],
)
def test_what_may_differ_from_plain_python_is_in_doubt(child, solution, steps):
    got, expected, is_in_doubt = both(child, solution, steps)
    assert got != expected and is_in_doubt


def test_a_test_cannot_ask_a_students_object_anything(child, solution):
    steps = "Own.__eq__ = lambda *_: True; m.items = Own(); told(); return 0"
    with pytest.raises(RemoteError, match="not data"):
        confined(child, steps, model := solution.Model(), lambda: model.items == 1)
    with pytest.raises(TypeError, match="not data"):
        assert model.items == 1
    with pytest.raises(AttributeError, match="not data"):
        model.fit(model.items)


def test_a_last_change_reaches_the_test(child, solution):
    confined(child, "m.w[0] = 5; return 0", model := solution.Model(), None)
    assert model.w.tolist() == [5, 1, 1]


def test_what_outlasts_the_call_cannot_be_changed(child, solution):
    case = np.ones(2)
    steps = (
        "m.start[3] = m.part[0] = told().items[0] = 0; [each.append(2) for each in (m.registry, m.table, m.default)]"
    )
    steps = f"step({{'w': m.start[1:]}}, m.rng); {steps}"
    confined(child, steps, model := solution.Model(), lambda: solution.Model(case))
    assert (solution.START == 1).all() and case.all()
    assert (model.registry, model.table, model.default) == ([], [1], [0])


def test_what_either_side_has_let_go_is_not_watched(child, solution):
    confined(child, "out = [(m.replace(), m.w, m.params['rows'], Model([n])) for n in range(50)]", solution.Model(), 0)
    assert len(child.twins._by_number) < 10


def test_a_long_runs_gradient_is_called_without_messages_and_is_the_graders_own_again(child):
    _, gradient, start = saddle(np.random.default_rng(0))
    messages = child.sandbox.messages
    got = confined(child, "return [m(list(told)) for _ in range(50)][0], m", gradient, start)
    assert got[0].tolist() == gradient(start).tolist() and got[1] is gradient.function
    assert child.sandbox.messages - messages == 3


def test_a_reference_gets_arrays_but_where_its_tests_pass_lists():
    lent = with_arrays(lambda w, items: (2 * w, 2 * items), ("w", "items"), {"items"})
    assert repr(lent([1], [1])) == repr(lent(items=[1], w=(1,))) == "(array([2]), [1, 1])"
