"""What can be said for sure of a wrong answer, from it and the right one alone."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

import numpy as np
import sympy as sp

from autograder.model.result import Explanation
from autograder.student.forms import Reading, Rule, read, same

ORDINALS = "first second third fourth fifth sixth".split()  # noqa: SIM905
_RESHAPINGS = (
    (np.square, "the square of the right one", "Is a root missing, or a square too many?"),
    (np.sqrt, "the square root of the right one", "Is a square missing, or a root too many?"),
    (np.reciprocal, "1 over the right one", "Is a fraction upside down?"),
    (lambda right: 1 - right, "1 minus the right one", "Have you worked out its complement?"),
)


def ratio_of(answer: Reading, right: Reading) -> float | None:
    """The one number, not 0, by which they differ."""
    if answer.samples is None or right.samples is None or answer.samples.size != right.samples.size:
        return None
    theirs, truth = answer.samples.ravel(), right.samples.ravel()
    with np.errstate(all="ignore"):
        factor = float(theirs @ truth / (truth @ truth))
        return factor if factor and np.allclose(theirs, factor * truth, rtol=1e-4, atol=1e-12) else None


def times(factor: float) -> str:
    simple = Fraction(factor).limit_denominator(20)
    return f"{simple} times" if np.isclose(float(simple), factor, rtol=1e-4, atol=0) else f"{factor:.4g} times"


def wrong_entries(answer: Reading, right: Reading) -> np.ndarray:
    assert answer.samples is not None and right.samples is not None
    theirs, truth = answer.samples.ravel(), right.samples.ravel()
    return theirs if theirs.size != truth.size else theirs[~np.isclose(theirs, truth)]


def digits_in(answer: Reading, right: Reading) -> int:
    """Of the wrong entries. The fewer there are, the likelier it is that a match is chance."""
    theirs, truth = digits_of(wrong_entries(answer, right)), digits_of(wrong_entries(right, answer))
    # An answer of 3 is as telling as 3.1 is, if the right one is 4.7.
    return max(theirs, min(truth, 2 * theirs))


def digits_of(numbers: np.ndarray) -> int:
    return sum(len(f"{each:.3e}"[:5].replace(".", "").rstrip("0")) for each in set(np.abs(np.ravel(numbers))))


def _last_place(number: np.ndarray) -> int:
    """The power of ten of its last digit that is not 0."""
    return int(Decimal(f"{number.item():.9g}").normalize().as_tuple().exponent)


def is_a_typing_slip(theirs: float, truth: float) -> bool:
    """A lost sign, one digit off by one as after a carry, or two neighbouring digits swapped."""
    own, right = f"{abs(theirs):.6g}", f"{abs(truth):.6g}"
    swaps = (right[:at] + right[at + 1] + right[at] + right[at + 2 :] for at in range(len(right) - 1))
    is_a_carry = (
        len(right) > 1
        and digits_of(np.array(gap := abs(theirs - truth))) == 1
        and f"{gap:.3e}"[0] == "1"
        and gap < abs(truth) / 5
    )
    return theirs == -truth or (theirs * truth > 0 and own != right and (is_a_carry or own in swaps))


def entry_in_words(index: tuple[int, ...]) -> str:
    if len(index) == 2:
        return f"the entry in row {index[0] + 1}, column {index[1] + 1}"
    return f"the {ORDINALS[index[0]]} entry" if len(index) == 1 and index[0] < 6 else f"the entry `{list(index)}`"


def _entries_in_words(wrong: list[tuple[int, ...]]) -> str:
    if len(wrong) > 1 and all(len(each) == 1 and each[0] < len(ORDINALS) for each in wrong):
        *others, last = (ORDINALS[each[0]] for each in wrong)
        return f"the {', '.join(others)} and {last} entries"
    return " and ".join(map(entry_in_words, wrong[:4])) + " and more" * (len(wrong) > 4)


def _told(cause: str, message: str, change: str) -> Explanation:
    return Explanation(cause, message, change=change)


def of_numbers(answer: Reading, right: Reading, rule: Rule) -> Explanation | None:
    """They have one shape."""
    theirs, truth = answer.content, right.content
    with np.errstate(all="ignore"):
        agrees = np.abs(theirs - truth) <= rule.atol + rule.rtol * np.abs(truth)
        return next(_whole(theirs, truth, agrees, rule), None) or _by_entry(theirs, truth, agrees, rule)


def _whole(theirs: np.ndarray, truth: np.ndarray, agrees: np.ndarray, rule: Rule) -> Iterator[Explanation]:
    def equals(other: np.ndarray) -> bool:
        return other.shape == theirs.shape and np.allclose(theirs, other, rtol=rule.rtol, atol=rule.atol)

    if equals(-truth):
        yield _told("signs", "Your answer is the right one with the opposite sign.", "the opposite sign")
    if truth.ndim == 2 and equals(truth.T):
        yield _told("order", "Your rows are the right answer's columns: it is transposed.", "transposed")
    if truth.size > 1 and np.allclose(np.sort(theirs, None), np.sort(truth, None), rule.rtol, rule.atol):
        yield _told("order", "Your entries are the right ones, but in another order.", "entries in another order")
    for places in range(1, 7):
        rounded, step = np.round(theirs, places), 10.0**-places
        if (
            np.allclose(theirs, rounded, 0, 1e-12)
            and (np.abs(theirs - truth) < np.minimum(step, np.abs(truth) / 10 + rule.atol)).all()
        ):
            wanted = (
                f"{-np.log10(rule.atol):.0f} decimals are asked for" if rule.atol > Rule.atol else "it is to be exact"
            )
            yield _told("rounding", f"Your answer is close, as if rounded, but {wanted}.", "rounded too far")
    if agrees.any() and np.abs(truth[agrees]).max() > rule.atol:
        return
    for power in (1, -1, 2, -2, 3, -3):
        if np.allclose(theirs, truth * 10.0**power, rtol=1e-3, atol=0):
            message = f"Your answer is {10.0**power:g} times the right one: check the decimal point, and each factor."
            yield _told("decimal_point", message, "a power of ten")
    factor = ratio_of(read(theirs, rule), read(truth, rule))
    simple = Fraction(factor or 0).limit_denominator(8)
    is_simple = 1 in (abs(simple.numerator), simple.denominator) and abs(simple) <= 8
    if factor and (np.count_nonzero(truth) > 1 or (is_simple and np.isclose(float(simple), factor, rtol=1e-4))):
        # Any two single numbers differ by a factor.
        message = f"Your answer is exactly {times(factor)} the right one."
        yield _told("factor", message, f"{times(factor)} the right answer")
    if (
        truth.size == 1
        and digits_of(truth) >= 3
        and f"{truth.item():.6g}" == f"{truth.item():.9g}"
        and is_a_typing_slip(theirs.item(), truth.item())
    ):
        message = "Your answer is one carry, or two swapped digits, away from the right one. Redo the arithmetic."
        yield _told("arithmetic", message, "a carry, or swapped digits")
    gap = np.abs(theirs - truth).max().round(9)
    if (
        truth.size == 1
        and digits_of(gap) == 1
        and gap < abs(truth.item()) / 3
        and _last_place(truth) < _last_place(gap)
    ):
        message = "Your last digit is right, and you are off by a round number. Redo each sum and product."
        yield _told("carry", message, "off by a round number")
    for function, relation, question in _RESHAPINGS:
        if equals(function(truth)) and not np.isin(theirs, (0, 1)).all():
            yield _told("relation", f"Your answer is {relation}. {question}", relation)


def _by_entry(theirs: np.ndarray, truth: np.ndarray, agrees: np.ndarray, rule: Rule) -> Explanation | None:
    wrong = [tuple(map(int, each)) for each in np.argwhere(~agrees)]
    only_signs = np.allclose(np.abs(theirs), np.abs(truth), rule.rtol, rule.atol)
    if not agrees.any() or not wrong:
        return None
    places = _entries_in_words(wrong)
    if only_signs:
        return _told(
            "signs", f"Your answer differs from the right one only by the sign of {places}.", "the sign of some entries"
        )
    return _told("entry", f"Look again at {places}: the rest is right.", f"wrong in {places}")


def of_formulas(answer: Reading, right: Reading, rule: Rule) -> Explanation | None:
    """They have as many entries."""
    if factor := ratio_of(answer, right):
        change = "the opposite sign" if np.isclose(factor, -1) else f"{times(factor)} the right answer"
        message = f"Your expression is {times(factor)} the right one. Look for a lost sign or factor."
        return _told("factor", message, change)
    theirs, truth = answer.content.reshape(right.content.shape), right.content
    if truth.ndim and same(read(theirs.T if truth.ndim > 1 else theirs[::-1], rule), right, rule):
        return _told("order", "Your entries are the right ones, but in another order.", "entries in another order")
    wrong = [at for at in np.ndindex(truth.shape) if not same(read(theirs[at], rule), read(truth[at], rule), rule)]
    found = [(at, _difference(sp.sympify(theirs[at]), sp.sympify(truth[at]), rule)) for at in wrong[:3]]
    told = [
        f"In {entry_in_words(at)}, {words}" if at and len(wrong) > 1 else words[0].upper() + words[1:]
        for at, words in found
        if words
    ]
    if len(wrong) < truth.size:
        places = _entries_in_words(wrong)
        told = [f"Look again at {places}: the rest is right." if len(wrong) <= 4 else "Some entries are right.", *told]
        return _told(
            "entry", " ".join([*told, _at_a_point(theirs[wrong[0]], truth[wrong[0]], rule)]), f"wrong in {places}"
        )
    return _told("term", " ".join(told), "a wrong term or factor") if told else None


def _difference(theirs: sp.Expr, truth: sp.Expr, rule: Rule) -> str:
    """By one simple factor, or in a few of its terms."""
    theirs, truth = (sp.nsimplify(each, rational=True) for each in (theirs, truth))
    if theirs != 0 != truth and sp.count_ops(factor := sp.factor(theirs / truth)) <= min(3, sp.count_ops(truth) / 2):
        return f"yours is the right expression multiplied by `{factor}`."
    (top, bottom), (right_top, right_bottom) = sp.fraction(theirs), sp.fraction(truth)
    if right_bottom.free_symbols and sp.expand(top - right_top) == 0:
        return f"only the denominator is wrong: {_terms(bottom, right_bottom) or 'check each step to it.'}"
    if right_bottom.free_symbols and sp.expand(bottom - right_bottom) == 0:
        return f"only the numerator is wrong: {_terms(top, right_top) or 'check each step to it.'}"
    return _terms(theirs, truth)


def _terms(theirs: sp.Expr, truth: sp.Expr) -> str:
    own, wanted = (sp.expand(each).as_coefficients_dict() for each in (theirs, truth))
    off = sorted((term for term in {*own, *wanted} if own.get(term, 0) != wanted.get(term, 0)), key=str)
    if not 0 < len(off) <= 2 or not (own.keys() & wanted.keys()) - set(off) or sp.count_ops(off) > 6:
        return ""

    def fault(term: sp.Expr) -> str:
        name = "the constant term" if term == 1 else f"the term in `{term}`"
        if not own.get(term, 0):
            return "a term is missing"
        if not wanted.get(term, 0):
            return f"{name} does not belong"
        return f"{name} has the wrong {'sign' if own[term] == -wanted[term] else 'coefficient'}"

    return f"with the brackets multiplied out, {' and '.join(map(fault, off))}."


def _at_a_point(theirs: sp.Expr, truth: sp.Expr, rule: Rule) -> str:
    theirs, truth = sp.sympify(theirs), sp.sympify(truth)
    names = sorted({each.name for each in theirs.free_symbols | truth.free_symbols})
    point = {name: max(rule.over[name]) if name in rule.over else number + 2 for number, name in enumerate(names)}
    own, wanted = (sp.N(each.subs({s: point[s.name] for s in each.free_symbols}), 4) for each in (theirs, truth))
    if not (names and own.is_real and wanted.is_real and abs(own - wanted) > 1e-3 * abs(wanted)):
        return ""
    where = ", ".join(f"{name} = {value}" for name, value in point.items())
    return f"At {where}, yours gives {float(own):.4g} and should give {float(wanted):.4g}."
