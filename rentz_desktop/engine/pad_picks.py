"""What the rules say about the picks on a score pad, which takes any pick."""

from collections import Counter
from dataclasses import replace

from .actions import Pick
from .contracts import Contract
from .setup import Setup
from .sheet import Irregularity, Result, ScoreSheet


class Picks:
    """The picks so far. A player who has used up the contracts begins on them again."""

    def __init__(self, setup: Setup) -> None:
        self._rules = setup.rules
        self.follower = setup.first_chooser  # Who follows the last chooser, with picks left or not.
        self._made = Counter[int]()
        self._own = [ScoreSheet(setup.rules, seat) for seat in range(setup.rules.seats)]

    @property
    def next_chooser(self) -> int:
        return self._rules.first_with_picks_left(self.follower, self._made.__getitem__)

    def add(self, chooser: int, pick: Pick) -> None:
        self._made[chooser] += 1
        self.follower = self._rules.chooser_after(chooser, self._made[chooser])
        own = self._own[chooser]
        own = replace(own, results=(*own.results, Result(chooser, pick, ())))
        self._own[chooser] = own if own.remaining(chooser) else replace(own, results=())

    def remaining(self, seat: int) -> tuple[Contract, ...]:
        return self._own[seat].remaining(seat)

    def is_blind_forced(self, seat: int) -> bool:
        return self._own[seat].is_blind_forced(seat)

    def irregularities(
        self, chooser: int, pick: Pick, was_in_turn: bool = False
    ) -> tuple[Irregularity, ...]:
        """What the rules would have against this as the next pick."""
        own = self._own[chooser]
        is_in_turn = was_in_turn or chooser == self.follower or chooser == self.next_chooser
        found = {
            Irregularity.OUT_OF_TURN: not is_in_turn,
            Irregularity.PICKED_BEFORE: pick.contract in own.picked(chooser),
            Irregularity.NOT_IN_RULES: pick.contract not in self._rules.contracts,
            Irregularity.BLIND_NOT_ALLOWED: pick.blind and not own.is_blind_allowed(chooser),
            Irregularity.BLIND_REQUIRED: not pick.blind and own.is_blind_forced(chooser),
        }
        return tuple(irregularity for irregularity, holds in found.items() if holds)
