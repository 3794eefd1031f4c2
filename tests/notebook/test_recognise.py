"""Which cell is which answer. Nothing is run."""

from dataclasses import replace

import pytest

from autograder.model.manifest import read_manifest
from autograder.notebook.recognise import recognise
from tests.notebook.released import MANIFEST, cells, code, text
from tests.support import REPO

ANSWER, OTHER = "w_next = (1, 2)", "w_next = (3, 4)"
SETUP, CHECK = (MANIFEST.notebook.by_grade_id[each].source for each in ("setup", "test_w_next"))


def recognised(*below, **changes):
    return recognise([*cells(**changes), *below], MANIFEST)


def test_an_untouched_notebook_has_no_answers_and_nothing_to_run():
    notebook = recognised()
    assert (notebook.answers, notebook.notes, notebook.typed_id, notebook.belongs) == ({}, [], "", True)
    assert [placed.original for placed in notebook.cells if placed.original.grade_id] == [
        *MANIFEST.notebook.by_grade_id.values()
    ]
    assert not any(placed.code for placed in notebook.cells)


def test_course_cells_are_known_without_labels_and_whatever_ends_their_lines():
    notebook = recognise([replace(c, labels=(), source=c.source.replace("\n", "  \n")) for c in cells()], MANIFEST)
    assert all(placed.untouched for placed in notebook.cells)
    assert notebook.notes == []


@pytest.mark.parametrize(
    ("in_its_place", "note"),
    [
        ([code(ANSWER, "w_next")], ""),
        ([code(OTHER), code(ANSWER, "w_next"), code(OTHER)], ""),
        ([code(ANSWER, "w_next"), code("raise NotImplementedError()", "w_next")], ""),
        ([code(OTHER, "w_next"), code(ANSWER, "w_next")], "is there 2 times"),
        ([code(ANSWER)], "found by its name"),
        ([code(ANSWER, "loss_after")], "found by its name"),
        ([code("w_next = ...", "w_next"), code(ANSWER)], "found by its name"),
        ([text(ANSWER, "w_next")], "in a text cell"),
        ([text(f"```python\n{ANSWER}\n```")], "in a text cell"),
        ([text("w_next = what I got below", "w_next"), code(ANSWER)], "found by its name"),
    ],
)
def test_the_answer_is_found_and_a_repair_is_noted(in_its_place, note):
    notebook = recognised(w_next=in_its_place)
    assert notebook.answers == {"w_next": ANSWER}
    assert note in " ".join(notebook.notes)
    assert bool(notebook.notes) == bool(note)


def test_a_copy_below_the_check_is_not_the_one_in_its_place():
    assert recognised(code(OTHER, "w_next"), w_next=ANSWER).answers == {"w_next": ANSWER}


def test_prose_that_names_an_exercise_is_not_run():
    notebook = recognised(text("I could not do w_next."), text("w_next"))
    assert notebook.answers == {}
    assert not any(placed.code for placed in notebook.cells)


def test_an_answer_that_does_not_parse_is_still_the_answer():
    assert recognised(w_next="(1, 2").answer_cells["w_next"].code.syntax_error


def test_one_cell_can_hold_two_answers():
    found = recognised(w_next=f"{ANSWER}\nloss_after = 0").answer_cells
    assert found["w_next"] is found["loss_after"]


def test_a_statement_split_over_cells_is_joined():
    notebook = recognised(w_next=[code("w_next = (", "w_next"), code("1,"), code("2)")])
    assert notebook.answers == {"w_next": "w_next = (\n1,\n2)"}
    assert notebook.notes == ["3 cells that were split inside a statement were joined again."]


@pytest.mark.parametrize(
    ("check", "note"), [([], "were restored"), ("pass", "were restored"), ([code(CHECK)] * 2, "count once")]
)
def test_damage_to_a_locked_cell_is_noted(check, note):
    [noted] = recognised(test_w_next=check).notes
    assert noted.endswith(f"{note}: `test_w_next`.")


@pytest.mark.parametrize(
    ("source", "typed"),
    [
        ("student_id = ' s1 '", "s1"),
        ("student_id: int = 42", "42"),
        ("student_id = 's1'\nstudent_id = 's1'", "s1"),
        ("student_id = 's1'\nstudent_id = 's2'", None),
        ("student_id = 's' + str(1)", None),
        ("student_id = 's1'\ngiven = numbers_for('s2')", None),
    ],
)
def test_the_id_is_read_only_where_no_run_could_say_otherwise(source, typed):
    assert recognised(student=source).typed_id == typed


def test_the_numbers_shown_are_those_of_the_last_set_up_to_be_run():
    runs = [code(SETUP, outputs=[{"data": {"text/plain": f"given.y = {n}"}}], number=n) for n in (2, 9, 4)]
    assert recognised(setup=runs).numbers_shown == "given.y = 9"


def test_another_assignments_notebook_does_not_belong_though_it_shares_a_name():
    notebook = recognise(cells(read_manifest(REPO / "release/bce", "bce"), own_w_next="own_w_next = 1"), MANIFEST)
    assert (list(notebook.answers), notebook.belongs, notebook.foreign_to) == (["own_w_next"], False, "bce")


@pytest.mark.parametrize(("source", "belongs"), [(ANSWER, True), ("print('hello')", False)])
def test_a_notebook_made_from_scratch_belongs_if_it_answers_something(source, belongs):
    assert recognise([code(source)], MANIFEST).belongs == belongs
