"""Plays deals among players of mixed styles, to teach the guess and the refiner."""

import random
from typing import Any, NamedTuple

import cython

from rentz_desktop.ai.kernel.card_facts import CardFacts
from rentz_desktop.ai.kernel.card_guess import CardGuess
from rentz_desktop.ai.kernel.policy import Network, Policy
from rentz_desktop.ai.kernel.position import ContractRules, Position
from rentz_desktop.ai.kernel.rng import Rng

from .optimizer import Optimizer

if not cython.compiled:
    from rentz_desktop.ai.kernel.primitives import FACTS, MAX_SEATS, NOBODY, bit, lowest, zeros

_SLIPS = 0.015  # This share of all moves is random.
_TURNS_PER_LESSON = 12  # The guess learns from one in this many turns, as they are much alike.
_EVIDENCE_DECAY = 0.002  # This keeps the guess from becoming sure of anything.


class Style(NamedTuple):
    share: float
    is_naive: bool
    sharpness: float  # With 0, the player always makes the move that its network rates best.


_STYLES = (
    Style(0.45, False, 0.0),
    Style(0.15, False, 1.2),
    Style(0.08, False, 0.45),
    Style(0.32, True, 1.6),
)


class MixedTable:
    """The players of one contract."""

    def __init__(self, main: Network, naive: Network, seed: int) -> None:
        self._main, self._naive, self._rater = Policy(main), Policy(naive), Policy(main)
        self._seating = random.Random(seed)
        self._rng, self._playout_rng = Rng(seed), Rng(0)
        self._is_naive, self._sharpness = zeros(MAX_SEATS), zeros(MAX_SEATS)

    def practise_guess(self, rules: ContractRules, optimizer: Optimizer) -> None:
        """Play a deal, and at some of its turns fit the guess to the true hands."""
        position = self._deal(rules)
        guess = CardGuess(optimizer.network, position)
        while position.turn != NOBODY:
            self._main.rate(position)
            if self._main.choices > 1 and not self._rng.below(_TURNS_PER_LESSON):
                guess.update(position.hands[position.turn])
                for seat in range(rules.seats):
                    if seat != position.turn and position.held[seat]:
                        self._fit_guess(guess, position, seat, optimizer)
            self._move_on(position, guess)

    def record_deal(self, rules: ContractRules, guessing: Network, rows: Any, size: int) -> int:
        """Play a deal, and add a row for each card of each hand that had a close decision.

        `rows` is a table of floats with `size` rows in use, and the new size is returned. A row
        holds the card's facts, its place in the hand, its suit, whether it is a close choice, and
        then the policy's rating of it and the score of playing it out.
        """
        position, trial = self._deal(rules), Position(rules, 0)
        guess = CardGuess(guessing, position)
        facts = CardFacts(guess, self._rater)
        while position.turn != NOBODY:
            for index in range(facts.size if facts.describe(position) else 0):
                card = facts.cards[index]
                is_close = facts.close & bit(card) != 0
                for fact in range(FACTS):
                    rows[size, fact] = facts.rows[index * FACTS + fact]
                rows[size, FACTS] = index
                rows[size, FACTS + 1] = card >> 4
                rows[size, FACTS + 2] = is_close
                rows[size, FACTS + 3] = self._rater.ratings[self._rater.choice_of(card)]
                rows[size, FACTS + 4] = self._score(position, trial, card) if is_close else 0.0
                size += 1
            self._move_on(position, guess)
        return size

    def _deal(self, rules: ContractRules) -> Position:
        """Deal, and seat players who mostly share one style."""
        position = Position(rules, 0)
        position.deal(self._rng)
        shares = [style.share for style in _STYLES]
        usual, *others = self._seating.choices(_STYLES, shares, k=1 + rules.seats)
        for seat in range(rules.seats):
            style = usual if self._rng.below(3) else others[seat]
            self._is_naive[seat], self._sharpness[seat] = style.is_naive, style.sharpness
        return position

    def _choose(self, position: Position, rng: Rng) -> int:
        if self._is_naive[position.turn]:
            return self._naive.choose(position, self._sharpness[position.turn], rng)
        return self._main.choose(position, self._sharpness[position.turn], rng)

    def _move_on(self, position: Position, guess: CardGuess) -> None:
        move = self._choose(position, self._rng)
        if self._rng.fraction() < _SLIPS:
            move = self._rng.one_of(position.legal())
        self._main.list_choices(position)
        move = self._rng.one_of(self._main.equivalent[self._main.choice_of(move)])
        guess.note(move)
        position.play(move)

    def _fit_guess(
        self, guess: CardGuess, position: Position, seat: int, optimizer: Optimizer
    ) -> None:
        possible = position.unplayed & ~position.hands[position.turn] & ~position.lacks[seat]
        decay = _EVIDENCE_DECAY
        guess.rewind(seat)
        while guess.next_play(seat):
            cards = possible
            while cards:
                card = lowest(cards)
                error = (position.hands[seat] >> card & 1) - guess.chances[64 * seat + card]
                error -= decay * guess.evidence[64 * seat + card]
                guess.output(card)
                optimizer.add_gradient(guess.inputs, guess.hidden, error)
                cards &= cards - 1

    def _score(self, position: Position, trial: Position, card: int) -> float:
        """The share of the stakes that the seat gets if it plays this card, and then its best."""
        seat = position.turn
        self._playout_rng.copy_from(self._rng)  # Every card gets the same random numbers.
        trial.copy_from(position)
        trial.play(card)
        while trial.turn != NOBODY and (trial.held[seat] or not trial.rules.is_rentz):
            if trial.turn == seat:
                trial.play(self._main.moves[self._main.rate(trial)])
            else:
                trial.play(self._choose(trial, self._playout_rng))
        return trial.points[seat] / position.rules.scale
