"""Writes scores into one column of an LMS's own sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course.scores import Score
from autograder.lms.sheets import GradeColumn, Sheet
from autograder.lms.table import number, write_table

_NOT_TO_BE_GRADED = ("EX", "N/A")  # Canvas: excused, and not assigned


@dataclass
class Filled:
    students: list[str] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)


def fill(sheet: Sheet, column: GradeColumn, scores: Mapping[str, Score], out_of: float, output: Path) -> Filled:
    """`scores` is by account id. Without a final score a cell stays as it was: Canvas would erase a grade."""
    filled, is_moodle = Filled(), sheet.lms == "Moodle"
    keeps_commas = not is_moodle and sheet.table.delimiter == ";"
    for person in sheet.people:
        score, cell = scores.get(person.account.id), person.row[column.index].strip()
        if score and score.final is not None and cell.upper() not in _NOT_TO_BE_GRADED:
            grade = score.final * (column.maximum / out_of if column.maximum else 1)
            if is_moodle and column.maximum and round(grade, 2) > column.maximum:
                filled.notes.append((score.student, f"{grade:.2f} was cut to the maximum, or Moodle would skip it."))
                grade = column.maximum
            person.row[column.index] = f"{grade:.2f}".replace(".", "," if keeps_commas else ".")
            filled.students.append(score.student)
        elif cell:
            filled.notes += [(score.student, f"The sheet's {cell} stays.")] if score else []
            # Moodle reads a decimal point in every language, and a comma only in some.
            if is_moodle and (value := number(cell)) is not None:
                person.row[column.index] = f"{value:.10g}"
    # Moodle's upload expects commas; Canvas takes either.
    delimiter = "," if is_moodle else sheet.table.delimiter
    write_table(output, sheet.table.header, sheet.table.rows, delimiter)
    return filled
