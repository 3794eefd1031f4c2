"""Loads an assignment's folder."""

import itertools
import traceback
from collections.abc import Sequence
from contextlib import AbstractContextManager, chdir, nullcontext
from pathlib import Path
from types import ModuleType
from typing import Any

import sympy as sp

from autograder.errors import CourseError
from autograder.model.exercise import EXERCISE_OF_A_CLASS, Draw, Exercise, Proof
from autograder.model.files import beside_the_lesson
from autograder.model.use import Use
from autograder.modules import AUTHORS_PACKAGE, load_module

_loads = itertools.count()


def where_it_failed(error: BaseException, folder: Path) -> str:
    """An error in an author's file, as one line."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if Path(each.filename).parent == folder]
    place = f"{Path(frames[-1].filename).name}, line {frames[-1].lineno}: " if frames else ""
    return f"{place}{type(error).__name__}: {error}"


class Assignment:
    """Each load has a package of its own, read afresh: no stale module, no clash between assignments."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder = folder.resolve()
        self.name = folder.name
        self.files = beside_the_lesson(folder)
        self._package = load_module(f"{AUTHORS_PACKAGE}{next(_loads)}", "")
        self._package.__path__ = [str(folder)]
        self.solution = self._load("solution")
        self.graders = self._load("test_hidden")
        self.exercises: dict[str, Exercise] = {each.name: each for each in self._declared(Exercise)}
        self.proofs: list[Proof] = self._declared(Proof)
        self.draw: Draw | None = next(iter(self._declared(Draw)), None)
        self.symbols: tuple[sp.Symbol, ...] = tuple(getattr(self.solution, "SYMBOLS", ()))
        self.libraries: Sequence[str] = getattr(self.solution, "LIBRARIES", ())
        self.set_up_names = {"np", "sp", "plt", "given", *(symbol.name for symbol in self.symbols)}
        self.notebook_names = self.set_up_names | set(self.exercises)
        self._by_given: set[str] = set()
        for exercise in self.exercises.values():
            self._note_dependencies(exercise)
        self.used_with = self._names_in_uses()

    def _names_in_uses(self) -> dict[str, set[str]]:
        """By exercise, what else of the notebook its tests use. A `@use` is for the last exercise that it names."""
        found = dict[str, set[str]]()
        for use in (each for each in vars(self.graders).values() if isinstance(each, Use)):
            if not (named := [name for name in self.exercises if name in use.names]):
                raise CourseError(f"{self.name}: @use {use.name} names no exercise. Import one from .solution.")
            found.setdefault(named[-1], set()).update(set(use.names) - {named[-1]})
        return found

    def at_home(self) -> AbstractContextManager[None]:
        """Meanwhile the author's code finds a data file under the name that it has for a student."""
        return chdir(self.folder) if self.files else nullcontext()

    def uses_given(self, name: str) -> bool:
        """Whether an answer differs between students. For "given" itself, it does."""
        return name == "given" or name in self._by_given

    def _note_dependencies(self, exercise: Exercise) -> None:
        names = list(self.exercises)
        for parameter in exercise.builds_on:
            if parameter not in ("given", *names[: names.index(exercise.name)]):
                raise CourseError(
                    f"{self.name}: {exercise.name} takes {parameter}, which is neither given nor an earlier exercise."
                )
            if self.uses_given(parameter):
                self._by_given.add(exercise.name)

    def _declared(self, kind: type) -> list[Any]:
        things = vars(self.solution).values()
        things_or_classes = (vars(each).get(EXERCISE_OF_A_CLASS) if isinstance(each, type) else each for each in things)
        return [each for each in things_or_classes if isinstance(each, kind)]

    def _load(self, stem: str) -> ModuleType:
        path = self.folder / f"{stem}.py"
        try:
            with self.at_home():
                module = load_module(f"{self._package.__name__}.{stem}", path.read_bytes(), str(path))
        except Exception as error:
            raise CourseError(f"{self.name} does not load. {where_it_failed(error, self.folder)}") from error
        setattr(self._package, stem, module)
        return module
