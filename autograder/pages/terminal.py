"""What a grading run tells the instructor, as lines of text."""

from collections import Counter, defaultdict
from datetime import timedelta

from autograder.course.scores import Score
from autograder.grading.whole_class import Summary
from autograder.libraries import PACKAGES
from autograder.pages.attention import calls_for_attention, reasons
from autograder.pages.render import counted


def plain_text(text: str) -> str:
    """A student's text cannot move the cursor or recolour the terminal."""
    return "".join(each if each.isprintable() else " " for each in text)


def _status(score: Score) -> str:
    return next((kind.lower() for kind, _ in reasons(score) if kind != "To mark"), "graded")


def headline(assignment: str, summary: Summary) -> list[str]:
    scores, now = summary.scores.values(), len(summary.graded)
    counts, late = Counter(map(_status, scores)), sum(score.seconds_late > 0 for score in scores)
    return [
        f"{assignment}: {now} marked now, {len(scores) - now} unchanged. "
        f"In all: {counts['graded']} graded, {counts['review']} to review, {counts['ungraded']} ungraded.",
        *(f"  {count} marked now: {why}." for why, count in summary.reasons.most_common()),
        f"Due {summary.due:%Y-%m-%d %H:%M:%S} UTC: {late} late." if summary.due else "No due date is set: 0 late.",
    ]


def status_lines(summary: Summary) -> list[str]:
    """Those whom the class report lists under "Needs a look"."""
    lines = [
        f"{student}: {status}. {' '.join(reason for kind, reason in reasons(score) if kind != 'To mark')}"
        for student, score in summary.scores.items()
        if (status := _status(score)) != "graded"
    ]
    to_mark = (call for call in calls_for_attention(summary.scores.values()) if call.kind == "To mark")
    lines += [f"To mark in {counted(len(call.students), 'submission')}: {call.reason}" for call in to_mark]
    return list(map(plain_text, lines))


def install_lines(summary: Summary) -> list[str]:
    """A module's name is a student's text, so only a library that we know is ever proposed."""
    settled, helped, unknown = Counter[str](), Counter[str](), Counter[str]()
    for student, score in summary.scores.items():
        marks = summary.results[student].exercises
        modules = {marks[name].missing_module.partition(".")[0] for name in marks if name in score.unmarked}
        unknown.update(modules - PACKAGES.keys() - {""})
        if packages := " ".join(sorted({PACKAGES[module] for module in modules & PACKAGES.keys()})):
            (settled if modules <= PACKAGES.keys() else helped)[packages] += 1
    lines = [
        f"The module `{module[:60]}` is missing for {counted(count, 'submission')}, and is not a library that we know."
        for module, count in unknown.most_common()
    ]
    lines += [
        f"`pip install {packages}` would settle {part}{counted(count, 'submission')}. Then grade again."
        for part, counts in (("part of ", helped), ("", settled))
        for packages, count in counts.most_common()
    ]
    return list(map(plain_text, lines))


def change_lines(summary: Summary) -> list[str]:
    def number(score: float | None) -> str:
        return "no mark" if score is None else f"{score:g}"

    moves = defaultdict(list)
    for change in summary.changes:
        moves[change.student].append(f"{change.what} {number(change.before)} → {number(change.after)}")
    return [plain_text(f"{student}: {', '.join(each)}") for student, each in moves.items()]


def lateness_note(score: Score) -> str:
    penalty = f"The gradebook takes {score.penalty:g} off this score." if score.penalty else "No penalty applies."
    return f"Late by {timedelta(seconds=round(score.seconds_late))}. {penalty}"
