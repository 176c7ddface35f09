"""Trains the guess and the refiner of a contract, whose policy has been trained."""

import math
import random
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import cycle, islice

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import trange

from rentz_desktop.ai.encoding import contract_rules
from rentz_desktop.ai.kernel.policy import Network
from rentz_desktop.ai.kernel.position import ContractRules
from rentz_desktop.ai.kernel.primitives import MAX_SEATS, WEIGHTS
from rentz_desktop.ai.weights import PACKING, REFINER_PACKING, STEPS, unpack
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Preset, Rules
from tools.house_rules import random_settings

from .mixed_table import MixedTable
from .optimizer import Optimizer
from .refiner_learner import COLUMNS, Batch, RefinerLearner

_TABLE_SIZE_SHARES = {3: 4, 4: 10, 5: 4, 6: 3}
_GUESS_DEALS = 128  # The guess takes a step after this many deals.
_GUESS_RATE = 0.004
_BATCHES_PER_GUESS_STEP = 4  # This keeps the guess at about a tenth of the training time.
_BATCH_ROWS = 4000  # This is about 770 decisions.
_ROWS_PER_DEAL = MAX_SEATS * sum(range(9))  # No deal adds more rows than this.
_KEPT_BATCHES = 2500  # These take about 2 GB.
_REFINER_RATE = 0.005


def train(
    contract: Contract,
    batches: int,
    start: Contract | None,
    entries: Mapping[str, bytes],
    seed: int,
) -> dict[str, bytes]:
    """The two new entries for weights.zip. They begin as those of `start`, or else at random."""
    rng = random.Random(f"refiner training {seed} {contract}{start or ''}")
    main, naive = (unpack(entries[f"{contract}.{kind}"]) for kind in ("weights", "naive"))
    table = MixedTable(main, naive, rng.getrandbits(60))
    rule_sets = cycle([contract_rules(_varied_rules(rng), contract) for _ in range(1000)])

    first = [rng.gauss(0, 0.08) for _ in range(WEIGHTS)]
    optimizer = Optimizer(unpack(entries[f"{start}.guess"]).weights if start else first)
    guess = _learn_guess(optimizer, table, rule_sets, math.ceil(batches / _BATCHES_PER_GUESS_STEP))

    learner = RefinerLearner(rng.getrandbits(60))
    if start:
        learner.start_from(REFINER_PACKING.unpack(entries[f"{start}.refiner"]))
    with threadpool_limits(1):  # Each core already has a contract to train.
        refiner = _learn_refiner(learner, _record(table, rule_sets, unpack(guess)), batches, rng)
    return {f"{contract}.guess": guess, f"{contract}.refiner": refiner}


def _learn_guess(
    optimizer: Optimizer, table: MixedTable, rule_sets: Iterator[ContractRules], steps: int
) -> bytes:
    for step in trange(steps, desc="guess", leave=False):
        for rules in islice(rule_sets, _GUESS_DEALS):
            table.practise_guess(rules, optimizer)
        optimizer.step(_GUESS_RATE * (1 - step / steps))
    return PACKING.pack(*(round(weight * STEPS) for weight in optimizer.learned()))


def _learn_refiner(
    learner: RefinerLearner, recorded: Iterator[Batch], batches: int, rng: random.Random
) -> bytes:
    """Recording a batch takes longer than learning from it, so each is used twice on average."""
    kept = deque[Batch](maxlen=_KEPT_BATCHES)
    for step in trange(batches, desc="refiner", leave=False):
        kept.append(next(recorded))
        for batch in (kept[-1], rng.choice(kept)):
            learner.step(batch, _REFINER_RATE * (1 - step / batches))
    return REFINER_PACKING.pack(*learner.learned())


def _record(
    table: MixedTable, rule_sets: Iterator[ContractRules], guess: Network
) -> Iterator[Batch]:
    rows = np.empty((_BATCH_ROWS + _ROWS_PER_DEAL, COLUMNS), np.float32)
    while True:
        size = 0
        while size < _BATCH_ROWS:
            size = table.record_deal(next(rule_sets), guess, rows, size)
        yield Batch.of(rows[:size])


def _varied_rules(rng: random.Random) -> Rules:
    (seats,) = rng.choices(list(_TABLE_SIZE_SHARES), list(_TABLE_SIZE_SHARES.values()))
    kinds = [{}, Preset.TABLE_OF_200.settings(seats), random_settings(rng, seats)]
    return Rules.parse(seats, rng.choices(kinds, weights=(13, 3, 4))[0])
