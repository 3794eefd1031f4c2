"""Gives `nbgrader generate_feedback`, and Formgrader's button, this package's page."""

import fnmatch
from typing import Any

from nbconvert.exporters import HTMLExporter

from autograder.course.course import Course
from autograder.course.results import RESULT_FILE
from autograder.reports.feedback import FeedbackPages


class FeedbackExporter(HTMLExporter):
    """For ordinary assignments, this is nbgrader's own exporter. nbgrader makes a new one for each run."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._pages: dict[str, FeedbackPages] = {}
        assert self.parent is not None
        self._course = Course(self.parent.coursedir, self.config)
        # nbgrader would keep a page that exists, and with it a score that a manual mark has since changed.
        if fnmatch.filter(self._course.assignment_ids(), self.parent.coursedir.assignment_id):
            self.parent.force = True

    def from_filename(  # type: ignore[override]
        self, filename: str, resources: dict[str, Any] | None = None, **options: Any
    ) -> tuple[str, dict[str, Any]]:
        assert resources is not None
        assignment, student = resources["nbgrader"]["assignment"], resources["nbgrader"]["student"]
        course = self._course
        if assignment not in course.assignment_ids():
            return super().from_filename(filename, resources, **options)
        # nbgrader has just copied this beside the page, and parts of it are for the instructor only.
        (course.feedback(assignment, student) / RESULT_FILE).unlink(missing_ok=True)
        if assignment not in self._pages:
            self._pages[assignment] = FeedbackPages(course, assignment, self.log)
        return self._pages[assignment].page(student), resources | {"output_extension": ".html"}
