import copy
import pickle
import random
from collections import Counter

import pytest

from rentz_desktop.engine import Game, RecordError
from rentz_desktop.engine.cards import KING_OF_HEARTS
from rentz_desktop.engine.shuffle import deal_hands, player_seed
from tests.matches import ENDS, game, record

# Each key is (seed, seats, finished rounds, refusals), and its value is the hand of seat 0.
GOLDEN = {
    (0, 3, 0, 0): "9C JC JD QD KD AD QH AS",
    (20261225, 4, 0, 0): "9C KC 8D KD KH 8S 9S JS",
    (20261225, 4, 0, 1): "QC 10D QD AD AH 7S 9S 10S",
    (20261225, 5, 7, 0): "5C 8C AC 6D 9H 10H 5S AS",
    (9007199254740991, 6, 41, 6): "8C 10D JD 3H 8H KH 8S JS",
}


@pytest.mark.parametrize("key", GOLDEN)
def test_the_shuffle_never_changes(key):
    assert " ".join(map(str, deal_hands(*key)[0])) == GOLDEN[key]


def test_the_shuffle_favours_no_seat():
    holders = Counter(
        next(seat for seat, hand in enumerate(deal_hands(s, 4, 0, 0)) if KING_OF_HEARTS in hand)
        for s in range(4000)
    )
    assert all(900 < count < 1100 for count in holders.values())


def test_a_refusal_does_not_shift_later_rounds():
    def second_round(now):
        while not now.round_scores:
            now = now.apply(now.legal_actions()[0])
        return now.deals[-1].dealt

    assert second_round(game(hands=ENDS, actions="rentz refuse")) == second_round(game())


def test_each_seat_has_its_own_player_seed():
    assert len({player_seed(seed, seat) for seed in range(5) for seat in range(6)}) == 30


def test_optional_keys_are_kept_and_unknown_ones_ignored():
    extras = {"id": "x", "started": "2026-12-25T10:00:00Z", "assisted": True, "open_hands": False}
    written = Game.from_record(record() | extras | {"comment": "hi"}).to_record()
    assert written.items() >= extras.items()
    assert "comment" not in written
    assert not extras.keys() & game().to_record().keys()


def test_spacing_order_and_case_make_no_difference():
    untidy = ["  " + "\t".join(reversed(hand.lower().split())) + "\r\n" for hand in ENDS]
    assert game(hands=untidy, actions=" KING\n9c ") == game(hands=ENDS, actions="king 9C")


def nested(depth):
    return [nested(depth - 1)] if depth > 1 else []


def test_nesting_of_twenty_is_allowed():
    assert Game.from_record(record() | {"note": nested(19)}) == game()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2, "players": None}, "newer version"),
        ({"version": True}, '"version" must be a whole number'),
        ({"seed": 2**53}, '"seed" must be a whole number from 0 to 9007199254740991'),
        ({"seed": 1.0}, "not 1.0"),
        ({"seed": 10**5000}, '"seed"'),
        ({"rules": None}, '"rules" must be an object with keys, not null'),
        ({"rules": {"points": {"no-such-key": 5}}}, "'no-such-key'"),
        ({"rules": {"picks": 8}}, '"picks" must be a whole number from 1 to 7'),
        ({"rules": {"rentz_prizes": [0, 1, 0]}}, "must not rise"),
        ({"rules": {"contracts": ["king", "king"]}}, "'king' twice"),
        ({"started": "yesterday"}, "ISO 8601"),
        ({"assisted": 1}, "true or false"),
        ({"note": nested(20)}, "nested"),
        ({"players": [{"name": n, "kind": "human"} for n in ("a", "b", "c\n")]}, "control"),
        ({"players": [{"name": n, "kind": "human"} for n in ("a", "b", "\ud800")]}, "control"),
        ({"players": [{"name": n, "kind": "robot"} for n in "abc"]}, "not 'robot'"),
        ({"deals": [{"hands": ENDS[:2]}]}, "deal 1: there must be 3 hands"),
        ({"deals": [{"hands": ENDS, "actions": "king 9C KH"}]}, "deal 1, action 3: KH does not"),
        ({"deals": [{"hands": ENDS, "actions": "rentz refuse 9C"}]}, "deal 1, action 3: '9C'"),
        ({"deals": [{"hands": ENDS}, {"hands": ENDS}]}, "deal 1: it is unfinished"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_record_error_names_its_cause(change, words):
    with pytest.raises(RecordError) as refusal:
        Game.from_record(record() | change)
    assert words in str(refusal.value)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_editing_a_returned_record_does_not_change_the_game():
    match = game(hands=ENDS, actions="tricks 9C")
    wanted = copy.deepcopy(match.to_record())
    match.to_record()["deals"][0]["hands"].clear()
    assert match.to_record() == wanted


def test_a_mangled_record_gives_a_game_or_a_record_error():
    rng, outcomes = random.Random(1), Counter()
    good = game(hands=ENDS, actions="rentz refuse").to_record()
    junk = [None, True, -1, 0, 2, 1.5, "", "x", "KH", [], [[]], {}, {"a": 1}, 10**30]
    for _ in range(2000):
        data = parent = copy.deepcopy(good)
        while True:
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (parent[key] and isinstance(parent[key], dict | list)) or rng.random() < 0.3:
                break
            parent = parent[key]
        if rng.random() < 0.2:
            del parent[key]
        else:
            parent[key] = rng.choice(junk)
        try:
            outcomes[type(Game.from_record(data))] += 1
        except RecordError as error:
            outcomes[RecordError] += bool(str(error))
    assert outcomes[Game] + outcomes[RecordError] == 2000
