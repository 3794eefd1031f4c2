"""Reads a date, a time and a zone from text, or tells why it cannot. It never guesses.

nbgrader's own reader takes a zone that it does not know as UTC, and an offset as a number of seconds.
"""

import calendar
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from babel import Locale, localedata

from autograder.errors import CourseError

_CLOCK = re.compile(
    r"(?:(?<=\d)T|(?<![\w:.+-]))(?P<hour>\d\d?)(?=:\d\d|\s?[ap]\.?m\b)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?(?![\d:])(?:\s?(?P<half>[ap])\.?m\b\.?)?",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"(?:UTC|GMT)? ?([+-])(0?\d|1[0-4])(?::?(00|15|30|45))?", re.IGNORECASE)
_ANY_CLOCK = re.compile(r"(?<![\d.])(\d{1,2})(?::|\s?h\s?|\.(?=\d\d\D*$))(\d\d)(?::(\d\d))?")
_SPACED_HALF = re.compile(r"(?<=\b[ap]\.)\s(?=m\b)", re.IGNORECASE)  # p. m.
_WORD = re.compile(r"[^\s\d,()'’]+")
_WEEKDAYS = {name.lower(): day for names in (calendar.day_name, calendar.day_abbr) for day, name in enumerate(names)}
_MONTHS = {name.lower(): at for names in (calendar.month_name, calendar.month_abbr) for at, name in enumerate(names)}
_FILLERS = {"at", "on", "of"}
_ADVICE = "Name the zone by a place, such as Europe/Paris, or give an offset such as +02:00."


@dataclass(frozen=True)
class Written:
    wall: datetime  # what the clock showed
    zone: str  # empty if the text names none


def written_time(text: str) -> Written:
    text = " ".join(text.replace("−", "-").split())
    if not (clock := _CLOCK.search(text)):
        raise ValueError("It has no time of day, such as 23:59 or 11:59 PM.")
    after = re.findall(r"[^\s,()]+", text[clock.end() :])
    zone = [word for word in after if not (word[0].isdigit() or word.lower() in {*_WEEKDAYS, *_MONTHS, *_FILLERS})]
    day = _date(" ".join([text[: clock.start()], *(word for word in after if word not in zone)]))
    return Written(datetime.combine(day, _time(clock)), " ".join(zone))


def _time(clock: re.Match[str]) -> time:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    if hour > 23 or minute > 59 or second > 59 or (clock["half"] and not 1 <= hour <= 12):
        raise ValueError(f"No clock shows {clock[0].lstrip('T')}.")
    if clock["half"]:
        hour = hour % 12 + 12 * (clock["half"].lower() == "p")
    return time(hour, minute, second, int((clock["fraction"] or "").ljust(6, "0")[:6]))


