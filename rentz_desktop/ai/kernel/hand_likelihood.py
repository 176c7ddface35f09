"""How well a hand explains what a seat has done."""

from collections.abc import Sequence

import cython

from .opponent_models import OpponentModels
from .position import Position

if not cython.compiled:
    from .primitives import CACHED, MAX_HISTORY, MAX_SEATS, MODELS, PASS, bit, count, exp, zeros


class HandLikelihood:
    """Weighs a seat's possible hands by the chance that it would have acted as it did."""

    def __init__(self, models: OpponentModels, start: Position, history: Sequence[int]) -> None:
        self.models = models
        self._start = start
        self._replay = Position(start.rules, start.turn)
        self._length = len(history)
        self._history = [*history, *zeros(MAX_HISTORY - len(history))]
        self._pick_logit = self._pick_slope = 0.0
        self._ends = self._enough_ends = 0
        self._asked = zeros(MAX_SEATS)
        self._shares: list[float] = zeros(MAX_SEATS * MODELS)
        for seat in range(MAX_SEATS):
            self.set_shares(seat, models.shares)
        self._cache_keys = zeros(CACHED)
        self._cache_weights: list[float] = zeros(CACHED * MODELS)

        self._played: list[int] = zeros(MAX_SEATS)
        self._replay.copy_from(start)
        for move in history:
            if move != PASS:
                self._played[self._replay.turn] |= bit(move)
            self._replay.play(move)

    def set_shares(self, seat: int, shares: Sequence[float]) -> None:
        """Set how likely each model is for a seat, before any of its hands is weighed."""
        for model in range(MODELS):
            self._shares[seat * MODELS + model] = shares[model]

    def shares_given(self, seat: int, hand: int) -> list[float]:
        """How likely each model is after the seat's plays, if it still holds this hand."""
        first, weight = self._cache_index(seat, hand), self.weigh(seat, hand)
        return [self._cache_weights[first + model] / weight for model in range(MODELS)]

    def note_pick(self, logit: float, slope: float) -> None:
        """The pick's log-odds are `logit`, plus `slope` for each point of the hand's edge."""
        self._pick_logit, self._pick_slope = logit, slope

    def note_acceptance(self, seats: Sequence[int], ends: int, enough_ends: int) -> None:
        """Note that these seats did not refuse Rentz. Most players who are allowed to refuse do."""
        self._ends, self._enough_ends = ends, enough_ends
        for seat in seats:
            self._asked[seat] = True

    def weigh(self, seat: int, hand: int) -> float:
        first, weight = self._cache_index(seat, hand), 0.0
        for model in range(MODELS):
            weight += self._cache_weights[first + model]
        return weight

    def model_of(self, seat: int, hand: int, fraction: float) -> int:
        """Draw a seat's opponent model, given its hand and a random fraction from 0 to 1."""
        first, left = self._cache_index(seat, hand), fraction * self.weigh(seat, hand)
        for model in range(MODELS - 1):
            left -= self._cache_weights[first + model]
            if left < 0:
                return model
        return MODELS - 1

    def _cache_index(self, seat: int, hand: int) -> int:
        """Where the cache holds this hand's weight under each model. It fills them in if needed."""
        dealt = hand | self._played[seat]
        key = dealt | seat  # Ranks start at 3, which leaves three bits free for the seat.
        slot = key % CACHED
        if self._cache_keys[slot] != key:
            self._cache_keys[slot] = key
            calls = self._weigh_calls(seat, dealt)
            for model in range(MODELS):
                share = self._shares[seat * MODELS + model]
                self._cache_weights[slot * MODELS + model] = calls * share
            self._weigh_plays(seat, dealt, slot * MODELS)
        return slot * MODELS

    def _weigh_calls(self, seat: int, dealt: int) -> float:
        weight = 1.0
        if self._asked[seat] and count(dealt & self._ends) >= self._enough_ends:
            weight = 0.3
        if self._pick_slope and seat == self._start.turn:
            self._replay.copy_from(self._start)
            self._replay.give(seat, dealt)
            logit = self._pick_logit + self._pick_slope * self.models.appraise(self._replay, seat)
            # The weight is never 0, because some players pick at random.
            weight *= 0.03 + 1 / (1 + exp(min(-logit, 30.0)))
        return weight

    def _weigh_plays(self, seat: int, dealt: int, first: int) -> None:
        self._replay.copy_from(self._start)
        self._replay.give(seat, dealt)
        for index in range(self._length):
            move = self._history[index]
            if self._replay.turn == seat and self._replay.legal() != bit(move):
                self.models.set_probabilities(self._replay, move)
                for model in range(MODELS):
                    self._cache_weights[first + model] *= self.models.probabilities[model]
            self._replay.play(move)
