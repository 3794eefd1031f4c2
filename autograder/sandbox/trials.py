"""Runs edited copies of a student's cell, in the confined process. Nothing here is trusted."""

import ast
import json
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import CodeType, FrameType
from typing import Any

from autograder.sandbox.fresh_calls import agreement, recorded, varied
from autograder.sandbox.values_seen import ValuesSeen

_DRAFT = "<draft>"
_MOST_LINES, _LINES_A_SECOND = 500_000, 100_000
_SECONDS = 1.0  # for what no count of lines can stop, such as a huge power


class OutOfFuel(BaseException):
    pass


class Fuel:
    """An edit may make a loop endless. Lines are counted, not seconds, so that every run ends alike."""

    def __init__(self, growth: int = 3) -> None:
        self._growth = growth
        self.allowed = self.used = self._limit = 0
        self.elsewhere = 0  # calls of other Python code, which a draft cannot make endless

    @contextmanager
    def burning(self) -> Iterator[None]:
        """With nothing allowed, nothing is counted. Each run that ends earns the next one more."""
        if not self.allowed:
            yield
            return
        self._limit = self.used + self.allowed
        signal.signal(signal.SIGPROF, self._time_is_up)
        signal.setitimer(signal.ITIMER_PROF, _SECONDS, _SECONDS)
        sleep, time.sleep = time.sleep, self._sleep
        sys.settrace(self._enter)
        try:
            yield
            self.allowed = max(self.allowed, min(self.allowed * self._growth, _MOST_LINES))
        finally:
            sys.settrace(None)
            time.sleep = sleep
            signal.setitimer(signal.ITIMER_PROF, 0)

    def settle(self, allowed: int) -> int:
        """The work done since the last time."""
        work, self.used, self.elsewhere, self.allowed = self.used + self.elsewhere, 0, 0, allowed
        return work

    def _time_is_up(self, *_: object) -> None:
        self.elsewhere += _MOST_LINES
        raise OutOfFuel

    def _sleep(self, seconds: Any) -> None:
        self.used += int(seconds * _LINES_A_SECOND)
        if self.used > self._limit:
            self.used = self._limit
            raise OutOfFuel

    def _enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.elsewhere += 1
        return self._count if frame.f_code.co_filename == _DRAFT else None

    def _count(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.used += 1
        if self.used > self._limit:
            raise OutOfFuel
        return self._count

    def run(self, source: bytes, namespace: dict[str, Any], values: ValuesSeen | None = None) -> None:
        """As in Jupyter, what is defined above an error stays."""
        with suppress(BaseException):
            code = compile(values.noting(source, namespace) if values else source, _DRAFT, "exec")
            with self.burning():
                exec(code, namespace)


class CellTrials:
    """For an ordinary assignment: a draft of an answer cell, then the cells down to its tests."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._fuel = shell, Fuel(growth=1)
        self._start: dict[str, Any] = {}
        self._below: list[tuple[CodeType, bool, str]] = []

    def prepare_trials(self, cells: bytes) -> None:
        """As JSON: each cell's code, whether it is a test that must pass, and what its last line must then show."""
        self._start, self._below = dict(self._shell.user_ns), []
        for source, is_judge, shown in json.loads(cells):
            with suppress(SyntaxError, ValueError):
                statements = ast.parse(self._shell.transform_cell(source)).body
                for each in statements:
                    if shown and each is statements[-1] and isinstance(each, ast.Expr):
                        code = compile(ast.Expression(each.value), "<test>", "eval")
                        self._below.append((code, is_judge, shown))
                    else:
                        self._below.append((compile(ast.Module([each], []), "<test>", "exec"), is_judge, ""))

    def trial(self, source: bytes, fuel: int) -> tuple[float, int]:
        """The share of the tests' statements that pass, and how much work that took."""
        self._install(source, fuel)
        return self._run_tests(), self._fuel.settle(0)

    def fresh_calls(self, solution: bytes, names: list[str], fuel: int) -> str:
        namespace = self._install(solution, fuel)
        return varied(namespace, recorded(namespace, names, self._run_tests), self._fuel.burning).hex()

    def agreement(self, source: bytes, calls: bytes, fuel: int) -> tuple[float, int]:
        share = agreement(self._install(source, fuel), bytes.fromhex(calls.decode()), self._fuel.burning)
        return share, self._fuel.settle(0)

    def _install(self, source: bytes, fuel: int) -> dict[str, Any]:
        namespace: dict[str, Any] = self._shell.user_ns
        namespace.clear()
        namespace.update(self._start)
        self._fuel.settle(fuel)
        self._fuel.run(source, namespace)
        return namespace

    def _run_tests(self) -> float:
        earned = 0.0
        with suppress(OutOfFuel), self._fuel.burning():
            for code, is_judge, shown in self._below:
                earned += _credit(code, self._shell.user_ns, shown) * is_judge
        return earned / max(1, sum(is_judge for _, is_judge, _ in self._below))


def _credit(code: CodeType, namespace: dict[str, Any], shown: str) -> float:
    """A wrong result is further along than an error."""
    try:
        value = eval(code, namespace)
        return 1 if not shown or repr(value) == shown else 0.25
    except (Exception, SystemExit) as error:
        return 0.25 if isinstance(error, AssertionError) else 0
