"""Dominated moves are checked against exhaustive search, and only Easy ever makes one."""

import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from rentz_desktop.ai import create_player
from rentz_desktop.ai.advice import advise
from rentz_desktop.ai.dominance import Certainty, flaws, sensible_moves
from rentz_desktop.ai.encoding import move_of, replay
from rentz_desktop.ai.weights import NETWORK_NAMES
from rentz_desktop.coach.hints import explained, hint_for
from rentz_desktop.coach.review import judge, mistakes
from rentz_desktop.engine import Game
from rentz_desktop.engine.cards import Card
from tests.ai.endings import after, endings, moves, scores
from tests.matches import game, house_rules, played_until, random_match

TWIN_GIVEN_AWAY = Path(__file__).with_name("twin-given-away.rentz")
# Seat 2 plays last. Its jack and queen of clubs are twins, and so are its two hearts.
TWINS = ["10C KC 9D 10D 9H 10H 9S 10S", "9C AC JD QD JH QH JS QS", "JC QC KH AH KD AD KS AS"]
NO_CLUBS = ["9C 10C JC 9D 10D 10H 9S 10S", "QC KC AC JD QD QH AH JS", "KD AD 9H JH KH QS KS AS"]


def test_a_dominated_move_never_scores_more_however_the_others_play():
    costly = Counter()
    for name in NETWORK_NAMES:
        for position in endings(name, count=100, cards=9):
            seat, found, sensible = position.turn, flaws(position), sensible_moves(position)
            if len(sensible) == len(moves(position)):
                continue
            value = {move: scores(after(position, move), seat) for move in moves(position)}
            for move, flaw in found.items():
                for better in flaw.better:
                    assert better not in found
                    gaps = [a - b for a, b in zip(value[better], value[move], strict=True)]
                    assert min(gaps) > -1e-9, (name, position.hands, move, flaw)
                    costly[flaw.certainty, flaw.is_own] += max(gaps) > 1e-9
                if not flaw.has_twin:  # The score that is called certain is so.
                    worst, _, best = value[move if flaw.is_own else flaw.better[0]]
                    assert worst == best
            for move in value.keys() - found.keys() - {*sensible}:
                assert value[move] == pytest.approx(value[sensible[0]])
    # Every rule has been seen to matter.
    assert {certainty for certainty, _ in +costly} == set(Certainty)
    assert len(+costly) == 8


def test_only_the_own_hand_is_read():
    for name in NETWORK_NAMES:
        for position in endings(name, count=3, cards=48):
            true = flaws(position), sensible_moves(position)
            hands = list(position.hands)
            for seat in range(position.rules.seats):
                position.give(seat, hands[seat] * (seat == position.turn))
            assert (flaws(position), sensible_moves(position)) == true
            for seat, hand in enumerate(hands):
                position.give(seat, hand)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_only_easy_makes_dominated_moves(quick_player, seats):
    rules = house_rules(random.Random(seats), seats) | {"picks": 2}
    errors = Counter()
    for now in list(random_match(seats, seats, **rules))[:-1]:
        view = now.view(now.to_move)
        if isinstance(view.legal[0], Card) and (dominated := flaws(replay(view)[0])):
            for level in ("easy", "normal", "hard", "expert"):
                errors[level] += move_of(quick_player(level).choose(view)) in dominated
    assert set(+errors) == {"easy"}


def twin_given_away():
    return Game.from_record(json.loads(TWIN_GIVEN_AWAY.read_bytes()))


@pytest.mark.parametrize("seed", range(3))
def test_the_queen_is_not_thrown_under_the_king_when_the_ten_would_do(seed):
    view = twin_given_away().view(1)
    hint = hint_for(view, seed)
    assert str(hint.best) == str(next(iter(advise(view, seed)))) == "10C"
    assert hint.options[1].is_worse
    for level in ("normal", "hard", "expert"):
        assert str(create_player(level, seed).choose(view)) == "10C"


def test_a_review_calls_the_wrong_twin_a_mistake():
    found = mistakes(
        judge(played_until(twin_given_away().apply("QC"), lambda g: g.round_scores), 1)
    )
    [mistake] = [verdict for verdict in found if str(verdict.played) == "QC"]
    assert mistake.idea == "give-nothing"
    assert 1 <= mistake.loss <= 25


@pytest.mark.parametrize(
    ("actions", "right", "wrong", "idea"),
    [
        ("totals-plus 10C 9C", "QC", "JC", "bring-home"),
        ("totals-minus 10C 9C", "JC", "QC", "own-penalty"),
        ("totals-plus KC 9C", "JC", "QC", "give-nothing"),
        ("totals-minus KC 9C", "QC", "JC", "give-penalty"),
    ],
)
def test_each_wrong_twin_has_its_reason(actions, right, wrong, idea):
    view = game(hands=TWINS, actions=actions).view(2)
    hint = hint_for(view)
    assert [str(option.action) for option in hint.options] == [right, wrong]
    best, twin = hint.options
    assert twin.is_worse or idea == "bring-home"
    hint = explained(view, (best, replace(twin, is_worse=True)))
    assert (hint.idea.id, hint.said[-1].values["count"]) == (idea, 25)


def test_cashing_the_ace_before_the_queen_is_no_mistake_with_the_king_in_hand():
    hands = ["QC KC AC 9D 10D 9H 10H 9S", "9C 10C JD QD JH QH 10S JS", "JC KD AD KH AH QS KS AS"]
    hint = hint_for(game(hands=hands, actions="totals-plus").view(0))
    options = {str(option.action): option for option in hint.options}
    assert options["AC"].is_dominated and options["AC"].action != hint.best
    assert options["AC"].is_worse == options["QC"].is_worse


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_the_king_is_thrown_at_the_first_chance(level):
    view = game(hands=NO_CLUBS, actions="king 9C QC").view(2)
    assert {str(create_player(level, seed).choose(view)) for seed in range(10)} == {"KH"}
    assert str(hint_for(view).best) == "KH"


def test_a_seat_that_can_go_out_does_so_at_once(quick_player):
    chances = 0
    for seed in range(25):
        for now in random_match(3, seed, contracts=["rentz"], ace="may", refusals=0):
            if now.to_move is None or not isinstance(now.legal_actions()[0], Card):
                continue
            seat, view = now.to_move, now.view(now.to_move)
            if len(view.hand) == 1 and len(view.legal) == 2:
                chances += 1
                assert hint_for(view).best == view.hand[0]
                for level in ("normal", "hard", "expert"):
                    assert quick_player(level, seat).choose(view) == view.hand[0]
    assert chances >= 5
