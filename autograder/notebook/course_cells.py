"""Knows the course's own cells where their text is not today's: from an earlier build, or with practice filled in."""

import ast
import re
from functools import lru_cache

from autograder.model.manifest import HOW_TO_TITLE, CourseCell, Manifest
from autograder.notebook.cells import Cell

_LESSON_ID = re.compile(r"lesson-\d+")
_LONGEST = 5000


def course_code(cell: Cell, manifest: Manifest) -> CourseCell | None:
    """The released cell that does the same job, if this one does nothing else and so need not be run."""
    setup = manifest.notebook.by_grade_id.get("setup")
    if not (setup and cell.is_code) or cell.is_as_released is False or len(cell.source) > _LONGEST:
        return None
    provided, rest = _imported_and_rest(setup.source, manifest.helper)
    if f"from {manifest.helper} import" in cell.source:
        imported, theirs = _imported_and_rest(cell.source, manifest.helper)
        return setup if imported <= provided and theirs == rest else None
    if not (any(name in cell.source for name in provided) and (calls := _calls(cell.source, provided))):
        return None
    for each in manifest.notebook.cells:
        released = _calls(each.source, provided) if each.is_code else ()
        # A picture with other arguments is the lesson's only in the lesson's own cell.
        is_alike = released == calls or calls[0].startswith(("check(", "practise(")) or _has_lesson_id(cell)
        if released and released[0].partition(",")[0] == calls[0].partition(",")[0] and is_alike:
            return each
    return None


def is_course_text(cell: Cell, manifest: Manifest) -> bool:
    """In a notebook of an earlier build. Where a person marks, any other text may hold an answer, and is kept."""
    is_unread = len(manifest.parts) == len(manifest.exercises) and _has_lesson_id(cell)
    is_how_to = cell.source.startswith(HOW_TO_TITLE) and cell.source.rstrip().endswith("and save.")
    return not cell.is_code and (is_unread or is_how_to)


def _has_lesson_id(cell: Cell) -> bool:
    return any(map(_LESSON_ID.fullmatch, cell.labels))


def _statements(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


@lru_cache(maxsize=64)
def _imported_and_rest(source: str, helper: str) -> tuple[frozenset[str], list[tuple[str, ...]]]:
    imported, rest = set[str](), []
    for node in _statements(source):
        if isinstance(node, ast.ImportFrom) and node.module == helper:
            imported |= set(map(ast.unparse, node.names))
        else:
            rest.append(tuple((ast.get_source_segment(source, node) or "").split()))
    return frozenset(imported), rest


@lru_cache(maxsize=512)
def _calls(source: str, provided: frozenset[str]) -> tuple[str, ...]:
    """Each as `name(first argument,the others`, if the cell only calls the helper's checks and pictures."""
    found = []
    for node in _statements(source) if ":=" not in source else ():
        match node:
            case ast.Expr(ast.Call(ast.Name("needs"))):
                pass
            case ast.Expr(ast.Call(ast.Name(name), arguments, options)) if name in provided - {"numbers_for"}:
                texts = [ast.get_source_segment(source, each) or "" for each in (*arguments, *options)]
                found.append(f"{name}({','.join(texts)}")
            case _:
                return ()
    return tuple(found)
