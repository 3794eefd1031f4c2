"""What a set of wrong answers is told, beside what was really wrong. docs/explanations.md has the method.

python -m benchmarks.wrong_answers benchmarks/wrong_answers.jsonl
"""

import argparse
import json
import logging
import tempfile
import time
from pathlib import Path
from typing import Any

from autograder.diagnosis.whole_class import explained
from autograder.grading.whole_class import grade_class
from autograder.model.result import Mark
from tests.support import TestCourse, right_answers


def _marks(assignment: str, answers: list[dict[str, Any]], root: Path) -> list[Mark]:
    """Each student's other answers are right."""
    made = TestCourse(root, assignment)
    for each in answers:
        made.submit(
            assignment,
            each["student"],
            right_answers(assignment, each["student"], 1) | {each["exercise"]: each["cell"]},
        )
    course = made.open()
    results = explained(
        course, assignment, grade_class(course, assignment).results.values(), logging.getLogger(__name__)
    )
    return [results[each["student"]].exercises[each["exercise"]] for each in answers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    answers = [json.loads(line) for line in parser.parse_args().file.read_text("utf-8").splitlines()]
    wrong, with_cause, lines, true_lines = 0, 0, 0, 0
    for assignment in dict.fromkeys(each["assignment"] for each in answers):
        chosen, start = [each for each in answers if each["assignment"] == assignment], time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            marks = _marks(assignment, chosen, Path(scratch, "course"))
        for each, mark in zip(chosen, marks, strict=True):
            print(f"{each['student']} {each['exercise']}: {each['slip']} {each['lines']}")
            print(f"  {mark.verdict}, {mark.why} {list(mark.lines)}: {mark.message}")
            wrong, with_cause = wrong + mark.is_faulty, with_cause + bool(mark.is_faulty and mark.why)
            lines, true_lines = lines + len(mark.lines), true_lines + len({*mark.lines} & {*each["lines"]})
        print(f"## {assignment} took {time.perf_counter() - start:.0f} s", flush=True)
    print(f"## {with_cause} of {wrong} wrong answers get a cause: {with_cause / wrong:.0%}")
    print(
        f"## {true_lines} of {lines} lines are among those that the writer says must change: {true_lines / lines:.0%}"
    )


if __name__ == "__main__":
    main()
