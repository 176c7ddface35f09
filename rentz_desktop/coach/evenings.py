"""Evenings: a match on its own, or the linked sheets of a table that guests joined or left."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import NamedTuple

from rentz_desktop.engine.players import Kind
from rentz_desktop.engine.sheet import places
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
    last_sheet: Summary  # The last on which a round was played.

    @property
    def day(self) -> date:
        """The date on which the evening began, in local time."""
        return self.started.astimezone().date()


def in_order(sheets: Iterable[Summary]) -> list[Summary]:
    """The sheets of an evening, in the order in which they were kept."""
    return sorted(sheets, key=lambda sheet: (sheet.started, sheet.final_points is None))


def evening_standings(sheets: Sequence[Summary]) -> list[EveningRow]:
    """The people of an evening's sheets, finished or not, with the highest total first.

    A seat that the computer played in most rounds takes its place, but gets no row. A sheet that
    ended before its first round counts for nothing.
    """
    totals, finals = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    for sheet in sheets:
        if sheet.final_points is not None and not sheet.played_rounds:
            continue
        for seat, total in enumerate(sheet.totals):
            who = sheet.players[seat].name, sheet.kinds[seat] is Kind.HUMAN
            totals[who] += total
            if sheet.final_points is not None and sheet.has_stake:
                finals[who] += sheet.final_points[seat]
    ranked = totals.most_common()
    placed = zip(ranked, places([total for _, total in ranked]), strict=True)
    return [
        EveningRow(name, total, place, finals.get((name, is_person)))
        for ((name, is_person), total), place in placed
        if is_person
    ]


def finished_evenings(matches: Iterable[Summary]) -> list[Evening]:
    """The evenings of two or more people whose last sheet is finished, the latest first."""
    linked = defaultdict[object, list[Summary]](list)
    for match in without_copies(matches):
        linked[match.evening or match.path].append(match)
    evenings = []
    for sheets in map(in_order, linked.values()):
        played = [sheet for sheet in sheets if sheet.played_rounds]
        if sheets[-1].final_points is not None and len(rows := evening_standings(played)) > 1:
            evenings.append(Evening(played[0].started, tuple(rows), played[-1]))
    return sorted(evenings, key=lambda evening: recency(evening.started), reverse=True)
