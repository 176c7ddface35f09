import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from rentz_desktop.ai import card_play, create_player, search
from rentz_desktop.ai.decision import Decision
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.player import LEVELS, ComputerPlayer
from rentz_desktop.engine.actions import Call, Pick
from tests.matches import ENDS, game, house_rules, random_match, with_hidden_cards_swapped

# Seat 2 plays last, and holds hearts above and below the others'.
LAST_TO_PLAY = ["9C 10C JC QC KC AC 10H 9D", "10D JD QD KD AD KH QH 9S", "AH 9H JH 10S JS QS KS AS"]
ALL_HIGH = ["AC KC AD KD AH KH KS QS", "9C 10C 9D 10D 9H 10H 9S 10S", "JC QC JD QD JH QH JS AS"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_every_choice_is_legal_and_repeats_under_any_rules(quick_player, level, seats):
    rules = house_rules(random.Random(seats), seats) | {"picks": 1}
    for now in list(random_match(seats, seats, **rules))[:-1:5]:
        view = now.view(now.to_move)
        action = quick_player(level, seed=3).choose(view)
        assert action in now.legal_actions()
        assert action == quick_player(level, seed=3).choose(view)


@pytest.mark.parametrize(("seats", "steps"), [(3, 8), (4, 12), (5, 12), (6, 12)])
def test_a_large_table_gets_no_more_sampler_steps_than_four_seats(seats, steps):
    view = game(["human"] * seats, seed=3).apply("totals-minus").view(0)
    assert Decision(view, LevelParams(steps_per_opponent=4), 0, None).sampler_steps == steps


def test_the_number_of_cores_makes_no_difference(monkeypatch):
    class OneCore(ThreadPoolExecutor):
        def map(self, function, items):
            return [function(item) for item in items]

    def estimates():
        view = game(["human"] * 4, seed=3).apply("totals-minus").view(0)
        return card_play.estimates(Decision(view, LevelParams(playouts=300, chains=4), 5, None))

    on_threads = estimates()
    monkeypatch.setattr(search, "ThreadPoolExecutor", OneCore)
    assert estimates() == on_threads


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_hidden_cards_make_no_difference(quick_player, level):
    rng, player, compared = random.Random(1), quick_player(level), 0
    for now in list(
        random_match(4, 1, picks=1, contracts=["king", "totals-minus", "totals-plus", "rentz"])
    )[:-1:3]:
        if other := with_hidden_cards_swapped(now, now.to_move, rng):
            assert player.choose(other.view(now.to_move)) == player.choose(now.view(now.to_move))
            compared += 1
    assert compared >= 5


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "actions", ["king 10H KH", "totals-minus 10H KH", "queens 10H QH", "totals-minus 10H QH"]
)
def test_nobody_takes_the_king_or_a_queen_when_able_to_duck(quick_player, level, actions):
    view = game(hands=LAST_TO_PLAY, actions=actions).view(2)
    assert "AH" not in {str(quick_player(level, seed).choose(view)) for seed in range(30)}


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_king_is_taken_when_it_wins_points(level):
    view = game(hands=LAST_TO_PLAY, actions="totals-plus 10H KH").view(2)
    assert str(create_player(level).choose(view)) == "AH"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_high_cards_pick_totals_plus_and_low_ones_totals_minus(level):
    for chooser, pick in enumerate(["totals-plus", "totals-minus"]):
        view = game(hands=ALL_HIGH, chooser=chooser, refusals=0).view(chooser)
        assert str(create_player(level).choose(view)) == pick


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_rentz_is_refused_with_a_hand_of_ends(level):
    assert create_player(level).choose(game(hands=ENDS, actions="rentz").view(0)) is Call.REFUSE


def test_in_the_last_round_the_last_goes_blind_and_the_leader_does_not():
    hard, blind = create_player("hard"), {}
    for seed in range(40):
        moments = random_match(3, seed, neve=True, contracts=["totals-minus"])
        now = next(now for now in moments if now.table.round_number == 3)
        mine, (low, middle, high) = now.totals[now.to_move], sorted(now.totals)
        goes_blind = isinstance(hard.choose(now.view(now.to_move)), Pick)
        if mine == low < middle - 100:
            blind.setdefault("last", set()).add(goes_blind)
        elif mine == high > middle + 100:
            blind.setdefault("first", set()).add(goes_blind)
    assert blind == {"last": {True}, "first": {False}}


@pytest.mark.parametrize("actions", ["", "totals-minus"])
def test_a_cancelled_search_gives_a_legal_action_without_spending_its_budget(actions):
    class SetAtTheSecondLook(threading.Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks > 1

    now, cancelled = game(["human"] * 4, seed=3), SetAtTheSecondLook()
    now = now.apply(actions) if actions else now
    player = ComputerPlayer(LevelParams(playouts=1000), seed=0)
    assert player.choose(now.view(0), cancelled) in now.legal_actions()
    assert 2 <= cancelled.looks <= 8


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="wizard"):
        create_player("wizard")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_on_turn_cannot_choose(level):
    with pytest.raises(ValueError, match="not on turn"):
        create_player(level).choose(game().view(1))
