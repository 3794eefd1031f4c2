"""Answers that are not plain numbers: equal in any form, on both sides of the wire and in the helper."""

import json

import numpy as np
import pandas as pd
import pytest

from autograder.model.inputs import as_code
from autograder.model.variant import plain, stored_answer
from autograder.student.faults import Form, form_fault, shown
from autograder.student.forms import Rule, read, same
from autograder.student.formulas import FormError
from autograder.student.givens import restored
from tests.sandbox.test_codec import crossed

FRAME = pd.DataFrame({"kind": ["b", "a", "b"], "x": [1.0, np.nan, 4.0], "big": [False, False, True]})
GROUPS = pd.DataFrame({"kind": ["a", "b"], "x": [2.0, 5.0]})
MEANS = GROUPS.set_index("kind").x
# The right answer, its other forms, and answers that are wrong.
ANSWERS = {
    "truth": (True, [np.True_, 1, [True]], [False, "True", 2, [True, True], {}]),
    "mask": (np.array([True, False]), [(True, False), [1, 0], np.array([[True], [False]])], [[True, True], [True]]),
    "texts": (["a", "b"], [("A", " b"), np.array(["a", "b"]), pd.Series(["a", "b"])], [["b", "a"], "ab", [1, 2]]),
    "set": ({"a", "b"}, [["b", "a"], {"b", "a"}], [["a", "a"], {"a"}]),
    "nested": (("a", [1, (2, 3)], True), [["a", (1.0, np.array([2, 3])), np.True_]], [("a", [1, 2, 3], True)]),
    "dict": (
        {"a": 2, "b": 5},
        [{"b": np.float64(5), "a": 2.0}, MEANS, MEANS[::-1]],
        [{"a": 5, "b": 2}, {"a": 2}, {"a": 2, "b": 5, "c": 0}, [2, 5], {"a": True, "b": 5}],
    ),
    "counts": ({0: [1, 2], (1, 2): {"x": "y"}}, [{(1, 2): {"x": "Y"}, np.int64(0): (1, 2)}], [{"0": [1, 2]}]),
    "series": (MEANS, [[2, 5], {"b": 5, "a": 2}], [MEANS[::-1], pd.Series([2, 5], ["b", "a"]), {"a": 5, "b": 2}]),
    "frame": (
        FRAME,
        [
            FRAME[["x", "big", "kind"]],
            FRAME.set_axis([7, 8, 9]),
            FRAME.to_dict("list"),
            FRAME.astype({"kind": "category"}),
        ],
        [FRAME[::-1], FRAME.fillna(0), FRAME.rename(columns={"x": "y"}), FRAME[:2], FRAME.assign(more=1), 3],
    ),
    "groups": (
        GROUPS.set_index("kind"),
        [GROUPS, pd.DataFrame({"x": [2, 5]}, ["a", "b"])],
        [pd.DataFrame({"x": [2, 5]}, ["b", "a"]), GROUPS.assign(kind=["b", "a"]), GROUPS[["x"]]],
    ),
    "numbers": ([2, 5], [MEANS, GROUPS[["x"]]], [{"a": 2, "b": 5}, ["2", "5"]]),
}


@pytest.mark.parametrize("name", ANSWERS)
def test_equal_forms_are_right_and_others_are_not(name):
    (right, equal, wrong), rule = ANSWERS[name], Rule()
    expected = read(right, rule)
    in_the_helper = read(restored(json.loads(json.dumps(stored_answer(expected)))), rule)
    for answer in (right, plain(expected), eval(as_code(right)), *equal):
        for got in (read(answer, rule), read(crossed(answer), rule)):
            assert same(got, expected, rule) and same(got, in_the_helper, rule), shown(got)
            assert form_fault(got, Form.of(expected, rule)) is None
    assert [shown(got) for each in wrong if same(got := read(crossed(each), rule), expected, rule)] == []


def test_unordered_keeps_the_rows_of_a_table_whole():
    rule = Rule(unordered=True)
    assert same(read(GROUPS[::-1], rule), read(GROUPS, rule), rule)
    assert not same(read(GROUPS.assign(x=[5.0, 2.0]), rule), read(GROUPS, rule), rule)


@pytest.mark.parametrize(
    ("answer", "right", "told"),
    [
        ({"a": 1}, {"a": 1, "b": 2}, "a dict with the keys 'a', 'b'"),
        (0.5, False, "`True` or `False`"),
        (GROUPS, FRAME, "the columns 'kind', 'x', 'big'"),
        ([1, True], [1, 2], "not a number"),
    ],
)
def test_a_wrong_form_is_told_the_right_one(answer, right, told):
    assert told in form_fault(read(answer, Rule()), Form.of(read(right, Rule()), Rule())).about("It")


def test_a_choice_is_its_letters_however_they_are_typed():
    one, several = Rule(options="ABCD"), Rule(options="ABCD", several=True)
    assert {plain(read(each, one)) for each in ("B", "b", "(b)", " b) ", "B.", ["b"], "option B")} == {"B"}
    for each in ("AD", "d, a", "(a) and (d)", ["a", "(D)"], {"D", "A"}, "a,d,a"):
        assert plain(read(crossed(each), several)) == ["A", "D"]
    for each in ("E", "AB", "", 1, "because", None):
        with pytest.raises(FormError, match="letter"):
            read(each, one)


def test_in_any_order_each_row_counts_as_often_as_it_is_there():
    rule = Rule(unordered=True)
    answers = [read(each, rule) for each in ([2, 1, 1], [1, 2, 2], [1, 2, 5])]
    assert [same(each, read([1, 1, 2], rule), rule) for each in answers] == [True, False, False]
    rule = Rule(atol=0.001, unordered=True)
    assert same(read([0.101, 0.100], rule), read([0.1004, 0.1012], rule), rule)


def test_a_table_or_a_set_in_a_tuple_is_compared_as_it_is_alone():
    table = pd.DataFrame({"a": [1, 2], "b": [3, 4]})
    answers = [(table[["b", "a"]], [5, 4]), (table.to_numpy(), {4, 5}), (table.set_axis(["b", "a"], axis=1), {4, 5})]
    assert [same(read(each, Rule()), read((table, {4, 5}), Rule()), Rule()) for each in answers] == [True, True, False]
