"""How the round may go after each of a few moves, in more detail than the search keeps.

Like the search, it guesses the hidden hands from one seat's view, and plays each move out in the
same guesses.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from threading import Event
from typing import NamedTuple

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.cards import Card, deck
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


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a move leads to for its seat. Apart from the points, all counts from the move on."""

    action: Action
    points: float  # The mean score of the whole round, with the neve factor.
    cards: dict[Card, float]  # The chance of taking each card.
    tricks: float  # The mean number of tricks taken.
    this_trick: float  # The chance of taking the present trick.
    last_trick: float
    places: tuple[float, ...]  # In a layout, the chance of going out first, second and so on.
    example: tuple[tuple[int, Card], ...]  # The seats and cards of one typical playout.


class _Playout(NamedTuple):
    plays: list[tuple[int, int]]  # Each seat and its card.
    points: int
    taken: list[int]  # The cards that the seat took.
    tricks: list[bool]  # For each trick, whether the seat took it.
    place: int  # In a layout, how many seats went out before it.


def outcomes(
    view: View, actions: Sequence[Action], effort: int = 1, cancelled: Event | None = None
) -> list[Outcome]:
    """The outcome of each action of a seat that is to play a card. The examples share one guess.

    `effort` multiplies the number of guesses, and seeds them.
    """
    table, decision = view.table, Decision(view, coach_params(), effort, cancelled)
    assert table.pick is not None
    position, history = replay(view)
    rng, likelihood = decision.kernel_rng(), inference.likelihood_for(view, history)
    sampler = HandSampler(position, likelihood, rng)
    models = styles.models_for(weights.name_for(table.rules, table.pick.contract))
    steps = decision.sampler_steps
    sampler.advance(_WARM_UP_GUESSES * steps)

    lying, guesses = [*map(move_of, table.trick.cards)], list[list[_Playout]]()
    for _ in range(effort * max(_MIN_GUESSES, decision.playouts // _BUDGET_PER_GUESS)):
        sampler.advance(steps)
        kinds = [
            likelihood.model_of(seat, hand, rng.fraction()) if hand and seat != view.seat else 0
            for seat, hand in enumerate(sampler.guess.hands)
        ]
        shared = decision.rng.getrandbits(60)  # The same random numbers make the comparison fair.
        guesses.append(
            [_play(sampler.guess, lying, move_of(a), models, kinds, Rng(shared)) for a in actions]
        )
        if decision.is_cancelled:
            break
    by_action = zip(actions, zip(*guesses, strict=True), _typical(guesses), strict=True)
    return [_summed_up(view, *each) for each in by_action]


def _play(
    guess: Position, lying: list[int], move: int, models: OpponentModels, kinds: list[int], rng: Rng
) -> _Playout:
    """Play to the end of the round or, in a layout, until the seat has gone out."""
    me, is_layout = guess.turn, guess.rules.is_rentz
    position, held = Position(guess.rules, me), guess.held[me]
    position.copy_from(guess)
    plays, trick, taken, tricks = list[tuple[int, int]](), list(lying), list[int](), list[bool]()
    while True:
        seat, gone_out = position.turn, position.gone_out
        position.play(move)
        if move != PASS:
            plays.append((seat, move))
            trick.append(move)
            held -= seat == me
        if not (is_layout or position.in_trick):
            tricks.append(position.taker == me)
            taken += trick if tricks[-1] else ()
            trick = []
        if position.turn == NOBODY or (is_layout and not held):
            place = position.gone_out if held else gone_out
            return _Playout(plays, position.points[me], taken, tricks, place)
        move = models.choose(kinds[position.turn], position, rng)


def _typical(guesses: list[list[_Playout]]) -> list[_Playout]:
    """The guess with the most common scores, among those in which the first move does best."""
    telling = [g for g in guesses if all(g[0].points > other.points for other in g[1:])] or guesses
    scores = [tuple(playout.points for playout in guess) for guess in telling]
    return telling[scores.index(Counter(scores).most_common(1)[0][0])]


def _summed_up(
    view: View, action: Action, playouts: Sequence[_Playout], typical: _Playout
) -> Outcome:
    table, count = view.table, len(playouts)
    cards = {move_of(card): card for card in deck(table.rules.seats)}
    taken = Counter(move for playout in playouts for move in playout.taken)
    places = Counter(playout.place for playout in playouts)
    return Outcome(
        action,
        table.factor * fmean(playout.points for playout in playouts),
        {card: taken[move] / count for move, card in cards.items()},
        fmean(sum(playout.tricks) for playout in playouts),
        fmean(any(playout.tricks[:1]) for playout in playouts),
        fmean(any(playout.tricks[-1:]) for playout in playouts),
        tuple(places[place] / count for place in range(len(table.prizes))),
        tuple((seat, cards[move]) for seat, move in typical.plays),
    )
