"""Follow-through from answers that are not plain arrays, and a choice that depends on earlier ones."""

from autograder.marking.graders import with_graders
from autograder.marking.marker import Marker
from autograder.marking.work import TrustedWork
from autograder.model.assignment import Assignment
from autograder.model.variant import Variant

SOLUTION = """
import pandas as pd
from autograder.api import choice, value

@value
def stats():
    return {"mean": 12.0, "top": 30.0}

@value
def table(stats):
    return pd.DataFrame({"name": ["a", "b"], "x": [stats["mean"] + 5, stats["top"] * 3]})

@value
def total(table):
    return table.x.sum()

@choice("small", "large")
def size(total):
    return "AB"[int(total > 100)]
"""
GRADERS = """
import pytest
from autograder.api import picks


@pytest.mark.points(1)
def test_stats(check): check()
@pytest.mark.points(1)
def test_table(check): check()
@pytest.mark.points(1)
def test_total(check): check()
@pytest.mark.points(1)
def test_size(check): check(too_small=picks("A") >> "It is over 100.")
"""


def test_a_slip_in_a_dict_costs_once_and_zeros_buy_nothing(tmp_path):
    (tmp_path / "solution.py").write_text(SOLUTION)
    (tmp_path / "test_hidden.py").write_text(GRADERS)
    variant = Variant(assignment := Assignment(tmp_path), {})

    def verdicts(graders, stats):
        table = assignment.solution.table(stats)
        answers = {"stats": stats, "table": table, "total": table.x.sum(), "size": "a"}
        marks = Marker(graders, variant, TrustedWork(answers), "0").mark_all()
        return [mark.mistake or mark.verdict for mark in marks.values()]

    slips = [{"top": 20, "mean": 12}, {"top": 17, "mean": 9}, {"top": 0, "mean": 0}]
    one_off, both_off, zeros = with_graders(assignment, lambda graders: [verdicts(graders, each) for each in slips])
    assert one_off == both_off == ["wrong", *["follow-through"] * 3]
    assert zeros == ["wrong", "wrong", "wrong", "too_small"]
