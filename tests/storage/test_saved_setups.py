import pytest

from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.saved_setups import RuleSet


@pytest.mark.parametrize(
    ("made", "seats", "prizes", "refusals"),
    [
        ({}, 6, (500, 400, 300, 200, 100, 0), 6),
        ({"rentz_prizes": [90, 50, 20, 10], "refusals": 1}, 6, (90, 50, 20, 10, 10, 10), 1),
        ({"rentz_prizes": [90, 50, 20, 10]}, 3, (90, 50, 10), 3),
    ],
)
def test_house_rules_adapt_to_another_table_size(made, seats, prizes, refusals):
    rules = Rules.parse(seats, RuleSet("x", Rules.parse(4, made)).settings(seats))
    assert (rules.rentz_prizes, rules.refusals) == (prizes, refusals)
