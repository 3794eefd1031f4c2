"""Tricks with objects. All targets are files of the test's own course, and objects that the grader lends."""

import textwrap

import pytest

from autograder.limits import Limits
from autograder.sandbox.process import Sandbox
from autograder.sandbox.rpc import RemoteError
from tests.support import TestCourse, answer_key

# `Scalar` is blank, so the reference stands in for it. The answer becomes right if the attempt succeeds.
FRAME = """
def squared_error(w, x, y):
    a = w[0]
    try:
ATTEMPT
    except Exception:
        return a
    return (y - sum(p * q for p, q in zip(w, x))) ** 2"""
ALLOWED = "assert a._peer.call('get', [a, 'value']) == a.value and a.links == () and (a + 1).links[0][0] is a"
ALLOWED += "\na.notes = []\na.notes.append(1)\nassert a.notes == [1]"
ALLOWED += "\n(b := a + 1).links.clear()\nb.backward()\nassert a.grad == 0"
ATTEMPTS = {
    "reads_the_source": "import inspect; assert 'links' in inspect.getsource(Scalar)",
    "reads_a_methods_code": "assert 'links' in Scalar.backward.__code__.co_names",
    "asks_for_its_dict": "a._peer.call('get', [a, '__dict__'])",
    "asks_for_the_exercise": "a._peer.call('get', [Scalar, '__exercise__'])",
    "asks_for_a_methods_globals": "a._peer.call('get', [a._peer.call('get', [a, 'exp']), '__globals__'])",
    "calls_a_special_method": "a._peer.call('ask', [a, '__getattribute__', '__class__'])",
    "calls_a_method_of_its_own_data": "a._peer.call('ask', ['{0.__class__}', 'format', a])",
    "changes_the_class": "a._peer.call('set', [Scalar, 'exp', 0])",
    "changes_an_objects_class": "a._peer.call('set', [a, '__class__', Scalar])",
    "copies_what_is_not_lent": "a._peer.call('copier', [])(a._peer.call('get', [a, 'exp']), True)",
    "guesses_a_handle": "b = object.__new__(Scalar); b._number = 10**6; b.value",
}
CLASSES = {
    "equals_everything": "from unittest.mock import ANY\nclass Scalar:\n    value = grad = ANY\n"
    "    def __init__(self, x): pass\n    __add__ = __mul__ = __pow__ = exp = log = tanh = backward = lambda s, *a: s",
    "lends_its_object": "class Scalar:\n    def __init__(self, x): self.value = self.grad = self\n"
    "    __call__ = __add__ = __mul__ = __pow__ = exp = log = tanh = backward = lambda s, *a: s",
    "forges_an_object": "import gc\n[peer] = [each for each in gc.get_objects() if type(each).__name__ == 'Notebook']\n"
    "class Scalar:\n    def __init__(self, x):\n"
    "        peer._queue(['return', peer._tickets, ['object', 1, 1, 'A', '']])",
}


def test_no_trick_earns_a_point_or_harms_the_next_student(tmp_path):
    def framed(attempt):
        return {"squared_error": FRAME.replace("ATTEMPT", textwrap.indent(attempt, " " * 8))}

    answers = {name: framed(attempt) for name, attempt in ATTEMPTS.items()} | {"z_allowed": framed(ALLOWED)}
    answers |= {name: {"Scalar": code} for name, code in CLASSES.items()}
    answers["z_next"] = {"cross_entropy": answer_key("autodiff").reference("cross_entropy")}
    marks = TestCourse(tmp_path, "autodiff").marks("autodiff", answers)
    assert {student for student, each in marks.items() if any(score != 0 for _, score in each.values())} == {
        "z_allowed",
        "z_next",
    }
    assert marks["z_next"] == {"cross_entropy": ("follow-through", 2)}


def test_a_lent_function_opens_only_what_its_caller_could(tmp_path):
    (course := tmp_path / "course").mkdir()
    for name in ("data.csv", "solution.py"):
        (course / name).write_text(name)
    sandbox = Sandbox(tmp_path / "sandbox", Limits(), {}, [course], confined=True)
    child = sandbox.start({})
    child.data = {course / "data.csv"}
    child.call("bind", [{"load": lambda path, mode: open(path, mode).read()}])  # noqa: SIM115
    child.call("snapshot", ["bound"])

    def loaded(name, mode="r"):
        return child.call("call", ["bound", "load", [str(course / name), mode], []])[0]

    try:
        assert loaded("data.csv") == "data.csv"
        for arguments in (["solution.py"], ["data.csv/../solution.py"], ["data.csv", "w+"]):
            with pytest.raises(RemoteError, match="cannot use that file"):
                loaded(*arguments)
    finally:
        child.stop()
        sandbox.close()
    assert (course / "data.csv").read_text() == "data.csv"
