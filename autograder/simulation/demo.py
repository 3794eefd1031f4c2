"""A whole cycle on a simulated class, through nbgrader's real commands and a local exchange."""

import io
import logging
import shutil
from collections.abc import Callable
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path

from nbgrader.apps import NbGraderApp
from nbgrader.auth import Authenticator
from nbgrader.exchange.default import ExchangeFetchAssignment, ExchangeSubmit
from nbgrader.utils import temp_attrs

from autograder.build.build import build_unverified
from autograder.build.scaffold import new_course
from autograder.course.course import Course
from autograder.course.results import load_results
from autograder.errors import CourseError
from autograder.model.result import Result
from autograder.pages.class_report import write_report
from autograder.sandbox.confine import why_unavailable
from autograder.simulation.answers import STYLES, AnswerKey
from autograder.simulation.notebooks import filled, mixed_answers, save

ASSIGNMENT = "one_step"
CLASS_SIZE = 30
_AFTER_HANDING_IN = ("collect", "autograde", "generate_feedback", "release_feedback")
_MARKER = ".made-by-autograder-demo"


def run_demo(folder: Path, progress: Callable[[int, int], None]) -> tuple[dict[str, Result], dict[str, Path]]:
    """The results by student, and the pages to open by title."""
    course = _fresh_course(folder.resolve())
    key = AnswerKey(course, ASSIGNMENT)
    students = [f"sim{number:02}" for number in range(1, CLASS_SIZE + 1)]
    steps: list[Callable[[], object]] = [
        partial(build_unverified, course, [ASSIGNMENT]),
        partial(_nbgrader, course, "release_assignment", ASSIGNMENT),
        partial(_hand_in_all, course, key, students),
        *(partial(_nbgrader, course, command, ASSIGNMENT) for command in _AFTER_HANDING_IN),
        partial(_nbgrader, course, "export"),
    ]
    for done, step in enumerate(steps):
        progress(done, len(steps))
        step()
    pages = {
        "a released notebook": course.release(ASSIGNMENT) / f"{ASSIGNMENT}.ipynb",
        "a student's feedback": course.feedback(ASSIGNMENT, students[STYLES]) / f"{ASSIGNMENT}.html",
        "the class report": write_report(course, ASSIGNMENT),
        "the grades": course.root / "grades.csv",
    }
    return load_results(course, ASSIGNMENT), pages


def _fresh_course(root: Path) -> Course:
    if (root / _MARKER).exists():
        shutil.rmtree(root)
    config = [f"c.Exchange.root = {str(root / 'exchange')!r}", "c.ExchangeCollect.check_owner = False"]
    config += ["c.Autograder.limits = {'step_seconds': 1}"]  # one student's loop never ends
    # All of this class's code is our own, so the demo may run where there is no confinement.
    config += ["c.Autograder.unconfined = True"] if why_unavailable() else []
    course = new_course(root, [ASSIGNMENT], "\n" + "\n".join(config) + "\n")
    (root / _MARKER).touch()
    (root / ".gitignore").write_text("*\n", "utf-8")
    (root / "exchange").mkdir()
    return course


def _nbgrader(course: Course, *arguments: str) -> None:
    """In this process: to start afresh would take each command longer than its work."""
    said = io.StringIO()
    try:
        with chdir(course.root), redirect_stdout(said), redirect_stderr(said):
            NbGraderApp.launch_instance(list(arguments))
    except SystemExit as stop:
        if stop.code:
            raise CourseError(f"`nbgrader {' '.join(arguments)}` failed:\n{said.getvalue()}") from None
    finally:
        NbGraderApp.instance().reset()


def _answers(key: AnswerKey, student: str, number: int) -> dict[str, str]:
    right = {name: key.right(name, student, style=number) for name in key.exercises}
    if number < STYLES:
        return right
    carried_forward = {name: key.worked(name) for name in ("gradient_at_zero", "w_next", "loss_after")}
    typical = [
        right | {"w_next": "w_next = (0.2, -0.1)", "loss_after": "loss_after = 0.25"},
        right | carried_forward | {"partials": key.mistaken("partials", student, "lost_factor_2")},
        right | {"w_next": "w_next = (0,4, -0,2)", "exact_rate": "exact_rate = 1 / (2 * (x1^2 + x2^2))"},
        right | {"gradient_step": key.hanging("gradient_step")},
        {},
    ]
    return typical[number - STYLES] if number - STYLES < len(typical) else mixed_answers(key, student, 0.75, 0.21)


def _hand_in_all(course: Course, key: AnswerKey, students: list[str]) -> None:
    directories, quiet = course.directories, logging.Logger(__name__, logging.ERROR)
    for number, student in enumerate(students):
        home = course.root / "homes" / student
        home.mkdir(parents=True)
        settings = {"config": course.config, "assignment_dir": str(home), "cache": str(home / ".cache"), "log": quiet}
        with temp_attrs(directories, assignment_id=ASSIGNMENT, student_id=student):
            ExchangeFetchAssignment(directories, Authenticator(), **settings).start()
            path = home / ASSIGNMENT / f"{ASSIGNMENT}.ipynb"
            save(filled(path, student, _answers(key, student, number)), path)
            if number == CLASS_SIZE - 1:  # an upload that broke off
                path.write_bytes(path.read_bytes()[:2000])
            ExchangeSubmit(directories, Authenticator(), **settings).start()
