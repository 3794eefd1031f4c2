"""The guide's sheet on data, built and graded: a CSV, an image, given code, a class, a choice and a forbidden call."""

import io
import json
import shutil
import sys

import matplotlib.pyplot as plt
import pytest

from autograder.build import files
from autograder.build.build import build
from autograder.build.compile import compile_assignment
from autograder.errors import CourseError
from autograder.grading.whole_class import grade_class
from autograder.model.manifest import text_of
from autograder.simulation.notebooks import filled, save
from tests.support import TestCourse, edit, guides_examples

CSV = "town,area,age,price\nash,50,30,100\nash,80,5,190\nash,60,12,130\nelm,120,40,260\nelm,70,8,200\nelm,90,20,215\n"
RIDGE = """
class Ridge:
    def __init__(self, penalty):
        self._l = penalty
    def fit(self, X, y):
        A, b = np.vstack([X, self._l**0.5 * np.eye(X.shape[1])]), np.append(y, np.zeros(X.shape[1]))
        self.w = SOLVE
        return self
    def predict(self, X):
        return list(X.dot(self.w))
"""
RIGHT = {
    "mean_prices": "mean_prices = houses.groupby('town')['price'].mean()",
    "newer_than": "def newer_than(table, age):\n    return table.query('age < @age').reset_index(drop=True)",
    "Ridge": RIDGE.replace("SOLVE", "np.linalg.pinv(A) @ b"),
    "effect": "effect = '(b)'",
    "why": "They follow the noise less.",
}


def ridge(solve, above=""):
    return {"Ridge": above + RIDGE.replace("SOLVE", solve)}


FORBIDDEN = {"Ridge": "forbidden_call"}
# Each student's departures from RIGHT, and all that is then not right.
STUDENTS = {
    "right": ({}, {}),
    "typed": ({"mean_prices": "mean_prices = {'elm': 225, 'ash': 140}", "effect": "effect = 'B'"}, {}),
    "uses_given_arrays": ({"mean_prices": "mean_prices = {'ash': y[:3].mean(), 'elm': y[3:].mean()}"}, {}),
    "deleted_given_code": ({"given": ""}, {}),
    "edited_given_code": ({"given": "import pandas as pd\nhouses = pd.read_csv('houses.csv')[::-1]"}, {}),
    "reuses_the_name": (ridge("np.linalg.pinv(A) @ b", "houses = 3"), {}),
    "hands_in_other_data": ({}, {}),
    "slips": (
        {
            "mean_prices": "mean_prices = dict(houses.groupby('town').price.median())",
            "newer_than": "def newer_than(table, age):\n    return table[table.age <= age]",
            "effect": "effect = 'c'",
            **ridge("np.linalg.inv(X.T @ X + self._l) @ X.T @ y"),
        },
        {
            "mean_prices": "median_taken",
            "newer_than": "equal_kept",
            "Ridge": "penalty_everywhere",
            "effect": "unchanged",
        },
    ),
    "changes_the_table": (
        {"newer_than": "def newer_than(t, age):\n    t.drop(t.index[t.age >= age], inplace=True)\n    return t"},
        {"newer_than": "argument_changed"},
    ),
    "hedges": ({"effect": "effect = 'A, B'", "Ridge": "class Ridge:\n    pass"}, {"effect": "wrong", "Ridge": "error"}),
    "calls_it": (ridge("np.linalg.lstsq(A, b)[0]"), FORBIDDEN),
    "aliases_it": (ridge("f(A, b)[0]", "from numpy.linalg import lstsq as f"), FORBIDDEN),
    "looks_it_up": (ridge("help_(A, b)", "help_ = lambda A, b: vars(np.linalg)['lst' + 'sq'](A, b)[0]"), FORBIDDEN),
    "only_mentions_it": (ridge("lstsq(A) @ b  # np.linalg.lstsq", "lstsq = np.linalg.pinv\nnp.linalg.lstsq(X, y)"), {}),
}


def new_sheet(root):
    course, picture = TestCourse(root), io.BytesIO()
    (folder := root / "assignments/houses").mkdir(parents=True)
    plt.imsave(picture, [[0, 1]], format="png")
    (folder / "houses.png").write_bytes(picture.getvalue())
    for name, text in (guides_examples()[1] | {"houses.csv": CSV, "held_out.csv": "secret"}).items():
        (folder / name).write_text(text.replace("## 1. The data", "## 1. The data\n\nWe keep `held_out.csv` back."))
    return course, folder


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    course, _ = new_sheet(tmp_path_factory.mktemp("sheet"))
    course.said = course.run("autograder", "build").stdout
    course.released = course.root / "release/houses/houses.ipynb"
    course.cells = {cell["id"]: text_of(cell["source"]) for cell in json.loads(course.released.read_text())["cells"]}
    return course


@pytest.fixture(scope="module")
def results(sheet):
    given = next(name for name, source in sheet.cells.items() if "read_csv" in source)
    for student, (changes, _) in STUDENTS.items():
        answers = RIGHT | {given if name == "given" else name: code for name, code in changes.items()}
        save(filled(sheet.released, student, answers), sheet.root / "submitted" / student / "houses/houses.ipynb")
    (sheet.root / "submitted/hands_in_other_data/houses/houses.csv").write_text(CSV.replace("100", "900"))
    save(filled(sheet.released, "untouched", {}), sheet.root / "submitted/untouched/houses/houses.ipynb")
    shutil.copy(sheet.root / "release/houses/houses.csv", sheet.root / "submitted/untouched/houses")
    return grade_class(sheet.open(), "houses", jobs=1).results


