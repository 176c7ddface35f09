"""Expert's search: batches of playouts, weighed against the policy's own opinion."""

from math import sqrt
from statistics import fmean

from . import inference
from .decision import Decision, Estimate
from .kernel.hand_sampler import HandSampler
from .kernel.playouts import Playouts, Standings
from .kernel.position import Position
from .planning import contract_values

_BATCHES = 32  # So many would use up the budget if no move were ever dropped.
_BATCHES_PER_STAGE = 4
_STEPS_PER_OPPONENT = 2  # Of the beliefs' chain, between two guesses.
_WARM_UP_GUESSES = 12  # So many guesses are thrown away while the chain finds the likely hands.
_LATE_ROUNDS = 2  # With no more rounds than this to come, it plays for final points.
_DROP_ERRORS = 2.5  # A move is dropped when it trails by so many standard errors.

# In deviations of a score.
_POINTS_PER_RATING = 0.015  # What the policy means by a rating of 1,
_RATING_ERROR = 0.06  # and by how much it is wrong about the gap between two moves.
_MIN_PLAYOUT_NOISE = 0.3  # Of one playout: a few that agree may all have missed a rare disaster.
_NEGLIGIBLE_GAIN = 0.004  # A gain that is not worth more playouts.


class Search:
    def __init__(
        self, decision: Decision, position: Position, history: list[int], ratings: dict[int, float]
    ) -> None:
        """`ratings` holds the policy's opinion of each move that is to be searched."""
        view, table = decision.view, decision.view.table
        assert table.pick is not None
        values = contract_values(table.rules)
        self._decision = decision
        self._spread = values.spreads[table.pick.contract]
        self._priors = {move: _POINTS_PER_RATING * self._spread * r for move, r in ratings.items()}
        self._points: dict[int, list[float]] = {move: [] for move in ratings}  # By batch.
        self._utilities: dict[int, list[float]] = {move: [] for move in ratings}
        self._guesses = max(1, decision.playouts // (_BATCHES * len(ratings)))
        self._steps = _STEPS_PER_OPPONENT * (table.rules.seats - 1)

        totals, later_spread = values.expected_totals(table)
        totals, later_spread = (
            [total / table.factor for total in totals],
            later_spread / table.factor,
        )
        is_late = table.sheet.results and table.rules.rounds - table.round_number <= _LATE_ROUNDS
        # About the gap between first and last place, which turns a height back into points.
        self._span = max(totals) - min(totals) + later_spread + self._spread if is_late else 0.0

        rng, likelihood = decision.kernel_rng(), inference.likelihood_for(view, history)
        sampler = HandSampler(position, likelihood, rng)
        standings = Standings(view.seat, totals, later_spread)
        self._playouts = Playouts(sampler, likelihood, standings, rng)
        self._playouts.run([], _WARM_UP_GUESSES, self._steps)

    def best_move(self) -> int:
        """Spend the budget on the moves that may still be the best."""
        moves = list(self._priors)
        leader = max(moves, key=self._priors.__getitem__)
        while len(moves) > 1 and self._has_budget():
            self._run_stage(moves)
            leader = max(moves, key=lambda move: self._lead(move, leader)[0])
            if len(self._points[leader]) > _BATCHES_PER_STAGE:  # One stage tells too little.
                moves = [move for move in moves if move == leader or self._may_beat(move, leader)]
        return leader

    def estimates(self) -> dict[int, Estimate]:
        """Spend the budget on all moves alike."""
        moves, factor = list(self._priors), self._decision.view.table.factor
        self._run_stage(moves)
        while self._has_budget():
            self._run_stage(moves)
        favourite = max(moves, key=self._priors.__getitem__)
        return {
            move: Estimate(
                factor * fmean(points),
                factor * sqrt(_variance_of_mean(points)),
                factor * self._lead(move, favourite)[0],
            )
            for move, points in self._points.items()
        }

    def _has_budget(self) -> bool:
        spent = self._guesses * sum(map(len, self._points.values()))
        return spent < self._decision.playouts and not self._decision.is_cancelled

    def _run_stage(self, moves: list[int]) -> None:
        for _ in range(_BATCHES_PER_STAGE):
            results = self._playouts.run(moves, self._guesses, self._steps)
            for move, (points, standing) in zip(moves, results, strict=True):
                # Points keep a little weight, so that it plays on well when its place is settled.
                utility = self._span * standing + 0.1 * points if self._span else points
                self._points[move].append(points)
                self._utilities[move].append(utility)

    def _lead(self, move: int, rival: int) -> tuple[float, float]:
        """By how much a move is better than another, and the standard error of that."""
        gaps = [a - b for a, b in zip(self._utilities[move], self._utilities[rival], strict=True)]
        floor = (_MIN_PLAYOUT_NOISE * self._spread) ** 2 / (len(gaps) * self._guesses)
        noise, prior_variance = (
            max(_variance_of_mean(gaps), floor),
            (_RATING_ERROR * self._spread) ** 2,
        )
        prior, weight = (
            self._priors[move] - self._priors[rival],
            prior_variance / (prior_variance + noise),
        )
        return prior + weight * (fmean(gaps) - prior), sqrt(weight * noise)

    def _may_beat(self, move: int, leader: int) -> bool:
        lead, error = self._lead(move, leader)
        return lead + _DROP_ERRORS * error > _NEGLIGIBLE_GAIN * self._spread


def _variance_of_mean(batches: list[float]) -> float:
    """Guesses in a row are alike, so the scatter is measured between whole batches."""
    mean = fmean(batches)
    return sum((batch - mean) ** 2 for batch in batches) / (len(batches) * (len(batches) - 1))
