"""What a second run does, and leaves alone."""

import datetime
import json

import pytest

from autograder.course.extensions import grant_extension
from autograder.errors import CourseError
from autograder.grading.whole_class import grade_class
from tests.support import edit, right_answers

HALF_STEP = {"w_next": "w_next = (0.2, -0.1)"}


def submit(course, student, changes=None, **options):
    return course.submit("one_step", student, right_answers("one_step", student) | (changes or {}), **options)


def regrade(course, **options):
    return grade_class(course.open(), "one_step", jobs=1, **options)


def test_only_what_changed_is_graded_and_moves_are_printed(one_step):
    submit(one_step, "s1")
    submit(one_step, "s2", HALF_STEP)
    assert regrade(one_step).graded == ["s1", "s2"]
    assert regrade(one_step).graded == []
    submit(one_step, "s2")
    printed = one_step.run("autograder", "grade", "one_step").stdout
    assert "1 marked now, 1 unchanged" in printed
    assert "1 marked now: the submission changed." in printed
    assert "s2: w_next 0 → 2" in printed
    edit(one_step.root / "assignments/one_step/test_hidden.py", "is halved somewhere", "is halved on the way")
    summary = regrade(one_step)
    assert (summary.graded, summary.changes) == (["s1", "s2"], [])
    assert summary.reasons == {"the assignment or its waivers changed": 2}


def test_grade_says_that_it_regrades_for_another_engine(one_step, monkeypatch):
    submit(one_step, "s1")
    regrade(one_step)
    monkeypatch.setattr("autograder.grading.whole_class.engine_digest", lambda: "another")
    printed = one_step.run("autograder", "grade", "one_step").stdout
    assert "1 marked now: this version of the grader decides marks differently." in printed


def test_json_is_the_documented_object(one_step):
    submit(one_step, "s1", HALF_STEP)
    edit(one_step.root / "assignments/one_step/test_hidden.py", "import pytest", "import pytest\nprint('noise')")
    [line] = one_step.run("autograder", "grade", "one_step", "--json", PYTEST_ADDOPTS="-k partials").stdout.splitlines()
    result = json.loads(line)
    exercises = result.pop("exercises")
    assert result.pop("final_score") == 13
    assert result == {"student": "s1", "status": "graded", "score": 13.0, "max_score": 15.0, "notes": []}
    assert "half as long" in exercises["w_next"].pop("message")
    named = {"mistake": "lost_factor_2", "cause": "lost_factor_2", "lines": []}
    assert exercises["w_next"] == {"score": 0.0, "max_score": 2.0, "verdict": "mistake", **named}


def test_a_change_of_roster_regrades_whom_it_concerns(one_step):
    submit(one_step, "s1")
    submit(one_step, "s2", right_answers("one_step", "s2@example.org") | {"student": "student_id = 's2@example.org'"})
    assert regrade(one_step).results["s2"].status == "review"
    one_step.nbgrader("db", "student", "add", "s2", "--email", "s2@example.org")
    summary = regrade(one_step)
    assert (summary.graded, summary.results["s2"].status, summary.results["s2"].score) == (["s2"], "graded", 15)


def test_manual_scores_and_comments_survive(one_step):
    submit(one_step, "s1", HALF_STEP | {"student": "student_id = 's1 typo'"})
    regrade(one_step)
    with one_step.open().gradebook() as gradebook:
        for grade in gradebook.find_submission_notebook("one_step", "one_step", "s1").grades:
            grade.needs_manual_grade = False
        grade = gradebook.find_grade("test_w_next", "one_step", "one_step", "s1")
        grade.manual_score, grade.extra_credit = 1.5, 0.25
        gradebook.find_comment("w_next", "one_step", "one_step", "s1").manual_comment = "Close."
        gradebook.db.commit()

    def entered():
        with one_step.open().gradebook() as gradebook:
            grade = gradebook.find_grade("test_w_next", "one_step", "one_step", "s1")
            comment = gradebook.find_comment("w_next", "one_step", "one_step", "s1").comment
            return grade.score, comment, gradebook.find_submission("one_step", "s1").needs_manual_grade

    one_step.nbgrader("autograde", "one_step", "--force")
    assert entered() == (1.75, "Close.", False)
    (submit(one_step, "s1") / "one_step.ipynb").write_text("{")
    assert regrade(one_step).results["s1"].status == "ungraded"
    assert entered() == (1.75, "Close.", True)


