"""Reads a time as Moodle writes it for a person, in any language: "lundi 5 octobre 2026, 15:04"."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from functools import cache
from typing import Any

from babel import Locale, localedata

from autograder.lms.accounts import squashed

_CLOCK = re.compile(r"(?<![\d.])(\d{1,2})(?::|\s?h\s?|\.(?=\d\d\D*$))(\d\d)(?::(\d\d))?")
_MORNING = re.compile(r"\ba\.?\s?m\b|上午|午前|오전|\bص\b|π\.?μ", re.IGNORECASE)
_AFTERNOON = re.compile(r"\bp\.?\s?m\b|下午|午後|오후|\bم\b|μ\.?μ", re.IGNORECASE)
_WORD = re.compile(r"[^\s\d,.()'’]+")
_Names = dict[str, int]


def wall_time(text: str) -> datetime | None:
    """With no zone. None unless there is exactly one reading: 05/10/2026 has two."""
    if not (clock := _CLOCK.search(text)):
        return None
    hour, minute, second = (int(part or 0) for part in clock.groups())
    rest = f"{text[: clock.start()]} {text[clock.end() :]}"
    if hour <= 12 and (_MORNING.search(rest) or _AFTERNOON.search(rest)):
        hour = hour % 12 + (12 if _AFTERNOON.search(rest) else 0)
    dates = _dates(rest)
    with suppress(ValueError):
        return datetime.combine(dates.pop(), time(hour, minute, second)) if len(dates) == 1 else None
    return None


def _dates(text: str) -> set[date]:
    numbers = [int(each) for each in re.findall(r"\d{1,5}", text)]
    years = [each for each in numbers if 2000 <= each < 2100]
    others = [each for each in numbers if each not in years]
    if len(years) == 1 and len(others) == 1:
        return _named_dates(years[0], others[0], {squashed(word) for word in _WORD.findall(text)})
    if len(years) == 1 and len(others) == 2:
        orders = [others] if numbers[0] in years else [others, others[::-1]]
        return _existing(years[0], [(month, day) for month, day in orders])
    return set()


def _named_dates(year: int, day: int, words: set[str]) -> set[date]:
    """The weekday tells the language: "listopad" is October in Croatian, and November in Polish."""
    possible, confirmed = set(), set()
    for months, weekdays in _languages():
        dates = _existing(year, [(months[word], day) for word in words if word in months])
        possible |= dates
        confirmed |= {each for each in dates if each.weekday() in map(weekdays.get, words)}
    return confirmed or possible


def _existing(year: int, months_and_days: list[tuple[int, int]]) -> set[date]:
    dates = set()
    for month, day in months_and_days:
        with suppress(ValueError):
            dates.add(date(year, month, day))
    return dates


@cache
def _languages() -> list[tuple[_Names, _Names]]:
    """The months and the weekdays of every language in Unicode's locale data."""

    def by_name(forms: Any) -> _Names:
        tables = (forms[form][width] for form in ("format", "stand-alone") for width in ("abbreviated", "wide"))
        return {squashed(name): meaning for table in tables for meaning, name in table.items()}

    languages = (Locale(each) for each in localedata.locale_identifiers() if "_" not in each)
    return [(by_name(language.months), by_name(language.days)) for language in languages]
