"""Play each move out to the end of the deal, in the same guessed hands."""

from collections.abc import Sequence

import cython

from .hand_likelihood import HandLikelihood
from .hand_sampler import HandSampler
from .policy import Network, Policy
from .position import Position
from .rng import Rng

if not cython.compiled:
    from .primitives import MAX_CHOICES, MAX_SEATS, NOBODY, bit, zeros


class Standings:
    """Turns totals into a seat's standing, from 0 for last place to 1 for first."""

    def __init__(self, seat: int, totals: Sequence[float], later_spread: float) -> None:
        """`later_spread` is the standard deviation of what later rounds will add to a total."""
        self._seat = seat
        self._seats = len(totals)
        self._totals = [*totals, *zeros(MAX_SEATS - len(totals))]
        self._later_points = zeros(MAX_SEATS)
        self._final = zeros(MAX_SEATS)
        self._later_spread = later_spread

    def mean_standing(self, outcomes: Sequence[Sequence[float]]) -> float:
        """The mean over outcomes that give each seat's later points, in standard deviations."""
        total = 0.0
        for outcome in outcomes:
            for seat in range(self._seats):
                self._final[seat] = self._totals[seat] + self._later_spread * outcome[seat]
            total += self._standing()
        return total / len(outcomes)

    def draw_later_rounds(self, rng: Rng) -> None:
        for seat in range(self._seats):
            self._later_points[seat] = self._later_spread * rng.normal()

    def standing_after(self, end: Position) -> float:
        for seat in range(self._seats):
            self._final[seat] = self._totals[seat] + end.points[seat] + self._later_points[seat]
        return self._standing()

    def _standing(self) -> float:
        """Where the seat's total lies between the lowest and highest. Final points follow this."""
        low = high = self._final[0]
        for seat in range(1, self._seats):
            low, high = min(low, self._final[seat]), max(high, self._final[seat])
        return (self._final[self._seat] - low) / (high - low) if high > low else 0.5


class Playouts:
    """Compares moves by playing them out, with a likely opponent model in each other seat."""

    def __init__(
        self, sampler: HandSampler, likelihood: HandLikelihood, standings: Standings, rng: Rng
    ) -> None:
        self._sampler = sampler
        self._likelihood = likelihood
        self._standings = standings
        self._rng = rng
        self._playout_rng = Rng(0)
        self._trial = Position(sampler.guess.rules, 0)
        self._models = zeros(MAX_SEATS)
        self._moves = zeros(MAX_CHOICES)
        self._points = zeros(MAX_CHOICES)
        self._results = zeros(MAX_CHOICES)  # This adds up each move's standings.
        self._takers = 0  # These cards took a trick in the latest playout.

    def run(self, moves: Sequence[int], guesses: int, steps: int) -> list[tuple[float, float]]:
        """Each move's mean points and standing, over guesses that are `steps` apart."""
        for index, move in enumerate(moves):
            self._moves[index], self._points[index], self._results[index] = move, 0.0, 0.0
        self._run(len(moves), guesses, steps)
        return [(self._points[i] / guesses, self._results[i] / guesses) for i in range(len(moves))]

    def chance_to_take(self, move: int, kept: int, guesses: int, steps: int) -> float:
        """How often a card that stays in the hand takes a later trick, after this move."""
        taken = 0.0
        with cython.nogil:
            for _ in range(guesses):
                self._guess(steps)
                self._play_out(move)
                taken += self._takers >> kept & 1
                self._rng.copy_from(self._playout_rng)
        return taken / guesses

    def _run(self, moves: int, guesses: int, steps: int) -> None:
        with cython.nogil:
            for _ in range(guesses):
                self._guess(steps)
                for index in range(moves):
                    self._play_out(self._moves[index])
                    self._points[index] += self._trial.points[self._sampler.guess.turn]
                    self._results[index] += self._standings.standing_after(self._trial)
                self._rng.copy_from(self._playout_rng)

    def _guess(self, steps: int) -> None:
        """Draw the hidden hands, the later rounds, and a model for each opponent."""
        self._sampler.advance(steps)
        self._standings.draw_later_rounds(self._rng)
        for seat in range(self._trial.rules.seats):
            hand = self._sampler.guess.hands[seat]
            if hand and seat != self._sampler.guess.turn:
                self._models[seat] = self._likelihood.model_of(seat, hand, self._rng.fraction())

    def _play_out(self, move: int) -> None:
        # Every move gets the same random numbers, so that the comparison is fair.
        self._playout_rng.copy_from(self._rng)
        self._trial.copy_from(self._sampler.guess)
        self._trial.play(move)
        self._takers = 0
        while self._trial.turn != NOBODY:
            model = self._models[self._trial.turn]
            self._trial.play(self._likelihood.models.choose(model, self._trial, self._playout_rng))
            if not self._trial.in_trick:
                self._takers |= bit(self._trial.best)


def mean_playout_points(network: Network, sampler: HandSampler, deals: int) -> float:
    """The chooser's mean points with this hand, over some random deals of the other cards."""
    policy, trial, total = Policy(network), Position(sampler.guess.rules, 0), 0.0
    with cython.nogil:
        for _ in range(deals):
            sampler.advance(4 * trial.rules.seats)
            trial.copy_from(sampler.guess)
            policy.play_out(trial)
            total += trial.points[sampler.guess.turn]
    return total / deals
