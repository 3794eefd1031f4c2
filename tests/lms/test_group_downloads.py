"""Group assignments, and the decisions that bear on an LMS."""

import zipfile
from datetime import datetime

import pytest
from msgspec.structs import replace

from autograder.cli import decide
from autograder.course.lms_folder import lms_groups
from autograder.course.results import Place, load_stored, save_stored
from autograder.course.scores import read_scores
from autograder.errors import CourseError
from tests.lms.classroom import ASSIGNMENT, NOTEBOOK, ONE, THREE, TWO, handin
from tests.lms.downloads import (
    Handin,
    canvas_groups,
    canvas_sheet,
    canvas_zip,
    moodle_sheet,
    read_csv,
    simulated,
    with_groups,
    write_zip,
)

EVERYONE = [Handin(each, at=datetime(2026, 10, 5, 12)) for each in (ONE, TWO, THREE)]
# The groups' ids are also those of two participants, who are in the other group.
SINCE_4_1 = {"Pair AB_103_assignsubmission_file/": "pair's", "Pair 2_101_assignsubmission_file/": "third's"}
BEFORE_4_1 = {
    f"Pair AB-{ONE.name}_101_assignsubmission_file_/": "pair's",
    f"Pair AB-{TWO.name}_102_assignsubmission_file_/": "pair's",
    f"Pair 2-{THREE.name}_103_assignsubmission_file_/": "third's",
}


def from_moodle(room, folders, groups=("Pair A/B", "Pair A/B", "Pair_2"), language="en", **options):
    archive = write_zip(room.zip, {folder + NOTEBOOK: text for folder, text in folders.items()})
    sheet = with_groups(moodle_sheet(room.sheet, EVERYONE, language=language), groups)
    return room.collect(archive, sheet=sheet, timezone="UTC", **options)


def groups(room):
    return sorted(map(sorted, lms_groups(room.open(), ASSIGNMENT)))


@pytest.mark.parametrize(("folders", "language"), [(SINCE_4_1, "fr"), (BEFORE_4_1, "en")])
def test_each_member_of_a_moodle_group_has_its_work(room, folders, language):
    from_moodle(room, folders, language=language)
    assert room.work() == {"sim1": "pair's", "sim2": "pair's", "sim3": "third's"}
    assert groups(room) == [["sim1", "sim2"], ["sim3"]]
    assert room.stamp("sim2") == datetime(2026, 10, 5, 12)


def test_a_groups_id_is_never_taken_for_a_participants(room):
    from_moodle(room, SINCE_4_1)
    with pytest.raises(CourseError, match="add --sheet"):
        room.collect(room.zip)
    with pytest.raises(CourseError, match="who is in the group 'Pair 2'"):
        from_moodle(room, SINCE_4_1, ("Pair A/B", "Pair A/B", "Renamed"))
    from_moodle(room, SINCE_4_1, ("Pair A/B", "Default group", "Pair_2"))
    assert room.work() == {"sim1": "pair's", "sim3": "third's"} and room.kept("earlier") == ["pair's"]


def with_canvas_ids(room):
    for each in (ONE, TWO, THREE):
        room.add_student(each.login, first_name=each.first, last_name=each.last, lms_user_id=str(each.canvas_id))


def second_under(room, name, third="simulee3eleve"):
    return write_zip(room.zip, {f"{name}_7002_50_{NOTEBOOK}": "second's", f"{third}_7003_49_{NOTEBOOK}": "third's"})


def exported(room):
    return {row["student_id"]: row["score"] for row in read_csv(room.export(missing_as_zero=True))}


def why_no_zero(room):
    """For sim1, who has no upload."""
    course = room.open()
    with course.gradebook() as gradebook:
        return read_scores(course, gradebook, ASSIGNMENT, ["sim1"], missing_as_zero=True)["sim1"].why_not_final


