"""The feedback page, as nbgrader's own commands make and deliver it."""

import getpass
import shutil
from datetime import datetime, timedelta

import nbformat
import pytest
from nbgrader.apps.api import NbGraderAPI

from autograder.course.results import load_stored
from autograder.simulation.notebooks import save
from tests.pages.pages import (
    HANDLER,
    ID,
    SCRIPT,
    feedback_path,
    live_markup,
    parsed,
    set_grade,
    submit_markup,
    words,
)
from tests.support import TestCourse, answer_key, right_answers

PENALTY = """
from nbgrader.plugins import BasePlugin
class TwoPoints(BasePlugin):
    def late_submission_penalty(self, student_id, score, total_seconds_late):
        return 2
c.AssignLatePenalties.plugin_class = TwoPoints
"""
LATE = "2026-10-06 15:00:00 UTC"
MODEL_ANSWER = "The valley has a level floor."


def with_slips(student):
    key = answer_key(ID)
    return right_answers(ID, student) | {
        "w_next": key.mistaken("w_next", student, "stepped_uphill"),
        "loss_after": "loss_after = (1 - np.dot(w_next, [2, -1])) ** 2",
        "exact_rate": "exact_rate = 7 / (2 * (x1**2 + x2**2))",
        "gradient_step": key.mistaken("gradient_step", student, "lost_factor_2"),
    }


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("feedback"), ID, config=PENALTY).entered(ID)
    for student in ("slips", "adjusted"):
        course.submit(ID, student, with_slips(student))
    for student in ("late", "extended"):
        course.submit(ID, student, timestamp=LATE)
    for student in ("pdf", "half_marked", "hand_marked"):
        (course.submit(ID, student) / f"{ID}.ipynb").write_text("%PDF-1.7")
    save(course.notebook(ID, "tpyo"), course.root / "submitted" / "typo" / ID / f"{ID}.ipynb")
    submit_markup(course, "markup")
    course.grade(ID)
    with course.open().gradebook() as gradebook:
        gradebook.update_or_create_assignment(ID, duedate=datetime(2026, 10, 5, 12))
        gradebook.find_submission(ID, "extended").extension = timedelta(days=2)
        gradebook.find_comment("w_next", ID, ID, "adjusted").manual_comment = "Only the sign of $\\rho$ is off."
        gradebook.db.commit()
    course.grade(ID)
    set_grade(course, "adjusted", "test_w_next", manual_score=1.5)
    set_grade(course, "adjusted", "test_partials", extra_credit=0.25)
    set_grade(course, "half_marked", "test_partials", manual_score=2)
    for name in answer_key(ID).exercises:
        set_grade(course, "hand_marked", f"test_{name}", manual_score=1)
    course.run("nbgrader", "generate_feedback", ID)
    return course


def page_of(course, student):
    return parsed(feedback_path(course, student))


def regenerated(course, student, assignment=ID):
    """In this process, as Formgrader's server does it."""
    opened = course.open()
    outcome = NbGraderAPI(opened.directories, config=opened.config).generate_feedback(assignment, student)
    assert outcome["success"], outcome
    return parsed(feedback_path(course, student, assignment))


@pytest.fixture
def copy(course, tmp_path):
    copy = TestCourse(tmp_path)
    shutil.copytree(course.root, tmp_path, dirs_exist_ok=True)
    return copy


@pytest.mark.parametrize(
    ("student", "total"), [("slips", 8), ("adjusted", 9.75), ("late", 13), ("extended", 15), ("hand_marked", 9)]
)
def test_the_total_is_the_gradebooks(course, student, total):
    with course.open().gradebook() as gradebook:
        submission = gradebook.find_submission(ID, student)
        assert submission.score - submission.late_submission_penalty == total
    assert words(page_of(course, student).find(id="total")) == f"{total:g} / 15"


