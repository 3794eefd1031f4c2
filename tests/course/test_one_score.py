"""One final score, wherever it is shown."""

import json
import shutil

import pytest
from msgspec.structs import replace

from autograder.course.results import load_stored, save_stored
from autograder.model.table import load_table
from autograder.student.givens import given_from
from tests.course.views import (
    DUE,
    LATE,
    NOT_GRADED_YET,
    UNGRADED,
    ZERO_PENALTY,
    exports,
    final,
    final_scores,
    flagged,
    formgrader,
    released,
    report,
    set_due,
    shown,
    so_far,
    terminal,
)
from tests.lms.downloads import read_csv
from tests.pages.pages import ID, feedback_path, set_grade, words
from tests.support import REPO, answer_key, edit


def test_a_page_is_true_when_it_is_released(course):
    course.nbgrader("generate_feedback", ID)
    course.configure(ZERO_PENALTY)
    set_due(course, DUE)
    set_grade(course, "typo", "test_w_next", manual_score=2)
    assert shown(course) == {"late": final(0), "pdf": UNGRADED, "typo": final(4)}


def test_a_penalty_follows_a_manual_mark_also_in_the_gradebook(course):
    course.configure(ZERO_PENALTY)
    set_due(course, DUE)
    printed = terminal(course)
    assert "Due 2026-10-05 12:00:00 UTC: 1 late." in printed and "late: late penalty 0 → 7" in printed
    set_grade(course, "late", "test_w_next", manual_score=2, extra_credit=1)
    assert "not recognized" not in course.nbgrader("generate_feedback", ID).stderr
    assert "<b>0</b> / 15" in feedback_path(course, "late").read_text()
    with course.open().gradebook() as gradebook:
        assert gradebook.find_submission(ID, "late").late_submission_penalty == 10
    assert shown(course)["late"] == final(0)
    line = course.grade(ID)["late"]
    assert (line["score"], line["final_score"]) == (7, 0)


@pytest.mark.parametrize("stamp", [LATE, "2026-10-07 09:00:00 UTC"], ids=["copied in", "collected"])
def test_a_resubmission_has_no_score_until_it_is_graded(course, stamp):
    course.nbgrader("generate_feedback", ID)
    course.submit(ID, "late", {}, stamp)
    assert shown(course) == {"late": NOT_GRADED_YET, "pdf": UNGRADED, "typo": final(2)}
    assert "No submission has a score yet that is final" in words(report(course)) and not report(course).select(
        ".mistake"
    )
    refused = course.nbgrader("generate_feedback", ID, "--student", "late", check=False)
    assert refused.returncode and "not graded yet" in refused.stderr and "Traceback" not in refused.stderr
    assert not feedback_path(course, "late").exists()


def test_a_changed_assignment_outdates_every_page(course):
    course.nbgrader("generate_feedback", ID)
    edit(course.root / "assignments" / ID / "test_hidden.py", "is halved somewhere", "is halved on the way")
    assert set(shown(course).values()) == {(None, None, None)}
    refused = course.nbgrader("release_feedback", ID, check=False)
    assert refused.returncode and f"autograder grade {ID}" in refused.stderr and "Traceback" not in refused.stderr


def test_a_manual_score_for_earlier_work_waits_to_be_saved_again(course):
    set_grade(course, "late", "test_gradient_step", manual_score=1)
    (course.root / "submitted/late" / ID / "timestamp.txt").write_text(DUE)
    assert final_scores(course)["late"] == 5  # a corrected time is no new work
    course.submit(ID, "late", {"partials": answer_key(ID).reference("partials")})
    for _ in range(2):
        assert "late: review. What was entered for `gradient_step` was for earlier work" in terminal(course)
    assert shown(course)["late"] == so_far(2)
    set_grade(course, "late", "test_gradient_step", manual_score=1)
    assert shown(course)["late"] == final(3)


def test_a_comment_under_student_id_heads_the_page(course):
    with course.open().gradebook() as gradebook:
        for student in ("typo", "pdf"):
            gradebook.find_comment("student", ID, ID, student).manual_comment = "Come and <b>see</b> me."
        gradebook.db.commit()
    pages = released(course)
    for student in ("typo", "pdf"):
        assert words(pages[student].select_one("header + .comment .prose")) == "Come and <b>see</b> me."


def test_a_waiver_counts_over_a_saved_zero_and_flags_only_what_changed(course):
    set_grade(course, "typo", "test_partials", manual_score=0)
    set_grade(course, "typo", "test_w_next", manual_score=0.5)
    set_grade(course, "late", "test_w_next", manual_score=0.5)
    for name in set(answer_key(ID).exercises) - {"partials"}:
        set_grade(course, "pdf", f"test_{name}", manual_score=1)
    course.run("autograder", "waive", ID, "partials")
    terminal(course)
    assert shown(course) == {"late": final(7.5), "pdf": final(10), "typo": final(4.5)}
    assert [flagged(course, each) for each in ("late", "pdf", "typo")] == [set(), set(), {"partials"}]
    course.run("autograder", "waive", ID, "partials", "--undo")
    assert final_scores(course) == {"late": 7.5, "pdf": None, "typo": 2.5}


