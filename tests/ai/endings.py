"""Small random endings with every hand known, and exhaustive search of them."""

import random

from rentz_desktop.ai.encoding import contract_rules
from rentz_desktop.ai.kernel.position import Position
from rentz_desktop.ai.kernel.primitives import NOBODY
from rentz_desktop.ai.kernel.rng import Rng
from rentz_desktop.ai.weights import OwnKind
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from tests.matches import house_rules
from tools.opponents.own_contracts import with_random_contract


def endings(name, count, cards):
    """Positions with a choice and at most so many cards, under random rules and table sizes."""
    rng = random.Random(name)
    chance = Rng(rng.getrandbits(60))
    for number in range(count):
        if number % 5 == 0:
            rules = _random_rules(rng, name)
        position = Position(rules, 0)
        position.deal(chance)
        while position.turn != NOBODY:
            if position.unplayed.bit_count() <= cards and len(moves(position)) > 1:
                yield position
            position = after(position, rng.choice(moves(position)))


def _random_rules(rng, name):
    seats = rng.choice([3, 3, 4, 4, 5, 6])
    rules = Rules.parse(seats, house_rules(rng, seats))
    if isinstance(name, OwnKind):
        return contract_rules(with_random_contract(rng, rules, name), Contract.OWN_1)
    return contract_rules(rules, name)


def moves(position):
    legal = position.legal()
    return [move for move in range(legal.bit_length()) if legal >> move & 1]


def after(position, move):
    following = Position(position.rules, 0)
    following.copy_from(position)
    following.play(move)
    return following


def scores(position, seat):
    """The seat's score with its best play, if the others play against it, at random, or for it."""
    if position.turn == NOBODY:
        return (position.points[seat],) * 3
    worst, mean, best = zip(
        *(scores(after(position, m), seat) for m in moves(position)), strict=True
    )
    if position.turn == seat:
        return max(worst), max(mean), max(best)
    return min(worst), sum(mean) / len(mean), max(best)
