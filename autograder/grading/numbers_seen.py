"""Works out which numbers a student saw: by which ID, and from which edition."""

from collections import defaultdict

from autograder.model.assignment import Assignment
from autograder.model.editions import Edition
from autograder.model.manifest import squeezed
from autograder.model.variant import Variant, Variants
from autograder.notebook.recognise import clean_id
from autograder.notebook.statements import Statement, compiled, dependencies
from autograder.notebook.submission import Submission
from autograder.sandbox.process import Sandbox
from autograder.sandbox.rpc import Hangup, RemoteError

_RECORDER = """\
import {helper}
{helper}.numbers_for = numbers_for = lambda student_id: str(student_id)
student_id = given = _in_force = ""
"""
_VERDICT = "typed = [each for each in (_in_force, given, str(student_id)) if isinstance(each, str) and each.strip()][0]"


def typed_id(submission: Submission, helper: str, assignment: Assignment, sandbox: Sandbox) -> str:
    """The ID that the notebook asks for its numbers with. Unless it is plainly typed, the notebook is asked."""
    notebook = submission.notebook
    if notebook.typed_id is not None:
        return notebook.typed_id
    own_numbers = [placed for name, placed in notebook.answer_cells.items() if assignment.uses_given(name)]
    first_use = next((placed for placed in notebook.cells if placed in own_numbers), None)
    statements: list[Statement] = []
    for placed in notebook.cells:
        if placed.untouched and placed.original and placed.original.role == "setup":
            statements += compiled("given = numbers_for(student_id)").statements
        statements += compiled("_in_force = given").statements if placed is first_use else ()
        statements += placed.code.statements if placed.code else ()
    mentions: dict[str, set[str]] = defaultdict(set)
    for statement in statements:
        for name in statement.binds:
            mentions[name] |= statement.mentions
    wanted = {"student_id", "_in_force", *dependencies(["given", "student_id"], mentions)}
    script = compiled(_RECORDER.format(helper=helper)).statements
    script += (*(each for each in statements if each.binds & wanted), *compiled(_VERDICT).statements)

    child = sandbox.start(submission.files)
    try:
        child.call("attempt", [each.code for each in script[-1000:]])
        child.call("snapshot", ["asked"])
        return clean_id(str(child.call("read", ["asked", "typed"])))
    except (Hangup, RemoteError):
        return ""
    finally:
        child.stop()


class Editions:
    def __init__(self, assignment: Assignment, editions: list[Edition]) -> None:
        """The current edition comes first."""
        self._tables = {each.stamp: (each, Variants(assignment, each.rows)) for each in editions}

    def seen(self, submission: Submission, asked_with: str, numbers_of: str) -> tuple[list[Variant], str]:
        """The saved output of the set-up cell is the best witness. Then come the helper's and the notebook's stamps.

        Returns one variant, or several if nothing tells the editions apart, and why the student may have seen none.
        """
        stamps, doubt, output = list(self._tables), "", submission.notebook.numbers_shown
        if output and (shown := [each for each in stamps if self._text(each, asked_with) == squeezed(output)]):
            stamps = shown
        else:
            stamps = [each for each in stamps if each in submission.stamps] or stamps
            if output:
                doubt = "The saved output of the set-up cell shows other numbers than `student_id` gives"
            elif not submission.stamps.issubset(self._tables):
                doubt = "The notebook or its helper was made with numbers that this course does not have"
        return [self._variant(each, numbers_of) for each in stamps], doubt

    def _variant(self, stamp: str, student_id: str) -> Variant:
        edition, variants = self._tables[stamp]
        return variants[edition.row_of(student_id)]

    def _text(self, stamp: str, student_id: str) -> str:
        return squeezed(repr(self._variant(stamp, student_id).given))
