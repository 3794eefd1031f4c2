"""Steps that a hidden test takes with objects. They run where the answer is, and only their result comes back."""

import marshal
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from inspect import ismodule
from typing import Any

from autograder.model.exercise import Declared
from autograder.model.inputs import as_code, fresh
from autograder.model.source_code import defines, free_names, joined, source_of
from autograder.modules import USE_FILE


class Use(Declared):
    """`@use`: a function of test_hidden.py. What it imports from solution.py is the student's, or given code."""

    @cached_property
    def _helpers(self) -> list[str]:
        source = source_of(self.body)
        return source.support(source.code(), [self.name])

    @cached_property
    def script(self) -> str:
        return "\n".join([*self._helpers, source_of(self.body).code()])

    @cached_property
    def code(self) -> bytes:
        return marshal.dumps(compile(self.script, USE_FILE, "exec"))

    @cached_property
    def names(self) -> list[str]:
        """Those that it takes from the notebook."""
        used = {name for name in free_names(self.script) if name in self.body.__globals__}
        return sorted(name for name in used if not defines(self.body, name))

    @cached_property
    def data(self) -> dict[str, Any]:
        """Those of them that are sent along, since scratch work may have changed the notebook's."""
        things = {name: self.body.__globals__[name] for name in self.names}
        return {name: each for name, each in things.items() if not (callable(each) or ismodule(each))}

    def on(self, answers: Mapping[str, Any], *arguments: Any) -> Any:
        """Runs it in this process, with these answers in place of the references."""
        scope = {name: answers[name] if name in answers else fresh(self.body.__globals__[name]) for name in self.names}
        exec(marshal.loads(self.code), scope)
        return scope[self.name](*arguments)

    def as_cell(self, arguments: Sequence[Any]) -> str:
        """What a student can paste into the notebook, to see the same result."""
        helpers = [each for each in self._helpers if each not in ("import numpy as np", "import sympy as sp")]
        settings = [f"{name} = {as_code(each)}" for name, each in zip(self.parameters, arguments, strict=False)]
        source = source_of(self.body)
        steps = re.sub(r"(?m)^return ", "", source.body())
        if re.search(r"(?m)^ +return\b", steps):
            return joined([*helpers, *settings, source.code(), f"{self.name}({', '.join(self.parameters)})"])
        return joined([*helpers, *settings, steps])


use = Use
