"""The submissions that wait for the instructor, and why."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from autograder.course.scores import Score

_BY_URGENCY = ("Ungraded", "Not graded yet", "Review", "To mark")


@dataclass(frozen=True)
class Call:
    kind: str
    reason: str
    students: list[str]


def calls_for_attention(scores: Iterable[Score]) -> list[Call]:
    """One for each reason."""
    students = defaultdict(list)
    for score in scores:
        for call in reasons(score):
            students[call].append(score.student)
    calls = [Call(kind, reason, who) for (kind, reason), who in students.items()]
    return sorted(calls, key=lambda call: (_BY_URGENCY.index(call.kind), -len(call.students)))


def reasons(score: Score) -> list[tuple[str, str]]:
    """Kinds and sentences. What has been marked or resolved in Formgrader no longer calls."""
    if score.excused:
        return []
    if not score.is_current:
        return [("Not graded yet", _sentence(score.why_not_final))]
    concerns = score.result.concerns if score.result else ()
    if score.is_ungraded:
        return [("Ungraded", " ".join(concerns))]
    to_review = list(concerns) if score.is_under_review else []
    if score.lateness_doubt and score.lateness_doubt not in to_review:
        to_review.append(_sentence(score.lateness_doubt))
    if score.clash:
        to_review.append(_sentence(score.clash))
    to_mark = []
    for name, points in score.points.items():
        if points.score is None and points.for_earlier_work:
            to_review.append(f"What was entered for `{name}` was for earlier work. Save it again, or change it.")
        elif points.score is None and points.is_written:
            to_mark.append(f"The written answer `{name}`.")
        elif points.score is None and not score.is_under_review:
            to_review.append(f"`{name}` has no mark.")
        elif points.flagged and points.manual is not None and points.waived:
            to_review.append(f"`{name}` is waived, so its manual score no longer counts. Clear it.")
        elif points.flagged and points.manual is not None and not score.is_under_review:
            to_review.append(f"The manual score of `{name}` stands, but its automatic mark has changed since.")
    return [("Review", reason) for reason in to_review] + [("To mark", reason) for reason in to_mark]


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:].rstrip('.')}."
