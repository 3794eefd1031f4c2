"""The pictures of a class's answers. Each is drawn once, and many are drawn on all cores."""

import ast
import base64
import gc
import logging
import multiprocessing
from collections.abc import Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import Any

from autograder.grading.pool import all_cores
from autograder.model.result import Result
from autograder.model.table import row_from
from autograder.pages.drawing import draw, helper_from
from autograder.student.givens import Given, given_from

_WORTH_PROCESSES = 40
_Job = tuple[bytes, str, tuple[float, ...], dict[str, Any], Path]


class Illustrator:
    def __init__(self, helper: Path, results: Iterable[Result], log: logging.Logger) -> None:
        self._log, self._source, self._folder = log, helper.read_bytes(), helper.resolve().parent
        functions = (node for node in ast.parse(self._source).body if isinstance(node, ast.FunctionDef))
        self._alike_for_all = {each.name: _ignores_last_parameter(each) for each in functions}
        self._drawn: dict[object, str] = {}
        self._ahead: dict[object, Future[tuple[bytes, str]]] = {}
        self._keys: dict[tuple[str, str], object] = {}
        self._jobs: dict[object, _Job] = {}
        for result in results:
            for name in result.exercises:
                self._plan(name, result)
        if len(self._jobs) > _WORTH_PROCESSES:
            # A new interpreter would run again the instructor's script that has called nbgrader's API.
            pool = ProcessPoolExecutor(all_cores(), multiprocessing.get_context("fork"), initializer=gc.freeze)
            self._ahead = {key: pool.submit(draw, *job) for key, job in self._jobs.items()}
            pool.shutdown(wait=False)

    def given(self, result: Result) -> Given:
        """The numbers that were marked."""
        if result.given is None:
            return helper_from(self._source).numbers_for(result.numbers_of)
        return given_from(result.given)

    def picture(self, exercise: str, result: Result) -> str:
        """A data URL, or "" if there is no picture of this."""
        if not (key := self._keys.get((exercise, result.student))):
            return ""
        if key not in self._drawn:
            png, failure = self._ahead.pop(key).result() if key in self._ahead else draw(*self._jobs[key])
            if failure:
                self._log.warning("%s", failure)
            self._drawn[key] = "data:image/png;base64," + base64.b64encode(png).decode() if png else ""
        return self._drawn[key]

    def _plan(self, exercise: str, result: Result) -> None:
        """A right answer gets none: the student has seen its picture in the notebook."""
        function, mark = f"explain_{exercise}", result.exercises[exercise]
        if mark.values and mark.verdict != "right" and function in self._alike_for_all:
            row = row_from(vars(self.given(result)))
            key = self._keys[exercise, result.student] = (
                function,
                mark.values,
                self._alike_for_all[function] or repr(row),
            )
            self._jobs[key] = (self._source, function, mark.values, row, self._folder)


def _ignores_last_parameter(function: ast.FunctionDef) -> bool:
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    return len(function.args.args) == 2 and function.args.args[1].arg not in used
