"""One student's feedback page."""

import logging
import re
from collections.abc import Collection
from dataclasses import dataclass

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.scores import Points, Score
from autograder.model.manifest import Part
from autograder.model.result import Mark
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE
from autograder.pages.own_work import ELSEWHERE, OwnCell, read_own_work
from autograder.pages.pictures import Illustrator
from autograder.pages.render import render
from autograder.pages.solutions import Solution, Solutions

_VERDICTS = {
    "right": "Right",
    "follow-through": "Right, carried forward",
    "wrong": "Not right",
    "blank": "No answer",
    "error": "Stops with an error",
    "timeout": "Takes too long",
}


@dataclass(frozen=True)
class Answer:
    """All that the page says of one answer cell."""

    part: Part
    points: Points
    mark: Mark | None
    cells: list[OwnCell]
    comment: str
    picture: str
    solution: Solution | None

    @property
    def verdict(self) -> str:
        if self.points.score is None:
            return "Not marked yet"
        if self.points.waived:
            return "Waived"
        if self.points.by_hand or (self.mark is None and self.points.manual is not None):
            return "Marked by hand"
        if self.mark is None:
            return _VERDICTS["blank"]
        return self.mark.mistake.replace("_", " ") if self.mark.mistake else _VERDICTS[self.mark.verdict]

    @property
    def overruled(self) -> bool:
        return self.mark is not None and self.points.by_hand

    @property
    def adds_to_the_code(self) -> bool:
        """Whether the marked value is more than a repeat of what the student typed."""
        if self.mark is None or not self.mark.answer:
            return False
        typed = "".join("".join(cell.source.split()) for cell in self.cells)
        value = re.escape("".join(self.mark.answer.split()))
        return not re.fullmatch(rf"{self.part.name}=({value}|[\w.]*(array|Matrix|tuple)\({value}\))", typed)

    @property
    def tone(self) -> str:
        if self.points.score is None:
            return "open"
        return "full" if self.points.score >= self.points.out_of else "part" if self.points.score else "none"


class FeedbackPages:
    """The pages of one run. It reads the course once, so a later run needs a new one."""

    def __init__(self, course: Course, assignment: str, log: logging.Logger) -> None:
        self._course, self._assignment = course, assignment
        self._manifest = course.manifest(assignment)
        self._illustrator = Illustrator(course.release(assignment) / f"{self._manifest.helper}.py", log)
        self._solutions = Solutions(course, self._manifest) if course.settings.show_answers else None

    def page(self, score: Score) -> str:
        assert score.result
        student, result = score.student, score.result
        work = read_own_work(self._course, self._assignment, student, self._manifest)
        # Whoever is ungraded may yet be asked to hand in again.
        solutions = None if result.status == "ungraded" else self._solutions
        answers = {}
        for name, part in self._manifest.parts.items():
            mark = result.exercises.get(name)
            answers[name] = Answer(
                part,
                score.points[name],
                mark,
                work.get(name, []),
                score.comments.get(name, ""),
                self._illustrator.picture(name, mark.values, result) if mark else "",
                solutions.of(name, self._illustrator.given(result)) if solutions else None,
            )
        return render(
            "feedback.html",
            manifest=self._manifest,
            result=result,
            score=score,
            answers=answers,
            numbers=repr(self._illustrator.given(result)) if result.numbers_of else "",
            other_cells=work.get(ELSEWHERE, []),
        )


def write_pages(course: Course, assignment: str, scores: Collection[Score], log: logging.Logger) -> None:
    """Leaves in feedback/ what `nbgrader generate_feedback` would, and no page for marks that are out of date."""
    for score in scores:
        (course.feedback(assignment, score.student) / f"{assignment}.html").unlink(missing_ok=True)
    if not (scores := [score for score in scores if score.result]):
        return
    pages = FeedbackPages(course, assignment, log)
    for score in scores:
        page, folder = pages.page(score), course.feedback(assignment, score.student)
        folder.mkdir(parents=True, exist_ok=True)
        for name in (SECRET_FILE, TIMESTAMP_FILE):
            write_whole(folder / name, (course.autograded(assignment, score.student) / name).read_bytes())
        write_whole(folder / f"{assignment}.html", page.encode())
