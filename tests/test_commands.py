"""Help, bad input, and the commands that only show things."""

import sys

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
            for command in ("build", "grade", "report", "export", "mutate")
        ),
        ("preview ../one_step s1", "no assignment"),
        ("collect one_step missing.zip", "missing.zip"),
        ("collect one_step nbgrader_config.py", "zip"),
        ("grade one_step", "Nobody has a submission"),
        ("waive one_step w_nxet", "no exercise 'w_nxet'"),
        ("extend one_step s1 --days 1", "no due date"),
        ("new one_step", "there already"),
        ("new ../outside", "cannot be an assignment's id"),
        ("init assignments", "not an empty folder"),
        ("init nbgrader_config.py/course", "Not a directory"),
        ("demo --folder assignments", "not an empty folder"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(autograder, one_step, arguments, cause):
    before = snapshot(one_step.root)
    message, _ = autograder(*arguments.split())
    assert cause in message
    assert "\n" not in message
    assert {k: v for k, v in snapshot(one_step.root).items() if k in before and k != "gradebook.db"} == {
        k: v for k, v in before.items() if k != "gradebook.db"
    }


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
