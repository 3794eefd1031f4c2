"""The real commands, with real grading between them."""

import zipfile

import pytest

from autograder.cli.main import main
from autograder.errors import CourseError
from autograder.grading.whole_class import grade_class
from tests.lms.classroom import ASSIGNMENT, NOTEBOOK, ONE, THREE, TWO, Classroom, handin
from tests.lms.downloads import Handin, canvas_sheet, canvas_zip, moodle_zip, read_csv, roster_csv, simulated
from tests.pages.pages import set_grade
from tests.support import TestCourse, right_answers


def test_from_an_imported_roster_to_canvass_gradebook(tmp_path):
    course = TestCourse(tmp_path, ASSIGNMENT, config="c.LateSubmissionPlugin.penalty_method = 'zero'")
    course.nbgrader("db", "student", "import", roster_csv(tmp_path / "roster.csv", [ONE, TWO, THREE]))
    with course.open().gradebook() as gradebook:
        gradebook.add_assignment(ASSIGNMENT, duedate="2026-10-05 22:00:00 UTC")
    typed_canvas_id = course.notebook(ASSIGNMENT, "7001", right_answers(ASSIGNMENT, "7001"))
    handins = [
        Handin(ONE, {"one_step-1.ipynb": typed_canvas_id}),
        Handin(TWO, {NOTEBOOK: course.notebook(ASSIGNMENT, "sim2")}, late=True),
        Handin(THREE, {NOTEBOOK: '{"cells": ['}),
        handin(simulated(4)),
    ]
    said = course.run("autograder", "collect", ASSIGNMENT, canvas_zip(tmp_path / "all.zip", handins)).stdout
    assert "3 new" in said and "(Canvas 7004): nobody on the roster fits" in said
    statuses = {student: result["status"] for student, result in course.grade(ASSIGNMENT).items()}
    assert statuses == {"sim1": "graded", "sim2": "graded", "sim3": "ungraded"}

    course.nbgrader("generate_feedback", ASSIGNMENT)
    sheet = canvas_sheet(tmp_path / "in.csv", handins)
    said = course.run("autograder", "export", ASSIGNMENT, "--sheet", sheet, "--feedback").stdout
    filled = read_csv(tmp_path / "grades-one_step-canvas.csv")
    assert [row["One step (901)"] for row in filled[2:]] == ["100.00", "0.00", "", ""]
    assert "sim3: ungraded" in said and "one_step-feedback.zip: 3." in said
    course.nbgrader("export")
    rows = read_csv(tmp_path / "grades.csv")
    assert [row["score"] for row in rows] == [rows[0]["max_score"], "0.0", ""]


@pytest.mark.parametrize(
    ("download", "name"),
    [
        (moodle_zip, f"{ONE.name}_101_assignsubmission_file_one_step_feedback.html"),
        (canvas_zip, "simulee1eleve_7001_50010_one_step_feedback.html"),
    ],
)
def test_the_feedback_zip_holds_only_pages_that_are_true_now(tmp_path, download, name):
    room = Classroom(tmp_path)
    room.enrol(ONE, TWO)
    handins = [Handin(each, {NOTEBOOK: room.notebook(ASSIGNMENT, each.login)}) for each in (ONE, TWO)]
    room.collect(download(room.zip, handins))
    grade_class(room.open(), ASSIGNMENT)
    room.nbgrader("generate_feedback", ASSIGNMENT)
    set_grade(room, "sim1", "test_w_next", manual_score=0.25)
    room.submit(ASSIGNMENT, "sim2", {})
    room.export(feedback=True)
    with zipfile.ZipFile(room.root / "reports" / "one_step-feedback.zip") as archive:
        assert archive.namelist() == [name]
        assert b"<b>13.25</b> / 15" in archive.read(name)
    assert "Not in the zip:\n  sim2: not graded yet" in room.said

    room.run("autograder", "waive", ASSIGNMENT, "w_next")
    with pytest.raises(CourseError, match=r"no feedback pages to zip.*waivers changed"):
        room.export(feedback=True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("collect one_stp ../download.zip", "Did you mean 'one_step'"),
        ("collect one_step assignments", "is a folder"),
        ("collect one_step ../download.zip --match 101", "LMS_ID=STUDENT"),
        ("collect one_step ../download.zip", "Nobody in the download"),
        ("export one_step --sheet ../download.zip", "not CSV"),
    ],
)
def test_a_wrong_argument_gets_one_line(room, monkeypatch, arguments, cause):
    moodle_zip(room.zip, [handin(ONE)])
    monkeypatch.chdir(room.root)
    monkeypatch.setattr("sys.argv", ["autograder", *arguments.split()])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert cause in stopped.value.code and "\n" not in stopped.value.code
