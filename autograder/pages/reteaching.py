"""Counts what a class got wrong: by named mistake, by exercise, and by total score."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle

from autograder.course.scores import Points, Score
from autograder.model.manifest import Manifest, Part
from autograder.model.result import BETWEEN_SENTENCES, Mark

MAX_BARS = 20


@dataclass
class CommonMistake:
    name: str
    is_named: bool = False  # by the author
    students: set[str] = field(default_factory=set)
    points_lost: float = 0
    exercises: Counter[str] = field(default_factory=Counter)
    sentences: Counter[str] = field(default_factory=Counter)
    rereads: Counter[str] = field(default_factory=Counter)

    @property
    def title(self) -> str:
        return self.name if "`" in self.name else self.name.replace("_", " ")


def standing_marks(score: Score) -> dict[str, Mark]:
    """The automatic marks, but for those that a person has overruled with full points."""
    marks = score.result.exercises if score.result else {}
    cells = {name: score.points[name] for name in marks}
    overruled = {name for name, each in cells.items() if each.by_hand and (each.manual or 0) >= each.out_of}
    return {name: mark for name, mark in marks.items() if name not in overruled}


def causes_in(exercise: str, mark: Mark) -> list[str]:
    """What a class could be taught again about it: the author's mistakes, or else the cause that was found."""
    if mark.named or not mark.cause:
        return mark.named
    return [f"`{exercise}`: {mark.change}" if mark.change else mark.cause]


def commonest_mistakes(scores: Iterable[Score]) -> list[CommonMistake]:
    """A student who makes one mistake in several exercises counts once. A cause with no name must be shared."""
    found: dict[str, CommonMistake] = {}
    for score in scores:
        for exercise, mark in standing_marks(score).items():
            causes, sentences = causes_in(exercise, mark), (mark.sentence or mark.message).split(BETWEEN_SENTENCES)
            for cause, sentence in zip(causes, cycle(sentences)):
                mistake = found.setdefault(cause, CommonMistake(cause))
                mistake.is_named |= bool(mark.named)
                points = score.points[exercise]
                mistake.students.add(score.student)
                mistake.points_lost += 0 if points.score is None else max(0, points.out_of - points.score) / len(causes)
                mistake.exercises[exercise] += 1
                mistake.sentences[sentence] += 1
                mistake.rereads.update(filter(None, [mark.reread]))
    shared = (each for each in found.values() if each.is_named or len(each.students) > 1)
    return sorted(shared, key=lambda each: (-len(each.students), -each.points_lost, each.name))


@dataclass(frozen=True)
class Difficulty:
    part: Part
    share: float | None  # of the points on offer, among those who have a mark
    outcomes: Counter[str]
    waived: bool


def difficulties(manifest: Manifest, scores: list[Score]) -> list[Difficulty]:
    """In the order of the lesson."""
    rows, marks = [], [standing_marks(score) for score in scores]
    for name, part in manifest.parts.items():
        cells = [score.points[name] for score in scores]
        shares = [min(1, each.score / each.out_of) for each in cells if each.score is not None and each.out_of]
        if part.is_written and any(each.score is None for each in cells):
            shares = []  # the blanks have their 0 at once, and say nothing of the rest
        outcomes = Counter(_outcome(each.get(name), points) for each, points in zip(marks, cells, strict=True))
        waived = any(points.waived for points in cells)
        rows.append(Difficulty(part, sum(shares) / len(shares) if shares else None, outcomes, waived))
    return rows


def _outcome(mark: Mark | None, points: Points) -> str:
    if mark and mark.verdict != "unmarked":
        return {"follow-through": "carried", "error": "wrong", "timeout": "wrong"}.get(mark.verdict, mark.verdict)
    return "hand" if points.by_hand else "unmarked"


def distribution(scores: Iterable[float], out_of: float) -> dict[int, int]:
    """How many scores each bar holds, by its lowest score. Extra credit falls into the last."""
    width = max(1, math.ceil(out_of / MAX_BARS))
    counts = dict.fromkeys(range(0, int(out_of) + 1, width), 0)
    for score in scores:
        counts[int(min(round(score, 6), out_of) // width) * width] += 1
    return counts
