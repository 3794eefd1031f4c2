"""Whatever a child sends, the trusted side gets plain data or a refusal."""

import copy
import pickle
import socket
import struct
from contextlib import suppress

import msgspec
import numpy as np
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.limits import cpu_guard
from autograder.modules import AUTHORS_PACKAGE
from autograder.sandbox.codec import Decoder, Encoder, Opaque
from autograder.sandbox.expressions import ProtocolError, TooBig
from autograder.sandbox.lending import SERVICES
from autograder.sandbox.rpc import Hangup, Peer, RemoteError
from autograder.sandbox.twins import Twins
from autograder.student.faults import Form, form_fault, shown
from autograder.student.forms import Rule, read, same
from autograder.student.formulas import FormError

ENTRIES = 100_000
NUMBERS = st.integers(-(2**63), 2**64 - 1) | st.floats() | st.sampled_from([0, 1, 2, -1, 1e4, 1e300])
DIGITS = st.sampled_from(["0", "1", "-1", "2", "10", "9999", "9" * 300, "9" * 5000, "x", "", "1e9"])
OPERATIONS = (
    "Add Mul Pow Pow Max Min Abs sign exp log tan sinh atanh asin re Lambda Function Integral floor erf Heaviside Not"
)
RELATIONS = st.sampled_from(["Equality", "LessThan", "StrictGreaterThan", "And", "Or", "Add"])
TREES = st.recursive(
    st.floats()
    | st.tuples(st.just("Rational"), DIGITS, DIGITS)
    | st.tuples(st.just("Symbol"), st.text(max_size=3) | st.just("__import__('os')"))
    | st.tuples(st.sampled_from(["Pi", "Exp1", "ImaginaryUnit", "Infinity", "ComplexInfinity", "NaN"])),
    lambda tree: (
        st.tuples(st.sampled_from(OPERATIONS.split()), st.lists(tree, min_size=1, max_size=2)).map(
            lambda node: [node[0], *node[1]]
        )
        | st.tuples(st.just("Piecewise"), st.tuples(st.just("ExprCondPair"), tree, st.tuples(RELATIONS, tree, tree)))
    ),
    max_leaves=12,
)
TAGS = "table set object list tuple dict stream array expression complex rng mine yours opaque ... call return raise"
TAGS += " parcel shared share news view slice"
LEAVES = st.one_of(
    st.none(),
    st.booleans(),
    NUMBERS,
    st.text(max_size=5),
    st.binary(max_size=9),
    st.tuples(st.just("expression"), TREES),
    st.tuples(st.just("parcel"), st.binary(max_size=9) | st.just(pickle.dumps(1.0)), st.lists(NUMBERS, max_size=1)),
    st.tuples(st.just("rng"), DIGITS, DIGITS, DIGITS, DIGITS),
    st.tuples(st.sampled_from(["mine", "yours"]), NUMBERS),
    st.tuples(st.just("object"), NUMBERS, NUMBERS, st.text(max_size=3), st.sampled_from(["", "__class__ backward"])),
    st.tuples(
        st.just("array"),
        st.sampled_from(["<f8", "<i8", "|b1", "<c16", "O", "V8"]),
        st.lists(st.sampled_from([0, 1, 2, -1, 2**40]), max_size=3),
        st.sampled_from([0, 2, 8, 16, 32]).flatmap(lambda size: st.binary(min_size=size, max_size=size)),
    ),
)
DATA = st.recursive(
    LEAVES,
    lambda data: (
        st.tuples(st.sampled_from(["list", "tuple", "set", "dict", "stream"]), st.lists(data, max_size=3))
        | st.lists(st.sampled_from(TAGS.split()) | data, max_size=4)
    ),
    max_leaves=8,
)

LABELS = st.none() | st.integers(-2, 2) | st.floats() | st.text(max_size=1)
LABELS |= st.tuples(st.just("tuple"), st.lists(LABELS, max_size=2))