def test_a_mistake_is_named_explained_and_drawn(course):
    answer = page_of(course, "slips").find(id="answer-w_next")
    mark = load_stored(course.open(), ID, "slips").result.exercises["w_next"]
    for expected in ("stepped uphill", "0 / 2", mark.message, f"Reread “{mark.reread}”", "w_next = [-0.4, 0.2]"):
        assert expected in words(answer)
    assert answer.img["src"].startswith("data:image/png;base64,")
    assert answer.find_previous("h2").text == "Exercise 3: The step"
    assert answer.find_previous(class_="prose").math


def test_a_function_shows_its_failing_input_and_a_carried_slip_costs_nothing(course):
    page = page_of(course, "slips")
    mark = load_stored(course.open(), ID, "slips").result.exercises["gradient_step"]
    assert mark.failing_input.startswith("gradient_step(w=")
    assert mark.failing_input in words(page.find(id="answer-gradient_step"))
    assert "Right, carried forward 1 / 1" in words(page.find(id="answer-loss_after"))


def test_what_a_person_entered_shows(course):
    page = page_of(course, "adjusted")
    overruled = page.find(id="answer-w_next")
    assert "Marked by hand 1.5 / 2" in words(overruled)
    assert "Only the sign of ρ is off." in words(overruled.find(class_="comment"))
    assert "0.25 points of extra credit" in words(page.find(id="answer-partials"))


def test_lateness_counts_from_the_students_own_deadline(course):
    assert "1 day 3 hours late. The penalty is 2 points." in words(page_of(course, "late").main)
    assert "late" not in words(page_of(course, "extended").main).replace(".", " ").split()


def test_an_ungraded_submission_says_why_and_shows_no_zero(course):
    text = words(page_of(course, "pdf").main)
    assert "Not graded" in text and "it is a PDF" in text
    assert "0" not in text
    half = page_of(course, "half_marked")
    assert words(half.find(id="total")) == "Not graded"
    assert "Not marked yet – / 2" in words(half.find(id="answer-w_next"))


def test_the_numbers_are_those_that_were_marked(course):
    text = words(page_of(course, "typo").main)
    assert " ".join(repr(answer_key(ID).variant("tpyo").given).split()) in text
    assert "This score may change" in text and "nobody on the roster" in text


def test_nothing_secret_goes_to_the_student(course):
    likeness = load_stored(course.open(), ID, "slips").result.exercises["exact_rate"].likeness
    assert likeness == "7 × the right answer"
    folder = feedback_path(course, "slips").parent
    assert {path.name for path in folder.iterdir()} == {f"{ID}.html", "timestamp.txt", "submission_secret.txt"}
    text = words(page_of(course, "slips"))
    for secret in (likeness, "[0.4, -0.2]", "w + 2 * rho * (y - w @ x) * x", "HIDDEN", "test_", str(course.root)):
        assert secret not in text


def test_right_answers_show_when_asked_for(copy):
    copy.configure("c.Autograder.show_answers = True")
    page = regenerated(copy, "slips")
    assert "The right answer [0.4, -0.2]" in words(page.find(id="answer-w_next"))
    assert "w + 2 * rho * (y - w @ x) * x" in words(page.find(id="answer-gradient_step"))
    own = answer_key(ID).variant("tpyo").answer("own_loss_after")
    assert f"The right answer {own:.7g}" in words(regenerated(copy, "typo").find(id="answer-own_loss_after"))
    assert "solution" not in words(regenerated(copy, "half_marked").main)


def test_a_students_markup_stays_text(course):
    page = page_of(course, "markup")
    assert live_markup(page) == []
    assert SCRIPT in words(page.find(id="answer-gradient_step").find(class_="box"))
    assert f"My working {SCRIPT} {HANDLER}" in words(page)
    assert f"{HANDLER}.ipynb" in words(page)


