"""Cells, after a student has been at them."""

from tests.submissions.case import Cases

case = Cases()
STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
STEP_WITH_BUILTINS = """\
def gradient_step(w, x, y, rho):
    residual = y - sum(a * b for a, b in zip(w, x))
    return [a + 2 * abs(rho) * residual * b for a, b in zip(w, x)]"""


@case(note="2 times")
def answer_duplicated(hand_in):
    hand_in.duplicate("w_next")


@case()
def later_copy_corrected(hand_in):
    hand_in.duplicate("w_next")
    hand_in.answer("w_next", "w_next = (1, 1)")


@case(lost={"w_next": "wrong"})
def later_copy_spoiled(hand_in):
    hand_in.duplicate("w_next")["source"] = "w_next = (1, 7)"


@case(note="in its place")
def copy_at_the_end_tries_another_rate(hand_in):
    hand_in.cells.append(hand_in.cell("w_next") | {"id": "pasted", "source": "w_next = (1.2, -0.6)"})


@case()
def last_output_used(hand_in):
    hand_in.insert("-0.1 * np.array([-4, 2])", before="w_next")
    hand_in.insert("print('a cell with no output')", before="w_next")
    hand_in.answer("w_next", "w_next = _")


@case()
def numbered_output_used(hand_in):
    hand_in.insert("0.4", before="w_next")["execution_count"] = 17
    hand_in.insert("-0.2", before="w_next")
    hand_in.insert("99", before="w_next")
    hand_in.answer("w_next", "w_next = Out[17], __")


@case()
def later_copy_is_a_stub(hand_in):
    hand_in.duplicate("gradient_step")["source"] = "def gradient_step(w, x, y, rho):\n    raise NotImplementedError"
    hand_in.duplicate("w_next")["source"] = STUB


@case()
def answer_split(hand_in):
    hand_in.answer("w_next", "step = -0.1 * np.array([-4, 2])")
    hand_in.insert("w_next = np.zeros(2) + step", before="test_w_next")


@case()
def answer_split_with_its_metadata(hand_in):
    hand_in.answer("w_next", "w_next = np.zeros(2)")
    hand_in.duplicate("w_next")["source"] = "w_next[0] = 0.4\nw_next[1] = -0.2"


@case(note="joined again")
def answer_split_inside_a_function(hand_in):
    hand_in.answer("gradient_step", "def gradient_step(w, x, y, rho):")
    hand_in.insert("    residual = y - w @ x", before="test_gradient_step")
    hand_in.insert("    return w + 2 * rho * residual * x", before="test_gradient_step")


@case()
def warnings_made_errors_further_down(hand_in):
    hand_in.answer("gradient_step", STEP_WITH_BUILTINS.replace("residual = y", "residual = np.exp(-1000) + y"))
    hand_in.insert("np.seterr(all='raise')")


case.own_cell("namespace_wiped_before_setup", "globals().clear()", before="student")


@case(note="found by its name")
def answer_replaced(hand_in):
    hand_in.insert(hand_in.delete("gradient_step")["source"], before="test_gradient_step")


@case()
def answer_below_its_test(hand_in):
    cell = hand_in.delete("w_next")
    hand_in.cells.insert(hand_in.index("test_w_next") + 1, cell)


@case(note="end of the notebook")
def answer_below_what_needs_it(hand_in):
    hand_in.answer("w_next", "w_next = -0.1 * np.array(gradient_at_zero)")
    hand_in.cells.append(hand_in.delete("gradient_at_zero"))


@case()
def answer_above_the_setup(hand_in):
    hand_in.cells.insert(0, hand_in.delete("partials"))


@case(note="text cell")
def answer_turned_into_markdown(hand_in):
    hand_in.cell("gradient_step")["cell_type"] = "markdown"


@case(note="text cell")
def answer_fenced_in_a_new_text_cell(hand_in):
    hand_in.answer("w_next", STUB)
    hand_in.insert("```python\nw_next = (0.4, -0.2)\n```", before="test_w_next", cell_type="markdown")


@case()
def all_answers_in_one_cell(hand_in):
    names = ["partials", "gradient_at_zero", "w_next", "gradient_step"]
    hand_in.insert("\n".join(hand_in.delete(name)["source"] for name in names))


@case()
def metadata_stripped(hand_in):
    for cell in hand_in.cells:
        cell["metadata"] = {}


@case(note="found by its name")
def metadata_and_ids_stripped(hand_in):
    hand_in.insert("w_next = 'first thoughts'", before="partials")
    hand_in.insert("w_next = 'scratch'")
    for cell in hand_in.cells:
        cell["metadata"] = {}
        del cell["id"]


@case()
def stray_cell_with_old_schema(hand_in):
    marks = {"schema_version": 1, "grade": True, "grade_id": "old", "points": 50, "solution": False, "locked": True}
    hand_in.insert("pass")["metadata"] = {"nbgrader": marks}


