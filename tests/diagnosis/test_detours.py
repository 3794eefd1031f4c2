"""An edit that passes by another road than the student's must not be told as their slip."""

from contextlib import suppress

import numpy as np
import pytest

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.detours import without_guesses
from autograder.diagnosis.edits import Draft, Edit
from autograder.diagnosis.search import TRIAL, Judge, find_mend

SOLUTION = "def f(w, x, y):\n    return w - np.mean(w * x - y) * x"
CASES = [(*np.random.default_rng(size).normal(size=(2, size)), 0.7) for size in (2, 3, 4)]


def results(source):
    names = {"np": np}
    exec(source, names)
    return [np.asarray(names["f"](w.copy(), x.copy(), y), dtype=float) for w, x, y in CASES]


class Numeric(Judge):
    def progress(self, source):
        self.work += TRIAL
        with suppress(Exception), np.errstate(all="ignore"):
            pairs = zip(results(source), results(SOLUTION), strict=True)
            return 1 if all(a.squeeze().shape == b.shape and np.allclose(a.squeeze(), b) for a, b in pairs) else 0.5
        return 0

    def verify(self, source):
        return self.progress(source) == 1


def told(*lines):
    source = "\n    ".join(["def f(w, x, y):", *lines])
    return find_mend(source, Candidates(SOLUTION), Numeric()).explanation()


STEP = "step = np.mean(w * x - y) * x"


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        # `*=` would keep the bias at 0.
        (["bias = 0", "bias += y", "return w - np.mean(w * x + bias - y) * x"], (4,), "too many in `w * x + bias`"),
        # `w` in place of `scaled` would pass too, and so would a transpose of what has been made a column.
        (["scaled = np.exp(w)", STEP, "return scaled - step"], (2,), "`np.exp` does not belong"),
        ([STEP, "column = step.reshape(-1, 1)", "return w - column"], (3,), "`.reshape` does not belong"),
        # What was idle before the edit casts no doubt on it.
        (["e = np.mean(w * x - y)", "move = e * w * 1", "return w - move"], (3,), "the variable `w`"),
        # A variable that is set for one use, and a special case that goes wrong.
        (["start = np.ones(len(w)) / 3", STEP, "new = start - step", "return new"], (2,), "the value that `start`"),
        (["if any(x < 0):", "    return w", STEP, "return w - step"], (2,), "the special case `any(x < 0)`"),
        (["a = b = w.copy()", "a *= x", "return b - np.mean(a - y) * x"], (2,), "is shared with something else"),
    ],
)
def test_the_direct_mend_is_preferred(lines, line, words):
    found = told(*lines)
    assert found.lines == line
    assert words in found.message.partition("(This would do")[0]


@pytest.mark.parametrize(
    ("old", "new", "kind"), [("np.exp(x)", "np.exp(0 * x)", "unsure"), ("x * np.exp(x)", "x", "factor")]
)
def test_an_edit_that_leaves_code_idle_gives_the_students_own_line_alone(old, new, kind):
    source = "def f(w, x, y):\n    return w - np.mean(w * x - y) * (x * np.exp(x))"
    at = source.index(old)
    draft = Draft(source).after(Edit(at, at + len(old), f"({new})", "factor", 1, old, 2))
    assert Numeric().verify(draft.source)
    [edit] = without_guesses(source, draft, lambda each: Numeric().verify(each.source)).edits
    assert edit.kind == kind
    assert edit.quote in source


def test_a_line_that_has_moved_is_still_told_by_its_own_number():
    source = "def f(w, x, y):\n    new = w + step\n    step = x * y\n    return new"
    [swap] = (each for each in Candidates(SOLUTION).of(Draft(source)) if each.kind == "sequence")
    swapped = Draft(source).after(swap)
    at = swapped.source.index("w + step")
    assert swapped.after(Edit(at, at + 8, "(w - step)", "sign", 1, "w + step", 3)).lines == (2,)


def test_of_two_changes_that_do_equally_well_neither_is_called_the_slip():
    found = told("e = np.mean(y - w * x)", "step = e * x", "return w - step")
    assert "cannot tell which is your slip" in found.message
    assert found.message.count("In line") == 2


def test_a_verified_edit_takes_the_place_of_what_an_error_makes_us_ask():
    source = "def f(w, x, y):\n    return w - np.mean(w * x - y) @ x"
    lead = "The two sides of `@` do not fit. Is a `.T` missing, or is the order wrong? `x` has the shape (2,)."
    message = find_mend(source, Candidates(SOLUTION), Numeric()).explanation(lead).message
    assert message.startswith("The two sides of `@` do not fit. `x` has the shape (2,). In line 2")
