"""Trains the two networks of a built-in contract, or of a kind of own contract."""

import json
import random
import statistics
from collections.abc import Iterator
from dataclasses import asdict
from itertools import cycle, islice
from typing import Any

from tqdm import tqdm

from rentz_desktop.ai.contract_stats import SAMPLE_HANDS, sample_deals
from rentz_desktop.ai.encoding import contract_rules
from rentz_desktop.ai.kernel.policy import Network, Policy
from rentz_desktop.ai.kernel.position import ContractRules
from rentz_desktop.ai.kernel.primitives import APPRAISAL, HIDDEN, ROWS, WEIGHTS
from rentz_desktop.ai.weights import NETWORK_NAMES, PACKING, STEPS, ContractStats, NetworkName
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Preset, Rules
from tools.house_rules import random_settings

from .learner import Learner
from .optimizer import Optimizer
from .own_contracts import with_random_contract

_BATCH = 128  # The weights are updated after this many deals.
_RATE = 0.012
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.03, 0.0055
_NAIVE_TEMPERATURE = 0.02
_APPRAISAL_RATE = 0.003
_MEASURED_DEALS = 20_000
_FIRST_APPRAISAL_WEIGHT = APPRAISAL * ROWS * HIDDEN


def train(name: NetworkName, deals: int, naive_deals: int, seed: int) -> dict[str, bytes]:
    """The entries of this name in weights.zip."""
    line, total = 1 + NETWORK_NAMES.index(name), deals + deals // 3 + naive_deals
    with tqdm(desc=name, total=total, unit=" deals", position=line, leave=False) as bar:
        main = _quantize(_learn_main_network(name, deals, seed, bar))
        naive = _quantize(_learn_naive_network(name, naive_deals, seed, bar))
    entries = {f"{name}.weights": PACKING.pack(*main), f"{name}.naive": PACKING.pack(*naive)}
    if isinstance(name, Contract):
        policy = Policy(Network([step / STEPS for step in main]))
        stats = {
            seats: asdict(_measure_stats(policy, contract_rules(Rules.parse(seats, {}), name)))
            for seats in TABLE_SIZES
        }
        entries[f"{name}.json"] = json.dumps(stats).encode()
    return entries


def _learn_main_network(name: NetworkName, deals: int, seed: int, bar: "tqdm[Any]") -> list[float]:
    rng = random.Random(f"training {seed} {name}")
    rule_sets, first = _varied_contract_rules(rng, name), _first_weights(rng)
    optimizer = Optimizer(first)
    player = Learner(optimizer, rng.getrandbits(60))
    for left in _batches(deals, bar):
        temperature = _LAST_TEMPERATURE + (_FIRST_TEMPERATURE - _LAST_TEMPERATURE) * left**3
        for rules in islice(rule_sets, _BATCH):
            player.practise_play(rules, temperature)
        optimizer.step(_RATE * left)
    play = optimizer.learned()[:_FIRST_APPRAISAL_WEIGHT]

    optimizer = Optimizer(play + first[_FIRST_APPRAISAL_WEIGHT:])
    appraiser = Learner(optimizer, rng.getrandbits(60))
    for left in _batches(deals // 3, bar):
        for rules in islice(rule_sets, _BATCH):
            appraiser.practise_appraisal(rules)
        optimizer.step(_APPRAISAL_RATE * left)
    return play + optimizer.learned()[_FIRST_APPRAISAL_WEIGHT:]


def _learn_naive_network(name: NetworkName, deals: int, seed: int, bar: "tqdm[Any]") -> list[float]:
    rng = random.Random(f"naive training {seed} {name}")
    rule_sets = _varied_contract_rules(rng, name)
    optimizer = Optimizer(_first_weights(rng))
    player = Learner(optimizer, rng.getrandbits(60), is_naive=True)
    for left in _batches(deals, bar):
        for rules in islice(rule_sets, _BATCH):
            player.practise_play(rules, _NAIVE_TEMPERATURE)
        optimizer.step(_RATE * left)
    return optimizer.learned()


def _first_weights(rng: random.Random) -> list[float]:
    return [rng.gauss(0, 0.12) for _ in range(WEIGHTS)]


def _quantize(weights: list[float]) -> list[int]:
    return [round(weight * STEPS) for weight in weights]


def _batches(deals: int, bar: "tqdm[Any]") -> Iterator[float]:
    """For each batch, the share of the deals that is still to come."""
    for done in range(0, deals, _BATCH):
        yield 1 - done / deals
        bar.update(min(_BATCH, deals - done))


def _varied_contract_rules(rng: random.Random, name: NetworkName) -> Iterator[ContractRules]:
    varied = islice(_varied_rules(rng), 1000)
    if isinstance(name, Contract):
        return cycle([contract_rules(rules, name) for rules in varied])
    with_own = (with_random_contract(rng, rules, name) for rules in varied)
    return cycle([contract_rules(rules, Contract.OWN_1) for rules in with_own])


def _varied_rules(rng: random.Random) -> Iterator[Rules]:
    for seats in cycle(TABLE_SIZES):
        kinds = [{}, Preset.TABLE_OF_200.settings(seats), random_settings(rng, seats)]
        yield Rules.parse(seats, rng.choices(kinds, weights=(9, 3, 8))[0])


def _measure_stats(policy: Policy, rules: ContractRules) -> ContractStats:
    edges, scores = [], []
    for position in islice(sample_deals(rules), _MEASURED_DEALS):
        edges.append(policy.appraise(position, 0) / rules.scale)
        policy.play_out(position)
        scores += [points / rules.scale for points in position.points[: rules.seats]]
    # The sample is small, so rescale it to the mean and deviation of all the measured hands.
    many, few = map(statistics.NormalDist.from_samples, (edges, edges[:SAMPLE_HANDS]))
    sample = [many.mean + many.stdev * few.zscore(edge) for edge in edges[:SAMPLE_HANDS]]
    return ContractStats([round(edge, 3) for edge in sample], round(statistics.pstdev(scores), 3))
