"""What an assignment is, as plain data. It is made once for a run; grading, the scores and the pages all read it."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, Literal

import msgspec
from markdown_it import MarkdownIt
from msgspec import Struct
from msgspec.structs import replace

from autograder.model.editions import stamp_of

Role = Literal["lesson", "student", "setup", "answer", "check", "written", "task"]
_MARKDOWN = MarkdownIt().disable("inline")
OURS = "autograder"  # the key under which the build leaves facts in a notebook's or a cell's metadata
CARRIER_ID = "packed-helper"  # the cell in which a notebook carries its helper; nothing that grades or shows needs it
CARRIER_HINT = "# If this import fails, run the folded cell above first."
HOW_TO_TITLE = "**How this notebook works.**"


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
    key: str = ""  # its grade_id, with the notebook's name where there are several
    master: str = ""  # in an ordinary assignment: its text with the solution or the hidden tests
    is_locked: bool = False  # so that the master takes the place of a student's copy

    @property
    def is_code(self) -> bool:
        return bool(self.stored["cell_type"] == "code")

    @property
    def is_given(self) -> bool:
        """Whether it is code of the lesson's on which an answer may depend."""
        return bool(self.stored["metadata"].get(OURS, {}).get("given"))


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
    answer_cells: tuple[str, ...]  # by key. Tests that follow each other share theirs
    graded_cell: str
    points: float
    is_written: bool  # so that a person marks it
    section: str  # the heading of the part of the lesson that it is in
    prompt: str  # the Markdown that leads up to it
    label: str = ""  # a line of Markdown that stands for it in a table


class Question(Struct, frozen=True):
    title: str
    parts: list[Part]


class Ordinary(Struct, frozen=True):
    """What a plain nbgrader assignment has beside its notebooks."""

    files: dict[str, str]  # all of source/ID, by their path inside it
    overwriting: list[str]  # those that take the place of a student's
    timeout: float | None  # of a cell, if the course sets one


class Manifest(Struct, dict=True):
    assignment: str
    title: str
    notebooks: list[Notebook]
    questions: list[Question]
    sections: dict[str, str]  # by heading: the lesson's text, up to the section's first question
    helper: str = ""  # the name of the module that goes with the notebook
    edition: str = ""  # the stamp of the numbers that it was released with
    ordinary: Ordinary | None = None
    files: dict[str, str] = {}  # where the data that goes with the notebook is, by its path from the notebook
    digests: dict[str, str] = {}  # of those, as they were built
    libraries: list[str] = []  # that it needs beyond numpy, sympy and matplotlib

    @property
    def notebook(self) -> Notebook:
        """The only one, unless the assignment is an ordinary one."""
        return self.notebooks[0]

    @cached_property
    def cells(self) -> dict[str, CourseCell]:
        return {cell.key: cell for notebook in self.notebooks for cell in notebook.cells if cell.key}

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


def cell_key(notebook: str, grade_id: str, notebooks: int) -> str:
    return f"{notebook}/{grade_id}" if grade_id and notebooks > 1 else grade_id


def read_manifest(release: Path, assignment: str) -> Manifest:
    document, helper = msgspec.json.decode((release / f"{assignment}.ipynb").read_bytes()), helper_name(assignment)
    cells = [course_cell(each) for each in document["cells"] if each.get("id") != CARRIER_ID]
    cells = [replace(cell, role=cell.key) if cell.key in ("student", "setup") else cell for cell in cells]
    notebook = Notebook(assignment, document | {"cells": []}, cells)
    facts = document["metadata"].get(OURS, {})
    stamp = facts.get("edition") or stamp_of((release / f"{helper}.py").read_text("utf-8"))
    passages = list(_passages(notebook))
    title = next((each.title for each in passages if each.level == 1), assignment)
    manifest = Manifest(assignment, title, [notebook], *_outline(passages, named_by_answer=True), helper, stamp)
    files = {name: str(release.resolve() / name) for name in facts.get("files", ())}
    return replace(manifest, files=files, digests=facts.get("files", {}), libraries=facts.get("libraries", []))


def ordinary_manifest(assignment: str, notebooks: list[Notebook], ordinary: Ordinary) -> Manifest:
    questions = [each for notebook in notebooks for each in _outline(_passages(notebook), named_by_answer=False)[0]]
    return Manifest(assignment, assignment, notebooks, questions, {}, ordinary=ordinary)


