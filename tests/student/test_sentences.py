"""What a student, or an author, is told of slips that have nothing to do with the mathematics."""

import logging
import subprocess
import sys
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult

from autograder.marking.graders import with_graders
from autograder.model.assignment import Assignment
from autograder.model.result import Mark, Result
from autograder.pages.pictures import Illustrator
from autograder.student.cell_watch import CellWatch
from autograder.student.examples import misuse_in_words
from autograder.student.faults import Form, unquoted_choice
from autograder.student.forms import Rule, read
from tests.support import guides_examples

STEPS = "model = Ridge(1.0)\nfitted = model.fit(X, y)\nfitted.predict(X)\nmodel.fit(X, y).score(X)\na, b = model.w"


@pytest.mark.parametrize(
    ("line", "error", "told"),
    [
        (3, "AttributeError: 'NoneType' object has no attribute 'predict'", "what `fit` returned, and that is `None`"),
        (4, "AttributeError: 'list' object has no attribute 'score'", "what `fit` returned, and that `list` has none"),
        (2, "AttributeError: 'Ridge' object has no attribute 'fit'", "`.fit`, which your `Ridge` does not have"),
        (5, "TypeError: cannot unpack non-iterable float object", "own line `a, b = model.w`"),
    ],
)
def test_an_error_in_a_tests_own_line_is_about_what_it_was_given(line, error, told):
    said = misuse_in_words(STEPS, line, *error.split(": "))
    assert told in said and "spelling" not in said


def test_a_choice_without_quotes_is_told_to_use_them():
    watch = CellWatch({"assumption": "ABC"}, [], [], [])
    watch._shell = type("Shell", (), {"user_ns": {}, "transform_cell": staticmethod(str)})
    result = ExecutionResult(ExecutionInfo("assumption = B", False, False, True, None))
    with pytest.raises(NameError) as raised:
        exec("assumption = B", watch._shell.user_ns)
    result.error_in_exec = raised.value
    watch._after_cell(result)
    assert 'in quotes, as in `"B"`' in watch.failures["assumption"]
    assert not unquoted_choice("NameError", "name 'best' is not defined", "ABC")
    assert not unquoted_choice("NameError", "name 'B' is not defined", "")


def test_the_keys_of_a_dict_are_told_in_an_order_that_gives_nothing_away():
    assert Form.of(read({"wren": 9, 10: 5, "crow": 2, 9: 1}, Rule()), Rule()).keys == ("9", "10", "'crow'", "'wren'")


@pytest.fixture
def unbuilt(tmp_path):
    (folder := tmp_path / "cubic").mkdir()
    for name, text in guides_examples()[0].items():
        (folder / name).write_text(text)
    return folder


def test_the_hidden_tests_run_before_the_first_build(unbuilt):
    ran = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=unbuilt, capture_output=True, text=True)
    assert "4 passed" in ran.stdout and not (unbuilt / "variants.json").exists()


def test_numpy_does_not_warn_of_what_the_graders_try(unbuilt):
    with warnings.catch_warnings(record=True, action="always") as warned:
        with_graders(Assignment(unbuilt), lambda graders: np.log(0) + np.mean([]))
    assert not [each for each in warned if each.category is RuntimeWarning]


def test_a_feedback_picture_can_open_the_data_and_leaves_the_callers_figure_alone(tmp_path):
    (tmp_path / "data.csv").write_text("1\n2\n")
    code = "import matplotlib.pyplot as plt, numpy as np\ndef explain_w(answer, given):\n"
    (helper := tmp_path / "helper.py").write_text(code + "    plt.plot(np.loadtxt('data.csv'))")
    result = Result("s1", "graded", 0, 1, exercises={"w": Mark(0, 1, "wrong", values=(1.0,))}, given={})
    open_already = plt.figure()
    assert Illustrator(helper, [result], logging.getLogger()).picture("w", result).startswith("data:image/png")
    assert not open_already.axes
    plt.close(open_already)
