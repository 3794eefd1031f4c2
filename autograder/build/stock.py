"""The stock assignments, and a course's record of the versions that it got."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from autograder.course.course import Course
from autograder.course.files import save_record
from autograder.course.waivers import WAIVER_FILE
from autograder.errors import CourseError
from autograder.model.editions import EARLIER_FOLDER
from autograder.model.manifest import text_of
from autograder.sandbox.readable import PACKAGE

# A wheel carries the stock course inside the package; in a checkout it lies beside it.
STOCK = PACKAGE / "stock" if (PACKAGE / "stock").is_dir() else PACKAGE.parent
RECORD_FILE = "stock.json"
_FIRST_RELEASE = Path(__file__).with_name("stock-0.1.0.json")  # whose courses have no record of their own
_NO_PART_OF_A_LESSON = {"__pycache__", WAIVER_FILE, EARLIER_FOLDER}


class Version(msgspec.Struct, frozen=True):
    files: dict[str, str] = {}  # digests, by the path inside assignments/ID
    built: str = ""  # a digest of what they gave in source/ and release/


class Record(msgspec.Struct):
    """Also names the stock assignments that the course was offered and does not have."""

    assignments: dict[str, Version]
    format: int = 1


def stock_ids() -> list[str]:
    return sorted(path.parent.name for path in STOCK.glob("assignments/*/template.md"))


def require_stock(names: Sequence[str]) -> None:
    if unknown := [name for name in names if name not in stock_ids()]:
        raise CourseError(f"There is no stock assignment {unknown[0]!r}. There are: {', '.join(stock_ids())}.")


def lesson_files(folder: Path) -> dict[str, bytes]:
    paths = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part in _NO_PART_OF_A_LESSON for part in path.parts)
    }


def stock_files(name: str) -> dict[str, bytes]:
    return lesson_files(STOCK / "assignments" / name)


def digests(files: dict[str, bytes]) -> dict[str, str]:
    """Git or an editor may have changed the line ends, which is no edit."""
    return {name: _digest(content.replace(b"\r\n", b"\n")) for name, content in files.items()}


def built_digest(source: Path, release: Path) -> str:
    """Of the names of the files, and the text of the cells. Running a notebook does not change it."""
    facts = [
        [name, _lesson_text(content) if name.endswith(".ipynb") else ""]
        for folder in (source, release)
        for name, content in lesson_files(folder).items()
    ]
    return _digest(msgspec.json.encode(facts)) if facts else ""


def _lesson_text(notebook: bytes) -> list[str]:
    try:
        return [text_of(cell["source"]) for cell in msgspec.json.decode(notebook)["cells"] if cell["source"]]
    except (msgspec.DecodeError, KeyError, TypeError):
        return []


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def todays_version(course: Course, name: str) -> Version:
    return Version(digests(stock_files(name)), built_digest(course.source(name), course.release(name)))


def load_stock_record(course: Course) -> Record:
    path = course.root / RECORD_FILE
    try:
        return msgspec.json.decode((path if path.exists() else _FIRST_RELEASE).read_bytes(), type=Record)
    except msgspec.DecodeError as error:
        raise CourseError(f"{RECORD_FILE} is damaged ({error}). Restore it from a backup, or delete it.") from None


def save_stock_record(course: Course, record: Record) -> None:
    save_record(course.root / RECORD_FILE, record)


def record_todays_stock(course: Course) -> None:
    save_stock_record(course, Record({name: todays_version(course, name) for name in stock_ids()}))
