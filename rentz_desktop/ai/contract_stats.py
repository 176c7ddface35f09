"""How a contract tends to go. Training measures the built-in ones, and the rest are estimated."""

import random
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import pstdev

from rentz_desktop.engine.cards import HAND_SIZE
from rentz_desktop.engine.contracts import BUILT_IN, Contract
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff

from . import weights
from .encoding import contract_rules
from .kernel.policy import Policy
from .kernel.position import ContractRules, Position
from .kernel.rng import Rng
from .weights import ContractStats

SAMPLE_HANDS = 200
# This is the correlation between taking one scoring card or trick and taking another. It fits the
# measured spreads of the built-in contracts.
_CORRELATION = 0.25


def stats_of(rules: Rules, contract: Contract, effort: int = 1) -> ContractStats:
    """`effort` multiplies the number of sample hands."""
    if contract in BUILT_IN and effort == 1:
        return weights.stats(contract, rules.seats)
    encoded = contract_rules(rules, contract)
    policy = Policy(weights.network_for(rules, contract))
    deals = islice(sample_deals(encoded), effort * SAMPLE_HANDS)
    edges = [policy.appraise(position, 0) / encoded.scale for position in deals]
    if contract in BUILT_IN:
        return ContractStats(edges, weights.stats(contract, rules.seats).spread)
    return ContractStats(edges, estimated_spread(rules, contract) / encoded.scale)


def sample_deals(rules: ContractRules) -> Iterator[Position]:
    """Endless deals, with seat 0 to lead. They are the same for every contract at a table size.

    The statistics in weights.zip come from these deals, so a change here needs new training.
    """
    rng = Rng(random.Random("survey 1").getrandbits(60))
    while True:
        position = Position(rules, 0)
        position.deal(rng)
        yield position


def estimated_spread(rules: Rules, contract: Contract) -> float:
    """The standard deviation of a seat's score, without playing the contract."""
    if prizes := rules.prizes(contract):
        return pstdev(prizes)
    points, chance = tariff(rules, contract), 1 / rules.seats
    amounts = [*points.per_card.values(), *[points.per_trick] * HAND_SIZE, points.last_trick]
    squares = sum(amount**2 for amount in amounts)
    return sqrt(chance * (1 - chance) * (squares + _CORRELATION * (points.total**2 - squares)))
