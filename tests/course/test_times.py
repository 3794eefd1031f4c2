"""Due dates and stamps are read rightly or not at all, and penalties follow from them."""

import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from autograder.course.course import Course
from autograder.course.deadlines import stamp_time, submitted_at
from autograder.course.times import due_time
from tests.lms.downloads import Handin, moodle_sheet, moodle_zip, read_csv, simulated
from tests.plugins.test_nbgrader_cycle import as_student, fetch_and_solve, reference_answers

BY_THE_DAY = """\
from nbgrader.plugins import BasePlugin

class ByTheDay(BasePlugin):
    def late_submission_penalty(self, student_id, score, total_seconds_late):
        return 1 + total_seconds_late // 86400
"""


def course_with(**exchange):
    return Course(CourseDirectory(), Config({"Exchange": exchange}))


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("2026-10-05 11:59 PM UTC", "10-05 23:59"),
        ("2026-10-05 12:00 a.m. UTC", "10-05 00:00"),
        ("2026-10-05 12:30pm Z", "10-05 12:30"),
        ("2026-10-05 23:59 PDT", "10-06 06:59"),
        ("2026-10-05 23:59 cest", "10-05 21:59"),
        ("2026-12-05 23:59 EST", "12-06 04:59"),
        ("2026-10-05 23:59 +0100", "10-05 22:59"),
        ("2026-10-05T23:59:00-03:30", "10-06 03:29"),
        ("2026-10-05 23:59 UTC+2", "10-05 21:59"),
        ("2026-10-05 11:59 America/New_York", "10-05 15:59"),
        ("Monday, 5 October 2026, 11:59 PM (europe/paris)", "10-05 21:59"),
        ("Oct 5th, 2026 at 5pm Asia/Tokyo", "10-05 08:00"),
        ("23:59 on 5 Oct 2026 Europe/London", "10-05 22:59"),
        ("25/10/2026 02:30 CET", None),
        ("10/25/2026 02:30 +01", "10-25 01:30"),
    ],
)
def test_a_due_date_is_read_rightly(text, utc):
    home = None if utc else ZoneInfo("Europe/Paris")
    assert f"{due_time(text, home).astimezone(UTC):%Y-%m-%d %H:%M}" == f"2026-{utc or '10-25 01:30'}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2026-10-05 11:59 PM", "no time zone"),
        ("2026-10-05 23:59 Europe/Pariss", "'Europe/Pariss' is not a time zone"),
        ("2026-10-05 23:59 +25", "not a time zone"),
        ("2026-10-05 23:59 UTC Europe/Paris", "not a time zone"),
        ("2026-10-05 23:59 localtime", "not a time zone"),
        ("2026-10-05 UTC", "no time of day"),
        ("2026-10-05 +02:00", "no time of day"),
        ("2026-10-05 23:59 PM UTC", "No clock shows"),
        ("2026-10-05 24:00 UTC", "No clock shows"),
        ("05/10/2026 23:59 UTC", "10 May or 5 October"),
        ("5 October 23:59 UTC", "no date"),
        ("26-10-05 23:59 UTC", "no date"),
        ("2026-02-30 23:59 UTC", "no date"),
        ("Friday 5 October 2026 23:59 UTC", "is a Monday"),
        ("2026-10-05 23:59 IST", r"UTC\+01:00 or UTC\+02:00 or UTC\+05:30"),
        ("2026-10-05 23:59 PST", "PST can be"),
        ("2026-10-05 23:59 EST", "another time on that day"),
        ("2026-12-05 23:59 CEST", "another time on that day"),
        ("2026-03-29 02:30 Europe/Paris", "skip"),
        ("2026-10-25 02:30 Europe/Paris", "twice"),
    ],
)
def test_a_due_date_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        due_time(text, None)


ZONES = st.sampled_from(sorted(name for name in available_timezones() if "/" in name))
INSTANTS = st.datetimes(datetime(2026, 1, 1), datetime(2028, 1, 1))
LAYOUTS = ["%Y-%m-%d %H:%M:%S.%f %Z", "%Y-%m-%d %H:%M:%S.%f %z", "%d.%m.%Y %H:%M:%S.%f %Z", "%Y%m%dT%H%M%S.%f%z"]


def stamp(instant, zone, layout=LAYOUTS[0]):
    return instant.replace(tzinfo=UTC).astimezone(ZoneInfo(zone)).strftime(layout)


@given(INSTANTS, ZONES, st.sampled_from(LAYOUTS))
def test_every_stamp_of_the_courses_exchange_is_read_truly(instant, zone, layout):
    course = course_with(timezone=zone, timestamp_format=layout)
    assert stamp_time(course, stamp(instant, zone, layout), by_exchange=True) == instant


