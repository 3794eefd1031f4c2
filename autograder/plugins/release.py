"""A step of `nbgrader generate_assignment`."""

from typing import Any

from nbformat import NotebookNode
from nbgrader.preprocessors import NbGraderPreprocessor


class BlankStudentId(NbGraderPreprocessor):
    """The source notebook needs an ID to run. nbgrader would put its usual stub there; students get a blank."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        cells = {cell.get("id"): cell for cell in nb.cells}
        if "student" in cells and "setup" in cells and "numbers_for(student_id)" in cells["setup"].source:
            cells["student"].source = 'student_id = ""'
        return nb, resources
