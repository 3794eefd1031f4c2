"""The `autograder` command. Each command imports what it needs, so that --help is quick."""

import sys
from collections.abc import Callable

import typer

from autograder.cli import authoring, grading, lms, reports, start
from autograder.errors import CourseError, GraderError

# nbformat's schema library would spend a second on a parser for a kind of address that no notebook has.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

app = typer.Typer(
    help="Build, grade and report on the course in the current folder.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)


def _add(panel: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(rich_help_panel=panel)(command)


_add("Start", start.demo, start.init)
_add("Write assignments", authoring.new, authoring.build, authoring.mutate)
_add("Teach", grading.grade, reports.report, grading.preview, grading.waive, grading.extend)
_add("Moodle and Canvas", lms.collect, lms.export)


def main() -> None:
    try:
        app()
    except (CourseError, GraderError, OSError) as error:
        sys.exit(f"autograder: {error}")
