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
    to_review = score.still_true(concerns) if score.is_under_review else []
    accept = f"`autograder accept {score.assignment} STUDENT` lets the marks stand."
    mark = f"`autograder mark {score.assignment} STUDENT EXERCISE POINTS --reason …`"
    if to_review and score.group_remedy:
        to_review[-1] += f" {score.group_remedy}."
    elif to_review:
        to_review[-1] += f" {mark} gives a mark." if score.unmarked_exercises else f" {accept}"
    elif score.is_under_review:
        to_review.append(f"It is still flagged. {accept}")
    if score.lateness_doubt and not any(each.startswith(score.lateness_doubt) for each in to_review):
        to_review.append(_sentence(score.lateness_doubt))
    if score.clash:
        to_review.append(f"{_sentence(score.clash)} {mark} does.")
    to_mark = []
    for name, points in score.points.items():
        if points.score is None and points.for_earlier_work:
            to_review.append(f"What was entered for `{name}` was for earlier work. Save it again, or change it.")
            to_review[-1] += f" {mark} does either."
        elif points.score is None and points.is_written:
            to_mark.append(f"The written answer `{name}`.")
        elif points.score is None and not score.is_under_review:
            to_review.append(f"`{name}` has no mark. {mark} gives one.")
        elif points.flagged and points.manual is not None and points.waived:
            to_review.append(f"`{name}` is waived, so its manual score no longer counts. Clear it.")
            to_review[-1] += f" Or {accept}"
        elif points.flagged and points.manual is not None and not score.is_under_review:
            to_review.append(f"The manual score of `{name}` stands, but its automatic mark has changed since.")
            to_review[-1] += f" {accept}"
    return [("Review", reason) for reason in to_review] + [("To mark", reason) for reason in to_mark]


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:].rstrip('.')}."
