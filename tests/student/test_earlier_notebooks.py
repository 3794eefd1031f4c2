"""The cells that the course put in a notebook are never graded as the student's, whichever build they are from."""

import json
import tarfile
from pathlib import Path

import pytest

from autograder.limits import Limits
from autograder.model.manifest import CARRIER_ID, read_manifest
from autograder.notebook.cells import read_notebook
from autograder.notebook.rebuild import OWN_CELL
from autograder.notebook.recognise import recognise
from autograder.simulation.notebooks import filled, save
from tests.support import REPO, TestCourse, right_answers

ID = "one_step"
CHANGES_GIVEN = "w = given.w\nw *= 0\n"


def earlier(answers=None):
    with tarfile.open(Path(__file__).parents[1] / "released_course/course.tar.xz") as archive:
        notebook = json.load(archive.extractfile(f"course/release/{ID}/{ID}.ipynb"))
    sources = {"student": "student_id = 's1'"} | right_answers(ID, "s1") | (answers or {})
    return notebook | {
        "cells": [each | {"source": sources.get(each["id"], each["source"])} for each in notebook["cells"]]
    }


def todays(answers=None):
    return filled(REPO / "release" / ID / f"{ID}.ipynb", "s1", right_answers(ID, "s1") | (answers or {}))


def cell(notebook, id):
    return next(each for each in notebook["cells"] if each["id"] == id)


def stripped(notebook):
    return notebook | {"cells": [{"cell_type": c["cell_type"], "source": c["source"]} for c in notebook["cells"]]}


def recognised(notebook, folder):
    cells, _ = read_notebook(save(notebook, folder / "it.ipynb"), Limits())
    return recognise(cells, read_manifest(REPO / "release" / ID, ID))


def what_runs(notebook):
    return [placed.source for placed in notebook.cells if placed.code and placed.code.statements]


def with_practice_done():
    notebook = todays()
    for each in notebook["cells"]:
        each["source"] = "".join(each["source"]).replace("problem=1, answer=...", "problem=7, answer=[1, 2]")
    return notebook


def with_another_helper(change):
    notebook = todays()
    cell(notebook, CARRIER_ID)["source"] = change("".join(cell(notebook, CARRIER_ID)["source"]))
    return notebook


NOTEBOOKS = {
    "9b7a728": earlier,
    "today": todays,
    "practised": with_practice_done,
    "another build's helper": lambda: with_another_helper(lambda text: text.replace("Qlpo", "Qlpo" + "A" * 400)),
    "helper cut short": lambda: with_another_helper(lambda text: text[:9000]),
    "helper reformatted": lambda: with_another_helper(lambda text: text.replace("(", "(\n    ").replace("#@", "# @")),
}


@pytest.mark.parametrize("strip", [lambda notebook: notebook, stripped], ids=["whole", "without ids or metadata"])
@pytest.mark.parametrize("which", NOTEBOOKS)
def test_only_the_answers_run_and_no_cell_is_said_to_be_edited(which, strip, tmp_path):
    notebook = recognised(strip(NOTEBOOKS[which]()), tmp_path)
    assert what_runs(notebook)[1:] == list(right_answers(ID, "s1").values())
    assert notebook.typed_id == "s1"
    assert [note for note in notebook.notes if "found by its name" not in note] == []


def test_what_a_student_adds_to_the_courses_cells_still_runs(tmp_path):
    notebook = earlier()
    cell(notebook, "test_partials")["source"] += ["\nmine = 1"]
    assert "restored: `test_partials`" in recognised(notebook, tmp_path).notes[0]
    notebook = todays()
    cell(notebook, CARRIER_ID)["source"] += ["\nmine = 2"]
    assert "mine = 2" in [each.strip() for each in what_runs(recognised(notebook, tmp_path))]


def test_given_behaves_in_grading_as_it_did_in_the_notebook_and_formgrader_shows_only_the_work(tmp_path):
    course = TestCourse(tmp_path, ID)
    step = "given.w + 2 * given.rho * (given.y - given.w @ given.x) * given.x"
    answers = {
        "new": todays({"own_w_next": f"{CHANGES_GIVEN}own_w_next = {step}"}),
        "old": earlier({"own_w_next": f"w = given.w\nw -= 1\nown_w_next = {step.replace('given.w', '(given.w + 1)')}"}),
    }
    for student, notebook in answers.items():
        save(notebook, tmp_path / "submitted" / student / ID / f"{ID}.ipynb")
    assert {student: result["score"] for student, result in course.grade(ID).items()} == {"new": 15, "old": 15}
    for student in answers:
        shown = (tmp_path / "autograded" / student / ID / f"{ID}.ipynb").read_text()
        assert "b64decode" not in shown and OWN_CELL not in shown
