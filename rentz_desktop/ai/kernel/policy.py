"""The learned policy: a network with one hidden layer that rates each move."""

from collections.abc import Sequence

import cython

from .features import Inputs
from .position import Position
from .rng import Rng

if not cython.compiled:
    from .layout_features import add_layout_move, add_layout_situation, layout_head
    from .primitives import (
        APPRAISAL,
        HIDDEN,
        MAX_CHOICES,
        NOBODY,
        PASS,
        add_rows,
        bit,
        exp,
        lowest,
        rectified_dot,
        zeros,
    )
    from .trick_features import add_trick_move, add_trick_situation, trick_head


class Network:
    """The weights for one contract. Threads may share it."""

    def __init__(self, weights: Sequence[float]) -> None:
        self.weights = list(weights)


class Policy:
    """Rates moves with a network. A rating is a move's log-probability, up to a constant."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.inputs = Inputs()
        self.choices = 0
        self.moves: list[int] = zeros(MAX_CHOICES)  # One move stands for each choice.
        self.equivalent = zeros(MAX_CHOICES)  # These are all the cards that a choice covers.
        self.ratings: list[float] = zeros(MAX_CHOICES)
        self.probabilities = zeros(MAX_CHOICES)
        self.hidden = zeros(HIDDEN)
        self._situation = zeros(HIDDEN)
        self._zeros = zeros(HIDDEN)

    def rate(self, position: Position) -> int:
        """List and rate the choices of the seat on turn. Returns the index of the best."""
        self.list_choices(position)
        self.ratings[0] = 0.0
        if self.choices > 1:
            self.set_situation(position, position.turn, False)
            for choice in range(self.choices):
                self.ratings[choice] = self.output(position, self.moves[choice])
        return self.best_choice()

    def rate_together(self, other: "Policy", position: Position) -> None:
        """Let both policies `rate` the position, but work out the inputs only once."""
        self.list_choices(position)
        other.list_choices(position)
        self.ratings[0] = other.ratings[0] = 0.0
        if self.choices > 1:
            self.set_situation(position, position.turn, False)
            other._add_situation(self.inputs)
            for choice in range(self.choices):
                self.ratings[choice] = self.output(position, self.moves[choice])
                other.ratings[choice] = other._output_for(self.inputs)

    def best_choice(self) -> int:
        best = 0
        for choice in range(1, self.choices):
            if self.ratings[choice] > self.ratings[best]:
                best = choice
        return best

    def choice_of(self, move: int) -> int:
        for choice in range(self.choices - 1):
            if self.equivalent[choice] & bit(move):
                return choice
        return self.choices - 1

    def set_probabilities(self, best: int, sharpness: float) -> None:
        """Turn the ratings into probabilities. A sharpness of 0 makes them all equal."""
        total = 0.0
        for choice in range(self.choices):
            gap = self.ratings[choice] - self.ratings[best]
            self.probabilities[choice] = exp(sharpness * gap)
            total += self.probabilities[choice]
        for choice in range(self.choices):
            self.probabilities[choice] /= total

    def draw(self, rng: Rng) -> int:
        """The index of a choice, drawn by its probability."""
        left = rng.fraction()
        for choice in range(self.choices - 1):
            left -= self.probabilities[choice]
            if left < 0:
                return choice
        return self.choices - 1

    def choose(self, position: Position, sharpness: float, rng: Rng) -> int:
        """A move, drawn by its probability. Here a sharpness of 0 means always the best move."""
        choice = self.rate(position)
        if sharpness and self.choices > 1:
            self.set_probabilities(choice, sharpness)
            choice = self.draw(rng)
        return self.moves[choice]

    def play_out(self, position: Position) -> None:
        while position.turn != NOBODY:
            position.play(self.moves[self.rate(position)])

    def appraise(self, position: Position, seat: int) -> float:
        """The points above the fair share that a hand can expect, before the first card."""
        self.set_situation(position, seat, True)
        total, cards = 0.0, position.hands[seat]
        while cards:
            total += self.output(position, lowest(cards))
            cards &= cards - 1
        return total * position.rules.scale / 32

    def set_situation(self, position: Position, seat: int, appraising: bool) -> None:
        """Add up the inputs that all moves share, so that `output` need not repeat them."""
        if position.rules.is_rentz:
            self.inputs.start(position, seat, APPRAISAL if appraising else layout_head(position))
            add_layout_situation(self.inputs, position, position.rules)
        else:
            head = APPRAISAL if appraising else trick_head(position, seat)
            self.inputs.start(position, seat, head)
            add_trick_situation(self.inputs, position, position.rules)
        self.inputs.situation_size = self.inputs.size
        self._add_situation(self.inputs)

    def output(self, position: Position, move: int) -> float:
        """The network's output for a move, in the situation that was set last."""
        self.inputs.size = self.inputs.situation_size
        if position.rules.is_rentz:
            add_layout_move(self.inputs, position, position.rules, move)
        else:
            add_trick_move(self.inputs, position, position.rules, move)
        return self._output_for(self.inputs)

    def _add_situation(self, inputs: Inputs) -> None:
        weights, rows, amounts = self.network.weights, inputs.rows, inputs.amounts
        add_rows(self._situation, self._zeros, weights, rows, amounts, 0, inputs.size)

    def _output_for(self, inputs: Inputs) -> float:
        weights, rows, amounts = self.network.weights, inputs.rows, inputs.amounts
        first = inputs.situation_size
        add_rows(self.hidden, self._situation, weights, rows, amounts, first, inputs.size)
        return rectified_dot(self.hidden, weights, inputs.output_row)

    def list_choices(self, position: Position) -> None:
        """List the legal moves, with equivalent cards as one choice."""
        cards = position.legal()
        self.choices, previous = 0, PASS
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if position.are_equivalent(previous, card):
                self.equivalent[self.choices - 1] |= bit(card)
            else:
                self.moves[self.choices], self.equivalent[self.choices] = card, bit(card)
                self.choices += 1
            previous = card
