"""Checks every reason against the engine and the real hands, which the coach cannot see."""

import random
from collections import Counter
from functools import cached_property

from rentz_desktop.coach.causes import reasons_for
from rentz_desktop.coach.facts import Fact
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.cards import ACE, KING_OF_HEARTS, QUEEN, Card, Suit, deck
from rentz_desktop.engine.contracts import OWN
from rentz_desktop.engine.sheet import places
from tests.matches import house_rules, random_match
from tools.opponents.own_contracts import held_out

FROM_THE_SEARCH = {
    Fact.ONLY_CHOICE,
    Fact.ALL_EQUAL,
    Fact.AS_GOOD,
    Fact.FIGURES,
    *(Fact.CHANCE_OF_CARD, Fact.RISK_OF_KEEPING, Fact.CHANCE_OF_LAST, Fact.PLACES),
    *(Fact.MEAN_TRICKS, Fact.MEAN_QUEENS, Fact.MEAN_OF_SUIT, Fact.MEAN_OF_CARDS),
    *(Fact.EDGES, Fact.KEEP_FOR_LATER, Fact.KEEP_ALL_THE_SAME, Fact.PICK_TO_REFUSE, Fact.NEW_DEAL),
    Fact.LATE_PAYS,
    Fact.FOR_LATER,
    Fact.FOR_PLACE,
    # tests/ai/test_dominance.py checks these.
    *(Fact.TWIN_WINS_MORE, Fact.TWIN_COSTS_LESS, Fact.TWIN_GIVES_LESS, Fact.TWIN_SHEDS_MORE),
    *(Fact.TAKES_ALL, Fact.TAKES_NO_MORE, Fact.GOES_OUT),
}
FOR_GOING_OUT = {
    *(Fact.ACE_AGAIN, Fact.SKIPS, Fact.OPENS_NOTHING, Fact.OPENS_OWN, Fact.TOWARDS_OWN),
    *(Fact.HOLDS_BACK, Fact.KEEPS_END, Fact.NO_ENDS, Fact.FEW_ENDS, Fact.OPENERS, Fact.MANY_ENDS),
}
FOR_STAYING_IN = {
    *(Fact.OPENS_THEIRS, Fact.NO_ROOM_FOR_OWN, Fact.KEEPS_WAITING, Fact.KEEPS_ACE),
    *(Fact.KEEPS_SKIP, Fact.STAYS_IN, Fact.ENDS_WAIT, Fact.NO_ACES, Fact.ACES_HURRY),
}


