"""Explains one submission of an assignment that is written in assignments/."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from autograder.diagnosis.by_hand import ByHand, in_form
from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.function_judge import FunctionJudge
from autograder.diagnosis.functions import explain_function
from autograder.diagnosis.tutor import Tutor
from autograder.diagnosis.worked_cell import WorkedCell
from autograder.grading.authored import AuthoredExaminer
from autograder.grading.confined_work import ConfinedWork
from autograder.marking.attempt import Attempt
from autograder.marking.marker import Marker
from autograder.marking.work import Shortfall, View
from autograder.model.exercise import Exercise
from autograder.model.mistakes import Mistake
from autograder.model.result import Explanation, Mark, Result
from autograder.model.table import load_table
from autograder.model.variant import Variant, Variants, plain
from autograder.notebook.submission import Submission
from autograder.student.forms import Reading

_OTHER_ROWS = 4  # on which two slips that agree for one student are told apart


class AuthoredTutor(AuthoredExaminer, Tutor):
    @cached_property
    def table(self) -> Variants:
        return Variants(self.graders.assignment, load_table(self.graders.assignment.folder))

    @cached_property
    def mistakes(self) -> dict[str, list[Mistake]]:
        by_hand = [name for name, each in self.graders.assignment.exercises.items() if not each.is_called]
        return self.graders.mistakes_of(self.table[0], by_hand)

    def explanations(self, result: Result, folder: Path) -> Iterator[tuple[str, Explanation | None]]:
        if result.given is None:
            return
        rows, assignment = self.table.rows, self.graders.assignment
        variant = self.table[rows.index(result.given)] if result.given in rows else Variant(assignment, result.given)
        with ExitStack() as stack:
            lesson = _Lesson(self, result, variant, folder, stack)
            for name, mark in result.exercises.items():
                if mark.is_faulty:
                    exercise = assignment.exercises[name]
                    explain = lesson.of_function if exercise.is_called else lesson.of_value
                    found = self.bounded(partial(explain, exercise, mark), lesson.interrupt)
                    yield name, lesson.minding_other_cells(name, found) if found and found.lines else found


@cache
def _candidates(solution: str) -> Candidates:
    return Candidates(solution)


class _Lesson:
    """For one student. The notebook is read, and run, only if an explanation needs it."""

    def __init__(self, tutor: AuthoredTutor, result: Result, variant: Variant, folder: Path, stack: ExitStack) -> None:
        self._tutor, self._result, self._variant, self._folder, self._stack = tutor, result, variant, folder, stack

    @cached_property
    def _submission(self) -> Submission:
        return self._tutor._read(self._folder)

    @cached_property
    def _marker(self) -> Marker:
        result = self._result
        marking = self._tutor.marking(self._variant, result.student, self._submission, result.numbers_of)
        marker = self._stack.enter_context(marking)
        marker.marks.update(result.exercises)
        return marker

    def _work(self) -> ConfinedWork:
        assert isinstance(self._marker.work, ConfinedWork)
        return self._marker.work

    def interrupt(self) -> None:
        self._stack.close()
        vars(self).pop("_marker", None)

    def minding_other_cells(self, name: str, found: Explanation) -> Explanation:
        """Only the answer cell is searched, and an edit there may make up for a fault in the student's scratch work."""
        notebook = self._submission.notebook
        own, scratch = notebook.answer_cells[name].code, (each.code for each in notebook.cells if not each.original)
        used = {each for statement in own.statements for each in statement.mentions} - own.answers if own else set()
        made = {each for code in scratch if code for each in code.answers} - self._variant.assignment.exercises.keys()
        if not (names := " or ".join(f"`{each}`" for each in sorted(used & made)[:3])):
            return found
        return replace(found, message=f"{found.message} (The fault may instead be in {names}, from another cell.)")

    def of_function(self, exercise: Exercise, mark: Mark) -> Explanation | None:
        """With the references in place of earlier answers that are not right, so that no edit makes up for those."""
        marker, variant, work = self._marker, self._variant, self._work()
        faulty = [name for name in marker.used_by(exercise) if marker.marks[name].verdict != "right"]
        view = View(work.revised(exercise.name), {name: variant.answer(name) for name in faulty})
        if not work.source(exercise.name):
            return None
        attempt = Attempt(exercise, variant, work, marker.seed, view, seconds=marker.seconds)
        candidates = _candidates(exercise.solution_cell(self._tutor.table[0]))
        return explain_function(FunctionJudge(marker.graders, attempt, work), mark, candidates)

    def of_value(self, exercise: Exercise, mark: Mark) -> Explanation | None:
        tutor, variant = self._tutor, self._variant
        if mark.cause == "earlier_answer":
            return None
        mistakes, placed = tutor.mistakes[exercise.name], self._submission.notebook.answer_cells.get(exercise.name)
        others = [tutor.table[row] for row in range(min(_OTHER_ROWS, len(tutor.table)))]
        cell = WorkedCell(exercise, variant, others, placed.source if placed else "", self._work)
        own = self._own_answers(exercise)
        faulty = [name for name, each in self._result.exercises.items() if each.is_faulty]
        if at_fault := " and ".join(f"`{name}`" for name in cell.right_but_for(faulty)):
            message = f"{mark.lead * (not mark.mistake)} This cell is right once your {at_fault} is: mend that first."
            return Explanation("earlier_answer", message.strip(), change="the fault of an earlier answer")
        if mark.mistake:
            mistake = next((each for each in mistakes if each.name == mark.mistake and each.text == mark.message), None)
            if not (mistake and mark.values and (answer := self._reading(exercise))):
                return None
            by_hand = ByHand(exercise, variant, others, answer, own, cell.elsewhere)
            if by_hand.is_always(mistake):
                mend = cell.mend(is_named=True)
                return mend.added_to(Explanation(mistake.name, mistake.text)) if mend else None
            if cell.elsewhere and (found := by_hand.of_formula(mistakes, cell.mend())):
                return found
            return by_hand.beside(mistake)
        if (mend := cell.mend() if cell.elsewhere or not own else None) and len(mend.draft.edits) == 1:
            return mend.explanation(mark.lead)
        if not (answer := self._reading(exercise)):
            return mend.explanation(mark.lead) if mend else None
        by_hand = ByHand(exercise, variant, others, answer, own, cell.elsewhere, cell.is_arithmetic)
        as_typed = ByHand(exercise, variant, others, answer, own) if cell.has_typed_numbers else by_hand
        return by_hand.of_formula(mistakes, mend) or as_typed.explanation(mistakes)

    def _own_answers(self, exercise: Exercise) -> dict[str, Any]:
        exercises, own = self._variant.assignment.exercises, {}
        for name in exercise.builds_on:
            is_other = (
                name in exercises and not exercises[name].is_called and self._result.exercises[name].verdict != "right"
            )
            if is_other and (answer := self._reading(exercises[name])):
                own[name] = plain(answer)
        return own

    def _reading(self, exercise: Exercise) -> Reading | None:
        mark, right = self._result.exercises[exercise.name], self._variant.right(exercise.name)
        if right.shape is not None and 0 < len(mark.values) == right.content.size:
            return in_form(np.reshape(mark.values, right.shape), exercise, self._variant)
        with suppress(Shortfall):
            return in_form(self._work().value(exercise.name, View()), exercise, self._variant) if mark.answer else None
        return None
