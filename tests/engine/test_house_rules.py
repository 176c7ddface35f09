"""What every house rule owes, a new one too. docs/extending.md has the steps."""

import random
from pathlib import Path

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.rules import RULE_KEYS, Rules
from tests.matches import house_rules

FIRST_RELEASED = {
    *("neve", "neve_last", "stake", "contracts", "totals_minus", "totals_plus", "picks"),
    *("points", "rentz_prizes", "opening", "ace", "skip", "refusals"),
}


def test_the_default_rules_are_written_as_every_release_can_read_them():
    assert Rules.parse(4, {}).to_record().keys() == FIRST_RELEASED


def test_random_rules_vary_every_key_and_come_back_from_a_record():
    drawn = [Rules.parse(4, house_rules(random.Random(seed), 4)) for seed in range(30)]
    assert {key for key in RULE_KEYS if len({getattr(r, key) for r in drawn}) > 1} == RULE_KEYS
    assert [Rules.parse(4, rules.to_record()) for rules in drawn] == drawn


def test_the_manual_has_every_key():
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    assert [key for key in RULE_KEYS if f"`{key}`" not in manual] == []


def test_the_number_of_seats_is_no_key():
    with pytest.raises(RecordError, match="'seats'"):
        Rules.parse(4, {"seats": 4})
