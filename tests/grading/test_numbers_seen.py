"""A student is marked on the numbers that they saw, whatever has been built since."""

import json
import shutil

import pytest

from autograder.build.build import build
from autograder.grading.whole_class import grade_class
from autograder.simulation.answers import AnswerKey
from autograder.simulation.notebooks import filled, save
from tests.support import TestCourse


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """Three builds are handed out, by a way that the course cannot see."""
    course, waiting = TestCourse(tmp_path_factory.mktemp("ML [2026]")), tmp_path_factory.mktemp("waiting")
    course.run("autograder", "new", "cubic")
    release = course.root / "release/cubic"

    def hand_out(edition):
        key = AnswerKey(course.open(), "cubic")
        for way in ("plain", "slip", "stripped", "helper", "output", "foreign"):
            student = f"{edition}_{way}"
            answers = {name: key.right(name, student) for name in key.exercises}
            answers |= (
                {"slope": key.mistaken("slope", student, "exponent_forgotten")} if way in ("slip", "foreign") else {}
            )
            notebook = filled(release / "cubic.ipynb", student, answers)
            if way in ("stripped", "helper", "output"):
                notebook["metadata"] = {}
            if way == "foreign":
                notebook["metadata"]["autograder"]["edition"] = "last year's"
            if way == "output":
                [setup] = [cell for cell in notebook["cells"] if cell["id"] == "setup"]
                setup["outputs"] = [{"data": {"text/plain": repr(key.variant(student).given).splitlines(True)}}]
            folder = save(notebook, waiting / student / "cubic/cubic.ipynb").parent
            if way == "helper":
                shutil.copy(release / "cubic_helper.py", folder)

    build(course.open(), ["cubic"])
    hand_out("first")
    build(course.open(), ["cubic"], redraw=True)
    hand_out("redrawn")
    course.configure('c.Autograder.salt = "another"')
    build(course.open(), ["cubic"])
    hand_out("salted")
    assert json.loads((release / "cubic.ipynb").read_text())["metadata"]["autograder"]["edition"]
    shutil.copytree(waiting, course.root / "submitted")
    return grade_class(course.open(), "cubic", jobs=1).results


@pytest.mark.parametrize("edition", ["first", "redrawn", "salted"])
def test_each_notebook_is_marked_on_its_own_edition(results, edition):
    for way in ("plain", "stripped", "helper", "output"):
        assert (results[f"{edition}_{way}"].status, results[f"{edition}_{way}"].score) == ("graded", 6)
    assert results[f"{edition}_slip"].exercises["slope"].mistake == "exponent_forgotten"


def test_numbers_that_the_course_never_had_cost_nothing(results):
    result = results["salted_foreign"]
    assert (result.status, result.exercises["slope"].verdict, result.exercises["step"].score) == (
        "review",
        "unmarked",
        3,
    )
