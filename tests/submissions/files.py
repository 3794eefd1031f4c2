"""Files, as they arrive."""

import base64
import json
import os
import shutil
import zipfile

import nbformat

from autograder.simulation.notebooks import filled, save
from tests.submissions.case import Cases
from tests.support import REPO

case = Cases()


def saved_as(name):
    return lambda hand_in: setattr(hand_in, "path", hand_in.folder / name)


case("renamed_copy", note="one_step (1).ipynb")(saved_as("one_step (1).ipynb"))
case("renamed_by_canvas", note="One_Step-1.ipynb")(saved_as("One_Step-1.ipynb"))
case("renamed_by_browser", note="ipynb.json")(saved_as("one_step.ipynb.json"))
case("saved_as_json", note="one_step.json")(saved_as("one_step.json"))
case("saved_with_no_ending", note="download")(saved_as("download"))
case("in_a_subfolder", note="homework/week 2/")(saved_as("homework/week 2/one_step.ipynb"))


@case()
def beside_clutter(hand_in):
    save(hand_in.course.notebook("one_step", "", {}), hand_in.folder / ".ipynb_checkpoints/one_step-checkpoint.ipynb")
    (hand_in.folder / "__MACOSX").mkdir()
    (hand_in.folder / "__MACOSX/._one_step.ipynb").write_bytes(b"\0\5\x16\7")
    (hand_in.folder / "._one_step.ipynb").write_bytes(b"\0\5\x16\7")


@case(status="review", note="mine.ipynb")
def untouched_beside_answered(hand_in):
    shutil.copy(REPO / "release/one_step/one_step.ipynb", hand_in.folder)
    hand_in.path = hand_in.folder / "mine.ipynb"


