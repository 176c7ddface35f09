"""Random house rules, for the tests, for training and for benchmarks/soak.py."""

import random
from typing import Any

from rentz_desktop.engine import rule_types
from rentz_desktop.engine.cards import deck, rank_letter
from rentz_desktop.engine.contracts import BUILT_IN, OWN
from rentz_desktop.engine.own_contracts import Names, OwnContract, OwnContracts
from rentz_desktop.engine.parts import LAST_TRICK, TRICK
from rentz_desktop.engine.rule_types import Earlier, RuleType
from rentz_desktop.engine.rules import HOUSE_RULES


def random_settings(rng: random.Random, seats: int) -> dict[str, Any]:
    """A value for every key of a record's rules."""
    values: dict[str, Any] = {"seats": seats}
    for key, rule in HOUSE_RULES.items():
        values[key] = _random_value(rule, rng, values)
    if not values["neve"]:
        values["neve_forced"] = "never"
    return {key: values[key] for key in HOUSE_RULES}


def random_own_contract(rng: random.Random, seats: int, name: str) -> dict[str, Any]:
    """An entry for the rule "own". One in three is a layout contract."""
    sign = rng.choice((-1, 1))
    if rng.randrange(3) == 0:
        prizes = [sign * 50 * prize for prize in (0, 8, *rng.choices(range(9), k=seats - 2))]
        return {"name": name, "prizes": sorted(prizes, reverse=rng.random() < 0.5)}
    cards = rng.choices(deck(seats), k=3)
    kinds = [TRICK, LAST_TRICK, str(cards[0]), rank_letter(cards[1].rank), cards[2].suit.letter]
    chosen = rng.sample(kinds, rng.choice((1, 1, 2, 3)))
    return OwnContract(name, tuple((p, sign * 5 * rng.randint(1, 20)) for p in chosen)).write()


def _random_value(rule: RuleType, rng: random.Random, earlier: Earlier) -> object:
    match rule:
        case rule_types.Flag():
            return rng.random() < 0.5
        case rule_types.Number():
            return rng.randint(rule.low, min(rule.highest(earlier), 1000))
        case rule_types.Choice():
            return rng.choice(list(type(rule.default_value)))
        case rule_types.ContractList():
            allowed = [c for c in rule.allowed if c not in OWN[len(earlier["own"]) :]]
            return rng.sample(allowed, rng.randint(1, min(len(allowed), len(BUILT_IN))))
        case OwnContracts():
            seats = earlier["seats"]
            return [random_own_contract(rng, seats, f"Own {n}") for n in range(rng.randrange(4))]
        case Names():
            return {c: f"Our {c}" for c in rng.sample(BUILT_IN, rng.randrange(3))}
        case rule_types.Points():
            return {key: round(n * 5 ** rng.uniform(-1, 1)) for key, n in rule.default(earlier)}
        case rule_types.Prizes():
            return sorted((50 * rng.randint(0, 10) for _ in range(earlier["seats"])), reverse=True)
    raise NotImplementedError(f"there is no way to draw a rule of the type {type(rule).__name__}")
