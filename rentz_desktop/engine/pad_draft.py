"""A round that is being entered on a score pad: what was said, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .actions import Pick
from .pad_checks import Conflict, first_conflict
from .pad_rounds import Counts, Order, Outcome, PadRound, Points, points_of
from .parts import TRICK, Part
from .rules import Rules


@dataclass(frozen=True)
class Draft:
    """What has been said of a round so far. Each answer returns a new draft."""

    rules: Rules
    index: int  # Where the round goes among the pad's entries.
    chooser: int
    pick: Pick
    is_correction: bool = False  # Whether it replaces the entry that stands there.
    said: Mapping[tuple[Part, int], int] = field(default_factory=dict)  # By part and seat.
    out: Mapping[int, int] = field(default_factory=dict)  # The seat said for each place, from 0.
    typed: tuple[int, ...] | None = None  # Points that were typed.
    uses_typed: bool = False  # Whether those count instead of all else.

    @classmethod
    def correcting(cls, rules: Rules, index: int, played: PadRound) -> "Draft":
        """A round that is on the pad already."""
        draft = cls(rules, index, played.chooser, played.pick, is_correction=True)
        for outcome in (played.counted, played.outcome):
            match outcome:
                case Counts(by_part):
                    said = {(p, seat): n for p in by_part for seat, n in enumerate(by_part[p])}
                    draft = replace(draft, said=said)
                case Order(seats):
                    draft = replace(draft, out=dict(enumerate(seats[:-1])))
                case Points(by_seat):
                    draft = replace(draft, typed=by_seat, uses_typed=True)
        return draft

    @property
    def is_blank(self) -> bool:
        return not (self.said or self.out or any(self.typed or ()))

    @property
    def parts(self) -> list[Part]:
        """What to ask about: the tricks, then the other counts, and last the single things."""
        parts = self.rules.parts(self.pick.contract)
        return sorted(parts, key=lambda part: (part != TRICK, self.rules.supply(part) == 1))

    def with_count(self, part: Part, seat: int, count: int | None) -> "Draft":
        """None takes back what was said."""
        said = {key: n for key, n in self.said.items() if key != (part, seat)}
        return replace(self, said=said if count is None else said | {(part, seat): count})

    def with_taker(self, part: Part, taker: int) -> "Draft":
        """The draft in which this seat took a part of which there is only one."""
        counts = {(part, seat): int(seat == taker) for seat in range(self.rules.seats)}
        return replace(self, said={**self.said, **counts})

    def with_next_out(self, seat: int) -> "Draft":
        """Give a seat the best free place. Naming it again frees that place, and no other."""
        if seat in self.out.values():
            return replace(self, out={p: other for p, other in self.out.items() if other != seat})
        free = [place for place in range(self.rules.seats - 1) if place not in self.out]
        return replace(self, out={**self.out, free[0]: seat}) if free else self

    def typing_points(self, uses_typed: bool) -> "Draft":
        """Switch between typed points and worked-out ones. Neither is forgotten."""
        typed = self.typed if self.typed is not None or not uses_typed else self.points
        is_untouched = not uses_typed and typed == replace(self, uses_typed=False).points
        return replace(self, typed=None if is_untouched else typed, uses_typed=uses_typed)

    @property
    def places(self) -> dict[int, int]:
        """The place of each seat that has one, from 0. The last follows from the others."""
        places = {seat: place for place, seat in self.out.items()}
        left = [seat for seat in range(self.rules.seats) if seat not in places]
        return places | {left[0]: self.rules.seats - 1} if len(left) == 1 else places

    def counts(self, part: Part) -> list[int | None]:
        """By seat: the count that was said or that must follow, or None while it is open."""
        counts = [self.said.get((part, seat)) for seat in range(self.rules.seats)]
        if part != TRICK and TRICK in self.rules.parts(self.pick.contract):
            both = zip(counts, self.counts(TRICK), strict=True)
            counts = [0 if count is None and tricks == 0 else count for count, tricks in both]
        left = self.rules.supply(part) - sum(filter(None, counts))
        if left <= 0 or counts.count(None) == 1:
            return [max(0, left) if count is None else count for count in counts]
        return counts

    def worked_out(self, part: Part) -> dict[int, int]:
        """The counts that nobody has said, and that follow from the others, by seat."""
        counts = enumerate(self.counts(part))
        return {seat: n for seat, n in counts if n is not None and (part, seat) not in self.said}

    def entered(self, part: Part) -> int:
        return sum(filter(None, self.counts(part)))

    @property
    def open_parts(self) -> list[Part]:
        """The parts whose counts do not add up to what the deck holds."""
        return [part for part in self.parts if self.entered(part) != self.rules.supply(part)]

    @property
    def wrong_parts(self) -> list[Part]:
        """The parts whose counts are all there, and still do not add up."""
        return [part for part in self.open_parts if None not in self.counts(part)]

    @property
    def conflict(self) -> Conflict | None:
        """Why counts that add up can hardly be true. The pad takes them all the same."""
        if self.uses_typed or self.open_parts:
            return None
        return first_conflict(self._counts_so_far, self.rules)

    @property
    def finished(self) -> PadRound | None:
        """The round, once it is whole. Points that were typed as they work out count as that."""
        counted = self._counted
        outcome: Outcome | None = counted
        if self.uses_typed and not (
            counted and points_of(counted, self.rules, self.pick.contract) == self.points
        ):
            outcome = Points(self.points)
        kept = None if outcome is counted else counted
        return PadRound(self.chooser, self.pick, outcome, kept) if outcome else None

    @property
    def points(self) -> tuple[int, ...]:
        """By seat: the points so far, before any neve factor."""
        if self.uses_typed and self.typed is not None:
            return self.typed
        if prizes := self.rules.prizes(self.pick.contract):
            places = self.places
            return tuple(prizes[places[s]] if s in places else 0 for s in range(self.rules.seats))
        return points_of(self._counts_so_far, self.rules, self.pick.contract)

    @property
    def _counted(self) -> Counts | Order | None:
        if self.parts:
            return None if self.open_parts else self._counts_so_far
        places = self.places
        return (
            Order(tuple(sorted(places, key=places.__getitem__)))
            if len(places) == self.rules.seats
            else None
        )

    @property
    def _counts_so_far(self) -> Counts:
        return Counts({part: tuple(n or 0 for n in self.counts(part)) for part in self.parts})
