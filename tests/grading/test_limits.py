"""What time is charged for, and what running out of it costs."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from autograder.grading.whole_class import grade_class
from tests.support import answer_key, right_answers

FULL = sum(answer_key("one_step").points.values())


def test_hanging_scratch_work_cannot_starve_the_answers(one_step):
    one_step.configure('c.Autograder.limits = {"step_seconds": 0.5, "submission_seconds": 6}')
    answers = right_answers("one_step", "s1")
    one_step.submit("one_step", "s1", answers | {"partials": "while True: pass\n" * 30 + answers["partials"]})
    result = grade_class(one_step.open(), "one_step").results["s1"]
    assert (result.status, result.score) == ("graded", FULL)


def test_a_submission_has_a_budget_and_keeps_what_it_had_earned(one_step):
    one_step.configure('c.Autograder.limits = {"step_seconds": 0.5, "submission_seconds": 1.45}')
    hanging = {name: answer_key("one_step").hanging(name) for name in list(answer_key("one_step").points)[3:]}
    one_step.submit("one_step", "s1", right_answers("one_step", "s1") | hanging)
    result = grade_class(one_step.open(), "one_step").results["s1"]
    assert [mark.verdict for mark in result.exercises.values()] == ["right"] * 3 + ["timeout"] * 2 + ["unmarked"] * 4
    assert result.status == "review"


WAITS = "import os\nopen('waiting', 'w')\nwhile not os.path.exists('go'): pass\n"


def waiting_child():
    for _ in range(6000):
        time.sleep(0.01)
        for child in psutil.Process().children(recursive=True):
            if os.path.exists(f"/proc/{child.pid}/cwd/waiting"):
                return child
    raise TimeoutError


def release(child):
    Path(child.cwd(), "go").touch()


def grade_while(course, interference):
    with ThreadPoolExecutor() as pool:
        interfering = pool.submit(interference)
        result = grade_class(course.open(), "one_step").results["s1"]
    interfering.result()
    return result


def test_time_without_the_processor_is_not_charged(one_step):
    """A busy machine, made repeatable: the student's process is kept off the CPU for twice its limit."""
    one_step.configure('c.Autograder.limits = {"step_seconds": 1}')
    answers = right_answers("one_step", "s1")
    one_step.submit("one_step", "s1", answers | {"w_next": WAITS + answers["w_next"]})

    def starve():
        child = waiting_child()
        child.suspend()
        time.sleep(2)
        release(child)
        child.resume()

    result = grade_while(one_step, starve)
    assert (result.score, result.notes) == (FULL, ())


def test_a_process_killed_from_outside_is_run_again(one_step):
    answers = right_answers("one_step", "s1")
    one_step.submit("one_step", "s1", answers | {"w_next": WAITS + answers["w_next"]})

    def kill_once():
        child = waiting_child()
        child.kill()
        child.wait()
        release(waiting_child())

    result = grade_while(one_step, kill_once)
    assert (result.score, result.notes) == (FULL, ())
