"""An instructor's term, from a wheel installed in a clean venv, away from this checkout."""

import base64
import bz2
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import closing
from datetime import datetime
from importlib.metadata import Distribution, distribution
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from autograder.course.course import Course
from autograder.model.table import assignment_key
from autograder.simulation.answers import AnswerKey
from autograder.simulation.notebooks import filled
from tests.lms.downloads import Handin, canvas_sheet, canvas_zip, moodle_sheet, moodle_zip, read_csv, simulated
from tests.preloaded import Preloaded
from tests.support import ASSIGNMENTS, REPO

PROMPT, LATE, RESUBMITS, BROKEN, SNOOPS = PEOPLE = [simulated(number) for number in range(1, 6)]
# On one core, so that each command starts one worker. None of this package is loaded beforehand.
LIBRARIES = """
import os, matplotlib.pyplot, nbgrader.apps, numpy, pytest, sympy
os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
"""


def link_requirements(requirer, packages, extras=(), seen=None):
    """What pip would install with it, and no more, from this environment: an undeclared import still fails."""
    seen = set() if seen is None else seen
    for needed in map(Requirement, requirer.requires or ()):
        applies = not needed.marker or any(needed.marker.evaluate({"extra": each}) for each in ("", *extras))
        if applies and needed not in seen:
            seen.add(needed)
            found = distribution(needed.name)
            assert needed.specifier.contains(found.version, prereleases=True), needed
            for top in {file.parts[0] for file in found.files} - {"..", "__pycache__", *os.listdir(packages)}:
                (packages / top).symlink_to(found.locate_file(top))
            link_requirements(found, packages, needed.extras, seen)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    home = tmp_path_factory.mktemp("instructor")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}
    environment["PATH"] = os.defpath  # the venv is not activated, and nothing of this checkout's is on PATH
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", home, REPO], check=True, capture_output=True)
    venv.create(home / "venv", symlinks=True)
    python, [packages] = home / "venv/bin/python", home.glob("venv/lib/*/site-packages")
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *home.glob("*.whl")]
    subprocess.run(install, check=True, capture_output=True)
    link_requirements(Distribution.at(*packages.glob("*.dist-info")), packages)
    (home / "venv/share").symlink_to(Path(sysconfig.get_path("data"), "share"))
    for script in ("nbgrader", "alembic"):
        copy = Path(shutil.copy(Path(sysconfig.get_path("scripts"), script), python.parent))
        copy.write_text(f"#!{python}\n{copy.read_text()}")

    def run(program, *arguments, cwd=home):
        with preloaded.running(python.with_name(program), *arguments, cwd=cwd, log=home / "log"):
            pass
        return (home / "log").read_text()

    with closing(Preloaded(python, LIBRARIES, environment)) as preloaded:
        yield SimpleNamespace(home=home, environment=environment, run=run)


