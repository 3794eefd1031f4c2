"""The data and images that lie beside a lesson."""

import hashlib
from pathlib import Path

from autograder.model.editions import EARLIER_FOLDER
from autograder.model.table import TABLE_FILE

_OURS = {"solution.py", "test_hidden.py", "template.md", "pictures.py", "waived.txt", TABLE_FILE, EARLIER_FOLDER}


def beside_the_lesson(folder: Path) -> list[str]:
    """By their path from the assignment's folder."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return [
        path.as_posix()
        for path in paths
        if path.parts[0] not in _OURS and not any(part.startswith((".", "__pycache__")) for part in path.parts)
    ]


def content_digest(content: bytes) -> str:
    """Git may have changed the line ends, which is no change of the data."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:20]
