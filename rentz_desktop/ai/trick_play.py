"""Rules of thumb for the trick contracts: what a card costs now, against keeping it."""

from collections.abc import Sequence

from ..engine.actions import Action
from ..engine.cards import Card, deck
from ..engine.scoring import Tariff
from ..engine.view import View


def strength(card: Card, others: Sequence[Card]) -> float:
    """The rough chance that a card takes a trick in its suit."""
    rivals = [other for other in others if other.suit is card.suit and other != card]
    return (sum(other < card for other in rivals) / len(rivals)) ** 2.5 if rivals else 0.3


def values(view: View, remembers: bool) -> dict[Action, float]:
    table, prices = view.table, view.table.tariff
    gone = table.played if remembers else table.trick.cards
    unseen = [c for c in deck(table.rules.seats) if c not in view.hand and c not in gone]
    loose = sum(prices.per_card.get(card, 0) for card in unseen) / max(1, len(unseen))
    usual_trick = prices.per_trick + loose * (table.rules.seats - 1)
    to_come = table.rules.seats - len(table.trick.cards) - 1

    def value(card: Card) -> float:
        now = prices.points((*table.trick.cards, card)) + loose * to_come
        own = prices.per_card.get(card, 0)
        later = strength(card, unseen) * (usual_trick + own) + 0.25 * own
        # A short suit is soon a void, where dangerous cards can be thrown away.
        void = 0.1 * min(0, usual_trick) / sum(held.suit is card.suit for held in view.hand)
        return _chance_to_take(view, card, unseen, remembers) * now - 0.7 * later - void

    cards = _sensible(view, prices)
    return {card: value(card) / abs(prices.total) for card in cards}


def _sensible(view: View, prices: Tariff) -> list[Card]:
    """Nobody, however new to the game, takes a penalty card as last to play when he can duck."""
    trick = view.table.trick
    cards = [action for action in view.legal if isinstance(action, Card)]
    if len(trick.cards) < view.table.rules.seats - 1:
        return cards
    takers = [card for card in cards if trick.after(view.seat, card).winner == view.seat]
    costly = [c for c in takers if prices.points((*trick.cards, c)) < min(0, prices.per_trick)]
    return cards if len(takers) == len(cards) else [card for card in cards if card not in costly]


def _chance_to_take(view: View, card: Card, unseen: list[Card], remembers: bool) -> float:
    table = view.table
    trick = table.trick.after(view.seat, card)
    if trick.winner != view.seat:
        return 0.0
    suit = [other for other in unseen if other.suit is card.suit]
    lower = sum(other < card for other in suit)
    higher = len(suit) - lower
    voids = {
        seat
        for earlier in (table.tricks if remembers else ())
        for seat, played in earlier.plays
        if earlier.led is card.suit and played.suit is not card.suit
    }
    followers = set(range(table.rules.seats)) - set(trick.seats) - voids
    missing = 1 - 1 / (table.rules.seats - 1)  # That one opponent lacks a given card.
    overtakes = 1 - missing**higher
    if table.tariff.total < 0:
        overtakes *= missing**lower  # He does so only if he cannot duck.
    return (1 - overtakes) ** len(followers)
