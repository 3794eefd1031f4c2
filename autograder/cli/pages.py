"""Commands that write pages."""

from pathlib import Path
from typing import Annotated

import typer

from autograder.cli.common import AssignmentId, open_course
from autograder.errors import CourseError


def report(
    assignment: AssignmentId,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write the page. By default, reports/ID.html."),
    ] = None,
) -> None:
    """Write one page on what to reteach, and print its path.

    It shows the commonest mistakes and who made them, the submissions that need a look, the scores, each
    exercise's difficulty, and unrecognised wrong answers grouped by likeness. Grade first. The page names
    students, so it is for staff only.
    """
    from autograder.pages.class_report import write_report

    if output and output.is_dir():
        raise CourseError(f"{output} is a folder. Name a file, such as {output / assignment}.html.")
    print(write_report(open_course(), assignment, output))
