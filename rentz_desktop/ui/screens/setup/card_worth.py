"""Turns points as people say them into a record's amounts. `full_prices` is the way back.

People say "diamonds cost 10, and the ace of diamonds 20": a card's own points are all that it is
worth. In a record, a card is worth the sum of the keys that it matches, so that ace gets 10 more.
Suits and ranks add up in both.
"""

from collections.abc import Mapping

from rentz_desktop.engine.cards import Card, deck
from rentz_desktop.engine.parts import CARDS, Part, matches


def worth(card: Card, spoken: Mapping[Part, int]) -> int:
    return spoken.get(str(card), _sum(card, spoken))


def as_recorded(spoken: Mapping[Part, int]) -> dict[Part, int]:
    """A record's amounts have one sign, so no card's key can take points off its suit or rank.

    A suit or rank that holds such a card is therefore written card by card.
    """
    wide = {part: n for part, n in spoken.items() if part not in CARDS and n}
    cards = deck(seats=4, cards_each=13)  # Every card that any table can have.
    cheaper = [card for card in cards if abs(worth(card, spoken)) < abs(_sum(card, wide))]
    kept = {p: n for p, n in wide.items() if not any(matches(p, card) for card in cheaper)}
    return kept | {str(c): rest for c in cards if (rest := worth(c, spoken) - _sum(c, kept))}


def _sum(card: Card, amounts: Mapping[Part, int]) -> int:
    return sum(amount for part, amount in amounts.items() if matches(part, card))
