"""The term's table as a CSV."""

from collections import Counter
from pathlib import Path

from autograder.course.course import Course
from autograder.course.scores import EXCUSED
from autograder.course.term import Cell, Row, read_term
from autograder.lms.table import as_text, write_table
from autograder.pages.render import counted

_PERSON = ["student_id", "last_name", "first_name", "email"]
_SUMS = ["total", "out_of", "percentage", "threshold_met", "final", "note"]


def export_term(course: Course, output: Path | None = None, threshold: float | None = None) -> list[str]:
    """Returns what to tell the instructor."""
    term, path = read_term(course, threshold), output or course.root / "grades-term.csv"
    names = [column.assignment for column in term.columns]
    titles = [f"{name} (assignment)" if name in (*_PERSON, *_SUMS) else as_text(name) for name in names]
    write_table(path, [*_PERSON, *titles, *_SUMS], map(_row, term.rows))

    counting = ", ".join(f"{column.assignment} ({column.out_of:g})" for column in term.columns)
    lines = [f"{counted(len(term.rows), 'student')} written to {output or path.name}. It counts {counting}."]
    if term.left_out:
        lines.append(f"Left out, as not begun or not for credit: {', '.join(term.left_out)}.")
    if missing := sum(cell.is_missing for row in term.rows for cell in row.cells):
        lines.append(f"Counted as 0: {counted(missing, 'missing submission')}.")
    if term.threshold is None:
        lines.append("No threshold is set. Add --threshold 50, or set c.Autograder.threshold.")
    else:
        met = Counter(row.threshold_met for row in term.rows)
        lines.append(
            f"{term.threshold:g}% is met by {met['yes']}, not by {met['no']}, and open for {met['not yet known']}."
        )
    if open_rows := sum(not row.is_final for row in term.rows):
        lines.append(f"Not final: {counted(open_rows, 'total')}. The column `note` says why.")
    return lines


def _row(row: Row) -> list[object]:
    person = row.person
    points = [EXCUSED if cell.score.excused else cell.points for cell in row.cells]
    note = " ".join(f"{cell.column.assignment}: {text.rstrip('.')}." for cell in row.cells if (text := _note(cell)))
    sums = [row.total, row.out_of, row.percentage, row.threshold_met, "yes" if row.is_final else "no", note]
    return [person.student, person.last_name, person.first_name, person.email, *points, *sums]


def _note(cell: Cell) -> str:
    if cell.why_open:
        return f"not final, {cell.why_open}"
    if cell.is_missing:
        return "missing, counted as 0"
    return f"late, {cell.score.penalty:g} taken off" if cell.score.penalty else ""
