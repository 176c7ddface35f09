"""What the table shows at one moment."""

from dataclasses import dataclass
from enum import Enum, auto

from rentz_desktop.engine.cards import Card, Hand
from rentz_desktop.engine.players import Player
from rentz_desktop.engine.table import Table
from rentz_desktop.match.secrecy import Frame
from rentz_desktop.ui.graphics.theme import THEME


class SceneMode(Enum):
    TRICKS = auto()
    COLUMNS = auto()
    PICKING = auto()
    CLEARED = auto()  # The match was stopped, and the cards are put away.


@dataclass(frozen=True, slots=True)
class SceneState:
    frame: Frame
    players: tuple[Player, ...]
    home: int  # The seat at the bottom left.
    owner: int | None  # Whose cards lie along the bottom edge.
    turn: int | None = None
    waiting: bool = False  # Whether the seat on turn has still to act.
    legal: Hand | None = None  # Only while the owner is asked for a card.
    picking: bool = False
    confirming: bool = False  # Whether a card or a contract takes a second click.
    shared: bool = False  # Whether the open hand needs its owner's name.
    is_public: bool = False  # Whether every hand is on a phone, which leaves its room free.
    away: frozenset[int] = frozenset()  # The seats whose phones are not connected.
    tags: tuple[tuple[Card, str], ...] = ()  # Labels on cards of the owner's hand.

    @property
    def table(self) -> Table:
        return self.frame.table

    @property
    def mode(self) -> SceneMode:
        if self.table.sheet.is_ended:
            return SceneMode.CLEARED
        if self.picking:
            return SceneMode.PICKING
        return SceneMode.COLUMNS if self.table.is_rentz else SceneMode.TRICKS

    @property
    def you(self) -> int | None:
        """The seat that is addressed as "you": only where there is a single human."""
        humans = [seat for seat, player in enumerate(self.players) if player.is_human]
        return humans[0] if len(humans) == 1 else None

    def hand(self, seat: int | None) -> list[Card]:
        """The cards of a seat that may be seen, from left to right."""
        return THEME.hand_order.sorted(() if seat is None else self.frame.hands.get(seat, ()))
