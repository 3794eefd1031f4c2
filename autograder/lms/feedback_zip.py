"""Zips the feedback pages under the names by which the LMS hands each to its student."""

import io
import logging
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.scores import NO_SUBMISSION, Score
from autograder.errors import CourseError
from autograder.lms.accounts import squashed
from autograder.lms.records import Receipt, load_receipts
from autograder.pages.feedback import write_pages


@dataclass(frozen=True)
class FeedbackZip:
    path: Path
    pages: dict[str, Path]  # by their name in the zip
    left_out: dict[str, str]  # why, by student

    def write(self) -> None:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, page in self.pages.items():
                archive.write(page, name)
        self.path.parent.mkdir(exist_ok=True)
        write_whole(self.path, content.getvalue())


def plan_feedback_zip(course: Course, assignment: str, scores: list[Score]) -> FeedbackZip:
    """Makes the pages afresh, from the scores that are exported with them."""
    receipts, pages, left_out = load_receipts(course, assignment), {}, {}
    if not receipts:
        raise CourseError(
            f"--feedback names the pages after the LMS's download. Run `autograder collect {assignment}`."
        )
    scores = [score for score in scores if score.handed_in]
    if assignment in course.assignment_ids():
        write_pages(course, assignment, scores, logging.getLogger(__name__))
    for score in scores:
        student = score.student
        page, receipt = course.feedback(assignment, student) / f"{assignment}.html", receipts.get(student)
        if not score.is_current:
            left_out[student] = score.why_not_final
        elif not page.is_file() or page.is_symlink():
            left_out[student] = f"no page: run `nbgrader generate_feedback {assignment}`"
        elif receipt is None or (receipt.account.lms == "Canvas" and not receipt.attachment):
            left_out[student] = "handed in no file through the LMS"
        else:
            pages[_upload_name(receipt, assignment)] = page
    if not pages:
        raise CourseError(f"There are no feedback pages to zip: {min(left_out.values(), default=NO_SUBMISSION)}.")
    return FeedbackZip(course.root / "reports" / f"{assignment}-feedback.zip", pages, left_out)


def _upload_name(receipt: Receipt, assignment: str) -> str:
    """Both LMSs split the name at underscores and go by the ids in it."""
    account = receipt.account
    if account.lms == "Moodle":
        # Moodle ignores a file that starts with a dot or a tilde.
        name = re.sub(r"[_\s]", " ", account.name).lstrip(".~ ") or "Participant"
        return f"{name}_{account.id}_assignsubmission_file_{assignment}_feedback.html"
    name = squashed(account.name)
    prefix = f"{name if name and not name.isdigit() else 'student'}_" if account.is_lasting else ""
    return f"{prefix}{account.id}_{receipt.attachment}_{assignment}_feedback.html"
