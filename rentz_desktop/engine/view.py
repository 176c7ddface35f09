"""What may be known: by a seat, and by whoever looks at the screen."""

from dataclasses import dataclass

from .actions import Action, Call
from .cards import Hand, Hands
from .events import Event
from .table import Table


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know."""

    seat: int
    table: Table
    hand: Hand  # Empty while the seat may still pick blind.
    legal: tuple[Action, ...]  # Empty unless the seat is on turn.

    @property
    def is_private(self) -> bool:
        """Whether merely being asked this would tell the others something about the hand."""
        return Call.ACCEPT in self.legal or Call.PASS in self.legal


@dataclass(frozen=True, slots=True)
class Step:
    """An event, and the table and all hands just after it."""

    event: Event
    table: Table
    hands: Hands

    def hand(self, seat: int) -> Hand:
        """A seat's cards, as far as it may see them itself."""
        return self.hands[seat] if self.table.may_look(seat) else ()
