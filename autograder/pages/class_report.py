"""The page that says what to reteach."""

import logging
import statistics
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from autograder.copies.find import find_copies
from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.scores import Score, read_scores
from autograder.diagnosis.whole_class import explained
from autograder.errors import CourseError
from autograder.model.manifest import Manifest
from autograder.pages.attention import calls_for_attention
from autograder.pages.likeness import WrongAnswer, group_by_likeness
from autograder.pages.own_work import cells_of, read_own_work
from autograder.pages.render import render
from autograder.pages.reteaching import commonest_mistakes, difficulties, distribution, standing_marks


def write_report(course: Course, assignment: str, path: Path | None = None) -> Path:
    """Into reports/ID.html, unless another path is given."""
    page = _page(course, assignment)
    path = path or course.root / "reports" / f"{assignment}.html"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, page.encode())
    return path


def _page(course: Course, assignment: str) -> str:
    manifest = course.manifest(assignment)
    with course.gradebook() as gradebook:
        everyone = {
            each.student: each for each in read_scores(course, gradebook, assignment).values() if each.handed_in
        }
    if not (graded := [score for score in everyone.values() if score.result]):
        raise CourseError(f"No submission of {assignment} has been graded. Run `autograder grade {assignment}`.")
    results = explained(
        course, assignment, (score.result for score in graded if score.result), logging.getLogger(__name__)
    )
    graded = [replace(score, result=results[score.student]) for score in graded]
    scores = [score.final for score in everyone.values() if score.final is not None and not score.why_open]
    out_of = max(score.out_of for score in graded)
    calls = calls_for_attention(everyone.values())
    wrong = _unrecognised(course, assignment, manifest, graded)
    return render(
        "report.html",
        manifest=manifest,
        everyone=everyone,
        marked=sum(bool(score.result and score.result.exercises) for score in graded),
        late=sum(score.seconds_late > 0 for score in graded),
        out_of=out_of,
        scores=scores,
        not_final=sum(bool(score.why_open) for score in everyone.values()),
        excused=sum(score.excused for score in everyone.values()),
        median=statistics.median(scores) if scores else None,
        bars=distribution(scores, out_of),
        mistakes=commonest_mistakes(graded),
        difficulties=difficulties(manifest, graded),
        unrecognised={name: group_by_likeness(wrong[name]) for name in manifest.parts if name in wrong},
        calls=calls,
        copies=find_copies(course, assignment)[0],
        waiting=len({student for call in calls for student in call.students}),
    )


def _unrecognised(
    course: Course, assignment: str, manifest: Manifest, scores: list[Score]
) -> dict[str, list[WrongAnswer]]:
    wrong = defaultdict(list)
    for score in scores:
        marks = {name: m for name, m in standing_marks(score).items() if m.is_faulty and not m.named}
        work = read_own_work(course, assignment, score.student, manifest) if marks else {}
        for name, mark in marks.items():
            source = "\n".join(cell.source for cell in cells_of(manifest.parts[name], work) if cell.is_code)
            wrong[name].append(WrongAnswer(score.student, mark, source))
    return wrong
