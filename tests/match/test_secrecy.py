"""A feed is the same whatever the cards that are hidden from its audience."""

import random
from dataclasses import replace
from itertools import takewhile

import pytest

from rentz_desktop.engine import Game, events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.players import Kind
from rentz_desktop.match.audience import Audience
from rentz_desktop.match.secrecy import frame_for
from rentz_desktop.match.session import Session
from tests.matches import ENDS, game, house_rules, random_match, with_hidden_cards_swapped


def watch(moment, kinds, audience):
    """Play the last deal again, and list all that an audience is shown.

    People take time to answer, so each snapshot comes with the number of their answers so far.
    """
    deal, seen, requests = moment.deals[-1], [], []
    actions, answers = list(deal.actions), 0
    players = [replace(p, kind=kind) for p, kind in zip(moment.setup.players, kinds, strict=True)]
    begun = Deal.begin(deal.steps[0].table, deal.dealt)
    start = Game(replace(moment.setup, players=tuple(players)), (begun,))
    session = Session(start, lambda newest: None, requests.append)
    humans = Audience.room(start.setup).seats
    feeds = [session.open_feed(Audience([seat]), lambda snapshot: None) for seat in humans]
    feeds.append(session.open_feed(audience, lambda snapshot: seen.append((answers, snapshot))))
    session.start()
    while (made := len(session.game.deals[0].actions)) < len(actions):
        for feed in feeds:
            feed.go_on()
        question = next(filter(None, (feed.snapshot().question for feed in feeds[:-1])), None)
        if requests:
            request = requests.pop()
            assert session.submit(request.view.seat, request.id, actions[made])
        elif question:
            legal = question.view.legal
            answers += 1
            action = legal[0] if len(legal) == 1 else actions[made]
            assert session.submit(question.seat, question.id, action)
        for _ in range(20):  # The audience keeps up with the game.
            feeds[-1].go_on()
    # A last card plays itself, and so can lead past the moment.
    return list(takewhile(lambda each: len(each[1].frame.table.log) <= len(deal.table.log), seen))


def private_answers(moment):
    return [a for a in moment.deals[-1].actions if a in (Call.ACCEPT, Call.PASS)]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("at_one_screen", [False, True], ids=["a seat", "the covered room"])
def test_a_feed_does_not_depend_on_hidden_cards_or_on_who_could_refuse(seats, at_one_screen):
    rng, compared, asked_differently = random.Random(seats), 0, 0
    while compared < 40 or asked_differently < 4:
        rules = house_rules(rng, seats) | {"contracts": ["rentz", "queens"], "picks": 1}
        rules["refusals"] = seats
        moments = [m for m in random_match(seats, rng.randrange(10**6), **rules) if m.table.played]
        for moment in rng.sample(moments, 12) + [m for m in moments if len(m.table.played) == 1]:
            if compared >= 40 and not moment.table.is_rentz:
                continue  # Only private answers are still wanted, and only Rentz has them.
            seat = rng.randrange(seats)
            other = with_hidden_cards_swapped(moment, seat, rng) if moment.to_move else None
            if not other or any(m.view(m.to_move).is_private for m in (moment, other)):
                continue
            if isinstance(moment.table.log[-1], events.ExtraMove):
                continue  # `watch` would stop before the decoy's answer. Later moments include it.
            kinds = [rng.choice([Kind.HUMAN, Kind.EASY]) for _ in range(seats)]
            kinds[seat] = kinds[seat - 1] = Kind.HUMAN
            room = [s for s in range(seats) if kinds[s] is Kind.HUMAN] if at_one_screen else [seat]
            assert watch(moment, kinds, Audience(room)) == watch(other, kinds, Audience(room))
            compared += 1
            asked_differently += private_answers(moment) != private_answers(other)


@pytest.mark.parametrize("audience", [Audience([0]), Audience(sees_all=True)])
def test_the_comparison_notices_a_card_that_may_be_seen(audience):
    one, other = (game(hands=hands, actions="tricks") for hands in (ENDS, ENDS[::-1]))
    assert watch(one, [Kind.HUMAN] * 3, audience) != watch(other, [Kind.HUMAN] * 3, audience)


def test_a_chooser_who_may_pick_blind_is_not_shown_their_cards_even_with_open_hands():
    step = game(neve=True).deals[-1].steps[-1]
    assert frame_for(Audience(sees_all=True), step).hands.keys() == {1, 2}