def test_a_lost_gradebook_is_filled_again(one_step):
    submit(one_step, "s1", HALF_STEP)
    regrade(one_step)
    scores = one_step.auto_scores("one_step")
    (one_step.root / "gradebook.db").unlink()
    assert regrade(one_step).graded == []
    assert one_step.auto_scores("one_step") == scores


@pytest.mark.parametrize("way", ["autograder", "nbgrader"])
def test_due_dates_penalties_and_extensions(one_step, way):
    def penalties():
        regrade(one_step) if way == "autograder" else one_step.nbgrader("autograde", "one_step")
        with one_step.open().gradebook() as gradebook:
            return [gradebook.find_submission("one_step", each).late_submission_penalty for each in ("early", "late")]

    one_step.configure('c.LateSubmissionPlugin.penalty_method = "zero"')
    submit(one_step, "early", timestamp="2030-01-10T12:30:00+01:00")
    submit(one_step, "late", HALF_STEP, timestamp="2030-01-10 12:30:00.000000 UTC")
    one_step.nbgrader("db", "assignment", "add", "one_step", "--duedate=2030-01-10 12:00:00 UTC")
    assert penalties() == [0, 13]
    grant_extension(one_step.open(), "one_step", "late", datetime.timedelta(hours=1))
    assert penalties() == [0, 0]
    one_step.nbgrader("db", "assignment", "add", "one_step", "--duedate=2030-01-09 12:00:00 UTC")
    assert penalties() == [15, 13]


def test_a_waiver_gives_everyone_the_points_until_undone(one_step):
    submit(one_step, "s1", HALF_STEP)
    one_step.run("autograder", "waive", "one_step", "w_next")
    assert regrade(one_step).results["s1"].score == 15
    one_step.run("autograder", "waive", "one_step", "w_next", "--undo")
    assert regrade(one_step).results["s1"].score == 13


@pytest.mark.parametrize(
    ("old", "new", "ungraded"),
    [
        ("right / RHO", "right / RHO_TYPO", ["odd"]),
        ("def test_loss_before(check):", "def test_loss_before(check):\n    assert 1 == 2", ["odd", "right"]),
    ],
    ids=["in a mistake", "in a test"],
)
def test_a_bug_in_a_grader_is_never_the_students(one_step, caplog, old, new, ungraded):
    submit(one_step, "right")
    submit(one_step, "odd", {"w_next": "w_next = (9, 9)"})
    edit(one_step.root / "assignments/one_step/test_hidden.py", old, new)
    results = regrade(one_step).results
    assert [student for student, result in results.items() if result.score is None] == ungraded
    assert "Traceback" in caplog.text
    assert "test_hidden" not in (one_step.root / "autograded/odd/one_step/one_step.ipynb").read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("nbgrader_config.py", "public-example", "another", "salt"),
        ("assignments/one_step/test_hidden.py", "points(2)", "points(3)", "autograder build"),
        ("assignments/one_step/solution.py", "import sympy", "import simpy", "solution.py, line"),
    ],
)
def test_grading_is_refused_if_the_assignment_is_not_what_students_got(one_step, file, old, new, reason):
    submit(one_step, "s1")
    edit(one_step.root / file, old, new)
    with pytest.raises(CourseError, match=reason):
        regrade(one_step)
    assert not (one_step.root / "autograded").exists()
