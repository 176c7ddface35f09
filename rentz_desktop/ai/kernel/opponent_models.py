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
    random_rate: float
    # His sharpness in playouts, or 0 for always the best card. One who differs from a network often
    # has his reasons, so he plays better than the odds that explain him.
    playout_sharpness: float


class OpponentModels:
    """All the tempers at work on one contract. The first is the searcher's own."""

    def __init__(self, main: Network, naive: Network, models: Sequence[OpponentModel]) -> None:
        self._main = Policy(main)
        self._naive = Policy(naive)
        self.shares = [model.share for model in models]
        self._is_naive = [model.is_naive for model in models]
        self._sharpness = [model.sharpness for model in models]
        self._random_rate = [model.random_rate for model in models]
        self._playout_sharpness = [model.playout_sharpness for model in models]
        self.probabilities: list[float] = zeros(MODELS)

    def set_probabilities(self, position: Position, move: int) -> None:
        """Set `odds` to the chance that each temper makes this move."""
        main_best, naive_best = self._main.rate(position), self._naive.rate(position)
        choice, choices = self._main.choice_of(move), self._main.choices
        equivalent = count(self._main.equivalent[choice])  # He might have played any of them.
        for model in range(MODELS):
            if self._is_naive[model]:
                self._naive.set_probabilities(naive_best, self._sharpness[model])
                probabilities = self._naive.probabilities[choice]
            else:
                self._main.set_probabilities(main_best, self._sharpness[model])
                probabilities = self._main.probabilities[choice]
            self.probabilities[model] = (
                probabilities + self._random_rate[model] * (1.0 / choices - probabilities)
            ) / equivalent

    def choose(self, model: int, position: Position, rng: Rng) -> int:
        if self._is_naive[model]:
            return self._naive.choose(position, self._playout_sharpness[model], rng)
        return self._main.choose(position, self._playout_sharpness[model], rng)

    def appraise(self, position: Position, seat: int) -> float:
        return self._main.appraise(position, seat)
