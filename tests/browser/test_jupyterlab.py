"""A student's whole round in JupyterLab, through nbgrader's Assignment List."""

import getpass
import json
import re

from playwright.sync_api import expect

from autograder.model.variant import Variant
from autograder.simulation.notebooks import filled, save
from tests.pages.pages import ID
from tests.student.desk import Desk
from tests.support import TestCourse, answer_key, right_answers

STUDENT = getpass.getuser()  # the exchange goes by the login


def test_fetch_practise_validate_submit_and_read_the_feedback(page, serve, screenshot, tmp_path):
    course, home, key = TestCourse(tmp_path / "course", ID), tmp_path / "home", answer_key(ID)
    course.nbgrader("release_assignment", ID)
    home.mkdir()
    (home / "nbgrader_config.py").write_text(
        f"c.Exchange.root = {str(course.root / 'exchange')!r}\nc.Exchange.cache = {str(tmp_path / 'cache')!r}"
    )
    page.set_viewport_size({"width": 1100, "height": 960})
    page.goto(serve(home)("lab"))

    def menu(title, item):
        page.get_by_role("menuitem", name=title, exact=True).click()
        page.locator(".lm-Menu").get_by_text(item, exact=True).click()

    def press(button):
        page.get_by_role("button", name=button, exact=True).first.click()

    def cell(source):
        return page.locator(".jp-CodeCell", has_text=source)

    def scroll_to(heading):
        page.locator(".jp-Notebook").get_by_role("heading", name=heading).evaluate("it => it.scrollIntoView()")

    menu("Nbgrader", "Assignment List")
    page.evaluate("jupyterapp.shell.collapseLeft()")
    press("Fetch")
    page.locator(".assignment-notebooks-link").click()

    notebook = home / ID / f"{ID}.ipynb"
    uphill = {"gradient_step": key.mistaken("gradient_step", STUDENT, "stepped_uphill")}
    save(filled(notebook, STUDENT, right_answers(ID, STUDENT) | uphill), notebook)
    (home / ID / f"{ID}_helper.py").unlink()
    page.locator("#fetched_assignments_list .panel-collapse").get_by_text(ID).click()
    expect(page.get_by_text("| Idle")).to_be_visible()
    expect(page.get_by_text("#@title Run this cell").last).to_be_visible()
    expect(page.get_by_text("b64decode")).to_be_hidden()
    screenshot("jupyterlab-start")
    menu("Run", "Run All Cells")
    expect(cell('check("gradient_step")')).to_contain_text("You stepped uphill")
    expect(cell('check("gradient_step")')).not_to_contain_text("Traceback")
    scroll_to("Exercise 3")
    expect(cell('check("w_next")')).to_contain_text("○")
    expect(cell("draw_step(w_next)").locator("img")).to_be_visible()
    screenshot("jupyterlab-solved")

    scroll_to("Exercise 5")
    problem = Variant(key.assignment, Desk(ID).helper._PRACTICE["own_w_next"]["problems"][1]["given"])
    [halved] = [each for each in key.mistakes["own_w_next"] if each.name == "lost_factor_2"]
    practice = cell("Work out `own_w_next`")
    for mistake, verdict in ((None, "is right"), (halved, "half as long")):
        answer = problem.answer("own_w_next", mistake).round(6).tolist()
        practice.locator(".cm-content").fill(f'practise("own_w_next", problem=2, answer={answer}, steps=True)')
        page.keyboard.press("Control+Enter")
        expect(practice).to_contain_text(verdict)
    expect(practice).to_contain_text("Worked steps")
    screenshot("jupyterlab-practice")

    cell("def gradient_step").locator(".cm-content").fill(key.right("gradient_step", STUDENT))
    press("Validate")
    expect(page.get_by_role("dialog")).to_contain_text("Success!")
    screenshot("jupyterlab-validate")
    page.get_by_role("dialog").get_by_role("button").last.click()

    (home / ID / "Untitled.ipynb").write_text(json.dumps({"cells": [], "metadata": {}, "nbformat": 4}))
    menu("Nbgrader", "Assignment List")
    press("Submit")
    expect(page.locator("#submitted_assignments_list")).to_contain_text("UTC")
    for command in ("collect", "autograde", "release_feedback"):
        course.nbgrader(command, ID)
    page.locator("#refresh_assignments_list").click()
    expect(page.get_by_text("feedback available to fetch")).to_be_visible()
    press("Fetch Feedback")
    page.get_by_text("view feedback").click()
    page.locator(".jp-DirListing-item", has_text=f"{ID}.html").dblclick()
    expect(page.frame_locator(".jp-HTMLViewer iframe").locator("body")).to_contain_text(re.compile(r"15\s*/\s*15"))
    screenshot("jupyterlab-feedback")
