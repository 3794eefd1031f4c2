"""nbgrader's own commands, from release to export."""

import csv
import json
import os
import shutil

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.apps import NbGrader, NbGraderAPI

from autograder.course.results import load_results
from autograder.simulation.notebooks import filled, save
from tests.support import ASSIGNMENTS, REPO, TestCourse, answer_key, edit, snapshot


def as_student(course, student, *arguments):
    home = course.root / "homes" / student
    home.mkdir(parents=True, exist_ok=True)
    # A student's machine has nbgrader's plain exchange, and none of the course's configuration.
    settings = [f"--Exchange.root={course.root / 'exchange'}", f"--Exchange.cache={home / '.cache'}"]
    course.nbgrader(*arguments, "--course=gradient-descent", f"--student={student}", *settings, cwd=home)
    return home


def fetch_and_solve(course, student, assignment, answers):
    path = as_student(course, student, "fetch_assignment", assignment) / assignment / f"{assignment}.ipynb"
    return save(filled(path, student, answers), path) if answers else path


def reference_answers(assignment):
    key = answer_key(assignment)
    return {name: key.reference(name) for name in key.exercises}


def assert_earned(course, assignment, shares):
    """The export has each student's share of the points, and the untouched notebook's page gives nothing away."""
    total = sum(answer_key(assignment).points.values())
    with open(course.root / "grades.csv", encoding="utf-8-sig") as grades:
        rows = [row for row in csv.DictReader(grades) if row["assignment"] == assignment]
    scores = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert scores == {student: (share * total, total) for student, share in shares.items()}
    results = load_results(course.open(), assignment)
    for student, share in shares.items():
        assert {mark.verdict for mark in results[student].exercises.values()} == {"right" if share else "blank"}
    page = (course.root / "feedback/untouched" / assignment / f"{assignment}.html").read_text()
    assert all(name in page for name in answer_key(assignment).exercises)
    assert not any(word in page for word in ("Traceback", "HIDDEN", "SOLUTION", "test_hidden"))


def test_the_reference_earns_everything_and_an_untouched_notebook_nothing(tmp_path):
    """Of an assignment with a class and a data file. Every build grades its own reference from the release."""
    course, assignment = TestCourse(tmp_path, "autodiff"), "autodiff"
    course.nbgrader("generate_assignment", assignment, "--force")
    for path in (REPO / "release" / assignment).glob("*.*"):
        assert (course.root / "release" / assignment / path.name).read_bytes() == path.read_bytes()
    course.nbgrader("release_assignment", assignment)
    for student, answers in {"reference": reference_answers(assignment), "untouched": {}}.items():
        fetch_and_solve(course, student, assignment, answers)
        as_student(course, student, "submit", assignment)
    for command in ("collect", "autograde", "generate_feedback"):
        course.nbgrader(command, assignment)
    course.nbgrader("export")
    assert_earned(course, assignment, {"reference": 1, "untouched": 0})


def test_an_untouched_notebook_of_any_other_assignment_earns_nothing(tmp_path):
    others = [each for each in ASSIGNMENTS if each != "autodiff"]
    course = TestCourse(tmp_path, *others)
    for assignment in others:
        course.submit(assignment, "untouched", {})
    course.nbgrader("autograde", "*")
    course.nbgrader("generate_feedback", "*")
    course.nbgrader("export")
    for assignment in others:
        assert_earned(course, assignment, {"untouched": 0})


def test_a_renamed_notebook_gets_its_feedback_and_a_link_leaks_nothing(one_step):
    one_step.nbgrader("release_assignment", "one_step")
    path = fetch_and_solve(one_step, "s1", "one_step", reference_answers("one_step"))
    path.rename(path.with_name("one_step (1).ipynb"))
    as_student(one_step, "s1", "submit", "one_step")
    [inbound] = (one_step.root / "exchange/gradient-descent/inbound").iterdir()
    (inbound / "notes.txt").symlink_to(one_step.root / "assignments/one_step/solution.py")
    (inbound / "more").symlink_to(one_step.root / "source")
    os.mkfifo(inbound / "pipe")
    for command in ("collect", "autograde", "generate_feedback", "release_feedback"):
        one_step.nbgrader(command, "one_step")
    collected = {each.name for each in (one_step.root / "submitted/s1/one_step").iterdir()}
    assert collected == {"one_step (1).ipynb", "one_step_helper.py", "timestamp.txt", "submission_secret.txt"}
    [page] = as_student(one_step, "s1", "fetch_feedback", "one_step").glob("one_step/feedback/*/*.html")
    assert page.read_bytes() == (one_step.root / "feedback/s1/one_step/one_step.html").read_bytes()


def test_a_lone_submission_with_no_notebook_on_top_is_graded(one_step):
    save(one_step.notebook("one_step", "s1"), one_step.root / "submitted/s1/one_step/inside/one_step.ipynb")
    one_step.submit("one_step", "s2")
    one_step.run("nbgrader", "autograde", "one_step", "--student", "s1")
    assert {student: sum(scores.values()) for student, scores in one_step.auto_scores("one_step").items()} == {"s1": 15}


def test_without_our_config_a_blank_notebook_earns_nothing(one_step):
    (one_step.root / "nbgrader_config.py").unlink()
    # Even with every check made to pass.
    one_step.submit("one_step", "s1", {"partials": "check = check_slope = lambda *args, **kwargs: None"})
    one_step.nbgrader("generate_assignment", "one_step", "--force")
    one_step.nbgrader("autograde", "one_step")
    shutil.copy(REPO / "nbgrader_config.py", one_step.root)
    assert [set(scores.values()) for scores in one_step.auto_scores("one_step").values()] == [{0}]


