"""`autograder copies` and its section of the report, on notebooks in a course."""

import json
import random
import re
import shutil

import pytest

from autograder.copies.find import find_copies
from autograder.simulation.habits import honest_notebook, save_outputs
from autograder.simulation.notebooks import save
from tests.ordinary.courses import OrdinaryCourse, answer, check, notebook, text
from tests.pages.pages import feedback_path, parsed, words
from tests.support import answer_key, right_answers, snapshot

ID = "one_step"
ODD_STEP = """\
def gradient_step(w, x, y, rho):
    pile = list(zip(range(len(w)), w, x))
    owed = y
    while len(pile) > 0:
        _, left, right = pile.pop()
        owed = owed - left * right
    shelf = {}
    for spot, entry in reversed(list(enumerate(x))):
        shelf[spot] = rho * (owed + owed) * entry
    assert len(shelf.keys()) == np.size(w), "lost one"
    bag = np.empty_like(w, dtype=float)
    for spot in sorted(shelf.keys()):
        bag.put(spot, w.item(spot) + shelf.get(spot, 0))
    return bag.reshape(np.shape(w))
"""


def hand_in(course, student, notebook):
    for cell in notebook["cells"]:
        cell["source"] = f"student_id = {student!r}" if cell["id"] == "student" else cell["source"]
    save(notebook, course.root / "submitted" / student / ID / f"{ID}.ipynb")


def honest(course, student, **answers):
    notebook = honest_notebook(answer_key(ID), course.root / f"release/{ID}/{ID}.ipynb", student)
    for cell in notebook["cells"]:
        cell["source"] = answers.get(cell["id"], cell["source"])
    return notebook


def found(course, assignment=ID):
    groups = find_copies(course.open(), assignment)[0]
    return {tuple(group.students): {each.kind for each in group.evidence} for group in groups}


def source_notebook(course):
    return json.loads((course.root / f"source/{ID}/{ID}.ipynb").read_text())


def test_in_a_class_of_300_no_honest_student_is_reported_and_the_planted_copies_are(one_step):
    for number in range(300):
        hand_in(one_step, f"sim{number}", honest(one_step, f"sim{number}"))
    assert found(one_step) == {}

    renamed = re.sub(r"\b(pile|owed|shelf|spot|bag|w|x|left)\b", r"\1_2", ODD_STEP).replace(" = ", "=")
    hand_in(one_step, "sim1", honest(one_step, "sim1", gradient_step=ODD_STEP))
    hand_in(one_step, "renamer", honest(one_step, "renamer", gradient_step=renamed))
    for student in ("ring1", "ring2", "ring3"):
        hand_in(one_step, student, honest(one_step, "sim2"))
    hand_in(one_step, "public", source_notebook(one_step))
    groups = found(one_step)
    assert set(groups) == {("renamer", "sim1"), ("ring1", "ring2", "ring3", "sim2"), ("public",)}
    assert "code" in groups["renamer", "sim1"]


@pytest.fixture
def three(one_step):
    """Their answers are all right, short and alike."""
    for student in ("s1", "s2", "s3"):
        one_step.submit(ID, student)
    return one_step


def test_in_a_class_of_three_short_right_answers_are_no_evidence_but_anothers_numbers_are(three):
    assert found(three) == {}
    hand_in(three, "s2", three.notebook(ID, "s1"))
    assert "numbers" in found(three)["s1", "s2"]

    notebook = honest(three, "s2")
    save_outputs(notebook, repr(answer_key(ID).variant("s1").given), random.Random(0))
    hand_in(three, "s2", notebook)
    assert found(three) == {("s1", "s2"): {"numbers"}}


def test_formulas_in_given_are_found_with_no_saved_output_and_the_reference_with_no_markers(three):
    formulas = right_answers(ID, "s1", style=1) | {
        "own_w_next": "u = given.y - np.dot(given.x, given.w)\nown_w_next = given.w - given.rho * (-2 * u * given.x)",
        "own_loss_after": "own_loss_after = (given.y - np.dot(given.x, own_w_next)) ** 2",
    }
    for student in ("s1", "s2"):
        three.submit(ID, student, formulas)
    three.submit(ID, "s3", {name: answer_key(ID).reference(name) for name in formulas})
    groups = found(three)
    assert set(groups) == {("s1", "s2"), ("s3",)}
    assert groups["s3",] == {"reference"}


def test_the_members_of_a_group_are_not_copies_of_each_other(three):
    for student in ("s1", "s2", "s3"):
        hand_in(three, student, honest(three, "s1", gradient_step=ODD_STEP + f"# {student}"))
    three.submit(ID, "s4")
    three.run("autograder", "group", ID, "s1", "s2")
    [students] = found(three)
    assert "s3" in students
    shutil.rmtree(three.root / "submitted/s3")
    assert found(three) == {}


def test_the_command_and_the_report_show_it_and_no_mark_or_students_page_does(three):
    remark = "# <b>purple giraffes</b> juggle spoons\n"
    for student in ("s1", "s2"):
        hand_in(three, student, honest(three, "s1", gradient_step=remark + ODD_STEP))
    (three.root / "submitted/broken" / ID).mkdir(parents=True)
    three.grade(ID, "--jobs", "1")
    before = snapshot(three.root / "autograded")
    [group] = map(json.loads, three.run("autograder", "copies", ID, "--json").stdout.splitlines())
    assert group["students"] == ["s1", "s2"]
    assert {each["student"] for each in group["evidence"][0]["excerpts"]} == {"s1", "s2"}
    assert "3 submissions compared, 1 group" in three.run("autograder", "copies", ID).stdout
    three.run("autograder", "report", ID)
    [section] = parsed(three.root / f"reports/{ID}.html").select(".alike")
    assert words(section.h3) == "s1, s2"
    assert remark.strip() in section.text
    assert not section.b
    three.run("autograder", "feedback", ID)
    assert "s1" not in words(parsed(feedback_path(three, "s2")).body)
    assert snapshot(three.root / "autograded") == before


def test_an_ordinary_assignment_is_compared_and_none_of_its_code_runs(tmp_path):
    solution = "def mean(xs):\n    ### BEGIN SOLUTION\n    return sum(xs) / len(xs)\n    ### END SOLUTION"
    cells = [text("# Means"), answer("a", solution), check("t", "assert mean([1]) == 1")]
    course = OrdinaryCourse(tmp_path, "ps1", {"ps1": cells})
    plain, ran = "def mean(xs):\n    return sum(xs) / len(xs)", tmp_path / "ran"
    odd = f"open({str(ran)!r}, 'w')\n{ODD_STEP}"
    for student, source in {"s1": plain, "s2": plain, "s3": odd, "s4": odd.replace("bag", "b"), "s5": solution}.items():
        own = notebook([cells[0], cells[1] | {"source": source}, cells[2]])
        save(own, tmp_path / "submitted" / student / "ps1/ps1.ipynb")
    assert set(found(course, "ps1")) == {("s3", "s4"), ("s5",)}
    assert not ran.exists()
