"""Commands for an instructor's everyday decisions. Each can be undone, and outlasts regrading."""

import math
from datetime import UTC
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.cli.common import AssignmentId, open_course, say
from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.course.course import Course

Student = Annotated[str, typer.Argument(help="The student's ID in the gradebook.")]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]


def late(
    assignment: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="One assignment. By default, the whole course.")
    ] = None,
    per_day: Annotated[
        float | None, typer.Option(metavar="PERCENT", help="Of the full points, for each day or part of one.")
    ] = None,
    grace_hours: Annotated[
        float | None, typer.Option(metavar="HOURS", help="Work that is no later than this costs nothing.")
    ] = None,
    undo: Undo = False,
) -> None:
    """Set a late penalty by the day, or with no option show it.

    Days count from the student's own due date, also once the grace period is over. It applies at once.
    """
    from autograder.course.late_rule import WHOLE_COURSE, LateRule, load_late_rules, save_late_rule
    from autograder.course.scores import read_scores

    course, scope = open_course(assignment), assignment or WHOLE_COURSE
    if (undo and per_day is not None) or (grace_hours is not None and per_day is None):
        raise CourseError("Give --per-day, with or without --grace-hours, or else --undo.")
    if not (0 <= (per_day or 0) <= 100 and 0 <= (grace_hours or 0) < math.inf):
        raise CourseError("--per-day is a percentage from 0 to 100, and --grace-hours is 0 or more.")
    if undo and not load_late_rules(course).get(scope):
        raise CourseError(f"{assignment or 'The course'} has no penalty by the day of its own to take back.")
    if undo or per_day is not None:
        with course.exclusive(), course.gradebook() as gradebook:
            save_late_rule(course, scope, None if per_day is None else LateRule(per_day, grace_hours or 0))
            for each in gradebook.assignments:
                if each.num_submissions and scope in (WHOLE_COURSE, each.name):
                    read_scores(course, gradebook, each.name)  # brings the gradebook's penalties in step
    lines = [
        f"{name or 'The course'}: {rule.percent:g}% of the full points for each day or part of one since the due date"
        + (f", unless the work is at most {rule.grace_hours:g} h late." if rule.grace_hours else ".")
        for name, rule in sorted(load_late_rules(course).items())
        if rule
    ]
    say(lines or ["There is no penalty by the day. To set one: autograder late --per-day 10 --grace-hours 1"])


def received(
    assignment: AssignmentId,
    student: Student,
    when: Annotated[list[str], typer.Argument(metavar="WHEN", help='Such as "2030-01-11 09:30 Europe/Paris".')],
) -> None:
    """Enter when a submission came, where Canvas only says LATE or the time is missing."""
    from autograder.course.deadlines import read_stamp, write_stamp
    from autograder.course.groups import Groups
    from autograder.course.scores import grading_command
    from autograder.course.times import due_time

    course, text = open_course(assignment), " ".join(when)
    try:
        time = due_time(text, course.timezone).astimezone(UTC)
    except ValueError as error:
        raise CourseError(f"{text!r} is not taken as a time. {error}") from None
    with course.exclusive(), course.gradebook() as gradebook:
        place = Groups(course, gradebook, assignment).places().get(student)
        students = sorted(set(course.submitters(assignment)).intersection(place.members if place else [student]))
        if not students:
            raise CourseError(f"{student!r} has no submission of {assignment} in submitted/.")
        for each in students:
            before = read_stamp(course, course.submitted(assignment, each))
            write_stamp(course.submitted(assignment, each), time)
            was = f" It was {before:%Y-%m-%d %H:%M:%S} UTC." if before else ""
            say([f"{each} handed in at {time:%Y-%m-%d %H:%M:%S} UTC.{was}"])
    say([f"{grading_command(course, assignment)} updates any penalty."])


def excuse(
    assignment: AssignmentId,
    student: Student,
    reason: Annotated[str, typer.Option(help="For your own records: the term's page shows it.")] = "",
    undo: Undo = False,
) -> None:
    """Leave an assignment out of one student's total, whether or not they handed in."""
    from autograder.course.decisions import deciding

    course = open_course(assignment)
    with deciding(course, assignment, student) as (decisions, _):
        if not undo:
            decisions.excused[student] = reason.strip()
        elif decisions.excused.pop(student, None) is None:
            raise CourseError(f"{student} is not excused from {assignment}.")
    say(_score_lines(course, assignment, [student]))


