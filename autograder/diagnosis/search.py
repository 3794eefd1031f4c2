"""Looks for the fewest small edits after which a student's own code passes."""

import heapq
import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import count, islice, takewhile
from typing import NamedTuple

from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.detours import (
    as_one,
    at_the_source,
    is_a_rival,
    likeliest_of,
    without_guesses,
    without_long_shots,
)
from autograder.diagnosis.edits import CUTS, MAKING_UP, Draft, Edit, parsed, without_magics
from autograder.diagnosis.likeness import Numbers, likeness
from autograder.diagnosis.mend import Mend

TRIAL = 100  # work is counted in lines run and library calls made, and starting a trial counts as this many
BUDGET, BRIEF = 3_000_000, 50_000
_LISTING = 60 * TRIAL  # the work of listing a draft's edits
_LONGEST_CELL, _MOST_VERIFIED = 8000, 12
# The task may rule out some of the other inputs, so this will do when no edit agrees on all.
_AGREES_ENOUGH = 0.8
_COMMON = 2  # a brief search would not get to edits that cost more
# After one edit has passed, so many of those that cost little more are still tried, in case they do as well.
_RIVALS, _AS_LIKELY, _JUST_AS_LIKELY = 80, 0.8, 0.35
_FURTHER = 8  # times as many, after an edit that may only make up for a fault in another place
_SECOND_LOOK = 4000 * TRIAL  # for other ways with several edits, once there is one
_DEAREST = 4.6  # unlikely edits that cost more together reach the right result only by another road


class Judge(ABC):
    """Runs drafts of one cell in the sandbox."""

    work, solution = 0, ""

    @abstractmethod
    def progress(self, source: str) -> float:
        """From 0 to 1, which is passing. Quick, and adds to `work`."""

    def agreement(self, source: str) -> float:
        """Of a draft that passes: on what share of other inputs it agrees with the solution, if `verify` tries none."""
        return 1

    def numbers(self, source: str) -> Numbers:
        """Those that it works out on its way."""
        return frozenset()

    @cached_property
    def wanted(self) -> Numbers:
        return self.numbers(self.solution)

    @abstractmethod
    def verify(self, source: str) -> bool:
        """Whether it earns full marks from the real tests."""


def find_mend(source: str, candidates: Candidates, judge: Judge, budget: int = BUDGET, depth: int = 3) -> Mend | None:
    source = without_magics(source)
    if len(source) > _LONGEST_CELL or not parsed(source):
        return None
    if not (mend := _Search(source, candidates, judge, budget).run(depth)):
        return None
    draft = without_long_shots(source, at_the_source(Draft(source), mend.draft))
    return Mend(source, draft, mend.rival if mend.rival and mend.rival.lines != draft.lines else None)


def _are_apart(edits: tuple[Edit, ...]) -> bool:
    """Nor may a piece of the solution do the work of a line that another edit takes away."""
    lent = {each.line for each in edits if each.kind in ("expression", "missing_step")}
    gone = (each for each in edits if each.kind in ("extra", "hides"))
    is_replaced = any(lent and (each.text == "pass" or lent - {each.line}) for each in gone)
    return len({(each.line, each.quote) for each in edits}) == len(edits) and not is_replaced


class _Lead(NamedTuple):
    """How a draft stands that does not pass, and might with one more edit."""

    progress: float
    likeness: float
    cost: float  # that of its edits, less what they have gained


def _gain(before: float, after: float) -> float:
    """Any step forward counts, and a long one the more."""
    return (after > before + 0.02) * (0.8 + 1.5 * min(1, (after - before) / max(0.1, 1 - before)))


