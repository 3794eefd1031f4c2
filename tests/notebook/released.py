"""The released notebook of one_step as cells, with no course around it."""

from dataclasses import replace

from autograder.model.manifest import read_manifest
from autograder.notebook.cells import Cell
from tests.support import REPO

MANIFEST = read_manifest(REPO / "release/one_step", "one_step")


def code(source, *labels, **more):
    return Cell(True, source, labels, **more)


def text(source, *labels):
    return Cell(False, source, labels)


def cells(manifest=MANIFEST, **changes):
    """By grade_id: a cell's new source, or the list of cells that takes its place."""
    found = []
    for each in manifest.notebook.cells:
        cell = Cell(each.stored["cell_type"] == "code", each.source, (each.grade_id,))
        change = changes.get(each.grade_id, each.source)
        found += [replace(cell, source=change)] if isinstance(change, str) else change
    return found
