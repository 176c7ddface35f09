"""A round that is being entered on a score pad: what was said, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rentz_desktop.engine.actions import Pick
from rentz_desktop.engine.pad_rounds import Counts, Order, Outcome, PadRound, Points
from rentz_desktop.engine.parts import TRICK, Part, supply
from rentz_desktop.engine.rules import Rules

from .pad_checks import Conflict, first_conflict


@dataclass(frozen=True)
class RoundEntry:
    """What has been said of a round so far. Each answer returns a new entry."""

    rules: Rules
    pick: Pick
    said: Mapping[tuple[Part, int], int] = field(default_factory=dict)  # By part and seat.
    out: tuple[int, ...] = ()  # The seats that were said to have gone out, in order.
    typed: tuple[int, ...] | None = None  # Typed points, which count instead of all else.

    @classmethod
    def of(cls, rules: Rules, played: PadRound) -> "RoundEntry":
        """A round that is on the pad already, to be corrected."""
        match played.outcome:
            case Counts(by_part):
                said = {(p, seat): n for p in by_part for seat, n in enumerate(by_part[p])}
                return cls(rules, played.pick, said=said)
            case Order(seats):
                return cls(rules, played.pick, out=seats[:-1])
            case Points(by_seat):
                return cls(rules, played.pick, typed=by_seat)

    @property
    def parts(self) -> list[Part]:
        """What to ask about. Tricks come first, since a seat without any took nothing else."""
        return sorted(self.rules.parts(self.pick.contract), key=lambda part: part != TRICK)

    def supply(self, part: Part) -> int:
        return supply(part, self.rules.seats)

    def with_count(self, part: Part, seat: int, count: int) -> "RoundEntry":
        return replace(self, said={**self.said, (part, seat): count})

    def with_taker(self, part: Part, taker: int) -> "RoundEntry":
        """The entry in which this seat took a part of which there is only one."""
        counts = {(part, seat): int(seat == taker) for seat in range(self.rules.seats)}
        return replace(self, said={**self.said, **counts})

    def with_next_out(self, seat: int) -> "RoundEntry":
        """Naming a seat again takes back its place, and the places after it."""
        if seat in self.out:
            return replace(self, out=self.out[: self.out.index(seat)])
        return self if seat in self.order else replace(self, out=(*self.out, seat))

    @property
    def order(self) -> tuple[int, ...]:
        """The seats that have gone out. The last place follows from the others."""
        left = [seat for seat in range(self.rules.seats) if seat not in self.out]
        return (*self.out, *left) if len(left) == 1 else self.out

    def counts(self, part: Part) -> list[int | None]:
        """By seat: the count that was said or that must follow, or None while it is open."""
        counts = [self.said.get((part, seat)) for seat in range(self.rules.seats)]
        if part != TRICK and TRICK in self.parts:
            both = zip(counts, self.counts(TRICK), strict=True)
            counts = [0 if count is None and tricks == 0 else count for count, tricks in both]
        left = self.supply(part) - sum(filter(None, counts))
        if left <= 0 or counts.count(None) == 1:
            return [max(0, left) if count is None else count for count in counts]
        return counts

    def entered(self, part: Part) -> int:
        return sum(filter(None, self.counts(part)))

    @property
    def open_parts(self) -> list[Part]:
        """The parts whose counts do not add up to what the deck holds."""
        return [part for part in self.parts if self.entered(part) != self.supply(part)]

    @property
    def conflict(self) -> Conflict | None:
        """Why counts that add up still cannot be true."""
        if self.typed is not None or self.open_parts:
            return None
        return first_conflict(self._counts_so_far, self.rules.seats)

    @property
    def finished(self) -> PadRound | None:
        """The round, once it is whole and possible."""
        outcome: Outcome
        if self.typed is not None:
            outcome = Points(self.typed)
        elif self.parts and not (self.open_parts or self.conflict):
            outcome = self._counts_so_far
        elif not self.parts and len(self.order) == self.rules.seats:
            outcome = Order(self.order)
        else:
            return None
        return PadRound(self.pick, outcome)

    @property
    def points(self) -> tuple[int, ...]:
        """By seat: the points so far, before any neve factor."""
        if self.typed is not None:
            return self.typed
        if self.parts:
            return PadRound(Pick(self.pick.contract), self._counts_so_far).scores(self.rules)
        prizes = dict(zip(self.order, self.rules.prizes(self.pick.contract), strict=False))
        return tuple(prizes.get(seat, 0) for seat in range(self.rules.seats))

    @property
    def as_points(self) -> PadRound:
        """The round as it stands, even half entered, to try its pick against the pad."""
        return PadRound(self.pick, Points(self.points))

    @property
    def _counts_so_far(self) -> Counts:
        return Counts({part: tuple(n or 0 for n in self.counts(part)) for part in self.parts})
