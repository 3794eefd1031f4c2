"""What `collect` and `export` tell the instructor, as lines of text."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC

from autograder.course.course import Course
from autograder.course.scores import NO_SUBMISSION, Score, grading_command
from autograder.lms.collect import Collected
from autograder.lms.export import Exported
from autograder.lms.records import shown
from autograder.lms.submission_folders import SubmissionFolders

_NAMES_SHOWN = 30


def collected_lines(course: Course, assignment: str, done: Collected) -> list[str]:
    folders = SubmissionFolders(course, assignment)
    lines = [
        f"{assignment}, from {done.lms}: {len(done.new)} new, {len(done.replaced)} replaced, "
        f"{len(done.unchanged)} unchanged, {len(done.unmatched)} not matched."
    ]
    if done.enrolled:
        lines.append(f"Added to the roster: {_some(done.enrolled)}.")
    if done.replaced:
        lines.append(f"Replaced: {_some(done.replaced)}. Their earlier work is in {shown(course, folders.earlier)}.")
    lines += _lateness_lines(assignment, done)
    lines += _section("Notes:", (f"{student}: {note}" for student, note in done.notes))
    lines += _section("Left in the zip, because they are named for nobody:", done.strays)
    if done.unmatched:
        lines += _section("Not matched:", (f"{account}: {why}." for account, why in done.unmatched.items()))
        sheet = "grading worksheet" if done.lms == "Moodle" else "gradebook export"
        lines += _section(
            f"Their files are in {shown(course, folders.unmatched)}. Run this command again with one of:",
            [
                f"--sheet FILE, the {sheet} from {done.lms}: it matches by address or login, and fills an empty roster",
                "--sheet FILE --enrol, if they are new to the course",
                f"--match {next(iter(done.unmatched)).id}=STUDENT, to say who someone is on the roster",
            ],
        )
    if done.new or done.replaced or done.unchanged:
        lines.append(f"Next: {grading_command(course, assignment)}.")
    return lines


def _lateness_lines(assignment: str, done: Collected) -> list[str]:
    lines = []
    if done.due:
        # Shown in the instructor's zone, where a due date that was entered without one looks wrong.
        due = done.due.replace(tzinfo=UTC).astimezone(done.zone or UTC)
        lines.append(f"Due {due:%Y-%m-%d %H:%M %Z}. Late: {_some(done.late) or 'nobody that is known'}.")
    if done.untimed and done.lms == "Canvas":
        lines.append(
            f"LATE in Canvas: {_some(done.untimed)}. For that to count, set a due date and collect again: "
            f'`autograder due {assignment} "YYYY-MM-DD HH:MM ZONE"`.'
        )
    elif done.untimed:
        lines.append(_untimed_line(done.untimed))
    return lines


def _untimed_line(students: list[str]) -> str:
    return (
        f"No time is known for {len(students)} of the submissions, so they count as on time. For lateness, "
        "collect with --sheet (the grading worksheet) and --timezone (the one in your Moodle profile)."
    )


def exported_lines(course: Course, done: Exported) -> list[str]:
    lines = [f"Scores written to {shown(course, done.path)}: {len(done.written)}. {done.scale}".strip()]
    lines += _section("Left empty:", empty_lines(done.scores))
    if any(score.why_not_final == NO_SUBMISSION for score in done.scores):
        lines.append("--missing-as-zero gives 0 for no submission.")
    lines += _section("Rows not filled in:", (f"{account}: {why}." for account, why in done.unmatched.items()))
    lines += _section("Notes:", (f"{student}: {note}" for student, note in done.notes))
    if flagged := [score.student for score in done.scores if score.flagged and score.final is not None]:
        lines.append(f"Scored, but flagged for a look in Formgrader: {_some(flagged)}.")
    if done.untimed:
        lines.append(_untimed_line(done.untimed))
    if done.feedback:
        lines.append(f"Feedback pages in {shown(course, done.feedback.path)}: {len(done.feedback.pages)}.")
        lines += _section("Not in the zip:", _by_reason(done.feedback.left_out.items()))
    return lines


def empty_lines(scores: Iterable[Score]) -> list[str]:
    return _by_reason((score.student, score.why_not_final) for score in scores if score.why_not_final)


def _by_reason(reasons: Iterable[tuple[str, str]]) -> list[str]:
    students = defaultdict(list)
    for student, reason in reasons:
        students[reason].append(student)
    return [f"{_some(each)}: {reason.rstrip('.')}." for reason, each in students.items()]


def _section(title: str, items: Iterable[str]) -> list[str]:
    lines = [f"  {item}" for item in items]
    return [title, *lines] if lines else []


def _some(students: list[str]) -> str:
    more = f" and {len(students) - _NAMES_SHOWN} more" if len(students) > _NAMES_SHOWN else ""
    return ", ".join(sorted(students)[:_NAMES_SHOWN]) + more
