"""Changes a mark, as after an appeal. It becomes a manual score, so Formgrader has it and regrading keeps it."""

from nbgrader.api import Grade

from autograder.course.course import Course
from autograder.course.decisions import ChangedMark, deciding
from autograder.course.scores import Score, read_scores
from autograder.errors import CourseError


def change_mark(
    course: Course, assignment: str, student: str, part: str, points: float, reason: str, alone: bool = False
) -> list[str]:
    """Returns whose mark it is: the student's, and unless `alone` that of the rest of their group."""
    if not reason.strip():
        raise CourseError('Give the reason, which the student will read: --reason "…"')
    with deciding(course, assignment, student) as (decisions, gradebook):
        scores = read_scores(course, gradebook, assignment)
        cell = _marked(scores[student], assignment, part).points[part]
        if not 0 <= points <= cell.out_of:
            raise CourseError(f"{part} is worth {cell.out_of:g}, so its mark is from 0 to {cell.out_of:g}.")
        if cell.waived:
            raise CourseError(f"{part} is waived, so everyone has its points.")
        members = [student] if alone else list(scores[student].group or [student])
        for member in members:
            row = gradebook.db.get(Grade, _marked(scores[member], assignment, part).points[part].row)
            marks = decisions.marks.setdefault(member, {})
            before = row.manual_score, row.needs_manual_grade
            if (earlier := marks.get(part)) and earlier.points == row.manual_score:
                before = earlier.manual_before, earlier.flagged_before
            marks[part] = ChangedMark(points, reason.strip(), *before, alone)
            row.manual_score = points
            # An appeal about one exercise does not settle what the submission as a whole was flagged for.
            is_review_flag = scores[member].is_under_review and before[0] is None and row.auto_score is not None
            row.needs_manual_grade = row.needs_manual_grade and is_review_flag and not cell.for_earlier_work
    return members


def undo_change(course: Course, assignment: str, student: str, part: str) -> list[str]:
    with deciding(course, assignment, student) as (decisions, gradebook):
        scores = read_scores(course, gradebook, assignment)
        group = _marked(scores[student], assignment, part).group
        changes = {each: decisions.marks.get(each, {}).get(part) for each in group or [student]}
        if not (own := changes[student]):
            raise CourseError(f"{student}'s mark for {part} was not changed with this command.")
        members = [student] if own.alone else [each for each, change in changes.items() if change and not change.alone]
        for member in members:
            row = gradebook.db.get(Grade, _marked(scores[member], assignment, part).points[part].row)
            change = decisions.marks[member].pop(part)
            if row.manual_score == change.points:  # else it has been marked again in Formgrader
                # With nothing entered, a member takes the group's mark again.
                row.manual_score = None if group and change.alone else change.manual_before
                has_no_mark = row.auto_score is None and row.manual_score is None
                row.needs_manual_grade = has_no_mark or change.flagged_before
    return members


def _marked(score: Score, assignment: str, part: str) -> Score:
    if not score.is_current:
        raise CourseError(f"{score.student} has no marks for {assignment} to change: {score.why_not_final}.")
    if part not in score.points:
        raise CourseError(f"{assignment} has no exercise {part!r}. It has: {', '.join(sorted(score.points))}.")
    return score