def course_cell(stored: dict[str, Any]) -> CourseCell:
    marks = stored["metadata"].get("nbgrader", {})
    role: Role = "check" if marks.get("grade") else "task" if marks.get("task") else "lesson"
    if marks.get("solution"):
        role = "written" if marks.get("grade") else "answer"
    grade_id = marks.get("grade_id", "") if role != "lesson" or marks.get("locked") else ""
    points = float(marks.get("points", 0)) if role in ("check", "written", "task") else 0.0
    return CourseCell(role, grade_id, text_of(stored["source"]), points, stored, grade_id)


class _Passage(Struct):
    """From one heading to the next: Markdown, and the cells that take answers or check them."""

    level: int
    title: str
    label: str
    content: list[str | CourseCell]

    def text(self) -> str:
        return "\n\n".join(map(str, takewhile(lambda each: isinstance(each, str), self.content)))


@lru_cache(maxsize=1024)
def _headings(markdown: str) -> tuple[tuple[int, str, int, int], ...]:
    """Each one's level and words, its first line, and the line after it. One command reads a manifest several times."""
    return tuple(
        (int(opening.tag[1]), words.content, opening.map[0], opening.map[1])
        for opening, words in pairwise(_MARKDOWN.parse(markdown))
        if opening.type == "heading_open" and opening.map and opening.tag <= "h3" and not opening.level
    )


def _passages(notebook: Notebook) -> Iterator[_Passage]:
    passage = _Passage(0, notebook.name, notebook.name, [])
    for cell in notebook.cells:
        if cell.role in ("lesson", "task") and cell.stored["cell_type"] == "markdown":
            lines, start, named = text_of(cell.stored["source"]).split("\n"), 0, cell.stored["metadata"].get(OURS, {})
            for level, words, first, after in _headings("\n".join(lines)):
                passage.content.append("\n".join(lines[start:first]).strip())
                yield passage
                title, start = named.get("title", words), after
                passage, named = _Passage(level, title, named.get("label", title), []), {}
            passage.content.append("\n".join(lines[start:]).strip())
        if cell.role in ("answer", "check", "written", "task"):
            passage.content.append(cell)
    yield passage


def _outline(passages: Iterable[_Passage], named_by_answer: bool) -> tuple[list[Question], dict[str, str]]:
    questions, sections, section, is_teaching = [], dict[str, str](), "", False
    answers = _Answers()
    for passage in passages:
        section = passage.title if passage.level == 2 else section
        parts = list(_parts(passage, section, answers, named_by_answer))
        if passage.level == 2:
            sections[section], is_teaching = passage.text().strip(), True
        elif is_teaching and not parts:
            sections[section] += f"\n\n### {passage.title}\n\n{passage.text()}".rstrip()
        if parts:
            is_plain = named_by_answer and len(parts) == 1
            labelled = [replace(p, label=passage.label if is_plain else f"{passage.label} `{p.name}`") for p in parts]
            questions.append(Question(passage.title, labelled))
            is_teaching = False
    return questions, sections


class _Answers(Struct):
    """The answer cells that the next check is about. A heading may stand between them."""

    keys: tuple[str, ...] = ()
    lead_up: str = ""
    are_checked: bool = True


def _parts(passage: _Passage, section: str, answers: _Answers, named_by_answer: bool) -> Iterator[Part]:
    """Answer cells are marked in the checks that follow them; a written one, or a task, in itself."""
    texts = list[str]()
    for each in passage.content:
        if isinstance(each, str):
            texts.append(each)
            continue
        prompt, texts = "\n\n".join(texts).strip(), []
        if each.role == "answer":
            answers.keys = (each.key,) if answers.are_checked else (*answers.keys, each.key)
            answers.lead_up, answers.are_checked = f"{answers.lead_up}\n\n{prompt}".strip(), False
        elif each.role == "check":
            name = answers.keys[0] if named_by_answer else each.key
            yield Part(name, answers.keys, each.key, each.points, False, section, answers.lead_up or prompt)
            answers.lead_up, answers.are_checked = "", True
        else:
            yield Part(each.key, (each.key,), each.key, each.points, True, section, prompt)
