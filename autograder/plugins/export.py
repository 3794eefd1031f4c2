"""`nbgrader export`, with nbgrader's columns and options. A score that is not final is empty, never 0."""

from pathlib import Path

from nbgrader.api import Gradebook
from nbgrader.coursedir import CourseDirectory
from nbgrader.plugins import ExportPlugin

from autograder.course.course import Course
from autograder.errors import CourseError
from autograder.lms.scores import final_scores
from autograder.lms.summaries import empty_lines
from autograder.lms.table import write_table
from autograder.reports.terminal import plain_text

COLUMNS = [
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score"),
]


class GradesExport(ExportPlugin):
    def export(self, gradebook: Gradebook) -> None:
        destination = Path(self.to or "grades.csv")
        self.log.info("Exporting grades to %s", destination)
        try:
            write_table(destination, COLUMNS, self._rows(gradebook))
        except (CourseError, OSError) as error:
            raise SystemExit(f"nbgrader export: {error}") from None

    def _rows(self, gradebook: Gradebook) -> list[list[object]]:
        course = Course(CourseDirectory(parent=self), self.config)
        wanted, students = set(map(str, self.assignment)), set(map(str, self.student))
        if unknown := wanted - {assignment.name for assignment in gradebook.assignments}:
            raise CourseError(f"The gradebook has no assignment {min(unknown)!r}.")
        rows: list[list[object]] = []
        for assignment in (each for each in gradebook.assignments if not wanted or each.name in wanted):
            # As in nbgrader, someone who handed in nothing has 0.
            scores = final_scores(course, gradebook, assignment, missing_as_zero=True)
            scores = [score for score in scores if not students or score.student in students]
            name, due, out_of = assignment.name, assignment.duedate, assignment.max_score
            for each in scores:
                person = (each.student, each.last_name, each.first_name, each.email)
                rows.append([name, due, each.timestamp, *person, each.raw, each.penalty, each.final, out_of])
            for line in empty_lines(scores):
                self.log.warning("%s is left empty for %s", name, plain_text(line))
        if unknown := students - {row[COLUMNS.index("student_id")] for row in rows}:
            raise CourseError(f"The gradebook has no student {min(unknown)!r}.")
        return rows
