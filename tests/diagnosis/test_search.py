"""The search itself, on plain functions that this process runs."""

import ast
import inspect
import random
import statistics
import textwrap
from contextlib import nullcontext, suppress

import numpy as np
import pytest

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.edits import KINDS, Draft, parsed
from autograder.diagnosis.likeness import likeness, numbers_in
from autograder.diagnosis.search import TRIAL, Judge, find_mend
from autograder.sandbox.fresh_calls import agreement, varied
from autograder.sandbox.values_seen import ValuesSeen

SOLUTION = """
def count_above(items, limit):
    count = 0
    for item in items:
        if item > limit:
            count += 1
    return count
"""
CASES = [(([], 0), 0), (([1, 5, 3], 2), 2), (([4, 4, 9, 1], 4), 1), (([7, 8, 9, 2], 0), 4), (([1], 3), 0)]


class Plain(Judge):
    def progress(self, source):
        self.work += TRIAL
        passed, names = 0, {}
        for arguments, result in CASES if "while" not in source else ():
            with suppress(Exception):
                exec(source, names)
                passed += names["count_above"](list(arguments[0]), arguments[1]) == result
        return passed / len(CASES)

    def verify(self, source):
        return self.progress(source) == 1


def mend(*edits, judge=None):
    source = SOLUTION.strip().replace("count ", "n ").replace("return count", "return n")
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return find_mend(source, Candidates(SOLUTION), judge or Plain())


@pytest.mark.parametrize(
    ("edits", "lines", "words"),
    [
        ([(">", ">=")], (4,), "the comparison `item >= limit`"),
        ([("n = 0", "n = 1")], (2,), "the constant in `1`"),
        ([("n += 1", "n = 1")], (5,), "overwrites the old value"),
        ([("    return", "        return")], (6,), "`return n` is indented too far"),
        ([("    return n", "        total = n\n        return total")], (6, 7), "`total = n` is indented too far"),
        ([("return n", "print(n)")], (6,), "has to be returned"),
        ([("if item", "if iten")], (4,), "`iten`"),
        ([("n = 0", "n = 0  # größer"), (">", "<"), ("n += 1", "n -= 1")], (4, 5), "With those mended"),
        ([("\n", "\r\n"), ("return n", "return n + 1\r\n%time 1")], (6,), "too many in `n + 1`"),
    ],
)
def test_the_line_and_the_kind_of_fault(edits, lines, words):
    told = mend(*edits).explanation()
    assert (told.cause, told.lines) == ("edit", lines)
    assert words in told.message
    added = [line[1:].strip() for line in told.mended.split("\n") if line.startswith("+")]
    assert added
    assert not any(line in told.message for line in added if line not in ("return n", "total = n"))


def test_a_variable_that_hides_a_function_is_to_be_renamed():
    told = mend(
        ("n = 0", "sum = 0"), ("n += 1", "sum += sum([item, 0]) // item"), ("return n", "return sum")
    ).explanation()
    assert told.lines == (2,)
    assert "`sum` gets a new value" in told.message


def test_the_numbers_on_the_way_show_which_of_two_faults_is_mended():
    seen = []
    for mean, spread in (("mean", "var"), ("median", "std"), ("median", "var")):
        source = f"centred = x - np.{mean}(x)\ncentred /= np.sqrt(np.{spread}(x) + 1)"
        values, names = ValuesSeen("f"), {"np": np, "x": np.array([0.3, 1.7, 4.1])}
        exec(compile(values.noting(source.encode(), names), "", "exec"), names)
        seen.append(numbers_in(values.numbers()))
    solution, two_faults, one_fault = seen
    assert likeness(two_faults, solution) < likeness(one_fault, solution) < likeness(solution, solution) == 1


@pytest.mark.parametrize(
    ("right", "lucky", "tested"),
    [
        (lambda y: y % 4 == 0 and (y % 100 != 0 or y % 400 == 0), lambda y: y % 8 == 0, [2024, 2023, 1900, 2000]),
        (lambda text: set(text.lower().split()), lambda text: set(text.split()[1:]), ["The cat the dog"]),
    ],
)
def test_an_edit_that_passes_a_few_asserts_by_luck_disagrees_on_fresh_calls(right, lucky, tested):
    assert all(right(each) == lucky(each) for each in tested)
    calls = varied({"f": right}, {"f": [(each,) for each in tested]}, nullcontext)
    assert agreement({"f": lucky}, calls, nullcontext) < 0.8 < agreement({"f": right}, calls, nullcontext)


def test_nothing_is_told_unless_it_is_verified():
    class Strict(Plain):
        def verify(self, source):
            return False

    assert mend((">", ">="), judge=Strict()) is None


def test_the_solution_is_not_put_in_place_of_the_students_work():
    judge = Plain()
    assert find_mend("def count_above(items, limit):\n    return 17", Candidates(SOLUTION), judge, 100 * TRIAL) is None
    assert 50 * TRIAL <= judge.work <= 200 * TRIAL


def test_edits_of_code_that_was_not_written_for_this():
    functions = [
        each
        for module in (statistics, textwrap, random, ast)
        for _, each in inspect.getmembers(module, inspect.isfunction)
    ]
    sources = [source for each in functions if 200 < len(source := inspect.getsource(each)) < 900]
    kinds, valid = set(), []
    for source in sources:
        edits = Candidates(SOLUTION).of(Draft(source))
        kinds |= {edit.kind for edit in edits}
        for edit in random.Random(0).sample(edits, min(20, len(edits))):
            draft = Draft(source).after(edit)
            valid.append(parsed(draft.source) is not None)
            assert len(draft.origins) == draft.source.count("\n") + 1
            assert 1 <= draft.lines[0] <= draft.lines[-1] <= source.count("\n")
    assert len(valid) > 300
    assert sum(valid) > 0.9 * len(valid)
    assert kinds <= KINDS.keys()
