"""An argument reaches the student's code, in the real sandbox, as the type that the author passed."""

import datetime
import marshal
from collections import Counter, defaultdict, deque, namedtuple
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import sympy as sp

from autograder.build.verify_release import _on_input
from autograder.errors import GraderError
from autograder.limits import Limits
from autograder.model.inputs import as_code, fresh
from autograder.modules import AUTHORS_PACKAGE
from autograder.sandbox.process import Sandbox
from autograder.sandbox.twins import write_back

AUTHORS = f"{AUTHORS_PACKAGE}0.solution"
Point = namedtuple("Point", "x y", module=AUTHORS)
Lent = type("Lent", (), {"__module__": AUTHORS, "value": 2})
CODE = """
def told(x):
    return type(x).__name__, str(getattr(x, "dtypes", getattr(x, "dtype", ""))), repr(x)[-1500:]
def called(f):
    return told(f())
def values(things):
    return things.shape, [each.value for each in things], [hasattr(each, "_secret") for each in things]
def spoil(x):
    x.fill("z") if hasattr(x, "fill") else x.clear()
"""
TYPED = [
    np.array(list("bab")),
    np.array(["b", 1], dtype=object),
    *(np.array([[1, 200]], dtype=each) for each in ("f4", "i4", "u1", "u8")),
    pd.DataFrame({"a": np.float32([1, 2]), "c": pd.Categorical(["x", "y"])}),
    pd.Series(["x", "y"], dtype="category"),
]
OTHERS = [np.float64(2), np.int64(2), np.str_("a"), range(3), frozenset([1]), Point(1, np.int8(2)), [b"ab"], 10**30]
OTHERS += ["é" * 3000 + "end", Counter("aab"), defaultdict(list), deque([1]), Fraction(1, 3), datetime.date(2020, 1, 2)]
OTHERS += [sp.Matrix([sp.Symbol("w"), 1]), {"k": (np.uint8(3),)}]


@pytest.fixture(scope="module")
def call(tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("arguments") / "sandbox", Limits(), {}, [], confined=True)
    child = sandbox.start({})
    child.allow(60)
    child.call("execute", [marshal.dumps(compile(CODE, "<cell 1>", "exec"))])
    child.call("snapshot", ["end"])
    yield lambda name, argument: child.call("call", ["end", name, [argument], []])
    child.stop()
    sandbox.close()


def told(value):
    exec(CODE, names := {})
    return names["told"](value)


def test_arguments_and_results_of_callbacks_keep_their_types(call):
    for each in TYPED + OTHERS:
        assert call("told", fresh(each))[0] == told(each)
        assert call("called", lambda each=each: each)[0] == told(each)


def test_a_failing_input_shows_the_type():
    for each in TYPED:
        assert told(eval(as_code(each))) == told(each)


def test_an_authors_object_is_lent_wherever_it_lies(call):
    (thing := Lent())._secret = 1
    assert call("values", np.array([thing]))[0] == ((1,), [2], [False])


@pytest.mark.parametrize("argument", [{1: 2}.keys(), type("Row", (list,), {"__module__": AUTHORS})()])
def test_what_would_arrive_as_something_else_is_refused(call, argument):
    with pytest.raises(GraderError, match=f"holds a {type(argument).__name__}, which cannot reach"):
        call("told", [argument])
    assert call("called", lambda: argument)[0][0] == "list"


def test_a_change_in_place_is_seen(call):
    for each in (np.array(list("ab")), np.array(list("ab"), dtype=object), Counter("a"), {1}, deque([1])):
        write_back(passed := fresh(each), call("spoil", each)[1][0])
        assert list(each) and list(passed) == (["z", "z"] if isinstance(each, np.ndarray) else [])


def test_the_builds_refusal_shows_the_input_in_short_lines():
    _, long, last = _on_input(f"y = {['word'] * 99}\nf(y)").splitlines()
    assert long.endswith("'word', …") and len(long) < 120 and last == "    f(y)"
