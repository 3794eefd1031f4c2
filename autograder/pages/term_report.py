"""The term's table as a page, with who is falling behind and which mistakes recur."""

import logging
import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.term import Row, Term, read_term
from autograder.diagnosis.whole_class import explained
from autograder.pages.render import render
from autograder.pages.reteaching import standing_marks

USUAL_THRESHOLD = 50  # for falling behind, in a course that sets none
SHARP_DROP = 30  # in percentage points


@dataclass
class Recurring:
    name: str
    sentence: str
    students: dict[str, set[str]] = field(default_factory=dict)  # by assignment, in the term's order

    @property
    def repeaters(self) -> list[str]:
        """Those who made it in more than one assignment."""
        groups = self.students.values()
        return sorted(each for each in set().union(*groups) if sum(each in group for group in groups) > 1)


def write_term_report(course: Course, path: Path | None = None, threshold: float | None = None) -> Path:
    term = read_term(course, threshold)
    for index, column in enumerate(term.columns):
        # As in the class report, so that both name the same mistakes.
        scores = [row.cells[index].score for row in term.rows]
        results = (score.result for score in scores if score.result)
        found = explained(course, column.assignment, results, logging.getLogger(__name__))
        for score in scores:
            score.result = found.get(score.student)
    page = term_page(term, course.directories.course_id)
    path = path or course.root / "reports" / "term.html"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, page.encode())
    return path


def term_page(term: Term, title: str) -> str:
    behind = [(row, signs) for row in term.rows if (signs := signs_of_falling_behind(row))]
    percentages = [row.percentage for row in term.rows if row.percentage is not None]
    still_open = defaultdict(list)
    for cells in zip(*(row.cells for row in term.rows), strict=True):
        for cell in (each for each in cells if each.why_open):
            still_open[cell.column.assignment, cell.why_open].append(cell.score.student)
    return render(
        "term.html",
        title=title,
        term=term,
        people={row.person.student: row.person for row in term.rows},
        median=statistics.median(percentages) if percentages else None,
        behind=sorted(behind, key=lambda each: each[0].percentage or 0),
        usual_threshold=USUAL_THRESHOLD,
        sharp_drop=SHARP_DROP,
        recurring=recurring_mistakes(term),
        still_open=still_open,
        excused=[cell for row in term.rows for cell in row.cells if cell.score.excused],
    )


def signs_of_falling_behind(row: Row) -> list[str]:
    """Judged on what has been marked, so nobody is behind because the instructor is."""
    threshold = USUAL_THRESHOLD if row.threshold is None else row.threshold
    marked, signs = [cell for cell in row.cells if cell.out_of], []
    if row.threshold_met == "no" and not row.is_final:
        signs.append(f"Can no longer reach {threshold:g}% on these assignments.")
    elif row.percentage is not None and row.percentage < threshold:
        signs.append(f"Below {threshold:g}%.")
    missing = [cell.column.assignment for cell in marked if cell.is_missing]
    if missing and (signs or len(missing) > 1 or marked[-1].is_missing):
        signs.append(f"Handed in nothing for {', '.join(f'`{each}`' for each in missing)}.")
    if len(marked) > 1 and not marked[-1].is_missing:
        *earlier, last = marked
        before = 100 * sum(cell.points or 0 for cell in earlier) / sum(cell.out_of for cell in earlier)
        now = 100 * (last.points or 0) / last.out_of
        if round(before - now, 6) >= SHARP_DROP:
            signs.append(f"Dropped from {before:.0f}% to {now:.0f}% in `{last.column.assignment}`.")
    return signs


def recurring_mistakes(term: Term) -> list[Recurring]:
    """Those that were made in more than one assignment. First come those that most students made again."""
    found: dict[str, Recurring] = {}
    for index, column in enumerate(term.columns):
        for score in (row.cells[index].score for row in term.rows):
            for mark in standing_marks(score).values():
                for name in mark.named:
                    mistake = found.setdefault(name, Recurring(name, ""))
                    if len(mark.named) == 1:  # the message for two is about both
                        mistake.sentence = mistake.sentence or mark.sentence or mark.message
                    mistake.students.setdefault(column.assignment, set()).add(score.student)
    recurring = (each for each in found.values() if len(each.students) > 1)
    return sorted(recurring, key=lambda each: (-len(each.repeaters), -sum(map(len, each.students.values())), each.name))
