"""A decision stays with the work and the students that it is about, however they are grouped afterwards."""

import json
from datetime import timedelta

import pytest

from autograder.cli import decide
from autograder.course.extensions import grant_extension
from autograder.course.same_work import content_digest
from autograder.course.scores import read_scores
from tests.course.views import DUE, LATE, set_due, terminal
from tests.pages.pages import ID, set_grade


@pytest.fixture
def course(one_step, monkeypatch):
    monkeypatch.chdir(one_step.root)
    with one_step.entered(ID).open().gradebook() as gradebook:
        gradebook.add_student("lou")
    return one_step


def hand_in(course, student, typed=None, stamp=DUE):
    """Every answer is blank, so all points are a person's."""
    return course.submit(ID, student, {"student": f"student_id = {typed or student!r}"}, stamp)


def scores(course):
    opened = course.open()
    with opened.gradebook() as gradebook:
        return read_scores(opened, gradebook, ID, missing_as_zero=True)


def entered(course, student):
    score = scores(course)[student]
    assert not score.why_open
    marks = {name: (each.manual, each.reason) for name, each in score.points.items() if each.manual is not None}
    return marks | {f"on {cell}": text for cell, text in score.comments.items()}


def comment(course, student, text):
    with course.open().gradebook() as gradebook:
        gradebook.find_comment("w_next", ID, ID, student).manual_comment = text
        gradebook.db.commit()


def test_what_was_entered_follows_the_work(course, capsys):
    hand_in(course, "jo")
    hand_in(course, "kim")
    terminal(course)
    decide.mark(ID, "kim", "partials", 1, reason="Kim's.")
    set_grade(course, "kim", "test_w_next", manual_score=0.5)
    comment(course, "kim", "To Kim.")
    kims = {"partials": (1, "Kim's."), "w_next": (0.5, ""), "on w_next": "To Kim."}
    assert entered(course, "kim") == kims

    decide.group(ID, ["jo", "kim"], work_of="jo")
    assert "kim is marked on the work of jo: what was entered for partials, w_next" in capsys.readouterr().out
    terminal(course)
    assert entered(course, "kim") == entered(course, "jo") == {}

    decide.mark(ID, "kim", "partials", 0.5, reason="Alone.", alone=True)
    decide.mark(ID, "jo", "partials", 2, reason="Both.")
    assert "kim keeps a mark of their own" in capsys.readouterr().out
    assert (entered(course, "jo"), entered(course, "kim")) == (
        {"partials": (2, "Both.")},
        {"partials": (0.5, "Alone.")},
    )
    decide.mark(ID, "jo", "partials", undo=True)
    assert (entered(course, "jo"), entered(course, "kim")) == ({}, {"partials": (0.5, "Alone.")})

    decide.mark(ID, "jo", "exact_rate", 1, reason="Jo's.")
    comment(course, "kim", "To both.")  # and no command reads it before they part
    decide.group(ID, ["jo"], undo=True)
    terminal(course)
    jos = {"exact_rate": (1, "Jo's."), "on w_next": "To both."}
    assert (entered(course, "jo"), entered(course, "kim")) == (jos, kims)

    decide.group(ID, ["jo", "kim"], work_of="kim")
    terminal(course)
    assert (entered(course, "jo"), entered(course, "kim")) == (kims | {"partials": (1, "")}, kims)

    decide.group(ID, ["jo", "kim"], work_of="jo")
    terminal(course)
    assert (entered(course, "jo"), entered(course, "kim")) == (jos, jos | {"partials": (0.5, "Alone.")})
    decide.mark(ID, "kim", "partials", undo=True)
    assert entered(course, "kim") == jos


def test_the_command_that_a_flag_names_settles_everyone(course):
    decide.group(ID, up_to=2)
    hand_in(course, "gus", "gus, lou, nobody")
    assert f"`autograder group {ID} gus` settles it" in terminal(course)
    assert f"`autograder group {ID} gus` settles it" in scores(course)["lou"].why_not_final
    decide.group(ID, ["gus"])
    assert "Needs a look" not in terminal(course)
    assert {student: (each.final, each.why_open) for student, each in scores(course).items()} == {
        "gus": (0, ""),
        "lou": (0, ""),
    }
    decide.group(ID, ["gus"], undo=True)
    assert "gus: review" in terminal(course)


def test_a_notebook_cannot_borrow_an_extension(course):
    set_due(course, DUE)
    decide.late(per_day=10)
    decide.group(ID, up_to=2)
    hand_in(course, "kim", "kim, lou", LATE)
    terminal(course)
    grant_extension(course.open(), ID, "lou", timedelta(3))
    assert f"`autograder group {ID} kim lou` lets it count" in scores(course)["kim"].why_not_final
    assert [each.final for each in scores(course).values()] == [None, None]
    decide.group(ID, ["kim", "lou"])
    assert [(each.why_open, each.seconds_late) for each in scores(course).values()] == [("", 0)] * 2


def test_a_notebook_that_was_only_saved_again_is_the_same_work(course):
    decide.group(ID, up_to=2)
    set_due(course, DUE)
    hand_in(course, "ann", "ann, ben")
    folder = hand_in(course, "ben", "ann, ben", LATE)
    notebook = json.loads((folder / f"{ID}.ipynb").read_text())
    notebook["metadata"]["language_info"] = {"name": "python", "version": "3.99"}
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    (folder / f"{ID}.ipynb").write_text(json.dumps(notebook, indent=4))
    assert "Needs a look" not in terminal(course)
    assert (scores(course)["ben"].group, scores(course)["ben"].seconds_late) == (("ann", "ben"), 0)

    digests = {content_digest(course.open(), ID, "ann")}
    notebook["cells"][-1]["source"] += "x"
    (folder / f"{ID}.ipynb").write_text(json.dumps(notebook))
    digests.add(content_digest(course.open(), ID, "ben"))
    (folder / "mine.py").write_text("x = 1")
    assert len(digests | {content_digest(course.open(), ID, "ben")}) == 3
