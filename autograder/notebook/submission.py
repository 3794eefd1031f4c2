"""Picks the notebook to grade from a submitted folder."""

from dataclasses import dataclass
from pathlib import Path

from autograder.limits import MB, Limits
from autograder.model.editions import stamp_of
from autograder.model.manifest import Manifest
from autograder.notebook.cells import is_notebook, read_notebook
from autograder.notebook.folder import (
    Unreadable,
    beside,
    list_folder,
    no_notebook,
    printable,
    some,
    unzipped,
)
from autograder.notebook.recognise import Recognised, recognise
from autograder.notebook.statements import Statement, compiled

_MAX_NOTEBOOKS = 30


@dataclass(frozen=True)
class Submission:
    notebook: Recognised
    files: dict[str, Path]  # the student's other files and the course's data, by their path from the notebook
    notes: list[str]
    concerns: list[str]
    stamps: set[str]  # of the editions that the notebook and its helper belong to
    added_to_helper: list[Statement]


def read_submission(folder: Path, manifest: Manifest, helper: str, limits: Limits, spare: Path) -> Submission:
    """`helper` is the course's own. Zips are unpacked in the folder `spare`."""
    listing, broken = unzipped(list_folder(folder, limits), limits, spare)
    expected = f"{manifest.assignment}.ipynb"
    names = [name for name, path in listing.files.items() if is_notebook(path)]
    names.sort(key=lambda name: (name != expected, manifest.assignment not in name.lower(), name.count("/")))
    notebooks, stamps, foreign = {}, {}, []
    for name in names[:_MAX_NOTEBOOKS]:
        try:
            cells, stamps[name] = read_notebook(listing.files[name], limits)
        except Unreadable as cause:
            broken.append(str(cause))
            continue
        if (notebook := recognise(cells, manifest)).belongs:
            notebooks[name] = notebook
        else:
            other = f": it is the notebook of `{notebook.foreign_to[:80]}`" if notebook.foreign_to else ""
            foreign.append(f"`{printable(name)}` is not this assignment's notebook{other}.")
    if not notebooks:
        raise Unreadable(" ".join([*broken, *foreign][:3]) or no_notebook(listing))

    chosen = max(notebooks, key=lambda name: len(notebooks[name].answer_cells))
    notebook, notes = notebooks[chosen], []
    if chosen != expected:
        notes.append(f"`{printable(chosen)}` was graded as `{expected}`.")
    if listing.links:
        notes.append(f"Links are not followed: {some(listing.links)}.")
    concerns = [f"{cause} `{printable(chosen)}` was graded instead." for cause in broken[:3]]
    if rivals := [name for name, other in notebooks.items() if other.answers != notebook.answers]:
        concerns.append(f"`{printable(chosen)}` was graded, as the most complete. {some(rivals)} has other answers.")
    files = beside(chosen, {name: path for name, path in listing.files.items() if name not in names})
    theirs = _text_of(files.pop(f"{manifest.helper}.py", None), limits)
    files = {name: path for name, path in files.items() if not any(_clash(name, each) for each in manifest.files)}
    # Untouched, beside an answered export or under a script's name: a zero would be a guess.
    if not notebook.answer_cells and (files or foreign):
        concerns.append(f"The notebook has no answers, but other files came with it: {some([*files, *names[1:]])}.")
    known = {stamps[chosen], stamp_of(theirs)} - {""}
    files |= {name: Path(path) for name, path in manifest.files.items()}
    return Submission(notebook, files, notes + notebook.notes, concerns, known, _additions(theirs, helper))


def _clash(one: str, other: str) -> bool:
    """Whether two files cannot both be there: they have one path, or one is where the other needs a folder."""
    return f"{one}/".startswith(f"{other}/") or other.startswith(f"{one}/")


def _text_of(helper: Path | None, limits: Limits) -> str:
    is_readable = helper and helper.stat().st_size < limits.code_mb * MB
    return helper.read_text("utf-8-sig", errors="replace") if helper and is_readable else ""


def _additions(theirs: str, ours: str) -> list[Statement]:
    """What a student's copy of the helper defines beyond the course's, which is the one that runs."""
    if theirs in ("", ours):
        return []
    taken = compiled(ours).answers
    return [each for each in compiled(theirs).statements if each.binds and each.binds.isdisjoint(taken)]
