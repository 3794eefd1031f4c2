"""A call with any arguments ends in a sentence, and a hint says only what is sure."""

import pytest

from tests.student.desk import Desk

BATCHES = "def minibatches(n, size, rng):\n    "


@pytest.mark.parametrize("function", ["check", "needs", "practise"])
@pytest.mark.parametrize("name", ["own_w_next", "np.array([1.0, 2.0])", "[1]", "sigmoid", "'np'"])
def test_anything_but_an_exercises_name_is_told_of_the_quotes(function, name):
    assert f"`{function}` takes the name of an exercise in quotes" in Desk("bce").run(f"{function}({name})")


@pytest.mark.parametrize(
    "function", ["check", "needs", "practise", "numbers_for", "check_slope", "check_gradient", "draw_own_step"]
)
def test_no_arguments_give_a_traceback(function):
    desk = Desk("bce")
    for count in range(5):
        for odd in ("np.ones(2)", "None", "'own_w_next'", "{}"):
            desk.run(f"{function}({', '.join([odd] * count)})")  # raises anything but a complaint
    assert desk.run(f"{function}(nonsense=1)").startswith("✗")


@pytest.mark.parametrize(
    ("assignment", "name", "code", "true", "false"),
    [
        ("sgd", "minibatches", BATCHES + "return [np.arange(2)] * 4", "should be 3 numbers", "comma"),
        ("chain_rule", "paths", "paths = np.array([1, 2])", "should be one expression", "comma"),
        ("one_step", "w_next", "w_next = (0,4, -0,2)", "decimal comma", "symbol"),
        ("sgd", "minibatches", BATCHES + "i = rng.shuffle(np.arange(n))\n    i[1:]", "in place", "missing"),
        ("sgd", "minibatches", BATCHES + "return np.arange(n)", "wrong form for this example", "Python says"),
        ("sgd", "minibatches", BATCHES + "yield 1 / 0", "divides by zero", "wrong form"),
        ("sgd", "minibatches", "def minibatches(n): pass", "other arguments than it takes", "wrong form"),
        ("bce", "bce_loss", "def bce_loss(w, X, y):\n    return np.log(p)", "`p` is the notebook's symbol", "sp.log"),
        ("bce", "sigmoid", "import math\ndef sigmoid(z):\n    return math.tanh(z)", "functions of `math`", "exp"),
        ("bce", "bce_gradient", "def bce_gradient(w, X, y):\n    return X * y", "[:, None]", "Did you mean"),
        ("chain_rule", "paths", "paths = 0", "has no symbol in it", "symbol's name"),
    ],
)
def test_a_hint_is_true(assignment, name, code, true, false):
    said = Desk(assignment).check(name, code)
    assert true in said and false not in said, said


def test_a_picture_blames_a_lost_given_and_not_the_answer():
    said = Desk("bce").run("given = 3\ndraw_own_step(own_w_next, given)")
    assert "Run the set-up cell again" in said and "own_w_next" not in said


def test_practice_says_how_to_get_a_symbol_back():
    desk, cell = Desk("chain_rule"), "practise('paths', answer=2 * w)"
    assert "Careful" not in desk.run(cell)
    assert 'w = sp.Symbol("w")' in desk.run(f"for w in [1, 2]: pass\n{cell}")


@pytest.mark.parametrize("function", ["check_epoch", "check_batch_step"])
def test_an_assignments_own_check_gives_no_traceback(function):
    assert Desk("sgd").run(f"{function}(3)").startswith("✗")
