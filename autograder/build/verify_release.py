"""Grades the reference as a student's work: from the released files, through the real sandbox."""

import tempfile
import textwrap
from pathlib import Path

import msgspec

from autograder.build.compile import Compiled
from autograder.build.template import SOURCE_ID
from autograder.course.course import Course
from autograder.errors import CourseError
from autograder.grading.authored import AuthoredExaminer, public_modules
from autograder.grading.worker_messages import Graded, WorkerSettings
from autograder.model.manifest import read_manifest, text_of
from autograder.model.source_code import without_markers
from autograder.model.table import Row
from autograder.sandbox.confine import why_unavailable
from autograder.sandbox.process import Sandbox, SandboxFailure


def shared_sandbox(course: Course, scratch: Path) -> Sandbox:
    """One for all the assignments of a build, since starting it takes longer than grading one notebook."""
    return Sandbox(scratch, course.limits, {}, [course.root], not (course.settings.unconfined or why_unavailable()))


class _Examiner(AuthoredExaminer):
    def __init__(self, settings: WorkerSettings, sandbox: Sandbox, rows: list[Row]) -> None:
        self._shared, self._table = sandbox, rows  # the table may not be written yet
        super().__init__(settings)

    def _new_sandbox(self) -> Sandbox:
        return self._shared

    def _rows(self) -> list[Row]:
        return self._table


def verify_release(course: Course, sandbox: Sandbox, authored: Path, key: str, each: Compiled, release: Path) -> None:
    name, manifest = each.assignment, read_manifest(release, each.assignment)
    if lost := [file for file, path in manifest.files.items() if not Path(path).is_file()]:
        raise CourseError(
            f"{name}: nbgrader does not release {lost[0]}. See c.CourseDirectory.ignore and max_file_size."
        )
    notebook = msgspec.json.decode((release / f"{name}.ipynb").read_bytes())
    solved = {cell["id"]: text_of(cell["source"]) for cell in msgspec.json.decode(each.files[f"{name}.ipynb"])["cells"]}
    for cell in (cell for cell in notebook["cells"] if cell["id"] in ("student", *manifest.exercises)):
        cell["source"] = without_markers(solved[cell["id"]])

    graded: list[Graded] = []
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, SOURCE_ID)).mkdir()
        (folder / f"{name}.ipynb").write_bytes(msgspec.json.encode(notebook))
        helper = (release / f"{manifest.helper}.py").read_text("utf-8")
        settings = WorkerSettings(
            manifest, str(course.root), str(authored), course.limits, True, {SOURCE_ID: []}, [], scratch, helper, key
        )
        try:
            sandbox.load(public_modules(settings))
        except SandboxFailure as failure:
            raise CourseError(f"{name}: its helper or a library does not load in the sandbox: {failure}.") from None
        examiner = _Examiner(settings, sandbox, each.rows)
        examiner.when_ready(lambda: graded.append(examiner.grade(SOURCE_ID, folder)))
    _require_full_marks(each, graded[0])


def _require_full_marks(each: Compiled, graded: Graded) -> None:
    lead = f"{each.assignment}: graded in the sandbox as a student's work,"
    for name, mark in graded.result.exercises.items():
        if mark.verdict != "right":
            unnamed = f" Students do not get {', '.join(each.kept_back)}: code or a link in the lesson must name it."
            cause = " ".join(mark.message.split()) + unnamed * bool(each.kept_back) + _on_input(mark.failing_input)
            raise CourseError(f"{lead} the reference of {name} is marked {mark.verdict}. {cause}")
    if graded.result.status != "graded":
        cause = graded.trouble.strip().rpartition("\n")[2] or " ".join(graded.result.concerns)
        raise CourseError(f"{lead} the reference is not marked. {cause}")


def _on_input(code: str) -> str:
    """Line by line, with long lines shortened between words."""
    lines = [textwrap.indent(_shortened(line), "    ") for line in code.splitlines() if line.strip()]
    return "\n".join([" The input:", *lines]) if lines else ""


def _shortened(line: str) -> str:
    return textwrap.wrap(line, 110, max_lines=1, placeholder=" …", break_long_words=False)[0]
