"""A round on a score pad, in the three ways in which its result can be written down."""

from collections.abc import Mapping
from dataclasses import dataclass

from .actions import Pick
from .parts import Part
from .rules import Rules

HIGHEST_TYPED = 1_000_000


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
    pick: Pick
    outcome: Outcome

    def scores(self, rules: Rules) -> tuple[int, ...]:
        """By seat, with the neve factor applied."""
        seats, factor = range(rules.seats), rules.factor(self.pick)
        return tuple(factor * self._points(rules, seat) for seat in seats)

    def _points(self, rules: Rules, seat: int) -> int:
        match self.outcome:
            case Counts(by_part):
                parts = rules.parts(self.pick.contract)
                return sum(each * by_part[part][seat] for part, each in parts.items())
            case Order(seats):
                return rules.prizes(self.pick.contract)[seats.index(seat)]
            case Points(by_seat):
                return by_seat[seat]
