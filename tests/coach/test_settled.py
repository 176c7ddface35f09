"""The claim that no choice matters, checked against every deal and every way to play it."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.coach.settled import RENTZ_CONDITIONS, TRICK_CONDITIONS, is_settled
from rentz_desktop.engine.deal import Deal
from tests.matches import game, house_rules

CONDITIONS = TRICK_CONDITIONS + RENTZ_CONDITIONS
MOST_UNSEEN = 6
EACH = 12  # Positions for each condition.


class Matters(Exception):
    pass


def outcome(deal, seat):
    """The scores, or else what the next other player can choose between."""
    if deal.to_move is None:
        return deal.table.sheet.results[-1].scores
    outcomes = frozenset(outcome(deal.apply(action), seat) for action in deal.legal)
    if len(outcomes) == 1:
        return next(iter(outcomes))
    if deal.to_move == seat:
        raise Matters(deal.actions)
    return deal.to_move, outcomes


def shares(cards, counts):
    if not counts:
        yield ()
        return
    for hand in combinations(cards, counts[0]):
        for others in shares([card for card in cards if card not in hand], counts[1:]):
            yield hand, *others


def possible_deals(deal):
    """Every way in which the unseen cards can lie, given the voids shown."""
    seat, known = deal.to_move, Knowledge(deal.view(deal.to_move))
    counts = [held for other, held in enumerate(deal.table.held) if other != seat]
    for others in shares(known.unseen, counts):
        hands = (*others[:seat], known.hand, *others[seat:])
        if not any(s in known.lacking(card.suit) for s, hand in enumerate(hands) for card in hand):
            yield Deal((replace(deal.steps[-1], hands=hands),), (), seat, deal.legal)


def small_endings(rng, rules):
    seats = rng.choice((3, 3, 3, 4))
    deal = game(["human"] * seats, seed=rng.randrange(10**9), **rules(seats)).deals[0]
    while (seat := deal.to_move) is not None:
        held = deal.table.held
        if held[seat] > 1 and sum(held) - held[seat] <= MOST_UNSEEN:
            yield deal
        deal = deal.apply(rng.choice(deal.legal))


def test_no_choice_matters_in_any_small_ending_that_is_called_settled():
    rng, checked = random.Random(1), Counter()

    def rules(seats):
        flat = {"contracts": ["rentz"], "rentz_prizes": [100] + [0] * (seats - 1)}
        cards_only = {"contracts": ["totals-minus"], "totals_minus": ["king"]}
        layout = {"contracts": ["rentz"], "ace": rng.choice(["must", "may", "none"])}
        return rng.choice([flat, cards_only, *[layout] * 3, *[house_rules(rng, seats)] * 8])

    for _ in range(600):
        for deal in small_endings(rng, rules):
            if is_settled(view := deal.view(deal.to_move)):
                conditions = RENTZ_CONDITIONS if view.table.is_rentz else TRICK_CONDITIONS
                why = next(holds for holds in conditions if holds(Knowledge(view)))
                if checked[why] < EACH:
                    checked[why] += 1
                    for possible in possible_deals(deal):
                        outcome(possible, view.seat)
        if checked.total() == EACH * len(CONDITIONS):
            break
    assert checked == dict.fromkeys(CONDITIONS, EACH)


def test_the_search_does_find_a_choice_that_matters():
    rng = random.Random(1)
    with pytest.raises(Matters):
        for _ in range(10):
            for deal in small_endings(rng, lambda seats: {"contracts": ["tricks"]}):
                outcome(deal, deal.to_move)
