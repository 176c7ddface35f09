"""The rows of a round's result, and of the standings."""

from typing import NamedTuple

from rentz_desktop.engine.scoring import ScoredPart
from rentz_desktop.engine.sheet import ScoreSheet, places
from rentz_desktop.engine.table import Table


class ResultRow(NamedTuple):
    """One seat's line of a result."""

    seat: int
    total: int
    place: int  # In the match. Equal totals share one.
    points: int | None  # The round's points, or the final points where there are any.
    taken: tuple[ScoredPart, ...] = ()  # What scored in a round of tricks.


def round_rows(table: Table) -> list[ResultRow]:
    """The result of a round that has just ended: as the players went out, or the best first."""
    totals, placed = table.sheet.totals, places(table.sheet.totals)
    order = table.out or sorted(range(table.rules.seats), key=lambda seat: -table.points(seat))
    return [
        ResultRow(s, totals[s], placed[s], table.points(s), tuple(table.scored_parts(s)))
        for s in order
    ]


def standings(sheet: ScoreSheet) -> list[ResultRow]:
    """The players by their totals. Only a finished match with a stake has final points."""
    final = sheet.final_points if sheet.rules.stake else None
    rows = (
        ResultRow(seat, sheet.totals[seat], place, final[seat] if final else None)
        for seat, place in enumerate(places(sheet.totals))
    )
    return sorted(rows, key=lambda row: row.place)
