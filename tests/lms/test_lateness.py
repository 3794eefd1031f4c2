from datetime import datetime, timedelta

import pytest

from autograder.course.times import in_utc, time_zone, wall_time
from autograder.errors import CourseError
from tests.lms.classroom import ASSIGNMENT, ONE, TWO, handin
from tests.lms.downloads import canvas_zip, moodle_sheet, moodle_zip, read_csv, write_csv

DUE = datetime(2026, 10, 5, 22)  # midnight in Paris
SECOND, DAY = timedelta(seconds=1), timedelta(days=1)


@pytest.mark.parametrize(
    "text",
    [
        "Monday, 5 October 2026, 3:04 PM",
        "Monday, October 5, 2026, 3:04\u202fpm",
        "5 October 2026, 3:04 PM",
        "lundi 5 octobre 2026, 15:04",
        "lundi 5 octobre 2026, 15 h 04",
        "Montag, 5. Oktober 2026, 15:04",
        "lunes, 5 de octubre de 2026, 3:04 p. m.",
        "segunda-feira, 5 out. 2026, 15:04",
        "maanantaina 5. lokakuuta 2026, 15.04",
        "poniedziałek, 5 października 2026, 15:04",
        "ponedjeljak, 5. listopada 2026., 15:04",
        "понедельник, 5 октября 2026, 15:04",
        "2026年 10月 5日(月曜日) 15:04",
        "2026년 10월 5일, 월요일, 오후 3:04",
        "2026-10-05 15:04:00",
    ],
)
def test_moodles_times_in_many_languages(text):
    assert wall_time(text) == datetime(2026, 10, 5, 15, 4)


def test_midnight_and_noon():
    assert wall_time("Monday, 5 October 2026, 12:04 AM").hour == 0
    assert wall_time("Monday, 5 October 2026, 12:04 PM").hour == 12
    assert wall_time("måndag, 5 oktober 2026, 12:04 fm").hour == 0


@pytest.mark.parametrize("text", ["05/10/2026 15:04", "5 October 2026", "31 June 2026, 10:00", "2026-10-05 25:00"])
def test_a_time_without_a_single_reading(text):
    assert wall_time(text) is None


@pytest.mark.parametrize("text", ["2026-10-05T15:04:00Z", "2026-10-05 15:04 UTC", "2026-10-05 15:04+02:00"])
def test_a_time_in_utc_or_with_an_offset_is_not_read_in_the_instructors_zone(text):
    assert wall_time(text) is None


def test_an_hour_that_the_clocks_repeat_is_read_in_the_students_favour():
    assert in_utc(datetime(2026, 10, 25, 2, 30), time_zone("Europe/Paris")) == datetime(2026, 10, 25, 0, 30)


def from_moodle(room, handins, timezone="Europe/Paris", language="en", **options):
    sheet = moodle_sheet(room.sheet, handins, language=language)
    return room.collect(moodle_zip(room.zip, handins), sheet=sheet, timezone=timezone, **options)


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_the_worksheets_times_are_stored_in_utc(room, language):
    room.set_due(DUE)
    handins = [handin(ONE, at=datetime(2026, 10, 5, 23, 59)), handin(TWO, at=datetime(2026, 10, 6, 0, 1))]
    assert from_moodle(room, handins, language=language).late == ["sim2"]
    assert (room.folder("sim1") / "timestamp.txt").read_text() == "2026-10-05 21:59:00.000000 UTC"
    assert "Due 2026-10-06 00:00 CEST" in room.said


def test_without_a_zone_nobody_is_late_and_both_commands_say_so(room):
    room.set_due(DUE)
    from_moodle(room, [handin(ONE, at=datetime(2026, 10, 5, 23, 59))], timezone=None)
    assert room.stamp("sim1") is None
    assert "--timezone" in room.said
    room.mark("sim1", 8)
    room.export()
    assert "--timezone" in room.said


def test_a_wrong_zone_can_be_corrected_and_a_bare_collect_keeps_the_time(room):
    handins = [handin(ONE, at=datetime(2026, 10, 5, 23))]
    from_moodle(room, handins, "Asia/Tokyo")
    from_moodle(room, handins)
    room.collect(room.zip)
    assert room.stamp("sim1") == datetime(2026, 10, 5, 21)
    with pytest.raises(CourseError, match="not a time zone"):
        from_moodle(room, handins, "Paris")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_extension_in_moodle_counts_even_if_granted_afterwards(room, language):
    room.set_due(DUE)
    assert from_moodle(room, [handin(ONE, at=DUE + DAY)], language=language).late == ["sim1"]
    handins = [
        handin(ONE, at=DUE + DAY, extended_to=DUE + 2 * DAY),
        handin(TWO, at=DUE + 2 * DAY, extended_to=DUE + DAY),
    ]
    assert from_moodle(room, handins, language=language).late == ["sim2"]
    done = room.collect(room.zip)
    assert (done.late, done.untimed, room.stamp("sim1")) == (["sim2"], [], None)


