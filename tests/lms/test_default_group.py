"""Moodle gives all who are in no group one submission, which any of them can replace."""

from datetime import datetime

import pytest

from autograder.errors import CourseError
from tests.lms.classroom import ASSIGNMENT, NOTEBOOK, ONE, THREE, TWO
from tests.lms.downloads import participant_id, read_csv, write_zip
from tests.lms.test_group_downloads import exported, from_moodle, groups

PAIR = {"Pair_7_assignsubmission_file/": "pair's"}
SINCE_4_1 = PAIR | {"Groupe par défaut_assignsubmission_file/": "whose?"}
BEFORE_4_1 = {
    f"Pair-{ONE.name}_101_assignsubmission_file_/": "pair's",
    f"Default group-{TWO.name}_102_assignsubmission_file_/": "whose?",
    f"Default group-{THREE.name}_103_assignsubmission_file_/": "whose?",
}
GROUPS = ("Pair", "Default group", "Default group")


def by_member(*groups):
    """The folders before 4.1, and the worksheet's column."""
    people = zip(groups, (ONE, TWO, THREE), strict=True)
    return {f"{name}-{each.name}_{participant_id(each)}_assignsubmission_file_/": name for name, each in people}, groups


@pytest.mark.parametrize("folders", [SINCE_4_1, BEFORE_4_1])
def test_nobody_has_its_marks_or_a_zero_until_the_instructor_says_whose_it_is(room, folders):
    from_moodle(room, folders, GROUPS)
    assert room.work() == {"sim1": "pair's"} and room.kept("unmatched") == ["whose?"] and not room.kept("earlier")
    assert "--match 0=STUDENT" in room.said
    room.mark("sim1", 8)
    assert exported(room) == {"sim1": "8.0", "sim2": "", "sim3": ""}

    room.collect(room.zip, sheet=room.sheet, timezone="UTC", match={"0": "sim3"})
    assert not room.collect(room.zip, sheet=room.sheet).unmatched
    assert room.work() == {"sim1": "pair's", "sim3": "whose?"} and room.stamp("sim3") == datetime(2026, 10, 5, 12)
    room.mark("sim3", 5)
    assert exported(room) == {"sim1": "8.0", "sim2": "0.0", "sim3": "5.0"}
    assert [bool(row["Grade"]) for row in read_csv(room.export(sheet=room.sheet))] == [True, False, True]


def test_a_match_can_be_corrected_and_is_for_those_files_only(room):
    def matched(students):
        room.collect(room.zip, sheet=room.sheet, match={"0": students})
        return room.work()

    from_moodle(room, {"Default group_assignsubmission_file/": "first"}, GROUPS)
    with pytest.raises(CourseError, match="add --sheet"):
        room.collect(write_zip(room.zip.with_name("later.zip"), {"Pair_102_assignsubmission_file/a": ""}))
    assert matched("sim2, sim3") == {"sim2": "first", "sim3": "first"} and groups(room) == [["sim2", "sim3"]]
    assert matched("sim2") == {"sim2": "first"}
    # The file's name is its student's to choose.
    from_moodle(room, PAIR | {"Default group_assignsubmission_file/Pair_7_assignsubmission_file_": "second"}, GROUPS)
    assert room.work() == {"sim1": "pair's", "sim2": "first"} and room.kept("unmatched") == ["second"]
    for students, cause in (("sim1", "has other work"), ("sim9", "not in the worksheet")):
        with pytest.raises(CourseError, match=cause):
            matched(students)
    assert matched("sim3")["sim2"] == "first" and next(room.folder("sim3").glob(f"*{NOTEBOOK}")).read_text() == "second"


@pytest.mark.parametrize("name", ["Grupa domyślna", "默认小组"])
def test_in_another_language_the_instructor_is_asked_for_its_name_once(room, name):
    download = by_member("Lions", name, name)
    with pytest.raises(CourseError, match=f"one of .*'{name}'.* Add --default-group NAME"):
        from_moodle(room, *download, language="fr")
    with pytest.raises(CourseError, match=r"no folder .* 'Grupa'"):
        from_moodle(room, *download, language="fr", default_group="Grupa")
    assert room.work() == {}
    from_moodle(room, *download, language="fr", default_group=name)
    from_moodle(room, *download, language="fr")
    room.mark("sim1", 8)
    assert exported(room) == {"sim1": "8.0", "sim2": "", "sim3": ""} and room.kept("unmatched") == [name]
    room.collect(room.zip, sheet=room.sheet, match={"0": "sim3"})
    assert room.work() == {"sim1": "Lions", "sim3": name}


def test_that_all_groups_are_real_is_remembered_for_those_names_and_can_be_corrected(room):
    from_moodle(room, *by_member("Groupe A", "TP 2", "TP 2"), language="fr")
    assert groups(room) == [["sim1"], ["sim2", "sim3"]]
    download = by_member("Groupe A", "Oletusryhmä", "Oletusryhmä")
    from_moodle(room, *download, language="fr", default_group="none")
    assert len(from_moodle(room, *download, language="fr").unchanged) == 3
    with pytest.raises(CourseError, match=r"one of 'Lions'\. "):
        from_moodle(room, *by_member("Lions", "Oletusryhmä", "Oletusryhmä"), language="fr")
    room.mark("sim2", 8)
    from_moodle(room, *download, language="fr", default_group="Oletusryhmä")
    assert room.work() == {"sim1": "Groupe A"} and room.auto_scores(ASSIGNMENT) == {}


@pytest.mark.parametrize("first", ["Pair", "Oletusryhmä"])
def test_a_worksheet_in_another_language_than_the_zip_gives_nobody_its_work(room, first):
    folders, _ = by_member(first, "Oletusryhmä", "Oletusryhmä")
    with pytest.raises(CourseError, match=r"who is in the group 'Oletusryhmä-.* in its language"):
        from_moodle(room, folders, GROUPS)
