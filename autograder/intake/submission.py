"""Picks the notebook to grade from a submitted folder."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from autograder.intake.blueprint import Blueprint, helper_name
from autograder.intake.cells import read_cells
from autograder.intake.folder import SECRET_FILE, TIMESTAMP_FILE, Listing, Unreadable, list_folder, printable
from autograder.intake.recognise import Recognised, recognise
from autograder.limits import Limits

# Browsers and mail programs add these when they save a notebook.
_NOTEBOOK_ENDINGS = (".ipynb", ".ipynb.json", ".ipynb.txt")
_MAX_NOTEBOOKS = 30


@dataclass(frozen=True)
class Submission:
    notebook: Recognised
    files: dict[str, Path]  # the student's other files, by their path from the notebook
    notes: list[str]
    concerns: list[str]


def read_submission(folder: Path, blueprint: Blueprint, limits: Limits) -> Submission:
    listing = list_folder(folder, limits)
    expected = f"{blueprint.assignment}.ipynb"
    names = [name for name in listing.files if name.lower().endswith(_NOTEBOOK_ENDINGS)]
    names.sort(key=lambda name: (name != expected, blueprint.assignment not in name.lower(), name.count("/")))
    notebooks, broken, foreign = {}, [], []
    for name in names[:_MAX_NOTEBOOKS]:
        try:
            notebook = recognise(read_cells(listing.files[name], limits), blueprint)
        except Unreadable as cause:
            broken.append(str(cause))
            continue
        if notebook.belongs:
            notebooks[name] = notebook
        else:
            other = f": it is the notebook of `{notebook.foreign_to[:80]}`" if notebook.foreign_to else ""
            foreign.append(f"`{printable(name)}` is not this assignment's notebook{other}.")
    if not notebooks:
        raise Unreadable(" ".join([*broken, *foreign][:3]) or _no_notebook(listing))

    chosen = max(notebooks, key=lambda name: len(notebooks[name].answer_cells))
    notebook, notes = notebooks[chosen], []
    if chosen != expected:
        notes.append(f"`{printable(chosen)}` was graded as `{expected}`.")
    if listing.links:
        notes.append(f"Links are not followed: {_some(listing.links)}.")
    concerns = [f"{cause} `{printable(chosen)}` was graded instead." for cause in broken[:3]]
    if rivals := [name for name, other in notebooks.items() if other.answers != notebook.answers]:
        concerns.append(f"`{printable(chosen)}` was graded, as the most complete. {_some(rivals)} has other answers.")
    # Untouched, beside an answered export or under a script's name: a zero would be a guess.
    others = _own_files(listing, names, chosen, blueprint)
    if not notebook.answer_cells and (others or foreign):
        concerns.append(f"The notebook has no answers, but other files came with it: {_some([*others, *names[1:]])}.")
    return Submission(notebook, others, notes + notebook.notes, concerns)


def _own_files(listing: Listing, notebooks: list[str], chosen: str, blueprint: Blueprint) -> dict[str, Path]:
    not_theirs = {TIMESTAMP_FILE, SECRET_FILE, f"{helper_name(blueprint.assignment)}.py"}
    home = PurePosixPath(chosen).parent
    files = {}
    for name, path in listing.files.items():
        if name not in notebooks and path.name not in not_theirs and PurePosixPath(name).is_relative_to(home):
            files[str(PurePosixPath(name).relative_to(home))] = path
    return files


def _some(names: list[str]) -> str:
    return ", ".join(f"`{printable(name)}`" for name in names[:5]) + (" and more" if len(names) > 5 else "")


def _no_notebook(listing: Listing) -> str:
    handed_in = [name for name in listing.files if name not in (TIMESTAMP_FILE, SECRET_FILE)]
    links = f" Links are not followed: {_some(listing.links)}." if listing.links else ""
    if not handed_in:
        return f"The submission is empty: it has no notebook.{links}"
    return f"The submission has no notebook (.ipynb), only {_some(handed_in)}.{links}"
