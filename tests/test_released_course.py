"""A course made and marked with 9b7a728 opens whole, with the same scores and numbers for each student."""

import json
import re
import tarfile
from pathlib import Path

import pytest

from autograder.build.stock import stock_files
from tests.lms.downloads import read_csv
from tests.pages.pages import feedback_path, parsed, words
from tests.support import TestCourse, snapshot

FIXTURE = Path(__file__).with_name("released_course")
EXPECTED = json.loads((FIXTURE / "expected.json").read_text())
ID = "one_step"


class ReleasedCourse(TestCourse):
    def __init__(self, folder):
        with tarfile.open(FIXTURE / "course.tar.xz") as archive:
            archive.extractall(folder, filter="data")
        self.root = folder / "course"


@pytest.fixture
def course(tmp_path):
    return ReleasedCourse(tmp_path)


def expected(field):
    return {student: each[field] for student, each in EXPECTED.items() if each[field] is not None}


def assert_same_exports(course):
    course.run("autograder", "export", ID)
    course.run("autograder", "export", ID, "--sheet", "sheet.csv")
    course.nbgrader("export")
    for table, field in ((f"grades-{ID}.csv", "score"), ("grades.csv", "nbgrader")):
        assert {row["student_id"]: row["score"] for row in read_csv(course.root / table)} == expected(field)
    assert [row["Grade"] for row in read_csv(course.root / f"grades-{ID}-moodle.csv")] == [*expected("moodle").values()]


def assert_same_pages(course):
    course.run("autograder", "report", ID)
    course.nbgrader("generate_feedback", ID)
    rows = [words(row) for row in parsed(course.root / f"reports/{ID}.html").select("table.students tr")]
    for student, score in expected("score").items():
        if score:
            [row] = [row for row in rows if f"({student})" in row]
            assert row.partition(f"({student})")[2].split()[0] == f"{float(score):g}"
            shown = re.search(r"([\d.]+) ?(?:/|out of|of) ?15\b", words(parsed(feedback_path(course, student)).body))
            assert float(shown[1]) == float(score)
    assert "Only the factor 2 is missing." in feedback_path(course, "sim6").read_text()


def assert_same_numbers(course):
    for student, numbers in expected("numbers").items():
        lines = course.run("autograder", "preview", ID, student).stdout.splitlines()
        assert [line for line in lines if line.startswith("given.")] == numbers


def assert_same_marks(course, *options):
    results = course.grade(ID, *options)
    assert {student: result["status"] for student, result in results.items()} == expected("status")
    marks = {
        student: {name: mark["score"] for name, mark in result["exercises"].items()}
        for student, result in results.items()
    }
    assert marks == expected("marks")


def test_everything_can_be_read_before_any_regrade(course):
    assert_same_exports(course)
    assert_same_pages(course)
    assert_same_numbers(course)
    assert "5 October 2026 at 21:59:59 UTC" in course.run("autograder", "due", ID).stdout


def test_the_old_notebooks_and_helpers_earn_the_same_marks(course):
    assert_same_marks(course)
    assert_same_exports(course)
    assert_same_marks(course, "--force")
    assert_same_exports(course)
    assert_same_pages(course)


def test_the_old_assignment_builds_and_nobodys_marks_or_numbers_change(course):
    course.nbgrader("generate_assignment", ID, "--force")
    table = (course.root / "assignments" / ID / "variants.json").read_bytes()
    course.run("autograder", "build", ID)
    assert (course.root / "assignments" / ID / "variants.json").read_bytes() == table
    assert_same_marks(course)
    assert_same_exports(course)
    assert_same_numbers(course)


def test_an_upgrade_brings_todays_lesson_and_nobodys_numbers_change(course):
    folder = course.root / "assignments" / ID
    own = {name: (folder / name).read_bytes() for name in ("variants.json", "waived.txt")}
    assert f"{ID}: upgraded" in course.run("autograder", "upgrade").stdout
    assert {path.name: path.read_bytes() for path in folder.glob("*.*")} == stock_files(ID) | own
    assert [each.name for each in folder.parent.iterdir()] == [ID]
    assert_same_numbers(course)


def test_collecting_the_same_zip_again_changes_nothing(course):
    folders = [course.root / name for name in ("submitted", "autograded", "feedback")]
    before = [snapshot(folder) for folder in folders]
    said = course.run("autograder", "collect", ID, "all.zip", "--sheet", "sheet.csv", "--timezone", "Europe/Paris")
    assert "0 new, 0 replaced, 8 unchanged" in said.stdout
    assert [snapshot(folder) for folder in folders] == before
    assert_same_exports(course)
