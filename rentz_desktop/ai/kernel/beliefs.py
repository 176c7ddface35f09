"""Where the unseen cards may be, given all that the others have done.

Hands are drawn by a Markov chain. It hands single cards round among the others, never against a
shown void or a pass, and keeps a change by how well the new hands explain what their seats did.
"""

from collections.abc import Sequence

import cython

from .chance import Chance
from .policy import Network, Policy
from .position import Position

if not cython.compiled:
    from .native import (
        MAX_HISTORY,
        MAX_SEATS,
        MEMO,
        PASS,
        bit,
        count,
        exp,
        zeros,
    )


class Temper:
    """A way of playing: by the ratings, with some sharpness, and at times by mere whim."""

    def __init__(self, sharpness: float, whim: float) -> None:
        self.sharpness = sharpness
        self.whim = whim

    def weigh(self, policy: Policy, best: int) -> None:
        """Set the policy's odds to those of such a player."""
        policy.soften(best, self.sharpness)
        for choice in range(policy.choices):
            policy.odds[choice] += self.whim * (1.0 / policy.choices - policy.odds[choice])


class Evidence:
    """How well a hand explains what a seat has done. Nobody is taken to be the policy."""

    def __init__(
        self,
        network: Network,
        start: Position,
        history: Sequence[int],
        careful: Temper,
        careless: Temper,
    ) -> None:
        self.careful = careful
        self.careless = careless
        self.care = 0.0  # After `weigh`: the chance that the seat is of the careful kind.
        self._policy = Policy(network)
        self._start = start
        self._past = Position(start.terms, start.turn)
        self._length = len(history)
        self._history = [*history, *zeros(MAX_HISTORY - len(history))]
        self._pick_logit = self._pick_slope = 0.0
        self._ends = self._enough_ends = 0
        self._asked = zeros(MAX_SEATS)
        self._memo_keys = zeros(MEMO)
        self._memo_weights: list[float] = zeros(MEMO)
        self._memo_care = zeros(MEMO)

        self._played: list[int] = zeros(MAX_SEATS)
        self._past.become(start)
        for move in history:
            if move != PASS:
                self._played[self._past.turn] |= bit(move)
            self._past.play(move)

    def note_pick(self, logit: float, slope: float) -> None:
        """The pick's log-odds are `logit`, plus `slope` for each point that a hand promises."""
        self._pick_logit, self._pick_slope = logit, slope

    def note_acceptance(self, seats: Sequence[int], ends: int, enough_ends: int) -> None:
        """These seats did not refuse Rentz, as most do who hold enough of the ends."""
        self._ends, self._enough_ends = ends, enough_ends
        for seat in seats:
            self._asked[seat] = True

    def weigh(self, seat: int, hand: int) -> float:
        dealt = hand | self._played[seat]
        key = dealt | seat  # Ranks start at 3, which leaves three bits free.
        slot = key % MEMO
        if self._memo_keys[slot] != key:
            self._memo_keys[slot] = key
            self._memo_weights[slot] = self._of_plays(seat, dealt) * self._of_calls(seat, dealt)
            self._memo_care[slot] = self.care
        self.care = self._memo_care[slot]
        return self._memo_weights[slot]

    def _of_calls(self, seat: int, dealt: int) -> float:
        weight = 1.0
        if self._asked[seat] and count(dealt & self._ends) >= self._enough_ends:
            weight = 0.3
        if self._pick_slope and seat == self._start.turn:
            self._past.become(self._start)
            self._past.give(seat, dealt)
            logit = self._pick_logit + self._pick_slope * self._policy.appraise(self._past, seat)
            weight *= 0.03 + 1 / (1 + exp(min(-logit, 30.0)))  # Never nil: some pick by whim.
        return weight

    def _of_plays(self, seat: int, dealt: int) -> float:
        careful = careless = 0.5
        self._past.become(self._start)
        self._past.give(seat, dealt)
        for index in range(self._length):
            move = self._history[index]
            if self._past.turn == seat:
                best = self._policy.rate(self._past)
                choice = self._policy.choice_of(move)
                alike = count(self._policy.alike[choice])  # He might have played any of them.
                self.careful.weigh(self._policy, best)
                careful *= self._policy.odds[choice] / alike
                self.careless.weigh(self._policy, best)
                careless *= self._policy.odds[choice] / alike
            self._past.play(move)
        self.care = careful / (careful + careless)
        return careful + careless