@pytest.mark.parametrize("worth_processes", [0, 40])
def test_a_second_run_in_one_process_sees_every_change_and_survives_a_broken_picture(
    copy, monkeypatch, worth_processes
):
    monkeypatch.setattr("autograder.pages.pictures._WORTH_PROCESSES", worth_processes)
    before = regenerated(copy, "slips")
    assert before.find(id="answer-w_next").img and not before.find(id="answer-own_w_next").img  # which is right
    with open(copy.root / "release" / ID / f"{ID}_helper.py", "a") as helper:
        helper.write("def explain_w_next(answer, given):\n    new_axes()\n    raise RuntimeError('broken')\n")
    set_grade(copy, "slips", "test_w_next", manual_score=2)
    page = regenerated(copy, "slips")
    assert words(page.find(id="total")) == "10 / 15"
    assert not page.find(id="answer-w_next").img
    assert "broken" not in words(page)


def test_written_answers_and_waivers(tmp_path):
    course = TestCourse(tmp_path)
    course.run("autograder", "new", "cubic")
    with open(tmp_path / "assignments/cubic/template.md", "a", encoding="utf-8") as template:
        template.write(
            f'\n### Why?\n\nWhy is the minimum not unique?\n\n{{{{ written("why", 2, "{MODEL_ANSWER}") }}}}\n'
        )
    course.run("autograder", "build", "cubic")
    (tmp_path / "assignments/cubic/waived.txt").write_text("slope\n")
    answers = {"slope": "slope = given.a * w**2", "step": "def step(w, a, rho):\n    return w - rho * 3 * a * w**2"}
    course.submit("cubic", "sim01", answers | {"why": "Every $w$ with $w \\cdot x = y$ is one."})
    course.grade("cubic")

    page = regenerated(course, "sim01", "cubic")
    assert words(page.find(id="total")) == "5 / 8 so far"
    assert "Waived 2 / 2" in words(page.find(id="answer-slope"))
    written = page.find(id="answer-why")
    assert "Not marked yet – / 2" in words(written) and written.math
    assert words(written.find_previous(class_="prose")) == "Why is the minimum not unique?"
    assert MODEL_ANSWER not in words(page)

    set_grade(course, "sim01", "why", "cubic", manual_score=1)
    course.configure("c.Autograder.show_answers = True")
    page = regenerated(course, "sim01", "cubic")
    assert words(page.find(id="total")) == "6 / 8"
    assert MODEL_ANSWER in words(page.find(id="answer-why"))


def test_the_page_reaches_the_student_through_the_exchange(tmp_path):
    course, student, home = TestCourse(tmp_path / "course", ID), getpass.getuser(), tmp_path / "home"
    save(course.notebook(ID, student, with_slips(student)), home / ID / f"{ID}.ipynb")
    shutil.copy(course.root / "nbgrader_config.py", home)
    course.run("nbgrader", "release_assignment", ID)
    course.run("nbgrader", "submit", ID, cwd=home)
    for command in ("collect", "autograde", "generate_feedback", "release_feedback"):
        course.run("nbgrader", command, ID)
    course.run("nbgrader", "fetch_feedback", ID, cwd=home)
    [fetched] = home.glob(f"{ID}/feedback/*/*.html")
    assert words(parsed(fetched).find(id="total")) == "8 / 15"


def test_an_ordinary_assignment_keeps_nbgraders_page(tmp_path):
    course = TestCourse(tmp_path, config='c.Autograder.ordinary_assignments = ["plain"]')
    marks = {"grade": True, "grade_id": "sum", "locked": True, "points": 3, "schema_version": 3, "solution": False}
    cell = nbformat.v4.new_code_cell("assert 1 + 1 == 2", metadata={"nbgrader": marks})
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    save(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), tmp_path / "source" / "plain" / "plain.ipynb")
    course.run("nbgrader", "generate_assignment", "plain")
    shutil.copytree(tmp_path / "release" / "plain", tmp_path / "submitted" / "sim01" / "plain")
    course.run("nbgrader", "autograde", "plain")
    course.run("nbgrader", "generate_feedback", "plain")
    assert "plain (Score: 3.0 / 3.0)" in words(parsed(feedback_path(course, "sim01", "plain")))
