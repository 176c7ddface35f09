"""A run of cards cut into lines that can be listed: tricks, or turns round a layout."""

from collections.abc import Iterable
from dataclasses import dataclass

from rentz_desktop.engine import events
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.table import Table


@dataclass(frozen=True, slots=True)
class Line:
    plays: tuple[tuple[int, Card], ...]  # Each seat and its card.
    taker: int | None = None  # A layout has neither a taker nor points.
    points: int = 0


def played_on(table: Table, plays: Iterable[tuple[int, Card]]) -> Table:
    """The table after these cards, with the tricks taken and the seats out that they lead to."""
    for seat, card in plays:
        table = table.after(events.Played(seat, card))
        if table.is_trick_complete:
            table = table.after(events.TrickTaken(table.trick.winner))
        elif table.is_rentz and not table.held[seat]:
            table = table.after(events.WentOut(seat))
    return table.after(events.RoundEnded()) if table.is_rentz and len(table.holding) == 1 else table


def lines_of(table: Table, since: Table | None = None) -> list[Line]:
    """The deal so far, or the part of it that `since` has not finished."""
    if not table.is_rentz:
        tricks = table.tricks[len(since.tricks) if since else 0 :]
        return [Line(trick.plays, trick.winner, table.trick_points(trick)) for trick in tricks]
    plays = [(e.seat, e.card) for e in table.log if isinstance(e, events.Played)]
    starts = range(len(since.played) if since else 0, len(plays), table.rules.seats)
    return [Line(tuple(plays[first : first + table.rules.seats])) for first in starts]
