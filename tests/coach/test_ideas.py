"""What an idea says is checked against the real hands, which the coach cannot see."""

import random
import re
from itertools import permutations
from string import Formatter
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from rentz_desktop.coach.ideas import CHAPTERS, IDEAS, ideas_for
from rentz_desktop.coach.knowledge import Knowledge
from rentz_desktop.engine import events
from rentz_desktop.engine.actions import Call
from rentz_desktop.engine.contracts import BUILT_IN, OWN
from tests.matches import house_rules, random_match
from tools.opponents.own_contracts import held_out


class Truth:
    """One position, with every hand known."""

    def __init__(self, deal):
        self.deal, self.seat, self.table = deal, deal.to_move, deal.table
        self.hands, self.rules, self.trick = (
            deal.steps[-1].hands,
            deal.table.rules,
            deal.table.trick,
        )
        self.hand = self.hands[self.seat]
        self.theirs = [c for s, hand in enumerate(self.hands) if s != self.seat for c in hand]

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

    def beats(self, high, low):
        return high.suit is low.suit and high > low

    def mine(self, suit):
        return [card for card in self.hand if card.suit is suit]

    def worth(self, card):
        return self.table.tariff.per_card.get(card, 0)

    def waits_for(self, cards, blocker):
        return all(blocker in self.table.layout.cards_before(card) for card in cards)

    def skips(self, card, seat):
        return events.Skipped(seat, card) in self.deal.apply(card).table.log

    @property
    def late_pays(self):
        return self.table.prizes[-1] > self.table.prizes[0]


# Whenever a sentence holds these words, this must be true. `v` has its values as attributes.
CLAIMS = {
    "{name} takes this trick": lambda t, v: t.takers(v.better) == {v.name.number},
    "pays for": lambda t, v: t.worth(v.better) < 0,
    "{better} cannot take|You cannot take|you lose this|{better} (still )?stays under": (
        lambda t, v: t.loses(v.better)
    ),
    "stays under {top}": lambda t, v: v.top == t.trick.highest,
    "{worse} cannot take": lambda t, v: t.loses(v.worse) and t.worth(v.worse) > 0,
    "{worse} would take|{worse} is sure|Either card": lambda t, v: t.wins(v.worse),
    "Nobody can beat {better}|{better} (must win|is sure|is enough)|Either card": (
        lambda t, v: t.wins(v.better)
    ),
    "pay for it yourself": lambda t, v: t.worth(v.worse) < 0,
    "its points are safely": lambda t, v: t.worth(v.better) > 0,
    "the lower {worse}": lambda t, v: t.beats(v.better, v.worse),
    "You cannot follow|Throw {better}": lambda t, v: not t.mine(t.trick.led),
    "You play last": lambda t, v: len(t.trick.cards) == t.rules.seats - 1,
    "holds no penalty": lambda t, v: not any(map(t.worth, (*t.trick.cards, v.better))),
    "it may catch": lambda t, v: v.card in t.theirs and t.beats(v.better, v.card),
    "it can catch": lambda t, v: v.card in t.theirs and t.beats(v.worse, v.card),
    "catch {card}|fight for": lambda t, v: t.worth(v.card),
    "too low to catch|beat {better} with": lambda t, v: t.beats(v.card, v.better),
    "{card} can (still )?beat": lambda t, v: v.card in t.theirs and t.beats(v.card, v.worse),
    "Nobody else (holds|can lead)": lambda t, v: all(card.suit is not v.suit for card in t.theirs),
    "{name} has no": lambda t, v: all(c.suit is not v.suit for c in t.hands[v.name.number]),
    "your last card": lambda t, v: t.mine(v.suit) == [v.better],
    "you hold one card": lambda t, v: len(t.mine(v.suit)) == 2,
    "fewer low cards": lambda t, v: (
        t.mine(v.better.suit).index(v.better) < t.mine(v.worse.suit).index(v.worse)
    ),
    "in place of": lambda t, v: v.card in t.hand and t.beats(v.card, v.worse),
    "(your|you hold) {card}": lambda t, v: v.card in t.hand,
    "Lead it|^Lead |Leading|If you lead|so lead": lambda t, v: not t.trick.cards,
    "once the others have none": lambda t, v: (
        t.table.tariff.per_trick
        or t.table.tariff.last_trick
        or any(t.worth(card) for card in t.theirs if card.suit is not v.suit)
    ),
    "may draw out": lambda t, v: [*v.cards] == sorted(c for c in t.theirs if t.beats(c, v.card)),
    "you move again": lambda t, v: v.worse in t.deal.apply(v.better).legal,
    "you would have to lay": lambda t, v: Call.PASS not in t.deal.apply(v.worse).legal,
    "from the others": lambda t, v: t.waits_for(v.cards, v.better) and {*v.cards} <= {*t.theirs},
    "others cannot lay": lambda t, v: t.waits_for(v.cards, v.worse) and {*v.cards} <= {*t.theirs},
    "you need not lay": lambda t, v: t.waits_for(v.cards, v.worse) and {*v.cards} <= {*t.hand},
    "{name} laid": lambda t, v: events.Played(v.name.number, v.card) in t.table.log,
    "misses a turn": lambda t, v: t.skips(v.better, v.name.number),
    "miss a turn": lambda t, v: t.skips(v.worse, v.name.number),
    "late pays": lambda t, v: t.late_pays,
    "you may refuse": lambda t, v: Call.REFUSE in t.deal.apply(v.better).legal,
    "you can win points": lambda t, v: t.rules.is_positive(v.better.contract),
    "penalties in {better}": lambda t, v: not t.rules.is_positive(v.better.contract),
    "taking penalties": lambda t, v: not t.rules.is_positive(v.worse.contract),
    "^With {cards}|you can (lay|win points with) {cards}|penalties with|room for {cards}": (
        lambda t, v: {*v.cards} <= {*t.hand}
    ),
    "multiplies": lambda t, v: t.rules.factor(v.better) > 1,
    "behind {name}": lambda t, v: (
        v.count == t.table.sheet.totals[v.name.number] - t.table.sheet.totals[t.seat] > 0
    ),
}