class _Search:
    def __init__(self, source: str, candidates: Candidates, judge: Judge, budget: int) -> None:
        self._source, self._candidates, self._judge, self._budget = source, candidates, judge, budget
        self._limit, self._seen, self._verified = judge.work + budget, {source}, 0
        self._numbers = cache(judge.numbers)
        self._tried: list[tuple[float, Draft]] = []
        self._doubtful: list[tuple[float, Draft]] = []

    def run(self, depth: int) -> Mend | None:
        drafts, rest = self._after(Draft(self._source)), self._budget // 2 if depth > 1 else 0
        self._limit -= rest
        best = self._first_passing(drafts)
        self._limit += rest
        if best:
            return self._best_of(best, drafts)
        if not (best := self._best_doubtful()) and depth > 1 and (found := self._with_more_edits(depth)):
            # Two edits can make up for each other, which shows in the numbers on the way.
            direct = sorted(map(self._without_guesses, found), key=lambda each: (len(each.edits), each.is_unsure))
            best, *others = sorted(direct, key=lambda each: (len(each.edits), -round(self._likeness(each), 2)))
            rivals = (each for each in others if each.lines != best.lines and len(each.edits) == len(best.edits))
            return Mend(self._source, best, next((each for each in rivals if not each.is_unsure), None))
        return Mend(self._source, best) if (best := best or self._best_doubtful()) else None

    def _best_of(self, first: Draft, others: Iterable[Draft]) -> Mend:
        """Of those that are about as likely, the one whose working is most like the solution's."""
        first = self._without_guesses(first)
        near = takewhile(lambda _: self._may_go_on(), self._rivals_of(first, others))
        passing = [first, *map(self._without_guesses, islice(filter(self._passes, near), 5))]
        passing = sorted([each for each in passing if not each.is_unsure] or passing, key=lambda each: each.cost)
        if len(passing) > 1:
            # An added factor brings more numbers, and so more that agree by chance.
            direct = [each for each in passing if each.edits[0].kind in CUTS]
            direct += [each for each in passing if not direct or each.edits[0].kind not in MAKING_UP]
            most_alike = max(map(self._likeness, direct))
            passing = [each for each in passing if self._likeness(each) > most_alike - 0.01]
        best = likeliest_of(passing)
        best = best if best is first or self._judge.verify(best.source) else first
        alike = [each for each in passing if each.lines == best.lines and each.cost < best.cost + _JUST_AS_LIKELY]
        rivals = (each for each in passing if is_a_rival(each, best) and each.cost < best.cost + _AS_LIKELY)
        return Mend(self._source, as_one(Draft(self._source), best, alike), next(rivals, None))

    def _rivals_of(self, first: Draft, others: Iterable[Draft]) -> Iterable[Draft]:
        if self._budget == BRIEF:  # that search is after the line alone
            near = takewhile(lambda each: each.cost < first.cost + _AS_LIKELY, islice(others, _RIVALS))
            return (each for each in near if each.lines != first.lines)
        is_wide = first.edits[0].kind in MAKING_UP
        cheap = list(takewhile(lambda each: each.cost < first.cost + _AS_LIKELY * (1 + is_wide), others))
        few = (*CUTS, "total")
        all_of, rest = ([each for each in cheap if (each.edits[0].kind in few) == side] for side in (True, False))
        return all_of + rest[: _RIVALS * (_FURTHER if is_wide else 1)]

    def _without_guesses(self, draft: Draft) -> Draft:
        return without_guesses(self._source, draft, self._passes)

    def _likeness(self, draft: Draft) -> float:
        return likeness(self._numbers(draft.source), self._judge.wanted)

    def _passes(self, draft: Draft) -> bool:
        return self._judge.progress(draft.source) == 1 and self._judge.agreement(draft.source) == 1

    def _with_more_edits(self, depth: int) -> list[Draft]:
        """The cheapest first. To mend one of several faults gets further, or brings more of the right numbers out."""
        start = _Lead(self._judge.progress(self._source), self._likeness(Draft(self._source)), 0)
        alike, order = Counter([(start.progress, start.likeness)]), count()
        # Each follower names the cost of what it will do next, and does it when that is the lowest.
        queue = list[tuple[float, int, Iterator[float]]]()

        def follow(draft: Draft, progress: float, before: _Lead) -> Iterator[float]:
            cost = before.cost + max(0.3, draft.edits[-1].cost) + 0.4 * (len(draft.edits) - 1)
            yield cost - _gain(before.progress, progress) - 0.3
            likeness = self._likeness(draft) if progress >= min(before.progress, 0.2) else 0
            gain = max(_gain(before.likeness, likeness), _gain(before.progress, progress) / (1 + bool(likeness)))
            # Drafts that fare the same have mostly changed nothing, or the same thing.
            alike[kind := (progress, round(likeness, 2))] += 1
            doubt = math.log(alike[kind]) / 3 + (progress < before.progress and not gain) / 2
            lead = _Lead(progress, likeness, max(cost - gain + doubt, before.cost + draft.edits[-1].cost / 2 - 0.6))
            yield lead.cost + 0.9
            self._judge.work += _LISTING
            for further in takewhile(lambda each: each.cost <= _DEAREST, self._after(draft)):
                yield lead.cost + further.edits[-1].cost
                if self._first_passing([further]):
                    found.append(self._fewest(further))
                    self._limit = min(self._limit, self._judge.work + _SECOND_LOOK * bool(start.likeness))
                take_up(lead)

        def take_up(before: _Lead) -> None:
            tried, self._tried = self._tried, []
            for follower in (follow(draft, progress, before) for progress, draft in tried if len(draft.edits) < depth):
                heapq.heappush(queue, (next(follower), next(order), follower))

        found = list[Draft]()
        take_up(start)
        while queue and len(found) < 4 and self._may_go_on():
            *_, follower = heapq.heappop(queue)
            if (cost := next(follower, None)) is not None:
                heapq.heappush(queue, (cost, next(order), follower))
        return found

    def _fewest(self, draft: Draft) -> Draft:
        """An edit that led the search on may not be needed in the end."""
        fewer = (each for each in draft.with_one_undone() if self._passes(each) and self._judge.verify(each.source))
        return next(fewer, draft)

    def _best_doubtful(self) -> Draft | None:
        ranked, self._doubtful = sorted(self._doubtful, key=lambda each: -each[0]), []
        return next((draft for _, draft in ranked[:3] if self._judge.verify(draft.source)), None)

    def _after(self, draft: Draft) -> Iterator[Draft]:
        """Only what the student wrote is edited, and not an earlier edit."""
        drafts = map(draft.after, self._candidates.of(draft, _COMMON if self._budget <= BRIEF else math.inf))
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
