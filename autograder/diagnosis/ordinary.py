"""Explains one submission of an ordinary assignment. Its test cells are the judge."""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path

from msgspec import structs

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.edits import parsed, without_magics
from autograder.diagnosis.mend import Mend
from autograder.diagnosis.search import BUDGET, TRIAL, Judge, find_mend
from autograder.diagnosis.tutor import SECONDS, Tutor
from autograder.grading.cell_marks import CellMarker
from autograder.grading.cell_runner import TIMED_OUT, CellRunner
from autograder.grading.ordinary import OrdinaryExaminer
from autograder.model.manifest import Part
from autograder.model.result import Explanation, Mark, Result
from autograder.notebook.align import Slot
from autograder.notebook.statements import compiled
from autograder.sandbox.process import Child
from autograder.sandbox.rpc import Hangup, RemoteError

_LEAST_FUEL, _MOST_FUEL = 3000, 300_000


class OrdinaryTutor(OrdinaryExaminer, Tutor):
    def explanations(self, result: Result, folder: Path) -> Iterator[tuple[str, Explanation | None]]:
        submission = self._read(folder).submission
        files = self.files_for(submission)
        for aligned in submission.notebooks.values():
            # Each mend stays in place, so that no edit further down makes up for a fault above.
            slots, hung = list(aligned.slots), set[Slot]()
            for tests in _by_answer(self._parts(aligned.released), slots):
                if failed := [part for part in tests if result.exercises[part.name].is_faulty]:
                    judges = [
                        part for part in tests if part in failed or result.exercises[part.name].verdict == "right"
                    ]
                    self.sandbox.limits = self.reference.limits()
                    search = _Trials(self, slots, hung, judges, files, result.exercises)
                    found = self.bounded(partial(search.explanation, aligned.slots), search.stop)
                    for part in failed if found else ():
                        assert found
                        yield (
                            part.name,
                            structs.replace(found, message=f"{result.exercises[part.name].message} {found.message}"),
                        )

    def fresh_calls(self, key: str, tests: list[Part]) -> str:
        if (known := (key, *(part.name for part in tests))) not in self._fresh_calls:
            notebook = next(each for each in self.manifest.notebooks if self.manifest.cells[key] in each.cells)
            solution = _Trials(self, self.reference.slots(notebook), set(), tests, self._source_files, {})
            self._fresh_calls[known] = solution.fresh_calls(key)
        return self._fresh_calls[known]

    @cached_property
    def _fresh_calls(self) -> dict[tuple[str, ...], str]:
        return {}


def _by_answer(parts: list[Part], slots: list[Slot]) -> list[list[Part]]:
    """Tests go together if they share their answer cells, and use a name in common that those define."""
    code = {slot.original.key: slot.code for slot in slots if slot.original}
    groups = defaultdict[tuple[str, ...], list[tuple[set[str], list[Part]]]](list)
    for part in (each for each in parts if not each.is_written):
        defined = frozenset[str]().union(*(compiled(code[key]).answers for key in part.answer_cells))
        used = set(re.findall(r"\w+", code[part.graded_cell])) & defined or set(defined)
        names, tests = next((each for each in groups[part.answer_cells] if each[0] & used), (set(), []))
        if not tests:
            groups[part.answer_cells].append((names, tests))
        names |= used
        tests.append(part)
    return [tests for each in groups.values() for _, tests in each]


def _has_working(source: str) -> bool:
    """To try other values for `answer = 3` is to guess, and explains nothing."""
    tree = parsed(without_magics(source))
    return bool(
        tree and any(isinstance(each, ast.FunctionDef | ast.Call | ast.BinOp | ast.For) for each in ast.walk(tree))
    )


@cache
def _candidates(solution: str) -> Candidates:
    return Candidates(without_magics(solution))


