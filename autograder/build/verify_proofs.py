"""Checks that the proofs hold, and that each reference has one which would notice if it were wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from numbers import Number
from typing import Any

import numpy as np
import sympy as sp
from pytest import MonkeyPatch

from autograder.errors import CourseError, GraderError
from autograder.model.assignment import Assignment, where_it_failed
from autograder.model.exercise import Body, Proof
from autograder.model.variant import Variant, Variants
from autograder.modules import AUTHORS_PACKAGE
from autograder.notebook.statements import names_in
from autograder.student.forms import is_table
from autograder.student.formulas import FormError, value_at

SEEDS = 3
_NUMBERS: Any = (Number, np.ndarray, sp.Basic, sp.NDimArray)


def verify_proofs(variants: Variants) -> tuple[int, dict[str, str]]:
    """Returns the number of equalities checked, and the exercises that are unproved, each with its reason."""
    assignment, checked, unproved = variants.assignment, 0, dict[str, str]()
    touching: dict[str, list[Proof]] = defaultdict(list)
    for proof in assignment.proofs:
        for row, seed, place in _occasions(assignment, proof, len(variants)):
            try:
                checked += _prove(proof, variants[row], seed)
            except GraderError as failure:
                raise CourseError(f"{assignment.name}: the proof {proof.name} fails{place}. {failure}") from None
        for name in _exercises_used(assignment, proof):
            touching[name].append(proof)
    for name, exercise in assignment.exercises.items():
        owner, functions = exercise.sources_of_results()
        with MonkeyPatch.context() as patch:
            for each in functions:
                patch.setattr(owner, each, _made_wrong(getattr(owner, each)))
            proofs = sorted(touching[name], key=lambda proof: name not in proof.parameters)
            noticed = any(_fails(proof, Variant(assignment, variants.rows[0])) for proof in proofs)
        if not (noticed or exercise.unproved):
            raise CourseError(
                f"{assignment.name}: no @proof fails when {name} is made wrong, so it is not verified. "
                'If there is nothing to prove, say why: unproved="…".'
            )
        unproved |= {} if noticed else {name: exercise.unproved}
    return checked, unproved


def is_proved_on(variant: Variant, name: str) -> bool:
    """Whether an exercise's reference is also right on numbers that its author never drew."""
    assignment = variant.assignment
    proofs = [each for each in assignment.proofs if name in _exercises_used(assignment, each)]
    return not any(_fails(each, variant) for each in proofs if any(map(assignment.uses_given, each.parameters)))


def _occasions(assignment: Assignment, proof: Proof, rows: int) -> list[tuple[int, int, str]]:
    if any(map(assignment.uses_given, proof.parameters)):
        return [(row, row, f" on variant {row}") for row in range(rows)]
    if "rng" in proof.parameters:
        return [(0, seed, f" with seed {seed}") for seed in range(SEEDS)]
    return [(0, 0, " on every variant")]


def _prove(proof: Proof, variant: Variant, seed: int) -> int:
    outcome = variant.call(proof, {"rng": np.random.default_rng(seed)})
    try:
        with np.errstate(all="ignore"):
            pairs = list(outcome) if isinstance(outcome, Iterator) else [outcome]
        for number, (ours, sympys) in enumerate(pairs, 1):
            if not _equal(ours, sympys):
                raise GraderError(f"Pair {number} differs: {_brief(ours)} against {_brief(sympys)}.")
    except GraderError:
        raise
    except Exception as error:
        raise GraderError(where_it_failed(error, variant.assignment.folder)) from error
    if not pairs:
        raise GraderError("It compares nothing.")
    return len(pairs)


def _brief(value: Any) -> str:
    return " ".join(str(value).split())[:300]


def _fails(proof: Proof, variant: Variant) -> bool:
    try:
        _prove(proof, variant, 0)
    except GraderError:
        return True
    return False


