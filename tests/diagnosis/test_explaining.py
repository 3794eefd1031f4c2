"""From submissions to what students and their instructor read."""

import logging
import re

import nbformat
import pytest

from autograder.diagnosis.whole_class import explained
from autograder.grading.whole_class import grade_class
from autograder.pages.class_report import write_report
from tests.ordinary.courses import OrdinaryCourse, answer, check
from tests.pages.pages import parsed, words
from tests.support import TestCourse, right_answers, short_searches

GRADIENT = "def bce_gradient(w, X, y):\n    # <b>mine</b>\n    e = sigmoid(X @ w) {} y\n    return {}"
TRAIN = "def train_logistic(X, y, rho, steps):\n    w = 0 * X[0]\n    {}\n        w = w - rho * {}\n    return w"
LOSS = """def bce_loss(w, X, y):
    p = sigmoid(-(X @ w))
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)) / len(w)"""
STEP = "error = 1 / (1 + np.exp(-given.w @ given.x)) - given.y\nown_w_next = given.w {} given.rho * error * {}"
MEMORY = "out = []\ndef sigmoid(z):\n    out.extend(1 / (1 + np.exp(-each)) for each in z)\n    return np.array(out)"
LOOP = "for _ in range(steps):"
# By student: the exercise, the cell, and then the cause, the lines and some words that they must get.
SLIPS = {
    "plus": ("bce_gradient", GRADIENT.format("+", "X.T @ e / len(y)"), "edit", [3], "the sign in `sigmoid(X @ w) + y`"),
    "plus_too": ("bce_gradient", GRADIENT.format(" +", "e @ X / len(X)"), "edit", [3], "the sign"),
    "two": ("bce_gradient", GRADIENT.format("-", "-e @ X"), "sign_lost+sum_not_mean", None, "sum over the samples"),
    "named": ("bce_gradient", GRADIENT.format("-", "e @ X"), "sum_not_mean", [4], "sum over the samples"),
    "shapes": ("bce_gradient", GRADIENT.format("-", "X @ e / len(y)"), "edit", [4], "`X` has the shape (3, 2)"),
    "scalar": ("sigmoid", "import math\ndef sigmoid(z):\n    return 1 / (1 + math.exp(-z))", "edit", [3], "`math.exp`"),
    "order": ("train_logistic", TRAIN.format(LOOP, "bce_gradient(X, y, w)"), "edit", [4], "wrong order"),
    "lent": ("train_logistic", TRAIN.format(LOOP, "bce_gradient"), None, None, "Call it"),
    "hangs": ("train_logistic", TRAIN.format("while steps:", "bce_gradient(w, X, y)"), "edit", [4], "step is missing"),
    "formula": ("dloss_dp", "a = -y / p\ndloss_dp = a + (1 + y) / (1 - p)", "edit", [2], "the sign in `1 + y`"),
    "two_apart": ("bce_loss", LOSS, "edit", [2, 3], "the sign in `-(X @ w)`"),
    "step": ("own_w_next", STEP.format("-", "given.w"), "edit", [2], "`given.w`"),
    "uphill": ("own_w_next", STEP.format("+", "given.x"), "stepped_uphill", None, "uphill"),
    "rate": ("own_w_next", STEP.format("-", "given.x").replace("given.rho", "0.37"), "edit", [2], "constant in `0.37"),
    "misnamed": ("sigmoid", "def Sigmod(z):\n    return 1 / (1 + np.exp(-z))", "misnamed", None, "defines `Sigmod`"),
    "keyword": ("bce_gradient", GRADIENT.format("-", "np.mean(X.T * e, dim=1)"), None, [4], "no argument named `dim`"),
    "given": ("own_w_next", "own_w_next = given.W", "no_such_attribute", [1], "`given` has no `W`"),
}  # fmt: skip


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("course"), "bce", config="c.Autograder.limits = {'step_seconds': 1}")
    for student, (name, cell, *_) in SLIPS.items():
        blank = {"sigmoid": ""} if student == "lent" else {}  # so that references stand in
        course.submit("bce", student, {"sigmoid": right_answers("bce", student)["sigmoid"], **blank, name: cell})
    course.plain = course.grade("bce")
    course.told = course.grade("bce", "--explain")
    return course


@pytest.mark.parametrize("student", SLIPS)
def test_cause_lines_and_message(course, student):
    name, _, cause, lines, phrase = SLIPS[student]
    told = course.told[student]["exercises"][name]
    assert (told["cause"], told["lines"]) == (cause or told["cause"], lines or told["lines"])
    assert phrase in told["message"]
    assert not re.search("Borrowed|Given|Remote|autograder|<cell|<draft|<locals>", told["message"])


def test_no_mark_depends_on_an_explanation(course):
    def marks(results):
        kept = ("score", "verdict", "mistake")
        return {(s, name): [e[key] for key in kept] for s, r in results.items() for name, e in r["exercises"].items()}

    assert marks(course.told) == marks(course.plain)
    assert course.plain["plus"]["exercises"]["bce_gradient"]["cause"] is None
    assert course.plain["shapes"]["exercises"]["bce_gradient"]["cause"] == "shape_mismatch"


