"""Explains a function that is not right: by an edit that mends it, by two named mistakes, or by what is sure."""

from msgspec.structs import replace

from autograder.diagnosis.behaviour import by_behaviour
from autograder.diagnosis.candidates import Candidates
from autograder.diagnosis.edits import Draft
from autograder.diagnosis.function_judge import FunctionJudge, expected, is_right
from autograder.diagnosis.mend import Mend
from autograder.diagnosis.pairs import pairs_of, told_of_pair
from autograder.diagnosis.search import BRIEF, BUDGET, find_mend
from autograder.model.mistakes import Mistake
from autograder.model.result import Explanation, Mark
from autograder.student.forms import Reading

_SMALL_EDIT = 2  # a dearer one explains less well than two named mistakes do
_HUGE = 1e10
_NOT_ALL = "(That fits the input shown. On others your code gives something else, so there may be more to it.)"


def explain_function(judge: FunctionJudge, mark: Mark, candidates: Candidates) -> Explanation | None:
    if not judge.failed and judge.progress(judge.source) == 1:
        return None  # it fails only by chance, so any edit would seem to mend it
    named = _named(judge, judge.results, mark.mistake) if judge.failed else None
    if mark.mistake and not (named and len(named.mistakes) == 2):
        # A name that does not give all of the student's results was only spotted, or tells only part.
        mend = find_mend(judge.source, candidates, judge, *((BRIEF, 1) if named else (BUDGET // 2, 2)))
        listed = [each for each in judge.mistakes if each.text == mark.message]
        fits = named or not judge.failed or any(each.spot or _fits_where_it_works(judge, each) for each in listed)
        told = Explanation(mark.mistake, mark.message)
        if mend:
            return mend.added_to(told) if fits and len(mend.draft.edits) == 1 else mend.explanation()
        return None if fits else replace(told, message=f"{mark.message} {_NOT_ALL}", sentence=mark.message)
    mend = find_mend(judge.source, candidates, judge, BUDGET // 4 if named else BUDGET)
    if mend and not (named and _bears_out(judge, mend, named)):
        return mend.explanation(mark.lead)
    if named:
        return mend.added_to(named) if mend else named
    found = by_behaviour(judge)
    return replace(found, message=f"{mark.lead} {found.message}".strip()) if found else None


def _fits_where_it_works(judge: FunctionJudge, mistake: Mistake) -> bool:
    """On some inputs a listed mistake itself stops with an error, or divides by what is 0 but for rounding."""
    for called, got in zip(judge.calls, judge.results, strict=True):
        if (right := expected(called, mistake)) and (right.samples is None or (abs(right.samples) < _HUGE).all()):
            if not is_right(called._replace(right=right), got):
                return False
        elif not got:
            break  # the later inputs were not tried
    return True


def _bears_out(judge: FunctionJudge, mend: Mend, named: Explanation) -> bool:
    """Two listed mistakes can partly cancel, and so look like a third. If both were made, one edit leaves the other."""
    if len(mend.draft.edits) == 1:
        return mend.draft.cost > _SMALL_EDIT
    if len(mend.draft.edits) != len(named.mistakes) or mend.draft.is_unsure:
        return True
    half = Draft(mend.original).with_text_of(mend.draft.edits[0])
    left = _named(judge, judge.results_of(judge.calls, half))
    return bool(left and len(left.mistakes) == 1 and left.message in named.message)


def _named(judge: FunctionJudge, results: list[Reading | None], one: str | None = None) -> Explanation | None:
    """On the inputs of all the tests. `one` is the mistake that the first test to fail has named."""
    if None in results:
        return None

    def fits(last: Mistake, first: Mistake | None = None) -> bool:
        outcomes = ((each, expected(each, last, first), got) for each, got in zip(judge.calls, results, strict=True))
        return all(right and is_right(each._replace(right=right), got) for each, right, got in outcomes)

    if single := next(filter(fits, judge.mistakes), None):
        return Explanation(single.name, single.text, mistakes=(single.name,))
    pairs = (
        each for each in pairs_of(judge.attempt.exercise, judge.mistakes) if one in (None, *(m.name for m in each.pair))
    )
    return told_of_pair([each.pair for each in pairs if fits(each.last, each.first)])
