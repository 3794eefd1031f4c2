"""Plain nbgrader courses, as an instructor who has never heard of this package has them."""

import copy
import json
import shutil
from textwrap import dedent

from autograder.simulation.notebooks import save
from tests.support import TestCourse, _empty_gradebook

KERNEL = {"name": "python3", "language": "python", "display_name": "Python 3"}


def code(source, **marks):
    cell = {"cell_type": "code", "metadata": {}, "source": dedent(source).strip("\n")}
    if marks:
        defaults = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        cell["metadata"]["nbgrader"] = defaults | marks
    return cell | {"outputs": [], "execution_count": None}


def text(source, **marks):
    cell = code(source, **marks)
    return {"cell_type": "markdown", "metadata": cell["metadata"], "source": cell["source"]}


def answer(name, source):
    return code(source, grade_id=name, solution=True)


def check(name, source, points=1, hidden=""):
    source = dedent(source) + (f"\n### BEGIN HIDDEN TESTS\n{dedent(hidden)}\n### END HIDDEN TESTS" if hidden else "")
    return code(source, grade_id=name, grade=True, locked=True, points=points)


def notebook(cells, kernel=KERNEL):
    return {"cells": copy.deepcopy(cells), "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}


def label(cell):
    return cell["metadata"].get("nbgrader", {}).get("grade_id")


class OrdinaryCourse(TestCourse):
    def __init__(self, root, assignment, notebooks, files=None, config="", kernel=KERNEL):
        self.root, self.assignment = root, assignment
        for name, cells in notebooks.items():
            save(notebook(cells, kernel), root / "source" / assignment / f"{name}.ipynb")
        for name, content in (files or {}).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        (root / "exchange").mkdir()
        (root / "gradebook.db").write_bytes(_empty_gradebook())
        self.configure("c = get_config()\nc.CourseDirectory.course_id = 'gradient-descent'")
        self.configure(f"c.Exchange.root = {str(root / 'exchange')!r}\nc.Exchange.cache = {str(root / 'cache')!r}")
        self.configure(config)

    def release(self):
        self.nbgrader("generate_assignment", self.assignment)
        return self

    def copy(self, root):
        twin = copy.copy(self)
        twin.root = shutil.copytree(self.root, root)
        return twin

    def hand_in(self, student, answers=None, solved=True, timestamp=None):
        """The release, with the source's solutions and then these answers put in. Returns the folder."""
        folder = self.root / "submitted" / student / self.assignment
        shutil.copytree(self.root / "release" / self.assignment, folder, dirs_exist_ok=True)
        for path in folder.glob("*.ipynb"):
            source = json.loads((self.root / "source" / self.assignment / path.name).read_bytes())["cells"]
            solutions = [cell for cell in source if solved and cell["metadata"].get("nbgrader", {}).get("solution")]
            filling = {label(cell): cell["source"] for cell in solutions} | (answers or {})
            document = json.loads(path.read_bytes())
            for cell in (each for each in document["cells"] if label(each) in filling):
                cell["source"] = dedent(filling[label(cell)])
            save(document, path)
        if timestamp:
            (folder / "timestamp.txt").write_text(timestamp)
        return folder

    def grades(self):
        """From the gradebook: by student and cell, the automatic score and whether a person is to mark it."""
        with self.open().gradebook() as gradebook:
            return {
                (submission.student_id, grade.name): (grade.auto_score, grade.needs_manual_grade)
                for submission in gradebook.assignment_submissions(self.assignment)
                for each in submission.notebooks
                for grade in each.grades
            }