def mark(
    assignment: AssignmentId,
    student: Student,
    exercise: Annotated[str, typer.Argument(help="Its name on the feedback page, such as exact_rate.")],
    points: Annotated[float | None, typer.Argument(help="The new mark.")] = None,
    reason: Annotated[str, typer.Option(help="Why. The student reads it on their feedback page.")] = "",
    alone: Annotated[bool, typer.Option("--alone", help="Not for the rest of the student's group.")] = False,
    undo: Undo = False,
) -> None:
    """Change the mark of one exercise, as after an appeal, and tell the student why."""
    from autograder.course.changed_marks import change_mark, undo_change

    course = open_course()
    course.require(assignment)
    keeping: list[str] = []
    if undo:
        students = undo_change(course, assignment, student, exercise)
    elif points is None:
        raise CourseError(f"Give the new mark after {exercise}, or --undo.")
    else:
        students, keeping = change_mark(course, assignment, student, exercise, points, reason, alone)
    for each in keeping:
        say([f"{each} keeps a mark of their own, until `autograder mark {assignment} {each} {exercise} --undo`."])
    say([*_score_lines(course, assignment, students), "Hand out the feedback and export again for them to see it."])


def accept(assignment: AssignmentId, student: Student, undo: Undo = False) -> None:
    """Say that you have looked at a flagged submission, and that its marks stand."""
    from autograder.course.changed_marks import accept_marks

    course = open_course()
    course.require(assignment)
    say(_score_lines(course, assignment, accept_marks(course, assignment, student, undo)))


def group(
    assignment: AssignmentId,
    students: Annotated[list[str] | None, typer.Argument(help="The members. One alone is in no group.")] = None,
    up_to: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Let `student_id` name this many; 1 takes that back.")
    ] = None,
    work_of: Annotated[
        str, typer.Option(metavar="STUDENT", help="Whose submission counts, if the members' differ.")
    ] = "",
    undo: Undo = False,
) -> None:
    """Say who worked together, or let students say so in the notebook. Then it lists the groups.

    Your word counts over the LMS's and the notebooks'.
    """
    from autograder.course.groups import Groups, declare_group, settling_command
    from autograder.course.set_aside import SetAside

    course = open_course()
    course.require(assignment)
    if changes := bool(students or up_to or work_of or undo):
        declare_group(course, assignment, sorted(set(students or ())), work_of, up_to, undo)
    with course.gradebook() as gradebook:
        groups = Groups(course, gradebook, assignment)
        by_student, left = groups.places(), []
        if changes and (graded := course.graded(assignment)):
            aside, submitters = SetAside(course, gradebook, course.manifest(assignment)), course.submitters(assignment)
            for student in graded:
                holder = by_student[student].work_of if student in by_student else ""
                if (holder or student in submitters) and (parts := aside.left_behind(student, holder or student)):
                    left.append(
                        f"Set aside while {student} is marked on the work of {holder or student}: "
                        f"what was entered for {', '.join(parts)} on other work."
                    )
    places = set(by_student.values())
    placed = {student for place in places for student in place.members}
    lines = [f"{', '.join(each.members)}: the work of {each.work_of}." for each in places if len(each.members) > 1]
    lines += [f"{', '.join(each.members)}." for each in groups.declared if placed.isdisjoint(each.members)]
    flags = {
        concern: settling_command(assignment, place.members or [place.depends_on])
        for place in sorted(places, key=lambda each: each.members, reverse=True)
        for concern in place.concerns
    }
    lines = [*sorted(lines), *(f"Flagged: {concern} {command}." for concern, command in sorted(flags.items()))]
    if groups.size > 1:
        lines.append(f"A notebook's `student_id` may name up to {groups.size} students.")
    say(lines or [f"{assignment} has no groups."])
    if left:
        say(left)
    if changes and course.submitters(assignment):
        say([f"`autograder grade {assignment}` updates the marks."])


def _score_lines(course: "Course", assignment: str, students: list[str]) -> list[str]:
    from autograder.course.scores import read_scores

    with course.exclusive(), course.gradebook() as gradebook:
        scores = read_scores(course, gradebook, assignment, students).values()
    lines = []
    for score in scores:
        number = [] if score.so_far is None or score.excused else [f"{score.so_far:g} / {score.out_of:g}"]
        why = score.why_not_final or score.why_open
        lines.append(f"{score.student}, {assignment}: {' so far; '.join(filter(None, [*number, why]))}.")
    return lines
