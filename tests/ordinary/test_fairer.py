"""Where stock nbgrader is unfair, and where the instructor's own solution fails."""

import json

import pytest

from autograder.course.results import load_results
from autograder.grading import cell_runner
from autograder.grading.cell_marks import share_earned
from autograder.sandbox.fork_protocol import Ran
from autograder.simulation.notebooks import save
from tests.ordinary.courses import OrdinaryCourse, answer, check, code, label, text

FIRST = [
    text("Write `f`."),
    code("import unittest, warnings\nimport numpy as np"),
    answer("f", "def f(x):\n    ### BEGIN SOLUTION\n    return x + 1\n    ### END SOLUTION"),
    check("plain", "assert f(1) == 2", hidden="assert f(271828) == 271829"),
    check("credit", "np.float64(2 * (f(1) == 2))", 2),
    check("warning", "if f(1) != 2:\n    warnings.warn('not right')"),
    check("truth", "f(1) == 2"),
    check("shown", "assert f(1) == 2\n150"),
    check(
        "suite",
        """
        class Test(unittest.TestCase):
            def test(self):
                self.assertEqual(f(1), 2)
        unittest.main(argv=[''], exit=False);
        """,
    ),
    text("Write `g`."),
    answer("g", "def g():\n    ### BEGIN SOLUTION\n    return 1\n    ### END SOLUTION"),
    check("other", "assert g() == 1"),
    text("Why?"),
    text("Because.", grade_id="why", grade=True, solution=True, points=1),
]
SECOND = [text("Set `h`."), answer("h", "h = 1"), check("last", "assert h == 1")]
BRIEF = 0.3
OF_F = {"plain", "credit", "truth", "shown", "suite", "warning"}
RIGHT_F = "def f(x):\n    return x + 1\n"
LOSES = {
    "warns": ({"f": "def f(x):\n    warnings.warn('mind'); np.log(0)\n    return x + 1"}, set()),
    "debugs": ({"f": "import sys\ndef f(x):\n    print(x, file=sys.stderr)\n    return x + 1"}, set()),
    "breakpoint_left": ({"f": "def f(x):\n    breakpoint()\n    return x + 1"}, set()),
    "wrong_after_a_listing": ({"g": "!ls\n!pip install numpy\ndef g():\n    return 2"}, {"other"}),
    "wrong": ({"f": "def f(x):\n    return x"}, OF_F),
    "hangs_after_defining": ({"f": RIGHT_F + "while True: pass"}, set()),
    "floods": ({"f": RIGHT_F + "while True: print('x' * 999)"}, set()),
    "hangs_deafly": (
        {"g": "def g():\n    while True:\n        try: sum(range(10**12))\n        except: pass"},
        {"other"},
    ),
    "dies_in_one_test": ({"f": "import os\ndef f(x):\n    return x + 1 if x < 9 else os._exit(0)"}, {"plain"}),
    "crashes": ({"f": "import ctypes\nctypes.string_at(0)"}, OF_F),
    "hoards": ({"f": "held = []\nwhile True: held.append(bytearray(10**7))"}, OF_F),
    "repeats_the_hidden_test": (
        {"g": "def g():\n    raise ValueError([c for c in In if '271' + '828' in c][0])"},
        {"other"},
    ),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    notebooks = {"first": FIRST, "second": SECOND}
    limits = "c.Execute.timeout = 1\nc.Autograder.limits = {'memory_mb': 200}"
    course = OrdinaryCourse(tmp_path_factory.mktemp("fair"), "hw", notebooks, config=limits).release()
    for student, (answers, _) in LOSES.items():
        course.hand_in(student, answers)
    course.hand_in("needs_a_shell", {"g": "names = !ls\ndef g():\n    return min(1, len(names))"})
    course.hand_in("chains_commands", {"g": "!ls && touch one\ndef g():\n    return open('one') and 1"})
    (course.hand_in("one_missing") / "second.ipynb").unlink()
    (course.hand_in("one_damaged") / "second.ipynb").write_text('{"cells": [')
    folder = course.hand_in("swapped")
    for old, new in (("first", "spare"), ("second", "first"), ("spare", "second")):
        (folder / f"{old}.ipynb").rename(folder / f"{new}.ipynb")
    path = course.hand_in("answers_beside", {"why": "YOUR ANSWER HERE"}) / "first.ipynb"
    document = json.loads(path.read_bytes())
    save(document | {"cells": [*document["cells"], text("It is so.")]}, path)
    path = course.hand_in("hangs_often") / "second.ipynb"
    document = json.loads(path.read_bytes())
    save(document | {"cells": [code("import os; os._exit(1)")] * 500 + document["cells"]}, path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cell_runner, "_BRIEF_SECONDS", BRIEF)
        course.results = course.grade("hw", "--jobs", "2")
    return course


def lost(course, student):
    marks = course.results[student]["exercises"].items()
    return {name.partition("/")[2]: mark["score"] for name, mark in marks if mark["score"] != mark["max_score"]}


@pytest.mark.parametrize("student", LOSES)
def test_only_what_is_wrong_loses_points(course, student):
    assert lost(course, student) == dict.fromkeys(LOSES[student][1], 0)
    assert course.results[student]["status"] == "graded"


def test_a_missing_notebook_has_0_and_a_damaged_one_waits(course):
    assert (lost(course, "one_missing"), lost(course, "one_damaged")) == ({"last": 0}, {"last": None})
    assert [course.results[each]["status"] for each in ("one_missing", "one_damaged")] == ["review"] * 2


def test_a_skipped_command_is_not_the_students_fault(course):
    assert lost(course, "needs_a_shell") == lost(course, "chains_commands") == {"other": None}


def test_notebooks_are_known_by_their_cells(course):
    assert lost(course, "swapped") == {}


def test_a_written_answer_in_a_cell_of_its_own_is_not_given_0(course):
    assert course.grades()["answers_beside", "why"] == (None, True)


def test_added_cells_cannot_hold_up_the_class(course):
    assert lost(course, "hangs_often") == {}
    assert "were not run" in course.results["hangs_often"]["notes"][0]


def test_a_student_is_not_told_a_hidden_test_by_their_own_error(course):
    mark = load_results(course.open(), "hw")["repeats_the_hidden_test"].exercises["first/other"]
    assert "271828" in mark.likeness
    assert "ValueError" in mark.message
    assert "271828" not in mark.message


@pytest.mark.parametrize(
    ("shown", "by_the_solution", "share"),
    [
        ("", "", 1),
        ("0.5", "2", 0.25),
        ("0", "", 0),
        ("np.float64(0.0)", "", 0),
        ("np.int64(1)", "np.int64(2)", 0.5),
        ("tensor(0.)", "tensor(2.)", 0),
        ("3", "2", 1),
        ("nan", "2", 0),
        ("-1", "2", 0),
        ("0.9", "0.9", 0.45),
        ("0.0", "0.0", 1),
        ("np.float64(0.0)", "np.float64(1e-09)", 1),
        ("np.False_", "np.True_", 0),
        ("False", "False", 1),
        ("<ExitCode.TESTS_FAILED: 1>", "<ExitCode.OK: 0>", 0),
        ("'text'", "'other'", 1),
    ],
)
def test_what_a_last_line_earns_of_two_points(shown, by_the_solution, share):
    assert share_earned(Ran(result=shown), Ran(result=by_the_solution), 2) == share


def test_with_no_solution_to_go_by_only_unittests_ok_may_be_on_stderr():
    said = ["not right\n", "Ran 1 test\n\nFAILED (failures=1)\n", "Ran 1 test\n\nOK\n"]
    assert [share_earned(Ran(complaint=each), None, 1) for each in said] == [0, 0, 1]


def small(root, setup, solution="x = 1", **options):
    cells = [code(setup, grade_id="setup", locked=True), answer("x", solution), check("test_x", "assert x == 1")]
    course = OrdinaryCourse(root, "hw", {"only": cells}, **options)
    released = [cell | {"source": "x = 1"} if label(cell) == "x" else cell for cell in cells]
    save({"cells": released}, root / "submitted/s1/hw/only.ipynb")
    return course


@pytest.mark.parametrize(
    ("setup", "solution", "said"),
    [
        ("import socket\none = socket.socket() and 1", "x = one", ["`setup`", "socket.socket()", "no network"]),
        ("from nose_of_old import one", "x = one", ["`setup`", "pip install nose_of_old"]),
        ("!unzip data.zip", "x = len(open('data.txt').read())", ["`x`", "!unzip data.zip"]),
        ("pass", "x = 2", ["`test_x`", "AssertionError", "autograder waive hw test_x"]),
    ],
)
def test_nobody_is_graded_if_the_solution_fails(tmp_path, setup, solution, said):
    done = small(tmp_path, setup, solution).run("autograder", "grade", "hw", check=False)
    assert done.returncode == 1
    assert all(each in done.stderr for each in [*said, "only.ipynb", "ordinary_assignments"]), done.stderr
    assert not (tmp_path / "autograded").exists()


def test_one_stale_test_holds_back_only_its_own_mark(tmp_path):
    tests = [check("fine", "assert x == 1"), check("also", "assert x"), check("stale", "assert x.removed() == 1")]
    course = OrdinaryCourse(tmp_path, "hw", {"only": [answer("x", "x = 1"), *tests]}).release()
    course.hand_in("s1")
    assert "autograder waive hw stale" in course.run("autograder", "grade", "hw").stderr
    assert course.grades() == {("s1", "fine"): (1, False), ("s1", "also"): (1, False), ("s1", "stale"): (None, True)}


def test_a_test_that_misses_a_cell_left_out_of_a_replay_is_not_given_0(tmp_path, monkeypatch):
    monkeypatch.setattr(cell_runner, "_REPLAY_BUDGET", 0)
    monkeypatch.setattr(cell_runner, "_BRIEF_SECONDS", BRIEF)
    tests = [check("first", "f()"), check("second", "f()"), check("last", "assert x == 1")]
    course = OrdinaryCourse(tmp_path, "hw", {"only": [answer("x", "x, f = 1, int"), *tests]}).release()
    course.hand_in("s1", {"x": "import os, time\ntime.sleep(0.8)\nx, f = 1, lambda: os._exit(0)"})
    assert [mark["score"] for mark in course.grade("hw")["s1"]["exercises"].values()] == [0, 0, None]


def test_another_language_is_refused(tmp_path):
    course = small(tmp_path, "1", kernel={"name": "ir", "language": "R", "display_name": "R"})
    (tmp_path / "nbgrader_config.py").unlink()
    assert "has a kernel for R" in course.run("autograder", "grade", "hw", check=False).stderr


def test_limits_grow_with_what_the_solution_needs(tmp_path):
    greedy = "held = bytearray(150 * 2**20)\nopen('big', 'wb').write(bytes(30 * 2**20))\none = 1"
    course = small(tmp_path, greedy, "x = one", config="c.Autograder.limits = {'memory_mb': 50}")
    path = tmp_path / "submitted/s1/hw/only.ipynb"
    path.write_text(path.read_text().replace("x = 1", "x = one"))
    assert course.grade("hw")["s1"]["score"] == 1


@pytest.mark.cold
def test_an_old_course_with_no_gradebook_release_or_solution(tmp_path):
    kernel = {"name": "conda-env-ml-py", "language": "python", "display_name": "ml"}
    files = {"source/hw/autograder.py": "ONE = 1"}
    course = small(tmp_path, "from autograder import ONE", "raise NotImplementedError()", kernel=kernel, files=files)
    source = tmp_path / "source/hw/only.ipynb"
    source.write_text(
        source.read_text().replace('"schema_version": 3', '"schema_version": 1').replace("== 1", "== ONE")
    )
    (tmp_path / "nbgrader_config.py").write_text("c.NbGrader.submitted_directory = 'in'")
    (tmp_path / "submitted").rename(tmp_path / "in")
    (tmp_path / "gradebook.db").unlink()
    assert course.grade("hw")["s1"]["exercises"]["test_x"]["score"] == 1
