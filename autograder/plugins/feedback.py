"""Gives `nbgrader generate_feedback`, and Formgrader's button, this package's page."""

import shutil
from collections import defaultdict
from typing import Any

from nbconvert.exporters import HTMLExporter

from autograder.course.course import Course
from autograder.course.failures import stopping
from autograder.course.results import EXPLANATIONS_FILE, RESULT_FILE
from autograder.course.scores import NO_SUBMISSION, Score, read_scores
from autograder.errors import CourseError
from autograder.pages.feedback import FeedbackPages


class FeedbackExporter(HTMLExporter):
    """For what is left to stock nbgrader, this is its own exporter. nbgrader makes a new one for each run."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        assert self.parent is not None
        self._course = Course(self.parent.coursedir, self.config)
        self._pages: dict[str, FeedbackPages] = {}
        self._scores: dict[str, dict[str, Score]] = {}
        with stopping(self.parent):
            self._choose_submissions(self.parent)

    def _choose_submissions(self, converter: Any) -> None:
        """Of those that nbgrader has found, it must pass over any whose marks are out of date."""
        course, folders = self._course, defaultdict[str, dict[str, str]](dict)
        for folder, notebooks in converter.assignments.items():
            found = converter.init_single_notebook_resources(notebooks[0])["nbgrader"]
            folders[found["assignment"]][found["student"]] = folder
        for assignment in folders.keys() & course.confined_ids():
            # nbgrader would keep a page that exists, and with it a score that a manual mark has since changed.
            converter.force = True
            with course.gradebook() as gradebook:
                scores = self._scores[assignment] = read_scores(course, gradebook, assignment, folders[assignment])
            self._pages[assignment] = FeedbackPages(course, assignment, scores.values(), self.log)
            for student, folder in folders[assignment].items():
                score = scores.get(student) or Score(student)
                if not score.result:
                    # Stock nbgrader's own page would show the hidden tests.
                    by_stock = score.is_current and f"graded by stock nbgrader: run `autograder grade {assignment}`"
                    self.log.warning("No page for %r: %s.", student, by_stock or score.why_not_final or NO_SUBMISSION)
                    shutil.rmtree(course.feedback(assignment, student), ignore_errors=True)
                    del converter.assignments[folder]
        if not converter.assignments:
            raise CourseError("No page was made.")

    def from_filename(  # type: ignore[override]
        self, filename: str, resources: dict[str, Any] | None = None, **options: Any
    ) -> tuple[str, dict[str, Any]]:
        assert resources is not None
        assignment, student = resources["nbgrader"]["assignment"], resources["nbgrader"]["student"]
        if assignment not in self._pages:
            return super().from_filename(filename, resources, **options)
        # nbgrader has just copied these beside the page, and parts of them are for the instructor only.
        for name in (RESULT_FILE, EXPLANATIONS_FILE):
            (self._course.feedback(assignment, student) / name).unlink(missing_ok=True)
        page = self._pages[assignment].page(self._scores[assignment][student])
        return page, resources | {"output_extension": ".html"}
