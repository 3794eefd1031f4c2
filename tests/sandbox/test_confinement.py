"""The policy itself, for root and for an ordinary user. It uses only what Landlock had in Linux 5.13."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from autograder.errors import CourseError
from autograder.grading.whole_class import grade_class
from autograder.sandbox import confine
from autograder.sandbox.readable import PACKAGE, readable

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
    "make a folder outside": lambda path: os.mkdir(f"{path}.folder"),
    "make a folder that cannot be listed": lambda path: os.mkdir(folder / "scratch/folder", 0o300),
    "make a fifo": lambda path: os.mkfifo(folder / "scratch/fifo"),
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


def can_read(path, *hidden):
    return any(path.resolve().is_relative_to(each) for each in readable(hidden)[0])


def test_a_venv_inside_the_course_is_readable_and_the_course_is_not():
    course = Path(sys.prefix).parent
    assert can_read(Path(pytest.__file__), course)
    assert not any(can_read(secret, course) for secret in (course / "gradebook.db", PACKAGE / "stock"))


def test_no_copy_of_this_package_is_readable(tmp_path, monkeypatch):
    """As under conda, whose lib/ can hold the packages of several Pythons."""
    copies = ["lib/python3.13/site-packages", "lib/python3/dist-packages", "lib/tool/lib/python3.9/site-packages"]
    for folder in (*copies, "target", "checkout"):
        (tmp_path / folder / "autograder").mkdir(parents=True)
    for file in ("target/library-1.dist-info", "lib/libm.so", "checkout/answers.py"):
        (tmp_path / file).touch()
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sys, "path", [str(tmp_path / "target"), str(tmp_path / "checkout"), *sys.path])
    assert can_read(tmp_path / "lib/libm.so") and can_read(tmp_path / "target/library-1.dist-info")
    assert not any(can_read(tmp_path / folder / "autograder") for folder in (*copies, "target", "checkout"))
    assert not can_read(tmp_path / "checkout/answers.py")


@pytest.mark.cold
def test_libraries_on_the_path_or_linked_can_be_imported_and_nothing_beside_them_read(one_step, tmp_path):
    files = ["loose/plain.py", "loose/diary.txt", "cache/a/linked/__init__.py", "cache/a/linked/deep/part.py"]
    for file in (*files, "cache/b/whole/__init__.py", "cache/other.txt", "target/linked-1.dist-info/RECORD"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text("STEP = 0.4, -0.2")
    (tmp_path / "target/linked/deep").mkdir(parents=True)
    for file in ("linked/__init__.py", "linked/deep/part.py"):
        (tmp_path / "target" / file).symlink_to(tmp_path / "cache/a" / file)
    (tmp_path / "target/whole").symlink_to(tmp_path / "cache/b/whole")
    (tmp_path / "target/leak.py").symlink_to(one_step.root / "assignments/one_step/solution.py")
    answers = {name: f"from {name} import STEP as w_next" for name in ("plain", "linked.deep.part", "whole")}
    for number, file in enumerate(("loose/diary.txt", "cache/other.txt", "target/leak.py")):
        answers[f"snoop{number}"] = f"w_next = open({str(tmp_path / file)!r}).read() and (0.4, -0.2)"
    for student, answer in answers.items():
        one_step.submit("one_step", student, {"w_next": answer})
    path = os.pathsep.join(str(each) for each in (tmp_path / "loose", tmp_path / "target", one_step.root))
    lines = one_step.run("autograder", "grade", "one_step", "--json", PYTHONPATH=path).stdout.splitlines()
    verdicts = {each["student"]: each["exercises"]["w_next"]["verdict"] for each in map(json.loads, lines)}
    assert verdicts == {student: "unmarked" if "snoop" in student else "right" for student in answers}


@pytest.mark.parametrize(("release", "cause"), [("4.4.0", "gVisor"), ("5.14.0-427.el9.x86_64", "switched off")])
def test_the_kernels_age_is_blamed_only_where_it_is_old(release, cause):
    reason = confine._why_no_landlock(release)
    assert cause in reason
    assert ("5.13 or later" in reason) == (release == "4.4.0")


def test_grading_refuses_where_there_is_no_confinement(one_step, monkeypatch):
    one_step.submit("one_step", "s1")
    monkeypatch.setattr("autograder.grading.preparation.why_unavailable", lambda: "it needs Linux")
    with pytest.raises(CourseError, match=r"it needs Linux.*c\.Autograder\.unconfined = True"):
        grade_class(one_step.open(), "one_step")
    assert not (one_step.root / "autograded").exists()
    one_step.configure("c.Autograder.unconfined = True")
    assert grade_class(one_step.open(), "one_step").results["s1"].score == 15
