import json
import random
from dataclasses import replace

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import OWN
from rentz_desktop.engine.rules import Rules
from rentz_desktop.storage.rule_sets import RuleSet, read_rule_set, write_rule_set
from tests.matches import house_rules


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


def at(rule_set, seats):
    return Rules.parse(seats, rule_set.settings(seats))


@pytest.mark.parametrize("seed", range(30))
def test_an_edit_at_one_table_holds_there_and_leaves_the_prizes_of_the_others(seed):
    rng = random.Random(seed)
    made, seats = rng.sample(TABLE_SIZES, 2)
    start = RuleSet("x", Rules.parse(made, house_rules(rng, made)))
    if start.unplayable(seats):  # The editor then opens at the set's own size.
        seats = made
    origins = OWN[: len(start.rules.own)]
    assert start.edited("x", at(start, seats), origins) == start
    prizes = tuple(range(seats, 0, -1))
    wanted = replace(at(start, seats), rentz_prizes=prizes, refusals=made, skip=False)
    edited = start.edited("x", wanted, origins)
    assert at(edited, seats) == wanted
    assert seats == made or at(edited, made).rentz_prizes == start.rules.rentz_prizes
    assert at(edited, made).own == start.rules.own
    assert read_rule_set(json.loads(json.dumps(write_rule_set(edited)))) == edited


@pytest.mark.parametrize(
    "others",
    [[], {"king": [[3, 2, 1]]}, {"rentz": [[1, 2, 3]]}, {"rentz": [[2, 1]]}, {"rentz": [[0] * 4]}],
)
def test_bad_prizes_for_another_table_are_refused(others):
    with pytest.raises(RecordError):
        read_rule_set({"name": "x", "seats": 4, "rules": {}, "other_prizes": others})
