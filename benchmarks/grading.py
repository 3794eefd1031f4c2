"""`make bench`: grading throughput against stock nbgrader, in one run. docs/performance.md has the method."""

import argparse
import compileall
import os
import shutil
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from nbgrader.api import Gradebook

from autograder.build.build import build
from autograder.build.scaffold import new_course
from autograder.course.course import Course
from autograder.course.results import load_results
from autograder.grading.pool import all_cores
from autograder.sandbox.readable import PACKAGE
from autograder.simulation.answers import AnswerKey
from autograder.simulation.notebooks import filled, mixed_answers, save
from benchmarks import baseline

BASELINE_SAMPLE = 20


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mb: float  # resident memory, summed over all processes, so shared pages count more than once


def measure(folder: Path, *command: str) -> Cost:
    environment = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    with tempfile.TemporaryFile("w+") as log:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        while True:
            try:
                exit_code = process.wait(timeout=0.5)
                break
            except subprocess.TimeoutExpired:
                peak = max(peak, _resident(psutil.Process(process.pid)))
        seconds = time.perf_counter() - start
        log.seek(0)
        if exit_code:
            raise SystemExit(f"{' '.join(command)} failed:\n{log.read()}")
    return Cost(seconds, peak / 2**20)


def _resident(process: psutil.Process) -> int:
    total = 0
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += each.memory_info().rss
    return total


def answers_of(key: AnswerKey, student: str) -> dict[str, str]:
    """The comment makes every answer cell unlike anyone else's, so that no cache can help."""
    return {name: f"# {student}\n{source}" for name, source in mixed_answers(key, student).items()}


def student_ids(count: int) -> list[str]:
    return [f"sim{number:05}" for number in range(count)]


def stock_seconds_each(course: Course, key: AnswerKey, root: Path) -> float:
    name = key.assignment.name
    baseline.write_source(course, key, root)
    measure(root, "nbgrader", "generate_assignment", name)
    for student in student_ids(BASELINE_SAMPLE):
        baseline.submit(key, root, student, answers_of(key, student))
    # Start-up is left out, as it would vanish in a class of a thousand.
    seconds = measure(root, "nbgrader", "autograde", name).seconds - measure(root, "nbgrader", "--version").seconds
    with Gradebook(f"sqlite:///{root}/gradebook.db") as gradebook:
        share = gradebook.average_assignment_score(name) / gradebook.find_assignment(name).max_score
    timing = _timing(seconds, BASELINE_SAMPLE)
    print(f"  {'stock nbgrader autograde':<34}{BASELINE_SAMPLE:>7}{timing}   (mean {share:.0%})")
    return seconds / BASELINE_SAMPLE


def whole_cycle(pristine: Course, key: AnswerKey, graded_by_stock: Path, size: int, stock: float) -> None:
    """Against stock's autograde and generate_feedback."""
    name, start_up = key.assignment.name, measure(graded_by_stock, "nbgrader", "--version").seconds
    feedback = measure(graded_by_stock, "nbgrader", "generate_feedback", name).seconds - start_up
    print(f"  {'stock nbgrader generate_feedback':<34}{BASELINE_SAMPLE:>7}{_timing(feedback, BASELINE_SAMPLE)}")
    with _class_in(pristine, key, size) as course:
        costs = {
            step: measure(course.root, "autograder", step, name) for step in ("grade", "feedback", "report", "export")
        }
    seconds, steps = (
        sum(each.seconds for each in costs.values()),
        ", ".join(f"{step} {each.seconds:.0f} s" for step, each in costs.items()),
    )
    ratio, peak = (stock + feedback / BASELINE_SAMPLE) * size / seconds, max(each.peak_mb for each in costs.values())
    print(f"  {'autograder, the whole cycle':<34}{size:>7}{_timing(seconds, size)}", end="")
    print(f"{ratio:>20.1f}×{peak:>7.0f} MB   ({steps})", flush=True)


