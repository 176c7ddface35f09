"""Random own contracts to train on, and the ones that are held out for the arena."""

import random
from fractions import Fraction
from functools import cache
from typing import Any

from rentz_desktop.ai.weights import OwnKind, name_for
from rentz_desktop.engine.cards import Suit, deck, rank_letter
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.own_contracts import OwnContract
from rentz_desktop.engine.parts import LAST_TRICK, TRICK, Part, supply
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff

Entry = dict[str, Any]  # An entry of the house rule "own".


def held_out(seats: int) -> list[Entry]:
    """Contracts that training never draws, not even scaled or with the suits exchanged.

    The falling penalties differ from Rentz only in scale and shift, and use its networks.
    """
    high = dict.fromkeys(("10D", "JD", "QD", "KD", "AD"), -10)
    return [
        {"name": "dearer high diamonds", "cards": {"D": -10, **high}},
        {"name": "queens and diamonds", "cards": {"Q": -25, "D": -20}},
        {"name": "jack of spades", "cards": {"JS": 10}},
        {"name": "aces and tricks", "cards": {"A": 30}, "trick": 10},
        {"name": "last trick lost", "last_trick": -100},
        {"name": "last trick won", "last_trick": 100},
        {"name": "falling penalties", "prizes": [-400 * place for place in range(seats)]},
        {"name": "rising prizes", "prizes": [400 * place for place in range(seats)]},
    ]


def with_random_contract(rng: random.Random, rules: Rules, kind: OwnKind) -> Rules:
    """The rules with one own contract of this kind, which is not held out."""
    draw = _random_layout if kind is OwnKind.REVERSE_LAYOUT else _random_trick_contract
    while True:
        drawn = _with_only(rules, draw(rng, rules.seats).write())
        if name_for(drawn, Contract.OWN_1) is kind and not is_held_out(drawn, Contract.OWN_1):
            return drawn


def is_held_out(rules: Rules, contract: Contract) -> bool:
    return _shape(rules, contract) in _held_out_shapes(rules.seats)


def _with_only(rules: Rules, entry: Entry) -> Rules:
    only = {"own": [entry], "contracts": [Contract.OWN_1], "picks": 1}
    return Rules.parse(rules.seats, rules.to_record() | only)


@cache
def _held_out_shapes(seats: int) -> list[object]:
    entries = held_out(seats)
    rules = Rules.parse(seats, {"own": entries})
    return [_shape(rules, contract) for contract in OWN[: len(entries)]]


def _shape(rules: Rules, contract: Contract) -> object:
    """All that a network can tell about a contract: its points as shares, in suits with no name."""
    if prizes := rules.prizes(contract):
        return [Fraction(prize - min(prizes), abs(prizes[0] - prizes[-1])) for prize in prizes]
    points = tariff(rules, contract)
    suits: list[list[Fraction]] = [[] for _ in Suit]
    for card in deck(rules.seats):
        suits[card.suit].append(Fraction(points.per_card.get(card, 0), abs(points.total)))
    return sorted(suits), Fraction(points.per_trick, points.total), points.total > 0


def _random_layout(rng: random.Random, seats: int) -> OwnContract:
    between = sorted(rng.choices(range(13), k=seats - 2))
    return OwnContract("Random", prizes=(0, *between, 12))


def _random_trick_contract(rng: random.Random, seats: int) -> OwnContract:
    """One to four parts, each of which gets a random share of the round's points."""
    sign = rng.choice((-1, 1))
    parts = [_random_part(rng, seats) for _ in range(rng.choice((1, 1, 2, 2, 3, 4)))]
    totals = {part: 500 * 4 ** rng.uniform(-1, 1) for part in parts}
    amounts = {part: sign * round(total / supply(part, seats)) for part, total in totals.items()}
    return OwnContract("Random", tuple(amounts.items()))


def _random_part(rng: random.Random, seats: int) -> Part:
    card = rng.choice(deck(seats))
    parts = [str(card), rank_letter(card.rank), card.suit.letter, TRICK, LAST_TRICK]
    return rng.choices(parts, weights=(3, 2, 2, 1, 1))[0]
