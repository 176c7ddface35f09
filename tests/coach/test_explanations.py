"""A hint says why, by comparing two choices, and does not contradict itself."""

from dataclasses import replace

import pytest

from rentz_desktop.ai.outcomes import outcomes
from rentz_desktop.coach.causes import cause, holds_for, reasons_for
from rentz_desktop.coach.facts import Fact
from rentz_desktop.coach.hints import Option, explained, hint_for
from rentz_desktop.coach.playback import lines_of, played_on
from rentz_desktop.coach.review import is_real_choice
from rentz_desktop.engine.actions import Call, Pick, parse_action
from rentz_desktop.engine.cards import KING_OF_HEARTS, Card
from rentz_desktop.engine.contracts import OWN, Contract
from tests.matches import DUCK, ENDS, game, random_match
from tools.opponents.own_contracts import held_out

FAMILY = {"own": held_out(3), "contracts": list(OWN), "neve": True, "neve_factor": 3, "ace": "may"}


def choices(step, **rules):
    views = (now.view(now.to_move) for now in list(random_match(3, 4, **rules))[:-1])
    return [view for view in views if is_real_choice(view)][::step]


@pytest.fixture(scope="module")
def hints():
    views = choices(3, picks=2, neve=True) + choices(9, picks=4, **FAMILY)
    return [(view, hint_for(view)) for view in views]


def test_a_hint_with_a_margin_says_more_than_the_expected_points(hints):
    margins = [hint for _, hint in hints if any(option.is_worse for option in hint.options)]
    assert len(margins) > 20
    for hint in margins:
        assert {reason.fact for reason in hint.reasons} - {Fact.FIGURES, Fact.AS_GOOD}, hint
    assert all(hint.reasons[0].fact is not Fact.ALL_EQUAL for hint in margins)


def test_a_hint_agrees_with_its_own_figures(hints):
    for view, hint in hints:
        assert {option.action for option in hint.options} == set(view.legal)
        first = hint.reasons[0]
        for reason in hint.reasons:
            named = [hint.option(action) for action in reason.actions]
            if reason.fact is Fact.AS_GOOD:
                assert named and not any(o.is_worse or o.is_dominated for o in named)
                if isinstance(hint.best, Card) and first in reasons_for(view, hint.best):
                    assert all(holds_for(view, first, option.action) for option in named)
            elif reason.figures:
                assert named[0].is_worse
                assert (reason.figures[0] > reason.figures[1]) == (view.table.tariff.total > 0)
            elif reason.places:
                assert named[0].is_worse and [*map(sum, reason.places)] == [100, 100]
            elif reason.fact is Fact.EDGES:
                assert named[0].is_worse and reason.points > reason.usual


def test_an_example_is_a_legal_end_of_the_round(hints):
    examples = [(view, each) for view, hint in hints for each in hint.outcomes]
    assert {view.table.is_rentz for view, _ in examples} == {True, False}
    for view, outcome in examples:
        end = played_on(view.table, outcome.example)
        own = {card for seat, card in outcome.example if seat == view.seat}
        assert own <= set(view.hand) and len(set(end.played)) == len(end.played)
        assert outcome.action is Call.PASS or outcome.example[0] == (view.seat, outcome.action)
        assert view.seat in end.out if end.is_rentz else not end.trick.cards
        listed = [play for line in lines_of(end, view.table) for play in line.plays]
        assert listed == [*view.table.trick.plays, *outcome.example]


def test_the_playouts_say_who_takes_the_king():
    view = game(hands=DUCK, actions="king 9H KH", chooser=1).view(0)
    under, over = outcomes(view, view.legal)
    assert (under.cards[KING_OF_HEARTS], under.this_trick, under.points) == (0, 0, 0)
    assert (over.cards[KING_OF_HEARTS], over.this_trick, over.points) == (1, 1, -100)


def test_a_review_compares_the_best_card_with_the_one_that_was_played():
    view = game(hands=ENDS, actions="queens").view(0)
    best, *others = hint_for(view).options
    options = (best, *(replace(option, is_worse=True) for option in others))
    played = options[-1].action
    assert [each.action for each in explained(view, options, played).outcomes] == [
        best.action,
        played,
    ]


def test_a_hand_that_is_picked_only_to_be_refused_is_not_praised():
    view = game(hands=ENDS, chooser_refuses=True).view(0)
    rentz, tricks = Option(Pick(Contract.RENTZ), 0, 0, 1, False), Pick(Contract.TRICKS)
    hint = explained(view, (rentz, Option(tricks, -20, 30, 1, True)))
    assert reasons_for(view, rentz.action)
    assert [reason.fact for reason in hint.reasons] == [Fact.PICK_TO_REFUSE]


def test_a_fact_is_no_cause_if_it_holds_for_the_worse_card_too():
    view = game(hands=ENDS, actions="tricks").view(0)
    clubs, diamonds, ace = map(parse_action, ("9C", "9D", "AC"))
    assert cause(view, clubs, [ace], [], -1).fact is Fact.LEAD_SAFE
    assert cause(view, clubs, [ace, diamonds], [], -1) is None
    assert cause(view, clubs, [ace], [], 0) is None
