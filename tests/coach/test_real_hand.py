"""A hand from a real game: what is typed, and what cannot have happened."""

import random
from functools import partial

import pytest

from rentz_desktop.coach.real_hand import Impossible, checked_hand, follow, read_moves
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.rules import Rules
from tests.matches import game

HAND = "10H AH 9C 10C 9D QD 9S 10S"


def followed(contract, leader, played, hand=HAND, seats=3):
    cards = checked_hand(seats, read_moves(hand))
    return follow(Rules.parse(seats, {}), Contract(contract), leader, cards, read_moves(played))


@pytest.mark.parametrize(
    "typed",
    [
        "10H QS -",
        " 10h, qs; pass.",
        "10♥Q♠ pas",
        "10 ♥\ufe0f Q ♤\n–",
        "th\u00a0qs PASS",
        "10H QS - 1",
    ],
)
def test_cards_are_read_however_they_are_typed(typed):
    assert " ".join(map(str, read_moves(typed))) == "10H QS pass"


@pytest.mark.parametrize(
    ("hand", "named"),
    [("10H 1S 9C", "1S"), ("10H 9C 10H", "10H"), ("10H 8C", "8C"), (f"{HAND} KS", "KS")],
)
def test_an_impossible_hand_names_the_card(hand, named):
    with pytest.raises(Impossible) as raised:
        checked_hand(3, read_moves(hand))
    assert str(raised.value.card) == named


@pytest.mark.parametrize(
    ("contract", "leader", "played", "named", "why"),
    [
        ("queens", 1, "9H 9H", "9H", "played already"),
        ("queens", 1, "9H 7H", "7H", "not in the deck"),
        ("queens", 1, "AH", "AH", "is among your cards"),
        ("queens", 0, "KH", "KH", "not among your cards"),
        ("queens", 1, "9H KH 9C", "9C", "to follow suit with"),
        ("queens", 1, "KH AS 10H JH QH", "QH", "failing to follow"),
        ("queens", 0, "AH AS KS", "KS", "nobody could hold"),
        ("queens", 1, "9H -", "pass", "Nobody can pass"),
        ("king", 1, "9H KH AH 9C", "9C", "was over"),
        ("rentz", 1, "KH", "KH", "did not fit"),
        ("rentz", 0, "-", "QD", "could not pass"),
        ("rentz", 1, "- QH QD QS", "QS", "after passing"),
        ("rentz", 1, "- -", "pass", "nobody could hold"),
    ],
)
def test_an_impossible_move_names_the_card_and_the_cause(contract, leader, played, named, why):
    with pytest.raises(Impossible, match=why) as raised:
        followed(contract, leader, played)
    assert str(raised.value.card) == named


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize(
    ("contract", "ace"), [("totals-minus", "must"), ("rentz", "must"), ("rentz", "may")]
)
def test_a_round_that_was_really_played_gives_the_view_that_the_engine_gave(seats, contract, ace):
    start = game(["human"] * seats, seed=seats, chooser=1, refusals=0, ace=ace).apply(contract)
    rng, deal, moves = random.Random(seats), start.deals[0], []
    entered = partial(follow, start.setup.rules, Contract(contract), 1, deal.dealt[0], moves)
    while deal.to_move is not None:
        if entered().turn != deal.to_move:
            moves.append(Call.PASS)  # Nothing fitted after an ace.
        if deal.to_move == 0:
            view, real = entered().view, deal.view(0)
            assert (view.hand, view.legal) == (real.hand, real.legal)
            assert view.table.played == real.table.played
        moves.append(rng.choice(deal.legal))
        before, deal = deal, deal.apply(moves[-1])
        for step in deal.steps[len(before.steps) :]:
            if isinstance(step.event, events.Passed):
                moves += [Call.PASS] * (1 + entered().is_after_ace)
    assert entered().turn is None and entered().table.points(0) == deal.table.points(0)
