"""Expert's search, which combines batches of playouts with the policy's ratings."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from math import sqrt
from statistics import fmean

from . import inference, styles
from .decision import Decision, Estimate
from .kernel.hand_sampler import HandSampler
from .kernel.playouts import Playouts, Standings
from .kernel.position import Position
from .planning import contract_values

_BATCHES = 32  # This many batches use up the budget if no move is dropped.
_BATCHES_PER_STAGE = 4
_WARM_UP_GUESSES = 12  # These guesses are discarded while the sampler finds the likely hands.
_LATE_ROUNDS = 2  # With at most this many rounds to come, the search plays for final points.
_BUDGET_PER_TWIN_GUESS, _MIN_TWIN_GUESSES = 16, 16
_DROP_ERRORS = 2.5  # A move is dropped when it trails by this many standard errors.

# These four are shares of a score's spread.
_POINTS_PER_RATING = 0.015  # A rating of 1 is worth this much.
_RATING_ERROR = 0.06  # The policy misjudges the gap between two moves by this much.
_MIN_PLAYOUT_NOISE = 0.3  # This floor is needed, as a few playouts may all miss a rare disaster.
_NEGLIGIBLE_GAIN = 0.004  # A smaller gain is not worth more playouts.


class Search:
    """Compares moves by utility: their points or, late in a match, the standing that they give."""

    def __init__(
        self, decision: Decision, position: Position, history: list[int], ratings: dict[int, float]
    ) -> None:
        """`ratings` holds the policy's rating of each move that is to be searched."""
        view, table = decision.view, decision.view.table
        assert table.pick is not None
        values = contract_values(table.rules)
        self._decision = decision
        self._spread = values.spreads[table.pick.contract]
        self._priors = {move: _POINTS_PER_RATING * self._spread * r for move, r in ratings.items()}
        self._points: dict[int, list[float]] = {move: [] for move in ratings}
        self._utilities: dict[int, list[float]] = {move: [] for move in ratings}
        self._guesses = max(1, decision.playouts // (_BATCHES * len(ratings)))
        self._steps = decision.sampler_steps

        totals, later_spread = values.expected_totals(table)
        totals = [total / table.factor for total in totals]
        later_spread /= table.factor
        is_late = table.sheet.results and table.rules.rounds - table.round_number <= _LATE_ROUNDS
        # This is roughly the gap between first and last place. It converts a standing into points.
        self._span = max(totals) - min(totals) + later_spread + self._spread if is_late else 0.0

        shares = styles.shares_of_models(view) if decision.params.learns_styles else []
        self._chains: list[Playouts] = []
        for _ in range(decision.params.chains):
            rng, likelihood = decision.kernel_rng(), inference.likelihood_for(view, history, shares)
            sampler = HandSampler(position, likelihood, rng)
            standings = Standings(view.seat, totals, later_spread)
            self._chains.append(Playouts(sampler, likelihood, standings, rng))
            self._chains[-1].run([], _WARM_UP_GUESSES, self._steps)

    def best_move(self) -> int:
        """Spend the budget on the moves that may still be the best."""
        moves = list(self._priors)
        leader = max(moves, key=self._priors.__getitem__)
        while len(moves) > 1 and self._has_budget():
            self._run_stage(moves)
            leader = max(moves, key=lambda move: self._lead(move, leader)[0])
            # One stage is too little to drop moves on.
            if len(self._points[leader]) > _BATCHES_PER_STAGE:
                moves = [move for move in moves if move == leader or self._may_beat(move, leader)]
        return leader

    def estimates(self) -> dict[int, Estimate]:
        """Spend the budget equally on all moves."""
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

    @property
    def all_alike(self) -> bool:
        """Whether all moves have had the same result in every batch that they shared."""
        return all(len({*batch}) == 1 for batch in zip(*self._utilities.values(), strict=False))

    def chance_to_take(self, move: int, kept: int) -> float:
        """How often the card `kept` takes a later trick, after this move."""
        guesses = max(_MIN_TWIN_GUESSES, self._decision.playouts // _BUDGET_PER_TWIN_GUESS)
        return self._chains[0].chance_to_take(move, kept, guesses, self._steps)

    def _has_budget(self) -> bool:
        spent = self._guesses * sum(map(len, self._points.values()))
        return spent < self._decision.playouts and not self._decision.is_cancelled

    def _run_stage(self, moves: list[int]) -> None:
        def run_batches(playouts: Playouts) -> list[list[tuple[float, float]]]:
            share = _BATCHES_PER_STAGE // len(self._chains)
            return [playouts.run(moves, self._guesses, self._steps) for _ in range(share)]

        # Each chain has its own random numbers, so the number of cores changes no result.
        with ThreadPoolExecutor() as pool:
            others = pool.map(run_batches, self._chains[1:])
            batches = [*run_batches(self._chains[0]), *chain.from_iterable(others)]
        for results in batches:
            for move, (points, standing) in zip(moves, results, strict=True):
                # Points keep a little weight, so that Expert plays well once its place is sure.
                utility = self._span * standing + 0.1 * points if self._span else points
                self._points[move].append(points)
                self._utilities[move].append(utility)

    def _lead(self, move: int, rival: int) -> tuple[float, float]:
        """By how much a move is better than another, and the standard error of that.

        The gaps given by the ratings and by the playouts are averaged, by how precise each is.
        """
        gaps = [a - b for a, b in zip(self._utilities[move], self._utilities[rival], strict=True)]
        floor = (_MIN_PLAYOUT_NOISE * self._spread) ** 2 / (len(gaps) * self._guesses)
        noise = max(_variance_of_mean(gaps), floor)
        prior_variance = (_RATING_ERROR * self._spread) ** 2
        prior = self._priors[move] - self._priors[rival]
        weight = prior_variance / (prior_variance + noise)
        return prior + weight * (fmean(gaps) - prior), sqrt(weight * noise)

    def _may_beat(self, move: int, leader: int) -> bool:
        lead, error = self._lead(move, leader)
        return lead + _DROP_ERRORS * error > _NEGLIGIBLE_GAIN * self._spread


def _variance_of_mean(batches: list[float]) -> float:
    """Successive guesses are correlated, so the variance is measured between whole batches."""
    mean = fmean(batches)
    return sum((batch - mean) ** 2 for batch in batches) / (len(batches) * (len(batches) - 1))
