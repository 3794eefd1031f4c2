from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from nbgrader.api import SubmittedNotebook
from nbgrader.plugins import CsvExportPlugin

from autograder.errors import CourseError
from autograder.plugins.export import GradesExport
from tests.lms.classroom import ASSIGNMENT, ONE, THREE, TWO, handin
from tests.lms.downloads import Handin, canvas_sheet, canvas_zip, moodle_sheet, moodle_zip, read_csv, simulated

HANDINS = [handin(ONE), handin(TWO), Handin(THREE)]


def collect_and_mark(room, download=moodle_zip):
    """7.5 of 10, an ungraded submission, and none."""
    room.enrol(ONE, TWO, THREE)
    room.collect(download(room.zip, HANDINS))
    room.mark("sim1", 6, written=1.5)
    room.mark("sim2", None, written=None)


def scores(room, **options):
    return [row["score"] for row in read_csv(room.export(**options))]


def nbgrader_export(room, plugin=GradesExport, **options):
    course = room.open()
    with course.gradebook() as gradebook:
        plugin(config=course.config, to=str(room.root / "grades.csv"), **options).export(gradebook)
    return read_csv(room.root / "grades.csv")


def test_ungraded_is_empty_until_every_part_is_marked_by_hand(room):
    collect_and_mark(room)
    assert scores(room) == ["7.5", "", ""]
    assert "sim2: ungraded: Not JSON." in room.said and "sim3: no submission" in room.said
    assert scores(room, missing_as_zero=True) == ["7.5", "", "0.0"]
    room.mark("sim2", None, written=None, manual=5)
    assert scores(room)[1] == ""
    room.mark("sim2", None, written=0, manual=5)
    assert scores(room)[1] == "5.0"


def test_an_unmarked_written_answer_is_empty_and_a_real_zero_is_zero(room):
    collect_and_mark(room)
    room.mark("sim1", 8, written=None)
    room.mark("sim2", 0, written=0)
    assert scores(room)[:2] == ["", "0.0"]
    assert "sim1: an answer is still to be marked" in room.said


def test_work_that_grading_has_not_seen_is_empty(room):
    collect_and_mark(room)
    room.collect(moodle_zip(room.zip, [handin(ONE, "resubmitted"), handin(THREE)]))
    assert scores(room, missing_as_zero=True) == ["", "", ""]
    assert "sim1, sim3: not graded yet" in room.said
    room.mark("sim1", 8)
    (room.folder("sim1") / "timestamp.txt").write_text("2026-10-05 10:00:00 UTC")
    assert scores(room)[0] == ""


def test_nobody_gets_zero_while_a_submission_is_unmatched(room):
    collect_and_mark(room)
    room.collect(moodle_zip(room.zip, [handin(simulated(9))]))
    assert scores(room, missing_as_zero=True)[2] == nbgrader_export(room)[2]["score"] == ""


@pytest.mark.parametrize(("year", "score"), [(2001, "0.0"), (2999, "")])
def test_no_submission_is_not_zero_while_an_extension_runs(room, year, score):
    collect_and_mark(room)
    room.set_due(datetime(year, 1, 1))
    with room.open().gradebook() as gradebook, gradebook.db.no_autoflush:
        gradebook.add_submission(ASSIGNMENT, "sim3", extension=timedelta(days=2))
    assert scores(room, missing_as_zero=True)[2] == score


def test_manual_score_extra_credit_and_todays_penalty(room):
    room.enrol(ONE)
    room.configure("c.LateSubmissionPlugin.penalty_method = 'zero'")
    room.set_due(datetime(2026, 10, 5))
    room.collect(canvas_zip(room.zip, [handin(ONE, late=True)]))
    room.mark("sim1", 2, written=1, manual=4, extra=0.5, penalty=3)
    assert [(row["raw_score"], row["score"]) for row in nbgrader_export(room)] == [("5.5", "0.0")]
    room.set_due(datetime(2026, 10, 6))
    assert scores(room) == ["5.5"]
    with room.open().gradebook() as gradebook:
        assert gradebook.db.query(SubmittedNotebook.late_submission_penalty).all() == [(None,)]


def test_canvass_late_with_no_time_is_not_final(room):
    room.enrol(ONE)
    room.collect(canvas_zip(room.zip, [handin(ONE, late=True)]))
    room.mark("sim1", 8)
    assert scores(room) == ["8.0"]
    room.set_due(datetime(2026, 10, 5))
    assert scores(room) == [""]
    assert "LATE in Canvas" in room.said


