"""What everyone at the table sees happen. No event depends on a hidden card that stays hidden."""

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
    """The question of refusing Rentz reaches a seat, whether or not it holds enough ends."""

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
    """No card of this seat fits."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int
    after: Card


@dataclass(frozen=True, slots=True)
class ExtraMove:
    """An Ace gives another move. Where that is optional, this comes whether or not a card fits."""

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
