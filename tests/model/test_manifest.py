"""The outline that is read from a released notebook."""

import json

import pytest

from autograder.model.manifest import OURS, read_manifest
from tests.support import ASSIGNMENTS, REPO, answer_key


def prose(source, **ours):
    return {"cell_type": "markdown", "source": source, "metadata": {OURS: ours} if ours else {}}


def marked(grade_id, cell_type="code", **marks):
    return {"cell_type": cell_type, "source": f"# {grade_id}", "metadata": {"nbgrader": {"grade_id": grade_id} | marks}}


def exercise(name, points=1):
    return marked(name, solution=True), marked(f"test_{name}", grade=True, points=points)


@pytest.fixture
def manifest_of(tmp_path):
    def read(*cells):
        (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells, "metadata": {OURS: {"edition": "stamp"}}}))
        return read_manifest(tmp_path, "a")

    return read


def outline(manifest):
    return {each.title: {part.name: part.label for part in each.parts} for each in manifest.questions}


def test_questions_labels_sections_and_points(manifest_of):
    manifest = manifest_of(
        prose("# Steps\n\nWelcome."),
        marked("student", solution=True),
        marked("setup", locked=True),
        prose("## Slopes\n\nA lesson.\n\n### Example\n\nWorked."),
        prose("### Übung 1 (0.3 Punkte)\n\nFind a.", title="Übung 1", label="1"),
        *exercise("a", 0.1),
        prose(["Then\r\n", "b."]),
        *exercise("b", 0.2),
        prose("### Afterwards\n\nThis gives a away.\n\n## Reasons\n\nMore.\n\n### Why?\n\nExplain."),
        marked("why", "markdown", solution=True, grade=True, points=2),
    )
    assert (manifest.title, manifest.edition, manifest.max_score) == ("Steps", "stamp", 0.3)
    assert outline(manifest) == {"Übung 1": {"a": "1 `a`", "b": "1 `b`"}, "Why?": {"why": "Why?"}}
    assert manifest.sections == {"Slopes": "A lesson.\n\n### Example\n\nWorked.", "Reasons": "More."}
    assert [(p.graded_cell, p.points, p.section, p.prompt) for p in manifest.parts.values()] == [
        ("test_a", 0.1, "Slopes", "Find a."),
        ("test_b", 0.2, "Slopes", "Then\nb."),
        ("why", 2, "Reasons", "Explain."),
    ]
    assert list(manifest.exercises) == ["a", "b"]
    roles = [cell.role for cell in manifest.notebook.by_grade_id.values()]
    assert roles == ["student", "setup", "answer", "check", "answer", "check", "written"]


@pytest.mark.parametrize(
    "body", ["```python\n# one\n## two\n```", "~~~\n## two\n~~~", "So:\n\n    ## two", "> ## two", "#### Small", "#two"]
)
def test_what_only_looks_like_a_heading_divides_nothing(manifest_of, body):
    manifest = manifest_of(prose(f"## Slopes\n\n{body}"), *exercise("a"))
    assert (manifest.title, manifest.sections, manifest.parts["a"].prompt) == ("a", {"Slopes": body}, body)


def test_a_notebook_without_headings_is_one_question(manifest_of):
    assert outline(manifest_of(*exercise("x"))) == {"a": {"x": "a"}}


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_release_has_the_graders_points_with_or_without_our_metadata(assignment, tmp_path):
    release = REPO / "release" / assignment
    notebook = json.loads((release / f"{assignment}.ipynb").read_text())
    del notebook["metadata"][OURS]
    for cell in notebook["cells"]:
        cell["metadata"].pop(OURS, None)
    (tmp_path / f"{assignment}.ipynb").write_text(json.dumps(notebook))
    (tmp_path / f"{assignment}_helper.py").symlink_to(release / f"{assignment}_helper.py")
    ours, bare = read_manifest(release, assignment), read_manifest(tmp_path, assignment)
    assert (bare.edition, bare.title, bare.sections) == (ours.edition, ours.title, ours.sections)
    assert [*map(list, outline(bare).values())] == [*map(list, outline(ours).values())]
    assert {name: part.points for name, part in bare.exercises.items()} == answer_key(assignment).points
