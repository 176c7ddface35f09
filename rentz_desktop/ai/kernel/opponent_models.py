"""The kinds of player that another seat may be. Nobody is taken to be the policy."""

from collections.abc import Sequence
from typing import NamedTuple

import cython

from .policy import Network, Policy
from .position import Position
from .rng import Rng

if not cython.compiled:
    from .primitives import MODELS, count, zeros


class OpponentModel(NamedTuple):
    """A way of playing: by a network's ratings, with some sharpness, and at times by whim."""

    share: float  # Of all players.
    is_naive: bool  # He rates cards as if all later ones fell at random.
    sharpness: float
    whim: float
    # His sharpness in playouts, or 0 for always the best card. One who differs from a network often
    # has his reasons, so he plays better than the odds that explain him.
    resolve: float


class OpponentModels:
    """All the tempers at work on one contract. The first is the searcher's own."""

    def __init__(self, sound: Network, naive: Network, models: Sequence[OpponentModel]) -> None:
        self._sound = Policy(sound)
        self._naive = Policy(naive)
        self.shares = [model.share for model in models]
        self._is_naive = [model.is_naive for model in models]
        self._sharpness = [model.sharpness for model in models]
        self._whim = [model.whim for model in models]
        self._resolve = [model.resolve for model in models]
        self.odds: list[float] = zeros(MODELS)

    def explain(self, position: Position, move: int) -> None:
        """Set `odds` to the chance that each temper makes this move."""
        sound_best, naive_best = self._sound.rate(position), self._naive.rate(position)
        choice, choices = self._sound.choice_of(move), self._sound.choices
        alike = count(self._sound.alike[choice])  # He might have played any of them.
        for model in range(MODELS):
            if self._is_naive[model]:
                self._naive.soften(naive_best, self._sharpness[model])
                odds = self._naive.odds[choice]
            else:
                self._sound.soften(sound_best, self._sharpness[model])
                odds = self._sound.odds[choice]
            self.odds[model] = (odds + self._whim[model] * (1.0 / choices - odds)) / alike

    def choose(self, model: int, position: Position, rng: Rng) -> int:
        if self._is_naive[model]:
            return self._naive.choose(position, self._resolve[model], rng)
        return self._sound.choose(position, self._resolve[model], rng)

    def appraise(self, position: Position, seat: int) -> float:
        return self._sound.appraise(position, seat)
