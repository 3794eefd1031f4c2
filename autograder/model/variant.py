"""The right and the mistaken answers on one row of the table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import sympy as sp

from autograder.errors import GraderError
from autograder.model.assignment import Assignment, where_it_failed
from autograder.model.exercise import Declared
from autograder.model.inputs import fresh
from autograder.model.mistakes import Mistake
from autograder.model.table import Row
from autograder.student.forms import Reading, read
from autograder.student.formulas import FormError
from autograder.student.givens import Given, given_from


def plain(reading: Reading) -> Any:
    """An answer as an author's function receives it: numbers and expressions come as a float, one, or an array."""
    if reading.table is not None:
        return reading.table.copy()
    if isinstance(reading.content, dict):
        return {key: plain(each) for key, each in reading.content.items()}
    if reading.samples is None:
        return [plain(each) for each in reading.content] if isinstance(reading.content, list) else reading.content
    return reading.content.item() if reading.shape == () else reading.content.copy()


def stored_answer(answer: Any) -> Any:
    """As the helper holds it. Rounded, so that it is the same file whichever processor built it."""
    if isinstance(answer, Reading) and (table := answer.table) is not None:
        columns = table.columns.tolist() if table.ndim == 2 else None
        rows = stored_answer(table.astype(object).to_numpy().tolist())
        return {"rows": rows, "index": table.index.tolist(), "names": list(table.index.names), "columns": columns}
    if isinstance(answer, Reading) and answer.is_set:
        return {"set": stored_answer(replace(answer, is_set=False))}
    if isinstance(answer, dict):
        return {"dict": [[key, stored_answer(each)] for key, each in answer.items()]}
    if isinstance(answer, Reading):
        return stored_answer(answer.content if answer.samples is None else answer.content.tolist())
    if isinstance(answer, list):
        return [stored_answer(each) for each in answer]
    if isinstance(answer, sp.Basic) and answer.free_symbols:
        return {"sympy": str(answer), "symbols": sorted(map(str, answer.free_symbols))}
    return round(float(f"{float(answer):.10g}"), 11) + 0.0 if isinstance(answer, float | sp.Basic) else answer


class Variant:
    """Works out each answer once. Variants that share `common` also share the answers that use no `given`."""

    def __init__(self, assignment: Assignment, row: Row, common: dict[Any, Reading] | None = None) -> None:
        self.assignment = assignment
        self.row, self.given = row, given_from(row)
        self._own: dict[Any, Reading] = {}
        self._common = {} if common is None else common

    def own_given(self) -> Given:
        """A copy that may be changed."""
        return Given(**{name: fresh(each) for name, each in vars(self.given).items()})

    def right(self, name: str) -> Reading:
        exercise = self.assignment.exercises[name]
        right = self._remembered(name, (name,), lambda: self.evaluate(name, exercise, {}))
        if right.content is None:  # which is what students write for no answer
            raise GraderError(f"{name} is None, which only a part of a value can be. Is its `return` missing?")
        return right

    def mistaken(self, name: str, mistake: Mistake) -> Reading:
        def work_out() -> Reading:
            return self.evaluate(name, mistake, {"right": plain(self.right(name))})

        return self._remembered((name, mistake), (name, *mistake.parameters), work_out)

    def answer(self, name: str, mistake: Mistake | None = None) -> Any:
        """What a student who is right, or who makes that mistake, would bind to the name."""
        return self.assignment.exercises[name].answer(self, mistake)

    def right_with(self, name: str, arguments: Mapping[str, Any]) -> Callable[..., Any]:
        """A function exercise's reference, on these arguments with some of them changed."""
        exercise = self.assignment.exercises[name]
        return lambda **changes: plain(
            self.evaluate(name, exercise, {key: fresh(each) for key, each in {**arguments, **changes}.items()})
        )

    def evaluate(self, name: str, declared: Declared | Mistake, known: Mapping[str, Any]) -> Reading:
        try:
            return read(self.call(declared, known), self.assignment.exercises[name].rule)
        except FormError as fault:
            raise GraderError(fault.about(f"The result of {declared.name}")) from fault

    def call(self, declared: Declared | Mistake, known: Mapping[str, Any]) -> Any:
        arguments = [known[name] if name in known else self._named(declared, name) for name in declared.parameters]
        try:
            with np.errstate(all="ignore"), self.assignment.at_home():
                return declared(*arguments)
        except Exception as error:
            raise GraderError(f"{declared.name} fails. {where_it_failed(error, self.assignment.folder)}") from error

    def _named(self, declared: Declared | Mistake, name: str) -> Any:
        if name == "given":
            return self.own_given()
        if name not in self.assignment.exercises:
            raise GraderError(f"{declared.name} takes {name}, and nothing of that name is known here.")
        return self.answer(name)

    def _remembered(self, key: Any, needs: tuple[str, ...], work_out: Callable[[], Reading]) -> Reading:
        memory = self._own if any(map(self.assignment.uses_given, needs)) else self._common
        if key not in memory:
            memory[key] = work_out()
        return memory[key]


class Variants:
    """An assignment's whole table, with each row worked out when it is first needed."""

    def __init__(self, assignment: Assignment, rows: list[Row]) -> None:
        self.assignment, self.rows = assignment, rows
        self._common: dict[Any, Reading] = {}
        self._made: dict[int, Variant] = {}

    def __getitem__(self, index: int) -> Variant:
        if index not in self._made:
            self._made[index] = Variant(self.assignment, self.rows[index], self._common)
        return self._made[index]

    def __len__(self) -> int:
        return len(self.rows)
