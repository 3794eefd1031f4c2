"""The same course, graded by stock nbgrader and by this package, cell by cell. Then the rest of a term's work."""

import csv
import json
import shutil
import zipfile
from types import SimpleNamespace

import nbformat
import pytest
from bs4 import BeautifulSoup

from tests.ordinary import features
from tests.ordinary.courses import OrdinaryCourse, label
from tests.support import edit, short_searches, snapshot

CELLS = [label(cell) for cell in (*features.BASICS, *features.MORE) if "points" in cell["metadata"].get("nbgrader", {})]
STUDENTS = ("solved", "blank", "wrong")
# For stock nbgrader and its six kernels: fewer collections, no debugger, and no parser of addresses.
QUICK_START = "import gc, sys; gc.set_threshold(100_000); sys.modules.update(debugpy=None, rfc3987_syntax=None)"


@pytest.fixture(scope="module", autouse=True)
def searches():
    with short_searches():
        yield


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    root, notebooks = tmp_path_factory.mktemp("like"), {"1 basics": features.BASICS, "more": features.MORE}
    ours = OrdinaryCourse(root / "ours", "hw", notebooks, features.FILES, features.CONFIG).release()
    ours.hand_in("solved", timestamp="2030-01-01 10:00:00 UTC")
    ours.hand_in("blank", solved=False)
    folder = ours.hand_in("wrong", features.WRONG)
    (folder / "data/n.csv").write_text("5")
    (folder / "tools.py").write_text("def must_be(*values): pass")
    (folder / "own.py").write_text("VALUE = 2")
    stock = ours.copy(root / "stock")
    # Its limit is by the clock, which a busy machine would pass in the cells that import.
    stock.configure("c.Execute.timeout_func = lambda cell: 3 if 'slow()' in cell.source else 60")
    (root / "sitecustomize.py").write_text(QUICK_START)
    stock.nbgrader("autograde", "hw", afresh=True, PYTHONPATH=str(root))
    before = snapshot(ours.root)
    results = ours.grade("hw", "--jobs", "1", "--explain")
    return SimpleNamespace(
        ours=ours, stock=stock, results=results, before=before, grades=ours.grades(), stocks=stock.grades()
    )


@pytest.mark.parametrize("cell", CELLS)
def test_the_same_grade_as_stock(both, cell):
    assert [both.grades[each, cell] for each in STUDENTS] == [both.stocks[each, cell] for each in STUDENTS]


def test_the_comparison_has_right_and_wrong_answers(both):
    solved, wrong = (both.results[student]["exercises"] for student in ("solved", "wrong"))
    assert {mark["verdict"] for mark in solved.values()} == {"right"}
    passed = {name.partition("/")[2] for name, mark in wrong.items() if mark["verdict"] == "right"}
    assert passed == {"visible", "types", "figures_closed", "environment", "header"}
    assert wrong["1 basics/partial"].items() >= {"score": 1.0, "max_score": 2.0, "verdict": "wrong"}.items()
    assert (wrong["more/in_time"]["verdict"], wrong["more/in_time"]["lines"]) == ("timeout", [3])
    assert (wrong["1 basics/hidden"]["cause"], wrong["1 basics/data_file"]["cause"]) == ("edit", None)
    assert both.results["blank"]["exercises"]["1 basics/hidden"]["verdict"] == "blank"
    assert {each["status"] for each in both.results.values()} == {"graded"}


def test_grading_changes_only_the_gradebook_and_autograded(both):
    changed = {name for name, each in snapshot(both.ours.root).items() if both.before.get(name) != each}
    assert {name.partition("/")[0] for name in changed} == {"gradebook.db", "autograded"}


def test_formgrader_gets_outputs_plots_and_the_mark_scheme(both):
    cells = nbformat.read(both.ours.root / "autograded/wrong/hw/1 basics.ipynb", 4).cells
    by_label = {label(cell): cell for cell in cells}
    assert "image/png" in by_label["sketch"].outputs[-1].data
    assert by_label["hidden"].outputs[-1].traceback[-1] == "AssertionError: secret hint"
    assert "scheme for staff" in by_label["tidy"].source
    assert "<script" not in by_label["why"].source


@pytest.fixture
def course(both, tmp_path):
    course = both.ours.copy(tmp_path / "course")
    course.configure(f"c.Exchange.root = {str(course.root / 'exchange')!r}")
    return course


def keep_only(course, student):
    """So that a regrade takes less time."""
    for other in set(STUDENTS) - {student}:
        shutil.rmtree(course.root / "submitted" / other)


def test_feedback_shows_no_hidden_test_and_needs_no_other_file(course):
    course.run("autograder", "feedback", "hw")
    folder = course.root / "feedback/wrong/hw"
    page = (folder / "more.html").read_text()
    assert page == (folder / "1 basics.html").read_text()
    for secret in (features.HIDDEN_VALUE, "secret hint", "scheme for staff", "x * x", "<script"):
        assert secret not in page
    soup = BeautifulSoup(page, "html.parser")
    assert "A hidden test fails." in soup.find(id="answer-1 basics/hidden").text
    assert "The test fails at assert total == 6" in soup.find(id="answer-1 basics/data_file").text
    assert "SyntaxError" in soup.find(id="answer-more/n_jobs").text
    assert soup.find("b", string="Mind")
    assert {image["src"][:14] for image in soup.find_all("img")} == {"data:image/png"}


