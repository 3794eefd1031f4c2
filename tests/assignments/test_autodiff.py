import runpy
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.path import Path as Line
from nbgrader.apps.api import NbGraderAPI
from scipy.optimize import approx_fprime, linprog

from autograder.build.verify_proofs import verify_proofs
from autograder.course.results import load_stored
from autograder.errors import CourseError
from autograder.model.table import load_table
from autograder.model.variant import Variants
from tests.pages.pages import feedback_path, parsed, words
from tests.student.desk import Desk, manifest_of
from tests.support import REPO, TestCourse, answer_key, not_right, short_searches

DERIVED = """
    def __radd__(self, other): return self + other
    def __rmul__(self, other): return self * other
    def __neg__(self): return self * -1
    def __sub__(self, other): return self + -other
    def __rsub__(self, other): return -self + other
    def __truediv__(self, other): return self * other**-1
    def __rtruediv__(self, other): return self**-1 * other
"""
# Each node has a closure that passes its gradient on.
CLOSURES = f"""
import math
class Scalar:
    def __init__(self, value, inputs=()):
        self.value, self.grad, self._inputs, self._push = value, 0, set(inputs), lambda: None
    def __add__(self, other):
        other = other if isinstance(other, Scalar) else Scalar(other)
        out = Scalar(self.value + other.value, (self, other))
        def push():
            self.grad += out.grad
            other.grad += out.grad
        out._push = push
        return out
    def __mul__(self, other):
        other = other if isinstance(other, Scalar) else Scalar(other)
        out = Scalar(self.value * other.value, (self, other))
        def push():
            self.grad += other.value * out.grad
            other.grad += self.value * out.grad
        out._push = push
        return out
    def _unary(self, value, slope):
        out = Scalar(value, (self,))
        def push():
            self.grad += slope * out.grad
        out._push = push
        return out
    def __pow__(self, n): return self._unary(self.value**n, n * self.value**(n - 1))
    def exp(self): return self._unary(math.exp(self.value), math.exp(self.value))
    def log(self): return self._unary(math.log(self.value), 1 / self.value)
    def tanh(self): return self._unary(math.tanh(self.value), 1 / math.cosh(self.value)**2)
    def zero_grad(self): self.grad = 0
    def backward(self):
        self.grad = 1
        for node in reversed(in_order(self, [], set())):
            node._push()
{DERIVED}
def in_order(node, order, seen):
    if id(node) not in seen:
        seen.add(id(node))
        for each in node._inputs:
            in_order(each, order, seen)
        order.append(node)
    return order"""


def with_links(backward, above="", made="pass"):
    return f"""{above}
class Scalar:
    def __init__(self, value, *links):
        self.value, self.grad, self.links = value, 0.0, [each for each in links if isinstance(each[0], Scalar)]
        {made}
    def __add__(self, o): return Scalar(self.value + getattr(o, "value", o), (self, 1), (o, 1))
    def __mul__(self, o): return Scalar(self.value * (v := getattr(o, "value", o)), (self, v), (o, self.value))
    def __pow__(self, n): return Scalar(self.value**n, (self, n * self.value**(n - 1)))
    def exp(self): return Scalar(np.exp(self.value), (self, np.exp(self.value)))
    def log(self): return Scalar(np.log(self.value), (self, 1 / self.value))
    def tanh(self): return Scalar(np.tanh(self.value), (self, 1 - np.tanh(self.value)**2))
{DERIVED}
    def backward(self, share=1.0):{backward}"""


EVERY_PATH = """
        self.grad += share
        for source, slope in self.links:
            source.backward(share * slope)"""
YOUNGEST_FIRST = """
        self.grad, waiting = 1.0, {self.born: self}
        while waiting:
            node = waiting.pop(max(waiting))
            for source, slope in node.links:
                source.grad += slope * node.grad
                waiting[source.born] = source"""
