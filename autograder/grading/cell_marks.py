"""What a test cell of an ordinary assignment earns, and what the student and the instructor are told of it."""

import builtins
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile, zip_longest

from autograder.grading.cell_runner import DIED, TIMED_OUT
from autograder.grading.failures import ADDRESS, obstacle_sentence
from autograder.model.manifest import Part
from autograder.model.result import Mark, Verdict
from autograder.notebook.align import Slot
from autograder.notebook.executed import line_of
from autograder.sandbox.fork_protocol import Failure, Ran
from autograder.student.exceptions import meaning_of

# How numpy and torch show a single number, which nbgrader does not take for one.
_WRAPPED_NUMBER = re.compile(r"(?:np\.\w+|array|tensor)\(([^,()]+)(?:,.*)?\)")
_SAYS_NO = re.compile(r"(np\.)?False_?|<ExitCode\.(?!OK)\w+: \d>")
_FILE_ERRORS = ("FileNotFoundError", "NotADirectoryError", "OSError")
_UNITTEST_FAILED = re.compile(r"^FAILED \(", re.MULTILINE)


def share_earned(ran: Ran, reference: Ran | None, points: float) -> float:
    """nbgrader's rule. Where that would take noise for a verdict, what the instructor's solution shows decides."""
    shown, expected = ran.result, reference.result if reference else ""
    is_always_loud = reference.complaint if reference else ran.complaint.endswith("\nOK\n")  # as unittest is
    if ran.failure or (_UNITTEST_FAILED.search(ran.complaint) if is_always_loud else ran.complaint):
        return 0
    if _SAYS_NO.fullmatch(shown):
        return 0 if reference and not _SAYS_NO.fullmatch(expected) else 1
    number, full = _number(shown), _number(expected)
    if number is None or not points:
        return 1
    if full is None:
        return 1 if number < 0 else min(1, number / points) if number > 0 else 0
    # A last line may only show a value, such as an error of 0 or a number of rows.
    is_credit = abs(full - points) < 1e-9 if _WRAPPED_NUMBER.fullmatch(expected) else 0 < full <= points + 1e-9
    return 1 if not is_credit else min(1, number / points) if number > 0 else 0


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return float(wrapped[1] if (wrapped := _WRAPPED_NUMBER.fullmatch(text)) else text)
    return None


