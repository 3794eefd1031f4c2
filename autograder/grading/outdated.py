"""Whether a stored result still holds, and if not, why."""

import ast
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from autograder.course.results import Basis, Stored
from autograder.sandbox.readable import PACKAGE

_DECIDES_MARKS = ("grading", "kinds", "marking", "model", "notebook", "sandbox", "student")
_WHAT_CHANGED = {
    "engine": "this version of the grader decides marks differently",
    "work": "the submission changed",
    "time": "its time changed",
    "assignment": "the assignment or its waivers changed",
    "settings": "the released helper or a limit changed",
    "identity": "the roster or a group changed what the ID in the notebook means",
}


def why_outdated(stored: Stored | None, now: Basis) -> str:
    """Empty if it holds."""
    if stored is None:
        return "not graded before"
    if stored.try_again or not now.work:
        return "it could not all be marked last time"
    return next((why for part, why in _WHAT_CHANGED.items() if getattr(stored.basis, part) != getattr(now, part)), "")


def digest_of(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:32]


@cache
def engine_digest(package: Path = PACKAGE, parts: tuple[str, ...] = _DECIDES_MARKS) -> str:
    """Of what the marking code does: its comments, docstrings and layout do not count."""
    paths = [path for part in parts for path in sorted((package / part).glob("*.py"))]
    return digest_of(*(_code_digest(path.read_bytes()) for path in paths))


@cache
def _code_digest(source: bytes) -> str:
    pending: list[Any] = [tree := ast.parse(source)]
    for node in pending:
        node.body = node.body[bool(ast.get_docstring(node)) :]
        pending += [each for each in node.body if isinstance(each, ast.ClassDef | ast.FunctionDef)]
    return digest_of(ast.dump(tree))