@pytest.fixture(scope="module")
def term(installed):
    root = installed.home / "my course"
    command = [installed.home / "venv/bin/autograder", "init", root]
    done = subprocess.run(command, cwd=installed.home, env=installed.environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    with open(root / "nbgrader_config.py", "a") as config:
        config.write('c.LateSubmissionPlugin.penalty_method = "zero"\n')

    def notebook(assignment, person, **changes):
        key = AnswerKey(Course.open(root), assignment)
        answers = {name: key.right(name, person.login) for name in key.exercises} | changes
        return filled(root / "release" / assignment / f"{assignment}.ipynb", person.login, answers)

    return SimpleNamespace(root=root, notebook=notebook, run=lambda *command: installed.run(*command, cwd=root))


def test_the_demo(installed):
    printed = installed.run("autograder", "demo")
    assert "30 simulated students" in printed
    assert all(word in printed for word in ("15/15", "lost_factor_2", "follow-through", "timeout", "ungraded"))
    pages = printed.partition("Open these:\n")[2].splitlines()
    assert len(pages) == 4
    assert all(os.path.getsize(line[line.index("/") :]) for line in pages)
    with open(pages[2][pages[2].index("/") :], encoding="utf-8") as report:
        assert 'class="alike"' not in report.read()


def test_init_makes_a_private_built_course_with_its_own_salt(term):
    assert sorted(path.name for path in (term.root / "release").iterdir()) == ASSIGNMENTS
    assert term.root.stat().st_mode & 0o077 == 0
    assert len(Course.open(term.root).settings.salt) == 32


def but_for_the_salt(root, assignment):
    """The released files, with the notebook's folded cell unpacked."""
    key, files = assignment_key(Course.open(root).settings.salt, assignment).encode(), {}
    for path in (root / "release" / assignment).glob("*.*"):
        unpacked = re.sub(
            rb'b64decode\(\\"([^\\]+)', lambda found: bz2.decompress(base64.b64decode(found[1])), path.read_bytes()
        )
        files[path.name] = re.sub(rb'"edition": "\w+"', b"", unpacked).replace(key, b"")
    return files


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_what_init_has_verified_is_this_repositorys_release(term, assignment):
    assert but_for_the_salt(term.root, assignment) == but_for_the_salt(REPO, assignment)


def test_a_week_on_moodle_and_a_week_on_canvas(installed, term):
    [solution] = installed.home.glob("venv/lib/*/site-packages/autograder/stock/assignments/one_step/solution.py")
    attempts = [f"open({str(solution)!r}).read()", "import autograder.stock.assignments.one_step.solution"]
    snooping = "w_next = (7, 7)\n" + "".join(
        f"try:\n    {attempt}\n    w_next = (0.4, -0.2)\nexcept Exception:\n    pass\n" for attempt in attempts
    )
    early, late = datetime(2026, 10, 5, 23, 0), datetime(2026, 10, 6, 0, 30)

    def moodle(resubmitted):
        second_try = {} if resubmitted else {"w_next": "w_next = (0.2, -0.1)"}
        handins = [
            Handin(PROMPT, {"one_step (1).ipynb": term.notebook("one_step", PROMPT)}, early),
            Handin(LATE, {"one_step.ipynb": term.notebook("one_step", LATE)}, late),
            Handin(
                RESUBMITS,
                {"one_step.ipynb": term.notebook("one_step", RESUBMITS, **second_try)},
                early.replace(minute=30 if resubmitted else 0),
            ),
            Handin(BROKEN, {"one_step.ipynb": json.dumps(term.notebook("one_step", BROKEN))[:999]}, early),
            Handin(SNOOPS, {"one_step.ipynb": term.notebook("one_step", SNOOPS, w_next=snooping)}, early),
        ]
        download, sheet = moodle_zip(term.root / "all.zip", handins), moodle_sheet(term.root / "sheet.csv", handins)
        term.run("autograder", "collect", "one_step", download, "--sheet", sheet, "--timezone", "Europe/Paris")
        return term.run("autograder", "grade", "one_step")

    term.run("autograder", "due", "one_step", "2026-10-05 11:59 PM Europe/Paris")
    assert "sim4: ungraded" in moodle(resubmitted=False)
    assert "sim3: w_next 0 → 2" in moodle(resubmitted=True)
    term.run("autograder", "report", "one_step")
    term.run("autograder", "export", "one_step", "--sheet", "sheet.csv", "--feedback")
    grades = [row["Grade"] for row in read_csv(term.root / "grades-one_step-moodle.csv")]
    assert [float(each) if each else None for each in grades] == [100, 0, 100, None, 86.67]
    assert len(zipfile.ZipFile(term.root / "reports/one_step-feedback.zip").namelist()) == 5
    assert "sim4" in (term.root / "reports/one_step.html").read_text()

    def bce(person, **changes):
        return term.notebook("bce", person, **changes)

    handins = [
        Handin(PROMPT, {"bce.ipynb": bce(PROMPT)}),
        Handin(LATE, {"bce.ipynb": bce(LATE)}, late=True),
        Handin(RESUBMITS, {"bce.ipynb": bce(RESUBMITS, dloss_dz="dloss_dz = y - p"), "bce-1.ipynb": bce(RESUBMITS)}),
        Handin(BROKEN, {"bce.pdf": b"%PDF-1.7"}),
        Handin(SNOOPS, grade="EX"),
    ]
    term.run("nbgrader", "db", "assignment", "add", "bce", "--duedate=2026-10-12 23:59:59 Europe/Paris")
    term.run("autograder", "collect", "bce", canvas_zip(term.root / "submissions.zip", handins))
    term.run("nbgrader", "autograde", "bce")
    term.run("autograder", "export", "bce", "--sheet", canvas_sheet(term.root / "canvas.csv", handins, title="BCE"))
    grades = [row["BCE (901)"] for row in read_csv(term.root / "grades-bce-canvas.csv")[2:]]
    assert ([float(each) for each in grades[:3]], grades[3:]) == ([100, 0, 100], ["", "EX"])

    term.run("nbgrader", "export")
    scores = {(row["assignment"], row["student_id"]): row["score"] for row in read_csv(term.root / "grades.csv")}
    assert {student for _, student in scores} == {person.login for person in PEOPLE}
    assert (scores["one_step", "sim1"], scores["one_step", "sim4"], scores["bce", "sim4"]) == ("15.0", "", "")
