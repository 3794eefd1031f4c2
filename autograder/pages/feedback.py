"""One student's feedback page."""

import logging
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import product

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.scores import Points, Score
from autograder.diagnosis.whole_class import explained
from autograder.model.manifest import Part
from autograder.model.result import Mark
from autograder.notebook.folder import SECRET_FILE, TIMESTAMP_FILE
from autograder.pages.own_work import ELSEWHERE, OwnCell, cells_of, read_own_work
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
    picture: str = ""
    solution: Solution | None = None
    test: str = ""  # of an ordinary assignment, as the student has it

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
        names = self.mark.named
        return ", and ".join(names).replace("_", " ") or _VERDICTS.get(self.mark.verdict, _VERDICTS["wrong"])

    def lines_in(self, cell: OwnCell) -> tuple[int, ...]:
        """Those to highlight."""
        return self.mark.lines if self.mark and cell.key == (self.mark.cell or self.part.name) else ()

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
        if not self.points.out_of and self.mark and self.mark.verdict != "right":
            return "none"
        return "full" if self.points.score >= self.points.out_of else "part" if self.points.score else "none"


class FeedbackPages:
    """The pages of one run. It reads the course once, so a later run needs a new one."""

    def __init__(self, course: Course, assignment: str, scores: Iterable[Score], log: logging.Logger) -> None:
        self._results = explained(course, assignment, (score.result for score in scores if score.result), log)
        self._course, self._assignment = course, assignment
        manifest = self._manifest = course.manifest(assignment)
        helper = course.release(assignment) / f"{manifest.helper}.py"
        self._illustrator = None if manifest.ordinary else Illustrator(helper, self._results.values(), log)
        shows_answers = course.settings.show_answers and not manifest.ordinary
        self._solutions = Solutions(course, manifest) if shows_answers else None

    def page(self, score: Score) -> str:
        manifest, result, illustrator = self._manifest, self._results[score.student], self._illustrator
        work = read_own_work(self._course, self._assignment, score.student, manifest)
        # Whoever is ungraded may yet be asked to hand in again.
        solutions = None if result.status == "ungraded" else self._solutions
        answers, comments, shown = {}, dict(score.comments), set[tuple[str, ...]]()
        for name, part in manifest.parts.items():
            mark, keys = result.exercises.get(name), part.answer_cells or (name,)
            comment = "\n\n".join(comments.pop(key) for key in keys if key in comments)
            answer = Answer(
                part,
                score.points[name],
                mark,
                [] if keys in shown and not (mark and mark.lines) else cells_of(part, work),
                comment,
            )
            shown.add(keys)
            if illustrator:
                picture = illustrator.picture(name, result) if mark else ""
                solution = solutions.of(name, illustrator.given(result)) if solutions else None
                answer = replace(answer, picture=picture, solution=solution)
            elif mark and mark.verdict not in ("right", "blank"):
                answer = replace(answer, test=manifest.cells[part.graded_cell].source.strip())
            answers[name] = answer
        return render(
            "feedback.html",
            manifest=manifest,
            result=result,
            score=score,
            answers=answers,
            shows_answers=self._course.settings.show_answers and result.status != "ungraded",
            other_comments=comments.values(),
            numbers=repr(illustrator.given(result)) if illustrator and result.numbers_of else "",
            other_cells=work.get(ELSEWHERE, []),
        )


def write_pages(course: Course, assignment: str, scores: Collection[Score], log: logging.Logger) -> None:
    """Leaves in feedback/ what `nbgrader generate_feedback` would, and no page for marks that are out of date."""
    # nbgrader releases a page for each notebook. Each is the whole assignment's.
    names = [f"{each.name}.html" for each in course.manifest(assignment).notebooks]
    for score, name in product(scores, names):
        (course.feedback(assignment, score.student) / name).unlink(missing_ok=True)
    if not (scores := [score for score in scores if score.result]):
        return
    pages = FeedbackPages(course, assignment, scores, log)
    for score in scores:
        page, folder = pages.page(score), course.feedback(assignment, score.student)
        folder.mkdir(parents=True, exist_ok=True)
        for name in (SECRET_FILE, TIMESTAMP_FILE):
            write_whole(folder / name, (course.autograded(assignment, score.student) / name).read_bytes())
        for name in names:
            write_whole(folder / name, page.encode())
