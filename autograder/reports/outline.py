"""The released notebook as a reader sees it: a title, sections, and questions with one or more answers."""

import re
from dataclasses import dataclass, field

from autograder.intake.blueprint import Blueprint

_HEADING = re.compile(r"(#{1,3}) +(.+)\n*")
_POINTS = re.compile(r" \([\d.]+ points?\)$")


@dataclass(frozen=True)
class Part:
    """One answer cell."""

    name: str
    prompt: str  # the Markdown that leads up to it
    stub: str
    is_written: bool

    @property
    def graded_cell(self) -> str:
        return self.name if self.is_written else f"test_{self.name}"


@dataclass(frozen=True)
class Question:
    title: str
    parts: list[Part] = field(default_factory=list)

    def label(self, part: Part) -> str:
        """A line of Markdown that stands for a part in a table."""
        title = self.title.removeprefix("Exercise ")
        return f"{title} `{part.name}`" if len(self.parts) > 1 else title


class Outline:
    def __init__(self, blueprint: Blueprint) -> None:
        self.title = blueprint.assignment
        self.sections: dict[str, str] = {}  # by heading: the text up to the section's first exercise
        questions, prompt, teaching = [Question(self.title)], list[str](), False
        for cell in blueprint.cells:
            if cell.role in ("answer", "written"):
                part = Part(cell.grade_id, "\n\n".join(prompt), cell.source, cell.role == "written")
                questions[-1].parts.append(part)
                prompt, teaching = [], False
            elif cell.stored["cell_type"] == "markdown":
                text = cell.source
                if found := _HEADING.match(text):
                    level, title = len(found[1]), _POINTS.sub("", found[2].strip())
                    if level == 1 and len(questions) == 1:
                        self.title = title
                    questions.append(Question(title))
                    prompt, text = [], text[found.end() :]
                    teaching = level == 2 or (teaching and not title.startswith("Exercise "))
                prompt.append(text)
                if teaching:
                    shown = text if found and len(found[1]) == 2 else cell.source
                    self.sections[cell.section] = f"{self.sections.get(cell.section, '')}\n\n{shown}".strip()
        self.questions = [question for question in questions if question.parts]
        self.parts = {part.name: part for question in self.questions for part in question.parts}
        self.labels = {part.name: question.label(part) for question in self.questions for part in question.parts}
