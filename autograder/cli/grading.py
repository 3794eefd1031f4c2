"""Commands that give marks."""

import json
import logging
import sys
from datetime import timedelta
from typing import Annotated

import typer

from autograder.cli.common import AssignmentId, open_course, progress_bar
from autograder.errors import CourseError


def grade(
    assignment: AssignmentId,
    force: Annotated[bool, typer.Option("--force", help="Grade everyone again, changed or not.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Worker processes. By default, one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every submission's marks, one object a line.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Then find why answers are wrong: up to seconds each.")
    ] = False,
) -> None:
    """Grade what is new or outdated, into the gradebook and autograded/.

    Manual scores and comments are kept. After a regrade, it lists whose marks moved.
    """
    from autograder.diagnosis.whole_class import explained
    from autograder.grading.whole_class import grade_class
    from autograder.pages.terminal import change_lines, headline, install_lines, lateness_note, status_lines

    course = open_course()
    course.require(assignment)
    if not course.submitters(assignment):
        raise CourseError(f"Nobody has a submission of {assignment} in submitted/. Collect them first.")
    logging.basicConfig(format="%(message)s")
    with progress_bar(f"Grading {assignment}") as progress:
        summary = grade_class(course, assignment, force=force, jobs=jobs, progress=progress)

    results = summary.results
    if explain:
        with progress_bar("Explaining") as progress:
            results = explained(course, assignment, results.values(), logging.getLogger(__name__), jobs, progress)
    if as_json:
        for student, result in results.items():
            public, score = result.public(), summary.scores[student]
            public["notes"] += [lateness_note(score)] if score.seconds_late else []
            public["notes"] += ["Excused, so there is no final score."] if score.excused else []
            print(json.dumps(public | {"final_score": score.final}))
    lines = headline(assignment, summary)
    for title, found in (("Needs a look:", status_lines(summary)), ("Marks that moved:", change_lines(summary))):
        lines += [title, *(f"  {line}" for line in found)] if found else []
    print("\n".join(lines + install_lines(summary)), file=sys.stderr if as_json else sys.stdout)


def preview(
    assignment: AssignmentId,
    student: Annotated[str, typer.Argument(help="The ID that the student types into the notebook.")],
) -> None:
    """Show a student's numbers, the solutions, and what each known mistake would give."""
    from autograder.build.preview import preview_lines

    if not student.strip():
        raise CourseError("The student ID is blank.")
    print("\n".join(preview_lines(open_course(), assignment, student)))


def waive(
    assignment: AssignmentId,
    exercise: Annotated[str, typer.Argument(help="The exercise's name, such as exact_rate, or a test cell's id.")],
    undo: Annotated[bool, typer.Option("--undo", help="Let the exercise count again.")] = False,
) -> None:
    """Give everyone who handed in an exercise's full points, from the next grading on."""
    from autograder.course.waivers import set_waiver

    course = open_course()
    set_waiver(course, course.manifest(assignment), exercise, not undo)
    print(f"{exercise} {'counts again' if undo else 'is waived'}. `autograder grade {assignment}` updates the marks.")


def extend(
    assignment: AssignmentId,
    student: Annotated[str, typer.Argument(help="The student's ID in the gradebook.")],
    days: Annotated[float, typer.Option(min=0, max=1000, help="Days after the due date; 0 takes an extension back.")],
) -> None:
    """Give one student a later due date, before or after they hand in."""
    from autograder.course.extensions import grant_extension

    due = grant_extension(open_course(), assignment, student, timedelta(days=days))
    print(f"{student} has until {due:%Y-%m-%d %H:%M} UTC.")
