"""Deals in which the learned guess can be tried."""

import random

from rentz_desktop.ai.encoding import move_of, opening_position, replay
from rentz_desktop.ai.kernel.card_guess import CardGuess
from tests.matches import game


def first_deal(seats, contract, seed):
    start = game(["human"] * seats, seed=seed, refusals=0, contracts=[contract])
    return start.apply(contract).deals[0]


def card_decisions(seats, contract, seed):
    """The view of the seat on turn, before each move of a deal that is played at random."""
    rng, deal = random.Random(seed), first_deal(seats, contract, seed)
    while deal.to_move is not None:
        yield deal.view(deal.to_move)
        legal = sorted(deal.legal, key=move_of)
        deal = deal.apply(legal[int(rng.random() * len(legal))])


def guess_in(view, network):
    """The seat's position, and a guess that has followed the deal up to it."""
    position, history = replay(view)
    guess = CardGuess(network, opening_position(view, view.table.pick.contract))
    for move in history:
        guess.note(move)
    return position, guess
