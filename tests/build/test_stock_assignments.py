"""What holds for each of the course's assignments."""

import ast
import json
import shutil

import numpy as np
import pytest
import sympy as sp

from autograder.build.mutants import grade_mutants
from autograder.build.verify_proofs import verify_proofs
from autograder.errors import CourseError
from autograder.marking.graders import with_graders
from autograder.model.assignment import Assignment
from autograder.model.table import load_table
from autograder.model.variant import Variants
from tests.support import ASSIGNMENTS, REPO, answer_key

pytestmark = pytest.mark.parametrize("assignment", ASSIGNMENTS)

# Planted in a copy of solution.py: each of one exercise's `return`s goes through this.
SLIGHTLY_OFF = """
def slightly_off(answer):
    if isinstance(answer, (list, tuple)):
        return [slightly_off(each) for each in answer]
    return {"saddle": "minimum"}.get(answer, answer) if isinstance(answer, str) else answer * 1.001 + 0.001
"""


def plant_error(source, exercise):
    tree = ast.parse(source)
    [function] = [node for node in tree.body if getattr(node, "name", "") == exercise]
    for node in ast.walk(function):
        if isinstance(node, ast.Return):
            node.value = ast.Call(ast.Name("slightly_off"), [node.value], [])
    return ast.unparse(tree) + SLIGHTLY_OFF


def test_an_error_planted_in_any_reference_is_caught(assignment, tmp_path):
    folder = shutil.copytree(REPO / "assignments" / assignment, tmp_path / assignment)
    source, rows = (folder / "solution.py").read_text(), load_table(folder)[:1]
    exercises = answer_key(assignment).exercises
    assert [name for name, each in exercises.items() if each.unproved and not each.rule.options] == []
    # test_autodiff.py plants its errors in the class.
    for exercise in (name for name, each in exercises.items() if not (each.unproved or each.is_a_class)):
        (folder / "solution.py").write_text(plant_error(source, exercise))
        spoiled = Assignment(folder)
        # For speed, the proofs that name it come first.
        spoiled.proofs.sort(key=lambda proof: exercise not in (*proof.parameters, *proof.body.__code__.co_names))
        with pytest.raises(CourseError, match=r"the proof \w+ fails"):
            verify_proofs(Variants(spoiled, rows))


def test_no_mutant_earns_full_marks_unless_equivalent(assignment):
    mutants = grade_mutants(REPO / "assignments" / assignment, students=3)
    assert len(mutants) > 10
    assert [each for each in mutants if each.survives_for and not each.equivalent_because] == []
    assert all(each.survives_for in (0, 3) for each in mutants)  # no student's inputs fail an equivalent one


def test_each_mistake_as_a_student_would_type_it_gets_its_name(assignment):
    key = answer_key(assignment)
    variant = key.variant("s1")

    def told(graders, name, mistake):
        classes = {name: each.body for name, each in key.exercises.items() if each.is_a_class}
        notebook = {"np": np, "sp": sp} | classes | {symbol.name: symbol for symbol in key.assignment.symbols}
        exec(key.mistaken(name, "s1", mistake), notebook)
        with np.errstate(all="ignore"):
            return graders.try_answer(variant, name, notebook).shortfall.mistake

    pairs = [(name, mistake) for name, mistakes in key.mistakes.items() for mistake in mistakes]
    names = with_graders(key.assignment, lambda graders: [told(graders, *pair) for pair in pairs])
    assert names == [mistake.name for _, mistake in pairs]


def test_there_are_200_distinct_variants_and_a_by_hand_exercise_on_them(assignment):
    key = answer_key(assignment)
    assert len({json.dumps(row) for row in load_table(key.assignment.folder)}) >= 200
    assert any(key.assignment.uses_given(name) for name in key.exercises)


def test_the_release_holds_no_solution_and_no_hidden_test(assignment):
    key, folder = answer_key(assignment), REPO / "release" / assignment
    assert sorted(path.name for path in folder.glob("*.*")) == [
        f"{assignment}.ipynb",
        f"{assignment}_helper.py",
        *key.assignment.files,
    ]
    cells = json.loads((folder / f"{assignment}.ipynb").read_text())["cells"]
    helper = (folder / f"{assignment}_helper.py").read_text()
    text = helper + "".join(line for cell in cells for line in cell["source"])
    for marker in (
        "BEGIN SOLUTION",
        "HIDDEN TESTS",
        "pytest",
        "import autograder",
        "from autograder",
        "public-example",
    ):
        assert marker not in text
    assert not any(cell.get("outputs") for cell in cells)
    assert {"".join(cell["source"]) for cell in cells if cell["id"] == "student"} == {'student_id = ""'}
    for name, exercise in key.exercises.items():
        assert f"def {name}(" not in helper
        solution = exercise.solution_cell(key.variant("s1")).split("### BEGIN SOLUTION")[1].split("### END SOLUTION")[0]
        assert solution.strip() not in text
