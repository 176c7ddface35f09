"""What the card tracker lists. A player with a good memory knows all of it."""

from collections.abc import Collection
from typing import NamedTuple

from rentz_desktop.engine.cards import Card, Hand, Suit, deck
from rentz_desktop.engine.table import Table


class TrackedSuit(NamedTuple):
    suit: Suit
    cards: Hand  # Those that are neither played nor in the player's own hand.
    scoring: Hand
    void: list[int]  # The other seats that have failed to follow this suit, while any of it is out.


def track(suit: Suit, table: Table, seat: int | None, hand: Collection[Card]) -> TrackedSuit:
    """One suit, as the player in `seat` with this hand knows it."""
    seen, worth = {*table.played, *hand}, table.tariff.per_card
    cards = tuple(c for c in deck(table.rules.seats) if c.suit is suit and c not in seen)
    void = sorted(other for other, led in table.voids if led is suit and other != seat and cards)
    return TrackedSuit(suit, cards, tuple(card for card in cards if card in worth), void)
