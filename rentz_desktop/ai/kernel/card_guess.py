"""A learned guess at who holds each card, from the plays that each seat chose to make."""

import cython

from .features import Inputs
from .policy import Network
from .position import Position

if not cython.compiled:
    from .guess_features import add_layout_card, add_layout_play, add_trick_card, add_trick_play
    from .layout_features import layout_head
    from .primitives import (
        HIDDEN,
        MAX_HISTORY,
        MAX_SEATS,
        PASS,
        add_rows,
        bit,
        exp,
        lowest,
        rectified_dot,
        zeros,
    )
    from .trick_features import trick_head


class CardGuess:
    """Follows a deal. Each play of a seat adds evidence for or against its holding each card."""

    def __init__(self, network: Network, start: Position) -> None:
        self.network = network
        # These two are indexed by 64 × seat + card.
        self.chances: list[float] = zeros(64 * MAX_SEATS)
        self.evidence: list[float] = zeros(64 * MAX_SEATS)
        self._is_weighed = zeros(MAX_SEATS)
        self._played: list[int] = zeros(MAX_SEATS)
        self._history: list[int] = zeros(MAX_HISTORY)
        self._length = self._next = self._play = 0
        self._start, self._replay = Position(start.rules, 0), Position(start.rules, 0)
        self._start.copy_from(start)
        self._now = Position(start.rules, start.turn)
        self.inputs = Inputs()
        self.hidden, self._situation, self._zeros = zeros(HIDDEN), zeros(HIDDEN), zeros(HIDDEN)

    def note(self, move: int) -> None:
        """Take the deal's next move into account."""
        if move != PASS:
            self._played[self._now.turn] |= bit(move)
            self._is_weighed[self._now.turn] = False
        self._history[self._length] = move
        self._length += 1
        self._now.play(move)

    def update(self, hand: int) -> None:
        """Set `chances` as they are for the seat on turn, which holds this hand."""
        unseen, seats = self._now.unplayed & ~hand, self._now.rules.seats
        for seat in range(seats):
            for card in range(64):
                self.chances[64 * seat + card] = 0.0
            if seat == self._now.turn or not self._now.held[seat]:
                continue
            if not self._is_weighed[seat]:
                self._weigh(seat)
            cards = unseen & ~self._now.lacks[seat]
            while cards:
                index = 64 * seat + lowest(cards)
                self.chances[index] = exp(min(max(self.evidence[index], -20.0), 20.0))
                cards &= cards - 1
        # Sinkhorn's method makes the chances add up both for each seat and for each card.
        for _ in range(6):
            for seat in range(seats):
                self._scale_seat(seat, unseen)
            self._scale_cards(unseen)

    def rewind(self, seat: int) -> None:
        """Go back to the start of the deal, with the cards that the seat has played as its hand."""
        self._replay.copy_from(self._start)
        self._replay.give(seat, self._played[seat])
        self._next, self._play = 0, PASS

    def next_play(self, seat: int) -> bool:
        """Go on to the seat's next play, and make that the situation. False if there is none."""
        if self._next:
            self._replay.play(self._play)
        while self._replay.hands[seat]:
            self._play = self._history[self._next]
            self._next += 1
            if self._replay.turn == seat and self._play != PASS:
                self._set_situation(self._replay, seat)
                return True
            self._replay.play(self._play)
        return False

    def output(self, card: int) -> float:
        """The evidence that the present play gives for a card, as a log of odds."""
        inputs, position = self.inputs, self._replay
        inputs.size = inputs.situation_size
        if position.rules.is_rentz:
            add_layout_card(inputs, position, position.rules, self._play, card)
        else:
            add_trick_card(inputs, position, position.rules, self._play, card)
        self._add_inputs(self.hidden, self._situation, inputs.situation_size)
        return rectified_dot(self.hidden, self.network.weights, inputs.output_row)

    def _weigh(self, seat: int) -> None:
        self._is_weighed[seat] = True
        for card in range(64):
            self.evidence[64 * seat + card] = 0.0
        self.rewind(seat)
        while self.next_play(seat):
            cards = self._now.unplayed & ~self._now.lacks[seat]
            while cards:
                self.evidence[64 * seat + lowest(cards)] += self.output(lowest(cards))
                cards &= cards - 1

    def _set_situation(self, position: Position, seat: int) -> None:
        if position.rules.is_rentz:
            self.inputs.start(position, seat, layout_head(position))
            add_layout_play(self.inputs, position, position.rules, self._play)
        else:
            self.inputs.start(position, seat, trick_head(position, seat))
            add_trick_play(self.inputs, position, position.rules, self._play)
        self.inputs.situation_size = self.inputs.size
        self._add_inputs(self._situation, self._zeros, 0)

    def _add_inputs(self, sums: list[float], start: list[float], first: int) -> None:
        rows, amounts = self.inputs.rows, self.inputs.amounts
        add_rows(sums, start, self.network.weights, rows, amounts, first, self.inputs.size)

    def _scale_seat(self, seat: int, unseen: int) -> None:
        total, cards = 0.0, unseen
        while cards:
            total += self.chances[64 * seat + lowest(cards)]
            cards &= cards - 1
        factor = self._now.held[seat] / total if total else 0.0
        while unseen:
            self.chances[64 * seat + lowest(unseen)] *= factor
            unseen &= unseen - 1

    def _scale_cards(self, unseen: int) -> None:
        while unseen:
            card, total = lowest(unseen), 0.0
            for seat in range(self._now.rules.seats):
                total += self.chances[64 * seat + card]
            for seat in range(self._now.rules.seats):
                self.chances[64 * seat + card] /= total
            unseen &= unseen - 1
