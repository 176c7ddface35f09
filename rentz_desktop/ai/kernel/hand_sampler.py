"""Where the unseen cards may be, given all that the others have done.

Hands are drawn by a Markov chain. It hands single cards round among the others, never against a
shown void or a pass, and keeps a change by how well the new hands explain what their seats did.
"""

import cython

from .hand_likelihood import HandLikelihood
from .position import Position
from .rng import Rng

if not cython.compiled:
    from .primitives import MAX_SEATS, bit, count, zeros


class HandSampler:
    """One guess at all the hands, which wanders. With no evidence, all that fit are as likely."""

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
        if likelihood is not None:
            for seat in others:
                self._weights[seat] = likelihood.weigh(seat, self.guess.hands[seat])

    def advance(self, steps: int) -> None:
        if self._count > 1:
            for _ in range(steps):
                # Voids can rule out every swap, and still leave room for a longer ring.
                ring = 2 if self._rng.below(4) else 2 + self._rng.below(self._count - 1)
                if self._propose(ring) and self._accepts(ring):
                    for index in range(ring):
                        seat = self._others[index]
                        self.guess.give(seat, self._trial_hands[seat])
                        self._weights[seat] = self._trial_weights[seat]

    def _propose(self, ring: int) -> bool:
        """Bring so many random seats to the front, and let each hand a card to the next."""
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
        """Metropolis's rule. A seat's plays depend on no other hand, so the rest cancel out."""
        if self._likelihood is None:
            # Staying put at times stops an even number of swaps from tying the guesses together.
            return self._rng.below(8) > 0
        gain = 1.0
        for index in range(ring):
            seat = self._others[index]
            self._trial_weights[seat] = self._likelihood.weigh(seat, self._trial_hands[seat])
            gain *= self._trial_weights[seat] / self._weights[seat]
        return self._rng.fraction() < gain

    def _place(self, card: int, seats: list[int], tried: set[int]) -> bool:
        """Find a seat for a card, moving other cards on if need be: an augmenting path."""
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
