"""No lesson cell, check or picture states a graded answer to a student who has done no work."""

import ast
import contextlib
import io
import re
import sys
from types import ModuleType

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
import sympy as sp
from matplotlib.text import Text

from autograder.model.manifest import CARRIER_ID
from autograder.student.checks import NotYet, check_slope
from tests.support import ASSIGNMENTS, REPO, answer_key

# A number counts as told if it is the answer for every one of these students, at the same place in the output.
STUDENTS = [f"s{number}" for number in range(8)]
NUMBER = re.compile(r"\d+\.?\d*(?:e[-+]?\d+)?")


def cells_of(assignment):
    return nbformat.read(REPO / "release" / assignment / f"{assignment}.ipynb", 4).cells


def helper_of(assignment):
    return (REPO / "release" / assignment / f"{assignment}_helper.py").read_text()


def by_hand(assignment):
    return {
        name: each
        for name, each in answer_key(assignment).exercises.items()
        if not (each.is_called or each.rule.options)
    }


def cheap_answers(assignment, student, recipe):
    """Of the right form: one number throughout, a bare symbol, or a copy of the given of that name."""
    variant, answers = answer_key(assignment).variant(student), {}
    for name, exercise in by_hand(assignment).items():
        right = variant.right(name)
        if exercise.needs_symbols:
            answer = np.full(right.shape, sp.Symbol(min(right.symbols)))
        else:
            answer = np.resize(getattr(variant.given, recipe) if isinstance(recipe, str) else recipe, right.shape)
        answers[name] = answer if right.shape else answer.item()
    return answers


def printed_by(code, notebook):
    """With the last line's value and any complaint, as Jupyter shows them."""
    with contextlib.redirect_stdout(io.StringIO()) as printed, np.errstate(all="ignore"):
        try:
            for statement in ast.parse(code).body:
                exec(compile(ast.Interactive([statement]), "cell", "single"), notebook)
        except Exception as complaint:
            print(complaint)
    return printed.getvalue()


def numbers_shown(code, notebook):
    """The sizes of the numbers printed, written in a figure, or marked along an axis with a scale, by their place."""
    texts, marks = [printed_by(code, notebook)], []
    for figure in map(plt.figure, plt.get_fignums()):
        texts += [text.get_text() for text in figure.texts]
        for axes in figure.axes:
            parts = [axes.title, axes.xaxis.label, axes.yaxis.label, *axes.texts, *filter(None, [axes.get_legend()])]
            texts += [text.get_text() for part in parts for text in part.findobj(Text)]
            scaled = [len(axes.get_xticks()) > 0, len(axes.get_yticks()) > 0]
            marks += [line.get_xydata()[:, scaled].ravel() for line in axes.lines if line.get_marker() != "None"]
            marks += [np.ravel(note.xy) for note in axes.texts if hasattr(note, "xy")]
    plt.close("all")
    rows = [list(map(float, NUMBER.findall(text))) for text in texts] + marks
    return {(row, column): abs(each) for row, numbers in enumerate(rows) for column, each in enumerate(numbers)}


def giveaways(assignment, helper_source, monkeypatch):
    """The (code, exercise) pairs in which the code shows an entry of the exercise's answer."""
    key, found = answer_key(assignment), set()
    monkeypatch.setitem(sys.modules, f"{assignment}_helper", helper := ModuleType(f"{assignment}_helper"))
    monkeypatch.setattr(plt, "show", lambda: None)
    monkeypatch.setattr(sys, "displayhook", lambda value: value is None or print(repr(value)))
    plt.switch_backend("agg")
    exec(helper_source, vars(helper))
    cells = {cell.id: cell.source for cell in cells_of(assignment) if cell.cell_type == "code"}
    # Code that names neither the student's numbers nor an answer worked out from them is alike for all.
    personal = re.compile(rf"\b(given|{'|'.join(by_hand(assignment))})\b")
    codes = [
        code for id, code in cells.items() if id not in (CARRIER_ID, "setup", *key.exercises) and personal.search(code)
    ]
    explained = [name for name in by_hand(assignment) if hasattr(helper, f"explain_{name}")]
    codes += [f"helper.explain_{name}(np.ravel({name}).astype(float), given)" for name in explained]
    values = [name for name, exercise in by_hand(assignment).items() if not exercise.needs_symbols]
    rights = {name: np.abs([np.ravel(key.variant(s).answer(name)) for s in STUDENTS]).T for name in values}
    entries = [(name, entry) for name, right in rights.items() for entry in right if np.ptp(entry) > 0]
    arrays = [name for name, each in vars(key.variant("s0").given).items() if isinstance(each, np.ndarray)]

    def shown(code, recipe, student):
        exec(cells["setup"], notebook := {"student_id": student, "helper": helper})
        notebook |= {} if recipe is None else cheap_answers(assignment, student, recipe)
        return numbers_shown(code, notebook)

    codes = [code for code in codes if "practise(" not in code]  # tests/student/test_practice.py has those
    for code in codes:
        for recipe in (None, 0, 1, *arrays):
            suspects = None
            for index, student in enumerate(STUDENTS):
                matches = {
                    (place, number)
                    for place, size in shown(code, recipe, student).items()
                    for number, (_, entry) in enumerate(entries)
                    if abs(size - entry[index]) < 0.006
                }
                suspects = matches if suspects is None else suspects & matches
                if not suspects:
                    break
            found |= {(code, entries[number][0]) for _, number in suspects}
    assert entries or not values
    return found


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_nothing_shows_a_graded_value(assignment, monkeypatch):
    assert giveaways(assignment, helper_of(assignment), monkeypatch) == set()


def test_a_title_with_the_scaled_mean_and_deviation_is_found(monkeypatch):
    title = 'f"the mean {train.mean().round(2) + 0:.2f} and the deviation {train.std():.2f}"'
    helper, count = re.subn(r'"The training values should.*"', title, helper_of("scaling"))
    found = giveaways("scaling", helper, monkeypatch)
    assert count == 1
    assert {name for code, name in found if "draw_scaled" in code} == {"own_mean", "own_deviation"}


def test_a_mark_at_the_right_answer_is_found(monkeypatch):
    helper = helper_of("one_step").replace(
        "axes.plot(*end,", "axes.plot(*sample.w + 2 * sample.rho * (sample.y - sample.w @ sample.x) * sample.x,"
    )
    assert {name for _, name in giveaways("one_step", helper, monkeypatch)} == {"own_w_next"}


@pytest.mark.parametrize("assignment", ["one_step", "bce"])
def test_no_text_spells_out_a_graded_formula(assignment):
    def bare(text):
        return re.sub(r"\\[,;!]|\\cdot|[\s*]", "", text).replace("−", "-")

    key = answer_key(assignment)
    text = bare(helper_of(assignment) + "".join(cell.source for cell in cells_of(assignment) if cell.id != CARRIER_ID))
    expressions = [name for name, exercise in key.exercises.items() if exercise.needs_symbols]
    formulas = [bare(str(each)) for name in expressions for each in np.ravel(key.variant("s0").answer(name))]
    assert formulas
    assert [each for each in formulas if re.search(rf"(?<!\w){re.escape(each)}(?!\w)", text)] == []


def test_the_slope_check_does_not_tell_the_slope():
    with pytest.raises(NotYet) as complaint:
        check_slope(sp.Symbol("w"), of=lambda w: 4321 * w)
    assert "4321" not in str(complaint.value)
