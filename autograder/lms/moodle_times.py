"""Reads a time as Moodle writes it for a person, in any language: "lundi 5 octobre 2026, 15:04"."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from babel import Locale, localedata

_CLOCK = re.compile(r"(?<![\d.])(\d{1,2})(?::|\s?h\s?|\.(?=\d\d\D*$))(\d\d)(?::(\d\d))?")
_SPACED_HALF = re.compile(r"(?<=\b[ap]\.)\s(?=m\b)", re.IGNORECASE)  # p. m.
_WORD = re.compile(r"[^\s\d,()'’]+")


@dataclass(frozen=True)
class _Language:
    months: dict[str, int]
    weekdays: dict[str, int]
    halves: dict[str, int]  # the hours that "am" and "pm" add


def wall_time(text: str) -> datetime | None:
    """With no zone. None unless there is exactly one reading: 05/10/2026 has two."""
    if not (clock := _CLOCK.search(text)):
        return None
    hour, minute, second = (int(part or 0) for part in clock.groups())
    rest = _SPACED_HALF.sub("", f"{text[: clock.start()]} {text[clock.end() :]}")
    numbers, words = [int(each) for each in re.findall(r"\d{1,5}", rest)], set(map(_plain, _WORD.findall(rest))) - {""}
    # The language that explains most words wins: "listopad" is October in Croatian, and November in Polish.
    readings: set[tuple[int, datetime]] = set()
    for language in _languages():
        halves = [language.halves[word] for word in words if word in language.halves and hour <= 12]
        months = [language.months[word] for word in words - {*language.halves} if word in language.months]
        for date in _dates(numbers, months):
            with suppress(ValueError):
                time = datetime(*date, hour % 12 + min(halves) if halves else hour, minute, second)
                has_weekday = time.weekday() in map(language.weekdays.get, words)
                readings.add((2 * has_weekday + bool(halves), time))
    best = max((fit for fit, _ in readings), default=0)
    times = [time for fit, time in readings if fit == best]
    return times[0] if len(times) == 1 else None


def _dates(numbers: list[int], named_months: list[int]) -> list[tuple[int, int, int]]:
    years = [each for each in numbers if 2000 <= each < 2100]
    others = [each for each in numbers if each not in years]
    if len(years) == 1 and len(others) == 1:
        return [(years[0], month, others[0]) for month in named_months]
    if len(years) == 1 and len(others) == 2:
        orders = [others] if numbers[0] in years else [others, others[::-1]]
        return [(years[0], month, day) for month, day in orders]
    return []


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace(".", "")


@cache
def _languages() -> list[_Language]:
    """Every one in Unicode's locale data."""

    def by_name(forms: Any) -> dict[str, Any]:
        tables = (forms[form][width] for form in ("format", "stand-alone") for width in ("abbreviated", "wide"))
        return {_plain(name): meaning for table in tables for meaning, name in table.items()}

    languages = []
    for locale in (Locale(each) for each in localedata.locale_identifiers() if "_" not in each):
        periods = locale.day_periods["format"]["abbreviated"]
        halves = {"am": 0, "pm": 12, _plain(periods.get("am", "am")): 0, _plain(periods.get("pm", "pm")): 12}
        languages.append(_Language(by_name(locale.months), by_name(locale.days), halves))
    return languages