@pytest.mark.parametrize("has_sheet", [False, True])
def test_a_canvas_partner_has_no_zero_while_the_group_is_unknown(room, tmp_path, has_sheet):
    with_canvas_ids(room)
    sheet = canvas_sheet(room.sheet, EVERYONE) if has_sheet else None
    # The first comes again, since it must not be learnt as the student's name.
    for name in ("pair1", "", "simulee2", "simulee2eleveandfriends", "elevesimulee2", "pair1"):
        room.collect(second_under(room, name), sheet=sheet)
        assert f"may be a group's: {name!r} (sim2)." in room.said and f"{name!r} is a group" in why_no_zero(room)
    room.mark("sim2", 8)
    room.mark("sim3", 5)
    assert exported(room) == {"sim1": "", "sim2": "8.0", "sim3": "5.0"} and "--groups" in room.said

    with pytest.raises(CourseError, match="in 'Lab 4', but the zip has their work under 'pair1'"):
        room.collect(room.zip, groups=canvas_groups(tmp_path / "g.csv", {ONE: "Lab 4", TWO: "Lab 4"}))
    listed = canvas_groups(tmp_path / "g.csv", {ONE: "Pair 1", TWO: "Pair 1", THREE: ""})
    room.collect(second_under(room, "pair1", third="elevesimulee3"), sheet=sheet, groups=listed)
    assert room.work() == {"sim1": "second's", "sim2": "second's", "sim3": "third's"}
    assert groups(room) == [["sim1", "sim2"]] and "may be a group's" not in room.said


@pytest.mark.parametrize("word", ["sheet", "match", "group"])
def test_a_student_whom_canvas_calls_otherwise_has_their_work_and_one_word_frees_the_zeros(room, monkeypatch, word):
    with_canvas_ids(room)
    room.collect(second_under(room, "simule2lve"))
    assert not why_no_zero(room)
    room.collect(second_under(room, "simulee2elo"))
    assert room.work() == {"sim2": "second's", "sim3": "third's"} and why_no_zero(room)
    if word == "sheet":
        room.collect(room.zip, sheet=canvas_sheet(room.sheet, [Handin(simulated(2, first="Élo"))]))
    elif word == "match":
        room.collect(room.zip, sheet=canvas_sheet(room.sheet, EVERYONE), match={"7002": "sim2"})
    else:
        monkeypatch.chdir(room.root)
        decide.group(ASSIGNMENT, ["sim2"])
    room.collect(room.zip)
    assert not why_no_zero(room) and "may be a group's" not in room.said


def test_a_roster_without_names_cannot_tell_a_canvas_group_from_a_student(room):
    room.add_student("sim1")
    room.add_student("sim2", lms_user_id="7002")
    room.collect(write_zip(room.zip, {f"pair1_7002_50_{NOTEBOOK}": ""}))
    assert "'pair1' is a group" in why_no_zero(room)


def test_members_whom_canvas_grades_one_by_one_share_an_attachment(room):
    room.enrol(ONE, TWO, THREE)
    names = ("simulee1eleve_7001_50", "simulee2eleve_7002_50", "simulee3eleve_7003_51")
    room.collect(write_zip(room.zip, {f"{name}_{NOTEBOOK}": "work" for name in names}))
    assert groups(room) == [["sim1", "sim2"]]


def test_a_penalty_by_the_day_waits_for_the_time_that_canvas_does_not_give(room, monkeypatch):
    def exported():
        room.mark("sim1", 8, written=2)
        return [row["One step (901)"] for row in read_csv(room.export(sheet=room.sheet))[2:]]

    monkeypatch.chdir(room.root)
    handins = [handin(ONE, late=True), Handin(TWO)]
    room.set_due("2026-10-05 12:00:00 UTC")
    room.collect(canvas_zip(room.zip, handins), sheet=canvas_sheet(room.sheet, handins))
    decide.late(per_day=10, grace_hours=1)
    decide.excuse(ASSIGNMENT, "sim2")
    assert exported() == ["", "EX"] and "autograder received" in room.said
    decide.received(ASSIGNMENT, "sim1", ["2026-10-07 15:00 Europe/Paris"])
    room.collect(room.zip)
    assert exported() == ["70.00", "EX"]


def test_a_groups_page_is_counted_once(room, monkeypatch):
    def write_pages(course, assignment, scores, log):
        for score in scores:
            course.feedback(assignment, score.student).mkdir(parents=True)
            (course.feedback(assignment, score.student) / f"{assignment}.html").write_text("page")

    from_moodle(room, SINCE_4_1)
    for student in ("sim1", "sim2", "sim3"):
        room.mark(student, 8)
        place = Place(("sim1", "sim2"), "sim1") if student != "sim3" else Place()
        save_stored(room.open(), ASSIGNMENT, replace(load_stored(room.open(), ASSIGNMENT, student), place=place))
    monkeypatch.setattr("autograder.lms.export.write_pages", write_pages)  # this room has no lesson to show
    room.export(feedback=True)
    with zipfile.ZipFile(room.root / "reports" / f"{ASSIGNMENT}-feedback.zip") as archive:
        assert len(archive.namelist()) == 2
    assert "feedback.zip: 2, for 3 students." in room.said
