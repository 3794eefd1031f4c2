"""Commands that make a course and its assignments."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.cli.common import ids_in, open_course, progress_bar
from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.build.compile import Compiled

Assignments = Annotated[
    list[str] | None, typer.Argument(metavar="[ID]...", help="Assignments. By default, all of them.")
]


def _announce(compiled: "Compiled") -> None:
    print(
        f"{compiled.assignment}: verified. {compiled.points:g} points, {len(compiled.rows)} variants, "
        f"{compiled.equalities} equalities, {len(compiled.mistakes)} mistakes."
    )
    for (exercise, mistake), count in compiled.mistakes.items():
        if count:
            print(f"  In {exercise}, {mistake} cannot be told from another answer on {count} of the variants.")
    for remark in compiled.remarks:
        print(f"  {remark}")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    only: Annotated[
        str | None, typer.Option(metavar="ID,ID", help="The stock assignments to take. By default, all of them.")
    ] = None,
) -> None:
    """Make a private course with the stock assignments and a fresh salt, and build it."""
    from autograder.build.build import build
    from autograder.build.scaffold import new_course
    from autograder.build.stock import record_todays_stock, stock_ids

    names = stock_ids() if only is None else ids_in(only)
    course = new_course(folder, names)
    try:
        build(course, course.assignment_ids(), verified=_announce)
    finally:
        record_todays_stock(course)  # `autograder build` can finish an interrupted run
    first = "one_step" if "one_step" in names else names[0]
    print(
        f"\nThe course is ready: cd {shlex.quote(str(folder))}\n"
        "Hand out a folder of release/ through your LMS, or set c.Exchange.root in nbgrader_config.py\n"
        f"and run `nbgrader release_assignment {first}`."
    )


def adopt() -> None:
    """In a course of your own: have `nbgrader autograde`, Formgrader, feedback and exports use this package.

    It adds a few lines to nbgrader_config.py. Delete them to go back.
    """
    from autograder.build.scaffold import adopt_course

    added, kept = adopt_course(open_course())
    print("\n  ".join(["Added to nbgrader_config.py:", *added]) if added else "This course is adopted already.")
    for setting in kept:
        print(f"Your own {setting} stays as it is.")


def demo(
    folder: Annotated[Path, typer.Option(help="Where the demo's course goes.")] = Path("autograder-demo"),
) -> None:
    """Run nbgrader's whole cycle on a simulated class, in a folder of its own."""
    from rich.console import Console
    from rich.table import Column, Table

    from autograder.simulation.demo import ASSIGNMENT, run_demo

    with progress_bar("Demo") as progress:
        results, pages = run_demo(folder, progress)
    columns = ("student", Column("score", justify="right"), "status", "what the student is told")
    table = Table(*columns, title=f"{ASSIGNMENT}: {len(results)} simulated students", box=None)
    for result in results.values():
        lost = {
            name: mark.mistake or mark.verdict for name, mark in result.exercises.items() if mark.verdict != "right"
        }
        told = ", ".join(f"{name}: {why}" for name, why in lost.items()) or "all right"
        told = "nothing answered" if list(lost.values()) == ["blank"] * len(result.exercises) else told
        score = "" if result.score is None else f"{result.score:g}/{result.max_score:g}"
        table.add_row(result.student, score, result.status, " ".join(result.concerns) or told)
    Console(markup=False, highlight=False).print(table)
    print("\nOpen these:")
    for title, path in pages.items():
        print(f"  {title:<22}{path}")


def new(assignment: Annotated[str, typer.Argument(metavar="ID", help="Its id: letters, digits and _.")]) -> None:
    """Start an assignment in assignments/ID, from a small example that builds as it is."""
    from autograder.build.scaffold import new_assignment

    folder = new_assignment(open_course(), assignment)
    print(f"Edit the three files in {folder}, then run `autograder build {assignment}`.")


def build(
    assignments: Assignments = None,
    redraw: Annotated[
        bool, typer.Option("--redraw", help="Draw new variants. Refused once students have them.")
    ] = False,
    check: Annotated[bool, typer.Option("--check", help="Only compare: fail if source/ or release/ is stale.")] = False,
) -> None:
    """Verify assignments, write source/ and release/, and register them in the gradebook.

    If anything is off, it says what and on which variant, and changes nothing.
    """
    from autograder.build import build as building

    course = open_course()
    names = list(dict.fromkeys(assignments or course.assignment_ids()))
    if not check:
        building.build(course, names, redraw, _announce)
    elif stale := building.stale_folders(course, names):
        folders = ", ".join(str(folder.relative_to(course.root)) for folder in stale)
        raise CourseError(f"Stale: {folders}. Run `autograder build`.")
    print("source/ and release/ are up to date.")


def mutate(
    assignments: Assignments = None,
    students: Annotated[int, typer.Option(min=1, help="How many students' hidden inputs each mutant meets.")] = 20,
) -> None:
    """Measure the hidden graders: change each reference function in one place, and mark the result.

    Fails if a mutant earns full marks for any student, unless test_hidden.py lists it in EQUIVALENT_MUTANTS.
    """
    from autograder.build.mutants import grade_mutants

    course = open_course()
    total = equivalent = escaped = 0
    for name in assignments or course.assignment_ids():
        mutants = grade_mutants(course.authored(name), students)
        survivors = [mutant for mutant in mutants if mutant.survives_for]
        print(f"{name}: {len(mutants) - len(survivors)} of {len(mutants)} mutants lose marks for every student.")
        for mutant in survivors:
            verdict = mutant.equivalent_because or f"EARNS FULL MARKS for {mutant.survives_for} of {students} students"
            print(f"  {mutant.exercise}: {mutant.line}\n    {verdict}")
        total += len(mutants)
        equivalent += sum(bool(mutant.equivalent_because) for mutant in survivors)
        escaped += sum(not mutant.equivalent_because for mutant in survivors)
    print(f"{total} mutants: {total - equivalent - escaped} caught, {equivalent} equivalent, {escaped} not caught.")
    if escaped:
        raise typer.Exit(1)