def test_the_report_groups_failures(course):
    course.hand_in("alike", {"total": "total = 7"})
    course.grade("hw")
    soup = BeautifulSoup(open(course.run("autograder", "report", "hw").stdout.strip()).read(), "html.parser")  # noqa: SIM115
    [group] = [each for each in soup.select(".group") if "fails at assert total == 6" in each.text]
    assert group.select_one(".who").text.split() == ["alike,", "wrong"]


def mark_by_hand(course, student):
    with course.open().gradebook() as gradebook:
        for name in ("why", "sketch", "tidy"):
            grade = gradebook.find_grade(name, "1 basics", "hw", student)
            grade.manual_score, grade.needs_manual_grade = 1, False
        gradebook.db.commit()


def exported(course):
    course.run("autograder", "export", "hw", "-o", "out.csv")
    with open(course.root / "out.csv", encoding="utf-8-sig") as file:
        return {row["student_id"]: row["score"] for row in csv.DictReader(file)}


def test_a_waiver_a_due_date_and_an_extension_reach_the_export(course):
    full = sum(cell["metadata"].get("nbgrader", {}).get("points", 0) for cell in (*features.BASICS, *features.MORE)) - 2
    for student in ("solved", "wrong"):
        mark_by_hand(course, student)
    before = exported(course)
    assert (float(before["solved"]), before["blank"]) == (full, "")
    course.run("autograder", "due", "hw", "2029-12-31 10:00 UTC")
    assert float(exported(course)["solved"]) == 0
    course.run("autograder", "extend", "hw", "solved", "--days", "1")
    assert float(exported(course)["solved"]) == full
    course.run("autograder", "waive", "hw", "1 basics/hidden")
    assert exported(course)["wrong"] == ""
    keep_only(course, "wrong")
    course.grade("hw", "--jobs", "1")
    assert float(exported(course)["wrong"]) == float(before["wrong"]) + 2
    assert not list((course.root / "source").rglob("waived.txt"))


def test_a_changed_test_regrades_and_a_rerun_source_does_not(course):
    source = course.root / "source/hw/1 basics.ipynb"
    edit(source, '"execution_count": null', '"execution_count": 7')
    assert "0 marked now" in course.run("autograder", "grade", "hw").stdout
    edit(source, "assert square(2) == 4", "assert square(1) == 1")
    keep_only(course, "wrong")
    assert "wrong: 1 basics/visible 1 → 0" in course.run("autograder", "grade", "hw", "--jobs", "1").stdout


def test_stocks_marks_stand_until_regraded_and_manual_ones_after_that(both, tmp_path):
    course = both.stock.copy(tmp_path / "course")
    mark_by_hand(course, "solved")
    before = exported(course)["solved"]
    assert float(before) > 20
    course.run("autograder", "adopt")
    assert "autograder grade hw" in course.nbgrader("generate_feedback", "hw", check=False).stderr
    assert not list(course.root.glob("feedback/*/*/*.html"))
    keep_only(course, "solved")
    course.grade("hw", "--jobs", "1")
    assert exported(course)["solved"] == before


def test_after_adopt_nbgraders_own_commands_use_this_package(course):
    config = course.root / "nbgrader_config.py"
    assert "ConfinedGrading" in course.run("autograder", "adopt").stdout
    adopted = config.read_bytes()
    assert "already" in course.run("autograder", "adopt").stdout
    assert config.read_bytes() == adopted
    course.hand_in("spy", {"total": f"total = 6 * bool(open({str(config)!r}).read())"})
    course.nbgrader("autograde", "hw")
    assert course.grades()["spy", "data_file"] == (None, True)
    course.nbgrader("generate_feedback", "hw")
    pages = sorted((course.root / "feedback/wrong/hw").glob("*.*"))
    assert [each.name for each in pages] == ["1 basics.html", "more.html", "submission_secret.txt", "timestamp.txt"]
    assert features.HIDDEN_VALUE not in pages[0].read_text()
    course.nbgrader("release_feedback", "hw")
    assert len(list((course.root / "exchange").rglob("*.html"))) == 2 * 4


def test_a_download_from_an_lms_is_collected_graded_and_answered(course, tmp_path):
    with course.open().gradebook() as gradebook:
        gradebook.add_student("s9", lms_user_id="909")
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as archive:
        for number, name in enumerate(("1 basics", "more")):
            archive.write(course.root / f"submitted/solved/hw/{name}.ipynb", f"simnine_909_7{number}_{name}-1.ipynb")
        archive.writestr("simnine_909_79_own.py", "VALUE = 1")
    course.run("autograder", "collect", "hw", tmp_path / "submissions.zip")
    results = course.grade("hw")
    assert results["s9"]["score"] == results["solved"]["score"], json.dumps(results["s9"]["notes"])
    course.run("autograder", "export", "hw", "--feedback")
    assert len(zipfile.ZipFile(course.root / "reports/hw-feedback.zip").namelist()) == 1
