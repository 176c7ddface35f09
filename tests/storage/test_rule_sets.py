import json
import random
from dataclasses import replace

import pytest

from rentz_desktop.engine import RecordError
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.contracts import OWN, Contract
from rentz_desktop.engine.own_contracts import OwnContract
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


def test_only_the_guessed_prizes_of_contracts_that_are_played_are_missing():
    uneven, even = [0, 1, 3, 9], [0, 1, 2, 3]
    own = [{"name": "Sevens", "cards": {"7": 1}}]
    own += [
        {"name": name, "prizes": p} for name, p in zip("ABC", (uneven, even, uneven), strict=True)
    ]
    settings = {"own": own, "contracts": ["own-1", "own-2", "own-3"], "rentz_prizes": uneven[::-1]}
    ours = RuleSet("x", Rules.parse(4, settings))
    assert [ours.guessed_in(at(ours, seats)) for seats in (3, 4)] == [["own-2"], []]
    answered = ours.with_prizes({Contract.OWN_2: (0, 2, 9)})
    assert (at(answered, 3).own[0].prizes, at(answered, 4)) == ((0, 2, 9), ours.rules)
    assert [answered.guessed_in(at(answered, seats)) for seats in (3, 5)] == [[], ["own-2"]]


def test_a_contract_made_at_another_table_is_still_a_guess_at_the_sets_own():
    start = RuleSet("x", Rules.parse(4, {"rentz_prizes": [9, 3, 1, 0]}))
    own = OwnContract("New", prizes=(0, 1, 3, 9, 27))
    shown = replace(at(start, 5), own=(own,), contracts=(Contract.RENTZ, Contract.OWN_1), picks=2)
    edited = read_rule_set(write_rule_set(start.edited("x", shown, [None])))
    assert [edited.guessed_in(at(edited, seats)) for seats in (4, 5)] == [["own-1"], ["rentz"]]
    answered = edited.with_prizes({Contract.OWN_1: (0, 1, 2, 9)})
    assert (answered.rules.own[0].prizes, answered.derived_prizes) == ((0, 1, 2, 9), ())
    with pytest.raises(RecordError, match="derived_prizes"):
        read_rule_set(write_rule_set(start) | {"derived_prizes": ["rentz"]})
