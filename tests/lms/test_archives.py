import stat
import struct
import zipfile

import pytest

from autograder.errors import CourseError
from tests.lms.classroom import NOTEBOOK, ONE, TWO, handin
from tests.lms.downloads import Handin, canvas_zip, moodle_zip, write_zip

FOLDER = f"{ONE.name}_101_assignsubmission_file"


def assert_refused(room, cause):
    with pytest.raises(CourseError, match=cause):
        room.collect(room.zip)
    assert not (room.root / "submitted").exists()


@pytest.mark.parametrize("name", [f"{FOLDER}/../../x.py", f"/{FOLDER}/x.py", f"{FOLDER}\\..\\x.py", "C:\\x.py"])
def test_an_unsafe_path_refuses_the_whole_zip(room, name):
    room.enrol(ONE)
    write_zip(room.zip, {f"{FOLDER}/{NOTEBOOK}": "work", name: "x"})
    assert_refused(room, "unsafe path")


def test_a_link_is_refused(room):
    link = zipfile.ZipInfo(f"{FOLDER}/{NOTEBOOK}")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(room.zip, "w") as archive:
        archive.writestr(link, "elsewhere")
    assert_refused(room, "is a link")


@pytest.mark.parametrize("limit", ["archive_mb", "archive_files"])
def test_an_oversized_zip_is_refused(room, limit):
    room.configure(f"c.Autograder.limits = {{'{limit}': 1}}")
    write_zip(room.zip, {f"{FOLDER}/{name}": bytes(2**20) for name in "ab"})
    assert_refused(room, limit)


def test_an_understated_size_is_not_believed(room):
    room.configure("c.Autograder.limits = {'archive_mb': 1}")
    honest = write_zip(room.zip, {f"{FOLDER}/{NOTEBOOK}": bytes(5_000_000)}).read_bytes()
    room.zip.write_bytes(honest.replace(struct.pack("<I", 5_000_000), struct.pack("<I", 10)))
    assert_refused(room, "damaged")


def test_a_method_that_cannot_be_bounded_is_refused(room):
    with zipfile.ZipFile(room.zip, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr(f"{FOLDER}/{NOTEBOOK}", "work")
    assert_refused(room, "compressed as no LMS does")


def test_a_wrong_file_is_named(room):
    assert_refused(room, "does not exist")
    room.zip.write_bytes(moodle_zip(room.zip, [handin(ONE)]).read_bytes()[:-30])
    assert_refused(room, "not a zip")
    write_zip(room.zip, {"notes.txt": "x"})
    assert_refused(room, "not a Moodle or Canvas download.*notes.txt")


@pytest.mark.parametrize("download", [moodle_zip, canvas_zip])
def test_a_students_own_timestamp_and_secret_do_not_count(room, download):
    room.enrol(ONE)
    files = {NOTEBOOK: "work", "timestamp.txt": "2001-01-01 00:00:00 UTC", "submission_secret.txt": "x"}
    room.collect(download(room.zip, [Handin(ONE, files)]))
    assert [path.name for path in room.folder("sim1").iterdir()] == [NOTEBOOK]


def test_one_students_odd_names_stop_nobody(room):
    room.enrol(ONE, TWO)
    odd = Handin(ONE, {"a": "file", "a/b": "under a file", "x" * 300: "long", NOTEBOOK: "work"})
    room.collect(moodle_zip(room.zip, [odd, handin(TWO)]))
    assert room.work() == {"sim1": "work", "sim2": "work of sim2"}
    assert room.said.count("was left out") == 2


@pytest.mark.parametrize("download", [moodle_zip, canvas_zip])
@pytest.mark.parametrize("name", [f"{TWO.name}_102_assignsubmission_file_x.ipynb", "x_7002_1_x.ipynb", "LATE_1_2_x"])
def test_a_files_own_name_does_not_change_whose_it_is(room, download, name):
    room.enrol(ONE, TWO)
    room.set_due("2026-10-05 22:00:00 UTC")
    assert room.collect(download(room.zip, [Handin(ONE, {name: "work"})])).new == ["sim1"]
    assert [path.name for path in room.folder("sim1").iterdir()] == [name]