def _equal(left: Any, right: Any) -> bool:
    left, right = _nested(left), _nested(right)
    if isinstance(left, dict) or isinstance(right, dict):
        both = isinstance(left, dict) and isinstance(right, dict) and left.keys() == right.keys()
        return both and all(_equal(each, right[key]) for key, each in left.items())
    if isinstance(left, list) or isinstance(right, list):
        both = isinstance(left, list) and isinstance(right, list) and len(left) == len(right)
        return both and all(map(_equal, left, right))
    if isinstance(left, str) or isinstance(right, str):
        return bool(left == right)
    if not (getattr(left, "free_symbols", None) or getattr(right, "free_symbols", None)):
        ours, theirs = (complex(bool(each) if each is sp.true or each is sp.false else each) for each in (left, right))
        return abs(ours - theirs) <= 1e-9 * max(1.0, min(abs(ours), abs(theirs)))
    difference = sp.nsimplify(sp.sympify(left) - sp.sympify(right), rational=True)
    if sp.expand(difference) == 0:
        return True
    steps = (sp.cancel, sp.simplify, _simplified_as_exponentials)
    return not _is_far_from_zero(difference) and any(step(difference) == 0 for step in steps)


def _is_far_from_zero(difference: sp.Expr) -> bool:
    """At one point that the symbols' assumptions allow. sympy takes long to give up on a false equality."""
    symbols = sorted(difference.free_symbols, key=str)
    point = {symbol: sp.Rational(3 + number, 17) for number, symbol in enumerate(symbols)}
    if not all(symbol.is_Symbol and sp.check_assumptions(at, symbol) for symbol, at in point.items()):
        return False
    with suppress(FormError):
        return abs(value_at(difference.xreplace(point), float)) > 1e-6
    return False


def _simplified_as_exponentials(expression: sp.Expr) -> sp.Expr:
    return sp.simplify(expression.rewrite(sp.exp))


def _nested(value: Any) -> Any:
    """Lists all the way down, with lists of one unwrapped, so that a column equals a vector."""
    if is_table(value):
        value = value.to_numpy()
    if isinstance(value, np.ndarray | np.generic | sp.MatrixBase | sp.NDimArray):
        value = value.tolist()
    if isinstance(value, list | tuple | sp.Tuple):
        return _nested(value[0]) if len(value) == 1 else list(value)
    return value


def _spoiled(answer: Any) -> Any:
    if isinstance(answer, list | tuple | set | Iterator):
        return [_spoiled(each) for each in answer]
    if isinstance(answer, dict):
        return {key: _spoiled(each) for key, each in answer.items()}
    if isinstance(answer, sp.MatrixBase):
        return answer.applyfunc(_spoiled)
    if is_table(answer):
        return answer.map(_spoiled)
    if isinstance(answer, np.ndarray) and answer.dtype.kind in "bOU":
        return np.vectorize(_spoiled)(answer)
    if isinstance(answer, bool | np.bool_):
        return not answer
    if isinstance(answer, str):
        return f"not {answer}"
    return answer * 2 + 1 if isinstance(answer, _NUMBERS) else answer


def _made_wrong(body: Body) -> Body:
    def wrong(*args: Any, **kwargs: Any) -> Any:
        result = body(*args, **kwargs)
        # What builds objects, or changes them in place, is wrong if the numbers in them are.
        for each in _objects_in([result, *args]):
            held = {name: one for name, one in vars(each).items() if isinstance(one, float | np.ndarray)}
            vars(each).update(_spoiled(held))
        return _spoiled(result)

    return wrong


def _objects_in(things: Iterable[Any]) -> list[Any]:
    nested = (_objects_in(each) if isinstance(each, list | tuple) else [each] for each in things)
    return [
        each
        for some in nested
        for each in some
        if type(each).__module__.startswith(AUTHORS_PACKAGE) and hasattr(each, "__dict__")
    ]


def _exercises_used(assignment: Assignment, proof: Proof) -> set[str]:
    """Those named in its parameters or its code, or in the code of the helpers that it calls."""
    found, pending = set[str](), [*proof.parameters, *names_in(proof.body.__code__)]
    while pending:
        name = pending.pop()
        helper: Any = getattr(assignment.solution, name, None)
        if name not in found and getattr(helper, "__module__", "") == assignment.solution.__name__:
            pending += names_in(helper.__code__) if hasattr(helper, "__code__") else []
        found.add(name)
    return found & set(assignment.exercises)
