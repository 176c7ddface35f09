"""Random house rules, for the tests, for training and for the soak."""

import random
from typing import Any

from rentz_desktop.engine.actions import Contract
from rentz_desktop.engine.rules import AceRule, Opening, Rules


def random_settings(rng: random.Random, seats: int) -> dict[str, Any]:
    """A value for every key of a record's rules."""
    standard = Rules.parse(seats, {})
    parts = [*standard.totals_minus, Contract.WHIST, Contract.TEN_OF_CLUBS]
    contracts = rng.sample(list(Contract), rng.randint(1, len(Contract)))
    return {
        "neve": rng.random() < 0.5,
        "neve_last": rng.random() < 0.5,
        "stake": rng.randint(1, 1000),
        "contracts": contracts,
        "totals_minus": rng.sample(parts, rng.randint(1, len(parts))),
        "totals_plus": rng.sample(parts, rng.randint(1, len(parts))),
        "picks": rng.randint(1, len(contracts)),
        "points": {key: round(usual * 5 ** rng.uniform(-1, 1)) for key, usual in standard.points},
        "rentz_prizes": sorted((50 * rng.randint(0, 10) for _ in range(seats)), reverse=True),
        "opening": rng.choice(list(Opening)),
        "ace": rng.choice(list(AceRule)),
        "skip": rng.random() < 0.6,
        "refusals": rng.randint(0, seats),
    }
