"""The `autograder` command. Each command imports what it needs, so that --help is quick."""

import sys
from collections.abc import Callable

import typer

from autograder.cli import authoring, grading, lms, reports, start
from autograder.errors import CourseError, GraderError

app = typer.Typer(
    help="Build, grade and report on the course in the current folder.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
PANELS: dict[str, list[Callable[..., None]]] = {
    "Start": [start.demo, start.init],
    "Write assignments": [authoring.new, authoring.build, authoring.mutate],
    "Teach": [grading.grade, grading.preview, grading.waive, *reports.COMMANDS],
    "Moodle and Canvas": lms.COMMANDS,
}
for panel, commands in PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)


def main() -> None:
    try:
        app()
    except (CourseError, GraderError, OSError) as error:
        sys.exit(f"autograder: {error}")
