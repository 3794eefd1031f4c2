"""The notebooks, each alone in an empty folder, in real kernels that do not have this package."""

import os
import signal
import subprocess
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

import nbformat
import pytest
from jupyter_client import BlockingKernelClient, write_connection_file

from autograder.model.manifest import CARRIER_ID
from autograder.simulation.notebooks import filled
from tests.preloaded import Preloaded
from tests.student.desk import code_cells
from tests.submissions.answers import SLIPS
from tests.support import ASSIGNMENTS, REPO, answer_key, right_answers

NOT_ON_A_STUDENTS_MACHINE = ("autograder", "gradient_descent", "nbgrader", "scipy", "sklearn", "msgspec", "pytest")
# The figure, which pyplot does not know of, has the fonts loaded.
LIBRARIES = """
import io, ipykernel.kernelapp, ipykernel.debugger, matplotlib.pyplot, numpy, sympy
figure = matplotlib.figure.Figure()
figure.subplots().set_title("$w_1$")
figure.savefig(io.BytesIO())
"""
UNCROPPED = "--InlineBackend.print_figure_kwargs={'bbox_inches': None}"  # or each figure is laid out twice


@pytest.fixture(scope="module")
def execute(tmp_path_factory):
    """Runs cells of code in a new kernel, and gives the outputs of each."""
    folder = tmp_path_factory.mktemp("student")
    venv.create(folder / "venv", symlinks=True)
    [packages] = folder.glob("venv/lib/*/site-packages")
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if entry.suffix != ".pth" and not any(name in entry.name for name in NOT_ON_A_STUDENTS_MACHINE):
            (packages / entry.name).symlink_to(entry)
    python = str(folder / "venv/bin/python")
    assert subprocess.run([python, "-c", "import autograder"], cwd=folder, capture_output=True).returncode == 1
    backend = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}  # as the kernel sets it

    def run(cells, cwd):
        file, _ = write_connection_file(str(folder / "kernel.json"), ip="127.0.0.1")
        client = BlockingKernelClient(connection_file=file)
        client.load_connection_file()
        with kernels.running(
            packages / "ipykernel_launcher.py", "-f", file, UNCROPPED, cwd=cwd, log=folder / "log"
        ) as kernel:
            client.start_channels(hb=False)
            try:
                client.wait_for_ready(300)
                shown = [outputs_of(code, client) for code in cells]
                client.shutdown(reply=True, timeout=300)
            except BaseException:
                os.kill(kernel, signal.SIGKILL)
                raise
            finally:
                client.stop_channels()
        return shown

    with closing(Preloaded(python, LIBRARIES, os.environ | backend)) as kernels:
        yield run


def outputs_of(code, client):
    messages = []
    client.execute_interactive(code, timeout=300, allow_stdin=False, stop_on_error=False, output_hook=messages.append)
    shown = ("stream", "display_data", "execute_result", "error")
    outputs = []
    for output in (nbformat.v4.output_from_msg(each) for each in messages if each["msg_type"] in shown):
        # A kernel flushes on a timer, which may fall within one print. Jupyter joins the pieces too.
        if outputs and output.output_type == "stream" and outputs[-1].get("name") == output.name:
            outputs[-1].text += output.text
        else:
            outputs.append(output)
    return outputs


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_solved_release_runs_alone_and_passes_its_checks(assignment, execute, tmp_path):
    released = REPO / "release" / assignment / f"{assignment}.ipynb"
    cells = filled(released, "s1", right_answers(assignment, "s1", style=3))["cells"]
    codes = {cell["id"]: "".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"}
    outputs = dict(zip(codes, execute(codes.values(), tmp_path), strict=True))
    everything = [output for each in outputs.values() for output in each]
    assert [output for output in everything if output.output_type == "error"] == []
    assert [output.text for output in everything if output.get("name") == "stderr"] == []
    assert [output.text for output in everything if "Careful" in output.get("text", "")] == []
    assert any("image/png" in output.get("data", {}) for output in everything)
    assert all(outputs[f"test_{name}"][0].text[0] in "✓○" for name in answer_key(assignment).exercises)
    assert [path.name for path in tmp_path.iterdir()] == answer_key(assignment).assignment.files


def test_checks_follow_what_happens_in_the_cells(execute, tmp_path):
    """One sitting: each line is a cell, and what it should show."""
    cells, key = code_cells("one_step"), answer_key("one_step")
    (tmp_path / "one_step_helper.py").write_text("raise SystemExit('the file was preferred')")
    (tmp_path / "mine.py").write_text("")
    old_python = f"import sys\nreal, sys.version_info = sys.version_info, (3, 9, 1)\n{cells[CARRIER_ID]}"
    sitting = [
        (old_python, "needs Python 3.10 or later, and this is Python 3.9."),
        (f"sys.version_info = real\n{cells[CARRIER_ID]}", ""),
        (cells["student"], ""),
        (cells["setup"], "Type your student ID"),
        ("loss_before = 1\ncheck('loss_before')", "Type your student ID"),
        (f"student_id = 's1'\n{cells['setup']}", "given.x"),
        (cells[CARRIER_ID], ""),
        (cells["setup"], "given.x"),
        ("needs('w_next')\ndraw_step(w_next)", "uses your `w_next`. Mend that first"),
        ("import mine, math, one_step_helper", ""),
        ("import tqdm\nloss_before = 1", "imports `tqdm`"),
        (cells["test_loss_before"], "imports `tqdm`"),
        ("w1, w2 = 0.4, -0.2", ""),
        (key.right("partials", "s1"), ""),
        (cells["test_partials"], "✓ It agrees"),
        ("w_next = [0.4, -0.2]\nraise NotImplementedError()", None),
        (cells["test_w_next"], "○ w_next = [0.4, -0.2]"),
    ]
    # Jupyter itself would print the traceback of a figure that fails only as it is drawn.
    undrawable = "lambda: (plt.figure().suptitle('$x^$'), plt.show())"
    sitting.append((f"one_step_helper._lesson.guarded({undrawable})()", "This picture cannot be drawn"))
    for stale in ("w_next = [0.4 -0.2", "w_next = [0.4,\n  1 / 0]", "nothing\nw_next = [1, 2]"):
        sitting += [(stale, None), (cells["test_w_next"], "still holds an older answer")]
    slips = [(exercise, source, cause) for exercise, source, _, cause in SLIPS.values()]
    slips += [(name, key.mistaken(name, "s1", "lost_factor_2"), "factor 2") for name in ("partials", "gradient_step")]
    for exercise, source, cause in slips:
        sitting += [(source, None), (cells[f"test_{exercise}"], cause)]

    outputs = execute([code for code, _ in sitting], tmp_path)
    for (code, expected), shown in zip(sitting, outputs, strict=True):
        if expected is not None:
            texts = [text for each in shown for text in each.get("traceback") or [each.get("text") or str(each.data)]]
            assert len(texts) == bool(expected) and "".join(texts).count(expected) == 1, (code[:200], texts)
