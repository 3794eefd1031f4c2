"""Draws a student's answer with the `explain_NAME` functions of the released helper."""

import ast
import base64
import io
import logging
import warnings
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import numpy as np

from autograder.limits import OutOfTime, cpu_guard
from autograder.model.result import Result
from autograder.modules import load_module
from autograder.student.givens import Given, given_from

DOTS_PER_INCH, SECONDS = 120, 10


class Illustrator:
    """Only the instructor's code runs here: of a submission it sees numbers."""

    def __init__(self, helper: Path, log: logging.Logger) -> None:
        matplotlib.use("agg")
        self._log, tree = log, ast.parse(helper.read_bytes())
        self._helper = load_module("_released_helper", helper.read_bytes(), str(helper))
        self._alike_for_all = {
            node.name for node in tree.body if isinstance(node, ast.FunctionDef) and _ignores_last_parameter(node)
        }
        self._drawn: dict[tuple[object, ...], str] = {}

    def given(self, result: Result) -> Given:
        """The numbers that were marked. A new copy each time, which a picture may change."""
        return self._helper.numbers_for(result.numbers_of) if result.given is None else given_from(result.given)

    def picture(self, exercise: str, values: tuple[float, ...], result: Result) -> str:
        """A data URL, or "" if there is no picture of this."""
        function = f"explain_{exercise}"
        if not values or not hasattr(self._helper, function):
            return ""
        # Drawing is most of a page's cost, and many students give the same answer.
        key = (function, values, function in self._alike_for_all or repr(self.given(result)))
        if key not in self._drawn:
            self._drawn[key] = self._draw(function, values, self.given(result))
        return self._drawn[key]

    def _draw(self, function: str, values: tuple[float, ...], given: Given) -> str:
        others, png = set(plt.get_fignums()), io.BytesIO()
        try:
            with warnings.catch_warnings(action="ignore"), cpu_guard(SECONDS):
                getattr(self._helper, function)(np.array(values), given)
                if not (figures := set(plt.get_fignums()) - others):
                    return ""
                plt.figure(max(figures)).savefig(png, format="png", dpi=DOTS_PER_INCH, bbox_inches="tight")
        except (Exception, OutOfTime) as error:
            self._log.warning("%s fails on %s, so that picture is left out: %r", function, list(values), error)
            return ""
        finally:
            for figure in set(plt.get_fignums()) - others:
                plt.close(figure)
        return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def _ignores_last_parameter(function: ast.FunctionDef) -> bool:
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    return len(function.args.args) == 2 and function.args.args[1].arg not in used
