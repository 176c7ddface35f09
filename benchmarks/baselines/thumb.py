"""Rules of thumb, as an attentive beginner might follow them."""

from collections.abc import Sequence

from rentz_desktop.engine.actions import Action, Call, Pick
from rentz_desktop.engine.cards import ACE, HAND_SIZE, Card, Hand, deck
from rentz_desktop.engine.contracts import Contract
from rentz_desktop.engine.layout import Layout
from rentz_desktop.engine.rules import Rules
from rentz_desktop.engine.scoring import tariff
from rentz_desktop.engine.view import View


def choose(view: View) -> Action:
    rules = view.table.rules
    if Call.LOOK in view.legal:
        return Call.LOOK
    if Call.REFUSE in view.legal:
        assert view.table.pick is not None
        return Call.REFUSE if _edge(view.hand, rules, view.table.pick.contract) < 0 else Call.ACCEPT
    if picks := [action for action in view.legal if isinstance(action, Pick)]:
        if not view.hand:
            return picks[0]
        return max(picks, key=lambda pick: _edge(view.hand, rules, pick.contract))
    cards = [action for action in view.legal if isinstance(action, Card)]
    return _card_to_lay(view, cards) if view.table.is_rentz else _card_to_play(view, cards)


def _edge(hand: Hand, rules: Rules, contract: Contract) -> float:
    """Roughly, the points above the fair share that a hand can expect."""
    cards = deck(rules.seats)
    if prizes := rules.prizes(contract):
        layout = Layout(rules.opening_rank)
        usual = sum(len(layout.cards_before(card)) ** 2 for card in cards) / len(cards)
        distance = sum(len(layout.cards_before(card)) ** 2 for card in hand) / len(hand)
        return max(-0.45, min(0.45, 0.7 * (1 - distance / usual))) * (prizes[0] - prizes[-1])
    unseen = [card for card in cards if card not in hand]
    usual = sum(_strength(card, cards) for card in cards) / len(cards)
    tricks = sum(_strength(card, unseen) for card in hand)
    return 0.8 * (tricks / (usual * HAND_SIZE) - 1) * tariff(rules, contract).total / rules.seats


def _card_to_lay(view: View, cards: list[Card]) -> Card:
    """Prefer a card that leads to the hand's own cards and frees few of the others'.

    Where going out first is the worst result, do the opposite.
    """
    ways = {card: view.table.layout.cards_before(card) for card in deck(view.table.rules.seats)}

    def value(card: Card) -> float:
        freed = [other for other, way in ways.items() if card in way]
        mine = [other for other in freed if other in view.hand]
        needs = sum(1 + 0.5 * sum(step not in view.hand for step in ways[own]) for own in mine)
        return 0.1 * needs - 0.02 * (len(freed) - len(mine)) + 0.03 * (card.rank == ACE)

    prizes = view.table.prizes
    return min(cards, key=value) if prizes[0] < prizes[-1] else max(cards, key=value)


def _card_to_play(view: View, cards: list[Card]) -> Card:
    """Compare what each card scores now with what it would score if it were kept."""
    table, prices = view.table, view.table.tariff
    known = {*view.hand, *table.played}
    unseen = [card for card in deck(table.rules.seats) if card not in known]
    mean_points = sum(prices.per_card.get(card, 0) for card in unseen) / max(1, len(unseen))
    usual_trick = prices.per_trick + mean_points * (table.rules.seats - 1)
    to_come = table.rules.seats - len(table.trick.cards) - 1

    def value(card: Card) -> float:
        now = (
            prices.points((*table.trick.cards, card), is_last=len(view.hand) == 1)
            + mean_points * to_come
        )
        own = prices.per_card.get(card, 0)
        later = _strength(card, unseen) * (usual_trick + own) + 0.25 * own
        # A short suit soon becomes a void, which lets dangerous cards be discarded.
        void = 0.1 * min(0, usual_trick) / sum(held.suit is card.suit for held in view.hand)
        return _chance_to_take(view, card, unseen) * now - 0.7 * later - void

    return max(cards, key=value)


def _strength(card: Card, others: Sequence[Card]) -> float:
    """The rough chance that a card takes a trick in its suit."""
    rivals = [other for other in others if other.suit is card.suit and other != card]
    return (sum(other < card for other in rivals) / len(rivals)) ** 2.5 if rivals else 0.3


def _chance_to_take(view: View, card: Card, unseen: list[Card]) -> float:
    table = view.table
    trick = table.trick.after(view.seat, card)
    if trick.winner != view.seat:
        return 0.0
    suit = [other for other in unseen if other.suit is card.suit]
    lower = sum(other < card for other in suit)
    higher = len(suit) - lower
    voids = {
        seat
        for earlier in table.tricks
        for seat, played in earlier.plays
        if earlier.led is card.suit and played.suit is not card.suit
    }
    followers = set(range(table.rules.seats)) - set(trick.seats) - voids
    # This is the chance that one opponent lacks a given card.
    missing = 1 - 1 / (table.rules.seats - 1)
    overtakes = 1 - missing**higher
    if table.tariff.total < 0:
        overtakes *= missing**lower  # An opponent overtakes only when unable to duck.
    return (1 - overtakes) ** len(followers)
