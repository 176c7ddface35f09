"""The parts of a game that one seat is allowed to know."""

from dataclasses import dataclass

from .actions import Action, Call, Pick
from .cards import Hand, Hands
from .events import Event, Picked
from .table import Table


@dataclass(frozen=True, slots=True)
class View:
    """Everything that one seat may know."""

    seat: int
    table: Table
    hand: Hand  # Empty while the seat may still pick blind.
    legal: tuple[Action, ...]  # Empty unless it is the seat's turn.
    earlier: tuple[Table, ...] = ()  # The table at the end of each earlier deal.

    @property
    def is_private(self) -> bool:
        """Whether showing that this seat is being asked would reveal something about its hand."""
        return Call.ACCEPT in self.legal or Call.PASS in self.legal

    def could_refuse(self, pick: Pick) -> bool:
        """Whether this seat, as the chooser, would be allowed to refuse its own pick."""
        asked = self.table.after(Picked(self.seat, pick)).refusal_order
        return self.seat in asked and self.table.rules.has_ends_to_refuse(self.hand)


@dataclass(frozen=True, slots=True)
class Step:
    """An event, and the table and all hands just after it."""

    event: Event
    table: Table
    hands: Hands

    def hand(self, seat: int) -> Hand:
        """A seat's cards, or none while it may still pick blind."""
        return self.hands[seat] if self.table.may_look(seat) else ()
