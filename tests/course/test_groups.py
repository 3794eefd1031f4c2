"""Who shares whose marks, and what is flagged."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.cli import decide
from autograder.course.decisions import Group
from autograder.course.groups import Handed, place_everyone
from autograder.course.scores import read_scores
from autograder.grading.whole_class import grade_class
from autograder.notebook.identity import Roster
from tests.course.views import DUE, LATE, ZERO_PENALTY, exports, flagged, released, set_due
from tests.pages.pages import ID, set_grade, words
from tests.support import right_answers

ALIASES = {each: [f"{each}@example.edu"] for each in "abcd"}


def places(notebooks, declared=(), size=2):
    """`notebooks` holds each submitter's typed ID and files. Gives whose work each has, and whether it is flagged."""
    roster = Roster(ALIASES, [each.members for each in declared], size)
    handed = {
        student: Handed(files, datetime(2026, 1, day), typed)
        for day, (student, (typed, files)) in enumerate(notebooks.items(), 1)
    }
    return {
        student: (each.work_of, bool(each.concerns))
        for student, each in place_everyone(handed, declared, roster).items()
    }


@pytest.mark.parametrize("typed", ["a, b", "B;a", "a and b", "a & b@example.edu", "a+b", "['a', 'b']", "a b"])
def test_a_list_of_ids_is_one_group_on_the_numbers_that_it_gives(typed):
    identity = Roster(ALIASES, group_size=2).identify("a", typed)
    assert (identity.group, identity.numbers_of, identity.is_concern) == (("a", "b"), typed, False)


@pytest.mark.parametrize(
    ("typed", "size", "cause"),
    [
        ("a, b", 1, "not for groups"),
        ("a, b, c", 2, "at most 2"),
        ("a, zz", 2, "nobody on the roster has `zz`"),
        ("b, c", 2, "without the submitter"),
    ],
)
def test_any_other_list_is_flagged_and_is_no_group(typed, size, cause):
    identity = Roster(ALIASES, group_size=size).identify("a", typed)
    assert identity.is_concern and not identity.group and cause in identity.note


def test_a_listed_group_may_use_any_members_numbers_but_no_outsiders():
    roster = Roster(ALIASES, [["a", "b"]])
    seen = {typed: roster.identify("a", typed) for typed in ("b", "b, a", "c", "a, c")}
    assert {typed: (each.numbers_of, each.is_concern) for typed, each in seen.items()} == {
        "b": ("b", False),
        "b, a": ("b, a", False),
        "c": ("a", True),
        "a, c": ("a, c", True),
    }


@pytest.mark.parametrize(
    ("notebooks", "expected"),
    [
        ({"a": ("a, b", "x")}, {"a": ("a", False), "b": ("a", False)}),
        ({"b": ("a, b", "x"), "a": ("a, b", "x")}, {"a": ("b", False), "b": ("b", False)}),
        ({"a": ("a, b", "x"), "b": ("a, b", "y")}, {"a": ("a", True), "b": ("b", True)}),
        ({"a": ("a", "x"), "c": ("a, c", "y")}, {"a": ("a", True), "c": ("c", True)}),
        ({"a": ("a, b", "x"), "c": ("b, c", "y")}, {"a": ("a", True), "b": ("", True), "c": ("c", True)}),
        ({"a": ("a, b", "x"), "c": ("a, b", "x")}, {"a": ("a", False), "b": ("a", False)}),
        ({"a": ("a, b, c", "x")}, {"b": ("", True), "c": ("", True)}),
    ],
    ids=["one hands in", "both do", "two versions", "adds themselves", "named twice", "copied", "too many"],
)
def test_groups_from_notebooks(notebooks, expected):
    assert places(notebooks) == expected


def test_the_instructors_word_counts_over_the_notebooks():
    notebooks = {"a": ("a", "x"), "b": ("b", "y"), "d": ("c, d", "z")}
    outsider = {"d": ("d", True)}
    assert (
        places(notebooks, [Group(["a", "b", "c"])]) == {"a": ("a", True), "b": ("b", True), "c": ("", True)} | outsider
    )
    assert places(notebooks, [Group(["a", "b", "c"], "b")]) == dict.fromkeys("abc", ("b", False)) | outsider


