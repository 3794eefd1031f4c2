"""What `autograder build` refuses, and that a refusal changes nothing."""

import shutil

import pytest

from autograder.build import scaffold
from autograder.build.build import build, stale_folders
from autograder.build.compile import compile_assignment
from autograder.course.results import load_results
from autograder.errors import CourseError
from autograder.grading.whole_class import grade_class
from autograder.model.table import load_table, table_bytes
from autograder.simulation.answers import AnswerKey
from autograder.simulation.notebooks import filled, save
from tests.support import TestCourse, edit, guides_examples, snapshot

WRITTEN = '\n{{ written("why", 2, "Because the loss has no floor.") }}\n'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("course"))
    course.run("autograder", "new", "cubic")
    course.run("autograder", "build")
    return course


@pytest.fixture(scope="module")
def small(built, tmp_path_factory):
    """Few rows, for speed; they include some with a = 2, where the first fault shows."""
    course = TestCourse(tmp_path_factory.mktemp("small"))
    folder = shutil.copytree(built.root / "assignments/cubic", course.root / "assignments/cubic")
    (folder / "variants.json").write_bytes(table_bytes(sorted(load_table(folder), key=lambda row: row["a"])[3::-1]))
    build(course.open(), ["cubic"])
    return course


@pytest.fixture
def course(small, tmp_path):
    course = TestCourse(tmp_path)
    shutil.copytree(small.root, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("nbgrader_config.py"))
    return course


def submit(course, student, more=None):
    key = AnswerKey(course.open(), "cubic")
    answers = {name: key.right(name, student) for name in key.exercises} | (more or {})
    notebook = filled(course.root / "release/cubic/cubic.ipynb", student, answers)
    save(notebook, course.root / "submitted" / student / "cubic/cubic.ipynb")


def test_the_guides_example_is_the_starter_and_works(built):
    starter = guides_examples()[0]
    assert starter == {name: (built.root / "assignments/cubic" / name).read_text() for name in starter}
    assert "4 passed" in built.run("pytest", "assignments/cubic", afresh=True).stdout
    assert len(load_table(built.root / "assignments/cubic")) == 200
    with built.open().gradebook() as gradebook:
        assert gradebook.find_assignment("cubic").max_score == 6


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("solution.py", "3 * given.a * w**2", "3 * max(given.a, 3) * w**2", r"slopes_are_sympys fails on variant \d+"),
        ("solution.py", "w - rho * sp.diff(a * w**3, w)", "step(w, a, rho)", "no @proof fails when step"),
        ("solution.py", "def slope(given)", "def slope(givne)", "neither given nor"),
        ("test_hidden.py", ": right / 3", ": right", "exponent_forgotten gives the right answer"),
        ("test_hidden.py", '"w +"', '"w -"', "stepped_uphill earns full marks"),
        (
            "test_hidden.py",
            "cases=steps",
            "cases=lambda rng: [(np.ones(2), 1, rng.integers(3))]",
            r"with seed \d\. The mistake stepped_uphill is not told",
        ),
        (
            "test_hidden.py",
            "def test_step(check):",
            "def test_step(check, student, rng):\n    assert rng.integers(3) or student.step(1, 1, 1) < 0",
            r"with seed \d\. The mistake stepped_uphill is not told its name",
        ),
        ("test_hidden.py", '"w -"', '"w"', "stepped_uphill does not fit step: 'w' is there 2 times"),
        ("test_hidden.py", '"w -"', '"v -"', "stepped_uphill does not fit step: 'v -' is there 0 times"),
        ("test_hidden.py", " >> EXPONENT", "", "A mistake of slope needs a name and a sentence"),
        ("test_hidden.py", "[0.7, 0.8]", "[0.7, 0.9]", "test_step_takes_integers fails"),
        (
            "test_hidden.py",
            'check(exponent_forgotten=edit("3 * ", "") >> EXPONENT)',
            "pass",
            "blank answer earns points",
        ),
        ("test_hidden.py", "@pytest.mark.points(2)\n", "", "needs @pytest.mark.points"),
        ("test_hidden.py", "def test_slope_at_start", "def test_start", "not named after an exercise"),
        ("test_hidden.py", '"w +"', '"w +", reread="9. Nowhere"', "not a heading"),
        ("template.md", '{{ answer("slope_at_start") }}', "", "once for each exercise"),
        ("template.md", "{{ total_points }}", "{{ total }}", "template.md, line 3"),
        ("template.md", "## 1. The slope", "```python\nslope = 0.1\n```", "defines slope"),
        ("template.md", "of=lambda w: given.a", "of=lambda w: 2 * given.a", "test_slope fails"),
    ],
)
def test_a_fault_is_named(course, file, old, new, reason):
    folder = course.root / "assignments/cubic"
    edit(folder / file, old, new)
    with pytest.raises(CourseError, match=reason):
        compile_assignment(folder, "key")


