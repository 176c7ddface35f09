"""Expert learns from the public cards of earlier deals what kind of player each seat is."""

import random
from dataclasses import replace

import pytest

from rentz_desktop.ai import inference, styles
from rentz_desktop.ai.encoding import mask_of, replay
from rentz_desktop.ai.levels import LevelParams
from rentz_desktop.ai.player import ComputerPlayer
from rentz_desktop.engine import Game
from tests.matches import ENDS, game, played_until

EXACT, CARELESS, NAIVE = 1, 2, 3


@pytest.fixture(scope="module")
def late_view():
    """Seat 0's turn in the ninth round. Seat 1 has followed the policy, and seat 2 only chance."""
    rng, exact = random.Random(1), ComputerPlayer(LevelParams(plays_dominated=True), 0)
    now = game(["human"] * 3, contracts=["totals-minus", "totals-plus", "rentz"], refusals=0)
    while not (now.table.round_number == 9 and now.table.played and now.to_move == 0):
        view = now.view(now.to_move)
        now = now.apply(rng.choice(view.legal) if view.seat == 2 else exact.choose(view))
    return now.view(0)


def test_before_the_first_round_ends_every_seat_has_the_first_shares():
    refused = game(hands=ENDS, actions="rentz refuse").view(0)
    assert len(refused.earlier) == 1
    assert styles.shares_of_models(refused) == [list(styles.FIRST_SHARES)] * 3


def test_each_seat_is_told_apart_but_no_style_is_ruled_out(late_view):
    shares = styles.shares_of_models(late_view)
    assert shares[1][EXACT] > 0.8 and shares[2][CARELESS] + shares[2][NAIVE] > 0.9
    assert all(sum(seat) == pytest.approx(1) and min(seat) > 0.005 for seat in shares)


def test_the_learned_styles_change_how_hands_are_weighed(late_view):
    history, hand = replay(late_view)[1], mask_of(())
    shares = styles.shares_of_models(late_view)
    learned = inference.likelihood_for(late_view, history, shares).shares_given(1, hand)
    first = inference.likelihood_for(late_view, history, [styles.FIRST_SHARES] * 3)
    assert learned[EXACT] > 2 * first.shares_given(1, hand)[EXACT]


def test_only_the_latest_deals_count(late_view):
    def shares(times):
        return styles.shares_of_models(replace(late_view, earlier=late_view.earlier * times))

    assert shares(1) != shares(2) == shares(3)


def test_cards_that_an_earlier_deal_never_showed_are_not_in_a_view():
    now = played_until(game(hands=ENDS, actions="rentz refuse"), lambda now: now.table.played)
    data = now.to_record()
    hands = data["deals"][0]["hands"]
    hands[1], hands[2] = hands[2], hands[1]
    assert Game.from_record(data).view(now.to_move) == now.view(now.to_move)
