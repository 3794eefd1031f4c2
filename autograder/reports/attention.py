"""The submissions that wait for the instructor, and why."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from autograder.reports.standing import Standing
from autograder.result import Result

_BY_URGENCY = ("Ungraded", "Not graded yet", "Review", "To mark")


@dataclass(frozen=True)
class Call:
    kind: str
    reason: str
    students: list[str]


def calls_for_attention(
    submitters: Iterable[str], results: Mapping[str, Result], standings: Mapping[str, Standing], assignment: str
) -> list[Call]:
    """One for each reason. What has been marked or resolved in Formgrader no longer calls."""
    students = defaultdict(list)
    for student in submitters:
        if student not in results:
            students["Not graded yet", f"Run `autograder grade {assignment}`."].append(student)
        else:
            for call in _reasons(results[student], standings[student]):
                students[call].append(student)
    calls = [Call(kind, reason, who) for (kind, reason), who in students.items()]
    return sorted(calls, key=lambda call: (_BY_URGENCY.index(call.kind), -len(call.students)))


def _reasons(result: Result, standing: Standing) -> list[tuple[str, str]]:
    if standing.score is None:
        return [("Ungraded", " ".join(result.concerns) or "The gradebook lacks some of its marks.")]
    reasons = [("To mark", f"The written answer `{cell}`.") for cell in standing.unmarked]
    flagged = [cell for cell in standing.flagged if cell not in standing.unmarked]
    if flagged and result.status == "review":
        reasons += [("Review", concern) for concern in result.concerns]
    elif any(standing.points[cell].manual is not None for cell in flagged):
        reasons.append(("Review", "A manual score stands, but the work or its automatic marks have changed since."))
    return reasons
