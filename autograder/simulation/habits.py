"""Simulated students of `one_step` who each write in their own way, and do not copy."""

import random
import re
from pathlib import Path
from typing import Any

import numpy as np

from autograder.simulation.answers import STYLES, AnswerKey
from autograder.simulation.notebooks import filled

ASSIGNMENT = "one_step"
_NAMES = {
    "P": "pred prediction y_hat yhat p dot wx output guess estimate y_pred forecast",
    "R": "r u res residual err error miss diff e delta gap resid",
    "G": "g grad gradient dw dL slope partial_derivs nabla gradL direction uphill",
    "N": "new_w w_new result out updated next_w stepped answer weights moved",
    "I": "i j k idx n index pos",
}
# The stages of the function, each with the ways in which it can be written.
_STAGES = [
    [
        *("P = w @ x", "P = np.dot(w, x)", "P = x.dot(w)", "P = np.sum(w * x)", "P = (x * w).sum()"),
        "P = sum(a * b for a, b in zip(w, x))",
        "P = sum([w[I] * x[I] for I in range(len(w))])",
        "P = 0\nfor I in range(len(w)):\n    P += w[I] * x[I]",
        "P = 0.0\nfor I in range(x.shape[0]):\n    P = P + x[I] * w[I]",
    ],
    ["R = y - P", "R = (y - P)", "R = -(P - y)", "R = float(y - P)"],
    [
        *("G = -2 * R * x", "G = 2 * R * (-x)", "G = -2.0 * x * R", "G = (-2 * R) * np.array(x)"),
        "G = np.array([-2 * R * x[I] for I in range(len(x))])",
        "G = np.zeros(len(w))\nfor I in range(len(w)):\n    G[I] = -2 * R * x[I]",
    ],
    [
        *("return w - rho * G", "N = w - rho * G\nreturn N", "N = w - G * rho\nreturn np.array(N)"),
        "N = w.copy()\nN -= rho * G\nreturn N",
        "N = []\nfor I in range(len(w)):\n    N.append(w[I] - rho * G[I])\nreturn np.array(N)",
    ],
]
_SLIPS = [("-2", "2"), ("-2 *", "-"), ("rho * ", ""), ("y - ", "y + ")]
_OPENINGS = ["", "first ", "now ", "here we ", "we need to ", "TODO: ", "step: ", "as in the lecture, ", "I think we "]
_VERBS = ["compute", "get", "work out", "calculate", "find", "evaluate", "figure out"]
_THINGS = ["the prediction", "the residual", "the gradient", "the new weights"]
_ENDINGS = ["", "", "", " by the chain rule", " from the formula above", " (checked on paper)", " using numpy"]
_FORMULAS = {
    "gradient_at_zero": ["[p.subs({w1: 0, w2: 0}) for p in partials]", "sp.Matrix(partials).subs(w1, 0).subs(w2, 0)"],
    "w_next": ["-0.1 * np.array(gradient_at_zero)", "[0 - 0.1 * g for g in gradient_at_zero]"],
    "loss_after": ["(1 - np.dot(w_next, [2, -1])) ** 2", "(1 - 2 * w_next[0] + w_next[1]) ** 2"],
    "own_w_next": [
        "given.w + 2 * given.rho * (given.y - given.w @ given.x) * given.x",
        "given.w - given.rho * (-2 * (given.y - np.dot(given.w, given.x)) * given.x)",
    ],
    "own_loss_after": ["(given.y - np.dot(own_w_next, given.x)) ** 2", "(given.y - given.x @ own_w_next) ** 2"],
}


def honest_notebook(key: AnswerKey, released: Path, student: str) -> dict[str, Any]:
    """Repeatable for a student. One in a hundred worked under a mistyped ID, and mended it only at the end."""
    chance = random.Random(student)
    worked_as = f"{student}x" if chance.random() < 0.01 else student
    notebook = filled(released, student, _answers(key, worked_as, chance))
    if chance.random() < 0.8:
        save_outputs(notebook, repr(key.variant(worked_as).given), chance)
    return notebook


def save_outputs(notebook: dict[str, Any], numbers: str, chance: random.Random) -> None:
    """As after one run from the top, or after some work back and forth."""
    count, is_tidy = 0, chance.random() < 0.5
    for cell in (each for each in notebook["cells"] if each["cell_type"] == "code"):
        count += 1 if is_tidy else chance.choice([1, 1, 1, 2, 5, 9])
        cell["execution_count"] = count
        if cell["id"] == "setup":
            shown = {"data": {"text/plain": numbers}, "metadata": {}, "execution_count": count}
            cell["outputs"] = [{"output_type": "execute_result", **shown}]


def _answers(key: AnswerKey, student: str, chance: random.Random) -> dict[str, str]:
    skill, style, computes, is_terse = chance.uniform(0.5, 1), chance.randrange(STYLES), *chance.choices([0, 0, 1], k=2)
    answers = {}
    for name, exercise in key.exercises.items():
        is_right, mistakes = chance.random() < skill, key.mistakes[name]
        if exercise.is_called:
            answers[name] = _function(chance, is_right)
        elif is_right and computes and name in _FORMULAS:
            answers[name] = f"{name} = {chance.choice(_FORMULAS[name])}"
        elif is_right:
            answers[name] = key.right(name, student, style)
        elif (luck := chance.random()) < 0.6:
            [mistake] = chance.choices(mistakes, [1 / rank**1.5 for rank in range(1, len(mistakes) + 1)])
            answers[name] = key.mistaken(name, student, mistake, style)
        elif luck < 0.8 and not exercise.needs_symbols:  # a slip in the arithmetic, which others make too
            slipped = np.asarray(key.variant(student).answer(name)) + chance.choice([-1, -0.1, 0.1, 0.2, 1])
            answers[name] = f"{name} = {slipped.round(4).tolist()}"
    return {name: re.sub(r" ([*+=]+) ", r"\1", code) if is_terse else code for name, code in answers.items()}


def _function(chance: random.Random, is_right: bool) -> str:
    def popular(ways: list[str]) -> str:
        return chance.choices(ways, [1 / rank for rank in range(1, len(ways) + 1)])[0]

    names, comments, lines = {each: popular(ways.split()) for each, ways in _NAMES.items()}, chance.random(), []
    for ways, thing in zip(_STAGES, _THINGS, strict=True):
        if chance.random() < comments - 0.2:
            lines.append(f"# {popular(_OPENINGS)}{popular(_VERBS)} {thing}{popular(_ENDINGS)}")
        lines += re.sub(r"\b[PRGNI]\b", lambda match: names[match[0]], popular(ways)).split("\n")
    body = "\n    ".join(lines)
    return "def gradient_step(w, x, y, rho):\n    " + (body if is_right else body.replace(*chance.choice(_SLIPS), 1))
