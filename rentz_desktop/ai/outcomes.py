"""Playouts of a few moves, in more detail than the search keeps.

Like the search, this guesses the hidden hands from one seat's view, and plays each move out in the
same guesses.
"""

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import TABLE_SIZES, Card, Suit, deck
from rentz_desktop.engine.view import View

from . import inference, styles, weights
from .decision import Decision
from .encoding import move_of, replay
from .kernel.hand_sampler import HandSampler
from .kernel.opponent_models import OpponentModels
from .kernel.position import Position
from .kernel.primitives import NOBODY, PASS
from .kernel.rng import Rng
from .levels import coach_params

_BUDGET_PER_GUESS, _MIN_GUESSES = 4, 32
_WARM_UP_GUESSES = 12
_CARDS = {PASS: None} | {move_of(card): card for card in deck(max(TABLE_SIZES))}
# Every possible turn, by seat and move. Thousands of playouts are kept at once, and share these.
_TURNS = [{m: (seat, card) for m, card in _CARDS.items()} for seat in range(max(TABLE_SIZES))]


class PlayedTrick(NamedTuple):
    """A trick of a playout, as the seat that is advised sees it."""

    cards: tuple[Card, ...]  # In the order of play.
    own: Card
    is_taken: bool
    points: int  # What it gives the seat.

    @property
    def led(self) -> Suit:
        return self.cards[0].suit

    @property
    def is_own_lead(self) -> bool:
        return self.cards[0] == self.own


class Playout(NamedTuple):
    """One way for the round to go on. Its points include the neve factor."""

    points: int  # The seat's score for the whole round.
    turns: list[tuple[int, Card | None]]  # Each seat with its card, or with None for a pass.
    tricks: list[PlayedTrick]  # The present trick comes first. A layout has none.
    place: int  # In a layout, how many seats went out before this one.


def play_out(
    view: View, actions: Sequence[Action], effort: int = 1, cancelled: Event | None = None
) -> list[list[Playout]]:
    """For each action of a seat that is to play a card, a playout in each guess.

    `effort` multiplies the number of guesses, and seeds them.
    """
    table, decision = view.table, Decision(view, coach_params(), effort, cancelled, effort)
    assert table.pick is not None
    position, history = replay(view)
    rng, likelihood = decision.kernel_rng(), inference.likelihood_for(view, history)
    sampler = HandSampler(position, likelihood, rng)
    models = styles.models_for(weights.name_for(table.rules, table.pick.contract))
    steps = decision.sampler_steps
    sampler.advance(_WARM_UP_GUESSES * steps)

    found: list[list[Playout]] = [[] for _ in actions]
    for _ in range(max(effort * _MIN_GUESSES, decision.playouts // _BUDGET_PER_GUESS)):
        sampler.advance(steps)
        kinds = [
            likelihood.model_of(seat, hand, rng.fraction()) if hand and seat != view.seat else 0
            for seat, hand in enumerate(sampler.guess.hands)
        ]
        shared = decision.rng.getrandbits(60)  # The same random numbers make the comparison fair.
        for action, playouts in zip(actions, found, strict=True):
            playouts.append(_play(view, sampler.guess, move_of(action), models, kinds, Rng(shared)))
        if decision.is_cancelled:
            break
    return found


def _play(
    view: View, guess: Position, move: int, models: OpponentModels, kinds: list[int], rng: Rng
) -> Playout:
    """Play to the end of the round or, in a layout, until the seat has gone out."""
    me, is_layout, factor = view.seat, guess.rules.is_rentz, view.table.factor
    position, held = Position(guess.rules, me), len(view.hand)
    position.copy_from(guess)
    turns, tricks, trick = list[tuple[int, Card | None]](), [], list(view.table.trick.cards)
    while True:
        seat, card = turn = _TURNS[position.turn][move]
        gone_out = position.gone_out
        position.play(move)
        turns.append(turn)
        if card:
            trick.append(card)
            if seat == me:
                own, held = card, held - 1
        if not (is_layout or position.in_trick):
            is_taken = position.taker == me
            points = is_taken * factor * position.trick_points
            tricks.append(PlayedTrick(tuple(trick), own, is_taken, points))
            trick = []
        if position.turn == NOBODY or (is_layout and not held):
            place = position.gone_out if held else gone_out
            return Playout(factor * position.points[me], turns, tricks, place)
        move = models.choose(kinds[position.turn], position, rng)
