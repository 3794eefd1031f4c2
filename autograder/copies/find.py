"""`autograder copies`: reads a class's submissions, as grading would pick them, and compares them."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from autograder.copies.compare import find_groups
from autograder.copies.numbers import Numbers, printed
from autograder.copies.traits import CourseText
from autograder.copies.work import OTHER_CELLS, Group, Work
from autograder.course.course import Course
from autograder.course.groups import Groups
from autograder.model.manifest import CourseCell, Manifest, read_manifest, squeezed
from autograder.notebook.cells import Cell
from autograder.notebook.folder import Unreadable
from autograder.notebook.identity import Roster
from autograder.notebook.ordinary_submission import read_ordinary
from autograder.notebook.submission import read_submission

_LONGEST = 50_000  # characters of one answer


def find_copies(course: Course, assignment: str) -> tuple[list[Group], int]:
    """Also returns how many submissions could be read."""
    reader = _Reader(course, course.manifest(assignment))
    works = list(reader.works())
    # A group's work counts once, or it would look less rare than it is.
    once = {(work.partners | {work.student}, *work.code.items(), *work.written.items()): work for work in works[::-1]}
    rows = reader.numbers.rows if reader.numbers else 1
    return find_groups(list(once.values())[::-1], course_text(course, reader.manifest), rows), len(works)


def course_text(course: Course, manifest: Manifest) -> CourseText:
    name = manifest.assignment
    masters = {key: cell.master for key, cell in manifest.cells.items()}
    if not manifest.ordinary:
        masters = {key: cell.source for key, cell in read_manifest(course.source(name), name).cells.items()}
    solutions, tests = (
        {key: text for key, text in masters.items() if key in manifest.cells and manifest.cells[key].role in roles}
        for roles in (("answer", "written"), ("check",))
    )
    released = [cell.source for notebook in manifest.notebooks for cell in notebook.cells]
    # What went out with its solution in it, or no hidden test, is no secret.
    solutions, tests = (
        {key: text for key, text in each.items() if squeezed(text) != squeezed(manifest.cells[key].source)}
        for each in (solutions, tests)
    )
    return CourseText(released, solutions, tests)


class _Reader:
    def __init__(self, course: Course, manifest: Manifest) -> None:
        self.course, self.manifest, name = course, manifest, manifest.assignment
        with course.gradebook() as gradebook:
            groups = Groups(course, gradebook, name)
            declared = [group.members for group in groups.declared]
            self.roster = Roster(groups.aliases(), declared, groups.size)
        self.partners = {student: frozenset(members) for members in declared for student in members}
        self.numbers = None if manifest.ordinary else Numbers(course, name)
        self.helper = "" if manifest.ordinary else (course.release(name) / f"{manifest.helper}.py").read_text("utf-8")

    def works(self) -> Iterator[Work]:
        read = self._authored if self.numbers else self._ordinary
        for student in self.course.submitters(self.manifest.assignment):
            work = Work(student, {}, partners=self.partners.get(student, frozenset()))
            with suppress(Unreadable), tempfile.TemporaryDirectory() as spare:
                read(work, self.course.submitted(self.manifest.assignment, student), Path(spare))
                yield work

    def _ordinary(self, work: Work, folder: Path, spare: Path) -> None:
        for notebook in read_ordinary(folder, self.manifest, self.course.limits, spare).notebooks.values():
            for slot in notebook.slots:
                if slot.cell:
                    _take(work, slot.cell, slot.original, slot.is_untouched)

    def _authored(self, work: Work, folder: Path, spare: Path) -> None:
        assert self.numbers
        notebook = read_submission(folder, self.manifest, self.helper, self.course.limits, spare).notebook
        answered = {placed: self.manifest.cells[name] for name, placed in notebook.answer_cells.items()}
        for placed in notebook.cells:
            is_untouched = placed.untouched and not (placed.original and placed.original.role == "check")
            _take(work, placed.cell, answered.get(placed, placed.original), is_untouched)
        if notebook.typed_id is None:
            return  # only running it would tell which numbers it asked for
        identity = self.roster.identify(work.student, notebook.typed_id)
        work.partners |= frozenset(identity.group)
        own = self.numbers.variants_of([identity.numbers_of, work.student, *sorted(work.partners)])
        work.numbers = printed(own[0])
        work.foreign_numbers = self.numbers.foreign((placed.cell for placed in notebook.cells), own)
        work.typed = self.numbers.typed(work.code, own)


def _take(work: Work, cell: Cell, original: CourseCell | None, is_untouched: bool) -> None:
    """Text that a student added outside an answer is left out: it may be the lesson of an earlier release."""
    work.runs += (cell.number,) if cell.number else ()
    if is_untouched or (original is None and not cell.is_code):
        return
    key, source = original.key if original else OTHER_CELLS, cell.source[:_LONGEST]
    if original and original.role == "check":
        work.checks[key] = source
    elif original is None or original.role in ("answer", "written"):
        answers = work.code if original is None or original.is_code else work.written
        answers[key] = f"{answers[key]}\n\n{source}"[:_LONGEST] if key in answers else source
