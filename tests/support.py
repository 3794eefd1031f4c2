"""A throwaway course, driven through the real commands."""

import gc
import hashlib
import json
import logging
import multiprocessing
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from nbgrader.apps import nbgraderapp

from autograder.cli import main as cli
from autograder.course.course import Course
from autograder.diagnosis import functions, ordinary, search
from autograder.grading.whole_class import grade_class
from autograder.simulation.answers import AnswerKey
from autograder.simulation.notebooks import filled, save

REPO = Path(__file__).resolve().parents[1]
ASSIGNMENTS = sorted(path.parent.name for path in REPO.glob("assignments/*/template.md"))
ENVIRONMENT = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}


@cache
def answer_key(assignment):
    """For this repository's salt, which every TestCourse shares."""
    return AnswerKey(Course.open(REPO), assignment)


def guides_examples():
    """The three files of each assignment that docs/authoring.md shows."""
    blocks = re.findall(r"(?ms)^(`{3,})(?:python|markdown)\n(.*?)^\1$", (REPO / "docs/authoring.md").read_text())
    texts, names = [text for _, text in blocks], ("solution.py", "test_hidden.py", "template.md")
    return [dict(zip(names, texts[start : start + 3], strict=True)) for start in range(0, len(texts), 3)]


def right_answers(assignment, student, style=0):
    key = answer_key(assignment)
    return {name: key.right(name, student, style) for name in key.exercises}


