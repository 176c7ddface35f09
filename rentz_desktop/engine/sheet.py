"""The score sheet: totals, picks and places, computed from the rounds' results without cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from .actions import Pick
from .contracts import Contract
from .rules import NeveForced, Rules


class Irregularity(Enum):
    """What the rules would have against a pick."""

    OUT_OF_TURN = auto()
    PICKED_BEFORE = auto()
    NOT_IN_RULES = auto()
    BLIND_NOT_ALLOWED = auto()
    BLIND_REQUIRED = auto()


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round."""

    chooser: int
    pick: Pick
    scores: tuple[int, ...]  # By seat, with the neve factor applied.
    # Only a score pad has these two.
    irregularities: tuple[Irregularity, ...] = ()
    played_by: tuple[tuple[int, str], ...] = ()  # The seats that someone else has taken over since.


@dataclass(frozen=True, slots=True)
class Adjustment:
    """A penalty or a bonus. It counts in the totals, but is no round and nobody's pick."""

    note: str
    scores: tuple[int, ...]  # By seat.


class Line(NamedTuple):
    """One line of a score sheet."""

    entry: Result | Adjustment
    number: int  # The number of the round, or for an adjustment that of the round before it.
    totals: tuple[int, ...]


@dataclass(frozen=True)
class ScoreSheet:
    """The finished rounds of a match, and what follows from them."""

    rules: Rules
    first_chooser: int
    results: tuple[Result, ...] = ()
    adjustments: tuple[tuple[int, Adjustment], ...] = ()  # Each after this many rounds, in order.
    extra_rounds: int = 0  # Agreed on beyond those of the rules.
    is_ended: bool = False  # The players have stopped, whoever has picked how often.

    def with_round(self, pick: Pick, scores: tuple[int, ...]) -> "ScoreSheet":
        """The sheet after one more round, which the next chooser picked."""
        return replace(self, results=(*self.results, Result(self.next_chooser, pick, scores)))

    @property
    def rounds(self) -> int:
        """How many rounds the match has, or is going to have."""
        planned = 0 if self.is_ended else self.rules.rounds + self.extra_rounds
        return max(planned, len(self.results))

    @property
    def is_complete(self) -> bool:
        return len(self.results) == self.rounds

    @property
    def next_chooser(self) -> int:
        """Who picks in the first round that is not on the sheet."""
        if not self.results:
            return self.first_chooser
        last = self.results[-1].chooser
        follower = self.rules.chooser_after(last, self.pick_count(last))
        return self.rules.first_with_picks_left(follower, self.pick_count)

    @property
    def must_pick_blind(self) -> bool:
        """Whether the next chooser has to pick before looking."""
        return self.is_blind_forced(self.next_chooser)

    @property
    def may_pick_blind(self) -> bool:
        return self.is_blind_allowed(self.next_chooser)

    def is_blind_forced(self, seat: int) -> bool:
        """Whether this seat's next pick has to be made before looking."""
        is_last, forced = self.pick_count(seat) + 1 == self.rules.picks, self.rules.neve_forced
        return forced is NeveForced.ALWAYS or (forced is NeveForced.LAST and is_last)

    def is_blind_allowed(self, seat: int) -> bool:
        rules = self.rules
        is_within_limit = not rules.neve_limit or self.blind_picks(seat) < rules.neve_limit
        is_allowed = is_within_limit and (rules.neve_last or len(self.remaining(seat)) > 1)
        return self.is_blind_forced(seat) or (rules.neve and is_allowed)

    @cached_property
    def lines(self) -> list[Line]:
        """The rounds and the adjustments, in the order in which they stand."""
        numbered: list[tuple[int, Result | Adjustment]] = [*enumerate(self.results, 1)]
        lines, totals = [], (0,) * self.rules.seats
        for number, entry in sorted((*numbered, *self.adjustments), key=lambda each: each[0]):
            totals = tuple(a + b for a, b in zip(totals, entry.scores, strict=True))
            lines.append(Line(entry, number, totals))
        return lines

    @cached_property
    def running_totals(self) -> list[tuple[int, ...]]:
        """Everyone's total at the start and after each round, with the adjustments up to there."""
        by_round = {0: (0,) * self.rules.seats} | {line.number: line.totals for line in self.lines}
        return list(by_round.values())

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running_totals[-1]

    @property
    def final_points(self) -> tuple[int, ...] | None:
        return final_points(self.totals, self.rules.stake) if self.is_complete else None

    def picked(self, seat: int) -> dict[Contract, int]:
        """The contracts that a seat has already picked, each with its round number."""
        rounds = enumerate(self.results, 1)
        return {result.pick.contract: number for number, result in rounds if result.chooser == seat}

    def pick_count(self, seat: int) -> int:
        return sum(result.chooser == seat for result in self.results)

    def blind_picks(self, seat: int) -> int:
        return sum(result.pick.blind for result in self.results if result.chooser == seat)

    def remaining(self, seat: int) -> tuple[Contract, ...]:
        """The contracts that a seat has not picked yet."""
        picked = self.picked(seat)
        return tuple(contract for contract in self.rules.contracts if contract not in picked)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share a place."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)


def final_points(totals: Sequence[int], stake: int) -> tuple[int, ...]:
    """Scale the totals linearly: the lowest gets −stake × players, the highest +stake × players."""
    lowest, spread = min(totals), max(totals) - min(totals)
    if not spread:
        return (0,) * len(totals)
    prize = stake * len(totals)
    return tuple(_round_half_away(prize * (Fraction(2 * (t - lowest), spread) - 1)) for t in totals)


def _round_half_away(value: Fraction) -> int:
    return int(value + Fraction(1 if value > 0 else -1, 2))
