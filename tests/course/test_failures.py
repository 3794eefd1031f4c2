"""A locked gradebook and a full disk each get one line, and the next run finishes the work."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support import TestCourse, snapshot


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("failures"), "one_step").entered("one_step")
    course.submit("one_step", "s1")
    course.grade("one_step")
    return course.root


@pytest.fixture
def course(graded, one_step):
    for folder in ("submitted", "autograded"):
        shutil.copytree(graded / folder, one_step.root / folder)
    shutil.copy(graded / "gradebook.db", one_step.root)
    one_step.configure(f"c.CourseDirectory.db_url = 'sqlite:///{one_step.root}/gradebook.db?timeout=0.05'")
    return one_step


def complaints(course, command, afresh=False):
    done = course.run(*command.split(), check=False, afresh=afresh)
    assert done.returncode == 1
    return [line for line in done.stderr.splitlines() if not re.search("INFO|WARNING|nbgrader \\w+ failed", line)]


@pytest.mark.parametrize(
    ("command", "lock"),
    [
        ("autograder grade one_step", "IMMEDIATE"),
        ("autograder due one_step 2030-01-10 23:59 UTC", "IMMEDIATE"),
        ("autograder export one_step", "EXCLUSIVE"),
        ("nbgrader release_feedback one_step", "EXCLUSIVE"),
        ("nbgrader autograde one_step", "IMMEDIATE"),
        ("nbgrader generate_assignment one_step --force", "IMMEDIATE"),
        ("nbgrader generate_feedback one_step", "EXCLUSIVE"),
        ("nbgrader export", "EXCLUSIVE"),
    ],
)
def test_a_locked_gradebook(course, command, lock):
    course.submit("one_step", "s2")
    course.nbgrader("release_assignment", "one_step")
    release = snapshot(course.root / "release")
    with closing(sqlite3.connect(course.root / "gradebook.db")) as other:
        other.execute(f"BEGIN {lock}")
        # That one fails before our code is called, and a fork reports what is not caught in its own way.
        [line] = complaints(course, command, afresh=command == "nbgrader export")
    assert "database is locked" in line
    assert snapshot(course.root / "release") == release


def test_a_build_with_a_locked_gradebook(course):
    course.run("autograder", "new", "cubic")
    with closing(sqlite3.connect(course.root / "gradebook.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        [line] = complaints(course, "autograder build cubic")
    assert "database is locked" in line


# SQLite then finds no room for another page, as on a full disk.
NO_MORE_PAGES = """\
import sqlalchemy
sqlalchemy.event.listen(sqlalchemy.Engine, "connect", lambda database, _: database.execute("PRAGMA max_page_count=1"))
"""


@pytest.mark.parametrize("command", ["autograder grade one_step", "nbgrader autograde one_step"])
def test_a_full_disk_under_the_gradebook(course, command):
    for student in ("s2", "s3", "s4", "s5"):
        course.submit("one_step", student, {})
    config = (course.root / "nbgrader_config.py").read_text()
    course.configure(NO_MORE_PAGES)
    [line] = complaints(course, command)
    assert "disk is full" in line
    (course.root / "nbgrader_config.py").write_text(config)
    assert [result["score"] for result in course.grade("one_step").values()] == [15, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("command", "name"), [("autograder export one_step", "grades-one_step.csv"), ("nbgrader export", "grades.csv")]
)
def test_a_full_disk_keeps_the_file_that_was_there(course, command, name):
    (course.root / name).write_text("last week's")
    before = snapshot(course.root)
    (course.root / f".{name}.part").symlink_to("/dev/full")
    [line] = complaints(course, command)
    assert "No space left on device" in line
    assert name in line
    assert snapshot(course.root) == before
