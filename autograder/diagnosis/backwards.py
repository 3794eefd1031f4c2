"""Works back from a student's number: which one value of the reference's working, if it were another, would give it?"""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from autograder.diagnosis.relations import digits_of, entry_in_words, is_a_typing_slip
from autograder.diagnosis.working import in_plain_words, quoted
from autograder.model.exercise import Declared, Exercise
from autograder.model.source_code import definition, source_of
from autograder.student.forms import Reading

_MOST_ENTRIES, _MOST_TRIED, _STEPS = 6, 120, 8


@dataclass(frozen=True)
class Place:
    """One number of the working."""

    node: int
    visit: int  # in a loop
    index: tuple[int, ...]
    value: float


@dataclass(frozen=True)
class Finding:
    words: str  # follows "One way to get exactly this:"
    evidence: int  # how many more digits it explains than it takes for granted
    nodes: range  # those inside it, which are numbered first


class _Tapped(ast.NodeTransformer):
    """The reference with every value passed through `_tap`, which notes it, or puts another in its place."""

    def __init__(self, exercise: Exercise) -> None:
        source, self.names, self.inside = source_of(exercise.body), list[str](), list[range]()
        self.places: list[Place] = []
        self.inputs, self._parameters = set[int](), exercise.parameters
        self._visits: dict[int, int] = {}
        self._instead: tuple[Place, float] | None = None
        tree = ast.fix_missing_locations(self.visit(ast.parse(definition(source.header(), source.body()))))
        made: dict[str, Any] = dict(exercise.body.__globals__, _tap=self._tap, np=np)
        exec(compile(tree, "<working>", "exec"), made)
        self._working = Declared(made[source.node.name])

    def working(self, instead: tuple[Place, float] | None = None) -> Declared:
        """For one run."""
        self.places, self._visits, self._instead = [], {}, instead
        return self._working

    def visit(self, node: Any, role: str = "") -> Any:
        is_value = isinstance(node, ast.BinOp | ast.Call | ast.Name | ast.Attribute | ast.Subscript)
        if not is_value or isinstance(getattr(node, "ctx", None), ast.Store):
            return self.generic_visit(node)
        name, first = quoted(ast.unparse(node), role), len(self.names)
        match node:
            case ast.Call(ast.Attribute(ast.Name("np"), "mean"), [items], []):
                total = self.visit(ast.parse(f"np.sum({ast.unparse(items)})", mode="eval").body, "the sum")
                self.names[-1] = "the sum"
                node = ast.BinOp(total, ast.Div(), ast.parse(f"np.size({ast.unparse(items)})", mode="eval").body)
            case ast.BinOp(left, ast.Div(), right):
                node.left, node.right = self.visit(left, "the numerator"), self.visit(right, "the denominator")
            case ast.Call(args=arguments):
                node.args = [self.visit(each) for each in arguments]
            case ast.BinOp():
                self.generic_visit(node)
        if isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node).partition(".")[0] in self._parameters:
            self.inputs.add(len(self.names))
        self.names.append(name)
        self.inside.append(range(first, len(self.names)))
        return ast.Call(ast.Name("_tap", ast.Load()), [ast.Constant(len(self.names) - 1), node], [])

    def _tap(self, node: int, value: Any) -> Any:
        visit = self._visits[node] = self._visits.get(node, -1) + 1
        is_numbers = isinstance(value, int | float | np.number | np.ndarray) and np.asarray(value).dtype.kind in "fi"
        if self._instead and (self._instead[0].node, self._instead[0].visit) == (node, visit):
            changed = np.array(value, dtype=float)
            changed[self._instead[0].index] = self._instead[1]
            return changed[()]
        if is_numbers and not self._instead and self.names[node] and np.size(value) <= _MOST_ENTRIES:
            self.places += [Place(node, visit, index, float(each)) for index, each in np.ndenumerate(value)]
        return value


_tapped = cache(_Tapped)


def worked_back(
    exercise: Exercise,
    answer: Reading,
    digits: int,
    outcome: Callable[[Declared], Reading | None],
    fits: Callable[[Reading | None], bool],
) -> list[Finding]:
    """Those with the best evidence. Of one inside another, the outer, since the slip may be anywhere in it."""
    tapped = _tapped(exercise)
    if not (right := outcome(tapped.working())):
        return []
    places, found = tapped.places, list[Finding]()
    for place in islice(reversed(places), _MOST_TRIED):

        def result(value: float, place: Place = place) -> Reading | None:
            return outcome(tapped.working((place, value)))

        for value in _round_solutions(result, answer.content.ravel(), place.value):
            is_misread = is_a_typing_slip(value, place.value)
            cost = 1 if is_misread else max(1, digits_of(np.array(value)))
            # An array offers chance many entries to choose from.
            evidence = digits - cost - bool(place.index)
            if not ((got := result(value)) and fits(got)):
                continue
            is_exact = np.allclose(got.content.ravel(), answer.content.ravel(), rtol=1e-9)
            if not (is_misread and is_exact) and _fits_anything(value, place.value, answer.content, right.content):
                break
            # What is given can be misread, but does not become a longer number. One result cannot show which it was.
            is_longer = cost > max(1, digits_of(np.array(place.value)))
            if place.node in tapped.inputs and (is_longer or answer.content.size == 1):
                break
            # Three decimals, or a free choice among entries, fit most answers, and the answer itself says nothing.
            is_arbitrary = (cost > 2 and value % 1) or (place.index and not is_misread)
            if is_arbitrary or np.allclose(value, answer.content):
                break
            if evidence > 0:
                name = tapped.names[place.node]
                name = f"{entry_in_words(place.index)} of {name}" if place.index else name
                name += f", in pass {place.visit + 1}," * any(each.visit for each in places if each.node == place.node)
                words = in_plain_words(f"{name} is taken as {value:g}", exercise)
                found.append(Finding(words, evidence, tapped.inside[place.node]))
                break
    best = [each for each in found if each.evidence >= max(other.evidence for other in found) - 1]
    outer = [each for each in best if not any(each.nodes[-1] in other.nodes[:-1] for other in best)]
    return list({each.words: each for each in sorted(outer, key=lambda each: -each.evidence)}.values())


def _fits_anything(value: float, true_value: float, theirs: np.ndarray, truth: np.ndarray) -> bool:
    """Of a single number, an added term could take the blame for any difference, and a factor for any ratio."""
    if theirs.size != 1:
        return False
    answer, right = theirs.item(), truth.item()
    sides = abs(value - true_value), value * right, value * answer
    return bool(np.isclose(sides, (abs(answer - right), true_value * answer, true_value * right), rtol=1e-2).any())


def _round_solutions(result: Callable[[float], Reading | None], target: np.ndarray, start: float) -> Iterator[float]:
    """Where the result comes nearest to the target, by the secant method, with more and more digits."""

    def miss(value: float) -> np.ndarray:
        reading = result(value)
        if reading is None or reading.samples is None or reading.content.size != target.size:
            raise ValueError
        return np.asarray(reading.content, dtype=float).ravel() - target

    with suppress(ValueError, TypeError), np.errstate(all="ignore"):
        before, now = start, start + 0.01 * (abs(start) or 1)
        missed = miss(before)
        for _ in range(_STEPS):
            missing = miss(now)
            slope = (missing - missed) / (now - before)
            before, missed, now = now, missing, float(now - slope @ missing / (slope @ slope))
            if not np.isfinite(now):
                return
            if abs(now - before) < 1e-7 * max(1, abs(now)):
                break
        yield from dict.fromkeys(float(f"{round(now, 6):.{places}e}") for places in range(4))
