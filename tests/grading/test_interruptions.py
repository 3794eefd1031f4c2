"""Killed runs, runs at once, and workers that die."""

import shutil
import time

import psutil
import pytest

from autograder.simulation.notebooks import mixed_answers
from tests.support import ENVIRONMENT, TestCourse, answer_key, start_command
from tests.warm import warm_starts

CLASS_SIZE = 24


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    """So that some of a small class is stored while the rest is still to be graded."""
    monkeypatch.setattr("autograder.grading.whole_class.BATCH_SIZE", 3)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    course = TestCourse(tmp_path_factory.mktemp("course"), "one_step").entered("one_step")
    for student in (f"sim{number:03}" for number in range(CLASS_SIZE)):
        course.submit("one_step", student, mixed_answers(answer_key("one_step"), student))
    return course, course.grade("one_step", "--jobs", "1"), course.auto_scores("one_step")


@pytest.fixture
def course(undisturbed, one_step):
    shutil.copytree(undisturbed[0].root / "submitted", one_step.root / "submitted")
    (one_step.root / "tmp").mkdir()
    return one_step


def start(course, *command, as_children=False):
    environment = ENVIRONMENT | {"TMPDIR": str(course.root / "tmp")}
    with open(course.root / "log", "a") as log, warm_starts(as_children):
        return start_command([*command, "one_step"], course.root, environment, log, log)


def exit_code(run):
    run.join()
    return run.exitcode


def wait_for(course, run, pattern):
    while not any(course.root.glob(pattern)):
        assert run.is_alive(), f"the run ended before {pattern} was written"
        time.sleep(0.005)


def assert_finished(course, undisturbed):
    _, results, scores = undisturbed
    assert course.auto_scores("one_step") == scores
    assert course.grade("one_step") == results
    assert not any((course.root / "tmp").glob("autograder-*"))
    assert not any(course.root.glob("autograded/*/*/.*"))


def test_a_run_killed_again_and_again_is_finished_by_the_next(course, undisturbed):
    (course.root / "gradebook.db").unlink()
    moments = ["gradebook.db", "tmp/*/release", "autograded/sim001/*/*.ipynb", "autograded/sim004/*/result.json"]
    for moment in moments:
        run = start(course, "autograder", "grade", "--jobs", "1", as_children=True)
        wait_for(course, run, moment)
        descendants = psutil.Process(run.pid).children(recursive=True)
        run.kill()
        run.join()
        _, alive = psutil.wait_procs(descendants, timeout=20)
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert exit_code(start(course, "autograder", "grade")) == 0
    assert_finished(course, undisturbed)


def test_two_runs_at_once(course, undisturbed):
    runs = [start(course, "autograder", "grade"), start(course, "nbgrader", "autograde")]
    assert [exit_code(run) for run in runs] == [0, 0]
    assert_finished(course, undisturbed)


def test_the_death_of_a_worker_or_of_its_fork_server_costs_nothing(course, undisturbed):
    run = start(course, "autograder", "grade", "--jobs", "2", as_children=True)
    for student in ("sim000", "sim001"):  # each worker's first
        wait_for(course, run, f"autograded/{student}/*/*.ipynb")
    first, second = psutil.Process(run.pid).children()
    first.kill()
    second.children()[0].kill()
    assert exit_code(run) == 0
    assert_finished(course, undisturbed)
