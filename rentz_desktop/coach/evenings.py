"""Evenings: a match on its own, or the linked sheets of a table that guests joined or left."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.dates import recency
from rentz_desktop.storage.summaries import Summary

from .statistics import without_copies


class EveningRow(NamedTuple):
    """One person's result over the sheets of an evening."""

    name: str
    total: int
    place: int  # Equal totals share a place.
    final_points: int | None  # None until this person has finished a sheet with a stake.


class Evening(NamedTuple):
    """A finished evening."""

    started: datetime
    rows: tuple[EveningRow, ...]
    last_sheet: Summary  # The last that is not empty.

    @property
    def day(self) -> date:
        """The date on which the evening began, in local time."""
        return self.started.astimezone().date()


def in_order(sheets: Iterable[Summary]) -> list[Summary]:
    """The sheets of an evening, in the order in which they were kept."""
    return sorted(sheets, key=lambda sheet: (sheet.started, sheet.final_points is None))


def evening_standings(sheets: Sequence[Summary]) -> list[EveningRow]:
    """The people of an evening's sheets, finished or not, with the highest total first.

    Whoever played under half of the rounds comes after the others, since most rounds cost points.
    A seat that the computer played in most rounds takes its place, but gets no row. A sheet that
    ended empty counts for nothing.
    """
    totals, finals, rounds = (Counter[tuple[str, bool]]() for _ in range(3))
    for sheet in sheets:
        if sheet.final_points is not None and _is_empty(sheet):
            continue
        for seat, total in enumerate(sheet.totals):
            who = sheet.players[seat].name, sheet.kinds[seat] is Kind.HUMAN
            totals[who] += total
            rounds[who] += sheet.played_rounds
            if sheet.final_points is not None and sheet.has_stake:
                finals[who] += sheet.final_points[seat]
    in_all = sum(sheet.played_rounds for sheet in sheets)
    merits = {who: (2 * rounds[who] >= in_all, total) for who, total in totals.items()}
    return [
        EveningRow(
            who[0], totals[who], 1 + sum(m > merit for m in merits.values()), finals.get(who)
        )
        for who, merit in sorted(merits.items(), key=lambda each: each[1], reverse=True)
        if who[1]
    ]


def _is_empty(sheet: Summary) -> bool:
    return not (sheet.played_rounds or any(sheet.totals))


def finished_evenings(matches: Iterable[Summary]) -> list[Evening]:
    """The evenings of two or more people whose last sheet is finished, the latest first."""
    linked = defaultdict[object, list[Summary]](list)
    for match in without_copies(matches):
        linked[match.evening or match.path].append(match)
    evenings = []
    for sheets in map(in_order, linked.values()):
        played = [sheet for sheet in sheets if not _is_empty(sheet)]
        if sheets[-1].final_points is not None and len(rows := evening_standings(played)) > 1:
            evenings.append(Evening(played[0].started, tuple(rows), played[-1]))
    return sorted(evenings, key=lambda evening: recency(evening.started), reverse=True)