def test_a_refused_build_changes_nothing(course):
    edit(course.root / "assignments/cubic/template.md", "A cubic loss", "Retitled")
    edit(course.root / scaffold.new_assignment(course.open(), "second") / "solution.py", "* 3 *", "* 4 *")
    before = snapshot(course.root)
    refused = course.run("autograder", "build", check=False)
    assert refused.returncode == 1
    assert refused.stderr.startswith("autograder: second: the proof the_step_descends fails")
    assert snapshot(course.root) == before


def test_staleness_is_found(course):
    assert stale_folders(course.open(), ["cubic"]) == []
    edit(course.root / "assignments/cubic/template.md", "A cubic loss", "Retitled")
    refused = course.run("autograder", "build", "--check", check=False)
    assert (refused.returncode, "Stale: source/cubic, release/cubic." in refused.stderr) == (1, True)


def test_numbers_change_only_by_redraw_and_never_once_out(course):
    folder = course.root / "assignments/cubic"
    first = load_table(folder)
    build(course.open(), ["cubic"], redraw=True)
    assert load_table(folder)[: len(first)] != first
    course.nbgrader("release_assignment", "cubic")
    with pytest.raises(CourseError, match="cannot be redrawn"):
        build(course.open(), ["cubic"], redraw=True)
    course.configure('c.Autograder.salt = "another"')
    with pytest.raises(CourseError, match="would change their numbers"):
        build(course.open(), ["cubic"])


def test_after_grading_points_may_change_but_cells_may_not(course):
    submit(course, "s1")
    grade_class(course.open(), "cubic")
    edit(course.root / "assignments/cubic/test_hidden.py", "points(2)", "points(4.5)")
    build(course.open(), ["cubic"])
    assert grade_class(course.open(), "cubic").results["s1"].score == 8.5
    edit(course.root / "assignments/cubic/template.md", "## 1. The slope", WRITTEN)
    before = snapshot(course.root)
    with pytest.raises(CourseError, match=r"cannot add or remove its cells \(why\)"):
        build(course.open(), ["cubic"])
    assert snapshot(course.root) == before


def test_a_written_answer_waits_for_a_person(course):
    edit(course.root / "assignments/cubic/template.md", "## 1. The slope", WRITTEN)
    build(course.open(), ["cubic"])
    assert "no floor" not in (course.root / "release/cubic/cubic.ipynb").read_text()
    submit(course, "wrote", {"why": "It keeps falling."})
    submit(course, "silent")
    course.nbgrader("autograde", "cubic")
    assert {student: scores["why"] for student, scores in course.auto_scores("cubic").items()} == {
        "wrote": None,
        "silent": 0,
    }
    assert [result.score for result in load_results(course.open(), "cubic").values()] == [6, 6]
    assert "It keeps falling." in (course.root / "autograded/wrote/cubic/cubic.ipynb").read_text()
    with course.open().gradebook() as gradebook:
        assert gradebook.find_submission("cubic", "wrote").needs_manual_grade
        assert not gradebook.find_submission("cubic", "silent").needs_manual_grade
