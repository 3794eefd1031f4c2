"""A fresh trusted process: takes a WorkerSettings, then grades one Task after another."""

import gc
import os
import resource
import sys
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

import msgspec
import psutil

from autograder.errors import CourseError
from autograder.grading.authored import AuthoredExaminer
from autograder.grading.examiner import Examiner
from autograder.grading.ordinary import OrdinaryExaminer
from autograder.grading.worker_messages import Refusal, Task, WorkerSettings
from autograder.limits import MB
from autograder.sandbox.confine import die_with_parent
from autograder.sandbox.process import SandboxFailure


def _serve(connection: Connection, authored: type[AuthoredExaminer], ordinary: type[OrdinaryExaminer]) -> None:
    settings = msgspec.msgpack.decode(connection.recv_bytes(), type=WorkerSettings)
    # A reference that stands in for a student's function is called with the student's arguments.
    room = psutil.Process().memory_info().vms + (2048 + settings.limits.memory_mb) * MB
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (room, resource.getrlimit(resource.RLIMIT_AS)[1]))

    def grade_each(examiner: Examiner[Any]) -> None:
        gc.freeze()  # or each full collection would walk all of sympy and pytest
        gc.enable()
        while True:
            task = msgspec.msgpack.decode(connection.recv_bytes(), type=Task)
            connection.send_bytes(msgspec.msgpack.encode(examiner.answer(task)))

    kind = ordinary if settings.manifest.ordinary else authored
    with closing(kind(settings)) as examiner:
        try:
            examiner.when_ready(partial(grade_each, examiner))
        except (CourseError, SandboxFailure) as error:
            connection.send_bytes(msgspec.msgpack.encode(Refusal(str(error))))
            connection.recv_bytes()


def main(
    authored: type[AuthoredExaminer] = AuthoredExaminer, ordinary: type[OrdinaryExaminer] = OrdinaryExaminer
) -> None:
    die_with_parent()
    with suppress(EOFError, ConnectionError):
        _serve(Connection(int(sys.argv[1])), authored, ordinary)
    sys.stdout.flush()
    os._exit(0)  # unloading sympy takes longer than grading ten notebooks
