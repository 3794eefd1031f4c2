"""Every place that shows a score, read as a person would read it."""

import json
import warnings
from contextlib import chdir, redirect_stdout, suppress
from io import StringIO

from nbgrader.apps.api import NbGraderAPI
from nbgrader.utils import notebook_hash

from autograder.cli.grading import grade
from autograder.errors import CourseError
from autograder.lms.export import export
from autograder.pages.class_report import write_report
from autograder.plugins.export import GradesExport
from tests.lms.downloads import read_csv
from tests.pages.pages import ID, parsed, words

DUE, LATE = "2026-10-05 12:00:00 UTC", "2026-10-06 15:00:00 UTC"
ZERO_PENALTY = "c.LateSubmissionPlugin.penalty_method = 'zero'"


def formgrader(course):
    """What Formgrader's buttons call."""
    opened = course.open()
    return NbGraderAPI(opened.directories, config=opened.config)


def set_due(course, due):
    with course.open().gradebook() as gradebook:
        gradebook.update_or_create_assignment(ID, duedate=due)


def flagged(course, student):
    with course.open().gradebook() as gradebook:
        grades = gradebook.find_submission_notebook(ID, ID, student).grades
        return {grade.name.removeprefix("test_") for grade in grades if grade.needs_manual_grade}


def terminal(course, as_json=False):
    with chdir(course.root), redirect_stdout(StringIO()) as printed:
        grade(ID, jobs=1, as_json=as_json)
    return printed.getvalue()


def final_scores(course):
    return {each["student"]: each["final_score"] for each in map(json.loads, terminal(course, True).splitlines())}


def released(course):
    """Presses Release Feedback. Gives the pages that this puts in the exchange, by student."""
    outbox = course.root / "exchange/gradient-descent/feedback"
    for page in outbox.glob("*"):
        page.unlink()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # nbgrader misspells a keyword
        formgrader(course).release_feedback(ID)
    secrets = {path.parts[-3]: path.read_text() for path in course.root.glob(f"autograded/*/{ID}/*secret.txt")}
    pages = {
        student: outbox / f"{notebook_hash(secret=each, notebook_id=ID)}.html" for student, each in secrets.items()
    }
    pages = {student: parsed(path) for student, path in pages.items() if path.exists()}
    assert len(pages) == len(list(outbox.glob("*")))
    return pages


def report(course):
    return parsed(write_report(course.open(), ID))


def exports(course):
    """Each student's score, on which `autograder export` and `nbgrader export` must agree."""
    opened = course.open()
    with opened.gradebook() as gradebook:
        GradesExport(config=opened.config, to=str(course.root / "grades.csv")).export(gradebook)
    ours, theirs = (
        {row["student_id"]: float(row["score"]) if row["score"] else None for row in read_csv(path)}
        for path in (export(opened, ID, missing_as_zero=True).path, course.root / "grades.csv")
    )
    assert ours == theirs
    return ours


def shown(course):
    """By student: the released page's total, the report's entry and the exports' score. None where there is none."""
    totals = {student: words(page.find(id="total")) for student, page in released(course).items()}
    listed = {}
    with suppress(CourseError):  # nobody is graded
        listed = dict(map(words, row.find_all("td")[:2]) for row in report(course).select(".students tr"))
    return {student: (totals.get(student), listed.get(student), each) for student, each in exports(course).items()}


def final(score):
    return f"{score:g} / 15", f"{score:g}", score


def so_far(score):
    return f"{score:g} / 15 so far", f"{score:g} so far", None


NOT_GRADED_YET, UNGRADED = (None, "not graded yet", None), ("Not graded", "ungraded", None)
