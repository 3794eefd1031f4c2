"""A student's answers, as marking sees them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from autograder.model.result import Verdict
from autograder.model.use import Use


@dataclass(eq=False)
class Shortfall(AssertionError):
    """Why a test's points are not earned. The fields are those of a Mark."""

    verdict: Verdict
    message: str
    mistake: str | None = None
    answer: str = ""
    failing_input: str = ""
    reread: str = ""
    likeness: str = ""
    symptom: str = ""
    fatal: bool = False  # it cost the process, so the exercise's other tests are not tried
    took_work: bool = False  # a wrong function computes something, unlike `return 0`
    missing_module: str = ""
    cause: str | None = None
    lines: tuple[int, ...] = ()

    @classmethod
    def of_form(
        cls, message: str, answer: str = "", failing_input: str = "", cause: str | None = "wrong_form"
    ) -> "Shortfall":
        return cls("wrong", message, answer=answer, failing_input=failing_input, symptom="wrong form", cause=cause)

    def __str__(self) -> str:
        return f"{self.verdict}: {self.message} {self.failing_input}"


def blank(name: str) -> Shortfall:
    return Shortfall("blank", f"`{name}` was not answered.")


@dataclass(frozen=True)
class View:
    """Which state of the notebook is asked: after the name's answer cell, or at the end."""

    at_end: bool = False
    stand_ins: Mapping[str, Any] = field(default_factory=dict)  # references in place of earlier answers


class Work(Protocol):
    """`value` and `call` raise a Shortfall if the answer is blank, fails or takes too long."""

    def value(self, name: str, view: View) -> Any: ...

    def call(self, name: str, view: View, arguments: Sequence[Any]) -> Any:
        """Changes to the arguments show in the caller's. If the first is a Use, that is called with the others."""

    def obstacle(self, name: str, view: View) -> Shortfall | None:
        """What kept the answer from being made as the student saw it, through no fault of theirs."""

    def is_in_doubt(self, name: str, view: View) -> bool:
        """Whether the stand-ins have met something that they may not treat as a right answer in the notebook would."""

    def revised(self, name: str) -> bool:
        """Whether cells below its answer cell may have changed the answer."""

    def uses(self, name: str) -> frozenset[str]:
        """The names that the answer may depend on."""

    def source(self, name: str) -> str: ...


class TrustedWork:
    """An author's own answers, right or mistaken, run in this process."""

    def __init__(self, answers: Mapping[str, Any]) -> None:
        self._answers = answers

    def value(self, name: str, view: View) -> Any:
        if name not in self._answers:
            raise blank(name)
        return self._answers[name]

    def call(self, name: str, view: View, arguments: Sequence[Any]) -> Any:
        function = self.value(name, view)
        try:
            if arguments and isinstance(use := arguments[0], Use):
                return use.on({**self._answers, **view.stand_ins}, *arguments[1:])
            return function(*arguments)
        except Exception as error:
            raise Shortfall("error", f"{type(error).__name__}: {error}") from error

    def obstacle(self, name: str, view: View) -> Shortfall | None:
        return None

    def is_in_doubt(self, name: str, view: View) -> bool:
        return False

    def revised(self, name: str) -> bool:
        return False

    def uses(self, name: str) -> frozenset[str]:
        return frozenset()

    def source(self, name: str) -> str:
        return ""