SEARCH = """
        self.grad, waiting, seen = 1.0, [self], {self}
        while waiting:
            node = waiting.pop(END)
            for source, slope in node.links:
                source.grad += slope * node.grad
                if source not in seen:
                    seen.add(source)
                    waiting.append(source)"""
LATER = {
    "train": """
def train(loss, weights, rho, steps):
    history = []
    for _ in range(steps):
        L = loss(weights)
        L.backward()
        history += [L.value]
        for i, w in enumerate(weights):
            weights[i] = Scalar(w.value - rho * w.grad)
    return np.array(history)""",
    "squared_error": "def squared_error(w, x, y):\n    e = np.dot(w, x) - y\n    return e * e",
    "cross_entropy": "def cross_entropy(z, y):\n    return (1 + z.exp()).log() - y * z",
    "network": "def network(W, v, x):\n    return np.array(v) @ np.tanh(np.array(W) @ x)",
}
ZEROING = """
def train(loss, weights, rho, steps):
    losses = []
    for _ in range(steps):
        L = loss(weights)
        losses.append(L.value)
        L.backward()
        for w in weights:
            w.value -= rho * w.grad
            w.zero_grad()
    return losses"""
RIGHT = {
    "closures": {"Scalar": CLOSURES, **LATER, "train": ZEROING, "safe_order": "safe_order = 'c'"},
    "every_path": {"Scalar": with_links(EVERY_PATH), **LATER, "true_claims": "true_claims = {'(c)', 'A'}"},
    "youngest_first": {
        "Scalar": with_links(YOUNGEST_FIRST, "import itertools\nclock = itertools.count()", "self.born = next(clock)"),
        **LATER,
    },
}
RIGHT["beside_the_stub"] = {
    "safe_order": "safe_order = 'C'\n"
    "Scalar.__add__ = lambda a, b: Scalar(a.value + (b := as_scalar(b)).value, [(a, 1), (b, 1)])\n"
    "Scalar.__mul__ = lambda a, b: Scalar(a.value * (b := as_scalar(b)).value, [(a, b.value), (b, a.value)])\n"
    "Scalar.__pow__ = lambda a, n: Scalar(a.value**n, [(a, n * a.value**(n - 1))])\n"
    "Scalar.exp = lambda a: Scalar(np.exp(a.value), [(a, np.exp(a.value))])\n"
    "Scalar.log = lambda a: Scalar(np.log(a.value), [(a, 1 / a.value)])\n"
    "Scalar.tanh = lambda a: Scalar(np.tanh(a.value), [(a, np.cosh(a.value)**-2)])\n"
    f"def backward(self, share=1.0):{EVERY_PATH}\nScalar.backward = backward",
    "Scalar": manifest_of("autodiff").notebook.by_grade_id["Scalar"].source,
}
SEEN_FOR_GOOD = CLOSURES.replace("[], set())", "[], SEEN)").replace("id(node)", "node") + "\nSEEN = set()"
# A class, the name of its mistake, and the points that it keeps of 10.
WRONG = {
    "overwrites": (CLOSURES.replace("grad +=", "grad ="), "gradient_overwritten", 5),
    "overwrites_in_functions": (CLOSURES.replace("+= slope", "= slope"), "gradient_overwritten", 9),
    "breadth_first": (with_links(SEARCH.replace("END", "0")), "out_of_order", 8),
    "depth_first": (with_links(SEARCH.replace("END", "-1")), "out_of_order", 8),
    "never_seen": (with_links(SEARCH.replace("END", "0").replace("seen.add(source)", "pass")), "passed_on_twice", 8),
    "no_chain_in_functions": (CLOSURES.replace("slope * out.grad", "slope"), "chain_factor_left_out", 9),
    "seen_for_good": (SEEN_FOR_GOOD, "wrong", 9),
    "unfinished": (CLOSURES.replace("return self._unary(math.tanh", "raise NotImplementedError() #"), "error", 7),
}


