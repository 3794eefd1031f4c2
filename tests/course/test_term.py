"""The term's sums and its page, on plain scores."""

import pytest
from bs4 import BeautifulSoup

from autograder.course.scores import Points, Score
from autograder.course.term import Cell, Column, Row, Term, read_term
from autograder.model.result import Mark, Result
from autograder.pages.term_report import recurring_mistakes, signs_of_falling_behind, term_page
from tests.course.views import DUE, set_due
from tests.pages.pages import HANDLER, live_markup, words

COLUMNS = [Column(name, 10, None) for name in ("first", "second", "third")]


def score(student, what, mistake=None):
    """A number is that of 8 automatic points, with the 2 written ones; in a tuple, those are still to mark."""
    if isinstance(what, str):
        return Score(student, excused=what == "excused", why_not_final="" if what == "missing" else what)
    auto, written = (what[0], None) if isinstance(what, tuple) else (max(0, what - 2), min(2, what))
    points = {"code": Points(auto, None, 0, 8, False, False), "essay": Points(None, written, 0, 2, False, True)}
    result = Result(student, "graded", auto, 8, exercises={"code": Mark(auto, 8, "mistake", mistake, "Mind the sign.")})
    why = "to mark" if written is None else ""
    return Score(student, handed_in=True, is_current=True, result=result, points=points, why_not_final=why)


def row(*scores, student="s", mistakes=(None,) * 3):
    return Row([Cell(c, score(student, *each)) for c, *each in zip(COLUMNS, scores, mistakes, strict=True)], 50)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ((10, 5, "missing"), (15, 30, 50, "yes", True)),
        ((10, 4.999, "missing"), (14.999, 30, 49.99, "no", True)),
        ((4, "excused", 6), (10, 20, 50, "yes", True)),
        (("excused",) * 3, (0, 0, None, "", True)),
        ((6, 6, "not due"), (12, 20, 60, "not yet known", False)),
        ((9, 6, "not due"), (15, 20, 75, "yes", False)),
        ((2, 2, "not due"), (4, 20, 20, "no", False)),
        ((5, 5, (4,)), (14, 28, 50, "not yet known", False)),
        ((5, 5, (2,)), (12, 28, 42.86, "no", False)),
    ],
)
def test_only_what_is_marked_counts_and_only_what_is_sure_is_said(scores, expected):
    each = row(*scores)
    assert (each.total, each.out_of, each.percentage, each.threshold_met, each.is_final) == expected


@pytest.mark.parametrize(
    ("scores", "signs"),
    [
        ((4, 4, 4), ["Below 50%."]),
        ((10, 10, "missing"), ["Handed in nothing for `third`."]),
        ((10, 9, 5), ["Dropped from 95% to 50% in `third`."]),
        (("missing", 10, 10), []),
        ((8, "excused", "not graded yet"), []),
        ((6, 6, (5,)), []),
    ],
)
def test_falling_behind(scores, signs):
    assert signs_of_falling_behind(row(*scores)) == signs


def test_the_page_names_what_recurs_and_what_is_not_final():
    rows = [
        row(5, 5, 5, student=HANDLER, mistakes=("sign_flipped", "once", "sign_flipped")),
        row(5, 5, (5,), student="b", mistakes=(None, "once", "sign_flipped")),
    ]
    page = BeautifulSoup(term_page(Term(COLUMNS, rows, 50, []), "course"), "html.parser")
    [mistake] = page.select(".mistake")
    assert words(mistake) == (
        f"1 made it again sign flipped Mind the sign. Made by 1 in first, then 2 in third. More than once: {HANDLER}"
    )
    assert words(page.find(id="student-b")) == "b 15 / 28* 53.57% yes 5 5 5*"
    assert words(page.select_one(".reason")) == "third: to mark. b" and not live_markup(page)


def test_missing_work_is_0_only_once_it_is_due(course):
    def rows():
        return {each.person.student: (each.total, each.out_of, each.is_final) for each in read_term(course.open()).rows}

    with course.open().gradebook() as gradebook:
        gradebook.add_student("absent")
    set_due(course, "2999-01-01 00:00:00 UTC")
    assert rows() == {"absent": (0, 0, False), "late": (7, 15, True), "pdf": (0, 0, False), "typo": (2, 15, False)}
    set_due(course, DUE)
    assert rows()["absent"] == (0, 15, True)


def test_a_mistake_recurs_also_where_it_is_one_of_two():
    each = row(4, 4, 10, mistakes=("sign", None, None))
    marks = each.cells[1].score.result.exercises
    marks["code"] = Mark(2, 8, "wrong", message="Two slips.", mistakes=("factor", "sign"))
    [found] = recurring_mistakes(Term(COLUMNS, [each], 50, []))
    assert (found.name, found.sentence, found.repeaters) == ("sign", "Mind the sign.", ["s"])