def test_what_is_resolved_leaves_the_terminal_and_the_report_and_counts_as_marked(course):
    def earned_in_first_exercise():
        return words(report(course).select_one(".difficulty tbody .figure"))

    printed = terminal(course)
    assert "1 graded, 1 to review, 1 ungraded" in printed and "typo: review." in printed and "pdf: ungraded." in printed
    assert earned_in_first_exercise() == "50%"
    set_grade(course, "typo", "test_partials")
    for name in answer_key(ID).exercises:
        set_grade(course, "pdf", f"test_{name}", manual_score=0.5)
    printed = terminal(course)
    assert "3 graded, 0 to review, 0 ungraded" in printed and "Needs a look" not in printed
    assert "Nothing is waiting for you" in words(report(course))
    assert earned_in_first_exercise() == "42%"


def test_a_mistake_that_is_overruled_to_full_marks_is_not_retaught(course):
    set_grade(course, "late", "test_loss_before", manual_score=0.5)
    assert len(report(course).select(".mistake")) == 1
    set_grade(course, "late", "test_loss_before", manual_score=1)
    assert not report(course).select(".mistake")


def test_nbgrader_export_leaves_out_a_deleted_assignment_unless_it_has_marks(course):
    def exported():
        course.nbgrader("export")
        return {(row["assignment"], row["score"]) for row in read_csv(course.root / "grades.csv")}

    for folder in ("source", "release"):
        shutil.copytree(REPO / folder / "sgd", course.root / folder / "sgd")
    course.nbgrader("generate_assignment", "sgd", "--force")
    assert exported() == {(ID, "7.0"), (ID, "2.0"), (ID, "")}
    shutil.rmtree(course.root / "assignments" / ID)
    assert exported() == {(ID, "7.0"), (ID, "2.0"), (ID, "")}


def test_an_extension_before_handing_in_makes_no_phantom_and_counts_later(course):
    course.configure(ZERO_PENALTY)
    set_due(course, DUE)
    course.nbgrader("db", "student", "add", "ill")
    assert course.run("autograder", "extend", ID, "ill", "--days", "2").stderr == ""
    assert "ill" not in {each["student"] for each in formgrader(course).get_submissions(ID)}
    course.submit(ID, "ill", {"partials": answer_key(ID).reference("partials")}, LATE)
    assert final_scores(course)["ill"] == 2
    course.run("autograder", "extend", ID, "ill", "--days", "0")
    assert exports(course)["ill"] == 0


def test_a_time_that_cannot_be_read_matters_once_there_is_a_due_date(course):
    (course.root / "submitted/late" / ID / "timestamp.txt").write_text("last Tuesday")
    assert final_scores(course)["late"] == 7
    set_grade(course, "late", "test_partials")
    set_due(course, DUE)
    assert shown(course)["late"] == so_far(7)
    assert "late: review. `timestamp.txt` cannot be read" in terminal(course)


def test_a_result_from_the_first_release_stands_until_something_changes(course):
    for path in course.root.glob(f"autograded/*/{ID}/result.json"):
        stored = json.loads(path.read_text())
        del stored["result"]["given"]
        path.write_text(json.dumps({"result": stored["result"], "fingerprint": "of other code", "format": 1}))
    set_grade(course, "late", "test_w_next", manual_score=1)
    assert shown(course) == {"late": final(8), "pdf": UNGRADED, "typo": final(2)}
    assert " ".join(repr(answer_key(ID).variant("tpyo").given).split()) in words(released(course)["typo"])
    (course.root / "assignments" / ID / "waived.txt").write_text("w_next")
    assert exports(course)["late"] is None
    (course.root / "assignments" / ID / "waived.txt").unlink()
    assert final_scores(course)["late"] == 8 and not flagged(course, "late")


def test_the_page_has_the_numbers_that_were_marked(course):
    course.submit(ID, "late", {"own_w_next": "own_w_next = [1.5, 7]"})
    terminal(course)
    course.configure("c.Autograder.show_answers = True")
    before, stored = released(course)["late"], load_stored(course.open(), ID, "late")
    row = load_table(course.root / "assignments" / ID)[0] | {"y": 77.0}
    save_stored(course.open(), ID, replace(stored, result=replace(stored.result, given=row)))
    page, given = released(course)["late"], given_from(row)
    assert "given.y = 77.0" in words(page)
    step = given.w + 2 * given.rho * (77 - given.w @ given.x) * given.x
    assert f"The right answer [{step[0]:.7g}," in words(page.find(id="answer-own_w_next"))
    assert page.find(id="answer-own_w_next").img["src"] != before.find(id="answer-own_w_next").img["src"]