def tables(rows):
    """Mostly of the right build, so that pandas gets to see them."""
    column = st.tuples(st.just("list"), st.lists(LABELS, min_size=rows, max_size=rows)) | LEAVES
    named = st.tuples(st.just("tuple"), st.tuples(LABELS, column))
    names = st.tuples(st.just("list"), st.lists(LABELS, min_size=1, max_size=2))
    parts = st.tuples(names, column, st.tuples(st.just("list"), st.lists(named, max_size=2)))
    return st.tuples(st.just("table"), st.integers(1, 2), st.tuples(st.just("tuple"), parts))


def received(content, shared=()):
    """What the trusted side makes of these bytes as the reply to its first call."""
    ours, theirs = socket.socketpair()
    with ours:
        with theirs:
            theirs.sendall(content)
        peer = Peer(ours, ENTRIES)
        peer.twins = Twins(1, peer.doubt)
        for each in shared:
            peer.twins.sent(each)
        return peer.reply_to(1)


def frame(message):
    body = msgspec.msgpack.encode(message)
    return struct.pack("!I", len(body)) + body


def can_be_marked(answer):
    """Everything that marking does with an answer ends in time, with a reading or a FormError."""
    right = read([0.4, -0.2], Rule())
    with cpu_guard(5), suppress(FormError):
        reading = read(answer, Rule())
        fault = form_fault(reading, Form.of(right, Rule()))
        assert not (fault and not reading.symbols and same(reading, right, Rule()))
        assert len(shown(reading)) <= 401


def crossed(value):
    wire = msgspec.msgpack.encode(Encoder(None, ENTRIES).encode(value))
    return Decoder(None, ENTRIES).decode(msgspec.msgpack.decode(wire))


@given(DATA)
def test_any_reply_is_data_or_refused(data):
    with suppress(Hangup):
        can_be_marked(received(frame(["return", 1, data])))


@given(st.integers(0, 2).flatmap(tables))
def test_any_table_is_data_or_refused(data):
    with suppress(Hangup):
        can_be_marked(received(frame(["return", 1, data])))


class Lent:
    """As an author would write it."""

    __module__ = f"{AUTHORS_PACKAGE}0.solution"
    __slotnames__ = None  # which `copy` would add
    shared = 1

    def __init__(self):
        self.value, self._secret = 2.0, "hidden"

    def __mul__(self, other):
        return Lent()

    def _private(self):
        return self._secret


NAMES = (
    "value shared _secret _private __mul__ __init__ __class__ __dict__ __getattribute__ __reduce_ex__ __globals__ mro"
)


@given(
    st.sampled_from(sorted(SERVICES.keys() - {"copier"})),
    st.sampled_from([Lent, Lent(), Lent.__mul__, np.ones(2), "{0._secret}"]).map(copy.copy),
    st.sampled_from([*NAMES.split(), "format", "tofile"]) | LABELS,
    st.lists(st.sampled_from(["_secret", 2]), max_size=1),
)
def test_any_request_about_a_lent_object_gets_only_what_is_public(service, thing, name, arguments):
    before = dict(vars(Lent))
    with suppress(AttributeError, TypeError):
        got = SERVICES[service](thing, name, *arguments)
        assert thing is Lent or isinstance(thing, Lent)
        assert got in (False, 1, 2.0) or isinstance(got, Lent)
        assert getattr(thing, "_secret", "hidden") == "hidden"
    assert dict(vars(Lent)) == before


SHARED = st.tuples(st.just("shared"), st.integers(-1, 3), st.booleans(), DATA)


@given(
    st.lists(SHARED | st.tuples(st.just("list"), st.lists(SHARED, max_size=2)), max_size=3),
    st.lists(LEAVES, max_size=1),
)
def test_any_news_leaves_what_was_shared_data(changes, let_go):
    things = [[1.0], {"w": 1.0}, np.ones(2)]
    with suppress(Hangup):
        received(frame(["news", changes, let_go, False, ["return", 1, None]]), things)
    assert list(map(type, things)) == [list, dict, np.ndarray] and things[2].shape == (2,)
    can_be_marked(things)


PLACES = st.integers(-3, 7) | st.sampled_from([2**60, 2**61, -(2**61), 2**63 - 1])


