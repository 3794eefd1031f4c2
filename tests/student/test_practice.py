"""Practice tells the truth about its own numbers, and nothing about anybody's graded ones."""

import json
import re

import numpy as np
import pytest

from autograder.build.compile import compile_assignment
from autograder.build.practice import PROBLEMS
from autograder.build.scaffold import new_assignment
from autograder.model.table import load_table
from autograder.model.variant import Variant, plain
from autograder.modules import load_module
from autograder.student.forms import same
from tests.student.desk import Desk
from tests.support import ASSIGNMENTS, TestCourse, answer_key, edit


def practised(assignment):
    key = answer_key(assignment)
    return {
        name: each for name, each in key.exercises.items() if key.assignment.uses_given(name) and not each.is_called
    }


def posed(desk, key, name, number):
    """The problem as a student reads it, for the reference to solve."""
    shown = dict(re.findall(r"given\.(\w+) = (.*)", desk.run(f"practise({name!r}, problem={number})")))
    row = desk.helper._PRACTICE[name]["problems"][number - 1]["given"]
    variant = Variant(key.assignment, row)
    assert shown == dict(re.findall(r"given\.(\w+) = (.*)", repr(variant.given)))
    return variant


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_verdicts_are_true_and_no_answer_or_numbers_are_anybodys(assignment):
    desk, key = Desk(assignment), answer_key(assignment)
    table = [Variant(key.assignment, row) for row in load_table(key.assignment.folder)]
    for name, exercise in practised(assignment).items():
        assert any(f'practise("{name}"' in code for code in desk.cells.values())
        graded = list({repr(each.right(name).content): each.right(name) for each in table}.values())
        for number in range(1, PROBLEMS + 1):
            variant = posed(desk, key, name, number)
            assert not any(variant.row.items() <= each.row.items() for each in table)
            assert not any(same(variant.right(name), each, exercise.rule) for each in graded)
            desk.names["mine"] = plain(variant.right(name))
            assert "✓" in desk.run(f"practise({name!r}, {number}, mine)")
        named = []
        for mistake in key.mistakes[name]:
            if set(mistake.parameters) <= {"given", "right", *exercise.parameters, *practised(assignment)}:
                desk.names["mine"] = plain(variant.mistaken(name, mistake))
                said = desk.run(f"practise({name!r}, {PROBLEMS}, mine)")
                assert "✗" in said
                named.append(mistake.text in said)
        assert np.mean(named) > 0.6
        steps = desk.run(f"practise({name!r}, steps=True)").partition("Worked steps:")[2]
        assert len(steps.strip().splitlines()) >= 2 and not re.search(r"given\.|np\.|@", steps)


def test_a_mistake_that_is_another_graded_answer_is_not_stored():
    assert "Part A" not in json.dumps(Desk("one_step").helper._PRACTICE)


@pytest.mark.parametrize(
    ("arguments", "reply"),
    [
        ('"own_w_next"', "○ Type your result"),
        ('"own_w_next", answer="0.4"', "Take the quotes away"),
        ('"own_w_next", answer=[1, 2, 3]', "should be 2 numbers"),
        ('"own_w_next", answer=[99, 99]', "set `steps=True`"),
        ('"own_w_next", problem=0', "whole number"),
        ('"own_w_next", problem="two"', "whole number"),
        (f'"own_w_next", problem={PROBLEMS + 2}', f"problem 2 of {PROBLEMS}, once more"),
        ('"w_next"', "There is practice for 'own_w_next'"),
        ("own_w_next", "There is practice for 'own_w_next'"),
    ],
)
def test_odd_input_gets_a_sentence(arguments, reply):
    assert reply in Desk("one_step").run(f"practise({arguments})")


def test_an_assignment_that_declares_nothing_gets_practice(tmp_path, capsys):
    """All of its values of `a` are somebody's. A step and a sentence would tell a formula that all students share."""
    course = TestCourse(tmp_path)
    folder = tmp_path / new_assignment(course.open(), "cubic")
    shared = "@expression\ndef power():\n    return w**3\n\n\n@proof\ndef cube(power):\n    return power, w * w * w\n"
    edit(folder / "solution.py", "@expression\n", f"{shared}\n\n@expression\n")
    edit(
        folder / "solution.py", "    return 3 * given.a", "    cubed = w**3\n    front = 3 * given.a\n    return front"
    )
    edit(folder / "template.md", '{{ answer("slope",', '{{ answer("power") }}\n\n{{ answer("slope",')
    edit(folder / "test_hidden.py", 'edit("3 * ", "") >> EXPONENT', 'edit("3 * ", "") >> "Differentiate w³ again."')
    with open(folder / "test_hidden.py", "a") as graders:
        graders.write("\n\n@pytest.mark.points(1)\ndef test_power(check):\n    check()\n")
    compiled = compile_assignment(folder, "key", verify=False)
    helper = load_module("_cubic", compiled.files["cubic_helper.py"])

    problems = helper._PRACTICE["slope"]["problems"]
    assert len(problems) >= 10 and not {each["given"]["a"] for each in problems} & {row["a"] for row in compiled.rows}
    assert helper._PRACTICE["slope"]["messages"] == []
    assert problems[0]["steps"] == [["`front`", 3 * problems[0]["given"]["a"]]]
    helper.practise("slope_at_start", steps=True)
    assert re.search(r"1\. `slope`: \d+\*w\*\*2\n  2\. The answer: \d+", capsys.readouterr().out)
