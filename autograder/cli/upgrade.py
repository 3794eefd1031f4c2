"""Which version this is, and bringing its lessons to a course."""

from typing import Annotated

import typer

from autograder.cli.common import ids_in, open_course


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib import metadata

        print(f"autograder {metadata.version('gradient-descent-course')}")
        raise typer.Exit


def version(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def upgrade(
    take: Annotated[
        str | None,
        typer.Option(
            metavar="ID,ID", help="Add these stock assignments, or accept new questions in ones that are not out."
        ),
    ] = None,
) -> None:
    """Bring the installed version's mended lessons to this course, and build them.

    It overwrites none of your edits, changes nobody's numbers, and says what it changed and what it left.
    """
    from autograder.build import upgrade as upgrading

    course, outcomes = open_course(), []
    for each in upgrading.upgrade(course, [] if take is None else ids_in(take)):
        outcomes.append(each)
        name, kept = each.assignment, f" Kept your {', '.join(each.kept)}." if each.kept else ""
        if each.state == "upgraded":
            print(
                f"{name}: upgraded and built. Changed {', '.join(each.changed) or 'only source/ and release/'}.{kept}"
            )
        elif each.state == "added":
            print(f"{name}: added and built.")
        elif each.state == "current":
            print(f"{name}: up to date.{kept}")
        elif each.state == "left":
            print(f"{name}: left as it is, because {each.why_left}")
        if each.state == "upgraded" and course.submitters(name):
            print(f"  Its scores wait for `autograder grade {name}`, which says whose marks move.")
    for state, title in (("absent", "Not in this course"), ("new", "New in this version")):
        if names := [each.assignment for each in outcomes if each.state == state]:
            print(f"{title}: {', '.join(names)}. To add one: `autograder upgrade --take {names[0]}`.")