def test_a_config_that_names_a_missing_class_grades_nothing(one_step):
    one_step.submit("one_step", "s1")
    one_step.configure('c.Autograde.exporter_class = "not_installed.ConfinedGrading"')
    assert one_step.nbgrader("autograde", "one_step", check=False).returncode != 0
    assert not (one_step.root / "autograded").exists()


def test_a_listed_assignment_is_left_to_stock_nbgrader(one_step):
    def cell(source, grade_id, **marks):
        marks = {"grade": False, "solution": False, "locked": False, "schema_version": 3, "grade_id": grade_id} | marks
        return new_code_cell(source, id=grade_id, metadata={"nbgrader": marks})

    cells = [cell("a = 1", "student", solution=True), cell("assert a == 1", "test_a", grade=True, points=3)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    save(
        json.loads(nbformat.writes(new_notebook(cells=cells, metadata=kernel))),
        one_step.root / "source/essay/part.ipynb",
    )
    one_step.nbgrader("generate_assignment", "essay")
    answered = filled(one_step.root / "release/essay/part.ipynb", "s1", {"student": "a = 1"})
    save(answered, one_step.root / "submitted/s1/essay/part.ipynb")
    one_step.configure('c.Autograder.ordinary_assignments = ["essay"]')
    one_step.configure('c.LateSubmissionPlugin.penalty_method = "zero"')
    one_step.run("autograder", "due", "essay", "2026-10-05 12:00 UTC")
    (one_step.root / "submitted/s1/essay/timestamp.txt").write_text("2026-10-05 20:00:00.000000 JST")
    one_step.nbgrader("autograde", "essay")
    assert not list(one_step.root.rglob("result.json"))
    with one_step.open().gradebook() as gradebook:
        assert gradebook.find_submission("essay", "s1").total_seconds_late == 0
    one_step.nbgrader("generate_feedback", "essay")
    assert one_step.auto_scores("essay") == {"s1": {"test_a": 3}}
    assert "Score: 3.0 / 3.0" in (one_step.root / "feedback/s1/essay/part.html").read_text()


def test_feedback_follows_a_manual_mark_without_force(one_step):
    one_step.submit("one_step", "s1")
    one_step.nbgrader("autograde", "one_step")
    one_step.nbgrader("generate_feedback", "one_step")
    with one_step.open().gradebook() as gradebook:
        gradebook.find_grade("test_w_next", "one_step", "one_step", "s1").manual_score = 0.25
        gradebook.db.commit()
    one_step.nbgrader("generate_feedback", "one_step")
    assert "13.25" in (one_step.root / "feedback/s1/one_step/one_step.html").read_text()


def test_generate_says_that_an_edited_lesson_is_not_built_and_keeps_the_release(one_step):
    edit(one_step.root / "assignments/one_step/template.md", "gradient descent", "steepest descent")
    before = snapshot(one_step.root / "release")
    refused = one_step.nbgrader("generate_assignment", "one_step", "--force", check=False)
    assert (refused.returncode, "source/one_step is stale" in refused.stderr) == (1, True)
    assert "Traceback" not in refused.stderr
    assert snapshot(one_step.root / "release") == before


def test_generate_in_a_server_that_reads_the_config_for_every_request(one_step, monkeypatch):
    monkeypatch.chdir(one_step.root)
    monkeypatch.syspath_prepend(one_step.root)  # so that nbgrader's own addition is undone
    server = NbGrader()
    server.initialize([])

    def generate():
        for _ in range(3):
            server.load_config_file()
        return NbGraderAPI(server.coursedir, parent=server).generate_assignment("one_step")

    assert generate()["success"]
    edit(one_step.root / "assignments/one_step/template.md", "gradient descent", "steepest descent")
    outcome = generate()
    assert (outcome["success"], "source/one_step is stale" in outcome["log"]) == (False, True)
    assert (one_step.root / "release/one_step/one_step.ipynb").exists()
    assert sum("BlankStudentId" in str(step) for step in server.config.GenerateAssignment.preprocessors) == 1


HOOKS = """\
def note(when):
    def hook(assignment, student, notebooks):
        with open("hooks.log", "a") as log:
            graded = __import__("os").path.exists(f"autograded/{student}")
            print(when, assignment, student, notebooks[0].rpartition("/")[2], graded, file=log)
    return hook
c.Autograde.pre_convert_hook, c.Autograde.post_convert_hook = note("pre"), note("post")
"""


def test_autograde_heeds_notebook_and_runs_the_hooks_once_for_each_submission(one_step):
    one_step.configure(HOOKS)
    one_step.submit("one_step", "s1")
    refused = one_step.nbgrader("autograde", "one_step", "--notebook", "part2", check=False)
    assert (refused.returncode, "'part2' does not match" in refused.stderr) == (1, True)
    assert not (one_step.root / "autograded").exists()
    for _ in range(2):
        one_step.nbgrader("autograde", "one_step", "--notebook", "one*")
    assert (one_step.root / "hooks.log").read_text().splitlines() == [
        "pre one_step s1 one_step.ipynb False",
        "post one_step s1 one_step.ipynb True",
    ]
