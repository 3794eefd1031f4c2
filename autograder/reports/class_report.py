"""The page that says what to reteach."""

import statistics
from collections import defaultdict
from pathlib import Path

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.results import load_results
from autograder.errors import CourseError
from autograder.grading.preparation import released_blueprint
from autograder.reports.attention import calls_for_attention
from autograder.reports.likeness import WrongAnswer, group_by_likeness
from autograder.reports.outline import Outline
from autograder.reports.own_work import read_own_work
from autograder.reports.pages import render
from autograder.reports.reteaching import commonest_mistakes, difficulties, distribution
from autograder.reports.standing import read_standings
from autograder.result import Result


def write_report(course: Course, assignment: str, path: Path | None = None) -> Path:
    """Into reports/ID.html, unless another path is given."""
    page = _page(course, assignment)
    path = path or course.root / "reports" / f"{assignment}.html"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, page.encode())
    return path


def _page(course: Course, assignment: str) -> str:
    outline = Outline(released_blueprint(course, assignment))
    stored = load_results(course, assignment)
    standings = read_standings(course, assignment) if stored else {}
    results = {student: result for student, result in stored.items() if student in standings}
    if not results:
        raise CourseError(f"No submission of {assignment} has been graded. Run `autograder grade {assignment}`.")
    marked = [result for result in results.values() if result.exercises]
    scores = [score for student in results if (score := standings[student].score) is not None]
    out_of = max(standings[student].out_of for student in results)
    submitters = course.submitters(assignment)
    calls = calls_for_attention(submitters, results, standings, assignment)
    wrong = _unrecognised(course, assignment, outline, marked)
    return render(
        "report.html",
        outline=outline,
        standings=standings,
        submitted=len(submitters),
        marked=len(marked),
        late=sum(standings[student].seconds_late > 0 for student in results),
        out_of=out_of,
        scores=scores,
        median=statistics.median(scores) if scores else None,
        bars=distribution(scores, out_of),
        mistakes=commonest_mistakes(marked, standings),
        difficulties=difficulties(outline, marked, standings),
        unrecognised={name: group_by_likeness(wrong[name]) for name in outline.parts if name in wrong},
        calls=calls,
        waiting=len({student for call in calls for student in call.students}),
    )


def _unrecognised(
    course: Course, assignment: str, outline: Outline, results: list[Result]
) -> dict[str, list[WrongAnswer]]:
    wrong = defaultdict(list)
    for result in results:
        marks = {name: m for name, m in result.exercises.items() if m.verdict in ("wrong", "error", "timeout")}
        work = read_own_work(course, assignment, result.student, outline) if marks else {}
        for name, mark in marks.items():
            source = "\n".join(cell.source for cell in work.get(name, []) if cell.is_code)
            wrong[name].append(WrongAnswer(result.student, mark, source))
    return wrong