SLIPS = {
    "Scalar": answer_key("autodiff")
    .reference("Scalar")
    .replace("other.value), (other, self.value)", "other), (other, self)"),
    "train": answer_key("autodiff").reference("train").replace("out.value", "out"),
    "squared_error": "def squared_error(w, x, y):\n    return (y - sum(a.value * b for a, b in zip(w, x))) ** 2",
    "cross_entropy": "def cross_entropy(z, y):\n    (1 + z.exp()).log() - y * z",
    "network": "def network(W, v, x):\n"
    "    return sum(a.value * np.tanh(np.dot([w.value for w in row], x)) for a, row in zip(v, W))",
    "safe_order": "safe_order = C",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return TestCourse(tmp_path_factory.mktemp("autodiff"), "autodiff")


@pytest.fixture(scope="module")
def marks(course):
    answers = RIGHT | {name: {"Scalar": code} for name, (code, *_) in WRONG.items()} | {"slips": SLIPS}
    answers["carries_on"] = {"Scalar": WRONG["overwrites"][0], **LATER, "train": ZEROING}
    answers["no_class"] = LATER | {"train": ZEROING.replace("w.zero_grad()", "pass")}
    answers["cancels"] = {"Scalar": WRONG["overwrites"][0], "train": answers["no_class"]["train"]}
    answers["choices"] = {"safe_order": "safe_order = 'D'", "true_claims": "true_claims = 'a, b, c, e'"}
    return course.marks("autodiff", answers)


def test_classes_of_several_designs_earn_full_marks(marks):
    assert not_right({student: marks[student] for student in RIGHT}) == {}


def test_the_classic_mistakes_are_named_whatever_the_design(marks):
    assert {name: marks[name]["Scalar"] for name in WRONG} == {name: tuple(mark) for name, (_, *mark) in WRONG.items()}
    assert marks["no_class"]["train"] == ("not_zeroed", 0)
    assert marks["choices"] == {"safe_order": ("level_by_level", 0), "true_claims": ("taken_for_differences", 0)}


def test_a_wrong_or_missing_class_costs_once(marks):
    points = answer_key("autodiff").points
    assert {name: marks["carries_on"][name][1] for name in LATER} == {name: points[name] for name in LATER}
    assert marks["carries_on"]["train"][0] == "follow-through"
    assert {marks["no_class"][name] for name in LATER if name != "train"} == {("follow-through", 2)}


def test_a_scalar_for_a_number_and_a_number_for_a_scalar_are_named(course, marks):
    told = load_stored(course.open(), "autodiff", "slips").result.exercises
    assert [told[name].mistake for name in ("Scalar", "train", "squared_error", "network")] == [
        "slope_is_a_scalar",
        "scalars_returned",
        "graph_cut",
        "graph_cut",
    ]
    assert told["train"].answer.endswith("[<Scalar>, <Scalar>, <Scalar>]]")
    assert (told["train"].stood_in, told["Scalar"].stood_in) == (("Scalar",), ())
    assert "`.backward` of what your code returned, and that is `None`" in told["cross_entropy"].message
    assert 'in quotes, as in `"C"`' in told["safe_order"].message


def test_where_two_slips_partly_cancel_the_points_are_kept_and_the_own_slip_is_told(course, marks):
    assert marks["cancels"]["train"] == ("not_zeroed", 1)
    assert load_stored(course.open(), "autodiff", "cancels").result.exercises["train"].stood_in == ("Scalar",)


def test_the_page_says_when_the_courses_class_stood_in(course, marks):
    opened = course.open()
    with short_searches():
        assert NbGraderAPI(opened.directories, config=opened.config).generate_feedback("autodiff", "slips")["success"]
    page = parsed(feedback_path(course, "slips", "autodiff"))
    assert "run with the course's Scalar in place of yours" in words(page.find(id="answer-train"))
    assert "in place of yours" not in words(page.find(id="answer-Scalar"))


def test_a_slip_in_one_function_is_shown_on_that_function_alone(course, marks):
    told = load_stored(course.open(), "autodiff", "no_chain_in_functions").result.exercises["Scalar"]
    assert told.failing_input.startswith("formula = 'a**3 * 3'")


def test_the_check_says_the_same_and_can_be_run_as_the_class_grows():
    desk, right = Desk("autodiff"), answer_key("autodiff").reference("Scalar")
    assert "holds the Scalars themselves" in desk.check("train", SLIPS["train"])
    assert "`squared_error` returned, and that is a plain number" in desk.check("squared_error", SLIPS["squared_error"])
    assert "because a local slope is one" in desk.check("Scalar", SLIPS["Scalar"])
    assert "gives a whole `Scalar` in a place" in desk.check("Scalar", right.replace("(self, power)", "(self, self)"))
    for function in ("exp", "log", "tanh"):
        unchained = f"""{CLOSURES}
def unchained(self, right=Scalar.{function}):
    out, alone = right(self), right(self)
    alone.grad, out._push = 1, alone._push
    return out
Scalar.{function} = unchained"""
        assert "✗ a = Scalar" in (said := desk.check("Scalar", unchained)) and f"(a.{function}() * 3)" in said
    assert "This is test 3 of 14. All before it pass." in desk.check("Scalar", right + "\ndel Scalar.__pow__")


def test_in_a_drawn_graph_nothing_lies_over_a_box_and_errors_speak_of_scalars(monkeypatch):
    solution, pictures = (
        answer_key("autodiff").assignment.solution,
        runpy.run_path(REPO / "assignments/autodiff/pictures.py"),
    )
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: None)
    for formula in (lambda x: solution.cross_entropy(x, 1), lambda x: (x * x).tanh() * x + x**2):
        pictures["draw_graph"](solution.Scalar, formula, x=0.5)
        axes = plt.gca()
        plt.close()
        boxes = [each.get_bbox().padded(-0.01) for each in axes.patches]
        arrows = [[each.xy, each.xyann] for each in axes.texts if hasattr(each, "xy")]
        paths = [*(each.get_path() for each in axes.lines if len(each.get_xdata()) > 1), *map(Line, arrows)]
        assert len(arrows) >= len(boxes) > 5 and not any(a.overlaps(b) for a, b in combinations(boxes, 2))
        assert not any(path.intersects_bbox(box, filled=False) for path in paths for box in boxes)
    for formula in (lambda x: 2**x, lambda x: x.sin(), lambda x: abs(x)):
        with pytest.raises((TypeError, AttributeError), match="'Scalar'"):
            pictures["draw_graph"](solution.Scalar, formula, x=0.5)


