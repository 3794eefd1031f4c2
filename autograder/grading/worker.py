"""A fresh trusted process: takes a Briefing, then grades one Task after another."""

import gc
import os
import resource
import sys
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec
import psutil

from autograder.assignment.loading import Assignment
from autograder.errors import CourseError
from autograder.grading.examiner import Examiner
from autograder.grading.order import Briefing, Refusal, Task
from autograder.limits import MB
from autograder.marking.graders import Graders, with_graders
from autograder.sandbox.confine import die_with_parent


def _serve(connection: Connection) -> None:
    briefing = msgspec.msgpack.decode(connection.recv_bytes(), type=Briefing)
    # A reference that stands in for a student's function is called with the student's arguments.
    room = psutil.Process().memory_info().vms + (2048 + briefing.limits.memory_mb) * MB
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (room, resource.getrlimit(resource.RLIMIT_AS)[1]))

    def grade_each(graders: Graders) -> None:
        examiner.prepare(graders)
        gc.freeze()  # or each full collection would walk all of sympy and pytest
        while True:
            task = msgspec.msgpack.decode(connection.recv_bytes(), type=Task)
            connection.send_bytes(msgspec.msgpack.encode(examiner.grade(task.student, Path(task.folder))))

    with closing(Examiner(briefing)) as examiner:
        try:
            with_graders(Assignment(Path(briefing.authored)), grade_each)
        except CourseError as error:
            connection.send_bytes(msgspec.msgpack.encode(Refusal(str(error))))
            connection.recv_bytes()


def main() -> None:
    die_with_parent()
    with suppress(EOFError, ConnectionError):
        _serve(Connection(int(sys.argv[1])))
    sys.stdout.flush()
    os._exit(0)  # unloading sympy takes longer than grading ten notebooks


if __name__ == "__main__":
    main()