@contextmanager
def _class_in(pristine: Course, key: AnswerKey, size: int) -> Iterator[Course]:
    """A copy of the course, with submissions and no results."""
    name = key.assignment.name
    with tempfile.TemporaryDirectory(dir=pristine.root.parent) as folder:
        course = Course.open(Path(shutil.copytree(pristine.root, folder, dirs_exist_ok=True)))
        for student in student_ids(size):
            notebook = filled(course.release(name) / f"{name}.ipynb", student, answers_of(key, student))
            save(notebook, course.submitted(name, student) / f"{name}.ipynb")
        os.sync()
        yield course


def _timing(seconds: float, count: int) -> str:
    return f"{seconds:>9.1f} s{1000 * seconds / count:>9.1f} ms each"


def from_scratch(pristine: Course, key: AnswerKey, size: int, stock: float, *command: str) -> dict[str, Any]:
    """Returns the marks."""
    with _class_in(pristine, key, size) as course:
        return _graded(course, key.assignment.name, size, stock, command, " ".join(command))


def ordinary(key: AnswerKey, graded_by_stock: Path, size: int, stock: float) -> None:
    """The very assignment that stock nbgrader was timed on, in a course that has not heard of this package."""
    name, root = key.assignment.name, graded_by_stock.with_name(f"ordinary-{key.assignment.name}")
    shutil.copytree(graded_by_stock, root, ignore=shutil.ignore_patterns("autograded", "submitted", "gradebook.db"))
    measure(root, "nbgrader", "generate_assignment", name, "--force")
    for student in student_ids(size):
        baseline.submit(key, root, student, answers_of(key, student))
    results = _graded(Course.open(root), name, size, stock, ("autograder", "grade"), "autograder grade, ordinary")
    with Gradebook(f"sqlite:///{graded_by_stock}/gradebook.db") as gradebook:
        stocks = {each.student_id: each.score for each in gradebook.assignment_submissions(name)}
    if any(results[student]["score"] != stocks[student] for student in stocks.keys() & results.keys()):
        raise SystemExit("The ordinary assignment's scores differ from stock nbgrader's.")


def _graded(course: Course, name: str, size: int, stock: float, command: tuple[str, ...], label: str) -> dict[str, Any]:
    os.sync()
    cost = measure(course.root, *command, name)
    results = load_results(course, name)
    if [each.status for each in results.values()] != ["graded"] * size:
        raise SystemExit("Not every submission was graded.")
    mean = sum((each.score or 0) / each.max_score for each in results.values()) / size
    ratio = stock * size / cost.seconds
    print(f"  {label:<34}{size:>7}{_timing(cost.seconds, size)}   (mean {mean:.0%})", end="")
    print(f"{ratio:>7.1f}×{cost.peak_mb:>7.0f} MB", flush=True)
    return {student: result.public() for student, result in results.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assignments", nargs="*", default=["one_step", "bce"])
    parser.add_argument("--size", type=int, default=1000)
    parser.add_argument("--large", type=int, default=10_000, help="the size of the large class; 0 leaves it out")
    options = parser.parse_args()
    for folder in (sysconfig.get_path("purelib"), PACKAGE):
        compileall.compile_dir(folder, quiet=2, workers=0)
    with tempfile.TemporaryDirectory() as scratch:
        course = new_course(Path(scratch, "course"), options.assignments, salt="benchmark")
        build(course, options.assignments)
        for name in options.assignments:
            print(f"{name}, on {all_cores()} cores", flush=True)
            key = AnswerKey(course, name)
            stock = stock_seconds_each(course, key, Path(scratch, f"stock-{name}"))
            if name == options.assignments[0]:
                whole_cycle(course, key, Path(scratch, f"stock-{name}"), options.size, stock)
            commands = [("autograder", "grade"), ("autograder", "grade", "--jobs", "1"), ("nbgrader", "autograde")]
            marks = [from_scratch(course, key, options.size, stock, *command) for command in commands]
            if any(each != marks[0] for each in marks):
                raise SystemExit("The marks differ between the three ways of grading.")
            print("  The three give identical marks.")
            ordinary(key, Path(scratch, f"stock-{name}"), options.size, stock)
            if options.large:
                from_scratch(course, key, options.large, stock, *commands[0])


if __name__ == "__main__":
    main()