class CellMarker:
    """Marks the tests of one run of a notebook."""

    def __init__(self, slots: list[Slot], runs: Mapping[Slot, Ran], is_reference: bool = False) -> None:
        self.slots, self.runs = slots, runs
        self.by_key = {slot.original.key: slot for slot in slots if slot.original}
        self._blame_skipped_commands(is_reference)

    def _blame_skipped_commands(self, is_reference: bool) -> None:
        """For a failure in the same question, or a missing file anywhere below. The solution does without its own."""
        courses = "" if is_reference else "\n".join(slot.original.master for slot in self.slots if slot.original)
        earlier = in_this_question = ""
        for slot, ran in ((slot, self.runs[slot]) for slot in self.slots if slot in self.runs):
            if slot.original and slot.original.role == "answer":
                in_this_question = ""
            if ran.skipped and not any(mark + ran.skipped in courses for mark in "!%"):
                earlier = in_this_question = ran.skipped
            failure = ran.failure
            command = earlier if failure and failure.kind in _FILE_ERRORS else in_this_question
            if command and failure and not failure.obstacle and failure.kind != "NotImplementedError":
                failure.obstacle, failure.detail = "Skipped", f"!{command}"

    def ran(self, key: str) -> Ran:
        return self.runs.get(self.by_key[key]) or Ran()

    def mark(self, part: Part, reference: Ran | None) -> Mark:
        ran, answers = self.ran(part.graded_cell), [self.by_key[key] for key in part.answer_cells]
        share = share_earned(ran, reference, part.points)
        if share == 1:
            return Mark(part.points, part.points, "right")
        if not ran.failure:
            message = "The test gives part of its points." if share else "The test reports that this is not right."
            told = ran.complaint.strip().rpartition("\n")[2] or f"the test gives {ran.result}"
            return Mark(round(share * part.points, 9), part.points, "wrong", message=message, likeness=told[:200])
        # A test that imports a module which the student was to write is not held up by the sandbox.
        held_up = (
            each
            for each in self.failures_behind(part)
            if each.obstacle == "Skipped" or (each.obstacle and self._students_line(each))
        )
        if part.points and (obstacle := next(held_up, None)):
            module = obstacle.detail if obstacle.obstacle == "MissingModule" else ""
            message = obstacle_sentence(obstacle.obstacle, self._unless_hidden(obstacle.detail) or "…")
            return Mark(None, part.points, "unmarked", message=message, missing_module=module)
        cause = self.cause(part)
        is_unanswered = answers and all(slot.is_untouched for slot in answers) and not self._students_line(cause)
        if cause.kind == "NotImplementedError" or is_unanswered:
            still = "still stops at `raise NotImplementedError()`" if cause.kind == "NotImplementedError" else ""
            return Mark(0.0, part.points, "blank", message=f"Your code {still}." if still else "There is no answer.")
        return self._explained(part, cause)

    def cause(self, part: Part) -> Failure:
        """A test that misses a name fails because of whatever stopped the answer's cell."""
        own = self.ran(part.graded_cell).failure or Failure("", "")
        stopped = (self.ran(key).failure for key in part.answer_cells) if own.kind == "NameError" else ()
        return next(filter(None, stopped), own)

    def failures_behind(self, part: Part) -> list[Failure]:
        """From the test upwards: its own, its answer's, and those of the cells that make a name which these miss."""
        test, failures = self.by_key[part.graded_cell], []
        suspects, missed = {test, *(self.by_key[key] for key in part.answer_cells)}, set[str]()
        upwards = self.slots[self.slots.index(test) :: -1]
        # The course's own cells between an answer and its test prepare what is tested.
        suspects |= {*takewhile(lambda slot: slot.original and slot.original.role == "lesson", upwards[1:])}
        for slot in upwards:
            failure = self.runs[slot].failure if slot in self.runs else None
            if failure and (slot in suspects or not missed.isdisjoint(re.findall(r"import \*|\w+", slot.code))):
                failures.append(failure)
                if undefined := re.findall(r"name '(\w+)' is not defined", failure.text):
                    missed |= {*undefined, "import *"}
        return failures

    def _explained(self, part: Part, failure: Failure) -> Mark:
        is_hidden, own_line = self._touches_hidden(failure, part), self._students_line(failure)
        test_line = next((line_of(self.slots, *place) for place in failure.lines if self._is_test(place[0])), "")
        text = ADDRESS.sub("", failure.text).strip()
        told = "" if is_hidden else self._unless_hidden(text)[:300]
        kind = failure.kind if not is_hidden or hasattr(builtins, failure.kind) else "an error"
        error = f"{kind}: {told}".rstrip(": .")
        verdict: Verdict = "error"
        cause = None
        if failure.kind in (TIMED_OUT, DIED):
            verdict, message = "timeout" if failure.kind == TIMED_OUT else "error", f"Your code {text}."
            symptom = likeness = "takes too long" if failure.kind == TIMED_OUT else text
        elif own_line or not test_line:
            message, symptom = f"Your code stops with {error}.", failure.kind
            likeness = f"stops with {failure.kind}: {text[:200]}".rstrip(": ")
        else:
            verdict = "wrong" if failure.kind == "AssertionError" else "error"
            said = f" {told.rstrip('.')}." * bool(told) if verdict == "wrong" else f" It stops with {error}."
            message = ("A hidden test fails." if is_hidden else f"The test fails at `{test_line}`.") + said
            symptom = f"fails at {test_line}"
            likeness = f"{symptom} ({text[:200]})" if text else symptom
        if own_line:
            message += f" The line is `{own_line}`."
            cause, words = self._meaning(failure, is_hidden or not told)
            message += words
        return Mark(0.0, part.points, verdict, message=message, likeness=likeness, symptom=symptom, cause=cause)

    def _meaning(self, failure: Failure, is_hidden: bool) -> tuple[str | None, str]:
        """Of a hidden test's error, it quotes only Python's own names and the student's."""
        if failure.kind in ("SyntaxError", "IndentationError", "TabError"):
            return "syntax", ""
        cause, sentence, quoted = meaning_of(failure.kind, failure.text)
        public = {*vars(builtins), "string", *re.findall(r"[^\W\d]\w*", self._students_line(failure))}
        return (cause, f" {sentence}") if cause and (not is_hidden or public.issuperset(quoted)) else (None, "")

    def _is_test(self, cell: int) -> bool:
        return 0 <= cell < len(self.slots) and self.slots[cell].is_locked

    def _students_line(self, failure: Failure) -> str:
        lines = (line_of(self.slots, *place) for place in reversed(failure.lines) if not self._is_test(place[0]))
        return next(filter(None, lines), "")

    def _touches_hidden(self, failure: Failure, part: Part) -> bool:
        """From a cell's first hidden line on, any value may be a hidden test's."""
        places = [(self.slots[cell], line) for cell, line in failure.lines if self._is_test(cell)]
        test = self.by_key[part.graded_cell]
        if failure is self.ran(part.graded_cell).failure and (not places or test.code.lstrip().startswith("%%")):
            places.append((test, len(test.code)))  # the line is not known
        return any(line > _visible_lines(slot) for slot, line in places)

    def _unless_hidden(self, text: str) -> str:
        """The student's code shares a process with the hidden tests, and may repeat them."""
        hidden = (line.strip() for slot in self.slots for line in _hidden_lines(slot))
        return "" if any(len(line) > 10 and line in text for line in hidden) else text


def _hidden_lines(slot: Slot) -> set[str]:
    cell = slot.original
    return set(cell.master.split("\n")) - set(cell.source.split("\n")) if cell and cell.is_locked else set()


def _visible_lines(slot: Slot) -> float:
    assert slot.original
    master, released = (
        re.sub(r"\A\s*\n", "", each).split("\n") for each in (slot.original.master, slot.original.source)
    )
    return next((at for at, (ours, theirs) in enumerate(zip_longest(master, released)) if ours != theirs), math.inf)
