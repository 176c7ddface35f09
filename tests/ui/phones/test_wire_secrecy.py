"""All that a phone receives is the same whatever the cards that are hidden from its player."""

import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from rentz_desktop.engine import Game, amend
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.deal import Deal
from rentz_desktop.engine.players import Kind
from rentz_desktop.storage.settings import Language
from rentz_desktop.ui.services import match_driver
from tests.matches import ENDS, game, random_match, with_hidden_cards_swapped

RULES = {"contracts": ["rentz", "queens"], "ace": "may", "neve": True, "refusals": 3}


@pytest.fixture
def overhear(host_table, connect, wait, monkeypatch):
    def overhear(moment, kinds, seat):
        """Play a match's first deal again on phones, and return the bytes that one of them got."""
        deal = moment.deals[0]

        def made():
            return len(table.session.game.deals[0].actions)

        def choose(view, cancelled):
            if made() == len(deal.actions):
                cancelled.wait()
                return view.legal[0]
            return deal.actions[made()]

        script = dict.fromkeys(range(len(kinds)), SimpleNamespace(choose=choose))
        monkeypatch.setattr(match_driver, "opponents_of", lambda setup: script)
        players = [replace(p, kind=k) for p, k in zip(moment.setup.players, kinds, strict=True)]
        start = Game(moment.setup, (Deal.begin(deal.steps[0].table, deal.dealt),))
        table = host_table(amend.with_players(start, players), tracker=True)
        seats = table.phones.seats
        phones = {s: connect(table.host).sit(s) for s, p in enumerate(players) if p.is_human}

        def is_current(number):
            state = table.content.state_for(phones[number].name, Language.ENGLISH)
            return phones[number].state == {"deck": "two-colour", **state}

        def asked():
            return next((n for n, each in seats.items() if each.shown.question), None)

        def has_arrived():
            shown = seats[seat].shown
            is_there = shown.frame.table == deal.table and shown.turn == deal.to_move
            return is_there and not (shown.view and shown.view.is_private)

        while True:
            wait(lambda: has_arrived() or asked() is not None)
            wait(lambda: all(map(is_current, phones)))
            if has_arrived():
                return phones[seat].received
            number, before = asked(), seats[asked()].question_name
            legal = phones[number].legal
            action = legal[0] if len(legal) == 1 else str(deal.actions[made()])
            assert phones[number].act(action) == 204
            wait(lambda: seats[number].question_name != before)  # noqa: B023

    return overhear


def private_answers(moment):
    return [action for action in moment.deals[0].actions if action in (Call.ACCEPT, Call.PASS)]


def twins(seats, rng):
    """Two matches that one seat cannot tell apart, in which different players could refuse."""
    while True:
        moments = random_match(seats, rng.randrange(10**6), **RULES)
        moment = next(m for m in moments if len(m.table.played) == 3 * seats or len(m.deals) > 1)
        seat = moment.setup.first_chooser
        other = len(moment.deals) == 1 and with_hidden_cards_swapped(moment, seat, rng)
        if not other or any(m.view(m.to_move).is_private for m in (moment, other)):
            continue
        if private_answers(moment) != private_answers(other) and min(moment.table.held) > 1:
            return moment, other, seat


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize("others", [Kind.HUMAN, Kind.EASY], ids=["people", "computers"])
def test_the_wire_does_not_depend_on_hidden_cards_or_on_who_could_refuse(overhear, seats, others):
    moment, other, seat = twins(seats, random.Random(f"{seats} {others}"))
    kinds = [others] * seats
    kinds[seat] = kinds[seat - 1] = Kind.HUMAN
    heard = overhear(moment, kinds, seat)
    assert len(heard) > 3 * seats
    assert heard == overhear(other, kinds, seat)


def test_the_comparison_notices_a_players_own_cards(overhear):
    one, other = (game(hands=hands, actions="tricks") for hands in (ENDS, ENDS[::-1]))
    assert overhear(one, [Kind.HUMAN] * 3, 0) != overhear(other, [Kind.HUMAN] * 3, 0)


def test_a_hand_is_not_sent_before_its_neve_question(overhear):
    one, other = (game(hands=hands, neve=True) for hands in (ENDS, ENDS[::-1]))
    heard = overhear(one, [Kind.HUMAN] * 3, 0)
    assert b'"faceDown":8,"cards":[]' in heard[-1]
    assert heard == overhear(other, [Kind.HUMAN] * 3, 0)


def test_a_phone_without_a_seat_is_sent_no_card(host_table, connect):
    heard = [
        connect(host_table(game(hands=hands, actions="tricks")).host).received
        for hands in (ENDS, ENDS[::-1])
    ]
    assert heard[0] == heard[1]
