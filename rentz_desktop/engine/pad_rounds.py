"""A round on a score pad, in the three ways in which its result can be written down."""

from collections.abc import Mapping
from dataclasses import dataclass

from .actions import Pick
from .contracts import Contract
from .parts import Part
from .rules import Rules
from .sheet import Adjustment

HIGHEST_TYPED = 1_000_000
LONGEST_NOTE = 40
MOST_ENTRIES = 200


@dataclass(frozen=True, slots=True)
class Counts:
    """How many of each part of a trick contract each seat took."""

    by_part: Mapping[Part, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Order:
    """The seats of a layout contract, as they went out."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Points:
    """The points as typed, before any neve factor."""

    by_seat: tuple[int, ...]


Outcome = Counts | Order | Points


@dataclass(frozen=True, slots=True)
class PadRound:
    """A round as the players have reported it."""

    chooser: int
    pick: Pick
    outcome: Outcome
    counted: Counts | Order | None = None  # What was counted before points were typed instead.
    played_by: tuple[tuple[int, str], ...] = ()  # The seats that others have taken over since.
    was_in_turn: bool = False  # The pick was in turn, and the players have changed seats since.

    def scores(self, rules: Rules) -> tuple[int, ...]:
        """By seat, with the neve factor applied."""
        factor = rules.factor(self.pick)
        return tuple(factor * n for n in points_of(self.outcome, rules, self.pick.contract))


Entry = PadRound | Adjustment


def points_of(outcome: Outcome, rules: Rules, contract: Contract) -> tuple[int, ...]:
    """The points by seat, before any neve factor."""
    seats = range(rules.seats)
    match outcome:
        case Counts(by_part):
            parts = rules.parts(contract).items()
            return tuple(sum(each * by_part[part][seat] for part, each in parts) for seat in seats)
        case Order(order):
            return tuple(rules.prizes(contract)[order.index(seat)] for seat in seats)
        case Points(by_seat):
            return by_seat
