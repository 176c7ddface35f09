"""The kinds of player that an opponent may be. Each of them sometimes plays at random."""

from collections.abc import Sequence
from typing import NamedTuple

import cython

from .policy import Network, Policy
from .position import Position
from .rng import Rng

if not cython.compiled:
    from .primitives import MODELS, count, zeros


class OpponentModel(NamedTuple):
    """A kind of player, who mostly follows a network's ratings and sometimes plays at random."""

    share: float  # This share of all players is of this kind.
    is_naive: bool  # A naive player rates cards as if all later ones were played at random.
    sharpness: float  # The higher it is, the more closely the player follows the ratings.
    random_rate: float  # This share of the player's moves is random.
    # Playouts use this higher sharpness, because a player who disagrees with the network often has
    # a good reason. Here 0 means always the best card.
    in_playouts: float


class OpponentModels:
    """The opponent models for one contract. The searching seat itself plays by the first."""

    def __init__(self, main: Network, naive: Network, models: Sequence[OpponentModel]) -> None:
        self._main = Policy(main)
        self._naive = Policy(naive)
        self.shares = [model.share for model in models]
        self._is_naive = [model.is_naive for model in models]
        self._sharpness = [model.sharpness for model in models]
        self._random_rate = [model.random_rate for model in models]
        self._playout_sharpness = [model.in_playouts for model in models]
        self.probabilities: list[float] = zeros(MODELS)

    def set_probabilities(self, position: Position, move: int) -> None:
        """Set `probabilities` to each model's chance of making this move."""
        self._main.rate_together(self._naive, position)
        main_best, naive_best = self._main.best_choice(), self._naive.best_choice()
        choice, choices = self._main.choice_of(move), self._main.choices
        # The seat might have played any of the equivalent cards.
        equivalent = count(self._main.equivalent[choice])
        for model in range(MODELS):
            if self._is_naive[model]:
                self._naive.set_probabilities(naive_best, self._sharpness[model])
                chance = self._naive.probabilities[choice]
            else:
                self._main.set_probabilities(main_best, self._sharpness[model])
                chance = self._main.probabilities[choice]
            chance += self._random_rate[model] * (1.0 / choices - chance)
            self.probabilities[model] = chance / equivalent

    def choose(self, model: int, position: Position, rng: Rng) -> int:
        if self._is_naive[model]:
            return self._naive.choose(position, self._playout_sharpness[model], rng)
        return self._main.choose(position, self._playout_sharpness[model], rng)

    def appraise(self, position: Position, seat: int) -> float:
        return self._main.appraise(position, seat)
