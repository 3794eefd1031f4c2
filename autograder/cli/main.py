"""The `autograder` command. Each command imports what it needs, so that --help is quick."""

import sys
from collections.abc import Callable

import typer

from autograder.build.collector import collect_seldom
from autograder.cli import build, copies, decide, grading, lms, teach, upgrade

# nbformat's schema library would spend a second on a parser for a kind of address that no notebook has.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

app = typer.Typer(
    help="Build, grade and report on the course in the current folder.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
)
app.callback()(upgrade.version)


def _add(panel: str, *commands: Callable[..., None], **settings: bool) -> None:
    for command in commands:
        app.command(rich_help_panel=panel, context_settings=settings)(command)


_add("Start", build.demo, build.init, build.adopt, upgrade.upgrade)
_add("Write assignments", build.new, build.build, build.mutate)
_add("Teach", lms.roster)
_add("Teach", teach.due, ignore_unknown_options=True)  # an offset such as -05:00 is no option
_add(
    "Teach", grading.grade, teach.feedback, teach.report, copies.copies, grading.preview, grading.waive, grading.extend
)
_add("Decide", decide.late, decide.excuse, decide.mark, decide.accept, decide.group)
_add("Decide", decide.received, ignore_unknown_options=True)
_add("Moodle and Canvas", lms.collect, lms.export)


def main() -> None:
    collect_seldom()
    try:
        app()
    except Exception as error:
        from autograder.course.failures import one_line

        if not (line := one_line(error)):
            raise
        sys.exit(f"autograder: {line}")