class _Trials(Judge):
    def __init__(
        self,
        tutor: OrdinaryTutor,
        slots: list[Slot],
        hung: set[Slot],
        tests: list[Part],
        files: Mapping[str, Path],
        marks: Mapping[str, Mark],
    ) -> None:
        self._tutor, self._slots, self._tests, self._files, self._marks = tutor, slots, tests, files, marks
        self._place = {slot.original.key: at for at, slot in enumerate(slots) if slot.original}
        self._end = max(self._place[part.graded_cell] for part in tests) + 1
        self._seconds = min(tutor.reference.cell_seconds(), tutor.settings.limits.step_seconds)
        self._hung = hung  # above an answer, they are waited for only once
        self._above: CellRunner | None = None
        self._at, self._fuel, self._fresh = 0, 0, ""

    def explanation(self, as_handed_in: list[Slot]) -> Explanation | None:
        is_after_a_fault = self._slots != as_handed_in
        if is_after_a_fault and self._passes(self._slots):
            message = "This answer is not at fault: it passes once the earlier one that it uses is mended."
            return Explanation("earlier_answer", message, change="the fault of an earlier answer")
        for key in reversed(self._tests[0].answer_cells):
            slot = self._slots[self._place[key]]
            if slot.original and not slot.is_untouched and _has_working(slot.code) and (mend := self._mend_of(key)):
                self._slots[:] = self._with(mend.draft.source)
                alone = [*as_handed_in[: self._at], *self._slots[self._at :]]
                needs_earlier = is_after_a_fault and not self._passes(alone)
                outcome = "passes these tests" + ", once the earlier answers are right" * needs_earlier
                return structs.replace(mend.explanation(outcome=outcome), cell=key)
        self._put_right()
        return None

    def _put_right(self) -> None:
        """What no edit mends is followed by the solution, so that later answers are not blamed for it."""
        for key in self._tests[0].answer_cells:
            self._at = self._place[key]
            if (slot := self._slots[self._at]).original and slot.cell and not slot.is_untouched:
                self._slots[:] = self._with(f"{slot.code}\n{slot.original.master}")

    def _mend_of(self, key: str) -> Mend | None:
        self._at, self._fuel, self._fresh = self._place[key], _MOST_FUEL, self._tutor.fresh_calls(key, self._tests)
        slot, before = self._slots[self._at], self.work
        assert slot.original
        try:
            if self.progress(without_magics(slot.code)) == 1:
                return None  # it fails in some way that a trial cannot see, or by chance
            lines = self.work - before - TRIAL
            self._fuel = _LEAST_FUEL + (5 * lines if lines < _MOST_FUEL else _LEAST_FUEL)
            return find_mend(slot.code, _candidates(slot.original.master), self)
        finally:
            self.stop()

    def progress(self, source: str) -> float:
        return self._share("trial", source.encode(), self._fuel)

    def agreement(self, source: str) -> float:
        return self._share("agreement", source.encode(), self._fresh.encode(), self._fuel) if self._fresh else 1

    def _share(self, service: str, *arguments: object) -> float:
        match self._ask(service, *arguments):
            case [int(share) | float(share), int(lines)]:
                self.work += TRIAL + max(0, lines)
                return share
        self.work += BUDGET // 10
        return 0

    def _ask(self, service: str, *arguments: object) -> object:
        try:
            child = self._child()
            child.allow(self._seconds)
            self.work += BUDGET * (child.spent > SECONDS)
            return child.reply_to(child.post(service, arguments), as_sent=True)
        except (Hangup, RemoteError):
            self.stop()
            return None

    def fresh_calls(self, key: str) -> str:
        """To be asked of the instructor's own notebook."""
        self._at = self._place[key]
        source = without_magics(self._slots[self._at].code)
        calls = self._ask("fresh_calls", source.encode(), sorted(compiled(source).answers), _MOST_FUEL)
        self.stop()
        return calls if isinstance(calls, str) else ""

    def verify(self, source: str) -> bool:
        self.stop()
        return self._passes(self._with(source))

    def stop(self) -> None:
        if self._above:
            self._above.stop()
        self._above = None

    def _child(self) -> Child:
        """A process that has run the cells above the answer, and knows those below it."""
        if self._above:
            return self._above.ready()
        self._above = self._runner(self._slots[: self._at])
        self._above.run_cells()
        self._hung |= {slot for slot, ran in self._above.runs.items() if ran.failure and ran.failure.kind == TIMED_OUT}
        child, judges = self._above.ready(), {self._place[part.graded_cell]: part for part in self._tests}
        below = [
            (self._slots[at].code, at in judges, self._to_show(judges.get(at))) for at in range(self._at + 1, self._end)
        ]
        child.allow(self._seconds)
        child.call("prepare_trials", [json.dumps(below).encode()])
        return child

    def _runner(self, slots: list[Slot]) -> CellRunner:
        return CellRunner(
            self._tutor.sandbox, [each for each in slots if each not in self._hung], self._files, self._seconds
        )

    def _to_show(self, test: Part | None) -> str:
        """A test may give its verdict as the value of its last line."""
        ran = self._tutor.reference.runs.get(test.name) if test else None
        return ran.result if test and ran and test.name in self._marks and not self._marks[test.name].symptom else ""

    def _with(self, source: str) -> list[Slot]:
        slot = self._slots[self._at]
        assert slot.cell
        mended = Slot(slot.original, replace(slot.cell, is_code=True, source=source))
        return [mended if each is slot else each for each in self._slots]

    def _passes(self, slots: list[Slot]) -> bool:
        runner = self._runner(slots[: self._end])
        runner.run()
        marker, runs = CellMarker(slots, runner.runs), self._tutor.reference.runs
        return all(marker.mark(part, runs.get(part.name)).verdict == "right" for part in self._tests)