@given(INSTANTS, ZONES)
def test_a_stamp_from_a_zone_that_the_course_does_not_name_is_read_truly_or_refused(instant, zone):
    try:
        assert stamp_time(course_with(), stamp(instant, zone), by_exchange=True) == instant
    except ValueError as error:
        assert "can be UTC" in str(error)


@pytest.mark.parametrize("server", ["UTC", "Asia/Shanghai", "Europe/Dublin"])
@pytest.mark.parametrize(
    ("settings", "ending", "hours"),
    [
        ({}, " JST", 9),
        ({}, " CEST", 2),
        ({}, " +03", 3),
        ({"timezone": "Asia/Kolkata"}, " IST", 5.5),
        ({"timezone": "Asia/Jerusalem"}, " UTC", 0),
        ({"timezone": "Asia/Tokyo"}, "", 0),
        ({"timezone": "Asia/Tokyo", "timestamp_format": "%Y-%m-%d %H:%M:%S.%f"}, "", 9),
        ({"timezone": "America/Mexico_City"}, " CST", -6),
        ({"timezone": "UTC+3"}, " UTC", 3),
    ],
)
def test_the_servers_own_zone_does_not_matter(monkeypatch, server, settings, ending, hours):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", server)
        time.tzset()
        read = stamp_time(course_with(**settings), f"2026-10-05 12:00:00.000000{ending}", by_exchange=True)
    time.tzset()
    assert read == datetime(2026, 10, 5, 12) - timedelta(hours=hours)


@pytest.mark.parametrize(("text", "cause"), [("2026-10-05 12:00 CST", "c.Exchange.timezone"), ("12", "no time of day")])
def test_a_stamp_without_a_single_reading_names_the_cause(tmp_path, text, cause):
    (tmp_path / "timestamp.txt").write_text(text)
    with pytest.raises(ValueError, match=cause):
        submitted_at(course_with(), tmp_path)


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "Europe/Istanbul"])
def test_the_exchange_collects_by_the_true_time(one_step, zone):
    one_step.configure(f'c.Exchange.timezone = "{zone}"\nc.LateSubmissionPlugin.penalty_method = "zero"')
    one_step.nbgrader("release_assignment", "one_step")
    notebook = fetch_and_solve(one_step, "s1", "one_step", reference_answers("one_step"))

    def submit(attempt):
        notebook.with_name("attempt.txt").write_text(attempt)
        as_student(one_step, "s1", "submit", "one_step", f"--timezone={zone}")

    def collected(*options):
        one_step.nbgrader("collect", "one_step", *options)
        assert one_step.open().submitters("one_step") == ["s1"]
        return (one_step.root / "submitted/s1/one_step/attempt.txt").read_text()

    submit("first")
    assert collected() == "first"
    submit("second")
    one_step.run("autograder", "due", "one_step", datetime.now(UTC))
    submit("late")
    assert [collected(), collected("--update"), collected("--before-duedate")] == ["first", "late", "second"]
    one_step.nbgrader("autograde", "one_step")
    one_step.nbgrader("export")
    assert [row["score"] for row in read_csv(one_step.root / "grades.csv")] == ["15.0"]


def test_a_plugin_in_the_courses_folder_counts_from_the_end_of_an_extension_in_moodle(one_step):
    (one_step.root / "late.py").write_text(BY_THE_DAY)
    one_step.configure('c.AssignLatePenalties.plugin_class = "late.ByTheDay"')
    one_step.run("autograder", "due", "one_step", "2026-10-05 23:59 UTC")
    handins = [
        Handin(
            person, {"one_step.ipynb": one_step.notebook("one_step", person.login)}, datetime(2026, 10, 9, 1), **more
        )
        for person, more in ((simulated(1), {}), (simulated(2), {"extended_to": datetime(2026, 10, 8, 23, 59)}))
    ]
    download, sheet = moodle_zip(one_step.root / "all.zip", handins), moodle_sheet(one_step.root / "sheet.csv", handins)
    one_step.run("autograder", "collect", "one_step", download, "--sheet", sheet, "--timezone", "UTC")
    for command in ("grade", "report", "export"):
        one_step.run("autograder", command, "one_step")
    one_step.nbgrader("generate_feedback", "one_step")
    one_step.nbgrader("export")
    for table in ("grades.csv", "grades-one_step.csv"):
        assert [float(row["score"]) for row in read_csv(one_step.root / table)] == [11, 14]
