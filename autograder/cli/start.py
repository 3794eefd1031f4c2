"""Commands that need no course yet."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from autograder.cli.build import announce
from autograder.cli.common import progress_bar


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Make a private course with all the stock assignments and a fresh salt, and build it."""
    from autograder.build.build import build
    from autograder.build.scaffold import new_course, stock_ids

    course = new_course(folder, stock_ids())
    build(course, course.assignment_ids(), verified=announce)
    print(
        f"\nThe course is ready: cd {shlex.quote(str(folder))}\n"
        "Hand out a folder of release/ through your LMS, or set c.Exchange.root in nbgrader_config.py\n"
        "and run `nbgrader release_assignment one_step`."
    )


def demo(
    folder: Annotated[Path, typer.Option(help="Where the demo's course goes.")] = Path("autograder-demo"),
) -> None:
    """Run nbgrader's whole cycle on a simulated class, in a folder of its own."""
    from rich.console import Console
    from rich.table import Column, Table

    from autograder.simulation.demo import ASSIGNMENT, run_demo

    with progress_bar("Demo") as progress:
        outcome = run_demo(folder, progress)
    columns = ("student", Column("score", justify="right"), "status", "what the student is told")
    table = Table(*columns, title=f"{ASSIGNMENT}: {len(outcome.results)} simulated students", box=None)
    for result in outcome.results.values():
        lost = {
            name: mark.mistake or mark.verdict for name, mark in result.exercises.items() if mark.verdict != "right"
        }
        told = ", ".join(f"{name}: {why}" for name, why in lost.items()) or "all right"
        told = "nothing answered" if list(lost.values()) == ["blank"] * len(result.exercises) else told
        score = "" if result.score is None else f"{result.score:g}/{result.max_score:g}"
        table.add_row(result.student, score, result.status, " ".join(result.concerns) or told)
    Console(markup=False, highlight=False).print(table)
    print("\nOpen these:")
    for title, path in outcome.pages.items():
        print(f"  {title:<22}{path}")