def _date(text: str) -> date:
    words = re.findall(r"[^\s,./-]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower()))
    parts = [word for word in words if word not in {*_WEEKDAYS, *_FILLERS}]
    numbers = [int(each) for each in parts if each.isdecimal()]
    months = [_MONTHS[each] for each in parts if each in _MONTHS]
    days = sorted(_dates(numbers, months, range(1970, 3000))) if len(numbers + months) == len(parts) == 3 else []
    if not days:
        raise ValueError("It has no date that exists, with a day, a month and a year, such as 2026-10-05.")
    if len(days) > 1:
        raise ValueError(f"It can be {days[0]:%-d %B} or {days[1]:%-d %B}. Write the year first, as in {days[1]}.")
    if any(_WEEKDAYS[word] != days[0].weekday() for word in words if word in _WEEKDAYS):
        raise ValueError(f"{days[0]} is a {days[0]:%A}.")
    return days[0]


def _dates(numbers: list[int], named_months: Iterable[int], span: range) -> set[date]:
    """Every reading of a year in `span`, a month and a day. Only the year coming first fixes their order."""
    years, others = [each for each in numbers if each in span], [each for each in numbers if each not in span]
    readings, days = [[month, *others] for month in named_months], set()
    if len(others) == 2:
        readings = [others] if numbers[0] in years else [others, others[::-1]]
    for month, day in readings if len(years) == 1 and len(others) in (1, 2) else ():
        with suppress(ValueError, OverflowError):
            days.add(date(years[0], month, day))
    return days


def wall_time(text: str) -> datetime | None:
    """As an LMS writes it, in any language: "lundi 5 octobre 2026, 15:04". None unless it has exactly one reading."""
    if not (clock := _ANY_CLOCK.search(text)):
        return None
    hour, minute, second = (int(part or 0) for part in clock.groups())
    rest = _SPACED_HALF.sub("", f"{text[: clock.start()]} {text[clock.end() :]}")
    numbers, words = [int(each) for each in re.findall(r"\d{1,5}", rest)], set(map(_plain, _WORD.findall(rest))) - {""}
    if words & {"z", "utc", "gmt"}:
        return None  # it is not on the clock by which the caller would read it
    # The language that explains most words wins: "listopad" is October in Croatian, and November in Polish.
    readings: set[tuple[int, datetime]] = set()
    for months, weekdays, half_days in _languages():
        halves = [half_days[word] for word in words if word in half_days and hour <= 12]
        named = [months[word] for word in words - {*half_days} if word in months]
        for day in _dates(numbers, named, range(2000, 2100)):
            with suppress(ValueError):
                wall = datetime.combine(day, time(hour % 12 + min(halves) if halves else hour, minute, second))
                readings.add((2 * (day.weekday() in map(weekdays.get, words)) + bool(halves), wall))
    best = max((fit for fit, _ in readings), default=0)
    times = [wall for fit, wall in readings if fit == best]
    return times[0] if len(times) == 1 else None


def time_zone(name: str) -> ZoneInfo:
    if name in ("EST", "MST"):
        raise CourseError(f"{name} has no summer time. Use a name such as America/New_York or America/Denver.")
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise CourseError(f"{name!r} is not a time zone. Use a name such as Europe/Paris or UTC.") from None


def zone_of(written: Written, home: tzinfo | None) -> tzinfo:
    """An abbreviation means what it means in the course's zone, `home`, or else what it means everywhere."""
    name = written.zone.upper()
    if name in ("UTC", "GMT", "Z"):
        return UTC
    if offset := _OFFSET.fullmatch(name):
        sign, hours, minutes = offset.groups("0")
        return timezone(int(f"{sign}1") * timedelta(hours=int(hours), minutes=int(minutes)))
    for local in (written.wall.replace(tzinfo=home, fold=fold) for fold in (0, 1)):
        if local.tzname() == name:
            return timezone(local.utcoffset() or timedelta(), name)
    meanings = {offset for offset, _ in _abbreviations(written.wall.year).get(name, ())}
    if len(meanings) > 1:
        raise ValueError(f"{name} can be {' or '.join(str(timezone(each)) for each in sorted(meanings))}.")
    if meanings:
        return timezone(meanings.pop(), name)
    if name in _places():
        return ZoneInfo(_places()[name])
    raise ValueError(f"{written.zone!r} is not a time zone.")


def due_time(text: str, home: tzinfo | None) -> datetime:
    """A time that a person typed, with its zone. People also write EST in summer, and hours that clocks skip."""
    written = written_time(text)
    try:
        if not (zone := zone_of(written, home) if written.zone else home):
            raise ValueError("It names no time zone.")
        first, second = (written.wall.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
        if first.astimezone(UTC).astimezone(zone).replace(tzinfo=None) != written.wall:
            raise ValueError("The clocks skip that time when they go forward.")
        if first.utcoffset() != second.utcoffset():
            raise ValueError("That time comes twice when the clocks go back.")
        if zone is not UTC and not _is_in_season(written, home):
            raise ValueError(f"Some places that use {written.zone.upper()} are on another time on that day.")
    except ValueError as error:
        raise ValueError(f"{error} {_ADVICE}") from None
    return first


def _is_in_season(written: Written, home: tzinfo | None) -> bool:
    name = written.zone.upper()

    def is_used_in(zone: tzinfo | None) -> bool:
        return any(written.wall.replace(tzinfo=zone, fold=fold).tzname() == name for fold in (0, 1))

    return is_used_in(home) or all(is_used_in(zone) for _, zone in _abbreviations(written.wall.year).get(name, ()))


def in_utc(wall: datetime, zone: tzinfo) -> datetime:
    """With no zone attached, as nbgrader keeps times. Of an hour that the clocks repeat, the first."""
    return wall.replace(tzinfo=zone, fold=0).astimezone(UTC).replace(tzinfo=None)


@cache
def _places() -> dict[str, str]:
    return {name.upper(): name for name in available_timezones() - {"localtime", "Factory"}}


@cache
def _abbreviations(year: int) -> dict[str, list[tuple[timedelta, ZoneInfo]]]:
    """Each one's offset in every zone that uses it in winter or in summer."""
    uses: dict[str, list[tuple[timedelta, ZoneInfo]]] = {}
    for zone in map(ZoneInfo, _places().values()):
        for local in (datetime(year, month, 15, tzinfo=zone) for month in (1, 7)):
            if (name := (local.tzname() or "").upper()).isalpha():
                uses.setdefault(name, []).append((local.utcoffset() or timedelta(), zone))
    return uses


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace(".", "")


@cache
def _languages() -> list[tuple[dict[str, int], ...]]:
    """For each in Unicode's locale data: its months, its weekdays, and the hours that its "am" and "pm" add."""

    def by_name(forms: Any) -> dict[str, Any]:
        tables = (forms[form][width] for form in ("format", "stand-alone") for width in ("abbreviated", "wide"))
        return {_plain(name): meaning for table in tables for meaning, name in table.items()}

    languages: list[tuple[dict[str, int], ...]] = []
    for locale in (Locale(each) for each in localedata.locale_identifiers() if "_" not in each):
        periods = locale.day_periods["format"]["abbreviated"]
        halves = {"am": 0, "pm": 12, _plain(periods.get("am", "am")): 0, _plain(periods.get("pm", "pm")): 12}
        languages.append((by_name(locale.months), by_name(locale.days), halves))
    return languages
