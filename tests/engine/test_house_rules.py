"""Checks that every house rule must pass. docs/extending.md shows how to add a rule."""

import random
from pathlib import Path

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.rules import HOUSE_RULES, Preset, Rules
from tests.matches import house_rules

VERSION_1 = {
    "contracts": ["king", "queens", "diamonds", "tricks", "totals-minus", "totals-plus", "rentz"],
    "neve": False,
    "neve_last": True,
    "stake": 10,
    "totals_minus": ["king", "queens", "diamonds", "tricks"],
    "totals_plus": ["king", "queens", "diamonds", "tricks"],
    "picks": 7,
    "points": {
        "king": 100,
        "queen": 25,
        "diamond": 20,
        "trick": 10,
        "whist": 10,
        "ten-of-clubs": 100,
    },
    "rentz_prizes": [300, 200, 100, 0],
    "opening": "middle",
    "ace": "must",
    "skip": True,
    "refusals": 4,
    "own": [],
    "names": {},
    "refusal_ends": 4,
    "chooser_refuses": True,
    "neve_factor": 2,
    "neve_limit": 0,
    "neve_forced": "never",
    "turns": "round",
    "direction": "clockwise",
}


def test_every_rule_is_written_and_a_missing_one_has_its_released_default():
    assert Rules.parse(4, {}).to_record() == VERSION_1


def test_a_preset_stays_as_it_was_released():
    eight = "king queens diamonds tricks totals-minus whist ten-of-clubs rentz"
    written = Rules.parse(4, Preset.EIGHT_GAMES.settings(4)).to_record()
    assert written == VERSION_1 | {"contracts": eight.split(), "picks": 8}


def test_random_rules_vary_every_key_and_come_back_from_a_record():
    drawn = [Rules.parse(4, house_rules(random.Random(seed), 4)) for seed in range(30)]
    varied = {key for key in HOUSE_RULES if len({getattr(r, key) for r in drawn}) > 1}
    assert varied == HOUSE_RULES.keys()
    assert [Rules.parse(4, rules.to_record()) for rules in drawn] == drawn


def test_the_manual_has_every_key():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    assert [key for key in HOUSE_RULES if f"`{key}`" not in manual] == []


def test_the_number_of_seats_is_not_a_house_rule():
    with pytest.raises(RecordError, match="'seats'"):
        Rules.parse(4, {"seats": 4})
