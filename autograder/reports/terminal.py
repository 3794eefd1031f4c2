"""What a grading run tells the instructor, as lines of text."""

from collections import defaultdict
from datetime import timedelta

from autograder.course.gradebook import Lateness
from autograder.grading.run import Summary


def plain_text(text: str) -> str:
    """A student's text cannot move the cursor or recolour the terminal."""
    return "".join(each if each.isprintable() else " " for each in text)


def status_lines(summary: Summary) -> list[str]:
    return [
        plain_text(f"{student}: {result.status}. {' '.join(result.concerns)}")
        for student, result in summary.results.items()
        if result.status != "graded"
    ]


def change_lines(summary: Summary) -> list[str]:
    def number(score: float | None) -> str:
        return "ungraded" if score is None else f"{score:g}"

    moves = defaultdict(list)
    for change in summary.changes:
        moves[change.student].append(f"{change.what} {number(change.before)} → {number(change.after)}")
    return [plain_text(f"{student}: {', '.join(each)}") for student, each in moves.items()]


def lateness_note(late: Lateness) -> str:
    penalty = f"The gradebook takes {late.penalty:g} off this score." if late.penalty else "No penalty applies."
    return f"Late by {timedelta(seconds=round(late.seconds))}. {penalty}"
