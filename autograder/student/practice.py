"""Practice problems. Their answers were worked out by the build, so no formula is here."""

import textwrap
from typing import Any

import numpy as np

from autograder.student.checks import worked_out
from autograder.student.faults import Form, form_fault, shown
from autograder.student.forms import Reading, Rule, read, same
from autograder.student.formulas import FormError
from autograder.student.givens import given_from, restored


def _stored_answer(stored: Any, rule: Rule) -> Reading:
    return read(restored(stored), rule)


def _stored_text(stored: Any) -> str:
    if isinstance(stored, list):
        return f"[{', '.join(map(_stored_text, stored))}]"
    if isinstance(stored, dict):
        return stored.get("sympy") or shown(_stored_answer(stored, Rule()))
    return f"{stored:.12g}" if isinstance(stored, float) else repr(stored)


def practice_report(name: str, practice: dict[str, Any], rule: Rule, number: Any, answer: Any, steps: Any) -> str:
    problems = practice["problems"]
    if not isinstance(number, int | np.integer) or number < 1:
        return "✗ `problem` should be a whole number, 1 or more."
    index = (number - 1) % len(problems)
    problem, again = problems[index], ", once more" if number > len(problems) else ""
    lines = [
        f"Practice problem {index + 1} of {len(problems)}{again}. Work out `{name}` as if your numbers were",
        textwrap.indent(repr(given_from(problem["given"])), "    "),
    ]
    right = _stored_answer(problem["answer"], rule)
    if answer is not ... and answer is not None:
        lines.append(_practice_verdict(answer, right, problem["mistakes"], practice["messages"], rule, number))
    elif not steps:
        lines.append("○ Type your result in place of the dots in `answer=...`, and run this cell again.")
    if steps:
        worked = enumerate([*problem["steps"], ("The answer", problem["answer"])], 1)
        lines += ["Worked steps:", *(f"  {n}. {words}: {_stored_text(each)}" for n, (words, each) in worked)]
    return "\n".join(lines)


def _practice_verdict(answer: Any, right: Reading, wrong: list[Any], texts: list[str], rule: Rule, number: Any) -> str:
    try:
        got = read(worked_out(answer), rule)
    except FormError as unreadable:
        return f"✗ {unreadable.about('Your answer')}"
    if same(got, right, rule):
        return f"✓ {shown(got)} is right. For other numbers, set `problem={number + 1}` and `answer=...`."
    for index, outcome in wrong:
        if same(got, _stored_answer(outcome, rule), rule):
            return f"✗ {shown(got)} is not right. {texts[index]}"
    if fault := form_fault(got, Form.of(right, rule)):
        return f"✗ {fault.about('Your answer')}"
    is_close = same(got, right, Rule(10 * rule.atol, 0.01, rule.unordered, rule.over))
    hint = "It is close: did you round too early?" if is_close else "Try again, or set `steps=True` to see how."
    return f"✗ {shown(got)} is not right. {hint}"
