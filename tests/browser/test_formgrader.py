"""nbgrader's Formgrader, driven by its buttons."""

import pytest
from playwright.sync_api import expect

from tests.ordinary.courses import OrdinaryCourse, answer, check, text
from tests.pages.pages import HANDLER, ID, SCRIPT, feedback_path, parsed, submit_markup, words
from tests.support import TestCourse, answer_key, right_answers


@pytest.fixture(scope="module")
def course(browser, tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("formgrader"), ID)
    submit_markup(course, "sim02")
    course.grade(ID)
    uphill = {"w_next": answer_key(ID).mistaken("w_next", "sim01", "stepped_uphill")}
    course.submit(ID, "sim01", right_answers(ID, "sim01") | uphill)
    return course


@pytest.fixture(scope="module")
def address(serve, course):
    return serve(course.root)


def press(page, address, student, button):
    page.goto(address(f"formgrader/manage_submissions/{ID}"))
    page.locator("tbody tr", has_text=student).locator(f".{button} a").click()
    expect(page.locator(".modal-title")).to_have_text("Success")


def open_submission(page, address, course, student):
    with course.open().gradebook() as gradebook:
        key = gradebook.find_submission_notebook(ID, ID, student).id
    assert page.goto(address(f"formgrader/submissions/{key}/")).ok


def test_autograde_then_a_manual_mark_then_feedback(page, address, course, screenshot):
    def feedback():
        press(page, address, "sim01", "generate-feedback")
        return parsed(feedback_path(course, "sim01"))

    press(page, address, "sim01", "autograde")
    expect(page.locator("tbody tr", has_text="sim01").locator(".score")).to_have_text("13 / 15")
    screenshot("formgrader-autograded")
    assert words(feedback().find(id="total")) == "13 / 15"

    open_submission(page, address, course, "sim01")
    expect(page.get_by_text("mistake (stepped_uphill)")).to_be_visible()
    expect(page.locator("input#test_w_next")).to_have_attribute("placeholder", "0")
    page.wait_for_function("formgrader.grades?.loaded && formgrader.comments?.loaded")
    for field, typed in (("input#test_w_next", "1.5"), ("textarea#w_next-comment", "Only the sign is off.")):
        with page.expect_response(lambda response: response.request.method == "PUT") as saved:
            page.locator(field).fill(typed)
            page.locator(field).blur()
        assert saved.value.ok
    screenshot("formgrader-marking")
    with course.open().gradebook() as gradebook:
        grade = gradebook.find_grade("test_w_next", ID, ID, "sim01")
        assert (grade.auto_score, grade.manual_score) == (0, 1.5)

    second = feedback()
    assert words(second.find(id="total")) == "14.5 / 15"
    assert "Only the sign is off." in words(second)


def test_a_students_markup_does_not_run(page, address, course, screenshot):
    open_submission(page, address, course, "sim02")
    notebook = page.locator("#notebook-container").first
    for shown in (f"My working {SCRIPT}", f"printed {SCRIPT}", f"ValueError: {SCRIPT}", f"{HANDLER}.ipynb", "a link"):
        expect(notebook).to_contain_text(shown)
    screenshot("formgrader-markup")
    expect(notebook.locator("script, img, svg, [onerror], [onload], [href^='javascript' i]")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_an_adopted_course_shows_the_notebook_as_it_was_run(page, serve, tmp_path, screenshot):
    cells = [
        text("Draw a line, and say why."),
        answer("draw", "import matplotlib.pyplot as plt\nline, = plt.plot([0, 1])"),
        check("test_draw", "assert len(line.get_xdata()) == 2", hidden="assert line.get_ydata()[1] == 1, 'too high'"),
        text("It rises.", grade_id="why", grade=True, solution=True, points=2),
    ]
    course = OrdinaryCourse(tmp_path, "hw", {"lines": cells}).release()
    drawn = f"import matplotlib.pyplot as plt\nline, = plt.plot([0, 5])\nprint({SCRIPT!r})"
    course.hand_in("sim01", {"draw": drawn, "why": f"Since $x^2$ {SCRIPT}"})
    course.run("autograder", "adopt")
    address = serve(course.root)
    page.goto(address("formgrader/manage_submissions/hw"))
    page.locator("tbody tr", has_text="sim01").locator(".autograde a").click()
    expect(page.locator(".modal-title")).to_have_text("Success")
    assert (course.root / "autograded/sim01/hw/result.json").exists()
    with course.open().gradebook() as gradebook:
        key = gradebook.find_submission_notebook("lines", "hw", "sim01").id
    page.goto(address(f"formgrader/submissions/{key}/"))
    notebook = page.locator("#notebook-container").first
    expect(notebook.locator("img[src^='data:image/png']")).to_be_visible()
    for shown in ("AssertionError: too high", SCRIPT, "Since"):
        expect(notebook).to_contain_text(shown)
    expect(page.locator("input#why")).to_be_visible()
    screenshot("formgrader-ordinary")
