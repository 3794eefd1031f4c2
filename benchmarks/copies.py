"""How the time of `autograder copies` grows with the class: `python -m benchmarks.copies [SIZE...]`."""

import resource
import sys
import tempfile
import time
from pathlib import Path

from autograder.build.build import build
from autograder.build.scaffold import new_course
from autograder.copies.find import find_copies
from autograder.simulation.answers import AnswerKey
from autograder.simulation.habits import ASSIGNMENT, honest_notebook
from autograder.simulation.notebooks import save


def main(sizes: list[int]) -> None:
    """In each hundred simulated students, the last hands in the notebook of the first with only the ID changed."""
    with tempfile.TemporaryDirectory() as scratch:
        course = new_course(Path(scratch, "course"), [ASSIGNMENT], salt="benchmark")
        build(course, [ASSIGNMENT])
        key, released = AnswerKey(course, ASSIGNMENT), course.release(ASSIGNMENT) / f"{ASSIGNMENT}.ipynb"
        planted = []
        for size in sorted(sizes):
            for number in range(len(course.submitters(ASSIGNMENT)), size):
                student, author = f"sim{number:05}", f"sim{number - 99 * (number % 100 == 99):05}"
                notebook = honest_notebook(key, released, author)
                [cell] = [each for each in notebook["cells"] if each["id"] == "student"]
                cell["source"] = f"student_id = {student!r}"
                save(notebook, course.submitted(ASSIGNMENT, student) / released.name)
                planted += [[author, student]] if author != student else []
            start = time.process_time()
            groups = [group.students for group in find_copies(course, ASSIGNMENT)[0]]
            seconds, memory = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(
                f"{size} submissions: {seconds:.1f} CPU s, {1000 * seconds / size:.2f} ms each, {memory} MB. "
                f"Found {sum(pair in groups for pair in planted)} of {len(planted)} planted pairs. "
                f"Other groups: {[each for each in groups if each not in planted]}",
                flush=True,
            )


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [1000, 3000, 10_000])
