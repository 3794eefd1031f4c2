"""Starts fork servers as forks of one process that has loaded only what a fork server loads.

A fork of the test's own process is four times the size, and each submission would pay for that again.
"""

import gc
import json
import os
import signal
import socket
import sys
import traceback
from contextlib import suppress
from functools import cache
from io import BytesIO


@cache
def loaded_server():
    import IPython.core.completer  # noqa: F401
    import matplotlib.pyplot as plt

    from autograder.sandbox import confine, fork_server

    confine.why_unavailable()
    fork_server.warm_sympy_up()
    plt.switch_backend("agg")
    plt.plot([0, 1])
    plt.savefig(BytesIO())
    plt.close()
    gc.freeze()
    return fork_server


def reap(*_):
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def become_server(folder, environment, control, stdin, stderr, lifeline):
    try:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for standard, descriptor in ((0, stdin), (2, stderr)):
            os.dup2(descriptor, standard)
            os.close(descriptor)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
        sys.argv[1:] = [str(control)]
        os.write(lifeline, str(os.getpid()).encode())
        loaded_server().main()
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def main():
    """Until an empty request."""
    gc.disable()
    signal.signal(signal.SIGCHLD, reap)
    requests = socket.socket(fileno=int(sys.argv[1]))
    while (request := socket.recv_fds(requests, 2**16, 4))[0]:
        details, descriptors, _, _ = request
        loaded_server()
        if os.fork() == 0:
            requests.close()
            become_server(*json.loads(details), *descriptors)
        for each in descriptors:
            os.close(each)
    os._exit(0)


if __name__ == "__main__":
    main()