class Said(NamedTuple):
    idea: str
    text: str
    values: dict
    truth: Truth


def rule_sets():
    rng = random.Random(5)
    yield 3, {"contracts": list(BUILT_IN), "neve": True, "refusal_ends": 3}
    yield 4, {"contracts": ["rentz", "totals-plus"], "neve": True, "neve_forced": "last"}
    for seats in (3, 5, 6):
        yield seats, house_rules(rng, seats) | {"picks": 1}
    for ace in ("may", "must"):
        yield 3, {"own": held_out(3), "contracts": list(OWN), "ace": ace, "refusal_ends": 3}


@pytest.fixture(scope="module")
def said():
    """One case of each idea for each position of some matches under all kinds of rules."""
    found = []
    for seed, (seats, rules) in enumerate(rule_sets()):
        for now in list(random_match(seats, seed, **rules))[:-1]:
            known, truth = Knowledge(now.view(now.to_move)), Truth(now.deals[-1])
            pairs = list(permutations(now.legal_actions(), 2))
            for idea in ideas_for(known):
                for better, worse in random.Random(seed).sample(pairs, min(6, len(pairs))):
                    if case := idea.case(known, better, worse):
                        assert not idea.case(known, worse, better)
                        values = {**case.said.values, "better": better, "worse": worse}
                        found.append(Said(idea.id, case.said.text, values, truth))
    return found


def test_every_idea_comes_up_and_has_an_id_of_its_own(said):
    assert {each.idea for each in said} == set(IDEAS)
    assert len(IDEAS) == sum(len(chapter.ideas) for chapter in CHAPTERS)
    assert all(re.fullmatch("[a-z]+(-[a-z]+)+", name) for name in IDEAS)


@pytest.mark.parametrize("words", CLAIMS)
def test_what_an_idea_says_is_true_of_the_real_hands(said, words):
    pattern = re.compile(words)
    texts = {text for text in {each.text for each in said} if pattern.search(text)}
    assert texts
    for each in (each for each in said if each.text in texts):
        deal = each.truth.deal
        assert CLAIMS[words](each.truth, SimpleNamespace(**each.values)), (each, deal.notation)


def test_every_sentence_has_something_for_each_of_its_blanks(said):
    for each in said:
        for _, blank, _, _ in Formatter().parse(each.text):
            assert not blank or each.values[blank] not in ((), []), each
