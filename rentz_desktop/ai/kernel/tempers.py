"""The kinds of player that another seat may be. Nobody is taken to be the policy."""

from collections.abc import Sequence
from typing import NamedTuple

import cython

from .chance import Chance
from .policy import Network, Policy
from .position import Position

if not cython.compiled:
    from .native import TEMPERS, count, zeros


class Temper(NamedTuple):
    """A way of playing: by a network's ratings, with some sharpness, and at times by whim."""

    share: float  # Of all players.
    is_naive: bool  # He rates cards as if all later ones fell at random.
    sharpness: float
    whim: float
    # His sharpness in playouts, or 0 for always the best card. One who differs from a network often
    # has his reasons, so he plays better than the odds that explain him.
    resolve: float


class Company:
    """All the tempers at work on one contract. The first is the searcher's own."""

    def __init__(self, sound: Network, naive: Network, tempers: Sequence[Temper]) -> None:
        self._sound = Policy(sound)
        self._naive = Policy(naive)
        self.shares = [temper.share for temper in tempers]
        self._is_naive = [temper.is_naive for temper in tempers]
        self._sharpness = [temper.sharpness for temper in tempers]
        self._whim = [temper.whim for temper in tempers]
        self._resolve = [temper.resolve for temper in tempers]
        self.odds: list[float] = zeros(TEMPERS)

    def explain(self, position: Position, move: int) -> None:
        """Set `odds` to the chance that each temper makes this move."""
        sound_best, naive_best = self._sound.rate(position), self._naive.rate(position)
        choice, choices = self._sound.choice_of(move), self._sound.choices
        alike = count(self._sound.alike[choice])  # He might have played any of them.
        for temper in range(TEMPERS):
            if self._is_naive[temper]:
                self._naive.soften(naive_best, self._sharpness[temper])
                odds = self._naive.odds[choice]
            else:
                self._sound.soften(sound_best, self._sharpness[temper])
                odds = self._sound.odds[choice]
            self.odds[temper] = (odds + self._whim[temper] * (1.0 / choices - odds)) / alike

    def choose(self, temper: int, position: Position, chance: Chance) -> int:
        if self._is_naive[temper]:
            return self._naive.choose(position, self._resolve[temper], chance)
        return self._sound.choose(position, self._resolve[temper], chance)

    def appraise(self, position: Position, seat: int) -> float:
        return self._sound.appraise(position, seat)
