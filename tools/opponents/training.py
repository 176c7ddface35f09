"""The course that each contract's network goes through."""

import json
import random
import statistics
from collections.abc import Iterator
from dataclasses import asdict
from itertools import cycle, islice
from typing import Any

from tqdm import tqdm

from rentz_desktop.ai.encoding import terms_of
from rentz_desktop.ai.kernel.policy import Policy
from rentz_desktop.ai.kernel.position import Terms
from rentz_desktop.ai.kernel.primitives import APPRAISAL, HIDDEN, ROWS, WEIGHTS
from rentz_desktop.ai.weights import LAYOUT, STEPS, Prospects
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Preset, Rules
from tools.house_rules import random_settings

from .learner import Learner

_BATCH = 128  # Deals between steps.
_RATE = 0.012
_FIRST_SOFTNESS, _LAST_SOFTNESS = 0.03, 0.0055
_NAIVE_SOFTNESS = 0.02
_APPRAISAL_RATE = 0.003
_SAMPLE_HANDS = 200
_SURVEYED_DEALS = 20_000
_FIRST_APPRAISAL_WEIGHT = APPRAISAL * ROWS * HIDDEN


def train(contract: Contract, deals: int, naive_deals: int, seed: int) -> dict[str, bytes]:
    """The contract's entries in weights.zip."""
    line, total = 1 + list(Contract).index(contract), deals + deals // 3 + naive_deals
    with tqdm(desc=contract, total=total, unit=" deals", position=line, leave=False) as bar:
        sound = _in_steps(_learn_sound_play(contract, deals, seed, bar))
        naive = _in_steps(_learn_naive_play(contract, naive_deals, seed, bar))
    weights = [step / STEPS for step in sound]
    surveys = {
        seats: asdict(_survey(weights, terms_of(Rules.parse(seats, {}), contract), seed))
        for seats in TABLE_SIZES
    }
    return {
        f"{contract}.weights": LAYOUT.pack(*sound),
        f"{contract}.naive": LAYOUT.pack(*naive),
        f"{contract}.json": json.dumps(surveys).encode(),
    }


def _learn_sound_play(contract: Contract, deals: int, seed: int, bar: "tqdm[Any]") -> list[float]:
    rng = random.Random(f"training {seed} {contract}")
    tables, first = _varied_tables(rng, contract), _first_weights(rng)
    player = Learner(first, rng.getrandbits(60))
    for left in _batches(deals, bar):
        softness = _LAST_SOFTNESS + (_FIRST_SOFTNESS - _LAST_SOFTNESS) * left**3
        for terms in islice(tables, _BATCH):
            player.practise_play(terms, softness)
        player.step(_RATE * left)
    play = player.learned()[:_FIRST_APPRAISAL_WEIGHT]

    appraiser = Learner(play + first[_FIRST_APPRAISAL_WEIGHT:], rng.getrandbits(60))
    for left in _batches(deals // 3, bar):
        for terms in islice(tables, _BATCH):
            appraiser.practise_appraisal(terms)
        appraiser.step(_APPRAISAL_RATE * left)
    return play + appraiser.learned()[_FIRST_APPRAISAL_WEIGHT:]


def _learn_naive_play(contract: Contract, deals: int, seed: int, bar: "tqdm[Any]") -> list[float]:
    rng = random.Random(f"naive training {seed} {contract}")
    tables = _varied_tables(rng, contract)
    player = Learner(_first_weights(rng), rng.getrandbits(60), is_naive=True)
    for left in _batches(deals, bar):
        for terms in islice(tables, _BATCH):
            player.practise_play(terms, _NAIVE_SOFTNESS)
        player.step(_RATE * left)
    return player.learned()


def _first_weights(rng: random.Random) -> list[float]:
    return [rng.gauss(0, 0.12) for _ in range(WEIGHTS)]


def _in_steps(weights: list[float]) -> list[int]:
    return [round(weight * STEPS) for weight in weights]


def _batches(deals: int, bar: "tqdm[Any]") -> Iterator[float]:
    """For each batch, the share of the deals that is still to come."""
    for done in range(0, deals, _BATCH):
        yield 1 - done / deals
        bar.update(min(_BATCH, deals - done))


def _varied_tables(rng: random.Random, contract: Contract) -> Iterator[Terms]:
    return cycle([terms_of(rules, contract) for rules in islice(_varied_rules(rng), 1000)])


def _varied_rules(rng: random.Random) -> Iterator[Rules]:
    for seats in cycle(TABLE_SIZES):
        kinds = [{}, Preset.TABLE_OF_200.settings(seats), random_settings(rng, seats)]
        yield Rules.parse(seats, rng.choices(kinds, weights=(9, 3, 8))[0])


def _survey(weights: list[float], terms: Terms, seed: int) -> Prospects:
    dealer = Learner(weights, random.Random(f"survey {seed}").getrandbits(60))
    policy = Policy(dealer.network)
    edges, scores = [], []
    for _ in range(_SURVEYED_DEALS):
        position = dealer.deal(terms)
        edges.append(policy.appraise(position, 0) / terms.scale)
        policy.play_out(position)
        scores += [points / terms.scale for points in position.points[: terms.seats]]
    # A few hands stand for all, so they are given the mean and the deviation of the many.
    many, few = map(statistics.NormalDist.from_samples, (edges, edges[:_SAMPLE_HANDS]))
    sample = [many.mean + many.stdev * few.zscore(edge) for edge in edges[:_SAMPLE_HANDS]]
    return Prospects([round(edge, 3) for edge in sample], round(statistics.pstdev(scores), 3))
