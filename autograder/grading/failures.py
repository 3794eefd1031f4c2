"""Says what a failure in the sandbox means: for the student, and whether it is their fault at all."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from autograder.grading.program import Program, Step
from autograder.marking.work import Shortfall
from autograder.modules import USE_FILE
from autograder.notebook.statements import file_name
from autograder.sandbox.rpc import RemoteError
from autograder.student.examples import misuse_in_words
from autograder.student.exceptions import SHOWN_WHERE_MADE, meaning_of, shapes_in_words
from autograder.student.faults import unquoted_choice

ADDRESS = re.compile(r" at 0x[0-9a-f]+")
_PLACE_IN_A_GRADER = re.compile(r"[\w.]*<locals>\.")
_UNDEFINED = re.compile(r"name '(\w+)' is not defined")
# By the kind that the sandbox gives them: what would have worked on the student's own machine.
_OBSTACLES = {
    "MissingModule": "Your code needs the module `{}`, which the grader does not have.",
    "TooHeavy": "Your code needs the library `{}`, which does not load within the grader's limits.",
    "MissingName": "Your code needs something that the grader's copy of a module does not have: {}.",
    "Refused": "Grading does not allow what your code needs, such as the network, another program or a file "
    "outside its folder: {}.",
    "Skipped": "Your code may need the shell command `{}`, and grading runs none.",
    "Unsupported": "Your expression uses `{}`, which the grader cannot evaluate.",
}


@dataclass(frozen=True)
class Fatal:
    """A step after which its process could not be kept."""

    what: str  # completes "Your code …"
    timed_out: bool = False
    had_its_turn: bool = True

    def shortfall(self) -> Shortfall:
        if not self.had_its_turn:
            return Shortfall("unmarked", f"Your code {self.what} before this answer could be tried.")
        if self.timed_out:
            return Shortfall("timeout", f"Your code {self.what}. Is there a loop that never ends?", fatal=True)
        return Shortfall("error", f"Your code {self.what}.", symptom=self.what, fatal=True)


class Obstacles:
    """The names that the grader's own lacks kept from being made, in one run of steps."""

    def __init__(self, steps: Iterable[Step], outcomes: Mapping[Step, Any], program: Program) -> None:
        self._undefined: dict[str, RemoteError] = {}
        self._unfinished: dict[str, RemoteError] = {}  # these may exist, and hold what the student never saw
        self._guarded: dict[str, RemoteError] = {}  # these were made by code that caught a failed import
        lacking = {name: cause for name, load in program.loads.items() if (cause := _lack(name, outcomes.get(load)))}
        for step in steps:
            if not (statement := step.statement):
                continue
            if isinstance(outcome := outcomes.get(step), RemoteError) and (cause := self._behind(outcome)):
                names = dict.fromkeys(statement.binds | (statement.changes - program.provided), cause)
                self._undefined |= names
                self._unfinished |= {} if statement.is_import else names
            elif caught := sorted(statement.imports & lacking.keys()):
                names = dict.fromkeys(statement.binds - program.provided, lacking[caught[0]])
                self._undefined |= names
                self._guarded |= names

    def _behind(self, error: RemoteError) -> RemoteError | None:
        if error.kind in _OBSTACLES:
            return error
        undefined = _UNDEFINED.match(error.text) if error.kind == "NameError" else None
        return self._undefined.get(undefined[1], self._undefined.get("*")) if undefined else None

    def behind(self, error: RemoteError, uses: Collection[str]) -> Shortfall | None:
        guarded = (cause for name, cause in self._guarded.items() if name in uses)
        return _unmarked(self._behind(error) or next(guarded, None))

    def to_making(self, name: str, uses: Collection[str]) -> Shortfall | None:
        causes = [self._undefined.get(name), *(cause for each, cause in self._unfinished.items() if each in uses)]
        return _unmarked(next(filter(None, causes), None))

    def to_finding(self) -> Shortfall | None:
        """An answer that is nowhere to be seen may be what a failed `from … import *` would have brought."""
        return _unmarked(self._undefined.get("*"))


def _lack(module: str, loading: Any) -> RemoteError | None:
    if isinstance(loading, Fatal):
        return RemoteError("TooHeavy", module)
    return loading if isinstance(loading, RemoteError) and loading.kind in _OBSTACLES else None


def _unmarked(cause: RemoteError | None) -> Shortfall | None:
    if cause is None:
        return None
    module = cause.text if cause.kind == "MissingModule" else ""
    return Shortfall("unmarked", obstacle_sentence(cause.kind, cause.text), missing_module=module)


def obstacle_sentence(kind: str, detail: str) -> str:
    return _OBSTACLES[kind].format(detail.rstrip("."))


def explained(name: str, error: RemoteError, program: Program, use: str = "") -> Shortfall:
    """An exception that is the student's own. `use` is the script of the steps that were taken with the answer."""
    text = ADDRESS.sub("", error.text)
    if error.kind == "TooBig" and not error.cell:
        return Shortfall.of_form(f"Your answer cannot be marked: {text}.")
    if error.kind == "NotAFunction" and not error.cell:
        return Shortfall.of_form(f"`{name}` should be a function, but is a `{text}`.")
    if error.kind == "NotImplementedError" and error.function == name:
        return Shortfall("blank", f"`{name}` still stops at `raise NotImplementedError()`.")
    missing = _UNDEFINED.fullmatch(text)
    if missing and missing[1] in program.assignment.exercises and missing[1] != name:
        message = f"`{name}` uses `{missing[1]}`, which is blank, or stops with an error."
        return Shortfall("error", message, symptom="uses a blank", cause="uses_a_blank")
    cause, why, _ = meaning_of(error.kind, _PLACE_IN_A_GRADER.sub("", text))
    if unquoted := unquoted_choice(error.kind, text, program.assignment.exercises[name].rule.options):
        return Shortfall("error", unquoted, symptom=error.kind, cause="wrong_form")
    if error.cell == USE_FILE and 0 < error.line <= len(use.splitlines()):
        message = misuse_in_words(use, error.line, error.kind, _PLACE_IN_A_GRADER.sub("", text))
        return Shortfall("error", message, symptom=error.kind, cause=cause)
    placed = next((each for each in program.notebook.cells if each.code and file_name(each.source) == error.cell), None)
    lines = placed.source.split("\n") if placed else []
    if not 0 < error.line <= len(lines):
        return Shortfall("error", f"Your code stops with {error.kind}. {why}", symptom=error.kind, cause=cause)
    line, is_answer = lines[error.line - 1].strip()[:160], placed is program.notebook.answer_cells.get(name)
    if error.inside and cause not in ("wrong_arguments", "undefined_name"):
        called = f"`{error.inside}`" if error.inside.isidentifier() else "the function"
        cause, why = (
            "wrong_arguments",
            f"That is inside {called} which this line calls: check what you pass, and in which order.",
        )
    shapes = shapes_in_words(error.kind, line, dict(each.partition(" ")[::2] for each in error.shapes.split("\n")))
    place = f"line {error.line}" if is_answer else "another cell"
    message = f"Your code stops with {error.kind} in {place}, `{line}`. {why} {shapes}".strip()
    # Where an error shows is often not where it was made.
    at = (error.line,) if is_answer and cause in SHOWN_WHERE_MADE else ()
    return Shortfall("error", message, symptom=error.kind, cause=cause, lines=at)
