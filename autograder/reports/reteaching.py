"""Counts what a class got wrong: by named mistake, by exercise, and by total score."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from autograder.reports.outline import Outline, Part
from autograder.reports.standing import Standing
from autograder.result import Result

MAX_BARS = 20


@dataclass
class CommonMistake:
    name: str
    students: set[str] = field(default_factory=set)
    points_lost: float = 0
    exercises: Counter[str] = field(default_factory=Counter)
    sentences: Counter[str] = field(default_factory=Counter)
    rereads: Counter[str] = field(default_factory=Counter)


def commonest_mistakes(results: Iterable[Result], standings: Mapping[str, Standing]) -> list[CommonMistake]:
    """A student who makes one mistake in several exercises counts once."""
    found: dict[str, CommonMistake] = {}
    for result in results:
        for exercise, mark in result.exercises.items():
            if mark.mistake:
                mistake = found.setdefault(mark.mistake, CommonMistake(mark.mistake))
                points = standings[result.student].points[f"test_{exercise}"]
                mistake.students.add(result.student)
                mistake.points_lost += max(0, points.out_of - (points.score or 0))
                mistake.exercises[exercise] += 1
                mistake.sentences[mark.message] += 1
                mistake.rereads.update(filter(None, [mark.reread]))
    return sorted(found.values(), key=lambda each: (-len(each.students), -each.points_lost, each.name))


@dataclass(frozen=True)
class Difficulty:
    part: Part
    share: float | None  # of the points on offer, among those who have a mark
    outcomes: Counter[str]
    waived: bool


def difficulties(outline: Outline, results: list[Result], standings: Mapping[str, Standing]) -> list[Difficulty]:
    """In the order of the lesson."""
    rows = []
    for name, part in outline.parts.items():
        marks = [result.exercises[name] for result in results if name in result.exercises]
        cells = [standings[result.student].points[part.graded_cell] for result in results]
        shares = [min(1, each.score / each.out_of) for each in cells if each.score is not None and each.out_of]
        outcomes = Counter(_OUTCOMES[mark.verdict] for mark in marks)
        waived = any(mark.waived for mark in marks)
        rows.append(Difficulty(part, sum(shares) / len(shares) if shares else None, outcomes, waived))
    return rows


_OUTCOMES = {
    "right": "right",
    "follow-through": "carried",
    "mistake": "mistake",
    "wrong": "wrong",
    "error": "wrong",
    "timeout": "wrong",
    "blank": "blank",
}


def distribution(scores: Iterable[float], out_of: float) -> dict[int, int]:
    """How many scores each bar holds, by its lowest score. Extra credit falls into the last."""
    width = max(1, math.ceil(out_of / MAX_BARS))
    counts = dict.fromkeys(range(0, int(out_of) + 1, width), 0)
    for score in scores:
        counts[int(min(round(score, 6), out_of) // width) * width] += 1
    return counts