class Beliefs:
    """One guess at all the hands, which wanders. With no evidence, all that fit are as likely."""

    def __init__(self, now: Position, evidence: Evidence | None, chance: Chance) -> None:
        """`now` holds the hand of the seat on turn."""
        self.world = Position(now.terms, now.turn)
        self.world.become(now)
        self.care = zeros(MAX_SEATS)
        self._chance = chance
        self._weights = zeros(MAX_SEATS)
        self._trial_hands = zeros(MAX_SEATS)
        self._trial_weights = zeros(MAX_SEATS)
        self._trial_care = zeros(MAX_SEATS)
        self._evidence: Evidence | None = None

        others = [seat for seat in range(now.terms.seats) if seat != now.turn and now.held[seat]]
        self._count = len(others)
        self._others = [*others, *zeros(MAX_SEATS - len(others))]
        unseen = now.live & ~now.hands[now.turn]
        for card in range(64):
            if unseen & bit(card) and not self._place(card, others, set()):
                raise ValueError("no hands fit what has been played")
        self.wander(20 * count(unseen))

        self._evidence = evidence
        if evidence is not None:
            for seat in others:
                self._weights[seat] = evidence.weigh(seat, self.world.hands[seat])
                self.care[seat] = evidence.care

    def wander(self, steps: int) -> None:
        if self._count > 1:
            for _ in range(steps):
                # Voids can rule out every swap, and still leave room for a longer ring.
                ring = 2 if self._chance.below(4) else 2 + self._chance.below(self._count - 1)
                if self._propose(ring) and self._is_kept(ring):
                    for index in range(ring):
                        seat = self._others[index]
                        self.world.give(seat, self._trial_hands[seat])
                        self._weights[seat] = self._trial_weights[seat]
                        self.care[seat] = self._trial_care[seat]

    def _propose(self, ring: int) -> bool:
        """Bring so many random seats to the front, and let each hand a card to the next."""
        for index in range(ring):
            drawn = index + self._chance.below(self._count - index)
            seat = self._others[drawn]
            self._others[drawn], self._others[index] = self._others[index], seat
            self._trial_hands[seat] = self.world.hands[seat]
        for index in range(ring):
            giver, taker = self._others[index], self._others[(index + 1) % ring]
            card = bit(self._chance.one_of(self.world.hands[giver]))
            if card & self.world.lacks[taker]:
                return False
            self._trial_hands[giver] ^= card
            self._trial_hands[taker] ^= card
        return True

    def _is_kept(self, ring: int) -> bool:
        """Metropolis's rule. A seat's plays depend on no other hand, so the rest cancel out."""
        if self._evidence is None:
            # Staying put at times stops an even number of swaps from tying the guesses together.
            return self._chance.below(8) > 0
        gain = 1.0
        for index in range(ring):
            seat = self._others[index]
            self._trial_weights[seat] = self._evidence.weigh(seat, self._trial_hands[seat])
            self._trial_care[seat] = self._evidence.care
            gain *= self._trial_weights[seat] / self._weights[seat]
        return self._chance.fraction() < gain

    def _place(self, card: int, seats: list[int], tried: set[int]) -> bool:
        """Find a seat for a card, moving other cards on if need be: an augmenting path."""
        for seat in seats:
            if seat in tried or bit(card) & self.world.lacks[seat]:
                continue
            tried.add(seat)
            hand = self.world.hands[seat]
            if count(hand) < self.world.held[seat]:
                self.world.give(seat, hand | bit(card))
                return True
            for other in range(64):
                if hand & bit(other) and self._place(other, seats, tried):
                    self.world.give(seat, hand ^ bit(other) | bit(card))
                    return True
        return False
