"""The class report, on a class whose every answer is known."""

import pytest

from autograder.pages.class_report import write_report
from autograder.pages.reteaching import distribution
from autograder.simulation.notebooks import save
from tests.pages.pages import HANDLER, ID, SCRIPT, live_markup, parsed, set_grade, submit_markup, words
from tests.support import TestCourse, answer_key, right_answers, short_searches


def step(body):
    return {"gradient_step": f"def gradient_step(w, x, y, rho):\n    {body}"}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course, key = TestCourse(tmp_path_factory.mktemp("report"), ID).entered(ID), answer_key(ID)

    def mistaken(student, mistake, *names):
        return {name: key.mistaken(name, student, mistake) for name in names}

    def tripled(student):
        return {"own_w_next": f"own_w_next = {(3 * key.variant(student).answer('own_w_next')).tolist()}"}

    answers = {
        "sim01": mistaken("sim01", "lost_factor_2", "w_next", "gradient_step"),
        "sim02": mistaken("sim02", "lost_factor_2", "w_next") | tripled("sim02"),
        "sim03": mistaken("sim03", "stepped_uphill", "w_next") | tripled("sim03"),
        "sim04": step("step = rho * np.sin(x) * y\n    return w + step") | {"partials": "partials = [w1, w2]"},
        "sim05": step("d = rho*np.sin(x)*y  # a guess\n    return w + d") | {"partials": "partials = (w1, w2)"},
        "sim06": step("return np.cumsum(w) / (y * y + 1)"),
    }
    for student, changes in answers.items():
        course.submit(ID, student, right_answers(ID, student) | changes)
    (course.submit(ID, "pdf") / f"{ID}.ipynb").write_text("%PDF-1.7")
    for student in ("typo", "resolved"):
        save(course.notebook(ID, f"{student}!"), course.root / "submitted" / student / ID / f"{ID}.ipynb")
    submit_markup(course, HANDLER)
    course.grade(ID)
    for name in key.exercises:
        set_grade(course, "resolved", f"test_{name}")
    set_grade(course, "sim06", "test_gradient_step", manual_score=2)
    course.submit(ID, "newcomer")
    return course


@pytest.fixture(scope="module")
def page(course):
    path = course.root / "reports" / f"{ID}.html"
    with short_searches():
        assert course.run("autograder", "report", ID).stdout == f"{path}\n"
    return parsed(path)


def test_the_commonest_mistake_comes_first_and_counts_each_student_once(page):
    first, *others = page.select(".mistake")
    assert words(first.find(class_="count")) == "2 of 9"
    assert words(first.h3) == "lost factor 2"
    assert words(first.find(class_="who")) == "sim01, sim02"
    assert "Reread “2. The gradient, by the chain rule”" in words(first)
    assert "Cost 7 points, in w_next (2), gradient_step (1)" in words(first)
    assert words(others[-1].h3) == "stepped uphill"


def test_unrecognised_answers_are_grouped_across_different_numbers_and_inputs(page):
    groups = {words(group.find(class_="capital")): words(group.find(class_="who")) for group in page.select(".group")}
    assert groups == {
        "3 × the right answer": "sim02, sim03",
        "the same answer": "sim04, sim05",
        "similar code": "sim04, sim05",
    }
    assert "np.cumsum(w)" in words(page)


def test_whoever_needs_a_look_is_listed_with_the_reason(page):
    calls = {words(each.find(class_="who")): words(each) for each in page.select(".attention")}
    assert list(calls) == ["pdf", "newcomer", "typo"]
    assert "it is a PDF" in calls["pdf"]
    assert f"autograder grade {ID}" in calls["newcomer"]
    assert "nobody on the roster" in calls["typo"]


def test_the_distribution_is_the_gradebooks_and_leaves_out_what_is_not_final(course, page):
    with course.open().gradebook() as gradebook:
        submissions = gradebook.assignment_submissions(ID)
        scores = [each.score for each in submissions if each.student_id not in ("pdf", "typo")]
    bars = {int(bar.b.text): int(bar.span.text or 0) for bar in page.select(".histogram > div")}
    assert bars == {score: scores.count(score) for score in range(16)}
    assert bars[0] == 0 and bars[15] == 1


def test_difficulty_counts_verdicts_and_manual_scores(page):
    row = page.select(".difficulty tbody tr")[-1]
    counts = ["4 right", "1 named mistake", "4 otherwise wrong", "1 not marked yet"]
    assert [part["title"] for part in row.select(".stack div")] == counts
    assert words(row.find(class_="counts")) == "; ".join(counts)
    assert words(row.find(class_="figure")) == "52%"


def test_a_students_markup_stays_text(page):
    assert live_markup(page) == []
    assert f"ValueError: {SCRIPT}" in words(page)
    assert HANDLER in [words(each) for each in page.select(".who")]


def test_a_class_with_no_score_at_all_still_gets_its_page(tmp_path):
    course = TestCourse(tmp_path, ID)
    (course.submit(ID, "pdf") / f"{ID}.ipynb").write_text("%PDF-1.7")
    refused = course.run("autograder", "report", ID, check=False)
    assert refused.returncode == 1
    assert refused.stderr == f"autograder: No submission of {ID} has been graded. Run `autograder grade {ID}`.\n"
    course.grade(ID)
    assert "No submission has a score yet" in words(parsed(write_report(course.open(), ID)))


def test_bars_hold_fractions_extra_credit_and_large_totals():
    assert distribution([0, 0.5, 0.1 + 0.7 + 0.2, 2, 3.5], out_of=2) == {0: 2, 1: 1, 2: 2}
    assert distribution([99, 100], out_of=100) == dict.fromkeys(range(0, 95, 5), 0) | {95: 1, 100: 1}
