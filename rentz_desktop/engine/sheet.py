"""The score sheet: totals, picks and places, computed from the rounds' results without cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from .actions import Pick
from .contracts import Contract
from .rules import NeveForced, Rules, Turns


@dataclass(frozen=True, slots=True)
class Result:
    """A finished round."""

    chooser: int
    pick: Pick
    scores: tuple[int, ...]  # By seat, with the neve factor applied.


@dataclass(frozen=True)
class ScoreSheet:
    rules: Rules
    first_chooser: int
    results: tuple[Result, ...] = ()

    def with_round(self, pick: Pick, scores: tuple[int, ...]) -> "ScoreSheet":
        """The sheet after one more round, which the next chooser picked."""
        return replace(self, results=(*self.results, Result(self.next_chooser, pick, scores)))

    @property
    def is_complete(self) -> bool:
        return len(self.results) == self.rules.rounds

    @property
    def next_chooser(self) -> int:
        """Who picks in the first round that is not on the sheet."""
        in_a_row = self.rules.picks if self.rules.turns is Turns.RUN else 1
        return (self.first_chooser + len(self.results) // in_a_row) % self.rules.seats

    @property
    def must_pick_blind(self) -> bool:
        """Whether the next chooser has to pick before looking."""
        is_last = len(self.picked(self.next_chooser)) + 1 == self.rules.picks
        forced = self.rules.neve_forced
        return forced is NeveForced.ALWAYS or (forced is NeveForced.LAST and is_last)

    @property
    def may_pick_blind(self) -> bool:
        rules, seat = self.rules, self.next_chooser
        is_within_limit = not rules.neve_limit or self.blind_picks(seat) < rules.neve_limit
        is_allowed = is_within_limit and (rules.neve_last or len(self.remaining(seat)) > 1)
        return self.must_pick_blind or (rules.neve and is_allowed)

    @cached_property
    def running_totals(self) -> list[tuple[int, ...]]:
        """Everyone's total at the start, and after each round."""
        rows = [(0,) * self.rules.seats]
        for result in self.results:
            rows.append(tuple(a + b for a, b in zip(rows[-1], result.scores, strict=True)))
        return rows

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
