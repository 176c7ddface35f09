"""The events that everyone at the table sees. None reveals anything about a hidden card."""

from dataclasses import dataclass

from .actions import Pick
from .cards import Card


@dataclass(frozen=True, slots=True)
class Dealt:
    pass


@dataclass(frozen=True, slots=True)
class Looked:
    seat: int


@dataclass(frozen=True, slots=True)
class Picked:
    seat: int
    pick: Pick


@dataclass(frozen=True, slots=True)
class RefusalTurn:
    """A seat's turn to refuse Rentz has come. Seats with too few ends get this event too."""

    seat: int


@dataclass(frozen=True, slots=True)
class Refused:
    seat: int


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: int


@dataclass(frozen=True, slots=True)
class Passed:
    """The seat passes in Rentz, because none of its cards fits."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int
    after: Card


@dataclass(frozen=True, slots=True)
class ExtraMove:
    """An ace gives another move. If that move is optional, this is sent even if no card fits."""

    seat: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


@dataclass(frozen=True, slots=True)
class RoundEnded:
    pass


@dataclass(frozen=True, slots=True)
class MatchEnded:
    pass


Event = (
    Dealt
    | Looked
    | Picked
    | RefusalTurn
    | Refused
    | Played
    | TrickTaken
    | Passed
    | Skipped
    | ExtraMove
    | WentOut
    | RoundEnded
    | MatchEnded
)