@given(st.integers(1, 3), PLACES, st.lists(PLACES, min_size=2, max_size=2))
def test_any_view_lies_within_its_array(number, start, strides):
    things = [[], np.arange(6.0), np.array([None] * 6)]
    view = ["view", number, start, strides, ["array", "<f8", [2, 2], bytes(32)]]
    with suppress(Hangup):
        received(frame(["news", [["shared", 1, True, ["list", [view]]]], [], False, ["return", 1, None]]), things)
        places = start + np.add.outer([0, strides[0]], [0, strides[1]]) if number == 2 else np.zeros((2, 2))
        assert things[0][0].tolist() == places.tolist() and 0 <= places.min() <= places.max() < 6


def test_an_object_that_is_offered_ends_the_conversation():
    with pytest.raises(Hangup, match="interfered"):
        received(frame(["return", 1, ["object", 1, 2, "Scalar", "__eq__"]]))


def test_the_grader_never_loads_a_parcel():
    with pytest.raises(Hangup, match="interfered"):
        received(frame(["return", 1, ["list", [["parcel", pickle.dumps(1.0), []]]]]))


@given(TREES)
def test_any_expression_is_cheap_or_refused(tree):
    with suppress(Hangup):
        answer = received(frame(["return", 1, ["expression", tree]]))
        assert isinstance(answer, sp.Basic)
        can_be_marked(answer)


@given(st.binary(max_size=60).map(lambda body: struct.pack("!I", len(body)) + body) | st.binary() | DATA.map(frame))
def test_anything_but_a_reply_ends_the_conversation(content):
    with pytest.raises((Hangup, RemoteError)):
        received(content)


@pytest.mark.parametrize(
    "body",
    [b"\x91" * 50_000 + b"\0", b"\xdd\xff\xff\xff\xff", b"\x81\x90\0", b"\xd6\xff\0\0\0\0", b"\xa1\xff"],
    ids=["deep", "claims 4 billion items", "unhashable key", "timestamp", "not UTF-8"],
)
def test_hostile_msgpack_ends_the_conversation(body):
    with pytest.raises(Hangup, match="interfered"):
        received(struct.pack("!I", len(body)) + body)


def test_a_long_message_is_refused_by_its_header():
    with pytest.raises(Hangup, match="interfered"):
        received(struct.pack("!I", 2**30))


@pytest.mark.parametrize(
    "data",
    [
        ["array", "O", [1], bytes(8)],
        ["array", "<f8", [0, 2**40], b""],
        ["expression", ["Pow", ["Rational", "10", "1"], ["Rational", "10000000000", "1"]]],
        ["expression", ["Lambda", ["Symbol", "x"]]],
    ],
)
def test_the_decoder_refuses(data):
    with pytest.raises(ProtocolError):
        Decoder(None, ENTRIES).decode(data)


@given(
    arrays.arrays(
        st.sampled_from([np.float64, np.float32, np.int32, np.bool_]), arrays.array_shapes(min_dims=0, min_side=0)
    )
)
def test_arrays_cross_unchanged(array):
    back = crossed(array)
    np.testing.assert_array_equal(back, array)
    assert (back.shape, back.dtype.kind) == (array.shape, array.dtype.kind)


def test_a_generator_crosses_with_its_state():
    rng = np.random.default_rng(5)
    rng.integers(9, dtype=np.int32)
    assert crossed(rng).permutation(20).tolist() == rng.permutation(20).tolist()


def test_generators_that_differ_still_spawn_differently():
    assert len({crossed(np.random.default_rng(seed)).spawn(1)[0].random() for seed in range(3)}) == 3


def test_equal_expressions_that_simplify_would_miss():
    z, rule = sp.Symbol("z"), Rule(1e-9, 1e-9)
    sigmoid = read(1 / (1 + sp.exp(-z)), rule)
    assert same(read(crossed((1 + sp.tanh(z / 2.0)) / 2), rule), sigmoid, rule)
    assert same(read(crossed(sp.Max(z, -z) ** 2.0), rule), read(z**2, rule), rule)
    assert not same(read(crossed((1 + sp.tanh(z)) / 2), rule), sigmoid, rule)


def test_objects_do_not_cross():
    assert isinstance(crossed(object()), Opaque)
    with pytest.raises(TooBig):
        crossed(np.zeros(ENTRIES + 1))
