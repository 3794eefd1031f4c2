"""What could be rare in one student's work, and how many bits of surprise each thing is worth at most."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from autograder.copies.text import Statement, read_code, sentences, shape, stems, words
from autograder.copies.work import Kind, Work

WORD_BITS, ODD_WORD_BITS, PHRASE_ALLOWANCE = 0.5, 2.5, 2.0
NAME_BITS, JUMP_BITS = 3.5, 2.0

_COMMONPLACE = frozenset(stems(words(Path(__file__).with_name("commonplace.txt").read_text("utf-8"))))


class Trait(NamedTuple):
    kind: Kind
    key: object


class Sighting(NamedTuple):
    where: str
    text: str
    bits: float


class CourseText:
    """All that the course itself says. What a student repeats of it tells nothing about a classmate."""

    def __init__(self, released: Iterable[str], solutions: Mapping[str, str], tests: Mapping[str, str]) -> None:
        self.solutions, self.tests, released = solutions, tests, list(released)
        self._released_lines = {each.tokens for text in released for each in read_code(text)[0]}
        self._released_words = f" {' '.join(word for text in released for word in words(text))} "
        self._released_stems = _COMMONPLACE.union(stems(self._released_words.split()))
        everything = [*released, *solutions.values()]
        self._shapes = {shape(each) for text in everything for each in read_code(text)[0]}
        self._solution_words = f" {' '.join(word for text in solutions.values() for word in words(text))} "
        self._stems = self._released_stems.union(stems(self._solution_words.split()))

    def own_statements(self, source: str) -> list[Statement]:
        return [
            each
            for each in read_code(source)[0]
            if each.tokens not in self._released_lines and each.tokens[0] not in ("import", "from", "%", "!")
        ]

    def phrase_bits(self, text: str) -> float:
        """Nothing for what was handed out, and little for what is said in everyday words or the lesson's."""
        said = words(text)
        odd = len(set(stems(said)) - self._released_stems)
        bits = WORD_BITS * (len(said) - odd) + ODD_WORD_BITS * odd - PHRASE_ALLOWANCE
        return bits if bits > 0 and f" {' '.join(said)} " not in self._released_words else 0.0

    def traits(self, work: Work, token_bits: float) -> dict[Trait, Sighting]:
        found: dict[Trait, Sighting] = {}
        for trait, sighting in self._traits(work, token_bits):
            found.setdefault(trait, sighting)
        return found

    def _traits(self, work: Work, token_bits: float) -> Iterator[tuple[Trait, Sighting]]:
        for where, source in work.code.items():
            statements = self.own_statements(source)
            for at, each in enumerate(statements):
                if shape(each) not in self._shapes:
                    with_the_last = hash(shape(*statements[max(0, at - 1) : at + 1]))
                    yield Trait("code", with_the_last), Sighting(where, each.text, token_bits * _size(each))
                for name in each.names:
                    if not self._stems.issuperset(stems(words(name))):
                        yield Trait("names", name), Sighting(where, name, NAME_BITS)
            yield from self._phrases(where, self._own_remarks(where, source))
        for where, prose in work.written.items():
            yield from self._phrases(where, sentences(prose))
        jumps = sum(after < before or after > before + 3 for before, after in pairwise(work.runs))
        if jumps > 3:
            yield Trait("history", work.runs), Sighting("", " ".join(map(str, work.runs)), JUMP_BITS * jumps)

    def _own_remarks(self, where: str, source: str) -> list[str]:
        """A docstring that came with the cell may be worded as an earlier release had it."""
        ours, theirs = (read_code(text)[1] for text in (self.solutions.get(where, ""), source))
        handed_out = [each for each in theirs if each[0] != "#"][: sum(each[0] != "#" for each in ours)]
        return [each for each in theirs if each not in handed_out]

    def _phrases(self, where: str, phrases: list[str]) -> Iterator[tuple[Trait, Sighting]]:
        for phrase in phrases:
            if (bits := self.phrase_bits(phrase)) and f" {' '.join(words(phrase))} " not in self._solution_words:
                yield Trait("comments", words(phrase)), Sighting(where, phrase, bits)


def _size(statement: Statement) -> int:
    """Numbers and brackets are what the question dictates, so a table of results is no long piece of code."""
    return sum(not re.fullmatch(r"[\d.]+([eE].*)?|[-,\])}]", token) for token in statement.tokens)
