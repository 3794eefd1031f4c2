"""The notebooks, in real kernels, in an environment that does not have this package."""

import json
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

from autograder.simulation.notebooks import filled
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


def execute(notebook, assignment, kernels, folder, **options):
    shutil.copy(REPO / "release" / assignment / f"{assignment}_helper.py", folder)
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=kernels)
    client = NotebookClient(nbformat.reads(json.dumps(notebook), 4), km=manager, timeout=300, **options)
    return {cell.id: cell.get("outputs", []) for cell in client.execute(cwd=str(folder), cleanup_kc=True).cells}


def assert_clean(outputs, assignment):
    everything = [output for each in outputs.values() for output in each]
    assert [output.text for output in everything if output.get("name") == "stderr"] == []
    assert any("image/png" in output.get("data", {}) for output in everything)
    assert all(outputs[f"test_{name}"][0].text.startswith("✓") for name in answer_key(assignment).exercises)


def released(assignment):
    return REPO / "release" / assignment / f"{assignment}.ipynb"


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_the_source_notebook_runs_clean(assignment, kernels, tmp_path):
    notebook = json.loads((REPO / "source" / assignment / f"{assignment}.ipynb").read_text())
    assert_clean(execute(notebook, assignment, kernels, tmp_path), assignment)


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_a_solved_release_passes_its_checks(assignment, kernels, tmp_path):
    notebook = filled(released(assignment), "s1", right_answers(assignment, "s1", style=3))
    assert_clean(execute(notebook, assignment, kernels, tmp_path), assignment)


def test_the_visible_checks_name_causes(kernels, tmp_path):
    cells = {cell["id"]: "".join(cell["source"]) for cell in json.loads(released("one_step").read_text())["cells"]}
    key = answer_key("one_step")
    slips = [(exercise, source, cause) for exercise, source, _, cause in SLIPS.values()]
    slips += [(name, key.mistaken(name, "s1", "lost_factor_2"), "factor 2") for name in ("partials", "gradient_step")]
    sources = {"student": cells["student"], "blank": cells["setup"], "named": "student_id = 's1'\n" + cells["setup"]}
    for number, (exercise, source, _) in enumerate(slips):
        sources |= {f"forget{number}": f"globals().pop({exercise!r}, 0)", f"answer{number}": source}
        sources[f"check{number}"] = cells[f"test_{exercise}"]
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(text, id=key) for key, text in sources.items()]
    )
    outputs = execute(notebook, "one_step", kernels, tmp_path, allow_errors=True)
    assert "Type your student ID" in outputs["blank"][-1].evalue
    for number, (_, _, cause) in enumerate(slips):
        [[message]] = [each.traceback for each in outputs[f"check{number}"] if each.output_type == "error"]
        assert cause in message