def test_the_pages_use_what_is_stored_and_show_the_mended_line_only_if_asked(course, monkeypatch):
    monkeypatch.setattr("autograder.diagnosis.whole_class.run_in_parallel", None)
    course.nbgrader("generate_feedback", "bce", "--student", "plus")
    folder = course.root / "feedback/plus/bce"
    [line] = parsed(folder / "bce.html").select("pre mark")
    assert (line["data-line"], line.text.strip()) == ("3", "e = sigmoid(X @ w) + y")
    assert "# <b>mine</b>" in line.parent.text
    assert not any("sigmoid(X @ w) - y" in each.read_text() for each in folder.iterdir())
    course.configure("c.Autograder.show_answers = True")
    course.nbgrader("generate_feedback", "bce", "--student", "plus")
    assert "+     e = sigmoid(X @ w) - y" in parsed(folder / "bce.html").select_one(".mended").text

    mistakes = parsed(write_report(course.open(), "bce")).select(".mistake")
    entries = {words(each.h3): words(each.select_one(".who")) for each in mistakes}
    assert "can be mended" in course.told["named"]["exercises"]["bce_gradient"]["message"]
    assert not any("can be mended" in each.text for each in mistakes)
    assert entries["bce_gradient: a sign"] == "plus, plus_too"
    assert entries["sum not mean"] == "named, two"
    assert not any("Two slips together" in each.text for each in mistakes)
    assert "dloss_dp: a sign" not in entries


def test_a_fault_outside_the_answer_is_not_blamed_on_it(tmp_path):
    made = TestCourse(tmp_path, "bce").entered("bce")
    step = "own_w_next = given.w - given.rho * (sigmoid(given.w @ given.x) - given.y) * given.x"
    made.submit("bce", "calls", {"sigmoid": "def sigmoid(z):\n    return 0 * z", "own_w_next": step})
    path = made.submit("bce", "scratch", {"sigmoid": "def sigmoid(z):\n    return 1 / (1 + decay(z))"}) / "bce.ipynb"
    content = nbformat.read(path, 4)
    content.cells.insert(0, nbformat.v4.new_code_cell("def decay(z):\n    return np.exp(z)"))
    nbformat.write(content, path)
    listed = "def stable_bce(z, y):\n    return list(np.logaddexp(0, z) - y * z)"
    loss = "def bce_loss(w, X, y):\n    return stable_bce(X @ w, y).mean()"
    made.submit("bce", "later", {"bce_loss": loss, "stable_bce": listed})
    made.submit("bce", "memory", {"sigmoid": MEMORY})
    course = made.open()
    results = grade_class(course, "bce", jobs=1).results.values()
    with short_searches():
        told = explained(course, "bce", results, logging.getLogger(), jobs=1)
    assert "right once your `sigmoid` is" in told["calls"].exercises["own_w_next"].message
    assert "`list` has no `mean`" in told["later"].exercises["bce_loss"].message
    assert told["memory"].exercises["sigmoid"].cause == "not_repeatable"
    assert "may instead be in `decay`" in told["scratch"].exercises["sigmoid"].message


def test_two_listed_mistakes_that_partly_cancel_are_not_blamed_for_a_third(tmp_path):
    made = TestCourse(tmp_path, "second_order")
    start = "def bfgs_update(H, s, y):\n    c = y @ s\n    V = np.eye(len(s)) - np.outer(s, y) / c\n"
    made.submit("second_order", "s", {"bfgs_update": start + "    return V @ H @ V.T + np.outer(y, y) / c"})
    course = made.open()
    results = grade_class(course, "second_order", jobs=1).results.values()
    told = explained(course, "second_order", results, logging.getLogger(), jobs=1)["s"].exercises["bfgs_update"]
    assert (told.cause, told.lines) == ("edit", (4,))
    assert "`np.outer(y, y)`" in told.message


def test_changed_work_is_explained_afresh(course):
    course.submit(
        "bce",
        "plus",
        {"bce_gradient": "def bce_gradient(w, X, y):\n    return (1 / (1 + np.exp(-X @ w)) + y) @ X / len(X)"},
    )
    assert course.grade("bce", "--explain")["plus"]["exercises"]["bce_gradient"]["lines"] == [2]


def test_an_ordinary_assignment_is_judged_by_its_test_cells(tmp_path):
    largest = """def largest(items):
    best = items[0]
    for each in items:
        if each > best:
            best = each
    return best"""
    spread = "def spread(items):\n    return largest(items) - min(items)"
    cells = [
        answer("largest", largest),
        check("visible", "# a long cell\n" * 2000 + "assert largest([1, 3, 2]) == 3"),
        check("hidden", "", hidden="assert largest([-7531, -2468]) == -2468\nassert largest([4, 1, 9]) == 9"),
        answer("spread", spread),
        check("test_spread", "assert spread([-5, -2]) == 3"),
        answer("double", "def double(x):\n    return x + x"),
        check("test_double", "assert double(4) == 8"),
    ]
    made = OrdinaryCourse(tmp_path, "ps", {"ps": cells}).release()
    made.hand_in("zero", {"largest": largest.replace("items[0]", "0"), "double": "def double(x):\n    return x - x"})
    made.hand_in("typo", {"largest": largest.replace("return best", "return bets")})
    made.hand_in("lost", {"largest": "largest = lambda items: 17"})
    course = made.open()
    results = explained(course, "ps", grade_class(course, "ps").results.values(), logging.getLogger())
    assert results["lost"].exercises["test_spread"].why == "earlier_answer"
    zero, typo = results["zero"].exercises, results["typo"].exercises
    assert (zero["visible"].why, zero["hidden"].why, zero["hidden"].lines) == (None, "edit", (2,))
    assert zero["test_spread"].why == "earlier_answer"
    assert zero["test_double"].message.endswith("your code passes these tests.")
    assert (typo["visible"].lines, typo["hidden"].cell) == ((6,), "largest")
    assert not any(
        secret in mark.message for mark in (*zero.values(), *typo.values()) for secret in ("7531", "items[0]")
    )
