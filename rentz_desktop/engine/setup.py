"""Everything about a match but its deals: who plays, and under which rules."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .players import Kind, Player
from .rules import Rules


class SeatChange(NamedTuple):
    """A seat got a new player just before this action of this deal. Both count from 1."""

    deal: int
    action: int
    seat: int
    was: Kind  # Who played the seat until then.

    @property
    def start(self) -> tuple[int, int]:
        return self.deal, self.action


@dataclass(frozen=True, slots=True)
class Setup:
    seed: int
    first_chooser: int
    players: tuple[Player, ...]  # Who plays now.
    rules: Rules
    # The rest are the record's optional keys. None means that the record omits the key.
    id: str | None = None
    started: str | None = None
    assisted: bool | None = None
    open_hands: bool | None = None
    practice: bool | None = None
    ended: bool | None = None  # The match is over with the rounds that are finished.
    planned_picks: int | None = None  # The original `rules.picks` of a match that was shortened.
    seat_changes: tuple[SeatChange, ...] = ()  # The earliest first.
    to_beat: tuple[tuple[int, ...], ...] = ()  # An earlier match's totals after each round.
    last_played: str | None = field(default=None, compare=False)

    @property
    def is_helped(self) -> bool:
        """Whether the match counts as played with help, for everyone in it."""
        return bool(self.assisted or self.open_hands)

    @property
    def human_seats(self) -> list[int]:
        """The seats in which a person sits, or has sat."""
        left = {change.seat for change in self.seat_changes if change.was is Kind.HUMAN}
        return [s for s, player in enumerate(self.players) if player.is_human or s in left]

    def players_at(self, deal: int, action: int) -> tuple[Player, ...]:
        """Who sat at the table for this action of this deal."""
        players = list(self.players)
        for change in reversed(self.seat_changes):
            if change.start > (deal, action):
                players[change.seat] = replace(players[change.seat], kind=change.was)
        return tuple(players)
