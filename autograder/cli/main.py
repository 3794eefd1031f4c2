"""The `autograder` command. Each command imports what it needs, so that --help is quick."""

import sys
from collections.abc import Callable

import typer

from autograder.cli import authoring, grading, lms, reports
from autograder.errors import CourseError, GraderError

app = typer.Typer(
    help="Build, grade and report on the course in the current folder.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
COMMANDS: list[Callable[..., None]] = [
    authoring.build,
    grading.grade,
    *lms.COMMANDS,
    *reports.COMMANDS,
    authoring.mutate,
]
for command in COMMANDS:
    app.command()(command)


def main() -> None:
    try:
        app()
    except (CourseError, GraderError, OSError) as error:
        sys.exit(f"autograder: {error}")
