"""Each submission's Result, kept beside its notebook in autograded/: the gradebook has no place for it."""

import hashlib

import msgspec

from autograder.course.course import Course
from autograder.course.files import write_whole
from autograder.course.waivers import load_waivers
from autograder.model.files import beside_the_lesson
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.notebook.folder import digest

RESULT_FILE, EXPLANATIONS_FILE = "result.json", "explanations.json"


class Basis(msgspec.Struct, frozen=True):
    """Digests of all that a result depends on. Each is None in a result from 0.1.0."""

    engine: str | None = None
    work: str | None = None
    time: str | None = None
    assignment: str | None = None
    settings: str | None = None
    identity: str | None = None


class Place(msgspec.Struct, frozen=True):
    """A student's place in a group. With no `work_of`, the concerns say why it is not sure which work is theirs."""

    members: tuple[str, ...] = ()  # who share the marks
    work_of: str = ""  # the member whose folder is marked
    concerns: tuple[str, ...] = ()
    depends_on: str = ""  # with no `work_of`: a submitter whose group is in doubt


ALONE = Place()


class Stored(msgspec.Struct, frozen=True):
    result: Result
    basis: Basis = Basis()
    try_again: bool = False  # what kept it from being marked may be gone by the next run
    unanswered_written: list[str] = []  # and, in an ordinary assignment, the answer cells that are untouched
    earlier_scores: dict[str, float | None] = {}  # by part: manual scores that were given for earlier work
    place: Place = ALONE
    content: str = ""  # tells one work from another, where `basis.work` tells any change of a file
    is_own: bool = True  # whether the student handed in this work, as against only a partner
    format: int = 1


def unstored(student: str) -> Stored:
    """Stands for the result of work that stock nbgrader graded: the student's own, in no group."""
    return Stored(Result(student, "graded", None, 0))


def work_digest(course: Course, assignment: str, student: str) -> str:
    """Empty if the folder cannot be read."""
    return digest(course.submitted(assignment, student), course.limits)


def assignment_digest(course: Course, manifest: Manifest) -> str:
    """Of the author's files, the waivers and the released notebook. Upgrading this package outdates no score."""
    name = manifest.assignment
    if not (ordinary := manifest.ordinary):
        paths = [*sorted(course.authored(name).glob("[!.]*")), course.release(name) / f"{name}.ipynb"]
        paths += [course.authored(name) / each for each in beside_the_lesson(course.authored(name)) if "/" in each]
        return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths if path.is_file())).hexdigest()
    # Not of the source notebooks' files, which change whenever they are run.
    cells = [(cell.key, cell.master, cell.points) for each in manifest.notebooks for cell in each.cells if cell.is_code]
    whole = hashlib.sha256(repr([cells, list(manifest.parts), ordinary.timeout, ordinary.overwriting]).encode())
    for each in ordinary.overwriting:
        with open(ordinary.files[each], "rb") as file:
            whole.update(hashlib.file_digest(file, "sha256").digest())
    whole.update(repr(load_waivers(course, manifest)).encode())
    return whole.hexdigest()


def load_stored(course: Course, assignment: str, student: str) -> Stored | None:
    try:
        content = (course.autograded(assignment, student) / RESULT_FILE).read_bytes()
        return msgspec.json.decode(content, type=Stored)
    except (FileNotFoundError, msgspec.DecodeError):
        return None


def is_archived(course: Course, assignment: str, student: str, stored: Stored | None) -> bool:
    """Whether the marked work was moved away, so that it cannot be graded again and its marks stand."""
    holder = (stored.place.work_of if stored else "") or student
    is_gone = not any(course.submitted(assignment, each).is_dir() for each in {student, holder})
    return is_gone and (holder == student or course.autograded(assignment, holder).exists())


def is_marked_here(course: Course, assignment: str) -> bool:
    """The marks that stock nbgrader gave to an ordinary assignment stand until this package grades it."""
    if assignment in course.assignment_ids():
        return True
    results = (course.autograded(assignment, student) / RESULT_FILE for student in course.submitters(assignment))
    return assignment in course.confined_ids() and any(path.exists() for path in results)


def save_stored(course: Course, assignment: str, stored: Stored) -> None:
    folder = course.autograded(assignment, stored.result.student)
    write_whole(folder / RESULT_FILE, msgspec.json.encode(stored))


def load_results(course: Course, assignment: str) -> dict[str, Result]:
    """The results of everyone who has been graded, by student ID."""
    stored = {student: load_stored(course, assignment, student) for student in course.graded(assignment)}
    return {student: each.result for student, each in stored.items() if each}