student_ids = st.sampled_from("abcd")


@given(st.dictionaries(student_ids, st.tuples(st.lists(student_ids, min_size=1, unique=True), st.sampled_from("xy"))))
def test_whatever_notebooks_say_nobody_takes_marks_or_counts_twice_unflagged(typed):
    notebooks = {student: (", ".join(named), f"{named}{files}") for student, (named, files) in typed.items()}
    found, roster = places(notebooks, size=3), Roster(ALIASES, group_size=3)
    for student, (holder, _) in found.items():
        if holder not in ("", student):
            assert student in typed[holder][0]
            assert notebooks.get(student, notebooks[holder]) == notebooks[holder]
    for student, (named, _) in typed.items():
        holder, is_flagged = found.get(student, (student, False))
        if not is_flagged and not roster.identify(student, notebooks[student][0]).is_concern:
            assert {found.get(each, (each,))[0] for each in named} == {holder}


def test_a_pair_from_hand_in_to_parting(one_step, monkeypatch, capsys):
    course, pair = one_step, "ann, ben"
    monkeypatch.chdir(course.root)

    def hand_in(student, typed, stamp=DUE, **changes):
        course.submit(ID, student, right_answers(ID, typed) | {"student": f"student_id = {typed!r}"} | changes, stamp)

    def grade():
        return grade_class(course.open(), ID, jobs=1)

    def scores():
        with course.open().gradebook() as gradebook:
            return read_scores(course.open(), gradebook, ID)

    with course.open().gradebook() as gradebook:
        gradebook.add_student("ben")
    course.configure(ZERO_PENALTY)
    set_due(course, DUE)
    decide.group(ID, up_to=2)
    hand_in("ann", pair, w_next="")
    hand_in("cy", "ann, cy")
    assert "unless they are in a group with `ann`, `cy`" in scores()["ben"].why_not_final
    summary = grade()
    assert {student: (each.status, each.score) for student, each in summary.results.items()} == {
        "ann": ("review", 13),
        "ben": ("review", 13),
        "cy": ("review", 15),
    }
    assert not summary.changes

    decide.group(ID, ["cy"])
    assert exports(course) == {"ann": None, "ben": None, "cy": None}
    hand_in("ben", pair, LATE, w_next="")  # to fetch the feedback
    assert {student: each.status for student, each in grade().results.items()} == {
        "ann": "graded",
        "ben": "graded",
        "cy": "graded",
    }
    assert not grade().graded and not flagged(course, "ben")

    set_grade(course, "ben", "test_w_next", manual_score=1)
    assert exports(course) == {"ann": 14, "ben": 14, "cy": 15}
    set_grade(course, "ann", "test_w_next", manual_score=0.5)
    set_grade(course, "ben", "test_w_next", manual_score=1.5)
    assert exports(course) == {"ann": None, "ben": None, "cy": 15}
    decide.mark(ID, "ann", "w_next", 2, reason="It was in another cell.")
    decide.mark(ID, "ben", "partials", 0, reason="Did not take part.", alone=True)
    assert exports(course) == {"ann": 15, "ben": 13, "cy": 15}
    pages = {student: words(page) for student, page in released(course).items()}
    assert all("another cell" in pages[each] and "for all: ann, ben." in pages[each] for each in ("ann", "ben"))
    assert "Did not take part" not in pages["ann"]
    decide.mark(ID, "ben", "partials", undo=True)
    assert exports(course)["ben"] == 15

    (course.root / "submitted/ben" / ID).rename(course.root / "withdrawn")
    hand_in("ann", "ann")
    assert exports(course)["ben"] is None
    assert set(grade().results) == {"ann", "cy"}
    assert not scores()["ben"].handed_in and not (course.root / "feedback/ben" / ID).exists()
