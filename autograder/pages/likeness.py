"""Groups the wrong answers to one exercise that no named mistake explains."""

import builtins
import keyword
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from autograder.model.result import Mark

SIMILAR = 0.8  # the share of neighbouring tokens that two functions have in common

_TOKEN = re.compile(r"""#.*|"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|(\.?[^\W\d]\w*|[\d.]+|\S)""")
_FIXED_NAMES = {*keyword.kwlist, *dir(builtins), "np", "sp"}


@dataclass(frozen=True)
class WrongAnswer:
    student: str
    mark: Mark
    source: str

    @property
    def is_function(self) -> bool:
        return bool(self.mark.failing_input) or self.source.lstrip().startswith("def ")


@dataclass(frozen=True)
class Group:
    in_common: str
    answers: list[WrongAnswer]


def group_by_likeness(answers: list[WrongAnswer]) -> tuple[list[Group], list[WrongAnswer]]:
    """The groups, largest first, and the answers that are like no other. Stronger evidence is used first."""
    groups = []
    for likeness in (_relation, _same_value, _SimilarCode(), _same_symptom):
        alike = defaultdict(list)
        for answer in answers:
            if key := likeness(answer):
                alike[key].append(answer)
        groups += [Group(in_common, members) for (in_common, _), members in alike.items() if len(members) > 1]
        grouped = {answer.student for group in groups for answer in group.answers}
        answers = [answer for answer in answers if answer.student not in grouped]
    return sorted(groups, key=lambda group: -len(group.answers)), answers


# What an answer has in common with others, in words, and what tells such groups apart.
Key = tuple[str, object] | None


def _relation(answer: WrongAnswer) -> Key:
    return (answer.mark.likeness, None) if answer.mark.likeness else None


def _same_value(answer: WrongAnswer) -> Key:
    """Not for functions: each student's is tried on other inputs."""
    return ("the same answer", answer.mark.answer) if answer.mark.answer and not answer.is_function else None


def _same_symptom(answer: WrongAnswer) -> Key:
    symptom = answer.mark.symptom or ("takes too long" if answer.mark.verdict == "timeout" else "")
    return (symptom, None) if symptom else None


class _SimilarCode:
    """Each function joins the first earlier one that it resembles and that fails in the same way."""

    def __init__(self) -> None:
        self._firsts: dict[str, list[set[tuple[str, str]]]] = defaultdict(list)

    def __call__(self, answer: WrongAnswer) -> Key:
        if not answer.is_function or not (shape := _shape(answer.source)):
            return None
        symptom = answer.mark.symptom if answer.mark.verdict == "error" else answer.mark.verdict
        firsts = self._firsts[symptom]
        in_common = "similar code" if symptom == "wrong" else f"similar code, {symptom}"
        for number, first in enumerate(firsts):
            shared = len(shape & first)
            if shared >= SIMILAR * (len(shape) + len(first) - shared):
                return in_common, number
        firsts.append(shape)
        return in_common, len(firsts) - 1


def _shape(source: str) -> set[tuple[str, str]]:
    """Pairs of neighbouring tokens, whatever the layout, the comments and the choice of names."""
    names: dict[str, str] = {}
    tokens = [
        names.setdefault(token, f"name{len(names)}") if token.isidentifier() and token not in _FIXED_NAMES else token
        for token in _TOKEN.findall(source[:5000])
        if token
    ]
    return set(pairwise(tokens))
