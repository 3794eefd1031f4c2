"""Commands for a running course that give no marks."""

import logging
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import Annotated

import typer

from autograder.cli.common import AssignmentId, IdOrTerm, Term, Threshold, open_course, require_id_or_term
from autograder.errors import CourseError

_EXAMPLE = '"2030-01-10 23:59 Europe/Paris"'


def due(
    assignment: AssignmentId,
    when: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WHEN]", help=f"A date, a time and a zone, such as {_EXAMPLE}."),
    ] = None,
) -> None:
    """Set an assignment's due date, or with no WHEN show it.

    It prints what it understood. A date that has two readings is refused, with the cause.
    """
    from autograder.course.deadlines import due_date
    from autograder.course.lms_folder import flagged_late
    from autograder.course.scores import grading_command
    from autograder.course.times import due_time

    course = open_course(assignment)
    if not when:
        with course.gradebook() as gradebook:
            known = due_date(gradebook, assignment)
        how = f"has no due date. To set one: autograder due {assignment} {_EXAMPLE}"
        print(assignment, _is_due(known.replace(tzinfo=UTC), course.timezone) if known else how)
        return
    text = " ".join(when)
    try:
        time = due_time(text, course.timezone)
    except ValueError as error:
        raise CourseError(f"{text!r} is not taken as a due date. {error}") from None
    with course.exclusive(), course.gradebook() as gradebook:
        before = due_date(gradebook, assignment)
        after = gradebook.update_or_create_assignment(assignment, duedate=time.astimezone(UTC)).duedate
    print(assignment, _is_due(time, time.tzinfo))
    if after != before and course.submitters(assignment):
        if flagged_late(course, assignment):
            print("Canvas's LATE flags count for this date once you collect a new download with --replace.")
        print(f"{grading_command(course, assignment)} updates any penalty.")


def _is_due(time: datetime, zone: tzinfo | None) -> str:
    local, utc = time.astimezone(zone or UTC), time.astimezone(UTC)
    offset = f" (UTC{local.isoformat()[-6:]}), which is {utc:%Y-%m-%d %H:%M:%S}" if local.utcoffset() else ""
    return f"is due on {local:%A %-d %B %Y at %H:%M:%S}{offset} UTC."


def report(
    assignment: IdOrTerm = None,
    term: Term = False,
    threshold: Threshold = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write the page. By default, reports/ID.html."),
    ] = None,
) -> None:
    """Write one page on what to reteach, and print its path.

    It shows the commonest mistakes and who made them, the submissions that need a look, the scores, each
    exercise's difficulty, and unrecognised wrong answers grouped by likeness. Grade first. The page names
    students, so it is for staff only.

    With --term, it writes reports/term.html: the term's table, who is falling behind, and which mistakes recur.
    """
    from autograder.pages.class_report import write_report
    from autograder.pages.term_report import write_term_report

    require_id_or_term(assignment, term, threshold)
    if output and output.is_dir():
        raise CourseError(f"{output} is a folder. Name a file, such as {output / (assignment or 'term')}.html.")
    if assignment is None:
        print(write_term_report(open_course(), output, threshold))
        return
    print(write_report(open_course(), assignment, output))


def feedback(assignment: AssignmentId) -> None:
    """Write each student's page into feedback/, where `nbgrader release_feedback` finds it."""
    from autograder.course.scores import read_scores
    from autograder.pages.feedback import write_pages

    course = open_course()
    course.require(assignment)
    with course.exclusive(), course.gradebook() as gradebook:
        scores = [score for score in read_scores(course, gradebook, assignment).values() if score.handed_in]
        if not (pages := sum(score.result is not None for score in scores)):
            raise CourseError(
                f"No submission of {assignment} has been graded here. Run `autograder grade {assignment}`."
            )
        write_pages(course, assignment, scores, logging.getLogger(__name__))
    print(f"{assignment}: {pages} of {len(scores)} submissions have a page in {course.feedback(assignment, '*')}.")