class Truth:
    """One action in one position, with every hand known."""

    def __init__(self, deal, action):
        self.deal, self.card, self.seat, self.table = deal, action, deal.to_move, deal.table
        self.hands, self.legal, self.rules = deal.steps[-1].hands, deal.legal, deal.table.rules
        self.hand = self.hands[self.seat]
        self.theirs = [c for s, hand in enumerate(self.hands) if s != self.seat for c in hand]
        self.trick = self.table.trick

    def takers(self, card):
        """Who can end up with the trick: every later seat tries its highest and lowest card."""
        tricks = [self.trick.after(self.seat, card)]
        for seat in self.rules.seats_from(self.seat)[1:]:
            if seat not in self.trick.seats:
                playable = tricks[0].playable(self.hands[seat])
                tricks = [t.after(seat, c) for t in tricks for c in {min(playable), max(playable)}]
        return {trick.winner for trick in tricks}

    def wins(self, card):
        return self.takers(card) == {self.seat}

    def loses(self, card):
        return self.seat not in self.takers(card)

    def over(self, card):
        return sorted(c for c in self.theirs if c.suit == card.suit and c > card)

    def under(self, card):
        return sorted(c for c in self.theirs if c.suit == card.suit and c < card)

    def mine(self, suit):
        return [card for card in self.hand if card.suit == suit]

    def worth(self, card):
        return self.table.tariff.per_card.get(card, 0) * self.table.factor

    def discards(self, reason):
        return reason.suit == self.trick.led and not self.mine(reason.suit)

    def ducks(self, reason):
        return reason.cards == (self.trick.highest,) and self.card < self.trick.highest

    @property
    def pot(self):
        return self.table.trick_points(self.trick.after(self.seat, self.card))

    @property
    def is_last(self):
        return len(self.trick.cards) == self.rules.seats - 1

    @cached_property
    def next(self):
        return self.deal.apply(self.card)

    @property
    def opened(self):
        before, after = self.table.layout, self.next.table.layout
        return [c for c in deck(self.rules.seats) if after.fits(c) and not before.fits(c)]

    def waiting_for(self, card):
        return [c for c in (*self.hand, *self.theirs) if card in self.table.layout.cards_before(c)]

    def is_low(self, card):
        return card in self.hand and card.rank < self.rules.lowest_rank + self.rules.seats

    def was_led(self, suit):
        return any(trick.led == suit for trick in self.table.tricks)

    def nobody_has_failed(self, suit):
        tricks = [t for t in (*self.table.tricks, self.trick) if t.led == suit]
        return all(card.suit == suit for trick in tricks for card in trick.cards)

    @property
    def ends(self):
        return tuple(c for c in self.hand if c.rank in (ACE, self.rules.lowest_rank))

    @property
    def still_at_stake(self):
        table = self.next.table
        held = sum(self.worth(card) for card in (*self.hand, *self.theirs) if card != self.card)
        of_tricks = (8 - len(table.tricks)) * table.tariff.per_trick + table.tariff.last_trick
        return held + of_tricks * table.factor

    @property
    def last_only(self):
        """The points of the last trick if nothing else can score, and otherwise 0."""
        others = any(map(self.worth, (*self.hand, *self.theirs, *self.trick.cards)))
        return 0 if others or self.table.tariff.per_trick else self.table.tariff.last_trick

    def keeps(self, reason):
        return len(reason.cards) == 1 and reason.cards[0] in set(self.hand) - {self.card}

    @property
    def late_pays(self):
        prizes = self.rules.prizes((self.table.pick or self.card).contract)
        return prizes[-1] > prizes[0]

    @property
    def blind_factor(self):
        return self.deal.apply(self.legal[1]).table.factor

    @property
    def catchable(self):
        """The cards that score in the picked contract, and that the hand holds or could beat."""
        scoring = self.next.table.tariff.per_card
        return [c for c in scoring if any(own >= c for own in self.mine(c.suit))]