def test_the_proofs_notice_each_mistake_of_the_class(monkeypatch):
    key = answer_key("autodiff")
    variants = Variants(key.assignment, load_table(key.assignment.folder)[:1])
    for mistake in key.mistakes["Scalar"]:
        monkeypatch.setattr(key.assignment.solution, "Scalar", mistake.body)
        with pytest.raises(CourseError, match="backward_is_sympys_derivative fails"):
            verify_proofs(variants)


def test_no_line_separates_the_data_and_the_networks_gradient_on_it_agrees_with_scipy():
    solution = answer_key("autodiff").assignment.solution
    rings = np.loadtxt(REPO / "assignments/autodiff/rings.csv", delimiter=",", skiprows=1)
    X, y = np.column_stack([rings[:, :2], np.ones(len(rings))]), rings[:, 2]
    assert linprog(np.zeros(3), X * (1 - 2 * y)[:, None], -np.ones(len(y)), bounds=(None, None)).status == 2

    def loss(w):
        z = np.tanh(X @ w[:6].reshape(2, 3).T) @ w[6:]
        return np.sum(np.logaddexp(0, z) - y * z)

    w = solution.scalars(at := np.random.default_rng(0).normal(size=8))
    logits = (solution.network([w[:3], w[3:6]], w[6:], x) for x in X)
    sum(map(solution.cross_entropy, logits, y)).backward()
    assert [each.grad for each in w] == pytest.approx(approx_fprime(at, loss), abs=1e-4)
