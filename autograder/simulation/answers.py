"""The code that a simulated student types: right in several styles, or with a named mistake."""

import ast
from fractions import Fraction
from typing import Any

import numpy as np
import sympy as sp

from autograder.course.course import Course
from autograder.marking.graders import with_graders
from autograder.model.assignment import Assignment
from autograder.model.exercise import Exercise
from autograder.model.inputs import as_code
from autograder.model.mistakes import Mistake
from autograder.model.source_code import definition, edited, joined, source_of, without_markers
from autograder.model.table import assignment_key, load_table
from autograder.model.variant import Variant, Variants
from autograder.student.givens import row_of

STYLES, ARRAY_STYLE = 5, 1
_NUMERIC = (float, np.ndarray, sp.Basic)


class AnswerKey:
    def __init__(self, course: Course, assignment: str) -> None:
        self.assignment = Assignment(course.authored(assignment))
        self.exercises = self.assignment.exercises
        self._key = assignment_key(course.settings.salt, assignment)
        self._variants = Variants(self.assignment, load_table(self.assignment.folder))
        self.points, self.mistakes = with_graders(
            self.assignment, lambda graders: (graders.points, graders.mistakes_of(self._variants[0]))
        )

    def variant(self, student: str) -> Variant:
        return self._variants[row_of(self._key, student, len(self._variants))]

    def reference(self, name: str) -> str:
        """The source notebook's answer, which builds on the student's earlier ones."""
        return without_markers(self.exercises[name].solution_cell(self._variants[0]))

    def worked(self, name: str) -> str:
        """The same working, as a student writes it who has not seen it: with names of their own."""
        tree, exercise = ast.parse(self.reference(name)), self.exercises[name]
        if not exercise.is_called:
            _rename(tree, {name})
            return f"{ast.unparse(tree)}\n{name} = my_{name}"
        for function in (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)):
            names = (each for each in ast.walk(function) if isinstance(each, ast.Name))
            local = {each.id for each in names if isinstance(each.ctx, ast.Store)}
            _rename(function, local - {each.arg for each in function.args.args})
        return ast.unparse(tree)

    def right(self, name: str, student: str, style: int = 0) -> str:
        """An answer that needs no other answer."""
        exercise = self.exercises[name]
        if not exercise.is_called:
            return _typed(name, self.variant(student).answer(name), style)
        code = self._standalone(exercise)
        return _with_other_parameter_names(code) if style % 2 and not exercise.is_a_class else code

    def mistaken(self, name: str, student: str, mistake: Mistake | str, style: int = 0) -> str:
        if isinstance(mistake, str):
            mistake = next(each for each in self.mistakes[name] if each.name == mistake)
        if self.exercises[name].is_called:
            return self._standalone(self.exercises[name], mistake)
        return _typed(name, self.variant(student).answer(name, mistake), style)

    def wrong(self, name: str, student: str, factor: float = 3) -> str:
        """An answer that is off in a way no mistake describes."""
        exercise = self.exercises[name]
        if not exercise.is_called:
            right = self.variant(student).answer(name)
            return _typed(name, right * factor + 0.37 if isinstance(right, _NUMERIC) else "?", ARRAY_STYLE)
        if exercise.is_a_class:
            return f"class {name}:\n    pass"
        arguments = ", ".join(exercise.parameters)
        return (
            f"{self.right(name, student)}\n\n"
            f"def {name}({arguments}, first_try={name}):\n"
            f"    result = first_try({arguments})\n"
            "    if isinstance(result, str):\n"
            "        return 'flat'\n"
            "    if isinstance(result, (list, tuple)):\n"
            f"        return [{factor} * np.asarray(part) for part in result]\n"
            f"    return {factor} * result"
        )

    def hanging(self, name: str) -> str:
        exercise = self.exercises[name]
        if not exercise.is_called:
            return f"while True:\n    {name} = 0"
        return f"def {name}({', '.join(exercise.parameters)}):\n    while True:\n        pass"

    def _standalone(self, exercise: Exercise, mistake: Mistake | None = None) -> str:
        """A function, right or with a mistake, as one `def` that needs only the set-up cell."""
        reference, at_hand = source_of(exercise.body), {*self.assignment.set_up_names, exercise.name}
        # A copy of a class would not be the class of the objects that it is passed.
        at_hand |= {name for name, each in self.exercises.items() if each.is_a_class}
        if mistake is None or mistake.edits:
            body = without_markers(edited(reference.body(), mistake.edits if mistake else ()))
            if exercise.is_a_class:
                return joined([*reference.support(body, at_hand), body])
            return definition(
                reference.header(), *reference.support(definition(reference.header(), body), at_hand), body
            )
        wrong, lines = source_of(mistake.body), []
        if {"right", "right_with"} & set(mistake.parameters):
            arguments = ", ".join(f"{name}={name}" for name in exercise.parameters)
            lines += [*reference.support(reference.code(), at_hand), reference.code("correctly"), "import functools"]
            lines += [f"right_with = functools.partial(correctly, {arguments})"]
            lines += ["right = right_with()"] if "right" in mistake.parameters else []
        known = ", ".join([*exercise.parameters, "right", "right_with"])
        lines += wrong.support(definition(f"def _({known}):", wrong.body()), self.assignment.set_up_names, [reference])
        return definition(reference.header(), *dict.fromkeys(lines), wrong.body())


def _typed(name: str, answer: Any, style: int) -> str:
    style %= STYLES
    if not isinstance(answer, _NUMERIC):
        return f"{name} = {as_code(answer)}".replace("= pd.", '= __import__("pandas").')
    entries = np.asarray(answer, dtype=object)
    if any(isinstance(each, sp.Basic) for each in entries.flat):
        rewrite = (sp.sympify, sp.expand, sp.factor, sp.together, sp.sympify)[style]
        text = _nested(entries.tolist(), lambda each: sp.pycode(rewrite(each)).replace("math.", "sp."))
        return f"{name} = sp.Matrix({text})" if style == 4 and entries.ndim else f"{name} = {text}"

    def number(value: float) -> str:
        fraction = Fraction(f"{value:.12g}")
        if style == 3 and 1 < fraction.denominator <= 10_000:
            return f"sp.Rational({fraction.numerator}, {fraction.denominator})"
        return f"{value + 0.0:.12g}"

    text = _nested(entries.tolist(), number)
    wrapper = ("{}", "np.array({})", "tuple({})", "{}", "sp.Matrix({})")[style] if entries.ndim else "{}"
    return f"{name} = {wrapper.format(text)}"


def _nested(entries: Any, text_of: Any) -> str:
    if isinstance(entries, list):
        return "[" + ", ".join(_nested(each, text_of) for each in entries) + "]"
    return str(text_of(entries))


def _with_other_parameter_names(code: str) -> str:
    tree = ast.parse(code)
    function = tree.body[0]
    assert isinstance(function, ast.FunctionDef)
    _rename(tree, {each.arg for each in function.args.args})
    return ast.unparse(tree)


def _rename(tree: ast.AST, names: set[str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in names:
            node.id = f"my_{node.id}"
        elif isinstance(node, ast.arg) and node.arg in names:
            node.arg = f"my_{node.arg}"
