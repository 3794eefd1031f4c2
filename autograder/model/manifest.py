"""What an assignment is, as plain data. It is made once for a run; grading, the scores and the pages all read it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, Literal

import msgspec
from markdown_it import MarkdownIt
from msgspec import Struct
from msgspec.structs import replace

from autograder.model.editions import stamp_of

Role = Literal["lesson", "student", "setup", "answer", "check", "written"]
OURS = "autograder"  # the key under which the build leaves facts in a notebook's or a cell's metadata


def helper_name(assignment: str) -> str:
    return f"{assignment}_helper"


def text_of(source: str | list[str]) -> str:
    return (source if isinstance(source, str) else "".join(source)).replace("\r\n", "\n")


def squeezed(source: str) -> str:
    """Editors and converters change white space at the ends of lines."""
    return "\n".join(line.rstrip() for line in source.strip().splitlines())


class CourseCell(Struct, frozen=True, eq=False):
    role: Role
    grade_id: str
    source: str
    points: float
    stored: dict[str, Any]  # the cell as the released notebook has it


class Notebook(Struct, dict=True):
    """As it was released: what a submission is recognised by, and rebuilt on."""

    name: str
    frame: dict[str, Any]  # all of the file but its cells
    cells: list[CourseCell]

    @cached_property
    def by_grade_id(self) -> dict[str, CourseCell]:
        return {cell.grade_id: cell for cell in self.cells if cell.grade_id}

    @cached_property
    def by_text(self) -> dict[str, CourseCell]:
        return {squeezed(cell.source): cell for cell in self.cells if cell.role != "written"}


class Part(Struct, frozen=True):
    """One answer that earns points."""

    name: str
    answer_cell: str
    graded_cell: str
    points: float
    is_written: bool  # so that a person marks it
    stub: str
    section: str  # the heading of the part of the lesson that it is in
    prompt: str  # the Markdown that leads up to it
    label: str = ""  # a line of Markdown that stands for it in a table


class Question(Struct, frozen=True):
    title: str
    parts: list[Part]


class Manifest(Struct, dict=True):
    assignment: str
    title: str
    notebook: Notebook
    questions: list[Question]
    sections: dict[str, str]  # by heading: the lesson's text, up to the section's first question
    helper: str  # the name of the module that goes with the notebook
    edition: str  # the stamp of the numbers that it was released with

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {part.name: part for question in self.questions for part in question.parts}

    @cached_property
    def exercises(self) -> dict[str, Part]:
        """The parts that are marked automatically."""
        return {name: part for name, part in self.parts.items() if not part.is_written}

    @cached_property
    def by_graded_cell(self) -> dict[str, Part]:
        return {part.graded_cell: part for part in self.parts.values()}

    @property
    def max_score(self) -> float:
        return round(sum(part.points for part in self.exercises.values()), 6)


def read_manifest(release: Path, assignment: str) -> Manifest:
    document, helper = msgspec.json.decode((release / f"{assignment}.ipynb").read_bytes()), helper_name(assignment)
    notebook = Notebook(assignment, document | {"cells": []}, [_course_cell(each) for each in document["cells"]])
    stamp = document["metadata"].get(OURS, {}).get("edition") or stamp_of((release / f"{helper}.py").read_text("utf-8"))
    passages = list(_passages(notebook))
    title = next((each.title for each in passages if each.level == 1), assignment)
    return Manifest(assignment, title, notebook, *_outline(passages), helper, stamp)


def _course_cell(stored: dict[str, Any]) -> CourseCell:
    marks = stored["metadata"].get("nbgrader", {})
    grade_id, is_graded = marks.get("grade_id", ""), marks.get("grade")
    role: Role = "check" if is_graded else "lesson"
    if marks.get("solution"):
        role = "written" if is_graded else "answer"
    role = grade_id if grade_id in ("student", "setup") else role
    return CourseCell(role, grade_id, text_of(stored["source"]), float(marks.get("points", 0)), stored)


class _Passage(Struct):
    """From one heading to the next: Markdown, and the cells that take answers or check them."""

    level: int
    title: str
    label: str
    content: list[str | CourseCell]

    def text(self) -> str:
        return "\n\n".join(map(str, takewhile(lambda each: isinstance(each, str), self.content)))


def _passages(notebook: Notebook) -> Iterator[_Passage]:
    parser, passage = MarkdownIt().disable("inline"), _Passage(0, notebook.name, notebook.name, [])
    for cell in notebook.cells:
        if cell.role in ("answer", "check", "written"):
            passage.content.append(cell)
        elif cell.stored["cell_type"] == "markdown":
            lines, start, named = cell.source.split("\n"), 0, cell.stored["metadata"].get(OURS, {})
            for opening, words in pairwise(parser.parse(cell.source)):
                if opening.type == "heading_open" and opening.map and opening.tag <= "h3" and not opening.level:
                    passage.content.append("\n".join(lines[start : opening.map[0]]).strip())
                    yield passage
                    title, start = named.get("title", words.content), opening.map[1]
                    passage, named = _Passage(int(opening.tag[1]), title, named.get("label", title), []), {}
            passage.content.append("\n".join(lines[start:]).strip())
    yield passage


def _outline(passages: list[_Passage]) -> tuple[list[Question], dict[str, str]]:
    questions, sections, section, is_teaching = [], dict[str, str](), "", False
    for passage in passages:
        section = passage.title if passage.level == 2 else section
        parts = list(_parts(passage, section))
        if passage.level == 2:
            sections[section], is_teaching = passage.text().strip(), True
        elif is_teaching and not parts:
            sections[section] += f"\n\n### {passage.title}\n\n{passage.text()}".rstrip()
        if parts:
            labels = [f"{passage.label} `{part.name}`" if parts[1:] else passage.label for part in parts]
            questions.append(
                Question(passage.title, [replace(p, label=each) for p, each in zip(parts, labels, strict=True)])
            )
            is_teaching = False
    return questions, sections


def _parts(passage: _Passage, section: str) -> Iterator[Part]:
    """An answer cell is marked in the check that follows it, and a written one in itself."""
    prompt = list[str]()
    for each in passage.content:
        if isinstance(each, str):
            prompt.append(each)
            continue
        if each.role != "check":
            answer, lead_up, prompt = each, "\n\n".join(prompt).strip(), []
        if each.role != "answer":
            name = answer.grade_id
            yield Part(name, name, each.grade_id, each.points, each is answer, answer.source, section, lead_up)
