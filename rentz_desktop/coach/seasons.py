"""The seasons of a championship: calendar years, until the group starts seasons of its own."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

_DAY = timedelta(days=1)


class Season(NamedTuple):
    """The days from `first` to `last`, with both of those."""

    first: date
    last: date = date.max

    @classmethod
    def of_year(cls, year: int) -> "Season":
        return cls(date(year, 1, 1), date(year, 12, 31))

    @property
    def is_open(self) -> bool:
        """Whether the season lasts until another is started."""
        return self.last == date.max

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


ALL_TIME = Season(date.min)


def season_of(day: date, starts: Sequence[date]) -> Season:
    """The season that holds a day. `starts` are the group's own, the earliest first."""
    begun = bisect_right(starts, day)
    season = Season(starts[begun - 1]) if begun else Season.of_year(day.year)
    if begun == len(starts):
        return season
    return season._replace(last=min(season.last, starts[begun] - _DAY))
