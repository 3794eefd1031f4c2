"""One example of what a class hands in: a fully right notebook of one_step, changed in one way."""

import copy
from dataclasses import dataclass, field

from autograder.simulation.notebooks import save
from tests.support import right_answers

ASSIGNMENT = "one_step"


@dataclass
class Case:
    change: object
    status: str = "graded"
    lost: dict = field(default_factory=dict)  # the verdict of each exercise that earns nothing, or is unmarked
    note: str = ""  # a part of the student's notes
    says: str = ""  # a part of the feedback on the lost exercise


class Cases(dict):
    def __call__(self, name=None, **fair_result):
        """Registers a function that changes a HandIn. Its name becomes the student's ID."""

        def register(change):
            self[name or change.__name__] = Case(change, **fair_result)
            return change

        return register

    def answer(self, name, exercise, source, **fair_result):
        self(name, **fair_result)(lambda hand_in: hand_in.answer(exercise, source))

    def unmarked(self, name, exercise, source, says):
        self.answer(name, exercise, source, status="review", lost={exercise: "unmarked"}, says=says, note=says)

    def own_cell(self, name, source, before="partials", **fair_result):
        self(name, **fair_result)(lambda hand_in: hand_in.insert(source, before=before))


class HandIn:
    def __init__(self, course, student, world):
        self.course, self.student, self.world = course, student, world
        self.folder = course.root / "submitted" / student / ASSIGNMENT
        self.folder.mkdir(parents=True)
        self.notebook = course.notebook(ASSIGNMENT, student)
        self.cells = self.notebook["cells"]
        self.path = self.folder / f"{ASSIGNMENT}.ipynb"

    def cell(self, cell_id):
        return next(cell for cell in self.cells if cell.get("id") == cell_id)

    def index(self, cell_id):
        return self.cells.index(self.cell(cell_id))

    def answer(self, cell_id, source):
        self.cell(cell_id)["source"] = source

    def insert(self, source, before=None, cell_type="code"):
        cell = {"cell_type": cell_type, "metadata": {}, "source": source, "id": f"new{len(self.cells)}"}
        cell |= {"outputs": [], "execution_count": None} if cell_type == "code" else {}
        self.cells.insert(self.index(before) if before else len(self.cells), cell)
        return cell

    def duplicate(self, cell_id):
        twin = copy.deepcopy(self.cell(cell_id))
        self.cells.insert(self.index(cell_id) + 1, twin)
        return twin

    def delete(self, cell_id):
        return self.cells.pop(self.index(cell_id))

    def work_as(self, typed_id, numbers_of):
        self.answer("student", f"student_id = {typed_id!r}")
        for name, source in right_answers(ASSIGNMENT, numbers_of).items():
            self.answer(name, source)

    def save(self):
        if self.path:
            save(self.notebook, self.path)

    def save_changed(self, change):
        self.save()
        self.path.write_bytes(change(self.path.read_bytes()))
        self.path = None
