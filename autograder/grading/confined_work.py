"""A student's answers, as marking reaches them in the sandbox."""

import difflib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from autograder.grading.failures import Fatal, Obstacles, explained
from autograder.grading.program import END, Step
from autograder.grading.runner import Runner
from autograder.marking.work import Shortfall, View, blank
from autograder.model.inputs import fresh
from autograder.model.use import Use
from autograder.sandbox.lending import with_arrays
from autograder.sandbox.rpc import RemoteError
from autograder.sandbox.twins import write_back
from autograder.student.forbidden import Forbidden


@dataclass(frozen=True)
class _State:
    """A state of the notebook in which to ask for an answer."""

    label: str  # of its snapshot
    steps: list[Step]  # that lead to it
    needs: list[Step]  # to have been run in the process


class ConfinedWork:
    def __init__(self, runner: Runner) -> None:
        self.runner, self.program = runner, runner.program
        self._states: dict[tuple[Any, ...], _State] = {}
        self._in_doubt: set[str] = set()  # the labels of states
        self._lists: dict[str, set[str]] = defaultdict(set)  # by function: the parameters that its tests pass lists
        self._retried = {name for step in runner.run_cells() if step.statement for name in step.statement.changes}

    def stopped_cells(self) -> list[str]:
        """A note for each statement outside the answer cells that had to be stopped."""
        answer_cells = self.program.notebook.answer_cells.values()
        return [
            f"The cell that starts `{step.cell.source.strip().splitlines()[0][:60]}` {outcome.what}, and was stopped."
            for step in self.program.steps
            if isinstance(outcome := self.runner.outcomes.get(step), Fatal)
            and step.cell
            and step.cell not in answer_cells
        ]

    def value(self, name: str, view: View) -> Any:
        state = self._state(name, view)
        if view.at_end or view.stand_ins:
            outcome = self._request(state, "read", name)
        else:
            outcome = self.runner.outcomes.get(self.program.reads[name], self.runner.over_budget())
        # A name that its own cell failed to set may hold an older cell's scratch value.
        if not view.at_end and (failure := self._failure_to_define(name, state, only_binding=True)):
            raise failure
        return self._unwrapped(name, state, outcome)

    def call(self, name: str, view: View, arguments: Sequence[Any]) -> Any:
        exercise = self.program.assignment.exercises[name]
        without, use, script = exercise.without, list[Any](), ""
        if arguments and isinstance(first := arguments[0], Use):
            data = {key: fresh(each) for key, each in first.data.items()}  # it may hold objects, which are lent
            use, arguments, script = [first.name, first.names, data, first.code], arguments[1:], first.script
        else:
            passed = zip(exercise.parameters, arguments, strict=False)
            self._lists[name] |= {parameter for parameter, each in passed if isinstance(each, list | tuple)}
        state = self._state(name, view)
        outcome = self._request(state, "call", name, [*arguments], without, *use)
        if isinstance(outcome, RemoteError) and outcome.kind == Forbidden.__name__ and outcome.text in without:
            raise Forbidden(outcome.text)
        match self._unwrapped(name, state, outcome, script):
            case (result, dict(changed)):
                for index, argument in enumerate(arguments):
                    write_back(argument, changed.get(index))
                return result
        raise Fatal("interfered with the grader's connection").shortfall()

    def ask(self, name: str, view: View, service: str, *arguments: Any) -> Any:
        """A service of the child's, on the state in which that answer is marked. Its failure is returned."""
        return self._request(self._state(name, view), service, *arguments)

    def _request(self, state: _State, service: str, *arguments: Any) -> Any:
        doubts = self.runner.sandbox.doubts
        outcome = self.runner.request(state.needs, service, state.label, *arguments)
        if self.runner.sandbox.doubts > doubts:
            self._in_doubt.add(state.label)
        return outcome

    def is_in_doubt(self, name: str, view: View) -> bool:
        state = self._states.get((name, view.at_end, *view.stand_ins))
        return state is not None and state.label in self._in_doubt

    def obstacle(self, name: str, view: View) -> Shortfall | None:
        if not view.at_end and name not in self.program.notebook.answer_cells:
            return None
        return self._obstacles(self._state(name, view)).to_making(name, self.uses(name))

    def revised(self, name: str) -> bool:
        return self.program.revised(name) or bool(self._retried & {name, *self.program.uses(name)})

    def uses(self, name: str) -> frozenset[str]:
        return self.program.uses(name)

    def source(self, name: str) -> str:
        placed = self.program.notebook.answer_cells.get(name)
        return placed.source if placed else ""

    def _state(self, name: str, view: View) -> _State:
        if not view.at_end and name not in self.program.notebook.answer_cells:
            raise self._unanswered(name)
        key = (name, view.at_end, *view.stand_ins)
        if key not in self._states:
            steps = self.program.leading_to(name, view.at_end)
            if view.stand_ins:
                label = f"<rerun {len(self._states)}>"
                steps = [step for step in steps if self._may_run_again(step, view)]
                lent = {key: self._as_lent(key, each) for key, each in view.stand_ins.items()}
                steps = self.program.rerun(steps, name, lent, label)
                self._states[key] = _State(label, steps, steps)
            else:
                self._states[key] = _State(END if view.at_end else name, steps, self.program.steps)
        return self._states[key]

    def _as_lent(self, name: str, reference: Any) -> Any:
        exercise = self.program.assignment.exercises[name]
        is_function = exercise.is_called and not exercise.is_a_class
        return with_arrays(reference, exercise.parameters, self._lists[name]) if is_function else reference

    def _may_run_again(self, step: Step, view: View) -> bool:
        """What hung may not do so with the stand-ins."""
        if not (step.statement and isinstance(self.runner.outcomes.get(step), Fatal)):
            return True
        return not self.program.uses(*step.statement.changes).isdisjoint(view.stand_ins)

    def _obstacles(self, state: _State) -> Obstacles:
        return Obstacles(state.steps, self.runner.outcomes, self.program)

    def _unwrapped(self, name: str, state: _State, outcome: Any, use: str = "") -> Any:
        if not isinstance(outcome, RemoteError | Fatal):
            return outcome
        if isinstance(outcome, RemoteError) and outcome.kind == "Undefined" and not outcome.cell:
            from_a_star = self._obstacles(state).to_finding() if "*" in self._defined_in_its_cell(name) else None
            raise self._failure_to_define(name, state) or from_a_star or blank(name)
        raise self._shortfall(name, state, outcome, use)

    def _unanswered(self, name: str) -> Shortfall:
        own = {each.lower(): each for each in sorted(self._defined_in_its_cell(name))}
        if not (near := difflib.get_close_matches(name.lower(), own, 1, cutoff=0.75)):
            return blank(name)
        message = f"`{name}` was not answered: your cell defines `{own[near[0]]}`, and the name has to be exact."
        return Shortfall("blank", message, cause="misnamed")

    def _defined_in_its_cell(self, name: str) -> set[str]:
        cells = (each for each in self.program.notebook.cells if each.original and each.original.grade_id == name)
        return {defined for each in cells if each.code for defined in each.code.answers}

    def _failure_to_define(self, name: str, state: _State, only_binding: bool = False) -> Shortfall | None:
        placed = self.program.notebook.answer_cells.get(name)
        if placed is None or placed.code is None:
            return None
        if placed.code.syntax_error:
            message, line = f"Python cannot read your cell. {placed.code.syntax_error}.", placed.code.unreadable_line
            return Shortfall("error", message, symptom="SyntaxError", cause="syntax", lines=(line,) if line else ())
        steps = [(step, step.statement) for step in state.steps if step.cell is placed and step.statement]
        # An import that failed matters only to a statement that then misses it.
        steps = [(step, each) for step, each in steps if not each.is_import or name in each.binds]
        failed = [step for step, _ in steps if isinstance(self.runner.outcomes.get(step), RemoteError | Fatal)]
        binding = [(step, each) for step, each in steps if name in each.binds]
        if not failed or (only_binding and not all(step in failed and each.binds == {name} for step, each in binding)):
            return None
        return self._shortfall(name, state, self.runner.outcomes[failed[0]])

    def _shortfall(self, name: str, state: _State, failure: RemoteError | Fatal, use: str = "") -> Shortfall:
        if isinstance(failure, Fatal):
            return failure.shortfall()
        return self._obstacles(state).behind(failure, self.uses(name)) or explained(name, failure, self.program, use)
