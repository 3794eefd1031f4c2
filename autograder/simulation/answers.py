"""The code that a simulated student types: right in several styles, or with a named mistake."""

import ast
from fractions import Fraction
from typing import Any

import numpy as np
import sympy as sp

from autograder.assignment.loading import Assignment
from autograder.assignment.mistakes import Mistake
from autograder.assignment.table import assignment_key, load_table
from autograder.assignment.variant import Variant, Variants
from autograder.authoring.code import Definitions, without_markers
from autograder.authoring.trials import mistakes_of
from autograder.course.course import Course
from autograder.marking.graders import Graders
from autograder.student.givens import row_of

STYLES, ARRAY_STYLE = 5, 1


class AnswerKey:
    def __init__(self, course: Course, assignment: str) -> None:
        self.assignment = Assignment(course.authored(assignment))
        self.exercises = self.assignment.exercises
        self._key = assignment_key(course.settings.salt, assignment)
        self._variants = Variants(self.assignment, load_table(self.assignment.folder))
        self._definitions = Definitions(self.assignment)
        graders = Graders(self.assignment)
        self.points = graders.points
        self.mistakes = {name: mistakes_of(graders, self._variants[0], name) for name in self.exercises}

    def variant(self, student: str) -> Variant:
        return self._variants[row_of(self._key, student, len(self._variants))]

    def reference(self, name: str) -> str:
        """The source notebook's answer, which builds on the student's earlier ones."""
        return without_markers(self._definitions.answer_cell(self.exercises[name]))

    def right(self, name: str, student: str, style: int = 0) -> str:
        """An answer that needs no other answer."""
        exercise = self.exercises[name]
        if exercise.kind != "function":
            return _typed(name, self.variant(student).answer(name), style)
        code = self._definitions.standalone(exercise)
        return _with_other_parameter_names(code) if style % 2 else code

    def mistaken(self, name: str, student: str, mistake: Mistake | str, style: int = 0) -> str:
        if isinstance(mistake, str):
            mistake = next(each for each in self.mistakes[name] if each.name == mistake)
        if self.exercises[name].kind == "function":
            return self._definitions.standalone(self.exercises[name], mistake)
        return _typed(name, self.variant(student).answer(name, mistake), style)

    def wrong(self, name: str, student: str, factor: float = 3) -> str:
        """An answer that is off in a way no mistake describes."""
        exercise = self.exercises[name]
        if exercise.kind != "function":
            return _typed(name, self.variant(student).answer(name) * factor + 0.37, ARRAY_STYLE)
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
        if exercise.kind != "function":
            return f"while True:\n    {name} = 0"
        return f"def {name}({', '.join(exercise.parameters)}):\n    while True:\n        pass"


def _typed(name: str, answer: Any, style: int) -> str:
    style %= STYLES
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
    parameters = {each.arg for each in function.args.args}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in parameters:
            node.id = f"my_{node.id}"
        elif isinstance(node, ast.arg) and node.arg in parameters:
            node.arg = f"my_{node.arg}"
    return ast.unparse(tree)