@pytest.mark.parametrize(
    ("language", "delimiter", "column"),
    [("en", ",", "Grade"), ("en", ";", "Grade"), ("fr", ",", "Note"), ("ja", ";", "評点")],
)
def test_moodles_worksheet_is_filled_in_and_nothing_else_changes(room, language, delimiter, column):
    collect_and_mark(room)
    handins = [*HANDINS[:2], Handin(THREE, grade="3,50")]
    before = moodle_sheet(room.sheet, handins, maximum=25, language=language, delimiter=delimiter).read_bytes()
    rows = zip(read_csv(room.sheet, delimiter), ["18.75", "", "3.5"], strict=True)
    assert read_csv(room.export(sheet=room.sheet)) == [row | {column: grade} for row, grade in rows]
    assert room.sheet.read_bytes() == before


@pytest.mark.parametrize(("delimiter", "grade"), [(",", "75.00"), (";", "75,00")])
def test_canvass_gradebook_is_filled_in_and_nothing_else_changes(room, delimiter, grade):
    collect_and_mark(room, canvas_zip)
    canvas_sheet(room.sheet, [*HANDINS[:2], Handin(THREE, grade="EX")], delimiter=delimiter, encoding="utf-8-sig")
    expected = read_csv(room.sheet, delimiter)
    expected[2]["One step (901)"] = grade
    assert read_csv(room.export(sheet=room.sheet, missing_as_zero=True), delimiter) == expected


def test_extra_credit_is_cut_to_the_maximum_for_moodle_only(room):
    collect_and_mark(room)
    room.mark("sim1", 8, written=2, extra=1)
    assert read_csv(room.export(sheet=moodle_sheet(room.sheet, HANDINS)))[0]["Grade"] == "100.00"
    assert "110.00 was cut" in room.said
    assert read_csv(room.export(sheet=canvas_sheet(room.sheet, HANDINS)))[2]["One step (901)"] == "110.00"


def test_a_score_goes_only_to_the_account_that_earned_it(room):
    namesake = replace(simulated(4), last=ONE.last)
    room.enrol(ONE, TWO)
    room.collect(moodle_zip(room.zip, [handin(namesake), handin(TWO)]))
    room.mark("sim1", 8)
    rows = read_csv(room.export(sheet=moodle_sheet(room.sheet, [Handin(ONE), Handin(TWO), Handin(namesake)])))
    assert [row["Grade"] for row in rows] == ["", "", ""]
    assert "sim1: Scored 8, but no row" in room.said


def test_wrong_requests_write_nothing(room):
    with pytest.raises(CourseError, match="Nothing of one_step has been graded"):
        room.export()
    collect_and_mark(room)
    with pytest.raises(CourseError, match="another assignment's"):
        room.export(sheet=moodle_sheet(room.sheet, HANDINS, first_id=200))
    with pytest.raises(CourseError, match="would overwrite"):
        room.export(sheet=room.sheet, output=room.root / ".." / room.sheet.name)
    assert not list(room.root.glob("grades*"))


def test_names_stay_text_and_in_their_cells(room):
    odd = replace(ONE, first="=1+1", last='Simulée, "1"')
    room.enrol(odd)
    room.mark("sim1", 8)
    for rows in (read_csv(room.export()), nbgrader_export(room)):
        assert (rows[0]["first_name"], rows[0]["last_name"], rows[0]["score"]) == ("'=1+1", odd.last, "8.0")
    assert read_csv(room.export(sheet=moodle_sheet(room.sheet, [Handin(odd)])))[0]["Full name"] == f"'{odd.name}"


def test_nbgrader_export_differs_from_stock_only_in_the_ungraded_score(room):
    room.set_due(datetime(2026, 10, 5))
    collect_and_mark(room)
    expected = nbgrader_export(room, CsvExportPlugin)
    expected[1] |= {"raw_score": "", "late_submission_penalty": "", "score": ""}
    assert nbgrader_export(room) == expected
    assert nbgrader_export(room, student=["sim1"], assignment=[ASSIGNMENT]) == expected[:1]
    with pytest.raises(SystemExit, match="no assignment 'typo'"):
        nbgrader_export(room, assignment=["typo"])
