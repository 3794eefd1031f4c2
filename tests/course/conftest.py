import shutil

import pytest

from tests.course.views import LATE, terminal
from tests.pages.pages import ID
from tests.support import TestCourse, answer_key, right_answers


@pytest.fixture(scope="session")
def graded_class(tmp_path_factory):
    """`late` has 7 points. `typo` is to review, and has 2 with the first exercise blank. `pdf` is ungraded."""
    course, right = TestCourse(tmp_path_factory.mktemp("scores"), ID).entered(ID), right_answers(ID, "late")
    slip = {"loss_before": answer_key(ID).mistaken("loss_before", "late", answer_key(ID).mistakes["loss_before"][0])}
    course.submit(ID, "late", {name: right[name] for name in ("partials", "exact_rate", "gradient_step")} | slip, LATE)
    course.submit(ID, "typo", {"student": "student_id = 'tpyo'", "exact_rate": right["exact_rate"]})
    (course.submit(ID, "pdf") / f"{ID}.ipynb").write_text("%PDF-1.7")
    terminal(course)
    return course.root


@pytest.fixture
def course(graded_class, tmp_path):
    course = TestCourse(tmp_path / "course")
    shutil.copytree(graded_class, course.root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("nbgrader_config.py"))
    return course
