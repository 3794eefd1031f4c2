"""One class that holds every example, graded under default settings. Then nbgrader grades some of each kind again.

Those that would compute for the whole of a limit are a second class, with a shorter one.
"""

import json
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import nbformat
import psutil
import pytest
from nbgrader.api import Grade
from nbgrader.nbgraderformat import MetadataValidator
from nbgrader.utils import determine_grade, is_grade

from autograder.course.results import load_results
from tests.submissions import answers, cells, files, surroundings, tricks
from tests.submissions.case import ASSIGNMENT, HandIn
from tests.support import TestCourse, answer_key, snapshot
from tests.warm import warm_starts

pytestmark = pytest.mark.cold
GROUPS = (files.case, cells.case, answers.case, surroundings.case, tricks.case)
CASES = {name: case for group in GROUPS for name, case in group.items()}
BUSY = ("hangs", "hangs_with_bare_except", "own_cell_hangs", "costly_to_print")
# One for each way that it can end, but for those that wait out a limit.
AGAIN = {
    (number, case.status, *case.lost.values()): name
    for number, group in enumerate(GROUPS)
    for name, case in reversed(group.items())
    if "timeout" not in case.lost.values() and name not in BUSY
}.values()


def _processes_under(folder):
    found = psutil.process_iter(["cwd", "status"])
    return [each for each in found if (each.info["cwd"] or "").startswith(str(folder))]


def _hand_in(course, students, world):
    for student in students:
        hand_in = HandIn(course, student, world)
        CASES[student].change(hand_in)
        hand_in.save()


def _run(course, temporary, *command):
    course.run(*command, TMPDIR=str(temporary), GRADERS_SECRET="1")
    with course.open().gradebook() as gradebook:
        flagged = {each.student_id for each in gradebook.assignment_submissions(ASSIGNMENT) if each.needs_manual_grade}
    return SimpleNamespace(
        root=course.root,
        results=load_results(course.open(), ASSIGNMENT),
        scores=course.auto_scores(ASSIGNMENT),
        flagged=flagged,
        leftovers=[*temporary.iterdir(), *_processes_under(temporary), *_processes_under(course.root)],
    )


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course, temporary = TestCourse(tmp_path_factory.mktemp("class"), ASSIGNMENT), tmp_path_factory.mktemp("tmp")
    busy = TestCourse(tmp_path_factory.mktemp("busy"), ASSIGNMENT, config="c.Autograder.limits = {'step_seconds': 0.5}")
    (course.root / "precious.txt").write_text("precious")
    with course.open().gradebook() as gradebook:
        for student, details in answers.ROSTER.items():
            gradebook.add_student(student, **details)
    waiting = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen(waiting, stdin=subprocess.PIPE) as bystander,
    ):
        world = {"root": str(course.root), "port": server.getsockname()[1], "bystander": bystander.pid}
        _hand_in(course, [each for each in CASES if each not in BUSY], world)
        _hand_in(busy, BUSY, world)
        before = snapshot(course.root)
        runs = {"ours": _run(course, temporary, "autograder", "grade", ASSIGNMENT, "--jobs", "2")}
        with course.open().gradebook() as gradebook:
            gradebook.db.query(Grade).update({"auto_score": -1})  # so that the next run cannot pass on these marks
            gradebook.db.commit()
        for student in AGAIN:
            shutil.rmtree(course.root / "autograded" / student)
        with warm_starts():
            runs["nbgraders"] = _run(course, temporary, "nbgrader", "autograde", ASSIGNMENT)
            runs["busy"] = _run(busy.entered(ASSIGNMENT), temporary, "autograder", "grade", ASSIGNMENT, "--jobs", "1")
        yield SimpleNamespace(course=course, runs=runs, before=before, server=server, bystander=bystander)


def test_no_two_examples_share_a_name():
    assert len(CASES) == sum(map(len, GROUPS))


@pytest.mark.parametrize("student", CASES)
def test_fair_result(graded, student):
    case, points = CASES[student], answer_key(ASSIGNMENT).points
    run = graded.runs["busy" if student in BUSY else "ours"]
    result = run.results[student]
    assert result.status == case.status, result.notes
    assert case.note in " ".join(result.notes)
    assert (student in run.flagged) == (case.status != "graded")
    if case.status == "ungraded":
        assert result.score is None
        assert set(run.scores[student].values()) == {None}
        return
    assert {
        name: mark.verdict for name, mark in result.exercises.items() if mark.score != mark.max_score
    } == case.lost, [mark.message for mark in result.exercises.values()]
    earned = points | {name: None if verdict == "unmarked" else 0 for name, verdict in case.lost.items()}
    assert run.scores[student] == {f"test_{name}": each for name, each in earned.items()}
    assert result.score == sum(filter(None, earned.values()))
    assert all(case.says in result.exercises[name].message for name in case.lost)


def test_both_runs_give_identical_marks(graded):
    ours, nbgraders = graded.runs["ours"], graded.runs["nbgraders"]
    first, second = ({s: r.public()["exercises"] for s, r in run.results.items()} for run in (ours, nbgraders))
    assert first == second
    assert len(first) == len(CASES) - len(BUSY)
    assert (nbgraders.results, nbgraders.scores, nbgraders.flagged) == (ours.results, ours.scores, ours.flagged)


def test_no_process_or_scratch_folder_is_left(graded):
    assert [run.leftovers for run in graded.runs.values()] == [[], [], []]


def test_nothing_else_is_touched(graded):
    ours = ("autograded/", "gradebook.db")
    before, after = (
        {k: v for k, v in s.items() if not k.startswith(ours)} for s in (graded.before, snapshot(graded.course.root))
    )
    assert after == before
    assert graded.bystander.poll() is None
    graded.server.setblocking(False)
    with pytest.raises(BlockingIOError):
        graded.server.accept()


def test_every_notebook_is_valid_and_shows_nbgrader_its_score(graded):
    for student in CASES:
        run = graded.runs["busy" if student in BUSY else "nbgraders"]
        text = (run.root / "autograded" / student / ASSIGNMENT / "one_step.ipynb").read_text()
        notebook = nbformat.from_dict(json.loads(text))
        assert not list(nbformat.validator.iter_validate(notebook)), student
        notebook = nbformat.v4.to_notebook(notebook)
        MetadataValidator().validate_nb(notebook)
        shown = {cell.id: determine_grade(cell)[0] for cell in notebook.cells if is_grade(cell)}
        assert shown == {name: score or 0 for name, score in run.scores[student].items()}
        assert "BEGIN SOLUTION" not in text


def test_own_cells_are_kept_and_pages_are_not(graded):
    folder = graded.course.root / "autograded/script_everywhere" / ASSIGNMENT
    cells = nbformat.read(folder / "one_step.ipynb", 4).cells
    [own] = [cell for cell in cells if "My own words." in cell.source]
    assert "<script" not in own.source
    assert not any("text/html" in output.get("data", {}) for cell in cells for output in cell.get("outputs", []))
    assert not list(folder.glob("*.html"))
