"""Markdown and maths on this package's pages, and a student's Markdown as Formgrader renders it."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from autograder.model.manifest import read_manifest
from autograder.notebook.sanitise import markdown_of, prose, text_cell_source
from autograder.pages.render import code, sentence
from tests.pages.pages import HANDLER, SCRIPT, live_markup
from tests.support import ASSIGNMENTS, REPO, answer_key

PIECES = [
    *"<>`$[]()!:#|\\\"' \n{}",
    *(SCRIPT, HANDLER, "script", "javascript:x", "attachment:a.png", "attachment:gone.gif", "\n\n", "```", "$$"),
    *("![a](", "[a](", "[a]: ", "&lt;", "\\text{", "\\href{", " onerror=x "),
]
tricky_text = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def soup(html):
    return BeautifulSoup(html, "html.parser")


def in_formgrader(markdown):
    attached = {"a.png": {"image/png": "AAAA"}}
    renderer = IPythonRenderer(escape=False, attachments=attached, exclude_anchor_links=True)
    return soup(MarkdownWithMath(renderer=renderer).render(text_cell_source(markdown, attached)))


@settings(max_examples=400, deadline=None, derandomize=True)
@given(tricky_text)
def test_no_text_becomes_live_markup(text):
    for html in (prose(text), sentence(text), code(text)):
        assert live_markup(soup(html)) == []
    assert live_markup(in_formgrader(text)) == []
    assert markdown_of(text_cell_source(text, {})) == text


def test_only_an_attached_picture_is_shown():
    markdown = "![mine](attachment:a.png) ![lost](attachment:gone.gif) ![remote](http://127.0.0.1/a.png)"
    source = "data:image/png;base64,AAAA"
    for page in (in_formgrader(markdown), soup(prose(markdown, {"a.png": {"image/png": "AAAA"}}))):
        assert [image["src"] for image in page.find_all("img")] == [source]


@pytest.mark.parametrize("markdown", ["$a<b$", "$$\na<b\n$$", "`a<b`", "```\na<b\n```"])
def test_an_inequality_reads_the_same_once_made_harmless(markdown):
    for page in (in_formgrader(markdown), soup(prose(markdown))):
        assert "a<b" in "".join(page.get_text().split())


@pytest.mark.parametrize("latex", [r"\left( w_", r"\newcommand{\a}{\a\a}\a"])
def test_a_formula_that_cannot_be_drawn_is_shown_as_typed(latex):
    assert soup(prose(f"${latex}$")).code.text == latex


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_every_question_and_formula_of_the_course_renders(assignment):
    manifest = read_manifest(REPO / "release" / assignment, assignment)
    assert {name: part.points for name, part in manifest.exercises.items()} == answer_key(assignment).points
    assert all(question.parts[0].prompt for question in manifest.questions)
    for markdown in (*manifest.sections.values(), *(part.prompt for part in manifest.parts.values())):
        page = soup(prose(markdown))
        for block in page.find_all("pre"):
            block.decompose()
        assert not {"\\", "$", "&"} & set(page.get_text()), page.get_text()
