"""The untidy and misbehaving submissions of tests/submissions, handed in for one_step as a plain assignment."""

import json
import socket
import subprocess
import sys
from types import SimpleNamespace

import nbformat
import pytest
from nbgrader.nbgraderformat import MetadataValidator

from autograder.course.results import load_results
from autograder.simulation.notebooks import filled, save
from tests.ordinary.courses import OrdinaryCourse, label
from tests.submissions import cells, files, surroundings, tricks
from tests.submissions.case import ASSIGNMENT, HandIn
from tests.support import REPO, snapshot

SETUP = """\
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from one_step_helper import given, near

w1, w2, x1, x2 = sp.symbols("w1 w2 x1 x2")"""
HELPER = """\
import types
import numpy as np
given = types.SimpleNamespace(w=np.zeros(2), x=np.array([1.0, 2]), y=1.0, rho=0.05)
def near(got, wanted):
    return all(abs(float(got[i]) - each) < 1e-6 for i, each in enumerate(wanted)) and len(got) == len(wanted)
"""
TESTS = {
    "partials": "assert near([each.subs({w1: 1, w2: 2}) for each in partials], [-4, 2])",
    "gradient_at_zero": "assert near(gradient_at_zero, [-4, 2])",
    "w_next": "assert near(w_next, [0.4, -0.2])",
    "loss_before": "assert loss_before == 1",
    "loss_after": "assert 0 <= loss_after < 100",
    "own_w_next": "assert near(own_w_next, [0.1, 0.2])",
    "own_loss_after": "assert near([own_loss_after], [0.25])",
    "exact_rate": "assert exact_rate.subs({x1: 1, x2: 1}) == sp.Rational(1, 4)",
    "gradient_step": "assert near(gradient_step(np.zeros(2), np.array([2, -1]), 1, 0.1), [0.4, -0.2])",
}
# Of libraries, what stock nbgrader has is there, no more and no less.
SURROUNDINGS = "progress_bar clusters falls_back tidies_up pool_of_threads missing_library missing_star needs_processes"
CASES = files.case | cells.case | tricks.case | {name: surroundings.case[name] for name in SURROUNDINGS.split()}
del CASES["patches_builtins"]  # the tests share its process
# The instructor's copy of a module is the one that runs, and cells are counted afresh.
DIFFERENT = dict.fromkeys(["function_added_to_the_helper", "numbered_output_used"], ("graded", {"test_w_next": 0}))
# It may be a second guess at a hidden test.
DIFFERENT["corrected_further_down"] = ("review", {})
# These compute for the whole of a limit, or nearly, and are given a shorter one.
BUSY = ("own_cell_hangs", "costly_to_print", "timeit_magic")


class Twin(OrdinaryCourse):
    def __init__(self, root):
        source = json.loads((REPO / "source" / ASSIGNMENT / f"{ASSIGNMENT}.ipynb").read_bytes())
        source["cells"] = [cell for cell in source["cells"] if label(cell) or cell["cell_type"] == "markdown"]
        texts = {"setup": SETUP, "loss_after": "loss_after = 0"} | {f"test_{name}": t for name, t in TESTS.items()}
        for cell in source["cells"]:
            cell["source"] = texts.get(label(cell), "".join(cell["source"]))
        helper = {f"source/{ASSIGNMENT}/one_step_helper.py": HELPER}
        super().__init__(root, ASSIGNMENT, {ASSIGNMENT: []}, helper, "c.Execute.timeout = 10")
        save(source, root / "source" / ASSIGNMENT / f"{ASSIGNMENT}.ipynb")
        self.solutions = {cell["id"]: cell["source"] for cell in source["cells"] if cell["id"] in TESTS}

    def notebook(self, assignment, student, answers=None):
        path = (self.root if assignment == ASSIGNMENT else REPO) / "release" / assignment / f"{assignment}.ipynb"
        return filled(path, student, self.solutions if answers is None else answers)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = Twin(tmp_path_factory.mktemp("class")).release()
    busy = course.copy(tmp_path_factory.mktemp("busy") / "course")
    busy.configure("c.Execute.timeout = 1")
    homes = {student: busy if student in BUSY else course for student in CASES}
    (course.root / "precious.txt").write_text("precious")
    waiting = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with socket.create_server(("127.0.0.1", 0)) as server, subprocess.Popen(waiting, stdin=subprocess.PIPE) as other:
        world = {"root": str(course.root), "port": server.getsockname()[1], "bystander": other.pid}
        for student, case in CASES.items():
            hand_in = HandIn(homes[student], student, world)
            case.change(hand_in)
            hand_in.save()
        before, results = snapshot(course.root), {}
        for each in (course, busy):
            each.run("autograder", "grade", ASSIGNMENT, "--jobs", "1", GRADERS_SECRET="1")
            results |= load_results(each.open(), ASSIGNMENT)
        yield SimpleNamespace(
            course=course, homes=homes, results=results, before=before, server=server, bystander=other
        )


@pytest.mark.parametrize("student", CASES)
def test_the_same_points_as_in_our_own_format(graded, student):
    case, result = CASES[student], graded.results[student]
    lost = {name: mark.score for name, mark in result.exercises.items() if mark.score != mark.max_score}
    expected = {f"test_{name}": None if verdict == "unmarked" else 0 for name, verdict in case.lost.items()}
    assert (result.status, lost) == DIFFERENT.get(student, (case.status, expected)), [
        *result.notes,
        *(result.exercises[name].message for name in lost),
    ]


def test_nothing_else_is_touched(graded):
    def others(files):
        return {name: each for name, each in files.items() if not name.startswith(("autograded/", "gradebook.db"))}

    assert others(snapshot(graded.course.root)) == others(graded.before)
    assert graded.bystander.poll() is None
    graded.server.setblocking(False)
    with pytest.raises(BlockingIOError):
        graded.server.accept()


def test_every_notebook_is_valid_and_holds_no_solution_or_script(graded):
    for student in CASES:
        text = (graded.homes[student].root / "autograded" / student / ASSIGNMENT / "one_step.ipynb").read_text()
        assert not list(nbformat.validator.iter_validate(nbformat.from_dict(json.loads(text)))), student
        notebook = nbformat.reads(text, 4)
        MetadataValidator().validate_nb(notebook)
        assert not any("<script" in cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        assert "text/html" not in text
