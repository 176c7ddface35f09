"""What the user has made of each deal of the day, and the streak that follows from it."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rentz_desktop.engine import fields

from .versioned import EntryFile

_VERSION = 1
_MOST_POINTS = 10**6
_DAY = timedelta(days=1)


class DailyResult(NamedTuple):
    total: int
    expert: int | None  # Expert's total with the same cards, once that has been worked out.
    helped: bool


class DailyEntry(NamedTuple):
    match: str  # The name of the match's file.
    result: DailyResult | None = None  # None until the match is finished.
    is_late: bool = False  # Whether the match was dealt after its day.


DailyEntries = Mapping[str, DailyEntry]  # The keys are dates, such as "2027-01-31".


def daily_file(folder: Path) -> EntryFile[DailyEntry]:
    return EntryFile(folder / "daily.json", _VERSION, _read, _write)


def result_of(entries: DailyEntries, day: date) -> DailyResult | None:
    entry = entries.get(day.isoformat())
    return entry.result if entry else None


def streak(entries: DailyEntries, today: date) -> int:
    """How many days in a row have a result from a match that was dealt on its day.

    A day that is not over breaks no streak.
    """

    def counts(day: date) -> bool:
        return bool(result_of(entries, day)) and not entries[day.isoformat()].is_late

    last, days = today if counts(today) else today - _DAY, 0
    while counts(last - days * _DAY):
        days += 1
    return days


def _write(entry: DailyEntry) -> dict[str, object]:
    result = entry.result._asdict() if entry.result else {}
    data = {"match": entry.match, "late": entry.is_late or None, **result}
    return {key: value for key, value in data.items() if value is not None}


def _read(key: str, value: object) -> DailyEntry:
    fields.day("entries", key)
    data = fields.mapping(key, value)
    match = fields.string("match", fields.required(data, "match"))
    is_late = fields.flag("late", data.get("late", False))
    if "total" not in data:
        return DailyEntry(match, None, is_late)
    points = partial(fields.integer, low=-_MOST_POINTS, high=_MOST_POINTS)
    total, expert = points("total", data["total"]), fields.optional(data, "expert", points)
    helped = fields.flag("helped", data.get("helped", False))
    return DailyEntry(match, DailyResult(total, expert, helped), is_late)
