"""Reads an ordinary nbgrader assignment from source/, by nbgrader's own steps for making its release."""

import base64
import logging
import mimetypes
import os
import re
import warnings
from contextlib import chdir
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

import msgspec
import nbformat
from msgspec.structs import replace
from nbgrader import api, preprocessors, utils
from nbgrader.converters import Autograde, GenerateAssignment
from nbgrader.nbgraderformat import MetadataValidator
from traitlets.utils.importstring import import_item

from autograder.errors import CourseError
from autograder.limits import MB
from autograder.model.manifest import (
    CourseCell,
    Manifest,
    Notebook,
    Ordinary,
    cell_key,
    course_cell,
    helper_name,
    ordinary_manifest,
)
from autograder.modules import importing_from

if TYPE_CHECKING:
    from autograder.course.course import Course

_QUIET = logging.Logger(__name__, logging.CRITICAL)
_PICTURE = re.compile(r"""(\]\(|src\s*=\s*["'])([^()"'\n]+?\.(?:png|jpe?g|gif))""", re.IGNORECASE)


def is_ordinary(source: Path) -> bool:
    """Not what is left of an assignment that was deleted from assignments/: its checks would pass anything."""
    helper = source / f"{helper_name(source.name)}.py"
    return any(source.glob("[!.]*.ipynb")) and not (helper.is_file() and b"def numbers_for(" in helper.read_bytes())


def read_source(course: "Course", assignment: str, register: bool = False) -> Manifest:
    """Nothing is written, unless it is to `register` the cells in the gradebook."""
    source, config, ignored = course.source(assignment), course.config, course.directories.ignore
    paths = [path for path in sorted(source.glob("[!.]*.ipynb")) if not utils.is_ignored(str(path), ignored)]
    notebooks = []
    for path in paths:
        try:
            with chdir(course.root), importing_from(course.root), warnings.catch_warnings(action="ignore"):
                notebooks.append(_Generation(course, path, register).notebook(len(paths)))
        except Exception as error:
            # nbgrader says only that a notebook is not valid. What it caught says why.
            cause = str(error.__context__ if "failed to validate" in str(error) else error).strip().partition("\n")[0]
            where = os.path.relpath(path, course.root)
            raise CourseError(f"nbgrader cannot make a release of {where}: {cause or type(error).__name__}") from None
    files = {os.path.relpath(each, source): each for each in sorted(utils.find_all_files(str(source), ignored))}
    files = {name: path for name, path in files.items() if os.path.isfile(path)}
    students_own = Autograde(config=config.copy(), log=_QUIET).exclude_overwriting.get(assignment, [])
    overwriting = [name for name in files if name not in students_own and not name.endswith(".ipynb")]
    timeout = None
    if "timeout" in config.Execute or "timeout" in config.ExecutePreprocessor:
        timeout = preprocessors.Execute(config=config).timeout or -1
    return ordinary_manifest(assignment, notebooks, Ordinary(files, overwriting, timeout))


class _Generation:
    def __init__(self, course: "Course", path: Path, register: bool) -> None:
        self.course, self.path, self.register = course, path, register
        place = {"assignment": path.parent.name, "notebook": path.stem, "db_url": course.directories.db_url}
        self.resources: dict[str, Any] = {"nbgrader": place, "metadata": {"path": str(path.parent)}}
        self.document = _upgraded(path)
        self.solved: dict[int, str] = {}
        self.tested: dict[int, str] = {}

    def notebook(self, among: int) -> Notebook:
        config = self.course.config.copy()
        for step in GenerateAssignment(config=config, log=_QUIET).preprocessors:
            self._take((import_item(step) if isinstance(step, str) else step)(config=config, log=_QUIET))
        cells = [self._cell(cell, among) for cell in self.document.cells]
        frame = msgspec.json.decode(msgspec.json.encode(self.document | {"cells": [], "nbformat_minor": 5}))
        return Notebook(self.path.stem, frame, cells)

    def _take(self, step: Any) -> None:
        cells = self.document.cells
        if not step.enabled or (isinstance(step, preprocessors.SaveCells) and not self.register):
            return
        if isinstance(step, preprocessors.ClearSolutions):
            self.solved = {id(cell): cell.source for cell in cells}
        if isinstance(step, preprocessors.ClearHiddenTests):
            self.tested = {id(cell): cell.source for cell in cells}
        if isinstance(step, preprocessors.IncludeHeaderFooter):
            cells[:0] = _upgraded(Path(step.header)).cells if step.header else []
            cells += _upgraded(Path(step.footer)).cells if step.footer else []
        elif not (isinstance(step, preprocessors.InstantiateTests) and self._reuse_autotests(step.autotest_delimiter)):
            self.document, self.resources = step(self.document, self.resources)

    def _reuse_autotests(self, delimiter: str) -> bool:
        """Those that were released are in the gradebook. To make them anew would run the whole solution."""
        cells = [cell for cell in self.document.cells if utils.is_grade(cell) and delimiter in cell.source]
        names, place = [cell.metadata.nbgrader.grade_id for cell in cells], self.resources["nbgrader"]
        if not cells:
            return True
        with self.course.gradebook() as gradebook:
            try:
                saved = [gradebook.find_source_cell(name, place["notebook"], place["assignment"]) for name in names]
            except api.MissingEntry:
                return False
            for cell, each in zip(cells, saved, strict=True):
                cell.source = each.source
        return True

    def _cell(self, cell: Any, among: int) -> CourseCell:
        stored = msgspec.json.decode(msgspec.json.encode(cell))
        if cell.cell_type == "markdown":
            stored["source"] = _PICTURE.sub(self._embedded, cell.source)
        is_locked, found = bool(utils.is_locked(cell)), course_cell(stored)
        return replace(
            found,
            source=cell.source.replace("\r\n", "\n"),
            key=cell_key(self.path.stem, found.grade_id, among),
            master=(self.tested if is_locked else self.solved).get(id(cell), cell.source).replace("\r\n", "\n"),
            is_locked=is_locked,
        )

    def _embedded(self, link: re.Match[str]) -> str:
        """So that a question's picture shows in Formgrader and in the feedback, with no file beside them."""
        path = self.path.parent / unquote(link[2])
        if not os.path.isfile(path) or path.stat().st_size > MB:
            return link[0]
        return f"{link[1]}data:{mimetypes.guess_type(path)[0]};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _upgraded(path: Path) -> Any:
    document = nbformat.reads(path.read_text("utf-8-sig"), nbformat.current_nbformat)
    return MetadataValidator().upgrade_notebook_metadata(document)
