"""`None` is a value where the reference has it, and a forgotten `return` elsewhere."""

import pandas as pd
import pytest

from autograder.errors import GraderError
from autograder.marking.graders import with_graders
from autograder.marking.marker import Marker
from autograder.marking.work import TrustedWork
from autograder.model.assignment import Assignment
from autograder.model.variant import Variant, Variants, stored_answer
from autograder.student.checks import NotYet, judge_example, read_in_form
from autograder.student.faults import Form
from autograder.student.forms import Rule, read, same

SOLUTION = """
from autograder.api import class_, function, value

@value
def parents():
    return {"root": None, "leaf": 12.0}

@value
def doubled(parents):
    return [None, 2 * parents["leaf"] + 7]

@function
def find(items, wanted):
    return items.index(wanted) if wanted in items else None

@function
def clear(items):
    items.clear()

@class_
class Mean:
    def fit(self, x):
        self.mean = sum(x) / len(x)

    def predict(self):
        return self.mean
"""
GRADERS = """
import pytest
from autograder.api import edit, gives, use
from .solution import Mean

@pytest.mark.points(1)
def test_parents(check): check()
@pytest.mark.points(1)
def test_doubled(check): check()

@pytest.mark.points(1)
def test_find(check):
    check(
        cases=[([4, 5], 5), ([4, None], None), ([4], 6)],
        minus_one=edit("None", "-1") >> "Absent is None.",
        first_only=edit("in items", "in items[:1]") >> "Look at all.",
        odd=gives(lambda: "x", spot=lambda answer: not isinstance(answer, float)) >> "Not a number.",
    )

@pytest.mark.points(1)
def test_find_plainly(student):
    assert student.find([1], 2) is None and student.find([1], 1) != 5

@pytest.mark.points(1)
def test_clear(student):
    student.clear(items := [1])
    assert not items

@use
def fitted(x):
    model = Mean()
    return model.fit(x), model.predict()

@pytest.mark.points(1)
def test_Mean(check): check(use=fitted, cases=[([1, 4],)])
"""
MEAN = {"fit": lambda self, x: None, "predict": lambda self: 2.5}
RIGHT = {
    "parents": {"leaf": 12, "root": None},
    "doubled": (None, 31),
    "find": lambda items, wanted: {each: at for at, each in enumerate(items)}.get(wanted),
    "clear": list.clear,
    "Mean": type("Mean", (), MEAN),
}
OTHERS = [
    ("parents", None, ("no_return", 0)),
    ("parents", {"root": None, "leaf": None}, ("no_return", 0)),
    ("parents", {"root": 0, "leaf": 12}, ("wrong", 0)),
    ("doubled", ["None", 31], ("wrong", 0)),
    ("find", lambda items, wanted: items.index(wanted) if wanted in items else -1, ("minus_one", 0)),
    ("find", lambda items, wanted: 0 if items[0] == wanted else None, ("first_only", 1)),
    ("find", lambda items, wanted: None if None in items or wanted != 5 else 1, ("no_return", 0)),
    ("Mean", type("Mean", (), MEAN | {"predict": lambda self: None}), ("no_return", 0)),
]


def marked(folder, solution, *changes):
    (folder / "solution.py").write_text(solution)
    (folder / "test_hidden.py").write_text(GRADERS)
    variant = Variant(assignment := Assignment(folder), {})
    return with_graders(
        assignment,
        lambda graders: [Marker(graders, variant, TrustedWork(RIGHT | each), "0").mark_all() for each in changes],
    )


def test_it_is_right_just_where_the_reference_has_it(tmp_path):
    slip = {"parents": {"root": None, "leaf": 13}, "doubled": [None, 33]}
    right, slipped, *others = marked(tmp_path, SOLUTION, {}, slip, *({name: answer} for name, answer, _ in OTHERS))
    assert {mark.verdict for mark in right.values()} == {"right"}
    assert slipped["doubled"].verdict == "follow-through"
    for marks, (name, _, expected) in zip(others, OTHERS, strict=True):
        assert (marks[name].mistake or marks[name].cause or marks[name].verdict, marks[name].score) == expected


@pytest.mark.parametrize("line", ["return [None, 2", "return items.index"])
def test_a_reference_that_only_ever_gives_none_is_refused(tmp_path, line):
    with pytest.raises(GraderError, match="`return`"):
        marked(tmp_path, SOLUTION.replace(line, line.removeprefix("return ")), {})


def test_the_visible_check_agrees():
    example = {"call": "f()", "expected": stored_answer(read((None, {"a": 1}), Rule())), "mistakes": []}
    assert "gives [None, {'a': 1}], as it should" in judge_example([None, {"a": 1}], example, Rule())
    with pytest.raises(NotYet, match="Is a `return` missing"):
        judge_example((None, None), example, Rule())


def test_the_visible_check_allows_for_every_students_numbers(tmp_path):
    solution = "from autograder.api import value\n@value\ndef pair(given):\n    return [1, given.n or None]"
    (tmp_path / "solution.py").write_text(solution)
    (tmp_path / "test_hidden.py").touch()
    table = Variants(assignment := Assignment(tmp_path), [{"n": 2}, {"n": 0}])
    form = Form(*assignment.exercises["pair"].visible_check(table[0], table, [], [])["form"])
    assert read_in_form([1, 2], form, Rule()).shape == (2,) and read_in_form([1, None], form, Rule()).shape is None


def test_any_gap_in_a_table_is_the_same():
    gaps = [read(pd.DataFrame({"a": ["x", each]}, dtype=object), Rule()) for each in (None, float("nan"), pd.NA, "")]
    assert [same(each, gaps[0], Rule()) for each in gaps] == [True, True, True, False]
