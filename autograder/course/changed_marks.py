"""Changes a mark, as after an appeal. It becomes a manual score, so Formgrader has it and regrading keeps it."""

from nbgrader.api import Grade, Gradebook

from autograder.course.course import Course
from autograder.course.decisions import ChangedMark, Decisions, Entered, deciding
from autograder.course.results import load_stored, unstored
from autograder.course.scores import Score, read_scores
from autograder.errors import CourseError


class _Member:
    """One student's row for a part. A mark of their own lies over what the group has, which goes on beneath it."""

    def __init__(self, course: Course, gradebook: Gradebook, decisions: Decisions, score: Score, part: str) -> None:
        self.student, self.score, self.points = score.student, score, _marked(score, part).points[part]
        self.row = gradebook.db.get(Grade, self.points.row)
        # Stock nbgrader stores no result.
        self.stored = load_stored(course, score.assignment, score.student) or unstored(score.student)
        changes = decisions.changes_for(self.stored, part)
        self.own = decisions.own_mark(self.stored, part)
        self.shared = next((each for each in reversed(changes) if not each.alone), None)
        self.work = self.stored.place.work_of or self.student, self.stored.content

    def get(self, alone: bool) -> Entered:
        if self.own and not alone:
            return self.own.before[self.student]
        return Entered(self.row.manual_score, self.row.needs_manual_grade)

    def put(self, entered: Entered, alone: bool) -> None:
        if self.own and not alone:
            self.own.before[self.student] = entered
        else:
            self.row.manual_score = entered.manual
            self.row.needs_manual_grade = entered.flagged or (entered.manual is None and self.row.auto_score is None)


def change_mark(
    course: Course, assignment: str, student: str, part: str, points: float, reason: str, alone: bool = False
) -> tuple[list[str], list[str]]:
    """Returns whose mark it is, and which other members keep a mark of their own."""
    if not reason.strip():
        raise CourseError('Give the reason, which the student will read: --reason "…"')
    with deciding(course, assignment, student) as (decisions, gradebook):
        group = _group(course, gradebook, decisions, assignment, student, part)
        cell = group[student].points
        if not 0 <= points <= cell.out_of:
            raise CourseError(f"{part} is worth {cell.out_of:g}, so its mark is from 0 to {cell.out_of:g}.")
        if cell.waived:
            raise CourseError(f"{part} is waived, so everyone has its points.")
        members = [group[student]] if alone else list(group.values())
        change = ChangedMark(part, points, reason.strip(), *group[student].work, {}, alone)
        students = {each.student for each in members}
        # It corrects an earlier decision for the same students, and lies over any other.
        earlier = group[student].own if alone else group[student].shared
        corrected = earlier if earlier and earlier.before.keys() == students else None
        for member in members:
            before = member.get(alone)
            is_flagged = before.flagged and not member.points.for_earlier_work
            if corrected and (alone or corrected.points == before.manual):
                before = corrected.before[member.student]
            change.before[member.student] = before
            # An appeal about one exercise does not settle what the submission as a whole was flagged for.
            is_review_flag = member.score.is_under_review and member.row.auto_score is not None
            member.put(Entered(points, is_flagged and is_review_flag), alone)
        decisions.changes = [each for each in (*decisions.changes, change) if each is not corrected]
    keeping = [each.student for each in members if each.own and not alone]
    return [each.student for each in members if each.student not in keeping], keeping


def undo_change(course: Course, assignment: str, student: str, part: str) -> list[str]:
    """Takes back the student's own mark, or if there is none, their group's."""
    with deciding(course, assignment, student) as (decisions, gradebook):
        group = _group(course, gradebook, decisions, assignment, student, part)
        named = group[student]
        if not (change := named.own or named.shared):
            raise CourseError(f"{student}'s mark for {part} was not changed with this command.")
        members, before = [named] if change.alone else list(group.values()), change.before[student]
        if change.alone:
            before = next((each.get(False) for each in group.values() if not each.own), before)
        for member in members:
            replaced = change.before.pop(member.student, before)
            if member.get(change.alone).manual == change.points:  # else it has been marked again in Formgrader
                member.put(before if change.alone else replaced, change.alone)
        decisions.changes = [each for each in decisions.changes if each.before]
    return [each.student for each in members]


def accept_marks(course: Course, assignment: str, student: str, undo: bool) -> list[str]:
    """Clears a submission's flags, as saving each of its scores in Formgrader would. Returns whose they were."""
    with deciding(course, assignment, student) as (_, gradebook):
        scores = read_scores(course, gradebook, assignment)
        score = _marked(scores[student])
        if undo and not (score.result and score.result.status == "review"):
            raise CourseError(f"{student}'s {assignment} was not flagged for review.")
        members = list(score.group or [student])
        for member in members:
            marked = [each for each in _marked(scores[member]).points.values() if each.score is not None]
            for points in [each for each in marked if not each.is_written][:1] if undo else marked:
                gradebook.db.get(Grade, points.row).needs_manual_grade = undo
    return members


def _group(
    course: Course, gradebook: Gradebook, decisions: Decisions, assignment: str, student: str, part: str
) -> dict[str, _Member]:
    scores = read_scores(course, gradebook, assignment)
    members = scores[student].group or [student]
    return {each: _Member(course, gradebook, decisions, scores[each], part) for each in members}


def _marked(score: Score, part: str | None = None) -> Score:
    if not score.is_current:
        raise CourseError(f"{score.student} has no marks for {score.assignment} to change: {score.why_not_final}.")
    if part is not None and part not in score.points:
        raise CourseError(f"{score.assignment} has no exercise {part!r}. It has: {', '.join(sorted(score.points))}.")
    return score
