"""Looks for the fewest small edits after which a student's own code passes."""

import ast
import difflib
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from msgspec import structs

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.edits import KINDS, Draft, Edit, in_words, parsed, without_magics
from autograder.model.result import Explanation

TRIAL = 100  # work is counted in lines run and library calls made, and starting a trial counts as this many
BUDGET, BRIEF = 2_000_000, 50_000
_LONGEST_CELL, _MOST_VERIFIED = 8000, 12
# For a second and a third edit, in turn: whether the drafts that get furthest go on or the likeliest, how many of
# them, and with how many edits each.
_BEAMS = [[(False, 15, 30), (True, 4, 700), (False, 80, 90)], [(True, 4, 400)]]
# The task may rule out some of the other inputs, so this will do when no edit agrees on all.
_AGREES_ENOUGH = 0.8
_COMMON = 2  # a brief search would not get to edits that cost more
_LIKELY_PAIR = 3
_RIVALS = 80  # edits that are still tried after one has passed, in case a change elsewhere does as well


class Judge(ABC):
    """Runs drafts of one cell in the sandbox."""

    work = 0

    @abstractmethod
    def progress(self, source: str) -> float:
        """From 0 to 1, which is passing. Quick, and adds to `work`."""

    def agreement(self, source: str) -> float:
        """Of a draft that passes: on what share of other inputs it agrees with the solution, if `verify` tries none."""
        return 1

    @abstractmethod
    def verify(self, source: str) -> bool:
        """Whether it earns full marks from the real tests."""


@dataclass(frozen=True)
class Mend:
    original: str
    draft: Draft
    rival: Draft | None = None  # as small a change, in another line

    @property
    def places(self) -> str:
        # Several unlikely edits may reach the right result by another road than the student's.
        if len(self.draft.edits) > 2 or (len(self.draft.edits) > 1 and self.draft.cost > _LIKELY_PAIR):
            quotes = dict.fromkeys(f"`{each.short_quote}`" for each in self.draft.edits)
            return f"A few small changes are needed, in {in_words(self.draft.lines)}: look at {', '.join(quotes)}."
        told = " ".join(map(str, sorted(self.draft.edits, key=lambda edit: edit.line)))
        return told + (f" (A change in line {self.rival.lines[0]} would do instead.)" if self.rival else "")

    def explanation(self, lead: str = "", outcome: str = "is right") -> Explanation:
        count = "that" if len(self.draft.edits) == 1 else "those"
        message = f"{lead} {self.places} With {count} mended, your code {outcome}.".strip()
        change = " and ".join(sorted({KINDS[edit.kind][0] for edit in self.draft.edits}))
        return Explanation("edit", message, self.draft.lines, self.mended, change)

    def added_to(self, named: Explanation) -> Explanation:
        """A named mistake has its sentence, and lacks only the place, if there is just one."""
        if self.rival:
            return named
        message = f"{named.message} It can be mended in {in_words(self.draft.lines)}."
        return structs.replace(named, message=message, lines=self.draft.lines, mended=self.mended)

    @property
    def mended(self) -> str:
        """The lines that differ, as Python would write them."""
        before, after = (ast.unparse(ast.parse(each)).split("\n") for each in (self.original, self.draft.source))
        changes = difflib.ndiff(before, [line for line in after if line.strip() != "pass"])
        return "\n".join(line for line in changes if line[0] in "+-")


def find_mend(source: str, candidates: Candidates, judge: Judge, budget: int = BUDGET, depth: int = 3) -> Mend | None:
    source = without_magics(source)
    if len(source) > _LONGEST_CELL or not parsed(source):
        return None
    return _Search(candidates, judge, judge.work + budget, _COMMON if budget <= BRIEF else math.inf).run(
        Draft(source), depth
    )


def _are_apart(edits: tuple[Edit, ...]) -> bool:
    """Nor may a piece of the solution do the work of a line that another edit takes away."""
    is_replaced = any(each.text == "pass" for each in edits) and any(each.kind == "expression" for each in edits)
    return len({(each.line, each.quote) for each in edits}) == len(edits) and not is_replaced


class _Search:
    def __init__(self, candidates: Candidates, judge: Judge, limit: int, dearest: float) -> None:
        self._candidates, self._judge, self._limit, self._dearest = candidates, judge, limit, dearest
        self._seen, self._verified = set[str](), 0
        self._tried: list[tuple[float, Draft]] = []
        self._doubtful: list[tuple[float, Draft]] = []

    def run(self, original: Draft, depth: int) -> Mend | None:
        self._source, self._seen = original.source, {original.source}
        drafts = self._after(original)
        if best := self._first_passing(drafts):
            near = (
                each for each in islice(drafts, _RIVALS) if each.cost < best.cost + 0.6 and each.lines != best.lines
            )
            return Mend(original.source, best, self._first_passing(near))
        for beam in _BEAMS[: depth - 1]:
            if best := self._best_doubtful():
                return Mend(original.source, best)
            tried, self._tried = self._tried, []
            ahead = sorted(tried, key=lambda each: (-each[0], each[1].cost))
            # What does not get further may still be the likeliest first of two slips.
            likely = sorted(tried, key=lambda each: each[1].cost - each[0])
            for furthest, count, edits in beam:
                for _, draft in (ahead if furthest else likely)[:count]:
                    if best := self._first_passing(islice(self._after(draft), edits)):
                        return Mend(original.source, best)
        return Mend(original.source, best) if (best := self._best_doubtful()) else None

    def _best_doubtful(self) -> Draft | None:
        ranked, self._doubtful = sorted(self._doubtful, key=lambda each: -each[0]), []
        return next((draft for _, draft in ranked[:3] if self._judge.verify(draft.source)), None)

    def _after(self, draft: Draft) -> Iterator[Draft]:
        """Only what the student wrote is edited, and not an earlier edit."""
        drafts = (
            draft.after(edit) for edit in (self._candidates.of(draft, self._dearest) if self._may_go_on() else ())
        )
        return (each for each in drafts if each.edits[-1].quote in self._source and _are_apart(each.edits))

    def _may_go_on(self) -> bool:
        return self._judge.work < self._limit and self._verified < _MOST_VERIFIED

    def _first_passing(self, drafts: Iterable[Draft]) -> Draft | None:
        for draft in drafts:
            if not self._may_go_on():
                break
            if draft.source in self._seen:
                continue
            self._seen.add(draft.source)
            if (progress := self._judge.progress(draft.source)) < 1:
                self._tried.append((progress, draft))
            elif (agreement := self._judge.agreement(draft.source)) < 1:
                self._tried.append((1 + agreement, draft))
                self._doubtful += [(agreement, draft)] * (agreement >= _AGREES_ENOUGH)
            else:
                self._verified += 1
                if self._judge.verify(draft.source):
                    return draft
        return None
