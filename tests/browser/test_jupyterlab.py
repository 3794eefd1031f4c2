"""A released notebook, run in JupyterLab as a student runs it."""

import shutil

from playwright.sync_api import expect

from autograder.simulation.notebooks import filled, save
from tests.pages.pages import ID
from tests.support import REPO, answer_key, right_answers


def test_one_check_passes_and_another_names_the_mistake(page, serve, screenshot, tmp_path):
    shutil.copytree(REPO / "release" / ID, tmp_path, dirs_exist_ok=True)
    uphill = {"gradient_step": answer_key(ID).mistaken("gradient_step", "sim01", "stepped_uphill")}
    notebook = tmp_path / f"{ID}.ipynb"
    save(filled(notebook, "sim01", right_answers(ID, "sim01") | uphill), notebook)
    page.set_viewport_size({"width": 1100, "height": 960})
    page.goto(serve(tmp_path)(f"lab/tree/{notebook.name}"))
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()

    def output_of(source):
        return page.locator(".jp-CodeCell", has_text=source).locator(".jp-OutputArea")

    expect(output_of('check("gradient_step")')).to_contain_text("You stepped uphill")
    expect(output_of('check("gradient_step")')).not_to_contain_text("Traceback")
    screenshot("jupyterlab-mistake")

    page.get_by_role("heading", name="Exercise 3").evaluate("heading => heading.closest('.jp-Cell').scrollIntoView()")
    expect(output_of('check("w_next")')).to_contain_text("✓")
    expect(output_of("draw_step(w_next)").locator("img")).to_be_visible()
    screenshot("jupyterlab-solved")
