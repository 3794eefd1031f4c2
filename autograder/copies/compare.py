"""Weighs what two students share, in bits of surprise, against the number of pairs that could share it by chance.

Only students who hold the same rare thing are compared, so the time grows with the class and not with its square.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from autograder.copies.reference import Reference
from autograder.copies.text import read_code, shape
from autograder.copies.traits import CourseText, Trait
from autograder.copies.work import OTHER_CELLS, Evidence, Excerpt, Group, Kind, Work

MARGIN_BITS = 12  # beyond what the likest pair of an honest class would show
ENOUGH_TOKENS = 90  # of rare code. No fewer in a small class, which cannot show what is usual
LARGEST_RING = 10
_MOST_OF_IT, _NEARLY_ALL = 0.7, 0.9
_WORTH_SHOWING = 4
_TOKENS_A_BIT, _SHORT_ANSWER_BITS = 7, 3
_STRAY_BITS = 6.6  # 1 in 100 honest students may have worked under a mistyped ID, and so on a random row
_AT_MOST: dict[Kind, float] = {"names": 10, "wrong-answer": 6, "history": 24}  # one habit or slip can cause many
_WHAT: dict[Kind, str] = {
    "code": "Unusual code in common, whatever the names and layout.",
    "comments": "The same words.",
    "names": "The same unusual names.",
    "history": "The cells were run in the same irregular order.",
}
_Key = TypeVar("_Key")
_Entry = TypeVar("_Entry")


class _Clue(NamedTuple):
    bits: float
    evidence: Evidence


def find_groups(works: Sequence[Work], course: CourseText, rows: int = 1) -> list[Group]:
    """`rows` is the number of sets of numbers that the assignment has."""
    comparison = _Comparison(works, course, rows)
    reference = Reference(course, works, max(1, comparison.rare))
    found = {work: evidence for work in works if (evidence := reference.evidence(work))}
    groups = {work: Group([work.student], evidence) for work, evidence in found.items()}
    by_student = {work.student: work for work in works}
    for _, one, other, evidence in sorted(comparison.pairs(), key=lambda pair: -pair[0]):
        first, second = (groups.get(work) or Group([work.student], []) for work in (one, other))
        # The strongest links that hold a group together are enough to show. The reference explains its own copies.
        if first is not second and not (one in found and other in found):
            joined = Group(sorted(first.students + second.students), first.evidence + second.evidence + evidence)
            groups |= {by_student[student]: joined for student in joined.students}
    return sorted({id(group): group for group in groups.values()}.values(), key=lambda group: group.students)


class _Comparison:
    def __init__(self, works: Sequence[Work], course: CourseText, rows: int) -> None:
        self.works, self.rows, size = works, rows, len(works)
        self.rare = min(LARGEST_RING, max(3, size // 3), max(2, size - 1))  # what more hold is the class's own
        self.enough = math.log2(max(3, size * (size - 1) / 2)) + MARGIN_BITS
        self.traits = {work: course.traits(work, self.enough / ENOUGH_TOKENS) for work in works}
        self.holders = _index((trait, work) for work in works for trait in self.traits[work])
        self.shapes: dict[Work, dict[str, tuple[int, int]]] = {}  # by answer: a digest of it, and its tokens
        for work in works:
            shapes = {key: shape(*course.own_statements(text)) for key, text in work.code.items() if key != OTHER_CELLS}
            self.shapes[work] = {key: (hash(each), len(each)) for key, each in shapes.items() if each}
        self.answered = Counter(each for shapes in self.shapes.values() for each in shapes.items())
        self.twins = _index((frozenset(self.shapes[work].items()), work) for work in works)
        self.owners = _index((work.numbers, work) for work in works if work.numbers)
        self.typists = _index(((key, each.numbers), work) for work in works for key, each in work.typed.items())
        self.sources = {work: self._sources(work) for work in works}

    def pairs(self) -> Iterator[tuple[float, Work, Work, list[Evidence]]]:
        pairs = {
            (one, other) if one.student < other.student else (other, one)
            for one in self.works
            for other in self._candidates(one)
            if other is not one and other.student not in one.partners and one.student not in other.partners
        }
        for one, other in sorted(pairs, key=lambda pair: (pair[0].student, pair[1].student)):
            clues = [*self._numbers(one, other), *self._numbers(other, one)][:1]
            clues += [*self._shared_traits(one, other), *self._wrong_answers(one, other)]
            clues += self._whole(one, other, sum(each.bits for each in clues if each.evidence.kind == "code"))
            sums = defaultdict[Kind, float](float)
            for clue in clues:
                sums[clue.evidence.kind] += clue.bits
            if (bits := sum(min(each, _AT_MOST.get(kind, math.inf)) for kind, each in sums.items())) >= self.enough:
                clues.sort(key=lambda clue: -clue.bits)
                yield (
                    bits,
                    one,
                    other,
                    [each.evidence for each in clues if each.bits >= min(_WORTH_SHOWING, clues[0].bits)],
                )

    def _candidates(self, work: Work) -> Iterator[Work]:
        at_most = defaultdict[Work, float](float)
        for trait, sighting in self.traits[work].items():
            for other in self._if_rare(self.holders[trait]):
                at_most[other] += sighting.bits
        yield from (other for other, bits in at_most.items() if bits + _AT_MOST["wrong-answer"] >= self.enough)
        yield from self._if_rare(self.twins[frozenset(self.shapes[work].items())])
        yield from self.sources[work]

    def _sources(self, work: Work) -> set[Work]:
        """Whose numbers this work may have. Where several have the same, only those whose work is likest."""
        sharing = set(self.owners.get(work.foreign_numbers, ()))
        for key in () if sharing else self._unexplained(work):
            typists = self.typists[key, work.typed[key].numbers] if work.typed[key].uses_given else []
            sharing.update(self._if_rare(typists, besides=5 * len(self.works) // self.rows))
        likeness = {
            other: (self._share_alike(work, other), len(work.code.items() & other.code.items()))
            for other in sharing
            if other.numbers not in ("", work.numbers)
        }
        best = max(likeness.values(), default=None)
        return {other for other, each in likeness.items() if each == best}

    def _if_rare(self, holders: list[Work], besides: int = 0) -> list[Work]:
        return holders if len(holders) <= self.rare + besides else []

    def _chance_bits(self, outsiders: int) -> float:
        """What others have too, who are otherwise unlike the two, is as likely as they make it."""
        return math.log2(len(self.works) / outsiders) if outsiders > 0 else math.inf

    def _shared_traits(self, one: Work, other: Work) -> Iterator[_Clue]:
        ours, theirs = self.traits[one], self.traits[other]
        shared = [trait for trait in ours if trait in theirs and self._if_rare(self.holders[trait])]
        ring = self._holding_most(shared, one)
        for (kind, where), traits in _index(((trait.kind, ours[trait].where), trait) for trait in shared).items():
            outsiders = self._holding_most(traits, one) - ring
            bits = min(sum(ours[trait].bits for trait in traits), self._chance_bits(len(outsiders)))
            texts = ["\n".join(each[trait].text for trait in traits) for each in (ours, theirs)]
            if kind == "code":
                texts = [one.code[where], other.code[theirs[traits[0]].where]]
            yield _Clue(bits, _evidence(kind, where, _WHAT[kind], (one, other), texts))

    def _holding_most(self, traits: list[Trait], weighed_as_in: Work) -> set[Work]:
        held = defaultdict[Work, float](float)
        for trait in traits:
            for work in self.holders[trait]:
                held[work] += self.traits[weighed_as_in][trait].bits
        return {work for work, bits in held.items() if bits >= _MOST_OF_IT * held[weighed_as_in]}

    def _whole(self, one: Work, other: Work, code_bits: float) -> Iterator[_Clue]:
        """One short answer that is the same says nothing. All of them being so, and nobody else's, says a little."""
        shapes = self.shapes[one]
        twins = self._if_rare(self.twins[frozenset(shapes.items())])
        if not shapes or other not in twins:
            return
        bits = 0.0
        for key, (digest, size) in shapes.items():
            outsiders = self.answered[key, (digest, size)] - len(twins)
            bits += min(_SHORT_ANSWER_BITS, size / _TOKENS_A_BIT, self._chance_bits(outsiders))
        if all(one.code[key].strip() == other.code[key].strip() for key in shapes):
            bits, what = bits + code_bits, "Every answer is the same, to the letter."  # names and layout too
        else:
            bits, what = bits / 2, "Every answer is the same, apart from names, comments and layout."
        texts = ["\n".join(_answer(work, key) for key in shapes) for work in (one, other)]
        yield _Clue(bits, _evidence("answers", "", what, (one, other), texts))

    def _unexplained(self, work: Work) -> list[str]:
        """Typed answers that are neither right nor a named mistake, and have digits enough to tell by."""
        return [key for key, each in work.typed.items() if each.verdict == "wrong" and _digits(each.numbers) >= 2]

    def _typed_by_both(self, one: Work, other: Work) -> list[str]:
        keys = (key for key in self._unexplained(one) if key in other.typed)
        return [key for key in keys if other.typed[key].numbers == one.typed[key].numbers]

    def _wrong_answers(self, one: Work, other: Work) -> Iterator[_Clue]:
        for key in self._typed_by_both(one, other):
            if other.typed[key].verdict == "wrong" and self._if_rare(self.typists[key, one.typed[key].numbers]):
                what, texts = (
                    "The same wrong answer, which is no known mistake.",
                    [_answer(one, key), _answer(other, key)],
                )
                yield _Clue(
                    1.5 * _digits(one.typed[key].numbers), _evidence("wrong-answer", key, what, (one, other), texts)
                )

    def _numbers(self, one: Work, owner: Work) -> Iterator[_Clue]:
        if owner not in self.sources[one]:
            return
        typed = [key for key in self._typed_by_both(one, owner) if one.typed[key].uses_given]
        right = [key for key in typed if owner.typed[key].verdict == "right"]
        is_alike = self._share_alike(one, owner) >= _NEARLY_ALL
        is_astray = not any(each.uses_given and each.verdict == "right" for each in one.typed.values())
        if one.foreign_numbers == owner.numbers:
            what = f"The saved output of {one.student} shows the numbers of {owner.student}."
            texts = [
                f"# saved output\n{one.foreign_numbers}\n\n# own numbers\n{one.numbers}",
                f"# own numbers\n{owner.numbers}",
            ]
        elif (is_astray and len(right) > 1 and sum(_digits(one.typed[key].numbers) for key in right) > 4) or (
            typed and is_alike
        ):
            what = f"{one.student} has typed the answers of {owner.student}, whose numbers are different."
            texts = [
                "\n".join([*(_answer(work, key) for key in typed), "", "# own numbers", work.numbers])
                for work in (one, owner)
            ]
        else:
            return
        # In a large class a random row is always somebody's, so the rest of the work must be theirs too.
        is_telling = is_alike or 10 * len(self.works) <= self.rows
        bits = _STRAY_BITS + math.log2(self.rows)
        yield _Clue(max(bits, self.enough) if is_telling else bits, _evidence("numbers", "", what, (one, owner), texts))

    def _share_alike(self, one: Work, other: Work) -> float:
        ours, theirs = self.shapes[one], self.shapes[other]
        alike = sum(size for _, (_, size) in ours.items() & theirs.items())
        return alike / max(1, *(sum(size for _, size in each.values()) for each in (ours, theirs)))


def _index(entries: Iterable[tuple[_Key, _Entry]]) -> dict[_Key, list[_Entry]]:
    index = defaultdict(list)
    for key, entry in entries:
        index[key].append(entry)
    return dict(index)


def _evidence(kind: Kind, where: str, what: str, works: tuple[Work, Work], texts: list[str]) -> Evidence:
    sides = sorted((work.student, text) for work, text in zip(works, texts, strict=True))
    return Evidence(kind, where, what, [Excerpt(*side) for side in sides])


def _answer(work: Work, key: str) -> str:
    return "\n".join(each.text for each in read_code(work.code[key])[0])


def _digits(numbers: tuple[float, ...]) -> int:
    """Significant ones, of the different numbers. A third is no more telling for being written out."""
    return sum(len(set(f"{each:.5e}"[:7]) - {".", "0"}) for each in set(map(abs, numbers)))
