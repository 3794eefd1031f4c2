"""What `collect` and `export` tell the instructor, as lines of text."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC
from pathlib import Path

from autograder.course.course import Course
from autograder.course.lms_folder import possible_group_work
from autograder.course.scores import NO_SUBMISSION, Score, grading_command
from autograder.lms.collect import Collection
from autograder.lms.export import Export

_NAMES_SHOWN = 30
_GROUPS = "--groups FILE, the CSV of the group set, if any name is a group's: --match would leave out its other members"


def collected_lines(done: Collection) -> list[str]:
    course, assignment, folders, lms = done.course, done.assignment, done.folders, done.source.lms
    lines = [
        f"{assignment}, from {lms}: {len(done.new)} new, {len(done.replaced)} replaced, "
        f"{len(done.unchanged)} unchanged, {len(done.unmatched)} not matched."
    ]
    if done.enrolled:
        lines.append(f"Added to the roster: {some_of(done.enrolled)}.")
    if groups := {receipt.group for receipt in done.receipts.values()} - {""}:
        lines.append(f"Groups: {len(groups)}. Each member has the group's work.")
    if done.replaced:
        lines.append(f"Replaced: {some_of(done.replaced)}. Their earlier work is in {_shown(course, folders.earlier)}.")
    if done.due:
        # Shown in the instructor's zone, where a due date that was entered without one looks wrong.
        due = done.due.replace(tzinfo=UTC).astimezone(done.zone or UTC)
        lines.append(f"Due {due:%Y-%m-%d %H:%M %Z}. Late: {some_of(done.late) or 'nobody that is known'}.")
    if done.untimed and not done.source.has_times:
        lines.append(
            f"LATE in {lms}: {some_of(done.untimed)}. For that to count, set a due date and collect again: "
            f'`autograder due {assignment} "YYYY-MM-DD HH:MM ZONE"`.'
        )
    elif done.untimed:
        lines.append(_untimed_line(done.untimed))
    lines += _section("Notes:", (f"{student}: {note}" for student, note in done.notes))
    if unsure := possible_group_work(course, assignment):
        names = some_of([f"{name!r} ({student})" for student, name in unsure.items()])
        lines.append(f"Under a name that is not known as the student's, and may be a group's: {names}.")
        account = done.receipts[min(unsure)].account
        lines += _section(
            "Nobody gets 0 for a missing submission until you run this command again with one of:",
            [
                _GROUPS,
                "--sheet FILE, the gradebook export, which has Canvas's names for the students",
                f"--match {account.id}={min(unsure)}, if {account.name!r} is that one student",
            ],
        )
    lines += _section("Left in the zip, because they are named for nobody:", done.strays)
    if done.unmatched:
        lines += _section("Not matched:", (f"{account}: {why}." for account, why in done.unmatched.items()))
        sheet = done.source.sheet_name
        lines += _section(
            f"Their files are in {_shown(course, folders.unmatched)}. Run this command again with one of:",
            [
                *([_GROUPS] if any(account.is_lasting for account in done.unmatched) else []),
                f"--sheet FILE, the {sheet} from {lms}: it matches by address or login, and fills an empty roster",
                "--sheet FILE --enrol, if they are new to the course",
                f"--match {next(iter(done.unmatched)).id}=STUDENT, to say who someone is on the roster",
            ],
        )
    if done.new or done.replaced or done.unchanged:
        lines.append(f"Next: {grading_command(course, assignment)}.")
    return lines


def _untimed_line(students: list[str]) -> str:
    return (
        f"No time is known for {len(students)} of the submissions, so they count as on time. For lateness, "
        "collect with --sheet (the grading worksheet) and --timezone (the one in your Moodle profile)."
    )


def exported_lines(done: Export) -> list[str]:
    course, scores = done.course, done.scores.values()
    lines = [f"Scores written to {_shown(course, done.path)}: {len(done.written)}. {done.scale}".strip()]
    lines += _section("Left empty:", empty_lines(each for each in scores if not each.excused))
    if excused := [score.student for score in scores if score.excused]:
        lines.append(f"Excused: {some_of(excused)}.")
    if any(score.why_not_final == NO_SUBMISSION for score in scores):
        lines.append("--missing-as-zero gives 0 for no submission.")
    lines += _section("Rows not filled in:", (f"{account}: {why}." for account, why in done.unmatched.items()))
    lines += _section("Notes:", (f"{student}: {note}" for student, note in done.notes))
    if flagged := [score.student for score in scores if score.flagged and score.final is not None]:
        lines.append(f"Scored, but flagged for a look in Formgrader: {some_of(flagged)}.")
        lines.append(f"`autograder accept {done.assignment} STUDENT` clears a flag.")
    if done.untimed:
        lines.append(_untimed_line(done.untimed))
    if done.zipped:
        readers = f", for {len(done.zipped)} students" if len(done.zipped) > len(done.pages) else ""
        lines.append(f"Feedback pages in {_shown(course, done.feedback_path)}: {len(done.pages)}{readers}.")
        lines += _section("Not in the zip:", _by_reason(done.not_zipped.items()))
    return lines


def empty_lines(scores: Iterable[Score]) -> list[str]:
    return _by_reason((score.student, score.why_not_final) for score in scores if score.why_not_final)


def _by_reason(reasons: Iterable[tuple[str, str]]) -> list[str]:
    students = defaultdict(list)
    for student, reason in reasons:
        students[reason].append(student)
    return [f"{some_of(each)}: {reason.rstrip('.')}." for reason, each in students.items()]


def _shown(course: Course, path: Path) -> Path:
    return path.relative_to(course.root) if path.is_relative_to(course.root) else path


def _section(title: str, items: Iterable[str]) -> list[str]:
    lines = [f"  {item}" for item in items]
    return [title, *lines] if lines else []


def some_of(students: list[str]) -> str:
    more = f" and {len(students) - _NAMES_SHOWN} more" if len(students) > _NAMES_SHOWN else ""
    return ", ".join(sorted(students)[:_NAMES_SHOWN]) + more
