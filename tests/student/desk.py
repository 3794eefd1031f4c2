"""A released notebook's cells, run in this process and with no figure rendered."""

import contextlib
import io
import linecache
import sys
from functools import cache
from itertools import count

import nbformat
import numpy as np

from autograder.model.manifest import CARRIER_ID, read_manifest
from autograder.student.checks import NotYet
from tests.support import REPO, right_answers

STUDENT = "s1"
_numbers = count()


@cache
def code_cells(assignment):
    cells = nbformat.read(REPO / "release" / assignment / f"{assignment}.ipynb", 4).cells
    return {cell.id: cell.source for cell in cells if cell.cell_type == "code"}


@cache
def manifest_of(assignment):
    return read_manifest(REPO / "release" / assignment, assignment)


class Blank:
    """Stands for a figure, an Axes or anything that they return."""

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args, **options):
        return self

    __getitem__ = __call__

    def __iter__(self):
        return iter([self])


def _panels(*shape):
    panels = np.empty(shape, dtype=object)
    panels.fill(Blank())
    return panels.squeeze()[()]


class _Pyplot(Blank):
    def get_fignums(self):
        return []

    def subplots(self, rows, columns, **options):
        return Blank(), _panels(rows, columns)


@cache
def _carried_helper(assignment):
    with contextlib.chdir(REPO / "release" / assignment):  # where its data is already
        exec(code_cells(assignment)[CARRIER_ID], {})
    helper = sys.modules.pop(f"{assignment}_helper")
    helper.plt, helper.new_axes = _Pyplot(), lambda columns=1, *size, **options: _panels(columns)
    helper.contours = lambda axes, loss, xs, ys, *labels: float(loss(np.array([xs[0], ys[0]], dtype=float)))
    if race := getattr(helper, "draw_race", None):
        race.__wrapped__.__defaults__ = (4,)  # steps
    return helper


class Desk:
    """Starts with every answer right."""

    def __init__(self, assignment):
        self.cells, self.names = code_cells(assignment), {"student_id": STUDENT}
        self.helper = sys.modules[f"{assignment}_helper"] = _carried_helper(assignment)
        exec(self.cells["setup"], self.names)
        del sys.modules[self.helper.__name__]
        with contextlib.chdir(REPO / "release" / assignment):
            for cell in (each for each in manifest_of(assignment).notebook.cells if each.is_given):
                self.run(cell.source)
        for code in right_answers(assignment, STUDENT).values():
            self.run(code)

    def run(self, code):
        """What the cell shows. Any error but a complaint, which Jupyter shows without a traceback, is raised."""
        file = f"<cell {next(_numbers)}>"
        linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
        with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.redirect_stderr(io.StringIO()) as warned:
            try:
                exec(compile(code, file, "exec"), self.names)
            except self.helper.NotYet as complaint:
                print(*NotYet._render_traceback_(complaint))
        assert warned.getvalue() == ""
        return printed.getvalue()

    def check(self, name, answer=""):
        self.run(answer)
        return self.run(self.cells[f"test_{name}"])

    def pictures_of(self, name):
        """What each shows. Some call a function 20,000 times, so the answer tires first and raises an error."""
        answer = self.names.get(name)
        for code in self.cells.values():
            if code.startswith("needs(") and f'"{name}"' in code:
                self.names.update({name: _tiring(answer)} if callable(answer) and not isinstance(answer, type) else {})
                yield self.run(code.replace("hidden=4, rho=1.5, steps=60", "hidden=1, rho=1.5, steps=1"))
        self.names.update({name: answer} if callable(answer) else {})


def _tiring(function):
    calls = iter(range(50))
    return lambda *args: function(*args) if next(calls, None) is not None else 1 / 0
