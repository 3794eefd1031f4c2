import shutil

import pytest

from tests.lms.classroom import ASSIGNMENT, Classroom
from tests.support import TestCourse


@pytest.fixture(scope="session")
def blank_course(tmp_path_factory):
    """With its gradebook, which takes seconds to make: 8 automatic points and 2 for a written answer."""
    course = TestCourse(tmp_path_factory.mktemp("lms"), ASSIGNMENT)
    with course.open().gradebook() as gradebook:
        gradebook.add_assignment(ASSIGNMENT)
        gradebook.add_notebook(ASSIGNMENT, ASSIGNMENT)
        gradebook.add_grade_cell("test_w_next", ASSIGNMENT, ASSIGNMENT, max_score=8, cell_type="code")
        gradebook.add_grade_cell("written", ASSIGNMENT, ASSIGNMENT, max_score=2, cell_type="markdown")
    return course.root


@pytest.fixture
def room(blank_course, tmp_path):
    room = Classroom(tmp_path)
    shutil.copy(blank_course / "gradebook.db", room.root)
    return room
