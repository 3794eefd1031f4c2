"""Picks, from a submitted folder, the student's copy of each notebook of an ordinary assignment."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from autograder.limits import Limits
from autograder.model.manifest import Manifest, Notebook
from autograder.notebook.align import ENOUGH_OVERLAP, Aligned, align
from autograder.notebook.cells import Cell, is_notebook, read_notebook
from autograder.notebook.folder import Unreadable, beside, list_folder, no_notebook, printable, some, unzipped

_MAX_NOTEBOOKS = 30  # more than the assignment has


@dataclass
class OrdinarySubmission:
    notebooks: dict[str, Aligned] = field(default_factory=dict)  # by their name in the release
    files: dict[str, Path] = field(default_factory=dict)  # by their path from the notebooks
    notes: list[str] = field(default_factory=list)
    concerns: list[str] = field(default_factory=list)
    doubt: str = ""  # why a notebook that is missing may have been handed in after all


def read_ordinary(folder: Path, manifest: Manifest, limits: Limits, spare: Path) -> OrdinarySubmission:
    """Zips are unpacked in the folder `spare`."""
    listing, broken = unzipped(list_folder(folder, limits), limits, spare)
    released_files = manifest.ordinary.files if manifest.ordinary else {}
    expected = {f"{each.name}.ipynb": each for each in manifest.notebooks}
    own_zips = tuple(f"{name}/" for name in released_files if name.lower().endswith(".zip"))
    names = [name for name, path in listing.files.items() if is_notebook(path) and not name.startswith(own_zips)]
    names.sort(key=lambda name: (name not in expected, name.count("/")))
    copies, foreign = defaultdict[str, dict[str, Aligned]](dict), []
    for name in names[: len(expected) + _MAX_NOTEBOOKS]:
        try:
            cells, _ = read_notebook(listing.files[name], limits)
        except Unreadable as cause:
            broken.append(str(cause))
            continue
        best = _likest(cells, manifest, expected.get(PurePosixPath(name).name))
        if best:
            copies[best.released.name][name] = best
        elif name not in released_files:
            foreign.append(f"`{printable(name)}` is not a notebook of this assignment.")
    if not copies:
        raise Unreadable(" ".join([*broken, *foreign][:3]) or no_notebook(listing))

    submission = OrdinarySubmission(concerns=broken[:3], doubt=" ".join([*broken, *foreign][:3]))
    if listing.links:
        submission.notes.append(f"Links are not followed: {some(listing.links)}.")
    for file, released in expected.items():
        if not (found := copies.get(released.name)):
            submission.concerns.append(f"`{file}` was not handed in.")
            continue
        chosen = max(found, key=lambda name, found=found: len(found[name].answers))  # type: ignore[misc]
        notebook = submission.notebooks[released.name] = found[chosen]
        submission.files |= beside(chosen, listing.files)
        submission.notes += [f"`{printable(chosen)}` was graded as `{file}`."] if chosen != file else []
        submission.notes += [f"In `{file}`: {note}" if len(expected) > 1 else note for note in notebook.notes]
        if rivals := [name for name, other in found.items() if other.answers not in ([], notebook.answers)]:
            told = f"`{printable(chosen)}` was graded, as the most complete. {some(rivals)} has other answers."
            submission.concerns.append(told)
        elif not notebook.is_recognisable:
            submission.concerns.append(f"`{printable(chosen)}` has hardly any of this assignment's cells.")
        elif foreign and not notebook.answers:
            submission.concerns.append(f"`{printable(chosen)}` has no answers, and {foreign[0]}")
    return submission


def _likest(cells: list[Cell], manifest: Manifest, namesake: Notebook | None) -> Aligned | None:
    """A notebook is what its name says, unless its cells clearly say otherwise."""
    named = align(cells, namesake) if namesake else None
    needed = max(ENOUGH_OVERLAP, named.overlap + 0.25 if named else 0)
    others = [align(cells, each) for each in manifest.notebooks if each is not namesake and needed <= 1]
    return max((each for each in others if each.overlap >= needed), key=lambda each: each.overlap, default=named)
