"""Random house rules, for the tests, for training and for benchmarks/soak.py."""

import random
from typing import Any

from rentz_desktop.engine import rule_types
from rentz_desktop.engine.rule_types import Earlier, RuleType
from rentz_desktop.engine.rules import HOUSE_RULES


def random_settings(rng: random.Random, seats: int) -> dict[str, Any]:
    """A value for every key of a record's rules."""
    values: dict[str, Any] = {"seats": seats}
    for key, rule in HOUSE_RULES.items():
        values[key] = _random_value(rule, rng, values)
    return {key: values[key] for key in HOUSE_RULES}


def _random_value(rule: RuleType, rng: random.Random, earlier: Earlier) -> object:
    match rule:
        case rule_types.Flag():
            return rng.random() < 0.5
        case rule_types.Number():
            return rng.randint(rule.low, min(rule.highest(earlier), 1000))
        case rule_types.Choice():
            return rng.choice(list(type(rule.default_value)))
        case rule_types.ContractList():
            return rng.sample(rule.allowed, rng.randint(1, len(rule.allowed)))
        case rule_types.Points():
            return {key: round(n * 5 ** rng.uniform(-1, 1)) for key, n in rule.default(earlier)}
        case rule_types.Prizes():
            return sorted((50 * rng.randint(0, 10) for _ in range(earlier["seats"])), reverse=True)
    raise NotImplementedError(f"there is no way to draw a rule of the type {type(rule).__name__}")
