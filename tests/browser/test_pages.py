"""The feedback page and the class report, in a browser with no network."""

import pytest
from playwright.sync_api import expect

from autograder.reports.class_report import write_report
from autograder.simulation.notebooks import mixed_answers
from tests.reports.pages import ID, SCRIPT, feedback_path, submit_markup
from tests.support import TestCourse, answer_key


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


def test_maths_and_pictures_are_drawn_offline(page, paths):
    page.context.set_offline(True)
    page.goto(paths["feedback"].as_uri())
    square = page.locator("msup:visible").first
    base, exponent = (square.locator("> *").nth(index).bounding_box() for index in (0, 1))
    assert exponent["y"] + exponent["height"] < base["y"] + base["height"]
    assert page.locator("#answer-w_next img").evaluate("image => image.naturalWidth") > 300