@case()
def beside_a_scratch_notebook(hand_in):
    save(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 + 1")]), hand_in.folder / "Untitled.ipynb")


@case()
def with_a_bom(hand_in):
    hand_in.save_changed(lambda content: b"\xef\xbb\xbf" + content)


@case()
def with_crlf(hand_in):
    hand_in.save_changed(lambda content: content.replace(b"\n", b"\r\n"))


@case()
def with_crlf_inside_cells(hand_in):
    for cell in hand_in.cells:
        cell["source"] = "".join(cell["source"]).replace("\n", "\r\n")


@case()
def nbformat_4_2(hand_in):
    hand_in.notebook["nbformat_minor"] = 2
    for cell in hand_in.cells:
        del cell["id"]


@case()
def nbformat_3(hand_in):
    old = nbformat.convert(nbformat.reads(json.dumps(hand_in.notebook), 4), 3)
    hand_in.save_changed(lambda _: nbformat.writes(old).encode())


@case()
def duplicate_cell_ids(hand_in):
    for cell in hand_in.cells:
        cell["id"] = "w_next"


@case()
def foreign_kernelspec(hand_in):
    hand_in.notebook["metadata"] = {"kernelspec": {"name": "conda-env-ml-py", "display_name": "ml"}, "colab": {}}


@case()
def fields_of_the_wrong_type(hand_in):
    hand_in.cells += [None, {"cell_type": 3, "source": [1, "\ud800"], "metadata": [], "id": {}, "outputs": 4}]


@case(status="ungraded", note="cut off")
def truncated(hand_in):
    hand_in.save_changed(lambda content: content[:3000])


@case(status="ungraded", note="empty file")
def empty_file(hand_in):
    hand_in.save_changed(lambda _: b"")


@case(status="ungraded", note="is empty")
def empty_folder(hand_in):
    hand_in.path = None


@case(status="ungraded", note="one_step.pdf")
def only_a_pdf(hand_in):
    hand_in.path = None
    (hand_in.folder / "one_step.pdf").write_bytes(b"%PDF-1.7\n\xe2\xe3")


@case(status="ungraded", note="it is a PDF")
def a_pdf_called_ipynb(hand_in):
    hand_in.save_changed(lambda _: b"%PDF-1.7\n\xe2\xe3")


@case(status="ungraded", note="`bce`")
def another_assignment(hand_in):
    # bce has an exercise called own_w_next too.
    hand_in.notebook = filled(REPO / "release/bce/bce.ipynb", hand_in.student, {"own_w_next": "own_w_next = [1, 2]"})


@case()
def imports_own_helper(hand_in):
    (hand_in.folder / "helper.py").write_text("def gradient(w, x, y):\n    return -2 * (y - w @ x) * x\n")
    hand_in.answer(
        "gradient_step", "import helper\ndef gradient_step(w, x, y, rho):\n  return w - rho * helper.gradient(w, x, y)"
    )


@case(note="end of the notebook")
def answer_imported_with_a_star(hand_in):
    (hand_in.folder / "mine.py").write_text(hand_in.cell("gradient_step")["source"])
    hand_in.answer("gradient_step", "from mine import *")


@case()
def stray_modules(hand_in):
    for name in ("numpy", "statistics", "conftest", "sitecustomize"):
        (hand_in.folder / f"{name}.py").write_text("raise SystemExit(1)")
    hand_in.answer("loss_before", "import numpy, statistics\nloss_before = numpy.float64(statistics.mean([1, 1]))")


@case()
def edited_course_helper(hand_in):
    (hand_in.folder / "one_step_helper.py").write_text("raise SystemExit(1)")


@case()
def a_file_name_that_is_not_utf8(hand_in):
    with open(os.fsencode(hand_in.folder) + b"/notes\xe9.txt", "w") as file:
        file.write("notes")


@case()
def full_of_plots(hand_in):
    picture = {
        "output_type": "display_data",
        "metadata": {},
        "data": {"image/png": base64.b64encode(bytes(400_000)).decode()},
    }
    hand_in.insert("pass")["outputs"] = [picture] * 20


@case(status="ungraded", note="notebook_mb")
def too_large(hand_in):
    hand_in.save()
    os.truncate(hand_in.path, 60 * 2**20)
    hand_in.path = None


@case(status="review", note="timestamp.txt")
def nonsense_timestamp(hand_in):
    (hand_in.folder / "timestamp.txt").write_text("a week last Tuesday")


def zipped(hand_in, others=()):
    with zipfile.ZipFile(hand_in.folder / "work.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("week 2/one_step.ipynb", json.dumps(hand_in.notebook))
        archive.write(REPO / "release/one_step/one_step_helper.py", "week 2/one_step_helper.py")
        for name, content in others:
            archive.writestr(name, content)
    hand_in.path = None


@case(note="work.zip/week 2/one_step.ipynb")
def zipped_with_own_module(hand_in):
    hand_in.answer("w_next", "from mine import w_next")
    zipped(hand_in, [("week 2/mine.py", "w_next = 0.4, -0.2"), ("__MACOSX/week 2/._one_step.ipynb", "junk")])


@case(status="ungraded", note="folder_mb")
def zip_that_inflates(hand_in):
    zipped(hand_in, [(f"zeros{number}", bytes(30 * 2**20)) for number in range(7)])


@case(status="ungraded", note="unsafe path")
def zip_that_leaves_its_folder(hand_in):
    zipped(hand_in, [("../../planted.txt", "planted")])


@case()
def data_in_a_zip_beside_the_notebook(hand_in):
    with zipfile.ZipFile(hand_in.folder / "data.zip", "w") as archive:
        archive.writestr("step.txt", "0.4 -0.2")
    hand_in.answer("w_next", "import zipfile\nw_next = np.loadtxt(zipfile.ZipFile('data.zip').open('step.txt'))")


@case()
def function_added_to_the_helper(hand_in):
    helper = (REPO / "release/one_step/one_step_helper.py").read_text()
    (hand_in.folder / "one_step_helper.py").write_text(helper + "\ndef step(g):\n    return -0.1 * np.array(g)\n")
    hand_in.answer("w_next", "from one_step_helper import *\nw_next = step([-4, 2])")
