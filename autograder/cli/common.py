"""What several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from autograder.course.course import Course

AssignmentId = Annotated[str, typer.Argument(metavar="ID", help="The assignment, as named in assignments/ or source/.")]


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
