"""What may be known: by a seat, and by whoever looks at the screen."""

from collections.abc import Container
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


@dataclass(frozen=True, slots=True)
class Frame:
    """A step as it may be drawn: with only the hands that may be seen."""

    event: Event
    table: Table
    hands: dict[int, Hand]


def frame(step: Step, visible_seats: Container[int]) -> Frame:
    hands = enumerate(step.hands)
    shown = {s: hand for s, hand in hands if s in visible_seats and step.table.may_look(s)}
    return Frame(step.event, step.table, shown)
