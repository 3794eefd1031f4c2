"""The notebooks, each alone in an empty folder, in real kernels that do not have this package."""

import json
import subprocess
import sysconfig
import venv
from pathlib import Path

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

from autograder.model.manifest import CARRIER_ID
from autograder.simulation.notebooks import filled
from tests.student.desk import code_cells
from tests.submissions.answers import SLIPS
from tests.support import ASSIGNMENTS, REPO, answer_key, right_answers

NOT_ON_A_STUDENTS_MACHINE = ("autograder", "gradient_descent", "nbgrader", "scipy", "sklearn", "msgspec", "pytest")


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    venv.create(folder / "venv", symlinks=True)
    [packages] = folder.glob("venv/lib/*/site-packages")
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if entry.suffix != ".pth" and not any(name in entry.name for name in NOT_ON_A_STUDENTS_MACHINE):
            (packages / entry.name).symlink_to(entry)
    python = str(folder / "venv/bin/python")
    assert subprocess.run([python, "-c", "import autograder"], cwd=folder, capture_output=True).returncode == 1
    (folder / "python3").mkdir()
    spec = {
        "argv": [python, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "",
        "language": "python",
    }
    (folder / "python3/kernel.json").write_text(json.dumps(spec))
    return KernelSpecManager(kernel_dirs=[str(folder)])


def execute(notebook, kernels, folder, **options):
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=kernels)
    client = NotebookClient(nbformat.reads(json.dumps(notebook), 4), km=manager, timeout=300, **options)
    return {cell.id: cell.get("outputs", []) for cell in client.execute(cwd=str(folder), cleanup_kc=True).cells}


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_solved_release_runs_alone_and_passes_its_checks(assignment, kernels, tmp_path):
    released = REPO / "release" / assignment / f"{assignment}.ipynb"
    outputs = execute(filled(released, "s1", right_answers(assignment, "s1", style=3)), kernels, tmp_path)
    everything = [output for each in outputs.values() for output in each]
    assert [output.text for output in everything if output.get("name") == "stderr"] == []
    assert [output.text for output in everything if "Careful" in output.get("text", "")] == []
    assert any("image/png" in output.get("data", {}) for output in everything)
    assert all(outputs[f"test_{name}"][0].text[0] in "✓○" for name in answer_key(assignment).exercises)
    assert [path.name for path in tmp_path.iterdir()] == answer_key(assignment).assignment.files


def test_checks_follow_what_happens_in_the_cells(kernels, tmp_path):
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

    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code, _ in sitting])
    outputs = execute(notebook, kernels, tmp_path, allow_errors=True).values()
    for (code, expected), shown in zip(sitting, outputs, strict=True):
        if expected is not None:
            texts = [text for each in shown for text in each.get("traceback") or [each.get("text") or str(each.data)]]
            assert len(texts) == bool(expected) and "".join(texts).count(expected) == 1, (code[:200], texts)
