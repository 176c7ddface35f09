"""Turns a decision into a puzzle, if it has one clearly best answer from what the seat knows."""

from dataclasses import replace
from math import hypot
from threading import Event

from rentz_desktop.engine import Game
from rentz_desktop.engine.actions import Action, Call
from rentz_desktop.engine.cards import Card
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.view import View
from rentz_desktop.storage.puzzles import Puzzle

from .facts import Reason
from .hints import explained, options_for
from .knowledge import Knowledge
from .review import Verdict

_CLEAR_ERRORS = 3  # The answer must lead by this many standard errors of a search.
_OWN_MARGIN, _OWN_SEARCHES = 0.1, 3
# These house rules do not affect the play of one round.
_OF_THE_MATCH = ("contracts", "picks", "stake", "turns", "refusals")


def from_mistake(game: Game, verdict: Verdict, cancelled: Event | None = None) -> Puzzle | None:
    """The puzzle of a mistake, if fresh searches confirm one clear answer that was not played."""
    if not verdict.is_mistake:
        return None
    deal = game.deals[verdict.deal - 1].history()[verdict.action - 1]
    puzzle = make_puzzle(deal, _OWN_MARGIN, _OWN_SEARCHES, cancelled)
    return puzzle if puzzle and verdict.played not in puzzle.answers else None


def make_puzzle(
    deal: Deal, margin: float, searches: int, cancelled: Event | None = None
) -> Puzzle | None:
    """The puzzle of the card that is to be played next, if there is one.

    In each of several searches, the same answer must lead every other choice by `margin`, as a
    share of the spread of the contract's scores. They see the round as the solver will: alone.
    """
    if deal.table.pick is None or not isinstance(deal.legal[0], Card):
        return None
    position = _position(deal)
    alone = position.game().deals[-1]
    assert alone.to_move is not None
    view = alone.view(alone.to_move)
    answers = _clear_answers(view, margin, 1, cancelled)  # The review's search has the seed 0.
    later = (_clear_answers(view, margin, seed, cancelled) for seed in range(2, searches + 1))
    if not answers or any(other != answers for other in later):
        return None
    return replace(position, answer=" ".join(map(str, answers)))


def why_best(
    view: View, answer: Action, played: Action, cancelled: Event | None = None
) -> tuple[Reason, ...]:
    """Why a puzzle's answer beats what was played, or the runner-up if it was played itself."""
    found = options_for(view, cancelled=cancelled)
    options = tuple(sorted(found, key=lambda option: option.action != answer))
    return () if options[0].is_worse else explained(view, options, played, cancelled).reasons


def _position(deal: Deal) -> Puzzle:
    table, rules = deal.table, deal.table.rules
    assert table.pick is not None
    house = {
        key: value
        for key, value in rules.to_record().items()
        if not (rules.is_default(key) or key in _OF_THE_MATCH or key.startswith("neve"))
    }
    played = (str(a) for a in deal.actions if isinstance(a, Card) or a is Call.PASS)
    return Puzzle(table.pick.contract, house, table.chooser, deal.notation[0], " ".join(played), "")


def _clear_answers(
    view: View, margin: float, seed: int, cancelled: Event | None
) -> tuple[Action, ...]:
    """The best action and the cards equivalent to it, or nothing if any other comes close."""
    # Importing here keeps the opponents' kernel from loading on the GUI thread.
    from rentz_desktop.ai.advice import advise
    from rentz_desktop.ai.planning import contract_values

    assert view.table.pick is not None
    needed = margin * contract_values(view.table.rules).spreads[view.table.pick.contract]
    estimates = advise(view, seed, cancelled)
    best = max(estimates.values(), key=lambda estimate: estimate.points)
    close = tuple(
        action
        for action in view.legal
        if best.points - estimates[action].points
        < max(needed, _CLEAR_ERRORS * hypot(best.error, estimates[action].error))
    )
    is_one_answer = len(close) == 1 or Knowledge(replace(view, legal=close)).all_alike
    return close if is_one_answer and close != view.legal else ()