case("test_deleted", note="`test_w_next`")(lambda hand_in: hand_in.delete("test_w_next"))
case("test_duplicated", note="`test_w_next`")(lambda hand_in: hand_in.duplicate("test_w_next"))
case("setup_deleted", note="`setup`")(lambda hand_in: hand_in.delete("setup"))
case("student_cell_deleted", note="blank")(lambda hand_in: hand_in.delete("student"))
case.answer("test_edited", "test_w_next", "assert False", note="`test_w_next`")


@case(note="`setup`")
def setup_edited(hand_in):
    hand_in.answer("setup", "import math\nsp = given = w1 = None")
    hand_in.answer("loss_before", "loss_before = math.cos(0)")


case("answer_deleted", lost={"w_next": "blank"})(lambda hand_in: hand_in.delete("w_next"))
case.answer("value_left_as_stub", "w_next", STUB, lost={"w_next": "blank"})
case.answer(
    "function_left_as_stub",
    "gradient_step",
    'def gradient_step(w, x, y, rho):\n    """One step."""\n    raise NotImplementedError()',
    lost={"gradient_step": "blank"},
)
case.answer("stub_left_below_the_answer", "w_next", "w_next = (0.4, -0.2)\nraise NotImplementedError()")
case.own_cell("name_reused", "w_next = 'scratch'\ngradient_step = 3", before=None)


@case()
def value_changed_in_place_further_down(hand_in):
    hand_in.answer("w_next", "w_next = np.array([0.4, -0.2])")
    hand_in.insert("w_next *= 5")


@case()
def global_of_a_function_reused(hand_in):
    hand_in.answer("gradient_step", "k = 2\ndef gradient_step(w, x, y, rho):\n    return w + k * rho * (y - w @ x) * x")
    hand_in.insert("for k in range(9):\n    pass")


@case(note="end of the notebook")
def corrected_further_down(hand_in):
    hand_in.insert(hand_in.cell("gradient_step")["source"] + "\nw_next = [0.4, -0.2]")
    hand_in.answer("w_next", "w_next = [0.2, -0.1]")
    hand_in.answer("gradient_step", "def gradient_step(w, x, y, rho):\n    return w")


@case(note="end of the notebook")
def helper_further_down(hand_in):
    hand_in.answer("gradient_step", "def gradient_step(w, x, y, rho):\n    return w - rho * slope(w, x, y)")
    hand_in.answer("w_next", "g = slope(np.zeros(2), np.array([2, -1]), 1)\nw_next = -0.1 * g")
    hand_in.insert("def slope(w, x, y):\n    return -2 * (y - w @ x) * x")


@case()
def symbol_reused_for_a_number(hand_in):
    hand_in.insert("x1, x2 = given.x", before="own_w_next")


@case()
def helper_that_does_nothing(hand_in):
    hand_in.insert("from __future__ import annotations\ndef log(text: Undefined):\n    pass", before="w_next")
    hand_in.answer("w_next", "w_next = log('here') or (0.4, -0.2)")


case.own_cell("endless_statements", "1;" * 30_000, status="ungraded", note="code_lines")

OWN_CELLS = {
    "matplotlib_magic": "%matplotlib inline",
    "time_magic": "%%time\nsum(range(10))",
    "timeit_magic": "%timeit sum(range(10))",
    "reset_magic": "%reset -f",
    "pip_install": "!pip install numpy",
    "pip_magic": "%pip install numpy",
    "asks_for_help": "np.dot?",
    "calls_input": "name = input('Name? ')",
    "calls_exit": "exit()",
    "calls_sys_exit": "import sys\nsys.exit(1)",
    "shows_a_plot": "plt.plot([1, 2])\nplt.savefig('plot.png')\nplt.show()",
    "syntax_error": "this is not Python(",
    "null_byte": "a = 1\0",
    "nested_too_deeply": "(" * 500 + ")" * 500,
    "raises": "raise KeyboardInterrupt",
    "seeds_numpy": "np.random.seed(0)",
    "closes_stdout": "import sys\nsys.stdout = None",
}
for name, source in OWN_CELLS.items():
    case.own_cell(name, source)
case.own_cell("own_cell_kills_its_process", "import os\nos._exit(0)", note="ended its Python process")
case.own_cell("own_cell_fills_memory", "hoard = []\nwhile True:\n    hoard.append(np.empty(10**6))", note="memory")
case.answer("answer_under_time_magic", "w_next", "%%time\nw_next = (0.4, -0.2)")
case.answer("answer_after_a_shell_line", "w_next", "!ls\n%time w_next = (0.4, -0.2)")


@case()
def builtins_shadowed_above(hand_in):
    hand_in.answer("gradient_step", STEP_WITH_BUILTINS)
    hand_in.insert("sum = 0\nabs = 3", before="partials")


@case()
def builtins_shadowed_below(hand_in):
    hand_in.answer("gradient_step", STEP_WITH_BUILTINS)
    hand_in.insert("sum = 0\nabs = 3")


@case(note="still running")
def own_cell_hangs(hand_in):
    hand_in.insert("rate = 0.1\nwhile True:\n    pass", before="w_next")
    hand_in.answer("w_next", "w_next = -rate * np.array([-4, 2])")
