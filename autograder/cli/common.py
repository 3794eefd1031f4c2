"""What several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.course.course import Course

AssignmentId = Annotated[str, typer.Argument(metavar="ID", help="The assignment, as named in assignments/ or source/.")]
IdOrTerm = Annotated[str | None, typer.Argument(metavar="[ID]", help="The assignment, unless --term is given.")]
Term = Annotated[bool, typer.Option("--term", help="The whole term, in place of one assignment.")]
Threshold = Annotated[
    float | None, typer.Option(metavar="PERCENT", help="With --term: what to reach. By default c.Autograder.threshold.")
]


def require_id_or_term(assignment: str | None, term: bool, threshold: float | None) -> None:
    if term == (assignment is not None):
        raise CourseError("Name one assignment, or give --term for all of them.")
    if threshold is not None and not (term and 0 <= threshold <= 100):
        raise CourseError("--threshold goes with --term, and is a percentage from 0 to 100.")


def say(lines: list[str]) -> None:
    from autograder.pages.terminal import plain_text

    print("\n".join(map(plain_text, lines)))


def open_course(assignment: str | None = None) -> "Course":
    """Refuses an `assignment` that the course does not have."""
    from autograder.course.course import Course

    course = Course.open()
    if assignment is not None:
        course.require(assignment, or_stock=True)
    return course


def ids_in(text: str) -> list[str]:
    """Of a list such as `one_step,bce`. Never empty."""
    return list(dict.fromkeys(text.replace(",", " ").split())) or [text]


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """On stderr, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left")
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