CHECKS = {
    Fact.DISCARD_SCORER: lambda t, r: t.discards(r) and r.points == t.worth(t.card) < 0,
    Fact.DISCARD_CATCHER: lambda t, r: (
        t.discards(r) and all(c in t.under(t.card) and t.worth(c) < 0 for c in r.cards)
    ),
    Fact.DISCARD_MASTER: lambda t, r: t.discards(r) and not t.over(t.card),
    Fact.DISCARD_LAST: lambda t, r: t.mine(r.suit) == [t.card],
    Fact.DISCARD_HIGH: lambda t, r: t.loses(t.card) and max(t.mine(r.suit)) == t.card,
    Fact.DUCK_SCORER: lambda t, r: t.ducks(r) and r.points == t.worth(t.card) < 0,
    Fact.DUCK_HIGH: lambda t, r: (
        t.ducks(r) and min(t.legal) < t.card == max(c for c in t.legal if c < r.cards[0])
    ),
    Fact.DUCK: lambda t, r: t.ducks(r) and t.loses(t.card),
    Fact.KEEP_OUT: lambda t, r: (
        all(map(t.wins, t.legal))
        and all(c in t.legal and t.worth(c) < t.worth(t.card) for c in r.cards)
    ),
    Fact.SPEND_HIGH: lambda t, r: all(map(t.wins, t.legal)) and t.card == max(t.legal),
    Fact.FREE_TRICK: lambda t, r: t.is_last and t.wins(t.card) and t.pot == 0,
    Fact.CHEAP_TRICK: lambda t, r: t.wins(t.card) and t.still_at_stake < t.pot == -r.count,
    Fact.HOPE_HIGHER: lambda t, r: (
        t.trick.highest < t.card == min(t.legal) and t.over(t.card) and not t.is_last
    ),
    Fact.HIGH_FIRST: lambda t, r: not t.was_led(r.suit) and t.card == max(t.mine(r.suit)),
    Fact.HIGH_EARLY: lambda t, r: (
        t.was_led(r.suit) and t.nobody_has_failed(r.suit) and t.card == max(t.mine(r.suit))
    ),
    Fact.LEAD_SAFE: lambda t, r: not t.under(t.card) and t.loses(t.card),
    Fact.LEAD_FLUSH: lambda t, r: r.cards[0] in t.over(t.card) and t.worth(r.cards[0]) < 0,
    Fact.LEAD_LOW: lambda t, r: list(r.cards) == t.under(t.card) and t.over(t.card),
    Fact.WIN_SCORER: lambda t, r: t.wins(t.card) and r.points == t.worth(t.card) > 0,
    Fact.WIN_CHEAPLY: lambda t, r: (
        t.wins(t.card)
        and r.points == t.pot
        and all(c < t.trick.highest or t.over(c) for c in t.legal if c < t.card)
    ),
    Fact.WIN_SURE: lambda t, r: t.wins(t.card) and r.points == t.pot > 0,
    Fact.WIN_LIKELY: lambda t, r: t.card > t.trick.highest and list(r.cards) == t.over(t.card),
    Fact.GIVE_NOTHING: lambda t, r: all(map(t.loses, t.legal)) and not t.worth(t.card),
    Fact.GIVE_LOW: lambda t, r: all(map(t.loses, t.legal)) and t.card == min(t.mine(r.suit)),
    Fact.LEAD_MASTER: lambda t, r: not t.trick.cards and t.wins(t.card),
    Fact.LEAD_DRAW: lambda t, r: list(r.cards) == t.over(max(t.mine(r.suit))),
    Fact.KEEP_MASTER: lambda t, r: all(
        c in t.hand and c != t.card and not t.over(c) for c in r.cards
    ),
    Fact.SHED_BEFORE_LAST: lambda t, r: (
        t.last_only < 0 and len(t.under(t.card)) > len(t.over(t.card))
    ),
    Fact.LOW_FOR_LAST: lambda t, r: (
        t.last_only < 0 and t.keeps(r) and len(t.under(r.cards[0])) < len(t.over(r.cards[0]))
    ),
    Fact.AVOID_LAST_LEAD: lambda t, r: len(t.table.tricks) == 6 and t.loses(t.card),
    Fact.MASTER_FOR_LAST: lambda t, r: t.last_only > 0 and t.keeps(r) and not t.over(r.cards[0]),
    Fact.HIGH_FOR_LAST: lambda t, r: (
        t.last_only > 0 and t.keeps(r) and min(t.mine(r.cards[0].suit)) == t.card
    ),
    Fact.TAKE_LAST_LEAD: lambda t, r: len(t.table.tricks) == 6 and t.wins(t.card) and t.keeps(r),
    Fact.OPENS_THEIRS: lambda t, r: t.opened and set(t.waiting_for(t.card)) <= set(t.theirs),
    Fact.NO_ROOM_FOR_OWN: lambda t, r: not t.opened,
    Fact.KEEPS_WAITING: lambda t, r: t.keeps(r) and set(t.waiting_for(r.cards[0])) & set(t.hand),
    Fact.KEEPS_ACE: lambda t, r: (
        t.keeps(r)
        and t.card in t.deal.apply(r.cards[0]).legal
        and Call.PASS not in t.deal.apply(r.cards[0]).legal
    ),
    Fact.KEEPS_SKIP: lambda t, r: (
        t.keeps(r) and events.Skipped(r.seat, r.cards[0]) in t.deal.apply(r.cards[0]).table.log
    ),
    Fact.STAYS_IN: lambda t, r: t.card is Call.PASS,
    Fact.ACE_AGAIN: lambda t, r: not t.opened and t.next.to_move == t.seat,
    Fact.SKIPS: lambda t, r: not t.opened and events.Skipped(r.seat, t.card) in t.next.table.log,
    Fact.OPENS_NOTHING: lambda t, r: not t.opened,
    Fact.OPENS_OWN: lambda t, r: t.opened == list(r.cards) and set(r.cards) <= set(t.hand),
    Fact.TOWARDS_OWN: lambda t, r: set(r.cards) == set(t.waiting_for(t.card)) & set(t.hand),
    Fact.HOLDS_BACK: lambda t, r: (
        r.cards[0] in set(t.legal) - {t.card}
        and set() < set(t.waiting_for(r.cards[0])) <= set(t.theirs)
    ),
    Fact.KEEPS_END: lambda t, r: r.cards[0] in set(t.legal) & set(t.ends) - {t.card},
    Fact.NO_HIGH_HEARTS: lambda t, r: {KING_OF_HEARTS, Card(Suit.HEARTS, ACE)} <= set(t.theirs),
    Fact.GUARDED_KING: lambda t, r: t.mine(Suit.HEARTS) == [*r.cards, KING_OF_HEARTS],
    Fact.FEW_OVER_QUEEN: lambda t, r: list(r.cards) == [c for c in t.hand if c.rank > QUEEN],
    Fact.NONE_OVER_QUEEN: lambda t, r: all(card.rank < QUEEN for card in t.hand),
    Fact.NO_DIAMONDS: lambda t, r: not t.mine(Suit.DIAMONDS),
    Fact.LOW_DIAMONDS: lambda t, r: (
        list(r.cards) == t.mine(Suit.DIAMONDS) and all(map(t.is_low, r.cards))
    ),
    Fact.LOW_CARDS: lambda t, r: all(map(t.is_low, r.cards)),
    Fact.CATCHES_NOTHING: lambda t, r: t.next.table.tariff.total < 0 and not t.catchable,
    Fact.SURE_TRICKS: lambda t, r: all(c in t.hand and t.wins(c) for c in r.cards),
    Fact.NO_ENDS: lambda t, r: not t.ends,
    Fact.FEW_ENDS: lambda t, r: r.cards == t.ends,
    Fact.OPENERS: lambda t, r: all(c in t.hand and c.rank == t.rules.opening_rank for c in r.cards),
    Fact.MANY_ENDS: lambda t, r: r.cards == t.ends and len(t.ends) >= t.rules.refusal_ends,
    Fact.ENDS_WAIT: lambda t, r: all(
        c in t.ends and set(t.table.layout.cards_before(c)) <= set(t.theirs) for c in r.cards
    ),
    Fact.NO_ACES: lambda t, r: t.rules.ace == "must" and all(c.rank != ACE for c in t.hand),
    Fact.ACES_HURRY: lambda t, r: (
        t.rules.ace == "must" and list(r.cards) == [c for c in t.hand if c.rank == ACE]
    ),
    Fact.LOOK_FIRST: lambda t, r: len(t.next.legal) > 1,
    Fact.DOUBLE_RISK: lambda t, r: t.blind_factor == 2,
    Fact.MULTIPLIED_RISK: lambda t, r: t.blind_factor == r.count > 2,
    Fact.BEHIND: lambda t, r: (
        t.blind_factor > 1
        and places(t.table.sheet.totals)[r.seat] == 1
        and r.count == t.table.sheet.totals[r.seat] - t.table.sheet.totals[t.seat] > 0
    ),
}


