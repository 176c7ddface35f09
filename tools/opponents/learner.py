"""Plays deals against itself, and updates a network from the results."""

import cython

from rentz_desktop.ai.kernel.policy import Policy
from rentz_desktop.ai.kernel.position import ContractRules, Position
from rentz_desktop.ai.kernel.rng import Rng

from .optimizer import Optimizer

if not cython.compiled:
    from rentz_desktop.ai.kernel.primitives import MAX_CHOICES, NOBODY, lowest, zeros


class Learner:
    """Plays with an optimizer's network, and gives the optimizer the gradients."""

    def __init__(self, optimizer: Optimizer, seed: int, is_naive: bool = False) -> None:
        """A naive learner expects all later cards to fall at random. Others expect good play."""
        self._optimizer = optimizer
        self._player = Policy(optimizer.network)
        self._others = Policy(optimizer.network)
        self._rng = Rng(seed)
        self._is_naive = is_naive
        self._gains = zeros(MAX_CHOICES)

    def practise_play(self, rules: ContractRules, temperature: float) -> None:
        """Play a deal, and at each decision play the choices out to the end.

        The gradient is that of the expected score plus `temperature` times the entropy. At the
        optimum, a rating is the move's expected score divided by `temperature`. So ratings show
        both how likely and how costly a mistake is.
        """
        position, trial = Position(rules, 0), Position(rules, 0)
        position.deal(self._rng)
        while position.turn != NOBODY:
            best = self._player.rate(position)
            if self._player.choices > 1:
                self._learn_from(position, trial, best, temperature)
                # An occasional random move shows it the positions that people's play leads to.
                if self._rng.fraction() < 0.08:
                    self._player.set_probabilities(best, 0.0)
                best = self._player.draw(self._rng)
            position.play(self._player.moves[best])

    def practise_appraisal(self, rules: ContractRules) -> None:
        """Play a deal, and fit the appraisal to its score.

        A layout trains every seat, since any may refuse. Other contracts train only the chooser.
        """
        position, end = Position(rules, 0), Position(rules, 0)
        position.deal(self._rng)
        end.copy_from(position)
        self._others.play_out(end)
        for seat in range(rules.seats if rules.is_rentz else 1):
            error = end.points[seat] - rules.fair_share - self._player.appraise(position, seat)
            cards = position.hands[seat]
            while cards:
                self._add_gradient(position, lowest(cards), error / rules.scale)
                cards &= cards - 1

    def _learn_from(
        self, position: Position, trial: Position, best: int, temperature: float
    ) -> None:
        player, expected = self._player, 0.0
        player.set_probabilities(best, 1.0)
        # To save time, clear decisions and unlikely choices are only sampled. Their results are
        # divided by the sampling rates, which keeps the gradient unbiased.
        sample_rate = min(1.0, 10 * (1 - player.probabilities[best]))
        if self._rng.fraction() >= sample_rate:
            return
        best_score = self._score_choice(position, trial, best, temperature)
        for choice in range(player.choices):
            try_rate = min(1.0, 10 * player.probabilities[choice] / sample_rate)
            self._gains[choice] = 0.0
            if choice != best and self._rng.fraction() < try_rate:
                gain = self._score_choice(position, trial, choice, temperature) - best_score
                self._gains[choice] = gain / (sample_rate * try_rate)
                expected += player.probabilities[choice] * self._gains[choice]
        for choice in range(player.choices):
            slope = player.probabilities[choice] * (self._gains[choice] - expected)
            self._add_gradient(position, player.moves[choice], slope)

    def _score_choice(
        self, position: Position, trial: Position, choice: int, temperature: float
    ) -> float:
        trial.copy_from(position)
        trial.play(self._player.moves[choice])
        while self._is_naive and trial.turn != NOBODY:
            trial.play(self._rng.one_of(trial.legal()))
        self._others.play_out(trial)
        score = trial.points[position.turn] / position.rules.scale
        return score - temperature * self._player.ratings[choice]

    def _add_gradient(self, position: Position, move: int, slope: float) -> None:
        """Add `slope` times the gradient of a move's output, in the situation that was set last."""
        self._player.output(position, move)
        self._optimizer.add_gradient(self._player.inputs, self._player.hidden, slope)
