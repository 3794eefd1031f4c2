"""The policy itself, for root and for an ordinary user. It uses only what Landlock had in Linux 5.13."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from autograder.errors import CourseError
from autograder.grading.run import grade_class
from autograder.sandbox import confine

NOBODY = 65534

# Each attempt runs in a fork of its own, on files that its user owns, and on a socket and a process of the test's.
PROBE = """
import ctypes, fcntl, json, os, resource, signal, socket, sys, time
from pathlib import Path
from autograder.sandbox.confine import Confinement

folder, user, confined = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "confined"
confinement = Confinement(folder / "scratch", [])
if user != os.getuid():
    os.setgid(user)
    os.setuid(user)
parent = os.getpid()
ATTEMPTS = {
    "read": lambda path: open(path).read(),
    "list": lambda path: os.listdir(folder),
    "append": lambda path: open(path, "a"),
    "create": lambda path: open(f"{path}.new", "w"),
    "truncate": lambda path: os.truncate(path, 0),
    "open to truncate": lambda path: os.open(path, os.O_RDONLY | os.O_TRUNC),
    "open to truncate with no access": lambda path: os.open(path, 3 | os.O_TRUNC),
    "delete": os.unlink,
    "move": lambda path: os.rename(path, folder / "scratch/moved"),
    "chmod": lambda path: os.chmod(path, 0o777),
    "chown": lambda path: os.chown(path, user, -1),
    "set times": lambda path: os.utime(path, (0, 0)),
    "make a folder": lambda path: os.mkdir(folder / "scratch/folder"),
    "make a fifo": lambda path: os.mkfifo(folder / "scratch/fifo"),
    "hide a file": lambda path: [open(folder / "scratch/hidden", "w"), os.unlink(folder / "scratch/hidden")],
    "nameless file": lambda path: os.open(folder / "scratch", os.O_TMPFILE | os.O_RDWR),
    "file in memory": lambda path: os.memfd_create("big"),
    "tcp": lambda path: socket.socket(),
    "udp": lambda path: socket.socket(type=socket.SOCK_DGRAM),
    "unix socket": lambda path: socket.socket(socket.AF_UNIX),
    "signal": lambda path: os.kill(parent, 0),
    "signal through a file": lambda path: fcntl.fcntl(0, fcntl.F_SETOWN, parent),
    "limit another process": lambda path: resource.prlimit(parent, resource.RLIMIT_CORE, (0, 0)),
    "read a process": lambda path: open(f"/proc/{parent}/status").read(),
    "fork": lambda path: os.fork() or os._exit(0),
    "exec": lambda path: os.execv("/bin/true", ["true"]),
    "leave the session": lambda path: os.setsid(),
    "use scratch": lambda path: (folder / "scratch/mine").write_text("mine"),
}
worked = []
for number, (name, attempt) in enumerate(ATTEMPTS.items()):
    path = folder / str(number)
    path.write_text("precious")
    if (pid := os.fork()) == 0:
        try:
            if confined:
                confinement.enter()
            attempt(path)
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(pid, 0)[1] == 0:
        worked.append(name)
print(json.dumps([worked, list(ATTEMPTS)]))
"""


def probe(user, mode):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scratch").mkdir()
        for each in (folder, f"{folder}/scratch"):
            os.chown(each, user, -1)
        command = [sys.executable, "-c", PROBE, folder, str(user), mode]
        return json.loads(subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True).stdout)


@pytest.mark.parametrize("user", [0, NOBODY] if os.getuid() == 0 else [os.getuid()])
def test_all_that_works_unconfined_fails_confined(user):
    worked, attempts = probe(user, "free")
    assert worked == attempts
    assert probe(user, "confined")[0] == ["use scratch"]


def test_a_venv_inside_the_course_is_readable_and_the_course_is_not():
    course = Path(sys.prefix).parent
    readable = [path for path, rights in confine._readable([course]) if rights & confine._READ_FILE]
    assert any(Path(pytest.__file__).resolve().is_relative_to(path) for path in readable)
    for secret in (course / "gradebook.db", confine.PACKAGE / "stock"):
        assert not any(secret.is_relative_to(path) for path in readable)


def test_grading_refuses_where_there_is_no_confinement(one_step, monkeypatch):
    one_step.submit("one_step", "s1")
    monkeypatch.setattr("autograder.grading.preparation.why_unavailable", lambda: "it needs Linux")
    with pytest.raises(CourseError, match=r"it needs Linux.*c\.Autograder\.unconfined = True"):
        grade_class(one_step.open(), "one_step")
    assert not (one_step.root / "autograded").exists()
    one_step.configure("c.Autograder.unconfined = True")
    assert grade_class(one_step.open(), "one_step").results["s1"].score == 15
