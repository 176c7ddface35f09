"""A deeper network that corrects the policy's ratings, from the whole hand and the learned guess.

Two layers turn each card's facts into a summary. Two more turn a card's own summary, its suit's
and the hand's into a correction. Training repeats these layers, in tools/opponents.
"""

from collections.abc import Sequence

import cython

from .card_facts import CardFacts
from .card_guess import CardGuess
from .policy import Policy
from .position import Position

if not cython.compiled:
    from .primitives import FACTS, WIDTH, bit, count, set_layer, zeros

# These keep a sum of summaries about as large as one summary.
SUIT_SHARE = 0.5
HAND_SHARE = 0.25


class RefinerNetwork:
    """The weights of the four layers and the output, in that order. Threads may share it."""

    def __init__(self, weights: Sequence[float]) -> None:
        self.weights = list(weights)


class Refiner:
    def __init__(self, network: RefinerNetwork, policy: Policy, guess: CardGuess) -> None:
        self._network, self._policy = network, policy
        self._facts = CardFacts(guess, policy)
        self._summaries: list[float] = zeros(8 * WIDTH)
        self._inputs: list[float] = zeros(3 * WIDTH)
        self._first_layer, self._second_layer = zeros(WIDTH), zeros(WIDTH)

    def rate(self, position: Position) -> None:
        """Set the policy's choices and ratings. The close choices keep their mean rating."""
        facts, policy, mean = self._facts, self._policy, 0.0
        if not facts.describe(position):
            return
        for index in range(facts.size):
            self._summarise(index)
        for index in range(facts.size):
            if facts.close & bit(facts.cards[index]):
                correction = self._correction(index)
                policy.ratings[policy.choice_of(facts.cards[index])] += correction
                mean += correction / count(facts.close)
        for choice in range(policy.choices):
            if facts.close & bit(policy.moves[choice]):
                policy.ratings[choice] -= mean

    def _summarise(self, index: int) -> None:
        for fact in range(FACTS):
            self._inputs[fact] = self._facts.rows[index * FACTS + fact]
        self._apply_two_layers(FACTS, 0)
        for unit in range(WIDTH):
            self._summaries[index * WIDTH + unit] = self._second_layer[unit]

    def _correction(self, index: int) -> float:
        for unit in range(WIDTH):
            self._inputs[unit] = self._summaries[index * WIDTH + unit]
            self._inputs[WIDTH + unit] = self._inputs[2 * WIDTH + unit] = 0.0
        suit, hand_share = self._facts.cards[index] >> 4, HAND_SHARE
        for other in range(self._facts.size):
            suit_share = SUIT_SHARE if self._facts.cards[other] >> 4 == suit else 0.0
            for unit in range(WIDTH):
                summary = self._summaries[other * WIDTH + unit]
                self._inputs[WIDTH + unit] += suit_share * summary
                self._inputs[2 * WIDTH + unit] += hand_share * summary
        self._apply_two_layers(3 * WIDTH, (FACTS + WIDTH) * WIDTH)
        total, first = 0.0, (FACTS + 5 * WIDTH) * WIDTH
        for unit in range(WIDTH):
            total += self._second_layer[unit] * self._network.weights[first + unit]
        return total

    def _apply_two_layers(self, size: int, first: int) -> None:
        """Feed `size` inputs to the layer whose weights start at `first`, and on to the next."""
        set_layer(self._first_layer, self._inputs, size, self._network.weights, first)
        first += size * WIDTH
        set_layer(self._second_layer, self._first_layer, WIDTH, self._network.weights, first)
