import unicodedata
from dataclasses import replace

import pytest

from autograder.errors import CourseError
from tests.lms.classroom import ASSIGNMENT, NOTEBOOK, ONE, OTHER_ASSIGNMENT, THREE, TWO, handin
from tests.lms.downloads import canvas_sheet, canvas_zip, moodle_sheet, moodle_zip, write_zip

NAMESAKE = replace(TWO, last=ONE.last)
BOTH = {"sim1": "work of sim1", "sim2": "work of sim2"}
LMSS = [(moodle_zip, moodle_sheet), (canvas_zip, canvas_sheet)]


@pytest.mark.parametrize(
    "prefix",
    [
        unicodedata.normalize("NFD", f"{ONE.name}_101_assignsubmission_file/"),
        "Eleve Simulee 1_101_assignsubmission_file/",
        "SIMULÉE 1 Élève_101_assignsubmission_file/",
        "simulee1eleve_7001_5_",
        "simule1lve_7001_5_",
    ],
)
def test_a_name_in_any_spelling(room, prefix):
    room.enrol(ONE, TWO)
    assert room.collect(write_zip(room.zip, {prefix + NOTEBOOK: "work"})).new == ["sim1"]


def test_a_last_name_of_two_words_that_moodle_gave_whole(room):
    room.enrol(replace(ONE, first="Élève Simulée", last="1"), TWO)
    assert room.collect(write_zip(room.zip, {"simulee1eleve_7001_5_" + NOTEBOOK: "work"})).new == ["sim1"]


@pytest.mark.parametrize(("download", "sheet"), LMSS)
def test_namesakes_wait_for_the_sheet(room, download, sheet):
    room.enrol(ONE, NAMESAKE)
    handins = [handin(ONE), handin(NAMESAKE)]
    room.collect(download(room.zip, handins))
    assert (room.work(), room.kept("unmatched")) == ({}, list(BOTH.values()))
    assert "could be sim1 or sim2" in room.said and "--sheet" in room.said
    room.collect(room.zip, sheet=sheet(room.sheet, handins))
    assert (room.work(), room.kept("unmatched")) == (BOTH, [])
    assert room.collect(room.zip).unchanged == ["sim1", "sim2"]


def test_two_accounts_with_one_students_name_are_both_held_back(room):
    room.enrol(ONE)
    assert len(room.collect(moodle_zip(room.zip, [handin(ONE), handin(NAMESAKE)])).unmatched) == 2


def test_a_participant_id_says_nothing_in_another_assignment(room):
    room.add_student("sim3", lms_user_id="101")
    handins = [handin(ONE), handin(TWO)]
    room.collect(moodle_zip(room.zip, handins), sheet=moodle_sheet(room.sheet, handins), enrol=True)
    room.collect(moodle_zip(room.zip, handins, first_id=101), OTHER_ASSIGNMENT)
    assert room.work() == room.work(OTHER_ASSIGNMENT) == BOTH


def test_a_canvas_user_is_known_after_a_change_of_name(room):
    room.enrol(ONE)
    room.collect(canvas_zip(room.zip, [handin(ONE)]))
    assert room.collect(canvas_zip(room.zip, [handin(replace(ONE, last="Renamed"))]), OTHER_ASSIGNMENT).new == ["sim1"]
    assert room.roster() == {"sim1": (ONE.email, "7001")}


def test_a_rosters_lms_id_that_is_not_canvass_raises_a_doubt(room):
    room.enrol(ONE)
    room.add_student("sim2", first_name=TWO.first, last_name=TWO.last, lms_user_id="7001")
    assert list(room.collect(canvas_zip(room.zip, [handin(ONE)])).unmatched.values()) == ["could be sim1 or sim2"]


@pytest.mark.parametrize(("download", "sheet", "lms_id"), [(*LMSS[0], None), (*LMSS[1], "7001")])
def test_a_sheet_fills_an_empty_roster_and_adds_who_joins_later(room, download, sheet, lms_id):
    room.collect(download(room.zip, [handin(ONE)]), sheet=sheet(room.sheet, [handin(ONE), handin(TWO)]))
    assert room.roster()["sim1"] == (ONE.email, lms_id)
    everyone = [handin(ONE), handin(TWO), handin(THREE)]
    assert room.collect(download(room.zip, everyone), sheet=sheet(room.sheet, everyone)).enrolled == ["sim3"]


def test_a_stranger_is_not_enrolled_while_they_could_be_someone_on_the_roster(room):
    room.add_student("s1", first_name="Test", last_name="Spelling")
    room.collect(moodle_zip(room.zip, [handin(ONE)]), sheet=moodle_sheet(room.sheet, [handin(ONE)]))
    assert list(room.roster()) == ["s1"]
    assert "--match 101=STUDENT" in room.said
    room.collect(room.zip, match={"101": "s1"})
    assert room.collect(moodle_zip(room.zip, [handin(ONE)], first_id=200), OTHER_ASSIGNMENT).new == ["s1"]


def test_a_namesake_with_another_address_is_not_taken_for_the_student(room):
    room.enrol(ONE)
    room.collect(moodle_zip(room.zip, [handin(NAMESAKE)]), sheet=moodle_sheet(room.sheet, [handin(NAMESAKE)]))
    assert room.work() == {}
    assert "another e-mail address" in room.said


@pytest.mark.parametrize(("download", "account"), [(moodle_zip, "101"), (canvas_zip, "7001")])
def test_a_corrected_match_takes_the_work_and_its_marks_along(room, download, account):
    room.enrol(ONE, TWO)
    room.collect(download(room.zip, [handin(ONE)]))
    room.mark("sim1", 8)
    room.collect(room.zip, match={account: "sim2"})
    assert room.work() == {"sim2": "work of sim1"}
    assert room.auto_scores(ASSIGNMENT) == {}
    assert room.collect(room.zip).unchanged == ["sim2"]


def test_anonymous_canvas_submissions_are_matched_by_hand(room):
    room.enrol(ONE)
    room.set_due("2026-10-05 22:00:00 UTC")
    assert room.collect(canvas_zip(room.zip, [handin(ONE, late=True)], anonymous=True)).unmatched
    assert room.collect(room.zip, match={"anon_x7001": "sim1"}).late == ["sim1"]
    assert room.roster()["sim1"] == (ONE.email, None)


def test_another_assignments_zip_replaces_nothing(room):
    room.enrol(ONE)
    room.collect(moodle_zip(room.zip, [handin(ONE)]))
    room.collect(moodle_zip(room.zip, [handin(ONE, "the essay")], first_id=200))
    assert room.work() == {"sim1": "work of sim1"}
    assert "another assignment's zip" in room.said


def test_wrong_sheets_and_matches_are_refused(room):
    handins = [handin(ONE), handin(TWO)]
    moodle_zip(room.zip, handins)
    for first_id in (101, 200):
        with pytest.raises(CourseError, match="another assignment's worksheet"):
            room.collect(room.zip, sheet=moodle_sheet(room.sheet, handins, first_id))
    with pytest.raises(CourseError, match="is from Canvas"):
        room.collect(room.zip, sheet=canvas_sheet(room.sheet, handins))
    with pytest.raises(CourseError, match="'typo' is not on the roster"):
        room.collect(room.zip, match={"101": "typo"})
    assert (room.roster(), room.work()) == ({}, {})
