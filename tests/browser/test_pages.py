"""The feedback page and the class report, in a browser with no network."""

import pytest
from playwright.sync_api import expect

from autograder.course.course import Course
from autograder.notebook.sanitise import prose
from autograder.pages.class_report import write_report
from autograder.simulation.notebooks import mixed_answers
from tests.pages.pages import ID, SCRIPT, feedback_path, submit_markup
from tests.support import ASSIGNMENTS, REPO, TestCourse, answer_key


@pytest.fixture(scope="module")
def paths(browser, tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("pages"), ID)
    for student in ("sim01", "sim02", "sim03"):
        course.submit(ID, student, mixed_answers(answer_key(ID), student))
    submit_markup(course, "sim04")
    course.grade(ID)
    course.run("nbgrader", "generate_feedback", ID)
    return {"feedback": feedback_path(course, "sim04"), "report": write_report(course.open(), ID)}


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")


@pytest.mark.parametrize("name", ["feedback", "report"])
def test_it_fetches_nothing_and_runs_nothing(page, paths, screenshot, name):
    requests, complaints = [], []
    page.context.set_offline(True)
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(paths[name].as_uri())
    screenshot(name)
    unfold(page)
    expect(page.get_by_text(f"ValueError: {SCRIPT}").first).to_be_visible()
    assert page.evaluate("window.ran") is None
    assert requests == [paths[name].as_uri()]
    # The policy would have complained of any markup that it had to stop.
    assert complaints == []


@pytest.mark.parametrize("name", ["feedback", "report"])
def test_the_policy_stops_a_script_that_got_through(page, paths, tmp_path, name):
    tampered = tmp_path / "tampered.html"
    tampered.write_text(paths[name].read_text("utf-8").replace("<main>", f"<main>{SCRIPT}"), "utf-8")
    page.goto(tampered.as_uri())
    expect(page.locator("script")).to_have_count(1)
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize("name", ["feedback", "report"])
def test_it_fits_a_phone(page, paths, screenshot, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(paths[name].as_uri())
    screenshot(f"{name}-phone")
    unfold(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_on_a_phone_every_lessons_formulas_wrap_or_show_that_they_scroll(page, paths):
    course = Course.open(REPO)
    sections = [text for name in ASSIGNMENTS for text in course.manifest(name).sections.values()]
    page.set_viewport_size({"width": 390, "height": 740})
    page.goto(paths["feedback"].as_uri())
    unfold(page)
    lesson = page.locator(".lesson").first

    def too_wide(markdown):
        """The background of each part that has more to its right."""
        return lesson.evaluate(
            """(lesson, html) => {
                lesson.innerHTML = html;
                const styles = [lesson, ...lesson.querySelectorAll("*")]
                    .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => getComputedStyle(each));
                return styles.filter(each => each.overflowX != "visible").map(each => each.backgroundImage);
            }""",
            str(prose(markdown)),
        )

    assert too_wide(r"$$" + " = ".join(["a + b"] * 12) + r", \qquad c = d$$") == []
    backgrounds = [each for text in sections for each in too_wide(text)]
    assert backgrounds and all("gradient" in each for each in backgrounds)


def test_the_printed_report_unfolds_its_lists_and_counts_its_bars(page, paths):
    page.goto(paths["report"].as_uri())
    folded, is_drawn = page.locator("details:not([open]) > :not(summary)"), "all => all.map(it => it.checkVisibility())"
    assert set(folded.evaluate_all(is_drawn)) == {False}
    page.emulate_media(media="print")
    assert set(folded.evaluate_all(is_drawn)) == {True}
    expect(page.locator(".counts").first).to_contain_text("right", use_inner_text=True)
    page.pdf(path=REPO / "screenshots" / "report.pdf")


def test_maths_and_pictures_are_drawn_offline(page, paths):
    page.context.set_offline(True)
    page.goto(paths["feedback"].as_uri())
    square = page.locator("msup:visible").first
    base, exponent = (square.locator("> *").nth(index).bounding_box() for index in (0, 1))
    assert exponent["y"] + exponent["height"] < base["y"] + base["height"]
    assert page.locator("#answer-w_next img").evaluate("image => image.naturalWidth") > 300
