"""The share of real first-year attempts that get a verified edit. docs/explanations.md has the method.

python -m benchmarks.real_attempts FOLDER      # the unpacked data.zip of github.com/githubhuyang/refactory
"""

import argparse
import logging
import random
import tempfile
import time
from pathlib import Path

from autograder.diagnosis.whole_class import explained
from autograder.grading.whole_class import grade_class
from autograder.model.result import Mark
from autograder.simulation.notebooks import save
from tests.ordinary.courses import OrdinaryCourse, answer, check, code, notebook, text


def _marks(question: Path, attempts: list[Path], root: Path) -> dict[str, Mark]:
    inputs, shared = sorted((question / "ans").glob("input*")), question / "code/global.py"
    pairs = [(each, each.with_name(each.name.replace("input", "output"))) for each in inputs]
    tests = "\n".join(f"assert {call.read_text().strip()} == {result.read_text().strip()}" for call, result in pairs)
    solution = next((question / "code/reference").glob("*.py")).read_text()
    cells = [text("# Question"), code(shared.read_text() if shared.exists() else "pass"), answer("answer", solution)]
    made = OrdinaryCourse(root, "q", {"q": [*cells, check("test", "pass", hidden=tests)]}, config="c.Execute.timeout=1")
    for each in attempts:
        handed_in = [*cells[:2], cells[2] | {"source": each.read_text()}, check("test", "pass")]
        save(notebook(handed_in), root / "submitted" / each.stem / "q/q.ipynb")
    course = made.open()
    results = explained(course, "q", grade_class(course, "q").results.values(), logging.getLogger(__name__))
    return {student: result.exercises["test"] for student, result in results.items() if result.score != 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--skip", type=int, default=0, help="leave out this many of the shuffled attempts first")
    options = parser.parse_args()
    attempts = sorted(options.folder.glob("question_*/code/wrong/*.py"))
    random.Random(0).shuffle(attempts)
    chosen, mended, failing = attempts[options.skip :][: options.sample], 0, 0
    for question in sorted({each.parents[2] for each in chosen}):
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            marks = _marks(question, [each for each in chosen if each.parents[2] == question], Path(scratch, "course"))
        for student, mark in marks.items():
            print(f"{student}: {mark.why}: {mark.message}\n{mark.mended}")
        count = sum(mark.why == "edit" for mark in marks.values())
        mended, failing = mended + count, failing + len(marks)
        print(f"## {question.name}: {count} of {len(marks)} in {time.perf_counter() - start:.0f} s", flush=True)
    print(f"## {mended} of the {failing} that fail get a verified edit: {mended / failing:.0%}")


if __name__ == "__main__":
    main()
