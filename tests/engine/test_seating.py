"""Changing a seat's player: what the record stores, and when the match becomes assisted."""

import json
import random

import pytest

from rentz_desktop.engine import Game, RecordError, amend, seating
from rentz_desktop.engine.players import Kind
from tests.matches import ENDS, game, played_until, record, seated

KINDS = {"H": "human", "c": "expert"}


def kinds(letters):
    return [KINDS[letter] for letter in letters]


def reread(now):
    return Game.from_record(json.loads(json.dumps(now.to_record())))


def test_the_record_notes_from_which_action_a_seat_changed_hands():
    changed = seated(game(kinds("Hcc"), hands=ENDS, actions="tricks 9C"), *kinds("ccc"))
    data = changed.to_record()
    assert data["seat_changes"] == [{"deal": 1, "action": 3, "seat": 0, "was": "human"}]
    assert data["players"][0]["kind"] == "expert"
    assert reread(changed) == changed


def test_an_ordinary_match_has_none_of_the_optional_keys():
    assert game().to_record().keys() == record().keys()


@pytest.mark.parametrize(
    ("actions", "tables", "assisted"),
    [
        pytest.param("tricks", "Hcc ccH", True, id="taking another seat"),
        pytest.param("", "Hcc ccH", True, id="taking another seat before the pick"),
        pytest.param("", "Hcc ccc ccH", True, id="getting up, then taking another seat"),
        pytest.param("", "Hcc HcH Hcc", True, id="a look at a hand before the pick"),
        pytest.param("tricks", "Hcc HcH", True, id="opening a second hand in mid-deal"),
        pytest.param("tricks", "ccc Hcc ccc cHc", True, id="a watcher tries two seats"),
        pytest.param("", "Hcc HcH", False, id="a guest joins before the pick"),
        pytest.param("tricks", "HHc Hcc", False, id="a guest leaves"),
        pytest.param("tricks", "HHc Hcc HHc", False, id="a guest comes back to the same seat"),
        pytest.param("tricks", "ccc Hcc", False, id="a watcher takes one seat"),
    ],
)
def test_a_change_that_shows_a_second_hand_makes_the_match_assisted(actions, tables, assisted):
    first, *later = map(kinds, tables.split())
    now = game(first, hands=ENDS, actions=actions)
    for table in later:
        now = reread(seated(now, *table))
    assert bool(now.setup.assisted) is assisted


@pytest.mark.parametrize("table", ["ccH", "HHH", "ccc"])
def test_a_change_before_the_next_deal_is_shown_leaves_the_match_unaided(table):
    between = played_until(game(kinds("HHc")), lambda now: now.round_scores)
    assert not seated(between, *kinds(table), shown=False).setup.assisted


def test_a_forced_card_does_not_count_towards_who_played_a_round():
    now = game(kinds("Hcc"), contracts=["tricks"])
    last_trick = played_until(now, lambda g: len(g.table.tricks) == 7)
    end = played_until(seated(last_trick, *kinds("ccc")))
    assert [seating.who_played(end, number)[0] for number in (1, 2)] == [{"human"}, {"expert"}]


@pytest.mark.parametrize("seed", range(8))
def test_every_action_keeps_its_player_through_changes_undos_and_an_early_finish(seed):
    rng, now, made = random.Random(seed), game(seed=seed, picks=2), {}
    while now.to_move is not None:
        if rng.random() < 0.1:
            now = seated(now, *rng.choices(list(Kind), k=3), shown=rng.random() < 0.5)
        if rng.random() < 0.03 and (earlier := next(now.rewind(), None)):
            now = seating.truncated(now, earlier.deals)
        made[seating.next_action(now)] = now.setup.players
        now = now.apply(rng.choice(now.legal_actions()))
        if seed % 2 and len(now.round_scores) == 3:
            now = amend.finish_early(seated(now, *kinds("cHc")))
    setup = reread(now).setup
    assert {position: setup.players_at(*position) for position in made} == made


@pytest.mark.parametrize(
    "bad", [{"deal": 2}, {"action": 3}, {"seat": 3}, {"was": "ghost"}, {"action": None}]
)
def test_a_bad_seat_change_is_named(bad):
    change = {"deal": 1, "action": 2, "seat": 0, "was": "easy"} | bad
    with pytest.raises(RecordError, match=rf"seat_changes\[\]\.{next(iter(bad))}"):
        Game.from_record(record(hands=ENDS, actions="tricks") | {"seat_changes": [change]})
