"""A late penalty, an excuse and a changed mark are one number everywhere, and can be undone."""

import math

import pytest

from autograder.cli import decide
from autograder.course.late_rule import LateRule
from autograder.course.term import read_term
from autograder.errors import CourseError
from tests.course.views import DUE, exports, final, final_scores, flagged, released, report, set_due, shown, terminal
from tests.pages.pages import ID, SCRIPT, live_markup, set_grade, words
from tests.support import edit

HOUR = 3600


@pytest.fixture(autouse=True)
def in_the_course(request, monkeypatch):
    if "course" in request.fixturenames:
        monkeypatch.chdir(request.getfixturevalue("course").root)


def in_gradebook(course, student):
    with course.open().gradebook() as gradebook:
        submission = gradebook.find_submission(ID, student)
        return submission.score - submission.late_submission_penalty


@pytest.mark.parametrize(
    ("seconds", "penalty"), [(0, 0), (2 * HOUR, 0), (2 * HOUR + 1, 2), (24 * HOUR, 2), (24 * HOUR + 1, 4), (1e7, 15)]
)
def test_each_day_begun_costs_a_share_of_the_full_points(seconds, penalty):
    assert LateRule(10, grace_hours=2).penalty(15, 20, seconds) == penalty


def test_a_penalty_by_the_day_for_the_course_and_for_one_assignment(course):
    set_due(course, DUE)  # `late` has 7 of 15, 27 hours after it
    decide.late(per_day=10, grace_hours=1)
    assert in_gradebook(course, "late") == 4
    assert shown(course)["late"] == final(4)
    (course.root / "submitted").rename(course.root / "archive")
    assert exports(course)["late"] == 4
    decide.late(ID, per_day=10, grace_hours=27)
    assert in_gradebook(course, "late") == 7
    decide.late(ID, undo=True)
    assert in_gradebook(course, "late") == 4
    decide.late(undo=True)
    assert in_gradebook(course, "late") == exports(course)["late"] == 7


def test_an_excuse_and_a_changed_mark_outlast_a_regrade_and_can_be_undone(course, capsys):
    set_grade(course, "late", "test_w_next", manual_score=0.5)
    decide.mark(ID, "late", "w_next", 1, reason="A first try.")
    decide.mark(ID, "late", "w_next", 2, reason=f"Appeal upheld. {SCRIPT}")
    decide.excuse(ID, "typo", reason="In hospital")
    assert capsys.readouterr().out.splitlines()[2::2] == [f"late, {ID}: 9 / 15.", f"typo, {ID}: excused."]
    edit(course.root / "assignments" / ID / "test_hidden.py", "is halved somewhere", "is halved on the way")
    assert final_scores(course) == {"late": 9, "pdf": None, "typo": None}
    seen, pages = shown(course), released(course)
    assert (seen["late"], seen["typo"], in_gradebook(course, "late")) == (final(9), ("2 / 15", "excused", None), 9)
    assert words(pages["late"].select_one("#answer-w_next .changed")).endswith(f"Appeal upheld. {SCRIPT}")
    assert not live_markup(pages["late"])
    assert "You are excused" in words(pages["typo"]) and "hospital" not in words(pages["typo"])

    decide.mark(ID, "late", "w_next", undo=True)
    decide.excuse(ID, "typo", undo=True)
    assert exports(course) == {"late": 7.5, "pdf": None, "typo": 2}
    assert not released(course)["late"].select(".changed")


def test_an_appeal_does_not_clear_a_flag_that_is_about_something_else(course):
    [first] = flagged(course, "typo")
    decide.mark(ID, "typo", first, 1, reason="Half right.")
    assert exports(course)["typo"] == 3 and flagged(course, "typo") == {first}


def test_a_flagged_score_is_not_final_in_any_view_until_it_is_accepted(course):
    def views():
        [row] = (each for each in read_term(course.open()).rows if each.person.student == "typo")
        return row.is_final, words(report(course).select_one("#scores + p"))

    decide.excuse(ID, "pdf")
    is_final, counts = views()
    assert not is_final and counts.startswith("1 final score,") and counts.endswith("1 not final. Excused: 1.")
    assert f"autograder accept {ID} STUDENT" in terminal(course)
    decide.accept(ID, "typo")
    assert "typo" not in terminal(course)
    is_final, counts = views()
    assert is_final and counts.startswith("2 final scores,") and "not final" not in counts
    decide.accept(ID, "typo", undo=True)
    assert flagged(course, "typo")


def test_bad_input_is_refused_and_changes_nothing(course):
    for command, arguments, options, cause in [
        (decide.mark, (ID, "late", "w_next", 2), {}, "Give the reason"),
        (decide.mark, (ID, "late", "w_next", 2.5), {"reason": "r"}, "from 0 to 2"),
        (decide.mark, (ID, "late", "w_next", math.nan), {"reason": "r"}, "from 0 to 2"),
        (decide.mark, (ID, "late", "wnext", 1), {"reason": "r"}, "It has: .*w_next"),
        (decide.mark, (ID, "late", "w_next"), {"undo": True}, "was not changed"),
        (decide.excuse, (ID, "nobody"), {}, "Nobody on the roster"),
        (decide.excuse, (ID, "late"), {"undo": True}, "is not excused"),
        (decide.late, (), {"per_day": math.nan}, "from 0 to 100"),
        (decide.late, (), {"grace_hours": 1}, "Give --per-day"),
        (decide.group, (ID, ["late", "typo"]), {"work_of": "pdf"}, "names a member"),
    ]:
        with pytest.raises(CourseError, match=cause):
            command(*arguments, **options)
    assert exports(course) == {"late": 7, "pdf": None, "typo": 2}