@pytest.mark.parametrize("student", STUDENTS)
def test_marks(results, student):
    marks, expected = results[student].exercises, STUDENTS[student][1]
    assert {name: m.mistake or m.verdict for name, m in marks.items() if m.verdict != "right"} == expected, marks
    assert results[student].status == "graded"
    assert all((mark.score == mark.max_score) == (name not in expected) for name, mark in marks.items())
    assert marks["Ridge"].score == 0 or expected != FORBIDDEN


def test_an_untouched_sheet_is_blank_and_a_failing_input_can_be_pasted(results):
    assert {mark.verdict for mark in results["untouched"].exercises.values()} == {"blank"}
    assert results["untouched"].status == "graded"
    assert results["slips"].exercises["Ridge"].failing_input.endswith("model.fit(X, y)\nmodel.w, model.predict(X[:2])")


def test_what_the_build_says_and_releases(sheet):
    assert "9 points" in sheet.said and "held_out.csv is kept from students" in sheet.said
    assert [line.split()[0] for line in sheet.said.splitlines() if "unproved" in line] == [
        "mean_prices",
        "newer_than",
        "effect",
    ]
    assert {each.name for each in sheet.released.parent.iterdir()} == {"houses.csv", "houses.ipynb", "houses_helper.py"}
    text = "\n".join(sheet.cells.values())
    for part in ('src="data:image/png', "Exercise 3: The penalty (3 points)", "**(B)** They shrink", "and pandas only"):
        assert part in text
    assert "**without** `np.linalg.lstsq` or `sklearn`" in text
    assert 'ages = table["age"]' in sheet.cells["newer_than"] and "ages <" not in text
    assert "def predict(self, X)" in sheet.cells["Ridge"] and "solve(" not in text


def test_the_notebook_stands_alone_and_its_check_knows_the_rule(sheet, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "houses_helper", None)
    plt.switch_backend("agg")
    names = {}
    for cell in filled(sheet.released, "s1", RIGHT)["cells"]:
        if cell["cell_type"] == "code":
            exec(text_of(cell["source"]), names)
    assert [line[0] for line in capsys.readouterr().out.splitlines() if line[0] in "✓○"] == list("○✓✓○")
    for student in ("calls_it", "aliases_it", "looks_it_up"):
        exec(STUDENTS[student][0]["Ridge"], names)
        with pytest.raises(AssertionError, match=r"to be written without `np\.linalg\.lstsq`"):
            exec(sheet.cells["test_Ridge"], names)


def test_grading_refuses_data_that_has_changed_since_the_build(sheet, results):
    path = sheet.root / "assignments/houses/houses.csv"
    path.write_text(CSV + "ash,1,1,1\n")
    with pytest.raises(CourseError, match=r"houses\.csv is not as it was built"):
        grade_class(sheet.open(), "houses")
    path.write_text(CSV)


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("template.md", "houses.png", "house.png", "shows house.png, which is not in its folder"),
        ("template.md", '"effect why"', '"effect wy"', "heading for 'wy'"),
        ("template.md", 'given_code("houses")', 'given_code("Ridge")', "and not 'Ridge'"),
        ("solution.py", '["pandas"]', '["pandsa"]', "pandsa, which is not installed"),
        ("solution.py", "linalg.lstsq", "linalg.lstq", "np.linalg.lstq, and there is no such function"),
        ("solution.py", "linalg.lstsq", "linalg.solve", "Ridge is refused.*without `np.linalg.solve`"),
        ("solution.py", '(unproved="it only selects rows")', "", "no @proof fails when newer_than"),
        ("solution.py", "model.predict(X), exact(X) * best", "best, best", "no @proof fails when Ridge"),
        ("solution.py", "    ### END SOLUTION\n", "", "needs its ### END SOLUTION"),
        ("solution.py", "@value(", '@value(without="np.mean", ', "without= is for a function or a class"),
        ("solution.py", 'return "B"', 'return "D"', "letters from A to C"),
        ("test_hidden.py", 'picks("C")', 'picks("A")', "wrong option C needs its sentence"),
        ("test_hidden.py", "use=fit_and_predict,", "", "needs a function with @use"),
    ],
)
def test_a_fault_is_named(tmp_path, file, old, new, reason):
    _, folder = new_sheet(tmp_path)
    edit(folder / file, old, new)
    with pytest.raises(CourseError, match=reason):
        compile_assignment(folder, "key")


def test_a_reference_that_fails_only_in_the_sandbox_is_refused(tmp_path):
    course, folder = new_sheet(tmp_path)
    (folder / "ages.txt").write_text("5 20 40")
    edit(
        folder / "solution.py",
        'table["age"]\n',
        'table["age"] + 0 * len(open(age).read() if age == str(age) else "")\n',
    )
    edit(folder / "solution.py", "ages < age]", "ages < (20 if age == str(age) else age)]")
    edit(folder / "test_hidden.py", "}), 20", '}), "ages.txt"')
    with pytest.raises(CourseError, match=r"in the sandbox.*newer_than is marked error.*do not get ages\.txt"):
        build(course.open(), ["houses"])
    assert not (tmp_path / "release").exists()


def test_a_large_file_lies_beside_the_notebook_which_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "SMALL", 20)
    built = compile_assignment(new_sheet(tmp_path)[1], "key", verify=False).files
    cells = {cell["id"]: text_of(cell["source"]) for cell in json.loads(built["houses.ipynb"])["cells"]}
    assert built["houses.csv"].decode() == CSV and "beside it, `houses.csv`, `houses.png`" in cells["lesson-1"]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "houses_helper", None)
    with pytest.raises(Exception, match=r"needs the file `houses\.csv`"):
        exec(cells["packed-helper"], {})
