"""Short endings, in which the coach counts every layout of the unseen cards.

A search plays against opponents who sometimes err, so it can prefer a card merely because they err
more after it. The count needs no sample and no model of the opponents: in each layout, the solver
finds the score that a card makes sure of.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice

from rentz_desktop.engine.actions import Action
from rentz_desktop.engine.view import View

from .decision import Estimate
from .encoding import move_of, replay
from .kernel import is_compiled
from .kernel.position import Position
from .kernel.primitives import bit, count
from .kernel.solver import Solver

# An ending is short if it has at most this many unplayed cards, and this many layouts.
_MOST_CARDS, _MOST_LAYOUTS = (16, 5000) if is_compiled() else (10, 200)
_SMALLEST_GAP = 1.0  # A card that trails by fewer points is never called a mistake.
_TIE_BREAK = 0.001

_Layout = dict[int, int]  # The hand of each other seat that still holds cards.


class Ending:
    """Every way in which the unseen cards can lie, given the voids and passes so far."""

    def __init__(self, position: Position, layouts: Sequence[_Layout]) -> None:
        self.layouts = layouts
        self._position, self._trial = position, Position(position.rules, 0)
        self._solver = Solver(position.rules)

    def sure_scores(self, action: Action) -> Iterator[int]:
        """The score that the seat on turn can make sure of after this action, in each layout."""
        for layout in self.layouts:
            self._trial.copy_from(self._position)
            for seat, hand in layout.items():
                self._trial.give(seat, hand)
            self._trial.play(move_of(action))
            yield self._solver.sure_score(self._trial, self._position.turn)

    def is_never_behind(self, action: Action, rival: Action) -> bool:
        pairs = zip(self.sure_scores(action), self.sure_scores(rival), strict=True)
        return all(own >= other for own, other in pairs)


def short_ending(view: View) -> Ending | None:
    """The ending of a seat that is to play a card, if it is short enough to count."""
    if sum(view.table.held) > _MOST_CARDS:
        return None
    position, _ = replay(view)
    unseen = position.unplayed & ~position.hands[view.seat]
    others = [seat for seat in view.table.holding if seat != view.seat]
    others.sort(key=lambda seat: count(unseen & ~position.lacks[seat]))  # This spares dead ends.
    layouts = [*islice(_layouts(position, others, unseen), _MOST_LAYOUTS + 1)]
    if len(layouts) > _MOST_LAYOUTS:
        return None
    random.Random(0).shuffle(layouts)  # Unlike layouts soon show a difference between two cards.
    return Ending(position, layouts)


def corrected(view: View, estimates: Mapping[Action, Estimate]) -> dict[Action, Estimate]:
    """The search's estimates, with each card that trails the leader in no layout put level."""
    sound = {action: estimate for action, estimate in estimates.items() if not estimate.flaw}
    leader = max(sound, key=lambda action: sound[action].points)
    top, found = sound[leader], dict(estimates)
    behind = [action for action in sound if top.points - sound[action].points >= _SMALLEST_GAP]
    if behind and (ending := short_ending(view)):
        for action in behind:
            if ending.is_never_behind(action, leader):
                found[action] = replace(top, merit=max(sound[action].merit, top.merit - _TIE_BREAK))
    return found


def _layouts(position: Position, seats: Sequence[int], unseen: int) -> Iterator[_Layout]:
    if not seats:
        yield {}
        return
    seat, *others = seats
    possible = unseen & ~position.lacks[seat]
    cards = [bit(card) for card in range(possible.bit_length()) if possible & bit(card)]
    for hand in map(sum, combinations(cards, position.held[seat])):
        for rest in _layouts(position, others, unseen & ~hand):
            yield {seat: hand, **rest}