def rule_sets(rng):
    for number in range(16):
        seats = 3 + number % 4
        yield seats, house_rules(rng, seats) if number >= 10 else {"neve": number % 3 == 0}
    for seats, ace, factor in [(3, "may", 1), (3, "must", 3), (4, "may", 4)]:
        own = [*held_out(seats)[1:], {"name": "Mixed", "cards": {"KS": -20}, "last_trick": -20}]
        yield (
            seats,
            {"own": own, "contracts": list(OWN), "ace": ace, "neve": True, "neve_factor": factor},
        )
    for seats in (5, 6):
        yield seats, {"own": held_out(seats)[-2:], "contracts": list(OWN[:2])}


def test_every_reason_is_true_of_the_real_hands():
    rng, seen, positions = random.Random(5), Counter(), 0
    for seed, (seats, rules) in enumerate(rule_sets(rng)):
        for now in random_match(seats, seed, **rules):
            deal = now.deals[-1]
            positions += len(deal.legal) > 1
            for action in deal.legal if len(deal.legal) > 1 else ():
                for reason in reasons_for(now.view(now.to_move), action):
                    where = reason, action, deal.dealt, deal.actions
                    assert CHECKS[reason.fact](Truth(deal, action), reason), where
                    if reason.fact in FOR_GOING_OUT | FOR_STAYING_IN:
                        assert Truth(deal, action).late_pays == (reason.fact in FOR_STAYING_IN)
                    assert reason.cards or "{cards}" not in reason.fact.value, where
                    seen[reason.fact] += 1
    assert positions > 8000
    assert set(seen) == set(Fact) - FROM_THE_SEARCH
