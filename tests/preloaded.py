"""Another venv's Python, which imports its large libraries once and runs each script in a fork."""

import gc
import json
import os
import runpy
import sys
from contextlib import contextmanager
from subprocess import PIPE, Popen


class Preloaded:
    """One script at a time."""

    def __init__(self, python, prelude, environment):
        command = [python, __file__, prelude]
        self._parent = Popen(command, env=environment, stdin=PIPE, stdout=PIPE, text=True)

    def close(self):
        self._parent.communicate()

    @contextmanager
    def running(self, script, *arguments, cwd, log):
        """Yields its process's id. At the end, waits for it, and fails unless it has succeeded."""
        print(json.dumps([cwd, log, script, *arguments], default=str), file=self._parent.stdin, flush=True)
        try:
            yield int(self._parent.stdout.readline())
        finally:
            code = int(self._parent.stdout.readline())
        assert code == 0, log.read_text()


def _wait_for_a_script():
    """Returns only in a fork."""
    for request in sys.stdin:
        if (child := os.fork()) == 0:
            return json.loads(request)
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    os._exit(0)


if __name__ == "__main__":
    del sys.path[0]  # this folder
    gc.disable()
    exec(sys.argv[1], {})
    gc.freeze()
    gc.enable()
    folder, log, *sys.argv = _wait_for_a_script()
    os.chdir(folder)
    with open(log, "w") as output, open(os.devnull) as nothing:
        for standard, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), standard)
    runpy.run_path(sys.argv[0], run_name="__main__")
