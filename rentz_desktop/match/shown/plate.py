"""What a seat's plate says. All of it is public."""

from collections.abc import Collection
from dataclasses import dataclass

from rentz_desktop.engine.scoring import ScoredPart
from rentz_desktop.engine.table import Table


@dataclass(frozen=True, slots=True)
class Plate:
    """How one seat stands in the match and in the round."""

    total: int
    points: int  # In this round so far.
    is_chooser: bool
    is_away: bool  # The seat's phone is not connected.
    place: int | None  # Once the seat has gone out of a layout contract.
    cards_left: int | None  # Until then.
    taken: tuple[ScoredPart, ...]
    tricks: int


def describe_plate(table: Table, seat: int, away: Collection[int]) -> Plate:
    has_gone_out = seat in table.out and not table.held[seat]
    return Plate(
        table.sheet.totals[seat],
        table.points(seat),
        seat == table.chooser and not table.sheet.is_ended,
        seat in away,
        table.out.index(seat) + 1 if has_gone_out else None,
        table.held[seat] if table.is_rentz and not has_gone_out else None,
        tuple(table.scored_parts(seat)),
        len(table.taken(seat)),
    )
