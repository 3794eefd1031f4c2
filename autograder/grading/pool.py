"""Worker processes behind concurrent.futures: each thread of the executor tends one of them."""

import os
import signal
import subprocess
import threading
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from multiprocessing.connection import Pipe

import msgspec

from autograder.errors import CourseError
from autograder.grading.worker_messages import Explained, Graded, Refusal, Task, WorkerSettings
from autograder.sandbox.fork_protocol import REPEATABLE, python_running

_TRIES = 2
_FEW_TASKS = 4  # fewer are not worth the start of one more worker
Reply = Graded | Explained


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self, module: str, settings: bytes) -> None:
        self.connection, theirs = Pipe()
        with theirs:
            self.process = subprocess.Popen(
                python_running(module, theirs.fileno()),
                stdin=subprocess.DEVNULL,
                stdout=2,  # an author's print must not end up among the JSON lines
                pass_fds=[theirs.fileno()],
                env=os.environ | REPEATABLE,
                start_new_session=True,
            )
        with suppress(OSError):
            self.connection.send_bytes(settings)

    def answer(self, task: Task) -> Reply | Refusal:
        self.connection.send_bytes(msgspec.msgpack.encode(task))
        return msgspec.msgpack.decode(self.connection.recv_bytes(), type=Reply | Refusal)

    def kill(self) -> None:
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.connection.close()
        self.process.wait()


def run_in_parallel(
    module: str, settings: WorkerSettings, tasks: Sequence[Task], jobs: int | None
) -> Generator[tuple[Task, Reply | None], None, None]:
    """Yields as each is done. None stands for a task that a worker died on twice."""
    encoded, workers, own = msgspec.msgpack.encode(settings), list[_Worker](), threading.local()
    stopping, jobs = threading.Event(), jobs or min(all_cores(), 1 + len(tasks) // _FEW_TASKS)

    def answer(task: Task) -> tuple[Task, Reply | None]:
        for _ in range(_TRIES):
            if stopping.is_set():
                break
            if getattr(own, "worker", None) is None:
                own.worker = _Worker(module, encoded)
                workers.append(own.worker)
            try:
                reply = own.worker.answer(task)
            except (EOFError, OSError):
                own.worker = None
                continue
            if isinstance(reply, Refusal):
                raise CourseError(reply.reason)
            return task, reply
        return task, None

    waiting, running = deque(tasks), set[Future[tuple[Task, Reply | None]]]()
    with ThreadPoolExecutor(jobs) as executor:
        try:
            while waiting or running:
                # Only a few tasks are queued at a time, so that finished notebooks do not pile up in memory.
                while waiting and len(running) < 8 * jobs:
                    running.add(executor.submit(answer, waiting.popleft()))
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BaseException:
            stopping.set()
            for worker in workers:
                worker.kill()
            wait(running)
            raise
        finally:
            # Before the threads end: a worker dies with the thread that started it.
            for worker in workers:
                worker.close()
