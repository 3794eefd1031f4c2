"""The command that points out alike work."""

import json
from typing import Annotated

import typer

from autograder.cli.common import AssignmentId, open_course


def copies(
    assignment: AssignmentId,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a group, with the excerpts.")] = False,
) -> None:
    """Point out submissions that share what is rare, with each other or with the reference solution.

    It changes no mark and runs no student's code. The class report shows the evidence side by side.
    """
    import msgspec

    from autograder.copies.find import find_copies
    from autograder.notebook.folder import printable
    from autograder.pages.render import counted

    groups, compared = find_copies(open_course(), assignment)
    if as_json:
        for group in groups:
            print(json.dumps(msgspec.to_builtins(group)))
        return
    print(f"{assignment}: {counted(compared, 'submission')} compared, {counted(len(groups), 'group')} to look at.")
    for group in groups:
        print("\n" + ", ".join(map(printable, group.students)))
        places: dict[str, list[str]] = {}
        for each in group.evidence:
            who = " and ".join(printable(excerpt.student) for excerpt in each.excerpts if excerpt.student)
            places.setdefault(f"{who}: {each.what}", []).extend([each.where] if each.where else [])
        for said, where in places.items():
            print(f"  {said}" + (f" In {', '.join(where)}." if where else ""))
    if groups:
        print(f"\nLikeness is no proof. `autograder report {assignment}` shows the work side by side.")
