"""`autograder upgrade` and `init --only`, on a stock of small assignments that the tests can mend."""

import shutil
import sys
from importlib import metadata

import pytest

from autograder.build import scaffold, stock
from autograder.build.upgrade import upgrade
from autograder.cli import main as cli
from autograder.course import files as course_files
from autograder.course.course import Course
from autograder.course.files import write_files
from autograder.model.table import table_bytes
from tests.support import REPO, _empty_gradebook, edit, snapshot
from tests.warm import warm_starts

TABLE = table_bytes([{"a": 5, "start": 4}, {"a": 7, "start": -2}]).decode()
OTHER_TABLE = TABLE.replace("7", "11")
MENDED = "\nA mended sentence.\n"


def append(path, text):
    path.write_text(path.read_text() + text)


def said(folder, *arguments):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.chdir(folder)
        patch.setattr(sys, "argv", ["autograder", *arguments])
        cli.main()
    return stop.value.code


def files(course):
    return {name: each for name, each in snapshot(course.root).items() if name not in ("gradebook.db", "stock.json")}


def outcomes(course, *take):
    return {each.assignment: each for each in upgrade(course, list(take))}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """The stock has `small` and `spare`; the course takes the first."""
    root = tmp_path_factory.mktemp("upgrade")
    author = scaffold.new_course(root / "stock", [])
    for name in ("small", "spare"):
        folder = author.root / scaffold.new_assignment(author, name)
        (folder / "variants.json").write_text(TABLE)
        (folder / "notes.txt").write_text("To be withdrawn.\n")

    def with_a_gradebook(*arguments, new_course=scaffold.new_course):
        course = new_course(*arguments)
        (course.root / "gradebook.db").write_bytes(_empty_gradebook())
        return course

    with pytest.MonkeyPatch.context() as patch, warm_starts():
        patch.setattr(stock, "STOCK", author.root)
        patch.setattr(scaffold, "new_course", with_a_gradebook)
        assert said(root, "init", "course", "--only", "small") == 0
    return root


@pytest.fixture
def course(made, tmp_path, monkeypatch):
    shutil.copytree(made, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(stock, "STOCK", tmp_path / "stock")
    return Course.open(tmp_path / "course")


@pytest.fixture
def theirs(course):
    return stock.STOCK / "assignments/small"


def test_a_mend_arrives_beside_the_instructors_edits_and_the_numbers_stay(course, theirs, capsys):
    own = course.authored("small")
    append(theirs / "template.md", MENDED)
    (theirs / "notes.txt").unlink()
    write_files(theirs, {"tables/points.bin": b"\xff\x00", "variants.json": OTHER_TABLE.encode()})
    shutil.copytree(theirs, theirs.with_name("later"))
    append(own / "test_hidden.py", "# Mine.\n")
    (own / "template.md").write_bytes((own / "template.md").read_bytes().replace(b"\n", b"\r\n"))

    assert said(course.root, "upgrade") == 0
    printed = capsys.readouterr().out
    assert "small: upgraded and built. Changed notes.txt, tables/points.bin, template.md. Kept your test_h" in printed
    assert "Not in this course: spare." in printed
    assert "New in this version: later." in printed
    assert MENDED.strip() in (course.release("small") / "small.ipynb").read_text()
    assert (own / "tables/points.bin").read_bytes() == b"\xff\x00"
    assert not (own / "notes.txt").exists()
    assert (own / "test_hidden.py").read_text().endswith("# Mine.\n")
    assert (own / "variants.json").read_text() == TABLE
    assert course.assignment_ids() == ["small"]

    before = files(course)
    assert {each.state for each in outcomes(course).values()} == {"current", "absent"}
    assert files(course) == before


@pytest.mark.parametrize(
    ("path", "old", "new", "why"),
    [
        ("assignments/small/template.md", "# ", "# My ", "you have edited template.md"),
        ("source/small/small.ipynb", '"# ', '"# My ', "not as a build left it"),
    ],
)
def test_an_edit_that_would_be_lost_leaves_the_whole_assignment(course, theirs, path, old, new, why):
    append(theirs / "template.md", MENDED)
    append(theirs / "solution.py", "# Mended.\n")
    edit(course.root / path, old, new)
    before = files(course)
    assert why in outcomes(course)["small"].why_left
    assert files(course) == before


def test_other_questions_wait_for_the_instructors_word_and_never_replace_those_that_are_out(course, theirs):
    edit(theirs / "test_hidden.py", "points(", "points(1 + ")
    before = files(course)
    assert "other answers or points" in outcomes(course)["small"].why_left
    course.submitted("small", "s1").mkdir(parents=True)
    assert "other answers or points" in outcomes(course, "small")["small"].why_left
    assert files(course) == before
    course.submitted("small", "s1").rmdir()
    assert outcomes(course, "small")["small"].state == "upgraded"


def test_a_lesson_with_other_numbers_in_its_text_is_left(course, theirs):
    edit(theirs / "solution.py", "subs(w, given.start)", "subs(w, given.start + 1)")
    edit(theirs / "solution.py", "exact(given.start)", "exact(given.start + 1)")
    assert "other answers or points for slope_at_start." in outcomes(course)["small"].why_left


def test_a_lesson_that_does_not_build_is_left(course, theirs):
    append(theirs / "solution.py", "1 / 0\n")
    before = files(course)
    assert "ZeroDivisionError" in outcomes(course)["small"].why_left
    assert files(course) == before


def test_a_failed_write_is_undone_and_a_killed_run_is_finished(course, theirs, monkeypatch):
    append(theirs / "template.md", MENDED)
    before, write_whole = files(course), course_files.write_whole

    def full_at_the_release(path, content):
        if path.parent == course.release("small"):
            raise OSError("No space left on device")
        write_whole(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(course_files, "write_whole", full_at_the_release)
        outcomes(course)
    assert files(course) == before

    shutil.copy(theirs / "template.md", course.authored("small"))  # as far as a killed run might get
    assert outcomes(course)["small"].state == "upgraded"
    assert MENDED.strip() in (course.release("small") / "small.ipynb").read_text()


def test_take_adds_a_stock_assignment_but_not_over_an_ordinary_one(course):
    write_files(course.source("spare"), {"mine.ipynb": b"{}"})
    assert "of your own" in outcomes(course, "spare")["spare"].why_left
    shutil.rmtree(course.source("spare"))
    assert outcomes(course, "spare")["spare"].state == "added"
    assert (course.release("spare") / "spare.ipynb").exists()


@pytest.mark.parametrize("command", ["init other --only small,smal", "init other --only ,", "upgrade --take ../small"])
def test_an_unknown_id_is_refused_before_anything_is_made(course, command):
    assert "There are: small, spare." in said(course.root, *command.split())
    assert not (course.root / "other").exists()


def test_version(capsys):
    assert said(REPO, "--version") == 0
    assert capsys.readouterr().out == f"autograder {metadata.version('gradient-descent-course')}\n"
