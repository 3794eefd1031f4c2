from datetime import datetime

import pytest

from tests.lms.classroom import NOTEBOOK, ONE, TWO, handin
from tests.lms.downloads import Handin, canvas_zip, moodle_zip, write_zip

LATER = datetime(2026, 11, 21)


@pytest.mark.parametrize("separator", ["/", "_/", "_"])
def test_every_layout_of_moodle(room, separator):
    room.enrol(ONE, TWO)
    room.collect(moodle_zip(room.zip, [handin(ONE), handin(TWO)], separator=separator))
    assert room.work() == {"sim1": "work of sim1", "sim2": "work of sim2"}


def test_a_download_that_was_unpacked_and_zipped_again(room):
    room.enrol(ONE)
    folder = f"Course-One step/{ONE.name}_101_assignsubmission_file"
    entries = {f"{folder}/week 1/{NOTEBOOK}": "work", f"__MACOSX/{folder}/._x": "", "Course-One step/notes.txt": ""}
    assert room.collect(write_zip(room.zip, entries)).strays == ["Course-One step/notes.txt"]
    assert (room.folder("sim1") / "week 1" / NOTEBOOK).read_text() == "work"


def test_canvas_takes_the_latest_upload_and_undoes_its_renaming(room):
    room.enrol(ONE)
    files = {"one_step-2.ipynb": "first", "one_step-10.ipynb": "second", "helper-1.py": "", "data-1.csv": ""}
    room.collect(canvas_zip(room.zip, [Handin(ONE, files)]))
    assert {path.name for path in room.folder("sim1").iterdir()} == {NOTEBOOK, "helper.py", "data-1.csv"}
    assert (room.work(), room.kept("earlier")) == ({"sim1": "second"}, ["first"])


@pytest.mark.parametrize(
    "name", ["simulée1élève_7001_text.html", f"{ONE.name}_101_assignsubmission_onlinetext/onlinetext.html"]
)
def test_typed_text_leaves_an_empty_folder_for_grading_to_report(room, name):
    room.enrol(ONE)
    room.collect(write_zip(room.zip, {name: "<p>See my e-mail</p>"}))
    assert list(room.folder("sim1").iterdir()) == []


def test_typed_text_does_not_displace_a_notebook(room):
    room.enrol(ONE)
    room.collect(canvas_zip(room.zip, [handin(ONE)]))
    room.collect(write_zip(room.zip, {"simulée1élève_7001_link.html": "<a>"}, LATER))
    assert room.work() == {"sim1": "work of sim1"}
    assert "no file of theirs" in room.said


@pytest.mark.parametrize("download", [moodle_zip, canvas_zip])
def test_collecting_twice_keeps_even_the_instructors_repair(room, download):
    room.enrol(ONE)
    room.collect(download(room.zip, [handin(ONE, "broken")]))
    (room.folder("sim1") / NOTEBOOK).write_text("repaired")
    assert room.collect(room.zip).unchanged == ["sim1"]
    assert (room.work(), room.kept("earlier")) == ({"sim1": "repaired"}, [])


@pytest.mark.parametrize(
    ("download", "later"), [(moodle_zip, {"at": LATER}), (canvas_zip, {"first_attachment": 60_000})]
)
def test_a_resubmission_replaces_but_an_older_download_does_not(room, download, later):
    room.enrol(ONE)
    room.collect(download(room.zip, [handin(ONE, "first")]))
    assert room.collect(download(room.zip, [handin(ONE, "second")], **later)).replaced == ["sim1"]
    room.collect(download(room.zip, [handin(ONE, "first")]))
    assert (room.work(), room.kept("earlier")) == ({"sim1": "second"}, ["first"])
    assert "older" in room.said
    room.collect(room.zip, replace=True)
    assert (room.work(), room.kept("earlier")) == ({"sim1": "first"}, ["first", "second"])


def test_a_folder_from_elsewhere_is_kept_when_replaced(room):
    room.enrol(ONE)
    room.folder("sim1").mkdir(parents=True)
    (room.folder("sim1") / NOTEBOOK).write_text("by e-mail")
    room.collect(moodle_zip(room.zip, [handin(ONE)]))
    assert room.kept("earlier") == ["by e-mail"]
    assert room.open().submitters("one_step") == ["sim1"]
