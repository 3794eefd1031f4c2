"""Help, bad input, and the commands that only show things."""

import sqlite3
import sys
from contextlib import closing

import pytest
import typer.main

from autograder.cli import main as cli
from tests.support import answer_key, snapshot

COMMANDS = [command.callback.__name__ for command in cli.app.registered_commands]


@pytest.fixture
def autograder(one_step, monkeypatch, capsys):
    """Runs the command in this process. Any exception but an exit would be a traceback, and fails the test."""
    monkeypatch.chdir(one_step.root)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["autograder", *arguments])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, capsys.readouterr().out

    return run


def contents(course):
    """Every file, and the gradebook's rows, since merely opening it can change its bytes."""
    with closing(sqlite3.connect(course.root / "gradebook.db")) as gradebook:
        return snapshot(course.root) | {"gradebook.db": list(gradebook.iterdump())}


@pytest.mark.parametrize("command", COMMANDS)
def test_help_describes_the_command_and_every_parameter(autograder, command):
    described = typer.main.get_command(cli.app).commands[command]
    assert all(parameter.help for parameter in described.params)
    code, printed = autograder(command, "--help")
    assert code == 0
    assert " ".join(described.help.split()[:3]) in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(
            (f"{command} one_stpe", "Did you mean 'one_step'?")
            for command in ("build", "grade", "report", "export", "mutate", "due")
        ),
        ("preview ../one_step s1", "no assignment"),
        ("collect one_step missing.zip", "missing.zip"),
        ("collect one_step nbgrader_config.py", "zip"),
        ("grade one_step", "Nobody has a submission"),
        ("waive one_step w_nxet", "no exercise 'w_nxet'"),
        ("extend one_step s1 --days 1", "no due date"),
        ("due one_step 2026-10-05 23:59", "no time zone"),
        ("new one_step", "there already"),
        ("new ../outside", "cannot be an assignment's id"),
        ("init assignments", "not an empty folder"),
        ("init nbgrader_config.py/course", "Not a directory"),
        ("demo --folder assignments", "not an empty folder"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(autograder, one_step, arguments, cause):
    before = contents(one_step)
    message, _ = autograder(*arguments.split())
    assert cause in message
    assert "\n" not in message
    assert contents(one_step) == before


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("c.Autograder.limits = {'step_secnods': 1}", "step_secnods"),
        ("c.Autograder.limits = {'memory_mb': 0}", "above 0"),
        ("c.Autograder.unconfined = 'perhaps'", "unconfined"),
        ("c.Autograder.salt = ", "SyntaxError"),
    ],
)
def test_a_bad_setting_is_named(autograder, one_step, config, cause):
    one_step.configure(config)
    assert cause in autograder("grade", "one_step")[0]


def test_a_damaged_gradebook_is_named_and_kept(autograder, one_step):
    one_step.submit("one_step", "s1")
    (one_step.root / "gradebook.db").write_text("not a database")
    assert "gradebook cannot be opened" in autograder("grade", "one_step")[0]
    assert (one_step.root / "gradebook.db").read_text() == "not a database"


@pytest.mark.parametrize(
    ("when", "understood"),
    [
        (["2026-10-05 11:59 PM Europe/Paris"], "23:59:00 (UTC+02:00), which is 2026-10-05 21:59:00 UTC."),
        (["2026-10-05", "23:59", "-07:00"], "23:59:00 (UTC-07:00), which is 2026-10-06 06:59:00 UTC."),
        (["2026-10-05 23:59 UTC"], "23:59:00 UTC."),
    ],
)
def test_due_says_what_it_understood_and_shows_it_later(autograder, one_step, when, understood):
    assert "has no due date" in autograder("due", "one_step")[1]
    assert autograder("due", "one_step", *when) == (0, f"one_step is due on Monday 5 October 2026 at {understood}\n")
    with one_step.open().gradebook() as gradebook:
        stored = gradebook.find_assignment("one_step").duedate
    assert f"{stored:%H:%M:%S} UTC." in understood
    assert autograder("due", "one_step")[1].endswith(f"{stored:%-d %B %Y at %H:%M:%S} UTC.\n")


def test_due_goes_by_the_zone_that_the_course_names(autograder, one_step):
    one_step.configure('c.Exchange.timezone = "Asia/Kolkata"')
    said = autograder("due", "one_step", "2026-10-05 23:59")[1]
    assert "(UTC+05:30), which is 2026-10-05 18:29:00 UTC" in said
    assert autograder("due", "one_step")[1] == said


def test_outside_a_course(autograder, one_step):
    (one_step.root / "nbgrader_config.py").unlink()
    assert "is not a course" in autograder("grade", "one_step")[0]


def test_preview_shows_that_students_numbers_and_solutions(autograder):
    variant = answer_key("one_step").variant("s1")
    code, printed = autograder("preview", "one_step", " S1")
    assert code == 0
    assert f"given.x = {variant.given.x.tolist()}" in printed
    assert "own_w_next = [{:g}, {:g}]".format(*variant.answer("own_w_next")) in printed
    assert "lost_factor_2 gives [0.2, -0.1]" in printed
