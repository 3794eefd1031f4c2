"""CSV as LMSs and spreadsheets write and read it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from autograder.course.files import write_whole
from autograder.errors import CourseError

EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_RESAVE = "Download it again, or save it as “CSV UTF-8”."
_NUMBER = re.compile(r"-?\d+([.,]\d+)?", re.ASCII)
_GROUPED = re.compile(r"\d{1,3}([., \xa0\u202f])\d{3}(?!\1)[.,]\d+", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[list[str]]  # each as wide as the header
    delimiter: str

    def column(self, index: int) -> list[str]:
        return [row[index].strip() for row in self.rows]

    def find(self, title: str) -> int | None:
        titles = [each.strip().casefold() for each in self.header]
        return titles.index(title.casefold()) if title.casefold() in titles else None

    def holds(self, index: int, fits: Callable[[str], object]) -> bool:
        """Whether each cell of a column fits, or is empty."""
        return all(map(fits, filter(None, self.column(index))))

    def maximum(self, cell: str) -> float:
        if _THOUSANDS_OR_DECIMALS.fullmatch(cell.strip()):
            raise CourseError(f"{self.path}: the maximum {cell!r} can be read two ways. Write it without a separator.")
        if (value := number(cell)) is None or value <= 0:
            raise CourseError(f"{self.path}: the assignment's maximum is {cell!r}. It must be a plain number above 0.")
        return value


def read_text(path: Path) -> str:
    if not path.is_file():
        raise CourseError(f"{path} {'is a folder, not a sheet' if path.is_dir() else 'does not exist'}.")
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers", ".zip"):
        raise CourseError(f"{path} is not CSV but a {path.suffix} file. {_RESAVE}")
    try:
        return path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise CourseError(f"{path} is not UTF-8 text. {_RESAVE}") from None


def read_table(path: Path) -> Table:
    text = read_text(path)
    first_line = text.lstrip().partition("\n")[0]
    delimiter = max(",;", key=first_line.count)
    if delimiter not in first_line or first_line.startswith("sep="):
        raise CourseError(
            f"{path} does not start with a header separated by commas or semicolons, but with {first_line[:60]!r}."
        )
    rows: list[list[str]] = []
    for line, row in numbered_rows(path, text, delimiter):
        width = len(rows[0] if rows else row)
        if len(row) > width:
            raise CourseError(f"{path}, line {line}: it has more cells than the header.")
        rows.append(row + [""] * (width - len(row)))
    if len(rows) < 2:
        raise CourseError(f"{path} lists nobody.")
    return Table(path, rows[0], rows[1:], delimiter)


def numbered_rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with its line."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # Moodle puts a whole online text in one cell
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        yield from ((reader.line_num, row) for row in reader if "".join(row).strip())
    except csv.Error as error:
        raise CourseError(f"{path}, line {reader.line_num}: it is not valid CSV ({error}). {_RESAVE}") from None


def number(cell: str) -> float | None:
    """With a decimal point or a decimal comma. None for anything else."""
    text = cell.strip()
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def cells(row: list[str], *columns: int | None) -> list[str]:
    return ["" if index is None else row[index].strip() for index in columns]


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running the cell. A negative number, and Moodle's dash for "never", are harmless."""
    start = cell.strip()
    return f"'{cell}" if start.startswith(_FORMULA_STARTS) and start != "-" and number(start) is None else cell


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]], delimiter: str = ",") -> None:
    """The header is written as it is, because an LMS finds its columns by it."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(header)
    writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    if path.is_dir() or not path.parent.is_dir():
        raise CourseError(f"Cannot write {path}: {'it is a folder' if path.is_dir() else 'its folder does not exist'}.")
    write_whole(path, text.getvalue().encode())
