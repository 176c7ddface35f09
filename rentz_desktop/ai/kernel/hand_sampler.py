"""Guesses where the unseen cards are, given all that the others have done.

Hands are drawn by a Markov chain. Each step passes single cards round a ring of opponents. It never
contradicts a shown void or a pass, and it favours hands that explain what their seats did.
"""

from collections.abc import Sequence

import cython

from .hand_likelihood import HandLikelihood
from .position import Position
from .rng import Rng

if not cython.compiled:
    from .primitives import MAX_SEATS, bit, count, zeros


class HandSampler:
    """Keeps changing one guess at all hands. With no likelihood, all that fit are as probable."""

    def __init__(self, now: Position, likelihood: HandLikelihood | None, rng: Rng) -> None:
        """`now` holds the hand of the seat on turn."""
        self.guess = Position(now.rules, now.turn)
        self.guess.copy_from(now)
        self._rng = rng
        self._weights = zeros(MAX_SEATS)
        self._trial_hands = zeros(MAX_SEATS)
        self._trial_weights = zeros(MAX_SEATS)
        self._likelihood: HandLikelihood | None = None

        others = [seat for seat in range(now.rules.seats) if seat != now.turn and now.held[seat]]
        self._count = len(others)
        self._others = [*others, *zeros(MAX_SEATS - len(others))]
        unseen = now.unplayed & ~now.hands[now.turn]
        for card in range(64):
            if unseen & bit(card) and not self._place(card, others, set()):
                raise ValueError("no hands fit what has been played")
        self.advance(20 * count(unseen))

        self._likelihood = likelihood
        self.continue_from(self.guess.hands)

    def continue_from(self, hands: Sequence[int]) -> None:
        """Take the opponents' hands, listed by seat, as the present guess."""
        for index in range(self._count):
            seat = self._others[index]
            self.guess.give(seat, hands[seat])
            if self._likelihood is not None:
                self._weights[seat] = self._likelihood.weigh(seat, hands[seat])

    def advance(self, steps: int) -> None:
        if self._count > 1:
            for _ in range(steps):
                # Voids can rule out every swap between two seats but still allow a longer ring.
                ring = 2 if self._rng.below(4) else 2 + self._rng.below(self._count - 1)
                if self._propose(ring) and self._accepts(ring):
                    for index in range(ring):
                        seat = self._others[index]
                        self.guess.give(seat, self._trial_hands[seat])
                        self._weights[seat] = self._trial_weights[seat]

    def _propose(self, ring: int) -> bool:
        """Move `ring` random seats to the front of the list, and let each pass a card on."""
        for index in range(ring):
            drawn = index + self._rng.below(self._count - index)
            seat = self._others[drawn]
            self._others[drawn], self._others[index] = self._others[index], seat
            self._trial_hands[seat] = self.guess.hands[seat]
        for index in range(ring):
            giver, taker = self._others[index], self._others[(index + 1) % ring]
            card = bit(self._rng.one_of(self.guess.hands[giver]))
            if card & self.guess.lacks[taker]:
                return False
            self._trial_hands[giver] ^= card
            self._trial_hands[taker] ^= card
        return True

    def _accepts(self, ring: int) -> bool:
        """The Metropolis rule. Seats outside the ring keep their weights, so those cancel out."""
        if self._likelihood is None:
            # Reject some steps, or an even number of swaps could reach only half of the deals.
            return self._rng.below(8) > 0
        gain = 1.0
        for index in range(ring):
            seat = self._others[index]
            self._trial_weights[seat] = self._likelihood.weigh(seat, self._trial_hands[seat])
            gain *= self._trial_weights[seat] / self._weights[seat]
        return self._rng.fraction() < gain

    def _place(self, card: int, seats: list[int], tried: set[int]) -> bool:
        """Find a seat for a card, moving other cards along an augmenting path if necessary."""
        for seat in seats:
            if seat in tried or bit(card) & self.guess.lacks[seat]:
                continue
            tried.add(seat)
            hand = self.guess.hands[seat]
            if count(hand) < self.guess.held[seat]:
                self.guess.give(seat, hand | bit(card))
                return True
            for other in range(64):
                if hand & bit(other) and self._place(other, seats, tried):
                    self.guess.give(seat, hand ^ bit(other) | bit(card))
                    return True
        return False