@pytest.mark.parametrize(
    ("language", "status"),
    [
        ("en", "Submitted for grading - Extension granted until: Thursday, 8 October 2026, 11:59 PM -  - "),
        ("en", "Submitted for grading - Graded - Extension granted until: Thursday, 8 October 2026, 11:59 PM"),
        ("en", "Submitted for grading\nGraded\nExtension granted until: Thursday, 8 October 2026, 11:59 PM\n"),
        ("en", "Compiled (not submitted) - Extension granted until: 8 October 2026 - 11:59 PM - Released - -"),
        ("fr", "Remis pour évaluation - Prolongation accordée jusqu’au\xa0: jeudi 8 octobre 2026, 23:59 -  - "),
        ("fr", "Zur Bewertung abgegeben - Verlängert bis: Donnerstag, 8. Oktober 2026, 23:59 -  - "),
        ("fr", "Lähetetty - Lisäaikaa myönnetty torstaina 8. lokakuuta 2026, 23.59 asti -  - "),
        ("ja", "評定のために提出済み - 次の日時まで延長が許可されました: 2026年 10月 8日(木曜日) 23:59 -  - "),
        ("ja", "已繳交 - 寬延繳交日期到：2026年 10月 8日(週四) 下午 11:59 -  - "),
    ],
)
def test_an_extension_is_found_however_the_status_ends(room, language, status):
    room.set_due(DUE)
    handins = [
        handin(ONE, at=datetime(2026, 10, 8, 23, 59), status=status),
        handin(TWO, at=datetime(2026, 10, 9), status=status),
    ]
    assert from_moodle(room, handins, language=language).late == ["sim2"]


@pytest.mark.parametrize(
    ("language", "ending"),
    [
        ("en", "Extension granted until: 08/10/26, 23:59"),
        ("en", "Extension granted until: 8 October 2026"),
        ("en", "Extension granted until: Thursday"),
        ("fr", "ขยายเวลาถึง: 8 ตุลาคม 2569, 23:59"),
        ("fr", "مهلت تحویل تا ۱۶ مهر ۱۴۰۵، ۲۳:۵۹ تمدید شده است"),
    ],
)
def test_an_extension_that_cannot_be_read_stops_the_collecting(room, language, ending):
    room.set_due(DUE)
    with pytest.raises(CourseError, match="no single reading"):
        from_moodle(room, [handin(ONE, at=DUE + DAY, status=f"Submitted - {ending} -  - ")], language=language)
    assert (room.work(), room.roster()) == ({}, {})


@pytest.mark.parametrize(
    ("language", "status"),
    [("en", "Submitted for grading - 1 day 22 hours late -  - "), ("fr", "Remis - En retard de 1 h 10 min -  - ")],
)
def test_a_disagreement_with_moodles_own_verdict_is_told(room, language, status):
    room.set_due(DUE)
    handins = [handin(ONE, at=DUE + 2 * DAY, status=status), handin(TWO, at=datetime(2026, 10, 5, 23))]
    assert from_moodle(room, handins, language=language).notes == []
    from_moodle(room, handins, "America/New_York", language)
    assert "sim2: Late here, but not in Moodle" in room.said
    room.set_due(DUE + 9 * DAY)
    from_moodle(room, handins, language=language)
    assert "sim1: Late in Moodle, but not here" in room.said


@pytest.mark.parametrize("headers", [("Allow submissions from", "Due date", "Cut-off date"), ("Dès", "Dû", "Limite")])
def test_an_override_in_moodle_counts_as_an_extension(room, headers):
    room.set_due(DUE)
    handins = [handin(ONE, at=DUE + DAY), handin(TWO, at=DUE + DAY)]
    rows = read_csv(moodle_sheet(room.sheet, handins, language="fr"))
    dates = [headers, ("", "8 octobre 2026, 23:59", ""), ("", "6 octobre 2026, 00:00", "9 octobre 2026, 00:00")]
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    write_csv(room.sheet, [[*row[:4], *own, *row[4:]] for row, own in zip(table, dates, strict=True)])
    assert room.collect(moodle_zip(room.zip, handins), sheet=room.sheet, timezone="Europe/Paris").late == ["sim2"]


def test_only_changed_files_get_a_later_time(room):
    from_moodle(room, [handin(ONE, at=DUE - DAY)], "UTC")
    from_moodle(room, [handin(ONE, at=DUE + DAY)], "UTC")
    assert room.stamp("sim1") == DUE - DAY
    from_moodle(room, [handin(ONE, "better", at=DUE + DAY)], "UTC")
    assert room.stamp("sim1") == DUE + DAY


def test_canvass_flag_is_the_least_lateness_and_on_time_has_no_time(room):
    room.enrol(ONE, TWO)
    room.set_due(DUE)
    assert room.collect(canvas_zip(room.zip, [handin(ONE), handin(TWO, late=True)])).late == ["sim2"]
    assert (room.stamp("sim1"), room.stamp("sim2")) == (None, DUE + SECOND)


def test_an_old_flag_does_not_follow_a_due_date_that_moves(room):
    room.enrol(ONE)
    room.set_due(DUE)
    room.collect(canvas_zip(room.zip, [handin(ONE, late=True)]))
    room.set_due(DUE + DAY)
    assert room.collect(room.zip).late == []
    assert room.collect(room.zip, replace=True).late == ["sim1"]


def test_a_flag_collected_before_the_due_date_was_set_is_not_lost(room):
    room.enrol(ONE)
    room.collect(canvas_zip(room.zip, [handin(ONE, late=True)]))
    assert "set a due date" in room.said
    room.set_due(DUE)
    room.mark("sim1", 8)
    room.export()
    assert "sim1: LATE in Canvas" in room.said
    assert room.collect(room.zip).late == ["sim1"]


def test_a_flag_that_canvas_withdraws_leaves_the_gradebook_too(room):
    room.enrol(ONE)
    room.set_due(DUE)
    room.collect(canvas_zip(room.zip, [handin(ONE, late=True)]))
    room.mark("sim1", 8)
    room.collect(canvas_zip(room.zip, [handin(ONE)]))
    with room.open().gradebook() as gradebook:
        assert (room.stamp("sim1"), gradebook.find_submission(ASSIGNMENT, "sim1").timestamp) == (None, None)
