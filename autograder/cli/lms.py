"""Commands that exchange files with an LMS."""

from pathlib import Path
from typing import Annotated

import typer

from autograder.cli.common import AssignmentId, IdOrTerm, Term, Threshold, open_course, require_id_or_term, say
from autograder.errors import CourseError

_SHEET = "Moodle's grading worksheet or Canvas's gradebook export (CSV)"


def roster(
    file: Annotated[Path, typer.Argument(metavar="CSV", help="The class list, saved as CSV UTF-8.")],
    id_column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The column with the IDs, if it is not found or not the one.")
    ] = None,
) -> None:
    """Put a class list on the roster: IDs, names and e-mail addresses.

    It prints which columns it read. Running it again adds and corrects students, and removes nobody.
    """
    from autograder.lms.roster import import_roster

    say(import_roster(open_course(), file, id_column))


def collect(
    assignment: AssignmentId,
    archive: Annotated[Path, typer.Argument(metavar="ZIP", help="All submissions, as Moodle or Canvas gave them.")],
    sheet: Annotated[
        Path | None, typer.Option(metavar="CSV", help=f"{_SHEET}. It says who is who, and fills an empty roster.")
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option(
            metavar="ZONE", help="The zone of your Moodle profile, such as Europe/Paris, to read the worksheet's times."
        ),
    ] = None,
    match: Annotated[
        list[str] | None,
        typer.Option(metavar="LMS_ID=STUDENT", help="Say who someone is on the roster. Remembered; can be repeated."),
    ] = None,
    enrol: Annotated[bool, typer.Option("--enrol", help="Add the sheet's people who are not on the roster.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take this download's files and lateness over what was collected before.")
    ] = False,
    groups: Annotated[
        Path | None, typer.Option(metavar="CSV", help="For a group assignment in Canvas: the list of its group set.")
    ] = None,
    default_group: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="If asked: Moodle's name for those in no group, or 'none'. Remembered."),
    ] = None,
) -> None:
    """Put a Moodle or Canvas download into submitted/, matched to the roster.

    It lists whoever it could not match. Collecting again is harmless: a resubmission takes the place of the
    earlier work, which is kept. Lateness comes from Canvas's LATE flag, or from Moodle's worksheet.
    """
    from autograder.lms.collect import collect as run
    from autograder.lms.summaries import collected_lines

    course, chosen = open_course(assignment), _pairs(match or [])
    done = run(
        course,
        assignment,
        archive,
        sheet=sheet,
        timezone=timezone,
        match=chosen,
        enrol=enrol,
        replace=replace,
        groups=groups,
        default_group=default_group,
    )
    say(collected_lines(done))
    if not (done.new or done.replaced or done.unchanged):
        raise CourseError("Nobody in the download could be matched to the roster.")


def export(
    assignment: IdOrTerm = None,
    term: Term = False,
    threshold: Threshold = None,
    sheet: Annotated[
        Path | None, typer.Option(metavar="CSV", help=f"{_SHEET}. A copy is filled in, ready to upload.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The assignment's title in Canvas, if it differs from ID.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="CSV", help="By default grades-ID.csv, grades-ID-LMS.csv or grades-term.csv."
        ),
    ] = None,
    feedback: Annotated[
        bool, typer.Option("--feedback", help="Also zip the feedback pages for upload, as reports/ID-feedback.zip.")
    ] = False,
    missing_as_zero: Annotated[
        bool, typer.Option("--missing-as-zero", help="Give 0 to whoever handed in nothing.")
    ] = False,
) -> None:
    """Write the scores as a plain CSV, or into the LMS's own sheet.

    Scores are the gradebook's, with manual marks, extra credit and late penalties. A submission that is
    ungraded or not fully marked is left empty, never 0, and listed with the reason.

    With --term, each student has one row: every assignment's score, the total, the percentage, whether the
    threshold is met, and whether all of that is final.
    """
    from autograder.lms.export import export as run
    from autograder.lms.summaries import exported_lines
    from autograder.lms.term_export import export_term

    require_id_or_term(assignment, term, threshold)
    if assignment is None:
        if sheet or column or feedback:
            raise CourseError("--sheet, --column and --feedback are for one assignment, not for --term.")
        say(export_term(open_course(), output, threshold))
        return
    say(exported_lines(run(open_course(assignment), assignment, sheet, column, output, feedback, missing_as_zero)))


def _pairs(matches: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in matches:
        account, _, student = (part.strip() for part in text.partition("="))
        if not account or not student:
            raise CourseError(f"--match takes LMS_ID=STUDENT, such as 1234=s1, not {text!r}.")
        if account in pairs or student in pairs.values():
            raise CourseError(f"--match {text} names someone for the second time.")
        pairs[account] = student
    return pairs
