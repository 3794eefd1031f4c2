"""The order in which a notebook's statements are run, and which are run again. Nothing is run here."""

import pytest

from autograder.grading.program import Program
from autograder.notebook.recognise import recognise
from autograder.notebook.submission import Submission
from tests.notebook.released import MANIFEST, cells, code
from tests.support import answer_key

STEP = "def gradient_step(w, x, y, rho):\n    return helper(w)"


def program(*below, files=(), **changes):
    notebook = recognise([*cells(**changes), *map(code, below)], MANIFEST)
    submission = Submission(notebook, dict.fromkeys(files), [], [], set(), [])
    return Program(submission, MANIFEST, answer_key("one_step").assignment, "s1", {})


def told(steps):
    """A student's statement as the names that it changes, and any other step as its service. The set-up is left out."""
    return [
        "=" + ",".join(sorted(step.statement.changes)) if step.statement else step.service
        for step in steps
        if step.statement or step.service not in ("execute", "prepare_helper")
    ]


def changing(made, name):
    return [step for step in made.steps if step.statement and name in step.statement.changes]


def test_statements_keep_their_order_and_a_value_is_read_before_later_cells_can_change_it():
    made = program("w_next[0] = 9", w_next="a = 1\nw_next = [a, 2]", gradient_step=STEP)
    assert told(made.steps) == ["=a", "=w_next", "snapshot", "read", "=gradient_step", "snapshot", "=w_next", "unpatch"]
    assert told(made.leading_to("w_next", at_end=False)) == ["=a", "=w_next", "snapshot"]
    assert told(made.leading_to("w_next", at_end=True)) == told(made.steps)


def test_a_stub_left_in_or_pasted_below_undoes_nothing():
    stub = "def gradient_step(w, x, y, rho):\n    pass\nw_next = ..."
    made = program(stub, w_next="w_next = 1\nraise NotImplementedError()")
    assert told(made.steps) == ["=w_next", "snapshot", "read"]


def test_libraries_are_loaded_first_but_not_the_students_own_modules():
    made = program("import mine, tools.more", "def f():\n    import scipy", files=["mine.py", "tools/more.py"])
    assert [step.arguments for step in made.steps if step.service == "load"] == [("scipy",)]
    assert made.steps[0].service == "load"


@pytest.mark.parametrize(("above", "times"), [("student_id = 's1'", 1), ("np = 3", 2)])
def test_the_set_up_is_run_again_in_its_place_if_a_cell_above_may_have_undone_it(above, times):
    made = program(student=above)
    last = made.setup_steps[-1].arguments
    assert [step.arguments for step in made.steps].count(last) == times


@pytest.mark.parametrize(
    ("changes", "restored"),
    [
        ({"student": "sum = 3", "w_next": "w_next = sum([1])"}, [(["sum"], [])]),
        ({"student": "sum = 3\nmax(sum([1]))", "w_next": "w_next = sum + 1"}, []),
        ({"w_next": "x1 = 2", "exact_rate": "exact_rate = 1 / x1"}, [([], ["x1"])]),
        ({"partials": "x1 = 2", "w_next": "w_next = x1"}, []),
    ],
)
def test_a_shadowed_builtin_or_symbol_is_restored_only_where_it_is_meant(changes, restored):
    assert [step.arguments for step in program(**changes).steps if step.service == "unshadow"] == restored


@pytest.mark.parametrize(
    ("below", "revised"),
    [
        ("print(w_next, gradient_step)", []),
        ("w_next += 1", ["w_next"]),
        ("a = 2", []),
        ("def helper(w): return w", ["gradient_step"]),
        ("from mine import *", ["w_next", "gradient_step"]),
    ],
)
def test_a_function_is_revised_by_what_it_calls_and_a_value_only_by_itself(below, revised):
    made = program(below, w_next="a = 1\nw_next = a", gradient_step=STEP)
    assert [name for name in ("w_next", "gradient_step") if made.revised(name)] == revised


def test_scratch_work_is_not_needed():
    made = program("a = 1", "b = a", "scratch = w_next", w_next="w_next = b")
    assert made.needed & {"a", "b", "scratch"} == {"a", "b"}


@pytest.mark.parametrize(("below", "again"), [("late = 1", ["=a", "=w_next"]), ("a = late = 1", ["=w_next"])])
def test_what_met_an_undefined_name_is_run_again_unless_unneeded_or_superseded(below, again):
    made = program(below, w_next="scratch = late\na = late\nw_next = a")
    closing = made.finish([changing(made, name)[0] for name in ("scratch", "a", "w_next")])
    assert told(closing) == [*again, "snapshot"]
    assert made.steps[-len(closing) :] == closing


def test_a_rerun_has_only_what_makes_the_answer_and_the_stand_in_outlasts_the_students_own():
    made = program("scratch = 1", "gradient_step, b = 1, 2", "own_w_next = gradient_step(b)", gradient_step=STEP)
    again = made.rerun(made.leading_to("own_w_next", False), "own_w_next", {"gradient_step": abs}, "label")
    assert told(again) == ["restore", "bind", "=b,gradient_step", "bind", "=own_w_next", "snapshot"]
    assert not set(again) & set(made.steps)
