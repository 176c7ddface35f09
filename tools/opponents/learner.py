"""Plays deals against itself, and updates a network from the results."""

from collections.abc import Sequence

import cython

from rentz_desktop.ai.kernel.policy import Network, Policy
from rentz_desktop.ai.kernel.position import ContractRules, Position
from rentz_desktop.ai.kernel.rng import Rng

if not cython.compiled:
    from math import sqrt

    from rentz_desktop.ai.kernel.primitives import (
        HIDDEN,
        MAX_CHOICES,
        NOBODY,
        WEIGHTS,
        lowest,
        zeros,
    )


class Learner:
    """Gathers gradients over some deals, then takes a step of Adam."""

    def __init__(self, weights: Sequence[float], seed: int, is_naive: bool = False) -> None:
        """A naive learner expects all later cards to fall at random. Others expect good play."""
        self.network = Network(weights)
        self._player = Policy(self.network)
        self._others = Policy(self.network)
        self._rng = Rng(seed)
        self._is_naive = is_naive
        self._gradient = zeros(WEIGHTS)
        self._momentum = zeros(WEIGHTS)
        self._squares = zeros(WEIGHTS)
        self._gains = zeros(MAX_CHOICES)
        self._slopes = zeros(HIDDEN)
        self._steps = 0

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

    def step(self, rate: float) -> None:
        self._steps += 1
        correction = sqrt(1 - 0.999**self._steps)
        for index in range(WEIGHTS):
            gradient, self._gradient[index] = self._gradient[index], 0.0
            # The tiny terms stop an unused weight's averages from becoming slow subnormal floats.
            self._momentum[index] = 0.9 * self._momentum[index] + 0.1 * gradient + 1e-20
            self._squares[index] = (
                0.999 * self._squares[index] + 0.001 * gradient * gradient + 1e-20
            )
            change = correction * self._momentum[index] / (sqrt(self._squares[index]) + 1e-3)
            self.network.weights[index] += rate * (change - 0.005 * self.network.weights[index])

    def learned(self) -> list[float]:
        """The weights. Those that no deal has used are set to 0, so that they compress well."""
        return [self.network.weights[i] * (self._squares[i] > 1e-16) for i in range(WEIGHTS)]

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
        player, inputs = self._player, self._player.inputs
        player.output(position, move)
        first = inputs.output_row * HIDDEN
        for unit in range(HIDDEN):
            active = slope if player.hidden[unit] > 0 else 0.0
            self._gradient[first + unit] += active * player.hidden[unit]
            self._slopes[unit] = active * self.network.weights[first + unit]
        for index in range(inputs.size):
            first, amount = inputs.rows[index] * HIDDEN, inputs.amounts[index]
            for unit in range(HIDDEN):
                self._gradient[first + unit] += amount * self._slopes[unit]