@cache
def _empty_gradebook():
    """Making one takes nbgrader seconds."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(REPO / "nbgrader_config.py", folder)
        Course.open(Path(folder)).gradebook().close()
        return Path(folder, "gradebook.db").read_bytes()


@cache
def _gradebook_with(assignment):
    with tempfile.TemporaryDirectory() as folder:
        grade_class(TestCourse(Path(folder), assignment).open(), assignment)
        return Path(folder, "gradebook.db").read_bytes()


@contextmanager
def short_searches():
    """For tests of other things than the search. An answer that no edit mends would take its whole budget."""

    def find_mend(source, candidates, judge, budget=search.BUDGET, depth=3):
        return search.find_mend(source, candidates, judge, min(budget, 2 * search.BRIEF), depth)

    with pytest.MonkeyPatch.context() as patch:
        for module in (functions, ordinary):
            patch.setattr(module, "find_mend", find_mend)
        yield


def _command_line(command, folder, environment, stdout, stderr):
    os.chdir(folder)
    os.environ.update(environment)
    os.dup2(stdout.fileno(), 1)
    os.dup2(stderr.fileno(), 2)
    tempfile.tempdir = None  # so that TMPDIR is read again
    sys.argv, sys.stdout, sys.stderr = command, stdout, stderr
    gc.freeze()  # or a collection would copy every page that the test has filled
    logging.root.handlers.clear()
    {"nbgrader": nbgraderapp.main, "autograder": cli.main}[command[0]]()


def start_command(command, folder, environment, stdout, stderr):
    process = multiprocessing.get_context("fork").Process(
        target=_command_line, args=(command, folder, environment, stdout, stderr)
    )
    process.start()
    return process


class TestCourse:
    """A copy of some of this repository's built assignments, which the first grading enters in the gradebook."""

    __test__ = False

    def __init__(self, root, *assignments, config=""):
        self.root = root
        for assignment in assignments:
            for folder in ("assignments", "source", "release"):
                shutil.copytree(REPO / folder / assignment, root / folder / assignment)
        (root / "exchange").mkdir(parents=True)
        shutil.copy(REPO / "nbgrader_config.py", root)
        (root / "gradebook.db").write_bytes(_empty_gradebook())
        self.configure(f"c.Exchange.root = {str(root / 'exchange')!r}\nc.Exchange.cache = {str(root / 'cache')!r}")
        self.configure(config)

    def entered(self, assignment):
        """A new course whose gradebook has this assignment already. That takes nbgrader longer than a small class."""
        (self.root / "gradebook.db").write_bytes(_gradebook_with(assignment))
        return self

    def configure(self, lines):
        with open(self.root / "nbgrader_config.py", "a", encoding="utf-8") as config:
            config.write(lines + "\n")

    def open(self):
        return Course.open(self.root)

    def run(self, *command, check=True, cwd=None, afresh=False, **environment):
        """Unless `afresh`, the command's real entry point runs in a fork, which spares it two seconds of imports."""
        command, cwd, environment = list(map(str, command)), cwd or self.root, ENVIRONMENT | environment
        if afresh:
            done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        else:
            with tempfile.TemporaryFile("w+") as stdout, tempfile.TemporaryFile("w+") as stderr:
                process = start_command(command, cwd, environment, stdout, stderr)
                process.join()
                stdout.seek(0)
                stderr.seek(0)
                done = subprocess.CompletedProcess(command, process.exitcode, stdout.read(), stderr.read())
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def nbgrader(self, *arguments, **options):
        return self.run("nbgrader", *arguments, **options)

    def notebook(self, assignment, student, answers=None):
        """The released notebook with these answers; by default, the right ones."""
        answers = right_answers(assignment, student) if answers is None else answers
        return filled(self.root / "release" / assignment / f"{assignment}.ipynb", student, answers)

    def submit(self, assignment, student, answers=None, timestamp=None):
        folder = self.root / "submitted" / student / assignment
        save(self.notebook(assignment, student, answers), folder / f"{assignment}.ipynb")
        if timestamp:
            (folder / "timestamp.txt").write_text(timestamp)
        return folder

    def grade(self, assignment, *options):
        """What `autograder grade --json` prints, by student."""
        lines = self.run("autograder", "grade", assignment, "--json", *options).stdout.splitlines()
        return {result["student"]: result for result in map(json.loads, lines)}

    def marks(self, assignment, answers_by_student):
        """Grades these answers, and gives each its (mistake's name or else verdict, score), by student and exercise."""
        if assignment in ASSIGNMENTS and (self.root / "gradebook.db").read_bytes() == _empty_gradebook():
            self.entered(assignment)
        for student, answers in answers_by_student.items():
            self.submit(assignment, student, answers)
        results = grade_class(self.open(), assignment, jobs=1).results
        return {
            student: {
                name: (mark.mistake or mark.verdict, mark.score)
                for name, mark in results[student].exercises.items()
                if name in answers
            }
            for student, answers in answers_by_student.items()
        }

    def auto_scores(self, assignment):
        """The gradebook's automatic scores, by student and graded cell."""
        with self.open().gradebook() as gradebook:
            return {
                submission.student_id: {grade.name: grade.auto_score for grade in submission.notebooks[0].grades}
                for submission in gradebook.assignment_submissions(assignment)
            }


def snapshot(root):
    """Every file's content and mode, by its path."""
    paths = [
        path for path in root.rglob("*") if path.is_file() and not {"__pycache__", ".autograder.lock"} & {*path.parts}
    ]
    return {
        str(path.relative_to(root)): (hashlib.md5(path.read_bytes()).digest(), path.stat().st_mode) for path in paths
    }


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def not_right(marks):
    """Of what `TestCourse.marks` gives, all that is not simply right."""
    assert all(marks.values())
    return {(s, name): mark for s, each in marks.items() for name, mark in each.items() if mark[0] != "right"}


def class_of(slips, student=lambda name, number: f"slip{number}"):
    """Spreads each exercise's (code, mistake, score) triples over students: their answers, and the marks to expect."""
    answers, expected = defaultdict(dict), defaultdict(dict)
    for name, triples in slips.items():
        for number, (code, *mark) in enumerate(triples):
            answers[student(name, number)][name], expected[student(name, number)][name] = code, tuple(mark)
    return answers, expected
