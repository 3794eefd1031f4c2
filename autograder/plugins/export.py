"""`nbgrader export`, with nbgrader's columns and options. A score that is not final is empty, never 0."""

import sys
from pathlib import Path

from nbgrader.api import Gradebook
from nbgrader.coursedir import CourseDirectory
from nbgrader.plugins import ExportPlugin

from autograder.course.course import Course
from autograder.course.failures import in_one_line
from autograder.course.scores import read_scores
from autograder.errors import CourseError
from autograder.lms.summaries import empty_lines
from autograder.lms.table import write_table
from autograder.pages.terminal import plain_text

COLUMNS = [
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score"),
]


class GradesExport(ExportPlugin):
    def export(self, gradebook: Gradebook) -> None:
        destination = Path(self.to or "grades.csv")
        self.log.info("Exporting grades to %s", destination)
        with in_one_line(lambda line: sys.exit(f"nbgrader export: {line}")):
            write_table(destination, COLUMNS, self._rows(gradebook))

    def _rows(self, gradebook: Gradebook) -> list[list[object]]:
        course = Course(CourseDirectory(parent=self), self.config)
        wanted, students = set(map(str, self.assignment)), set(map(str, self.student))
        if unknown := wanted - {assignment.name for assignment in gradebook.assignments}:
            raise CourseError(f"The gradebook has no assignment {min(unknown)!r}.")
        rows: list[list[object]] = []
        # Building enters an assignment in the gradebook, and deleting it does not take it out.
        taught = {*course.confined_ids(), *course.settings.ordinary_assignments}
        for assignment in gradebook.assignments:
            name, due, out_of = assignment.name, assignment.duedate, assignment.max_score
            if not (name in wanted if wanted else name in taught or assignment.num_submissions):
                continue
            # As in nbgrader, someone who handed in nothing has 0.
            scores = read_scores(course, gradebook, name, students or None, missing_as_zero=True).values()
            for each in scores:
                person = (each.student, each.last_name, each.first_name, each.email)
                numbers = [None] * 3 if each.final is None else [each.earned, float(each.penalty), each.final]
                rows.append([name, due, each.timestamp, *person, *numbers, out_of])
            for line in empty_lines(scores):
                self.log.warning("%s is left empty for %s", name, plain_text(line))
        if unknown := students - {row[COLUMNS.index("student_id")] for row in rows}:
            raise CourseError(f"The gradebook has no student {min(unknown)!r}.")
        return rows
