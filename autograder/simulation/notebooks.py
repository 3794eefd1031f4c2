"""Released notebooks, filled in by simulated students."""

import json
import random
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from autograder.simulation.answers import ARRAY_STYLE, STYLES, AnswerKey

RIGHT_SHARE, MISTAKEN_SHARE = 0.6, 0.3  # the rest is blank


def filled(released: Path, student: str, answers: Mapping[str, str]) -> dict[str, Any]:
    notebook: dict[str, Any] = json.loads(released.read_bytes())
    sources = {"student": f"student_id = {json.dumps(student, ensure_ascii=False)}", **answers}
    for cell in notebook["cells"]:
        cell["source"] = sources.get(cell["id"], cell["source"])
    return notebook


def save(notebook: dict[str, Any], path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook, indent=1), "utf-8")
    return path


def mixed_answers(
    key: AnswerKey, student: str, right: float = RIGHT_SHARE, mistaken: float = MISTAKEN_SHARE
) -> dict[str, str]:
    """Repeatable for a student. Early mistakes in a list are the common ones, as in a real class."""
    chance, answers = random.Random(f"{key.assignment.name}:{student}"), dict[str, str]()
    # Some students compute each answer from their earlier ones, which they then keep as arrays.
    computes = chance.random() < 0.3
    for number, name in enumerate(key.exercises):
        luck, mistakes = chance.random(), key.mistakes[name]
        style = ARRAY_STYLE if computes else chance.randrange(STYLES)
        if luck < right:
            builds_on_earlier = computes and len(answers) == number
            answers[name] = key.worked(name) if builds_on_earlier else key.right(name, student, style)
        elif luck < right + mistaken and mistakes and chance.random() < 0.85:
            [mistake] = chance.choices(mistakes, [1 / rank**1.5 for rank in range(1, len(mistakes) + 1)])
            answers[name] = key.mistaken(name, student, mistake, style)
        elif luck < right + mistaken:
            answers[name] = key.wrong(name, student, chance.choice([3, 4]))
    return answers
